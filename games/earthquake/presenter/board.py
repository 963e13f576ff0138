"""Builds the `Board` that `board.html` and `hand.html` draw."""

from collections import Counter
from collections.abc import Mapping, Sequence

from msgspec import Struct

from games.earthquake.presenter.faces import BACK, Face, face_of, faces_of
from games.earthquake.presenter.hand import HeldCard, held_cards
from games.earthquake.presenter.names import counted, set_name
from games.earthquake.rules.actions import Play
from games.earthquake.rules.cards import SUITS, Card, CardSet, count_of, in_order
from games.earthquake.rules.events import SetPlayed, SpecialPlayed
from games.earthquake.rules.view import View
from games.engine.contract import Event
from games.engine.presenter.interface import Reader
from games.engine.text.translation import cached_per_language, gettext


class LaidSet(Struct, frozen=True, cache_hash=True):
    faces: tuple[Face, ...]
    label: str
    about: str


class Score(Struct, frozen=True):
    points: int
    gained: int
    """The points that have only just been scored."""
    target: int

    @property
    def percent_before(self) -> int:
        """How much of the track the earlier points fill."""
        return self._percent(self.points - self.gained)

    @property
    def percent_gained(self) -> int:
        return self._percent(self.points) - self.percent_before

    def _percent(self, points: int) -> int:
        return min(100, 100 * points // self.target)


class Side(Struct, frozen=True):
    """One seat's side of the table."""

    seat: int
    is_warped: bool
    score: Score
    hand_size: int
    sets: tuple[LaidSet, ...]


class CardCount(Struct, frozen=True, cache_hash=True):
    """How many cards of one kind lie somewhere."""

    card: Card
    face: Face
    number: int
    label: str


class Pile(Struct, frozen=True):
    size: int
    top: Face | None


class Board(Struct, frozen=True):
    sides: tuple[Side, ...]
    """In turn order, ending with the reader's own, which lies next to their hand."""
    suits: tuple[CardCount, ...]
    draw: Pile
    discard: Pile
    discards: tuple[CardCount, ...]
    seat: int | None
    hand: tuple[HeldCard, ...]


def board(view: View, actions: Sequence[Play], fresh: Sequence[Event], reader: Reader) -> Board:
    seats = len(view.players)
    first = 0 if view.seat is None else view.seat + 1
    table = view.table
    on_table: dict[Card, CardCount] = {suit: _count(suit, count_of(suit, table)) for suit in SUITS}
    discarded = Counter(in_order(view.discard_pile))
    return Board(
        sides=tuple(_side(view, (first + step) % seats, on_table, fresh) for step in range(seats)),
        suits=tuple(on_table.values()),
        draw=Pile(view.draw_size, BACK if view.draw_size else None),
        discard=_discard_pile(view.discard_pile),
        discards=tuple(_count(card, number) for card, number in discarded.items()),
        seat=view.seat,
        hand=held_cards(view, {suit: count.label for suit, count in on_table.items()}, fresh),
    )


def _side(
    view: View, seat: int, on_table: Mapping[Card, CardCount], fresh: Sequence[Event]
) -> Side:
    player = view.players[seat]
    plays = [e for e in fresh if isinstance(e, SetPlayed | SpecialPlayed) and e.seat == seat]
    return Side(
        seat=seat,
        is_warped=view.warped and seat == view.turn,
        score=Score(player.score, sum(play.points for play in plays), view.target),
        hand_size=player.hand_size,
        sets=tuple(_laid(laid, on_table[laid.suit].label) for laid in player.sets),
    )


@cached_per_language
def _laid(laid: CardSet, on_table: str) -> LaidSet:
    label = set_name(laid)
    # Translators: Both are quantities in the nominative, such as "3 Elves".
    about = gettext("This set: %(set)s. On the whole table: %(cards)s.")
    return LaidSet(faces_of(laid), label, about % {"set": label, "cards": on_table})


def _discard_pile(cards: Sequence[Card]) -> Pile:
    return Pile(len(cards), face_of(cards[-1]) if cards else None)


@cached_per_language
def _count(card: Card, number: int) -> CardCount:
    return CardCount(card, face_of(card), number, counted(card, number))
