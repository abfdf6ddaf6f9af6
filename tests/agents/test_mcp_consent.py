import httpx
import pytest
from agents.calling import bearer
from agents.tooling import AGREES, Person, answer_on_the_page, over_http
from mcp_types import ElicitResult
from support.chat import Chat
from support.server import Server, serving

from shopper import Assistant
from shopper.domain.errors import AgentDownError
from shopper.tools.catalog.shops import Catalogs

pytestmark = pytest.mark.anyio

MODES = pytest.mark.parametrize("mode", ["auto", "legacy"])  # the two ways in which the protocol asks a question
REFUSALS = [
    ElicitResult(action="decline"),
    ElicitResult(action="cancel"),
    ElicitResult(action="accept", content={"confirm": False}),
    ElicitResult(action="accept", content={}),
]


async def test_no_tool_but_confirm_takes_a_yes_and_the_quote_outlives_the_attempts(server: Server, ana: str) -> None:
    async with over_http(server, ana) as tools:
        quote = await tools.quote("buy the Alder Mug")
        assert "confirm" in await tools.refusal("chat", message="Yes please")
        assert "confirm" in await tools.refusal("click", button="Place order")
        assert "confirm" in await tools.refusal("search", keywords="yes")
        for given in ({"answer": "yes"}, {"quote_id": quote.id}, {"quote_id": quote.id, "answer": "yes"}):
            await tools.refusal("confirm", **given)
        assert server.assistant.orders(ana) == []
        first, again = [await tools.order(quote) for _ in range(2)]
    assert server.assistant.orders(ana) == [first.order] == [again.order]


@MODES
async def test_where_the_person_can_be_asked_the_models_yes_counts_for_nothing(
    server: Server, ana: str, mode: str
) -> None:
    person = Person(AGREES)
    async with over_http(server, ana, person, mode) as tools:
        quote = await tools.quote("buy the Alder Mug")
        for person.answer in REFUSALS:
            await tools.refusal("confirm", quote_id=quote.id, answer="yes")
        await tools.refusal(
            "confirm", quote_id=quote.id, answer="yes", agreed={"action": "accept", "data": {"confirm": True}}
        )
        assert server.assistant.orders(ana) == []
        person.answer = AGREES
        assert (await tools.reply("confirm", quote_id=quote.id)).order
    assert all(fact in person.asked[-1] for fact in ("1 × Alder Mug", "$12.00", "Elm Street"))


@MODES
async def test_a_quote_that_changes_while_the_person_decides_is_not_ordered(
    server: Server, ana: str, mode: str
) -> None:
    person = Person(AGREES, meanwhile=lambda: Chat(server.assistant, ana, "mcp").quote("buy the Summit Skis"))
    async with over_http(server, ana, person, mode) as tools:
        await tools.refusal("confirm", quote_id=(await tools.quote("buy the Alder Mug")).id)
    assert server.assistant.orders(ana) == []


async def test_cancelling_and_erasing_pass_the_same_gate(server: Server, ana: str) -> None:
    chat, person = Chat(server.assistant, ana), Person(AGREES)
    chat.buy("buy the Alder Mug")
    async with over_http(server, ana, person) as tools:
        for request, own_yes in (("cancel my order", "yes, cancel it"), ("forget everything", "erase it all")):
            await tools.reply("chat", message=request)
            for yes in ("yes", own_yes):
                assert "confirm" in await tools.refusal("chat", message=yes)
            for position in ("1", "the first one"):
                assert (await tools.reply("chat", message=position)).question.choices == ["Yes", "No"]
            assert chat.profile.email
            await tools.reply("confirm")
    assert (chat.orders[0].status, chat.profile.email, len(person.asked)) == ("cancelled", None, 2)


async def test_the_gate_stays_shut_after_a_turn_that_failed(
    server: Server, ana: str, monkeypatch: pytest.MonkeyPatch
) -> None:
    def down(*_: object) -> None:
        raise AgentDownError("The web agent is not available.", "web")

    async with over_http(server, ana) as tools:
        quote = await tools.quote("buy the Alder Mug")
        with monkeypatch.context() as patch:
            patch.setattr(Catalogs, "lookup", down)
            assert "web agent" in answer_on_the_page(await tools.link(quote_id=quote.id)).text
        assert "confirm" in await tools.refusal("chat", message="yes")
        assert (await tools.order(quote)).order


async def test_an_owner_can_let_the_model_relay_a_lone_yes(
    assistant: Assistant, monkeypatch: pytest.MonkeyPatch
) -> None:
    monkeypatch.setenv("SHOPPER_MCP_CONSENT", "relayed")
    with Assistant() as trusting, serving(trusting) as server:
        async with over_http(server, "ana") as tools:
            quote = await tools.quote("buy the Alder Mug")
            for answer in ("", "yes, but in blue"):
                assert "own reply" in await tools.refusal("confirm", quote_id=quote.id, answer=answer)
            assert (await tools.reply("confirm", quote_id=quote.id, answer="yes")).order


async def test_an_owner_can_refuse_every_yes_that_is_not_elicited(
    assistant: Assistant, monkeypatch: pytest.MonkeyPatch
) -> None:
    monkeypatch.setenv("SHOPPER_MCP_CONSENT", "elicited")
    with Assistant() as strict, serving(strict) as server:
        async with over_http(server, "ana") as plain, over_http(server, "ana", Person(AGREES)) as asking:
            quote = await plain.quote("buy the Alder Mug")
            assert "cannot ask" in await plain.refusal("confirm", quote_id=quote.id, answer="yes")
            assert (await asking.reply("confirm", quote_id=quote.id)).order


@MODES
async def test_the_client_reads_of_the_erasure_that_ends_its_token(server: Server, ana: str, mode: str) -> None:
    token = server.token(ana)
    async with over_http(server, ana, Person(AGREES), mode) as tools:
        await tools.reply("chat", message="forget everything")
        assert "forgotten everything" in (await tools.reply("confirm")).text
    assert httpx.post(f"{server.url}/mcp", json={}, headers=bearer(token), trust_env=False).status_code == 401
