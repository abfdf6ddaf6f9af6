"""What a checkpoint of the browser graph holds. The browser, and any held click, live in the process alone."""

from typing import Literal

from typing_extensions import TypedDict

from shopper.nodes.state import Input, Json

Stage = Literal["going", "ended", "agreed"]


class BrowserContext(TypedDict, total=False):
    user_id: str  # whose browser session; with none, a fresh one
    mode: Literal["auto", "strict", "single", "multi"]


class BrowserState(Input, total=False):
    run: str
    stage: Stage
    url: str
    thought: str
    action: str
    effect: str
    asking: bool  # the last reply showed a total, and asked for a yes
    result: Json | None
