"""Who gets a match's hands and record, and when."""

import re

import pytest

from cardgames.accounts.models import User
from games import registry
from games.engine import records
from games.engine.chance import Chance, seed_from
from tests.games.suite.playouts import playout
from tests.games.suite.subjects import Case, label_of, subject_of
from tests.matches import playing
from tests.play.pages import HTMX, client_for, without_what_always_differs
from tests.play.replays.finished import finished, record_url, replay_url

each_game = pytest.mark.parametrize("game", registry.GAMES, ids=label_of)


@pytest.fixture
def staff(db):
    return User.objects.create_superuser("root")


def comparable(response, match):
    html = without_what_always_differs(response.text, match)
    return re.sub(r'data-(nudges|token)="[^"]*"', "", html)


@each_game
def test_a_running_match_gives_nobody_a_replay_or_a_record(game, mina, omar, staff, clock):
    state = playout(Case(game, 2)).moments[9].position.state
    twin = subject_of(game).rearranged(state, None, Chance(seed_from("twin")))
    one, other = (
        playing.start(mina, omar, slug=game.slug, version=game.version, state=each)
        for each in (state, twin)
    )

    def received(client, match):
        urls = [replay_url(match), replay_url(match, view=0, move=99), record_url(match)]
        responses = [client.get(url, headers=sent) for url in urls for sent in ({}, HTMX)]
        assert {response.status_code for response in responses} == {403}
        assert all("open when it ends" in response.text for response in responses)
        return [comparable(response, match) for response in responses]

    for client in map(client_for, (mina, omar, staff, None)):
        assert received(client, one) == received(client, other)


def test_resigning_opens_nothing_while_others_play_on(mina, omar, ines):
    match = playing.start(mina, omar, ines)
    playing.move(match, "resign", seat=0)
    for url in (replay_url(match), record_url(match)):
        assert client_for(mina).get(url).status_code == 403


@each_game
def test_whoever_did_not_play_gets_the_spectators_replay_and_no_record(game, mina, ines, staff):
    match = finished(mina, slug=game.slug, version=game.version)
    for client in map(client_for, (ines, staff, None)):
        views = ("spectator", "", "all", "0")
        pages = [client.get(replay_url(match, move=9, view=view)) for view in views]
        assert len({comparable(page, match) for page in pages}) == 1
        assert "shown-hand" not in pages[0].text
        assert match.seed not in pages[0].text
        refused = client.get(record_url(match))
        assert (refused.status_code, "only the match’s players" in refused.text) == (403, True)


@each_game
def test_a_spectators_replay_is_the_same_whatever_was_dealt(game, mina, omar):
    def deal_seen_by(user):
        match = playing.start(mina, omar, slug=game.slug, version=game.version)
        first = playing.mover(match)
        playing.move(match, "resign", seat=1)
        return first, comparable(client_for(user).get(replay_url(match, view="all")), match)

    # Who starts is public, so three deals hold at least one pair that must look alike.
    watched = {deal_seen_by(None) for _deal in range(3)}
    assert len(watched) == len({first for first, _html in watched})
    assert len({deal_seen_by(mina) for _deal in range(3)}) == 3


def test_a_player_downloads_the_record(mina):
    match = finished(mina)
    response = client_for(mina).get(record_url(match))
    assert response["Content-Disposition"] == f'attachment; filename="earthquake-{match.pk}.json"'
    assert "no-store" in response["Cache-Control"]
    assert records.from_json(response.content).seed_hash == match.seed_hash
