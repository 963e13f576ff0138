from games.solarcards.rules import interface
from games.solarcards.rules.events import Attacked, LeftAlone, Summoned, Won
from tests.games.solarcards.positions import events_of, legal, play, position, table


def test_a_moon_is_free_and_nothing_else_is():
    assert legal(position("sun mars ceres io")) == ["summon:io"]


def test_a_dwarf_planet_costs_one_moon():
    assert legal(position("ceres | io titan eris mars")) == [
        "summon:ceres:io",
        "summon:ceres:titan",
    ]


def test_a_planet_costs_three_moons_or_one_dwarf_planet():
    assert legal(position("mars | titan io ceres rhea")) == [
        "summon:mars:ceres",
        "summon:mars:io+rhea+titan",
    ]


def test_two_moons_do_not_pay_for_a_planet():
    assert legal(position("mars | titan io"), "summon") == []


def test_a_star_costs_three_planets():
    assert legal(position("sun | venus mars ceres"), "summon") == []
    assert legal(position("sun | venus mars earth")) == ["summon:sun:earth+mars+venus"]


def test_the_first_star_summoned_wins():
    state, key = position("sun | venus mars earth", "io | jupiter"), "summon:sun:earth+mars+venus"
    assert interface.outcome(play(state, key)) == (1, 2)
    assert events_of(state, key) == [Summoned(0, "sun", ("earth", "mars", "venus")), Won(0, "sun")]


def test_a_turn_has_one_action():
    assert legal(play(position("io titan | rhea", "| phobos"), "summon:io")) == [
        "defend:rhea:io",
        "defend:io:rhea",
        "end-turn",
    ]


def test_an_attack_sends_the_enemy_card_to_its_owners_graveyard():
    state = play(position("sun | titan", "deimos | io"), "attack:titan:1:io")
    assert (table(state), table(state, 1), state.players[1].graveyard) == ("titan", "", ("io",))


def test_ganymede_beats_mercury():
    assert legal(position("| ganymede", "io | mercury")) == ["attack:ganymede:1:mercury"]
    assert legal(position("io | mercury", "| ganymede"), "attack") == []


def test_equal_radii_do_not_beat_each_other():
    assert legal(position("io | pluto-planet", "| pluto"), "attack") == []


def test_nobody_attacks_on_two_turns_in_a_row():
    state = position("io sun | titan", "deimos metis | phobos puck")
    state = play(state, "attack:titan:1:puck", "summon:deimos", "end-turn")
    assert legal(state) == ["summon:io"]
    state = play(state, "summon:io", "end-turn", "summon:metis", "end-turn")
    assert "attack:titan:1:phobos" in legal(state)


def test_a_turn_that_is_skipped_counts_as_the_rest():
    state = play(position("| titan", "deimos metis sun | puck"), "attack:titan:1:puck")
    state = play(state, "summon:deimos")
    assert state.turn.seat == 1
    assert "attack:titan:1:metis" in legal(play(state, "summon:metis", "end-turn"))


def test_neither_a_defender_nor_the_card_behind_it_can_attack():
    assert legal(position("io | titan>mars", "| phobos"), "attack") == []


def test_a_defender_takes_the_hit():
    state = position("sun | jupiter", "deimos | io>mars")
    assert legal(state) == ["attack:jupiter:1:io"]
    assert events_of(state, "attack:jupiter:1:io")[:2] == [
        Attacked(0, "jupiter", 1, "io"),
        LeftAlone(1, "mars"),
    ]


def test_cards_move_only_after_the_action():
    assert legal(position("io | titan>mars rhea")) == ["summon:io"]


def test_moving_is_optional_and_several_cards_may_move():
    state = play(position("io | titan mars rhea"), "summon:io")
    assert table(play(state, "end-turn")) == "titan mars rhea io"
    assert table(play(state, "defend:titan:mars", "defend:io:rhea")) == "titan>mars io>rhea"


def test_in_a_professional_match_only_one_card_moves():
    state = position("io | titan mars rhea", professional=True)
    assert play(state, "summon:io", "defend:titan:mars").turn.seat == 1


def test_a_turn_ends_by_drawing_back_up_to_five():
    player = play(position("io sun mars | | titan rhea puck metis"), "summon:io").players[0]
    assert (player.hand, player.deck) == (("sun", "mars", "titan", "rhea", "puck"), ("metis",))


def test_with_no_possible_action_a_player_discards_draws_and_then_acts():
    state = position("sun mars | | io titan")
    assert legal(state) == ["discard:sun", "discard:mars"]
    state = play(state, "discard:mars")
    assert (state.player.hand, state.player.graveyard) == (("sun", "io"), ("mars",))
    assert legal(state) == ["summon:io"]


def test_a_player_who_still_cannot_act_goes_on_to_moving():
    state = play(position("sun | mars venus | earth"), "discard:sun")
    assert legal(state) == ["defend:mars:venus", "defend:venus:mars", "end-turn"]
