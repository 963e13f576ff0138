from typing import Any

from django import template

from cardgames.accounts.models import User
from cardgames.moderation.attention import Queue, queues_for
from cardgames.moderation.forms import LINE_REASONS

register = template.Library()


@register.simple_tag
def line_reasons() -> list[Any]:
    return LINE_REASONS


@register.simple_tag
def attention(staff: User) -> list[Queue]:
    return queues_for(staff)
