"""One caller of the HTTP API."""

import base64
import json
from dataclasses import dataclass, replace
from io import BytesIO
from typing import Any

import httpx
from PIL import Image
from support.chat import ADDRESS, EMAIL

Json = dict[str, Any]


@dataclass(frozen=True)
class Visitor:
    client: httpx.Client
    token: str | None = None  # without one, the client's cookie
    thread: str = "web"

    def call(self, method: str, path: str, body: object = None, **headers: str) -> httpx.Response:
        bearer = {"Authorization": f"Bearer {self.token}"} if self.token else {}
        content = None if body is None else json.dumps(body)
        return self.client.request(
            method, path, content=content, headers={"Content-Type": "application/json"} | bearer | headers
        )

    def get(self, path: str) -> Any:
        return self.call("GET", path).raise_for_status().json()

    def post(self, **message: object) -> httpx.Response:
        return self.call("POST", f"/api/threads/{self.thread}/messages", message)

    def turn(self, **message: object) -> Json:
        response = self.post(**message)
        assert response.is_success, response.text
        return dict(response.json())

    def say(self, *texts: str) -> Json:
        return [self.turn(text=text) for text in texts][-1]

    def quote(self, wish: str = "buy the Alder Mug") -> Json:
        turn = self.say(EMAIL, f"ship it to {ADDRESS}", wish)
        assert turn["reply"]["quote"], turn["reply"]["text"]
        return turn

    def on(self, thread: str) -> "Visitor":
        return replace(self, thread=thread)

    @property
    def turns(self) -> list[Json]:
        return list(self.get(f"/api/threads/{self.thread}")["turns"])

    @property
    def orders(self) -> list[Json]:
        return list(self.get("/api/orders"))


def key(product: str) -> dict[str, str]:
    return {"shop": "shop", "id": product}


def picture(color: str = "red") -> bytes:
    file = BytesIO()
    Image.new("RGB", (64, 64), color).save(file, "PNG")
    return file.getvalue()


def encoded(data: bytes) -> str:
    return base64.b64encode(data).decode()
