"""Promises about the source itself."""

import re

import pytest

from games import registry
from tests.server import ROOT

PAGES = [ROOT / "README.md", *sorted((ROOT / "docs").glob("*.md"))]


def test_no_python_of_the_site_names_a_game():
    slugs = re.compile("|".join(game.slug for game in registry.GAMES), re.IGNORECASE)
    sources = list((ROOT / "cardgames").rglob("*.py"))
    assert sources
    assert [source for source in sources if slugs.search(source.read_text())] == []


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
def test_every_link_between_the_docs_leads_somewhere(page):
    targets = re.findall(r"\]\((?!https?:)([^)#]+)", page.read_text())
    assert [target for target in targets if not (page.parent / target).exists()] == []
