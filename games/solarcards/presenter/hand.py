"""Builds the cards for `hand.html`: the reader's own, and any that they must choose among."""

from collections.abc import Sequence

from msgspec import Struct

from games.engine.text.translation import ngettext, pgettext
from games.solarcards.presenter.faces import Face, face
from games.solarcards.presenter.obstacle_texts import reason_in_hand
from games.solarcards.presenter.offers import hand_pick, tray_pick, zone_pick
from games.solarcards.presenter.tap_prompts import first_step, step_from_hand
from games.solarcards.rules.actions import Bury, Discard, Play, PlayAnomaly, Take
from games.solarcards.rules.cards import NEBULA
from games.solarcards.rules.state import Zone
from games.solarcards.rules.tableau import cards_on
from games.solarcards.rules.view import View


class CardButton(Struct, frozen=True):
    """A card that can be tapped."""

    face: Face
    pick: str
    reason: str = ""
    about: str = ""
    next_step: str = ""


class ZoneChoice(Struct, frozen=True):
    pick: str
    name: str
    size: str


class Hand(Struct, frozen=True):
    seat: int
    cards: tuple[CardButton, ...]
    searched: tuple[CardButton, ...]
    """The deck, while Gravity Lens searches it."""
    recoverable: tuple[CardButton, ...]
    """What Nebula could return. It shows once Nebula is picked."""
    zones: tuple[ZoneChoice, ...]
    """The answers to a Big Bang."""
    first_step: str

    @property
    def tray(self) -> tuple[CardButton, ...]:
        return self.searched or self.recoverable


def hand(view: View, actions: Sequence[Play]) -> Hand | None:
    if view.seat is None:
        return None
    nebulae = [play for play in actions if isinstance(play, PlayAnomaly) and play.card == NEBULA]
    sizes = {"hand": len(view.hand), "table": len(cards_on(view.players[view.seat].table))}
    return Hand(
        seat=view.seat,
        cards=tuple(_held(view, card, actions) for card in view.hand),
        searched=tuple(_laid_out(play.card) for play in actions if isinstance(play, Take)),
        recoverable=tuple(_laid_out(card) for play in nebulae for card in play.targets),
        zones=tuple(_zone(p.zone, sizes[p.zone]) for p in actions if isinstance(p, Bury)),
        first_step=first_step(actions),
    )


def _held(view: View, card: str, actions: Sequence[Play]) -> CardButton:
    reason = "" if Discard(card) in actions else reason_in_hand(view, card)
    step = step_from_hand(card, actions)
    return CardButton(face(card), hand_pick(card), reason, next_step=step)


def _laid_out(card: str) -> CardButton:
    return CardButton(face(card), tray_pick(card))


def _zone(zone: Zone, size: int) -> ZoneChoice:
    name = pgettext("zone", "Your hand") if zone == "hand" else pgettext("zone", "Your table")
    return ZoneChoice(
        zone_pick(zone), name, ngettext("%(count)d card", "%(count)d cards", size) % {"count": size}
    )
