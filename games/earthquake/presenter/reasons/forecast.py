"""Works out what a play leads to, as far as its player can see."""

from collections.abc import Sequence

from msgspec import Struct

from games.earthquake.presenter.names import set_as_object, special_as_object
from games.earthquake.rules.actions import EndTurn, Play, PlaySet, PlaySpecial
from games.earthquake.rules.cards import (
    CLONE,
    EARTHQUAKE,
    OPPORTUNITY,
    PLAYS_PER_TURN,
    PROSPER,
    PROSPER_POINTS,
    SUITS,
    TIME_WARP,
    Card,
    CardSet,
    Special,
    Suit,
    cards_in,
    count_of,
    points_for,
    without,
)
from games.earthquake.rules.setup import deck_for
from games.earthquake.rules.view import View


class Forecast(Struct, frozen=True):
    view: View
    """The position before the play."""
    play: Play
    points: int
    turn_points: int
    """With the most that the rest of the turn can score from the cards now in hand."""
    hand: tuple[Card, ...]
    passed_on: tuple[CardSet, ...]
    """The sets that the next player can score off. Their own leave as their turn begins."""

    @property
    def laid(self) -> CardSet | None:
        return self.play.played if isinstance(self.play, PlaySet) else None

    @property
    def special(self) -> Special | None:
        return self.play.card if isinstance(self.play, PlaySpecial) else None

    @property
    def name(self) -> str:
        """The cards that it plays, such as "2 Wizards" or "Prosper"."""
        if self.laid:
            return set_as_object(self.laid)
        return special_as_object(self.special) if self.special else ""

    @property
    def matched(self) -> int:
        """How many cards on the table its set scores off."""
        return count_of(self.laid.suit, self.view.table) if self.laid else 0

    @property
    def plays_left(self) -> int:
        return _plays_after(self.view, self.play)

    @property
    def may_score_more(self) -> bool:
        """Whether the turn can still lay cards that it has yet to draw, beyond `turn_points`."""
        if self.special == OPPORTUNITY:
            return self.plays_left > 0
        return OPPORTUNITY in self.hand and self.plays_left > 1

    @property
    def wins(self) -> bool:
        return self.points >= points_needed(self.view, self.view.turn)

    @property
    def wins_this_turn(self) -> bool:
        return self.turn_points >= points_needed(self.view, self.view.turn)


def forecast(view: View, play: Play) -> Forecast:
    table, passed_on, hand, points = view.table, sets_passed_on(view), view.hand, 0
    match play:
        case PlaySet(laid):
            hand, points = without(hand, laid.cards), points_for(laid, table)
            table, passed_on = (*table, laid), (*passed_on, laid)
        case PlaySpecial(card):
            hand, points = without(hand, [card]), PROSPER_POINTS if card == PROSPER else 0
            if card == EARTHQUAKE:
                table = passed_on = ()
    rest = _most_points(hand, table, _plays_after(view, play))
    return Forecast(view, play, points, points + rest, hand, passed_on)


def next_seat(view: View) -> int:
    return (view.turn + 1) % len(view.players)


def sets_passed_on(view: View) -> tuple[CardSet, ...]:
    others = (player for seat, player in enumerate(view.players) if seat != next_seat(view))
    return tuple(laid for player in others for laid in player.sets)


def points_needed(view: View, seat: int) -> int:
    return view.target - view.players[seat].score


def unseen(view: View, suit: Suit) -> int:
    """How many cards of a suit are in the other hands or the draw pile."""
    seen = (*view.hand, *view.discard_pile, *cards_in(view.table))
    return deck_for(len(view.players)).count(suit) - seen.count(suit)


def _plays_after(view: View, play: Play) -> int:
    if isinstance(play, EndTurn):
        return 0
    left = PLAYS_PER_TURN - view.plays_made - 1
    is_unlimited = (
        view.warped or play == PlaySpecial(TIME_WARP) or (left and TIME_WARP in view.hand)
    )
    return len(view.hand) if is_unlimited else left


def _most_points(hand: Sequence[Card], table: Sequence[CardSet], plays: int) -> int:
    """Splitting a suit or the Clones never scores more, so it only tries each suit for them."""

    def with_clones_in(cloned: Suit) -> int:
        sets = (
            CardSet(suit, hand.count(suit), hand.count(CLONE) * (suit == cloned)) for suit in SUITS
        )
        scores = [points_for(each, table) for each in sets if each.real]
        scores += [PROSPER_POINTS] * hand.count(PROSPER)
        return sum(sorted(scores, reverse=True)[:plays])

    return max(map(with_clones_in, SUITS))
