"""The interpreter that asks a model, once a turn. Whenever that leads nowhere, the built-in one serves."""

from shopper.domain import commands as c
from shopper.domain.dialogue_context import DialogueContext
from shopper.tools.language.builtin import BuiltinInterpreter
from shopper.tools.language.llm.checking import checked
from shopper.tools.language.llm.client import Model
from shopper.tools.language.llm.errors import ModelError, UngroundedError
from shopper.tools.language.llm.forms import ProfileReading, Reading
from shopper.tools.language.llm.privacy import looks_private
from shopper.tools.language.llm.prompts import profile_prompt, shopping_prompt
from shopper.tools.language.llm.usage import Usage, log
from shopper.tools.personas import PersonasFile
from shopper.tools.tracing import tool

_OF_ONBOARDING = (c.Answer, c.Skip, c.Chat, c.No, c.Greet)


class ModelInterpreter:
    def __init__(
        self, profiling: Model, shopping: Model, builtin: BuiltinInterpreter, personas: PersonasFile, usage: Usage
    ) -> None:
        self._profiling, self._shopping, self._builtin = profiling, shopping, builtin
        self._personas, self._usage = personas, usage

    @tool
    def interpret(self, message: str, scene: DialogueContext) -> list[c.Command]:
        fallback = self._builtin.interpret(message, scene)
        if any(map(_is_beyond_the_form, fallback)):
            return fallback
        if _only_looks(fallback) and self._builtin.is_sure_of(message, scene):
            return fallback
        if scene.asks == "address" or looks_private(message):
            log.info("the built-in interpreter serves this turn: the message may hold contact details")
            self._usage.count(readings_missed=1)
            return fallback
        read = self._read_answer if scene.phase in ("email", "profiling") else self._read_request
        try:
            commands = read(message, scene, fallback)
        except ModelError as error:
            log.warning("the built-in interpreter serves this turn: %s", error)
            self._usage.count(readings_missed=1)
            return fallback
        except UngroundedError as error:
            log.info("the built-in interpreter serves this turn: the model's reading was refused: %s", error)
            self._usage.count(readings_refused=1)
            return fallback
        log.info("the model's reading serves this turn: %s", ", ".join(command.do for command in commands))
        self._usage.count(readings_used=1)
        return commands

    def _read_request(self, message: str, scene: DialogueContext, fallback: list[c.Command]) -> list[c.Command]:
        if not (clauses := self._builtin.clauses(message, scene)):
            raise UngroundedError("the message has no words")
        return checked(self._shopping.fill(Reading, shopping_prompt(clauses[0].setting)), clauses, fallback)

    def _read_answer(self, message: str, scene: DialogueContext, fallback: list[c.Command]) -> list[c.Command]:
        """A shopper who leaves the questions is read by the built-in interpreter: the second call is the voice's."""
        question = self._personas.read().questions.get(scene.profile_question or "")
        reading = self._profiling.fill(ProfileReading, profile_prompt(message, question))
        if reading.action == "shop":
            return self._builtin.interpret(message, scene.but(question=None, profile_question=None))
        names_a_thing = any(clause.has("KIND", "NAME") for clause in self._builtin.clauses(message, scene))
        if any(isinstance(x, c.SetPersona) or (names_a_thing and not isinstance(x, _OF_ONBOARDING)) for x in fallback):
            raise UngroundedError("the shopper left the questions")
        if reading.action in ("skip", "skip_all"):
            return [c.Skip(everything=reading.action == "skip_all")]
        if reading.action == "answer" and question and 0 < (reading.choice or 0) <= len(question.answers):
            return [c.Answer(label=question.answers[(reading.choice or 0) - 1].label)]
        raise UngroundedError("it names no choice")


def _is_beyond_the_form(command: c.Command) -> bool:
    """A model's form has no action for it, and the nearest one would change the wrong thing."""
    match command:
        case c.Add():
            return command.replaces is not None or bool(command.number)
        case c.Change():
            return bool(
                command.size_steps or command.ask_for or command.number or command.ref.every or command.ref.having
            )
        case c.Remove() | c.Forget():
            return bool(command.keep)
        case c.CancelOrder():
            return bool(command.order)
        case c.Recall():
            return command.export
    return isinstance(command, c.Watch | c.Unwatch | c.ListWatches | c.Undo | c.Reorder | c.Readdress)


def _only_looks(commands: list[c.Command]) -> bool:
    """Such as "tell me more about the first one": a button or a position, said as a sentence."""
    return bool(commands) and all(isinstance(command, c.Show) and not command.ref.name for command in commands)
