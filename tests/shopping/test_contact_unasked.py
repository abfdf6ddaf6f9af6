import pytest


@pytest.mark.parametrize(
    "address", ["Ana Lind, 12 Elm Street, Portland, OR 97201", "Bo Hale, 9 Oak Road, Leeds LS1 4AB"]
)
def test_a_whole_address_that_nobody_asked_for_is_kept_and_not_searched_for(chat, address):
    chat.say("add the Alder Mug", address)
    assert chat.profile.address == address


@pytest.mark.parametrize("request_", ["2 tb hard drive, Seagate, under 1000", "26 inch road bike, Trek 1500"])
def test_a_request_with_numbers_and_a_street_word_is_no_address(chat, request_):
    chat.say(request_)
    assert chat.profile.address is None
