"""The gate's plain SQL reads and stores what the ORM would. CI runs this on both databases."""

from datetime import UTC, datetime, timedelta
from functools import partial

import pytest
from django.db import models, transaction
from django.forms.models import model_to_dict

from cardgames.matches import sql
from cardgames.matches.models import Match, Move, Seat
from cardgames.notifications import notify
from cardgames.notifications.models import Notice
from tests.matches import playing

MOMENT = datetime(2031, 3, 30, 1, 30, 15, 123456, tzinfo=UTC)
# A field of any other kind fails here, until someone has seen that the statements can take it.
SAMPLES = {
    models.BooleanField: True,
    models.CharField: "'%s é",
    models.SlugField: "a-slug",
    models.TextField: '\'%s \\ "é"',
    models.DateTimeField: MOMENT,
    models.BigIntegerField: 2**40,
    models.SmallIntegerField: -1,
    models.PositiveIntegerField: 7,
    models.PositiveSmallIntegerField: 7,
}


@pytest.fixture
def match(mina, omar):
    return playing.start(mina, omar, clock="3d")


def plain_fields(model):
    fields = model._meta.concrete_fields
    return [f for f in fields if not (f.primary_key or f.is_relation or f.name == "setup")]


def filled(row, **kept):
    for field in plain_fields(type(row)):
        sample = field.choices[-1][0] if field.choices else SAMPLES[type(field)]
        setattr(row, field.name, kept.get(field.name, sample))
    return row


def typed_values(row):
    values = ((f.attname, getattr(row, f.attname)) for f in row._meta.concrete_fields)
    return {name: (value, type(value)) for name, value in values}


def stored(model, **where):
    """Looking a row up by all its values shows that they are spelled as the ORM spells them."""
    (row,) = model.objects.filter(**where)
    values = {field.name: getattr(row, field.name) for field in plain_fields(model)}
    assert model.objects.filter(**where | values).exists()
    return row


def test_it_reads_every_column_as_the_orm_does(match):
    filled(match).save()
    filled(playing.seat_of(match, 1), number=1).save()
    with transaction.atomic(), sql.cursor() as cursor:
        read, seats = sql.select_for_update(cursor, match.pk)
    expected = [Match.objects.get(), *Seat.objects.order_by("number")]
    assert list(map(typed_values, [read, *seats])) == list(map(typed_values, expected))


def test_an_unknown_match_does_not_exist(db):
    with sql.cursor() as cursor, pytest.raises(Match.DoesNotExist):
        sql.select_for_update(cursor, "' OR 1=1 --")


@pytest.mark.parametrize("model", [Match, Seat])
def test_it_updates_every_column_as_the_orm_does(match, model):
    row = filled(model.objects.first())
    with sql.cursor() as cursor:
        sql.update(cursor, row, [field.attname for field in plain_fields(model)])
    assert model_to_dict(stored(model, pk=row.pk)) == model_to_dict(row)


def test_an_update_leaves_other_columns_and_rows_alone(match):
    before, seat = list(Seat.objects.order_by("number").values()), playing.seat_of(match, 0)
    with sql.cursor() as cursor:
        sql.update(cursor, filled(seat), ["due_at"])
    before[0]["due_at"] = MOMENT
    assert list(Seat.objects.order_by("number").values()) == before


def test_it_inserts_every_column_of_a_move(match):
    move = filled(Move(match=match))
    with sql.cursor() as cursor:
        sql.insert_moves(cursor, [move])
    found = stored(Move, match=match, number=move.number)
    assert model_to_dict(found, exclude=["id"]) == model_to_dict(move, exclude=["id"])


def test_it_inserts_every_column_of_a_notice(ines):
    notice = filled(Notice(user=ines))
    with sql.cursor() as cursor:
        sql.queue_notices(cursor, [notice])
    found = stored(Notice, user=ines)
    assert model_to_dict(found, exclude=["id"]) == model_to_dict(notice, exclude=["id"])


def test_a_notice_replaces_an_earlier_one_as_the_orm_has_it(omar, ines):
    later = MOMENT + timedelta(days=1)

    def stored_twice(queue, user):
        filled(Notice(user=user)).save()
        queue(
            [filled(Notice(user=user), kind="other", queued_at=later, due_at=None, is_read=False)]
        )
        return model_to_dict(stored(Notice, user=user), exclude=["id", "user"])

    with sql.cursor() as cursor:
        ours = stored_twice(partial(sql.queue_notices, cursor), ines)
    assert ours == stored_twice(notify.queue, omar)
    assert ours["queued_at"] == later
