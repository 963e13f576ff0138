"""Turns each event into a sentence for the log. The past tense fits both "You" and a name."""

from games.engine.contract import Event
from games.engine.presenter import Reader
from games.engine.translation import gettext, ngettext
from games.entropia.presenter.faces import listed, name_of
from games.entropia.rules import events
from games.entropia.rules.actions import Fuse
from games.entropia.rules.cards import PLANETS_TO_WIN


def narrate(event: Event, reader: Reader) -> str:
    """The event's sentence. A pass after a fusion has none, since the fusion's result shows it."""
    if isinstance(event, events.Fused):
        return fusion_sentence(event.seat, event.fusion, reader)
    facts = _facts(event, reader)
    if not hasattr(event, "target"):
        sentence = _progress(event, reader) or _play(event) or _gain(event, reader)
    elif event.target == reader.seat:
        sentence = _done_to_reader(event)
    else:
        sentence = _done_to_another(event) or _done_to_a_hand(event)
    return sentence % facts


def fusion_sentence(seat: int, fusion: Fuse, reader: Reader) -> str:
    if fusion.mass:
        sentence = gettext("%(name)s fused %(card)s at mass %(mass)d.")
    elif fusion.target is None:
        sentence = gettext("%(name)s fused %(card)s.")
    elif fusion.target == reader.seat and fusion.planet:
        sentence = gettext("%(name)s fused %(card)s at your %(planet)s.")
    elif fusion.target == reader.seat:
        sentence = gettext("%(name)s fused %(card)s at you.")
    elif fusion.planet:
        sentence = gettext("%(name)s fused %(card)s at %(target)s’s %(planet)s.")
    else:
        sentence = gettext("%(name)s fused %(card)s at %(target)s.")
    return sentence % {**_facts(fusion, reader), "name": reader.subject(seat)}


def _facts(source: Event | Fuse, reader: Reader) -> dict[str, object]:
    """The values for a sentence's placeholders: the source's fields, with seats and cards named."""
    facts: dict[str, object] = {"goal": PLANETS_TO_WIN}
    for field in source.__struct_fields__:
        match field, getattr(source, field):
            case "seat" | "first", seat:
                facts["name"] = reader.subject(seat)
            case "target", int(seat):
                facts[field] = reader.names[seat]
            case "card" | "planet" | "against", card if card:
                facts[field] = name_of(card)
            case _, (*cards,):
                facts[field] = listed(cards)
            case _, value:
                facts[field] = value
    return facts


def _progress(event: Event, reader: Reader) -> str:
    match event:
        case events.RoundStarted():
            return gettext("Round %(round)d began. %(name)s went first.")
        case events.RoundWon():
            return gettext("%(name)s won round %(round)d with %(planets)s.")
        case events.MatchWon(seat) if seat in reader.stand_ins:
            return gettext("That was the last round.")
        case events.MatchWon():
            return gettext("%(name)s won the match.")
        case events.Reshuffled():
            return gettext("The discard pile was shuffled into a new deck.")
        case events.TurnPassed():
            return gettext("%(name)s had nothing to play or draw, and passed.")
    return ""


def _play(event: Event) -> str:
    match event:
        case events.Attracted():
            return gettext("%(name)s attracted %(card)s: planet %(planets)d of %(goal)d.")
        case events.FusionStopped():
            return gettext("%(card)s was cancelled, and did nothing.")
        case events.FusionSaved():
            return gettext("%(card)s went ahead after all.")
        case events.Discarded():
            return gettext("%(name)s discarded %(card)s.")
    return ""


def _gain(event: Event, reader: Reader) -> str:
    match event:
        case events.Dealt(seat) if reader.is_you(seat):
            return gettext("You were dealt %(cards)s.")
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


def _done_to_reader(event: Event) -> str:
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


def _done_to_another(event: Event) -> str:
    match event:
        case events.Annihilated():
            return gettext("%(name)s annihilated %(target)s’s %(planet)s with %(card)s.")
        case events.Cancelled():
            return gettext("%(name)s answered %(target)s’s %(against)s with %(card)s.")
        case events.Returned():
            return gettext("%(target)s’s %(planet)s went back to their hand.")
        case events.Destroyed():
            return gettext("%(target)s’s %(planet)s was destroyed.")
        case events.Seized():
            return gettext("%(name)s seized %(target)s’s %(planet)s.")
    return ""


def _done_to_a_hand(event: Event) -> str:
    match event:
        case events.FoundNothing():
            return gettext("%(card)s found %(target)s’s hand empty.")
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
