"""Controls the staging of a page's moves: skips it, or steps through it a beat at a time."""

from tests.browser.players import move_number, wait_for_move

# It taps before anything else can see the stage.
SKIP = """new MutationObserver(() => document.querySelector("[data-staging] #stage")?.click())
    .observe(document, {subtree: true, attributeFilter: ["data-staging"]})"""
# The timer that would end a beat is kept for `endBeat`. Every other timer runs as ever.
STEP = """const setTimer = setTimeout;
    window.setTimeout = (run, ...rest) => {
        if (run.name !== "endBeat") return setTimer(run, ...rest);
        Object.assign(window, {endBeat: run, beatMs: rest[0]});
    }"""


def beats(page):
    """Yields each beat's length in ms while it is on the stage, for a page that has run `STEP`."""
    while page.locator("#match[data-staging]").count():
        yield page.evaluate("beatMs")
        page.evaluate("endBeat()")


def beats_of_moment(page, table, moment):
    for seat, key in moment.moves:
        before = move_number(page)
        table.move(seat, key)
        wait_for_move(page, before + 1)
        yield from beats(page)
