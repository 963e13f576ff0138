import socket
from http.client import HTTPResponse

import pytest
from django.urls import reverse

from cardgames.common.limits import (
    MAX_REQUEST_BYTES,
)
from cardgames.hosting.server.request_queues import MAX_QUEUE_SECONDS
from cardgames.matches.bots import hints
from tests.hosting.http_requests import HANDSHAKE
from tests.server import Server, wait_until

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


def test_past_its_rate_an_address_is_turned_away_but_for_its_moves():
    def status(request, address="192.0.2.1"):
        headers = b"\r\nX-Forwarded-For: %s\r\nAccept-Language: ru\r\n\r\n" % address.encode()
        response = answer_to(server, request.rstrip() + headers)
        responses.append(response)
        return response.status

    page, responses = b"GET /readyz HTTP/1.1\r\nHost: 127.0.0.1", []
    move = f"POST {reverse('move', args=['nothing'])}?after=0 HTTP/1.1\r\nHost: 127.0.0.1".encode()
    env = {"CARDGAMES_RATE_LIMITS": "on", "CARDGAMES_PROXIES": "1"}
    with Server(env | {"DJANGO_SETTINGS_MODULE": "tests.hosting.rationed_site"}) as server:
        assert status(HANDSHAKE % b"/nothing/") == 403
        assert [status(page) for _ in range(5)] == [200, 200, 200, 200, 429]
        assert "слишком много запросов" in responses[-1].text
        assert responses[-1].headers["Retry-After"] == "5"
        assert status(HANDSHAKE % b"/matches/nothing/moves/") == 429
        assert status(b"POST /readyz?next=/moves/ HTTP/1.1\r\nHost: 127.0.0.1") == 429
        assert (status(page, "198.51.100.1"), status(move)) == (200, 403)
    assert server.output.count("Refusing requests past the rate") == 1
    assert "Traceback" not in server.output
