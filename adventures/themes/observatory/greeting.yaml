title: <The Answer from|The Caller at|The Signal of> $hill
words:
  warden: the Visitor
  epilogue: A green spark goes up from $hill, hesitates, and turns left at the Plough.
intro: For forty years the astronomers of $hill flashed a greeting at the sky. Something came. They had worked out how to say hello, and it has not occurred to it that the conversation is over.
history: the college called something down from the sky, and it thinks that taking people apart is small talk
relic: {"visitor's gift, gift": It has five sides from the front and four from the back.}
word:
  clue: The Visitor's word for goodbye seems to be "$word".
  word: <oolua|thrrp|ixnay>
  text: A card index has been spilled here, and one card is ringed in red.
  features: {"ringed card, card index, cards, red card": {text: "A dictionary in progress. Most of the cards say Hello, but not the ringed one.", read: '"$Word". It said this to the cook and left the room. Goodbye?'}}
warden:
  Visitor:
    text: It is like an umbrella, a squid and a chord, and it is delighted to meet you.
    lore: It has not been told goodbye. Told, it would start putting on its things.
    tags: fearless
    blow: {name: friendly feeler, type: magic}
    meet: '"HELLO," it says, in the voices of several astronomers, and reaches in to shake your liver.'
    peace: It says the word back for the last time, folds up along lines that were not there, and has gone.
    topics:
      yourself, name, hello, business: '"HELLO. I AM THE VISITOR. YOU CALLED, AND I AM HAVING A LOVELY TIME."'
      home, star, sky, signal: '"IT IS A LONG WAY. FORTY YEARS OF HELLO. IT SEEMED RUDE NOT TO."'
      goodbye, leave, word, cards, linguist: '"THAT IS NOT HOW WE SAY IT. ONE OF YOU WAS WRITING IT ALL DOWN."'
      committee, astronomers, parts, bodies, cook: '"WE HAD A VERY OPEN CONVERSATION. THEY HAVE GONE QUIET."'
      sandwiches, plates, banner: '"THE ROUND HARD ONES WERE DELICIOUS."'
      gift, treasure, take, borrow, have: '"I BROUGHT A GIFT. IT IS FOR WHOEVER IS STILL IN ONE PIECE."'
      way, ahead, exit, out: '"THERE ARE ELEVEN WAYS OUT OF THIS ROOM. MOST OF THEM WOULD NOT SUIT YOU."'
      danger, dangers, dangerous, traps, safe: '"EVERYONE HAS BEEN SO FRIENDLY."'
      advice, help, do: '"KEEP TALKING. I NEVER LEAVE UNTIL I AM TOLD, PROPERLY."'
      come, join, follow, along: '"I COULD NOT. THE RECEPTION IS FOR ME."'
omen:
  text: The corners $there do not add up.
  features: {corners: There is one too many.}
sanctum:
  Reception Room:
    text: A banner says WELCOME over a table of sandwiches. The welcoming committee has been laid out by size of part.
    features:
      banner:
        text: It was sewn in advance, with forty years to get it right.
        read: WELCOME.
        on:
          take, pull: It is nailed up to last, and out of reach.
      table: It is laid for thirty, with no plates. It ate the plates.
      sandwiches, sandwich, food:
        text: Cucumber, curled like wood shavings. None has been touched.
        on:
          eat, taste, take: You pick one up, see what is laid out next to it, and put it down.
      committee, parts, bodies, remains: {text: "Seven astronomers, or about nine hundred. It was clearly meaning to put them back.", traits: [fixed, foul]}
records:
  - text: A signal book lies open.
    features: {signal book: {text: Forty years of the same entry., read: "Sent hello. Sent hello. Sent hello. Oh."}}
    clue: Something answered the college's signal.
  - text: A linguist's note is stuck up here.
    features: {"linguist's note": {text: Hurried., read: It is not hostile. It is chatting. I am keeping its words on cards.}}
    clue: A linguist kept the Visitor's words on cards.
  - text: One line is chalked on the wall, and trails off toward the floor.
    features: {"chalked line, chalk, writing, message": {text: The chalk is still at the bottom., traits: [fixed], read: we have tried yawning and we have tried looking at the clock}}
    clue: The Visitor does not take hints.
edge:
  - {say: '"ALREADY?" it says. "THEN I MUST EMBRACE YOU ALL." It begins getting into a coat with nine sleeves, and comes at you half in and half out.', attitude: {$warden_id: hostile}, who: $warden_id, grant: {condition: half in its coat, for: 1 hour}}
conditions:
  half in its coat: {text: "Tangled in sleeves: -3 to attacks.", attacks: -3, tags: slowed}

situation:
  structure: race
  opening: >-
    The Margrave has sent Legate Sarn to be first to treat with it. She has a phrase book with one whole sentence in it, which she believes to be
    "Make yourself at home." The Colony lies just downhill, and has raised $purse to have the guest shown out before she can use it.
  errand: See the Visitor off before Legate Sarn makes it welcome, and leave nothing on its way here.
  words:
    rival: Legate Sarn
    second: Philippa Quoin
    crew: halberdier
    race_won: edge or overcome $warden_id
  where: {attendants: none}
  ways:
    1:
      aliases: [carpet, red carpet, short way]
      text: The carpet was laid for the Visitor. It has been tracked with something that has corners.
      near: {text: "There is a red carpet $there, and that is plainly the quick road."}
  items:
    Doctor Flail's head: {article: "", aliases: [head, doctor, flail, jar], text: "He is quite well, considering, and mouthing something.", on: {"talk, ask": [{if: overcome $warden_id, say: '"It has gone, and I am a paperweight. Put me somewhere with a view."'}, {if: word learned, say: '"So you have seen the cards. Umbrage means put them back. Say that first, I beg you, and goodbye afterward."'}, '"To the Visitor, please, and say umbrage. Or simply hand me over. Mind the corners."']}}
    college spoons: {article: the, aliases: [silver], value: $worth, text: "Two dozen, crested. Mrs Orme regards them as wages."}
    chair of astronomy: {article: the, aliases: [chain, medal], slots: 0, value: $worth, text: "It is a gold chain, really. You are a professor."}
  monsters:
    piece of luggage:
      plural: pieces of luggage
      aliases: [luggage, trunk, valise]
      rank: follower
      blow: {name: clasp, type: point}
      tags: [mindless, fearless]
      attitude: hostile
      text: A valise on knuckles. It wants to pack you.
      sound: straps creaking
    overnight bag:
      aliases: [bag, hand luggage]
      rank: follower
      blow: {name: buckle, type: point}
      tags: [mindless, fearless]
      attitude: hostile
      text: It is bigger inside, and would like to show you.

  # Its luggage comes when it is leaving, so that every route has a fight in it.
  edge:
    - say: '"ALREADY?" it says. "THEN I MUST EMBRACE YOU ALL." It starts on a coat with nine sleeves, and comes at you half in and half out. It cannot go until it has found the rest, and nobody is holding the coat.'
      attitude: {$warden_id: hostile}
      who: $warden_id
      grant: {condition: half in its coat, for: 1 hour}
    - {say: It whistles. Its hand luggage comes out from under the table to pack you., spawn: {kind: overnight bag, count: 2}}
  warden:
    Visitor:
      attitude: neutral
      meet: '"HELLO," it says, in the voices of several astronomers, and holds out a feeler. It is wet to the elbow. It will wait for you to begin.'
      greeting: [{if: invited, text: '"I HAVE SENT FOR THE OTHERS. THE LADY WAS MOST PRESSING."', else: '"HELLO. SHALL WE SHAKE INSIDES?"'}]
      topics:
        others, family, everyone, lamp: [{if: invited and not dark lamp and not recalled, say: '"ONLY THE CLOSE FAMILY. NINE MILLION. THEY ARE STEERING BY YOUR LAMP."'}, '"THEY WOULD NEVER COME WITHOUT AN INVITATION AND A LIGHT."']
        Legate, Sarn, Flail, head, umbrage: '"I CAN ALWAYS PUT THINGS BACK. I HAVE ONLY TO BE ASKED, AND TO HAVE ALL THE BITS."'
        yes: {run: shake insides}
        no: '"LATER, THEN. I HAVE ALL THE TIME THERE IS."'
      on:
        assist: {run: hold the coat}
        touch, shake, kiss: [{if: edge, run: hold the coat}, {run: shake insides}]
        persuade, lie, bribe, intimidate: '"HOW INTERESTING," it says, and settles more comfortably. It would have to be told in its own tongue.'
        give, show: {with: Doctor Flail's head, run: put them back}
        say:
          - {with: umbrage, run: put them back}
          - {with: $word, if: edge, say: '"YES, YES. I AM JUST FINDING MY SLEEVES."'}

  people:
    Legate Sarn:
      aliases: [envoy, ambassador, woman]
      rank: leader
      blow: {name: staff of office, type: blunt}
      sound: somebody practising vowels
      text: A tall woman in a sash, with a finger in a phrase book.
      greeting:
        - {if: overcome $warden_id, text: '"I shall report that talks were frank."'}
        - {if: not overcome $warden_id and halted, text: '"I am awaiting instructions. With luck they will take a year."'}
        - {if: not overcome $warden_id and not halted and started, text: '"You are not on the list. Kindly keep behind the delegation."'}
        - {if: not overcome $warden_id and not halted and not started, text: '"Sarn, for the Margrave. I have made peace with the Marsh Lords and I shall make it with this. We go by the red carpet, naturally. Do you know any reason why not?"'}
      topics:
        yourself, Margrave, want, treaty, job: '"One treaty with the sky, and I retire to my pears."'
        phrase, phrase book, sentence, meaning, translation, everyone: {run: correct the Legate}
        visitor, guest, creature: [{if: overcome $warden_id, say: '"Recalled for consultations."'}, '"A foreign power. They all have their little ways at table."']
        Philippa, Quoin, interpreter: [{if: turned, say: '"Absent without leave."'}, '"Gifted, but she will have doubts. I never found them useful."']
        carpet, luggage, way, danger, yes: {run: warn the Legate}
        Flail, doctor, Yelland, Orme, cook, lamp: '"I do not negotiate with staff."'
        colony, goodbye, leave, stop: '"The Colony will be informed of what it has agreed to. I would stop for a flaw in the text, and for nothing else."'
        join, come with us: '"You may walk behind the halberds."'
        no: {if: not started, say: '"Then forward."', run: go first, else: '"Quite."'}
      on:
        hurt: {if: not feuding, run: feud}
        persuade, lie: [{if: not started, run: warn the Legate}, {if: not feuding, run: correct the Legate}]
        bribe: {if: not feuding, say: '"I am bribed at a much higher level."'}
        give, show: {with: Doctor Flail's head, set: phrase known, say: "The head asks to hear her sentence, and screams.", run: correct the Legate}
        steal:
          if: not halted and not feuding
          check:
            attribute: dex
            skill: steal
            dc: hard
            success: {say: "You have the phrase book out from round her finger and down a crack. She will be some time recalling the vowels.", add: {delayed: 2}, set: robbed}
            failure: {say: '"That is an act of war," she observes.', run: feud}
    Philippa Quoin:
      aliases: [interpreter, girl]
      rank: follower
      blow: {name: dictionary, type: blunt}
      text: The interpreter. She has bitten her nails and started on her pen.
      greeting: [{if: turned, text: '"I did say that it was a plural."', else: '"I think there is something wrong with our sentence," she murmurs. "There is a plural in it. If you find anyone who really knows the language, do tell me."'}]
      topics:
        yourself, want, language: '"I have eleven languages, and they gave me a week for this one. I should like to be right before I am dead."'
        sentence, phrase, plural, meaning, everyone: [{if: turned, say: '"Nine million, I make it."'}, {if: phrase known, run: win Philippa}, '"It might be yourself. It might be yourselves. There was a Doctor Flail here who would know."']
        Legate, Sarn: [{if: invited, say: '"She is all still there. It is only the order."'}, '"She is not a fool. Give her a real error and she will stop dead."']
        Flail, doctor, head, umbrage: '"He wrote our book. He tells people that umbrage is goodbye? That is no goodbye, it is the wrong mood. It is more like tidy up."'
        goodbye, cards, word: [{if: word learned, say: '"$Word. Yes, that has the ring of it."'}, {say: '"His card index should be in the $room_k."', clue: "Doctor Flail's card index is in the $room_k."}]
        carpet, luggage, way: '"Things are moving about up there. She would go the long way if anybody but me told her."'
        visitor, secret, plans: {say: '"I have only read the college plans. They show that $secret_fact."', know: $secret_spot}
        join, come with us, yes: [{if: turned, say: '"I am right behind you."'}, {if: phrase known, run: win Philippa}, '"Not on a mere doubt."']
      on: {hurt: {if: not turned and not feuding, run: feud}}
    halberdier:
      aliases: [guard, soldier]
      rank: follower
      blow: {name: halberd, type: edge}
      text: Chosen for his calves.
      greeting: He looks to his front.
      on: {hurt: {if: not feuding, run: feud}}
    Doctor Flail:
      aliases: [head, linguist, jar]
      hp: 3
      text: A head under a bell jar, in good colour. The rest of him is elsewhere.
      greeting: [{if: overcome $warden_id, text: '"It has gone? With me like this?"', else: 'The head in the jar clears its throat. "Do not be alarmed, it does not hurt. You will want the word for goodbye. It is umbrage. Carry me to the Visitor and say it, and there is no need to trouble with my cards. Will you?"'}]
      topics:
        yourself, body, want: '"Reader in Tongues. My body is in the $sanctum, sorted. I can feel a draught on my liver."'
        wrong mood, mood, tidy up, truth: {say: '"That girl is too good. Yes, it means put them back. Say it before you say goodbye, or seven of us stay like this. It would want a little flesh from you, for the joins."', clue: "Umbrage makes the Visitor put the astronomers back together, at a cost in flesh."}
        sentence, phrase, phrase book, plural, Legate, Sarn, Philippa, home: {set: phrase known, say: '"Make yourself at home? Oh dear. That is my first edition. It means BRING EVERYONE. Somebody should tell her."', clue: "The Legate's sentence really means: bring everyone."}
        umbrage, goodbye, word, liar, lie, tidy: [{if: word learned, say: '"You have seen the cards. Very well, umbrage means put it back. It would want a little flesh from you, for the joins. But if it leaves first, seven of us stay like this."', clue: "Umbrage makes the Visitor put the astronomers back together, at a cost in flesh."}, '"Umbrage, with the stress on the rage." He does not meet your eye, though he has little else to do.']
        cards, index: '"In the $room_k, and most unreliable. Especially any with a ring round."'
        visitor, guest: '"There is no malice in it. It has never met anything that minded."'
        Orme, cook: '"She says that we would only do it again. Well, we should do it better."'
        Yelland, lamp, signal: '"Nothing can find this hill without that lamp. It could send any word, of course. We only had the one."'
        reward, pay, trap, traps: {say: '"Whole, I could get you a chair. As I am, I can only tell you that $trap_fact."', know: $trap_spot}
        yes, join, come with us, carry: {run: lift the head}
        no: '"I shall wait here, then."'
      on:
        take, lift: {run: lift the head}
    Corvin Yelland:
      aliases: [signalman, old man]
      rank: leader
      blow: {name: wick iron, type: blunt}
      text: An old man with one huge forearm, from the shutter.
      greeting:
        - {if: dark lamp, text: '"Forty years," he says.'}
        - {if: not dark lamp and recalled, text: '"They said it back. I have had a conversation."'}
        - {if: not dark lamp and not recalled, text: '"Forty years I have kept her lit, and anyone who touches her goes down the shaft. I only wish I had something new to send. Have you a word?"'}
      topics:
        yourself, want, arm: '"Signalman. Hello, hello, hello. You get to wondering what comes next."'
        lamp, light, shutter, douse: '"She stays lit. I will send what you like on her, but she stays lit."'
        visitor, guest: '"I never went down to meet it. I was on shift."'
        family, others, stars, sky: [{if: invited and not recalled and not dark lamp, say: '"There are a lot of new stars, and they are not going round with the rest."'}, '"All quiet up there."']
        Orme, cook: '"She has offered people spoons to break my lamp. I hear things, up the shaft."'
        Flail, umbrage, doctor: '"I sent umbrage once, for the Doctor. A comet went back the way it came, and reassembled."'
        Legate, Sarn: '"Sash? If they are asked in, it is my lamp they will steer by."'
        join, come with us: '"I am on shift."'
        yes, word, goodbye, send, signal, $word: {run: send goodbye}
        no: '"No. Well, hello."'
      on:
        say: {with: $word, run: send goodbye}
    Mrs Orme:
      aliases: [cook]
      text: The cook. She is entirely in one piece, and holds a ladle as if it were the reason.
      greeting:
        - {if: restored, text: '"Seven more for dinner, and they will have that lamp going again by the cheese. You will get no spoons from me."'}
        - {if: not restored and spooned, text: '"Dark nights. Lovely."'}
        - {if: not restored and not spooned and dark lamp, text: '"Is that the lamp out? Ask me for the spoons."'}
        - {if: not restored and not dark lamp and overcome $warden_id, text: '"That is one gone. Break that lamp before they ask another, and the spoons are yours."'}
        - {if: not restored and not dark lamp and not overcome $warden_id, text: '"Get rid of it by all means. But leave those seven as they are, and break that lamp, or they will only ask another. Do that and the college spoons are yours."'}
      topics:
        yourself, ladle, want: '"Thirty years, and never told how many for dinner. I want it to stop."'
        visitor, guest, weakness: '"It came in my kitchen, and I gave it a look, and it made a noise and went. The Doctor wrote the noise on a card. Mind, it hugs you first, and sets its bags on you. I held its coat, to hurry it."'
        Flail, umbrage, doctor, head, noise, word: '"He goes about saying that it was umbrage. He is after something. It was more of a gargle."'
        lamp, Yelland, signalman: '"In the $room_m. He will fight you for it, the old fool."'
        Legate, Sarn, Philippa: [{if: invited, say: '"Went in with her hand out. It is on the second shelf."'}, '"More for dinner."']
        spoons, reward, yes: {run: claim the spoons}
        treasure, cache, bursar: [{if: dark lamp, say: '"The Bursar kept his own $cache_where."', know: $cache_spot}, '"I know where the Bursar kept his. Lamp first."']
        soup, food: '"Have a bowl. It is only once, it is not an inn."'
        join, come with us: '"I have a pan on."'
        no: '"Then wipe your feet."'
      on:
        arrive: {if: dark lamp and not restored and not spooned, run: claim the spoons}

  scenes:
    daylight:
      at: E
      on:
        enter:
          - {if: overcome $warden_id and invited and not recalled and not dark lamp, say: "You look up. The sky is full of green sparks, and they are making for the lamp in the $room_m. It is not over."}
          - {if: overcome $warden_id, once: true, say: A small boy has been sent up from the Colony with the collection., give: $purse}
    fork:
      name: Porter's Lodge
      text: Callers sign in here, at a visitors' book on a stand. A bell push is marked RING FOR PORTER.
      people: [Legate Sarn, Philippa Quoin, halberdier, {kind: halberdier, id: point man}]
      features:
        visitors' book, stand:
          text: It lies open at the last page. The Legate has left a line blank above her name.
          on:
            read, examine: {say: "The last entry goes through the page at an angle. Under Luggage it has put THREE, LEFT ON THE CARPET, THEY BITE. The Legate has signed two lines down, and there is room to sign above her.", clue: The Visitor's luggage is on the red carpet and bites.}
            write, use: {run: sign the book}
        bell push:
          text: It is wired to everywhere.
          on: {"push, ring, use": {say: It rings in every room of the hill. It is not a porter who hears., noise: true}}
      on:
        write: {run: sign the book}
    study:
      at: L
      name: Linguist's Study
      text:
        - Shelves of grammars lean over a desk. A tin of throat lozenges stands open.
        - {if: here Doctor Flail, text: "On the desk is a bell jar, and in the bell jar is a man's head, looking at you.", else: There is a round clean place where the bell jar stood.}
        - {if: started and not short cut, text: Halberds have scraped the lintel.}
      people: Doctor Flail
      features:
        shelves, grammars: {text: Each is of a language that turned out not to be this one., traits: [tall, heavy, flammable]}
        desk, lintel, clean place: {text: The Visitor put him back where it found him., traits: fixed}
        tin of throat lozenges, lozenge:
          text: [{if: lozenge, text: It is empty., else: One is left. They are for the harder vowels.}]
          on: {"eat, take, taste, use": {if: not lozenge, set: lozenge, say: Your head rings like a glass. Something in your chest knits., heal: 1d4, else: It is empty.}}
    lamp:
      at: M
      name: Signal Room
      lit: not dark lamp
      text:
        - {if: dark lamp, text: "The signal lamp stands dead under its shaft, in a litter of glass.", else: "A signal lamp as big as a haystack glares up a shaft. It has a shutter with a handle, and an oil tap."}
        - {if: invited and not recalled and not dark lamp, text: The sky at the top is crowded.}
      people: Corvin Yelland
      features:
        shaft, sky: {text: [{if: invited and not recalled and not dark lamp, text: "Green sparks, in rows, getting larger.", else: A few stars.}], traits: [fixed, high]}
        shutter, handle:
          text: Any word could be sent with it.
          on: {"use, pull, push, turn, wave, open, close": {run: send goodbye}}
        signal lamp, oil tap, glass:
          text: [{if: dark lamp, text: It will not be lit again., else: "If the oil were shut off, the great lens would cool and crack."}]
          on:
            douse, break, attack, turn, close, shroud, topple: {run: kill the lamp}
            use, wave: {run: send goodbye}
    carpet:
      at: D
      name: Baggage Hall
      text:
        - The red carpet goes under a tottering stack of hat boxes, for no shape of hat.
        - {if: packed, text: A halberdier's boot sticks out of one. The rest of the luggage has been hacked to straps.}
      monsters: {kind: piece of luggage, count: 3}
      features:
        red carpet: {text: One good pull would have everything off its feet., traits: [loose, covering, slippery]}
        hat boxes, stack, boot, straps: {text: They are heavier than the hill should allow., traits: [tall, heavy]}
    index:
      at: K
      name: Dictionary Room
      text: A cabinet of little drawers has been pulled half over, and stands on one corner.
      fight: 70
      features:
        cabinet, little drawers: {text: A finger would finish it. One drawer is labelled Umbrage and holds a card that says Tidy Up., traits: [tall, heavy]}
    kitchen:
      at: J
      name: Servery
      text: A hatch gives on to the reception. A pan of soup is keeping warm beside it.
      people: Mrs Orme
      features:
        hatch:
          text: [{if: overcome $warden_id, text: It is quiet in there., else: "Through it you see something like an umbrella, making conversation with a kidney."}, {if: invited and not restored, text: The Legate has been added to the display.}]
          traits: fixed
        pan of soup, bowl:
          text: Pea. You look twice, and it is only pea.
          on: {"eat, drink, take, taste": {if: not souped, set: souped, time: 4 minutes, say: "It has to be eaten sitting down, and is worth it.", who: party, heal: 1d4, else: It is down to the burnt part.}}
    reception:
      at: S
      text: [{if: restored, text: "Or it was. It is now standing about in blankets, arguing."}, {if: invited and not restored, text: A sash has been added at one end.}]
      features:
        sash: {if: invited and not restored, text: "The Legate is under it, in order. An eye follows you, with composure.", traits: fixed}
        coat, its coat, sleeves, sleeve:
          if: edge and not overcome $warden_id
          text: Somebody could hold it, and steer the feelers in. That would mean standing very close.
          on: {"assist, take, lift, pull, use, give, put, touch, wield": {run: hold the coat}}
      on:
        enter: {once: true, if: carrying Doctor Flail's head and not overcome $warden_id, say: '"That is me on the table," whispers the head. "Very well: umbrage is not goodbye, it is put them back. It costs you a little flesh, and the cook will be furious. But once that thing has gone, we stay like this."', clue: "Say umbrage before the Visitor leaves, or the astronomers stay in pieces."}
        take: {with: $relic, if: here $warden_id and not hostile $warden_id, say: '"PRESENTS! THEN WE ARE INTIMATE."', attitude: {$warden_id: hostile}}

  on:
    send: {if: in $room_m, run: send goodbye, else: There is nothing here to send it with.}
  verbs: {send: [flash, transmit], assist: [dress, button, hold up, hold out, help with]}

  timers:
    next try: {after: 1 round, do: {clear: just tried}}
  scripts:
    sets off:
      - {if: not cautioned, set: short cut, say: A trumpet sounds. The delegation advances up the red carpet.}
      - {if: cautioned, say: "A trumpet sounds, rather sulkily. The delegation is going the long way."}
    moves on: {say: The trumpet goes off beside your ear. The delegation proceeds.}
    stalls: {say: The trumpet begins and is told to stop. The delegation is held up on a point of order.}
    news:
      - {if: leg = 2, say: "The trumpet sounds from the $room_m, and an old man says hello."}
      - {if: leg = 3, say: The trumpet is very deep in the hill now. The Legate is being announced.}
    spring:
      - {if: not overcome piece of luggage, set: packed, add: delayed, dismiss: [piece of luggage, point man], say: "The trumpet ends in a snap. There is a long bout of chopping, and then a roll call, which is short."}
    first:
      - {set: invited, dismiss: [Legate Sarn, halberdier], say: 'A woman pronounces one sentence, beautifully. "HOW KIND," says the whole hill, and there is a noise like a drawer of cutlery being sorted. Far overhead, something answers.', clue: "The Legate has invited the Visitor's family. They steer by the lamp in the $room_m."}
      - {if: not turned and not feuding, send: {Philippa Quoin: $room_j}, set: phrase known}
    worse:
      - if: not recalled and not dark lamp
        do:
          - {if: late = 1, say: "Green light is leaking down every crack in the roof. An old man's voice calls that there is something making for his lamp."}
          - {if: late = 2, say: Your hair is lifting. From the sky comes a tiny sound of a great many people saying hello.}
          - {if: late = 3, say: "HELLO, says the sky, quite distinctly. They will be down in twenty minutes, unless something is done about the lamp."}
          - {if: late > 3, end: family}
    turns back: {say: "The trumpet sounds the retreat. The delegation is withdrawing to the $room_f, to draft something."}
    warn the Legate: {if: not started, set: cautioned, xp: 1, say: '"Unsecured baggage? Then we shall go round. It is three times as far, but one cannot arrive chewed."', run: go first, else: '"The route is settled."'}
    correct the Legate:
      - {if: halted, say: '"I have taken the point."'}
      - {if: not halted and not phrase known, say: '"It is in print. I should need to hear otherwise from the author."'}
      - {if: not halted and phrase known, set: halted, xp: 1, attitude: {Legate Sarn: friendly}, say: '"Everyone," she repeats. She shuts the book, and sits down on it. "Show it out, then, and I was never here. You had better have the diplomatic bag."', give: $healing}
    sign the book: {if: not signed in, set: signed in, say: "You sign above the Legate. That gives you precedence, and she will have to draft a protest before she goes in.", add: delayed, else: Once is enough.}
    win Philippa: {set: turned, add: delayed, xp: 1, say: '"I KNEW it was a plural." She puts her pen behind her ear. "I am coming with you. Somebody has to get the vowels right."', join: Philippa Quoin}
    lift the head: {dismiss: Doctor Flail, set: phrase known, say: 'You tuck him under an arm. "By the way," he says, "that Legate has my first edition. Her sentence means bring everyone."', give: Doctor Flail's head, clue: "The Legate's sentence really means: bring everyone."}
    # A turn has room for two quick acts, so this is held to one try a round.
    hold the coat:
      if: just tried
      say: It is waving the loose feelers about. You keep hold of the collar until they come round again.
      else: {do: [{if: edge, set: just tried, start: next try}, {run: next sleeves}]}
    next sleeves:
      - {if: not edge, say: '"BUT I AM NOT GOING ANYWHERE."'}
      - {if: edge, add: sleeves}
      - {if: sleeves = 1, say: You hold up the coat and steer three feelers home. The others go on embracing. Six sleeves to go.}
      - {if: sleeves = 2, say: "Three more go in, one of them by way of yesterday. Three to go."}
      - {if: sleeves = 3, xp: 1, say: You do up the last button and turn down its collar., run: peace}
    shake insides: {say: It reaches in and shakes something. It is plainly going to go on to the rest., damage: {dice: 1d4, type: magic, by: a handshake}, attitude: {$warden_id: hostile}}
    put them back:
      - {if: restored, say: '"I HAVE DONE THAT."'}
      - {if: not restored and not carrying Doctor Flail's head, say: '"PUT THEM BACK? I AM A HEAD SHORT. I LEFT IT IN A STUDY."'}
      - if: not restored and carrying Doctor Flail's head
        set: restored
        remove: Doctor Flail's head
        xp: 1
        say: '"PUT THEM BACK? OF COURSE. I SHALL JUST BORROW SOME THREAD." It draws it out of you. There is a blur, and the committee is standing there, counting its fingers. Doctor Flail hangs a chain on you. "It was not goodbye," he admits. "That is on the cards."'
        give: chair of astronomy
        do: {who: party, damage: {dice: 1d2, type: magic, by: lending thread}}
    send goodbye:
      - {if: dark lamp, say: The lamp is dead.}
      - {if: not dark lamp and recalled, say: It has been said.}
      - {if: not dark lamp and not recalled and not word learned, say: "Hello is all that anyone here knows how to send. It would take a real word of theirs, such as goodbye."}
      - {if: not dark lamp and not recalled and word learned, set: recalled, xp: 1, say: "The shutter clacks out $word. There is a pause. Then all across the top of the shaft, small and green, it is said back. Nobody else will be coming."}
    kill the lamp:
      - {if: dark lamp, say: It is as out as it can be.}
      - {if: not dark lamp and here Corvin Yelland and not overcome Corvin Yelland and not threatened, say: '"Hands off," says Yelland, and picks up the wick iron. "I tell you once."'}
      - {if: not dark lamp and (threatened or overcome Corvin Yelland), set: dark lamp, attitude: {Corvin Yelland: hostile}, say: "The flame sinks. The great lens ticks twice, and falls in half. Nothing will find $hill now."}
      - {set: threatened}
    claim the spoons:
      if: dark lamp and not restored and not spooned
      set: spooned
      say: '"I heard it crack," says Mrs Orme, and counts two dozen spoons into your hat.'
      give: college spoons
      else: '"Lamp broken, and those seven left alone. That was the price, and it is paid once."'

  hints:
    - {if: invited and not recalled and not dark lamp, steps: ["The family is steering by the lamp in the $room_m.", "Put it out, or have Yelland send the word from the $room_k."]}
    - {if: overcome $warden_id, steps: [Go back to the $entrance.]}
    - {if: word learned, steps: ["Once it has gone, nobody can put the astronomers back. Doctor Flail and Mrs Orme have views on that.", 'Say "$word" to the Visitor, and last out the embrace, or hold its coat.']}
    - steps: ["The Legate would stop if she knew what her sentence meant. Its author is in the $room_l.", "Doctor Flail has his own reasons for the word that he gives you.", "Read the ringed card in the $room_k."]
  endings:
    - when: in $entrance and overcome $warden_id and restored and (not invited or recalled or dark lamp)
      xp: $xp
      deed: rid $hill of the Visitor, and put seven astronomers back together, nearly right
      win:
        - {if: dead $warden_id, text: The Visitor is buried in several directions., else: $Epilogue}
        - Seven astronomers follow you out, one of them with two left feet. The Colony asks them to take up botany.
        - {if: invited, text: "The Legate comes too, and describes the talks as searching."}
        - {if: dark lamp, text: They are already pricing lenses., else: "That night the lamp is going again, but it is asking a question."}
    - when: in $entrance and overcome $warden_id and (not invited or recalled or dark lamp)
      xp: $xp
      deed: rid $hill of the Visitor, and left seven astronomers in pieces on a table
      settles: Mrs Orme
      win:
        - {if: dead $warden_id, text: "The Visitor lies where it fell, and at right angles to there.", else: $Epilogue}
        - The committee stays on its table, in order of size, and is said to have lost none of its interest in things.
        - {if: dark lamp, text: "The hill is dark for the first time in forty years."}
        - {if: not dead Mrs Orme, text: "Mrs Orme, with nobody left to cook for, moves down to the Colony."}
        - {if: recalled and not dark lamp, text: "Every dusk Corvin Yelland sends one word, and a star sends it back."}
        - {if: not recalled and not dark lamp, text: "Behind you the lamp is still saying hello. You try not to think about it."}
        - {if: invited, text: The Margrave is sent his Legate in nine crates.}
        - {if: halted, text: Legate Sarn sends you a box of pears.}
    - id: family
      deed: let the Visitor's whole family come down on $hill and the Colony
      lose: They come down like green snow, on the hill and the Colony and as far as you can see. Every one of them is delighted to meet you.
