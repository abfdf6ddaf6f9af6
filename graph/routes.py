"""Pure routers: each reads the state and names the next node."""

from shopper.domain.memory import Status
from shopper.domain.replies import Phase
from shopper.nodes.state import State, TurnState

NODE_FOR = {
    **dict.fromkeys(["greet", "browse"], "inquiry"),
    **dict.fromkeys(["search", "search_set", "refine", "page"], "search"),
    **dict.fromkeys(["show", "ask", "compare", "save", "reject"], "explore"),
    **dict.fromkeys(["add", "change", "remove", "cart", "checkout", "reorder", "code", "shipping"], "confirm"),
    **dict.fromkeys(["remember", "forget", "recall", "contact"], "remember"),
    **dict.fromkeys(["orders", "cancel", "readdress"], "orders"),
    **dict.fromkeys(["watch", "unwatch", "watches"], "watch"),
    **dict.fromkeys(["chat", "refuse", "yes", "no", "skip", "answer", "suggest"], "clarify"),
    "policy": "policies",
    "undo": "undo",
    "skill": "skill",
    "retake": "ask_profile",
    "persona": "assign_persona",
}
# Where the phase gives a command another meaning.
NODE_IN_PHASE = {
    "email": dict.fromkeys(["contact", "skip", "no", "yes", "chat", "answer"], "collect_email"),
    "profiling": dict.fromkeys(["answer", "skip", "no", "yes", "chat", "undo"], "record_answer"),
    "confirm": dict.fromkeys(["contact", "no", "skip"], "confirm"),
}
ONBOARDING_STEP = {Status.NEW: "collect_email", Status.ONBOARDING: "ask_profile"}
# Where the next node goes on with the same command.
CONTINUES_IN = {"collect_email": "ask_profile", "record_answer": "ask_profile", "ask_profile": "assign_persona"}
# Where one phase leads straight to another. Any other next command goes by way of `dispatch`.
HANDS_OVER_TO = {
    "assign_persona": ["search"],
    "search": ["inquiry"],
    "explore": ["search", "confirm"],
    "confirm": ["search", "confirm"],
    "finalize": ["confirm"],
}
_SERVED_BEFORE_ONBOARDING = {"refuse", "persona", "forget", "recall", "policy", "skill"}


def after_understand(state: State) -> str:
    """The only way to `finalize`."""
    work = _this_turn(state)
    if not work.command:
        return "agent"
    return "finalize" if work.command.do == "yes" and work.answering.quote_id else route_on_phase(state["phase"], work)


def route_on_phase(phase: Phase, work: TurnState) -> str:
    assert work.command
    command = work.command.do
    if node := NODE_IN_PHASE.get(phase, {}).get(command):
        return node
    starts_onboarding = command in ("greet", "retake") or (
        work.must_onboard and command not in _SERVED_BEFORE_ONBOARDING
    )
    if starts_onboarding and work.status in ONBOARDING_STEP:
        return ONBOARDING_STEP[work.status]
    return NODE_FOR[command]


def route_on_persona(work: TurnState) -> str:
    return f"show_{work.layout}"


def after_agent(state: State) -> str:
    agent = _this_turn(state).agent
    assert agent
    return "dispatch" if agent.queue or agent.finished else "check_answer"


def after_dispatch(state: State) -> str:
    work = _this_turn(state)
    if work.command:
        return route_on_phase(state["phase"], work)
    return "agent" if _model_leads(work) else "respond"


def after_check(state: State) -> str:
    work = _this_turn(state)
    if work.continues:
        return route_on_persona(work)
    if work.command:
        return "dispatch"
    return "agent" if _model_leads(work) else "respond"


def after_command(node: str, state: State) -> str:
    work = _this_turn(state)
    if work.continues:
        return route_on_persona(work) if node == "search" else CONTINUES_IN[node]
    if work.command and (following := route_on_phase(state["phase"], work)) in HANDS_OVER_TO.get(node, ()):
        return following
    return "dispatch" if work.command or _model_leads(work) else "respond"


def _this_turn(state: State) -> TurnState:
    return TurnState.model_validate(state["work"])


def _model_leads(work: TurnState) -> bool:
    return work.agent is not None and not work.agent.finished
