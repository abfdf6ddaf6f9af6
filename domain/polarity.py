"""Which words of a text it affirms, and which it denies: "not waterproof", "leather-free", "faux fur"."""

import re
from collections.abc import Container, Iterator, Sequence

from shopper.domain.words import BREAK, Phrase, phrase, terms

DENIED = "!"  # stands before a denied term
MAX_DENIAL_WORDS = 3

_STATEMENT_END = re.compile(r"(?<=[.!?])\s+(?=[A-Z])|[\n;|•]")
_PAUSE = re.compile(r",(?!\d)|[:;|()\[\]]|\s[-–—/+]\s")
_HYPHENATED_NO = re.compile(r"(?i)\bno-(?=[a-z])")  # "no-tie laces" denies no laces
_SIGNS = re.compile(r"(?<![\w)\"])[-\u2212](?=\d)|%|(?i:mb/s)")
_SIGN_WORDS = {"%": " percent ", "mb/s": " mbps ", "-": " minus ", "\u2212": " minus "}

_NEGATIONS = frozenset(phrase("no not without never isnt arent doesnt dont wont cannot cant nor"))
_IMITATIONS = frozenset(phrase("faux fake vegan synthetic imitation artificial protein pu"))
_SKIPPED = frozenset(
    phrase(
        "a an any the added for suited suitable to be fully completely contain include made with from intended "
        "recommended use in on have need compatible designed meant work"
    )
)
_ENDS_A_DENIAL = frozenset(
    phrase("and but so to for with in on at of from that which when while as is are the a than you it under by if")
) | {BREAK}
_NOT_A_DENIAL = frozenset(phrase("only just matter more less wonder other longer one"))
GIVEN_FREE = frozenset(phrase("shipping delivery returns gift sample trial take software range standing"))
_CUES = _NEGATIONS | _IMITATIONS | {"non", "free"}


def statements(text: str) -> Iterator[list[str]]:
    """The terms of each sentence or bullet, with BREAK at its pauses."""
    return filter(None, map(_terms, _STATEMENT_END.split(text)))


def title_with_polarity(title: str, substances: Container[str]) -> list[str]:
    """A name may only sound like a denial, as "Never Summer" and "Nike Free" do."""
    words = _terms(title)
    if _CUES.isdisjoint(words):
        return words
    first_pause = words.index(BREAK) if BREAK in words else len(words)

    def is_a_name(place: int) -> bool:
        if words[place] == "free":
            return words[place - 1] not in substances and words[place + 1 : place + 2] not in (["of"], ["from"])
        following = words[place + 1 : place + 2] or [""]
        return words[place] in _NEGATIONS - {"without"} and place < first_pause and following[0] not in substances

    masked = [word.upper() if is_a_name(place) else word for place, word in enumerate(words)]
    return [word.lower() for word in with_polarity(masked, substances)]


def with_polarity(words: list[str], substances: Container[str] = ()) -> list[str]:
    """The terms of one statement, with DENIED before each that it denies.

    `substances` are what may be listed before a shared "free", as in "latex and phthalate free", or be imitated.
    """
    if _CUES.isdisjoint(words):
        return words
    cues = [place for place, word in enumerate(words) if word in _CUES]
    in_scope = {place for cue in cues for place in _scope(words, cue, substances)}
    return [DENIED + word if place in in_scope else word for place, word in enumerate(words)]


def denied(name: Phrase) -> Phrase:
    """The terms as they stand in a text that denies them."""
    return tuple(DENIED + word for word in name)


def affirms(text: str, wording: str) -> bool:
    """Whether the text holds the words other than as in "no wool", "faux leather" or "nut-free"."""
    wanted = phrase(wording)
    needle = f" {' '.join(wanted)} "
    return bool(wanted) and any(needle in f" {' '.join(with_polarity(one, wanted))} " for one in statements(text))


def _terms(statement: str) -> list[str]:
    statement = _SIGNS.sub(lambda sign: _SIGN_WORDS[sign[0].lower()], _HYPHENATED_NO.sub("non ", statement))
    return f" {BREAK} ".join(" ".join(terms(part)) for part in _PAUSE.split(statement)).split()


def _scope(words: list[str], cue: int, substances: Container[str]) -> Sequence[int]:
    """The places of the words that the cue denies."""
    word = words[cue]
    following = words[cue + 1] if cue + 1 < len(words) else BREAK
    if word in _IMITATIONS:
        return [cue + 1] if following in substances else []
    if word == "non":
        return [cue + 1] if following != BREAK else []
    if word == "free":
        return _after(words, cue + 2, "and") if following in ("of", "from") else _before_free(words, cue, substances)
    return [] if following in _NOT_A_DENIAL or following[0].isdigit() else _after(words, cue + 1, "or")


def _after(words: list[str], place: int, conjunction: str) -> list[int]:
    """A few words, and those of a list that goes on from them: "no parabens, sulfates or dyes"."""
    while place < len(words) and words[place] in _SKIPPED:
        place += 1
    start = place
    while place < min(len(words), start + MAX_DENIAL_WORDS) and words[place] not in _ENDS_A_DENIAL | _NEGATIONS | {
        conjunction
    }:
        place += 1
    rest = words[place : place + 2 * MAX_DENIAL_WORDS]
    goes_on = (
        place > start and rest[:1] in ([conjunction], [BREAK]) and conjunction in rest and _NEGATIONS.isdisjoint(rest)
    )
    places = list(range(start, place))
    return places + _after(words, place + 1, conjunction) if goes_on else places


def _before_free(words: list[str], cue: int, substances: Container[str]) -> list[int]:
    if not cue or words[cue - 1] in _ENDS_A_DENIAL or not GIVEN_FREE.isdisjoint(words[cue + 1 : cue + 2]):
        return []
    places = [cue - 1]
    while places[-1] > 1 and words[places[-1] - 1] in ("and", BREAK) and words[places[-1] - 2] in substances:
        if words[places[-1] - 1] == BREAK and len(places) == 1:  # "cotton, latex free" is cotton
            break
        places.append(places[-1] - 2)
    return places
