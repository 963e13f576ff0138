from io import StringIO

import pytest
from django.core.files.uploadedfile import SimpleUploadedFile
from django.core.management import CommandError, call_command
from pytest_django.asserts import assertContains

from cardgames.decks.models import Deck
from tests.decks.conftest import DEAREST, DECKS, LEGAL, LEGAL_TEXT, LIMIT, SLUG

IMPORT = f"/decks/{SLUG}/import/"
ENCODINGS = ["utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-32", "cp1252"]


def upload(client, data, **fields):
    return client.post(IMPORT, {"file": SimpleUploadedFile("deck.csv", data), **fields})


@pytest.fixture
def check_deck(tmp_path):
    def run(data, *arguments):
        (tmp_path / "deck.txt").write_bytes(data)
        out, err, status = StringIO(), StringIO(), 0
        try:
            call_command("check_deck", tmp_path / "deck.txt", *arguments, stdout=out, stderr=err)
        except SystemExit as stop:
            status = stop.code
        return status, out.getvalue(), err.getvalue()

    return run


def test_a_pasted_list_becomes_a_deck_named_by_its_title(client):
    page = client.post(IMPORT, {"text": f"Big ones\r\n{LEGAL_TEXT.lower()}"}, follow=True)
    deck = Deck.objects.get()
    assert (deck.name, tuple(deck.cards)) == ("Big ones", LEGAL)
    assertContains(page, "“Big ones” was read as a title")


@pytest.mark.parametrize("encoding", ENCODINGS)
def test_a_file_is_read_in_any_usual_encoding(client, encoding):
    upload(client, f"Name: Zoë’s\r\n{LEGAL_TEXT}".encode(encoding))
    assert list(Deck.objects.values_list("name", "cards")) == [("Zoë’s", list(LEGAL))]


@pytest.mark.parametrize(
    ("name", "encoding"), [("Мои луны", "cp1251"), ("목성의 위성들", "cp949"), ("Łódź", "utf-8")]
)
def test_a_file_keeps_a_title_in_another_script(client, name, encoding):
    upload(client, f"Name: {name}\r\n{LEGAL_TEXT}".encode(encoding))
    assert Deck.objects.get().name == name


def test_a_lone_curly_apostrophe_from_windows_is_read(client):
    upload(client, "Barnard’s Star\r\n".encode("cp1252"), unfinished="")
    assert Deck.objects.get().cards == ["barnards-star"]


def test_a_wrong_list_is_given_back_with_its_problems_and_nothing_is_saved(client):
    text = "\r\n1 Io\r\nio\r\n<i>Satrun"
    for page in [
        client.post(IMPORT, {"text": text, "unfinished": ""}),
        upload(client, text.encode()),
    ]:
        assertContains(page, "Line 3: Io is already on line 2.")
        assertContains(page, "Did you mean Saturn?")
        assertContains(page, "\n1 Io\nio\n&lt;i&gt;Satrun</textarea>")
    assert not Deck.objects.exists()


def test_an_unfinished_list_is_saved_only_when_asked(client):
    assertContains(
        client.post(IMPORT, {"text": "Io"}), "A deck needs 12 Moons, and this one has 1."
    )
    assert not Deck.objects.exists()
    client.post(IMPORT, {"text": "Io", "name": "A start", "unfinished": ""})
    assert list(Deck.objects.values_list("name", "cards")) == [("A start", ["io"])]


@pytest.mark.parametrize(
    ("data", "reason"),
    [
        (b"PK\x03\x04book", "not plain text"),
        (b"\x89PNG\r\n\x1a\n\0\0\0\rIHDR", "not plain text"),
        (b"#" * (64 * 1024 + 1), "at most 64 KB"),
    ],
    ids=["workbook", "picture", "large"],
)
def test_a_file_that_is_no_list_is_refused(client, check_deck, data, reason):
    page = upload(client, data, text="what I typed")
    assert reason in page.context["form"].errors["file"][0]
    assertContains(page, "what I typed</textarea>")
    with pytest.raises(CommandError, match=reason):
        check_deck(data)


def test_a_downloaded_deck_imports_as_the_same_deck(client, deck, omar):
    response = client.get(f"{deck.get_absolute_url()}download/")
    assert response["Content-Disposition"] == 'attachment; filename="outer-worlds.txt"'
    assertContains(client.get(f"{deck.get_absolute_url()}export/"), response.text)
    client.force_login(omar)
    upload(client, response.content, unfinished="")
    assert list(omar.decks.values_list("name", "cards")) == [(deck.name, deck.cards)]


@pytest.mark.parametrize("name", ["Mato 👨\u200d💻 ✅", "Мои луны", "نیک\u200cبخت", "שרה"])
def test_a_downloaded_deck_keeps_a_name_in_any_script(client, deck, omar, name):
    Deck.objects.update(name=name)
    data = client.get(f"{deck.get_absolute_url()}download/").content
    client.force_login(omar)
    upload(client, data, unfinished="")
    assert omar.decks.get().name == name


def test_check_deck_prints_the_standard_form_without_a_database(check_deck):
    messy = "Mine\n" + "".join(f"- 1x {card}\r\n" for card in reversed(LEGAL))
    note = "Line 1: “Mine” was read as a title, not as a card.\n"
    assert check_deck(messy.encode("utf-16")) == (0, LEGAL_TEXT, note)


def test_check_deck_prints_the_problems_of_the_reader_or_of_the_check(check_deck):
    assert check_deck(b"Sun\nSatrun") == (1, DECKS.read("Sun\nSatrun").problems[0] + "\n", "")
    assert check_deck(b"Sun") == (1, "\n".join(DECKS.check(["sun"])) + "\n", "")


def test_check_deck_with_a_budget_gives_the_price_apart_from_the_list(check_deck):
    price = f"Price: {DECKS.price(LEGAL)} of {LIMIT}.\n"
    assert check_deck(LEGAL_TEXT.encode(), "--option", "budget") == (0, LEGAL_TEXT, price)


def test_check_deck_refuses_a_dear_deck_only_for_a_table_that_would(check_deck):
    text = DECKS.write("", DEAREST)
    assert check_deck(text.encode()) == (0, text, "")
    assert check_deck(text.encode(), "--option=professional")[:2] == (0, text)
    assert check_deck(text.encode(), "--option=budget", "--option=professional") == (
        1,
        DECKS.problems_at(DEAREST, ["budget"])[0] + "\n",
        f"Price: {DECKS.price(DEAREST)} of {LIMIT}.\n",
    )


def test_check_deck_gives_no_price_for_a_list_that_it_could_not_read(check_deck):
    status, _problems, price = check_deck(b"Sun\nSatrun", "--option=budget")
    assert (status, price) == (1, "")


def test_check_deck_refuses_an_unknown_option(check_deck):
    with pytest.raises(CommandError, match=r"no option “cheap”\. Its options are: budget, "):
        check_deck(LEGAL_TEXT.encode(), "--option=budget", "--option=cheap")


def test_check_deck_names_a_file_that_it_cannot_read(tmp_path):
    with pytest.raises(CommandError, match=r"Cannot read .*none\.txt: No such file"):
        call_command("check_deck", tmp_path / "none.txt")
