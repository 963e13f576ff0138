"""The checks that other browser tests rely on can fail, and the policy holds in a real browser."""

import pytest

from tests.browser.checks import assert_accessible, unexpected_errors
from tests.server import wait_until


@pytest.mark.parametrize(
    ("script", "error"),
    [
        ("console.error('Oh dear')", "Oh dear"),
        ("setTimeout(() => { throw new Error('Oh dear') })", "Uncaught: Oh dear"),
        ("document.body.setAttribute('style', 'color: red')", "Content Security Policy"),
        (
            "document.body.append(Object.assign(document.createElement('script'), {text: '1'}))",
            "Content Security Policy",
        ),
    ],
)
def test_errors_and_breaches_of_the_policy_are_noticed(site, new_page, script, error):
    page = new_page()
    page.goto(f"{site.url}/accounts/login/")
    assert unexpected_errors(page) == []
    page.evaluate(script)
    wait_until(lambda: page.title() and unexpected_errors(page))
    page.allowed_errors.append(error)
    assert unexpected_errors(page) == []


def test_axe_notices_a_button_with_no_name(site, new_page):
    page = new_page()
    page.goto(f"{site.url}/accounts/login/")
    assert_accessible(page)
    page.evaluate("document.querySelector('main').append(document.createElement('button'))")
    with pytest.raises(AssertionError, match="button-name"):
        assert_accessible(page)


def test_a_page_wider_than_its_screen_is_noticed(site, new_page):
    page = new_page()
    page.goto(f"{site.url}/accounts/login/")
    page.evaluate("document.querySelector('h1').style.width = '200vw'")
    with pytest.raises(AssertionError, match="scrolls sideways"):
        assert_accessible(page)
