"""The key by which push services know this site. A new one voids every subscription."""

from base64 import urlsafe_b64encode
from pathlib import Path
from typing import cast

from cryptography.hazmat.primitives import serialization
from cryptography.hazmat.primitives.asymmetric import ec
from django.conf import settings

from cardgames.common.hosting import data_folder

FILE_NAME = "push_key"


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
