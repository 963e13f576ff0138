"""Downloads, and the refusals that no view makes, are in their reader's language too."""

from unittest.mock import AsyncMock

import pytest
from django.utils import translation

from cardgames.hosting.server import request_queues
from tests import sample_club
from tests.languages.marks import FIRST, SECOND, marks_in, reading
from tests.play.pages import client_for
from tests.tournaments import running


def test_the_standings_have_the_readers_headings(mina):
    tournament = running.started(reading(mina, FIRST), 4)
    file = client_for(mina).get(f"{tournament.get_absolute_url()}standings.csv")
    headings = file.content.decode("utf-8-sig").splitlines()[0].split('","')
    assert [marks_in(each) for each in headings] == [{FIRST}] * len(headings)


def test_a_calendars_event_is_in_the_readers_language(mina):
    with translation.override(SECOND):
        tournament = sample_club.open_tournament(reading(mina, FIRST))
    file = client_for(mina).get(f"{tournament.get_absolute_url()}start.ics")
    assert marks_in(file.text.replace("\r\n ", "")) == {FIRST}


@pytest.mark.parametrize("cookie", ["", FIRST])
async def test_a_request_that_cannot_queue_is_refused_in_its_browsers_language(monkeypatch, cookie):
    monkeypatch.setattr(
        request_queues.PAGES, "enter", AsyncMock(side_effect=request_queues.QueueFull)
    )
    headers = {"accept-language": SECOND, "cookie": f"django_language={cookie}"}
    scope = {"method": "GET", "path": "/", "client": ("192.0.2.1", 1)}
    scope["headers"] = [(name.encode(), value.encode()) for name, value in headers.items()]
    await request_queues.queue_requests(None)(scope, None, send := AsyncMock())
    start, body = (call.args[0] for call in send.call_args_list)
    assert (start["status"], marks_in(body["body"].decode())) == (429, {cookie or SECOND})
