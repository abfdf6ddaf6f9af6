"""Cuts a clause about the cart into requests, each about one item: "gloves in L, and the shoes in 8" is two."""

from dataclasses import dataclass, field
from itertools import pairwise, takewhile

from shopper.tools.language.changes.grammar import exception_start, tags_of
from shopper.tools.language.changes.mentions import (
    NOUNS,
    OPTIONS,
    PARTS,
    POINTERS,
    Mention,
    mention_in,
    with_known_words,
)
from shopper.tools.language.clause import Clause
from shopper.tools.language.cues import read_cues
from shopper.tools.language.spans import TaggedSpan, span_at

# If a request has several verbs, the first in this order counts: "I want to remove" removes.
VERBS = ("restore", "put_back", "undo", "scratch", "empty", "remove", "unwanted", "keep", "swap", "set", "add", "buy")
WEAK_VERBS = ("take", "want")
_ANY_VERB = {*VERBS, *WEAK_VERBS}
_SEPARATORS = (",", "and")


@dataclass
class CartRequest:
    verb: str
    cues: set[str]
    item: Mention
    target: Mention | None = None  # what follows "to" or "for"
    was: Mention | None = None  # what follows "not", "from" or "instead of"
    spared: list[Mention] = field(default_factory=list)  # what follows "except"
    is_one_of_several: bool = False  # "8 and 10" of one product
    has_borrowed_verb: bool = False  # inherited from the previous request

    def says(self, *cues: str) -> bool:
        return not self.cues.isdisjoint(cues)

    def refer_to(self, antecedent: Mention) -> None:
        """Resolves the "them" of "I like the knitted ones, add them"."""
        item = self.item
        names_its_own = item.ref or (item.leading and item.has_noun) or self.says("rest", "undo", "scratch", "each")
        if not names_its_own and not (item.leading and (self.target or not antecedent.ref)):
            item.trailing = item.options
            item.leading = antecedent.options
            item.ref = antecedent.ref
            item.has_noun = True
            item.is_titled = antecedent.is_titled
            item.article = antecedent.article if self.verb == "want" else "the"  # "sandals. I want them in a 10"
            item.count = item.count or (antecedent.count if self.verb in ("add", "buy") else None)

    @property
    def new(self) -> Mention:
        return self.target or self.item

    @property
    def is_a_correction(self) -> bool:
        return self.says("instead", "was", "no") or (self.item.ref.other and self.verb in ("", "set"))

    @property
    def unknown(self) -> list[str]:
        mentions = [self.item, *filter(None, [self.target, self.was]), *self.spared]
        return [word for mention in mentions for word in mention.unknown]


def requests_in(tokens: list[TaggedSpan], clause: Clause, default_verb: str = "") -> list[CartRequest]:
    tokens = with_known_words(_without_its_use(_without_recipients(tokens)), clause)
    end = exception_start(tokens)
    requests: list[CartRequest] = []
    for group in _groups(_with_old_values_folded(tokens[:end])):
        request = _request(group)
        if requests:
            _carry_over(requests[-1], request)
        request.verb = request.verb or default_verb
        requests.append(request)
    if end < len(tokens):
        requests[-1].spared = [mention_in(group) for group in _groups(tokens[end + 1 :])]
        requests[-1].cues.add("except")
    for request, following in reversed(list(pairwise(requests))):
        _carry_back(request, following)
    return requests


def _without_recipients(tokens: list[TaggedSpan]) -> list[TaggedSpan]:
    """Whom it is for does not change what is added. A bare "one for my sister" is one more."""
    result: list[TaggedSpan] = []
    for token in tokens:
        leads = list(
            takewhile(lambda earlier: earlier.tag in ("the", "a") or earlier.text in ("for", "as"), result[::-1])
        )
        if token.value == "gift" and (any(lead.text in ("for", "as") for lead in leads) or token.text == "for"):
            del result[len(result) - len(leads) :]
            if tags_of(tokens).isdisjoint(VERBS) and "one" in tags_of(result):
                result.append(TaggedSpan(["too"], "also"))
        else:
            result.append(token)
    return result


def _without_its_use(tokens: list[TaggedSpan]) -> list[TaggedSpan]:
    """Drops a trailing "for our ski school" when the product to add is named."""
    link = next(
        (n for n, token in enumerate(tokens) if token.text == "for" and span_at(tokens, n + 1).text in ("my", "our")), 0
    )
    before = tags_of(tokens[:link])
    use = tokens[link + 2 :]
    is_a_use = (
        0 < len(use) <= 2
        and tags_of(use) <= {"WORD", "KIND"}
        and all(x.text not in read_cues()["not_yet"] for x in use)
    )
    return tokens[:link] if is_a_use and "NAME" in before and before & {*VERBS} in ({"add"}, {"buy"}) else tokens


def _with_old_values_folded(tokens: list[TaggedSpan]) -> list[TaggedSpan]:
    """Folds "not the medium" into one token, so that it is not mistaken for what is wanted."""
    folded: list[TaggedSpan] = []
    while tokens:
        token, tokens = tokens[0], tokens[1:]
        follows_a_preference = any("prefer" in x.words for x in folded) and folded[-1].tag in PARTS
        if token.tag == "was" or (token.text in ("to", "over") and follows_a_preference):
            old = list(takewhile(lambda later: later.tag in PARTS, tokens))
            token = TaggedSpan(token.words, "was", mention_in(old))
            tokens = tokens[len(old) :]
        folded.append(token)
    return folded


def _groups(tokens: list[TaggedSpan]) -> list[list[TaggedSpan]]:
    groups: list[list[TaggedSpan]] = [[]]
    whole = tags_of(tokens)
    for index, token in enumerate(tokens):
        following = list(takewhile(lambda later: later.tag not in _SEPARATORS, tokens[index + 1 :]))
        if token.tag in _SEPARATORS and _starts_another(groups[-1], following, whole):
            groups.append([])
        elif token.tag in NOUNS and _is_settled(groups[-1]):
            groups.append([token])  # "helmet large boots 8"
        else:
            groups[-1].append(token)
    return groups


def _is_settled(group: list[TaggedSpan]) -> bool:
    return len(group) == 2 and group[0].tag in NOUNS and group[1].tag in ("SIZE", "N")


def _starts_another(group: list[TaggedSpan], following: list[TaggedSpan], whole: set[str]) -> bool:
    """Whether `following` has a verb or a product of its own, or names the same option again."""
    before = tags_of(group)
    after = tags_of(following)
    if before.isdisjoint(PARTS):
        return False
    if after & _ANY_VERB:
        return bool(before & {*_ANY_VERB, *POINTERS, *OPTIONS})
    if after & {*POINTERS}:
        return bool(before & {*POINTERS, "it", "the"}) or bool(before & {"SIZE", "N"} and after & {"SIZE", "N"})
    if before & {"SIZE", "N"} and ("SIZE" in after or (after - {"one", "a", "in"} == {"N"} and "COLOR" not in before)):
        return True
    is_counted = span_at(following, 0).tag in ("one", "a", "the", "in", "N", "QUANTITY") or "both" in whole
    return is_counted and bool(before & after & {"COLOR", "OPTION", "WORD"})


def _request(tokens: list[TaggedSpan]) -> CartRequest:
    cues = _cues_of(tokens)
    verb = next((verb for verb in (*VERBS, *WEAK_VERBS) if verb in cues), "")
    was = next((token.value for token in tokens if token.tag == "was"), None)
    item, target = _item_and_target(tokens, verb)
    if target and target.names_a_product and item == Mention():  # "switch to the Birch Mug"
        if verb in ("swap", "set"):
            cues.add("instead")
        return CartRequest(verb, cues, target, was=was)
    return CartRequest(verb, cues, item, target, was)


def _cues_of(tokens: list[TaggedSpan]) -> set[str]:
    cues = tags_of(tokens)
    goes_into_the_cart = any(token.tag == "cart" and token.words[0] in ("into", "to") for token in tokens)
    if goes_into_the_cart and "NAME" in cues and cues.isdisjoint(_ANY_VERB):
        cues.add("add")  # "the Birch Mug into the cart, please"
    return cues


def _item_and_target(tokens: list[TaggedSpan], verb: str) -> tuple[Mention, Mention | None]:
    link = next((index for index, token in enumerate(tokens) if token.tag == "to"), len(tokens))
    item, target = mention_in(tokens[:link]), mention_in(tokens[link + 1 :])
    if target == Mention():
        return item, None
    if span_at(tokens, link).text in ("for", "on") and verb != "swap" and target.ref.name and not item.names_a_product:
        return target, item  # "medium for the gloves"
    return item, target


def _carry_over(earlier: CartRequest, request: CartRequest) -> None:
    """A request inherits a missing verb, and then a missing product, from the previous one."""
    if request.verb:
        return
    request.verb = earlier.verb
    request.has_borrowed_verb = True
    request.cues |= earlier.cues & {"only", "instead", "cart"}
    if not request.item.ref and not request.target and request.item.sets_something and not earlier.target:
        request.item.ref = earlier.item.ref.replace(every=False)
        request.item.has_noun = earlier.item.has_noun
        request.item.is_titled = earlier.item.is_titled
        request.item.article = earlier.item.article
        request.is_one_of_several = earlier.is_one_of_several = True


def _carry_back(request: CartRequest, following: CartRequest) -> None:
    """In "make the gloves and the hat large", the size applies to both."""
    if request.verb == following.verb == "set" and not request.target and not request.item.sets_something:
        own = following.item
        request.target = following.target or Mention(trailing=own.trailing, number=own.number, count=own.count)
        request.cues |= following.cues & {"up", "down", "each"}
    if request.is_one_of_several and following.is_one_of_several:
        request.item.ref = request.item.ref.replace(every=False)  # the "both" of "both 8 and 10"
        shared, own = following.item.options, request.item
        if shared.colors and shared.sizes and not own.options.colors:  # "a medium and a large, in black"
            own.trailing = own.trailing.replace(colors=shared.colors)
