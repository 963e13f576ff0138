"""Makes Playwright press again, as a person would, when `taps.js` has ignored a press.

Playwright checks that a button is enabled, then scrolls to it, and then presses. In between, the
guard may disable it: scrolling can bring it under the last tap, and a redraw can move it.
"""

from functools import wraps

from playwright.sync_api import Locator, Page, expect

IGNORED = "The guard ignored a press."
# It runs before the page's scripts, and so before the guard stops the event.
REPORT = f"""addEventListener("click", ({{target, detail}}) => {{
    if (detail && target.closest("[aria-disabled=true]")) console.debug("{IGNORED}");
}}, {{capture: true}})"""
MOST_PRESSES = 3


def note_ignored_presses(context):
    context.ignored_presses = 0

    def note(message):
        context.ignored_presses += message.text == IGNORED

    context.add_init_script(REPORT)
    context.on("console", note)


def repeat_ignored_presses(patch):
    for kind in (Locator, Page):
        for name in ("click", "tap"):
            patch.setattr(kind, name, _repeated(getattr(kind, name)))
    patch.setattr(Locator, "press", _once_enabled(Locator.press))


def _once_enabled(press):
    """Playwright waits for an enabled button before a click, but not before a key."""

    @wraps(press)
    def press_once_enabled(target, *arguments, **options):
        expect(target).to_be_enabled()
        press(target, *arguments, **options)

    return press_once_enabled


def _repeated(press):
    @wraps(press)
    def press_until_taken(target, *arguments, **options):
        context = getattr(target, "page", target).context
        # A forced press does not wait for the guard, so it is meant to test it.
        for _press in range(1 if options.get("force") else MOST_PRESSES):
            before = context.ignored_presses
            press(target, *arguments, **options)
            if context.ignored_presses == before:
                return

    return press_until_taken
