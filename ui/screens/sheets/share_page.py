"""The web page on which a neighbour picks a download. It is in the window's language."""

from collections.abc import Sequence
from html import escape
from urllib.parse import quote

from lanwords.web.offers import Kind, Offer
from ui.text.language import mark, tr

KINDS: dict[Kind, tuple[str, str]] = {
    "windows-installer": (
        mark("Windows"),
        mark("Open the file. If Windows warns you, choose More info, then Run anyway."),
    ),
    "windows-portable": (
        mark("Windows, without installing"),
        mark("Right-click the file and choose Extract All. In the new folder, open LAN Words."),
    ),
    "macos-installer": (
        mark("Mac"),
        mark(
            "Open the file and drag LAN Words to Applications. If it is blocked, allow it under Privacy & Security."
        ),
    ),
    "macos-portable": (
        mark("Mac, without installing"),
        mark("Open the file, then LAN Words beside it. If it is blocked, allow it under Privacy & Security."),
    ),
    "deb": (mark("Debian or Ubuntu"), mark("Open the file with your software installer.")),
    "linux-portable": (
        mark("Linux, without installing"),
        mark("Unpack the file. In the new folder, open lanwords."),
    ),
}
STYLE = """
body { background: #15162b; color: #f3f2ff; font: 18px/1.45 system-ui, sans-serif; }
main { max-width: 34em; margin: 2em auto; padding: 0 1em; }
section { background: #202142; border-radius: 14px; margin: 1em 0; padding: 1em 1.2em; }
h2 { font-size: 1.15em; margin: 0 0 .6em; }
a { background: #ff6eb4; border-radius: 10px; color: #1a1a2e; display: inline-block; font-weight: bold;
    padding: .55em 1.2em; text-decoration: none; }
a:focus-visible { outline: 3px solid #f3f2ff; }
section p { margin: .7em 0 0; }
small { color: #a9abd3; display: block; margin-top: .4em; overflow-wrap: anywhere; }
"""
RELOAD = '<meta http-equiv="refresh" content="2">'


def in_order(offers: Sequence[Offer]) -> list[Offer]:
    return sorted(offers, key=lambda offer: list(KINDS).index(offer.kind))


def title(offer: Offer) -> str:
    return tr(KINDS[offer.kind][0])


def page(offers: Sequence[Offer], packing: bool) -> str:
    parts = [_tag("p", tr("Word games for people in one room. Download it, open it, and press Play now."))]
    if offers:
        parts.append(_tag("p", tr("Your browser may block the download as insecure. If so, choose Keep.")))
    parts += map(_section, in_order(offers))
    if packing:
        parts.append(_tag("section", tr("A download is being prepared. It will appear here in a moment.")))
    elif offers:
        parts.append(
            _tag("small", tr("Is your system missing? Ask whoever shares this page to add its installer."))
        )
    else:
        parts.append(_tag("section", tr("There is nothing to download yet.")))
    return (
        '<!doctype html><meta charset="utf-8"><meta name="viewport" content="width=device-width">'
        f"{RELOAD if packing or not offers else ''}<title>LAN Words</title><style>{STYLE}</style>"
        f"<main><h1>LAN Words</h1>{''.join(parts)}</main>"
    )


def _section(offer: Offer) -> str:
    caption = tr("Download ({size} MB)", size=max(1, round(offer.size / 1e6)))
    link = f'<a href="/{quote(offer.path.name, safe="")}">{escape(caption)}</a>'
    steps = _tag("p", tr(KINDS[offer.kind][1]))
    return f"<section>{_tag('h2', title(offer))}{link}{steps}{_tag('small', offer.path.name)}</section>"


def _tag(name: str, text: str) -> str:
    return f"<{name}>{escape(text)}</{name}>"
