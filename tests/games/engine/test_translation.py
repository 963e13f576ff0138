from gettext import NullTranslations

from games.engine.text import translation


class Speaker(NullTranslations):
    def __init__(self, language):
        self.language = language

    def get_language(self):
        return self.language

    def gettext(self, message):
        return f"{message} in {self.language}"


def test_what_is_remembered_is_worded_once_for_each_language(monkeypatch):
    worded = []

    @translation.cached_per_language
    def name_of(card):
        worded.append(translation.gettext(card))
        return worded[-1]

    for language in ("cy", "fi", "cy"):
        monkeypatch.setattr(translation, "_translations", Speaker(language))
        assert name_of("Elf") == f"Elf in {language}"
    assert worded == ["Elf in cy", "Elf in fi"]
