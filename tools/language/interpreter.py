"""The interpreter that needs no key: it tags each clause, decides what it means, and joins the clauses."""

from collections.abc import Callable
from pathlib import Path

from shopper.domain import commands as c
from shopper.domain.dialogue_context import DialogueContext
from shopper.domain.lexicon import Lexicon
from shopper.domain.queries import OptionChoice, Query
from shopper.tools.catalog.shops import Shops
from shopper.tools.embeddings.encoder import Encoder
from shopper.tools.language import need_intents, query_parser
from shopper.tools.language.audience import audience_in
from shopper.tools.language.changes.combining import Found
from shopper.tools.language.changes.message import changes_in
from shopper.tools.language.changes.orders import order_in
from shopper.tools.language.classifier import trained
from shopper.tools.language.clause import SLOTS, Clause, Commands, Setting
from shopper.tools.language.clause_merging import joined, with_antecedent
from shopper.tools.language.cues import read_cues
from shopper.tools.language.follow_ups import as_follow_up
from shopper.tools.language.intent_choice import Read, decide
from shopper.tools.language.intent_overrides import describes_what_is_wanted
from shopper.tools.language.policy_questions import is_left_to_the_shop, split_off_policy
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

ASIDE = 0.3  # beside other clauses, one with no slot and a lower score is chatter
LIKE_AN_ANSWER, CLEARLY_AN_ANSWER = 0.2, 0.55

_LEAVES_QUESTIONS = ("skip", "skip_all", "cart", "orders", "recall", "help", "bye", "browse", "off_topic")


class BuiltinInterpreter:
    def __init__(
        self,
        shops: Shops,
        lexicon: Lexicon,
        personas: PersonasFile,
        policies: Policies,
        encoder: Callable[[], Encoder | None],
        cache: Path,
    ) -> None:
        self._shops, self._lexicon, self._personas = shops, lexicon, personas
        self._policies, self._encoder, self._cache = policies, encoder, cache

    @tool
    def interpret(self, message: str, scene: DialogueContext) -> list[c.Command]:
        clauses = self.clauses(message, scene)
        if whole := _of_the_whole_message(message, clauses, scene):
            return whole
        if sought := self._sought_with_delivery(message, scene):
            return sought
        reads = self._reads(clauses)
        others, for_the_shop = split_off_policy(reads, self._policies)
        if not for_the_shop:
            commands = self._commands(message, scene, clauses, reads)
            if commands == [c.Chat(about="policy")] or is_left_to_the_shop(reads, commands, self._policies):
                return [c.AskPolicy(question=message)]
            return commands
        commands = self._commands(message, scene, [read.clause for read in others], others) if others else []
        return [*(command for command in commands if command != c.Chat()), for_the_shop]

    def _sought_with_delivery(self, message: str, scene: DialogueContext) -> Commands:
        """In "a bottle with next day delivery", the day is nothing to search for."""
        found = pattern("delivered_so").search(message.lower())
        if not found or not found.start():
            return None
        commands = self.interpret(f"{message[: found.start()]} {message[found.end() :]}", scene)
        is_a_search = any(isinstance(command, c.Search | c.Refine) for command in commands)
        return [*commands, c.AskPolicy(question=found[0])] if is_a_search else None

    def _commands(
        self, message: str, scene: DialogueContext, clauses: list[Clause], reads: list[Read]
    ) -> list[c.Command]:
        asked = scene.profile_question in self._personas.read().questions
        if asked and reads and (answer := self._answer(message, scene, reads)):
            return [answer]
        if scene.asks in ("email", "address") and not any(map(_is_about_the_shop, reads)):
            return [c.Chat()]
        commands = _commands_of(reads)
        for rule in (as_question, as_set_change, as_set, as_follow_up, as_story):
            if clauses and (found := rule(clauses, commands)):
                return found
        return [with_purpose(x, clauses) if isinstance(x, c.Search) else x for x in commands]

    def order_in(self, words: str, scene: DialogueContext) -> c.OrderRef | None:
        """The orders that the words around an address speak of."""
        refs = [ref for clause in self.clauses(words, scene) if (ref := order_in(clause)) is not None]
        return next(filter(None, refs), refs[0] if refs else None)

    def query_in(self, keywords: str) -> Query:
        """The keywords as a search, whatever else they may seem to ask for."""
        query = Query()
        for clause in self.clauses(keywords, DialogueContext()):
            query = query.refined(query_parser.query_in(clause))
        return query if query.words or query.limits else Query(words=keywords)

    def clauses(self, message: str, scene: DialogueContext) -> list[Clause]:
        view = self._shops.view()
        tagger = Tagger(view, self._lexicon, scene, message)
        setting = Setting(scene, view, self._lexicon, message, tagger.typed, audience=audience_in(message))
        parts = clauses_of(tagger.spelt(words_of(message)))
        clauses = []
        for words in parts:
            spans = tagger.tag(words)
            has_name = any(span.tag == "NAME" for span in spans)
            clauses.append(Clause(setting, spans, tagger.tag(words, names=False) if has_name else spans))
        setting.gift = any(clause.has("gift") or {"she", "he", "shes", "hes"} & {*clause.words} for clause in clauses)
        setting.names = tuple(span.text for clause in clauses for span in clause.tagged("NAME"))
        setting.has_a_price = any(span.value.currency for clause in clauses for span in clause.tagged("PRICE"))
        return clauses

    def _reads(self, clauses: list[Clause]) -> list[Read]:
        found = changes_in(clauses)
        meaningful = [one for one in found if one.clause.core] or found[:1]
        reads: list[Read] = []
        for one in meaningful:
            read = _parsed_change(one) or self._read(one.clause)
            if reads and (resolved := self._continuation(read, reads[-1])):
                read = resolved
                if reads[-1].only_points:
                    reads.pop()
            reads.append(read)
        return reads

    def _continuation(self, read: Read, previous: Read) -> Read | None:
        """The reading with its "it" resolved, if it is about the product that the previous clause named."""
        if read.is_parsed_change:
            return read if _changes_the_same_product(read, previous) else None
        clause = with_antecedent(read, previous.clause)
        return self._read(clause) if clause else None

    def _read(self, clause: Clause) -> Read:
        return decide(clause, trained(self._encoder(), self._cache), self._personas.read())

    def _answer(self, message: str, scene: DialogueContext, reads: list[Read]) -> c.Command | None:
        """None when the shopper has left the questions for something else."""
        personas = self._personas.read()
        answer, likeness = read_profile_answer(message, scene.profile_question or "", personas, self._encoder())
        return None if any(likeness < _answer_needed_to_outweigh(read) for read in reads) else answer


def _commands_of(reads: list[Read]) -> list[c.Command]:
    needs = [read for read in reads if read.may_be_a_need]
    if needs and not any(read.commands for read in reads):
        return need_intents.need(needs[-1].clause, whole=True) or [c.Chat(about="okay")]
    relevant = [read for read in reads if _is_relevant(read)] or reads
    return joined([(read.clause, read.commands) for read in relevant])


def _parsed_change(found: Found) -> Read | None:
    if not found.commands:
        return None
    if all(isinstance(x, c.Suggest) for x in found.commands) and describes_what_is_wanted(found.clause):
        return None  # "I'm looking for a drop leaf table" drops nothing
    return Read(found.clause, "change", 1, found.commands, is_parsed_change=True)


def _changes_the_same_product(change: Read, previous: Read) -> bool:
    ref = next((x.ref for x in change.commands if isinstance(x, c.AboutProduct)), None)
    if not ref or previous.intent == "change":
        return False
    return ref.replace(having=OptionChoice()) == previous.clause.ref()


def _of_the_whole_message(message: str, clauses: list[Clause], scene: DialogueContext) -> Commands:
    commands = _about_the_question(message) if scene.profile_question else watch_in(clauses)
    if not commands and _is_foreign(clauses):
        return [c.Chat(about="language")]
    return commands


def _about_the_question(message: str) -> Commands:
    words = words_of(message)
    replies: dict[str, c.Command] = {
        "going_back": c.Undo(),
        "asking_why": c.Chat(about="why"),
        "none_of_these": c.Skip(),
    }
    return next(([command] for cue, command in replies.items() if read_cues()[cue].meanings_in(words)), None)


def _is_foreign(clauses: list[Clause]) -> bool:
    words = [word for clause in clauses for word in clause.own_words]
    return sum(word in read_cues()["foreign"] for word in set(words)) > 1


def _answer_needed_to_outweigh(read: Read) -> float:
    """How like an answer the message must be, for this reading of it to be set aside."""
    clause = read.clause
    if read.intent == "persona" and read.score == 1:
        return 0.7
    if read.intent == "change" and isinstance(read.commands[0], c.Forget | c.Recall | c.CancelOrder | c.Reorder):
        return 1
    if read.intent in _LEAVES_QUESTIONS:
        return read.score - 0.15
    if read.intent in ("search", "change", "show") and clause.has("KIND", "NAME") and read.score > 0.5:
        return CLEARLY_AN_ANSWER
    is_sold = any(clause.setting.view.reader.knows_word(span.text, ["name"]) for span in clause.tagged("KIND"))
    return 2 * LIKE_AN_ANSWER if is_sold else -1


def _is_relevant(read: Read) -> bool:
    return read.score > ASIDE or read.clause.has(*SLOTS) or read.intent in ("need", "search", "refine")


def _is_about_the_shop(read: Read) -> bool:
    """A name typed where an email was asked for is no search."""
    searches = all(isinstance(command, c.Search) for command in read.commands)
    return not searches or read.intent == "need" or read.clause.has("KIND", "NAME", "BRAND", "PRICE", "SALE")
