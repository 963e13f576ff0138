"""`manage.py` for tests that play on a real server: every deal and every bot has one seed."""

import sys
from pathlib import Path

PROGRAM = [sys.executable, __file__]
SEED_TEXT = "a test server"


def fix_the_seed():
    """Must come before the site is imported."""
    sys.path[0] = str(Path(__file__).resolve().parent.parent)
    from games.engine import chance

    chance.new_seed = lambda: chance.seed_from(SEED_TEXT)


def shrink_reviews():
    from games.engine.review import judge

    judge.EXPERT_SHARE /= 10


# The second name is this script's in the processes that the server starts.
if __name__ in ("__main__", "__mp_main__"):
    fix_the_seed()
    shrink_reviews()

if __name__ == "__main__":
    from cardgames.__main__ import main
    from cardgames.realtime import pools

    # At the lowest priority, a busy machine could keep a test waiting for minutes.
    pools.NICENESS[pools.Pool.BACKGROUND] = 0
    main()
