"""The job itself: its cost, its process, its errors, and two servers that both run it."""

from datetime import timedelta
from functools import partial

import pytest
from django.db import connection, transaction
from django.test.utils import CaptureQueriesContext
from django.utils import timezone

from cardgames.lobby.models import Table
from cardgames.matches.models import Heartbeat, Match, Seat
from cardgames.members.personal_data import deletion
from cardgames.realtime import pools
from cardgames.realtime.pools import Pool
from cardgames.realtime.pools import pool as real_pool
from cardgames.tournaments import entries, field, models, organising
from cardgames.tournaments.forms.plan import Plan
from cardgames.tournaments.models import Tournament
from cardgames.tournaments.running import dealing, downtime, job, starting
from tests.matches.bots.pools import HeldPool
from tests.moderation.factories import impose, make_moderator
from tests.server import wait_until
from tests.threads import together
from tests.tournaments.running import (
    finish,
    finish_round,
    let_pass,
    make,
    pairings,
    players,
    run_job,
    start,
    started,
    undecided,
    users_at,
)


def test_an_idle_job_makes_one_query_that_reads_no_running_match(clock, mina):
    started(mina, 4, format="round_robin", is_all_at_once=True)
    job.run()
    with CaptureQueriesContext(connection) as queries:
        assert job.run() is None
    (query,) = queries
    if connection.vendor == "sqlite":
        plan = str(connection.cursor().execute(f"EXPLAIN QUERY PLAN {query['sql']}").fetchall())
        assert "match_awaited (ended>?)" in plan
        assert "SCAN" not in plan


def test_a_step_stores_one_round_or_deals_a_few_matches(mina):
    tournament = make(mina, 4, format="round_robin", is_all_at_once=True)
    organising.start_now(tournament.pk, mina)
    made = []
    while job.run():
        made.append((tournament.rounds.count(), Match.objects.count()))
    assert made == [(0, 0), (1, 0), (2, 0), (3, 0), (3, dealing.BATCH), (3, 6)]


def test_a_long_league_goes_in_even_waves_that_share_its_month(clock, mina, monkeypatch):
    monkeypatch.setattr(models, "MAX_ROUNDS_AT_ONCE", 5)
    began, month = timezone.now(), timedelta(days=30)
    terms = {"format": "round_robin", "is_all_at_once": True, "cycles": 2, "round_length": month}
    tournament = started(mina, 4, **terms)
    assert len(undecided(tournament)) == 6
    clock.shift(month / 2)
    Heartbeat.objects.update(at=timezone.now())
    finish_round(tournament)
    deadlines = list(tournament.rounds.values_list("ends_at", flat=True))
    assert deadlines == [began + month / 2] * 3 + [began + month] * 3


@pytest.mark.parametrize("size", [12, 33, 128])
def test_the_form_promises_a_league_no_more_than_its_time(mina, size):
    tournament = make(mina, format="round_robin", is_all_at_once=True)
    assert Plan.of(tournament, size).longest_time == tournament.round_length


def test_a_field_loads_in_two_queries(mina, django_assert_num_queries):
    tournament = started(mina, 5, format="round_robin")
    finish_round(tournament)
    tournament = Tournament.objects.get(pk=start(tournament).pk)
    with django_assert_num_queries(2):
        loaded = field.field_of(tournament)
    assert [table.players for table in loaded.results] == [*loaded.schedule[0], *loaded.schedule[1]]
    assert sum(table.places is None for table in loaded.results) == 2


def test_one_tournaments_error_stops_no_other_and_is_retried(clock, mina, monkeypatch, caplog):
    broken, sound, seed = make(mina, 3), make(mina, 3), starting._seed
    with monkeypatch.context() as patch:
        patch.setattr(starting, "_seed", lambda t, ready: 1 / 0 if t == broken else seed(t, ready))
        let_pass(clock, minutes=20)
        caplog.clear()
        while job.run() or job.run():
            pass
    assert (len(undecided(broken)), len(undecided(sound))) == (0, 1)
    assert caplog.text.count("Could not advance") == 1
    caplog.clear()
    clock.shift(job.RETRY_AFTER_ERROR)
    while job.run():
        pass
    assert len(undecided(broken)) == 1


@pytest.mark.parametrize(
    ("begin", "gone", "status"),
    [(make, {"version": 99}, 200), (started, {"version": 99}, 200), (make, {"slug": "gone"}, 404)],
)
def test_a_tournament_whose_rules_are_gone_is_cancelled(client, mina, begin, gone, status, caplog):
    tournament = begin(mina, 3)
    Tournament.objects.update(**gone, due_at=timezone.now())
    Match.objects.update(**gone)
    run_job(tournament)
    assert tournament.status == "cancelled"
    assert not Match.objects.filter(ended="").exists()
    assert "Could not advance" not in caplog.text
    caplog.clear()
    client.force_login(mina)
    assert client.get(tournament.get_absolute_url()).status_code == status
    assert client.get("/").status_code == 200


def test_tables_worked_out_for_a_field_that_has_changed_are_not_used(mina, four, monkeypatch):
    pool, tournament = HeldPool(monkeypatch, Pool.PAIRING), make(mina, four)
    organising.start_now(tournament.pk, mina)
    while job.run():
        pass
    entries.withdraw(tournament.pk, four[0])
    for _attempt in range(2):
        assert pairings(tournament) == []
        pool.finish()
        while job.run():
            pass
    assert {user for each in pairings(tournament) for user in users_at(each)} == set(four[1:])


def test_pairing_runs_in_a_real_process(mina, monkeypatch):
    with real_pool.__wrapped__(Pool.PAIRING) as processes:
        monkeypatch.setattr(pools, "pool", {Pool.PAIRING: processes}.get)
        swiss, league = make(mina, 4), make(mina, 4, format="round_robin")
        for tournament in (swiss, league):
            organising.start_now(tournament.pk, mina)
        wait_until(lambda: job.run() is None and Match.objects.count() == 4)
    assert len(undecided(swiss)) == len(undecided(league)) == 2


@pytest.mark.django_db(transaction=True)
def test_two_servers_never_make_a_round_or_a_match_twice(mina):
    swiss = make(mina, 6, round_count=3)
    league = make(mina, 4, format="round_robin", is_all_at_once=True)
    organising.start_now(league.pk, mina)
    for _round in range(3):
        organising.start_now(swiss.pk, mina)
        together(run_job, run_job, run_job)
        for pairing in undecided(swiss) + undecided(league):
            finish(pairing)
        together(run_job, run_job, run_job)
    assert [len(pairings(each, outcome="played")) for each in (swiss, league)] == [9, 6]
    assert Match.objects.count() == Table.objects.count() == 15
    assert not Tournament.objects.unfinished().exists()


@pytest.mark.django_db(transaction=True)
def test_nobody_who_is_banned_or_deleted_during_the_deal_is_left_in_a_match():
    staff = make_moderator("keeper")
    for attempt in range(4 if connection.vendor == "postgresql" else 1):
        organiser, banned, deleted, leaver, other = players(5, f"race{attempt}")
        terms = {"format": "round_robin", "is_all_at_once": True, "is_rated": True}
        tournament = make(organiser, [banned, deleted, leaver, other], **terms)
        organising.start_now(tournament.pk, organiser)
        while not tournament.rounds.filter(number=3).exists():
            job.run()
        together(
            run_job,
            run_job,
            partial(impose, staff, banned, "ban"),
            partial(deletion.delete_account, deleted),
            partial(deletion.delete_account, organiser),
            partial(entries.withdraw, tournament.pk, leaver),
            transaction.atomic(partial(downtime.make_up_for, timedelta(minutes=1))),
        )
        waited_for = Seat.objects.filter(match__ended="", has_resigned=False)
        assert not waited_for.filter(user__in=[banned, deleted]).exists()
        run_job(tournament)
        assert tournament.is_over
