"""The views that list a person's clubs, and that found, join or leave one."""

from django.contrib import messages
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.utils.translation import gettext as _
from django.views.decorators.http import require_http_methods, require_POST

from cardgames.accounts import guests
from cardgames.accounts.auth import admission
from cardgames.accounts.decorators import with_user
from cardgames.accounts.forms import GuestForm
from cardgames.accounts.models import User
from cardgames.clubs import listings, membership
from cardgames.clubs.forms import NameForm
from cardgames.clubs.models import Club, Membership
from cardgames.clubs.queries import membership_of
from cardgames.clubs.views.decorators import with_membership
from cardgames.common.refusals import Refused
from cardgames.common.requests import post_data
from cardgames.realtime import nudges
from games import registry


@require_http_methods(["GET", "HEAD", "POST"])
@with_user
def your_clubs(request: HttpRequest, user: User) -> HttpResponse:
    form = NameForm(post_data(request))
    if form.is_valid():
        try:
            return redirect(membership.found(user, form.cleaned_data["name"]))
        except Refused as refusal:
            form.add_error("name", str(refusal))
    clubs = list(listings.clubs_of(user))
    context = {
        "clubs": clubs,
        "form": form,
        "games": registry.current(),
        "nudges": nudges.socket_path(*(club.topic for club in clubs)),
    }
    return render(request, "clubs/list.html", context)


@require_http_methods(["GET", "HEAD", "POST"])
def join(request: HttpRequest, token: str) -> HttpResponse:
    """Shows the club's name to whoever holds its link. Only a POST joins it."""
    club = Club.objects.linked_by(token).first()
    if club is None:
        return render(request, "clubs/dead_link.html", status=404)
    if membership_of(club.pk, request.user.pk):
        return redirect(club)
    guest_form, refusal = GuestForm(post_data(request)), ""
    try:
        if request.method == "POST" and _join_as_visitor(request, token, guest_form):
            return redirect(club)
    except Refused as reason:
        refusal = str(reason)
    context = {"club": club, "guest_form": guest_form, "refusal": refusal}
    return render(request, "clubs/join.html", context)


def _join_as_visitor(request: HttpRequest, token: str, guest_form: GuestForm) -> bool:
    """Joins as the user, or else as a new guest. Returns `False` if the form has errors."""
    if isinstance(request.user, User):
        membership.join(token, request.user)
    elif not admission.takes_guests():
        raise Refused(_("This site takes no guests. Log in or sign up to join."))
    elif guest_form.is_valid():
        with guests.create_and_log_in(request, guest_form.cleaned_data["name"]) as guest:
            membership.join(token, guest)
    return request.user.is_authenticated


@require_POST
@with_membership
def leave(request: HttpRequest, own: Membership) -> HttpResponse:
    membership.leave(own.club_id, own.user)
    messages.success(request, _("You have left “%(club)s”.") % {"club": own.club})
    return redirect("clubs")
