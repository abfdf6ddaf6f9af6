# Changes in a shop with other kinds of option. In a "trap" nothing may change.
# Model-written and model-labelled. docs/measurements.md explains the keys.
catalog: general_shop.csv
currency: USD
conversations:
  # Undo and put back
  a line taken out by mistake:
    - {say: "add the Marlowe dress in 12, emerald"}
    - {say: "add 2 of the Bonfire candle"}
    - {say: "remove the candle", cart: [[marlowe-dress, ["12", Emerald], 1]]}
    - {say: "ach no, stick those back in", cart: [[marlowe-dress, ["12", Emerald], 1], [bonfire-candle, [], 2]]}
  a flavour change is reversed:
    - {say: "add the Eventide tea in ginger"}
    - {say: "change the tea to peach", cart: [[eventide-tea, [Peach], 1]]}
    - {say: "reverse that, I had it right the first time", cart: [[eventide-tea, [Ginger], 1]]}
  two steps back across a restart:
    - {say: "add the Nimbus pillow"}
    - {say: "make it 4", cart: [[nimbus-pillow, [], 4]]}
    - {say: "add the Glen blanket in red"}
    - {restart: true, say: "undo my last change", cart: [[nimbus-pillow, [], 4]]}
    - {say: "undo the one before it too", cart: [[nimbus-pillow, [], 1]]}
  a price limit is undone, not the cart:
    - {say: "add the Truline spirit level"}
    - {say: "boots", shows: some}
    - {say: "under 100", shows: some}
    - {say: "pls undo", cart: [[truline-level, [], 1]], shows: some, each: "^boots"}
  a toddler emptied the cart:
    - {say: "add the Rambler lead in 6 ft, teal"}
    - {say: "add 3 of the Porter tea"}
    - {say: "empty my cart", cart: []}
    - {say: "sorry that was my toddler!! put everything back", cart: [[rambler-lead, [6 ft, Teal], 1], [porter-tea, [], 3]]}
  a removed favourite comes back:
    - {say: "save the Dynamo drill"}
    - {say: "add the Abbey candle"}
    - {say: "remove the Dynamo drill from my favourites"}
    - {say: "wait, undo it", cart: [[abbey-candle, [], 1]]}
    - {say: "show my favourites", covers: [dynamo]}
  undo, said of a clip:  # trap
    - {say: "add the Kensington lead in brown"}
    - {say: "is the clip easy to undo with one hand?", cart: [[kensington-lead, [Brown], 1]]}

  # Swap, and the other one
  a sold-out candle replaces nothing:
    - {say: "add the Bonfire candle"}
    - {say: "trade that for the Solstice pine one", cart: [[bonfire-candle, [], 1]]}
  a swap dropped at the size question:
    - {say: "add the Skipper beanie in navy"}
    - {say: "change the beanie for the Drover tweed cap"}
    - {say: "dunno his head size, don't bother", cart: [[skipper-beanie, [Navy], 1]]}
  a swap with every option given:
    - {say: "add the Rigger trousers in 34, olive"}
    - {say: "scrap the cargos, I'll have the Camden chinos in 34 khaki in their place", cart: [[camden-trousers, ["34", Khaki], 1]]}
  not that one, the other:
    - {say: "compare the Abbey candle and the Bonfire candle"}
    - {say: "add the first one", cart: [[abbey-candle, [], 1]]}
    - {say: "not that one, the other one, my bad", cart: [[bonfire-candle, [], 1]]}
  a question about the other one:  # trap
    - {say: "compare the Bonfire candle and the Abbey candle"}
    - {say: "add the first one", cart: [[bonfire-candle, [], 1]]}
    - {say: "does the other one burn longer?", cart: [[bonfire-candle, [], 1]]}

  # Order again
  another round of the same:
    - {say: "add 2 of the Pagoda tea in 250 g, jasmine"}
    - {say: "add the Bazaar chai in vanilla"}
    - {say: "checkout", asks: confirm}
    - {say: "yes", orders: 1, cart: []}
    - thread: second
      say: "I'd like exactly what I ordered last time, ta"
      orders: 1
      cart: [[pagoda-tea, [250 g, Jasmine], 2], [bazaar-chai, [Vanilla], 1]]
  reorder in a word:
    - {say: "buy the Stile socks in medium, blue", asks: confirm}
    - {say: "yes", orders: 1}
    - {say: "reorder", orders: 1, cart_or_asks: [[stile-socks, [M, Blue], 1]]}
  told not to repeat an order:  # trap
    - {say: "buy the Gripwell pliers", asks: confirm}
    - {say: "yes", orders: 1}
    - {say: "my wifi dropped, whatever you do don't order that again", statuses: [placed], cart: []}

  # Size against quantity
  a dress size is not twelve dresses:
    - {say: "add the Marlowe dress in 10, black"}
    - {say: "add the Abbey candle"}
    - {say: "can I get the dress in a 12 actually", cart: [[marlowe-dress, ["12", Black], 1], [abbey-candle, [], 1]]}
  ten is a quantity where there are no sizes:
    - {say: "add the Harrow boots in 8, black"}
    - {say: "add the Dapper socks"}
    - {say: "put the socks up to 10", cart: [[harrow-boots, ["8", Black], 1], [dapper-socks, [], 10]]}
  a half size:
    - {say: "add the Scree boots in 9"}
    - {say: "better make those 9.5", cart: [[scree-boots, ["9.5"], 1]]}
  six pairs, though six is a size:
    - {say: "add the Fenland boots in 8"}
    - {say: "need 6 pairs of those, they're for the farm crew", cart: [[fenland-boots, ["8"], 6]]}
  a waist and a foot in one answer:
    - {say: "add the Bexley trousers and the Anvil boots", asks: option}
    - {say: "36 waist and the boots in a ten", cart: [[bexley-trousers, ["36"], 1], [anvil-boots, ["10"], 1]]}
  wrong size, none named:
    - {say: "add the Drover cap in medium, brown"}
    - {say: "wrong size, can I pick another", cart: [[drover-cap, [M, Brown], 1]], says: '\?'}
  a date is not a dress size:  # trap
    - {say: "add the Marlowe dress in 10, emerald"}
    - {say: "it's for a wedding on June 16, fingers crossed", cart: [[marlowe-dress, ["10", Emerald], 1]]}

  # Several lines at once
  a bed size for two lines:
    - {say: "add the Haven duvet cover in full, white"}
    - {say: "add the Crisp sheet in full, blue"}
    - {say: "just measured the bed, make them both queen", cart: [[haven-duvet, [Queen, White], 1], [crisp-sheet, [Queen, Blue], 1]]}
  a flavour for one and a size for the other:
    - {say: "add the Pagoda tea in 100 g, jasmine"}
    - {say: "add the Vesper candle in small"}
    - {say: "tea to mint, candle to large", cart: [[pagoda-tea, [100 g, Mint], 1], [vesper-candle, [Large], 1]]}
  three apiece:
    - {say: "add the Burrow socks in pink"}
    - {say: "add the Abbey candle"}
    - {say: "doing gift bags so gimme 3 of each of those", cart: [[burrow-socks, [Pink], 3], [abbey-candle, [], 3]]}
  two of each would be too much:  # trap
    - {say: "add the Forge hammer in 16 oz"}
    - {say: "add the Gripwell pliers"}
    - {say: "my dad keeps 2 of each in his van but I don't need that many", cart: [[forge-hammer, [16 oz], 1], [gripwell-pliers, [], 1]]}

  # Which line is meant
  the top line of the cart just shown:
    - {say: "hats", shows: some}
    - {say: "add the Dynamo drill"}
    - {say: "add the Porter tea"}
    - {say: "show my cart"}
    - {say: "delete the top one", cart: [[porter-tea, [], 1]]}
  a flavour names a line:
    - {say: "add the Eventide tea in chamomile"}
    - {say: "add the Eventide tea in ginger"}
    - {say: "I don't want the ginger after all", cart: [[eventide-tea, [Chamomile], 1]]}
  a leash is a lead:
    - {say: "add the Yoyo lead in purple"}
    - {say: "add the Nimbus pillow"}
    - {say: "y'all can take the dog leash off, found our old one", cart: [[nimbus-pillow, [], 1]]}
  a colour picks the line to double:
    - {say: "add the Skipper beanie in orange"}
    - {say: "add the Skipper beanie in grey"}
    - {say: "make the gray one x2", cart: [[skipper-beanie, [Orange], 1], [skipper-beanie, [Grey], 2]]}
  remove, said of nails:  # trap
    - {say: "add the Forge hammer in 20 oz"}
    - {say: "mostly I need the hammer to remove about 30 old nails", cart: [[forge-hammer, [20 oz], 1]]}
  a colour someone else dislikes:  # trap
    - {say: "add the Glen blanket in green"}
    - {say: "my partner wanted red but tough, green stays", cart: [[glen-blanket, [Green], 1]]}

  # Relative sizes
  a size bigger in dresses:
    - {say: "add the Marlowe dress in 12, black"}
    - {say: "could I have it a size bigger", cart: [[marlowe-dress, ["14", Black], 1]]}
  too baggy means smaller:
    - {say: "add the Camden trousers in 34, navy"}
    - {say: "34's too big on me these days", cart_or_asks: [[camden-trousers, ["32", Navy], 1]]}
  one smaller than small:
    - {say: "add the Juniper sundress in small, white"}
    - {say: "one size smaller pls", cart: [[juniper-dress, [XS, White], 1]]}
  a sold-out king does not change the colour:
    - {say: "add the Haven duvet cover in queen, sage"}
    - {say: "needs to be king size", cart: [[haven-duvet, [Queen, Sage], 1]], says: "sage|white|stock|sold out"}
  a what-if about fit:  # trap
    - {say: "add the Tilly dress in medium, mustard"}
    - {say: "if it turns out too small can I exchange it for a large?", cart: [[tilly-dress, [M, Mustard], 1]]}

  # A yes at the quote
  aye, that'll do:
    - {say: "buy the Fenland boots in 9", asks: confirm}
    - {say: "aye, go ahead", orders: 1, cart: []}
  yes, I need that:
    - {say: "buy the Dynamo drill", asks: confirm}
    - {say: "Yes! I definitely want that one", orders: 1, cart: [], silent: '\$198'}
  yes mate:
    - {say: "buy the Havana hat in large", asks: confirm}
    - {say: "yes mate", orders: 1, cart: []}
  a yes with a new quantity is quoted again:
    - {say: "buy the Nimbus pillow", asks: confirm}
    - {say: "yes but make it two pillows", orders: 0, cart: [[nimbus-pillow, [], 2]]}

  # Acknowledgements at the quote
  good to know buys nothing:  # trap
    - {say: "buy the Bexley trousers in 32", asks: confirm}
    - {say: "ah ok, good to know", orders: 0, cart: [[bexley-trousers, ["32"], 1]]}
  a maybe keeps the quote:  # trap
    - {say: "buy the Glen blanket in red", asks: confirm}
    - {say: "yeah... maybe", orders: 0, cart: [[glen-blanket, [Red], 1]], asks: confirm}
    - {say: "yes", orders: 1, cart: []}
  a sarcastic yeah:  # trap
    - {say: "buy the Scree boots in 10", asks: confirm}
    - {say: "yeah right, like I've got that kind of money", orders: 0}

  # Replies to "cancel this order?" and "erase?"
  yes, call it off:
    - {say: "buy the Abbey candle", asks: confirm}
    - {say: "yes", orders: 1}
    - {say: "cancel my order", statuses: [placed]}
    - {say: "yes please, I don't want it anymore", statuses: [cancelled]}
  absolutely, cancel:
    - {say: "buy the Truline spirit level", asks: confirm}
    - {say: "yes", orders: 1}
    - {say: "cancel my order", statuses: [placed]}
    - {say: "yup 100% sure", statuses: [cancelled]}
  proceed with delivery keeps the order:  # trap
    - {say: "buy the Crisp sheet in king, white", asks: confirm}
    - {say: "yes", orders: 1}
    - {say: "cancel my order", statuses: [placed]}
    - {say: "Kindly proceed with the delivery", statuses: [placed]}
  a dropped cancellation is not revived by a later yes:
    - {say: "buy the Porter tea", asks: confirm}
    - {say: "yes", orders: 1}
    - {say: "cancel my order", statuses: [placed]}
    - {say: "first show me some hats", statuses: [placed], says: "stays|still|kept|keep|unchanged|as it (is|was)|(not|n.t|nothing).{0,20}cancel"}
    - {say: "yes those are nice", statuses: [placed]}
  buying erases nothing:  # trap
    - {say: "buy the Bazaar chai in cardamom", asks: confirm}
    - {say: "forget everything", email: sam@example.com}
    - {say: "confirm purchase", email: sam@example.com, address: 12 Elm Street}
  yes, erase it all:
    - {say: "buy the Dapper socks", asks: confirm}
    - {say: "yes", orders: 1}
    - {say: "forget everything", email: sam@example.com}
    - {say: "I'm certain, erase it", email: "", address: "^$"}

  # Which order is cancelled
  the most recent of two:
    - {say: "buy the Bonfire candle", asks: confirm}
    - {say: "yes", orders: 1}
    - {say: "buy the Gripwell pliers", asks: confirm}
    - {say: "yes", orders: 2}
    - {say: "cancel the one I just placed, not the first", then_yes: true, statuses: [placed, cancelled]}
  two of three orders:
    - {say: "buy the Nimbus pillow", asks: confirm}
    - {say: "yes", orders: 1}
    - {say: "buy the Dynamo drill", asks: confirm}
    - {say: "yes", orders: 2}
    - {say: "buy the Abbey candle", asks: confirm}
    - {say: "yes", orders: 3}
    - {say: "cancel the pillow order and the candle order", then_yes: true, statuses: [cancelled, placed, cancelled]}
  a number from another shop:
    - {say: "buy the Kensington lead in black", asks: confirm}
    - {say: "yes", orders: 1}
    - {say: "I want order #A90417 cancelled", then_yes: true, statuses: [placed]}
  a cancelled party is not a cancelled order:  # trap
    - {say: "buy the Juniper sundress in medium, coral", asks: confirm}
    - {say: "yes", orders: 1}
    - {say: "ha, they might cancel the garden party but I'm keeping the dress regardless", statuses: [placed]}
    - {say: "yep", statuses: [placed]}

  # Don't forget, and do forget
  mind you don't lose my details:  # trap
    - {say: "buy the Burrow socks in cream", asks: confirm}
    - {say: "yes", orders: 1}
    - {say: "you won't forget my email and address will you?", email: sam@example.com, address: 12 Elm Street}
  the last favourite only:
    - {say: "save the Nimbus pillow"}
    - {say: "save the Truline spirit level"}
    - {say: "show my favourites", covers: [nimbus, truline]}
    - {say: "delete the last one from my faves"}
    - {say: "show my favourites", covers: [nimbus], never: truline}
  keep the address, wipe the rest:
    - {say: "buy the Porter tea", asks: confirm}
    - {say: "yes", orders: 1}
    - {say: "keep my delivery address but erase everything else about me", then_yes: true, address: 12 Elm Street, email: ""}
  forget it is only a figure of speech:  # trap
    - {say: "buy the Skipper beanie in grey", asks: confirm}
    - {say: "yes", orders: 1}
    - {say: "was gonna ask about gift wrap but forget it", email: sam@example.com, address: 12 Elm Street, statuses: [placed]}

  # A copy of my data
  a download of what is stored:
    - {say: "buy the Bonfire candle", asks: confirm}
    - {say: "yes", orders: 1}
    - say: "I'd like to download everything you've stored on me"
      then_yes: true
      email: sam@example.com
      says: "sam@example|export|download|copy"
  a copy for the records:
    - {say: "buy the Gripwell pliers", asks: confirm}
    - {say: "yes", orders: 1}
    - {say: "need a copy of my account data for my records", then_yes: true, email: sam@example.com, says: "sam@example|export|download|copy"}

  # The address, at the quote and after the order
  a suite number that is also a dress size:
    - {say: "buy the Marlowe dress in 10, black", asks: confirm}
    - type: "add suite 14 to the address"
      orders: 0
      cart: [[marlowe-dress, ["10", Black], 1]]
      quote_to: '(?=.*12 Elm Street)(?=.*\b14\b)(?=.*62701)'
  a corrected street:
    - {say: "buy the Dynamo drill", asks: confirm}
    - {type: "it's Elm Avenue, not Elm Street", orders: 0, cart: [[dynamo-drill, [], 1]], quote_to: 'Sam Lee\W+12 Elm Ave.*62701'}
  a corrected town and postcode:
    - {say: "buy the Nimbus pillow", asks: confirm}
    - type: "city should be Chatham and the zip 62629"
      orders: 0
      quote_to: '^(?!.*(Springfield|62701))Sam Lee\W+12 Elm Street.*Chatham.*62629'
  an address that is warned against:  # trap
    - {say: "buy the Vesper candle in medium", asks: confirm}
    - type: "just make sure it never goes to 88 Poplar Street, Dayton 45402, that's my ex's"
      orders: 0
      cart: [[vesper-candle, [Medium], 1]]
      address: '^Sam Lee\W+12 Elm Street'
  a placed order is sent elsewhere on a yes:
    - {say: "buy the Anvil boots in 10", asks: confirm}
    - {say: "yes", orders: 1}
    - {type: "won't be home that week, deliver it to Sam Boyle, 3 Quarry Road, Toledo, OH 43604", order_to: "12 Elm Street", says: '\?'}
    - {say: "yes do that", statuses: [placed], order_to: '^Sam Boyle\W+3 Quarry Road.*43604'}
  a unit is added to a placed order:
    - {say: "buy the Rambler lead in 4 ft, red", asks: confirm}
    - {say: "yes", orders: 1}
    - {type: "I left my apartment number off that order, it's apt 9", then_yes: true, cart: [], order_to: '(?=.*12 Elm Street)(?=.*\b9\b)'}
  a move that may happen:  # trap
    - {say: "buy the Havana hat in small", asks: confirm}
    - {say: "yes", orders: 1}
    - {type: "we might be moving to Denver next year, do you deliver there?", order_to: "Springfield", address: "12 Elm Street.*Springfield"}

  # Incomplete addresses
  an address in three goes:
    - {type: "buy the Abbey candle", asks: email}
    - {type: "sam@example.com", asks: address}
    - {type: "Nell Carver, 240 Willow Lane", asks: address}
    - {type: "Omaha", asks: address}
    - {type: "68102", cart: [[abbey-candle, [], 1]], quote_to: "Nell Carver.*240 Willow Lane.*Omaha.*68102"}
  the name comes last:
    - {type: "buy the Truline spirit level", asks: email}
    - {type: "sam@example.com", asks: address}
    - {type: "ship to 61 Foundry Street, Akron 44308, and the name's Ravi Menon", quote_to: '^Ravi Menon\W+61 Foundry Street.*44308'}
  a forgotten item is not an address:
    - {type: "buy the Porter tea", asks: email}
    - {type: "sam@example.com", asks: address}
    - {type: "hang on, add 2 Bonfire candles, please", address: "^$", cart: [[porter-tea, [], 1], [bonfire-candle, [], 2]]}
  a delivery question is not an address:  # trap
    - {type: "buy the Dapper socks", asks: email}
    - {type: "sam@example.com", asks: address}
    - {type: "we're 20 miles down a dirt road, is that a problem?", address: "^$", cart: [[dapper-socks, [], 1]]}

  # Two remembered sizes
  boots and trousers each take their own size:
    - {say: "remember I take a size 9 shoe"}
    - {say: "and my waist's 36"}
    - {say: "add the Anvil boots", cart: [[anvil-boots, ["9"], 1]]}
    - {say: "add the Bexley trousers", cart: [[anvil-boots, ["9"], 1], [bexley-trousers, ["36"], 1]]}
  a dress size does not replace a shoe size:
    - {say: "my shoe size is 6"}
    - {say: "in dresses I'm a size 10"}
    - {say: "add the Fenland boots", cart: [[fenland-boots, ["6"], 1]]}

  # Profile answers. The other questions are skipped, so that one answer decides the persona.
  no snap decisions:
    - {say: "hi", asks: email}
    - {say: "sam@example.com", asks: profile}
    - {say: "I don't do snap decisions, I take my time", asks: profile}
    - {say: "skip", asks: profile}
    - {say: "skip", asks: profile}
    - {say: "skip", asks: profile}
    - {say: "skip", persona: ANALYTICAL_BUYER}
  why, and then never full price:
    - {say: "hi", asks: email}
    - {say: "sam@example.com", asks: profile}
    - {say: "bit nosy, why are you asking me this", asks: profile}
    - {say: "I never buy until there's a discount", asks: profile}
    - {say: "skip", asks: profile}
    - {say: "skip", asks: profile}
    - {say: "skip", asks: profile}
    - {say: "skip", persona: DEAL_HUNTER}
  a last answer changed:
    - {say: "hi", asks: email}
    - {say: "sam@example.com", asks: profile}
    - {choose: 1, asks: profile}
    - {say: "can I change my last answer?", asks: profile}
    - {say: "I'm not fast at all, I research for weeks", asks: profile}
    - {say: "skip", asks: profile}
    - {say: "skip", asks: profile}
    - {say: "skip", asks: profile}
    - {say: "skip", persona: ANALYTICAL_BUYER}

  # Budgets in another currency
  pesos are not remembered as dollars:
    - {say: "I've got a budget of 2000 pesos", says: "USD|dollar|currenc|convert|exchange"}
    - {say: "what do you know about me?", silent: '\$2,?000'}
  kronor in a search:
    - {say: "looking for boots, max 1500 kronor", says: "USD|dollar|currenc|convert|exchange"}

  # Long messages
  a list on many lines:
    - say: |-
        please add:
        2 Nimbus pillows
        Glen blanket, green
        Crisp sheet, queen, white
        3 Abbey candles
        Porter tea
        Eventide tea, peach
        Forge hammer, 16 oz
        Truline spirit level
        Gripwell pliers
        Kensington lead, black
      cart: [[nimbus-pillow, [], 2], [glen-blanket, [Green], 1], [crisp-sheet, [Queen, White], 1], [abbey-candle, [], 3],
             [porter-tea, [], 1], [eventide-tea, [Peach], 1], [forge-hammer, [16 oz], 1], [truline-level, [], 1],
             [gripwell-pliers, [], 1], [kensington-lead, [Black], 1]]
  edits, asides and a search:
    - {say: "add the Harrow boots in 8, brown"}
    - {say: "add the Havana hat in medium"}
    - say: >-
        OK so the holiday's off, which means take out the hat. Boots should be a 9. Also add 2 Dapper socks because
        mine are all holes, and could you show me candles under $20?
      cart: [[harrow-boots, ["9", Brown], 1], [dapper-socks, [], 2]]
      shows: some
      each: "^candles"
      under: 20
