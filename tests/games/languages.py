"""Made-up languages, to show how a game's text is put together."""

from games.engine.text import translation


class Language:
    """Translates by `word(context, message)`. Each instance is a language of its own."""

    def __init__(self, word):
        self.word = word

    def get_language(self):
        return self

    def gettext(self, message):
        return self.word(None, message)

    def pgettext(self, context, message):
        return self.word(context, message)

    def ngettext(self, singular, plural, number):
        return self.npgettext(None, singular, plural, number)

    def npgettext(self, context, singular, plural, number):
        return self.word(context, singular if number == 1 else plural)


def speak(monkeypatch, word):
    monkeypatch.setattr(translation, "_translations", Language(word))


def bracketed(_context, message):
    return f"[{message}]"
