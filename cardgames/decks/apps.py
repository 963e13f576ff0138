from django.apps import AppConfig
from django.conf import settings
from django.utils import translation
from django.utils.translation import gettext_lazy as _

from games.engine.text.languages import use_languages


class DecksConfig(AppConfig):
    name = "cardgames.decks"
    verbose_name = _("Decks")

    def ready(self) -> None:
        use_languages(lambda: [code for code, _name in settings.LANGUAGES], translation.override)
