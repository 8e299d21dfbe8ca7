"""From a path to bytes, and from bytes to text."""

from pathlib import Path

from charset_normalizer import from_bytes

from dashboard.core.errors import InputError
from dashboard.core.limits import MAX_FILE_BYTES

# Given every encoding to choose from, the detector takes short Korean files for Chinese.
ENCODINGS = ["utf_8", "utf_16", "cp949", "cp1252"]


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
    # At its default threshold the detector refuses some Korean with Latin names in it.
    match = from_bytes(data, cp_isolation=ENCODINGS, threshold=0.5, preemptive_behaviour=False).best()
    if match is None:
        raise InputError(f"{filename} is not plain text in UTF-8, UTF-16, CP949 or CP1252. Save it as UTF-8 text.")
    return str(match)
