"""Says why to cancel a fusion, or to let it be."""

from collections.abc import Iterator
from typing import NamedTuple

from games.engine.presenter.interface import Reader
from games.engine.text.translation import gettext, ngettext
from games.entropia.presenter.faces import name_of
from games.entropia.presenter.reasons.forecast import Forecast, forecast
from games.entropia.presenter.reasons.phrases import in_planets, use_of
from games.entropia.rules.actions import Cancel, Play
from games.entropia.rules.cards import CANCELS, PLANETS_TO_WIN
from games.entropia.rules.state import Pending
from games.entropia.rules.view import View


class Stake(NamedTuple):
    """One thing that a fusion does to one seat, if it goes ahead."""

    seat: int
    is_gain: bool
    sentence: str


def merit(view: View, window: Pending, action: Play, reader: Reader) -> str:
    held = [card for card in view.hand if card in CANCELS]
    if not held:
        return gettext("No card in hand can cancel.")
    is_cancel = isinstance(action, Cancel)
    if is_cancel and window.stands:
        # Translators: In hints and reviews, "fusion" is just the fused card's name.
        opening = gettext("Stops %(fusion)s.")
    elif is_cancel:
        opening = gettext("Lets %(fusion)s go ahead after all.")
    elif _is_last_card_for_a_win(view, window):
        opening = gettext("Keeps %(card)s to attract as the fourth planet.")
    elif window.stands:
        opening = gettext("Keeps %(card)s for later.")
    else:
        opening = gettext("Keeps %(card)s for later, and leaves %(fusion)s cancelled.")
    opening %= {"card": name_of(held[0]), "fusion": name_of(window.fusion.card)}
    goes_ahead = window.stands != is_cancel
    for stake in _stakes(forecast(view, window.fusion), reader):
        is_welcome = stake.is_gain == (stake.seat == view.seat)
        if is_welcome == goes_ahead:
            return f"{opening} {stake.sentence}"
    return opening


def drawback(view: View, window: Pending, played: Play, better: Play, reader: Reader) -> str:
    """It leaves what is at stake to the better move's merit, which is shown beside it."""
    match played, better:
        case Cancel(card), Cancel(other):
            opening = gettext("Spends %(card)s, where the other cancel would do.") % {
                "card": name_of(card)
            }
            use = use_of(view, card, reader, unlike=other)
            return opening if use == use_of(view, card, reader, unlike=card) else f"{opening} {use}"
        case Cancel(card), _ if _is_last_card_for_a_win(view, window):
            return gettext(
                "Spends %(card)s, the only card left to attract as the fourth planet."
            ) % {"card": name_of(card)}
        case Cancel(card), _ if window.stands:
            sentence = gettext("Spends %(card)s to stop %(fusion)s, which is not worth a card.")
        case Cancel(card), _:
            sentence = gettext("Spends %(card)s to bring back %(fusion)s, which is not worth it.")
        case _, Cancel(card) if window.stands:
            sentence = gettext("Allows %(fusion)s, which %(card)s could stop.")
        case _, Cancel(card):
            sentence = gettext("Leaves %(fusion)s cancelled, which %(card)s could undo.")
        case _:
            return ""
    return sentence % {"card": name_of(card), "fusion": name_of(window.fusion.card)}


def _is_last_card_for_a_win(view: View, window: Pending) -> bool:
    """Whether passing leaves the seat one move from winning, with the card that could cancel."""
    seat = view.turn if view.seat is None else view.seat
    own = view.players[seat]
    if window.stands and not forecast(view, window.fusion).lets_win(seat):
        return False
    return own.hand_size == 1 and len(own.planets) == PLANETS_TO_WIN - 1


def _stakes(fusion: Forecast, reader: Reader) -> Iterator[Stake]:
    """What matters most comes first."""
    view, names, fuser = fusion.view, reader.names, fusion.view.turn
    seats = sorted(range(len(view.players)), key=lambda seat: (seat != view.seat, seat == fuser))
    if fusion.wins:
        yield Stake(
            fuser, True, gettext("That fusion wins %(name)s the round.") % {"name": names[fuser]}
        )
    for seat in fusion.stopped:
        sentence = gettext("That fusion keeps %(name)s from a fourth planet next turn.")
        yield Stake(seat, False, sentence % {"name": names[seat]})
    for seat in seats:
        if lost := fusion.planets_lost(seat):
            sentence = gettext("That fusion costs %(name)s %(planets)s.")
            yield Stake(seat, False, sentence % {"name": names[seat], "planets": in_planets(lost)})
    if fusion.adds_a_planet:
        yield Stake(
            fuser, True, gettext("That fusion gives %(name)s a planet.") % {"name": names[fuser]}
        )
    if fusion.lets_win(fuser) and not view.players[fuser].hand_size:
        sentence = gettext("That fusion gives %(name)s a card to attract as the fourth planet.")
        yield Stake(fuser, True, sentence % {"name": names[fuser]})
    for seat in seats:
        before, after = view.players[seat].hand_size, fusion.hands[seat]
        if before != after:
            sentence = ngettext(
                "That fusion takes %(name)s’s hand from %(before)d to %(after)d card.",
                "That fusion takes %(name)s’s hand from %(before)d to %(after)d cards.",
                after,
            )
            facts = {"name": names[seat], "before": before, "after": after}
            yield Stake(seat, after > before, sentence % facts)
