from datetime import UTC, datetime

import pytest
from django.conf import settings
from django.template import Context, Template
from django.utils import translation
from django.utils.formats import date_format

from cardgames.accounts.time_zones import local_time
from cardgames.common.i18n.dates import NEAREST, written
from tests.play.pages import words

MOMENT = datetime(2030, 1, 7, 14, 5, tzinfo=UTC)
TAGS = Template("{% load times %}{% local_time moment %} | {% local_day moment %}")


@pytest.mark.parametrize(
    ("language", "expected"),
    [
        ("en", "7 Jan, 14:05 UTC | 7 January UTC | 7 January 2030, 14:05 UTC"),
        ("ko", "1월 7일 14:05 UTC | 1월 7일 UTC | 2030년 1월 7일 14:05 UTC"),
        ("ru", "7 января, 14:05 UTC | 7 января UTC | 7 января 2030, 14:05 UTC"),
    ],
)
def test_a_time_is_written_as_its_language_does(language, expected):
    with translation.override(language):
        tags = words(TAGS.render(Context({"moment": MOMENT})))
        assert f"{tags} | {local_time(MOMENT, UTC)}" == expected


@pytest.mark.parametrize("language", dict(settings.LANGUAGES))
def test_the_admins_times_name_their_zone(language):
    with translation.override(language):
        assert date_format(MOMENT, "DATETIME_FORMAT").endswith("14:05 UTC")


def test_a_language_with_no_formats_of_ours_has_djangos():
    with translation.override("de"):
        dates = {written(MOMENT, name) for name in NEAREST}
    assert dates == {"07.01.2030 14:05", "7. Januar 2030", "7. Januar 2030 14:05", "7. Januar"}
