"""Real Chromium with touch, on a machine of the lab: on 127.0.0.1, a secure context would hide faults."""

import os
import shlex
import shutil
from contextlib import contextmanager
from pathlib import Path
from tempfile import TemporaryDirectory

from tests.apps import PATIENCE
from tests.example import path

QUIET = (
    "--disable-background-networking",
    "--disable-component-update",
    "--disable-sync",
    "--disable-quic",
    "--no-first-run",
)
SMALL, USUAL, LANDSCAPE = (320, 568), (390, 750), (667, 331)
PICTURES = os.environ.get("LANWORDS_PICTURES")
"""A folder in which to keep a picture of each screen that a test looks at."""

FAULTS = """() => {
  const faults = [];
  const scope = document.querySelector("dialog") ?? document.body;
  if (document.documentElement.scrollWidth > innerWidth) faults.push("the page scrolls sideways");
  for (const one of scope.querySelectorAll("button, input, h1, h2, p, .tile")) {
    const box = one.getBoundingClientRect();
    const name = one.getAttribute("aria-label") || one.textContent;
    if (!box.width || one.closest(".unseen, .racers, details:not([open])")) continue;
    const scrolls = one.closest(".body, .door, dialog");
    const isBelow = !scrolls && box.bottom > innerHeight + 1;
    if (box.left < 0 || box.right > innerWidth + 1 || isBelow) faults.push(`${name} is outside`);
    if (one.scrollWidth > one.clientWidth + 1) faults.push(`${name} is clipped`);
    if (one.tagName === "BUTTON" && !name.trim()) faults.push(`${one.outerHTML} has no name`);
  }
  return faults;
}"""


def why_not():
    return None if shutil.which("chromium") else "a phone takes the package chromium"


@contextmanager
def chromium(machine):
    """Playwright drives it through pipes, which reach into the machine's namespace."""
    from playwright.sync_api import sync_playwright

    with TemporaryDirectory() as folder, sync_playwright() as playwright:
        (program := Path(folder) / "chromium").write_text(
            f'#!/bin/sh\nexec {shlex.join(machine.prefix)} chromium "$@"\n'
        )
        program.chmod(0o700)
        browser = playwright.chromium.launch(executable_path=program, args=QUIET)
        try:
            yield browser
        finally:
            browser.close()


class Phone:
    """One phone, with storage of its own."""

    def __init__(self, browser, size=USUAL, **options):
        viewport = dict(zip(("width", "height"), size, strict=True))
        options = {"color_scheme": "dark", "device_scale_factor": 2 if PICTURES else 1, **options}
        self.context = browser.new_context(viewport=viewport, has_touch=True, is_mobile=True, **options)
        self.context.set_default_timeout(1000 * PATIENCE)
        self.page = self.context.new_page()
        self.devtools = self.context.new_cdp_session(self.page)
        self.errors = []
        self.page.on("pageerror", lambda error: self.errors.append(str(error)))
        self.page.on("console", self._on_console)

    def sit(self, link, name):
        """One field and one tap."""
        self.page.goto(link)
        self.page.locator("input").fill(name)
        self.page.locator(".door .primary").tap()
        self.wait("main header")
        return self

    def tap(self, caption):
        scope = self.page.locator("dialog") if self.page.locator("dialog").count() else self.page
        scope.get_by_role("button", name=caption, exact=True).first.tap()

    def wait(self, selector, text=None):
        (found := self.page.locator(selector, has_text=text).first).wait_for(state="attached")
        return found

    def sees(self, text):
        self.page.get_by_text(text).locator("visible=true").first.wait_for()

    def texts(self, selector):
        return self.page.locator(selector).all_text_contents()

    def look(self, name):
        """Checks that the screen fits, and that nothing has gone wrong so far."""
        self.page.evaluate("Promise.allSettled(document.getAnimations().map((one) => one.finished))")
        if PICTURES:
            self.page.screenshot(path=Path(PICTURES) / f"{name}.png")
        faults = self.page.evaluate(FAULTS) + self.errors
        assert not faults, f"{name}: {faults}"

    def touch(self, kind, point=None):
        points = [{"x": point[0], "y": point[1]}] if point else []
        self.devtools.send("Input.dispatchTouchEvent", {"type": f"touch{kind}", "touchPoints": points})

    def middles(self, selector):
        self.wait(selector)
        boxes = self.page.locator(selector).evaluate_all("(all) => all.map((one) => one.getBoundingClientRect())")
        return [(box["x"] + box["width"] / 2, box["y"] + box["height"] / 2) for box in boxes]

    def hold(self, word):
        letters = self.middles("button.letter")
        for at, place in enumerate(path(word)):
            self.touch("Move" if at else "Start", letters[place])

    def slide(self, word):
        self.hold(word)
        self.touch("End")

    def enter(self, word):
        self.slide(word)
        self.wait(".words .safe", word)

    def finish(self):
        self.page.locator("header .menu").tap()
        self.page.locator("dialog button").first.tap()

    def lay(self, word):
        for letter in word:
            self.page.locator(".spares .tile:enabled", has_text=letter).first.tap()

    def _on_console(self, message):
        if message.type == "error" and not message.text.startswith("WebSocket connection to"):
            self.errors.append(message.text)
