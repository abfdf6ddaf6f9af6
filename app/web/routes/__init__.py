from fastapi import FastAPI

from shopper.app.web.routes import identity, owner, page, panels, pictures, profile, threads, ucp
from shopper.app.web.schemas import Problem


def add_routes(app: FastAPI) -> None:
    for module in (threads, profile, identity, pictures):
        app.include_router(module.router, prefix="/api", responses={"4XX": {"model": Problem}, 503: {"model": Problem}})
    app.include_router(page.router)
    app.include_router(panels.router)
    app.include_router(ucp.router)
    app.include_router(owner.router)
    app.add_exception_handler(owner.NotTheOwnerError, owner.sign_in_page)
