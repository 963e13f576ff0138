from django.apps import AppConfig
from django.conf import settings
from django.core.mail.utils import DNS_NAME

from cardgames.hosting.server.addresses import name_in_mail


class HostingConfig(AppConfig):
    name = "cardgames.hosting"

    def ready(self) -> None:
        if settings.SITE_HOST:
            # Every EHLO and Message-ID takes its name from here, and Django has no setting for it.
            DNS_NAME._fqdn = name_in_mail(settings.SITE_HOST)
