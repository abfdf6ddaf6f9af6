"""Serves pictures by product, never by path or link, and always re-encodes them."""

from functools import lru_cache
from io import BytesIO

from anyio import to_thread
from fastapi import APIRouter, HTTPException, Request, Response
from pydantic import TypeAdapter, ValidationError

from shopper.app.web.drawing.pictures import Pictures
from shopper.app.web.site import Site, SiteDep
from shopper.domain.errors import PhotoError
from shopper.domain.products import Key, picture_of
from shopper.tools.network.addresses import AddressGuard
from shopper.tools.vision.fetching import picture_bytes
from shopper.tools.vision.images import decoded

MAX_SIDE = 640
CACHE_SIZE = 1024

_OPTIONS = TypeAdapter(dict[str, str])

router = APIRouter(tags=["Catalog"])


@router.get("/pictures", response_class=Response, responses={200: {"content": {"image/webp": {}}}})
async def read_picture(shop: str, id: str, site: SiteDep, request: Request, options: str = "{}") -> Response:
    """A product's picture, or with `options` in JSON a variant's. Like the catalog, it is open to anyone."""
    try:
        chosen = _OPTIONS.validate_json(options)
    except ValidationError as error:
        raise HTTPException(422, "`options` should be a JSON object of option names and values.") from error
    key = Key(shop=shop, id=id)
    cached = request.headers.get("if-none-match")
    return await to_thread.run_sync(_picture, site, key, chosen, cached, limiter=site.picture_slots)


def _picture(site: Site, key: Key, options: dict[str, str], cached: str | None) -> Response:
    listing = site.services.market.lookup(key)
    if not listing or not (source := picture_of(listing, options)):
        raise HTTPException(404, "There is no such picture.")
    version = Pictures(site.services).version(key.shop, source)
    headers = {"Cache-Control": "public, no-cache", "ETag": f'"{version}"'}
    if cached == headers["ETag"]:
        return Response(status_code=304, headers=headers)
    try:
        return Response(_as_webp(source, version, site.services.client.guard), media_type="image/webp", headers=headers)
    except PhotoError as error:
        raise HTTPException(404, "That picture cannot be read.") from error


@lru_cache(CACHE_SIZE)
def _as_webp(source: str, version: str, guard: AddressGuard) -> bytes:
    image = decoded(picture_bytes(source, guard))
    file = BytesIO()
    image.thumbnail((MAX_SIDE, MAX_SIDE))
    image.save(file, "WEBP", quality=88)
    return file.getvalue()
