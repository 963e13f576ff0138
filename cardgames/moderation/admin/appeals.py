"""The admin pages where staff read and answer appeals."""

from functools import partial

from django.contrib import admin
from django.db.models import QuerySet
from django.http import HttpRequest, HttpResponse
from django.utils.translation import gettext as _

from cardgames.common.requests import post_data
from cardgames.moderation.admin.cases import CaseAdmin, staff_of
from cardgames.moderation.admin.forms import GRANT, AnswerForm
from cardgames.moderation.models import Appeal
from cardgames.moderation.sanctions import appeals
from cardgames.moderation.staff import conflicts_of_interest, visibility


@admin.register(Appeal)
class AppealAdmin(CaseAdmin[Appeal]):
    list_display = ("sanction", "status", "made_at")
    list_filter = ("status",)
    search_fields = ("sanction__kind", "sanction__user")

    def get_queryset(self, request: HttpRequest) -> QuerySet[Appeal]:
        return visibility.appeals_for(staff_of(request)).order_by("-pk")

    def case_view(self, request: HttpRequest, case: Appeal) -> HttpResponse:
        form, sanction = AnswerForm(post_data(request)), case.sanction
        if form.is_valid():
            reason = form.cleaned_data["reason"]
            is_granted = form.cleaned_data["decision"] == GRANT
            act = partial(self._answer, request, case, reason, is_granted=is_granted)
            return self.run_decision(
                request, act, _("The appeal is answered, and the player is told.")
            )
        report = visibility.reports_for(staff_of(request)).filter(sanctions=sanction).first()
        context = {"appeal": case, "sanction": sanction, "report": report, "form": form}
        recusal = conflicts_of_interest.in_appeal(staff_of(request), case) if case.is_open else None
        title = _("Appeal")
        return self.render_case(
            request, "appeal", sanction.user, title=title, recusal=recusal, **context
        )

    def _answer(self, request: HttpRequest, appeal: Appeal, reason: str, is_granted: bool) -> None:
        appeals.answer(staff_of(request), appeal, reason, is_granted=is_granted)
        if is_granted:
            self.warn_if_still_sanctioned(request, appeal.sanction)
