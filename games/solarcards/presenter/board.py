"""Builds the `Board` that `board.html` and `hand.html` draw."""

from collections.abc import Sequence

from msgspec import Struct

from games.engine.contract import Event
from games.engine.presenter.interface import Reader
from games.engine.text.particles import fill
from games.engine.text.translation import gettext, gettext_noop, ngettext
from games.solarcards.presenter.faces import BACK, Face, face
from games.solarcards.presenter.hand import CardButton, Hand, hand
from games.solarcards.presenter.names import in_sentence
from games.solarcards.presenter.obstacle_texts import reason_on_table
from games.solarcards.presenter.offers import table_pick
from games.solarcards.presenter.tap_prompts import step_from_table
from games.solarcards.rules import cards
from games.solarcards.rules.actions import Play
from games.solarcards.rules.ladder import PLANETS_FOR_A_STAR, planets_on
from games.solarcards.rules.tableau import Post, defenders
from games.solarcards.rules.view import PlayerView, View

MOST_POSTS_IN_A_ROW = 10
MOST_PAIRS_IN_A_ROW = 4


class CardPair(Struct, frozen=True):
    buttons: tuple[CardButton, ...]
    """An upright card, and then its defender if it has one."""


class Piles(Struct, frozen=True):
    hand_size: int
    deck_size: int
    graveyard_size: int
    graveyard_top: Face | None

    @property
    def hand_backs(self) -> tuple[Face, ...]:
        return (BACK,) * self.hand_size

    @property
    def deck_top(self) -> Face | None:
        return BACK if self.deck_size else None


class Side(Struct, frozen=True):
    """One seat's side of the table."""

    seat: int
    is_mine: bool
    is_near: bool
    """Whether it is in the lower of the two rows, where defenders lie above their cards."""
    is_wide: bool
    """Whether it has its row to itself."""
    pairs: tuple[CardPair, ...]
    row_size: tuple[int, int]
    """How many upright cards share the row's width, and how many of them are defended."""
    planets: tuple[bool, ...]
    """For each Planet that a Star costs, whether it is on the table."""
    progress: str
    piles: Piles
    graveyard: tuple[Face, ...]
    """The top card comes first."""
    graveyard_title: str
    conditions: tuple[str, ...]
    """What is in force: a rest, or an anomaly."""
    is_eclipsed: bool
    score: int | None
    """`None` once the seat has its Star, which wins whatever the points."""

    @property
    def graveyard_id(self) -> str:
        return f"sc-graveyard-{self.seat}"


class Board(Struct, frozen=True):
    sides: tuple[Side, ...]
    """In turn order, ending with the reader's own, which lies next to their hand."""
    hand: Hand | None


def board(view: View, actions: Sequence[Play], fresh: Sequence[Event], reader: Reader) -> Board:
    seats = len(view.players)
    first = 0 if view.seat is None else view.seat + 1
    order = ((first + step) % seats for step in range(seats))
    sides = (_side(view, seat, index, actions, reader) for index, seat in enumerate(order))
    return Board(tuple(sides), hand(view, actions))


def _side(view: View, seat: int, index: int, actions: Sequence[Play], reader: Reader) -> Side:
    player, seats = view.players[seat], len(view.players)
    planets = PLANETS_FOR_A_STAR if player.star else planets_on(player.table)
    graveyard = tuple(map(face, reversed(player.graveyard)))
    far_seats = (seats + 1) // 2
    is_near = index >= far_seats
    return Side(
        seat=seat,
        is_mine=seat == view.seat,
        is_near=is_near,
        is_wide=(seats - far_seats if is_near else far_seats) == 1,
        pairs=tuple(_pair(view, seat, post, actions) for post in player.table),
        row_size=(
            min(len(player.table), MOST_POSTS_IN_A_ROW),
            min(len(defenders(player.table)), MOST_PAIRS_IN_A_ROW),
        ),
        planets=tuple(each < planets for each in range(PLANETS_FOR_A_STAR)),
        progress=_progress(player),
        piles=Piles(
            player.hand_size, player.deck_size, len(graveyard), next(iter(graveyard), None)
        ),
        graveyard=graveyard,
        graveyard_title=_graveyard_title(seat, reader),
        conditions=_conditions(view, seat),
        is_eclipsed=player.eclipsed,
        score=None if player.star else player.score,
    )


def _pair(view: View, seat: int, post: Post, actions: Sequence[Play]) -> CardPair:
    def button(card: str, about: str = "") -> CardButton:
        reason = reason_on_table(view, card) if seat == view.seat else ""
        step = step_from_table(card, actions) if seat == view.seat else ""
        return CardButton(face(card), table_pick(seat, card), reason, about, step)

    if post.defender is None:
        return CardPair((button(post.card),))
    upright = button(
        post.card, fill(gettext("Defended by %(card)s."), {"card": in_sentence(post.defender)})
    )
    sideways = button(
        post.defender, fill(gettext("Defending %(card)s."), {"card": in_sentence(post.card)})
    )
    return CardPair((upright, sideways))


def _graveyard_title(seat: int, reader: Reader) -> str:
    if seat == reader.seat:
        return gettext("Your graveyard")
    return gettext("%(name)s’s graveyard") % {"name": reader.names[seat]}


def _progress(player: PlayerView) -> str:
    if player.star:
        return gettext("Star summoned")
    missing = PLANETS_FOR_A_STAR - planets_on(player.table)
    if missing <= 0:
        return gettext("Ready for a Star")
    # Translators: How many more the player needs for a Star. There is little room.
    return ngettext("%(count)d Planet to go", "%(count)d Planets to go", missing) % {
        "count": missing
    }


def _conditions(view: View, seat: int) -> tuple[str, ...]:
    player, turn = view.players[seat], view.turn
    if turn.phase == "over":
        return ()
    anomaly = turn.anomaly if seat == turn.seat and turn.phase != "move" else None
    conditions = (
        # Translators: This and the next five are small badges on a player's side of the table.
        (
            gettext_noop("Resting: no attack"),
            player.resting or (seat == turn.seat and turn.attacked),
        ),
        (gettext_noop("Eclipse: safe"), player.eclipsed),
        (gettext_noop("Wormhole: past defenders"), anomaly == cards.WORMHOLE),
        (gettext_noop("Slingshot: radius × 3"), anomaly == cards.SLINGSHOT),
        (gettext_noop("Time Dilation: 2 actions"), anomaly == cards.TIME_DILATION),
        (gettext_noop("Big Bang: choosing"), turn.phase == "big-bang" and seat in view.waiting),
    )
    return tuple(gettext(words) for words, holds in conditions if holds)
