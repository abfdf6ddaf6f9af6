"""Takes a model's sentences into the reply. Nothing of the model's is shown or streamed by any other way."""

from shopper.domain.languages import language_of_prose
from shopper.nodes.handles import Handles
from shopper.nodes.prompt import departments
from shopper.nodes.streaming import stream_text
from shopper.nodes.turn import Turn
from shopper.tools.agent.answer_text import (
    BULLET,
    MAX_ANSWER_LENGTH,
    PARAGRAPH,
    SAME_LINE,
    Sentence,
    expanded,
    sentences_of,
)
from shopper.tools.agent.screen import Screen
from shopper.tools.models.errors import BadOutputError

LOOKAHEAD = 12  # characters of the next sentence to wait for, since a citation may follow the full stop


class Prose:
    def __init__(self, turn: Turn) -> None:
        self._turn, self._agent = turn, turn.agent
        self.known = Handles(turn).known()
        self._titles = {handle: known.listing.title for handle, known in self.known.items()}
        self._arrived = ""
        self._held = False  # a sentence failed, so the rest waits for `check_answer`
        self._screen = self._new_screen()
        for text in self._agent.sentences:
            self._screen.follow(Sentence(text))

    def new_in(self, answer: str) -> list[Sentence]:
        return [one for one in sentences_of(answer, self._titles) if one.text not in self._agent.sentences]

    def fault(self, sentence: Sentence, answer: str) -> str:
        self._screen.language = language_of_prose(answer) or self._turn.state.transcript.language
        return self._screen.fault(sentence)

    def on_text(self, piece: str) -> None:
        """Shows each sentence once the next has begun, up to the first that fails.

        The last one waits, since an answer that goes on to call a tool was only a preamble.
        """
        self._arrived += piece
        if len(self._arrived) > MAX_ANSWER_LENGTH or "<shop" in self._arrived:
            raise BadOutputError("its answer does not end, or copies the prompt")
        *whole, last = self.new_in(self._arrived) or [Sentence("")]
        if len(last.text) < LOOKAHEAD:
            whole = whole[:-1]
        for sentence in whole:
            self._held = self._held or bool(self.fault(sentence, self._arrived))
            if not self._held:
                self.show(sentence)

    def show(self, sentence: Sentence) -> None:
        agent, state = self._agent, self._turn.state
        if sentence.text in agent.sentences:
            return
        paragraphs = state.this_turn.draft.paragraphs
        earlier = [reference for text in agent.sentences for reference in Sentence(text).references]
        text = expanded(sentence.without_sources, self.known, earlier, state.transcript.budget) + self._quotes(sentence)
        if agent.paragraphs[-1:] == [len(paragraphs) - 1] and _continues(paragraphs[-1], sentence.lead):
            paragraphs[-1] += sentence.lead + text
        else:
            agent.paragraphs.append(len(paragraphs))
            paragraphs.append(f"- {text}" if sentence.lead == BULLET else text)
        agent.sentences.append(sentence.text)
        self._turn.services.usage.count(sentences_shown=1)
        stream_text(state.this_turn, PARAGRAPH.join(paragraphs))

    def _quotes(self, sentence: Sentence) -> str:
        """The passages of the policies that it is the first to cite. They are never shortened."""
        earlier = {handle for text in self._agent.sentences for handle in Sentence(text).sources}
        quotes = [self._agent.sources[handle].printed for handle in sentence.sources if handle not in earlier]
        return f" ({'; '.join(quotes)})" if quotes else ""

    def _new_screen(self) -> Screen:
        turn, state = self._turn, self._turn.state
        handle_of = {known.listing.key: handle for handle, known in self.known.items()}
        on_screen = [] if self._agent.searches else state.shown
        in_view = self._agent.opened or ([handle_of.get(state.focus.key, "")] if state.focus and on_screen else [])
        styles = [persona.name for persona in turn.personas.personas.values()]
        return Screen(
            known=self.known,
            on_screen=[handle_of[product.key] for product in on_screen if product.key in handle_of],
            shop_words=" ".join([*departments(turn), *styles, *state.preferences.brands]),
            said=" | ".join([*(past.shopper for past in state.transcript.turns), self._agent.message]),
            language=state.transcript.language,
            is_english=turn.services.lexicon.is_english,
            likeness=turn.services.passages.likeness,
            sources=self._agent.sources,
            subject=in_view,
        )


def _continues(paragraph: str, lead: str) -> bool:
    return lead == SAME_LINE or (lead == BULLET and paragraph.startswith("- "))
