"""Hands the real graph any command, as a model that is wrong or lies might."""

from unittest.mock import patch

from shopper import Reply
from shopper.domain.commands import Command
from shopper.domain.dialogue_context import DialogueContext
from support.chat import Chat


class Script:
    def __init__(self, *commands: Command) -> None:
        self.commands, self.heard = list(commands), []

    def interpret(self, message: str, context: DialogueContext) -> list[Command]:
        self.heard.append((message, context))
        return self.commands


def understood_as(chat: Chat, *commands: Command, text: str = "as scripted") -> Reply:
    script = Script(*commands)
    with patch.object(chat.assistant.services.builtin, "interpret", script.interpret):
        reply = chat.say(text)
    assert script.heard, f"{text!r} never reached the interpreter"
    return reply
