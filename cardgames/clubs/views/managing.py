"""The organisers' pages, and the POST views behind their buttons."""

from collections.abc import Callable

from django.contrib import messages
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.urls import reverse
from django.utils.translation import gettext as _
from django.views.decorators.http import require_http_methods, require_POST, require_safe

from cardgames.accounts.models import User
from cardgames.clubs import listings, organising
from cardgames.clubs.forms import NameForm
from cardgames.clubs.models import ClubWebhook, Membership
from cardgames.clubs.views.decorators import with_organiser
from cardgames.clubs.views.pages import club_context, link_context
from cardgames.common.refusals import Refused
from cardgames.common.requests import is_htmx, post_data, redirect_page, showing_refusal


@require_http_methods(["GET", "HEAD", "POST"])
@with_organiser
def manage(request: HttpRequest, own: Membership) -> HttpResponse:
    form = NameForm(post_data(request), initial={"name": own.club.name})
    if form.is_valid():
        try:
            organising.rename(own.club_id, own.user, form.cleaned_data["name"])
            messages.success(request, _("The club’s name is saved."))
            return redirect("club_manage", own.club_id)
        except Refused as refusal:
            form.add_error("name", str(refusal))
    members = list(listings.whole_roll(own.club))
    context = club_context(own) | link_context(request, own)
    context["webhook"] = ClubWebhook.objects.filter(club=own.club_id).defer("address").first()
    context["may_step_down"] = sum(each.is_organiser for each in members) > 1
    return render(request, "clubs/manage.html", context | {"form": form, "members": members})


@require_POST
@with_organiser
def replace_link(request: HttpRequest, own: Membership) -> HttpResponse:
    with showing_refusal(request):
        organising.replace_link(own.club_id, own.user)
        messages.success(request, _("The club has a new link, and the old one no longer works."))
    return redirect("club_manage", own.club_id)


@require_POST
@with_organiser
def step_down(request: HttpRequest, own: Membership) -> HttpResponse:
    with showing_refusal(request):
        organising.step_down(own.club_id, own.user)
        messages.success(request, _("You are no longer an organiser."))
    return redirect(own.club)


@require_POST
@with_organiser
def close(request: HttpRequest, own: Membership) -> HttpResponse:
    with showing_refusal(request):
        organising.close(own.club_id, own.user)
        messages.success(request, _("The club “%(club)s” has closed.") % {"club": own.club})
    return redirect("clubs")


@require_safe
@with_organiser
def member_page(request: HttpRequest, own: Membership, membership_id: int) -> HttpResponse:
    if member := _other_member(own, membership_id):
        return render(request, "clubs/member.html", club_context(own) | {"member": member})
    return _gone(request, own)


@require_POST
@with_organiser
def remove_member(request: HttpRequest, own: Membership, membership_id: int) -> HttpResponse:
    done = _(
        "%(name)s is out of the club. The club has a new link, and the old one no longer works."
    )
    return _act(request, own, membership_id, organising.remove_member, done)


@require_POST
@with_organiser
def make_organiser(request: HttpRequest, own: Membership, membership_id: int) -> HttpResponse:
    done = _("%(name)s is now an organiser.")
    return _act(request, own, membership_id, organising.make_organiser, done)


@require_POST
@with_organiser
def hand_on(request: HttpRequest, own: Membership, membership_id: int) -> HttpResponse:
    done = _("%(name)s now organises the club in your place.")
    return _act(request, own, membership_id, organising.hand_on, done, then="club")


def _act(
    request: HttpRequest,
    own: Membership,
    membership_id: int,
    change: Callable[[str, User, int], None],
    done: str,
    then: str = "club_manage",
) -> HttpResponse:
    """Applies `change` to another member, says `done` of them, and redirects to a route."""
    if (member := _other_member(own, membership_id)) is None:
        return _gone(request, own)
    with showing_refusal(request):
        change(own.club_id, own.user, member.user_id)
        messages.success(request, done % {"name": member.user})
    return redirect(then, own.club_id)


def _other_member(own: Membership, membership_id: int) -> Membership | None:
    others = own.club.memberships.exclude(pk=own.pk)
    return others.select_related("user").filter(pk=membership_id).first()


def _gone(request: HttpRequest, own: Membership) -> HttpResponse:
    if not is_htmx(request):
        messages.error(request, _("That player is no longer in the club."))
    return redirect_page(request, reverse("club_manage", args=[own.club_id]))
