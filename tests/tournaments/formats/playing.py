"""Builds fields, and plays whole tournaments with results drawn by lot."""

from collections import Counter
from dataclasses import replace
from itertools import combinations
from random import Random

from cardgames.tournaments.formats import round_robin, rounds
from cardgames.tournaments.formats.results import Field, Format, TableResult

SWISS, ROUND_ROBIN, KNOCKOUT = Format


def new_field(format, size, table_size=2, *, cycles=1, seed="seed"):
    schedule = round_robin.schedule(size, table_size, cycles, seed) if format == ROUND_ROBIN else ()
    return Field(format, table_size, size, frozenset(range(1, size + 1)), (), seed, schedule)


def written(format, size, *played, table_size=2):
    """A field from its rounds in short: "1>2 3=4 5>6! 7" is a win, a tie, a forfeit and a bye.

    "1?2" is undecided.
    """
    results = tuple(
        _table(number, index, text)
        for number, tables in enumerate(played, 1)
        for index, text in enumerate(tables.split(), 1)
    )
    return Field(format, table_size, size, frozenset(range(1, size + 1)), results, "seed")


def _table(number, index, text):
    if "?" in text:
        return TableResult(number, index, tuple(map(int, text.split("?"))), None)
    places = {}
    for level in text.split(">"):
        place = len(places) + 1
        for name in level.split("="):
            places[int(name.rstrip("!"))] = None if name.endswith("!") else place
    return TableResult(number, index, tuple(places), tuple(places.values()), text.isdigit())


def without(field, *players):
    return replace(field, active=field.active - set(players))


def coming_round(field):
    return rounds.next_round(field, field.rounds_made + 1)


def by_seed(table):
    return tuple(sorted(table.players).index(player) + 1 for player in table.players)


def by_lot(seed, *, ties=0.0, forfeits=0.0):
    lots = Random(seed)

    def decide(table):
        seats = len(table.players)
        places = lots.sample(range(1, seats + 1), seats)
        if lots.random() < ties:
            places = lots.choices([1, 2], k=seats)
        return tuple(None if seats > 1 and lots.random() < forfeits else each for each in places)

    return decide


def play(field, count=1, decide=by_seed):
    for _ in range(count):
        tables = tuple(replace(table, places=decide(table)) for table in coming_round(field))
        field = replace(field, results=field.results + tables)
    return field


def sets(tables):
    return [set(table.players) for table in tables]


def meetings(seatings):
    return Counter(pair for seating in seatings for pair in combinations(sorted(seating), 2))


def seatings_of(field):
    return [table.players for table in field.results]


def starts(seatings):
    return Counter(seating[0] for seating in seatings if len(seating) > 1)


def followings(seatings):
    """How often each player sat straight after each other."""
    return Counter(
        (seating[seat - 1], player)
        for seating in seatings
        for seat, player in enumerate(seating)
        if len(seating) > 1
    )


def spread(counts, players):
    return max(counts[player] for player in players) - min(counts[player] for player in players)
