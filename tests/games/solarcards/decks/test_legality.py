import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from games.engine.chance import Chance, seed_from
from games.solarcards import GAME, decks
from games.solarcards.rules.cards import CARDS, STARTERS_V1

ICE_GIANTS = STARTERS_V1["Ice Giants"]


def swap(old, new):
    return [new if card == old else card for card in ICE_GIANTS]


def test_there_are_four_starter_decks_and_each_is_legal():
    assert [decks.check(starter.cards) for starter in decks.starters()] == [()] * 4


def test_a_deck_has_1_star_5_planets_3_dwarf_planets_12_moons_and_4_anomalies():
    assert [kind.needed for kind in decks.kinds()] == [1, 5, 3, 12, 4]
    assert decks.check(swap("puck", "vega")) == (
        "A deck needs 1 Star, and this one has 2.",
        "A deck needs 12 Moons, and this one has 11.",
    )


@pytest.mark.parametrize(
    ("cards", "clashing"),
    [
        (swap("mars", "pluto-planet"), "Pluto (Planet) and Pluto (Dwarf planet)"),
        (swap("sedna", "triton-dwarf"), "Triton (Dwarf planet) and Triton (Moon)"),
        (["jupiter", "jupiter-god", *ICE_GIANTS[:1], *ICE_GIANTS[3:]], "Jupiter and Jupiter (God)"),
    ],
)
def test_two_editions_of_one_body_are_refused(cards, clashing):
    rule = "are editions of one body. A deck holds each body only once."
    assert decks.check(cards) == (f"{clashing} {rule}",)


@pytest.mark.parametrize(("old", "new"), [("puck", "charon"), ("accretion", "slingshot")])
def test_a_card_twice_is_refused(old, new):
    (problem,) = decks.check(swap(old, new))
    assert problem.startswith(f"{CARDS[new].name} is in the deck more than once.")


def test_a_huge_deck_is_refused_at_once_and_in_a_few_lines():
    twice, miscount = decks.check([*ICE_GIANTS, *["puck"] * 500_000])
    assert twice.startswith("Puck is in the deck more than once.")
    assert miscount == "A deck needs 12 Moons, and this one has 500012."


def test_a_card_that_is_not_in_the_pool_is_named():
    assert decks.check([*ICE_GIANTS, "vulcan"]) == ("There is no card “vulcan”.",)


def test_one_option_of_the_game_keeps_built_decks_away():
    built = ("vega", *ICE_GIANTS[1:])
    strict = [option.label for option in GAME.options if decks.problems_at(built, [option.key])]
    assert strict == ["Starter decks only"]
    assert not decks.problems_at(built, [])


@settings(derandomize=True, max_examples=40, deadline=None)
@given(st.sampled_from(list(STARTERS_V1.values())), st.sets(st.integers(0, 24)), st.text("ab"))
def test_filling_keeps_what_was_chosen_and_gives_a_legal_deck(starter, places, label):
    chosen = [starter[place] for place in places]
    filled = decks.fill(chosen, Chance(seed_from(label)))
    assert set(chosen) <= set(filled)
    assert decks.check(filled) == ()


def test_filling_takes_nothing_from_a_kind_that_has_too_many():
    filled = decks.fill(["sun", "vega"], Chance(seed_from("fill")))
    assert decks.check(filled) == ("A deck needs 1 Star, and this one has 2.",)


def test_the_pool_has_every_card_under_a_name_of_its_own():
    assert [card.id for card in decks.pool()] == list(CARDS)
    assert len({card.name for card in decks.pool()}) == len(CARDS)
