"""Two languages whose every text is the English with a mark, such as `‹eo›Your move`.

The site has no catalogue for either, so what its caches keep of them harms no other test.
"""

import re

FIRST, SECOND = MARKED = ("eo", "cy")


def marks_in(text):
    return set(re.findall(r"‹(\w\w)›", str(text)))


def expected_marks(language):
    return {language} & set(MARKED)


def marked(language, message):
    return f"‹{language}›{message.rpartition(chr(4))[2]}"


def reading(user, language):
    user.language = language
    user.save(update_fields=["language"])
    return user
