"""A club's posts, through the outbox to a receiver on loopback."""

import threading

import pytest
from django.db import transaction

from cardgames.clubs import membership, organising, webhooks
from cardgames.notifications.models import Delivery, Webhook
from cardgames.notifications.outbox import worker
from cardgames.notifications.webhooks import health, posts, transport
from tests.notifications.factories import inbox_of
from tests.notifications.webhooks.factories import club_with_webhook, send, titles
from tests.play.pages import client_for
from tests.server import wait_until
from tests.threads import together


@pytest.fixture
def club(chat, mina):
    return club_with_webhook(mina, chat)


def post(club, *headings):
    for title in headings:
        webhooks.post(club.pk, title, ["mina v omar"], "/tournaments/abc/")


def queued_texts():
    return [each.post for each in Delivery.objects.all() if each.post]


@pytest.mark.parametrize(
    ("service", "path"),
    [
        ("discord", "/api/webhooks/4711/kept-From_everyone?wait=true"),
        ("slack", "/services/T0AAA/B0BBB/keptFromEveryone"),
        ("ntfy", "/"),
    ],
)
def test_a_post_arrives_and_its_text_is_then_erased(chat, clock, mina, service, path):
    webhooks.post(club_with_webhook(mina, chat, service).pk, "1회전", ["Игорь v omar"], "/t/")
    send(clock)
    assert chat.paths == [path]
    for words in ("1회전", "Игорь v omar", "http://127.0.0.1:8000/accounts/login/?next=/t/"):
        assert words in str(chat.received)
    assert (Delivery.objects.get().status, queued_texts()) == ("sent", [])


def test_nothing_is_queued_without_a_webhook_or_if_the_transaction_fails(club, omar):
    post(membership.found(omar, "Larks"), "No hook")
    webhooks.post(None, "No club", [], "/")
    with transaction.atomic():
        post(club, "Undone")
        transaction.set_rollback(True)
    assert not Delivery.objects.exists()


def test_posts_keep_their_order_through_a_failure_and_go_a_second_apart(chat, clock, club):
    post(club, "one", "two", "three")
    chat.answers(503)
    send(clock, times=3)
    assert titles(chat) == ["one"]
    chat.answers(200)
    send(clock, seconds=30)
    assert titles(chat) == ["one", "one"]
    send(clock, times=2)
    assert titles(chat) == ["one", "one", "two", "three"]
    assert (Webhook.objects.get().failures, Webhook.objects.get().problem) == (0, "")


@pytest.mark.parametrize(
    ("status", "reply", "headers"),
    [
        (429, b"rate_limited", {"Retry_After": "90"}),
        (429, {"message": "You are being rate limited.", "retry_after": 89.5}, {}),
        (200, b"", {"X_RateLimit_Remaining": "0", "X_RateLimit_Reset_After": "89.5"}),
    ],
    ids=["slack", "discord", "discord's warning"],
)
def test_a_service_gets_the_pause_that_it_asks_for(chat, clock, club, status, reply, headers):
    post(club, "one", "two")
    chat.answers(status, reply, **headers)
    send(clock)
    send(clock, seconds=89)
    assert len(chat.received) == 1
    send(clock)
    assert len(chat.received) == 2


def test_a_rate_limit_turns_nothing_off_but_a_post_is_dropped_after_a_day(chat, clock, club):
    post(club, "one")
    chat.answers(429)
    send(clock, times=health.MAX_FAILURES + 1, hours=1)
    assert Webhook.objects.get().is_on
    send(clock, days=1)
    assert (Delivery.objects.get().status, queued_texts()) == ("dropped", [])


def test_an_hour_of_failures_turns_it_off_and_each_organiser_is_told_once(
    chat, clock, club, mina, omar, ines
):
    for user in (omar, ines):
        membership.join(club.token, user)
    club.memberships.filter(user=omar).update(is_organiser=True)
    post(club, "one", "two")
    chat.answers(500)
    send(clock, times=63, minutes=1)
    assert Webhook.objects.get().is_on
    send(clock, times=2, minutes=1)
    assert (Webhook.objects.get().is_on, titles(chat)) == (False, ["one"] * 8)
    post(club, "three")
    assert queued_texts() == []
    assert [webhooks.run.__wrapped__() for _ in range(2)] == [True, False]
    told = ["Posts from the club “Owls” no longer go to Discord."]
    assert [inbox_of(user) for user in (mina, omar, ines)] == [told, told, []]


@pytest.mark.parametrize(
    ("status", "reply", "problem", "answer"),
    [
        (404, {"message": "Unknown Webhook", "code": 10015}, "gone", "404 Unknown Webhook"),
        (410, b"channel_is_archived", "gone", "410 channel_is_archived"),
        (403, {"code": 40301, "error": "forbidden"}, "forbidden", "403 forbidden"),
        (400, {"message": "Needs a thread", "code": 220001}, "thread", "400 Needs a thread"),
        (307, b"<html>Moved</html>", "redirected", "307"),
        (400, b"no\0 /4711/KEPT-From_everyone\n\xff", "refused", "400 no /…/… \ufffd"),
        (400, b"x" * 1_000_000, "refused", "400 " + "x" * 150),
    ],
    ids=["deleted", "archived", "forbidden", "forum", "redirect", "echo", "long"],
)
def test_a_refusal_turns_it_off_at_once(chat, clock, club, status, reply, problem, answer):
    post(club, "one", "two")
    chat.answers(status, reply)
    send(clock, times=2)
    webhook = Webhook.objects.get()
    assert (webhook.is_on, webhook.problem, webhook.answer) == (False, problem, answer)
    assert (len(chat.paths), queued_texts()) == (1, [])
    assert worker.retry(Delivery.objects.all()) == 0


def test_a_host_that_is_no_longer_listed_is_sent_nothing(chat, clock, club, settings):
    post(club, "one")
    settings.WEBHOOK_HOSTS = []
    send(clock)
    assert (chat.received, Webhook.objects.get().problem) == ([], "not_listed")


def test_a_certificate_that_is_not_trusted_is_sent_nothing(chat, clock, club, monkeypatch):
    monkeypatch.delenv("REQUESTS_CA_BUNDLE")
    post(club, "one")
    send(clock)
    assert chat.received == []
    assert Webhook.objects.get().answer == "ClientConnectorCertificateError"


def test_the_timeout_ends_a_reply_that_drips(chat, clock, club, monkeypatch):
    monkeypatch.setattr(transport, "TIMEOUT_SECONDS", 0.3)
    stall = chat.stall_once()
    post(club, "one")
    send(clock)
    stall.set()
    assert Webhook.objects.get().answer == "TimeoutError"
    assert Delivery.objects.get().status == "retrying"


def test_the_queue_is_bounded(club, monkeypatch):
    monkeypatch.setattr(posts, "MAX_WAITING", 3)
    post(club, "one")
    webhooks.post(club.pk, "long", ["x" * 400] * 50, "/")
    post(club, "left out")
    assert [each["title"] for each in queued_texts()] == ["one", "long", "long (continued)"]


def test_closing_the_club_erases_its_webhook_and_its_queue(club, mina):
    post(club, "one")
    organising.close(club.pk, mina)
    assert not Webhook.objects.exists()
    assert not Delivery.objects.exists()


def test_a_post_that_raced_with_the_removal_of_its_hook_is_dropped(chat, clock, club):
    webhook = Webhook.objects.get()
    webhooks.remove(club.pk)
    posts.queue(webhook, "late", [], "/")
    send(clock)
    assert (chat.received, queued_texts()) == ([], [])


def test_staff_see_a_failure_and_retry_it_but_see_no_address_or_text(
    chat, clock, club, admin_user, caplog
):
    post(club, "Private title")
    chat.answers(500, f"broken at {chat.address()}".encode())
    send(clock)
    staff, row = client_for(admin_user), Delivery.objects.get().pk
    listing = "/admin/notifications/delivery/"
    pages = [staff.get(path).text for path in ("/admin/", listing, f"{listing}{row}/change/")]
    for text in [*pages, caplog.text]:
        assert "500 broken at" in text
        assert chat.SECRET not in text
        assert "Private title" not in text
    chat.answers(200)
    staff.post(listing, {"action": "retry", "_selected_action": row})
    send(clock)
    assert Delivery.objects.get().status == "sent"


@pytest.mark.django_db(transaction=True)
def test_a_stalled_hook_takes_one_thread_and_holds_up_no_other(chat, clock, club, omar):
    post(club, "one", "two")
    stall = chat.stall_once()
    racers = threading.Thread(target=together, args=[lambda: worker.drain("webhook")] * 3)
    racers.start()
    wait_until(lambda: chat.received and not chat.stall)
    post(club_with_webhook(omar, chat), "another club")
    send(clock)
    wait_until(lambda: len(chat.received) > 1)
    assert titles(chat) == ["one", "another club"]
    stall.set()
    racers.join()
