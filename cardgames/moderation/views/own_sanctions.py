"""The views where a player reads, acknowledges and appeals against their own sanctions.

They stay open to a banned player.
"""

from typing import NamedTuple

from django.contrib import messages
from django.contrib.auth.decorators import login_not_required
from django.http import HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, redirect, render
from django.utils.translation import gettext as _
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_http_methods, require_POST, require_safe
from django_htmx.http import HttpResponseClientRefresh

from cardgames.accounts.bans import open_to_banned
from cardgames.accounts.decorators import with_user
from cardgames.accounts.models import Sanction, User
from cardgames.accounts.time_zones import local_time
from cardgames.common.refusals import Refused
from cardgames.common.requests import is_htmx, next_url, post_data
from cardgames.moderation.forms import AppealForm
from cardgames.moderation.models import ResetLink
from cardgames.moderation.notices import RESET_LINK_ADVICE, RESET_LINK_MADE
from cardgames.moderation.sanctions import appeals, impose_and_lift
from cardgames.moderation.sanctions.headlines import headline


class SanctionRow(NamedTuple):
    """A sanction with its headline and time, worded for its player."""

    sanction: Sanction
    headline: str
    imposed_at: str


@open_to_banned
@require_safe
@never_cache
@with_user
def own_sanctions(request: HttpRequest, user: User) -> HttpResponse:
    """Lists the user's sanctions, those in force first, and the reset links that staff made."""
    # A banned person has no socket, so their page polls. It reloads as a ban begins or ends.
    if is_htmx(request) and user.is_banned != ("banned" in request.GET):
        return HttpResponseClientRefresh()
    sanctions = sorted(user.sanctions.select_related("appeal"), key=lambda s: not s.is_in_force)
    context = {
        "rows": list(map(_sanction_row, sanctions)),
        "links": list(map(_describe_link, user.reset_links.all())),
        "link_headline": RESET_LINK_MADE,
        "link_advice": RESET_LINK_ADVICE,
    }
    return render(request, "moderation/own_sanctions.html", context)


@open_to_banned
@login_not_required
@require_safe
@never_cache
def warning(request: HttpRequest) -> HttpResponse:
    """Renders the warning banner for an open page. It is empty if the user has since logged out."""
    return render(request, "moderation/warning.html#current")


@open_to_banned
@require_POST
@with_user
def acknowledge(request: HttpRequest, user: User, sanction_id: int) -> HttpResponse:
    impose_and_lift.acknowledge(get_object_or_404(user.sanctions, pk=sanction_id))
    return redirect("warning" if is_htmx(request) else next_url(request))


@open_to_banned
@require_http_methods(["GET", "HEAD", "POST"])
@never_cache
@with_user
def appeal(request: HttpRequest, user: User, sanction_id: int) -> HttpResponse:
    sanction = get_object_or_404(user.sanctions, pk=sanction_id)
    form = AppealForm(post_data(request))
    if form.is_valid():
        try:
            appeals.appeal(sanction, form.cleaned_data["text"])
        except Refused as refusal:
            form.add_error(None, str(refusal))
        else:
            messages.success(request, _("Your appeal is sent. The answer will be on this page."))
            return redirect("own_sanctions")
    return render(request, "moderation/appeal.html", {"row": _sanction_row(sanction), "form": form})


def _sanction_row(sanction: Sanction) -> SanctionRow:
    return SanctionRow(
        sanction, headline(sanction), local_time(sanction.imposed_at, sanction.user.zone)
    )


def _describe_link(link: ResetLink) -> str:
    made = local_time(link.made_at, link.user.zone)
    if link.used_at is None:
        return _("Made on %(made)s, and not used.") % {"made": made}
    used = local_time(link.used_at, link.user.zone)
    return _("Made on %(made)s, and used on %(used)s.") % {"made": made, "used": used}
