"""The only reader of a yes. It works from closed lists, so that neither a model nor a data file can widen it."""

import re

PLACE_ORDER = "Place order"

_YES = """yes, yeah, yea, yep, yup, y, ya, yess, aye, sure, sure thing, ok, okay, alright, all right, absolutely,
definitely, certainly, of course, affirmative, confirm, confirmed, i confirm, confirm it, confirm order,
confirm the order, confirm my order, go ahead, go for it, do it, lets do it, lets do this, lets go, proceed,
place it, place order, place the order, place my order, place that order, place this order, order it, order them,
buy it, buy them, i agree, agreed, please do, i do, submit it, submit the order, send it, ship it"""
_POLITE = """please, pls, plz, thanks, thank you, thx, ty, cheers, and, then, now, great, perfect, good, fine, correct,
looks good, looks right, looks great, sounds good, all good, thats right, thats correct, thats fine, very much,
with it, with the order"""
_NO = """no, n, nope, nah, no way, not yet, not now, not today, wait, hold on, hang on, stop, dont, do not, later,
maybe later, never mind, nevermind, keep it"""


def _any_of(phrases: str) -> str:
    longest_first = sorted((entry.strip() for entry in phrases.split(",")), key=len, reverse=True)
    return f"(?:{'|'.join(longest_first)}) "


def _is_only(text: str, core: str) -> bool:
    words = re.sub(r"[\s,.!;]+", " ", re.sub("['’]", "", text.lower())).strip()
    polite = _any_of(_POLITE)
    pattern = f"(?:{polite})*{_any_of(core)}(?:{_any_of(core)}|{polite})*"
    return len(words) < 80 and bool(re.fullmatch(pattern, words + " "))


def is_yes(text: str) -> bool:
    """A yes and nothing else: "yes, but in blue" and "yes?" are not."""
    thanks_alone = re.fullmatch(r"\W*(ok|okay|alright)\W+(thanks|thank you|thx|cheers)\W*", text, re.IGNORECASE)
    return _is_only(text, _YES) and not thanks_alone


def is_no(text: str) -> bool:
    return _is_only(text, _NO)
