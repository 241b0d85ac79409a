"""The page's files agree with the Python that they are made from, or that serves them."""

import re

from lanwords.present.phones.reasons import PageCaption
from page import build_page

SCRIPTS = "".join(file.read_text(encoding="utf-8") for file in build_page.PAGE.rglob("*.js"))


def test_it_has_the_window_s_colours():
    assert (build_page.PAGE / "style" / "palette.css").read_text() == build_page.palette_css()


def test_it_uses_every_caption_and_no_other():
    assert set(re.findall(r"\bcaptions\.(\w+)", SCRIPTS)) - {"js"} == {
        caption.code.removeprefix("page_") for caption in PageCaption
    }


def test_it_never_turns_text_into_markup():
    ours = "".join(
        file.read_text(encoding="utf-8") for file in build_page.PAGE.rglob("*.js") if "vendor" not in file.parts
    )
    assert not re.findall(r"innerHTML|outerHTML|insertAdjacentHTML|document\.write|eval\(", ours, re.IGNORECASE)
