"""The nodes of the browser graph."""

import re
from typing import TYPE_CHECKING

from langchain_core.messages import AIMessage

from shopper.domain.consent import is_no, is_yes
from shopper.domain.errors import SettingsError
from shopper.domain.render.markdown import plain
from shopper.nodes.browsing.state import BrowserContext, BrowserState, Stage
from shopper.tools.browser.agent import Agent
from shopper.tools.browser.errors import NoBrowserError, TaskError

if TYPE_CHECKING:
    from shopper.tools.browser.run import Run

HOW = "Give a shop's address and a task, such as: https://shop.example find the cheapest mug"

_ADDRESS = re.compile(r"https?://\S+", re.IGNORECASE)


def begin(state: BrowserState, agent: Agent, context: BrowserContext) -> BrowserState:
    """A held click is made only on a yes that is the very next message, and nothing else."""
    text, waiting = state["messages"][-1].text, agent.run(state.get("run", ""))
    if waiting and waiting.held and is_yes(text) and waiting.user == context.get("user_id"):
        return BrowserState(messages=[], stage="agreed")
    if waiting and waiting.held:
        agent.end(state["run"])
    if not (address := _ADDRESS.search(text)):
        return _refused("I did not click it. Nothing was ordered." if waiting and is_no(text) else HOW)
    url, task = address[0].rstrip(",.;:"), text.replace(address[0], " ", 1).strip()
    try:
        id = agent.begin(url, task, context.get("mode"), context.get("user_id"))
    except (TaskError, NoBrowserError, SettingsError) as error:
        return _refused(str(error))
    started = BrowserState(messages=[], run=id, asking=False, result=None)
    run = _run(started, agent)
    run.open()
    return started | {"stage": _stage(run)}


def observe(state: BrowserState, agent: Agent, context: BrowserContext) -> BrowserState:
    run = _run(state, agent)
    run.observe()
    return BrowserState(messages=[], stage=_stage(run), url=run.url)


def decide(state: BrowserState, agent: Agent, context: BrowserContext) -> BrowserState:
    run = _run(state, agent)
    run.decide()
    return BrowserState(messages=[], stage=_stage(run), thought=run.step.thought, action=run.step.action, effect="")


def act(state: BrowserState, agent: Agent, context: BrowserContext) -> BrowserState:
    run = _run(state, agent)
    run.act()
    return BrowserState(messages=[], stage=_stage(run))


def verify(state: BrowserState, agent: Agent, context: BrowserContext) -> BrowserState:
    run = _run(state, agent)
    run.verify()
    return BrowserState(messages=[], stage=_stage(run), effect=run.outcome.note if run.outcome else "")


def release(state: BrowserState, agent: Agent, context: BrowserContext) -> BrowserState:
    """Callers can write state, so the yes is read again here, from the message itself."""
    run = _run(state, agent)
    if run.held and is_yes(state["messages"][-1].text) and state["messages"][-1].type == "human":
        run.release()
    return BrowserState(messages=[], stage=_stage(run))


def finish(state: BrowserState, agent: Agent, context: BrowserContext) -> BrowserState:
    if not (run := agent.run(state.get("run", ""))):
        return BrowserState(messages=[])
    result, held = run.result(), run.held
    if not held:
        agent.end(state["run"])
    question = f"Shall I click it, for **{held.total}**? Say “yes” or “no”." if held else ""
    text = "\n\n".join(filter(None, [plain(result.answer), question, f"Report: {plain(result.report)}"]))
    return BrowserState(messages=[AIMessage(text)], result=result.model_dump(mode="json"), asking=bool(held))


def _run(state: BrowserState, agent: Agent) -> "Run":
    if not (run := agent.run(state.get("run", ""))):
        raise TaskError("That run has ended: a newer one took its browser session.")
    return run


def _stage(run: "Run") -> Stage:
    return "ended" if run.verdict else "going"


def _refused(text: str) -> BrowserState:
    return BrowserState(messages=[AIMessage(plain(text))], run="", stage="ended", asking=False, result=None)
