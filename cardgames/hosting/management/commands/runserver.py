import os
from typing import Any

from django.core.management.commands import runserver
from django.db import connections
from django.utils import autoreload

from cardgames.hosting import startup, static_files
from cardgames.hosting.server.daphne import Server
from cardgames.realtime import loop


class Command(runserver.Command):
    help = "Serves the site for development: like serve, but it follows changes to the source."
    addr: str
    port: str

    def run(self, **options: Any) -> None:
        if options["use_reloader"] and autoreload.DJANGO_AUTORELOAD_ENV not in os.environ:
            super().run(**options)  # This process only restarts the one that serves.
            return
        static_files.use_sources()
        with startup.reserve_port_and_folder(self.addr, int(self.port)) as self.listener:
            try:
                super().run(**options)
            finally:
                loop.stop()  # The reloader exits without telling the server's thread.

    def inner_run(self, *args: Any, **options: Any) -> None:
        autoreload.raise_last_exception()
        if not options["skip_checks"]:
            self.check()
        startup.prepare_database()
        banner = startup.banner(self.addr, int(self.port))
        connections.close_all()
        Server(
            self.listener,
            on_ready=lambda: self._print(banner),
            # Under the reloader this is not the main thread, which alone may handle signals.
            signal_handlers=not options["use_reloader"],
        ).run()

    def _print(self, text: str) -> None:
        self.stdout.write(text)
        self.stdout.flush()
