"""Names the app in the admin."""

from django.apps import AppConfig
from django.utils.translation import gettext_lazy as _


class LobbyConfig(AppConfig):
    name = "cardgames.lobby"
    verbose_name = _("Lobby")
