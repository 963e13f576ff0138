"""What the admin stores in English, each member of staff reads in their own language."""

import pytest
from django.contrib.admin.models import CHANGE, LogEntry
from django.contrib.auth.models import Group
from django.utils import translation

from cardgames.accounts.models import User
from cardgames.common.admin.log_entries import Logged, what_was_done
from cardgames.common.i18n.stored_sentences import SLOT
from cardgames.notifications.faults import Fault
from cardgames.notifications.models import Delivery, Webhook
from tests.matches.playing import start
from tests.play.pages import client_for
from tests.translations.small_catalogues import added_language, entries

LANGUAGE = "qad"
TEXTS = {each.value: f"«{each.value}»" for each in (*Logged, *Fault)} | {
    "Rebuilt the match from its moves.": "Партия пересчитана.",
    "5 minutes": "5 минут",
    "time zone": "часовой пояс",
    "Moderators": "Модераторы",
    "Can view": "Просмотр",
    "Can make a password reset link": "Сброс пароля",
    "The service has a fault.": "Сбой сервиса.",
    "Earthquake": "Землетрясение",
}


@pytest.fixture(autouse=True)
def _language():
    with added_language(LANGUAGE, entries(TEXTS)):
        yield


@pytest.fixture
def staff(db):
    return client_for(User.objects.create_superuser("root", language=LANGUAGE))


def in_the_language(function, *arguments):
    with translation.override(LANGUAGE):
        return function(*arguments)


@pytest.mark.parametrize("sentences", [Logged, Fault])
def test_every_stored_sentence_is_recognised_whatever_fills_its_slots(sentences):
    for sentence in sentences:
        values = dict.fromkeys(SLOT.findall(sentence), "100% (sure).\nReason: %(time)s")
        shown = in_the_language(sentences.for_reader, sentence % values)
        assert shown == TEXTS[sentence.value] % values


def test_a_sentence_and_a_label_inside_another_are_translated():
    done = Logged.DEADLINE_EXTENDED % {"seat": 1, "label": "5 minutes"}
    shown = in_the_language(Logged.for_reader, Logged.DESPITE_CONFLICT % {"sentence": done})
    assert shown.endswith("«Extended the deadline of seat 1 by 5 минут.»»")


def test_a_text_that_is_no_known_sentence_is_shown_as_it_is():
    assert in_the_language(Logged.for_reader, "100% gone") == "100% gone"


def test_the_fields_that_django_logs_as_changed_are_translated():
    entry = LogEntry(change_message='[{"changed": {"fields": ["Time zone"]}}]', action_flag=CHANGE)
    assert "Часовой пояс" in in_the_language(what_was_done, entry)
    assert what_was_done(entry) == "Changed Time zone."


def test_an_act_is_logged_in_english_and_read_and_found_in_the_readers_language(staff, mina, omar):
    page = f"/admin/matches/match/{start(mina, omar).pk}"
    assert "Партия пересчитана." in staff.post(f"{page}/act/rebuild/", follow=True).text
    assert LogEntry.objects.get().change_message == "Rebuilt the match from its moves."
    assert "Партия пересчитана." in staff.get(f"{page}/history/").text
    assert "Партия пересчитана." in staff.get("/admin/admin/logentry/", {"q": "партия"}).text


def test_a_list_names_a_game_and_is_searched_by_that_name(staff, mina, omar):
    match = start(mina, omar)
    page = staff.get("/admin/matches/match/", {"q": "землетрясение"})
    assert list(page.context["cl"].result_list) == [match]
    assert 'field-shown_game">Землетрясение<' in page.text


def test_groups_and_permissions_are_named_in_the_readers_language(staff, mina):
    group = Group.objects.get_or_create(name="Moderators")[0]
    user_page = staff.get(f"/admin/accounts/user/{mina.pk}/change/").text
    group_page = staff.get(f"/admin/auth/group/{group.pk}/change/").text
    assert ">Модераторы<" in user_page
    assert ">Модераторы<" in staff.get("/admin/auth/group/").text
    for page in (user_page, group_page):
        assert "| Просмотр<" in page
        assert "| Сброс пароля<" in page


def test_the_moderators_group_keeps_its_name_and_is_logged_under_the_translated_one(staff):
    group = Group.objects.get_or_create(name="Moderators")[0]
    staff.post(f"/admin/auth/group/{group.pk}/change/", {"name": "Модераторы"})
    assert Group.objects.get().name == "Moderators"
    assert ">Модераторы<" in staff.get("/admin/admin/logentry/").text


def test_another_group_can_be_renamed(staff):
    group = Group.objects.create(name="Helpers")
    page = staff.post(f"/admin/auth/group/{group.pk}/change/", {"name": "Judges", "_continue": 1})
    assert "<h2>Judges</h2>" in staff.get(page.url).text


def test_a_failed_delivery_is_explained_in_the_readers_language():
    post = Delivery(error=f"{Webhook.Problem.DOWN.label} 502")
    mail = Delivery(error=Fault.MAIL_REFUSED % {"reply": "550 No"})
    with translation.override(LANGUAGE):
        assert post.error_text == "Сбой сервиса. 502"
        assert mail.error_text == "«The mail server refused the mail: 550 No»"
