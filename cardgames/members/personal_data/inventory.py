"""Lists every field that refers to a user, with how its rows are downloaded and deleted.

Tests fail until a new such field is listed here, and its keys in `docs/your-data.md`. Models are
named by label, because some of them belong to the app above this one.
"""

from collections.abc import Iterator
from dataclasses import dataclass
from enum import Enum, auto
from typing import Any

from django.apps import apps
from django.db.models import QuerySet

from cardgames.accounts.models import User


class OnDeletion(Enum):
    """What happens to a row when its user's account is deleted."""

    DELETED = auto()
    BLANKED = auto()
    """The row stays, and `deletion.delete_account` erases what is personal in it."""
    KEPT = auto()
    """The row is part of other people's history, or of the record of moderation."""


class Export:
    """Describes one section of the download, whose keys must never change.

    Each of the space-separated `fields` is a key of the same name. `lookups` maps further keys to
    ORM lookups, and `by` orders the rows.
    """

    def __init__(self, section: str, fields: str, *, by: str = "pk", **lookups: str) -> None:
        self.section, self.order = section, (by, "pk")
        self.columns = lookups | {field: field for field in fields.split()}

    def read(self, rows: QuerySet[Any]) -> Iterator[dict[str, Any]]:
        found = rows.order_by(*self.order).values_list(*self.columns.values())
        for row in found.iterator():
            yield dict(zip(self.columns, row, strict=True))


class NoticesExport(Export):
    """Exports notices, joining the columns of each one's subject into the single key `subject`."""

    def read(self, rows: QuerySet[Any]) -> Iterator[dict[str, Any]]:
        for notice in rows.order_by(*self.order).iterator():
            values = {key: getattr(notice, key) for key in self.columns}
            yield values | {"subject": str(notice.subject)}


@dataclass(frozen=True)
class LeftOut:
    """Marks rows that are not in the download, with the reason."""

    why: str


@dataclass(frozen=True)
class PersonalField:
    field: str
    """As `app.Model.field`."""
    on_deletion: OnDeletion
    download: Export | LeftOut

    def rows_of(self, user: User) -> QuerySet[Any]:
        label, _dot, field = self.field.rpartition(".")
        rows: QuerySet[Any] = apps.get_model(label)._default_manager.filter(**{field: user})
        return rows


DELETED, BLANKED, KEPT = OnDeletion
A_CREDENTIAL = LeftOut("It works as a key, and a file is easily passed on.")
STAFF_WORK = LeftOut("It is staff's work, and is about other people.")

PERSONAL_FIELDS = (
    PersonalField("account.EmailAddress.user", DELETED, Export("email_addresses", "email")),
    PersonalField("accounts.User_groups.user", DELETED, Export("groups", "", name="group__name")),
    PersonalField(
        "accounts.User_user_permissions.user",
        DELETED,
        Export("permissions", "", name="permission__codename"),
    ),
    PersonalField("accounts.GuestLink.user", DELETED, A_CREDENTIAL),
    PersonalField("accounts.FriendLink.user", DELETED, A_CREDENTIAL),
    PersonalField("accounts.SignupLink_joined.user", DELETED, A_CREDENTIAL),
    PersonalField(
        "accounts.Friendship.asker",
        DELETED,
        Export("friendships_you_asked_for", "asked_at accepted_at", username="asked__username"),
    ),
    PersonalField(
        "accounts.Friendship.asked",
        DELETED,
        Export("friendships_asked_of_you", "asked_at accepted_at", username="asker__username"),
    ),
    PersonalField(
        "accounts.Block.blocker", DELETED, Export("blocks", "made_at", username="blocked__username")
    ),
    PersonalField("accounts.Block.blocked", DELETED, LeftOut("Only the blocker knows of a block.")),
    PersonalField(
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
    PersonalField("accounts.Sanction.imposed_by", KEPT, STAFF_WORK),
    PersonalField("admin.LogEntry.user", KEPT, STAFF_WORK),
    PersonalField("chat.Member.user", DELETED, Export("chats", "read_up_to", id="room")),
    PersonalField(
        "chat.FormerMember.user", DELETED, Export("former_chats", "last_number", id="room")
    ),
    PersonalField(
        "chat.Line.author", BLANKED, Export("chat_lines", "number text sent_at", chat="room")
    ),
    PersonalField("chat.Line.mentioned", KEPT, LeftOut("A message is its author's data.")),
    PersonalField("clubs.Club.named_by", KEPT, Export("clubs_named", "id name", by="founded_at")),
    PersonalField(
        "clubs.ClubWebhook.added_by", KEPT, Export("club_webhooks_added", "club service added_at")
    ),
    PersonalField(
        "clubs.Membership.user",
        DELETED,
        Export("club_memberships", "club is_organiser joined_at", name="club__name"),
    ),
    PersonalField(
        "daily.Try.user",
        KEPT,
        Export(
            "daily_tries",
            "match place margin ended_at",
            day="deal__day",
            game="deal__slug",
            is_practice="deal__is_practice",
        ),
    ),
    PersonalField(
        "decks.Deck.owner",
        DELETED,
        Export("decks", "id name cards changed_at", by="changed_at", game="slug"),
    ),
    PersonalField(
        "decks.Trial.owner",
        DELETED,
        Export("deck_trials", "deck version cards wins made_at", rounds="steps_done"),
    ),
    PersonalField(
        "lobby.Table.host",
        KEPT,
        Export(
            "tables_hosted",
            "id most_seats options clock is_public is_rated status opened_at",
            by="opened_at",
            game="slug",
        ),
    ),
    PersonalField("lobby.TableSeat.user", BLANKED, Export("tables_sat_at", "table deck_name")),
    PersonalField("lobby.Invitation.user", DELETED, Export("invitations", "table sent_at")),
    PersonalField(
        "matches.Seat.user", KEPT, Export("seats", "match number place missed_turns standing_order")
    ),
    PersonalField(
        "moderation.Report.reporter",
        KEPT,
        Export("reports_made", "about reason note made_at status", username="player__username"),
    ),
    PersonalField("moderation.Report.player", KEPT, LeftOut("It would show who made the report.")),
    PersonalField("moderation.Report.decided_by", KEPT, STAFF_WORK),
    PersonalField("moderation.ResetLink.user", DELETED, Export("reset_links", "made_at used_at")),
    PersonalField("moderation.ResetLink.made_by", KEPT, STAFF_WORK),
    PersonalField(
        "ratings.Rating.user", KEPT, Export("ratings", "points played mu sigma", game="slug")
    ),
    PersonalField(
        "ratings.RatingChange.user",
        KEPT,
        Export("rating_changes", "place before after made_at", game="slug", match="match_id"),
    ),
    PersonalField(
        "tournaments.Tournament.organiser",
        KEPT,
        Export(
            "tournaments_organised",
            "id name club format table_size options clock is_rated status made_at starts_at "
            "ended_at",
            by="made_at",
            game="slug",
        ),
    ),
    PersonalField(
        "tournaments.Entry.user",
        BLANKED,
        Export(
            "tournament_entries",
            "tournament deck deck_name standing_order entered_at is_checked_in seed withdrawal "
            "rank",
            name="tournament__name",
            game="tournament__slug",
        ),
    ),
    PersonalField(
        "tournaments.Ruling.made_by",
        BLANKED,
        Export("rulings_made", "tournament kind reason made_at"),
    ),
    PersonalField("members.Vacation.user", DELETED, Export("vacations", "starts_at ends_at")),
    PersonalField(
        "notifications.Notice.user",
        DELETED,
        NoticesExport("notices", "kind subject queued_at is_read"),
    ),
    PersonalField(
        "notifications.Preferences.user",
        DELETED,
        Export("notice_choices", "ways is_unsubscribed has_quiet_hours quiet_from quiet_until"),
    ),
    PersonalField("notifications.Subscription.user", DELETED, Export("push_browsers", "endpoint")),
    PersonalField(
        "notifications.Webhook.user",
        DELETED,
        Export("webhooks", "service added_at last_sent_at turned_off_at"),
    ),
    PersonalField(
        "notifications.Delivery.user", DELETED, Export("deliveries", "way purpose status queued_at")
    ),
)

RELATED_ROWS = (
    PersonalField(
        "tournaments.PairingSeat.entry__user",
        KEPT,
        Export(
            "tournament_results",
            "place forfeit",
            tournament="entry__tournament",
            round="pairing__round__number",
            table="pairing__number",
            match="pairing__match",
            outcome="pairing__outcome",
        ),
    ),
)
"""Rows that are a person's by way of another row. They are downloaded, and never changed."""
