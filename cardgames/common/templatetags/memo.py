"""Caches rendered template fragments in memory, since a move changes little of the page.

A fragment is rendered from the values in its cache key alone, so it cannot be stale or leak another
person's data.
"""

from collections.abc import Callable, Hashable
from dataclasses import dataclass
from functools import cache, lru_cache
from operator import attrgetter
from typing import Any

from django import template
from django.dispatch import receiver
from django.template.base import FilterExpression, Parser, Token, token_kwargs
from django.template.loader import get_template, render_to_string
from django.utils.autoreload import file_changed
from django.utils.safestring import SafeString, mark_safe

from cardgames.common.i18n.fast_translation import get_language

register = template.Library()

Getter = Callable[[template.Context], Any]

MAX_CHARACTERS_PER_BLOCK = 1_000_000
CHARACTERS_PER_KEY = 200
MAX_CACHED_RENDERS = 4096


@register.tag
def memo(parser: Parser, token: Token) -> "MemoNode":
    """`{% memo side=side size=board.size %}…{% endmemo %}` is a `with` that caches its HTML.

    The block sees only these values, which must be hashable, and `game`. It does not localise
    numbers, which is slow: the table's are whole, or are in attributes.
    """
    _tag, *arguments = token.split_contents()
    values = token_kwargs(arguments, parser)
    if arguments:
        raise template.TemplateSyntaxError("memo takes only arguments of the form name=value.")
    return MemoNode(_Block(parser, "endmemo", tuple(values)), list(map(_getter, values.values())))


@register.tag
def memo_for(parser: Parser, token: Token) -> "MemoForNode":
    """`{% memo_for held in hand %}…{% endmemo_for %}` is a `for` with a `memo` for each item."""
    match token.split_contents():
        case [_tag, name, "in", items]:
            block = _Block(parser, "endmemo_for", (name,))
            return MemoForNode(block, _getter(parser.compile_filter(items)))
    raise template.TemplateSyntaxError("memo_for takes the form: memo_for item in items.")


def _getter(expression: FilterExpression) -> Getter:
    """Resolves a plain attribute directly, which is five times as fast as Django's lookup."""
    name, *path = getattr(expression.var, "lookups", None) or [""]
    if expression.filters or not path:
        return expression.resolve
    attribute = attrgetter(".".join(path))

    def get(context: template.Context) -> Any:
        try:
            value = attribute(context[name])
        except (AttributeError, KeyError):
            return expression.resolve(context)
        return expression.resolve(context) if callable(value) else value

    return get


class _Block:
    """The body of a `memo` or `memo_for` tag, with its cache, which is emptied when it is full."""

    def __init__(self, parser: Parser, end: str, names: tuple[str, ...]) -> None:
        self._body = parser.parse([end])
        parser.delete_first_token()
        self._names = ("game", *names)
        self._cache: dict[Hashable, str] = {}
        self._characters = 0

    def draw(self, context: template.Context, key: tuple[Hashable, ...]) -> str:
        """Renders the body, from the cache if possible. `key` is the language, game and values."""
        if (html := self._cache.get(key)) is not None:
            return html
        inner = context.new(dict(zip(self._names, key[1:], strict=True)))
        inner.use_l10n = False
        if self._characters >= MAX_CHARACTERS_PER_BLOCK:
            self._cache, self._characters = {}, 0
        html = self._cache[key] = self._body.render(inner)
        self._characters += len(html) + CHARACTERS_PER_KEY
        return html


@dataclass(eq=False)
class MemoNode(template.Node):
    block: _Block
    values: list[Getter]

    def render(self, context: template.Context) -> str:
        values = [get(context) for get in self.values]
        return self.block.draw(context, (get_language(), context.get("game"), *values))


@dataclass(eq=False)
class MemoForNode(template.Node):
    block: _Block
    items: Getter

    def render(self, context: template.Context) -> str:
        language, game, items = get_language(), context.get("game"), self.items(context)
        return "".join([self.block.draw(context, (language, game, item)) for item in items])


def render_cached(template_name: str, **values: Hashable) -> SafeString:
    """Renders a whole template, and caches the HTML by its values and the language."""
    return _draw(template_name, get_language(), **values)


@lru_cache(maxsize=MAX_CACHED_RENDERS)
def _draw(template_name: str, _language: str | None, **values: Hashable) -> SafeString:
    return mark_safe(render_to_string(template_name, values))


@cache
def cached_template(template_name: str) -> Any:
    """Returns the template, cached, to save a lookup in an `{% include %}` run at every move."""
    return get_template(template_name)


@receiver(file_changed)
def _clear_caches(**_details: object) -> None:
    """Clears the caches when `runserver` sees an edit. A block's cache goes with its template."""
    _draw.cache_clear()
    cached_template.cache_clear()
