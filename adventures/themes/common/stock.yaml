# What any dungeon is stocked with. See docs/themes.md for how these tables are written.

# fight: the HP that an ordinary fight should cost the party. hp, ac, bonus, blows, damage: the last foe's figures.
# trap: a trap's damage. slot: the gold that a treasure is worth for each slot it fills.
levels:
  1: {fight: 10, hp: 26, ac: 12, bonus: 2, blows: 2, damage: 1d4, trap: 1d4, slot: 15, healing: healing potion}
  2: {fight: 17, hp: 32, ac: 12, bonus: 3, blows: 2, damage: 1d6, trap: 1d6, slot: 25, healing: healing potion}
  3: {fight: 25, hp: 39, ac: 13, bonus: 4, blows: 2, damage: 1d6, trap: 1d8, slot: 35, healing: healing potion}
  4: {fight: 40, hp: 53, ac: 13, bonus: 5, blows: 2, damage: 1d8, trap: 2d4, slot: 45, healing: healing potion}
  5: {fight: 50, hp: 58, ac: 14, bonus: 6, blows: 2, damage: 1d8, trap: 2d6, slot: 55, healing: greater healing potion}
  6: {fight: 64, hp: 69, ac: 14, bonus: 6, blows: 2, damage: 1d10, trap: 2d6, slot: 65, healing: greater healing potion}
  7: {fight: 76, hp: 74, ac: 15, bonus: 7, blows: 3, damage: 1d8, trap: 2d8, slot: 75, healing: greater healing potion}
  8: {fight: 86, hp: 78, ac: 15, bonus: 7, blows: 3, damage: 1d10, trap: 3d6, slot: 85, healing: greater healing potion}
  9: {fight: 102, hp: 88, ac: 15, bonus: 8, blows: 3, damage: 1d10, trap: 3d6, slot: 95, healing: greater healing potion}
  10: {fight: 117, hp: 98, ac: 15, bonus: 8, blows: 3, damage: 1d12, trap: 4d6, slot: 105, healing: greater healing potion}

# The figures of a `follower`.
followers:
  1: {hd: 1, hp: 5, ac: 11, bonus: 1, damage: 1d6}
  2: {hd: 2, hp: 8, ac: 12, bonus: 2, damage: 1d6}
  3: {hd: 3, hp: 11, ac: 12, bonus: 3, damage: 1d8}
  4: {hd: 4, hp: 13, ac: 13, bonus: 4, damage: 1d10}
  5: {hd: 5, hp: 17, ac: 13, bonus: 5, damage: 1d10}
  6: {hd: 5, hp: 19, ac: 13, bonus: 5, damage: 1d12}
  7: {hd: 6, hp: 19, ac: 14, bonus: 6, damage: 2d6}
  8: {hd: 6, hp: 22, ac: 14, bonus: 6, damage: 2d6}
  9: {hd: 7, hp: 24, ac: 14, bonus: 7, damage: 2d6}
  10: {hd: 7, hp: 23, ac: 14, bonus: 7, damage: 2d8}

magic:
  - {item: healing potion, levels: 1-5}
  - {item: scroll of light}
  - {item: scroll of heal, levels: 1-4}
  - {item: scroll of magic missile, levels: 1-4}
  - {item: antidote, levels: 2-7}
  - {item: scroll of blast undead, levels: 2-7}
  - {item: scroll of fireball, levels: 3-10}
  - {item: scroll of freeze, levels: 4-10}
  - {item: greater healing potion, levels: 4-10}
  - {item: scroll of illusion, levels: 5-10}
  - {item: potion of flying, levels: 5-10}

treasures:
  - silver ewer, jug: The handle is an otter, drinking.
  - garnet brooch: {slots: 0, text: A scrap of green wool is still on the pin.}
  - ivory comb: {slots: 0, text: "Carved with a hunt, in which the hare is winning."}
  - gilt candlestick: It has been used to hit something.
  - bolt of silk, cloth: {slots: 2, text: "The outer turn has rotted, and the rest is the blue of a jay's wing."}
  - amber beads, necklace: {slots: 0, article: some, text: There is a gnat in every one.}
  - enamelled cup: Someone has picked out the owner's crest.
  - bronze mask: It is smiling on one side only.

# What a look at a hiding place shows. It then answers to the `noun` too.
tells:
  - {text: There is a glint $hiding., noun: glint, acts: [take, touch, look in, pull, lift, dig, prod]}
  - {text: A corner of oilcloth shows $hiding., noun: oilcloth, acts: [pull, take, lift, touch, look in, open, fold, dig, prod]}
  - {text: There are fresh scuffs $hiding., noun: scuffs, acts: [push, lift, touch, look in, pull, follow, rub, dig, prod]}
  - {text: A loop of twine hangs out $hiding., noun: twine, acts: [pull, take, lift, follow, look in, touch, untie, cut]}
  - {text: Somebody has chalked a very small cross $hiding., noun: cross, acts: [push, lift, touch, look in, pull, rub, dig, prod, knock]}
  - {text: There is a clean handprint $hiding., noun: handprint, acts: [push, lift, touch, look in, pull, rub, dig, prod]}

coffers:
  - text: A <banded|squat|leather-covered> chest has been <dragged in here|left in a corner>.
    features: {"chest, coffer, trunk": {text: The lock is bigger than it is clever., pick: normal, force: normal}}
  - text: A wicker hamper sits by the wall.
    features: {"wicker hamper, basket, peg": {text: Only a peg holds the lid., closed: true}}
  - text: An iron strongbox stands with a dead rat beside it.
    features:
      strongbox, box:
        text: The rat died with its nose to the hasp. There is a pinhole just there.
        closed: true
        trap: {name: needle, text: A needle darts out beside the hasp., found: A needle waits in the pinhole., find: easy, damage: $harm, type: poison, acts: [look in, smell, touch, take, push, lift]}
    sign:
      dead rat: It has no mark on it but a black nose, which is an inch from the hasp.
      pinhole, hasp: It is too small for any key.
  - text: A nailed crate is marked <THIS WAY UP, upside down|CANDLES|NOT TO BE OPENED>.
    features: {"nailed crate, nails, box": {text: The nails have rusted in. It will need forcing., force: easy}}
  - text: A sack hangs from a nail, out of reach of rats.
    features: {"sack, nail, bag": {text: It hangs heavily for its size. You can reach the neck well enough to open it., closed: true}}
  - text: A painted casket sits in the middle of a scorch mark.
    features:
      painted casket, box:
        text: The paint is blistered round the lid, and it smells of sulphur.
        closed: true
        trap: {name: flash charge, text: The lid strikes a spark and the air goes white., found: A flint is wired to the lid., find: easy, damage: $harm, type: fire, half: true, acts: [smell, touch, rub, follow]}
    sign: {"scorch mark, blisters, sulphur": It fans out from the crack of the lid.}
  - text: A tall jar is stoppered with wax.
    features: {"tall jar, wax, stopper, urn": {text: The wax is soft enough for a thumbnail. The jar clinks when you rock it., closed: true}}

torch end: {aliases: stub, burns: 10 minutes, text: The last few inches of a torch. It will burn for ten minutes.}
supplies:
  - text: An iron bracket juts from the wall, under a fan of soot.
    features: {"iron bracket, sconce": {text: It is a holder for torches and is bolted fast. Whoever last filled it expected to come back., traits: [fixed, metal]}, fan of soot: {text: Years of torches made it., traits: [fixed, staining]}}
    items: torch end
  - text: Somebody camped here once, and left a <blanket|bedroll> <in a hurry|neatly folded>.
    features: {"blanket, bedroll, camp": {text: It has mouldered to the floor. Nobody has slept here for a year., traits: [fixed, soft, foul]}}
    items: 2 rations
  - text: A dead <porter|linkboy|pedlar> sits against the wall with his boots off.
    features: {"dead man, body, corpse, porter, linkboy, pedlar": There is no wound on him. He only meant to rest his feet., worn boots: Both soles are through. He has stood them neatly side by side.}
    items: ration
  - text: A chalk arrow on the wall is labelled SPARES.
    features: {"chalk arrow, label": {text: "It points at the floor, where people have left what they could spare.", read: "SPARES. And under that, PUT BACK WHAT YOU TAKE."}}
    items: 2 rations

traps:
  - sign:
      text: The wall $there is pitted with small holes at chest height.
      features: {"small holes, darts, dart holes": Each has a glint at the back.}
    trap: {name: dart trap, text: A stone sinks underfoot and darts rattle across the way., found: One stone stands proud of the rest. It works the darts., find: easy, damage: $harm, type: point, acts: [touch, look in, put, shroud, blow, smell, take]}
  - sign:
      text: A <skull|helmet> lies $there, flattened like a pie dish.
      features: {"flattened skull, helmet": "Something square did this, from above."}
    trap: {name: deadfall, text: "A cord parts, and a block drops from overhead.", found: A cord runs up to a hanging block., find: easy, damage: $harm, type: blunt, acts: [take, touch, lift, push, pull, turn, look in]}
  - sign:
      text: Old footprints $there all swerve round the same patch of floor.
      features: {"footprints, patch, prints, tracks": Nobody who lived here ever trod on it.}
    trap: {name: pit, text: The floor tips like a bin lid., found: The patch is a lid on a pivot., find: easy, damage: $harm, type: blunt, acts: [follow, go, jump, touch, knock, push, lift, rub]}
  - sign:
      text: A curved groove is scored in the wall $there, with a brown stain under it.
      features: {"curved groove, brown stain, blood": "Something swings along it, and the stain is what it last met."}
    trap: {name: swinging blade, text: A blade sweeps out of the wall., found: A wire at ankle height holds back a blade., find: easy, damage: $harm, type: edge, acts: [follow, touch, go, look in, put, rub, smell]}

# How someone who knew would put it.
facts:
  trap:
    - there is $trap in the $room, $there
    - anybody who leaves the $room $there will meet $trap
    - you want to go carefully in the $room, because of $trap $there
    - $trap has been waiting for years in the $room, $there
    - the last one to hurry out of the $room $there found $trap
  fight:
    - the $room belongs to $foes now
    - whoever goes into the $room will have $foes to deal with
    - it was $foes that did for the last visitor to the $room
    - you would do well to creep into the $room, on account of $foes
  coffer:
    - nobody ever emptied the $box in the $room
    - the $box in the $room was put by against a bad day
    - there is something worth having in the $room, in the $box
  secret:
    - the $side of the $room has a hidden door in it
    - there is more behind the $side of the $room than there should be
    - the $room has one more way out than it shows
    - people have gone into the $side of the $room and come out again with their pockets full
    - the $side of the $room opens, for those who know how
    - a whole room was left off the plans, behind the $side of the $room

# The exit's text is shown when the door is found, and whenever it is examined.
secret door: {secret: normal, door: hidden door, aliases: secret door}
secrets:
  - sign:
      text: A thin draught blows from the $way wall.
      features: {"thin draught, draft, crack": It comes from a crack that is too straight to be an accident. A search might find the rest of it.}
    exit: {text: "The crack goes all the way round, and the stone gives when it is leaned on.", acts: [follow, touch, push, open, force, pull, prod, knock, look in, listen, smell]}
  - sign:
      text: A quarter circle is scraped into the floor by the $way wall.
      features: {"scrape, quarter circle, scrapes": "A door would leave a mark like that, if there were a door."}
    exit: {text: A knob of stone lets the wall swing along the scrape., acts: [follow, touch, push, pull, open, rub, prod, knock]}
  - sign:
      text: A line of ants runs to the $way wall and does not come back.
      features: {"ants, line": "They file under the wall at one spot, carrying crumbs."}
    exit: {text: The wall there is a panel an inch thick. It runs on rollers., aliases: [secret door, panel], acts: [follow, prod, dig, look in]}
  - sign:
      text: One patch of the $way wall is dark with the grease of hands.
      features: {"dark patch, grease, hands": Many people have leaned on the same spot.}
    exit: {text: "It clicks under a hand, just where all the others were put.", acts: [push, touch, rub, knock, prod, open, sit]}
  - sign:
      text: A coat hook is set in the $way wall, far too low for a coat.
      features: {coat hook: "It is worn bright, as if it were often pulled."}
    exit: {text: "The hook is a latch, and the wall is a door.", acts: [pull, turn, push, lift, use, take, lower, shake, touch]}
  - sign:
      text: Mortar has trickled out along the foot of the $way wall, in one place only.
      features: {"mortar, trickle": It is only flour and water.}
    exit: {text: "The stones are painted cork, and swing out in one piece.", acts: [dig, rub, touch, prod, taste, push, pull, knock, cut, take]}
  - sign:
      text: Half a footprint sticks out from under the $way wall.
      features: {"half footprint, heel": It is the heel.}
    exit: {text: The wall turns on a pin for whoever stands on the footprint., acts: [follow, go, stand, push, climb, touch, prod]}
  - sign:
      text: Cobwebs cover every wall but the $way one.
      features: {"cobwebs, webs": They have been torn off in a tall oblong.}
    exit: {text: "It is a tall oblong, with a catch at the top corner.", acts: [touch, rub, push, pull, prod, knock, open]}
  - sign:
      text: Your steps come back a little late from the $way wall.
      features: {"echo, late steps": That wall sounds hollow.}
    exit: {text: "One panel booms like a drum, and slides.", aliases: [secret door, panel], acts: [listen, follow, knock, prod, push]}

hatches:
  down:
    sign: {text: One flagstone has a finger hole in it., features: {"finger hole, flagstone": Cold air comes up through it.}}
    exit: {door: hatch, text: "The stone is a lid, with rungs under it.", acts: [lift, pull, open, touch, prod, look in]}
  up:
    sign: {text: Toe holes go up one wall and stop at the ceiling., features: {"toe holes, holds": They were not cut to reach a ceiling.}}
    exit: {door: hatch, text: A square of the ceiling lifts., acts: [climb, follow, push, prod, touch]}

shortcuts:
  - {door: bolted door, aliases: bolt, opens_from: $far, text: It has a bolt on one side and not so much as a handle on the other.}
  - door: grating
    aliases: grating pin
    opens_from: $far
    text: A pin holds it shut. The pin can be reached from one side only.
    on:
      pull: {if: not visited "$far", say: "The pin is on the far side, round a corner of the stone. You will have to come at it from there."}
      prod: {if: not visited "$far", say: Nothing straight will reach the pin from this side.}
  - {door: barred door, opens_from: $far, text: Whoever barred it was deeper in and meant to stay there.}

obstacles:
  - {door: swollen door, force: normal, text: Damp has wedged it in its frame.}
  - {door: narrow gate, pick: normal, force: hard, text: The lock is a cheap one.}
  - {aliases: [rubble, fall], climb: easy, fall: 1d4, text: A fall of rubble has to be climbed., say: You scramble over a fall of rubble.}
  - {aliases: gap, leap: easy, fall: 1d4, text: A yard and a half of the floor is missing., say: You jump a gap in the floor.}
  - {aliases: crawl, time: 4 minutes, text: It is only a crawl., say: You go on hands and knees.}

curiosities:
  - text: A stone face in the wall dribbles into a basin.
    features:
      stone face, spout: {text: A fat man with his cheeks puffed out. The water comes from his mouth., traits: [fixed, stone]}
      basin, water, fountain, moss:
        text: The water is clear and very cold. The moss that it splashes is the only healthy thing down here.
        water: true
        on: {drink: {once: true, say: It aches all the way down and leaves you feeling mended., heal: $harm}}
  - text: A niche holds a little clay god with its hands out.
    features:
      clay god, niche, idol, hands, statue, figure:
        text: It has the look of one who has not been prayed to for a long time.
        on:
          pray:
            - {once: true, say: "The god's hands close, and you feel a palm laid on your head.", grant: {condition: warded, for: 30 minutes}}
            - It has done what it can. It is only a little god.
          give, put: It slides off the little hands, and you take it back. This is a god that lives on prayers.
          take, lift: It was fired in one piece with its niche.
  - text: A pair of bone dice lies in a chalk ring, under the words ONE THROW EACH.
    features:
      bone dice, chalk ring, words:
        text: They are warm, as though just put down. You could throw them.
        read: ONE THROW EACH.
        on:
          take: They can be thrown, once, but they will not leave the ring.
          throw, push, play, use, shake:
            - if: not $here dice thrown
              set: $here dice thrown
              check:
                attribute: cha
                success: {say: Sixes. Coins roll out of the dark and fall over at your feet., place: 2d6 gp}
                failure: {say: Ones. Something cuffs you hard on the ear., damage: 1d2}
            - One throw each. The dice will not come off the floor.
  - text: A clump of blue toadstools grows from a crack, much nibbled.
    features:
      blue toadstools, mushrooms, clump, crack:
        text: The mouse tracks leading away from them are twice as far apart as those leading up.
        on: {eat: {once: true, say: They taste of pepper. You feel equal to anything., grant: {condition: blessed, for: 20 minutes}}}
  - text: A puddle of lamp-bright slime has collected in a hollow.
    features:
      bright slime, puddle, hollow:
        text: It clings to whatever touches it, and goes on shining.
        on: {"touch, take, smear, rub, put, use, soak": {say: "It clings, runs up to your elbow and shines like a lamp.", light: 40 minutes}}
  - text: A whetstone on a treadle has been set up here, by somebody expecting trouble.
    features:
      whetstone, treadle, grindstone:
        text: [{if: $here ground, text: The stone has gone grey and silent. It has given its last edge., else: "The stone is blue, and sings when the air moves. It is good for one more edge."}]
        on:
          use, turn, repair:
            - {if: not $here ground, say: Your weapon comes away whispering., set: $here ground, grant: {condition: blessed, for: 30 minutes}}
            - It has given its last edge.
          take, lift: It is the size of a cartwheel, and its frame is spiked to the floor.
  - text: A hole in the wall, just the size of an arm, has FREE chalked over it.
    features:
      arm hole, chalk:
        text: Something gleams at the back. You could reach in.
        read: FREE.
        on:
          touch:
            - once: true
              check:
                attribute: dex
                success: {say: You are out again before the teeth close., give: gem}
                failure: {say: Something was waiting with its mouth open., damage: 1d3}
            - All that gleams in there now is teeth. The offer has closed.
          prod: It bends a little way in. Only an arm would get round the corner.
          take: You would have to reach in for it.
  - text: A black cat sits here, quite at home, and looks you over.
    features:
      black cat, puss, kitty:
        text: It is sleek, and nothing down here has dared to touch it.
        on:
          touch: [{once: true, say: It leans on your shin. You have been approved., grant: {condition: invigorated, for: 1 hour}}, That will do.]
          take, lift, kiss: It pours out of your arms and sits down where it was. It might put up with being stroked.
          give: It smells your offering, and looks at you until you put it away. It does better than that down here.
          talk, ask, tame, lure, persuade: It blinks slowly. It lives here, and is not going anywhere.
          follow: It is not going anywhere.
