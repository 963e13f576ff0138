"""A site under measurement: real `serve` processes, and a process that stocks their database."""

import asyncio
import multiprocessing
import os
from concurrent.futures import ProcessPoolExecutor
from contextlib import ExitStack, contextmanager
from importlib import import_module

import django
import psutil

from tests.server import Server
from tests.services import Postgres, Redis


class Site:
    """Use it as a context manager. Settings are the defaults, but for those in `env`."""

    def __init__(self, env=None, servers=1):
        self.servers = [Server() for _ in range(servers)]
        for server in self.servers:
            server.data_dir, server.env = self.servers[0].data_dir, env or {}
        self._stack = ExitStack()

    def __enter__(self):
        with ExitStack() as stack:
            for server in self.servers:
                stack.enter_context(server)
            spawn, surroundings = multiprocessing.get_context("spawn"), self.servers[0].environment
            self._stocker = stack.enter_context(
                ProcessPoolExecutor(1, spawn, initializer=_set_up, initargs=[surroundings])
            )
            self._stack = stack.pop_all()
        return self

    def __exit__(self, *exception):
        self._stack.close()
        for server in self.servers:
            assert " ERROR " not in server.output, server.output

    @contextmanager
    def stopped(self):
        for server in self.servers:
            server.stop()
        yield
        for server in self.servers:
            server.start()

    async def restart(self):
        for server in self.servers:
            await asyncio.to_thread(server.stop)
            await asyncio.to_thread(server.start)

    async def stock(self, name, *arguments):
        """Calls the function of that name in `stock.py`, on this site's data."""
        return await asyncio.wrap_future(self._stocker.submit(_call, name, arguments))

    @contextmanager
    def playing_on(self, server):
        everyone, self.servers = self.servers, [server]
        yield
        self.servers = everyone

    def cpu_seconds(self, servers=None):
        return sum(sum(process.cpu_times()[:2]) for process in self._processes(servers))

    def resident_kb(self):
        """On Linux, less the pages of files, which the system drops and reads again at will."""
        uses = [process.memory_info() for process in self._processes()]
        return sum(use.rss - getattr(use, "shared", 0) for use in uses) / 1024

    def _processes(self, servers=None):
        """The servers and their children, but for those at a low priority, where bots search."""
        servers = [psutil.Process(server.process.pid) for server in servers or self.servers]
        children = [c for server in servers for c in server.children() if c.nice() == server.nice()]
        return servers + children


@contextmanager
def scaled_out():
    """Two servers on one PostgreSQL, which syncs to disk, and one Redis."""
    with (
        Postgres(syncs=True) as postgres,
        Redis() as redis,
        Site({"DATABASE_URL": postgres.url, "REDIS_URL": redis.url}, servers=2) as site,
    ):
        yield site


def _set_up(environment):
    os.environ.clear()
    os.environ.update(environment, DJANGO_SETTINGS_MODULE="cardgames.settings")
    django.setup()


def _call(name, arguments):
    return getattr(import_module("tests.bench.load.stock"), name)(*arguments)
