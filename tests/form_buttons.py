"""Finds the buttons of a page's POST forms, and presses them as a browser with no scripts does."""

from dataclasses import dataclass
from html.parser import HTMLParser
from urllib.parse import urljoin, urlsplit

from django.apps import apps
from django.core import mail
from django.db import connection
from django.test import Client
from django.urls import resolve

from cardgames.common.models import Submission
from tests.sample_site import plain


@dataclass
class Button:
    url: str
    fields: dict

    @property
    def route(self):
        return f"/{plain(resolve(urlsplit(self.url).path).route)}"

    def press(self, client, **typed):
        return client.post(self.url, self.fields | typed)


class _Forms(HTMLParser):
    def __init__(self):
        super().__init__()
        self.forms, self.controls, self._form, self._open = {}, [], None, None

    def handle_starttag(self, tag, attributes):
        control = {"tag": tag} | {name: value or "" for name, value in attributes}
        if tag == "form":
            self._form = control.get("id") or len(self.forms)
            self.forms[self._form] = control
        elif tag in ("input", "button", "select", "textarea"):
            self.controls.append({"form": self._form} | control)
            self._open = self.controls[-1] if tag in ("select", "textarea") else None
        elif tag == "option" and "selected" in control:
            self._open["value"] = control["value"]
        elif tag == "option" and "multiple" not in self._open:
            self._open.setdefault("value", control["value"])

    def handle_data(self, data):
        if self._open and self._open["tag"] == "textarea":
            self._open["value"] = data.removeprefix("\n")

    def handle_endtag(self, tag):
        if tag == "form":
            self._form = None
        elif tag == "textarea":
            self._open = None


def _is_button(control):
    return control.get("type", "submit" if control["tag"] == "button" else "") == "submit"


def _is_sent(control):
    if control.get("type") in ("checkbox", "radio"):
        return "checked" in control
    return "name" in control and "value" in control and not _is_button(control)


def buttons_on(client, path):
    page, parser = client.get(path, follow=True), _Forms()
    parser.feed(page.text)
    for button in filter(_is_button, parser.controls):
        form = parser.forms.get(button["form"], {})
        if button.get("formmethod", form.get("method")) != "post":
            continue
        sent = [c for c in parser.controls if c["form"] == button["form"] and _is_sent(c)]
        fields = {c["name"]: c.get("value", "on") for c in (*sent, button) if "name" in c}
        action = button.get("formaction", form.get("action", ""))
        yield Button(urljoin(page.wsgi_request.get_full_path(), action), fields)


def button_for(client, path, route):
    found = [button for button in buttons_on(client, path) if button.route == route]
    assert found, f"{path} has no button for {route}"
    return found[0]


def browser_of(user=None):
    client = Client(enforce_csrf_checks=True)
    if user:
        client.force_login(user)
    return client


def everything_stored():
    """Every row but the guard's own, and the mail that has been sent."""
    models = [each for each in apps.get_models(include_auto_created=True) if each is not Submission]
    rows = {each._meta.label: _rows_of(each) for each in models}
    return rows | {"mail": len(mail.outbox)}


def _rows_of(model):
    """In SQL, since the ORM would take longer to write these queries than the forms take."""
    table, key = map(connection.ops.quote_name, (model._meta.db_table, model._meta.pk.column))
    with connection.cursor() as cursor:
        cursor.execute(f"SELECT * FROM {table} ORDER BY {key}")
        return cursor.fetchall()
