"""Two moves in one press, shown with SolarCards: an action, and the end of the turn."""

import pytest
from asgiref.sync import sync_to_async
from django.db import OperationalError

from cardgames.matches import sql
from tests.games.solarcards.positions import position as solarcards
from tests.matches.playing import decision, start
from tests.play.pages import client_for, stamp, watching, words

BOTH = {"decision": "0", "action": "summon:io end-turn"}


@pytest.fixture
def match(mina, omar):
    return start(mina, omar, slug="solarcards", state=solarcards("io rhea | titan | moon"))


def post(match, user, fields):
    return client_for(user).post(f"/matches/{match.pk}/moves/", fields)


def stored(match):
    return list(match.moves.filter(number__gt=0).order_by("number").values_list("action", "cause"))


def test_one_press_stores_the_two_moves_once(match, mina):
    page = client_for(mina).get(match.get_absolute_url()).text
    assert 'value="summon:io end-turn"' in page
    assert "Summon Io Summon and end turn" in words(page)
    assert post(match, mina, BOTH).url == match.get_absolute_url()
    assert "played once already" in post(match, mina, BOTH).text
    assert stored(match) == [("summon:io", "person"), ("end-turn", "person")]
    assert decision(match).seats == (1,)


def test_the_action_can_still_be_played_alone(match, mina):
    post(match, mina, BOTH | {"action": "summon:io"})
    assert (stored(match), decision(match).seats) == ([("summon:io", "person")], (0,))


def test_neither_move_is_kept_if_they_cannot_be_saved(match, mina, monkeypatch):
    def fail(cursor, notices):
        raise OperationalError

    monkeypatch.setattr(sql, "queue_notices", fail)
    assert post(match, mina, BOTH).status_code == 503
    assert stored(match) == []


@pytest.mark.parametrize(
    ("action", "status"),
    [
        ("summon:io defend:io:titan", 409),
        ("summon:io resign", 409),
        ("resign end-turn", 409),
        ("abandon match", 409),
        ("summon:io end-turn end-turn", 400),
        ("summon:io ", 400),
    ],
)
def test_only_a_pair_that_is_offered_is_played(match, mina, action, status):
    assert post(match, mina, BOTH | {"action": action}).status_code == status
    assert stored(match) == []


@pytest.mark.parametrize("drawn", ["io", "rhea"])
def test_a_second_move_cannot_ask_what_the_first_would_draw(mina, omar, drawn):
    match = start(mina, omar, slug="solarcards", state=solarcards(f"sun | | {drawn}"))
    assert post(match, mina, BOTH | {"action": "discard:sun summon:io"}).status_code == 409
    assert stored(match) == []


@pytest.mark.django_db(transaction=True)
async def test_over_a_socket_both_moves_come_in_one_update(match, mina, omar):
    async with watching(match, mina) as hers, watching(match, omar) as his:
        await hers.send_json_to(BOTH)
        update = await his.update()
        assert "data-my-move" in update
        assert (stamp(update, "first"), stamp(update, "number")) == ("1", "2")
        await hers.send_json_to(BOTH)
        assert "played once already" in await hers.refusal()
    assert len(await sync_to_async(stored)(match)) == 2
