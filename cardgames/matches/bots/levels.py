"""The levels of bot that people can choose to play against."""

from django.db import models
from django.utils.translation import gettext, pgettext_lazy
from django.utils.translation import gettext_lazy as _

from cardgames.common.refusals import Refused
from games.engine import bots


class Level(models.TextChoices):
    EASY = bots.EASY, pgettext_lazy("level of a bot", "Easy")
    NORMAL = bots.NORMAL, pgettext_lazy("level of a bot", "Normal")
    HARD = bots.HARD, pgettext_lazy("level of a bot", "Hard")
    EXPERT = bots.EXPERT, pgettext_lazy("level of a bot", "Expert")


BOT_LABELS = {
    bots.EASY: _("Easy bot"),
    bots.NORMAL: _("Normal bot"),
    bots.HARD: _("Hard bot"),
    bots.EXPERT: _("Expert bot"),
}


def bot_label(level: str) -> str:
    """Says that a player is a bot, and how strong."""
    return str(BOT_LABELS.get(level) or _("bot"))


def level_named(name: str) -> Level:
    """The level that a form asked for. With no name, the normal one."""
    try:
        return Level(name or Level.NORMAL)
    except ValueError:
        raise Refused(gettext("A bot is easy, normal, hard or expert.")) from None
