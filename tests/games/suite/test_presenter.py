import re
from itertools import pairwise

from msgspec.structs import replace

from games.engine import referee
from games.engine.contract import known_to
from games.engine.presenter.interface import Reader
from tests.games.suite.playouts import playout


def readers(case):
    names = tuple(f"Player {seat + 1}" for seat in range(case.seats))
    return {viewer: Reader(viewer, names) for viewer in case.viewers}


def offers(case):
    """What a seat is offered, wherever one may act."""
    game, reader_of = case.game, readers(case)
    for moment in playout(case).moments:
        for seat in referee.decision(game, moment.position).seats:
            sight = referee.sight(game, moment.position, seat)
            yield [game.presenter.offer(sight.view, act, reader_of[seat]) for act in sight.actions]


def test_every_action_has_a_label_and_picks_that_fit_in_markup(case):
    for offered in offers(case):
        for offer in offered:
            assert offer.label.strip()
            assert " ".join(offer.picks).split() == list(offer.picks)


def test_labels_alone_tell_a_positions_actions_apart(case):
    """Without JavaScript nothing is picked, and every button shows at once."""
    for offered in offers(case):
        labels = [offer.label for offer in offered]
        assert sorted(labels) == sorted(set(labels))


def labels(case, position, seat):
    sight, reader = referee.sight(case.game, position, seat), readers(case)[seat]
    return {a.key: case.game.presenter.offer(sight.view, a, reader).label for a in sight.actions}


def test_no_button_keeps_its_words_when_one_window_gives_way_to_another(case):
    """A press that was meant for the first would have another effect in the second."""
    positions = [moment.position for moment in playout(case).moments]
    for before, after in pairwise(positions):
        old, new = referee.decision(case.game, before), referee.decision(case.game, after)
        if old.kind == new.kind == "reaction" and old.number != new.number:
            for seat in set(old.seats) & set(new.seats):
                kept = labels(case, before, seat).items() & labels(case, after, seat).items()
                assert not kept


def test_a_button_says_so_if_it_ends_the_match_and_promises_no_other_win(case):
    game, seed = case.game, playout(case).seed
    for position, _, seat, _ in playout(case).highlights()[:-1]:
        if referee.decision(game, position).kind == "reaction":
            continue
        for key, label in labels(case, position, seat).items():
            after, _ = referee.play(game, position, seed, seat, key)
            ending = referee.ending(game, after)
            if re.search(r"\bwin\b(?! the round)", label):
                can_be_answered = referee.decision(game, after).kind == "reaction"
                assert ending.places[seat] == 1 if ending else can_be_answered, label
            elif ending:
                assert "the match ends" in label


def test_every_event_narrates_for_every_reader(case):
    events = [event for moment in playout(case).moments for event in moment.events]
    for viewer, reader in readers(case).items():
        lines = [case.game.presenter.narrate(event, reader) for event in known_to(viewer, events)]
        assert any(lines)
        assert [line for line in lines if "%(" in line or line != line.strip()] == []


def test_what_a_stand_in_does_is_never_put_down_to_its_person_or_called_a_win(case):
    events = [event for moment in playout(case).moments for event in moment.events]
    for viewer, reader in readers(case).items():
        absent = replace(reader, stand_ins=tuple(range(case.seats)))
        lines = [case.game.presenter.narrate(event, absent) for event in known_to(viewer, events)]
        assert any("stand-in bot" in line for line in lines)
        untrue = r"^(You|Player \d) |\bwon (with|the match)"
        assert [line for line in lines if re.search(untrue, line)] == []


def test_every_position_has_a_prompt_and_a_board(case):
    """Whoever moves reads each position, and the other readers take turns."""
    presenter, reader_of = case.game.presenter, readers(case)
    for position, events, seat, _ in playout(case).moments:
        for viewer in {seat, case.viewers[position.number % len(case.viewers)]}:
            sight, reader = referee.sight(case.game, position, viewer), reader_of[viewer]
            fresh = known_to(viewer, events)
            assert presenter.board(sight.view, sight.actions, fresh, reader) is not None
            assert sight.ending or presenter.prompt(sight.view, reader)


def test_every_position_has_a_score_and_a_result_for_each_seat(case):
    presenter = case.game.presenter
    for moment in playout(case).moments:
        view = case.game.rules.view(moment.position.state, None)
        assert len(presenter.scores(view)) == case.seats
        assert all(presenter.result_text(view, seat) for seat in range(case.seats))


def test_every_reader_is_told_how_the_match_was_won(case):
    state = playout(case).moments[-1].position.state
    for viewer, reader in readers(case).items():
        assert case.game.presenter.verdict(case.game.rules.view(state, viewer), reader)
