"""Notices in a real browser. Its own push service is never used: a loopback one stands in."""

import json
import os
import shutil

import pytest
from playwright.sync_api import expect

from tests.browser.checks import assert_accessible
from tests.browser.conftest import BROWSERS
from tests.browser.players import (
    PASSWORD,
    PHONE,
    fill_sign_up,
    mover_first,
    sign_up,
    start_match,
)
from tests.notifications.fake_services import MailServer, PushService, links_in
from tests.server import Server, wait_until

IPHONE = "Mozilla/5.0 (iPhone; CPU iPhone OS 17_5 like Mac OS X) Version/17.5 Safari/604.1"
STAND_IN = """(({ endpoint, ...keys }) => {
  const subscription = {
    toJSON: () => ({ endpoint, keys }),
    unsubscribe: async () => localStorage.removeItem("subscribed"),
  };
  if (!window.PushManager) return;
  PushManager.prototype.subscribe = async () => (localStorage.subscribed = 1, subscription);
  PushManager.prototype.getSubscription = async () => localStorage.subscribed && subscription;
})"""
SHOWN = """async () => (await (await navigator.serviceWorker.ready).getNotifications())
    .map(each => [each.title, each.data.url])"""
# Listing notifications while one is being shown can lose it, so the test waits for the showing.
NOTE_SHOWING = """() => {
  const show = ServiceWorkerRegistration.prototype.showNotification.bind(registration);
  self.shown = new Promise(resolve => {
    registration.showNotification = (...given) => show(...given).then(resolve);
  });
}"""
CANCEL = """
    from cardgames.matches.locked_match import lock_match
    with lock_match({!r}) as locked:
        locked.cancel("")
"""
# Only a real tap lets a worker open a window, so this notes what it would open.
TAP = """async () => {
  const [notification] = await registration.getNotifications();
  const visited = new Promise(resolve => {
    clients.openWindow = async path => resolve(["open", path]);
    WindowClient.prototype.focus = async function () { resolve(["focus", this.url]); };
  });
  const tap = new NotificationEvent("notificationclick", { notification });
  tap.waitUntil = () => {};
  dispatchEvent(tap);
  return visited;
}"""
# A browser cannot be made to replace a subscription, so this raises the event in its stead.
REPLACE = """({ endpoint, ...keys }) => {
  PushManager.prototype.subscribe = async () => ({ toJSON: () => ({ endpoint, keys }) });
  const change = new ExtendableEvent("pushsubscriptionchange");
  let handled;
  change.waitUntil = promise => { handled = promise; };
  dispatchEvent(change);
  return handled?.then(() => {});
}"""


@pytest.fixture(scope="module")
def browser(browser, chromium_flags):
    """A whole browser, since the headless shell refuses to show notifications."""
    names = [os.environ.get("TEST_BROWSER", ""), *BROWSERS]
    programs = [shutil.which(name) for name in names if name and "headless" not in name]
    assert any(programs), "These tests need Chromium or Chrome itself, not only its headless shell."
    whole = browser.browser_type.launch(
        executable_path=next(filter(None, programs)), args=chromium_flags
    )
    yield whole
    whole.close()


@pytest.fixture(scope="module")
def post(browser):
    """A site with a mail server and a push service."""
    with MailServer() as smtp, PushService() as pushes:
        env = {
            "CARDGAMES_EMAIL_URL": smtp.url,
            "CARDGAMES_PUSH_SERVICES": pushes.host,
            "REQUESTS_CA_BUNDLE": pushes.certificate,
            "no_proxy": "127.0.0.1",
        }
        with Server(env) as site:
            yield site, smtp, pushes


def with_push(new_page, site, pushes):
    page = new_page(**PHONE, permissions=["notifications"])
    page.context.add_init_script(f"{STAND_IN}({json.dumps(pushes.subscription())})")
    sign_up(page, site, "mina").goto(f"{site.url}/settings/notices/")
    page.get_by_role("button", name="Turn on push").click()
    expect(page.get_by_text("Push is on here")).to_be_visible()
    return page


def hand_to_the_worker(page, site, push):
    devtools, found = page.context.new_cdp_session(page), []
    devtools.on(
        "ServiceWorker.workerRegistrationUpdated", lambda e: found.extend(e["registrations"])
    )
    devtools.send("ServiceWorker.enable")
    wait_until(lambda: page.evaluate("1") and found)
    message = {"origin": site.url, "registrationId": found[0]["registrationId"]}
    devtools.send("ServiceWorker.deliverPushMessage", message | {"data": json.dumps(push)})


def test_a_push_is_shown_and_one_tap_leads_to_its_page(post, new_page):
    site, _smtp, pushes = post
    page = with_push(new_page, site, pushes)
    page.get_by_role("button", name="Send me a test notice").click()
    push = wait_until(lambda: pushes.received).pop()
    (worker,) = page.context.service_workers
    for path, visit in (("/", ["open", "/"]), (push["url"], ["focus", page.url])):
        worker.evaluate(NOTE_SHOWING)
        hand_to_the_worker(page, site, push | {"url": path})
        worker.evaluate("shown")
        assert page.evaluate(SHOWN) == [[push["title"], path]]
        assert worker.evaluate(TAP) == visit
    assert page.evaluate("caches.keys()") == []
    assert_accessible(page)


def test_push_resumes_when_the_same_person_logs_in_again_until_they_turn_it_off(post, new_page):
    site, _smtp, pushes = post
    page = with_push(new_page, site, pushes)
    page.goto(f"{site.url}/accounts/logout/")
    page.get_by_role("main").get_by_role("button", name="Log out").click()
    page.goto(f"{site.url}/accounts/login/?next=/settings/notices/")
    page.fill("[name=login]", page.name)
    page.fill("[name=password]", PASSWORD)
    page.press("[name=password]", "Enter")
    page.get_by_role("button", name="Turn off push").click()
    expect(page.get_by_role("button", name="Turn on push")).to_be_focused()
    page.reload()
    expect(page.get_by_role("button", name="Turn on push")).to_be_visible()


def test_the_worker_renews_a_subscription_that_the_browser_has_replaced(post, new_page):
    site, _smtp, pushes = post
    page = with_push(new_page, site, pushes)
    (worker,) = page.context.service_workers
    worker.evaluate(REPLACE, pushes.subscription("replaced"))
    page.get_by_role("button", name="Send me a test notice").click()
    wait_until(lambda: pushes.received).pop()
    assert pushes.paths[-1] == "/replaced"

    page.get_by_role("button", name="Turn off push").click()
    expect(page.get_by_role("button", name="Turn on push")).to_be_visible()
    worker.evaluate(REPLACE, pushes.subscription("unwanted"))
    assert not page.request.get(f"{site.url}/settings/notices/push/").json()["isOn"]


def test_a_device_whose_push_was_refused_says_what_to_do(post, new_page, monkeypatch):
    site, _smtp, pushes = post
    page = with_push(new_page, site, pushes)
    monkeypatch.setattr(pushes, "status", 403)
    page.get_by_role("button", name="Send me a test notice").click()
    wait_until(lambda: pushes.received).pop()
    wait_until(lambda: page.request.get(f"{site.url}/settings/notices/push/").json()["isFailing"])
    page.reload()
    expect(page.get_by_text("Turn push off and on again")).to_be_visible()
    assert_accessible(page)
    page.get_by_role("button", name="Turn off push").click()
    page.get_by_role("button", name="Turn on push").click()
    expect(page.get_by_text("Push is on here")).to_be_visible()


def test_a_mail_apps_own_browser_logs_in_to_confirm_an_address(post, new_page):
    site, smtp, _pushes = post
    page, mail_app = new_page(**PHONE), new_page(**PHONE)
    page.goto(f"{site.url}/accounts/signup/")
    page.fill("[name=email]", f"{'long' * 15}@example.org")
    fill_sign_up(page, "ines")
    prompt = page.get_by_role("link", name="Confirm the address")
    expect(prompt).to_be_visible()
    assert page.evaluate("document.documentElement.scrollWidth") == PHONE["viewport"]["width"]
    assert_accessible(page)

    mail_app.goto(links_in(wait_until(lambda: smtp.received).pop())[0])
    assert_accessible(mail_app)
    mail_app.get_by_role("link", name="Log in first").click()
    mail_app.fill("[name=login]", page.name)
    mail_app.fill("[name=password]", PASSWORD)
    mail_app.press("[name=password]", "Enter")
    mail_app.get_by_role("button", name="Confirm my address").click()
    expect(mail_app.get_by_role("heading", name="Your address is confirmed")).to_be_visible()
    page.reload()
    expect(prompt).to_have_count(0)


def test_an_iphone_is_walked_to_the_home_screen_and_gives_its_time_zone(post, new_page):
    site = post[0]
    page = sign_up(new_page(**PHONE, user_agent=IPHONE, timezone_id="Asia/Tokyo"), site, "ines")
    page.goto(f"{site.url}/settings/notices/")
    expect(page.get_by_text("Add to Home Screen")).to_be_visible()
    expect(page.get_by_role("button", name="Turn on push")).to_be_hidden()
    expect(page.locator("#zone")).to_have_text("Asia/Tokyo")
    assert_accessible(page)


def test_a_confirmed_address_hears_of_a_match_and_its_link_leads_to_the_table(post, new_page):
    site, smtp, _pushes = post
    mina, omar = new_page(**PHONE), sign_up(new_page(**PHONE), site, "omar")
    mina.goto(f"{site.url}/accounts/signup/")
    mina.fill("[name=email]", "mina@example.org")
    fill_sign_up(mina, "mina")
    mina.goto(links_in(wait_until(lambda: smtp.received).pop())[0])
    mina.get_by_role("button", name="Confirm my address").click()
    expect(mina.get_by_role("heading", name="Your address is confirmed")).to_be_visible()

    start_match(site, mina, omar, choose=["3 days"])
    table, mover = mina.url, mover_first(mina, omar)[0]
    # Either may be first, and the warning gives way to a player's own turn.
    expect(omar.get_by_text("Set up notices")).to_have_count(1)
    expect(mina.get_by_text("Set up notices")).to_have_count(0)
    assert_accessible(omar)
    mover.goto(site.url)
    mover.get_by_role("link", name="Inbox").click()
    assert_accessible(mover)
    mover.get_by_role("link", name="It is your turn").click()
    mover.wait_for_url(table)

    site.shell(CANCEL.format(table.split("/")[-2]))
    mina.goto(links_in(wait_until(lambda: smtp.received).pop())[0])
    assert mina.url == table
