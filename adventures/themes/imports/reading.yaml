# How to read a map's own sentences.
little words: >
  a an the some several numerous its his her their it them this that which who whomever whoever someone you
  and or but of in on at to into onto from by with within without over under above below behind beneath between
  among across against along throughout through towards toward upon near nearby close here only once when if
  is are was has have been be can would lies lie sits sit stands stand hangs hang covers cover fills fill line
  lines runs flows ascends descends depicts grants heals speaks answers conjures offers drinks views holds hides
  makes puts turns tells allows sounds swears wails pleads teleports cut felt heard set scrawled covered filled
  engraved etched inlaid adorned trimmed threaded scattered depicting slaying hanging sleeping resting sitting
  cooking checking muttering standing totally apparently destroyed killed painted chained locked lost summons causes restores
  sacrifices
everywhere: >
  north south east west wall walls floor ground ceiling room chamber hall corner side center centre middle part
  corridor dungeon level down person pile group set pieces stack content confused place name
nouns: bed seed weed reed shed sled jelly lily zombie harpie pixie
containers: chest box crate locker trunk basket coffin sarcophagus case safe strongbox urn barrel cabinet
resting places: rubble debris pedestal altar table pool crack crevice pentagram circle furniture shelf throne well
fixtures: >
  fresco tapestry carving relief mosaic painting sign writing inscription statue sculpture fire mirror altar
  fountain throne well door machine crystal puzzle pool brazier corpse body remains skeleton
safes: safe
broken words: broken shattered smashed open
small things: ring necklace medallion amulet dice piece comb brooch pendant bracelet lockpicks scarf tiara wand scroll
magic words: >
  magic magical enchanted cursed holy weird strange mysterious uncanny potion elixir scroll wand orb
measures: flask bag pouch coil set pair piece bottle jar bundle sack bolt pile vial suit
door states: secret trapped and locked unlocked stuck simple good strong
dry words: dry dried dust dusty swept sand sandy straw ash ashes carpet rug chalk sawdust parched
water words: water pool pond bath baths tank tanks sump puddle cistern flooded
columns words: columns pillars pillar column

# What a map may call itself, for $place.
places: >
  abbey asylum basilica castle catacombs caverns chambers citadel crypt fortress halls hold keep labyrinth manor
  mausoleum maze mine monastery observatory palace prison sanctum sepulcher shrine stronghold temple tomb tower vault
  vaults
# The first terrain with a word in the story rules out the themes that do not belong there.
terrain words:
  desert: desert dessert deserts sands dunes
  cold: frozen mountains peaks glacier ice
  water: marsh marshes swamp swamps island flood coast sunken drowned
  forest: forest forests jungle woods
# What follows the map's story, to account for the theme's rooms.
origins:
  abbey: It was monks who built it, on ground that has been sinking ever since.
  baths: Whatever it has been since, it was built round a hot spring, as a place to take the waters.
  gaol: For a long part of its history it was used to keep people in.
  menagerie: One of its owners collected animals, and the cages were too well made to take out.
  mine: It was made out of an old silver working, and the miners' things were never cleared away.
  observatory: A college of astronomers had it once, and left their instruments where they stood.
  theatre: A company of players hid here when plays were banned, and much of their theatre remains.
  tomb: It was made inside something far older, which was a queen's tomb.
# Slips in the sentences that Watabou's generator writes.
corrections:
  rediscovered they: rediscovered them
  making they: making them
  a valuable specie of: a valuable species of
  valued specie of: valued species of
  rare specie of: rare species of
  the dessert: the desert
  halls is: halls are
  halls has: halls have
  chambers is: chambers are
  chambers has: chambers have
  catacombs is: catacombs are
  catacombs has: catacombs have
theme words:
  abbey: abbey monastery basilica chapel cathedral priory convent temple flood marshes
  baths: baths asylum palace spring springs infected leper pool cistern
  gaol: prison gaol jail dungeon hold stronghold fortress fort citadel keep castle pain gauntlet
  menagerie: menagerie zoo maze labyrinth lair den beast beasts
  mine: mine mines cavern caverns caves delve pit tunnels warrens mountains dwarves vault
  observatory: observatory sanctum tower library archive laboratory savant wizard void moon star temple
  theatre: theatre theater manor halls hall chambers house court lady baron
  tomb: tomb sepulcher sepulchre mausoleum catacombs crypt barrow necropolis shrine vaults temple undead

# Other names for the rules' own monsters and gear.
monsters:
  {rat: giant rat, spider: giant spider, bear: cave bear, pirate: bandit, brigand: bandit, thug: bandit,
   goblin boss: goblin chief, orog: orc captain, half-ogre: ogre, ooze: grey ooze, hydra: marsh hydra,
   wizard: hedge wizard, mage: hedge wizard}
items:
  {sword: long sword, blade: long sword, katana: long sword, scimitar: long sword, rapier: short sword,
   axe: war axe, glaive: war axe, halberd: war axe, flail: mace, bow: shortbow, leather armor: light armor,
   mail: medium armor,
   armor: medium armor, plate: heavy armor, pick: war axe, handaxe: war axe, breastplate: medium armor, chainmail: medium armor, candles: torch,
   potion of greater healing: greater healing potion}

# Watabou's doors, by type.
doors:
  1: {door: door}
  4: {kind: shortcut, door: portcullis, text: Its winch is on the deeper side.}
  5: {kind: great, door: great door}
  6: {kind: secret}
  7: {kind: shortcut, door: barred door, text: The bar is on the deeper side.}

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
  net: {do: {grant: {condition: held, for: 3 rounds}}}
  sleep: {save: con, do: {grant: {condition: frozen, for: 3 rounds}}}
  alarm: {do: {noise: true}}
  pit: {type: blunt}
  restrained: {do: {grant: {condition: held, for: 3 rounds}}}
  frightened: {save: wis, do: {grant: {condition: frightened, for: 10 minutes}}}
  incapacitated: {save: wis, do: {grant: {condition: frozen, for: 3 rounds}}}
  paralyzed: {save: con, do: {grant: {condition: frozen, for: 3 rounds}}}
