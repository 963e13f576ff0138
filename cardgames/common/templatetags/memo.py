"""Remembers the HTML that was drawn for some values, since a move changes little of a table.

What is remembered is drawn from those values alone, so it cannot be stale or someone else's.
"""

from collections.abc import Hashable
from functools import lru_cache

from django import template
from django.conf import settings
from django.template.base import FilterExpression, NodeList, Parser, Token, token_kwargs
from django.template.loader import render_to_string
from django.utils.safestring import SafeString, mark_safe
from django.utils.translation import get_language

register = template.Library()

KEPT_FOR_A_BLOCK = 256
KEPT_TEMPLATES = 2048


@register.tag
def memo(parser: Parser, token: Token) -> "MemoNode":
    """`{% memo side=side size=board.size %}…{% endmemo %}` is a `with` that remembers its HTML.

    The block sees only these values, which must be hashable, and `game`.
    """
    _tag, *arguments = token.split_contents()
    values = token_kwargs(arguments, parser)
    if arguments:
        raise template.TemplateSyntaxError("memo takes only arguments of the form name=value.")
    body = parser.parse(["endmemo"])
    parser.delete_first_token()
    return MemoNode(body, values)


class MemoNode(template.Node):
    child_nodelists = ("body",)

    def __init__(self, body: NodeList, values: dict[str, FilterExpression]) -> None:
        self.body = body
        self.values = values
        self._drawn: dict[Hashable, str] = {}

    def render(self, context: template.Context) -> str:
        values = {name: value.resolve(context) for name, value in self.values.items()}
        values["game"] = context.get("game")
        key = (get_language(), *values.values())
        if (html := self._drawn.get(key)) is None:
            if len(self._drawn) >= KEPT_FOR_A_BLOCK:
                self._drawn.clear()
            html = self._drawn[key] = self.body.render(context.new(values))
        return html


def render_remembered(template_name: str, **values: Hashable) -> SafeString:
    """The same for a whole template."""
    draw = _draw.__wrapped__ if settings.DEBUG else _draw
    return draw(template_name, get_language(), **values)


@lru_cache(maxsize=KEPT_TEMPLATES)
def _draw(template_name: str, _language: str | None, **values: Hashable) -> SafeString:
    return mark_safe(render_to_string(template_name, values))
