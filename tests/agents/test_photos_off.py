from pathlib import Path

import pytest
from a2a.helpers import new_raw_part
from agents.calling import calling, reply_of
from support.server import serving
from vision.stand_in import picture

from shopper import Assistant

pytestmark = pytest.mark.anyio


async def test_an_agent_is_not_told_what_the_owner_should_install(home: Path, monkeypatch: pytest.MonkeyPatch) -> None:
    monkeypatch.setenv("SHOPPER_PHOTO_MODEL", "off")
    with Assistant(home) as assistant, serving(assistant) as server:
        async with calling(server.url) as caller:
            task = await caller.send(new_raw_part(picture("red"), "image/png"))
    assert reply_of(task).text == "Photo search is not turned on here, so please describe it in words."
