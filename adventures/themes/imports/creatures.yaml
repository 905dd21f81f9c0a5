# For the creatures that a map names and the rules lack.
renamed:
  {npc: adventurer, henchmen: hireling, henchman: hireling, violet fungi: violet fungus, beast: tusked boar,
   monster: cave lizard, creature: cave lizard, vermin: giant rat, animal: wild dog, undead: skeleton}
leaders: [Gorrel, Black Maddock, Issa Ninefingers, Old Thrawn, Hekka, Smiling Orsk, Dun Varro, Mother Skerry]
small creatures: ant bee beetle bat cat chicken crab frog pigeon rabbit scorpion sparrow toad wasp weasel worm owl
# What guards the prize where the map has nothing to say.
guardians: [blind bear, cave lizard, white serpent, grey lion]
guards:
  lone: {name: $kind, text: "It has had this place to itself for years, and has grown to fit.", tags: [fearless, pursues]}
  band: {name: $kind leader, text: The one that the others look at before they move., tags: [leader, fearless, pursues, person]}
  swarm: {name: eldest $kind, text: "The largest of them, and the most scarred.", tags: [fearless, pursues]}

# Signs of the story's horde, next door to it.
band spoor:
  - {text: Somebody $there is losing an argument about whose watch it is., features: {argument: {text: You count at least two voices., traits: [intangible]}}}
  - {text: Pipe ash has been knocked out against the wall $there., features: {pipe ash: It is still warm.}}
  - {text: A smell of frying onions comes from somewhere $there., features: {"onions, smell": {text: They are not expecting company., traits: [intangible]}}}
  - {text: Muddy boots have been to and fro $there., features: {"boot marks, mud": "Several sizes, all today."}}
  - {text: Dice rattle somewhere $there., features: {dice: {text: Whoever has them is not watching the door., traits: [intangible]}}}
  - {text: KEEP OUT THIS MEANS YOU is daubed $there., features: {daub: {text: The paint is tacky., read: KEEP OUT THIS MEANS YOU.}}}
swarm spoor:
  - {text: The corner $there has been rubbed greasy by passing bodies., features: {greasy corner: A good many of them go that way.}}
  - {text: Something $there is eating and not sharing., features: {noise of eating: {text: There is more than one mouth., traits: [intangible]}}}
  - {text: A pack has been torn open $there and everything in it tasted., features: {torn pack: {text: Even the soap., traits: [fixed]}}}
  - {text: A warm animal stink comes from somewhere $there., features: {stink: {text: It is a nest., traits: [intangible]}}}
  - {text: Bedding has been dragged off $there a mouthful at a time., features: {bedding: {text: Some of it was a cloak., traits: [fixed]}}}

# The first breed with a word of the name is used, and the last is for any other. Figures go by the level.
breeds:
  - called: a spirit
    words: spectral ghost poltergeist shadow specter spectre phantom banshee allip
    monster: {like: skeleton, text: "$Creature, which your light goes through and comes out colder.", lore: Prayers hurt it., sound: a draught where there is no draught, resists: [], weak: holy, tags: [undead, fearless], blow: {name: cold touch, type: cold}}
  - called: one of the dead
    words: undead ghast mummy vampire bone dread death deathdog revenant
    monster: {like: zombie, text: "$Creature, long dead and still on duty.", lore: "Prayers hurt it, and nothing frightens it.", sound: a dry shuffling, tags: [undead, fearless, mindless], blow: {name: dead grip, type: blunt}}
  - called: an ooze
    words: cube jelly slime pudding offalian mimic piercer geonid
    monster: {like: zombie, text: "$Creature, with the last person's buckles still inside it.", lore: It is slow. You could simply leave., sound: a long wet sucking, tags: [mindless, fearless], blow: {name: pseudopod, type: acid}}
  - called: a fungus
    words: fungus fungi shrieker spore mold mould myconid
    monster: {like: puffcap, text: "$Creature, as tall as your belt and turning toward the light.", lore: Fire kills it cleanly., tags: [mindless, fearless], blow: {name: lash, type: poison}}
  - called: a made thing
    words: golem iron animated homunculus clockwork construct statue elemental
    monster: {like: skeleton, text: "$Creature, still carrying out its last order.", lore: It cannot be frightened or paid., sound: a steady ticking, tags: [mindless, fearless], blow: {name: hard fist, type: blunt}}
  - called: a fiend
    words: devil demon abishai imp quasit abyssal lemure fiend
    monster: {like: orc, text: "$Creature, smelling of brimstone.", lore: It would sooner bargain than bleed., sound: laughter in the wrong places, resists: fire, weak: holy, blow: {name: barbs, type: point}}
  - called: a flyer
    words: bat bee wasp stirge sparrow pigeon owl harpy wyvern crow raven
    monster: {like: giant rat, flies: 40, text: "$Creature, with a span like a barn door.", lore: It would rather have your rations than a fight., sound: wings beating on stone, tags: [beast], blow: {name: stoop, type: point}}
  - called: a crawler
    words: ant beetle centipede scorpion crab worm kruthik rust snake serpent cobra lizard frog toad leech swarm
    monster: {like: giant rat, text: "$Creature, as long as you are tall, and tasting the air.", lore: It goes where the food is., sound: something dry sliding over stone, tags: [beast], blow: {name: jaws, type: point}}
  - called: a beast
    words: beast boar cat chicken chimera dog goat hound hyena jackal lion manticore pig rabbit ravager sphinx tiger weasel ape
    monster: {like: wolf, text: "$Creature, grown far too large and bold in the dark.", lore: Meat would distract it., sound: something heavy turning round to lie down, tags: [beast], blow: {name: teeth, type: edge}}
  - called: a caster
    words: adept savant shaman priest witch warlock sorcerer speaker scaleshaper medusa
    monster: {like: goblin, text: "$Creature, hung with charms and muttering.", lore: It keeps others in front of it., sound: chanting, tags: [keeps back], blow: {name: hex, type: magic}}
  - called: small folk
    words: kobold gnome svirfneblin halfling chitine
    monster: {like: goblin, text: "$Creature, waist high and armed with something stolen.", lore: It is brave in company., sound: quick bickering, blow: {name: knife, type: point}}
  - called: a fighter
    words: ""
    monster: {like: orc, text: "$Creature, armed and at home here.", lore: "It can be talked to, paid or frightened.", sound: low voices, blow: {name: blade, type: edge}}
