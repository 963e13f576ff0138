"""What a transaction has the server do, in whichever process it runs. Effects must pickle."""

from collections.abc import Callable
from functools import partial
from typing import Protocol

from django.db import transaction

Effect = Callable[[], None]


class Courier(Protocol):
    def carry_later(self, effect: Effect) -> None: ...

    def carry_now(self, effect: Effect) -> None: ...


_courier: Courier | None = None


def send_by(courier: Courier) -> None:
    """For a process that is not the server."""
    global _courier
    _courier = courier


def after_commit(effect: Effect) -> None:
    transaction.on_commit(partial(_courier.carry_later, effect) if _courier else effect)


def meanwhile(effect: Effect) -> None:
    """Gives the server a head start on the commit, if it has one to gain. It may never be done."""
    if _courier:
        _courier.carry_now(effect)
