"""The friends page, the personal link, and the buttons that change how two people stand."""

from collections.abc import Callable
from typing import Any

from django import forms
from django.contrib import messages
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.urls import reverse
from django.utils.http import url_has_allowed_host_and_scheme
from django.utils.translation import gettext as _
from django.utils.translation import gettext_lazy
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_http_methods, require_POST, require_safe

from cardgames.accounts.decorators import with_user
from cardgames.accounts.friendships import Tie
from cardgames.accounts.models import FriendLink, User
from cardgames.accounts.names import MAX_DISPLAY_NAME_LENGTH
from cardgames.common import nudges
from cardgames.common.refusals import Refused
from cardgames.common.requests import is_htmx, public_url
from cardgames.members import blocking, friending, people
from cardgames.members.profile_views import no_such_player


class SearchForm(forms.Form):
    q = forms.CharField(
        label=gettext_lazy("Find someone by name"),
        max_length=MAX_DISPLAY_NAME_LENGTH,
        required=False,
        widget=forms.SearchInput({"autocapitalize": "none", "autocomplete": "off", "dir": "auto"}),
    )


@require_safe
@never_cache
@with_user
def friends(request: HttpRequest, user: User) -> HttpResponse:
    form = SearchForm(request.GET)
    query = form.cleaned_data["q"] if form.is_valid() else ""
    context: dict[str, Any] = {
        "form": form,
        "query": query,
        "found": people.find(query, user),
        "most_found": people.MOST_FOUND,
        "circle": people.circle_of(user),
        "here": reverse("friends", query={"q": query} if query else None),
    }
    if is_htmx(request):
        return render(request, "members/friends.html#live", context)
    context["link"] = public_url(request, friending.link_of(user).get_absolute_url())
    context["nudges"] = nudges.socket_path(nudges.home_topic(user.pk))
    return render(request, "members/friends.html", context)


def tie_action(change: Callable[[User, User], None]) -> Callable[..., HttpResponse]:
    """A view that calls `change(user, other)`, and returns to the page that had the button."""

    @require_POST
    @with_user
    def view(request: HttpRequest, user: User, name: str) -> HttpResponse:
        person = people.person_named(name, user)
        if person is None:
            return no_such_player(request)
        try:
            change(user, person.user)
        except Refused as refusal:
            messages.error(request, str(refusal))
        back = request.POST.get("next", "")
        if back.startswith("/") and url_has_allowed_host_and_scheme(back, None):
            return redirect(back)
        return redirect("profile", person.user.username)

    return view


ask = tie_action(friending.ask)
accept = tie_action(friending.accept)
drop_request = tie_action(friending.drop_request)
remove = tie_action(friending.remove)
block = tie_action(blocking.block)
unblock = tie_action(blocking.unblock)


@require_POST
@with_user
def replace_link(request: HttpRequest, user: User) -> HttpResponse:
    friending.replace_link(user)
    messages.success(request, _("Your old link no longer works. You have a new one."))
    return redirect("friends")


@require_http_methods(["GET", "HEAD", "POST"])
@never_cache
def friend_link(request: HttpRequest, token: str) -> HttpResponse:
    """Looking changes nothing: only the page's button makes friends."""
    person = _owner(request, token)
    if person is None:
        return render(request, "members/dead_link.html", status=404)
    if request.method == "POST":
        return _follow_link(request, owner=person.user)
    if person.tie not in {Tie.STRANGER, Tie.ASKED, Tie.ASKING, Tie.SELF}:
        return redirect("profile", person.user.username)
    return render(request, "members/friend_link.html", {"person": person, "player": person.user})


def _owner(request: HttpRequest, token: str) -> people.Person | None:
    links = FriendLink.objects.select_related("user")
    link = links.filter(token=token, user__is_active=True).first()
    if link and isinstance(request.user, User):
        return people.as_seen_by(request.user, link.user)
    return people.Person(link.user, Tie.STRANGER) if link else None


@with_user
def _follow_link(request: HttpRequest, user: User, owner: User) -> HttpResponse:
    try:
        friending.follow_link(user, owner)
        messages.success(request, _("You and %(name)s are now friends.") % {"name": owner})
    except Refused as refusal:
        messages.error(request, str(refusal))
    return redirect("profile", owner.username)
