"""The files of the page for phones, and its first document in the reader's language."""

import json
from collections.abc import Iterator, Mapping
from html import escape
from importlib.resources import files
from importlib.resources.abc import Traversable
from string import Template
from typing import NamedTuple

from aiohttp import web

from lanwords.present.languages import SPOKEN, wording
from lanwords.present.phones.reasons import PageCaption, PhoneNote

KINDS = {"js": "text/javascript", "css": "text/css", "woff2": "font/woff2", "html": "text/html"}
"""Python's own table comes from the registry on Windows, where a script can count as plain text."""
POLICY = (
    "default-src 'none'; script-src 'self'; style-src 'self'; font-src 'self'; img-src data:; connect-src ws:; "
    "base-uri 'none'; form-action 'none'; frame-ancestors 'none'"
)
"""It may open a WebSocket anywhere, since its next gateway has another address."""


class File(NamedTuple):
    data: bytes
    kind: str


def read_files() -> dict[str, File]:
    """By their paths on the server."""
    return dict(_files_in(files("resources") / "page", "page"))


def index(served: Mapping[str, File], accepted_languages: str) -> web.Response:
    """It names every module, so that a browser fetches them side by side."""
    asked = (entry.strip()[:2].lower() for entry in accepted_languages.split(","))
    language = next((code for code in asked if code in SPOKEN), "en")
    say = wording(language)
    captions = {caption.code.removeprefix("page_"): say(caption()) for caption in PageCaption}
    modules = (name for name in served if name.endswith(".js") and name != "page/start.js")
    text = Template(served["page/index.html"].data.decode()).substitute(
        language=language,
        styles="".join(f'<link rel="stylesheet" href="/{name}">' for name in served if name.endswith(".css")),
        modules="".join(f'<link rel="modulepreload" href="/{name}">' for name in modules),
        captions=escape(json.dumps(captions, ensure_ascii=False)),
        too_old=escape(say(PhoneNote.BROWSER_TOO_OLD())),
        no_script=escape(say(PhoneNote.BROWSER_WITHOUT_SCRIPTS())),
    )
    return web.Response(text=text, content_type="text/html", headers={"Content-Security-Policy": POLICY})


def _files_in(folder: Traversable, path: str) -> Iterator[tuple[str, File]]:
    for entry in sorted(folder.iterdir(), key=lambda entry: entry.name):
        if entry.is_dir():
            yield from _files_in(entry, f"{path}/{entry.name}")
        elif kind := KINDS.get(entry.name.rpartition(".")[2]):
            yield f"{path}/{entry.name}", File(entry.read_bytes(), kind)
