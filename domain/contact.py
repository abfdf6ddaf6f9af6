"""Finds an email in a message, and detects text that may hold an address. The tool log hides both."""

import re
import unicodedata

LAST_LATIN = 0x24F

_EMAIL = re.compile(r"(?<![\w.+'-])[\w.+-][\w.+'-]*@[\w-]+(?:\.[\w-]+)*")
_STREET = re.compile(
    r"\b(?:street|st|road|rd|avenue|ave|lane|ln|drive|dr|boulevard|blvd|way|court|ct|place|terrace|square|highway"
    r"|close|crescent|apt|suite|flat|po box|rue|via|calle|rua|\w+(?:stra(?:ss|ß)e|weg|gatan|straat|vej))\b",
    re.IGNORECASE,
)
# In the words before an email or an address, these say that it is not the one to use.
DISOWNED = re.compile(
    r"\b(?:(?:(?:do|does|did|is|was|wo|would|should|must|ca)n'?t|not|never)(?! forget)|cannot|no longer|stop|avoid"
    r"|nothing|nowhere|anywhere but|except|used to|old|previous|former|was|from|instead of|rather than|if|whether"
    r"|suppose)\b(?:\W+\w+){0,6}\W*$"
    r"|^\W*(?:do|does|did|is|are|what|how|why|when|where|will it|would it|should i)\b(?! not forget)",
    re.IGNORECASE,
)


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


def own_email(text: str) -> str | None:
    """The email that the message gives to be used: the second in "not a@x.com, use b@y.com"."""
    start = 0
    for found in _EMAIL.finditer(text):
        lead = re.split(r"[,;.!?]", text[start : found.start()].replace("’", "'"))[-1]
        if not DISOWNED.search(lead) and (email := find_email(found[0])):
            return email
        start = found.end()
    return None


def without_emails(text: str, mark: str = "") -> str:
    return _EMAIL.sub(mark, text)


def has_street(text: str) -> bool:
    return bool(_STREET.search(text)) and any(map(str.isdigit, text))


def is_address_in_another_script(text: str) -> bool:
    """Its parts cannot be told apart, so a postcode and one more number must do."""
    letters = [letter for letter in text if letter.isalpha()]
    not_latin = sum(ord(letter) > LAST_LATIN for letter in letters)
    is_foreign = len(letters) > 4 and not_latin > len(letters) / 2
    rest, postcodes = re.subn(r"(?<![\d-])(?:\d{3}-\d{4}|\d{5,7})(?![\d-])", " ", unicodedata.normalize("NFKC", text))
    return is_foreign and postcodes == 1 and bool(re.search(r"\d", rest)) and not re.search(r"[?？]", text)


def may_hold_address(text: str) -> bool:
    """Errs towards yes: a street, or a few words in parts or with a long number."""
    parts = [part for part in re.split(r"[,\n]", text) if part.strip()]
    in_parts = len(parts) >= (2 if re.search(r"\d", text) else 3)
    return has_street(text) or (len(text.split()) >= 3 and bool(in_parts or re.search(r"\b\d{4,6}\b", text)))
