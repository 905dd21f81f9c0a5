title: <The Demon King of|The Real Thing at|One Devil Too Many at> $house
words:
  warden: the Demon King
  epilogue: A smell of sulphur and greasepaint hangs about the road, and by morning it is only greasepaint.
intro: One night at $house the players counted the devils in the last act, and there was one too many. He had always wanted to go on the stage. He will not come off while the light is on him.
history: a real devil joined the pantomime, and has held the stage ever since because nobody dares put out his limelight
relic: {"ruby pitchfork": He brought his own.}
deed:
  text: A limelight hisses on a stand, aimed along a shaft of mirrors.
  features: {"limelight, stand, shaft, mirrors, tap, lime, operator": {text: "The operator's bones are still holding it steady. In the last mirror, very small, something red is taking a bow. It has a tap that could be turned.", traits: [fixed]}}
  done: The lime has cracked in cooling, and cannot be lit again.
  after: A limelight ticks as it cools.
  verbs: [turn, douse, break]
  say: The lime fades from white to orange to nothing.
  hint: Turn off the limelight.
edge:
  - say: Some way off a great voice says, "Is that all? Am I to work in this?"
  - {who: $warden_id, grant: {condition: shaken, for: 1 day}}
warden:
  Demon King, demon, devil:
    text: [He is wearing red tights and false horns over the real ones., {if: edge, text: Out of the limelight he looks his age.}]
    lore: He droops as soon as the light is off him.
    tags: [fearless, person]
    immune: fire
    blow: {name: barbed tail, type: point}
    meet: '"Volunteers!" he cries. "Come up, come up. This is the bit where I saw you in half."'
    topics:
      yourself, demon, devil, king, name: '"The Demon King! Nine thousand years in the pit, and then I was discovered."'
      lighting, limelight, light, lime, sleep, tired: '"We do not discuss my lighting. Ask me about my range."'
      advice, help, should, want, need, applause: '"Sit at the front, and hiss when I come on."'
      hell, flames, fire, throne, horns, tights: '"The real thing has no shape to it. This is how it ought to look."'
      company, players, cast, devils, audience: '"Dear people. They could not keep up."'
      way ahead, way, ahead, exit, out, danger, dangers, traps, monsters: '"There is nothing after me. I am the finale. Mind the floor as you go."'
      visitors, child, boy, girl, prisoner, captive, volunteers: '"Never work with children. One does, of course."'
      $relic, borrow, take: '"One does not lend one''s props. One might not be looking."'
      leaving, come, join, follow, leave: '"Touring? At my time of life?"'
omen:
  text: Somebody $there is laughing, with pauses for applause.
  features: {"laughing, pauses, laughter, laugh": {text: There is no applause., traits: intangible}}
sanctum:
  Hell Scene:
    text: Red silk flames flutter round a cardboard throne, under a hanging sandbag. Some of the flames have been replaced with real ones, and look less convincing.
    lit: true
    features:
      silk flames, flames: {text: He has had notes about it., traits: [loose, heap, soft, flammable, covering]}
      real flames, real ones, fire: {text: "Small, yellow and hot. They come straight out of the boards.", traits: [fixed, burning]}
      sandbag: {text: The company hung it over his mark in hope., traits: [hanging, heavy]}
      cardboard throne, chair, star:
        text: There is a star on the back.
        traits: [loose, flammable]
        on:
          sit: It begins to fold, and you get up. He must only pretend to sit.
          take: It is nailed to the stage, on its mark.
records:
  - text: A cast list is pinned up here.
    features: {cast list: {text: Somebody has counted it twice., traits: [fixed, flammable], read: "Devils, six. (Seven went on. Who is the tall one? He is very good.)"}}
    clue: A real devil joined the cast.
  - text: A stage manager's note lies here.
    features: {"stage manager's note": {text: Singed., read: The limelight flickered in Act Two and he lost his lines and walked into a flat. Worth remembering.}}
    clue: The Demon King goes to pieces when the limelight fails.
  - text: A press cutting has been framed here.
    features: {"press cutting, frame": {text: It has been kissed., traits: [fixed], read: "The tall devil would not take his call. He said that he would go when he had been clapped, but by then the house was running."}}
    clue: The Demon King has never once been applauded.

situation:
  structure: descent
  opening: Lately he has been sending out for an audience, and carters have gone missing from the road. The carriers' guild will pay $purse to have the show closed. No one is admitted to the stage during the performance, so you must go as his volunteers do, down the Hell Mouth, and come up again through the floor.
  errand: Go down the Hell Mouth, come up by the star trap, close the show, and get out to the $entrance.
  where: {weakness: upper}
  ways:
    1:
      aliases: [hell mouth, mouth, throat, tongue]
      text: Its teeth all point inward, and are real.
      say: The jaws shut behind you with a noise of coconuts.
    3:
      aliases: [star trap, trap]
      text: It fires one way at a great rate, and lets you down again gently.
      blocked: The star trap fires only on its cue, and nobody has given it.
      say: There is a bang and a puff of red smoke, and you are on another floor.
      on:
        go:
          if: way up and not risen and not billed and not asked twice
          set: asked twice
          say: '"There''s weight for one more," calls the prompter, "and only on the first throw. If you want anybody from down here, ask them now. Otherwise go up."'
    4:
      door: stage door
      text: It says NO ADMITTANCE DURING THE PERFORMANCE, and means it. It leads from the $sanctum to the $entrance.
      near: {text: "A red lamp is painted over the stage door $there, which has no handle."}
      from_far: {blocked: The Demon King gets between you and the stage door. Nobody walks out on him.}
  scripts:
    look down: {say: "The teeth would let you down and never up. It is black inside, and a notice by the tonsils says that patrons must provide their own light. Go down again to be swallowed."}
    landed: {say: "You land on a pile of mattresses, and somebody says \"Shh!\""}
    dwindle:
      - if: not fighting and not dark and not way up and nights < 2
        say: {sequence: ['Overhead a great voice cries "Let there be NIGHT!" He is a real devil, and there is.', He has got round to "Let there be NIGHT!" again. It is a short play.]}
        douse: yes
        add: nights
    glimmer: {say: One of his spare sparks comes down through the boards and takes to following you.}
    topped:
      - {if: not billed, set: alone, say: The counterweight splits behind you. The trap will carry nobody extra now., else: The counterweight splits behind you. That was the only guest that the trap will ever carry.}
    cue:
      - set: way up
        say: '"''Enter from below, severally,''" roars the prompter, and the trap cocks itself. "It''ll throw your lot and one more. One. Choose who you go on with."'
        clue: The star trap is ready. It will take the party and one other.
        xp: 1
    programme: {say: "A programme drops out. It promises a Demon King, a star trap and a Fairy Queen, and thanks the limelight man, who may be visited $weakness_where.", clue: The limelight is $weakness_where.}
    recast:
      - {clear: [with fairy, with bailiff, with dame], set: billed, stay: [Zephyrine, Mr Scrivage, Dame Gosling], side: {Zephyrine: none}}
    take fairy:
      - if: risen and not with fairy
        say: '"You went on without me. I heard."'
        else:
          - {if: billed and not with fairy, say: Your last choice is told that the part has been recast.}
          - run: recast
          - {set: with fairy, follow: Zephyrine, side: {Zephyrine: allies}, say: She spits on her wand and rubs it up. "Leave the lime on. I will not vanquish in the dark.", clue: Zephyrine will fight beside you as long as the limelight burns.}
    take bailiff:
      - if: risen and not with bailiff
        say: '"The trap is spent, I understand. I shall put in for the delay."'
        else:
          - {if: billed and not with bailiff, say: Whoever you asked before is stood down.}
          - run: recast
          - {set: with bailiff, follow: Mr Scrivage, say: 'He tucks the warrant into his hat. "Lime off, then soften him. I do not do the softening."', clue: "Mr Scrivage will arrest the Demon King once the limelight is out and he is half beaten."}
    take dame:
      - if: risen and not with dame
        say: '"Never mind, dear. You can tell me how it came out."'
        else:
          - {if: billed and not with dame, say: That is your one place given to somebody new.}
          - run: recast
          - {set: with dame, follow: Dame Gosling, say: 'She gathers up her shawl and her humbugs. "I shan''t clap unless there''s a good fight, mind, and I can see it."', clue: "Dame Gosling will clap if she sees a good fight, well lit."}
    arrest:
      - set: arrested
        say: Mr Scrivage steps out of the gloom and touches him on the shoulder. "Third Stoker Ulp, you are nine years late from your dinner break." The boards open. The horns that are left behind are the false ones, and a bag is tossed up after them.
        dismiss: [$warden_id, Mr Scrivage, attendants]
        give: finder's fee
    ovation:
      - set: clapped
        say: The Demon King reels back, clutching his side, and does it beautifully. In the wings two small dry hands begin to clap. He stops. "Is that... for me?" He bows until his horns touch the boards, takes eleven calls, and backs off into the dark, blowing kisses. It is over.
        dismiss: [$warden_id, attendants]
        xp: 2
  edge:
    - say: Beyond the wall a great voice says, "Is that all? Am I to work in this?"
    - {who: $warden_id, grant: {condition: unlit, for: 1 day}}
    - {if: with fairy and not dead Zephyrine, say: '"Amateurs," says Zephyrine, and goes home.', dismiss: Zephyrine, clear: with fairy}
    - {if: with dame, say: '"Oh, what a shame," says Dame Gosling. "I shan''t see a thing."'}
  verbs: {hiss: [boo, heckle, jeer]}
  conditions:
    unlit: {name: out of the limelight, text: "Missing his marks: -2 to attacks and AC.", attacks: -2, ac: -2}
  items:
    finder's fee, bag: {slots: 0, value: $worth, text: The coins are warm and have nobody's head on them. They have the rest of him.}
    paste tiara: {slots: 0, value: $worth, text: She always told the management that it was paste.}
    cue sheet, page, last page: {slots: 0, text: It has been used to wrap a humbug., read: "Last scene. The cue for the trap is TREACLE AND BRIMSTONE."}
  warden:
    Demon King, demon, devil:
      on:
        persuade, lie, bribe, intimidate: '"Heckling!" he cries. "I adore it."'
        dance: '"Plants," he says bitterly. "It only counts from the public."'
        hiss:
          - {if: not hissed, set: hissed, say: 'He shuts his eyes and basks. "Again," he whispers, with his guard wide open.', who: $warden_id, grant: {condition: off balance, for: 3 rounds}}
          - '"One must not milk it," he says.'
        round:
          - {if: fighting and not hissed and not prompted, set: prompted, say: '"You might hiss," he says, out of the side of his mouth. "It is usual."'}
          - if: fighting
            say: {cycle: ['"Cheat out, love. They cannot see you bleed."', He stops to repeat a gesture that he was not happy with., He leaves a gap for applause.]}
        half hp:
          - {if: here Mr Scrivage and edge, run: arrest}
          - {if: here Dame Gosling and not edge, run: ovation}
          - {if: here Mr Scrivage, set: winded, say: '"I cannot serve him in that glare," says Mr Scrivage. "I did say."'}
        arrive: {if: winded and edge and here Mr Scrivage, run: arrest}
        death: {if: here Zephyrine, say: Zephyrine puts her foot on him and speaks the couplet. Then she hands you her tiara without looking round., give: paste tiara, set: vanquished}
  people:
    Dame Gosling, old woman, woman, widow, dame:
      hp: 5
      attitude: friendly
      text: A carrier's widow with a bag of humbugs. She is the only volunteer who was not dragged.
      greeting:
        - {if: clapped, text: '"Wasn''t he good?"'}
        - {if: with dame and not clapped, text: '"Is it much further? I don''t want to miss the beginning."'}
        - {if: not with dame and not clapped, text: '"Shh. I''ve been listening through the ceiling for three weeks, and I do think he''s good. I''d give anything to see it from the front. You couldn''t get me up there?"'}
      topics:
        yourself, name, widow: '"Perpetua Gosling. I''ve never been to a play. Mr Gosling thought they led to things."'
        Demon King, devil, show, play, clap, applause: [{if: overcome $warden_id, say: '"I shall never forget it."'}, {if: here $warden_id and edge, say: '"I can''t clap what I can''t see, dear."'}, {if: here $warden_id, say: '"Not yet, dear. Nobody''s been properly hurt."'}, '"He leaves such long gaps. I often wonder what he''s waiting for."']
        carters, volunteers, others: '"They went up to be sawn in half. I believe it''s done with mirrors, but they''ve not come back for their hats."'
        Zephyrine, fairy: '"She says she was always top of the bill. It''s not what the poster says, in her own room."'
        Mr Scrivage, bailiff: '"He says it''ll all be quite painless. He has a very small way of saying it."'
        humbug, humbugs, bag, paper, page, cue, wrapper: {if: not humbugged, set: humbugged, say: '"Have one. I''ve been wrapping them in some old page that blew in."', give: cue sheet, else: '"One each, dear."'}
        way out, way up, prompter, trap, danger: {say: '"That poor prompter in the $foot_room has lost a page, and has some very rough company. And go carefully, because $trap_fact."', know: $trap_spot, clue: Dame Gosling says that $trap_fact.}
        lock, key, pass, turnstile: '"I never got so far, dear. The fairy would know."'
        come with us, join, follow, come along, yes: {run: take dame}
        "no": '"No, I expect it''s all booked."'
      on:
        give, show: '"That''s nice, dear. Have a humbug? You''ve only to ask."'
    Zephyrine, fairy, fairy queen, queen:
      rank: leader
      blow: {name: iron wand, type: blunt}
      text: The Fairy Queen has been waiting nine years for her entrance, and has spent them lifting stage weights.
      greeting:
        - {if: vanquished, text: '"Was I audible?"', else: '"I come up through the floor, I say two lines and I vanquish him. That is the play. Take me up, and keep the lime burning, and I will break his legs for you and give you my tiara. Well?"'}
      topics:
        yourself, name, part, entrance, wand: '"Zephyrine. It was a tinsel wand to begin with. I have had it cored."'
        Demon King, devil: {if: overcome $warden_id, say: '"He upstaged me to the last."', else: '"He has never given me my cue. He knows what comes after it."'}
        limelight, lime, light: '"It is on the floor above. It makes no difference to him at all, so there is no reason to touch it." She says this to the mirror.'
        poster, bill, liar, lying, understudy, difference: '"Very well, I was the second fairy, and he does go to pieces without it. But nine years, and not to be seen? Put it out and I walk."'
        Mr Scrivage, bailiff, warrant: '"An arrest is not an ending. It is an interruption."'
        Dame Gosling, old woman, widow: '"One does not take the public backstage."'
        lock, key, pass, turnstile: {say: '"Everyone in the profession knows that $fact_2."', clue: Zephyrine says that $fact_2.}
        way out, way up, trap, prompter, cue: '"The star trap, in the $foot_room. The cue is something and something. I only learn my own lines."'
        secret, tiara, admirers: {if: with fairy, say: '"My admirers came in privately: $secret_fact."', know: $secret_spot, clue: Zephyrine says that $secret_fact., else: '"I confide in colleagues."'}
        come with us, join, follow, come along, yes: {run: take fairy}
        "no": '"Then you will be sawn in half, and badly."'
      on:
        give, show: '"Flowers are usual."'
        arrive: {if: with dame and here Dame Gosling and not risen, once: true, say: '"That trap lifts one guest," says Zephyrine, "and you are spending it on a woman with humbugs. Will she hold him while you bleed?"'}
    Mr Scrivage, bailiff, imp:
      rank: follower
      blow: {name: tipstaff, type: blunt}
      immune: fire
      text: A knee-high devil in a brown hat. He has a warrant and a season's growth of cobweb.
      greeting: '"Scrivage, for the creditors. Lower down. The party upstairs is absent from his furnace, and I cannot serve him while he is lit. Take me up, put out the lime, and there is a finder''s fee. Do we have an understanding?"'
      topics:
        yourself, name, job, warrant: '"Absconders, mostly. It names him, and any persons enjoying the benefit of him."'
        Demon King, devil: {if: overcome $warden_id, say: '"Then I have had a wasted decade."', else: '"A third stoker. He used to do voices for the damned. There were complaints that it cheered them up."'}
        small print, persons, benefit, painless, catch, audience: {say: '"The audience is forfeit with the premises. It is only one old woman. It would be quite painless, at first."', clue: Mr Scrivage's warrant takes the theatre and Dame Gosling too.}
        limelight, lime, light: {say: '"The tap is $weakness_where. He is half the devil without it."', clue: The limelight is $weakness_where.}
        Zephyrine, fairy: '"She would only kill him. Then he comes back to us as a customer, and it is a different department."'
        Dame Gosling, old woman, widow: '"I have her down. See the small print."'
        fee, treasure, assets: {if: with bailiff, say: '"I have left one item off the inventory. It is $cache_where."', know: $cache_spot, clue: Mr Scrivage says to look $cache_where., else: '"Clients only."'}
        lock, key, pass, turnstile: {say: '"According to the inventory, $fact_2."', clue: Mr Scrivage says that $fact_2.}
        way out, trap, prompter, cue: '"The man in the box has lost his page and his candle. Either would do."'
        come with us, join, follow, come along, yes: {run: take bailiff}
        "no": '"I can wait. It is most of the work."'
      on:
        give, show, bribe: '"I should have to declare it."'
    Old Fenwyck, prompter:
      hp: 5
      tags: [undead, person]
      text: He is a head and two elbows in a box, and may be no more than that.
      greeting:
        - {if: way up, text: '"Beginners, please."', else: '"The trap goes on its cue, and the cue''s on the last page, and the last page blew away. There''s a copy somewhere in this book, but I''d burn a whole torch finding it. Have you the page? Or a torch?"'}
      topics:
        yourself, name, book, job: '"Fenwyck. Nine years on the one scene. He''s never dried, damn him."'
        page, cue, last page: [{if: way up, say: '"Given."'}, {if: carrying cue sheet, remove: cue sheet, run: cue}, '"It went off toward the $landing_room. Small, square, good for wrapping things."']
        torch, light, candle: '"Give it here and I''ll look. You won''t get it back."'
        Demon King, devil: {if: overcome $warden_id, say: '"Curtain," he says, and shuts the book.', else: '"Kill him, nick him or clap him. I''ve seen runs end all three ways."'}
        Zephyrine, fairy, Mr Scrivage, bailiff, Dame Gosling, who, choose: '"The fairy hits hardest. The bailiff pays. The old girl''s no use at all, unless you know actors."'
        trap, way up, way out, weight: '"Your lot and one more. It comes up in the wings, and the stage door''s across the stage."'
        come with us, join, follow: '"I don''t come out of the box."'
        "yes": [{if: way up, say: '"Then get on."'}, {if: carrying cue sheet, remove: cue sheet, run: cue}, '"Then hand it in, page or torch."']
        "no": '"Then we hold."'
      on:
        meet: {clue: "The prompter needs the lost last page, or a whole torch, to cue the star trap."}
        give, show:
          - {with: cue sheet, if: not way up, remove: cue sheet, say: He peels a humbug off it., run: cue}
          - {with: torch, if: not way up, remove: torch, say: Pages turn until the torch is a stub., run: cue}
          - {with: oil flask, if: not way up, remove: oil flask, say: He fills a saucer and reads by it., run: cue}
          - '"Props go on the props table."'
        death: {set: way up, say: His last word happens to be the cue.}
  on:
    hiss: {if: here $warden_id and not hissed, set: hissed, say: 'He shuts his eyes and basks. "Again," he whispers, with his guard wide open.', who: $warden_id, grant: {condition: off balance, for: 3 rounds}, else: It is wasted on this house.}
    arrive: {if: fallen and in "$entrance" and not fee, set: fee, say: The guild's clerk listens for a moment to the silence and pays up., give: $purse}
  scenes:
    brink:
      name: Hell Mouth
      text: A painted devil's head fills the end of the room, with its tongue for a ramp and its throat going down. Carters' whips are stacked in a stand. A slot machine says PUT IN 1 SP FOR A PROGRAMME.
      features:
        devil's head, teeth, ramp, notice: {text: It began as canvas. He has been making improvements., traits: [fixed], on: {tie: It bites the rope off short and looks at you for more.}}
        whips, stand: {text: "Five, each with a cloakroom ticket.", traits: [loose, heap, binding]}
        slot machine, programmes, programme:
          text: It takes a silver piece. It looks as if it would also take a thump.
          read: Nothing can be read until it is paid for.
          on:
            put, use, bribe, give, take: {if: carrying 1 sp, remove: 1 sp, run: programme, else: It wants one silver piece.}
            attack, knock, shake, break, force: {noise: yes, run: programme}
    landing:
      name: Mattress Room
      text: Mattresses are piled under the devil's gullet, to keep the volunteers fresh. Five carters' hats lie in a row. One mattress has been made up as a seat, facing the ceiling.
      people: Dame Gosling
      features:
        gullet: {text: It has shut., traits: [fixed, high]}
        hats, carters' hats: {text: Each was left to keep a place., traits: [loose, heap, soft]}
        mattresses, mattress, seat:
          text: They are the best thing about the production. Ten minutes on one would do you good.
          on: {"sit, rest, use, enter": {if: not napped, set: napped, say: You lie and listen to him being wicked overhead., time: 10 minutes, who: party, heal: 1d4, else: You have had your interval.}}
    camp:
      name: Fairy Grotto
      text: A tinsel grotto has been parked here until it is wanted. It has a mirror, an old poster, and a rack of stage weights. A chalk line divides it in two.
      people: [Zephyrine, Mr Scrivage]
      features:
        grotto, tinsel, chalk line: {text: One side is marked GOOD and the other LEGAL. They have shared it for years., traits: [fixed]}
        mirror: {text: It has been told a great many things., traits: [fixed, shiny]}
        poster: {text: Her name has been inked in larger., traits: [fixed], read: "THE DEMON KING, who cannot be seen without his LIMELIGHT! Also fairies."}
        stage weights, rack:
          text: The smallest is marked 56. A few lifts would warm you up or put your back out.
          on: {"lift, use, take": {if: not lifted, set: lifted, check: {attribute: str, success: {say: You feel ready to vanquish something., grant: {condition: blessed, for: 1 hour}}, failure: {say: Something goes twang., damage: 1d2}}, else: Once was plenty.}}
    foot:
      name: Trap Room
      text: A platform stands between four greased posts, under a star of hinged boards. Its counterweight is cracked. A prompt box has slipped down through the ceiling and stuck.
      people: Old Fenwyck
      fight: 110
      features:
        platform, posts, boards, counterweight: {text: [{if: way up, text: It is cocked. You have only to go up., else: It has no lever. It goes when it hears its cue.}], traits: [fixed], on: {"stand, enter, use, ride": {if: way up, say: It quivers. Go up when your cast is complete., else: You stand on it feeling foolish.}}}
        prompt box, book: {text: The book is a foot thick and mostly his additions., traits: [fixed], on: {"read, take": '"Mine," says the box.'}}
      on: {"say, shout": {with: brimstone, if: not way up, run: cue}}
  hints:
    - {if: not fallen, steps: [The only way to the stage is through the $brink_room. Go down twice.]}
    - {if: overcome $warden_id, steps: [The show is closed. The stage door leads from the $sanctum to the $entrance.]}
    - {if: not way up, steps: [The prompter in the $foot_room has lost a page., "Ask Dame Gosling for a humbug, or give him a torch."]}
    - {if: not risen, steps: ["You can take one of Zephyrine, Mr Scrivage and Dame Gosling. Ask one to come, and go up in the $foot_room."]}
    - {if: with fairy or with dame, steps: ["Leave the limelight burning, and fight the Demon King in the $sanctum."]}
    - steps: [The limelight is $weakness_where., "Turn it off, and fight the Demon King in the $sanctum."]
  endings:
    - when: clapped and in "$entrance"
      xp: $xp
      deed: got the Demon King of $house his applause, and five carters back in one piece
      win:
        - Five carters are sitting outside, each in one piece and with a thin red line round his middle. It was done with mirrors after all.
        - Next spring a tall man with a limp opens in a barn two counties off, playing kindly uncles. Dame Gosling has the same seat every night, and starts the clapping. $Epilogue
    - when: arrested and in "$entrance"
      xp: $xp
      deed: had the Demon King arrested, and let his creditors take $house with everything in it
      win:
        - Behind you the theatre folds flat, scene by scene, and is drawn down through its own floor. Five carters are left standing in the hole, not being on the inventory.
        - {if: not dead Dame Gosling, text: "Dame Gosling was. They say that she has a very good seat, and that the third stoker does voices for her."}
        - $Epilogue
    - when: fallen and in "$entrance" and not clapped and not arrested
      xp: $xp
      deed: closed the Demon King's show at $house, and found the missing carters, in halves
      win:
        - {if: vanquished, text: "Zephyrine takes her call in the open air, to some rooks. She has been seen, and is insufferable for the rest of her life.", else: "The run ends without a curtain line. Under the stage they wait some time for a cue, and then begin to dig."}
        - The carters turn up in the property baskets, and are mostly matched with the right halves.
        - {if: here Dame Gosling, text: Dame Gosling thought that the ending was rather sudden.}
        - $Epilogue
