"""Labels the buttons that pass on or cancel a fusion. Each label names the fusion."""

from games.engine.presenter.interface import Reader
from games.engine.text.translation import gettext, pgettext
from games.entropia.presenter.faces import name_of
from games.entropia.rules.actions import Fuse
from games.entropia.rules.cards import Card
from games.entropia.rules.state import Pending
from games.entropia.rules.view import View


def pass_label(view: View, reader: Reader) -> str:
    window = _window(view)
    if window.stands:
        # Translators: "fusion" is one of the messages with the context "name of a fusion".
        label = gettext("Pass: allow %(fusion)s")
    else:
        label = gettext("Pass: %(fusion)s stays cancelled")
    return label % {"fusion": fusion_name(view, reader)}


def cancel_label(view: View, card: Card, reader: Reader) -> str:
    if _window(view).stands:
        label = gettext("Stop %(fusion)s, with %(card)s")
    else:
        label = gettext("Allow %(fusion)s after all, with %(card)s")
    return label % {"card": name_of(card), "fusion": fusion_name(view, reader)}


def fusion_name(view: View, reader: Reader) -> str:
    """Such as "Mina’s Rogue Giant at your Drifter"."""
    fusion = _window(view).fusion
    name = _your_fusion(fusion) if view.turn == reader.seat else _their_fusion(fusion, reader)
    return name % {
        "name": reader.names[view.turn],
        "card": name_of(fusion.card),
        "mass": fusion.mass,
        "target": "" if fusion.target is None else reader.names[fusion.target],
        "planet": name_of(fusion.planet) if fusion.planet else "",
    }


def _your_fusion(fusion: Fuse) -> str:
    if fusion.mass:
        return pgettext("name of a fusion", "your %(card)s at mass %(mass)d")
    if fusion.target is None:
        # Translators: These fill the slot "fusion" in buttons and prompts. Word each so that it can
        # stand uninflected beside your word for a fusion.
        return pgettext("name of a fusion", "your %(card)s")
    if fusion.planet:
        return pgettext("name of a fusion", "your %(card)s at %(target)s’s %(planet)s")
    return pgettext("name of a fusion", "your %(card)s at %(target)s")


def _their_fusion(fusion: Fuse, reader: Reader) -> str:
    if fusion.mass:
        return pgettext("name of a fusion", "%(name)s’s %(card)s at mass %(mass)d")
    if fusion.target is None:
        return pgettext("name of a fusion", "%(name)s’s %(card)s")
    if fusion.target == reader.seat and fusion.planet:
        return pgettext("name of a fusion", "%(name)s’s %(card)s at your %(planet)s")
    if fusion.target == reader.seat:
        return pgettext("name of a fusion", "%(name)s’s %(card)s at you")
    if fusion.planet:
        return pgettext("name of a fusion", "%(name)s’s %(card)s at %(target)s’s %(planet)s")
    return pgettext("name of a fusion", "%(name)s’s %(card)s at %(target)s")


def _window(view: View) -> Pending:
    if view.window is None:
        raise ValueError("No fusion is waiting for an answer.")
    return view.window
