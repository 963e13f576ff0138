"""Names the app in the admin."""

from django.apps import AppConfig
from django.utils.translation import gettext_lazy as _


class ClubsConfig(AppConfig):
    name = "cardgames.clubs"
    verbose_name = _("Clubs")
