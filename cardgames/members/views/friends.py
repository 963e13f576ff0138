"""The views of the friends page, the friend link, and the friend and block buttons."""

from collections.abc import Callable
from typing import Any

from django.contrib import messages
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.urls import reverse
from django.utils.translation import gettext as _
from django.views.decorators.http import require_http_methods, require_POST, require_safe

from cardgames.accounts.decorators import with_user
from cardgames.accounts.friendships import Relationship
from cardgames.accounts.models import FriendLink, User
from cardgames.common.optional_writes import optional_write
from cardgames.common.refusals import Refused
from cardgames.common.requests import is_htmx, next_url, public_url, redirect_page
from cardgames.members import blocks, friend_requests, people
from cardgames.members.forms import SearchForm
from cardgames.members.people import Person
from cardgames.members.views.decorators import with_person
from cardgames.realtime import nudges


@require_safe
@with_user
def friends_page(request: HttpRequest, user: User) -> HttpResponse:
    form = SearchForm(request.GET)
    query = form.cleaned_data["q"] if form.is_valid() else ""
    context: dict[str, Any] = {
        "form": form,
        "query": query,
        "found": people.find(query, user),
        "most_found": people.MAX_FOUND,
        "contacts": people.contacts_of(user),
        "here": reverse("friends", query={"q": query} if query else None),
        "link": _own_link(request, user),
    }
    if is_htmx(request):
        return render(request, "members/friends.html#live", context)
    return render(request, "members/friends.html", context)


def _own_link(request: HttpRequest, user: User) -> str:
    """Returns the user's friend link, creating it on first use, or "" if that write fails."""
    with optional_write():
        return public_url(request, friend_requests.link_of(user).get_absolute_url())
    return ""


def _button_view(change: Callable[[User, User], None]) -> Callable[..., HttpResponse]:
    """Builds a view that calls `change(user, other)`, then returns to the button's page."""

    @require_POST
    @with_person
    def view(request: HttpRequest, user: User, person: Person) -> HttpResponse:
        try:
            change(user, person.user)
        except Refused as refusal:
            messages.error(request, str(refusal))
        return redirect(next_url(request, reverse("profile", args=[person.user.username])))

    return view


ask = _button_view(friend_requests.ask)
accept = _button_view(friend_requests.accept)
drop_request = _button_view(friend_requests.drop_request)
remove = _button_view(friend_requests.remove)
block = _button_view(blocks.block)
unblock = _button_view(blocks.unblock)


@require_POST
@with_user
def replace_link(request: HttpRequest, user: User) -> HttpResponse:
    friend_requests.replace_link(user)
    messages.success(request, _("Your old link no longer works. You have a new one."))
    return redirect("friends")


@require_http_methods(["GET", "HEAD", "POST"])
def friend_link(request: HttpRequest, token: str) -> HttpResponse:
    """Shows whose link this is. Only a POST makes the two friends."""
    person = _owner(request, token)
    if person is None and is_htmx(request):
        return redirect_page(request, request.path)
    if person is None:
        return render(request, "members/dead_link.html", status=404)
    if request.method == "POST":
        return _follow_link(request, owner=person.user)
    if person.relationship not in {
        Relationship.STRANGER,
        Relationship.ASKED,
        Relationship.ASKING,
        Relationship.SELF,
    }:
        return redirect_page(request, reverse("profile", args=[person.user.username]))
    context = {
        "person": person,
        "player": person.user,
        "nudges": nudges.socket_path(nudges.profile_topic(person.user.pk)),
    }
    return render(request, "members/friend_link.html", context)


def _owner(request: HttpRequest, token: str) -> Person | None:
    links = FriendLink.objects.select_related("user")
    link = links.filter(token=token, user__is_active=True).first()
    if link and isinstance(request.user, User):
        return people.as_seen_by(request.user, link.user)
    return Person(link.user, Relationship.STRANGER) if link else None


@with_user
def _follow_link(request: HttpRequest, user: User, owner: User) -> HttpResponse:
    try:
        friend_requests.follow_link(user, owner)
        messages.success(request, _("You and %(name)s are now friends.") % {"name": owner})
    except Refused as refusal:
        messages.error(request, str(refusal))
    return redirect("profile", owner.username)
