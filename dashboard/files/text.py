"""From a path to bytes, and from bytes to text."""

import re
from pathlib import Path

from charset_normalizer import from_bytes

from dashboard.core.errors import InputError
from dashboard.core.limits import MAX_FILE_BYTES

# Given every encoding to choose from, the detector takes short Korean files for Chinese.
ENCODINGS = ["utf_8", "utf_16", "cp949", "cp1252"]
_CONTROLS = re.compile(r"[\x00-\x08\x0e-\x19]")
_DOCUMENTS = ("%PDF-", "{\\rtf")


def read_bytes(path: Path) -> bytes:
    try:
        if path.is_dir():
            raise InputError(f"{path} is a folder. Name a file inside it.")
        check_size(path.stat().st_size, str(path))
        with path.open("rb") as file:
            # A pipe has no size until it is read.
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
    match = from_bytes(data, cp_isolation=ENCODINGS, preemptive_behaviour=False).best()
    if match is None or _is_binary(text := str(match)):
        raise InputError(f"{filename} is not plain text in UTF-8, UTF-16, CP949 or CP1252. Save it as UTF-8 text.")
    return text


def _is_binary(text: str) -> bool:
    """A stray control character comes with pasted text; many of them do not."""
    start = text[:4096]
    return start.startswith(_DOCUMENTS) or len(_CONTROLS.findall(start)) > max(2, len(start) // 20)
