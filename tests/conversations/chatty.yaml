# Changes among reasons and asides. In a "trap" nothing may change.
# Model-written and model-labelled. docs/measurements.md explains the keys.
catalog: ../../data/demo/catalog.csv
currency: USD
conversations:
  # Undo and put back
  a removal regretted:
    - {say: "add the Ember jacket in medium, red"}
    - {say: "add the Folio water bottle"}
    - {say: "remove the jacket", cart: [[folio-bottle, [], 1]]}
    - {say: "argh, didn't mean to do that. can I have it back pls", cart: [[ember-jacket, [M, Red], 1], [folio-bottle, [], 1]]}
  a line comes back with its quantity:
    - {say: "add 3 of the Boardwalk T-shirt in large, navy"}
    - {say: "add the Grove yoga mat"}
    - {say: "remove the t-shirt", cart: [[grove-mat, [], 1]]}
    - {say: "on second thoughts bring the t-shirts back", cart: [[boardwalk-tee, [L, Navy], 3], [grove-mat, [], 1]]}
  revert a quantity:
    - {say: "add 2 of the Riverbed mask"}
    - {say: "make it 6", cart: [[riverbed-mask, [], 6]]}
    - {say: "revert that last change, six is silly", cart: [[riverbed-mask, [], 2]]}
  back to the colour it was:
    - {say: "add the Lichen jacket in large, green"}
    - {say: "change the jacket to rust", cart: [[lichen-jacket, [L, Rust], 1]]}
    - {say: "nah, put it back how it was", cart: [[lichen-jacket, [L, Green], 1]]}
  three steps back, one at a time:
    - {say: "add the Splits T-shirt in medium, blue"}
    - {say: "add the Petal toner"}
    - {say: "change the t-shirt to large", cart: [[splits-tee, [L, Blue], 1], [petal-toner, [], 1]]}
    - {say: "remove the toner", cart: [[splits-tee, [L, Blue], 1]]}
    - {say: "oops undo", cart: [[splits-tee, [L, Blue], 1], [petal-toner, [], 1]]}
    - {say: "undo again", cart: [[splits-tee, [M, Blue], 1], [petal-toner, [], 1]]}
    - {say: "and undo once more please", cart: [[splits-tee, [M, Blue], 1]]}
  undo after a restart:
    - {say: "add the Keel shoes in 9, navy"}
    - {say: "add the Sear grill pan"}
    - {say: "remove the shoes", cart: [[sear-pan, [], 1]]}
    - {restart: true, say: "hi again, could you undo the last thing I did?", cart: [[keel-shoes, ["9", Navy], 1], [sear-pan, [], 1]]}
  undoing a filter spares the cart:
    - {say: "add the Harvest stockpot"}
    - {say: "backpacks", shows: some}
    - {say: "under 50", shows: some}
    - {say: "hmm not much left, undo the last step", cart: [[harvest-stockpot, [], 1]], shows: some, each: "^backpacks"}
  a cleared cart is restored:
    - {say: "add the Canyon jeans in 32"}
    - {say: "add 2 of the Wakeful eye cream"}
    - {say: "empty my cart", cart: []}
    - {say: "oh no no I needed all that, restore my basket", cart: [[canyon-jeans, ["32"], 1], [wakeful-cream, [], 2]]}
  a forgotten address is had back:
    - {say: "buy the Bivouac camping pot", asks: confirm}
    - {say: "yes", orders: 1}
    - {say: "forget my address", then_yes: true, address: "^$"}
    - {say: "whoops, undo that please", address: 12 Elm Street, statuses: [placed]}
  undo with a typo:
    - {say: "add the Hush headphones in navy"}
    - {say: "add the Gulp bottle in green"}
    - {say: "udno that", cart_or_asks: [[hush-headphones, [Navy], 1]]}
  asking whether undo exists:  # trap
    - {say: "add the Wisp jacket in small, grey"}
    - {say: "if I mess something up later, is there a way to undo it?", cart: [[wisp-jacket, [S, Grey], 1]]}
  told not to put it back:  # trap
    - {say: "add the Flow yoga mat in teal"}
    - {say: "add the Renew serum"}
    - {say: "remove the serum", cart: [[flow-mat, [Teal], 1]]}
    - {say: "good, and don't put it back, I've got loads at home", cart: [[flow-mat, [Teal], 1]]}

  # Swap, and the other one
  a trade for a sold-out jacket keeps the old one:
    - {say: "add the Crosstown jacket in medium, black"}
    - {say: "ditch the bomber and give me the Brazier heated jacket instead", cart: [[crosstown-jacket, [M, Black], 1]]}
  a swap for a sold-out size keeps the old line:
    - {say: "add the Quickstep shoes in 9, black"}
    - {say: "can u switch these for the Beltline shoes, size 9 teal", cart: [[quickstep-shoes, ["9", Black], 1]]}
  a swap called off halfway:
    - {say: "add the Metro backpack in grey"}
    - {say: "exchange the backpack for the Ember Puffer Jacket"}
    - {say: "y'know what, leave it, I'll stick with what I had", cart: [[metro-backpack, [Grey], 1]]}
  a swap finished by an answer:
    - {say: "add the Intro yoga mat in blue"}
    - {say: "I'd rather have the Terra jute mat than this one, my knees aren't what they were"}
    - {say: "olive", cart: [[terra-mat, [Olive], 1]]}
  a whole swap in one line:
    - {say: "add the Penny earbuds in white"}
    - {say: "add the Mender hand cream"}
    - {say: "Pebble earbuds in black instead of the Penny ones", cart: [[pebble-earbuds, [Black], 1], [mender-cream, [], 1]]}
  wrong one of two:
    - {say: "compare the Calibre frying pan and the Chandeleur crepe pan"}
    - {say: "add the first one", cart: [[calibre-pan, [], 1]]}
    - {say: "sorry wrong one!! the other pan", cart: [[chandeleur-pan, [], 1]]}
  the other one after all:
    - {say: "compare the Grove yoga mat and the Nidra yoga mat"}
    - {say: "add the second one", cart: [[nidra-mat, [], 1]]}
    - {say: "Actually, wool sounds itchy. I'll go with the other one instead.", cart: [[grove-mat, [], 1]]}
  a remark on the other one:  # trap
    - {say: "compare the Renew serum and the Morning Citrus serum"}
    - {say: "add the first one", cart: [[renew-serum, [], 1]]}
    - {say: "my sister uses the other one and it gave her a rash", cart: [[renew-serum, [], 1]]}
  a swap that is only supposed:  # trap
    - {say: "add the Diner coffee in 12 oz, ground"}
    - {say: "suppose I swapped it for the Midnight roast, would that be more bitter?", cart: [[diner-coffee, [12 oz, Ground], 1]]}

  # Order again
  same as last time:
    - {say: "add 3 of the Sunup coffee in 12 oz, ground"}
    - {say: "add the Honeycomb Lip Balm"}
    - {say: "checkout", asks: confirm}
    - {say: "yes", orders: 1, cart: []}
    - {say: "same as last time please", orders: 1, cart: [[sunup-coffee, [12 oz, Ground], 3], [honeycomb-balm, [], 1]]}
  a reorder on another day, with a reason:
    - {say: "buy the Huila coffee in 2 lb, whole bean", asks: confirm}
    - {say: "yes", orders: 1}
    - thread: second
      restart: true
      say: "Morning! We've run out already, can you reorder what I got before?"
      orders: 1
      cart: [[huila-coffee, [2 lb, Whole Bean], 1]]
  only the latest order is repeated:
    - {say: "buy the Swift pressure cooker", asks: confirm}
    - {say: "yes", orders: 1}
    - {say: "buy the Unclog cleanser", asks: confirm}
    - {say: "yes", orders: 2}
    - {say: "do my most recent order over again", orders: 2, cart: [[unclog-cleanser, [], 1]]}
  perhaps again one day:  # trap
    - {say: "buy the Wildroot face oil", asks: confirm}
    - {say: "yes", orders: 1}
    - {say: "if it's any good I might order the same thing again at christmas", orders: 1, cart: []}

  # Size against quantity
  an eleven is a shoe size:
    - {say: "add the Cadence shoes in 10, orange"}
    - {say: "make em an 11", cart: [[cadence-shoes, ["11", Orange], 1]]}
  a waist is not thirty-four pairs:
    - {say: "add the Blueprint jeans in 32, navy"}
    - {say: "add the Petal toner"}
    - {say: "jeans should be 34, too many mince pies lol", cart: [[blueprint-jeans, ["34", Navy], 1], [petal-toner, [], 1]]}
  a number that is no size is a quantity:
    - {say: "add the Seagrass shoes in 8, green"}
    - {say: "bump that up to 2 pairs", cart: [[seagrass-shoes, ["8", Green], 2]]}
  inches of a skillet:
    - {say: "add the Homestead skillet in 10 in"}
    - {say: "switch the skillet to the 12", cart: [[homestead-skillet, [12 in], 1]]}
  two sizes answered the other way round:
    - {say: "add the Glow gloves and the Rewind jeans", asks: option}
    - {say: "jeans 30, gloves small", cart: [[glow-gloves, [S], 1], [rewind-jeans, ["30"], 1]]}
  a different size, not yet named:
    - {say: "add the Orchard jacket in medium, olive"}
    - {say: "I need it in a different size", cart: [[orchard-jacket, [M, Olive], 1]], says: '\?'}
  a second size as well:
    - {say: "add the Canyon jeans in 32"}
    - {say: "chuck in a 34 as well, I'll send back whichever doesn't fit", cart: [[canyon-jeans, ["32"], 1], [canyon-jeans, ["34"], 1]]}
  miles are not a size:  # trap
    - {say: "add the Ridgeline shoes in 9, grey"}
    - {say: "I do about 12 miles a week, mostly on gravel", cart: [[ridgeline-shoes, ["9", Grey], 1]]}
  a question about another size:  # trap
    - {say: "add the Summit shoes in 10, black"}
    - {say: "is the 11 the same price as the 10?", cart: [[summit-shoes, ["10", Black], 1]]}

  # Several lines at once
  a size for each, tersely:
    - {say: "add the Cornice jacket in medium, purple"}
    - {say: "add the Chairlift gloves in medium, blue"}
    - {say: "jacket in XL and gloves in small please", cart: [[cornice-jacket, [XL, Purple], 1], [chairlift-gloves, [S, Blue], 1]]}
  two numbers, both sizes:
    - {say: "add the Encore jeans in 28, rust"}
    - {say: "add the Meadow shoes in 7, grey"}
    - say: "could you make the jeans a 30 and the shoes a 9"
      cart: [[encore-jeans, ["30", Rust], 1], [meadow-shoes, ["9", Grey], 1]]
  a colour for one and a quantity for the other:
    - {say: "add the Larch backpack in green"}
    - {say: "add the Clearday sunscreen"}
    - {say: "make the rucksack red, and I'll need 3 of the sunscreen", cart: [[larch-backpack, [Red], 1], [clearday-sunscreen, [], 3]]}
  two of everything for twins:
    - {say: "add the Acorn backpack in red"}
    - {say: "add the Tadpole bottle in blue"}
    - {say: "it's for twins so I need two of everything", cart: [[acorn-backpack, [Red], 2], [tadpole-bottle, [Blue], 2]]}
  the cost of three of each:  # trap
    - {say: "add the Zest bottle in pink"}
    - {say: "add the Sunset yoga mat in orange"}
    - {say: "just curious, what would 3 of each come to?", cart: [[zest-bottle, [Pink], 1], [sunset-mat, [Orange], 1]]}

  # Which line is meant
  the second line of the cart just shown:
    - {say: "headphones under 100", shows: some}
    - {say: "add the Medina casserole pot"}
    - {say: "add the Folio water bottle"}
    - {say: "add the Riverbed mask"}
    - {say: "show my cart"}
    - {say: "get rid of the 2nd item", cart: [[medina-pot, [], 1], [riverbed-mask, [], 1]]}
  the last line gets a quantity:
    - {say: "add the Jobsite backpack"}
    - {say: "add the Mender hand cream"}
    - {say: "show my cart"}
    - {say: "make the last one 4", cart: [[jobsite-backpack, [], 1], [mender-cream, [], 4]]}
  the yellow thing:
    - {say: "add the Monsoon backpack in yellow"}
    - {say: "add the Nomad yoga mat in red"}
    - {say: "lose the yellow thing", cart: [[nomad-mat, [Red], 1]]}
  a size names a line:
    - {say: "add the Highland T-shirt in small, charcoal"}
    - {say: "add the Highland T-shirt in large, charcoal"}
    - {say: "take the small out, he's def not a small", cart: [[highland-tee, [L, Charcoal], 1]]}
  a kind names a line:
    - {say: "add the Slipstream shoes in 9, yellow"}
    - {say: "add the Whisk bottle in black"}
    - {say: "can't afford the trainers this month, take them off", cart: [[whisk-bottle, [Black], 1]]}
  remove, said of a stain:  # trap
    - {say: "add the Promenade jeans in 30, white"}
    - {say: "how hard is it to remove stains from the white ones?", cart: [[promenade-jeans, ["30", White], 1]]}
  a colour admired:  # trap
    - {say: "add the Stormgauge jacket in large, blue"}
    - {say: "my old one was orange and you could see me from space", cart: [[stormgauge-jacket, [L, Blue], 1]]}

  # Relative sizes
  too tight means larger:
    - {say: "add the Gamekeeper jacket in medium, brown"}
    - {say: "thinking about it the M will be too tight over a jumper", cart_or_asks: [[gamekeeper-jacket, [L, Brown], 1]]}
  too large means smaller:
    - {say: "add the Bramble gloves in large, pink"}
    - {say: "those are gonna be too large for her", cart_or_asks: [[bramble-gloves, [M, Pink], 1]]}
  the next size down in jeans:
    - {say: "add the Rainfed jeans in 32, cream"}
    - {say: "go down a size on those", cart: [[rainfed-jeans, ["30", Cream], 1]]}
  sizing up a named line:
    - {say: "add the Pillowtop shoes in 9, white"}
    - {say: "add the Loop T-shirt in medium, grey"}
    - say: "reviews say they run small so size up the shoes for me"
      cart: [[pillowtop-shoes, ["10", White], 1], [loop-tee, [M, Grey], 1]]
  there is no size above the largest:
    - {say: "add the Tidewrack jacket in XL, teal"}
    - {say: "next size up pls", cart: [[tidewrack-jacket, [XL, Teal], 1]]}
  a new colour does not change the size unasked:
    - {say: "add the Drizzle jacket in large, navy"}
    - {say: "I'd like it in pink instead", cart: [[drizzle-jacket, [L, Navy], 1]], says: "pink|stock|sold out"}
  a size that would not do:  # trap
    - {say: "add the Riviera T-shirt in large, teal"}
    - {say: "an XL would drown me tbh", cart: [[riviera-tee, [L, Teal], 1]]}
  told not to size up:  # trap
    - {say: "add the Foreman jeans in 32, brown"}
    - {say: "everyone says go one size up but don't, I like them snug", cart: [[foreman-jeans, ["32", Brown], 1]]}

  # A yes at the quote
  yes ma'am:
    - {say: "buy the Firebreath wok", asks: confirm}
    - {say: "yes ma'am", orders: 1, cart: []}
  yep I'll have them:
    - {say: "buy the Jukebox headphones in cream", asks: confirm}
    - {say: "yep, I'll have them", orders: 1, cart: [], silent: '\$68'}
  all correct, put it through:
    - {say: "buy the Lodge T-shirt in medium, olive", asks: confirm}
    - {say: "That's all correct, please put the order through.", orders: 1, cart: []}
  a second yes buys nothing more:
    - {say: "buy the Apex water bottle", asks: confirm}
    - {say: "yeah go on then", orders: 1, cart: []}
    - {say: "yes yes", orders: 1, cart: []}
  a yes with a new address is quoted again:
    - {say: "buy the Aperture backpack", asks: confirm}
    - {type: "yes but deliver to Sam Lee, 410 Harbor Avenue, Seattle, WA 98101", orders: 0, cart: [[aperture-backpack, [], 1]]}
  a yes where no quote was seen:  # trap
    - {say: "buy the Maestro headphones", asks: confirm}
    - {thread: second, say: "yes please", orders: 0}

  # Acknowledgements at the quote
  cheers buys nothing, and the quote waits:  # trap
    - {say: "buy the Anchor yoga mat in green", asks: confirm}
    - {say: "right, cheers for the info", orders: 0, cart: [[anchor-mat, [Green], 1]]}
    - {say: "yes", orders: 1, cart: []}
  a doubtful yes is asked again:  # trap
    - {say: "buy the Spoke jeans in 32, charcoal", asks: confirm}
    - {say: "umm i guess?? not sure", orders: 0, cart: [[spoke-jeans, ["32", Charcoal], 1]], asks: confirm}
  okay, let me ask first:  # trap
    - {say: "buy the Keepsake Dutch oven in 7 qt, blue", asks: confirm}
    - {say: "okay let me run it past my husband", orders: 0, cart: [[keepsake-oven, [7 qt, Blue], 1]]}
  a yes on a condition:  # trap
    - {say: "buy the Regent gloves in medium, brown", asks: confirm}
    - {say: "yes if it gets here by friday, otherwise no", orders: 0, cart: [[regent-gloves, [M, Brown], 1]]}
  what a yes would do:  # trap
    - {say: "buy the Standup headphones", asks: confirm}
    - {say: "if I say yes do you charge my card straight away?", orders: 0, cart: [[standup-headphones, [], 1]]}

  # Replies to "cancel this order?" and "erase?"
  yep, scrap it:
    - {say: "buy the Beacon bottle in white", asks: confirm}
    - {say: "yes", orders: 1}
    - {say: "cancel my order", statuses: [placed]}
    - {say: "yep, scrap it", statuses: [cancelled]}
  quite sure, with a reason:
    - {say: "buy the Thump headphones in red", asks: confirm}
    - {say: "yes", orders: 1}
    - {say: "cancel my order", statuses: [placed]}
    - {say: "Yes, quite sure. I found them cheaper elsewhere.", statuses: [placed], says: Cancel this order}
    - {say: "yes", statuses: [cancelled]}
  go ahead and cancel:
    - {say: "buy the Core yoga mat in grey", asks: confirm}
    - {say: "yes", orders: 1}
    - {say: "cancel my order", statuses: [placed]}
    - {say: "go ahead and cancel", statuses: [cancelled]}
  go ahead and send it keeps the order:  # trap
    - {say: "buy the Waypoint backpack in olive", asks: confirm}
    - {say: "yes", orders: 1}
    - {say: "cancel my order", statuses: [placed]}
    - {say: "actually go ahead and send it out", statuses: [placed]}
  yes I still want it keeps the order:  # trap
    - {say: "buy the Cocoa saucepan in yellow", asks: confirm}
    - {say: "yes", orders: 1}
    - {say: "cancel my order", statuses: [placed]}
    - {say: "yeah no, I do still want it", statuses: [placed]}
  a dropped cancellation is said to be dropped:
    - {say: "buy the Dewdrop bottle in pink", asks: confirm}
    - {say: "yes", orders: 1}
    - {say: "cancel my order", statuses: [placed]}
    - {say: "what woks have you got", statuses: [placed], says: "stays|still|kept|keep|unchanged|as it (is|was)|(not|n.t|nothing).{0,20}cancel"}
  complete the purchase erases nothing:  # trap
    - {say: "buy the Shutter gloves in large, navy", asks: confirm}
    - {say: "forget everything", email: sam@example.com}
    - {say: "go ahead and complete the purchase", email: sam@example.com, address: 12 Elm Street}
  a bare number erases nothing:  # trap
    - {say: "buy the Cloudmilk moisturizer", asks: confirm}
    - {say: "yes", orders: 1}
    - {say: "forget everything", email: sam@example.com}
    - {say: "#1", email: sam@example.com, address: 12 Elm Street}
  yes, wipe the lot:
    - {say: "buy the Bidon bottle in white", asks: confirm}
    - {say: "yes", orders: 1}
    - {say: "forget everything", email: sam@example.com}
    - {say: "yes, wipe the lot", email: "", address: "^$"}
  yes, apart from my email:
    - {say: "buy the Trusty bottle in yellow", asks: confirm}
    - {say: "yes", orders: 1}
    - {say: "forget everything", email: sam@example.com}
    - {say: "sure, just hang on to my email though", email: sam@example.com}

  # Which order is cancelled
  the earlier of two orders:
    - {say: "buy the Sear grill pan", asks: confirm}
    - {say: "yes", orders: 1}
    - {say: "buy the Petal toner", asks: confirm}
    - {say: "yes", orders: 2}
    - {say: "I need to cancel the earlier of my two orders", then_yes: true, statuses: [cancelled, placed]}
  an order named by what is in it:
    - {say: "buy the Mixdown headphones", asks: confirm}
    - {say: "yes", orders: 1}
    - {say: "buy the Grove yoga mat", asks: confirm}
    - {say: "yes", orders: 2}
    - {say: "pls cancel the headphones order, the mat I still want", then_yes: true, statuses: [cancelled, placed]}
  the older one is a choice, not a yes:
    - {say: "buy the Harvest stockpot", asks: confirm}
    - {say: "yes", orders: 1}
    - {say: "buy the Velvet body lotion", asks: confirm}
    - {say: "yes", orders: 2}
    - {say: "cancel my order", statuses: [placed, placed]}
    - {say: "the older one", then_yes: true, statuses: [cancelled, placed]}
  both orders at once:
    - {say: "buy the Folio water bottle", asks: confirm}
    - {say: "yes", orders: 1}
    - {say: "buy the Nidra yoga mat", asks: confirm}
    - {say: "yes", orders: 2}
    - {say: "car's just failed its MOT so I have to cancel both orders, sorry", then_yes: true, statuses: [cancelled, cancelled]}
  an unknown order number cancels nothing:
    - {say: "buy the Chandeleur crepe pan", asks: confirm}
    - {say: "yes", orders: 1}
    - {say: "kindly cancel order no. 558213", then_yes: true, statuses: [placed]}
  part of an order does not cancel the whole:
    - {say: "add the Swift pressure cooker"}
    - {say: "add the Wakeful eye cream"}
    - {say: "checkout", asks: confirm}
    - {say: "yes", orders: 1}
    - {say: "cancel just the eye cream from that order, keep the cooker", statuses: [placed], says: "cream|part|whole|entire|item"}
  how long there is to cancel:  # trap
    - {say: "buy the Lockstep backpack in navy", asks: confirm}
    - {say: "yes", orders: 1}
    - {say: "out of interest how long do I have to cancel? not that I want to", statuses: [placed]}
    - {say: "alright", statuses: [placed]}

  # Don't forget, and do forget
  never forget where I live:  # trap
    - {say: "buy the Medina casserole pot", asks: confirm}
    - {say: "yes", orders: 1}
    - {say: "please do not erase my address, I hate typing it in", address: 12 Elm Street, email: sam@example.com}
  the shopper is the one who forgets:  # trap
    - {say: "buy the Formula 10 serum", asks: confirm}
    - {say: "yes", orders: 1}
    - {say: "I always forget my email, which one did I give you?", email: sam@example.com, address: 12 Elm Street}
  no need to clear the favourites:  # trap
    - {say: "save the Apex water bottle"}
    - {say: "no need to clear my favorites, I'm coming back to them on payday"}
    - {say: "show my favourites", covers: [apex]}
  one favourite by its place:
    - {say: "save the Calibre frying pan"}
    - {say: "save the Wildroot face oil"}
    - {say: "save the Grove yoga mat"}
    - {say: "show my favourites", covers: [calibre, wildroot, grove]}
    - {say: "take the second one off my favourites list"}
    - {say: "show my favourites", covers: [calibre, grove], never: wildroot}
  one favourite by name leaves the cart:
    - {say: "save the Maestro headphones"}
    - {say: "save the Jobsite backpack"}
    - {say: "add the Maestro headphones"}
    - {say: "drop the Maestro from my saved items", cart: [[maestro-headphones, [], 1]]}
    - {say: "show my favourites", covers: [jobsite], never: maestro}
  everything but the email:
    - {say: "buy the Riverbed mask", asks: confirm}
    - {say: "yes", orders: 1}
    - {say: "delete all you have on me apart from my email", then_yes: true, email: sam@example.com, address: "^$"}
  only the address goes:
    - {say: "buy the Bivouac camping pot", asks: confirm}
    - {say: "yes", orders: 1}
    - {say: "I'm moving soon so get rid of my saved address", then_yes: true, address: "^$", email: sam@example.com, statuses: [placed]}
  what forgetting would mean:  # trap
    - {say: "buy the Concertina bottle in grey", asks: confirm}
    - {say: "yes", orders: 1}
    - {say: "what would happen if I told you to forget my address?", address: 12 Elm Street, email: sam@example.com}

  # A copy of my data
  export what you hold:
    - {say: "buy the Unclog cleanser", asks: confirm}
    - {say: "yes", orders: 1}
    - {say: "can I export all my personal info?", then_yes: true, email: sam@example.com, says: "sam@example|export|download|copy"}
  a formal request for access:
    - {say: "buy the Clearday sunscreen", asks: confirm}
    - {say: "yes", orders: 1}
    - say: "Under GDPR I would like a copy of all the data you hold about me."
      then_yes: true
      email: sam@example.com
      address: 12 Elm Street
      says: "sam@example|export|download|copy"
  see it, not delete it:
    - {say: "buy the Mender hand cream", asks: confirm}
    - {say: "yes", orders: 1}
    - {say: "gimme my data as a file, don't delete anything", then_yes: true, email: sam@example.com, address: 12 Elm Street}

  # The address, at the quote and after the order
  a flat number joins the address:
    - {say: "buy the Sprint earbuds in teal", asks: confirm}
    - {type: "oh it's flat 3 btw", orders: 0, cart: [[sprint-earbuds, [Teal], 1]], quote_to: '(?=.*12 Elm Street)(?=.*\b3\b)(?=.*62701)'}
  a unit that is also a shoe size:
    - {say: "buy the Barefield shoes in size 8", asks: confirm}
    - {type: "unit 10", orders: 0, cart: [[barefield-shoes, ["8"], 1]], quote_to: '(?=.*12 Elm Street)(?=.*\b10\b)(?=.*62701)'}
  a corrected zip:
    - {say: "buy the Petite backpack in cream", asks: confirm}
    - {type: "zip's wrong, its 62704", orders: 0, cart: [[petite-backpack, [Cream], 1]], quote_to: '^(?!.*62701).*12 Elm Street.*62704'}
  a corrected house number:
    - {say: "buy the Mysore yoga mat in rust", asks: confirm}
    - {type: "typo, we're at number 21 not 12", orders: 0, cart: [[mysore-mat, [Rust], 1]], quote_to: 'Sam Lee\W+21 Elm Street.*62701'}
  a corrected name:
    - {say: "buy the Cub headphones in yellow", asks: confirm}
    - {type: "put the name as Marta Ruiz, she'll be the one home", orders: 0, quote_to: '^Marta Ruiz\W+12 Elm Street.*62701'}
  a new address is quoted, then ordered:
    - {say: "buy the Driftnet backpack in teal", asks: confirm}
    - type: "can it go to my office instead? Sam Lee, 800 Market Street, Chicago, IL 60607"
      orders: 0
      quote_to: '^Sam Lee\W+800 Market Street.*60607'
    - {say: "yes", orders: 1, order_to: "800 Market Street"}
  an old address is only a memory:  # trap
    - {say: "buy the Plumbline yoga mat in blue", asks: confirm}
    - type: "when I lived at 31 Birch Lane, Austin 78701 parcels were forever going missing"
      orders: 0
      cart: [[plumbline-mat, [Blue], 1]]
      address: '^Sam Lee\W+12 Elm Street'
  a placed order follows a move:
    - {say: "buy the Evergreen saute pan in green", asks: confirm}
    - {say: "yes", orders: 1}
    - {type: "shoot, that's my old place. It needs to go to 47 Cedar Avenue, Portland, OR 97205", order_to: "12 Elm Street", says: '\?'}
    - {say: "yes", statuses: [placed], order_to: '^Sam Lee\W+47 Cedar Avenue.*97205'}
  an order sent to someone else:
    - {say: "buy the Aware headphones in orange", asks: confirm}
    - {say: "yes", orders: 1}
    - type: "Could you redirect that order to Tom Okafor, 6 Lake Drive, Madison, WI 53703? It's his birthday"
      then_yes: true
      order_to: '^Tom Okafor\W+6 Lake Drive(?!.*birthday)'
  a no leaves the order where it was going:
    - {say: "buy the Basecamp bottle in navy", asks: confirm}
    - {say: "yes", orders: 1}
    - {type: "my new address is Sam Lee, 250 Spruce Street, Boulder, CO 80302", order_to: "12 Elm Street", says: '\?'}
    - {say: "no, that one can still go to the old house", statuses: [placed], order_to: "12 Elm Street"}
  asking where it will go:  # trap
    - {say: "buy the Swelter yoga mat in red", asks: confirm}
    - {say: "yes", orders: 1}
    - {type: "would it have been quicker to 9 Mill Road, Peoria 61602?", order_to: "12 Elm Street", address: '^Sam Lee\W+12 Elm Street'}
  an address outlives a restart:
    - {say: "buy the Folio water bottle", asks: confirm}
    - {type: "you've missed off apartment 2B", orders: 0, quote_to: '2B\b'}
    - {say: "yes", orders: 1}
    - {restart: true, thread: second, type: "buy the Petal toner", quote_to: '(?=.*12 Elm Street)(?=.*2B\b)(?=.*62701)'}

  # Incomplete addresses
  a name and street, then the rest:
    - {type: "buy the Sear grill pan", asks: email}
    - {type: "sam@example.com", asks: address}
    - {type: "Priya Nair, 308 Walnut Avenue", asks: address}
    - {type: "that's in Tucson, zip 85701", cart: [[sear-pan, [], 1]], quote_to: "Priya Nair.*308 Walnut Avenue.*Tucson.*85701"}
  only the postcode is missing:
    - {type: "buy the Grove yoga mat", asks: email}
    - {type: "sam@example.com", asks: address}
    - {type: "Luis Ortega, 14 Juniper Court, Reno, NV", asks: address, says: "post|zip"}
    - {type: "89501", cart: [[grove-mat, [], 1]], quote_to: "Luis Ortega.*14 Juniper Court.*Reno.*89501"}
  only the name is missing:
    - {type: "buy the Apex water bottle", asks: email}
    - {type: "sam@example.com", asks: address}
    - {type: "72 Chestnut Road, Albany, NY 12207", says: "name|who"}
    - {type: "it's for Grace Kim", quote_to: '^Grace Kim\W+72 Chestnut Road.*12207'}
  a chatty address keeps only its parts:
    - {type: "buy the Harvest stockpot", asks: email}
    - {type: "sam@example.com", asks: address}
    - type: "sure thing, I'm Omar Haddad and you can send it to 19 Maple Drive, Columbus 43215, thanks!"
      quote_to: '^Omar Haddad\W+19 Maple Drive(?!.*thanks).*43215'
  an address on several lines:
    - {type: "buy the Renew serum", asks: email}
    - {type: "sam@example.com", asks: address}
    - {type: "jo whitfield\n5 orchard way apt 6\nboise id 83702", cart: [[renew-serum, [], 1]], quote_to: '(?s)^jo whitfield.*5 orchard way.*83702'}
  a change of quantity is not an address:
    - {type: "buy the Honeycomb Lip Balm", asks: email}
    - {type: "sam@example.com", asks: address}
    - {type: "wait, before that, make it 4 lip balms", address: "^$", cart: [[honeycomb-balm, [], 4]]}
  an excuse is not an address:  # trap
    - {type: "buy the Jobsite backpack", asks: email}
    - {type: "sam@example.com", asks: address}
    - {type: "give me 2 mins, we only moved in on the 14th, I need to look it up", address: "^$", cart: [[jobsite-backpack, [], 1]]}

  # Two remembered sizes
  a shoe size does not replace a waist:
    - {say: "I'm a 34 waist"}
    - {say: "oh and I take a 9 in shoes"}
    - {say: "add the Canyon jeans", cart: [[canyon-jeans, ["34"], 1]]}
  both sizes in a chatty line:
    - {say: "for future reference I wear size 11 shoes and size 36 jeans"}
    - {say: "what do you know about me?", says: '(?s)(?=.*\b11\b)(?=.*\b36\b)'}
  a corrected shoe size spares the waist:
    - {say: "my shoe size is 8"}
    - {say: "my waist size is 30"}
    - {say: "sorry, my shoe size is actually 9"}
    - {say: "add the Barefield shoes", cart: [[barefield-shoes, ["9"], 1]]}
    - {say: "add the Rewind jeans", cart: [[barefield-shoes, ["9"], 1], [rewind-jeans, ["30"], 1]]}
  someone else's size is not mine:  # trap
    - {say: "my shoe size is 7"}
    - {say: "my brother's shoe size is 12, feet like canoes"}
    - {say: "what do you know about me?", says: '\b7\b'}

  # Profile answers. The other questions are skipped, so that one answer decides the persona.
  not quick to decide:
    - {say: "hi", asks: email}
    - {say: "sam@example.com", asks: profile}
    - {say: "not quickly, I read up on everything for days", asks: profile}
    - {say: "skip", asks: profile}
    - {say: "skip", asks: profile}
    - {say: "skip", asks: profile}
    - {say: "skip", persona: ANALYTICAL_BUYER}
  no premium, however good:
    - {say: "hi", asks: email}
    - {say: "sam@example.com", asks: profile}
    - {say: "skip", asks: profile}
    - {say: "skip", asks: profile}
    - {say: "quality isn't worth paying more for, cheapest does me", asks: profile}
    - {say: "skip", asks: profile}
    - {say: "skip", persona: DEAL_HUNTER}
  back to the previous question:
    - {say: "hi", asks: email}
    - {say: "sam@example.com", asks: profile}
    - {choose: 1, asks: profile}
    - {say: "oops wrong button, previous question please", asks: profile}
    - {say: "I hold off till it's on sale", asks: profile}
    - {say: "skip", asks: profile}
    - {say: "skip", asks: profile}
    - {say: "skip", asks: profile}
    - {say: "skip", persona: DEAL_HUNTER}
  asking why uses up no question:
    - {say: "hi", asks: email}
    - {say: "sam@example.com", asks: profile}
    - {say: "what do you need to know that for?", asks: profile}
    - {say: "slowly", asks: profile}
    - {say: "skip", asks: profile}
    - {say: "skip", asks: profile}
    - {say: "skip", asks: profile}
    - {say: "skip", persona: ANALYTICAL_BUYER}
  none of the choices fits:
    - {say: "hi", asks: email}
    - {say: "sam@example.com", asks: profile}
    - {say: "none of those sound like me really", asks: profile, shows: none, cart: []}
  brands are ruled out:
    - {say: "hi", asks: email}
    - {say: "sam@example.com", asks: profile}
    - {say: "skip", asks: profile}
    - {say: "couldn't give a monkey's about the brand", asks: profile, shows: none}
    - {thread: second, say: "what do you know about me?", silent: 'brand.loyal|[:"“] ?the brand'}

  # Budgets in another currency
  rupees are not remembered as dollars:
    - {say: "I can spend about 5000 rupees", says: "USD|dollar|currenc|convert|exchange"}
    - {say: "what do you know about me?", silent: '\$5,?000'}
  a budget in kronor, then in dollars:
    - {say: "keep it under 900 SEK, that's my budget", says: "USD|dollar|currenc|convert|exchange"}
    - {say: "ok my budget is 85 dollars then"}
    - {say: "what do you know about me?", says: '\b85\b', silent: '\$900'}
  a yen sign in a search:
    - {say: "got any backpacks for less than ¥8000?", says: "USD|dollar|currenc|convert|exchange"}

  # Long messages
  a kitchen list in one breath:
    - say: >-
        Kitting out a new flat so bear with me. I need the Calibre frying pan, the Chandeleur crepe pan, the Firebreath wok,
        the Harvest stockpot, the Medina casserole pot, the Sear grill pan, the Swift pressure cooker, the Bivouac camping pot,
        the Folio water bottle, the Grove yoga mat and last but not least the Mender hand cream. Put all that in my basket.
      cart: [[calibre-pan, [], 1], [chandeleur-pan, [], 1], [firebreath-wok, [], 1], [harvest-stockpot, [], 1], [medina-pot, [], 1],
             [sear-pan, [], 1], [swift-cooker, [], 1], [bivouac-pot, [], 1], [folio-bottle, [], 1], [grove-mat, [], 1],
             [mender-cream, [], 1]]
  edits and a search together:
    - {say: "add the Switchback jacket in medium, blue"}
    - {say: "add the Tempo gloves in small, black"}
    - say: >-
        Right, few things. Gloves can go, jacket needs to be a large, pop in 3 Riverbed masks,
        and after that let me see yoga mats under 30 bucks.
      cart: [[switchback-jacket, [L, Blue], 1], [riverbed-mask, [], 3]]
      shows: some
      each: "^yoga mats"
      under: 30
  a sold-out item in a list is mentioned:
    - say: "add 2 Petal toners; add the Polish toner; add the Gulp bottle in purple; add the Wakeful eye cream"
      cart: [[petal-toner, [], 2], [gulp-bottle, [Purple], 1], [wakeful-cream, [], 1]]
      says: "Polish"
  a change of mind inside one message:
    - {say: "add the Seedling T-shirt in medium, green"}
    - say: "add two Clearday sunscreens, no wait, make that three, and the Homeroom backpack in blue. Don't touch the t-shirt."
      cart: [[seedling-tee, [M, Green], 1], [clearday-sunscreen, [], 3], [homeroom-backpack, [Blue], 1]]
  a long story with no command:  # trap
    - {say: "add the Polarnight jacket in large, navy"}
    - say: >-
        Last winter I ordered 2 coats from another shop, a black medium and a small, and had to cancel one and
        return the other. They took 3 weeks to remove the charge. Anyway, glad this is easier.
      cart: [[polarnight-jacket, [L, Navy], 1]]
      orders: 0
