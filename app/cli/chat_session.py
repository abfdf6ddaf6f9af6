"""One conversation in the terminal, typed or piped."""

import io
import re
import sys
from collections.abc import Iterator
from dataclasses import dataclass
from functools import partial

from shopper.app.assistant import Assistant
from shopper.app.cli.attachments import photo_in
from shopper.app.cli.terminal import StatusLine, complain, say, show, show_buttons, show_json, spinner
from shopper.domain.errors import ShopperError
from shopper.domain.products import WEB
from shopper.domain.render.markdown import counted, plain
from shopper.domain.replies import Reply
from shopper.domain.words import listed

HELP = """\
Write as you would to a person in a shop:

- **Find:** running shoes under $120 · something to keep my hands warm · cheaper · more
- **By photo:** /photo boots.jpg under $50, or drag a picture in
- **Look closer:** the second one · is it waterproof? · compare the first two
- **Buy:** add it in size 10 · show my cart · checkout. Nothing is ordered until you say yes to a quote.
- **Afterwards:** my orders · cancel my order
- **Memory:** my shoe size is 10 · what do you know about me? · forget everything

Tab completes the buttons of the last reply. Up and Down recall what you typed. /quit or Ctrl-D leaves.
"""
DEMO_NOTE = "This is the demo store, and all in it is fictional.  \nTo load your own, run: shopper import FILE"


@dataclass
class TerminalChat:
    assistant: Assistant
    user: str
    thread: str
    as_json: bool

    def piped(self) -> None:
        for line in self._messages(_stdin_lines()):
            if not self.as_json:
                say(f"> {line}", "bold")
                say()
            self._show(self._reply_to(line))

    def typed(self) -> None:
        from shopper.app.cli.prompt import Buttons, typed_lines

        self._welcome()
        self.assistant.services.sentence_model.fetch_ahead()
        buttons = Buttons()
        reply = None
        for line in self._messages(typed_lines(buttons)):
            say()
            try:
                reply = self._reply_to(line, typed=True)
            except ShopperError as error:  # such as a bad edit to the personas, which can be fixed meanwhile
                complain(error)
                continue
            buttons.take_from(reply)
            self._show(reply)
        if reply and reply.cart:
            say(f"Your cart is kept. To come back to it, add: --thread {self.thread}", "dim")

    def _welcome(self) -> None:
        with spinner("Opening the shop"):
            catalogs = self.assistant.services.catalogs.view().catalogs
        live = ["the web" if name == WEB else plain(name) for name in self.assistant.services.market.live_shops]
        if catalogs[0].demo:
            about = f"I search {listed(live)}." if live else DEMO_NOTE
        else:
            stock = counted(sum(catalog.products for catalog in catalogs), "product")
            about = f"{stock} from {plain(listed([catalog.shop for catalog in catalogs]))}."
            if live:
                about += f" I also search {listed(live)}."
        show(f"**Personal Shopper**  \n{about}  \nSay hi, or what you are looking for. /help has examples.")
        say()

    def _messages(self, lines: Iterator[str]) -> Iterator[str]:
        for line in filter(None, map(str.strip, lines)):
            if line.lower() in ("/quit", "/exit"):
                return
            if not re.fullmatch(r"/\w*", line) or line.lower() == "/photo":
                yield line
            elif line.lower() != "/help":
                complain(f"There is no command {line}. There are /photo, /help and /quit.")
            elif self.as_json:
                print(HELP, file=sys.stderr)
            else:
                show(HELP)
                say()

    def _reply_to(self, line: str, typed: bool = False) -> Reply:
        words, photo = photo_in(line, typed=typed)
        with spinner("Thinking") as status:
            on_event = partial(_show_progress, status)
            return self.assistant.send(words, user=self.user, thread=self.thread, image=photo, on_event=on_event)

    def _show(self, reply: Reply) -> None:
        if self.as_json:
            show_json(reply)
            return
        show(reply.text)
        if labels := _unmentioned_buttons(reply):
            say()
            show_buttons(labels)
        say()


def _show_progress(status: StatusLine, event: dict[str, str]) -> None:
    if "text" in event:
        status.write(event["text"])
    else:
        status(event["progress"])


def _unmentioned_buttons(reply: Reply) -> list[str]:
    """The text already numbers the products."""
    ids = {product.id for product in reply.products}
    return [label for label in reply.buttons if label not in ids]


def _stdin_lines() -> Iterator[str]:
    if isinstance(sys.stdin, io.TextIOWrapper):
        sys.stdin.reconfigure(encoding="utf-8-sig", errors="replace")
    return iter(sys.stdin or ())
