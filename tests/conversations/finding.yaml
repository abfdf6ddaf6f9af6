# Searching, narrowing and asking, in messages that once went wrong.
# Model-written and model-labelled. docs/measurements.md explains the keys.
catalog: ../../data/demo/catalog.csv
reviews: ../../data/demo/reviews.csv
currency: USD
conversations:
  # X-free, and listings that say "not X"
  leather-free:
    - {say: "leather-free gloves", shows: some, each: "^gloves", never: "regent|rancher|roadster|chairlift|icecap|bramble"}
  wool-free:
    - {say: "wool-free gloves", shows: some, each: "^gloves", never: "crofter|whisper|regent"}
  not waterproof is not a match:
    - {say: "waterproof jacket under $150", first: drizzle, each: "^jackets", never: wisp, under: 150}
  waterproof only:
    - {say: "gloves for skiing", shows: some}
    - {say: "waterproof only", shows: some, each: "chairlift|icecap|slush"}
  goatskin is leather:
    - {say: "waterproof gloves", shows: some}
    - {say: "no leather", covers: [slush], each: "^gloves", never: "regent|rancher|roadster|chairlift|icecap|bramble"}
  should be waterproof:
    - {say: "jacket", shows: some}
    - {say: "the jacket should be waterproof", shows: some, each: "stormgauge|polarnight|cornice|drizzle|gamekeeper"}
  waterproof shoes:
    - {say: "waterproof running shoes", first: puddlejump, never: ridgeline}

  # Short follow-ups narrow the current search
  a feature:
    - {say: "water bottle", shows: some}
    - {say: "dishwasher safe", shows: some, each: "concertina|dewdrop|gulp|tadpole|thermocline|trusty|whisk"}
  a material:
    - {say: "running shoes", shows: some}
    - {say: "and i need recycled material", first: seagrass, each: "^running shoes"}
  two colours:
    - {say: "jackets", shows: some}
    - {say: "dark blue or black", shows: some, each: "^jackets", option: "navy|blue|black"}
  a limit reversed:
    - {say: "coffee", shows: some}
    - {say: "decaf", first: lamplight}
    - {say: "no decaf", shows: some, each: "^coffee", never: lamplight}
  a use:
    - {say: "I'm looking for a shoe", shows: some}
    - {say: "For normal daily usage", shows: some, each: "^running shoes", first: '^(?!.*(summit|slipstream|mudlark))'}
  a surface in one word:
    - {say: "running shoes", shows: some}
    - {say: "Tarmac", shows: some, each: "^running shoes", never: "summit|ridgeline|mudlark"}
  what I own:
    - {say: "coffee", shows: some}
    - {say: "i have a french press", each: "^coffee", covers: ["gayo|antigua"]}
  what I plan:
    - {say: "I'm looking for a pair of running shoes", shows: some}
    - {say: "I'll run a marathon in two weeks", each: "^running shoes", first: "cadence|slipstream"}
  a remark sets no price limit:
    - {say: "running shoes suitable for a marathon", shows: some}
    - {say: "oh, I like asics but i had a similar model before and i didn't like it much", silent: '(less than|under|up to|below) \$\d'}

  # A false "nothing"
  fragrance free:
    - {say: "moisturizer", shows: some}
    - {say: "fragrance free", covers: [cloudmilk], each: "^skincare", never: "mender|petal|morning"}
  a bag of coffee is coffee:
    - {say: "dark roast coffee", shows: some}
    - {say: "2 lb bag under $40", each: "^coffee", covers: ["diner|midnight|jolt"], option: "2 lb", under: 40}
  one short word:
    - {say: "ski", first: "cornice|chairlift"}
  eco friendly:
    - {say: "anything eco friendly for women", covers: ["orunelle|fennlow|recycled|organic|hemp|cork"]}
  a gift with a hobby and a price:
    - {say: "gift for my sister she just started running, around $40", first: "running|race|bidon", under: 60}

  # Needs in the shopper's own words
  keep coffee hot:
    - {say: "I need something to keep my coffee hot on the way to work", first: "daylong|thermocline", each: "^water bottles"}
  keep tea warm:
    - {say: "something to keep my tea warm", first: "daylong|thermocline", each: "^water bottles"}
  keep the rain off:
    - {say: "I'm going hiking in Scotland and need a jacket that will keep the rain off", covers: [stormgauge], each: "^jackets", never: "wisp|lichen"}
  a dry face:
    - {say: "my skin is really dry and I need something for my face", first: "cloudmilk|nocturne|wildroot", never: "mender|velvet"}
  feet that roll in:
    - {say: "I overpronate, what should I run in?", first: keel}

  # Gender and age
  for my husband:
    - {say: "running shoes for my husband, under $110", shows: some, each: "^running shoes", never: "pillowtop|meadow", under: 110}
  I'm a woman:
    - {say: "jackets under $130", shows: some}
    - {say: "I'm a woman", shows: some, each: "^jackets", never: "crosstown|switchback|bothy", under: 130}
  an age, said afterwards:
    - {say: "water bottle", shows: some}
    - {say: "It is for a girl of 7 yrs", first: tadpole}
  an age in the request:
    - {say: "my son is 8 and needs a water bottle", first: tadpole}

  # Rating limits
  stars hold on the next page:
    - {say: "running shoes under $100 with 4+ stars", shows: some, each: "^running shoes", never: "firstmile|beltline", under: 100}
    - {say: "more", never: "firstmile|beltline"}
  stars as a follow-up:
    - {say: "running shoes under $130", shows: some}
    - {say: "rated at least 4.5 stars", shows: some, each: "daybreak|ridgeline|mudlark"}
  stars and a price:
    - {say: "gloves, max 30 bucks, at least 4.5 stars", shows: some, each: "bramble|rancher|tapper"}
  stars in words:
    - {say: "I'd like a jacket rated four stars or better for less than 60 dollars", shows: some, each: "crosstown|wisp"}

  # Several kinds in one request, and kits under one total
  three kinds:
    - {say: "I need a jacket, gloves and running shoes", covers: ["^jackets", "^gloves", "^running shoes"]}
  three kinds, a colour each:
    - {say: "I need a cream jacket, a pink water bottle and brown gloves", covers: [lichen, "daylong|dewdrop|zest", "regent|rancher"]}
  a camping kit:
    - {say: "going camping this weekend need a jacket gloves and a water bottle, $200 for everything", covers: ["^jackets", "^gloves", "^water bottles"], together: 200}
  an outfit:
    - {say: "i need a running outfit for a guy, shoes and jacket, 120 bucks total", covers: ["^running shoes", "^jackets"], together: 120}
  a starter kit:
    - {say: "i want a cleanser, a moisturizer and a sunscreen, under 70 all in", covers: [cleanser, "cloudmilk|velvet", sunscreen], together: 70}

  # Answers quote the right fact
  a care label answers the washing machine:
    - {say: "tell me about the Gamekeeper jacket", first: gamekeeper}
    - {say: "is it machine washable?", says: sponge, silent: "(does not|doesn.t) say"}
  windproof does not answer waterproof:
    - {say: "tell me about the Lichen fleece", first: lichen}
    - {say: "is it waterproof?", says: "(not|n.t) (say|mention|state|tell|list|describe|waterproof)|no mention"}
  cream is not white:
    - {say: "tell me about the Crofter gloves", first: crofter}
    - {say: "do they come in white?", says: cream, silent: '^\W*yes\b'}
  goatskin answers leather:
    - {say: "tell me about the Chairlift gloves", first: chairlift}
    - {say: "is it leather?", says: goatskin, silent: "(does not|doesn.t) say"}
  a question with a typo:
    - {say: "tell me about the Quickstep shoes", first: quickstep}
    - {say: "what is it made f", says: polyester}

  # Negative reviews: the complaint is quoted, and praise does not come before it
  the negative reviews:
    - {say: "tell me about the Chairlift gloves", first: chairlift}
    - {say: "show me the negative reviews", says: "fingertips got cold", silent: "(?s)(dry hands all day|have saved me).*fingertips got cold"}
  the worst review:
    - {say: "tell me about the Cadence shoes", first: cadence}
    - {say: "what's the worst review?", says: "firmer than I expected", silent: "(?s)(at 460 miles|smooth at easy pace).*firmer than I expected"}
  trouble with one part:
    - {say: "tell me about the Stormgauge jacket", first: stormgauge}
    - {say: "did anyone have trouble with the hood?", says: "hood is big", silent: "(?s)(scottish rain|zips really help).*hood is big"}

  # The same kinds, in other words
  no laptop sleeve is no match:
    - {say: "school backpack", shows: "some", each: "^backpacks"}
    - {say: "has to have a laptop sleeve", shows: "some", each: "\\| (aperture|campus|chancery|driftnet|lockstep|metro|waypoint) "}
  pans then dishwasher:
    - {say: "pots and pans", shows: "some", each: "^cookware"}
    - {say: "ones i can put in the dishwasher", shows: "some", each: "\\| (calibre|harvest|simmer|sunday) "}
  coffee then light:
    - {say: "whole bean coffee", shows: "some", each: "^coffee"}
    - {say: "light roast", shows: "some", each: "\\| (boquete|huila|yirgacheffe|nyeri) "}
  bags then my camera:
    - {say: "looking at backpacks", shows: "some", each: "^backpacks"}
    - {say: "i carry a dslr and a few lenses", first: "\\| (aperture) "}
  two colours of bag:
    - {say: "backpack", shows: "some", each: "^backpacks"}
    - {say: "red or yellow", shows: "some", each: "^backpacks", option: "red|yellow"}
  cast iron reversed:
    - {say: "skillet", shows: "some", each: "^cookware"}
    - {say: "cast iron", first: "\\| (homestead|sear) "}
    - {say: "hmm no, not cast iron", shows: "some", each: "^cookware", never: "\\| (homestead|sear|keepsake) "}
  a remark about old headphones:
    - {say: "over ear headphones", shows: "some", each: "^headphones"}
    - {say: "my last pair were sony and they broke after 2 years", shows: "some", each: "^headphones", silent: "(less than|under|up to|below) \\$\\d"}
  gift for a cook:
    - {say: "present for my dad, he loves to cook. 60 bucks tops", first: "^cookware", under: 60}
  sustainable denim:
    - {say: "any sustainably made jeans", first: "\\| (rainfed|fieldrow|encore) ", each: "^jeans"}
  hear the cars:
    - {say: "I want to listen to podcasts on my runs but still hear the cars", first: "\\| (aware) "}
  pickpockets:
    - {say: "going to barcelona and im scared of pickpockets, what bag should i take", first: "\\| (lockstep) "}
  baking bread:
    - {say: "what do you have for baking sourdough in", first: "\\| (keepsake) "}
  six months along:
    - {say: "im 6 months pregnant and none of my pants fit", first: "\\| (bloom) "}
  big bags:
    - {say: "backpack bigger than 35 liters", shows: "some", each: "\\| (waypoint|longhaul) "}
  cracked hands:
    - {say: "my hands are all cracked from washing them so much", first: "\\| (mender) "}
  serum then oily:
    - {say: "serums", shows: "some", each: "^skincare"}
    - {say: "my skin is oily", first: "\\| (formula) "}
  earbuds then gym:
    - {say: "earbuds", shows: "some", each: "^headphones"}
    - {say: "mostly for the gym", first: "\\| (sprint) "}
  lambskin is leather:
    - {say: "high end over-ear headphones", shows: "some", each: "^headphones"}
    - {say: "i dont want any real leather on them", shows: "some", each: "^headphones", never: "\\| (maestro) "}
  fair trade beans:
    - {say: "ethically sourced fairtrade beans", first: "\\| (canopy|gayo|lamplight) ", each: "^coffee"}
  three for a flight:
    - {say: "flying on friday, need a carry on backpack, noise cancelling headphones and lip balm", covers: ["^backpacks", "\\| (hush|spectrum|mend|stillpoint) ", "\\| (honeycomb) "]}
  gym kit:
    - {say: "gym stuff: a tee, earbuds and a bottle. 80 total", covers: ["^t-shirts", "^headphones", "^water bottles"], together: 80}
  camp kitchen:
    - {say: "camping pot plus instant coffee, ive got 40 bucks for the lot", covers: ["\\| (bivouac) ", "\\| (trailhead) "], together: 40}
  hiking kit:
    - {say: "Could you put together a backpack, a rain jacket and sunscreen for $180 in total?", covers: ["^backpacks", "\\| (drizzle) ", "\\| (clearday|cove) "], together: 180}
  inseam:
    - {say: "show me the Canyon jeans", first: "\\| (canyon) "}
    - {say: "whats the insem", says: "34.?(in|\")", silent: "(does not|doesn.t) say"}
  bags then waterproof:
    - {say: "commuter backpack", shows: "some", each: "^backpacks"}
    - {say: "fully waterproof", first: "\\| (monsoon) "}
  leather-free, reworded:
    - {say: "im vegan so i need a work backpack with zero leather on it", shows: "some", each: "^backpacks", never: "chancery"}
  leather-free, reworded again:
    - {say: "non leather jacket for women pls", shows: "some", each: "^jackets", never: "outrider|gamekeeper"}
  wool-free, reworded again:
    - {say: "latex-free yoga mat (allergy)", shows: "some", each: "^yoga mats", never: "anchor|plumbline|nidra|grove|nomad|swelter|terra|mandala"}
  a material by its kind, reworded:
    - {say: "gloves for gardening and yard work", shows: "some"}
    - {say: "nothing made from animal skin tho", shows: "some", each: "^gloves", never: "bramble|rancher|regent|roadster|chairlift|icecap"}
  a feature, reworded:
    - {say: "yoga mats", shows: "some"}
    - {say: "one i can chuck in the washing machine", shows: "some", each: "mysore|swelter"}
  one word, reworded:
    - {say: "gloves", shows: "some"}
    - {say: "Weightlifting", first: "deadlift", each: "^gloves"}
  what I own, reworded:
    - {say: "need coffee beans", shows: "some"}
    - {say: "we just got an espresso machine", each: "^coffee", first: "portafilter"}
  what I plan, reworded again:
    - {say: "cookware", shows: "some"}
    - {say: "I'm going to start baking sourdough", each: "^cookware", first: "keepsake"}
  a false nothing, reworded again:
    - {say: "frying pan", shows: "some"}
    - {say: "pfas free", covers: ["evergreen|homestead|calibre|firebreath|chandeleur"], each: "^cookware", never: "easyflip"}
  a size and a price, reworded:
    - {say: "medium roast coffee", shows: "some"}
    - {say: "the big 2lb bag, 40 dollars max", each: "^coffee", covers: ["sunup|halfway"], option: "2 lb", under: 40}
  eco friendly, reworded again:
    - {say: "something good for the planet for my kitchen", covers: ["evergreen|wellspring|canopy"]}
  a gift with a hobby and a price, reworded:
    - {say: "my mum's birthday is next week, shes always out in the garden with her roses. 30 dollars or so", first: "bramble", under: 45}
  a gift with a hobby and a price, reworded again:
    - {say: "present for nephew, he plays videogames all the day, about $70", first: "sidequest", under: 100}
  small, of a thing that is sized by what it holds:
    - {say: "a small bottle", first: "tadpole"}
  one kind in either of two colours:
    - {say: "black jacket or blue jacket", shows: some, each: "^jackets", option: "black|blue|navy", silent: "jacket or jacket"}
  a firm budget refuses no product:
    - {say: "running shoes, 100 dollars, cant go a cent higher", shows: some, under: 100, silent: "without"}
  a slip in a budget undoes nothing:
    - {say: "need a jacket undr 100", shows: some, each: "^jackets", under: 100}
  except, meaning but:
    - {say: "buy the Larch backpack in green", asks: confirm}
    - {say: "yes, except I want the red one", cart: [[larch-backpack, [Red], 1]], orders: 0}
  fluid ounces:
    - {say: "a 12 fl oz bottle", first: "tadpole"}
  which of those on show:
    - {say: "insulated water bottle"}
    - {say: "which one can go in the dishwasher", says: "Thermocline.*Dishwasher safe", silent: "found nothing"}
  ones that do something:
    - {say: "warm gloves no leather"}
    - {say: "ones that work with my phone", first: "tapper"}
  one thing of a set is altered:
    - {say: "running shoes, a tshirt and a water bottle, all under $160 total"}
    - {say: "make the shoes waterproof", covers: [puddlejump, "^t-shirts", "^water bottles"], together: 160}
  a repair is told once:
    - {say: "need a waterprof jacket", says: "I read"}
    - {say: "under 250", shows: some, silent: "I read"}
  what it must keep out is a use, and is not said back in pieces:
    - {say: "headphones for long flights that block engine noise", first: "hush|stillpoint|spectrum", silent: "for long|with block"}
  half of a use is not said back:
    - {say: "headphones for long flights", shows: some, silent: "for long:"}
  awake after coffee:
    - {say: "i love a cup of coffee after dinner but then i lie awake all night", first: "lamplight|halfway", each: "^coffee"}
  a body problem, reworded again:
    - {say: "ive got bunions and every trainer squeezes my feet", first: "broadway"}
  an age, said afterwards, reworded again:
    - {say: "i need yoga mat", shows: "some"}
    - {say: "is for my granddaughter, she has six years", first: "sprout"}
  an age in the request, reworded:
    - {say: "my daughter just turned 4 and needs a backpack for preschool", first: "acorn"}
  stars in words, reworded again:
    - {say: "a yoga mat that people gave at least four stars, twenty bucks max", shows: "some", each: "sunset", under: 20}
  a care label answers, reworded again:
    - {say: "whats the bothy jacket like", first: "bothy"}
    - {say: "ok to just throw it in the washer?", says: "dry clean", silent: "(does not|doesn.t) say"}
  a near fact does not answer, reworded:
    - {say: "info on the jukebox headphones", first: "jukebox"}
    - {say: "r they waterproof", says: "(not|n.t) (say|mention|state|tell|list|describe|specif|find|see|waterproof)|no (mention|information)", silent: "^\\W*yes\\b"}
  the worst review, reworded again:
    - {say: "what about the jolt coffee", first: "jolt"}
    - {say: "whats the harshest thing anyone said about it", says: "jitters", silent: "(?s)4 am shift.*jitters"}
  one fibre alone:
    - {say: "jeans", shows: some}
    - {say: "100% cotton only", shows: some, never: "fieldrow|everyday|skyline|staple|blueprint|spoke"}
  a feature waived, with a new limit:
    - {say: "waterproof running shoes under 120", first: puddlejump}
    - {say: "ok forget waterproof, under 250 grams", each: "barefield|beltline", under: 120}
  the cheapest of the whole shop:
    - {say: "hand cream", first: mender}
    - {say: "whats the cheapest thing you sell", first: honeycomb}
  a phone that is mine:
    - {say: "gloves", shows: some}
    - {say: "need to use my phone with them", first: "tapper|tempo"}
  an inseam with no unit:
    - {say: "jeans", shows: some}
    - {say: "inseam 33 or longer", each: "canyon|encore"}
