"""What follows when a mail server or a push service says no."""

from datetime import timedelta

import pytest
from django.utils import timezone

from cardgames.accounts.models import User
from cardgames.notifications.models import Delivery
from tests.matches.playing import wait, work
from tests.notifications.factories import YOUR_TURN, waiting_for, with_address, with_push
from tests.notifications.fake_services import links_in
from tests.play.pages import client_for, words

PUSH = "/settings/notices/push/"


def is_warned(user):
    return "You will not hear of your turns" in client_for(user).get("/").text


def notices_page(user):
    return words(client_for(user).get("/settings/notices/").text)


def send_test(user):
    client_for(user).post("/settings/notices/test/")
    work()


@pytest.fixture
def turn(clock, mina, omar):
    """Lets a turn notice for Mina fall due, and returns its delivery."""

    def send():
        waiting_for(mina, omar)
        wait(clock, minutes=1)
        return Delivery.objects.filter(user=mina).latest("pk")

    return send


@pytest.mark.parametrize("command", ["RCPT", "DATA"])
def test_an_address_that_does_not_exist_is_tried_once_and_its_player_is_warned(
    smtp, admin_client, caplog, mina, turn, command
):
    with_address(mina)
    smtp.refusals = {command: "550 5.1.1 <mina@example.org>: User unknown"}
    delivery = turn()
    assert (delivery.status, delivery.attempts, delivery.due_at) == ("failed", 1, None)
    assert turn() == delivery
    assert is_warned(mina)
    assert "Mail to mina@example.org was refused" in words(client_for(mina).get("/").text)
    assert "Change it, or ask for a new link" in notices_page(mina)
    assert "550 5.1.1 <…>: User unknown" in words(admin_client.get("/admin/").text)
    assert "mina@example.org" not in caplog.text


def test_a_refused_address_works_again_once_it_is_confirmed_again(smtp, mina, turn):
    client = client_for(with_address(mina))
    smtp.refusals = {"RCPT": "550 5.2.1 The account is disabled"}
    turn()
    smtp.refusals = {}
    client.post("/settings/notices/confirmation/")
    work()
    assert is_warned(mina)
    client.post(links_in(smtp.received.pop())[0])
    turn()
    assert (smtp.subjects, is_warned(mina)) == ([YOUR_TURN], False)


@pytest.mark.parametrize(
    ("command", "reply"),
    [
        ("RCPT", "550 Mailbox unavailable"),
        ("RCPT", "550 relay not permitted"),
        ("RCPT", "554 5.7.1 Relay access denied"),
        ("RCPT", "553 5.1.8 Sender address rejected: Domain not found"),
        ("DATA", "550 5.4.5 Daily sending limit exceeded"),
    ],
)
def test_a_refusal_that_may_be_of_the_site_stops_that_mail_but_spares_the_address(
    smtp, mina, turn, command, reply
):
    with_address(mina)
    smtp.refusals = {command: reply}
    delivery = turn()
    assert (delivery.status, delivery.attempts) == ("failed", 1)
    assert reply in delivery.error
    assert is_warned(mina)
    assert "did not get through. Check the address, then send a test" in notices_page(mina)
    smtp.refusals = {}
    turn()
    assert (smtp.subjects, is_warned(mina)) == ([YOUR_TURN], False)


@pytest.mark.parametrize(
    ("command", "reply", "cause"),
    [
        ("MAIL", "530 5.7.0 Authentication required", "CARDGAMES_EMAIL_URL"),
        ("MAIL", "550 5.1.1 Unknown sender", "CARDGAMES_EMAIL_FROM"),
        ("RCPT", "450 4.1.1 Cannot check the address now", "put the mail off"),
    ],
)
def test_mail_waits_for_a_fault_of_the_site_to_be_mended_and_warns_only_if_it_lasts(
    smtp, clock, mina, turn, command, reply, cause
):
    with_address(mina)
    smtp.refusals = {command: reply}
    error = turn().error
    assert (cause in error, reply in error, is_warned(mina)) == (True, True, False)
    for _attempt in range(4):
        wait(clock, minutes=5)
    assert is_warned(mina)
    smtp.refusals = {}
    wait(clock, minutes=10)
    assert (smtp.subjects, is_warned(mina)) == ([YOUR_TURN], False)


def test_a_wrong_login_to_the_mail_server_marks_no_address(settings, smtp, mina, turn):
    with_address(mina)
    settings.EMAIL_HOST_USER, settings.EMAIL_HOST_PASSWORD = "site", "wrong"
    delivery = turn()
    assert delivery.status == "retrying"
    assert "Check CARDGAMES_EMAIL_URL" in delivery.error
    assert "535" in delivery.error
    assert User.objects.get(pk=mina.pk).has_verified_email


@pytest.mark.parametrize("status", [400, 401, 403, 413])
def test_a_refused_push_is_tried_once_and_its_player_is_warned_until_one_goes_through(
    pushes, admin_client, mina, turn, status
):
    phone = with_push(mina, pushes)
    pushes.status, pushes.reply = status, b"the key does not match"
    delivery = turn()
    assert (delivery.status, delivery.attempts, delivery.due_at) == ("failed", 1, None)
    assert (is_warned(mina), phone.get(PUSH).json()["isFailing"]) == (True, True)
    assert f"{status}: the key does not match" in admin_client.get("/admin/").text
    pushes.status = 201
    send_test(mina)
    assert (is_warned(mina), phone.get(PUSH).json()["isFailing"]) == (False, False)


def test_one_browser_that_works_is_enough(pushes, mina, turn):
    with_push(mina, pushes)
    pushes.status = 403
    turn()
    with_push(mina, pushes, "laptop")
    assert not is_warned(mina)


@pytest.mark.parametrize(
    ("reply", "headers", "reason"),
    [
        (b"", {"X-WNS-Error-Description": "Ttl value conflicts"}, "400: Ttl value conflicts"),
        (b"", {}, "400: Bad Request"),
        (b"no\nsuch\0token " + b"aB3-_" * 20, {}, "400: no such token …"),
        (b"long " * 200, {}, "long long"),
    ],
    ids=["a header", "nothing", "a token", "a page"],
)
def test_a_services_reason_is_one_short_line_with_no_token(
    pushes, mina, turn, reply, headers, reason
):
    with_push(mina, pushes)
    pushes.status, pushes.reply, pushes.reply_headers = 400, reply, headers
    error = turn().error
    assert (reason in error, len(error) <= 300) == (True, True)


@pytest.mark.parametrize(
    ("status", "retry_after", "seconds"),
    [
        (429, "3600", 3600),
        (406, "900", 900),
        (503, "Mon, 07 Jan 2030 14:01:00 GMT", 7200),
        (429, "9" * 15, 24 * 3600),
        (429, "0", 30),
        (429, "soon", 30),
        (429, "Mon, 07 Jan 2019 14:01:00 GMT", 30),
    ],
)
def test_retry_after_is_obeyed(pushes, mina, turn, status, retry_after, seconds):
    with_push(mina, pushes)
    pushes.status, pushes.reply_headers = status, {"Retry-After": retry_after}
    assert turn().due_at == timezone.now() + timedelta(seconds=seconds)


def test_retry_after_holds_back_later_pushes_to_that_browser_too(pushes, clock, mina, turn):
    with_push(mina, pushes)
    pushes.status, pushes.reply_headers = 429, {"Retry-After": "3600"}
    turn()
    pushes.status = 201
    turn()
    wait(clock, minutes=58)
    assert len(pushes.received) == 1
    wait(clock, minutes=1)
    assert len(pushes.received) == 3


@pytest.mark.parametrize(("sender", "is_told"), [("a@localhost", True), ("a@example.org", False)])
def test_a_host_with_no_public_contact_is_told_what_to_set(
    settings, pushes, mina, turn, sender, is_told
):
    settings.DEFAULT_FROM_EMAIL = sender
    with_push(mina, pushes)
    pushes.status, pushes.reply = 403, b'{"reason":"BadJwtToken"}'
    error = turn().error
    assert ("Set CARDGAMES_EMAIL_FROM" in error, "BadJwtToken" in error) == (is_told, True)
