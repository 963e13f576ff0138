"""Builds the `Board` that `board.html` and `hand.html` draw."""

from collections.abc import Collection, Sequence

from msgspec import Struct

from games.engine.contract import Event
from games.engine.presenter.interface import Reader
from games.engine.text.translation import gettext, ngettext, pgettext
from games.entropia.presenter.faces import BACK, Face, face_of, faces_of
from games.entropia.presenter.hand import HeldCard, choices_of, first_step, hand_of
from games.entropia.presenter.offers import ANNIHILATION, mass_token, picks_of, pile_token
from games.entropia.presenter.prompts import chain_sentences
from games.entropia.presenter.sides import Side, side_of
from games.entropia.rules.actions import Fuse, Play
from games.entropia.rules.cards import PLANETS_TO_WIN
from games.entropia.rules.state import Pending
from games.entropia.rules.view import View


class PileDisplay(Struct, frozen=True):
    size: int
    top: Face | None
    pick: str


class ChainCard(Struct, frozen=True):
    """The pending fusion, or one of the cancels that followed it."""

    face: Face
    label: str
    is_cancelled: bool


class Banner(Struct, frozen=True):
    """The message in the middle of the table."""

    headline: str
    detail: str


class Board(Struct, frozen=True):
    seats: int
    far_sides: tuple[Side, ...]
    """The other seats, clockwise from the near side."""
    near_side: Side
    """The reader's own. A spectator sits behind the last seat."""
    deck: PileDisplay
    discard: PileDisplay
    discards: tuple[Face, ...]
    """The top card comes first."""
    chain: tuple[ChainCard, ...]
    banner: Banner
    masses: tuple[tuple[int, str], ...]
    """Each mass that a Dying Giant could name, with its token."""
    annihilation: str
    """The pick of the "Annihilate a planet" button, or "" if no card needs that button."""
    hand: tuple[HeldCard, ...]
    choices: tuple[HeldCard, ...]
    first_step: str


def board(view: View, actions: Sequence[Play], fresh: Sequence[Event], reader: Reader) -> Board:
    tokens = {token for action in actions for token in picks_of(view, action)}
    seats, first = len(view.players), 0 if view.seat is None else view.seat + 1
    *far, near = (side_of(view, (first + step) % seats, tokens) for step in range(seats))
    discards = faces_of(reversed(view.discard_pile))
    masses = (action.mass for action in actions if isinstance(action, Fuse) and action.mass)
    return Board(
        seats=seats,
        far_sides=tuple(far),
        near_side=near,
        deck=_pile((BACK,) * view.deck_size, pile_token("deck"), tokens),
        discard=_pile(discards, pile_token("discard"), tokens),
        discards=discards,
        chain=_chain(view, view.pending, reader) if view.pending else (),
        banner=_fusion_banner(view.pending) if view.pending else _round_banner(view, reader),
        masses=tuple((mass, mass_token(mass)) for mass in masses),
        annihilation=ANNIHILATION if ANNIHILATION in tokens else "",
        hand=hand_of(view, actions),
        choices=choices_of(view),
        first_step=first_step(actions),
    )


def _pile(faces: Sequence[Face], token: str, tokens: Collection[str]) -> PileDisplay:
    return PileDisplay(len(faces), faces[0] if faces else None, token if token in tokens else "")


def _chain(view: View, pending: Pending, reader: Reader) -> tuple[ChainCard, ...]:
    cards = (pending.fusion.card, *(cancel.card for cancel in pending.cancels))
    labels, last = chain_sentences(view, pending, reader), len(pending.cancels)
    return tuple(
        ChainCard(face_of(card), labels[at], (last - at) % 2 == 1) for at, card in enumerate(cards)
    )


def _fusion_banner(pending: Pending) -> Banner:
    face = face_of(pending.fusion.card)
    if not (pending.cancels and pending.waiting):
        return Banner(face.name, face.text)
    if pending.stands:
        # Translators: Said of a fusion whose cancel has itself been cancelled.
        return Banner(face.name, gettext("Back on, unless someone answers."))
    return Banner(face.name, gettext("Cancelled, unless someone answers."))


def _round_banner(view: View, reader: Reader) -> Banner:
    headline = pgettext("in a game", "Round %(round)d") % {"round": view.round}
    if view.winner is not None:
        return Banner(headline, gettext("The match is over."))
    return Banner(headline, _race_sentence(view, reader))


def _race_sentence(view: View, reader: Reader) -> str:
    counts = [len(player.planets) for player in view.players]
    close = [seat for seat, count in enumerate(counts) if count + 1 == PLANETS_TO_WIN]
    if not close:
        return gettext("The first to four planets wins the round.")
    if close == [reader.seat]:
        return gettext("You need one more planet.")
    if len(close) == 1:
        return gettext("%(name)s needs one more planet.") % {"name": reader.names[close[0]]}
    sentence = ngettext(
        "%(count)d player needs one more planet.",
        "%(count)d players need one more planet.",
        len(close),
    )
    return sentence % {"count": len(close)}
