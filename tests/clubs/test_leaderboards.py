import pytest

from cardgames.accounts.models import User
from cardgames.clubs import membership
from cardgames.lobby import club_wins
from cardgames.lobby.tables import lifecycle, seating
from cardgames.matches import interventions
from cardgames.members import blocks
from games import earthquake
from tests.clubs.factories import club_with, guest
from tests.matches.playing import move
from tests.moderation.factories import impose
from tests.play.pages import client_for, words
from tests.tournaments import running


def dealt(club, host, other):
    table = lifecycle.open_table(host, earthquake.GAME, most_seats=2, clock="1d", club=club)
    seating.sit(table.pk, other, table.token)
    table.refresh_from_db()
    return table.match


def beat(club, winner, loser):
    match = dealt(club, winner, loser)
    move(match, "resign", match.seats.get(user=loser).number)
    return match


def ranking(club, reader):
    rows = club_wins.rankings(club, reader).get("earthquake", [])
    return [(rank, *tally) for tally, rank in rows]


@pytest.fixture
def club(mina, omar, ines):
    return club_with(mina, omar, ines)


def test_a_guests_unrated_win_is_on_the_clubs_page_and_its_games_leaderboard(club, mina):
    membership.join(club.token, sam := guest())
    beat(club, sam, mina)
    home, earthquake_board, other_board = (
        words(client_for(mina).get(club.get_absolute_url() + path).text)
        for path in ("", "leaderboards/earthquake/", "leaderboards/entropia/")
    )
    assert "Sam (guest) 1 win" in home
    assert "0 wins" not in home
    assert earthquake_board.index("1 match 1 win") < earthquake_board.index("1 match 0 wins")
    assert "Win a match in the club" in other_board


def test_more_wins_come_first_and_then_fewer_matches(club, mina, omar, ines):
    beat(club, mina, ines)
    beat(club, omar, ines)
    assert ranking(club, mina) == [(1, mina, 1, 1), (1, omar, 1, 1), (None, ines, 0, 2)]
    beat(club, ines, omar)
    assert ranking(club, mina) == [(1, mina, 1, 1), (2, omar, 1, 2), (3, ines, 1, 3)]
    beat(club, ines, omar)
    assert ranking(club, mina)[0] == (1, ines, 2, 4)


def test_a_tournaments_matches_count_and_its_byes_do_not(club, mina, omar, ines):
    cup = running.play_out(running.started(mina, [mina, omar, ines], club=club, format="knockout"))
    first, second, third = (entry.user for entry in cup.entries.order_by("rank"))
    assert ranking(club, mina) == [(1, first, 1, 1), (2, second, 1, 2), (None, third, 0, 1)]


def test_only_the_clubs_own_matches_count_with_a_result_and_two_people(club, mina, omar):
    beat(None, mina, omar)
    beat(club_with(mina, omar), mina, omar)
    dealt(club, mina, omar)
    interventions.call_off(dealt(club, mina, omar).pk, "Why")
    beat(club, mina, omar).seats.filter(user=omar).update(user=None, bot="easy")
    assert ranking(club, mina) == []


def test_only_the_latest_matches_count(club, mina, omar, monkeypatch):
    monkeypatch.setattr(club_wins, "MAX_MATCHES_COUNTED", 1)
    beat(club, mina, omar)
    beat(club, omar, mina)
    dealt(club, mina, omar)
    assert ranking(club, mina) == [(1, omar, 1, 1), (None, mina, 0, 1)]


@pytest.mark.parametrize("why", ["block", "leaving", "ban"])
def test_someone_who_is_not_listed_leaves_no_gap(club, mina, omar, ines, why):
    beat(club, omar, mina)
    beat(club, mina, ines)
    {
        "block": lambda: blocks.block(omar, mina),
        "leaving": lambda: membership.leave(club.pk, omar),
        "ban": lambda: impose(User.objects.create_superuser("admin"), omar, "ban"),
    }[why]()
    assert ranking(club, mina) == [(1, mina, 1, 2), (None, ines, 0, 1)]
