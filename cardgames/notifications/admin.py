"""The admin pages for deliveries, where staff see failures and retry them."""

from typing import Any

from django.contrib import admin
from django.db.models import Q
from django.http import HttpRequest
from django.utils.translation import gettext_lazy as _
from django.utils.translation import ngettext, pgettext_lazy

from cardgames.common.admin.log_entries import Logged
from cardgames.common.admin.read_only import ReadOnly
from cardgames.common.admin.search import ListSearch
from cardgames.notifications.faults import Fault
from cardgames.notifications.models import Delivery, DeliveryQuerySet
from cardgames.notifications.outbox import worker


class FailedFilter(admin.SimpleListFilter):
    title = _("failure")
    parameter_name = "failed"

    def lookups(self, request: HttpRequest, model_admin: Any) -> list[tuple[str, Any]]:
        return [("yes", pgettext_lazy("state of a delivery", "Failed"))]

    def queryset(self, request: HttpRequest, queryset: Any) -> Any:
        return queryset.for_staff() if self.value() else queryset


@admin.register(Delivery)
class DeliveryAdmin(ReadOnly, ListSearch, admin.ModelAdmin[Delivery]):
    """Shows each delivery's status, but never its content or the address that it goes to."""

    fields = list_display = (
        "queued_at",
        "user",
        "way",
        "purpose",
        "status",
        "attempts",
        "due_at",
        "shown_error",
    )
    search_fields = ("error",)
    list_filter = (FailedFilter, "status", "way", "purpose")
    list_select_related = ("user",)
    ordering = ("-pk",)
    actions = ("retry",)

    def found_by(self, word: str) -> Q:
        return Fault.found_by("error", word)

    @admin.display(description=_("last error"), ordering="error")
    def shown_error(self, delivery: Delivery) -> str:
        return delivery.error_text or self.get_empty_value_display()

    def has_retry_permission(self, request: HttpRequest) -> bool:
        return request.user.has_perm("notifications.change_delivery")

    @admin.action(description=_("Try the failed ones again now"), permissions=["retry"])
    def retry(self, request: HttpRequest, deliveries: DeliveryQuerySet) -> None:
        for delivery in deliveries.retriable().select_related("user"):
            self.log_change(request, delivery, Logged.DELIVERY_RETRIED)
        count = worker.retry(deliveries)
        text = ngettext(
            "%(count)d delivery will be tried again.",
            "%(count)d deliveries will be tried again.",
            count,
        )
        self.message_user(request, text % {"count": count})
