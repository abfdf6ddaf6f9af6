# What shoppers ask a shop, and how a policy says it.
#
# A rule is regular expressions joined by " & ", which must all match whole words. They see lower-case words with no
# punctuation or apostrophes, followed by _money, _email or _country if the text holds one. <name> is one of the groups.

slang: {u: you, ur: your, r: are, w: with, ya: you, intl: international, tmrw: tomorrow, til: till, cc: card}

# A slip in one of these is repaired.
spelt: >
  return returns refund refunds exchange delivery deliver delivered shipping shipped someone postage
  arrive arrived warranty guarantee
  payment paypal discount coupon voucher policy tracking international customer service contact complaint damaged
  broken received instalments installments

# Beside those of words.yaml, these say nothing of what is asked.
idle: >
  policy policies possible possibly allowed able accept accepts provide work works happen happens long till quick question
  ask asking info information details usually normally currently myself put run available anyone somebody theres
  rules terms company business got gets done way currently moment

groups:
  ship: >-
    ship|ships|shipping|shipped|shipments?|deliver|delivers|(?<!cash on )(?<!pay on )delivery|deliveries|delivered|delivering|postage|p p|
    dispatch\w*|despatch\w*|(?:you|we) (?:\w+ )?(?:post|mail)
  arrive: >-
    arrives?|arriving|arrival|(?:get|gets|be|getting) (?:here|to me|with me)|reach(?:es)? (?:me|you)|(?:turn|show)s? up
  return: >-
    (?<!energy )returns?(?! to (?:the )?(?:list|results|search|shopping|previous|shape))|returned|returning|returnable|
    (?:send|sending|sent|post|ship|mail|bring) (?:\w+ ){0,3}back|(?:take|give) (?:things|stuff|items|goods) back
  refund: refund\w*|money back|reimburs\w+|store credit
  cost: how much|costs?|fees?|charges?|charged|free|prices?|rates?|pay|pays|paid|expensive|minimum|threshold|extra
  priced: _money|free|costs?|fees?|charges?|rates?|pay|pays|paid|prepaid|expense|on us|deducted|complimentary|usd|eur|gbp
  how_long: >-
    how (?:long|soon|fast|quick|quickly|many days|many weeks)|when(?! i)|times?|timeframe|eta|speed|window|deadline|period|limit
  duration: >-
    days?|weeks?|hours?|months?|fortnight|overnight|tomorrow
  weekday: monday|tuesday|wednesday|thursday|friday|saturday|sunday
  faulty: >-
    broken?|breaks|breakages?|damaged?|faulty?|faults|defective|defects?|cracked|chipped|smash(?:ed|es)|shattered|torn|ripped|
    in pieces|(?<=sent )(?:me )?the wrong|dented|snapped|bent|crushed|scuffed|frayed|mouldy|moldy|scratched|stained|leaking|leaked|(?:not|isnt|stopped|stops) working|(?:doesnt|does not|wont|dont) (?:work|turn on)|
    (?:fell|falling|came) apart|(?:wrong|incorrect) (?:\w+ )?(?:items?|things?|products?|size|colou?r|one|order|goods|model)|
    missing (?:a |an )?(?:parts?|pieces?|items?)|(?:parts?|pieces?|items?) (?:is |are |was |were )?missing|not as described
  received: >-
    arrived|came(?! apart)|delivered|received|turned up|showed up|you (?:sent|sold|shipped|gave)|was sent|i got(?= the wrong)|
    (?:bought|got|purchased) (?:\w+ ){0,3}(?:from you|here|last \w+|yesterday)|my (?:order|parcel|package)|
    (?:the|my) (?:\w+ ){1,3}i (?:ordered|bought)
  parcel: orders?|parcels?|packages?|delivery|shipment
  staff: >-
    humans?|person|someone|somebody|anyone|agent|operator|representative|rep|manager|owner|staff|people|support|team|you guys
  means: >-
    paypal|pay pal|apple pay|google pay|shop pay|visa|mastercard|amex|american express|venmo|bitcoin|crypto\w*|
    (?:credit|debit) cards?|bank transfer|wire transfer|cash|cheques?|cod
  abroad: >-
    _country|international\w*|abroad|overseas|worldwide|countries|country|europe|eu|asia|africa|america|globally|
    outside|hawaii|alaska|mainland|states|domestic\w*|nationwide
  anywhere: anywhere|everywhere|worldwide|international\w*|any country|(?:all|most|other) countries|europe|eu
  # A passage with one of these limits what its neighbours promise.
  restriction: >-
    cannot|cant|not|non|no|except\w*|exclu\w+|final|unless|must|only|ineligible
  # Said of a product that is sought, this is for the shop to answer.
  delivered_so: >-
    with (?:free |fast |quick |express |overnight |(?:next|same|one|two|1|2)[ -]day )+(?:delivery|shipping)|
    (?:that |which )(?:ships?|you (?:ship|deliver|send)) to (?:the )?\w+|(?:delivered|shipped|that arrives) (?:by|before) (?:next |this )?\w+
  every_policy: ^(?:what are |show me )?(?:your |the )?(?:shop |store )?(?:policies|terms and conditions)$
  exceptions: exceptions?|exclusions?|non returnable|(?:cannot|cant|not) be returned|final sale
  # A question that is put to the shop, and not about a product.
  of_the_shop: >-
    ^(?:(?:so|and|also|hi|hey|ok|but) )?(?:(?:do|will|would) you (?!(?:\w+ )?(?:have|sell|stock|carry|think|know|like|love|recommend|suggest|remember|mean|understand|speak))|
    are you (?:\w+ )?(?:hiring|certified|legit|registered|insured|vegan|sustainable|ethical|(?<=y )free)|
    (?:where |how )?(?:is|are|does|do) your(?! (?:name|day|favou?rite))|can i (?:book|rent|hire|apply|sign up|subscribe|visit))\w*|
    (?:owns|runs|trust) (?:this|the|your) (?:shop|store|company|site|website)|(?:safe|secure) to (?:order|buy|shop|pay)

# asks: rules for a question. says: rules for a sentence of a policy, read with its heading. both: for either.
# best: rules for the kind of passage that answers it most directly.
# replaces: topics that it stands in for, its parent first. or_else: the topic to quote when nothing states this one.
# flags:
#   contact  the reply always gives the shop's contact
#   exact    a passage must also hold the question's other words: a discount for clubs is none for students
#   broad    the whole section is of interest, and not one sentence
#   excepted a section of exceptions, in the same file, is quoted with it
#   outbound what is said of returns, refunds and faults does not count: "refunded to your card" is no way to pay
#   paying   the `payment` words of shop.yaml may answer it
#   orders   a shopper who asks it of themselves is also shown their latest order
#   listing  an open product's listing is asked first
topics:
  person:
    asks:
      - (?:talk|speak|chat|talking|speaking) (?:to|with) (?:\w+ ){0,3}<staff>
      - (?:real|live|actual) (?:person|human|agent|people)(?! who| that)|(?:a|an|some) human(?! \w)|human (?:being|agent|please|support|help)
      - (?:a|an|any|some) (?:humans?|person|agent|operator|rep|representative|staff) (?:around|about|there|here|available|online|on duty|instead)$
      - (?:is|are) there (?:a|an|any) (?:humans?|person|agent|operator|representative|staff)(?:[ ](?:i can|who can help|to help)|$)
      - ^(?:human|agent|operator|representative|support|contact|manager)(?:[ ](?:please|pls|plz|now))?$
      - customer (?:service|services|support|care)|help ?desk|helpline|hotline|support (?:team|email|line|number)
      - (?:contact|call|phone|ring|email|e mail|reach|message|write to) (?:you|the (?:shop|store|owner|seller)|someone|somebody|support|us)
      - (?:your|shops|stores) (?:\w+ )?(?:phone|telephone|email|e mail|contact|whatsapp)(?! (?:cases?|chargers?|lens\w*))|your number
      - contact (?:details|info|information|number|email)|get in touch|get hold of|(?<!my )(?:phone|telephone) number
      - (?:someone|somebody|anyone|number|who) (?:\w+ ){0,2}(?:call|email|contact|ring|phone|talk to|speak to)
      - (?:help|problem|issue|trouble) with (?:my|an) (?:\w+ )?(?:order|purchase|parcel|delivery)
      - (?:make|have|file|lodge|raise) a complaint|(?:to|i) complain|(?:put|connect|transfer) me (?:through|to|with)|get me (?:the|a|an|your) <staff>
    says:
      - ^(?:contact\w*|customer (?:service|support|care)|get in touch|how (?:\w+ ){1,3}(?:contact|reach)) & _email|\d{3}|phone|call|form|chat
    flags: [contact]

  returns:
    asks:
      - <return>
      - chang\w+ my mind & if|bought|ordered|purchased|after|later
      - (?:what|and) if & (?:doesnt|dont|does not|do not) (?:fit|like|suit|want)|too (?:small|big|tight|large)|hate|not (?:happy|right)
      - <received>|i bought & (?:doesnt|dont|does not|do not) fit|too (?:small|big|tight|large) & ^(?!.*(?:need|want|show|looking|find))
      - (?:dont like|hate|not happy with|unhappy with|dont want) (?:what|the \w+) i (?:bought|ordered|received)
      - <every_policy>
      - cooling off|restocking fee
    says:
      - <return>|chang\w+ (?:of|your) mind|final sale|sales are final|cooling off
    or_else: refunds
    flags: [excepted, broad]
  return_window:
    asks:
      - <return> & <how_long>|after \d+|still|too late
    says:
      - <return>|chang\w+ (?:of|your) mind & <duration>
    replaces: [returns, delivery_time, shipping]
    or_else: returns
    flags: [excepted]
  return_cost:
    asks:
      - <return> & <cost>|postage|label|shipping
    says:
      - <return>|chang\w+ (?:of|your) mind|postage back & <priced>|postage|label|shipping
    replaces: [returns, shipping_cost, shipping, payment]
    or_else: returns
  refunds:
    both:
      - <refund>
    or_else: returns
    flags: [excepted, broad]
  refund_time:
    asks:
      - <refund> & <how_long>|where|wheres|waiting
    says:
      - <refund> & <duration>
    replaces: [refunds, delivery_time, return_window]
    or_else: refunds
  exchanges:
    asks:
      - exchanges?|exchanged|exchanging
      - swap & bought|received|arrived|came|(?:can|could|may) i swap (?:\w+ ){1,2}for (?:another|a diff\w*|something)
      - swap|change & if (?:\w+ ){1,3}(?:fit|small|big|tight|large|wrong)
    says:
      - exchang\w+|swap\w*|(?:another|different) size
    replaces: [returns]
    or_else: returns
  faults:
    asks:
      - what (?:\w+ ){0,3}if|in case|policy|covered & <faulty>
      - (?:arrives?|comes?|turns? up|is delivered) <faulty>
      - <return>|<refund>|replace\w* & <faulty>
      - ^(?:damaged|faulty|defective) (?:items?|goods|products?|orders?)$
    says:
      - <faulty> & <return>|<refund>|replac\w+|arriv\w+|reach\w*|contact|photos?|tell us|us know|email|receiv\w+|repair\w*
    replaces: [returns, refunds, shipping, delivery_time, exchanges]
    or_else: returns
  complaint:
    asks:
      - <received> & <faulty>
      - <faulty> & not happy|unhappy|disappointed|(?:in|over) the (?:box|parcel|package) & ^(?!.*\bif\b)
      - arrived (?:with|without|in pieces|empty|open)
      - ^(?:the (?:\w+ ){1,3}(?:is|are|was|were|has|have)|its|it is|it has|theyre|they are) (?:already |all )?<faulty>(?! in\b)
      - <faulty> & ^(?!.*\b(?:need|want|show|looking|find|new one|if|wont|never|that)\b) & already|(?:after|within|on the) (?:\w+ ){1,3}(?:days?|weeks?|months?|uses?|wash|washes|wears?)
    says:
      - <faulty> & <return>|<refund>|replac\w+|arriv\w+|reach\w*|contact|photos?|tell us|us know|email|receiv\w+|repair\w*
    replaces: [faults, returns, refunds, shipping, delivery_time, exchanges]
    or_else: returns
    flags: [contact]
  lost:
    asks:
      - (?:never|hasnt|has not|havent|have not|didnt|did not|still not|not yet) (?:\w+ )?(?:arrived?|came|come|delivered|received?|turned up|shown up|showed up)
      - (?:says|marked|shows) (?:\w+ )?delivered & but
      - <parcel> (?:\w+ ){0,3}(?:lost|late|stolen|missing|delayed)|(?:lost|late|stolen|missing|delayed) (?:<parcel>|in the (?:post|mail))
    says:
      - lost|stolen|late|delayed|goes missing|(?:not|hasnt|doesnt|never) (?:\w+ )?arrived? & <parcel>|<ship>|<arrive>|arrived|post|mail
    replaces: [shipping, delivery_time, complaint]
    or_else: delivery_time
    flags: [contact, orders]
  order_status:
    asks:
      - (?:has|have|did|is|was) (?:it|they|you|my \w+|the <parcel>) (?:already |been |get )?(?:shipped|ship|sent|dispatched|despatched|posted|left|gone out|on (?:its|the) way)(?! (?:to|from|with|by|in)\b)
      - (?:i|ive|i have|we) (?:already |just )?(?:paid|sent the money|transferred)(?! (?:for|more|less|extra)\b)|i (?:still )?owe|you (?:get|got|received?) my (?:payment|money|transfer)
    replaces: [shipping, shipping_cost, payment, delivery_time, destinations]
    flags: [orders]
  billing_error:
    asks:
      - (?:charged|billed) (?:me )?(?:twice|double|too much|the wrong)|overcharged|double charged
    says:
      - charged twice|overcharged|duplicate (?:charge|payment)
    replaces: [payment, shipping_cost]
    flags: [contact]
  warranty:
    both:
      - warrant(?:y|ies|ied)|guarantees?|guaranteed
    flags: [listing, broad]
  repairs:
    asks:
      - (?:you|offer|do) (?:\w+ )?(?:repairs?|mend|resole)(?! kit)|repair service|(?:get|have) (?:\w+ ){1,2}(?:repaired|fixed|mended)|^repairs$
    says:
      - repair\w*|mend\w*|resol(?:e|ed|ing)
    flags: [listing]
  cancelling:
    asks:
      - cancellations?|(?:cancel|change|amend|modify) (?:an|a|the) order|cancel & policy|fee|after|later|before
    says:
      - cancel\w*|(?:change|amend|modify) (?:\w+ )?order
    replaces: [shipping, delivery_time]

  shipping:
    asks:
      - <ship>
      - <every_policy>
    says:
      - <ship>|<arrive>
    flags: [outbound, broad, exact]
  shipping_cost:
    asks:
      - <ship> & <cost>|cheap\w*|total|included|includes?
    says:
      - <ship> & <priced>
    replaces: [shipping, payment]
    flags: [broad, outbound]
  delivery_time:
    asks:
      - <ship>|<arrive> & <how_long>|by|before|takes?|soon|fast|quick|slow|cut ?off
      - how (?:long|soon|fast|quickly)|when & (?:i|we) (?:\w+ )?(?:get|receive|have|expect) (?:it|them|this|my (?:order|stuff|things|parcel|package))|(?:it|order|they) come|to come|(?:be|get) sent|you send|get (?:it|them) to me
      - (?:get|have|need|receive|come|here) (?:\w+ ){0,2}(?:by|before|in time for) (?:next |this |the )?(?:<weekday>|tomorrow|christmas|xmas|weekend|week)
      - cut ?off(?:[ ]time)?$|lead times?|turnaround|processing times?
    says:
      - <ship>|<arrive>|leaves?|sent|send out|go(?:es)? out|processed & <duration>|(?:<weekday>)s?
      - (?:business|working) days & standard|express|economy|tracked|courier|class
    best:
      - (?:\d+|one|two|three|five) (?:to )?(?:\d+|two|three|four|five|seven|ten) (?:\w+ )?days
    replaces: [shipping]
    flags: [broad, outbound, orders]
  express:
    asks:
      - express|expedited?|overnight|next day|same day|priority|rush|faster|fastest|quicker|quickest|urgent & <ship>|option|service|orders?
      - (?:get|have|receive) (?:it|them|this) (?:by )?(?:tomorrow|today|faster|sooner|quicker)
    says:
      - express|expedited|overnight|next (?:\w+ )?day|same (?:\w+ )?day|priority|rush
    replaces: [shipping, delivery_time]
    or_else: delivery_time
    flags: [outbound]
  destinations:
    asks:
      - <ship>|(?:send|post|mail) (?:\w+ )?to|order from & <abroad>
      - ^(?:and|what about|how about) (?:to )?(?:the )?(?:\w+ ){1,2}_country$
      - (?:where|which places) (?:\w+ ){1,3}<ship>|<ship> (?:\w+ )?to(?! (?:me|my|a|an|the|get|arrive|be)\b)(?= \w)|send (?:it|them) (?:here|there)
    says:
      - <ship>|send|orders? & <abroad>|anywhere|everywhere
    replaces: [shipping]
    flags: [outbound]
  po_boxes:
    both:
      - p ?o box\w*|post office box\w*|apo|fpo|parcel lockers?
    replaces: [shipping, destinations]
    flags: [outbound]
  weekend_delivery:
    both:
      - <ship> & saturdays?|sundays?|weekends?|holidays?
    replaces: [shipping]
    flags: [outbound]
  tracking:
    asks:
      - tracking (?:numbers?|no|links?|info\w*|codes?|details)|track (?:\w+ )?(?:<parcel>|it)|<parcel> (?:\w+ )?track(?:ed|ing)|^tracking(?:[ ]no|[ ]nr)?$
    says:
      - track(?:ed|ing)?
    replaces: [shipping, delivery_time]
    flags: [outbound, orders]
  carriers:
    asks:
      - couriers?|(?:which|what) (?:shipping |delivery )(?:carriers?|company)|carriers? do you|who (?:delivers|ships|do you ship)|(?:use|with|via|by) (?:ups|usps|fedex|dhl|dpd|royal mail)
    says:
      - couriers?|carriers?|ups|usps|fedex|dhl|dpd|gls|evri|hermes|royal mail|parcelforce|(?:canada|australia) post|postal service
    replaces: [shipping]
    flags: [outbound]
  customs:
    both:
      - customs|duties|import (?:tax\w*|fees?|duty|charges?)|(?:pay|any) duty|tariffs?
    replaces: [shipping, shipping_cost, payment, tax, destinations]
  collection:
    asks:
      - click (?:and |n )?collect|curbside|(?:store|local) (?:pickup|pick up|collection)|(?:offer|do) (?:pickup|pick up|collection)$
      - (?:can|could|may) (?:i|we) (?:come (?:and )?)?(?:collect|pick (?:it|them|my order) up|pick up (?:my|in|at|from|the order))
    says:
      - click (?:and )?collect|curbside|pickups?|pick (?:\w+ ){0,2}up|collect (?:it|them|your|my|an|in|from|at|orders?)|collection (?:is|from|point)
    replaces: [shipping, location]

  payment:
    asks:
      - payments?|(?:how|ways?|when|where) (?:\w+ ){0,3}pay|pay (?:\w+ )?(?:with|by|using|via|on|in|later)|(?:am i|i get|i be|card) charged
      - paypal|pay pal|apple pay|google pay|mastercard|amex|american express|venmo|cash on delivery
      - take|accept|accepted|pay|use|ok|okay & <means>
      - (?:take|accept) (?:cards?|checks)|(?:what|which) cards (?:\w+ ){0,3}(?:take|accept|accepted)
    says:
      - payments?|<means>|pay (?:by|with|using|on)|how to pay
    replaces: [shipping]
    flags: [outbound, paying, broad, orders]
  instalments:
    both:
      - instal+ments?|financing|(?:on|offer) finance|klarna|afterpay|clearpay|affirm|pay (?:later|monthly)|monthly payments?|payment plans?|layaway|(?:split|spread) the (?:cost|payments?)
    replaces: [payment]
    flags: [paying]
  invoices:
    asks:
      - (?:an|a|vat|tax|the|my) (?:invoice|receipt) & get|send|provide|issue|company|business
    says:
      - invoic\w+|(?:vat|tax) receipt|(?:send|email) (?:\w+ ){1,2}receipt
    replaces: [tax]
    flags: [outbound, paying]
  tax:
    both:
      - tax|taxes|taxed|vat|gst|hst
    replaces: [payment]
    flags: [outbound]
  codes:
    asks:
      - (?:promo|promotional|discount|coupon|voucher|offer) codes?|coupons?|vouchers?|promos?|(?:got|have|any|is there) (?:a |any )?codes?$
    says:
      - (?:promo|promotional|discount|voucher|offer|the|use|with|enter) codes?|coupons?|vouchers?
    replaces: [discounts]
    flags: [outbound]
  discounts:
    asks:
      - discounts? & (?=(?:a|any|offer|do|give|get|got) (?:\w+ ){0,2}discounts?\b|student|military|senior|nhs|teacher|bulk|^discounts?$)
    says:
      - discounts?|percent & discounts?|off|save
    flags: [outbound, exact]
  price_match:
    both:
      - price ?match\w*|match\w* (?:\w+ ){0,3}prices?|price (?:adjustments?|promise|guarantee)
    asks:
      - cheaper (?:\w+ )?(?:elsewhere|else) & match|beat|if
    replaces: [warranty]
  loyalty:
    both:
      - loyalty|rewards? (?:program\w*|points|scheme|card|club)|(?:earn|collect) points|refer a friend|referrals?
  gift_wrap:
    both:
      - gift ?wrap\w*|gift (?:packaging|box\w* option)|wrap (?:\w+ ){1,2}as a (?:gift|present)|you wrap
    flags: [outbound]
  gift_notes:
    both:
      - gift (?:notes?|messages?|receipts?)|(?:handwritten|personal) (?:note|card|message)
  gift_cards:
    both:
      - (?:e ?)?gift ?(?:cards?|vouchers?|certificates?)
    replaces: [codes, payment]
    flags: [outbound]
  wholesale:
    both:
      - wholesale|bulk (?:orders?|pricing)|trade (?:accounts?|prices?|pricing)|resellers?|stockists?

  hours:
    asks:
      - (?:opening|business|store|shop|office|your) (?:hours|times)|^hours$
      - (?:you|shop|store) (?:guys |still )?(?:open|close|closed|shut)|(?:what time|when) (?:\w+ ){1,2}(?:open|close)$
    says:
      - (?:opening|business|store|office) hours|^hours
      - open|closed|available|answer & (?:<weekday>)s?|weekdays?|daily|\d+ [ap] ?m
  location:
    asks:
      - where (?:are|is) (?:you|your (?:\w+ )?(?:shop|store|company|warehouse|studio|showroom))|wheres (?:your|the) (?:shop|store)
      - (?:physical|retail|actual|real|brick and mortar) (?:stores?|shops?|locations?)|showroom|your (?:address|location)|(?:visit|come to) (?:you|your|the (?:shop|store))|(?:ship|shipped|sent) from$
    says:
      - \d+ (?:\w+ ){1,2}(?:street|road|lane|avenue|square) & open|visit|shop|store
      - we are (?:at|in|based|located)|(?:based|located) (?:in|at)|(?:visit|find) (?:us|the|our)|showroom|our address|online only|only online|(?:physical|retail) (?:stores?|shops?)|ships? from
    replaces: [shipping]
    flags: [outbound]
  privacy:
    asks:
      - privacy (?:policy|notice)|(?:my|about) privacy|^privacy$|gdpr|(?:sell|share|do with|protect|use|store) (?:my|our) (?:\w+ )?(?:data|information|info|details)|my (?:data|information|details) (?:safe|secure)
    says:
      - privacy|gdpr|(?:personal|your|my) (?:data|information|details)
