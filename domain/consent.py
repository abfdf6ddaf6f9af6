"""The only reader of a yes. It works from closed lists, so that neither a model nor a data file can widen it."""

import re
import unicodedata
from functools import cache
from typing import Literal

from shopper.domain.consent_languages import LANGUAGES, SI_AS_IF, ConsentWords
from shopper.domain.languages import without_accents
from shopper.domain.phrases import Phrases, expand

PLACE_ORDER = "Place order"
MAX_REPLY_WORDS = 24

Gate = Literal["order", "cancel", "erase", "readdress"]  # what cannot be undone, and so needs a yes of its own
Verdict = Literal["yes", "no", "doubt"]

_ALL = "it all|them all|them both|both|both of them|all of them|all of it|everything|the lot"
_IT = f"(it|them|em|that|this|these|those|that one|this one|{_ALL})"
_ORDER = "(the|my|this|that|) (order|orders|purchase)"
_CORRECT = "(thats|that is|) correct, (thats|that is) right"

_YES = """yes, yeah, yea, yeh, yep, yup, y, ya, yah, yessir, yes indeed, aye, sure, sure thing, for sure,
absolutely, definitely, certainly, of course, by all means, you bet, affirmative, confirm, confirmed, i confirm,
approved, i approve, go (right|) ahead, go for it, go on (then|), (just|lets|) do (it|that|this|so), please do,
i do, i agree, agreed, proceed,
(im|i am|) (quite|very|really|totally|absolutely|completely|100%|) (sure|certain|positive), 100%, (thats|its) a yes,
i said yes, hell (yes|yeah)"""
_OWN_YES: dict[Gate, str] = {
    "order": f"""(place|confirm|submit|send|ship|order|buy|purchase|book|process|complete|finalize|finalise) {_IT},
    (place|confirm|submit|send|ship|process|complete|finalize|finalise|make) {_ORDER},
    (put|send) ({_IT}|{_ORDER}) (through|in), (go ahead|proceed|go through|continue) with {_ORDER}, lets go,
    (send|ship) {_IT} (over|out|to me), (ill|i will) (take|have) {_IT}, (get|give|send) me {_IT},
    (charge|bill) (me|it|my card), take my money, put {_IT} on my card, (run|take|process) (the|my) (payment|card),
    lock {_IT} in, ring ({_IT}|me) up, (put|run) (the|my) (payment|card) through, (make|complete) the payment""",
    "cancel": f"""(cancel|void|scrap|kill|stop) ({_IT}|{_ORDER}), cancel (away|), call {_IT} off, {_CORRECT},
    (confirm|go ahead with|proceed with) (the|) cancellation, i want ({_IT}|{_ORDER}) (cancelled|canceled)""",
    "erase": f"""(erase|delete|wipe|clear|remove) ({_IT}|(all|) my data|my profile|my account), {_CORRECT},
    (erase|delete|wipe) (away|), forget (everything|it all|me|all of it), i want {_IT} (gone|erased|deleted)""",
    "readdress": f"""(send|ship|deliver) ({_IT}|{_ORDER}) (there|to (that|this|the new) (address|one)) (instead|),
    (change|update|switch|redirect|fix) (it|the address|{_ORDER}), use (that|this|the new) (address|one),
    {_CORRECT}""",
}
_NO = """no, n, nope, nah, no way, not (yet|now|today|right now|just yet), wait, hold on, hang on, stop, dont,
do not, later, maybe later, never mind, nevermind, nvm, (keep|leave) (it|them|everything) (as it is|as is|alone|),
(absolutely|certainly|definitely|of course|better) not, (id|i would) rather not, i changed my mind"""
_OWN_NO: dict[Gate, str] = {
    "order": f"cancel, cancel {_IT}, forget it",
    "cancel": f"{_OWN_YES['order']}, keep {_ORDER}, i (still|) want ({_IT}|{_ORDER}), i want to keep ({_IT}|{_ORDER})",
    "erase": "cancel, cancel (it|that), keep my (data|profile|details)",
    "readdress": "keep the (old|original|same) (one|address)",
}
# These may go with a yes or a no. Alone they only acknowledge.
_POLITE = """thanks, thank you, (very|so) much, a lot, a million, many thanks, thx, ty, ta, cheers, now,
right (now|away), sir, maam, madam, mate, man, dude, buddy, boss, my friend, oh, ah, actually, sorry, great,
perfect, good, fine, correct, lovely, cool, nice, awesome, brilliant, excellent, indeed, exactly, alright,
all right, k, kk, got it, noted, i see, understood, i understand, for me, to me, all (good|correct|set),
(im|i am) (ready|happy), ive (decided|made up my mind|thought about it), my (minds|mind is) made up,
(it|that|this|everything|that all|all|) (looks|sounds|is|seems) (all|) (good|right|great|fine|correct|perfect|ok),
(thats|its) (all|) (right|correct|fine|good|great|perfect|ok|it|the one|everything), that works, thatll do"""
_OWN_POLITE: dict[Gate, str] = {
    "order": f"""i (do|really|definitely|) (want|need) (to have|) {_IT}, (id|i would) (like|love) (to have|) {_IT},
    with it, thats (what|the one) i (want|need)""",
    "cancel": f"(i|) (dont|do not|no longer) (want|need) {_IT} (anymore|any more|), that one, this one",
    "erase": "everything, all of it, the lot",
    "readdress": "there, (ship|send) it, that one, (that|the new) address",
}
_DOUBT = """maybe, perhaps, probably, i (guess|suppose|think) (so|), (im|i am|) not (quite|really|so|) sure,
i (dont|do not) know, idk, dunno, um, umm, uh, er, erm, hm, hmm, hmmm, well, whatever, right, but, why not"""
_FALSE_FRIENDS = {"sim": "pt", "vale": "es", "tak": "pl"}
_LINKS = "and, then, so, just, lets, you can, i want (you|) to, (id|i would) like (you|) to"

_PAUSES = re.compile(r"[\s,.!;?…–—¡¿。、，！？；．-]+")  # noqa: RUF001
_TRAILS_OFF = re.compile(r"[?¿？…]|[.。．、]{2}")  # noqa: RUF001
_WORD = re.compile(r"[\u3040-\u9fff]|[^ \u3040-\u9fff]+")  # Japanese and Chinese have no spaces: each sign is a word


def read_answer(text: str, gate: Gate | None) -> Verdict | None:
    """What a message says to that question, or with no gate to a harmless one. None if it says anything more."""
    english = _in_english(text, gate)
    readings = [english] if english else _in_other_languages(text, gate)
    verdicts = {_verdict(meanings, trails_off=bool(_TRAILS_OFF.search(text))) for meanings in readings}
    return "doubt" if len(verdicts) > 1 else next(iter(verdicts), None)


def is_yes(text: str, gate: Gate | None = "order") -> bool:
    return read_answer(text, gate) == "yes"


def is_false_friend(text: str, language: str) -> bool:
    """A lone word that is a yes in one language, and a thing or a name in the conversation's."""
    return _FALSE_FRIENDS.get(text.lower().strip(" .!"), language) != language


def opens_with_a_yes(text: str) -> bool:
    """Such a message is not a yes if it goes on, but it keeps the question open."""
    word = re.split(r"[\s,.!]", text)[0]
    if _in_english(word, None):
        return is_yes(word, None) and not text.lower().startswith("ok")
    clause = re.split(r"[,.!。、，！]", text)[0]  # noqa: RUF001
    # In another language the yes must stand apart, or "sim card" would open with one.
    return is_yes(clause, None) and any("yes" in meanings for meanings in _in_other_languages(clause, None))


def is_no(text: str, gate: Gate | None = "order") -> bool:
    return read_answer(text, gate) == "no"


def _verdict(meanings: list[str], trails_off: bool) -> Verdict:
    if "doubt" in meanings and "no" not in meanings:
        return "doubt"
    if "no" in meanings:
        return "doubt" if "yes" in meanings else "no"
    agrees = "yes" in meanings or set(meanings) - {"please"} == {"ok"}
    return "yes" if agrees and not trails_off and meanings[-1] != "link" else "doubt"


def _in_english(text: str, gate: Gate | None) -> list[str] | None:
    words = re.sub(r"[\s,.!;?…–—-]+", " ", re.sub("['’]", "", text.lower())).split()
    words = [re.sub(r"^(yes|yeah|yep|no)(?<=(.))\2+$", r"\1", word) for word in words]  # "yesss"
    return _phrases(gate).covering(words) if 0 < len(words) <= MAX_REPLY_WORDS else None


def _in_other_languages(text: str, gate: Gate | None) -> list[list[str]]:
    """The meanings that the message has in each language that covers all of it."""
    typed = _words(re.sub(SI_AS_IF, "si if ", unicodedata.normalize("NFC", text).lower()))
    if not 0 < len(typed) <= MAX_REPLY_WORDS or (typed == ["sim"] and "SIM" in text):  # the card, not Portuguese
        return []
    words = [without_accents(word) for word in typed]
    accented = set(typed) - set(words)
    readings = (phrases.covering(words) for phrases, spellings in _other_phrases(gate) if accented <= spellings)
    return [meanings for meanings in readings if meanings]


def _words(text: str) -> list[str]:
    return _WORD.findall(_PAUSES.sub(" ", re.sub("['’]", "", text.casefold())))


@cache
def _other_phrases(gate: Gate | None) -> list[tuple[Phrases, frozenset[str]]]:
    """Each language's phrases without their accents, and its words as they are spelled."""
    built = []
    for answers in LANGUAGES.values():
        spelled = {
            " ".join(_words(phrase)): meaning for meaning, own in _lists(answers, gate) for phrase in expand(own)
        }
        phrases = Phrases({without_accents(phrase): meaning for phrase, meaning in spelled.items()})
        built.append((phrases, frozenset(" ".join(spelled).split())))
    return built


def _lists(answers: ConsentWords, gate: Gate | None) -> list[tuple[str, str]]:
    lists = [
        ("polite", f"{answers.polite}, thanks, thank you"),
        ("please", f"{answers.please}, please, pls"),
        ("ok", f"{answers.ok}, ok, okay"),
        ("doubt", answers.doubt),
        ("yes", answers.yes),
        ("no", answers.no),
    ]
    if gate:
        own = {"order": answers.order, "cancel": answers.cancel, "erase": answers.erase, "readdress": answers.readdress}
        opposite = {"order": answers.cancel[0], "cancel": answers.order[0]}.get(gate, "")
        lists += [("yes", own[gate][0]), ("no", f"{own[gate][1]}, {opposite}")]
    return lists


@cache
def _phrases(gate: Gate | None) -> Phrases:
    yes, no, polite = _YES, _NO, _POLITE
    if gate:
        denied = [f"(dont|do not) {phrase}" for phrase in expand(_OWN_YES[gate])]
        yes = f"{yes}, {_OWN_YES[gate]}"
        no = ", ".join([no, _OWN_NO[gate], *denied])
        polite = f"{polite}, {_OWN_POLITE[gate]}"
    asides = {"polite": polite, "please": "please, pls, plz", "link": _LINKS, "doubt": _DOUBT}
    return Phrases.grouped(asides | {"ok": "ok, okay", "yes": yes, "no": no})
