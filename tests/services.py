"""PostgreSQL and Redis servers of our own, on free loopback ports and in scratch folders.

`python -m tests.services COMMAND...` runs a command with `TEST_DATABASE_URL` and
`TEST_REDIS_URL` naming a new pair, and stops them afterwards.
"""

import os
import pwd
import secrets
import shutil
import signal
import socket
import subprocess
import sys
from contextlib import suppress
from importlib.util import find_spec
from pathlib import Path

from tests.server import PATIENCE_SECONDS, free_port, scratch_folder, wait_until

NO_SERVICES = "PostgreSQL or Redis was not found"
HOW_TO_GET_THEM = """\
To run them, install both servers and their clients:
  Debian   sudo apt-get install postgresql redis-server
  macOS    brew install postgresql redis
  then     .venv/bin/python -m pip install -c constraints.txt -e '.[postgres,redis]'"""


def find(program):
    """Debian keeps PostgreSQL's programs off the PATH."""
    folders = [os.environ["PATH"], *map(str, sorted(Path("/usr/lib/postgresql").glob("*/bin")))]
    return shutil.which(program, path=os.pathsep.join(folders))


def are_installed():
    return all([find("initdb"), find("redis-server"), find_spec("psycopg"), find_spec("redis")])


class Service:
    """Use it as a context manager. It may be stopped and started again, on the same port."""

    def __init__(self):
        self.folder, self.port, self.process = scratch_folder(), free_port(), None
        self.log = self.folder / "output.txt"
        self._surroundings = {"cwd": self.folder}
        if os.geteuid() == 0:
            nobody = pwd.getpwnam("nobody")
            os.chown(self.folder, nobody.pw_uid, nobody.pw_gid)
            self._surroundings |= {"user": nobody.pw_uid, "group": nobody.pw_gid}
            self._surroundings |= {"extra_groups": []}

    def __enter__(self):
        return self.start()

    def __exit__(self, *exception):
        self.stop()

    def start(self):
        with self.log.open("a") as log:
            self.process = subprocess.Popen(
                self.command(), stdout=log, stderr=log, **self._surroundings
            )
        try:
            wait_until(self._has_started, self.log.read_text)
        except BaseException:
            self.stop()
            raise
        return self

    def stop(self):
        if self.process:
            self.process.send_signal(signal.SIGINT)
            self.process.wait(PATIENCE_SECONDS)
            self.process = None

    def _has_started(self):
        assert self.process.poll() is None, self.log.read_text()
        return self.answers()


class Postgres(Service):
    """Unless asked, it never syncs to disk, which is safe as long as the machine stays up."""

    def __init__(self, *, syncs=False):
        super().__init__()
        self.syncs = syncs
        password = secrets.token_hex(8)
        self.url = f"postgres://cardgames:{password}@127.0.0.1:{self.port}/postgres"
        (self.folder / "password").write_text(password)
        options = "-D data -U cardgames -A md5 --pwfile password -E UTF8 --no-sync"
        locale = "en_US.UTF-8" if sys.platform == "darwin" else "C.UTF-8"
        command = [find("initdb"), *options.split(), "--locale", locale]
        subprocess.run(command, check=True, capture_output=True, **self._surroundings)

    def command(self):
        options = f"-D data -h 127.0.0.1 -p {self.port} -c unix_socket_directories="
        return [find("postgres"), *options.split(), "-c", f"fsync={self.syncs}"]

    def answers(self):
        probe = [find("pg_isready"), "-q", "-h", "127.0.0.1", "-p", str(self.port)]
        return subprocess.run(probe).returncode == 0

    def new_database(self):
        """The URL of an empty one."""
        import psycopg

        name = f"site_{secrets.token_hex(4)}"
        with psycopg.connect(self.url, autocommit=True) as database:
            database.execute(f"CREATE DATABASE {name}")
        return self.url.removesuffix("postgres") + name


class Redis(Service):
    """It keeps nothing over a restart."""

    @property
    def url(self):
        return f"redis://127.0.0.1:{self.port}"

    def command(self):
        return [find("redis-server"), "--bind", "127.0.0.1", "--port", str(self.port), "--save", ""]

    def answers(self):
        with suppress(ConnectionError), socket.create_connection(("127.0.0.1", self.port)):
            return True
        return False


def main():
    if not are_installed():
        sys.exit(f"The tests did not run: {NO_SERVICES}.\n{HOW_TO_GET_THEM}")
    signal.signal(signal.SIGTERM, signal.default_int_handler)
    with Postgres() as postgres, Redis() as redis:
        env = os.environ | {"TEST_DATABASE_URL": postgres.url, "TEST_REDIS_URL": redis.url}
        command = subprocess.Popen(sys.argv[1:], env=env)
        # Ctrl-C reaches the command too, which should have time to report.
        signal.signal(signal.SIGINT, signal.SIG_IGN)
        signal.signal(signal.SIGTERM, lambda *_: command.terminate())
        sys.exit(command.wait())


if __name__ == "__main__":
    main()
