import pytest
from django.contrib.auth.models import Permission
from django.test import Client

from cardgames.accounts.models import User
from tests.conftest import PASSWORD


@pytest.fixture
def host(db):
    """A browser in which a superuser is logged in."""
    return browser_of(User.objects.create_superuser("hana", password=PASSWORD))


@pytest.fixture
def moderator(db):
    """A browser of someone on the staff who may change users, but is no superuser."""
    user = User.objects.create_user("milo", password=PASSWORD, is_staff=True)
    user.user_permissions.add(Permission.objects.get(codename="change_user"))
    return browser_of(user)


@pytest.fixture
def mail_server(settings, mina):
    settings.MAIL_ENABLED = True
    mina.email = "mina@example.com"
    mina.save()


def browser_of(user):
    client = Client()
    client.force_login(user)
    return client


def sign_up(client, name, **fields):
    return client.post("/accounts/signup/", {"username": name, "password1": PASSWORD} | fields)


def log_in(client, name, password=PASSWORD, **request):
    return client.post("/accounts/login/", {"login": name, "password": password}, **request)


def is_logged_in(client):
    return client.get("/settings/").status_code == 200


def use_link(client, link, password):
    form_address = client.get(link).url
    return client.post(form_address, {"password1": password})
