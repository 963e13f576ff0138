"""Runs a match of any game: numbers its moves, checks them, and knows when it is over.

Resigning, abandoning and the limit on moves live here, so that no game has to know of them.
"""

from collections.abc import Sequence
from typing import Any, Generic, Literal

from msgspec import Struct
from msgspec.structs import replace

from games.engine.chance import Chance
from games.engine.contract import (
    RESIGN,
    ActionT,
    Decision,
    Event,
    Places,
    Setup,
    StateT,
    ViewT,
    places_by,
)
from games.engine.game import AnyGame, Game
from games.engine.text.translation import gettext

MAX_MOVES = 10_000

ABANDON = "abandon match"
"""The action key that ends a match once every person has resigned and only bots are left.

The rules cannot tell bots from people, so the site plays it, for a seat that has resigned. It has a
space, which no game's key may have.
"""

Ended = Literal["played", "resigned", "cancelled", "limit"]


class IllegalMove(Exception):
    """A move that the rules do not allow now. Its text is for the player."""


class IllegalSetup(Exception):
    """Seats, options or decks that the game cannot be played with. Its text is for the player."""


class Resigned(Event, frozen=True):
    seat: int


class RanOutOfTime(Event, frozen=True):
    """A seat's clock ran out. The site adds this before the events of the move that it causes."""

    seat: int


class Forfeited(Event, frozen=True):
    """A seat's person never came, or is out of the tournament. Their resignation follows."""

    seat: int
    was_absent: bool


class UsedHint(Event, frozen=True):
    """A seat asked for a hint. The site adds this before the events of the next move."""

    seat: int


class BotsStoodIn(Event, frozen=True):
    """Bots were playing these people's seats. The site adds this before each such move's events."""

    seats: tuple[int, ...]


class NoPersonLeft(Event, frozen=True):
    """The match was abandoned."""


REFEREE_EVENTS = (Resigned, RanOutOfTime, Forfeited, UsedHint, BotsStoodIn, NoPersonLeft)


class Position(Struct, Generic[StateT], frozen=True):
    """A match at one moment. It holds every secret."""

    state: StateT
    seats: int
    number: int = 0
    """The number of the last move. The deal is move 0."""
    resigned: tuple[int, ...] = ()
    """The seats that resigned, in order. While others play on, a bot moves for each."""
    cancelled: bool = False
    abandoned: bool = False


class Ending(Struct, frozen=True, omit_defaults=True):
    ended: Ended
    places: Places | None
    """`None` when the match ended with no winner."""
    passed_over: tuple[int, ...] = ()
    """The seats that came first by the game's rules, but had resigned."""


class Sight(Struct, Generic[ViewT, ActionT], frozen=True):
    """A position as one seat, or a spectator, may know it."""

    seat: int | None
    number: int
    view: ViewT
    actions: tuple[ActionT, ...]
    decision: Decision
    resigned: tuple[int, ...]
    ending: Ending | None


Transition = tuple[Position[Any], tuple[Event, ...]]


def setup_problems(game: AnyGame, setup: Setup) -> list[str]:
    """Why a setup cannot be played: its seats and options first, and then the game's own checks."""
    name = gettext(game.name)
    if not game.min_seats <= setup.seats <= game.max_seats:
        message = gettext("%(game)s is for %(min)d to %(max)d players.")
        return [message % {"game": name, "min": game.min_seats, "max": game.max_seats}]
    if setup.first_seat is not None and setup.first_seat not in range(setup.seats):
        message = gettext("Seat %(seat)d cannot go first: the seats are numbered 0 to %(last)d.")
        return [message % {"seat": setup.first_seat, "last": setup.seats - 1}]
    known = {option.key for option in game.options}
    unknown = [
        gettext("%(game)s has no option “%(option)s”.") % {"game": name, "option": key}
        for key in setup.options
        if key not in known
    ]
    return unknown or list(game.rules.check_setup(setup))


def deal(game: AnyGame, setup: Setup, seed: str) -> Transition:
    if problems := setup_problems(game, setup):
        raise IllegalSetup(" ".join(problems))
    state, events = game.rules.start(setup, Chance(seed, 0))
    return Position(state, setup.seats), tuple(events)


def play(game: AnyGame, position: Position[Any], seed: str, seat: int, key: str) -> Transition:
    """The position after a seat takes the action that `key` names, and what happened."""
    if ending(game, position):
        raise IllegalMove(gettext("This match is over."))
    if key == RESIGN:
        return _resign(position, seat)
    if key == ABANDON and seat in position.resigned:
        return replace(position, number=position.number + 1, abandoned=True), (NoPersonLeft(),)
    if seat not in game.rules.decision(position.state).seats:
        raise IllegalMove(gettext("It is not your move."))
    actions = game.rules.legal_actions(position.state, seat)
    action = next((action for action in actions if action.key == key), None)
    if action is None:
        raise IllegalMove(gettext("That move is not allowed now."))
    number = position.number + 1
    state, events = game.rules.apply(position.state, seat, action, Chance(seed, number))
    return replace(position, state=state, number=number), tuple(events)


def decision(game: AnyGame, position: Position[Any]) -> Decision:
    """The game's own decision, with nobody to act once the match has ended in any way."""
    pending = game.rules.decision(position.state)
    return replace(pending, seats=()) if ending(game, position) else pending


def ending(game: AnyGame, position: Position[Any]) -> Ending | None:
    if position.cancelled:
        return Ending("cancelled", None)
    if places := game.rules.outcome(position.state):
        passed_over = tuple(seat for seat in position.resigned if places[seat] == 1)
        return Ending("played", _resigners_last(places, position.resigned), passed_over)
    if position.abandoned or len(position.resigned) == position.seats - 1:
        return Ending("resigned", _resigners_last((1,) * position.seats, position.resigned))
    if position.number >= MAX_MOVES:
        return Ending("limit", None)
    return None


def sight(
    game: Game[StateT, ViewT, ActionT], position: Position[StateT], seat: int | None
) -> Sight[ViewT, ActionT]:
    pending = decision(game, position)
    actions: Sequence[ActionT] = ()
    if seat is not None and seat in pending.seats:
        actions = game.rules.legal_actions(position.state, seat)
    return Sight(
        seat=seat,
        number=position.number,
        view=game.rules.view(position.state, seat),
        actions=tuple(actions),
        decision=pending,
        resigned=position.resigned,
        ending=ending(game, position),
    )


def _resign(position: Position[Any], seat: int) -> Transition:
    if seat not in range(position.seats):
        raise IllegalMove(gettext("You have no seat in this match."))
    if seat in position.resigned:
        raise IllegalMove(gettext("You have already resigned."))
    resigned = (*position.resigned, seat)
    return replace(position, number=position.number + 1, resigned=resigned), (Resigned(seat),)


def _resigners_last(places: Places, resigned: tuple[int, ...]) -> Places:
    """Whoever resigned ranks below all who stayed, and the first to resign ranks last."""
    return places_by(
        [
            (0, resigned.index(seat)) if seat in resigned else (1, -place)
            for seat, place in enumerate(places)
        ]
    )
