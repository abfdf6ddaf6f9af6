"""A follow-up narrows the current search, unless it names another kind of product."""

from functools import cached_property, reduce
from itertools import pairwise

from shopper.domain import commands as c
from shopper.domain.queries import Match, Query
from shopper.domain.words import phrase, tokens
from shopper.tools.language.clause import Clause, Commands
from shopper.tools.language.cues import read_cues
from shopper.tools.language.purposes import is_an_adjective, need_in
from shopper.tools.language.query_parser import limits_in
from shopper.tools.language.spans import TaggedSpan

FEW_WORDS = 3  # with more describing words than this, they only rank the matches and are not required
SHORT_MESSAGE = 6  # words
_APPLIANCES = ("dishwasher", "washing machine", "induction", "induction hob", "induction stove", "induction cooktop")
_SUPERLATIVES = {"lighter": "lightest", "thicker": "thickest", "thinner": "thinnest"}
_REPLACEABLE_CHAT = ("unclear", "okay", "advice", "off_topic", "agree", "help", "policy", "thanks")


def as_follow_up(clauses: list[Clause], commands: list[c.Command]) -> Commands:
    """Replaces `commands`, the clause-by-clause reading, or returns None if this rule does not apply."""
    context = clauses[0].context
    if (
        not context.query
        or not context.query.words
        or context.phase not in ("search", "explore")
        or context.has_live_shops
    ):
        return None
    remembered = [command for command in commands if isinstance(command, c.Remember)]
    follow_up = FollowUp(clauses, [command for command in commands if command not in remembered], context.query)
    if follow_up.waived:
        return [c.Refine(drop_words=follow_up.waived, change=follow_up.numeric_limits)]
    if not follow_up.only_searches or follow_up.names_something_else():
        return None
    change = follow_up.change()
    return [*remembered, c.Refine(change=change)] if change.words or change.need or change.is_narrowed else None


class FollowUp:
    def __init__(self, clauses: list[Clause], commands: list[c.Command], last: Query) -> None:
        self._clauses = clauses
        self._commands = commands
        self._last = last
        self._first = clauses[0]
        self._utterance = self._first.utterance
        self._lexicon = self._utterance.lexicon
        self._finder = self._utterance.view.finder
        self._searches = [x.query for x in commands if isinstance(x, c.Search | c.Browse)]
        self._changes = [x.change for x in commands if isinstance(x, c.Refine)]
        self._is_a_need = any(query.is_only_a_need for query in self._searches)

    @cached_property
    def waived(self) -> tuple[str, ...]:
        """The search words that are no longer required: "it doesn't need to be waterproof"."""
        first = self._first
        if len(self._clauses) > 1 or not first.says("waiving") or first.has("NAME", "POSITION"):
            return ()
        said = {stem for span in first.plain if span.tag == "WORD" for stem in phrase(span.text)}
        return tuple(word for word in self._last.words.split() if said.issuperset(phrase(word)))

    @property
    def numeric_limits(self) -> Query:
        spans = [span for clause in self._clauses for span in clause.tagged("PRICE", "LIMIT")]
        return reduce(Query.refined, (span.value for span in spans), Query())

    @property
    def only_searches(self) -> bool:
        if self._commands == [c.Refine()]:  # "ones that work with my phone"
            return self._first.first_word == "ones"
        return bool(self._commands) and all(map(_may_be_replaced, self._commands))

    def names_something_else(self) -> bool:
        if any(map(_leaves_the_search, self._clauses)):
            return True
        if any(self._is_another_kind(clause, span) for clause in self._clauses for span in _wanted_kinds(clause)):
            return bool(self._searches) or not self._changes
        if not self._searches or self._is_a_need:  # the search node judges a need by its meaning
            return False
        if self._utterance.names and not self._features:
            return self._names_another_product()
        return not self._is_a_remark and not self._first.says("having") and self._words_name_something_else()

    def _names_another_product(self) -> bool:
        names = self._utterance.names
        is_a_title = any(match.named for name in names for match in self._matches(name))
        return is_a_title or not self._is_listed(" ".join(names))

    def _words_name_something_else(self) -> bool:
        words = [word for word in self._words if word not in self._lexicon["vague"]]
        if not words:
            narrows = self._utterance.audience or self._features
            return not narrows and any(isinstance(x, c.Browse) for x in self._commands)
        if self._is_listed(" ".join(words)) or self._is_an_unlisted_word:
            return False
        stands_alone = any(self._matches(query.words) for query in self._searches if query.words)  # "wood glue"
        return stands_alone or not (self._features or any(map(self._is_listed, words)))

    def change(self) -> Query:
        if self._is_an_unlisted_word:
            return Query(need=self._words[0], is_only_a_need=True)
        change = self._limits()
        required = self._required()
        optional = [word for word in self._words if word not in required]
        words = " ".join([*map(self._as_a_feature, self._features), *required])
        is_a_part = bool(words) and self._first.says("having")
        change = change.replace(words=f"with {words}" if is_a_part else words)
        if not optional or not self._describes_a_use(optional, change):
            return change
        return change.replace(need=need_in(self._clauses), is_only_a_need=self._is_a_need)

    def _as_a_feature(self, said: str) -> str:
        """Spells a feature out: "dishwasher" alone would match the machine, and "cotton" alone a blend."""
        if said in self._purity:
            return f"{self._purity[said]} {said}"
        feature = self._lexicon.feature(phrase(said))
        return feature.name if feature and feature.name.startswith(said) else said

    def _limits(self) -> Query:
        limits = Query(audience=self._utterance.audience)
        is_plain = len(self._clauses) == 1 and (self._first.has("PRICE") or len(self._first.words) <= SHORT_MESSAGE)
        queries = [*self._searches, *self._changes]
        if is_plain:
            queries.append(limits_in(self._first))
        queries += [span.value for clause in self._clauses for span in clause.tagged("LIMIT")]
        queries += [Query(superlative=_SUPERLATIVES[word]) for word in self._first.words if word in _SUPERLATIVES]
        for query in queries:
            limits = limits.refined(query.replace(words="", need="", is_only_a_need=False))
        return limits.replace(avoid=tuple(dict.fromkeys(limits.avoid)))

    def _required(self) -> list[str]:
        """The words, other than features, that a match must have. If no listing has them, the reply says so."""
        is_asked = any(query.words and not query.is_only_a_need for query in [*self._searches, *self._changes])
        if len(self._words) > FEW_WORDS or self._is_a_remark or (self._changes and not is_asked):
            return []
        specific = [word for word in self._words if word not in self._lexicon["vague"]]
        listed = list(filter(self._is_listed, specific))
        return listed if listed or self._features or not is_asked else specific

    def _describes_a_use(self, words: list[str], change: Query) -> bool:
        """False for the "keep" of "keep it below 320", and for chatter that no listing of this kind mentions."""
        if self._changes and change.limits and not any(query.words for query in self._changes):
            return False
        is_chatter = not self._searches and not self._changes
        return not is_chatter or self._first.first_word == "for" or any(map(self._is_listed, words))

    @cached_property
    def _is_an_unlisted_word(self) -> bool:
        """A lone word that no listing uses, such as "weightlifting". It can only be matched by meaning."""
        words = tokens(self._utterance.message)
        reader = self._utterance.view.reader
        is_unread = all(x.about == "unclear" for x in self._commands if isinstance(x, c.Chat))
        is_plain = len(words) == 1 and words == self._words and not self._first.has("KIND") and len(words[0]) > 3
        return is_plain and is_unread and not reader.knows_word(words[0]) and words[0] not in self._lexicon["vague"]

    @cached_property
    def _is_a_remark(self) -> bool:
        """As in "I have a French press" and "for my commute"."""
        first = self._first
        is_of_a_use = first.says("owning") or _is_about_the_shopper(first)
        is_a_part = first.says("having") and "my" not in first.words
        is_asked_for = first.says("request") or (first.says("seeking") and not _is_about_the_shopper(first))
        return is_of_a_use and not is_a_part and not is_asked_for

    @cached_property
    def _features(self) -> list[str]:
        """The features named. Measures count only in a short message, unlike "they broke after 2 years"."""
        spans = [span for clause in self._clauses for span in clause.plain if not span.negated and span.tag != "LIMIT"]
        is_short = len(self._utterance.message.split()) <= SHORT_MESSAGE
        concepts = self._finder.requests.traits(" ".join(span.text for span in spans))
        if self._is_a_remark and not is_short:  # "a week on the trail" does not require the feature "trail"
            concepts = [concept for concept in concepts if self._is_required_even_in_a_remark(concept.text)]
        searched = set(phrase(self._last.words))
        features = [concept.text for concept in concepts if concept.sort == "feature" or is_short]
        return [feature for feature in features if not searched.issuperset(phrase(feature))]

    def _is_required_even_in_a_remark(self, feature: str) -> bool:
        return is_an_adjective(feature, self._lexicon) or feature in _APPLIANCES

    @cached_property
    def _words(self) -> list[str]:
        """The describing words that are not a feature, a limit or part of the search already."""
        spans = [span for clause in self._clauses for span in clause.plain if span.tag in ("WORD", "KIND", "OPTION")]
        words = [word for span in spans if not span.negated for word in span.words]
        ignored = {*self._lexicon["acting"], *self._lexicon.idle, *_SUPERLATIVES}
        used = self._used_stems()
        new = [word for word in words if word not in ignored and not used.issuperset(phrase(word))]
        return [self._utterance.typed.get(word, word) for word in new]

    def _used_stems(self) -> set[str]:
        hints = [limits_in(clause).hints for clause in self._clauses]
        used = set(phrase(" ".join([self._last.words, *self._features, *hints])))
        used.update(phrase(" ".join(self._purity.values())))
        if self._utterance.audience or any(clause.has("LIMIT") for clause in self._clauses):
            used.update(*map(self._lexicon.terms, ("audience", "recipient", "for_men")))
        return used

    @cached_property
    def _purity(self) -> dict[str, str]:
        """Each fibre that is wanted unblended, with the word that says so."""
        purity = {}
        for word, following in pairwise(self._utterance.message.lower().split()):
            fibre = next(iter(tokens(following)), "")
            if word in ("100%", "pure") and fibre in self._lexicon["fibres"]:
                purity[fibre] = word
        return purity

    def _is_another_kind(self, clause: Clause, span: TaggedSpan) -> bool:
        """Asking again for the same kind also starts a new search. Naming a subtype or a part does not."""
        lexicon = self._lexicon
        said = phrase(span.text)
        head = next((one for one in self._finder.requests.keywords(tokens(self._last.words)) if one.head), None)
        if head and said in head.names:
            is_the_same = said == head.names[0] or lexicon.kind(said) is lexicon.kind(head.names[0])
            points_back = clause.is_definite or clause.has_word("only", "just", "those", "these")
            return not points_back if is_the_same else clause.is_request
        may_be_a_part = lexicon.feature(said) or (len(clause.words) <= FEW_WORDS and not self._matches(span.text))
        return not (may_be_a_part and self._is_listed(span.text))

    def _matches(self, words: str) -> list[Match]:
        return self._finder.find(Query(words=words), most=3).matches

    def _is_listed(self, words: str) -> bool:
        """Whether some listing of the kind being searched for has these words."""
        return self._finder.is_held(words, self._last.words.partition(" for ")[0].partition(" or ")[0])


def _leaves_the_search(clause: Clause) -> bool:
    return clause.has("POSITION") or clause.has_word("everything", "store", "shop", "thing", "item")


def _may_be_replaced(command: c.Command) -> bool:
    if isinstance(command, c.Refine):
        return not (command.drop or command.then) and command != c.Refine()
    if isinstance(command, c.Suggest):  # "ones I can put in the dishwasher"
        return command.words.startswith(("ones ", "one i ", "one that ", "the ones "))
    if isinstance(command, c.Chat):
        return command.about in _REPLACEABLE_CHAT
    return isinstance(command, c.Search | c.Browse)


def _is_about_the_shopper(clause: Clause) -> bool:
    """Whether the shopper only describes their own situation, and asks for nothing."""
    describes_an_activity = clause.first_word.endswith("ing") and len(clause.core) > SHORT_MESSAGE
    is_first_person = clause.first_word in ("i", "im", "ive", "we", "weve")
    return (is_first_person or describes_an_activity) and not clause.says("wanting")


def _wanted_kinds(clause: Clause) -> list[TaggedSpan]:
    """The kinds asked for: not the press of "I have a French press", nor the hood of "with a hood"."""
    if _is_about_the_shopper(clause) and not clause.says("request") and "you" not in clause.words:
        return []
    kinds = [(index, span) for index, span in enumerate(clause.plain) if span.tag == "KIND" and not span.negated]
    return [span for index, span in kinds if not _is_introduced_as_owned(clause.plain[:index], clause.is_request)]


def _is_introduced_as_owned(before: list[TaggedSpan], is_a_request: bool) -> bool:
    words = [word for span in before if span.tag not in ("WORD", "KIND", "COLOR", "LIMIT") for word in span.words]
    if words and words[-1] in ("a", "an", "the"):
        words.pop()
    starts = range(max(len(words) - 3, 0), len(words))
    ends_in_a_cue = any(read_cues()["owning"].at(words, start)[0] == len(words) - start for start in starts)
    moves_on = any(span.text in ("go", "switch", "on", "back") for span in before[-2:-1]) and words[-1:] == ["to"]
    return ends_in_a_cue and not moves_on and (not is_a_request or words[-1] in ("my", "our", "with"))
