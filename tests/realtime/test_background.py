"""Decks' trials stand in for any task here, with steps that only say which step they are."""

from concurrent.futures import Future
from datetime import timedelta
from functools import partial

import pytest
from django.db import transaction

from cardgames.decks.models import Deck, Trial
from cardgames.realtime import background, loop, pools
from cardgames.realtime.background import CLAIM_LIFETIME, MAX_FAILURES, Runner

MOMENT = timedelta(seconds=1)


class HeldPool:
    """Keeps each step that it is handed, until the test ends it."""

    def __init__(self):
        self.steps = []

    def submit(self, work):
        self.steps.append((work, Future()))
        return self.steps[-1][1]

    def finish(self, index=-1):
        work, future = self.steps[index]
        future.set_result(work())

    def fail(self):
        self.steps[-1][1].set_exception(RuntimeError("The step broke."))

    @property
    def started(self):
        return [work() for work, _future in self.steps]


@pytest.fixture
def pool(monkeypatch):
    held = HeldPool()
    monkeypatch.setattr(pools, "pool", lambda kind: held)
    return held


@pytest.fixture
def new_task(mina, clock, monkeypatch):
    monkeypatch.setattr(
        Trial, "next_step", lambda task: partial(str, f"{task.key}{task.steps_done}")
    )
    monkeypatch.setattr(Trial, "add_result", lambda task, result: task.wins.append(result))
    deck = Deck.objects.create(owner=mina)

    def create(name, steps):
        clock.shift(MOMENT)
        return Trial.objects.create(
            owner=mina, deck=deck, version=1, cards=[], key=name, steps=steps
        )

    return create


def reread(task):
    return Trial.objects.get(pk=task.pk)


def test_tasks_take_their_steps_in_turn_and_one_at_a_time(new_task, pool, clock):
    long, short = new_task("a", steps=3), new_task("b", steps=2)
    for _step in range(5):
        clock.shift(MOMENT)
        background.run()
        background.run()
        pool.finish()
    background.run()
    assert pool.started == ["a0", "b0", "a1", "b1", "a2"]
    assert (reread(long).wins, reread(short).wins) == (["a0", "a1", "a2"], ["b0", "b1"])
    assert [(task.is_done, task.due_at) for task in Trial.objects.all()] == [(True, None)] * 2


def test_a_finished_step_wakes_the_loop_and_its_storing_nudges_the_page(
    new_task, pool, monkeypatch
):
    task, woken, nudged = new_task("a", steps=2), [], []
    monkeypatch.setattr(loop, "wake", woken.append)
    monkeypatch.setattr(background, "nudge", nudged.append)
    background.run()
    assert (woken, nudged) == ([], [])
    pool.finish()
    assert (woken, nudged) == ([background.JOB], [])
    background.run()
    assert nudged == [task.topic]


def test_another_server_goes_on_from_the_stored_step_once_a_claim_has_lapsed(new_task, pool, clock):
    task, dead, heir = new_task("a", steps=2), Runner(), Runner()
    dead.run()
    pool.finish()
    dead.run()
    clock.shift(CLAIM_LIFETIME - MOMENT)
    heir.run()
    assert pool.started == ["a0", "a1"]
    clock.shift(MOMENT)
    heir.run()
    pool.finish()
    heir.run()
    assert pool.started == ["a0", "a1", "a1"]
    assert reread(task).wins == ["a0", "a1"]


@pytest.mark.parametrize("order", [(0, 1), (1, 0)], ids=["slow-one-first", "heir-first"])
def test_a_step_that_two_servers_did_is_stored_once(new_task, pool, clock, order):
    task, runners = new_task("a", steps=2), (Runner(), Runner())
    runners[0].run()
    clock.shift(CLAIM_LIFETIME)
    runners[1].run()
    for index in order:
        pool.finish(index)
        runners[index].run()
    assert pool.started == ["a0", "a0", "a1"]
    assert (reread(task).steps_done, reread(task).wins) == (1, ["a0"])


def test_of_two_servers_that_read_a_due_task_together_one_claims_it(new_task, pool, monkeypatch):
    new_task("a", steps=1)
    same_step = Trial.same_step

    def after_a_rival(task):
        monkeypatch.setattr(Trial, "same_step", same_step)
        Runner().run()
        return same_step(task)

    monkeypatch.setattr(Trial, "same_step", after_a_rival)
    background.run()
    assert pool.started == ["a0"]


def test_a_failed_step_is_tried_again_and_only_failures_in_a_row_count(new_task, pool):
    task = new_task("a", steps=2)
    for end in ([pool.fail] * (MAX_FAILURES - 1) + [pool.finish]) * 2:
        background.run()
        end()
    background.run()
    assert (reread(task).is_done, reread(task).wins) == (True, ["a0", "a1"])


@pytest.mark.parametrize("broken", ["next_step", "the work", "add_result"])
def test_a_task_that_keeps_failing_is_given_up(new_task, monkeypatch, caplog, broken):
    def fail(*_arguments):
        raise RuntimeError("The step broke.")

    task = new_task("a", steps=2)
    if broken == "the work":
        monkeypatch.setattr(Trial, "next_step", lambda _task: fail)
    else:
        monkeypatch.setattr(Trial, broken, fail)
    for _run in range(MAX_FAILURES + 2):
        background.run()
    task = reread(task)
    assert (task.has_failed, task.is_done, task.due_at, task.wins) == (True, False, None, [])
    assert caplog.messages == [f"A step of {task.topic} failed."] * MAX_FAILURES


def test_a_result_that_was_only_half_added_is_not_stored(new_task, monkeypatch):
    def add_half(task, result):
        task.wins.append(result)
        raise RuntimeError("The rest broke.")

    task = new_task("a", steps=1)
    monkeypatch.setattr(Trial, "add_result", add_half)
    background.run()
    assert (reread(task).failures, reread(task).wins) == (1, [])


def test_a_task_deleted_during_a_step_stays_deleted_and_the_next_goes_on(new_task, pool):
    deleted, other = new_task("a", steps=2), new_task("b", steps=1)
    background.run()
    deleted.delete()
    pool.finish()
    background.run()
    assert pool.started == ["a0", "b0"]
    assert list(Trial.objects.all()) == [other]


def test_the_loop_is_woken_only_once_a_new_task_is_committed(
    db, monkeypatch, django_capture_on_commit_callbacks
):
    woken = []
    monkeypatch.setattr(loop, "wake", woken.append)
    with django_capture_on_commit_callbacks(execute=True), transaction.atomic():
        background.wake()
        assert woken == []
    assert woken == [background.JOB]
