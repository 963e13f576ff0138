"""Translates sentences that are stored in English, because they have readers in any language."""

import re
from enum import StrEnum

from django.db.models import Q
from django.utils.translation import gettext

from cardgames.common.text_search import has_word

SLOT = re.compile(r"%\((\w+)\)s")


class StoredSentence(StrEnum):
    """A set of sentences, each marked with `gettext_noop`, with slots of the form `%(name)s`.

    Store `sentence % values`. A stored text is recognised by its words, so a sentence that is
    reworded leaves its older rows in English.
    """

    @classmethod
    def for_reader(cls, stored: str) -> str:
        """Returns the text in the reader's language, or unchanged if it is none of these."""
        for sentence in cls:
            if found := sentence._pattern().fullmatch(stored):
                return gettext(sentence.value) % cls._translate_slots(found.groupdict())
        return stored

    @classmethod
    def found_by(cls, field: str, word: str) -> Q:
        """Matches the rows whose sentence shows this word to the reader."""
        found = [each for each in cls if has_word(gettext(each.value), word)]
        openings = ((f"{field}__contains", each.partition("%")[0]) for each in found)
        return Q(Q(pk__in=[]), *openings, _connector=Q.OR)

    @classmethod
    def _translate_slots(cls, values: dict[str, str]) -> dict[str, str]:
        """A `sentence` slot holds another of the set. A `label` or a `reason` may be ours."""
        if "sentence" in values:
            values["sentence"] = cls.for_reader(values["sentence"])
        for slot in values.keys() & {"label", "reason"}:
            values[slot] = gettext(values[slot])
        return values

    def _pattern(self) -> re.Pattern[str]:
        pieces = SLOT.split(self)
        pieces[::2] = map(re.escape, pieces[::2])
        pieces[1::2] = [f"(?P<{name}>.*?)" for name in pieces[1::2]]
        return re.compile("".join(pieces), re.DOTALL)
