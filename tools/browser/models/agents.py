"""Models that call tools: one agent alone, or a coordinator with a planner, a vision agent and a browser agent."""

from typing import NoReturn

from shopper.tools.browser import actions
from shopper.tools.browser.actions import Action, Answer, LogStep, Outcome, Script, failed, worked
from shopper.tools.browser.models.calls import BrowserModel
from shopper.tools.browser.models.conversation import AgentConversation
from shopper.tools.browser.state import BrowsingState

MAX_DELEGATED_STEPS = 8


class AskPlanner(Action):
    """Have the planner write the steps that are left."""

    situation: str = ""


class AskBrowser(Action):
    """Have the browser agent carry out one instruction of a few steps, such as "search for mugs and open the first"."""

    instruction: str


class Report(Action):
    """Tell the coordinator what you did, or why you could not."""

    text: str


PAGE_TOOLS: tuple[type[Action], ...] = (
    actions.Navigate, actions.Click, actions.Type, actions.Choose, actions.FillForm, actions.PickDate,
    actions.Scroll, actions.Wait, actions.GoBack, actions.GoToSearchEngine, actions.SearchWeb,
)  # fmt: skip
SUPERVISOR_TOOLS: tuple[type[Action], ...] = (actions.AskVision, LogStep, actions.VerifyCompletion, Answer)


def single(task: str, state: BrowsingState, model: BrowserModel) -> Script[NoReturn]:
    conversation = AgentConversation(model, "single", state, {"task": task})
    outcome = None
    while True:
        outcome = yield conversation.call(outcome, PAGE_TOOLS + SUPERVISOR_TOOLS)


def multi(task: str, state: BrowsingState, model: BrowserModel) -> Script[NoReturn]:
    """The coordinator sees no screenshot and cannot touch the page. Each delegation is a step of the report."""
    conversation = AgentConversation(model, "coordinator", state, {"task": task}, with_pictures=False)
    outcome = None
    while True:
        action = conversation.call(outcome, (AskPlanner, AskBrowser, *SUPERVISOR_TOOLS))
        if isinstance(action, AskPlanner):
            inputs = {"task": task, "situation": action.situation}
            plan = AgentConversation(model, "planner", state, inputs, with_pictures=False).say(None)
            yield LogStep(note=f"The planner says: {plan}", thought=action.thought)
            outcome = worked(f"the planner says: {plan}")
        elif isinstance(action, AskBrowser):
            yield LogStep(note=f"To the browser agent: {action.instruction}", thought=action.thought)
            outcome = yield from _delegated(
                AgentConversation(model, "browser", state, {"task": task, "instruction": action.instruction})
            )
        else:
            outcome = yield action


def _delegated(conversation: AgentConversation) -> Script[Outcome]:
    """Runs the browser agent. The coordinator is told the verified effects, not only the agent's own account."""
    effects: list[Outcome] = []
    thoughts: list[str] = []
    while len(effects) < MAX_DELEGATED_STEPS:
        action = conversation.call(effects[-1] if effects else None, (*PAGE_TOOLS, Report))
        if isinstance(action, Report):
            notes = [effect.note for effect in effects] or ["no action was taken"]
            return Outcome(
                ok=bool(effects) and effects[-1].ok, note=f"{'; '.join(notes)}. The browser agent says: {action.text}"
            )
        thoughts.append(action.thought)
        effects.append((yield action))
    steps = "; ".join(f"(it thought: {thought}) {one.note}" for thought, one in zip(thoughts, effects, strict=True))
    return failed(f"the browser agent used up its steps: {steps}")
