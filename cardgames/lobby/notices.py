"""The kinds of notice about invitations and tables, and their wording."""

from collections.abc import Sequence
from dataclasses import replace
from enum import StrEnum

from django.urls import reverse
from django.utils.translation import gettext as _
from django.utils.translation import gettext_lazy

from cardgames.accounts.models import User
from cardgames.lobby.models import Invitation, Table, TableSeat
from cardgames.lobby.tables import held_decks
from cardgames.matches.timing.clocks import LIVE_CLOCKS
from cardgames.notifications.kinds import Described, Group, Kind, NoticeText, declare
from cardgames.notifications.models import Notice, Subject


class CloseReason(StrEnum):
    """Why a table closed. The values are stored in notices, and must never change."""

    CANCELLED = "cancelled"
    EXPIRED = "expired"


def seat_subject(table_id: str, user_id: int) -> Subject:
    """Returns the subject of a notice to a host about one person's invitation or seat."""
    return Subject(table_id, person_id=user_id)


def _describe_invitations(notices: Sequence[Notice]) -> Described:
    waiting = Invitation.objects.select_related("table__host").filter(
        user__in={notice.user_id for notice in notices},
        table__in=[notice.subject_id for notice in notices],
    )
    tables = {invitation.table_id: invitation.table for invitation in waiting}
    for notice in notices:
        if table := tables.get(notice.subject_id):
            sentence = (
                _("%(name)s wants a rematch at %(game)s.")
                if table.rematch_of_id
                else _("%(name)s invites you to play %(game)s.")
            )
            yield notice, _notice_text(sentence, table.host, table)


def _describe_seat_changes(notices: Sequence[Notice]) -> Described:
    tables = Table.objects.in_bulk([notice.subject_id for notice in notices])
    users = User.objects.in_bulk([notice.person_id for notice in notices])
    for notice in notices:
        if (table := tables.get(notice.subject_id)) and (user := users.get(notice.person_id)):
            yield notice, _notice_text(_seat_sentence(notice, table), user, table)


def _seat_sentence(notice: Notice, table: Table) -> str:
    if notice.kind == LAPSED.key:
        return _("Your invitation to %(name)s to play %(game)s ran out with no answer.")
    if notice.kind == SEAT_FREED.key:
        return _("%(name)s is no longer at your %(game)s table.")
    if table.status == Table.Status.CANCELLED:
        return _("%(name)s declined your invitation to play %(game)s, and the table is closed.")
    return _("%(name)s declined your invitation to play %(game)s.")


def _describe_waiting_tables(notices: Sequence[Notice]) -> Described:
    live = Table.objects.still_open().filter(clock__in=LIVE_CLOCKS).with_people()
    tables = live.in_bulk([notice.subject_id for notice in notices])
    for notice in notices:
        if (table := tables.get(notice.subject_id)) and table.is_seated(notice.user_id):
            sentence = _(
                "Your live %(game)s table is waiting for you, and cannot start without you."
            )
            yield notice, _notice_text(sentence, table.host, table)


def _describe_new_clocks(notices: Sequence[Notice]) -> Described:
    not_cancelled = Table.objects.exclude(status=Table.Status.CANCELLED).with_people()
    tables = not_cancelled.in_bulk([notice.subject_id for notice in notices])
    for notice in notices:
        if (table := tables.get(notice.subject_id)) and table.is_seated(notice.user_id):
            sentence = _("%(name)s changed the clock at your %(game)s table: %(clock)s.")
            yield notice, _notice_text(sentence, table.host, table)


def _describe_new_decks(notices: Sequence[Notice]) -> Described:
    seats = TableSeat.objects.select_related("table").filter(
        user__in={notice.user_id for notice in notices},
        table__in=[notice.subject_id for notice in notices],
    )
    by_table = {seat.table_id: seat for seat in seats.exclude(replaced_deck_name="")}
    for notice in notices:
        if seat := by_table.get(notice.subject_id):
            sentence = held_decks.news(seat.table.game, seat.replaced_deck_name, seat.deck_name)
            yield notice, NoticeText(sentence, seat.table.get_absolute_url())


def _describe_removals(notices: Sequence[Notice]) -> Described:
    tables = Table.objects.with_people().in_bulk([notice.subject_id for notice in notices])
    for notice in notices:
        if (table := tables.get(notice.subject_id)) and not table.is_seated(notice.user_id):
            sentence = _(
                "%(name)s removed you from their %(game)s table. You can open a table of your own."
            )
            url = reverse("new_table", args=[table.slug])
            yield notice, replace(_notice_text(sentence, table.host, table), url=url)


def _describe_closings(notices: Sequence[Notice]) -> Described:
    tables = Table.objects.select_related("host").in_bulk([notice.subject_id for notice in notices])
    for notice in notices:
        if table := tables.get(notice.subject_id):
            sentence = (
                _("%(name)s’s %(game)s table was closed, because nobody had used it for a month.")
                if notice.incident == CloseReason.EXPIRED
                else _("%(name)s’s %(game)s table was cancelled.")
            )
            yield notice, _notice_text(sentence, table.host, table)


def _notice_text(sentence: str, user: User, table: Table) -> NoticeText:
    words = {"name": user, "game": _(table.game.name), "clock": table.get_clock_display()}
    return NoticeText(sentence % words, table.get_absolute_url())


INVITATION = declare(
    Kind(
        "invitation",
        gettext_lazy("An invitation or a rematch offer"),
        _describe_invitations,
        action=gettext_lazy("Go to the table"),
        icon="plus",
        group=Group.TABLES,
    )
)
DECLINED = declare(
    Kind(
        "invitation_declined",
        gettext_lazy("Your invitation is declined"),
        _describe_seat_changes,
        icon="close",
        group=Group.TABLES,
    )
)
LAPSED = declare(
    Kind(
        "invitation_lapsed",
        gettext_lazy("Your invitation runs out"),
        _describe_seat_changes,
        icon="close",
        group=Group.TABLES,
    )
)
SEAT_FREED = declare(
    Kind(
        "seat_freed",
        gettext_lazy("Someone leaves your table"),
        _describe_seat_changes,
        icon="close",
        group=Group.TABLES,
    )
)
REMOVED = declare(
    Kind(
        "removed",
        gettext_lazy("A host removes you from a table"),
        _describe_removals,
        action=gettext_lazy("Open a table"),
        icon="close",
        group=Group.TABLES,
    )
)
TABLE_WAITS = declare(
    Kind(
        "table_waits",
        gettext_lazy("A live table is waiting for you"),
        _describe_waiting_tables,
        action=gettext_lazy("Go to the table"),
        icon="flag",
        group=Group.TABLES,
    )
)
NEW_CLOCK = declare(
    Kind(
        "new_clock",
        gettext_lazy("Your table’s clock is changed"),
        _describe_new_clocks,
        action=gettext_lazy("Go to the table"),
        group=Group.TABLES,
    )
)
NEW_DECK = declare(
    Kind(
        "new_deck",
        gettext_lazy("An update replaces your deck"),
        _describe_new_decks,
        action=gettext_lazy("Go to the match"),
        icon="cards",
        group=Group.TABLES,
    )
)
TABLE_CLOSED = declare(
    Kind(
        "table_closed",
        gettext_lazy("Your table is cancelled"),
        _describe_closings,
        icon="close",
        group=Group.TABLES,
    )
)
