"""The check of catalogues, shown each fault in turn, and then the site's own catalogues."""

import gettext

import polib
import pytest
from django.conf import settings
from django.utils.translation import to_locale

from tests.translations import check
from tests.translations.extract import catalogue_paths, extract, merge

RUSSIAN = "nplurals=3; plural=(n%10==1 && n%100!=11 ? 0 : n%10>=2 && n%10<=4 ? 1 : 2);"
KOREAN = "nplurals=1; plural=0;"
GERMAN = "nplurals=2; plural=(n != 1);"
LINK = '<a href="%(url)s">Join</a> <b>now</b>'

each_catalogue = pytest.mark.parametrize("path", catalogue_paths(), ids=lambda path: path.parts[-3])


def catalogue_of(*entries, forms=RUSSIAN):
    catalogue = polib.POFile()
    catalogue.metadata = {"Content-Type": "text/plain; charset=UTF-8", "Plural-Forms": forms}
    catalogue.extend(entries)
    return catalogue


def single(english, text="", **more):
    return polib.POEntry(msgid=english, msgstr=text, **more)


def counted(*texts):
    forms = dict(enumerate(texts))
    return polib.POEntry(msgid="One card", msgid_plural="%(n)d cards", msgstr_plural=forms)


def faults(*entries, forms=RUSSIAN, source=None):
    found = check.faults_in(catalogue_of(*entries, forms=forms), source)
    return [fault.partition(":")[0] for fault in found]


@pytest.mark.parametrize(
    ("entry", "fault"),
    [
        (single("Play"), "untranslated"),
        (single("Play", " "), "untranslated"),
        (counted("", "", ""), "untranslated"),
        (single("Play", "Играть", flags=["fuzzy"]), "fuzzy"),
        (single("Play", "Играть", obsolete=True), "obsolete"),
        (counted("%(n)d карта", "%(n)d карты"), "needs 3 plural forms"),
        (counted("%(n)d карта", "%(n)d карты", ""), "needs 3 plural forms"),
        (counted("Одна карта", "%(n)d карты", "%(n)d карт"), "wrong placeholders in form 0"),
        (single("Hi %(name)s", "Привет"), "wrong placeholders"),
        (single("Hi %(name)s", "Привет, %(имя)s"), "wrong placeholders"),
        (single("Hi %(name)s", "Привет, %(name)d"), "wrong placeholders"),
        (single("Hi %(name)s", "%(name)님"), "wrong placeholders"),
        (single("Hi", "Привет, %(name)s"), "wrong placeholders"),
        (single("Hi {name}", "Привет, {nom}"), "wrong placeholders"),
        (single("%s has %d", "%d: %s"), "wrong placeholders"),
        (single("%(n)d%% won", "%(n)d% побед"), "a % that must be written %%"),
        (single(LINK, '<a href="%(url)s">Войти</a> сейчас'), "wrong HTML tags"),
        (single(LINK, '<a src="%(url)s">Войти</a> <b>сейчас</b>'), "wrong HTML tags"),
        (single("Play", "<i>Играть</i>"), "wrong HTML tags"),
        (single(LINK, '<a href="%(url)s"><b>Войти</a> сейчас</b>'), "HTML tags out of order"),
        (single("Play", '"Играть"'), "a straight quotation mark"),
    ],
)
def test_each_fault_is_named(entry, fault):
    assert faults(entry) == [fault]


@pytest.mark.parametrize(
    ("entry", "forms"),
    [
        (single("%(a)s beat %(b)s", "%(b)s: %(a)s, %(a)s"), RUSSIAN),
        (single("100% sure", "100% 확실"), KOREAN),
        (single(LINK, '<b>지금</b> <a href="%(url)s">참가</a>'), KOREAN),
        (counted("%(n)d карта", "%(n)d карты", "%(n)d карт"), RUSSIAN),
        (counted("카드 %(n)d장"), KOREAN),
        (counted("Eine Karte", "%(n)d Karten"), GERMAN),
    ],
)
def test_a_sound_translation_passes(entry, forms):
    assert faults(entry, forms=forms) == []


def test_a_catalogue_holds_each_message_of_the_source_once_and_no_other():
    play, verb = single("Play", "Игра"), single("Play", "Играть", msgctxt="verb")
    assert faults(play, verb, source=[play, verb]) == []
    assert faults(play, source=[play, verb]) == ["missing"]
    assert faults(play, verb, source=[play]) == ["obsolete"]
    assert faults(play, play) == ["repeated", "repeated"]


@pytest.mark.parametrize("forms", ["", "nplurals=3; plural=(n != 1);"])
def test_the_header_must_give_the_plural_forms(forms):
    assert "Plural-Forms" in faults(forms=forms)[0]


def test_the_command_checks_any_slice_of_a_catalogue(tmp_path, capsys):
    good, bad = str(tmp_path / "good.po"), str(tmp_path / "bad.po")
    catalogue_of(single("Play", "Играть")).save(good)
    catalogue_of(single("Pass")).save(bad)
    assert check.main([good]) == 0
    assert check.main([good, bad]) == 1
    assert capsys.readouterr().out == f"{bad}: untranslated: 'Pass'\n"


@pytest.mark.usefixtures("_gettext")
def test_merging_keeps_translations_names_files_and_gives_the_same_text_again(tmp_path):
    source, path = tmp_path / "app", tmp_path / "django.po"
    source.mkdir()
    (source / "views.py").write_text('gettext("Play")\npgettext("verb", "Open")')
    (source / "page.html").write_text('{% translate "Welcome" %}')
    catalogue_of(single("Play", "Играть"), single("Zzz", "Ззз")).save(str(path))
    merge(extract((source,)), path)
    first = path.read_text()
    merge(extract((source,)), path)
    assert path.read_text() == first
    assert "Date" not in first
    assert [(each.msgid, each.msgstr, each.occurrences) for each in polib.pofile(first)] == [
        ("Welcome", "", [("app/page.html", "")]),
        ("Play", "Играть", [("app/views.py", "")]),
        ("Open", "", [("app/views.py", "")]),
    ]


def test_each_language_but_english_has_a_catalogue():
    languages = {to_locale(code) for code, _name in settings.LANGUAGES} - {"en"}
    assert {path.parts[-3] for path in catalogue_paths()} == languages


@each_catalogue
def test_the_sites_catalogue_is_whole(path, messages):
    found = check.faults_in(polib.pofile(str(path)), messages)
    assert not found, "\n".join([f"{len(found)} faults. See docs/translating.md.", *found[:20]])


@each_catalogue
def test_the_compiled_catalogue_is_current(path):
    with path.with_suffix(".mo").open("rb") as file:
        assert gettext.GNUTranslations(file).info()["language"] == path.parts[-3]
    is_current = path.with_suffix(".mo").read_bytes() == polib.pofile(str(path)).to_binary()
    assert is_current, "Run `make translations`."
