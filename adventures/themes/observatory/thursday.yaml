title: <The End of the World at|The Last Sum of|Doomsday at> $hill
words:
  warden: Doctor <Almagest|Ferrule|Nocturne>
  epilogue: The sun comes up over $hill, as it was always going to.
intro: $Warden of $hill proved that the world would end on a Thursday, and sealed the college in to wait. When it did not, the Doctor concluded that it had, and that anyone still walking about must be tidied away.
history: $warden proved that the world had ended, and a junior clerk found the slip in the sum but was afraid to say
relic: {"golden orrery": "It fits in a hat, and ticks."}
keepsake: {"corrected sum, correction": {slots: 0, text: "A child's slate, with one figure ringed.", read: Please sir you did not carry the one.}}
mentions: [carry the one, error, mistake, slate, sum, line 4006]
warden:
  $warden, doctor:
    proper: true
    text: A gown, a skullcap and a pair of spectacles, with very little holding them apart.
    lore: The Doctor has never been able to resist checking a sum.
    tags: [undead, fearless, person]
    blow: [{name: brass dividers, type: point}, {name: crossing-out, type: magic, if: not edge}]
    meet: '"You are a rounding error," says the Doctor.'
    on:
      death: {say: '"There," says the Doctor, from the heap. "I said so."'}
    topics:
      yourself, name, job: '"$Warden, late of this college. Everybody is late of it. I am tidying up."'
      world, end, ended, thursday, calendar, alive: '"It ended on the Thursday. That you have not noticed is not an argument."'
      proof, arithmetic, working, wrong: '"Nine thousand lines, and not a slip. Show me one in writing, and I shall look into it."'
      clerk, clerks, junior, dart: '"One of them kept putting his hand up. There was not time."'
      college, faculty, astronomers, rules: '"They took it well, on the whole. We are all bound by the rules."'
      orrery, treasure, take, borrow, have: '"Nothing may be borrowed. It was all due back on the Wednesday."'
      way, ahead, exit, out: '"There is nothing beyond this room. Strictly, there is nothing in it."'
      danger, dangers, dangerous, traps, safe: '"None. The worst has happened."'
      advice, help, do: '"You may check my working, or you may lie down and be consistent."'
      come, join, follow, along: '"Where to? There is nowhere left."'
omen:
  text: Chalk is squeaking somewhere $there.
  features: {"chalk, squeaking": It is crossing things out.}
sanctum:
  Last Study:
    text: One sum goes round the walls eleven times and ends in a nought. A calendar on the desk has nothing after Thursday.
    cover: the desk
    features:
      sum, nought: {text: It is beautiful work. You would believe it yourself., read: "It runs to nine thousand lines, and ends: Days remaining, 0.", traits: [fixed]}
      calendar:
        text: The other pages have been cut out with a razor.
        read: Wednesday, return books. Thursday, end.
        on:
          take: It is screwed to the desk, and there is no future in it.
      desk: It has been cleared, dusted and squared to the wall, by somebody who was not expecting to need it.
edge:
  - say: '"Line four thousand and six," says the Doctor. "That cannot be." The hand with the chalk stops crossing you out and starts checking, in the air, from line one. The other keeps hold of the dividers.'
records:
  - text: A notice is pinned up here.
    features: {college notice: {text: On the best paper., read: The world will end on Thursday. Library books must be returned by Wednesday. Late returns will be admitted to apologise.}}
    clue: $Warden proved that the world would end. Late library books are still let in.
  - text: A paper dart has lodged overhead.
    features: {"paper dart": {text: "It is wedged in a crack, out of reach, but you can read it from here.", traits: high, read: "Has anybody else looked at line 4006?? I did it again on my slate. Do not say it was me."}}
    clue: Somebody checked the Doctor's sum on a slate, and did not like what he found.
  - text: The college rules hang in a frame.
    features: {"college rules, frame": {text: There is only one., read: A member who is shown an error shall drop his chalk and check.}}
    clue: By the college rules, a member who is shown an error must check it.
situation:
  structure: heist
  words: {taken: (carrying Friday or carrying Saturday or carrying Friday afternoon), earned: $taken}
  opening: To be consistent, the Doctor cut the rest of the week out of the college calendar, and the Colony goes by that calendar. It has been Thursday for nine weeks. Nothing ripens, and wages are paid on Fridays, including your $purse. The college still admits visitors on Thursdays, as far as the porter. Go further, and steal tomorrow.
  errand: Steal a new day from the Doctor's study, and carry it out by the $entrance.
  where: {attendants: S, records: [public, private, private]}
  edge:
    - say: '"Line four thousand and six," says the Doctor. "That cannot be." The hand with the chalk stops crossing you out and starts checking, in the air, from line one.'
    - {if: called on and not dead Pellinore and not following Pellinore, say: 'Feet pelt up behind you. "It was me, sir! I found it!" Pellinore has brought a ruler.', send: {Pellinore: here}, join: Pellinore}
  warden:
    $warden, doctor:
      on:
        fight starts: {if: here attendants, attitude: {attendants: hostile}}
        half hp: {if: edge, say: 'The chalk reaches line four thousand and six, and stops. "Carry the one," says the Doctor. "Then it is only I who am dead. How very embarrassing."', run: concede}
  sanctum:
    Last Study:
      lit: true
      text: ["Dawn has soaked into the desk, and lights the room. One sum goes round the walls eleven times and ends in a nought. The calendar has nothing after Thursday.", {if: sky fallen, text: The iron heavens lie all over the floor., else: An iron model of the heavens hangs over it all by one cord.}]
      items: [Friday, Saturday]
      features:
        iron model, heavens, cord:
          text: [{if: sky fallen, text: It is in a heap. So much for the music of the spheres., else: Cut the cord and the sky would fall on whoever was under it.}]
          traits: [fixed, heavy, metal]
          on:
            cut, untie, drop, topple, pull, push, put, break:
              - {if: sky fallen, say: The sky falls only once.}
              - {if: here "$warden_id", set: sky fallen, say: 'The heavens come down on the Doctor, in order. "As predicted," says a voice from under Saturn.', who: "$warden_id", damage: $harm, grant: {condition: off balance, for: 2 rounds}}
              - There is nobody under it who deserves it.
        calendar: {text: The other pages have been cut out with a razor. All but two have been used for rough working.}
  ways:
    1:
      aliases: [wicket, quad]
      text: A wicket marked FELLOWS AND LATE RETURNS.
      blocked: [{if: alarm >= 2, text: The wicket has been shut and sealed with wax to a depth of a foot., else: '"Gowns only, sir," says Gammidge, "unless you have a library book to bring back."'}]
      from_far: {blocked: The wicket is sealed. It will have to be the telescope or the bedmakers' stair.}
    2:
      aliases: [telescope, tube]
      text: The tube of the fallen telescope runs right through the wall. It is a five minute crawl, and narrows.
      time: 5 minutes
      say: You crawl through the telescope. It takes five minutes, and the far end looks a long way off for all of them.
      far: {text: The small end of a telescope pokes through the wall., features: {"small end, eyepiece": {text: The lens is out. It is a slow crawl back to the visitors' side., traits: [fixed, metal]}}}
    3: {door: bedmakers' door, text: It has no handle. The fellows prefer not to know how their beds get made.}
  scenes:
    lodge:
      at: F
      name: Porter's Wicket
      lit: true
      text:
        - Pigeonholes line a lodge, beside a wicket $toward_1. The porter's weather glass has been relettered.
        - {if: alarm = 0, text: It points to NOTHING IS HAPPENING.}
        - {if: alarm = 1, text: It points to ANOMALY.}
        - {if: alarm = 2, text: It points to DISCREPANCY.}
        - {if: alarm = 3, text: It points to EVENT.}
      people: doorkeeper
      features:
        weather glass, glass:
          text: The Doctor holds that nothing can happen now. This measures how much is.
          read: ANOMALY, gowns to be worn. DISCREPANCY, seal the wicket and loose the proctors. EVENT, the boat club to the front door.
        pigeonholes, letters, post, packet:
          text: [Nine weeks of post is marked DECEASED in the addressees' own hands., {if: not posted, text: One packet chinks.}]
          on:
            take, search, open, steal:
              - {if: posted, say: The rest are bills.}
              - {if: here doorkeeper and not post warned, set: post warned, say: '"I should have to notice that, sir," says Gammidge, with an eye on the glass.'}
              - {set: posted, say: It is somebody's allowance., give: 2d4 gp, do: {if: here doorkeeper, say: Gammidge notices., run: raise alarm}}
    pantry:
      at: H
      name: Bedmakers' Pantry
      lit: true
      text: [A wedding dress stands among the mops. There is a cake under a cover and an invitation propped against it., {if: not cosy taken, text: The teapot wears a thick tea cosy.}]
      people: Ottoline Fay
      features:
        wedding dress, mops: {text: It has been let out and taken in again for something to do., traits: [fixed, soft]}
        cake, cover, teapot: {text: It is as fresh as the day it was made. It is the day it was made., on: {"eat, take, cut": {if: here Ottoline Fay, say: '"Tomorrow," says Ottoline, with the knife in her hand.', else: You have not the heart.}}}
        invitation:
          text: Gilt edged.
          read: To the marriage of Ottoline Fay, on Friday at three in the afternoon. The groom sails on Saturday's first tide.
          on: {"read, examine": {continue: true, clue: Ottoline's wedding is on Friday at three in the afternoon.}}
        knitted cosy, tea cosy, cosy:
          if: not cosy taken
          text: Three ply and quilted. It would smother a trumpet.
          on: {"take, steal, lift": {if: here Ottoline Fay and not sworn, say: '"That is for people who are fetching me Friday."', else: {set: cosy taken, say: You take it off the pot., give: tea cosy}}}
    tube:
      at: Y
      name: Fallen Telescope
      text: [The great telescope has come off its mount and gone through the wall $toward_2. Somebody has a bedroll in the big end and has used a warrant to patch it., {if: not book taken, text: A library book is wedged under the tube to stop it rolling.}]
      people: Jethro Sillitoe
      features:
        bedroll, mount: {text: It is stuffed with other people's pheasants' feathers., traits: [fixed, soft]}
        warrant, patch:
          text: It has been sewn on face inward, but the ink has come through.
          read: Jethro Sillitoe, poacher, to be hanged on Friday at dawn, and at no other time. At liberty until then.
          on: {"read, examine": {continue: true, set: rumbled, clue: Sillitoe is to hang on Friday at dawn and at no other time.}}
        wedged book, library book, book:
          if: not book taken
          text: It is stamped DUE WEDNESDAY. The tube would settle if it were pulled out.
          on:
            take, pull, lift:
              set: book taken
              give: overdue book
              check: {attribute: dex, success: {say: You whip it out. The telescope booms down where your fingers were.}, failure: {say: You get it out. The telescope gets a fingertip., damage: 1}}
    schoolroom:
      at: G
      name: Junior Room
      text: Twenty desks face a blackboard. At nineteen of them the juniors have put their heads down, as instructed, and are waiting to decay.
      people: Pellinore
      features:
        desks, juniors: {text: They are perfectly healthy. One is eating a toffee very slowly., on: {"wake, talk, prod, shake": '"Shh," says one. "We are extinct."'}}
        blackboard, board, duty list:
          text: [The proctors' round is chalked on it., {if: not rubbed, text: A wet sleeve could change it.}]
          read: "$room_g, $room_d, $room_l, $room_k. Five minutes each, for ever."
          on:
            rub, write, use: {if: not rubbed and not overcome patrol and not hostile patrol, set: rubbed, say: You rub out FOR EVER and put THEN A NAP. The proctors go by what is written., alert: {patrol: asleep}, xp: 1, else: It is too late for the timetable to help.}
  items:
    livery: {name: fellow's gown, aliases: [gown, disguise], slots: 0, properties: worn, text: "Worn, it makes you a fellow with guests, until the glass reaches DISCREPANCY."}
    tea cosy: {slots: 0, aliases: cosy, text: Any day that you carry will go inside it and be much harder to hear.}
    overdue book: {aliases: [library book, book], text: Teach Yourself Patience. It is nine weeks or one day late., read: The bookmark is at page two.}
    Friday:
      article: ""
      slots: 0
      aliases: [page, friday page, morning]
      text: A calendar page, warm, with a cock crowing somewhere in it. It is ruled in hours from dawn to midnight, and creased across at noon. Carried out, it will come before any other day.
      on:
        cut, fold, break:
          if: carrying Friday
          remove: Friday
          say: It tears clean along the crease. The morning curls up, with one small cock-crow, and is gone.
          give: Friday afternoon
          xp: 1
          else: You would have to pick it up first.
        put: {with: tea cosy, say: Take the page and it goes into the cosy of itself. It likes the warm.}
    Saturday: {article: "", slots: 0, aliases: [page, saturday page], text: "A calendar page, smelling of beer and cut grass. Carried out by itself, it would follow straight on from Thursday."}
    Friday afternoon: {article: "", slots: 0, aliases: [afternoon, page], text: Half a page. It starts at noon and looks like being fine.}
  people:
    doorkeeper:
      name: Gammidge
      proper: true
      aliases: [porter, man]
      blow: {name: key ring, type: blunt}
      text: A bowler hat with a man under it. He has been told that he is dead and does not see that it affects his duties.
      greeting: [{if: alarm >= 2, text: '"Something is happening, sir. I have sealed the wicket against it."', else: '"College is closed owing to the end of the world, sir. I am one book short, or I could close the ledger and lie down. You would not have it on you?"'}]
      topics:
        "yes, book, library, return, ledger, want": [{if: vouched, say: '"All square, sir."'}, {if: carrying overdue book, run: late return}, '"I should need to see it, sir. It was last borrowed by someone who wanted it for its thickness."']
        "no": '"Then kindly keep off the grass, sir, wherever it has gone."'
        yourself, gammidge, dead: '"Deceased, sir. It has done wonders for my back."'
        doctor, $warden_id: [{if: overcome "$warden_id", say: '"Twice over now, sir. If I were shown that he was wrong, in writing, I could call everybody off."'}, '"Chalk in one hand and dividers in the other, sir. It is the chalk that I would watch."']
        friday, saturday, tomorrow, calendar, day: {say: '"Friday and Saturday are both on the Doctor''s desk, sir. I dusted round them. They make a shocking noise when picked up."', clue: Gammidge has seen both Friday and Saturday on the Doctor's desk.}
        sillitoe, poacher, ottoline, pellinore: '"Miss Fay wants tomorrow and Mr Sillitoe does not. Young Pellinore wants to leave the room, I think."'
        way, wicket, gown, proctors, glass, alarm: '"The proctors go round, sir. If they ask you a question, have an answer inside the minute."'
        danger, traps, safe: {say: '"It cannot hurt the dead, sir, but $trap_fact."', know: $trap_spot, clue: Gammidge says that $trap_fact.}
        join, come, follow: '"Not in this life, sir, nor the present one."'
      on:
        show, give: [{with: overdue book, run: late return}, {with: corrected sum, run: retraction}, {with: [Friday, Saturday, Friday afternoon], say: '"If that gets out, sir, I shall have to pay my rent."'}]
        fight starts: {once: true, if: hostile doorkeeper, say: The weather glass jumps., run: raise alarm}
    Ottoline Fay:
      aliases: [bride, bedmaker, woman, girl]
      rank: follower
      blow: {name: mop, type: blunt}
      text: She has had her hair in curling papers for nine weeks.
      greeting:
        - {if: carrying Friday or carrying Friday afternoon, text: '"I can hear it from here! Go on, go on!"'}
        - {if: sworn and not carrying Friday and not carrying Friday afternoon, text: '"Friday. You swore."'}
        - {if: not sworn and not carrying Friday and not carrying Friday afternoon, text: '"I am getting married tomorrow. I have been getting married tomorrow for sixty-three days. Swear to bring out Friday and no other day, and you can have my door, a gown and the cosy. Do you swear?"'}
      topics:
        "yes, swear, promise, agree": {run: swear}
        offer, door, gown, cosy: [{if: sworn, say: '"The door stays wedged. The gown is good until the second bell, and the cosy puts that off."'}, '"A way in, a way round, and something to keep a day quiet. Do you swear?"']
        "no": '"Then I hope you stick in the telescope."'
        yourself, ottoline, wedding, groom, want, friday: '"Three o''clock. He sails on Saturday for two years, married or not. I have no use for the morning. I should only be sick."'
        saturday: '"Saturday! I should wake up and he would be a dot."'
        sillitoe, poacher, hanging, warrant: {say: '"They are hanging him at dawn, the same day. I am sorry for it. I did not pick it."', set: rumbled, clue: Sillitoe is to hang on Friday at dawn.}
        doctor, $warden_id: [{if: overcome "$warden_id", say: '"One bed less."'}, '"Has not slept in that bed since the proof. Ask the boy with his hand up what is wrong with it."']
        pellinore, clerk, boy, gammidge, porter: '"Somebody should just tell that boy yes. Nobody ever has."'
        way, secret, hidden: {say: '"A bedmaker sees things. For one, $secret_fact."', know: $secret_spot, clue: Ottoline says that $secret_fact.}
        join, come, follow, help: {run: bride comes}
      on:
        persuade: {run: swear}
        show, give: [{with: [Friday, Friday afternoon], run: bride comes}, {with: Saturday, say: '"Take that thing out of my pantry."'}]
        arrive:
          - {if: here Jethro Sillitoe, once: true, say: '"Miss Fay." "Mr Sillitoe." "Nice day for it," he says. "It has been," says she.'}
          - {if: sworn and (carrying Friday or carrying Friday afternoon) and not following Ottoline Fay, run: bride comes}
    Jethro Sillitoe:
      aliases: [poacher, man]
      rank: follower
      blow: {name: priest, type: blunt}
      text: A brown, comfortable man who keeps loosening his collar. He is the only person in the district who looks well on Thursday.
      greeting:
        - {if: bargained, text: '"Saturday, mind. Lovely day, Saturday."'}
        - {if: not bargained and rumbled, text: '"So you know. Well, it is my neck. Bring out Saturday instead and I will fight for you, there and back. Is it a bargain?"'}
        - {if: not bargained and not rumbled, text: '"After Friday? Burnt, I heard. Anything in there marked Friday is a forgery. Bring Saturday, it is just as good, and I will come and fight for you. Is it a bargain?"'}
      topics:
        "yes, bargain, deal, agree, promise, join, come, follow": {run: bargain}
        "no": '"No hurry. I mean that."'
        yourself, jethro, sillitoe, want, collar: [{if: rumbled, say: '"Two pheasants and a magistrate''s hat. These have been the best nine weeks of my life."'}, '"Just a lover of weekends."']
        friday, forgery, burnt, warrant, hanging, hanged, dawn: [{if: rumbled, say: '"Dawn, and no other time. If there was no dawn they could not touch me. It is only the one hour that I object to."'}, '"Nasty day. Nobody has anything on. Do not look at my bedding."']
        saturday: '"They can pay the wages late. Who is hurt?"'
        ottoline, bride, wedding, fay: '"She can get another sailor."'
        doctor, $warden_id, pellinore, gammidge: [{if: overcome "$warden_id", say: '"A great loss to me personally."'}, '"Finest mind of the age. I will not hear a word against that sum."']
        way, telescope, tube, book: '"Comes out behind the porter. Slow, though. I should not like to do it with the bell going."'
        treasure, silver, money, cache: [{if: tipped, say: '"$Cache_where, as I said."'}, '"I know where the bursar keeps something. Two gold, in my hand."']
      on:
        give, bribe:
          - {with: Friday, remove: Friday, set: eaten, say: 'He eats it. It crows once on the way down. "Now Saturday," he says.'}
          - {with: Friday afternoon, say: He looks for the dawn on both sides. Then he blows his nose and gives it back.}
          - {with: gp, if: carrying 2 gp and not tipped, remove: 2 gp, set: tipped, say: '"Look $cache_where."', know: $cache_spot, clue: Sillitoe says that there is treasure $cache_where.}
        show: [{with: Friday, say: '"Put it away. Or give it here. Or at least lose the top half."'}, {with: Friday afternoon, say: '"Starts at noon," he says. "Starts at NOON."'}]
        arrive:
          - {if: following Jethro Sillitoe and carrying Friday and not pleaded, set: [pleaded, rumbled], say: 'Sillitoe has gone grey. "That is Friday that you have there. They hang me at dawn on it. Drop it, or give it here, or do something about the morning."'}
    Pellinore:
      aliases: [clerk, junior, boy, hand]
      rank: follower
      blow: {name: ruler, type: edge}
      text: [The smallest junior., {if: not called on, text: "His hand is up, and he is holding it there with the other one."}]
      greeting: [{if: called on, text: '"Is it time to tell him, sir?"', else: '"Please, sir. Please, sir. Sir. May I say something?"'}]
      topics:
        "yes, speak, go on": {run: call on}
        slate, hand, sum, error, mistake, line, dart, want: {run: call on}
        "no": The hand stays up. It is used to that.
        yourself, pellinore, name, juniors: '"Pellinore, sir. I do the carrying. That is how I noticed."'
        doctor, $warden_id, chalk: [{if: overcome "$warden_id", say: '"Did he say that I was right, sir? At the end?"'}, '"He crosses people out, sir. But he could not check and cross at once."']
        friday, saturday, calendar, day, half, noon: '"A day is only a quantity, sir. It divides."'
        proctors, blackboard, way, round: '"They do whatever is on the board, sir. Anybody could rub it out. I have often thought so."'
        study, lock, key, planet: {say: '"The Doctor locked himself in, sir, but $fact_4."', clue: Pellinore says that $fact_4.}
        ottoline, sillitoe, gammidge: '"Miss Fay brings me toast, sir, and holds my arm up while I eat it."'
        join, come, follow: [{if: following Pellinore, say: '"Present, sir."'}, '"When he has seen the slate, sir. Not before. I could not."']
      on:
        show, give: {with: corrected sum, say: '"That is it, sir. You show him. I shall come if he does not explode."', set: called on}
    patrol:
      name: proctor
      aliases: [patrol, guard]
      blow: {name: black rod, type: blunt}
      sound: two gowns dragging, and a pencil being licked
      text: He is floured white, to be correct, and carries a book for the names of people found existing.
      greeting: '"Name and college, and date of death?"'
      topics:
        "thursday, dead, died, death, date, fellow, book": [{if: alarm = 0 or $passing, say: '"Thursday. Quite right." He ticks you.', set: vouched}, '"So they all say, since the anomaly. Where is your gown?"']
        "no, alive, lost": '"Alive." He underlines it.'
    picket:
      name: oarsman
      plural: oarsmen
      aliases: [rower, rowers]
      blow: {name: oar, type: blunt}
      text: The end of the world has made no difference to his reading.
      on: {meet: {once: true, say: The boat club has the front door. They have been told that there is an essay due on Friday.}}
  scripts:
    concede:
      - {say: "The gown folds itself on the chair, with the spectacles on top.", dismiss: "$warden_id", xp: 3, clue: The Doctor has conceded. Gammidge might like to see the slate.}
    late return:
      if: alarm < 2
      remove: overdue book
      set: vouched
      say: Gammidge stamps it, and shuts the ledger with a sob. "You will want to apologise to the Doctor in person, sir. That will satisfy the proctors, barring anomalies."
      clue: You may go through the wicket as a late return until the alarm first rises.
      else: '"Not with the glass where it is, sir."'
    retraction:
      if: overcome "$warden_id" and not calm
      say: Gammidge follows the working with his thumb. "Then I am alive, sir. I thought that my back was playing up." He takes down the weather glass and rings the bell for tea.
      run: stand down
      clue: Gammidge has called off the college.
      xp: 1
      else: '"Very neat, sir. While the Doctor has the chair I could not comment."'
    swear:
      if: sworn
      say: '"Once is enough. I shall be saying it myself tomorrow."'
      else:
        set: sworn
        open: side door
        say: She kicks the bedmakers' door in a particular place, and wedges it. "That gown was under a bed. Keep the day in the cosy, or the whole college will hear it dawning."
        give: livery
        do: {if: not cosy taken, set: cosy taken, give: tea cosy}
        clue: You swore to Ottoline to bring out Friday.
    bride comes:
      if: (carrying Friday or carrying Friday afternoon) and not following Ottoline Fay
      say: Ottoline hears the church bells in it, and takes up a mop. "I should like to see anybody stop us."
      join: Ottoline Fay
      else: '"When I have Friday in front of me I will go through a wall for you."'
    bargain:
      if: bargained
      say: '"We have shaken on it."'
      else: {set: bargained, say: He shakes hands and takes a short heavy stick out of his trousers., join: Jethro Sillitoe, clue: You told Sillitoe that you would bring out Saturday and leave Friday.}
    call on:
      - {if: not called on, set: called on, say: The arm comes down with a creak., xp: 1}
      - {say: '"He did not carry the one, sir. It is on my slate, $weakness_where. If he saw it he would have to check."', know: $weakness_spot, clue: Pellinore's slate is $weakness_where.}
    footsteps: {if: not asleep patrol, say: "Next door, a pencil is being licked."}
    nod:
      - {if: lifted and not sniffed, set: sniffed, say: '"Is that a lark in your gown, sir?" A proctor looks at the bell rope. One more stroke and the gown will not save you.'}
      - {if: not lifted and not nodded, set: nodded, say: 'The proctors raise their caps, and flour sifts down. "Rest in peace," says one.'}
    challenge: {say: '"You appear to be going on," says a proctor. "Date of death?" He will wait about a minute for the right answer, a good lie or a bribe.'}
    theft:
      - {if: carrying tea cosy, run: hush, say: "The page bursts into birdsong. You cram it into the tea cosy, and it sinks to a mutter. They will be slow to place it.", else: "The page bursts into birdsong, all of it, at once. It can be heard all over the college."}
      - clue: The college can hear the new day. Only the page that you carry out will happen.
    first alarm: {say: 'A bell strikes once, for the first time in nine weeks. "Anomaly!" somebody calls. "Gowns!"'}
    second alarm: {say: 'The bell strikes two. "Discrepancy!" There is a smell of hot wax from the wicket, and nobody is asking questions any more.'}
    third alarm: {say: 'The bell strikes three. "EVENT!" Large young men are running to the front door, in time.'}
  hints:
    - {if: carrying Friday, steps: [Sillitoe hangs at dawn on that page and Ottoline marries at three., The page is creased at noon. It would tear., Carry the day that you choose to the $entrance. The telescope is never shut.]}
    - {if: carrying Saturday or carrying Friday afternoon, steps: [The wicket is sealed at the second bell. The telescope is never shut., Go to the $entrance.]}
    - {if: overcome "$warden_id", steps: [Look at both pages in the $sanctum before you choose., Take one and go.]}
    - {if: carrying corrected sum, steps: [Show the slate to the Doctor in the $sanctum.]}
    - {if: visited "$room_g" or visited "$room_k" or visited "$room_d", steps: [Somebody in the Junior Room has his hand up., The slate is $weakness_where., The days are in the $sanctum.]}
    - steps: ["The porter lets in late library books, the bedmaker has a door, and the telescope goes through the wall.", Take the book from the Fallen Telescope and give it to Gammidge.]
  endings:
    - when: carrying Friday and $clear
      xp: $xp
      deed: stole Friday from $warden of $hill, dawn and all, after nine weeks of Thursday
      settles: Ottoline Fay
      win:
        - The day goes up off the page like a lark. $Epilogue It is Friday, and everyone is paid.
        - {if: not dead Ottoline Fay, text: Ottoline Fay is married at three and sends you the corner of the cake.}
        - {if: not dead Jethro Sillitoe, text: The poacher Sillitoe is hanged at dawn.}
        - {if: bargained and not dead Jethro Sillitoe, text: He looks for you in the crowd.}
    - when: carrying Friday afternoon and $clear
      xp: $xp
      deed: stole Friday afternoon from $hill, and left out the morning with the hanging in it
      settles: Jethro Sillitoe
      win:
        - The sun appears over $hill at the top of the sky, with no explanation. It is ten past twelve on Friday, and the college pay office is open, with your money on the counter.
        - {if: not dead Ottoline Fay, text: The wedding is at three.}
        - {if: not dead Jethro Sillitoe, text: "The hangman reads his warrant four times. Sillitoe supplies the wedding breakfast, which is pheasant."}
        - {if: called on and not dead Pellinore, text: Pellinore is given a chair and a cushion to reach it.}
    - when: carrying Saturday and $clear
      xp: $xp
      deed: ended nine weeks of Thursday by stealing Saturday from $hill, and skipped a wedding day
      settles: Jethro Sillitoe
      win:
        - $Epilogue It is Saturday. The wages are paid late, with grumbling, and that week has a gap in it like a tooth.
        - {if: not dead Jethro Sillitoe, text: "Sillitoe is legally hanged already, and never pays for a licence again. A hare is left on your step every winter."}
        - {if: not dead Ottoline Fay, text: A ship goes out on the first tide. Ottoline Fay takes the papers out of her hair.}
        - {if: sworn and not dead Ottoline Fay, text: She posts you the invitation.}
