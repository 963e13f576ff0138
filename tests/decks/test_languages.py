"""Deck lists and the builder's search, in every language and whatever the reader's own."""

import unicodedata
from io import BytesIO

import pytest
from django.conf import settings
from django.core.files.uploadedfile import SimpleUploadedFile
from django.utils import translation

from cardgames.decks.files import read_text
from cardgames.decks.models import Deck
from cardgames.decks.search import search
from games import registry
from games.engine.text.bidi import plain
from games.solarcards.decks.names import HEADINGS
from games.solarcards.rules.cards import BODIES, KIND, in_order
from games.solarcards.rules.deck_legality import full_name
from tests.play.pages import client_for
from tests.translations.small_catalogues import added_language, entries

DECKS = registry.get("solarcards").decks
LANGUAGES = [code for code, _name in settings.LANGUAGES]
BODY_NAMES = {
    "Io": ("이오", "Ио"),
    "Europa": ("유로파", "Европа"),
    "Titan": ("타이탄", "Титан"),
    "Moon": ("달", "Луна"),
    "Jupiter": ("목성", "Юпитер"),
    "Pluto": ("명왕성", "Плутон"),
    "Sirius A": ("시리우스 A", "Сириус A"),
    "Barnard's Star": ("바너드의 별", "Звезда Барнарда"),
    "Kepler-22 b": ("케플러-22 b", "Кеплер-22 b"),
}
ID = {body.name: body.id for body in BODIES.values() if body.id == body.body}
ID |= {full_name(card): card for card in KIND}


def small_catalogue(column):
    return [
        *entries({name: texts[column] for name, texts in BODY_NAMES.items()}, "celestial body"),
        *entries({"God": ("신", "Бог")[column]}, "edition of a card"),
        *entries({"Black Hole": ("블랙홀", "Чёрная дыра")[column]}),
    ]


@pytest.fixture
def _small_catalogues():
    with added_language("en-xk", small_catalogue(0)), added_language("en-xr", small_catalogue(1)):
        yield


with_small_catalogues = pytest.mark.usefixtures("_small_catalogues")


def cards(names):
    return in_order(ID[name] for name in names.split(", "))


def nfd(text):
    return unicodedata.normalize("NFD", text)


@with_small_catalogues
@pytest.mark.parametrize(
    ("text", "names"),
    [
        ("이오\nЕвропа\nTitan", "Io, Europa, Titan"),
        ("ЧЕРНАЯ ДЫРА", "Black Hole"),
        (nfd("чёрная дыра\n이오 1장\n유로파"), "Black Hole, Io, Europa"),
        ("블랙 홀\n바너드의별", "Black Hole, Barnard's Star"),
        ("１ｘ 이오\n케플러－２２ｂ", "Io, Kepler-22 b"),
        ("이오 1장\n유로파1장\n1장 타이탄\n달x1\n케플러-22b 0장", "Io, Europa, Titan, Moon"),
        ("Ио х1\n1Х Европа\nТитан — 1 шт.\n1 шт. Луна\nЮпитер 0 штук", "Io, Europa, Titan, Moon"),
        ("Сириус А\n«Ио» (радиус 1 822 км)", "Sirius A, Io"),
        ("Звезда Барнарда\nпланета Плутон", "Barnard's Star, Pluto (Planet)"),
        ("목성 (신)\n명왕성 (행성)", "Jupiter (God), Pluto (Planet)"),
        ("Юпитер (обычный)\nИо (Юпитер)", "Jupiter, Io"),
        ("Спутники (3): Ио, Луна и Титан\nИтого: 3 карты", "Io, Moon, Titan"),
        ("행성\n명왕성\n위성 3장\n이오와 유로파\n달\n총 4장", "Pluto (Planet), Io, Europa, Moon"),
        ("Название;Кол-во;Тип\nИо;1,00;Спутник\nТитан;0;Спутник\nЛуна;да;Спутник", "Io, Moon"),
        ("번호,이름,수량,종류\n1,이오,1장,위성\n2,명왕성,1,행성", "Io, Pluto (Planet)"),
        ("Ио;Спутник\nЛуна;Спутник\nТитан;Спутник", "Io, Moon, Titan"),
        ("[민아] [오후 4:01] 이오\n2026년 12월 25일 오후 4:01, 민아 : 달", "Io, Moon"),
        ("Мина, [25.12.2026 16:01]\nИо", "Io"),
    ],
)
def test_a_list_is_read_as_people_write_it(text, names):
    read = DECKS.read(text)
    assert (read.cards, read.problems, read.title) == (cards(names), (), "")


@with_small_catalogues
@pytest.mark.parametrize(
    "text", ["이오 3장", "이오３장", "3장 이오", "Ио х3", "3 х Ио", "Ио 3 шт.", "3шт Ио"]
)
def test_a_count_is_never_dropped(text):
    (problem,) = DECKS.read(text).problems
    assert "asks for 3" in problem


@with_small_catalogues
@pytest.mark.parametrize("label", ["Название:", "Колода:", "덱 이름 :", "제목："])
def test_a_title_may_have_a_label(label):
    assert DECKS.read(nfd(f"{label} 큰 ёж\nИо")).title == "큰 ёж"


@with_small_catalogues
@pytest.mark.parametrize("typed", ["Еврпоа", "유로퍼"])
def test_a_typo_is_refused_with_a_suggestion_in_the_readers_language(typed):
    with translation.override("en-xr"):
        (problem,) = DECKS.read(f"Ио\n{typed}").problems
    assert "Европа" in plain(problem)


@with_small_catalogues
@pytest.mark.parametrize(
    ("typed", "name"),
    [
        ("черн", "Black Hole"),
        (nfd("블랙 홀"), "Black Hole"),
        ("유롶", "Europa"),
        ("유로ㅍ", "Europa"),
    ],
)
def test_the_search_takes_part_of_a_name_in_any_language(typed, name):
    assert [card.id for card in search(DECKS, DECKS.pool(), typed)] == [ID[name]]


@with_small_catalogues
@pytest.mark.parametrize(
    ("text", "encoding"),
    [
        (text, encoding)
        for text, code_page in (
            ("이름;수량\r\n이오;1\r\n유로파;1\r\n타이탄;1\r\n블랙홀;1\r\n", "cp949"),
            ("Название;Кол-во\r\nИо;1\r\nЕвропа;1\r\nТитан;1\r\nЧёрная дыра;1\r\n", "cp1251"),
        )
        for encoding in (code_page, "utf-8", "utf-8-sig", "utf-16")
    ],
)
def test_a_file_imports_as_a_spreadsheet_saves_it(mina, text, encoding):
    upload = {"file": SimpleUploadedFile("deck.csv", text.encode(encoding)), "unfinished": ""}
    client_for(mina).post("/decks/solarcards/import/", upload)
    assert tuple(Deck.objects.get().cards) == cards("Io, Europa, Titan, Black Hole")


@pytest.mark.parametrize(
    ("encoding", "is_named"),
    [("koi8-r", True), ("utf-16-le", True), ("utf-16", False), ("utf-8", False)],
)
def test_a_guessed_encoding_is_named_as_the_cause_of_problems(mina, encoding, is_named):
    upload = SimpleUploadedFile("deck.txt", "Io\nнет такой карты\n".encode(encoding))
    page = client_for(mina).post("/decks/solarcards/import/", {"file": upload})
    assert "Line 2" in page.text
    assert ("does not name its encoding" in page.text) == is_named


@pytest.mark.parametrize("fields", [{}, {"unfinished": ""}], ids=["not saved", "saved"])
@pytest.mark.parametrize(("first_line", "is_named"), [("Луны", True), ("My moons", False)])
def test_a_guessed_encoding_is_named_if_it_may_have_made_a_title(
    mina, fields, first_line, is_named
):
    upload = SimpleUploadedFile("deck.txt", f"{first_line}\r\nBarnard’s Star".encode("cp1251"))
    page = client_for(mina).post(
        "/decks/solarcards/import/", {"file": upload, **fields}, follow=True
    )
    assert ("does not name its encoding" in page.text) == is_named


@pytest.mark.parametrize(
    "text", ["이오\r\n", "타이탄;1\r\n", "목성\r\n토성", "유로파,1\r\n달,1\r\n"]
)
def test_a_few_korean_words_are_not_taken_for_utf_16(text):
    for data in (text.encode("cp949"), f"\ufeff{text}".encode("utf-16-be")):
        assert read_text(BytesIO(data)).text == text


@pytest.mark.parametrize("encoding", ["cp1251", "utf-16", "utf-8"])
def test_russian_names_between_tabs_are_text(encoding):
    text = "Тритон\t1\r\nФобос\t1\r\nХаумеа\t1\r\n"
    assert read_text(BytesIO(text.encode(encoding))).text == text


@pytest.mark.parametrize("language", LANGUAGES)
def test_every_card_is_read_and_found_by_its_name_in_a_real_language(language):
    with translation.override(language):
        names = {card.id: card.name for card in DECKS.pool()}
        in_full = {card: full_name(card) for card in names}
    pool = DECKS.pool()
    for card, name in names.items():
        spellings = [name, in_full[card], nfd(name).upper(), name.replace("ё", "е")]
        for text in (*spellings, f"{name} 1장", f"1 шт. {name}", f"{name} х1"):
            read = DECKS.read(text)
            assert (read.cards, read.problems) == ((card,), ()), text
        assert card in [each.id for each in search(DECKS, pool, name)], name


@pytest.mark.parametrize("language", LANGUAGES)
def test_every_heading_is_read_in_a_real_language(language):
    for kind, heading in HEADINGS.items():
        with translation.override(language):
            card = next(card for card in DECKS.pool() if card.kind == kind)
            text = f"{translation.gettext(heading)}:\n{card.name}"
        assert (DECKS.read(text).cards, DECKS.read(text).notes) == ((card.id,), ()), text


@with_small_catalogues
@pytest.mark.parametrize("writer", [*LANGUAGES, "en-xr"])
@pytest.mark.parametrize("reader", LANGUAGES)
def test_an_export_imports_under_any_language(writer, reader):
    for starter in DECKS.starters():
        with translation.override(writer):
            text = DECKS.write("Ёж 3장", starter.cards)
        with translation.override(reader):
            read = DECKS.read(text)
        assert (read.title, read.cards, read.problems) == ("Ёж 3장", starter.cards, ())


@pytest.mark.parametrize(("language", "code_page"), [("ko", "cp949"), ("ru", "cp1251")])
def test_every_starter_deck_is_read_from_its_languages_code_page(language, code_page):
    for starter in DECKS.starters():
        with translation.override(language):
            data = DECKS.write("", starter.cards).encode(code_page, "ignore")
        assert DECKS.read(read_text(BytesIO(data)).text).cards == starter.cards


@pytest.mark.parametrize(
    ("text", "names"),
    [
        ("Кеплер-22 b\nкеплер 186ф", "Kepler-22 b, Kepler-186 f"),
        ("Траппист-1\nТРАППИСТ-1 д\nТраппист-1 е", "TRAPPIST-1, TRAPPIST-1 d, TRAPPIST-1 e"),
        ("티탄ㆍ에우로파\n이오 한 장", "Titan, Europa, Io"),
        ("Юпитер (версия «Бог»)\nПлутон (карлик)", "Jupiter (God), Pluto"),
    ],
)
def test_a_common_spelling_that_no_catalogue_has_is_read(text, names):
    read = DECKS.read(text)
    assert (read.cards, read.problems, read.title) == (cards(names), (), "")


def test_such_a_spelling_is_searched_for_and_its_typo_gets_a_suggestion():
    assert len(search(DECKS, DECKS.pool(), "кеплер")) == len(search(DECKS, DECKS.pool(), "kepler"))
    assert "Did you mean Kepler-22 b" in plain(DECKS.read("Ио\nКеплир-22 b").problems[0])
