"""Applies summons, attacks, the forced discard, and the moves of defenders."""

from games.solarcards.rules import legal_actions, tableau
from games.solarcards.rules.actions import Attack
from games.solarcards.rules.cards import KIND, STAR, TIME_DILATION
from games.solarcards.rules.events import (
    Attacked,
    CouldNotAct,
    Defended,
    Discarded,
    Stood,
    Summoned,
    Won,
)
from games.solarcards.rules.ladder import affordable
from games.solarcards.rules.state import State, Transition
from games.solarcards.rules.zones import destroy, draw, place, spend


def summon(state: State, card: str, sacrificed: tuple[str, ...]) -> Transition:
    seat = state.turn.seat
    state, left_alone = destroy(state, seat, *sacrificed)
    state, events = place(state, card), (Summoned(seat, card, sacrificed), *left_alone)
    if KIND[card] == STAR:
        return state.with_turn(phase="over"), (*events, Won(seat, card))
    return _having_acted(state), events


def attack(state: State, action: Attack) -> Transition:
    seat, anomaly = state.turn.seat, state.turn.anomaly
    aid = anomaly if anomaly and action not in legal_actions.attacks(state, None) else None
    state, left_alone = destroy(state, action.victim, action.target)
    attacked = Attacked(seat, action.card, action.victim, action.target, aid)
    return _having_acted(state.with_turn(attacked=True)), (attacked, *left_alone)


def discard(state: State, card: str) -> Transition:
    stuck = could_not_act(state)
    state, drawing = draw(spend(state, card).with_turn(phase="after-discard"), 1)
    return state, (stuck, Discarded(state.turn.seat, card), *drawing)


def defend(state: State, defender: str, card: str) -> Transition:
    state = _having_moved(state, defender, tableau.defend(state.player.table, defender, card))
    return state, (Defended(state.turn.seat, defender, card),)


def stand(state: State, card: str) -> Transition:
    state = _having_moved(state, card, tableau.stand(state.player.table, card))
    return state, (Stood(state.turn.seat, card),)


def could_not_act(state: State) -> CouldNotAct:
    return CouldNotAct(state.turn.seat, affordable(state.player.table))


def _having_acted(state: State) -> State:
    again = state.turn.anomaly == TIME_DILATION and state.turn.phase != "second-action"
    return state.with_turn(phase="second-action" if again else "move")


def _having_moved(state: State, card: str, table: tableau.Table) -> State:
    state = state.with_player(state.turn.seat, table=table)
    return state.with_turn(phase="move", moved=(*state.turn.moved, card))
