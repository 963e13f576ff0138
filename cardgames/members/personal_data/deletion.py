"""Closes or deletes an account. The user's row stays, since other people's matches refer to it."""

from django.db import transaction

from cardgames.accounts import administrators
from cardgames.accounts.models import Friendship, User
from cardgames.clubs.membership import leave_all
from cardgames.clubs.models import Club
from cardgames.common.ids import new_id
from cardgames.common.locking import lock
from cardgames.lobby.tables import remove_people
from cardgames.matches.rating import lock_matches_and_ratings
from cardgames.members import bans
from cardgames.members.personal_data.inventory import PERSONAL_FIELDS, OnDeletion
from cardgames.members.refresh_pages import show_new_name, tournaments_naming
from cardgames.realtime import nudges
from cardgames.tournaments.models import Ruling

# Every other field of the row goes back to its default.
KEPT_FIELDS = {"id", "date_joined"}


@transaction.atomic
def close_account(user: User) -> None:
    """Deactivates the user and ends their logins, tables and matches, and hands on their clubs.

    It keeps all their data, and is idempotent.
    """
    user = _lock_for_closing(user)
    user.is_active = False
    user.save(update_fields=["is_active"])
    _remove_from_site(user)


@transaction.atomic
def delete_account(user: User) -> None:
    """Closes the account and erases its personal data, atomically. See `docs/your-data.md`."""
    user = _lock_for_closing(user)
    if user.is_deleted:
        return
    _anonymise(user)
    _remove_from_site(user)
    leave_all(user)
    _blank_rows(user)
    for personal in PERSONAL_FIELDS:
        if personal.on_deletion is OnDeletion.DELETED:
            personal.rows_of(user).delete()


def _lock_for_closing(user: User) -> User:
    """Takes the locks and rereads the user. Raises `Refused` for the site's only administrator."""
    administrators.check_not_the_last(user)
    # Erasing their entries and their name must not cross a step of one of their tournaments.
    lock(User.objects.with_ids(user.pk), Club.objects.of_any([user.pk]), tournaments_naming(user))
    remove_people.lock_with_tables(user)
    lock_matches_and_ratings(user.pk)
    return User.objects.get(pk=user.pk)


def _anonymise(user: User) -> None:
    """Resets the user's row.

    Saving it as inactive closes their sockets, and the new password ends their logins.
    """
    for field in User._meta.fields:
        if field.name not in KEPT_FIELDS:
            setattr(user, field.name, field.get_default())
    user.username, user.is_deleted, user.is_active = f"deleted-{new_id()}", True, False
    user.set_unusable_password()
    user.save()


def _blank_rows(user: User) -> None:
    """Erases what is personal in the rows that other people's history needs."""
    user.chat_lines.update(
        text="", phrase="", key="", place="", label_length=0, labels=None, mentioned=None, alias=""
    )
    user.table_seats.update(deck=[], deck_name="", replaced_deck_name="", standing_order="")
    user.tournament_entries.update(deck=[], deck_name="", standing_order="")
    Ruling.objects.filter(made_by=user).update(reason="")


def _remove_from_site(user: User) -> None:
    # Open pages must have the new name before they show the resignation.
    show_new_name(user)
    bans.remove_from_play(user, for_good=True)
    pairs = Friendship.objects.of(user.pk).values_list("asker", "asked")
    nudges.nudge(*{nudges.personal_topic(pk) for pair in pairs for pk in pair})
