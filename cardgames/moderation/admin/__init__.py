"""The admin pages for moderators. Importing a module here registers its pages."""

from django.contrib import admin
from django.utils.translation import gettext_lazy as _

from cardgames.moderation.admin import (
    announcements,
    appeals,
    audit_log,
    clubs,
    house_rules,
    matches,
    reports,
    rights,
    sanctions,
    users,
)

__all__ = [
    "announcements",
    "appeals",
    "audit_log",
    "clubs",
    "house_rules",
    "matches",
    "reports",
    "rights",
    "sanctions",
    "users",
]

admin.site.site_header = admin.site.site_title = _("Cardgames admin")
admin.site.index_title = _("What needs attention")
