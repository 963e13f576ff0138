"""What Korean needs of the code: particles that suit a name, and counters joined to numbers."""

import re
from datetime import timedelta
from types import SimpleNamespace

import polib
import pytest
from django import forms
from django.contrib.humanize.templatetags.humanize import naturaltime
from django.utils import timezone, translation
from django.utils.dates import WEEKDAYS_ABBR

from games.engine.presenter.interface import Reader
from games.engine.text.particles import PARTICLES, fill
from games.solarcards.presenter.narration import narrate
from games.solarcards.presenter.reasons.phrases import use_of
from games.solarcards.rules import events
from tests.translations.extract import LOCALE, ROOT


@pytest.mark.parametrize(
    ("name", "expected"),
    [
        ("지구", "지구를 지구가 지구는 지구로"),
        ("금성", "금성을 금성이 금성은 금성으로"),
        ("달", "달을 달이 달은 달로"),
        ("별-1", "별-1을 별-1이 별-1은 별-1로"),
        ("별 A", "별 A를 별 A가 별 A는 별 A로"),
        ("퍽(77km)", "퍽(77km)을 퍽(77km)이 퍽(77km)은 퍽(77km)으로"),
        ("나(손님)의 달", "나(손님)의 달을 나(손님)의 달이 나(손님)의 달은 나(손님)의 달로"),
    ],
)
def test_a_particle_suits_the_last_sound_of_the_name(name, expected):
    assert fill(" ".join(f"%(card)s{each}" for each in PARTICLES), {"card": name}) == expected


def test_what_fills_a_slot_is_left_as_it_is():
    assert fill("%(name)s 님", {"name": "%(name)s을(를)"}) == "%(name)s을(를) 님"


def test_the_log_chooses_its_particles():
    defended = events.Defended(seat=0, defender="earth", card="venus")
    with translation.override("ko"):
        assert narrate(defended, Reader(0, ("서연", "민준"))) == "지구로 금성을 방어했어요."


def test_only_messages_that_are_filled_so_leave_a_particle_open():
    catalogue = polib.pofile(str(LOCALE / "ko/LC_MESSAGES/django.po"))
    is_open = re.compile("|".join(map(re.escape, PARTICLES))).search
    paths = {path for each in catalogue if is_open(str(each)) for path, _line in each.occurrences}
    # A game's `narration` fills the messages of its log.
    fillers = {re.sub(r"log_of_\w+", "narration", path) for path in paths}
    assert fillers
    assert [path for path in fillers if "import fill" not in (ROOT / path).read_text()] == []


@pytest.mark.parametrize(
    ("language", "expected"),
    [("en", "5\xa0minutes ago"), ("ko", "5분 전"), ("ru", "5\xa0минут назад")],
)
def test_a_time_ago_is_spaced_as_its_language_does(language, expected):
    with translation.override(language):
        assert naturaltime(timezone.now() - timedelta(minutes=5)) == expected


def test_our_wording_of_djangos_messages_is_the_one_shown():
    with translation.override("ko"):
        assert "".join(map(str, WEEKDAYS_ABBR.values())) == "월화수목금토일"
        assert forms.CharField().error_messages["required"] == "필수 항목이에요."


def test_a_reviews_reason_chooses_its_particles():
    view = SimpleNamespace(player=SimpleNamespace(table=()))
    with translation.override("ko"):
        assert re.search(r"금성\(.*\)은 덱의", use_of(view, "venus"))
