"""Offers and accepts rematches. A rematch is a new table to which the same players are invited."""

from django.db import transaction
from django.utils.translation import gettext as _

from cardgames.accounts.models import User
from cardgames.common.locking import lock
from cardgames.common.refusals import Refused
from cardgames.decks.choices import DeckChoice, starter_choices
from cardgames.lobby.models import Table
from cardgames.lobby.tables import invitations, lifecycle, seating
from cardgames.lobby.tables.locked_table import refresh_table_pages
from cardgames.lobby.tables.seat_choices import SeatChoices
from cardgames.matches.history.positions import setup_of
from cardgames.matches.models import Match, Seat
from games import registry


@transaction.atomic
def offer_or_accept(match_id: str, user: User) -> Table:
    """Seats the player at the match's rematch table, opening it if there is none yet.

    The match starts when everyone has accepted.
    """
    # If two players press at once, the first holds every player's lock. The second waits here, then
    # finds the first's table and accepts.
    players = Seat.objects.filter(match=match_id).values("user")
    lock(User.objects.filter(pk__in=players), Table.objects.filter(rematch_of=match_id))
    match = Match.objects.get(pk=match_id)
    seats = list(match.seats.select_related("user"))
    own = next((seat for seat in seats if seat.user_id == user.pk), None)
    if own is None:
        raise Refused(_("Only the players of a match can ask for a rematch."))
    if not match.ended:
        raise Refused(_("Finish this match first."))
    table = Table.objects.filter(rematch_of=match).first()
    choices = _same_choices(match, own)
    if table is None:
        return _offer(match, seats, user, choices)
    seating.sit(table.pk, user, table.token, choices)
    table.refresh_from_db()
    return table


def _offer(match: Match, seats: list[Seat], host: User, choices: SeatChoices) -> Table:
    table = lifecycle.open_table(
        host,
        registry.get(match.slug),
        most_seats=len(seats),
        options=setup_of(match).options,
        clock=match.clock,
        is_public=match.is_public,
        is_rated=match.is_rated,
        choices=choices,
    )
    table.rematch_of = match
    table.save(update_fields=["rematch_of"])
    for seat in seats:
        if seat.user is None:
            lifecycle.seat_bot(table, seat.bot)
        elif seat.user != host and _may_be_invited(table, seat.user):
            invitations.keep_seat(table, seat.user.pk)
    refresh_table_pages(table)
    if invited := table.invitations.count():
        invitations.check_rate(host, invited)
    elif table.free_seats:
        raise Refused(_("Nobody from this match is available for a rematch."))
    else:
        lifecycle.deal(table)
    return table


def _may_be_invited(table: Table, user: User) -> bool:
    return user.is_active and not (user.is_banned or invitations.is_blocked_from(table, user.pk))


def _same_choices(match: Match, seat: Seat) -> SeatChoices:
    """Returns the deck and the standing order that this seat had in the finished match."""
    if match.game.decks is None:
        return SeatChoices(None, seat.standing_order)
    cards = setup_of(match).decks[seat.number]
    starters = (deck for deck in starter_choices(match.game.decks) if deck.cards == cards)
    as_before = DeckChoice("", _("The deck of your last match"), cards)
    return SeatChoices(next(starters, as_before), seat.standing_order)
