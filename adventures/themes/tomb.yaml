words:
  place: tomb
  folk: tomb builders
  founder: <Queen Ashkelet|Queen Nemmerat|Queen Tahu>
  dynasty: <Ibis|Scorpion|Reed|Ninth>
troubles:
  - sand has been turning up in the Colony's bread, beds and wells
  - the Colony's cats have been sitting in a row to stare this way
  - the Colony's sleepers have been waking with their arms crossed
history: The $dynasty kings built each tomb as a copy of the palace, so that the dead would know where everything was.
scenery:
  walls, wall, paintings: Painted all over with people walking sideways, carrying lunch.
  floor, ground, sand: Fine sand, which has taken a thousand years to get in.
  ceiling, roof, stars: Dark blue, with stars in rows.
stairs:
  text: A steep ramp goes down, with a groove for the sledge.
  features: {"steep ramp, groove, slope": It was meant to be used once. There are footholds beside the groove all the way down.}
doors:
  - painted door: The doorkeeper is painted on it, asleep.
  - sealed door: {text: A lump of clay seals it to the frame., force: easy}
  - bead curtain: Blue beads, on gold wire too thin to steal.
  - reed mat: It rolls up on a string. A painted mat on the wall beside it is more convincing.
  - cedar door: {text: "It still smells sweet, and has warped with the effort.", force: easy}
  - ebony wicket: It is four feet high, so that everyone comes in bowing.
natives:
  grave beetle, beetle: {like: giant rat, text: "Black, polished and as big as a loaf.", sound: a dry pattering, lore: They crowd one victim and can be bought off with food., spoor: {text: "Balls of old bandage have been rolled away $there.", features: {"balls of bandage, ball": {text: "Each is the size of a head, and has a tiny stitched track behind it.", traits: fixed}}}}
  bone porter, porter: {like: skeleton, text: Its shoulders are still bent for the load., spoor: {text: "Bare heel marks go off $there, very deep and very thin.", features: {"heel marks, heels": {text: "Whoever made them had a heavy load and no flesh.", traits: fixed}}}}
  wrapped servant, servant: {like: zombie, text: It was promised that the work would be light., spoor: {text: "A strip of the way $there has been swept, by someone who trails linen.", features: {"swept strip, linen threads": {text: "The same yard has been done over and over, lately.", traits: fixed}}}}
  tomb jackal, jackal: {like: wolf, text: "Thin as a rake, with gilded ears.", spoor: {text: "A shin bone lies cracked $there, with gold leaf on the tooth marks.", features: {"shin bone, gold leaf, tooth marks": {text: "The marrow was a thousand years old, and something was glad of it.", traits: fixed}}}}
  dead courtier, courtier: {like: wight, text: It has kept its wig and its sense of precedence., spoor: {text: "A cold breath of hair oil comes and goes $there.", features: {"hair oil, breath, scent": {text: "Lotus and goose fat. Somebody is dressed to receive.", traits: fixed}}}}
  door sphinx, sphinx: {like: gargoyle, text: A stone lion with the face of a customs officer., lore: It passes for a statue. Edges and points only chip it., spoor: {text: "A plinth $there has four clean paw marks on it, and nothing else.", features: {"plinth, paw marks": {text: "The dust has not had time to settle on them.", traits: fixed}}}}
  bronze bearer, bearer: {like: iron sentinel, text: One of the four that carried the coffin in., spoor: {text: "The paving $there is cracked at every slow, even pace.", features: {"cracked paving, paces": {text: "There is green metal in the cracks. It keeps step with three others who are not there.", traits: fixed}}}}
traps:
  - sign:
      text: A thin trickle falls from the lintel $there.
      features: {"thin trickle, lintel": {text: The lintel is not mortared. There is a great deal more sand where that came from., traits: fixed}}
    trap: {name: sand chute, text: The lintel tips and a ton of desert comes down., found: The threshold is one end of a lever., find: easy, damage: $harm, type: blunt, acts: [follow, touch, go]}
  - sign:
      text: A painted archer $there has a real hole for an eye.
      features: {"painted archer, hole, eye": {text: Something glints in the hole. It is aimed at your belt., traits: fixed}}
    trap: {name: hidden bow, text: The archer twangs., found: A gut string crosses the way., find: easy, damage: $harm, type: point, acts: [touch, look in, shroud]}
  - sign:
      text: A band of yellow dust lies across the way $there, with a dead scorpion in it.
      features: {"yellow dust, band, dead scorpion": {text: "It is ground fine enough to rise at a footfall. Even the scorpion disagreed with it.", traits: fixed}}
    trap: {name: orpiment dust, text: The dust comes up round you in a golden cloud., found: Close to the wall the dust is thin enough to pass., find: easy, save: con, damage: $harm, type: poison, acts: [smell, touch, blow, taste, rub]}
  - sign:
      text: A crocodile is carved round the opening $there. Only its upper teeth are dusty.
      features: {"carved crocodile, teeth, jaw": {text: The lower jaw is the step. It has a hinge at each corner., traits: fixed}}
    trap: {name: crocodile step, text: The step flies up to meet the lintel., found: The tongue is a pedal. One can step over it., find: easy, damage: $harm, type: point, acts: [touch, push, look in, open, knock]}
secrets:
  - sign:
      text: In the procession on the $way wall, one man is walking the other way.
      features: {"contrary man, procession, painted man, his hand, walking man": {text: His hand is out in front of him and has real dirt on it., traits: fixed}}
    exit: {text: "The wall gives just where he is pushing it.", acts: [push, touch, follow, knock, prod, shake]}
  - sign:
      text: The drift along the $way wall dips to a little funnel.
      features: {"funnel, dip, drift": {text: Grain by grain it is going somewhere., traits: fixed}}
    exit: {text: "Under the sand is a finger hole, and the slab above it tips like a flap.", acts: [dig, touch, prod, look in, follow, rub]}
  - sign:
      text: Two eyes are painted low on the $way wall, for the dead to look out of.
      features: {"painted eyes, pupils": {text: The pupils are holes. They are two fingers apart., traits: fixed}}
    exit: {text: A finger in each eye lifts the latch., acts: [prod, push, touch, look in, pull]}
  - sign:
      text: A baboon in relief squats on the $way wall. Its tail stands out in the round.
      features: {"baboon, tail": {text: "The tail is bronze, painted to match. The baboon looks braced for something.", traits: fixed}}
    exit: {text: "The tail comes down like a pump handle, and the baboon goes sideways with its piece of wall.", acts: [pull, turn, push, lift, lower, shake, use, take]}
shortcuts:
  - {door: plug stone, aliases: [plug, chock], opens_from: $far, text: "A granite plug on a slope. The chock that holds it is on the inner side, where the last workman was meant to stay."}
  - {door: soul's door, aliases: [bird latch], opens_from: $far, text: "It was provided so that the deceased could go out for the day, and has a latch on the deceased's side only."}
obstacles:
  - {aliases: [dune, sand drift], time: 5 minutes, text: A dune has got in and fills the way almost to the roof., say: "You swim over the dune on your stomachs, losing a foot in every two."}
  - {aliases: [robber pit, trench], leap: easy, fall: 1d4, text: "A trench was left across the way for robbers, and has two in it.", say: You jump the trench and its occupants.}
  - {door: mud-brick blocking, aliases: [bricks, blocking], force: normal, text: One brick thick. The priests were charged for three.}
  - {aliases: [colossus, stone head], climb: easy, fall: 1d4, text: A stone head got this far and stuck. There is room over the ear., say: You climb through by way of a royal ear.}
tells:
  - {text: A tag of bandage pokes out $hiding., noun: tag, acts: [pull, take, lift, touch, follow, untie], found: The bandage unwinds from a small parcel.}
  - {text: There is a dab of newer plaster $hiding., noun: dab, acts: [break, knock, rub, dig, push, prod, touch], found: The plaster is as thin as an egg.}
  - {text: A beetle keeps trying to get in $hiding., noun: beetle, acts: [follow, take, touch, lift, look in, dig, prod], found: You move the beetle and see what it was after.}
  - {text: A mason's tick in red ochre points $hiding., noun: tick, acts: [follow, touch, rub, push, dig, look in], found: He meant to come back for this after the funeral.}
  - {text: Blue beads have dribbled out $hiding., noun: beads, acts: [take, follow, touch, dig, look in, pull], found: The beads lead back to a burst bag.}
  - {text: A clay seal dangles $hiding., noun: seal, acts: [break, pull, take, read, cut, open, touch], found: "It threatens you with crocodiles, and crumbles. Its string was tied round something."}
props:
  - text: A granite king stands here on ankles that the salt has eaten through.
    features: {"granite king, ankles, statue": {text: Twelve feet tall and standing from habit. A push would end the reign., traits: [tall, heavy, stone]}}
  - text: A spare coffin lid hangs overhead in the movers' sling.
    features: {"coffin lid, sling": {text: "Half a ton, on one dry rope that comes down within reach of a blade.", traits: [hanging, heavy, stone]}}
  - text: A jar of anointing oil leans in a broken stand, full to the lip.
    features: {"anointing oil, oil jar": {text: "A nudge would put it all over the floor, and a spark would do the rest.", traits: [oily, slippery, liquid, flammable, vessel]}}
  - text: A burial shaft was begun in the middle of this floor and never fenced.
    features: {"burial shaft, unfenced hole": {text: "Fifteen feet, with a crumbling edge. Anyone backed up to it would go in.", traits: [fixed, drop]}}
  - text: Baskets of natron stand open, a handful's reach away.
    features: {"natron, baskets": {text: It dries out whatever it touches. It would be unkind to eyes or sockets., traits: [loose, heap, gritty]}}
  - text: A great pall sags from four poles, hooked on by one corner.
    features: {"great pall, canopy, poles": {text: Linen sewn with rosettes. It would come down over two or three at once., traits: [loose, covering, binding, soft, flammable]}}
locks:
  - words:
      - {doorman: Ramose, backward: ESOMAR}
      - {doorman: Senbi, backward: IBNES}
      - {doorman: Hekanut, backward: TUNAKEH}
    exit:
      door: doorkeeper's door
      barred: true
      aliases: [doorkeeper, hare, knives]
      text: ["A hare-headed doorkeeper is carved on it, with two real knives.", {if: not open doorkeeper's door, text: "Over him is cut, I OPEN TO THOSE WHO SAY MY NAME. It could be forced, by leaning on the knives."}]
      on:
        force, break, attack: {if: not open doorkeeper's door, say: "You put your shoulder between the knives, more or less, and the door bursts.", damage: {dice: $harm, type: edge, by: a doorkeeper}, noise: true, open: doorkeeper's door}
        talk, knock: {if: not open doorkeeper's door, say: He does not think that you have been introduced.}
    before:
      text: A doorkeeper with a hare's head is carved on the door $there.
      on:
        say:
          - {with: $doorman, if: not open doorkeeper's door, say: The ears go up. He lowers his knives and takes the door aside with him., open: doorkeeper's door, xp: 1}
          - {with: $backward, if: not open doorkeeper's door, say: The hare looks at you as if you had come in backward.}
    aside:
      text: A staff list is painted here, with a hare's head at the end of one line.
      features:
        staff list, hare's head, line:
          text: All the little figures face to the right.
          read: The cow is labelled WOC, and the cook KOOC. The hare-headed doorkeeper is $backward.
          on:
            read, examine: {continue: true, clue: "A staff list gives the cow as WOC and the hare-headed doorkeeper as $backward."}
    fact: the hare-headed doorkeeper opens to his name, which is on the staff list in the $aside, written from the right
    hints: [The doorkeeper wants his name., Read the staff list in the $aside. It runs from right to left., 'In the $before, say "$doorman".']
  - exit:
      door: granite shutter
      barred: true
      aliases: [shutter, packed sand, slot]
      text: [{if: open granite shutter, text: It has sunk into its slot., else: "It stands in a slot on packed sand, and would sink if the sand were let out somewhere. Digging it down by hand would take a quarter of an hour."}]
      on:
        dig: {if: not open granite shutter, say: You bail sand with your hands until the top of the shutter is low enough to step over., time: 15 minutes, open: granite shutter}
        force, lift, push: {if: not open granite shutter, say: "It was never meant to go up. It goes down, when the sand does."}
    before: {text: A granite shutter is bedded in red sand $there.}
    aside:
      text: [{if: open granite shutter, text: Red sand has run out round a clay bung., else: "A clay bung is set low in the wall here, above a few red grains."}]
      features:
        clay bung, red grains, stopper:
          text: [{if: open granite shutter, text: It has nothing left to hold back., else: All the other sand in the tomb is yellow. There is a weight behind this.}]
          on:
            pull, take, break, open, remove, untie, turn, force: {if: not open granite shutter, say: "Red sand pours over your feet. Somewhere a great stone sits slowly down.", open: granite shutter, clue: Letting out the red sand has sunk the shutter in the $before., else: The shutter is already down.}
    fact: the granite shutter rests on red sand, which runs out at a bung in the $aside
    hints: [Look for more of that red sand., Pull the bung in the $aside.]
  - exit:
      door: funeral gate
      barred: true
      aliases: [gate, notice]
      text: [It is inscribed NO ADMITTANCE TO THE LIVING., {if: not open funeral gate, text: "A painted eye watches the bier in front of it. The bars might be bent, loudly."}]
      on:
        force, break: {if: not open funeral gate, say: The bars groan like hired mourners. It takes a while., time: 8 minutes, noise: true, open: funeral gate}
        knock, talk: {if: not open funeral gate, say: That is just the sort of thing that the living do.}
    before:
      text: A bier stands on rails before the funeral gate $there.
      features:
        bier, rails, painted eye:
          text: It has a hollow for the head, and two for crossed elbows. The eye over it does not look hard to fool.
          on:
            sit, enter, climb, ride, use, rest: {if: not open funeral gate, say: "You lie back, cross your arms and hold your breath. The eye lowers respectfully, and the gate swings wide.", open: funeral gate, xp: 1, else: Once is enough for now.}
            push, pull: It runs up to the gate and is sent back empty.
      on:
        feign: {if: not open funeral gate, say: "You expire on the bier. It is not a great performance, but the gate opens.", open: funeral gate, xp: 1}
    fact: the funeral gate opens for anybody who lies on the bier and keeps still
    hints: [The funeral gate admits only the dead. It goes by appearances., Lie on the bier in the $before.]
  - needs: {where: {"heart scarab": {slots: 0, text: "A green stone beetle, as big as a fist. It beats about once a minute."}}}
    exit:
      door: heartless door
      key: heart scarab
      aliases: [socket, chest, painted king]
      text: [{if: open heartless door, text: The painted king has stood aside., else: "A king is painted on it with a beetle-shaped socket in his chest. It would take a heart of stone to move him, or a living one pressed against him, which would hurt."}]
      on:
        put: {if: carrying heart scarab and not open heartless door, say: "The king takes a breath, and is moved to let you by.", open: heartless door}
        kiss, touch, push, force: {if: not open heartless door, say: "You hold your chest to his. He borrows about twenty beats, and opens.", damage: {dice: $harm, by: a borrowed heartbeat}, grant: {condition: weakened, for: 10 minutes}, open: heartless door}
    before: {text: The king on the door $there has a hole where his heart should be.}
    fact: the heartless door wants its heart scarab, which is $where
    hints: [The king on the door is missing something., The heart scarab is $where., Put the scarab in the heartless door.]
supplies:
  - text: A robber's legs stick out from under a block.
    features:
      robber, legs, body, corpse: {text: "The rest of him is very thin now. His bag was thrown clear, and burst.", traits: fixed}
      fallen block:
        text: Three tons of limestone, out of the roof. It has no further to fall.
        traits: [fixed, stone, climbable]
        on:
          lift, push, pull, force: It does not stir, and he is past caring.
    items: ration
  - text: A rack here was stocked for the dead to light their way.
    features: {"rack, torch rack": "Cedar, with a hole for each torch. Pitch keeps perfectly down here."}
    items: torch end
  - text: A guard's lunch was walled in here by mistake, in a knotted cloth.
    features: {"knotted cloth, lunch": {text: Twice-baked barley bread. It was no softer at the time., traits: fixed}}
    items: ration
  - text: A painter's stool stands under an unfinished duck, with his light beside it.
    features: {"painter's stool, unfinished duck": {text: He was doing the second leg when they called time., traits: fixed}}
    items: torch end
coffers:
  - text: A cedar box stands on lion's feet.
    features: {"cedar box, feet, knot": {text: It was tied with a knot that took somebody all morning. The cord has since rotted through., traits: [heavy, flammable], closed: true}}
  - text: A very small coffin has been left by itself.
    features: {"small coffin, shrew, resin": {text: "It is in the shape of a shrew, with resin round the lid.", traits: [loose, hard, flammable], force: easy}}
  - text: A cosmetic chest sits here, with a cobra reared on the lid.
    features:
      cosmetic chest, box:
        text: Ivory, and smudged with eye paint.
        closed: true
        trap: {name: spitting cobra, text: The cobra spits as the lid tilts., found: A bladder under the hinge feeds the cobra's mouth., find: easy, damage: $harm, type: poison, acts: [look in, touch, smell, turn, plug]}
    sign: {"cobra, mouth": "It is enamel, but its mouth is wet."}
  - text: A wooden case in the shape of a roast duck has been left for the journey.
    features: {"duck case, roast duck, wooden case": {text: It opens along the breast. It is too heavy for duck., closed: true}}
treasures:
  - alabaster jar:
      text: The lid is a baboon. Do not open it.
      on:
        open, look in: It is somebody's lungs. You put the baboon back.
  - lapis collar, necklace: It is as wide as a plate, and made for somebody with no plans to move.
  - gold sandal: {slots: 0, text: Enemies are engraved on the sole.}
  - ivory game board, game:
      text: The pieces are pegged in. Black is losing.
      on: {play: You try a move for Black. It makes things worse.}
  - ebony headrest: {text: "Inlaid with gold, and about as restful as a boot scraper."}
  - gilded cat: {slots: 2, text: "There is a real one inside, and it still looks offended."}
  - gold toe caps: {slots: 0, article: some, text: "A set of nine, with the nails engraved."}
  - glass perfume fish: {text: "Striped blue and yellow. One sniff, and you miss somebody who died before your language began."}
entrances:
  Robbers' Hole:
    text:
      - A ragged tunnel lets in a blade of sun. It comes through the wall a yard from a magnificent false door.
      - The robbers have scratched a roll of their dead beside it.
    features:
      false door:
        text: Solid rock. Somebody spent a year on it with a chisel before finding out.
        traits: [fixed, stone]
        on:
          open, push, pull, force, knock, enter, unlock, pick: It is a carving of a door. Behind it is the rest of the hill.
      ragged tunnel, sun, daylight, hole: The way home.
      roll of dead, roll, scratches, names:
        text: Nine went in. The spelling is poor, and it would take a little while to make out.
        traits: fixed
        on:
          read, search, consult:
            say: '"Two under a trickle. One by the archer. One in yellow dust. Three in the crocodile. It always shows, if you stop and look at it. The one who lived says to handle any picture that is not like the others."'
            time: 2 minutes
            clue: The robbers died by a trickle, an archer, yellow dust and a crocodile. Looking at such things shows the trap, and an odd picture may be a door.
  Mourners' Porch:
    text: Two stone jackals face the daylight, with sand up to their chests. Between them lie the tear jars that the mourners were paid to fill. One stands on a little scale, under a tariff.
    features:
      stone jackals, statues, statue:
        text: One has been given a moustache. The other has a hinge to its jaw.
        traits: [fixed, stone, climbable]
        on:
          dig: You uncover a paw. The sand runs back over it.
      tear jars, jar: {text: Most were topped up from the river. There is only a crust of salt in them now., traits: [loose, small, heap, vessel, fragile]}
      daylight, sun: The way home.
      little scale, tariff, pan:
        text: A pan on a spring. A rod runs from it to the jaw of one jackal.
        traits: fixed
        read: Weep here. One jar buys one confidence. No spitting.
        on:
          use, fill, pour, push: It can tell. You would have to weep.
    on:
      cry: {once: true, say: "You think about your prospects until the pan sinks. A stone jaw drops, and tells you, as one of the family, that $rumour.", time: 5 minutes, know: $rumour_spot, clue: "The stone jackal says that $rumour.", else: The jackal has heard enough of your troubles.}
outer:
  Offering Hall:
    text:
      - A table is laid with stone bread, stone onions and a stone goose. The real offerings stopped after <a year|the second generation>.
      - {if: not $here fed, text: "A carved hand reaches over the table, palm up, still hoping for food."}
    hiding: under the goose
    leads: [Granary, Hall of Deeds]
    features:
      stone goose: {text: The goose has a tooth broken off in it. It is not joined to its dish., traits: [heavy, stone]}
      stone bread, stone onions, offerings, loaf, food: {text: "Limestone, and as fresh as the day they were carved.", traits: [loose, heap, hard, stone]}
      offering table, carved hand, palm, channel:
        text: [{if: $here fed, text: The hand has closed. There are crumbs on it., else: "One slab, with a dry channel for beer. The hand is just the size to hold a ration, and has ink on one finger."}]
        traits: [fixed, stone, climbable]
        on:
          any:
            if: not $here fed and not doing examine and not doing take and not doing eat
            with: ration
            remove: ration
            set: $here fed
            say: The fingers close. Then one of them writes in the dust of the table that $rumour.
            time: 1 minute
            know: $rumour_spot
            clue: The carved hand wrote that $rumour.
          put, give, use: {if: $here fed, say: The dead have small appetites., else: The hand stays open. It wants a ration.}
          pray, shake, touch: {if: $here fed, say: You feel approved of., else: It would rather have lunch.}
  Hall of Deeds:
    text:
      - A carving shows $founder, forty feet high, smiting a nation of dolls. One figure beside her has been chiselled out wherever it occurs.
      - {if: not $here climbed, text: "The mace in her fist is a real one, and the dolls make a ladder of sorts."}
    hiding: in the chiselled hollow
    features:
      chiselled figure, hollow: {text: It was holding her hand. The chisel went in deep enough to leave a ledge., traits: [fixed, stone]}
      carving, relief, dolls, battle, ladder, fist, queen's mace, $founder:
        text:
          - She has forty enemies by the hair, and is thinking about something else. The same battle appears in her father's tomb, with the same horse.
          - {if: $here climbed, text: Her fist is empty now., else: "The mace is a long way up, by way of their heads."}
        traits: [fixed, stone]
        on:
          climb, take, pull:
            if: not $here climbed
            check:
              attribute: dex
              skill: climb
              dc: normal
              success: {say: "You go up the defeated, face by face, and work the mace out of her fingers.", give: smiting mace, set: $here climbed}
              failure: {say: One of the vanquished gives way again., damage: {dice: 1d4, by: a fall from a carving}}
            else: There is nothing more up there but her expression.
    defines:
      items: {smiting mace: {like: mace, bonus: 1, text: "A pear of green stone, made for people who are already kneeling. It has +1 to hit."}}
  Granary:
    text: Model granaries stand in rows, each knee high, with a model clerk on the roof. Real mice have been at them. The clerks hold ledgers behind their backs, under the eye of a fat head clerk.
    hiding: inside a model granary
    features:
      model granaries, granary, models: {text: "Mud brick, with lids that lift. The mice have had the grain.", traits: [loose, heap, hard, fragile]}
      mice, mouse, husks: {text: They left when the grain ran out. There are only husks., traits: intangible}
      model clerks, clerk, ledger, second ledger:
        text: Every clerk has a little second ledger behind his back.
        traits: fixed
        read: Shortfall, blamed on mice. Actually in the head clerk, who unscrews.
      head clerk, fat clerk:
        text: [{if: $here unscrewed, text: He stands in two halves., else: "Glazed, twice as stout as the rest, and with a seam at the belt."}]
        on:
          open, turn, break, search, take, pull: {if: not $here unscrewed, say: "He comes apart at the belt. He is full of dates in honey, as good as new.", give: ration, set: $here unscrewed, else: He has been audited.}
  Boat Pit:
    text:
      - A river boat lies here in <twelve hundred|nine hundred> numbered pieces. The instructions cover one wall.
      - {if: not $here unlaced, text: The hull is laced together with good cord.}
    hiding: under the steering oar
    cover: the timbers
    features:
      steering oar, rudder: {text: "Twice your height, with an eye painted on the blade. It lies across two blocks.", traits: [heavy, long, flammable]}
      river boat, numbered pieces, timbers, planks, wood:
        text: Cedar, and very dry. There is one piece left over already.
        traits: [loose, heap, long, hard, flammable]
        on:
          make, repair: Piece one does not fit piece two. It would take a year, and there is no river.
          take: Each is pegged to its neighbour, so that none can go missing.
      instructions, diagrams:
        text: Mostly pictures.
        traits: fixed
        read: The deceased will need a mallet and a friend.
      cord, lacing, hull, knots:
        text: [{if: $here unlaced, text: Only the holes are left., else: "Sixty feet of it, as sound as ever. Unpicking it would be slow. Cutting the end would be quick, and would let the planks go."}]
        on:
          untie, take, pick, pull: {if: not $here unlaced, say: "You unpick it hole by hole, lowering each plank as it comes free.", time: 6 minutes, give: rope, set: $here unlaced, else: You have had the cord.}
          cut: {if: not $here unlaced, say: "The cord whips out, and the boat becomes several hundred more pieces.", noise: true, give: rope, set: $here unlaced, else: There is none left to cut.}
  Workmen's Corner:
    text:
      - The plaster stops here, and the gangs have drawn on the bare rock. A broken water jar sits in a ring of date stones.
      - {if: not $here drunk, text: "A gourd hangs on a peg, with its stopper in."}
    hiding: in the broken jar
    features:
      broken jar, water jar: It was not water. The bottom half is whole, and has filled with sand.
      date stones, pits: {text: "Spat from a sitting position, over several years.", traits: [loose, small, heap, hard]}
      drawings, gangs, bare rock, graffiti, foreman:
        text: The foreman is shown as a hippopotamus.
        traits: [fixed, stone]
        read: The Friends of the Queen did this bit. The Drunkards did the crooked bit.
      gourd, peg, stopper, date spirit:
        text: [{if: $here drunk, text: "Empty, and etched inside.", else: "It sloshes. It is marked FOR LIFTING DAYS, NOT FOR MEASURING DAYS."}]
        on:
          drink, taste, use: {if: not $here drunk, say: "It is date spirit, and has had time to think. You could move a pyramid, though not to any particular place.", grant: {condition: fit for lifting, for: 1 hour}, set: $here drunk, else: Not a drop.}
          take, open, smell: {if: not $here drunk, say: The gourd is too rotten to travel. Drink it here or leave it., else: The smell is all that is left.}
    defines:
      conditions: {fit for lifting: {text: "Drunk: 2 more damage, and -2 to checks.", damage: 2, checks: -2}}
  Embalming Room:
    text:
      - A stone table slopes to a drain. Hooks and spoons are laid out by size, next to a bin of salt.
      - {if: not $here coated, text: "A pot of resin has stayed soft, with the brush in it."}
    hiding: in the salt
    smell: Resin and cloves.
    leads: Linen Store
    features:
      salt, bin, natron: {text: There is a dent in it with arms and legs. It is a yard deep., traits: [loose, heap, gritty]}
      stone table, slab:
        text: Scrupulously clean, with a hollow for the head.
        traits: [fixed, stone, climbable]
        on:
          sit: It fits you very well. You get up rather quickly.
      drain, plughole: {text: "As wide as your wrist. It goes down into the sand, and you are glad to see no further.", traits: fixed}
      hooks, hook, tools, instruments: {text: "Bronze, long and thin. The smallest is for the nose.", traits: [loose, small, heap, sharp, metal]}
      spoons, spoon: {text: For what the hooks have loosened., traits: [loose, small, heap, hard, metal]}
      soft resin, pot, brush:
        if: not $here coated
        text: It sticks like guilt and burns like pitch. The pot is thin, and would break on whatever it was thrown at.
        on:
          take, use, lift, pull: {say: You work the pot free of the table., give: pot of resin, set: $here coated}
          smear, rub, wear: It is meant for people who have finished moving.
    defines:
      items: {pot of resin: {like: oil flask, name: pot of resin, plural: pots of resin, aliases: [resin], text: "Throw it, and it burns as oil does."}}
  Linen Store:
    text:
      - Rolls of bandage are stacked to the roof, graded from royal to dog. One has been unrolled across the floor and round a corner.
      - {if: not $here dressed, text: "One packet, steeped in honey, is marked for the living."}
    hiding: inside a roll
    features:
      rolls, roll, bandages, linen, stack: {text: The royal grade is so fine that you can read through it. All of it is as dry as tinder., traits: [loose, heap, tall, soft, binding, flammable]}
      unrolled bandage, strip, trail:
        text: It goes round the corner of the stack, and ends in a small heap, as if somebody had stepped out of it.
        traits: [fixed, soft, flammable]
        on:
          follow: It leads round the stack to a small heap, as if somebody had stepped out of it.
          pull, take: This one is the dog grade, and comes to pieces in your hand. The rolls are sounder.
      packet, honey, dressings:
        text: [{if: $here dressed, text: A sticky wrapper., else: "For embalmers who cut themselves. It would dress everybody's wounds once, here, in five minutes."}]
        on:
          take: {if: $here dressed, say: It is only a wrapper., else: It would not survive the journey. Use it here when somebody needs it.}
          use, wear, open, stabilize, tie:
            - {if: $here dressed, say: The rest is for people who are past it.}
            - {say: You bind up whatever needs it. The pattern that comes most naturally is a little final., time: 5 minutes, heal: 1d4, who: party, set: $here dressed}
middle:
  Servants' Gallery:
    text: Hundreds of clay servants stand in ranks, a hand high, one for each day of the year. Several have sat down. They look as if they would come, if called often enough.
    hiding: behind the back rank
    leads: [Wardrobe, Music Room]
    features:
      clay servants, ranks, figures, figurines, aprons:
        text: Each has words on its apron, and its feet set in plaster to stop it wandering off. There is a gap behind the back rank.
        traits: [fixed, fragile]
        read: When I am called, I will say, Here I am. I will not say, In a minute.
        on:
          talk, ask, wake: They pretend not to hear. You would have to call out, and keep on.
      sitting servants, idlers: {text: They have been called once before and got away with it., traits: fixed}
    on:
      shout:
        - {if: $here calls < 2, add: $here calls, noise: true, say: {sequence: ['A very small voice at the back says, "In a minute."', '"I said, in a minute." There is a sound of small sandals being looked for.']}}
        - {once: true, say: '"Here I am, then." One of them climbs into your pack with a basket on its head.', give: clay bearer}
        - The others consider that somebody has already gone.
    defines:
      items: {"clay bearer, basket": {slots: 0, capacity: 2, weightless: true, text: "Put two slots of gear in its basket, and it takes the weight, sighing."}}
  Wardrobe:
    text:
      - Wigs wait on stands, and pleated gowns lie in trays. They turn to powder in the wind of your passing.
      - {if: not $here wigged, text: The war wig has a stand to itself.}
    hiding: under the tallest wig
    features:
      wigs, wig: One for mornings, one for war. The tallest is a yard high. Beeswax has kept them fit to wear.
      wig stands, stand: {text: "Wooden heads, with no faces.", traits: [loose, heap, hard, flammable]}
      pleated gowns, gown, dresses, clothes, powder:
        text: You are breathing the spring collection.
        traits: [fixed, flammable]
        on:
          take, wear, touch: It goes to powder in your fingers. The pleats are the last to go.
      trays, tray: {text: "Shallow, and woven of reed. There is a gown in each, or the shape of one.", traits: [loose, heap, broad, flammable]}
      plaited war wig:
        if: not $here wigged
        text: Plaited over bronze wire. It would stop a sword, and it comes well down over the eyes.
        on:
          take: {give: war wig, set: $here wigged}
          wear, use: {give: war wig, equip: war wig, set: $here wigged, say: It settles on you like a thatch.}
    defines:
      items: {war wig: {properties: worn, grants: bewigged, text: "Worn, it gives +1 AC, and -4 to searches for the fringe."}}
      conditions: {bewigged: {text: "Under a war wig: +1 AC, and -4 to search.", ac: 1, skills: {search: -4}}}
  Music Room:
    text:
      - Three harpists sit against the wall with their harps in their laps. A cup lies beside each.
      - {if: not $here scraped, text: A black gum shines on the floor behind the third.}
    hiding: inside a harp
    features:
      harps, harp, strings, string:
        text: The harpists have never let go of them. Each has a hollow body with a hole in the back.
        traits: [fixed, flammable, noisy]
        on:
          play, use: [{once: true, say: "One string sounds, and all the rest break.", noise: true}, {say: The one string sounds again., noise: true}]
      harpists, harpist, musicians, skeletons, bones, bodies: {text: Their finger bones are still on the strings. They were buried with nothing else., traits: fixed}
      cups, cup: {text: "All dry now. Two were drunk from. The third was poured behind a harp, and that harpist is nearest the door.", traits: [loose, small, heap, vessel, hard]}
      black gum, dregs, stain:
        if: not $here scraped
        text: What she would not drink. Scraped into a cup, with a steady hand, it would keep until a blade needed it.
        on:
          take, smear, rub, use, put, soak, harvest:
            set: $here scraped
            say: You scrape it into her cup.
            give: cup of poison
            check: {attribute: dex, dc: easy, failure: {say: Some gets under a nail., damage: {dice: 1d4, type: poison}}}
          taste, eat, drink: Two people in this room can tell you how it tastes.
    defines:
      items:
        cup of poison:
          slots: 0
          aliases: gum
          text: Smeared on a weapon, it adds 2 damage for an hour.
          on: {"smear, use, rub, pour, put": {say: You work it along your weapon., remove: cup of poison, grant: {condition: harpist's portion, for: 1 hour}}}
      conditions: {harpist's portion: {name: poisoned along the edge, text: 2 more damage., damage: 2, tags: weapon}}
  Cat Gallery:
    text:
      - Niches honeycomb the walls, with a bandaged cat in each. Every painted face has been turned toward <you|the same corner>.
      - {if: not $here stroked, text: One has a bald patch between the ears. It seems to be waiting.}
    hiding: behind a very fat cat
    features:
      bandaged cats, cat, mummies, faces, face: {text: "Long dead, and as light as loaves. One is very fat, and fills its niche.", traits: [loose, small, heap, flammable]}
      niches, niche, saucers, saucer, mouse: {text: "A saucer is provided in each, and a bandaged mouse.", traits: [fixed, stone]}
      bald cat, patch, ears, waiting cat:
        text: Generations of priests stroked it on their way to the dark end. Its claws are not bandaged.
        traits: fixed
        on:
          touch, rub, kiss, use: {if: not $here stroked, say: "It purrs like a dry pod. Then it opens the back of your hand, and the eyes of your whole party go wide and green.", damage: {dice: 1, by: a dead cat}, set: $here stroked, do: {grant: {condition: cat-eyed, for: 1 hour}, who: party}, else: It has had enough of you.}
    defines:
      conditions: {cat-eyed: {text: Able to see in the dark., tags: darkvision}}
  False Burial:
    text:
      - A showy coffin lies open among smashed pots, as though robbers had been and gone. The builders did it themselves, to save trouble.
      - {if: not $here smashed, text: "One pot has been missed, and spoils the effect."}
    hiding: under the coffin's lining
    cover: the coffin
    features:
      showy coffin, lining, lid:
        text: The gold is yellow paint. Nobody was ever in it, and the lining has come unstuck.
        on:
          sit, enter: It is a foot too short. It was never meant to fit anybody.
      smashed pots, pot, shards, pottery: {text: They were made in pieces., traits: [loose, small, heap, sharp, fragile]}
      whole pot, missed pot, unbroken pot:
        if: not $here smashed
        text: It was fired with no mouth, and something knocks inside. Only a good loud smash will get it out.
        on:
          break, attack, throw, drop, force: {say: It goes off like a slammed door. The potter was smuggling out a ring., noise: true, give: potter's ring, set: $here smashed}
          take, open, shake, look in, search: It is cemented to the floor and has no opening. Something knocks. It could be smashed.
    defines:
      items: {potter's ring: {slots: 0, value: 8 gp, text: It was not his size.}}
  Painted Garden:
    text: Fig trees are painted round a pool of blue tiles. A real bench faces them, and a real watering can. The bench is worn as if it did people good.
    hiding: under a loose tile
    features:
      blue tiles, pool, tile, fish: {text: "There is no water, only glaze. The fish are all swimming toward the burial. One tile rocks.", traits: [fixed, stone]}
      fig trees, tree, figs:
        text: Paint on plaster. One fig has been worn away by a thumb.
        traits: fixed
        on:
          touch, push, take, eat, rub: Your thumb goes straight to the same fig. It is only paint.
          pour, soak: {run: water the $here}
      watering can:
        text: [{if: $here watered, text: "Copper, and empty.", else: "Copper, with a cupful left under the dust. There is a stain down the wall under each tree."}]
        traits: [fixed, metal]
        on: {"pour, use, take": {run: water the $here}}
      bench, seat:
        text: Stone, and worn at one end. Nobody ever sat on it for less than ten minutes.
        traits: [fixed, stone, climbable]
        on:
          sit, use, rest: {once: true, say: "From here the leaves seem to move. You smell wet earth, and when you look up your light has burned down a good way.", time: 10 minutes, heal: 1d6, who: party, else: It is a wall with figs on it. The trick works once.}
    defines:
      scripts:
        water the $here: {if: not $here watered, set: $here watered, say: "You tip the can over the painted roots. The plaster drinks, and one real fig drops off it. It is eaten before you have thought.", heal: 1d3, else: The can is dry and the season is over.}
  Chariot House:
    text:
      - A gilt chariot stands with its pole on the floor. Two sets of horse bones lie in the harness, <shod in copper|plumes and all>.
      - {if: not $here disarmed, text: Two javelins stand in its quiver.}
      - {if: not $here rolled, text: One wheel is held by a pebble.}
    hiding: under the footboard
    cover: the chariot
    features:
      gilt chariot, footboard, wheels:
        text: The doors are all too narrow for it. It was built in here. The footboard is loose.
        on:
          ride, enter, climb, stand, sit: You take up the reins. It creaks, and you have a commanding view of the wall.
      chariot pole, shaft, yoke: {text: "Ten feet of bent elm, pegged to the axle.", traits: [fixed, long, flammable]}
      horse bones, horses, skeletons: {text: They were brought in as foals., traits: [loose, heap, hard]}
      harness, plumes, reins: {text: "Red leather, gone as stiff as biscuit.", traits: [loose, flammable]}
      pebble, chock:
        if: not $here rolled
        text: It is all that keeps the chariot from rolling across the room.
        on:
          any:
            if: not doing examine and not doing search
            set: $here rolled
            say: The pebble skips out, and the chariot goes for its first drive.
            do: {if: fighting, say: It goes through your enemies on the way., who: foes, damage: {dice: 1d6, type: blunt, save: dex}, else: {say: It meets the wall like a dropped dresser., noise: true}}
      quiver, javelins:
        text: [{if: $here disarmed, text: The quiver is empty., else: You would have to reach through the spokes without setting the wheel going.}]
        on:
          take, pull, search, open, look in:
            if: not $here disarmed
            set: $here disarmed
            check: {attribute: dex, dc: normal, success: You draw them out between the spokes., failure: {say: "The chariot lurches, with your arm in the wheel.", damage: {dice: 1d4, by: a chariot}, noise: true}}
            give: 2 javelins
            else: You have had both.
inner:
  Hall of Scales:
    text: A balance reaches to the roof, with a stone feather in one pan. Under the other, a wedge has been tactfully slipped. A catch on the beam would let you be weighed honestly.
    hiding: behind the wedge
    leads: Jar Shrine
    features:
      wedge: {text: "Somebody was taking no chances with the weighing of the heart. It has been driven in hard, with a gap behind.", traits: [fixed, flammable]}
      stone feather: {text: It must weigh as much as a sheep., traits: [heavy, stone]}
      balance, scales, pans, pan, beam:
        text: Bronze, with pans as wide as beds. The wedged one is empty, and cannot go down.
        traits: [fixed, metal, climbable]
        on:
          stand, sit, climb, enter, use: You get into the empty pan. Thanks to the wedge, you are found to be without sin. For a real answer there is the catch.
      catch, latch:
        text: Pulled from inside the pan, it swings you clear of the wedge. The floor beneath has tooth marks.
        on:
          pull, use, push, turn, open, lift, untie, release, unlock, remove:
            once: true
            say: You climb in, pull the catch, and remember everything.
            check: {attribute: wis, dc: normal, success: {say: "The beam trembles, and levels. It is good to know.", xp: 1}, failure: {say: "The pan drops like a stone, and something under the floor takes a bite on account.", damage: $harm}}
            else: There is no appeal.
    defines: {verbs: {release: []}}
  Jar Shrine:
    text:
      - Four goddesses stand with their arms round a box of jars.
      - {if: not $here robbed, text: A phial stands in front of them.}
      - {if: $here veiled, text: Their veils are down., else: "They look over their shoulders at you, with their veils pushed up."}
    hiding: between the jars
    features:
      jars, jar, box:
        text: Liver, lights, stomach and sundries. They are packed in with gaps between.
        traits: [fixed, stone]
        on:
          open, smell: The nearest lid comes up a little. It is the sundries. You put it back.
      goddesses, goddess, statues, eyes, veils, veil:
        text: [{if: $here veiled, text: Four gilded women with their veils down., else: "Gilded wood. Their eyes are glass and very well done. The veils are real, and would come down."}]
        traits: [fixed, flammable]
        on:
          shroud, lower, pull, close, blind, use: {set: $here veiled, say: The veils are down. The room feels much emptier.}
          pray, talk, thank: They wait for you to finish, like women interrupted while moving furniture.
      phial, vial, bottle:
        if: not $here robbed
        text: Medicine, in case the patient should rally.
        on:
          take, steal, drink:
            set: $here robbed
            give: $healing
            do: {if: $here veiled, say: Nobody sees a thing., else: {say: Eight glass eyes watch you do it. Your liver turns over., grant: {condition: weakened, for: 20 minutes}}}
  Well of Night:
    text:
      - A ledge runs round a square shaft. A serpent is painted down the inside, and you cannot see the end of it.
      - {if: not $here plucked, text: "Its eye is a real stone, ten feet down."}
    hiding: under the lip of the shaft
    features:
      square shaft, lip, well, pit:
        text: A pebble dropped in makes no sound at all. There are no rungs, and no bottom that you can see. The lip overhangs.
        traits: [fixed, drop]
        on:
          shout: It goes down, and nothing comes back.
      ledge: {text: "A yard wide, and sound all the way round.", traits: [fixed, stone]}
      serpent, snake, coils, eye, red stone:
        text:
          - It has twelve coils, one for each hour of the dark.
          - {if: $here plucked, text: It is blind now., else: "With a rope the eye would be easy. Without one, there are some very small fingerholds."}
        traits: fixed
        on:
          take, climb, descend, pull, force, tie, use:
            - {if: $here plucked, say: It had only the one.}
            - {if: carrying any rope, say: "You go down on the rope, and thumb the eye out.", time: 2 minutes, give: serpent's eye, set: $here plucked}
            - check: {attribute: str, skill: climb, dc: hard, success: {say: You come back up with it in your teeth., give: serpent's eye, set: $here plucked}, failure: {say: "You slip, and catch the lip with your ribs.", damage: {dice: $harm, by: the Well of Night}}}
    defines:
      items: {serpent's eye: {slots: 0, value: 12 gp, text: A carnelian with a slit in it.}}
  Hall of Denials:
    text: Forty-two judges are carved along the walls, each with a sin to ask about. The answers are written on the floor in front of them. They are waiting for you to say something.
    hiding: in the lap of the last judge
    distance: far
    features:
      judges, judge, lap, statues:
        text: The one for eavesdropping has his head on one side. The last is carved deeper than the rest, and has a real lap.
        traits: [fixed, stone]
        on:
          talk, ask, pray: Forty-two stone faces wait for you to deny it.
      answers, sins, sin, writing:
        text: In large clear letters.
        traits: fixed
        read: I did not. I did not. I did not. It was already like that.
      worn spot: {text: It is where people stood to speak. Nobody seems to have tried owning up., traits: fixed}
    on:
      say:
        - {if: $here judged, with: [did, deny, guilty, confess, innocent], say: The court has risen.}
        - {with: [did not, didn't, deny, not guilty, innocent, already], set: $here judged, say: "You say it forty-two times. By the end you believe it, and so would anybody.", time: 3 minutes, grant: {condition: blameless, for: 1 hour}}
        - {with: [did, guilty, confess, sorry, admit], set: $here judged, say: "Forty-two heads turn, with a noise like a quarry. Nobody has ever said that. You feel a good deal lighter.", noise: true, xp: 1}
    defines:
      conditions: {blameless: {text: "Practised in denial: +4 to lie.", skills: {lie: 4}}}
  Antechamber:
    text:
      - Beds, stools and fans are piled anyhow, as if the movers had been in a hurry. A wreath of cornflowers lies on top.
      - {if: not $here unpacked, text: "At the very bottom, a shield is taking some of the weight."}
    hiding: under the pile
    features:
      pile, furniture, heap: {text: The dead were expected to do their own unpacking. It is all resting on one stool., traits: [heavy, tall, flammable, climbable]}
      beds, bed: They have lions' legs, and are all upside down.
      stools, stool: The folding kind, with ducks' heads for feet.
      fans, fan: {text: Long handles. The moths have had the feathers., traits: [loose, heap, long, hard, flammable]}
      wreath, cornflowers, flowers: {text: They are still faintly blue., traits: [loose, small, wearable, flammable]}
      buried shield:
        if: not $here unpacked
        text: Cheetah hide, on a gilt frame. You could pull it out and jump, or dig down to it stool by stool.
        on:
          take, pull, force:
            set: $here unpacked
            say: It comes out. So does everything else, and settles into much the same heap.
            damage: {dice: 1d4, save: dex, by: a bed}
            noise: true
            give: cheetah shield
          dig, search, untie, lift: {set: $here unpacked, say: "You move a household three feet to the left, in silence.", time: 8 minutes, give: cheetah shield}
    defines:
      items: {cheetah shield: {like: shield, value: 15 gp, text: The spots have been touched up.}}
hidden:
  Architect's Closet:
    text: The architect left himself this room off the plans, with a bed and a shovel. The tunnel he began is four feet long.
    features:
      tunnel:
        text: It ends in solid rock, and is beautifully square.
        traits: [fixed, stone]
        on:
          enter, go: You go in as far as the waist, and that is all of it.
          dig: At his rate you would be out in about forty years.
      bed:
        text: Made, and not slept in. He knew what happens to architects, and was out by one day. It looks very comfortable.
        on:
          sit, rest, use, enter: {once: true, say: He designed it himself. Ten minutes in it are worth a night in another., time: 10 minutes, heal: 1d8, else: It has been slept in now.}
    items: copper shovel
    defines:
      items: {"copper shovel, spade": {like: club, properties: crowbar, text: "Hardly worn. It will lever a door, or settle an argument."}}
  True Treasury:
    text: The room is small, plain and dry. An inventory on the wall has been corrected downward by each priest who came to check it. A reed pen hangs ready for the next.
    features:
      inventory, list, writing, reed pen:
        text: Eleven different hands. Under each entry the wall has a little hatch, which has opened.
        traits: fixed
        read: ["Gold cups, 100. 60. 25. Some.", {if: $here corrected, text: "And in your own hand, None.", else: There is room to write one more.}]
        on:
          write, use, take: {if: not $here corrected, set: $here corrected, say: "You write None. A twelfth hatch opens, and hands you the difference.", give: last gold cup, else: It cannot go lower than that.}
    on:
      write: {if: not $here corrected, set: $here corrected, say: "You add your figure. A twelfth hatch opens, and hands you the difference.", give: last gold cup, else: The inventory is closed.}
    defines:
      items: {last gold cup: {value: 15 gp, text: It is numbered 100.}}
stories: [sunrise, queen, inventory, nameless]
