"""Names the app in the admin."""

from django.apps import AppConfig
from django.utils.translation import gettext_lazy as _


class TournamentsConfig(AppConfig):
    name = "cardgames.tournaments"
    verbose_name = _("Tournaments")
