import json
import resource
from threading import Event
from urllib.error import HTTPError

import pytest

from cardgames.realtime import loop
from tests.hosting.conftest import PUBLIC
from tests.hosting.http_requests import get, two_players
from tests.server import Server, wait_until

is_broken = Event()


def job():
    if is_broken.is_set():
        raise RuntimeError


@pytest.fixture
def running_loop(settings, monkeypatch):
    settings.DUE_WORK = [f"{__name__}.job"]
    monkeypatch.setattr(loop.broadcast, "use_running_loop", lambda: None)
    monkeypatch.setattr(loop, "POLL_SECONDS", 0.01)
    monkeypatch.setattr(loop, "UNHEALTHY_AFTER_SECONDS", 0.3)
    monkeypatch.setattr(loop, "_failing", set())
    loop.start()
    yield
    loop.stop()


def test_a_monitor_on_this_machine_needs_no_host_name_and_no_login(proxied_private_site):
    response = get(proxied_private_site, "/healthz")
    assert (response.status, response.headers["Set-Cookie"]) == (200, None)
    assert json.loads(response.body) == {"database": "ok", "loop": "ok", "bots": "ok"}
    afar = {"X_Forwarded_For": "203.0.113.9"}
    assert get(proxied_private_site, "/healthz", **afar).status == 400
    assert get(proxied_private_site, "/healthz", Host="cards.example.org", **afar).status == 200


@pytest.mark.django_db
def test_with_no_loop_the_site_is_not_well(client):
    response = client.get("/healthz")
    assert response.status_code == 503
    assert response.json() == {"database": "ok", "loop": "failing", "bots": "ok"}


@pytest.mark.django_db
def test_a_job_that_keeps_failing_shows_and_is_logged_once(client, running_loop, caplog):
    is_broken.set()
    wait_until(lambda: client.get("/healthz").status_code == 503 and "job failed" in caplog.text)
    is_broken.clear()
    wait_until(lambda: client.get("/healthz").status_code == 200)
    assert caplog.text.count("job failed") == 1


def test_the_deployment_checks_pass():
    Server(PUBLIC).run("check", "--deploy", "--fail-level", "WARNING")


@pytest.mark.skipif(not hasattr(resource, "prlimit"), reason="Only Linux limits another process.")
def test_a_disk_that_takes_no_more_refuses_a_move_and_takes_it_later():
    with Server() as server:
        mover, _other = two_players(server)
        server.shell("Notice.objects.update(is_read=False)")
        before, action = mover.move_number, mover.actions[0]
        usual = resource.prlimit(server.process.pid, resource.RLIMIT_FSIZE)
        resource.prlimit(server.process.pid, resource.RLIMIT_FSIZE, (4096, usual[1]))
        with pytest.raises(HTTPError, match="503") as refusal:
            mover.move(action)
        with refusal.value as page:
            assert "could not save that move" in page.read().decode()
        assert mover.get().move_number == before

        resource.prlimit(server.process.pid, resource.RLIMIT_FSIZE, usual)
        assert mover.move(action).move_number == before + 1
