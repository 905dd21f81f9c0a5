title: <The Long Pause at|No Curtain at|The Last Line at> $house
words:
  warden: <Dame Sybil Orme|Mister Keane|Madame Rachelle>
  epilogue: From under the ground comes a sound like heavy rain. It is six hundred people clapping.
intro: On the last night at $house, $warden came to the final line of the tragedy and forgot it. Such was the power of the performance that nobody moved. Nobody has moved since.
history: $warden dried on the last line, because a rival had torn the last page from the prompt book, and the play cannot end
relic: {"player king's crown, crown": "It was meant to be tin. An admirer had it copied in gold."}
keepsake: {"last page": {slots: 0, text: "Torn from a prompt book.", read: There is one line on it. The line is Goodnight.}}
mentions: [page]
warden:
  $warden, actor, tragedian:
    proper: true
    text: One arm is still flung out. The greasepaint is all that is holding the face on.
    lore: The actor has forgotten one line, and kills anyone who coughs.
    tags: [undead, fearless, person]
    blow: {name: real dagger, type: point}
    meet: '"Line," hisses the actor, without moving the lips. "LINE."'
    topics:
      yourself, actor, tragedian, name, $warden: '"$Warden. You will have heard of me. I am in the middle of a pause."'
      line, lines, page, play, ending, script, prompt, prompter, forgotten: '"It is on the tip of my tongue. I need only see it written down."'
      advice, help, should, want, need: '"Find me the line. And do not cough."'
      audience, house, people, cast, bodies, company: '"They are with me. You can feel it. Nobody has stirred."'
      rival, understudy: '"I have no rivals. I have had several people to tea."'
      way ahead, way, ahead, exit, out, danger, dangers, traps, monsters: '"This is the last scene. There is nothing after it. I do not know what goes on backstage."'
      visitors, child, boy, girl, prisoner, captive: '"I never look at anybody else while I am on."'
      $relic, dagger, borrow, take: '"Properties are not my concern. The dagger I am using."'
      leaving, come, join, follow, leave: '"Go off? Before the end?"'
omen:
  text: A tremendous silence is coming from somewhere $there.
  features: {silence: It is being held by a professional.}
sanctum:
  Final Scene:
    text: Footlights burn along the edge of a stage set as a battlement. The rest of the cast lie where they were stabbed, and have had to stay.
    lit: true
    cover: the battlement
    features:
      footlights, flames, lamps: {text: The flames are holding still. They are fixed in a tin trough., traits: [fixed, glowing]}
      stage:
        text: Bare boards, raked toward the house.
        traits: [fixed, flammable]
        on:
          thank, climb, stand: You find the middle without meaning to. It is the warmest spot in the building.
      battlement, set, scenery: {text: "Canvas on a frame, and just high enough to crouch behind.", traits: [fixed, flammable]}
      cast, bodies, corpses, players: {text: "They were only pretending, at first. One of them had chosen a very awkward position.", traits: fixed}
records:
  - text: A fresh playbill has been pasted over the others.
    features: {"fresh playbill, poster": {text: Red and black. The paste is still damp., traits: [fixed, flammable], read: POSITIVELY THE LAST NIGHT. Nobody will be let out before the end.}}
    clue: Nobody can leave the theatre until the play ends.
  - text: A scented note has been dropped here.
    features: {"scented note, letter": {text: Violet ink., read: "That part was MINE. I have torn out the last page and hidden it. Let us see how the great memory does."}}
    clue: A rival hid the last page of the play in the theatre.
  - text: The prompter's slate lies face up.
    features: {"slate, prompter's slate": {text: The chalk has been pressed very hard., read: 'I have not GOT it. But nine hundred nights, and to dry on ONE WORD? And on the farewell performance?'}}
    clue: The prompter has no last page, and doubts that $warden could have forgotten it.
edge:
  - say: '"I KNOW what it says," hisses the actor. "And then what? Then I go home." The front row has heard. Somebody coughs, and the great arm wavers.'
    grant: {condition: shaken, for: 1 hour}
    who: $warden_id
situation:
  structure: hub
  opening: Last week a village schoolmistress took fourteen children to see the ruin, and they slipped into the back row. They have not blinked since. Their parents will pay $purse to whoever gets the play finished.
  errand: Get the last line spoken at $house, so that fourteen children can go home.
  fights: 1
  where: {weakness: second, records: [hub, first, third]}
  omen: ""
  verbs: {joke: [tell a joke, tell joke, jest], crown: [cue], applaud: [clap, cheer, bravo, encore]}
  conditions:
    losing the house: {text: "Playing to coughs: -2 to attacks.", attacks: -2}
    upstaged: {text: "Glancing at the wings: -1 to AC.", ac: -1}
  edge:
    - {say: '"I KNOW what it says," hisses the actor. "I have always known. And then what? Then I go home." The front row has heard. Six hundred people begin to cough.', who: $warden_id, grant: {condition: losing the house, for: 1 hour}, clue: $Warden never forgot the line and only dreads the end.}
    - {say: The stabbed cast have heard too. Several of them take hold of an ankle. In all these years nobody has thought to clap., who: $warden_id, grant: {condition: entangled, for: 2 rounds}}
  warden:
    $warden, actor, tragedian:
      on:
        fight starts: {if: first won and not dead Isaura Montjoy, say: Isaura Montjoy is mouthing along from the side of the stage. The actor has noticed., who: $warden_id, grant: {condition: upstaged, for: 10 minutes}}
        applaud, thank: {run: ovation}
        defeat: {say: The audience leans forward. It still wants its line. Whoever has the crown can give it., clue: "Give the crown to whoever should speak the last line, or take it on stage and say Goodnight yourself."}
  sanctum:
    Final Scene:
      on:
        enter: {once: true, say: "Beyond the footlights are six hundred grey faces. At the very back are fourteen pink ones, and one has a bun half way to its mouth."}
        applaud: {if: here $warden_id and not overcome $warden_id, run: ovation}
        say: {with: [goodnight, good night], if: carrying $relic and overcome $warden_id, set: own curtain, run: curtain call}
  relic:
    player king's crown, crown:
      text: It was meant to be tin. An admirer had it copied in gold. The house will take the last line from whoever has it.
      on:
        take:
          - {if: here $warden_id and not overcome $warden_id, say: The actor is between you and the crown without seeming to have moved. It is called masking.}
          - {if: here subscriber and not overcome subscriber, say: A subscriber has his foot on it. They will have to be seen off first.}
  ways:
    1: {door: iron curtain, aliases: [iron], text: It is worked from the prompt desk by some means that Mrs Fazackerly has never shown to anyone. It goes up when two of the company have answered their call., on: {"lift, knock": {if: not opened, say: It weighs nine tons and has its orders.}}}
    5: {aliases: [ladies' side], text: A stencil says LADIES. Slow clapping comes from the far end.}
    6: {aliases: [comics' side], text: A stencil says COMICS. It has been made to say something else.}
    7: {aliases: [staff side], text: A stencil says STAFF. Something is creaking up there like an inn sign.}
  scenes:
    hub:
      name: Prompt Corner
      lit: true
      text:
        - A blue lamp burns over a prompt desk and a call board. Through a peephole you can see the house.
        - {if: first won, text: The only chair has been taken over and draped with a fur.}
        - {if: second won, text: There is custard on most things.}
        - {if: third won, text: Somebody has swept up and put a kettle on.}
        - The Ladies' side is $toward_5, the Comics' $toward_6 and the Staff's $toward_7. The stage lies $toward_1, past the iron curtain.
      people: Mrs Fazackerly
      features:
        prompt desk, blue lamp, prompt book, stub: {text: The book lies open at a stub. The lamp is bolted down and so is everything else of hers., traits: [fixed]}
        call board, calls:
          text: Three names are chalked on it.
          read: [{if: first won, text: "MISS MONTJOY, here.", else: "MISS MONTJOY, late."}, {if: second won, text: "MR TUMBREL, here.", else: "MR TUMBREL, late."}, {if: third won, text: "MR LOVIBOND, here.", else: "MR LOVIBOND, late."}, {if: promised isaura, text: LAST LINE promised to Miss Montjoy.}, {if: promised tumbrel, text: LAST LINE promised to Mr Tumbrel.}]
        peephole, house, audience, children:
          text:
            - Six hundred people lean forward under the dust. The back row is small and still pink.
            - {if: overcome $warden_id, text: Nobody is left standing on the stage., else: "On the stage one figure holds out an arm, and a real dagger."}
          on: {look in: The back row has a spider on it already.}
    boudoir:
      at: A
      name: Number Two Dressing Room
      cover: the screen
      text: It is two inches smaller than Number One. A cheval glass leans over a screen, a bowl of face powder and a spotless grate.
      people: Isaura Montjoy
      monsters: {kind: claqueur, count: 3}
      on: {applaud: {if: here claqueur and not claque cued, set: claque cued, say: They cannot hear clapping and not join in. It takes them some time to stop., who: foes, grant: {condition: entangled, for: 2 rounds}}}
      features:
        cheval glass: {text: Eight feet of mirror on one castor. It would go over at a push., traits: [tall, heavy, fragile]}
        screen: {text: It is painted with her in all the parts that she should have had., traits: [fixed, flammable]}
        face powder, bowl: {text: White lead by the pound. It would blind a horse., traits: [gritty, heap, loose]}
        spotless grate, fireplace:
          text: It is a painted one. Nothing has ever been burnt in it.
          on: {"examine, search": {continue: true, set: grate seen, clue: Nothing was ever burnt in Isaura's grate.}}
    alley:
      at: B
      name: Clowns' Alley
      text:
        - {if: stooged, text: "A chair lies in pieces in a pool of custard, under a swinging bucket.", else: "A chair with three sawn legs stands exactly under a bucket. A card on it says DO SIT DOWN."}
        - A rack holds a slapstick.
      people: Bosko Tumbrel
      features:
        sawn chair, card, seat, legs:
          text: [{if: stooged, text: It did what it was for., else: It is the most obvious thing that you ever saw. It would hurt.}]
          on: {"sit, use, stand, climb": {run: pratfall}}
        bucket, custard: {text: The custard is as old as the joke., traits: [hanging, heavy, slippery]}
        rack, slapstick:
          text: [{if: stick taken, text: The rack is bare., else: Two laths and a hinge. It was his father's.}]
          on:
            take, steal:
              - {if: stick taken, say: There was only one.}
              - {if: here Bosko Tumbrel and not stick warned, say: '"Never touch another man''s props," says Tumbrel, with no funny voice at all.', set: stick warned}
              - {set: stick taken, give: old slapstick, do: {if: here Bosko Tumbrel and not second won, attitude: {Bosko Tumbrel: hostile}}}
      on: {sit: {run: pratfall}}
    harness:
      at: C
      name: Cherub Loft
      fight: 70
      text:
        - {if: third won, text: An empty harness dangles among pasteboard clouds., else: "An old man hangs twenty feet up in a cherub's harness, among pasteboard clouds."}
        - Its line comes down to a cleat, and ends in a hook.
        - {if: weighted, text: A sandbag hangs on the hook., else: A sandbag sits on the floor.}
      people: Mr Lovibond
      features:
        harness, clouds, pasteboard: {text: 'The wings are goose. The clouds have HEAVEN, THIS SIDE on the back.', traits: [fixed, high]}
        cleat, line, rope, knot:
          text: [{if: third won, text: It is slack., else: One pull would cast it off. Nothing would then be holding him up but the hook's weight.}]
          on:
            untie, pull, cut, lower, use, turn, open: {run: let down}
            tie, put: {run: counterweight}
        hook:
          text: It is for a counterweight.
          on: {"tie, put, use": {run: counterweight}}
        sandbag, bag, weight, counterweight:
          text: It is marked ONE CHERUB, and has a ring on top.
          on: {"tie, put, lift, use, take": {run: counterweight}}
  lent: true
  items:
    thrown bracelet: {slots: 0, value: $worth, text: It came over the footlights with the flowers.}
    old slapstick: {like: club, bonus: 1, text: It makes a noise like a broken leg and has +1 to hit.}
  monsters:
    subscriber:
      rank: follower
      blow: {name: opera glasses, type: blunt}
      tags: [undead, mindless, fearless]
      attitude: hostile
      text: He paid for a whole play, and has brought some of his seat with him.
    claqueur:
      rank: follower
      attitude: hostile
      tags: [undead]
      blow: {name: horny palm, type: blunt}
      text: He was hired to applaud and has not been paid. His hands are like bats.
      sound: slow clapping
      on:
        defeat: {if: here Isaura Montjoy, say: 'A voice behind the screen says, "Have they gone? Was somebody asking for me?"'}
        give, bribe: {if: carrying 5 gp, run: pay the claque, else: They hold up five fingers each. It is five gold between them.}
        applaud, thank: {once: true, say: It is a cue. Their hands fly together before they can stop them., who: foes, grant: {condition: entangled, for: 2 rounds}, else: They will not be had twice for nothing.}
  people:
    Mrs Fazackerly, fazackerly, stage manager, prompter:
      tags: [undead]
      text: The stage manager. She died some time ago and has made a note of it.
      greeting:
        - {if: carrying $relic, text: '"Give that crown to whoever is going on. Or go on yourself, and say Goodnight. I am past having views."'}
        - {if: opened and not carrying $relic, text: '"Iron is up. Get that crown off our star, by any means, and bring it here."'}
        - {if: not opened, text: '"I want my curtain down. Somebody else must say the line, and I do not raise the iron without a cover and a spare. Three are late for their call. Fetch me any two."'}
      topics:
        yourself, book, desk: '"Four thousand performances, and this is the first to overrun."'
        line, page, last line, goodnight: '"It is Goodnight. Everybody knows that it is Goodnight. But our star takes nothing except off the page, and the house takes nothing except from the crown."'
        actor, star, $warden_id: {if: overcome $warden_id, say: '"Off at last. I shall put it down as indisposed."', else: '"I have sent on three call boys with a hook. That dagger is not one of mine."'}
        isaura, montjoy, rival, ladies: {if: first won, say: '"She has my chair."', else: '"Besieged by her own claque, for five gold in back wages. Pay them, or hit them. They cannot resist a cue."'}
        tumbrel, bosko, clown, comics: {if: second won, say: '"If he gets it, it will not be a tragedy."', else: '"Lost his nerve. He wants somebody to fall for something."'}
        lovibond, dresser, staff: {if: third won, say: '"He is the only one who ever liked our star."', else: {say: '"The dresser. He went up to fetch a hat. To get at him, $fact_4."', clue: $Fact_4.}}
        children, audience, job, help, iron, curtain: '"They will be right as rain once they have clapped. Two covers, then the crown, then the line."'
        way, trap, traps, danger: {say: '"It is in the accident book that $trap_fact."', know: $trap_spot, clue: $Trap_fact.}
        join, come, follow: '"I do not leave the corner during a performance."'
        "yes":
          - {if: isaura asking and here Isaura Montjoy, run: promise her}
          - {if: second won and here Bosko Tumbrel, run: promise him}
          - '"Thank you. Quietly, please."'
        "no": '"Noted," says Mrs Fazackerly.'
      on:
        meet: {clue: "The iron curtain goes up when any two of Montjoy, Tumbrel and Lovibond have come to the Prompt Corner."}
        give, show:
          - {with: last page, say: '"Not to me. Put it in front of our star, and watch the face."'}
          - {with: $relic, say: '"I have never been seen by an audience, and I am not starting now."'}
    Isaura Montjoy, isaura, montjoy, rival, actress:
      tags: [undead]
      text: A magnificent ruin in violet. She has been ready to go on for the whole of her death.
      greeting:
        - {if: promised isaura, text: '"My line. You promised. I am doing my lips."'}
        - {if: promised tumbrel, text: '"You have promised it to the CLOWN. Well, promises are often broken at the last moment."'}
        - {if: first won and not promised isaura and not promised tumbrel, text: '"Promise me the last line, and I might recall something about a page. Do you?"'}
        - {if: not first won, text: '"I am wanted? Naturally. I could be persuaded to answer my call. Are you asking?"'}
      topics:
        yourself, part, room: '"Nine hundred nights I understudied that. Never so much as a cold."'
        page, last page, note: {if: promised isaura, say: '"I told you, darling. It is $weakness_where."', else: {if: grate seen, say: '"Painted, is it? How observant. Then I did not burn it, and it will cost you a promise."', else: {say: '"I burnt it in my grate. Do not go looking."', clue: Isaura says that she burnt the last page in her grate.}}}
        grate, fireplace, burnt: {if: grate seen, say: '"I ACTED burning it."', else: '"Ashes, darling. No need to look."'}
        actor, star, $warden_id: {if: overcome $warden_id, say: '"Such a loss. Where is the crown?"', else: '"I shall stand where I can be seen. It always put the old fraud off."'}
        tumbrel, clown, lovibond, dresser, fazackerly: '"A sausage, a clothes brush and a clock."'
        claque, claqueurs, children: '"One does so much for the public. One cannot also pay it."'
        way, secret, hidden, door: {say: '"My admirers all knew that $secret_fact."', know: $secret_spot, clue: $Secret_fact.}
        call, come, join, follow, corner, job, help, wanted, cover: {run: call isaura}
        yes, promise, line, agree: {if: not first won, run: call isaura, else: {run: promise her}}
        "no": '"You will come round. They do."'
      on:
        talk: {set: isaura asking, continue: true}
        persuade: {run: call isaura}
        crown: {if: carrying $relic, remove: $relic, set: tragedy, run: curtain call}
        give: {with: $relic, remove: $relic, set: tragedy, run: curtain call}
        show: [{with: $relic, say: Her head goes forward to meet it.}, {with: last page, say: '"Where did you get that? I mean, what is it?"'}]
        death: {if: not first won, say: Her gown gets up without her and sweeps off toward the Prompt Corner. It knows the part., set: first won}
    Bosko Tumbrel, tumbrel, bosko, clown:
      rank: follower
      blow: {name: string of sausages, type: blunt}
      tags: [undead]
      text: A clown. Under the painted grin is a real one, but that is only the skull.
      greeting:
        - {if: promised tumbrel, text: '"Goodnight! GoodNIGHT? I am trying it different ways."'}
        - {if: promised isaura, text: '"So she gets it. Fourteen kids, and you are sending them home on a tragedy."'}
        - {if: second won and not promised tumbrel and not promised isaura, text: '"Promise me the line, and I will go on with you and take the first stab. Is it a deal?"'}
        - {if: not second won, text: '"I cannot go on. I am not funny. Nobody has fallen for anything of mine since the pause began." He does not look at the chair. "You must be tired, though."'}
      topics:
        yourself, funny, nerve, want: {if: second won, say: '"I have still got it. You have still got some in your ear."', else: '"One good fall by a member of the public. Or tell me a joke that I have not heard."'}
        joke, jokes, riddle: {if: not second won, run: try a joke, else: '"Leave it to the trade."'}
        chair, bucket, custard, slapstick: '"What chair? It is a perfectly ordinary chair."'
        actor, star, $warden_id: {if: overcome $warden_id, say: '"Lovely fall. I never knew that it was in there."', else: '"Dry? That one? That one remembered what I owed from before I was born."'}
        isaura, montjoy, page: '"She came through my side that night with something down her front, and went back without it. Have a poke about."'
        lovibond, dresser, fazackerly, way, secret: {say: '"I hung him up there for a laugh and forgot. I went the quick way, for $fact_3."', know: $spot_3, clue: $Fact_3.}
        children, audience, job, help: '"Kids in? You cannot send kids home on nine stabbings."'
        yes, promise, line, deal, join, come, follow, call: {if: not second won, say: '"Not until I know that I can still do it. Do sit down."', else: {run: promise him}}
        "no": His whole costume sags.
      on:
        talk: {clear: isaura asking, continue: true}
        laugh: {if: not second won, say: '"That was pity. I know pity."'}
        joke, persuade: {if: not second won, run: try a joke}
        crown: {if: carrying $relic, remove: $relic, set: comedy, run: curtain call}
        give: {with: $relic, remove: $relic, set: comedy, run: curtain call}
        show: {with: $relic, say: '"It would go right down over my ears. Oh, go on."'}
        death: {if: not second won, say: His boots walk off to the Prompt Corner by themselves. They always got the laughs., set: second won}
    Mr Lovibond, lovibond, dresser, old man:
      tags: [undead]
      text: The star's dresser. He has pins in his lapel and a shawl over his arm for afterwards.
      greeting: [{if: third won, text: '"When you have the crown, I wish that you would give it to me. Not to wear. I think that I could get my old dear to finish."', else: '"If you could let me down, I should be obliged. Gently, if possible. I am mostly held together by my waistcoat."'}]
      topics:
        yourself, shawl, waistcoat: '"Fifty-one years. I do the buttons, and say that it went well."'
        harness, down, rope, cleat, sandbag, help: {if: third won, say: '"I had a very good view of the dust."', else: '"There is generally something on the other end, I believe."'}
        actor, star, dear, $warden_id: {if: overcome $warden_id, say: '"Only resting. I have seen worse after a matinee."', else: '"It was the farewell performance. There is a room booked at a niece''s. Would you hurry? Show the page, and then give the old dear a hand."'}
        page, last page, line: {if: dropped hard, say: '"I did know. It was in the part of my head that came off."', else: {say: '"One sees everything from above. She put it $weakness_where."', know: $weakness_spot, clue: The last page is $weakness_where.}}
        isaura, montjoy, tumbrel, clown, fazackerly: '"They would all do it nicely. But it is not theirs."'
        treasure, cache, presents, valuables: {if: third won and not dropped hard, say: '"I put the admirers'' presents $cache_where. Do have them."', know: $cache_spot, clue: The star's presents are $cache_where., else: '"I keep that for people who have been careful with me."'}
        children, job, way, crown: '"It only wants somebody to say that there will be other nights."'
        join, come, follow, call, yes, no: {if: third won, say: '"I wait in the corner. I always have."', else: '"I am rather tied up."'}
      on:
        untie, lower, pull, take: {run: let down}
        crown: {if: carrying $relic and third won, remove: $relic, set: farewell, run: curtain call}
        give: {with: $relic, if: third won, remove: $relic, set: farewell, run: curtain call}
        show: {with: $relic, say: '"It wants a rub. I could take it back on, if you liked."'}
  scripts:
    ovation:
      - {if: edge and here attendants and not overcome attendants, say: The star's hangers-on see your hands go up and leave to beat the rush., dismiss: attendants}
      - {if: not edge, say: '"Not YET," hisses the actor. "I have forgotten my line. Anybody can see that. It is not as if you had the page."'}
      - if: edge
        say: You clap, by yourselves, in all that silence. No actor living or dead could help it. $Warden bows, and bows again, backing off into the wings, and the crown is left in the middle of the stage. The house still wants its line, and three subscribers climb over the footlights to get it out of you. They are between you and the crown.
        dismiss: $warden_id
        spawn: {kind: subscriber, count: 3}
        xp: 1
        clue: Give the crown to whoever should speak the last line, or take it on stage and say Goodnight yourself.
    pay the claque: {remove: 5 gp, say: They count it out among them. They give you four seconds of rapture and go to find a bar., dismiss: claqueur, xp: 1}
    call isaura:
      - if: first won
        say: '"I have answered my call. I do not do errands."'
        else:
          if: here claqueur and not overcome claqueur
          say: '"Through THEM?"'
          else: {say: She counts ten so as not to seem eager and sweeps off to the Prompt Corner., set: first won, xp: 1, send: {Isaura Montjoy: $hub_room}}
    promise her:
      - if: promised isaura or promised tumbrel
        say: '"It is on the board already, darling."'
        else: {say: 'She chalks it on the call board herself. "Now I remember. It is $weakness_where. Do show it to the old fraud."', set: promised isaura, know: $weakness_spot, clue: You have promised Isaura the last line. The page is $weakness_where.}
    promise him:
      - if: promised isaura or promised tumbrel
        say: '"I can read a call board."'
        else: {say: He chalks it up with his foot and falls in behind you. Then he gets up again., set: promised tumbrel, join: Bosko Tumbrel, clue: You have promised Tumbrel the last line.}
    pratfall:
      - if: stooged
        say: It only works once.
        else:
          - {say: You sit. The chair goes and then the bucket. Just as you look up there is a second bucket., set: stooged, damage: 1d3}
          - {if: here Bosko Tumbrel and not second won and not hostile Bosko Tumbrel, say: '"The SECOND bucket," whispers Tumbrel. "I am a genius."', run: call tumbrel}
    try a joke:
      - if: joke tried
        say: '"I wrote that one as well. Have a seat."'
        else:
          set: joke tried
          say: You try him with the one about the bishop and the eel.
          check: {attribute: cha, dc: hard, success: {say: '"No, no. Like THIS." He tells it back to you, and it is wonderful.', run: call tumbrel}, failure: '"I wrote that," he says.'}
    curtain call: {say: A duchess in the stalls has had her arm drawn back all this while. She lets fly., give: [thrown bracelet, $purse]}
    call tumbrel: {say: He goes off to the Prompt Corner on his hands., set: second won, xp: 1, send: {Bosko Tumbrel: $hub_room}}
    counterweight: {if: weighted or third won, say: The sandbag has done its part., else: {say: You heave the sandbag up and hang it on the hook., set: weighted}}
    let down:
      - if: third won or fighting
        say: [{if: third won, text: He is down., else: '"When you have a moment," calls Mr Lovibond. "I can see that you are busy."'}]
        else:
          - {if: weighted, say: The sandbag rises and Mr Lovibond descends like a blessing. He brushes your collar and trots off to the Prompt Corner., xp: 1, else: {say: "The line whips through your hands. Mr Lovibond arrives all at once, collects himself in his shawl, and limps off to the Prompt Corner.", set: dropped hard, damage: 1, noise: true}}
          - {set: third won, send: {Mr Lovibond: $hub_room}}
    first news:
      - {if: here Isaura Montjoy, say: 'Isaura Montjoy has arranged herself under the lamp. "Promise me the last line," she says, "and I might recall something about a page. Do you?"', set: isaura asking, else: A violet gown is standing by with nobody in it.}
    second news:
      - {if: here Bosko Tumbrel, say: 'Tumbrel is warming up. "Promise me the line," he says, "and I will come on and fight beside you. Is it a deal?"', clear: isaura asking, else: A long pair of boots is standing by.}
      - {if: here Bosko Tumbrel and here Isaura Montjoy, say: Isaura Montjoy asks whether something has gone off. He has already tied her sash to the chair.}
    third news:
      - {if: here Mr Lovibond and not dropped hard, say: Mr Lovibond sits you down and goes over your wounds with a needle and flesh-coloured silk., who: party, heal: 1d4, else: Mr Lovibond has signed the board and is counting his fingers. Some are in the shawl.}
    door opens: {say: ['That makes a cover and a spare.', {if: here Mrs Fazackerly, text: '"Iron going up," says Mrs Fazackerly. "Get me that crown."'}, Nine tons of curtain rise between you and the stage.], clue: The iron curtain is up. The last line must come from whoever has the crown.}
  hints:
    - {if: carrying $relic, steps: [Whoever has the crown ends the play., "Give it to Isaura, Tumbrel or Lovibond. Or beat the actor, and say Goodnight on the stage."]}
    - {if: opened, steps: [The crown is on the stage. The last page would put the actor off., The page is $weakness_where., "Show it to the actor, applaud, beat off the front row, and take the crown."]}
    - steps: [Mrs Fazackerly wants any two of the three on her call board., "Beat Isaura's claque and ask her to come. Sit in Tumbrel's chair. Hang the sandbag on Lovibond's hook, and untie the line.", Then go back to the Prompt Corner.]
  endings:
    - when: tragedy
      xp: $xp
      deed: gave Isaura Montjoy the last line at $house, and brought fourteen children home in tears
      win:
        - Isaura Montjoy walks to the middle of the stage, steps over what is there, and says, "Goodnight." She is, annoyingly, superb.
        - {if: promised tumbrel, text: Tumbrel rubs his name off the call board with his sleeve and does not make it funny.}
        - {if: third won, text: "Nobody sees Mr Lovibond go on with the shawl, and come off with something in it."}
        - Fourteen children come up the steps in floods of tears, and ask when they can go again. Their parents pay you. $Epilogue
    - when: comedy
      xp: $xp
      deed: let a clown finish the tragedy at $house, and brought fourteen children home laughing
      win:
        - Tumbrel gets as far as "Good" before the crown slips over his eyes and he walks off the front of the stage. "Night," says the bass drum. The greatest tragedy of the age ends on the biggest laugh.
        - {if: promised isaura, text: Isaura Montjoy has your promise in chalk and will be haunting you about it.}
        - {if: first won and not promised isaura and not dead Isaura Montjoy, text: Isaura Montjoy is heard to snort and denies it.}
        - The children do the fall all the way home. Their parents pay you, less one collarbone. $Epilogue
    - when: farewell or own curtain
      xp: $xp
      deed: got the last line said at $house, and brought fourteen children home
      win:
        - {if: farewell, text: 'Mr Lovibond walks on in full view, does up a button, and puts the crown back where it has always been. He says something about a tour. $Warden comes down to the footlights, looks at the house for the last time, and says, "Goodnight."', else: 'You turn to six hundred faces with the crown in your hand. "Goodnight," you say. It comes out rather high. It will do.'}
        - {if: promised isaura or promised tumbrel, text: A promise is still chalked on the call board when the lamp goes out.}
        - {if: not dead Mrs Fazackerly, text: Mrs Fazackerly brings in the curtain and writes down the running time.}
        - The schoolmistress counts fourteen heads and says that there will be a composition. The parents pay you. $Epilogue
