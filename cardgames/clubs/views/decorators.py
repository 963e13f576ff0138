"""The decorators that keep the views under `/clubs/<id>/` to its members, or its organisers."""

from collections.abc import Callable
from functools import wraps
from typing import Any, Concatenate

from django.contrib import messages
from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.urls import reverse
from django.utils.translation import gettext as _

from cardgames.accounts.decorators import with_user
from cardgames.accounts.models import User
from cardgames.clubs.models import Membership
from cardgames.clubs.queries import membership_of
from cardgames.common.requests import is_htmx, redirect_page

ClubView = Callable[Concatenate[HttpRequest, Membership, ...], HttpResponse]


def with_membership(view: ClubView) -> Callable[..., HttpResponse]:
    """Passes the view the user's membership. To anyone else the club does not exist."""

    @with_user
    @wraps(view)
    def guarded(request: HttpRequest, user: User, /, club_id: str, **kwargs: Any) -> HttpResponse:
        if own := membership_of(club_id, user.pk):
            own.user = user
            return view(request, own, **kwargs)
        if is_htmx(request):
            return redirect_page(request, reverse("clubs"))
        return render(request, "clubs/no_such_club.html", status=404)

    return guarded


def with_organiser(view: ClubView) -> Callable[..., HttpResponse]:
    """As `with_membership`, but sends an ordinary member back to the club's page."""

    @with_membership
    @wraps(view)
    def guarded(request: HttpRequest, own: Membership, /, **kwargs: Any) -> HttpResponse:
        if own.is_organiser:
            return view(request, own, **kwargs)
        if not is_htmx(request):
            messages.error(request, _("Only the club’s organisers can do that."))
        return redirect_page(request, own.club.get_absolute_url())

    return guarded
