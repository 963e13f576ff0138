"""Everything on the table, as `board.html` draws it."""

from collections import Counter
from collections.abc import Sequence

from msgspec import Struct

from games.earthquake.actions import Play
from games.earthquake.cards import EARTHQUAKE, SUITS, Card, CardSet, count_of, in_order
from games.earthquake.events import SetPlayed, SetsCleared, SpecialPlayed
from games.earthquake.faces import BACK, Face, face_of, faces_of
from games.earthquake.hand import HeldCard, held_cards
from games.earthquake.names import counted, set_name
from games.earthquake.view import View
from games.engine.contract import Event
from games.engine.presenting import Reader
from games.engine.words import gettext


class LaidSet(Struct, frozen=True):
    faces: tuple[Face, ...]
    label: str
    about: str
    is_fresh: bool


class Side(Struct, frozen=True):
    """One seat's side of the table."""

    seat: int
    is_mine: bool
    score: int
    gained: int
    """The points that have only just been scored."""
    percent: int
    """How much of the track the score fills."""
    percent_before: int
    hand_size: int
    sets: tuple[LaidSet, ...]


class Count(Struct, frozen=True):
    """How many cards of one kind lie somewhere."""

    card: Card
    face: Face
    number: int
    label: str


class Pile(Struct, frozen=True):
    size: int
    top: Face | None
    contents: tuple[Count, ...] = ()
    is_fresh: bool = False


class Board(Struct, frozen=True):
    target: int
    sides: tuple[Side, ...]
    """In turn order, ending with the reader's own, which lies next to their hand."""
    suits: tuple[Count, ...]
    draw: Pile
    discard: Pile
    hand: tuple[HeldCard, ...]
    is_shaking: bool


def board(view: View, actions: Sequence[Play], fresh: Sequence[Event], reader: Reader) -> Board:
    seats = len(view.players)
    first = 0 if view.seat is None else view.seat + 1
    return Board(
        target=view.target,
        sides=tuple(_side(view, (first + step) % seats, fresh) for step in range(seats)),
        suits=tuple(_count(suit, count_of(suit, view.table)) for suit in SUITS),
        draw=Pile(view.draw_size, BACK if view.draw_size else None),
        discard=_discard_pile(view.discard_pile, fresh),
        hand=held_cards(view, fresh),
        is_shaking=any(isinstance(e, SpecialPlayed) and e.card == EARTHQUAKE for e in fresh),
    )


def _side(view: View, seat: int, fresh: Sequence[Event]) -> Side:
    player = view.players[seat]
    plays = [e for e in fresh if isinstance(e, SetPlayed | SpecialPlayed) and e.seat == seat]
    gained = sum(play.points for play in plays)
    settled = len(player.sets) - sum(isinstance(play, SetPlayed) for play in plays)
    return Side(
        seat=seat,
        is_mine=seat == view.seat,
        score=player.score,
        gained=gained,
        percent=min(100, 100 * player.score // view.target),
        percent_before=min(100, 100 * (player.score - gained) // view.target),
        hand_size=player.hand_size,
        sets=tuple(_laid(view, laid, index >= settled) for index, laid in enumerate(player.sets)),
    )


def _laid(view: View, laid: CardSet, is_fresh: bool) -> LaidSet:
    label = set_name(laid)
    about = gettext("This set: %(set)s. On the whole table: %(cards)s.") % {
        "set": label,
        "cards": counted(laid.suit, count_of(laid.suit, view.table)),
    }
    return LaidSet(faces_of(laid), label, about, is_fresh)


def _discard_pile(cards: Sequence[Card], fresh: Sequence[Event]) -> Pile:
    return Pile(
        size=len(cards),
        top=face_of(cards[-1]) if cards else None,
        contents=tuple(_count(card, number) for card, number in Counter(in_order(cards)).items()),
        is_fresh=any(isinstance(event, SpecialPlayed | SetsCleared) for event in fresh),
    )


def _count(card: Card, number: int) -> Count:
    return Count(card, face_of(card), number, counted(card, number))
