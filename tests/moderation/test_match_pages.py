import pytest
from django.db import connection
from django.test.utils import CaptureQueriesContext

from cardgames.accounts.models import User
from cardgames.chat.send import say
from cardgames.common.admin import long_lists
from cardgames.lobby.tables import lifecycle, seating
from cardgames.matches.timing.clocks import Clock
from games import earthquake
from tests.matches.playing import move
from tests.matches.staffing import make_staff, page
from tests.play.pages import client_for

LISTS = ["matches/match", "matches/move", "lobby/table", "accounts/user"]


def played_table(host, guest):
    table = lifecycle.open_table(host, earthquake.GAME, most_seats=2, clock=Clock.NONE)
    seating.sit(table.pk, guest, table.token)
    table.refresh_from_db()
    move(table.match)
    return table


@pytest.fixture
def root(db):
    return client_for(User.objects.create_superuser("root"))


def test_a_matchs_page_has_its_chat_for_those_who_may_read_chat(mina, omar, ines):
    table = played_table(mina, omar)
    say(table.room_id, omar, "<i>Good luck</i>")
    address = f"/admin/matches/match/{table.match_id}/change/"
    assert "omar <i>Good luck</i>" in page(make_staff(), address)
    assert "Good luck" not in page(make_staff(ines, ["view_match"]), address)


@pytest.mark.parametrize("name", LISTS)
@pytest.mark.parametrize("query", ["", "?q=mina"])
def test_a_list_takes_the_same_queries_however_long_it_is(root, mina, name, query):
    def queries_with_more(count):
        for _ in range(count):
            played_table(mina, User.objects.create_user(f"mina{User.objects.count()}x"))
        root.get(f"/admin/{name}/")
        with CaptureQueriesContext(connection) as queries:
            assert root.get(f"/admin/{name}/{query}").context["cl"].result_count >= count
        return len(queries)

    assert queries_with_more(1) == queries_with_more(4)


@pytest.mark.parametrize("name", ["matches/match", "lobby/table"])
def test_lists_are_searched_by_id_or_name_and_filtered_by_game(root, mina, omar, ines, name):
    table, _other = played_table(mina, omar), played_table(mina, ines)
    wanted = table.match if name == "matches/match" else table

    def found(query):
        return list(root.get(f"/admin/{name}/?{query}").context["cl"].result_list)

    assert found(f"q={wanted.pk}") == found("q=OMAR") == [wanted]
    assert (len(found("slug=earthquake")), found("slug=entropia")) == (2, [])


def test_the_list_of_moves_stops_counting(root, mina, omar, monkeypatch):
    monkeypatch.setattr(long_lists, "MAX_COUNTED", 1)
    played_table(mina, omar)
    assert root.get("/admin/matches/move/").context["cl"].result_count == 1
