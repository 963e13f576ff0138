"""Every field that points at a person: what they can download of its rows, and what leaving does.

A test fails until a new such field is listed here. Models are named by label, because some of
them belong to the app above this one.
"""

from collections.abc import Iterator
from dataclasses import dataclass
from enum import Enum, auto
from typing import Any

from django.apps import apps
from django.db.models import QuerySet

from cardgames.accounts.models import User


class Fate(Enum):
    DELETED = auto()
    BLANKED = auto()
    """The row stays, and `leaving.py` takes what is personal out of it."""
    KEPT = auto()
    """The row is part of other people's history, or of the record of moderation."""


class Export:
    """A section of the download, whose keys are kept for good.

    Each of `fields` is a key under its own name. `lookups` gives other keys their fields.
    """

    def __init__(self, section: str, fields: str, *, by: str = "pk", **lookups: str) -> None:
        self.section, self.order = section, (by, "pk")
        self.columns = lookups | {field: field for field in fields.split()}

    def read(self, rows: QuerySet[Any]) -> Iterator[dict[str, Any]]:
        found = rows.order_by(*self.order).values_list(*self.columns.values())
        for row in found.iterator():
            yield dict(zip(self.columns, row, strict=True))


@dataclass(frozen=True)
class LeftOut:
    why: str


@dataclass(frozen=True)
class Holding:
    field: str
    """As `app.Model.field`."""
    fate: Fate
    download: Export | LeftOut

    def rows_of(self, user: User) -> QuerySet[Any]:
        label, _dot, field = self.field.rpartition(".")
        rows: QuerySet[Any] = apps.get_model(label)._default_manager.filter(**{field: user})
        return rows


DELETED, BLANKED, KEPT = Fate
A_KEY = LeftOut("It works as a key, and a file is easily passed on.")
STAFF_WORK = LeftOut("It is staff's work, and is about other people.")

HOLDINGS = (
    Holding("account.EmailAddress.user", DELETED, Export("email_addresses", "email")),
    Holding("accounts.User_groups.user", DELETED, Export("groups", "", name="group__name")),
    Holding(
        "accounts.User_user_permissions.user",
        DELETED,
        Export("permissions", "", name="permission__codename"),
    ),
    Holding("accounts.GuestLink.user", DELETED, A_KEY),
    Holding("accounts.FriendLink.user", DELETED, A_KEY),
    Holding("accounts.SignupLink_joined.user", DELETED, A_KEY),
    Holding(
        "accounts.Friendship.asker",
        DELETED,
        Export("friendships_you_asked_for", "asked_at accepted_at", username="asked__username"),
    ),
    Holding(
        "accounts.Friendship.asked",
        DELETED,
        Export("friendships_asked_of_you", "asked_at accepted_at", username="asker__username"),
    ),
    Holding(
        "accounts.Block.blocker", DELETED, Export("blocks", "made_at", username="blocked__username")
    ),
    Holding("accounts.Block.blocked", DELETED, LeftOut("Only the blocker knows of a block.")),
    Holding(
        "accounts.Sanction.user",
        KEPT,
        Export(
            "sanctions",
            "kind reason imposed_at ends_at acknowledged_at lifted_at lift_reason "
            "old_name old_display_name line_text",
            appeal="appeal__text",
            appeal_status="appeal__status",
            appeal_answer="appeal__answer",
        ),
    ),
    Holding("accounts.Sanction.imposed_by", KEPT, STAFF_WORK),
    Holding("admin.LogEntry.user", KEPT, STAFF_WORK),
    Holding("chat.Member.user", DELETED, Export("chats", "read_up_to", id="room")),
    Holding("chat.FormerMember.user", DELETED, Export("former_chats", "last_number", id="room")),
    Holding("chat.Line.author", BLANKED, Export("chat_lines", "number text sent_at", chat="room")),
    Holding(
        "decks.Deck.owner",
        DELETED,
        Export("decks", "id name cards changed_at", by="changed_at", game="slug"),
    ),
    Holding(
        "lobby.Table.host",
        KEPT,
        Export(
            "tables_hosted",
            "id most_seats options clock is_public is_rated status opened_at",
            by="opened_at",
            game="slug",
        ),
    ),
    Holding("lobby.TableSeat.user", BLANKED, Export("tables_sat_at", "table deck_name")),
    Holding("lobby.Invitation.user", DELETED, Export("invitations", "table sent_at")),
    Holding(
        "matches.Seat.user", KEPT, Export("seats", "match number place missed_turns standing_order")
    ),
    Holding(
        "moderation.Report.reporter",
        KEPT,
        Export("reports_made", "about reason note made_at status", username="player__username"),
    ),
    Holding("moderation.Report.player", KEPT, LeftOut("It would show who made the report.")),
    Holding("moderation.Report.decided_by", KEPT, STAFF_WORK),
    Holding("moderation.ResetLink.user", DELETED, Export("reset_links", "made_at used_at")),
    Holding("moderation.ResetLink.made_by", KEPT, STAFF_WORK),
    Holding("ratings.Rating.user", KEPT, Export("ratings", "points played mu sigma", game="slug")),
    Holding(
        "ratings.RatingChange.user",
        KEPT,
        Export("rating_changes", "place before after made_at", game="slug", match="match_id"),
    ),
    Holding("members.Vacation.user", DELETED, Export("vacations", "starts_at ends_at")),
    Holding(
        "notifications.Notice.user", DELETED, Export("notices", "kind subject queued_at is_read")
    ),
    Holding(
        "notifications.Preferences.user",
        DELETED,
        Export("notice_choices", "ways is_unsubscribed has_quiet_hours quiet_from quiet_until"),
    ),
    Holding("notifications.Subscription.user", DELETED, Export("push_browsers", "endpoint")),
    Holding(
        "notifications.Delivery.user", DELETED, Export("deliveries", "way purpose status queued_at")
    ),
)
