import socket
from contextlib import contextmanager

import pytest
from websockets.exceptions import ConnectionClosed, InvalidStatus
from websockets.frames import Frame, Opcode

from cardgames.common.limits import (
    MAX_BUFFERED_FRAME_BYTES,
    MAX_FRAME_BYTES,
    MAX_UNANSWERED_BYTES,
)
from tests.hosting.http_requests import HANDSHAKE, make_a_move, open_socket, stalled, two_players
from tests.server import wait_until


@contextmanager
def bare_socket(server):
    """An open socket that, unlike a library's, reads nothing unless the test does."""
    with socket.create_connection(("127.0.0.1", server.port), timeout=30) as connection:
        connection.sendall(HANDSHAKE % b"/echo/")
        assert connection.recv(4096).startswith(b"HTTP/1.1 101")
        yield connection


def was_reset(connection):
    return connection.getsockopt(socket.SOL_SOCKET, socket.SO_ERROR) != 0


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


def test_a_frame_is_written_before_the_server_does_anything_else(echo_server):
    with open_socket(echo_server) as echo, stalled(echo_server, echo):
        assert echo.recv(30) == "stalling"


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
