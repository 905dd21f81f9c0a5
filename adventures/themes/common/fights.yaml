# What is found in and next door to a fight, where the theme has nothing of its own.

# Creatures that turn up anywhere, weakest first, each with its spoor.
vermin:
  giant rat: {text: Droppings the size of olives lead off $there., features: {"droppings": "A rat's, but for the size, and still soft."}}
  pale creeper: {text: Small wet handprints cross the ceiling and go off $there., features: {"wet handprints, prints": "Whatever made them waits overhead, and drops. It keeps away from the torch brackets."}}
  puffcap: {text: Yellow dust has drifted in from somewhere $there., features: {"yellow dust, spores": It makes your tongue itch. You would not want to be near whatever bursts with it.}}
  wolf: {text: Coarse grey hair is caught on the stone $there., features: {"grey hair, fur": "It is at the height of your hip, and smells of dog."}}
  giant spider: {text: "A thread as thick as a bowstring runs along the ceiling $there, and twitches.", features: {"thread, web": Something is holding the other end and keeping very still. It would burn.}}
  grey ooze: {text: A strip of floor leading off $there has been eaten perfectly clean., features: {"clean strip, trail": Even the nails are gone from a dropped boot. Trust no puddle that way.}}
  cave bear: {text: Claw marks score the wall $there higher than you can reach., features: {"claw marks": Something stood up here to show how tall it was.}}
  troll: {text: Sucked bones have been flicked out from somewhere $there., features: {"sucked bones": "They all came from one spot, where something must sit as still as a boulder."}}
  gargoyle: {text: Stone dust and three-toed prints mark the floor $there., features: {"three-toed prints, stone dust": "They go one way only. Whatever made them is now keeping still, and looks like carving."}}
  basilisk: {text: A stone mouse is running away from something $there., features: {"stone mouse": It is looking back over its shoulder. That was its mistake.}}
  marsh hydra: {text: Three shed skins lie joined at the tail $there., features: {"shed skins, skin": "One neck has been cut through at some time, and has not minded."}}

spoor:
  - {text: The dust $there has been trampled by something that does not wipe its feet., features: {"trampled dust, tracks": The newest tracks go in and do not come out.}}
  - {text: A dropped shield lies $there with a bite out of it., features: {"bitten shield": {text: Its owner was leaving at the time. It is past use., traits: [fixed]}}}
  - {text: "GO BACK is chalked $there, and the K trails down to the floor.", features: {"chalked warning, chalk": {text: The writer was interrupted from above., read: GO BACK.}}}
  - {text: Flies come and go $there., features: {"flies": They are fat. Something that way leaves a good deal on its plate.}}

props:
  - {text: A cracked pillar leans out over the floor., cover: the pillar, features: {"cracked pillar": {text: One good shove would bring it down., traits: [tall, heavy, stone]}}}
  - {text: A jar of rancid fat has been left in the way., features: {"jar of fat, grease": {text: "It would make a floor treacherous, or a fire lively.", traits: [loose, vessel, liquid, oily, slippery, flammable]}}}
  - {text: Part of the floor has fallen into a cellar., features: {"cellar, hole, pit": {text: "It is twice your height, with a crumbling edge.", traits: [fixed, drop]}}}
  - {text: An iron lamp wheel hangs by a frayed rope., features: {"lamp wheel, frayed rope": {text: "It weighs as much as a calf, and the rope is down to two strands.", traits: [hanging, heavy, metal]}}}
  - {text: Quicklime has spilled from a split sack., features: {"quicklime, split sack, lime": {text: A handful in the eyes would end most arguments., traits: [heap, gritty, loose]}}}
