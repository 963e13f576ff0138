"""Configures the app: loads the push key, and imports every app's `notices` module."""

from django.apps import AppConfig
from django.utils.module_loading import autodiscover_modules
from django.utils.translation import gettext_lazy as _

from cardgames.notifications.push import vapid


class NotificationsConfig(AppConfig):
    name = "cardgames.notifications"
    verbose_name = _("Notices")

    def ready(self) -> None:
        vapid.private_key()
        autodiscover_modules("notices")
