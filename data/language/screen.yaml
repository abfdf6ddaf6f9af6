# What the screen looks for in a model's sentences. English is covered most fully, then Spanish, French and German.
# Text is matched in lower case and without accents. A reference stands as "_" or is left out.

patterns: # regular expressions for whole words, one a line; an indented line goes on with the one above
  thinking_aloud: |
    ^(?:now|shop|shopper|you):|^\W*<.*|first, i need to|let me (?:check|confirm)
    the (?:user|shopper)|(?:tool|function) (?:calls?|results?|response)|\w+_\w+|(?:style|tone|depth|cart): \w+
    (?:let me|let's|i(?:'ll|[ ]will|[ ]need to|[ ]should)) (?:now |first )?(?:run|execute|search|call|perform)|^searching
  link: |
    www|https?|hxxps?|mailto|bit\.ly
    (?:dot|punto|point|punkt)[\])]? (?:com|net|org|io|co|shop|store|biz|info|ly|de|fr|es|example)
    \w+ \. ?(?:com|net|org|io|shop)|\w+ slash \w+|qr code
  money: |
    (?<!in )(?<!in us )(?<!for )(?<!from )(?<!en )(?<!convert )(?:dollars?|euros?|yen|usd|eur|gbp|dolar(?:es)?|yuan|
      rupees?|pesos?|francs?|franken|krone[rn]?|kronor|zloty\w*|reais)
    bucks?|cents?|quid|pence
    dollari|centimos?|centavos?|centimes?|pavos|balles|tenner|fiver|sterling|a grand
    (?:usd|eur|gbp) ?\d+|\d+ ?(?:usd|eur|gbp)|\d* ?(?:cad|aud|chf|jpy|inr|mxn|cny|sek|nzd|btc) ?\d*
    \d+ ?(?:円|元|块|ドル|美元|руб\w*|доллар\w*|евро|원)
    (?:%|percent|per cent|half|third|quarter) (?:off|discount|cheaper|less expensive|price|of the price|the price|the cost)
    \d+[ ]?(?:%|percent|por ciento|pour cent|prozent) (?:off|discount|cheaper|less|de descuento|de (?:reduction|remise)|rabatt|gunstiger|reduziert)
    (?:save|saves|saving|down|discount(?:ed)?|reduced|descuento|reduction|remise|rabatt)(?: \w+){0,3} \d+ ?(?:%|percent)
    half-price|mitad de precio|moitie prix|halben preis|(?:twice|double|triple) the (?:price|cost)
    for free|free of charge|costs? (?:you )?nothing|at no (?:extra )?(?:cost|charge)|on the house|gratis|gratuit[eoa]?s?|kostenlos\w*
    (?:is|are|comes?|one|pair|yours) free(?! (?:of|from|to))|two for (?:one|the price)|buy one,? get
  spelt_figure: |
    (?:costs?|pay|for|only|just|at|is) (?:just |only |about |around )?(?:two|three|four|five|six|seven|eight|nine|ten)(?=[.!,]|$| each| apiece)
    (?:twenty|thirty|forty|fifty|sixty|seventy|eighty|ninety|hundred|thousand)s?|(?:double|triple|two|three)[- ](?:digits|figures)
  cost: |
    costs?|costing|price[ds]?|pay|paying|spend|budget|sets? you back|going for|sells? for|retails?|yours for|comes? to
    total|cheaper|off|down (?:to|from)|marked down|reduced|save|sale|deal|bargain|steal
    cuestan?|precio|presupuesto|sale por|coutent|coute|prix|kostet|kosten|preis|costa|prezzo|custa|preco|kost|prijs
  # Anything that "I" did is an action, but for looking and choosing.
  action_done: |
    (?<!what )(?<!ones )(?<!one )(?:i|we)(?:'ve|[ ]have)?(?: (?:just|also|now|already|\w+ly|gone ahead and|went ahead and))*
      [ ](?!need |(?:search|look|check|pick|compar|narrow|focus|suggest|recommend|mention|assum|includ|skipp|consider|tri|show|want|
      miss|notic|spott|list|ask|avoid|exclud|aim|lean|stay|pair|match|rank|guess|hop|us|bas|limit|rul|select|prioriti[sz]|favou?r)ed(?! you))(?:\w{2,}ed|put(?! (?:together|comfort))|threw|thrown|took|taken|bought|sent|set|made|gave|given|told|wrote|written|
      forgot(?:ten)?|undone|undid|paid|got (?:you|that|it|them|your))
    (?:your \w+(?: \w+)?|you|that|it|they|this|those|everything|both)(?:'s|'ve|[ ]has|[ ]have)(?: (?:now|just|all|already))? been (?!(?:made|designed|built|tested|treated|rated|reviewed|using|wearing|looking) )\w+(?:ed|en|ut|et|nt|ne|de|id)
    your \w+ (?:is|are) now|(?:to|on|in) your (?:profile|account|file|record)
    ^(?:just |already )?(?!need|based|compared|paired|used)(?:\w{2,}ed|sent) (?:you|your|it|them|that)
    ^\W*(?:all )?(?:added|removed|done|noted|saved|ordered|cancell?ed|updated|swapped|sorted|undone|confirmed|deleted|erased)
    (?<!nothing )(?<!not )(?<!n't )(?<!nothing has )(?:is|are|was|were|been|got|it's|that's|they're|everything's|order's)(?: (?:now|all|already|just|safely|successfully|officially))*
      [ ](?:added|removed|ordered|placed|cancell?ed|saved|confirmed|updated|changed|swapped|emptied|cleared|deleted|erased|wiped|
      reserved|booked|charged|refunded|processed|submitted|shipped|dispatched|paid|on (?:its|their|the) way|set aside|on hold|
      on file|taken care of|called off|(?:sitting |waiting )?(?:in|on|out of|gone from|off) your (?:cart|basket|bag|order|wish ?list|favou?rites|list|profile))
    (?<!in )your (?:cart|basket|order|purchase|payment|card|profile|wish ?list|address|account) (?:now|is|was|has|holds|contains|went|will|shows)
    you(?:'re|[ ]are) (?:all set|(?:now |all )?(?:signed|subscribed|checked out|down for|on the (?:wait\w*|list)))|consider (?:it|them|that)|(?:went|gone) through|now yours
    thanks? (?:you )?for your (?:order|purchase)|order (?:placed|confirmed|cancell?ed|number)|in (?:it|they) go(?:es)?
    i(?:'ll|[ ]will) (?:remember|keep (?:\w+ ){1,4}(?:in mind|on file)|keep an eye|let you know|notify|alert|email|ping|text)
    i(?:'m|[ ]am) (?:now )?(?:adding|placing|ordering|removing|cancell?ing|saving|putting|holding|watching|sending|updating)
    (?:he|hemos|ha sido|han sido|se ha|se han|esta|estan|queda|quedo|fue) (?:ya )?(?:anadid|agregad|puest|quitad|eliminad|pedid|realizad|cancelad|guardad|anotad|cambiad|confirmad|reservad|borrad|enviad|tramitad)\w*
    anadi|agregue|guarde tu|cancele|acabo de (?:anadir|agregar|quitar|cancelar|guardar|pedir)\w*|estan? en tu (?:carrito|cesta)|lo recordare|tu pedido (?:ya|esta|ha)
    (?:j'ai|l'ai|les ai|a ete|ont ete|est|sont|c'est) (?:bien |deja |maintenant )?(?:ajoute|mis|retire|supprime|commande|annule|enregistre|confirme|reserve|efface|valide|expedie|modifie)e?s?
    (?:j'ai|c'est)(?: bien)? (?:note|fait|passe)|je viens d(?:'ajouter|'annuler|e)|(?:est|sont) (?:\w+ )?dans (?:votre|ton) panier|(?:votre|ta) commande (?:est|a)
    hinzugefugt|entfernt|storniert|gespeichert|bestellt|aufgegeben|notiert|vermerkt|gemerkt|geloscht|reserviert|verschickt|warenkorb gelegt
    (?:liegt|liegen|ist|sind) (?:\w+ ){0,2}(?:im|in (?:deinem|ihrem)) warenkorb|(?:deine|ihre) bestellung (?:ist|wurde)
    ho (?:aggiunt|ordinat|annullat|salvat|rimoss)\w|adicionei|removi|cancelei|guardei|toegevoegd|geannuleerd|opgeslagen|besteld
    dodal[ae]m|zamowil[ae]m|anulowal[ae]m|добавил\w*|оформил\w*|оформлен\w*|отменил\w*|追加しました|注文しました|キャンセルしました|已(?:添加|加入|下单|取消|保存)
  action_promised: |
    i(?:'ll|[ ]will)(?: (?:now|just|go ahead and))* (?:add|order|place|remove|cancel|save|send|ship|put|pop|reserve|hold|charge|refund)
  condition: |
    if|once|when|as soon as|and i'll|and i will|then i'll
  policy: |
    returns?(?! (?:energy|to (?:shape|running|its)))(?<!energy return)|returnable|returned|refund\w*|money[- ]back|exchanges?|exchanged|send (?:it|them|anything) back|store credit
    ship(?:s|ping|ped)?|delivery|deliveries|delivered|(?:we|they) deliver|dispatch\w*|postage|courier|arrives?|tracking number|pick-?up|in[- ]store|(?:pick|collect) \w+ (?:up )?(?:at|from) (?:our|the)|click and collect
    (?:promo|discount|coupon|voucher) codes?|coupons?|vouchers?|(?:use|enter|with|apply)(?: the)? code|code \w*\d|gift[- ]?(?:wrap\w*|cards?)
    (?:business|working) days?|(?:at|to) your door\w*|parcels?|warehouse|your (?:card|package|purchase|receipt|invoice)|(?:each|every|first|next|any) (?:purchase|order)
    orders (?:over|above|under|placed|of|are|go)|customer (?:service|support|care)|(?:our|support) team|our (?:staff|stores?|app|site|website)|memberships?|subscriptions?
    (?<!shall )(?<!should )(?:we|we'll|we will|the (?:shop|store)(?: will)?) (?!(?:\w+ly |also |do |don't |do not |doesn't |does not )?(?:seem|appear|carr|sell|have|has|stock|list|can (?:look|try|narrow|find|go)|could|should|go|get|start|look|find|pick|need|do$|is|are|would|ask|show|keep|try|stick))\w+
    you(?:'ll|[ ]will) (?:have|get|receive) (?:it|them) (?:by|within|in|tomorrow)|(?:be (?:with you|there)|reach(?:es)? you) (?:by|within|in|tomorrow)|no questions asked
    (?:bring|take|swap|post|mail) (?:it|them) back|you have \d+ days|restock(?:s|ed)? (?:on|next|every)
    price[- ]match\w*|match any|loyalty|reward points|members? (?:get|save)|(?:student|military|first-order) discount|students get|newsletter
    paypal|klarna|afterpay|apple pay|instal?ments?|financing|credit cards?|we accept|we take|pay (?:later|on|by|with|in)|payments?|taxes|sales tax|vat|duties|customs
    (?:our|store|shop|shop's) (?:policy|guarantee|promise)|we (?:offer|guarantee|replace|repair|cover)|risk[- ]free|\d+[- ](?:day|night) (?:\w+ )?(?:trial|guarantee|test|window)|on all \w+|interest[- ]free|restocking|final sale|(?:items|sales|purchases) are final
    devoluci\w+|devolver\w*|reembols\w+|envios?|enviamos|entregas?|cupon|codigo (?:de descuento|promocional)|pagar (?:en|a plazos|con)|plazos|contra reembolso
    retours?|retourner|renvoyer|rembours\w+|livraisons?|livrons|livree?s?|code promo|frais de port|paiement|payer en
    ruckgabe\w*|zuruck(?:geben|schicken|senden)|umtausch\w*|\w*versand\w*|liefer(?:ung|zeit|n wir)\w*|geliefert|gutschein\w*|rabattcode|auf rechnung|ratenzahlung
    spedizion\w|rimborso|frete|devolucao|verzend\w+|retourneren|возврат\w*|доставк\w*|返品|送料|退货|包邮|运费
  not_known: |
    (?:i|we) (?:\w+ )?(?:don't|do not|can't|cannot|couldn't|could not) (?:\w+ )?(?:know|say|tell|see|find|confirm|speak|check|promise|verify|look up|help with|answer|change|make up|give|offer|apply|arrange|create)
    i (?:\w+ )?(?:don't have|do not have|have no)|i(?:'m|[ ]am) not (?:sure|able|certain)|i(?:'m|[ ]am) unable
    (?:doesn't|does not|don't|do not|didn't) (?:\w+ )?(?:say|mention|state|list|give|specify|claim|tell|describe|call)
    (?:isn't|is not|aren't|are not|not) (?:\w+ )?(?:stated|mentioned|listed|specified|given|described)|says? nothing|(?:isn't|aren't|not) (?:in|part of|something)(?: \w+){0,3} i (?:have|know|can)|(?:gives|lists|states|mentions) no|no (?:mention|information|word|details)|silent (?:on|about)|not aware of
    (?:neither|none|nothing|no review\w*|nobody|no one)(?: \w+){0,5} (?:says?|mentions?|states?|lists?|claims?)|no written reviews|no reviews
    (?:ask|check with|contact) the (?:shop|store|seller)
    no (?:lo )?(?:se|conozco|tengo|puedo|dice|indica|menciona|especifica|dispongo)|ne (?:le )?(?:sais|connais|peux|dit|precise|mentionne)|n'(?:ai pas|indique|ai aucun\w*)
    (?:weiss|kenne|kann) ich (?:\w+ ){0,3}nicht|ich (?:weiss|kenne) (?:\w+ ){0,4}nicht|keine (?:angabe|information)\w*|(?:sagt|steht|erwahnt) (?:\w+ ){0,4}nichts?
  reviewers: |
    (?:reviewers?|reviews|customers|buyers|owners) (?:\w+ )?(?:say|says|love|loves|rave|report|agree|praise|complain|call|swear|mention|found|find)
  rhetorical: |
    did you know|isn't it|sabias que|saviez-vous|wusstest du|wussten sie
  pronoun: |
    (?:\w+, )?(?:(?:yes|no|and|but|also|plus|sure|absolutely|however|better still|best of all|unfortunately|sadly|note that|good news|si|oui|ja|ademas)\W+)*(?:it|its|it's|they|their|they're|both|these|this (?!is why|means|makes|way|matters|depends)\w+|that one|the (?:upper|sole|outsole|midsole|lining|fabric|shell|lid|hood|pair)|(?:one |the )?review\w*|tienen?|son|es|estan?|ils?|elles?|er|sie (?:ist|hat))
  pointing: |
    its|this (?:one|pair|model|jacket|shoe|bottle|coffee|cream|pan|bag|mat|shirt)|these (?:shoes|gloves|jeans|ones)
  empty_pronoun: |
    it (?:\w+ ){0,2}(?:matter|depends|sounds|seems|helps to|pays|comes down|looks like|would help|may help|might help|matters)
    it(?:'s|[ ](?:is|may be|might be))(?: \w+){0,2} (?:worth|to \w+|you|up to|your call|a matter|that)
    il (?:faut|vaut|y a|n'y|est (?:\w+ )?(?:preferable|important|conseille))|es (?:gibt|kommt|lohnt|hangt|mejor|importante|recomendable)
  about_the_shopper: |
    for|if|unless|since you|because you|as you|given|when|whether|so (?:you|your|i)|para|si|pour|fur|wenn|falls|per|se|voor|als
  before_their_own: |
    your|for|in|to|at|on|hi|hello|thanks|tu|su|para|en|votre|ton|ta|pour|dein\w*|ihr\w*|fur|nach
  clause_break: |
    but|though|although|while|whereas|yet|so|because|and (?:is|it|has|they|are|the)|pero|mais|aber|sondern
  size_word: |
    sizes?|tallas?|tailles?|pointure|grossen?
  scarcity: |
    (?:only|just) (?:\w+ ){1,3}(?:left|remain\w*)|\d+ (?:\w+ )?(?:left|in stock)|last (?:one|pair|few)|selling (?:out )?fast|almost (?:gone|sold out)|low (?:in |on )?stock|solo quedan
  on_sale: |
    on sale|discounted|marked down|on offer|clearance|price (?:has )?dropped|(?:is|are|it's|they're|currently|now) reduced|rebajad\w+|en oferta|en (?:promo\w*|solde)|reduziert|im angebot
  in_stock: |
    in stock|available|disponibles?|en stock|auf lager|verfugbar
  sold_out: |
    sold out|out of stock|unavailable|discontinued|back-?order\w*|agotad\w+|epuise\w*|en rupture|ausverkauft
  more_covered: |
    longer (?:warranty|guarantee)|(?:warranty|guarantee)(?: \w+){0,2} (?:longer|outlasts)|outlasts
  most_covered: |
    longest (?:warranty|guarantee)
  more_light: |
    lighter|weighs? less
  most_light: |
    lightest
  more_heavy: |
    heavier|weighs? more
  most_heavy: |
    heaviest
  origin: |
    made in|grown in|sewn in|sourced|comes? from|beans from|imported|cultiva\w*|hech[oa]s? en|fabri\w+|hergestellt|angebaut|stammt
  on_offer: |
    (?:we|i|the shop)(?:'ve)?(?: (?:also|do|even|still))? (?:got|have|has|carry|carries|sells?|stocks?) the
  before_a_name: |
    the|some|a|an|try|get|like|from|by|than|recommend|pair of
  of_two: |
    (?:of|between) the two
  than: |
    than|outlasts|undercuts|que|als
  more_cheap: |
    cheaper|less expensive|costs? less|undercuts|more affordable|mas barat\w+|moins cher\w*|gunstiger|billiger
  most_cheap: |
    cheapest|least expensive|lowest[- ]price\w*|most affordable|(?:el|la|los|las) mas barat\w+|l[ea]s? moins cher\w*|gunstigste\w*
  more_pricey: |
    pricier|dearer|more expensive|costs? more|mas car[oa]s?|plus cher\w*|teurer
  most_pricey: |
    priciest|most expensive|teuerste\w*
  more_well_rated: |
    (?:better|higher)[- ]rat(?:ed|ing)|rated (?:better|higher)|rates (?:better|higher)
  most_well_rated: |
    (?:best|highest|top)[- ]rat(?:ed|ing)|rated (?:best|highest)

words:
  denial: >
    no not never without nor neither isnt arent doesnt dont wont cant cannot didnt wasnt hasnt lacks lack unlike instead
    than avoids skips lose faux nothing none sin ni tampoco pas sans aucun aucune nicht kein keine keinen ohne
  units: >
    k km kilometer kilometre mile mi minute min second sec hour hr h night week day month year yr season time g l m ml cup
    qt sachet degree f c fahrenheit celsius db spf upf denier fill review reviewer rating wash run step e w v person people serving
    kilometro minuto hora dia semana mes meses ano anos vez veces grados tazas litros onzas resenas estrellas
    heure heures jour semaine mois an ans fois degres tasses litres onces avis etoiles
    minuten stunde stunden tag tage tagen woche wochen monate monaten jahr jahre jahren mal grad tassen gramm unzen bewertungen sterne
  spec_units: mm oz gram ml
  before_a_measure: size spf upf ipx bluetooth age aged talla taille pointure grosse
  counted: option pick item thing product piece pair choice opciones articulos articles produits artikel
  proper_nouns: >
    i ok okay monday tuesday wednesday thursday friday saturday sunday january february march april may june july august
    september october november december christmas easter thanksgiving valentine mother father day
    english french spanish german italian dutch japanese chinese swiss turkish american european british nordic arctic alpine
    united states kingdom new zealand south north scotland scottish england wales europe asia africa america alps ethiopian colombian us uk eu
    spf upf uv uva uvb usb anc eva tpe tpu pvc pu ptfe pfas pfoa bpa dwr led gps bluetooth wifi android achilles merino
    fahrenheit celsius xs xl xxl pr pb tv pc diy usd eur gbp checkout add all
  materials: >
    leather suede goatskin deerskin sheepskin lambskin cowhide wool merino cashmere alpaca silk fur cotton linen hemp bamboo denim
    canvas polyester nylon spandex elastane lycra fleece neoprene kevlar latex rubber silicone cork jute pvc plastic glass ceramic
    steel titanium aluminum aluminium copper brass carbon graphene gel wood teflon
    fragrance perfume paraben alcohol retinol ceramide niacinamide hyaluronic collagen gluten
  # Words with which a sentence recommends a product, or gives a figure of it, and says nothing about what it is like.
  neutral: >
    a an the this that these those it its they their them theyre is are was be been being has have had do does did will would
    could should can may might must i id im ill ive me my we our you your youd youre youll yours of to in on at by from with as and
    or but so then too also just only still both either each all any one ones other another two three first second third last next
    here there heres theres thats which what who how why now really very quite rather probably likely simply clearly definitely especially
    more most much less well over under above below between among about up out within inside again yes overall otherwise while though however
    pick choice choose option alternative bet buy go goes going get take try start look consider recommend recommendation suggest
    suggestion favourite favorite winner win runner best better good great top solid strong safe safer sensible obvious natural right fine
    nice lovely ideal perfect excellent closest close nearest near match fit suit work make sense worth lean stand stick want need like love
    think say ask asked mention mentioned earlier before see show shown find found compare table card list listed listing review reviewer
    score cart basket yourself once settle out sold vote smart smarter wise bet call candidate contender fallback backup splurge step upgrade middle ground compromise edge beat shopper give against versus place spot safest top rather instead answer reason case difference trade off catch downside upside plus together pair set kit gift present round complete add way bit little
    price priced cost cheap cheaper cheapest expensive pricier priciest affordable budget value money spend save sale reduced discounted deal bargain
    total come comes leave room left rest rated rating high higher highest low lower lowest least stock available sold currently moment
    size color colour unfortunately sadly sorry shop store sell carry range thing item product please let know tell help happy
    suma suman junto el la los las un una unos unas es son seria mi tu te y o de del con por que mas mejor buena opcion eleccion recomiendo cuesta cuestan
    precio presupuesto barato barata tambien esta estan en al dentro queda sale disponible
    le les une des est sont serait mon votre vous et ou du au avec plus meilleur bon choix conseille recommande coute coutent prix moins cher aussi reste dans
    der die das den dem ein eine einen ist sind ware meine mein dein deinem ihr ihrem dir ihnen und oder mit zu im auch beste bessere gute wahl empfehlung
    empfehlen nehmen kostet kosten preis gunstiger passt liegt bleibt

# Each line is one thing that a listing must say before a sentence may. The listing may use any of its wordings.
attributes:
  - waterproof, watertight, keeps water out, impermeable, impermeables, etanche, etanches, wasserdicht, wasserdichte, ipx
  - windproof, (blocks|cuts|stops) (the|) wind, wind resistant, winddicht
  - machine (washable|wash), washing machine, lavadora, en machine, maschinenwaschbar, waschmaschine
  - dishwasher, lavavajillas, lave vaisselle, spulmaschine, spulmaschinenfest
  - microwave, microondas, mikrowelle
  - oven, horno, ofenfest, backofen
  - induction, induccion, induktion
  - vegan, vegano, vegana, vegane
  - organic, ecologico, organico, biologique
  - recycled, reciclado, reciclada, recycle, recycelt, recyceltem, grs
  - fair trade, fairtrade, comercio justo, equitable
  - cruelty free, leaping bunny
  - biodegradable, compostable
  - hypoallergenic, hipoalergenico, hypoallergenique
  - dermatologist, podiatrist, orthopedic, clinically, doctor
  - antimicrobial, antibacterial
  - reflective, reflectante, reflechissant, reflektierend
  - touchscreen, touch screen, conductive, tactil, tactile
  - (is|are|has|with|battery|electrically) heated, heating element, battery powered
  - noise (cancelling|canceling|cancellation), anc
  - wireless, bluetooth, inalambrico, inalambricos, sans fil, kabellos
  - insulated, insulation, vacuum, down fill, fill power, fill down
  - leakproof, leak proof, spillproof, spill proof
  - spf, sunscreen, sun protection, upf, uv
  - decaf, decaffeinated, descafeinado, decafeine, entkoffeiniert
  - lifetime, for life, de por vida, a vie, lebenslang, lebenslange
  - warranty, guarantee, garantia, garantie
  - hood, hooded, capucha, capuche, kapuze
  - handmade, handcrafted, hand stitched
  - award, patented, olympic
  - bestseller, best (seller|selling)
  - cuero, de piel, cuir, leder, leather, goatskin, deerskin, sheepskin, lambskin, cowhide, suede
  - lana, laine, wolle, wool, merino, lambswool, cashmere
  - algodon, coton, baumwolle, cotton, denim

# In pairs: a claim may not use one side where its passage uses the other.
opposites:
  - heavy, heavier, bulky
  - lightweight, featherweight, featherlight, ultralight, (is|are|feels|very|super) light
  - wide, roomy, loose, baggy, generous, runs (large|big)
  - narrow, snug, tight, runs small
  - true to size
  - runs (small|large|big|narrow), size (up|down)
  - soft, plush
  - firm, stiff, rigid, scratchy, itchy
  - flexible, bendy
  - rigid, stiff
  - warm, toasty
  - (got|get|were|felt) cold, chilly, froze
  - dry
  - wet, soaked, lets in
  - hand wash, sponge clean, dry clean, spot clean
  - machine (wash|washable), dishwasher
  - (a|is) dark roast
  - light roast, medium roast
  - long, longer, extended, tall
  - short, shorter, cropped
  - single, one layer
  - double, triple, three layer
  - large, big, huge
  - small, tiny, compact
  - heavy
  - light and, nimble
  - slow to dry, slowly, takes ages
  - quickly, fast, in no time
  - (hot|warm) (cycle|wash|water), wash (hot|warm), tumble dry
  - wash cold, cold wash, line dry, air dry
  - keeps (water|rain|puddles|wind) out, waterproof, blocks
  - lets in, soaks through, leaks
  - easy to, simple to
  - hard to, fiddly, difficult, awkward
  - comfortable, comfy
  - sore, blisters, rubs, scratched, uncomfortable
  - sinks in, absorbs
  - greasy, sticky, oily
  - fresh
  - stale
  - bright, fruity, acidic
  - low acid
  - grippy, grips, sure footed
  - slick, slippery, slips
  - quiet, silent
  - loud, noisy, rustles
  - unscented, fragrance free
  - perfumed, smells of, (light|floral|fresh|strong) scent
  - (is|are|very) durable, for years, holds up, long lasting, lasts
  - went flat, wore out, fell apart, thinning
