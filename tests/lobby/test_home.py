import pytest

from cardgames.lobby import home_lists
from cardgames.lobby.tables import invitations, lifecycle, seating
from cardgames.matches.timing.clocks import Clock
from games import registry
from tests.games.earthquake.positions import position as earthquake
from tests.games.solarcards.positions import position as solarcards
from tests.matches.playing import finish_turn, move, start
from tests.play.pages import client_for

FIRST_TO_PLAY = earthquake("4 wizard")
FIRST_OF_THREE = earthquake("4 wizard", seats=3)


@pytest.mark.parametrize("game", registry.current(), ids=lambda game: game.slug)
def test_strangers_see_each_game_and_its_rules(client, db, game):
    assert f'href="/games/{game.slug}/"' in client.get("/").text
    rules = client.get(f"/games/{game.slug}/").text
    assert 'class="card' in rules
    assert "unofficial" in rules


def test_an_unknown_game_is_not_found(client, db):
    assert client.get("/games/chess/").status_code == 404


def test_matches_that_wait_for_you_come_first(mina, omar):
    mine = start(mina, omar, state=FIRST_TO_PLAY)
    theirs = start(omar, mina, state=FIRST_TO_PLAY)
    over = start(mina, omar)
    move(over, "resign")
    home = client_for(mina).get("/").text
    assert home.index(mine.pk) < home.index(theirs.pk) < home.index(over.pk)
    assert "<title>(1) " in home


@pytest.mark.parametrize("is_public", [True, False])
def test_only_public_tables_and_their_matches_are_listed(mina, omar, ines, game, is_public):
    table = lifecycle.open_table(mina, game, most_seats=2, is_public=is_public)
    assert (table.pk in client_for(ines).get("/").text) == is_public
    seating.sit(table.pk, omar, table.token)
    table.refresh_from_db()
    assert (table.match_id in client_for(ines).get("/").text) == is_public


def test_full_tables_do_not_crowd_out_one_with_a_seat(mina, omar, ines, game, monkeypatch):
    monkeypatch.setattr(home_lists, "MAX_PUBLIC_TABLES", 1)
    free, full, kept = (
        lifecycle.open_table(mina, game, most_seats=2, is_public=True) for _ in "abc"
    )
    seating.add_bot(full.pk, mina)
    invitations.keep_seat(kept, omar.pk)
    assert home_lists.listings_for(ines).public_tables == [free]


def test_only_the_latest_finished_matches_are_listed(mina, omar, monkeypatch):
    monkeypatch.setattr(home_lists, "MAX_FINISHED", 2)
    first, second, third = (start(mina, omar) for _ in range(3))
    for match in (second, third, first):
        move(match, "resign")
    assert [row.match for row in home_lists.listings_for(mina).finished] == [first, third]


def test_matches_are_ordered_by_deadline_and_say_what_happened_last(mina, omar):
    clocks = [Clock.NONE, Clock.SEVEN_DAYS, Clock.ONE_DAY]
    never, later, soon = (start(omar, mina, state=FIRST_TO_PLAY, clock=each) for each in clocks)
    for match in (never, later, soon):
        finish_turn(match)
    client = client_for(mina)
    home = client.get("/").text
    assert home.index(soon.pk) < home.index(later.pk) < home.index(never.pk)
    assert home.count("omar played 1 Wizard") == 3
    assert "omar drew" not in home
    assert client.get("/matches/next/").url == soon.get_absolute_url()


def test_with_no_match_waiting_next_match_says_so(mina):
    assert "No match is waiting" in client_for(mina).get("/matches/next/", follow=True).text


def test_a_damaged_match_breaks_no_list(mina, omar):
    match = start(mina, omar)
    match.moves.update(events="{")
    assert match.pk in client_for(mina).get("/").text


@pytest.mark.parametrize(
    ("time_limit", "length"),
    [
        (Clock.LIVE_120, "about 30 turns, or 15 minutes"),
        (Clock.LIVE, "about 30 turns, or 10 minutes"),
        (Clock.THREE_DAYS, "2 weeks at two turns a day, or 3 months if everyone"),
    ],
)
def test_a_tables_link_shows_the_likely_length(client, mina, game, time_limit, length):
    table = lifecycle.open_table(mina, game, most_seats=2, options=["long-game"], clock=time_limit)
    assert length in client.get(f"/join/{table.token}/").text


def test_what_happened_last_looks_past_a_move_that_says_nothing(mina, omar):
    match = start(omar, mina, slug="solarcards", state=solarcards("io | titan", "rhea"))
    move(match, "summon:io")
    move(match, "end-turn")
    assert "omar summoned Io" in client_for(mina).get("/").text


def test_a_row_tells_of_a_resignation_once(mina, omar, ines):
    move(start(mina, omar, ines), "resign", 1)
    assert client_for(mina).get("/").text.count("resigned") == 1


def test_a_match_that_goes_on_without_you_shows_no_clock_and_no_badge(mina, omar, ines):
    move(start(mina, omar, ines, state=FIRST_OF_THREE, clock="3d"), "resign", 1)
    row = client_for(omar).get("/").text.partition("Going on without you")[2].partition("</ul>")[0]
    assert "You are out of this match." in row
    assert [each for each in ("badge", "Waiting for", " left") if each in row] == []
