from support.chat import ids

from shopper.tools.language.listing_vectors import CHUNK

TELESCOPE = ("vega", "Vega 130", 200, "A reflector that shows the rings of Saturn, lunar craters and distant galaxies.")
NEED = "I want something to look at planets and stars with"


def test_meaning_finds_a_listing_in_a_large_shop_once_it_is_read_and_the_import_does_not_wait(shop_of, home):
    chat = shop_of("id title price description", [*((n, f"Hex Bolt {n}", 1, "") for n in range(CHUNK + 50)), TELESCOPE])
    assert not (home / "meanings").exists()
    assert "vega" not in ids(chat.say(NEED))
    chat.assistant.services.meanings.wait()
    assert ids(chat.on("later").say(NEED))[0] == "vega"


def test_a_new_import_is_read_afresh_and_the_old_vectors_go(shop_of, home):
    shop_of("id title price description", [TELESCOPE]).say(NEED)
    [before] = (home / "meanings").iterdir()
    assert ids(shop_of("id title price description", [("mug", "Mug", 5, ""), TELESCOPE]).say(NEED))[0] == "vega"
    assert not before.exists()


def test_a_damaged_file_of_vectors_is_made_again(shop_of, home):
    chat = shop_of("id title price description", [TELESCOPE])
    chat.say(NEED)
    [path] = (home / "meanings").iterdir()
    path.write_bytes(path.read_bytes()[:100])
    with type(chat.assistant)(home) as again:
        assert ids(again.send(NEED))[0] == "vega"


def test_warm_hands_get_no_fingerless_gloves(demo):
    shown = ids(demo.say("something to keep my hands warm under $25, no wool"))
    assert (
        shown
        and all(id.endswith("gloves") for id in shown)
        and {"breakaway-gloves", "deadlift-gloves"}.isdisjoint(shown)
    )


def test_a_need_for_another_kind_leaves_the_current_search(demo):
    assert ids(demo.say("jeans under $100", "something to keep my tea warm"))[0] in (
        "daylong-bottle",
        "thermocline-bottle",
    )


def test_the_reply_names_the_kind_and_gives_the_listings_own_words_as_the_reason(demo):
    reply = demo.say("headphones for long flights to block engine noise")
    assert "Here is what I found for headphones:" in reply.text and "mentions" not in reply.text
    assert "noise cancelling" in reply.products[0].why[0].lower() or "quiets" in reply.products[0].why[0]
    assert demo.say("dishwasher safe bottle under 10 dollars").products[0].why[0] == "“Top-rack dishwasher safe”"


def test_a_listing_that_warns_against_the_need_is_not_offered_for_it(demo):
    shown = ids(demo.say("im pregnant, need a face serum"))
    assert shown and "renew-serum" not in shown


def test_silence_about_an_allergen_is_not_passed_off_as_its_absence(demo):
    assert "a listing may not name all that is in it" in demo.say("hand cream without nuts").text
