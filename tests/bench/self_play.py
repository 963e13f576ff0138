"""Plays the matches that `tests.bench.train` learns from, and describes their positions."""

from importlib import import_module

from games.earthquake.bots import plans
from games.engine.chance import Chance, seed_from
from games.engine.contract import Setup
from games.engine.search import Searcher, share_of_win

RANDOM_MOVE_ONE_IN = 20
"""So that the positions which the search asks about are among those that are learned."""
MOST_MOVES = 1000
OPTIONS = {
    "earthquake": [()] * 11 + [("long-game",)],
    "entropia": [("one-round",)],
    "solarcards": [()] * 7 + [("professional",)],
}


def stories(game, seats, deals, label, *, explores):
    """For each seat of one match: the features of its positions, and its share of the win.

    A move is the best on this many sampled deals or, with none, the playout policy's.
    """
    rules, chance = game.rules, Chance(seed_from(label))
    outlook = import_module(f"games.{game.slug}.bots.outlook")
    state, _ = rules.start(setup_of(game, seats, chance), chance)
    seen, on_turn = [[] for _ in range(seats)], rules.decision(state).seats[0]
    for _ in range(MOST_MOVES):
        before, seat = state, rules.decision(state).seats[0]
        is_random = explores and chance.below(RANDOM_MOVE_ONE_IN) == 0
        action = choose(game, state, seat, deals, chance, is_random)
        state, _ = rules.apply(state, seat, action, chance)
        if places := rules.outcome(state):
            return [(each, share_of_win(places, n)) for n, each in enumerate(seen) if each]
        decision = rules.decision(state)
        if decision.kind == "turn" and decision.seats[0] != on_turn:
            on_turn = decision.seats[0]
            if game.slug == "earthquake":
                seen[seat].append(ending_features(outlook, before, action))
            else:
                for story, features in zip(seen, outlook.features(state), strict=True):
                    story.append(features)
    return []


def ending_features(outlook, state, last_play):
    """The search never asks about an ending that lets the next player win, so it is set apart."""
    ending = plans.after(plans.plan_of(state), last_play)
    is_lost = plans.lets_next_player_win(ending, plans.next_hand(state))
    return {"lost": 4.0} if is_lost else outlook.features(ending)


def setup_of(game, seats, chance):
    """Where players bring decks, two in three are starters and the rest are drawn at random."""
    options = chance.choice(OPTIONS.get(game.slug, [()]))
    if game.decks is None:
        return Setup(seats, options)
    starters = [starter.cards for starter in game.decks.starters()]
    decks = [
        chance.choice(starters) if chance.below(3) else tuple(game.decks.fill((), chance))
        for _ in range(seats)
    ]
    return Setup(seats, options, tuple(decks))


def choose(game, state, seat, deals, chance, is_random):
    rules, search = game.rules, game.expert_search
    if not deals and not is_random:
        return search.policy(rules, state, seat, chance)
    view, candidates = rules.view(state, seat), rules.legal_actions(state, seat)
    if rules.decision(state).kind != "reaction":
        candidates = search.candidates(view, candidates)
    if is_random or len(candidates) == 1:
        return chance.choice(candidates)
    searcher = Searcher(rules, search, seat, view, (), seed_from(str(chance.below(2**32))))
    totals = [sum(results) for results in searcher.results_on(candidates, deals)]
    return candidates[totals.index(max(totals))]
