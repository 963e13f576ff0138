"""The features from which the search estimates who will win a match of Earthquake."""

from games.earthquake.rules.cards import (
    CLONE,
    OPPORTUNITY,
    PLAYS_PER_TURN,
    PROSPER,
    PROSPER_POINTS,
    SPECIALS,
    SUITS,
    TIME_WARP,
)
from games.earthquake.rules.state import State
from games.engine.evaluation import Evaluation, Features, load_weights

LARGEST_SET = 5
ENDGAME_POINTS = 50
"""Within this many points of the end, cards that are kept may never be played."""


def win_chances(state: State) -> list[float]:
    return EVALUATION.chances(state, len(state.players))


def features(state: State, seat: int) -> Features:
    """Describes one seat's position. A lead counts more near the end, with less luck to come."""
    player = state.players[seat]
    to_go = state.target - max([each.score for each in state.players])
    scale = (to_go + 15) ** -0.5
    role = "on turn" if seat == state.turn else "waiting"
    points, needed = _points_in_hand(state, seat), state.target - player.score
    found = {
        "score": scale * player.score,
        role: scale,
        f"{role}, points in hand": scale * min(points, needed),
        f"{role}, can win": float(points >= needed),
        f"{role}, nearly there": max(0.0, 1 - max(0, needed - points) / 20),
    }
    return found | _hand_features(state, seat, scale * min(1.0, (to_go + 10) / ENDGAME_POINTS))


def _hand_features(state: State, seat: int, scale: float) -> Features:
    hand = state.players[seat].hand
    found: Features = {card: scale * hand.count(card) for card in (CLONE, *SPECIALS)}
    for suit in SUITS:
        name = f"{min(hand.count(suit), LARGEST_SET)} of a suit"
        found[name] = found.get(name, 0.0) + scale
    if TIME_WARP in hand and OPPORTUNITY in hand:
        found["time-warp with opportunity"] = scale
    return found


def _points_in_hand(state: State, seat: int) -> int:
    """The most that the seat's next turn scores, if the other seats' sets stay as they are."""
    hand = state.players[seat].hand
    on_table = dict.fromkeys(SUITS, 0)
    for other in (*state.players[:seat], *state.players[seat + 1 :]):
        for laid in other.sets:
            on_table[laid.suit] += laid.size
    sets = [(held * (held + on_table[suit]), held) for suit in SUITS if (held := hand.count(suit))]
    scores = [points for points, _ in sets]
    if sets and (clones := hand.count(CLONE)):
        points, held = best = max(sets)
        scores[sets.index(best)] = (held + clones) * (points // held + clones)
    scores += [PROSPER_POINTS] * hand.count(PROSPER)
    return sum(scores if TIME_WARP in hand else sorted(scores)[-PLAYS_PER_TURN:])


EVALUATION = Evaluation(features, load_weights("games.earthquake.bots"))
