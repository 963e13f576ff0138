"""What people are told of invitations: the guest that one waits, the host what became of it."""

from collections.abc import Iterator, Sequence

from django.utils.translation import gettext as _
from django.utils.translation import gettext_lazy

from cardgames.accounts.models import User
from cardgames.lobby.models import Invitation, Table
from cardgames.notifications.kinds import Kind, Message, declare
from cardgames.notifications.models import Notice, Way

Described = Iterator[tuple[Notice, Message]]


def answer_subject(table_id: str, user_id: int) -> str:
    """The subject of a host's notice about one person's invitation."""
    return f"{table_id}.{user_id}"


def _describe_invitations(notices: Sequence[Notice]) -> Described:
    waiting = Invitation.objects.select_related("table__host").filter(
        user__in={notice.user_id for notice in notices},
        table__in=[notice.subject for notice in notices],
    )
    tables = {invitation.table_id: invitation.table for invitation in waiting}
    for notice in notices:
        if table := tables.get(notice.subject):
            sentence = (
                _("%(name)s wants a rematch at %(game)s.")
                if table.rematch_of_id
                else _("%(name)s invites you to play %(game)s.")
            )
            yield notice, _message(sentence, table.host, table)


def _describe_answers(notices: Sequence[Notice]) -> Described:
    subjects = [notice.subject.split(".") for notice in notices]
    tables = Table.objects.in_bulk([table_id for table_id, _user in subjects])
    users = User.objects.in_bulk([int(user_id) for _table, user_id in subjects])
    for notice, (table_id, user_id) in zip(notices, subjects, strict=True):
        if (table := tables.get(table_id)) and (user := users.get(int(user_id))):
            sentence = (
                _("%(name)s declined your invitation to play %(game)s.")
                if notice.kind == DECLINED.key
                else _("Your invitation to %(name)s to play %(game)s ran out with no answer.")
            )
            yield notice, _message(sentence, user, table)


def _describe_full_tables(notices: Sequence[Notice]) -> Described:
    tables = Table.objects.gathering().with_people().in_bulk([n.subject for n in notices])
    for notice in notices:
        table = tables.get(notice.subject)
        if table and len(table.seats.all()) == table.most_seats:
            sentence = _("Your %(game)s table is full, and waiting for you to start the match.")
            yield notice, _message(sentence, table.host, table)


def _message(sentence: str, user: User, table: Table) -> Message:
    return Message(sentence % {"name": user, "game": _(table.game.name)}, table.get_absolute_url())


INVITATION = declare(
    Kind(
        "invitation",
        gettext_lazy("An invitation or a rematch offer"),
        _describe_invitations,
        action=gettext_lazy("Go to the table"),
        icon="plus",
    )
)
DECLINED = declare(
    Kind(
        "invitation_declined",
        gettext_lazy("Your invitation is declined"),
        _describe_answers,
        ways=(Way.PUSH,),
        icon="close",
    )
)
LAPSED = declare(
    Kind(
        "invitation_lapsed",
        gettext_lazy("Your invitation runs out"),
        _describe_answers,
        ways=(Way.PUSH,),
        icon="close",
    )
)
TABLE_FULL = declare(
    Kind(
        "table_full",
        gettext_lazy("Your live table is full"),
        _describe_full_tables,
        action=gettext_lazy("Go to the table"),
        icon="flag",
    )
)
