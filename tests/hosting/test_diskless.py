"""A site whose keys come from the environment, and whose data folder need not last."""

import json
import shutil
import socket
from zipfile import ZipFile

import pytest

from cardgames.hosting import data_folder
from cardgames.hosting.backups import archive
from cardgames.hosting.keys import formats
from tests.hosting.http_requests import assets_of, get, make_a_move, open_socket, two_players
from tests.notifications.fake_services import PushService
from tests.server import PATIENCE_SECONDS, ROOT, Server, prepared_data, wait_until
from tests.web import Visitor

PUSH = "/settings/notices/push/"
BOTH = "CARDGAMES_SECRET_KEY and CARDGAMES_PUSH_KEY"
TRIAL = "This is a trial copy"
QUEUE_A_PUSH = """
    from cardgames.notifications.outbox.enqueue import queue_tests
    from cardgames.notifications.push import subscriptions
    from cardgames.notifications.recipients import Recipient
    mina = User.objects.get()
    subscriptions.subscribe(mina, Session.objects.get().pk, **{})
    queue_tests(Recipient(mina))
"""


def variables(lines):
    return dict(line.split("=", 1) for line in lines.splitlines())


def new_keys():
    return variables(Server(empty=True).run("new_keys").stdout)


def keys_of(folder):
    return variables(formats.as_variables(data_folder.read_keys(folder)))


def push_key_for(player):
    path = player.path
    key = json.loads(player.get(PUSH).html)["key"]
    player.get(path)
    return key


def wipe(server):
    """Leaves only static files, which are slow to collect."""
    shutil.rmtree(server.data_dir, ignore_errors=True)
    shutil.copytree(prepared_data() / "static", server.data_dir / "static")
    return server


def refusal_of(server):
    done = server.run("serve", "--port", server.port, check=False)
    assert done.returncode == 1
    return done.stderr


def holds_a_key(server):
    texts = [server.env[name].encode() for name in formats.VARIABLES.values()]
    files = [path for path in server.data_dir.rglob("*") if path.is_file()]
    return any(
        path.name.endswith("_key")
        or any(text in path.read_bytes() for text in texts)
        or (archive.is_backup(path) and archive.read_keys(path))
        for path in files
    )


def test_logins_matches_and_the_push_key_outlast_the_data_folder(postgres):
    site = Server({"DATABASE_URL": postgres.new_database(), **new_keys()}, empty=True)
    site.env["PORT"] = str(site.port)
    try:
        site.start("serve")
        players = two_players(site, options="long-game")
        mover = make_a_move(*players)
        before = push_key_for(mover), mover.move_number, mover.find(r'data-pick="([^"]+)"')
        assert not holds_a_key(site)
        site.kill()
        shutil.rmtree(site.data_dir)

        site.start("serve")
        after = push_key_for(mover), mover.move_number, mover.find(r'data-pick="([^"]+)"')
        assert after == before
        make_a_move(*players)
        assert {get(site, asset).status for asset in assets_of(site, "/")} == {200}
        assert get(site, "/readyz", Host="checker.internal").status == 200
        assert "Only this machine can connect" in site.output
    finally:
        site.stop()


def test_port_in_the_environment_changes_only_the_port():
    site = Server()
    site.env["PORT"] = str(site.port)
    try:
        site.start("serve")
        assert f"Cardgames is at {site.url}/" in site.output
        assert "Friends on your network" not in site.output
    finally:
        site.stop()
    site.env["PORT"] = "http"
    assert "PORT must be a number" in site.run("serve", check=False).stderr
    with socket.create_server(("127.0.0.1", site.port)):
        assert f"Port {site.port} is already in use" in refusal_of(site)


def test_two_copies_overlap_during_a_deploy_with_no_redis(postgres):
    env = {"DATABASE_URL": postgres.new_database(), **new_keys()}
    with wipe(Server(env, empty=True)) as old, wipe(Server(env, empty=True)) as new:
        mover, other = players = two_players(old, new, options="long-game")
        with open_socket(other.server, f"{other.path}socket/", other) as page:
            page.recv(PATIENCE_SECONDS)
            number = make_a_move(mover).move_number
            while f'data-number="{number}"' not in page.recv(PATIENCE_SECONDS):
                pass
        old.stop()
        mover.server = other.server = new
        make_a_move(*players)


def test_a_host_who_forgot_the_keys_is_told_what_to_set(postgres):
    with wipe(Server({"DATABASE_URL": postgres.new_database()}, empty=True)) as site:
        assert f"set {BOTH}" in site.output
    assert f"set {BOTH}" in refusal_of(wipe(site))

    wipe(site).env |= new_keys()
    assert "another CARDGAMES_PUSH_KEY and CARDGAMES_SECRET_KEY" in refusal_of(site)
    assert "keys in the environment are now" in site.run("accept_keys").stdout
    with site:
        assert not holds_a_key(site)


def test_a_sqlite_site_moves_in_by_its_backup(postgres, tmp_path):
    with Server() as home:
        players = two_players(home, options="long-game")
        push_key = push_key_for(players[0])
    home.run("backup", backup := tmp_path / "site.zip")
    site = Server({"DATABASE_URL": postgres.new_database(), **new_keys()}, empty=True)
    assert f"print_keys {backup}" in site.run("restore", backup, check=False).stderr

    printed = site.run("print_keys", backup).stdout
    assert printed == home.run("print_keys").stdout
    site.env |= variables(printed)
    site.run("restore", backup)
    assert not holds_a_key(site)
    with wipe(site):
        assert TRIAL in site.output
        for player in players:
            player.server = site
        assert push_key_for(players[0]) == push_key
        make_a_move(*players)
    site.run("end_trial")
    with wipe(site):
        assert site.output.count(TRIAL) == 1

    site.run("backup", tmp_path / "again.zip")
    assert archive.read_keys(tmp_path / "again.zip") == archive.read_keys(backup)
    assert "copy that folder" in site.run("restore", "--replace", tmp_path / "again.zip").stdout
    assert not holds_a_key(site)
    with wipe(site):
        assert site.output.count(TRIAL) == 2


def test_a_push_is_signed_with_the_environments_key():
    with PushService() as phone:
        env = {"CARDGAMES_PUSH_SERVICES": phone.host, **keys_of(prepared_data())}
        site = Server(env | {"REQUESTS_CA_BUNDLE": phone.certificate, "no_proxy": "127.0.0.1"})
        for key in data_folder.keys(site.data_dir):
            key.unlink()
        with site:
            key = push_key_for(Visitor(site).sign_up("mina"))
            site.shell(QUEUE_A_PUSH.format(phone.subscription()))
            wait_until(lambda: phone.received)
    assert key in phone.headers[0]["Authorization"]


def test_a_daily_backup_leaves_the_keys_out_and_needs_them_again():
    with wipe(Server(keys := new_keys(), empty=True)) as site:
        (daily,) = wait_until(lambda: list(site.data_dir.glob("backups/daily-*")))
    assert "set DATABASE_URL" in site.output
    assert not holds_a_key(site)
    with ZipFile(daily) as opened:
        assert json.loads(opened.read(archive.MANIFEST))["format"] == 2

    copy = wipe(Server(empty=True))
    assert BOTH in copy.run("restore", daily).stdout
    assert BOTH in refusal_of(copy)
    copy.env |= keys
    with copy:
        assert TRIAL in copy.output


def test_data_of_the_first_release_is_served_only_with_the_keys_beside_it():
    site = wipe(Server(new_keys(), empty=True))
    shutil.copytree(ROOT / "tests/releases/0.1.0/data", site.data_dir, dirs_exist_ok=True)
    assert "holds other keys" in refusal_of(site)
    site.env |= variables(
        Server({"CARDGAMES_DATA_DIR": str(site.data_dir)}).run("print_keys").stdout
    )
    with site:
        assert get(site, "/healthz").status == 200


@pytest.mark.parametrize("env", [{}, {"CARDGAMES_SECRET_KEY": "weak"}])
def test_new_keys_needs_no_settings_and_stores_nothing(env):
    site = Server(env, empty=True)
    del site.env["DJANGO_SETTINGS_MODULE"]
    first, second = (variables(site.run("new_keys").stdout) for _ in range(2))
    assert first.keys() == set(formats.VARIABLES.values())
    assert not set(first.values()) & set(second.values())
    assert not site.data_dir.exists()


def test_keys_that_are_no_sites_are_not_printed():
    assert "There is no site" in Server(empty=True).run("print_keys", check=False).stderr
