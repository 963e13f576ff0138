import pickle

import pytest
from django.db import DatabaseError, connection, transaction

from cardgames.accounts.models import User
from cardgames.common import loop
from cardgames.common.writing import effects
from cardgames.common.writing.process import NoResult, run_batch
from cardgames.matches import scheduling
from cardgames.matches.models import Seat
from tests.games.earthquake.positions import position as earthquake
from tests.matches import playing

pytestmark = pytest.mark.django_db(transaction=True)


@pytest.fixture
def told():
    """Each name that was announced, with the names that were stored by then."""
    return []


@pytest.fixture
def sign_up(told):
    @transaction.atomic
    def sign_up(name, trouble=lambda: None):
        User.objects.create_user(name)
        effects.after_commit(lambda: told.append((name, names())))
        trouble()
        return name

    return sign_up


def names():
    return sorted(User.objects.values_list("username", flat=True))


def test_only_on_sqlite_does_a_batch_share_one_commit(sign_up, told):
    assert run_batch(sign_up, [("ines",), ("mina",)]) == ["ines", "mina"]
    first = ["ines", "mina"] if connection.vendor == "sqlite" else ["ines"]
    assert told == [("ines", first), ("mina", ["ines", "mina"])]


def test_a_call_that_fails_leaves_nothing_and_spares_the_others(sign_up, told):
    calls = [("ines",), ("mina", lambda: 1 / 0), ("omar",)]
    assert run_batch(sign_up, calls) == ["ines", NoResult.FAILED, "omar"]
    assert names() == [name for name, _stored in told] == ["ines", "omar"]


def break_the_commit():
    Seat.objects.create(match_id="nothing", number=0, bot="easy")


def drop_the_transaction():
    """As SQLite does when the disk is full."""
    connection.connection.rollback()
    raise DatabaseError


@pytest.mark.parametrize("trouble", [break_the_commit, drop_the_transaction])
def test_a_call_has_a_result_and_effects_only_if_it_was_stored(sign_up, told, trouble):
    results = run_batch(sign_up, [("ines",), ("mina", trouble), ("omar",)])
    stored = [] if connection.vendor == "sqlite" else ["ines", "omar"]
    assert [each for each in results if each is not NoResult.FAILED] == stored
    assert names() == [name for name, _stored in told] == stored


def test_a_move_in_another_process_wakes_the_servers_loop_for_a_bot(mina, monkeypatch):
    carried = []

    class Courier:
        carry_now = carry_later = staticmethod(lambda effect: carried.append(pickle.dumps(effect)))

    match = playing.start(mina, playing.BOT, state=earthquake("7 elf", "7 goblin"))
    monkeypatch.setattr(effects, "_courier", Courier())
    monkeypatch.setattr(loop, "_called", set())
    playing.finish_turn(match)
    assert not loop._called
    for effect in carried:
        pickle.loads(effect)()
    assert loop._called == {scheduling.JOB}
