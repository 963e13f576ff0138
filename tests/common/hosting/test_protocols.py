import socket
from http.client import HTTPResponse

import pytest
from websockets.exceptions import ConnectionClosed, InvalidStatus

from cardgames.common.limits import MAX_BUFFERED_FRAME_BYTES, MAX_FRAME_BYTES, MAX_REQUEST_BYTES
from cardgames.common.sockets import PING
from tests.common.hosting.visits import open_socket

POST = b"POST /accounts/login/ HTTP/1.1\r\nHost: 127.0.0.1\r\n"


def answer_to(server, request):
    with socket.create_connection(("127.0.0.1", server.port), timeout=30) as connection:
        connection.sendall(request)
        with HTTPResponse(connection) as response:
            response.begin()
            response.text = response.read().decode()
            return response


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
        for text in ("lots", "first", "lots", "second"):
            echo.send(text)
        assert [echo.recv(30)[:6] for _ in range(4)] == ["xxxxxx", "first", "xxxxxx", "second"]


def test_the_server_answers_pings_itself_and_now_and_then_passes_one_on(echo_server):
    with open_socket(echo_server) as echo:
        answers = []
        for text in (PING, "grow old", PING, PING):
            echo.send(text)
            answers.append(echo.recv(30))
    assert answers == ["{}", "grow old", PING, "{}"]


def test_a_socket_stays_open_for_more_than_a_day(echo_server):
    with open_socket(echo_server) as echo:
        echo.send("grow old")
        assert echo.recv(30) == "grow old"


def test_a_socket_to_no_route_is_refused_without_an_error(echo_server):
    with pytest.raises(InvalidStatus, match="403"), open_socket(echo_server, "/nowhere/"):
        pass
    assert "Traceback" not in echo_server.output
