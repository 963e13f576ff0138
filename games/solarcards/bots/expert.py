"""The search of `expert` and of reviews."""

import dataclasses

from games.solarcards.bots import hard

SEARCH = dataclasses.replace(hard.SEARCH, budget=10 * hard.SEARCH.budget)
