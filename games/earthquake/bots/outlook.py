"""What `expert`'s network is told of the end of a turn. It is shown no hidden card."""

from collections import defaultdict

from games.earthquake.bots.plans import CLONE, OPPORTUNITY, PROSPER, TIME_WARP, Plan
from games.earthquake.rules.cards import CARDS, DECK, HAND_SIZE, PROSPER_POINTS, SUITS
from games.engine.evaluation import Features
from games.engine.network import logistic, network_for

USUAL_SHARE = DECK.count(SUITS[0]) / len(DECK)
USUAL_TURN = 13
"""About what a turn scores on an empty table."""
LARGEST_SET = 6


def win_chance(plan: Plan) -> float:
    """The player's chance after an ending that wins for neither them nor the next player."""
    return network_for("games.earthquake.bots", len(plan.rivals.needs) + 1).chance(features(plan))


def features(plan: Plan) -> Features:
    """A card or a point counts for more near the end, with less luck to come."""
    scale = 5 * (min(plan.need, *plan.rivals.needs) + 15) ** -0.5
    draws = max(plan.extra_cards, HAND_SIZE - sum(plan.hand))
    found: Features = defaultdict(float)
    gift = _add_suits(found, plan, scale, draws)
    _add_other_cards(found, plan, scale, draws)
    _add_scores(found, plan, scale)
    _add_finishes(found, plan, gift, draws)
    return found


def _add_suits(found: Features, plan: Plan, scale: float, draws: int) -> float:
    """Returns about how many points the table offers the next player."""
    rivals, gift = plan.rivals, 0.0
    next_kept = max(0, HAND_SIZE - sum(rivals.next_laid))
    suits = zip(
        plan.hand, plan.laid, plan.others_laid, rivals.next_laid, rivals.unseen, strict=False
    )
    for kept, laid, others_laid, next_laid, share in suits:
        plenty = share / USUAL_SHARE - 1
        if kept:
            found[f"keeps {min(kept, LARGEST_SET)}"] += scale
            found["kept, plenty unseen"] += scale * kept * plenty / 2
            found["kept, plenty to draw"] += scale * kept * share * draws / 2
            if kept > 1:
                found["kept sets, draws"] += scale * kept * draws / 12
            if laid:
                found["kept, with bait"] += scale * kept / 2
            if others_laid:
                found["kept, just laid by another"] += scale * kept / 2
        if left := laid + max(0, others_laid - next_laid):
            # Whoever has just laid a suit has probably kept none of it.
            held = share * (rivals.next_hand_size + (-next_kept if next_laid else next_kept * 0.6))
            gift += left * held
            found[f"leaves {min(left, LARGEST_SET)}"] += scale
            found["left, next laid it" if next_laid else "left, next may hold it"] += (
                scale * left / 3
            )
            found["left, on a likely set"] += scale * left * held**2 / 8
            found["laid"] += scale * laid / 3
            found["laid, plenty unseen"] += scale * laid * plenty / 2
            found["laid, on others"] += scale * laid * (others_laid > 0) / 3
    found["gift"] = scale * gift / 5
    return gift


def _add_other_cards(found: Features, plan: Plan, scale: float, draws: int) -> None:
    hand, unseen = plan.hand, plan.rivals.unseen
    for card in range(CLONE, len(CARDS)):
        if hand[card]:
            found[CARDS[card]] = scale
            found[f"another {CARDS[card]}"] = scale * (hand[card] - 1)
    if hand[CLONE]:
        found["clones on the largest set"] = scale * hand[CLONE] * max(hand[:CLONE]) / 3
    if hand[TIME_WARP]:
        found["time-warp with opportunity"] = scale * bool(hand[OPPORTUNITY])
        found["time-warp, opportunity to draw"] = scale * unseen[OPPORTUNITY] * draws * 5
    if hand[OPPORTUNITY]:
        found["opportunity, time-warp to draw"] = scale * unseen[TIME_WARP] * draws * 5
    found["draws, good cards unseen"] = scale * draws * (unseen[CLONE] + unseen[OPPORTUNITY]) * 4
    found["draws"] = scale * draws / 4
    found["cards over a hand"] = scale * (sum(hand) + draws - HAND_SIZE) / 2
    found["next player's cards over a hand"] = scale * (plan.rivals.next_hand_size - HAND_SIZE) / 2
    found["next player kept"] = scale * max(0, HAND_SIZE - sum(plan.rivals.next_laid)) / 4


def _add_scores(found: Features, plan: Plan, scale: float) -> None:
    need, needs = plan.need, plan.rivals.needs
    found["lateness"] = scale
    found["lead over the best"] = scale * (min(needs) - need) / 15
    if len(needs) > 1:
        found[f"{len(needs)} rivals"] = 1.0
        found["lead over the next"] = scale * (needs[0] - need) / 15
        found["lead over the last"] = scale * (needs[-1] - need) / 15
        found["lead over the mean"] = scale * (sum(needs) / len(needs) - need) / 15
        found["rivals ahead"] = sum([logistic(scale * (need - each) / 8) for each in needs]) / 2


def _add_finishes(found: Features, plan: Plan, gift: float, draws: int) -> None:
    """Rough chances that the match ends within a round or two, for the network to refine."""
    hand, (next_need, *later_needs) = plan.hand, plan.rivals.needs
    *_, second, first = sorted(hand[:CLONE])
    in_hand = (first + hand[CLONE] + draws / 6) ** 2 + (second + draws / 6) ** 2
    short = plan.need - in_hand - draws - hand[PROSPER] * PROSPER_POINTS / 2
    next_short = next_need - USUAL_TURN - gift
    found["sure to finish"] = float((first + hand[CLONE]) ** 2 + second**2 >= plan.need)
    found["finishes next turn"] = logistic(-short / 3)
    found["finishes with help"] = logistic((8 - short) / 6)
    found["finishes in two turns"] = logistic((22 - short) / 8)
    found["next player finishes"] = threat = logistic(-next_short / (2.5 + gift / 4))
    found["next player finishes with luck"] = logistic((6 - next_short) / 7)
    found["next player finishes in two turns"] = logistic((18 - next_short) / 8)
    found["next player finishes by a draw"] = plan.rivals.unseen[OPPORTUNITY] * threat * 20
    found["my finish, after theirs"] = logistic((4 - short) / 5) * logistic((20 - next_short) / 6)
    found["threat, points in hand"] = threat * in_hand / 15
    if later_needs:
        reach = USUAL_TURN + 4 + sum(plan.laid)
        found["later players finish"] = sum([logistic((reach - each) / 6) for each in later_needs])
