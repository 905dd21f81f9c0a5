title: <The Sphinx of|The Question at|Do Not Answer the Sphinx of> $park
words:
  warden: the Sphinx
  epilogue: Something large flaps away from $park toward the south, trying over a new one under its breath.
intro: The sphinx at $park was sold as tame, with its riddle drawn. It has made up a new one. Nobody can guess it, because it is not very good, and the menagerie has run out of staff.
history: the Sphinx made up a riddle of her own, so bad that nobody can get it, and has eaten everyone who tried
relic: {"lapis nose": {text: It came off in transit and she is sensitive about it., traits: [hard, stone]}}
word:
  clue: The answer to the Sphinx's riddle is "$word".
  word: <herring|Wednesday|trousers>
  text: Rough drafts of a riddle have been clawed into the plaster.
  features: {"drafts, riddle, working, scratches": {text: Much crossed out., read: 'What is green and goes up? No. What has a lid and sorrows? Yes. Answer, "$word". Good.'}}
warden:
  Sphinx:
    text: A moth-eaten lioness with the face of somebody about to tell a joke.
    lore: Her riddle cannot be worked out. If she hears the answer, her heart will not be in the fight.
    tags: [fearless, person]
    blow: [{name: paw, type: edge}, {name: other paw, type: edge, if: not edge}]
    meet: '"What has a lid and sorrows?" she says, already getting up. "No, too slow."'
    greeting: '"Go on," she says. "What has a lid and sorrows?"'
    topics:
      yourself, name, business: '"The Sphinx. I was sold as retired, but I have been writing."'
      advice, help, hint, clue, what to do, should: '"No hints. It took me ever so many drafts, and I only hope that I tidied them away."'
      riddle, question: {if: not word learned, say: '"What has a lid and sorrows? It is obvious once you know."'}
      bones, audience, keepers, professor: '"They did not get it. They have come round since."'
      sand, pyramid, desert, home: '"I did it myself. It is not the same."'
      way, ahead, exit, leave: '"There is nothing past me. I am the top of the bill."'
      danger, dangers, traps, monsters, animals: '"The others just bite. There is no craft in it."'
      $relic, borrow, lend: '"I do not know what you are referring to. I have always looked like this."'
      come with us, come along, join, follow: '"I cannot go until somebody gets it. It is a rule."'
    peace: '"Enough," she says, wiping her eyes. "You got it. That is all that I ever wanted." She leaves by the skylight.'
omen:
  text: Wrong answers are chalked on a board $there, each with a cap hung beside it.
  features: {"wrong answers, board, caps, cap": {text: Each guess has its keeper's cap nailed beside it., read: "Coffin. Eye. Teapot. A sad jar.", traits: [fixed], on: {take: Board and caps are all nailed up.}}}
sanctum:
  Desert Room:
    text: A cartload of sand has been tipped round a cardboard pyramid. Bones are arranged in rows before it, like an audience.
    cover: the pyramid
    features:
      sand: It is builder's sand, three inches deep. She has tried to make it nice.
      cardboard pyramid:
        text: It has only three sides, and is propped from behind.
        traits: [fixed, hollow, flammable]
        on:
          lift, push, topple: It tilts, shows you the words THIS WAY UP, and settles back.
      bones, rows, audience, skulls, jaws: {text: "The jaws have been propped open, laughing.", traits: [loose, heap, hard]}
records:
  - text: A bill of sale is tacked up here.
    features: {"bill of sale, receipt": {text: Foreign paper., traits: [fixed, flammable], read: "One sphinx, harmless. Went quite limp when her riddle was answered, and was easily crated."}}
    clue: The sphinx went limp when her old riddle was answered.
  - text: A keeper's report lies here.
    features: {"keeper's report": {text: Routine. Something sticky has fixed it to the floor., traits: [flammable], read: Sphinx has been scratching at the walls of her old quarters and giggling. Off her food. Says she will be on it again soon.}}
    clue: The sphinx scratched something on the walls of her old quarters.
  - text: A professor's spectacles lie on a note.
    features: {"note, spectacles, glasses": {text: "The professor was called in. A paw has pressed spectacles and note into the floor, and you read it through them.", read: "It cannot be reasoned out. But nobody writes a thing that bad at the first attempt."}}
    clue: The riddle cannot be reasoned out, but there must have been drafts.
edge:
  - {say: '"You GOT it!" She claps one paw to her heart, and keeps it there. "Now, the reason that it is funny," she says, and goes on trying to kill you with the other.'}

situation:
  structure: race
  opening: >-
    Tolliver Gallimore, of Gallimore's Marvels, has gone in to sign her for a tour, and has already put up bills in the county town: CHILDREN HALF PRICE.
    The magistrate will pay $purse to hear that nobody is going to be eaten. Get to her before he does.
  errand: Reach the Sphinx before Gallimore signs her, see that she eats nobody else, and come out to say so.
  words:
    rival: Tolliver Gallimore
    second: Dymphna
    crew: roustabout
    race_won: edge or overcome $warden_id
  where: {attendants: none}
  ways:
    1:
      aliases: [run, tunnel, lion run, short way]
      text: A tunnel of bars, for getting animals to the ring. There are feathers in it as long as your arm.
      near: {text: "The barred run $there is marked PERFORMERS ONLY."}
  items:
    running order: {aliases: [order, programme, paper], slots: 0, text: Gallimore's plan for the show., read: "1. Overture. 2. The Riddle. 3. To warm up the house, a Volunteer gets it wrong (Dymphna; opening night only; no wages due)."}
    cracker motto: {aliases: [slip, motto], slots: 0, text: Marrable's best., read: "Q. Why did the audience go home happy? A. Because they were told the answer on the way in."}
    share certificate: {slots: 0, value: $worth, text: "One tenth of Gallimore's Marvels, including a tenth of the goat."}
  conditions:
    swallowing: {text: "Busy with a biscuit: -4 to attacks and -2 to AC.", attacks: -4, ac: -2}
  monsters:
    ostrich:
      rank: leader
      blow: {name: kick, type: blunt}
      tags: [beast, fearless]
      attitude: hostile
      text: Eight feet of grievance, in a spangled collar.
      sound: a booming, like someone blowing across a barrel
      on:
        give, throw: {with: ration, once: true, remove: ration, say: She takes it whole. You watch it start down her neck; she can think of nothing else until it arrives., who: ostrich, grant: {condition: swallowing, for: 4 rounds}}
    claque hyena:
      aliases: [hyena, claque]
      rank: follower
      blow: {name: bite, type: point}
      tags: beast
      attitude: hostile
      text: It is fed for laughing in the right place.

  warden:
    Sphinx:
      topics:
        Gallimore, tour, contract, Marrable, Bastable: '"I am told that I have a gift, and that it is wasted underground."'
      on:
        meet: {if: signed and not hostile $warden_id, say: '"No riddles today," says the Sphinx. "I am resting the voice."'}
        say: {with: [teapot, coffin, eye, jar], say: '"We have HAD that," she says, and puts her back into it.', attitude: {$warden_id: hostile}, who: $warden_id, grant: {condition: spurred on, for: 1 round}}
        hurt: {if: signed and not partners and not feuding, run: feud}
        laugh: {run: laugh for her}
  edge:
    - {say: '"You GOT it!" She claps one paw to her heart, and keeps it there. "Now, the reason that it is funny," she says, and goes on trying to kill you with the other.', attitude: {$warden_id: hostile}}

  people:
    Tolliver Gallimore:
      aliases: [showman, impresario, ringmaster]
      rank: leader
      blow: {name: whip, type: edge}
      sound: a fine voice, describing something
      text: A scarlet coat, frayed at the cuffs, with a contract sticking out of it.
      greeting:
        - {if: partners, text: '"Partner! Bring her round, and I shall see to the printer."'}
        - {if: not partners and not overcome $warden_id and signed, text: '"Signed! I laughed until I was sick. I still do not know the answer, which may be awkward with the public."'}
        - {if: not partners and not overcome $warden_id and not signed, text: '"Gallimore! You will have seen the bills. I am one bad season from the workhouse, and she is going to save me. I do not suppose that you know the answer?"'}
        - {if: not partners and overcome $warden_id, text: '"I have four hundred bills printed, and a goat."'}
      topics:
        yourself, circus, marvels, want, show: '"Gallimore''s Marvels. We had a mermaid, but she came unsewn."'
        sphinx, tour, contract, plan: [{if: overcome $warden_id, say: '"She would have been immense."'}, '"I shall laugh, sir or madam. Nobody has tried it. Then she signs."']
        children, eaten, audience, magistrate, danger: '"Some wastage in the front row, conceivably. Show me how to have the sphinx without it, and I am your man."'
        answer, riddle, $word, print, bills: {run: offer the answer}
        teapot: {if: visited $room_l or visited $room_j, run: sell him teapot}
        Dymphna, strongwoman, wages, volunteer: [{if: turned, say: '"Artists are so touchy."'}, '"Like a daughter to me. I have something very special planned for her." He glances at his wagon.']
        Bastable, keeper: '"He wants to kill my star. It is no way to run an attraction."'
        Marrable, Ludo, writer: [{if: partners, say: '"His idea, was it? He shall have a guinea a week, and his name in very small type."'}, '"He wants a percentage. Has he had an idea?"']
        run, short way, ostrich, way, performers: [{if: short cut, say: '"I have been in the profession forty years, and was never so kicked."'}, {if: not started, set: asked of run, say: '"It is quicker, but something in there booms. You would tell me if it were safe? Is it?"'}, '"A Gallimore goes in by the front."']
        join, come with us, partner, deal: '"Bring something to the table. The answer, for instance."'
        yes: [{if: asked of run and not started, run: send him by the run}, {run: offer the answer}]
        no: '"No. Nobody does. It is what makes her so commercial."'
      on:
        hurt: {if: not feuding, run: feud}
        lie: {if: not started, run: send him by the run}
        persuade: {if: not feuding, run: offer the answer}
        bribe: {if: not feuding, say: '"I owe nine hundred. But it is a kind thought."'}
        say: [{with: $word, run: offer the answer}, {with: teapot, run: sell him teapot}]
        give, show:
          - {with: cracker motto, if: not word learned and not overcome $warden_id, say: 'He reads it twice, and his nostrils widen. "Told on the way in. That is nearly genius. But told WHAT? Find that out and come back."'}
          - {with: cracker motto, run: offer the answer}
          - {with: running order, say: '"A draft," he says, looking round for Dymphna. "Put it away."'}
        arrive:
          if: overcome $warden_id and not partners and not feuding
          once: true
          say: 'Gallimore is sitting on the ground with his contract. "Ruined," he says. "Unless one of you can juggle?" Nobody stops you.'
    Dymphna:
      aliases: [strongwoman, woman]
      rank: follower
      blow: {name: dumb-bell, type: blunt}
      text: The Strongest Woman in Three Counties, in a leopard skin with a cardigan over it.
      greeting: [{if: turned, text: '"Point me at something."', else: '"Three seasons he owes me. He says that after opening night I shall never have to worry about wages again. I wish I knew what he meant, but he keeps his papers in the wagon."'}]
      topics:
        yourself, wages, want, money: '"I bend things. I should like a little forge, and to bend them for a reason."'
        Gallimore, boss, papers, wagon: [{if: turned, say: '"Volunteer. I carried that man over a river."'}, '"It is in the $room_f. I would look, only he would be so hurt."']
        opening night, volunteer, running order: [{if: turned, say: '"I have read it, thank you."'}, {if: carrying running order, run: open her eyes}, '"What about it? I should want to see it in writing."']
        sphinx, riddle, answer: [{if: overcome $warden_id, say: '"I did not think it was funny."'}, '"I am no good at them. He says that is just what is wanted."']
        gates, way, route: '"I lift the gates for them. Without me they would be twice as long."'
        traps, trap, danger: {say: '"The advance man said that $trap_fact. It was the last thing that he did say."', know: $trap_spot}
        Bastable, keeper, roustabouts: '"They are all right. They have not been paid either."'
        join, come with us, yes: [{if: turned, say: '"I am with you."'}, {if: carrying running order, run: open her eyes}, '"I gave him my word. He has not actually done anything."']
      on:
        hurt: {if: not turned and not feuding, run: feud}
        give, show: {with: running order, if: not turned, run: open her eyes}
    roustabout:
      aliases: [men]
      rank: follower
      blow: {name: tent mallet, type: blunt}
      text: He is also the Wild Man, and the back of the camel.
      greeting: '"I only do the pegs."'
      on: {hurt: {if: not feuding, run: feud}}
    Keeper Bastable:
      aliases: [man]
      rank: follower
      blow: {name: catchpole, type: point}
      text: The last of the staff. He wears eleven keepers' whistles, and only one is his.
      greeting:
        - {if: dead $warden_id, text: '"That is for the eleven. I shall sleep now."'}
        - {if: not dead $warden_id and overcome $warden_id, text: '"You let her go. With an exit line."'}
        - {if: not overcome $warden_id and sworn, text: '"Dead, mind. No answering."'}
        - {if: not overcome $warden_id and not sworn, text: '"Eleven, she had. I do not want her answered, so that she can fly off pleased with herself. I want her dead. Swear to that and I will come, and show you the keepers'' box. Will you?"'}
      topics:
        yourself, cage, whistles, eleven, want: '"I had a cold, and lost my voice, so I could not guess. That is the only reason."'
        sphinx, weakness, fight: '"Two paws, and a hyena to laugh for her. Answer her and she will fight one-handed, and give up when she is hurt. That is what I am afraid of."'
        answer, riddle, drafts, quarters: {say: '"She wrote it in the $room_k. I locked that up myself. I am not helping you to please her."', clue: "The Sphinx wrote her riddle in the $room_k."}
        Marrable, writer, teapot: '"He sits by her door and tells people teapot. That was young Alfred''s guess. This is his whistle."'
        Gallimore, circus, tour, Dymphna: [{if: partners, say: '"So she gets a career."'}, '"Children half price. Drop the feeding gate in the $room_m on him."']
        run, ostrich, short way: '"That is Duchess. She goes for whoever is first through, and will do anything for a biscuit."'
        box, treasure, cache: [{if: sworn, say: '"It is $cache_where."'}, '"Swear first."']
        yes, swear, promise, join, come with us, kill: {run: swear to Bastable}
        no: '"Then shut the door after you. There is a draught."'
      on:
        arrive: {if: sworn and (partners or overcome $warden_id and not dead $warden_id), once: true, say: 'Bastable takes off one of the whistles and drops it at your feet. "You swore," he says, and goes.', dismiss: Keeper Bastable}
    Ludo Marrable:
      aliases: [writer, poet, man]
      text: An inky man in a paper hat, who flinches at pauses.
      greeting:
        - {if: overcome $warden_id and partners and not dead $warden_id, text: '"On the tickets? In print? I must sit down. I am sitting down."'}
        - {if: overcome $warden_id and (not partners or dead $warden_id), text: '"So I am between engagements."'}
        - {if: not overcome $warden_id and exposed, text: '"I am not proud of teapot. Would you like to hear my idea?"'}
        - {if: not overcome $warden_id and not exposed, text: '"I am her script consultant. It is the first steady work that I have had. You want the answer, of course. It is teapot. Go straight in and say so."'}
      topics:
        yourself, job, work, want: [{if: partners and not dead $warden_id, say: '"I am a touring dramatist. I shall need a scarf."'}, {if: overcome $warden_id, say: '"Crackers again."'}, '"I did mottoes, for crackers. She keeps me to tell her that it is good. If she goes, I am back to crackers."']
        teapot, answer, riddle: [{if: exposed, say: '"She never told me. It will be in her drafts."'}, {if: read board or sworn, run: expose Marrable}, '"Lid, you see. And the sorrows are the leaves. Do not bother with the notice board."']
        board, liar, wrong, lie, tried, Alfred: {run: expose Marrable}
        plan, idea, motto, yes: [{if: exposed, run: hear the idea}, '"I have nothing to add to teapot."']
        sphinx, her: [{if: overcome $warden_id, say: '"She took notes very badly."'}, '"She does not like eating people. She just cannot bear the silence afterward."']
        Gallimore, tour, circus: '"A tour would need a writer. But it would run out of public."'
        Bastable, keeper: '"He has no sense of humour. It has been rather knocked out of him."'
        secret, way, door: [{if: exposed, say: '"Where I go to scream? Well, $secret_fact."', know: $secret_spot}, '"Straight on. You cannot miss her."']
        join, come with us: '"I work best from a distance."'
        no: '"Everyone is a critic."'
      on:
        intimidate, persuade: {run: expose Marrable}

  scenes:
    daylight:
      at: E
      on:
        enter:
          - {if: overcome $warden_id, once: true, say: The magistrate's clerk is waiting well back from the door., give: $purse}
    fork:
      name: Parade Ring
      text:
        - The ways divide at a ring of trampled tan. A painted wagon has been dragged this far, and has a locker under the seat.
        - {if: not goat loose, text: A goat is tied to the wheel.}
        - {if: started and not here Tolliver Gallimore, text: Nobody has been left to mind the locker.}
      people: [Tolliver Gallimore, Dymphna, roustabout, {kind: roustabout, id: point man}]
      features:
        painted wagon, wheel, seat, ring, tan: {text: "It says THE SPHINX, SHE ASKS, YOU GASP. The paint is wet.", traits: [fixed, flammable]}
        locker, papers:
          text: It is marked MANAGEMENT, and fastened with a bootlace.
          on:
            open, search, look in, untie, take, force, read:
              - {if: rifled, say: There is nothing else but summonses.}
              - {if: here Tolliver Gallimore and not overcome Tolliver Gallimore, say: '"Private!" A whip flicks your fingers off the lid. He will not be here for ever.'}
              - {set: rifled, say: On top of the summonses is a running order., give: running order}
        goat, rope, unicorn:
          text: [{if: goat loose, text: Only its rope is left., else: "It has one horn glued on, and is straining after Gallimore. If it were untied he would have to stop and catch it."}]
          on:
            untie, cut, open, take, pull: {if: not goat loose, set: goat loose, add: delayed, noise: true, say: "It goes off like a shot, bleating for its master. That will cost him some time.", else: It has gone.}
    cage:
      at: L
      name: Lion Cage
      text:
        - The safest place here is inside the cage, and somebody has moved a bed in. A notice board hangs on the bars, over a first-aid chest.
        - {if: started and not short cut, text: A wet playbill has been pasted to the bars.}
      people: Keeper Bastable
      features:
        cage, bars, bed: {text: The lion was moved out to make room., traits: [fixed, metal]}
        wet playbill, bill: {if: started and not short cut, text: "Gallimore has been this way. CHILDREN HALF PRICE.", traits: fixed}
        notice board:
          text: It is headed TRIED.
          on: {"read, examine": {set: read board, say: "TRIED: Coffin (Ted). Eye (Mr Sims). Teapot (Alfred). A sad jar (the Professor). Each has a black border.", clue: "Coffin, eye, teapot and a sad jar have all been tried."}}
        first-aid chest, first aid, kit:
          text: [{if: patched, text: It is empty., else: "There is one dressing left, shaped for a bite."}]
          on:
            open, use, take, search:
              - {if: patched, say: It is empty.}
              - {if: here Keeper Bastable and not sworn, say: '"Staff only," says Bastable, and puts his foot on it.'}
              - {set: patched, say: You put the last dressing where it hurts., heal: 1d6}
    gate:
      at: M
      name: Feeding Gate
      text:
        - An iron gate hangs over the way, beside a wicket for keepers. Its chain is hooked on a cleat.
        - {if: gate down, text: "It is down now, and everybody must use the wicket."}
      features:
        wicket: {text: "It would do for you, but not for a big drum and a tent pole.", traits: fixed}
        iron gate, chain, cleat, hook:
          text: [{if: gate down, text: It has buried its teeth in the floor., else: "Unhooked, it would hold up anyone with baggage, and wake the whole house."}]
          on:
            pull, untie, lower, close, drop, use, cut, take, push:
              - {if: gate down, say: It is down for good.}
              - set: gate down
                add: delayed
                noise: true
                say: It comes down like the end of the world.
                do: {if: here Tolliver Gallimore and not feuding, say: '"Amateurs," says Gallimore bitterly, and has the drum taken to pieces.'}
    run:
      at: D
      name: Performers' Run
      text:
        - The bars widen here round a heap of hoops and tubs, where something has been nesting.
        - {if: not egg had, text: An egg like a pudding basin lies on top.}
        - {if: short cut, text: "There is a scarlet sleeve in it, and a good deal of blood."}
      monsters: ostrich
      features:
        hoops, tubs, heap, nest, bars: {text: The tubs are stacked higher than is wise., traits: [tall, heavy]}
        scarlet sleeve, blood: {if: short cut, text: Gallimore will have to work with one., traits: fixed}
        egg: {if: not egg had, text: It would be a day's food., on: {"take, eat, steal": {set: egg had, say: It is still warm., give: ration}}}
    den:
      at: K
      name: Old Sphinx House
      text: This was her den before she was famous. A plaster obelisk leans in the corner, over a dish marked PUSS.
      fight: 80
      features:
        dish: {text: She has turned the name to the wall., traits: [loose, hard, vessel]}
        plaster obelisk: {text: She has used it as a scratching post until it is ready to fall., traits: [tall, heavy]}
    wings:
      at: J
      name: Writer's Corner
      text: A school desk stands in a drift of crumpled paper. A box of crackers is open on it.
      people: Ludo Marrable
      features:
        school desk, crumpled paper, drift: {text: "Every sheet says, Very good indeed, in a different way.", traits: [heap, flammable, soft]}
        box of crackers, cracker:
          text: [{if: cracked, text: They are all pulled., else: One is unpulled. It will be loud.}]
          on:
            pull, take, open, use: {if: not cracked, set: cracked, noise: true, say: "Bang. You get a paper crown, and feel that nothing can be quite so serious now.", who: party, grant: {condition: invigorated, for: 20 minutes}, else: There are only the ends.}
    house:
      at: S
      text: [{if: signed and not overcome $warden_id, text: Circus trunks are being packed with sand.}]
      monsters: claque hyena
      features: {"circus trunks": {if: signed, text: She has insisted on her own sand., traits: [heavy, hollow]}}
      on:
        laugh: {if: here $warden_id and not overcome $warden_id, run: laugh for her}
        take: {with: $relic, if: here $warden_id and not hostile $warden_id, say: '"That is NOT mine," she says, "and you cannot have it."', attitude: {$warden_id: hostile}}

  timers:
    next try: {after: 1 round, do: {clear: just tried}}
  scripts:
    peace:
      - {if: partners, say: '"Enough," she says, wiping her eyes. "Everybody will get it? Every night?" She goes up through the skylight to wait by the wagon, practising her bow.'}
      - {if: not partners, say: '"Enough," she says, wiping her eyes. "You got it. I can retire." She leaves by the skylight.'}
      - {if: here claque hyena, say: The hyena sees no point in laughing at nothing., dismiss: claque hyena}
      - {dismiss: $warden_id, xp: 1}
    # A turn has room for two quick acts, so this is held to one try a round.
    laugh for her:
      if: just tried
      say: '"Wait, wait," she says, swinging. "There is more." Save your breath for the next bit.'
      else: {do: [{if: edge and partners, set: just tried, start: next try}, {run: laugh aloud}]}
    laugh aloud:
      - {if: not edge, say: '"You cannot laugh YET," she says. "You have not got it."'}
      - {if: edge and not partners, say: '"Three people," she says. "I had hoped for a house." It only makes her wistful, and she hits out.'}
      - if: edge and partners
        check:
          attribute: con
          dc: 10
          success:
            - add: laughs
            - {if: laughs = 1, say: 'You laugh, with a paw going past your ear. "That is only the lid," she says. "There are two more levels to it." Keep laughing.'}
            - {if: laughs = 2, say: You howl through the part about the sorrows. Her claws are half in. One more good laugh would do it.}
            - {if: laughs = 3, say: "You laugh until it hurts, and gasp out that three hundred more will get it on Saturday. The paw stops in the air.", run: peace}
          failure: {say: 'You have no breath for it, and it comes out as a wheeze. "I shall go over that part again," she says.'}
    sets off: {if: not short cut, say: "A drum strikes up. Gallimore's Marvels are on the march, by the long way."}
    moves on: {say: '"Places!" cries Gallimore, and the company bangs off without you.'}
    stalls:
      - {add: stoppages}
      - {if: stoppages = 1, say: "The drum has stopped. A fine voice is raised, some way off, blaming people."}
      - {if: stoppages = 2, say: Gallimore is held up again. You can hear him dismissing somebody whom he cannot spare.}
      - {if: stoppages > 2, say: Still no drum. You have bought yourselves a few minutes more.}
    news:
      - {if: leg = 2, say: "The drum is fainter. It has got as far as the $room_m."}
      - {if: leg = 3, say: "A long roll on the drum: Gallimore has one stage to go, and is doing his hair."}
    spring:
      - {if: not overcome ostrich, say: "From the run comes a boom, a scream and a long confused noise with feathers in it. Gallimore is short of a man, and the run is short of an ostrich.", dismiss: [ostrich, point man]}
    first:
      - {if: not hostile $warden_id or not visited $sanctum, attitude: {$warden_id: neutral, claque hyena: neutral}}
      - {set: signed, say: "A man is laughing, on and on, like somebody sawing wood. Then comes a great purr. Gallimore has signed the Sphinx, and they will leave when she has packed.", clue: "Gallimore has signed the Sphinx. They are packing in the $sanctum, and his people will fight for her."}
    worse:
      - {if: late = 1 and not overcome $warden_id, say: 'A rehearsal is going on. "Lid," you hear, "and SORROWS," and then the drum.'}
      - {if: late = 2 and not overcome $warden_id, say: Somebody is knocking the glass out of a skylight.}
      - {if: late = 3 and not overcome $warden_id, say: '"Twenty minutes, everyone!" calls a fine voice. "This is your twenty minute call!"'}
      - {if: late > 3 and not overcome $warden_id and not partners and not overcome Tolliver Gallimore, end: opening night}
    turns back: {say: "The drum gives one flat thump. Gallimore has heard, and is trailing back to his wagon."}
    send him by the run: {set: short cut, say: '"Performers only. And what are we?" He leads them in.', run: go first}
    sell him teapot:
      - {if: potted or signed or halted, say: '"I have heard teapot."'}
      - {if: not potted and not signed and not halted, set: potted, add: delayed, say: '"Teapot! Of course! One moment, I must work up a way of saying it." He begins trying it in different voices.'}
    offer the answer:
      - {if: partners, say: '"It is at the printer''s, in my mind."'}
      - {if: not partners and overcome $warden_id, say: '"It is a little late for that."'}
      - {if: not partners and not overcome $warden_id and not word learned, say: '"Find out the true answer and tell it to me, and I can do business."'}
      - {if: not partners and not overcome $warden_id and word learned and not idea, say: '"$Word? Is that all? It is no use to me, I cannot be in every seat. If only I had a writer, to think how to use it."', clue: Gallimore needs a writer's idea to make use of the answer.}
      - if: not partners and not overcome $warden_id and word learned and idea
        set: [partners, halted]
        xp: 1
        attitude: {Tolliver Gallimore: friendly, roustabout: friendly}
        say: '"Print it on the tickets," he whispers. "They all shout $word. Nobody is eaten, and they come AGAIN." He writes you a share. "But she must hear it from you first. Then laugh, partner, if it kills you."'
        give: share certificate
        clue: Say the answer to the Sphinx, and then laugh and keep it up.
    open her eyes: {set: turned, add: delayed, xp: 1, say: 'She reads it with one finger. Then she folds her dumb-bell in half, and unfolds it. "I am at liberty," she says.', join: Dymphna}
    swear to Bastable:
      if: not sworn and not overcome $warden_id and not partners
      set: sworn
      say: 'He makes you say it on the whistles. "The box is $cache_where. They would want it spent."'
      know: $cache_spot
      clue: "You swore to Bastable to kill the Sphinx. The keepers' box is $cache_where."
      join: Keeper Bastable
      else: '"There has been enough said."'
    expose Marrable: {if: not exposed, set: exposed, xp: 1, say: 'He takes off the paper hat. "All right. It is not teapot. I only wanted to keep my place. There is a way that nobody need be eaten, or out of work. Would you like to hear my idea?"', else: '"I have said that I am sorry."'}
    hear the idea:
      - {if: not idea, set: idea, give: cracker motto, clue: "Marrable's idea: find the true answer, and get Gallimore to print it on the tickets."}
      - {say: '"She only eats the ones who do not get it. So find the real answer, and have Gallimore print it on the tickets. Show him my motto. And mention my name."'}

  hints:
    - {if: overcome $warden_id, steps: [Go back to the $entrance and tell the magistrate.]}
    - {if: partners, steps: ['Say "$word" to the Sphinx, and then laugh until she believes it. It takes three good ones.']}
    - {if: word learned and idea, steps: [Tell Gallimore the answer.]}
    - {if: word learned, steps: ["The answer will halve her. But Bastable wants her dead, and the writer in the $room_j has a notion of his own.", 'Say "$word" to her in the $sanctum.']}
    - steps: ["The goat, the feeding gate and the paper in his wagon would each hold Gallimore up.", "Not everyone who offers you the answer has it. See the notice board in the $room_l.", "Her drafts are in the $room_k."]
  endings:
    - when: in $entrance and dead $warden_id
      xp: $xp
      deed: killed the Sphinx of $park before she could go on tour
      settles: Ludo Marrable
      win:
        - The magistrate looks at the state of you, and does not ask for the head. Nobody will ever be asked about the lid again.
        - {if: sworn and not dead Keeper Bastable, text: Bastable hangs eleven whistles on the gate of $park. He keeps hens now.}
        - {if: partners, text: Your tenth of Gallimore's Marvels is now mostly goat.}
        - {if: not partners and not dead Tolliver Gallimore, text: "Gallimore has her stuffed, and does moderately well."}
        - {if: turned and not dead Dymphna, text: Dymphna opens a forge in the county town.}
        - {if: not dead Ludo Marrable and not following Ludo Marrable, text: "Ludo Marrable takes a garret in the Colony, and swears off riddles."}
    - when: in $entrance and overcome $warden_id and partners and not dead Tolliver Gallimore
      xp: $xp
      deed: put the Sphinx of $park on tour, with the answer printed on the tickets
      win:
        - 'She opens in the county town on Saturday. "What has a lid and sorrows?" Three hundred people look at their tickets and roar "$Word!", and she has to be helped off. The magistrate counts the children twice, and gets the same answer.'
        - {if: not dead Ludo Marrable, text: Marrable is working on a second riddle. You have asked to see it first.}
        - {if: sworn, text: Bastable stands outside every night with a placard.}
    - when: in $entrance and overcome $warden_id
      xp: $xp
      deed: saw the Sphinx off from $park before Gallimore could show her to the children
      settles: Ludo Marrable
      win:
        - $Epilogue The magistrate has the bills scraped off. The south is not in his district.
        - {if: sworn, text: "Bastable was last seen walking the same way, with a catchpole."}
        - {if: turned and not dead Dymphna, text: "Dymphna takes the wagon in lieu of wages, and carries it home."}
        - {if: not dead Ludo Marrable and not following Ludo Marrable, text: "Ludo Marrable takes a garret in the Colony, and swears off riddles."}
    - id: opening night
      deed: let Tolliver Gallimore bring the Sphinx from $park to a full house in the county town
      lose: Wings clap overhead, with a drum going away beneath them. She opens in the county town on Saturday, to a full house, and closes the same night to an empty one.
