"""The windows that every page must work in, and what is covered or cut off in each."""

from typing import NamedTuple


class Window(NamedTuple):
    width: int
    height: int
    text_percent: int = 100

    def __str__(self):
        return f"{self.width}x{self.height} at {self.text_percent}%"


PHONE, DESKTOP = Window(360, 740), Window(1280, 720)
LARGE_TEXT_PHONE = Window(360, 740, 200)
WINDOWS = [
    PHONE,
    DESKTOP,
    Window(375, 553),
    Window(320, 500),
    Window(780, 340),
    Window(932, 430),
    Window(480, 240),
    Window(320, 256),
    LARGE_TEXT_PHONE,
    Window(1280, 720, 200),
]
NEXT_FRAME = "new Promise(done => requestAnimationFrame(() => setTimeout(done)))"
# Each point is a fraction of a part's box. In a fan, only the left edge of a card shows.
FAULTS = """({whole, cards}) => {
    const shown = selector => [...document.querySelectorAll(selector)]
        .filter(part => part.offsetWidth && part.offsetHeight && !part.closest("[popover]"));
    const name = part => part
        ? part.id || `${part.localName}.${part.classList}` : "the window's edge";
    const onTopAt = (part, [across, down]) => {
        const {x, y, width, height} = part.getBoundingClientRect();
        return document.elementFromPoint(x + width * across, y + height * down);
    };
    // A whole seat may be a target, which lies over its cards.
    const isClear = (part, onTop) => part.contains(onTop)
        || (part.closest("#board") && onTop?.closest("#board [data-pick]"));
    const canReach = (part, point) => ["nearest", "center", "start", "end"].some(block => {
        part.scrollIntoView({block});
        return isClear(part, onTopAt(part, point));
    });
    const covered = (part, points) => points.filter(point => !canReach(part, point)).slice(0, 1)
        .map(point => `${name(part)} is covered by ${name(onTopAt(part, point))}.`);
    const corners = [[0.15, 0.15], [0.85, 0.15], [0.5, 0.5], [0.15, 0.85], [0.85, 0.85]];
    const edge = card => [0.3, 0.7].map(down => [Math.min(0.5, 20 / card.offsetWidth), down]);
    return [
        ...shown("html, .felt, #scroller").filter(part => part.scrollWidth > part.clientWidth + 1)
            .map(part => `${name(part)} scrolls sideways.`),
        ...shown("#board").filter(board => board.offsetWidth < 300)
            .map(board => `The board is ${board.offsetWidth} px wide.`),
        ...shown(whole).flatMap(part => covered(part, corners)),
        ...shown(cards).flatMap(card => covered(card, edge(card))),
    ];
}"""
TO_READ_OR_PRESS = """#prompt, #teaching, #happened, #headline, .card-text, .match-banner,
    .bar .button, #actions .button, .steps .button, .result .button"""
CARDS = ":is(#board, #hand, #hands) :is([data-pick], [data-card])"


def resize(page, window):
    """The text's size is the browser's own setting, which media queries follow too."""
    if not hasattr(page, "devtools"):
        page.devtools = page.context.new_cdp_session(page)
    sizes = {"standard": 16 * window.text_percent // 100}
    page.devtools.send("Page.setFontSizes", {"fontSizes": sizes})
    page.set_viewport_size({"width": window.width, "height": window.height})
    page.evaluate(NEXT_FRAME)


def faults_in(page, window, whole=TO_READ_OR_PRESS, cards=CARDS):
    """What cannot be scrolled to or is covered, and whatever scrolls sideways."""
    resize(page, window)
    found = page.evaluate(FAULTS, {"whole": whole, "cards": cards})
    return [f"{window}: {fault}" for fault in found]
