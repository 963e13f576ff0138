"""Tries a deck: plays it against each starter deck, with `normal` in both seats.

Every deck is given the same seeds, so the same cards always get the same result.
"""

from games.engine.bots import NORMAL
from games.engine.chance import seed_from
from games.engine.contract import Setup
from games.engine.game import AnyGame
from games.engine.simulation import Result, Tally, play_match

SEATINGS = ((0, 0), (0, 1), (1, 0), (1, 1))
"""The tried deck's seat, and the seat that starts. A round has each once against each starter."""


def play_round(game: AnyGame, cards: tuple[str, ...], number: int) -> list[float]:
    """The deck's wins against each starter in one round. A shared win counts as a half."""
    starters = game.decks.starters() if game.decks else ()
    return [
        _wins(game, cards, starter.cards, f"trial:{number}:{place}")
        for place, starter in enumerate(starters)
    ]


def _wins(game: AnyGame, cards: tuple[str, ...], other: tuple[str, ...], label: str) -> float:
    decks, tally = (cards, other), Tally(2)
    for seat, first_seat in SEATINGS:
        seating = (seat, 1 - seat)
        setup = Setup(2, decks=tuple(decks[index] for index in seating), first_seat=first_seat)
        seed = seed_from(f"{label}:{seat}:{first_seat}")
        tally.add(Result(play_match(game, setup, (NORMAL, NORMAL), seed), seating))
    return float(tally.wins[0])
