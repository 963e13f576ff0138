"""The names that nobody may take, in every language of the site."""

from collections.abc import Callable, Sequence

from django.core.exceptions import ValidationError
from django.utils.translation import gettext as _
from django.utils.translation import pgettext

from cardgames.accounts.look_alikes import bare_key, folded
from games import registry
from games.engine.presenter.characters import SPARE_NAMES
from games.engine.text.languages import in_every_language

Names = Callable[[], Sequence[set[str]]]


@in_every_language
def site_names() -> set[str]:
    """Words that the site itself shows where a player's name could stand."""
    # Translators: Nobody may take these as a name. List as many words as your language needs for
    # them, with commas between.
    words = pgettext("reserved names", "anonymous, bot, deleted, guest, nobody, system, you")
    return _keys(*words.split(","), _("Deleted player"))


@in_every_language
def staff_names() -> set[str]:
    # Translators: Only staff may take these as a name. List as many words as your language needs
    # for them, short forms too, with commas between.
    words = pgettext("reserved names", "admin, administrator, host, moderator, staff, support")
    return _keys(*words.split(","), "cardgames")


@in_every_language
def bot_names() -> set[str]:
    characters = (each for game in registry.current() for each in game.characters.values())
    return _keys(*map(_, SPARE_NAMES), *(n for each in characters for n in each.translated_names))


def refuse_reserved(name: str, *reserved: Names) -> None:
    """Refuses a name that reads as a reserved one, however it is spaced or punctuated."""
    keys = _keys(name)
    if any(keys & in_a_language for names in reserved for in_a_language in names()):
        raise ValidationError(_("That name is reserved. Choose another."), code="reserved")


def _keys(*names: str) -> set[str]:
    return {bare_key(spelt) for name in names for spelt in (name, folded(name))} - {""}
