from gettext import NullTranslations

import pytest

from games.engine import words


@pytest.fixture(autouse=True)
def _without_the_sites_translations(monkeypatch):
    """The games need no Django, whose look-up of each word would take most of the time."""
    monkeypatch.setattr(words, "_translations", NullTranslations())
