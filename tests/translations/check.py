"""Checks catalogues: `python -m tests.translations.check [FILE ...]`.

With no file, it checks the site's own, and compares them with the source. A file that is named
may hold any part of a catalogue, under its header.
"""

import argparse
import gettext
import re
import sys
from collections import Counter
from pathlib import Path

import polib

from tests.translations.extract import catalogue_paths, extract, key_of

PLACEHOLDER = re.compile(r"%(?:\(\w+\))?[#0+-]*\d*(?:\.\d+)?[sdifr]|\{\w*\}")
TAG = re.compile(r"</?[a-zA-Z][^<>]*>")
VOID_TAGS = ("br", "wbr")
PLURAL_FORMS = re.compile(r"nplurals=(\d+); *plural=([^;]+);?")


def faults_in(catalogue, messages=None):
    """A line for each fault. With `messages`, the catalogue must hold exactly those."""
    if not (forms := numbers_by_form(catalogue)):
        return ["the header needs a Plural-Forms line that uses each of its forms"]
    faults = [(fault, entry) for entry in catalogue for fault in _entry_faults(entry, forms)]
    uses = Counter((entry.msgctxt, entry.msgid) for entry in catalogue if not entry.obsolete)
    faults += [("repeated", each) for each in catalogue if uses[each.msgctxt, each.msgid] > 1]
    if messages is not None:
        faults += _differences(catalogue, messages)
    return [f"{fault}: {_quoted(entry)}" for fault, entry in faults]


def numbers_by_form(catalogue):
    """For each plural form, the numbers under 200 that take it. Empty if the header is wrong."""
    if not (found := PLURAL_FORMS.fullmatch(catalogue.metadata.get("Plural-Forms", ""))):
        return []
    form_of, count = gettext.c2py(found[2]), int(found[1])
    if set(map(form_of, range(200))) != set(range(count)):
        return []
    return [[n for n in range(200) if form_of(n) == form] for form in range(count)]


def _differences(catalogue, messages):
    held, wanted = set(map(key_of, catalogue)), set(map(key_of, messages))
    yield from (("missing", entry) for entry in messages if key_of(entry) not in held)
    unused = (entry for entry in catalogue if key_of(entry) not in wanted)
    yield from (("obsolete", entry) for entry in unused if not entry.obsolete)


def _entry_faults(entry, forms):
    texts = entry.msgstr_plural if entry.msgid_plural else {0: entry.msgstr}
    if entry.obsolete:
        yield "obsolete"
    elif not any(text.strip() for text in texts.values()):
        yield "untranslated"
    elif entry.fuzzy:
        yield "fuzzy"
    elif not entry.msgid_plural:
        yield from _text_faults(entry.msgstr, entry.msgid)
    elif sorted(texts) != list(range(len(forms))) or not all(map(str.strip, texts.values())):
        yield f"needs {len(forms)} plural forms"
    else:
        for form, numbers in enumerate(forms):
            # Only a form that is for 1 alone may leave the number out. Russian's first has 21 too.
            models = [entry.msgid_plural, *([entry.msgid] if numbers == [1] else [])]
            faults = min((list(_text_faults(texts[form], each)) for each in models), key=len)
            yield from (f"{fault} in form {form}" for fault in faults)


def _text_faults(text, english):
    if _placeholders(text) != _placeholders(english):
        yield "wrong placeholders"
    elif _has_lone_percent(text) and "%" in english and not _has_lone_percent(english):
        yield "a % that must be written %%"
    if Counter(TAG.findall(text)) != Counter(TAG.findall(english)):
        yield "wrong HTML tags"
    elif _is_nested(english) and not _is_nested(text):
        yield "HTML tags out of order"
    if '"' in TAG.sub("", text) and '"' not in TAG.sub("", english):
        # A template does not escape its translations, and many stand in attributes.
        yield "a straight quotation mark"


def _placeholders(text):
    """The named ones, which may move and repeat, and the others, which may do neither."""
    found = PLACEHOLDER.findall(text.replace("%%", ""))
    named = {each for each in found if re.match(r"%\(|\{\w", each)}
    return named, [each for each in found if each not in named]


def _has_lone_percent(text):
    return "%" in PLACEHOLDER.sub("", text.replace("%%", ""))


def _is_nested(text):
    opened = []
    for closing, name in re.findall(r"<(/?)([a-zA-Z]\w*)", text):
        if closing and (not opened or opened.pop() != name):
            return False
        if not closing and name not in VOID_TAGS:
            opened.append(name)
    return True


def _quoted(entry):
    return f"{entry.msgid!r} ({entry.msgctxt})" if entry.msgctxt else repr(entry.msgid)


def main(arguments=None):
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("files", nargs="*", metavar="FILE", type=Path)
    files = parser.parse_args(arguments).files
    messages, status = None if files else extract(), 0
    for path in files or catalogue_paths():
        catalogue = polib.pofile(path.read_text(encoding="utf-8"))
        for fault in faults_in(catalogue, messages):
            print(f"{path}: {fault}")
            status = 1
    return status


if __name__ == "__main__":
    sys.exit(main())
