import pytest
from pytest_django.asserts import assertContains, assertNotContains

from cardgames.accounts.models import User
from cardgames.decks import edit
from cardgames.decks.choices import deck_choices, starter_choices
from cardgames.decks.models import Deck
from games import earthquake, registry
from tests.decks.conftest import DECKS, GAME, LEGAL, SLUG

FIRST_STARTER = starter_choices(DECKS)[0]
STARTER = f"/decks/{SLUG}/{FIRST_STARTER.id}/"


def post(client, deck, path, **data):
    return client.post(f"{deck.get_absolute_url()}{path}", data, follow=True)


def stored(deck):
    return Deck.objects.get(pk=deck.pk).cards


def shown(client, deck, **query):
    layout = client.get(deck.get_absolute_url(), query).context["layout"]
    return [tile.card.id for section in layout.sections for tile in section.tiles]


def test_the_choices_are_the_starters_and_then_ones_own(deck, omar, django_assert_num_queries):
    edit.create(omar, SLUG, "Omar’s", LEGAL)
    with django_assert_num_queries(1):
        *starters, own = deck_choices(deck.owner, GAME)
    assert [(each.is_starter, each.problems) for each in starters] == [(True, ())] * 4
    assert (own.id, own.is_starter, own.problems) == (deck.pk, False, DECKS.check(deck.cards))
    assert deck_choices(deck.owner, earthquake.GAME) == []


def test_an_unfinished_deck_is_listed_with_its_reason(client, deck):
    page = client.get("/decks/")
    assertContains(page, "Unfinished: 2 of 25")
    assertContains(page, "A deck needs 1 Star, and this one has 0.")
    assertContains(page, "Ready to play", count=4)


def test_new_decks_get_names_of_their_own(client):
    for _ in range(2):
        client.post(f"/decks/{SLUG}/new/")
    assert {deck.name for deck in Deck.objects.all()} == {"New deck", "New deck 2"}


def test_each_change_is_saved_and_a_repeated_one_does_nothing(client, deck):
    for change in [{"add": "sun"}, {"add": "sun"}, {"remove": "io"}, {"remove": "io"}]:
        post(client, deck, "cards/", **change)
    assert stored(deck) == ["sun", "pluto"]


def test_two_tabs_do_not_undo_each_others_work(deck):
    other_tab = Deck.objects.get(pk=deck.pk)
    edit.add(DECKS, deck, "sun")
    edit.add(DECKS, other_tab, "mars")
    assert stored(deck) == ["sun", "mars", "pluto", "io"]


@pytest.mark.parametrize(
    ("card", "reason"), [("pluto-planet", "editions of one body"), ("vulcan", "no such card")]
)
def test_a_card_that_cannot_be_added_is_refused_with_the_reason(client, deck, card, reason):
    (message,) = post(client, deck, "cards/", add=card).context["messages"]
    assert reason in str(message)
    assert stored(deck) == ["pluto", "io"]


def test_without_a_script_a_change_leads_back_to_the_card_under_the_same_filter(client, deck):
    response = client.post(f"{deck.get_absolute_url()}cards/?kind=moon", {"add": "rhea"})
    assert response.url == f"{deck.get_absolute_url()}?kind=moon#toggle-rhea"


def test_filling_the_rest_keeps_the_chosen_cards_and_makes_the_deck_legal(client, deck):
    assertContains(post(client, deck, "cards/", fill=""), "Ready to play")
    assert {"pluto", "io"} <= set(stored(deck))


def test_a_card_that_the_game_has_lost_does_not_break_its_deck(client, mina):
    deck = edit.create(mina, SLUG, "Old", ["vulcan", "io"])
    assertContains(client.get(deck.get_absolute_url()), "There is no card “vulcan”.")
    assertContains(client.get(f"{deck.get_absolute_url()}download/"), "Io")
    post(client, deck, "cards/", add="sun")
    assert stored(deck) == ["sun", "io"]


@pytest.mark.parametrize(
    ("query", "cards"),
    [
        ({"q": "TITAN"}, ["titan", "titania"]),
        ({"q": "hi’iaka"}, ["hiiaka"]),
        ({"q": "Hi\u02bbiaka"}, ["hiiaka"]),
        ({"q": "trappist 1b"}, ["trappist-1-b"]),
        ({"q": "TRAPPIST-1 b"}, ["trappist-1-b"]),
        ({"q": "1x the Sun"}, ["sun"]),
        ({"q": "Ganymeed"}, ["ganymede"]),
        ({"q": "Luna"}, []),
        ({"q": "mars", "kind": "moon"}, ["phobos", "deimos"]),
        ({"q": "mars", "kind": "moon", "order": "smallest"}, ["deimos", "phobos"]),
        (
            {"q": "centauri", "order": "name"},
            [*(f"alpha-centauri-{x}" for x in "ab"), "proxima-centauri"],
        ),
        ({"held": "on", "kind": "comet", "order": "odd"}, ["pluto", "io"]),
    ],
)
def test_the_pool_can_be_searched_filtered_and_sorted(client, deck, query, cards):
    assert shown(client, deck, **query) == cards


def test_a_starter_can_be_copied_but_not_changed(client):
    assertContains(client.get(STARTER), f'id="zoom-{LEGAL[-1]}"')
    assert client.post(f"{STARTER}cards/", {"remove": "sun"}).status_code == 404
    client.post(f"{STARTER}copy/")
    copy = Deck.objects.get()
    assert (copy.name, tuple(copy.cards)) == (f"Copy of {FIRST_STARTER.name}", LEGAL)


def test_the_address_of_an_older_starter_leads_to_its_successor(client):
    for old in starter_choices(registry.get(SLUG, 1).decks):
        page = client.get(f"/decks/{SLUG}/{old.id}/", follow=True)
        assert page.context["deck"].cards == DECKS.successor(old.cards).cards
    assert client.get(f"/decks/{SLUG}/starter-of-nothing/").status_code == 404


def test_an_older_starter_is_exported_and_copied_as_its_successor(client):
    for old in starter_choices(registry.get(SLUG, 1).decks):
        path, new = f"/decks/{SLUG}/{old.id}/", DECKS.successor(old.cards)
        text = DECKS.write(new.name, new.cards)
        assert client.get(f"{path}export/").context["text"] == text
        assert client.get(f"{path}download/").text == text
        assert client.post(f"{path}copy/", follow=True).context["deck"].cards == new.cards


def test_copies_of_a_deck_with_the_longest_name_still_fit(client, mina):
    deck = edit.create(mina, SLUG, "x" * 60)
    for _ in range(2):
        post(client, deck, "copy/")
    assert [len(name) for name in {each.name for each in Deck.objects.all()}] == [60] * 3


def test_a_name_is_tidied_and_stays_text(client, deck):
    page = post(client, deck, "rename/", name=" <b>Cold\n\u202e rocks ")
    assertContains(page, "<bdi>&lt;b&gt;Cold rocks</bdi>")


@pytest.mark.parametrize(("name", "why"), [("\u200b", "needs a name"), ("x" * 61, "at most 60")])
def test_a_bad_name_is_refused_and_given_back(client, deck, name, why):
    page = post(client, deck, "rename/", name=name)
    assertContains(page, why)
    assertContains(page, f'value="{name}"')
    assert Deck.objects.get().name == "Outer worlds"


def test_renaming_a_deck_that_another_tab_has_just_deleted_does_nothing(deck):
    Deck.objects.all().delete()
    edit.rename(deck, "Too late")
    assert not Deck.objects.exists()


def test_deleting_asks_first(client, deck):
    assertContains(client.get(f"{deck.get_absolute_url()}delete/"), "cannot be undone")
    assert Deck.objects.exists()
    post(client, deck, "delete/")
    assert not Deck.objects.exists()


def test_nobody_has_more_than_200_decks(client, mina):
    Deck.objects.bulk_create(Deck(owner=mina, slug=SLUG, name="x") for _ in range(199))
    client.post(f"/decks/{SLUG}/new/")
    assertContains(client.post(f"{STARTER}copy/", follow=True), "200 decks, which is the limit")
    assertContains(client.post(f"/decks/{SLUG}/import/", {"text": "Io", "unfinished": ""}), "limit")
    assert Deck.objects.count() == 200


@pytest.mark.parametrize(
    ("method", "path"),
    [("get", path) for path in ["", "trial/", "export/", "download/", "delete/"]]
    + [("post", path) for path in ["cards/", "trial/", "rename/", "copy/", "delete/"]],
)
def test_nobody_else_can_read_or_change_a_deck(client, deck, omar, method, path):
    def ask():
        return getattr(client, method)(deck.get_absolute_url() + path, {"add": "sun", "name": "x"})

    client.force_login(omar)
    assert ask().status_code == 404
    client.logout()
    assert ask().url.startswith("/accounts/login/")
    assert list(Deck.objects.values_list("name", "cards")) == [("Outer worlds", ["pluto", "io"])]


def test_a_game_without_decks_has_no_builder(client):
    assert client.post("/decks/earthquake/new/").status_code == 404


def test_staff_find_a_deck_by_its_id_or_its_owner(client, deck):
    client.force_login(User.objects.create_superuser("root"))
    pages = (client.get("/admin/decks/deck/", {"q": q}) for q in (deck.pk, "Mina", "Outer"))
    assert [page.context["cl"].result_count for page in pages] == [1, 1, 0]


def test_the_admin_shows_no_decks_contents(client, deck):
    client.force_login(User.objects.create_superuser("root"))
    for path in ["", f"{deck.pk}/change/", f"{deck.pk}/history/"]:
        page = client.get(f"/admin/decks/deck/{path}")
        assertContains(page, deck.pk)
        assertNotContains(page, "pluto")
        assertNotContains(page, deck.name)
    assert client.get("/admin/decks/deck/?cards__icontains=pluto").status_code == 400
