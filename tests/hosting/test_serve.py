import gzip
import re
import signal
import sqlite3
import subprocess
import tomllib
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing

import pytest

from tests.hosting.conftest import ECHO
from tests.hosting.http_requests import assets_of, broken_assets, get, open_socket
from tests.server import REAL_SETTINGS, ROOT, Server, free_port, wait_until


def test_the_first_run_says_where_it_is_and_gives_a_command_that_makes_an_administrator():
    with Server(REAL_SETTINGS, empty=True) as server:
        assert f"Cardgames is at {server.url}/\nData folder: {server.data_dir}\n" in server.output
        (command,) = re.findall(r".* createsuperuser", server.output)
        command += " --noinput --username keeper --email keeper@example.org"
        subprocess.run(command, shell=True, check=True, env={"HOME": str(server.folder)}, cwd="/")
        server.kill()
        server.start()
    assert server.output.count("createsuperuser") == 1


def test_the_database_is_for_its_owner_alone(echo_server):
    assert {path.stat().st_mode & 0o777 for path in echo_server.data_dir.glob("db.*")} == {0o600}


def test_no_request_leaves_its_database_connection_open(echo_server):
    with open_socket(echo_server) as echo:

        def open_files():
            echo.send("count open files")
            return int(echo.recv(30))

        before = open_files()
        for _ in range(30):
            # Looking this session up takes a query, on a new thread with a new connection.
            assert get(echo_server, "/", Cookie="sessionid=abcdefghijkl").status == 200
        assert open_files() < before + 15


def test_due_work_is_done_before_any_request(echo_server):
    assert wait_until((echo_server.data_dir / "due-work-was-done").exists)


def test_styles_and_scripts_are_cached_for_good(echo_server):
    for asset in assets_of(echo_server, "/accounts/login/"):
        response = get(echo_server, asset)
        assert response.status == 200
        assert "immutable" in response.headers["Cache-Control"]


def test_styles_are_compressed(echo_server):
    (style,) = [url for url in assets_of(echo_server, "/accounts/login/") if "/site." in url]
    packed = get(echo_server, style, Accept_Encoding="gzip").body
    assert gzip.decompress(packed) == get(echo_server, style).body


def test_a_second_server_on_the_same_data_is_refused(echo_server):
    second = echo_server.run("serve", "--port", free_port(), check=False)
    assert second.returncode == 1
    assert f"already using the data folder {echo_server.data_dir}" in second.stderr


@pytest.mark.parametrize("how", [signal.SIGTERM, signal.SIGINT], ids=["SIGTERM", "Ctrl-C"])
def test_a_signal_stops_it_cleanly_with_a_socket_open(how):
    with Server(ECHO) as server, open_socket(server) as echo:
        assert server.stop(how) == 0
        wait_until(lambda: echo.close_code)
    assert echo.close_code == 1006  # A page reconnects after this code, but not after 1000.
    assert server.output.endswith("Press Ctrl-C to stop.\nCardgames has stopped.\n")


def test_a_request_under_way_is_answered_before_the_server_stops():
    with Server(ECHO) as server, ThreadPoolExecutor() as threads:
        page = threads.submit(get, server, "/slow/")
        wait_until((server.data_dir / "slow-request-began").exists)
        assert server.stop() == 0
        assert page.result().status == 404


def test_a_bad_variable_gets_one_plain_line():
    done = Server({"CARDGAMES_DEBUG": "maybe"}, empty=True).run("serve", check=False)
    assert (done.returncode, done.stderr) == (
        1,
        "CARDGAMES_DEBUG must be on or off, not 'maybe'.\n",
    )


def test_a_damaged_database_is_reported_and_left_alone():
    server = Server()
    (database := server.data_dir / "db.sqlite3").write_text("not a database" * 100)
    for journal in server.data_dir.glob("db.sqlite3-*"):
        journal.unlink()
    done = server.run("serve", "--port", server.port, check=False)
    assert done.stderr.startswith(f"CommandError: Cannot use the database {database}")
    assert database.read_text() == "not a database" * 100


def test_data_that_a_newer_version_has_migrated_is_not_served():
    server = Server()
    with closing(sqlite3.connect(server.data_dir / "db.sqlite3")) as raw, raw:
        raw.execute("INSERT INTO django_migrations VALUES (NULL, 'matches', '9999', '2030-01-01')")
    done = server.run("serve", "--port", server.port, check=False)
    assert done.stderr.startswith("CommandError: A newer version of Cardgames has changed")


def test_help_makes_no_database():
    server = Server(empty=True)
    assert "serve" in server.run("--help").stdout.split()
    assert not (server.data_dir / "db.sqlite3").exists()


def test_the_version_is_that_of_cardgames_and_not_of_django():
    project = tomllib.loads((ROOT / "pyproject.toml").read_text())["project"]
    assert Server(empty=True).run("--version").stdout == f"Cardgames {project['version']}\n"


def test_behind_a_proxy_the_public_address_is_the_only_one(proxied_private_site):
    page = get(
        proxied_private_site,
        "/accounts/login/",
        Host="cards.example.org",
        X_Forwarded_Proto="https",
    )
    assert "; Secure" in page.headers["Set-Cookie"]
    assert "max-age" in page.headers["Strict-Transport-Security"]
    assert page.headers["Content-Security-Policy"].endswith("wss://cards.example.org")
    assert get(proxied_private_site, "/accounts/login/").status == 400


@pytest.mark.parametrize(("debug", "options"), [("off", []), ("on", ["--noreload"])])
def test_runserver_gives_styles_sockets_and_due_work_from_nothing(debug, options):
    server = Server(ECHO | {"CARDGAMES_DEBUG": debug}, empty=True)
    try:
        server.start("runserver", str(server.port), *options)
        assert broken_assets(server) == []
        with open_socket(server) as echo:
            echo.send("hello")
            assert echo.recv(30) == "hello"
        wait_until((server.data_dir / "due-work-was-done").exists)
    finally:
        server.stop()
    assert "Traceback" not in server.output
