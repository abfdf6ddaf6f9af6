"""The page, its files, and the script that embeds it."""

from pathlib import Path

from fastapi import APIRouter, HTTPException, Request, Response
from fastapi.responses import FileResponse, HTMLResponse

from shopper.app.web.drawing.templates import render
from shopper.app.web.middleware import POLICY
from shopper.app.web.photos import photo_settings
from shopper.app.web.site import SESSION_HEADER, THREAD, CurrentUser, SiteDep, grant_of_request
from shopper.domain.replies import MAX_MESSAGE_LENGTH
from shopper.tools.identity.visitors import anonymous_user, is_anonymous

STATIC = {file.name: file for file in (Path(__file__).parents[1] / "static").iterdir()}
TYPES = {".js": "text/javascript", ".css": "text/css", ".svg": "image/svg+xml"}  # Windows may map them otherwise
NO_CACHE = {"Cache-Control": "no-cache"}

router = APIRouter(include_in_schema=False, default_response_class=HTMLResponse)


@router.api_route("/", methods=["GET", "HEAD"])
def page(request: Request, site: SiteDep, embedded: bool = False) -> HTMLResponse:
    """Embedded, it uses no cookie. So only that form may be framed, and a frame never acts for the cookie's owner."""
    limits = {"longest_message": MAX_MESSAGE_LENGTH, "photos": photo_settings(site.services)}
    response = HTMLResponse(render("index.html", brand=site.brand(), thread=THREAD, embedded=embedded, **limits))
    if embedded:
        response.headers["Content-Security-Policy"] = POLICY.format(" ".join(site.settings.embed_origins) or "'none'")
    elif (grant := site.cookie_grant(request)) and is_anonymous(grant.user):
        site.set_cookie(response, site.tokens.renew(grant))
    else:
        site.set_cookie(response, site.tokens.issue(anonymous_user()))
    return response


@router.get("/ui/session", status_code=204)
def read_session(request: Request, response: Response, user: CurrentUser) -> None:
    """A tab sends this header back with each request, so that it never acts for whoever has the cookie later."""
    response.headers[SESSION_HEADER] = grant_of_request(request).session


@router.get("/embed.js")
def embed(site: SiteDep) -> Response:
    script = STATIC["embed.js"].read_text("utf-8").replace("/* the shop's colours */", site.brand().button_style)
    return Response(script, media_type=TYPES[".js"], headers=NO_CACHE)


@router.get("/brand.css")
def brand_colors(site: SiteDep) -> Response:
    return Response(site.brand().css, media_type=TYPES[".css"], headers=NO_CACHE)


@router.get("/logo")
def logo(site: SiteDep) -> Response:
    """An SVG file may hold a script, which the sandbox keeps from running where the logo is opened by itself."""
    if not (found := site.brand().logo):
        raise HTTPException(404, "The shop has no logo.")
    policy = {"Content-Security-Policy": "sandbox; default-src 'none'; style-src 'unsafe-inline'; img-src data:"}
    return Response(found.content, media_type=found.media_type, headers=NO_CACHE | policy)


@router.get("/static/{name}")
def static(name: str) -> FileResponse:
    if not (file := STATIC.get(name)):
        raise HTTPException(404, "There is no such file.")
    return FileResponse(file, media_type=TYPES.get(file.suffix), headers=NO_CACHE)
