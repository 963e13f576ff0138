"""Names the app in the admin."""

from django.apps import AppConfig
from django.utils.translation import gettext_lazy as _


class MembersConfig(AppConfig):
    name = "cardgames.members"
    verbose_name = _("Members")
