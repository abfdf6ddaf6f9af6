"""Screens the model's answer. A failure goes back once, with its reason; after that the sentence is dropped."""

import json

from langchain_core.messages import HumanMessage

from shopper.domain.render.markdown import bullets, named
from shopper.nodes.agent_state import ModelMessages
from shopper.nodes.cards import show_cards
from shopper.nodes.fallback import fall_back
from shopper.nodes.history import UndoStep
from shopper.nodes.open_question import keep_question_open
from shopper.nodes.policies import refer_to_the_shop
from shopper.nodes.prompt import prompt_text
from shopper.nodes.prose import Prose
from shopper.nodes.turn import Turn
from shopper.tools.agent.answer_text import Sentence, cited_fact, passage
from shopper.tools.agent.screen import CLAIMS_AN_ACTION
from shopper.tools.models.errors import BadOutputError
from shopper.tools.models.usage import log


def check_answer(turn: Turn) -> None:
    agent, prose = turn.agent, Prose(turn)
    answer = turn.model_messages.messages[-1].text if turn.model_messages else ""
    sentences = prose.new_in(answer)
    if turn.services.settings.wording == "template":
        _quote_what_is_cited(turn, prose, sentences)
    elif faults := _show_what_passes(turn, prose, sentences, answer):
        _send_back(turn, faults)
        return
    elif agent.used_a_skill and not agent.sentences:  # no sentence passed, but the result can speak for itself
        _quote_cited_sources(turn, sentences)
    meant = [*map(Sentence, agent.sentences), *sentences]
    agent.finished, turn.model_messages = True, None
    show_cards(turn, prose.known, meant)
    this_turn = turn.state.this_turn
    has_something_to_show = this_turn.draft.paragraphs or this_turn.continues or turn.state.pending_input.question
    if not has_something_to_show:
        fall_back(turn, BadOutputError("its answer left nothing to show"))
    else:
        shown = sentences if turn.services.settings.wording == "template" else map(Sentence, agent.sentences)
        refer_to_the_shop(turn, is_cited=any(sentence.sources for sentence in shown))
        keep_question_open(turn)


def _show_what_passes(turn: Turn, prose: Prose, sentences: list[Sentence], answer: str) -> list[tuple[Sentence, str]]:
    """Returns the faults to send back. What follows the first of those waits for the new answer."""
    agent, faults = turn.agent, []
    for sentence in sentences:
        fault = prose.fault(sentence, answer)
        only_repeats_code = fault == CLAIMS_AN_ACTION and turn.state.this_turn.undo != UndoStep() and not agent.refused
        if fault and (agent.sent_back or only_repeats_code):
            log.info("a sentence was dropped")
            turn.services.usage.count(sentences_dropped=1)
        elif fault:
            faults.append((sentence, fault))
        elif not faults:
            prose.show(sentence)
    return faults


def _send_back(turn: Turn, faults: list[tuple[Sentence, str]]) -> None:
    agent = turn.agent
    log.info("the answer goes back, for %d of its sentences", len(faults))
    turn.services.usage.count(sentences_sent_back=len(faults))
    request = prompt_text("rewrite").format(
        shown=f"The shopper has seen your answer up to: {agent.sentences[-1]}\n" if agent.sentences else "",
        faults=bullets([f"{json.dumps(sentence.text, ensure_ascii=False)}: {fault}" for sentence, fault in faults]),
        what="the rest" if agent.sentences else "the answer",
    )
    agent.sent_back = True
    turn.model_messages = ModelMessages(
        [*(turn.model_messages.messages if turn.model_messages else []), HumanMessage(request)]
    )


def _quote_what_is_cited(turn: Turn, prose: Prose, sentences: list[Sentence]) -> None:
    """With no prose to show, an answer about products that were at hand is the passages that it rests on."""
    references = dict.fromkeys(reference for sentence in sentences for reference in sentence.references)
    for handle, known in prose.known.items():
        facts = [cited_fact(reference, prose.known) for reference in references if reference.handles == (handle,)]
        if quotes := [passage(fact) for fact in facts if fact]:
            turn.say(f"On {named(known.listing)}:", bullets(quotes))
    _quote_cited_sources(turn, sentences)


def _quote_cited_sources(turn: Turn, sentences: list[Sentence]) -> None:
    cited = {handle for sentence in sentences for handle in sentence.sources}
    turn.say(*(source.printed for handle, source in turn.agent.sources.items() if handle in cited))
