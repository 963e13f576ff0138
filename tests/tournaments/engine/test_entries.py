"""Entering, checking in, and the start."""

from datetime import timedelta

import pytest
from django.utils import timezone

from cardgames.common.refusals import Refused
from cardgames.decks.choices import DeckChoice, starter_choices
from cardgames.lobby.tables.seat_choices import DEFAULT_CHOICES, SeatChoices
from cardgames.matches.history.positions import setup_of
from cardgames.matches.standing_orders import default_order
from cardgames.matches.timing.clocks import Clock
from cardgames.ratings.models import Rating
from cardgames.tournaments import entries, limits, organising
from tests.clubs.factories import club_with, guest
from tests.moderation.factories import DAY, impose, make_moderator
from tests.tournaments.engine.checks import entry_of, told
from tests.tournaments.running import (
    enter,
    finish_round,
    let_pass,
    make,
    run_job,
    start,
    started,
    undecided,
    users_at,
)

CALL = "Check in now to play in Spring Open."
pytestmark = pytest.mark.usefixtures("clock")


def game_night(organiser, entrants, **terms):
    starts_at = timezone.now() + timedelta(hours=2)
    return make(organiser, entrants, clock=Clock.LIVE, starts_at=starts_at, **terms)


def test_check_in_opens_half_an_hour_before_a_live_start(clock, mina, omar, ines):
    tournament = game_night(mina, [omar])
    let_pass(clock, minutes=89)
    with pytest.raises(Refused, match="opens 30 minutes before"):
        entries.check_in(tournament.pk, omar)
    assert told(omar) == []
    let_pass(clock, minutes=1)
    assert told(omar) == [CALL]
    entries.check_in(tournament.pk, omar)
    assert told(omar) == []
    assert enter(tournament, ines).is_checked_in


@pytest.mark.parametrize(("format", "withdrawal"), [("swiss", ""), ("knockout", "absent")])
def test_only_those_checked_in_are_paired(clock, mina, four, format, withdrawal):
    tournament = game_night(mina, four, format=format)
    let_pass(clock, minutes=90)
    for user in four[:3]:
        entries.check_in(tournament.pk, user)
    let_pass(clock, tournament, minutes=30)
    late = entry_of(tournament, four[3])
    assert (tournament.status, late.seed, late.withdrawal) == ("running", None, withdrawal)
    left_out = "You did not check in, so you are out of Spring Open."
    assert told(four[3]) == [left_out if withdrawal else CALL]


def test_a_swiss_takes_latecomers_until_its_last_round_is_made(mina, omar, ines):
    tournament = started(mina, 3, round_count=2)
    assert enter(tournament, omar).seed == 4
    finish_round(tournament)
    assert any(omar in users_at(pairing) for pairing in undecided(start(tournament)))
    with pytest.raises(Refused, match="last round"):
        enter(tournament, ines)


def test_a_league_takes_no_latecomers(mina, omar):
    with pytest.raises(Refused, match="takes no more players"):
        enter(started(mina, 3, format="round_robin"), omar)


@pytest.mark.parametrize(("speed", "minutes"), [(Clock.LIVE, 5), (Clock.ONE_DAY, 24 * 60)])
def test_a_late_third_player_starts_it_with_time_for_a_fourth(clock, mina, four, speed, minutes):
    tournament = make(mina, four[:2], clock=speed, format="knockout")
    let_pass(clock, minutes=79)
    enter(tournament, four[2])
    let_pass(clock, minutes=minutes - 1)
    assert told(four[0])[0].startswith("Spring Open now starts on")
    enter(tournament, four[3])
    let_pass(clock, minutes=1)
    assert len(undecided(tournament)) == 2


def test_a_live_start_that_falls_in_downtime_leaves_time_to_check_in(clock, mina, four):
    tournament = game_night(mina, four, format="knockout")
    run_job()
    clock.shift(timedelta(hours=4))
    run_job(tournament)
    assert (tournament.status, told(four[0])) == ("open", [CALL])
    for user in four:
        entries.check_in(tournament.pk, user)
    let_pass(clock, minutes=5)
    assert len(undecided(tournament)) == 2


def test_a_short_postponement_calls_again_for_those_not_checked_in(clock, mina, omar):
    tournament = game_night(mina, [omar])
    let_pass(clock, minutes=119)
    organising.reschedule(tournament.pk, mina, timezone.now() + timedelta(minutes=10))
    run_job()
    assert told(omar) == [CALL]


@pytest.mark.parametrize(("speed", "hours"), [(Clock.LIVE, 1), (Clock.ONE_DAY, 7 * 24)])
def test_with_too_few_it_is_cancelled_in_the_end(clock, mina, omar, speed, hours):
    tournament = make(mina, [omar], clock=speed)
    let_pass(clock, tournament, hours=hours, minutes=19)
    assert tournament.status == "open"
    let_pass(clock, tournament, minutes=1)
    assert tournament.status == "cancelled"
    assert told(mina) == told(omar) == ["Spring Open is cancelled."]


def test_starting_now_gives_five_minutes_to_check_in(mina, four):
    tournament = start(game_night(mina, four))
    assert tournament.starts_at == timezone.now() + timedelta(minutes=5)
    assert told(four[0]) == [CALL]
    with pytest.raises(Refused, match="three players have checked in"):
        start(tournament)


def test_after_a_postponement_everyone_checks_in_again(clock, mina, omar):
    tournament = make(mina, [omar], clock=Clock.LIVE)
    run_job()
    organising.reschedule(tournament.pk, mina, timezone.now() + DAY)
    assert told(omar) == ["Spring Open now starts on 8 January 2030, 12:00 UTC."]
    let_pass(clock, hours=23, minutes=30)
    assert told(omar) == [CALL]


def test_seeds_go_by_rating_in_that_game(mina, four):
    Rating.objects.create(user=four[2], slug="earthquake", points=9000)
    Rating.objects.create(user=four[0], slug="earthquake", points=1)
    Rating.objects.create(user=four[1], slug="entropia", points=9999)
    tournament = started(mina, four)
    assert [entry_of(tournament, user).seed for user in (four[2], four[0])] == [1, 4]


def test_each_player_is_dealt_their_own_deck_and_keeps_it(mina, omar):
    tournament = make(mina, 2, slug="solarcards", table_size=3)
    first, second, *_others = starter_choices(tournament.game.decks)
    enter(tournament, omar, SeatChoices(first))
    enter(tournament, omar, SeatChoices(second))
    (pairing,) = undecided(start(tournament))
    assert setup_of(pairing.match).decks[users_at(pairing).index(omar)] == second.cards
    assert enter(tournament, omar, SeatChoices(first)).deck == list(second.cards)


def test_a_standing_order_goes_to_the_match(mina, omar):
    tournament = make(mina, 2, slug="entropia", table_size=3)
    usual = default_order(tournament.game, tournament.clock)
    order = next(each.key for each in tournament.game.standing_orders if each.key != usual)
    enter(tournament, omar, SeatChoices(None, order))
    (pairing,) = undecided(start(tournament))
    assert [seat.user for seat in pairing.match.seats.filter(standing_order=order)] == [omar]


@pytest.mark.parametrize(
    "choices",
    [SeatChoices(DeckChoice("1", "Thin", ())), SeatChoices(None, "no-such-order")],
    ids=["deck", "order"],
)
def test_choices_that_the_game_does_not_take_are_refused(mina, omar, choices):
    tournament = make(mina, slug="solarcards")
    with pytest.raises(Refused, match=r"cannot be played|standing orders"):
        enter(tournament, omar, choices)
    assert not tournament.entries.exists()


def test_entering_needs_the_link_or_the_club(mina, omar, ines):
    by_link, in_club = make(mina, [omar]), make(mina, club=club_with(mina, omar))
    organising.replace_link(by_link.pk, mina)
    for tournament in (by_link, in_club):
        entries.enter(tournament.pk, omar, DEFAULT_CHOICES)
        with pytest.raises(Refused, match=r"no longer works|club’s members"):
            enter(tournament, ines)
        assert [entry.user for entry in tournament.entries.all()] == [omar]


def test_the_banned_never_enter_and_guests_only_if_it_is_unrated(mina, omar):
    sam, rated = guest(), make(mina, is_rated=True)
    impose(make_moderator("keeper"), omar, "ban", DAY)
    for user, refusal in ((sam, "Guests cannot"), (omar, "cannot enter")):
        with pytest.raises(Refused, match=refusal):
            enter(rated, user)
    assert enter(make(mina), sam).pk


def test_a_full_tournament_has_room_again_when_someone_withdraws(mina, omar, four, monkeypatch):
    monkeypatch.setattr(entries, "MAX_PLAYERS", 4)
    tournament = make(mina, four)
    with pytest.raises(Refused, match="4 players, which is the limit"):
        enter(tournament, omar)
    entries.withdraw(tournament.pk, four[0])
    enter(tournament, omar)
    assert "limit" in entries.why_closed(tournament, entry_of(tournament, four[0]))


def test_entries_of_those_who_left_before_the_start_do_not_pile_up(mina, four, monkeypatch):
    monkeypatch.setattr(entries, "MAX_PLAYERS", 1)
    tournament = make(mina)
    for user in four:
        enter(tournament, user)
        entries.withdraw(tournament.pk, user)
    assert [entry.user for entry in tournament.entries.all()] == four[2:]


@pytest.mark.parametrize("limit", ["MAX_UNFINISHED_ENTRIES", "MAX_ENTRY_CHANGES_PER_HOUR"])
def test_a_persons_entries_are_limited_but_they_can_always_withdraw(mina, omar, monkeypatch, limit):
    monkeypatch.setattr(limits, limit, 1)
    first = make(mina, [omar])
    with pytest.raises(Refused, match=r"as many tournaments|too often"):
        enter(make(mina), omar)
    entries.withdraw(first.pk, omar)
