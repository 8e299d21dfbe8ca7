"""Text as it is counted and stored."""

import unicodedata


def clean(text: str) -> str:
    """Text as it is counted, hashed and stored: NFC, Unix line ends, no outer whitespace, no lone surrogates."""
    text = text.encode(errors="replace").decode().replace("\r\n", "\n").replace("\r", "\n").replace("\ufeff", "")
    return unicodedata.normalize("NFC", text).strip()


def length(text: str) -> int:
    """NFC code points, spaces included."""
    return len(clean(text))
