"""The kinds of tournament that the form offers ready made."""

from dataclasses import dataclass
from datetime import timedelta
from typing import TYPE_CHECKING

from django.utils.translation import gettext_lazy as _

from cardgames.matches.timing.clocks import Clock
from cardgames.tournaments.formats.results import Format

if TYPE_CHECKING:
    from django_stubs_ext import StrOrPromise


@dataclass(frozen=True)
class Preset:
    key: str
    label: "StrOrPromise"
    description: "StrOrPromise"
    name: "StrOrPromise"
    """What the tournament is called at first, with a place for the game."""
    icon: str
    format: Format
    clock: Clock
    notice: timedelta
    """How long from now it starts, unless the organiser says otherwise."""
    is_all_at_once: bool = False


GAME_NIGHT = Preset(
    key="night",
    label=_("Game night"),
    description=_("Live, and nobody is knocked out."),
    name=_("%(game)s night"),
    icon="bolt",
    format=Format.SWISS,
    clock=Clock.LIVE,
    notice=timedelta(minutes=15),
)
LEAGUE = Preset(
    key="league",
    label=_("League"),
    description=_("Everyone meets, over a month."),
    name=_("%(game)s league"),
    icon="calendar",
    format=Format.ROUND_ROBIN,
    clock=Clock.ONE_DAY,
    notice=timedelta(days=3),
    is_all_at_once=True,
)
CUP = Preset(
    key="cup",
    label=_("Cup"),
    description=_("Live, and only winners go on."),
    name=_("%(game)s cup"),
    icon="trophy",
    format=Format.KNOCKOUT,
    clock=Clock.LIVE,
    notice=timedelta(minutes=15),
)
PRESETS = {preset.key: preset for preset in (GAME_NIGHT, LEAGUE, CUP)}
