"""The admin puts a model's name only where Russian leaves it undeclined."""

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
