"""Gives a command exclusive use of the site's data, with no server running."""

from collections.abc import Iterator
from contextlib import contextmanager

from django.conf import settings
from django.core.management import CommandError

from cardgames.hosting import advisory_locks, data_folder


@contextmanager
def require_no_server() -> Iterator[None]:
    """Raises if a server is running. None can start until the block ends."""
    running = CommandError("A server is using this data. Stop every server, then try again.")
    try:
        with (
            data_folder.lock(settings.DATA_DIR / data_folder.SERVER_LOCK, wait=False),
            advisory_locks.schema_lock(),
        ):
            if advisory_locks.is_in_use():
                raise running
            yield
    except data_folder.FolderInUseError:
        raise running from None
