"""The kinds of notice about friendships and about a player leaving the site, and their wording."""

from collections.abc import Sequence

from django.urls import reverse
from django.utils.translation import gettext as _
from django.utils.translation import gettext_lazy, pgettext_lazy

from cardgames.accounts.friendships import Relationship, relationships_of
from cardgames.accounts.models import User
from cardgames.lobby.models import Table
from cardgames.notifications.kinds import Described, Group, Kind, NoticeText, declare
from cardgames.notifications.models import Notice, Subject, Way


def person_subject(user: User) -> Subject:
    return Subject.of("player", user)


def _describe_friendships(notices: Sequence[Notice]) -> Described:
    if not notices:
        return
    relationships = relationships_of(notices[0].user_id)
    ids = [int(notice.subject_id) for notice in notices]
    users = User.objects.filter(is_active=True).in_bulk(ids)
    for notice, user_id in zip(notices, ids, strict=True):
        needed, sentence = (
            (Relationship.ASKING, _("%(name)s asks to be your friend."))
            if notice.kind == FRIEND_REQUEST.key
            else (Relationship.FRIEND, _("%(name)s is now your friend."))
        )
        if (user := users.get(user_id)) and relationships.get(user_id) == needed:
            url = reverse("profile", args=[user.username])
            yield notice, NoticeText(sentence % {"name": user}, url)


def _describe_tables(notices: Sequence[Notice]) -> Described:
    tables = Table.objects.select_related("host").in_bulk([notice.subject_id for notice in notices])
    for notice in notices:
        if table := tables.get(notice.subject_id):
            sentence = (
                _("Your %(game)s table was cancelled, because its host left the site.")
                if table.status == Table.Status.CANCELLED and not table.host.is_active
                else _("A player left the site, and so gave up a seat at your %(game)s table.")
            )
            url = table.get_absolute_url() if table.is_open else reverse("home")
            yield notice, NoticeText(sentence % {"game": _(table.game.name)}, url)


FRIEND_REQUEST = declare(
    Kind(
        "friend_request",
        gettext_lazy("A friend request"),
        _describe_friendships,
        action=pgettext_lazy("verb: a friend request", "Answer"),
        icon="person",
        group=Group.FRIENDS,
    )
)
NEW_FRIEND = declare(
    Kind(
        "new_friend",
        gettext_lazy("A new friend"),
        _describe_friendships,
        action=gettext_lazy("See their profile"),
        ways=(Way.PUSH,),
        icon="check",
        group=Group.FRIENDS,
    )
)
TABLE_LEFT = declare(
    Kind(
        "table_left",
        gettext_lazy("Someone at your table leaves the site"),
        _describe_tables,
        icon="close",
        group=Group.TABLES,
        rank=1,
    )
)
