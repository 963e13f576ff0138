"""Promises about the source itself."""

import pkgutil
import re
from importlib import import_module

import pytest

from games import registry
from tests.server import ROOT

PAGES = sorted([*ROOT.glob("*.md"), *ROOT.glob("docs/*.md")])
STATIC = ROOT / "static"
SCRIPTS = {str(path.relative_to(STATIC)): path.read_text() for path in STATIC.rglob("*.js")}
STYLES = {
    str(path.relative_to(STATIC)): re.sub(r"(?s)/\*.*?\*/", "", path.read_text())
    for path in STATIC.rglob("*.css")
}
# Safari 16.0 or Firefox 115 lacks these, and would throw, or drop a colour, a size or a whole rule.
TOO_NEW_IN_SCRIPTS = re.compile(
    r":has\(|\(\?<[=!]|static \{|AbortSignal\.any|requestIdleCallback|\.aria[A-Z]"
    r"|\.(canParse|checkVisibility|fromAsync|groupBy|startViewTransition|withResolvers)\("
)
TOO_NEW_IN_STYLES = re.compile(
    r"color-mix\(|light-dark\(|(rgb|hsl|lch)\(from "
    r"|\dr?lh\b|@media[^{]*[<>]|@scope|&|:nth-[\w-]+\([^)]* of "
)
BARE_POPOVER_OPEN = re.compile(r"(?<!selector\():popover-open(?!, \[data-open\]\))")
REDRAWS = re.compile(r"\.(replaceWith|replaceChildren|append|prepend|remove)\(|swap\(|\.hidden =")
NEED_NO_GUARD = {
    "chat/previews.js": "chat.js guards what calls it",
    "common/share.js": "it shows a button once, as the page loads",
    "notifications/device.js": "it changes only words",
    "play/chips.js": "it draws cards in chips whose size is fixed",
    "play/connection.js": "its badge floats, and moves nothing",
    "play/fewer.js": "picks.js calls it to answer a tap, and its buttons only pick",
    "play/morph.js": "match.js and lesson.js guard what calls it",
    "play/redraw.js": "match.js guards what calls it",
    "play/regions.js": "match.js and lesson.js guard what calls it",
    "play/replay.js": "its controls are there to be tapped quickly, and change nothing",
    "play/stage/effects.js": "the stage holds no control",
    "play/stage/stills.js": "a still is inert, and stage.js guards its going",
    "play/zoom.js": "it fills a dialog that is not yet open",
}


def test_no_python_of_the_site_names_a_game():
    slugs = re.compile("|".join(game.slug for game in registry.GAMES), re.IGNORECASE)
    sources = list((ROOT / "cardgames").rglob("*.py"))
    assert sources
    assert [source for source in sources if slugs.search(source.read_text())] == []


def anchors_of(page):
    headings = re.findall(r"(?m)^#+ (.+)", page.read_text())
    return [re.sub(r"[^\w -]", "", heading.lower()).replace(" ", "-") for heading in headings]


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
def test_every_link_between_the_docs_leads_somewhere(page):
    for path, anchor in re.findall(r"\]\((?!https?:)([^)#]*)#?([^)]*)\)", page.read_text()):
        target = page.parent / (path or page.name)
        assert target.exists()
        assert not anchor or anchor in anchors_of(target)


def test_the_readme_lists_every_page_of_the_docs():
    readme = (ROOT / "README.md").read_text()
    assert [page.name for page in ROOT.glob("docs/*.md") if f"{page.name}) |" not in readme] == []


def test_every_script_that_redraws_guards_against_stray_taps():
    redrawing = {name: text for name, text in SCRIPTS.items() if REDRAWS.search(text)}
    unguarded = {name for name, text in redrawing.items() if "guardRedraw();" not in text}
    assert unguarded == NEED_NO_GUARD.keys()


def test_scripts_reach_storage_only_through_the_one_that_survives_its_being_blocked():
    direct = re.compile(r'(local|session)Storage(?!")')
    assert [name for name, text in SCRIPTS.items() if direct.search(text)] == []


def test_scripts_and_styles_use_nothing_known_to_break_the_oldest_browsers():
    checks = [
        (SCRIPTS, TOO_NEW_IN_SCRIPTS),
        (STYLES, TOO_NEW_IN_STYLES),
        (SCRIPTS | STYLES, BARE_POPOVER_OPEN),
    ]
    found = [
        (name, use[0])
        for files, pattern in checks
        for name, text in files.items()
        for use in pattern.finditer(text)
    ]
    assert found == []


def needs_has(selectors):
    """For each selector of a list, whether it uses `:has()`."""
    parts, depth = [""], 0
    for character in selectors:
        depth += (character == "(") - (character == ")")
        if character == "," and not depth:
            parts.append("")
        parts[-1] += character
    return [":has(" in part for part in parts]


def test_a_selector_with_has_shares_its_rule_with_none_that_could_do_without():
    """Firefox 115 drops the whole rule."""
    mixed = [
        (name, selectors.strip())
        for name, text in STYLES.items()
        for selectors in re.findall(r"([^{};]+)\{", text)
        if len(set(needs_has(selectors))) > 1
    ]
    assert mixed == []


def test_scripts_kept_in_the_tests_strings_import_names_that_exist():
    """No linter reads them, and those of the benchmarks are run by no test."""
    sources = "".join(path.read_text() for path in (ROOT / "tests").rglob("*.py"))
    imports = re.findall(r"^ +from ((?:cardgames|games)[\w.]*) import ([\w, ]+)$", sources, re.M)
    assert imports
    for module, names in imports:
        for name in (each.split(" as ")[0] for each in names.split(", ")):
            if not hasattr(import_module(module), name):
                pkgutil.resolve_name(f"{module}.{name}")
