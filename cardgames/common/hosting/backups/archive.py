"""The backup file: a zip of a SQLite database, the keys, and a manifest of their checksums."""

import errno
import hashlib
import shutil
import zlib
from datetime import UTC, datetime
from lzma import LZMAError
from pathlib import Path
from zipfile import ZIP_DEFLATED, BadZipFile, ZipFile

import msgspec
from django.core.management import CommandError

from cardgames.common.hosting import data_folder
from cardgames.common.hosting.data_folder import DATABASE, KEY_NAME, SECRET_KEY

FORMAT = 1
MANIFEST = "cardgames-backup.json"
ZIP_SIGNATURE = b"PK\x03\x04"
ZIP_HEADER_BYTES = 30
# All that zipfile may raise for a wrong byte, depending on where it falls.
DAMAGE = (BadZipFile, EOFError, KeyError, LZMAError, RuntimeError, ValueError, zlib.error)


class _Heading(msgspec.Struct, frozen=True):
    """All that a manifest of any format is sure to hold."""

    format: int


class Manifest(_Heading, frozen=True):
    sha256: dict[str, str]


def pack(members: list[Path], draft: Path, destination: Path) -> None:
    """Writes `draft` and then renames it, so that `destination` appears whole or not at all."""
    manifest = Manifest(FORMAT, {member.name: _checksum(member) for member in members})
    draft.touch(mode=0o600)
    with ZipFile(draft, "w", ZIP_DEFLATED, strict_timestamps=False) as archive:
        archive.writestr(MANIFEST, msgspec.json.encode(manifest))
        for member in members:
            archive.write(member, member.name)
    data_folder.move(draft, destination)


def unpack(source: Path, folder: Path) -> datetime:
    """Fills `folder` with checked files and returns when they were saved, or says what is wrong."""
    if not is_backup(source):
        raise CommandError(f"{source} is not a Cardgames backup.")
    try:
        with ZipFile(source) as archive:
            for name, checksum in _manifest(archive).sha256.items():
                _extract(archive, folder / name)
                if _checksum(folder / name) != checksum:
                    raise BadZipFile(name)
            # A zip's times are local ones, and Django makes `TIME_ZONE` the local zone.
            return datetime(*archive.getinfo(MANIFEST).date_time, tzinfo=UTC)
    except (*DAMAGE, msgspec.DecodeError, OSError) as error:
        # A wrong offset shows as an invalid seek. The system's other errors are not the file's.
        if isinstance(error, OSError) and error.errno not in (None, errno.EINVAL):
            raise
        raise CommandError(f"{source} is damaged or was cut short.") from error


def is_backup(path: Path) -> bool:
    """Whether it begins as one does, with the manifest's name. The rest may be damaged."""
    with path.open("rb") as file:
        start = file.read(ZIP_HEADER_BYTES + len(MANIFEST))
    return start.startswith(ZIP_SIGNATURE) and start.endswith(MANIFEST.encode())


def too_new() -> CommandError:
    return CommandError("That backup is from a newer version of Cardgames. Upgrade, then restore.")


def _manifest(archive: ZipFile) -> Manifest:
    text = archive.read(MANIFEST)
    if msgspec.json.decode(text, type=_Heading).format > FORMAT:
        raise too_new()
    manifest = msgspec.json.decode(text, type=Manifest)
    names = manifest.sha256.keys()
    if not (names >= {DATABASE, SECRET_KEY} and all(map(KEY_NAME.fullmatch, names - {DATABASE}))):
        raise BadZipFile(MANIFEST)
    return manifest


def _extract(archive: ZipFile, path: Path) -> None:
    path.touch(mode=0o600)
    with archive.open(path.name) as packed, path.open("wb") as file:
        shutil.copyfileobj(packed, file)


def _checksum(path: Path) -> str:
    with path.open("rb") as file:
        return hashlib.file_digest(file, "sha256").hexdigest()
