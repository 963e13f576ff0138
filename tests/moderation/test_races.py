"""A request reads its user as it begins. What staff do to them meanwhile must hold."""

import pytest

from cardgames.accounts.models import User
from cardgames.common.refusals import Refused
from cardgames.members import blocks, friend_requests
from cardgames.members.personal_data import deletion
from tests.conftest import PASSWORD
from tests.moderation.factories import impose
from tests.play.pages import client_for


@pytest.fixture
def ban_during(monkeypatch, milo, omar):
    """Has Omar banned just as this method of `User` is called."""

    def ban_during(name):
        method = getattr(User, name)

        def ban_first(*args, **kwargs):
            monkeypatch.setattr(User, name, method)
            impose(milo, omar, "ban")
            return method(*args, **kwargs)

        monkeypatch.setattr(User, name, ban_first)

    return ban_during


def test_a_new_password_does_not_undo_a_ban(omar, ban_during):
    ban_during("set_password")
    change = {"oldpassword": PASSWORD, "password1": "nine purple otters"}
    client_for(omar).post("/accounts/password/change/", change)
    omar.refresh_from_db()
    assert (omar.check_password("nine purple otters"), omar.is_banned) == (True, True)


def test_a_new_display_name_does_not_undo_a_ban(omar, ban_during):
    ban_during("full_clean")
    client_for(omar).post("/settings/", {"display_name": "Big O"})
    omar.refresh_from_db()
    assert (omar.display_name, omar.is_banned) == ("Big O", True)


def test_an_edit_in_the_admin_does_not_undo_a_ban(hana, omar, ban_during):
    ban_during("full_clean")
    edit = {"username": "omar", "display_name": "Big O", "is_active": "on"}
    client_for(hana).post(f"/admin/accounts/user/{omar.pk}/change/", edit)
    omar.refresh_from_db()
    assert (omar.display_name, omar.is_banned) == ("Big O", True)


@pytest.mark.parametrize("act", [friend_requests.ask, friend_requests.follow_link, blocks.block])
def test_an_account_that_has_just_been_deleted_gains_no_tie(mina, omar, act):
    deletion.delete_account(omar)
    for pair in ((mina, omar), (omar, mina)):
        with pytest.raises(Refused, match="has been closed"):
            act(*pair)
