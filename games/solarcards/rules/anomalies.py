"""What the anomalies do.

Wormhole, Slingshot and Time Dilation do nothing at once: the rules of attacks and of the turn
read them from `Turn.anomaly`.
"""

from games.engine.chance import Chance
from games.engine.contract import Event
from games.solarcards.rules import cards
from games.solarcards.rules.actions import PlayAnomaly
from games.solarcards.rules.cards import in_order, without
from games.solarcards.rules.events import (
    AnomalyPlayed,
    Buried,
    BuriedNothing,
    Chose,
    Recovered,
    Summoned,
    Swallowed,
    Took,
)
from games.solarcards.rules.state import State, Transition, Zone
from games.solarcards.rules.tableau import cards_on
from games.solarcards.rules.zones import destroy, place, spend


def play_anomaly(state: State, play: PlayAnomaly) -> Transition:
    state = spend(state, play.card).with_turn(anomaly=play.card)
    state, events = _take_effect(state, play)
    return state, (AnomalyPlayed(state.turn.seat, play.card), *events)


def take(state: State, card: str, chance: Chance) -> Transition:
    """Finishes Gravity Lens."""
    seat, player = state.turn.seat, state.player
    hand, deck = in_order((*player.hand, card)), chance.shuffled(without(player.deck, card))
    state = state.with_player(seat, hand=hand, deck=deck)
    return state.with_turn(phase="action"), (Took(seat, card),)


def choose_zone(state: State, seat: int, zone: Zone, chance: Chance) -> Transition:
    """Answers a Big Bang. With the last answer, all of them happen."""
    state = state.with_player(seat, burying=zone)
    events: list[Event] = [Chose(seat, zone)]
    if state.waiting:
        return state, tuple(events)
    for each in range(len(state.players)):
        state, buried = _bury(state, each, chance)
        events += buried
    return state.with_turn(phase="action"), tuple(events)


def _take_effect(state: State, play: PlayAnomaly) -> Transition:
    match play:
        case PlayAnomaly(cards.ACCRETION | cards.CAPTURE, bodies):
            return _summon_for_free(state, bodies)
        case PlayAnomaly(cards.BLACK_HOLE, (target,), int(victim)):
            return _swallow(state, victim, target)
        case PlayAnomaly(cards.NEBULA, (body,)):
            return _recover(state, body)
        case PlayAnomaly(cards.ECLIPSE):
            return state.with_player(state.turn.seat, eclipsed=True), ()
        case PlayAnomaly(cards.GRAVITY_LENS):
            return state.with_turn(phase="search"), ()
        case PlayAnomaly(cards.BIG_BANG):
            return state.with_turn(phase="big-bang"), ()
    return state, ()


def _summon_for_free(state: State, bodies: tuple[str, ...]) -> Transition:
    events = [Summoned(state.turn.seat, body, anomaly=state.turn.anomaly) for body in bodies]
    return place(state, *bodies), tuple(events)


def _swallow(state: State, victim: int, target: str) -> Transition:
    state, left_alone = destroy(state, victim, target)
    return state, (Swallowed(state.turn.seat, victim, target), *left_alone)


def _recover(state: State, body: str) -> Transition:
    seat, player = state.turn.seat, state.player
    hand, graveyard = in_order((*player.hand, body)), without(player.graveyard, body)
    return state.with_player(seat, hand=hand, graveyard=graveyard), (Recovered(seat, body),)


def _bury(state: State, seat: int, chance: Chance) -> Transition:
    player = state.players[seat]
    zone: Zone = "hand" if player.burying == "hand" else "table"
    buried = player.hand if zone == "hand" else in_order(cards_on(player.table))
    deck = player.deck + chance.shuffled(buried)
    state = state.with_player(seat, deck=deck, burying=None, **{zone: ()})
    return state, (Buried(seat, zone, len(buried), buried) if buried else BuriedNothing(seat),)
