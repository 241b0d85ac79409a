"""Brings the Qt Linguist files up to date with the source, compiles them, and names what is left to translate.

Run it, fill in each `<translation type="unfinished">` with an editor or Qt Linguist, and run it again.
"""

import json
import shutil
import subprocess
import sys
from pathlib import Path
from string import Formatter
from xml.etree import ElementTree as xml

import phrases
import PySide6
from PySide6.QtCore import QLibraryInfo

HERE = Path(__file__).resolve().parent
COMPILED = phrases.ROOT / "resources" / "translations"
CONTEXT = "window"
PLURAL_FORMS = 2
REGIONAL = {"pt": "pt_BR"}
"""Where Qt has its own phrases and plural rule only under a region's name."""

Translations = dict[str, list[str]]
"""For each English phrase its one translation, or its singular and plural."""


def read(file: Path) -> Translations:
    return {
        message.findtext("source", ""): [
            form.text or "" for form in message.findall(".//numerusform") or message.findall("translation")
        ]
        for message in xml.parse(file).iter("message")
    }


def fields(text: str) -> set[str]:
    return {name for _, name, _, _ in Formatter().parse(text) if name is not None}


def fault(phrase: str, singular: str | None, forms: list[str]) -> str:
    """Empty if the translation is fit for use."""
    sources = [singular, phrase] if singular else [phrase]
    if len(forms) != len(sources) or not all(forms):
        return "untranslated"
    try:
        if all(fields(source) == fields(form) for source, form in zip(sources, forms, strict=True)):
            return ""
    except ValueError:
        return "a stray brace"
    return "other fields"


def document(code: str, wanted: dict[str, str | None], known: Translations) -> bytes:
    root = xml.Element("TS", version="2.1", language=REGIONAL.get(code, code), sourcelanguage="en")
    context = xml.SubElement(root, "context")
    xml.SubElement(context, "name").text = CONTEXT
    for phrase, singular in sorted(wanted.items()):
        forms = known.get(phrase, [""])
        message = xml.SubElement(context, "message", {"numerus": "yes"} if singular else {})
        xml.SubElement(message, "source").text = phrase
        if singular:
            xml.SubElement(message, "extracomment").text = singular
        state = {"type": "unfinished"} if fault(phrase, singular, forms) else {}
        translation = xml.SubElement(message, "translation", state)
        if singular:
            for form in [*forms, ""][:PLURAL_FORMS]:
                xml.SubElement(translation, "numerusform").text = form
        else:
            translation.text = forms[0]
    xml.indent(root)
    text = xml.tostring(root, encoding="unicode", short_empty_elements=False)
    return f'<?xml version="1.0" encoding="utf-8"?>\n<!DOCTYPE TS>\n{text}\n'.encode()


def catalogue(wanted: dict[str, str | None], known: Translations) -> bytes:
    """For the gateway of phones, which has no Qt."""
    fit = {phrase: known[phrase] for phrase, one in wanted.items() if not fault(phrase, one, known.get(phrase, []))}
    lines = (
        f"{json.dumps(phrase, ensure_ascii=False)}: {json.dumps(fit[phrase], ensure_ascii=False)}"
        for phrase in sorted(fit)
    )
    return ("{\n" + ",\n".join(lines) + "\n}\n").encode()


def main() -> int:
    from_below = phrases.from_below()
    wanted, faults = from_below | phrases.of_the_window(), 0
    qt_files = Path(QLibraryInfo.path(QLibraryInfo.LibraryPath.TranslationsPath))
    lrelease = Path(PySide6.__file__).with_name("lrelease")
    for file in sorted(HERE.glob("*.ts")):
        code, known = file.stem, read(file)
        file.write_bytes(document(code, wanted, known))
        subprocess.run([lrelease, "-silent", "-nounfinished", file, "-qm", COMPILED / f"{code}.qm"], check=True)
        (COMPILED / f"{code}.json").write_bytes(catalogue(from_below, known))
        shutil.copyfile(qt_files / f"qtbase_{REGIONAL.get(code, code)}.qm", COMPILED / f"qtbase_{code}.qm")
        for phrase, singular in wanted.items():
            if cause := fault(phrase, singular, known.get(phrase, [])):
                print(f"{file.name}: {cause}: {phrase!r}")
                faults += 1
    return int(faults > 0)


if __name__ == "__main__":
    sys.exit(main())
