"""Settings for a site where an address may make eight requests, and earns no more."""

from cardgames.common import limits
from tests.server_settings import *  # noqa: F403

limits.REQUEST_RATE_PER_ADDRESS = (8, 1e-6)
