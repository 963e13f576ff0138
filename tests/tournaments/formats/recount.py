"""The standings worked out slowly, straight from the manual, with none of the product's code."""

from fractions import Fraction
from functools import cache

from tests.tournaments.formats.playing import KNOCKOUT, ROUND_ROBIN, SWISS

LAST = 99


def recount(field):
    """Each player's points, and their figures in the order in which they apply."""
    tables_of = {player: [] for player in field.players}
    for table in field.results:
        if table.places is not None and not (table.is_bye and field.format == ROUND_ROBIN):
            scheduled = field.schedule[table.round - 1][table.number - 1] if field.schedule else ()
            seated = zip(table.players, table.places, strict=True)
            places = dict.fromkeys(scheduled, LAST) | {who: place or LAST for who, place in seated}
            for player in table.players:
                tables_of[player].append(places)

    @cache
    def points(player):
        return sum(points_at(places, player) for places in tables_of[player])

    if field.format == KNOCKOUT:
        figures = {player: knockout_figures(field, player) for player in field.players}
    else:
        figures = league_figures(field, tables_of, points)
    return {player: points(player) for player in field.players}, figures


def points_at(places, player):
    if places[player] == LAST or places[player] > min(places.values()):
        return 0
    return 3 if list(places.values()).count(places[player]) == 1 else 1


def share(places, player, other):
    if places[player] == LAST or places[player] > places[other]:
        return 0
    return 1 if places[player] < places[other] else Fraction(1, 2)


def mean(values):
    return Fraction(sum(values), len(values)) if values else 0


def league_figures(field, tables_of, points):
    met = {
        player: [(places, other) for places in tables for other in places if other != player]
        for player, tables in tables_of.items()
    }
    figures = {}
    for player, tables in tables_of.items():
        if field.format == SWISS:
            floor = Fraction(66, 100 * field.table_size)
            rates = [
                max(floor, Fraction(points(other), 3 * len(tables_of[other])))
                for places, other in met[player]
                if LAST not in (places[player], places[other])
            ]
            figures[player] = [points(player), mean(rates)]
        else:
            beaten = sum(share(at, player, other) * points(other) for at, other in met[player])
            figures[player] = [points(player), beaten]
        if field.table_size > 2:
            shares = [
                [share(at, player, other) for other in at if other != player] for at in tables
            ]
            figures[player].append(mean([mean(each) for each in shares if each]))
    final = {}
    for player, tables in tables_of.items():
        head_to_head = sum(
            (places[player] < places[other]) - (places[player] > places[other])
            for places, other in met[player]
            if figures[other] == figures[player]
        )
        wins = [sum(points_at(places, player) == 3 for places in tables)]
        final[player] = [*figures[player], head_to_head, *wins * (field.format == ROUND_ROBIN)]
    return final


def goes_on(table):
    ranked = sorted(
        (place, player) for player, place in zip(table.players, table.places, strict=True) if place
    )
    return ranked[0][1] if ranked else None


def knockout_figures(field, player):
    """For a knock-out that has ended: tables won, and then the place at the one that was lost."""
    own = [table for table in field.results if player in table.players]
    won = sum(goes_on(table) == player for table in own)
    if won == len(own) or not (place := own[-1].places[own[-1].players.index(player)]):
        return [won, -LAST]
    return [won, -sum(other < place for other in own[-1].places if other)]
