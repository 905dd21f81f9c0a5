title: <The Hangman of|Eight O'Clock at|The Busy Morning at> $gaol
words:
  warden: Jack <Hempen|Tarry|Longdrop>
  epilogue: Somewhere under $gaol a clock strikes nine, and goes on to strike all the hours that it owes.
intro: Hangings at $gaol were at eight, and the hangman worked until the clock said otherwise. A prisoner jammed the clock to gain a minute. It has been eight ever since, and the hangman has run out of prisoners.
history: a condemned man jammed the gaol clock at eight, which is hanging time, and $warden has been at work ever since
relic: {"silken rope": It was kept for peers. There is gold wire in the lay.}
deed:
  text: The works of a great clock fill one corner, with a spoon stuck in them.
  features: {"spoon, clock, works, clockwork, wheels": The wheels strain against it. It could be pulled out.}
  verbs: [pull, take, break]
  say: The spoon pings away and the clock ticks. Far off, somebody gives an enormous yawn.
  done: The wheels are turning, and the spoon is nowhere to be seen.
  after: The works of a great clock are ticking in one corner.
  hint: Pull the spoon out of the clock.
warden:
  $warden, hangman:
    proper: true
    text: A comfortable dead man in an apron, who has already guessed your weight.
    lore: He has never been known to work well after eight.
    tags: [undead, fearless, person]
    blow: {name: knotted rope, type: blunt}
    meet: '"Eleven stone two," he says kindly. "Come along. It is just on eight."'
    greeting: '"No hard feelings," says the hangman. "There never are, after."'
    topics:
      yourself, hangman, name, business, job: '"$warden, hangman to the gaol. Never had a complaint."'
      clock, time, eight, nap, sleep, shift: [{if: edge, say: '"Gone eight at last. I thought that it was a long morning."'}, '"Just on eight. I have my nap at five past. It does seem slow in coming."']
      advice, help, what to do, should: [{if: edge, say: '"Keep still, and we can all get to bed."'}, '"Chin up and feet together. And you might see if that clock is right."']
      gallows, scaffold, prisoners, hanging: '"I kept adding on. Then the customers ran out."'
      armchair, chair, rug, slippers: '"Those are for after. Hands off, if you please."'
      way, ahead, exit, leave: '"This is the end of the line. Most go down from here, but you had better go back."'
      danger, dangers, traps, monsters: '"Some of my old clients will walk about. It is no reflection on the work."'
      $relic, borrow, lend: '"That is for the gentry. I do not lend it."'
      come with us, come along, join, follow: '"Kind of you. I find that I put a damper on a party."'
omen:
  text: A trapdoor bangs somewhere $there, and is wound up again.
  features: {"trapdoor, banging": {text: You can only hear it. The catch has been well oiled., traits: [intangible]}}
sanctum:
  Scaffold:
    text: The gallows has been extended several times, like a family table. An armchair waits at the foot of it, with a rug and a pair of slippers.
    features:
      gallows, scaffold: It would take nine abreast. The later work is in a bolder style.
      armchair, chair: It is placed for five past eight. He had been looking forward to it.
      rug: Tartan, and darned with hemp.
      slippers: They are worked with a pattern of little loops.
records:
  - text: The terms of an appointment are framed here.
    features: {"terms, frame, appointment": {text: Signed with a loop. The frame is screwed to the wall., traits: [fixed], read: "To hang whoever is to hand at eight o'clock, and at five past to take his nap, without which he is good for nothing."}}
    clue: The hangman is good for nothing once his nap is due, at five past eight.
  - text: A boast is scratched in the whitewash.
    features: {"boast, scratches": {text: Done with a fork., traits: [intangible], read: They cannot hang me if it never gets past eight. I shall have to drink my soup. L.T.}}
    clue: A prisoner who signed himself L.T. gave up his spoon to keep it from getting past eight.
  - text: A turnkey's slate hangs on a nail.
    features: {"turnkey's slate": {text: The last entry has been gone over many times., traits: [fixed], read: "8.00, rider at the gate. 8.00, clock making a noise like cutlery. 8.00, hangman asks if it is not nearly his nap. 8.00."}}
    clue: A rider reached the gaol just as something got into the clock.
edge:
  - {who: $warden_id, grant: {condition: overdue for a nap, for: 1 day}}
conditions:
  overdue for a nap: {text: "Yawning his head off: -2 to attacks and -3 AC.", attacks: -2, ac: -3}

# The spoon weakens the hangman and lets forty years in on the man who put it there, unless he gets his reprieve.
situation:
  structure: siege
  opening: Now he has sent out for more. Dame Euphemia Gault's caravan was arrested on the high road, and is waiting its turn in the jury room. Her mule came home with a note, promising $purse to whoever gets her off.
  errand: Keep the hangman from the travellers in the jury room.
  where: {weakness: K}
  edge:
    - {who: $warden_id, grant: {condition: overdue for a nap, for: 1 day}}
    - {spawn: {kind: Cornet Ferrars, room: $room_f}, clue: "The clock is going. The hangman will be drowsy, and whatever else was stopped at eight has started."}
    - {if: not dead Lemuel Tarbuck and not handed over, side: {Lemuel Tarbuck: none}, say: "Somewhere a young man cries out, and the cry breaks in the middle like an old one's."}
  monsters:
    satisfied client, client:
      rank: follower
      blow: {name: rope's end, type: blunt}
      tags: [undead, mindless, fearless]
      attitude: hostile
      text: He looks at you sideways, as he must. He goes where the signs tell him.
    hangman's mate, mate:
      rank: follower
      blow: {name: pinioning strap, type: blunt}
      tags: [undead, fearless, mindless]
      attitude: hostile
      text: A big dead lad in a small apron, who hopes to have his own gallows one day.
    improver, lad:
      rank: follower
      blow: {name: practice noose, type: blunt}
      tags: [undead, fearless, mindless]
      attitude: hostile
      text: So far he has only been allowed sacks.
      on: {meet: {once: true, say: Three lads have thrown a rope over the gate. Nobody is leaving until each has had a turn.}}
  items:
    death warrant, warrant:
      slots: 0
      text: It was nailed to the jury room door.
      on:
        use, serve: {if: here $warden_id, run: serve warrant, else: It has to be handed to the hangman.}
      read: "To be hanged at eight, and the morning's work then to be concluded: LEMUEL TARBUCK, aged 22, spoon thief, wanting the left ear."
    royal reprieve, reprieve, pardon:
      slots: 0
      text: The wax is still warm.
      read: "Lemuel Tarbuck to go free on receipt of this, and the time that he has served NOT TO BE COUNTED AGAINST HIM."
    fetter key: {slots: 0, text: Dame Euphemia had it off a turnkey for a recipe.}
    governor's watch, watch: {slots: 0, value: $worth, text: It has said eight for so long that the figure is worn away.}
  verbs:
    repaint: [paint, alter, redirect]
    rig: [file, rig up, sabotage]
    accuse: [confront, denounce]
    serve: [deliver]
  scenes:
    hold:
      name: Jury Room
      cover: the long table
      text:
        - Twelve chairs and a long table have been shared out among bales of pepper. A candle burns on it. By the door is a bell, marked RING WHEN AGREED.
        - {if: not overcome $warden_id, text: "Whatever comes will come by the $room_a $toward_3, or the $room_b $toward_4."}
      people: [Dame Euphemia, Lemuel Tarbuck]
      features:
        long table, chairs, chair: {text: "One juror has carved GUILTY in it, and the date of the day before the trial.", traits: [heavy, broad, flammable, climbable]}
        bales of pepper, bale, pepper:
          text: One has split. A fistful in the face would trouble even the dead.
          traits: [loose, heap, gritty]
        candle, flame: {text: [{if: edge, text: It has begun to drip., else: It was lit at five to eight.}], traits: [fixed, burning]}
        verdict bell, bell pull:
          text: It tells the court that you are ready. He would come straight away.
          on:
            ring, pull, use, attack, shake: [{if: overcome $warden_id or last come or fighting, say: It tinkles. The court has no more to send.}, {say: 'It tinkles, and a long way off a kind voice calls, "Coming!"', run: call}]
    walk:
      at: A
      name: Last Walk
      text:
        - A yellow line runs down the middle of the floor, worn by dragging toes. A pot of the same yellow stands under a fingerpost.
        - {if: misled, text: "The line now goes round in a ring, and so does the post.", else: Both line and post lead to the $room_h.}
      features:
        yellow line, paint, pot, brush, fingerpost, post, sign, ring:
          text: [{if: misled, text: It is a very convincing ring., else: "The post says PRISONERS WILL FOLLOW THE LINE, and they always have. In eight minutes you could paint it to go somewhere else."}]
          on:
            repaint, turn, use, smear, write, rub, take, push, pour:
              - {if: misled, say: Any more and they might notice.}
              - {set: misled, say: "You scrub out ten feet of line, bend the rest round to meet itself, and turn the post to agree.", xp: 1, time: 8 minutes}
            follow: [{if: misled, say: You catch yourself on the third lap.}, It leads to the $room_h.]
    scales:
      at: B
      name: Weighing Room
      text:
        - A steelyard hangs from the roof, beside a table of drops. The whole middle of the floor is a practice trap.
        - {if: filed, text: Its bolt is hanging by a whisker., else: "It is held by one bolt, and somebody has dropped a file."}
      people: Zafir
      features:
        practice trap, trapdoor, bolt, iron file:
          text: [{if: filed, text: It will bear you if you keep to the edge. It will not bear big lads in step., else: "The mates march over it on their way to work. Six minutes with the file would leave it just strong enough to look at."}]
          on:
            rig, cut, use, pull, open, untie, break, turn, take, unlock:
              - {if: filed, say: One more stroke and you would be testing it.}
              - {set: filed, say: "You file until the bolt ticks when you breathe on it, and rub dirt in the cut.", xp: 1, time: 6 minutes}
        steelyard, scales, hook: {text: "Its weight is a stone ball, on a cord that would not be hard to cut.", traits: [hanging, heavy, metal]}
        table of drops, chart: {text: Weights down one side and feet along the top., traits: [fixed], read: "Clients first, by the Walk. Mates second, through here. Self last, with rope."}
        fetters, irons, chains, lock:
          if: not unfettered
          text: They hold Zafir to the wall. Without the key, it would take six minutes to knock the pins out.
          on:
            unlock, open, pick, break, force, untie, cut, rig, remove, use: {run: unfetter}
    lobby:
      at: F
      name: Governor's Lobby
      text:
        - A bench faces a door that has been bricked up. There is a hat stand, and a letter rack.
        - {if: not edge, text: "A dusty rider hangs in the air, in the middle of a stride, holding out a sealed paper.", else: A man-shaped patch of dust has fallen on the floor.}
      features:
        dusty rider, messenger, man, sealed paper, paper:
          if: not edge
          text: He was running when it became eight. His fingers hide all of the paper but a crown, and the letters REPR and TARB.
          on:
            examine, read: {continue: true, set: saw rider, clue: A rider is stopped in the $room_f with a royal paper that says REPR and TARB.}
            take, pull, steal, cut, force, open: It is as fixed as the past. He was going to let go of it at one minute after eight.
            talk, ask, wake, touch, push, shake: His mouth is open on the S of Stop.
        letter rack, letters, memo:
          text: One memorandum is left in it.
          read: From the Governor. I am not to be disturbed. If I am, remember that $secret_fact.
          on:
            read: {continue: true, know: $secret_spot, clue: The Governor noted that $secret_fact.}
        bench, bricked door, bricks, patch of dust: {text: The bricks were laid from the other side. The bench is for people who came to plead., traits: [fixed]}
        hat stand: {text: Seven feet of mahogany., traits: [tall, heavy, flammable]}
    clock:
      at: K
      name: Clock Chamber
      text: ["The back of the dial glows like a moon, and the weights hang down a shaft. Somebody has left a tin plate, a knife and a fork."]
      features:
        dial, hands, face: {text: [{if: edge, text: "Past eight, and getting on.", else: "Eight, backward. The long hand quivers."}], traits: [fixed]}
        weights, shaft: {text: They have forty years of falling saved up., traits: [fixed, drop, deep]}
        tin plate, knife, fork:
          text: Gaol issue, scratched L.T. Under the plate is written, "If that comes out, it all catches up with me."
          traits: [fixed]
          on:
            examine, read, search: {continue: true, clue: "If the spoon comes out, forty years will catch up with L.T."}
  warden:
    $warden, hangman:
      meet: [{if: edge, text: '"Eleven stone," he says, and yawns. "Or nine. I am never up this late."', else: '"Eleven stone two," he says kindly. "Come along. It is just on eight."'}]
      on:
        persuade, lie, intimidate, bribe: [{if: reprieved and flagging, run: serve reprieve}, '"They all say that," he says, with real sympathy. "I can only go by the paper."']
        give, show: [{with: death warrant, run: serve warrant}, {with: royal reprieve, run: serve reprieve}]
        say: [{with: [reprieve, pardon, nap], if: carrying royal reprieve, run: serve reprieve}, {with: [warrant, tarbuck, lemuel], if: carrying death warrant, run: serve warrant}]
        half hp: {set: flagging, do: {if: reprieved, say: '"I would give a good deal," he puffs, "for an excuse in writing."', attitude: {$warden_id: neutral}}}
        death:
          say: '"No complaints," he says, and drops about six feet.'
          do: {if: not in "$room_h", say: The jury will want to hear of this.}
  people:
    Dame Euphemia:
      aliases: [dame gault, gault, merchant, woman]
      text: A pepper merchant in a travelling wig. She has never been arrested, and is treating it as a negotiation.
      greeting:
        - {if: overcome $warden_id, text: '"Acquitted, I think. I shall follow you to the $entrance when I have counted my bales."'}
        - {if: not overcome $warden_id and not bargained, text: '"There is a warrant, and it names one man. Serve it on the hangman when he comes, and he takes that one and goes. I would pay double, and give you the key to my guard''s irons. Will you take it?"'}
        - {if: not overcome $warden_id and bargained, text: '"You have the paper. Hand it to the hangman, and look at the ceiling."'}
      topics:
        yourself, euphemia, caravan, pepper: '"We were taken up for loitering, at a brisk trot."'
        job, plan, help, do, prepare, advice, defend: [{if: overcome $warden_id, say: '"Go home, I should."'}, '"His old clients come by the $room_a and his mates by the $room_b, where my guard is chained. And something is wrong with the clock, which is out beyond the Walk. Choose; he will not wait for all of it."']
        time, how long, when, bangs, ropes: [{if: overcome $warden_id, say: '"We have all day."'}, {if: assault, say: '"He is here, you goose."'}, {if: ten left, say: '"He is on the last rope."'}, '"He tests three ropes, ten minutes to the rope. You will hear the trap go."']
        hangman, jack, executioner: [{if: overcome $warden_id, say: '"He guessed my weight aloud. I am not sorry."'}, '"He is in the $sanctum, if you care to call on him first. So polite."']
        smith, young man, pedlar, lemuel, tarbuck, ear, cap: [{if: handed over, say: '"I do not recall him."'}, '"He was here when we came, and says that he is a pedlar. I have not seen him sell anything."']
        warrant, paper, key, double, pay, reward: [{if: bargained, say: '"One for eleven. I have made worse bargains over nutmeg."'}, '"It is for one Tarbuck, who is short of an ear. $Purse for my life, and as much again if it is done by the warrant. Say yes, and you have the paper and the key."']
        zafir, guard, irons: '"In the $room_b. I did not like to go myself."'
        clock, spoon, eight: '"It is in the $room_k. I am told that he is a different man after five past."'
        come, join, follow: '"I do not fight. I have people."'
        ready, bell, early: [{if: overcome $warden_id or last come, say: '"For what?"'}, '"Then ring the bell, and let us have it over."']
        yes, deal, agree, accept: [{if: bargained or overcome $warden_id, say: '"Quite."'}, {set: bargained, say: She passes them over under cover of her fan., give: [death warrant, fetter key], clue: "Give the warrant to the hangman, and Dame Euphemia pays double."}]
        "no": '"Then I hope that you are good at the other thing."'
      on:
        show, give: {with: royal reprieve, say: '"How awkward. I never said anything, you know."'}
        steal: [{if: not bargained and not fan warned, set: fan warned, say: Her fan comes down on your wrist. "You have only to say yes."}, {if: not bargained, set: [bargained, dame robbed], say: 'You get the warrant and a key. "That comes off your fee," she says, not turning round.', give: [death warrant, fetter key]}]
    Lemuel Tarbuck:
      name: [{if: owned up, text: Lemuel Tarbuck}, Smith]
      aliases: [smith, pedlar, young man, man, cap, lemuel, tarbuck]
      rank: follower
      blow: {name: chair leg, type: blunt}
      text:
        - {if: edge and not reprieved, text: "He is going grey as you watch, like a pond freezing.", else: "About twenty-two, in the fashion of forty years ago."}
        - His cap is pulled well down on one side.
      greeting:
        - {if: reprieved, text: '"One minute. I only had to wait one more minute."'}
        - {if: edge and not reprieved, text: '"You pulled it. I can feel my teeth going. Was there nothing out there for me? I always thought that somebody might be coming."'}
        - {if: not edge and overcome $warden_id, text: '"You left it in. Thank you. I shall stop here, I think."'}
        - {if: not edge and not overcome $warden_id, text: '"Whatever you do, leave the clock alone. It only makes him livelier. Promise me that, and I will fight beside you. Do you promise?"'}
      topics:
        yourself, smith, name, pedlar, tarbuck, ear: [{if: owned up, say: '"Lemuel Tarbuck. It was six spoons. Seven, now."'}, '"Smith. Pedlar. Taken up last week. How is the old king?" The old king has been dead for thirty years.']
        clock, spoon, eight: [{if: edge, say: '"I can hear it. Every tick is a fortnight."'}, {if: owned up, say: '"It would make him sleepy, right enough. And I would be sixty-two by dinner, on gaol food."'}, '"Never seen it. Leave it be. It makes him twice as quick, everybody knows that."']
        hangman, jack: [{if: overcome $warden_id, say: '"He always asked after my mother."'}, '"He goes by the paper. Show him a name and a neck that match, and he is happy."']
        euphemia, dame, warrant, merchant: '"She keeps looking at the side of my head."'
        post, rider, messenger, reprieve, pardon: [{if: reprieved, say: '"You show him. My arms have gone."'}, {if: saw rider, set: owned up, say: '"TARB? With a crown on it?" He sits down. "That is me. Then pull the spoon, and fetch it, and for pity''s sake run."'}, '"My mother did say that she would write to somebody."']
        way, danger, traps, ahead, zafir: {say: '"Mind how you go: $trap_fact. I noticed it last week," he adds.', know: $trap_spot, clue: "The man in the cap says that $trap_fact."}
        come, join, follow, help: '"I do not go out there. I will fight in here, if the clock is let alone."'
        yes, promise, agree, deal: [{if: edge or overcome $warden_id, say: '"It is late for that."'}, {set: promised, side: {Lemuel Tarbuck: allies}, say: He wrenches the leg off a chair. "Then I am your man.", clue: The man in the cap will fight for you so long as the clock is left alone.}]
        "no": He pulls his cap lower.
      on:
        accuse, search, pull, remove, take: {run: own up}
        ask, say: {with: [lemuel, tarbuck, ear, cap, liar, lying, initials, king], if: not owned up, run: own up}
        show, give, read:
          - {with: death warrant, run: own up}
          - with: royal reprieve
            if: not reprieved
            set: [reprieved, owned up]
            say: He reads as far as NOT TO BE COUNTED, and the grey runs out of his hair like water out of a basin. "Have this," he says. "I took it to see if it would ever be nine. And you keep the paper, and show it to Jack. I should faint."
            give: governor's watch
            side: {Lemuel Tarbuck: allies}
            xp: 1
    Zafir:
      aliases: [guard, caravan guard, prisoner]
      rank: leader
      blow: {name: length of chain, type: blunt}
      text: [The caravan's guard has 13 st 4 chalked on his chest., {if: not unfettered, text: He is fettered to the wall.}]
      greeting: [{if: unfettered, text: '"Thirteen stone four. It is the boots."', else: '"I have been weighed, and I did not care for it. Get these fetters off me, and I will hit whoever you like."'}]
      topics:
        yourself, zafir, weight, chalk: '"Nineteen years on the pepper road, and taken by a man with a tape measure."'
        fetters, irons, key, free, chains: [{if: unfettered, say: '"I am keeping the chain."'}, '"The Dame has the key, and will want something for it. Or knock out the pins, if you have six minutes."']
        hangman, jack: [{if: overcome $warden_id, say: '"He had warm hands. That was the worst."'}, '"He kept rubbing his eyes and asking if it was five past."']
        euphemia, dame, warrant: '"She would sell me, too. But she would get a good price, and there is a sort of respect in that."'
        smith, pedlar, lemuel, tarbuck, clock: '"A pedlar with no pack, who knows where the mugs are kept. Believe nothing that he says about clocks."'
        trap, bolt, mates, file: '"They cross it in step. I have been looking at that bolt for two days."'
        treasure, hidden, money, secret: [{if: unfettered, say: '"I saw a turnkey put something $cache_where."', know: $cache_spot, clue: Zafir saw something hidden $cache_where.}, '"Fetters first."']
        come, join, follow, help, yes: [{if: unfettered, say: '"Lead on."'}, He rattles at you.]
      on:
        untie, unlock: {run: unfetter}
        give: {with: fetter key, run: unfetter}
    Cornet Ferrars:
      aliases: [rider, messenger, man]
      attitude: friendly
      text: A king's messenger, out of breath since before you were born.
      greeting: [{if: delivered, text: '"Is there an answer? I have left my horse in the road."', else: He gets his breath.}]
      topics:
        yourself, ferrars, horse, king: '"Forty miles since midnight. The king was most particular. What do you mean, which king?"'
        reprieve, paper, pardon, tarbuck, lemuel, yes: {run: deliver}
        time, clock, eight, late, years: '"A minute past. I call that good going."'
        hangman, jack: '"It is no use to him. It must go into the prisoner''s own hand."'
        euphemia, zafir, dame, guard: '"I have nothing for them."'
        way, danger: '"There was a turnkey here just now. He seems to have become that dust."'
        come, join, follow, no: '"I cannot stir another step. You take it."'
      on:
        talk: {if: not delivered, say: '"...TOP! Stop the hanging! Reprieve!" He folds up over a stitch, holding out the paper.', run: deliver}
        death: {if: not delivered, set: delivered, place: royal reprieve}
  scripts:
    own up:
      - if: owned up
        say: '"Yes, all right. Keep your voice down."'
        else: {set: owned up, say: 'He takes off the cap. "Tarbuck. I only wanted one more minute. If that spoon comes out he will be half asleep, and I shall get forty years in a morning."', clue: Smith is Lemuel Tarbuck. Freeing the clock would slow the hangman and age Tarbuck forty years., xp: 1}
    deliver:
      - {if: delivered, say: '"You have it. Run."', else: {set: delivered, say: '"Into Tarbuck''s own hand," he gasps.', give: royal reprieve, clue: The reprieve must go into Lemuel Tarbuck's own hand.}}
    unfetter:
      - if: unfettered or not here Zafir
        say: The irons have done their work.
        else:
          set: unfettered
          do:
            - {if: carrying fetter key, say: The key turns. Zafir keeps a yard of the chain., else: {say: You knock out the pins one by one. Zafir keeps a yard of the chain., time: 6 minutes}}
            - {join: Zafir}
    serve reprieve:
      if: reprieved and flagging
      say: He reads it twice, with a finger. "Nobody to hang," he says, "and gone five past." He hands you his rope, calls off the lads, and is snoring before he reaches the armchair.
      set: napping
      dismiss: [$warden_id, hangman's mate]
      xp: 2
      else: {if: reprieved, say: '"I never read in the middle of a job. Ask me when I stop for breath."', else: '"That has to go to the prisoner first."'}
    serve warrant:
      - if: reprieved or carrying royal reprieve
        say: '"Superseded," says the hangman, who can smell royal wax. "I shall have to make do with you."'
        else:
          if: not dead Lemuel Tarbuck
          set: [handed over, owned up]
          remove: death warrant
          say:
            - {if: in "$room_h", text: 'He reads it, lifts a certain cap, and beams. "There you are, Lemuel." They go out arm in arm.', else: '"So that is where he has got to." He bustles off toward the jury room, leaving you to his staff.'}
            - 'After a while a trapdoor bangs. "That is me done," calls the voice. "The rest are for you lads to practise on. Catch them at the gate."'
          dismiss: [Lemuel Tarbuck, $warden_id]
          spawn: {kind: improver, count: 3, room: $entrance}
          clue: The hangman has left you to three of his improvers. They are waiting at the $entrance.
          else: '"Somebody has been doing my job. That will not count, I am afraid."'
    arrival:
      - say: '"Shut that," says a lady in a wig. "He has three ropes to test, at ten minutes each, and then he is coming for us. If you have anything clever to do out there, do it and come back."'
        clue: "The hangman comes to the $room_h on the third bang of his trap, half an hour after you first got there. The bell calls him early."
    idle: [He is a thorough man and will not be early. Only the bell would fetch him sooner.]
    early warning: ['A trapdoor bangs, a long way off. "That is one," calls a comfortable voice. Twenty minutes.']
    late warning: ['The trapdoor bangs again. "That is two." Ten minutes.']
    last warning: [You hear a man washing his hands and humming. You have five minutes to be in the $room_h.]
    alarm: ['The trapdoor bangs for the third time. "Lovely," says the voice. "Fetch them along."']
    missed: ["A lady screams in the $room_h, more in anger than in fear. You are not there. They have broken the brandy that she was keeping for your wounds, and somebody has slipped inside."]
    failing: ["From the $room_h comes the sound of a table being dragged away from a door, an inch at a time. Twelve minutes more will finish it."]
    first wave:
      - if: misled
        say: A long shuffle enters the $room_a, and goes round, and round. Just one client, whose head hangs the wrong way to see the line, blunders in.
        spawn: {kind: satisfied client}
        else: {say: "The yellow line brings them from the $room_a to your door, in single file.", spawn: {kind: satisfied client, count: 3}}
    second wave:
      - if: filed
        say: Boots cross the $room_b in step. There is a crack, and a pause, and a heap of thuds. The one who was out of step comes on alone.
        spawn: {kind: hangman's mate}
        else: {say: "Boots cross the $room_b in step, and the mates come in with their straps ready.", spawn: {kind: hangman's mate, count: 2}}
    last wave:
      - {if: edge, say: Somebody walks into the doorpost and begs its pardon. He has one slipper on., else: "There is a tactful knock, and he lets himself in."}
      - {say: His senior mate carries the bag., spawn: {kind: hangman's mate}}
      - {if: late, say: Another got in while you were out and has been behind the pepper all along., spawn: {kind: hangman's mate}}
    lull:
      - {if: here Dame Euphemia and not late, say: "Dame Euphemia sends round her brandy, and notes who has how much.", do: {who: party, heal: $harm}}
      - {if: here Dame Euphemia and late and not second come, say: '"So good of you to look in," says Dame Euphemia, wringing brandy out of her wig.'}
      - '"Next, please," calls the voice. You can catch your breath, or wait for them.'
    relief:
      - All through the gaol, ropes go slack.
      - if: here Dame Euphemia and not hostile Dame Euphemia
        do:
          - {if: dame robbed, say: '"You have had your fee," says Dame Euphemia.', else: {say: Dame Euphemia pays you out of her wig., give: $purse}}
          - {if: handed over, say: 'She adds as much again, and does not meet your eye.', give: $purse}
      - {if: here Lemuel Tarbuck and edge and not reprieved, say: The man in the cap has begun to stoop. He keeps looking at the door as though for the post.}
      - {if: here Lemuel Tarbuck and not edge, say: "The man in the cap sits down again. It is still eight, and he is still here."}
      - {if: handed over and not overcome improver, say: There are still the lads at the $entrance., else: "You are free to go, by the $entrance."}
  hints:
    - {if: handed over and not overcome improver, steps: [The hangman is satisfied and his lads are not., Beat the improvers at the $entrance.]}
    - {if: edge and not reprieved and not handed over and not dead Lemuel Tarbuck and not (assault and not overcome $warden_id), steps: ["The clock is going, and so is the rider in the $room_f.", "Talk to him, and give his paper to the man in the cap. The bell in the $room_h brings on whatever is left."]}
    - {if: overcome $warden_id, steps: ["You may leave by the $entrance. Or see first who is waiting in the $room_f, and what would let him finish."]}
    - {if: assault, steps: ["Stand in the $room_h and wait: clients, then mates, then the hangman.", "Fight him, or give him Dame Euphemia's warrant. Half beaten, he would read a reprieve."]}
    - {if: besieged, steps: ["You cannot do it all: the line in the $room_a, the bolt and the guard in the $room_b, the clock in the $room_k.", "The man in the cap has his own reasons. Ask him about his ear, and look in the $room_f.", Ring the bell when you are ready.]}
    - steps: [The caravan is shut in the $room_h. Find it.]
  endings:
    - when: fallen
      deed: left Dame Euphemia's caravan to the hangman of $gaol
      lose: The trapdoor bangs eleven times, evenly, and then once more. "Is that everybody?" calls the voice. It is still, for those concerned, eight o'clock.
    - when: handed over and overcome improver and in "$entrance"
      xp: $xp
      deed: bought Dame Euphemia's caravan out of $gaol by giving Lemuel Tarbuck to the hangman
      win:
        - The caravan goes on its way, one pedlar short. It was all perfectly legal.
        - {if: promised, text: He had taken the leg off a chair for you.}
        - {if: saw rider, text: "You try not to think of the rider, and the four letters after the crown."}
        - For years you cannot eat soup.
    - when: overcome $warden_id and reprieved and not handed over and in "$entrance"
      xp: $xp
      deed: kept Dame Euphemia's caravan from the hangman of $gaol, and delivered Lemuel Tarbuck's reprieve
      settles: Lemuel Tarbuck
      win:
        - {if: dead Lemuel Tarbuck, text: "Lemuel Tarbuck died a free man of twenty-two, and had it in writing.", else: "Lemuel Tarbuck walks out ahead of the pepper, aged twenty-two and one minute. Dame Euphemia's spoons go with him."}
        - {if: napping, text: Nobody has the heart to wake the hangman.}
        - {if: not dead Lemuel Tarbuck and not following Lemuel Tarbuck, text: "He stops at the Colony, where nobody has heard of him."}
        - $Epilogue
    - when: overcome $warden_id and not handed over and in "$entrance"
      xp: $xp
      deed: kept Dame Euphemia's caravan from the hangman of $gaol, and gave him nobody
      win:
        - The hangman's morning is over, and you gave him nobody.
        - {if: edge and not dead Lemuel Tarbuck, text: "Last out is an old man in a cap, who has to be helped over the step. He asks whether there were any letters."}
        - {if: edge, text: $Epilogue}
        - {if: not edge and not dead Lemuel Tarbuck, text: "A young man in a cap waves from the gate, and comes no further. He has the place to himself, and it is always just after breakfast."}
        - {if: unfettered and not dead Zafir, text: Zafir goes on a diet.}
