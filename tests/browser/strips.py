"""Draws a strip of frames through each staged moment of a game, to be looked at.

python -m tests.browser.strips earthquake set finale --window 1280x720 --out /tmp/strips
"""

import argparse
from base64 import b64encode
from pathlib import Path

from playwright.sync_api import sync_playwright

from tests import seeded_server
from tests.browser.beats import STEP, beats_of_moment
from tests.browser.checks import watch
from tests.browser.conftest import find_browser
from tests.browser.tables import tables_in
from tests.games.suite.moments import moments_of
from tests.server import Server

STRIP_WIDTH_PX = 1900
FREEZE = """ms => document.getAnimations().forEach(each => {
    each.pause();
    each.currentTime = ms;
})"""
FINISH = "document.getAnimations().forEach(each => each.cancel())"


def frames_of(page, table, moment, fractions):
    yield table.open(page, moment.reader).screenshot(type="jpeg")
    for ms in beats_of_moment(page, table, moment):
        for fraction in fractions:
            page.evaluate(FREEZE, ms * fraction)
            yield page.screenshot(type="jpeg")
        page.evaluate(FINISH)
    yield page.screenshot(type="jpeg", animations="disabled")


def draw_strip(page, frames, frame_width, path):
    sources = (f"data:image/jpeg;base64,{b64encode(frame).decode()}" for frame in frames)
    width = min(frame_width, STRIP_WIDTH_PX // (7 if frame_width < 500 else 3) - 4)
    images = "".join(f'<img src="{each}" width="{width}" style="margin:2px">' for each in sources)
    page.set_content(f'<body style="margin:0;width:fit-content;line-height:0">{images}</body>')
    page.locator("body").screenshot(path=path)


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("slug")
    parser.add_argument("names", nargs="*", help="By default, all the game's moments")
    parser.add_argument("--window", nargs="+", default=["360x740"])
    parser.add_argument("--at", nargs="+", type=float, default=[0.6], help="Points in each beat")
    parser.add_argument("--reduced-motion", action="store_const", const="reduce")
    parser.add_argument("--out", type=Path, required=True)
    given = parser.parse_args()
    moments = {name: moments_of(given.slug)[name] for name in given.names or moments_of(given.slug)}
    with Server(program=seeded_server.PROGRAM) as site, sync_playwright() as playwright:
        browser = playwright.chromium.launch(executable_path=find_browser())
        sheet = browser.new_page(viewport={"width": STRIP_WIDTH_PX, "height": 600})
        for window in given.window:
            size = dict(zip(("width", "height"), map(int, window.split("x")), strict=True))
            page = watch(browser.new_page(viewport=size, reduced_motion=given.reduced_motion))
            page.add_init_script(STEP)
            tables = tables_in(site, given.slug, [each.state for each in moments.values()])
            for (name, moment), table in zip(moments.items(), tables, strict=True):
                path = given.out / f"{given.slug}-{name}-{window}.png"
                draw_strip(sheet, frames_of(page, table, moment, given.at), size["width"], path)
                print(path, *page.errors)


if __name__ == "__main__":
    main()
