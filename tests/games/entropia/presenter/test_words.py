import pytest
from msgspec.structs import replace

from games.engine.presenter.interface import Offer, Reader
from games.entropia.presenter import interface
from games.entropia.rules import events
from games.entropia.rules import interface as rules
from games.entropia.rules.actions import Annihilate, Attract, Fuse, Take
from games.entropia.rules.cards import CARDS, DECK
from games.entropia.rules.state import Answer, Pending, Player, State

NAMES = ("Mina", "Omar", "Ines")
MINA, OMAR, INES, SPECTATOR = (Reader(seat, NAMES) for seat in (0, 1, 2, None))
ATTACK = Fuse("rogue-giant", 1, "drifter")
ONE_CARD = Player(("dust-world",))


def table(mina=ONE_CARD, omar=ONE_CARD, ines=ONE_CARD, **changes):
    """It is Mina's turn."""
    players = tuple(player for player in (mina, omar, ines) if player)
    return replace(State(players, DECK[:6], ("glass-world",), rounds_to_win=2, turn=0), **changes)


def prompt(state, reader):
    return interface.prompt(rules.view(state, reader.seat), reader)


def board(state, reader=MINA):
    actions = [] if reader.seat is None else rules.legal_actions(state, reader.seat)
    return interface.board(rules.view(state, reader.seat), actions, (), reader)


def offer(state, action):
    return interface.offer(rules.view(state, 0), action, MINA)


def attacked(*hand, cancels=(), waiting=(1, 2)):
    omar = Player(hand, ("drifter", "drifter"))
    return table(omar=omar, pending=Pending(ATTACK, cancels, waiting))


def test_a_windows_prompt_says_who_fused_what_at_whom():
    state = attacked("dust-world")
    assert prompt(state, OMAR).startswith("Mina fused Rogue Giant at your Drifter. ")
    assert prompt(state, INES).startswith("Mina fused Rogue Giant at Omar’s Drifter. ")
    assert prompt(state, MINA) == "You fused Rogue Giant at Omar’s Drifter. Waiting for answers."


@pytest.mark.parametrize(
    ("hand", "told"),
    [
        (["dust-world"], "You have no card that cancels."),
        (["dark-world", "dark-world"], "To stop it, tap your Dark World."),
        (["void-world", "dark-world"], "To stop it, tap your Void World or Dark World."),
    ],
)
def test_a_window_tells_each_player_what_they_can_answer(hand, told):
    assert prompt(attacked(*hand), OMAR).endswith(told)


def test_nothing_shows_others_who_holds_a_cancel():
    holder, other = attacked("void-world"), attacked("dust-world")
    for reader in (MINA, INES, SPECTATOR):
        assert prompt(holder, reader) == prompt(other, reader)
        assert board(holder, reader) == board(other, reader)


def test_in_a_window_only_cancels_can_be_used():
    dust, void = board(attacked("dust-world", "void-world"), OMAR).hand
    assert "can cancel a fusion" in dust.reason
    assert not void.reason


def test_the_chain_strikes_out_each_card_that_is_cancelled():
    state = attacked(cancels=(Answer(1, "void-world"), Answer(2, "dark-world")), waiting=(0,))
    assert [link.is_cancelled for link in board(state).chain] == [False, True, False]


def test_after_a_cancel_the_prompt_leads_with_what_becomes_of_the_fusion():
    cancels = (Answer(2, "dark-world"), Answer(0, "void-world"))
    once, twice = (prompt(attacked("void-world", cancels=cancels[:n]), OMAR) for n in (1, 2))
    lead = "For now, Mina’s Rogue Giant at your Drifter"
    assert once == f"{lead} is cancelled. To allow it after all, tap your Void World."
    assert twice == f"{lead} goes ahead again. To stop it, tap your Void World."


def test_of_two_like_planets_the_older_is_marked_as_the_target():
    omar, ines = board(attacked("dust-world")).far_sides
    assert (omar.is_target, ines.is_target) == (True, False)
    assert [planet.is_target for planet in omar.orbits[:2]] == [True, False]


@pytest.mark.parametrize(
    ("action", "label", "target"),
    [
        (ATTACK, "Fuse Rogue Giant: destroy Omar’s Drifter", "planet-1-drifter"),
        (Fuse("storm-world", 2), "Fuse Storm World: Ines discards 1", "seat-2"),
        (Fuse("dying-giant", mass=1), "Fuse Dying Giant: destroy 1 planet of mass 1", "mass-1"),
        (
            Attract("drifter", "discard"),
            "Attract Drifter: planet 1 of 4, and take Glass World",
            "pile-discard",
        ),
        (
            Attract("lava-world", target=1),
            "Attract Lava World: planet 1 of 4, and Omar discards 1",
            "seat-1",
        ),
        (
            Annihilate("void-world", 1, "drifter"),
            "Annihilate Omar’s Drifter with Void World",
            "planet-1-drifter",
        ),
    ],
)
def test_an_offer_picks_the_card_and_then_its_target(action, label, target):
    state = table(omar=Player(("dust-world",), ("drifter",)))
    assert offer(state, action) == Offer(label, (action.card, target))


@pytest.mark.parametrize(
    ("cancels", "passing", "cancelling"),
    [
        ((), "Pass: allow {}", "Stop {}, with Void World"),
        (
            (Answer(2, "dark-world"),),
            "Pass: {} stays cancelled",
            "Allow {} after all, with Void World",
        ),
        (
            (Answer(2, "dark-world"), Answer(0, "void-world")),
            "Pass: allow {}",
            "Stop {}, with Void World",
        ),
    ],
)
def test_a_windows_buttons_name_what_they_stop_or_allow(cancels, passing, cancelling):
    state = attacked("void-world", cancels=cancels)
    view, fusion = rules.view(state, 1), "Mina’s Rogue Giant at your Drifter"
    labels = [interface.offer(view, each, OMAR).label for each in rules.legal_actions(state, 1)]
    assert labels == [passing.format(fusion), cancelling.format(fusion)]


@pytest.mark.parametrize("card", CARDS)
def test_no_card_is_aimed_at_a_player_and_at_their_planets_in_one_step(card):
    state = table(Player((card,)), Player(("dust-world",), ("drifter", "lava-world", "twin-giant")))
    picks = [offer(state, action).picks for action in rules.legal_actions(state, 0)]
    next_taps = {each[1].partition("-")[0] for each in picks if len(each) > 1}
    assert next_taps
    assert not {"seat", "planet"} <= next_taps


def test_a_dying_giant_counts_the_players_own_losses():
    state = table(Player(planets=("drifter",)), Player(planets=("drifter", "dust-world")))
    label = offer(state, Fuse("dying-giant", mass=1)).label
    assert label == "Fuse Dying Giant: destroy 3 planets of mass 1, 1 of them yours"


def test_a_fusion_promises_no_more_cards_than_there_are():
    assert offer(table(), Fuse("ocean-world")).label == "Fuse Ocean World: draw 3, discard 1"
    assert offer(table(deck=()), Fuse("ocean-world")).label == "Fuse Ocean World: draw 2, discard 1"


@pytest.mark.parametrize(("rounds_won", "won"), [(0, "round"), (1, "match")])
def test_seizing_a_fourth_planet_says_what_it_wins(rounds_won, won):
    state = table(Player(("hungry-giant",), DECK[:3], rounds_won))
    label = offer(state, Fuse("hungry-giant", 1, "drifter")).label
    assert label == f"Fuse Hungry Giant: seize Omar’s Drifter and win the {won}"


def test_an_only_opponent_need_not_be_tapped():
    assert offer(table(ines=None), Fuse("storm-world", 1)).picks == ("storm-world",)


def test_attracting_counts_towards_the_four_planets():
    state = table(Player(("tidal-world",), DECK[:1]))
    assert offer(state, Attract("tidal-world")).label == "Attract Tidal World: planet 2 of 4"


@pytest.mark.parametrize(("card", "verb"), [("ringed-giant", "take"), ("ocean-world", "discard")])
def test_a_choice_tells_the_chooser_alone_what_to_tap(card, verb):
    state = table(pending=Pending(Fuse(card)))
    assert verb in board(state).first_step
    assert board(state, OMAR).first_step == ""


def test_the_fourth_planet_says_that_it_wins():
    state = table(Player(("drifter",), DECK[:3]))
    assert offer(state, Attract("drifter")).label == "Attract Drifter and win the round"
    assert board(state, OMAR).banner.detail == "Mina needs one more planet."


def test_a_card_says_why_it_cannot_be_fused():
    (giant,) = board(table(Player(("rogue-giant",)))).hand
    assert giant.next_step == "It cannot be fused now: no opponent has a planet."


def test_a_searched_deck_is_laid_out_by_kind_for_the_searcher_alone():
    state = table(pending=Pending(Fuse("ringed-giant")))
    dust, drifter = board(state).choices
    assert (dust.copies, drifter.copies) == (5, 1)
    assert offer(state, Take("drifter")).picks == (drifter.pick,)
    assert board(state, OMAR).choices == ()


def test_a_long_hand_stacks_like_cards():
    assert [held.copies for held in board(table(Player(DECK[:7]))).hand] == [1] * 7
    assert [held.copies for held in board(table(Player(DECK[:20]))).hand] == [5, 5, 4, 4, 2]


def test_every_card_says_what_it_does_in_a_few_words():
    assert all(2 <= len(face.gist.split()) <= 4 for face, _copies in interface.gallery().deck)


def test_a_running_match_is_told_in_planets_and_a_finished_one_in_rounds():
    running = rules.view(table(Player((), CARDS[:3]), Player((), CARDS[:1], 1)), None)
    assert [interface.result_text(running, seat) for seat in (0, 1)] == [
        "3 planets",
        "1 round, 1 planet",
    ]
    finished = rules.view(table(Player((), CARDS[:4], 2)), None)
    assert interface.result_text(finished, 0) == "2 rounds won"


def test_a_stolen_card_is_named_only_to_the_two_players():
    theft = events.TookFromHand(0, 1, at_random=True, card="void-world")
    assert [interface.narrate(theft.seen_by(r.seat), r) for r in (MINA, OMAR, INES)] == [
        "You took Void World from Omar’s hand.",
        "Mina took Void World from your hand.",
        "Mina took a card from Omar’s hand.",
    ]


def test_a_swap_is_told_from_each_side():
    swap = events.HandsSwapped(0, 1, gave=(), got=("drifter", "drifter"))
    assert [interface.narrate(swap.seen_by(r.seat), r) for r in (MINA, OMAR, INES)] == [
        "You swapped hands with Omar. You gave no cards, and got Drifter ×2.",
        "Mina swapped hands with you. You gave Drifter ×2, and got no cards.",
        "Mina swapped hands with Omar.",
    ]


def test_the_chart_counts_planets_and_rounds_and_the_last_round_once():
    state = table(Player((), CARDS[:4], 2), Player((), CARDS[:1], 1), round=3)
    view = rules.view(state, None)
    assert interface.scores(view) == (8, 5, 0)
    assert interface.verdict(view, OMAR) == "Mina filled all four orbits in 2 rounds out of 3."
