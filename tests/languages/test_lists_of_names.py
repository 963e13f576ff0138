"""Players' names are joined by commas alone, which Russian allows only in a list set apart."""

import re

import polib

from tests.translations.extract import LOCALE

SET_APART = re.compile(r": %\(\w+\)s|\(%\(\w+\)s\)")
NAMES = re.compile(r"(?:: |\()?%\((?:names|others)\)s\)?")


def test_russian_puts_a_list_of_names_after_a_colon_or_in_brackets():
    lists = []
    for entry in polib.pofile(str(LOCALE / "ru/LC_MESSAGES/django.po")):
        # A counted message's "others" is a number.
        if not entry.msgid_plural or "%(names)s" in entry.msgid:
            text = entry.msgstr or entry.msgstr_plural[1]
            lists += [(found, text) for found in NAMES.findall(text)]
    assert len(lists) > 30
    assert [text for found, text in lists if not SET_APART.match(found)] == []
