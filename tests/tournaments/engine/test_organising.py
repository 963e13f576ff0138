"""What an organiser may do, and may not."""

from datetime import timedelta

import pytest
from django.utils import timezone

from cardgames.clubs import organising as club_organising
from cardgames.common.refusals import Refused
from cardgames.matches.timing.clocks import Clock
from cardgames.ratings.models import Rating, RatingChange
from cardgames.tournaments import limits, organising
from cardgames.tournaments.models import Tournament
from tests.clubs.factories import club_with, guest
from tests.matches.playing import finish_turn, visit, wait
from tests.moderation.factories import DAY, impose, make_moderator
from tests.tournaments.engine.checks import entry_of, result_of, told, verified_record
from tests.tournaments.running import (
    finish_round,
    let_pass,
    make,
    pairings,
    play_out,
    run_job,
    start,
    started,
    undecided,
    users_at,
)

pytestmark = pytest.mark.usefixtures("clock")


def test_terms_that_cannot_be_played_are_refused(mina):
    refusals = [
        ({"name": " \u202e "}, "Give the tournament a name"),
        ({"name": "x" * 61}, "at most 60"),
        ({"format": "ladder"}, "formats"),
        ({"clock": Clock.NONE}, "needs a clock"),
        ({"table_size": 1}, "2 to 8 players"),
        ({"table_size": 10**9, "slug": "solarcards"}, "2 to 4 players"),
        ({"options": ["no-such"]}, "has no option"),
        ({"round_count": 0}, "1 to 20 rounds"),
        ({"round_count": 21}, "1 to 20 rounds"),
        ({"format": "round_robin", "cycles": 3}, "once or twice"),
        ({"format": "round_robin", "is_all_at_once": True, "clock": Clock.LIVE}, "all at once"),
        ({"round_length": timedelta(hours=1)}, "a day to a year"),
        ({"round_length": DAY, "clock": Clock.LIVE}, "10 minutes to 12 hours"),
        ({"starts_at": timezone.now() - DAY}, "has passed"),
        ({"starts_at": timezone.now() + 400 * DAY}, "within a year"),
    ]
    for terms, refusal in refusals:
        with pytest.raises(Refused, match=refusal):
            make(mina, **terms)
    assert not Tournament.objects.exists()


def test_a_rated_tournament_gets_the_options_that_rated_play_needs(mina):
    tournament = make(mina, slug="solarcards", options=[], is_rated=True)
    assert tournament.options == list(tournament.game.rated_options[:1]) != []


@pytest.mark.parametrize(
    "limit", ["MAX_UNFINISHED_PER_CLUB", "MAX_UNFINISHED_PER_ORGANISER", "MAX_MADE_PER_DAY"]
)
def test_new_tournaments_are_limited(mina, monkeypatch, limit):
    monkeypatch.setattr(limits, limit, 1)
    make(mina, club=(club := club_with(mina)))
    with pytest.raises(Refused, match="tournaments"):
        make(mina, club=club)


def test_rulings_and_new_starts_are_limited_but_cancelling_never_is(mina, omar, monkeypatch):
    monkeypatch.setattr(limits, "MAX_RULINGS", 0)
    monkeypatch.setattr(limits, "MAX_RESCHEDULES_PER_DAY", 0)
    tournament = make(mina, [omar])
    with pytest.raises(Refused, match="which is the limit"):
        organising.withdraw_player(tournament.pk, mina, entry_of(tournament, omar).pk)
    with pytest.raises(Refused, match="too many starts"):
        organising.reschedule(tournament.pk, mina, timezone.now() + DAY)
    organising.cancel(tournament.pk, mina, "Snow")
    assert told(omar) == ["Spring Open is cancelled."]


def test_guests_and_a_clubs_plain_members_make_no_tournaments(mina, omar):
    for user, club in ((guest(), None), (omar, club_with(mina, omar))):
        with pytest.raises(Refused, match="cannot organise"):
            make(user, club=club)


def test_in_a_club_its_present_organisers_run_it(mina, omar):
    club = club_with(mina, omar)
    tournament = make(mina, [omar], club=club)
    club_organising.hand_on(club.pk, mina, omar.pk)
    later, entry = timezone.now() + DAY, entry_of(tournament, omar)
    acts = {
        organising.start_now: (),
        organising.reschedule: (later,),
        organising.replace_link: (),
        organising.withdraw_player: (entry.pk,),
        organising.extend_round: (later,),
        organising.correct_result: (1, [1, 2], "Why"),
        organising.cancel: (),
    }
    for act, arguments in acts.items():
        with pytest.raises(Refused, match="Only the tournament’s organiser"):
            act(tournament.pk, mina, *arguments)
    organising.cancel(tournament.pk, omar)


def test_an_organiser_cannot_reach_into_another_tournament(mina, omar):
    finish_round(theirs := started(omar, 3))
    own = make(mina)
    with pytest.raises(Refused, match="not in this tournament"):
        organising.withdraw_player(own.pk, mina, theirs.entries.first().pk)
    with pytest.raises(Refused, match="not in this tournament"):
        organising.correct_result(own.pk, mina, pairings(theirs)[0].pk, [1, 1], "Why")


def test_a_muted_organiser_can_act_but_writes_nothing(mina):
    tournament = make(mina)
    impose(make_moderator("keeper"), mina, "mute", DAY)
    with pytest.raises(Refused, match="muted"):
        make(mina)
    with pytest.raises(Refused, match="muted"):
        organising.cancel(tournament.pk, mina, "Rude words")
    organising.cancel(tournament.pk, mina)


def test_a_correction_changes_ranks_but_never_a_record_or_a_rating(mina):
    tournament = started(mina, 3, format="knockout", table_size=3, is_rated=True)
    (pairing,) = undecided(tournament)
    for _seat in range(3):
        finish_turn(pairing.match)
    before = list(result_of(*pairings(play_out(tournament)))[1].values())

    def unchangeable():
        rows = (Rating.objects, RatingChange.objects, pairing.match.seats, pairing.match.moves)
        return verified_record(pairing.match), [list(each.order_by("pk").values()) for each in rows]

    kept, reversed_places = unchangeable(), [4 - place for place in before]
    organising.correct_result(tournament.pk, mina, pairing.pk, reversed_places, "Wrong\naccount")
    assert unchangeable() == kept
    assert RatingChange.objects.count() == 3
    assert [entry_of(tournament, user).rank for user in users_at(pairing)] == reversed_places
    ruling = tournament.rulings.get()
    assert (ruling.places_before, ruling.reason, ruling.made_by) == (before, "Wrong account", mina)
    assert told(tournament.entries.get(rank=1).user)[-2:] == [
        "Spring Open is over, and first place is yours.",
        "The organiser has corrected a result of yours in Spring Open.",
    ]


def test_a_correction_needs_a_result_places_and_a_reason(mina):
    tournament = started(mina, 3)
    (pairing,) = undecided(tournament)

    def refuses(refusal, places, reason="Why", pairing=pairing):
        with pytest.raises(Refused, match=refusal):
            organising.correct_result(tournament.pk, mina, pairing.pk, places, reason)

    refuses("no result yet", [1, 1])
    finish_round(tournament)
    refuses("nothing to correct", [1], pairing=pairings(tournament, outcome="bye")[0])
    refuses("Give a reason", [1, 1], reason=" ")
    for places in ([1], [1, 3], [0, 1], [1, None]):
        refuses("Give each player a place", places)
    organising.correct_result(tournament.pk, mina, pairing.pk, [2, 2], "Agreed")
    assert result_of(pairing) == ("corrected", dict.fromkeys(users_at(pairing), 1))
    refuses("result already", [1, 1])


def test_in_a_knock_out_a_correction_decides_who_goes_on_until_the_next_round(mina, four):
    tournament = started(mina, four, format="knockout")
    first, second = undecided(tournament)
    finish_round(tournament)
    places = result_of(first)[1]
    organising.correct_result(
        tournament.pk, mina, first.pk, [3 - p for p in places.values()], "Why"
    )
    assert max(places, key=places.get) in users_at(*undecided(start(tournament)))
    with pytest.raises(Refused, match="next round has been drawn"):
        organising.correct_result(tournament.pk, mina, second.pk, [1, 1], "Why")


def test_a_correction_puts_an_absent_winner_back_into_a_knock_out(clock, mina, four):
    tournament = started(mina, four, format="knockout", clock=Clock.LIVE)
    tables = undecided(tournament)
    for pairing in tables:
        visit(pairing.match, 1)
    wait(clock, minutes=5)
    run_job()
    excused = users_at(tables[0])[0]
    assert entry_of(tournament, excused).withdrawal == "absent"
    organising.correct_result(tournament.pk, mina, tables[0].pk, [1, 2], "They played in person")
    assert excused in users_at(*undecided(start(tournament)))


def test_corrections_close_a_week_after_the_end(clock, mina):
    tournament = play_out(started(mina, 3, round_count=1))
    (pairing,) = pairings(tournament, outcome="played")
    let_pass(clock, days=7, seconds=1)
    with pytest.raises(Refused, match="a week after the end"):
        organising.correct_result(tournament.pk, mina, pairing.pk, [1, 1], "Why")
