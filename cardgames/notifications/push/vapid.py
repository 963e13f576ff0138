"""The VAPID key and contact that identify this site to push services.

A new key invalidates every subscription.
"""

import re
from base64 import urlsafe_b64encode
from email.utils import parseaddr
from typing import cast

from cryptography.hazmat.primitives import serialization
from cryptography.hazmat.primitives.asymmetric import ec
from django.conf import settings

from cardgames.hosting import data_folder
from cardgames.hosting.keys.formats import PUSH_KEY

# py_vapid signs with this, but not with an address at any other name that has no dot.
LOCAL_CONTACT = "cardgames@localhost"
ADDRESS_AT_A_DOMAIN = re.compile(r".+@([\w-]+\.)+(?P<top_level>[a-z][\w-]+)")
PRIVATE_TOP_LEVELS = {"arpa", "example", "internal", "invalid", "lan", "local", "localhost", "test"}


def private_key() -> str:
    """Returns the key as PEM, from the environment or the data folder. First use creates it."""
    return settings.ENVIRONMENT_KEYS.get(PUSH_KEY) or data_folder.push_key(settings.DATA_DIR)


def public_key() -> str:
    """Returns the public key in the encoding that a browser needs to subscribe."""
    key = serialization.load_pem_private_key(private_key().encode(), password=None)
    point = cast(ec.EllipticCurvePublicKey, key.public_key()).public_bytes(
        serialization.Encoding.X962, serialization.PublicFormat.UncompressedPoint
    )
    return urlsafe_b64encode(point).decode().rstrip("=")


def contact() -> str:
    """Returns an address at a public domain if the site has one, since Apple takes no other."""
    addresses = (parseaddr(settings.DEFAULT_FROM_EMAIL)[1], f"cardgames@{settings.SITE_HOST}")
    return next(filter(_is_public, addresses), LOCAL_CONTACT)


def _is_public(address: str) -> bool:
    found = ADDRESS_AT_A_DOMAIN.fullmatch(address.lower())
    return found is not None and found["top_level"] not in PRIVATE_TOP_LEVELS
