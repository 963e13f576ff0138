"""The views where a player reports a chat line or another player."""

from http import HTTPStatus

from django.contrib import messages
from django.core.paginator import Paginator
from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.utils.translation import gettext_lazy as _
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_http_methods, require_safe

from cardgames.accounts.decorators import with_user
from cardgames.accounts.models import User
from cardgames.accounts.names import MAX_NAME_LENGTH
from cardgames.chat import rooms
from cardgames.common.refusals import Refused
from cardgames.common.requests import is_htmx, post_data
from cardgames.moderation.forms import LineReportForm, PlayerReportForm
from cardgames.moderation.reports import create
from cardgames.moderation.reports.evidence import readable_line, reportable_lines

THANKS = _("Thank you. A moderator will look at it, and you will hear the result.")
LINES_A_PAGE = 50


@require_safe
@never_cache
@with_user
def choose_line(request: HttpRequest, user: User) -> HttpResponse:
    """Lists lines to report, including those of chats the user has left and people they block."""
    page = Paginator(reportable_lines(user), LINES_A_PAGE).get_page(request.GET.get("page"))
    return render(request, "moderation/choose_line.html", {"page": page})


@require_http_methods(["GET", "HEAD", "POST"])
@never_cache
@with_user
def report_line(request: HttpRequest, user: User, room_id: str, number: int) -> HttpResponse:
    """Reports a line. The chat's script gets a plain-text answer, and any other request a page."""
    line = readable_line(user, room_id, number)
    if line is None:
        raise Http404
    is_in_chat = rooms.membership(room_id, user.pk) is not None
    context: dict[str, object] = {"line": line, "is_in_chat": is_in_chat}
    if request.method != "POST":
        return render(request, "moderation/report_line.html", context)
    try:
        create.report_line(user, line, _reason_in(request))
    except Refused as refusal:
        if is_htmx(request):
            return _plain_text(str(refusal), status_of(refusal))
        context["problem"] = refusal
        return render(request, "moderation/report_line.html", context, status=status_of(refusal))
    if is_htmx(request):
        return _plain_text(str(THANKS), HTTPStatus.OK)
    messages.success(request, THANKS)
    return redirect(line.room if is_in_chat else "choose_line")


@require_http_methods(["GET", "HEAD", "POST"])
@never_cache
@with_user
def report_player(request: HttpRequest, user: User, name: str) -> HttpResponse:
    """Reports a player. It responds the same for every name, so that it reveals no block."""
    if len(name) > MAX_NAME_LENGTH:
        raise Http404
    form, status = PlayerReportForm(post_data(request)), HTTPStatus.OK
    if form.is_valid():
        typed = form.cleaned_data
        try:
            create.report_name(user, name, typed["about"], typed["reason"], typed["note"])
        except Refused as refusal:
            form.add_error(None, str(refusal))
            status = status_of(refusal)
        else:
            messages.success(request, THANKS)
            return redirect("home")
    context = {"form": form, "name": name}
    return render(request, "moderation/report_player.html", context, status=status)


def _reason_in(request: HttpRequest) -> str:
    form = LineReportForm(request.POST)
    if not form.is_valid():
        raise Refused(form.errors["reason"][0])
    return str(form.cleaned_data["reason"])


def status_of(refusal: Refused) -> HTTPStatus:
    is_too_many = isinstance(refusal, create.TooManyReports)
    return HTTPStatus.TOO_MANY_REQUESTS if is_too_many else HTTPStatus.UNPROCESSABLE_ENTITY


def _plain_text(text: str, status: HTTPStatus) -> HttpResponse:
    return HttpResponse(text, "text/plain; charset=utf-8", status)
