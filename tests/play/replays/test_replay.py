import re
from html import unescape

import pytest

from cardgames.matches import interventions
from cardgames.matches.bots import hints
from cardgames.matches.history.positions import (
    MOVES_BETWEEN_CHECKPOINTS,
    all_positions,
    corrected_events,
)
from cardgames.matches.history.replay import replay_of
from cardgames.matches.models import Match
from cardgames.matches.timing.clocks import Clock
from cardgames.play.replays import scene
from games import registry
from games.earthquake.presenter.faces import face_of
from games.engine import referee
from tests.matches import playing
from tests.play.pages import HTMX, client_for, logged_moves, words
from tests.play.replays.finished import finished, record_url, replay_url

each_game = pytest.mark.parametrize("game", registry.current(), ids=lambda game: game.slug)


def page(match, user, **query):
    return client_for(user).get(replay_url(match, **query)).text


def happened(html):
    return words(re.search(r'<p id="happened".*?</p>', html, re.DOTALL)[0])


def log(html):
    return words(" ".join(re.findall(r'<a id="line-.*?</a>', html)))


def hand(html, seat):
    return re.findall(rf'id="seat-{seat}-[^>]*aria-label="([^"]*)"', html)


@each_game
def test_every_position_is_the_one_that_was_played(game, mina):
    match = finished(mina, slug=game.slug)
    replay = replay_of(match)
    assert [replay.position_after(n) for n in range(match.last_move + 1)] == list(
        all_positions(match)
    )


@each_game
def test_open_hands_have_cards_to_look_at_none_to_pick_and_no_id_twice(game, mina):
    match, client = finished(mina, slug=game.slug, seats=game.max_seats), client_for(mina)
    assert all(hand(page(match, mina), seat) for seat in range(game.max_seats))
    for move in range(0, match.last_move, match.last_move // 8):
        html = client.get(replay_url(match, move=move)).text
        ids = re.findall(r'\sid="([^"]*)"', html)
        assert len(ids) == len(set(ids))
        assert set(re.findall(r'(?:popovertarget|edby)="([^"]*)"', html)) <= set(ids)
        assert "data-card" in html
        assert "data-pick" not in html


@pytest.mark.parametrize(("view", "seats"), [("all", {0, 1}), ("0", {0}), ("1", {1})])
def test_a_point_of_view_shows_its_own_hands(view, seats, mina, omar):
    match = finished(mina, omar)
    state, html = list(all_positions(match))[7].state, page(match, mina, move=7, view=view)
    for seat in (0, 1):
        held = [face_of(card, 0).name for card in match.game.rules.view(state, seat).hand]
        assert hand(html, seat) == (held if seat in seats else [])


@each_game
def test_the_open_log_names_what_each_seat_drew(game, mina, omar):
    match = finished(mina, omar, slug=game.slug)
    draws = r"(\w+) drew (?!\d+ cards?\.)"
    assert set(re.findall(draws, log(page(match, mina)))) == {"You", "omar"}
    assert set(re.findall(draws, log(page(match, mina, view=1)))) == {"omar"}
    assert not re.findall(draws, log(page(match, mina, view="spectator")))


@each_game
def test_from_anothers_seat_the_log_and_the_table_call_nobody_you(game, mina, omar, monkeypatch):
    monkeypatch.setattr(scene, "LOG_MOVES_EACH_WAY", referee.MAX_MOVES)
    match = finished(mina, omar, slug=game.slug, bot="random")
    html = page(match, mina, view=1, move=match.last_move - 1)
    plates = " ".join(re.findall(r'<(?:bdi class="nameplate|h2|p class="en-news).*', html))
    assert "omar" in plates
    assert not re.search(r"\byour?\b", log(html) + words(plates), re.IGNORECASE)


def test_a_move_with_no_sentence_names_its_action_only_to_those_who_see_the_hand(mina, omar):
    match = finished(mina, omar, slug="solarcards")
    move = match.moves.filter(seat=1, action="end-turn", events__contains="Drew").first().number
    assert happened(page(match, mina, move=move, view=0)) == "omar made a move."
    match = finished(mina, omar, slug="entropia", seats=3)
    move = match.moves.filter(events='[{"type":"Passed","seat":1}]').first().number
    assert happened(page(match, mina, move=move)).startswith("omar chose “")


def test_links_keep_the_point_of_view_and_the_log_marks_the_move(mina, omar):
    html = unescape(page(finished(mina, omar), mina, move=5, view=1))
    assert 'id="previous" class="button" href="?move=4&view=1"' in html
    assert 'id="following" class="button" href="?move=6&view=1"' in html
    assert re.search(r'id="link"[^>]*/replay/\?move=5&view=1"', html)
    assert re.findall(r'href="([^"]*)"[^>]*aria-current="step"', html) == ["?move=5&view=1"]


def test_only_a_step_forward_is_animated(mina):
    match, client = finished(mina), client_for(mina)
    steps = [client.get(replay_url(match, move=1, after=n), headers=HTMX) for n in (0, 2)]
    assert ["data-staged-move" in step.text for step in steps] == [True, False]


def test_a_late_move_of_a_long_match_takes_few_moves_and_queries_to_draw(
    mina, monkeypatch, django_assert_max_num_queries
):
    match, client = finished(mina, slug="entropia", seats=5, bot="random"), client_for(mina)
    assert match.last_move > 1000
    client.get(replay_url(match))
    played, play = [], referee.play
    monkeypatch.setattr(referee, "play", lambda *move: played.append(move) or play(*move))
    with django_assert_max_num_queries(5):
        html = client.get(replay_url(match, move=900), headers=HTMX).text
    assert len(played) < 2 * MOVES_BETWEEN_CHECKPOINTS
    assert (min(logged_moves(html)), max(logged_moves(html))) == (800, 1000)


def test_a_resignation_is_the_last_move(mina, omar):
    match = playing.start(mina, omar)
    playing.move(match, "resign", seat=1)
    assert happened(page(match, mina, move=1)) == "You win! omar resigned."
    assert happened(page(match, None, move=1)) == "mina wins omar resigned."


def test_a_timeout_is_told(mina, omar, clock):
    match = playing.start(mina, omar, clock=Clock.ONE_DAY)
    playing.wait(clock, days=1, seconds=1)
    playing.move(match, "resign", seat=1)
    assert "ran out of time." in happened(page(match, None, move=1))


def test_a_hint_shows_from_its_move_on_and_is_not_damage(mina, omar):
    match = playing.start(mina, omar)
    hints.ask(match.pk, playing.mover(match))
    playing.move(match)
    playing.move(match, "resign", seat=1)
    before, after = (page(match, None, move=move) for move in (0, 1))
    assert "used a hint." in happened(after)
    assert ("has used 1 hint" in before, "has used 1 hint" in after) == (False, True)
    assert not corrected_events(match)


@pytest.mark.parametrize("moves", [0, 2])
def test_a_cancelled_match_stops_with_the_reason(moves, mina, omar):
    match = playing.start(mina, omar)
    for _move in range(moves):
        playing.move(match)
    interventions.cancel(match.pk, "A <test>.")
    told = happened(page(match, mina, move=moves))
    assert told.startswith("No winner")
    assert told.endswith("The match was cancelled. A <test>.")


def test_a_damaged_snapshot_or_damaged_events_do_not_matter(mina):
    sound, damaged = finished(mina), finished(mina)
    Match.objects.filter(pk=damaged.pk).update(snapshot="{")
    damaged.moves.update(events="[")
    assert log(page(damaged, mina)) == log(page(sound, mina))


def test_a_damaged_move_is_named(mina):
    match = finished(mina)
    match.moves.filter(number=3).update(action="nonsense")
    response = client_for(mina).get(replay_url(match))
    assert response.status_code == 409
    assert "move 3 cannot be replayed" in response.text


@pytest.mark.parametrize("damage", [{"seed": "xyz"}, {"setup": []}, {"version": 99}], ids=str)
@pytest.mark.parametrize("url", [replay_url, record_url])
def test_a_match_that_cannot_be_read_has_no_replay_or_record(damage, url, mina):
    match = finished(mina)
    Match.objects.filter(pk=match.pk).update(**damage)
    assert client_for(mina).get(url(match)).status_code == 409


def test_a_bad_address_gets_a_plain_message(mina):
    match, client = finished(mina), client_for(mina)
    moves = ["-1", "x", "1.5", "²", "9" * 5000, match.last_move + 1]
    cases = [({"move": move}, f"from 0 to {match.last_move}.") for move in moves]
    cases += [({"view": view}, "a seat, 0 to 1.") for view in ("2", "-1", "<b>")]
    for query, message in cases:
        response = client.get(replay_url(match, **query))
        assert (response.status_code, message in response.text) == (400, True)
    assert client.get("/matches/nothing/replay/").status_code == 404


def test_the_end_screen_and_the_profile_lead_to_the_replay(mina):
    match, client = finished(mina), client_for(mina)
    result = client.get(match.get_absolute_url()).text
    assert f'href="{replay_url(match)}"' in result
    assert f'href="{record_url(match)}"' in result
    assert f'href="{replay_url(match)}"' in client.get("/players/mina/").text
    assert "What it does not prove" in client_for(None).get("/fairness/").text
