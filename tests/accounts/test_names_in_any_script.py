import unicodedata
from urllib.parse import quote

import pytest
from confusable_homoglyphs.confusables import confusables_data
from django.conf import settings
from django.db import connection
from django.db.migrations.executor import MigrationExecutor
from django.test import Client
from django.utils import translation

from cardgames.accounts.forms import GuestForm
from cardgames.accounts.look_alikes import name_key
from cardgames.accounts.models import User
from cardgames.clubs.names import clean_name
from cardgames.common.refusals import Refused
from cardgames.matches.bots.opponents import PLAIN_BOT
from cardgames.members import people
from games import registry
from tests.accounts.login_steps import is_logged_in, log_in, sign_up
from tests.bidi import faults_in_html
from tests.conftest import PASSWORD
from tests.moderation.factories import impose, make_moderator
from tests.play.pages import client_for
from tests.translations.small_catalogues import added_language, entries

pytestmark = pytest.mark.django_db


def nfd(text):
    return unicodedata.normalize("NFD", text)


def member(name, **fields):
    return User.objects.create_user(name, password=PASSWORD, **fields)


def guest_refusal(name):
    return " ".join(GuestForm({"name": name}).errors.get("name", ()))


@pytest.mark.parametrize(
    "name",
    [
        *(
            "서연",
            "Дмитрий",
            "Артём_92",
            "서연Kim",
            "金서연",
            "山田ユーキ",
            "李雷",
            "Zoë",
            "Nguyễn",
        ),
        *("Νίκος", "שרה", "نور", "हिन्दी", "สมศักดิ์", "한" * 30),
    ],
)
def test_a_name_in_any_script_signs_up_composed_and_has_a_profile(client, name):
    sign_up(client, nfd(name))
    assert User.objects.get().username == name
    assert client.get(f"/players/{quote(nfd(name.upper()))}/").status_code == 200
    assert quote(name) in client.get("/settings/data/")["Content-Disposition"]


@pytest.mark.parametrize("name", ["minа", "Дмитрий_Smith", "Дима서연", "서연さん", "Νikos"])
def test_a_mix_of_scripts_that_no_language_uses_is_refused(client, name):
    assert "in one alphabet" in sign_up(client, name).text


@pytest.mark.parametrize(
    "name",
    [
        *("\u3164", "서연\u3164", "서\u115f연", "\uffa0a", "a\ufe0f", "a\u034f", "a\u200d"),
        *("\u0301a", "a" + "\u0336" * 4, "a\u20dd", "aˈ", "🚀"),
    ],
    ids=ascii,
)
def test_invisible_letters_loose_marks_and_symbols_are_refused(client, name):
    assert "Use only letters, digits" in sign_up(client, name).text


@pytest.mark.parametrize("name", ["서연ㅋㅋ", "ㅅㅓ연ㄴㄴ", "서연ㅠ"])
def test_korean_letters_outside_a_syllable_are_refused_as_such(client, name):
    assert "in whole syllables" in sign_up(client, name).text


@pytest.mark.parametrize(
    ("taken", "name"),
    [
        *(("Дмитрий", "дМИТРИЙ"), ("서연", nfd("서연")), ("Артём", "Артем"), ("Zoë", "Zoe")),
        *(("coco", "сосо"), ("Вера", "Bepa"), ("tom", "Том"), ("mina", "ｍｉｎａ")),
        *(("ΝΙΚΟΣ", "νικος"), ("Пф", "Πφ"), ("力二", "カニ"), ("علي", "علی")),
        *(("Soren", "Søren"), ("Łukasz", "lukasz")),
    ],
)
def test_a_look_alike_in_any_script_is_taken(client, taken, name):
    member(taken)
    assert "That name is taken" in sign_up(client, name).text
    assert "A member goes by that name" in guest_refusal(name)


@pytest.mark.parametrize(
    ("one", "other"),
    [
        ("서연", "서현"),
        ("악가", "아까"),
        ("Мина", "mina"),
        ("Юля", "Оля"),
        ("かき", "かぎ"),
        ("कुमार", "कमार"),
    ],
)
def test_names_that_a_reader_tells_apart_are_both_free(one, other):
    assert name_key(one) != name_key(other)


def test_letters_that_unicode_finds_confusable_share_a_key():
    def is_plain_letter(text):
        return len(text) == 1 and text.isalpha() and unicodedata.is_normalized("NFKD", text)

    pairs = [(one, twin["c"]) for one, twins in confusables_data.items() for twin in twins]
    pairs = [pair for pair in pairs if all(map(is_plain_letter, pair))]
    assert len(pairs) > 1000
    assert [pair for pair in pairs if name_key(pair[0]) != name_key(pair[1])] == []


@pytest.mark.parametrize("name", ["ВОТ", "уоu", "Ηost", "N1b", "Нех", "ＯＮＹＸ"])
def test_a_look_alike_of_a_reserved_name_or_a_bots_is_refused(name):
    assert "reserved" in guest_refusal(name)


@pytest.mark.parametrize("name", ["АДМИН", "운영자", "Кремень", "Kpeмeнь"])
def test_the_reserved_names_of_every_language_are_refused(name):
    staff = {"admin, administrator, host, moderator, staff, support": "админ, 운영자"}
    with added_language("en-xn", entries(staff, "reserved names") + entries({"Flint": "Кремень"})):
        assert "reserved" in guest_refusal(name)


@pytest.mark.parametrize("language", [code for code, _name in settings.LANGUAGES])
def test_no_bots_name_is_free_in_a_real_language(language):
    characters = [each for game in registry.current() for each in game.characters.values()]
    with translation.override(language):
        names = [name for each in (*characters, PLAIN_BOT) for name in each.translated_names]
    assert [name for name in names if "reserved" not in guest_refusal(name)] == []


def test_a_display_name_or_a_clubs_may_mix_scripts_only_between_words(mina):
    for name in ("Дмитрий Smith 🚀", "서연Kim", "IT-клуб"):
        assert (guest_refusal(name), clean_name(nfd(name), mina)) == ("", name)
    assert guest_refusal(nfd("한" * 40)) == ""
    assert "one alphabet" in guest_refusal("Sаm Smith")
    with pytest.raises(Refused, match="one alphabet"):
        clean_name("Сhess club", mina)


@pytest.mark.parametrize("typed", ["дмитрий", "ДМИТРИЙ", "Дмитpий"])
def test_a_guest_cannot_take_a_members_display_name(typed):
    member("dima", display_name="Дмитрий")
    assert "A member goes by that name" in guest_refusal(typed)


@pytest.mark.parametrize(
    ("name", "typed"),
    [
        ("Дмитрий", nfd("дМИТРИЙ")),
        ("한" * 30, nfd("한" * 30)),
        ("Straße", "STRASSE"),
        ("Пётр", "петр"),
        ("Işık", "IŞIK"),
        ("İrem", "irem"),
    ],
)
def test_logging_in_takes_any_case_or_normal_form(client, name, typed):
    member(name)
    log_in(client, typed)
    assert is_logged_in(client)


def test_logging_in_takes_no_mere_look_alike(client):
    member("сосо")
    log_in(client, "coco")
    assert not is_logged_in(client)


def test_a_name_that_was_reset_still_logs_in_in_any_case_and_is_held(client):
    impose(make_moderator("milo"), member("Дмитрий"), "name_reset")
    assert "That name is taken" in sign_up(client, "дмитрий").text
    log_in(client, "ДМИТРИЙ")
    assert client.session["_auth_user_id"]


@pytest.mark.parametrize("typed", ["дмит", nfd("МИТРИЙ"), nfd("서연"), "mcд"])
def test_players_and_staff_find_a_name_in_any_case_or_normal_form(mina, typed):
    found = member("ДмиТрий", display_name="김서연 McДак")
    assert [person.user for person in people.find(typed, mina)] == [found]
    host = client_for(User.objects.create_superuser("host"))
    assert list(host.get("/admin/accounts/user/", {"q": typed}).context["cl"].queryset) == [found]


@pytest.mark.parametrize("path", ["/settings/", "/players/שרה/", "/friends/?q=שר"])
def test_a_right_to_left_name_reorders_no_words(path):
    member("שרית")
    page = client_for(member("שרה")).get(path)
    assert page.status_code == 200
    assert [fault for fault in faults_in_html(page.text) if "@" in fault or " " in fault] == []


def test_a_name_from_before_a_rule_outlasts_other_changes():
    user = member("Nib", display_name="Sаm")
    user.full_clean()
    user.display_name = "Sam"
    user.full_clean()


def migrate_accounts(target):
    executor = MigrationExecutor(connection)
    return executor.migrate([target] if target else executor.loader.graph.leaf_nodes()).apps


@pytest.mark.django_db(transaction=True)
def test_every_earlier_name_keeps_working_even_two_that_now_collide():
    names = ["coco", "сосо", "Zoë", "Zoe", "Nib"]
    password = member("anyone").password
    try:
        earlier = migrate_accounts(("accounts", "0005_language")).get_model("accounts", "User")
        for name in names:
            earlier.objects.create(username=name, display_name="Дима", password=password)
    finally:
        migrate_accounts(None)
    for name in names:
        user, client = User.objects.get(username=name), Client()
        user.full_clean()
        user.save()
        log_in(client, name.upper())
        assert client.session["_auth_user_id"] == str(user.pk)
        assert f"@{name}<" in client.get(f"/players/{name}/").text
    assert "That name is taken" in sign_up(Client(), "C0CO").text
    assert User.objects.members_called("ДИМА").count() == len(names)
