from games.engine.chance import Chance, seed_from
from games.engine.contract import Decision
from games.solarcards.rules import interface
from games.solarcards.rules.actions import Bury, Take
from games.solarcards.rules.events import Attacked, Buried, BuriedNothing, Chose, EclipseEnded, Took
from tests.games.solarcards.positions import events_of, legal, play, position, table, told_to

SEEDS = [seed_from(str(run)) for run in range(40)]


def test_accretion_summons_a_planet_from_the_hand_for_free():
    state = position("accretion mars venus ceres sun | io")
    assert legal(state, "anomaly") == ["anomaly:accretion:venus", "anomaly:accretion:mars"]
    assert table(play(state, "anomaly:accretion:mars")) == "io mars"


def test_capture_summons_a_dwarf_planet_or_one_or_two_moons():
    state = position("capture titan io ceres eris")
    captured = [key.removeprefix("anomaly:capture:") for key in legal(state, "anomaly")]
    assert captured == ["eris", "ceres", "io", "titan", "io+titan"]
    assert table(play(state, "anomaly:capture:io+titan")) == "io titan"


def test_wormhole_may_ignore_the_defender_which_is_left_upright():
    state = play(position("wormhole | mars", "deimos | io>mercury"), "anomaly:wormhole")
    assert legal(state) == ["attack:mars:1:mercury", "attack:mars:1:io"]
    assert table(play(state, "attack:mars:1:mercury"), 1) == "io"
    assert events_of(state, "attack:mars:1:mercury")[0].anomaly == "wormhole"
    assert events_of(state, "attack:mars:1:io")[0].anomaly is None


def test_through_a_wormhole_the_defended_cards_own_radius_counts():
    assert legal(position("wormhole | mars", "| io>jupiter"), "anomaly") == []
    assert legal(position("wormhole | mars", "| jupiter>io"), "anomaly") == ["anomaly:wormhole"]


def test_slingshot_triples_the_attackers_radius():
    state = play(position("slingshot | metis", "| epimetheus puck"), "anomaly:slingshot")
    assert legal(state) == ["attack:metis:1:epimetheus"]
    assert events_of(state, legal(state)[0])[0] == Attacked(
        0, "metis", 1, "epimetheus", "slingshot"
    )


def test_slingshot_still_needs_a_strictly_larger_radius():
    assert legal(position("slingshot | amalthea", "| enceladus"), "anomaly") == []


def test_wormhole_and_slingshot_need_an_attack_that_only_they_make_legal():
    assert legal(position("wormhole slingshot | mars", "| io")) == ["attack:mars:1:io"]


def test_wormhole_and_slingshot_do_not_compel_their_attack():
    state = position("wormhole slingshot rhea | titan", "| mars>io")
    assert "summon:rhea" in legal(play(state, "anomaly:wormhole"))
    assert "summon:rhea" in legal(play(state, "anomaly:slingshot"))


def test_an_attack_that_an_anomaly_made_the_only_action_is_compulsory_like_any_other():
    state = play(position("slingshot sun | titan", "| mars"), "anomaly:slingshot")
    assert legal(state) == ["attack:titan:1:mars"]


def test_slingshot_lasts_one_turn():
    state = position("slingshot rhea sun | titan", "deimos | mars")
    state = play(state, "anomaly:slingshot", "summon:rhea", "end-turn", "summon:deimos", "end-turn")
    assert "attack:titan:1:mars" not in legal(state)


def test_black_hole_takes_any_card_without_a_defender_even_a_defender():
    state = position("black-hole io | rhea", "| jupiter titan>mars")
    assert legal(state, "anomaly") == ["anomaly:black-hole:1:jupiter", "anomaly:black-hole:1:titan"]
    state = play(state, "anomaly:black-hole:1:titan")
    assert (table(state, 1), state.players[1].graveyard) == ("jupiter mars", ("titan",))


def test_eclipse_stops_every_enemys_attack_until_its_owners_next_turn():
    state = position("eclipse io sun", "deimos sun | mars", "puck | venus")
    state = play(state, "anomaly:eclipse", "summon:io")
    assert legal(state, "attack") == []
    state = play(state, "summon:deimos", "end-turn")
    assert legal(state, "attack:venus:0") == []
    assert EclipseEnded(0) in events_of(state, "summon:puck", "end-turn")
    state = play(state, "summon:puck", "end-turn", "attack:io:1:deimos")
    assert "attack:mars:0:io" in legal(state)


def test_eclipse_stops_wormhole_and_slingshot_but_not_black_hole_or_big_bang():
    state = position("wormhole slingshot black-hole big-bang | titan", "| mars>io")
    state = state.with_player(1, eclipsed=True)
    assert legal(state, "anomaly") == ["anomaly:black-hole:1:mars", "anomaly:big-bang"]
    assert table(play(state, "anomaly:big-bang", "bury:hand", "bury:table"), 1) == ""


def test_nebula_returns_a_body_from_its_owners_graveyard():
    state = position("nebula | | | io eclipse sun", "| | | mars")
    assert legal(state, "anomaly") == ["anomaly:nebula:sun", "anomaly:nebula:io"]
    player = play(state, "anomaly:nebula:io").player
    assert (player.hand, player.graveyard) == (("io",), ("eclipse", "sun", "nebula"))


def searching(deck="io eclipse sun mars"):
    return play(position(f"gravity-lens rhea | | {deck}"), "anomaly:gravity-lens")


def test_gravity_lens_takes_any_card_and_the_turn_goes_on():
    assert legal(searching()) == ["take:sun", "take:mars", "take:io", "take:eclipse"]
    state = play(searching(), "take:eclipse")
    assert (state.player.hand, legal(state)) == (("rhea", "eclipse"), ["summon:rhea"])


def test_gravity_lens_shuffles_the_deck():
    steps = [interface.apply(searching(), 0, Take("sun"), Chance(seed)) for seed in SEEDS]
    assert len({state.player.deck for state, _ in steps}) == 6


def test_the_searcher_does_not_learn_the_decks_order():
    view = interface.view(searching(), 0)
    assert view.searched == ("sun", "mars", "io", "eclipse")
    assert view == interface.view(searching("mars sun eclipse io"), 0)


def test_others_read_only_that_a_card_was_taken():
    assert told_to(0, searching(), "take:sun") == (Took(0, "sun"),)
    for viewer in (1, None):
        assert interface.view(searching(), viewer).searched == ()
        assert told_to(viewer, searching(), "take:sun") == (Took(0),)


def test_time_dilation_gives_a_second_action_and_no_third():
    state = play(position("time-dilation io ceres rhea | mars"), "anomaly:time-dilation")
    state = play(state, "summon:io", "summon:ceres:io")
    assert (table(state), legal(state, "summon")) == ("mars ceres", [])


def test_only_one_of_time_dilations_actions_is_an_attack():
    state = play(position("time-dilation io | mars", "sun | rhea puck"), "anomaly:time-dilation")
    assert legal(play(state, "attack:mars:1:rhea")) == ["summon:io", "end-turn"]
    assert "attack:io:1:rhea" in legal(play(state, "summon:io"))


def test_moving_a_card_declines_time_dilations_second_action():
    state = play(position("time-dilation io rhea | titan>mars"), "anomaly:time-dilation")
    state = play(state, "summon:io", "stand:titan")
    assert (state.turn.seat, legal(state, "summon")) == (0, [])


def test_time_dilation_never_forces_a_discard_for_the_second_action():
    state = play(position("time-dilation io sun"), "anomaly:time-dilation", "summon:io")
    assert legal(state) == ["end-turn"]


def test_time_dilation_still_gives_two_actions_after_the_forced_discard():
    state = play(position("time-dilation sun ceres | | io"), "anomaly:time-dilation", "discard:sun")
    assert legal(play(state, "summon:io")) == ["summon:ceres:io", "end-turn"]


def banging():
    state = position("big-bang io | rhea>mars | sun", "deimos ceres | titan | puck", "metis")
    return play(state, "anomaly:big-bang")


def test_big_bang_is_one_decision_for_every_seat_in_any_order():
    assert interface.decision(banging()) == Decision(1, (0, 1, 2), "choice")
    state, _ = interface.apply(banging(), 2, Bury("hand"), Chance(SEEDS[0]))
    assert interface.decision(state) == Decision(1, (0, 1), "choice")
    assert interface.decision(play(state, "bury:table", "bury:hand")) == Decision(
        2, (0,), is_mid_turn=True
    )


def test_an_answer_to_big_bang_is_secret_until_all_have_answered():
    hand, tabled = play(banging(), "bury:hand"), play(banging(), "bury:table")
    assert interface.view(hand, 1) == interface.view(tabled, 1)
    assert interface.view(hand, 0).burying == "hand"
    assert told_to(1, banging(), "bury:hand") == (Chose(0),)


def test_big_bang_buries_each_choice_which_may_be_an_empty_zone():
    keys = ("bury:table", "bury:hand", "bury:table")
    assert told_to(None, banging(), *keys)[3:] == (
        Buried(0, "table", 2, ("mars", "rhea")),
        Buried(1, "hand", 2),
        BuriedNothing(2),
    )
    state = play(banging(), *keys)
    assert (table(state), table(state, 1), state.players[1].hand) == ("", "titan", ())
    assert legal(state) == ["summon:io"]


def test_big_bang_puts_cards_under_the_deck_in_random_order():
    state = play(banging(), "bury:table", "bury:hand")
    decks = {
        interface.apply(state, 2, Bury("table"), Chance(seed))[0].player.deck for seed in SEEDS
    }
    assert decks == {("sun", "mars", "rhea"), ("sun", "rhea", "mars")}


def test_a_buried_hand_refills_only_at_the_end_of_its_owners_turn():
    state = play(banging(), "bury:table", "bury:hand", "bury:table", "summon:io")
    assert (state.turn.seat, state.player.hand) == (1, ())
    assert len(play(state, "attack:titan:0:io").players[1].hand) == 3
