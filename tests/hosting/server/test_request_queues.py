import asyncio
from collections import Counter
from copy import deepcopy

import pytest
from django.urls import reverse

from cardgames.common import limits
from cardgames.hosting.server import request_queues
from tests.hosting.asgi_calls import Call, cancel, fail, finish, inside, settle, stand_in

HOME, ELSEWHERE = "192.0.2.1", "198.51.100.1"
PAGE, FORM, FILE = "GET /", "POST /settings/", "GET /static/common/site.css"
MOVE, HINT, HEALTH = "POST /matches/abc/moves/", "POST /matches/abc/hint/", "GET /healthz"
DOWNLOAD = f"POST {reverse('download_data')}"
QUEUES = {
    PAGE: request_queues.PAGES,
    FORM: request_queues.FORMS,
    FILE: request_queues.FILES,
    MOVE: request_queues.MOVES,
    HINT: request_queues.QUEUES_BY_ROUTE["hint"],
    HEALTH: request_queues.QUEUES_BY_ROUTE["healthz"],
    DOWNLOAD: request_queues.QUEUES_BY_ROUTE["download_data"],
}
SHARED = [line for line in QUEUES if line != DOWNLOAD]


@pytest.fixture
async def ask(monkeypatch, rates_stand_still):
    """Sends requests, into queues that no other test has used."""
    names = ("FILES", "PAGES", "FORMS", "MOVES", "QUEUES_BY_ROUTE")
    for name, fresh in deepcopy({name: getattr(request_queues, name) for name in names}).items():
        monkeypatch.setattr(request_queues, name, fresh)
    application, calls = request_queues.queue_requests(stand_in), []

    def ask(line, browser="", address=HOME, cookie="sessionid"):
        method, path = line.split()
        headers = [(b"cookie", f"{cookie}={browser}".encode())] if browser else []
        scope = {"method": method, "path": path, "headers": headers, "client": (address, 1)}
        calls.append(Call(application, scope))
        return calls[-1]

    yield ask
    await cancel(calls)


def refusals(calls):
    return Counter(call.sent[0]["status"] for call in calls if call.sent)


def from_everywhere(ask, line, count):
    return [
        ask(line, f"browser{each}", f"10.0.{each // 250}.{each % 250}") for each in range(count)
    ]


@pytest.mark.parametrize("line", QUEUES)
async def test_so_many_run_at_once_and_the_rest_get_their_turn(ask, line):
    calls = from_everywhere(ask, line, 30)
    await settle()
    assert inside(calls) == QUEUES[line].total
    await finish(calls)
    assert all(call.got_in for call in calls)


@pytest.mark.parametrize("cookie", ["sessionid", "csrftoken"])
@pytest.mark.parametrize("line", [line for line in SHARED if line != HEALTH])
async def test_one_browser_leaves_room_for_another_at_its_address(ask, line, cookie):
    flood = [ask(line, "mina", cookie=cookie) for _ in range(25)]
    await settle()
    neighbour = ask(line, "omar", cookie=cookie)
    await settle()
    assert (inside(flood), neighbour.is_inside) == (QUEUES[line].per_browser, True)


@pytest.mark.parametrize("line", SHARED)
async def test_one_address_leaves_room_for_another_whatever_cookies_it_invents(ask, line):
    flood = [ask(line, f"invented{each}") for each in range(25)]
    await settle()
    other = ask(line, "omar", ELSEWHERE)
    await settle()
    assert (inside(flood), other.is_inside) == (QUEUES[line].per_address, True)


async def test_a_households_ipv6_addresses_count_as_one(ask):
    flood = [ask(PAGE, address=f"2001:db8::{each}") for each in range(25)]
    await settle()
    assert inside(flood) == request_queues.PAGES.per_address


@pytest.mark.parametrize("full", QUEUES)
async def test_a_full_queue_holds_up_no_other_even_for_the_same_browser(ask, full):
    waiting = [ask(full, "mina") for _ in range(20)] + from_everywhere(ask, full, 20)
    await settle()
    others = [ask(line, "mina") for line in QUEUES if line != full]
    await settle()
    assert (inside(waiting), inside(others)) == (QUEUES[full].total, len(others))


async def test_past_a_browsers_queue_comes_a_quick_refusal_which_is_logged_once(ask, caplog):
    flood = [ask(PAGE, "mina") for _ in range(request_queues.MAX_QUEUED_PER_BROWSER + 10)]
    await settle()
    assert refusals(flood) == {429: 10}
    start, body = flood[-1].sent
    assert (b"Retry-After", b"5") in start["headers"]
    assert b"was not carried out" in body["body"]
    assert caplog.text.count("Refusing requests with 429") == 1


async def test_an_address_has_a_bounded_queue(ask):
    flood = [
        ask(PAGE, f"invented{each}") for each in range(request_queues.MAX_QUEUED_PER_ADDRESS + 10)
    ]
    other = ask(PAGE, "omar", ELSEWHERE)
    await settle()
    assert (refusals(flood), other.is_inside) == ({429: 10}, True)


async def test_a_queue_has_a_bounded_length(ask):
    crowd = from_everywhere(ask, PAGE, request_queues.MAX_QUEUED + 10)
    await settle()
    assert refusals(crowd) == {429: 10}


async def test_an_address_cannot_take_every_connection_by_filling_many_browsers_queues(ask):
    most = request_queues.MAX_REQUESTS_PER_ADDRESS
    flood = [ask(FILE, f"invented{each % 50}") for each in range(most + 10)]
    move, other = ask(MOVE, "omar"), ask(PAGE, "ines", ELSEWHERE)
    await settle()
    assert (refusals(flood), inside([move, other])) == ({429: 10}, 2)


async def test_a_request_that_has_waited_too_long_is_refused_but_one_that_runs_is_not(
    ask, monkeypatch
):
    monkeypatch.setattr(request_queues, "MAX_QUEUE_SECONDS", 0.05)
    running, waiting = ask(DOWNLOAD), ask(DOWNLOAD)
    await waiting.task
    assert (refusals([running, waiting]), running.is_inside) == ({503: 1}, True)


@pytest.mark.parametrize("flooder", ["mina", "", "invented{}"])
async def test_a_flood_of_pages_gets_no_move_refused_or_held_up(ask, flooder):
    flood = [ask(PAGE, flooder.format(each)) for each in range(1000)]
    await settle()
    moves = [ask(MOVE, "mina"), ask(MOVE, "omar")]
    await settle()
    assert refusals(flood)[429] > 0
    assert inside(moves) == 2


@pytest.mark.parametrize("line", [PAGE, MOVE])
async def test_past_its_rate_a_browser_is_slowed_but_not_refused(ask, line):
    for _ in range(300):
        await finish([ask(line, "mina")])
    late, neighbour = ask(line, "mina"), ask(line, "omar")
    loop = asyncio.get_running_loop()
    began = loop.time()
    await finish([late, neighbour])
    assert loop.time() - began > 0.04
    assert (late.got_in, neighbour.got_in) == (True, True)


@pytest.mark.parametrize(("are_on", "refused"), [(True, {429: 100}), (False, {})])
async def test_far_past_the_rate_those_with_no_cookie_are_refused(ask, settings, are_on, refused):
    settings.RATE_LIMITS = are_on
    flood = [ask(PAGE) for _ in range(300 + 20 * request_queues.MAX_THROTTLED_SECONDS + 100)]
    await settle()
    assert refusals(flood) == refused


@pytest.mark.parametrize("end", [finish, fail, cancel])
async def test_places_are_freed_however_requests_end(ask, end):
    for _ in range(2):
        calls = [ask(FILE, "mina") for _ in range(request_queues.MAX_QUEUED_PER_BROWSER)]
        calls += from_everywhere(ask, FILE, 20)
        await settle()
        assert (inside(calls), refusals(calls)) == (request_queues.FILES.total, {})
        await end(calls)
    for queues in (
        request_queues.FILES._browsers,
        request_queues.FILES._addresses,
        request_queues.FILES._everyone,
    ):
        assert (queues._lengths, queues._semaphores) == ({}, {})


async def test_a_crowd_that_asks_for_everything_at_once_as_over_http_2_is_refused_nothing(ask):
    tab = [PAGE, PAGE, FORM, MOVE]
    lines = [*tab * 3, HINT, *[FILE] * 50]
    calls = [ask(line, f"member{each}") for each in range(60) for line in lines]
    await settle()
    await finish(calls)
    assert all(call.got_in for call in calls)
    old_and_new_sockets = 60 * 3 * 2 * limits.REQUESTS_FOR_A_HANDSHAKE
    assert len(calls) + old_and_new_sockets < limits.REQUEST_RATE_PER_ADDRESS[0]
