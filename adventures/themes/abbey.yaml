words:
  place: abbey
  folk: monks
  founder: Saint <Orrin|Budoc|Keyne|Withen>
  abbey: <Marram|Sallow|Eelbrook|Lowwater>
  key: sacristan's key
  key_text: Green with salt, on a loop of knotted cord.
  gate: cloister gate
  gate_text: Iron reeds, with iron fish among them.
  emblem: scallop
  password: <compline|slackwater|lauds>
troubles:
  - the wells for miles round have turned salt
  - eels have been coming up in the Colony's buckets
  - a bell has been ringing all night under the marsh
history: Marsh monks built this on a raft of alder trunks. Any mason could have told them that it would sink.
scenery:
  walls, wall, stone, stones: Limestone, with a line of dried weed at the height of your chin.
  floor, ground, silt, mud: Tiles, under a skin of grey silt.
  ceiling, roof, vault: Ribbed like a boat, and dripping.
stairs: {text: A slimy stair winds down., features: {"slimy stair, stairs, steps": Each step is dished by sandals.}}
doors:
  - oak door: Barnacles have got as high as the latch.
  - warped door: {text: It has swollen in its frame., force: easy}
  - wicker screen: Woven like an eel trap.
natives:
  mud crab: {like: giant rat, text: "As wide as a hassock, with one claw raised in blessing.", sound: a sideways clicking, lore: They crowd one victim and can be bought off with food., attacks: {name: claw, damage: 1d3, type: edge}}
  bone novice, novice: {like: skeleton, text: A small skeleton in a habit that it was meant to grow into.}
  drowned monk, monk: {like: zombie, text: Water runs out of its cowl whenever it bows.}
  eel-eaten prior, prior: {like: ghoul, text: Things move about under the habit.}
  tide cantor, cantor: {like: wraith, text: A column of cold mist with its mouth open.}
  font eel, eel: {like: marsh hydra, text: "Three eels, grown together at the tail in too small a font."}
traps:
  - sign: {text: The tiles $there are clean of silt and very slightly tilted., features: {"tilted tiles": {text: Water gurgles under them., traits: fixed}}}
    trap: {name: rotten floor, text: The tiles slide away into black water and broken beams., found: Nothing holds these tiles up but habit. There is a sound beam to one side., find: easy, damage: $harm, type: blunt, acts: [go, jump, touch, listen, knock]}
supplies:
  - text: A box for candle ends is nailed above the tide line.
    features: {candle box: The sacristan kept better things than ends in it.}
    items: 2 torches
  - text: A pilgrim's skeleton has been left on a ledge by the tide.
    features: {"pilgrim, skeleton, ledge": {text: The oilskin has kept everything dry but him., traits: heavy}}
    items: [2 torches, ration]
coffers:
  - text: An alms box is chained to the wall.
    features: {"alms box, chain": {text: The slot has been tried with a knife., pick: easy, force: normal}}
  - text: An eel trap has been wedged up out of the wet.
    features: {eel trap: {text: It has been used as a safe., closed: true}}
treasures:
  - silver paten, plate: A fish is engraved on it, looking doubtful.
  - pearl rosary, beads: {slots: 0, text: "River pearls, no two alike."}
  - gilt censer: A hermit crab has been living in it.
  - jewelled psalter, book: The pages are pulp. The covers are garnets and gold wire.
  - embroidered cope, vestment: {slots: 2, text: "Gold thread does not rot, and there is little else left."}
  - crystal reliquary: It holds a very small tooth.
entrances:
  Sunken Porch:
    text: The porch has sunk to its shoulders in the marsh, and you enter by what was its window. Daylight follows you in as far as a stone stoup.
    features: {"stone stoup, water, frog": A frog has the living., "window, marsh, daylight": Reeds and sky. It is the way home.}
  Eel Stairs:
    text: Weedy steps lead in from the creek, past a mooring ring. A punt has rotted at the end of its rope, in the last of the daylight.
    features: {"punt, rope, mooring ring": It was loaded for a journey and never untied., "weedy steps, creek, daylight": The way home.}
outer:
  Almonry:
    text: A hatch in the wall is where the poor were fed. Wooden bowls have floated into <one corner|a drift by the door> and dried there.
    hiding: under the bowls
    leads: [Kitchen, Guest Hall]
    features: {"wooden bowls, drift": Each has a hole bored in it so that nobody could ask for more soup., "hatch": It is too narrow to see a face through.}
  Kitchen:
    text: Eel spears hang over a hearth full of sand. The great cauldron has been <caulked and fitted with a seat|fitted with a pair of oars>.
    hiding: in the sand of the hearth
    leads: [Refectory, Eel Tanks]
    features: {"hearth, sand": The fire was put out by a wave., "cauldron, seat, oars": {text: Somebody meant to leave in it. It would not go through the door., traits: [heavy, vessel, metal, noisy]}, "eel spears": Rusted to their hooks.}
  Refectory:
    text: The long tables have been tied to the floor. A lectern faces them, where one monk read while the rest ate.
    hiding: under the last table
    cover: the tables
    leads: Kitchen
    features: {"long tables, ropes": They got tired of chasing them at spring tides., "lectern": {text: A rule is carved on it., read: A BROTHER SHALL NOT REMARK UPON THE WATER.}}
  Guest Hall:
    text: Six beds stand on stilts, each with its own ladder. A notice by the door gives the hours of prayer and of high water.
    hiding: inside a mattress
    features: {"beds, stilts, ladder, mattress": {text: The stilts have been lengthened three times., traits: [heavy, tall, flammable, climbable]}, "notice": {text: A painted board., read: Guests are asked to keep their shoes on the pillow.}}
  Eel Tanks:
    text: Stone tanks fill the room, with planks laid between them. The water <heaves|wrinkles> as your shadow crosses it.
    hiding: under the end plank
    smell: Mud and old fish.
    features: {"planks": Green and springy., "stone tanks, water, eels": The eels have had only each other to eat for years. There are about four left.}
  Cloister Walk:
    text: Arches look in on a garden that is now a pond, roofed over with fallen masonry. A sundial stands up to its neck in the middle.
    hiding: at the foot of an arch
    leads: [Refectory, Almonry]
    features: {"arches, masonry": Each capital shows a different bird eating a different fish., "pond, garden, water": Cabbage stalks wave on the bottom., "sundial": {text: Somebody has recut it as a depth gauge., read: IT IS DEEPER THAN YOU THINK.}}
  Pump Room:
    text: A treadwheel taller than a house stands over a sump. Sandals are nailed to its treads, to help the sleepy.
    hiding: behind the axle
    features: {"treadwheel, wheel, axle, treads, sandals": {text: It lifted the marsh out of the abbey and poured it into the marsh., on: {turn: "It groans round, and a bucketful of water goes somewhere else."}}, "sump": Black and brim full.}
middle:
  Scriptorium:
    text: Sloped desks stand in rows, and the floor is blue with spilled ink. Pages have been pegged on a line to dry.
    hiding: inside a desk
    leads: Library
    features: {"sloped desks, ink": One has a cat's footprints across it., "pages, line": {text: The words have run., read: "Only a margin survives. It says, My feet are so cold."}}
  Library:
    text: The books have swollen until they burst the shelves. The chains that kept them from thieves hang slack among the <pulp|toadstools>.
    hiding: behind the top shelf
    leads: Scriptorium
    features: {"shelves, shelf, chains": Only the top shelf stayed dry. It held the accounts., "books, pulp, toadstools": Theology makes good compost.}
  Dormitory:
    text: Hammocks hang close under the roof, above the stumps of the old beds. Each has a cork float tied to it.
    hiding: in the farthest hammock
    leads: [Infirmary, Warming Room]
    features: {"hammocks, cork float": When the float knocked it was time to get up., "stumps, beds": Sawn up for the pump.}
  Infirmary:
    text: Jars of leeches line a shelf above four cots. A chart shows the human body, with gills pencilled in.
    hiding: behind the jars
    features: {"jars, leeches, shelf": One of them is still hopeful., "cots": The straps are on the underside., "chart, gills, body": The pencil is in a different and shakier hand.}
  Chapter House:
    text: A stone bench runs round the walls. Black and white voting beans lie on the floor, and <all the black ones|some of them> have sprouted.
    hiding: under the abbot's cushion
    leads: [Library, Dormitory]
    features: {"stone bench, cushion": Only one place has a cushion., "voting beans": The question was whether to leave. It was close.}
  Warming Room:
    text: The one fireplace that the rule allowed has been rebuilt halfway up the wall. Dozens of socks hang before it.
    hiding: in the toe of a sock
    features: {"socks, sock": Not one was ever dry., "fireplace": You would need a ladder to poke it.}
  Bell Loft:
    text: A bell has come through the ceiling and sits mouth down in the floor. Its rope lies round it in coils.
    hiding: under the lip of the bell
    cover: the bell
    features: {"bell, lip": {text: It is named Patience., on: {ring: {say: The note goes through the whole abbey., noise: true}}}, "coils, bell rope": It falls to pieces in your hand.}
inner:
  Nave:
    text: Pillars go up out of sight, shaggy with mussels. The pews have drifted into a raft at the far end.
    hiding: among the pews
    cover: the pews
    distance: far
    leads: [Choir, Baptistry]
    features: {"pews, raft": They are lashed together with stoles., "pillars, mussels": The mussels all close as you pass.}
  Choir:
    text: Two rows of stalls face each other over a channel of still water. The organ pipes <gurgle|sigh> as the tide moves under the floor.
    hiding: under a tipped-up seat
    sound: One low note, coming and going.
    leads: Vestry
    features: {"stalls, seat": {text: Under each seat is carved a monk holding his nose., traits: [fixed, flammable, climbable]}, "organ pipes": Something has laid eggs in the bass., "channel, water": It shows the roof and does not show you.}
  Vestry:
    text: Vestments hang in a row, white with salt and able to stand by themselves. A mirror has gone the colour of a herring.
    hiding: up a stiff sleeve
    features: {"vestments, sleeve, salt": They keep the shapes of the men., "tarnished mirror": You look drowned in it.}
  Baptistry:
    text: The font has overflowed for so long that it wears a skirt of stone. Its lid hangs above it on a chain.
    hiding: inside the lid
    features: {"lid, chain": {text: Dented from underneath., traits: [fixed, metal, noisy]}, "font, water, skirt": {text: The only sweet water in the abbey., water: true}}
  Ossuary:
    text: The abbey's dead are sorted by bone into bins. Nets have been stretched over them to keep them from wandering on the tide.
    hiding: among the shin bones
    features: {"bins, bones, dead": The skull bin has a lid and a weight on it., "nets": Mended many times from the inside.}
hidden:
  Dry Room:
    text: Every seam of this closet is sealed with pitch. There is an armchair in it, and the abbey's only dry blanket.
    features: {"armchair, blanket": Somebody came here to sin., "pitch, seam": Lovingly applied.}
  Cellarer's Hole:
    text: Little casks are racked to the roof, each marked VINEGAR. A cup hangs on a nail.
    features: {"casks, cup, nail": "It was brandy, and it is gone."}
stories:
  - title: <The Drowned Hours of|Low Tide at|The Last Office of> $abbey
    words:
      warden: Abbot <Godric|Elphin|Maur>
      epilogue: That night the tide goes out from $abbey, farther than anyone has seen it go.
    intro: $abbey Abbey sank into the marsh an inch a year, and its monks stayed, because $warden would not give them leave to go. At low water you can still hear them at their prayers.
    history: $warden swore that nobody should leave until the bishop sent word, and the bishop's letter never reached him
    fact: $warden is still waiting for the bishop's letter, and would lay down his staff for whoever gave it to him
    relic: {"silver crozier, staff": The crook is an eel with its tail in its mouth.}
    keepsake: {"bishop's letter": {slots: 0, text: The seal is unbroken. It is addressed to $warden., read: "Through the damp you can make out, Come away at once, you obstinate man."}}
    mentions: [letter, bishop]
    warden:
      $warden, abbot:
        proper: true
        text: He has been under water twice a day for sixty years, and he has not missed a service.
        lore: He wants the bishop's letter far more than he wants you dead.
        tags: [undead, fearless, person]
        blow: {name: sodden fist, type: blunt}
        meet: '"Is there a letter?" says the abbot. "No? Then nobody has leave to go."'
        peace: He reads it twice. "We may go," he says, and goes, all at once, like a bucket emptied.
    omen: {text: "Plainsong comes from somewhere $there, with bubbles in it.", features: {"plainsong, song, bubbles": One strong old voice. Rest before you meet it.}}
    sanctum:
      High Altar:
        text: The altar has been raised on course after course of prayer books. Weed hangs from the candlesticks, and the candles burn green.
        lit: true
        features: {"altar, prayer books": It is still only just above the tide line., "candlesticks, candles, weed": The flames give no heat.}
    records:
      - text: A slate hangs from a nail.
        features: {"slate, nail": {text: The porter's daybook., read: "Water at the second step. Father Abbot has written to the bishop for leave to go. Until it comes, we stay."}}
        clue: The monks could not leave until the bishop wrote to $warden.
      - text: A bottle with a paper in it has lodged in a crack.
        features: {"bottle, paper, crack": {text: The paper can be read through the glass., read: "The letter came at Easter, and I hid it. I have nowhere else to go. God forgive me, I thought the water would stop."}}
        clue: The bishop's letter came, and a monk hid it somewhere in the abbey.
      - text: Words are scratched just under the ceiling.
        features: {"words, scratches": {text: They were done with a spoon., read: He asks everyone who comes. If you have the letter GIVE IT TO HIM.}}
        clue: Giving $warden the bishop's letter would end his watch.
  - title: <The Catch at|What the Nets Brought to|The Guest of> $abbey
    words:
      warden: the Brine Wife
      epilogue: In the morning there is a salmon on every doorstep in the Colony, and nobody likes to eat it.
    intro: The monks of $abbey netted something with a woman's face, and kept it in their crypt to be converted. Within the year the sea came nine miles inland to ask for it back.
    history: the monks netted a woman of the sea and took away her sealskin, and she called the tide in after it
    fact: the Brine Wife cannot go home without her sealskin, and would leave at once if she were given it
    relic: {"pearl chalice, cup": It is always a quarter full of sea.}
    keepsake: {"grey sealskin, skin": {text: "Still damp, still warm, and cut to fit somebody."}}
    mentions: [sealskin, skin]
    warden:
      Brine Wife, wife, woman:
        text: Seven feet of grey woman in a novice's habit, with a mouth like a pike's.
        lore: She is held here only by the want of her skin.
        tags: [fearless, person]
        blow: {name: hooked nails, type: edge}
        meet: '"Where did you put it?" she says. She cannot tell one of you from another.'
        peace: She steps into the skin, and something sleek goes down the drain without a look back. Her creatures follow.
    omen: {text: The stone $there is scored by fingernails., features: {"scores, fingernails, marks": Something has been through every crevice here looking for a thing it lost. Rest before you meet it.}}
    sanctum:
      Flooded Crypt:
        text: Sea water stands knee deep among the tombs, and every lid has been torn off. A schoolroom bench faces a blackboard.
        cover: the tombs
        features: {"tombs, lid, water": {text: She has looked in all of them many times., traits: [fixed, stone, hollow, climbable]}, "bench, blackboard": {text: The bench has a shackle on it., read: WHO MADE THEE?}}
    records:
      - text: A tally board is nailed up here.
        features: {"tally board": {text: It lists the week's catch., read: "Eels, 340. Dabs, 12. Woman, 1."}}
        clue: The monks caught a woman in their nets.
      - text: A wax tablet lies where it was dropped.
        features: {"wax tablet": {text: A teacher's notes., read: "She has learned three words, and they are Give it back. Prior says the skin is to stay hidden until she knows her creed."}}
        clue: The monks hid the sea woman's skin somewhere in the abbey.
      - text: A dead monk's finger still points at a line in the plaster.
        features: {"line, plaster, finger, dead monk": {text: He wrote it with a nail., read: We should have given her the skin. Anyone still could.}}
        clue: Giving the Brine Wife her sealskin would send her home.
  - title: <The Vigil at|The Night Office of|The Bell of> $abbey
    words:
      warden: the Wakeman
      epilogue: For the first night in living memory, the marsh round $abbey is quiet enough to hear the frogs.
    intro: The monks of $abbey set one brother to watch for the great tide, and he dozed off. He has made up for it since. He walks the drowned abbey with a mallet, waking whatever lies still.
    history: one brother slept through the great tide, and has let nothing rest since, living or dead
    fact: the Wakeman may sleep only when the watch candle is out, and somebody could simply blow it out
    relic: {"golden tide bell, bell": It is the size of a pear and rings by itself at the turn of the tide.}
    deed:
      text: A tall candle burns in a cage of horn, and does not get shorter.
      features: {"watch candle, cage, horn, flame": It is ringed with the hours of one night. The flame has stood at three for sixty years.}
      verbs: [blow, douse, break]
      say: The flame goes out. Far below, a mallet drops on stone, and somebody begins to snore.
      hint: Blow out the watch candle.
    warden:
      Wakeman, monk:
        text: A drowned monk with his eyelids propped open on fish bones.
        lore: His watch lasts as long as the watch candle burns.
        tags: [undead, fearless, person]
        blow: {name: mallet, type: blunt}
        meet: '"Wake up," he says, raising the mallet. "Wake up, wake up, the water is coming."'
    omen:
      text: Somebody $there is beating on a plank.
      features: {"plank, beating": It is the alarm for a flood that came long ago. Rest before you go on.}
    sanctum:
      Watch Room:
        text: A slit in the wall looks out on solid mud. A stool faces it, with the legs sawn to different lengths and tacks in the seat.
        features:
          slit, mud: It used to be a view of the sea.
          stool, tacks, legs: These improvements were made afterward.
    records:
      - text: A duty roster is pinned up here.
        features: {roster: {text: One name is ringed., read: "Equinox. Brother Simon to watch the tide, and not to sleep until the candle is out."}}
        clue: The tide watcher may not sleep until his candle is out.
      - text: A prayer is scratched here, very high up.
        features: {prayer: {text: Whoever wrote it was floating., read: "Forgive Simon, who had been up three nights with the lambing."}}
        clue: The watcher slept, and the abbey drowned.
      - text: A skull on a ledge has a note in its teeth.
        features: {"note, skull, ledge": {text: The skull has rings under its eyes., read: He wakes us every hour. We have no breath. Would somebody who has kindly blow out that candle.}}
        clue: Blowing out the watch candle would put the Wakeman to sleep.
  - title: <The Silence of|The Vow at|The Unsaid Word of> $abbey
    words:
      warden: Prioress <Hild|Aude|Ebba>
      epilogue: Behind you, for the first time, $abbey is full of people talking.
    intro: $Warden came to reform $abbey, and put the whole house under a vow of silence until she should hear a certain word. Then she died without telling anyone what it was. When the flood came, nobody was allowed to mention it.
    history: $warden bound the house to silence until she heard one word, so nobody could warn anybody about the flood
    fact: $warden would release the house if she heard her own childhood name, and it is written down somewhere
    relic: {"jewelled gag": The abbey's highest honour.}
    word:
      word: <Pipkin|Minnow|Tuppy>
      text: A child's sampler has been hung here, face to the wall.
      features: {sampler: {text: Cross-stitch ducks and a name., read: 'Worked by me aged six. They call me "$word" and I shall never be a nun.'}}
    warden:
      $warden, prioress:
        proper: true
        text: A tall dead woman with one finger to her lips. It has grown there.
        lore: She is waiting to hear a name that nobody has called her since she was six.
        tags: [undead, fearless, person]
        blow: {name: iron ruler, type: blunt}
        meet: Your boots squeak. The prioress turns her whole body to look at them.
        peace: The finger comes away. "Coming, Mother," she says, and runs off through the wall with her household after her.
    omen:
      text: The floor $there is laid with wet felt.
      features: {wet felt: Even the drips have been muffled. Rest before you go on.}
    sanctum:
      Silent Cell:
        text: The walls are quilted with hassocks. A row of bell clappers is mounted over the bed, like antlers.
        features:
          hassocks, bed: You cannot hear your own pulse.
          clappers, row: Each has the date when it was caught.
    records:
      - text: A new rule has been painted over the old one.
        features: {new rule: {text: Very plain letters., read: None shall speak until I am called by my right name.}}
        clue: The vow of silence lasts until the prioress hears her right name.
      - text: A slate hangs here, with a conversation on it.
        features: {slate: {text: Two hands., read: "Is that water? / Yes. / Should we say? / Better not."}}
        clue: Nobody could speak of the flood.
      - text: A list is chalked here, all struck through.
        features: {list: {text: Every saint in the calendar., read: Not these. It will be some pet name. She kept a sampler once. Find it and say it to her.}}
        clue: The name on a sampler, said to $warden, would end the vow.
