"""What a run of tokens says of one item: which it is, its options, and how many."""

from dataclasses import dataclass, field

from shopper.domain.commands import Ref
from shopper.domain.queries import OptionChoice, Sort
from shopper.domain.words import phrase
from shopper.tools.language.clause import Clause
from shopper.tools.language.spans import TaggedSpan, at

NOUNS = ("NAME", "KIND", "BRAND")
OPTIONS = ("SIZE", "COLOR", "OPTION")
POINTERS = (*NOUNS, "POSITION", "SORT", "other", "cheaper", "pricier", "first", "last")
PARTS = (*POINTERS, *OPTIONS, "N", "QUANTITY", "WORD", "the", "a", "in", "it", "one", "pair")

_PLACES = {"POSITION": (), "first": (1,), "last": (-1,)}
_PICKS: dict[str, Sort] = {"cheaper": "cheapest", "cheap": "cheapest", "pricier": "dearest"}
_COUNTED = (*NOUNS, *OPTIONS, "the", "it", "more", "less", "up", "down", "each", "pair", "WORD")


@dataclass
class Mention:
    ref: Ref = field(default_factory=Ref)
    leading: OptionChoice = field(default_factory=OptionChoice)  # options before the noun: "the black gloves"
    trailing: OptionChoice = field(default_factory=OptionChoice)  # and after it: "the gloves in black"
    count: int | None = None
    number: str = ""  # a size or a quantity: only the product can tell
    article: str = ""
    has_noun: bool = False  # a name, a place in a list, or a pronoun
    is_titled: bool = False
    is_a_share: bool = False  # "one of them"
    unknown: list[str] = field(default_factory=list)

    @property
    def options(self) -> OptionChoice:
        return _joined(self.leading, self.trailing)

    @property
    def line(self) -> Ref:
        """As a line of the cart, told by all that is said of it."""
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
    for place, token in enumerate(tokens):
        tag = _role(tokens, place)
        if tag in ("the", "a"):
            mention.article = mention.article or tag
        elif tag in (*POINTERS, "it", "every", "both"):
            _point(mention, token, tag)
        elif tag in OPTIONS:
            _describe(mention, token, tag)
        elif tag in ("count", "N"):
            _number(mention, token, tag, at(tokens, place + 1))
        elif tag in ("WORD", "PRICE", "SALE"):
            mention.unknown.append(token.text)
    return mention


def _role(tokens: list[TaggedSpan], place: int) -> str:
    """What a word or a number is, by its neighbours."""
    token, before, after = tokens[place], at(tokens, place - 1), at(tokens, place + 1)
    if token.text in ("this", "that", "these", "those") and after.tag in NOUNS:
        return "the"
    if token.tag in _PLACES and after.tag == "the" and before.tag != "the":  # "and last the mug"
        return ""
    if token.tag == "pair":
        return "it" if before.tag in (*POINTERS, *OPTIONS, "the") and after.tag not in (*NOUNS, "WORD") else ""
    if token.tag == "one":
        is_noun = token.text == "ones" or before.tag in (*POINTERS, "COLOR", "OPTION", "WORD", "the", "another")
        return "it" if is_noun or (before.tag == "SIZE" and after.tag not in OPTIONS) else "count"
    follows_a_count = before.tag == "one" and _role(tokens, place - 1) == "count"  # "one 9 and one 10"
    opens_a_pair = before.tag == "both" and after.tag == "and"  # "both 8 and 10"
    is_announced = before.tag in ("the", "in", "a") or follows_a_count or opens_a_pair
    if token.tag == "N" and is_announced and after.tag not in NOUNS:
        return "SIZE"
    if token.tag == "QUANTITY" or (token.tag == "N" and after.tag in _COUNTED and before.tag not in NOUNS):
        return "count"
    return token.tag


def with_known_words(tokens: list[TaggedSpan], clause: Clause) -> list[TaggedSpan]:
    """Tags each unknown word that is part of some title, or of some option."""
    return [
        TaggedSpan(token.words, _word_role(tokens, place, clause), token.text) if token.tag == "WORD" else token
        for place, token in enumerate(tokens)
    ]


def _word_role(tokens: list[TaggedSpan], place: int, clause: Clause) -> str:
    """The graph checks that the word is this product's own."""
    word, setting = tokens[place].text, clause.setting
    if word in setting.lexicon.idle or not phrase(word):
        return "WORD"
    scene = setting.scene
    values = {
        value
        for one in [*scene.carted, *scene.awaited]
        for variant in one.variants
        for value in variant.options.values()
    }
    is_near_option = any(set(phrase(word)) <= set(phrase(value)) for value in values)
    is_option = is_near_option or setting.view.reader.knows_word(word, ["options"])
    start = place
    while at(tokens, start - 1).tag in ("WORD", *OPTIONS):
        start -= 1
    follows_the_item = at(tokens, start - 1).tag in ("in", ",", "it", "POSITION", *NOUNS)
    is_of_a_title = clause.is_title_word(TaggedSpan([word]))
    if is_option and (follows_the_item or not is_of_a_title or (is_near_option and not _is_titled(word, clause))):
        return "OPTION"
    may_name = at(tokens, start - 1).tag not in ("in", ",", "it", "POSITION") or (
        at(tokens, start - 1).tag == "," and _is_titled(word, clause)
    )
    return "KIND" if is_of_a_title and may_name else "WORD"


def _is_titled(word: str, clause: Clause) -> bool:
    scene = clause.setting.scene
    return any(set(phrase(word)) <= set(phrase(product.title)) for product in scene.at_hand)


def _point(mention: Mention, token: TaggedSpan, tag: str) -> None:
    ref = mention.ref
    if tag in NOUNS:
        ref = ref.replace(name=f"{ref.name} {token.text}".strip())
    elif tag in _PLACES:
        ref = ref.replace(positions=(*ref.positions, *(_PLACES[tag] or token.value)))
    elif tag in ("SORT", "cheaper", "pricier"):
        ref = ref.replace(pick=_PICKS.get(token.value or tag, token.value))
    elif tag != "it":
        ref = ref.replace(**{"other" if tag == "other" else "every": True})
    mention.ref, mention.is_titled = ref, mention.is_titled or tag == "NAME"
    mention.article = "the" if tag in (*_PLACES, "other") else mention.article
    mention.has_noun = mention.has_noun or tag in ("NAME", "KIND", *_PLACES, "it", "every", "both")


def _describe(mention: Mention, token: TaggedSpan, tag: str) -> None:
    value = str(token.value) if token.tag in OPTIONS else token.text
    field_name = {"SIZE": "sizes", "COLOR": "colors"}.get(tag)
    wish = OptionChoice(words="" if tag == "SIZE" else token.text).replace(
        **({field_name: (value,)} if field_name else {})
    )
    if mention.has_noun:
        mention.trailing = _joined(mention.trailing, wish)
    else:
        mention.leading = _joined(mention.leading, wish)


def _number(mention: Mention, token: TaggedSpan, tag: str, after: TaggedSpan) -> None:
    value = 1 if token.tag == "one" else token.value
    if tag == "count" and value == int(value) and mention.count is None:
        mention.count, mention.is_a_share = int(value), after.tag in ("it", "the")
    elif not mention.number:
        mention.number = str(value)
    else:
        mention.unknown.append(token.text)


def _joined(first: OptionChoice, second: OptionChoice) -> OptionChoice:
    words = f"{first.words} {second.words}".strip()
    return OptionChoice(words=words, sizes=(*first.sizes, *second.sizes), colors=(*first.colors, *second.colors))
