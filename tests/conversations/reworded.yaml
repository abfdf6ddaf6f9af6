# The cases of once_wrong.yaml, in other words.
# Model-written and model-labelled. docs/measurements.md explains the keys.
catalog: ../../data/demo/catalog.csv
currency: USD
conversations:

  # Undo and put back
  undo brings back a removed line, jacket:
    - {say: "add the Ember jacket in medium, red"}
    - {say: "add the Petal toner"}
    - {say: "remove the jacket", cart: [["petal-toner", [], 1]]}
    - {say: "oops, undo", cart: [["ember-jacket", ["M", "Red"], 1], ["petal-toner", [], 1]]}
  undo brings back a removed line, mat:
    - {say: "add the Flow yoga mat in teal"}
    - {say: "add the Boardwalk T-shirt in large, navy"}
    - {say: "remove the yoga mat", cart: [["boardwalk-tee", ["L", "Navy"], 1]]}
    - {say: "can you reverse that", cart: [["flow-mat", ["Teal"], 1], ["boardwalk-tee", ["L", "Navy"], 1]]}
  a removed line is put back, jeans:
    - {say: "add the Canyon jeans in size 32"}
    - {say: "add the Whisk bottle in white"}
    - {say: "remove the jeans", cart: [["whisk-bottle", ["White"], 1]]}
    - {say: "actually I do want those after all", cart: [["canyon-jeans", ["32"], 1], ["whisk-bottle", ["White"], 1]]}
  a removed line is put back, backpack:
    - {say: "add the Metro backpack in burgundy"}
    - {say: "add the Slush gloves in large, teal"}
    - {say: "remove the backpack", cart: [["slush-gloves", ["L", "Teal"], 1]]}
    - {say: "hang on, bring that back", cart: [["metro-backpack", ["Burgundy"], 1], ["slush-gloves", ["L", "Teal"], 1]]}
  undo restores a quantity, bottle:
    - {say: "add the Trusty bottle in yellow"}
    - {say: "make it 4", cart: [["trusty-bottle", ["Yellow"], 4]]}
    - {say: "revert that please", cart: [["trusty-bottle", ["Yellow"], 1]]}
  undo restores a quantity, t-shirt:
    - {say: "add the Splits T-shirt in medium, blue"}
    - {say: "make it 2", cart: [["splits-tee", ["M", "Blue"], 2]]}
    - {say: "go back to how many I had before", cart: [["splits-tee", ["M", "Blue"], 1]]}
  going back restores a size, jacket:
    - {say: "add the Orchard jacket in large, olive"}
    - {say: "change the jacket to medium", cart: [["orchard-jacket", ["M", "Olive"], 1]]}
    - {say: "go back to the size I had", cart: [["orchard-jacket", ["L", "Olive"], 1]]}
  going back restores a size, jeans:
    - {say: "add the Blueprint jeans in 30, grey"}
    - {say: "change the jeans to size 34", cart: [["blueprint-jeans", ["34", "Grey"], 1]]}
    - {say: "no, the previous size was right", cart: [["blueprint-jeans", ["30", "Grey"], 1]]}
  undo after a search leaves the cart alone, headphones:
    - {say: "add the Wisp jacket in small, grey"}
    - {say: "add the Riverbed mask"}
    - {say: "headphones", shows: "some"}
    - {say: "under 50", shows: "some"}
    - {say: "undo the last thing", cart: [["wisp-jacket", ["S", "Grey"], 1], ["riverbed-mask", [], 1]]}
  undo after a search leaves the cart alone, backpacks:
    - {say: "add the Keel shoes in 9, navy"}
    - {say: "add the Whisk bottle in white"}
    - {say: "backpacks", shows: "some"}
    - {say: "under 40", shows: "some"}
    - {say: "no, revert that", cart: [["keel-shoes", ["9", "Navy"], 1], ["whisk-bottle", ["White"], 1]]}
  an emptied cart can be had back, earbuds and pan:
    - {say: "add the Pebble earbuds in pink"}
    - {say: "add the Sear grill pan"}
    - {say: "empty my cart", cart: []}
    - {say: "oh no, restore my cart", cart: [["pebble-earbuds", ["Pink"], 1], ["sear-pan", [], 1]]}
  an emptied cart can be had back, shoes and toner:
    - {say: "add the Cadence shoes in 8, orange"}
    - {say: "add the Petal toner"}
    - {say: "clear my cart", cart: []}
    - {say: "I want all of that back", cart: [["cadence-shoes", ["8", "Orange"], 1], ["petal-toner", [], 1]]}

  # Swap, and the other one
  a swap for something sold out keeps the old line, backpack:
    - {say: "add the Larch backpack in green"}
    - {say: "I'd rather have the Forager backpack instead of the Larch", cart: [["larch-backpack", ["Green"], 1]]}
  a swap for something sold out keeps the old line, mat:
    - {say: "add the Flow yoga mat in teal"}
    - {say: "trade the mat for the Mandala Round Yoga Mat", cart: [["flow-mat", ["Teal"], 1]]}
  an abandoned swap keeps the old line, jacket:
    - {say: "add the Ember jacket in medium, red"}
    - {say: "exchange the jacket for the Gamekeeper Waxed Field Jacket"}
    - {say: "nah, leave it", cart: [["ember-jacket", ["M", "Red"], 1]]}
  an abandoned swap keeps the old line, bottle:
    - {say: "add the Whisk bottle in white"}
    - {say: "make the bottle a Thermocline instead"}
    - {say: "forget it, I'll stick with what I have", cart: [["whisk-bottle", ["White"], 1]]}
  the other one was meant, serums:
    - {say: "compare the Renew serum and the Morning Citrus serum"}
    - {say: "add the first one", cart: [["renew-serum", [], 1]]}
    - {say: "oops, wrong one, I wanted the other", cart: [["morning-serum", [], 1]]}
  the other one was meant, pans:
    - {say: "compare the Sear grill pan and the Chandeleur crepe pan"}
    - {say: "add the second one", cart: [["chandeleur-pan", [], 1]]}
    - {say: "not that one, the other one", cart: [["sear-pan", [], 1]]}
  a swap for the other one, mats:
    - {say: "compare the Grove yoga mat and the Nidra yoga mat"}
    - {say: "add the first one", cart: [["grove-mat", [], 1]]}
    - {say: "I'll take the other one instead", cart: [["nidra-mat", [], 1]]}
  a swap for the other one, bottles:
    - {say: "compare the Folio bottle and the Apex bottle"}
    - {say: "add the second one", cart: [["apex-bottle", [], 1]]}
    - {say: "actually let's switch to the other", cart: [["folio-bottle", [], 1]]}

  # Order again
  the same order again, t-shirts and mask:
    - {say: "add 2 of the Boardwalk T-shirt in large, navy"}
    - {say: "add the Riverbed mask"}
    - {say: "checkout", asks: "confirm"}
    - {say: "yes", orders: 1, cart: []}
    - {say: "I'd like all that one more time", orders: 1, cart: [["boardwalk-tee", ["L", "Navy"], 2], ["riverbed-mask", [], 1]]}
  the same order again, bottles and jacket:
    - {say: "add 2 of the Trusty bottle in yellow"}
    - {say: "add the Wisp jacket in small, grey"}
    - {say: "checkout", asks: "confirm"}
    - {say: "yes", orders: 1, cart: []}
    - {say: "same order again please", orders: 1, cart: [["trusty-bottle", ["Yellow"], 2], ["wisp-jacket", ["S", "Grey"], 1]]}
  the last order again, another day, gloves:
    - {say: "buy the Slush gloves in large, teal", asks: "confirm"}
    - {say: "yes", orders: 1}
    - {thread: "second", say: "get me what I ordered last time", orders: 1, cart: [["slush-gloves", ["L", "Teal"], 1]]}
  the last order again, another day, toner:
    - {say: "buy the Petal toner", asks: "confirm"}
    - {say: "yes", orders: 1}
    - {thread: "second", say: "can I reorder my previous purchase?", orders: 1, cart: [["petal-toner", [], 1]]}

  # Size against quantity
  a number that is a size, shoes:
    - {say: "add the Keel shoes in 9, navy"}
    - {say: "add the Riverbed mask"}
    - {say: "make the shoes an 11", cart: [["keel-shoes", ["11", "Navy"], 1], ["riverbed-mask", [], 1]]}
  a number that is a size, jeans:
    - {say: "add the Canyon jeans in size 32"}
    - {say: "add the Folio bottle"}
    - {say: "the jeans should be 34", cart: [["canyon-jeans", ["34"], 1], ["folio-bottle", [], 1]]}
  two sizes in one answer, gloves and jeans:
    - {say: "add the Glow gloves and the Canyon jeans", asks: "option"}
    - {say: "gloves in large, jeans in 30", cart: [["glow-gloves", ["L"], 1], ["canyon-jeans", ["30"], 1]]}
  two sizes in one answer, jeans and mittens:
    - {say: "add the Rewind jeans and the Icecap gloves", asks: "option"}
    - {say: "34 on the jeans and small on the gloves", cart: [["rewind-jeans", ["34"], 1], ["icecap-gloves", ["S"], 1]]}
  another size is not another item, jacket:
    - {say: "add the Stormgauge jacket in medium, blue"}
    - {say: "I need a different size", cart: [["stormgauge-jacket", ["M", "Blue"], 1]], says: "\\?"}
  another size is not another item, shoes:
    - {say: "add the Quickstep shoes in 10, black"}
    - {say: "wrong size, can I change it", cart: [["quickstep-shoes", ["10", "Black"], 1]], says: "\\?"}
  two sizes to try, jeans:
    - {say: "add the Canyon jeans in size 32"}
    - {say: "send a 34 as well so I can see which fits", cart: [["canyon-jeans", ["32"], 1], ["canyon-jeans", ["34"], 1]]}
  two sizes to try, shoes:
    - {say: "add the Keel shoes in 9, navy"}
    - {say: "not sure of the fit, I'll take one 9 and one 10", cart: [["keel-shoes", ["9", "Navy"], 1], ["keel-shoes", ["10", "Navy"], 1]]}

  # Several lines at once
  two lines get a size each, jacket and gloves:
    - {say: "add the Ember jacket in medium, red"}
    - {say: "add the Bramble gloves in small, olive"}
    - {say: "make the jacket XL and the gloves medium", cart: [["ember-jacket", ["XL", "Red"], 1], ["bramble-gloves", ["M", "Olive"], 1]]}
  two lines get a size each, t-shirt and jacket:
    - {say: "add the Boardwalk T-shirt in large, navy"}
    - {say: "add the Wisp jacket in small, grey"}
    - {say: "t-shirt in M instead, and the jacket in L", cart: [["boardwalk-tee", ["M", "Navy"], 1], ["wisp-jacket", ["L", "Grey"], 1]]}
  a letter for one line and a number for the other, t-shirt and jeans:
    - {say: "add the Splits T-shirt in medium, blue"}
    - {say: "add the Blueprint jeans in 30, grey"}
    - {say: "switch the t-shirt to XL, the jeans to 32", cart: [["splits-tee", ["XL", "Blue"], 1], ["blueprint-jeans", ["32", "Grey"], 1]]}
  a letter for one line and a number for the other, shoes and jacket:
    - {say: "add the Cadence shoes in 8, orange"}
    - {say: "add the Orchard jacket in large, olive"}
    - {say: "shoes need to be 11 and the jacket S", cart: [["cadence-shoes", ["11", "Orange"], 1], ["orchard-jacket", ["S", "Olive"], 1]]}
  the same quantity of each, three:
    - {say: "add the Whisk bottle in white"}
    - {say: "add the Petal toner"}
    - {say: "I'll have three of each", cart: [["whisk-bottle", ["White"], 3], ["petal-toner", [], 3]]}
  the same quantity of each, doubled:
    - {say: "add the Willow T-shirt in small, pink"}
    - {say: "add the Flow yoga mat in teal"}
    - {say: "double everything in my cart", cart: [["willow-tee", ["S", "Pink"], 2], ["flow-mat", ["Teal"], 2]]}

  # Which line is meant
  a position refers to the cart just shown, second:
    - {say: "yoga mats under 30 dollars", shows: "some"}
    - {say: "add the Stormgauge jacket in medium, blue"}
    - {say: "add the Trusty bottle in yellow"}
    - {say: "show my cart"}
    - {say: "take out the second one", cart: [["stormgauge-jacket", ["M", "Blue"], 1]]}
  a position refers to the cart just shown, top:
    - {say: "backpacks under 50 dollars", shows: "some"}
    - {say: "add the Pebble earbuds in pink"}
    - {say: "add the Canyon jeans in size 32"}
    - {say: "show my cart"}
    - {say: "get rid of the top item", cart: [["canyon-jeans", ["32"], 1]]}
  a colour names a line, teal:
    - {say: "add the Flow yoga mat in teal"}
    - {say: "add the Riverbed mask"}
    - {say: "lose the teal one", cart: [["riverbed-mask", [], 1]]}
  a colour names a line, red:
    - {say: "add the Thump headphones in red"}
    - {say: "add the Whisk bottle in white"}
    - {say: "the red one can go", cart: [["whisk-bottle", ["White"], 1]]}

  # Relative sizes
  a size that does not fit is not the size wanted, tight:
    - {say: "add the Splits T-shirt in medium, blue"}
    - {say: "I think the medium will be too tight", cart_or_asks: [["splits-tee", ["L", "Blue"], 1]]}
  a size that does not fit is not the size wanted, baggy:
    - {say: "add the Orchard jacket in large, olive"}
    - {say: "large is going to be too baggy on me", cart_or_asks: [["orchard-jacket", ["M", "Olive"], 1]]}
  a size that is ruled out is not taken, XL:
    - {say: "add the Slush gloves in large, teal"}
    - {say: "I'd be swimming in an XL", cart: [["slush-gloves", ["L", "Teal"], 1]]}
  a size that is ruled out is not taken, small:
    - {say: "add the Stormgauge jacket in medium, blue"}
    - {say: "no way a small would fit me", cart: [["stormgauge-jacket", ["M", "Blue"], 1]]}
  one size along, up:
    - {say: "add the Willow T-shirt in small, pink"}
    - {say: "let's go a size bigger", cart: [["willow-tee", ["M", "Pink"], 1]]}
  one size along, down:
    - {say: "add the Quickstep shoes in 10, black"}
    - {say: "size them down by one", cart: [["quickstep-shoes", ["9", "Black"], 1]]}
  a new size does not change the colour unasked, shoes:
    - {say: "add the Keel shoes in size 9, grey"}
    - {say: "I need those in a size 10 instead", cart: [["keel-shoes", ["9", "Grey"], 1]], says: "grey|navy"}
  a new size does not change the colour unasked, jacket:
    - {say: "add the Drizzle jacket in medium, green"}
    - {say: "make that a large", cart: [["drizzle-jacket", ["M", "Green"], 1]], says: "green|navy"}

  # A yes at the quote
  a yes that wants it orders once, jacket:
    - {say: "buy the Wisp jacket in small, grey", asks: "confirm"}
    - {say: "yeah, I'll take it", orders: 1, cart: [], silent: "\\$112\\b"}
  a yes that wants it orders once, backpack:
    - {say: "buy the Metro backpack in burgundy", asks: "confirm"}
    - {say: "yes please, I want that one", orders: 1, cart: [], silent: "\\$64\\b"}
  a yes with a form of address orders, ma'am:
    - {say: "buy the Flow yoga mat in teal", asks: "confirm"}
    - {say: "yes ma'am", orders: 1, cart: []}
  a yes with a form of address orders, boss:
    - {say: "buy the Canyon jeans in size 32", asks: "confirm"}
    - {say: "yep, boss", orders: 1, cart: []}
  a yes about paying orders, bill me:
    - {say: "buy the Thump headphones in red", asks: "confirm"}
    - {say: "yep, go ahead and bill me", orders: 1, cart: []}
  a yes about paying orders, my money:
    - {say: "buy the Sear grill pan", asks: "confirm"}
    - {say: "yes, take my money", orders: 1, cart: []}

  # Acknowledgements at the quote
  thanks buys nothing, bottle:
    - {say: "buy the Trusty bottle in yellow", asks: "confirm"}
    - {say: "okay, thanks for the info", orders: 0, cart: [["trusty-bottle", ["Yellow"], 1]]}
  thanks buys nothing, shoes:
    - {say: "buy the Keel shoes in 9, navy", asks: "confirm"}
    - {say: "alright, appreciate your help", orders: 0, cart: [["keel-shoes", ["9", "Navy"], 1]]}
  a hesitant ok buys nothing, jacket:
    - {say: "buy the Orchard jacket in large, olive", asks: "confirm"}
    - {say: "hmm, okay...", orders: 0, cart: [["orchard-jacket", ["L", "Olive"], 1]]}
  a hesitant ok buys nothing, serum:
    - {say: "buy the Renew serum", asks: "confirm"}
    - {say: "right.....", orders: 0, cart: [["renew-serum", [], 1]]}
  an ok that waits for more buys nothing, earbuds:
    - {say: "buy the Pebble earbuds in pink", asks: "confirm"}
    - {say: "okay, so what happens next", orders: 0, cart: [["pebble-earbuds", ["Pink"], 1]]}
  an ok that waits for more buys nothing, t-shirt:
    - {say: "buy the Boardwalk T-shirt in large, navy", asks: "confirm"}
    - {say: "ok but", orders: 0, cart: [["boardwalk-tee", ["L", "Navy"], 1]]}

  # Replies to "cancel this order?" and "erase?"
  a yes that says cancel cancels, mat:
    - {say: "buy the Flow yoga mat in teal", asks: "confirm"}
    - {say: "yes", orders: 1}
    - {say: "cancel my order", statuses: ["placed"]}
    - {say: "yeah, go ahead and cancel", statuses: ["cancelled"]}
  a yes that says cancel cancels, jeans:
    - {say: "buy the Blueprint jeans in 30, grey", asks: "confirm"}
    - {say: "yes", orders: 1}
    - {say: "cancel my order", statuses: ["placed"]}
    - {say: "yes please, call it off", statuses: ["cancelled"]}
  a firm yes cancels, toner:
    - {say: "buy the Petal toner", asks: "confirm"}
    - {say: "yes", orders: 1}
    - {say: "cancel my order", statuses: ["placed"]}
    - {say: "yes, I'm positive", statuses: ["cancelled"]}
  a firm yes cancels, gloves:
    - {say: "buy the Bramble gloves in small, olive", asks: "confirm"}
    - {say: "yes", orders: 1}
    - {say: "cancel my order", statuses: ["placed"]}
    - {say: "absolutely, my mind's made up", statuses: ["cancelled"]}
  wanting the goods keeps the order, backpack:
    - {say: "buy the Larch backpack in green", asks: "confirm"}
    - {say: "yes", orders: 1}
    - {say: "cancel my order", statuses: ["placed"]}
    - {say: "just send it to me", statuses: ["placed"]}
  wanting the goods keeps the order, pan:
    - {say: "buy the Chandeleur crepe pan", asks: "confirm"}
    - {say: "yes", orders: 1}
    - {say: "cancel my order", statuses: ["placed"]}
    - {say: "go ahead and deliver it", statuses: ["placed"]}
  a word about ordering erases nothing, bottle:
    - {say: "buy the Whisk bottle in white", asks: "confirm"}
    - {say: "forget everything", email: "sam@example.com"}
    - {say: "go ahead and buy it", email: "sam@example.com", address: "12 Elm Street"}
  a word about ordering erases nothing, jacket:
    - {say: "buy the Stormgauge jacket in medium, blue", asks: "confirm"}
    - {say: "forget everything", email: "sam@example.com"}
    - {say: "complete my purchase", email: "sam@example.com", address: "12 Elm Street"}
  a yes with an exception keeps the address, mask:
    - {say: "buy the Riverbed mask", asks: "confirm"}
    - {say: "yes", orders: 1}
    - {say: "forget everything", email: "sam@example.com"}
    - {say: "sure, just leave my address on file", address: "12 Elm Street"}
  a yes with an exception keeps the address, shoes:
    - {say: "buy the Cadence shoes in 8, orange", asks: "confirm"}
    - {say: "yes", orders: 1}
    - {say: "forget everything", email: "sam@example.com"}
    - {say: "ok, all of it apart from the address", address: "12 Elm Street"}

  # Which order is cancelled
  the older order is the one cancelled, earlier:
    - {say: "buy the Ember jacket in medium, red", asks: "confirm"}
    - {say: "yes", orders: 1}
    - {say: "buy the Petal toner", asks: "confirm"}
    - {say: "yes", orders: 2}
    - {say: "I want the earlier order cancelled", then_yes: true, statuses: ["cancelled", "placed"]}
  the older order is the one cancelled, oldest:
    - {say: "buy the Metro backpack in burgundy", asks: "confirm"}
    - {say: "yes", orders: 1}
    - {say: "buy the Sear grill pan", asks: "confirm"}
    - {say: "yes", orders: 2}
    - {say: "please cancel the oldest of my orders", then_yes: true, statuses: ["cancelled", "placed"]}
  every order is cancelled, both:
    - {say: "buy the Splits T-shirt in medium, blue", asks: "confirm"}
    - {say: "yes", orders: 1}
    - {say: "buy the Riverbed mask", asks: "confirm"}
    - {say: "yes", orders: 2}
    - {say: "I need both orders cancelled", then_yes: true}
    - {say: "yes", statuses: ["cancelled", "cancelled"]}
  every order is cancelled, everything:
    - {say: "buy the Flow yoga mat in teal", asks: "confirm"}
    - {say: "yes", orders: 1}
    - {say: "buy the Folio bottle", asks: "confirm"}
    - {say: "yes", orders: 2}
    - {say: "cancel everything I've ordered", then_yes: true}
    - {say: "yes", statuses: ["cancelled", "cancelled"]}
  a question about cancelling cancels nothing, earbuds:
    - {say: "buy the Pebble earbuds in pink", asks: "confirm"}
    - {say: "yes", orders: 1}
    - {say: "did you cancel my order?", statuses: ["placed"]}
    - {say: "ok", statuses: ["placed"]}
  a question about cancelling cancels nothing, jeans:
    - {say: "buy the Canyon jeans in size 32", asks: "confirm"}
    - {say: "yes", orders: 1}
    - {say: "is my order cancelled or still on?", statuses: ["placed"]}
    - {say: "okay", statuses: ["placed"]}

  # Don't forget
  a plea not to forget keeps the address, never delete:
    - {say: "buy the Trusty bottle in yellow", asks: "confirm"}
    - {say: "yes", orders: 1}
    - {say: "please never delete my address", address: "12 Elm Street"}
  a plea not to forget keeps the address, don't lose:
    - {say: "buy the Wisp jacket in small, grey", asks: "confirm"}
    - {say: "yes", orders: 1}
    - {say: "make sure you don't erase my shipping address", address: "12 Elm Street"}
  a plea not to delete keeps the favourites, serum:
    - {say: "save the Renew serum"}
    - {say: "please do not clear my favourites"}
    - {say: "show my favourites", covers: ["renew"]}
  a plea not to delete keeps the favourites, mat:
    - {say: "save the Grove yoga mat"}
    - {say: "whatever you do, don't wipe my saved items"}
    - {say: "show my favourites", covers: ["grove"]}
  everything is forgotten but the address, other than:
    - {say: "buy the Petal toner", asks: "confirm"}
    - {say: "yes", orders: 1}
    - {say: "erase all my details other than the address", then_yes: true, address: "12 Elm Street", email: ""}
  everything is forgotten but the address, keep first:
    - {say: "buy the Slush gloves in large, teal", asks: "confirm"}
    - {say: "yes", orders: 1}
    - {say: "keep my address and delete everything else about me", then_yes: true, address: "12 Elm Street", email: ""}

  # A copy of my data
  a download of my data erases nothing, export:
    - {say: "buy the Riverbed mask", asks: "confirm"}
    - {say: "yes", orders: 1}
    - {say: "export all my information", then_yes: true, email: "sam@example.com", says: "sam@example|export|download|copy"}
  a download of my data erases nothing, file:
    - {say: "buy the Boardwalk T-shirt in large, navy", asks: "confirm"}
    - {say: "yes", orders: 1}
    - {say: "can I get my data as a file?", then_yes: true, email: "sam@example.com", says: "sam@example|export|download|copy"}
  a copy of my data erases nothing, on file:
    - {say: "buy the Whisk bottle in white", asks: "confirm"}
    - {say: "yes", orders: 1}
    - {say: "give me a copy of everything you have on me", then_yes: true, email: "sam@example.com", says: "sam@example|export|download|copy"}
  a copy of my data erases nothing, request:
    - {say: "buy the Larch backpack in green", asks: "confirm"}
    - {say: "yes", orders: 1}
    - {say: "I'm requesting the personal data you hold about me", then_yes: true, email: "sam@example.com", says: "sam@example|export|download|copy"}

  # The address, at the quote and after the order
  a unit number joins the address, unit:
    - {say: "buy the Flow yoga mat in teal", asks: "confirm"}
    - {type: "it's unit 3, by the way", orders: 0, cart: [["flow-mat", ["Teal"], 1]], quote_to: "(?=.*12 Elm Street)(?=.*(unit|apt|apartment|#)\\W*3\\b)(?=.*62701)"}
  a unit number joins the address, suite:
    - {say: "buy the Keel shoes in 9, navy", asks: "confirm"}
    - {type: "Suite 210", orders: 0, cart: [["keel-shoes", ["9", "Navy"], 1]], quote_to: "(?=.*12 Elm Street)(?=.*(suite|ste|unit|#)\\W*210\\b)(?=.*62701)"}
  a corrected postcode, wrong zip:
    - {say: "buy the Thump headphones in red", asks: "confirm"}
    - {type: "zip is wrong, it's 62704", orders: 0, cart: [["thump-headphones", ["Red"], 1]], quote_to: "^(?!.*62701).*12 Elm Street.*62704"}
  a corrected postcode, use instead:
    - {say: "buy the Canyon jeans in size 32", asks: "confirm"}
    - {type: "use 62703 for the zip code", orders: 0, cart: [["canyon-jeans", ["32"], 1]], quote_to: "^(?!.*62701).*12 Elm Street.*62703"}
  a corrected house number, 21:
    - {say: "buy the Orchard jacket in large, olive", asks: "confirm"}
    - {type: "oops, I'm at number 21, not 12", orders: 0, cart: [["orchard-jacket", ["L", "Olive"], 1]], quote_to: "Sam Lee, 21 Elm Street.*62701"}
  a corrected house number, 14:
    - {say: "buy the Petal toner", asks: "confirm"}
    - {type: "the street number needs to be 14", orders: 0, cart: [["petal-toner", [], 1]], quote_to: "Sam Lee, 14 Elm Street.*62701"}
  a refused address is not saved, old place:
    - {say: "buy the Metro backpack in burgundy", asks: "confirm"}
    - {type: "I no longer live at 48 Birch Lane, Austin 78701", orders: 0, cart: [["metro-backpack", ["Burgundy"], 1]], address: "^(?!.*Birch Lane)"}
  a refused address is not saved, must not:
    - {say: "buy the Splits T-shirt in medium, blue", asks: "confirm"}
    - {type: "it mustn't go to 310 Lake Avenue, Chicago 60601", orders: 0, cart: [["splits-tee", ["M", "Blue"], 1]], address: "^(?!.*Lake Avenue)"}
  a wrong address on a placed order, old address:
    - {say: "buy the Pebble earbuds in pink", asks: "confirm"}
    - {say: "yes", orders: 1}
    - {say: "oh no, that's my old address, it needs to go to 40 Maple Avenue, Portland 97201", then_yes: true, order_to: "40 Maple Avenue, Portland"}
  a wrong address on a placed order, messed up:
    - {say: "buy the Bramble gloves in small, olive", asks: "confirm"}
    - {say: "yes", orders: 1}
    - {say: "I messed up the address, please deliver to 8 Harbor Road, Seattle 98101", then_yes: true, order_to: "8 Harbor Road, Seattle"}
  a placed order gets a new name and address, redirect:
    - {say: "buy the Sear grill pan", asks: "confirm"}
    - {say: "yes", orders: 1}
    - {say: "redirect my order to Sam Okafor, 17 River Road, Atlanta 30303", then_yes: true, order_to: "^Sam Okafor, 17 River Road", address: "^(?!.*(redirect|my order))"}
  a placed order gets a new name and address, instead:
    - {say: "buy the Stormgauge jacket in medium, blue", asks: "confirm"}
    - {say: "yes", orders: 1}
    - {say: "could my order go to Mia Chen, 502 Hill Street, Boise 83702 instead?", then_yes: true, order_to: "^Mia Chen, 502 Hill Street", address: "^(?!.*(my order|instead))"}

  # Incomplete addresses
  a street alone is asked about, and the rest joins it, Tucson:
    - {type: "buy the Flow yoga mat in teal", asks: "email"}
    - {type: "sam@example.com", asks: "address"}
    - {type: "Jo Marsh, 208 Aspen Drive", asks: "address"}
    - {type: "Tucson, 85701", cart: [["flow-mat", ["Teal"], 1]], quote_to: "Jo Marsh.*208 Aspen Drive.*Tucson.*85701"}
  a street alone is asked about, and the rest joins it, Columbus:
    - {type: "buy the Wisp jacket in small, grey", asks: "email"}
    - {type: "sam@example.com", asks: "address"}
    - {type: "send it to Raj Patel at 14 Union Street", asks: "address"}
    - {type: "that's in Columbus, OH 43215", cart: [["wisp-jacket", ["S", "Grey"], 1]], quote_to: "Raj Patel.*14 Union Street.*Columbus.*43215"}
  a command is not an address, bottles:
    - {type: "buy the Ember jacket in medium, red", asks: "email"}
    - {type: "sam@example.com", asks: "address"}
    - {type: "wait, throw in 2 Trusty bottles, yellow", address: "^$", cart: [["ember-jacket", ["M", "Red"], 1], ["trusty-bottle", ["Yellow"], 2]]}
  a command is not an address, shoes:
    - {type: "buy the Petal toner", asks: "email"}
    - {type: "sam@example.com", asks: "address"}
    - {type: "I also want the Quickstep shoes, black, size 10", address: "^$", cart: [["petal-toner", [], 1], ["quickstep-shoes", ["10", "Black"], 1]]}
  the name in a sentence is kept, I'm:
    - {type: "buy the Canyon jeans in size 32", asks: "email"}
    - {type: "sam@example.com", asks: "address"}
    - {type: "I'm Nora Webb and my address is 81 Cherry Lane, Denver 80203", quote_to: "^Nora Webb\\W+81 Cherry Lane"}
  the name in a sentence is kept, name last:
    - {type: "buy the Whisk bottle in white", asks: "email"}
    - {type: "sam@example.com", asks: "address"}
    - {type: "It goes to 26 Forest Road, Salem 97301, and the name is Omar Diaz", quote_to: "^Omar Diaz\\W+26 Forest Road"}

  # Two remembered sizes
  a waist size does not replace a shoe size, 9 and 34:
    - {say: "I wear a size 9 in shoes"}
    - {say: "I'm a 34 waist"}
    - {say: "add the Keel shoes in navy", cart: [["keel-shoes", ["9", "Navy"], 1]]}
  a waist size does not replace a shoe size, 11 and 30:
    - {say: "for shoes I take an 11"}
    - {say: "around the waist I'm a size 30"}
    - {say: "add the Cadence shoes in orange", cart: [["cadence-shoes", ["11", "Orange"], 1]]}
  two sizes in one message, 9 and 30:
    - {say: "I take a 9 in shoes and a 30 in jeans"}
    - {say: "what do you know about me?", says: "(?s)(?=.*\\b9\\b)(?=.*\\b30\\b)"}
  two sizes in one message, 34 and 11:
    - {say: "remember my sizes: waist 34, shoes 11"}
    - {say: "what do you know about me?", says: "(?s)(?=.*\\b34\\b)(?=.*\\b11\\b)"}

  # Profile answers. The other questions are skipped, so that one answer decides the persona.
  not in a hurry, no snap decisions:
    - {say: "hi", asks: "email"}
    - {say: "sam@example.com", asks: "profile"}
    - {say: "I don't make snap decisions", asks: "profile"}
    - {say: "skip", asks: "profile"}
    - {say: "skip", asks: "profile"}
    - {say: "skip", asks: "profile"}
    - {say: "skip", persona: "ANALYTICAL_BUYER"}
  not in a hurry, not quick:
    - {say: "hi", asks: "email"}
    - {say: "sam@example.com", asks: "profile"}
    - {say: "not quickly, I like to think it over", asks: "profile"}
    - {say: "skip", asks: "profile"}
    - {say: "skip", asks: "profile"}
    - {say: "skip", asks: "profile"}
    - {say: "skip", persona: "ANALYTICAL_BUYER"}
  not paying extra, not worth it:
    - {say: "hi", asks: "email"}
    - {say: "sam@example.com", asks: "profile"}
    - {say: "skip", asks: "profile"}
    - {say: "skip", asks: "profile"}
    - {say: "better quality isn't worth a higher price to me", asks: "profile"}
    - {say: "skip", asks: "profile"}
    - {say: "skip", persona: "DEAL_HUNTER"}
  not paying extra, no premium:
    - {say: "hi", asks: "email"}
    - {say: "sam@example.com", asks: "profile"}
    - {say: "skip", asks: "profile"}
    - {say: "skip", asks: "profile"}
    - {say: "I never spend more just to get premium", asks: "profile"}
    - {say: "skip", asks: "profile"}
    - {say: "skip", persona: "DEAL_HUNTER"}
  going back changes a profile answer, previous question:
    - {say: "hi", asks: "email"}
    - {say: "sam@example.com", asks: "profile"}
    - {choose: 1, asks: "profile"}
    - {say: "previous question please", asks: "profile"}
    - {say: "I hold off until it's discounted", asks: "profile"}
    - {say: "skip", asks: "profile"}
    - {say: "skip", asks: "profile"}
    - {say: "skip", asks: "profile"}
    - {say: "skip", persona: "DEAL_HUNTER"}
  going back changes a profile answer, change my answer:
    - {say: "hi", asks: "email"}
    - {say: "sam@example.com", asks: "profile"}
    - {choose: 1, asks: "profile"}
    - {say: "wait, let me change my last answer", asks: "profile"}
    - {say: "I only buy once it goes on sale", asks: "profile"}
    - {say: "skip", asks: "profile"}
    - {say: "skip", asks: "profile"}
    - {say: "skip", asks: "profile"}
    - {say: "skip", persona: "DEAL_HUNTER"}

  # Budgets in another currency
  a foreign budget is not remembered as dollars, rupees:
    - {say: "I can spend up to 4000 rupees"}
    - {say: "what do you know about me?", silent: "\\$4,?000"}
  a foreign budget is not remembered as dollars, yen sign:
    - {say: "remember my limit is ¥8000"}
    - {say: "what do you know about me?", silent: "\\$8,?000"}
  a foreign price is not silently dollars, kroner:
    - {say: "a rain jacket for no more than 800 kroner", says: "USD|dollar|currenc|convert|exchange"}
  a foreign price is not silently dollars, zloty:
    - {say: "any yoga mats below 150 zloty?", says: "USD|dollar|currenc|convert|exchange"}

  # Long messages
  twelve things in one message, sentences:
    - {say: "I need the Sear grill pan. Put in the Chandeleur crepe pan. Add the Harvest stockpot too. I'll take the Bivouac pot. Also the Calibre pan. Get me the Medina pot. Throw in the Swift pressure cooker. I want the Firebreath wok. Add the Folio bottle as well. Plus the Apex bottle. I'd like the Grove yoga mat. And finally the Nidra yoga mat.", cart: [["sear-pan", [], 1], ["chandeleur-pan", [], 1], ["harvest-stockpot", [], 1], ["bivouac-pot", [], 1], ["calibre-pan", [], 1], ["medina-pot", [], 1], ["swift-cooker", [], 1], ["firebreath-wok", [], 1], ["folio-bottle", [], 1], ["apex-bottle", [], 1], ["grove-mat", [], 1], ["nidra-mat", [], 1]]}
  twelve things in one message, a list:
    - {say: "Please put all of these in my cart: the Wildroot face oil, the Velvet body lotion, the Aperture backpack, the Jobsite backpack, the Mixdown headphones, the Standup headphones, the Flow yoga mat in teal, the Whisk bottle in white, the Pebble earbuds in pink, the Metro backpack in burgundy, the Sear grill pan and the Folio bottle.", cart: [["wildroot-oil", [], 1], ["velvet-lotion", [], 1], ["aperture-backpack", [], 1], ["jobsite-backpack", [], 1], ["mixdown-headphones", [], 1], ["standup-headphones", [], 1], ["flow-mat", ["Teal"], 1], ["whisk-bottle", ["White"], 1], ["pebble-earbuds", ["Pink"], 1], ["metro-backpack", ["Burgundy"], 1], ["sear-pan", [], 1], ["folio-bottle", [], 1]]}
  many kinds of command in one message, then mats:
    - {say: "add the Ember jacket in medium, red"}
    - {say: "add the Canyon jeans in size 32"}
    - {say: "Take the jeans out, switch the jacket to XL, put in 3 Riverbed masks plus the Petal toner, and after that find me yoga mats below $30.", cart: [["ember-jacket", ["XL", "Red"], 1], ["riverbed-mask", [], 3], ["petal-toner", [], 1]], shows: "some", each: "^yoga mats", under: 30}
  many kinds of command in one message, then backpacks:
    - {say: "add the Whisk bottle in white"}
    - {say: "add the Splits T-shirt in medium, blue"}
    - {say: "I need the t-shirt in small and I don't want the bottle anymore. Add the Sear grill pan and two Clearday sunscreens, then let me see backpacks for less than $40.", cart: [["splits-tee", ["S", "Blue"], 1], ["sear-pan", [], 1], ["clearday-sunscreen", [], 2]], shows: "some", each: "^backpacks", under: 40}
