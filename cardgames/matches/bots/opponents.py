"""Gives each level of bot in a game its name and its face."""

from typing import NamedTuple

from cardgames.matches.bots.levels import Level
from games import registry
from games.engine.presenter.characters import SPARE_NAMES, Character

PLAIN_BOT = Character(SPARE_NAMES, "matches/bot.svg")
"""It plays any level for which a game declares no character, and lends its names to the others."""


class Opponent(NamedTuple):
    level: Level
    character: Character


def character_of(slug: str, level: str) -> Character:
    try:
        return registry.get(slug).characters.get(level, PLAIN_BOT)
    except registry.UnknownGame:
        return PLAIN_BOT


def opponent_at(slug: str, level: Level) -> Opponent:
    return Opponent(level, character_of(slug, level))


def opponents_in(slug: str) -> list[Opponent]:
    """One for each level, the weakest first."""
    return [opponent_at(slug, level) for level in Level]
