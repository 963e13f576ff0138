"""Defines the Moderators group's permissions, and whom a member of staff may sanction."""

from typing import Any

from django.apps import apps as installed_apps
from django.apps.registry import Apps
from django.contrib.auth.management import create_permissions
from django.db.models import Q
from django.utils.translation import gettext as _
from django.utils.translation import gettext_noop

from cardgames.accounts.models import User
from cardgames.common.refusals import Refused
from cardgames.moderation.staff import shared_play

GROUP = gettext_noop("Moderators")
PERMISSIONS = {
    "accounts": (
        *("view_user", "make_reset_link"),
        *("view_sanction", "add_sanction", "change_sanction"),
        *("view_signuplink", "add_signuplink", "change_signuplink"),
    ),
    "admin": ("view_logentry",),
    "chat": ("view_line",),
    "clubs": ("view_club", "change_club"),
    "matches": ("view_match", "view_seat", "view_move", "manage_match"),
    "moderation": (
        *("view_report", "change_report", "view_appeal", "change_appeal"),
        *("view_houserules", "change_houserules"),
        *("view_announcement", "add_announcement", "change_announcement", "delete_announcement"),
    ),
    "notifications": ("view_delivery", "change_delivery"),
    "ratings": ("view_rating", "view_ratingchange"),
    "tournaments": ("view_tournament", "change_tournament"),
}


def group_name(stored: str) -> str:
    """Any other group is named by whoever made it."""
    return _(GROUP) if stored == GROUP else stored


def make_group(*, using: str, apps: Apps = installed_apps, **signal: Any) -> None:
    """Creates the group and resets its permissions, after each `migrate`. Its members stay."""
    if not {*PERMISSIONS, "auth"} <= {config.label for config in apps.get_app_configs()}:
        return
    wanted = Q()
    for label, codenames in PERMISSIONS.items():
        # Django creates each app's permissions on this same signal, but reaches our app first.
        create_permissions(installed_apps.get_app_config(label), 0, using=using, apps=apps)
        wanted |= Q(content_type__app_label=label, codename__in=codenames)
    group, _is_new = apps.get_model("auth.Group").objects.using(using).get_or_create(name=GROUP)
    group.permissions.set(apps.get_model("auth.Permission").objects.using(using).filter(wanted))


def objection_to_acting(staff: User, player: User) -> str:
    """Returns why this member of staff may not impose or lift the player's sanctions, or ""."""
    if player.is_deleted:
        return _("This account has been deleted.")
    return "" if staff.may_act_on(player) else _("Only a superuser can act on a member of staff.")


def objection_to_sanction(staff: User, player: User) -> str:
    return (
        _("You cannot act on yourself.") if staff == player else objection_to_acting(staff, player)
    )


def objection_to_ban(staff: User, player: User) -> str:
    """Returns why this moderator may not ban an opponent, or "".

    A ban resigns the player's seat or hands it to a bot, and withdraws them from tournaments,
    which would help their opponents.
    """
    if staff.is_superuser:
        return ""
    if shared_play.are_playing(staff, player):
        return _("You are in a match with this player, so only another moderator can ban them.")
    if shared_play.share_a_tournament(staff, player):
        return _(
            "You are in a tournament with this player, so only another moderator can ban them."
        )
    return ""


def check_may_act(staff: User, player: User) -> None:
    if objection := objection_to_acting(staff, player):
        raise Refused(objection)
