import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from games.engine.decks import ParsedDeckList
from games.solarcards.decks import read, write
from games.solarcards.decks.names import HEADINGS, listed_name
from games.solarcards.presenter.names import KIND_NAMES
from games.solarcards.rules.cards import (
    BODIES,
    CARDS,
    KIND,
    RADIUS,
    STARTERS_V1,
    in_order,
    of_kind,
)


def lines(pattern, head="", foot=""):
    """Writes each card of a deck by the pattern."""

    def line(number, card):
        return pattern.format(
            n=number,
            id=card,
            name=listed_name(card),
            bare=CARDS[card].name,
            kind=KIND_NAMES[KIND[card]],
            radius=RADIUS.get(card, ""),
            km=f"{RADIUS[card]:,} km" if card in RADIUS else "",
            orbits=(card in BODIES and BODIES[card].orbits) or "",
        )

    return lambda deck: "\n".join([head, *(line(*each) for each in enumerate(deck, 1)), foot])


def sections(heading, between="\n", names=HEADINGS, name=listed_name):
    def section(kind, cards):
        return heading.format(names[kind], len(cards)) + between.join(map(name, cards))

    return lambda deck: "\n".join(section(kind, of_kind(kind, deck)) for kind in HEADINGS)


WAYS = {
    "ids": lines("{id}"),
    "capitals": lambda deck: write("", deck).upper(),
    "backwards": lambda deck: "\n".join(map(listed_name, reversed(deck))),
    "windows": lambda deck: "\ufeff" + write("", deck).replace("\n", "\r\n"),
    "old mac": lambda deck: write("", deck).replace("\n", "\r"),
    "odd spaces": lambda deck: write("", deck).replace(" ", "\xa0").replace("\n", "\u200b \n\n\t"),
    "bullets": lines("• {name}"),
    "dashes": lines(" - {name}"),
    "markdown": lines("* **{name}**", "```", "```"),
    "ticks": lines("- [x] {name}"),
    "numbered": lines("{n}. {name}"),
    "numbered with brackets": lines("({n}) 1x {name}"),
    "numbered barely": lines("{n} {name}"),
    "numbered with a hash": lines("#{n} {name}"),
    "count": lines("1 {name}", foot="Total: 25 cards"),
    "count x": lines("1x {name}"),
    "count times": lines("1 × {name}"),
    "x count after": lines("{name} x1"),
    "count after": lines("{name}: 1"),
    "count in brackets": lines("{name} (1)"),
    "chat with brackets": lines("\u200e[12/25/26, 4:01\u202fPM] Mina K: {name}"),
    "chat with a dash": lines("25/12/2026, 16:01 - +44 7700 900123: {name}"),
    "chat with the time first": lines("[16:01:22, 25.12.2026] Titan: 1x {name}"),
    "chat with nicknames": lines("<mina> {name}"),
    "chat with a card for a nickname": lines("<titan> {name}"),
    "chat with times and nicknames": lines("2026-12-25 16:01 <@mina> {name}"),
    "chat with a speaker": lines("Mina: {name}"),
    "chat with bylines": lines("Mina, [25.12.26 16:01]\n{name}\nMina — Today at 4:01 PM"),
    "chat of one message": lambda deck: "[4:01 PM] Mina: " + write("", deck),
    "angle brackets": lines("<{id}> x1"),
    "comments": lines("{name}  # no. {n}, good", "// mine\n# Io is out", "-----"),
    "titles": lines("{name}", "Saturday’s big try\nExported on 3 May 2025, 10:15\n"),
    "a title that is nearly a card": lines("{name}", "Titans"),
    "a title with a card in it": lines("{name}", "Sun, sea and sand"),
    "kinds in brackets": lines("{bare} ({kind})"),
    "radii": lines("{name} - {km}"),
    "trailing commas": lines('"{name}",'),
    "one line": lambda deck: ", ".join(map(listed_name, deck)) + ".",
    "chat": lambda deck: "my deck: " + "; ".join(map(listed_name, deck)).replace("; ", " and ", 1),
    "headings": sections("{}\n"),
    "headings with counts": sections("\n## {} ({})\n"),
    "counts before headings": sections("{1} {0}:\n"),
    "singular headings": sections("{}\n", names=KIND_NAMES),
    "singular labels": sections("{}: ", ", ", names=KIND_NAMES),
    "labels": sections("{}: ", ", "),
    "headings that give the edition": sections("{}:\n", name=lambda card: CARDS[card].name),
    "one column": lines("{name}", "Name"),
    "csv": lines("{bare},{kind},{radius},{orbits}", "Name,Kind,Radius (km),Orbits"),
    "csv with counts": lines('1,"{name}","{km}"', "sep=,\nQty,Card,Radius", "25,Total,"),
    "csv with an index": lines("{n};{kind};{bare};;", "My deck;;;;\n;;;;\n#;Type;Card name;;"),
    "csv with notes": lines('{name},"like Io,\nbut {n}"', "name,notes"),
    "csv with spaces": lines('"{name}", "{kind}", "1"', '"name", "kind", "count"'),
    "csv without a header": lines("{bare},{kind},{radius},{orbits}"),
    "kind first": lines("{kind}\t{bare}"),
    "count column": lines("1\t{name}\t{radius}"),
    "markdown table": lines("| {name} | {kind} |", "| Card | Kind |\n|---|---|"),
    "aligned": lines("{name:20} {kind:14} {radius}", "Name       Kind     Radius"),
}


@pytest.mark.parametrize("way", WAYS)
def test_a_list_as_people_write_it_gives_the_same_deck_as_a_clean_one(way):
    for deck in STARTERS_V1.values():
        reading = read(WAYS[way](deck))
        assert (reading.problems, reading.cards) == ((), deck)


@pytest.mark.parametrize(
    ("text", "card"),
    [
        ("Hi’iaka", "hiiaka"),
        ("Hi\u02bbiaka", "hiiaka"),
        ("barnards star", "barnards-star"),
        ("Cérès", "ceres"),
        ("the Sun", "sun"),
        ("The Moon", "moon"),
        ("Moon", "moon"),
        ("1 Moon", "moon"),
        ("12. Moon", "moon"),
        ("Moon: 1", "moon"),
        ("Titan", "titan"),
        ("Titania", "titania"),
        ("Thebe", "thebe"),
        ("Trappist 1", "trappist-1"),
        ("TRAPPIST-1 x1", "trappist-1"),
        ("trappist-1b", "trappist-1-b"),
        ("Kepler–22b", "kepler-22-b"),
        ("blackhole", "black-hole"),
        ("Pluto", "pluto"),
        ("Pluto (Planet)", "pluto-planet"),
        ("planet Pluto", "pluto-planet"),
        ("Pluto, planet", "pluto-planet"),
        ("Pluto [dwarf]", "pluto"),
        ("Triton", "triton"),
        ("Triton - Dwarf Planet", "triton-dwarf"),
        ("Jupiter (Planet)", "jupiter"),
        ("Jupiter God", "jupiter-god"),
        ("Jupiter (God edition)", "jupiter-god"),
        ("Io (volcanic, 1,822 km)", "io"),
        ("0 Europa\nIo", "io"),
    ],
)
def test_a_card_may_be_spelt_in_many_ways(text, card):
    reading = read(text)
    assert (reading.problems, reading.cards) == ((), (card,))


def test_a_messy_list_has_its_typo_and_its_two_plutos_named():
    text = "Outer worlds\n1x io\nHi’iaka\nTitan\nTitania\nGanymeed\nPluto\nPluto (Planet)\n"
    reading = read(text.replace("\n", "\r\n"))
    assert (reading.title, reading.cards) == (
        "Outer worlds",
        ("pluto", "titan", "io", "titania", "hiiaka"),
    )
    assert reading.problems == (
        "Line 6: there is no card “Ganymeed”. Did you mean Ganymede?",
        "Line 8: this clashes with line 7. Pluto (Dwarf planet) and Pluto (Planet) are editions of"
        " one body. A deck holds each body only once.",
    )


@pytest.mark.parametrize(
    ("text", "problem"),
    [
        ("1 Io\nio", "Line 2: Io is already on line 1."),
        ("Sun\n2 Io", "Line 2: this asks for 2 of Io."),
        ("Sun\nIo x12", "Line 2: this asks for 12 of Io."),
        ("Sun,1\nIo,2", "Line 2: this asks for 2 of Io."),
        ("name,qty\nSun,1\nIo,10", "Line 3: this asks for 10 of Io."),
        ("name,qty\nSun,1\nIo,lots", "Line 3: “lots” is not a number of cards."),
        ("Alpha Centauri", "Did you mean Alpha Centauri A or Alpha Centauri B?"),
        ("Sun\nTRAPPIST-1 z", "Line 2: there is no card “TRAPPIST-1 z”."),
        ("Sun\nTitani", "Did you mean Titania?"),
        ("Sun\nIo Europa", "Line 2: “Io Europa” names more than one card."),
        ("Sun\nIo - Europa", "Line 2: “Io - Europa” names more than one card."),
        ("Sun\nIo, Eurpa, Titan", "Line 2: there is no card “Eurpa”. Did you mean Europa?"),
        ("Pluto (Plnet)", "Write Pluto (Dwarf planet) or Pluto (Planet)."),
        ("Saturn (God)", "Line 1: Saturn has no edition “God”. Write Saturn."),
        ("Io (Planet)", "Line 1: the kind of Io is Moon, not “Planet”."),
        ("Sun\n\nzzzz", "Line 3: there is no card “zzzz”. If this is a comment"),
        ('name,notes\nSun,"oops\nIoo,x', "Line 3: there is no card “Ioo”."),
        ("Sun\nName: Io\nName: Titan", "Line 3: there is no card “Name: Titan”."),
        ("name\nZzz\nIo", "Line 2: there is no card “Zzz”."),
        ("Name: Mine\nZzz\nIo", "Line 2: there is no card “Zzz”."),
        ("My Jupiter deck\nIo\nZzz", "Line 3: there is no card “Zzz”."),
        ("qty,name\n#REF!,Io", "Line 2: “#REF!” is not a number of cards."),
        ("name,kind,qty\nIo,Moon,1\n,Star,1", "Line 3: the card’s name is missing."),
        ('name,qty\n"Io\nand so on",1', "Line 2: there is no card “Io and so on”."),
        (" \n\n", "The list names no cards."),
    ],
)
def test_what_is_wrong_or_ambiguous_is_named_with_its_line(text, problem):
    (said,) = read(text).problems
    assert problem in said


@pytest.mark.parametrize("name", ["Luna", "Vesta", "Rigel", "Pallas", "Hydra", "White Hole"])
def test_no_far_fetched_card_is_suggested(name):
    (problem,) = read(f"Sun\n{name}").problems
    assert problem.endswith("If this is a comment, put # before it.")


@pytest.mark.parametrize(
    ("typo", "meant"),
    [("Mas", "Mars"), ("Pheobe", "Phoebe"), ("Ganimeed", "Ganymede"), ("Lens", "Gravity Lens")],
)
def test_a_slip_or_two_or_part_of_a_name_gets_a_suggestion(typo, meant):
    (problem,) = read(f"Sun\n{typo}").problems
    assert problem.endswith(f"Did you mean {meant}?")


@pytest.mark.parametrize("first", ["Snu", "Son", "Sirius", "Vgea", "Proxima", "1x Zzz", "- Zzz"])
def test_a_typo_on_the_first_line_is_not_taken_for_a_title(first):
    reading = read(first + "\n" + write("", STARTERS_V1["Ice Giants"][1:]))
    assert reading.title == ""
    assert [problem[:7] for problem in reading.problems] == ["Line 1:"]


def test_a_sheet_may_have_a_column_for_each_kind():
    reading = read("Star,Planets,Dwarf Planets,Moons,Anomalies\nSun,Mars,Eris,Io,Nebula\n,,,Moon,")
    assert reading == ParsedDeckList("", ("sun", "mars", "eris", "io", "moon", "nebula"), ())


def test_a_guess_is_never_silent():
    assert read("Zzz\nPlanets\nMars\nPluto").notes == (
        "Line 1: “Zzz” was read as a title, not as a card.",
        "Line 4: “Pluto” was read as Pluto (Planet), because of its heading.",
    )


def test_a_heading_that_its_cards_do_not_keep_to_chooses_no_edition():
    assert read("Planets\nMars\nPluto\nEris").cards == ("mars", "pluto", "eris")


def test_a_file_of_nonsense_gets_a_short_answer():
    problems = read("Sun\n" + "qq\n" * 20_000).problems
    assert len(problems) == 31
    assert problems[-1] == "Line 32: this is too much for a deck list, so it was read no further."


def test_a_list_that_is_cut_short_says_so():
    (problem,) = read("0 Io\n" * 600 + "Sun").problems
    assert problem.startswith("Line 501: this is too much")


titles = st.text(st.characters(categories="LNPS") | st.just(" "), min_size=1).map(str.strip)
card_sets = st.lists(st.sampled_from(list(CARDS)), unique_by=lambda card: CARDS[card].body)


@settings(derandomize=True, deadline=None)
@given(titles.filter(bool) | st.sampled_from(["Sun", "Io, Titan, Rhea", "a,name,# b"]), card_sets)
def test_export_then_import_is_exact(title, cards):
    reading = read(write(title, cards))
    assert (reading.title, reading.cards) == (title, in_order(cards))
    assert reading.problems == reading.notes == ()


@pytest.mark.parametrize("card", CARDS)
def test_every_card_is_read_as_it_is_written(card):
    assert read(write("", [card])).cards == (card,)


pieces = st.sampled_from([*'\n\n,;\t"(): #x12', "Io", "Moon", "Pluto", "planet", "name", "qty"])


@settings(derandomize=True, deadline=None, max_examples=200)
@given(st.lists(pieces | st.text(max_size=2), max_size=30).map("".join))
def test_any_text_gives_cards_a_title_or_a_problem(text):
    reading = read(text)
    assert reading.cards or reading.title or reading.problems


def test_a_list_from_a_chat_keeps_its_title_and_its_line_numbers():
    reading = read("[4:01 PM] Mina: Name: Ice\n[4:01 PM] Mina: Io\n[4:02 PM] Mina: Ganymeed")
    assert (reading.title, reading.cards) == ("Ice", ("io",))
    assert reading.problems == ("Line 3: there is no card “Ganymeed”. Did you mean Ganymede?",)
