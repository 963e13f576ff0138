"""What the suite must be told about a game, and the cases that it runs for each."""

from importlib import import_module
from typing import NamedTuple, Protocol

from games import registry
from games.engine.game import AnyGame

MASK = "masked-card"


class Subject(Protocol):
    """The module `tests/games/<slug>/subject.py`.

    It says what is hidden from the rules of the game and never by calling `view`, so that the two
    check each other. A `seat` of `None` is a spectator.
    """

    def setup(self, seats, options):
        """A legal `Setup`, with decks if players bring any."""

    def cards_in_play(self, setup):
        """Every card that a match with this setup is played with."""

    def census(self, state):
        """Every card in the state, wherever it lies."""

    def rearranged(self, state, seat, chance):
        """The state with all that the seat cannot see shuffled, secret choices included."""

    def masked(self, state, seat):
        """The state with `MASK` in place of each card that the seat cannot see."""

    def chooses_in_secret(self, state, seat, viewer):
        """Whether the viewer may not learn which of its legal actions the seat takes now."""


def subject_of(game) -> Subject:
    return import_module(f"tests.games.{game.slug}.subject")


class Case(NamedTuple):
    game: AnyGame
    seats: int
    options: tuple[str, ...] = ()

    @property
    def setup(self):
        return subject_of(self.game).setup(self.seats, self.options)

    @property
    def viewers(self):
        return (*range(self.seats), None)

    def __str__(self):
        return "-".join([self.game.slug, f"{self.seats}-seats", *self.options])


def cases_of(game):
    """Each seat count, with no option and with each option."""
    choices = [(), *((option.key,) for option in game.options)]
    seat_counts = range(game.min_seats, game.max_seats + 1)
    return [Case(game, seats, options) for seats in seat_counts for options in choices]


CASES = [case for game in registry.current() for case in cases_of(game)]
