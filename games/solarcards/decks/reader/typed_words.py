"""The words that people put around cards' names in English, Korean and Russian.

The site never shows them, so no catalogue has them. A language that is missing here still has its
names of cards, kinds and editions read, since those come from its catalogue.
"""

import re
import unicodedata

from games.engine.text.name_matching import normalise
from games.solarcards.rules.cards import ANOMALY, CARDS, DWARF, MOON, PLANET, STAR, Kind


def _words(*lists: str) -> tuple[str, ...]:
    return tuple(normalise(word) for each in lists for word in each.split(","))


def _any_of(*lists: str) -> str:
    return f"(?:{'|'.join(_words(*lists))})"


# These are all normalised, and so are compared with normalised text.
KINDS: dict[Kind, tuple[str, ...]] = {
    STAR: _words("star, stars", "항성, 별", "звезда, звёзды"),
    PLANET: _words(
        "planet, planets, exoplanet, exoplanets",
        "행성, 외계 행성",
        "планета, планеты, планет, экзопланета, экзопланеты",
    ),
    DWARF: _words(
        "dwarf, dwarfs, dwarves, dwarf planet, dwarf planets",
        "왜행성, 왜소 행성",
        "карликовая, карликовые, карлик, карлики, карликовая планета, карликовые планеты",
    ),
    MOON: _words("moon, moons", "위성, 달", "спутник, спутники, спутников, луна, луны, лун"),
    ANOMALY: _words("anomaly, anomalies", "이상 현상", "аномалия, аномалии, аномалий"),
}
ONE_PLANET = _words("planet", "행성", "планета")
ORDINARY = _words("ordinary, normal, standard, regular", "일반, 기본", "обычный, обычная")
TITLE_LABELS = _words("deck name, name, title", "덱 이름, 이름, 제목", "название колоды, название")
DECK = _words("deck", "덱", "колода")
_EDITION = _any_of("edition", "에디션, 버전, 판", "версия, издание")
EDITION = re.compile(f"^{_EDITION}|{_EDITION}$")

NAME_COLUMNS = _words(
    "card name, 카드 이름, 카드명, название карты",
    "name, names, 이름, 명칭, название, наименование, имя",
    "card, cards, 카드, карта, карты",
    "body, object, 천체, тело, объект, card id, id",
)
COUNT_COLUMNS = _words(
    "count, qty, quantity, copies, amount",
    "수량, 개수, 매수, 장수",
    "количество, кол-во, кол, штук, шт",
)
REMARK_COLUMNS = _words(
    "kind, type, card type, category, edition, version, variant",
    "종류, 유형, 분류, 타입, 에디션, 버전",
    "тип, вид, категория, издание, версия, вариант",
)
OTHER_COLUMNS = _words(
    "radius, radius km, km, orbits, notes, no, number",
    "반지름, 반경, 비고, 메모, 번호",
    "радиус, орбита, примечание, заметки, номер",
)
YES = _words("x, yes, true", "예, 네", "да, истина")
NO = _words("no, false", "아니요, 아니오", "нет, ложь")

_CARDS = _any_of("cards", "카드", "карт, карты, карта")
_TOTAL = _any_of("total", "총, 합계, 총합", "итого, всего")
_LIST = _any_of("list", "목록, 리스트", "список")
# A line such as "Deck list" or "Total: 25 cards".
FILLER = re.compile(
    rf"(main|solarcards)?({'|'.join(DECK)})?{_LIST}?"
    rf"|\d*{_CARDS}?{_TOTAL}({_CARDS}|\d|x)*|\d+{_CARDS}|{_CARDS}\d+x"
)

# These match text as it was typed.
AND = re.compile(r" (?:and|&|/|и|및|그리고) |(?<=[가-힣])[와과] (?=[가-힣])|[、\u119e]")
RADIUS = r"(?:radius|радиус|반지름|반경)"
HEADING_EXTRAS = re.compile(r"\bx?\d+x?\b|\b(?:x|of|из|cards?|карты?)\b|카드")

_LETTER = r"[^\W\d_]"
_RESPELLINGS = [
    (re.compile(pattern, re.IGNORECASE), standard)
    for pattern, standard in (
        (rf"(?<=\d) ?(?:장|개|매|шт(?:ук[аи]?)?|экз)(?!{_LETTER})\.?", "x"),
        (r"(?<![가-힣])한 ?장\b", "1x"),
        (r"(?<=[가-힣])(?=[x×]\d|\d+x)", " "),
        (rf"(?<!{_LETTER})х(?!{_LETTER})", "x"),
        (rf"(?<!{_LETTER})км\b", "km"),
    )
]


def in_standard_spelling(line: str) -> str:
    """Removes invisible characters, and writes digits, spaces, counts and units in one way.

    So `3장`, `3 шт.` and `3х` with a Cyrillic letter all become `3x`.
    """
    line = unicodedata.normalize("NFKC", line)
    line = "".join(c for c in line if c == "\t" or unicodedata.category(c) not in ("Cc", "Cf"))
    line = re.sub(" +", " ", line)
    for pattern, standard in _RESPELLINGS:
        line = pattern.sub(standard, line)
    return line


# People end a name such as "Сириус A" with a letter of either alphabet.
LATIN_TWINS = str.maketrans("абвсдефг", "abbcdefg")

# Common spellings that the catalogues do not use, by the English name up to any hyphen.
_OTHER_SPELLINGS = {
    "Barnard's Star": ("바너드의 별",),
    "Ceres": ("케레스",),
    "Europa": ("에우로파",),
    "Kepler": ("Кеплер",),
    "Quaoar": ("Кваоар",),
    "Titan": ("티탄",),
    "TRAPPIST": ("Траппист",),
}


def other_spellings(card: str) -> list[str]:
    start, hyphen, rest = CARDS[card].name.partition("-")
    return [f"{other}{hyphen}{rest}" for other in _OTHER_SPELLINGS.get(start, ())]
