"""The admin pages for announcements. Saving or deleting one refreshes the cache."""

from typing import Any

from django.contrib import admin
from django.db import transaction
from django.http import HttpRequest

from cardgames.common.admin.search import ListSearch
from cardgames.moderation import announcements
from cardgames.moderation.models import Announcement


@admin.register(Announcement)
class AnnouncementAdmin(ListSearch, admin.ModelAdmin[Announcement]):
    list_display = ["text", "ends_at"]
    ordering = ["-pk"]
    actions = None

    def save_model(self, request: HttpRequest, obj: Announcement, form: Any, change: bool) -> None:
        super().save_model(request, obj, form, change)
        transaction.on_commit(announcements.refresh)

    def delete_model(self, request: HttpRequest, obj: Announcement) -> None:
        super().delete_model(request, obj)
        transaction.on_commit(announcements.refresh)
