from concurrent.futures import ThreadPoolExecutor

import pytest
from django.db import connection
from django.db.models.sql.compiler import SQLCompiler
from django.forms import model_to_dict
from django.test.utils import CaptureQueriesContext

from cardgames.common.prepared import Prepared
from cardgames.matches.models import Match, Seat
from tests.matches import playing


@pytest.fixture
def matches(mina, omar):
    return [playing.start(mina, omar, clock="live"), playing.start(omar, mina, playing.BOT)]


def test_it_finds_what_a_filter_does(matches):
    seats = Prepared(Seat.objects.all(), "match")
    for text in (matches[0].pk, matches[1].pk, "nothing", "' OR ''='", "%s"):
        expected = Seat.objects.filter(match=text)
        assert [*map(model_to_dict, seats.find(text))] == [*map(model_to_dict, expected)]


def test_it_runs_the_querysets_own_statement_with_its_lock(matches):
    locking, pk = Match.objects.select_for_update(), matches[0].pk
    with CaptureQueriesContext(connection) as queries:
        ours, (usual,) = Prepared(locking, "pk").get(pk), locking.filter(pk=pk)
    assert queries[0]["sql"] == queries[1]["sql"]
    assert model_to_dict(ours) == model_to_dict(usual)


def test_it_compiles_once_and_still_reads_afresh(matches, monkeypatch):
    by_id = Prepared(Match.objects.all(), "pk")
    assert by_id.get(matches[0].pk).last_move == 0
    playing.move(matches[0])
    with monkeypatch.context() as patch:
        patch.delattr(SQLCompiler, "as_sql")
        assert by_id.get(matches[0].pk).last_move == 1


def test_a_missing_row_raises_as_usual(db):
    with pytest.raises(Match.DoesNotExist):
        Prepared(Match.objects.all(), "pk").get("nothing")


@pytest.mark.django_db(transaction=True)
def test_each_thread_uses_its_own_connection(matches):
    by_id = Prepared(Match.objects.all(), "pk")
    by_id.get(matches[0].pk)

    def look():
        with CaptureQueriesContext(connection) as queries:
            found = by_id.get(matches[1].pk), len(queries)
        connection.close()
        return found

    with ThreadPoolExecutor() as apart:
        assert apart.submit(look).result() == (matches[1], 1)
