from django.apps import AppConfig
from django.utils.translation import gettext_lazy as _

from cardgames.common.i18n import fast_translation
from games.engine.text import translation as game_translation


class MatchesConfig(AppConfig):
    name = "cardgames.matches"
    verbose_name = _("Matches")

    def ready(self) -> None:
        game_translation.translate_with(fast_translation)
