"""Lets staff make a password reset link for a player.

Whoever holds a link can enter the account and see its hands, so each is restricted and logged.
"""

import hashlib

from django.conf import settings
from django.db import transaction
from django.db.models import QuerySet
from django.http import HttpRequest
from django.urls import reverse
from django.utils import timezone
from django.utils.translation import gettext as _

from cardgames.accounts.auth import recovery
from cardgames.accounts.models import User
from cardgames.accounts.recusal import Recusal
from cardgames.accounts.time_zones import local_time
from cardgames.common.admin.log_entries import Logged
from cardgames.common.i18n.languages import in_language
from cardgames.common.refusals import Refused
from cardgames.common.requests import public_url
from cardgames.moderation.models import ResetLink
from cardgames.moderation.notices import RESET_LINK, RESET_LINK_ADVICE, RESET_LINK_MADE, subject_of
from cardgames.moderation.staff import audit_log, conflicts_of_interest, shared_play
from cardgames.notifications.notify import notify
from cardgames.notifications.outbox import enqueue


def objection_to_link(staff: User, user: User) -> str:
    """Returns why this staff member's link for the user cannot be made or used now, or ""."""
    return _needs_superuser(staff, user) or _recusal(staff, user).objection


def make(request: HttpRequest, staff: User, user: User) -> str:
    """Makes and returns a link, and notifies its user. The log records the act but not the link."""
    if objection := objection_to_link(staff, user):
        raise Refused(objection)
    token, url = recovery.make_reset_link(request, user)
    with transaction.atomic():
        link = ResetLink.objects.create(user=user, made_by=staff, digest=_digest(token))
        audit_log.record(staff, user, _recusal(staff, user).for_log(Logged.RESET_LINK_MADE))
        notify(RESET_LINK, user.pk, subject_of(link))
        _mail(request, user)
    return url


def check_use(user: User, token: str) -> None:
    """Refuses a link whose maker could no longer make it, as when a match has since begun.

    A link that the user requested by mail always passes.
    """
    for link in _links(user, token).select_related("made_by"):
        if objection := objection_to_link(link.made_by, user):
            raise Refused(objection)


def record_use(user: User, token: str) -> None:
    """Marks a link as used, and logs the use if its maker now has a conflict of interest."""
    for link in _links(user, token).select_related("made_by"):
        if (recusal := _recusal(link.made_by, user)).conflict:
            audit_log.record(link.made_by, user, recusal.for_log(Logged.RESET_LINK_USED))
    _links(user, token).update(used_at=timezone.now())


def takeover_warning(user: User) -> str:
    """Returns a warning for whoever grants rights, if a staff link ever set this password.

    A later password change does not clear it, since an intruder could make one too.
    """
    link = user.reset_links.exclude(used_at=None).select_related("made_by").first()
    if link is None or link.used_at is None:
        return ""
    return _(
        "The password of %(name)s was set on %(time)s through a reset link that %(staff)s made. "
        "Before this account has rights, make sure that only its owner can log in to it."
    ) % {
        "name": user.isolated_name,
        "time": local_time(link.used_at, user.zone),
        "staff": link.made_by,
    }


def _recusal(staff: User, user: User) -> Recusal:
    def may_make(each: User) -> bool:
        has_permission = each.has_perm("accounts.make_reset_link") and each.may_act_on(user)
        return has_permission and not _needs_superuser(each, user)

    return conflicts_of_interest.in_reset_link(staff, user, may_make)


def _needs_superuser(staff: User, user: User) -> str:
    """Returns why only a superuser may make this link, or ""."""
    if staff.is_superuser:
        return ""
    if shared_play.is_playing_people(user):
        return _(
            "This account is in a match with other people, so a moderator’s reset link would "
            "show its hand. The site’s host can make a link."
        )
    if shared_play.share_a_table(staff, user):
        return _(
            "This account is at an open table with the moderator, whose reset link would show "
            "its deck. The site’s host can make a link."
        )
    if shared_play.share_a_tournament(staff, user):
        return _(
            "This account is in a tournament with the moderator, whose reset link would show "
            "its deck. The site’s host can make a link."
        )
    return ""


def _links(user: User, token: str) -> QuerySet[ResetLink]:
    return user.reset_links.filter(digest=_digest(token))


def _digest(token: str) -> str:
    # allauth accepts a token with spaces round it.
    return hashlib.sha256(token.strip().encode()).hexdigest()


def _mail(request: HttpRequest, user: User) -> None:
    """Mails the user directly. An intruder could stop a notice's mail by reading the notice."""
    if not (settings.MAIL_ENABLED and user.has_verified_email):
        return
    with in_language(user.language):
        name = _("This is about your account, %(name)s.") % {"name": user.isolated_name}
        contact_url = public_url(request, reverse("house_rules"))
        body = f"{name} {RESET_LINK_MADE}\n\n{RESET_LINK_ADVICE}\n{contact_url}\n"
        enqueue.queue_warning(user, str(RESET_LINK_MADE), body)
