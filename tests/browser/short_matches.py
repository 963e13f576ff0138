"""A short whole match of each game, from the deal of `seed_text`, that seat 0 wins."""

from functools import cache

from games import registry
from games.engine import bots, referee
from games.engine.chance import Chance, seed_from
from games.engine.contract import known_to
from games.engine.records import RecordedMove
from tests.games.suite.subjects import subject_of
from tests.seeded_server import SEED_TEXT

TRIES = 40
# Deals whose matches are short, yet have a reaction, or a search and an attack.
SHORT_DEALS = {"entropia": "deal 1327", "solarcards": "deal 255"}


def seed_text(slug):
    return SHORT_DEALS.get(slug, SEED_TEXT)


@cache
def short_match(slug):
    played = (_play(registry.get(slug), Chance(seed_from(f"try {n}"))) for n in range(TRIES))
    return min(filter(None, played), key=len)


def _play(game, chance):
    """The moves of `normal` against `random`, if `normal` makes the last one and wins."""
    seed, moves = seed_from(seed_text(game.slug)), []
    position, events = referee.deal(game, subject_of(game).setup(2, ()), seed)
    while not (ending := referee.ending(game, position)):
        seat = referee.decision(game, position).seats[0]
        sight, bot = referee.sight(game, position, seat), bots.RANDOM if seat else bots.NORMAL
        key = bots.choose(game, bot, sight, known_to(seat, events), chance)
        position, happened = referee.play(game, position, seed, seat, key)
        events += happened
        moves.append(RecordedMove(seat, key))
    return moves if ending.places == (1, 2) and moves[-1].seat == 0 else None
