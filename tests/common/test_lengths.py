"""The browser and the server count a text's length in the same way."""

import pytest
from django import forms

from cardgames.accounts.models import User
from cardgames.moderation.models import MAX_APPEAL_LENGTH, Appeal
from tests.moderation.factories import impose, make_moderator
from tests.play.pages import client_for
from tests.server import ROOT


@pytest.fixture
def appeal(mina):
    warning = impose(make_moderator("milo"), mina, "warning")
    return lambda text: client_for(mina).post(f"/standing/{warning.pk}/appeal/", {"text": text})


def test_a_line_break_and_an_emoji_are_one_character_each(appeal):
    typed = ("🙏" * 49 + "\n") * 39 + "a" * 50
    assert len(typed) == MAX_APPEAL_LENGTH
    assert "it has 2001" in appeal(typed.replace("\n", "\r\n") + "!").text
    appeal(typed.replace("\n", "\r\n"))
    assert Appeal.objects.get().text == typed


def test_a_form_of_the_site_or_the_admin_leaves_the_counting_to_the_script(db):
    client = client_for(User.objects.create_superuser("root"))
    for path, most in {"/settings/": 40, "/admin/moderation/announcement/add/": 300}.items():
        page = client.get(path).text
        assert f'data-max-length="{most}"' in page
        assert "lengths.js" in page
        assert "maxlength" not in page


def test_a_box_without_a_limit_is_given_none():
    class Note(forms.Form):
        text = forms.CharField()

    assert "length" not in str(Note()["text"])


def test_no_template_lets_the_browser_count():
    templates = list((ROOT / "templates").rglob("*.html"))
    assert templates
    assert [each.name for each in templates if "maxlength=" in each.read_text()] == []
