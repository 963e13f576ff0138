from django.apps import AppConfig
from django.conf import settings
from django.utils import translation

from games.engine import words


class MatchesConfig(AppConfig):
    name = "cardgames.matches"

    def ready(self) -> None:
        if settings.USE_I18N:
            words.translate_with(translation)
