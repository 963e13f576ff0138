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


def test_the_admin_works_under_the_policy(site, new_page):
    site.shell("User.objects.create_superuser('policy_keeper', password='a long password')")
    page = new_page()
    page.goto(f"{site.url}/admin/")
    page.locator("[name=username], [name=login]").fill("policy_keeper")
    page.locator("[name=password]").fill("a long password")
    page.keyboard.press("Enter")
    page.wait_for_url(f"{site.url}/admin/")
    lists = page.locator("#content-main th[scope=row] a").evaluate_all("a => a.map(x => x.href)")
    assert lists
    for url in [*lists, f"{site.url}/admin/accounts/user/1/change/"]:
        assert page.goto(url).ok
    assert unexpected_errors(page) == []
