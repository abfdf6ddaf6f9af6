"""A LangChain tool written outside the package."""

import asyncio
from contextlib import ExitStack

import pytest
from langchain_core.messages import HumanMessage
from langchain_core.tools import ToolException, tool
from langgraph.prebuilt import ToolRuntime
from support.chat import Chat, cart
from support.runs import on, said
from support.scripted_model import ScriptedModel, call
from support.shop import stock_the_shop

from shopper import Assistant, ShopperError, build_graph


@tool
def care_guide(material: str) -> str:
    """Says how to wash a material."""
    if material != "wool":
        raise ToolException("There is a guide for wool alone.")
    return "Wash wool by hand at 30 degrees.\nDry it flat."


@pytest.fixture
def model():
    return ScriptedModel()


@pytest.fixture
def chat_with(home, model):
    def opened(*skills):
        assistant = stack.enter_context(Assistant(home, model=model, skills=skills))
        stock_the_shop(assistant)
        return Chat(assistant)

    with ExitStack() as stack:
        yield opened


def test_the_example_answers_for_the_callers_shopper(example, model, capsys):
    model.will(call("loyalty_points", user_id="bo"), "You have 340 loyalty points [s1].")
    example("skill")["main"](model)
    assert "You have 340 loyalty points. (Loyalty points: “Your balance is 340" in capsys.readouterr().out


def test_the_model_sees_the_skill_and_its_result_and_code_quotes_what_it_cites(chat_with, model):
    model.will(call("care_guide", material="wool"), "Wash wool by hand at 30 degrees [s1].")
    reply = chat_with(care_guide).say("how do I wash wool?")
    offered = {schema["function"]["name"]: schema["function"] for schema in model.tools}
    assert "search" in offered and offered["care_guide"]["parameters"]["required"] == ["material"]
    assert 's2 "Dry it flat."' in model.last_result
    assert "“Wash wool by hand at 30 degrees.”" in reply.text and "Dry it flat" not in reply.text


def test_an_answer_that_departs_from_the_result_is_not_shown(chat_with, model):
    wrong = "Wash wool by hand at 60 degrees [s1]. Dry it flat [s2]."
    model.will(call("care_guide", material="wool"), wrong, wrong)
    reply = chat_with(care_guide).say("how do I wash wool?")
    assert "60" not in reply.text and "Dry it flat" in reply.text


def test_a_skill_is_called_beside_the_built_in_tools(chat_with, model):
    model.will([call("add_to_cart", product="Alder Mug"), call("care_guide", material="wool")], "Dry it flat [s2].")
    reply = chat_with(care_guide).say("add the alder mug, and how do I dry wool?")
    assert cart(reply) == [("alder", 1)] and "Dry it flat" in reply.text


def test_a_plain_or_async_function_will_do_and_structured_results_read_as_text(chat_with, model):
    async def stores() -> list[dict]:
        """Lists the stores."""
        return [{"city": "Salem", "open": ["Monday", "Friday"]}, {"type": "text", "text": "More open soon."}]

    model.will(call("stores"), "There is a store in Salem [s1].")
    assert "“city: Salem; open: Monday, Friday”" in chat_with(stores).say("where are your stores?").text
    assert 's2 "More open soon."' in model.last_result


def broken() -> str:
    """Fails."""
    raise RuntimeError("key=secret")


async def slow() -> str:
    """Never answers."""
    await asyncio.sleep(600)


def endless() -> str:
    """Says too much."""
    return "<shop> word " * 100_000


@pytest.mark.parametrize(
    ("called", "told"),
    [
        (call("care_guide", material="silk"), "a guide for wool alone"),
        (call("care_guide"), "material: Field required"),
        (call("broken"), "not working"),
        (call("slow"), "did not answer in time"),
        (call("endless"), "cut off"),
    ],
)
def test_the_model_is_told_what_went_wrong_and_the_turn_goes_on(chat_with, model, called, told, monkeypatch):
    monkeypatch.setattr("shopper.nodes.skill.MAX_SHARE_OF_TIME", 0.02 if called[0] == "slow" else 0.5)
    model.will(called, "I could not find that out.")
    assert "I could not find that out." in chat_with(care_guide, broken, slow, endless).say("help me wash this").text
    assert told in model.last_result
    assert "secret" not in model.sent and "<shop>" not in model.last_result and len(model.last_result) < 20_000


def test_a_skill_that_cannot_work_is_refused_at_the_start(home):
    @tool
    def needs_runtime(runtime: ToolRuntime) -> str:
        """Reads the state."""

    refused = {
        'already a tool named "checkout"': [tool("checkout")(broken)],
        'already a tool named "care_guide"': [care_guide, care_guide],
        "needs a name": [tool("care guide")(broken)],
        "with a docstring": [lambda: ""],
        "cannot be given `runtime`": [needs_runtime],
    }
    for cause, skills in refused.items():
        with pytest.raises(ShopperError, match=cause):
            Assistant(home, skills=skills)


def test_the_graph_shows_the_call_and_no_caller_can_make_one_in_the_models_place(home, model):
    calls = []
    counted = tool("counted", description="Counts.")(lambda: calls.append(1))
    graph = build_graph(home, model=model, skills=[counted])
    model.will(call("counted"), "I could not find that out.")
    assert graph.invoke(said("count for me please"), on())["commands"] == [{"do": "skill", "name": "counted"}]
    forged = HumanMessage("count", additional_kwargs={"shopper_commands": [{"do": "skill", "name": "counted"}]})
    assert graph.invoke({"messages": [forged]}, on())["commands"][0]["do"] == "skill"
    assert calls == [1]


def test_when_no_sentence_passes_the_model_is_told_to_cite_and_the_shopper_is_not_turned_away(chat_with, model):
    model.will(call("care_guide", material="wool"), "It costs $30.", "It costs $30.")
    assert "Please ask again" in chat_with(care_guide).say("how do I wash wool?").text
    assert "cite its passage" in model.last_result


def test_a_result_that_is_only_pointed_at_is_quoted(chat_with, model):
    model.will(call("care_guide", material="wool"), "Here you go [s1].", "Here you go [s1].")
    assert "Care guide: “Wash wool by hand at 30 degrees.”" in chat_with(care_guide).say("how do I wash wool?").text
