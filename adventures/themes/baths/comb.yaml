title: <The Scalding of|Hot Water at|The Temper of> $spa
words:
  warden: the Lady of the Spring
  epilogue: By evening the river below $spa is cool, and somebody is singing in it.
intro: The spring at $spa was a goddess, and for three hundred years she kept the water pleasant. Then a bather stole her comb. It took about a minute, and nobody got out.
history: a bather stole the comb from the spring's own shrine, and she boiled the whole establishment
relic: {"gilt gorgon mask, mask": {text: The spring used to come out of its mouth., traits: [hard, metal, shiny, wearable]}}
keepsake: {"boxwood comb": {slots: 0, text: A cheap little comb. A shepherd gave it to her before there were any baths.}}
mentions: [comb]
warden:
  Lady of the Spring, lady, goddess:
    text: A woman of boiling water, with three centuries of tangles in her hair.
    lore: It is all about a comb.
    tags: [fearless, person]
    blow: {name: scalding slap, type: fire}
    meet: '"Do not LOOK at me," she shrieks, with both hands to her hair.'
    peace: The last knot gives. She looks at you as if you were a thing that she had said while upset, and sinks away through the floor, lukewarm.
    greeting: '"Say it from there, and with your eyes shut."'
    topics:
      yourself, name, lady, goddess: '"I am the Lady of this spring, and I am not fit to be seen."'
      comb, hair, tangles, shepherd: {if: edge, say: '"It has lost a tooth."', else: '"Boxwood. It was a present. One of you took it, and one of you can bring it back."'}
      thief, bather, bathers, priest, boiled: '"I did not know which it was, so I was thorough."'
      spring, water, heat, baths, stones: '"It was pleasant for three hundred years, and did anyone say so?"'
      mask, gorgon, mirror, table, borrow, have, take: '"Nobody touches my things. I should have thought that was clear by now."'
      way, ahead, danger, dangers, traps: '"There is nothing past me but hot water."'
      help, advice, do: '"Look at the floor while you are talking."'
      come, join, follow, along: '"Go out? Like THIS?"'
omen:
  text: There is a noise like a kettle $there.
  features: {"noise, kettle, whistle": {text: There are words in it., traits: intangible}}
sanctum:
  Sacred Spring:
    text: Water heaves up through a ring of rough stones, far older than the marble. A dressing table has been carved beside it, with a mirror turned to the wall.
    defines:
      conditions: {combing: {text: "One hand in her hair: -3 AC, and 1 less damage.", ac: -3, damage: -1}}
    features:
      spring, water:
        text: It is at a rolling boil, and has no bottom that you can see.
        traits: [fixed, liquid, hot]
        on: {"drink, swim, enter, touch, taste": "You get near enough to feel the steam, and that is near enough."}
      rough stones, ring: {text: "Nine boulders, set here by people who had no chisels.", traits: [fixed, stone, hot]}
      dressing table: {text: "It is cut from the rock. There is a place for everything, and one place is empty.", traits: [fixed, stone, climbable]}
      turned mirror, glass:
        text: Polished bronze, on a pivot. Its back is toward you.
        traits: [fixed, metal, shiny]
        on:
          turn, look in, use: You swing it round. It mists over before you can find your face, and swings back.
          take: The pivot is leaded into the rock.
edge:
  - remove: boxwood comb
  - say: She snatches the comb and drags it into the first tangle. She has not forgiven you, but she has only one hand free and is down to a simmer.
    grant: {condition: combing, for: 1 day}
    who: $warden_id
records:
  - text: The house rules are cut on a slab.
    features: {"house rules, slab": {text: The last is cut deepest., traits: [fixed, stone], read: No diving. No poetry. Do not touch the Lady's things.}}
    clue: Nobody was to touch the things of the Lady of the Spring.
  - text: A wax postcard lies here, half melted.
    features: {"wax postcard, card": {text: "It was never sent, and has run into the floor.", traits: [fixed], read: "Having a lovely time. Got you a little something from the shrine, and have tucked it away till I leave. Water getting rather warm. Your own Dumpling."}}
    clue: A bather who signed himself Dumpling took something from the shrine, and hid it in the baths.
  - text: A priest's stone tablet is propped here.
    features: {stone tablet: {text: It is the size of a gravestone. He was cutting it in a hurry., traits: [fixed, hard, stone], read: Have offered gold and an ox. She only points at her hair. If she had something to do with her hands we might get past to the}}
    clue: The Lady pointed at her hair. A priest wished that she had something to do with her hands.
situation:
  structure: turning
  opening: >-
    Since then the gilt mask on her spout has furred up, a little each year, and this spring it closed. The wash-house in the nearest town, which lived on the
    overflow, is dry, and so are its fever sheets. The laundresses will pay $purse to have the mask pulled off and the water sent their way. There are a great many gallons behind it. Come out and tell them when it is done.
  errand: Pull the mask off the spring, see where the water goes, and get back to the $entrance.
  omen:
    text: [{if: not turned, text: There is a noise like a kettle $there.}]
  ways:
    1:
      aliases: [flood hatch]
      blocked: The flood hatch is shut, and too hot to lean on.
    2:
      aliases: [culvert, walkway]
      blocked: The culvert is stopped with lime, a foot thick. Only a great weight of water would clear it.
    3: obstacle
  sanctum:
    Sacred Spring:
      text:
        - A ring of rough stones, far older than the marble, stands round the spring. A dressing table has been carved beside it, with a mirror turned to the wall.
        - {if: turned, text: Water bursts from the spout and away down the culvert. There is a walkway beside it., else: "The spout is corked by a gilt mask, which trembles and whistles at the nostrils."}
      features:
        spring, water:
          text: [{if: stilled, text: It is as warm as milk., else: "What there is of it is at a rolling boil."}]
          on: {"drink, swim, enter, touch, taste": {if: stilled, say: It is very pleasant. You say so., else: "You get near enough to feel the steam, and that is near enough."}}
        spout, nostrils: {text: [{if: turned, text: Nothing will ever go back on that., else: "One good tug would do it. You would want to have finished all your other business."}], traits: fixed}
  warden:
    Lady of the Spring, lady, goddess:
      attitude: neutral
      text: [{if: turned, text: "A woman of boiling water, nine feet tall.", else: "A woman of boiling water, worn down to a trickle, with three centuries of tangles in her hair."}]
      greeting:
        - {if: forgiven, text: '"You may look now. Take the mask off, if it is still on, and I shall see to the paddle. I cannot answer for those three in the pool, once they are wet."'}
        - {if: not forgiven, text: '"Say it from there, with your eyes shut. Without that mask I am myself again, and I am not answerable."'}
      topics:
        mask, gorgon, mirror, table, borrow, have, take: {if: forgiven, say: '"Keep it. It was never like me."', else: '"Pull it off, by all means. I shall go down that culvert like the wrath of heaven, and wait for you."'}
        thief, bather, bathers, priest, boiled: {if: forgiven, say: '"It is forgotten. I shall bring it up now and then."', else: '"I did not know which it was, so I was thorough. With my comb back, and the right man sorry, I might run sweet."'}
        Ysolt, laundress, laundry, wash-house, town: '"Three hundred years of other people''s sheets."'
        Brontes, stoker: '"He at least wiped his feet."'
        Lucullus, senator, Dumpling: '"The fat one? He had a very innocent expression."'
        way, ahead, danger, dangers, traps: '"Downhill. It is the only way I know."'
      on:
        arrive: {if: here Senator Lucullus and owned up, run: apology}
        round: {if: here Senator Lucullus and owned up and edge and not forgiven, run: apology}
  scenes:
    pool:
      at: B
      name: Dry Pool
      cover: the diving block
      text:
        - The only way through is across the floor of a swimming bath, past a diving block. A tide mark runs round it, well above your head.
        - {if: not turned, text: "Three bathers lie in the deep end, dried flat, like kippers."}
        - {if: turned and unplugged, text: Water races over the tiles and down the open drain.}
        - {if: turned and not unplugged, text: "It is filling, and you keep to the gutter."}
        - {if: not unplugged, text: A bronze plug as big as a cartwheel sits in the drain.}
      features:
        flat bathers, kippers, dried bathers, bodies:
          if: not turned
          text: [{if: hung out, text: One is over the diving block. The other two are stuck fast., else: "A drip has landed on one toe, and that toe is plump and wriggling. The biggest could be peeled up and put somewhere dry."}]
          on:
            take, pull, lift, push, cut, fold, attack, burn, break, put: {if: not hung out, say: "The big one peels off whole, and you hang him over the diving block. The others have bonded with the grout.", time: 2 minutes, set: hung out, xp: 1, else: The other two are part of the floor.}
        diving block: {text: "Marble, ten feet high and cracked across the base.", traits: [tall, heavy, stone]}
        tide mark, tiles, gutter, deep end: {text: "When the water comes it will come to there, and this is your way home.", traits: [fixed, slippery]}
        bronze plug, drain, ring:
          text: [{if: unplugged, text: It lies beside its hole., else: "With that out, the place would take much longer to fill. It is limed in, and would want a crowbar or a strong back."}]
          on:
            pull, lift, take, force, open, remove, untie:
              - {if: unplugged, say: It is out.}
              - {if: carrying any crowbar or following Brontes, say: You get a length of iron through the ring. It comes up like a tooth., set: [unplugged, eased], xp: 1}
              - check: {attribute: str, dc: normal, success: {say: It comes up with a belch., set: [unplugged, eased], xp: 1}, failure: {say: You heave until you see spots., time: 3 minutes}}
    parting:
      at: C
      name: Parting of the Waters
      people: Ysolt Starch
      text:
        - There is a culvert $toward_2, whose channel forks at a great bronze paddle. One arm is marked TOWN and the other BATHS.
        - {if: to town, text: The paddle is set for the town., else: The paddle is set for the baths.}
        - {if: turned, text: The channel is brim full and going like a horse.}
        - {if: not turned and not warned, text: A bedroll has been spread in the nice dry channel.}
        - {if: not turned and warned, text: A bedroll has been hauled up on the side.}
      features:
        bronze paddle, lever, valve, fork, arm:
          text: It sends the whole spring one way or the other, and can be turned. Only water with a mind of its own could go both.
          on:
            turn, push, pull, use:
              - {if: turned and not stilled, say: The bronze is as hot as a pan., damage: {dice: 1d4, type: fire, by: a hot paddle}, run: paddling}
              - run: paddling
        channel: {text: "A yard deep and polished, with a slick edge.", traits: [fixed, drop, slippery]}
        bedroll, camp: {if: not turned, text: [{if: warned, text: It will stay dry there., else: It is exactly where the water will go. Somebody should warn her.}], traits: fixed}
    hatch:
      at: A
      name: Stoker's Cubby
      people: Brontes
      text:
        - A shovel hangs over a cold grate. There is an iron flood hatch $toward_1, worked by a copper float.
        - {if: propped, text: The float is tied down.}
        - {if: turned and not propped, text: The float is up and the hatch has slammed.}
      features:
        copper float, ball, iron hatch:
          text: When water lifts the float, the hatch shuts on whoever is beyond it. A rope or a spike would keep it down.
          on:
            tie, spike, disarm, use, put:
              - {if: propped or turned, say: The float is past adjusting.}
              - {if: carrying iron spike, remove: iron spike, say: You spike the float to the floor., set: propped}
              - {if: carrying rope, remove: rope, say: You lash the float to the grate., set: propped}
              - You have neither a rope nor a spike. The stoker would know a way.
        cold grate, shovel: {text: Both are polished daily. There has been nothing to do with them since the water started heating itself., traits: fixed}
    lounge:
      at: D
      name: Senators' Alcove
      people: Senator Lucullus
      text: A marble couch faces a wall of pegs. One robe still hangs there, with a name stitched in the neck.
      features:
        robe, name, neck, stitching, pegs:
          text: Purple edged, and very wide.
          read: Lucullus. And under that, in pink, Come home clean, Dumpling.
          on:
            read, examine, search, take: {say: "The neck says Lucullus. Under that, in pink, it says Come home clean, Dumpling.", set: robe read, clue: The Senator's wife called him Dumpling.}
        marble couch:
          text: It has been worn to the shape of a guilty conscience. A flask of something is wedged behind it.
          on:
            search, take, push, look in: {once: true, say: You fish out the Senator's tonic., give: $healing, do: {if: here Senator Lucullus, say: '"Theft," he says, "is a thing that I have always spoken against."'}, else: Only fluff.}
        flask, tonic: {text: It is behind the couch or it is gone. Search and see., traits: fixed}
    home:
      at: E
      on:
        enter:
          - {if: turned and (to town or forgiven), once: true, say: A small laundress is waiting with your money in a sock., give: $purse}
  monsters:
    soaked bather, bather:
      rank: follower
      blow: {name: wet towel, type: blunt}
      attitude: hostile
      tags: [undead, fearless]
      text: It has come up to twice its old size, and you are in its lane.
      on:
        meet:
          once: true
          do:
            - The bathers have soaked up the first of the water, and are on their feet.
            - {if: hung out, say: "The third flaps on the diving block, bone dry and furious."}
            - {if: unplugged, say: With the plug out they have had only enough to go limp., grant: {condition: weakened, for: 1 hour}, who: foes}
            - {if: not unplugged and not stilled, say: The water comes in over your boots., do: {damage: {dice: 1, type: fire, by: bath water}, who: party}}
    soaked wrestler, wrestler:
      rank: leader
      blow: {name: wet hug, type: blunt}
      attitude: hostile
      tags: [undead, fearless]
      text: He was large to begin with and has taken on forty gallons.
  people:
    Ysolt Starch, ysolt, laundress, woman:
      rank: follower
      blow: {name: washing bat, type: blunt}
      attitude: friendly
      text: [The head laundress. She has forearms like a bargeman's., {if: scalded, text: They are blistered to the shoulder.}]
      greeting:
        - {if: scalded, text: '"You might have said."'}
        - {if: not scalded and to town, text: '"Town it is. Keep it that way."'}
        - {if: not scalded and not to town, text: '"I came to see where our water went, and it goes to those dead men''s baths. I have thirty down with fever and no clean sheets. Will you turn that paddle to the town?"'}
      topics:
        yes, agree, deal: {if: to town, say: '"It is done, and I am obliged."', else: {run: paddling}}
        no: '"Then I hope that you are never ill."'
        yourself, fever, sheets, want, job, pay: '"Hot water for the town, that is all. If it goes to the baths we get a dribble, and you get nothing."'
        paddle, town, baths, channel: '"I cannot shift it alone. Do it now, while it is cold."'
        flood, water, mask, danger, move, bedroll, warning: {run: warning}
        Brontes, stoker: '"A nice clean man, for a skeleton. But his customers are dead and mine are only nearly."'
        Lucullus, senator, thief: '"I have done the gentry''s washing for forty years. If you want to know a man, read his collar."'
        lady, goddess, comb: {if: stilled, say: '"There. She only wanted seeing to."', else: '"I would boil people too, with my hair like that."'}
        way, traps, ahead: {say: '"I lost a clog finding out that $trap_fact."', know: $trap_spot, clue: Ysolt says that $trap_fact.}
        come, join, follow, help, fight:
          - {if: to town and not scalded, say: She picks up her bat., set: warned, join: Ysolt Starch}
          - {if: scalded, say: '"Behind you, and slowly."', follow: Ysolt Starch}
          - '"When that paddle says TOWN."'
      on:
        warn: {run: warning}
        show, give: [{with: boxwood comb, say: '"That is hers. I would not be found holding it."'}, {with: gilt gorgon mask, say: '"Keep it. It has a look of my mother-in-law."'}]
        steal: '"Soap," she says, "and I have counted it."'
        arrive:
          - {if: turned and scalded, once: true, say: "Ysolt is on the edge of the channel, wringing out her bedroll with the tips of her fingers. She was in it."}
          - {if: turned and warned and in "$parting_room", once: true, say: Ysolt's camp is high and dry. She has saved you a salve., give: $healing}
    Brontes, stoker, skeleton:
      rank: leader
      blow: {name: clinker rake, type: blunt}
      attitude: neutral
      tags: undead
      text: The stoker, boiled to the bone and still in his apron.
      greeting:
        - {if: to town, text: '"Somebody has been at my paddle. I felt it in the pipes."'}
        - {if: sworn and not to town, text: '"Blood heat, wall to wall. You will see."'}
        - {if: not sworn and not to town, text: '"If you are letting her out, let her out into my baths. I want to see them full once more. Give me your word, and I will see to that float and come with you. Well?"'}
      topics:
        yes, word, promise, deal, come, join, follow, help:
          - {if: to town, say: '"Not while it is set for the town."'}
          - {if: sworn, say: '"I am with you."'}
          - {say: "He picks up his rake, and knots the float's chain in passing.", set: sworn, join: Brontes, do: {if: not turned, set: propped}, clue: You gave Brontes your word that the water would go to the baths.}
        no: '"Then you can take the long way out, past her."'
        yourself, want, baths, reward, pay: '"Forty years I kept them at blood heat. Fill them, and the lost property is yours."'
        float, hatch, way, flood: '"Half an hour from mask to ceiling. Longer with the big plug out. The hatch shuts, the culvert clears, and she will be waiting at the paddle."'
        comb, thief, stole, accused:
          say: '"Me?" He takes off his cap, on a skull like an egg. "I was bald at twenty. Ask who was in the shrine with his robe on."'
          clue: Brontes was always bald. He says that the thief wore a robe.
        Lucullus, senator, Dumpling: '"Never tipped. Has not been past her door since."'
        Ysolt, laundress, town, paddle: '"She is camped in the channel. I did not like to mention it, as we are not speaking."'
        lady, goddess: {if: stilled, say: '"That is the temperature. That is it exactly."', else: '"Get her combing, and wear her down, and it passes. I had a sister."'}
        secret, pipes, hidden: {say: '"The pipes go where the customers did not. For one thing, $secret_fact."', know: $secret_spot, clue: Brontes says that $secret_fact.}
      on:
        warn: '"I am counting on it."'
        steal: {once: true, say: '"Staff property." He shows you the rake.', else: {side: {Brontes: none}, attitude: {Brontes: hostile}}}
        show, give: {with: boxwood comb, say: '"All that, for that? Take it to her."'}
        arrive: {if: turned and not to town and in "$room_b", once: true, say: 'Brontes looks at the water in his pool, and cannot speak. He presses the lost property into your hands.', give: lost earrings}
    Senator Lucullus, lucullus, senator, dumpling, ghost:
      attitude: neutral
      tags: undead
      text: A stout pink ghost in a towel, who steams when spoken to.
      greeting:
        - {if: forgiven, text: '"I thought that I came out of that rather well."'}
        - {if: owned up and not forgiven, text: '"Find the comb, and take me to her before I think better of it."'}
        - {if: not owned up, text: '"It was the stoker who took her comb. I say so at once, to save time. All I ask is that you leave that mask on. She cannot get at anybody while it is on."'}
      topics:
        robe, Dumpling, postcard, collar, wife, liar, lie, lying, confess, stole, stealing, took, accuse:
          - {if: owned up, say: '"There is no need to go on about it."'}
          - {if: robe read, run: confession}
          - '"I know nobody of that description. Have you anything in writing?" He drifts in front of his robe.'
        comb, thief, where:
          - {if: owned up, say: '"I put it $weakness_where."'}
          - {say: '"The stoker. Vain of his curls, you know. I expect he sold it to a sailor, so there is no use in looking."', clue: The Senator says that the stoker took the comb for his curls and sold it.}
        yourself, want, mask: '"I was here for my chest. I should like things left exactly as they are, for ever."'
        Brontes, stoker, bald: {if: owned up, say: '"I shall send him a note."', else: '"Bald? I may be thinking of a wig."'}
        Ysolt, laundress, town: '"I have always been a friend to the poor. Keep her away from my robe."'
        lady, goddess, sorry, apologise: {if: owned up, say: '"I have a few words prepared."', else: '"We have not been introduced."'}
        money, treasure, bribe, pay, yes: {say: '"Go away and leave it on, and you may have my purse. It is $cache_where." He has never understood that one pays afterward.', know: $cache_spot, clue: The Senator's purse is $cache_where.}
        no: '"Then I wish it minuted."'
        come, follow, join: {if: owned up, say: He gathers up his towel., follow: Senator Lucullus, else: '"I do not go that way."'}
      on:
        show, give: {with: boxwood comb, if: not owned up, run: confession}
        say, ask: {with: [stole, stealing, steal, theft, took, you did, was you, are the thief, Dumpling], if: robe read and not owned up, run: confession}
        intimidate, persuade, accuse: {if: robe read and not owned up, run: confession, else: '"I have been worked on by experts."'}
        attack, shoot: It goes through him. He is used to that from the Senate.
        warn: '"That is precisely what I am afraid of."'
  verbs: {accuse: [confront, blame]}
  items:
    lost earrings, lost property: {slots: 0, article: some, value: $worth, text: "Four hundred of them on a wire, and no two alike."}
  scripts:
    warning:
      - if: turned or warned
        say: '"I know all about the water, thank you."'
        else: {say: 'She looks at the culvert, and at her bed. "Oh, my stars." She has it all up on the side in a moment.', set: warned, xp: 1}
    paddling:
      - {if: forgiven, say: The paddle swings idly. The Lady means to go both ways whatever it says.}
      - if: not forgiven
        run: swing paddle
    swing paddle:
      - if: to town
        say: The paddle grinds back to BATHS.
        clear: to town
        else:
          - {say: The paddle grinds over to TOWN., set: to town}
          - {if: here Ysolt Starch and not scalded, say: '"That is more like it," says Ysolt. "Ask, if you want a bat behind you."'}
          - {if: sworn and here Brontes and not forgiven, say: '"You gave your word," says Brontes, and swings the rake.', side: {Brontes: none}, attitude: {Brontes: hostile}}
    confession:
      - say: 'He goes from pink to red. "It was only a souvenir. I put it $weakness_where. I suppose that I had better come and say something."'
        set: owned up
        follow: Senator Lucullus
        know: $weakness_spot
        clue: The Senator took the comb, and hid it $weakness_where. He will apologise if he is brought to the Lady.
        xp: 1
    apology:
      - if: edge and not forgiven
        say: '"Madam," says the Senator, "mistakes were," and meets her eye. "I took it. I am sorry." She goes on combing. Then the steam thins, and she says that it was a nice comb and anyone might have been tempted.'
        set: [forgiven, stilled]
        attitude: {Lady of the Spring: friendly}
        clue: The Lady has had her comb and her apology. She will run sweet, and both ways.
        xp: 1
      - {if: not edge, say: '"The comb first," whispers the Senator, from behind you.'}
    the turn:
      - {say: The mask comes off like a cork. A bar of water as thick as a tree crosses the room and knocks the lime out of a culvert., clue: The spring is loose. The baths will be full in half an hour.}
      - {if: not overcome Lady of the Spring and not forgiven, say: "The Lady swells to the roof, laughing horribly, and goes down the culvert ahead of you.", send: {Lady of the Spring: $parting_room}, attitude: {Lady of the Spring: hostile}}
      - {if: propped, say: Back the way you came a float strains and a hatch stays open. You need not follow the water., else: Back the way you came an iron hatch slams. The culvert is the only way.}
      - {if: not warned and not dead Ysolt Starch and not forgiven, say: Somewhere downstream a woman screams., set: scalded}
      - spawn: {kind: soaked bather, count: 2, room: $room_b}
      - {if: not hung out, spawn: {kind: soaked wrestler, room: $room_b}}
    first sign: {say: Hot water slides along the foot of the wall and finds your boots.}
    second sign: {say: The steam is so thick that you breathe it like soup. You have a quarter of an hour.}
    last sign: {say: You are hopping from bench to bench. Get out., damage: {dice: 1, type: fire, by: bath water}, who: party}
    borrowed time: {say: The water stands at the last step and falls back with a gurgle. The open drain has bought you fifteen minutes.}
  hints:
    - {if: turned and not to town and not sworn and not forgiven, steps: [The water is going to the baths and the laundresses will not pay for that., "Turn the paddle in the $parting_room, or leave it, and get to the $entrance."]}
    - {if: turned, steps: [The job is done if you live., Go out through the $room_b to the $entrance.]}
    - {if: owned up and not edge, steps: [An apology goes better with the goods., The comb is $weakness_where. Give it to the Lady with the Senator beside you.]}
    - {if: visited $lounge_room and not owned up, steps: [The Senator is very quick to blame the stoker., Look at his robe. Then ask him about Dumpling., Or settle the paddle and take the mask from the $sanctum.]}
    - steps: [Think where the water will go and who is lying in it., "There is a plug in the $room_b, a paddle and a laundress in the $parting_room, and a float in the $hatch_room.", Take the mask from the $sanctum.]
  endings:
    - when: turned and in "$entrance" and forgiven
      xp: $xp
      deed: made peace with the Lady of the Spring at $spa, and got the wash-house its water
      win:
        - The Lady comes to the paddle, considers it, and goes both ways. The sheets are boiled by noon, and the baths reopen to the living on alternate days.
        - {if: not dead Brontes, text: Brontes takes the tickets.}
        - {if: not scalded and not dead Ysolt Starch, text: "All thirty of Ysolt's fever cases get up, and are handed a mangle."}
        - {if: scalded, text: Ysolt's arms heal in it overnight. She still says that you might have said.}
        - The Senator is made to hold the towels. $Epilogue
    - when: turned and in "$entrance" and to town
      xp: $xp
      deed: unstopped the spring at $spa, and sent it to boil the town's fever sheets
      win:
        - Far off, every tap in the wash-house screams at once. The sheets go in that hour, and twenty-eight of the thirty get up again.
        - {if: scalded, text: Ysolt directs it with her arms in slings and does not thank you.}
        - {if: sworn, text: "You gave a stoker your word, and his pool is draining.", else: The baths get what leaks.}
        - {if: overcome Lady of the Spring, text: $Epilogue, else: "The water is always a little too hot, and sometimes slaps people."}
    - when: turned and in "$entrance"
      xp: $xp
      deed: unstopped the spring at $spa, and left the town's laundresses the dregs
      win:
        - Behind you the baths fill, hall by hall, and the old pipes begin to tick. The laundresses get the overflow again, grey and second hand, and say that they will not pay for that.
        - {if: not dead Brontes, text: "Brontes goes back in with a thermometer, the happiest dead man in the district."}
        - {if: overcome Lady of the Spring, text: $Epilogue, else: "The Lady has all the room that she could want to be angry in."}
    - when: too late
      deed: unstopped the spring at $spa, and did not get out of its way
      lose: The water meets the ceiling. You are done in about four minutes.
