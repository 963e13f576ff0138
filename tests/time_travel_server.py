"""A real server whose clock jumps ahead between restarts. Run as a script, it is that server."""

import os
import sys
import time
from datetime import timedelta
from pathlib import Path

if __name__ == "__main__":
    sys.path[0] = str(Path(__file__).resolve().parent.parent)

from tests import seeded_server
from tests.server import Server


class AgingServer(Server):
    def __init__(self, env=None):
        super().__init__(env, program=[sys.executable, __file__])
        self.env["TEST_SECONDS_AHEAD"] = "0"

    def restart_after(self, *, was_down=False, **duration):
        """Unless it `was_down`, the time counts as having passed with a server running."""
        self.kill()
        ahead = float(self.env["TEST_SECONDS_AHEAD"]) + timedelta(**duration).total_seconds()
        self.env |= {"TEST_SECONDS_AHEAD": str(ahead), "TEST_WAS_DOWN": "yes" if was_down else ""}
        self.start()


def jump_ahead():
    import time_machine

    seeded_server.fix_the_seed()
    time_machine.travel(time.time() + float(os.environ["TEST_SECONDS_AHEAD"])).start()


def main():
    import django

    django.setup()

    from django.utils import timezone

    from cardgames.__main__ import main as manage
    from cardgames.matches.models import Heartbeat

    if "serve" in sys.argv and not os.environ.get("TEST_WAS_DOWN"):
        Heartbeat.objects.update(at=timezone.now())
    manage()


# The second name is this script's in the processes that the server starts.
if __name__ in ("__main__", "__mp_main__"):
    jump_ahead()

if __name__ == "__main__":
    main()
