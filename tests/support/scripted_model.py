"""A chat model that gives the answers that a test has lined up, a few characters at a time."""

import json
import re

from langchain_core.language_models import BaseChatModel
from langchain_core.language_models.chat_models import generate_from_stream
from langchain_core.messages import AIMessageChunk
from langchain_core.outputs import ChatGenerationChunk

PIECE = 7


def call(tool, **arguments):
    return tool, arguments


class ScriptedModel(BaseChatModel):
    """An answer is text, a call, a list of those, or an exception. In it, "@Alder" is that product's handle."""

    answers: list = []
    prompts: list = []
    tools: list = []

    @property
    def _llm_type(self):
        return "scripted"

    @property
    def sent(self):
        """All the text that it was ever sent."""
        return "\n".join(message.text for prompt in self.prompts for message in prompt)

    @property
    def last_result(self):
        return self.prompts[-1][-1].text

    def will(self, *answers):
        self.answers = list(answers)

    def bind_tools(self, tools, **options):
        self.tools = list(tools)
        return self

    def _generate(self, messages, stop=None, run_manager=None, **options):
        return generate_from_stream(self._stream(messages))

    def _stream(self, messages, stop=None, run_manager=None, **options):
        self.prompts.append(messages)
        answer = self.answers.pop(0) if self.answers else RuntimeError("the script has ended")
        yield ChatGenerationChunk(message=AIMessageChunk(content=""))
        for place, part in enumerate(answer if isinstance(answer, list) else [answer]):
            if isinstance(part, Exception):
                raise part
            if isinstance(part, str):
                text = self._with_handles(part)
                chunks = [AIMessageChunk(content=text[n : n + PIECE]) for n in range(0, len(text), PIECE)]
            else:
                arguments, number = self._with_handles(json.dumps(part[1])), f"{len(self.prompts)}-{place}"
                piece = {"name": part[0], "args": arguments, "id": number, "index": place}
                chunks = [AIMessageChunk(content="", tool_call_chunks=[piece])]
            yield from (ChatGenerationChunk(message=chunk) for chunk in chunks)

    def _with_handles(self, text):
        def handle(name):
            found = re.findall(rf'\b(p\d+) "{name[1]}', self.sent)
            return found[-1] if found else "p999"

        return re.sub(r"(?<!\w)@([A-Z]\w+)", handle, text)
