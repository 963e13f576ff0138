"""Two real servers, on one PostgreSQL and one Redis."""

import json
import re
import signal
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack, contextmanager, suppress

import pytest
from websockets.exceptions import ConnectionClosed, InvalidStatus

from cardgames.hosting.server import request_queues
from cardgames.realtime.sockets import RECONNECT_CODE
from tests.deltas import Deltas
from tests.hosting.http_requests import get, make_a_move, open_socket, two_players
from tests.server import PATIENCE_SECONDS, Server, wait_until
from tests.web import Visitor

pytestmark = pytest.mark.xdist_group("several_servers")

WAITING = (
    "SELECT count(*) FROM pg_stat_activity"
    " WHERE datname = current_database() AND wait_event_type = 'Lock' AND query LIKE %s"
)


@pytest.fixture(scope="module")
def servers(postgres, redis):
    """They start together on an empty database, so both want to migrate it."""
    env = {"DATABASE_URL": postgres.new_database(), "REDIS_URL": redis.url}
    env |= {"CARDGAMES_EMAIL_URL": "consolemail://", "CARDGAMES_RATE_LIMITS": "on"}
    pair = [Server(env), Server(env)]
    with ExitStack() as stack, ThreadPoolExecutor() as threads:
        for server in pair:
            stack.callback(server.stop)
        list(threads.map(Server.start, pair))
        yield pair


@contextmanager
def held(server, table, mode, asking_for=""):
    """Locks a table, and gives a function that counts the waiting queries that hold this text."""
    import psycopg

    url = server.env["DATABASE_URL"]
    with psycopg.connect(url) as holder, psycopg.connect(url, autocommit=True) as watcher:
        holder.execute(f"LOCK TABLE {table} IN {mode} MODE")
        yield lambda: watcher.execute(WAITING, [f"%{asking_for}%"]).fetchone()[0]


@contextmanager
def away(service):
    service.stop()
    try:
        yield
    finally:
        service.start()


@contextmanager
def hung(service):
    service.process.send_signal(signal.SIGSTOP)
    try:
        yield
    finally:
        service.process.send_signal(signal.SIGCONT)


@contextmanager
def watching(player):
    with open_socket(player.server, f"{player.path}socket/", player) as socket:
        socket.deltas = Deltas()
        wait_for(socket, "data-number")
        yield socket


def send_a_move(player, socket):
    decision = player.get().find(r'name="decision" value="(\d+)"')[0]
    socket.send(json.dumps({"decision": decision, "action": player.actions[0]}))
    return player.move_number + 1


def wait_for(socket, text):
    while text not in socket.deltas.expand(socket.recv(PATIENCE_SECONDS)):
        pass


def both_see_a_move(players):
    """False if a server refused or closed a socket, as it does until an outage is over."""
    mover, other = sorted(players, key=lambda player: not player.get().actions)
    try:
        with watching(mover) as movers, watching(other) as others:
            number = send_a_move(mover, movers)
            wait_for(movers, f'data-number="{number}"')
            wait_for(others, f'data-number="{number}"')
    except InvalidStatus:
        return False
    except ConnectionClosed as closed:
        return closed.rcvd.code != RECONNECT_CODE and pytest.fail(str(closed))
    return True


def wait_for_sockets(*players):
    """Until each one's server takes sockets, which it does not just after Redis was away."""

    def can_watch(player):
        with suppress(InvalidStatus, ConnectionClosed), watching(player):
            return True

    wait_until(lambda: all(map(can_watch, players)))


def assert_told_to_reconnect(socket):
    with pytest.raises(ConnectionClosed, match=str(RECONNECT_CODE)):
        wait_for(socket, "something that never comes")


@contextmanager
def sockets_closed_by(outage, one, other):
    """The block runs during the outage, once it has closed both players' sockets."""
    wait_for_sockets(one, other)
    with watching(one) as ones, watching(other) as others, outage:
        assert_told_to_reconnect(ones)
        assert_told_to_reconnect(others)
        yield


def test_players_on_different_servers_see_each_others_moves(servers):
    players = two_players(*servers)
    movers = set()
    while len(movers) < 2:
        movers.add(next(player for player in players if player.get().actions))
        assert both_see_a_move(players)


def test_two_servers_that_find_the_same_due_work_do_it_once(servers):
    addresses = [f"due{number}@example.org" for number in range(20)]
    with held(servers[0], "notifications_delivery", "EXCLUSIVE") as waiting:
        servers[0].shell(f"""
            User.objects.bulk_create(User(username=a.split("@")[0], email=a) for a in {addresses})
        """)
        wait_until(lambda: waiting() >= 2)

    def mailed():
        return re.findall(r"To: (due\S+)", servers[0].output + servers[1].output)

    wait_until(lambda: set(mailed()) == set(addresses))
    assert servers[0].shell("print(Delivery.objects.count())") == str(len(addresses))
    assert sorted(mailed()) == sorted(addresses)


def test_a_crowd_queues_for_a_few_connections(servers):
    cookies = [f"sessionid=abcdefghijkl{number}" for number in range(150)]
    with ThreadPoolExecutor(150) as threads:
        # The servers' own checks and sweeps of logins wait for this table too.
        with held(servers[0], "django_session", "ACCESS EXCLUSIVE", "abcdefghijkl") as waiting:
            pages = [threads.submit(get, servers[0], "/", Cookie=each) for each in cookies]
            wait_until(lambda: waiting() >= request_queues.PAGES.per_address)
            assert get(servers[0], "/healthz").status == 200
            assert max(waiting() for _ in range(200)) == request_queues.PAGES.per_address
        assert {page.result().status for page in pages} == {200}


def test_a_restore_is_refused_while_another_machine_serves(servers, tmp_path):
    servers[0].run("backup", backup := tmp_path / "site.zip")
    done = Server(servers[0].env).run("restore", "--replace", backup, check=False)
    assert "Stop every server" in done.stderr


def test_a_server_with_other_keys_is_refused(servers):
    stranger = Server(servers[0].env, empty=True)
    refusal = stranger.run("serve", "--port", stranger.port, check=False).stderr
    assert "This database was used with another push_key and secret_key than" in refusal


def test_a_ban_closes_sockets_on_every_server(servers):
    player = Visitor(servers[0]).sign_up("troll")
    with (
        open_socket(servers[0], "/home/socket/", player) as here,
        open_socket(servers[1], "/home/socket/", player) as there,
    ):
        # The user's row stays as it was, so only word through Redis can close them.
        servers[0].shell("""
            from django.db import transaction
            from cardgames.members.bans import remove_from_play
            with transaction.atomic():
                remove_from_play(User.objects.get(username="troll"), for_good=True)
        """)
        for socket in (here, there):
            socket.deltas = Deltas()
            assert_told_to_reconnect(socket)


def test_play_goes_on_without_sockets_while_redis_restarts(servers, redis):
    players = two_players(*servers)
    with sockets_closed_by(away(redis), *players):
        assert not both_see_a_move(players)
        number = make_a_move(*players).move_number
        assert [player.get().move_number for player in players] == [number, number]
        make_a_move(*two_players(*servers))
        assert get(servers[0], "/healthz").status == 200
    wait_for_sockets(*players)
    assert [player.get().move_number for player in players] == [number, number]
    wait_until(lambda: both_see_a_move(players))
    wait_until(lambda: all("Redis carries" in server.output for server in servers))
    assert "Traceback" not in servers[0].output + servers[1].output


def test_sockets_close_while_redis_hangs(servers, redis):
    players = two_players(*servers)
    with sockets_closed_by(hung(redis), *players):
        assert get(servers[0], "/readyz").status == 200
    wait_until(lambda: both_see_a_move(players))
    assert "Traceback" not in servers[0].output + servers[1].output


def test_play_resumes_after_postgresql_restarts(servers, postgres):
    players = two_players(*servers)
    wait_until(lambda: both_see_a_move(players))
    with away(postgres):
        response = get(servers[0], "/healthz")
        assert (response.status, json.loads(response.body)["database"]) == (503, "failing")
    wait_until(lambda: both_see_a_move(players))

    human = players[0].post("/games/earthquake/play/")
    while human.actions:
        human.move(human.actions[0])
    wait_until(lambda: human.get().actions)
    assert re.search("cardgames:(.*)@", postgres.url)[1] not in servers[0].output


def test_a_logout_while_redis_is_away_holds_on_another_server(servers, redis):
    player, _ = two_players(*servers)
    first, path = player.server, player.path
    old_login = Visitor(first)
    for cookie in player.cookies:
        old_login.keep_cookie(cookie.name, cookie.value)
    assert old_login.get(path).actions
    wait_for_sockets(player)
    with watching(player) as socket, away(redis):
        (player.server,) = set(servers) - {first}
        player.get("/settings/").post("/accounts/logout/")
        assert_told_to_reconnect(socket)
        assert not old_login.get(path).actions
