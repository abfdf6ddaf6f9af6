"""The email, the questions, and the persona that the answers point to."""

from shopper.domain import commands as c
from shopper.domain.memory import Preference, Status
from shopper.domain.render.markdown import plain, quoted
from shopper.domain.replies import SKIP
from shopper.domain.words import listed
from shopper.nodes.state import PendingInput
from shopper.nodes.turn import Turn

MAX_BRANDS = 6
NOT_UNDERSTOOD = "I couldn't tell which answer that is closest to."

_ONBOARDING_COMMANDS = (
    c.Greet,
    c.Contact,
    c.AnswerProfile,
    c.Skip,
    c.Retake,
    c.Yes,
    c.No,
    c.Chat,
    c.Refuse,
    c.SetPersona,
    c.Undo,
)


def collect_email(turn: Turn) -> None:
    command, asked = turn.command, turn.state.phase == "email"
    _hold_request(turn)
    turn.state.phase = "email"
    if isinstance(command, c.Contact) and command.email:
        turn.update_profile(email=command.email, status=Status.ONBOARDING)
        turn.say(f"Thanks, I have your email as {plain(command.email)}.")
    elif turn.profile.email or (asked and isinstance(command, c.Skip | c.No)):
        turn.update_profile(status=Status.ONBOARDING)
    else:
        turn.say(_why_email(turn, asked))
        turn.ask("email", "What is your email? It goes on your orders. You can also say “skip”.")
        turn.offer(SKIP, c.Skip())
    turn.state.this_turn.continues = turn.profile.status != Status.NEW


def _why_email(turn: Turn, asked: bool) -> str:
    if isinstance(turn.command, c.Contact):
        return "That doesn't look like an email address. It should be like name@example.com."
    if turn.state.this_turn.must_onboard:
        return "I'm your personal shopper. Before we shop, I have a few quick questions, so that my picks suit you."
    welcome = "Hello! I'm your personal shopper. A few quick questions will help me pick for you. "
    return ("" if asked else welcome) + "If you would rather shop now, just tell me what you need."


def ask_profile(turn: Turn) -> None:
    _hold_request(turn)
    if isinstance(turn.command, c.Retake) and turn.profile.status != Status.ONBOARDING:
        turn.update_profile(answers={}, status=Status.ONBOARDING)
    elif isinstance(turn.command, c.Greet) and turn.state.phase not in ("email", "profiling"):
        turn.say("Welcome back! Let's finish your questions, or tell me what you need.")
    turn.state.phase = "profiling"
    questions, key = turn.personas.questions, turn.personas.next_question(turn.profile.answers)
    if key is None or (isinstance(turn.command, c.Skip) and turn.command.everything):
        turn.state.this_turn.continues = True
        return
    labels = [answer.label for answer in questions[key].answers]
    menu = turn.drawable("choices", "\n".join(f"{place}. {plain(label)}" for place, label in enumerate(labels, 1)))
    heading = f"**{plain(questions[key].ask)}** ({list(questions).index(key) + 1} of {len(questions)})"
    hint = "Pick a number, answer in your own words, or say “skip”."
    turn.ask("profile", f"{heading}\n\n{menu}\n\n{hint}", {label: [c.AnswerProfile(label=label)] for label in labels})
    turn.offer(SKIP, c.Skip())
    turn.state.pending_input.profile_question = key


def record_answer(turn: Turn) -> None:
    command, state = turn.command, turn.state
    asked = state.pending_input.profile_question or state.this_turn.answering.profile_question
    if state.pending_input.profile_question:  # this message also answers the question that was just drafted
        state.pending_input = PendingInput(held=state.pending_input.held)
        state.this_turn.draft.closing, state.this_turn.draft.buttons = "", []
    state.this_turn.continues = True
    if isinstance(command, c.Undo):
        _go_back(turn)
    elif isinstance(command, c.Chat) and command.about == "why":
        turn.say("Your answers choose how I rank and show products for you, and nothing else. You can skip any.")
    elif asked and isinstance(command, c.Skip | c.No):
        turn.update_profile(answers=turn.profile.answers | {asked: None})
        turn.say("Skipped.")
    elif isinstance(command, c.AnswerProfile):
        _take_answer(turn, command, command.question or asked)
    else:
        turn.say(NOT_UNDERSTOOD)


def _take_answer(turn: Turn, answer: c.AnswerProfile, question: str | None) -> None:
    if question and answer.label:
        turn.update_profile(answers=turn.profile.answers | {question: answer.label})
        turn.say(f"Got it: {quoted(answer.label)}." + ("" if answer.question else " Say “go back” to change that."))
    elif answer.maybe:
        turn.say(f"I'm not sure I followed. Is it {quoted(answer.maybe)}? Say “yes”, or pick another.")
        turn.state.pending_input.offers["Yes"] = [c.AnswerProfile(label=answer.maybe)]
    elif answer.ruled_out:
        turn.say(f"So not {quoted(answer.ruled_out)}. Which of the others is closest?")
    else:
        turn.say(NOT_UNDERSTOOD)


def _go_back(turn: Turn) -> None:
    answered = [key for key in turn.personas.questions if key in turn.profile.answers]
    if answered:
        turn.update_profile(answers={key: turn.profile.answers[key] for key in answered[:-1]})
    turn.say("Back to the question before." if answered else "This is the first question.")


def assign_persona(turn: Turn) -> None:
    command, personas = turn.command, turn.personas
    turn.state.phase = "inquiry"
    if isinstance(command, c.SetPersona) and command.persona not in personas.personas:
        choices = {persona.name: [c.SetPersona(persona=key)] for key, persona in personas.personas.items()}
        turn.ask("clarify", f"Which are you: {plain(listed(list(choices), 'or'))}?", choices)
        return
    key = command.persona if isinstance(command, c.SetPersona) else personas.best_for(turn.profile.answers)
    turn.update_profile(persona=key or turn.profile.persona, status=Status.PROFILED)
    if key:
        turn.say(
            f"Your shopping style: **{plain(turn.stored_persona.name)}**. {plain(turn.stored_persona.description)}"
        )
    else:
        turn.say("No problem. Say “personalize” whenever you want the questions.")
    turn.then(*(turn.state.pending_input.held or turn.state.this_turn.answering.held))
    turn.state.pending_input.held = []
    if not turn.state.this_turn.todo:
        turn.close_with("What are you looking for today?")
        ask_for_brands(
            turn, list(turn.services.catalogs.view().vocabulary.brands) if turn.services.market.has_catalog else []
        )


def ask_for_brands(turn: Turn, brands: list[str], *afterwards: c.Command) -> None:
    if turn.persona.asks_for_brands and brands and not turn.profile.preferences.brands:
        liked = {brand: Preference(topic="brand", value=brand) for brand in brands[:MAX_BRANDS]}
        choices = {brand: [c.Remember(preferences=(stated,)), *afterwards] for brand, stated in liked.items()}
        turn.ask("clarify", f"Which brands are yours? Here we have {plain(listed(list(liked)))}.", choices)
        turn.state.pending_input.brands = True


def _hold_request(turn: Turn) -> None:
    """Where onboarding is required, what the shopper asked for waits until it is over."""
    this_turn, waiting = turn.state.this_turn, turn.state.pending_input
    if this_turn.must_onboard and not waiting.held:
        asked: list[c.Command] = [
            command
            for command in [this_turn.command, *this_turn.todo]
            if command and not isinstance(command, _ONBOARDING_COMMANDS)
        ]
        waiting.held = asked or this_turn.answering.held
        this_turn.todo = []
