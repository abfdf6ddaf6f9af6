"""The interpreter that needs no language model: it tags each clause, decides what it means, and joins the clauses."""

from collections.abc import Callable
from pathlib import Path

from shopper.domain import commands as c
from shopper.domain.dialogue_context import DialogueContext
from shopper.domain.lexicon import Lexicon
from shopper.domain.queries import OptionChoice, Query
from shopper.tools.catalog.shops import Catalogs
from shopper.tools.embeddings.encoder import Encoder
from shopper.tools.language import need_intents, query_parser
from shopper.tools.language.audience import audience_in
from shopper.tools.language.changes.combining import ClauseChanges
from shopper.tools.language.changes.message import changes_in
from shopper.tools.language.changes.orders import order_in
from shopper.tools.language.classifier import load_classifier
from shopper.tools.language.clause import SLOTS, Clause, Commands, Utterance
from shopper.tools.language.clause_merging import merge_clauses, with_antecedent
from shopper.tools.language.cues import read_cues
from shopper.tools.language.follow_ups import as_follow_up
from shopper.tools.language.intent_choice import Reading, decide
from shopper.tools.language.intent_overrides import describes_what_is_wanted
from shopper.tools.language.policy_questions import falls_back_to_policies, split_off_policy
from shopper.tools.language.profile_answers import read_profile_answer
from shopper.tools.language.purposes import with_purpose
from shopper.tools.language.questions import as_question
from shopper.tools.language.set_changes import as_set_change
from shopper.tools.language.sets import as_set
from shopper.tools.language.spans import clauses_of, words_of
from shopper.tools.language.stories import as_story
from shopper.tools.language.tagger import Tagger
from shopper.tools.language.watch_intents import watch_in
from shopper.tools.personas import PersonasFile
from shopper.tools.policies.answers import Policies
from shopper.tools.policies.topics import pattern
from shopper.tools.tracing import tool

MAX_CHATTER_SCORE = 0.3  # beside other clauses, one with no slot and no higher score is ignored as chatter
LIKE_AN_ANSWER = 0.4
CLEARLY_AN_ANSWER = 0.55

_LEAVING_INTENTS = ("skip", "skip_all", "cart", "orders", "recall", "help", "bye", "browse", "off_topic")


class BuiltinInterpreter:
    def __init__(
        self,
        shops: Catalogs,
        lexicon: Lexicon,
        personas: PersonasFile,
        policies: Policies,
        encoder: Callable[[], Encoder | None],
        cache: Path,
    ) -> None:
        self._shops = shops
        self._lexicon = lexicon
        self._personas = personas
        self._policies = policies
        self._encoder = encoder
        self._cache = cache

    @tool
    def interpret(self, message: str, context: DialogueContext) -> list[c.Command]:
        clauses = self.clauses(message, context)
        if whole := _whole_message_commands(message, clauses, context):
            return whole
        if search := self._search_with_delivery(message, context):
            return search
        readings = self._read_clauses(clauses)
        others, policy_question = split_off_policy(readings, self._policies)
        if not policy_question:
            commands = self._commands(message, context, clauses, readings)
            if commands == [c.Chat(about="policy")] or falls_back_to_policies(readings, commands, self._policies):
                return [c.AskPolicy(question=message)]
            return commands
        commands = self._commands(message, context, [reading.clause for reading in others], others) if others else []
        return [*(command for command in commands if command != c.Chat()), policy_question]

    def _search_with_delivery(self, message: str, context: DialogueContext) -> Commands:
        """Splits "a bottle with next day delivery" into a search and a question for the shop."""
        found = pattern("delivered_so").search(message.lower())
        if not found or not found.start():
            return None
        commands = self.interpret(f"{message[: found.start()]} {message[found.end() :]}", context)
        is_a_search = any(isinstance(command, c.Search | c.Refine) for command in commands)
        return [*commands, c.AskPolicy(question=found[0])] if is_a_search else None

    def _commands(
        self, message: str, context: DialogueContext, clauses: list[Clause], readings: list[Reading]
    ) -> list[c.Command]:
        asked = context.profile_question in self._personas.read().questions
        if asked and readings and (answer := self._profile_answer(message, context, readings)):
            return [answer]
        if context.asks in ("email", "address") and not any(map(_is_about_the_shop, readings)):
            return [c.Chat()]
        commands = _commands_of(readings)
        for rule in (as_question, as_set_change, as_set, as_follow_up, as_story):
            if clauses and (found := rule(clauses, commands)):
                return found
        return [with_purpose(x, clauses) if isinstance(x, c.Search) else x for x in commands]

    def order_in(self, words: str, context: DialogueContext) -> c.OrderRef | None:
        """Which orders the text around an address refers to."""
        refs = [ref for clause in self.clauses(words, context) if (ref := order_in(clause)) is not None]
        specific = [ref for ref in refs if ref]  # an empty one means the latest order
        return next(iter(specific or refs), None)

    def query_in(self, keywords: str) -> Query:
        """The keywords as a search, whatever else they may seem to ask for."""
        query = Query()
        for clause in self.clauses(keywords, DialogueContext()):
            query = query.refined(query_parser.query_in(clause))
        return query if query.words or query.limits else Query(words=keywords)

    def clauses(self, message: str, context: DialogueContext) -> list[Clause]:
        view = self._shops.view()
        tagger = Tagger(view, self._lexicon, context, message)
        utterance = Utterance(context, view, self._lexicon, message, tagger.typed, audience=audience_in(message))
        parts = clauses_of(tagger.spell_corrected(words_of(message)))
        clauses = []
        for words in parts:
            spans = tagger.tag(words)
            has_name = any(span.tag == "NAME" for span in spans)
            clauses.append(Clause(utterance, spans, tagger.tag(words, names=False) if has_name else spans))
        utterance.gift = any(clause.has("gift") or clause.has_word("she", "he", "shes", "hes") for clause in clauses)
        utterance.names = tuple(span.text for clause in clauses for span in clause.tagged("NAME"))
        utterance.has_a_price = any(span.value.currency for clause in clauses for span in clause.tagged("PRICE"))
        return clauses

    def _read_clauses(self, clauses: list[Clause]) -> list[Reading]:
        found = changes_in(clauses)
        meaningful = [one for one in found if one.clause.core] or found[:1]
        readings: list[Reading] = []
        for one in meaningful:
            reading = _parsed_change(one) or self._read(one.clause)
            if readings and (resolved := self._continuation(reading, readings[-1])):
                reading = resolved
                if readings[-1].only_points:
                    readings.pop()
            readings.append(reading)
        return readings

    def _continuation(self, reading: Reading, previous: Reading) -> Reading | None:
        """The reading with its "it" resolved, if it is about the product that the previous clause named."""
        if reading.is_parsed_change:
            return reading if _changes_the_same_product(reading, previous) else None
        clause = with_antecedent(reading, previous.clause)
        return self._read(clause) if clause else None

    def _read(self, clause: Clause) -> Reading:
        return decide(clause, load_classifier(self._encoder(), self._cache), self._personas.read())

    def _profile_answer(self, message: str, context: DialogueContext, readings: list[Reading]) -> c.Command | None:
        """The answer to the open profile question. None if the shopper has moved on to something else."""
        personas = self._personas.read()
        answer, likeness = read_profile_answer(message, context.profile_question or "", personas, self._encoder())
        return None if any(likeness < _answer_needed_to_outweigh(reading) for reading in readings) else answer


def _commands_of(readings: list[Reading]) -> list[c.Command]:
    needs = [reading for reading in readings if reading.may_be_a_need]
    if needs and not any(reading.commands for reading in readings):
        return need_intents.need(needs[-1].clause, whole=True) or [c.Chat(about="okay")]
    relevant = [reading for reading in readings if _is_relevant(reading)] or readings
    return merge_clauses([(reading.clause, reading.commands) for reading in relevant])


def _parsed_change(found: ClauseChanges) -> Reading | None:
    if not found.commands:
        return None
    if all(isinstance(x, c.Suggest) for x in found.commands) and describes_what_is_wanted(found.clause):
        return None  # "I'm looking for a drop leaf table" drops nothing
    return Reading(found.clause, "change", 1, found.commands, is_parsed_change=True)


def _changes_the_same_product(change: Reading, previous: Reading) -> bool:
    ref = next((x.ref for x in change.commands if isinstance(x, c.AboutProduct)), None)
    if not ref or previous.intent == "change":
        return False
    return ref.replace(having=OptionChoice()) == previous.clause.ref()


def _whole_message_commands(message: str, clauses: list[Clause], context: DialogueContext) -> Commands:
    commands = _profile_question_reply(message) if context.profile_question else watch_in(clauses)
    if not commands and _is_foreign(clauses):
        return [c.Chat(about="language")]
    return commands


def _profile_question_reply(message: str) -> Commands:
    words = words_of(message)
    replies: dict[str, c.Command] = {
        "going_back": c.Undo(),
        "asking_why": c.Chat(about="why"),
        "none_of_these": c.Skip(),
    }
    return next(([command] for cue, command in replies.items() if read_cues()[cue].meanings_in(words)), None)


def _is_foreign(clauses: list[Clause]) -> bool:
    words = [word for clause in clauses for word in clause.words_outside_names]
    return sum(word in read_cues()["foreign"] for word in set(words)) > 1


def _answer_needed_to_outweigh(reading: Reading) -> float:
    """How similar the message must be to a profile answer, for that to win over this reading."""
    clause = reading.clause
    if reading.intent == "persona" and reading.score == 1:
        return 0.7
    if reading.intent == "change" and isinstance(reading.commands[0], c.Forget | c.Recall | c.CancelOrder | c.Reorder):
        return 1
    if reading.intent in _LEAVING_INTENTS:
        return reading.score - 0.15
    if reading.intent in ("search", "change", "show") and clause.has("KIND", "NAME") and reading.score > 0.5:
        return CLEARLY_AN_ANSWER
    is_sold = any(clause.utterance.is_in_a_name(span.text) for span in clause.tagged("KIND"))
    return LIKE_AN_ANSWER if is_sold else -1


def _is_relevant(reading: Reading) -> bool:
    return (
        reading.score > MAX_CHATTER_SCORE
        or reading.clause.has(*SLOTS)
        or reading.intent in ("need", "search", "refine")
    )


def _is_about_the_shop(reading: Reading) -> bool:
    """False for a person's name that was typed when an email address was asked for."""
    searches = all(isinstance(command, c.Search) for command in reading.commands)
    return not searches or reading.intent == "need" or reading.clause.has("KIND", "NAME", "BRAND", "PRICE", "SALE")
