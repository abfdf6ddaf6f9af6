"""Contact details are taken out before any interpreter runs. This catches what only looks like them."""

import re

from shopper.domain.contact import has_street

_EMAIL = re.compile(r"\S@|@[^\s\d$€£]|\bat\b.{1,40}\bdot\b|\w\.(?:com|org|net|edu)\b", re.IGNORECASE)
_POSTCODE_OR_PHONE = re.compile(
    r"(?<![$€£¥₹\d])\d{5}|\d{3}[ -]\d{3,4}[ -]\d{3}|\b[a-z]{1,2}\d[a-z\d]? \d[a-z]{2}\b", re.I
)


def looks_private(text: str) -> bool:
    return bool(_EMAIL.search(text) or _POSTCODE_OR_PHONE.search(text)) or _has_house_number(text.split())


def _has_house_number(words: list[str]) -> bool:
    """As "12 Old Mill Road" and "Via Roma 10" have, and "road shoes under 100" has not."""
    numbers = [place for place, word in enumerate(words) if word.lstrip("#(")[:1].isdigit()]
    stretches = [stretch for n in numbers for stretch in (words[n : n + 5], words[max(n - 2, 0) : n + 1])]
    return any(has_street(" ".join(stretch)) for stretch in stretches)


def unless_private(text: str) -> str:
    return "" if looks_private(text) else text
