import pytest
from django.core.management import CommandError, call_command
from django.db import IntegrityError
from hypothesis import given, settings
from hypothesis import strategies as st

from cardgames.accounts import names
from cardgames.accounts.models import User
from tests.accounts.login_steps import is_logged_in, log_in, sign_up

pytestmark = pytest.mark.django_db


@pytest.mark.parametrize("name", ["mina", "Mina", " MINA ", "m1na", "MlNA", "rnina"])
def test_a_name_that_could_pass_for_a_taken_one_is_refused(client, mina, name):
    assert "That name is taken" in sign_up(client, name).text
    assert User.objects.count() == 1


@pytest.mark.parametrize(
    "name", ["mi\u200bna", "mina\u200b", "a b", "a/b", "a\uff0fb", "a?b", "<b>"]
)
def test_a_name_is_safe_in_an_address(client, name):
    assert "Use only letters, digits" in sign_up(client, name).text
    assert not User.objects.exists()


def test_a_name_cannot_be_a_relative_path(client):
    assert "Start your name with a letter" in sign_up(client, "..").text


@pytest.mark.parametrize("name", ["admin", "Adm1n", "You", "b0t", "Deleted_player", "a.d.m.i.n"])
def test_reserved_names_are_refused(client, name):
    assert "That name is reserved" in sign_up(client, name).text


@pytest.mark.parametrize("name", ["Jo", "nina", "mina2", "mina.k", "robot", "x" * 30])
def test_distinct_names_are_accepted_as_typed(client, mina, name):
    sign_up(client, name)
    assert str(User.objects.latest("pk")) == name


def test_a_name_has_at_most_thirty_characters(client):
    assert "at most 30 characters" in sign_up(client, "x" * 31).text


def test_the_database_itself_refuses_a_look_alike(mina, omar):
    with pytest.raises(IntegrityError):
        User.objects.filter(pk=omar.pk).update(username="M1na")


@pytest.mark.parametrize(
    ("name", "key"), [("Il1-O0o", "lll-ooo"), ("rRNnvVvm", "rmnwvm"), ("Bernie_W.1", "bemle_w.l")]
)
def test_an_ascii_name_has_the_key_that_the_first_release_gave_it(name, key):
    assert User.objects.create_user(name).name_key == key


def test_the_loser_of_a_race_for_a_name_is_told_that_it_is_taken(client, monkeypatch):
    check = User.refuse_imitation

    def check_then_lose_the_race(user, name):
        check(user, name)
        User.objects.create_user("Mina")

    monkeypatch.setattr(User, "refuse_imitation", check_then_lose_the_race)
    assert "That name is taken" in sign_up(client, "mina").text
    assert not is_logged_in(client)


def test_logging_in_ignores_case_and_surrounding_spaces(client, mina):
    log_in(client, "Mina ")
    assert is_logged_in(client)


@settings(derandomize=True, database=None, deadline=None)
@given(st.text())
def test_a_tidy_display_name_is_one_line_without_controls(text):
    tidy = names.tidy_display_name(f"\u202e{text}\u2066\x07\n")
    assert not set(tidy) & set("\u202e\u2066\x07\n\r\u2028")
    assert tidy == tidy.strip()


def create_superuser(name):
    call_command("createsuperuser", username=name, email="", interactive=False, verbosity=0)


@pytest.mark.parametrize("name", ["Hana", "admin"])
def test_createsuperuser_makes_staff_who_alone_may_be_called_admin(name):
    create_superuser(name)
    assert User.objects.filter(username=name, is_staff=True, is_superuser=True).exists()


@pytest.mark.parametrize(
    ("name", "reason"), [("M1na", "already taken"), ("a b", "Use only"), ("you", "reserved")]
)
def test_createsuperuser_obeys_the_name_rules(mina, name, reason):
    with pytest.raises(CommandError, match=reason):
        create_superuser(name)
