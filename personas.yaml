# Personas are data: an edit here takes effect on the next message.
# To keep your own copy, point SHOPPER_PERSONAS at it. docs/configuration.md explains every key.

default: # for a shopper who has no persona
  name: Shopper
  description: I show the closest matches first.
  weights: {rating: 0.3, popularity: 0.1, discount: 0.05}
  layout: list
  tone:
    voice: friendly and plain
    depth: a sentence on each product, with the main trade-off
    opening: "Here is what I found for {request}:"
    closing: Ask about any of them, compare a few, or tell me which to add.

personas:
  IMPULSE_SHOPPER:
    name: Impulse Shopper
    description: I give you one popular pick at a time, so you can be done in a minute.
    also_called: [impulse buyer, impulsive, impulse]
    weights: {popularity: 1.5, rating: 0.6}
    angle: best seller
    layout: pick
    tone:
      voice: upbeat and very brief
      depth: one product and one reason, in two sentences at most
      opening: "My pick for {request}:"
      closing: Say “buy it” and it's nearly yours, or “next” for another.

  ANALYTICAL_BUYER:
    name: Analytical Buyer
    description: I lay the facts side by side, and put well-documented products first.
    also_called: [analytical, analyst, researcher]
    weights: {detail: 1.5, rating: 0.6, popularity: 0.4}
    angle: specifications
    layout: comparison
    count: 4
    columns: [rating, material, warranty, options]
    tone:
      voice: calm, precise and neutral
      depth: the figures that differ, what reviewers disagree on, and what the listings leave unsaid
      opening: "The facts on {request}, side by side:"
      closing: I can give the full features or reviews of any of them.

  DEAL_HUNTER:
    name: Deal Hunter
    description: I put real discounts and low prices first.
    also_called: [bargain hunter, deal seeker]
    weights: {discount: 3.0, low_price: 0.7, rating: 0.1}
    angle: sale discount
    layout: comparison
    columns: [old_price, saving]
    tone:
      voice: cheerful and thrifty
      depth: a line on each product, leading with what is reduced and what the cheaper choice gives up
      opening: "With your wallet in mind, here is what I found for {request}:"
      closing: Say “cheaper” and I'll dig further down.

  BRAND_LOYALIST:
    name: Brand Loyalist
    description: I put the brands that you trust first.
    also_called: [loyalist, brand loyal]
    weights: {brand: 3.0, popularity: 0.5, high_price: 0.3}
    angle: official store
    layout: list
    count: 4
    columns: [brand]
    asks_for_brands: true
    tone:
      voice: warm and familiar
      depth: a line on each product, leading with its brand
      opening: "With an eye on the label, here is what I found for {request}:"
      closing: Name a brand and I'll stick to it.

  ETHICAL_SHOPPER:
    name: Ethical Shopper
    description: I put certified products first, and only repeat claims that a listing makes.
    also_called: [ethical, conscious shopper, eco shopper]
    weights: {ethics: 3.0, warranty: 0.3, rating: 0.1}
    angle: sustainable certified
    layout: list
    columns: [material]
    tone:
      voice: thoughtful and candid
      depth: materials and certifications, and plainly where a listing claims none
      opening: "Looking at how things are made, here is what I found for {request}:"
      closing: Where I name no certification, the listing gives none.

  QUALITY_FOCUSED:
    name: Quality Focused
    description: I put high ratings and long warranties first.
    also_called: [quality focussed, quality shopper, quality first]
    weights: {rating: 1.5, warranty: 1.2, high_price: 0.5}
    angle: top rated durable
    layout: list
    count: 3
    columns: [material, warranty]
    tone:
      voice: measured and discerning
      depth: construction, warranty and how reviewers say it wears
      opening: "A short list for {request}, with quality first:"
      closing: Ask for the reviews to see how they hold up.

questions:
  pace:
    ask: How fast do you usually shop?
    answers:
      - label: I decide in minutes
        scores: {IMPULSE_SHOPPER: 3}
        opposite: I research for days
        examples: [very fast, fast, quick, quickly, I am in a hurry, I rush, I am impulsive, I make snap decisions,
                   I am an impulse buyer, speedy,
                   I don't hang about, I don't waste time, I have no patience, in and out, I grab the first thing I like, I don't overthink it, on a whim,
                   "I see it, I buy it", I hate browsing and want it over with, I never hesitate,
                   I buy without thinking, I am in a rush, I make up my mind at once]
      - label: I research for days
        scores: {ANALYTICAL_BUYER: 3, QUALITY_FOCUSED: 1, ETHICAL_SHOPPER: 1}
        opposite: I decide in minutes
        examples: [slow, slowly, leisurely, careful, cautious, I do a lot of research, I mull things over, I take forever, I dawdle,
                   I can never decide, I can never make up my mind, I read the reviews first, I take my time, it takes me ages to decide, I read and compare everything first,
                   I am careful and make spreadsheets, weeks, I think it over for a long time,
                   I hesitate and dither a lot, I tend to overthink, I struggle to make up my mind, I sleep on it,
                   I agonize over what to buy, at a very slow pace]
      - label: I wait for a sale
        scores: {DEAL_HUNTER: 3}
        examples: [I hold off until the price drops, only when it is discounted, as long as it takes to find a bargain,
                   depends on the deal, I hold out until things are marked down,
                   I only buy when it is on sale, I never pay full price]
      - label: I go straight to brands I know
        scores: {BRAND_LOYALIST: 3}
        examples: [I buy the same brand every time, I stick to my usual labels, I just get what I had before]
      - label: Somewhere in between
        scores: {QUALITY_FOCUSED: 0.5, ETHICAL_SHOPPER: 0.5}
        examples: [it depends, average, neither fast nor slow, I look at a few and then choose, normal speed,
                   a mix of both]
  priority:
    ask: What matters most when you buy?
    answers:
      - label: Getting it done quickly
        scores: {IMPULSE_SHOPPER: 3}
        examples: [speed, convenience, that it is easy, that I love it at first sight, how it makes me feel]
      - label: Knowing all the facts
        scores: {ANALYTICAL_BUYER: 3}
        examples: [the specs, features and details, reviews and data, making the right informed choice]
      - label: The price
        scores: {DEAL_HUNTER: 3}
        examples: [saving money, that it is cheap, a good deal, discounts, cost, staying within my budget,
                   not paying too much, I don't want to overpay]
      - label: The brand
        scores: {BRAND_LOYALIST: 3}
        examples: [a name I trust, who makes it, my favourite labels]
      - label: People and the planet
        scores: {ETHICAL_SHOPPER: 4}
        examples: [sustainability, ethics, that it is ethically made, the environment, fair wages for workers, eco friendly]
      - label: That it lasts
        scores: {QUALITY_FOCUSED: 3}
        examples: [quality, durability, good craftsmanship, that it is well made and won't fall apart]
  tradeoff:
    ask: Quality or price?
    answers:
      - label: Quality, even if it costs more
        scores: {QUALITY_FOCUSED: 3, BRAND_LOYALIST: 1, ETHICAL_SHOPPER: 1}
        opposite: Price, as low as it goes
        examples: [quality, I pay extra for quality, I am happy to spend more, I pay more for something that lasts, the best money can buy,
                   money is no object, buy it once and keep it]
      - label: Price, as low as it goes
        scores: {DEAL_HUNTER: 3}
        opposite: Quality, even if it costs more
        examples: [price, cheap, I buy cheap stuff, I care about the cost, the cheapest wins, I am on a tight budget, the cheaper the better,
                   not a penny more than I must]
      - label: The best balance of both
        scores: {ANALYTICAL_BUYER: 2}
        examples: [both, value for money, a bit of each, a mix, it depends, I weigh one against the other]
      - label: Whichever catches my eye
        scores: {IMPULSE_SHOPPER: 2}
        examples: [neither, I don't think about it, whatever looks good, I go with my gut]
      - label: I pay more if it is made fairly
        scores: {ETHICAL_SHOPPER: 3}
        examples: [ethics come before either, whichever is more sustainable, happy to pay extra for fair trade]
  first_look:
    ask: What do you look at first on a product?
    answers:
      - label: The picture
        scores: {IMPULSE_SHOPPER: 2}
        examples: [photos, how it looks, the style and colour, whether it is cute]
      - label: Specs and reviews
        scores: {ANALYTICAL_BUYER: 2}
        examples: [the technical details, what other buyers say, ratings, the description and features]
      - label: The discount
        scores: {DEAL_HUNTER: 2}
        examples: [the price tag, how much it costs, whether it is on sale, percent off]
      - label: The brand name
        scores: {BRAND_LOYALIST: 3}
        examples: [the logo, who makes it, the label, the manufacturer]
      - label: How and where it was made
        scores: {ETHICAL_SHOPPER: 3}
        examples: [certifications, whether it is recycled or organic, eco labels, where it comes from]
      - label: Materials and warranty
        scores: {QUALITY_FOCUSED: 2}
        examples: [what it is made of, build quality, the stitching and fabric, the guarantee]
  experience:
    ask: What would your ideal shopping trip be?
    answers:
      - label: One good pick, and done
        scores: {IMPULSE_SHOPPER: 3}
        examples: [quick and easy, one click, just tell me what to buy, in and out in two minutes]
      - label: Comparing side by side
        scores: {ANALYTICAL_BUYER: 3}
        examples: [tables with all the data, lots of information, weighing every option, detailed comparisons]
      - label: Finding a bargain
        scores: {DEAL_HUNTER: 3}
        examples: [a huge sale, coupons and clearance racks, paying half price, saving lots of money]
      - label: My favourite brands, all in one place
        scores: {BRAND_LOYALIST: 3}
        examples: [seeing what is new from labels I love, my usual store, familiar names]
      - label: Buying with a clear conscience
        scores: {ETHICAL_SHOPPER: 3}
        examples: [only sustainable products, knowing that nobody was exploited, green and local, guilt free]
      - label: A few excellent things
        scores: {QUALITY_FOCUSED: 3}
        examples: [a small premium selection, only the best made goods, finding something that lasts a lifetime]

# A listing that says one of these earns the `ethics` signal, and is quoted for it.
ethical_words: [recycled, organic, fair trade, sustainable, sustainably, biodegradable, compostable, bluesign, upcycled,
                cruelty free, eco friendly, responsibly]
