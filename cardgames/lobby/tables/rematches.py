"""Offers and accepts rematches. A rematch is a new table to which the same players are invited."""

from django.db import transaction
from django.utils.translation import gettext as _

from cardgames.accounts.models import User
from cardgames.clubs.models import Club
from cardgames.common.locking import lock
from cardgames.common.refusals import Refused
from cardgames.decks import held_names
from cardgames.decks.choices import DeckChoice, starter_choices
from cardgames.lobby.models import Table, TableSeat
from cardgames.lobby.tables import held_decks, invitations, lifecycle, rated_rules, seating
from cardgames.lobby.tables.locked_table import refresh_table_pages
from cardgames.lobby.tables.seat_choices import DEFAULT_CHOICES, SeatChoices
from cardgames.matches.bots.ladder import next_opponent
from cardgames.matches.history.positions import setup_of
from cardgames.matches.models import Damaged, Match, Seat
from games import registry
from games.engine.decks import Decks


@transaction.atomic
def offer_or_accept(match_id: str, user: User, level: str = "") -> Table:
    """Seats the player at the match's rematch table, opening it if there is none yet.

    The match starts when everyone has accepted. With a `level`, which must be the one that the
    player's win leads to, every bot plays at that level.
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
    if match.is_sealed:
        raise Refused(_("Others may still play this deal, so it has no rematch yet."))
    if match.is_in_tournament:
        raise Refused(_("A tournament’s match has no rematch."))
    if level and level != _next_level(match, seats, own):
        raise Refused(_("That match does not lead to this level. Choose a bot on the home page."))
    table = Table.objects.filter(rematch_of=match).first()
    choices = _same_choices(match, own)
    if table is None:
        return _offer(match, seats, user, choices, level)
    seating.sit(table.pk, user, table.token, choices)
    table.refresh_from_db()
    return table


def _next_level(match: Match, seats: list[Seat], own: Seat) -> str:
    is_sole_winner = [seat for seat in seats if seat.place == 1] == [own]
    opponent = next_opponent(match, seats, own) if is_sole_winner else None
    return opponent.level if opponent else ""


def _offer(match: Match, seats: list[Seat], host: User, choices: SeatChoices, level: str) -> Table:
    table = lifecycle.open_table(
        host,
        registry.get(match.slug),
        most_seats=len(seats),
        options=setup_of(match).options,
        clock=match.clock,
        is_public=match.is_public,
        is_rated=match.is_rated,
        club=Club.objects.of(host.pk).filter(tables__match=match).first(),
        choices=choices,
    )
    table.rematch_of = match
    table.save(update_fields=["rematch_of"])
    for seat in seats:
        if seat.user is None:
            lifecycle.seat_bot(table, level or seat.bot)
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


def last_choices(table: Table, user: User) -> SeatChoices:
    """What the user brought to the match that this table is a rematch of, or else the defaults."""
    match = table.rematch_of
    seat = match.seats.filter(user=user).first() if match else None
    try:
        return _same_choices(match, seat) if match and seat else DEFAULT_CHOICES
    except Damaged:
        return DEFAULT_CHOICES


def _same_choices(match: Match, seat: Seat) -> SeatChoices:
    """Returns the deck and the standing order that this seat had in the finished match.

    An old starter deck gives way to its successor, and any other deck that the newest version of
    the game refuses gives way to the first starter.
    """
    game = registry.get(match.game.slug)  # `match.game` refuses a game that the site has lost.
    if game.decks is None:
        return SeatChoices(None, seat.standing_order)
    options = rated_rules.options_for(game, setup_of(match).options, is_rated=match.is_rated)
    deck = _last_deck(game.decks, match, seat)
    replacement = held_decks.successor(game, seat.user_id, deck)
    if replacement is None and game.decks.problems_at(deck.cards, options):
        replacement = starter_choices(game.decks)[0]
    if replacement:
        replaced = held_names.stored_name(game.slug, deck.name, deck.cards)
        return SeatChoices(replacement, seat.standing_order, replaced_deck_name=replaced)
    return SeatChoices(deck, seat.standing_order)


def _last_deck(decks: Decks, match: Match, seat: Seat) -> DeckChoice:
    cards = setup_of(match).decks[seat.number]
    at_table = TableSeat.objects.filter(table__match=match, user=seat.user_id).first()
    name = at_table.deck_name if at_table else held_decks.starter_name(match.slug, cards)
    name = held_names.shown_name(match.slug, name or held_names.LAST_DECK, cards)
    return DeckChoice("last", name, cards, price=decks.price(cards), is_last_played=True)
