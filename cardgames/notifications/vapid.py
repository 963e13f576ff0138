"""The key and contact by which push services know this site. A new key voids every subscription."""

import re
from base64 import urlsafe_b64encode
from email.utils import parseaddr
from pathlib import Path
from typing import cast

from cryptography.hazmat.primitives import serialization
from cryptography.hazmat.primitives.asymmetric import ec
from django.conf import settings

from cardgames.common.hosting import data_folder

FILE_NAME = "push_key"
# py_vapid signs with this, but not with an address at any other name that has no dot.
LOCAL_CONTACT = "cardgames@localhost"
ADDRESS_AT_A_DOMAIN = re.compile(r".+@([\w-]+\.)+(?P<top_level>[a-z][\w-]+)")
PRIVATE_TOP_LEVELS = {"arpa", "example", "internal", "invalid", "lan", "local", "localhost", "test"}


def key_file() -> Path:
    """Makes it on first use, for its owner alone to read."""
    path: Path = settings.DATA_DIR / FILE_NAME
    if not path.exists():
        pem = ec.generate_private_key(ec.SECP256R1()).private_bytes(
            serialization.Encoding.PEM,
            serialization.PrivateFormat.PKCS8,
            serialization.NoEncryption(),
        )
        data_folder.write_once(path, pem.decode())
    return path


def public_key() -> str:
    """As a browser wants it, to subscribe."""
    key = serialization.load_pem_private_key(key_file().read_bytes(), password=None)
    point = cast(ec.EllipticCurvePublicKey, key.public_key()).public_bytes(
        serialization.Encoding.X962, serialization.PublicFormat.UncompressedPoint
    )
    return urlsafe_b64encode(point).decode().rstrip("=")


def contact() -> str:
    """An address at a public domain if the site has one, since Apple's service takes no other."""
    addresses = (parseaddr(settings.DEFAULT_FROM_EMAIL)[1], f"cardgames@{settings.SITE_HOST}")
    return next(filter(_is_public, addresses), LOCAL_CONTACT)


def _is_public(address: str) -> bool:
    found = ADDRESS_AT_A_DOMAIN.fullmatch(address.lower())
    return found is not None and found["top_level"] not in PRIVATE_TOP_LEVELS
