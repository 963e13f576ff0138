"""The levels of bot that people can choose to play against."""

from django.db import models
from django.utils.translation import gettext
from django.utils.translation import gettext_lazy as _

from cardgames.common.refusals import Refused
from games.engine import bots


class Level(models.TextChoices):
    EASY = bots.EASY, _("Easy")
    NORMAL = bots.NORMAL, _("Normal")
    HARD = bots.HARD, _("Hard")
    EXPERT = bots.EXPERT, _("Expert")


def level_named(name: str) -> Level:
    """The level that a form asked for. With no name, the normal one."""
    try:
        return Level(name or Level.NORMAL)
    except ValueError:
        raise Refused(gettext("A bot is easy, normal, hard or expert.")) from None
