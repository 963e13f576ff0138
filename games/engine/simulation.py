"""Plays matches between bots, with no site or database. The same seed gives the same matches."""

from collections.abc import Iterator, Sequence
from fractions import Fraction

from msgspec import Struct

from games.engine import records, referee
from games.engine.bots import bot_names, choose
from games.engine.chance import Chance, seed_from
from games.engine.contract import Event, Setup, known_to
from games.engine.game import AnyGame
from games.engine.records import Record, RecordedMove
from games.engine.text.translation import gettext


class Series(Struct, frozen=True):
    """A run of matches, between which the bots change seats."""

    game: AnyGame
    bots: tuple[str, ...]
    """A name for each seat. A name may be given more than once."""
    matches: int
    seed: int
    options: tuple[str, ...] = ()
    is_paired: bool = False
    """Whether each deal is played again until every bot has had every seat."""


class Result(Struct, frozen=True):
    record: Record
    seating: tuple[int, ...]
    """For each seat, which of the series' bots held it."""


class Tally:
    """Running totals of a series: matches, moves and each bot's wins."""

    def __init__(self, bots: int) -> None:
        self.matches = 0
        self.moves = 0
        self.wins = [Fraction()] * bots

    def add(self, result: Result) -> None:
        """Counts a match. Seats that tie for first share one win. There may be no winner."""
        self.matches += 1
        self.moves += len(result.record.moves)
        winners = [seat for seat, place in enumerate(result.record.places or ()) if place == 1]
        for seat in winners:
            self.wins[result.seating[seat]] += Fraction(1, len(winners))

    @property
    def mean_moves(self) -> float:
        return self.moves / self.matches


def problems(series: Series) -> list[str]:
    """Why the series cannot be played, in plain words."""
    game, known = series.game, bot_names(series.game)
    if not game.min_seats <= len(series.bots) <= game.max_seats:
        message = gettext("%(game)s is for %(min)d to %(max)d players. Name a bot for each seat.")
        return [message % {"game": game.name, "min": game.min_seats, "max": game.max_seats}]
    message = gettext("%(game)s has no bot “%(bot)s”. Its bots are: %(known)s.")
    unknown = [
        message % {"game": game.name, "bot": bot, "known": ", ".join(known)}
        for bot in dict.fromkeys(series.bots)
        if bot not in known
    ]
    return unknown + referee.setup_problems(game, setup_of(series, 0))


def play_series(series: Series) -> Iterator[Result]:
    return (play_number(series, number) for number in range(series.matches))


def play_number(series: Series, number: int) -> Result:
    """Plays match n, counted from 0. Seat s is held by bot (s + n) modulo the number of seats."""
    seats = len(series.bots)
    seating = tuple((seat + number) % seats for seat in range(seats))
    bots = [series.bots[index] for index in seating]
    seed = seed_from(f"{series.seed}:{number // seats if series.is_paired else number}")
    return Result(play_match(series.game, setup_of(series, number), bots, seed), seating)


def play_match(game: AnyGame, setup: Setup, bots: Sequence[str], seed: str) -> Record:
    """Plays one match to its end. Seats that are asked together answer in the decision's order."""
    chances = [Chance(seed_from(f"{seed}:bot:{seat}")) for seat in range(setup.seats)]
    known: list[list[Event]] = [[] for _ in range(setup.seats)]
    moves = []
    position, events = referee.deal(game, setup, seed)
    while (ending := referee.ending(game, position)) is None:
        for seat, seen in enumerate(known):
            seen += known_to(seat, events)
        seat = referee.decision(game, position).seats[0]
        sight = referee.sight(game, position, seat)
        key = choose(game, bots[seat], sight, known[seat], chances[seat], is_watched=False)
        position, events = referee.play(game, position, seed, seat, key)
        moves.append(RecordedMove(seat, key))
    return records.build(game, setup, seed, moves, ending)


def setup_of(series: Series, number: int) -> Setup:
    """The setup of one match of a series. Where players bring decks, they get starter decks.

    The decks stay in their seats while the bots go once round the table, so no bot has
    better decks than another. Then they move on, until each deck has met each of the others.
    """
    seats, decks = len(series.bots), series.game.decks
    if decks is None:
        return Setup(seats, series.options)
    starters = [starter.cards for starter in decks.starters()]
    stride, first = divmod(number // seats, len(starters))
    held = (starters[(first + seat * (stride + 1)) % len(starters)] for seat in range(seats))
    return Setup(seats, series.options, tuple(held))
