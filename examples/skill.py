"""A skill: a LangChain tool that the model may call. Run it with a model's name: skill.py PROVIDER:NAME"""

import sys
from tempfile import TemporaryDirectory

from langchain_core.language_models import BaseChatModel
from langchain_core.runnables import RunnableConfig
from langchain_core.tools import tool

from shopper import Assistant

POINTS = {"ana": 340}


@tool
def loyalty_points(config: RunnableConfig) -> str:
    """Looks up how many loyalty points the shopper has."""
    user = config["configurable"]["user_id"]  # from the caller, so the model cannot ask for someone else's
    return f"Your balance is {POINTS.get(user, 0)} loyalty points."


def main(model: BaseChatModel | str) -> None:
    with TemporaryDirectory() as home, Assistant(home, model=model, skills=[loyalty_points]) as assistant:
        print(assistant.send("how many points do I have?", user="ana").text)


if __name__ == "__main__":
    if len(sys.argv) != 2:
        sys.exit(__doc__)
    main(sys.argv[1])
