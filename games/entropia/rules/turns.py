"""Applies attractions and annihilations, and begins and ends turns and rounds."""

from msgspec.structs import replace

from games.engine.chance import Chance
from games.entropia.rules.actions import Annihilate, Attract
from games.entropia.rules.cards import DECK, HAND_SIZE, PLANETS_TO_WIN, in_order
from games.entropia.rules.events import (
    Annihilated,
    Attracted,
    Dealt,
    MatchWon,
    RoundStarted,
    RoundWon,
)
from games.entropia.rules.piles import discard_at_random, draw, draw_from_discards
from games.entropia.rules.state import Player, State, Transition, prepend_events


def attract(state: State, action: Attract, chance: Chance) -> Transition:
    seat, card = state.turn, action.card
    state = state.take_from_hand(seat, card).add_to_board(seat, card)
    attracted = Attracted(seat, card, len(state.player.planets))
    return prepend_events((attracted,), _attraction_effect(state, action, chance))


def annihilate(state: State, action: Annihilate) -> Transition:
    state = state.discard(state.turn, action.card)
    state = state.take_from_board(action.target, action.planet).add_to_discards(action.planet)
    return state, (Annihilated(state.turn, action.card, action.target, action.planet),)


def end_turn(transition: Transition, chance: Chance) -> Transition:
    """What follows the last step of a turn: the next turn, a new round or the end of the match."""
    state, events = transition
    if len(state.player.planets) == PLANETS_TO_WIN:
        return prepend_events(events, _win_round(replace(state, pending=None), chance))
    return replace(state, turn=_next_seat(state), pending=None), events


def deal(state: State, chance: Chance) -> Transition:
    """Shuffles all the cards and deals them, wherever they lay."""
    deck, dealt = chance.shuffled(DECK), len(state.players) * HAND_SIZE
    hands = [in_order(deck[top : top + HAND_SIZE]) for top in range(0, dealt, HAND_SIZE)]
    players = tuple(
        Player(hand, rounds_won=player.rounds_won)
        for hand, player in zip(hands, state.players, strict=True)
    )
    state = replace(state, players=players, deck=deck[dealt:], discard_pile=())
    deals = (Dealt(seat, hand) for seat, hand in enumerate(hands))
    return state, (RoundStarted(state.round, state.turn, state.rounds_to_win), *deals)


def _attraction_effect(state: State, action: Attract, chance: Chance) -> Transition:
    if action.pile == "deck":
        return draw(state, 1, chance)
    if action.pile == "discard":
        return draw_from_discards(state)
    if action.target is not None:
        return discard_at_random(state, action.target, 1, chance)
    return state, ()


def _win_round(state: State, chance: Chance) -> Transition:
    seat, winner = state.turn, replace(state.player, rounds_won=state.player.rounds_won + 1)
    state = state.with_player(seat, winner)
    won = RoundWon(seat, state.round, winner.planets, winner.rounds_won)
    if state.is_won:
        return state, (won, MatchWon(seat))
    state = replace(state, round=state.round + 1, turn=_next_seat(state))
    return prepend_events((won,), deal(state, chance))


def _next_seat(state: State) -> int:
    return (state.turn + 1) % len(state.players)
