"""A round's deadline, and the break that follows."""

from datetime import timedelta

import pytest
from django.utils import timezone

from cardgames.common.refusals import Refused
from cardgames.matches.bots.seat_queue import SeatQueue, read_due
from cardgames.matches.forfeits import absentees
from cardgames.matches.models import Match
from cardgames.matches.timing import absences, downtime
from cardgames.matches.timing.clocks import Clock
from cardgames.ratings.models import RatingChange
from cardgames.tournaments import organising
from cardgames.tournaments.running import dealing
from tests.matches import playing
from tests.matches.playing import BOT, finish_turn, move, work
from tests.moderation.factories import impose, lift, make_moderator
from tests.tournaments.engine.checks import page_of, result_of, told, verified_record
from tests.tournaments.running import (
    finish_round,
    let_pass,
    make,
    pairings,
    run_job,
    started,
    undecided,
    users_at,
)

DAY = timedelta(days=1)
pytestmark = pytest.mark.usefixtures("clock")


@pytest.fixture
def tournament(mina):
    """It has one match, in which each player has had a turn, and a day for the round."""
    tournament = started(mina, 3, clock=Clock.SEVEN_DAYS, round_length=DAY, is_rated=True)
    (pairing,) = undecided(tournament)
    finish_turn(pairing.match)
    finish_turn(pairing.match)
    return tournament


@pytest.fixture
def pairing(tournament):
    return undecided(tournament)[0]


def test_at_the_deadline_bots_finish_with_no_pause_and_their_result_counts(
    clock, client, settings, pairing
):
    settings.BOT_PAUSE = 60
    user = users_at(pairing)[0]
    let_pass(clock, days=1)
    page = page_of(client, user, pairing.match)
    assert "bots are finishing this match" in page
    assert "Take my seat back" not in page
    work()
    run_job()
    outcome, places = result_of(pairing)
    assert (outcome, tuple(places.values())) == ("bots", verified_record(pairing.match).places)
    assert "Bots finished this match" in page_of(client, user, pairing.match)
    assert any(text.startswith("Bots finished Earthquake with") for text in told(user))
    assert max(change.gain for change in RatingChange.objects.all()) == 0


def test_a_first_move_just_before_the_deadline_makes_nobody_absent(clock, mina):
    (pairing,) = undecided(started(mina, 3, clock=Clock.SEVEN_DAYS, round_length=DAY))
    let_pass(clock, hours=13)
    finish_turn(pairing.match)
    let_pass(clock, hours=11)
    assert pairing.match.seats.played_by_bots().count() == 2
    assert not absentees([pairing.match_id])


def test_nobody_takes_a_seat_back_or_moves_after_the_deadline(clock, pairing):
    let_pass(clock, days=1)
    with pytest.raises(Refused, match="no longer be taken back"):
        absences.take_seat_back(pairing.match_id, 0)
    with pytest.raises(Refused, match="A bot is playing"):
        move(pairing.match)


def test_a_lifted_ban_gives_back_no_seat_after_the_deadline(clock, mina):
    tournament = started(mina, 3, table_size=3, round_length=DAY, is_rated=True)
    (pairing,) = undecided(tournament)
    staff, banned = make_moderator("keeper"), users_at(pairing)[0]
    ban = impose(staff, banned, "ban", 7 * DAY)
    let_pass(clock, days=1)
    lift(staff, ban)
    assert not pairing.match.seats.played_by_people().exists()
    assert not any("take it back" in text for text in told(banned))


def test_matches_left_to_bots_share_one_place_behind_other_tables(clock, mina, omar):
    started(mina, 8, round_length=timedelta(minutes=10), clock=Clock.LIVE)
    let_pass(clock, minutes=10)
    clock.shift(timedelta(seconds=1))
    other = playing.start(omar, BOT)
    if playing.mover(other) == 0:
        finish_turn(other)
    queue, now = SeatQueue(), timezone.now()
    queue.refill(due := read_due(now, now))
    assert (len(due), len({seat.user_id for seat in due})) == (5, 2)
    assert queue.pop().match_id == other.pk


def test_a_match_that_bots_cannot_finish_ends_with_no_result(clock, pairing):
    let_pass(clock, days=1)
    let_pass(clock, minutes=14)
    assert result_of(pairing)[0] == ""
    let_pass(clock, minutes=1)
    assert result_of(pairing) == ("void", dict.fromkeys(users_at(pairing), 1))


def test_a_damaged_match_ends_at_the_deadline(clock, pairing):
    Match.objects.update(setup={}, snapshot="")
    let_pass(clock, days=1)
    assert result_of(pairing)[0] == "void"


def test_a_deal_that_keeps_failing_holds_a_round_only_until_its_deadline(
    clock, mina, monkeypatch, caplog
):
    monkeypatch.setattr(dealing.arranged, "deal", lambda *arguments: 1 / 0)
    tournament = make(mina, 4, round_count=1, round_length=DAY)
    let_pass(clock, minutes=20)
    assert "ZeroDivisionError" in caplog.text
    caplog.clear()
    let_pass(clock, tournament, days=1)
    assert [pairing.outcome for pairing in pairings(tournament)] == ["void", "void"]
    assert tournament.status == "ended"


def test_those_still_playing_a_slow_round_are_reminded_once(clock, tournament, pairing):
    reminder = "Finish your matches in Spring Open, or bots will at the deadline."
    let_pass(clock, hours=17)
    assert reminder not in told(users_at(pairing)[0])
    let_pass(clock, hours=1)
    reminded = {entry.user for entry in tournament.entries.all() if reminder in told(entry.user)}
    assert reminded == set(users_at(pairing))
    assert tournament.rounds.get().remind_at is None


def test_an_extension_moves_the_deadline_until_it_has_passed(clock, mina, tournament, pairing):
    now = timezone.now()
    for too_soon_or_far in (now + DAY, now + 400 * DAY):
        with pytest.raises(Refused, match="Choose a"):
            organising.extend_round(tournament.pk, mina, too_soon_or_far)
    organising.extend_round(tournament.pk, mina, now + 2 * DAY)
    news = "The round’s deadline in Spring Open is now 9 January 2030, 12:00 UTC."
    assert news in told(users_at(pairing)[0])
    assert tournament.rulings.get().new_deadline == now + 2 * DAY
    let_pass(clock, days=1)
    assert not Match.objects.get().is_left_to_bots
    let_pass(clock, days=1)
    assert Match.objects.get().is_left_to_bots
    with pytest.raises(Refused, match="has passed"):
        organising.extend_round(tournament.pk, mina, now + 3 * DAY)


def test_the_next_round_follows_a_break(clock, tournament):
    finish_round(tournament)
    let_pass(clock, minutes=59)
    assert tournament.rounds.count() == 1
    let_pass(clock, minutes=1)
    assert tournament.rounds.count() == 2


@pytest.mark.parametrize("gap", [3 * DAY, -3 * DAY], ids=["downtime", "clock set back"])
def test_deadlines_and_breaks_keep_their_length(clock, mina, tournament, gap):
    finish_round(resting := started(mina, 3))
    downtime.record_heartbeat()
    clock.shift(gap)
    downtime.record_heartbeat()
    run_job(resting)
    assert tournament.rounds.get().ends_at == timezone.now() + DAY
    assert resting.next_round_at == resting.due_at == timezone.now() + timedelta(hours=1)


def test_after_downtime_the_job_shifts_a_deadline_before_it_looks_at_it(clock, tournament):
    clock.shift(3 * DAY)
    run_job()
    assert not tournament.rounds.get().is_time_up


def test_downtime_voids_no_match_that_bots_are_finishing(clock, pairing):
    let_pass(clock, days=1)
    clock.shift(DAY)
    run_job()
    assert result_of(pairing)[0] == ""
