"""The server that browser tests share. Its `shell` does not load the site again for each call."""

import json
import multiprocessing
import subprocess
import sys
import textwrap
from contextlib import ExitStack
from importlib import import_module

from django.core.management import call_command

from tests import seeded_server
from tests.server import Server

PRELOADED = ["cardgames.urls", "tests.matches.playing", "tests.play.pages"]
STATUS = "The shell's exit status: "


class SharedServer(Server):
    def __init__(self):
        super().__init__(program=seeded_server.PROGRAM)

    def __enter__(self):
        command = [*self.program, "shell", "-v0", "-c", f"import {__name__} as m; m.run_requests()"]
        pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE, "text": True}
        with ExitStack() as stack:
            shell = subprocess.Popen(command, **self._surroundings() | pipes)
            self._shell = stack.enter_context(shell)
            stack.callback(self.start().stop)
            self._running = stack.pop_all()
        return self

    def __exit__(self, *exception):
        self._running.close()

    def shell(self, code):
        print(json.dumps(textwrap.dedent(code)), file=self._shell.stdin, flush=True)
        printed = ""
        while not (line := self._shell.stdout.readline()).startswith(STATUS):
            assert line, "The shell has stopped."
            printed += line
        assert line == f"{STATUS}0\n", f"The code failed. Its error is in stderr.\n{printed}"
        return printed.strip()


def run_requests():
    """Runs each in a fork, so that it leaves nothing in memory for the next."""
    for module in PRELOADED:
        import_module(module)
    for line in sys.stdin:
        options = {"command": json.loads(line), "verbosity": 0}
        fork = multiprocessing.get_context("fork").Process(
            target=call_command, args=["shell"], kwargs=options
        )
        fork.start()
        fork.join()
        print(f"\n{STATUS}{fork.exitcode}", flush=True)
