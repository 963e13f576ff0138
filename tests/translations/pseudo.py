"""A pseudo-language in full-width letters, in which any plain Latin word has bypassed gettext."""

import json
import re
import string
from html.parser import HTMLParser
from pathlib import Path

import django
import polib
from django.apps import apps

from cardgames.common.ids import ALPHABET
from tests.translations.check import PLACEHOLDER, TAG
from tests.translations.extract import catalogue_paths, key_of

CODE = "en-xa"
WIDE = {ord(letter): ord(letter) + 0xFEE0 for letter in string.ascii_letters}
NOT_WORDS = re.compile(rf"(%%|{PLACEHOLDER.pattern}|{TAG.pattern}|&\w+;)")

TEXT_ATTRIBUTES = {"alt", "label", "placeholder", "title", "hx-confirm"}
TEXT_ATTRIBUTES |= {"aria-label", "aria-description", "aria-roledescription", "aria-valuetext"}
TEXT_METAS = {"description", "og:title", "og:description", "og:image:alt"}
VOID = {"br", "hr", "img", "input", "link", "meta"}
# Most of a page’s tags, and so most of the time that reading it would take.
SHAPES = re.compile(r"<(?:path|circle|ellipse|rect|use|stop|polygon)\b[^>]*/>")
WORD = re.compile(r"[A-Za-z]{2,}")
# A `data-` attribute may hold a key, and keys have no capitals.
CAPITALISED = re.compile(r"(?<![\w-])[A-Z][a-z]+\b")
# Addresses, the names of accounts, ids and hashes, and what is written alike in every language.
ALIKE_EVERYWHERE = re.compile(
    rf"https?://\S+|@[\w.-]+|\w+@example.org|\b(?:[{ALPHABET}]{{8,}}|[a-f\d]{{32,}}|Cardgames|UTC)\b",
    re.ASCII,
)


def pseudo_entries(messages):
    """Our messages, and those of our libraries that every real language has."""
    by_key = {key_of(entry)[:2]: entry for entry in (*_translated_upstream(), *messages)}
    return [_pseudo_entry(*key_of(entry)) for entry in by_key.values()]


def widened(text):
    parts = NOT_WORDS.split(text)
    return "".join(part if n % 2 else part.translate(WIDE) for n, part in enumerate(parts))


def _pseudo_entry(context, singular, plural):
    entry = polib.POEntry(msgctxt=context, msgid=singular, msgstr=widened(singular))
    if plural:
        entry.msgid_plural, entry.msgstr_plural = plural, {0: entry.msgstr, 1: widened(plural)}
    return entry


def _translated_upstream():
    roots = [
        Path(django.__file__).with_name("conf"),
        *(Path(a.path) for a in apps.get_app_configs()),
    ]
    found = []
    for path in catalogue_paths():
        files = (root / "locale" / path.parts[-3] / "LC_MESSAGES/django.mo" for root in roots)
        found.append({key_of(e): e for f in files if f.exists() for e in polib.mofile(str(f))})
    return [entry for key, entry in found[0].items() if all(key in each for each in found)]


def bypasses_in_text(text, names=()):
    """The lines that have a Latin word, other than these names."""
    for line in text.splitlines():
        rest = ALIKE_EVERYWHERE.sub(" ", line)
        if set(WORD.findall(rest)).difference(names):
            yield " ".join(line.split())[:120]


def bypasses_in_html(html, names=()):
    reader = _Texts()
    reader.feed(SHAPES.sub("", html))
    return [
        found for text in dict.fromkeys(reader.texts) for found in bypasses_in_text(text, names)
    ]


def _strings_in(value):
    if isinstance(value, dict | list):
        for each in value.values() if isinstance(value, dict) else value:
            yield from _strings_in(each)
    elif isinstance(value, str):
        yield value


class _Texts(HTMLParser):
    """Collects what a person may see or hear, but for code and what is in another language."""

    def __init__(self):
        super().__init__()
        self.texts, self._open = [], [("", "text")]

    def handle_starttag(self, tag, attrs):
        attributes = {name: value or "" for name, value in attrs}
        holds = self._content_of(tag, attributes)
        if holds == "text":
            self._take_attributes(tag, attributes)
        if tag not in VOID:
            self._open.append((tag, holds))

    def handle_endtag(self, tag):
        if self._open[-1][0] == tag:
            self._open.pop()

    def handle_data(self, data):
        if self._open[-1][1] == "text":
            self.texts.append(data)
        elif self._open[-1][1] == "data":
            self._take_data(data)

    def _content_of(self, tag, attributes):
        if tag in ("script", "style"):
            return "data" if attributes.get("type") == "application/json" else "code"
        if attributes.get("lang", CODE) != CODE and tag != "html":
            return "foreign"
        is_literal = tag == "code" or attributes.get("translate") == "no"
        return "code" if is_literal else self._open[-1][1]

    def _take_attributes(self, tag, attributes):
        for name, value in attributes.items():
            if name in TEXT_ATTRIBUTES:
                self.texts.append(value)
            elif name.startswith("data-"):
                self._take_data(value)
        if tag == "input" and attributes.get("type") in ("submit", "button"):
            self.texts.append(attributes.get("value", ""))
        if attributes.get("name", attributes.get("property")) in TEXT_METAS:
            self.texts.append(attributes.get("content", ""))

    def _take_data(self, value):
        is_json = value.lstrip().startswith(('{"', '["', "[{", "[["))
        for text in _strings_in(json.loads(value)) if is_json else [value]:
            if TAG.search(text):
                inner = _Texts()
                inner.feed(text)
                self.texts += inner.texts
            elif CAPITALISED.search(text) and not text.startswith("/"):
                self.texts.append(text)
