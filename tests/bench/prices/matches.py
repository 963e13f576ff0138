"""Plays many two-seat matches between given decks, on several processes."""

import hashlib
from typing import NamedTuple

from games import registry
from games.engine.chance import seed_from
from games.engine.contract import Setup
from games.engine.intervals import wilson_interval
from games.engine.search import share_of_win
from games.engine.simulation import play_match
from games.solarcards.rules.setup import BUDGET

GAME = registry.get("solarcards")
CHUNKS = 64


class Match(NamedTuple):
    bot: str
    """It plays both seats."""
    deck: tuple[str, ...]
    other: tuple[str, ...]
    label: str
    """Gives the seed."""
    number: int
    """Matches with even numbers are started by `deck`, and the rest by `other`."""
    options: tuple[str, ...] = (BUDGET,)

    @property
    def key(self):
        return hashlib.sha256(repr(self).encode()).hexdigest()[:16]


def play(match):
    """The first deck's share of the win."""
    setup = Setup(2, match.options, (match.deck, match.other), first_seat=match.number % 2)
    seed = seed_from(f"{match.label}:{match.number}")
    return share_of_win(play_match(GAME, setup, [match.bot] * 2, seed).places, 0)


class Arena:
    """Plays matches, and keeps each result in a file so that an interrupted run can go on."""

    def __init__(self, pool, cache=None):
        self.pool, self.cache = pool, cache
        lines = cache.read_text().splitlines() if cache and cache.exists() else []
        self.results = {key: float(share) for key, share in map(str.split, lines)}

    def shares(self, matches):
        new = [match for match in dict.fromkeys(matches) if match.key not in self.results]
        results = self.pool.imap(play, new, chunksize=min(CHUNKS, 1 + len(new) // CHUNKS**2))
        for match, share in zip(new, results, strict=True):
            self.results[match.key] = share
            if self.cache:
                with self.cache.open("a") as file:
                    file.write(f"{match.key} {share}\n")
        return [self.results[match.key] for match in matches]


def with_interval(shares):
    """Three cells of a Markdown table: the matches, the share won and its 95% interval."""
    share = sum(shares) / len(shares)
    low, high = wilson_interval(share, len(shares))
    return f"{len(shares):,} | {share:.1%} | {low:.1%} to {high:.1%}"
