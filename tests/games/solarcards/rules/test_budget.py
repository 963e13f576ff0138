from itertools import pairwise

import pytest
from hypothesis import given
from hypothesis import strategies as st

from games.engine import referee
from games.engine.chance import Chance, seed_from
from games.engine.contract import Setup
from games.solarcards import GAME, GAME_V2
from games.solarcards.rules.cards import (
    CARDS,
    DECK_SHAPE,
    DWARF,
    MOON,
    PLANET,
    POOL_V2,
    STAR,
    Budget,
    CardPool,
    of_kind,
    without,
)
from games.solarcards.rules.setup import problems_at
from tests.games.suite.playouts import playout
from tests.games.suite.subjects import Case

DECKS = GAME_V2.decks
LIMIT, PRICES = POOL_V2.budget.limit, POOL_V2.budget.prices
STARTERS = DECKS.starters()
DEAR = ("jupiter", "saturn", "uranus", "black-hole", "accretion")
OVER = DECKS.fill(DEAR, Chance(seed_from("dear")))


def samples(case):
    match, chance = playout(case), Chance(seed_from("budget"))
    for moment in match.highlights():
        view = case.game.rules.view(moment.position.state, 0)
        yield case.game.rules.sample(view, match.known_events(0, moment), chance)


def test_a_deck_over_the_limit_is_refused_only_at_a_budget_table():
    refusal = f"This deck’s price is {DECKS.price(OVER)}, and the budget is {LIMIT}."
    decks = (STARTERS[0].cards, OVER)
    assert DECKS.problems_at(OVER, ["budget"]) == (refusal,)
    assert referee.setup_problems(GAME_V2, Setup(2, ("budget",), decks)) == [f"Seat 1: {refusal}"]
    assert not DECKS.check(OVER)
    assert not referee.setup_problems(GAME_V2, Setup(2, (), decks))


@pytest.mark.parametrize(("spare", "is_taken"), [(0, True), (-1, False)])
def test_a_deck_may_cost_exactly_the_limit(spare, is_taken):
    card_pool = CardPool(POOL_V2.cards, {}, Budget(DECKS.price(OVER) + spare, PRICES))
    assert (not problems_at(OVER, ["budget"], card_pool)) == is_taken


def test_an_illegal_deck_is_told_that_before_its_price():
    assert DECKS.problems_at(OVER[1:], ["budget"]) == DECKS.check(OVER[1:]) != ()
    assert DECKS.price(["vulcan", "jupiter"]) == PRICES["jupiter"]


def test_tables_have_a_budget_by_default_and_rated_play_needs_it_or_starter_decks():
    assert [option.key for option in GAME_V2.options if option.is_default] == ["budget"]
    assert GAME_V2.rated_options == ("budget", "starter-decks")


def test_version_1_has_no_budget():
    assert "budget" not in [option.key for option in GAME.options]
    assert GAME.decks.price_limit() is GAME.decks.price(OVER) is None
    assert {card.price for card in GAME.decks.pool()} == {None}


def test_a_larger_body_never_costs_less_and_every_star_is_free():
    assert tuple(PRICES) == POOL_V2.cards
    for kind in (PLANET, DWARF, MOON):
        assert all(PRICES[a] >= PRICES[b] for a, b in pairwise(of_kind(kind, PRICES)))
    assert {PRICES[star] for star in of_kind(STAR, PRICES)} == {0}


def test_no_deck_can_have_the_three_best_cards():
    assert DECKS.price(["jupiter", "black-hole", "accretion"]) > LIMIT


@pytest.mark.parametrize("starter", STARTERS, ids=lambda starter: starter.name)
def test_each_starter_deck_is_at_the_limit_and_has_a_plan(starter):
    assert not DECKS.problems_at(starter.cards, ["budget", "starter-decks"])
    assert DECKS.price(starter.cards) >= 0.95 * LIMIT
    assert starter.plan
    assert starter.name not in [old.name for old in GAME.decks.starters()]


def test_each_old_starter_deck_has_its_own_successor_and_no_other_deck_has_one():
    old = GAME.decks.starters()
    assert tuple(DECKS.successor(starter.cards[::-1]) for starter in old) == STARTERS
    assert not any(map(DECKS.successor, (OVER, STARTERS[0].cards, ["vulcan"], [])))
    assert not any(GAME.decks.successor(starter.cards) for starter in (*old, *STARTERS))


@given(st.lists(st.sampled_from(list(CARDS)), max_size=30), st.text("ab"))
def test_filling_keeps_the_cards_and_the_limit_whenever_it_can(wanted, seed):
    held = []
    for card in wanted:
        kind = CARDS[card].kind
        if len(of_kind(kind, held)) < DECK_SHAPE[kind] and not DECKS.clash(held, card):
            held.append(card)
    deck = DECKS.fill(held, Chance(seed_from(seed)))
    assert set(held) <= set(deck)
    assert not DECKS.check(deck)
    if DECKS.price(deck) > LIMIT:
        for added in without(deck, *held):
            others = of_kind(CARDS[added].kind, without(PRICES, *deck))
            cheaper = [card for card in others if PRICES[card] < PRICES[added]]
            assert all(DECKS.clash(without(deck, added), card) for card in cheaper)


def test_filling_spends_nearly_all_of_the_budget_on_varied_cards():
    chance = Chance(seed_from("fill"))
    decks = [DECKS.fill((), chance) for _ in range(200)]
    assert all(0.95 * LIMIT <= DECKS.price(deck) <= LIMIT for deck in decks)
    assert {card for deck in decks for card in deck} == set(PRICES)


def test_filling_adds_nothing_to_a_kind_that_is_overfull():
    planets = of_kind(PLANET, PRICES)[-7:]
    assert of_kind(PLANET, DECKS.fill(planets, Chance(seed_from("full")))) == planets


def test_bots_imagine_decks_over_the_limit_only_at_a_free_table():
    def imagined(*options):
        states = samples(Case(GAME_V2, 3, options))
        return [player.deck_list for state in states for player in state.players]

    assert not any(DECKS.problems_at(deck, ["budget"]) for deck in imagined("budget"))
    assert any(DECKS.price(deck) > LIMIT for deck in imagined())


def test_a_sample_at_a_budget_table_is_a_budget_match_too():
    assert all(state.has_budget for state in samples(Case(GAME_V2, 2, ("budget",))))
