"""The base class of the admin pages for cases, which are reports, appeals and sanctions."""

from collections.abc import Callable
from typing import Any, TypeVar, cast

from django.contrib import admin, messages
from django.contrib.admin.utils import unquote
from django.core.exceptions import PermissionDenied
from django.db.models import Model
from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.utils.translation import gettext as _

from cardgames.accounts.models import Sanction, User
from cardgames.common.admin.read_only import ReadOnly
from cardgames.common.admin.search import ListSearch
from cardgames.common.refusals import Refused
from cardgames.moderation.staff import roles, visibility

Case = TypeVar("Case", bound=Model)
MAX_IN_HISTORY = 20


def staff_of(request: HttpRequest) -> User:
    return cast(User, request.user)


class CaseAdmin(ReadOnly, ListSearch, admin.ModelAdmin[Case]):
    """A read-only admin whose change form is replaced by a page of facts and decision buttons."""

    ordering = ("-pk",)

    def case_view(self, request: HttpRequest, case: Case) -> HttpResponse:
        """Shows one case, and handles a decision that is posted to it."""
        raise NotImplementedError

    def change_view(
        self, request: HttpRequest, object_id: str, form_url: str = "", extra_context: Any = None
    ) -> HttpResponse:
        is_deciding = request.method == "POST"
        if not (self.may_decide(request) if is_deciding else self.has_view_permission(request)):
            raise PermissionDenied
        if (case := self.get_object(request, unquote(object_id))) is None:
            raise Http404
        return self.case_view(request, case)

    def may_decide(self, request: HttpRequest) -> bool:
        return request.user.has_perm(f"{self.opts.app_label}.change_{self.opts.model_name}")

    def run_decision(
        self, request: HttpRequest, act: Callable[[], object], done: str, then: str = "admin:index"
    ) -> HttpResponse:
        """Calls `act` and redirects to `then`, or back to the case if refused."""
        try:
            act()
        except Refused as refusal:
            messages.error(request, str(refusal))
            return redirect(request.get_full_path())
        messages.success(request, done)
        return redirect(then)

    def warn_if_still_sanctioned(self, request: HttpRequest, lifted: Sanction) -> None:
        """Warns staff if another mute or ban of the lifted kind is still in force."""
        alike = Sanction.objects.filter(user=lifted.user_id, kind=lifted.kind)
        if lifted.is_timed_kind and (other := alike.in_force().first()):
            text = _("“%(sanction)s” is still in force, for another ruling: %(reason)s")
            messages.warning(request, text % {"sanction": other, "reason": other.reason_text})

    def render_case(
        self, request: HttpRequest, name: str, player: User | None, **context: Any
    ) -> HttpResponse:
        """Renders the template `name`, adding the player's past sanctions and reports."""
        request.current_app = self.admin_site.name
        shared = {"opts": self.opts, "player": player, "may_decide": self.may_decide(request)}
        history = _history_context(player, staff_of(request)) if player else {}
        everything = self.admin_site.each_context(request) | shared | history | context
        return render(request, f"moderation/admin/{name}.html", everything)


def _history_context(player: User, staff: User) -> dict[str, Any]:
    reports = visibility.reports_for(staff).filter(player=player)
    return {
        "objection": roles.objection_to_acting(staff, player),
        "objection_to_sanction": roles.objection_to_sanction(staff, player),
        "objection_to_ban": roles.objection_to_ban(staff, player),
        "past_sanctions": player.sanctions.all()[:MAX_IN_HISTORY],
        "past_reports": reports.order_by("-pk")[:MAX_IN_HISTORY],
    }
