"""Gzip and zip, within the limit on unpacked size."""

import gzip
import io
import sys
import zlib

from steadyscore.base.errors import InputError
from steadyscore.base.limits import MAX_UNPACKED_BYTES
from steadyscore.base.messages import tr, tr_later
from steadyscore.tables.text import check_size

# Inspect compresses its logs with zstd, which the standard zipfile reads from 3.14 on.
if sys.version_info >= (3, 14):
    import zipfile

    from compression.zstd import ZstdError
else:
    from backports.zstd import ZstdError, zipfile

# zipfile raises RuntimeError for a password and for an unknown compression method.
_DAMAGE = (zipfile.BadZipFile, zlib.error, ZstdError, EOFError, OSError, RuntimeError, ValueError, KeyError)


class Archive:
    def __init__(self, data: bytes, filename: str) -> None:
        self.filename = filename
        try:
            self._zip = zipfile.ZipFile(io.BytesIO(data))
        except _DAMAGE as error:
            raise damaged(filename) from error
        check_unpacked(sum(member.file_size for member in self._zip.infolist()), filename)
        self.names = list(dict.fromkeys(self._zip.namelist()))

    def read(self, name: str) -> bytes:
        try:
            with self._zip.open(name) as member:
                return member.read(self._zip.getinfo(name).file_size + 1)
        except _DAMAGE as error:
            raise damaged(self.filename) from error


def is_zip(data: bytes) -> bool:
    return data.startswith(b"PK\x03\x04")


def unpack(data: bytes, filename: str) -> bytes:
    """What a gzip file holds; any other file as it is."""
    check_size(len(data), filename)
    if not data.startswith(b"\x1f\x8b"):
        return data
    try:
        content = gzip.GzipFile(fileobj=io.BytesIO(data)).read(MAX_UNPACKED_BYTES + 1)
    except _DAMAGE as error:
        raise damaged(filename) from error
    check_unpacked(len(content), filename)
    return content


def check_unpacked(size: int, filename: str) -> None:
    if size > MAX_UNPACKED_BYTES:
        problem = tr_later("{filename} unpacks to more than the limit of {limit} MB. Split it.")
        raise InputError(tr(problem, filename=filename, limit=MAX_UNPACKED_BYTES // 2**20))


def damaged(filename: str) -> InputError:
    return InputError(
        tr("{filename} is damaged, cut short or protected by a password. Save or export it again.", filename=filename)
    )
