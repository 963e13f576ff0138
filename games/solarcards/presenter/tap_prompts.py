"""Words the instructions on what to tap: before anything is picked, and after each card."""

from collections.abc import Sequence

from games.engine.text.translation import gettext, gettext_noop
from games.solarcards.rules import cards
from games.solarcards.rules.actions import (
    Attack,
    Bury,
    Defend,
    Discard,
    Play,
    PlayAnomaly,
    Summon,
    Take,
)
from games.solarcards.rules.cards import DWARF, KIND, MOON, PLANET, STAR, Kind

TARGETS = {
    cards.ACCRETION: gettext_noop("Now tap a Planet in your hand to summon."),
    cards.CAPTURE: gettext_noop("Now tap a Dwarf Planet, or 1 or 2 Moons, in your hand."),
    cards.BLACK_HOLE: gettext_noop("Now tap a glowing enemy card to destroy."),
    cards.NEBULA: gettext_noop("Now tap a card from your graveyard to take back."),
}
SACRIFICES: dict[tuple[Kind, frozenset[Kind]], str] = {
    (DWARF, frozenset({MOON})): gettext_noop("Now tap 1 Moon on your table to sacrifice."),
    (PLANET, frozenset({MOON})): gettext_noop("Now tap 3 Moons on your table to sacrifice."),
    (PLANET, frozenset({DWARF})): gettext_noop(
        "Now tap 1 Dwarf Planet on your table to sacrifice."
    ),
    (PLANET, frozenset({DWARF, MOON})): gettext_noop(
        "Now tap 1 Dwarf Planet or 3 Moons on your table to sacrifice."
    ),
    (STAR, frozenset({PLANET})): gettext_noop("Now tap 3 Planets on your table to sacrifice."),
}
"""By the kind to be summoned, and the kinds on the table that can pay for it."""


def first_step(actions: Sequence[Play]) -> str:
    kinds = set(map(type, actions))
    if Bury in kinds:
        return gettext("Tap “Your hand” or “Your table”.")
    if Take in kinds:
        return gettext("Tap the card that you want from your deck.")
    if Discard in kinds:
        return gettext("Tap a card in your hand to discard it.")
    is_in_hand = bool(kinds & {Summon, PlayAnomaly})
    if Attack in kinds and is_in_hand:
        return gettext("Tap a card in your hand, or an attacker on your table.")
    if Attack in kinds:
        return gettext("Tap an attacker on your table.")
    return gettext("Tap a bright card in your hand.") if is_in_hand else ""


def step_from_hand(card: str, actions: Sequence[Play]) -> str:
    """What to tap after a card in the hand. It names only sacrifices that the table can make."""
    if any(isinstance(play, PlayAnomaly) and play.card == card for play in actions):
        return gettext(TARGETS[card]) if card in TARGETS else ""
    paid = [play.sacrificed for play in actions if isinstance(play, Summon) and play.card == card]
    kinds = frozenset(KIND[each[0]] for each in paid if each)
    return gettext(SACRIFICES[KIND[card], kinds]) if kinds else ""


def step_from_table(card: str, actions: Sequence[Play]) -> str:
    can_attack = any(isinstance(play, Attack) and play.card == card for play in actions)
    can_defend = any(isinstance(play, Defend) and play.defender == card for play in actions)
    if can_attack and can_defend:
        return gettext("Now tap an enemy card to destroy, or one of yours to defend.")
    if can_attack:
        return gettext("Now tap a glowing enemy card to destroy.")
    return gettext("Now tap the card that it will defend.") if can_defend else ""
