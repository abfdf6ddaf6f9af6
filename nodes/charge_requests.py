"""Reads a discount code, a shipping method, or the country that the checkout asked for, out of a message."""

import re
from functools import cache

from rapidfuzz import process
from rapidfuzz.distance import OSA

from shopper.domain import commands as c
from shopper.domain.address_parser import country_code, country_name, parse_address, region_code
from shopper.domain.words import tokens
from shopper.nodes.charges import method_names, shops_in_play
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
    asked, address = turn.state.work.answering.asks_for, turn.profile.address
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
    pieces = (_SENTENCE_END if _OPENS_A_QUESTION.match(text) else _CLAUSE_END).split(text)
    clauses = [clause for clause in pieces if clause.strip()]
    found = [_code_request(turn, clause) or _shipping_request(turn, clause) for clause in clauses]
    commands = [command for command in found if command]
    if not commands:
        return [], text
    if len(commands) > 1:  # "I have a code, SPRING"
        commands = [command for command in commands if command != c.ApplyCode(ask=True)]
    rest = [clause for clause, command in zip(clauses, found, strict=True) if not command]
    return commands, ", ".join(clause for clause in rest if set(tokens(clause)) - _words("fillers"))


@cache
def _words(name: str) -> frozenset[str]:
    return frozenset(language_data("charges")[name].split())


def _code_request(turn: Turn, clause: str) -> c.Command | None:
    codes = {discount.code.upper() for config in shops_in_play(turn) for discount in config.discounts}
    typed = _typed_words(re.sub(r"(?i)\b(?:before i|don'?t) forget\b", "", clause), codes)
    words, known = {word.lower() for word in typed}, [word for word in typed if word.upper() in codes]
    has_cue = bool(words & _words("code")) or turn.state.work.answering.asks_for == "code"
    idle = _words("code") | _words("fillers") | _words("removal")
    others = [word for word in typed if word.lower() not in idle and word not in known]
    present = turn.state.checkout.discount_code
    if not has_cue and not known:
        return None
    if _OPENS_A_QUESTION.match(clause):
        return _code_question(known, has_cue, words, present)
    if words & _words("removal"):
        return c.ApplyCode() if not others and all(word.upper() == present.upper() for word in known) else None
    if known:
        is_meant = has_cue or words & {"use", "apply"} or turn.state.work.answering.checking_out
        is_alone = len(known) == 1 and not any(_may_say_more(turn, word, known[0]) for word in others)
        return c.ApplyCode(code=known[0]) if is_alone and (is_meant or _looks_like_a_code(known[0])) else None
    if others:
        is_offered = len(others) == 1 and _is_offered_as_a_code(turn, others[0], clause)
        return c.ApplyCode(code=others[0]) if is_offered else None
    return c.ApplyCode(ask=True) if _HAS_ONE.search(clause) and "you" not in words else None


def _may_say_more(turn: Turn, word: str, code: str) -> bool:
    """Beside a code that is no word, "from your newsletter" says nothing more, but a product's name does."""
    if word.lower() in turn.tools.lexicon.idle:
        return False
    return code.isalpha() or not word.isalpha() or turn.tools.shops.view().reader.knows_word(word.lower(), ["name"])


def _typed_words(clause: str, codes: set[str]) -> list[str]:
    """A code stays one word where it was typed as "spring 10"."""
    words: list[str] = []
    for word in _WORD.findall(clause.replace("'", "").replace("’", "")):
        if words and word.isdigit() and (words[-1] + word).upper() in codes:
            words[-1] += word
        else:
            words.append(word)
    return words


def _code_question(known: list[str], has_cue: bool, words: set[str], present: str) -> c.Command | None:
    if known:
        return c.ApplyCode(code=known[0], only_tell=True) if has_cue or any(map(str.isdigit, known[0])) else None
    if words & {"where", "how"} and words & {"put", "enter", "type", "use", "add", "apply"}:
        return c.ApplyCode(ask=True)
    return c.ApplyCode(code=present, only_tell=True) if present and words & {"my", "the"} else None


def _looks_like_a_code(word: str) -> bool:
    """A code such as SUMMER is also a word to search for, when it is typed as one."""
    return word.isupper() or any(map(str.isdigit, word))


def _is_offered_as_a_code(turn: Turn, word: str, clause: str) -> bool:
    """Not "discount shoes", nor a product's own code."""
    if turn.state.work.answering.asks_for == "code":
        return not turn.tools.shops.view().reader.knows_word(word.lower(), ["name"])
    is_plainly_one = re.search(r"(?i)\b(?:promo|coupon|voucher|(?:discount|use|apply|with) (?:the )?code)\b", clause)
    is_at_the_checkout = turn.state.phase == "confirm" and "code" in tokens(clause) and not word.isdigit()
    return bool(is_plainly_one or is_at_the_checkout) and (_looks_like_a_code(word) or "code" in tokens(clause))


def _shipping_request(turn: Turn, clause: str) -> c.Command | None:
    """A method that is only described, as "faster" or "cheaper", is not guessed: the shopper picks it."""
    before, names = turn.state.work.answering, method_names(turn)
    is_at_the_checkout = before.checking_out or before.asks_for == "shipping" or turn.state.phase == "confirm"
    if not names or not (is_at_the_checkout or turn.state.cart) or _OPENS_A_QUESTION.match(clause):
        return None
    words = _shipping_words(clause)
    has_cue = bool(words & _words("shipping"))
    meant = words - _words("shipping") - _words("fillers") - _words("grumbles")
    if before.asks_for == "shipping" and words & {"cheap", "cheaper", "cheapest", "fast", "quick"}:
        return c.ChooseShipping()
    if not meant or not (has_cue or is_at_the_checkout or "pickup" in meant):
        return None
    is_refused = meant & _words("removal") or re.match(r"(?i)no \w", clause)
    meant -= _words("removal") | {"after", "all", "anymore"}
    named = [name for name in names if meant and (meant <= _shipping_words(name) or meant == {"".join(tokens(name))})]
    if len(named) == 1:
        return c.ChooseShipping(method="" if is_refused else named[0])
    if not meant:
        return None
    wants_another = meant <= _words("speed") or (has_cue and meant <= _words("speed") | _words("other_shipping"))
    return c.ChooseShipping() if wants_another else None


def _shipping_words(text: str) -> set[str]:
    words = tokens(_PICKUP.sub("pickup", text))
    near = [process.extractOne(word, _words("speed"), scorer=OSA.distance, score_cutoff=1) for word in words]
    return {found[0] if found and len(word) > 4 else word for word, found in zip(words, near, strict=True)}
