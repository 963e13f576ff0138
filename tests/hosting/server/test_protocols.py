import socket
from contextlib import contextmanager
from http.client import HTTPResponse

import pytest
from websockets.exceptions import ConnectionClosed, InvalidStatus
from websockets.frames import Frame, Opcode

from cardgames.common.limits import (
    MAX_BUFFERED_FRAME_BYTES,
    MAX_FRAME_BYTES,
    MAX_REQUEST_BYTES,
    MAX_UNANSWERED_BYTES,
)
from cardgames.hosting.server.request_queues import MAX_QUEUE_SECONDS
from cardgames.matches.bots import hints
from tests.hosting.http_requests import make_a_move, open_socket, two_players
from tests.server import Server, wait_until

POST = b"POST /accounts/login/ HTTP/1.1\r\nHost: 127.0.0.1\r\n"
HANDSHAKE = (
    b"GET %s HTTP/1.1\r\nHost: 127.0.0.1\r\nUpgrade: websocket\r\nConnection: Upgrade\r\n"
    b"Sec-WebSocket-Version: 13\r\nSec-WebSocket-Key: AAAAAAAAAAAAAAAAAAAAAA==\r\n\r\n"
)


def answer_to(server, request):
    with socket.create_connection(("127.0.0.1", server.port), timeout=30) as connection:
        connection.sendall(request)
        with HTTPResponse(connection) as response:
            response.begin()
            response.text = response.read().decode()
            return response


@contextmanager
def bare_socket(server):
    """An open socket that, unlike a library's, reads nothing unless the test does."""
    with socket.create_connection(("127.0.0.1", server.port), timeout=30) as connection:
        connection.sendall(HANDSHAKE % b"/echo/")
        assert connection.recv(4096).startswith(b"HTTP/1.1 101")
        yield connection


def was_reset(connection):
    return connection.getsockopt(socket.SOL_SOCKET, socket.SO_ERROR) != 0


def post_of(size):
    return POST + b"Content-Length: %d\r\n\r\n" % size + b"x" * size


@pytest.mark.parametrize("expect", [b"", b"Expect: 100-continue\r\n"])
def test_a_body_declared_too_large_is_refused_before_it_is_sent(echo_server, expect):
    response = answer_to(echo_server, POST + expect + b"Content-Length: 100000000\r\n\r\n")
    assert response.status == 413
    assert "The limit is 64 KB" in response.text
    assert "default-src 'none'" in response.headers["Content-Security-Policy"]


def test_a_chunked_body_is_refused_as_it_passes_the_limit(echo_server):
    chunks = (b"400\r\n" + b"x" * 1024 + b"\r\n") * 65
    response = answer_to(echo_server, POST + b"Transfer-Encoding: chunked\r\n\r\n" + chunks)
    assert response.status == 413


@pytest.mark.parametrize("size", [MAX_REQUEST_BYTES + 1, 10_000_000])
def test_a_client_that_sends_all_before_it_reads_still_hears_the_refusal(echo_server, size):
    assert answer_to(echo_server, post_of(size)).status == 413


def test_a_body_at_the_limit_reaches_the_site(echo_server):
    assert answer_to(echo_server, post_of(MAX_REQUEST_BYTES)).status == 403  # It has no CSRF token.


def test_a_request_whose_browser_hung_up_still_has_time_to_queue_and_run(echo_server):
    with socket.create_connection(("127.0.0.1", echo_server.port)) as connection:
        seconds = MAX_QUEUE_SECONDS + hints.TIMEOUT_SECONDS
        connection.sendall(b"POST /abandoned/?%d HTTP/1.1\r\nHost: 127.0.0.1\r\n\r\n" % seconds)
        wait_until((echo_server.data_dir / "abandoned-request-began").exists)
    wait_until((echo_server.data_dir / "abandoned-request-ended").exists)
    assert (echo_server.data_dir / "abandoned-request-finished").exists()


def test_the_servers_own_errors_are_plain_text_under_the_policy(echo_server):
    response = answer_to(
        echo_server, b"GET / HTTP/1.1\r\nHost: 127.0.0.1\r\nX-Note: a\x0bb\r\n\r\n"
    )
    assert (response.status, response.text) == (400, "Invalid header value")
    assert "default-src 'none'" in response.headers["Content-Security-Policy"]


def test_a_client_cannot_choose_the_prefix_of_our_links(echo_server):
    request = b"GET /admin/ HTTP/1.1\r\nHost: 127.0.0.1\r\nDaphne-Root-Path: /other\r\n\r\n"
    assert answer_to(echo_server, request).headers["Location"].startswith("/admin/login/")


@pytest.mark.parametrize("size", [MAX_FRAME_BYTES + 1, MAX_BUFFERED_FRAME_BYTES])
def test_a_frame_somewhat_over_the_limit_reaches_the_consumer_to_be_explained(echo_server, size):
    with open_socket(echo_server) as echo:
        for _ in range(3):
            echo.send("x" * size)
            assert len(echo.recv(30)) == size


@pytest.mark.parametrize(
    "message",
    ["x" * (MAX_BUFFERED_FRAME_BYTES + 1), ["x" * 1024] * 65],
    ids=["whole", "in fragments"],
)
def test_a_far_larger_message_drops_the_socket(echo_server, message):
    with open_socket(echo_server) as echo, pytest.raises(ConnectionClosed):  # noqa: PT012
        echo.send(message)
        echo.recv(30)


def test_what_we_send_has_no_limit(echo_server):
    with open_socket(echo_server) as echo:
        echo.send("lots")
        assert len(echo.recv(30)) == 2_000_000


def test_frames_keep_their_order_when_the_reader_is_slow(echo_server):
    with open_socket(echo_server) as echo:
        for text in ("lots", "first", "second"):
            echo.send(text)
        assert [echo.recv(30)[:6] for _ in range(3)] == ["xxxxxx", "first", "second"]


def test_a_socket_that_stops_reading_is_dropped(echo_server):
    with bare_socket(echo_server) as connection:
        connection.sendall(Frame(Opcode.TEXT, b"pour").serialize(mask=True))
        wait_until(lambda: was_reset(connection))
    assert "Traceback" not in echo_server.output


def test_a_socket_that_catches_up_is_not_held_to_what_it_once_left_unread(echo_server):
    with open_socket(echo_server) as echo:
        for _ in range(4):
            echo.send("lots")
            assert len(echo.recv(30)) == 2_000_000


def test_a_socket_may_send_any_amount_if_it_waits_for_the_answers(echo_server):
    with open_socket(echo_server) as echo:
        for _ in range(3 * MAX_UNANSWERED_BYTES // MAX_FRAME_BYTES):
            echo.send("x" * MAX_FRAME_BYTES)
            assert len(echo.recv(30)) == MAX_FRAME_BYTES


def test_a_spectator_who_sends_large_frames_in_a_loop_is_dropped_and_play_goes_on(echo_server):
    players = two_players(echo_server)
    with (  # noqa: PT012
        open_socket(echo_server, f"{players[0].path}socket/") as spectator,
        pytest.raises(ConnectionClosed),
    ):
        for _ in range(1000):
            spectator.send("x" * MAX_FRAME_BYTES)
        spectator.ping().wait(30)
        spectator.send("still here")
    make_a_move(*players)
    assert "Traceback" not in echo_server.output


def test_frames_cannot_pile_up_unread_while_the_site_is_sending_something_else(echo_server):
    with open_socket(echo_server) as echo, pytest.raises(ConnectionClosed):  # noqa: PT012
        echo.send("chatter")
        for _ in range(3 * MAX_UNANSWERED_BYTES // MAX_FRAME_BYTES):
            echo.send("x" * MAX_FRAME_BYTES)
            echo.recv(30)


@pytest.mark.parametrize("opcode", [Opcode.PING, Opcode.PONG], ids=["pings", "pongs"])
def test_a_run_of_the_protocols_own_frames_drops_the_socket(echo_server, opcode):
    with bare_socket(echo_server) as connection:
        connection.sendall(Frame(opcode, b"").serialize(mask=True) * 200)
        wait_until(lambda: was_reset(connection))


def test_a_client_that_sends_on_before_its_socket_is_accepted_is_dropped(echo_server):
    address = ("127.0.0.1", echo_server.port)
    # This wait is shorter than the server's own for a handshake.
    with socket.create_connection(address, timeout=10) as connection:
        connection.sendall(HANDSHAKE % b"/echo/?unanswered")
        wait_until((echo_server.data_dir / "handshake-began").exists)
        with pytest.raises(ConnectionError):  # noqa: PT012
            connection.sendall(b"x" * 4 * MAX_UNANSWERED_BYTES)
            connection.recv(1)


def test_a_socket_stays_open_for_more_than_a_day(echo_server):
    with open_socket(echo_server) as echo:
        echo.send("grow old")
        assert echo.recv(30) == "grow old"


def test_a_socket_to_no_route_is_refused_without_an_error(echo_server):
    with pytest.raises(InvalidStatus, match="403"), open_socket(echo_server, "/nowhere/"):
        pass
    assert "Traceback" not in echo_server.output


def test_past_its_rate_an_address_is_turned_away_but_for_its_moves():
    def status(request, address="192.0.2.1"):
        headers = b"\r\nX-Forwarded-For: %s\r\nAccept-Language: ru\r\n\r\n" % address.encode()
        response = answer_to(server, request.rstrip() + headers)
        texts.append(response.text)
        return response.status

    page, texts = b"GET /readyz HTTP/1.1\r\nHost: 127.0.0.1", []
    move = b"POST /matches/nothing/moves/?after=0 HTTP/1.1\r\nHost: 127.0.0.1"
    env = {"CARDGAMES_RATE_LIMITS": "on", "CARDGAMES_PROXIES": "1"}
    with Server(env | {"DJANGO_SETTINGS_MODULE": "tests.hosting.rationed_site"}) as server:
        assert status(HANDSHAKE % b"/nothing/") == 403
        assert [status(page) for _ in range(5)] == [200, 200, 200, 200, 429]
        assert "слишком много запросов" in texts[-1]
        assert status(HANDSHAKE % b"/matches/nothing/moves/") == 429
        assert status(b"POST /readyz?next=/moves/ HTTP/1.1\r\nHost: 127.0.0.1") == 429
        assert (status(page, "198.51.100.1"), status(move)) == (200, 403)
    assert server.output.count("Refusing requests past the rate") == 1
    assert "Traceback" not in server.output
