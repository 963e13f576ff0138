"""The faults that other sites' tournaments have had, each tried on the whole site."""

from collections import Counter
from datetime import timedelta
from itertools import combinations

import pytest
from django.db import IntegrityError
from django.utils import timezone

from cardgames.matches import interventions
from cardgames.matches.models import Match
from cardgames.matches.timing.clocks import Clock
from cardgames.members import blocks, vacations
from cardgames.members.personal_data import deletion
from cardgames.ratings.models import Rating
from cardgames.ratings.skill import INITIAL_RATING
from cardgames.tournaments import entries, field, organising
from cardgames.tournaments.formats.rows import Criterion
from cardgames.tournaments.formats.standings import standings
from cardgames.tournaments.locked_tournament import Changed
from cardgames.tournaments.models import Tournament
from cardgames.tournaments.running import rounds
from cardgames.tournaments.running.pairing import Pairer
from games.engine import referee
from tests.matches.playing import move, play_to_the_end, visit, wait
from tests.moderation.factories import impose, make_moderator
from tests.tournaments.engine.checks import entry_of, result_of, told
from tests.tournaments.running import (
    enter,
    finish,
    finish_round,
    let_pass,
    make,
    pairings,
    play_out,
    players,
    run_job,
    start,
    started,
    undecided,
    users_at,
)


def byes(tournament):
    return [users_at(pairing)[0] for pairing in pairings(tournament, outcome="bye")]


def test_a_swiss_never_runs_out_of_pairings(mina):
    tournament = play_out(started(mina, 4, round_count=5))
    meetings = Counter(frozenset(users_at(pairing)) for pairing in pairings(tournament))
    assert tournament.status == "ended"
    assert (len(meetings), meetings.total()) == (6, 10)


def test_nobody_has_a_second_bye_before_all_have_had_one(mina):
    tournament = play_out(started(mina, 3, round_count=4))
    assert len(byes(tournament)) == 4
    assert len(set(byes(tournament)[:3])) == 3


def test_leaving_and_coming_back_earns_no_bye_and_no_points(mina):
    tournament = started(mina, 5, round_count=3)
    (leaver,) = byes(tournament)
    entries.withdraw(tournament.pk, leaver)
    finish_round(tournament)
    finish_round(start(tournament))
    enter(tournament, leaver)
    start(tournament)
    rows = {row.player: row for row in standings(field.field_of(tournament))}
    assert byes(tournament).count(leaver) == 1
    assert rows[entry_of(tournament, leaver).seed].points == 3
    assert any(leaver in users_at(pairing) for pairing in undecided(tournament))


def test_a_round_is_never_made_twice(mina):
    tournament = started(mina, 4)
    finish_round(tournament)
    organising.start_now(tournament.pk, mina)
    # The second server has read all that it needs by the time that the first stores the round.
    second, pairer = Tournament.objects.get(pk=tournament.pk), Pairer()
    ask = pairer.ask
    pairer.ask = lambda *task: (ask(*task), run_job())[0]
    with pytest.raises(Changed):
        rounds.make_round(second, pairer)
    assert Match.objects.count() == len(pairings(tournament)) == 4
    with pytest.raises(IntegrityError):
        tournament.rounds.create(number=2, ends_at=timezone.now())


def _at_the_limit(match, monkeypatch, **_others):
    monkeypatch.setattr(referee, "MAX_MOVES", 1)
    move(match)


def _damaged_and_cancelled(match, **_others):
    Match.objects.filter(pk=match.pk).update(setup={}, snapshot="")
    interventions.cancel(match.pk, "Broken")


def _abandoned(match, clock, **_others):
    visit(match, 0, 1)
    wait(clock, hours=2, unheard=True)


ENDINGS = {
    "played": (lambda match, **_: play_to_the_end(match), "played"),
    "resigned": (lambda match, **_: move(match, "resign"), "played"),
    "banned": (lambda user, **_: impose(make_moderator("keeper"), user, "ban"), "played"),
    "deleted": (lambda user, **_: deletion.delete_account(user), "played"),
    "cancelled": (lambda match, **_: interventions.cancel(match.pk, "Stuck"), "void"),
    "damaged": (_damaged_and_cancelled, "void"),
    "limit": (_at_the_limit, "void"),
    "abandoned": (_abandoned, "void"),
    "nobody came": (lambda clock, **_: wait(clock, minutes=5), "forfeit"),
}


@pytest.mark.parametrize("how", ENDINGS)
def test_every_way_in_which_a_match_can_end_moves_the_tournament_on_once(
    clock, mina, monkeypatch, how
):
    end, outcome = ENDINGS[how]
    tournament = started(mina, 3, clock=Clock.LIVE, round_count=1, round_length=timedelta(hours=9))
    (pairing,) = undecided(tournament)
    end(match=pairing.match, user=users_at(pairing)[0], clock=clock, monkeypatch=monkeypatch)
    run_job(tournament)
    assert (result_of(pairing)[0], tournament.status) == (outcome, "ended")
    revision = tournament.revision
    run_job(tournament)
    assert tournament.revision == revision
    assert not Match.objects.with_new_result().exists()


def test_a_tournament_does_not_close_before_its_last_match(mina):
    tournament = started(mina, 4, format="round_robin", is_all_at_once=True)
    first, *later = undecided(tournament)
    for pairing in later:
        finish(pairing)
    run_job(tournament)
    assert tournament.status == "running"
    finish(first)
    run_job(tournament)
    assert tournament.status == "ended"


@pytest.mark.parametrize("format", ["swiss", "round_robin", "knockout"])
def test_the_withdrawn_are_not_paired_and_their_opponents_lose_nothing(mina, format):
    tournament = started(mina, 4, format=format)
    finish_round(tournament)
    leaver = tournament.entries.get(seed=1).user
    entries.withdraw(tournament.pk, leaver)
    later = pairings(play_out(tournament), round__number__gt=1)
    assert all(leaver not in users_at(pairing) for pairing in later)
    alone = [result_of(pairing)[1] for pairing in later if pairing.match is None]
    assert alone
    assert all(list(places.values()) == [1] for places in alone)


def test_a_vacation_does_not_stall_a_round(clock, mina):
    tournament = started(mina, 3, round_count=1, round_length=timedelta(days=1), is_rated=True)
    (pairing,) = undecided(tournament)
    for user in users_at(pairing):
        vacations.begin(user.pk, 14)
    let_pass(clock, tournament, days=1)
    awaited, other = users_at(pairing)
    assert result_of(pairing) == ("forfeit", {awaited: "absent", other: 1})
    assert tournament.status == "ended"
    assert Rating.objects.get(points__lt=INITIAL_RATING).user == awaited


def test_a_disqualification_does_not_stall_a_round(mina):
    tournament = started(mina, 3, is_rated=True)
    (pairing,) = undecided(tournament)
    cheat, opponent = users_at(pairing)
    organising.withdraw_player(tournament.pk, mina, entry_of(tournament, cheat).pk, "Cheating")
    run_job(tournament)
    assert result_of(pairing) == ("forfeit", {cheat: "withdrawn", opponent: 1})
    assert tournament.next_round_at
    assert "You win a table in Spring Open, since nobody is left to oppose you." in told(opponent)


def test_whoever_has_resigned_has_no_share_in_a_match_with_no_result(mina):
    tournament = started(mina, 3, format="knockout", table_size=3)
    (pairing,) = undecided(tournament)
    best, second, _third = (entry.user for entry in tournament.entries.order_by("seed"))
    move(pairing.match, "resign", users_at(pairing).index(best))
    interventions.cancel(pairing.match_id, "Stuck")
    run_job()
    outcome, places = result_of(pairing)
    assert (outcome, places[best], entry_of(tournament, second).rank) == ("void", 3, 1)


def test_one_absence_at_a_larger_table_leaves_the_others_to_play_for_their_places(clock, mina):
    tournament = started(mina, 3, format="knockout", table_size=3, clock=Clock.LIVE)
    (pairing,) = undecided(tournament)
    absent, loser, winner = users_at(pairing)
    visit(pairing.match, 1, 2)
    wait(clock, minutes=5)
    finish(pairing, winner)
    run_job(tournament)
    assert result_of(pairing) == ("played", {absent: "absent", loser: 2, winner: 1})
    assert [entry_of(tournament, user).rank for user in (winner, loser, absent)] == [1, 2, 3]
    reasons = [row.ahead_by for row in standings(field.field_of(tournament))]
    assert reasons == [Criterion.ROUND_REACHED, Criterion.LAST_PLACE, None]


def test_a_bye_is_no_opponent_in_a_tie_break(mina):
    tournament = play_out(started(mina, 3, round_count=3))
    for row in standings(field.field_of(tournament)):
        assert len(row.tie_breaks[0].terms) == 2


def test_a_block_never_affects_pairing(mina):
    people = players(6)
    tournaments = [make(mina, people, round_count=2) for _twin in range(2)]
    Tournament.objects.update(seed=tournaments[0].seed)
    unblocked = list(map(users_at, pairings(play_out(tournaments[0]))))
    for blocker, blocked in combinations(people, 2):
        blocks.block(blocker, blocked)
    assert list(map(users_at, pairings(play_out(tournaments[1])))) == unblocked


def test_a_match_that_cannot_be_dealt_is_shared_and_the_round_goes_on(clock, mina, caplog):
    tournament = make(mina, 3, slug="solarcards", round_count=1)
    tournament.entries.update(deck=["no-such-card"])
    let_pass(clock, tournament, minutes=20)
    assert [pairing.outcome for pairing in pairings(tournament)].count("void") == 1
    assert tournament.status == "ended"
    assert "cannot be dealt" in caplog.text
    assert "no-such-card" not in caplog.text
    caplog.clear()
