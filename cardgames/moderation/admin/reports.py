"""The admin pages where staff read and decide reports."""

from collections.abc import Callable
from functools import partial
from typing import Any

from django.contrib import admin
from django.db.models import QuerySet
from django.http import HttpRequest, HttpResponse
from django.utils.translation import gettext as _
from django.utils.translation import gettext_lazy

from cardgames.clubs.models import Club
from cardgames.common.requests import post_data
from cardgames.moderation.admin.cases import CaseAdmin, staff_of
from cardgames.moderation.admin.forms import DISMISS, SUGGESTED_REASONS, UPHOLD, RulingForm
from cardgames.moderation.models import Report
from cardgames.moderation.reports import decisions, evidence
from cardgames.moderation.staff import conflicts_of_interest, visibility


@admin.register(Report)
class ReportAdmin(CaseAdmin[Report]):
    """Names no reporter in a list, search or filter, since a superuser can be reported too."""

    list_display = ("name_then", "about", "reason", "status", "made_at")
    list_filter = ("status", "about", "reason")
    search_fields = ("player_name", "player")

    def get_queryset(self, request: HttpRequest) -> QuerySet[Report]:
        return visibility.reports_for(staff_of(request)).order_by("-pk")

    @admin.display(description=gettext_lazy("name at the time"), ordering="player_name")
    def name_then(self, report: Report) -> str:
        return report.shown_name

    def case_view(self, request: HttpRequest, case: Report) -> HttpResponse:
        # Never prefill the reason with the reporter's note, which could identify them.
        form = RulingForm(post_data(request), initial={"reason": SUGGESTED_REASONS[case.reason]})
        if act := self._decision(request, case, form):
            done = _("Report %(number)d is decided, and the reporter is told.")
            return self.run_decision(request, act, done % {"number": case.pk})
        is_own = case.player_id == request.user.pk
        matches = [] if is_own and not case.line else evidence.matches_of(case)
        recusal = conflicts_of_interest.in_report(staff_of(request), case) if case.is_open else None
        context = {"report": case, "line": case.line, "matches": matches, "is_own": is_own}
        context |= _place_context(case)
        title = _("Report %(number)d") % {"number": case.pk}
        return self.render_case(
            request, "report", case.player, title=title, form=form, recusal=recusal, **context
        )

    def _decision(
        self, request: HttpRequest, report: Report, form: RulingForm
    ) -> Callable[[], None] | None:
        staff, decision = staff_of(request), request.POST.get("decision")
        if decision == DISMISS:
            return partial(decisions.dismiss, staff, report)
        if decision == UPHOLD:
            return partial(decisions.uphold, staff, report, None)
        if form.is_valid():
            ruling = form.ruling(report.line, evidence.standing_text(report))
            return partial(decisions.uphold, staff, report, ruling)
        return None


def _place_context(report: Report) -> dict[str, Any]:
    place = evidence.place_of(report)
    return {
        "text": evidence.standing_text(report),
        "club": place if isinstance(place, Club) else None,
        "tournament": None if isinstance(place, Club) else place,
    }
