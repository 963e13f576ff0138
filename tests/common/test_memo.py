from itertools import count

import pytest
from django.template import Context, Template, TemplateSyntaxError
from django.utils.autoreload import file_changed

from cardgames.common.templatetags.memo import MAX_CHARACTERS_PER_BLOCK, render_cached


def drawer(source):
    template = Template("{% load memo %}" + source)
    return lambda **context: template.render(Context(context))


class Counter:
    """Shows how many times it has been drawn."""

    def __init__(self):
        self._times = count(1)

    def __str__(self):
        return str(next(self._times))


def test_a_block_is_drawn_once_for_the_same_values():
    draw, times = drawer("{% memo n=n times=times %}{{ n }}:{{ times }}{% endmemo %}"), Counter()
    assert [draw(n=n, times=times) for n in "abab"] == ["a:1", "b:2", "a:1", "b:2"]


def test_a_block_cannot_see_what_it_is_not_remembered_by():
    draw = drawer("{% memo n=n %}{{ n }}{{ hand }}{% endmemo %}")
    assert draw(n=1, hand="a secret") == "1"


def test_each_game_has_its_own():
    draw = drawer("{% memo %}{{ game }}{% endmemo %}")
    assert [draw(game="one"), draw(game="other")] == ["one", "other"]


def test_text_stays_text():
    draw = drawer("{% memo name=name %}{{ name }}{% endmemo %}")
    assert draw(name="<b>") == draw(name="<b>") == "&lt;b&gt;"


def test_a_block_forgets_before_it_grows_past_its_limit():
    draw, times = drawer("{% memo n=n times=times %}{{ n }}{{ times }}{% endmemo %}"), Counter()
    texts = ["a", "a", "b" * MAX_CHARACTERS_PER_BLOCK, "c", "a"]
    assert [draw(n=n, times=times)[-2:] for n in texts] == ["a1", "a1", "b2", "c3", "a4"]


def test_a_value_needs_a_name():
    with pytest.raises(TemplateSyntaxError, match="name=value"):
        drawer("{% memo side %}{% endmemo %}")


def test_a_loop_draws_each_item_once():
    draw = drawer("{% memo_for times in items %}{{ times }},{{ hand }}{% endmemo_for %}")
    one, other = Counter(), Counter()
    assert draw(items=[one, other, one], hand="a secret") == "1,1,1,"


def test_a_loop_needs_its_items():
    with pytest.raises(TemplateSyntaxError, match="item in items"):
        drawer("{% memo_for side %}{% endmemo_for %}")


def test_an_edited_template_is_drawn_afresh(settings, tmp_path):
    settings.TEMPLATES = [settings.TEMPLATES[0] | {"DIRS": [tmp_path]}]
    for text in ("before", "after"):
        (file := tmp_path / "edited.html").write_text(text)
        file_changed.send(sender=None, file_path=file)
        assert render_cached("edited.html") == text


class Side:
    name, nothing = "mina", None

    def shout(self):
        return "MINA"


@pytest.mark.parametrize(
    "value",
    [
        *("side.name", "side.shout", "side.name|upper", "sides.0.name", "by.key", "'text'", "7"),
        *("side.nothing.name", "side.missing", "missing.name"),
    ],
)
def test_a_value_is_looked_up_as_with_would(value):
    context = {"side": Side(), "sides": [Side()], "by": {"key": "omar"}}
    sources = (f"{{% {tag} v={value} %}}{{{{ v }}}}{{% end{tag} %}}" for tag in ("memo", "with"))
    remembered, plain = (drawer(source)(**context) for source in sources)
    assert remembered == plain
