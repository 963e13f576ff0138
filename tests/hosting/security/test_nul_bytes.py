"""Requests with NUL bytes. Only PostgreSQL rejects them, so this file runs on it too."""

import re

import pytest
from django.urls import get_resolver

from tests.accounts.auth.test_admission import routes
from tests.play.pages import client_for

TEXT_IN_PATHS = [
    re.sub(r"<[^>]+>", "a%00b", route)
    for route, _view in routes(get_resolver())
    if re.search("<(str|path):", route) and not route.startswith("admin/")
]


@pytest.mark.django_db(transaction=True)
def test_a_nul_in_an_address_is_no_error_of_ours(mina):
    client = client_for(mina)
    assert TEXT_IN_PATHS
    for path in [*TEXT_IN_PATHS, "friends/?q=a%00b"]:
        assert client.get(f"/{path}").status_code < 500
        assert client.post(f"/{path}").status_code < 500
