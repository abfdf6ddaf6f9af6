# Corrections, exceptions, and remarks that only sound like requests.
# Model-written and model-labelled. docs/measurements.md explains the keys.
catalog: ../../data/demo/catalog.csv
currency: USD
conversations:
  remarks change nothing:
    - &gloves {say: "add 3 of the Tapper gloves in medium, black"}
    - {say: I like grey, cart: &three [[tapper-gloves, [M, Black], 3]]}
    - {say: make it 3}
    - {say: nice one, cart: *three}
    - {say: I'm 42, cart: *three}
    - {say: 3 is too many, cart: *three}
    - {say: 4 is enough, cart: *three}
    - {say: black again, cart: *three}
    - {say: make it 3}
    - {say: no way I need the large, cart: *three}
    - {say: "remove the gloves. just kidding", cart: *three}
  an exception may have a clause of its own:
    - *gloves
    - &balm {say: add the Honeycomb Lip Balm}
    - {say: empty my cart but keep the gloves, cart: *three}
    - *balm
    - {say: remove everything but my gloves, cart: *three}
    - *balm
    - {say: "remove everything, the gloves can stay", cart: *three}
  an exception that is not followed empties nothing:
    - *gloves
    - {say: "empty the cart, but not the thingy", cart: *three}
  the wrong line was removed:
    - *gloves
    - *balm
    - {say: remove the gloves}
    - {say: "no, the balm", cart: *three}
  keep them, after all:
    - *gloves
    - {say: remove the gloves}
    - {say: actually keep them, cart: *three}
  it is the line that the message spoke of:
    - *gloves
    - {say: "add the Tapper gloves in medium, grey"}
    - {say: "I've gone off the black, drop that one", cart: [[tapper-gloves, [M, Grey], 1]], silent: remember}
  one for somebody else is one more:
    - {say: add the Pebble earbuds in white}
    - {say: one for my sister in pink, cart: [[pebble-earbuds, [White], 1], [pebble-earbuds, [Pink], 1]]}
  after a question, a colour may be a change or a second pair:
    - {say: "add the Daybreak shoes in 9, blue"}
    - {say: "are they waterproof?"}
    - {say: go with white, cart: [[daybreak-shoes, ["9", Blue], 1]], asks: clarify}
    - {say: "yes", cart: [[daybreak-shoes, ["9", White], 1]]}
  sizes go to the line that has sizes:
    - {say: "add the Daybreak shoes in 9, blue"}
    - *balm
    - say: I want to try both 8 and 10
      cart: [[daybreak-shoes, ["8"], 1], [daybreak-shoes, ["9"], 1], [daybreak-shoes, ["10"], 1], [honeycomb-balm, [], 1]]
  a size that the product lacks is no quantity:
    - {say: "add the Daybreak shoes in 9, blue"}
    - {say: change the shoes to 14, cart: [[daybreak-shoes, ["9", Blue], 1]], asks: option}
  a weight is no quantity:
    - {say: "add the Huila coffee in 2 lb, whole bean", cart: [[huila-coffee, [2 lb], 1]]}
  put them back does not reach past a search to another change:
    - *gloves
    - {say: make it 2}
    - {say: yoga mats}
    - {say: put them back, cart: [[tapper-gloves, [M, Black], 2]]}
  one doubt holds the whole message back:
    - *gloves
    - {say: "remove the gloves forthwith. Add the Honeycomb Lip Balm", cart: *three}
    - {say: "yes", cart: [[honeycomb-balm, [], 1]]}

  a workplace is no product:
    - &quote {say: buy the Honeycomb Lip Balm, asks: confirm}
    - {type: send it to my work instead, asks: address, cart: [[honeycomb-balm, [], 1]]}
  addresses that are only spoken of are not saved:
    - *quote
    - {type: "my sister lives at 5 Oak Road, Boston 02101", address: &elm 12 Elm Street}
    - {type: "just make sure it doesnt go to 14 Mill Lane, Peoria 61602", address: *elm}
    - {type: "do you deliver to 5 Oak Road, Boston 02101?", address: *elm}
    - {type: don't use bob@example.com, email: sam@example.com}
  a name that comes before its question is no city:
    - {type: buy the Honeycomb Lip Balm}
    - {type: sam@example.com}
    - {type: 12 Elm Street, asks: address}
    - {type: Kim Wu, asks: address}
    - {type: Austin, asks: address}
    - {type: "78701", quote_to: "^Kim Wu, 12 Elm Street, Austin 78701$"}
  parts are corrected one by one:
    - *quote
    - {type: "it's Elm Avenue, not Street", quote_to: "12 Elm Avenue, Springfield"}
    - {type: my surname is Li, quote_to: "^Sam Li, 12 Elm Avenue"}
    - {type: make it 2 and send to unit 7, quote_to: "Avenue, unit 7", cart: [[honeycomb-balm, [], 2]]}
    - {type: remove the unit number, quote_to: "Avenue, Springfield"}
  an address for a placed order starts no new one:
    - *quote
    - {say: "yes"}
    - {say: "the order is headed to the wrong place, should be 75 River Street, Boise 83702", then_yes: true, orders: 1,
       order_to: 75 River Street}

  a word for a detail does not erase it:
    - *quote
    - {say: "yes"}
    - {say: drop me an email, email: sam@example.com}
    - {say: lol i always forget my email password, then_yes: true, email: sam@example.com}
  what is spared may come in a second sentence:
    - *quote
    - {say: "yes"}
    - {say: forget everything. keep my address though, then_yes: true, address: *elm, email: ""}
  a phone number is no size:
    - {say: my phone is 215 555 0134}
    - {say: "what do you know about me?", says: know nothing}
  what was just stated can be corrected:
    - {say: i wear medium in tops}
    - {say: no wait large}
    - {say: i like green}
    - {say: "actually not green, blue"}
    - {say: "what do you know about me?", says: '(?s)tops is large.*like blue', silent: green|medium}
  a budget is asked for in the shop's currency:
    - {say: my budget is 500 kronor, says: in USD}
    - {say: "40", says: 'budget is \$40'}
  a denied answer is its opposite, or is asked again:
    - {say: hi}
    - {say: skip}
    - {say: not a quick shopper, says: Got it. “I research for days”}
    - {say: I don't care about brands, says: So not “The brand”}
    - {say: "why do you ask?", says: '(?s)how I rank.*2 of 5'}
    - {say: none of these, says: 3 of 5}
    - {say: cheap stuff always breaks, says: Got it. “Quality}
  another language and advice are plainly declined:
    - {say: quiero unos guantes para el invierno, says: only understand English}
    - {say: "what should I look for in a running shoe?", says: can't give advice}
  an exception may come first:
    - *gloves
    - *balm
    - {say: apart from the gloves remove everything, cart: *three}
    - {say: checkout}
    - {say: "yes", orders: 1}
    - {say: "aside from my address, wipe all you know about me", then_yes: true, address: *elm, email: ""}
  a line is put in a size, and a product in the cart:
    - *gloves
    - {say: put the gloves in large, cart: [[tapper-gloves, [L, Black], 3]]}
    - {say: put the gloves in my cart in small, cart: [[tapper-gloves, [L, Black], 3], [tapper-gloves, [S, Black], 1]]}
  a complaint about another size changes nothing:
    - *gloves
    - {say: "definitely not small, that's too tight", cart: *three}
    - {say: I wear liners so go up a size, cart: [[tapper-gloves, [L, Black], 3]]}
  an accident and its remedy are one undo:
    - *balm
    - *gloves
    - {say: remove the balm}
    - {say: empty my cart}
    - {say: "cleared it by accident, put everything back", cart: *three}
  last is no place in a list of titles:
    - {say: lip balm}
    - {say: "add 3 Tapper gloves in medium, black and last the Petal toner", says: Added .*Petal}
  a number after both is a quantity:
    - *gloves
    - *balm
    - {say: bump both of them up to 4, says: '(?s)4 × .*Tapper.*4 × .*Honeycomb'}
  it is nothing certain after two items:
    - *gloves
    - {say: "add the Tapper gloves in medium, grey"}
    - {say: "I like the grey ones but the black isn't me, take it out", silent: Removed}
  a terse change after a removal is only offered:
    - *balm
    - *gloves
    - {say: "drop balm, gloves large", says: Shall I remove .* and change, silent: Removed}
  a delivery address is no delivery:
    - *quote
    - {say: "yes"}
    - {say: "keep my delivery address, and delete everything else you have on me", then_yes: true, address: *elm,
       email: "", statuses: [placed]}
    - {say: delete my delivery address, says: forgotten your address}
  a copy and an erasure are told apart:
    - *quote
    - {say: "can I have my data, please", says: a copy}
    - {say: could I have my data deleted, says: Erase}
  a request with a price is a search:
    - {say: "I need 2 Honeycomb lip balms, and price lower than 40 dollars", cart: [], first: Honeycomb}
  a list of first words:
    - {say: "add Clearday, Honeycomb, Mender, Nocturne and Petal", says: holds 5 items}
  a denial in a remark denies nothing:
    - *gloves
    - {say: remove the gloves}
    - {say: "put the gloves back in, my pockets won't keep me warm", cart: *three}
    - {say: "remove the gloves, actually don't", cart: *three}
  one size is kept and another added:
    - *gloves
    - {say: keep the medium and send a large too, cart: &both [[tapper-gloves, [M, Black], 3], [tapper-gloves, [L, Black], 1]]}
    - {say: remove the large}
    - {say: add a large as well as the medium, cart: *both}
  a clause that may be a change is not passed over:
    - *balm
    - *gloves
    - {say: "the gloves are for my niece in small. Remove the balm", says: Shall I change .* and remove, silent: Removed}
    - {say: "no"}
    - {say: "I like the gloves in black. Remove the balm", cart: *three}
    - {say: keep the gloves but in small, cart: [[tapper-gloves, [S, Black], 3]]}
  the order before the last:
    - *quote
    - {say: "yes"}
    - {say: buy the Petal toner, then_yes: true}
    - {say: "keep my address since I'll order again", cart: []}
    - {say: cancel the order before last, then_yes: true, statuses: [cancelled, placed]}
    - {say: I still want to cancel the toner order, then_yes: true, statuses: [cancelled, cancelled]}
