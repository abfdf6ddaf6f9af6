"""The personalization agent and the web agent, called directly."""

import httpx
import pytest
from a2a.helpers import get_data_parts, new_text_part
from a2a.utils.errors import InvalidParamsError
from agents.calling import calling
from agents.servers import SERVICE_TOKEN
from support.chat import Chat, ids
from support.server import Server

pytestmark = pytest.mark.anyio

PERSONALIZATION, WEB = "/agents/personalization", "/agents/web"
NO_LEATHER = {"topic": "avoid", "value": "leather"}


@pytest.mark.parametrize(
    ("path", "skills"),
    [
        ("", ["shop"]),
        (PERSONALIZATION, ["get_preferences", "save_preferences", "forget_preferences", "set_persona"]),
        (WEB, ["search", "click"]),
    ],
)
def test_each_agent_has_a_card_that_may_be_cached(server: Server, path: str, skills: list[str]) -> None:
    response = httpx.get(f"{server.url}{path}/.well-known/agent-card.json", trust_env=False)
    assert [skill["id"] for skill in response.json()["skills"]] == skills
    assert response.json()["supportedInterfaces"][0]["url"] == f"{server.url}{path}/a2a"
    assert "max-age" in response.headers["Cache-Control"] and response.headers["ETag"]


async def test_what_is_saved_applies_to_searches_until_it_is_forgotten(server: Server, ana: str) -> None:
    chat = Chat(server.assistant, ana)
    async with calling(server.url + PERSONALIZATION, server.token(ana), streaming=True) as caller:
        await caller.call("save_preferences", preferences=[NO_LEATHER])
        assert "ranch" not in ids(chat.say("gloves"))
        await caller.call("set_persona", persona="DEAL_HUNTER")
        profile = (await caller.call("get_preferences"))["profile"]
        assert (profile["persona"], profile["preferences"]["avoid"]) == ("DEAL_HUNTER", ["leather"])
        await caller.call("forget_preferences", items=[NO_LEATHER | {"value": "Leather"}])
    assert chat.profile.preferences.avoid == []


@pytest.mark.parametrize(
    "call",
    [
        {"skill": "get_preferences"},
        {"skill": "save_preferences", "preferences": [{"topic": "color", "value": "pink"}]},
        {"skill": "forget_preferences", "everything": True},
        {"skill": "set_persona", "persona": "DEAL_HUNTER"},
    ],
    ids=lambda call: call["skill"],
)
async def test_only_the_service_may_name_another_shopper(server: Server, ana: str, call: dict[str, str]) -> None:
    url = server.url + PERSONALIZATION
    async with calling(url, SERVICE_TOKEN) as service, calling(url, server.token("bob")) as bob:
        before = await service.call("save_preferences", user=ana, preferences=[NO_LEATHER])
        with pytest.raises(InvalidParamsError, match="own profile"):
            await bob.call(user=ana, **call)
        assert await service.call("get_preferences", user=ana) == before


@pytest.mark.parametrize(
    ("path", "call", "told"),
    [
        (
            PERSONALIZATION,
            {"skill": "save_preferences", "preferences": [{"topic": "budget", "value": "lots"}]},
            "number",
        ),
        (PERSONALIZATION, {"skill": "save_preferences", "details": {"email": "x"}}, "service token"),
        (PERSONALIZATION, {"skill": "set_persona", "persona": "PIRATE"}, "Choose from"),
        (PERSONALIZATION, {"skill": "buy"}, "get_preferences"),
        (WEB, {"skill": "search", "keywords": "mugs", "limit": 51}, "1 to 50"),
        (WEB, {"skill": "search", "query": {"words": "mugs"}}, "service token"),
        (WEB, {"skill": "click", "id": "alder"}, "shop"),
    ],
)
async def test_a_bad_call_is_refused_with_the_reason(
    server: Server, path: str, call: dict[str, str], told: str
) -> None:
    async with calling(server.url + path, server.token("bob")) as caller:
        with pytest.raises(InvalidParamsError, match=told):
            await caller.call(**call)


async def test_anyone_may_search_the_shops_and_open_a_product(server: Server) -> None:
    async with calling(server.url + WEB) as caller:
        [first] = (await caller.call("search", keywords="gloves under $30", limit=1))["products"]
        listing = (await caller.call("click", shop=first["shop"], id=first["id"]))["listing"]
        assert (listing["id"], len(listing["variants"])) == ("pebble", 2)
        assert (await caller.call("click", shop="shop", id="nothing"))["listing"] is None
        [event] = await caller.events(new_text_part("lantern"))
        assert get_data_parts(event.message.parts)[0]["products"][0]["id"] == "beacon"
