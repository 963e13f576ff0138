"""Configures the app, and keeps the Moderators group up to date after each `migrate`."""

from django.apps import AppConfig
from django.db.models.signals import post_migrate
from django.utils.translation import gettext_lazy as _


class ModerationConfig(AppConfig):
    name = "cardgames.moderation"
    verbose_name = _("Moderation")

    def ready(self) -> None:
        from cardgames.moderation.staff.roles import make_group

        post_migrate.connect(make_group, sender=self)
