"""Notices to players, posts to the club, and a tournament's tables."""

import pytest
from django.utils import translation

from cardgames.chat import send
from cardgames.clubs import webhooks
from cardgames.clubs.models import ClubWebhook
from cardgames.common.refusals import Refused
from cardgames.lobby.tables import lifecycle, rematches
from cardgames.matches.models import Match
from cardgames.matches.timing.clocks import Clock
from cardgames.members import blocks
from cardgames.notifications.describe import describe_notices
from cardgames.notifications.models import Notice
from cardgames.tournaments import entries, organising
from cardgames.tournaments.running import job
from games.engine.text.bidi import plain
from tests.clubs.factories import club_with
from tests.matches.playing import mover, visit
from tests.tournaments.engine.checks import page_of, told
from tests.tournaments.running import (
    enter,
    finish,
    make,
    pairings,
    play_out,
    run_job,
    started,
    undecided,
    users_at,
)

pytestmark = pytest.mark.usefixtures("clock")


def test_a_clubs_members_hear_of_a_new_tournament_until_they_enter(mina, omar, ines):
    tournament = make(mina, club=club_with(mina, omar))
    news = "Your club has a new tournament, Spring Open. It starts on 7 January 2030, 12:20 UTC."
    assert [news in told(user) for user in (mina, omar, ines)] == [False, True, False]
    enter(tournament, omar)
    assert news not in told(omar)


@pytest.mark.parametrize("speed", [Clock.LIVE, Clock.ONE_DAY])
def test_a_pairing_is_one_notice_that_leads_to_the_match(mina, speed):
    tournament = started(mina, 3, clock=speed)
    (pairing,) = undecided(tournament)
    first, second = users_at(pairing)
    (notice,) = describe_notices(Notice.objects.filter(user=first))
    assert notice.message.url == pairing.match.get_absolute_url()
    assert told(second) == [f"Round 1 of Spring Open has begun. You play with {first.username}."]
    (left_over,) = users_at(*pairings(tournament, outcome="bye"))
    assert told(left_over) == [
        "You have no opponent in this round of Spring Open, which counts as a win."
    ]
    visit(pairing.match, 1)
    assert (told(second) == []) == (speed == Clock.LIVE)


def test_several_players_are_listed_as_a_sentence_would(mina, four, posts):
    tournament = started(mina, four[:3], club=club_with(mina, *four), table_size=3)
    first, second, third = users_at(*pairings(tournament))
    assert plain(f"You play with {second} and {third}.") in " ".join(told(first))
    assert posts[-1][1] == f"Table 1: {first}, {second} and {third}"


def test_a_league_that_is_played_at_once_sends_each_player_one_notice(mina, four):
    started(mina, four, format="round_robin", is_all_at_once=True, cycles=2)
    assert Notice.objects.count() == 4
    assert told(four[0]) == ["You have 6 matches to play in Spring Open."]


def test_a_league_is_announced_even_if_its_last_tables_are_never_dealt(mina, four):
    tournament = make(mina, four, format="round_robin", is_all_at_once=True)
    organising.start_now(tournament.pk, mina)
    while not Match.objects.exists():
        job.run()
    staying, *leaving = users_at(pairings(tournament)[-1]) + users_at(pairings(tournament)[-2])[:1]
    for user in leaving:
        entries.withdraw(tournament.pk, user)
    run_job()
    assert "You have 1 match to play in Spring Open." in told(staying)


def test_the_players_and_an_organiser_who_did_not_play_hear_of_the_end(mina):
    tournament = play_out(started(mina, 3, format="knockout"))
    assert told(mina) == ["Spring Open is over. See who won."]
    last = tournament.entries.get(rank=3).user
    assert "Spring Open is over. You are number 3 in the standings." in told(last)


@pytest.fixture
def posts(monkeypatch):
    """Each post to a club, as its title and its lines."""
    sent = []
    monkeypatch.setattr(webhooks, "turned_on", lambda club_id: ClubWebhook())
    monkeypatch.setattr(
        webhooks, "post", lambda club, title, lines, path: sent.append([title, *lines])
    )
    return sent


def test_a_post_is_not_in_the_language_of_whoever_caused_it(mina, posts):
    with translation.override("ru"):
        make(mina, club=club_with(mina))
    assert "7 January 2030" in posts[0][1]


def test_the_club_hears_when_a_correction_ends_a_shared_win(mina, four, posts):
    terms = {"club": club_with(mina, *four), "table_size": 3, "round_count": 1}
    (pairing,) = pairings(tournament := play_out(started(mina, four[:3], **terms)))
    for places in ([1, 1, 3], [1, 2, 3]):
        organising.correct_result(tournament.pk, mina, pairing.pk, places, "Why")
    assert [plain(post[0]) for post in posts[-2:]] == [
        "Spring Open ends in a shared win",
        f"{users_at(pairing)[0].username} wins Spring Open",
    ]


def test_the_club_hears_of_the_tournament_each_round_and_the_winner(mina, four, posts):
    tournament = play_out(started(mina, four, club=club_with(mina, *four), format="knockout"))
    best, second = (tournament.entries.get(seed=seed).user.username for seed in (1, 2))
    posts = [list(map(plain, post)) for post in posts]
    assert [title for title, *_lines in posts] == [
        "New tournament: Spring Open",
        "Spring Open: the tables of round 1",
        "Spring Open: the results of round 1",
        "Spring Open: the tables of round 2",
        "Spring Open: the results of round 2",
        f"{best} wins Spring Open",
    ]
    assert posts[-2][1:] == [f"Table 1: 1. {best} · 2. {second}"]


def test_a_table_has_its_seats_in_order_no_hints_no_rematch_and_no_power_in_its_host(client, mina):
    (pairing,) = undecided(started(mina, 3, table_size=3))
    match, people = pairing.match, users_at(pairing)
    assert [seat.user for seat in match.seats.all()] == people
    assert (mover(match), match.has_hints, match.table.host) == (0, False, mina)
    with pytest.raises(Refused, match="already started"):
        lifecycle.cancel(match.table.pk, mina)
    finish(pairing)
    assert 'id="rematch"' not in page_of(client, people[0], match)
    with pytest.raises(Refused, match="no rematch"):
        rematches.offer_or_accept(match.pk, people[0])


def test_a_table_has_chat_which_a_block_hides(client, mina):
    (pairing,) = undecided(started(mina, 3, table_size=3))
    speaker, listener, blocker = users_at(pairing)
    blocks.block(blocker, speaker)
    send.say(pairing.match.table.room_id, speaker, "Have a fine game")
    assert "Have a fine game" in page_of(client, listener, pairing.match)
    assert "Have a fine game" not in page_of(client, blocker, pairing.match)
