"""Finding an email or a postal address in a message. The tool log hides whatever these accept."""

import re

_EMAIL = re.compile(r"(?<![\w.+'-])[\w.+-][\w.+'-]*@[\w-]+(?:\.[\w-]+)*")
_LEAD_IN = re.compile(
    r"^.{0,40}?(?:\b(?:ship|send|deliver|post|mail)\w*(?: \w+){0,2} to|\baddress(?: is| to|:)|\bi live (?:at|in)"
    r"|^(?:sure|ok|okay)?\W*it['’]?s)\b[\s:]*",
    re.IGNORECASE,
)
_STREET = re.compile(
    r"\b(?:street|st|road|rd|avenue|ave|lane|ln|drive|dr|boulevard|blvd|way|court|ct|place|terrace|square|highway"
    r"|close|crescent|apt|suite|flat|po box|rue|via|calle|rua|\w+(?:stra(?:ss|ß)e|weg|gatan|straat|vej))\b",
    re.IGNORECASE,
)
_LAST_LINE = re.compile(r", *[A-Z][A-Za-z .-]*,? (?:\d{4,6}(?:-\d{4})?|[A-Z]{1,2}\d[A-Z\d]? ?\d[A-Z]{2})\.?$")


def find_email(text: str) -> str | None:
    if "@" not in text:
        return None
    from email_validator import EmailNotValidError, validate_email

    for candidate in _EMAIL.findall(text):
        try:
            return validate_email(candidate, check_deliverability=False).normalized
        except EmailNotValidError:
            continue
    return None


def without_emails(text: str, mark: str = "") -> str:
    return _EMAIL.sub(mark, text)


def has_street(text: str) -> bool:
    return bool(_STREET.search(text)) and any(map(str.isdigit, text))


def find_address(text: str) -> str | None:
    """Addresses differ too much to validate: this asks for a few words with a street, or in parts with a number."""
    address = _LEAD_IN.sub("", " ".join(text.replace("\n", ", ").split())).strip(" ,.")
    address = re.sub(r"^[^\d:,]*: *", "", address)  # "my office instead: ..."
    parts = [part for part in address.split(",") if part.strip()]
    numbered = any(map(str.isdigit, address))
    shaped = has_street(address) or len(parts) >= (2 if numbered else 3) or re.search(r"\b\d{4,6}\b", address)
    return address if shaped and len(address.split()) >= 3 and "?" not in address else None


def announces_address(text: str) -> bool:
    """Whether a message that nobody asked for gives an address, as "ship it to 12 Elm Street" does."""
    return has_street(text) and (bool(_LEAD_IN.match(text)) or _is_a_label(text))


def _is_a_label(text: str) -> bool:
    """As on an envelope: a numbered street with its capitals, and last a town and a postcode."""
    lines = [line.split() for line in text.split(",") if line.strip()]
    has_house = any(line[0][0].isdigit() and line[-1].istitle() and _STREET.fullmatch(line[-1]) for line in lines)
    return has_house and bool(_LAST_LINE.search(text))
