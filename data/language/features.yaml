# What a listing can state or deny of its product. "X-free" and "not X" need no entry here: they are read as denials of X.
#   also: says the same.   covers: says more, so it counts too.   against: says the opposite.
#   near: bears on it without settling it.   for: the needs that it meets, in a shopper's words; a single word is a sure sign.

materials:
  leather:
    covers: [goatskin, lambskin, deerskin, cowhide, calfskin, sheepskin, pigskin, kidskin, buckskin, horsehide, elkskin, suede,
             nubuck, nappa, napa, shearling, cordovan]
  animal skin: {also: [animal hide, animal leather], covers: [leather, fur]}
  animal products: {also: [animal materials], covers: [leather, fur, wool, silk, down, beeswax]}
  suede: {covers: [nubuck]}
  wool: {covers: [merino, cashmere, lambswool, alpaca, mohair, angora, tweed, worsted]}
  cashmere: {}
  merino: {}
  down: {also: [goose down, duck down, fill down, down fill, down filled, down insulation], covers: [feather]}
  fur: {covers: [mink, shearling, sheepskin]}
  silk: {}
  cotton: {covers: [pima, supima]}
  linen: {covers: [flax]}
  hemp: {}
  denim: {}
  canvas: {}
  fleece: {}
  jute: {}
  cork: {}
  bamboo: {}
  polyester: {covers: [microfiber, microfibre]}
  nylon: {also: [polyamide], covers: [cordura]}
  elastane: {also: [spandex, lycra]}
  acrylic: {}
  rayon: {also: [viscose], covers: [modal, lyocell, tencel]}
  synthetic: {also: [synthetics, man-made], covers: [polyester, nylon, acrylic, elastane, neoprene, polyurethane, polypropylene]}
  plastic:
    covers: [copolyester, tritan, polyethylene, polypropylene, polycarbonate, polystyrene, polyurethane, pvc, tpe, tpu, eva, nbr,
             melamine, polyester, nylon, acrylic]
  pvc: {also: [vinyl]}
  foam: {}
  rubber: {covers: [latex]}
  latex: {covers: [natural rubber]}
  silicone: {}
  neoprene: {}
  metal: {covers: [steel, aluminum, iron, copper, brass, bronze, titanium, pewter]}
  steel: {covers: [stainless steel]}
  stainless steel: {also: [stainless]}
  aluminum: {also: [aluminium]}
  iron: {}
  cast iron: {}
  copper: {}
  brass: {}
  titanium: {}
  wood: {covers: [oak, walnut, beech, teak, maple, birch, acacia, mahogany, plywood, hardwood]}
  glass: {covers: [borosilicate]}
  ceramic: {covers: [porcelain, stoneware, terracotta, earthenware]}
  clay: {covers: [terracotta, earthenware]}
  teflon: {also: [ptfe]}
  beeswax: {}

features:
  # Weather and warmth
  waterproof:
    also: [water proof, rainproof, watertight, weatherproof]
    covers: [gore-tex, goretex, raincoat, rain jacket, ipx7, ipx8, ip67, ip68]
    near: [water resistant, water repellent, rain, wet, ipx, splash, sweat resistant, drains, puddle]
    for: [keep the rain off, stay dry in wet weather, I keep getting soaked, keep my things dry, my feet get wet in puddles, rain, rainy, downpour, soaked]
  water resistant:
    also: [water repellent, rain resistant, splash resistant, splashproof, showerproof, dwr, sheds rain]
    covers: [waterproof]
    near: [rain, wet, sweat resistant]
  sweatproof: {also: [sweat proof, sweat resistant], covers: [waterproof], near: [splash, ipx]}
  windproof: {also: [wind proof, wind resistant, resists wind], covers: [windbreaker], near: [wind], for: [block the wind]}
  insulated:
    also: [insulation]
    covers: [thermal, double wall, triple wall, puffer, primaloft, thinsulate, thermos]
    near: [fill, warm, lined, single wall]
    for: [keep my drink hot, keep coffee or tea warm for hours, keep my water cold all day]
  warm:
    covers: [insulated, heated, fleece, wool, goose down, duck down, winter, flannel, cozy]
    against: [fingerless, summer]
    for: [my hands and fingers are freezing, I am always cold in winter, freezing, shivering]
  heated: {also: [heating]}
  breathable: {also: [breathes], covers: [ventilated, airy], near: [mesh, wicking]}
  quick drying: {also: [fast drying, dries quickly, dries fast, dries in], near: [wicking]}
  wicking: {also: [moisture wicking, sweat wicking]}
  odor resistant: {also: [odor control, odour resistant, anti-odor, anti-odour], for: [my clothes smell after a workout]}
  sun protection: {also: [uv protection, sun protective], covers: [upf, spf], for: [keep the sun off my skin, sunburn]}
  reflective: {also: [hi-vis, hi vis, high visibility, high vis, reflectivity], for: [be seen by drivers in the dark, run or ride at night]}
  # Care
  machine washable:
    also: [machine wash, washing machine, washer safe, in the washer, gentle cycle]
    against: [hand wash only, hand wash, dry clean, sponge clean, spot clean, specialist clean, wipe clean]
    near: [wash, washable, tumble dry, laundry, hoses clean, air dry]
  washable: {covers: [machine washable, hand wash], against: [dry clean, sponge clean, spot clean, specialist clean], near: [wipe clean]}
  dishwasher safe: {also: [dishwasher, dishwasher friendly, dish washer], against: [hand wash], near: [wash]}
  oven safe: {also: [ovenproof, oven proof], near: [oven]}
  microwave safe: {also: [microwavable, microwaveable], near: [microwave]}
  freezer safe: {near: [freezer]}
  induction: {also: [induction compatible, induction ready, induction hob, induction stove, induction cooktop], covers: [all stovetops, all hobs]}
  nonstick: {also: [non-stick], for: [my eggs keep sticking to the pan]}
  leakproof: {also: [leak proof, spill proof, spillproof, self-sealing], near: [leak], for: [will not spill in my bag]}
  # How it is made
  recycled: {also: [recycled material, upcycled, reclaimed]}
  organic: {covers: [gots]}
  vegan: {also: [plant based, animal free], against: [leather, wool, silk, fur, down, beeswax]}
  fair trade: {also: [fairtrade, fairly traded]}
  eco friendly:
    also: [eco, sustainable, sustainably made, environmentally friendly, ecofriendly, earth friendly, planet friendly, eco conscious]
    covers: [recycled, organic, hemp, cork, compostable, biodegradable]
    for: [planet, environment]
  faux leather: {also: [vegan leather, synthetic leather, imitation leather, fake leather, pu leather, leatherette, protein leather]}
  handmade: {also: [hand made, handcrafted, hand crafted, handwoven, by hand]}
  fragrance: {also: [scent, perfume, parfum]}
  fragrance free: {also: [unscented, unperfumed, unfragranced], against: [fragrance]}
  pfas free: {also: [pfoa free], against: [teflon]}
  decaf: {also: [decaffeinated, caffeine free], for: [coffee keeps me awake at night, I lie awake and cannot sleep after coffee]}
  # Use
  wireless: {covers: [bluetooth, cordless], against: [wired]}
  bluetooth: {against: [wired], near: [wireless]}
  wired: {also: [corded], against: [wireless]}
  noise cancelling:
    also: [noise canceling, noise cancellation, anc]
    near: [noise]
    for: [block engine noise on a flight, shut out a noisy office, my commute is too loud, noisy]
  microphone: {also: [mic]}
  touchscreen: {also: [touch screen, work on screens], near: [text, phone], for: [use my phone without taking them off]}
  non-slip: {also: [nonslip, no slip, anti-slip, slip resistant], covers: [grip, grippy], for: [my hands slide when I sweat]}
  stretch: {also: [stretchy], covers: [elastane], against: [rigid]}
  packable: {also: [packs into, packs down, stuffs into], covers: [foldable, collapsible, folds, stuff sack], for: [take up no room in my suitcase]}
  foldable: {also: [folding, folds, collapsible, fold up], near: [packable]}
  hooded: {also: [hood], covers: [hoodie]}
  fingerless: {against: [full finger]}
  stability: {also: [overpronation, overpronate, overpronator, motion control, arch support], for: [my feet roll inward, I have flat feet]}
  cushioned: {also: [cushion, cushioning, padded, padding], for: [my knees hurt on hard ground, I stand all day]}
  wide fit: {also: [wide feet, extra wide, wide toe box, wide width], against: [narrow fit], for: [my shoes pinch my toes, bunions]}
  road: {also: [tarmac, pavement, asphalt, sidewalk], against: [trail]}
  trail: {also: [off road, offroad, cross country], covers: [fell], for: [run on mud, rocks and roots]}
  anti-theft: {also: [theft proof, antitheft], covers: [lockable], for: [keep my things from being stolen, pickpockets, thieves, stolen]}
  sensitive skin: {near: [gentle, irritated, unscented], for: [my skin gets irritated easily]}
  dry skin: {near: [all skin types], for: [my skin is dry and flaky, flaky]}
  oily skin: {also: [greasy skin], covers: [blemish prone, acne prone], for: [I get spots on my face, acne, blackheads, pimples, breakouts]}
  face: {also: [facial], against: [hand cream, body lotion, body]}
  maternity: {also: [pregnancy], for: [pregnant, pregnancy, nothing fits over my bump]}
  over-ear: {also: [around ear], against: [on-ear]}
  on-ear: {against: [over-ear]}
  open-ear: {also: [bone conduction], for: [still hear traffic and cars around me]}
  light roast: {also: [lightly roasted]}
  medium roast: {}
  dark roast: {also: [darkly roasted]}
  single origin: {}
  long sleeve: {against: [short sleeve]}
  short sleeve: {against: [long sleeve]}
  high rise: {also: [high waisted, high waist], against: [low rise, mid rise]}
  overclocked: {also: [oc]}
  gaming: {also: [gamer], for: [he plays video games all day, videogames]}
  rgb: {also: [argb]}
  internal: {covers: [nvme, sata], against: [external]}
  external: {also: [portable drive], against: [internal], for: [carry my files around with me]}
