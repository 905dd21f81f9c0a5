# What is said of a map's rooms and things, where neither it nor the theme says anything.
shapes:
  small: {name: <Cell|Nook|Room>, text: "<A small room|A close little room|A low chamber>, $width feet by $length."}
  middling: {name: <Room|Chamber|Vault>, text: "<A plain chamber|A vaulted room|A room of dressed stone>, $width feet by $length."}
  large: {name: Hall, text: "<A great hall|An echoing hall|A high hall>, $width feet by $length."}
  round: {name: Rotunda, text: "A round room under a dome, $width feet across."}
corridors:
  rear entrance:
    - name: Rear Entrance
      text: A narrow stair climbs to a patch of sky. This is a way out too.
      lit: true
      features: {"narrow stair, stairs, sky": Brambles have almost closed it.}
  stairs down:
    - name: Choked Stair
      text: Stairs go down a dozen steps and end in rubble.
      features: {"stairs, steps, rubble": "Whatever lies below, it would take a month of digging."}
  passage:
    - {name: Squeeze, text: The passage is just wide enough for two who like each other.}
    - {name: Worn Corridor, text: "The corridor is worn into a groove down the middle.", features: {groove: A great many feet did that.}}
    - {name: Low Gallery, text: "The roof is lower here, and black with old smoke.", features: {smoke: It comes off on your hair.}}
    - {name: Gutter Tunnel, text: A gutter runs along one side of the tunnel., features: {gutter: Dry for years.}}
    - {name: Keystone Arch, text: The way goes under a cracked keystone., features: {keystone: It has held so far.}}
    - {name: Chalked Corner, text: "Somebody has chalked an arrow toward each way out, and then rubbed out all but one.", features: {"arrow, chalk": It points back the way you came.}}
    - {name: Candle Stump, text: A stump of candle marks where somebody stopped to think., features: {"candle, stump": {text: Burned down to the stone., traits: [fixed]}}}
    - {name: Three Steps, text: "Three steps go down, and three go up again, for no reason that has survived.", features: {steps: The middle one rings.}}
    - {name: Propped Passage, text: A door has been taken off its hinges and used to hold up the roof., features: {"prop, old door": {text: It still says KNOCK., traits: [fixed]}}}
    - {name: Mason's Turn, text: Two gangs of masons met here a foot out of line., features: {"joint, masonry": Each side has carved its opinion of the other.}}
    - {name: Whispering Bend, text: The wall is so smooth that your breathing goes on ahead of you.}
    - {name: Bench Alcove, text: A stone bench is let into the wall., features: {"stone bench": Two people waited here long enough to play noughts and crosses all over it.}}
    - {name: Tally Passage, text: Somebody has counted days along the wall., features: {"tally, days, marks": They get lower as they go.}}
    - {name: Bat Roost, text: The floor is soft with what bats leave., features: {"droppings, bats": {text: The bats themselves have thought better of the place., traits: [heap, foul, slippery]}}}
  dead end:
    - {name: Dead End, text: "The passage stops at raw rock, with the pick marks still in it.", features: {"rock, pick marks": The diggers gave up here.}}
columns:
  - {text: Columns hold up the roof., cover: the columns, features: {"columns, column, pillars": Each is thick enough to hide behind.}}
  - {text: Two rows of square piers divide the floor., cover: the piers, features: {"piers, columns, pillars": The corners have been knocked off at the height of a handcart.}}
  - {text: The pillars here were borrowed from somewhere grander., cover: the pillars, features: {"pillars, columns": "No two match, and one is upside down."}}
  - {text: Iron hoops keep the columns from bursting., cover: the columns, features: {"columns, hoops, pillars": The rivets have started.}}
water:
  - {text: Water has pooled along one side., features: {shallow water: {text: Ankle deep and bitterly cold., water: true}}}
  - {text: A leak in the roof has filled the low end of the floor., features: {"leak, water": {text: It is clear enough to drink., water: true}}}
  - {text: Your light wobbles on a black puddle., features: {"black puddle, water": {text: It is deeper than it has any right to be., traits: [fixed, liquid, deep]}}}
  - {text: A seep has slimed one corner green., features: {"seep, slime, water": {text: Nobody could keep their feet on it., traits: [fixed, liquid, slippery]}}}
  - {text: A runnel comes in under one wall and leaves under another., features: {"runnel, water": {text: It tastes of iron., water: true}}}

# How a room brings in the thing that a note is about.
notices:
  - You notice $thing.
  - There is also $thing.
  - Your eye falls on $thing.
  - Here too is $thing.
  - It is a moment before you see $thing.
# What a look at it shows, by its noun.
things:
  chest, trunk, strongbox, locker, cabinet: {text: The hinges have been oiled more lately than anything else here., closed: true}
  box, crate, barrel, urn: {text: Something slides about inside when you tip it., closed: true}
  basket: {text: The lid is tied down with a bootlace., closed: true}
  coffin, sarcophagus: {text: "The lid has been off before, and was put back the wrong way round.", closed: true}
  case: {text: Somebody has rubbed a peephole in the dust on the glass., closed: true, transparent: true}
  safe: {text: "A bent chisel lies under the door, and the door is not marked.", closed: true}
  pedestal, table, shelf: {text: It was made to show off one thing., surface: true}
  altar: {text: "The top is dished with use, and has a drain.", traits: [fixed, stone]}
  pool: {text: "It is clear, and about as deep as your arm is long.", traits: [fixed, liquid]}
  well: {text: A dropped pebble has nothing to report., traits: [fixed, stone, drop]}
  fountain: {text: It still manages a dribble., water: true}
  rubble, debris, furniture: {text: It has been picked over by somebody in too much of a hurry., traits: [heap, hard]}
  crack, crevice: {text: It would take a hand up to the wrist.}
  pentagram, circle: {text: "One line has been scuffed through, and whatever it held has gone.", traits: [fixed]}
  corpse, body, remains, skeleton: {text: Whoever it was had got this far and was facing the way out.}
  statue, sculpture, idol: {text: The sculptor took great pains with the hands., traits: [heavy, tall, stone]}
  fresco, mosaic, mural, relief, carving, painting: {text: The faces have lasted better than what they were looking at., traits: [fixed]}
  tapestry: {text: What is left would still cover somebody., traits: [hanging, soft, covering, flammable]}
  campfire, fire, fireplace, brazier: {text: It is burning well., traits: [fixed, burning, hot]}
  mirror: {text: It is a moment slow in showing you., traits: [fixed, shiny]}
  crystal: {text: It hums on a note that you feel in your back teeth., traits: [fixed, shiny]}
  machine, puzzle: {text: Most of its brass is bright with handling., traits: [fixed, metal]}
  cage: {text: It is held shut by a pin that cannot be reached from inside., traits: [fixed, metal]}

trapped doors:
  - {text: Fresh oil gleams on the hinges of $thing., features: {"fresh oil, hinges": Nothing else down here has been oiled.}}
  - {text: A hair-thin wire runs from the latch of $thing., features: {"thin wire, latch": It is as tight as a harp string.}}
  - {text: Someone has scratched a small skull on $thing., features: {"small skull": It is just beside the handle.}}
  - {text: A wad of wax has been pressed into the edge of $thing., features: {"wad of wax": It is holding something back.}}
  - {text: The floor is scorched in front of $thing., features: {"scorched floor, scorch": There are two clean footprints in the middle of it.}}
  - {text: A finger bone lies under $thing., features: {"finger bone": It was cut off very neatly.}}
  - {text: The dust has been blown back from $thing., features: {"blown dust": "Something comes out of there fast, now and then."}}
  - {text: One nail stands proud of the rest on $thing., features: {"proud nail, nail": It moves when you breathe on it.}}
# Where donjon's hidden chests are.
hidden chests:
  - {text: One flagstone rocks as you cross it., name: loose flagstone, looks: There is no mortar round it., found: The flagstone lifts. There is a chest under it.}
  - {text: A square of the wall has been pointed with mud., name: mud pointing, looks: It crumbles under a thumbnail., found: "The stones come out by hand, and there is a chest behind them."}
  - {text: A mat has been nailed to the floor., name: nailed mat, looks: Nobody nails down a mat., found: "The mat comes up with a board attached, and a chest sits in the hole."}
  - {text: Sand has been swept into one corner and patted smooth., name: smooth sand, looks: There is a handprint in it., found: An inch down is the lid of a chest.}
  - {text: Two ruts in the dust run up to a blank wall., name: ruts, looks: Something heavy was dragged there and is not there., found: The wall is a painted board. The chest is just behind it.}
trap signs:
  - {text: A pole lies snapped in two just short of the way $there., features: {snapped pole: {text: Somebody prodded ahead with it and was glad., traits: [fixed]}}}
  - {text: An arrow is chalked $there and then crossed out., features: {crossed-out arrow: The cross was done in more of a hurry than the arrow.}}
  - {text: Rat tracks turn back short of the way $there., features: {rat tracks: They know something about the floor beyond.}}
  - {text: A trail of old blood comes from the way $there., features: {"old blood, trail": Somebody crawled out of there.}}

prizes:
  - iron crown: It was made for a smaller head than any man's.
  - founder's seal: Whoever holds it can prove that they own all this.
  - ivory sceptre: One end has been used to stir something.
  - opal mask: It is warm on the inside.
  - golden hourglass: The sand in it runs upward on feast days.
  - ruby inkwell: Four wars were signed out of it.
  - silver nightingale: It sings one verse of something sad when it is tilted.
  - amber reliquary: The saint in it is a very large bee.
  - black pearl collar: It was made for a dog.
  - crystal chessman: It is the king. The rest of the set was lost trying to protect it.
  - jade skull: The teeth are real.
  - star astrolabe: It is set for a sky with two more planets.
