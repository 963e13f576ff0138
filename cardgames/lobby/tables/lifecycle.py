"""Opens, starts and cancels tables, including the instant table of a match against bots."""

from collections.abc import Sequence
from functools import reduce
from operator import or_

from django.db import transaction
from django.db.models import Exists, OuterRef, Q
from django.utils.translation import gettext as _

from cardgames.accounts.models import User
from cardgames.chat.models import Room
from cardgames.clubs.models import Club
from cardgames.clubs.queries import membership_of
from cardgames.common.ids import new_token
from cardgames.common.locking import lock
from cardgames.common.refusals import Refused
from cardgames.decks.choices import DeckChoice, starter_choices
from cardgames.lobby.models import Table
from cardgames.lobby.notices import NEW_DECK, TABLE_CLOSED, TABLE_WAITS, CloseReason
from cardgames.lobby.tables import attendance, held_decks, invitations, rated_rules
from cardgames.lobby.tables.chat_room import update_room
from cardgames.lobby.tables.limits import check_table_limits
from cardgames.lobby.tables.locked_table import lock_table, refresh_table_pages
from cardgames.lobby.tables.seat_choices import (
    DEFAULT_CHOICES,
    SeatChoices,
    default_options,
    random_starter,
    seat_fields,
)
from cardgames.lobby.tables.turn_order import turn_order
from cardgames.matches.bots.levels import level_named
from cardgames.matches.models import Match, Seat
from cardgames.matches.standing_orders import default_order
from cardgames.matches.start import start_match
from cardgames.matches.timing.clocks import Clock
from cardgames.notifications.models import Subject
from cardgames.notifications.notify import draft, notify, notify_once, queue
from games.engine.contract import Setup
from games.engine.game import AnyGame


@transaction.atomic
def open_table(
    host: User,
    game: AnyGame,
    *,
    most_seats: int,
    options: Sequence[str] | None = None,
    clock: str = Clock.LIVE,
    is_public: bool = False,
    is_rated: bool = False,
    club: Club | None = None,
    choices: SeatChoices = DEFAULT_CHOICES,
    friends: Sequence[User] = (),
) -> Table:
    """Creates a table and its chat room, seats the host, and invites friends or club-mates.

    Unless `options` are given, it has the game's default ones.
    """
    chosen = default_options(game) if options is None else options
    lock(User.objects.with_ids(host.pk, *(friend.pk for friend in friends)))
    check_table_limits(host)
    if club and not membership_of(club.pk, host.pk):
        raise Refused(_("You are no longer in that club."))
    table = Table(
        slug=game.slug,
        host=host,
        most_seats=most_seats,
        options=rated_rules.options_for(game, chosen, is_rated=is_rated),
        clock=clock,
        is_public=is_public,
        is_rated=is_rated,
        club=club,
    )
    rated_rules.check_may_sit(table, host)
    table.room = Room.objects.create(page=table.get_absolute_url())
    table.save(force_insert=True)
    table.seats.create(user=host, **seat_fields(table, choices))
    update_room(table)
    attendance.mark_present(table, host.pk)
    refresh_table_pages(table)
    if friends:
        invitations.invite(table.pk, host, friends)
    return table


@transaction.atomic
def play_a_bot(user: User, game: AnyGame, level: str = "", deck: DeckChoice | None = None) -> Match:
    """Starts a match against bots at once, or returns the user's identical unplayed one.

    With no `deck`, chance picks a starter. The user's lock makes a double tap safe: the second
    request waits, then finds the first's match.
    """
    User.objects.lock(user.pk)
    bot = level_named(level)
    if match := _unplayed_bot_match(user, game, bot, deck):
        return match
    # The player has not been told about standing orders, so use the one that spends no card.
    choices = SeatChoices(deck or random_starter(game).deck, default_order(game, Clock.LIVE))
    table = open_table(user, game, most_seats=game.min_seats, clock=Clock.NONE, choices=choices)
    for _seat in range(table.free_seats):
        seat_bot(table, bot)
    return deal(table)


def seat_bot(table: Table, bot: str) -> None:
    rated_rules.check_takes_bots(table)
    table.seats.create(bot=bot, **seat_fields(table, random_starter(table.game)))


def start(table_id: str, host: User) -> Match:
    """Starts the match at the host's request.

    A live match is refused while anyone is absent, and the absent players are notified.
    """
    with lock_table(table_id, as_host=host) as table:
        attendance.mark_present(table, host.pk)
        if not (absent := notify_absent_players(table)):
            return deal(table)
    message = _("A live match needs everyone here. We have sent word to %(names)s.")
    raise Refused(message % {"names": ", ".join(map(str, absent))})


def start_if_ready(table: Table) -> None:
    """Starts the match of a locked table if it is full, every deck will do and nobody is absent."""
    is_full = table.seats.count() == table.most_seats
    if is_full and not _update_and_check_decks(table) and not notify_absent_players(table):
        deal(table)


def notify_absent_players(table: Table) -> list[User]:
    """Notifies the players who hold up a live start, once per absence, and returns them."""
    absent = attendance.absent(table)
    for user in absent:
        notify_once(TABLE_WAITS, user.pk, table.pk)
    return absent


def deal(table: Table) -> Match:
    """Starts the match of a locked table with whoever is seated. A lone person gets no clock."""
    if names := _update_and_check_decks(table):
        message = _("This table no longer takes every deck. Waiting for another from: %(names)s.")
        raise Refused(message % {"names": ", ".join(names)})
    order = turn_order(table)
    seated = order.seats
    if len(seated) < table.game.min_seats:
        if table.is_rated:
            raise Refused(_("There are not enough players yet. Invite a friend."))
        raise Refused(_("There are not enough players yet. Invite a friend or add a bot."))
    decks = tuple(tuple(seat.deck) for seat in seated if seat.deck)
    people = sum(not seat.bot for seat in seated)
    table.match = start_match(
        table.game,
        Setup(len(seated), tuple(table.options), decks, order.first_seat),
        [Seat(user_id=s.user_id, bot=s.bot, standing_order=s.standing_order) for s in seated],
        clock=table.clock if people > 1 else Clock.NONE,
        is_public=table.is_public,
        is_rated=table.is_rated,
    )
    table.status = Table.Status.STARTED
    table.save(update_fields=["match", "status"])
    invitations.end_all(table)
    update_room(table)
    for seat in seated:
        if seat.user_id and seat.replaced_deck_name:
            notify(NEW_DECK, seat.user_id, table.pk)
    return table.match


def cancel(table_id: str, host: User) -> None:
    with lock_table(table_id, as_host=host) as table:
        close(table)


def close(table: Table, why: CloseReason | None = CloseReason.CANCELLED) -> None:
    """Cancels a locked table and notifies its people. Pass `why=None` to send no notices."""
    if why:
        recipients = invitations.people_at(table)
        if why == CloseReason.CANCELLED:
            recipients.discard(table.host_id)
        subject = Subject(table.pk, incident=why.value)
        queue([draft(TABLE_CLOSED, user_id, subject) for user_id in recipients])
    table.status = Table.Status.CANCELLED
    # This frees the match for another offer of a rematch.
    table.rematch_of = None
    table.save(update_fields=["status", "rematch_of"])
    invitations.end_all(table)


def close_if_unwanted_rematch(table: Table) -> None:
    """Cancels a rematch table at which no person but the host is seated or invited."""
    if table.rematch_of_id and invitations.people_at(table) == {table.host_id}:
        close(table)


def replace_link(table_id: str, host: User) -> None:
    """Gives the table a new join link, which revokes the old one."""
    with lock_table(table_id, as_host=host) as table:
        table.token = new_token()
        table.save(update_fields=["token"])


def _update_and_check_decks(table: Table) -> list[str]:
    """Replaces a locked table's old starter decks, then names those whose decks it refuses.

    The reasons are left out, since they would tell of a secret deck.
    """
    seats = list(table.seats.all()) if table.game.decks else []
    for seat in seats:
        if held_decks.bring_up_to_date(table, seat):
            seat.save(update_fields=["deck", "deck_name", "replaced_deck_name"])
    refused = (seat for seat in seats if held_decks.is_refused(table, seat))
    return [str(seat.user or seat.get_bot_display()) for seat in refused]


def _unplayed_bot_match(
    user: User, game: AnyGame, bot: str, deck: DeckChoice | None
) -> Match | None:
    as_dealt: dict[str, object] = {
        "table__most_seats": game.min_seats,
        "table__options": default_options(game),
    }
    if game.decks:
        wanted = [deck] if deck else starter_choices(game.decks)
        holds_one = reduce(or_, (Q(deck=list(each.cards)) for each in wanted))
        as_dealt["table__in"] = user.table_seats.filter(holds_one).values("table")
    running = Seat.objects.of_user(user.pk, slug=game.slug, ended="", **as_dealt)
    unplayed = running.played_by_people().filter(recap_from=0).values("match")
    other_people = Seat.objects.filter(match=OuterRef("pk")).of_people_other_than(user.pk)
    return Match.objects.filter(~Exists(other_people), pk__in=unplayed, seats__bot=bot).first()
