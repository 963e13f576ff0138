"""Background job: long computations that people ask for, such as reviews, done a step at a time.

Each step's result is stored, so a page can show progress and a restart loses only one step. The
tasks take turns in one process of the lowest priority, so none holds up a table or another task.
"""

import logging
from collections.abc import Callable
from concurrent.futures import Future
from datetime import timedelta
from typing import Any, NamedTuple, Self

from django.apps import apps
from django.db import models, transaction
from django.utils import timezone

from cardgames.realtime import loop, pools
from cardgames.realtime.nudges import nudge
from cardgames.realtime.pools import Pool

logger = logging.getLogger(__name__)

JOB = f"{__name__}.run"
# A claimed step falls due again after this long, in case its server died.
CLAIM_LIFETIME = timedelta(seconds=30)
MAX_FAILURES = 3


class BackgroundTask(models.Model):
    """A computation in steps of a second or so. Call `wake` after saving a new one."""

    steps = models.PositiveIntegerField()
    steps_done = models.PositiveIntegerField(default=0)
    failures = models.PositiveSmallIntegerField(default=0)
    """How many times in a row the next step has failed."""
    due_at = models.DateTimeField(null=True, blank=True, default=timezone.now, db_index=True)
    """When the next step may start. It is null once the task is done or has been given up."""

    class Meta:
        abstract = True

    def next_step(self) -> Callable[[], Any]:
        """The work of step `steps_done`. It is pickled, and runs where Django is not set up."""
        raise NotImplementedError

    def add_result(self, result: Any) -> None:
        """Puts a step's result in this task's fields. The caller saves them."""
        raise NotImplementedError

    @property
    def topic(self) -> str:
        """The topic that is nudged after each step."""
        return f"{self._meta.model_name}.{self.pk}"

    @property
    def is_done(self) -> bool:
        return self.steps_done >= self.steps

    @property
    def has_failed(self) -> bool:
        return self.failures >= MAX_FAILURES

    def same_step(self) -> models.QuerySet[Self]:
        """This task's row, unless it has been deleted or has gone on to another step."""
        return type(self)._default_manager.filter(pk=self.pk, steps_done=self.steps_done)


class _Step(NamedTuple):
    task: BackgroundTask
    result: Future[Any]


class Runner:
    """Hands one step at a time to the pool, and stores its result. Only the loop uses it."""

    def __init__(self) -> None:
        self._step: _Step | None = None

    def run(self) -> None:
        self._store_finished()
        if self._step is None and (task := _claim_next()):
            self._step = _Step(task, _start(task))
            self._step.result.add_done_callback(lambda _result: loop.wake(JOB))
        self._store_finished()

    def _store_finished(self) -> None:
        if self._step and self._step.result.done():
            step, self._step = self._step, None
            _store(step)


_runner = Runner()


def run() -> None:
    _runner.run()


def wake() -> None:
    loop.wake_after_commit(JOB)


def _claim_next() -> BackgroundTask | None:
    """Claims the task that has waited longest, unless another server does so first."""
    now = timezone.now()
    kinds = [model for model in apps.get_models() if issubclass(model, BackgroundTask)]
    oldest = (kind._default_manager.filter(due_at__lte=now).order_by("due_at") for kind in kinds)
    due = [task for tasks in oldest for task in tasks[:1]]
    for task in sorted(due, key=lambda task: task.due_at or now):
        if task.same_step().filter(due_at=task.due_at).update(due_at=now + CLAIM_LIFETIME):
            return task
    return None


def _start(task: BackgroundTask) -> Future[Any]:
    try:
        return pools.submit(Pool.BACKGROUND, task.next_step())
    except Exception as error:
        failed: Future[Any] = Future()
        failed.set_exception(error)
        return failed


@transaction.atomic
def _store(step: _Step) -> None:
    """If a claim lapsed and two servers did one step, the second finds no row to store it in."""
    if not (task := step.task.same_step().select_for_update().first()):
        return
    try:
        task.add_result(step.result.result())
    except Exception:
        logger.exception("A step of %s failed.", task.topic)
        # Whatever part of the result was added is dropped.
        task.refresh_from_db()
        task.failures += 1
    else:
        task.steps_done, task.failures = task.steps_done + 1, 0
    task.due_at = None if task.is_done or task.has_failed else timezone.now()
    task.save()
    nudge(task.topic)
