from django.db import transaction
from django.utils.translation import gettext as _

from cardgames.accounts.models import User
from cardgames.common.refusals import Refused
from cardgames.lobby import seating, tables
from cardgames.lobby.changes import announce
from cardgames.lobby.models import Table
from cardgames.matches.models import Match, Seat
from cardgames.matches.positions import setup_of
from games import registry


@transaction.atomic
def offer_or_accept(match_id: str, user: User) -> Table:
    """The match's one rematch table, with this player seated. It starts when all have accepted."""
    match = Match.objects.select_for_update().get(pk=match_id)
    seats = list(match.seats.all())
    if not any(seat.user_id == user.pk for seat in seats):
        raise Refused(_("Only the players of a match can ask for a rematch."))
    if not match.ended:
        raise Refused(_("Finish this match first."))
    table = Table.objects.filter(rematch_of=match).first()
    if table is None:
        return _offer(match, seats, user)
    seating.sit(table.pk, user, table.token)
    table.refresh_from_db()
    return table


def _offer(match: Match, seats: list[Seat], host: User) -> Table:
    table = tables.open_table(
        host,
        registry.get(match.slug),
        most_seats=len(seats),
        options=setup_of(match).options,
        is_public=match.is_public,
    )
    table.rematch_of = match
    table.save(update_fields=["rematch_of"])
    for seat in seats:
        if seat.user_id is None:
            table.seats.create(bot=seat.bot)
        elif seat.user_id != host.pk:
            table.invitations.create(user_id=seat.user_id)
    announce(table)
    if not table.invitations.exists():
        tables.deal(table)
    return table
