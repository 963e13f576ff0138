"""Trying a mistake again."""

from concurrent.futures import Future
from dataclasses import replace

import pytest

from cardgames.common.limits.throttle import Throttle
from cardgames.play.page.roster import load_roster
from cardgames.play.reviews import comparison, retry
from cardgames.play.reviews.mistakes import mistakes_of
from cardgames.play.reviews.retry import Attempt, Retry
from cardgames.realtime import pools
from cardgames.reviews.models import record_to_review
from cardgames.reviews.worker import Comparison
from games import registry
from games.engine.review.choices import choices_in
from tests.form_buttons import everything_stored
from tests.play.pages import HTMX, client_for, words
from tests.play.replays.finished import finished
from tests.reviews.reviewing import made_up_review

SLUGS = [game.slug for game in registry.current()]


@pytest.fixture(autouse=True)
def _nobody_has_had_a_move_compared(monkeypatch, small_searches):
    monkeypatch.setattr(comparison, "_throttle", Throttle(*comparison.RATE_PER_PERSON))


def a_mistake(user, slug="earthquake"):
    """One that had a third move to choose from."""
    match = finished(user, slug=slug)
    mistakes = mistakes_of(load_roster(match.pk, user.pk), made_up_review(match).of_seat(0))
    return next(each for each in mistakes if len(each.choice.sight.actions) > 2)


def third_move(mistake):
    priced = (mistake.judgement.played, mistake.judgement.better)
    return next(each.key for each in mistake.choice.sight.actions if each.key not in priced)


def after(user, mistake, key):
    return client_for(user).get(mistake.retry_url, {"action": key}, headers=HTMX, follow=True)


@pytest.mark.parametrize("slug", SLUGS)
def test_a_try_starts_from_what_the_seat_knew_and_from_nothing_else(mina, slug):
    mistake = a_mistake(mina, slug)
    record = record_to_review(mistake.roster.match)
    assert mistake.choice == next(choices_in(mistake.game, record, [mistake.move]))
    assert Retry(mistake, Attempt()).sight == mistake.choice.sight

    def future(deal):
        return Retry(mistake, Attempt(deal, (0, 0, 0), plays_on=True)).entries

    first = future(1)
    assert any(future(deal) != first for deal in (2, 3, 4))
    vars(mistake)["replay"] = replace(mistake.replay, seed="", checkpoints=(), moves=())
    assert future(1) == first


@pytest.mark.parametrize("slug", SLUGS)
def test_a_move_is_compared_and_can_be_played_on_from_with_nothing_stored(mina, slug):
    mistake, client = a_mistake(mina, slug), client_for(mina)
    client.get(mistake.retry_url)
    stored = everything_stored()
    page = client.get(mistake.retry_url, {"action": third_move(mistake)}, follow=True)
    assert "the one in the match" in page.context["feedback"].detail
    assert not page.context["scene"].buttons
    page = client.get(page.context["address"] + "&on=1")
    for _ in range(3):
        key = page.context["scene"].buttons[0].key
        page = client.get(mistake.retry_url, page.context["attempt"].query | {"action": key})
        page = client.get(page.url, headers=HTMX)
    assert "playing on against the normal bot" in page.text
    assert everything_stored() == stored


def test_the_best_and_the_played_move_are_recognised_with_no_search(mina, monkeypatch):
    mistake = a_mistake(mina)
    monkeypatch.delattr(pools, "submit")
    best = words(after(mina, mistake, mistake.judgement.better).text)
    assert "That is the best move found." in best
    assert f"Your move wins about {mistake.cost} more times in 100" in best
    assert "played in the match" in after(mina, mistake, mistake.judgement.played).text


@pytest.mark.parametrize(
    ("behind", "ahead", "says"),
    [
        (0, 0.08, "the search cannot tell it from the best. Your move wins about 8 more"),
        (0.04, 0.06, "Better, but not the best. Your move wins about 6 more"),
        (0.2, -0.1, "There is a better move. Your move loses about 10 more"),
        (0.1, 0, "There is a better move. Your move is not clearly better or worse"),
        (0, -0.04, "There is a better move. Your move loses about 4 more"),
        (0, 0, "It is too close to call."),
    ],
)
def test_a_comparison_claims_only_what_is_beyond_the_noise(mina, monkeypatch, behind, ahead, says):
    mistake = a_mistake(mina)
    monkeypatch.setattr(comparison, "compare_move", lambda *work: Comparison(behind, ahead))
    assert says in words(after(mina, mistake, third_move(mistake)).text)


def test_comparing_has_a_timeout_and_a_rate_and_the_move_is_kept(mina, monkeypatch, settings):
    mistake, never = a_mistake(mina), Future()
    settings.RATE_LIMITS = True
    monkeypatch.setattr(comparison, "_throttle", Throttle(1, 1e-6))
    monkeypatch.setattr(comparison, "TIMEOUT_SECONDS", 0)
    monkeypatch.setattr(pools, "submit", lambda kind, work: never)
    for why in ("too busy to compare", "many moves compared"):
        page = after(mina, mistake, third_move(mistake))
        assert why in page.text
        assert page.context["attempt"].moves
    assert never.cancelled()


def test_playing_on_stops_at_the_end_of_the_match_or_at_the_limit(mina, monkeypatch):
    mistake, client, attempt = a_mistake(mina), client_for(mina), Attempt(1, (0,), plays_on=True)
    while actions := Retry(mistake, attempt).actions:
        attempt = replace(attempt, moves=(*attempt.moves, len(actions) // 2))
    assert "This try is over." in client.get(mistake.retry_url, attempt.query).text
    monkeypatch.setattr(retry, "MAX_MOVES", 1)
    assert "as far as a try goes" in client.get(f"{mistake.retry_url}?moves=0&on=1").text
    assert client.get(f"{mistake.retry_url}?moves=0.0").status_code == 400


def test_a_bad_address_is_refused_plainly(mina):
    mistake, client = a_mistake(mina), client_for(mina)
    for query in ("deal=x", "deal=", "moves=999", "moves=-1", "moves=0..0", "action=resign"):
        assert client.get(f"{mistake.retry_url}?{query}").status_code == 400, query
