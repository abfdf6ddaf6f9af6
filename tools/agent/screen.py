"""Screens a model's answer, one sentence at a time."""

import re
from collections.abc import Callable, Iterator, Mapping
from dataclasses import dataclass, field
from functools import cached_property
from itertools import pairwise, zip_longest

from shopper.domain.facts import facts_of
from shopper.domain.words import terms
from shopper.tools.agent import figure_claims, policy_claims, product_claims
from shopper.tools.agent.answer_text import REFERENCE, KnownProduct, Sentence, cited_fact, reference_of
from shopper.tools.agent.names import unknown_name
from shopper.tools.agent.own_claims import claims_action, holds_link, holds_price, in_digits, states_policy
from shopper.tools.agent.policy_claims import PolicySource
from shopper.tools.agent.product_claims import Claim, content_words
from shopper.tools.agent.vocabulary import folded, pattern

CLAIMS_AN_ACTION = "it claims an action, and only the shop says what was done"
MIN_QUOTED_WORDS = 4


@dataclass
class Screen:
    known: Mapping[str, KnownProduct]  # by handle
    on_screen: list[str]
    shop_words: str  # departments, and whatever else code has told the model
    said: str  # by the shopper, in this conversation
    language: str
    is_english: Callable[[str], bool]
    likeness: Callable[[str, str], float]
    sources: Mapping[str, PolicySource] = field(default_factory=dict)  # passages of the policies, by handle
    subject: list[str] = field(default_factory=list)  # what "it" would mean
    named: list[str] = field(default_factory=list)  # so far in this answer

    def fault(self, sentence: Sentence) -> str:
        """Why the sentence may not be shown, in words for the model. Empty if it may."""
        if fault := self._bad_reference(sentence):
            return fault
        text = self._with_short_names(sentence.without_sources.text)
        parts = list(self._parts(text))
        self.follow(sentence)
        if fault := self._own_fault(sentence, parts) or self._policy_fault(sentence):
            return fault
        is_only_policy = sentence.sources and not sentence.handles
        return "" if is_only_policy else self._product_fault(sentence, text, parts)

    def follow(self, sentence: Sentence) -> None:
        text = self._with_short_names(sentence.text)
        self.subject = Sentence(text).handles or (self.subject if self._refers_back(text) else [])
        self.named = list(dict.fromkeys([*self.named, *self.subject]))

    def _bad_reference(self, sentence: Sentence) -> str:
        if re.search(r"[\[\]{}]", sentence.own_words) or not self.known.keys() >= set(sentence.handles):
            return "it has a reference that no tool returned"
        if not self.sources.keys() >= set(sentence.sources):
            return "it cites a passage that shop_policies did not return in this turn"
        for reference in sentence.references:
            prices = [self.known[handle].product.price for handle in reference.handles]
            if reference.part.isdigit() and not cited_fact(reference, self.known):
                return "it cites a fact that the product does not have"
            if reference.part == "total" and (None in prices or len({x.currency for x in prices if x}) > 1):
                return "those prices cannot be added up"
        return ""

    def _own_fault(self, sentence: Sentence, parts: list[tuple[str, Claim]]) -> str:
        words = sentence.own_words
        listed = " ".join(_all_of(known) for _, claim in parts for known in claim.about)
        cited = " ".join(fact.text for _, claim in parts for fact in claim.cited)
        policy = self._policy_text(sentence)
        if pattern("thinking_aloud").search(folded(words)):
            return "it is not addressed to the shopper: call a tool, or answer them"
        if holds_link(words):
            return "it holds a link or contact details"
        if holds_price(words, self.language, f"{listed} {policy} {self.said}"):
            if self.sources and not sentence.handles:
                return "it holds a price or a bare figure: cite its passage, as in [s1], and write no price"
            return "it holds a price or a bare figure: use [pN.price] or [total pN pM], or say 'your budget'"
        if claims_action(words, sentence.is_question):
            return CLAIMS_AN_ACTION
        if states_policy(words) and not policy and not pattern("policy").search(folded(cited)):
            return "it describes a policy of the shop without citing a passage from shop_policies, such as [s1]"
        if name := unknown_name(words, self._language_of(words), self._given, self.said, self.is_english):
            return f"no tool returned the name {name!r}: leave it out"
        if self._invents_a_quote(words):
            return "it quotes words that no listing holds: cite the fact instead"
        return ""

    def _invents_a_quote(self, text: str) -> bool:
        quotes = map(terms, re.findall(r'["«]([^"»]+)["»]', text))
        sources = " ".join([*self._given, *terms(self.said)])
        return any(len(quote) >= MIN_QUOTED_WORDS and " ".join(quote) not in sources for quote in quotes)

    def _policy_fault(self, sentence: Sentence) -> str:
        if not (cited := [self.sources[handle] for handle in sentence.sources]):
            return ""
        words = sentence.own_words
        has_product_facts = any(reference.part.isdigit() for reference in sentence.references)
        fault = "" if has_product_facts else policy_claims.wrong_figure(in_digits(words, self.language), cited)
        if fault or self._language_of(words) != "en":
            return fault
        return policy_claims.unsupported(words, cited, self.likeness)

    def _product_fault(self, sentence: Sentence, text: str, parts: list[tuple[str, Claim]]) -> str:
        if sentence.is_question and not pattern("rhetorical").search(folded(text)):
            return ""
        if not parts:
            return self._fault_with_no_product(folded(text))
        if not sentence.sources and not any(claim.cited for _, claim in parts) and self._describes(text, parts):
            return "it describes a product without citing a fact such as [p1.2]"
        return self._claims_fault([claim for _, claim in parts], f"{self.said} {self._policy_text(sentence)}")

    def _fault_with_no_product(self, text: str) -> str:
        """For folded text that refers to no product."""
        offered = pattern("on_offer").split(text)[1:]
        if offered and not set(self._given) >= content_words(" ".join(offered[0].split()[:2])):
            return "it offers something that no tool returned"
        is_hearsay = pattern("reviewers").search(text) and not pattern("not_known").search(text)
        return "it speaks for reviewers without citing one" if is_hearsay and self.known else ""

    def _claims_fault(self, claims: list[Claim], said: str) -> str:
        peers = [self.known[handle].product for handle in [*self.named, *self.on_screen] if handle in self.known]
        for claim, next_claim in zip_longest(claims, claims[1:]):
            following = [known.product for known in next_claim.about] if next_claim else []
            fault = (
                figure_claims.wrong_stock(claim)
                or figure_claims.wrong_comparison(claim, following, peers)
                or self._listing_fault(claim, said)
            )
            if fault:
                return fault
        return ""

    def _policy_text(self, sentence: Sentence) -> str:
        return " ".join(self.sources[handle].text for handle in sentence.sources)

    def _listing_fault(self, claim: Claim, said: str) -> str:
        """A figure may also come from `said`."""
        if pattern("not_known").search(claim.text):
            return ""
        fault = (
            product_claims.wrong_attribute(claim, self._language_of(claim.text))
            or product_claims.wrong_option(claim)
            or product_claims.wrong_number(claim, said)
        )
        if fault or self._language_of(claim.text) != "en":
            return fault
        return (
            product_claims.against_the_passage(claim)
            or product_claims.misplaced_number(claim, said)
            or product_claims.beside_the_passage(claim, self.likeness)
        )

    def _describes(self, text: str, parts: list[tuple[str, Claim]]) -> bool:
        """Recommending a product, or saying whom it is for, describes nothing."""
        if pattern("not_known").search(folded(text)):
            return False
        for after_name, claim in parts:
            own = set(terms(" ".join([*claim.options, *(f"{x.title} {x.brand} {x.category}" for x, _ in claim.about)])))
            predicates = (pattern("about_the_shopper").split(clause)[0] for clause in after_name.split(","))
            if content_words(" ".join(predicates)) - own:
                return True
        return False

    def _parts(self, text: str) -> Iterator[tuple[str, Claim]]:
        """The sentence cut at each product's name. With each claim, its words that follow the name."""
        names = list(re.finditer(r"\[p\d+\](?:(?:,| and| or| y| et| und|, and)+(?: the)? \[p\d+\])*", text))
        starts = [0, *(_start_of_part(text, before.end(), name.start()) for before, name in pairwise(names))]
        for place, (start, end) in enumerate(zip(starts, [*starts[1:], len(text)], strict=True)):
            piece = text[start:end]
            references = [reference_of(found) for found in REFERENCE.finditer(piece)]
            handles = Sentence(piece).handles or (self.subject if self._refers_back(text) else [])
            if about := [self.known[handle] for handle in handles if handle in self.known]:
                cited = list(filter(None, (cited_fact(reference, self.known) for reference in references)))
                is_owner = names and re.search(r"\w (?:of|on|in|from) $", text[start : names[place].start()])
                after_name = text[names[place].end() : end] if names and not is_owner else piece
                is_a_sum = any(reference.part == "total" for reference in references)
                yield "" if is_a_sum else self._plain(after_name), Claim(self._plain(piece), about, cited)

    def _language_of(self, text: str) -> str:
        """Empty where English is only the default, and the words say otherwise."""
        words = re.findall(r"[^\W\d_]{3,}", text.lower())
        is_foreign = len(words) > 2 and 2 * sum(map(self.is_english, words)) <= len(words)
        return "" if self.language == "en" and is_foreign else self.language

    def _plain(self, text: str) -> str:
        return in_digits(REFERENCE.sub(" ", text), self.language)

    def _refers_back(self, text: str) -> bool:
        text = folded(text)
        points_back = pattern("pronoun").match(text) or pattern("pointing").search(text)
        return bool(points_back) and not pattern("empty_pronoun").search(text)

    def _with_short_names(self, text: str) -> str:
        """So that "the Keel" is held to the same rules as its reference."""
        for handle, (listing, _) in self.known.items():
            first = listing.title.partition(" ")[0]
            if first.istitle() and first != listing.brand and self._first_words.count(first) == 1:
                at_the_start = "" if self.is_english(first.lower()) else f"|^{re.escape(first)}\\b"
                text = re.sub(rf"(?<=\w ){re.escape(first)}\b{at_the_start}", f"[{handle}]", text)
        return text

    @cached_property
    def _first_words(self) -> list[str]:
        return [listing.title.partition(" ")[0] for listing, _ in self.known.values()]

    @cached_property
    def _given(self) -> list[str]:
        """The terms of all that the tools returned."""
        policies = [f"{source.origin} {source.text}" for source in self.sources.values()]
        return terms(" ".join([self.shop_words, *policies, *map(_all_of, self.known.values())]))


def _start_of_part(text: str, after: int, name: int) -> int:
    """In "10 mm on [p1] and 8 mm on [p2]" the second figure goes with the name that follows it."""
    joins = list(re.finditer(r"[,;] | (?:and|but|while|whereas|versus|against|than|que|als) ", text[after:name]))
    start = after + joins[-1].end() if joins else name
    return name if REFERENCE.search(text[start:name]) else start


def _all_of(known: KnownProduct) -> str:
    listing, product = known
    options = [text for name, values in product.options.items() for text in (name, *values)]
    figures = [f"{product.rating or ''} {product.review_count or ''}"]
    texts = [listing.title, listing.brand, listing.category, *listing.tags, *options, *figures]
    return " ".join(filter(None, [*texts, *(fact.text for fact in facts_of(listing))]))
