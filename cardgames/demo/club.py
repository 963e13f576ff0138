"""The demo's club and its tournaments, which the site's own job runs."""

import time
from collections.abc import Callable
from datetime import timedelta
from typing import Any

from django.core.management import CommandError
from django.utils import timezone

from cardgames.accounts.models import User
from cardgames.chat.send import say
from cardgames.clubs import membership
from cardgames.clubs.models import Club
from cardgames.demo import autoplay
from cardgames.demo.people import People
from cardgames.lobby.tables.seat_choices import DEFAULT_CHOICES, default_options
from cardgames.matches.models import Match
from cardgames.matches.timing.clocks import Clock
from cardgames.tournaments import entries, organising
from cardgames.tournaments.formats.results import Format
from cardgames.tournaments.models import Tournament
from cardgames.tournaments.running import job
from games.engine.game import AnyGame

PATIENCE_SECONDS = 60
EVENING_HOUR = 19


def add_club(people: People) -> Club:
    club = membership.found(people.player, "Thursday Owls")
    for member in _members(people)[1:]:
        membership.join(club.token, member)
    return club


def add_finished_cup(people: People, club: Club, game: AnyGame) -> None:
    """The player wins it."""
    cup = _make(people, club, game, name="Autumn cup", format=Format.KNOCKOUT)
    _enter(cup, _members(people))
    while not cup.is_over:
        organising.start_now(cup.pk, people.player)
        for match in _deal(cup):
            _decide(match, _members(people))
        _run_job_until(cup, lambda: cup.is_over or cup.next_round_at is not None)
    say(club.room_id, people.rival, "Well played in the cup, mina. I want a rematch.")


def add_running_league(people: People, club: Club, game: AnyGame) -> None:
    """Its first round is over, and the player waits for her opponents in the other two."""
    terms = {"format": Format.ROUND_ROBIN, "is_all_at_once": True}
    league = _make(people, club, game, name="Winter league", **terms)
    _enter(league, _members(people))
    organising.start_now(league.pk, people.player)
    for match in _deal(league):
        if match.pairing.round.number == 1:
            _decide(match, _members(people)[::-1])
        else:
            autoplay.play_match(match, _first_of(_members(people)[::-1], match).pk, rounds=1)
    _run_job_until(league, lambda: True)
    say(club.room_id, people.stranger, "Thanks for having me. My first league!")


def add_open_game_night(people: People, club: Club, game: AnyGame) -> None:
    """It is three evenings away, and the player has yet to enter."""
    evening = timezone.now().replace(hour=EVENING_HOUR, minute=0, second=0, microsecond=0)
    times = {"starts_at": evening + timedelta(days=3), "round_length": timedelta(minutes=30)}
    night = _make(people, club, game, name="Game night", clock=Clock.LIVE, **times)
    _enter(night, _members(people)[1:])
    say(club.room_id, people.player, "Game night is up. Who is in?")
    say(club.room_id, people.friend, "Me! I will bring the biscuits.")


def _members(people: People) -> list[User]:
    return [people.player, people.rival, people.friend, people.stranger]


def _make(people: People, club: Club, game: AnyGame, **terms: Any) -> Tournament:
    usual: dict[str, Any] = {
        "format": Format.SWISS,
        "table_size": game.min_seats,
        "options": default_options(game),
        "clock": Clock.SEVEN_DAYS,
        "is_rated": False,
        "starts_at": timezone.now() + timedelta(days=1),
        "round_length": timedelta(days=30),
    }
    return organising.create(people.player, game, club=club, **usual | terms)


def _enter(tournament: Tournament, users: list[User]) -> None:
    for user in users:
        entries.enter(tournament.pk, user, DEFAULT_CHOICES)


def _deal(tournament: Tournament) -> list[Match]:
    running = Match.objects.filter(pairing__round__tournament=tournament, ended="")
    _run_job_until(tournament, running.exists)
    return list(running)


def _decide(match: Match, best_first: list[User]) -> None:
    """Plays an opening, after which all but the best of these people resign."""
    winner = _first_of(best_first, match)
    autoplay.play_match(match, winner.pk, rounds=1)
    for loser in User.objects.filter(seats__match=match).exclude(pk=winner.pk):
        autoplay.resign(match.table, loser)


def _first_of(users: list[User], match: Match) -> User:
    return next(user for user in users if match.seats.filter(user=user).exists())


def _run_job_until(tournament: Tournament, is_done: Callable[[], bool]) -> None:
    """The job also rests while another process pairs a round, so its resting is not enough."""
    gives_up_at = time.monotonic() + PATIENCE_SECONDS
    while time.monotonic() < gives_up_at:
        if job.run() is None:
            tournament.refresh_from_db()
            if is_done():
                return
            time.sleep(0.01)
    raise CommandError(f"Cannot make the demo: {tournament.name} has stalled.")
