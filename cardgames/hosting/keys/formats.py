"""Makes the site's two keys, and converts between a key's file and its environment variable.

Everywhere else a key is the text of its file, so its checksum does not depend on where it is kept.
No error raised here quotes a key.
"""

import re
import secrets
from base64 import b64decode, urlsafe_b64encode
from collections.abc import Mapping

from cryptography.exceptions import UnsupportedAlgorithm
from cryptography.hazmat.primitives import serialization
from cryptography.hazmat.primitives.asymmetric import ec

SECRET_KEY = "secret_key"
PUSH_KEY = "push_key"
VARIABLES = {SECRET_KEY: "CARDGAMES_SECRET_KEY", PUSH_KEY: "CARDGAMES_PUSH_KEY"}
BOTH_VARIABLES = " and ".join(VARIABLES.values())

# `check --deploy` asks for this length too.
MIN_SECRET_LENGTH = 50
MIN_DIFFERENT_CHARACTERS = 10
PUSH_KEY_BYTES = 32
ESCAPED_LINE_BREAK = re.compile(r"\\+[nr]")
PADDING = " \t\r\n\N{NO-BREAK SPACE}\"'`“”‘’"  # noqa: RUF001
PEM_LABELS_AND_SPACE = re.compile(r"-----(BEGIN|END) (EC )?PRIVATE KEY-----|\s")


class BadKeyError(ValueError):
    """A key is invalid. The message completes a sentence that begins with the key's name."""


def new_secret_key() -> str:
    return secrets.token_urlsafe(50)


def new_push_key() -> str:
    return _pem(ec.generate_private_key(ec.SECP256R1()))


def parse(name: str, pasted: str) -> str:
    """Returns the key in its file's format, given either format with any stray quotes or spaces."""
    text = ESCAPED_LINE_BREAK.sub("\n", pasted).strip(PADDING)
    text = text.removeprefix(f"{VARIABLES[name]}=").strip(PADDING)
    return _checked_secret_key(text) if name == SECRET_KEY else _pem(_load_push_key(text))


def as_variables(keys: Mapping[str, str]) -> str:
    """Returns a `NAME=value` line for each key. Only a key that a host chose may need quoting."""
    lines = {SECRET_KEY: keys[SECRET_KEY].strip(), PUSH_KEY: push_key_line(keys[PUSH_KEY])}
    return "\n".join(f"{VARIABLES[name]}={line}" for name, line in lines.items())


def push_key_line(pem: str) -> str:
    """Returns the private number in URL-safe base64, the format that Web Push libraries use."""
    number = _load_push_key(pem).private_numbers().private_value
    return urlsafe_b64encode(number.to_bytes(PUSH_KEY_BYTES)).decode().rstrip("=")


def _checked_secret_key(text: str) -> str:
    if not re.fullmatch(r"[!-~]*", text):
        raise BadKeyError("must be one line of ASCII characters, with no space in it")
    if len(text) < MIN_SECRET_LENGTH:
        raise BadKeyError(f"must have at least {MIN_SECRET_LENGTH} characters")
    if text.startswith("django-insecure-"):
        raise BadKeyError("must not be one of Django's keys for development")
    _refuse_repetitive(text)
    return text


def _load_push_key(text: str) -> ec.EllipticCurvePrivateKey:
    encoded = PEM_LABELS_AND_SPACE.sub("", text).rstrip("=")
    try:
        data = b64decode(encoded + "=" * (-len(encoded) % 4), altchars="-_", validate=True)
        key = (
            ec.derive_private_key(int.from_bytes(data), ec.SECP256R1())
            if len(data) == PUSH_KEY_BYTES
            else serialization.load_der_private_key(data, password=None)
        )
    except (TypeError, UnsupportedAlgorithm, ValueError):
        raise BadKeyError(
            "must be a whole private key: one line of 43 characters, or all of a push_key file"
        ) from None
    if not (isinstance(key, ec.EllipticCurvePrivateKey) and isinstance(key.curve, ec.SECP256R1)):
        raise BadKeyError("must be a key on the curve P-256, since push services take no other")
    _refuse_repetitive(encoded)
    return key


def _refuse_repetitive(text: str) -> None:
    if len(set(text)) < MIN_DIFFERENT_CHARACTERS:
        raise BadKeyError(f"must have at least {MIN_DIFFERENT_CHARACTERS} different characters")


def _pem(key: ec.EllipticCurvePrivateKey) -> str:
    return key.private_bytes(
        serialization.Encoding.PEM, serialization.PrivateFormat.PKCS8, serialization.NoEncryption()
    ).decode()
