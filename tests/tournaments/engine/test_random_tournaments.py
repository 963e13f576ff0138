"""Seeded random tournaments, in which anything may happen between any two steps of the job."""

from collections import Counter
from contextlib import suppress
from datetime import timedelta
from itertools import product
from random import Random

import pytest
from django.utils import timezone

from cardgames.accounts.models import User
from cardgames.common.refusals import Refused
from cardgames.matches import interventions
from cardgames.matches.models import Heartbeat, Match, Seat
from cardgames.matches.timing import live_clocks
from cardgames.matches.timing.clocks import Clock
from cardgames.members.personal_data import deletion
from cardgames.tournaments import entries, field, organising
from cardgames.tournaments.formats.standings import standings
from cardgames.tournaments.models import Entry, Pairing, PairingSeat
from cardgames.tournaments.running import job
from tests.matches.playing import move
from tests.moderation.factories import DAY, impose, make_moderator
from tests.tournaments.running import enter, make, players, run_job

MOST_ACTS = 3000


class Season:
    """A tournament with its people, and a server that may stop after any step."""

    def __init__(self, time_machine, seed, size, **terms):
        self.time_machine, self.chance = time_machine, Random(seed)
        self.staff, self.organiser = make_moderator("keeper"), User.objects.create_user("organiser")
        self.people = players(size + 1)
        self.tournament = make(self.organiser, **terms)
        choices = enter(self.tournament, self.people[0])
        same = {name: getattr(choices, name) for name in ("deck", "standing_order")}
        Entry.objects.bulk_create(
            Entry(tournament=self.tournament, user=user, is_checked_in=True, **same)
            for user in self.people[1:size]
        )
        self.id, self.runner = self.tournament.pk, job.Runner()

    def play(self, mishaps):
        """Goes on to the end. After about this share of the job's steps, something goes wrong."""
        self.skip_break()
        self.runner.run()
        for _act in range(MOST_ACTS):
            if self.chance.random() < mishaps:
                with suppress(Refused):
                    self.chance.choice(self.mishaps)()
            if self.runner.run() is None:
                self.tournament.refresh_from_db()
                if self.tournament.is_over:
                    return run_job()
                self.resign_some() if self.running().exists() else self.skip_break()
        raise AssertionError("It never ended.")

    @property
    def mishaps(self):
        return [
            lambda: entries.withdraw(self.id, self.someone()),
            lambda: enter(self.tournament, self.someone()),
            lambda: organising.withdraw_player(self.id, self.organiser, self.some_entry().pk),
            lambda: impose(self.staff, self.someone(), "ban", self.chance.choice([DAY, None])),
            lambda: deletion.delete_account(self.someone()),
            self.cancel_a_match,
            self.correct,
            self.correct,
            self.restart,
            self.restart,
            self.run_out_of_time,
        ]

    def someone(self):
        return User.objects.get(pk=self.chance.choice(self.people).pk)

    def some_entry(self):
        return self.chance.choice(list(self.tournament.entries.all()))

    def running(self):
        return Match.objects.filter(ended="").order_by("pairing")

    def skip_break(self):
        with suppress(Refused):
            organising.start_now(self.id, self.organiser)

    def resign_some(self):
        matches = list(self.running())
        for match in self.chance.sample(matches, (len(matches) + 1) // 2):
            staying = list(match.seats.filter(has_resigned=False))
            people = [seat for seat in staying if seat.is_played_by_person]
            for seat in self.chance.sample(people, min(len(people), len(staying) - 1)):
                move(match, "resign", seat.number)
            if not match.ended:
                interventions.expire(match.pk)

    def cancel_a_match(self):
        if matches := list(self.running()):
            interventions.cancel(self.chance.choice(matches).pk, "Stuck")

    def correct(self):
        if decided := list(Pairing.objects.exclude(outcome="").order_by("pk")):
            pairing = self.chance.choice(decided)
            seats = pairing.seats.count()
            places = [self.chance.randint(1, seats) for _seat in range(seats)]
            organising.correct_result(self.id, self.organiser, pairing.pk, places, "Why not")

    def restart(self):
        self.runner = job.Runner()
        self.time_machine.shift(timedelta(minutes=1))

    def run_out_of_time(self):
        self.time_machine.shift(self.tournament.round_length / self.chance.choice([1, 4]))
        Heartbeat.objects.update(at=timezone.now())
        live_clocks.run()


def points_by_the_rules(tournament):
    """Each seed's points, from the stored places and without the formats' code."""
    points = Counter()
    for pairing in Pairing.objects.prefetch_related("seats__entry"):
        if not (pairing.outcome == "bye" and tournament.format == "round_robin"):
            firsts = [seat.entry.seed for seat in pairing.seats.all() if seat.place == 1]
            points.update(dict.fromkeys(firsts, 3 if len(firsts) == 1 else 1))
    return points


def assert_places_follow_the_matches():
    places = {(s.match_id, s.user_id): s.place or 1 + s.has_resigned for s in Seat.objects.all()}
    played = Pairing.objects.filter(outcome__in=["played", "bots", "void"], match__isnull=False)
    for pairing in played.prefetch_related("seats__entry"):
        stayed = [seat for seat in pairing.seats.all() if not seat.forfeit]
        in_match = [places[pairing.match_id, seat.entry.user_id] for seat in stayed]
        ahead = [sum(other < place for other in in_match) for place in in_match]
        assert [seat.place - 1 for seat in stayed] == ahead


def assert_it_ended_as_its_results_say(tournament):
    assert not Pairing.objects.filter(outcome="").exists()
    assert not Match.objects.with_new_result().exists()
    assert not Match.objects.filter(pairing=None).exists()
    assert tournament.is_rated or not Match.objects.filter(ended="").exists()
    seats = list(PairingSeat.objects.values_list("pairing__round", "entry", "place", "forfeit"))
    assert len({seat[:2] for seat in seats}) == len(seats)
    assert all(bool(place) != bool(forfeit) for *_seat, place, forfeit in seats)
    assert_places_follow_the_matches()
    rows, points = standings(field.field_of(tournament)), points_by_the_rules(tournament)
    assert +Counter({row.player: row.points for row in rows}) == points
    assert tournament.status == ("ended" if points else "cancelled")
    ranks = dict(tournament.entries.filter(rank__isnull=False).values_list("seed", "rank"))
    assert ranks == {row.player: row.rank for row in rows if points}
    if points and tournament.format != "knockout":
        assert {points[seed] for seed in ranks if ranks[seed] == 1} == {max(points.values())}


FORMATS = {
    "swiss": {"format": "swiss"},
    "knockout": {"format": "knockout"},
    "league": {"format": "round_robin"},
    "at once": {"format": "round_robin", "is_all_at_once": True},
}
CASES = [
    *product(["swiss", "knockout"], range(2, 9)),
    *product(["league"], [2, 3, 4, 5, 7]),
    *product(["at once"], [2, 3, 6, 8]),
]
SLUGS = {2: "solarcards", 3: "entropia"}


@pytest.mark.parametrize(("name", "table_size"), CASES)
def test_a_random_tournament_ends_with_the_standings_that_its_results_give(
    db, clock, name, table_size
):
    chance, terms = Random(seed := f"{name} {table_size}"), FORMATS[name]
    is_league = terms["format"] == "round_robin"
    season = Season(
        clock,
        seed,
        size=chance.randint(3, table_size + 3 if is_league else 2 * table_size + 4),
        table_size=table_size,
        slug=SLUGS.get(table_size, "earthquake"),
        clock=Clock.ONE_DAY if name == "at once" else chance.choice([Clock.LIVE, Clock.ONE_DAY]),
        is_rated=chance.random() < 0.5,
        cycles=chance.choice([1, 2]) if table_size < 4 else 1,
        **terms,
    )
    season.play(mishaps=0.35)
    assert_it_ended_as_its_results_say(season.tournament)


def test_so_does_one_of_128_players(db, clock):
    season = Season(clock, "large", 128, format="knockout", table_size=4)
    season.play(mishaps=0.35)
    assert season.tournament.rounds.count() == 4
    assert_it_ended_as_its_results_say(season.tournament)
