"""A question, while a product is open, is about that product."""

from functools import cached_property

from shopper.domain import commands as c
from shopper.domain.name_matching import answers_to
from shopper.domain.queries import Query
from shopper.domain.words import phrase, tokens
from shopper.tools.language.clause import Clause, Commands
from shopper.tools.language.cues import read_cues
from shopper.tools.language.search_intents import names_another_thing
from shopper.tools.language.spans import TaggedSpan, span_at
from shopper.tools.language.titles import Title

FEW_WORDS = 2  # a question with more describing words than this asks about more than a price or a size
SHORT_MESSAGE = 4
SHORT_QUESTION = 12

_PRONOUNS = frozenset(["it", "its", "this", "they", "these", "them", "theyre"])
_OPENERS = frozenset(["can", "could", "will", "would", "do", "has", "have", "any"])
_OF_THE_PRODUCT = frozenset(["is", "are", "does", "will", "can", "how", "why", "do"])
_NEVER_A_QUESTION = ("thanks", "bye", "kept", "how_to_cancel", "how_to_forget")
_SEARCHES = c.Search | c.Refine | c.Browse
_CHANGES_NOTHING = _SEARCHES | c.Ask | c.Show | c.Chat | c.Page | c.Compare | c.No | c.Suggest
_MAX_WORDS_FOR_TAB = {"overview": 0, "reviews": 2}  # describing words in a request to open it; 1 for other tabs


def as_question(clauses: list[Clause], commands: list[c.Command]) -> Commands:
    """Replaces `commands`, the clause-by-clause reading, or returns None if this rule does not apply."""
    message = QuestionMessage(clauses, commands)
    about = message.about_reviews()
    if about or message.is_about_the_open_product():
        return [c.Ask(ref=message.ref or c.Ref(), question=message.question(), about=about or "fact")]
    if message.is_about_each_shown():
        return [c.Ask(ref=c.Ref(every=True), question=message.question())]
    return None


class QuestionMessage:
    def __init__(self, clauses: list[Clause], commands: list[c.Command]) -> None:
        self._clauses = clauses
        self._commands = commands
        self._utterance = clauses[0].utterance
        self._context = self._utterance.context
        self._words = [word for clause in clauses for word in clause.words_outside_names]
        self._has_a_pronoun = not _PRONOUNS.isdisjoint(self._words)
        self._describing_words = sum(span.tag in ("WORD", "KIND") for clause in clauses for span in clause.plain)

    def is_about_the_open_product(self) -> bool:
        may_be_a_change = bool(self._context.cart) and self._says("editing") and not self._says("seeking")
        is_read_as_one = any(not isinstance(x, c.Ask) for x in self._commands)
        return (
            self._has_an_open_product
            and self._asks
            and not (may_be_a_change and is_read_as_one)
            and all(map(self._is_a_misreading, self._commands))
        )

    def is_about_each_shown(self) -> bool:
        """True for "which of those fits a laptop?", which is no search for a laptop."""
        if len(self._commands) != 1 or len(self._context.shown) < 2 or self._has("PRICE"):
            return False
        first, command = self._clauses[0], self._commands[0]
        is_of_these = first.core[:2] == ["which", "of"] and first.core[2:3] in (["these"], ["those"], ["them"])
        if not is_of_these and first.core[:2] != ["which", "one"]:
            return False
        name = command.ref.name if isinstance(command, c.Ask) else ""
        words = command.query.words if isinstance(command, c.Search) else name
        is_shown = any(answers_to(one, words, self._utterance.lexicon) for one in self._context.shown)
        return bool(words) and first.has("KIND") and not is_shown

    def about_reviews(self) -> c.Subject | None:
        about: c.Subject = "complaints" if self._says("complaints") else "praise"
        if not self._says(about) or self._is_about_something_else():
            return None
        names_reviews = self._says("reviewers")
        length = len(self._words)
        has_a_product = self.ref or self._context.focus or (self._context.shown and names_reviews)
        is_asked = names_reviews or length <= SHORT_MESSAGE or (self._asks and length <= SHORT_QUESTION)
        return about if has_a_product and is_asked else None

    def _is_about_something_else(self) -> bool:
        """Whether the message is not about reviews, although it has a word such as "problems"."""
        if not all(isinstance(command, _CHANGES_NOTHING) for command in self._commands):
            return True
        is_a_search = self._says("request") and any(isinstance(command, c.Search) for command in self._commands)
        return is_a_search or self._has("PRICE") or self._says("policy") or self._says("cart")

    def question(self) -> str:
        """Without spelling correction: "carbs" is no typo, although no title has it."""
        if self.ref is None:
            return self._utterance.message
        spans = [span for clause in self._clauses for span in clause.spans]
        typed = self._utterance.typed
        return " ".join("it" if x.tag in ("NAME", "POSITION") else typed.get(x.text, x.text) for x in spans)

    @cached_property
    def ref(self) -> c.Ref | None:
        """The product that the message points at by position or by name, if any."""
        for clause in self._clauses:
            positions = [abs(position) for span in clause.tagged("POSITION") for position in span.value]
            has_a_position = positions and max(positions) <= len(self._context.shown) and not self._has_a_pronoun
            if has_a_position:
                return clause.ref()
            if clause.is_definite and any(self._is_a_name(span, clause) for span in clause.tagged("NAME")):
                return clause.ref()
        return None

    def _says(self, cue: str) -> bool:
        return bool(read_cues()[cue].meanings_in(self._words))

    def _has(self, *tags: str) -> bool:
        return any(clause.has(*tags) for clause in self._clauses)

    @property
    def _asks_how_it_runs(self) -> bool:
        """In "do they run small?", small is not a size to search for."""
        return not {"run", "runs"}.isdisjoint(self._words)

    @property
    def _has_an_open_product(self) -> bool:
        context = self._context
        if context.shown and not context.gate and self._has_a_pronoun and self._asks_how_it_runs and self._has("SIZE"):
            return True
        if not context.focus or context.gate:
            return False
        if context.phase == "search":
            only_asks = all(isinstance(command, c.Ask) for command in self._commands)
            return len(context.shown) == 1 and (self._has_a_pronoun or only_asks)
        return context.phase == "explore" or (context.phase == "confirm" and self._has_a_pronoun)

    @property
    def _asks(self) -> bool:
        """A bare feature such as "dishwasher safe" counts as a question too."""
        utterance = self._utterance
        is_worded = any(x.is_question or x.first_word in _OPENERS for x in self._clauses)
        is_a_feature = self._context.phase == "explore" and bool(utterance.lexicon.feature(phrase(utterance.message)))
        return "?" in utterance.message or "wondering" in self._words or is_worded or is_a_feature

    def _is_a_misreading(self, command: c.Command) -> bool:
        """False where the message plainly asks for that command."""
        match command:
            case c.Search() | c.Refine() | c.Browse():
                return not self._seeks_others
            case c.Ask():
                return not _is_about_several(command.ref) and not self._is_a_simple_lookup(command)
            case c.Chat():
                return not self._is_small_talk(command)
            case c.Show():
                return not command.ref and self._describing_words > _MAX_WORDS_FOR_TAB.get(command.tab, 1)
            case c.Compare():
                return self._describing_words > FEW_WORDS and not self._points_at_products(command)
            case c.Suggest() if self._asks_about_a_feature:
                return True
            case c.Page() | c.Suggest() | c.ShowCart() | c.ListOrders() | c.Recall() | c.No() | c.Greet():
                return self._describing_words > FEW_WORDS and not any(map(self._says, ("cart", "seeking", "editing")))
        return False

    def _points_at_products(self, comparison: c.Compare) -> bool:
        return bool(self.ref) or any(ref.positions for ref in comparison.refs)

    @property
    def _asks_about_a_feature(self) -> bool:
        """As "can I throw it in the washer?" does, which looks like a change to the cart."""
        if self._says("cart") or self._says("editing"):
            return False
        return bool(self._utterance.view.finder.requests.traits(" ".join(self._words)))

    def _is_a_simple_lookup(self, ask: c.Ask) -> bool:
        """Whether it asks only for the price, the stock or the options, so that `ask` can stand."""
        has_options = bool(self.ref or (self._context.focus and self._context.focus.options))
        names_an_option = has_options and not self._asks_how_it_runs and self._has("SIZE", "COLOR", "OPTION", "N")
        is_terse = self._describing_words < FEW_WORDS
        is_cued = {
            "price": not self._has("LIMIT") and (self._says("priced") or is_terse),
            "stock": self._says("stocked") or names_an_option,
            "options": names_an_option or (self._says("optioned") and (has_options or is_terse)),
        }
        max_words = FEW_WORDS + 1 if ask.about == "price" else FEW_WORDS
        name_words = len(tokens(self.ref.name)) if self.ref else 0
        return is_cued.get(ask.about, False) and self._describing_words - name_words <= max_words

    def _is_small_talk(self, chat: c.Chat) -> bool:
        if chat.about == "help":
            return not self._has_a_pronoun and self._describing_words < FEW_WORDS
        if chat.about == "how_to_buy":
            return self._says("order_verb") and self._describing_words <= FEW_WORDS
        return chat.about in _NEVER_A_QUESTION

    @cached_property
    def _seeks_others(self) -> bool:
        if self._says("seeking"):
            is_asked_after = len(self._clauses) > 1 and not _PRONOUNS.isdisjoint(self._clauses[-1].words)
            return not is_asked_after and (not self._has_a_pronoun or self._has("KIND") or "like" in self._words)
        if self._has_a_pronoun or self._says("required"):
            return False
        is_unknown = self._context.has_live_shops and any(map(names_another_thing, self._clauses))
        return (
            self._has("PRICE", "LIMIT", "SORT", "SALE")
            or "ones" in self._words
            or is_unknown
            or self._names_a_thing_sold
        )

    @property
    def _names_a_thing_sold(self) -> bool:
        """True for "any hats?", and false for "what is the case made of?"."""
        first, lexicon = self._clauses[0], self._utterance.lexicon
        opener = first.first_word
        is_bare = len(first.plain) <= SHORT_MESSAGE or opener in ("what", "which", "where", "any")
        is_a_part = first.is_definite and opener != "where"
        if len(self._clauses) > 1 or opener in _OF_THE_PRODUCT or not is_bare or is_a_part:
            return False
        if not first.has("BRAND") and all(lexicon.feature(phrase(span.text)) for span in first.tagged("KIND")):
            return False
        searches = [x.query for x in self._commands if isinstance(x, c.Search)]
        return any(x.need or self._utterance.view.finder.find(x, most=1).matches for x in searches)

    def _is_a_name(self, span: TaggedSpan, clause: Clause) -> bool:
        """A word such as "base" may be in some title, and still mean a part of the open product."""
        context = self._context
        said = set(phrase(span.text))
        if not context.focus:
            return True
        if said <= set(phrase(context.focus.title)):
            return False
        if any(said <= set(phrase(one.title)) for one in context.shown):
            return True
        is_not_english = any(not self._utterance.lexicon.is_english(word) for word in span.words)
        is_capital = f" {span.words[0].capitalize()}" in self._utterance.message
        has_its_kind = len(span.words) > 1 or span_at(clause.spans, clause.spans.index(span) + 1).tag == "KIND"
        pronoun = next((n for n, one in enumerate(clause.spans) if one.text in _PRONOUNS), len(clause.spans))
        if clause.spans.index(span) > pronoun:
            return False
        return is_capital or has_its_kind or (is_not_english and self._opens_a_title(span))

    def _opens_a_title(self, span: TaggedSpan) -> bool:
        """Words such as "HDMI" are in titles but start none, so they name no product. A product code always does."""
        if not self._utterance.is_in_a_name(span.text):
            return True
        matches = self._utterance.view.finder.find(Query(words=span.text)).matches
        return any(Title.of_product(match.listing).first == phrase(span.text)[0] for match in matches)


def _is_about_several(ref: c.Ref) -> bool:
    return (ref.every and not ref.name) or len(ref.positions) > 1
