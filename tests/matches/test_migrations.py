"""What the migrations fill in for matches that were stored before them."""

from datetime import timedelta
from importlib import import_module
from types import SimpleNamespace

import pytest
from django.apps import apps
from django.db import connection

from cardgames.matches.models import Seat
from cardgames.notifications.models import NOBODY, Notice
from tests.games.earthquake.positions import position as earthquake
from tests.matches.playing import seat_of, start, wait
from tests.matches.staffing import page, told

filling = import_module("cardgames.matches.migrations.0003_fill_waits_and_stand_ins")
HANDS = earthquake("4 wizard, 3 elf", "4 goblin, 3 soldier")

pytestmark = pytest.mark.usefixtures("clock")


def run(step):
    step(apps, SimpleNamespace(connection=connection))


def test_a_silence_goes_on_from_the_last_move_and_a_live_deadline_needs_a_witness(mina, omar):
    silent, live = (start(mina, omar, state=HANDS, clock=pace) for pace in ("none", "live"))
    Seat.objects.update(patience_ends_at=None, needs_witness=False)
    run(filling.fill_waits)
    assert seat_of(silent, 0).patience_ends_at == silent.moved_at + timedelta(days=7)
    assert list(Seat.objects.filter(needs_witness=True)) == [seat_of(live, 0)]


def test_an_old_log_names_the_bot_that_stood_in(clock, mina, omar):
    match = start(mina, omar, state=HANDS, clock="1d")
    wait(clock, days=1)
    as_stored_now = list(match.moves.order_by("number").values_list("events", flat=True))
    for move in match.moves.all():
        move.events = move.events.replace('{"type":"BotsStoodIn","seats":[0]},', "")
        move.save()
    assert "You played" in page(mina, match.get_absolute_url())
    run(filling.mark_stand_ins)
    assert list(match.moves.order_by("number").values_list("events", flat=True)) == as_stored_now


def test_an_old_notice_of_a_missed_turn_reads_as_it_did(clock, mina, omar):
    start(mina, omar, state=HANDS, clock="1d")
    wait(clock, days=1)
    as_told_now = told(omar)
    assert Notice.objects.filter(kind="other_missed").update(incident="", seat_number=NOBODY) == 1
    run(filling.name_the_late)
    assert sorted(told(omar)) == sorted(as_told_now)
