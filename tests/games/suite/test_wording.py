"""What every game's text needs, to be translated into languages that inflect."""

from games.engine.contract import known_to
from games.engine.presenter.interface import Consequences, Reader
from tests.games.languages import bracketed, speak
from tests.games.suite.playouts import playout


def names_of(case):
    return tuple(f"Player {seat + 1}" for seat in range(case.seats))


def events_of(case, viewer):
    return known_to(viewer, [event for each in playout(case).moments for event in each.events])


def test_you_is_never_put_in_a_slot_for_a_name(case, monkeypatch):
    presenter, state = case.game.presenter, playout(case).moments[-1].position.state
    speak(monkeypatch, bracketed)
    for seat in range(case.seats):
        reader = Reader(seat, names_of(case))
        lines = [presenter.narrate(event, reader) for event in events_of(case, seat)]
        lines.append(presenter.verdict(case.game.rules.view(state, seat), reader))
        assert [line for line in lines if "[You]" in line] == []


def test_the_reader_is_told_of_all_that_a_spectator_is(case):
    narrate, names = case.game.presenter.narrate, names_of(case)
    told = [event for event in events_of(case, None) if narrate(event, Reader(None, names))]
    for seat in range(case.seats):
        assert [event for event in told if not narrate(event, Reader(seat, names))] == []


def test_a_sentence_names_its_seat_unless_it_is_a_consequence(case):
    presenter, reader = case.game.presenter, Reader(None, names_of(case))
    has_consequences = isinstance(presenter, Consequences)
    for event in events_of(case, None):
        line = presenter.narrate(event, reader)
        if line and hasattr(event, "seat") and reader.names[event.seat] not in line:
            assert has_consequences, line
            assert presenter.is_consequence(event), line


def test_bots_names_are_translated(game, monkeypatch):
    speak(monkeypatch, bracketed)
    for character in game.characters.values():
        assert character.translated_names == tuple(f"[{name}]" for name in character.names)
