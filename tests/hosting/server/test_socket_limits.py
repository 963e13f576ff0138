import json
from types import SimpleNamespace

import pytest
from asgiref.sync import sync_to_async

from cardgames.common import limits
from cardgames.common.asgi import refuse_socket
from cardgames.hosting.server import connection_limits, socket_limits
from cardgames.hosting.server.socket_limits import limit_sockets, queue_handshakes
from cardgames.realtime import sockets
from tests.hosting.asgi_calls import Call, cancel, fail, finish, inside, settle, stand_in
from tests.matches import playing
from tests.play.pages import PATIENCE_SECONDS, client_for, socket_to

pytestmark = pytest.mark.usefixtures("rates_stand_still", "open_files")

HOME, ELSEWHERE = "192.0.2.1", "198.51.100.1"
MINA, OMAR, STRANGER = 1, 2, None
REFUSAL = [{"type": "websocket.close"}]


@pytest.fixture
async def connect():
    """Opens one socket for each of these people, all at once."""
    application, calls = limit_sockets(stand_in), []

    async def connect(people, address=HOME):
        scopes = ({"user": SimpleNamespace(pk=pk), "client": (address, 1)} for pk in people)
        calls.extend(new := [Call(application, scope) for scope in scopes])
        await settle()
        return new

    yield connect
    await cancel(calls)


async def test_a_person_has_so_many_sockets_from_all_their_addresses(connect, caplog):
    assert inside(await connect([MINA] * 60)) == limits.MAX_SOCKETS_PER_PERSON
    (refused,) = await connect([MINA], ELSEWHERE)
    assert refused.sent == REFUSAL
    assert inside(await connect([OMAR, STRANGER])) == 2
    assert caplog.text.count("Refusing sockets past the limit for a person") == 1


async def test_strangers_at_an_address_share_a_limit_that_spares_its_members(connect, settings):
    settings.RATE_LIMITS = False
    most = limits.MAX_ANONYMOUS_SOCKETS_PER_ADDRESS
    assert inside(await connect([STRANGER] * (most + 10))) == most
    assert inside(await connect([MINA]) + await connect([STRANGER], ELSEWHERE)) == 2


async def test_an_address_leaves_sockets_for_others_and_sockets_leave_room_for_pages(
    connect, open_files
):
    open_files(1024)
    capacity = connection_limits.capacity()
    first = inside(await connect(range(1, 1000)))
    second = inside(await connect(range(1, 1000), ELSEWHERE))
    assert first == int(capacity.per_address * limits.SOCKETS_SHARE)
    assert first < first + second == int(capacity.total * limits.SOCKETS_SHARE)


@pytest.mark.parametrize(
    ("person", "rate"),
    [(MINA, limits.OPENING_RATE_PER_PERSON), (STRANGER, limits.ANONYMOUS_OPENING_RATE_PER_ADDRESS)],
)
async def test_sockets_that_open_and_close_in_a_loop_meet_a_rate(
    connect, rates_stand_still, settings, person, rate
):
    burst, per_second = rate
    for _ in range(burst // 50):
        calls = await connect([person] * 50)
        assert inside(calls) == 50
        await finish(calls)
    assert inside(await connect([person] * 10)) == 0
    assert inside(await connect([OMAR]) + await connect([STRANGER], ELSEWHERE)) == 2
    rates_stand_still.seconds += 1
    assert inside(await connect([person] * 10)) == per_second
    settings.RATE_LIMITS = False
    assert inside(await connect([person] * 10)) == 10


@pytest.mark.parametrize("end", [finish, fail, cancel])
async def test_a_socket_stops_counting_however_it_ends(connect, end):
    await end(await connect([MINA] * limits.MAX_SOCKETS_PER_PERSON))
    assert inside(await connect([MINA] * 60)) == limits.MAX_SOCKETS_PER_PERSON


@pytest.mark.parametrize("files", [1024, 65536])
@pytest.mark.parametrize("crowd", [range(1, 61), [STRANGER] * 60], ids=["members", "strangers"])
async def test_a_crowd_can_reconnect_before_its_old_sockets_are_found_dead(
    connect, open_files, crowd, files
):
    open_files(files)
    tabs = [*crowd] * 3
    assert inside(await connect(tabs) + await connect(tabs)) == 360


async def test_an_address_that_is_refused_again_and_again_must_wait_to_hear_it(monkeypatch):
    monkeypatch.setattr(socket_limits, "SLOW_REFUSAL_SECONDS", 0.2)
    application = queue_handshakes(refuse_socket)
    burst, _ = limits.QUICK_REFUSAL_RATE
    calls = [Call(application, {"client": (HOME, 1)}) for _ in range(burst + 1)]
    calls.append(Call(application, {"client": (ELSEWHERE, 1)}))
    await settle()
    assert [call.sent for call in calls] == [*[REFUSAL] * burst, [], REFUSAL]
    await finish(calls)
    assert calls[burst].sent == REFUSAL


@pytest.mark.parametrize(
    ("person", "rate"),
    [(MINA, limits.OPENING_RATE_PER_PERSON), (STRANGER, limits.ANONYMOUS_OPENING_RATE_PER_ADDRESS)],
)
async def test_a_client_whose_sockets_flood_cannot_keep_opening_new_ones(person, rate):
    async def close_for_flooding(scope, receive, send):
        await send({"type": "websocket.close", "code": sockets.TOO_MANY_FRAMES})

    async def is_admitted(person, address):
        call = Call(application, {"user": SimpleNamespace(pk=person), "client": (address, 1)})
        await call.task
        return call.sent != REFUSAL

    application = limit_sockets(close_for_flooding)
    admitted = [await is_admitted(person, HOME) for _ in range(20)]
    assert sum(admitted) == rate[0] // limits.OPENINGS_FOR_A_FLOOD
    assert (await is_admitted(OMAR, HOME), await is_admitted(STRANGER, ELSEWHERE)) == (True, True)


async def test_an_addresses_handshakes_take_turns_while_anothers_pass_them():
    application, most = queue_handshakes(stand_in), limits.MAX_QUEUED_HANDSHAKES_PER_ADDRESS
    crowd = [Call(application, {"client": (HOME, 1)}) for _ in range(most + 1)]
    other = Call(application, {"client": (ELSEWHERE, 1)})
    await settle()
    assert (inside(crowd), other.is_inside) == (limits.HANDSHAKES_AT_ONCE_PER_ADDRESS, True)
    assert [call.sent for call in crowd] == [*[[]] * most, REFUSAL]
    await cancel([*crowd, other])


@pytest.mark.parametrize("end", [finish, fail, cancel])
async def test_a_handshake_gives_up_its_turn_however_it_ends(end):
    application, at_once = queue_handshakes(stand_in), limits.HANDSHAKES_AT_ONCE_PER_ADDRESS
    calls = [Call(application, {"client": (HOME, 1)}) for _ in range(3 * at_once)]
    await settle()
    await end(calls[:at_once])
    await settle()
    assert inside(calls) == at_once
    await cancel(calls)


async def test_a_socket_that_has_been_accepted_holds_no_turn():
    async def accept(scope, receive, send):
        await send({"type": "websocket.accept"})
        await stand_in(scope, receive, send)

    application = queue_handshakes(accept)
    calls = [Call(application, {"client": (HOME, 1)}) for _ in range(60 * 3)]
    await settle()
    assert inside(calls) == len(calls)
    await cancel(calls)


async def socket_at_a_new_match(*players):
    """That of whoever is to move."""
    match = await sync_to_async(playing.start)(*players)
    seat = await sync_to_async(playing.mover)(match)
    client = await sync_to_async(client_for)(players[seat])
    socket = socket_to(f"/matches/{match.pk}/socket/", client)
    assert (await socket.connect(PATIENCE_SECONDS))[0]
    return match, seat, socket


async def json_until_closed(socket):
    frames = []
    while (sent := await socket.receive_output(PATIENCE_SECONDS))["type"] != "websocket.close":
        if sent["text"].startswith("{"):
            frames.append(json.loads(sent["text"]))
    await socket.disconnect(timeout=PATIENCE_SECONDS)
    return frames, sent["code"]


@pytest.mark.django_db(transaction=True)
@pytest.mark.parametrize("frame", [sockets.PING, "{", '{"decision": 99, "action": "stale"}'])
async def test_a_socket_that_sends_frames_too_fast_is_closed(mina, omar, frame):
    _, _, socket = await socket_at_a_new_match(mina, omar)
    burst, _ = limits.FRAME_RATE
    for _ in range(burst + 10):
        await socket.send_to(frame)
    answers, code = await json_until_closed(socket)
    assert (len(answers), code) == (burst + 1, sockets.TOO_MANY_FRAMES)


@pytest.mark.django_db(transaction=True)
async def test_a_move_is_played_with_the_rate_used_up_and_does_not_count(mina, omar):
    match, seat, socket = await socket_at_a_new_match(mina, omar)
    decision = await sync_to_async(playing.decision)(match)
    actions = await sync_to_async(playing.legal)(match, seat)
    burst, _ = limits.FRAME_RATE
    move = json.dumps({"decision": decision.number, "action": actions[0]})
    for frame in [*[sockets.PING] * burst, move, sockets.PING]:
        await socket.send_to(frame)
    answers, _ = await json_until_closed(socket)
    assert ["number" in answer for answer in answers] == [True] * (burst + 1)
    assert (await sync_to_async(playing.causes)(match))[:1] == ["person"]
