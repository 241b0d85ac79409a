"""Makes those files of the page for phones that come from elsewhere: Preact, the font and the colours.

Run it after `npm ci` in this folder, with the dependency group `page` installed. Its results are committed.
"""

import shutil
import subprocess
import sys
from pathlib import Path

from lanwords.store.library import languages
from ui.style.palettes import CONTRAST, DARK, HUE_NAMES, LIGHT, Palette

HERE = Path(__file__).resolve().parent
RESOURCES = HERE.parents[1] / "resources"
PAGE = RESOURCES / "page"
PREACT = HERE / "node_modules" / "preact"
CHARACTERS = "20-7e,a0-17f,400-45f,490-491,1e9e,2013-2026,2212,221e,2605,2713,2717"
"""Latin and Cyrillic letters, and the signs in our phrases. A name in another script gets the phone's own font."""


def palette_css() -> str:
    hues = (
        f".hue-{n} {{ --hue: var(--hue-{n}); --hue-text: var(--hue-{n}-text); }}" for n in range(len(HUE_NAMES))
    )
    return "\n".join(
        (
            "/* Made by packaging/page/build_page.py from the window's themes. */",
            _variables(DARK),
            f"@media (prefers-color-scheme: light) {{ {_variables(LIGHT)} }}",
            f"@media (prefers-contrast: more) {{ {_variables(CONTRAST)} }}",
            *hues,
            "",
        )
    )


def _variables(palette: Palette) -> str:
    names = {role: role.lower() for role in palette.colours} | {hue: f"hue-{n}" for n, hue in enumerate(HUE_NAMES)}
    values = {names[role]: colour for role, colour in palette.colours.items()}
    values |= {f"{names[role]}-text": palette.as_text.get(role, palette.colours[role]) for role in LIGHT.as_text}
    values["cream-edge"] = palette.edges.get("CREAM", palette.colours["CREAM"])
    return f":root {{ {' '.join(f'--{name}: {colour};' for name, colour in values.items())} }}"


def _vendor_preact() -> None:
    """Its hooks name it by a bare specifier, which would take an import map, and so a newer iOS."""
    modules = {
        "preact": ("dist/preact.module.js", "preact"),
        "hooks": ("hooks/dist/hooks.module.js", "preact/hooks"),
    }
    for name, (source, package) in modules.items():
        code = (PREACT / source).read_text(encoding="utf-8").partition("//# sourceMappingURL")[0]
        (PAGE / "vendor" / f"{name}.js").write_bytes(code.replace('from"preact"', 'from"./preact.js"').encode())
        (PAGE / "vendor" / f"{name}.d.ts").write_bytes(f'export * from "{package}";\n'.encode())
    shutil.copyfile(PREACT / "LICENSE", RESOURCES / "licences" / "preact.txt")


def _subset_fonts() -> None:
    tiles = "".join(language.alphabet.tiles for language in languages().values())
    kept = (f"--unicodes={CHARACTERS}", f"--text={tiles}{tiles.lower()}")
    for font in sorted((RESOURCES / "fonts").glob("Inter-*.otf")):
        options = (*kept, "--layout-features=tnum", "--flavor=woff2", "--no-hinting")
        output = f"--output-file={PAGE / 'fonts' / font.stem}.woff2"
        subprocess.run(
            [sys.executable, "-m", "fontTools.subset", font, *options, "--desubroutinize", output], check=True
        )


if __name__ == "__main__":
    (PAGE / "style" / "palette.css").write_bytes(palette_css().encode())
    _vendor_preact()
    _subset_fonts()
