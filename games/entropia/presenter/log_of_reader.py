"""The log's messages that say "you". `narration.py` fills their slots."""

from games.engine.contract import Event
from games.engine.text.translation import gettext, ngettext
from games.entropia.rules import events
from games.entropia.rules.actions import Fuse


def done_by_you(event: Event) -> str:
    return _progress(event) or _play(event) or _gain(event) or _on_a_hand(event)


def done_to_you(event: Event) -> str:
    match event:
        case events.Annihilated():
            return gettext("%(name)s annihilated your %(planet)s with %(card)s.")
        case events.Cancelled():
            return gettext("%(name)s answered your %(against)s with %(card)s.")
        case events.Returned():
            return gettext("Your %(planet)s went back to your hand.")
        case events.Destroyed():
            return gettext("Your %(planet)s was destroyed.")
        case events.Seized():
            return gettext("%(name)s seized your %(planet)s.")
        case events.FoundNothing():
            return gettext("%(card)s found your hand empty.")
        case events.ForcedDiscard():
            return gettext("%(name)s made you discard %(cards)s.")
        case events.HandSeen():
            return gettext("%(name)s looked at your hand.")
        case events.TookFromHand():
            return gettext("%(name)s took %(card)s from your hand.")
        case events.HandsSwapped():
            return gettext("%(name)s swapped hands with you. You gave %(got)s, and got %(gave)s.")
    return ""


def fusion_by_you(fused: Fuse) -> str:
    if fused.mass:
        return gettext("You fused %(card)s at mass %(mass)d.")
    if fused.target is None:
        return gettext("You fused %(card)s.")
    if fused.planet:
        return gettext("You fused %(card)s at %(target)s’s %(planet)s.")
    return gettext("You fused %(card)s at %(target)s.")


def fusion_at_you(fused: Fuse) -> str:
    if fused.planet:
        return gettext("%(name)s fused %(card)s at your %(planet)s.")
    return gettext("%(name)s fused %(card)s at you.")


def _progress(event: Event) -> str:
    match event:
        case events.RoundStarted():
            return gettext("Round %(round)d began. You went first.")
        case events.RoundWon():
            # Translators: "planets" is a list of cards' names.
            return gettext("You won round %(round)d with %(planets)s.")
        case events.MatchWon():
            return gettext("You won the match.")
        case events.TurnPassed():
            return gettext("You had nothing to play or draw, and passed.")
    return ""


def _play(event: Event) -> str:
    match event:
        case events.Attracted():
            return gettext("You attracted %(card)s: planet %(planets)d of %(goal)d.")
        case events.Discarded():
            return gettext("You discarded %(card)s.")
        case events.Annihilated():
            return gettext("You annihilated %(target)s’s %(planet)s with %(card)s.")
        case events.Cancelled():
            return gettext("You answered %(target)s’s %(against)s with %(card)s.")
        case events.Seized():
            return gettext("You seized %(target)s’s %(planet)s.")
    return ""


def _gain(event: Event) -> str:
    match event:
        case events.Dealt():
            return gettext("You were dealt %(cards)s.")
        case events.Drew(cards=(), count=count):
            return ngettext("You drew %(count)d card.", "You drew %(count)d cards.", count)
        case events.Drew():
            return gettext("You drew %(cards)s.")
        case events.TookFromDiscards():
            return gettext("You took %(card)s from the discard pile.")
        case events.DeckSearched():
            return gettext("You searched the deck.")
        case events.TookFromDeck(card=None):
            return gettext("You took a card from the deck, and shuffled it.")
        case events.TookFromDeck():
            return gettext("You took %(card)s from the deck, and shuffled it.")
    return ""


def _on_a_hand(event: Event) -> str:
    match event:
        case events.ForcedDiscard():
            return gettext("You made %(target)s discard %(cards)s.")
        case events.HandSeen(cards=()):
            return gettext("You looked at %(target)s’s hand.")
        case events.HandSeen():
            return gettext("You saw %(target)s’s hand: %(cards)s.")
        case events.TookFromHand(card=None):
            return gettext("You took a card from %(target)s’s hand.")
        case events.TookFromHand():
            return gettext("You took %(card)s from %(target)s’s hand.")
        case events.HandsSwapped(gave=(), got=()):
            return gettext("You swapped hands with %(target)s.")
        case events.HandsSwapped():
            return gettext("You swapped hands with %(target)s. You gave %(gave)s, and got %(got)s.")
    return ""
