"""All that `board.html` and `hand.html` draw."""

from collections.abc import Collection, Sequence

from msgspec import Struct

from games.engine.contract import Event
from games.engine.presenter import Reader
from games.engine.translation import gettext
from games.entropia.presenter.faces import BACK, Face, face_of, name_of
from games.entropia.presenter.hand import Held, choices_of, first_step, hand_of
from games.entropia.presenter.offers import ANNIHILATION, mass_token, picks_of, pile_token
from games.entropia.presenter.prompts import chain_sentences
from games.entropia.presenter.sides import Side, side_of
from games.entropia.rules import events
from games.entropia.rules.actions import Fuse, Play
from games.entropia.rules.cards import PLANETS_TO_WIN
from games.entropia.rules.state import Pending
from games.entropia.rules.view import View


class Stack(Struct, frozen=True):
    size: int
    top: Face | None
    pick: str


class Link(Struct, frozen=True):
    """The pending fusion, or one of the cancels that followed it."""

    face: Face
    label: str
    is_cancelled: bool
    is_fresh: bool


class News(Struct, frozen=True):
    """The words in the middle of the table."""

    headline: str
    detail: str
    is_fanfare: bool = False


class Board(Struct, frozen=True):
    seats: int
    far_sides: tuple[Side, ...]
    """Clockwise from the near side."""
    near_side: Side
    """The reader's own. A spectator sits behind the last seat."""
    deck: Stack
    discard: Stack
    discards: tuple[Face, ...]
    """The top card comes first."""
    chain: tuple[Link, ...]
    news: News
    masses: tuple[tuple[int, str], ...]
    """Each mass that a Dying Giant could name, with its token."""
    annihilation: str
    """The token that turns a card from players to planets, if any card needs it."""
    hand: tuple[Held, ...]
    choices: tuple[Held, ...]
    first_step: str


def board(view: View, actions: Sequence[Play], fresh: Sequence[Event], reader: Reader) -> Board:
    tokens = {token for action in actions for token in picks_of(view, action)}
    seats, first = len(view.players), 0 if view.seat is None else view.seat + 1
    *far, near = (side_of(view, (first + step) % seats, tokens, fresh) for step in range(seats))
    discards = tuple(map(face_of, reversed(view.discard_pile)))
    masses = (action.mass for action in actions if isinstance(action, Fuse) and action.mass)
    return Board(
        seats=seats,
        far_sides=tuple(far),
        near_side=near,
        deck=_stack((BACK,) * view.deck_size, pile_token("deck"), tokens),
        discard=_stack(discards, pile_token("discard"), tokens),
        discards=discards,
        chain=_chain(view, view.pending, fresh, reader) if view.pending else (),
        news=_fusion_news(view.pending) if view.pending else _round_news(view, fresh, reader),
        masses=tuple((mass, mass_token(mass)) for mass in masses),
        annihilation=ANNIHILATION if ANNIHILATION in tokens else "",
        hand=hand_of(view, actions, fresh),
        choices=choices_of(view),
        first_step=first_step(actions),
    )


def _stack(faces: Sequence[Face], token: str, tokens: Collection[str]) -> Stack:
    return Stack(len(faces), faces[0] if faces else None, token if token in tokens else "")


def _chain(
    view: View, pending: Pending, fresh: Sequence[Event], reader: Reader
) -> tuple[Link, ...]:
    cards = (pending.fusion.card, *(cancel.card for cancel in pending.cancels))
    labels, last = chain_sentences(view, pending, reader), len(pending.cancels)
    has_grown = any(isinstance(event, events.Fused | events.Cancelled) for event in fresh)
    return tuple(
        Link(face_of(card), labels[at], (last - at) % 2 == 1, has_grown and at == last)
        for at, card in enumerate(cards)
    )


def _fusion_news(pending: Pending) -> News:
    face = face_of(pending.fusion.card)
    if not (pending.cancels and pending.waiting):
        return News(face.name, face.text)
    if pending.stands:
        return News(face.name, gettext("Back on, unless someone answers."))
    return News(face.name, gettext("Cancelled, unless someone answers."))


def _round_news(view: View, fresh: Sequence[Event], reader: Reader) -> News:
    headline = gettext("Round %d") % view.round
    if view.winner is not None:
        return News(headline, gettext("The match is over."))
    for event in reversed(fresh):
        if isinstance(event, events.RoundWon):
            facts = {"name": reader.subject(event.seat), "round": event.round}
            won = gettext("%(name)s won round %(round)d") % facts
            return News(won, gettext("The cards have been dealt again."), is_fanfare=True)
        if isinstance(event, events.FusionStopped):
            stopped = gettext("%(card)s did nothing.") % {"card": name_of(event.card)}
            return News(gettext("Cancelled!"), stopped, is_fanfare=True)
    return News(headline, _race(view, reader))


def _race(view: View, reader: Reader) -> str:
    counts = [len(player.planets) for player in view.players]
    close = [seat for seat, count in enumerate(counts) if count + 1 == PLANETS_TO_WIN]
    if not close:
        return gettext("The first to four planets wins the round.")
    if close == [reader.seat]:
        return gettext("You need one more planet.")
    if len(close) == 1:
        return gettext("%(name)s needs one more planet.") % {"name": reader.names[close[0]]}
    return gettext("%d players need one more planet.") % len(close)
