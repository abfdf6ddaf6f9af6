"""SKUs, barcodes and makers' numbers, which are compared without their case and punctuation."""

import re

from shopper.domain.products import Listing, Variant

MIN_PREFIX_LENGTH = 5  # characters by which a code may be found

_IN_A_TITLE = re.compile(r"\b[A-Z][A-Z\d]*(?:[-/][A-Z\d]+)*\b")
_PUNCTUATION = re.compile(r"[\W_]+")


def normalized_code(code: str) -> str:
    """A UPC is its EAN without the leading zero."""
    plain = _PUNCTUATION.sub("", code).lower()
    return plain.lstrip("0") if len(plain) >= 11 and plain.isdigit() else plain


def codes_of(variant: Variant) -> list[str]:
    return [code for code in map(normalized_code, filter(None, (variant.sku, variant.barcode, variant.mpn))) if code]


def codes_in(listing: Listing) -> set[str]:
    """With those that a title gives, such as SM-S901BZKDEUE, and an id that is one."""
    written = [word for word in _IN_A_TITLE.findall(f"{listing.title} {listing.id}") if _is_a_part_number(word)]
    numeric = [listing.id] if listing.id.isdigit() and len(listing.id) >= 8 else []
    return {*map(normalized_code, [*written, *numeric]), *(code for one in listing.variants for code in codes_of(one))}


def variant_coded(listing: Listing, words: str) -> Variant | None:
    """The one variant whose whole code is among the words."""
    if not listing.variants or not codes_of(listing.variants[0]):
        return None
    codes = {normalized_code(word) for word in words.split() if may_be_a_code(word)}
    found = [variant for variant in listing.variants if not codes.isdisjoint(codes_of(variant))] if codes else []
    return found[0] if len(found) == 1 else None


def may_be_a_code(word: str) -> bool:
    """Not a price, a year or a plain word."""
    plain = normalized_code(word)
    if plain.isdigit():
        return len(plain) > MIN_PREFIX_LENGTH or (len(plain) == MIN_PREFIX_LENGTH and "-" in word)
    return len(plain) > 3 and (not plain.isalpha() or "-" in word.strip("-") or "_" in word)


def _is_a_part_number(word: str) -> bool:
    """A shorter one, such as RTX4070, is a model's name, and is found as words."""
    return len(word) > 7 and bool(re.search(r"\d[A-Z]{2}|^[A-Z\d]{2,}-[A-Z]*\d{3}|^[A-Z]\d+[A-Z]\w{5}", word))
