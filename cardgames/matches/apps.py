from django.apps import AppConfig
from django.utils import translation

from games.engine import words


class MatchesConfig(AppConfig):
    name = "cardgames.matches"

    def ready(self) -> None:
        words.translate_with(translation)
