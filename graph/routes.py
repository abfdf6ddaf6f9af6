"""Pure routers: each reads the state and names the next node."""

from shopper.domain.memory import Status
from shopper.nodes.state import State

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
GOES_ON_IN = {"collect_email": "ask_profile", "record_answer": "ask_profile", "ask_profile": "assign_persona"}
# Where one phase leads straight to another. Any other next command goes by way of `dispatch`.
HANDS_OVER_TO = {
    "assign_persona": ["search"],
    "search": ["inquiry"],
    "explore": ["search", "confirm"],
    "confirm": ["search", "confirm"],
    "finalize": ["confirm"],
}
_NEVER_HELD = {"refuse", "persona", "forget", "recall", "policy"}


def after_understand(state: State) -> str:
    """The only way to `finalize`."""
    work = state["work"]
    if not work["command"]:
        return "agent"
    return "finalize" if work["command"]["do"] == "yes" and work["answering"]["quote_id"] else route_on_phase(state)


def route_on_phase(state: State) -> str:
    work = state["work"]
    command = work["command"]["do"]
    if node := NODE_IN_PHASE.get(state["phase"], {}).get(command):
        return node
    starts_onboarding = command in ("greet", "retake") or (work["must_onboard"] and command not in _NEVER_HELD)
    return (ONBOARDING_STEP.get(work["status"]) if starts_onboarding else None) or NODE_FOR[command]


def route_on_persona(state: State) -> str:
    return f"show_{state['work']['layout']}"


def after_agent(state: State) -> str:
    agent = state["work"]["agent"]
    return "dispatch" if agent["queue"] or agent["finished"] else "check_answer"


def after_dispatch(state: State) -> str:
    if state["work"]["command"]:
        return route_on_phase(state)
    return "agent" if _model_leads(state) else "respond"


def after_check(state: State) -> str:
    if state["work"]["continues"]:
        return route_on_persona(state)
    if state["work"]["command"]:
        return "dispatch"
    return "agent" if _model_leads(state) else "respond"


def after_command(node: str, state: State) -> str:
    work = state["work"]
    if work["continues"]:
        return route_on_persona(state) if node == "search" else GOES_ON_IN[node]
    if work["command"] and (following := route_on_phase(state)) in HANDS_OVER_TO.get(node, ()):
        return following
    return "dispatch" if work["command"] or _model_leads(state) else "respond"


def _model_leads(state: State) -> bool:
    agent = state["work"]["agent"]
    return bool(agent and not agent["finished"])
