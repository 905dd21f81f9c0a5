title: <The Drowned Hours of|Low Tide at|The Last Office of> $abbey
words:
  warden: Abbot <Godric|Elphin|Maur>
  left_chief: Brother Scarfe
  left_guard: boatwright
  left_shut: The yard has nailed its doorway up with pews. It will stay so while Scarfe is on his feet.
  right_chief: Precentor Lanfrith
  right_guard: chorister
  right_shut: The choir has walled its doorway with psalters. It will stay so while Lanfrith beats time.
  epilogue: That night the tide goes out from $abbey, farther than anyone has seen it go.
intro: $abbey Abbey sank into the marsh an inch a year, and its monks stayed, because $warden would not give them leave to go. At low water you can still hear them at their prayers.
history: $warden swore that nobody should leave until the bishop sent word, and the bishop's letter never reached him
relic: {"silver crozier, staff": The crook is an eel with its tail in its mouth.}
keepsake: {"bishop's letter": {slots: 0, text: The seal is unbroken. It is addressed to $warden., read: "Through the damp you can make out, Come away at once, you obstinate man."}}
mentions: [letter, bishop]
warden:
  $warden, abbot:
    proper: true
    text: He has been under water twice a day for sixty years, and he has not missed a service.
    lore: The tide mends him for as long as he holds office, and only the bishop can relieve him.
    tags: [undead, fearless, person]
    blow: {name: sodden fist, type: blunt}
    meet: '"Is there a letter?" says the abbot. "No? Then nobody has leave to go."'
    peace: He comes at last to the signature. "We may go," he says, and goes, all at once, like a bucket emptied.
    on:
      round: {if: fighting and not edge and its hp < its max hp, say: Water climbs the abbot's habit and fills in a wound., heal: 1, who: it}
    greeting: '"Be brief. It is nearly time for the next office."'
    topics:
      yourself, name, abbot: '"I am $warden. I have the care of this house until I am told otherwise."'
      letter, bishop, post: '"I wrote at the first sign of damp. He is a busy man. If it has come, put it in my hand."'
      monks, brothers, prior, novices: '"They took a vow of obedience. It says nothing about breathing."'
      water, flood, tide, abbey, leave: '"We do not remark upon it, and we do not go without leave."'
      crozier, staff, altar, candles, books, borrow, have, take: '"It all belongs to the house. I can part with nothing while I hold office."'
      way, ahead, danger, dangers, traps: '"There is nothing beyond the altar. Behind you, mind the floors."'
      help, advice, do: '"You might see whether there has been any post."'
      come, join, follow, along: '"Not without leave."'
omen: {text: "Plainsong comes from somewhere $there, with bubbles in it.", features: {"plainsong, song, bubbles": {text: [{if: overcome $warden_id, text: It is only the echo now. That will take a week to drain., else: One strong old voice. It has not stopped for breath in sixty years.}]}}}
sanctum:
  High Altar:
    text: The altar has been raised on course after course of prayer books. Weed hangs from the candlesticks, and the candles burn green.
    lit: true
    defines: {conditions: {lost in reading: {text: "One eye on the page: -2 to attacks.", attacks: -2}}}
    features:
      altar:
        text: A slab of black stone. It is still only just above the tide line.
        on: {pray: The flames lean toward you. It is some time since they heard a dry voice.}
      prayer books, courses:
        text: They are laid like bricks, with the joints staggered.
        read: The spines all say FOR THOSE AT SEA.
        traits: [fixed]
        on: {"take, pull, open": The whole altar is standing on it.}
      candlesticks: {text: "Iron, a yard high, and rusted to the slab.", traits: [fixed, metal]}
      green candles, flames:
        text: The flames give no heat, and the wax does not run.
        traits: [fixed, glowing]
        on:
          blow, douse: The flame lies flat and gets up again.
          take: It is all one lump with its candlestick.
      weed, seaweed: {text: "Bladderwrack, still wet from the last tide.", traits: [loose, heap, soft, slippery]}
edge:
  - say: '"This wants careful reading," says the abbot. The water drops away from his hem, and will mend him no more. "But it is not leave until I come to the signature." He fights on with one hand. There are eleven pages, and each knock makes him skip one.'
    grant: {condition: lost in reading, for: 1 hour}
    who: $warden_id
records:
  - text: A slate hangs from a nail.
    features:
      slate, nail, daybook: {text: "The porter's daybook, rusted fast to its nail.", traits: [fixed, stone], read: "Water at the second step. Father Abbot has written to the bishop for leave to go. Until it comes, we stay."}
    clue: The monks could not leave until the bishop wrote to $warden.
  - text: A bottle with a paper in it has lodged in a crack.
    features:
      bottle, paper, crack, note, message: {text: "The crack has closed on the bottle for good. The paper can be read through the glass, and is in green ink.", traits: [fixed], read: "It came at Easter, and I hid it. I have nowhere else to go. God forgive me, I thought the water would stop.", on: {"read, examine": {continue: true, set: bottle read, clue: "Something came at Easter, and a monk who writes in green ink hid it."}}}
    clue: Something came at Easter, and a monk who writes in green ink hid it.
  - text: Words are scratched just under the ceiling.
    features: {"words, scratches, writing, message": {text: They were done with a spoon., read: Hit him with an oar today. The water put it back. It will go on doing so while he is abbot.}}
    clue: The water heals $warden for as long as he holds office.
situation:
  structure: halves
  opening: Their prayers hold the tide in, and it has stood on the next parish's barley since March. The reeve will pay $purse when abbot and choir have both stopped calling it. They say that half the monks would be glad to.
  errand: Put an end to the abbot's hours and the choir's flood psalm, and come out to be paid.
  where: {weakness: right, records: [ground, left, left]}
  ways:
    3:
      aliases: [culvert, drain]
      time: 4 minutes
      text: The great drain runs under both halves of the house. Neither side cares to guard it.
      say: You go through the great drain bent double, up to the chin in history.
      near: {text: The great drain opens $there.}
      far: {text: The mouth of the great drain gapes $there.}
  items:
    lenten veil:
      article: the
      aliases: [sail, linen, cloth]
      text: Forty square yards of linen, folded small. It is the only cloth in the abbey that would hold a wind.
      on: {take: {continue: true, run: rob right}}
    ark's bung:
      article: the
      slots: 0
      aliases: [plug, stopper]
      text: The last sound oak in the house, turned to fit one hole. Without it the ark is a trough.
      on: {take: {continue: true, run: rob left}}
    name board: {slots: 0, aliases: [nameplate], text: It is off the fortieth seat in the ark. The carving took somebody years., read: LANFRITH. KEEP DRY.}
    carrier's receipt: {slots: 0, aliases: [docket], text: "It is signed in green ink, with a treble clef for a flourish.", read: "Easter Monday. One letter, from the bishop. Received for the abbot, L."}
    silver tuning fork: {slots: 0, value: $worth, text: It gives the note on which the tide turns.}
  monsters:
    boatwright:
      aliases: [wright, lay brother, guard]
      rank: follower
      blow: {name: caulking mallet, type: blunt}
      attitude: neutral
      side: yard
      tags: [undead, person]
      text: A drowned lay brother, tarred to the elbows and a good way in.
      greeting: [{if: with left or truce, text: '"Shipmate!"', else: '"Talk to Scarfe. We only hit things."'}]
      topics:
        ark, boat, ship, bung, yourself: '"Sixty years on the stocks. All she wants is a sail, and leave."'
        Scarfe, way, leader: [{if: overcome Brother Scarfe, say: '"Sunk."'}, '"In the $room_l."']
        choir, Lanfrith, precentor, choristers: '"They sing it in, and we bail it out."'
        danger, traps, floor, advice: {say: '"We had the joists out for ribs, so $trap_fact."', know: $trap_spot, clue: A boatwright says that $trap_fact.}
      on: {attack: {continue: true, run: anger left}}
    chorister:
      aliases: [singer, choir monk, guard]
      rank: follower
      blow: {name: brass-bound psalter, type: blunt}
      attitude: neutral
      side: choir
      tags: [undead, person]
      text: A drowned choir monk. He holds one note while he looks at you.
      greeting: [{if: with right or truce, text: '"Benefactor," he sings, in thirds.', else: '"All business to the Precentor," he sings.'}]
      topics:
        psalm, tide, singing, flood, stop, yourself: '"We sing what the Precentor puts up. There is an ebb psalm. It has not been put up."'
        Lanfrith, precentor, way, leader: [{if: overcome Precentor Lanfrith, say: '"He rests, for a great many bars."'}, '"In the $room_r."']
        ark, boat, Scarfe, wrights: '"Thirty-nine seats. We have counted them through the wall. There are forty of us."'
        letter, ink, green, post: '"Only the Precentor is allowed the green. It is for the rests."'
      on: {attack: {continue: true, run: anger right}}
  people:
    Brother Scarfe:
      aliases: [shipwright, master]
      rank: leader
      blow: {name: adze, type: edge}
      side: yard
      tags: [undead, leader, person]
      text: A broad drowned man with a pencil behind what is left of his ear. He looks at your legs as timber.
      greeting:
        - {if: truce, text: '"Forty seats, forty backsides. Now it only wants the old man to give leave."'}
        - {if: with left and not truce, text: '"Sail''s bent on. Choir first, abbot after, and then we''re off your barley."'}
        - {if: not truce and not with left and carrying ark's bung, text: '"That''s my bung in your pocket. Give it back and I''ll call it borrowing."'}
        - {if: not truce and not with left and carrying lenten veil, text: '"That''s her sail! Hand it over, and it''s war with the choir, and I''m your man. Yes?"'}
        - {if: not truce and not with left and not carrying lenten veil and not carrying ark's bung, text: '"I''ve built a boat, and I want to leave in it. The choir has the only thing that''d make a sail, the Lenten veil. Fetch me that, and I''ll take my adze to their psalm and the abbot too. Will you?"'}
      topics:
        yourself, name, Scarfe: '"I came here to mend a gate. They said stay for supper."'
        why, never told, silence, knew, secret: '"Tell the abbot, and have him put out of the house? I thought I''d get the boat done first."'
        door, wicket, lock, pipe, float, latch: {say: '"The old man''s door? All I know is, $fact_4."', clue: Scarfe says that $fact_4.}
        veil, sail, want, job, help: [{if: with left or truce, say: '"It draws lovely."'}, '"In the $room_d, behind the choir. They''ve sewn bells on it, so see to those first."']
        ark, boat, ship, bung: '"Pews, mostly. She''ll swim so long as the bung''s in her."'
        seats, seat, thirty-nine, fortieth, board, forty: {say: '"Thirty-nine that you can see from outside." He gets very busy with the pencil. "Don''t go poking in the stern."', clue: Scarfe is shy about something in the stern of the ark.}
        Lanfrith, precentor, choir: [{if: truce, say: '"He''ll be sick the whole way."'}, {if: overcome Precentor Lanfrith, say: '"We were boys together. He had the voice." He planes the same spot for a while.'}, '"We were boys together. He''s not spoken to me since I laid the keel."']
        abbot, warden, leave: [{if: overcome $warden_id, say: '"I felt him go. It was like a boot coming off."'}, '"We''re vowed to him, and the water mends him while he''s abbot. Only the bishop can unmake one."']
        letter, bishop, Gammage, carrier, receipt: '"The carrier came that Easter, and he didn''t come for the view. Ask him who signed."'
        way, drain, back way, directions: '"The great drain goes from my $room_c to their $room_d. Nobody watches it, and you''ll smell why."'
        tide, barley, psalm, flood: '"Abbot gives the note and the choir keeps it up. You''d have to stop both."'
        lines, hull, drawing, chalk, steam box: '"Drew her full size on the floor. And the steam box is good for a stiff back."'
        join, come, follow: [{if: with left or truce, say: '"Try and stop me."'}, '"When I''ve a sail."']
        "yes": [{if: carrying lenten veil and not with left and not truce, run: sail given}, '"Then don''t stand there seasoning."']
        "no": '"Then I hope your people like samphire."'
      on:
        meet: {clue: "Brother Scarfe wants the choir's Lenten veil, to be the sail of his ark."}
        attack: {continue: true, run: anger left}
        give:
          - {with: lenten veil, if: truce, remove: lenten veil, say: '"With the choir''s blessing, too." He sends it down to the slip. "Now there''s only the old man."'}
          - {with: lenten veil, if: not with right, run: sail given}
          - {with: ark's bung, remove: ark's bung, say: 'He sends it back to the slip. "Borrowed," he bawls down the passage.', run: pardon left}
          - {with: [name board, carrier's receipt, bishop's letter], say: '"It''s not me that needs to see that."'}
        show:
          - {with: lenten veil, say: '"Don''t wave it, give it."'}
          - {with: name board, say: He would blush if he had the blood. "It's only a label. I never could find the moment to tell him."}
          - {with: [carrier's receipt, bishop's letter], say: '"I know. I saw him take it in. I''ve known for sixty years."'}
          - {with: ark's bung, say: '"I know what it looks like. Give it back."'}
    Precentor Lanfrith:
      aliases: [choirmaster]
      rank: leader
      blow: {name: beating staff, type: blunt}
      side: choir
      tags: [undead, leader, person]
      text: Thin, upright and long drowned. The fingers of his right hand are stained green.
      greeting:
        - {if: truce, text: '"I am told that there is a cushion. See to Father Abbot, and I shall sing us out on the ebb."'}
        - {if: with right, text: '"Retire Father Abbot, and you shall have your ebb."'}
        - {if: not truce and not with right and carrying lenten veil, text: '"That veil is church property. Give it back, and I shall not have seen it."'}
        - {if: not truce and not with right and carrying ark's bung, text: '"You have it. Give it to me, and the yard will rise against us both. Are you resolved?"'}
        - {if: not truce and not with right and not carrying lenten veil and not carrying ark's bung, text: '"You want the tide out. I can sing it out, once the abbot is retired. But Scarfe''s boat would go on that ebb, with half the house. Bring me its bung first. Will you?"'}
      topics:
        yourself, name, Lanfrith, precentor: '"I was left in the porch, in a fish basket. I have never been further than that."'
        bung, want, job, help: [{if: with right, say: '"It makes an excellent paperweight."'}, '"It is in the $room_c. They keep a goose."']
        ark, boat, Scarfe, seats: [{if: truce, say: '"He might have said."'}, {if: overcome Brother Scarfe, say: '"He used to give me his crusts. It had to be done."'}, '"Thirty-nine seats, for forty monks. One does not need to ask who."']
        letter, bishop, post:
          - {if: confessed or with right, say: '"It is $weakness_where."', know: $weakness_spot}
          - {say: '"No letter ever came. The carrier is a drunkard, and you need not trouble him." He puts his right hand in his sleeve.', clue: "Lanfrith says that no letter came, and hid his hand as he said it."}
        ink, green, fingers, bottle, Easter, receipt, liar, hid: [{if: confessed, say: '"I have said it once."'}, {if: bottle read or postage paid or carrying bishop's letter, run: confession}, '"It is for marking rests. Have you some reason for asking? I thought not."']
        abbot, warden: [{if: overcome $warden_id, say: '"He was always a shade flat."'}, '"A saint. Sixty years is a great deal of one."']
        psalm, tide, ebb, barley, hymn board, numbers: '"Sixty-nine brings it in and a hundred and fourteen sends it out. While the abbot gives the note, it makes no odds."'
        door, wicket, lock, latch: {say: '"To come at Father Abbot, know that $fact_4."', clue: Lanfrith says that $fact_4.}
        veil, sail: '"It is for Lent. It is not for going to places."'
        Gammage, carrier: '"I do not recall him."'
        way, secret, directions, hidden: {say: '"A child who grows up in a house finds things. For one, $secret_fact."', know: $secret_spot, clue: Lanfrith says that $secret_fact.}
        join, come, follow: '"I do not go to places."'
        "yes": [{if: carrying ark's bung and not with right and not truce, run: bung given}, {if: with right or truce, say: '"Amen."'}, '"Then go softly. They are all deaf from hammering, but the goose is not."']
        "no": '"Sixty-nine again, brothers."'
      on:
        meet: {clue: "Precentor Lanfrith will sing the tide out if he is given the ark's bung, and the abbot is dealt with."}
        attack: {continue: true, run: anger right}
        give:
          - {with: ark's bung, if: not with left and not truce, run: bung given}
          - {with: lenten veil, remove: lenten veil, say: He refolds it along the old creases and sits on it. The choir is told that you were airing it., run: pardon right}
          - {with: [carrier's receipt, bishop's letter], if: not confessed, run: confession}
          - {with: name board, run: seat shown}
        show:
          - {with: [carrier's receipt, bishop's letter], if: not confessed, run: confession}
          - {with: name board, run: seat shown}
          - {with: ark's bung, say: '"Into my hand, if you mean it."'}
    Gammage:
      aliases: [carrier, postman, man]
      tags: [undead, person]
      text: The bishop's carrier, with barnacles on his bag. He is not leaving until he is paid.
      greeting: [{if: postage paid, text: '"All square. I''m just waiting for it to ease off."', else: '"Two gold pieces, excess postage, owing since Easter sixty years. Nobody here will own to it. Will you pay?"'}]
      topics:
        yourself, name, Gammage, want, postage: [{if: postage paid, say: '"Never lost an item."'}, '"It was over the weight. The bishop does go on. Two gold pieces."']
        letter, bishop, receipt, signed, Easter, bag: [{if: postage paid, say: '"Delivered, and carried off up the choir side. It never came back past me."'}, '"Can''t discuss an item with postage owing."']
        Scarfe, wrights, yard, ark: [{if: overcome Brother Scarfe, say: '"Gone away, no forwarding."'}, '"Tar side. Wants to go. Offered me a lift, if I''d sit on the floor."']
        Lanfrith, precentor, choir: [{if: overcome Precentor Lanfrith, say: '"Not known at this address."'}, '"Chalk side. Wants to stay. Crosses the room when he sees me."']
        abbot, warden, job, tide: [{if: overcome $warden_id, say: '"Deceased, I''ve put. Again."'}, '"Asks everybody if there''s post. I''d tell him, only I''ve no way through the door."']
        way, door, lock, directions: {say: '"What I heard is, $fact_4."', clue: Gammage heard that $fact_4.}
        treasure, parcel, cache: [{if: postage paid, say: '"I brought a heavy one once. It went $cache_where."', know: $cache_spot, clue: A heavy parcel was put $cache_where.}, '"Postage first."']
        line, lamp, tar, chalk: '"They paint it fresh after every fight."'
        join, come, follow: '"It''s not on my round."'
        "yes": {run: postage}
        "no": '"I can wait. I''ve shown that."'
      on:
        bribe: {run: postage}
        give: [{with: any coin, run: postage}, {with: any food, if: not postage paid, remove: any food, run: receipt}]
        show: {with: bishop's letter, say: '"That''s the item. Not even opened. You do wonder why you bother."'}
  scenes:
    field:
      name: Crossing
      text:
        - A line is painted across the floor, in tar on one side and chalk on the other. A sanctuary lamp as big as a calf was hung over it, beside an open holy well.
        - {if: not truce and not with left and not with right and not overcome Precentor Lanfrith and not overcome Brother Scarfe, text: "Hammering comes from the tar side of the house, and a psalm from the chalk."}
      people: Gammage
      features:
        line, tar, chalk: {text: Each side has been moving it an inch a night for years. It is where it began., read: "On the tar side, GOING. On the chalk side, STAYING.", traits: fixed}
        sanctuary lamp, chain: {text: "Long out, and hung by a chain that is mostly rust. It would come down on whoever stood at the line.", traits: [hanging, heavy, metal]}
        holy well, water: {text: It has no rail. Both sides have lost men down it., traits: [fixed, drop, deep, liquid]}
        hammering, psalm: {text: Each is trying to put the other off., traits: [fixed, intangible]}
    leftpost: {text: A tarred board says YARD. NO SINGING., features: {"tarred board, sign": {text: It was a pew end., read: YARD. NO SINGING., traits: fixed}}}
    rightpost: {text: A chalked board says CHOIR. NO TOOLS., features: {"chalked board, sign": {text: The lettering is beautiful., read: CHOIR. NO TOOLS., traits: fixed}}}
    lefthall:
      name: Mould Loft
      text: The lines of a hull are drawn on the floor, full size. A steam box for bending planks mutters along one wall, with its door ajar and room inside for a person.
      features:
        lines, hull, drawing: {text: "Thirty-nine seats are drawn in. There is something else under the stern deck, rubbed out and redrawn many times.", traits: fixed, on: {"examine, read": {continue: true, clue: The plans of the ark hide something under the stern deck.}}}
        steam box, planks:
          text: It is the one warm place in the abbey. Five minutes would take the ache out of anything.
          on:
            enter, use, sit, open:
              - {if: not steamed, set: steamed, time: 5 minutes, say: "You come out pink, supple and slightly curved.", heal: 1d4}
              - Any more and you would set that way.
    leftstore:
      name: Slipway
      text:
        - An ark built of pews fills the room, with its bow against the outer wall. There is a low hatch in the stern.
        - {if: left hushed, text: A goose sleeps on the rudder., else: "A live goose stands on the rudder, watching the bung. A bag of barley hangs just out of its reach."}
      items: ark's bung
      features:
        ark, boat, pews, rudder, bow: {text: "Thirty-nine seats, each with a name. The hatch in the stern has had more care than all the rest.", traits: [fixed, flammable], on: {"enter, search, climb, look in": {run: stern}, push: It will go when the abbot does.}}
        stern hatch, hatch in the stern, low hatch, stern, deck: {text: It is dovetailed. It would open., on: {"open, enter, search, look in, lift, use": {run: stern}}}
        goose:
          text: [{if: left hushed, text: It is out like a lamp., else: "It is the yard's alarm, and they keep it hungry."}]
          on:
            give, throw: [{if: not left hushed, run: goose fed}, It is full.]
            attack, take, grapple, touch: {say: "It goes up to the masthead, by way of your face.", damage: 1, run: rob left}
        bag of barley, grain:
          text: It has the parish's mark on it.
          on: {"take, open, pour, lower, cut, give, use, pull, throw, untie": [{if: not left hushed, run: goose fed}, The goose has had it all.]}
    righthall:
      name: Song School
      text: Benches rise round a hymn board, which shows the number 69. A spare card leans under it. The desk has one inkwell, full of green.
      features:
        benches: {text: The smallest has LANFRITH cut in it and SCARFE next to that., traits: [fixed, flammable, climbable]}
        desk, inkwell, ink: {text: There is no other green ink in the abbey., traits: fixed}
        hymn board, number, second number, spare card, card:
          text: Sixty-nine is "Save me, for the waters are come in". The other card says 114, "The sea saw it, and fled". It would go in the slot.
          on:
            turn, put, use, take, lift:
              - {if: not ebb tried, set: ebb tried, say: "You put up 114. Far off the choir gets through half a verse, and the floor drains for just long enough to show you what has been dropped on it. Then somebody notices.", give: 2d4 gp}
              - They have 69 by heart now.
    rightstore:
      name: Lenten Press
      text:
        - Cedar drawers go up to the roof, one for every feast. The drawer for Lent is out.
        - {if: not right hushed, text: "A thread of little bells runs across it, and away toward the choir."}
      items: lenten veil
      features:
        cedar drawers, drawer, feast: {text: "All the rest hold black water. One is labelled EASTER, DO NOT DISCUSS.", traits: [fixed, flammable, climbable]}
        little bells, thread, bell:
          if: not right hushed
          text: They are tacked to the veil. It would take a few minutes to unpick them, or to stop each with mud.
          on:
            cut, untie, disarm, plug, remove, take, smear, shroud: {set: right hushed, time: 3 minutes, say: "You thumb mud into thirty little bells, and lay them aside."}
            ring, pull, shake: {say: They are very pretty., run: rob right}
    door:
      at: E
      on:
        enter: {once: true, if: overcome $warden_id and (truce or with right or overcome Precentor Lanfrith), say: "The reeve has poled out to meet you, and pays on the spot.", give: $purse}
  scripts:
    left challenge: [{say: 'Two mallets cross in front of you. "Dry ones. You can go to Scarfe, in the $room_l. Lay a finger on the boat and we''ll caulk you."'}]
    right challenge: [{say: '"Who comes?" sings one chorister, and the other gives the response. "They may go to the Precentor, in the $room_r. They may not touch the linen."'}]
    left warning: [{say: '"Hands in your pockets, in there!" somebody bawls. The goose draws a breath, and keeps it ready.'}]
    right warning: [{say: '"Not the linen," sings a voice through the wall, on a rising note.'}]
    left cry: [{say: "The goose goes off. All through the yard the hammering stops, and you hear mallets being weighed in the hand.", clue: The boatwrights know that you robbed them. The drain avoids their picket.}]
    right cry: [{say: "Thirty little bells ring at once. The psalm changes to one about the teeth of the ungodly.", clue: The choir knows that you robbed it. The drain avoids its picket.}]
    goose fed: [{set: left hushed, say: "You let the barley down. The goose eats the lot, looks at you as one professional to another, and goes to sleep."}]
    stern:
      - if: not stern seen
        set: stern seen
        say: Under the stern deck is a fortieth seat. It is a choir stall, roofed and cushioned, with a shelf for music. Its name board comes away in your hand.
        give: name board
        clue: Scarfe built a secret seat in the ark for Lanfrith, who does not know.
        else: The stall waits, with its cushion.
    postage:
      - {if: postage paid, say: '"Paid is paid."'}
      - {if: not postage paid and not carrying 2 gp, say: '"You haven''t got it, have you? I''d take it in kind. Give me something to eat, that I can smell."'}
      - {if: not postage paid and carrying 2 gp, remove: 2 gp, run: receipt}
    receipt:
      - {set: postage paid, say: '"Then this is yours. It came all right, see. And ask me about parcels some time."', give: carrier's receipt, clue: "The bishop's letter was delivered, and signed for in green ink."}
    confession:
      - set: confessed
        say: He looks at his fingers. "It is $weakness_where. They all had somewhere to go, and I had a fish basket. And then Scarfe built thirty-nine seats."
        know: $weakness_spot
        clue: Lanfrith hid the bishop's letter $weakness_where. He believes that the ark has no seat for him.
        xp: 1
    seat shown:
      - {if: not truce and (with left or with right or overcome Brother Scarfe), say: He reads it and turns it face down. "It is late for that."}
      - {if: not with left and not with right and not overcome Brother Scarfe and not confessed, say: 'His hand shakes, green fingers and all. "He would not have carved that if he knew about Easter."'}
      - {if: truce, say: '"I have seen it. I see it when I shut my eyes."'}
      - if: not with left and not with right and not overcome Brother Scarfe and confessed and not truce
        say: He reads it several times. Then he walks out of the room, faster than you can follow, and you go after him across the line and through the whole yard.
        run: make truce
        send: {Precentor Lanfrith: $room_l}
        move: $room_l
        do:
          - say: '"I hid the letter," says Lanfrith. "I know," says Scarfe. "Does the cushion suit?" It is agreed that the veil will be a sail. Scarfe picks up his adze, to help you ask the abbot for leave. "He''ll not take it quietly. And for his door, $fact_4."'
            join: Brother Scarfe
            clue: "Yard and choir are reconciled. Only the abbot is left, and for his door, $fact_4."
    sail given:
      - remove: lenten veil
        say: '"Bend it on, lads!" He tries the edge of his adze. "That''ll fetch the choir out. They''ll be waiting at the $room_m."'
        run: join left
        join: Brother Scarfe
        clue: You have sided with the yard. The choir will fight you at the $room_m.
    bung given:
      - remove: ark's bung
        say: He gives you the tuning fork from his neck, and a psalm that settles on you like a coat. "The abbot's letter is $weakness_where. Do not ask how I know. Scarfe will be waiting at the $room_m."
        give: silver tuning fork
        know: $weakness_spot
        run: join right
        clue: You have sided with the choir, and the yard will fight you at the $room_m. The letter is $weakness_where.
      - {grant: {condition: warded, for: 30 minutes}, who: party}
    battle:
      - say: [{if: with left, text: 'Lanfrith stands on the line, beating time. "You shall not leave me here!" The yard comes roaring up behind you.', else: 'Scarfe is over the line already. "Sixty years, and you give him my bung!" The choir comes in behind you, in parts.'}]
    aftermath:
      - say: [{if: with left, text: "With nobody to beat time, the psalm falls to pieces. The choir's door is unguarded.", else: "In the yard, one after another, the mallets are put down."}]
  hints:
    - {if: overcome $warden_id and (truce or with right or overcome Precentor Lanfrith), steps: [The tide is on the turn., Go back to the $entrance.]}
    - {if: (with left and not overcome Precentor Lanfrith) or (with right and not overcome Brother Scarfe), steps: [The other half is waiting for you., Beat its leader at the $room_m. The lamp there could be dropped.]}
    - {if: (truce or with left or with right) and not carrying bishop's letter and not edge, steps: [The abbot is left. He is easier once he has had his post., The letter is $weakness_where.]}
    - {if: truce or with left or with right, steps: [The abbot is in the $sanctum., "For the door, $fact_4.", "Give him the letter, and fight until he yields."]}
    - {if: carrying name board, steps: [Lanfrith should see that board. He has something to own up to first., "Pay Gammage, show Lanfrith the receipt, and then show him the name board."]}
    - {if: carrying lenten veil or carrying ark's bung, steps: [Handing it over takes a side for good., "Give the veil to Scarfe, or the bung to Lanfrith."]}
    - {steps: [Each half has a leader who will talk. Hear both., "Scarfe wants the veil from the $room_d, and Lanfrith the bung from the $room_c.", "To please both, look in the stern of the ark."]}
  endings:
    - when: in "$entrance" and overcome $warden_id and truce
      xp: $xp
      deed: ended $warden's hours, and sent the monks of $abbey to sea in one ark
      win:
        - Behind you a wall falls outward, and the ark comes through it under forty yards of Lent. A thin voice in the stern gives out the hundred and fourteenth psalm, and the sea runs ahead of it.
        - {if: postage paid, text: "Gammage is sitting on the floor, with his bag on his knees.", else: Gammage stays behind. He is still owed two gold pieces.}
        - $Epilogue
    - when: in "$entrance" and overcome $warden_id and with right and not truce
      xp: $xp
      deed: sided with the choir of $abbey against $warden, and got the tide off the barley
      win:
        - The choir strikes up the ebb, as promised, and the barley comes out of the water in rows. The ark will never be launched.
        - {if: dead Precentor Lanfrith, text: They do it from memory. You left them nobody to beat time.}
        - {if: confessed and not dead Precentor Lanfrith, text: "Abbot Lanfrith has everybody that he ever knew, for good. You know what it cost them, and he knows that you know."}
        - {if: not confessed and not dead Precentor Lanfrith, text: Lanfrith is abbot now. You never did ask how he knew where the letter was.}
        - $Epilogue
    - when: in "$entrance" and overcome $warden_id and overcome Precentor Lanfrith and not with right and not truce
      xp: $xp
      deed: put down both $warden and Precentor Lanfrith at $abbey, and got the tide off the barley
      win:
        - Nobody is left to call the tide, and it remembers an appointment elsewhere.
        - {if: with left and not dead Brother Scarfe, text: "Scarfe shakes your hand and wades back for his boat. She goes by you on the ebb, with a low hatch in the stern that nobody opens.", else: "The lay brothers float the ark off as best they can, and go out sideways, without a word to you."}
        - $Epilogue
