"""The chat's views. Lines travel only over HTTP, and sockets only say when to fetch them."""

import re
from collections.abc import Callable
from functools import wraps
from http import HTTPStatus

from django.http import Http404, HttpRequest, HttpResponse, QueryDict
from django.shortcuts import redirect, render
from django.urls import reverse
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_POST, require_safe

from cardgames.accounts.decorators import with_user
from cardgames.accounts.models import User
from cardgames.chat import rooms, send, visibility
from cardgames.chat.excerpts import Cursor, Excerpt
from cardgames.chat.models import Member
from cardgames.chat.pointers import Pointer
from cardgames.common.ids import new_token
from cardgames.common.refusals import Refused
from cardgames.common.requests import is_htmx, redirect_page, whole_number
from cardgames.common.submissions.middleware import handles_repeats


def with_member(view: Callable[[HttpRequest, Member], HttpResponse]) -> Callable[..., HttpResponse]:
    """Passes the view the user's membership of the room. To anyone else the room does not exist."""

    @wraps(view)
    def guarded(request: HttpRequest, user: User, /, room_id: str) -> HttpResponse:
        if member := rooms.membership(room_id, user.pk):
            return view(request, member)
        if is_htmx(request):
            return redirect_page(request, reverse("home"))
        raise Http404

    return never_cache(with_user(guarded))


@require_safe
@with_member
def room_page(request: HttpRequest, member: Member) -> HttpResponse:
    """Shows the chat on its own page, which needs no JavaScript and never reloads during typing."""
    before = _number(request.GET, "before")
    chat = Excerpt.latest(member, before)
    visibility.mark_read(member, chat.cursor.last)
    return render(request, "chat/page.html", {"chat": chat, "before": before, "key": new_token()})


@require_safe
@with_member
def lines(request: HttpRequest, member: Member) -> HttpResponse:
    if before := _number(request.GET, "before"):
        chat = Excerpt.latest(member, before)
    else:
        cursor = Cursor(_number(request.GET, "last"), _number(request.GET, "checksum"))
        chat = Excerpt.since(member, cursor)
    return render(request, "chat/lines.html", {"chat": chat})


@handles_repeats
@require_POST
@with_member
def say(request: HttpRequest, member: Member) -> HttpResponse:
    typed = request.POST.get("text", "")
    key = re.sub(r"\W", "", request.POST.get("key", ""))
    signed = request.POST.get("pointer")
    try:
        pointer = Pointer.from_signed(member.room_id, signed) if signed else None
        if phrase := request.POST.get("phrase"):
            send.say_phrase(member.room_id, member.user, phrase, key)
        else:
            send.say(member.room_id, member.user, typed, key, pointer)
    except Refused as refusal:
        return _refuse(request, member, refusal)
    if is_htmx(request):
        return HttpResponse(status=HTTPStatus.NO_CONTENT)
    return redirect(member.room)


@require_POST
@with_member
def mark_read(request: HttpRequest, member: Member) -> HttpResponse:
    visibility.mark_read(member, _number(request.POST, "number"))
    return HttpResponse(status=HTTPStatus.NO_CONTENT)


def _refuse(request: HttpRequest, member: Member, refusal: Refused) -> HttpResponse:
    is_too_fast = isinstance(refusal, send.TooFast)
    status = HTTPStatus.TOO_MANY_REQUESTS if is_too_fast else HTTPStatus.UNPROCESSABLE_ENTITY
    if is_htmx(request):
        return HttpResponse(str(refusal), "text/plain; charset=utf-8", status)
    context = {
        "chat": Excerpt.latest(member),
        "key": new_token(),
        "typed": request.POST.get("text", ""),
        "problem": refusal,
    }
    return render(request, "chat/page.html", context, status=status)


def _number(query: QueryDict, name: str) -> int:
    return whole_number(query.get(name, "")) or 0
