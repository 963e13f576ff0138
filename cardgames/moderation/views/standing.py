"""The pages that even a banned person can use."""

from typing import NamedTuple

from django.contrib import messages
from django.contrib.auth.decorators import login_not_required
from django.http import HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, redirect, render
from django.utils.translation import gettext as _
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_http_methods, require_safe

from cardgames.accounts.bans import open_to_banned
from cardgames.accounts.decorators import with_user
from cardgames.accounts.models import Sanction, User
from cardgames.accounts.sanctions import local_time
from cardgames.common.refusals import Refused
from cardgames.moderation import appealing
from cardgames.moderation.forms import AppealForm
from cardgames.moderation.models import HouseRules
from cardgames.moderation.wording import headline


class Told(NamedTuple):
    sanction: Sanction
    headline: str
    imposed_at: str


@open_to_banned
@login_not_required
@require_safe
def house_rules(request: HttpRequest) -> HttpResponse:
    page = HouseRules.objects.first() or HouseRules()
    return render(request, "moderation/house_rules.html", {"page": page})


@open_to_banned
@require_safe
@never_cache
@with_user
def standing(request: HttpRequest, user: User) -> HttpResponse:
    """What staff have done about this person, with what is in force first."""
    sanctions = sorted(user.sanctions.select_related("appeal"), key=lambda s: not s.is_in_force)
    return render(request, "moderation/standing.html", {"record": list(map(_told, sanctions))})


@open_to_banned
@require_http_methods(["GET", "HEAD", "POST"])
@never_cache
@with_user
def appeal(request: HttpRequest, user: User, sanction_id: int) -> HttpResponse:
    sanction = get_object_or_404(user.sanctions, pk=sanction_id)
    form = AppealForm(request.POST or None)
    if form.is_valid():
        try:
            appealing.appeal(sanction, form.cleaned_data["text"])
        except Refused as refusal:
            form.add_error(None, str(refusal))
        else:
            messages.success(request, _("Your appeal is sent. The answer will be on this page."))
            return redirect("standing")
    return render(request, "moderation/appeal.html", {"told": _told(sanction), "form": form})


def _told(sanction: Sanction) -> Told:
    return Told(sanction, headline(sanction), local_time(sanction.user, sanction.imposed_at))
