"""Runs the browser graph in this process."""

from contextlib import closing, contextmanager

from langgraph.checkpoint.memory import InMemorySaver

from shopper.graph.browse import compile_browse_graph
from shopper.tools.browser.agent import Agent
from shopper.tools.browser.results import Result
from shopper.tools.network.addresses import AddressGuard, origin_of, web_url
from shopper.tools.network.client import Client
from shopper.tools.settings import read_settings
from support.loopback import Loopback


class LoopbackGuard(AddressGuard):
    """Refuses any other host before its name is looked up, whatever a page under test asks for."""

    def address_for(self, link):
        if web_url(link).host != "127.0.0.1":
            raise OSError("tests stay on loopback")
        return super().address_for(link)


class Browser:
    def __init__(self, settings):
        self.trusted = set()
        self.agent = Agent(settings, Client().replace(guard=LoopbackGuard(self.trusted.__contains__)))
        self.graph = compile_browse_graph(lambda: self.agent, InMemorySaver())

    def trust(self, url):
        self.trusted.add(origin_of(web_url(url)))

    def send(self, text, **context):
        """The graph's state after one message."""
        config = {"configurable": {"thread_id": "test"}}
        return self.graph.invoke({"messages": [("user", text)]}, config, context=context, durability="exit")

    def do(self, url, task, **context):
        """As the command does, it exempts the shop's address from the guard, and no other."""
        self.trusted.clear()
        self.trust(url)
        return Result.model_validate(self.send(f"{url} {task}", **context)["result"])


@contextmanager
def browser_for(home, **settings):
    with Loopback() as engine:
        browser = Browser(read_settings(home).model_copy(update={"search_engine": engine.url} | settings))
        with closing(browser.agent):
            yield browser
