"""Signs up, logs in, and asks for and follows a reset link, in one line each."""

from django.test import Client

from cardgames.notifications.outbox import worker
from tests.conftest import PASSWORD


def sign_up(client, name, **fields):
    return client.post("/accounts/signup/", {"username": name, "password1": PASSWORD} | fields)


def log_in(client, name, password=PASSWORD, **request):
    return client.post("/accounts/login/", {"login": name, "password": password}, **request)


def is_logged_in(client):
    return client.get("/settings/").status_code == 200


def ask_for_link(email="mina@example.com", **request):
    page = Client().post("/accounts/password/reset/", {"email": email}, follow=True, **request)
    worker.drain("mail")
    return page


def use_link(client, link, password):
    form_address = client.get(link).url
    return client.post(form_address, {"password1": password})
