import pytest
from support.chat import cart, ids
from support.exchanges import EXCHANGES, replayed


@pytest.mark.parametrize("name", EXCHANGES)
def test_a_strong_models_answers_pass_the_screen_and_do_what_they_did(name, home):
    for turn, reply in replayed(name, home):
        assert (ids(reply), list(map(list, cart(reply)))) == (turn.get("cards", []), turn.get("cart", []))
        assert bool(reply.order) == turn.get("orders", False)
