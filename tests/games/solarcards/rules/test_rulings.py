from games.solarcards.rules import interface
from games.solarcards.rules.events import CouldNotAct, Drew, Scored, TurnBegan
from tests.games.solarcards.positions import events_of, legal, play, position, table, told_to


def test_any_enemy_may_be_attacked():
    state = position("| titan", "sun | io", "| io", "| rhea")
    assert legal(state) == ["attack:titan:1:io", "attack:titan:2:io", "attack:titan:3:rhea"]
    assert table(play(state, "attack:titan:2:io"), 1) == "io"


def test_one_anomaly_a_turn_which_leaves_the_action_unspent():
    state = play(position("io eclipse time-dilation"), "anomaly:eclipse")
    assert (legal(state), state.player.graveyard) == (["summon:io"], ("eclipse",))


def test_an_anomaly_needs_something_to_act_on():
    idle = "accretion capture wormhole slingshot black-hole nebula gravity-lens"
    assert legal(position(idle), "anomaly") == []


def test_eclipse_time_dilation_and_big_bang_can_always_be_played():
    assert len(legal(position("eclipse time-dilation big-bang"), "anomaly")) == 3


def test_the_anomaly_is_offered_beside_the_actions_until_one_is_taken():
    state = position("io eclipse | titan")
    assert legal(state) == ["anomaly:eclipse", "summon:io"]
    assert legal(play(state, "summon:io"), "anomaly") == []


def test_the_action_is_compulsory_even_when_it_is_an_attack():
    assert legal(position("sun | titan", "| io")) == ["attack:titan:1:io"]


def test_an_empty_hand_neither_discards_nor_draws_before_the_end_of_the_turn():
    state = position("mars", "| mars venus | titan")
    assert events_of(state, "discard:mars")[-2:] == [TurnBegan(1), CouldNotAct(1, ("moon",))]
    assert play(state, "discard:mars").player.deck == ("titan",)


def test_nobody_need_play_an_anomaly_to_avoid_the_discard():
    assert legal(position("mars accretion")) == [
        "anomaly:accretion:mars",
        "discard:mars",
        "discard:accretion",
    ]


def test_no_anomaly_follows_the_forced_discard():
    assert legal(play(position("mars sun accretion"), "discard:sun")) == ["end-turn"]


def test_a_discarded_star_can_still_win_by_nebula():
    state = position("sun nebula | mars venus | accretion earth", "deimos metis puck")
    state = play(state, "discard:sun", "end-turn", "summon:deimos")
    state = play(
        state, "anomaly:accretion:earth", "attack:earth:1:deimos", "end-turn", "summon:metis"
    )
    state = play(state, "anomaly:nebula:sun", "summon:sun:earth+mars+venus")
    assert interface.outcome(state) == (1, 2)


def test_defenders_and_defended_cards_can_be_sacrificed_and_the_new_card_is_upright():
    state = play(position("mars | io>titan ceres>rhea"), "summon:mars:io+rhea+titan")
    assert (table(state), state.player.graveyard) == ("ceres mars", ("io", "rhea", "titan"))


def test_a_card_placed_by_an_anomaly_can_attack_that_turn():
    state = play(position("mars accretion", "| io"), "anomaly:accretion:mars")
    assert legal(state) == ["attack:mars:1:io"]


def test_a_card_has_one_defender_and_a_defender_has_none():
    state = play(position("io | titan>mars"), "summon:io")
    assert legal(state) == ["defend:titan:io", "stand:titan", "end-turn"]


def test_a_pair_is_attacked_by_the_defenders_radius():
    assert legal(position("io | titan", "| mars>phobos"), "attack") == []
    assert legal(position("io | titan", "| phobos>mars"), "attack") == ["attack:titan:1:phobos"]


def test_a_defender_moves_to_another_card_in_one_move():
    state = play(position("io | titan>mars", professional=True), "summon:io", "defend:titan:io")
    assert table(state) == "mars titan>io"


def test_each_card_moves_once_and_being_uncovered_is_not_a_move():
    state = play(position("io | titan>mars"), "summon:io", "stand:titan")
    assert legal(state, "defend") == [
        "defend:mars:titan",
        "defend:mars:io",
        "defend:io:mars",
        "defend:io:titan",
    ]


def test_an_anomaly_does_not_start_the_rest():
    state = position("io black-hole", "deimos | mars")
    assert not play(state, "anomaly:black-hole:1:mars", "summon:io").players[0].resting


def test_an_anomaly_does_not_break_the_rest():
    state = position("io black-hole slingshot | titan", "| mars phobos").with_player(
        0, resting=True
    )
    assert legal(state) == ["anomaly:black-hole:1:mars", "anomaly:black-hole:1:phobos", "summon:io"]
    assert legal(play(state, "anomaly:black-hole:1:mars")) == ["summon:io"]


def test_tables_are_scored_at_the_end_of_the_turn_that_empties_every_hand_and_deck():
    state = position("io | ceres mars", "| venus>jupiter")
    assert interface.outcome(play(state, "summon:io")) is None
    assert events_of(state, "summon:io", "end-turn")[-1] == Scored((9, 10))
    assert interface.outcome(play(state, "summon:io", "end-turn")) == (2, 1)


def test_a_card_in_any_deck_keeps_the_match_going_and_graveyards_stay_put():
    state = play(position("io | | | titan", "| | rhea"), "summon:io")
    assert (state.turn.seat, state.player.hand) == (1, ("rhea",))
    assert state.players[0].graveyard == ("titan",)


def test_tied_scores_share_the_place():
    assert interface.outcome(play(position("io", "", "| titan"), "summon:io")) == (1, 3, 1)


def test_after_a_star_the_others_rank_by_score():
    state = position("sun | venus mars earth", "| io titan", "| ceres", "| io>rhea")
    assert interface.outcome(play(state, "summon:sun:earth+mars+venus")) == (1, 3, 2, 3)


def test_tables_graveyards_and_sizes_are_public_and_deck_lists_are_not():
    state = position("io sun | rhea>mars | titan | ceres")
    for viewer in (1, None):
        view = interface.view(state, viewer)
        seen = view.players[0]
        assert (seen.hand_size, seen.deck_size, seen.graveyard) == (2, 1, ("ceres",))
        assert seen.table == state.player.table
        assert not any(f"'{card}'" in repr(view) for card in ("io", "sun", "titan"))
    assert interface.view(state, 0).deck_list == ("sun", "mars", "ceres", "titan", "io", "rhea")


def test_only_the_drawer_learns_the_card():
    state = position("io | | titan")
    assert Drew(0, 1, ("titan",)) in told_to(0, state, "summon:io")
    assert Drew(0, 1) in told_to(1, state, "summon:io")


def test_whether_the_card_drawn_after_a_discard_can_be_summoned_does_not_show():
    lucky, stuck = (play(position(f"sun | | {card}"), "discard:sun") for card in ("io", "mars"))
    assert interface.view(lucky, 1) == interface.view(stuck, 1)
    assert (legal(lucky), legal(stuck)) == (["summon:io"], ["end-turn"])


def test_whether_a_second_action_is_possible_does_not_show():
    keys = ("anomaly:time-dilation", "summon:io")
    lucky, stuck = (play(position(f"io time-dilation {card}"), *keys) for card in ("rhea", "sun"))
    assert interface.view(lucky, 1) == interface.view(stuck, 1)
    assert (legal(lucky), legal(stuck)) == (["summon:rhea", "end-turn"], ["end-turn"])


def test_a_step_is_skipped_when_everyone_can_see_that_it_holds_no_choice():
    assert play(position("io sun"), "summon:io").turn.seat == 1
    assert play(position("io time-dilation"), "anomaly:time-dilation", "summon:io").turn.seat == 1
