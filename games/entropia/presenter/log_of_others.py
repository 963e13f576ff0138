"""The log's messages in which the reader has no part. `narration.py` fills their slots."""

from games.engine.contract import Event
from games.engine.text.translation import gettext, ngettext
from games.entropia.rules import events
from games.entropia.rules.actions import Fuse


def done(event: Event) -> str:
    return _progress(event) or _play(event) or _gain(event) or _on_a_hand(event) or _effect(event)


def fusion(fused: Fuse) -> str:
    if fused.mass:
        return gettext("%(name)s fused %(card)s at mass %(mass)d.")
    if fused.target is None:
        return gettext("%(name)s fused %(card)s.")
    if fused.planet:
        return gettext("%(name)s fused %(card)s at %(target)s’s %(planet)s.")
    return gettext("%(name)s fused %(card)s at %(target)s.")


def _progress(event: Event) -> str:
    match event:
        case events.RoundStarted():
            return gettext("Round %(round)d began. %(name)s went first.")
        case events.RoundWon():
            # Translators: "planets" is a list of cards' names.
            return gettext("%(name)s won round %(round)d with %(planets)s.")
        case events.MatchWon():
            return gettext("%(name)s won the match.")
        case events.TurnPassed():
            return gettext("%(name)s had nothing to play or draw, and passed.")
    return ""


def _play(event: Event) -> str:
    match event:
        case events.Attracted():
            return gettext("%(name)s attracted %(card)s: planet %(planets)d of %(goal)d.")
        case events.Discarded():
            return gettext("%(name)s discarded %(card)s.")
        case events.Annihilated():
            return gettext("%(name)s annihilated %(target)s’s %(planet)s with %(card)s.")
        case events.Cancelled():
            return gettext("%(name)s answered %(target)s’s %(against)s with %(card)s.")
        case events.Seized():
            return gettext("%(name)s seized %(target)s’s %(planet)s.")
    return ""


def _gain(event: Event) -> str:
    match event:
        case events.Dealt():
            return gettext("%(name)s was dealt %(cards)s.")
        case events.Drew(cards=(), count=count):
            return ngettext(
                "%(name)s drew %(count)d card.", "%(name)s drew %(count)d cards.", count
            )
        case events.Drew():
            return gettext("%(name)s drew %(cards)s.")
        case events.TookFromDiscards():
            return gettext("%(name)s took %(card)s from the discard pile.")
        case events.DeckSearched():
            return gettext("%(name)s searched the deck.")
        case events.TookFromDeck(card=None):
            return gettext("%(name)s took a card from the deck, and shuffled it.")
        case events.TookFromDeck():
            return gettext("%(name)s took %(card)s from the deck, and shuffled it.")
    return ""


def _on_a_hand(event: Event) -> str:
    match event:
        case events.ForcedDiscard():
            return gettext("%(name)s made %(target)s discard %(cards)s.")
        case events.HandSeen(cards=()):
            return gettext("%(name)s looked at %(target)s’s hand.")
        case events.HandSeen():
            return gettext("%(name)s saw %(target)s’s hand: %(cards)s.")
        case events.TookFromHand(card=None):
            return gettext("%(name)s took a card from %(target)s’s hand.")
        case events.TookFromHand():
            return gettext("%(name)s took %(card)s from %(target)s’s hand.")
        case events.HandsSwapped(gave=(), got=()):
            return gettext("%(name)s swapped hands with %(target)s.")
        case events.HandsSwapped():
            return gettext(
                "%(name)s swapped hands with %(target)s. %(name)s gave %(gave)s, and got %(got)s."
            )
    return ""


def _effect(event: Event) -> str:
    match event:
        case events.Returned():
            return gettext("%(target)s’s %(planet)s went back to their hand.")
        case events.Destroyed():
            return gettext("%(target)s’s %(planet)s was destroyed.")
        case events.FoundNothing():
            return gettext("%(card)s found %(target)s’s hand empty.")
    return ""
