"""A person at a browser that Selenium drives. Each step waits until the page is ready for it."""

from collections import Counter

from selenium.common import exceptions
from selenium.webdriver.common.by import By
from selenium.webdriver.support.wait import WebDriverWait

PATIENCE_SECONDS = 40
# A redraw has replaced the element, or the stage lies over it.
PASSING = (
    exceptions.ElementClickInterceptedException,
    exceptions.ElementNotInteractableException,
    exceptions.StaleElementReferenceException,
)
FIND_SHOWN = """return [...document.querySelectorAll(arguments[0])]
    .find(each => each.getClientRects().length && each.textContent.includes(arguments[1]))"""


class Player:
    def __init__(self, driver):
        self.driver = driver

    @property
    def errors(self):
        """A resize that waits for the next frame is reported as an error, though none is thrown."""
        reported = self.driver.execute_script("return window.errors")
        return [error for error in reported if not error.startswith("ResizeObserver loop")]

    @property
    def move_number(self):
        return int(self.driver.find_element(By.ID, "match").get_dom_attribute("data-number"))

    def log_in(self, url, session):
        # A cookie can be set only from a page of its site.
        self.driver.get(f"{url}/house-rules/")
        self.driver.add_cookie({"name": "sessionid", "value": session, "path": "/"})

    def shown(self, selector, text=""):
        return self.driver.execute_script(FIND_SHOWN, selector, text)

    def wait_for(self, selector, text=""):
        return self.wait_until(lambda: self.shown(selector, text), f"{selector} {text}")

    def wait_until(self, condition, what):
        wait = WebDriverWait(self.driver, PATIENCE_SECONDS, 0.1, PASSING)
        try:
            return wait.until(lambda _driver: condition())
        except exceptions.TimeoutException:
            raise AssertionError(f"Never saw {what}. Scripts' errors: {self.errors}") from None

    def tap_until(self, selector, condition):
        """Taps again, as a person would, if the guard against stray taps has ignored a tap."""

        def is_done():
            if not condition() and (control := self.shown(f"{selector}:not([aria-disabled=true])")):
                control.click()
            return condition()

        self.wait_until(is_done, f"the effect of {selector}")

    def play(self, key):
        button = f'#actions [value="{key}"]:not(.follow-up)'
        find = self.driver.find_elements
        (offer,) = self.wait_until(lambda: find(By.CSS_SELECTOR, button), button)
        before = self.move_number
        for token, count in Counter(offer.get_dom_attribute("data-picks").split()).items():
            self._pick(token, count)
        self.tap_until(f"#move:not([aria-busy=true]) {button}", lambda: self.move_number > before)

    def _pick(self, token, count):
        """One tap may pick a whole suit, of which another keeps fewer."""
        thing = f'[data-pick="{token}"]'

        def picked():
            return len(self.driver.find_elements(By.CSS_SELECTOR, f"{thing}[aria-pressed=true]"))

        self.tap_until("#stage", lambda: not self.shown("#stage"))
        self.tap_until(f"{thing}[aria-pressed=false]", lambda: picked() >= count)
        self.tap_until(f'[data-keep="{count}"]', lambda: picked() == count)
