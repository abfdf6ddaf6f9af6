"""Finds what a shop has written that answers a question. It can only quote, so it cannot invent."""

from collections.abc import Callable
from dataclasses import dataclass, field, replace

from shopper.domain.shop_config import ShopConfig
from shopper.domain.words import term
from shopper.tools.embeddings.encoder import Encoder
from shopper.tools.lexicon import read_lexicon
from shopper.tools.policies.blocks import Block
from shopper.tools.policies.index import Index, IndexedPassage, index_of
from shopper.tools.policies.meanings import topic_by_meaning
from shopper.tools.policies.passages import Passage
from shopper.tools.policies.ranking import PassageFit, key_stems, ranked, title_stems
from shopper.tools.policies.stated_terms import stated_terms
from shopper.tools.policies.topics import (
    PolicyQuestion,
    Topic,
    all_topics,
    countries_in,
    normalized,
    pattern,
    read_question,
)
from shopper.tools.shop_configs import ShopConfigs
from shopper.tools.tracing import tool

MAX_QUOTED, MAX_QUOTED_LENGTH = 3, 1200  # for one topic
MAX_SCORE_GAP = 0.06
# Thresholds of similarity in meaning: the same question reworded; the same subject; enough if words are shared too.
SAME_QUESTION, CLOSE, RELATED = 0.8, 0.66, 0.33
MIN_WORD_SHARE = 0.5  # of the question's key words, that a passage must have


@dataclass
class PolicyAnswer:
    passages: list[Passage] = field(default_factory=list)
    terms: list[str] = field(default_factory=list)  # sentences written from shop.yaml's settings
    is_partial: bool = False  # it is on the subject, but may not settle what was asked

    def __bool__(self) -> bool:
        return bool(self.passages or self.terms)


class Policies:
    def __init__(self, configs: ShopConfigs, encoder: Callable[[], Encoder | None]) -> None:
        self._configs, self._encoder = configs, encoder

    def read(self, text: str) -> PolicyQuestion:
        """Reads the question. If its words name no topic and no passage answers it, the topic is found by meaning."""
        question = read_question(text)
        if question.topics or not (encoder := self._encoder()) or self.speak_of(text):
            return question
        topic = topic_by_meaning(question.respelt, encoder)
        return replace(question, topics=(topic,)) if topic else question

    @tool
    def answering(self, text: str, shop: str, currency: str) -> PolicyAnswer:
        question = self.read(text)
        answer = PolicyAnswer()
        if not (config := self._configs.of(shop)):
            return answer
        index = index_of(config.policies)
        if not question.topics:
            return PolicyAnswer([entry.passage for entry in self._by_meaning(question, index)])
        for topic in question.topics:
            part = self._on_topic(question, topic, config, currency)
            answer.passages += [one for one in part.passages if one not in answer.passages]
            answer.terms += [one for one in part.terms if one not in answer.terms]
            answer.is_partial |= part.is_partial or not part
        return answer

    @tool
    def closest(self, text: str, shop: str, most: int) -> list[Passage]:
        """For a model, which can judge for itself whether they answer."""
        config = self._configs.of(shop)
        fits = self._ranked(read_question(text), index_of(config.policies).entries) if config else []
        return [fit.entry.passage for fit in fits if fit.likeness >= RELATED or fit.share][:most]

    def exist(self) -> bool:
        return any(config.policies or config.contact for config in self._configs.live())

    def speak_of(self, text: str) -> bool:
        """Whether a passage answers a question that has none of the usual topics."""
        question = read_question(text)
        return any(self._by_meaning(question, index) for index in self._indexes())

    def have_an_entry_for(self, text: str) -> bool:
        """Whether it is close to a heading or a question of an FAQ."""
        question = read_question(text)
        fits = (fit for index in self._indexes() for fit in self._ranked(question, _titled_alike(question, index)))
        return any(_is_the_entry(question, fit) for fit in fits)

    def _indexes(self) -> list[Index]:
        return [index_of(config.policies) for config in self._configs.live()]

    def _ranked(
        self, question: PolicyQuestion, entries: list[IndexedPassage], topic: Topic | None = None
    ) -> list[PassageFit]:
        return ranked(question, entries, topic, self._encoder()) if entries else []

    def _by_meaning(self, question: PolicyQuestion, index: Index) -> list[IndexedPassage]:
        fits = [fit for fit in self._ranked(question, index.entries) if _answers(question, fit)]
        return _with_neighbours(fits[0].entry, None, index) if fits else []

    def _on_topic(self, question: PolicyQuestion, topic: Topic, config: ShopConfig, currency: str) -> PolicyAnswer:
        index = index_of(config.policies)
        entries = self._stating(question, topic, index) or self._asking_the_same(question, index)
        if topic.name == "destinations" and question.country and not config.ships_to(question.country):
            entries = [entry for entry in entries if question.country in countries_in(entry.passage.text)]
        passages = [entry.passage for entry in entries]
        if config.payment and not passages:
            passages = _payment_words(config.payment, topic)
        terms = stated_terms(question, topic.name, config, currency, quoted=" ".join(x.text for x in passages))
        if passages or terms:
            return PolicyAnswer(passages, terms, _is_partial(question, entries, terms))
        wider = self._stating(question, all_topics()[topic.or_else], index) if topic.or_else else []
        return PolicyAnswer([entry.passage for entry in wider], is_partial=True)

    def _stating(self, question: PolicyQuestion, topic: Topic, index: Index) -> list[IndexedPassage]:
        """The passages to quote on the topic: the best, its neighbours, and a close runner-up."""
        fits = self._ranked(question, _candidates(question, topic, index), topic)
        if "exact" in topic.flags and question.details:
            fits = [fit for fit in fits if fit.share >= MIN_WORD_SHARE]
        if not fits:
            return []
        entries = _with_neighbours(fits[0].entry, topic, index)
        if len(fits) > 1 and _is_close_second(fits[1], fits[0], topic):
            entries.append(fits[1].entry)
        return _within_bounds(entries)

    def _asking_the_same(self, question: PolicyQuestion, index: Index) -> list[IndexedPassage]:
        fits = self._ranked(question, _titled_alike(question, index))
        return [fit.entry for fit in fits if fit.title_likeness >= SAME_QUESTION and fit.share >= MIN_WORD_SHARE][:1]


def _candidates(question: PolicyQuestion, topic: Topic, index: Index) -> list[IndexedPassage]:
    entries = _relevant_passages(topic, index)
    if question.details:
        return entries
    # A page named "Returns" has other sections, which only its name ties to the topic.
    own = [entry for entry in entries if entry.is_itself_about(topic)]
    return [entry for entry in own if not _is_introduction(entry, topic, index)] or own or entries


def _is_close_second(second: PassageFit, best: PassageFit, topic: Topic) -> bool:
    is_close = second.score >= best.score - MAX_SCORE_GAP
    return is_close and (second.entry.is_under(topic) or not best.entry.is_under(topic))


def _is_introduction(entry: IndexedPassage, topic: Topic, index: Index) -> bool:
    """Words between a page's title and its first section, which hold no figure and nothing of the topic."""
    passage = entry.passage
    if len(passage.headings) > 1 or entry.states_in_own_words(topic) or any(map(str.isdigit, passage.text)):
        return False
    return any(x.passage.file == passage.file and x.passage.headings[:-1] == passage.headings for x in index.entries)


def _relevant_passages(topic: Topic, index: Index) -> list[IndexedPassage]:
    """Those that state the topic. What a returns passage says of postage or cards is not about delivery or paying."""
    entries = index.stating(topic)
    if "outbound" not in topic.flags:
        return _without_damaged_goods(entries, topic)
    return [entry for entry in entries if not _is_about_sending_back(entry, topic)]


def _without_damaged_goods(entries: list[IndexedPassage], topic: Topic) -> list[IndexedPassage]:
    """What is done "at our cost" for damaged goods is not promised to one who changes their mind."""
    if topic.name in ("faults", "complaint") or "returns" not in (topic.name, topic.or_else):
        return entries
    titles = {entry: normalized(entry.title) for entry in entries}
    return [x for x in entries if not pattern("faulty").search(titles[x]) or pattern("return").search(titles[x])]


def _is_about_sending_back(entry: IndexedPassage, topic: Topic) -> bool:
    def is_inbound(text: str) -> bool:
        return any(pattern(name).search(text) for name in ("return", "refund", "faulty"))

    is_a_fault = pattern("faulty").search(entry.subject)
    if is_a_fault or (is_inbound(entry.subject) and not pattern("ship").search(entry.subject)):
        return True
    stating = [line for line in entry.lines if topic.is_stated_in(f"{entry.subject} {line}")]
    return bool(stating) and all(map(is_inbound, stating))


def _with_neighbours(best: IndexedPassage, topic: Topic | None, index: Index) -> list[IndexedPassage]:
    """With the passages of its section that go on with its answer, or that restrict it."""
    section = index.section_of(best)
    if best.passage.heading.endswith("?") and best.title == best.passage.heading:
        return _within_bounds([best, *section])
    if not topic:
        return [best]
    wider = all_topics()[topic.or_else] if topic.or_else and "broad" not in topic.flags else topic
    entries = [best, *(entry for entry in section if _restricts(entry, topic, wider))]
    if "excepted" in topic.flags:
        entries += [entry for entry in index.stating(wider) if _lists_exceptions(entry, best)]
    if "broad" in topic.flags:
        entries += [entry for entry in section if entry.states(topic)]
    return _within_bounds(entries)


def _restricts(entry: IndexedPassage, topic: Topic, wider: Topic) -> bool:
    if "outbound" in topic.flags and not entry.states(topic):
        return False
    return entry.states(wider) and bool(pattern("restriction").search(" ".join(entry.lines)))


def _lists_exceptions(entry: IndexedPassage, best: IndexedPassage) -> bool:
    """A section of their own, such as "Non-returnable items"."""
    return entry.passage.file == best.passage.file and bool(pattern("exceptions").search(entry.subject))


def _within_bounds(entries: list[IndexedPassage]) -> list[IndexedPassage]:
    """The first few, in the order in which the owner wrote them."""
    chosen = entries[:1]
    length = len(entries[0].passage.text)
    for entry in entries:
        if entry not in chosen and len(chosen) < MAX_QUOTED and length < MAX_QUOTED_LENGTH:
            chosen.append(entry)
            length += len(entry.passage.text)
    return sorted(chosen, key=lambda entry: entry.place)


def _titled_alike(question: PolicyQuestion, index: Index) -> list[IndexedPassage]:
    asked = set(map(term, question.words))
    return [entry for entry in index.entries if entry.title.endswith("?") or (entry.title and asked & entry.stems)]


def _answers(question: PolicyQuestion, fit: PassageFit) -> bool:
    if _is_the_entry(question, fit):
        return True
    if _names_only_products(question.words) or _is_about_other_products(question, fit.entry):
        return False
    return fit.likeness >= CLOSE or (fit.likeness >= RELATED and fit.share >= MIN_WORD_SHARE)


def _is_the_entry(question: PolicyQuestion, fit: PassageFit) -> bool:
    if _is_about_other_products(question, fit.entry):
        return False
    if _names_only_products(question.words):
        return fit.title_likeness >= SAME_QUESTION and title_stems(fit.entry) == set(map(term, question.words))
    shares_a_word = bool(key_stems(question.words) & title_stems(fit.entry))
    return fit.title_likeness >= (CLOSE if shares_a_word else SAME_QUESTION)


def _is_about_other_products(question: PolicyQuestion, entry: IndexedPassage) -> bool:
    """ "Are your jackets waterproof?" says nothing of boots."""
    kinds = read_lexicon().kind_terms
    asked = kinds.intersection(map(term, question.words))
    return bool(asked and kinds & title_stems(entry)) and not asked & entry.stems


def _names_only_products(words: tuple[str, ...]) -> bool:
    return read_lexicon().kind_terms.issuperset(map(term, words))


def _is_partial(question: PolicyQuestion, entries: list[IndexedPassage], terms: list[str]) -> bool:
    """The question names something, such as a town or a card, that the answer does not."""
    if question.country and any(pattern("anywhere").search(line) for entry in entries for line in entry.lines):
        return False
    held = frozenset(stem for entry in entries for stem in entry.stems)
    return not terms and not held.issuperset(map(term, question.details))


def _payment_words(words: str, topic: Topic) -> list[Passage]:
    passage = Passage("", ("Payment",), (Block("paragraph", words),), 0)
    return [passage] if "paying" in topic.flags and IndexedPassage(passage, 0).states(topic) else []
