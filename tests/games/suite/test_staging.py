import pytest

from games.engine import referee
from games.engine.contract import known_to
from games.engine.presenter.staging import Picture, Shatter, milliseconds_of
from tests.games.suite.playouts import playout

LONGEST_MOVE_MS = 7000


@pytest.fixture
def staged(case):
    """For each move of a match, the beats of each viewer."""
    if case.game.staging is None:
        pytest.skip("the game stages nothing")
    beats = case.game.staging.beats
    return [
        {viewer: beats(known_to(viewer, moment.events), viewer) for viewer in case.viewers}
        for moment in playout(case).moments[1:]
    ]


def test_no_seat_watches_longer_than_a_bot_waits(staged):
    for beats in staged:
        assert max(map(milliseconds_of, beats.values())) == milliseconds_of(beats[None])
        assert milliseconds_of(beats[None]) <= LONGEST_MOVE_MS


def test_only_what_lay_on_the_table_before_a_move_is_shattered(staged):
    beats = {beat for by_viewer in staged for each in by_viewer.values() for beat in each}
    assert beats
    for beat in beats:
        assert beat.is_before or not any(isinstance(each, Shatter) for each in beat.effects)
        assert "%(" not in beat.caption


def test_a_match_that_is_played_out_has_a_finale_for_every_viewer(case, staged):
    assert referee.ending(case.game, playout(case).moments[-1].position).ended == "played"
    for beats in staged[-1].values():
        assert any(isinstance(effect, Picture) for effect in beats[-1].effects)


def test_every_card_in_the_log_has_a_name(case, staged):
    events = [event for moment in playout(case).moments for event in moment.events]
    for viewer in case.viewers:
        faces = [face for e in known_to(viewer, events) for face in case.game.staging.cards(e)]
        assert faces
        assert all(face.name for face in faces)
