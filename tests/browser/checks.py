"""What must hold on every page: no errors in the console, and nothing for axe to find."""

from axe_playwright_python.sync_playwright import Axe

STANDARDS = ["wcag2a", "wcag2aa", "wcag21a", "wcag21aa", "wcag22aa", "best-practice"]
# Half-way through a fade, any text lacks contrast.
ANIMATIONS_OVER = """() => Promise.allSettled(document.getAnimations()
    .filter(each => each.playState == "running" && each.effect.getComputedTiming().endTime < 5000)
    .map(each => each.finished)).then(() => null)"""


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


def assert_accessible(page):
    """Fail on any breach of WCAG 2.2 AA, or of axe's best practices, in the page as it is now."""
    page.evaluate(ANIMATIONS_OVER)
    options = {"runOnly": STANDARDS, "resultTypes": ["violations"], "preload": False}
    results = Axe().run(page, options=options)
    assert results.violations_count == 0, f"{page.url}\n{results.generate_report()}"
