import re
from datetime import timedelta

import pytest
from django.test import Client
from django.utils import timezone

from cardgames.accounts.models import User
from cardgames.decks import edit
from cardgames.tournaments import entries, organising
from cardgames.tournaments.models import Entry, Tournament
from cardgames.tournaments.page import scoreboard
from games import registry
from tests.play.pages import HTMX, client_for, words
from tests.tournaments import running
from tests.tournaments.pages.visits import by_seed, get, href, press, read, standings

pytestmark = pytest.mark.usefixtures("clock")


def crowded(organiser, **terms):
    """A tournament of 128 whose first round is made, and not dealt."""
    tournament = running.make(organiser, **terms)
    users = User.objects.bulk_create(User(username=f"player-{n}") for n in range(128))
    Entry.objects.bulk_create(
        Entry(tournament=tournament, user=user, is_checked_in=True) for user in users
    )
    organising.start_now(tournament.pk, organiser)
    runner = running.job.Runner()
    while not tournament.rounds.exists():
        runner.run()
    return Tournament.objects.get(pk=tournament.pk)


def way_on(user, pairing):
    path = f"{pairing.match.get_absolute_url()}tournament/"
    return words(client_for(user).get(path, headers=HTMX).text)


def test_a_player_is_led_from_entering_to_the_podium(mina, omar, clock):
    starts_at = timezone.now() + timedelta(hours=1)
    cup = running.make(mina, [omar], clock="live", format="knockout", starts_at=starts_at)
    assert "Check-in opens: 7 Jan, 12:30 UTC" in read(omar, cup)
    running.let_pass(clock, cup, minutes=30)
    assert "You are checked in" in press(omar, cup, "check-in/").text
    rivals = [running.enter(cup, user).user for user in running.players(3)]
    running.start(cup)
    (own,) = running.pairings(cup, seats__entry__user=omar)
    assert href(get(omar, cup).text, "my-match") == own.match.get_absolute_url()
    (beaten,) = set(running.users_at(own)) & set(rivals)
    running.finish(own, omar)
    running.run_job(cup)
    running.finish_round(cup)
    assert "Round 2 starts in 1m" in read(omar, cup)
    assert "You are out" in read(beaten, cup)
    running.finish(running.undecided(running.start(cup))[0], omar)
    running.run_job(cup)
    assert "You win the tournament!" in read(omar, cup)
    assert "omar wins!" in read(beaten, cup)
    assert "You finished in place 3 of 4" in read(beaten, cup)
    assert "omar wins!" in read(omar, cup, "projector/")


def test_a_player_withdraws_and_comes_back(mina, omar, ines):
    tournament = running.started(mina, [mina, omar, ines])
    assert "You have withdrawn" in press(omar, tournament, "withdraw/", on="entry/").text
    press(omar, tournament, "entry/")
    assert tournament.entries.get(user=omar).withdrawal == ""


def test_a_deck_is_chosen_on_entering_and_outlives_its_original(mina, omar):
    tournament = running.make(mina, [omar], slug="solarcards")
    cards = registry.get("solarcards").decks.starters()[1].cards
    deck = edit.create(omar, "solarcards", "Secret rocks", list(cards))
    press(omar, tournament, "entry/", on="entry/", deck=deck.pk)
    deck.delete()
    press(omar, tournament, "entry/", on="entry/")
    entry = tournament.entries.get()
    assert (entry.deck_name, sorted(entry.deck)) == ("Secret rocks", sorted(cards))
    assert "Secret rocks" not in get(mina, tournament).text


def test_an_open_page_reloads_only_when_its_entry_form_must_go(mina, omar):
    tournament = running.make(mina, 3, format="knockout")
    query = f"?link={tournament.token}"
    panels = re.search(r'"Panels": "([^"]*)"', get(omar, tournament, query).text)[1]
    headers = HTMX | {"Panels": panels}
    assert "3 players" in get(omar, tournament, query, headers=headers).text
    running.start(tournament)
    assert get(omar, tournament, query, headers=headers)["HX-Refresh"] == "true"
    assert "takes no more players" in read(omar, tournament, query)


def test_a_tie_is_explained_in_its_rows_and_opens_to_its_sum(mina):
    tournament = running.started(mina, 4, round_count=2)
    running.finish_round(tournament)
    running.finish_round(running.start(tournament))
    rows = standings(get(mina, tournament).text)
    assert "Won 2, lost 0 Points: 6" in rows[0]
    second, third = (e for e in tournament.entries.order_by("rank", "seed")[1:3])
    assert f"Ahead of {third.user} on opponents’ win rate" in rows[1]
    assert f"Behind {second.user} on opponents’ win rate" in rows[2]
    sums = read(mina, tournament, f"players/{second.pk}/")
    assert "Points: 6 of 6 100%" in sums
    assert "Opponents’ win rate 150% ÷ 2 = 75%" in sums


def test_the_end_screen_leads_to_the_next_match_and_offers_no_rematch(mina):
    tournament = running.started(mina, 4)
    first = running.undecided(tournament)[0]
    player, page = running.users_at(first)[0], first.match.get_absolute_url()
    client = client_for(player)
    assert "Round 1 · Time to the round’s deadline" in words(client.get(page).text)
    running.finish(first)
    running.run_job(tournament)
    assert 'id="rematch"' not in client.get(page).text
    assert "1 other table is still playing" in client.get(f"{page}tournament/", headers=HTMX).text
    running.finish_round(tournament)
    running.start(tournament)
    (following,) = running.pairings(tournament, outcome="", seats__entry__user=player)
    onward = client.get(f"{page}tournament/", headers=HTMX).text
    assert href(onward, "next-round") == following.match.get_absolute_url()
    assert client.get(f"{page}tournament/").url == tournament.get_absolute_url()


def test_a_large_field_shows_its_leaders_and_the_reader_until_all_are_asked_for(mina, clock):
    tournament = crowded(mina, format="knockout")
    last = by_seed(tournament)[-1]
    page = get(last, tournament).text
    assert len(standings(page)) == 13
    assert f" {last} " in standings(page)[-1] + " "
    assert page.count('class="pairing-seats"') <= 9
    assert page.count('class="bracket-table"') == 15
    assert (
        'aria-current="true"' in page[page.index('class="bracket-tree"') : page.index('"results"')]
    )
    assert 'data-pace="16.0"' in page
    assert len(standings(get(last, tournament, "?all=standings").text)) == 128
    assert get(last, tournament, "?all=tables").text.count('class="pairing-seats"') == 64
    assert get(last, tournament, "?all=bracket").text.count('class="bracket-table"') == 127
    screens = []
    for _turn in range(2):
        screens.append(read(last, tournament, "projector/"))
        clock.shift(timedelta(seconds=10))
    assert screens[0] != screens[1]
    assert re.search(r"Tables \d+–\d+ of 64", screens[0])


def test_a_large_fields_standings_are_worked_out_once_for_each_change(mina, monkeypatch):
    tournament, calls, work_out = crowded(mina), [], scoreboard.standings
    monkeypatch.setattr(scoreboard, "standings", lambda f: calls.append(f) or work_out(f))
    first, second, *_others = by_seed(tournament)
    for reader in (first, second):
        get(reader, tournament)
    assert len(calls) == 1
    entries.withdraw(tournament.pk, first)
    assert any("Withdrew" in row for row in standings(get(first, tournament).text))
    assert [len(field.active) for field in calls] == [128, 127]


def test_any_round_can_be_asked_for(mina):
    league = running.started(mina, 3, format="round_robin", is_all_at_once=True)
    shown = {
        asked: re.search(r"<h2>Round (\d+)</h2>", get(mina, league, f"?round={asked}").text)[1]
        for asked in ("", "2", "99", "x")
    }
    assert shown == {"": "1", "2": "2", "99": "3", "x": "1"}


def test_a_bye_is_told_during_its_round_on_the_page_and_the_last_end_screen(mina):
    tournament = running.started(mina, 3)
    (bye,) = running.pairings(tournament, outcome="bye")
    (first,) = running.undecided(tournament)
    assert "You have a bye" in read(running.users_at(bye)[0], tournament)
    running.finish_round(tournament)
    assert "You have a bye" not in read(running.users_at(bye)[0], tournament)
    running.start(tournament)
    (left_over,) = running.users_at(running.pairings(tournament, outcome="bye")[-1])
    assert "You have a bye" in way_on(left_over, first)


def test_the_end_screen_tells_a_cups_loser_that_they_are_out(mina):
    cup = running.started(mina, 4, format="knockout")
    pairing = running.undecided(cup)[0]
    winner, loser = running.users_at(pairing)
    running.finish(pairing, winner)
    running.run_job(cup)
    assert "You are out" in way_on(loser, pairing)
    assert "1 other table is still playing" in way_on(winner, pairing)


def test_a_live_match_leads_back_to_its_tournament_and_a_slow_one_leads_its_player_home(mina):
    for clock, players_way_out in (("live", True), ("1d", False)):
        tournament = running.started(mina, 3, clock=clock)
        (pairing,) = running.undecided(tournament)
        ways_out = [
            href(client_for(reader).get(pairing.match.get_absolute_url()).text, "way-out")
            for reader in (mina, running.users_at(pairing)[0])
        ]
        page = tournament.get_absolute_url()
        assert ways_out == [page, page if players_way_out else None]


def test_with_no_scripts_the_page_reloads_while_its_reader_awaits_a_live_match(mina, omar):
    tournament = running.make(mina, [omar], clock="live")
    assert 'http-equiv="refresh"' in get(omar, tournament).text
    assert 'http-equiv="refresh"' not in get(mina, tournament).text


def test_no_form_is_offered_that_could_only_be_refused(mina, omar):
    cup = running.started(mina, 4, format="knockout")
    late = get(omar, cup, f"entry/?link={cup.token}").text
    assert "takes no more players" in late
    assert 'id="enter"' not in late
    running.finish_round(cup)
    correction = read(mina, running.start(cup), f"tables/{running.pairings(cup)[0].pk}/correct/")
    assert "can no longer be corrected" in correction
    assert "Correct the result" not in correction


@pytest.mark.parametrize("format", ["swiss", "round_robin", "knockout"])
def test_every_page_opens_at_every_stage_with_names_as_text(mina, format):
    def check(tournament):
        for path in ("", "projector/", "entry/", "manage/", "standings.csv", "start.ics"):
            page = get(mina, tournament, path)
            assert page.status_code == 200
            assert "<script>x" not in page.text or "text/html" not in page["Content-Type"]

    unplayed = running.make(mina, format=format)
    organising.cancel(unplayed.pk, mina)
    check(unplayed)
    tournament = running.make(mina, [mina, *running.players(4)], format=format, table_size=3)
    User.objects.update(display_name="<script>x")
    Tournament.objects.update(name="<script>x")
    for go_on in (running.start, running.play_out):
        check(tournament)
        go_on(tournament)
    check(tournament)


def test_each_dealt_table_of_a_bracket_leads_to_its_match(mina):
    cup = running.started(mina, 5, format="knockout")
    running.finish_round(cup)
    running.start(cup)
    cells = re.findall(r'(?s)class="bracket-link" href="([^"]*)">(.*?)</a>', get(mina, cup).text)
    shown = {address: set(re.findall(r"player-\d", cell)) for address, cell in cells}
    assert len(shown) == 3
    assert shown == {
        pairing.match.get_absolute_url(): {user.username for user in running.users_at(pairing)}
        for pairing in running.pairings(cup, match__isnull=False)
    }


def test_the_projector_offers_another_language_and_comes_back_by_its_link(mina):
    tournament = running.make(mina)
    wall, visitor = f"{tournament.get_absolute_url()}projector/?link={tournament.token}", Client()
    choice = visitor.get(href(visitor.get(wall).text, "language"))
    assert choice.context["back"] == wall


def test_a_past_tournament_is_listed_with_its_year(mina):
    organising.cancel(running.make(mina).pk, mina)
    assert "7 January 2030" in client_for(mina).get("/tournaments/past/").text


def test_with_no_scripts_the_page_reloads_until_everyone_is_seated(mina, omar, ines):
    league = running.make(mina, [mina, omar, ines], format="round_robin", is_all_at_once=True)
    organising.start_now(league.pk, mina)
    runner = running.job.Runner()
    while 'href="/matches/' not in (page := get(omar, league).text):
        assert 'http-equiv="refresh"' in page
        assert runner.run() is not None
    running.run_job(league)
    assert 'http-equiv="refresh"' not in get(omar, league).text


def test_a_small_leagues_terms_speak_of_waves_only_until_its_size_is_known(mina):
    league = running.make(mina, 3, format="round_robin", is_all_at_once=True)
    assert "in waves" in read(mina, league)
    assert "in waves" not in read(mina, running.start(league))
