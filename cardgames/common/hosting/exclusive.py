"""Keeps servers away from the data while a command changes what they depend on."""

from collections.abc import Iterator
from contextlib import contextmanager

from django.conf import settings
from django.core.management import CommandError

from cardgames.common.hosting import data_folder, postgresql


@contextmanager
def no_server() -> Iterator[None]:
    """Raises if a server is running. None can start until the block ends."""
    running = CommandError("A server is using this data. Stop every server, then try again.")
    try:
        with (
            data_folder.lock(settings.DATA_DIR / data_folder.SERVER_LOCK, wait=False),
            postgresql.schema_lock(),
        ):
            if postgresql.is_in_use():
                raise running
            yield
    except data_folder.FolderInUseError:
        raise running from None
