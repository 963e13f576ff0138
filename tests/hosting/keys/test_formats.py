"""Keys as hosts paste them into a form."""

import pytest
from cryptography.hazmat.primitives import serialization
from cryptography.hazmat.primitives.asymmetric import ec, ed25519

from cardgames.hosting import data_folder
from cardgames.hosting.keys import formats
from cardgames.hosting.keys.formats import PUSH_KEY, SECRET_KEY, VARIABLES
from tests.server import ROOT

FILES = data_folder.read_keys(ROOT / "tests/releases/0.1.0/data")
PASTES = {
    "as it is": lambda text: text,
    "with spaces round it": lambda text: f"  {text} \n",
    "in double quotes": lambda text: f'"{text}"',
    "in single quotes": lambda text: f" '{text}' ",
    "in curly quotes": lambda text: f"“{text}”",
    "with escaped breaks": lambda text: '"' + f"{text}\n".replace("\n", r"\n") + '"',
    "escaped twice": lambda text: text.replace("\n", r"\\n"),
    "from Windows": lambda text: text.replace("\n", "\r\n"),
    "with spaces for breaks": lambda text: text.replace("\n", " "),
    "with no breaks": lambda text: text.replace("\n", ""),
}


def pem(key, password=b""):
    lock = serialization.BestAvailableEncryption(password) if password else None
    form = (serialization.Encoding.PEM, serialization.PrivateFormat.PKCS8)
    return key.private_bytes(*form, lock or serialization.NoEncryption()).decode()


@pytest.mark.parametrize("name", VARIABLES)
@pytest.mark.parametrize("paste", PASTES)
def test_a_pasted_file_is_the_same_key(name, paste):
    assert formats.parse(name, PASTES[paste](FILES[name])) == FILES[name]


def test_a_printed_line_is_the_same_key_with_or_without_its_name():
    lines = formats.as_variables(FILES).splitlines()
    for (name, variable), line in zip(VARIABLES.items(), lines, strict=True):
        value = line.removeprefix(f"{variable}=")
        assert value.replace("-", "").replace("_", "").isalnum()
        assert formats.parse(name, value) == formats.parse(name, line) == FILES[name]


@pytest.mark.parametrize(
    ("name", "text", "reason"),
    [
        (SECRET_KEY, FILES[SECRET_KEY][:49], "at least 50 characters"),
        (SECRET_KEY, "changeme" * 8, "different characters"),
        (SECRET_KEY, f"django-insecure-{FILES[SECRET_KEY]}", "for development"),
        (SECRET_KEY, FILES[PUSH_KEY], "one line"),
        (SECRET_KEY, formats.as_variables(FILES), "one line"),
        (PUSH_KEY, FILES[SECRET_KEY], "whole private key"),
        (PUSH_KEY, FILES[PUSH_KEY][:100], "whole private key"),
        (PUSH_KEY, FILES[PUSH_KEY].splitlines()[0], "whole private key"),
        (PUSH_KEY, formats.push_key_line(FILES[PUSH_KEY])[:-1], "whole private key"),
        (PUSH_KEY, "ключ", "whole private key"),
        (PUSH_KEY, "A" * 43, "whole private key"),
        (PUSH_KEY, "B" * 43, "different characters"),
        (PUSH_KEY, pem(ec.derive_private_key(7, ec.SECP256R1()), b"pw"), "whole private key"),
        (PUSH_KEY, pem(ec.derive_private_key(7, ec.SECP384R1())), "P-256"),
        (PUSH_KEY, pem(ed25519.Ed25519PrivateKey.from_private_bytes(bytes(32))), "P-256"),
    ],
    ids=lambda value: "key" if value not in VARIABLES else value,
)
def test_a_weak_or_malformed_key_is_refused_with_the_cause(name, text, reason):
    with pytest.raises(formats.BadKeyError, match=reason) as raised:
        formats.parse(name, text)
    assert text[:20] not in str(raised.value)
