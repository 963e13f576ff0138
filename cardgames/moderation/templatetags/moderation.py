"""Template tags for report reasons, a player's unread warning and the admin's front page."""

from typing import Any

from django import template
from django.contrib.admin.models import LogEntry
from django.contrib.auth.models import Group

from cardgames.accounts.models import Sanction, User
from cardgames.hosting.backups import trial_copy
from cardgames.moderation.forms import LINE_REASONS
from cardgames.moderation.staff.audit_log import subject_of
from cardgames.moderation.staff.front_page import Queue, queues_for
from cardgames.moderation.staff.roles import group_name

register = template.Library()
register.filter(subject_of)


@register.filter
def translated_name(row: Group | LogEntry | None) -> str:
    """The form that adds a group has no row yet."""
    if isinstance(row, Group):
        return group_name(row.name)
    return subject_of(row) if row else ""


@register.simple_tag
def line_reasons() -> list[Any]:
    return LINE_REASONS


@register.simple_tag
def staff_queues(staff: User) -> list[Queue]:
    return queues_for(staff)


@register.simple_tag
def is_trial_copy() -> bool:
    return trial_copy.is_marked()


@register.simple_tag
def new_warning(visitor: object) -> Sanction | None:
    """Returns the user's oldest unacknowledged warning. It makes no query if they have none."""
    if isinstance(visitor, User) and visitor.has_new_warning:
        return Sanction.objects.new_warnings().filter(user=visitor).last()
    return None
