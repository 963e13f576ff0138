"""Remembers the HTML that was drawn for some values, since a move changes little of a table.

What is remembered is drawn from those values alone, so it cannot be stale or someone else's.
"""

from collections.abc import Hashable, Iterable
from dataclasses import dataclass
from functools import lru_cache

from django import template
from django.dispatch import receiver
from django.template.base import FilterExpression, Parser, Token, token_kwargs
from django.template.loader import render_to_string
from django.utils.autoreload import file_changed
from django.utils.safestring import SafeString, mark_safe
from django.utils.translation import get_language

register = template.Library()

CHARACTERS_FOR_A_BLOCK = 1_000_000
CHARACTERS_FOR_A_KEY = 200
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
    return MemoNode(_Block(parser, "endmemo", tuple(values)), list(values.values()))


@register.tag
def memo_for(parser: Parser, token: Token) -> "MemoForNode":
    """`{% memo_for held in hand %}…{% endmemo_for %}` is a `for` with a `memo` for each item."""
    match token.split_contents():
        case [_tag, name, "in", items]:
            return MemoForNode(_Block(parser, "endmemo_for", (name,)), parser.compile_filter(items))
    raise template.TemplateSyntaxError("memo_for takes the form: memo_for item in items.")


class _Block:
    def __init__(self, parser: Parser, end: str, names: tuple[str, ...]) -> None:
        self._body = parser.parse([end])
        parser.delete_first_token()
        self._names = ("game", *names)
        self._drawn: dict[Hashable, str] = {}
        self._characters = 0

    def draw(self, context: template.Context, rows: Iterable[Iterable[Hashable]]) -> str:
        """Once for each row of values."""
        language, game, pieces = get_language(), context.get("game"), []
        for row in rows:
            if (html := self._drawn.get(key := (language, game, *row))) is None:
                values = dict(zip(self._names, key[1:], strict=True))
                self._keep(key, html := self._body.render(context.new(values)))
            pieces.append(html)
        return "".join(pieces)

    def _keep(self, key: Hashable, html: str) -> None:
        if self._characters >= CHARACTERS_FOR_A_BLOCK:
            self._drawn, self._characters = {}, 0
        self._drawn[key] = html
        self._characters += len(html) + CHARACTERS_FOR_A_KEY


@dataclass(eq=False)
class MemoNode(template.Node):
    block: _Block
    values: list[FilterExpression]

    def render(self, context: template.Context) -> str:
        return self.block.draw(context, [[value.resolve(context) for value in self.values]])


@dataclass(eq=False)
class MemoForNode(template.Node):
    block: _Block
    items: FilterExpression

    def render(self, context: template.Context) -> str:
        return self.block.draw(context, [[item] for item in self.items.resolve(context)])


def render_remembered(template_name: str, **values: Hashable) -> SafeString:
    """The same for a whole template."""
    return _draw(template_name, get_language(), **values)


@lru_cache(maxsize=KEPT_TEMPLATES)
def _draw(template_name: str, _language: str | None, **values: Hashable) -> SafeString:
    return mark_safe(render_to_string(template_name, values))


@receiver(file_changed)
def _forget(**_details: object) -> None:
    """Lets `runserver` show an edit. A block's memory goes with its compiled template."""
    _draw.cache_clear()
