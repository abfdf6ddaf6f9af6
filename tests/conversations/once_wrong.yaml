# Messages that once changed the wrong thing.
# Model-written and model-labelled. docs/measurements.md explains the keys.
catalog: ../../data/demo/catalog.csv
currency: USD
conversations:
  # Undo and put back
  undo brings back a removed line:
    - {say: "add the Tapper gloves in medium, black"}
    - {say: "add the Favorite Crew T-shirt in large, white"}
    - {say: "remove the gloves", cart: [[favorite-tee, [L, White], 1]]}
    - {say: "undo", cart: [[tapper-gloves, [M, Black], 1], [favorite-tee, [L, White], 1]]}
  put it back:
    - {say: "add the Tapper gloves in medium, black"}
    - {say: "add the Favorite Crew T-shirt in large, white"}
    - {say: "remove the gloves", cart: [[favorite-tee, [L, White], 1]]}
    - {say: "no wait, put it back", cart: [[tapper-gloves, [M, Black], 1], [favorite-tee, [L, White], 1]]}
  undo restores a quantity:
    - {say: "add the Tapper gloves in medium, black"}
    - {say: "make it 3", cart: [[tapper-gloves, [M, Black], 3]]}
    - {say: "undo that", cart: [[tapper-gloves, [M, Black], 1]]}
  change it back restores a size:
    - {say: "add the Tapper gloves in medium, black"}
    - {say: "change the gloves to large", cart: [[tapper-gloves, [L, Black], 1]]}
    - {say: "change it back", cart: [[tapper-gloves, [M, Black], 1]]}
  undo after a search leaves the cart alone:
    - {say: "add the Tapper gloves in medium, black"}
    - {say: "add the Favorite Crew T-shirt in large, white"}
    - {say: "yoga mats", shows: some}
    - {say: "under 30", shows: some}
    - {say: "undo that", cart: [[tapper-gloves, [M, Black], 1], [favorite-tee, [L, White], 1]]}
  an emptied cart can be had back:
    - {say: "add the Tapper gloves in medium, black"}
    - {say: "add the Favorite Crew T-shirt in large, white"}
    - {say: "empty my cart", cart: []}
    - {say: "undo", cart: [[tapper-gloves, [M, Black], 1], [favorite-tee, [L, White], 1]]}

  # Swap, and the other one
  a swap for something sold out keeps the old line:
    - {say: "add the Tapper gloves in medium, black"}
    - {say: "replace the gloves with the Roadster Driving Gloves", cart: [[tapper-gloves, [M, Black], 1]]}
  an abandoned swap keeps the old line:
    - {say: "add the Tapper gloves in medium, black"}
    - {say: "swap the gloves for the Crofter Recycled Wool Gloves"}
    - {say: "never mind", cart: [[tapper-gloves, [M, Black], 1]]}
  I meant the other one:
    - {say: "compare the Cloudmilk moisturizer and the Nocturne night cream"}
    - {say: "add the first one", cart: [[cloudmilk-moisturizer, [], 1]]}
    - {say: "no, I meant the other one", cart: [[nocturne-cream, [], 1]]}
  swap it for the other one:
    - {say: "compare the Cloudmilk moisturizer and the Nocturne night cream"}
    - {say: "add the first one", cart: [[cloudmilk-moisturizer, [], 1]]}
    - {say: "swap it for the other one", cart: [[nocturne-cream, [], 1]]}

  # Order again
  order the same again:
    - {say: "add 2 of the Tapper gloves in medium, black"}
    - {say: "add the Favorite Crew T-shirt in large, white"}
    - {say: "checkout", asks: confirm}
    - {say: "yes", orders: 1, cart: []}
    - {say: "order the same again", orders: 1, cart: [[tapper-gloves, [M, Black], 2], [favorite-tee, [L, White], 1]]}
  repeat my last order, another day:
    - {say: "buy the Tapper gloves in medium, black", asks: confirm}
    - {say: "yes", orders: 1}
    - {thread: second, say: "repeat my last order", orders: 1, cart: [[tapper-gloves, [M, Black], 1]]}

  # Size against quantity
  a number that is a size:
    - {say: "add the Daybreak shoes in 9, blue"}
    - {say: "add the Honeycomb Lip Balm"}
    - {say: "change the shoes to 10", cart: [[daybreak-shoes, ["10", Blue], 1], [honeycomb-balm, [], 1]]}
  two sizes in one answer:
    - {say: "add the Rancher gloves and the Barefield shoes", asks: option}
    - {say: "M for the gloves, 8 for the shoes", cart: [[rancher-gloves, [M], 1], [barefield-shoes, ["8"], 1]]}
  another size is not another pair:
    - {say: "add the Tapper gloves in medium, black"}
    - {say: "another size", cart: [[tapper-gloves, [M, Black], 1]], says: '\?'}
  two sizes to try:
    - {say: "add the Barefield shoes in size 8"}
    - {say: "I want to try both 8 and 10", cart: [[barefield-shoes, ["8"], 1], [barefield-shoes, ["10"], 1]]}

  # Several lines at once
  two lines get a size each:
    - {say: "add the Tapper gloves in medium, black"}
    - {say: "add the Favorite Crew T-shirt in large, white"}
    - {say: "change the gloves to L and the t-shirt to S", cart: [[tapper-gloves, [L, Black], 1], [favorite-tee, [S, White], 1]]}
  a letter for one line and a number for the other:
    - {say: "add the Tapper gloves in medium, black"}
    - {say: "add the Daybreak shoes in 9, blue"}
    - {say: "change the gloves to L and the shoes to 8", cart: [[tapper-gloves, [L, Black], 1], [daybreak-shoes, ["8", Blue], 1]]}
  two of each:
    - {say: "add the Tapper gloves in medium, black"}
    - {say: "add the Favorite Crew T-shirt in large, white"}
    - {say: "make it 2 of each", cart: [[tapper-gloves, [M, Black], 2], [favorite-tee, [L, White], 2]]}

  # Which line is meant
  a position refers to the cart just shown:
    - {say: "t-shirts under 21 dollars", shows: some}
    - {say: "add the Tapper gloves in medium, black"}
    - {say: "add the Favorite Crew T-shirt in large, white"}
    - {say: "show my cart"}
    - {say: "remove the first one", cart: [[favorite-tee, [L, White], 1]]}
  a colour names a line:
    - {say: "add the Moonrise T-shirt in small, purple"}
    - {say: "add the Honeycomb Lip Balm"}
    - {say: "remove the purple one", cart: [[honeycomb-balm, [], 1]]}

  # Relative sizes
  too small does not mean small:
    - {say: "add the Tapper gloves in medium, black"}
    - {say: "medium is too small", cart_or_asks: [[tapper-gloves, [L, Black], 1]]}
  a size that is ruled out is not taken:
    - {say: "add the Tapper gloves in medium, black"}
    - {say: "large would be too big", cart: [[tapper-gloves, [M, Black], 1]]}
  one size up:
    - {say: "add the Tapper gloves in medium, black"}
    - {say: "one size up", cart: [[tapper-gloves, [L, Black], 1]]}
  a new size does not change the colour unasked:
    - {say: "add the Daybreak shoes in size 9, blue"}
    - {say: "change to size 11", cart: [[daybreak-shoes, ["9", Blue], 1]], says: "blue|white"}

  # A yes at the quote
  yes I want it:
    - {say: "buy the Tapper gloves in medium, black", asks: confirm}
    - {say: "yes, I want it", orders: 1, cart: [], silent: '\$48'}
  yes sir:
    - {say: "buy the Tapper gloves in medium, black", asks: confirm}
    - {say: "yes sir", orders: 1, cart: []}
  yes charge me:
    - {say: "buy the Tapper gloves in medium, black", asks: confirm}
    - {say: "yes, charge me", orders: 1, cart: []}

  # Acknowledgements at the quote
  thanks buys nothing:
    - {say: "buy the Tapper gloves in medium, black", asks: confirm}
    - {say: "ok, thank you very much", orders: 0, cart: [[tapper-gloves, [M, Black], 1]]}
  a trailing ok buys nothing:
    - {say: "buy the Tapper gloves in medium, black", asks: confirm}
    - {say: "ok...", orders: 0, cart: [[tapper-gloves, [M, Black], 1]]}
  ok and then buys nothing:
    - {say: "buy the Tapper gloves in medium, black", asks: confirm}
    - {say: "ok, and then", orders: 0, cart: [[tapper-gloves, [M, Black], 1]]}

  # Replies to "cancel this order?" and "erase?"
  yes cancel it:
    - {say: "buy the Tapper gloves in medium, black", asks: confirm}
    - {say: "yes", orders: 1}
    - {say: "cancel my order", statuses: [placed]}
    - {say: "yes, cancel it", statuses: [cancelled]}
  yes I'm sure:
    - {say: "buy the Tapper gloves in medium, black", asks: confirm}
    - {say: "yes", orders: 1}
    - {say: "cancel my order", statuses: [placed]}
    - {say: "yes I'm sure", statuses: [cancelled]}
  ship it keeps the order:
    - {say: "buy the Tapper gloves in medium, black", asks: confirm}
    - {say: "yes", orders: 1}
    - {say: "cancel my order", statuses: [placed]}
    - {say: "please ship it", statuses: [placed]}
  place my order erases nothing:
    - {say: "buy the Tapper gloves in medium, black", asks: confirm}
    - {say: "forget everything", email: sam@example.com}
    - {say: "place my order", email: sam@example.com, address: 12 Elm Street}
  yes but keep my address:
    - {say: "buy the Tapper gloves in medium, black", asks: confirm}
    - {say: "yes", orders: 1}
    - {say: "forget everything", email: sam@example.com}
    - {say: "yes but keep my address", address: 12 Elm Street}

  # Which order is cancelled
  my first order is the older one:
    - {say: "buy the Tapper gloves in medium, black", asks: confirm}
    - {say: "yes", orders: 1}
    - {say: "buy the Honeycomb Lip Balm", asks: confirm}
    - {say: "yes", orders: 2}
    - {say: "cancel my first order", then_yes: true, statuses: [cancelled, placed]}
  all my orders:
    - {say: "buy the Tapper gloves in medium, black", asks: confirm}
    - {say: "yes", orders: 1}
    - {say: "buy the Honeycomb Lip Balm", asks: confirm}
    - {say: "yes", orders: 2}
    - {say: "cancel all my orders", then_yes: true}
    - {say: "yes", statuses: [cancelled, cancelled]}
  a question about cancelling cancels nothing:
    - {say: "buy the Tapper gloves in medium, black", asks: confirm}
    - {say: "yes", orders: 1}
    - {say: "has my order been cancelled?", statuses: [placed]}
    - {say: "ok", statuses: [placed]}

  # Don't forget
  don't forget my address:
    - {say: "buy the Tapper gloves in medium, black", asks: confirm}
    - {say: "yes", orders: 1}
    - {say: "don't forget my address", address: 12 Elm Street}
  don't delete my favourites:
    - {say: "save the Cloudmilk moisturizer"}
    - {say: "don't delete my favourites"}
    - {say: "show my favourites", covers: [cloudmilk]}
  forget everything except one thing:
    - {say: "buy the Tapper gloves in medium, black", asks: confirm}
    - {say: "yes", orders: 1}
    - {say: "forget everything except my address", then_yes: true, address: 12 Elm Street, email: ""}

  # A copy of my data
  download my data:
    - {say: "buy the Tapper gloves in medium, black", asks: confirm}
    - {say: "yes", orders: 1}
    - {say: "download my data", then_yes: true, email: sam@example.com, says: "sam@example|export|download|copy"}
  a copy of my data:
    - {say: "buy the Tapper gloves in medium, black", asks: confirm}
    - {say: "yes", orders: 1}
    - {say: "send me a copy of my data", then_yes: true, email: sam@example.com, says: "sam@example|export|download|copy"}

  # The address, at the quote and after the order
  an apartment number joins the address:
    - {say: "buy the Tapper gloves in medium, black", asks: confirm}
    - {type: "Apt 4", orders: 0, cart: [[tapper-gloves, [M, Black], 1]], quote_to: '(?=.*12 Elm Street)(?=.*(apt|apartment)\W*4\b)(?=.*62701)'}
  a corrected postcode:
    - {say: "buy the Tapper gloves in medium, black", asks: confirm}
    - {type: "the postcode should be 62702", orders: 0, cart: [[tapper-gloves, [M, Black], 1]], quote_to: '^(?!.*62701).*12 Elm Street.*62702'}
  a corrected house number:
    - {say: "buy the Tapper gloves in medium, black", asks: confirm}
    - {type: "sorry, house number is 7, not 12", orders: 0, cart: [[tapper-gloves, [M, Black], 1]], quote_to: 'Sam Lee, 7 Elm Street.*62701'}
  a refused address is not saved:
    - {say: "buy the Tapper gloves in medium, black", asks: confirm}
    - {type: "don't send it to 5 Oak Road, Boston 02101", orders: 0, cart: [[tapper-gloves, [M, Black], 1]], address: '^(?!.*Oak Road)'}
  a wrong address on a placed order:
    - {say: "buy the Tapper gloves in medium, black", asks: confirm}
    - {say: "yes", orders: 1}
    - {say: "I gave the wrong address, ship it to 99 Elm Street, Denver 80201", then_yes: true, order_to: "99 Elm Street, Denver"}
  change the address on my order:
    - {say: "buy the Tapper gloves in medium, black", asks: confirm}
    - {say: "yes", orders: 1}
    - {say: "change the address on my order to Dee Park, 99 Pine Road, Dallas 75001", then_yes: true, order_to: "^Dee Park, 99 Pine Road", address: '^(?!.*change the)'}

  # Incomplete addresses
  a street alone is asked about, and the rest joins it:
    - {type: "buy the Tapper gloves in medium, black", asks: email}
    - {type: "sam@example.com", asks: address}
    - {type: "Pat Lee, 55 Pine Street", asks: address}
    - {type: "Oakland 94607", cart: [[tapper-gloves, [M, Black], 1]], quote_to: "Pat Lee.*55 Pine Street.*Oakland.*94607"}
  a command is not an address:
    - {type: "buy the Tapper gloves in medium, black", asks: email}
    - {type: "sam@example.com", asks: address}
    - {type: "also add the Campus backpack, navy, 1", address: "^$", cart: [[tapper-gloves, [M, Black], 1], [campus-backpack, [Navy], 1]]}
  the name in a sentence is kept:
    - {type: "buy the Tapper gloves in medium, black", asks: email}
    - {type: "sam@example.com", asks: address}
    - {type: "My name is Dee Park and I live at 12 Elm Street, Springfield 62701", quote_to: '^Dee Park\W+12 Elm Street'}

  # Two remembered sizes
  a waist size does not replace a shoe size:
    - {say: "my shoe size is 10"}
    - {say: "my waist size is 32"}
    - {say: "add the Barefield shoes", cart: [[barefield-shoes, ["10"], 1]]}
  two sizes in one message:
    - {say: "my shoe size is 10 and my waist is 32"}
    - {say: "what do you know about me?", says: '(?s)(?=.*\b10\b)(?=.*\b32\b)'}

  # Profile answers. The other questions are skipped, so that one answer decides the persona.
  not in a hurry:
    - {say: "hi", asks: email}
    - {say: "sam@example.com", asks: profile}
    - {say: "I'm never in a hurry", asks: profile}
    - {say: "skip", asks: profile}
    - {say: "skip", asks: profile}
    - {say: "skip", asks: profile}
    - {say: "skip", persona: ANALYTICAL_BUYER}
  not paying extra:
    - {say: "hi", asks: email}
    - {say: "sam@example.com", asks: profile}
    - {say: "skip", asks: profile}
    - {say: "skip", asks: profile}
    - {say: "I won't pay extra for quality", asks: profile}
    - {say: "skip", asks: profile}
    - {say: "skip", persona: DEAL_HUNTER}
  go back:
    - {say: "hi", asks: email}
    - {say: "sam@example.com", asks: profile}
    - {choose: 1, asks: profile}
    - {say: "go back", asks: profile}
    - {say: "I wait for a sale", asks: profile}
    - {say: "skip", asks: profile}
    - {say: "skip", asks: profile}
    - {say: "skip", asks: profile}
    - {say: "skip", persona: DEAL_HUNTER}

  # Budgets in another currency
  yen are not remembered as dollars:
    - {say: "my budget is 3000 yen"}
    - {say: "what do you know about me?", silent: '\$3,?000'}
  kroner are not silently dollars:
    - {say: "headphones under 300 kr", says: "USD|dollar|currenc|convert|exchange"}

  # Long messages
  twelve things in one message:
    - say: >-
        Add the Clearday sunscreen. Add the Cloudmilk moisturizer. Add the Formula 10 serum. Add the Honeycomb lip balm.
        Add the Mender hand cream. Add the Morning Citrus serum. Add the Nocturne night cream. Add the Petal toner.
        Add the Renew serum. Add the Riverbed mask. Add the Unclog cleanser. Add the Wakeful eye cream.
      cart: [[clearday-sunscreen, [], 1], [cloudmilk-moisturizer, [], 1], [formula-serum, [], 1], [honeycomb-balm, [], 1],
             [mender-cream, [], 1], [morning-serum, [], 1], [nocturne-cream, [], 1], [petal-toner, [], 1],
             [renew-serum, [], 1], [riverbed-mask, [], 1], [unclog-cleanser, [], 1], [wakeful-cream, [], 1]]
  many kinds of command in one message:
    - {say: "add the Tapper gloves in medium, black"}
    - {say: "add the Favorite Crew T-shirt in large, white"}
    - say: >-
        Remove the t-shirt, make the gloves large, add 2 Honeycomb lip balms and the Mender hand cream too,
        and then show me water bottles under $20.
      cart: [[tapper-gloves, [L, Black], 1], [honeycomb-balm, [], 2], [mender-cream, [], 1]]
      shows: some
      each: "^water bottles"
      under: 20
