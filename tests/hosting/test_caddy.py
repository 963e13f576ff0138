"""Two real servers behind the documented Caddy."""

import os
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack

import pytest

from tests.hosting.caddy import Caddy
from tests.server import Server, wait_until
from tests.services import find

pytestmark = pytest.mark.xdist_group("caddy")

CSRF_TOKEN = "a" * 32
MOST_REQUESTS = 2000


@pytest.fixture(scope="module")
def caddy(postgres, redis):
    if not find("caddy") and os.environ.get("CI") != "true":
        pytest.skip("Caddy was not found.")
    proxy = Caddy()
    env = {"DATABASE_URL": postgres.new_database(), "REDIS_URL": redis.url}
    env |= {"CARDGAMES_URL": proxy.url, "CARDGAMES_PROXIES": "1"}
    proxy.servers = [Server(env), Server(env)]
    with ExitStack() as stack, ThreadPoolExecutor() as threads:
        for server in proxy.servers:
            stack.callback(server.kill)
        list(threads.map(Server.start, proxy.servers))
        yield stack.enter_context(proxy)


def post_a_form(caddy):
    headers = {"Cookie": f"csrftoken={CSRF_TOKEN}", "Origin": caddy.url}
    headers["Content-Type"] = "application/x-www-form-urlencoded"
    return caddy.request("POST", "/accounts/login/", f"csrfmiddlewaretoken={CSRF_TOKEN}", headers)


def get_a_page(caddy):
    return caddy.request("GET", "/accounts/login/")


def test_no_request_fails_when_one_of_two_servers_stops(caddy):
    statuses, leaving = [], caddy.servers[1]

    def keep_asking(ask):
        while not has_stopped and len(statuses) < MOST_REQUESTS:
            statuses.append(ask(caddy).status)
        statuses.extend(ask(caddy).status for _ in range(5))

    has_stopped = False
    with ThreadPoolExecutor() as threads:
        askers = [threads.submit(keep_asking, ask) for ask in [post_a_form, get_a_page] * 2]
        wait_until(lambda: len(statuses) >= 20)
        assert leaving.stop() == 0
        has_stopped = True
        for asker in askers:
            asker.result()
    assert set(statuses) == {200}
    assert "ERROR" not in leaving.output


def test_a_link_opened_during_a_restart_leaves_no_token_in_the_log(caddy):
    token = "s3cret2bcdfghjkmnpqr"
    link = f"/accounts/guest/{token}/"
    for server in caddy.servers:
        server.kill()
    assert caddy.request("GET", link, headers={"Referer": caddy.url + link}).status in (502, 503)
    wait_until(lambda: "http.log.error" in caddy.log.read_text())
    assert token not in caddy.log.read_text()
