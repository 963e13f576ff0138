"""The public page of house rules."""

from django.contrib.auth.decorators import login_not_required
from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.views.decorators.http import require_safe

from cardgames.accounts.bans import open_to_banned
from cardgames.moderation.models import HouseRules


@open_to_banned
@login_not_required
@require_safe
def house_rules(request: HttpRequest) -> HttpResponse:
    page = HouseRules.objects.first() or HouseRules()
    return render(request, "moderation/house_rules.html", {"page": page})
