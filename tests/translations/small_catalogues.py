"""Adds a language with a catalogue of a test's own, so that the test outlives any rewording."""

from contextlib import contextmanager
from pathlib import Path
from tempfile import TemporaryDirectory

import polib
from django.conf import settings
from django.test import override_settings
from django.utils.translation import to_locale


def entries(texts, context=None):
    return [polib.POEntry(msgctxt=context, msgid=key, msgstr=text) for key, text in texts.items()]


@contextmanager
def added_language(code, translated):
    """Texts are cached by language, so give each different catalogue a code of its own."""
    catalogue = polib.POFile()
    catalogue.metadata = {"Content-Type": "text/plain; charset=UTF-8"}
    catalogue.extend(translated)
    with TemporaryDirectory() as folder:
        path = Path(folder, to_locale(code), "LC_MESSAGES/django.mo")
        path.parent.mkdir(parents=True)
        catalogue.save_as_mofile(str(path))
        languages, paths = [*settings.LANGUAGES, (code, "?")], [folder, *settings.LOCALE_PATHS]
        with override_settings(LANGUAGES=languages, LOCALE_PATHS=paths):
            yield
