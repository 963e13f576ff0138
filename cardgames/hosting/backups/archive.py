"""Reads and writes a backup file: a zip of a SQLite database, any keys, and their checksums."""

import errno
import hashlib
import shutil
import zlib
from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from datetime import UTC, datetime
from lzma import LZMAError
from pathlib import Path
from zipfile import ZIP_DEFLATED, BadZipFile, ZipFile

import msgspec
from django.core.management import CommandError

from cardgames.hosting import data_folder
from cardgames.hosting.data_folder import DATABASE, KEY_NAME
from cardgames.hosting.keys.formats import SECRET_KEY

FORMAT = 1
# Format 1 without the keys. Version 0.1.0 would report such a file as damaged if it claimed to be
# of format 1.
KEYLESS_FORMAT = 2
MANIFEST = "cardgames-backup.json"
ZIP_SIGNATURE = b"PK\x03\x04"
ZIP_HEADER_BYTES = 30
# The exceptions that zipfile may raise for a corrupt byte, depending on where it is.
CORRUPTION_ERRORS = (
    BadZipFile,
    EOFError,
    KeyError,
    LZMAError,
    RuntimeError,
    ValueError,
    zlib.error,
)


class _ManifestHeader(msgspec.Struct, frozen=True):
    """The fields that a manifest has in every format."""

    format: int


class Manifest(_ManifestHeader, frozen=True):
    sha256: dict[str, str]


def pack(
    files: list[Path], draft: Path, destination: Path, keys: Mapping[str, str] | None = None
) -> None:
    """Writes the backup to `draft`, and then renames it atomically to `destination`.

    `keys` holds the text, by file name, of any keys that are not among `files`.
    """
    texts = {name: text.encode() for name, text in (keys or {}).items()}
    checksums = {file.name: _checksum(file) for file in files}
    checksums |= {name: hashlib.sha256(text).hexdigest() for name, text in texts.items()}
    manifest = Manifest(FORMAT if SECRET_KEY in checksums else KEYLESS_FORMAT, checksums)
    draft.touch(mode=0o600)
    with ZipFile(draft, "w", ZIP_DEFLATED, strict_timestamps=False) as archive:
        archive.writestr(MANIFEST, msgspec.json.encode(manifest))
        for file in files:
            archive.write(file, file.name)
        for name, text in texts.items():
            archive.writestr(name, text)
    data_folder.move(draft, destination)


def unpack(source: Path, folder: Path, *, with_keys: bool = True) -> datetime:
    """Extracts the files to `folder`, verifies their checksums, and returns the backup's time."""
    with _opened(source) as archive:
        checksums = _manifest(archive).sha256
        for name in checksums if with_keys else [DATABASE]:
            _extract(archive, folder / name)
            if _checksum(folder / name) != checksums[name]:
                raise BadZipFile(name)
        # A zip's times are local ones, and Django makes `TIME_ZONE` the local zone.
        return datetime(*archive.getinfo(MANIFEST).date_time, tzinfo=UTC)


def read_keys(source: Path) -> dict[str, str]:
    """Returns the text of each key by its file name, after verifying its checksum."""
    with _opened(source) as archive:
        checksums = _manifest(archive).sha256
        keys = {name: archive.read(name) for name in checksums if name != DATABASE}
        if any(hashlib.sha256(key).hexdigest() != checksums[name] for name, key in keys.items()):
            raise BadZipFile(MANIFEST)
        return {name: key.decode(errors="replace") for name, key in keys.items()}


@contextmanager
def _opened(source: Path) -> Iterator[ZipFile]:
    """Opens a backup, and turns any sign of corruption into a `CommandError`."""
    if not is_backup(source):
        raise CommandError(f"{source} is not a Cardgames backup.")
    try:
        with ZipFile(source) as archive:
            yield archive
    except (*CORRUPTION_ERRORS, msgspec.DecodeError, OSError) as error:
        # A corrupt offset causes an invalid seek. Other OS errors do not mean a corrupt file.
        if isinstance(error, OSError) and error.errno not in (None, errno.EINVAL):
            raise
        raise CommandError(f"{source} is damaged or was cut short.") from error


def is_backup(path: Path) -> bool:
    """Whether the file is a zip whose first entry is our manifest. The rest may be damaged."""
    with path.open("rb") as file:
        start = file.read(ZIP_HEADER_BYTES + len(MANIFEST))
    return start.startswith(ZIP_SIGNATURE) and start.endswith(MANIFEST.encode())


def too_new() -> CommandError:
    return CommandError("That backup is from a newer version of Cardgames. Upgrade, then restore.")


def _manifest(archive: ZipFile) -> Manifest:
    text = archive.read(MANIFEST)
    if msgspec.json.decode(text, type=_ManifestHeader).format > KEYLESS_FORMAT:
        raise too_new()
    manifest = msgspec.json.decode(text, type=Manifest)
    names = manifest.sha256.keys()
    needed = {DATABASE} if manifest.format == KEYLESS_FORMAT else {DATABASE, SECRET_KEY}
    if not (names >= needed and all(map(KEY_NAME.fullmatch, names - {DATABASE}))):
        raise BadZipFile(MANIFEST)
    return manifest


def _extract(archive: ZipFile, path: Path) -> None:
    path.touch(mode=0o600)
    with archive.open(path.name) as packed, path.open("wb") as file:
        shutil.copyfileobj(packed, file)


def _checksum(path: Path) -> str:
    with path.open("rb") as file:
        return hashlib.file_digest(file, "sha256").hexdigest()
