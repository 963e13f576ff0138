"""The benchmark's own parts work. Nothing here is timed."""

import pytest

from tests.bench.load import report, trials
from tests.bench.load.players import play
from tests.bench.load.samples import Figures
from tests.bench.load.sites import Site


@pytest.fixture(scope="module")
def site():
    with Site() as site:
        yield site


async def test_its_players_finish_matches_beside_a_crowd(site, monkeypatch):
    monkeypatch.setattr(trials, "WARM_UP_TABLES", 1)
    async with trials.crowd(site, 4) as crowd:
        figures = await crowd.play_beside(tables=2, slug="entropia", most_moves=3)
    assert (len(crowd.players), figures.moves) == (4, 8)


async def test_its_players_finish_matches_beside_spectators_and_beside_a_flood(site):
    assert (await trials.play_beside_spectators(site, 3, tables=1, think_ms=5)).moves
    assert (await trials.play_beside_a_flood(site, tables=1, think_ms=5, most_moves=11)).moves == 12


async def test_its_translated_tables_seat_a_korean_and_a_russian_reader(site):
    assert (await trials.play_translated(site, tables=1, most_moves=2)).moves == 3
    languages = "print(*Seat.objects.exclude(user__language='').values_list('user__language')[:3])"
    assert sorted(site.servers[0].shell(languages).split()) == ["('ko',)", "('ru',)"]


async def test_a_site_is_aged_with_whole_copies_of_its_finished_matches(site):
    await play(site, 1, most_moves=2)
    assert await site.stock("age", 20) >= 20
    incomplete = """
        from django.db.models import Count, F
        seats, moves = Count("seats", distinct=True), Count("moves", distinct=True)
        counted = Match.objects.annotate(s=seats, m=moves)
        print(counted.exclude(s=2, m=F("last_move") + 1).count())
    """
    assert site.servers[0].shell(incomplete) == "0"


def test_the_report_says_which_targets_were_missed():
    rows = dict.fromkeys(report.LOADS, Figures(100, 400, 2, 4, 1))
    rows["busy"] = rows["busy"]._replace(moves_per_s=200)
    figures = report.figures(rows, {"kb_per_socket": 40, "mb_early": 90, "mb_late": 91})
    assert (figures["moves_vs_disk"], figures["p95_aged"]) == (0.5, 1)
    lines = report.tables(rows, figures).splitlines()
    missed = [line.split()[0] for line in lines if "MISSED" in line]
    assert missed == ["moves_vs_disk", "p95_vs_disk"]
