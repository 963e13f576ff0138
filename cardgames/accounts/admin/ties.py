from django.contrib import admin

from cardgames.accounts.models import Block, Friendship
from cardgames.common.admin import ReadOnly


@admin.register(Friendship)
class FriendshipAdmin(ReadOnly, admin.ModelAdmin[Friendship]):
    list_display = ["asker", "asked", "asked_at", "accepted_at"]
    list_select_related = ["asker", "asked"]
    search_fields = ["=asker__username", "=asked__username"]
    ordering = ["-pk"]


@admin.register(Block)
class BlockAdmin(ReadOnly, admin.ModelAdmin[Block]):
    list_display = ["blocker", "blocked", "made_at"]
    list_select_related = ["blocker", "blocked"]
    search_fields = ["=blocker__username", "=blocked__username"]
    ordering = ["-pk"]
