title: <The Watcher of|The Open Eye of|The Night Guard of> $founder
words:
  warden: the Jackal Captain
  epilogue: Out on the sand, for once, nothing howls.
intro: $Founder left one officer on guard until sunrise, and then had the tomb sealed. He has taken it literally. He has lately begun to extend his rounds.
history: the queen's captain was told to stand guard until sunrise, in a tomb, and is still on duty
relic: {"gold fly of valour, fly": "A medal for persistence, as big as a hand."}
deed:
  text: A gold sun lies at the foot of a painted sky, with a cord running up from it.
  features: {"gold sun, cord, sky, pulley, disc": {text: "Gilded wood, on a cord that runs over a pulley at the top of the sky. The priests were to haul it up each morning. It could still be pulled.", traits: [fixed, shiny]}}
  verbs: [pull, lift, use]
  say: The sun jerks up the wall, and a gleam runs away from mirror to mirror. It goes all through the tomb, the colour of six o'clock.
  done: It stands at the top of the sky and is not coming down.
  after: A gold sun shines at the top of a painted sky.
warden:
  Jackal Captain, captain:
    text: A dried soldier in a jackal mask, so tired that he leans on the air.
    lore: His watch ends at sunrise, and he is not particular about which sun.
    tags: [undead, fearless, person]
    blow: {name: bronze axe, type: edge}
    meet: [{if: edge, text: 'He is squinting at the gleam. "That looks like morning," he says, through a yawn. "Halt, all the same."', else: '"Is it morning?" he asks. He looks you over, and his ears droop. "Then halt."'}]
    topics:
      yourself, captain, jackal, name, soldier, guard: '"Captain of the night watch. I am on until sunrise."'
      morning, sunrise, sun, dawn, time, night, orders, watch: {if: edge, say: '"It is up, of a sort. Now I have only to be decorated."', else: '"I have to see it come up. Being told is not enough."'}
      sleep, tired, bedroll, rest, relieve: '"Not on duty. I am thinking about it, though."'
      advice, help, should, want, need: '"Move along quietly. And if you see any sign of morning, send it this way."'
      queen, door, $founder: '"Her Majesty is not to be disturbed. She has been very good about it."'
      way ahead, way, ahead, exit, out, danger, dangers, traps, monsters: '"Nothing past this post. Behind you, watch the lintels and do not trust the paintings."'
      visitors, prisoner, captive: '"Anybody found after dark is held until morning."'
      axe, mask, borrow: '"The axe is signed for. The rest I am too tired to count."'
      leaving, come, join, follow, leave: '"I cannot leave my post."'
omen:
  text: A sentry's track is worn knee deep $there.
  features: {"track, trench": It runs to his post and back. It is a thousand years of the same two feet.}
sanctum:
  Last Post:
    text: A sentry box of black stone stands before the queen's sealed door. A bedroll lies ready beside it, still tied.
    lit: edge
    defines:
      conditions: {nodding off: {text: "Yawning in the dawn: -2 to attacks, and 1 less damage.", attacks: -2, damage: -1}}
    features:
      sentry box:
        text: One block, hollowed out to fit him. There is a polished place where he leans.
        traits: [fixed, hollow, stone]
        on:
          enter, stand: It faces east. There is nothing to look at but wall.
      sealed door, queen's door:
        text: Nobody has ever tried to get past. He would have liked that. It is a slab, mortared in.
        traits: [fixed, stone]
        on:
          open, force, push, pull, break, unlock, pick: It was shut by two hundred men, and does not notice you.
          knock: The queen is not receiving.
      bedroll, blanket: He has not so much as sat on it.
edge:
  - {grant: {condition: nodding off, for: 1 day}, who: $warden_id}
records:
  - text: Standing orders are cut in the wall.
    features: {"standing orders, inscription": {text: Short and clear., traits: [fixed, stone], read: "The captain will remain at his post until a sun is up, and will then be decorated."}}
    clue: The captain's orders say a sun, and not the sun. He is to be decorated afterward.
  - text: A temple account is inked on a potsherd.
    features: {"account, potsherd, shard": {text: An economy., traits: fixed, read: "Priest to pull the cord, daily, one loaf. Has never disturbed anybody. Discontinued."}}
    clue: A priest used to pull a cord every day, and it disturbed nobody.
  - text: Something is scratched here with a spear point.
    features: {"scratches, message, writing": {text: It has been gone over many times., traits: fixed, read: Longest night I ever knew. Thought I saw a gleam once and could hardly hold my axe up.}}
    clue: A gleam of dawn once made the captain too sleepy to fight well.
situation:
  structure: turning
  opening: >-
    On Sunday his rounds reached the new well, and he arrested the well-digger, Zillah Sump, for being out after dark.
    The oasis has nine days' water and nobody else who can find more. Bring her back to the daylight, and there is $purse in it.
  errand: Get Zillah Sump out of the Jackal Captain's lock-up, and back to the $entrance.
  warden:
    Jackal Captain, captain:
      attitude: neutral
      lore: His watch ends when he has seen a sun, any sun, and been given his medal.
      greeting:
        - {if: decorated, text: '"Off duty," he says, trying how it sounds. "Is the real one far?"', else: '"Visitors may look. The fly stays on its hook until it is awarded. Touch it and I turn out the guard, and kill you. Nothing personal."'}
      topics:
        gold fly, medal, hook, award, decorated, alarm:
          - {if: decorated, say: '"It is heavier than I expected. I like that."'}
          - {say: '"Mine, at sunrise, if somebody hands it to me. It also holds up the alarm. The two departments never met."', clue: The Captain is owed the gold fly once he has seen a sun come up. Somebody must hand it to him.}
        Zillah, Sump, well-digger, release her, let her go, lock-up, cell: {if: decorated, say: '"Released without charge."', else: '"Held until morning. There is no key. The cells open for a general alarm, and nothing else."'}
        Panhesy, drummer, boy: '"Good lad. Lied about his age, by a thousand years."'
        Haruba, robber, aunt: '"She has not taken anything yet. I have been looking forward to it."'
        leaving, come, join, follow, leave: {if: decorated, say: '"Lead on. East, for preference."', else: '"I cannot leave my post."'}
      on:
        give, show, put:
          - {with: gold fly of valour, if: edge and not decorated, run: decoration}
          - {with: gold fly of valour, if: not decorated, say: '"Not before sunrise," he says, with real pain, and raises the axe.'}
        decorate:
          - {if: carrying gold fly of valour and edge and not decorated, run: decoration}
          - {if: decorated, say: Once is the custom.}
          - That takes a sunrise and a medal.
  verbs: {decorate: [award, pin]}
  ways:
    1:
      aliases: [under the slab]
      blocked: Forty tons of granite are standing where the way was.
    2:
      aliases: [sally port, port]
      blocked: The sally port is shut flush with the wall. It opens for an alarm.
  scenes:
    barracks:
      at: B
      name: Night Barracks
      lit: edge
      cover: the bunks
      text:
        - if: turned
          text: The bunks are empty, with a dent in each.
          else: Dried soldiers lie in three bunks with their eyes open, waiting for a drum. Their sandals stand ready, side by side, with long laces.
        - {if: spears hidden or turned, text: The spear rack is bare., else: A tall rack of spears leans by the way out.}
        - {if: laced and not turned, text: The laces are now all one lace.}
        - A drill notice is painted over the bunks.
      features:
        drill notice, writing:
          text: It has pictures, for the sergeants.
          read: IF THE FLY IS LIFTED. 1, slab drops. 2, sally port and cells open. 3, drum wakes watch. 4, tomb fills with sand, half an hour. 5, do not run.
          on:
            read, examine: {continue: true, clue: "Lifting the gold fly drops a slab, opens the sally port and the cells, wakes the watch, and fills the tomb with sand in half an hour."}
        dried soldiers, sleepers, men:
          if: not turned
          text: They are as hard as furniture until they are called. Nothing that you do to them will tell. Their kit is another matter.
          on:
            attack, cut, break, burn, wake, shake, tie: It is like trying it on a bench. Their sandals and spears look more promising.
        bunks, bunk, dent: {text: "Three high, on legs that the ants have been at.", traits: [tall, heavy, flammable]}
        sandals, laces, lace, shoes:
          if: not turned
          text: [{if: laced, text: It is a very good knot., else: They are meant to be jumped into. The laces would reach from one pair to the next.}]
          on:
            tie, use, take, cut, hide, steal: {if: not laced, say: You tie six sandals together. It is the oldest trick in this building., time: 2 minutes, set: laced, xp: 1, else: They are tied.}
        spear rack, spears:
          text: [{if: spears hidden or turned, text: Three empty notches., else: "Three spears, one to a bunk. They would go out of sight under the sand, with five minutes' digging."}]
          on:
            take, hide, dig, break, steal, push, topple:
              - {if: spears hidden or turned, say: There is nothing more to be done about the spears.}
              - {say: You bury the spears and smooth the place over., time: 5 minutes, set: spears hidden}
    lockup:
      at: C
      name: Lock-Up
      lit: edge
      people: Zillah Sump
      text:
        - {if: turned, text: "A grille has gone up into the roof, and the sally port stands open $toward_2.", else: "A grille with no lock cuts off one end of the room. The outline of a sally port shows in the stone."}
        - A stone hippopotamus gapes from the wall.
        - {if: eased, text: Its mouth is stuffed with a mattress.}
        - {if: not eased and (stilled or not turned), text: Sand dribbles off its tongue on to a straw mattress.}
        - {if: not eased and turned and not stilled, text: It is being sick with sand. A straw mattress rides on the heap.}
      features:
        grille, bars, cell:
          text: [{if: turned, text: Only the points show., else: "It hangs on a chain that runs off through the rock, toward the heart of the tomb."}]
          on:
            open, force, lift, pick, unlock, break, pull: {if: turned, say: It is up., else: It weighs as much as a house. Whatever holds the other end of the chain will have to let go.}
        outline: {if: not turned, text: A door with no handle on either side., traits: fixed}
        stone hippopotamus, hippo, mouth, spout, tongue:
          text: [{if: eased, text: It looks like a hippopotamus that has been told to be quiet., else: "It is a spout as wide as a barrel, with the whole desert behind it. Something big and soft might stop it."}]
          on:
            plug, spike, put, fill, close, shroud: {run: stuffing}
        straw mattress, bed, straw:
          text: Prison issue. It is about as wide as a barrel when rolled.
          on:
            take, use, put, push, fold, lift: {run: stuffing}
    gallery:
      at: A
      name: Under the Slab
      lit: edge
      people: Aunt Haruba
      text:
        - if: not turned
          text: A granite slab hangs in polished grooves, ready to drop across the way on.
        - {if: turned and propped, text: "The slab has stopped a yard short of the floor, and is groaning about it."}
        - {if: turned and not propped, text: The slab is down. It fits beautifully.}
        - {if: not propped, text: A length of column lies near by.}
        - {if: turned, text: The paymaster's hatch has sprung open., else: "A paymaster's hatch is marked ACTIVE SERVICE ONLY."}
      features:
        granite slab, grooves:
          text: [{if: turned, text: It has gone as far as it is going., else: "It is held by a thread of chain. Anything that stood in the grooves would need to be stone or steel."}]
          on:
            spike, plug, disarm: {run: rolling}
        length of column, pillar:
          text: [{if: propped, text: There is enough under the slab now., else: "It could be rolled into the grooves, slowly and with a noise like thunder."}]
          on:
            push, pull, use, put, turn, lift, take: {run: rolling}
        paymaster's hatch, pay:
          text: [{if: turned and not paid out, text: There is a bag in it., else: It pays out when the alarm goes and only once.}]
          on:
            take, open, search, look in, force, pick:
              - {if: turned and not paid out, say: You draw the watch's danger money., give: [$purse, $healing], set: paid out}
              - {if: turned, say: It is empty.}
              - It is on the same chain as everything else.
    post:
      at: D
      name: Drummer's Niche
      lit: edge
      people: Panhesy
      text:
        - A drum as tall as a door stands beside a very small stool. A tally of nights covers the wall, and has one stroke in it.
        - {if: slit, text: The drumskin hangs in two flaps.}
      features:
        great drum, drumskin, skin:
          text: [{if: slit, text: It will never be heard again., else: "Hippopotamus hide. It would wake the dead, and is kept for that. A knife would ruin it."}]
          on:
            cut, break, attack, burn:
              - {if: slit or turned, say: It can do no more harm.}
              - {say: The skin parts with a sigh., set: [slit, muffled], do: {if: here Panhesy, say: '"I signed for that," says Panhesy. He turns his face to the wall, and is your friend no longer.', clear: promised boy}}
            play, knock, ring, use: {if: slit, say: It flaps., else: {say: One tap brings dust from the roof. It is not the proper call., noise: true}}
        small stool: {text: His feet have never reached the floor., traits: [loose, hard]}
        tally, stroke: {text: It has been gone over until it is a foot deep., traits: fixed}
    hook:
      at: S
      text:
        - {if: turned, text: "A bare hook has shot up to the roof, and the sally port gapes.", else: "A hook on a taut chain is held down by the weight of one gold fly."}
      features:
        hook, chain: {text: [{if: turned, text: It is forty feet up and will not be coming back., else: "The chain goes into the rock and branches. It is balanced so finely that nothing could be swapped for the fly."}], traits: fixed}
  monsters:
    night watchman, watchman, soldier, watch:
      plural: night watchmen
      rank: follower
      blow: {name: thrust, type: point}
      attitude: hostile
      tags: [undead, fearless]
      text: A thousand years in a bunk, and still not rested.
      on:
        meet:
          once: true
          do:
            - {if: muffled and not roared, say: "With no drum to hear, the sergeant has slept through it, and rolled under the bunks."}
            - {if: laced, say: "The watch takes one smart pace forward, all on the same lace.", grant: {condition: sprawling, for: 2 rounds}, who: foes}
            - {if: spears hidden, say: They have been to the rack and come away with nothing but fists., grant: {condition: spearless, for: 1 day}, who: foes}
            - {if: decorated, say: '"Stand down," says the Captain. But he is off duty, and they do not have to listen.'}
    night sergeant, sergeant:
      rank: leader
      blow: {name: thrust, type: point}
      attitude: hostile
      tags: [undead, fearless]
      text: He was embalmed in the middle of a shout.
  conditions:
    spearless: {text: 2 less damage., damage: -2}
  people:
    Zillah Sump, zillah, well-digger, digger, prisoner, woman:
      attitude: friendly
      text: Sixty, square, and the colour of whatever she last dug through.
      greeting:
        - {if: turned, text: '"Less talk. Which way is up?"', else: '"About time. This grille lifts when that fly comes off its hook, and so does everything else. Get it all ready first, and then come back for me. Have you anything to eat?"'}
      topics:
        yourself, arrested, what happened: '"I was forty feet down at noon. He said it looked dark to him."'
        grille, cell, get out, escape, release, job: {if: turned, say: '"I am out. Let us make it general."', else: '"I followed the chain by ear. It ends at the gold fly, by his sentry box. There is no other key."'}
        sand, hippopotamus, spout, mattress, prepare, ready: {if: eased, say: '"That buys a quarter hour. I have seen it done with a mule."', else: '"That beast is the main spout, and I am under it. Stuff its mouth."'}
        captain, jackal, warden: {if: dead Jackal Captain, say: '"He brought me a blanket, you know."', else: '"Not wicked. He just needs his bed. He asks me the time on every round."'}
        Haruba, aunt, robber: '"She came and priced my boots. If she tells you to leave a thing alone, she is coming back for it."'
        Panhesy, drummer, boy: '"He sneaks me water. Ask him about the sun, he has a theory."'
        food, eat, hungry, want, yes: {if: zillah fed, say: '"That will hold me."', else: '"Give me a ration and I might remember which wall rings hollow."'}
        secret, hollow, wall, way: {if: zillah fed, say: '"As I said, $secret_fact."', else: '"I cannot think on an empty stomach."'}
        no: '"Then be quick instead."'
        come, follow, join, leave: {if: turned, say: '"Right behind you."', follow: Zillah Sump, else: She rattles the grille at you.}
      on:
        meet: {if: not turned, clue: Zillah's cell opens only when the gold fly is lifted. She says to get everything ready first.}
        give: {with: ration, if: not zillah fed, remove: ration, set: zillah fed, say: 'She eats it in three bites. "I sounded the walls as he marched me in, and $secret_fact."', know: $secret_spot, clue: Zillah says that $secret_fact.}
        attack, shoot, steal: The oasis would like her back in working order.
        warn: '"I know. I can hear it trickling."'
        untie: {if: turned, say: She is free already., else: The grille is in the way.}
        arrive:
          - if: turned and not unlocked
            set: unlocked
            follow: Zillah Sump
            do:
              - {if: eased or stilled, say: 'Zillah is sitting on the step, quite clean, under a hippopotamus with nothing to say. "Neatly done," she says, and falls in.', xp: 1}
              - {if: not eased and not stilled, say: "Sand is roaring out of the hippopotamus, and Zillah is in it to the armpits. You dig her out under the weight of it.", time: 5 minutes, damage: {dice: $harm, by: falling sand}}
          - {if: in "$entrance", once: true, say: Zillah takes off a boot and pays you out of it., give: $purse}
    Aunt Haruba, haruba, aunt, robber:
      rank: leader
      blow: {name: pry bar, type: blunt}
      attitude: neutral
      text: A tomb robber of the eleventh generation, in black, with a screw jack and a lunch basket.
      greeting:
        - {if: haruba paid, text: '"Family, as near as makes no odds."'}
        - {if: decorated, text: '"Eleven generations, and you pinned it on the dog." She looks him up and down. "Well. He has to put it down some time."'}
        - {if: promised aunt and not haruba paid and not decorated, text: '"The fly, dear. When you have it, give it to me."'}
        - {if: turned and not promised aunt and not haruba paid and not decorated, text: '"I came round to meet you. Give me the fly, and I will make it worth your while and see you past the barracks."'}
        - {if: not turned and not promised aunt, text: '"You want the woman and I want the fly. Promise it to me, and I put my jack under that slab and come in swinging when he goes for you. Is it a bargain?"'}
      topics:
        yes, bargain, deal, promise, agree, join, come, help:
          - {if: promised aunt or haruba paid, say: '"We have shaken on it."'}
          - {if: turned, say: '"Too late for terms. I will still buy the fly."'}
          - {say: 'She winds the jack into the grooves. "I shall hear when you lift it. And since we are partners, $trap_fact."', set: [promised aunt, propped], know: $trap_spot, clue: "You promised the fly to Aunt Haruba. She says that $trap_fact."}
        no: '"Then mind your fingers. It comes down very fast."'
        yourself, family, basket: '"Eleven generations, and not one of us has got that fly. Four are under that slab."'
        gold fly, medal, want, price: [{if: decorated or haruba paid, say: '"That market has closed, dear."'}, '"Hand it to me and I will tell you where Grandmother hid her savings, and add $purse."']
        slab, jack, way, column: '"Once it drops, the only way back is round by the cells. That is where I shall be."'
        sun, cord, sunrise, weakness: {if: edge, say: '"You pulled it. Now it is forty feet up, where nobody can sell it."', else: {say: '"Never pull that cord, dear. It wakes the whole barracks."', clue: Aunt Haruba says that raising the gold sun wakes the barracks.}}
        honesty, potsherd, account, priest, lie, lied, liar, lying, truth: '"Oh, very well. It is harmless. I wanted it left where I could reach it."'
        captain, jackal: {if: dead Jackal Captain, say: '"The end of an era."', else: '"He killed my mother, most correctly."'}
        Zillah, well-digger, prisoner: '"In the $lockup_room. Good boots."'
        Panhesy, drummer, boy: '"He will ask you to waste it on the Captain. Do not look at his eyes."'
      on:
        give, show:
          - with: gold fly of valour
            remove: gold fly of valour
            set: haruba paid
            say: 'She bites it, and has to sit down. Then she counts out your share. "And Grandmother''s savings are $cache_where."'
            give: $purse
            know: $cache_spot
            clue: Aunt Haruba's grandmother hid her savings $cache_where.
            join: Aunt Haruba
            xp: 1
        steal: {once: true, say: 'Her hand is already round your wrist. "Who taught you? Try that again and I shall take it as rudeness."', else: {say: '"Rudeness," she says.', side: {Aunt Haruba: none}, attitude: {Aunt Haruba: hostile}}}
        warn: '"I was told about the sand in my cradle."'
        arrive: {if: turned and carrying gold fly of valour and in "$lockup_room", once: true, say: 'Aunt Haruba holds out her hand. "The fly, dear. I pay."'}
    Panhesy, drummer, boy, child:
      attitude: friendly
      tags: undead
      text: A drummer of about eleven, dried like a fig, with a stick in each fist.
      greeting:
        - {if: slit, text: He is not speaking to you.}
        - {if: not slit and decorated, text: '"Did you see? He stood up straight!"'}
        - {if: not slit and not decorated and turned, text: '"That is the alarm. Did you give it to him?"'}
        - {if: not slit and not turned, text: '"If the fly is lifted I have to wake the watch. But it is the Captain''s medal, and he has never had it. Promise to give it to him, and I might drop my sticks. Will you?"'}
      topics:
        yes, promise, agree, deal, sticks:
          - {if: slit or turned, say: '"It makes no difference now."'}
          - {say: '"He will not take it while it is still night, mind. And he will be hitting you." He puts the sticks on the very edge of the stool.', set: [promised boy, muffled], clue: "Panhesy will not drum. The Captain will take the fly, even in a fight, but not while it is still night."}
        no: {say: '"Then I shall drum very well."', do: {if: not slit, clear: [promised boy, muffled]}}
        yourself, age, tally: '"I joined for the one night. Mother is keeping my supper."'
        sun, sunrise, morning, cord, theory:
          - {if: slit, say: '"Find out."'}
          - {if: edge, say: '"It is just how I remember it, only with a cord."'}
          - {say: '"The orders never say which sun. There is a wooden one $weakness_where. I cannot reach the cord."', clue: Panhesy says that the wooden sun $weakness_where would count as a sunrise.}
        captain, jackal, medal, gold fly, want: {if: dead Jackal Captain, say: '"He was only doing what he was told."', else: '"He lets me sit down when nobody is looking. Off duty, he would know how to stop the sand."'}
        drum, watch, barracks, alarm: '"Two of them wake at anything. The sergeant needs the drum."'
        Haruba, aunt, robber: '"She has measured the sun for a sack. I saw her."'
        Zillah, prisoner, way, sally port: '"The sally port goes straight from the Captain''s box to her cell."'
        come, follow, join, leave: {if: turned and not slit, say: '"An alarm counts as marching orders." He hops down.', follow: Panhesy, else: '"Not unless there is an alarm."'}
      on:
        give, show: {with: gold fly of valour, say: '"Not me. Him!"'}
        steal: '"They have grown on. You could just ask."'
        warn: '"I know. I am part three."'
        death: {set: muffled}
  scripts:
    stuffing:
      - {if: eased, say: The hippopotamus has all that it can eat., else: {say: "You roll the mattress and ram it down the hippopotamus. That will hold the worst of the sand, for a time.", time: 3 minutes, set: eased, xp: 1}}
    rolling:
      - if: turned or propped
        say: There is nothing more to be done about the slab.
        else: {say: You walk the column into the grooves an inch at a time. The whole tomb hears., time: 6 minutes, noise: true, set: propped}
    the turn:
      - {say: "The hook flies up. Chains run in every wall, a sally port bangs open, and all round you begins a long dry hiss.", clue: The alarm is raised. The tomb fills with sand in half an hour. Zillah's cell is open.}
      - {if: propped, say: "Behind you the slab drops, meets what was left for it, and stops.", else: "Behind you the slab comes down on the way you came, and the floor jumps."}
      - {if: muffled, say: You wait for the drum. It does not come., else: {say: "A drum begins, and far off, some very large feet hit a floor.", spawn: {kind: night sergeant, room: $room_b}}}
      - spawn: {kind: night watchman, count: 2, room: $room_b}
      - {if: promised aunt and not dead Aunt Haruba and not hostile Aunt Haruba, say: Aunt Haruba arrives at a run with her skirts tucked up., send: {Aunt Haruba: here}, join: Aunt Haruba}
      - {if: not promised aunt, send: {Aunt Haruba: $lockup_room}}
      - {if: here Jackal Captain, say: '"Oh, well," says the Captain, and lifts the axe. He cannot take his eyes off the medal.', attitude: {Jackal Captain: hostile}}
    decoration:
      - say: You hold out the fly. He looks at the dawn on the wall, and at you, and comes slowly to attention. When it is pinned on he reaches into his sentry box and turns something, and the hissing stops.
        remove: gold fly of valour
        set: [decorated, stilled]
        attitude: {Jackal Captain: friendly}
        join: Jackal Captain
        clue: The Captain is off duty, and has stopped the sand. He would like to see the real sun.
        xp: 1
      - {who: $warden_id, cure: nodding off}
      - {if: muffled, say: '"Watch, dismiss!" he roars, from habit. Far off, some very large feet hit a floor. "Ah. That will have woken the sergeant. He never liked me."', spawn: {kind: night sergeant, room: $room_b}, set: roared}
      - {if: promised aunt and here Aunt Haruba, say: '"That was promised," says Aunt Haruba, and takes a fresh grip on her bar.', side: {Aunt Haruba: none}, attitude: {Aunt Haruba: hostile}}
    first sign: {say: Sand is running from the eyes of the paintings. It is over your feet.}
    second sign: {say: The sand is at your knees. About half your time has run.}
    last sign: {say: You are wading to the waist. There are minutes left.}
    borrowed time: {say: "That should have been the end. Somewhere a mattress is holding back the desert, and may for a quarter of an hour."}
  hints:
    - {if: unlocked and not here Zillah Sump, steps: [You have mislaid the well-digger., Go back for Zillah and tell her to follow you.]}
    - {if: unlocked, steps: [You have what you came for., Take Zillah out through the $room_b to the $entrance.]}
    - {if: turned and edge and here Jackal Captain and not decorated, steps: [He has had his sunrise. What else was he promised?, "Give the Captain the fly, or fight, or run for the $lockup_room."]}
    - {if: turned, steps: [The cells are open., Zillah is in the $lockup_room. The sally port leads there from the $sanctum.]}
    - {if: visited $sanctum, steps: [Only the alarm will open the cell. Is everything as you would like it?, "The sandals, the spout, the slab, the drum and the gold sun can all be seen to first.", Take the gold fly.]}
    - steps: [Nothing here moves until the gold fly is lifted. Look at what will., Read the notice in the $room_b. Talk to Zillah in the $lockup_room., "The fly is in the $sanctum, beyond the slab."]
  endings:
    - when: in "$entrance" and here Zillah Sump and decorated and here Jackal Captain
      xp: $xp
      deed: freed Zillah Sump the well-digger, and showed the Jackal Captain his sunrise at last
      settles: Zillah Sump
      win:
        - The Captain stops at the edge of the light. "It is bigger than the other one," he says. He takes off his sandals, lies down in the sun, and is a line of dust with a medal on it.
        - {if: here Panhesy, text: Panhesy beats the dismiss on his own knees and goes the same way., else: "Far down, somebody small adds a second stroke to a tally."}
        - {if: promised aunt, text: You have broken your word to a family with a long memory.}
        - Zillah strikes water on the sixth day. $Epilogue
    - when: in "$entrance" and here Zillah Sump and haruba paid
      xp: $xp
      deed: freed Zillah Sump the well-digger, and sold the Jackal Captain's medal to a tomb robber
      settles: Zillah Sump
      win:
        - The tomb swallows the last of itself behind you. Zillah spits sand and goes to look at her well.
        - {if: dead Aunt Haruba, text: The fly is back under the desert with the only robber who ever held it., else: "Aunt Haruba wears the fly to market, and no strongbox of yours is ever touched again."}
        - {if: promised boy, text: You try not to think about the drummer and his sticks.}
        - {if: dead Jackal Captain, text: $Epilogue, else: "Under the dune, somebody is still waiting for morning."}
    - when: in "$entrance" and here Zillah Sump
      xp: $xp
      deed: got Zillah Sump the well-digger out of the Jackal Captain's lock-up, ahead of the sand
      settles: Zillah Sump
      win:
        - You come out with Zillah Sump, who looks at the horizon, points, and says that there is water there at thirty feet. There is.
        - {if: carrying gold fly of valour, text: The fly is yours. It was given for persistence.}
        - {if: promised aunt and not decorated and not dead Aunt Haruba, text: Aunt Haruba says that she will call about what she is owed. She says it quite pleasantly.}
        - {if: promised boy and not decorated, text: A boy dropped his sticks for you and got nothing by it.}
        - {if: decorated or dead Jackal Captain, text: $Epilogue, else: The Captain's rounds are now about a yard long.}
    - when: too late
      deed: let the sand close over Zillah Sump the well-digger, in the Jackal Captain's tomb
      lose:
        - {if: in "$entrance", text: The sand pushes you out into the day without her. The oasis begins to count its barrels., else: The sand reaches the painted stars. You are held until morning.}
