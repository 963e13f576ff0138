"""Decides which staff see a report, an appeal or a log entry.

Only superusers see those about staff.
"""

from django.contrib.admin.models import LogEntry
from django.contrib.auth.models import Permission
from django.db.models import Exists, OuterRef, Q, QuerySet, TextField
from django.db.models.functions import Cast

from cardgames.accounts.models import User
from cardgames.moderation.models import Appeal, Report


def reports_for(staff: User) -> QuerySet[Report]:
    reports = Report.objects.all()
    return reports if staff.is_superuser else reports.exclude(_has_rights("player"))


def appeals_for(staff: User) -> QuerySet[Appeal]:
    appeals = Appeal.objects.select_related("sanction__user")
    appeals = appeals.filter(sanction__user__is_deleted=False)
    return appeals if staff.is_superuser else appeals.exclude(_has_rights("sanction__user"))


def log_for(staff: User) -> QuerySet[LogEntry]:
    """Returns the log, less entries about reports and appeals that this person may not see."""
    entries = LogEntry.objects.all()
    if staff.is_superuser:
        return entries
    hidden = {
        "report": Report.objects.filter(_has_rights("player")),
        "appeal": Appeal.objects.filter(_has_rights("sanction__user")),
    }
    for model, rows in hidden.items():
        ids = rows.values_list(Cast("pk", TextField()))
        entries = entries.exclude(content_type__model=model, object_id__in=ids)
    return entries


def staff_who_can_decide(codename: str, about: User | None) -> list[User]:
    """Returns the staff who have this moderation permission, and may use it on that user."""
    about_ids = [about.pk] if about else []
    staff = User.objects.filter(is_staff=True, is_active=True).exclude(pk__in=about_ids)
    entitled = Q(is_superuser=True)
    if not _with_rights().filter(pk__in=about_ids).exists():
        permission = Permission.objects.filter(
            content_type__app_label="moderation", codename=codename
        )
        entitled |= Q(groups__permissions__in=permission) | Q(user_permissions__in=permission)
    return list(staff.filter(entitled).distinct())


def _has_rights(field: str) -> Exists:
    return Exists(_with_rights().filter(pk=OuterRef(field)))


def _with_rights() -> QuerySet[User]:
    """Returns the users on whom `User.may_act_on` lets only a superuser act."""
    granted = Q(groups__isnull=False) | Q(user_permissions__isnull=False)
    return User.objects.filter(Q(is_staff=True) | Q(is_superuser=True) | granted)
