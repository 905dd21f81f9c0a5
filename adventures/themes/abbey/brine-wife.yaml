title: <The Catch at|What the Nets Brought to|The Guest of> $abbey
words:
  warden: the Brine Wife
  epilogue: In the morning there is a salmon on every doorstep in the Colony, and nobody likes to eat it.
intro: The monks of $abbey netted something with a woman's face, and kept it in their crypt to be converted. Within the year the sea came nine miles inland to ask for it back.
history: the monks netted a woman of the sea and took away her sealskin, and she called the tide in after it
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
    peace: She has had enough of legs. She pulls the skin over her head, and something sleek goes down the drain without a look back.
    greeting: '"Have you got it? Have you seen it?"'
    topics:
      yourself, name, wife, woman: '"Brine Wife, they called me. I was after herring. I am looking for what is mine."'
      skin, sealskin, coat: '"Grey. Mine. They put it somewhere. Give it back."'
      monks, prior, net, nets, lessons, blackboard, bench, shackle, creed: '"They asked who made me. Every day. I called my mother, and she came."'
      sea, tide, water, flood, mother, home: '"She is waiting outside. I cannot go to her in this."'
      chalice, cup, borrow, have, take: '"Nothing goes out of here before I do."'
      tombs, lids: '"Not in there. Not in there. Not in there."'
      way, ahead, danger, dangers, traps: '"No way on. I have tried every crack. The danger is me."'
      help, advice, do: '"Look. You have small fingers. Look everywhere."'
      come, join, follow, along: '"On these?" She looks at her feet with hatred.'
omen: {text: The stone $there is scored by fingernails., features: {"scores, fingernails, marks": "Five at a time, and half an inch deep. Something has been through every crevice here looking for a thing it lost."}}
sanctum:
  Flooded Crypt:
    text: Sea water stands knee deep among the tombs, and every lid has been torn off. A schoolroom bench faces a blackboard.
    cover: the tombs
    features:
      tombs, lid, lids: {text: The lids lie where they were thrown. She has looked in all of them many times., traits: [fixed, stone, hollow, climbable]}
      sea water: {text: "Cold and clear, with a small swell on it.", traits: [fixed, liquid]}
      schoolroom bench: It seats one, and has a shackle on it. The edge has been gnawed.
      shackle, chain: {text: It has been bitten through., traits: [fixed, metal]}
      blackboard, board: {text: One question is chalked on it. No answer has been put., read: WHO MADE THEE?}
records:
  - text: A tally board is nailed up here.
    features: {"tally board": {text: It lists the week's catch., read: "Eels, 340. Dabs, 12. Woman, 1. Pelt of same, 1, kept separate."}}
    clue: The monks netted a woman, and kept her pelt apart from her.
  - text: A wax tablet lies where it was dropped.
    features: {"wax tablet, notes": {text: A teacher's notes. The salt has stuck it to the floor., traits: [fixed], read: "She has learned three words, and they are Give it back. Prior says, when she knows her creed."}}
    clue: The monks were keeping something from the sea woman until she learned her creed.
  - text: A dead monk's finger still points at a line in the plaster.
    features: {"line, plaster, finger, dead monk, writing, body": {text: "He is bones in a habit, crusted to the wall with salt. He wrote with a nail.", traits: [fixed], read: "When we hauled her in she had flippers, and hurt nobody. The nails came after we peeled her."}}
    clue: The Brine Wife had no claws until her skin was taken off her.
edge:
  - say: She snatches the skin and drives one arm into it. The nails on that side melt into a flipper. She is too angry to stop, but she keeps looking toward the sea.
    remove: grey sealskin
  - {who: $warden_id, grant: {condition: half seal, for: 1 day}}
conditions:
  half seal: {text: "One arm is a flipper: -3 to attacks, and less damage.", attacks: -3, damage: -1}

# One skin, and three who want it. The barge floats only while the sea stays, unless she is lightened and cast off.
situation:
  structure: siege
  opening: It is still there. Last week Hesper Dunnage floated a barge in to strip the lead, and every high water since has taken one of her crew. Her note offers $purse to anyone who will stand the next tide with her.
  errand: Stand the tide with the crew of the barge, and see the last of the Brine Wife.
  where: {weakness: none}
  edge:
    - say: She snatches the skin and drives one arm into it. The nails on that side melt into a flipper. The other sleeve has stiffened with age, and she lashes out in a panic. You could wear her down, or go in under the nails and dress her.
      remove: grey sealskin
      set: just tried
      start: next try
    - {who: $warden_id, grant: {condition: half seal, for: 1 day}}
  warden:
    Brine Wife, wife, woman:
      aliases: [wife, woman, other sleeve]
      on:
        persuade, lie, intimidate, bribe: {if: edge, say: '"Words," she says, fighting with the other sleeve. Somebody brave could dress her.', else: '"Words," she says. "The monks had words."'}
        throw, put: [{with: grey sealskin, if: not edge, run: edge}, {if: edge, run: other sleeve}]
        dress, pull: {if: edge, run: other sleeve, else: She has only a habit to put on. It is her skin that she wants.}
        death: {say: She goes under with her hands still searching., do: {if: not in "$room_h", say: There will be no tide to stand. Hesper should be told.}}
  monsters:
    drowned bargeman, bargeman, bargee:
      plural: drowned bargemen
      rank: follower
      blow: {name: boathook, type: point}
      tags: [undead, mindless, fearless]
      attitude: hostile
      text: One of Hesper's, a few tides dead. Shrimps go in and out of his beard.
    conger:
      rank: follower
      blow: {name: bite, type: point}
      tags: [beast, fearless]
      attitude: hostile
      text: As thick as a thigh, and quite at home on a wet floor.
  conditions:
    limed: {text: "Scalded and half blind: -2 to attacks and AC.", attacks: -2, ac: -2}
  items:
    walrus charm: {slots: 0, ac_bonus: 1, properties: worn, value: 15 gp, text: "A tooth on a thong. Worn, it gives +1 AC."}
  scenes:
    hold:
      name: Chandlery
      cover: the vats
      text:
        - Tallow vats have been dragged round a driftwood fire. A conch hangs on a nail over Hesper's cash box, and a notched oar stands in the wet for a gauge.
        - {if: overcome $warden_id, text: Nobody is watching the oar now.}
        - {if: not overcome $warden_id, text: "The sea has two ways in: by the $room_a $toward_3, and by the $room_b $toward_4."}
      people: [Hesper Dunnage, Scupper]
      features:
        tallow vats, vat: {text: "Chest high and top heavy. One could be tipped over on whatever came in.", traits: [tall, heavy, oily]}
        driftwood fire, flames: {text: It burns blue with salt., traits: [burning, hot, fixed]}
        notched oar, gauge, water, tide, notches:
          text:
            - {if: overcome $warden_id, text: The water has stopped climbing.}
            - {if: assault and not overcome $warden_id, text: It is over the top notch.}
            - {if: not assault and not overcome $warden_id and five left, text: The top notch is wet. You have under five minutes.}
            - {if: not assault and not overcome $warden_id and ten left and not five left, text: "One notch is dry: ten minutes at the most."}
            - {if: not assault and not overcome $warden_id and twenty left and not ten left, text: "Two notches are dry: twenty minutes at the most."}
            - {if: not assault and not overcome $warden_id and not twenty left, text: "Three notches are dry, at ten minutes to the notch."}
          traits: [fixed]
        conch, shell, horn:
          text: It came out of her net. Blow it, and she will not wait for the tide.
          on:
            blow, use, play, ring: [{if: overcome $warden_id or last come or fighting, say: It moos. Nothing more is coming.}, {say: The note goes out over the water like a cow in fog., run: call}]
            take: It stays on its nail. Blow it when you are ready.
        cash box, box, cashbox:
          text: [{if: box robbed, text: Empty., else: "The wages of nine, of whom two can still spend them."}]
          on:
            open, take, steal, force, pick, search:
              - {if: box robbed, say: It is empty.}
              - {if: here Hesper Dunnage and not box warned, set: box warned, say: '"That is for seven widows," says Hesper, and picks up her adze. "Touch it again."'}
              - {set: box robbed, say: You empty it., give: $purse, attitude: {Hesper Dunnage: hostile}}
    gate:
      at: A
      name: Boat Arch
      text:
        - The sea comes in under a low arch.
        - {if: leaded, text: "Rolls of roofing lead are stacked across it, and the barge rides high.", else: "Hesper's barge sits on the bottom, loaded to the rail with rolls of roofing lead."}
        - {if: cast off, text: Her mooring line trails loose., else: A mooring line holds her to a pillar.}
      features:
        roofing lead, rolls, roll, cargo, low arch, archway:
          text: [{if: leaded, text: There is one gap left. A thin man might get through it., else: "Eight minutes of heaving would block the arch with it. It is also a third of Hesper's profit."}]
          on:
            plug, spike, push, pull, lift, use, put, take, make, close, stack: {run: lead the arch}
        barge, boat, rail:
          text: [The Patient Grizel., {if: leaded, text: "She would float in a puddle now, and go wherever the water went.", else: She draws four feet. If the sea ever left she would be a house.}]
          on:
            stack, pour: {run: lead the arch}
            untie, unmoor: {run: let go}
            enter, ride, push: She is going nowhere until the tide does.
        mooring line, rope, pillar, mooring:
          text: [{if: cast off, text: Nothing holds her., else: "Short and double hitched. If the water dropped, she would hang by it."}]
          on:
            untie, cut, pull, unmoor, take: {run: let go}
      on:
        plug, spike, stack: {if: not leaded, run: lead the arch}
        unmoor: {run: let go}
    drain:
      at: B
      name: Lavatory of the Brethren
      text:
        - A stone trough runs the length of the room to a great drain, where something long has left slime on the grating.
        - {if: limed drain, text: "A cask of quicklime is balanced over the drain, on a trip cord.", else: The masons left a cask of quicklime on a dry shelf.}
      features:
        cask of quicklime, lime, cask, barrel, shelf, trip cord, trap:
          text: [{if: limed drain, text: The first thing up the drain will wear it., else: "It boils when it is wetted. In six minutes you could rig it over the drain, if you do not mind your hands."}]
          on:
            rig, use, push, put, pour, lift, take, turn, tie, make, open: {run: lime the drain}
        great drain, grating, slime:
          text: Three bars have been bent apart from below. The slime is an eel's, and there is a great deal of it.
          on:
            rig, plug, spike, close: {run: lime the drain}
        stone trough, basin: {text: "Forty monks washed here daily, in what is now their visitor's mother.", traits: [fixed, stone, slippery]}
      on:
        rig, plug: {run: lime the drain}
    cell:
      at: F
      name: Anchorhold
      text:
        - An anchorite's cell has been breached by the damp. There is a stone seat in it, and a little hearth full of ashes.
        - {if: not skin out, text: "On the seat is a grey cushion, which drips."}
      people: Brother Fursey
      features:
        grey cushion, pillow, drips:
          if: not skin out
          text: It is folded in four, and has whiskers. The drips are salt.
          on:
            take, pull, lift, steal, search, fold, touch:
              - {if: here Brother Fursey and not cushion warned, set: cushion warned, say: '"I was told to sit on it," says Fursey, gripping the seat. "Only the Prior can tell me to get up." You could drag it from under him, but he would not forgive you.'}
              - {if: here Brother Fursey, set: [skin out, fursey tipped], give: grey sealskin, say: "You tip him off it. He screams for the Prior, at a pitch that carries.", noise: true}
              - {set: skin out, give: grey sealskin, say: It unfolds into a sealskin.}
        ashes, hearth, ash:
          text: Somebody burnt a hide here. The bits that are left are curly, and there is a horn.
          on:
            search, examine: {continue: true, clue: What Fursey burnt was a sheep.}
        stone seat, cell: {text: The seat is worn to the shape of one man., traits: [fixed, stone]}
    study:
      at: K
      name: Prior's Parlour
      text:
        - The furniture has floated into one corner. A daybook is chained to the desk.
        - {if: not ring out, text: The Prior's ring winks at the bottom of a tank of lampreys.}
      people: Ragna Skerry
      features:
        daybook, book, desk:
          text: The last page is legible.
          read: "Burnt before the brethren, to quiet them, one fleece. Issued to Br Fursey, one cushion, on which he is to sit until he sees my ring."
          on:
            read, examine: {continue: true, set: read daybook, clue: The Prior gave Brother Fursey something to sit on until he is shown the Prior's ring.}
        tank, lampreys, lamprey, prior's ring:
          if: not ring out
          text: You could snatch the ring and risk the lampreys, or bail the tank, which would take five minutes.
          on:
            take, touch, steal, search:
              set: ring out
              check: {attribute: dex, success: You are in and out before they turn., failure: {say: It comes up with a lamprey on each finger., damage: $harm}}
              give: prior's signet
            pour, bail, break, topple: {set: ring out, say: You bail until the lampreys lie in a knot and glare., give: prior's signet, time: 5 minutes}
        furniture, chairs: {text: "Good oak, all legs up.", traits: [heavy, flammable, climbable]}
      defines: {items: {"prior's signet, ring": {slots: 0, article: the, value: 5 gp, text: "A fish, with a crozier. Any monk of the house would obey it."}}}
  verbs:
    stack: [unload, lighten, pile, pile up]
    rig: [rig up, set up]
    bail: [bale]
    dress: [clothe, assist, wrap]
    unmoor: [cast off]
  people:
    Hesper Dunnage:
      aliases: [captain, woman, skipper]
      rank: follower
      blow: {name: adze, type: edge}
      text: Square, tarred and six nights short of sleep. She keeps counting the two of them.
      greeting:
        - {if: overcome $warden_id and edge and not dead $warden_id, text: '"Seven men, and she gets a coat." She wipes the adze, which is clean.'}
        - {if: overcome $warden_id, text: '"That is that. Look round if you like, and then go home by the $entrance."'}
        - {if: sworn and not overcome $warden_id, text: '"Dead, remember. We shook on it."'}
        - {if: not sworn and not overcome $warden_id, text: '"I want her dead, mind, not pacified. If she goes home the sea goes with her, and my barge is nine miles up a field. Kill her and I pay double, and swing an adze beside you. Will you?"'}
      topics:
        yourself, hesper, crew, men, bargemen: '"Nine of us came for the roof. She asks each one where it is, and then she looks inside. They come back with her now."'
        job, plan, help, do, prepare, advice, defend, defences: [{if: overcome $warden_id, say: '"Nothing left to do but the accounts."'}, '"Stop up the $room_a, or lay something nasty in the $room_b. My harpooner went out past the arch to the $room_k, and has not come back. You will not have time for everything."']
        time, how long, tide, when, high water: [{if: overcome $warden_id, say: '"It is slack water."'}, {if: assault, say: '"Now!"'}, {if: ten left, say: '"Minutes. Stay close."'}, '"Half an hour from when you walked in. Look at the oar."']
        brine wife, wife, her, monster: [{if: dead $warden_id, say: '"Smaller, dead, is she not?"'}, {if: overcome $warden_id, say: '"Done with us, it seems."'}, '"She lies up in the $sanctum between tides. Go and knock if you are brave, but she has company there."']
        skin, sealskin, pelt: '"The old monk in the $room_f, next to the arch, says it was burnt, and I hope so."'
        barge, boat, lead, cargo, ebb, cast off: [{if: leaded and cast off, say: '"Light and loose? Then she would ride an ebb. I had not thought of that."'}, '"All I own. Use the lead if you must. I cannot spend it drowned."']
        scupper, boy, ragna, harpooner, fursey, monk: '"The boy knows water, Ragna knows her price, and the monk knows more than he is sitting on."'
        pay, money, fee, reward, double: '"$Purse for the tide. The same again for her corpse."'
        way, danger, traps, ahead: {say: '"We found out that $trap_fact. That was the cook."', know: $trap_spot, clue: "Hesper says that $trap_fact."}
        come, join, follow, leave: '"I stay by the fire and the wages."'
        ready, conch, early: [{if: overcome $warden_id or last come, say: '"There is no more to come."'}, '"If you are ready, blow the conch. She will come at once."']
        yes, deal, agree: [{if: overcome $warden_id or sworn, say: '"We have said all that."'}, {set: sworn, side: {Hesper Dunnage: allies}, say: She spits and shakes. "Then I am with you when it comes.", clue: Hesper will fight beside you and pay double if the Brine Wife dies.}]
        "no": '"Single pay, then, and you do your own fighting."'
      on:
        show, give:
          - {with: grey sealskin, say: '"Put that away. Give it to Ragna, give it to the bishop. If that thing gets it, I am aground for life."'}
    Scupper:
      aliases: [boy, lad, deck boy]
      attitude: friendly
      text: Twelve or so, in a dead man's jersey. He has been told not to have opinions.
      greeting:
        - {if: overcome $warden_id, text: '"Is it over? I kept my eyes open for nearly all of it."', else: '"She only wants her coat," he whispers. "I wish somebody would give it her."'}
        - {if: not boy fed, text: He looks at your pack. "I know where something is hid. Could you spare a ration?"}
      topics:
        yourself, scupper, name: '"Deck boy. I am mate now, really."'
        brine wife, wife, her: [{if: overcome $warden_id, say: '"I shall miss the singing."'}, '"She had me by the neck on Tuesday, and put me down. She said I was too small to have it."']
        coat, skin, sealskin: [{if: skin out, say: '"You found it! She would not stop at once, she is too cross. But she could not scratch so."'}, '"If it was burnt she would know. She goes and sniffs round the $room_f, only it is holy."']
        barge, boat, ebb, aground, sea, tide: {say: '"She need not be stranded. Get the lead off her and untie her, and she would go out with the ebb. I said so, and got a clip."', clue: "Scupper says that the barge would ride the ebb if she were unloaded and untied."}
        hesper, captain: '"She cries when she thinks I am asleep. Then she does sums."'
        ragna, harpooner, fursey, monk: '"Ragna kills seals. The monk never stands up, not even for the you-know."'
        food, hungry, eat, secret, treasure: [{if: boy fed, say: '"I told you: $cache_where."'}, '"I saw where the mate hid his share. I would tell for a ration."']
        conch, oar, time, help, do: '"The oar says how long. The conch fetches her early."'
        come, join, follow: '"I have to keep the fire in, and do the bandages."'
        "yes": [{if: carrying ration and not boy fed, run: feed boy}, He nods hard.]
        "no": '"Nobody ever has."'
      on:
        give: [{with: ration, if: not boy fed, run: feed boy}, {with: grey sealskin, say: '"Not me. Her."'}]
        show: {with: grey sealskin, say: He strokes it. "That is hers. It has the same eyebrows."}
    Brother Fursey:
      aliases: [monk, anchorite, hermit, old man]
      text: A hundred and ten at least, and as sleek as an otter from the waist down. He does not get up.
      greeting:
        - {if: skin out, text: '"I feel my age coming up through the seat."', else: '"If it is about the skin, it was burnt. There are the ashes. All I ask is to be left sitting."'}
      topics:
        yourself, fursey, age, sitting, stand, get up: '"I am under obedience. I should dearly like to be told that I may stand, by the proper authority."'
        skin, sealskin, burnt, ashes, sheep, fleece, lie, daybook: [{if: skin out, say: '"I said that a skin was burnt. I was careful not to say whose."'}, {if: read daybook or cushion warned, say: '"Very well, I am sitting on it. Show me the Prior''s ring, from the $room_k, and it is yours with my blessing."'}, '"A skin was burnt on that hearth," he says, and settles himself.']
        cushion, seat, drips: [{if: skin out, say: '"It was a great comfort."'}, '"It is for a complaint."']
        brine wife, wife, her, creed: [{if: overcome $warden_id, say: '"I was to have been her godfather."'}, '"I taught her. She was quick, and bit. She cannot cross my step, but she breathes at it."']
        prior, ring, obedience: '"He went to feed his lampreys, and I believe that he did."'
        hesper, ragna, scupper, barge, crew: '"They are taking the roof off. I have offered it up."'
        way, secret, door, passage: [{if: fursey tipped, say: '"Find it yourself."'}, {if: skin out, say: '"I told you: $secret_fact."'}, '"I know one, and it is under the same obedience."']
        come, join, follow: '"My legs and I have lost touch."'
      on:
        show, give:
          - with: prior's signet
            if: not skin out
            set: skin out
            say: He kisses it, and rises with a noise like a gate. "Oh, thank God. Take the wretched thing. And you may as well know that $secret_fact." He blesses you all.
            give: grey sealskin
            know: $secret_spot
            clue: Fursey says that $secret_fact.
            do: {who: party, grant: {condition: blessed, for: 1 hour}}
            xp: 1
          - {with: grey sealskin, say: '"No, thank you. I have seen enough of it."'}
    Ragna Skerry:
      aliases: [harpooner, sealer, woman]
      rank: leader
      blow: {name: harpoon, type: point}
      text: A long grey northerner, dressed entirely in former seals.
      greeting:
        - {if: ragna paid, text: '"Point me at something."'}
        - {if: not ragna paid and overcome $warden_id, text: '"All over, and I never got a throw."'}
        - {if: not ragna paid and not overcome $warden_id, text: '"I did not desert. I am looking for the pelt. Nobody drowns who wears it, and I have drowned three brothers. Put it in my hand, and my harpoon is yours. A bargain?"'}
      topics:
        yourself, ragna, brothers, harpoon: '"Thirty years on the ice. I cannot swim. None of us could."'
        skin, sealskin, pelt, where: [{if: ragna paid, say: '"Mine."'}, {if: edge, say: '"Wasted on a seal."'}, '"Not in this room. It may be in that book, but I do not read."']
        brine wife, wife, her: [{if: overcome $warden_id, say: '"I would have liked to see that."'}, '"The dead men come first, by the arch. Then the eels, by the drain. She comes last, like a bride."']
        hesper, captain, scupper, boy: '"She pays by the week, and I mean to have more weeks."'
        fursey, monk: '"I asked him. He said burnt. He has a very good complexion."'
        ring, tank, lampreys: '"I tried. Count my fingers."'
        come, join, follow, help, fight, pay: [{if: ragna paid, say: '"I am coming."'}, '"For the pelt. Not for money."']
        "yes": [{if: carrying grey sealskin and not edge, run: pay ragna}, '"Then fetch it."']
        "no": '"Then I wish you a quick one."'
      on:
        give: {with: grey sealskin, run: pay ragna}
        show: {with: grey sealskin, say: 'Her hand shakes. "That is it. Give it here, and I am yours."'}
        death: {if: ragna paid, say: The sealskin slides from her shoulders., place: grey sealskin}
  timers:
    next try: {after: 1 round, do: {clear: just tried}}
  scripts:
    lead the arch:
      - if: leaded
        say: The lead is all stacked.
        else: {set: leaded, say: "You walk the rolls off the barge one at a time, and wall up the arch with them. Behind you she lifts off the mud.", xp: 1, time: 8 minutes}
    let go:
      - {if: cast off, say: She is loose already., else: {set: cast off, say: You throw off the line. The barge will go where the water goes now., do: {if: not leaded, say: "Or she would, if she were not sitting on the bottom."}}}
    lime the drain:
      - if: limed drain
        say: It is rigged. Leave it alone.
        else: {set: limed drain, say: You stand the cask on the lip of the drain and run a cord across the bars. Your knuckles smoke a little., damage: 1, xp: 1, time: 6 minutes}
    # A turn has room for two quick acts, so this is held to one try a round.
    other sleeve:
      if: just tried
      say: She is thrashing too hard. You keep your head down and wait for your next chance.
      else: {set: just tried, start: next try, run: sleeve struggle}
    sleeve struggle:
      if: not wrist in
      check:
        attribute: dex
        dc: normal
        success: {set: wrist in, say: "You get hold of the cuff and her wrist, as one does with a child. The arm goes in to the elbow and sticks. That is half the job, and she still has her teeth. Now pull."}
        failure: {say: The nails go by the sleeve and into you. You have not caught the wrist yet., damage: 1d4}
      else:
        check:
          attribute: str
          dc: normal
          success: {say: "The old hide creaks, and gives, and a second flipper comes out at the end.", run: peace}
          failure: {say: She swings you round by the cuff. It is still stuck at the elbow.}
    feed boy:
      - {remove: ration, set: boy fed, say: 'It goes in whole. "The mate put his share $cache_where," he says, when he can.', know: $cache_spot, clue: Scupper says that something is hidden $cache_where.}
    pay ragna:
      - {remove: grey sealskin, set: ragna paid, say: 'She ties it round her neck, and stands like someone who has put down a sack. "I shall not need this," she says, of her charm.', give: walrus charm, join: Ragna Skerry}
    arrival:
      - say: '"High water in half an hour," says a woman by the fire, "and she comes with it. Go and make it hard for her, and be back in this room when it does."'
        clue: "The Brine Wife attacks the $room_h half an hour after you first came to it, by the $room_a and the $room_b. The conch calls her early."
    idle: [The tide takes its time. The conch would hurry it.]
    early warning: [The water slides over your ankles. Twenty minutes to high tide.]
    late warning: ["The water is at your shins, and somebody is singing under it. Ten minutes to high tide."]
    last warning: ["The singing stops. Five minutes: if you mean to be in the $room_h, go now."]
    alarm: [Every drain in the abbey gulps at once. The tide is in.]
    missed: ["From the $room_h comes a crash, and a boy's yell. They have started without you, and there will be no doctoring between the waves."]
    failing: ["Far off, Hesper is calling the names of her crew and telling them to get back. The $room_h cannot last another twelve minutes."]
    first wave:
      - if: leaded
        say: Fists thud on the lead in the $room_a, many of them, and get no further. One thin bargeman squeezes by.
        spawn: {kind: drowned bargeman}
        do: {if: late, say: Two more came over the top while nobody was here to stop them., spawn: {kind: drowned bargeman, count: 2}}
        else: {say: "Nothing hinders them in the $room_a. Hesper's crew wade in, in their old order, to ask for their wages.", spawn: {kind: drowned bargeman, count: 3}}
    second wave:
      - if: limed drain
        say: A cask goes over in the $room_b, and the drain boils like a kettle. One conger gets as far as the fire, white and peeling.
        spawn: {kind: conger}
        do: {who: conger, grant: {condition: limed, for: 1 hour}}
        else: {say: "The grating in the $room_b rings like a dropped pan, and the floor is suddenly full of congers.", spawn: {kind: conger, count: 2}}
    last wave: ["The water stands up in the doorway, and runs off somebody."]
    lull:
      - {if: here Scupper and not late, say: Scupper goes round with the medicine chest., do: {who: party, heal: $harm}}
      - The water draws back for another run. You have a minute or two, or you can wait and meet it.
    relief:
      - {if: dead $warden_id, say: The sea lies flat. It has nobody to wait for now and no reason to leave., else: "The water trembles, and a straw on it begins to move toward the door. The ebb will be fierce when it comes."}
      - if: here Hesper Dunnage and not hostile Hesper Dunnage
        say: Hesper counts out your fee.
        give: $purse
        do:
          - {if: dead $warden_id, say: '"And for the corpse."', give: $purse}
          - {if: edge and not dead $warden_id and leaded and cast off, say: 'The boy whispers to her. "Light and loose? Then we ride it out," she says, and pays you again.', give: $purse}
          - {if: edge and not dead $warden_id and not (leaded and cast off), say: '"There goes my water," she says, "and my barge not fit to go with it."'}
      - When you have done here, the way home is by the $entrance.
  hints:
    - {if: overcome $warden_id and edge and not dead $warden_id and not (leaded and cast off), steps: ["You can leave by the $entrance. The barge will be stranded if you do.", "In the $room_a, unload the lead and untie the line."]}
    - {if: overcome $warden_id, steps: [The tide has been stood. Go back to the $entrance.]}
    - {if: edge, steps: ["She cannot manage the other sleeve. Dress her and then pull the sleeve on, or fight until she has had enough."]}
    - {if: assault, steps: ["Be in the $room_h, and wait for each wave.", "If you have the sealskin, give it to her when she comes."]}
    - {if: besieged and not skin out, steps: ["There is time for two or three things: the lead in the $room_a, the lime in the $room_b, or the skin.", Brother Fursey says that the skin was burnt. Look at what he is sitting on., "Take his cushion, or show him the ring from the $room_k. Blow the conch when you are ready."]}
    - {if: besieged, steps: ["The skin will blunt the Brine Wife, or buy Ragna. It will not do both.", "Blow the conch in the $room_h when you are ready."]}
    - steps: [Hesper's people are in the $room_h. Go and find them.]
  endings:
    - when: fallen
      deed: let the tide take Hesper Dunnage's people at $abbey
      lose: The fire in the $room_h goes out with a hiss. At the next high water there are nine in the crew again, and they come looking for you.
    - when: overcome $warden_id and edge and not dead $warden_id and leaded and cast off and in "$entrance"
      xp: $xp
      deed: sent the Brine Wife home from $abbey, and Hesper's barge out on the ebb
      win:
        - The sea leaves like a crowd, and the Patient Grizel goes with it, backward, over three parishes. A grey head keeps pace with her as far as the bar.
        - {if: not dead Scupper, text: Scupper has the tiller. Nobody tells him not to have opinions.}
        - {if: ring out and not dead Ragna Skerry, text: "Ragna sits amidships with her eyes shut, and does not drown."}
        - {if: not dead Brother Fursey, text: "Brother Fursey is seen on the abbey roof, standing up."}
        - $Epilogue
    - when: overcome $warden_id and edge and not dead $warden_id and in "$entrance"
      xp: $xp
      deed: gave the Brine Wife back her skin at $abbey, and stranded Hesper's barge in a field
      settles: Scupper
      win:
        - The Brine Wife goes home, and takes nine miles of water with her. The barge settles in what will be a barley field.
        - {if: not dead Hesper Dunnage, text: "Hesper opens it as an alehouse, and you are barred."}
        - {if: sworn, text: You did give your word.}
        - {if: not dead Scupper and not following Scupper, text: "Scupper has no deck to be boy of, and follows you to the Colony."}
        - $Epilogue
    - when: overcome $warden_id and in "$entrance"
      xp: $xp
      deed: beat the Brine Wife at $abbey, and left the sea waiting at the door
      win:
        - {if: dead $warden_id, text: "The Brine Wife is dead, and nobody has told the sea. It is waiting there yet, and makes a useful harbour.", else: "The Brine Wife is beaten, and the sea stays to wait for her."}
        - {if: not dead Hesper Dunnage, text: "Hesper floats the roof out in four trips, and pays seven widows."}
        - {if: ragna paid and not dead Ragna Skerry, text: "Ragna never drowns. She takes to lying on rocks, and eating her fish raw."}
        - On still nights the water makes a noise at the abbey door, like someone calling a child in.
