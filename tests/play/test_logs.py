import re
from html import unescape

import pytest

from cardgames.play.page import logs
from tests.matches import playing
from tests.play.pages import HTMX, client_for, words

MOVES = 25


@pytest.fixture
def match(mina, omar, monkeypatch):
    monkeypatch.setattr(logs, "MOVES_AT_A_TIME", 10)
    match = playing.start(mina, omar, slug="entropia")
    for _ in range(MOVES):
        playing.move(match)
    return match


def lines(html):
    found = re.findall(r'<li data-move="(\d+)" class="line[^>]*><p class="sentence">([^<]+)', html)
    return [(int(number), text) for number, text in found]


def earlier(html):
    found = re.search(r'href="([^"]*/log/\?[^"]*)"', html)
    return found and unescape(found[1])


@pytest.mark.parametrize("headers", [HTMX, {}], ids=["htmx", "no script"])
@pytest.mark.parametrize("reader", ["mina", None])
def test_a_long_log_comes_in_parts_that_make_the_whole(match, mina, reader, headers, monkeypatch):
    client = client_for(reader and mina)
    parts = [client.get(match.get_absolute_url()).text]
    while address := earlier(parts[0]):
        parts.insert(0, client.get(address, headers=headers).text)
    assert len(parts) == 3
    assert min(lines(parts[-1]))[0] > MOVES - 10
    monkeypatch.setattr(logs, "MOVES_AT_A_TIME", 100)
    whole = client.get(match.get_absolute_url()).text
    assert [line for part in parts for line in lines(part)] == lines(whole)
    assert not earlier(whole)


def test_a_page_that_was_long_away_is_offered_only_the_moves_that_it_lacks(match, mina):
    client = client_for(mina)
    update = client.get(f"{match.get_absolute_url()}?after=8", headers=HTMX).text
    gap = client.get(earlier(update), headers=HTMX).text
    assert not earlier(gap)
    assert 8 < min(lines(gap))[0] <= max(lines(gap))[0] < min(lines(update))[0]


@pytest.mark.parametrize("query", ["before=0", "after=99", "after=9&before=3", "before=x&after=-"])
def test_any_span_gets_a_page(match, query):
    response = client_for(None).get(f"{match.get_absolute_url()}log/?{query}")
    assert "Back to the match" in words(response.text)


def test_the_logs_own_page_leads_on_to_later_moves(match):
    client, address = client_for(None), f"{match.get_absolute_url()}log/"
    parts = [client.get(f"{address}?before=6").text]
    while later := re.search(r'href="(\?before=\d+)">Show later', parts[-1]):
        parts.append(client.get(address + later[1]).text)
    assert (len(parts), lines(parts[-1])) == (3, lines(client.get(address).text))


def test_a_log_holds_each_card_once_and_no_chip_is_a_tab_stop(mina, omar):
    match = playing.start(mina, omar)
    for _ in range(MOVES):
        playing.move(match)
    html = client_for(mina).get(f"{match.get_absolute_url()}log/", headers=HTMX).text
    chips = re.findall(r'<button class="chip" type="button" tabindex="-1" data-face="(\w+)"', html)
    faces = re.findall(r'<template data-face="(\w+)">', html)
    assert html.count("<button") == len(chips) > len(faces)
    assert sorted(faces) == sorted(set(chips))
    assert html.count('class="card ') == len(faces)
