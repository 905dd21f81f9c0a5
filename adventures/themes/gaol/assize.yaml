title: <The Assize at|Contempt of Court at|No Verdict at> $gaol
words:
  warden: Mister Justice <Gall|Wormald|Thole>
  left_chief: Obadiah Grice
  left_guard: tipstaff
  left_shut: The turnkeys have dropped their grille. It will not go up while Grice gives the orders.
  right_chief: Ursel Thrupp
  right_guard: old lag
  right_shut: The prisoners have filled their doorway with bedsteads. Those stay while Thrupp is standing.
  epilogue: A wig blows out of the gate of $gaol and bowls away toward the horizon.
intro: $Warden came to $gaol to try one case, and will not rise until somebody moves it in the proper form and wins the argument. The only clerk who knew the form died on the second day. Everyone since has been in contempt.
history: $warden cannot end the sitting without a form of words that died with his clerk, and has been sentencing the furniture
relic: {"ivory gavel": It is worn nearly to a knob.}
word:
  word: <nolle|eatsine|quietus>
  clue: The clerk's word for ending a sitting was "$word".
  text: A clerk's sleeve guard lies here, inked all over.
  features: {"sleeve guard, crib": {text: It is a crib. It is too rotten to lift but can be read where it lies., traits: [soft, flammable], read: 'All rise. Oyez. Swear the witness. And to finish, "$word". Do not forget this one.'}}
warden:
  $warden, judge, justice:
    proper: true
    text: The wig has gone on growing. He is somewhere inside it.
    lore: He is bound by procedure, if anyone could remember it.
    tags: [undead, fearless, person]
    blow: [{name: mace of court, type: blunt}, {name: heavy sentence, type: magic, if: not edge}]
    meet: '"Guilty," says the judge. "Who is next? Oh, it is still them."'
    greeting: '"You may address the court," says the judge. "It will do you no good."'
    topics:
      yourself, judge, name, business: '"$warden, sitting. I came to try one case, and I have not been asked to rise."'
      case, trial, turnip, Noakes, verdict: '"A turnip. It raises some very nice points."'
      advice, help, what to do, should, clerk: '"There is a form of words. My clerk had it, and died without leave. The bench cannot prompt."'
      jury, skeletons, jurors: '"The most attentive that I have had."'
      hat stand, dock, sentence: '"It refused to plead."'
      way, ahead, exit, leave: '"There is no higher court, and no further room. You may go back."'
      danger, dangers, traps, monsters: '"Everything in this building is in contempt. Some of it bites."'
      $relic, borrow, lend, wig, mace: '"Application refused. What goes on when the court is not looking is not evidence."'
      come with us, come along, join, follow: '"The court is sitting. It cannot also walk."'
    peace: '"On reflection, the motion is granted." He bows to the court, the court bows back, and they all go on bending until they are dust.'
omen:
  text: A notice $there says SILENCE, COURT SITTING.
  features: {court notice: {text: It has been renewed many times. Somebody has been given a year for reading it aloud., read: "SILENCE, COURT SITTING."}}
sanctum:
  Inner Court:
    text: Twelve skeletons lean together in the jury box. A hat stand is in the dock, and has been given nine years.
    cover: the jury box
    features:
      jury box: {text: The door has been painted shut., traits: [fixed, hollow, flammable, climbable]}
      skeletons, jury, jurors: {text: They agreed long ago. Nobody asked them., traits: [heavy, fragile]}
      hat stand, hatstand:
        text: It showed no remorse.
        on:
          untie, take: It is ironed to the dock, and has six years to go.
      dock: {text: It has spikes along the rail and room for one., traits: [fixed, hollow]}
edge:
  - say: '"That is a motion to rise," says the judge, shaken to the curls. "I can pass no sentence while it is before me. I shall hear argument." He takes a fresh grip on the mace.'
records:
  - text: A cause list is pinned up here.
    features: {cause list: {text: One item., traits: [fixed, flammable], read: "The Crown against Noakes, theft of a turnip. Estimate, ten minutes."}}
    clue: A judge came to try one small case.
  - text: A juror has passed a note, and it got this far.
    features: {"juror's note": {text: It was folded small once. Feet have since pasted it to the floor., read: The clerk is dead and only he knew how to finish. He was always looking at his arm. Where did they put his things?}}
    clue: The dead clerk was always looking at his arm.
  - text: A law book lies open here.
    features: {law book: {text: A mouse has had the important bit. Mould has rooted the rest to the floor., read: "Upon the word ... no sentence shall be passed, and if the judge be then worsted in argument, all committals shall lapse."}}
    clue: Some word stops a judge from sentencing. If he is then worsted, all his prisoners go free.
situation:
  structure: halves
  opening: On Tuesday the next village's only midwife brought a parcel to the gate, and coughed. She is inside now, in irons, and the cooper's wife has started with twins. The cooper has turned out his pockets, which came to $purse.
  errand: Get Goody Fennimore, the midwife, out of her irons and out of the gate.
  where: {attendants: none, weakness: right, records: [ground, left, ground]}
  ways:
    3:
      aliases: [burrow, hole]
      time: 4 minutes
      text: Somebody dug for eleven years with a spoon, and came up in the other side's lock-up.
      say: You wriggle along eleven years of spoon marks.
      near: {text: A burrow has been dug $there.}
      far: {text: "A burrow starts $there, behind a spoil heap."}
  conditions:
    keen edged: {text: "Fresh from the grindstone: +1 to attacks.", attacks: 1}
  items:
    wing keys: {article: the, aliases: [keys, ring, bunch], text: They open every cell and the yard gate. They do nothing for rivets., on: {take: {continue: true, run: rob left}}}
    rivet punch: {slots: 0, text: Official issue. It takes irons off without marking them., on: {use: {if: here Goody Fennimore, run: unrivet}}}
    cold chisel: {slots: 0, text: It was a bed leg. It would have a rivet off in one blow., on: {use: {if: here Goody Fennimore, run: unrivet}}}
    turnkey's gratuity: {slots: 0, aliases: [snuffbox], value: $worth, text: A snuffbox made from forty years of small considerations.}
  monsters:
    usher: {rank: follower, attitude: hostile, tags: [undead, fearless], blow: {name: black rod, type: blunt}, text: A gown with some bones in it. It has thrown out every appeal so far by the collar.}
    tipstaff:
      plural: tipstaves
      aliases: [turnkey, guard]
      rank: follower
      blow: {name: tipped staff, type: blunt}
      attitude: neutral
      side: lodge
      tags: [person, surrenders]
      text: He came on for the early shift as a young man, and cannot go off until the court rises.
      greeting: [{if: truce, text: '"Risen! I''m only stopping to find my hat."'}, {if: not truce and with left, text: '"Evening, colleague."'}, {if: not truce and not with left, text: '"Visitors to Mr Grice. No files, no cakes."'}]
      topics:
        midwife, Fennimore, prisoner: [{if: unironed, say: '"Discharged, I hear."'}, '"In the $room_c. She has told me to drink more water."']
        Grice, way, leader, yourself: [{if: overcome Obadiah Grice, say: '"Relieved of duty, lucky man."'}, '"We just stand here. He does the thinking, in the $room_l."']
        Noakes, fine, rope, sentence: '"A fine? Is that what he told you?" He looks at his boots.'
        danger, traps, advice: {say: '"For the safety of visitors, $trap_fact."', know: $trap_spot, clue: A tipstaff warns that $trap_fact.}
      on: {attack: {continue: true, run: anger left}}
    old lag:
      aliases: [contemnor, guard, convict]
      rank: follower
      blow: {name: sock full of mortar, type: blunt}
      attitude: neutral
      side: wing
      tags: [person, surrenders]
      text: She came to deliver the milk, and sneezed.
      greeting: [{if: truce, text: She sneezes. Then she does it again on purpose.}, {if: not truce and with right, text: '"One of us. What are you in for?"'}, {if: not truce and not with right, text: '"Ursel sees callers. We see that they behave."'}]
      topics:
        yourself, contempt, crime: '"Sneezing. He was whistling. Her over there looked at the clock."'
        Thrupp, Ursel, way, leader: [{if: overcome Ursel Thrupp, say: '"They got her in the end."'}, '"In the $room_r. Follow the banging."']
        Noakes, turnip: [{if: handed over, say: '"You know where he is."'}, '"Never heard of him. Keep out of the $room_d."']
        escape, secret, hidden: {say: '"We''ve tapped every stone, and $secret_fact. It doesn''t go out."', know: $secret_spot, clue: The prisoners found that $secret_fact.}
      on: {attack: {continue: true, run: anger right}}
  people:
    Obadiah Grice:
      aliases: [head turnkey]
      rank: leader
      blow: {name: leg iron, type: blunt}
      side: lodge
      tags: [leader, person, surrenders]
      text: The head turnkey. He has had his coat on, ready to go home, for fifty-one years.
      greeting:
        - {if: overcome $warden_id, text: '"Risen? He''s risen? I wonder if my dinner''s still in the oven."'}
        - {if: not overcome $warden_id and with left, text: '"You have your punch, and I have my defendant. Mind the rabble on the way out."'}
        - {if: not overcome $warden_id and not with left and here Noakes, text: '"That''s him! Leave him with me, and the midwife''s yours. The wing will riot, mind. Is it a bargain?"'}
        - {if: not overcome $warden_id and not with left and not here Noakes, text: '"The midwife? I''ll swap. We can''t go home till the case is heard, and the prisoners have hidden the defendant. Bring me Noakes. It''ll only be a fine. Will you?"'}
        - {if: carrying wing keys, text: '"And I''ll have my keys back, thank you."'}
      topics:
        yourself, name, Grice: '"I said I''d be back at six."'
        Noakes, defendant, want, job, help: [{if: handed over, say: '"Having his collar size checked."'}, '"Somewhere behind Thrupp. There''s a smell of turnips from the $room_d."']
        fine, sentence, punishment, hang: [{if: noose seen, say: '"All right. It''s a hanging turnip. It''s one old man, against thirty of us who''d like to see our wives."'}, '"Five shillings, I should think." He moves to stand in front of the cupboard.']
        noose, rope, cupboard: [{if: noose seen, say: '"One likes to be prepared. Yes, it''s for him."'}, '"Stationery."']
        midwife, Fennimore, irons, punch: [{if: unironed, say: '"Signed out."'}, '"In the $room_c, riveted. You may visit. Only my punch will shift those, or the judge rising."']
        Thrupp, Ursel, prisoners, keys: [{if: overcome Ursel Thrupp, say: '"Quiet, isn''t it?"'}, '"Give her the keys and she''ll put us in the cells and lose them. She''s told me so. Daily."']
        judge, warden, word, clerk: [{if: overcome $warden_id, say: '"A great loss to the bench. Hurrah."'}, '"The clerk had a word for stopping him. His effects went over the wing side, for bedding."']
        way, door, court, directions: {say: '"To get into court, $fact_4."', clue: Grice says that $fact_4.}
        join, come, follow: '"I can''t leave the desk. It''s rather the point."'
        "yes": [{if: here Noakes and not with left and not with right and not truce, run: hand over}, {if: with left or truce, say: '"That''s all signed for."'}, '"Good. He''ll come if he''s asked nicely. That''s how we got him the first time."']
        "no": '"Then I hope that the cooper has steady hands."'
      on:
        meet: {clue: Grice will free the midwife in exchange for Noakes. He says that it will only be a fine.}
        attack: {continue: true, run: anger left}
        defeat: {if: not with left, say: A rivet punch rolls out of his coat., place: rivet punch}
        bribe: '"I have a drawer full. I''ve nowhere to spend it."'
        give:
          - {with: wing keys, remove: wing keys, say: He counts them twice and tells the men to stand easy., run: pardon left}
          - {with: Noakes, if: not with left and not with right and not truce, run: hand over}
        show: {with: wing keys, say: '"Those are Crown property. Hand them here."'}
    Ursel Thrupp:
      aliases: [smith, blacksmith]
      rank: leader
      blow: {name: sledge, type: blunt}
      side: wing
      tags: [leader, person, surrenders]
      text: A blacksmith, who came to mend the gate nineteen years ago and hit her thumb, and said so.
      greeting:
        - {if: overcome $warden_id, text: '"So that''s that. I''d been looking forward to the riot."'}
        - {if: not overcome $warden_id and with right, text: '"Grice first, then your midwife, then the gate."'}
        - {if: not overcome $warden_id and not with right and here Noakes, text: '"And where are you taking our Noakes? Tell him to go home."'}
        - {if: not overcome $warden_id and not with right and carrying wing keys, text: '"I hear keys. Give them here and it starts, and there''s no stopping it. Ready?"'}
        - {if: not overcome $warden_id and not with right and not carrying wing keys, text: '"I can have your midwife''s rivets off in two blows. But I want everybody out, and the turnkeys in. Their keys hang in the $room_c. Get them for me?"'}
      topics:
        yourself, name, Thrupp: '"Nineteen years, for one syllable."'
        keys, want, job, help: [{if: with right, say: '"Warm in my apron."'}, '"On a hook that rings when the weight comes off. Hang something else on it."']
        everybody, prisoners, murderers, end cell, slate, Sweetlove, strangler, stranglings: [{if: slate seen, say: '"Yes, him too. I said everybody. He''s been very good with the sheets."'}, '"Sneezers and whistlers. Lambs, the lot." She leans on the slate.']
        Noakes, turnip, fine: [{if: handed over, say: '"We kept him safe for fifty years."'}, '"A fine! Ask Grice what he keeps in his cupboard."']
        Grice, turnkeys: [{if: overcome Obadiah Grice, say: '"I thought I''d enjoy it more."'}, '"He can try it from this side for a bit."']
        midwife, Fennimore, irons, chisel: [{if: unironed, say: '"Walks fast, doesn''t she?"'}, '"Keys, then chisel."']
        judge, warden, word, clerk: [{if: overcome $warden_id, say: '"Dust, is he? I''ll not sneeze."'}, '"Beat him and every iron here drops off. I tried, and his ushers broke my arm. Noakes knew the clerk, if you''re set on it."']
        way, burrow, back way, directions: '"There''s a burrow from the $room_d to the $room_c. We don''t talk about it. It was meant to go out."'
        join, come, follow: [{if: with right, say: '"I''m here, aren''t I?"'}, '"With keys, anywhere."']
        "yes": [{if: carrying wing keys and not with right and not truce, run: keys given}, {if: with right or truce, say: '"That''s the spirit."'}, '"Then walk like a visitor."']
        "no": '"You''ll cough sooner or later. Then we''ll talk."'
      on:
        meet: {clue: Ursel Thrupp will cut the midwife's irons in exchange for the turnkeys' keys.}
        attack: {continue: true, run: anger right}
        defeat: {if: not with right, say: A cold chisel drops from her apron., place: cold chisel}
        give: {with: wing keys, if: not with left and not truce, run: keys given}
        show: {with: wing keys, say: '"Don''t tease."'}
    Goody Fennimore:
      aliases: [midwife]
      hp: 12
      attitude: friendly
      tags: [person, keeps back]
      text: [A small square woman with her sleeves rolled., {if: not unironed, text: Her irons are riveted to the wall.}]
      greeting: [{if: unironed, text: '"Don''t talk, walk."', else: '"How far apart are the pains? You didn''t ask. Well, get these off me. It wants a punch or a chisel, or that judge off his bench."'}]
      topics:
        yourself, name, cough: '"It was a tickle."'
        twins, cooper, wife, job, time, want: [{if: time > 90 minutes, say: '"She''ll be well on by now. Hurry."'}, '"First births are slow. We''ve an hour or so, and no more."']
        irons, rivets, free, punch, chisel: [{if: unironed, say: '"They''ve left a mark."'}, '"Grice has a punch and the smith has a chisel. Neither gives anything away."']
        Grice, turnkeys: '"He''s not wicked. He''s tired, and it comes to the same."'
        Thrupp, Ursel, prisoners, keys: '"She means to open every door. Ask her who is in the end cell."'
        Noakes, turnip: [{if: handed over and not overcome $warden_id, say: '"You swapped an old man for me? There''s still the judge, if you''ve any shame."'}, '"My mother delivered him. I''d not like to be bought with him."']
        judge, warden, way: [{if: overcome $warden_id, say: '"Good."'}, '"Finish him, and nobody need be sold at all. But he hits, and so do his three ushers."']
        join, come, follow, "yes": {run: unrivet}
      on:
        untie, force, cut, break, unlock: {run: unrivet}
        give, show: {with: [rivet punch, cold chisel], run: unrivet}
        talk: {if: not unironed and (carrying rivet punch or carrying cold chisel or overcome $warden_id), run: unrivet}
        attack: '"I''ve been hit by better, and they were busy at the time." You think again.'
    Noakes:
      aliases: [old man, defendant]
      hp: 10
      attitude: friendly
      tags: [person, keeps back]
      text: He was nine when he took the turnip. He has been hidden here ever since, and has grown nothing else.
      greeting: [{if: overcome $warden_id, text: '"Does that mean I did it or not?"'}, {if: not overcome $warden_id and led out, text: '"Is it much further? I''ve not been this far."'}, {if: not overcome $warden_id and not led out, text: '"I''d give anything for a bite that wasn''t turnip. Or have you come to say it''s my turn? Am I to come with you?"'}]
      topics:
        noose, rope, hang, hanging, cupboard: [{if: noose seen, set: Noakes told, say: '"So that''s why it was always the collar." He firms in a seedling. "It''s still twins, isn''t it? I''ll go if you ask. I''d sooner you tried the judge."'}, '"For a turnip? Mr Grice says five shillings."']
        yourself, name, turnip, case, crime, trial: '"It was lying in the road. I''ve thought about it a good deal."'
        food, bite, want, hungry: [{if: Noakes fed, say: '"I can still taste it."'}, '"Anything at all. I''d tell you all I know, and I know two things."']
        clerk, word, judge, warden, things, sleeve: [{if: Noakes fed, say: '"His sleeve''s $weakness_where."'}, '"It''s on the tip of my tongue. So is turnip."']
        Grice, fine, turnkeys: '"He sends over every year to ask my collar size. It''s nice to be thought of."'
        Thrupp, Ursel, prisoners: '"They put a sack on me when anybody comes, and then nobody notices me at all."'
        midwife, Fennimore, twins: '"Twins! Well, if it would help, I''d go."'
        home, stay, back, "no": [{if: led out and not with left, clear: led out, stay: Noakes, say: '"Just as you say." He potters off to his turnips.', send: {Noakes: $room_d}, run: pardon right}, '"This is home. I''ll be here, if I''m wanted."']
        join, come, follow, "yes": {run: lead out}
      on:
        take, persuade, untie: {run: lead out}
        give:
          - {with: any food, if: not Noakes fed, remove: any food, set: Noakes fed, say: 'He chews with his eyes shut. "The clerk''s sleeve is $weakness_where. And there''s something shiny $cache_where. That''s both things."', know: $cache_spot, xp: 1, clue: "The clerk's crib is $weakness_where, and there is treasure $cache_where."}
  scenes:
    field:
      name: Well of the Court
      text: The turnkeys' side and the prisoners' side glare at each other across forty feet of broken crockery. A statue of Justice has been knocked half off her plinth, and her scales dangle overhead on a chain. A suggestions box is screwed to the plinth.
      cover: the plinth
      features:
        statue of Justice, Justice: {text: Twelve feet tall and ready to go either way. Somebody has tied a second blindfold over her ears., traits: [tall, heavy, stone]}
        scales, chain: {text: Each pan would hold a calf. One link has opened., traits: [hanging, heavy, metal]}
        broken crockery: {text: Fifty years of negotiation., traits: [heap, loose, sharp, gritty]}
        plinth: {text: Solid. It is the only thing here that is., traits: [fixed, stone]}
        suggestions box, box, suggestion:
          text: It has never been emptied. The lid would lift.
          on:
            open, search, read, lift, look in:
              - {if: not suggestions read, set: suggestions read, say: 'Hundreds say LET US GO HOME, in both spellings, from both sides. One, from an optimist, is wrapped round a bribe.', give: 2 gp}
              - The rest say the same.
    leftpost: {text: A grille hangs ready over the way that you came., features: {grille: {text: It is oiled daily., traits: [fixed, metal]}}}
    rightpost: {text: "Bedsteads are stacked here, ready to be a barricade.", features: {"bedsteads, barricade": {text: Each is short of one leg., traits: [heavy, tall, metal]}}}
    lefthall:
      name: Head Turnkey's Lodge
      text: A desk faces a clock that has been stopped at five to six. A tall cupboard behind it does not quite shut.
      features:
        desk: {text: Cleared for going home., traits: [heavy, flammable]}
        clock: {text: He could not stand to see it get to six., traits: fixed}
        tall cupboard, noose:
          text: [{if: noose seen, text: The noose hangs in it like a best suit., else: Something inside is swinging gently. It would open.}]
          on:
            open, search, look in: {set: noose seen, say: "It holds a noose, labelled NOAKES. The size has been crossed out and corrected every year since he was nine.", clue: Grice has a noose ready for Noakes. It will not be a fine.}
    leftstore:
      name: Contempt Hold
      text:
        - Staples run along the wall at the height of an ankle. A fire bucket stands under a spring hook, and a wire runs from the hook toward the lodge.
      people: Goody Fennimore
      items: wing keys
      features:
        staples, irons, rivets: {text: Each is good for one contempt., traits: [fixed, metal], on: {"untie, force, cut, break, unlock, open, pick, remove": {if: here Goody Fennimore, run: unrivet}, "use, rub, pour": {if: here Goody Fennimore, run: unrivet}}}
        spring hook, wire:
          text: [{if: left hushed, text: The bucket holds it down., else: The keys hold it down. If it goes up the wire will ring something.}]
          on: {"put, disarm, cut, tie, spike": {if: not left hushed, run: hook weighted}}
        fire bucket, sand:
          text: It weighs about the same as a bunch of keys.
          on: {"put, use, take, lift, tie": [{if: not left hushed, run: hook weighted}, It is doing useful work where it is.]}
    righthall:
      name: Bedstead Forge
      text: A forge has been built out of bunks, with a pair of breeches for bellows. A grindstone stands by it, free to friends and visitors. The roll of the wing is chalked on a slate.
      lit: true
      features:
        forge, bellows, breeches, bunks: {text: It burns writs. There is no shortage., traits: [fixed, burning, hot]}
        grindstone:
          text: It was a cheese once. Five minutes at it would put an edge on anything.
          on: {"use, turn, rub, repair": [{if: not honed, set: honed, time: 5 minutes, say: You take turns at it until you could shave with the maces., who: party, grant: {condition: keen edged, for: 40 minutes}}, Any more and there would be no blade left.]}
        slate, roll:
          text: Sixty names, each with its crime.
          read: Sneezing. Sneezing. Creaky boots. Looked at clock. End cell, Mr Sweetlove, eleven stranglings.
          on: {"read, examine": {continue: true, set: slate seen, clue: One of Thrupp's prisoners is a real strangler.}}
    rightstore:
      name: Turnip Cell
      text:
        - Turnips grow in a bed of sweepings, under one crack of light.
        - {if: not right hushed, text: A man-sized sack hangs by the door.}
      people: Noakes
      features:
        turnips, turnip, bed, sweepings:
          text: They are all descended from Exhibit A. One is ready.
          on: {"take, pull, dig, harvest, eat": [{if: not turnip pulled, set: turnip pulled, say: You pull it. That is how he started., give: prison turnip}, The rest are seedlings.]}
        crack of light: {text: It is a turnip wide., traits: [fixed, intangible]}
        sack:
          if: not right hushed
          text: It has eyeholes, and says LAUNDRY. Nobody would look twice at whoever wore it.
          on: {"take, put, use, give, wear, shroud": {set: right hushed, say: "You lift it down, and Noakes climbs in without being asked. He makes convincing laundry."}}
      defines: {items: {prison turnip: {slots: 1, text: Pale and determined., eat: {say: It is very like a turnip., heal: 1d3}}}}
    court:
      at: S
      monsters: {kind: usher, count: 3}
      on:
        round: {if: overcome $warden_id and here usher and not overcome usher, say: With no court to keep order in the ushers fold up like deckchairs., dismiss: usher}
        fight ends:
          once: true
          if: overcome $warden_id
          say: All over the gaol there is a sound like a dropped tray. It is the irons coming off.
          clue: The court has risen. Goody Fennimore only needs fetching from the $room_c.
          do: {if: not with left and not with right, run: make truce}
    door:
      at: E
      on:
        enter: {once: true, if: unironed, say: The cooper is outside with a handcart. He pushes the money at you without counting it., give: $purse}
  scripts:
    left challenge: [{say: '"Halt. Visiting? Mr Grice is in the $room_l. You may look at the prisoner, and you may not look at the keys."'}]
    right challenge: [{say: 'A sock swings, thoughtfully. "You smell of outside. Go and see Ursel in the $room_r. If you meet an old man, you didn''t."'}]
    left warning: [{say: '"Ten minutes," calls a turnkey, "and no touching the fittings."'}]
    right warning: [{say: '"He stays where he is," says a voice in the pipes. "We hear every step that he takes. Unless he''s laundry."'}]
    left cry: [{say: "The hook flies up. A bell goes in the lodge, and thirty tired men pick up their staves.", clue: The turnkeys are after you for their keys. The burrow avoids their picket.}]
    right cry: [{say: 'Mugs begin to beat on the pipes, all down the wing. "They''ve got Noakes!"', clue: The prisoners are after you for taking Noakes. The burrow avoids their picket.}]
    hook weighted: [{set: left hushed, say: You hang the bucket on the hook. It will never miss the keys.}]
    lead out:
      - {if: led out, say: '"I''m right behind you."'}
      - {if: with right or truce, say: '"I''ll just see to my seedlings first. You go on."'}
      - {if: not led out and not with right and not truce, set: led out, say: '"I''ll get my hat," says Noakes, and remembers that it was a child''s.', follow: Noakes, run: rob right}
    hand over:
      - set: handed over
        say: Noakes thanks you for the walk, and is led away. Grice gives you a rivet punch and his snuffbox. "For the midwife. Thrupp will be waiting in the $room_m, and so will my lads."
        dismiss: Noakes
        give: [rivet punch, turnkey's gratuity]
        run: join left
        clue: You gave Noakes to the turnkeys. The punch will free the midwife, in the $room_c.
    keys given:
      - remove: wing keys
        say: She throws you a chisel and the keys down the wing. Doors bang, one after another, right to the end. "Grice will try to hold the $room_m. Let's go and see him try."
        give: cold chisel
        run: join right
        join: Ursel Thrupp
        clue: You have started a gaol break. The chisel will free the midwife, in the $room_c.
    unrivet:
      - {if: unironed, say: '"I''m coming. Go on."', follow: Goody Fennimore}
      - {if: not unironed and not carrying rivet punch and not carrying cold chisel and not overcome $warden_id, say: '"They''re riveted, dear. Punch, chisel or judge."'}
      - if: not unironed and (carrying rivet punch or carrying cold chisel or overcome $warden_id)
        set: unironed
        say: She steps out of the irons, looks you over, and does something brisk to everybody's cuts. "Now. The gate."
        follow: Goody Fennimore
        xp: 1
        do: {heal: 1d4, who: party}
    battle:
      - say: [{if: with left, text: '"Fifty years we hid him!" Thrupp comes over the crockery with the sledge up. Two tipstaves run in at your back.', else: '"Back to your cells!" says Grice. He has actually taken his coat off. The wing pours in behind you.'}]
    aftermath:
      - say: [{if: with left, text: The mugs stop beating. The wing goes back to its bunks., else: "The turnkeys file into the nearest cell, and one of them asks whether there are blankets."}]
  hints:
    - {if: unironed, steps: [The twins will not wait., Bring Goody Fennimore to the $entrance.]}
    - {if: carrying rivet punch or carrying cold chisel or overcome $warden_id, steps: [Her irons will come off now., "Go to the $room_c, by the burrow if need be, and free the midwife."]}
    - {if: led out, steps: [Grice wants Noakes. Look in his cupboard before you agree., "In the $room_l, talk to Grice and say yes."]}
    - {if: carrying wing keys, steps: [Thrupp wants those. Read her slate before you agree., Give the keys to Thrupp in the $room_r.]}
    - {if: word learned, steps: [The word takes half the fight out of the judge., "For the door, $fact_4.", 'In the $sanctum, say "$word" to the judge and fight on.']}
    - {steps: [The midwife is on the turnkeys' side. Each side has a tool for her irons and a price., "Grice wants Noakes, from the $room_d. Thrupp wants the keys, from the $room_c.", Or beat the judge. The clerk's crib is $weakness_where.]}
  endings:
    - when: in "$entrance" and unironed and overcome $warden_id
      xp: $xp
      deed: ended $warden's assize at $gaol, and got the midwife out to the cooper's wife
      settles: Noakes
      win:
        - Goody Fennimore goes off in the handcart, shouting for hot water. Behind her comes everybody else, turnkeys and sneezers together, blinking.
        - {if: handed over, text: Noakes is fetched from the condemned cell with minutes to spare. He thanks you again for the walk.}
        - {if: with right, text: "So does the man from the end cell, whom Thrupp let out before there was any need.", else: "One man stays, in the end cell. His was a proper sentence."}
        - {if: time < 90 minutes, text: She is in time for both twins., else: She is in time for the second twin. The cooper managed the first and has not spoken since.}
        - {if: not dead Noakes and not following Noakes, text: "Noakes is found a room in the Colony, and a strip of ground for anything but turnips."}
        - $Epilogue
    - when: in "$entrance" and unironed and with left and not overcome $warden_id
      xp: $xp
      deed: got the midwife out of $gaol, and left Noakes to hang for a turnip
      win:
        - The twins are both girls, and both live. Next morning the Crown against Noakes is heard at last. It takes ten minutes, as estimated, and the rope is a perfect fit.
        - {if: Noakes told, text: He knew where he was walking. He leaves you his seedlings.}
        - {if: noose seen, text: You had seen it in the cupboard., else: You had been told that it would be a fine.}
        - The turnkeys are home by six. The judge calls the next case.
    - when: in "$entrance" and unironed and not with left and not overcome $warden_id
      xp: $xp
      deed: got Goody Fennimore the midwife out of $gaol, with the judge still sitting
      win:
        - {if: with right, text: "Sixty prisoners go out of the gate with you, carrying Noakes shoulder high. The twins are born to cheering, and one is named Ursel.", else: "You made no bargains, and nobody sees you off. The twins are born that night, and are told nothing about it."}
        - {if: with right and slate seen, text: You look for Mr Sweetlove in the crowd. He has already gone ahead.}
        - {if: with right and not slate seen, text: A soft-spoken man from the end cell thanks you particularly. You hear of him again at midwinter.}
        - Far below, the judge finds you all guilty in your absence.
