import json

import pytest
from support.chat import ADDRESS, Chat
from support.databases import sql


def counts(ranking):
    return {one.subject: one.count for one in ranking.top}


@pytest.fixture
def busy(assistant):
    assistant.set_persona("ana", "DEAL_HUNTER")
    Chat(assistant, "ana").buy("gloves", "tell me about the Ranch Gloves", "buy the Alder Mug")
    Chat(assistant, "bo").say("gloves", "kayaks", "add the Birch Mug", "asdf qwer zxcv?!")
    Chat(assistant, "cy").say("skis under $900", "skis under $5", "thanks")
    return assistant


def test_the_report_counts_what_shoppers_did(busy):
    report = busy.report()
    assert counts(report.searches).items() >= {"gloves": 2, "kayaks": 1}.items()
    assert "kayaks" in counts(report.found_nothing) and "gloves" not in counts(report.found_nothing)
    assert "skis up to $5" in counts(report.found_nothing)
    assert (report.orders, [str(total) for total in report.sales]) == (1, ["$12.00"])
    assert counts(report.opened) == {"Ranch Gloves": 1}
    assert report.searches_by_day[-1].count == report.searches.total and len(report.searches_by_day) == 30
    assert [tuple(dict(funnel).values()) for funnel in report.funnels] == [
        ("Everyone", 3, 2, 1),
        ("No persona", 2, 1, 0),
        ("Deal Hunter", 1, 1, 1),
    ]


@pytest.mark.parametrize("messages", [["forget everything", "yes"], ["forget my history"]])
def test_erasing_a_shopper_erases_their_part(busy, home, messages):
    Chat(busy, "bo").say(*messages)
    assert "kayaks" not in busy.report().model_dump_json() and counts(busy.report().searches)["gloves"] == 1
    assert sql(home, "SELECT count(*) FROM activity WHERE shopper = 'bo'") == [(0,)]


@pytest.mark.only("sqlite")
def test_a_message_that_was_not_understood_is_kept_without_contact_details(assistant, chat, home):
    chat.say("hmm?? 555-867-5309 ???", "buy the Alder Mug", "ana@example.com", "the the", ADDRESS)
    assert counts(assistant.report().not_understood) == {"hmm?? [private] ???": 1}
    assert not any(detail in str(sql(home, "SELECT * FROM activity")) for detail in ("5309", "example.com", "Elm"))


@pytest.mark.only("sqlite")
def test_the_command_draws_it_and_old_activity_goes(busy, shopper):
    assert "█" * 20 + " 2 gloves" in shopper("report").out
    assert json.loads(shopper("report", "--json", "--days", "7").out) == busy.report(7).model_dump()
    assert shopper("report", "--days", "91").status == 2
    with busy.services.database.writing() as connection:
        connection.exec_driver_sql("UPDATE activity SET at = at - 40 * 86400 WHERE shopper = 'bo'")
        connection.exec_driver_sql("UPDATE activity SET at = at - 92 * 86400 WHERE shopper = 'cy'")
    busy.services.activity.prune()
    assert [busy.report(days).funnels[0].searched for days in (30, 90)] == [1, 2]
    assert sql(busy.services.settings.home, "SELECT count(DISTINCT shopper) FROM activity") == [(2,)]
