"""What a run of tokens says of one item: which it is, its options, and how many."""

from dataclasses import dataclass, field

from shopper.domain.commands import Ref
from shopper.domain.queries import OptionChoice, Sort
from shopper.domain.words import phrase
from shopper.tools.language.clause import Clause
from shopper.tools.language.spans import TaggedSpan, span_at

NOUNS = ("NAME", "KIND", "BRAND")
OPTIONS = ("SIZE", "COLOR", "OPTION")
POINTERS = (*NOUNS, "POSITION", "SORT", "other", "cheaper", "pricier", "first", "last")
PARTS = (*POINTERS, *OPTIONS, "N", "QUANTITY", "WORD", "the", "a", "in", "it", "one", "pair")

_POSITIONS = {"POSITION": (), "first": (1,), "last": (-1,)}
_PICKS: dict[str, Sort] = {"cheaper": "cheapest", "cheap": "cheapest", "pricier": "priciest"}
_COUNTED = (*NOUNS, *OPTIONS, "the", "it", "more", "less", "up", "down", "each", "pair", "WORD")


@dataclass
class Mention:
    ref: Ref = field(default_factory=Ref)
    leading: OptionChoice = field(default_factory=OptionChoice)  # options before the noun: "the black gloves"
    trailing: OptionChoice = field(default_factory=OptionChoice)  # and after it: "the gloves in black"
    count: int | None = None
    number: str = ""  # a size or a quantity: only the product can tell
    article: str = ""
    has_noun: bool = False  # a name, a position in a list, or a pronoun
    is_titled: bool = False  # named by its title, and not only by its kind
    is_a_share: bool = False  # "one of them"
    unknown: list[str] = field(default_factory=list)

    @property
    def options(self) -> OptionChoice:
        return _joined(self.leading, self.trailing)

    @property
    def line(self) -> Ref:
        """A reference to a cart line, using every option that was mentioned."""
        return self.ref.replace(having=_joined(self.options, OptionChoice(sizes=(self.number,) if self.number else ())))

    @property
    def amount(self) -> int | None:
        """The count, or the bare number taken for one."""
        return int(float(self.number)) if self.count is None and self.number else self.count

    @property
    def names_a_product(self) -> bool:
        return bool(self.ref.replace(every=False))

    @property
    def sets_something(self) -> bool:
        return bool(self.options or self.number) or self.count is not None


def mention_in(tokens: list[TaggedSpan]) -> Mention:
    mention = Mention()
    for index, token in enumerate(tokens):
        tag = _role(tokens, index)
        if tag in ("the", "a"):
            mention.article = mention.article or tag
        elif tag in (*POINTERS, "it", "every", "both"):
            _point(mention, token, tag)
        elif tag in OPTIONS:
            _describe(mention, token, tag)
        elif tag in ("count", "N"):
            _number(mention, token, tag, span_at(tokens, index + 1))
        elif tag in ("WORD", "PRICE", "SALE"):
            mention.unknown.append(token.text)
    return mention


def _role(tokens: list[TaggedSpan], index: int) -> str:
    """What a word or a number is, judging by its neighbours."""
    token, before, after = tokens[index], span_at(tokens, index - 1), span_at(tokens, index + 1)
    if token.text in ("this", "that", "these", "those") and after.tag in NOUNS:
        return "the"
    if token.tag in _POSITIONS and after.tag == "the" and before.tag != "the":  # "and last the mug"
        return ""
    if token.tag in ("pair", "one") and _is_a_pronoun(token, before, after):
        return "it"
    if token.tag == "N":
        return _number_role(tokens, index)
    return {"pair": "", "one": "count", "QUANTITY": "count"}.get(token.tag, token.tag)


def _is_a_pronoun(token: TaggedSpan, before: TaggedSpan, after: TaggedSpan) -> bool:
    """As in "the black pair" and "the black one"."""
    if token.tag == "pair":
        return before.tag in (*POINTERS, *OPTIONS, "the") and after.tag not in (*NOUNS, "WORD")
    if token.text == "ones" or before.tag in (*POINTERS, "COLOR", "OPTION", "WORD", "the", "another"):
        return True
    return before.tag == "SIZE" and after.tag not in OPTIONS


def _number_role(tokens: list[TaggedSpan], index: int) -> str:
    before, after = span_at(tokens, index - 1), span_at(tokens, index + 1)
    follows_a_count = before.tag == "one" and _role(tokens, index - 1) == "count"  # "one 9 and one 10"
    opens_a_pair = before.tag == "both" and after.tag == "and"  # "both 8 and 10"
    is_announced = before.tag in ("the", "in", "a") or follows_a_count or opens_a_pair
    if is_announced and after.tag not in NOUNS:
        return "SIZE"
    return "count" if after.tag in _COUNTED and before.tag not in NOUNS else "N"


def with_known_words(tokens: list[TaggedSpan], clause: Clause) -> list[TaggedSpan]:
    """Tags each unknown word that is part of some title, or of some option."""
    return [
        TaggedSpan(token.words, _word_role(tokens, index, clause), token.text) if token.tag == "WORD" else token
        for index, token in enumerate(tokens)
    ]


def _word_role(tokens: list[TaggedSpan], index: int, clause: Clause) -> str:
    """OPTION, KIND or WORD. The graph later checks that the word belongs to the product."""
    word = tokens[index].text
    if word in clause.lexicon.idle or not phrase(word):
        return "WORD"
    lead = next((token.tag for token in reversed(tokens[:index]) if token.tag not in ("WORD", *OPTIONS)), "")
    is_title_word = clause.is_title_word(TaggedSpan([word]))
    prefers_an_option = lead in ("in", ",", "it", "POSITION", *NOUNS) or not is_title_word
    if _is_an_option(word, clause, prefers_an_option):
        return "OPTION"
    may_name = _is_titled(word, clause) if lead == "," else lead not in ("in", "it", "POSITION")
    return "KIND" if is_title_word and may_name else "WORD"


def _is_an_option(word: str, clause: Clause, prefers_an_option: bool) -> bool:
    context = clause.context
    variants = [variant for listing in [*context.carted, *context.awaited] for variant in listing.variants]
    values = {value for variant in variants for value in variant.options.values()}
    if any(set(phrase(word)) <= set(phrase(value)) for value in values):
        return prefers_an_option or not _is_titled(word, clause)
    return prefers_an_option and clause.utterance.view.reader.knows_word(word, ["options"])


def _is_titled(word: str, clause: Clause) -> bool:
    context = clause.context
    return any(set(phrase(word)) <= set(phrase(product.title)) for product in context.known_products)


def _point(mention: Mention, token: TaggedSpan, tag: str) -> None:
    mention.ref = _narrowed(mention.ref, token, tag)
    if tag == "NAME":
        mention.is_titled = True
    if tag in (*_POSITIONS, "other"):
        mention.article = "the"
    if tag in ("NAME", "KIND", *_POSITIONS, "it", "every", "both"):
        mention.has_noun = True


def _narrowed(ref: Ref, token: TaggedSpan, tag: str) -> Ref:
    if tag in NOUNS:
        return ref.replace(name=f"{ref.name} {token.text}".strip())
    if tag in _POSITIONS:
        return ref.replace(positions=(*ref.positions, *(_POSITIONS[tag] or token.value)))
    if tag in ("SORT", "cheaper", "pricier"):
        return ref.replace(pick=_PICKS.get(token.value or tag, token.value))
    if tag == "other":
        return ref.replace(other=True)
    return ref if tag == "it" else ref.replace(every=True)


def _describe(mention: Mention, token: TaggedSpan, tag: str) -> None:
    value = str(token.value) if token.tag in OPTIONS else token.text
    if tag == "SIZE":
        options = OptionChoice(sizes=(value,))
    elif tag == "COLOR":
        options = OptionChoice(words=token.text, colors=(value,))
    else:
        options = OptionChoice(words=token.text)
    if mention.has_noun:
        mention.trailing = _joined(mention.trailing, options)
    else:
        mention.leading = _joined(mention.leading, options)


def _number(mention: Mention, token: TaggedSpan, tag: str, after: TaggedSpan) -> None:
    value = 1 if token.tag == "one" else token.value
    if tag == "count" and value == int(value) and mention.count is None:
        mention.count = int(value)
        mention.is_a_share = after.tag in ("it", "the")
    elif not mention.number:
        mention.number = str(value)
    else:
        mention.unknown.append(token.text)


def _joined(first: OptionChoice, second: OptionChoice) -> OptionChoice:
    words = f"{first.words} {second.words}".strip()
    return OptionChoice(words=words, sizes=(*first.sizes, *second.sizes), colors=(*first.colors, *second.colors))
