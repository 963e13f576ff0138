"""A real `serve` process for tests, on a free loopback port and with data of its own."""

import atexit
import os
import shutil
import signal
import socket
import subprocess
import sys
import tempfile
import textwrap
import time
from contextlib import suppress
from functools import cache
from pathlib import Path

ROOT = Path(__file__).resolve().parent.parent
MANAGE = [sys.executable, str(ROOT / "manage.py")]
READY = "Press Ctrl-C to stop."
PATIENCE_SECONDS = 90
DEFAULTS = {
    "CARDGAMES_BOT_PAUSE": "0",
    "CARDGAMES_RATE_LIMITS": "off",
    "DJANGO_SETTINGS_MODULE": "tests.server_settings",
    # No test needs the public authorities, and aiohttp would read them all at each start.
    "SSL_CERT_FILE": os.devnull,
}
REAL_SETTINGS = {"DJANGO_SETTINGS_MODULE": "cardgames.settings"}


def free_port():
    with socket.create_server(("127.0.0.1", 0)) as probe:
        return probe.getsockname()[1]


def wait_until(condition, describe=lambda: "The condition never held."):
    deadline = time.monotonic() + PATIENCE_SECONDS
    while not (result := condition()):
        assert time.monotonic() < deadline, describe()
        time.sleep(0.02)
    return result


def scratch_folder():
    folder = Path(tempfile.mkdtemp(prefix="cardgames-tests-")).resolve()
    atexit.register(shutil.rmtree, folder, ignore_errors=True)
    return folder


@cache
def prepared_data():
    """A data folder that has been served once, so that copies of it start quickly."""
    with Server(empty=True) as server:
        return server.data_dir


class Server:
    """Use it as a context manager, or call `start` and `stop`. It may be started again.

    Bots do not pause, rate limits are off and passwords are hashed cheaply, unless `env` says
    otherwise. `env` is read at each start. An `empty` server begins with no data folder, as on a
    first run.
    """

    def __init__(self, env=None, *, empty=False, program=MANAGE):
        self.folder = scratch_folder()
        self.data_dir = self.folder / "data"
        self.port = free_port()
        self.url = f"http://127.0.0.1:{self.port}"
        self.env = DEFAULTS | (env or {})
        self.program = program
        self.process = None
        self._log = self.folder / "output.txt"
        self._log.touch()
        if not empty:
            shutil.copytree(prepared_data(), self.data_dir)

    def __enter__(self):
        return self.start()

    def __exit__(self, *exception):
        self.stop()

    @property
    def output(self):
        """All that the server has written to stdout and stderr, over all its starts."""
        return self._log.read_text()

    @property
    def environment(self):
        ours = ("CARDGAMES_", "DJANGO_", "DATABASE_URL", "REDIS_URL")
        env = {name: value for name, value in os.environ.items() if not name.startswith(ours)}
        # No test's server may post to a real chat app.
        own = {"CARDGAMES_DATA_DIR": str(self.data_dir), "CARDGAMES_WEBHOOK_HOSTS": "none"}
        return env | own | self.env

    def start(self, *command):
        """Run `serve`, or another command that serves on `port`, and wait until it answers."""
        assert self.process is None, "The server is already running."
        starts = self.output.count(READY)
        with self._log.open("a") as log:
            self.process = subprocess.Popen(
                [*self.program, *(command or ("serve", "--port", str(self.port)))],
                stdout=log,
                stderr=log,
                start_new_session=True,
                **self._surroundings(),
            )
        try:
            wait_until(lambda: self._has_started(starts), lambda: self.output)
        except BaseException:
            self.kill()
            raise
        return self

    def stop(self, how=signal.SIGTERM):
        """Signal the server, wait for it, and return its exit status; None if it is not running."""
        if self.process is None:
            return None
        process, self.process = self.process, None
        process.send_signal(how)
        try:
            return process.wait(PATIENCE_SECONDS)
        finally:
            with suppress(ProcessLookupError, PermissionError):
                os.killpg(process.pid, signal.SIGKILL)

    def kill(self):
        self.stop(signal.SIGKILL)

    def run(self, *arguments, check=True):
        """Run a management command on the server's data, and return the `CompletedProcess`."""
        done = subprocess.run(
            [*self.program, *map(str, arguments)],
            capture_output=True,
            text=True,
            timeout=PATIENCE_SECONDS,
            **self._surroundings(),
        )
        assert not check or done.returncode == 0, done.stdout + done.stderr
        return done

    def shell(self, code):
        """Run Python on the server's data, with every model imported, and return what it prints."""
        return self.run("shell", "--verbosity=0", "-c", textwrap.dedent(code)).stdout.strip()

    def _has_started(self, earlier_starts):
        assert self.process.poll() is None, f"The server did not start:\n{self.output}"
        return self.output.count(READY) > earlier_starts

    def _surroundings(self):
        return {"env": self.environment, "cwd": self.folder, "stdin": subprocess.DEVNULL}
