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
    this_turn = _turn_of(state)
    if not this_turn.command:
        return "agent"
    if this_turn.command.do == "yes" and this_turn.answering.quote_id:
        return "finalize"
    return route_on_phase(state["phase"], this_turn)


def route_on_phase(phase: Phase, this_turn: TurnState) -> str:
    assert this_turn.command
    command = this_turn.command.do
    if node := NODE_IN_PHASE.get(phase, {}).get(command):
        return node
    is_held = this_turn.must_onboard and command not in _SERVED_BEFORE_ONBOARDING
    starts_onboarding = is_held or command in ("greet", "retake")
    if starts_onboarding and this_turn.status in ONBOARDING_STEP:
        return ONBOARDING_STEP[this_turn.status]
    return NODE_FOR[command]


def route_on_persona(this_turn: TurnState) -> str:
    return f"show_{this_turn.layout}"


def after_agent(state: State) -> str:
    agent = _turn_of(state).agent
    assert agent
    return "dispatch" if agent.queue or agent.finished else "check_answer"


def after_dispatch(state: State) -> str:
    this_turn = _turn_of(state)
    if this_turn.command:
        return route_on_phase(state["phase"], this_turn)
    return "agent" if _model_leads(this_turn) else "respond"


def after_check(state: State) -> str:
    this_turn = _turn_of(state)
    if this_turn.continues:
        return route_on_persona(this_turn)
    if this_turn.command:
        return "dispatch"
    return "agent" if _model_leads(this_turn) else "respond"


def after_command(node: str, state: State) -> str:
    this_turn = _turn_of(state)
    if this_turn.continues:
        return route_on_persona(this_turn) if node == "search" else CONTINUES_IN[node]
    if this_turn.command and (following := route_on_phase(state["phase"], this_turn)) in HANDS_OVER_TO.get(node, ()):
        return following
    return "dispatch" if this_turn.command or _model_leads(this_turn) else "respond"


def _turn_of(state: State) -> TurnState:
    return TurnState.model_validate(state["this_turn"])


def _model_leads(this_turn: TurnState) -> bool:
    return this_turn.agent is not None and not this_turn.agent.finished
