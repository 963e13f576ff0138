"""Nudges the pages that show a person."""

from cardgames.accounts.models import Friendship
from cardgames.realtime import nudges


def nudge_pages_showing(user_id: int) -> None:
    """Their own pages, their profile and friend link, and the lists of their friends."""
    pairs = Friendship.objects.of(user_id).values_list("asker", "asked")
    nudges.nudge_people([user_id, *(pk for pair in pairs for pk in pair)])
    nudges.nudge(nudges.profile_topic(user_id))
