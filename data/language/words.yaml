# Word classes of shoppers' English. Each is one text of words, as `tokens` spells them: lower case, no apostrophes.

# These say nothing of a product, and are not searched for.
grammar: >
  anywhere everywhere thatll whatever whichever ever always already yet currently definitely probably honestly basically
  literally fully completely properly truly simply totally absolutely kinda sorta almost enough slightly somewhat although unless until before once
  youll youd theyll theyd itd wed r n ur im cos coz cuz
  a an the i im id ive ill me my mine myself we us our weve you your youre youve yours u ur he hes she shes him her his
  they theyre them their it its itll this thats these those there theres here heres what whats who whos how hows when
  where wheres why is are am was were be been being do does did doing done have has had having will would could should
  can may might must shall some any few bit lot much many very really quite pretty so too also just only even still
  maybe perhaps then than now again as well if whether because since each every either both all s d ll ve re t of or and
  but about at by up out off over into from on else other others another such same one ones
talk: >
  hi hello hey hiya yo please pls plz thanks thank thx cheers ok okay oh ah um uh hmm hm yeah yes yep yup sure right alright
  wait actually instead anyway btw lol sorry kindly loves likes enjoys adores want wants wanted wanna need needs needed needing like love prefer
  prefers preferably ideally rather looking look looks searching search seeking find finding show showing see view browse
  get getting got gotta give gimme lemme let lets buy buying purchase purchasing order ordering shop shopping sell sells
  selling stock available interested hoping hope help recommend recommendation recommendations suggest suggestions
  trying try going gonna go take choose pick select tell know think thinking wondering fancy after something anything
  someone thing things stuff item items product products option options kind kinds sort type types pair pairs store
  selection range today guys come comes make made offer offers price prices priced cost costs costing budget spend
  spending pay afford dollar dollars bucks cent cents usd size sized sizes color colors colour colours colored coloured brand brands
  say said meant mean though tho use using around somewhere market chance happen wish id gave people
# These ask for something to be done. Alone, one of them is not taken for a word of a product's name.
acting: >
  add cart basket checkout remove delete drop compare save forget remember cancel change swap more next back previous
  last first top cheaper cheapest cheap expensive pricier less most least best reviews review features details
  description total quantity number list results difference rest similar different favourite favorite sale mind
# These speak of a photo, and not of what is in it.
photo_talk: >
  photo photos picture pictures pic pics image images screenshot snap shot attached similar alike match matches matching
  exact exactly close closest near nearest identical resembling identify saw seen spotted found took taken carry shown
# A slip in one of these is repaired too, though no catalog's names may hold it.
spelt: >
  small medium large extra black white grey blue green yellow orange purple brown pink beige silver under below between
  above least maximum minimum twenty thirty forty fifty sixty seventy eighty ninety hundred thousand second third fourth
  fifth preferences address cancel undo swap replace favourites weigh weight warranty
# Where a name or a town may stand, these are none.
no_name: >
  lives live living lived stays sister brother mum mom dad friend question sec
  skip home house work office usual later idea dunno nope nah wait stop huh hmm nevermind moved new place wrong whatever typo
  undo done ready nowhere somewhere tomorrow asap fast quickly urgent gift present delivery ship send deliver shipping free
  small medium large black white blue red yes great perfect good fine cool nice bye goodbye
# What a vegan avoids, as listings name it.
animal: leather suede wool merino cashmere silk fur
# These end the name of a thing: in "a case for my phone" the thing is a case.
joining: for with that which to in while during whose
purpose: for to while during
negation: no not never without except excluding exclude nothing none non dont doesnt isnt arent cant cannot wont nor
  avoid avoiding hate dislike allergic besides skip minus neither

# These order the matches, but a product is not dropped for lacking one.
vague: >
  good nice great decent new best better top cool cute lovely beautiful fancy stylish fun simple basic plain regular
  normal everyday casual comfy comfortable cozy cosy warm warmer soft sturdy solid durable reliable quality high premium
  proper real big bigger small smaller little large larger light lighter heavy fast faster powerful strong easy handy
  perfect ideal suitable winter summer spring autumn fall outdoor indoor gear equipment spare extra replacement set
  designer luxury posh snazzy trendy fashionable elegant sleek neat lush gorgeous stunning amazing fab
  dependable serious half-decent standard ordinary okay fine usual typical brand-new whole entire few special unique different thoughtful useful practical single modern classic classy smart chic awesome beginner
  super rugged resolution speed capacity slots socket support version model form factor
# Those of them that a listing may mean without saying.
felt: warm warmer cozy cosy comfy comfortable soft sturdy durable winter summer everyday beginner
# With the materials of features.yaml, what a product can be free of.
substance: >
  soap fragrance alcohol oil paraben sulfate phthalate gluten dairy nut peanut soy sugar egg wheat caffeine lead nickel bpa pfas
  pfoa dye cruelty
# "100% cotton" rules out the others.
fibres: cotton wool linen silk hemp polyester nylon elastane acrylic rayon
# Names of materials that are everyday words too. They count in a title or a material field, and nowhere else.
homonyms: down iron glass feather canvas
# In a title, one of these after a model's number makes another model of it.
edition: >
  pro max plus ultra super mini lite air xl se fe ti xt xtx gre mark mk ii iii iv edge s x k kf ks f g t c a e u h hx slim compact
# A title that ends in one of these is for the thing that it names, and is not that thing.
accessory: >
  case cover sleeve skin strap band charger cable adapter adaptor mount holder stand dock protector bracket kit lid filter refill
  battery remote pouch bag tray clip part accessory replacement
# Beside a model number, these stand for a longer name.
short_names: card board drive console stick
# These name no thing by themselves: "a tool for digging" tells a need.
generic: tool tools gadget device equipment accessory appliance furniture
# In the singular these name a pastime as well as a thing.
activity: ski snowboard bike skate skateboard kayak
# After a measure, these are how a thing is packed: "a 2 lb bag".
container: bag bottle jar tin tube box can tub pouch carton
# A listing with one of these in its names is for them.
for_men: men guy gentlemen boy unisex
for_women: women girl maternity unisex
for_children: kid girl boy baby toddler youth junior infant
audience: women men kid girl boy baby toddler youth junior
# In "something to sit on" the shopper names a need, not a product.
placeholder: something anything somethin smth sth thing things stuff gear somewhere way what ideas
# In a title, what follows one of these is not the product itself.
aside: for fits fit compatible
extras: with w including includes incl without
recipient: >
  wife husband partner girlfriend boyfriend gf bf mom mum mother mommy dad father daddy parents son daughter sister
  brother niece nephew aunt uncle cousin grandma grandpa grandmother grandfather granny nan grandson granddaughter friend
  buddy mate colleague coworker boss neighbor neighbour teacher roommate fiance fiancee kid kids child children toddler
# These say when a gift is due.
dates: next last coming soon tomorrow tonight weekend week month day monday tuesday wednesday thursday friday saturday sunday
# A size that is remembered for one of these holds for the others.
footwear: shoe boot sneaker trainer sandal footwear

# These frame a question about a product, and are not what it asks about.
asking_words: best most better inside contain contains contents exactly work works good suitable include included includes ok okay fit fits possible able real actual wonder
# Beside a feature, these ask no more than whether the product has it.
feature_talk: >
  safe put made fully completely totally properly actually truly considered proof go ok wash material 100 percent genuine built
  hob stove stovetop cooktop top compatible mode friendly throw chuck sure
subject_talk: >
  made material fabric composition heavy weigh weight light lightweight many oz lb gram kg hold capacity volume liter ml big thick thickness
  warranty guarantee guaranteed long origin manufactured country f o
made: made manufactured assembled knitted sewn crafted woven grown built produced handmade
review_talk: >
  review star bad good low lowest poor critical worse rated rating like love say think read hear see main common biggest thing point
  mention report experience catch wrong hate least happy positive top glowing red flag know aware major part
displeased: broke broken disappointed disappointing poor terrible awful useless returned returning refund flimsy leaks leaked waste worst unfortunately
# What an answer says, for each subject in cues.yaml.
about_material: >
  material fabric cotton wool leather polyester nylon canvas denim silk linen fleece suede rubber steel aluminum wood
  plastic ceramic clay glass bamboo acrylic hemp cashmere flannel merino brass copper cardboard titanium
about_origin: made usa america china italy japan portugal handmade imported manufactured crafted
about_weight: weight weighs lightweight oz lb gram kg
about_measures: dimensions inch cm mm liter ml gal tall wide height width capacity measures
about_capacity: holds capacity liter ml oz qt
about_thickness: thick mm
about_warranty: warranty guarantee guaranteed lifetime
about_duration: hours hour hrs battery minutes
about_care: wash washable clean care dishwasher tumble
about_maker: brand
about_water: waterproof water rain weatherproof wet downpour weather
about_warmth: warm warmth insulation insulated thermal
