"""The features from which the search estimates who will win a round of Entropia, and the match."""

from functools import cache

from games.engine.evaluation import Evaluation, Features, load_weights
from games.entropia.rules import cards
from games.entropia.rules.cards import MASS, PLANETS_TO_WIN, SEIZABLE_MASS
from games.entropia.rules.state import Player, State

LARGE_HAND = 4
MANY_THREATS = 3
TAKE_ANY_PLANET = (cards.FROZEN_WORLD, cards.ROGUE_GIANT, cards.DYING_GIANT)


def win_chances(state: State) -> list[float]:
    """Each seat's chance of winning the match. All have an equal chance in later rounds."""
    needs = tuple([state.rounds_to_win - player.rounds_won for player in state.players])
    return match_chances(needs, EVALUATION.chances(state, len(needs)), first_turn_odds=1)


def features(state: State, seat: int) -> Features:
    player = state.players[seat]
    rival = max([state.players[other] for other in state.seats_after(seat)], key=_progress)
    role = "on turn" if seat == state.turn else "waiting"
    planets, answers = len(player.planets), min(_count_threats(player, rival), MANY_THREATS)
    found = {
        f"{role}, {planets} planets, {min(len(player.hand), LARGE_HAND)} cards": 1.0,
        f"{role}, {answers} answers to {len(rival.planets)} planets": 1.0,
        "masses in orbit": len({MASS[planet] for planet in player.planets}),
    }
    for name in (*player.hand, *[f"planet of mass {MASS[each]}" for each in player.planets]):
        found[name] = found.get(name, 0.0) + 1
    if cards.HUNGRY_GIANT in player.hand and SEIZABLE_MASS in map(MASS.get, rival.planets):
        found[f"{role}, can seize"] = 1.0
    if cards.TWIN_GIANT in player.hand:
        found["gain by a swap"] = max(0, len(rival.hand) - len(player.hand) + 1)
    if planets == PLANETS_TO_WIN - 1 and any(card in player.hand for card in cards.CANCELS):
        found[f"{role}, guarded on the brink"] = 1.0
    return found


def _progress(player: Player) -> tuple[int, int]:
    return len(player.planets), len(player.hand)


def _count_threats(player: Player, rival: Player) -> int:
    """How many cards in the player's hand could take one of the rival's planets."""
    masses = {MASS[planet] for planet in rival.planets}
    if not masses:
        return 0
    return sum(
        MASS[card] in masses
        or card in TAKE_ANY_PLANET
        or (card == cards.HUNGRY_GIANT and SEIZABLE_MASS in masses)
        for card in player.hand
    )


def match_chances(
    needs: tuple[int, ...], round_chances: list[float], first_turn_odds: float
) -> list[float]:
    """Each seat's chance of the match, from the rounds that it needs and its chance of this one.

    The seat that begins a later round is `first_turn_odds` times as likely as another to win it.
    """
    totals = [0.0] * len(needs)
    for winner, chance in enumerate(round_chances):
        for seat, later in enumerate(after_a_round(needs, winner, first_turn_odds)):
            totals[seat] += chance * later
    return totals


@cache
def after_a_round(needs: tuple[int, ...], winner: int, first_turn_odds: float) -> tuple[float, ...]:
    seats = range(len(needs))
    if needs[winner] == 1:
        return tuple(float(seat == winner) for seat in seats)
    left = tuple(need - (seat == winner) for seat, need in enumerate(needs))
    odds = [first_turn_odds if seat == (winner + 1) % len(needs) else 1 for seat in seats]
    return tuple(match_chances(left, shares_of(odds), first_turn_odds))


def shares_of(odds: list[float]) -> list[float]:
    whole = sum(odds)
    return [each / whole for each in odds]


EVALUATION = Evaluation(features, load_weights("games.entropia.bots"))
