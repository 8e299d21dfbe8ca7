"""From a path to bytes, and from bytes to text."""

from pathlib import Path

import chardet

from steadyscore.base.errors import InputError
from steadyscore.base.limits import MAX_FILE_BYTES
from steadyscore.base.messages import tr

# Given every encoding to choose from, the detector takes short Korean files for Chinese.
ENCODINGS = ["utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "cp949", "cp1252"]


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
        raise InputError(
            tr(
                "{filename} is larger than the limit of {limit} MB. Split it.",
                filename=filename,
                limit=MAX_FILE_BYTES // 2**20,
            )
        )


def decode(data: bytes, filename: str) -> str:
    found = chardet.detect(data, include_encodings=ENCODINGS, max_bytes=len(data) + 1, no_match_encoding="utf-8")
    try:
        return data.decode(found["encoding"] or "")
    except (LookupError, UnicodeDecodeError) as error:
        problem = tr(
            "{filename} is not plain text in UTF-8, UTF-16, CP949 or CP1252. Save it as UTF-8 text.", filename=filename
        )
        raise InputError(problem) from error
