import pytest

from games.engine import referee
from games.engine.contract import known_to
from games.engine.presenter.staging import Fly, Hold, Line, Mark, Picture, Shatter, milliseconds_of
from games.engine.referee import Position
from games.solarcards import GAME
from games.solarcards.presenter import staging
from games.solarcards.presenter.faces import BACK, face
from games.solarcards.rules.cards import ANOMALIES
from games.solarcards.rules.events import AnomalyPlayed
from tests.games.solarcards.moments import MOMENTS
from tests.games.solarcards.positions import SEED, play, position, told_to

BIG_MOVE_MS = 2500


def seen_by(viewer, state, *keys):
    """The beats of the last of these moves."""
    return staging.beats(told_to(viewer, play(state, *keys[:-1]), keys[-1]), viewer)


def effects(beats, kind):
    return [effect for beat in beats for effect in beat.effects if isinstance(effect, kind)]


def faces_shown(beats):
    return {each for effect in effects(beats, Fly | Hold) for each in effect.faces}


@pytest.mark.parametrize("card", ANOMALIES)
def test_an_anomaly_is_held_up_with_its_effect_for_all_but_its_player(card):
    played = [AnomalyPlayed(0, card)]
    first = staging.beats(played, 1)[0]
    assert first.effects == (Hold((face(card),), "hand-0"),)
    assert face(card).summary in first.caption
    assert not effects(staging.beats(played, 0), Hold)


def test_a_black_hole_swallows_its_victim_where_it_lay():
    state = position("black-hole io", "rhea | mars")
    last = seen_by(1, state, "anomaly:black-hole:1:mars")[-1]
    assert (last.effects, last.is_before) == ((Mark("table-1-mars", "sc-swallowed"),), True)


def test_an_attack_compares_the_radii_that_counted_and_breaks_the_loser():
    state = position("slingshot io | titan", "rhea | mars")
    beats = seen_by(1, state, "anomaly:slingshot", "attack:titan:1:mars")
    assert effects(beats, Line) == [Line("table-0-titan", "table-1-mars", "7,725 > 3,390")]
    assert effects(beats, Shatter) == [Shatter("table-1-mars")]
    assert [beat.caption for beat in beats[:2]] == ["Attacked with Titan", "Destroyed Mars"]


def test_sacrifices_go_to_the_graveyard_before_the_body_arrives():
    going, arriving = seen_by(1, position("mars | io rhea titan"), "summon:mars:io+rhea+titan")
    assert [flight.target for flight in effects([going], Fly)] == ["graveyard-0"] * 3
    assert effects([arriving], Fly) == [Fly((face("mars"),), "hand-0", "table-0-mars")]
    assert (going.caption, arriving.caption) == ("Sacrificed 3 Moons", "Summoned Mars")


def test_both_captured_moons_arrive_together():
    beats = seen_by(1, position("capture io rhea titan"), "anomaly:capture:io+rhea")
    assert [beat.caption for beat in beats[1:]] == ["Summoned Io and Rhea"]


@pytest.mark.parametrize(
    ("player", "keys"),
    [
        ("io | rhea | sun", ("summon:io", "end-turn")),
        ("gravity-lens io | | sun", ("anomaly:gravity-lens", "take:sun")),
    ],
)
def test_a_secret_card_is_a_back_to_others_and_takes_as_long(player, keys):
    own, other = (seen_by(viewer, position(player), *keys) for viewer in (0, 1))
    assert (faces_shown(own), faces_shown(other)) == ({face("sun")}, {BACK})
    assert milliseconds_of(own) == milliseconds_of(other)


def test_a_big_bang_shows_what_each_seat_lost_and_no_hand_but_the_readers():
    state = position("big-bang io sun", "rhea | mars", "titan")
    beats = seen_by(1, state, "anomaly:big-bang", "bury:hand", "bury:table", "bury:table")
    assert [(loss.words, loss.faces) for loss in effects(beats, Picture)[-1].value] == [
        ("Hand: 2 cards", (BACK, BACK)),
        ("Table: 1 card", (face("mars"),)),
        ("Lost nothing", ()),
    ]


def test_the_finale_is_the_star_that_was_summoned():
    beats = seen_by(1, position("vega | earth mars venus"), "summon:vega:earth+mars+venus")
    assert beats[-1].effects == (Picture("star", face("vega")),)


@pytest.mark.parametrize(("rival", "best"), [("| mars", [False, True]), ("| rhea", [True, True])])
def test_a_match_that_ends_on_points_compares_them(rival, best):
    (picture,) = effects(seen_by(1, position("io | | | sun", rival + " | |"), "summon:io"), Picture)
    assert [tally.is_best for tally in picture.value] == best


def test_plain_moves_are_brief():
    state = position("io | rhea | sun")
    assert milliseconds_of(seen_by(None, state, "summon:io")) < 1000
    assert milliseconds_of(seen_by(None, state, "summon:io", "end-turn")) <= 250


@pytest.mark.parametrize("name", MOMENTS)
def test_no_move_but_the_last_of_a_match_takes_long(name):
    state = MOMENTS[name].state
    now = Position(state, len(state.players))
    for seat, key in MOMENTS[name].moves:
        now, events = referee.play(GAME, now, SEED, seat, key)
        length = milliseconds_of(staging.beats(known_to(None, events), None))
        assert 0 < length <= BIG_MOVE_MS or referee.ending(GAME, now)


def test_the_log_shows_the_cards_that_a_reader_was_told_of():
    def chips(viewer):
        events = told_to(viewer, position("eris | io | sun"), "summon:eris:io")
        return [each.id for event in events for each in staging.cards(event)]

    assert (chips(0), chips(1)) == (["io", "eris", "sun"], ["io", "eris"])
