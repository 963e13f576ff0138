"""What the download, deletion and retention do with clubs, tournaments and webhooks."""

import json
from datetime import timedelta

import pytest

from cardgames.accounts.models import User
from cardgames.chat.models import FormerMember, Line, Room
from cardgames.chat.send import say
from cardgames.clubs import membership, organising
from cardgames.clubs.models import Club, ClubWebhook
from cardgames.lobby.models import Table
from cardgames.members.personal_data import club_retention, deletion, retention
from cardgames.moderation.reports import create
from cardgames.notifications.models import Webhook
from cardgames.realtime import nudges
from cardgames.tournaments.models import Entry, Tournament
from tests import sample_club
from tests.members.factories import downloaded, table_of
from tests.moderation.factories import impose, make_moderator

ADDRESS = "https://ntfy.example/a-secret-topic"
KEPT = timedelta(days=club_retention.KEPT_DAYS)


@pytest.fixture
def zoe(db, clock):
    return User.objects.create_user("guest-bcdf", display_name="Zoë", is_guest=True)


@pytest.fixture
def club(mina, omar, ines):
    return sample_club.club_of(mina, omar, ines)


def test_the_download_has_ones_own_part_and_no_key(club, mina, omar, ines, zoe):
    league = sample_club.running_tournament(club, mina, zoe, omar, ines)
    cup = sample_club.open_tournament(mina, omar)
    Webhook.objects.create(user=mina, service="ntfy", address=ADDRESS)
    hers, his = downloaded(mina), downloaded(omar)
    assert [(row["name"], row["is_organiser"]) for row in hers["club_memberships"]] == [
        (club.name, True)
    ]
    assert {row["id"] for row in hers["tournaments_organised"]} == {league.pk, cup.pk}
    assert hers["tournament_entries"][1]["deck_name"] == sample_club.ENTERED_DECK
    assert [row["reason"] for row in hers["rulings_made"]] == [sample_club.REASON]
    assert [row["service"] for row in hers["webhooks"]] == ["ntfy"]
    result = {"tournament": league.pk, "round": 1, "table": 2, "match": None, "forfeit": ""}
    assert his["tournament_results"] == [result | {"outcome": "corrected", "place": 1}]
    for secret in (ADDRESS, club.token, cup.token, cup.seed, league.token, league.seed):
        assert secret not in json.dumps([hers, his])
    assert sample_club.ENTERED_DECK not in json.dumps(his)


def test_deletion_erases_decks_reasons_and_the_webhook_but_nobody_elses(
    club, mina, omar, ines, zoe
):
    league = sample_club.running_tournament(club, mina, zoe, omar, ines)
    league.rulings.create(kind="extension", made_by=omar, reason="Holidays")
    cup = sample_club.open_tournament(mina, omar)
    cup.entries.update(standing_order="defend")
    Webhook.objects.create(user=mina, service="ntfy", address=ADDRESS)
    deletion.delete_account(mina)
    hers, his = cup.entries.all()
    assert (hers.deck, hers.deck_name, hers.standing_order) == ([], "", "")
    assert all((his.deck, his.deck_name, his.standing_order))
    assert [ruling.reason for ruling in league.rulings.all()] == ["", "Holidays"]
    assert (Webhook.objects.count(), FormerMember.objects.count()) == (0, 0)


def test_a_club_closes_when_its_only_member_is_deleted(mina):
    club = membership.found(mina, "Solitaire")
    deletion.delete_account(mina)
    assert Club.objects.get(pk=club.pk).closed_at


def test_a_name_reset_refreshes_the_pages_of_their_club_and_tournaments(
    club, mina, omar, monkeypatch
):
    entered, organised = sample_club.open_tournament(mina, omar), sample_club.open_tournament(omar)
    organised.entries.all().delete()
    topics = []
    monkeypatch.setattr(nudges, "nudge", lambda *some: topics.extend(some))
    impose(make_moderator("milo"), omar, "name_reset")
    assert {club.topic, entered.topic, organised.topic} <= set(topics)


def is_in_a_club(zoe, club, mina):
    sample_club.add_members(club, zoe)


def waits_for_a_tournament(zoe, club, mina):
    sample_club.open_tournament(mina, zoe)


def has_a_place_in_standings(zoe, club, mina):
    sample_club.ended_tournament(club, mina, zoe)


def made_a_ruling(zoe, club, mina):
    sample_club.open_tournament(mina).rulings.create(kind="withdrawal", made_by=zoe)


@pytest.mark.parametrize(
    "did", [is_in_a_club, waits_for_a_tournament, has_a_place_in_standings, made_a_ruling]
)
def test_an_idle_guest_whom_others_would_miss_stays(zoe, club, mina, clock, did, caplog):
    did(zoe, club, mina)
    clock.shift(10 * KEPT)
    retention.run()
    assert User.objects.filter(pk=zoe.pk).exists()
    assert not caplog.records


def test_an_idle_guest_who_left_the_club_and_never_checked_in_goes(zoe, club, mina, omar, clock):
    membership.join(club.token, zoe)
    sample_club.enter(night := sample_club.ended_tournament(club, mina, omar), zoe)
    membership.leave(club.pk, zoe)
    clock.shift(timedelta(days=retention.IDLE_GUEST_DAYS))
    retention.run()
    assert not User.objects.filter(pk=zoe.pk).exists()
    assert [entry.user for entry in night.entries.all()] == [mina, omar]


def clear_away():
    """Each run does one batch of one step."""
    for _run in range(6):
        club_retention.run()


def test_a_closed_clubs_chat_goes_after_a_month_and_its_history_stays(
    club, mina, omar, clock, monkeypatch
):
    monkeypatch.setattr(club_retention, "LINES_AT_ONCE", 2)
    report = create.report_line(mina, say(club.room_id, omar, "Turnip"), "abuse")
    night = sample_club.ended_tournament(club, mina, omar)
    bare, active = sample_club.club_of(mina), sample_club.club_of(omar)
    Table.objects.filter(pk=table_of(mina, omar).pk).update(club=bare)
    for each in (club, bare):
        ClubWebhook.objects.create(club=each, service="ntfy", address=ADDRESS)
        organising.close(each.pk, mina)
    clock.shift(KEPT - timedelta(hours=2))
    clear_away()
    assert (Line.objects.count(), Club.objects.count()) == (4, 3)

    clock.shift(timedelta(hours=2))
    clear_away()
    assert [line.room_id for line in Line.objects.all()] == [active.room_id]
    assert set(Club.objects.all()) == {club, active}
    assert not Room.objects.filter(pk=bare.room_id).exists()
    assert (Webhook.objects.count(), FormerMember.objects.count()) == (0, 0)
    assert (Table.objects.get().club, night.entries.count()) == (None, 2)
    report.refresh_from_db()
    assert report.copies[-1].text == "Turnip"


def test_a_tournament_that_never_began_goes_a_month_after_it_is_cancelled(club, mina, omar, clock):
    unplayed, waiting = (sample_club.open_tournament(mina, omar) for _ in range(2))
    begun = sample_club.ended_tournament(club, mina, omar)
    Tournament.objects.exclude(pk=waiting.pk).update(status="cancelled", ended_at=begun.ended_at)
    clock.shift(KEPT - timedelta(hours=2))
    clear_away()
    assert Tournament.objects.count() == 3
    clock.shift(timedelta(hours=2))
    clear_away()
    assert set(Tournament.objects.all()) == {waiting, begun}
    assert not Entry.objects.filter(tournament=unplayed.pk).exists()
