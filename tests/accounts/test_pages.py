import pytest
from django.template.loader import render_to_string
from django.test import Client

from cardgames.accounts.models import User
from tests.play.pages import client_for

pytestmark = pytest.mark.django_db


@pytest.mark.parametrize(
    "page", ["reauthenticate", "password/set", "confirm-email", "login/code/confirm"]
)
def test_the_pages_of_allauth_that_we_do_not_use_are_not_routed(mina, page):
    response = client_for(mina).get(f"/accounts/{page}/")
    assert (response.status_code, "not in the deck" in response.text) == (404, True)


def test_the_server_error_page_needs_no_context_and_no_database(django_assert_num_queries):
    with django_assert_num_queries(0):
        assert "We dropped the cards" in render_to_string("500.html")


def test_a_request_for_an_unknown_host_gets_the_designed_page(client):
    response = client.get("/accounts/login/", headers={"Host": "evil.example"})
    assert (response.status_code, "misdeal" in response.text) == (400, True)


def test_an_oversized_form_gets_the_designed_page(client):
    response = client.post("/accounts/signup/", {"username": "x" * 70_000})
    assert (response.status_code, "misdeal" in response.text) == (400, True)


def test_a_stale_form_is_explained():
    response = Client(enforce_csrf_checks=True).post("/accounts/login/")
    assert (response.status_code, "That form has expired" in response.text) == (403, True)


def test_only_staff_have_the_admin_in_their_menu(host, mina):
    assert 'href="/admin/"' in host.get("/settings/").text
    assert 'href="/admin/"' not in client_for(mina).get("/settings/").text


def test_a_display_name_stays_text_in_the_header(mina):
    User.objects.update(display_name="<i>M</i>")
    page = client_for(mina).get("/settings/").text
    assert "&lt;i&gt;M" in page
    assert "<i>" not in page
