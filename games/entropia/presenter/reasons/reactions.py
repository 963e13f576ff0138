"""Says why to cancel a fusion, or to let it be."""

from games.engine.presenter import Reader
from games.engine.translation import gettext
from games.entropia.presenter.faces import name_of
from games.entropia.presenter.reasons.forecast import Forecast, forecast
from games.entropia.presenter.reasons.phrases import in_cards, in_planets, use_of
from games.entropia.rules.actions import Cancel, Play
from games.entropia.rules.cards import CANCELS, PLANETS_TO_WIN
from games.entropia.rules.state import Pending
from games.entropia.rules.view import View


def merit(view: View, window: Pending, action: Play, reader: Reader) -> str:
    held = [card for card in view.hand if card in CANCELS]
    if not held:
        return gettext("No card in hand can cancel.")
    if not isinstance(action, Cancel):
        opening = gettext("Keeps %(card)s for later.")
    elif window.stands:
        opening = gettext("Stops %(fusion)s.")
    else:
        opening = gettext("Lets %(fusion)s go ahead after all.")
    names = {"card": name_of(held[0]), "fusion": name_of(window.fusion.card)}
    return f"{opening % names} {_stakes(forecast(view, window.fusion), reader)}"


def drawback(view: View, window: Pending, played: Play, better: Play, reader: Reader) -> str:
    fusion = name_of(window.fusion.card)
    stakes = _stakes(forecast(view, window.fusion), reader)
    match played, better:
        case Cancel(card), Cancel(other):
            opening = gettext("Spends %s, where the other cancel would do.") % name_of(card)
            use = use_of(view, card, reader, unlike=other)
            return opening if use == use_of(view, card, reader, unlike=card) else f"{opening} {use}"
        case Cancel(card), _ if _is_last_card_for_a_win(view):
            return gettext(
                "Spends %s, the only card left to attract as the fourth planet."
            ) % name_of(card)
        case Cancel(card), _ if window.stands:
            opening = gettext("Spends %(card)s to stop %(fusion)s.")
        case Cancel(card), _:
            opening = gettext("Spends %(card)s to bring %(fusion)s back.")
        case _, Cancel(card) if window.stands:
            opening = gettext("Allows %(fusion)s, which %(card)s could stop.")
        case _, Cancel(card):
            opening = gettext("Leaves %(fusion)s cancelled, which %(card)s could undo.")
        case _:
            return ""
    return f"{opening % {'card': name_of(card), 'fusion': fusion}} {stakes}"


def _is_last_card_for_a_win(view: View) -> bool:
    own = view.players[view.turn if view.seat is None else view.seat]
    return own.hand_size == 1 and len(own.planets) == PLANETS_TO_WIN - 1


def _stakes(fusion: Forecast, reader: Reader) -> str:
    """What the fusion does if it goes ahead, starting with what matters most."""
    view, names = fusion.view, reader.names
    if fusion.wins:
        return gettext("That fusion wins %s the round.") % names[view.turn]
    if fusion.stopped:
        return (
            gettext("That fusion keeps %s from a fourth planet next turn.")
            % names[fusion.stopped[0]]
        )
    seats = sorted(
        range(len(view.players)), key=lambda seat: (seat != view.seat, seat == view.turn)
    )
    for seat in seats:
        if lost := fusion.planets_lost(seat):
            sentence = gettext("That fusion costs %(name)s %(planets)s.")
            return sentence % {"name": names[seat], "planets": in_planets(lost)}
    if fusion.lets_win(view.turn) and not view.players[view.turn].hand_size:
        return (
            gettext("That fusion gives %s a card to attract as the fourth planet.")
            % names[view.turn]
        )
    return _stakes_in_cards(fusion, reader)


def _stakes_in_cards(fusion: Forecast, reader: Reader) -> str:
    view = fusion.view
    seat = view.turn if fusion.target is None else fusion.target
    if fusion.card == "twin-giant":
        sentence = gettext("That fusion swaps %(name)s’s hand of %(before)s for one of %(after)s.")
    else:
        sentence = gettext("That fusion takes %(name)s’s hand from %(before)s to %(after)s.")
    before, after = in_cards(view.players[seat].hand_size), in_cards(fusion.hands[seat])
    return sentence % {"name": reader.names[seat], "before": before, "after": after}
