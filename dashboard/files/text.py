"""From a path to bytes, and from bytes to text."""

from pathlib import Path

import chardet

from dashboard.core.errors import InputError
from dashboard.core.limits import MAX_FILE_BYTES

# Given every encoding to choose from, the detector takes short Korean files for Chinese.
ENCODINGS = ["utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "cp949", "cp1252"]


def read_bytes(path: Path) -> bytes:
    try:
        with path.open("rb") as file:
            data = file.read(MAX_FILE_BYTES + 1)
    except FileNotFoundError as error:
        raise InputError(f"{path} does not exist. Check the name and the folder.") from error
    except OSError as error:
        raise InputError(f"{path} cannot be read ({error.strerror}). Check its name and permissions.") from error
    check_size(len(data), str(path))
    return data


def check_size(size: int, filename: str) -> None:
    if size > MAX_FILE_BYTES:
        raise InputError(f"{filename} is larger than the limit of {MAX_FILE_BYTES // 2**20} MB. Split it.")


def decode(data: bytes, filename: str) -> str:
    found = chardet.detect(data, include_encodings=ENCODINGS, max_bytes=len(data) + 1, no_match_encoding="utf-8")
    try:
        return data.decode(found["encoding"] or "")
    except (LookupError, UnicodeDecodeError) as error:
        problem = f"{filename} is not plain text in UTF-8, UTF-16, CP949 or CP1252. Save it as UTF-8 text."
        raise InputError(problem) from error
