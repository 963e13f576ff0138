"""Those who do not turn up, and those who withdraw or are withdrawn."""

import pytest

from cardgames.clubs import membership
from cardgames.clubs import organising as club_organising
from cardgames.common.refusals import Refused
from cardgames.matches import interventions
from cardgames.matches.models import Match
from cardgames.matches.timing.clocks import Clock
from cardgames.members.personal_data import deletion
from cardgames.tournaments import entries, organising
from tests.clubs.factories import club_with
from tests.matches.playing import finish_turn, mover, visit, wait
from tests.moderation.factories import DAY, impose, make_moderator
from tests.tournaments.engine.checks import entry_of, page_of, result_of, told, verified_record
from tests.tournaments.running import (
    enter,
    finish,
    finish_round,
    make,
    run_job,
    start,
    started,
    undecided,
    users_at,
)


def running_matches():
    return Match.objects.filter(ended="").count()


def test_whoever_has_not_come_in_five_minutes_forfeits(clock, client, mina):
    tournament = started(mina, 3, clock=Clock.LIVE)
    (pairing,) = undecided(tournament)
    present, absent = users_at(pairing)
    assert "forfeits." in page_of(client, present, pairing.match)
    wait(clock, minutes=5)
    run_job()
    assert result_of(pairing) == ("forfeit", {present: 1, absent: "absent"})
    assert verified_record(pairing.match).places == (1, 2)
    assert told(absent) == [
        f"You did not come in time, so you forfeit Earthquake with {present.username}.",
        "You did not turn up, so you are out of Spring Open.",
    ]
    sentence = f"{absent.username} did not come in time, which counts as resigning."
    assert f'<p class="muted">{sentence}</p>' in page_of(client, present, pairing.match)
    assert "You did not come in time" in page_of(client, absent, pairing.match)


def test_at_a_larger_table_the_clock_then_starts_and_a_rebuild_keeps_the_reason(clock, mina):
    tournament = started(mina, 3, table_size=3, clock=Clock.LIVE)
    (pairing,) = undecided(tournament)
    visit(pairing.match, 0, 1)
    wait(clock, minutes=5)
    assert pairing.match.seats.get(number=0).deadline
    first, _second, absent = users_at(pairing)
    news = f"{absent.username} did not come in time, and forfeits your match of Earthquake."
    assert news in told(first)
    interventions.rebuild(pairing.match_id)
    assert "Forfeited" in pairing.match.moves.get(number=1).events


def test_if_nobody_comes_all_forfeit_and_there_is_no_winner(clock, mina, four):
    tournament = started(mina, four, clock=Clock.LIVE)
    tables = undecided(tournament)
    wait(clock, minutes=5)
    run_job()
    assert [set(result_of(pairing)[1].values()) for pairing in tables] == [{"absent"}] * 2
    assert verified_record(tables[0].match).ended == "cancelled"
    wait(clock, minutes=1)
    run_job(tournament)
    assert tournament.status == "cancelled"


def test_the_absent_may_come_back_for_the_next_round(clock, mina):
    tournament = started(mina, 3, clock=Clock.LIVE)
    absentees = users_at(*undecided(tournament))
    wait(clock, minutes=5)
    run_job()
    enter(tournament, absentees[0])
    (pairing,) = undecided(start(tournament))
    assert absentees[0] in users_at(pairing)
    assert absentees[1] not in users_at(pairing)


def test_in_a_slow_match_someone_who_times_out_without_moving_is_absent(clock, mina):
    tournament = started(mina, 3)
    (pairing,) = undecided(tournament)
    absent, present = users_at(pairing)
    while not Match.objects.get(pk=pairing.match_id).ended:
        if mover(pairing.match) == 1:
            finish_turn(pairing.match)
        else:
            wait(clock, days=1)
    run_job()
    assert result_of(pairing) == ("forfeit", {absent: "absent", present: 1})
    assert entry_of(tournament, absent).withdrawal == "absent"


def test_overlooking_one_match_of_a_league_forfeits_only_that_one(mina, four):
    tournament = started(mina, four, format="round_robin", is_all_at_once=True)
    played = undecided(tournament)[0]
    busy = users_at(played)[0]
    finish_turn(played.match)
    overlooked = next(each for each in undecided(tournament)[1:] if busy in users_at(each))
    overlooked.match.seats.filter(user=busy).update(missed_turns=1)
    finish(overlooked, busy)
    run_job()
    assert result_of(overlooked)[1][busy] == "absent"
    assert entry_of(tournament, busy).withdrawal == ""


def test_withdrawing_yourself_resigns_even_rated_matches(mina, four):
    tournament = started(mina, four, format="round_robin", is_all_at_once=True, is_rated=True)
    theirs = [each for each in undecided(tournament) if four[0] in users_at(each)]
    entries.withdraw(tournament.pk, four[0])
    run_job()
    assert running_matches() == 3
    assert [result_of(pairing)[1][four[0]] for pairing in theirs] == ["withdrawn"] * 3
    assert [verified_record(pairing.match).ended for pairing in theirs] == ["resigned"] * 3
    assert told(four[0]) == []


def test_withdrawing_keeps_a_win_that_the_job_has_yet_to_see(mina):
    tournament = started(mina, 3)
    (pairing,) = undecided(tournament)
    winner, loser = users_at(pairing)
    finish(pairing, winner)
    entries.withdraw(tournament.pk, winner)
    run_job()
    assert result_of(pairing) == ("played", {winner: 1, loser: 2})


@pytest.mark.parametrize("is_rated", [True, False])
@pytest.mark.parametrize("act", ["withdraw", "remove", "cancel", "close"])
def test_an_organiser_ends_only_unrated_matches(mina, four, act, is_rated):
    club = club_with(mina, *four)
    tournament = started(mina, four[:3], club=club, is_rated=is_rated)
    entry = entry_of(tournament, users_at(*undecided(tournament))[0])
    {
        "withdraw": lambda: organising.withdraw_player(tournament.pk, mina, entry.pk),
        "remove": lambda: club_organising.remove_member(club.pk, mina, entry.user_id),
        "cancel": lambda: organising.cancel(tournament.pk, mina),
        "close": lambda: club_organising.close(club.pk, mina),
    }[act]()
    run_job(tournament)
    assert running_matches() == is_rated
    assert tournament.status == ("cancelled" if act in ("cancel", "close") else "running")


def test_a_live_rated_match_plays_out_before_its_forfeit_counts(mina):
    tournament = started(mina, 3, clock=Clock.LIVE, is_rated=True)
    (pairing,) = undecided(tournament)
    cheat, opponent = users_at(pairing)
    organising.withdraw_player(tournament.pk, mina, entry_of(tournament, cheat).pk)
    run_job()
    assert undecided(tournament) == [pairing]
    finish(pairing, cheat)
    run_job()
    assert result_of(pairing) == ("forfeit", {cheat: "withdrawn", opponent: 1})
    assert "The organiser has withdrawn you from Spring Open." in told(cheat)
    with pytest.raises(Refused, match="organiser has withdrawn you"):
        enter(tournament, cheat)


def test_the_banned_the_deleted_and_those_who_left_the_club_are_withdrawn(mina, omar, ines, four):
    club = club_with(mina, omar, ines, *four)
    tournament = make(mina, [omar, ines, *four], club=club)
    run_job()
    impose(make_moderator("keeper"), omar, "ban", DAY)
    deletion.delete_account(ines)
    membership.leave(club.pk, four[0])
    run_job()
    gone = tournament.entries.filter(withdrawal="gone")
    assert {entry.user for entry in gone} == {omar, ines, four[0]}


def test_nobody_comes_back_into_a_knock_out(mina, four):
    tournament = started(mina, four, format="knockout")
    finish_round(tournament)
    entries.withdraw(tournament.pk, four[0])
    with pytest.raises(Refused, match="come back into a knock-out"):
        enter(tournament, four[0])
