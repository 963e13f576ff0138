from datetime import timedelta

import pytest
from django.core.cache import cache
from django.core.exceptions import ImproperlyConfigured

from cardgames.matches.timing import reminders
from cardgames.notifications import cleanup, kinds
from cardgames.notifications.kinds import Kind
from cardgames.notifications.models import Delivery, Notice
from cardgames.notifications.notify import notify, withdraw
from cardgames.notifications.outbox import enqueue, worker
from cardgames.notifications.outbox.retries import MAX_ATTEMPTS
from cardgames.notifications.outbox.worker import run as start_threads
from tests.matches.playing import finish_turn, wait, work
from tests.notifications.factories import YOUR_TURN, waiting_for, with_address, with_push
from tests.server import wait_until
from tests.threads import together


@pytest.fixture
def refused(smtp, clock, mina, omar):
    """A match whose turn could not be mailed."""
    match = waiting_for(with_address(mina), omar)
    smtp.is_refusing = True
    wait(clock, minutes=1)
    return match


@pytest.mark.django_db(transaction=True)
def test_servers_that_race_send_once(smtp, clock, mina, omar):
    waiting_for(with_address(mina), omar)
    clock.shift(timedelta(days=2))
    for job in (reminders.run, enqueue.run, lambda: worker.drain("mail")):
        together(job, job, job, job)
    assert smtp.subjects == ["Your time is running out in Earthquake with omar."]


@pytest.mark.django_db(transaction=True)
def test_a_stalled_service_holds_up_no_move_no_mail_and_not_the_loop(
    smtp, pushes, clock, mina, omar
):
    with_push(with_address(mina), pushes)
    match = waiting_for(mina, omar)
    pushes.release.clear()
    clock.shift(timedelta(minutes=1))
    enqueue.run()
    start_threads()
    wait_until(lambda: pushes.received and smtp.received)
    finish_turn(match)
    assert Delivery.objects.get(way="push").status == "waiting"
    pushes.release.set()
    wait_until(lambda: Delivery.objects.filter(status="sent").count() == 2)


def test_a_delivery_whose_server_died_is_taken_up_again(monkeypatch, smtp, clock, mina, omar):
    def die(delivery):
        raise SystemExit

    waiting_for(with_address(mina), omar)
    with monkeypatch.context() as patch:
        patch.setattr(worker.deliver, "send", die)
        with pytest.raises(SystemExit):
            wait(clock, minutes=1)
    wait(clock, minutes=4)
    assert smtp.subjects == []
    wait(clock, minutes=1)
    assert smtp.subjects == [YOUR_TURN]


def test_a_retry_for_a_turn_since_taken_never_doubles_the_next(smtp, clock, refused):
    clock.shift(timedelta(seconds=1))
    finish_turn(refused)
    finish_turn(refused)
    smtp.is_refusing = False
    wait(clock, minutes=1)
    assert smtp.subjects == [YOUR_TURN]
    assert sorted(Delivery.objects.values_list("status", flat=True)) == ["dropped", "sent"]


def test_staff_can_retry_a_delivery_that_was_given_up(smtp, clock, refused, admin_client):
    for _attempt in range(MAX_ATTEMPTS):
        wait(clock, hours=1)
    failed = Delivery.objects.get(status="failed", attempts=MAX_ATTEMPTS)
    smtp.is_refusing = False
    for _press in range(2):
        action = {"action": "retry", "_selected_action": failed.pk}
        admin_client.post("/admin/notifications/delivery/", action)
        work()
    assert smtp.subjects == [YOUR_TURN]


def test_a_notice_that_cannot_be_worded_holds_up_nobody_else(monkeypatch, smtp, clock, mina, omar):
    broken = Kind("broken", "Broken", lambda notices: 1 / 0)
    monkeypatch.setitem(kinds.declared(), broken.key, broken)
    notify(broken, omar.pk, "anything")
    waiting_for(with_address(mina), omar)
    wait(clock, minutes=1)
    assert smtp.subjects == [YOUR_TURN]


def test_a_withdrawn_notice_is_not_sent(smtp, clock, refused):
    withdraw(kinds.declared()["turn"], refused.pk)
    smtp.is_refusing = False
    wait(clock, hours=1)
    assert (smtp.subjects, Delivery.objects.get().status) == ([], "dropped")


def test_what_is_a_month_old_and_done_with_is_deleted(smtp, clock, mina, omar):
    waiting_for(with_address(mina), omar)
    wait(clock, minutes=1)
    for days, left in ((29, (2, 1)), (2, (0, 0))):
        clock.shift(timedelta(days=days))
        cache.clear()
        cleanup.run()
        assert (Notice.objects.count(), Delivery.objects.count()) == left


def test_two_kinds_of_notice_cannot_share_a_key():
    with pytest.raises(ImproperlyConfigured, match="the key 'turn'"):
        kinds.declare(Kind("turn", "Another turn", iter))
