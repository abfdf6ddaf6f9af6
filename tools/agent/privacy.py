"""Masks text that looks like contact details. Those that were recognized have already been taken out."""

import re

from shopper.domain.address_parser import STREET, UNIT

MASK = "[private]"

_EMAIL = re.compile(r"\S+@[^\s\d$€£]\S*|\S+ [(\[]?at[)\]]? \S+ [(\[]?dot[)\]]? \w+", re.IGNORECASE)
_PHONE_OR_CARD = re.compile(r"(?<![$€£¥₹\w.,])\+?\(?\d(?:[ ().-]{0,2}\d){7,18}")
_POSTCODE = re.compile(
    r"(?<![\d-])\d{3}-\d{4}(?!\d)"
    r"|(?<![$€£¥₹\w.,])\d{5}(?:-\d{4})?\b(?! ?(?:mah|hz|rpm|steps|yen|dollars|euros|rupees|km|miles))"
    r"|\b[a-z]{1,2}\d[a-z\d]? \d[a-z]{2}\b|\b[a-z]\d[a-z] \d[a-z]\d\b",
    re.IGNORECASE,
)
_IN_ANOTHER_SCRIPT = re.compile(
    r"[^\s。.!?]*(?:〒|[都道府県省市区町村][^\s。、]{0,12}?\d+(?:[-\u2212]\d|丁目|番|号|號)|[路街]\d+[号號])[^。!?\n]*"
    r"|(?i:\b(?:ул|улица|пр|проспект|пер|переулок|ul|ulica)\b)\.? [^!?\n]*\d[^.!?\n]*"
)
_NOT_A_STREET = re.compile(
    r"(?i)\d+ ?(?:k|km|kms|miles?|mi|kg|lbs?|inch|minutes?|mins?|hours?"
    r"|times|days?|weeks?|years?|pairs?|dollars|bucks)\b"
)
_TO_THE_SENTENCES_END = r"[^.!?\n]*"
_NAME_BEFORE = r"(?:(?-i:[A-ZÀ-Þ][\w'’-]+ ){1,3}(?-i:[A-ZÀ-Þ][\w'’-]+), )?"
_ADDRESS = re.compile(rf"{_NAME_BEFORE.replace(' ', '[ ]')}(?:{STREET.pattern}){_TO_THE_SENTENCES_END}", STREET.flags)


def masked(text: str) -> str:
    text = _IN_ANOTHER_SCRIPT.sub(MASK, _EMAIL.sub(MASK, text))
    text = _ADDRESS.sub(lambda found: found[0] if _NOT_A_STREET.match(found[0]) else MASK, text)
    text = _POSTCODE.sub(MASK, _PHONE_OR_CARD.sub(MASK, text))
    return UNIT.sub(MASK, text) if MASK in text else text
