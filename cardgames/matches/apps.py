from django.apps import AppConfig
from django.conf import settings
from django.utils import translation

from games.engine import translation as game_translation


class MatchesConfig(AppConfig):
    name = "cardgames.matches"

    def ready(self) -> None:
        if settings.USE_I18N:
            game_translation.translate_with(translation)
