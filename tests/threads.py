from concurrent.futures import ThreadPoolExecutor
from threading import Barrier

from django.db import connection

from cardgames.common.refusals import Refused


def together(*attempts):
    """Runs each on its own thread and connection. Returns each one's result, or its refusal."""
    barrier = Barrier(len(attempts))

    def run(attempt):
        barrier.wait()
        try:
            return attempt()
        except Refused as refusal:
            return refusal
        finally:
            connection.close()

    with ThreadPoolExecutor(len(attempts)) as threads:
        return list(threads.map(run, attempts))
