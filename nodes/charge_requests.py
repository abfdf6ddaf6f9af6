"""Reads a discount code, a shipping method, or the country that the checkout asked for, out of a message."""

import re
from functools import cache
from typing import NamedTuple

from rapidfuzz import process
from rapidfuzz.distance import OSA

from shopper.domain import commands as c
from shopper.domain.address_parser import country_code, country_name, parse_address, region_code
from shopper.domain.words import tokens
from shopper.nodes.charges import method_names, relevant_shops
from shopper.nodes.turn import Turn
from shopper.tools.lexicon import language_data

_CLAUSE_END = re.compile(r"[,;!]+ *|(?<=\?) *|\.(?: +|$)| +(?:and then|and|then|but) +", re.IGNORECASE)
_SENTENCE_END = re.compile(r"(?<=[?!.]) +")  # a question is not cut at "and", or its tail would be a request
_WORD = re.compile(r"\w[\w-]*")
_OPENS_A_QUESTION = re.compile(r"(?i)\W*(?:do|does|did|has|is|how|what'?s?|when|where|why)\b")
_HAS_ONE = re.compile(r"(?i)\b(?:i|we)\b.*\b(?:have|got|use|apply|enter|add)\b|^(?:apply|add|use|enter)\b")
_PICKUP = re.compile(r"(?i)\bpick(?: it| them)?[ -]up\b|\bcollect(?:ion)?\b")
_PLACE_LEAD = re.compile(r"(?i)^(?:(?:it'?s|that'?s|it is|i'?m|i am|i live|we are|country is|state is|in) +)+")


def place_answer(turn: Turn) -> list[c.Command]:
    """Completes the stored address with the country or the region that was asked for."""
    asked, address = turn.state.this_turn.answering.asks_for, turn.profile.address
    name = _PLACE_LEAD.sub("", turn.text.strip(" .!"))
    if address and asked == "country" and (country := country_code(name)):
        return [with_country(address, country)]
    if address and asked == "region":
        parts = parse_address(address).inferred()
        if region := region_code(name, parts.country):
            return [c.Contact(address=str(parts.replace(region=region)))]
    return []


def with_country(address: str, country: str) -> c.Contact:
    return c.Contact(address=f"{address}, {country_name(country)}")


def charge_requests(turn: Turn, text: str) -> tuple[list[c.Command], str]:
    """The commands, and the rest of the message. A clause counts only if it says nothing else."""
    if whole := _shipping_request(turn, text):
        return [whole], ""
    commands, rest = [], []
    for clause in _clauses(text):
        if command := _code_request(turn, clause) or _shipping_request(turn, clause):
            commands.append(command)
        elif set(tokens(clause)) - _words("fillers"):
            rest.append(clause)
    if not commands:
        return [], text
    if len(commands) > 1:  # "I have a code, SPRING" needs no question for the code
        commands = [command for command in commands if command != c.ApplyCode(ask=True)]
    return commands, ", ".join(rest)


def _clauses(text: str) -> list[str]:
    separator = _SENTENCE_END if _OPENS_A_QUESTION.match(text) else _CLAUSE_END
    return [clause for clause in separator.split(text) if clause.strip()]


@cache
def _words(name: str) -> frozenset[str]:
    return frozenset(language_data("charges")[name].split())


class _CodeWords(NamedTuple):
    """The words of a clause that may be about a discount code."""

    lowered: set[str]  # all of them
    codes: list[str]  # those that are a shop's code, as typed
    others: list[str]  # those that are neither a code nor talk about one, as typed
    has_cue: bool  # a word such as "coupon" is among them, or a code was just asked for


def _code_words(turn: Turn, clause: str) -> _CodeWords:
    valid = {discount.code.upper() for config in relevant_shops(turn) for discount in config.discounts}
    typed = _typed_words(re.sub(r"(?i)\b(?:before i|don'?t) forget\b", "", clause), valid)
    lowered = {word.lower() for word in typed}
    ignored = _words("code") | _words("fillers") | _words("removal")
    return _CodeWords(
        lowered=lowered,
        codes=[word for word in typed if word.upper() in valid],
        others=[word for word in typed if word.lower() not in ignored and word.upper() not in valid],
        has_cue=bool(lowered & _words("code")) or turn.state.this_turn.answering.asks_for == "code",
    )


def _code_request(turn: Turn, clause: str) -> c.Command | None:
    words, present = _code_words(turn, clause), turn.state.checkout.discount_code
    if not words.has_cue and not words.codes:
        return None
    if _OPENS_A_QUESTION.match(clause):
        return _code_question(words, present)
    if words.lowered & _words("removal"):
        return _code_removal(words, present)
    if words.codes:
        return c.ApplyCode(code=words.codes[0]) if _applies_a_valid_code(turn, words) else None
    if len(words.others) == 1 and _is_offered_as_a_code(turn, words.others[0], clause):
        return c.ApplyCode(code=words.others[0])
    has_one_to_give = not words.others and _HAS_ONE.search(clause) and "you" not in words.lowered
    return c.ApplyCode(ask=True) if has_one_to_give else None


def _code_removal(words: _CodeWords, present: str) -> c.Command | None:
    names_only_the_present_code = not words.others and all(code.upper() == present.upper() for code in words.codes)
    return c.ApplyCode() if names_only_the_present_code else None


def _applies_a_valid_code(turn: Turn, words: _CodeWords) -> bool:
    code = words.codes[0]
    if len(words.codes) > 1 or any(_may_say_more(turn, word, code) for word in words.others):
        return False
    has_verb = bool(words.lowered & {"use", "apply"})
    return words.has_cue or has_verb or turn.state.this_turn.answering.checking_out or _looks_like_a_code(code)


def _may_say_more(turn: Turn, word: str, code: str) -> bool:
    """Whether a word beside the code may be another request: a product's name is, "from your newsletter" is not."""
    if word.lower() in turn.services.lexicon.idle:
        return False
    return (
        code.isalpha() or not word.isalpha() or turn.services.catalogs.view().reader.knows_word(word.lower(), ["name"])
    )


def _typed_words(clause: str, codes: set[str]) -> list[str]:
    """A code stays one word where it was typed as "spring 10"."""
    words: list[str] = []
    for word in _WORD.findall(clause.replace("'", "").replace("’", "")):
        if words and word.isdigit() and (words[-1] + word).upper() in codes:
            words[-1] += word
        else:
            words.append(word)
    return words


def _code_question(words: _CodeWords, present: str) -> c.Command | None:
    if words.codes:
        code = words.codes[0]
        return c.ApplyCode(code=code, only_tell=True) if words.has_cue or any(map(str.isdigit, code)) else None
    if words.lowered & {"where", "how"} and words.lowered & {"put", "enter", "type", "use", "add", "apply"}:
        return c.ApplyCode(ask=True)
    return c.ApplyCode(code=present, only_tell=True) if present and words.lowered & {"my", "the"} else None


def _looks_like_a_code(word: str) -> bool:
    """A code such as SUMMER is also a word to search for, when it is typed as one."""
    return word.isupper() or any(map(str.isdigit, word))


def _is_offered_as_a_code(turn: Turn, word: str, clause: str) -> bool:
    """Whether an unknown word is meant as a discount code, unlike the "shoes" of "discount shoes" or a SKU."""
    if turn.state.this_turn.answering.asks_for == "code":
        return not turn.services.catalogs.view().reader.knows_word(word.lower(), ["name"])
    is_plainly_one = re.search(r"(?i)\b(?:promo|coupon|voucher|(?:discount|use|apply|with) (?:the )?code)\b", clause)
    is_at_the_checkout = turn.state.phase == "confirm" and "code" in tokens(clause) and not word.isdigit()
    return bool(is_plainly_one or is_at_the_checkout) and (_looks_like_a_code(word) or "code" in tokens(clause))


def _shipping_request(turn: Turn, clause: str) -> c.Command | None:
    before, methods = turn.state.this_turn.answering, method_names(turn)
    is_at_the_checkout = before.checking_out or before.asks_for == "shipping" or turn.state.phase == "confirm"
    if not methods or not (is_at_the_checkout or turn.state.cart) or _OPENS_A_QUESTION.match(clause):
        return None
    words = _shipping_words(clause)
    if before.asks_for == "shipping" and words & {"cheap", "cheaper", "cheapest", "fast", "quick"}:
        return c.ChooseShipping()
    is_about_shipping = is_at_the_checkout or words & _words("shipping") or "pickup" in words
    return _shipping_choice(clause, words, methods) if is_about_shipping else None


def _shipping_choice(clause: str, words: set[str], methods: list[str]) -> c.Command | None:
    """A method that is only described, as "faster" or "cheaper", is not guessed: the shopper picks it."""
    meant = words - _words("shipping") - _words("fillers") - _words("grumbles")
    is_refused = meant & _words("removal") or re.match(r"(?i)no \w", clause)
    meant -= _words("removal") | {"after", "all", "anymore"}
    if not meant:
        return None
    named = [name for name in methods if meant <= _shipping_words(name) or meant == {"".join(tokens(name))}]
    if len(named) == 1:
        return c.ChooseShipping(method="" if is_refused else named[0])
    describing = _words("speed")
    if words & _words("shipping"):
        describing |= _words("other_shipping")
    return c.ChooseShipping() if meant <= describing else None


def _shipping_words(text: str) -> set[str]:
    """The words of the text, with one-letter typos in words such as "express" corrected."""
    words = tokens(_PICKUP.sub("pickup", text))
    near = [process.extractOne(word, _words("speed"), scorer=OSA.distance, score_cutoff=1) for word in words]
    return {found[0] if found and len(word) > 4 else word for word, found in zip(words, near, strict=True)}
