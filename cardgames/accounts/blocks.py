"""Queries about blocks. A block counts in both directions, whichever person made it."""

from django.db.models import Q

from cardgames.accounts.models import Block


def blocked_ids(user_id: int) -> set[int]:
    """Everyone that this person blocks, or is blocked by."""
    blocks = Block.objects.filter(Q(blocker=user_id) | Q(blocked=user_id))
    return {each for pair in blocks.values_list("blocker", "blocked") for each in pair} - {user_id}


def is_blocked(a_id: int, b_id: int) -> bool:
    either_way = Q(blocker=a_id, blocked=b_id) | Q(blocker=b_id, blocked=a_id)
    return Block.objects.filter(either_way).exists()
