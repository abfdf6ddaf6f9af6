"""Turns the bytes of a user's file into text."""

from charset_normalizer import CharsetMatch, from_bytes

ENCODINGS = ["utf_8", "utf_16", "cp1252"]


def decode_text(content: bytes) -> CharsetMatch:
    """`str()` of the result is the text, and `.encoding` names its codec. Raises UnicodeError if none fits."""
    # These settings turn off guessing by language or by a declared charset: both can take valid UTF-8 for Windows-1252.
    match = from_bytes(
        content, cp_isolation=ENCODINGS, steps=1, chunk_size=1, threshold=100, preemptive_behaviour=False
    ).best()
    if match is None:
        raise UnicodeError("not text in UTF-8, UTF-16 or Windows-1252")
    return match
