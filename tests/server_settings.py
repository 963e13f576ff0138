"""The settings of a `tests.server.Server`: the site's own, but quicker to start and to log in."""

import atexit
import gc

# Collecting garbage takes a third of a short command's time, much of it as Python exits.
gc.set_threshold(100_000)
atexit.register(gc.freeze)

from cardgames.settings import *  # noqa: E402, F403

PASSWORD_HASHERS = ["django.contrib.auth.hashers.MD5PasswordHasher"]
