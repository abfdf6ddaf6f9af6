"""A picture is asked for by its product, never by a path or a link, and is always encoded anew."""

from functools import lru_cache
from io import BytesIO

from anyio import to_thread
from fastapi import APIRouter, HTTPException, Response

from shopper.app.web.site import Site, TheSite
from shopper.domain.errors import PhotoError
from shopper.domain.products import Key
from shopper.tools.network.addresses import Guard
from shopper.tools.vision.fetching import picture_bytes, version_of
from shopper.tools.vision.images import decoded

SIDE, CACHED = 640, 1024

router = APIRouter(tags=["Catalog"])


@router.get("/pictures", response_class=Response, responses={200: {"content": {"image/webp": {}}}})
async def read_picture(shop: str, id: str, site: TheSite) -> Response:
    """A product's picture. Like the catalog, it is open to anyone."""
    picture = await to_thread.run_sync(_picture, site, Key(shop=shop, id=id), limiter=site.picture_slots)
    return Response(picture, media_type="image/webp", headers={"Cache-Control": "public, max-age=3600"})


def _picture(site: Site, key: Key) -> bytes:
    listing = site.tools.market.lookup(key)
    if not listing or not listing.image:
        raise HTTPException(404, "There is no such picture.")
    try:
        return _shrunk(listing.image, version_of(listing.image), site.tools.client.guard)
    except PhotoError as error:
        raise HTTPException(404, "That picture cannot be read.") from error


@lru_cache(CACHED)
def _shrunk(source: str, version: str, guard: Guard) -> bytes:
    image, file = decoded(picture_bytes(source, guard)), BytesIO()
    image.thumbnail((SIDE, SIDE))
    image.save(file, "WEBP", quality=88)
    return file.getvalue()
