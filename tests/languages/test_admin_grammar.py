"""Where Django's own admin would show English, or a name that Russian must decline."""

import json
import re

import pytest

from tests.play.pages import words


@pytest.mark.parametrize(
    ("language", "path", "texts"),
    [
        ("en", "", ["Groups |", "Add group", "1 group"]),
        ("ru", "", ["Группы |", "Добавить: группа", "группа: 1"]),
        ("ru", "add/", ["Добавление: группа"]),
    ],
)
def test_titles_buttons_and_counts(admin_client, language, path, texts):
    page = admin_client.get(f"/admin/auth/group/{path}", headers={"Accept-Language": language})
    assert [text for text in texts if text not in words(page.text)] == []


@pytest.mark.parametrize("path", ["", "{pk}/change/"])
def test_a_tick_is_read_out_in_the_readers_language(admin_client, admin_user, mina, path):
    address = f"/admin/accounts/user/{path.format(pk=admin_user.pk)}"
    page = admin_client.get(address, headers={"Accept-Language": "ru"})
    assert 'icon-no.svg" alt="Нет">' in page.text


def test_the_note_on_the_servers_time_is_all_korean(admin_client):
    script = admin_client.get("/admin/jsi18n/", headers={"Accept-Language": "ko"}).text
    notes = re.findall(r'"Note: You are [^"]+": \[\s*("[^"]+")', script)
    assert [json.loads(note).split()[0] for note in notes] == ["참고:", "참고:"]
