"""The admin pages where staff list, impose and lift sanctions."""

from functools import partial

from django.contrib import admin
from django.core.exceptions import PermissionDenied
from django.db.models import Q
from django.http import HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404
from django.urls import URLPattern, path
from django.utils.translation import gettext_lazy as _

from cardgames.accounts.models import Sanction, User
from cardgames.common.i18n.languages import in_english
from cardgames.common.requests import post_data
from cardgames.common.text_search import has_word
from cardgames.moderation.admin.cases import CaseAdmin, staff_of
from cardgames.moderation.admin.forms import SUGGESTED_REASONS, ReasonForm, RulingForm
from cardgames.moderation.sanctions import impose_and_lift
from cardgames.moderation.staff import conflicts_of_interest, roles, visibility


@admin.register(Sanction)
class SanctionAdmin(CaseAdmin[Sanction]):
    list_display = ("user", "kind", "why", "in_force", "imposed_at", "ends_at", "imposed_by")
    list_filter = ("kind",)
    list_select_related = ("user", "imposed_by")
    search_fields = ("reason", "old_name", "old_display_name")

    def found_by(self, word: str) -> Q:
        shown = [reason for reason in SUGGESTED_REASONS.values() if has_word(reason, word)]
        with in_english():
            return Q(reason__in=[str(reason) for reason in shown])

    @admin.display(description=_("reason"), ordering="reason")
    def why(self, sanction: Sanction) -> str:
        return sanction.reason_text

    @admin.display(boolean=True, description=_("in force"))
    def in_force(self, sanction: Sanction) -> bool:
        return sanction.is_in_force

    def get_urls(self) -> list[URLPattern]:
        view, name = self.admin_site.admin_view(self.impose_view), "accounts_sanction_impose"
        return [
            path("impose/<int:user_id>/", view, name=name),
            path("impose/<int:user_id>/<int:line_id>/", view, name=name),
            *super().get_urls(),
        ]

    def case_view(self, request: HttpRequest, case: Sanction) -> HttpResponse:
        form = ReasonForm(post_data(request))
        if form.is_valid():
            act = partial(self._lift, request, case, form.cleaned_data["reason"])
            return self.run_decision(request, act, str(_("It is lifted, and the player is told.")))
        report = visibility.reports_for(staff_of(request)).filter(sanctions=case).first()
        recusal = (
            None
            if case.lifted_at
            else conflicts_of_interest.in_lifting(staff_of(request), case.user)
        )
        context = {"sanction": case, "report": report, "form": form, "recusal": recusal}
        return self.render_case(request, "sanction", case.user, title=_("Sanction"), **context)

    def _lift(self, request: HttpRequest, sanction: Sanction, reason: str) -> None:
        impose_and_lift.lift(staff_of(request), sanction, reason)
        self.warn_if_still_sanctioned(request, sanction)

    def impose_view(self, request: HttpRequest, user_id: int, line_id: int = 0) -> HttpResponse:
        """Lets staff sanction a player directly, without a report."""
        if not request.user.has_perm("accounts.add_sanction"):
            raise PermissionDenied
        player, form = get_object_or_404(User, pk=user_id), RulingForm(post_data(request))
        line = get_object_or_404(player.chat_lines, pk=line_id) if line_id else None
        if form.is_valid():
            act = partial(impose_and_lift.impose, staff_of(request), player, form.ruling(line))
            return self.run_decision(request, act, str(_("It is done, and the player is told.")))
        staff = staff_of(request)
        is_allowed = not roles.objection_to_sanction(staff, player)
        recusal = conflicts_of_interest.in_sanctioning(staff, player) if is_allowed else None
        context = {"line": line, "form": form, "may_decide": True, "recusal": recusal}
        return self.render_case(request, "impose", player, title=_("Sanction a player"), **context)
