"""The parts of the build that need no published data."""

import hashlib
import shutil
import sys
import tomllib
from zipfile import ZipFile

import pytest

from lanwords.store.library import languages
from words.recipes import hunspell, sources

AFFIXES = """SET {encoding}
FORBIDDENWORD !
NEEDAFFIX ?
PFX N Y 1
PFX N 0 nie .
SFX A Y 3
SFX A y a y
SFX A y ą y
SFX A 0 -by y
SFX B Y 1
SFX B 0 em .
"""
STEMS = "5\nmały/AN\nzły/A\nzłą/!\nkot/B?\nhip-hop\n"

needs_expander = pytest.mark.skipif(
    not (shutil.which("hunspell") and (hunspell.EXPANDER / "node_modules").is_dir()),
    reason="needs hunspell, and `npm ci` in packaging/words/expander",
)


def dictionary(folder, encoding="UTF-8"):
    (folder / "tiny.aff").write_text(AFFIXES.format(encoding=encoding), encoding)
    (folder / "tiny.dic").write_text(STEMS, encoding)
    return hunspell.Dictionary(folder / "tiny")


@needs_expander
@pytest.mark.parametrize("encoding", ["UTF-8", "ISO8859-2"])
def test_a_dictionary_is_expanded_into_families_that_hunspell_accepts(tmp_path, encoding):
    source = dictionary(tmp_path, encoding)
    families = [family for stem, flags in source.stems for family in source.families(stem, flags) if family[1]]
    source.check(families)
    assert dict(families) == {
        "mały": {"mały", "mała", "małą"},
        "niemały": {"niemały", "niemała", "niemałą"},
        "zły": {"zły", "zła"},
        "kot": {"kotem"},
    }


@needs_expander
def test_wrong_forms_stop_the_build(tmp_path):
    with pytest.raises(SystemExit, match="does not expand"):
        dictionary(tmp_path).check([("zły", {"zły", "niezły"})])


def test_only_the_pinned_wheel_is_unpacked(tmp_path, monkeypatch):
    monkeypatch.setattr(sources, "CACHE", tmp_path / "cache")
    with ZipFile(wheel := tmp_path / "data.whl", "w") as archive:
        archive.writestr("glosses.txt", "Haus")
    download = (sys.executable, "-c", "import shutil, sys; shutil.copy(sys.argv[1], '.')", str(wheel))
    with pytest.raises(SystemExit, match="not the file that was pinned"):
        sources._fetch("data", *download, sha256="0" * 64)
    folder = sources._fetch("data", *download, sha256=hashlib.sha256(wheel.read_bytes()).hexdigest())
    assert (folder / "glosses.txt").read_text() == "Haus"


def test_the_built_languages_are_those_that_the_recipes_describe():
    files = hunspell.EXPANDER.parent.glob("*/language.toml")
    described = {file.parent.name: tomllib.loads(file.read_text("utf-8")) for file in files}
    assert {code: (one.name, one.alphabet.tiles, one.alphabet.folds) for code, one in languages().items()} == {
        code: (one["name"], one["tiles"], one.get("folds", {})) for code, one in described.items()
    }
