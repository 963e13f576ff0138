"""Names the app in the admin."""

from django.apps import AppConfig
from django.utils.translation import gettext_lazy as _


class AccountsConfig(AppConfig):
    name = "cardgames.accounts"
    verbose_name = _("Accounts")
