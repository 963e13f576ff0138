"""A person's notices, through the outbox to a receiver on loopback."""

from datetime import time

from cardgames.matches.notices.kinds import OVER, TURN
from cardgames.members.personal_data.deletion import delete_account
from cardgames.notifications.models import Delivery, Webhook
from cardgames.notifications.recipients import Recipient
from tests.matches.playing import finish_turn, wait
from tests.notifications.factories import YOUR_TURN, inbox_of, prefers, waiting_for, with_address
from tests.notifications.webhooks.factories import OWN_PAGE, send, titles, with_webhook
from tests.play.pages import client_for


def test_a_turn_is_posted_with_its_deadline_and_its_link(chat, clock, mina, omar):
    with_webhook(mina, chat, "ntfy")
    match = waiting_for(mina, omar)
    wait(clock, minutes=1)
    [sent] = chat.received
    assert (sent["title"], sent["priority"]) == (YOUR_TURN, 4)
    assert sent["message"] == "You have until 12:00 UTC on Thursday 10 January."
    assert sent["click"].endswith(match.get_absolute_url())


def test_a_turn_that_was_taken_is_not_posted_late(chat, clock, mina, omar):
    with_webhook(mina, chat)
    match = waiting_for(mina, omar)
    chat.answers(502)
    wait(clock, minutes=1)
    finish_turn(match)
    send(clock, minutes=1)
    assert (len(chat.received), Delivery.objects.get().status) == (1, "dropped")


def test_quiet_hours_hold_turns_which_then_come_as_one_post(chat, clock, mina, omar):
    with_webhook(mina, chat)
    prefers(mina, has_quiet_hours=True, quiet_from=time(11), quiet_until=time(13))
    for _ in range(2):
        waiting_for(mina, omar)
    wait(clock, minutes=59)
    assert chat.received == []
    wait(clock, minutes=1)
    assert titles(chat) == ["2 things are waiting for you"]
    assert chat.received[0]["content"].count(YOUR_TURN) == 2


def test_a_kind_that_is_not_ticked_is_not_posted(chat, clock, mina, omar):
    with_webhook(mina, chat)
    prefers(mina, ways={"turn": ["push"]})
    waiting_for(mina, omar)
    wait(clock, minutes=1)
    assert chat.received == []


def test_choices_saved_before_there_was_a_webhook_gain_its_usual_kinds(chat, mina):
    prefers(mina, ways={"turn": ["push"], "over": ["mail"]})
    client_for(mina).post(OWN_PAGE, {"address": chat.address()})
    ways = [Recipient(mina).ways_for(kind) for kind in (TURN, OVER)]
    assert ways == [["push", "webhook"], ["mail"]]


def test_a_webhook_reaches_its_owner_until_it_is_turned_off_and_they_are_told(
    chat, smtp, clock, mina, omar
):
    assert not Recipient(mina).is_reachable(TURN)
    with_webhook(mina, chat)
    assert Recipient(mina).is_reachable(TURN)
    waiting_for(mina, omar)
    chat.answers(404)
    wait(clock, minutes=1)
    assert not Recipient(mina).is_reachable(TURN)
    told = "Your notices no longer go to Discord, because they did not get through."
    with_address(mina)
    wait(clock, seconds=1)
    assert smtp.subjects == [told]
    client_for(mina).post(OWN_PAGE, {"action": "remove"})
    assert told not in inbox_of(mina)


def test_deleting_the_account_erases_the_address(chat, mina):
    with_webhook(mina, chat)
    delete_account(mina)
    assert not Webhook.objects.exists()
