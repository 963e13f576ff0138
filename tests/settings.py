from cardgames.settings import *  # noqa: F403
