# Kinds of things that shops sell. `also`: other names for the same kind. `covers`: narrower kinds that a request for
# this one includes. `for`: the needs that it meets, as a shopper who does not name it would say them.

# Clothing
clothing: {also: [clothes, apparel, garment], covers: [top, bottoms, outerwear, dress, underwear, sleepwear, swimwear, activewear, suit, jumpsuit, base layer, sock, tights, overalls, loungewear, costume, uniform], for: [something to wear]}
top: {covers: [t-shirt, shirt, blouse, tank top, sweater, sweatshirt, camisole, jersey, henley, polo shirt, crop top, tunic, bodysuit], for: [something to wear on my upper body]}
t-shirt: {also: [tee, tshirt, tee shirt], for: [something casual to wear on top, wear in warm weather, a simple everyday top with short sleeves, my tops are too hot for summer, go with jeans at the weekend]}
shirt: {covers: [t-shirt, dress shirt, polo shirt, blouse, henley, flannel shirt], for: [something to wear on top, look neat at work, wear under a jacket to dinner, I have nothing with a collar]}
dress shirt: {also: [button-down, button-up, oxford shirt, formal shirt, button-down shirt, button-up shirt, business shirt], for: [look smart at the office, wear with a suit and tie, I have a job interview coming up, crisp and formal for a meeting]}
polo shirt: {also: [polo, golf shirt], for: [something smart but casual with a collar, wear for a round of golf, short sleeves that still look tidy, dress for casual friday]}
henley: {for: [a casual buttoned top without a collar, a relaxed long sleeve for the weekend, plain tees feel too basic]}
blouse: {for: [a dressy top for work, look feminine and polished, pair with a skirt at the office, my work tops are too plain]}
tank top: {also: [singlet, sleeveless top, vest top, muscle tee, racerback], for: [keep my arms cool in summer, sleeves make me too hot, wear on top for a sweaty workout, show off my shoulders]}
camisole: {also: [cami], for: [a light layer with thin straps, wear under a sheer blouse, my top is see-through]}
jersey: {for: [wear my team's colors, wear on a bike ride, support my club on match day, a breathable top for playing sport]}
sweater: {also: [jumper, pullover, knitwear, knit], covers: [cardigan, turtleneck], for: [stay warm indoors, a cozy layer for cool days, I am always chilly at the office, soft wool to pull over a shirt, dress for autumn weather]}
cardigan: {also: [cardi], for: [a warm layer that opens at the front, the air conditioning makes me shiver, cover my arms over a dress, easy to slip on and off when it gets cool]}
turtleneck: {also: [roll neck, polo neck, turtle neck, rollneck], for: [a top that keeps my neck warm, a high collar to layer under a blazer, drafts get down my neckline]}
sweatshirt: {also: [sweat shirt, crewneck sweatshirt], covers: [hoodie], for: [something cozy to lounge in, pull on after a workout, I get chilly around the house, a relaxed layer for the weekend]}
hoodie: {also: [hoody, hooded sweatshirt, hooded top], for: [a casual warm layer with a hood, throw on for a cool evening, stay snug while lounging, I get cold walking back from the gym]}
outerwear: {covers: [jacket, coat, vest, poncho, snowsuit], for: [stay warm and dry outside]}
jacket: {covers: [parka, anorak, windbreaker, raincoat, blazer, puffer, ski jacket, bomber jacket, fleece jacket, softshell, shacket], for: [keep warm outside, keep off wind and rain, I get cold when I go out, an outer layer for chilly evenings, wear outdoors in spring and autumn]}
coat: {covers: [jacket, overcoat, trench coat, parka, raincoat, puffer], for: [stay warm outside in winter, I am freezing on my way to work, bundle up for cold weather, wear over my clothes on frosty days]}
parka: {for: [stay warm in bitter cold, survive a freezing winter, I shiver waiting at the bus stop, dress for arctic temperatures]}
anorak: {also: [cagoule], for: [keep off wind and showers, a light hooded layer for drizzle, I get damp on walks]}
windbreaker: {also: [windcheater, wind jacket], for: [block the wind, gusts cut right through my clothes, a thin shell for breezy runs, a packable layer for blustery days]}
raincoat: {also: [rain jacket, rain coat, rain shell, waterproof jacket, rainjacket, waterproof coat, rain slicker, hardshell jacket], for: [stay dry in the rain, I keep getting soaked, walk or hike in wet weather, keep my clothes dry in a downpour]}
puffer: {also: [puffer jacket, puffer coat, padded jacket, puffa, puffy jacket], for: [stay warm without much weight, insulation for freezing days, a warm layer that packs down small, my body gets cold on winter walks]}
overcoat: {also: [topcoat], covers: [peacoat], for: [keep warm over a suit, a long smart layer for winter, I am cold on the way to formal events]}
peacoat: {also: [pea coat], for: [look smart in cold weather, a short wool layer for the city, my winter clothes look too sporty]}
trench coat: {also: [trenchcoat], for: [look smart on a rainy day, a classic belted layer for spring, drizzle ruins my work clothes]}
blazer: {also: [sport coat, suit jacket, sport jacket], for: [dress up for work or dinner, look professional in a meeting, smarten up a pair of jeans, my outfit is too casual for the office]}
vest: {also: [gilet, bodywarmer, waistcoat, body warmer], for: [keep my core warm with my arms free, my chest gets cold, extra warmth without bulky sleeves, layer over a shirt outdoors]}
poncho: {for: [throw on over everything when it rains, stay dry at a festival, rain soaks me and my pack]}
suit: {covers: [tuxedo], for: [dress for an interview or a wedding, look sharp at a formal event, I have nothing to wear to a funeral, business attire]}
tuxedo: {also: [tux, dinner suit, dinner jacket], for: [dress for a black tie event, look sharp as the groom, formal menswear for a gala]}
bottoms: {covers: [pants, shorts, skirt], for: [something to wear on my legs]}
pants: {also: [trousers, slacks], covers: [jeans, chinos, sweatpants, leggings, snow pants, cargo pants, dress pants, capris, culottes], for: [cover my legs, wear on my legs to the office, it is too cold for bare legs, go with a shirt for every day]}
jeans: {also: [denims], for: [casual trousers for every day, hard wearing denim for the weekend, wear on my legs on days off, my old denim is worn through]}
chinos: {also: [khakis], for: [trousers for a casual office, smarter than denim but not formal, dress business casual, neat cotton legwear for spring]}
sweatpants: {also: [joggers, track pants, tracksuit bottoms, sweat pants, jogging bottoms, trackies, jogger pants], for: [comfortable trousers to lounge in, relax on the couch all day, keep my legs warm on the way to the gym, stiff waistbands dig in at home]}
leggings: {also: [yoga pants, running tights, gym tights], for: [something stretchy on my legs for exercise, wear to yoga class, move freely while I stretch or run, a snug layer under a long top]}
shorts: {for: [keep my legs cool in summer, my legs get too hot in trousers, wear for running in the heat, dress for a beach holiday]}
skirt: {covers: [miniskirt, skort], for: [something dressy to wear with a top, pair with a blouse for work, show my legs on a warm day, a feminine change from trousers]}
dress: {also: [frock], covers: [gown, sundress, wedding dress], for: [wear to a party or a wedding, look pretty on a date, an outfit for a night out, I have nothing to wear to a special occasion]}
gown: {also: [evening dress, ballgown], for: [wear to a formal evening, I am going to a gala, look elegant at prom, floor length glamour for a ball]}
sundress: {also: [sun dress], for: [wear on a hot summer day, breezy and pretty for a vacation, an outfit for a garden picnic, stay cool and feminine in the heat]}
jumpsuit: {also: [romper, playsuit, boilersuit], for: [a whole outfit in one piece, dress up without wearing a dress, I hate matching tops and bottoms, an easy all in one look for a party]}
overalls: {also: [dungarees, coveralls], for: [protect my clothes during dirty work, wear for painting and decorating, my clothes get filthy in the workshop]}
activewear: {also: [sportswear, gym clothes, workout clothes, gymwear, athletic wear, athleisure, active wear], covers: [leggings, sports bra, tracksuit, jersey], for: [something to wear to the gym, dress for a workout, I sweat through my clothes when I exercise, move freely during sport]}
tracksuit: {also: [sweatsuit, track suit], for: [wear while warming up, a matching outfit for training, I get cold after practice]}
base layer: {also: [baselayer, thermals, long johns, thermal underwear], for: [stay warm under my clothes, wick sweat next to my skin, wear beneath my ski gear, I am cold even with a coat on]}
underwear: {also: [undies], covers: [underpants, bra, lingerie, undershirt, shapewear], for: [wear under my clothes, fresh basics for every day, my undergarments are worn out, soft and breathable next to my skin]}
underpants: {covers: [briefs, boxers, panties], for: [wear under my trousers, fresh basics below the waist, my underwear is full of holes]}
briefs: {for: [snug underwear, firm support under my trousers, my underwear rides up]}
boxers: {also: [boxer shorts, boxer briefs], for: [loose underwear, breathe easy under my trousers, tight underwear chafes]}
panties: {also: [knickers], for: [everyday underwear for women, avoid visible lines under clothes, my underwear digs in]}
lingerie: {covers: [bra, panties], for: [pretty underwear, feel sexy on a romantic night, something lacy for a honeymoon]}
bra: {also: [brassiere, bralette], covers: [sports bra], for: [support my bust, lift and shape under a top, my straps keep digging in, feel supported all day]}
sports bra: {for: [support my bust during exercise, stop bouncing when I run, my chest hurts when I jump, wear under a gym top]}
sock: {covers: [compression sock], for: [keep my feet warm, prevent blisters, my toes are always cold, wear inside my shoes or boots, cushion my feet on long walks]}
compression sock: {also: [flight sock], for: [my ankles swell on flights, improve circulation in my legs, my calves ache from standing]}
tights: {also: [pantyhose, hosiery, nylon stockings], for: [cover my legs under a skirt, my legs are cold in a dress, make my legs look smooth, sheer legwear for the office]}
sleepwear: {also: [nightwear], covers: [pajamas, nightgown, robe], for: [something to wear in bed, get comfy for the night, I have nothing to sleep in]}
pajamas: {also: [pyjamas, pjs, jammies, pajama set, pyjama set], for: [something to sleep in, be comfy at bedtime, I get cold at night in bed, lounge on a lazy morning]}
nightgown: {also: [nightdress, nightie], for: [something loose to sleep in, stay cool in bed on summer nights, waistbands bother me at night]}
robe: {also: [bathrobe, dressing gown, bath robe, housecoat], for: [wrap up after a shower, I am chilly when I get out of the bath, feel like I am at a spa, cover up around the house in the morning]}
swimwear: {also: [swimsuit, bathing suit, swimming costume, swim suit, swim wear, bathers], covers: [bikini, swim trunks, rash guard], for: [wear at the pool or beach, go swimming, I have nothing to wear in the water, do laps or lie by the sea]}
bikini: {for: [wear for sunbathing and swimming, get a tan on holiday, a two piece for the pool, look good at the beach]}
swim trunks: {also: [swim shorts, board shorts, swimming trunks, boardshorts], for: [shorts to swim in, for a man to wear at the pool, dry fast after a dip in the sea, wear while surfing]}
rash guard: {also: [rashguard, rash vest], for: [avoid sunburn in the water, cover my arms while swimming, surfing chafes my chest]}
costume: {also: [fancy dress], for: [dress up for halloween, go to a themed party, let my child pretend to be a hero]}
crop top: {for: [show my midriff, pair with high waisted jeans, a short top for a summer festival]}
tunic: {for: [a long loose top over leggings, cover my hips, my tops are too short and clingy]}
bodysuit: {also: [leotard], for: [a fitted top that stays tucked in, wear to dance or gymnastics class, my shirt keeps coming untucked]}
flannel shirt: {for: [a warm checked layer with buttons, a rugged look for autumn, my shirts are too thin for cool days]}
bomber jacket: {also: [flight jacket], for: [a short casual zip up layer, a streetwear look for cool evenings, long coats feel too formal]}
fleece jacket: {for: [a soft warm midlayer for hiking, stay cozy under a rain shell, I get chilly around camp]}
softshell: {also: [softshell jacket, soft shell jacket], for: [a breathable outer layer for active days, block wind while climbing or hiking, I overheat in waterproofs]}
shacket: {also: [overshirt, shirt jacket], for: [a light buttoned layer for mild days, throw on over a tee, it is too warm for a coat]}
cargo pants: {also: [cargo trousers], for: [trousers with lots of pockets, tough legwear for work outdoors, I run out of pocket space]}
dress pants: {also: [suit trousers, dress trousers, suit pants], for: [formal trousers for work, wear with a blazer, jeans are not allowed at the office]}
capris: {also: [capri pants, cropped trousers], for: [trousers that end at the calf, show my ankles in spring, too warm for long trousers]}
culottes: {for: [wide cropped trousers, airy legwear for a summer office, tight trousers make me hot]}
miniskirt: {also: [mini skirt], for: [a short hem for a night out, show off my legs, wear to go clubbing]}
skort: {for: [wear on my legs for tennis, look sporty on the golf course, move freely in a skirt]}
wedding dress: {also: [bridal gown, wedding gown], for: [wear as the bride, walk down the aisle in white, I have nothing to get married in]}
loungewear: {also: [lounge wear], covers: [sweatpants, pajamas, robe], for: [be comfortable at home all day, relax on a lazy sunday, soft clothes for working from home]}
undershirt: {for: [soak up sweat under a shirt, a thin layer beneath work clothes, sweat marks show through]}
shapewear: {for: [smooth my figure under a dress, flatten my tummy, bulges show through my clothes]}
uniform: {for: [meet a school or staff dress code, dress my child for school, matching clothes for employees]}

# Things worn with clothes
headwear: {also: [headgear], covers: [hat, headband, balaclava], for: [something to wear on my head]}
hat: {covers: [beanie, cap, sun hat, fedora, beret, bucket hat], for: [keep my head warm, keep the sun off my face, my head gets cold, hide a bad hair day, cover my head outdoors]}
beanie: {also: [toque, woolly hat, bobble hat, knit hat, knit cap, tuque, watch cap], for: [keep my head and ears warm, my ears freeze in winter, a knitted layer for my head, cover my hair on a cold day]}
cap: {also: [baseball cap, snapback, ball cap, trucker hat, baseball hat, dad hat], for: [shade my eyes from the sun, cover messy hair on a casual day, the sun gets in my eyes when I run, wear on my head at a ball game]}
sun hat: {also: [sunhat], for: [shade my face and neck, my scalp gets sunburnt, a wide brim for the beach, stay shaded while gardening]}
fedora: {also: [trilby], for: [a smart hat with a brim, top off a vintage outfit, look dapper at the races]}
headband: {also: [sweatband, hairband, head band], for: [keep hair and sweat out of my eyes, my hair falls in my face, sweat drips down my forehead, hold my fringe back]}
balaclava: {also: [ski mask], for: [keep my face warm, my cheeks and nose freeze, cover my whole head under a helmet, block icy wind on my face]}
earmuffs: {also: [ear warmer, ear muffs], for: [keep my ears warm, my ears ache in the cold wind, stay warm without flattening my hair]}
scarf: {also: [scarves], covers: [shawl, neck warmer], for: [keep my neck warm, my neck gets cold, wrap up on a winter walk, add color around my neck]}
shawl: {also: [pashmina], for: [cover my shoulders, wrap over an evening dress, my bare arms get chilly at night]}
neck warmer: {also: [neck gaiter, snood, neckwarmer, neck tube], for: [keep cold wind off my neck, pull up over my chin on the slopes, snow gets down my collar, cover my throat and mouth in the cold]}
bandana: {also: [bandanna], for: [tie around my head or neck, keep sweat and hair off my face, cover my mouth on dusty trails]}
glove: {also: [mitten, mitt], covers: [gardening glove, work glove], for: [keep hands and fingers warm, protect my hands, my fingers are freezing, my hands go numb in the snow, avoid blisters on my palms while working, keep my hands clean while gardening]}
gardening glove: {also: [garden glove], for: [keep soil off my hands, thorns scratch my fingers, protect my hands while weeding]}
work glove: {for: [handle rough materials, I get splinters and blisters, protect my hands on the job]}
belt: {for: [hold my trousers up, my pants keep falling down, cinch my waist, my jeans are too loose]}
suspenders: {for: [hold trousers up without a belt, my pants slip down and belts pinch, a vintage touch for formal wear]}
necktie: {also: [tie], covers: [bow tie], for: [wear at the collar with a suit, finish a formal shirt, look businesslike at an interview, my suit needs some color]}
bow tie: {also: [bowtie], for: [wear with a tuxedo, finish a black tie outfit, look dapper at the collar]}
umbrella: {also: [brolly], for: [keep the rain off while walking, I got caught in a shower, stop my hair getting wet, carry in case it pours]}
eyewear: {covers: [eyeglasses, sunglasses, goggles, safety glasses], for: [protect my eyes, see better]}
eyeglasses: {also: [glasses, spectacles, eye glasses], covers: [reading glasses, sunglasses], for: [see more clearly, my vision is blurry, my eyes get tired at the screen]}
reading glasses: {for: [read small print, words look blurry up close, magnify a menu or label]}
glasses case: {also: [sunglasses case, eyeglass case], for: [protect my spectacles, my lenses get scratched in my bag, store eyewear safely]}
sunglasses: {also: [sunnies, sun glasses], for: [protect my eyes from sun and glare, I keep squinting in bright light, block uv rays from my eyes, the sun dazzles me when I drive]}
goggles: {covers: [ski goggles, swim goggles], for: [shield my eyes from snow or water, wind makes my eyes water, see clearly on the slopes, keep dust and splashes out of my eyes]}
safety glasses: {also: [safety goggles], for: [protect my eyes in the workshop, debris flies at my face, shield my eyes from chemicals]}
beret: {for: [a soft french style hat, a chic parisian look, cover my head stylishly in autumn]}
bucket hat: {for: [a floppy brim for a festival, shade my head while fishing, the sun beats down on my head]}
contact lens: {for: [see clearly without glasses, correct my vision for sport, my glasses keep fogging up]}

# Footwear
footwear: {covers: [shoe, boot, sandal, slipper], for: [something to wear on my feet]}
shoe: {covers: [sneaker, sandal, loafer, dress shoe, high heels, ballet flats, clog, cleats, running shoe, hiking shoe, espadrille, boat shoe, water shoe], for: [something to wear on my feet, walk in comfort, my feet hurt after a long day, my old pair has worn out soles, go on my feet with an outfit]}
sneaker: {also: [trainer, athletic shoe, tennis shoe, gym shoe, sports shoe, plimsoll, training shoe], covers: [running shoe], for: [casual shoes for every day, wear on my feet at the gym, walk around the city all day, my feet ache from standing, sporty footwear to go with jeans]}
running shoe: {also: [jogging shoe], for: [go jogging, train for a marathon, my knees hurt when I jog, cushion my stride on the road, get ready for a 5k race]}
dress shoe: {also: [formal shoe, brogue, oxford shoe, derby shoe], for: [shoes to wear with a suit, formal footwear for a wedding, polished leather on my feet at the office, my trainers are too casual for an interview]}
loafer: {also: [moccasin], for: [smart shoes without laces, slip on for the office, I hate tying laces, relaxed leather footwear with chinos]}
high heels: {also: [stiletto, court shoe, heels], for: [dressy shoes that make me taller, wear on my feet with an evening dress, add a few inches to my height, glamorous footwear for a party]}
ballet flats: {also: [ballet pumps, flat shoe, ballerina shoe], for: [dressy shoes without a heel, heels hurt my feet, dainty footwear for work, slip on with a skirt]}
clog: {for: [easy shoes to slip on, stand all day on a hospital shift, step out into the garden quickly]}
cleats: {also: [football boot, soccer shoe, soccer cleats, soccer boot], for: [grip the grass on the pitch, wear on my feet for soccer or rugby, I slip on muddy fields]}
boot: {covers: [hiking boot, rain boot, snow boot, work boot, ankle boot, cowboy boot], for: [keep my feet warm and dry, walk through mud and slush, my ankles get cold and wet, sturdy footwear for autumn]}
hiking boot: {also: [walking boot, trekking boot], for: [support my ankles on rough trails, trek up a mountain, I slip on rocky paths, footwear for long walks in the hills]}
rain boot: {also: [wellies, wellington, gumboot, wellington boot, rubber boot, galoshes, rainboot], for: [walk through puddles and mud, my feet get wet when it rains, wear on my feet at a muddy festival, wade around a soggy garden]}
snow boot: {also: [winter boot], for: [keep my feet warm in snow, my toes freeze outside in winter, walk on icy pavements, trudge through deep drifts]}
work boot: {also: [safety boot, steel toe boot], for: [protect my toes on a building site, heavy things could fall on my feet, tough footwear for a warehouse job, stand on concrete all shift]}
sandal: {covers: [flip-flop, slide sandal], for: [keep my feet cool in summer, my feet get hot and sweaty, open toes for a holiday, stroll along the seafront]}
flip-flop: {also: [flipflop], for: [wear on my feet at the beach, walk around the pool, avoid bare feet in a shared shower, hot sand burns my soles]}
slipper: {also: [house shoe], for: [keep my feet warm at home, the floor is cold under my feet, pad around the house, soft and cozy on my feet indoors]}
insole: {also: [shoe insert, orthotic], for: [support my arches, make shoes more comfortable, my heels ache when I walk, I have flat feet, add cushioning inside my boots]}
shoelace: {also: [bootlace, shoe lace], for: [tie my shoes, my laces have snapped, keep my boots fastened]}
hiking shoe: {also: [trail shoe, trekking shoe], for: [light footwear for rough paths, get grip on day hikes, boots feel too heavy on the trail]}
ankle boot: {also: [bootie], covers: [chelsea boot], for: [short boots to go with jeans, stylish footwear for autumn, it is too chilly for flats]}
chelsea boot: {for: [smart boots that pull on, sleek footwear for work and evenings, laces slow me down]}
cowboy boot: {also: [western boot], for: [wear on my feet at a rodeo, go line dancing, western footwear for the ranch]}
espadrille: {for: [canvas footwear for summer, stroll around a seaside town, leather is too hot on my feet]}
boat shoe: {also: [deck shoe], for: [grip a wet deck, wear on my feet for sailing, preppy footwear without socks]}
water shoe: {also: [aqua shoe], for: [walk on rocks in the sea, protect my feet when wading, pebbles hurt my feet at the beach]}
slide sandal: {also: [pool slides], for: [slip on my feet by the pool, rest my feet after training, toe posts rub my feet]}
shoe polish: {for: [shine scuffed leather, my shoes look dull and worn, care for leather boots]}

# Bags
bag: {covers: [backpack, tote, handbag, duffel, messenger bag, briefcase, fanny pack, pannier, diaper bag, laptop bag, camera bag, toiletry bag, dry bag, lunch bag, stuff sack, makeup bag, drawstring bag], for: [carry my things, I have too much to hold, take my stuff with me, bring my belongings to work]}
backpack: {also: [rucksack, knapsack, daypack, bookbag, back pack, school bag, book bag, day pack, schoolbag], for: [carry things on my back, carry books and a laptop, take my stuff to school, haul gear on a day hike, commute with my hands free]}
tote: {also: [tote bag, shopping bag, shopper bag, grocery bag], for: [carry groceries and everyday things, carry my things to the beach, stop using plastic bags, a roomy carryall for errands]}
handbag: {also: [purse, hand bag, pocketbook], covers: [clutch, crossbody, shoulder bag], for: [carry my phone and keys when I go out, hold my wallet and makeup, my pockets are too small, a stylish way to carry my essentials]}
clutch: {also: [evening bag, clutch bag], for: [carry a few things to a party, hold my essentials at a wedding, my purse is too big for an evening out, carry in my hand with a formal dress]}
crossbody: {also: [sling bag, crossbody bag, cross body bag], for: [carry small things with my hands free, keep valuables close while sightseeing, my purse slips off my shoulder, wear my essentials across my chest]}
duffel: {also: [duffle, holdall, gym bag, duffel bag, duffle bag, weekender bag, overnight bag], for: [pack for the gym or a weekend away, carry my sports kit, take clothes on an overnight trip, haul bulky gear]}
drawstring bag: {also: [gym sack, cinch bag], for: [carry a change of clothes, take kit to swimming or gym class, a light sack for a few things]}
messenger bag: {also: [satchel, courier bag], for: [carry work things over my shoulder, take my laptop on my commute, carry documents while cycling, reach my books without taking off a pack]}
briefcase: {also: [attache case], for: [carry papers to the office, look professional with my laptop, bring contracts to a meeting, my documents get crumpled]}
fanny pack: {also: [bum bag, waist pack, belt bag, hip pack, bumbag, waist bag], for: [keep small things at my waist, carry my phone on a run, I worry about pickpockets, hands free at a festival]}
luggage: {also: [baggage], covers: [suitcase, duffel, garment bag], for: [pack for a trip, I am going on vacation, bring my belongings abroad, travel by plane with my things]}
suitcase: {also: [trolley case], for: [take my clothes on a flight, wheel my things through the airport, pack for two weeks away, fit in the overhead bin]}
garment bag: {also: [suit carrier], for: [travel with formal clothes, my suit creases in my luggage, keep dust off hanging outfits]}
packing cube: {for: [keep my suitcase tidy, fit more clothes in my luggage, I can never find things when traveling]}
luggage tag: {also: [bag tag], for: [spot my bag at the airport, put my name on my luggage, my bags could get lost]}
toiletry bag: {also: [wash bag, dopp kit], for: [carry toiletries when traveling, toiletries leak in my luggage, keep my wash things together, pack my cosmetics for a trip]}
makeup bag: {also: [cosmetic bag, cosmetics bag, makeup pouch], for: [keep my cosmetics together, carry beauty things on the go, my makeup spills in my purse]}
wallet: {also: [billfold], covers: [card holder, coin purse], for: [carry cash and cards, keep my money safe, my bills and coins are loose in my pocket, hold my id and credit cards]}
card holder: {also: [cardholder], for: [carry just a few bank cards, my wallet is too bulky, keep my id and travel pass handy]}
passport holder: {also: [passport cover, travel wallet], for: [keep travel documents together, protect my passport, I fumble for my boarding pass]}
keychain: {also: [keyring, key ring, key chain, key fob], for: [keep my keys together, I keep losing my keys, clip my keys to my bag, a small souvenir for a set of keys]}
lanyard: {also: [badge holder], for: [wear my id around my neck, keep a pass handy, I keep misplacing my work badge]}
shoulder bag: {for: [hang my essentials from my shoulder, carry my daily things to town, my purse is too small for work]}
laptop bag: {also: [computer bag], for: [carry my computer to work, commute with my laptop and charger, protect my computer when traveling]}
laptop sleeve: {for: [stop my laptop getting scratched in my bag, pad my computer against bumps, carry my laptop between meetings]}
camera bag: {for: [carry my camera and lenses, protect my photography gear, my lenses get knocked about]}
coin purse: {also: [change purse], for: [hold loose change, coins rattle in my pocket, keep small cash together]}
travel pillow: {also: [neck pillow], for: [sleep sitting up on a flight, my neck aches on long journeys, nap on a train or bus]}

# Jewelry and watches
jewelry: {also: [jewellery], covers: [necklace, bracelet, earring, ring, brooch, anklet, cufflink, wedding band], for: [something precious to wear, an anniversary gift, add sparkle to an outfit, a romantic present for my wife, accessorize for a special night]}
necklace: {covers: [pendant, locket, choker], for: [jewelry to wear around my neck, my neckline looks bare, a gold or silver chain to wear, a keepsake to wear near my heart]}
pendant: {for: [hang on a chain, a gemstone to wear at my throat, a meaningful symbol to wear every day, my chain looks too plain]}
locket: {for: [wear a tiny photo of someone I love, keep a memory close, a sentimental keepsake that opens]}
choker: {for: [jewelry that sits close to my neck, accent a low neckline, an edgy band around my throat]}
bracelet: {also: [bangle, wristband], for: [jewelry for my wrist, my wrist looks bare, stack on my arm, a token of friendship to wear]}
earring: {also: [ear stud, ear ring], for: [jewelry for my ears, I just got my ears pierced, sparkle that frames my face, dangle from my earlobes]}
ring: {covers: [wedding band, engagement ring], for: [jewelry for my finger, propose marriage, I am getting engaged, a diamond for her hand, a symbol of commitment to wear]}
wedding band: {also: [wedding ring], for: [exchange at our wedding, show that I am married, wear on my finger after our vows]}
brooch: {also: [lapel pin], for: [decorate a lapel, pin on a coat, add sparkle to a plain jacket, fasten a shawl elegantly]}
anklet: {for: [jewelry for my ankle, add sparkle to bare feet, a beach accessory to go with sandals]}
cufflink: {also: [cuff link], for: [fasten formal shirt cuffs, a keepsake for the groom, add polish to my sleeves]}
watch: {also: [wristwatch, timepiece, wrist watch], covers: [smartwatch], for: [tell the time on my wrist, I am always running late, check the hour without my phone, a classic accessory for a man's wrist]}
watch strap: {also: [watch band], for: [change the look of my watch, the band on my wrist broke, make my watch fit better]}
engagement ring: {for: [ask someone to marry me, I am going to propose, pop the question with a diamond]}
jewelry box: {also: [jewellery box], for: [my necklaces keep getting tangled, store rings and earrings, keep my valuables tidy on the dresser]}

# Winter sports
ski: {for: [go down snowy slopes, carve turns on the piste, I am tired of renting on alpine trips, glide across the snow on two planks]}
snowboard: {also: [snow board], covers: [splitboard], for: [ride down snowy mountains, shred fresh powder, do tricks in the terrain park, learn to ride sideways on the slopes]}
splitboard: {for: [climb up and ride down in the backcountry, tour uphill to fresh powder, snowboard where there are no lifts]}
binding: {for: [attach my boots to a board or skis, strap my feet onto my snowboard, my feet come loose from the board, click into my skis]}
ski boot: {for: [wear on my feet for skiing, my feet hurt on the ski slopes, control my skis better, stiff footwear that clips into skis]}
snowboard boot: {for: [wear on my feet for snowboarding, my heels lift when I ride my board, footwear that straps into bindings, keep my toes warm while riding powder]}
ski pole: {for: [balance and push while skiing, plant my turns on the piste, I get stuck on flat snow, hold in my hands on a ski run]}
ski jacket: {also: [snowboard jacket, snow jacket, ski coat], for: [stay warm and dry on the slopes, I freeze on the chairlift, an outer layer for snowboarding, keep powder off my upper body]}
snow pants: {also: [ski pants, snowboard pants, salopettes, ski trousers, snowpants, ski bibs, snow bibs], for: [keep my legs dry in snow, my bottom gets wet sitting in snow, wear on my legs for skiing, my legs freeze on the mountain]}
snowsuit: {also: [ski suit, snow suit], for: [keep warm all over in snow, dress a child for playing in snow, snow gets in at my waist]}
ski goggles: {also: [snow goggles, snowboard goggles], for: [see in snow and glare, protect my eyes on the slopes, I cannot see in a whiteout, snow blows in my eyes when I ride]}
ski wax: {also: [snowboard wax], for: [glide faster on snow, my board feels slow and sticky, look after the base of my skis, tune up for the snow season]}
helmet: {for: [protect my head in a crash, avoid a concussion, stay safe when cycling or skiing, I am afraid of hitting my head when I fall]}
snowshoe: {also: [snow shoe], for: [walk on deep snow, I sink into drifts, hike trails in winter, cross powder on foot]}
sled: {also: [sledge, toboggan], for: [slide down a snowy hill, fun for kids on a snow day, pull a child across the snow, race downhill sitting down]}
skate: {covers: [ice skate, roller skate], for: [glide around a rink]}
ice skate: {for: [glide on ice, play hockey at the rink, learn figure skating]}
crampon: {also: [ice cleats, microspikes], for: [avoid slipping on ice, get traction on frozen trails, climb a glacier, my boots slide on icy paths]}
avalanche beacon: {also: [avalanche transceiver], for: [find someone buried in snow, stay safe off piste, be located after a snow slide]}
hand warmer: {also: [handwarmer], for: [heat my cold hands in my pockets, my fingers are numb even in gloves, portable heat for a cold day, thaw out at a winter game]}

# Outdoors
tent: {for: [shelter for sleeping outdoors, go camping for the weekend, somewhere to sleep at a festival, keep rain and bugs off me overnight in the wild]}
tarp: {also: [tarpaulin], for: [keep rain off a campsite or woodpile, rig a quick shelter, cover things stored outside, the ground under my tent is wet]}
sleeping bag: {for: [stay warm at night while camping, I get cold in my tent, bed down outdoors, bedding for a sleepover or backpacking]}
sleeping pad: {also: [sleeping mat, camping mat, camping pad, roll mat], for: [sleep comfortably on the ground, the ground is too hard when I camp, insulate me from the tent floor, a cushion under my sleeping bag]}
camp bed: {also: [camping cot, camp cot, camping bed], for: [sleep off the ground in a tent, a fold up place for a guest to sleep, the ground is cold at night]}
hammock: {for: [lie between two trees, nap in the garden, swing and relax outside, sleep off the ground in the woods]}
camp stove: {also: [camping stove], for: [cook meals outdoors, boil water on the trail, make hot food at a campsite, cook when there is no kitchen]}
mess kit: {also: [camping cookware, camp cookset], for: [cook and eat on the trail, light pots for backpacking, kitchen pans are too heavy to carry]}
fire starter: {also: [firelighter, fire steel], for: [light a campfire, get the barbecue going, my matches get damp]}
cooler: {also: [cool box, ice chest, esky, coolbox, cool bag], for: [keep food and drinks cold on a trip, my drinks get warm at the beach, bring ice to a picnic, stop food spoiling while camping]}
picnic blanket: {also: [picnic rug, picnic mat], for: [sit on the grass, eat outdoors in the park, the ground is damp to sit on]}
picnic basket: {also: [picnic hamper], for: [carry a meal to the park, pack food for a day out, a romantic lunch outdoors]}
ice pack: {also: [freezer block, cold pack], for: [keep packed food chilled, bring down swelling, cool an injury]}
flashlight: {also: [torch, flash light], covers: [headlamp], for: [see in the dark, be ready for a power cut, light my way at night, I cannot see into dark corners]}
headlamp: {also: [head torch, head lamp, headtorch], for: [see in the dark with my hands free, run or hike after sunset, light the trail ahead, I need both hands while working in the dark]}
lantern: {for: [light up a campsite, my tent is too dark, glow on a table outdoors, light a room during a blackout, carry a light around the garden at night]}
trekking pole: {also: [hiking pole, walking pole, hiking stick], for: [spare my knees on hikes, keep my balance on steep trails, going downhill hurts my legs, steady myself crossing streams]}
compass: {for: [find my way without a phone, navigate with a map, I get lost on hikes]}
binoculars: {also: [binos], for: [watch birds and distant things, see far away, spot wildlife on safari, my seats are far from the stage]}
telescope: {for: [look at stars and planets, see the moon up close, get into astronomy]}
pocket knife: {also: [penknife, folding knife, pocketknife, pen knife], for: [cut things on the go, whittle sticks at camp, a blade for everyday carry, slice rope outdoors]}
multitool: {also: [multi-tool], for: [make small repairs anywhere, pliers and blades in my pocket, fix gear on the trail, I never have the right tool with me]}
hydration pack: {also: [hydration bladder, hydration vest], for: [drink on the move without stopping, I get thirsty on long rides, carry water on my back, sip hands free on a trail run]}
dry bag: {for: [keep my things dry on the water, my gear gets soaked when kayaking, protect my phone on a boat, waterproof storage for rafting]}
stuff sack: {also: [compression sack], for: [pack my gear down small, sort things inside my pack, bulky gear fills my rucksack]}
rope: {also: [paracord], for: [tie things down, climb safely, lash a load securely, rig a line at camp]}
harness: {for: [be held safely on a rope or leash, clip in for rock climbing, my dog pulls on walks]}
carabiner: {also: [karabiner], for: [clip gear together, hang things from my backpack, attach to a rope when climbing]}
insect repellent: {also: [bug spray, mosquito repellent, bug repellent, insect spray], for: [stop mosquito bites, bugs keep biting me, keep ticks away on a hike, midges ruin my evenings outside]}
mosquito net: {also: [bug net], for: [sleep without being bitten, keep insects off my bed, flies get in at night]}
fishing rod: {also: [fishing pole], for: [catch fish, cast a line at the lake, take up angling]}
fishing reel: {for: [wind in a fishing line, cast further, my line keeps tangling]}
kayak: {also: [canoe], for: [paddle on a lake or river, explore the coast from the water, go down rapids]}
paddleboard: {also: [paddle board, stand up paddleboard], for: [stand and paddle on the water, glide across a calm lake, work on my balance on the water]}
surfboard: {for: [ride waves, learn to surf, catch a swell at the beach]}
wetsuit: {also: [wet suit], for: [stay warm in cold water, surf or dive in winter, I freeze when swimming in the sea]}
life jacket: {also: [life vest, buoyancy aid, pfd, lifejacket], for: [stay afloat if I fall in, keep safe on a boat, my child cannot swim yet]}
snorkel: {for: [breathe while looking underwater, see fish on a reef, swim with my face in the sea]}
swim goggles: {also: [swimming goggles], for: [keep pool water out of my eyes, chlorine stings my eyes, see underwater while doing laps]}
camping chair: {for: [sit down at a campsite, a portable seat for outdoors, I am tired of sitting on the ground, relax at a festival or while fishing]}
camp stool: {also: [camping stool, folding stool], for: [a light seat to carry outdoors, sit down at a campsite, perch while fishing, there is nowhere to sit on a hike]}
camping table: {also: [camp table], for: [prepare meals at a campsite, a fold up surface for outdoors, we eat off our laps when camping]}

# Sport and fitness
bicycle: {also: [bike, pushbike], covers: [e-bike, mountain bike, road bike], for: [ride to work, go cycling, get around without a car, pedal along trails, get exercise on two wheels]}
e-bike: {also: [ebike, electric bike, electric bicycle], for: [cycle up hills with less effort, commute without getting sweaty, pedaling far wears me out]}
pannier: {also: [saddlebag], for: [carry things on my bike, haul luggage on a cycle tour, my back sweats when I cycle with a pack]}
bike light: {also: [bicycle light], for: [be seen when cycling at night, light the road on my ride, drivers do not notice me after dark]}
bike lock: {also: [bicycle lock], for: [stop my bike being stolen, park my bicycle safely in town, chain up at the station]}
scooter: {for: [get around town quickly, let my child ride to school, the walk to the station takes too long]}
skateboard: {also: [longboard, skate board], for: [ride at the skate park, learn ollies and kickflips, cruise along the street]}
roller skate: {also: [rollerblade, inline skate], for: [roll along the pavement, go to a roller disco, get fit on wheels]}
knee pad: {also: [kneepad], for: [protect my knees, cushion falls when skating, kneeling on hard floors hurts]}
yoga mat: {also: [exercise mat, pilates mat, workout mat, fitness mat], for: [cushion floor exercises, stretch without slipping, the floor is too hard for my workouts, practice poses at home, bring to pilates class]}
yoga block: {also: [yoga brick], for: [support me in difficult poses, I cannot reach the floor when I stretch, deepen a stretch safely]}
dumbbell: {also: [hand weight, dumbell, free weights], for: [build arm strength at home, tone my muscles, do bicep curls, I want to get stronger]}
kettlebell: {for: [swing a weight for strength, do squats and swings at home, build power and core fitness]}
barbell: {for: [lift heavy weights, do deadlifts and squats, build serious muscle]}
weight bench: {also: [workout bench], for: [lie on while lifting weights, do chest presses, set up a home gym]}
resistance band: {also: [exercise band], for: [train strength without weights, work out while traveling, do physio exercises after an injury, tone my glutes and legs]}
jump rope: {also: [skipping rope, speed rope], for: [do cardio in a small space, skip to get fit, warm up like a boxer]}
foam roller: {for: [ease sore muscles, my legs are stiff after running, work out knots in my back, recover after training]}
pull-up bar: {also: [chin-up bar], for: [train my back and arms at home, do chin ups in a doorway, build upper body strength]}
treadmill: {also: [running machine, walking pad], for: [run or walk indoors, it is too wet to jog outside, get my steps in at home, do cardio to lose weight]}
exercise bike: {also: [stationary bike, spin bike, indoor bike], for: [cycle indoors, pedal to get fit at home, the weather is too bad to ride]}
rowing machine: {also: [rower], for: [a full body workout at home, row indoors, build stamina with low impact]}
elliptical: {also: [cross trainer], for: [do cardio that is easy on my joints, burn calories at home, running hurts my knees]}
punching bag: {also: [punch bag], for: [practice boxing, train kicks and strikes, hit something to let off steam]}
fitness tracker: {also: [activity tracker, pedometer, fitness band, step counter], for: [count my steps, track my heart rate and sleep, see how many calories I burn, monitor my workouts, I do not know how active I am]}
ball: {covers: [football, basketball, volleyball, baseball, tennis ball, golf ball], for: [something to throw or kick]}
football: {also: [soccer ball], for: [kick around in the park, practice scoring goals, play a match with friends]}
basketball: {for: [shoot hoops, practice dribbling, play a pickup game on the court]}
volleyball: {for: [play over a net at the beach, practice serves and spikes, a team game on the sand]}
baseball: {also: [softball], for: [play catch, practice pitching, throw around at batting practice]}
racket: {also: [racquet], for: [play tennis or badminton, improve my serve, take up squash]}
bat: {for: [hit a ball in baseball or cricket, practice my batting, score runs]}
paddle: {for: [move a boat along, play pickleball or table tennis, steer a canoe, rally at ping pong]}
golf club: {covers: [putter], for: [play golf, improve my swing, hit further off the tee]}
putter: {for: [roll a golf ball into the hole, improve my short game, I miss on the green]}
mouthguard: {also: [mouth guard, gumshield], for: [protect my teeth, I grind my teeth at night, take hits in contact sports]}
trampoline: {for: [bounce in the garden, let the kids burn off energy, jump for fun and fitness]}
mountain bike: {also: [mtb], for: [ride rough dirt trails, cycle off road, tackle downhill tracks]}
road bike: {also: [racing bike], for: [cycle fast over long distances, train for a triathlon, race on tarmac]}
tennis ball: {for: [hit across a court, practice my serve, play fetch]}
golf ball: {for: [drive down the fairway, practice putting, I keep losing them in the rough]}
hockey stick: {for: [shoot a puck, play hockey on ice or field, improve my slap shot]}
dartboard: {also: [dart board], for: [play darts, a pub game at home, practice hitting the bullseye]}
pool table: {also: [billiard table, snooker table], for: [play billiards at home, set up a games room, shoot a frame with friends]}

# Furniture
furniture: {covers: [chair, sofa, table, desk, bed, bookcase, dresser, wardrobe, cabinet, stool, bench, ottoman, seat, sideboard, tv stand, shelf, headboard, shoe rack, coat rack, dressing table], for: [furnish a room]}
chair: {covers: [armchair, office chair, garden chair, rocking chair, dining chair, gaming chair, folding chair, camping chair], for: [something to sit on, we do not have enough seats, sit at the dining table, an extra place for a guest to sit, sit outside in the garden]}
armchair: {also: [accent chair, arm chair, easy chair, lounge chair, wingback], covers: [recliner], for: [sit comfortably and read, a cozy reading corner, relax by the fireplace, a soft seat for one in the living room]}
recliner: {also: [reclining chair], for: [lean back with my feet up, doze in front of the television, raise my tired legs, kick back after work]}
office chair: {also: [desk chair, task chair, computer chair, swivel chair], for: [sit comfortably while I work, my back hurts from sitting at my desk, improve my posture at the computer, an ergonomic seat for long hours]}
rocking chair: {for: [rock a baby to sleep, sway gently on the porch, a soothing seat for nursing]}
stool: {also: [barstool, bar stool, counter stool], covers: [camp stool], for: [sit at a kitchen counter, perch at a breakfast bar, a seat that tucks away, high seating for the kitchen island, a small seat to move where I need it]}
bench: {for: [seat a few people in a hall or garden, sit down to put my shoes on, a long seat along the dining table, rest outdoors on the porch]}
beanbag: {also: [bean bag, bean bag chair], for: [a soft seat on the floor, flop down for gaming, casual seating for a kid's room, sink into something squishy]}
sofa: {also: [couch, settee], covers: [loveseat, sofa bed, sectional sofa, chaise longue], for: [seat the family in the living room, stretch out and watch tv, we have nowhere to sit together, lounge comfortably with guests]}
loveseat: {also: [love seat], for: [seat two in a small room, cuddle up as a couple, a full couch will not fit, compact seating for an apartment]}
sofa bed: {also: [futon, sleeper sofa, sofabed, sleeper couch, pull-out couch], for: [somewhere for guests to sit and sleep, I have no spare room for visitors, a couch that folds out at night, put up friends overnight]}
sectional sofa: {also: [corner sofa, sectional couch, l-shaped sofa, modular sofa], for: [seat many people around a corner, room for the whole family on movie night, our couch is too small, fill a large living room with seating]}
ottoman: {also: [footstool, pouf, pouffe, foot stool, hassock], for: [put my feet up, rest my legs in front of the couch, a padded seat with hidden storage, my feet dangle from my armchair]}
table: {covers: [dining table, coffee table, side table, nightstand, console table, dressing table, garden table, camping table], for: [a surface to eat at or put things on, I have nowhere to set things down, gather around for meals, a flat top for games and crafts]}
dining table: {also: [kitchen table, dinner table], for: [eat meals together, host a dinner party, we have nowhere to eat, fit the family round for supper]}
coffee table: {also: [cocktail table], for: [put drinks on in front of the sofa, a centerpiece for the living room, somewhere for magazines and remotes, I have nowhere to set things by the couch]}
side table: {also: [end table, accent table, lamp table, occasional table], for: [set things down next to the sofa, keep a drink within reach of my armchair, a small surface for a corner, stand a plant or photo on]}
nightstand: {also: [bedside table, night stand, night table, bedside cabinet], for: [keep things next to my bed, have things within reach while I sleep, a small surface in the bedroom, my things end up on the floor by the bed]}
desk: {also: [writing table, computer table], covers: [standing desk], for: [somewhere to work or study, set up a home office, put my computer on, my child has no place to do homework]}
standing desk: {also: [sit-stand desk, stand-up desk], for: [stand up while I work, I sit too much all day, change my working height, stay on my feet at the computer]}
bed: {also: [bed frame, bedstead, bedframe], covers: [bunk bed, daybed], for: [something to sleep on, furnish a bedroom, my mattress is on the floor, somewhere to lie down at night]}
bunk bed: {also: [bunkbed], for: [sleep two children in one room, my kids share a bedroom, save floor space with stacked sleeping, room for sleepovers]}
headboard: {for: [lean against in bed, sit up and read at night, my pillows slip against the wall, make my bed look finished]}
mattress: {for: [sleep comfortably, support my back at night, I wake up with a sore back, my bed sags and is lumpy, get a better night's rest]}
air mattress: {also: [air bed, airbed], for: [a spare bed that packs away, guests are staying overnight, an inflatable place to sleep, sleep well on a camping trip]}
bookcase: {also: [bookshelf, bookshelves, book shelf, book case], for: [store my books, my books are piling up, display novels and ornaments, set up a home library]}
bookend: {also: [book end], for: [keep books upright, my books fall over, tidy up a shelf]}
shelf: {also: [shelves, shelving, shelving unit], covers: [bookcase], for: [keep things off the floor, add storage on a wall, display photos and trinkets, I have no room for my stuff]}
dresser: {also: [chest of drawers, drawers, drawer chest, tallboy], for: [store folded clothes, my clothes are all over the floor, put away clean laundry, bedroom storage with drawers]}
wardrobe: {also: [armoire, closet], for: [hang up my clothes, my bedroom has no closet space, store coats and dresses, I have too many outfits and nowhere to keep them]}
cabinet: {also: [cupboard], covers: [sideboard, filing cabinet], for: [store things out of sight, hide clutter behind doors, put away dishes and supplies, I need more storage space]}
sideboard: {also: [credenza, buffet cabinet], for: [store dishes in the dining room, lay out a buffet, keep table linen and china, low storage along a wall]}
tv stand: {also: [media console, tv unit, tv cabinet, media unit, entertainment center, entertainment unit, tv bench, tv console], for: [put my television on, hide cables and consoles, my tv is sitting on the floor, hold media equipment in the living room]}
seat: {also: [seating], covers: [chair, sofa, bench, stool, beanbag], for: [somewhere to sit, we need more places for people to sit, take the weight off my feet, sit down and rest]}
dining chair: {also: [kitchen chair], for: [sit at the table for meals, seat dinner guests, we are short of seats at dinner]}
gaming chair: {for: [sit through long gaming sessions, my back aches when I play, a reclining seat for my streaming setup]}
folding chair: {for: [a spare seat that stores flat, seat extra guests at a party, I have no room for permanent seats]}
chaise longue: {also: [chaise, chaise lounge], for: [recline with my legs stretched out, an elegant spot for a nap, lounge by the window]}
daybed: {also: [day bed], for: [lounge by day and sleep a guest at night, turn my study into a guest room, nap in the afternoon]}
console table: {also: [hall table, entryway table], for: [drop my keys in the hallway, a narrow surface behind the sofa, my entrance looks bare]}
dressing table: {also: [vanity table, makeup vanity], for: [sit and do my makeup, get ready in the bedroom, my cosmetics have no home]}
shoe rack: {also: [shoe cabinet, shoe storage], for: [shoes pile up by the door, organize my footwear, store trainers and boots neatly]}
coat rack: {also: [coat stand, hall tree], for: [hang jackets in the hallway, coats end up on the chairs, somewhere for guests' hats and scarves]}
room divider: {also: [folding screen], for: [split a room in two, get privacy in a shared space, hide a messy corner]}

# Home
bed linen: {also: [bedclothes, bed clothes, bedding], covers: [bed sheet, duvet, duvet cover, pillowcase, blanket, pillow, quilt, mattress protector], for: [make up a bed]}
bed sheet: {also: [sheet, bedsheet, sheet set], covers: [fitted sheet], for: [cover my mattress, fresh linen to sleep on, I get sweaty at night, make my bed feel soft and crisp]}
duvet: {also: [bed comforter, doona, down comforter], for: [stay warm in bed, I am cold at night, a thick fluffy layer to sleep under, bedding for winter]}
duvet cover: {also: [quilt cover, comforter cover], for: [keep my duvet clean, give my bedroom a new look, my bedding looks tired, a washable layer over my comforter]}
blanket: {also: [throw blanket, bedspread, coverlet], covers: [electric blanket, picnic blanket, weighted blanket], for: [keep warm on the sofa or in bed, snuggle up for a movie, I get chilly on the couch, an extra layer to drape over the bed, stay warm outdoors on a cool evening]}
pillow: {for: [support my head and neck in bed, I wake up with a stiff neck, rest my head at night, sleep better on my side]}
pillowcase: {also: [pillow case, pillow slip, pillow sham], for: [cover my pillow, something smooth to lay my face on, my hair gets frizzy overnight]}
mattress topper: {also: [mattress pad], for: [make my bed softer, my mattress is too hard, revive an old bed, extra padding to sleep on]}
mattress protector: {for: [keep spills off my mattress, my child wets the bed, block dust mites in bed]}
cushion: {also: [throw pillow, scatter cushion, accent pillow], for: [make a sofa or chair cozier, brighten up my couch, my seat is too hard, prop up my lower back, pad a garden bench]}
cushion cover: {also: [throw pillow cover], for: [refresh my old cushions, change the colors on my sofa, my cushions are stained]}
towel: {covers: [bath towel, beach towel, hand towel, washcloth, travel towel], for: [dry off after a shower or swim, dry my hair and body, lie on at the beach, wipe off sweat at the gym, dry off when camping or traveling]}
bath mat: {also: [bathmat, bath rug, bathroom mat], for: [step on after a shower, the bathroom floor gets slippery, soak up drips by the tub, cold tiles under wet feet]}
soap dispenser: {for: [pump out hand wash, keep the sink tidy, plastic bottles look ugly by the basin]}
soap dish: {for: [keep a bar of soap dry, my soap goes mushy, stop slime on the basin]}
towel rail: {also: [towel rack, towel bar], for: [hang towels to dry, my towels stay damp, keep the bathroom tidy]}
shower curtain: {for: [keep water off the bathroom floor, water splashes out of the tub, privacy while I wash, freshen up the bathroom's look]}
shower caddy: {for: [hold bottles in the shower, toiletries clutter the tub, carry wash things to a shared bathroom]}
shower head: {also: [showerhead], for: [get a better shower, my water pressure is weak, use less water when I wash]}
faucet: {also: [mixer tap, kitchen tap, basin tap, bathroom tap], for: [run water at a sink, my tap keeps dripping, update the kitchen or bathroom basin]}
rug: {also: [carpet, area rug], for: [cover a cold bare floor, make a room feel cozy underfoot, my wooden floors echo, tie the living room together, soften a patio or balcony floor]}
doormat: {also: [door mat, welcome mat], for: [wipe muddy shoes at the door, people track dirt into the house, welcome visitors at the entrance, keep the hallway floor clean]}
door stop: {also: [doorstop], for: [hold a door open, the door keeps slamming, stop handles denting the wall]}
draft stopper: {also: [draught excluder], for: [cold air comes under the door, keep heat in a room, block a chilly gap]}
curtain: {also: [drapes, drapery], for: [block light at the window, get some privacy, the sun wakes me too early, the neighbors can see in, dress a bare window]}
window blind: {also: [roller blind, window shade, blinds, roller shade], for: [keep sun out of a room, daylight glares on my screen, stop people looking in, darken a bedroom]}
light fixture: {also: [light fitting], covers: [lamp, ceiling light, string lights, night light, light bulb, wall light], for: [brighten a room]}
lamp: {covers: [desk lamp, floor lamp, table lamp], for: [light a room, light to read by, my room is too dark, a warm glow in the evening, brighten my bedside, light a table outdoors or on the porch]}
desk lamp: {also: [task lamp, desk light], for: [light my work, I strain my eyes studying at night, my workspace is too dim, see close work clearly]}
floor lamp: {also: [standard lamp, standing lamp, floor light], for: [light a dark corner, my living room is gloomy, read beside the sofa, tall lighting with no wiring]}
ceiling light: {also: [pendant light, ceiling lamp, pendant lamp, hanging light], covers: [chandelier], for: [light a room from above, hang over the dining table, overhead lighting for a kitchen, the whole room is too dim]}
chandelier: {for: [a grand light over the table, make a statement in the entrance hall, add glamour to a high ceiling]}
string lights: {also: [fairy lights, christmas lights, festoon lights, twinkle lights], for: [decorate with twinkling lights, make the patio festive at night, a magical glow for a party, light up a christmas tree]}
night light: {also: [nightlight], for: [comfort a child afraid of the dark, find the bathroom at night, a soft glow in the nursery, I trip in the dark hallway]}
light bulb: {also: [lightbulb, bulb], for: [replace a dead light, my lamp has burnt out, cut my lighting bill, get a brighter or warmer glow]}
decor: {also: [home decor, decoration], covers: [vase, wall art, candle, picture frame, ornament, cushion, mirror, clock, wreath, bookend], for: [make my home look nice, my place feels bare, add character to a room, a housewarming present]}
vase: {for: [display cut flowers, I have nowhere to put a bouquet, a centerpiece for the table, keep roses in water]}
wall art: {also: [artwork, wall decor, wall hanging], covers: [poster, canvas print], for: [decorate a bare wall, my walls look empty, hang above the sofa, add color and personality to a room]}
poster: {also: [art print], for: [put a picture on my wall, decorate a dorm room cheaply, show off my favorite band or film]}
picture frame: {also: [photo frame], for: [display a photo, show off family memories, hang a print or diploma, keep a wedding portrait on my desk]}
photo album: {also: [scrapbook], for: [keep printed pictures together, preserve family memories, my photos are loose in a box]}
ornament: {also: [figurine], for: [decorate a shelf or a tree, a little keepsake to display, my mantelpiece looks bare]}
candle: {also: [tealight, tea light, votive], for: [make a room cozy and fragrant, make a room smell nice, set a romantic mood, a flickering glow for a relaxing bath, have light in a power cut]}
diffuser: {also: [air freshener, room fragrance], for: [make my home smell nice, my house smells bad, fill a room with scent without a flame, relax with essential oils]}
mirror: {for: [see how I look, check my outfit, make a small room feel bigger, see my face while doing makeup]}
clock: {covers: [alarm clock, wall clock], for: [see what time it is, keep time on the kitchen wall, I lose track of the hour at home, a timepiece for the mantel]}
alarm clock: {for: [wake up on time, I keep oversleeping, get up early for work, see the hour from my bed]}
wall clock: {for: [see the time across the room, keep time in the kitchen, a timepiece to hang up]}
basket: {covers: [picnic basket], for: [gather clutter in one place, toys are all over the floor, hold spare blankets, carry a picnic, bring shopping home from the market]}
storage box: {also: [storage bin, storage tub, storage crate, storage container], for: [pack things away tidily, declutter my home, my garage is a mess, stow off season clothes under the bed]}
hanger: {also: [coat hanger, clothes hanger], for: [hang clothes in a closet, my shirts get creased in a pile, tidy my wardrobe, keep jackets in shape]}
laundry basket: {also: [laundry hamper, hamper, laundry bin, washing basket], for: [collect dirty clothes, worn clothes pile up on the floor, carry the washing, sort whites from colors]}
laundry bag: {for: [keep dirty clothes apart on a trip, protect delicates in the wash, carry washing to the laundromat]}
trash can: {also: [garbage can, rubbish bin, wastebasket, dustbin, trash bin, waste bin, garbage bin, trashcan, kitchen bin, pedal bin], for: [throw rubbish away, my kitchen garbage smells, separate the recycling, somewhere to put waste]}
trash bag: {also: [garbage bag, bin liner, bin bag, rubbish bag], for: [line my bin, take out the rubbish, my garbage leaks]}
light: {also: [lighting], covers: [lamp, light fixture, lantern, flashlight, headlamp, garden light], for: [it is too dark in here, brighten up my home, see better in the evening, illuminate a dim space]}
table lamp: {also: [bedside lamp], for: [read in bed, a soft glow on a side table, the overhead light is too harsh]}
wall light: {also: [sconce, wall lamp], for: [light a hallway without using floor space, a reading light fixed by the bed, brighten the porch or stairs]}
lampshade: {also: [lamp shade], for: [soften a bare bulb, my light glares, give an old lamp a new look]}
quilt: {for: [a stitched layer on top of the bed, light warmth for summer nights, give the bedroom a homely look]}
fitted sheet: {for: [my sheets slip off the mattress, cover my mattress snugly, make the bed quickly]}
electric blanket: {also: [heated blanket], for: [my bed is icy when I get in, preheat the bed, stay warm without heating the house]}
weighted blanket: {for: [calm anxiety at bedtime, I toss and turn all night, feel hugged while I rest]}
bath towel: {also: [bath sheet], for: [wrap up and dry off after bathing, dry my body after a shower, I drip all over the bathroom]}
beach towel: {for: [lie on the sand, dry off after a swim, spread on a lounger by the pool]}
travel towel: {also: [camp towel, quick dry towel], for: [dry off while backpacking, my towel stays damp on trips, dry myself with something that packs small]}
hand towel: {for: [dry my hands by the sink, hang in the guest bathroom, pat my face dry]}
washcloth: {also: [face cloth, wash cloth], for: [wipe my face clean, lather up in the bath, wash a baby gently]}
canvas print: {for: [hang a large picture without a frame, fill a blank wall, art for above the couch]}
wreath: {for: [decorate my front door, a festive welcome for visitors, hang up seasonal greenery]}
christmas tree: {also: [xmas tree], for: [decorate for the holidays, somewhere to hang baubles, put presents under]}
candle holder: {also: [candlestick, candleholder], for: [stand a candle safely, wax drips on my table, dress the table for a romantic dinner]}
incense: {for: [burn something fragrant while I meditate, scent a room with smoke, create a calm mood for yoga]}
wallpaper: {for: [put a pattern on my walls, make a feature wall, redecorate without painting]}
toilet: {for: [replace a broken lavatory, use less water per flush, refit the bathroom]}
toilet brush: {for: [scrub the toilet bowl, keep the loo clean, the bowl is stained]}
bathtub: {also: [bath tub], for: [soak in hot water at home, lie back for a long bath, bathe the kids]}
kitchen sink: {for: [wash dishes and vegetables in, replace a stained basin, big pans do not fit under the tap]}

# Appliances and cleaning
appliance: {covers: [refrigerator, freezer, dishwasher, washing machine, tumble dryer, microwave, toaster, blender, air fryer, vacuum cleaner, oven, stove, kettle, coffee maker, food processor, stand mixer, slow cooker, air conditioner, range hood], for: [a machine to help with housework]}
refrigerator: {also: [fridge, fridge freezer], for: [keep food cold and fresh, my groceries spoil too quickly, chill drinks, store perishables]}
freezer: {for: [keep food frozen, store batch cooked meals for months, I have no room for frozen food]}
dishwasher: {also: [dish washer], for: [avoid washing dishes by hand, I hate doing the washing up, dirty plates pile up in the sink, get pots and glasses clean]}
washing machine: {also: [clothes washer, laundry machine], for: [wash my clothes, do laundry at home, I am tired of the laundromat, clean a big load of dirty linen]}
tumble dryer: {also: [clothes dryer, tumble drier, laundry dryer], for: [dry laundry quickly, my clothes take days to dry, I cannot hang washing outside]}
drying rack: {also: [clothes airer, clothes horse, airer], for: [air dry laundry, hang wet clothes indoors, I have nowhere to put damp washing]}
vacuum cleaner: {also: [vacuum, hoover, vac], covers: [robot vacuum], for: [clean dust and pet hair off floors, my carpet is dirty, my dog sheds everywhere, suck up crumbs]}
robot vacuum: {also: [robovac, robot hoover], for: [have my floors cleaned for me, I have no time to hoover, sweep automatically while I am out, keep up with daily dust without effort]}
mop: {for: [wash hard floors, my tiles are sticky, clean up spills on the floor, get muddy footprints off the kitchen floor]}
bucket: {also: [pail], for: [carry water, hold suds for cleaning, catch a leak]}
broom: {for: [sweep the floor, brush up crumbs and dust, clear dirt off the porch]}
dustpan: {for: [pick up sweepings, clear up broken glass, gather crumbs off the floor]}
duster: {for: [get dust off shelves, reach cobwebs, my furniture is dusty]}
sponge: {also: [scourer], for: [scrub dishes, wipe down counters, burnt food sticks to my pans]}
cleaning cloth: {also: [microfiber cloth, dishcloth, dish cloth], for: [wipe down surfaces, polish glass without streaks, mop up spills without paper]}
detergent: {also: [washing powder, laundry soap, laundry liquid], for: [get my clothes clean, wash out stains, my laundry smells stale]}
stain remover: {for: [get a mark out of clothes, I spilled something on my shirt, lift spots from fabric]}
dish soap: {also: [washing-up liquid, dishwashing liquid], for: [wash greasy dishes, do the washing up, cut through grease on pans]}
surface cleaner: {also: [all purpose cleaner, cleaning spray], for: [clean kitchen counters, disinfect the bathroom, my worktops are grimy]}
steam iron: {also: [clothes iron, garment steamer, clothes steamer], for: [get wrinkles out of clothes, my shirts are creased, press trousers for work, smooth rumpled fabric]}
lint roller: {also: [lint remover], for: [get pet hair off my clothes, my coat is covered in fluff, tidy an outfit before going out]}
ironing board: {for: [press clothes on, a flat surface for ironing, I have nowhere to press my shirts]}
sewing machine: {for: [make and mend clothes, hem trousers or curtains, stitch my own projects]}
sewing kit: {for: [sew on a button, mend a small tear, fix clothes when traveling]}
fan: {covers: [ceiling fan], for: [cool down in hot weather, my room is hot and stuffy, get a breeze going, I am too warm to sleep]}
heater: {also: [space heater], for: [warm up a cold room, my house is freezing, take the chill off my office, extra heat in winter]}
air conditioner: {also: [aircon, ac unit, air con], for: [keep a room cool in summer, survive a heatwave, my apartment is sweltering, lower the temperature indoors]}
air purifier: {also: [air cleaner], for: [clear dust and pollen from the air, my allergies are bad indoors, get rid of smoke and pet odors, breathe cleaner air at home]}
humidifier: {for: [ease dry air, I wake up with a dry throat, add moisture to a room, the heating dries out my sinuses]}
dehumidifier: {for: [get rid of damp, mold keeps growing on my walls, my basement is musty, stop condensation on windows]}
thermostat: {for: [control my heating, cut my energy bills, keep the house at a steady temperature]}
smoke alarm: {also: [smoke detector], for: [warn me of a fire, keep my family safe while we sleep, detect smoke early]}
fire extinguisher: {for: [put out a small fire, be ready for a kitchen blaze, fire safety for the car or home]}
toilet paper: {also: [toilet roll, loo roll, toilet tissue, bath tissue], for: [stock the bathroom, wipe after using the loo, we have run out in the restroom]}
paper towel: {also: [kitchen roll], for: [wipe up spills, soak up grease, clean kitchen messes quickly]}
ceiling fan: {for: [move air around from overhead, keep the bedroom cool all night, the room feels stuffy]}
range hood: {also: [cooker hood], for: [clear cooking smoke and steam, my kitchen smells after frying, vent fumes above the stove]}
water heater: {for: [my showers run cold, get hot water on demand, the taps take ages to warm up]}
ice maker: {also: [ice machine], for: [never run out of ice cubes, chill drinks at a party, freezing cubes takes too long]}
carpet cleaner: {for: [get stains out of a rug, deep clean upholstery, my pet had an accident on the carpet]}

# Kitchen
cookware: {also: [pots and pans], covers: [pan, pot, pressure cooker, mess kit], for: [cook meals on the stove, equip my first kitchen, my pots are scratched and old, start making dinner at home]}
pan: {covers: [frying pan, saucepan, saute pan, wok, grill pan, roasting pan], for: [cook food on the stove, my food keeps sticking, brown onions and meat, make dinner on the hob]}
frying pan: {also: [skillet, frypan, fry pan], for: [fry eggs, sear a steak, cook a quick meal on the stove, food sticks when I fry, cook a hot breakfast]}
saucepan: {also: [sauce pan], for: [heat soup or sauce, boil rice, warm up milk, simmer a small portion on the stove, boil vegetables]}
saute pan: {for: [brown and simmer in one pan, cook a one pan dinner, food spills out when I stir]}
wok: {for: [make a stir fry, cook chinese food, toss noodles over high heat, make fried rice]}
grill pan: {also: [griddle], for: [get grill marks indoors, char meat and vegetables on the stove, I have no room for a barbecue]}
roasting pan: {also: [roasting tin], for: [roast a chicken, cook a sunday joint in the oven, make a holiday dinner]}
pot: {also: [cooking pot], covers: [stockpot, dutch oven, saucepan], for: [boil pasta, make soup or stew, cook for a crowd, simmer a big meal]}
stockpot: {also: [stock pot, soup pot], for: [make a big batch of soup, simmer bones for broth, my pots are too small for a crowd]}
dutch oven: {also: [cocotte, casserole pot, french oven], for: [braise a stew, bake crusty bread, slow cook a pot roast, go from stovetop to oven]}
pressure cooker: {for: [cook beans and stews fast, get tough meat tender quickly, dinner takes hours to make]}
bakeware: {covers: [baking dish, baking sheet, cake pan, muffin tin, loaf pan], for: [bake in the oven]}
baking dish: {also: [casserole dish, oven dish], for: [bake lasagna, make a casserole, serve a gratin from the oven, bake a family meal or dessert]}
baking sheet: {also: [baking tray, cookie sheet, sheet pan], for: [bake cookies, roast vegetables, spread food out in the oven, make a batch of pastries, my baking burns on the bottom]}
cake pan: {also: [cake tin, baking tin], for: [bake a cake, make a birthday sponge, my bakes stick to the tin]}
muffin tin: {also: [muffin pan, cupcake pan], for: [bake small cakes, make individual portions in the oven, bake a batch for a party]}
loaf pan: {also: [loaf tin, bread pan], for: [bake a loaf, shape homemade bread, my dough spreads flat]}
knife: {also: [knives], covers: [chef knife, pocket knife, bread knife, paring knife], for: [cut and slice, my blades are blunt, carve a roast, prepare ingredients]}
chef knife: {also: [kitchen knife, santoku, cooks knife], for: [chop vegetables and meat, dice onions, I struggle to slice cleanly, mince herbs like a professional]}
bread knife: {also: [serrated knife], for: [slice a crusty loaf, bread squashes when I cut it, cut even slices]}
paring knife: {for: [peel and trim fruit, do small precise cuts, a big blade is too clumsy]}
knife sharpener: {also: [whetstone], for: [sharpen blunt knives, my knives are dull, restore a blade's edge, hone before carving]}
cutting board: {also: [chopping board, chopping block], for: [chop food on, protect my countertop from knives, a surface for slicing, lay out a sharing platter]}
utensil: {covers: [spatula, whisk, tongs, ladle, peeler, grater, wooden spoon, garlic press], for: [prepare and serve food]}
spatula: {also: [fish slice], for: [flip pancakes, turn food while frying, scrape batter from a bowl, lift food without scratching the pan]}
whisk: {for: [beat eggs, whip cream by hand, get lumps out of sauce or batter]}
tongs: {for: [turn hot food, flip meat on the barbecue, toss and serve salad]}
ladle: {for: [serve soup, dish out stew, scoop liquid from a pot]}
wooden spoon: {also: [cooking spoon], for: [stir a hot pot, mix without scratching pans, stir batter by hand]}
peeler: {for: [take the skin off vegetables, peel potatoes and carrots, paring with a knife is slow]}
garlic press: {also: [garlic crusher], for: [crush garlic, mincing cloves is fiddly, my fingers smell after chopping]}
grater: {also: [zester], for: [shred cheese, zest citrus, grate vegetables finely]}
colander: {also: [strainer, sieve], for: [drain pasta, rinse vegetables, strain off boiling water, sift flour]}
rolling pin: {for: [roll out dough, flatten pastry, make a pie crust]}
measuring cup: {also: [measuring jug], for: [measure ingredients, follow a recipe exactly, pour the right amount of liquid]}
kitchen scale: {also: [food scale], for: [weigh ingredients, get baking quantities right, track my portions, measure flour in grams]}
kitchen timer: {also: [egg timer], for: [time my cooking, I forget things in the oven, count down the minutes]}
can opener: {also: [tin opener], for: [open tins, get into canned food, I struggle with tin lids]}
corkscrew: {also: [wine opener], for: [open a bottle of wine, pull a cork, the cork is stuck]}
wine rack: {for: [store bottles on their side, display my wine, bottles clutter the counter]}
oven mitt: {also: [oven glove, pot holder], for: [hold hot dishes, I keep burning my hands when cooking, take trays out of the oven, grip a scorching handle]}
apron: {for: [keep my clothes clean while cooking, sauce splatters on my shirt, wear while baking, cover up at the barbecue]}
dish towel: {also: [tea towel], for: [dry dishes, wipe my hands while cooking, polish glasses without streaks]}
tableware: {also: [dinnerware, crockery], covers: [plate, bowl, mug, cutlery, serving platter], for: [set the table]}
plate: {for: [serve dinner on, eat my meals off, my dishes are chipped, set the table for guests]}
serving platter: {also: [serving dish, serving plate], for: [present food to guests, lay out party nibbles, bring a meal to the table]}
bowl: {covers: [mixing bowl], for: [eat soup or cereal from, serve salad, mix ingredients in, hold fruit on the counter]}
mixing bowl: {for: [stir batter and dough, combine ingredients, let dough rise]}
cutlery: {also: [flatware, silverware, eating utensil], covers: [fork, spoon, chopsticks], for: [something to eat with, we never have enough forks, lay place settings for dinner, eating utensils for a new home]}
fork: {for: [pick up food, eat dinner with, we are short of them at meals]}
spoon: {also: [teaspoon], for: [eat soup, stir a drink, scoop up dessert]}
tablecloth: {also: [table cloth], for: [cover the dining table, dress the table for a celebration, protect the tabletop from stains]}
napkin: {also: [serviette], for: [wipe my mouth at dinner, keep crumbs off my lap, finish a place setting]}
coaster: {for: [protect a table from drink rings, set my mug down on, cups leave marks on the wood]}
trivet: {also: [pot stand], for: [set down a hot pan, hot dishes scorch my table, protect the counter from heat]}
drinkware: {covers: [cup, water bottle, glassware], for: [something to drink from]}
cup: {covers: [mug, tumbler, sippy cup], for: [something to drink from, hold a hot or cold drink, serve drinks at a picnic]}
mug: {also: [coffee cup, tea cup, teacup], covers: [travel mug], for: [drink tea or coffee from, hold my morning brew, sip hot cocoa, a small gift for a coworker's desk, have a hot drink at camp]}
travel mug: {also: [travel cup, commuter mug], for: [take hot coffee on my commute, my coffee goes cold, drink in the car without spills, stop using disposable cups]}
tumbler: {for: [sip a cold drink, keep iced drinks cool for hours, drink through a straw on the go]}
drinking straw: {also: [reusable straw], for: [sip cold drinks, drink without smudging lipstick, sip without throwaway plastic]}
glassware: {covers: [wine glass, drinking glass], for: [serve drinks to guests]}
wine glass: {also: [wineglass], for: [drink wine from, toast a celebration, serve red or white at dinner, stemware for entertaining]}
drinking glass: {for: [drink water or juice from, serve cold drinks at meals, pour a cocktail into]}
bottle: {covers: [water bottle, thermos, shaker bottle], for: [carry a drink, take water with me, keep liquids from spilling]}
water bottle: {also: [drink bottle, canteen, sports bottle, waterbottle], for: [stay hydrated, carry water with me, I forget to drink enough, I get thirsty at the gym, refill on a hike instead of buying plastic]}
shaker bottle: {also: [protein shaker], for: [mix a shake at the gym, my shakes are lumpy, blend powder on the go]}
thermos: {also: [flask, vacuum flask, insulated flask], covers: [insulated bottle, insulated water bottle], for: [keep drinks hot for hours, keep tea or coffee warm, take a hot meal to work, my tea gets cold outdoors, bring something hot on a winter hike, keep water cold all day]}
pitcher: {also: [jug, carafe], for: [pour drinks at the table, serve water to guests, keep a batch of cold drink in the fridge]}
ice cube tray: {also: [ice tray], for: [make ice at home, freeze small portions, my drinks are not cold enough]}
teapot: {also: [tea pot], for: [brew tea for several people, steep loose leaves, host afternoon tea, pour a hot brew for guests]}
tea infuser: {also: [tea strainer], for: [steep loose leaves in a cup, leaves float in my drink, brew without tea bags]}
food container: {also: [food storage container, food storage box, meal prep container], covers: [lunch box, lunch bag], for: [store leftovers, prep meals for the week, keep food fresh longer, organize my fridge]}
food wrap: {also: [beeswax wrap, cling film, plastic wrap], for: [cover leftovers, wrap up food to take along, cut food dries out]}
lunch box: {also: [lunchbox, bento box], for: [take lunch to school or work, pack a midday meal, my lunch gets squashed, bring my child's snacks to class]}
lunch bag: {also: [lunch tote, lunch cooler], for: [carry my lunch to work, keep a packed meal cool, my food is warm by noon, bring food from home]}
jar: {for: [store jam or dry food, organize my pantry, make preserves and pickles, keep ingredients airtight]}
bread box: {also: [bread bin], for: [keep a loaf fresh, my bread goes stale, store baked goods on the counter]}
spice rack: {for: [organize my seasonings, I cannot find the right spice, free up cupboard space]}
kettle: {also: [teakettle], for: [boil water, make a cup of tea, get hot water fast, heat water for hot drinks, boil water at a campsite]}
coffee maker: {also: [coffee machine, coffeemaker, coffee brewer], covers: [espresso machine, french press, moka pot, coffee dripper], for: [brew coffee at home, I spend too much at cafes, get my morning caffeine, have a fresh pot ready at breakfast]}
espresso machine: {also: [espresso maker], for: [make lattes at home, pull a strong shot, froth milk for a cappuccino, be my own barista]}
french press: {also: [cafetiere, coffee press, coffee plunger], for: [brew coffee without paper filters, steep a rich morning brew, make coffee without a machine]}
coffee dripper: {also: [pour over coffee maker], for: [brew a single cup by hand, make filter coffee, brew coffee at camp]}
coffee grinder: {also: [coffee mill], for: [grind coffee beans, get fresher flavor from whole beans, my ground coffee tastes stale, mill beans fine for espresso]}
toaster: {for: [toast bread, brown a bagel, make a quick crisp breakfast, my toast comes out uneven]}
blender: {also: [smoothie maker, liquidiser], for: [make smoothies, puree soup, mix protein shakes, crush ice, whizz fruit into a drink]}
food processor: {for: [chop ingredients quickly, slicing vegetables takes too long, blitz dips and pastes, shred and mince in seconds]}
stand mixer: {also: [food mixer, kitchen mixer], for: [knead dough and mix batter, whip cream and egg whites, my arm tires when I bake, make cakes and bread often]}
juicer: {for: [make fresh juice, squeeze citrus, drink more fruit and vegetables]}
microwave: {also: [microwave oven], for: [reheat food quickly, warm up leftovers, defrost meat, I have no time to cook]}
oven: {for: [bake and roast, cook a family dinner, my baking comes out uneven]}
stove: {also: [cooktop, hob, range cooker, kitchen range], for: [heat pots and pans, boil and fry meals, my burners no longer work]}
air fryer: {also: [airfryer], for: [make crispy food with little oil, cook healthier fries, get crunch without deep frying, my oven takes too long]}
slow cooker: {also: [crockpot, crock pot], for: [let dinner cook all day, come home to a ready meal, cook meat low and slow, I am too busy to watch the stove]}
rice cooker: {for: [make rice without watching it, my rice always burns, steam grains and keep them warm]}
water filter: {also: [water purifier], for: [make water safe to drink, my tap water tastes bad, remove chlorine and impurities, drink from streams when hiking]}
toaster oven: {also: [mini oven], for: [bake small meals on the counter, crisp up leftovers, I have no full size oven]}
waffle maker: {also: [waffle iron], for: [make waffles for breakfast, cook a weekend brunch treat, turn batter into crisp golden squares]}
bread maker: {also: [bread machine, breadmaker], for: [have a fresh loaf without kneading, bake my own bread, wake up to a warm loaf]}
deep fryer: {also: [deep fat fryer], for: [fry food in hot oil, make crispy battered food, frying in a pot splatters]}
hand mixer: {also: [electric whisk], for: [beat cake batter quickly, whip cream or egg whites, whisking by hand tires my arm]}
milk frother: {for: [make foam for my coffee, make a cappuccino at home, whip milk for a latte]}
moka pot: {also: [stovetop espresso maker], for: [brew strong coffee on the hob, make italian style coffee, espresso without a machine]}
bottle opener: {for: [get the cap off a bottle, pop open drinks at a party, pry off a crown cap]}
pepper mill: {also: [pepper grinder], for: [season food at the table, grind peppercorns fresh, crush salt and spices]}
mortar and pestle: {also: [pestle and mortar], for: [grind spices by hand, pound a paste, crush herbs]}
dish rack: {also: [dish drainer], for: [let plates drip dry, stack the washing up, wet dishes flood my counter]}
placemat: {also: [place mat, table mat], for: [protect the table at meals, hot plates mark my table, make each place setting look nice]}
chopsticks: {for: [eat with a pair of sticks, eat asian food the traditional way, pick up bites from a bowl]}

# Garden
plant: {covers: [houseplant, succulent], for: [add some greenery, my garden looks bare, grow something living, fill a flower bed]}
houseplant: {also: [indoor plant, house plant], for: [bring greenery indoors, my apartment feels lifeless, something leafy for the windowsill, a living thing that is easy to care for]}
artificial plant: {also: [faux plant, fake plant], for: [greenery that needs no care, my room is too dark for real plants, decorate without watering]}
bouquet: {also: [cut flowers, flower arrangement, fresh flowers], for: [send flowers to someone, say sorry or thank you, surprise her on our anniversary]}
seed: {for: [grow my own flowers or vegetables, start a vegetable patch, sow herbs in spring, my lawn has bare patches]}
fence: {also: [fence panel], for: [enclose my yard, keep pets from getting out of the garden, screen off the neighbours, mark the edge of my land]}
planter: {also: [plant pot, flowerpot, flower pot, window box], covers: [raised bed], for: [grow plants in, repot a houseplant, have flowers on my balcony, my plant has outgrown its container]}
plant stand: {for: [raise my plants to the light, display greenery in a corner, pots crowd my floor]}
raised bed: {also: [raised garden bed], for: [grow vegetables in a small yard, garden without bending, my soil is poor]}
trellis: {also: [plant support], for: [support climbing plants, grow vines up a wall, my plants flop over]}
compost: {also: [potting soil, potting mix], for: [fill pots for planting, enrich poor soil, give seedlings something to grow in]}
compost bin: {also: [composter], for: [recycle kitchen scraps, turn garden waste into soil, throw away less food]}
fertilizer: {also: [fertiliser, plant food], for: [help my plants grow, my leaves are turning yellow, feed the lawn, get more blooms and bigger crops]}
garden hose: {also: [hose, hosepipe, hose pipe], for: [water the garden, rinse the car in the driveway, my flower beds are drying out, get water to the far end of the yard]}
watering can: {for: [water potted plants, my houseplants are wilting, give seedlings a gentle drink, carry water to the balcony]}
plant mister: {also: [spray bottle], for: [mist my plants, spritz water or cleaner, my ferns dry out]}
sprinkler: {for: [water the lawn, my grass is going brown, irrigate the yard automatically, keep the garden green in a drought]}
lawn mower: {also: [lawnmower, mower], for: [cut the grass, my lawn is overgrown, keep the yard neat, mow every weekend]}
string trimmer: {also: [strimmer, weed whacker, weed eater, grass trimmer, weed trimmer], for: [tidy the edges of the lawn, cut grass the mower cannot reach, clear tall weeds along a fence]}
hedge trimmer: {also: [hedge cutter], for: [cut back hedges, my bushes are overgrown, shape shrubs, keep a privet border neat]}
pruner: {also: [secateurs, pruning shears, garden shears], for: [cut back roses and branches, deadhead flowers, snip stems, my fruit tree needs trimming]}
shovel: {also: [spade], for: [dig holes, clear snow, my driveway is snowed in, plant a tree, turn over soil]}
trowel: {for: [plant seedlings, dig small holes in a flower bed, lift out weeds]}
garden kneeler: {also: [kneeling pad], for: [my knees hurt when weeding, kneel in comfort outdoors, work low down in the flower beds]}
rake: {for: [gather fallen leaves, my lawn is covered in leaves, level soil or gravel, tidy the yard in autumn]}
leaf blower: {for: [clear leaves from the drive, raking takes too long, blow debris off the patio]}
wheelbarrow: {for: [move soil around the garden, haul heavy loads across the yard, sacks are too heavy to carry]}
grill: {also: [barbecue, bbq, barbeque], for: [cook outside over a flame, cook in the backyard, host a summer cookout, give food a smoky flavor]}
fire pit: {also: [firepit], for: [sit around a fire outdoors, stay warm on the patio at night, gather friends around the flames, have a bonfire in the backyard]}
garden chair: {also: [patio chair, lawn chair, deck chair, outdoor chair, deckchair], covers: [sun lounger], for: [something to sit on in the garden, relax outside in the sun, my patio has no seating, lounge on the balcony]}
parasol: {also: [patio umbrella, garden umbrella, sun umbrella], for: [shade the patio, it is too sunny to eat outside, keep cool in the garden, my deck has no shade]}
garden light: {also: [outdoor light, solar light, path light], for: [light up the garden at night, mark a path after dark, my yard is too dark]}
greenhouse: {for: [protect plants from frost, grow vegetables all year, start seedlings early]}
bird feeder: {for: [attract birds to the garden, feed wild birds in winter, watch wildlife from my window]}
bird house: {also: [birdhouse, nest box], for: [give wild birds a place to nest, bring wildlife to my yard, shelter birds in spring]}
succulent: {for: [a plant that survives when I forget to water, a little greenery for my desk, I kill every plant I own]}
garden table: {also: [patio table, outdoor table], for: [eat meals outside, set drinks down on the patio, host dinner in the backyard]}
sun lounger: {also: [sunlounger], for: [lie back and sunbathe, stretch out by the pool, nap outdoors in summer]}
patio heater: {also: [outdoor heater], for: [it gets too cold to sit outside, keep guests warm in the garden, use the terrace in winter]}
gazebo: {also: [pergola], for: [shelter a garden party, shade an outdoor seating area, rain could spoil our barbecue]}
garden shed: {also: [storage shed], for: [store the mower and tools outside, keep bikes dry in the yard, my garage is overflowing]}
hot tub: {also: [jacuzzi], for: [soak in warm bubbles outdoors, ease aching muscles in the garden, have a spa at home]}
swimming pool: {for: [swim in my own backyard, cool off on hot days, let the kids splash about]}
snow blower: {also: [snowblower], for: [clear snow without shoveling, my driveway is buried every winter, open a path after a blizzard]}
weed killer: {also: [weedkiller, herbicide], for: [weeds are taking over my path, get rid of dandelions, stop unwanted plants growing back]}

# Tools
tool: {covers: [power tool, hammer, screwdriver, wrench, pliers, handsaw, chisel, multitool, axe, tape measure, spirit level, utility knife, clamp], for: [fix things around the house]}
power tool: {covers: [drill, circular saw, sander, chainsaw, impact driver, angle grinder, nail gun, miter saw], for: [build and renovate faster]}
drill: {also: [drill driver], for: [make holes in a wall, put up shelves, drive screws quickly, bore into wood or brick]}
drill bit: {for: [bore holes of different sizes, drill through masonry or metal, my drill no longer bites]}
hammer: {also: [mallet], for: [drive nails, hang a picture, knock something into place, pull out old nails]}
screwdriver: {for: [tighten screws, a hinge has come loose, put furniture together, open a battery compartment]}
wrench: {also: [spanner], for: [loosen nuts and bolts, tighten a leaking pipe joint, a bolt is stuck]}
hex key: {also: [allen key, allen wrench, hex wrench], for: [assemble flat pack furniture, tighten bolts on my bike, turn a six sided screw]}
pliers: {for: [grip and bend wire, pull out staples and nails, hold small parts firmly]}
handsaw: {also: [hand saw, hacksaw], for: [cut wood or pipe by hand, shorten a plank, saw off a branch]}
circular saw: {for: [cut boards straight, rip sheets of plywood, sawing by hand takes too long]}
chainsaw: {also: [chain saw], for: [cut logs and trees, saw up firewood, a tree has fallen in my yard]}
axe: {also: [hatchet, ax], for: [split firewood, chop kindling at camp, my logs are too big for the stove]}
sander: {for: [smooth wood, strip old paint, refinish a rough tabletop]}
sandpaper: {for: [smooth a surface by hand, rub down before painting, the edges are rough and splintery]}
chisel: {for: [carve wood, cut joints for woodworking, chip out a recess for a hinge]}
clamp: {also: [vise], for: [hold work steady, press pieces together while glue dries, the wood moves when I cut]}
tape measure: {also: [measuring tape], for: [measure a room, check whether furniture will fit, find the length and width of something]}
spirit level: {also: [laser level], for: [hang things straight, my shelves are crooked, check that a surface is flat]}
utility knife: {also: [box cutter], for: [open boxes, cut cardboard and carpet, slice through packaging]}
toolbox: {also: [tool box, tool chest], for: [keep my tools together, carry tools to a job, my tools are scattered everywhere]}
ladder: {also: [stepladder, step ladder], for: [reach high places, clean the gutters, I cannot reach the ceiling, climb up to the loft]}
step stool: {also: [kick stool], for: [reach the top shelf, help a child reach the sink, I am too short for the cupboards]}
screw: {for: [fasten wood together, fix something to the wall, hold a hinge in place]}
glue: {also: [adhesive], for: [stick things together, mend something broken, bond paper and wood for crafts]}
tape: {covers: [duct tape], for: [seal a parcel, stick paper down, close boxes for moving]}
duct tape: {also: [gaffer tape], for: [patch something quickly, make a temporary repair, seal a rip or leak]}
paint: {for: [change the color of a wall, redecorate a room, freshen up old furniture, make colorful art]}
paintbrush: {also: [paint brush], for: [put paint on, coat walls and trim, do watercolors or acrylics]}
pressure washer: {also: [power washer, jet washer], for: [blast dirt off a patio, wash mud off the car, my deck is green and grimy]}
soldering iron: {for: [join wires and circuits, repair electronics, a connection has come loose on a circuit board]}
multimeter: {for: [measure voltage, find an electrical fault, test batteries and wiring]}
generator: {for: [have power in an outage, run appliances off grid, the electricity keeps going out]}
lock: {also: [padlock], covers: [bike lock], for: [stop my things being stolen, secure my bike, keep a locker or gate shut]}
impact driver: {for: [drive long screws with ease, build a deck, loosen stubborn fasteners]}
angle grinder: {for: [cut and grind metal, remove rust, cut tile and stone]}
nail gun: {also: [nailer], for: [fix trim and boards quickly, put up framing, hammering takes too long]}
miter saw: {also: [mitre saw, chop saw], for: [cut accurate angles in wood, cut skirting and molding, make neat corners for frames]}

# Computers
computer: {also: [pc], covers: [laptop, desktop], for: [work and browse the web, do email and spreadsheets, my old machine is too slow, play games and edit videos]}
laptop: {also: [notebook computer, notebook pc, ultrabook, laptop computer], covers: [chromebook], for: [work on the go, a computer for college, take notes in lectures, write and code from a cafe, my portable computer is old and slow]}
chromebook: {for: [a simple computer for school, browse the web on a budget, do homework online]}
desktop: {also: [desktop computer, desktop pc, tower pc], for: [a computer for my desk, a powerful gaming rig, a workstation for video editing, a family machine for the home office]}
tablet: {also: [tablet computer, tablet pc], for: [browse and watch on a portable screen, watch films on a plane, draw digitally, my phone screen is too small for reading]}
e-reader: {also: [ereader, ebook reader, e-book reader], for: [carry many books at once, read in bed in the dark, novels are too heavy to travel with, read in sunlight without eye strain]}
monitor: {also: [computer screen, computer display, pc screen, second screen], for: [a bigger screen for my computer, my laptop display is too small, see more windows side by side, a sharp fast display for gaming]}
keyboard: {for: [type on, my keys are sticking, write long documents comfortably, responsive switches for gaming]}
mouse: {also: [mice], covers: [trackball], for: [point and click, I hate using the trackpad, aim precisely in games, my wrist hurts from scrolling]}
trackball: {for: [move the cursor without moving my wrist, a mouse makes my arm ache, point and click on a cramped desk]}
mouse pad: {also: [mousepad, mouse mat], for: [a smooth surface for my mouse, my cursor skips on the desk, rest my wrist while clicking, better glide for gaming]}
desk mat: {also: [desk pad], for: [protect my desktop from scratches, a smooth surface to write on, make my workspace look tidy]}
webcam: {also: [web camera, web cam], for: [be seen on video calls, I look blurry in online meetings, show my face when streaming, my computer has no camera]}
printer: {for: [put documents on paper, print homework at home, make copies and shipping labels, I keep going to the copy shop]}
ink cartridge: {also: [printer ink, toner cartridge], for: [refill my printer, my printouts are faded, my printer has run dry]}
scanner: {for: [digitize paper documents, save old photos to my computer, go paperless]}
processor: {also: [cpu], for: [make my computer faster, my pc struggles with heavy tasks, more cores for rendering, the brain of a new pc build]}
graphics card: {also: [gpu, video card, graphics board, gfx card, vga card], for: [run games smoothly, my games lag and stutter, get higher frame rates, speed up 3d rendering and machine learning]}
motherboard: {also: [mainboard, mobo, mother board], for: [connect the parts of a computer, the base for building a pc, my new cpu does not fit the socket, get more expansion slots]}
ram: {also: [memory module, dimm, memory, ram stick, sodimm], for: [run more programs at once, my computer freezes with many tabs open, multitask without slowing down, my pc runs out of memory]}
storage drive: {covers: [hard drive, ssd, flash drive, memory card], for: [store more files]}
hard drive: {also: [hdd, hard disk, hard disk drive, harddrive], for: [back up my files, I am running out of disk space, archive lots of photos and videos, I am afraid of losing my data]}
ssd: {also: [solid state drive, solid state disk, nvme drive], for: [load files and programs faster, my computer takes ages to boot, cut game loading times, add fast storage to my laptop]}
flash drive: {also: [usb stick, thumb drive, memory stick, usb drive, pen drive, usb key, pendrive, memory pen], for: [carry files in my pocket, move documents between computers, hand someone a presentation, make a bootable installer]}
memory card: {also: [sd card, microsd, micro sd card, tf card], for: [store more photos, my camera is full, expand my phone's storage, record more video footage]}
power supply: {also: [psu, power supply unit], for: [power a computer, my pc shuts off under load, enough watts for an upgrade, my desktop will not turn on]}
cpu cooler: {also: [heatsink, heat sink, heatsink fan, heatsink and fan, cpu fan, processor cooler], covers: [liquid cooler], for: [stop my processor overheating, my pc runs too hot, my computer fan is loud, keep temperatures low when overclocking]}
liquid cooler: {also: [liquid cpu cooler, aio, aio cooler], for: [cool an overclocked processor quietly]}
computer case: {also: [pc case, pc chassis, tower case, computer chassis], for: [house the parts of a computer, an enclosure for my pc build, better airflow for my components, show off my gaming rig]}
router: {also: [wifi router, wi-fi router], for: [get wifi around my home, my internet keeps dropping, the wireless signal is weak upstairs, put many devices online]}
modem: {for: [connect to the internet, get broadband at home, stop renting my provider's box]}
docking station: {also: [dock, usb hub, laptop dock], for: [plug more things into my laptop, my laptop does not have enough ports, connect two monitors with one cable, hook up my whole desk at once]}
stylus: {for: [draw or write on a screen, handwrite notes on a tablet, my finger is too clumsy for sketching]}
case fan: {also: [pc fan], for: [move more air through my computer, my pc gets hot inside, cool my rig quietly]}
thermal paste: {also: [thermal compound], for: [transfer heat from a chip to its cooler, lower my cpu temperature, remount a heatsink]}
sound card: {also: [soundcard], for: [get better audio from my computer, my pc audio crackles, add surround sound to a desktop]}
network switch: {also: [ethernet switch], for: [wire more devices to my network, my router has too few ports, share a wired connection in an office]}
wifi extender: {also: [range extender, wifi booster, wi-fi extender], for: [the wifi does not reach my bedroom, fix wireless dead spots, boost a weak signal]}
laptop stand: {also: [laptop riser], for: [my neck hurts from looking down at my laptop, raise my screen to eye level, prop up my computer on the desk]}
monitor stand: {also: [monitor riser, monitor arm], for: [raise my display, my screen is too low, free up desk space]}
drawing tablet: {also: [graphics tablet, pen tablet], for: [make digital art with a pen, illustrate on my computer, retouch photos precisely]}

# Electronics
electronics: {covers: [computer, phone, tablet, television, camera, headphones, speaker, smartwatch, game console, monitor, projector, drone, e-reader, router, printer], for: [a gift for someone who loves gadgets]}
phone: {also: [smartphone, cell phone, mobile phone, cellphone, smart phone], for: [call and text people, stay in touch on the go, my mobile is cracked and slow, use apps and take pictures anywhere]}
smartwatch: {also: [smart watch], covers: [gps watch], for: [see notifications on my wrist, track my runs and pulse, check messages without taking out my phone, pay and take calls from my arm]}
headphones: {also: [earphones, head phones, ear phones], covers: [earbuds, headset], for: [listen to music privately, block out noise, my coworkers are too loud, enjoy audio on a flight, watch films without disturbing anyone]}
earbuds: {also: [ear buds, in-ear headphones, earpods, in-ears, iem], for: [listen to music on the move, hear podcasts while running, take calls hands free, tiny audio that fits in my pocket]}
headset: {for: [talk on calls or in games, people cannot hear me in meetings, chat with teammates while gaming, work in a call center]}
speaker: {also: [loudspeaker], covers: [soundbar, subwoofer, smart speaker], for: [play music out loud, fill a party with sound, my laptop audio is too quiet, bring tunes to the beach]}
soundbar: {also: [sound bar], for: [make my television sound better, I cannot hear dialogue on tv, cinema audio in the living room, my tv sounds tinny]}
subwoofer: {for: [add deep bass, feel the rumble in films, my music sounds thin]}
television: {also: [tv, telly, tv set, hdtv], for: [watch shows and films, a big screen for the living room, stream series from the couch, see the big match at home]}
projector: {for: [show films on a wall, set up a home cinema, present slides to a room, have a movie night outdoors]}
remote control: {also: [tv remote], for: [change channels from the sofa, I lost the clicker, operate my devices from across the room]}
radio: {for: [listen to news and stations, hear music and talk in the kitchen, get broadcasts in an emergency]}
turntable: {also: [record player], for: [play vinyl records, listen to my old albums, enjoy warm analog sound]}
camera: {covers: [action camera, camcorder, dslr, mirrorless camera, instant camera], for: [take photos, capture memories on holiday, my phone pictures are not good enough, get into photography]}
dslr: {also: [slr, dslr camera], for: [take photos with changeable lenses, learn manual photography, shoot sharp portraits and sports]}
action camera: {also: [action cam], for: [film my sports, record underwater, capture my ride from my helmet, shoot footage of adventures]}
camcorder: {also: [video camera], for: [record video, film family events, shoot long footage with zoom]}
security camera: {also: [cctv, surveillance camera, ip camera, security cam], for: [watch my home while I am away, deter burglars, my packages keep getting stolen, check on my pet from work]}
doorbell: {also: [door bell], for: [know when someone is at the door, I keep missing deliveries, see visitors from my phone]}
tripod: {for: [hold a camera steady, my photos come out blurry, film myself hands free, shoot long exposures]}
drone: {also: [quadcopter], for: [film from the air, take aerial photos, fly something by remote control]}
game console: {also: [games console, gaming console, video game console], for: [play video games on the television, entertain the kids with gaming, play the latest titles from the couch, multiplayer fun with friends]}
controller: {also: [gamepad, joystick, game pad, joypad], for: [control video games, let a second player join, my thumbsticks drift, play pc games without a keyboard]}
video game: {also: [videogame], for: [something to play on my console, get lost in a virtual adventure, play online with friends]}
vr headset: {also: [virtual reality headset, vr goggles], for: [play in virtual reality, step inside a game, explore immersive 3d worlds]}
power bank: {also: [powerbank, portable charger, battery pack, battery bank, external battery], for: [charge my phone away from an outlet, my phone keeps dying, I run out of battery when traveling, keep gadgets going while camping]}
power strip: {also: [extension cord, extension lead, surge protector, power board, extension cable], for: [plug in more things, I do not have enough outlets, the socket is too far away, guard electronics against voltage spikes]}
smart plug: {for: [switch things on from my phone, put a lamp on a timer, I forget to turn appliances off]}
walkie-talkie: {also: [two-way radio], for: [talk where there is no phone signal, keep in touch with my group outdoors, coordinate staff on site]}
screen protector: {for: [stop my screen getting scratched, I am afraid of cracking my display, cut glare and fingerprints on my phone, shield a tablet's glass]}
smart speaker: {for: [control music with my voice, set timers and ask questions hands free, run my home by talking]}
gps watch: {also: [running watch], for: [track my pace and route, measure how far I run, navigate trails from my wrist]}
mirrorless camera: {for: [take professional photos with a lighter body, shoot high quality video, my photo gear is too heavy for travel]}
instant camera: {for: [get photos printed on the spot, hand out snapshots at a party, take retro pictures for a scrapbook]}
streaming stick: {also: [streaming device], for: [get online shows on an old tv, make my television smart, watch movies from apps on the big screen]}
dvd player: {also: [blu-ray player], for: [watch films on disc, play my old movie collection, see movies without internet]}
charging cable: {also: [charging cord, charger cable], for: [plug my phone in to charge, my phone lead is frayed, sync and power a device over usb]}
hdmi cable: {also: [hdmi lead], for: [send video to a television, connect a console to a screen, show my laptop on the tv]}
ethernet cable: {also: [network cable, lan cable], for: [get a stable wired connection, plug my computer into the router, wifi lags when I game]}
solar panel: {for: [make electricity from sunlight, charge devices off grid, lower my power bill]}

# Accessories and parts
case: {covers: [glasses case, phone case], for: [protect a device from drops and scratches, I keep dropping my phone, keep my tablet safe in a bag, stop my gadget getting damaged]}
phone case: {also: [phone cover], for: [protect my phone from drops, my phone gets scratched, get a better grip on my mobile]}
cover: {for: [keep dust and rain off something]}
strap: {covers: [watch strap], for: [carry or fasten something, secure a load, replace the band on my watch]}
cable: {also: [cord], covers: [charging cable, hdmi cable, ethernet cable], for: [connect two devices, hook my laptop up to the tv, my charging lead is frayed, transfer data over a wire]}
charger: {covers: [wireless charger], for: [recharge a battery, my battery is flat, power up my phone quickly, I lost my laptop's power brick]}
wireless charger: {also: [charging pad], for: [charge without plugging in, top up my phone on the nightstand, I am tired of cables]}
adapter: {also: [adaptor, dongle], for: [make a plug fit, use my devices abroad, the connector does not match the port, convert one socket to another]}
battery: {for: [power a device, my remote stopped working, spare power for toys and torches, my device no longer holds a charge]}
stand: {covers: [plant stand, phone stand, monitor stand], for: [prop something up]}
phone stand: {also: [phone holder], for: [prop up my phone, watch videos hands free, see my mobile at my desk]}
holder: {for: [keep something in its place]}
mount: {also: [bracket], for: [fix something to a wall or handlebar, hang my tv on the wall, hold my phone while driving]}
rack: {covers: [towel rail, spice rack, wine rack], for: [store or carry things in order]}
hook: {for: [hang something up, keep coats and keys by the door, my towels end up on the floor]}
lens: {also: [lenses], for: [change what my camera or goggles see, zoom in on distant subjects, shoot portraits with a blurred background]}
filter: {for: [strain out dirt or grounds]}
refill: {for: [top up something that ran out]}
lid: {for: [close a pot or cup]}
liner: {for: [add a layer on the inside]}
pouch: {for: [keep small things together, little items get lost in my bag, zip up cables or cosmetics]}
organizer: {also: [organiser], covers: [shower caddy, desk organizer, cable organizer], for: [keep clutter in order, my drawers are a mess, tidy my desk]}
desk organizer: {also: [desk tidy, pen holder, pen pot], for: [keep pens and clips in order, my desk is cluttered, have supplies within reach]}
cable organizer: {also: [cable tidy, cable clip], for: [my cords are tangled, hide wires behind the desk, keep leads neat]}
mat: {covers: [yoga mat, doormat, bath mat, desk mat, play mat], for: [cover a patch of floor]}
tray: {for: [carry drinks and dishes, serve breakfast in bed, gather small things on a table]}
brush: {covers: [hairbrush, paintbrush, makeup brush, toilet brush, pet brush], for: [scrub or groom something]}
pump: {also: [air pump], for: [inflate tires or a ball, my bike tire is flat, blow up an air bed]}
wheel: {for: [keep something rolling]}
sticker: {also: [decal], for: [decorate my laptop or gear, personalize my things, reward a child]}
gift card: {also: [gift voucher, gift certificate, giftcard, e-gift card], for: [let someone choose their own present, I do not know what to get them, a last minute present, a gift for someone who is hard to shop for]}

# Beauty
skincare: {also: [skin care], covers: [cleanser, moisturizer, serum, toner, sunscreen, face mask, exfoliator, eye cream, face oil, lip balm], for: [look after my skin, get a clear glowing complexion, start a daily face routine, my skin looks bad]}
cleanser: {also: [face wash, facial wash, facewash, face cleanser], for: [wash my face, my skin is oily and breaks out, clear dirt from my pores, get rid of acne]}
moisturizer: {also: [moisturiser], covers: [face cream, lotion, night cream, hand cream], for: [soothe dry skin, my face feels tight and flaky, keep my skin hydrated, winter makes my skin rough]}
face cream: {also: [day cream, facial cream], for: [keep my face hydrated, smooth fine lines, my cheeks are dry, calm redness on my face]}
night cream: {for: [nourish my skin overnight, wake up with softer skin, fight signs of aging while I sleep, a rich bedtime step for my face]}
lotion: {also: [body lotion, body cream, body butter, body milk], for: [soften dry skin on my body, my legs are itchy and scaly, moisturize after a shower, my elbows are rough]}
hand cream: {also: [hand lotion], for: [soothe dry cracked hands, my knuckles are chapped, frequent washing dries my hands, soften my cuticles]}
eye cream: {for: [reduce dark circles and puffiness, I have bags under my eyes, smooth crow's feet, I always look tired]}
serum: {for: [treat wrinkles or dark spots, my complexion is dull, fade acne scars and pigmentation, firm up aging skin]}
face oil: {also: [facial oil], for: [nourish my skin and make it glow, seal in moisture overnight, my face is parched and dull]}
toner: {for: [refresh my skin after washing, tighten large pores, my face gets shiny, balance my complexion]}
exfoliator: {also: [exfoliant, face scrub, body scrub, facial scrub], for: [remove dead skin, my skin feels rough and bumpy, clear blackheads, buff away flakes]}
face mask: {also: [facial mask, face masque, sheet mask], for: [give my face a deep treatment, have a spa night at home, unclog my pores, pamper tired skin]}
sunscreen: {also: [sunblock, sun cream, suncream, sun lotion, sun screen, sun block, suntan lotion], for: [avoid sunburn, protect my skin from the sun, I burn easily, uv protection for a beach day, prevent sun damage to my face]}
lip balm: {also: [chapstick, lip salve, lipbalm], for: [soothe chapped lips, my lips are dry and cracked, protect my mouth from cold wind, keep my lips soft]}
self tanner: {also: [fake tan, self tan, sunless tanner], for: [look tanned without the sun, my legs are too pale, get a bronzed body for a holiday]}
makeup: {also: [make-up, cosmetics], covers: [foundation, concealer, blush, bronzer, mascara, eyeliner, eyeshadow, lipstick, lip gloss, lip liner, face powder, eyebrow pencil, face primer, setting spray], for: [do my face for a night out, look glamorous, enhance my features, I look washed out]}
foundation: {for: [even out my skin tone, my complexion is blotchy, a flawless base for makeup, cover redness all over my face]}
concealer: {for: [hide blemishes, cover a pimple, disguise dark under eye circles, I have spots to hide]}
blush: {also: [blusher], for: [add color to my cheeks, I look pale, get a rosy flush, a healthy glow on my cheekbones]}
bronzer: {for: [give my face a sunny glow, contour my cheekbones, warm up a pale complexion]}
mascara: {for: [make my lashes look longer, my eyelashes are short and thin, add volume to my lashes, make my eyes stand out]}
eyeliner: {also: [eye liner, kohl], for: [define my eyes, draw a cat eye wing, line my lash line, make my eyes look bigger]}
eyeshadow: {also: [eye shadow], for: [color my eyelids, create a smoky eye, add shimmer to my lids, a bold eye look for a party]}
lipstick: {also: [lip stick, lippy], for: [color my lips, a bold red pout, my lips look pale, finish my makeup for a date]}
lip gloss: {also: [lipgloss], for: [make my lips shine, get a plump juicy pout, a hint of sheer color on my lips]}
makeup brush: {for: [apply powder and blush, blend my makeup evenly, my foundation looks streaky]}
makeup remover: {also: [micellar water], for: [take off my makeup, my eye makeup will not come off, wipe my face clean before bed, dissolve cosmetics gently]}
nail polish: {also: [nail varnish, nail lacquer, nail enamel], for: [paint my nails, do a manicure at home, color my toes for summer, my fingernails look plain]}
nail clipper: {for: [trim my nails, my toenails are too long, snip a hangnail]}
nail file: {also: [emery board], for: [shape my nails, smooth a jagged nail, my nails snag on things]}
tweezers: {for: [pluck eyebrows, pull out a splinter, remove stray hairs]}
perfume: {also: [cologne, eau de parfum, eau de toilette, fragrance, parfum, edp, edt], for: [smell good, find a signature scent, wear a fragrance on a date, a romantic scented gift]}
toiletries: {covers: [soap, body wash, shampoo, deodorant, toothpaste], for: [keep myself clean]}
soap: {also: [hand wash, handwash], for: [wash my hands, get rid of germs and grime, lather up in the bath, my hands are dirty]}
body wash: {also: [shower gel, bodywash, shower cream], for: [wash in the shower, feel fresh after the gym, cleanse my body gently, washing dries out my skin]}
bath bomb: {also: [bubble bath, bath salts], for: [relax in the tub, unwind after a stressful day, have a fragrant soak, make bath time fun]}
deodorant: {also: [antiperspirant, anti-perspirant, deo], for: [stop body odor, my armpits smell, I sweat too much, stay fresh all day]}
razor: {also: [shaver], for: [shave my face or legs, get rid of stubble, remove body hair, get smooth underarms]}
shaving cream: {also: [shaving foam, shave gel], for: [shave without irritation, I get razor burn, soften stubble with a lather]}
aftershave: {also: [after shave], for: [soothe my skin after shaving, my face stings after a shave, smell fresh and masculine]}
lip liner: {also: [lip pencil, lipliner], for: [outline my lips, my lipstick bleeds, make my lips look fuller]}
face powder: {also: [setting powder, pressed powder], for: [stop my makeup looking shiny, set my foundation, mattify an oily forehead]}
eyebrow pencil: {also: [brow pencil], for: [fill in sparse brows, shape and define my eyebrows, my brows are too faint]}
face primer: {also: [makeup primer], for: [smooth my skin before foundation, blur pores under makeup, my foundation slides off]}
setting spray: {for: [my makeup does not last all day, lock my look in place, stop makeup melting in the heat]}
false eyelashes: {also: [false lashes, fake lashes], for: [get dramatic lashes for a night, my own lashes are sparse, a fuller flutter for a wedding]}
essential oil: {for: [a calming scent for aromatherapy, unwind before sleep, add fragrance to a massage or bath]}

# Hair
hair care: {also: [haircare], covers: [shampoo, conditioner, hair mask, hair oil, hairspray, pomade, dry shampoo], for: [look after my hair]}
shampoo: {for: [wash my hair, my hair is greasy, get rid of dandruff, my scalp is itchy]}
dry shampoo: {for: [freshen my hair between washes, I have no time to wash my hair, soak up oily roots]}
conditioner: {for: [soften and detangle my hair, my hair is dry and knotted, make my hair silky, add moisture after shampooing]}
hair mask: {also: [hair treatment], for: [repair damaged hair, bleach has ruined my hair, deeply nourish brittle strands, my hair keeps breaking]}
hair oil: {also: [hair serum], for: [tame frizz, add shine to dull hair, smooth split ends, my hair puffs up in humidity]}
hairspray: {also: [hair spray], for: [hold my hairstyle, my curls drop by noon, keep flyaways in place]}
pomade: {also: [hair wax, hair gel], for: [style short hair, slick my hair back, my hair will not stay put]}
hair dye: {also: [hair color, hair colour], for: [cover grey hair, change my hair color, my roots are showing]}
hair dryer: {also: [hairdryer, blow dryer, blowdryer, hair drier], for: [dry my hair quickly, I leave home with wet hair, get a salon blowout, add volume after washing]}
hair straightener: {also: [flat iron, straightener, straightening iron], for: [make my hair sleek, smooth out my curls, my hair is wavy and unruly, get a flat glossy style]}
curling iron: {also: [curling wand, hair curler, curling tongs], for: [curl my hair, get beach waves, my hair is limp and straight, make ringlets for a party]}
hairbrush: {also: [hair brush], for: [get tangles out of my hair, my hair is full of knots, smooth my hair in the morning, detangle without pulling]}
comb: {for: [part and tidy my hair, work out tangles in wet hair, neaten my hair on the go]}
hair clipper: {also: [hair trimmer], for: [cut hair at home, give myself a buzz cut, I spend too much at the barber]}
beard trimmer: {for: [keep my beard neat, my facial hair is scruffy, keep even stubble, shape a moustache]}
beard oil: {also: [beard balm], for: [soften my beard, my beard is itchy, condition coarse facial hair]}
hair tie: {also: [scrunchie, hair elastic, hair bobble, ponytail holder], for: [tie my hair back, put my hair in a ponytail, my hair gets in the way at the gym]}
wig: {also: [hairpiece], for: [cover hair loss, change my hair for a day, try a new hairstyle without cutting]}
hair clip: {also: [barrette, hair claw], for: [pin my hair up, hold strands off my face, decorate an updo]}

# Health
toothbrush: {also: [tooth brush], for: [clean my teeth, remove plaque, my gums are sensitive, get a brighter smile]}
toothpaste: {for: [prevent cavities, whiten my teeth, my teeth are sensitive, brush for a fresh mouth]}
dental floss: {also: [floss], for: [clean between my teeth, food gets stuck in my teeth, keep my gums healthy]}
mouthwash: {for: [freshen my breath, I have bad breath, rinse away germs after brushing]}
supplement: {covers: [multivitamin, probiotic, protein powder, fish oil], for: [fill gaps in my diet]}
multivitamin: {for: [get my daily vitamins, support my immune system, I feel run down]}
probiotic: {for: [support my digestion, I feel bloated, improve my gut health]}
fish oil: {also: [omega-3], for: [get more healthy fats, support my heart and joints, I do not eat enough fish]}
protein powder: {also: [whey], for: [build muscle after workouts, get more protein in my diet, make a recovery shake]}
painkiller: {also: [pain reliever], for: [ease a headache, bring down a fever, relieve aches and pains]}
first aid kit: {for: [treat small injuries, be ready for an emergency, patch up cuts and scrapes on a trip]}
bandage: {also: [plaster, band-aid, bandaid], for: [cover a cut, stop a wound bleeding, protect a blister, wrap a sprain]}
thermometer: {for: [check a temperature, I think I have a fever, know when meat is cooked]}
blood pressure monitor: {for: [check my blood pressure, keep an eye on hypertension, track my heart health at home]}
bathroom scale: {also: [body scale, weighing scale], for: [weigh myself, track my weight loss, check my body fat]}
heating pad: {also: [heat pad], for: [ease cramps and back ache, soothe period pain, warm up stiff muscles]}
hot water bottle: {for: [warm up my bed, soothe a stomach ache, my feet are cold at night]}
massager: {also: [massage gun], for: [loosen tight muscles, my shoulders are full of knots, relieve aches after exercise, ease neck tension]}
brace: {for: [support a sore knee or wrist, stabilize a sprained ankle, my joints hurt during sport]}
earplug: {also: [ear plug], for: [sleep through snoring, protect my hearing, my neighbors are noisy at night, concerts make my ears ring, get some silence]}
sleep mask: {also: [eye mask], for: [block light while I sleep, morning light wakes me, nap on a plane, rest in the day after night shifts]}
respirator: {also: [dust mask], for: [avoid breathing dust, protect my lungs from fumes, smoke makes me cough]}
hand sanitizer: {also: [hand sanitiser], for: [clean my hands without water, kill germs on the go, there is nowhere to wash my hands]}
tampon: {for: [manage my period, swim during my period, absorb a heavy flow]}
sanitary pad: {also: [sanitary towel], for: [stay dry during my period, prevent leaks overnight, absorb menstrual flow]}
walking stick: {also: [cane], for: [steady myself when I walk, take weight off a bad hip, I am unsteady on my feet]}
wheelchair: {also: [wheel chair], for: [get around when I cannot walk, take an elderly parent out, stay mobile after an injury]}
hearing aid: {for: [I am hard of hearing, follow conversations better, voices sound muffled]}

# Groceries
groceries: {also: [food], covers: [snack, bread, pasta, rice, cereal, cheese, sauce, soup, spice, fruit, vegetable, meat, seafood, egg, milk, yogurt, noodle, flour, sugar, honey, jam, cooking oil, candy, cake, pizza, ice cream, sandwich], for: [something to eat, stock the pantry]}
beverage: {covers: [coffee, tea, juice, soda, hot chocolate, wine, beer, liquor, mineral water, energy drink, milk], for: [something to drink]}
coffee: {also: [coffee beans], covers: [espresso, decaf], for: [wake up in the morning, a hot drink with caffeine, I am sleepy and need a boost]}
espresso: {for: [a short strong coffee]}
decaf: {also: [decaffeinated coffee], for: [enjoy coffee without staying awake]}
tea: {also: [tea bag], covers: [matcha, chai], for: [a soothing hot drink, wind down in the evening, brew a calming cup]}
matcha: {for: [make a green tea latte]}
chai: {for: [a spiced hot drink]}
hot chocolate: {also: [drinking chocolate, hot cocoa], for: [a sweet warm drink]}
juice: {for: [a fruity drink]}
soda: {also: [soft drink, fizzy drink, cola], for: [a cold sweet drink with bubbles]}
wine: {covers: [champagne], for: [a drink to go with dinner]}
beer: {also: [lager, ale], for: [a cold drink for a barbecue]}
whiskey: {also: [whisky, bourbon], for: [a strong drink to sip]}
milk: {for: [pour on cereal or in coffee]}
cheese: {for: [put on crackers or sandwiches]}
yogurt: {also: [yoghurt], for: [a light creamy breakfast]}
bread: {also: [loaf], for: [make sandwiches and toast]}
cereal: {covers: [granola, oatmeal], for: [a quick breakfast]}
granola: {also: [muesli], for: [a crunchy breakfast]}
oatmeal: {also: [porridge], for: [a warm breakfast]}
pasta: {covers: [spaghetti], for: [a quick italian dinner]}
spaghetti: {for: [eat with bolognese]}
noodle: {also: [ramen], for: [a quick bowl for lunch]}
rice: {for: [serve with curry]}
flour: {for: [bake bread and cakes]}
sugar: {for: [sweeten drinks and baking]}
honey: {for: [sweeten tea naturally]}
jam: {also: [marmalade], for: [spread on toast]}
peanut butter: {also: [nut butter], for: [a filling spread]}
cooking oil: {covers: [olive oil], for: [fry food in]}
olive oil: {for: [dress a salad]}
vinegar: {for: [sharpen a dressing, pickle vegetables]}
sauce: {also: [condiment], covers: [ketchup, hot sauce], for: [add flavor to a meal]}
ketchup: {for: [dip fries in]}
hot sauce: {also: [chili sauce], for: [make food spicy]}
spice: {for: [flavor my cooking]}
soup: {also: [broth], for: [a warm easy meal]}
snack: {covers: [potato chips, cookie, cracker, popcorn, energy bar, trail mix], for: [eat between meals, I get peckish in the afternoon, something to nibble]}
potato chips: {also: [crisps], for: [something salty to nibble]}
cookie: {also: [biscuit], for: [something sweet with tea]}
cracker: {for: [eat with cheese]}
popcorn: {for: [eat during a film]}
energy bar: {also: [protein bar, granola bar], for: [refuel on the go]}
trail mix: {for: [nibble on a hike]}
chocolate: {for: [a sweet treat]}
candy: {also: [confectionery, lollipop], covers: [chocolate], for: [satisfy a sweet tooth]}
fruit: {for: [something fresh and sweet to eat]}
vegetable: {also: [veggies, veg], for: [eat more greens]}
meat: {covers: [steak, sausage, bacon, beef, pork], for: [protein for a roast dinner]}
steak: {for: [a prime cut to sear]}
sausage: {for: [eat in a bun or with mash]}
bacon: {for: [fry for a cooked breakfast]}
beef: {for: [make a hearty stew]}
pork: {for: [a joint to roast with crackling]}
seafood: {covers: [shrimp], for: [a dinner from the sea]}
shrimp: {also: [prawn], for: [shellfish for a stir fry]}
egg: {for: [scramble for breakfast]}
pizza: {for: [a cheesy dinner to share]}
burger: {also: [hamburger, cheeseburger], for: [a filling meal in a bun]}
sandwich: {for: [a quick cold lunch]}
sushi: {for: [a japanese meal]}
cake: {covers: [cupcake], for: [a dessert for a birthday]}
cupcake: {for: [little iced treats for a party]}
doughnut: {also: [donut], for: [a fried sugary treat]}
ice cream: {also: [gelato], for: [a frozen dessert]}
banana: {for: [a fruit to peel and eat]}
liquor: {also: [booze], covers: [whiskey, vodka, gin, rum, tequila], for: [stock a home bar]}
vodka: {for: [mix a martini]}
gin: {for: [mix with tonic]}
rum: {for: [mix a mojito]}
tequila: {for: [mix a margarita]}
champagne: {also: [sparkling wine, prosecco], for: [pop a cork to celebrate]}
mineral water: {also: [spring water], for: [quench my thirst]}
energy drink: {for: [a cold can to keep me awake]}

# Toys, games and crafts
toy: {covers: [doll, stuffed animal, action figure, building blocks, toy car, puzzle, kite, rattle, dollhouse, train set], for: [keep a child entertained, a present for a child]}
doll: {for: [play pretend families, a little friend to dress up, a gift for a child who loves role play]}
dollhouse: {also: [dolls house], for: [a home for dolls, furnish miniature rooms, make up stories with tiny figures]}
stuffed animal: {also: [soft toy, plushie, plush toy, cuddly toy, stuffed toy], covers: [teddy bear], for: [something for a child to cuddle, comfort a toddler at night, a soft gift for a new baby]}
teddy bear: {also: [teddy], for: [cuddle at bedtime, a classic furry gift for a child, my child will not sleep alone]}
action figure: {for: [play superheroes, collect favorite characters, act out battles]}
building blocks: {also: [building bricks, construction set], for: [let a child build things, stack towers, creative play away from screens]}
toy car: {also: [model car], for: [race across the floor, a gift for a kid who loves vehicles, collect miniature models]}
train set: {for: [build a little railway, run engines round a track, a gift for a child who loves trains]}
puzzle: {also: [jigsaw, jigsaw puzzle], for: [a quiet pastime for a rainy day, challenge my brain, fit pieces together to relax, I am bored at home]}
game: {covers: [board game, card game, video game], for: [something to play together]}
board game: {also: [boardgame], covers: [chess set], for: [play on family night, entertain friends around the table, get the kids off their screens]}
chess set: {also: [chessboard], for: [play chess, practice strategy, a thinking game for two]}
card game: {also: [playing cards], for: [a game to take anywhere, play poker with friends, break the ice at a party]}
kite: {for: [fly on a windy day, outdoor fun at the beach, get the kids running in the park]}
crayon: {for: [let a child color in, draw colorful pictures, first art supplies for a toddler]}
colored pencil: {also: [coloured pencil, colouring pencil], for: [color in drawings, shade artwork, relax with coloring]}
yarn: {also: [knit wool], for: [knit or crochet, make my own scarf or sweater, start a cozy craft project]}
sketchbook: {also: [sketch pad], for: [draw in, practice my drawing, doodle and paint on the go]}
easel: {for: [hold a canvas while I paint, display a picture or sign, let a child paint standing up]}
book: {covers: [novel, cookbook, textbook, comic book], for: [something to read, pass the time on a journey, learn about a subject]}
bookmark: {for: [keep my place when reading, I lose my page, a small gift for a reader]}
novel: {for: [a story to get lost in, read fiction on holiday, a page turner for bedtime]}
cookbook: {also: [recipe book], for: [learn new recipes, I never know what to make for dinner, become a better cook]}
balloon: {for: [decorate for a party, make a birthday festive, something to float at a celebration]}
gift wrap: {also: [wrapping paper], for: [wrap a present, make a gift look special, keep a surprise hidden]}
greeting card: {also: [birthday card], for: [send good wishes, write a thank you note, say happy birthday]}
textbook: {for: [study for a course, revise for an exam, learn a subject in depth]}
comic book: {also: [graphic novel, manga], for: [read an illustrated story, follow superhero adventures, get a reluctant child reading]}
magazine: {for: [flick through articles, light reading for a trip, keep up with a hobby]}

# Baby
stroller: {also: [pushchair, pram, buggy, baby carriage], for: [push my baby around, take my toddler for walks, my child is too heavy to carry]}
car seat: {also: [child seat], covers: [booster seat], for: [keep my child safe in the car, drive with a baby, bring a newborn home from hospital]}
booster seat: {for: [raise an older child for the seat belt, my child has outgrown the car seat, lift a toddler to table height]}
crib: {also: [cot, baby bed], covers: [bassinet], for: [somewhere for my baby to sleep, set up a nursery, put my infant down safely at night]}
bassinet: {also: [moses basket], for: [keep a newborn by my bed, a portable place for baby naps, have my baby close for night feeds]}
high chair: {also: [highchair], for: [seat my baby at meals, start my baby on solids, let a toddler join us at the table]}
baby carrier: {also: [baby sling], for: [carry my baby with my hands free, my baby cries when put down, hike with an infant]}
baby monitor: {for: [hear my baby from another room, watch my child sleep, I worry about my baby at night]}
diaper: {also: [nappy], for: [keep my baby dry, change my baby, stop my toddler leaking overnight]}
diaper bag: {also: [changing bag, nappy bag], for: [carry baby supplies, go out for the day with an infant, keep bottles and nappies organized]}
changing mat: {also: [changing pad], for: [lay my baby down for a change, change diapers anywhere, keep surfaces clean at nappy time]}
baby wipes: {also: [wet wipes], for: [clean up at diaper changes, wipe sticky hands and faces, clean a baby's bottom gently]}
baby bottle: {also: [feeding bottle], for: [feed my baby milk, give formula, let my partner do night feeds]}
sippy cup: {also: [training cup], for: [teach a toddler to drink, my child spills every drink, move on from the bottle]}
breast pump: {for: [express milk, keep breastfeeding when back at work, build up my milk supply]}
pacifier: {also: [dummy, soother, binky], for: [calm a crying baby, settle a newborn to sleep, my baby wants to suck]}
teether: {also: [teething ring], for: [soothe sore gums, my baby is teething, something safe for an infant to chew]}
rattle: {for: [amuse a small baby, something for an infant to shake, help a baby learn to grasp]}
bib: {for: [keep food off my baby's clothes, catch drool, my toddler is a messy eater]}
onesie: {also: [babygrow, sleepsuit], for: [dress a baby, something for a newborn to sleep in, clothes for easy diaper changes]}
swaddle: {for: [wrap a newborn for sleep, my baby startles awake, keep an infant snug]}
baby gate: {also: [stair gate], for: [keep a toddler off the stairs, childproof a doorway, keep the dog out of a room]}
playpen: {also: [play yard], for: [a safe place for a baby to play, my baby crawls everywhere, contain a toddler while I do chores]}
play mat: {also: [playmat, baby gym], for: [give my baby tummy time, a soft floor for crawling, cushion a toddler's tumbles]}
potty: {for: [toilet train a toddler, get my child out of diapers, the toilet is too big for my child]}

# Pets
pet food: {covers: [dog food, cat food, dog treat], for: [feed my pet]}
dog food: {for: [feed my dog, my puppy is hungry, nutritious meals for an older dog]}
cat food: {for: [feed my cat, my cat is a fussy eater, nourish a growing kitten]}
dog treat: {also: [dog biscuit], for: [reward my dog, train my puppy, give my dog something tasty]}
leash: {also: [dog lead, pet lead], for: [walk my dog, my dog runs off, keep my pet close near traffic]}
collar: {for: [hold my pet's name tag, identify my pet if it gets lost, clip a lead to my dog]}
pet brush: {also: [dog brush, cat brush], for: [groom my pet, reduce shedding, my dog's fur is matted]}
pet bed: {covers: [dog bed, cat bed], for: [somewhere for my pet to sleep, keep my pet off the sofa, a cozy spot for an animal to curl up]}
pet bowl: {also: [dog bowl, cat bowl], for: [serve my pet's meals, give my dog water, my pet spills its food]}
dog bed: {for: [somewhere for my dog to sleep, my dog lies on the hard floor, cushion an old dog's joints]}
cat bed: {for: [somewhere for my cat to nap, a warm spot for a kitten to curl up, my cat sleeps on my pillow]}
dog toy: {also: [chew toy], for: [keep my dog busy, my puppy chews everything, play fetch or tug]}
cat toy: {for: [keep my cat entertained, my kitten is bored, let my cat chase and pounce]}
pet carrier: {also: [cat carrier], for: [take my pet to the vet, travel with my cat, bring a small dog on a plane]}
dog crate: {also: [kennel], for: [house train a puppy, keep my dog safe while I am out, give my dog a den]}
cat litter: {also: [kitty litter], for: [fill my cat's tray, my cat's toilet smells, absorb cat urine]}
litter box: {also: [litter tray], for: [an indoor toilet for my cat, toilet train a kitten, my cat pees on the floor]}
scratching post: {also: [cat scratcher, cat tree], for: [stop my cat clawing the furniture, let my cat climb and stretch, my indoor cat is bored]}
aquarium: {also: [fish tank], for: [keep fish, a home for my goldfish, watch underwater life at home]}
pet: {covers: [puppy, kitten, hamster, goldfish, parrot, guinea pig], for: [an animal to keep me company]}
puppy: {for: [raise a young dog]}
kitten: {for: [raise a young cat]}
hamster: {for: [a small furry animal for a child]}
guinea pig: {for: [a gentle animal for a hutch]}
goldfish: {for: [an animal to keep in a tank]}
parrot: {also: [budgie, parakeet], for: [a bird that talks]}
pony: {for: [an animal for a child to ride]}
bird cage: {also: [birdcage], for: [house my bird, keep a parrot safe indoors, give my budgie room to perch]}

# Office
stationery: {also: [office supplies], covers: [pen, pencil, notebook, planner, envelope, folder, stapler, eraser, pencil sharpener, paper clip, clipboard], for: [stock my desk, get ready for school]}
pen: {covers: [ballpoint, fountain pen], for: [something to write with, sign documents, take notes in ink, fill in forms by hand]}
ballpoint: {also: [biro], for: [jot things down, write smoothly every day, my pens smudge and leak]}
fountain pen: {for: [write beautifully in ink, practice calligraphy, an elegant gift for a writer]}
pencil: {covers: [colored pencil], for: [write or sketch and rub it out, draw and shade, do homework by hand]}
marker: {also: [felt tip, marker pen], for: [write in bold lines, label boxes permanently, color in posters]}
highlighter: {for: [mark important text, make key points stand out when studying, color code my notes]}
eraser: {for: [rub out mistakes, remove pencil marks, correct a drawing]}
pencil sharpener: {for: [my pencils are blunt, get a fine point, keep drawing tools sharp]}
notebook: {also: [notepad, journal, note book, exercise book], for: [write down notes and ideas, jot my thoughts down, keep a diary, make lists on paper]}
planner: {also: [diary], for: [organize my week, I keep forgetting appointments, schedule tasks and goals, manage my time]}
calendar: {for: [keep track of dates, remember birthdays, see the family's month at a glance]}
sticky note: {also: [post-it], for: [leave a reminder, mark pages in a book, I forget little tasks]}
printer paper: {also: [copy paper], for: [print documents on, make photocopies, blank sheets for the office]}
envelope: {for: [mail a letter, send documents by post, send out invitations]}
folder: {also: [ring binder], for: [keep papers in order, file my school handouts, my documents are loose everywhere]}
clipboard: {for: [write while standing, hold forms in place, take notes on site]}
stapler: {for: [fasten pages together, my sheets keep getting separated, bind a handout]}
paper clip: {also: [paperclip, binder clip], for: [hold sheets together, bundle papers without holes, my pages get mixed up]}
scissors: {for: [cut paper or fabric, snip thread and ribbon, cut out shapes for crafts]}
ruler: {for: [draw straight lines, measure small things, do geometry homework]}
calculator: {for: [do sums, work out numbers in a math exam, add up my accounts]}
whiteboard: {also: [dry erase board], for: [sketch ideas in a meeting, write up reminders and wipe them off, teach a lesson]}
notice board: {also: [bulletin board, cork board, pinboard], for: [pin up notes and photos, keep reminders in sight, make a mood board]}
shredder: {for: [destroy private papers, prevent identity theft, get rid of old bank statements]}
label maker: {also: [label printer], for: [label my boxes and files, print name tags, I cannot tell what is in my containers]}
filing cabinet: {also: [file cabinet], for: [store paperwork, archive records in the office, documents pile up on my desk]}
pencil case: {also: [pencil pouch], for: [carry pens to school, keep my stationery together, my pens get lost in my bag]}

# Vehicles and their parts
tire: {also: [tyre], for: [grip the road, my tread is worn, replace a blown out wheel]}
inner tube: {for: [fix a flat on my bike, I got a puncture, carry a spare on a ride]}
wiper blade: {also: [windshield wiper, windscreen wiper], for: [see the road in rain, my windshield streaks, my wipers squeak]}
motor oil: {also: [engine oil], for: [keep my engine running smoothly, service my car, lubricate an engine]}
jumper cables: {also: [jump leads], for: [start a car with a flat battery, my car will not start, get a boost from another vehicle]}
jump starter: {for: [start my car without another car, my car battery is dead, avoid being stranded at the roadside]}
dash cam: {also: [dashcam, dash camera, dashboard camera], for: [record my drives, have evidence after an accident, watch my parked car]}
sat nav: {also: [satnav, gps navigator], for: [get driving directions, I get lost when driving, plan a route around traffic]}
roof rack: {also: [roof bars], for: [carry gear on top of my car, transport bikes or skis, my trunk is too small]}
seat cover: {for: [protect my car's upholstery, my dog dirties the back seat, hide worn car seats]}
car mat: {also: [car floor mat], for: [keep mud off the car floor, my footwells get wet, protect the carpet in my vehicle]}
ice scraper: {for: [clear frost from my windshield, my car windows are frozen, de-ice the car in the morning]}
snow chains: {also: [tire chains], for: [drive on snowy roads, my wheels spin on ice, get over a mountain pass in winter]}
car jack: {also: [trolley jack], for: [lift my car to change a wheel, work underneath my vehicle, deal with a flat at the roadside]}
brake pad: {for: [make my brakes work well again, my brakes squeal, stop in a shorter distance]}
headlight: {for: [see the road at night, my car's beam is dim, ride safely after dark]}
vehicle: {covers: [car, truck, minivan, motorcycle, camper van, tractor], for: [motor transport of my own]}
car: {also: [automobile], covers: [suv, sedan, hatchback], for: [drive to work]}
suv: {for: [drive the family off road]}
sedan: {for: [a four door to drive]}
hatchback: {for: [drive and park in the city]}
truck: {also: [pickup truck, lorry], for: [haul heavy loads by road]}
minivan: {also: [people carrier], for: [drive seven people]}
motorcycle: {also: [motorbike], covers: [moped], for: [ride the open road with an engine]}
moped: {for: [ride through town with a small engine]}
camper van: {also: [campervan, motorhome, rv], for: [live on the road]}
tractor: {for: [plow a field]}
atv: {also: [quad bike], for: [drive over rough fields]}
golf cart: {also: [golf buggy], for: [drive around the course]}
boat: {covers: [yacht, sailboat, kayak], for: [get out on the water]}
yacht: {for: [cruise the sea in luxury]}
sailboat: {also: [sailing boat], for: [travel by wind across the water]}
jet ski: {also: [jetski], for: [speed across the waves]}
airplane: {also: [aeroplane, aircraft], for: [fly myself somewhere]}
helicopter: {for: [take off and hover]}
snowmobile: {for: [drive across the snow]}

# Music
musical instrument: {also: [instrument], covers: [guitar, piano, violin, ukulele, drum, flute, saxophone, trumpet, harmonica, synthesizer, cello, clarinet, banjo, trombone, accordion, harp, midi keyboard], for: [learn to play music]}
guitar: {covers: [bass guitar, acoustic guitar, electric guitar], for: [strum chords and play songs, learn a stringed instrument, accompany my singing]}
bass guitar: {for: [play the low notes in a band, lay down a groove, join a rhythm section]}
ukulele: {also: [uke], for: [an easy first instrument, strum simple songs, small strings to take traveling]}
piano: {also: [digital piano], for: [learn to play the keys, practice classical pieces at home, my child is starting music lessons]}
synthesizer: {also: [synth, synthesiser], for: [make electronic music, design my own sounds, play keys in a band]}
violin: {also: [fiddle], for: [play strings in an orchestra, learn to play with a bow, play folk tunes]}
drum: {also: [drum kit, drum set], for: [keep the beat, play rhythm in a band, learn percussion]}
flute: {for: [play a woodwind melody, join the school band, learn a light wind instrument]}
saxophone: {also: [sax], for: [play jazz, play soulful solos, learn a reed instrument]}
trumpet: {for: [play in a brass band, sound a fanfare, learn to blow a horn]}
harmonica: {also: [mouth organ], for: [play the blues anywhere, make music from my pocket, play along with folk songs]}
microphone: {also: [mic], for: [record my voice, start a podcast, my voice sounds muffled on calls, sing karaoke, capture clear audio for streaming]}
amplifier: {also: [amp], for: [make my guitar or speakers louder, be heard at a gig, power my hi-fi]}
audio interface: {for: [record instruments on my computer, set up a home studio, plug a studio mic into my laptop]}
guitar strings: {for: [restring my guitar, I snapped a string, my guitar sounds dull]}
guitar pick: {also: [plectrum], for: [pluck guitar strings, strum with a brighter sound, strumming hurts my fingers]}
tuner: {for: [get my instrument in tune, my guitar sounds off, check my pitch]}
metronome: {for: [practice in time, keep a steady tempo, I speed up when I play]}
vinyl record: {also: [lp], for: [play an album on my turntable, collect music I can hold, a gift for a music lover]}
acoustic guitar: {for: [strum songs around a campfire, play unplugged, learn fingerpicking]}
electric guitar: {for: [play rock solos, start a rock band, play riffs through an amp]}
cello: {for: [play deep notes with a bow, join a string quartet, learn a large classical instrument]}
clarinet: {for: [play a reed in a band, learn a woodwind, play in the school orchestra]}
banjo: {for: [play bluegrass, pick country tunes, join a folk jam]}
trombone: {for: [play brass with a slide, join a marching band, play low horn parts]}
accordion: {for: [play a polka, squeeze out folk music, accompany a dance]}
harp: {for: [pluck gentle classical music, learn celtic melodies, play soothing strings]}
midi keyboard: {also: [midi controller], for: [play notes into music software, produce beats on my computer, compose with virtual instruments]}
