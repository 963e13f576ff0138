"""The admin pages that list the audit log, which is Django's `LogEntry`."""

from django.contrib import admin
from django.contrib.admin.models import LogEntry
from django.contrib.contenttypes.models import ContentType
from django.db.models import Q, QuerySet
from django.http import HttpRequest
from django.utils.translation import gettext_lazy as _
from django.utils.translation import pgettext_lazy

from cardgames.common.admin.log_entries import Logged, what_was_done
from cardgames.common.admin.read_only import ReadOnly
from cardgames.common.admin.search import NOTHING, ListSearch
from cardgames.common.text_search import has_word
from cardgames.moderation.admin.cases import staff_of
from cardgames.moderation.staff import visibility
from cardgames.moderation.staff.audit_log import subject_of


@admin.register(LogEntry)
class LogAdmin(ReadOnly, ListSearch, admin.ModelAdmin[LogEntry]):
    """Shows entries read-only. The admin offers no deletion that would cascade to one."""

    fields = list_display = ("action_time", "user", "content_type", "subject", "what")
    list_filter = ("action_flag",)
    list_select_related = ("user", "content_type")
    search_fields = ("object_repr", "change_message", "action_flag")
    ordering = ("-pk",)
    show_full_result_count = False
    change_form_template = "moderation/admin/translated_name_form.html"
    object_history_template = "moderation/admin/translated_name_history.html"

    def get_queryset(self, request: HttpRequest) -> QuerySet[LogEntry]:
        return visibility.log_for(staff_of(request)).order_by("-pk")

    def found_by(self, word: str) -> Q:
        kinds = [each for each in ContentType.objects.all() if has_word(each, word)]
        # Django stores a change as JSON, and turns it into text only for display.
        as_json = Q(change_message__startswith="[")
        is_wording = has_word(_("No fields changed."), word) or has_word(_("and"), word)
        found = Q(content_type__in=kinds) | Logged.found_by("change_message", word)
        return found | (as_json if is_wording else NOTHING)

    @admin.display(
        description=pgettext_lazy("what a moderator acted on", "subject"), ordering="object_repr"
    )
    def subject(self, entry: LogEntry) -> str:
        return subject_of(entry)

    @admin.display(description=_("what was done"))
    def what(self, entry: LogEntry) -> str:
        return what_was_done(entry)
