"""The line that the shopper types on. Its history stays in memory: a file would outlive "forget everything"."""

from collections.abc import Iterator

from prompt_toolkit import PromptSession
from prompt_toolkit.completion import CompleteEvent, Completer, Completion
from prompt_toolkit.document import Document
from prompt_toolkit.patch_stdout import patch_stdout

from shopper.app.cli.terminal import one_line
from shopper.domain.replies import Reply

SLASH_COMMANDS = {"/photo": "search by a picture", "/help": "what you can say", "/quit": "leave"}


class Buttons(Completer):
    def __init__(self) -> None:
        self._descriptions = dict(SLASH_COMMANDS)

    def take_from(self, reply: Reply) -> None:
        titles = {product.id: product.title for product in reply.products}
        self._descriptions = {label: titles.get(label, "") for label in reply.buttons} | SLASH_COMMANDS

    def get_completions(self, document: Document, complete_event: CompleteEvent) -> Iterator[Completion]:
        typed = document.text_before_cursor
        for label, description in self._descriptions.items():
            if any(text.lower().startswith(typed.lower()) for text in (label, label.lstrip("< "), description)):
                yield Completion(one_line(label), -len(typed), display_meta=one_line(description))


def typed_lines(buttons: Buttons) -> Iterator[str]:
    """Ctrl-C drops the line being typed. On an empty line it leaves, as Ctrl-D does."""
    session: PromptSession[str] = PromptSession([("bold", "> ")], completer=buttons, complete_while_typing=False)
    while True:
        try:
            with patch_stdout(raw=True):  # a download's progress goes above the line being typed
                line = session.prompt()
            yield line
        except EOFError:
            return
        except KeyboardInterrupt:
            if not session.default_buffer.text:
                return
