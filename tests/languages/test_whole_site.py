"""No cache mixes languages, and no number that a browser reads is localised."""

import ast
import random
import re
from decimal import Decimal

import pytest
from django.template import base
from django.utils import translation

from cardgames.matches.staging import time_to_stage
from cardgames.play.page.rendering import draw_update
from cardgames.play.page.scene import Scene
from cardgames.realtime import loop
from games import registry
from tests.languages.marks import FIRST, SECOND, marks_in
from tests.matches import playing
from tests.sample_site import World, all_routes
from tests.server import ROOT

SLUGS = [game.slug for game in registry.current()]
FRACTION = "‹fraction›"
FRACTION_IN_A_TAG = re.compile(rf"<[^<>]*{FRACTION}[^<>]*>")
TRANSLATING = {"gettext", "ngettext", "pgettext", "npgettext"}


@pytest.fixture(autouse=True)
def _marked_fractions(monkeypatch):
    """In Russian a template writes 0.5 as 0,5, which no attribute can hold."""
    localize = base.localize

    def mark(value, use_l10n=None):
        is_localised = isinstance(value, float | Decimal) and use_l10n is not False
        return FRACTION if is_localised else localize(value, use_l10n)

    monkeypatch.setattr(base, "localize", mark)


def faults_in(html, language):
    return [*(marks_in(html) - {language}), *FRACTION_IN_A_TAG.findall(html)]


def test_every_page_has_only_its_readers_language(db, monkeypatch):
    monkeypatch.setattr(loop, "is_healthy", lambda: True)
    with translation.override(FIRST):
        world = World()
    faults = {}
    for language in (FIRST, SECOND):
        type(world.mina).objects.update(language=language)
        for route in (each for each in all_routes() if not each.startswith("/admin/")):
            if found := faults_in(world.attempt("player", "get", route)[0].text, language):
                faults[route] = found
    assert faults == {}


@pytest.mark.parametrize("slug", SLUGS)
def test_every_update_has_only_its_readers_language_and_takes_as_long(
    mina, omar, slug, timed_staging
):
    match, chance = playing.start(mina, omar, slug=slug), random.Random(1)
    for turn in range(30):
        key = chance.choice(sorted(playing.legal(match, playing.mover(match))))
        first = playing.position(match).number + 1
        playing.move(match, key if turn < 29 else "resign")
        times = set()
        for language in (FIRST, SECOND, "en"):
            with translation.override(language):
                scene = Scene.load(match.pk, mina.pk, first)
                assert faults_in(draw_update(scene), language) == []
                times.add(time_to_stage(scene.game, [e.events for e in scene.update.entries]))
        assert len(times) == 1
        if scene.result:
            break


def test_no_template_formats_a_date_or_an_attributes_number_by_itself():
    own_date = r"""\|(?:date|time):["'](?![A-Z_]+["'])"""
    localised_attribute = r"""="[^"]*\|floatformat(?!:'[^']*u')"""
    pattern = re.compile(f"{own_date}|{localised_attribute}")
    templates = (ROOT / "templates").rglob("*.html")
    assert [each.name for each in templates if pattern.search(each.read_text())] == []


def run_on_import(node):
    """The nodes of a module that are not inside a function."""
    for child in ast.iter_child_nodes(node):
        if isinstance(child, ast.FunctionDef | ast.AsyncFunctionDef | ast.Lambda):
            yield from ast.walk(child.args)
        else:
            yield child
            yield from run_on_import(child)


def frozen_texts(tree):
    """The lines that translate once: on import, or in a function that is cached for everyone."""
    aliases = (node for node in ast.walk(tree) if isinstance(node, ast.alias))
    names = {each.asname or each.name for each in aliases if each.name in TRANSLATING}
    nodes = list(run_on_import(tree))
    for function in (node for node in ast.walk(tree) if isinstance(node, ast.FunctionDef)):
        if any(re.match(r"(lru_)?cache\b", ast.unparse(each)) for each in function.decorator_list):
            nodes += ast.walk(function)
    calls = (node for node in nodes if isinstance(node, ast.Call))
    return [call.lineno for call in calls if getattr(call.func, "id", "") in names]


def test_no_constant_or_shared_cache_holds_a_translation():
    assert frozen_texts(ast.parse("from x import gettext as _\nYES = _('Yes')")) == [2]
    sources = [*(ROOT / "cardgames").rglob("*.py"), *(ROOT / "games").rglob("*.py")]
    found = {each: frozen_texts(ast.parse(each.read_text())) for each in sources}
    assert {source: lines for source, lines in found.items() if lines} == {}
