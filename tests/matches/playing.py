"""Starts and plays stored matches in one line."""

from datetime import timedelta

import pytest
from django.core.cache import cache
from django.utils import timezone

from cardgames.matches import gate
from cardgames.matches.history.positions import position_of
from cardgames.matches.models import Heartbeat, Match, Move, Seat
from cardgames.matches.start import start_match
from cardgames.matches.timing.clocks import LIVE_CLOCKS
from cardgames.play.page.scene import Scene
from cardgames.realtime import loop
from games import registry
from games.engine import referee
from tests.games.suite.subjects import subject_of

BOT = "normal"


def start(
    *players,
    slug="earthquake",
    version=None,
    state=None,
    options=(),
    orders=(),
    all_come=True,
    **terms,
):
    """Each player is a user or `BOT`. A `state` stands in for the deal, and cannot be replayed.

    `terms`, such as `clock` and `is_rated`, go to `start_match`. Everyone opens a live match,
    unless not `all_come`.
    """
    game = registry.get(slug, version)
    seats = [Seat(bot=each) if isinstance(each, str) else Seat(user=each) for each in players]
    for seat, order in zip(seats, orders, strict=False):
        seat.standing_order = order
    setup = subject_of(game).setup(len(players), options)
    with pytest.MonkeyPatch.context() as patch:
        if state:
            patch.setattr(game.rules, "start", lambda setup, chance: (state, ()))
        match = start_match(game, setup, seats, **terms)
    if match.is_live and all_come:
        visit(match, *(seat.number for seat in seats if seat.user))
    return match


def visit(match, *seats):
    """Loads the match for these seats' people, which counts as activity for a live clock."""
    for seat in seats:
        Scene.visit(match.pk, seat_of(match, seat).user_id)


def position(match):
    return position_of(Match.objects.get(pk=match.pk))


def decision(match):
    return referee.decision(match.game, position(match))


def mover(match):
    return decision(match).seats[0]


def legal(match, seat):
    return [action.key for action in referee.sight(match.game, position(match), seat).actions]


def move(match, key=None, seat=None):
    """A person's move: by default the first action of the first seat that may act."""
    seat = mover(match) if seat is None else seat
    key = key or legal(match, seat)[0]
    gate.submit(match.pk, seat, decision(match).number, key, Move.Cause.PERSON)
    match.refresh_from_db()


def finish_turn(match):
    seat = mover(match)
    while decision(match).seats == (seat,):
        move(match)


def play_to_the_end(match):
    while not match.ended:
        move(match)


def seat_of(match, number):
    return Seat.objects.get(match=match, number=number)


def causes(match):
    return list(match.moves.filter(number__gt=0).order_by("number").values_list("cause", flat=True))


def work():
    """Runs the loop until it has no more moves to make."""
    moves = None
    while moves != (moves := Move.objects.count()):
        loop.run_once()


def wait(time_machine, *, unheard=False, **duration):
    """Lets time pass with a server running, and then does what fell due.

    Someone keeps each live match open meanwhile, unless it is `unheard`.
    """
    time_machine.shift(timedelta(**duration))
    Heartbeat.objects.update(at=timezone.now())
    if not unheard:
        live = Seat.objects.filter(match__clock__in=LIVE_CLOCKS, match__ended="")
        for match_id in live.values_list("match", flat=True):
            cache.set(f"heard.{match_id}", timezone.now())
        live.filter(due_at__lte=timezone.now()).update(needs_witness=False)
    work()
