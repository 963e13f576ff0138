"""What the suite must be told about a game, and the cases that it runs for each."""

from functools import partial
from importlib import import_module
from typing import NamedTuple, Protocol

from games import registry
from games.engine.game import AnyGame, override
from tests.games import next_version

MASK = "masked-card"
VERSIONS = (*registry.GAMES, next_version.GAME)
"""Every version of every game, and one that only the tests have."""


class Subject(Protocol):
    """The module `tests/games/<slug>/subject.py`.

    It says what is hidden from the rules of the game and never by calling `view`, so that the two
    check each other. A `seat` of `None` is a spectator.
    """

    def setup(self, game, seats, options):
        """A legal `Setup` for this version. `subject_of` supplies the first argument."""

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
    module = import_module(f"tests.games.{game.slug}.subject")
    return override(module, setup=partial(module.setup, game))


def label_of(game):
    """Names a version in test ids, seeds and transcripts: `entropia`, and then `entropia-v2`."""
    return game.slug if game.version == 1 else f"{game.slug}-v{game.version}"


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
        return "-".join([label_of(self.game), f"{self.seats}-seats", *self.options])


def cases_of(game):
    """Each seat count, with no option and with each option."""
    choices = [(), *((option.key,) for option in game.options)]
    seat_counts = range(game.min_seats, game.max_seats + 1)
    if game is next_version.GAME:
        seat_counts = seat_counts[:1]  # Enough to prove the recipe, and quick.
    return [Case(game, seats, options) for seats in seat_counts for options in choices]


CASES = [case for game in VERSIONS for case in cases_of(game)]
