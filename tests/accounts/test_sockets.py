"""A socket knows only who opened it, so whatever ends a login must close it."""

import pytest
from django.contrib.sessions.models import Session
from django.test import RequestFactory

from cardgames.accounts.auth import adapter, recovery
from cardgames.accounts.models import users
from tests.accounts.login_steps import log_in, use_link
from tests.conftest import PASSWORD
from tests.play.pages import client_for


@pytest.fixture
def closed(monkeypatch):
    """Whose sockets were closed, each with the number of sessions that were stored just then."""
    calls = []
    for module in (adapter, users):
        monkeypatch.setattr(
            module, "close_sockets", lambda pk: calls.append((pk, Session.objects.count()))
        )
    return calls


@pytest.mark.parametrize("address", ["/accounts/logout/", "/admin/logout/"])
def test_logging_out_closes_sockets_once_the_session_is_gone(mina, closed, address):
    client_for(mina).post(address)
    assert closed == [(mina.pk, 0)]


def test_changing_the_password_closes_sockets(mina, closed):
    change = {"oldpassword": PASSWORD, "password1": "nine purple otters"}
    client_for(mina).post("/accounts/password/change/", change)
    assert mina.pk in dict(closed)


def test_resetting_the_password_closes_sockets(client, mina, closed):
    link = recovery.make_reset_link(RequestFactory().get("/"), mina).url
    use_link(client, link, "nine purple otters")
    assert mina.pk in dict(closed)


def test_closing_an_account_closes_its_sockets(host, mina, closed):
    host.post(f"/admin/accounts/user/{mina.pk}/change/", {"username": "mina"})
    assert mina.pk in dict(closed)


def test_logging_in_elsewhere_and_renaming_leave_sockets_open(client, mina, closed):
    log_in(client, "mina")
    assert client.post("/settings/", {"display_name": "Mina K"}).status_code == 302
    assert not closed
