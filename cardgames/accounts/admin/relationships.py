"""Read-only admin lists of friendships and blocks."""

from django.contrib import admin

from cardgames.accounts.models import Block, Friendship
from cardgames.common.admin.read_only import ReadOnly
from cardgames.common.admin.search import ListSearch


@admin.register(Friendship)
class FriendshipAdmin(ReadOnly, ListSearch, admin.ModelAdmin[Friendship]):
    list_display = ["asker", "asked", "asked_at", "accepted_at"]
    list_select_related = ["asker", "asked"]
    ordering = ["-pk"]


@admin.register(Block)
class BlockAdmin(ReadOnly, ListSearch, admin.ModelAdmin[Block]):
    list_display = ["blocker", "blocked", "made_at"]
    list_select_related = ["blocker", "blocked"]
    ordering = ["-pk"]
