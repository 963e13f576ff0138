"""Reset links that staff make. Whoever holds one can enter the account and see its hands."""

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
from cardgames.common.refusals import Refused
from cardgames.common.requests import public_url
from cardgames.moderation.models import ResetLink
from cardgames.moderation.notices import RESET_LINK, RESET_LINK_ADVICE, RESET_LINK_MADE, subject_of
from cardgames.moderation.staff import audit_log, conflicts_of_interest, shared_play
from cardgames.notifications.notify import notify
from cardgames.notifications.outbox import drain


def objection_to_link(staff: User, user: User) -> str:
    """What keeps a link of this member of staff from being made now, or from being used."""
    return _needs_superuser(staff, user) or _recusal(staff, user).objection


def make(request: HttpRequest, staff: User, user: User) -> str:
    """Returns the link, having told its person. The log records the act, but not the link."""
    if objection := objection_to_link(staff, user):
        raise Refused(objection)
    token, url = recovery.make_reset_link(request, user)
    with transaction.atomic():
        link = ResetLink.objects.create(user=user, made_by=staff, digest=_digest(token))
        audit_log.record(staff, user, _recusal(staff, user).for_log("Made a password reset link."))
        notify(RESET_LINK, user.pk, subject_of(link))
        _mail(request, user)
    return url


def check_use(user: User, token: str) -> None:
    """A link may have been kept until a match began. One that the person asked for passes."""
    for link in _links(user, token).select_related("made_by"):
        if objection := objection_to_link(link.made_by, user):
            raise Refused(objection)


def record_use(user: User, token: str) -> None:
    """The log hears of a link that was kept until its maker had a conflict of interest."""
    for link in _links(user, token).select_related("made_by"):
        if (recusal := _recusal(link.made_by, user)).conflict:
            audit_log.record(link.made_by, user, recusal.for_log("Their reset link was used."))
    _links(user, token).update(used_at=timezone.now())


def takeover_warning(user: User) -> str:
    """For whoever grants rights. A later password settles nothing: an intruder can set one too."""
    link = user.reset_links.exclude(used_at=None).select_related("made_by").first()
    if link is None or link.used_at is None:
        return ""
    return _(
        "The password of %(name)s was set on %(time)s through a reset link that %(staff)s made. "
        "Before this account has rights, make sure that only its owner can log in to it."
    ) % {"name": user.username, "time": local_time(link.used_at, user.zone), "staff": link.made_by}


def _recusal(staff: User, user: User) -> Recusal:
    def may_make(each: User) -> bool:
        has_permission = each.has_perm("accounts.make_reset_link") and each.may_act_on(user)
        return has_permission and not _needs_superuser(each, user)

    return conflicts_of_interest.in_reset_link(staff, user, may_make)


def _needs_superuser(staff: User, user: User) -> str:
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
    return ""


def _links(user: User, token: str) -> QuerySet[ResetLink]:
    return user.reset_links.filter(digest=_digest(token))


def _digest(token: str) -> str:
    # allauth accepts a token with spaces round it.
    return hashlib.sha256(token.strip().encode()).hexdigest()


def _mail(request: HttpRequest, user: User) -> None:
    """Not as a notice, which whoever enters the account could stop by reading it."""
    if not (settings.MAIL_ENABLED and user.has_verified_email):
        return
    name = _("This is about your account, %(name)s.") % {"name": user.username}
    contact_url = public_url(request, reverse("house_rules"))
    body = f"{name} {RESET_LINK_MADE}\n\n{RESET_LINK_ADVICE}\n{contact_url}\n"
    drain.queue_warning(user, str(RESET_LINK_MADE), body)
