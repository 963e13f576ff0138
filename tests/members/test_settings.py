import pytest

from games.engine.text.bidi import plain


@pytest.fixture
def rename(client, mina):
    client.force_login(mina)

    def post(name):
        response = client.post("/settings/", {"display_name": name})
        mina.refresh_from_db()
        return response

    return post


@pytest.mark.parametrize("name", ["美奈", "Мина", "मीना", "نیک\u200cبخت", "Zoë de Wit", "MINA"])
def test_a_display_name_may_be_in_any_script(rename, mina, name):
    rename(name)
    assert plain(str(mina)) == name


def test_controls_and_overrides_are_stripped(rename, mina):
    rename("\u202eMi\u200bna\x07 \n K\u2069")
    assert str(mina) == "Mina K"


@pytest.mark.parametrize("blank", ["", "\u3164", "\u200d \u2800", "\ufe0f"])
def test_without_a_visible_display_name_a_player_goes_by_their_name(rename, mina, blank):
    rename("Mina K")
    rename(blank)
    assert str(mina) == "mina"


@pytest.mark.parametrize(
    ("name", "reason"),
    [
        ("Omar", "taken"),
        ("\u041em\u0430r", "taken"),
        ("om\u200dar", "taken"),
        ("Deleted player", "reserved"),
        ("\u0391dmin", "reserved"),
        ("x" * 41, "at most 40"),
    ],
)
def test_a_display_name_cannot_pass_for_someone_else(rename, mina, omar, name, reason):
    page = rename(name).text
    assert reason in page
    assert "<bdi>mina</bdi>" in page
    assert str(mina) == "mina"


def test_settings_are_for_people_who_are_logged_in(client):
    assert client.get("/settings/").url == "/accounts/login/?next=%2Fsettings%2F"
