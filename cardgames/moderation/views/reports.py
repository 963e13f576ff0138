from http import HTTPStatus

from django.contrib import messages
from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.utils.translation import gettext_lazy as _
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_http_methods

from cardgames.accounts.decorators import with_user
from cardgames.accounts.models import User
from cardgames.common.refusals import Refused
from cardgames.common.requests import is_htmx, posted
from cardgames.members.people import Person
from cardgames.members.views.players import with_person
from cardgames.moderation import reporting
from cardgames.moderation.evidence import readable_line
from cardgames.moderation.forms import LineReportForm, PlayerReportForm

THANKS = _("Thank you. A moderator will look at it, and you will hear the result.")


@require_http_methods(["GET", "HEAD", "POST"])
@never_cache
@with_user
def report_line(request: HttpRequest, user: User, room_id: str, number: int) -> HttpResponse:
    """The chat's own script posts here, and gets a sentence. Without it, this is a page."""
    line = readable_line(user, room_id, number)
    if line is None:
        raise Http404
    if request.method != "POST":
        return render(request, "moderation/report_line.html", {"line": line})
    try:
        reporting.report_line(user, line, _reason_in(request))
    except Refused as refusal:
        if is_htmx(request):
            return _sentence(str(refusal), _status_of(refusal))
        context = {"line": line, "problem": refusal}
        return render(request, "moderation/report_line.html", context, status=_status_of(refusal))
    if is_htmx(request):
        return _sentence(str(THANKS), HTTPStatus.OK)
    messages.success(request, THANKS)
    return redirect(line.room)


@require_http_methods(["GET", "HEAD", "POST"])
@never_cache
@with_person
def report_player(request: HttpRequest, user: User, person: Person) -> HttpResponse:
    form, status = PlayerReportForm(posted(request)), HTTPStatus.OK
    if form.is_valid():
        typed = form.cleaned_data
        try:
            reporting.report_player(
                user, person.user, typed["about"], typed["reason"], typed["note"]
            )
        except Refused as refusal:
            form.add_error(None, str(refusal))
            status = _status_of(refusal)
        else:
            messages.success(request, THANKS)
            return redirect("profile", person.user.username)
    context = {"form": form, "player": person.user}
    return render(request, "moderation/report_player.html", context, status=status)


def _reason_in(request: HttpRequest) -> str:
    form = LineReportForm(request.POST)
    if not form.is_valid():
        raise Refused(form.errors["reason"][0])
    return str(form.cleaned_data["reason"])


def _status_of(refusal: Refused) -> HTTPStatus:
    is_too_many = isinstance(refusal, reporting.TooMany)
    return HTTPStatus.TOO_MANY_REQUESTS if is_too_many else HTTPStatus.UNPROCESSABLE_ENTITY


def _sentence(text: str, status: HTTPStatus) -> HttpResponse:
    return HttpResponse(text, "text/plain; charset=utf-8", status)
