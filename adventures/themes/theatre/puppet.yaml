title: <No Strings at|The Puppet of|The Wooden Manager of> $house
words:
  warden: Mister Clack
  epilogue: In the spring there is a new sapling among the trees over $house, with a hooked nose.
intro: The great draw at $house was a life-size puppet, so well made that it began giving notes. When its maker died it went looking for what he had left out, and opened most of the company to see if they had one.
history: the puppet's maker carved it a heart but was afraid to put it in, and it has been looking inside people ever since
relic: {"silver crosspiece": "The strings have been bitten through."}
keepsake: {"wooden heart": {slots: 0, text: "Pearwood, with a peg on the back. It knocks faintly."}}
mentions: [heart]
warden:
  Mister Clack, puppet, clack:
    proper: true
    text: Six feet of painted limewood, with a little door in his chest.
    lore: There is a part missing, and he thinks that you may have it.
    tags: [fearless, person]
    blow: {name: slapstick, type: blunt}
    meet: '"Hello, boys and girls!" His head goes all the way round. "Who has got something of mine?"'
    topics:
      yourself, puppet, name, mister clack: '"I am Mister Clack! I top the bill, and I am looking for something."'
      chest, heart, missing, looking, lost: '"It goes in here. Everybody else had one, but they were all the wrong size."'
      advice, help, should, want, need: '"Look for it, boys and girls! Is it behind me?"'
      maker, carpenter, father, review: '"He made every bit of me but one. Then he lay down and would not say why."'
      company, players, bodies, strings, doors, booth: '"My friends! I put them all back together afterwards."'
      way ahead, way, ahead, exit, out, danger, dangers, traps, monsters: '"This is the end of the show. There is nothing nasty here but me!"'
      visitors, child, boy, girl, prisoner, captive: '"I love children. They shout out where things are."'
      $relic, slapstick, borrow, take: '"I have no use for strings. The stick is MINE."'
      leaving, come, join, follow, leave: '"Oh no I won''t."'
omen:
  text: Cut strings hang across the way $there.
  features: {cut strings: Bitten through. They part like a curtain. The floor under them is dented by wooden heels.}
sanctum:
  Puppet Booth:
    text: A striped booth has been built up to the size of a house. The company hang round it on strings, each with a little door cut in the chest.
    cover: the booth
    features:
      striped booth, shelf: {text: The shelf is dented all along from the slapstick. Behind the canvas there is only the frame., traits: [fixed, hollow, flammable]}
      company, players, bodies, corpses: {text: "They are long dead, and have been given rosy cheeks.", traits: fixed}
      strings, string:
        text: One to each wrist and knee, going up into the dark.
        traits: [fixed, hanging]
        on:
          pull: One of the company waves to you.
          cut, untie, take: They are wire under the paint, and spliced by an expert.
      little doors, little door, hinges:
        text: The hinges are beautifully done.
        traits: fixed
        on:
          open, look in: Ribs, and a space. Whatever he was looking for, it was not that.
records:
  - text: A review has been framed here.
    features: {"review, frame, cutting": {text: "A yellowed cutting, with a wooden thumbprint on the glass.", traits: [fixed, flammable], read: The puppet is a marvel. One feels only that it lacks heart. It was seen reading this notice.}}
    clue: The puppet learned from a review that it has no heart.
  - text: A curl of wood shaving has writing on it.
    features: {"wood shaving, curl, writing": {text: A carpenter's pencil., traits: [loose, small, flammable], read: I did make him one. But he would feel every blow he struck. I wish it would stop knocking.}}
    clue: The puppet's maker carved it a heart, which knocks, and dared not put it in.
  - text: A line is scrawled here in greasepaint.
    features: {"line, greasepaint, scrawl, writing, message": {text: "Carmine, and done in a hurry.", traits: [fixed, staining], read: HE TRIED MINE FOR SIZE. THE SOCKET TAKES A PEG}}
    clue: The hole in Mister Clack's chest is made for something with a peg on it.
edge:
  - say: He pegs it in and shuts the door. "Oh," he says. His arms go on with the act, since it is all they know, but now he feels each blow, and the grain begins to open.
    remove: wooden heart
  - {who: $warden_id, grant: {condition: heartsick, for: 1 day}}
conditions:
  heartsick: {text: "Feeling everything: -2 to attacks, and splitting a little each round.", attacks: -2, each_round: {damage: 1d3}}

# The siege is a performance, and one of the defenders is already wood. There is one heart for two puppets, and a saw.
situation:
  structure: siege
  opening: A touring company has just sheltered there from the rain, and found itself on tonight's bill. Madame Valeska has thrown a handbill out to the road. It says STRONG SUPPORTING CAST WANTED, ONE NIGHT ONLY, $purse.
  errand: Get Madame Valeska's company through Mister Clack's show alive.
  where: {weakness: none}
  keepsake:
    wooden heart:
      text: [{if: halved, text: "Half of it, with half a peg. It knocks as well as ever.", else: "Pearwood, with a peg on the back. It knocks faintly."}]
  warden:
    Mister Clack, puppet, clack:
      on:
        persuade, lie, intimidate, bribe: '"Oh no I won''t!" He has been heckled by experts.'
        give, show: {with: other half, if: not edge, run: edge}
        put, throw: {with: [wooden heart, other half], if: not edge, run: edge}
        death:
          say: He comes down in a heap of sticks, with the grin on top.
          do: {if: not in "$room_h", say: "The show is off. They will not know that yet, on the $room_h."}
  monsters:
    wooden constable, constable:
      rank: follower
      blow: {name: truncheon, type: blunt}
      tags: [mindless, fearless]
      weak: fire
      attitude: hostile
      text: His eyes are painted on, and he believes whatever else is.
    wooden baby, baby:
      plural: wooden babies
      rank: follower
      blow: {name: rattle, type: blunt}
      tags: [mindless, fearless]
      weak: fire
      attitude: hostile
      text: Four feet tall. It has been thrown out of a window twice nightly, and has grown up hard.
  items:
    string of sausages, sausages, sausage: {text: "Stuffed stocking, much bitten. There is only one beast that wants them.", on: {"throw, give": {if: here wooden baby, say: The babies have no use for sausages. It was the crocodile in the $room_b that wanted them.}}}
    other half, half: {slots: 0, article: the, text: Half a pearwood heart. It knocks on the off beat.}
    Joan's rolling pin, rolling pin: {like: mace, name: Joan's rolling pin, article: "", bonus: 1, value: 20 gp, text: "Lignum vitae, with +1 to hit. It has won every argument but the last."}
  verbs:
    accuse: [unmask, expose, confront, denounce]
    halve: [split, divide]
    rig: [set up, put up, erect, bait]
  scenes:
    hold:
      name: Little Stage
      cover: the skip
      text:
        - The company has camped behind the footlights, round a wicker skip. A tasselled cord works the curtain, and a call pipe sticks out of the wall.
        - {if: flat down, text: A flat of a palace lies across the boards., else: A flat of a palace leans over it all.}
        - {if: not overcome $warden_id, text: "There are two entrances for the cast: from the $room_a $toward_3, and from the $room_b $toward_4."}
      people: [Madame Valeska, Pettifer]
      features:
        wicker skip, hamper:
          text: [All that the company owns., {if: not skip opened, text: A string of sausages hangs out of it.}]
          on:
            open, search, look in: [{if: skip opened, say: "Tights, and the takings, which are a button."}, {set: skip opened, say: "Under the tights there is nothing of use but the sausages.", give: string of sausages}]
        prop sausages:
          if: not skip opened
          text: Stuffed stocking. No crocodile can resist them.
          on:
            take, pull, steal: {set: skip opened, say: They keep coming for some time., give: string of sausages}
        footlights, lamps: {text: A row of naked flames at ankle height. Anything wooden should keep well back., traits: [burning, hot, fixed]}
        palace flat:
          text: [{if: flat down, text: The palace is lying on its face., else: "Fourteen feet high, on one brace. It could be pushed over on a whole act, once."}]
          traits: [fixed, flammable]
          on:
            push, topple, pull, throw, use:
              - {if: flat down, say: It has had its moment.}
              - {if: fighting, set: flat down, say: You kick out the brace. The palace comes down on the other side with a great soft slap., who: foes, damage: {dice: 1d4, type: blunt}}
              - Save it for when there is somebody underneath.
        tasselled cord, curtain, tassel:
          text: Pull it, and the show starts, ready or not.
          on:
            pull, use, open, lift, raise, ring: [{if: overcome $warden_id or last come or fighting, say: The curtain is as far up as it goes.}, {say: You haul on the cord., run: call}]
        call pipe, tube:
          text: The calls come down it. You could listen.
          on:
            listen, talk, use:
              - {if: overcome $warden_id, say: It is only a pipe.}
              - {if: assault, say: '"You are ON!"'}
              - {if: five left, say: '"Under five minutes, boys and girls!"'}
              - {if: ten left, say: '"Under ten minutes, boys and girls!"'}
              - {if: twenty left, say: '"Under twenty minutes, boys and girls!"'}
              - '"Under half an hour, boys and girls!" Behind the voice, somebody is sharpening a chisel.'
    dock:
      at: A
      name: Scene Dock
      text:
        - Scenery stands in racks to the roof. Rows of small square footprints cross the dust toward the $room_h.
        - {if: walled, text: "A painted brick wall now stands across their path, marked NO THOROUGHFARE.", else: "The nearest piece is a painted brick wall, marked NO THOROUGHFARE."}
      features:
        painted brick wall, brick wall, painted wall, flat, scenery, racks:
          text: [{if: walled, text: "You can slip round the end of it, because you know that it is canvas.", else: "It would not stop a cat, but it might stop something that believes in scenery. Eight minutes would drag it out and brace it."}]
          on:
            rig, push, pull, use, put, take, lift, plug, spike, turn, make: {run: set wall}
        square footprints, prints, dust: {text: Constables' boots. They have gone carefully round a painted puddle., traits: [fixed]}
      on:
        plug, spike, rig: {if: not walled, run: set wall}
        any: {with: [brick wall, painted wall], if: not walled and not fighting and not (doing examine or doing read or doing search or doing knock or doing burn or doing attack or doing touch or doing ask or doing listen), run: set wall}
    swamp:
      at: B
      name: Stage Nursery
      text:
        - A clockwork crocodile twelve feet long lies beside a row of empty cradles.
        - {if: wound, text: It is ticking., else: A key sticks out of its back.}
        - {if: baited, text: Sausages are draped across the cradles.}
      features:
        clockwork crocodile, croc, key, jaws:
          text: [A plate on its jaw says GOES FOR THE SAUSAGES AND ANYTHING NEAR THEM., {if: not wound, text: It would take six minutes to wind.}]
          on:
            turn, use, rig, wake:
              - {with: string of sausages, run: bait}
              - {if: wound, say: The spring is as tight as it will go.}
              - {set: wound, say: "You walk the key round two hundred times. One eye opens, and looks about for sausages.", time: 6 minutes}
            give, show, put: {with: string of sausages, run: bait}
        empty cradles, cradle:
          text: They are still rocking. Whatever sleeps in them comes back this way for its rattle before it goes on.
          on:
            put, rig, tie, use: {if: carrying string of sausages, run: bait, else: You would want something that a crocodile likes.}
      on:
        drop, throw, put, use: {with: string of sausages, run: bait}
    loft:
      at: F
      name: Puppet Loft
      text: Spare legs hang from the rafters in pairs. A kitchen has been chalked on one wall, and somebody has been scrubbing its floor.
      people: Mistress Joan
      features:
        spare legs, leg, rafters: {text: "Limewood, in all sizes. One would make a club.", traits: [loose, heap, long, hard, flammable]}
        chalk kitchen, drawing, stove, dresser:
          text: It has a chalk stove, and a chalk window with the sun in it. A real drawer is let into the chalk dresser.
          traits: [fixed]
        real drawer:
          text: [{if: drawer out, text: Empty., else: Her housekeeping is in it.}]
          on:
            open, pull, search, steal, take:
              - {if: drawer out, say: It is empty.}
              - {if: here Mistress Joan and not joan hearted and not drawer warned, set: drawer warned, say: '"That is my housekeeping," says Joan. "I have hit a man every night for ninety years."'}
              - {set: drawer out, say: You take out a twist of coins., give: 2d6 gp, do: {if: not joan hearted, attitude: {Mistress Joan: hostile}}}
    bench:
      at: K
      name: Carver's Shop
      text:
        - Hundreds of wooden hearts fill a bin, all of them failures. A fine saw is clamped to the bench, under a fresh drawing of a face.
        - {if: not heart out, text: "When you stand still, there is a very faint knocking."}
      features:
        bin, hearts, failures, knocking:
          text: [{if: heart out, text: The rest are only wood., else: "They all look alike. To go through them by hand would take eight minutes."}]
          on:
            listen, follow: {run: hear heart}
            search, take, dig, pour, look in: [{if: heart out, say: The rest are only wood.}, {set: heart out, say: "You pick them up one at a time. The last but three kicks in your hand.", give: wooden heart, time: 8 minutes}]
        fine saw, bench, clamp:
          text: The maker has pencilled on the bench beside it, "Too strong for one. Would half do?"
          read: Too strong for one. Would half do?
          on:
            use, cut, halve, put: {run: saw heart}
            take: It is clamped fast. Work would have to be brought to it.
        fresh drawing, face, sketch:
          text: It is a working drawing of a plump, jolly man, with the hinges marked. It is dated yesterday, and labelled PETTIFER (REPLACEMENT).
          on:
            examine, read: {continue: true, set: suspected, clue: Mister Clack carved a replacement for Pettifer yesterday.}
      on:
        listen: {if: not heart out, run: hear heart}
        cut, halve, break: {with: wooden heart, run: saw heart}
  people:
    Madame Valeska:
      aliases: [manager, manageress, woman]
      text: She has played queens in barns for thirty years, and is measuring the place for a transfer.
      greeting:
        - {if: overcome $warden_id, text: '"Darlings, you were adequate. We all go out by the $entrance."'}
        - {if: contracted and not overcome $warden_id, text: '"Hollow, remember. And do speak up."'}
        - {if: not contracted and not overcome $warden_id, text: '"I want him knocked down and not improved. Restrung, he would make my fortune; but give him that heart he is after, and he will never be funny again. Double pay if he stays hollow. Agreed?"'}
      topics:
        yourself, valeska, company: '"We were seven. The others have been called for fittings."'
        job, plan, help, do, prepare, advice, defend, show: [{if: overcome $warden_id, say: '"Bow, and get off."'}, '"Act One is constables, from the $room_a. Act Two is babies, from the $room_b. Act Three is him. Go and spoil what you can, and take the sausages. You have time for two errands, or three at a run."']
        time, how long, when, curtain: [{if: overcome $warden_id, say: '"We are down, dear."'}, {if: ten left or assault, say: '"Places!"'}, '"He called the half as you came in. Listen at the pipe."']
        mister clack, clack, puppet: [{if: overcome $warden_id, say: '"What timing he had."'}, '"He dresses in the $sanctum. One could go round beforehand, but he has his friends in."']
        heart: [{if: halved, say: '"Half? Half-hearted is how most of us go on. That might do."'}, '"In the $room_k, I suppose, where he was made. It is a good step past the dock, by the back ways. Leave it there."']
        pettifer, comedian, comic: [{if: unmasked, say: '"I thought that he had got better. Then ours is hanging in the $sanctum, poor lamb, and sober at last."'}, '"He was called for a fitting yesterday, and came back, which nobody else has. And off the drink! He has not so much as blinked."']
        joan, wife: '"In the $room_f, off the dock. A supporting player with a grievance."'
        way, danger, traps: {say: '"Our juvenile discovered that $trap_fact."', know: $trap_spot, clue: Madame Valeska says that $trap_fact.}
        pay, money, fee, double: '"$Purse, and the same again for a star that I can use."'
        come, join, follow: '"I never leave a stage."'
        ready, cord, early: [{if: overcome $warden_id or last come, say: '"There is no Act Four."'}, '"Then pull the cord, dear, and sparkle."']
        yes, agreed, deal, promise: [{if: contracted or overcome $warden_id, say: '"So you said."'}, {set: contracted, say: 'She gives you something from her reticule. "For the voice. Call it an advance."', give: $healing, clue: Madame Valeska pays double if Mister Clack is beaten without his heart.}]
        "no": '"An artist. How tiresome."'
      on:
        show, give: {with: [wooden heart, other half], say: '"Take it away, it is making me remember my husbands."'}
    Pettifer:
      aliases: [comedian, comic, man]
      rank: follower
      blow: {name: wooden fist, type: blunt}
      tags: [fearless]
      weak: fire
      text: [{if: unmasked, text: "The paint has cracked along his jaw, and there is limewood under it.", else: "The low comedian is plump and rosy, and keeps well back from the footlights. There is a little sawdust on his collar."}]
      greeting: [{if: overcome $warden_id, text: He has stopped in the middle of a smile., else: '"Hello, boys and... hello! Do tell me all your plans. And if you should find a heart, bring it to me, and I will keep it safe."'}]
      topics:
        yourself, name, fitting, yesterday: '"I am Pettifer! I have a mother, and I like to eat food."'
        heart, where, carver, shop: '"Not in the $room_k, oh no. Nothing to see there. Try the $sanctum, by yourselves!"'
        mister clack, clack: '"A great artist, and so good to his friends. I hear."'
        valeska, madame: '"She has a lovely big one. You can hear it from here."'
        joan, wife: '"Nobody listens to her. Do not you start."'
        job, plan, help, do, wall, constables, dock: '"You put up whatever you like in the $room_a, and I will pop out and check it for you."'
        health, sawdust, collar, footlights, fire, blink, drink: '"Never better! That is only dandruff." He moves a little further from the flames.'
        come, join, follow: '"I am better placed here."'
        "yes": '"That is the way to do it!"'
        "no": '"Oh yes you will."'
      on:
        any: {with: [a puppet, being a puppet], if: not unmasked, run: unmask}
        ask, say: {with: [wood, wooden, drawing, replacement, traitor, spy, liar, a puppet], if: not unmasked, run: unmask}
        accuse, knock, touch, search, prod, burn, intimidate: {if: not unmasked, run: unmask}
        give:
          - {with: wooden heart, if: not unmasked, say: 'A little door flies open in his waistcoat, through the cloth. You snatch the heart back.', run: unmask}
          - {with: ration, say: "He puts it in his mouth, and you hear it land. It drops out of his trouser leg, and you take it back."}
        show: {with: [wooden heart, other half], say: His head turns to follow it. His shoulders do not. "Give it to me!"}
    Mistress Joan:
      aliases: [judy, wife, puppet wife]
      rank: leader
      blow: {name: saucepan, type: blunt}
      tags: [fearless]
      text: [Clack's stage wife has a mob cap and a nose mended many times., {if: joan hearted, text: She keeps one hand on the door in her chest., else: She has a little door in her chest too.}]
      greeting:
        - {if: joan hearted, text: '"So this is being cross. I had only done the movements."'}
        - {if: not joan hearted, text: '"Ninety years he has hit me, and it never crossed his mind that I have a door as well. There is one heart in the $room_k. Give it to me and not to him, and I will stand up with you. Will you?"'}
      topics:
        yourself, joan, door, kitchen: '"I should like to mind about something. I drew the kitchen, to be ready."'
        heart, where, find, bin: [{if: joan hearted, say: '"It is heavier than it looks."'}, '"He has been through that bin a hundred times. But he never stops talking, and it is a thing that you have to listen for."']
        mister clack, clack, husband: [{if: overcome $warden_id, say: '"He is quieter. It suits him."'}, '"With a heart in him he would split like a log. I would rather have it, and do the splitting."']
        marriage, half, share, saw, both: '"Married people are meant to go halves." Her jaw clicks for a while. "I could put up with that."'
        pettifer, comedian: {say: '"Which? The one on the stage is limewood. Knock on him."', set: suspected, clue: Joan says to knock on Pettifer.}
        valeska, madame: '"She would have him back on the strings by Monday, and me under the stick."'
        crocodile, sausages, babies, constables: '"Wind the crocodile, and lay the sausages on the cradles. I never could take to those babies."'
        secret, way, treasure, hidden: [{if: joan hearted, say: '"I dust everywhere. I know that $secret_fact, and there is something $cache_where."', know: [$secret_spot, $cache_spot], clue: "Joan says that $secret_fact, and that something is hidden $cache_where."}, '"I know several. I do not care enough to say."']
        come, join, follow, help: [{if: joan hearted, say: '"Try and stop me."'}, '"I have not the heart."']
        "yes": [{if: not joan hearted and (carrying wooden heart or carrying other half), run: heart joan}, '"We shall see."']
        "no": '"No. Well. I do not mind. That is the trouble."'
      on:
        give, put: {with: [wooden heart, other half], run: heart joan}
        show: {with: [wooden heart, other half], say: Her little door swings open by itself.}
  scripts:
    set wall:
      - if: walled
        say: It is standing nicely.
        else: {set: walled, say: "You walk it out of the rack, brace it across the footprints, and dust the bricks.", time: 8 minutes}
    bait:
      - {remove: string of sausages, set: baited, say: You festoon the cradles with sausages., do: {if: wound, say: The crocodile's eye follows every link., else: The crocodile takes no notice. It has run down.}}
    hear heart:
      - {if: heart out, say: The bin is silent now., else: {set: heart out, say: "You hold your breath, follow the knocking down with one arm, and close your hand on it.", give: wooden heart, xp: 1}}
    saw heart:
      - if: carrying wooden heart and not halved
        set: halved
        say: You saw down the middle of the peg, for four bad minutes. Both halves go on knocking. Either would fit a door.
        give: other half
        clue: The heart is in two halves, and both are beating.
        time: 4 minutes
        else: {if: halved, say: Quarters would be cruel., else: You have nothing that wants halving.}
    heart joan:
      - if: joan hearted
        say: '"One is plenty. That is his."'
        else:
          set: joan hearted
          do: {if: carrying other half, remove: other half, else: {remove: wooden heart}}
          say: She pegs it in, and stands a moment. "Oh, the BRUTE," she says. She hands you her rolling pin and takes down a saucepan.
          give: Joan's rolling pin
          join: Mistress Joan
          xp: 1
    unmask:
      - {set: unmasked, say: 'You rap on his forehead, and it sounds like a door. "Oh no I''m not!" says Pettifer, and his jaw drops to his chest.', attitude: {Pettifer: hostile}, xp: 1}
    arrival:
      - say: '"Half an hour, boys and girls!" squeaks the pipe in the wall. "Everybody on stage for the curtain, and bring your insides!"'
        clue: "The curtain rises on the $room_h half an hour after you first came to it. Pulling the cord raises it early."
    idle: ["The house is not in yet. You could pull the cord, and go up early."]
    early warning: ['"Twenty minutes, boys and girls!" It comes out of every crack in the chalk.']
    late warning: ['"Ten minutes, boys and girls!" Somewhere a great many small feet are being screwed on.']
    last warning: ['"Five minutes! Beginners to the $room_h, please!" A band of combs and paper strikes up.']
    alarm: [A drum rolls through the whole theatre. The curtain is up.]
    missed: ["From the $room_h comes a great voice, playing for time. You have missed your entrance, and she is having to throw the interval drinks."]
    failing: ["The voice in the $room_h has got through all of the queens and is down to comic songs. She has twelve minutes of material left."]
    first wave:
      - {if: walled and not unmasked and here Pettifer, set: betrayed, say: 'Pettifer strolls to the wings. "It is only CANVAS, officers!" he calls, and strolls back. "It slipped out," he says.'}
      - if: walled and not betrayed
        say: Act One. In the $room_a the constables halt at the wall, read it, and go home. One who cannot read comes through it.
        spawn: {kind: wooden constable}
        else: {say: "Act One. Enter the constables, from the $room_a, at the double.", spawn: {kind: wooden constable, count: 2}}
    second wave:
      - if: wound and baited
        say: Act Two. There is a whirr from the $room_b, and a noise like a cart going over a hencoop. A rattle rolls in, alone. Wait, and it will be Act Three.
        xp: 1
        else:
          - {if: wound or baited, say: "In the $room_b, a crocodile needs both winding and sausages, and does nothing."}
          - {say: "Act Two. Enter the babies, howling.", spawn: {kind: wooden baby, count: 3}}
    last wave:
      - Act Three. A hooked nose comes round the curtain, a long way ahead of the rest.
      - {if: visited "$sanctum", say: '"You walked out of my dressing room!" it says. "Nobody walks out twice!"'}
      - {if: here Pettifer and not unmasked, set: unmasked, say: '"Here they are, Father!" cries Pettifer, and his jaw drops open on a hinge.', attitude: {Pettifer: hostile}}
    lull:
      - {if: here Madame Valeska and not late, say: Madame Valeska comes round with the interval drinks and some notes., do: {who: party, heal: $harm}}
      - The curtain dips. It is a short interval, and you have only to wait.
    relief:
      - Somewhere out in the dark, one pair of hands claps.
      - {if: here Pettifer and not unmasked, say: Pettifer folds up backward with a clatter. He was limewood., dismiss: Pettifer}
      - if: here Madame Valeska and not hostile Madame Valeska
        say: Madame Valeska pays you from her stocking.
        give: $purse
        do:
          - {if: not edge, say: '"Hollow as a drum, and he will restring," she says, and tries the other stocking.', give: $purse}
          - {if: edge and halved and joan hearted, say: '"I said hollow. But half a heart will glue, and I can bill them as a couple." She tries the other stocking.', give: $purse}
          - {if: edge and not (halved and joan hearted), say: '"Split from end to end," she says. "I could have had him in every town in the kingdom."'}
      - Your exit is by the $entrance, whenever you like.
  hints:
    - {if: overcome $warden_id, steps: [The show is over. Leave by the $entrance.]}
    - {if: assault, steps: ["Stay on the $room_h and wait for each act.", "If you have the heart, give it to Mister Clack when he comes on."]}
    - {if: heart out and not halved and not joan hearted, steps: ["Two puppets want that heart. Read the bench in the $room_k.", "Give it to Joan, or keep it for Clack, or saw it in half. Pull the cord on the $room_h to begin."]}
    - {if: besieged, steps: ["There is a wall to put up in the $room_a, a crocodile to wind and bait, and a heart to listen for in the $room_k. Pick two or three.", Take a good look at Pettifer. Then knock on him., Pull the cord when you are ready.]}
    - steps: [The company is on the $room_h. Go on in.]
  endings:
    - when: fallen
      deed: left Madame Valeska to Mister Clack at $house, and he made a puppet of her
      lose: The song stops in the middle of a line. When you next see Madame Valeska she has rosy cheeks, and is word perfect.
    - when: overcome $warden_id and edge and halved and joan hearted and in "$entrance"
      xp: $xp
      deed: sawed a heart in two at $house, and shared it between Mister Clack and his wife
      win:
        - Half a heart splits Mister Clack only halfway, and he is glued by morning. He is sorry for about half of it, which is as much as most people manage.
        - {if: dead Mistress Joan, text: "He spends the winter mending Joan, and gets the nose right.", else: Joan has the other half and the stick.}
        - They go on tour together. It is a much quieter play now, and people come out of it holding hands.
    - when: overcome $warden_id and edge and in "$entrance"
      xp: $xp
      deed: gave Mister Clack, the puppet of $house, a heart, and buried what it left of him
      win:
        - Mister Clack had a heart for about a minute, and felt all of it. You bury the pieces outside.
        - {if: contracted and not dead Madame Valeska, text: Madame Valeska has you blacklisted in eleven barns.}
        - {if: not dead Mistress Joan, text: "Down in the loft, Joan goes on scrubbing her chalk floor, and does not mind."}
        - $Epilogue
    - when: overcome $warden_id and in "$entrance"
      xp: $xp
      deed: knocked down Mister Clack, the puppet of $house, and left him as hollow as ever
      win:
        - Mister Clack goes down as hollow as he was made.
        - {if: not dead Madame Valeska, text: "Madame Valeska has him restrung with piano wire, and he is the hit of the season. She keeps his box locked, and sleeps in a breastplate."}
        - {if: joan hearted and not dead Mistress Joan, text: "Joan walks out into the rain and minds it very much. She has never been so happy."}
        - {if: betrayed, text: You never trust a comedian again.}
