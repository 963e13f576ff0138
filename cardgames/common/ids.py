"""Random ids and tokens, so that no URL can be guessed from another."""

import secrets

# No vowels, so that an id spells no word, and no look-alike characters.
ALPHABET = "23456789bcdfghjkmnpqrstvwxz"
ID_LENGTH = 14
TOKEN_LENGTH = 20


def new_id() -> str:
    return _random_text(ID_LENGTH)


def new_token() -> str:
    return _random_text(TOKEN_LENGTH)


def _random_text(length: int) -> str:
    return "".join(secrets.choice(ALPHABET) for _ in range(length))
