from datetime import timedelta

import pytest
from django.utils import timezone

from cardgames.clubs import membership, organising, webhooks
from cardgames.common.refusals import Refused
from cardgames.notifications.models import Delivery, Webhook
from cardgames.notifications.preferences import set_time_zone
from cardgames.notifications.webhooks import health, setup
from tests.clubs.factories import club_with
from tests.members.factories import notice_texts
from tests.notifications.webhooks.factories import OWN_PAGE, club_with_webhook, send, titles
from tests.play.pages import client_for
from tests.tournaments import running

TEST = {"action": "test"}


@pytest.fixture(params=["own", "club"])
def page(request, mina):
    if request.param == "own":
        return OWN_PAGE
    return f"/clubs/{membership.found(mina, 'Owls').pk}/webhook/"


def test_saving_sends_a_test_whose_outcome_is_shown_but_never_the_address(chat, clock, mina, page):
    client = client_for(mina)
    saved = client.post(page, {"address": f" {chat.address()} "}, follow=True).text
    assert "A test is on its way to Discord." in saved
    assert chat.received == []
    send(clock)
    assert titles(chat) == ["This is a test: Cardgames can post here."]
    shown = client.get(page).text
    assert "It works." in shown
    assert chat.SECRET not in saved + shown + client.get("/settings/notices/").text
    client.post(page, {"action": "remove"})
    assert not Webhook.objects.exists()


def test_a_failed_test_shows_why_and_a_good_one_turns_it_on_again(chat, clock, mina, page):
    client = client_for(mina)
    client.post(page, {"address": chat.address()})
    chat.answers(403, b"no <b>entry</b>")
    send(clock)
    shown = client.get(page).text
    assert "Sending to Discord is turned off." in shown
    assert "403 no &lt;b&gt;entry" in shown
    chat.answers(200)
    client.post(page, TEST)
    send(clock)
    assert Webhook.objects.get().is_on


def test_a_test_is_tried_once(chat, clock, mina):
    client_for(mina).post(OWN_PAGE, {"address": chat.address()})
    chat.answers(503)
    send(clock, times=2, hours=1)
    assert (len(chat.received), Webhook.objects.get().is_on) == (1, True)
    assert "did not get through" in client_for(mina).get("/settings/notices/").text


def test_a_test_goes_ahead_of_a_waiting_post_and_then_frees_it(chat, clock, mina):
    club = club_with_webhook(mina, chat)
    webhooks.post(club.pk, "Round 1", [], "/")
    chat.answers(500)
    send(clock)
    chat.answers(200)
    client_for(mina).post(f"/clubs/{club.pk}/webhook/", TEST)
    send(clock, times=2)
    assert [title[:7] for title in titles(chat)] == ["Round 1", "This is", "Round 1"]


def test_a_refused_address_is_not_drawn_again_and_the_old_one_stays(chat, mina):
    client = client_for(mina)
    client.post(OWN_PAGE, {"address": chat.address("ntfy")})
    refused = client.post(OWN_PAGE, {"address": chat.address().replace("https", "http")}).text
    assert "must start with https" in refused
    assert chat.SECRET not in refused
    assert Webhook.objects.get().service == "ntfy"


def test_a_new_address_gets_nothing_that_was_queued_for_the_old(chat, clock, mina):
    club = club_with_webhook(mina, chat)
    webhooks.post(club.pk, "Round 1", [], "/")
    client_for(mina).post(f"/clubs/{club.pk}/webhook/", {"address": chat.address("ntfy")})
    send(clock, times=2)
    assert [each["message"][:14] for each in chat.received] == ["This is a test"]
    assert Webhook.objects.count() == 1


def test_tests_go_one_at_a_time_and_are_limited(chat, clock, mina, monkeypatch):
    monkeypatch.setattr(setup, "MAX_TESTS", 2)
    client = client_for(mina)
    client.post(OWN_PAGE, {"address": chat.address()})
    for _ in range(2):
        client.post(OWN_PAGE, TEST)
        assert Delivery.objects.filter(status="waiting").count() == 1
        send(clock)
    assert "several tests" in client.post(OWN_PAGE, TEST, follow=True).text
    assert "several tests" in client.post(OWN_PAGE, {"address": chat.address("ntfy")}).text
    assert (Delivery.objects.count(), Webhook.objects.get().service) == (2, "discord")


def test_the_notices_page_offers_the_way_once_there_is_a_webhook(chat, clock, mina):
    client = client_for(mina)
    assert 'value="webhook"' not in client.get("/settings/notices/").text
    client.post(OWN_PAGE, {"address": chat.address()})
    send(clock)
    assert 'name="turn" value="webhook"' in client.get("/settings/notices/").text
    client.post("/settings/notices/test/")
    send(clock)
    assert len(chat.received) == 2


def test_only_organisers_reach_a_clubs_webhook(chat, mina, omar, ines):
    club = club_with_webhook(mina, chat)
    membership.join(club.token, omar)
    page = f"/clubs/{club.pk}/webhook/"
    for user, status in ((omar, 302), (ines, 404)):
        assert client_for(user).get(page).status_code == status
        assert client_for(user).post(page, {"action": "remove"}).status_code == status
    # As when they step down between the view's check and the lock.
    with pytest.raises(Refused, match="organisers"):
        webhooks.ClubWebhookSetup(omar, club.pk).remove()
    assert Webhook.objects.exists()


@pytest.fixture
def omars_hook(chat, clock, mina, omar):
    """Mina's club, with a webhook that Omar added as its second organiser."""
    club = club_with(mina, omar)
    organising.make_organiser(club.pk, mina, omar.pk)
    client_for(omar).post(f"/clubs/{club.pk}/webhook/", {"address": chat.address()})
    send(clock)
    return club


@pytest.mark.parametrize(("zone", "time"), [("Asia/Seoul", "21:20"), ("", "12:20")])
def test_a_clubs_posts_keep_the_zone_of_whoever_saved_it(chat, mina, clock, zone, time):
    club, starts_at = club_with(mina), timezone.now() + timedelta(minutes=20)
    page, named = f"/clubs/{club.pk}/webhook/", zone or "UTC"
    set_time_zone(mina, zone)
    client_for(mina).post(page, {"address": chat.address()})
    set_time_zone(mina, "America/Lima")
    running.make(mina, club=club, starts_at=starts_at)
    send(clock, times=2)
    assert f"7 January 2030, {time} ({named})" in str(chat.received[-1])
    assert f"Time zone of its posts: {named}." in client_for(mina).get(page).text


def test_a_clubs_webhook_outlasts_the_leaving_of_whoever_added_it(omars_hook, mina, omar):
    membership.leave(omars_hook.pk, omar)
    club, client = omars_hook.get_absolute_url(), client_for(mina)
    assert "Pairings and results go to Discord." in client.get(f"{club}manage/").text
    assert "added by omar" in client.get(f"{club}webhook/").text


def test_a_removed_organisers_channel_gets_no_more_news_until_another_tests_it(
    omars_hook, chat, clock, mina, omar
):
    page, client = f"/clubs/{omars_hook.pk}/webhook/", client_for(mina)
    webhooks.post(omars_hook.pk, "Queued before", [], "/")
    client_for(omar).post(page, TEST)
    before = Webhook.objects.get()
    organising.remove_member(omars_hook.pk, mina, omar.pk)
    # As for a test that was on its way during the removal.
    health.record_success(before, timedelta(), is_test=True)
    send(clock)
    webhooks.run()
    assert len(chat.received) == 1
    assert notice_texts(mina) == ["Posts from the club “The Owls” no longer go to Discord."]
    assert "who chose its channel has been removed" in client.get(page).text
    client.post(page, TEST)
    send(clock)
    assert webhooks.turned_on(omars_hook.pk)


def test_a_mistyped_address_gives_staff_nothing_to_do(chat, clock, mina, admin_client):
    chat.answers(404, {"message": "Unknown Webhook"})
    client_for(mina).post(OWN_PAGE, {"address": chat.address()})
    send(clock)
    assert "Unknown Webhook" in Delivery.objects.get().error
    assert "Unknown Webhook" not in admin_client.get("/admin/").text
