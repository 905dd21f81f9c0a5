# For imported maps: how to read their sentences, and what to say where they say nothing.
words: {folk: builders, founder: some forgotten lord}

little words: >
  a an the some several numerous its his her their it them this that which who whomever whoever someone you
  and or but of in on at to into onto from by with within without over under above below behind beneath between
  among across against along throughout through towards toward upon near nearby close here only once when if
  is are was has have been be can would lies lie sits sit stands stand hangs hang covers cover fills fill line
  lines runs flows ascends descends depicts grants heals speaks answers conjures offers drinks views holds hides
  makes puts turns tells allows sounds swears wails pleads teleports cut felt heard set scrawled covered filled
  engraved etched inlaid adorned trimmed threaded scattered depicting slaying hanging sleeping resting sitting
  cooking checking muttering standing totally apparently destroyed killed painted chained locked lost
everywhere: >
  north south east west wall walls floor ground ceiling room chamber hall corner side center centre middle part
  corridor dungeon level down person pile group set pieces stack content confused place name
nouns: bed seed weed reed shed sled jelly lily zombie harpie pixie
containers: chest box crate locker trunk basket coffin sarcophagus case safe strongbox urn barrel cabinet
resting places: rubble debris pedestal altar table pool crack crevice pentagram circle furniture shelf throne well
fixtures: >
  fresco tapestry carving relief mosaic painting sign writing inscription statue sculpture fire mirror altar
  fountain throne well door machine crystal puzzle pool brazier corpse body remains skeleton
small things: ring necklace medallion amulet dice piece comb brooch pendant bracelet lockpicks scarf tiara wand
magic words: magic enchanted cursed holy
door states: secret trapped and locked unlocked stuck simple good strong
beasts: >
  ant bat beast bee beetle boar cat centipede chicken chimera crab cube dog frog goat hound lizard manticore mimic
  owl pig pigeon rabbit scorpion serpent slime snake sparrow sphinx stirge toad wasp weasel worm wyvern
undead: undead spectral ghost ghast mummy shadow specter spectre vampire

# Other names for the rules' own monsters and gear.
monsters:
  {rat: giant rat, spider: giant spider, bear: cave bear, pirate: bandit, brigand: bandit, thug: bandit,
   goblin boss: goblin chief, orog: orc captain, half-ogre: ogre, ooze: grey ooze, hydra: marsh hydra,
   wizard: hedge wizard, mage: hedge wizard}
items:
  {sword: long sword, blade: long sword, katana: long sword, scimitar: long sword, rapier: short sword,
   axe: war axe, glaive: war axe, halberd: war axe, flail: mace, bow: shortbow, leather armor: light armor,
   mail: medium armor, breastplate: medium armor, chainmail: medium armor, candles: torch,
   potion of greater healing: greater healing potion}
stand-ins:
  folk:
    like: [goblin, orc, orc captain, ogre]
    text: $Creature, armed and at home here.
    lore: It can be talked to, paid or frightened.
    sound: low voices
  beasts:
    like: [giant rat, wolf, cave bear]
    text: $Creature, grown far too large and bold in the dark.
    lore: It would rather have your rations than a fight.
    sound: something moving about
  undead:
    like: [skeleton, zombie, ghoul, wight]
    text: $Creature, long dead and still on duty.
    lore: Prayers hurt it, and nothing frightens it.
    sound: a dry shuffling
guards:
  beast: {name: old guardian, text: "It has had this place to itself for years, and has grown to fit.", tags: [beast, fearless, pursues], blow: {name: claws, type: edge}}
  band: {name: $horde leader, text: "The one that the others look at before they move.", tags: [leader, fearless, pursues], blow: {name: blade, type: edge}}
  swarm: {name: great $horde, text: "The largest of them, and the most scarred.", tags: [beast, fearless, pursues], blow: {name: claws, type: edge}}

scenery:
  walls, wall, stone, corner: Old masonry, well laid.
  floor, ground, dust: Flagstones, grey with dust.
  ceiling, roof: Sooty with other people's torches.
shapes:
  small: {name: <Cell|Nook|Room>, text: "<A small room|A close little room|A low chamber>, $width feet by $length."}
  middling: {name: <Room|Chamber|Vault>, text: "<A plain chamber|A vaulted room|A room of dressed stone>, $width feet by $length."}
  large: {name: Hall, text: "<A great hall|An echoing hall|A high hall>, $width feet by $length."}
  round: {name: Rotunda, text: "A round room under a dome, $width feet across."}
places:
  entrance:
    - name: Entrance
      text: Daylight falls down a flight of steps behind you. Dead leaves have blown as far as the bottom one.
      features: {"steps, daylight, stairs": The way home., dead leaves: Something has walked through them lately.}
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
    - {name: Passage, text: The passage is just wide enough for two who like each other.}
    - {name: Corridor, text: "The corridor is worn into a groove down the middle.", features: {groove: A great many feet did that.}}
    - {name: Gallery, text: "The roof is lower here, and black with old smoke.", features: {smoke: It comes off on your hair.}}
    - {name: Tunnel, text: A gutter runs along one side of the tunnel., features: {gutter: Dry for years.}}
  junction:
    - {name: Junction, text: Passages meet under a cracked keystone., features: {keystone: It has held so far.}}
    - {name: Crossing, text: "Ways cross here, and somebody has chalked an arrow toward each.", features: {"arrow, chalk": They tried them all.}}
    - {name: Fork, text: The way divides at a stump of candle., features: {"candle, stump": Burned down to the stone.}}
  dead end:
    - {name: Dead End, text: "The passage stops at raw rock, with the pick marks still in it.", features: {"rock, pick marks": The diggers gave up here.}}
columns:
  text: Columns hold up the roof.
  cover: the columns
  features: {"columns, column, pillars": Each is thick enough to hide behind.}
water:
  text: <Shallow water lies across the floor.|You wade through shallow water.|Water has pooled along one side.|Your light wobbles on standing water.>
  features: {shallow water: {text: Ankle deep and bitterly cold., water: true}}

# Watabou's doors, by type.
doors:
  1: {door: door}
  4: {kind: shortcut, door: portcullis, text: Its winch is on the deeper side.}
  5: {kind: great, door: great door}
  6: {kind: secret}
  7: {kind: shortcut, door: barred door, text: The bar is on the deeper side.}
causes: {looked: look in, struck: attack, lever: pull, coin: put, sacrifice: put, solved: use, drunk: drink, drinks: drink, prayer: pray, sat: sit}
wonders:
  heals: {once: true, say: Warmth runs up your arm and into your hurts., heal: $harm}
  alarm: {say: "A bell jangles, a long way off and on and on.", noise: true}
  wails: {say: It wails like a cat in a well., noise: true}
  sleep: {say: You wake with a stiff neck., time: 10 minutes}
  stone: {say: "Grey creeps up your arm, and slowly creeps back.", grant: {condition: slowed, for: 10 minutes, save: con}}
  hallucinate: {say: The walls breathe and your hands are a long way off., grant: {condition: dazed, for: 10 minutes, save: wis}}
  swears: It calls you something that you will have to look up.
  pleads: '"Kill me," it says, without much hope.'
spent: Something stirs in it and runs down. It has been too long.
greetings:
  - '"Keep your voice down. I know a little about this place, and its treasure."'
  - '"You are after the treasure, I suppose. They all ask."'

# For donjon's traps, by a word in their prose.
trap effects:
  acid: {type: acid}
  fire: {type: fire}
  cold: {type: cold}
  poison: {type: poison, save: con}
  piercing: {type: point}
  slashing: {type: edge}
  bludgeoning: {type: blunt}
  lightning: {type: magic}
  force: {type: magic}
  restrained: {do: {grant: {condition: held, for: 3 rounds}}}
  frightened: {save: wis, do: {grant: {condition: frightened, for: 10 minutes}}}
  incapacitated: {save: wis, do: {grant: {condition: frozen, for: 3 rounds}}}
  paralyzed: {save: con, do: {grant: {condition: frozen, for: 3 rounds}}}
trapped doors:
  - {text: Fresh oil gleams on the hinges of $thing., features: {"fresh oil, hinges": Nothing else down here has been oiled.}}
  - {text: A hair-thin wire runs from the latch of $thing., features: {"thin wire, latch": It is as tight as a harp string.}}
  - {text: Someone has scratched a small skull on $thing., features: {"small skull": It is just beside the handle.}}
trap signs:
  - {text: Rat tracks turn back short of the way $there., features: {rat tracks: They know something about the floor beyond.}}
  - {text: A trail of old blood comes from the way $there., features: {"old blood, trail": Somebody crawled out of there.}}

prizes:
  - iron crown: It was made for a smaller head than any man's.
  - founder's seal: Whoever holds it can prove that they own all this.
  - jade skull: The teeth are real.
  - star astrolabe: It is set for a sky with two more planets.
goal:
  intro: You have come for $prize. Find it, and bring it out.
  clue: Find $prize, and carry it back to the $entrance.
  hints:
    - {if: $held, steps: [You have what you came for., Go back to the $entrance.]}
    - steps:
        - Try each exit that the map shows unexplored. Where the prose dwells on a wall, search.
        - $Prize is in the $sanctum.
  ending: {id: done, when: $held and $outside, win: "You climb into the daylight with $prize, and do not look back."}
