from functools import partial

import pytest
from django.utils.translation import trans_real

from tests.languages.marks import MARKED, marked


@pytest.fixture(autouse=True)
def _marked_languages(settings, monkeypatch):
    settings.LANGUAGES = [*settings.LANGUAGES, *((code, code) for code in MARKED)]
    for code in MARKED:
        catalogue = trans_real.translation(code)
        monkeypatch.setattr(catalogue, "gettext", partial(marked, code))
        monkeypatch.setattr(catalogue, "ngettext", partial(_marked_plural, code))


def _marked_plural(language, singular, plural, number):
    return marked(language, singular if number == 1 else plural)
