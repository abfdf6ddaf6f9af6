from fastapi import APIRouter
from fastapi.responses import JSONResponse

from shopper.tools.shops.ucp.profile import HEADERS, PATH, agent_profile

router = APIRouter(tags=["UCP"])


@router.get(PATH)
async def read_agent_profile() -> JSONResponse:
    """What this agent speaks of the Universal Commerce Protocol. A shop fetches it before it answers."""
    return JSONResponse(agent_profile(), headers=HEADERS)
