"""Applies the play of a set or of a special card."""

from collections.abc import Callable

from msgspec.structs import replace

from games.earthquake.rules.cards import (
    EARTHQUAKE,
    OPPORTUNITY,
    OPPORTUNITY_DRAWS,
    PROSPER,
    PROSPER_POINTS,
    TIME_WARP,
    CardSet,
    Special,
    cards_in,
    count_of,
    points_for,
    without,
)
from games.earthquake.rules.events import SetPlayed, SpecialPlayed
from games.earthquake.rules.state import Player, State
from games.earthquake.rules.turns import Transition, draw
from games.engine.chance import Chance


def play_set(state: State, played: CardSet) -> Transition:
    player, table = state.player, state.table
    points = points_for(played, table)
    on_table = count_of(played.suit, table) + played.size
    player = Player(
        hand=without(player.hand, played.cards),
        sets=(*player.sets, played),
        score=player.score + points,
    )
    return state.with_player(player), (SetPlayed(state.turn, played, on_table, points),)


def play_special(state: State, card: Special, chance: Chance) -> Transition:
    """Applies a special card and only then discards it, so an Opportunity never redraws itself."""
    state = state.with_player(replace(state.player, hand=without(state.player.hand, [card])))
    state, events = _EFFECTS[card](state, chance)
    return replace(state, discard_pile=(*state.discard_pile, card)), events


def _earthquake(state: State, chance: Chance) -> Transition:
    swept = state.table
    players = tuple(replace(player, sets=()) for player in state.players)
    state = replace(state, players=players, discard_pile=state.discard_pile + cards_in(swept))
    return state, (SpecialPlayed(state.turn, EARTHQUAKE, swept=swept),)


def _opportunity(state: State, chance: Chance) -> Transition:
    state, drawing = draw(state, OPPORTUNITY_DRAWS, chance)
    return state, (SpecialPlayed(state.turn, OPPORTUNITY), *drawing)


def _prosper(state: State, chance: Chance) -> Transition:
    state = state.with_player(replace(state.player, score=state.player.score + PROSPER_POINTS))
    return state, (SpecialPlayed(state.turn, PROSPER, PROSPER_POINTS),)


def _time_warp(state: State, chance: Chance) -> Transition:
    return replace(state, warped=True), (SpecialPlayed(state.turn, TIME_WARP),)


_EFFECTS: dict[Special, Callable[[State, Chance], Transition]] = {
    EARTHQUAKE: _earthquake,
    OPPORTUNITY: _opportunity,
    PROSPER: _prosper,
    TIME_WARP: _time_warp,
}
