"""How many rounds a tournament has, and the next one of a Swiss or a knock-out."""

from cardgames.tournaments.formats import knockout, round_robin, swiss
from cardgames.tournaments.formats.results import Field, Format, TableResult

FEWEST_SWISS_ROUNDS = 3


def round_count(format: Format, players: int, table_size: int, cycles: int = 1) -> int:
    """A Swiss's default, a knock-out's length, or a round robin's (at larger tables, roughly)."""
    players = max(players, 2)
    if format == Format.ROUND_ROBIN:
        return cycles * round_robin.rounds_in_a_cycle(players, table_size)
    if format == Format.KNOCKOUT:
        return knockout.round_count(players, table_size)
    # That many leave at most one player who has won every time. Larger tables thin the unbeaten
    # sooner, but with one winner at each they need more than that to sort the rest.
    to_one_unbeaten = knockout.round_count(players, table_size)
    return max(FEWEST_SWISS_ROUNDS, to_one_unbeaten + (table_size > 2))


def next_round(field: Field, number: int) -> tuple[TableResult, ...]:
    """The undecided tables of round `number`, once all before it are decided.

    There are none if nobody is left to seat. The same field always gives the same tables.
    """
    if field.format == Format.SWISS:
        return swiss.next_round(field, number)
    if field.format == Format.KNOCKOUT:
        return knockout.next_round(field, number)
    return round_robin.round_of(field.schedule, number, field.active)
