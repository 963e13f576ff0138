import re

import pytest

from cardgames.notifications.models import Service, Webhook
from cardgames.notifications.webhooks.formats import WORD_JOINER, Post, request_for
from cardgames.notifications.webhooks.splitting import split

LINK = "https://cards.example/tournaments/abc/"


def hook(service):
    return Webhook(service=service, address="https://chat.example/turns")


def payload(service, title, *lines, **flags):
    return request_for(hook(service), Post(title, list(lines), LINK, **flags)).payload


def assert_within_limits(service, post):
    request = request_for(hook(service), post)
    assert len(request.payload.get("content", "").encode("utf-16-le")) // 2 <= 2000
    assert service == "discord" or len(request.body) <= 4000


@pytest.mark.parametrize(
    ("name", "written"),
    [
        ("@everyone <@&12>", r"@·everyone \<@&12\>"),
        ("**a** _b_ ~~c~~ ||d|| `e` \\", r"\*\*a\*\* \_b\_ \~\~c\~\~ \|\|d\|\| \`e\` \\"),
        ("[prize](https://bad.example)", r"\[prize\](https:·//bad.·example)"),
        ("discord.gg/abc :skull:", "discord.·gg/abc :·skull:"),
        (":100:", ":·100:"),
        ("# Big", r"\# Big"),
        ("-# small", r"\-# small"),
        ("2. Mina at 20:30", r"2\. Mina at 20:30"),
    ],
)
def test_a_name_stays_text_on_discord(name, written):
    sent = payload("discord", "Round 1", name)
    assert sent["content"].replace(WORD_JOINER, "·") == f"**Round 1**\n{written}\n<{LINK}>"
    assert sent["allowed_mentions"] == {"parse": []}


def test_a_name_stays_text_on_slack():
    sent = payload("slack", "<!channel> & *co*", "<@U1> v _b_")
    assert (sent["text"], sent["mrkdwn"]) == ("&lt;!channel&gt; &amp; *co*", False)
    title, lines, link = sent["blocks"][0]["elements"][0]["elements"]
    assert (title["type"], title["text"]) == ("text", "<!channel> & *co*")
    assert lines == {"type": "text", "text": f"\n<@{WORD_JOINER}U1> v _b_\n"}
    assert (link["type"], link["url"]) == ("link", LINK)


def test_ntfy_gets_any_script_in_the_body_and_is_never_sent_an_empty_message():
    request = request_for(hook("ntfy"), Post("민아의 차례", ["Игорь"], LINK))
    assert request.url == "https://chat.example/"
    assert request.payload == {
        "topic": "turns",
        "title": "민아의 차례",
        "message": "Игорь",
        "click": LINK,
        "priority": 3,
    }
    assert payload("ntfy", "Your turn")["message"] == "Your turn"


def test_a_post_at_night_asks_to_make_no_sound():
    flags = [payload("discord", "a", is_silent=each)["flags"] for each in (False, True)]
    assert flags == [4, 4100]
    urgent = [payload("ntfy", "a", is_urgent=True, is_silent=each) for each in (False, True)]
    assert [each["priority"] for each in urgent] == [4, 2]


@pytest.mark.parametrize("service", Service.values)
def test_the_pairings_of_128_players_with_long_names_all_arrive_in_order(service):
    lines = [f"Table {number}: {'한' * 40} v {'Ж' * 40}" for number in range(64)]
    posts = split(hook(service), Post("Round 1", lines, LINK), most_posts=10)
    assert [line for post in posts for line in post.lines] == lines
    assert [post.title for post in posts[:2]] == ["Round 1", "Round 1 (continued)"]
    for post in posts:
        assert_within_limits(service, post)


@pytest.mark.parametrize("service", Service.values)
@pytest.mark.parametrize("filler", ["*", "😀", "&", '"', "@a"], ids=ascii)
def test_what_does_not_fit_is_cut_and_counted(service, filler):
    posts = split(hook(service), Post(filler * 999, [filler * 999] * 40, LINK), most_posts=2)
    *shown, last = (line for post in posts for line in post.lines)
    assert int(re.search(r"\d+", last)[0]) == 40 - len(shown)
    for post in posts:
        assert_within_limits(service, post)


def test_a_line_break_in_a_text_starts_no_line():
    [post] = split(hook("discord"), Post("a\nb", ["c\n# d", " "], LINK), most_posts=1)
    assert (post.title, post.lines) == ("a b", ["c # d"])
