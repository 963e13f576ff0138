"""Deals the matches of the rounds that have been made, a few at a time."""

import logging

from cardgames.common.refusals import Refused
from cardgames.lobby.models import Table, TableSeat
from cardgames.lobby.tables import arranged
from cardgames.tournaments import notices
from cardgames.tournaments.locked_tournament import Changed, lock_if_unchanged
from cardgames.tournaments.models import Entry, Pairing, Tournament
from cardgames.tournaments.running import results

logger = logging.getLogger(__name__)

BATCH = 4


def deal_matches(tournament: Tournament) -> bool:
    """Each match has a transaction of its own, so that no move waits for more than one."""
    undealt = results.undecided(tournament).filter(match=None).order_by("pk")
    pairings = list(undealt.prefetch_related("seats__entry")[: BATCH + 1])
    for pairing in pairings[:BATCH]:
        entries = [seat.entry for seat in pairing.seats.all() if not seat.forfeit]
        people = [entry.user_id for entry in entries]
        # Pages are nudged only by the last deal, or each would be fetched again for every table.
        with lock_if_unchanged(tournament, people=people, is_quiet=pairing is not pairings[-1]):
            _deal(tournament, pairing, entries)
    return bool(pairings)


def _deal(tournament: Tournament, pairing: Pairing, entries: list[Entry]) -> None:
    # A ban or a deletion holds its person's lock while it resigns their matches. Either it came
    # first and is seen here, or it waits for this commit and then finds this match too.
    if Entry.objects.filter(pk__in=[entry.pk for entry in entries]).departed().exists():
        raise Changed
    table = Table(
        host_id=tournament.organiser_id,
        club_id=tournament.club_id,
        options=tournament.options,
        clock=tournament.clock,
        is_rated=tournament.is_rated,
    )
    try:
        pairing.match = arranged.deal(table, tournament.game, list(map(_table_seat, entries)))
    except Refused:
        # The refusal is left out, since it may tell of a deck.
        logger.error("Pairing %s of tournament %s cannot be dealt.", pairing.pk, tournament.pk)
        results.decide(pairing)
        return
    pairing.save(update_fields=["match"])
    if not tournament.is_all_at_once:
        notices.tell_of_match(pairing.match, [entry.user_id for entry in entries])


def _table_seat(entry: Entry) -> TableSeat:
    return TableSeat(
        user_id=entry.user_id,
        deck=entry.deck,
        deck_name=entry.deck_name,
        standing_order=entry.standing_order,
    )
