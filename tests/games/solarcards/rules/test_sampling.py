from collections import Counter

import pytest

from games.engine.chance import Chance, seed_from
from games.engine.contract import known_to
from games.solarcards import GAME, decks
from games.solarcards.rules import interface
from games.solarcards.rules.cards import (
    ANOMALY,
    KIND,
    MOON,
    STARTERS_V1,
    in_order,
    of_kind,
    without,
)
from games.solarcards.rules.events import Dealt, Started
from games.solarcards.rules.known_cards import KnownCards
from games.solarcards.rules.state import Player, State, Turn
from tests.games.solarcards import subject
from tests.games.solarcards.positions import play_and_watch
from tests.games.suite.playouts import playout
from tests.games.suite.subjects import Case

RINGED = STARTERS_V1["Ringed Realm"]


def dealt(hand, top=""):
    """Seat 0 starts with this hand and these cards on top of its deck. Seat 1 holds small Moons."""

    def player(cards):
        order = (*cards.split(), *without(RINGED, *cards.split()))
        return Player(RINGED, order[5:], in_order(order[:5]))

    return State(
        (player(f"{hand} {top}"), player("epimetheus janus phoebe hyperion hiiaka")), Turn(0)
    )


def guesses(state, *keys):
    """Seat 0, as seat 1 might imagine it after these moves."""
    state, events = play_and_watch(state, *keys)
    view, known = interface.view(state, 1), (Started(0), *known_to(1, events))
    chance = Chance(seed_from("guesses"))
    return [interface.sample(view, known, chance).players[0] for _ in range(30)]


def test_an_opponents_deck_is_invented_afresh_each_time():
    invented = guesses(dealt("titan rhea mars venus saturn"), "summon:titan")
    assert len({player.deck_list for player in invented}) == len(invented)


def test_a_hand_that_had_to_discard_held_no_moon():
    invented = guesses(dealt("mars venus saturn haumea quaoar", "mercury"), "discard:mars")
    assert {len(of_kind(MOON, player.hand)) for player in invented} == {0, 1}
    invented = guesses(
        dealt("mars venus saturn haumea quaoar", "mercury"), "discard:mars", "end-turn"
    )
    assert not any(of_kind(MOON, player.hand) for player in invented)


def test_a_card_that_nebula_returned_is_in_the_hand():
    state = dealt("mars venus saturn haumea nebula", "mercury")
    keys = ("discard:mars", "end-turn", "summon:janus", "anomaly:nebula:mars")
    assert all("mars" in player.hand for player in guesses(state, *keys))


def test_a_buried_table_is_at_the_bottom_until_the_deck_is_shuffled():
    state = dealt("titan rhea dione big-bang gravity-lens")
    keys = ("summon:titan", "summon:janus", "anomaly:big-bang", "bury:table", "bury:table")
    assert {player.deck[-1] for player in guesses(state, *keys)} == {"titan"}
    keys += ("summon:rhea", "summon:phoebe", "anomaly:gravity-lens", "take:mimas")
    shuffled = guesses(state, *keys)
    assert all("titan" in player.deck_list for player in shuffled)
    assert len({player.deck[-1] for player in shuffled}) > 1


def test_a_viewer_knows_that_its_buried_hand_is_at_the_bottom():
    state = dealt("titan rhea dione mars big-bang")
    keys = ("anomaly:big-bang", "bury:hand", "bury:table")
    after, events = play_and_watch(state, *keys)
    known = (Started(0), Dealt(0, state.player.hand), *events)
    sampled = interface.sample(interface.view(after, 0), known, Chance(seed_from("own")))
    assert set(sampled.players[0].deck[-4:]) == {"titan", "rhea", "dione", "mars"}


def test_an_invented_hand_is_as_rich_in_each_kind_as_the_deck():
    view, chance = (
        interface.view(dealt("titan rhea mars venus saturn"), None),
        Chance(seed_from("fair")),
    )
    hands = [interface.sample(view, (), chance).players[0].hand for _ in range(300)]
    kinds = Counter(KIND[card] for hand in hands for card in hand)
    assert kinds[MOON] / 1500 == pytest.approx(12 / 25, abs=0.04)
    assert kinds[ANOMALY] / 1500 == pytest.approx(4 / 25, abs=0.04)


@pytest.mark.parametrize("options", [(), ("starter-decks",)])
def test_every_invented_deck_is_one_that_the_table_allows(options):
    match, chance = playout(Case(GAME, 4, options)), Chance(seed_from("legal"))
    for moment in match.highlights():
        view = interface.view(moment.position.state, None)
        state = interface.sample(view, match.known_events(None, moment), chance)
        lists = [player.deck_list for player in state.players]
        assert not any(decks.check(cards) for cards in lists)
        assert sorted(subject.census(state)) == sorted(sum(lists, ()))
        assert all(cards in STARTERS_V1.values() for cards in lists) or not options


@pytest.mark.parametrize("run", range(5))
def test_the_clues_never_rule_out_the_true_deck(run):
    match = playout(Case(GAME, 4), run)
    for seat, viewer in [(1, 1), *((seat, None) for seat in range(4))]:
        known = KnownCards()
        for position, events, _, _ in match.moments:
            for event in known_to(viewer, events):
                known.follow(event, seat)
            player = position.state.players[seat]
            assert len(known.hand) == len(player.hand)
            assert all(
                known.identity(card) in slot
                for card, slot in zip(player.deck, known.deck, strict=True)
            )
