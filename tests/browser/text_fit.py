"""Finds words that do not fit: split, cut off, out of their card or button, or covered."""

MISFITS = r"""root => {
    const SLACK_PX = 1, found = new Set(), range = new Range(), onCards = new Map();
    // A screen reader's words are 1 px wide, and the bar drops a title that it has no room for.
    const isShown = part => part.checkVisibility({visibilityProperty: true, opacityProperty: true})
        && part.offsetWidth > 1 && !part.closest(".visually-hidden, .bar-title");
    // A font's box is taller than its letters, so this keeps the middle of the line.
    const inkOf = ({left, right, top, bottom, height}) =>
        ({left, right, top: top + height / 4, bottom: bottom - height / 4});
    const isInside = (a, b) => Math.max(
        b.left - a.left, a.right - b.right, b.top - a.top, a.bottom - b.bottom) <= SLACK_PX;
    const overlap = (a, b) => Math.min(
        a.right - b.left, b.right - a.left, a.bottom - b.top, b.bottom - a.top) > SLACK_PX;

    // What scrolls, or ends in an ellipsis, is meant to hold more than it shows.
    function frameOf(part) {
        const {overflow, textOverflow, webkitLineClamp} = getComputedStyle(part);
        if (/auto|scroll/.test(overflow) || textOverflow != "clip" || webkitLineClamp != "none")
            return null;
        if (overflow != "visible" || part.matches(".button, .fewer, body")) return part;
        return frameOf(part.parentElement);
    }

    const isCutShort = part => getComputedStyle(part).textOverflow == "ellipsis"
        && part.scrollWidth > part.clientWidth;

    // In a fan, the next card hides all but a strip.
    function isUnderNextCard(part, ink) {
        const held = part.closest(".hand > button");
        const next = held && document.querySelector(`#${held.id} ~ button .card`);
        return next && overlap(ink, next.getBoundingClientRect());
    }

    function faultOf(part, [ink, ...rest]) {
        const frame = frameOf(part), card = part.closest(".card");
        if (rest.some(each => each.top >= ink.bottom)) return "is split";
        if (frame && !isInside(ink, frame.getBoundingClientRect())) return "overflows";
        if (!card || card.closest(".sc-sideways")) return null;
        if (isCutShort(part)) return "ends in an ellipsis";
        if (isUnderNextCard(part, ink)) return "is under the next card";
        const others = onCards.get(card) ?? [];
        onCards.set(card, [...others, ink]);
        return others.some(other => overlap(ink, other)) ? "lies on another word" : null;
    }

    const walker = document.createTreeWalker(root, NodeFilter.SHOW_TEXT);
    for (let text; text = walker.nextNode();) {
        const part = text.parentElement;
        if (!text.data.trim() || !isShown(part)) continue;
        for (const {0: word, index} of text.data.matchAll(/[\p{L}\p{N}]+/gu)) {
            range.setStart(text, index);
            range.setEnd(text, index + word.length);
            const inks = [...range.getClientRects()].map(inkOf);
            const fault = inks.length && faultOf(part, inks);
            if (fault) found.add(`“${word}” ${fault} in .${part.closest("[class]").classList[0]}`);
        }
    }
    return [...found];
}"""


def misfits(page, within="body"):
    return page.locator(within).evaluate(MISFITS)
