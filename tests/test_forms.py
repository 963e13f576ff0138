"""Sends every form of the site and the admin again, as a double click does. It must act once.

A form with no row in `PRESSES` fails, and so does a route that takes a POST.
"""

from copy import deepcopy

import pytest
from django.contrib import messages
from django.core.cache import cache
from django.db import transaction

from cardgames.accounts.models import User
from cardgames.common.submissions.tags import KEY_FIELD
from cardgames.realtime import loop
from tests.form_buttons import browser_of, button_for, buttons_on, everything_stored
from tests.form_presses import CLUB, MATCH, PRESSES, named
from tests.sample_site import World
from tests.test_routes import EXPECTED, read_table

# They take a POST, but no form sends one.
NO_FORM = {
    "/chat/<room_id>/read/",  # A script sets a mark, to the number that it names.
    "/settings/notices/push/",  # A script stores a subscription, under its endpoint.
    "/settings/time-zone/",  # A script sets a field.
    "/admin/login/",  # It only redirects.
    "/admin/password_change/",  # Its form posts to /accounts/password/change/.
}
KEEPS_ONLY_A_COOKIE = {"/announcements/<mark>/dismiss/", "/games/<slug>/scoring/dismiss/"}
# The stable route of a move refuses one that has been played, and shows the table.
REFUSES_A_REPEAT = {f"{MATCH}moves/"}


@pytest.fixture
def world(db, settings, monkeypatch):
    monkeypatch.setattr(loop, "is_healthy", lambda: True)
    settings.MAIL_ENABLED, settings.WEBHOOK_HOSTS = True, ["chat.invalid"]
    User.objects.create_superuser("hana")
    return World()


def answer(response):
    return response.status_code, response.get("Location"), response.text


def faults_of(world, route, who, on, after, typed):
    page = (after and after(world)) or world.path(on or route)
    client = browser_of(who and named(who))
    button = button_for(client, page, route)
    if "action" in typed:
        typed = typed | {"_selected_action": world.rows[".".join(route.split("/")[2:4])]}
    before, old_cookies = everything_stored(), deepcopy(client.cookies)
    first = button.press(client, **typed)
    stored, new_cookies = everything_stored(), deepcopy(client.cookies)
    if stored == before and route not in KEEPS_ONLY_A_COOKIE:
        yield f"did nothing, with status {first.status_code}"
    if any(each.level == messages.ERROR for each in messages.get_messages(first.wsgi_request)):
        yield "was refused"
    # The browser may or may not have had the first response, and its cookies, by the second click.
    for cookies in (old_cookies, new_cookies):
        client.cookies = deepcopy(cookies)
        again = button.press(client, **typed)
        if everything_stored() != stored:
            yield "acted again"
        if answer(again) != answer(first) and route not in REFUSES_A_REPEAT:
            yield f"answered {first.status_code}, and then otherwise with {again.status_code}"
        if client.cookies.get("sessionid") != new_cookies.get("sessionid"):
            yield "lost its login"


def test_every_route_that_takes_a_post_is_tried():
    refuses = {route for route, row in read_table().items() if row["player"].endswith("/-")}
    assert set(read_table()) - refuses - set(PRESSES) == NO_FORM


def test_every_form_on_any_page_has_a_key_and_is_tried(world):
    buttons = []
    for who in ("hana", "mina", None):
        client = browser_of(who and named(who))
        for route in EXPECTED:
            if (who == "hana") == route.startswith("/admin/"):
                buttons += buttons_on(client, world.path(route))
    # The form that reports a chat line has no address until a script gives it one.
    assert {button.route for button in buttons} - set(PRESSES) == {MATCH, CLUB}
    # A mail provider posts the one with no CSRF token.
    keyless = {button.route for button in buttons if KEY_FIELD not in button.fields}
    assert keyless == {"/mail/unsubscribe/<token>/"}


def test_every_form_sent_again_acts_once_and_gets_the_same_answer(world):
    faults = {}
    for route, presses in PRESSES.items():
        for number, row in enumerate(presses):
            cache.clear()
            with transaction.atomic():
                if found := list(faults_of(deepcopy(world), route, *row)):
                    faults[route, number] = found
                transaction.set_rollback(True)
    assert faults == {}
