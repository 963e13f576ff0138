"""Builds the cards for `hand.html`: the reader's own, and any that they must choose among."""

from collections import Counter
from collections.abc import Sequence

from msgspec import Struct

from games.engine.text.translation import gettext, gettext_noop, ngettext
from games.entropia.presenter.faces import Face, face_of
from games.entropia.presenter.offers import choice_token, picks_of
from games.entropia.rules.actions import Annihilate, Attract, Discard, Fuse, Play, Take
from games.entropia.rules.cards import CANCELS, MASS, OCEAN_WORLD, PLANETS, Card
from games.entropia.rules.view import View

MAX_UNSTACKED_CARDS = 7
"""A longer hand would need a second row on a phone, so its like cards are stacked."""

NO_HAND = gettext_noop("It cannot be fused now: no opponent holds a card.")
NO_PLANET = gettext_noop("It cannot be fused now: no opponent has a planet.")
NO_TARGET: dict[Card, str] = {
    "storm-world": NO_HAND,
    "tidal-world": NO_HAND,
    "glass-world": NO_HAND,
    "twin-giant": NO_HAND,
    "frozen-world": NO_PLANET,
    "rogue-giant": NO_PLANET,
    "hungry-giant": gettext_noop("It cannot be fused now: no opponent has a planet of mass 1."),
    "ember-world": gettext_noop("It cannot be fused now: the discard pile is empty."),
    "ringed-giant": gettext_noop("It cannot be fused now: the deck is empty."),
    "dying-giant": gettext_noop("It cannot be fused now: nobody has a planet."),
}


class HeldCard(Struct, frozen=True):
    id: str
    face: Face
    pick: str
    copies: int = 1
    reason: str = ""
    next_step: str = ""
    """What to tap next for each of its uses, or why it cannot be fused."""
    place: str = ""
    """Where staging flies a new card of this kind. Only the last copy has one."""

    @property
    def label(self) -> str:
        if self.copies == 1:
            return self.face.label
        label = ngettext("%(card)s, %(copies)d copy", "%(card)s, %(copies)d copies", self.copies)
        return label % {"card": self.face.label, "copies": self.copies}


def hand_of(view: View, actions: Sequence[Play]) -> tuple[HeldCard, ...]:
    is_stacked = len(view.hand) > MAX_UNSTACKED_CARDS
    return tuple(
        HeldCard(
            id=f"en-hand-{card}-{copy}",
            face=face_of(card),
            pick="" if _is_taking(view) else card,
            copies=copies if is_stacked else 1,
            reason=_reason(view, card) if actions else "",
            next_step=_next_steps(view, card, actions),
            place=f"held-{view.seat}-{card}" if is_stacked or copy == copies - 1 else "",
        )
        for card, copies in Counter(view.hand).items()
        for copy in range(1 if is_stacked else copies)
    )


def choices_of(view: View) -> tuple[HeldCard, ...]:
    offered = Counter(view.choices if _is_taking(view) else ())
    return tuple(
        HeldCard(f"en-choice-{card}", face_of(card), choice_token(card), copies)
        for card, copies in offered.items()
    )


def first_step(actions: Sequence[Play]) -> str:
    """What to tap in a choice. At other times a button to draw or pass stands in its place."""
    if any(isinstance(action, Take) for action in actions):
        return gettext("Tap a card to read it before you take it.")
    if any(isinstance(action, Discard) for action in actions):
        return gettext("Tap a card in your hand to discard it.")
    return ""


def _is_taking(view: View) -> bool:
    return bool(view.choices and view.choice and view.choice.fusion.card != OCEAN_WORLD)


def _reason(view: View, card: Card) -> str:
    if view.window and card not in CANCELS:
        return gettext("Only Void World and Dark World can cancel a fusion.")
    return ""


def _next_steps(view: View, card: Card, actions: Sequence[Play]) -> str:
    uses = [a for a in actions if isinstance(a, Attract | Fuse | Annihilate) and a.card == card]
    # A use with three picks has its own labelled button on the table, so it needs no instruction.
    steps = [_next_step(use) for use in uses if len(picks_of(view, use)) == 2]
    is_fusible = any(isinstance(use, Fuse) for use in uses)
    if uses and PLANETS[card].trigger == "fusion" and not is_fusible:
        steps.insert(0, gettext(NO_TARGET[card]))
    return " ".join(dict.fromkeys(steps))


def _next_step(use: Attract | Fuse | Annihilate) -> str:
    match use:
        case Annihilate(card):
            return gettext("To annihilate, tap a planet of mass %(mass)d.") % {"mass": MASS[card]}
        case Attract(pile=None):
            return gettext("To attract, tap a player.")
        case Attract():
            return gettext("To attract, tap a pile.")
        case Fuse(mass=int()):
            return gettext("To fuse, tap a mass.")
        case Fuse(planet=None):
            return gettext("To fuse, tap a player.")
    return gettext("To fuse, tap a planet.")
