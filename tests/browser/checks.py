"""What must hold on every page: no errors in the console, and nothing for axe to find."""

from axe_playwright_python.base import AXE_SCRIPT

STANDARDS = ["wcag2a", "wcag2aa", "wcag21a", "wcag21aa", "wcag22aa", "best-practice"]
COLOUR_RULES = ["color-contrast", "link-in-text-block"]
# Only the violations leave the browser: sending the passes too takes longer than finding them.
RUN_AXE = """async runOnly => {
    const {violations} = await axe.run({runOnly, resultTypes: ["violations"], preload: false});
    return violations.flatMap(({id, nodes}) => nodes.map(
        node => `${id} at ${node.target}: ${node.failureSummary.replaceAll("\\n", "")}`));
}"""
# Half-way through a fade, any text lacks contrast.
ANIMATIONS_OVER = """() => Promise.allSettled(document.getAnimations()
    .filter(each => each.playState == "running" && each.effect.getComputedTiming().endTime < 5000)
    .map(each => each.finished)).then(() => null)"""
IS_FOCUS_IN_SIGHT = """() => {
    const {x, y, width, height} = document.activeElement.getClientRects()[0];
    const onTop = document.elementFromPoint(x + width / 2, y + height / 2);
    return document.activeElement.contains(onTop);
}"""
MOST_TABS = 100


def watch(page):
    """Collect in `page.errors` what goes wrong in its context. Chromium logs policy breaches."""
    page.errors, page.allowed_errors = [], []

    def note_console(message):
        if message.type == "error":
            page.errors.append(f"{message.text} ({message.location.get('url', '')})")

    page.context.on("console", note_console)
    page.context.on("weberror", lambda event: page.errors.append(f"Uncaught: {event.error}"))
    return page


def unexpected_errors(page):
    return [e for e in page.errors if not any(allowed in e for allowed in page.allowed_errors)]


def faults(page, rules=STANDARDS):
    """Each breach of these rules in the page as it is now, and any sideways scrolling."""
    if not page.evaluate("'axe' in window"):
        page.evaluate(AXE_SCRIPT)
    page.evaluate(ANIMATIONS_OVER)
    found = page.evaluate(RUN_AXE, rules)
    if page.evaluate("document.documentElement.scrollWidth > innerWidth"):
        found.append("It scrolls sideways.")
    return found


def assert_accessible(page):
    """Fail on any breach of WCAG 2.2 AA, or of axe's best practices, in the page as it is now."""
    assert not (found := faults(page)), "\n".join([page.url, *found])


def tab_to(page, selector, key="Tab"):
    """Fail if it cannot be reached, or if anything on the way has the focus out of sight."""
    for _press in range(MOST_TABS):
        page.keyboard.press(key)
        if page.evaluate("document.activeElement == document.body"):
            continue
        assert page.evaluate(IS_FOCUS_IN_SIGHT), page.evaluate("document.activeElement.outerHTML")
        if page.evaluate("selector => document.activeElement.matches(selector)", selector):
            return
    raise AssertionError(f"{key} never reached {selector}.")
