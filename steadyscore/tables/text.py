"""From a path to bytes, and from bytes to text."""

from pathlib import Path

import chardet

from steadyscore.base.errors import InputError
from steadyscore.base.limits import MAX_FILE_BYTES
from steadyscore.base.messages import tr, tr_later

# Given every encoding to choose from, the detector takes short Korean files for Chinese.
ENCODINGS = ["utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "cp949", "cp1252"]
LEAST_CONFIDENCE = 0.01


def read_bytes(path: Path) -> bytes:
    try:
        with path.open("rb") as file:
            data = file.read(MAX_FILE_BYTES + 1)
    except FileNotFoundError as error:
        raise InputError(tr("{path} does not exist. Check the name and the folder.", path=path)) from error
    except OSError as error:
        raise InputError(
            tr("{path} cannot be read ({reason}). Check its name and permissions.", path=path, reason=error.strerror)
        ) from error
    check_size(len(data), str(path))
    return data


def check_size(size: int, filename: str) -> None:
    if size > MAX_FILE_BYTES:
        problem = tr_later("{filename} is larger than the limit of {limit} MB. Split it.")
        raise InputError(tr(problem, filename=filename, limit=MAX_FILE_BYTES // 2**20))


class EncodingError(InputError):
    """Pages and commands each add how an encoding is named there."""


def decode(data: bytes, filename: str, encoding: str | None = None) -> str:
    if encoding is None:
        found = chardet.detect(data, include_encodings=ENCODINGS, max_bytes=len(data) + 1, no_match_encoding="utf-8")
        encoding = found["encoding"] or ""
        # Nearly any bytes are valid CP1252, and English around a few Korean words is enough to have it chosen.
        doubtful = found["confidence"] < LEAST_CONFIDENCE or "\ufffd" not in data.decode("euc-kr", "replace")
        if encoding == "Windows-1252" and doubtful and not data.isascii():
            problem = tr(
                "{filename} could be in CP949 (Korean) or CP1252 (Western). Save it as UTF-8 text.", filename=filename
            )
            raise EncodingError(problem)
    try:
        return data.decode(encoding).removeprefix("\ufeff")
    except (LookupError, ValueError) as error:
        problem = tr(
            "{filename} is not plain text in {encoding}. Save it as UTF-8 text.",
            filename=filename,
            encoding=encoding or "UTF-8",
        )
        raise EncodingError(problem) from error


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
