"""Labels the buttons that pass on or cancel a fusion. Each label names the fusion."""

from games.engine.presenter import Reader
from games.engine.translation import gettext
from games.entropia.presenter.faces import name_of
from games.entropia.rules.cards import Card
from games.entropia.rules.state import Pending
from games.entropia.rules.view import View


def pass_label(view: View, reader: Reader) -> str:
    window = _window(view)
    label = gettext("Pass: allow %s") if window.stands else gettext("Pass: %s stays cancelled")
    return label % fusion_name(view, reader)


def cancel_label(view: View, card: Card, reader: Reader) -> str:
    if _window(view).stands:
        label = gettext("Stop %(fusion)s, with %(card)s")
    else:
        label = gettext("Allow %(fusion)s after all, with %(card)s")
    return label % {"card": name_of(card), "fusion": fusion_name(view, reader)}


def fusion_name(view: View, reader: Reader) -> str:
    """Such as "Mina’s Rogue Giant at your Drifter"."""
    fusion = _window(view).fusion
    fused = _owned(view.turn, fusion.card, reader)
    if fusion.mass:
        return gettext("%(card)s at mass %(mass)d") % {"card": fused, "mass": fusion.mass}
    if fusion.target is None:
        return fused
    if fusion.planet:
        target = _owned(fusion.target, fusion.planet, reader)
    elif fusion.target == reader.seat:
        return gettext("%s at you") % fused
    else:
        target = reader.names[fusion.target]
    return gettext("%(card)s at %(target)s") % {"card": fused, "target": target}


def _owned(seat: int, card: Card, reader: Reader) -> str:
    if seat == reader.seat:
        return gettext("your %s") % name_of(card)
    return gettext("%(name)s’s %(card)s") % {"name": reader.names[seat], "card": name_of(card)}


def _window(view: View) -> Pending:
    if view.window is None:
        raise ValueError("No fusion is waiting for an answer.")
    return view.window
