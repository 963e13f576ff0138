import asyncio
import resource
import socket
from contextlib import AsyncExitStack, ExitStack, closing, suppress
from types import SimpleNamespace

import pytest
from twisted.internet.protocol import Factory, Protocol
from websockets.asyncio.client import connect
from websockets.exceptions import InvalidStatus

from cardgames.common import limits
from cardgames.hosting.server import connection_limits
from cardgames.realtime.sockets import PING
from tests.hosting.http_requests import assets_of, get, open_socket, stalled
from tests.server import MANAGE, PATIENCE_SECONDS, Server, wait_until

HOME, ELSEWHERE = "192.0.2.1", "198.51.100.1"
OUR_OWN_FILES = 2048
CONNECTIONS_A_BROWSER = 6
SIXTY_COOKIES = """
    from django.test import Client
    for number in range(60):
        client = Client()
        client.force_login(User.objects.create_user(f"member{number}"))
        print("sessionid=" + client.session.session_key)
"""


@pytest.fixture
def factory(open_files, rates_stand_still):
    open_files(1024)
    return connection_limits.LimitedConnections(Factory.forProtocol(Protocol))


def accepted(factory, host, count):
    protocols = (factory.buildProtocol(SimpleNamespace(host=host)) for _ in range(count))
    return [protocol for protocol in protocols if protocol]


def test_one_address_leaves_connections_for_others_and_all_leave_spare_files(factory, caplog):
    first, second = (len(accepted(factory, host, 1000)) for host in (HOME, ELSEWHERE))
    assert first == connection_limits.capacity().per_address
    assert first < first + second == 1024 - connection_limits.SPARE_FILES
    assert caplog.text.count("Refusing connections") == 2


def test_a_closed_connection_makes_room(factory):
    for protocol in accepted(factory, HOME, 1000)[:5]:
        factory.registerProtocol(protocol)
        protocol.connectionLost(None)
    assert len(accepted(factory, HOME, 10)) == 5


def test_each_turn_of_the_loop_accepts_only_a_few_of_the_waiting_connections(echo_server):
    at_once, address = limits.CONNECTIONS_ACCEPTED_AT_ONCE, ("127.0.0.1", echo_server.port)
    with open_socket(echo_server) as echo, ExitStack() as waiting:
        with stalled(echo_server, echo):
            echo.recv(30)
            for _ in range(5 * at_once):
                waiting.enter_context(socket.create_connection(address))
        # Other threads may open or close a file meanwhile.
        assert int(echo.recv(30)) == pytest.approx(at_once, abs=at_once / 2)


def test_a_proxy_may_use_every_connection(factory, settings):
    settings.PROXIES = 1
    assert len(accepted(factory, HOME, 1000)) == connection_limits.capacity().total


@pytest.mark.parametrize("files", [65536, resource.RLIM_INFINITY])
def test_with_ample_files_the_limits_are_our_own(open_files, files):
    open_files(files)
    assert connection_limits.capacity() == (
        limits.MAX_CONNECTIONS,
        limits.MAX_CONNECTIONS_PER_ADDRESS,
    )


@pytest.fixture(scope="module")
def _files_for_the_clients():
    soft, hard = resource.getrlimit(resource.RLIMIT_NOFILE)
    if 0 < hard < OUR_OWN_FILES:
        pytest.skip(f"This needs {OUR_OWN_FILES} open files.")
    resource.setrlimit(resource.RLIMIT_NOFILE, (max(soft, OUR_OWN_FILES), hard))
    yield
    resource.setrlimit(resource.RLIMIT_NOFILE, (soft, hard))


def under_ulimit(options):
    program = ["sh", "-c", f'ulimit {options} && exec "$@"', "sh", *MANAGE]
    return Server({"CARDGAMES_RATE_LIMITS": "on"}, program=program)


@pytest.fixture
def cramped(_files_for_the_clients):
    """A server that can never open more than 1,024 files."""
    with under_ulimit("-n 1024") as server:
        yield server
    assert "Traceback" not in server.output


def answers(server):
    with suppress(ConnectionError):
        return get(server, "/").status == 200


async def open_tab(server, stack, cookie):
    url = server.url.replace("http", "ws") + "/home/socket/"
    options = {"origin": server.url, "proxy": None, "open_timeout": PATIENCE_SECONDS}
    tab = await stack.enter_async_context(
        connect(url, additional_headers={"Cookie": cookie}, **options)
    )
    await tab.send(PING)
    await tab.recv()
    return tab


async def fetch_in_turn(server, stack, cookie, paths):
    """Over one connection, which then stays open as a browser's does. Gives the statuses."""
    reader, writer = await asyncio.open_connection("127.0.0.1", server.port)
    stack.enter_context(closing(writer))
    statuses = []
    for path in paths:
        writer.write(f"GET {path} HTTP/1.1\r\nHost: 127.0.0.1\r\nCookie: {cookie}\r\n\r\n".encode())
        head = (await reader.readuntil(b"\r\n\r\n")).lower()
        await reader.readexactly(int(head.partition(b"content-length:")[2].split()[0]))
        statuses.append(int(head.split()[1]))
    return statuses


@pytest.mark.usefixtures("_files_for_the_clients")
def test_a_low_soft_limit_on_open_files_is_raised():
    with under_ulimit("-S -n 1024") as server, ExitStack() as stack:
        for _ in range(1100):
            stack.enter_context(socket.create_connection(("127.0.0.1", server.port)))
        assert get(server, "/").status == 200
    assert "Refusing" not in server.output


async def test_under_a_hard_limit_sockets_are_refused_and_pages_still_answer(cramped):
    cookies = cramped.shell(SIXTY_COOKIES).split()
    async with AsyncExitStack() as stack:
        tabs = []
        with pytest.raises(InvalidStatus, match="403"):  # noqa: PT012
            for cookie in cookies * 20:
                tabs.append(await open_tab(cramped, stack, cookie))
        for cookie in cookies[:5]:
            with pytest.raises(InvalidStatus, match="403"):
                await open_tab(cramped, stack, cookie)
        assert [get(cramped, path).status for path in ("/", "/healthz")] == [200, 200]
        await tabs[0].send(PING)
        await tabs[0].recv()
        assert cramped.output.count("Refusing") == 1
        assert "Refusing sockets past the limit for an address" in cramped.output

        with ExitStack() as idle:
            for _ in range(1024 - len(tabs)):
                last = idle.enter_context(socket.create_connection(("127.0.0.1", cramped.port), 30))
            assert last.recv(1) == b""
        wait_until(lambda: answers(cramped))
    assert cramped.output.count("Refusing connections") == 1


async def test_a_crowd_on_one_address_meets_no_limit_even_with_few_files(cramped):
    cookies = cramped.shell(SIXTY_COOKIES).split()
    # Enough to use each of a browser's connections twice. `test_request_queues` covers all of a
    # page's files.
    paths = ["/", "/friends/", "/inbox/", *assets_of(cramped, "/", Cookie=cookies[0])[:9]]
    async with AsyncExitStack() as stack:
        fetches = [
            fetch_in_turn(cramped, stack, cookie, paths[first::CONNECTIONS_A_BROWSER])
            for cookie in cookies
            for first in range(CONNECTIONS_A_BROWSER)
        ]

        def open_every_tab():
            return asyncio.gather(*(open_tab(cramped, stack, cookie) for cookie in cookies * 3))

        statuses, _ = await asyncio.gather(asyncio.gather(*fetches), open_every_tab())
        assert {status for each in statuses for status in each} == {200}
        # As when the Wi-Fi drops: the server has yet to find that the old connections are dead.
        await open_every_tab()
        assert get(cramped, "/").status == 200
    assert "Refusing" not in cramped.output
