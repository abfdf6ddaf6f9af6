"""Sets the shopper and the persona in a run's context. Start `make studio`, then give this the server's address."""

import sys

from langgraph_sdk import get_sync_client

if __name__ == "__main__":
    if len(sys.argv) != 2:
        sys.exit(__doc__)
    client = get_sync_client(url=sys.argv[1])
    for persona in ["IMPULSE_SHOPPER", "ANALYTICAL_BUYER"]:
        state = client.runs.wait(
            client.threads.create()["thread_id"],
            "shopper",
            input={"messages": [{"role": "user", "content": "running shoes under $150"}]},
            context={"user_id": "ana", "persona": persona},  # "model": "PROVIDER:NAME" goes here too
        )
        print(f"{persona} is shown {len(state['reply']['products'])}:\n{state['messages'][-1]['content']}\n")
