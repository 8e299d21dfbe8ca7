"""From a path to bytes, out of a gzip or a zip, and into text, within the limits on size."""

import io
import sys
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from functools import partial
from pathlib import Path

import chardet

from steadyscore.base.errors import InputError
from steadyscore.base.limits import MAX_FILE_BYTES, MAX_UNPACKED_BYTES
from steadyscore.base.messages import tr, tr_later

# Given every encoding to choose from, the detector takes short Korean files for Chinese.
ENCODINGS = ["utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "cp949", "cp1252"]
LEAST_CONFIDENCE = 0.01
ZIP = b"PK\x03\x04"


class EncodingError(InputError):
    """Pages and commands each add how an encoding is named there."""


def read_bytes(path: Path) -> bytes:
    try:
        with path.open("rb") as file:
            return _within_limit(file.read(MAX_FILE_BYTES + 1), str(path))
    except FileNotFoundError as error:
        raise InputError(tr("{path} does not exist. Check the name and the folder.", path=path)) from error
    except OSError as error:
        problem = tr_later("{path} cannot be read ({reason}). Check its name and permissions.")
        raise InputError(tr(problem, path=path, reason=error.strerror)) from error


def _within_limit(data: bytes, filename: str) -> bytes:
    if len(data) > MAX_FILE_BYTES:
        problem = tr_later("{filename} is larger than the limit of {limit} MB. Split it.")
        raise InputError(tr(problem, filename=filename, limit=MAX_FILE_BYTES // 2**20))
    return data


def unpack(data: bytes, filename: str) -> bytes:
    """What a gzip file holds; any other file as it is."""
    if not _within_limit(data, filename).startswith(b"\x1f\x8b"):
        return data
    import gzip

    with intact(filename):
        content = gzip.GzipFile(fileobj=io.BytesIO(data)).read(MAX_UNPACKED_BYTES + 1)
    check_unpacked(len(content), filename)
    return content


def unzip(data: bytes, filename: str) -> dict[str, Callable[[], bytes]]:
    """A zip file's members by name, each of which is read when it is called."""
    # Inspect compresses its logs with zstd, which the standard zipfile reads from 3.14 on.
    if sys.version_info >= (3, 14):
        import zipfile
    else:
        from backports.zstd import zipfile

    def read(name: str) -> bytes:
        with intact(filename), archive.open(name) as member:
            return member.read(archive.getinfo(name).file_size + 1)

    with intact(filename):
        archive = zipfile.ZipFile(io.BytesIO(data))
    check_unpacked(sum(member.file_size for member in archive.infolist()), filename)
    return {name: partial(read, name) for name in archive.namelist()}


def check_unpacked(size: int, filename: str) -> None:
    if size > MAX_UNPACKED_BYTES:
        problem = tr_later("{filename} unpacks to more than the limit of {limit} MB. Split it.")
        raise InputError(tr(problem, filename=filename, limit=MAX_UNPACKED_BYTES // 2**20))


@contextmanager
def intact(filename: str) -> Iterator[None]:
    """Around a library's reader, from which a damaged file surfaces as anything from KeyError to ParseError."""
    try:
        yield
    except InputError:
        raise
    except Exception as error:
        problem = tr_later("{filename} is damaged, cut short or protected by a password. Save or export it again.")
        raise InputError(tr(problem, filename=filename)) from error


def decode(data: bytes, filename: str, encoding: str | None = None) -> str:
    if encoding is None:
        found = chardet.detect(data, include_encodings=ENCODINGS, max_bytes=len(data) + 1, no_match_encoding="utf-8")
        encoding = found["encoding"] or ""
        # Nearly any bytes are valid CP1252, and English around a few Korean words is enough to have it chosen.
        doubtful = found["confidence"] < LEAST_CONFIDENCE or "\ufffd" not in data.decode("euc-kr", "replace")
        if encoding == "Windows-1252" and doubtful and not data.isascii():
            problem = tr_later("{filename} could be in CP949 (Korean) or CP1252 (Western). Save it as UTF-8 text.")
            raise EncodingError(tr(problem, filename=filename))
    try:
        return data.decode(encoding).removeprefix("\ufeff")
    except (LookupError, ValueError) as error:
        problem = tr_later("{filename} is not plain text in {encoding}. Save it as UTF-8 text.")
        raise EncodingError(tr(problem, filename=filename, encoding=encoding or "UTF-8")) from error


def write_file(path: Path, content: bytes) -> None:
    """Whole or not at all, so that a failure leaves an earlier file as it was."""
    draft = path.with_name(f"{path.name}.part")
    try:
        draft.write_bytes(content)
        draft.replace(path)
    except OSError as error:
        raise InputError(f"{path} cannot be written ({error.strerror}). Choose another place.") from error
    finally:
        if draft.is_file():
            draft.unlink()
