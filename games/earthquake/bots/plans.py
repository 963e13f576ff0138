"""Lists the ways in which a turn could end, as counts of cards that its player can see."""

from collections.abc import Iterator

from msgspec import Struct
from msgspec.structs import replace

from games.earthquake.rules import cards
from games.earthquake.rules.actions import Play, PlaySet, PlaySpecial
from games.earthquake.rules.cards import CARDS, PLAYS_PER_TURN, SUITS, CardSet
from games.earthquake.rules.state import State

Counts = tuple[int, ...]
"""A number for each of `CARDS`, or for each of `SUITS`, which come first in it."""

CLONE, EARTHQUAKE, OPPORTUNITY, PROSPER, TIME_WARP = map(
    CARDS.index, (cards.CLONE, cards.EARTHQUAKE, cards.OPPORTUNITY, cards.PROSPER, cards.TIME_WARP)
)
NO_SETS: Counts = (0,) * len(SUITS)
FAR_FROM_WINNING = 60
"""Hardly any turn scores more."""


class Rivals(Struct, frozen=True):
    """What the player knows of the other seats."""

    needs: tuple[int, ...]
    """The points that each still needs, the next player first."""
    next_laid: Counts
    """The next player's sets, which leave the table before they play."""
    next_hand_size: int
    unseen: tuple[float, ...]
    """Each card's share of the other hands and the draw pile."""


class Plan(Struct, frozen=True):
    """The position after some of a turn's plays, before its player draws."""

    rivals: Rivals
    hand: Counts
    laid: Counts
    others_laid: Counts
    need: int
    """The points that the player still needs."""
    plays_left: int
    is_warped: bool
    extra_cards: int = 0
    """How many cards an Opportunity has drawn. The plan does not look at them."""


def plan_of(state: State) -> Plan:
    """The turn so far."""
    player, others = state.player, state.players[state.turn + 1 :] + state.players[: state.turn]
    unseen = state.draw_pile + tuple([card for other in others for card in other.hand])
    rivals = Rivals(
        needs=tuple([state.target - other.score for other in others]),
        next_laid=_sizes(others[0].sets),
        next_hand_size=len(others[0].hand),
        unseen=tuple([unseen.count(card) / (len(unseen) or 1) for card in CARDS]),
    )
    return Plan(
        rivals,
        hand=tuple(map(player.hand.count, CARDS)),
        laid=_sizes(player.sets),
        others_laid=_sizes(tuple([laid for other in others for laid in other.sets])),
        need=state.target - player.score,
        plays_left=PLAYS_PER_TURN - state.plays_made,
        is_warped=state.warped,
    )


def after(plan: Plan, play: Play) -> Plan:
    match play:
        case PlaySet(played):
            return _lay(plan, SUITS.index(played.suit), played.real, played.clones)
        case PlaySpecial(card):
            return _use(plan, CARDS.index(card))
    return replace(plan, plays_left=0, is_warped=False)


def endings(plan: Plan) -> Iterator[Plan]:
    """The ways to finish the turn: all of them, or after a Time Warp the sensible ones."""
    if plan.is_warped:
        yield from _warped_endings(plan)
    elif plan.need > 0 and plan.plays_left > 0 and (steps := _steps(plan)):
        for step in steps:
            yield from endings(step)
    else:
        yield plan


def next_hand(state: State) -> Counts:
    return tuple(map(state.players[(state.turn + 1) % len(state.players)].hand.count, CARDS))


def lets_next_player_win(plan: Plan, hand: Counts) -> bool:
    """Whether, with this hand and no luck of the draw, they can reach the target."""
    need = plan.rivals.needs[0]
    if need > FAR_FROM_WINNING:
        return False
    suits = zip(hand, plan.laid, plan.others_laid, plan.rivals.next_laid, strict=False)
    sets = [(held, own + max(0, others - theirs)) for held, own, others, theirs in suits if held]
    scores = [held * (held + on_table) for held, on_table in sets]
    if sets and (clones := hand[CLONE]):
        cloned = [(held + clones) * (held + clones + on_table) for held, on_table in sets]
        scores[cloned.index(max(cloned))] = max(cloned)
    scores += [cards.PROSPER_POINTS] * hand[PROSPER]
    return sum(scores if hand[TIME_WARP] else sorted(scores)[-PLAYS_PER_TURN:]) >= need


def _steps(plan: Plan) -> list[Plan]:
    hand = plan.hand
    sets = [
        _lay(plan, suit, real, clones)
        for suit in range(len(SUITS))
        for real in range(1, hand[suit] + 1)
        for clones in range(hand[CLONE] + 1)
    ]
    return sets + [_use(plan, card) for card in range(CLONE + 1, len(CARDS)) if hand[card]]


def _warped_endings(plan: Plan) -> list[Plan]:
    """Each suit is laid whole or kept, the Clones stay together, and Earthquake comes last."""
    while plan.hand[PROSPER]:
        plan = _use(plan, PROSPER)
    plans = [plan]
    for suit, held in enumerate(plan.hand[: len(SUITS)]):
        if held:
            plans += [
                _lay(each, suit, held, clones)
                for each in plans
                for clones in sorted({0, each.hand[CLONE]})
            ]
    return plans + [_use(each, EARTHQUAKE) for each in plans if each.hand[EARTHQUAKE]]


def _lay(plan: Plan, suit: int, real: int, clones: int) -> Plan:
    hand, laid, size = list(plan.hand), list(plan.laid), real + clones
    hand[suit] -= real
    hand[CLONE] -= clones
    laid[suit] += size
    need = plan.need - size * (laid[suit] + plan.others_laid[suit])
    return replace(
        plan, hand=tuple(hand), laid=tuple(laid), need=need, plays_left=plan.plays_left - 1
    )


def _use(plan: Plan, card: int) -> Plan:
    hand = (*plan.hand[:card], plan.hand[card] - 1, *plan.hand[card + 1 :])
    plan = replace(plan, hand=hand, plays_left=plan.plays_left - 1)
    if card == EARTHQUAKE:
        return replace(plan, laid=NO_SETS, others_laid=NO_SETS)
    if card == OPPORTUNITY:
        return replace(plan, extra_cards=plan.extra_cards + cards.OPPORTUNITY_DRAWS)
    if card == PROSPER:
        return replace(plan, need=plan.need - cards.PROSPER_POINTS)
    return replace(plan, is_warped=True)


def _sizes(sets: tuple[CardSet, ...]) -> Counts:
    sizes = dict.fromkeys(SUITS, 0)
    for laid in sets:
        sizes[laid.suit] += laid.size
    return tuple(sizes.values())
