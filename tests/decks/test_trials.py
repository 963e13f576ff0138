import multiprocessing
from concurrent.futures import ProcessPoolExecutor
from dataclasses import replace

import pytest
from pytest_django.asserts import assertContains, assertNotContains

from cardgames.common.refusals import Refused
from cardgames.decks import edit
from cardgames.decks.models import Deck, Trial
from cardgames.decks.trials import queue, retention, worker
from cardgames.decks.trials.results import Share
from cardgames.members.personal_data import deletion
from cardgames.realtime import background, nudges
from games import registry
from games.engine.deck_trials import play_round
from tests.decks.conftest import CHEAPEST, DEAREST, DECKS, GAME, LEGAL, LIMIT, SLUG
from tests.members.factories import downloaded
from tests.play.pages import words

STARTERS = DECKS.starters()
WINS_IN_A_ROUND = [4.0, 3.0, 2.0, 0.5]


@pytest.fixture
def rounds(monkeypatch):
    """The numbers of the rounds played. No match is: each round has the same result."""
    played = []

    def play(_slug, _version, _cards, number):
        played.append(number)
        return WINS_IN_A_ROUND

    monkeypatch.setattr(worker, "play_round", play)
    return played


@pytest.fixture
def deck(mina):
    return edit.create(mina, SLUG, "Pebbles", CHEAPEST)


def address(deck):
    return f"{deck.get_absolute_url()}trial/"


def press(client, deck):
    return words(client.post(address(deck), follow=True).text)


def page(client, deck):
    return words(client.get(address(deck)).text)


def finish():
    while Trial.objects.exclude(due_at=None).exists():
        background.run()


def swap_a_card(deck, number=0):
    """Gives the deck other cards for each number. Returns the card that left, and its heir."""
    moons = [card for card in DECKS.pool() if card.kind == "moon"]
    old = next(card for card in moons if card.id in CHEAPEST)
    new = [card for card in moons if not DECKS.clash(CHEAPEST, card.id)][number]
    deck.cards = edit.in_pool(DECKS, {*CHEAPEST, new.id} - {old.id})
    deck.save()
    return old, new


def test_a_trial_shows_its_progress_and_then_its_shares_and_intervals(client, deck, rounds):
    assert "Try this deck" in page(client, deck)
    assert "Played 0 of 400 matches." in press(client, deck)
    background.run()
    running = client.get(address(deck))
    assertContains(running, "Played 16 of 400 matches.")
    assertContains(running, nudges.socket_path(Trial.objects.get().topic))
    assertContains(running, "Check again")
    finish()
    assertNotContains(client.get(address(deck)), "Check again")
    text = page(client, deck)
    assert "Won 59% Stronger than the starter decks" in text
    assert "from 400 matches" in text
    assert "between 54% and 64% (a 95% interval)" in text
    assert f"{STARTERS[0].name} Won 100% likely 96% to 100%" in text
    assert f"{STARTERS[2].name} Won 50% likely 40% to 60%" in text
    assert "free table" not in text
    assertContains(client.get("/decks/"), "Won 59% against the starters", count=1)
    assert rounds == list(range(25))


@pytest.mark.parametrize(
    ("wins", "verdict"), [(170, "Weaker"), (185, "About"), (215, "About"), (230, "Stronger")]
)
def test_a_deck_is_called_stronger_or_weaker_only_beyond_its_interval(wins, verdict):
    assert Share.of(wins, 400).verdict.startswith(verdict)


def test_a_step_plays_real_matches_in_a_process_that_has_no_django(deck):
    step = queue.start(GAME, DECKS, deck).next_step()
    with ProcessPoolExecutor(1, multiprocessing.get_context("spawn")) as pool:
        assert pool.submit(step).result() == play_round(GAME, tuple(CHEAPEST), 0)


def test_the_same_cards_are_played_once_even_in_another_deck(client, deck, rounds):
    copy = edit.create(deck.owner, SLUG, "Copy", CHEAPEST[::-1])
    for each in (deck, deck, copy):
        press(client, each)
    finish()
    assert "Won 59%" in press(client, copy)
    finish()
    assert len(rounds) == queue.ROUNDS


def test_another_persons_trial_of_the_same_cards_is_not_shown(client, deck, omar, rounds):
    queue.start(GAME, DECKS, edit.create(omar, SLUG, "Omar’s", CHEAPEST))
    finish()
    assert "Won" not in page(client, deck)
    assertNotContains(client.get("/decks/"), "Won")


def test_a_changed_deck_shows_its_result_as_an_earlier_one(client, deck, rounds):
    press(client, deck)
    old, new = swap_a_card(deck)
    assert "Still playing" in page(client, deck)
    finish()
    text = page(client, deck)
    assert "This deck has changed since you tried it" in text
    assert f"Earlier, with other cards With: {old.name} Without: {new.name} Won 59%" in text
    assert "Stronger" not in text
    assertNotContains(client.get("/decks/"), "Won")
    Deck.objects.update(cards=CHEAPEST)
    assert "Won 59% Stronger" in page(client, deck)


def test_a_result_does_not_carry_over_to_a_new_version(client, deck, rounds, monkeypatch):
    press(client, deck)
    finish()
    monkeypatch.setattr(registry, "GAMES", (*registry.GAMES, replace(GAME, version=99)))
    assert "Won" not in page(client, deck)
    assert "Played 0 of 400" in press(client, deck)


def test_a_deck_over_the_limit_is_tried_at_a_free_table(client, mina):
    deck = edit.create(mina, SLUG, "Giants", DEAREST)
    note = f"price is {DECKS.price(DEAREST)} and the limit is {LIMIT}, so it is tried at a free"
    assert note in press(client, deck)
    background.run()
    assert "Played 16 of 400" in page(client, deck)


def test_an_unfinished_deck_is_not_tried(client, mina):
    deck = edit.create(mina, SLUG, "Half", LEGAL[1:])
    assert "Only a finished deck can be tried. A deck needs 1 Star" in press(client, deck)
    assert not Trial.objects.exists()


@pytest.mark.parametrize(
    ("limit", "refusal"),
    [
        ("MAX_RUNNING_EACH", "only 2 decks at a time"),
        ("MAX_RUNNING", "The bots are busy"),
        ("MAX_PER_HOUR", "only 2 decks in an hour"),
    ],
)
def test_trials_are_limited_but_one_that_exists_is_still_shown(
    client, deck, monkeypatch, limit, refusal
):
    monkeypatch.setattr(queue, limit, 2)
    for number, is_refused in [(0, False), (1, False), (2, True), (1, False)]:
        swap_a_card(deck, number)
        assert (refusal in press(client, deck)) == is_refused
    assert Trial.objects.count() == 2


def test_a_deck_keeps_only_its_latest_trials(deck, rounds, monkeypatch):
    monkeypatch.setattr(queue, "ROUNDS", 1)
    started = []
    for number in range(retention.KEPT_PER_DECK + 1):
        swap_a_card(deck, number)
        started.append(queue.start(GAME, DECKS, deck))
        finish()
    assert set(Trial.objects.all()) == set(started[1:])


def test_a_trial_that_was_given_up_says_so_and_can_go_on(client, deck, rounds, monkeypatch):
    press(client, deck)
    background.run()
    with monkeypatch.context() as patch:
        patch.setattr(worker, "play_round", lambda *_arguments: 1 / 0)
        finish()
    text = page(client, deck)
    assert "could not be finished" in text
    assert "Won" not in text + words(client.get("/decks/").text)
    assert "Played 16 of 400" in press(client, deck)
    finish()
    assert rounds == list(range(queue.ROUNDS))


@pytest.mark.parametrize(
    "delete",
    [edit.delete, lambda deck: deletion.delete_account(deck.owner)],
    ids=["deck", "account"],
)
def test_deleting_during_a_round_ends_the_trial(deck, monkeypatch, delete, caplog):
    def play(*_arguments):
        delete(Deck.objects.get())
        return WINS_IN_A_ROUND

    monkeypatch.setattr(worker, "play_round", play)
    queue.start(GAME, DECKS, deck)
    background.run()
    assert not Trial.objects.exists()
    assert "failed" not in caplog.text
    with pytest.raises(Refused, match="has been deleted"):
        queue.start(GAME, DECKS, deck)


def test_a_trial_outlives_its_deck_while_a_copy_shows_it(client, deck, mina, omar, monkeypatch):
    def play(*_arguments):
        if Deck.objects.filter(pk=deck.pk).exists():
            edit.delete(Deck.objects.get(pk=deck.pk))
        return WINS_IN_A_ROUND

    monkeypatch.setattr(worker, "play_round", play)
    copy = edit.create(mina, SLUG, "Copy", CHEAPEST)
    edit.create(mina, SLUG, "Other cards", DEAREST)
    edit.create(omar, SLUG, "Another’s", CHEAPEST)
    queue.start(GAME, DECKS, deck)
    finish()
    assert "Won 59%" in page(client, copy)
    edit.delete(copy)
    assert not Trial.objects.exists()


def test_the_data_download_has_each_trial(deck, rounds):
    queue.start(GAME, DECKS, deck)
    background.run()
    (row,) = downloaded(deck.owner)["deck_trials"]
    assert (row["deck"], row["cards"]) == (deck.pk, CHEAPEST)
    assert (row["rounds"], row["wins"]) == (1, WINS_IN_A_ROUND)
