"""Builds the `Board` that `board.html` and `hand.html` draw."""

from collections.abc import Sequence

from msgspec import Struct

from games.engine.contract import Event
from games.engine.presenter import Reader
from games.engine.translation import gettext, ngettext
from games.solarcards.presenter.faces import Face, face
from games.solarcards.presenter.hand import CardButton, Hand, hand
from games.solarcards.presenter.names import in_sentence
from games.solarcards.presenter.obstacle_texts import reason_on_table
from games.solarcards.presenter.offers import table_pick
from games.solarcards.presenter.tap_prompts import step_from_table
from games.solarcards.rules import cards
from games.solarcards.rules.actions import Play
from games.solarcards.rules.events import Attacked, Buried, Defended, Stood, Summoned, Swallowed
from games.solarcards.rules.ladder import PLANETS_FOR_A_STAR, planets_on
from games.solarcards.rules.tableau import Post, Table, defenders
from games.solarcards.rules.view import PlayerView, View

WIDEST_ROW = 12


class CardPair(Struct, frozen=True):
    buttons: tuple[CardButton, ...]
    """An upright card, and then its defender if it has one."""


class Side(Struct, frozen=True):
    """One seat's side of the table."""

    seat: int
    is_mine: bool
    pairs: tuple[CardPair, ...]
    breadth: int
    """How many upright cards would fill the same width, up to `WIDEST_ROW`."""
    planets: tuple[bool, ...]
    """For each Planet that a Star costs, whether it is on the table."""
    progress: str
    hand_size: int
    deck_size: int
    graveyard: tuple[Face, ...]
    """The top card comes first."""
    graveyard_title: str
    conditions: tuple[str, ...]
    """What is in force: a rest, or an anomaly."""
    is_eclipsed: bool
    score: int | None
    """Shown once the deck is empty, when the match may come to scoring."""
    wrecks: tuple[Face, ...]
    """The bodies that have only just been destroyed."""

    @property
    def graveyard_id(self) -> str:
        return f"sc-graveyard-{self.seat}"


class Board(Struct, frozen=True):
    sides: tuple[Side, ...]
    """In turn order, ending with the reader's own, which lies next to their hand."""
    hand: Hand | None
    shows_big_bang: bool


def board(view: View, actions: Sequence[Play], fresh: Sequence[Event], reader: Reader) -> Board:
    seats = len(view.players)
    first = 0 if view.seat is None else view.seat + 1
    order = ((first + step) % seats for step in range(seats))
    return Board(
        sides=tuple(_side(view, seat, actions, fresh, reader) for seat in order),
        hand=hand(view, actions, fresh),
        shows_big_bang=any(isinstance(event, Buried) for event in fresh),
    )


def _side(
    view: View, seat: int, actions: Sequence[Play], fresh: Sequence[Event], reader: Reader
) -> Side:
    player, placed = view.players[seat], _placed(seat, fresh)
    planets = PLANETS_FOR_A_STAR if player.star else planets_on(player.table)
    attacks = [e for e in fresh if isinstance(e, Attacked | Swallowed) and e.victim == seat]
    return Side(
        seat=seat,
        is_mine=seat == view.seat,
        pairs=tuple(_pair(view, seat, post, actions, placed) for post in player.table),
        breadth=_breadth(player.table),
        planets=tuple(index < planets for index in range(PLANETS_FOR_A_STAR)),
        progress=_progress(player),
        hand_size=player.hand_size,
        deck_size=player.deck_size,
        graveyard=tuple(map(face, reversed(player.graveyard))),
        graveyard_title=_graveyard_title(seat, reader),
        conditions=_conditions(view, seat),
        is_eclipsed=player.eclipsed,
        score=None if player.deck_size else player.score,
        wrecks=tuple(face(attack.target) for attack in attacks),
    )


def _pair(view: View, seat: int, post: Post, actions: Sequence[Play], placed: set[str]) -> CardPair:
    def button(card: str, about: str = "") -> CardButton:
        reason = reason_on_table(view, card) if seat == view.seat else ""
        step = step_from_table(card, actions) if seat == view.seat else ""
        return CardButton(face(card), table_pick(seat, card), reason, about, card in placed, step)

    if post.defender is None:
        return CardPair((button(post.card),))
    upright = button(post.card, gettext("Defended by %s.") % in_sentence(post.defender))
    sideways = button(post.defender, gettext("Defending %s.") % in_sentence(post.card))
    return CardPair((upright, sideways))


def _placed(seat: int, fresh: Sequence[Event]) -> set[str]:
    upright = {e.card for e in fresh if isinstance(e, Summoned | Stood) and e.seat == seat}
    return upright | {e.defender for e in fresh if isinstance(e, Defended) and e.seat == seat}


def _breadth(table: Table) -> int:
    """The row's width in upright cards. A defender lies sideways, and adds about half of one."""
    return min(WIDEST_ROW, len(table) + (len(defenders(table)) + 1) // 2)


def _graveyard_title(seat: int, reader: Reader) -> str:
    if seat == reader.seat:
        return gettext("Your graveyard")
    return gettext("%s’s graveyard") % reader.names[seat]


def _progress(player: PlayerView) -> str:
    if player.star:
        return gettext("Star summoned")
    missing = PLANETS_FOR_A_STAR - planets_on(player.table)
    if missing <= 0:
        return gettext("Ready for a Star")
    return ngettext("%d Planet to go", "%d Planets to go", missing) % missing


def _conditions(view: View, seat: int) -> tuple[str, ...]:
    player, turn = view.players[seat], view.turn
    if turn.phase == "over":
        return ()
    anomaly = turn.anomaly if seat == turn.seat and turn.phase != "move" else None
    conditions = {
        gettext("Resting: no attack"): player.resting or (seat == turn.seat and turn.attacked),
        gettext("Eclipse: safe"): player.eclipsed,
        gettext("Wormhole: past defenders"): anomaly == cards.WORMHOLE,
        gettext("Slingshot: radius × 3"): anomaly == cards.SLINGSHOT,
        gettext("Time Dilation: 2 actions"): anomaly == cards.TIME_DILATION,
        gettext("Big Bang: choosing"): turn.phase == "big-bang" and seat in view.waiting,
    }
    return tuple(words for words, holds in conditions.items() if holds)
