# The abbey, above the water and below it.
rooms:
  gatehouse:
    name: Abbey Gatehouse
    lit: true
    text: The gates rotted long ago, and the way east is closed by a piece of red tape. Over the arch a stone saint preaches to a congregation of eels.
    people: {kind: porter, count: 2, attitude: neutral}
    exits:
      east:
        to: cloister
        aliases: [tape, arch]
        if: friendly porter or overcome porter
        blocked: The porters cross their staves. Give them an eel, bribe them or talk them round. There is also a swim, northeast from the landing.
    features:
      red tape: {aliases: [gates, gate], text: It has stopped more people than the gates did., on: {cut: {say: There is more behind it.}, break: {say: There is more behind it.}, untie: {say: There is more behind it.}, take: {say: There is more behind it.}}}
      saint: {aliases: [arch, osk, congregation, eels, statue, pot], text: "Saint Osk. The eels are shown converted, and queueing for the pot."}

  cloister:
    name: The Cloister
    lit: true
    text: Four walks surround a square pond that used to be the lawn. Sandals have worn a groove in the paving, and a timetable is cut into one pillar.
    history: The garth was built a yard below the tide, against advice. The cellars have a culvert that comes out under the bridge.
    exits: {north: nave, east: chapter house, south: refectory}
    features:
      pond: {aliases: [lawn, water, sign, grass], text: A sign in the middle asks you to keep off the grass.}
      groove: {traits: [fixed, intangible], aliases: [walks, paving, sandals, cloister], text: "It runs from the refectory to the nave, and has a current."}
      timetable: {aliases: [pillar], read: "At the bell, ALL brothers to the nave, whatever they are guarding."}

  refectory:
    name: The Refectory
    lit: true
    cover: the tables
    text: Long tables are laid with forty bowls of rainwater. A pulpit juts from the wall, from which the pleadings are read aloud at meals.
    monsters: {kind: dead monk, id: diners, count: 3, attitude: suspicious}
    items: copper kettle
    exits: {west: infirmary}
    features:
      tables: {aliases: [bowls, rainwater, benches, meals], water: true, text: It is a fast day. They all are.}
      pulpit: {aliases: [pleadings], text: They have got as far as the ninth year., hides: {dc: normal, acts: [climb, look in], text: A reader has been marking his place with a scroll., items: scroll of heal}}

  infirmary:
    name: The Infirmary
    lit: true
    text: Six cots float in a row, tethered to the wall. A medicine cupboard hangs above the tidemark, and below it is a cistern of beautifully clear water, with nothing living in it at all.
    features:
      cots: {aliases: [beds, cot], text: "All the patients were discharged on the same night, and went back to work."}
      medicine cupboard: {closed: true, text: A jar has leaked down the wall from it into the cistern., contains: [jar of mead, green cordial, healing potion]}
      cistern:
        aliases: [water]
        water: true
        poisoned: true
        text: The only clean-looking water in Eelmoot. A ring of dead frogs admires it.
        on:
          drink: {say: It tastes of almonds., damage: {dice: 1d6, type: poison, save: con, half: true}, grant: {condition: poisoned, for: 20 minutes, save: con}}
      frogs: {traits: [fixed, foul], text: They drank first.}
    on:
      enter: {if: party desert, once: true, xp: 1, say: "Anyone raised between wells knows to distrust water that nothing else is drinking. Leave the cistern alone, and any bottle that colour of green."}

  chapter house:
    name: The Chapter House
    lit: true
    safe: true
    text: Wet documents hang on lines from wall to wall, like a washday. The abbot's chair is empty, and has been turned to face the corner. A stair climbs to a narrow door.
    people: Prior Anstey
    exits:
      up: {to: lodging, door: narrow door, key: lodging key, pick: hard, force: difficult, aliases: [stair, stairs, card], text: "IN RETREAT, says a card. The lock is on the outside."}
    features:
      abbot's chair: {aliases: [corner], text: Nobody will say what it has done., on: {sit: {say: You face the corner for a while. It does make one think.}}}
      documents:
        aliases: [lines, papers, ink, sheet]
        text: The ink has run on all but one sheet, which is bone dry and faintly steaming. A magic user might read it.
        on:
          read:
            - {if: party magic user, once: true, give: scroll of fireball, xp: 1, say: "To a magic user, the dry sheet is no affidavit. Some clerk has been using a fireball to air the others. You unpeg it."}
            - say: Whereas, whereas, whereas.
          take: {say: They come apart like wet bread. Try reading them.}

  lodging:
    name: The Abbot's Lodging
    text:
      - The abbot kneels at his desk with his back to you, and unlike the others he has stayed dead. Empty jars cover the floor.
      - {if: fallen, text: A stone angel lies among them., else: "A stone angel leans out above the desk, on a bracket that is mostly rust."}
      - {if: not unwired, text: A wire glints beneath it.}
    features:
      abbot: {aliases: [odilo, body, corpse, hand], text: He could not face getting up. One hand is on the lid of the desk., on: {talk: {say: He is reserving his defence.}}}
      jars: {aliases: [empties, mead], text: "Mead, all of them.", hides: {dc: normal, text: One is no jar., items: gilt chalice}}
      angel:
        aliases: [bracket, rust]
        text:
          - {if: fallen, text: It has made its point.}
          - {if: unwired and not fallen, text: It is only leaning now.}
          - {if: not unwired, text: A wire runs from its bracket to the lid of the desk. The Prior has been thorough.}
        on:
          search: {if: not unwired, say: "A wire runs from the angel's bracket to the lid of the desk. Cut that before you open anything."}
          disarm: {if: not unwired, roll: unwiring}
      wire:
        if: not unwired
        aliases: [trap]
        text: Lifting the lid would pull the angel down on you. It could be cut.
        on: {cut: {roll: unwiring}, untie: {roll: unwiring}, disarm: {roll: unwiring}, remove: {roll: unwiring}, take: {roll: unwiring}, pull: {say: "From well to one side, you pull. The angel descends on nobody.", set: [unwired, fallen], xp: 1}}
      corner of paper:
        if: not open desk and not carrying sealed confession
        text: The lid has it fast. You would have to open the desk.
        read: '"...my night to see to the", and the rest is under the lid.'
        on: {take: {say: It would tear. You would have to open the desk.}, pull: {say: It would tear. You would have to open the desk.}}
      desk:
        aliases: [lid]
        closed: true
        text:
          - Black oak, ringed by jars.
          - {if: not open desk and not carrying sealed confession, text: A corner of paper shows under the lid.}
          - {if: not unwired, text: A wire is hooked to the lid.}
        contains: [sealed confession]
        on:
          search: {if: not unwired, say: "A wire runs from the lid to the angel's bracket. Cut that before you open anything."}
          disarm: {if: not unwired, roll: unwiring}
          open: {if: not unwired, say: A wire twangs. The angel descends., set: [unwired, fallen], damage: {dice: 2d6, type: blunt, save: dex, half: true}, continue: true}
    on:
      enter: {once: true, xp: 1, clue: The abbot has been locked in his lodging with something he wrote. The Prior would dread to see it.}

  nave:
    name: The Nave
    lit: true
    cover: the pillars
    text:
      - Green light wobbles on the pillars. The abbey's champion lies in stone on his tomb. A tower stair winds up behind the altar.
      - {if: drained, text: Slimy steps lead down to a long wade through mud., else: Steps lead down into black water.}
      - {if: drained and not visited undercroft, text: From below comes the knock of tools.}
    exits:
      up: {to: belfry, climb: easy, fall: 1d4, aliases: [tower, stair, treads], text: About two treads in three are still there.}
      down: {to: undercroft, time: 20 minutes, if: drained, blocked: "The cellars are flooded to the roof. The sluice, north of the court, would drain them.", aliases: [slimy steps, black water, tools], text: "The way between the nave and the cellars."}
    features:
      pillars: {traits: [fixed, heavy, tall, stone], aliases: [green light, nave, mussels], text: Mussels grow on them to shoulder height.}
      altar:
        aliases: [cushion, dent]
        text: {if: saint home, text: The cushion is still empty. The Prior is not letting go of his saint., else: It bears a cushion with a dent in the shape of a jaw.}
        on: {put: {with: holy jawbone, say: It fits the dent. But the Prior will want to be handed it; he is in the chapter house.}}
      champion:
        aliases: [tomb, effigy, knight, inscription, hands]
        text:
          - He was hired in case the suit came to trial by battle, and died waiting. The inscription says UNTIL RELIEVED.
          - {if: not relieved, text: The sword in his hands is real.}
        read: UNTIL RELIEVED.
        on:
          relieve: {roll: salute}
          open: {say: He is on top of it. There is nobody inside.}
          thank: {roll: salute}
          talk: {roll: salute}
          touch: {roll: salute}
          search: {roll: salute}
      champion's sword:
        if: not relieved
        text: Real steel, and not a spot on it.
        on: {take: {roll: salute}, pull: {roll: salute}}
    on:
      say: {with: [relieved, relieve, watch], roll: salute}
      salute: {if: not relieved, roll: salute}

  belfry:
    name: The Belfry
    lit: true
    text: One green bell hangs here, with its rope in reach. Jackdaws have filled a corner with sticks. Through the louvres you have a view of the whole dispute.
    features:
      bell:
        aliases: [bell rope]
        text: It is inscribed I CALL, THEY COME.
        read: I CALL, THEY COME.
        on: {ring: {roll: bell}, pull: {roll: bell}, attack: {roll: bell}, push: {roll: bell}, use: {roll: bell}}
      nest: {aliases: [jackdaws, sticks, corner], text: Something glints in it., hides: {dc: easy, sign: nest, acts: [look in, dig, prod, pull, take, touch], text: The jackdaws have been levying a toll of their own., items: [gem, 5 gp]}}
      view:
        traits: [fixed, intangible]
        aliases: [louvres, dispute, island, figures, sluice, bridge, arm]
        text:
          - {if: not overcome dowager eel, text: "Far west, something very long is sunning itself on an island."}
          - {if: not overcome sluice brother, text: "North, three figures stand at the sluice."}
          - {if: not dead gudgeon, text: A grey arm comes out from under the bridge for a barrel.}
          - From here the whole estate looks worth about nine pounds of eels.

  undercroft:
    name: The Undercroft
    aliases: [cellars]
    cover: the casks
    text: Weed hangs from the vaults, and stranded elvers flick between rows of casks. Frost furs a door to the east, where a sign says NOTHING ISSUED WITHOUT A CHIT. A frozen swordsman lies on the mat.
    monsters: {kind: lay brother, count: 4, attitude: hostile}
    exits:
      north: {to: ossuary, time: 10 minutes}
      east: {to: muniments, time: 10 minutes, door: frosted door, aliases: [frost], text: "The cold comes through it like a draught. This would be the place to heal, if you are hurt."}
    features:
      casks: {aliases: [vaults, rows, cask], text: "Ninety years of coopering, under water. They are excellent casks, and full of mere.", hides: {dc: normal, text: One holds a flask packed in wool., items: healing potion}}
      frozen swordsman: {traits: [fixed, heavy, cold], aliases: [mat, body, corpse, bailiff], text: "A bailiff, who dived for the Seal and had no chit. Scratched on the door by his hand is RING THE BELL FIRST."}
      elvers: {aliases: [eels], text: Untaxed., on: {take: {say: They go through your fingers like an inheritance.}}}
      sign: {aliases: [chit], text: The chits were kept inside., read: NOTHING ISSUED WITHOUT A CHIT.}

  ossuary:
    name: The Ossuary
    safe: true
    text:
      - The flood washed the village dead in here among the abbey's, and the skulls are shelved together anyhow. A prayer desk faces them.
      - {if: laid to rest, text: They are quiet., else: "They mutter, like people waiting for a service to begin."}
    history: There are niches here for four hundred monks, and the masons cut two hundred more on their own account. They had seen the sluice.
    features:
      skulls:
        aliases: [village dead, bones, shelves, niches, skull]
        text: You cannot tell plaintiff from defendant. Nobody ever prayed over them, as it might have implied liability.
        on: {pray: {roll: rites}, talk: {say: '"Is it starting?" they ask. "Is somebody going to pray?"'}, listen: {say: '"Is somebody going to pray?"'}}
      prayer desk: {aliases: [office, service], text: The office for the drowned is cut into the top. A cleric could pray it., on: {read: {roll: rites}, pray: {roll: rites}, sit: {roll: rites}, use: {roll: rites}}}
    on:
      pray: {roll: rites}
      say:
        - {with: [prayer, office, service, yes], roll: rites}
        - {with: no, if: not laid to rest, say: '"We can wait," say the skulls.'}

  muniments:
    name: The Muniment Room
    text: Three centuries of deeds have turned to porridge on the shelves, each heap still neatly labelled. Ice skins the floor. At the far end stands a lead coffer marked COURT PROPERTY.
    monsters:
      - {kind: cellarer, attitude: hostile, leader: true}
      - {kind: lay brother, id: stocktakers, count: 3, attitude: hostile}
    items: great seal
    features:
      deeds: {traits: [fixed, soft, sticky], aliases: [porridge, shelves, heap, labels], text: The abbey's title to everything. You could eat it with a spoon.}
      ice: It is thickest where the Cellarer does his counting.
      lead coffer: {closed: true, aliases: [court property], text: The judge left his things here for the weekend., read: COURT PROPERTY., contains: [adjournment, 10 gp]}
    on:
      enter: {once: true, xp: 1, clue: "The Great Seal was kept in the muniment room, east of the undercroft."}
