"""Staff's actions on a match's admin page: extend, hand over, cancel and rebuild.

An action and its entry in the admin's log are written in one transaction.
"""

from collections.abc import Callable
from datetime import timedelta
from functools import partial

from django import forms
from django.contrib import messages
from django.contrib.admin.models import CHANGE, LogEntry
from django.core.exceptions import PermissionDenied
from django.db import transaction
from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, redirect
from django.utils.translation import gettext as _
from django.utils.translation import gettext_lazy
from django.views.decorators.http import require_POST

from cardgames.accounts.models import User
from cardgames.accounts.names import tidy_display_name
from cardgames.accounts.recusal import Recusal, assess_recusal
from cardgames.common.admin.log_entries import Logged
from cardgames.common.i18n.languages import in_english
from cardgames.common.refusals import Refused
from cardgames.common.requests import showing_refusal
from cardgames.matches import interventions
from cardgames.matches.models import MAX_REASON_LENGTH, Match
from games.engine.text.bidi import isolate

EXTENSIONS = {
    5: gettext_lazy("5 minutes"),
    60: gettext_lazy("1 hour"),
    24 * 60: gettext_lazy("1 day"),
    3 * 24 * 60: gettext_lazy("3 days"),
    7 * 24 * 60: gettext_lazy("7 days"),
}
"""By their length in minutes."""

FindConflict = Callable[[Match, User], str]
"""Returns a sentence that tells a member of staff of their stake in a match, or ""."""


class ActionForm(forms.Form):
    def check(self, staff: User, match: Match) -> None:
        """Raises `Refused` if this member of staff may not take this action."""

    def carry_out(self, match_id: str) -> str:
        """Takes the action, and returns a sentence for the admin's log. Raises `Refused`."""
        raise NotImplementedError


class ExtendForm(ActionForm):
    seat = forms.IntegerField(label=gettext_lazy("Seat"))
    minutes = forms.TypedChoiceField(label=gettext_lazy("Minutes"), choices=EXTENSIONS, coerce=int)

    def carry_out(self, match_id: str) -> str:
        seat, minutes = self.cleaned_data["seat"], self.cleaned_data["minutes"]
        interventions.extend_deadline(match_id, seat, timedelta(minutes=minutes))
        with in_english():
            return Logged.DEADLINE_EXTENDED % {"seat": seat, "label": EXTENSIONS[minutes]}


class HandOverForm(ActionForm):
    seat = forms.IntegerField(label=gettext_lazy("Seat"))

    def check(self, staff: User, match: Match) -> None:
        if self.cleaned_data["seat"] in protected_seats(staff, match):
            raise Refused(_("Only a superuser can hand over the seat of a member of staff."))

    def carry_out(self, match_id: str) -> str:
        interventions.hand_to_bot(match_id, self.cleaned_data["seat"])
        return Logged.SEAT_HANDED_OVER % self.cleaned_data


class CancelForm(ActionForm):
    reason = forms.CharField(
        label=gettext_lazy("Reason"), max_length=MAX_REASON_LENGTH, required=False
    )

    def carry_out(self, match_id: str) -> str:
        if not (reason := tidy_display_name(self.cleaned_data["reason"])):
            raise Refused(_("Give a reason. The players will see it."))
        interventions.cancel(match_id, reason)
        return Logged.MATCH_CANCELLED % {"reason": isolate(reason)}


class RebuildForm(ActionForm):
    def carry_out(self, match_id: str) -> str:
        interventions.rebuild(match_id)
        return Logged.MATCH_REBUILT


FORMS = {
    "extend": ExtendForm,
    "hand-over": HandOverForm,
    "cancel": CancelForm,
    "rebuild": RebuildForm,
}


def objection(request: HttpRequest, match: Match, conflict_in: FindConflict) -> str:
    """Why this user may not act on this match, or "" if they may."""
    staff = request.user
    if not isinstance(staff, User) or not staff.has_perm("matches.manage_match"):
        return _("You do not have the right to manage matches.")
    if not staff.is_superuser and match.seats.filter(user=staff).exists():
        return _("You play in this match, so another moderator must deal with it.")
    return _recusal(staff, match, conflict_in).objection


def _recusal(staff: User, match: Match, conflict_in: FindConflict) -> Recusal:
    conflict_of = partial(conflict_in, match)
    return assess_recusal(staff, conflict_of, lambda each: each.has_perm("matches.manage_match"))


def protected_seats(staff: User, match: Match) -> list[int]:
    """The numbers of the seats of people on whom this member of staff may not act."""
    rights = ("user__groups", "user__user_permissions")
    seats = match.seats.select_related("user").prefetch_related(*rights)
    return [seat.number for seat in seats if seat.user and not staff.may_act_on(seat.user)]


@require_POST
def act(request: HttpRequest, match_id: str, name: str, conflict_in: FindConflict) -> HttpResponse:
    if name not in FORMS:
        raise Http404
    match = get_object_or_404(Match.objects.only("pk"), pk=match_id)
    if reason := objection(request, match, conflict_in):
        raise PermissionDenied(reason)
    with showing_refusal(request):
        form = FORMS[name](request.POST)
        messages.success(request, _carry_out(request, match, form, conflict_in))
    return redirect("admin:matches_match_change", match_id)


@transaction.atomic
def _carry_out(
    request: HttpRequest, match: Match, form: ActionForm, conflict_in: FindConflict
) -> str:
    if not form.is_valid():
        raise Refused(" ".join(f"{field.label}: {e}" for field in form for e in field.errors))
    assert isinstance(request.user, User)
    form.check(request.user, match)
    done = form.carry_out(match.pk)
    entry = _recusal(request.user, match, conflict_in).for_log(done)
    LogEntry.objects.log_actions(request.user.pk, Match.objects.filter(pk=match.pk), CHANGE, entry)
    return Logged.for_reader(done)
