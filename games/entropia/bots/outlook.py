"""What `expert`'s network is told of the start of a turn, in a sampled deal."""

from collections.abc import Sequence

from games.engine.evaluation import Features
from games.engine.network import network_for
from games.entropia.bots.evaluation import TAKE_ANY_PLANET, after_a_round, match_chances, shares_of
from games.entropia.bots.normal import ONE_PLANET_SHORT
from games.entropia.rules import cards
from games.entropia.rules.cards import CANCELS, MASS, SEIZABLE_MASS, Card
from games.entropia.rules.state import Player, State

LARGE_HAND = 5
FIRST_TURN_ODDS = 1.3
"""How much likelier than another seat the one that begins a round is to win it."""
PRIZED = (cards.DRIFTER, cards.LAVA_WORLD)


def win_chances(state: State) -> list[float]:
    """Each seat's chance of winning the match."""
    needs = tuple([state.rounds_to_win - player.rounds_won for player in state.players])
    network = network_for("games.entropia.bots", len(needs))
    odds = [network.chance(each) for each in features(state)]
    # This comes after the network, so that a sure win takes as long as any other position.
    if len(state.player.planets) == ONE_PLANET_SHORT and state.player.hand:
        return list(after_a_round(needs, state.turn, FIRST_TURN_ODDS))
    return match_chances(needs, shares_of(odds), FIRST_TURN_ODDS)


def features(state: State) -> list[Features]:
    """For each seat, its own side of the round and that of its most advanced rival."""
    players = state.players
    sides = [_side(state, seat) for seat in range(len(players))]
    progress = [(len(player.planets), len(player.hand)) for player in players]
    found = []
    for seat, side in enumerate(sides):
        others = state.seats_after(seat)
        rival = sides[max(others, key=progress.__getitem__)]
        own = side | {f"rival {name}": amount for name, amount in rival.items()}
        if len(others) > 1:
            own[f"{len(others)} rivals"] = 1.0
            own["rivals' planets"] = sum([progress[other][0] for other in others]) / 4
            own["rivals' cards"] = sum([progress[other][1] for other in others]) / 6
            own[f"next has {progress[others[0]][0]} planets"] = 1.0
            own[f"last has {progress[others[-1]][0]} planets"] = 1.0
        found.append(own)
    return found


def _side(state: State, seat: int) -> Features:
    player, seats = state.players[seat], len(state.players)
    hand, wait = player.hand, (seat - state.turn) % seats
    # The seats that move before this one does or, if it is on turn, before it does again.
    before = [state.players[seat - back] for back in range(1, (wait or seats - 1) + 1)]
    stage = f"waits {min(wait, 2)}, {len(player.planets)} planets"
    found = {f"{stage}, {min(len(hand), LARGE_HAND)} cards": 1.0, "cards": len(hand) / 3}
    for name in (*hand, *[f"planet of mass {MASS[each]}" for each in player.planets]):
        found[name] = found.get(name, 0.0) + 1
    if cards.DRIFTER in hand and state.discard_pile and state.discard_pile[-1] in PRIZED:
        found[f"waits {min(wait, 2)}, a prize on the discards"] = 1.0
    if cards.EMBER_WORLD in hand and any(card in state.discard_pile for card in PRIZED):
        found["a prize in the discards"] = 1.0
    return found | _dangers(player, before, stage)


def _dangers(player: Player, before: Sequence[Player], stage: str) -> Features:
    """What the other hands could do to this player. Only a fusion can be cancelled."""
    theirs = [card for other in before for card in other.hand]
    masses, their_masses = {MASS[each] for each in player.planets}, [MASS[each] for each in theirs]
    is_guarded = _count(CANCELS, player.hand) > _count(CANCELS, theirs)
    can_seize = SEIZABLE_MASS in masses and cards.HUNGRY_GIANT in theirs
    sure = sum(map(their_masses.count, masses))
    fusions = _count(TAKE_ANY_PLANET, theirs) + can_seize if masses else 0
    found: Features = {
        f"{stage}, {min(sure, 2)} annihilations": 1.0,
        f"{stage}, {min(sure + max(0, fusions - is_guarded), 3)} answers": 1.0,
        "masses in orbit": len(masses) / 2,
        "safe attractions": min(2, sum([MASS[each] not in their_masses for each in player.hand])),
    }
    if is_guarded:
        found[f"{stage}, guarded"] = 1.0
    elif can_seize:
        found[f"{stage}, can be seized from"] = 1.0
    held = len(player.hand)
    if cards.TWIN_GIANT in theirs and not is_guarded:
        found["loss by a swap"] = max(0, held + 1 - min([len(each.hand) for each in before])) / 2
    if held and _can_be_emptied(held, before, theirs, is_guarded):
        found[f"{stage}, can be emptied"] = 1.0
    elif held and not sure and (is_guarded or not fusions):
        found[f"{stage}, out of reach"] = 1.0
    return found


def _can_be_emptied(
    held: int, before: Sequence[Player], theirs: Sequence[Card], is_guarded: bool
) -> bool:
    if held == 1 and cards.LAVA_WORLD in theirs:
        return True
    return not is_guarded and (
        (held <= 2 and cards.STORM_WORLD in theirs)
        or (held == 1 and (cards.TIDAL_WORLD in theirs or cards.GLASS_WORLD in theirs))
        or any(other.hand == (cards.TWIN_GIANT,) for other in before)
    )


def _count(kinds: Sequence[str], hand: Sequence[Card]) -> int:
    return sum(map(hand.count, kinds))
