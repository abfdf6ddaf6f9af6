# Units by what they measure, each as a multiple of the first. Any other word after a number is a count, as in "12 cores".
units:
  mass: {gram: 1, mg: 0.001, kg: 1000, oz: 28.3495, lb: 453.592}
  volume: {ml: 1, cl: 10, liter: 1000, floz: 29.5735, pint: 473.176, qt: 946.353, gal: 3785.41}
  length: {mm: 1, cm: 10, meter: 1000, inch: 25.4, ft: 304.8, yd: 914.4, km: 1000000, mile: 1609344}
  data: {gb: 1, mb: 0.001, tb: 1000}
  frequency: {hz: 1, khz: 1000, mhz: 1000000, ghz: 1000000000}
  power: {watt: 1, kw: 1000}
  time: {hour: 1, minute: 0.0166667, day: 24, week: 168, month: 730, year: 8760}
  voltage: {volt: 1}
  current: {amp: 1}
  charge: {mah: 1}
  rotation: {rpm: 1}
  loudness: {db: 1}
  delay: {ms: 1}
  transfer: {mbps: 1, gbps: 1000}
  resolution: {dpi: 1}
  pixels: {mp: 1, megapixel: 1}
  brightness: {lumen: 1, lm: 1}
  impedance: {ohm: 1}
  density: {gsm: 1}
  pressure: {psi: 1}
  heat: {f: 1, degree: 1}
  share: {percent: 1}

# These stand before their number, as in "SPF 50".
scales: spf upf cl ipx

# Which of a product's measures is meant: the words that say so, in a listing or in a request.
aspects:
  mass:
    weight: weight weighs weigh weighing heavy heavier light lighter lightweight
    load: carries load supports
    caffeine: caffeine
    carbs: carbs carbohydrate
    protein: protein
    sugar: sugar
    fat: fat
    insulation: insulation fill
    fabric: denim canvas
  volume:
    capacity: capacity hold holds volume expands
    reservoir: reservoir bladder
  time:
    battery: battery playtime playback runtime talk charge listening
    cold: cold
    hot: hot
    warranty: warranty guarantee
  charge: {battery: battery}
  length:
    thickness: thick thicker thickness thin thinner pile
    length: long longer length short shorter
    width: wide wider width across diameter narrow narrower
    height: tall taller height
    drop: drop
    stack: stack
    lugs: lug stud
    inseam: inseam
    rise: rise
    opening: opening
    laptop: laptop macbook
    tablet: tablet
    screen: screen display
    cable: cable cord
    driver: driver
    waterproofing: waterproof
  data:
    memory: ram memory vram
    storage: storage ssd hdd
    cache: cache
  transfer: {speed: speed read}
  frequency: {speed: speed clock refresh rate}

# What a limit on such a unit is about when it does not say.
usual: {mass: weight, volume: capacity}

# "lightest": the dimension, the aspect, and whether more is better.
superlatives:
  lightest: [mass, weight, less]
  heaviest: [mass, weight, more]
  biggest: [volume data length, "", more]
  largest: [volume data length, "", more]
  smallest: [volume data length, "", less]
  thickest: [length, thickness, more]
  thinnest: [length, thickness, less]
  longest battery: [time, battery, more]
  longest: [length, length, more]
  shortest: [length, length, less]
  widest: [length, width, more]
