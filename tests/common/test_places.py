from django.utils import translation

from cardgames.common.templatetags.places import place_text
from tests.translations.small_catalogues import added_language, entries


def test_a_place_takes_its_english_ending():
    places = [place_text(place) for place in (1, 2, 3, 4, 11, 12, 13, 21, 102, 111)]
    assert " ".join(places) == "1st 2nd 3rd 4th 11th 12th 13th 21st 102nd 111th"


def test_another_language_may_word_every_place_alike():
    texts = {f"%(number)d{ending}": "%(number)d위" for ending in ("st", "nd", "rd", "th")}
    with added_language("qpl", entries(texts, "place in a ranking")), translation.override("qpl"):
        assert {place_text(place) for place in (1, 2, 3, 11)} == {"1위", "2위", "3위", "11위"}
