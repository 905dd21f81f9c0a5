title: <The Long Shift at|No Whistle at|Overtime at> $mine
words:
  warden: Overman <Jago|Rodda|Skewes>
  epilogue: The rails at $mine have begun to rust at last.
intro: When the roof came down at $mine, the owners sealed the shaft and sold the ponies. Nobody told the night shift, which is still at work.
history: the roof fell on the night shift, and $warden will not let them stop until he has blown the shift whistle
relic: {"great nugget": "It is the size and very nearly the shape of a sleeping cat."}
keepsake: {"shift whistle": {slots: 0, text: "Brass, with $warden's tooth marks.", on: {blow: It makes no sound. It is not yours to blow.}}}
mentions: [whistle]
edge:
  - say: He puts the whistle between his teeth and heaves. Nothing comes, for the beam is through his wind. He fights on with half his mind, and every blow that you land shifts the beam a little.
  - {who: $warden_id, grant: {condition: shaken, for: 1 day}}
warden:
  $warden, overman, beam:
    proper: true
    text: A broad man with a roof beam through him, which he has learned to work round.
    lore: He cannot end the shift without his whistle, nor blow it until the beam is knocked loose.
    tags: [undead, fearless, person]
    blow: {name: measuring stick, type: blunt}
    meet: '"Idlers," says the overman, and pats his chest for something that is not there.'
    peace: The beam drops out of him. He takes his first breath in forty years and spends it on one long note. All through the mine you hear tools being put down, and then he is dust.
    topics:
      yourself, name, job: '"$Warden, night shift. I keep the men at it until I blow for time."'
      lost, missing, cord: {if: edge, say: '"I have it. I have not the wind."', else: '"It was on this cord. I put it down for one minute."'}
      shift, men, miners, hewers, work, stop, rest: '"Good lads. Flatter than they were. They stop when I blow, and not before."'
      roof, beam, accident, dead, hurt: '"A slight fall of ground. It has been reported."'
      owners, company, cart: '"They are sending a cart. They have been very busy."'
      boy, lad, cap: '"Always larking. He has not looked me in the eye for some time."'
      silver, ore, lode, nugget, treasure, take, borrow, have: '"Company property, to the ounce. It is not for me to give."'
      way, ahead, exit, out: '"Nobody goes to grass before time."'
      come, join, follow, along: '"Leave the face? In the middle of a shift?"'
omen:
  text: Somebody $there is counting strokes aloud, and has reached a very large number.
  features: {"counting, strokes, voice": {text: It is a wheeze with no breath behind it., traits: intangible}}
sanctum:
  Mother Lode:
    text: The whole end wall is silver, as bright as a fish. Forty years of ore are stacked in front of it, neatly, for a cart that will not come. One tall stack leans.
    cover: the stacked ore
    features:
      silver, lode, end wall:
        text: You could not get it out without forty years of your own.
        traits: [fixed, metal, shiny]
        on:
          take, dig, cut, force: You make one bright scratch. It is all one piece, and so is the hill.
      stacked ore, stacks: {text: "Every stack has been chalked with its weight. It is raw ore, and it does need the cart.", read: "Two tons. Two tons. Two tons and a bit, with apologies.", traits: [fixed, stone, climbable]}
      tall stack, leaning stack: {text: It is the two tons and a bit. The bit is on top., traits: [tall, heavy, stone]}
records:
  - text: A boy's cap hangs on a spike, with a note pinned to it.
    features: {"cap, note, spike": {text: "A very small cap, with the spike driven right through it. The note is in pencil.", read: It was only for a joke. I was going to put it back on his cord at six.}}
    clue: A boy's note says that he took something from a cord, for a joke, on the night of the fall.
  - text: A company notice is pasted up here.
    features: {company notice: {text: "It has a black border, and a great deal of paste.", read: The shift ends at the overman's whistle AND NOT BEFORE.}}
    clue: Nobody in the mine may stop work until the overman blows his whistle.
  - text: An accident book hangs on a string.
    features: {accident book: {text: There is one entry., traits: [fixed], read: "Overman, beam through chest. Short of wind. It moves if struck, but nobody likes to."}}
    clue: The beam through the overman takes his wind, and moves if it is struck.

situation:
  structure: descent
  opening: Two days ago the new owners' valuer, Miss Angove, went down the ore pass to see why a shut mine still makes a noise. Her mother has offered $purse to have her back. Nobody has ever come up the ore pass, so you will need to find how the men did it, before your torches are gone.
  errand: Go down the ore pass, find Miss Angove, and bring her round to the $entrance.
  keepsake:
    shift whistle:
      on:
        blow:
          - {if: dead $warden_id and not blown, set: blown, xp: 1, say: "The post being vacant, it sounds. The note goes down through every level, and one after another the picks stop."}
          - {if: blown, say: Once was enough.}
          - It makes no sound. It is not yours to blow while there is an overman.
  warden:
    $warden, overman, beam:
      on:
        pull, push, break, take, force: {if: edge, run: haul beam, else: '"Leave that beam," he says. "What would I want wind for, with nothing to blow?"'}
        persuade, lie, bribe, intimidate: '"Grievances after the whistle," says the overman.'
  ways:
    1:
      aliases: [ore pass, pass, chute]
      text: It is as smooth as a bottle and bends twice. You could go down it, and never up.
      say: You sit on the lip and let go.
    3:
      aliases: [shaft]
      text: The cage runs up the shaft between two greased guides.
      blocked: The cage does not stir. It wants men on the capstan, or a key in the water brake.
      say: The cage swings and the wet rock slides by.
    4:
      door: pay gate
      text: The men came out by it, past a clerk. It has a latch on the inner side only, and opens from the $sanctum to the $entrance.
      near: {text: "The pay gate $there is for coming out by, and has no handle on this side."}
      from_far: {blocked: The overman has his back to the pay gate. Nobody goes to grass while he stands.}
  timers:
    next try: {after: 1 round, do: {clear: just tried}}
  scripts:
    look down: {say: "You drop a pebble in, and it is still rattling when you lose interest. No rope will follow those bends, and there is no coming back this way. You will have only the light that you carry. Go down again if you mean it."}
    landed:
      - {if: sacked, say: You land sitting. The sacks are smoking., else: {say: You land with a good deal less skin., who: party, damage: 1}}
      - clue: The ore pass cannot be climbed. The men must have had another way up.
    plans: {set: paid, say: The old plans show that $secret_fact. A pencil cross marks something $cache_where., know: [$secret_spot, $cache_spot], clue: "The plans show that $secret_fact, and a cross $cache_where."}
    dwindle:
      if: not lit up and not fighting and not dark
      say: {sequence: ['A dead voice calls "Fire in the hole!" A thump of air comes down the level and takes your flame with it.', The night shift fires another round of shots. They have no flames of their own to think of.]}
      douse: yes
    # A turn has room for two quick acts, so this is held to one try a round.
    haul beam:
      if: just tried
      say: You spit on your hands and get a fresh grip. The next heave must wait until he has had his swing.
      else: {set: just tried, start: next try, run: heave}
    heave:
      check:
        attribute: str
        dc: 10
        success:
          - {add: heaves, wake: $warden_id}
          - {if: heaves = 1, say: You set a boot against his belt and haul. A yard of beam comes out. There are two more in him.}
          - {if: heaves = 2, say: "Another yard, and he wheezes like a pump. One more heave, if he will stop hitting you."}
          - {if: heaves = 3, say: The last yard comes all at once and sits you down., run: peace, do: {run: down tools}}
        failure: {say: 'He turns to see to something, and the beam takes you with it. It has not budged.'}
    down tools: {if: here attendants and not overcome attendants, say: The rest stop in the middle of a blow. It is past their time., dismiss: attendants}
    glimmer: {say: Your hand finds a rotten prop that shines with foxfire. You break off a piece.}
    topped: {say: The air here has been outdoors within the year. You cannot be far from grass.}
    confess:
      - if: not owned up
        set: owned up
        say: '"It was me. I hid it for a lark, and then the roof came in, and it never seemed the moment." He wipes his nose. "It''s $weakness_where. Can I come and say sorry? I daren''t on my own."'
        know: $weakness_spot
        clue: Bolitho hid the whistle $weakness_where. He wants to come and own up.
        xp: 1
        else: '"I''ve said it was me. I put it $weakness_where."'
    take boy:
      - if: owned up
        say: He takes hold of your coat, and weighs nothing.
        follow: Bolitho
        else: '"What, near him? With what I''ve... with what that lady''s done?"'
    sell whistle:
      - remove: shift whistle
        set: sold
        say: She buttons it into an inside pocket. "Forty men, no wages, for ever. I shall be made a partner." She counts out your fee and gets to her feet.
        give: $purse
        follow: Miss Angove
        clue: Miss Angove has the whistle, and is coming. Her key works the water brake at the $foot_room.
      - {if: not key out, set: key out, give: brake key}
      - run: candle
    candle: {if: not candle given, set: candle given, say: She pinches out her candle and lets you carry it., give: valuer's candle}
    read petition:
      - if: not moved
        set: moved
        say: She reads it twice. "They have spelt 'respectfully' four ways. Plant does not do that." She stands up. "I had better inspect them. Take me there."
        follow: Miss Angove
        clue: Miss Angove will come to the $foot_room to see the men for herself.
        run: candle
        else: '"I have read it. I could recite it."'
    strike:
      - set: [lit up, way up]
        say: He holds it up, and for the first time in forty years they see each other. It is quiet for a while. "Well," says Digory. "That's why we're never hungry." They vote to come out on strike, and by the new light he writes something and hands it to you. "The lads'll wind you up, and I'll come and have a word with the overman. But no company rides till the company's read that."
        give: petition
        side: {Digory Uren: allies}
        attitude: {Digory Uren: friendly, capstan hand: friendly}
        follow: Digory Uren
        clue: The men will wind the cage, but not for Miss Angove until she has read their petition and faced them.
        xp: 1
      - {if: here Miss Angove, run: pay off}
    pay off:
      - set: signed
        remove: petition
        say: Miss Angove looks along the row of faces, and gets as far as the third. She writes PAID OFF, WITH ARREARS across a page and signs it. "It still needs the whistle," says a voice from the capstan, "but you can ride, miss."
        xp: 1
        clue: The men are paid off. The shift still ends only at the whistle.
      - {if: sold, clear: sold, give: shift whistle, say: She hands you the whistle without looking at it.}
    brake:
      - set: [braked, way up]
        say: The key turns. Water thunders into a tank overhead, and the cage strains at its catch.
        clue: The water brake will lift the cage, with anyone in it.
      - {if: not lit up and here capstan hand, say: '"Blacklegs," says somebody, and the capstan bars come out of their sockets.', attitude: {capstan hand: hostile}}
  items:
    valuer's candle: {slots: 0, burns: 20 minutes, radius: 20, text: It has twenty minutes left. She has marked them.}
    brake key: {slots: 0, text: A square steel key with a company label. It lets the cage be worked without men., on: {use: {if: in "$foot_room" and not braked, run: brake}}}
    petition: {slots: 0, aliases: [letter, paper], text: Forty names in a ring so that none comes first., read: "We respectfuly beg to say that we are dead, and would respeckfully like to go home. Yours respectfully, the Night Shift (respectfly)."}
  people:
    Bolitho, boy, lad, nipper:
      hp: 4
      tags: [undead, person]
      attitude: friendly
      text: A door boy of nine, rather flat, with no cap. One hand keeps going to his neck, where a cord would hang.
      greeting:
        - {if: overcome $warden_id, text: '"Is it time? Can I go?"'}
        - {if: owned up and not overcome $warden_id, text: '"You won''t let him use the stick?"'}
        - {if: not owned up and not overcome $warden_id, text: '"You''re the second this week. I want to go home, only we can''t till the whistle goes, and that lady''s pinched it. I saw her. It wasn''t me."'}
      topics:
        yourself, name, who are you, home: '"Bolitho. I mind the doors. Mam''s keeping my supper hot."'
        whistle, who took it, where is it: {if: owned up, run: confess, else: '"The lady had it. It''s been gone forty years, and she took it." He looks at his feet.'}
        cap, note, joke, lark, liar, lying, lie, truth, forty years, two days, cord, you took it, you hid it, was it you, own up: {run: confess}
        lady, Miss Angove, valuer, woman: '"She came down Tuesday, and went and sat in the $camp_room with a candle. She counted me."'
        overman, $warden_id, stick: {if: overcome $warden_id, say: '"He never even shouted."', else: '"He''s up top, by the gate. He''s got a stick a fathom long, and he measures you with it."'}
        Digory Uren, men, shift, miners: '"Mr Uren''s gang is on the capstan. They''ve had no candles since the fall. They don''t know what they look like, and I''ve not said."'
        way out, way up, cage, exit, danger, traps: {say: '"There''s only the cage, at the $foot_room. And mind, $trap_fact."', know: $trap_spot, clue: "The cage is at the $foot_room. Bolitho says that $trap_fact."}
        come with us, join, follow, come along, yes: {run: take boy}
        "no": '"No. I wouldn''t either."'
      on:
        intimidate, persuade: {run: confess}
        show, give:
          - {with: shift whistle, run: confess}
          - '"I''m not allowed to have things."'
        arrive:
          if: in "$sanctum" and not overcome $warden_id and not said sorry
          set: said sorry
          say: '"Please, sir, it was me," says Bolitho. The overman turns right round to look at him, which with the beam takes some time.'
          who: $warden_id
          grant: {condition: wide open, for: 3 rounds}
    Miss Angove, valuer, woman, lady:
      rank: follower
      blow: {name: steel rule, type: edge}
      text: A young woman in a ruined travelling suit, with ink on her chin. A steel key hangs at her belt until she has a use for it.
      greeting:
        - {if: signed, text: '"I shall be dismissed, of course. Shall we get on?"'}
        - {if: not signed and (sold or moved), text: '"To the cage, please."'}
        - {if: not signed and not sold and not moved, text: '"Mother sent you? I am not lost, I am working. There are forty hands here who need no pay, and will go on until somebody blows a whistle. Bring me that whistle and I will come, with $purse for you and the key of the cage. Those are my terms."'}
      topics:
        yourself, job, valuer, mother, rescue: '"I value things. Mother married a miner and has never had a carpet. She is going to have one."'
        whistle, took it, stole, pinched: {if: sold, say: '"It is quite safe."', else: '"If I had it I should not be sitting here. It went missing forty years ago, and I came on Tuesday. Who says that I took it?"'}
        boy, Bolitho, lad: {if: owned up, say: '"So it was the child. I had him down as a fitting."', else: '"He runs away whenever I say whistle. Ask him where his cap is."'}
        men, Digory Uren, shift, miners, dead, cruel: {if: signed, say: '"The third one had my father''s ears."', else: '"They are plant. They feel nothing. If they objected, they would put it in writing."'}
        overman, $warden_id: {if: overcome $warden_id, say: '"Written off."', else: '"He stands between the cage and the gate, and does not recognise my authority. That is where you come in."'}
        key, cage, way out, way up, brake: '"The cage has a water brake, which does away with the men. They will not like to see it used. The key is yours when the whistle is mine."'
        ledger, plans, secret, candle: '"The old plans are in the ledger. A look costs a gold piece, and the candle is not for sale."'
        come with us, join, follow, leave, come along: {if: sold or moved, say: '"I am coming."', follow: Miss Angove, else: '"With the whistle, or with a reason to change my figures."'}
        "yes": [{if: carrying shift whistle and not sold and not signed, run: sell whistle}, '"Good. Somebody down here knows where it is."']
        "no": '"Then I shall wait for somebody who likes money."'
      on:
        meet: {clue: "Miss Angove will not leave without the shift whistle, which would keep the dead at work for ever."}
        give:
          - {with: shift whistle, if: not signed, run: sell whistle}
          - {with: petition, run: read petition}
          - {with: 1 gp, if: not paid, remove: 1 gp, run: plans}
          - '"I cannot enter that under anything."'
        bribe: {if: carrying 1 gp and not paid, remove: 1 gp, run: plans, else: '"I am not bribed. I charge."'}
        show:
          - {with: petition, run: read petition}
          - {with: shift whistle, if: not signed, say: '"That is it. Will you hand it over?"'}
        steal: {if: not key out, check: {attribute: dex, skill: steal, dc: hard, success: {say: The key comes off her belt., give: brake key, set: key out}, failure: {say: She raps your knuckles with the edge of a steel rule., damage: 1}}, else: She has nothing else but figures.}
        arrive: {if: in "$foot_room" and lit up and not signed, run: pay off}
        death:
          do:
            - {if: not key out, set: key out, place: brake key}
            - {if: sold, clear: sold, place: shift whistle}
    Digory Uren, ganger, Mr Uren:
      rank: follower
      blow: {name: pick, type: point}
      tags: [undead, fearless, person]
      text: [The ganger. The left side of him is a fine figure of a man., {if: not lit up, text: He keeps his face turned from your light.}]
      greeting:
        - {if: lit up, text: '"Dead, then. It''s a weight off, in a way."', else: '"Keep that back, it''s a shilling fine to use a visitor''s light. If we had one of our own, now. The lads have a feeling that something''s wrong, and we''d like a look. Give us a torch to keep, and we''ll wind you up the shaft. Will you?"'}
      topics:
        yourself, name, ganger: '"Digory Uren. I speak for the men, having the most jaw left."'
        torch, light, candle, want: {if: lit up, say: '"Best torch I ever hated."', else: '"A torch, or a lantern, or a flask of oil. To keep. I know what it is to ask, down here."'}
        men, lads, shift, dead, wrong, strike: {if: lit up, say: '"Out, to a man. But we can''t go home till it''s blown."', else: '"It''s been a long night, and Harry''s gone very quiet since he lost his hat and that."'}
        whistle, boy, Bolitho: '"It went the night of the fall. The boy was giggling at five, and hasn''t since."'
        overman, $warden_id, beam: {if: overcome $warden_id, say: '"He was fair. I''ll say that, now he can''t hear."', else: '"He''d blow if he could. Give him the whistle and he''ll still want that beam knocked or hauled out of him, and he won''t stand still for it."'}
        lady, Miss Angove, company, valuer, petition, writing: {if: signed, say: '"She looked at us. That''s more than the last lot."', else: '"She''s in the $camp_room, pricing us. We''ll not wind her up to sell us."'}
        cage, capstan, brake, key, way out, way up: '"We wind it, or the water brake does and puts us out of a job. The lads would take that hard."'
        treasure, savings, reward: {if: lit up, say: '"We''ve no use for it now. Look $cache_where."', know: $cache_spot, clue: The gang's savings are $cache_where., else: '"We''ve a bit put by, for friends."'}
        come with us, join, follow: {if: lit up, say: '"Right behind you."', follow: Digory Uren, else: '"Not in work time."'}
        "yes":
          - {if: lit up, say: '"Ay."'}
          - {if: carrying torch, remove: torch, run: strike}
          - '"You''ve no torch to give. Oil would do."'
        "no": '"No. Well. We''ve managed."'
      on:
        meet: {clue: Digory Uren's gang will wind the cage in return for a torch.}
        give:
          - {with: torch, if: not lit up, remove: torch, run: strike}
          - {with: oil flask, if: not lit up, remove: oil flask, run: strike}
          - {with: lantern, if: not lit up, remove: lantern, run: strike}
          - {with: shift whistle, say: '"Not mine to blow. Put it in his hand, up top."'}
          - '"Kindly meant."'
        show: {with: shift whistle, say: He takes off what is left of his hat. "Don't let the lady have that."}
  monsters:
    capstan hand, hand, men, gang, lads:
      rank: follower
      blow: {name: capstan bar, type: blunt}
      tags: [undead, person]
      attitude: neutral
      text: He has walked a trench round the capstan, and is in it to the knees.
      greeting: '"Talk to the ganger."'
  scenes:
    threshold:
      text: Daylight comes through the bars of the pay gate.
      on: {round: {if: blown or (edge and overcome $warden_id), run: down tools}}
    brink:
      name: Ore Pass
      text: The rails end at a polished hole in the floor, where the tubs were tipped. A lady's umbrella is hooked on the tipping bar, with a label. Beside it is a stack of sacking.
      features:
        tipping bar, hole, lip: {text: "The hole goes down like a throat. A long way below, picks are working.", traits: [fixed], on: {tie: "A rope would saw through on the first bend, as several have."}}
        umbrella, label: {text: It has been left to keep her place., read: "J. Angove. Gone down. Back by the cage. Have key.", on: {take: It is the only thing that her mother would have to remember her by. You leave it for now.}}
        sacking, sacks, stack:
          text: [{if: sacked, text: You have had the thickest., else: The boys used to ride down on these. Those who went without walked oddly for a week.}]
          on: {"take, use, sit, wear, ride, push": {if: not sacked, set: sacked, say: You each tie a sack on behind., else: You are as padded as you will get.}}
    landing:
      name: Foot of the Pass
      text: A cone of gravel rises to a hole in the roof. Somebody small has chalked a hopscotch on the floor, and worn it into the rock.
      people: Bolitho
      features:
        cone, gravel, hole: {text: The hole is ten feet up and polished like glass., traits: [heap, gritty], on: {climb: You run up the gravel and it runs down you.}}
        hopscotch, chalk:
          text: Forty years of one player. The last square says HOME.
          on: {"play, jump, use, dance": {if: not hopped and here Bolitho, set: hopped, time: 2 minutes, say: 'Bolitho beats you hollow, and is so pleased that he tells you a secret: $secret_fact.', know: $secret_spot, clue: Bolitho says that $secret_fact., else: You hop to HOME and are still here.}}
    camp:
      name: Deputy's Cabin
      text:
        - A cupboard of a room has been made into an office, with a powder keg for a desk. A ledger lies open on it.
        - {if: here Miss Angove and not candle given, text: One inch of candle is being made to last.}
      lit: here Miss Angove and not candle given
      people: Miss Angove
      features:
        keg, desk: {text: It is empty. She checked afterward., traits: [fixed]}
        candle: {if: here Miss Angove and not candle given, text: She has ruled it off in hours., on: {take: '"That is company property," she says, and moves it.'}}
        ledger, plans, book:
          text: Columns of men, valued by the ton. Old plans are folded in at the back.
          on: {"read, open, take, search": [{if: paid or signed or not here Miss Angove, run: plans}, {if: hopped, say: 'She puts her elbow on it. "One gold piece. It has more in it than the boy''s door."'}, She puts her elbow on it. "One gold piece."]}
    foot:
      name: Shaft Bottom
      text:
        - An iron cage stands under the shaft. Its rope goes to a capstan, and a pipe comes down to a water brake with a square keyhole.
        - {if: lit up, text: The men's own flame burns on top of the capstan.}
      lit: lit up
      people: Digory Uren
      monsters: {kind: capstan hand, count: 2}
      features:
        iron cage, rope: {text: [{if: way up, text: It is ready to go up., else: It would hold six. Nothing is lifting it.}], traits: [fixed], on: {"enter, ride, use": {if: way up, say: You all crowd in and the floor drops away below., move: $head_room, else: You stand in it. It is like standing anywhere else.}}}
        capstan, bars: {text: It takes a gang who know the song., traits: [fixed], on: {"turn, push, use": Whoever winds it stays at the bottom. That is the flaw.}}
        water brake, keyhole, pipe:
          text: [{if: braked, text: It is running., else: "It lifts the cage by the weight of water, and wants the company's key. The lock might be picked, slowly."}]
          on:
            unlock, turn, use, put, open: [{if: braked, say: It is running already.}, {if: carrying brake key, run: brake}, You have no key for it.]
            pick, force, break: {if: not braked, time: 10 minutes, say: It takes ten minutes of your light to make a spike into something like a key., run: brake, else: It is running already.}
  hints:
    - {if: not fallen, steps: [Miss Angove went down the ore pass., "In the $brink_room, take some sacking and go down twice."]}
    - {if: overcome $warden_id and carrying shift whistle and not blown and not edge, steps: [There is no overman now., "Blow the whistle, and go out to the $entrance."]}
    - {if: overcome $warden_id, steps: [The pay gate leads from the $sanctum to the $entrance. Whoever is not with you stays below.]}
    - {if: not owned up and not carrying shift whistle and not sold and not edge, steps: ["The whistle went forty years ago. When did the lady come?", Ask Bolitho about his cap., The whistle is $weakness_where.]}
    - {if: not way up, steps: [The cage is at the $foot_room., "Give Digory a torch, or give Miss Angove the whistle and use her key on the water brake."]}
    - {if: lit up and not signed and not dead Miss Angove, steps: [Miss Angove said that the men would put it in writing., "Show her the petition in the $camp_room, and bring her to the $foot_room."]}
    - steps: ["Go up in the cage, and find the overman in the $sanctum.", "If you have the whistle, give it to him. Then pull the beam out, which takes three good heaves, or hit him until it comes loose."]
  endings:
    - when: fallen and in "$entrance" and (edge or blown) and signed and here Miss Angove
      xp: $xp
      deed: brought Miss Angove out of $mine, and got the dead night shift paid off, with arrears
      settles: Miss Angove
      win:
        - Miss Angove sets up her ledger on a barrel. At dusk forty men come out in file, and she pays each his arrears in the company's name, and each signs and goes off over the hill toward supper.
        - {if: said sorry, text: Bolitho is last. Somebody has found him a cap.}
        - She is dismissed by return of post, and goes to see whether the Colony wants anything valued. Her mother says that she never wanted a carpet. $Epilogue
    - when: fallen and in "$entrance" and (edge or blown)
      xp: $xp
      deed: got the whistle blown at $mine, and sent the dead night shift home at last
      win:
        - At dusk the night shift comes out, unpaid, and goes off over the hill without a word to anyone.
        - {if: here Miss Angove, text: Miss Angove watches her partnership go by in single file.}
        - {if: dead Miss Angove, text: You have to tell Mrs Angove something. You tell her that it was the roof.}
        - {if: not here Miss Angove and not dead Miss Angove, text: "Miss Angove is still below, revising her figures by the last of her candle. Her mother asks you to say it again, slower, and then goes to look for somebody else."}
        - $Epilogue
    - when: fallen and in "$entrance" and not edge and not blown
      xp: $xp
      deed: climbed out of $mine, and left the dead night shift working for ever
      win:
        - You come out into the day. Under your boots the picks go on, with nobody left who can tell them to stop.
        - {if: here Miss Angove and sold, text: "Miss Angove is a partner by spring, and keeps the whistle in a safe. Her mother has a carpet, and says that she can hear knocking through it."}
        - {if: here Miss Angove and not sold, text: Miss Angove goes home to her mother. She takes to advertising for a lost whistle.}
        - {if: not here Miss Angove, text: You have not brought Miss Angove. You take the long way round her mother's house.}
        - {if: lit up, text: Digory turns back at the gate. The men can see what they are now. You are not sure that it was a kindness.}
  on:
    arrive: {if: fallen and in "$entrance" and here Miss Angove and not fee, set: fee, say: Mrs Angove is waiting with the money in a teapot., give: $purse}
