"""What a win over a bot leads to: the next level, and a place on the profile."""

import re

import pytest

from cardgames.matches.bots.ladder import best_beaten, last_levels
from cardgames.matches.history.positions import setup_of
from cardgames.matches.models import Match
from tests.games.earthquake.positions import position as earthquake
from tests.games.solarcards.positions import position as solarcards
from tests.matches.playing import move, start
from tests.play.pages import client_for, words


def won(*players, **terms):
    """A match that seat 0 has won."""
    scores = (99, *[0] * (len(players) - 1))
    match = start(*players, state=earthquake("elf", seats=len(players), scores=scores), **terms)
    move(match, "set:elf:1:0")
    return match


def end_screen(match, user):
    return words(client_for(user).get(match.get_absolute_url()).text)


def take_on(match, user, level):
    return client_for(user).post(f"/matches/{match.pk}/rematch/", {"bot": level}, follow=True)


def best(user):
    return {slug: opponent.level for slug, opponent in best_beaten(user.pk).items()}


def test_a_win_offers_the_next_level_and_two_taps_start_one_match(mina):
    match = won(mina, "normal", options=("long-game",))
    assert "Take on Thistle Next level: Hard" in end_screen(match, mina)
    pages = [take_on(match, mina, "hard") for _tap in range(2)]
    following = Match.objects.exclude(pk=match.pk).get()
    assert {page.redirect_chain[-1][0] for page in pages} == {following.get_absolute_url()}
    assert sorted(seat.bot for seat in following.seats.all()) == ["", "hard"]
    assert following.setup["options"] == ["long-game"]
    assert "Take on" not in end_screen(match, mina)


def test_the_next_level_keeps_the_deck(mina):
    match = start(mina, "easy", slug="solarcards", state=solarcards("sun | earth mars venus"))
    move(match, "summon:sun:earth+mars+venus")
    take_on(match, mina, "normal")
    following = Match.objects.exclude(pk=match.pk).get()
    seat = following.seats.get(user=mina).number
    assert sorted(setup_of(following).decks[seat]) == sorted(setup_of(match).decks[0])


def test_a_win_at_a_mixed_table_beats_the_strongest_bot(mina):
    match = won(mina, "easy", "hard")
    assert best(mina) == {"earthquake": "hard"}
    take_on(match, mina, "expert")
    following = Match.objects.exclude(pk=match.pk).get()
    assert sorted(seat.bot for seat in following.seats.all()) == ["", "expert", "expert"]


def test_nothing_is_above_expert(mina):
    assert "Take on" not in end_screen(won(mina, "expert"), mina)


def test_a_spectator_is_offered_nothing(mina, omar):
    assert "Take on" not in end_screen(won(mina, "easy"), omar)


@pytest.mark.parametrize("level", ["expert", "easy", "nonsense"])
def test_no_level_but_the_next_is_taken(mina, level):
    assert "does not lead to this level" in take_on(won(mina, "easy"), mina, level).text
    assert Match.objects.count() == 1


SPOILERS = {
    "cancelled": lambda match: Match.objects.update(ended=Match.Ended.CANCELLED),
    "sealed": lambda match: Match.objects.update(is_sealed=True),
    "stand-in": lambda match: match.seats.filter(number=0).update(bot="normal"),
    "shared": lambda match: match.seats.update(place=1),
    "lost": lambda match: match.seats.filter(number=0).update(place=2),
}


@pytest.mark.parametrize("spoiler", SPOILERS)
def test_only_a_persons_own_outright_win_counts(mina, spoiler):
    match = won(mina, "easy")
    SPOILERS[spoiler](match)
    take_on(match, mina, "normal")
    assert (best(mina), Match.objects.count()) == ({}, 1)


def test_a_win_with_another_person_at_the_table_does_not_count(mina, omar):
    assert "Take on" not in end_screen(won(mina, omar, "hard"), mina)
    assert best(mina) == {}


def test_a_win_with_a_hint_leads_on_but_stays_off_the_profile(mina):
    match = won(mina, "hard")
    match.seats.filter(user=mina).update(hints_used=1)
    assert "Take on Augur" in end_screen(match, mina)
    assert best(mina) == {}


def test_a_profile_shows_the_best_level_beaten(mina, omar):
    for level in ("easy", "hard", "normal"):
        won(mina, level)
    page = words(client_for(omar).get("/players/mina/").text)
    assert "Defeated Thistle Hard bot" in page
    assert page.count("Defeated ") == 1


def test_a_sealed_win_is_on_a_profile_for_its_owner_alone(mina, omar):
    won(mina, "normal")
    Match.objects.update(is_sealed=True)
    own, others = (words(client_for(user).get("/players/mina/").text) for user in (mina, omar))
    assert (own.count("No results"), "Defeated Rivet" in own) == (
        others.count("No results") - 1,
        True,
    )
    assert "Defeated" not in others


def test_each_games_last_chosen_level_is_remembered(mina, omar, django_assert_num_queries):
    start(mina, "easy")
    start(mina, "hard")
    start(mina, "easy", slug="entropia")
    start(mina, omar)
    start(omar, "expert")
    Match.objects.filter(pk=start(mina, "normal").pk).update(occasion=Match.Occasion.DAILY)
    with django_assert_num_queries(1):
        assert last_levels(mina.pk) == {"earthquake": "hard", "entropia": "easy"}


@pytest.mark.parametrize("path", ["/", "/games/earthquake/"])
def test_the_bot_last_played_is_offered_by_name_with_a_way_to_the_others(mina, path):
    start(mina, "hard")
    client = client_for(mina)
    page = client.get(path).text
    assert re.search(r" selected>([^<]+)", page)[1] == "Thistle · Hard"
    assert 'href="/games/earthquake/play/">Meet the bots' in page
    assert 'value="hard" checked' in client.get("/games/earthquake/play/").text
