words:
  place: theatre
  folk: players
  founder: <Mistress Garland|Old Burbidge|Signor Fantoccini>
  house: <the Cockpit|the Underglobe|the Phoenix|the Mole Royal>
troubles:
  - people in the Colony have been queueing in their sleep
  - there has been slow clapping at the Colony's funerals
  - nobody in the Colony has been able to leave a room without a speech
history: When plays were banned the players went underground, into an old chalk quarry. The audiences doubled.
scenery:
  walls, wall, playbills: Chalk, papered with playbills many layers deep. Every one announces somebody's farewell performance.
  floor, ground, boards: Boards, gritty with nutshells and sequins.
  ceiling, roof: Black with a century of candles.
stairs:
  text: A stair goes down, with a strip of red carpet.
  features:
    stair, stairs, staircase: Cut in the chalk, and sound. It goes down to the dearer seats.
    red carpet: {text: The carpet is painted on., traits: fixed}
doors:
  - padded door: Buttoned like a sofa, with a little round window too grimy to see through.
  - velvet curtain: It lets out a puff of moths.
  - canvas door: {text: It has been painted shut., force: easy}
  - baize door: A card on it says QUIET PLEASE, and has been shot at.
  - bead curtain: It is strung with the teeth of stage combs.
  - farce door: {text: "It has been slammed nine times a night for years, and has finally stuck.", force: easy}
natives:
  limelight moth, moth:
    {like: wick moth, text: It has eaten so much velvet that it has a pile.,
     spoor: {text: "The hangings $there have been eaten to lace.", features: {"eaten hangings, lace": {text: "The holes are as big as plates, and nearest to where the lamps were."}}}}
  chorus skeleton, dancer:
    {like: skeleton, text: It still has its spangles and it still kicks., sound: tap dancing,
     spoor: {text: "A line of spangles leads off $there, evenly spaced.", features: {"spangles, spangle": {text: "Whatever shed them was in step, and had very hard heels."}}}}
  dead usher, usher:
    {like: zombie, text: It would like to see your ticket.,
     spoor: {text: "Torn ticket halves are strewn $there.", features: {"ticket halves, stubs": {text: "One has been torn along with the finger that held it."}}}}
  flyman, spider:
    {like: giant spider, text: It has taken over the ropes and improved them.,
     spoor: {text: "One of the lines that run off $there is grey, and sticky.", features: {"grey line, sticky line": {text: "It is belayed with a perfect hitch. Nothing with only two hands tied that."}}}}
  critic:
    {like: ghoul, text: It has always lived on dead things and has not noticed the change.,
     spoor: {text: "A gnawed shinbone lies $there, with two stars scratched on it.", features: {"shinbone, bone, stars": {text: "Under the stars it says, Overlong."}}}}
  understudy:
    {like: wraith, text: It knows all your lines and is waiting for something to happen to you.,
     spoor: {text: "Somebody $there is whispering what you said a minute ago.", features: {"whispering, whisper": {text: "It is getting your voice better each time. The air from that side is very cold.", traits: [intangible]}}}}
  stage dragon, dragon:
    {like: marsh hydra, text: "Wicker and green cloth, with three heads. The men inside are long gone.",
     spoor: {text: "Green cloth scales are scattered $there, along a wide scorched track.", features: {"cloth scales, scorched track": {text: "Something as long as a barge drags itself through here, and looks three ways at once."}}}}
traps:
  - sign:
      text: A sandbag has burst on the boards $there, and another creaks above it.
      features: {"sandbag, sandbags, bag": {text: "One has fallen. The other hangs right over the way, and its rope is down to one strand.", traits: [fixed, hanging, high]}}
    trap: {name: counterweight, text: A rope whips through a pulley., found: A loose board trips the rope., find: easy, damage: $harm, type: blunt, acts: [take, touch, pull, listen]}
  - sign:
      text: A star shape is cut in the boards $there.
      features: {"star shape, hinges, trapdoor": {text: Each point has a hinge and opens upward. There is room to step round it., traits: [fixed, flammable]}}
    trap: {name: star trap, text: The floor fires you at the ceiling in a puff of red smoke., found: It is a demon's entrance and it is wound up., find: easy, damage: $harm, type: blunt, acts: [go, jump, touch, open]}
  - sign:
      text: A banana skin has been nailed down $there, before a shining plank.
      features: {"banana skin, shining plank, soap": {text: "The skin is felt, and only for show. The work is done by soap, and a plank on a pivot. The edges are dry.", traits: [fixed, slippery]}}
    trap: {name: pratfall, text: "Your feet go out, a plank comes up, and somewhere a cymbal crashes.", found: The soaped plank is hinged to meet a falling head., find: easy, damage: $harm, type: blunt, acts: [touch, take, rub, smell, jump]}
  - sign:
      text: The outline of a lady is picked out in knife holes on a target $there.
      features: {"knife target, knife board, outline, knife holes, lady": {text: The knives came from across the way. A thread still runs from the target to where they are kept., traits: [fixed, flammable]}}
    trap: {name: knife act, text: A drum rolls. You are not the shape of the lady., found: A thread at waist height works a rack of sprung knives., find: easy, damage: $harm, type: point, acts: [touch, follow, cut, stand, look in]}
locks:
  - exit:
      door: pantomime door
      barred: true
      force: hard
      aliases: [dame, painted dame]
      text: [A dame is painted on it with her arms folded., {if: not open pantomime door, text: "She is only plywood, and could be forced, but she looks as if she would enjoy an argument."}]
      on:
        talk, knock, ask, persuade: {if: not open pantomime door, say: '"Oh no you won''t," says the dame, and cups a hand to her ear.'}
    before:
      text: [{if: open pantomime door, text: The dame on the door $there is sulking., else: 'A dame is painted on the door $there. "Come through here?" she says. "Oh no you won''t!"'}]
      on:
        say, shout: {with: [oh yes, yes i will, yes we will], if: not open pantomime door, say: '"Oh, all right then," says the dame, and swings aside.', open: pantomime door, xp: 1}
        contradict: {if: not open pantomime door, say: '"Oh no you... oh, go on then," says the dame.', open: pantomime door, xp: 1}
        "yes": {if: not open pantomime door, say: '"Say it properly, dear. All of it, out loud."'}
      defines: {verbs: {contradict: [oh yes we will, oh yes i will, yes we will, yes i will]}}
    aside:
      text: A song sheet for the children has been let down on two strings.
      features:
        song sheet, sheet:
          text: The letters are a foot high.
          read: Whatever the Dame says you WON'T, boys and girls, tell her OH YES WE WILL.
    fact: the dame on the pantomime door gives way to anyone who contradicts her properly
    hints: [The dame wants the answer that any child at a pantomime would give., 'In the $before, say "oh yes we will".']
  - exit:
      door: safety curtain
      barred: true
      force: hard
      aliases: iron sheet
      text: ["Sheet iron, stencilled IN CASE OF FIRE THIS WAY OPENS BY ITSELF.", {if: not open safety curtain, text: "It could be forced, by somebody strong."}]
      on:
        burn, light: {if: not open safety curtain, say: The iron takes no notice. It is the catch that would have to feel the heat.}
    before:
      text: [{if: open safety curtain, text: "The safety curtain $there is up, over a puddle of wax.", else: An iron safety curtain hangs shut $there. Its catch is a lump of something yellow.}]
      features:
        yellow catch, lump, wax, beeswax:
          text: [{if: open safety curtain, text: It has run., else: "Beeswax, as hard as horn, with a strong spring shut up inside it."}]
          on:
            burn, light, rub: {if: not open safety curtain, say: "You put a flame to it. The wax weeps, the spring kicks, and the iron goes up for the audience to escape.", open: safety curtain, xp: 1, else: It has melted already.}
            cut, break, pull, attack: {if: not open safety curtain, time: 5 minutes, say: "You chip away until the spring gets out, by way of your knuckles. The iron goes up.", damage: 1d3, open: safety curtain, else: There is nothing left of it.}
    fact: the safety curtain opens if its catch thinks that there is a fire
    hints: [Read what is on the safety curtain. How would it know?, "In the $before, melt the wax catch."]
  - needs: {where: {"ivory pass, token": {slots: 0, text: "ADMIT BEARER AND FRIENDS, FOR LIFE. It has outlasted the bearer."}}}
    exit:
      door: turnstile
      key: ivory pass
      pick: hard
      aliases: [coin slot, slot]
      text: Brass, from floor to roof. A plate says PATRONS SHOW PASS. OTHERS, FIVE GOLD.
      on:
        show, put, give:
          - {with: ivory pass, say: The turnstile bows slightly and spins free., open: turnstile}
          - {with: 5 gp, if: not open turnstile, remove: 5 gp, say: It bites each coin and lets you by., open: turnstile}
        bribe: {if: carrying 5 gp and not open turnstile, remove: 5 gp, say: Five gold pieces rattle away into the hill. The turnstile spins free., open: turnstile, else: "It takes five gold pieces and gives no credit."}
    before:
      text: A tall brass turnstile stands $there, with a coin slot and a plate of prices.
      features: {"plate of prices, plate, prices": {text: It is screwed to the turnstile., read: "PATRONS SHOW PASS. OTHERS, FIVE GOLD.", traits: fixed}}
    fact: the turnstile takes five gold, or else a patron's ivory pass, and one of those was mislaid $where
    hints: [The turnstile takes money or a pass., An ivory pass is $where., "Unlock the turnstile with the pass, or pay it."]
  - exit:
      door: corpses' door
      barred: true
      pick: hard
      force: hard
      text: Low and wide, and marked BODIES ONLY. It has a mean little lock, and a rod that runs under the floor to the chalk outline.
    before:
      text: A low door $there is marked BODIES ONLY. The outline of a sprawled man is chalked before it.
      features:
        chalk outline, sprawled man, rod:
          text: The boards give a little under the head, the hands and the heels. They would all have to be pressed at once.
          on:
            sit, use, enter: {run: stage death}
            stand, push, jump, go: One board clicks. The dead do not stand.
      on:
        feign, sit, expire: {if: not open corpses' door, run: stage death}
      defines:
        verbs: {expire: [die, drop dead, fall down]}
        scripts:
          stage death:
            - if: not open corpses' door
              say: You clutch your heart and go down in the outline. Five boards click, and the door slides up to have you dragged off.
              open: corpses' door
              xp: 1
              else: One death is enough.
    fact: the door marked BODIES ONLY opens for anyone who lies down and dies in front of it
    hints: [How did the dead leave the stage?, "In the $before, lie down in the chalk outline."]
secrets:
  - sign:
      text: A door has been painted on the $way wall, very badly, with a knob that casts a real shadow.
      features: {"bad painting, knob, shadow": "Nobody in this theatre painted as badly as that by accident. The knob is brass."}
    exit: {text: "It is a real door, got up as a false one.", acts: [turn, pull, push, open, touch, knock, use]}
  - sign:
      text: One straight slit runs down through all the paper on the $way wall.
      features: {"straight slit, paper": "Each new bill was pasted across it, and each was torn from behind."}
    exit: {text: The wall there is canvas on a frame. It was for leaving ahead of the bailiffs., acts: [push, pull, cut, follow, touch, open, look in, prod]}
  - sign:
      text: The tail of a spangled coat sticks out of the $way wall.
      features: {"coat tail, spangled coat": "It is caught fast, at the height where a vanishing man would have been a little slow."}
    exit: {text: A panel spins on its middle and lets the coat tail drop., acts: [pull, take, push, follow, touch, cut, turn]}
  - sign:
      text: A small voice in the $way wall says, "Exit, this side," whenever you pause.
      features: {"small voice, prompter": {text: It comes from a pinhole at knee height. It sounds tired of being ignored., traits: [intangible]}}
    exit: {text: It is the prompter's flap. There is nobody behind it., acts: [listen, follow, talk, ask, knock, push, look in]}
shortcuts:
  - {door: stage door, opens_from: $far, text: "It has a push bar on the players' side. On the other it has only the scratches of admirers."}
  - {door: quick-change door, opens_from: $far, text: "It is hooked on one side, for an actor who had nine seconds to become his own sister."}
obstacles:
  - {aliases: [scenery, flats], climb: easy, fall: 1d4, text: The Alps have fallen across the way and must be climbed., say: You cross the Alps.}
  - {aliases: [grave, grave trap], leap: easy, fall: 1d4, text: "The grave from some tragedy has been left open, right across the way.", say: You jump an open grave.}
  - {aliases: [ropes, queue], time: 4 minutes, text: "Plush ropes wind to and fro for a queue, and are too high to step over.", say: You go up and down between plush ropes. It is the only way.}
  - {door: castle gate, force: normal, text: "It was built to hold out until Act Five, and then fall to one good shoulder."}
tells:
  - {text: A trail of sequins ends $hiding., noun: sequins, acts: [follow, take, touch, look in, rub, dig], found: The sequins have leaked from a dancer's bundle.}
  - {text: A thumb has left greasepaint $hiding., noun: greasepaint, acts: [touch, rub, push, lift, look in, smell], found: "You put your thumb where the other went, and something comes loose."}
  - {text: A bit of pink ribbon shows $hiding., noun: ribbon, acts: [pull, take, untie, follow, lift, cut], found: The ribbon is tied round a present that was never delivered.}
  - {text: "A stage manager's tape mark has been stuck $hiding.", noun: tape mark, acts: [pull, take, cut, lift, touch, look in], found: You peel back the tape and see what it marks.}
  - {text: The corner of a rolled programme pokes out $hiding., noun: programme, acts: [pull, take, read, fold, open, look in], found: You unroll it from round something.}
  - {text: One dead rose is lodged $hiding., noun: rose, acts: [take, pull, smell, touch, lift, look in], found: An admirer has wired something to the stalk.}
props:
  - text: A canvas tower stands twelve feet high on one wobbling brace.
    features: {"canvas tower, brace": {text: "It is heavily framed, and a push would bring it down on whoever stood in front.", traits: [tall, heavy, flammable]}}
  - text: A plaster Cupid the size of a calf hangs overhead by a fraying cord.
    features: {"plaster Cupid, fraying cord": {text: "Cut the cord, and love would strike somebody.", traits: [hanging, heavy]}}
  - text: A tub of slapstick custard has split, and is spreading.
    features: {"custard, split tub": {text: Soft soap and yellow ochre. Nobody who was pushed into it would stay upright., traits: [slippery, liquid, staining]}}
  - text: A pan of red fire is still fizzing from some last act.
    features: {"pan of red fire, red fire, pan": {text: "It gives more stink than light, and would catch on anyone who was shoved at it.", traits: [burning, hot, metal]}}
  - text: A ghost trap gapes in the floor, with no lift in it.
    features: {"ghost trap, hole": {text: "It is a long way down, and just wide enough for an enemy.", traits: [drop, deep, fixed]}}
  - text: A great swag of house curtain has come down, beside a box of dancers' rosin.
    features:
      swag, house curtain: {text: There is enough to throw over an ox., traits: [loose, covering, binding, soft, flammable]}
      rosin, rosin box: {text: A handful would be cruel in the eyes., traits: [loose, heap, gritty]}
supplies:
  - text: A peg is labelled PRINCIPAL BOY, FOR THE BEANSTALK.
    features: {"labelled peg": {text: She never trusted the leaves., traits: [fixed, metal]}}
    items: grappling hook
  - text: A stage carpenter's apron has been nailed to the wall by a colleague.
    features: {"carpenter's apron": {text: Its pocket has rotted through and dropped what it held., traits: [fixed, soft, flammable]}}
    items: 2 iron spikes
  - text: A basket is labelled ANGRY MOB, ACT THREE.
    features: {"mob basket, label, pitchforks": "The label says ANGRY MOB, ACT THREE. The pitchforks are rubber, but the mob always had real fire."}
    items: torch end
  - text: A linkboy's stand has been left with its price card up.
    features:
      linkboy's stand: {text: An iron rack with a ring for each torch. The boy has not been back., traits: [heavy, hard, metal]}
      price card, prices:
        text: Lettered by the boy himself.
        traits: [fixed, flammable]
        read: Lit home for a penny. Lit somewhere else for sixpence.
        on:
          take: It is wired to the stand, against competitors.
    items: ration
coffers:
  - text: A touring trunk is plastered with the names of towns.
    features: {"touring trunk, towns, stickers": {text: Several of the towns have been crossed out with feeling. It has a cheap lock., read: "Mudford. Great Snoring. Mudford, by mistake. Never Again.", pick: easy, force: normal}}
  - text: A conjuror's cabinet leans against the wall.
    features: {"conjuror's cabinet, false bottom, catch": {text: It has a false bottom and a real catch., closed: true}}
  - text: A pirate's chest has PROPERTY painted on its lid, and under that, NO, REALLY.
    features: {"pirate's chest": {text: "The iron bands are paint, but the treasurer fitted a real padlock.", pick: normal, force: easy}}
  - text: A big striped box has a little handle on its side, and a dent in the roof above it.
    features:
      striped box, little handle:
        text: The lid is straining at its hook.
        closed: true
        trap: {name: jack, text: A grinning oak head comes out on four feet of spring., found: There is a jack in it. The lid could be let up slowly., find: easy, damage: $harm, type: blunt, acts: [listen, touch, shake, knock, turn]}
    sign: {"dent": It has a nose.}
treasures:
  - gold-topped cane, cane: It has a hook at the other end, for ending a turn.
  - diva's fan, fan: {slots: 0, text: "Ostrich and ivory, with the whole of Act Two written on the back."}
  - real tiara: {slots: 0, text: It was kept with the paste ones for safety.}
  - silver trumpet:
      text: It has announced four thousand kings.
      on:
        blow, play, ring: {say: It gives a fanfare. Everything within earshot now expects a king., noise: true}
  - cloth of gold cloak, cloak: {slots: 2, text: A duke's cast-off. It has died on stage more often than he did.}
  - pearl opera glasses, glasses: {slots: 0, article: some, text: They are focused on the box opposite.}
  - lost play, manuscript:
      text: A famous hand, and the only copy. It is not very good.
      read: Act One. A field. Enter two Uncles, who explain the situation.
  - tortoiseshell lute:
      text: Somebody has pencilled the chords on the side.
      read: G. C. The hard one. G.
      on: {play: You get as far as the hard one.}
entrances:
  Turnip Shop:
    text:
      - Daylight falls through the front of a shop that never sold a turnip. The back of the cupboard stands open on a blaze of peeling gilt.
      - The one turnip in the window has a slot in its top, marked A WORD TO THE WISE, ONE GOLD.
    features:
      cupboard, shelves: {text: "It has no back. The audience went through it two at a time, into the theatre.", traits: [fixed, hollow, flammable]}
      peeling gilt, gilding: {text: "Gold leaf on chalk. It comes off on your finger, and is worth nothing.", traits: [fixed, shiny]}
      shop, daylight, shop front: The way home.
      turnip, slot, window display:
        text: Iron, painted, and bolted down. A speaking tube runs from it to wherever the doorkeeper went.
        read: A WORD TO THE WISE, ONE GOLD.
        on:
          put, give, bribe, use:
            - {if: $here tipped, say: The turnip has told you that $rumour. It knows nothing else.}
            - {if: carrying 1 gp, remove: 1 gp, set: $here tipped, say: "A gold piece rolls away down the tube. A hoarse voice remarks that $rumour, and that it never said so.", know: $rumour_spot, clue: "The turnip says that $rumour."}
            - It takes one gold piece and does not do credit.
          break, attack, open, force, shake, take: {say: It is iron. The clang runs away into the hill., noise: true}
          listen, talk, ask: Somebody is breathing, and waiting to be paid.
  Quarry Steps:
    text:
      - Steps come down through the beeches to an arch of dead lanterns.
      - A sign on an easel says HOUSE FULL, over a good deal of small print.
    features:
      dead lanterns, lantern, lamps: {text: "Coloured glass, wired to the arch. There is no oil left in any of them.", traits: [fixed, fragile]}
      arch, archway: {text: Cut in the quarry face. The theatre is on the other side., traits: [fixed, stone]}
      sign, easel, small print, notice:
        text: The big letters are wet. The small ones would take a minute or two.
        traits: [fixed, flammable]
        on:
          read, search, consult:
            say: '"Patrons tread on stars, banana skins and burst sandbags at their own risk, and are advised to examine them first. Bad painting and stray coat tails are not part of the performance, and should not be pulled."'
            time: 2 minutes
            clue: The small print warns of stars, banana skins and sandbags, and begs you not to pull bad painting or coat tails.
          take, turn, pull: It is sunk in the chalk. People used to turn it round.
          touch, rub: Your finger comes away red. Somebody keeps it up.
      steps, beeches, trees, daylight: The way home.
outer:
  Box Office:
    text:
      - A little window is set in a gilded booth. Behind it hangs a plan of the seats, with a pin in every one.
      - {if: $here unpinned, text: "There are fresh holes in the aisle.", else: "Some bright new pins stand in the aisle, one for each of you."}
    hiding: in the ticket drawer
    leads: [Foyer, Cloakroom]
    features:
      ticket drawer, till, buttons: {text: It is full of buttons that were passed as pennies., traits: [fixed, flammable]}
      gilded booth, kiosk: {text: There is room in it for one thin clerk. The ticket drawer is under the sill., traits: [fixed, hollow, flammable]}
      little window, hatch:
        text: Through it you can see the clerk's perch and the plan of the seats. It is set low, so that customers have to bow.
        traits: fixed
        on:
          knock: A card drops down behind it, saying SOLD OUT.
      seating plan, plan of the seats, chart:
        text: It shows the seats and no way out.
        traits: [fixed, flammable]
        read: Stalls, six hundred, all sold. Royal Box, officially empty.
      pins, pin, new pins, holes:
        text: [{if: $here unpinned, text: The rest have rusted in., else: "The house knows where you are. Touch the nearest and you feel it between your ribs. It would hurt to pull them out."}]
        on:
          pull, take, remove, push:
            - if: not $here unpinned
              set: $here unpinned
              say: Yours comes out like a splinter. The feeling of being expected goes with it.
              damage: 1
              do: {who: party, grant: {condition: not expected, for: 1 hour}}
            - The others belong to people who are staying.
    defines: {conditions: {not expected: {text: "Off the seating plan: +4 to stealth.", skills: {stealth: 4}}}}
  Foyer:
    text: A chandelier has been let down for lighting and never hauled up. It smells of a sweetshop. Mirrors on both sides make a crowd of you.
    hiding: among the drops of the chandelier
    cover: the chandelier
    leads: [Crush Bar, Portrait Gallery]
    features:
      chandelier, drops, barley sugar:
        text: Most of the drops are barley sugar, and look fit to eat. They are hung so that one cannot be picked without ringing the rest.
        traits: [heavy, hanging, metal, noisy]
        on:
          taste: Barley sugar. To eat any you would have to snap it off, and ring the rest.
          eat, harvest, take, break:
            - {if: not $here sucked, set: $here sucked, say: "You snap off the clean ones and hand them round, while a thousand others jangle. It does you all good.", do: {who: party, heal: 1d3}, noise: true}
            - The next that you try is glass.
      mirrors, mirror, crowd, reflections, reflection:
        text: The ninth reflection back is in evening dress. The glass is screwed flat to the chalk.
        traits: [fixed, fragile, shiny]
        on:
          wave, thank: The whole crowd does the same. The ninth is a little late.
  Cloakroom:
    text: Six hundred cloaks hang on numbered pegs, some with sagging pockets. A saucer on the counter holds one coin, glued down.
    hiding: in the lining of a cloak
    features:
      cloaks, cloak, lining, coats: It was raining that night. They have dried in the shapes of shoulders, but could still be worn.
      numbered pegs, peg, numbers: {text: "One to six hundred, and nobody has been back for any of them.", traits: [fixed, hard]}
      saucer, dish: {text: "It is for tips, and has only ever had the one.", traits: [fixed, fragile]}
      glued coin, penny, glue:
        text: A bad penny. It was to encourage the others.
        traits: [fixed, metal]
        on:
          take, pull, force, lift, steal: It will not shift. The scratches round it show six hundred other attempts.
      counter: {text: "Bare oak, with a flap to let you through to the pegs.", traits: [fixed, flammable, climbable]}
      sagging pockets, pocket:
        text: [{if: $here rifled, text: They hang out like tongues., else: "To go through twelve hundred pockets would take five minutes, if you did not stop to read anything."}]
        on:
          search, steal, pick, look in, pour, open, take, go, enter:
            - {if: not $here rifled, set: $here rifled, time: 5 minutes, say: "Gloves, cough sweets, other people's love letters, and here and there the fare home.", give: 2d4 gp}
            - You have been through them all.
  Crush Bar:
    text:
      - Drinks are set out in rows for the interval, each on a slip with a name. They have dried to coloured rings.
      - {if: not $here drunk, text: "One little decanter still has its stopper in, and an inch of something brown."}
    hiding: behind the bar
    cover: the bar
    features:
      bar, counter: {text: "Mahogany, and dented all along by elbows. There is room to get behind it.", traits: [fixed, flammable, climbable]}
      drinks, glasses, glass, coloured rings: {text: There is not a drop left in any of these. The interval never came., traits: [loose, small, heap, vessel, fragile]}
      slips, slip, names:
        text: Each is stuck down by what was spilt on it.
        traits: [fixed, flammable]
        read: Colonel Pugh, a large one. Mrs Pugh, a small one. Mrs Pugh, another small one.
      little decanter, stopper, something brown:
        if: not $here drunk
        text: Colonel Pugh's own. He is said to have charged the stage twice after drinking it, and never to have ducked. It would keep for a fight.
        on:
          take, open, use: {set: $here drunk, say: It just fits a pocket., give: Colonel's brandy}
          drink, taste: {set: $here drunk, say: "It goes down like a lit fuse. You want to hit something, and cannot see why you should get out of its way.", grant: {condition: pot valiant, for: 1 hour}}
    defines:
      items: {"Colonel's brandy, decanter": {article: the, slots: 0, text: "Drunk, it gives +2 damage and -1 AC for an hour.", drink: {say: You sound the charge., grant: {condition: pot valiant, for: 1 hour}}}}
      conditions: {pot valiant: {text: "Full of the Colonel's brandy: +2 damage and -1 AC.", damage: 2, ac: -1}}
  Portrait Gallery:
    text: Dead actors look down in their best parts, all pointing at something. $Founder appears <nine|eleven> times, getting younger.
    hiding: behind a portrait
    features:
      portraits, portrait, actors, paintings, pictures, frames: {text: "Each has been moved a little, by its subject, into a better light. Only the founder's fingers agree on anything.", traits: [loose, heap, broad, flammable, hanging]}
      $founder, founder, fingers, finger:
        text: The others point anywhere, but every one of the founder points at the same bit of wall. You could follow the fingers, with a good eye.
        on:
          follow, search, look in:
            - {if: $here sighted, say: They go on pointing at the hole.}
            - time: 2 minutes
              check:
                attribute: int
                dc: easy
                success: {set: $here sighted, say: "The lines meet at a knot in the panelling. Behind it is the founder's baptismal spoon, with the real date on it.", give: baptismal spoon}
                failure: You lose your place among the forearms. It could be tried again.
    defines: {items: {baptismal spoon: {slots: 0, value: 6 gp, text: Silver. Somebody has been at the date with a file.}}}
  Orange Store:
    text: Baskets of oranges have shrunk to brown marbles, which roll treacherously underfoot. A second bin, priced higher, is marked For Throwing.
    hiding: at the bottom of the bin
    smell: Marmalade.
    features:
      bin:
        text: Cabbages, eggs and a half brick. It is a long reach to the bottom.
        read: For Throwing. Tragedy, a penny. Comedy, twopence.
      cabbages, cabbage, eggs, egg: {text: They have been waiting a long time for a bad enough play., traits: [loose, small, heap, foul]}
      half brick: {text: It was for the author., traits: [loose, small, hard, stone]}
      baskets, basket: Wicker, with a strap for the orange girl's neck. They hold only oranges.
      oranges, orange, brown marbles, fruit:
        text: Too hard to eat. A bagful, thrown in a fight, would put anybody off their stroke.
        on:
          take, harvest, fill, use:
            - {if: not $here bagged, set: $here bagged, say: You fill an orange girl's apron and knot it., give: bag of oranges}
            - The rest have gone to powder.
          throw:
            if: fighting and not $here pelted
            say: You let fly by the handful, straight from the basket.
            set: $here pelted
            do: {who: foes, grant: {condition: off balance, for: 2 rounds}}
            else: You would do better with a bagful and a target.
          eat, taste: You would lose a tooth.
    defines:
      items:
        bag of oranges:
          plural: bags of oranges
          aliases: marbles
          text: Shrunken, round and hard as shot. There is one good pelting in it.
          on:
            throw, use, pour, drop:
              - if: fighting
                say: You give them the reception that they deserve. What misses gets under their feet.
                remove: bag of oranges
                do: {who: foes, damage: {dice: 1, type: blunt}, grant: {condition: off balance, for: 2 rounds}}
              - {if: not doing drop, say: Save them for a performance that you really dislike.}
  False Chapel:
    text: Pews and a pulpit stand ready on wheels, in case of a raid. A lever would turn the whole room into a prayer meeting.
    hiding: in the pulpit
    cover: the pulpit
    features:
      pulpit, hymn books:
        text: The hymn books in it have the racing results in them.
        traits: [heavy, hollow, flammable, climbable]
        on:
          climb, enter, stand: From up here you can see that the sermon is pasted to the ledge, with the coughs marked.
      pews, pew, benches: {text: "Light deal, painted as oak. One good shove would send one across the room.", traits: [heavy, round, flammable, climbable]}
      wheels, castors: {text: "Bound in felt, so that the magistrate would hear nothing.", traits: fixed}
      lever, handle, bishop:
        text: A label on the lever says BISHOP, WITH COLLECTION. MIND FINGERS. It is well greased, and you would have to be quick.
        on:
          pull, push, use, turn:
            - {if: $here collected, say: "The bishop rises with an empty plate, looks at you, and sinks."}
            - check:
                attribute: dex
                success: {set: $here collected, say: A cardboard bishop shoots up through the floor with a plate. You have cleared it before he drops., give: 2d4 gp}
                failure: {say: "A cardboard bishop shoots up with a plate of real money, and drops again. The trap shuts on your hand.", damage: 1d2}
middle:
  Green Room:
    text:
      - Sagging sofas face a board of notices. A kettle has boiled dry.
      - {if: $here knitted, text: "A pair of bare needles lies beside it.", else: "Beside it is a piece of knitting in chain mail silver, a few rows short of a hood."}
    hiding: down the back of a sofa
    leads: [Dressing Room, Wardrobe]
    features:
      sofas, sofa, couch, cushions: Every cushion has been wept into, and things have slid down behind them.
      board, notices, noticeboard:
        text: Mostly about mugs.
        traits: [fixed, flammable]
        read: Will whoever is playing the Ghost please stop. We have not cast a Ghost.
      kettle: {text: There is nothing in it but scale., traits: [loose, vessel, metal, hard, noisy]}
      knitting, needles, wool, rows:
        text: [{if: $here knitted, text: The wool is all used., else: "Tarred string, painted silver, and very nearly as good as the real thing. Ten minutes would finish it."}]
        on:
          knit, use, make, repair, tie:
            - {if: $here knitted, say: There is nothing left to knit with.}
            - {set: $here knitted, time: 10 minutes, say: "Knit one, purl one, and a lump where you cast off.", give: knitted coif}
          take, wear: {if: not $here knitted, say: It would unravel. It wants knitting to the end first., else: The needles are bent and no use.}
    defines:
      verbs: {knit: [finish, complete, cast off]}
      items: {knitted coif: {aliases: hood, ac_bonus: 1, properties: worn, text: "String mail. Worn, it gives +1 AC, and itches."}}
  Dressing Room:
    text: A mirror is framed in candle stubs and good-luck notes, with a stool before it. Noses are laid out on the table in order of nobility.
    hiding: in a pot of cold cream
    features:
      cold cream, pot, jar: {text: "A big pot, gone yellow. It is deep enough to lose a hand in.", traits: [loose, small, vessel, oily, slippery]}
      noses, nose: {text: Putty. The tragic ones are longer., traits: [loose, small, heap, soft, wearable]}
      dressing table: Scarred by curling tongs. It has no drawer.
      candle stubs, candles, candle: {text: An inch or so is left of each., traits: [loose, small, heap, taper, flammable]}
      good-luck notes, notes, cards:
        text: All from other actors.
        traits: [fixed, flammable]
        read: Darling, you will be marvellous, whatever they are all saying.
        on:
          take: They are stuck fast in the candle wax.
      framed mirror, looking glass, face, stool, greasepaint:
        text: [{if: $here made up, text: The glass is clean., else: "A face is still on the glass, in greasepaint, at the height of a seated person. It is a face that anyone would believe. You could sit, and line yours up with it."}]
        on:
          sit, wear, use, look in, touch:
            - {if: not $here made up, set: $here made up, say: "The face comes off the glass and settles on yours, cold. It is wonderfully sincere, and so white that it shows in the dark.", grant: {condition: made up, for: 1 hour}}
            - Only your own looks back.
    defines: {conditions: {made up: {text: "In a dead actor's face: +4 to lie and persuade, and -4 to stealth.", skills: {lie: 4, persuade: 4, stealth: -4}}}}
  Wardrobe:
    text:
      - Kings, bears and shepherdesses hang in rows, so close that you swim through them.
      - {if: not $here stuffed, text: "One rail is marked FIGHTS AND FALLS, and has a fat doublet on it."}
    hiding: inside the bear
    distance: close
    leads: Property Room
    features:
      bear, bear costume, bearskin: {text: "A whole one, with buttons up the stomach and room inside for a large man.", traits: [loose, soft, covering, wearable, flammable]}
      costumes, costume, kings, shepherdesses, sleeves, clothes, robes, dresses: {text: Everything is magnificent in front and sacking behind. Something here would fit you., traits: [loose, heap, soft, covering, wearable, flammable, hanging]}
      fat doublet, padding, marked rail:
        if: not $here stuffed
        text: The doublet was for being thrown downstairs in. It would go over armour, if you could bear to waddle.
        on:
          take, pull: {set: $here stuffed, say: It is like carrying a sheep., give: falling doublet}
          wear, use, put: {set: $here stuffed, say: You button it up until your arms stand out., give: falling doublet, equip: falling doublet}
    defines:
      items: {falling doublet: {slots: 2, properties: worn, grants: upholstered, text: "Worn, it gives +2 AC and -2 to attacks."}}
      conditions: {upholstered: {text: "Stuffed with horsehair: +2 AC and -2 to attacks.", ac: 2, attacks: -2}}
  Property Room:
    text:
      - Shelves hold a plaster banquet, eleven skulls and a sheaf of swords. A bucket is labelled Blood, Do Not Drink.
      - {if: not $here drawn, text: All but one of the swords wobble.}
    hiding: inside the plaster goose
    leads: Paint Shop
    features:
      plaster goose: {text: "The goose comes apart for carving, and is hollow.", traits: [loose, hard, fragile]}
      plaster banquet, food, feast: {text: "Pies, grapes and a boar's head, all chipped from being enjoyed. None of it can be eaten.", traits: [loose, heap, hard, fragile]}
      shelves, shelf: Arranged by cause of death.
      skulls, skull: {text: Ten are wax. The other left it to the company in his will., traits: [loose, heap, round, hard]}
      bucket, pail, label: {text: "The label says Blood, Do Not Drink. It is half full, and somebody has.", traits: [loose, vessel, hard, noisy, liquid, staining]}
      blood, syrup:
        text: Treacle and beetroot, still runny under the skin.
        traits: [liquid, sticky, staining]
        on:
          taste, drink: Treacle and beetroot. You can see why they needed the label.
          take: It runs through your fingers. You would need the bucket.
      swords, sword, sheaf, prop swords:
        text: [{if: $here drawn, text: Painted leather. They could not open a letter., else: "A real one got in among them, which is how the company came by the eleventh skull. They are packed points outward. You could feel for it."}]
        on:
          take, touch, pull, search, shake, prod, wield:
            - {if: $here drawn, say: The rest are leather.}
            - set: $here drawn
              check:
                attribute: dex
                success: {say: One of them is cold. You ease it out.}
                failure: {say: You find it with your palm., damage: 1d3}
              give: duelling foil
    defines: {items: {duelling foil: {like: short sword, name: duelling foil, aliases: foil, text: Its button is missing.}}}
  Paint Shop:
    text: A forest hangs from the roof, half painted over with a sea. Among the pots is a tub marked DUNGEON, with the brush still in it. The floor is an inch deep in old colours.
    hiding: in a paint pot
    features:
      paint pot, pots, paints: {text: "They are labelled Dawn, Distance and Flesh. Each has a thick skin on it, and is wet underneath.", traits: [loose, vessel, hard, liquid, staining]}
      forest, backcloth, backdrop, canvas, trees: {text: "One great sheet of canvas, with the wall behind it.", traits: [heavy, hanging, covering, flammable]}
      sea, waves, squirrel: {text: There is a squirrel on one of the waves. The painter had not got to it., traits: [fixed, flammable]}
      old colours, colors, drips: {text: "Every play that they ever did, in layers. It has set hard.", traits: fixed}
      tub, dungeon paint, brush:
        text: [{if: $here daubed, text: Scraped clean., else: "The exact grey of the walls. A coat of it would hide you all, and take a few minutes to put on."}]
        on:
          smear, use, wear, rub, soak, pour, take, disguise:
            - {if: not $here daubed, set: $here daubed, time: 3 minutes, say: "You do each other's backs, and put in a few cracks and a ring bolt.", do: {who: party, grant: {condition: camouflaged, for: 1 hour}}}
            - There is not enough left to do an ear.
  Thunder Run:
    text:
      - A wooden gutter zigzags down the wall, with cannonballs waiting at the top and a cord to let them go. A drum of dried peas stands by for rain.
      - {if: $here thundered, text: "Dust is still sifting down.", else: "A little bottle has been tucked in the gutter, far out of reach."}
    hiding: among the dried peas
    features:
      dried peas, drum, handle:
        text: It has a handle to turn, and a hatch for topping up the peas.
        traits: [heavy, gritty, noisy, moving]
        on:
          turn, use, play, shake: It rains so well that you turn up your collar.
      wooden gutter, chute, run: {text: "It ends in a padded box, and a hoist takes the balls up again. A cord hangs from the top.", traits: [fixed, flammable, noisy]}
      cannonballs, cannonball, balls: {text: "Real iron, caged in since the night that one reached the stalls. The cord lets them go.", traits: [fixed, metal, round, high]}
      little bottle:
        if: not $here thundered
        text: The thunderer's medicine. A cannonball would bring it down to the padded box, and everything in the theatre would hear.
        on:
          take, climb: It is twenty feet up. The cord would fetch it.
      cord, string:
        text: It would be very loud.
        on:
          pull, use:
            - {if: not $here thundered, set: $here thundered, say: "The storm of the century goes by overhead, and drops a bottle in the padded box.", give: $healing, noise: true}
            - {say: It thunders again. Nothing falls but dust., noise: true}
          take: It is spliced to the gate at the top.
  Rehearsal Room:
    text: This whole theatre is marked out on the floor in tape, and chairs stand in for the audience. Numbered footprints go through it, for a new player to follow.
    hiding: under a chair
    features:
      chairs, chair, audience: One has been knocked over and has a wooden sword through it.
      numbered footprints, tape, steps, prints:
        text: One to forty, with a pause wherever there is something that a newcomer should know. It would take five minutes to walk through.
        traits: fixed
        on:
          follow, use, dance, go, play, enter, stand, read: {if: not $here rehearsed, set: $here rehearsed, time: 5 minutes, say: "You pace it out. At twenty-six the prints stop and shuffle, by a note that $rumour.", know: $rumour_spot, clue: "A note in the $here says that $rumour.", else: You are word perfect.}
    on:
      rehearse: {if: not $here rehearsed, set: $here rehearsed, time: 5 minutes, say: "You pace it out. At twenty-six the prints stop and shuffle, by a note that $rumour.", know: $rumour_spot, clue: "A note in the $here says that $rumour.", else: You are word perfect.}
    defines: {verbs: {rehearse: [practise, practice]}}
inner:
  Orchestra Pit:
    text:
      - Music stands lean together like reeds, round a kettledrum.
      - {if: $here netted, text: "Black fruit lies everywhere.", else: "A good strong net overhead has caught a century of fruit."}
    hiding: inside the kettledrum
    leads: [Understage, Stalls]
    features:
      kettledrum, drum, timpani:
        text: The drummer's part is four hundred bars' rest and a novel. The skin has split at one side.
        traits: [heavy, hollow, metal, noisy]
        on:
          play, knock, attack: {say: "It booms like a door in a cellar, four hundred bars early.", noise: true}
      music stands, stand: {text: "Thin brass, with nothing on them. The band took the music with them.", traits: [loose, heap, long, hard, metal]}
      fruit, oranges, apples: {text: "Black and hard, and no use as food. The bottom layer dates from a comedy.", traits: [loose, small, heap, hard]}
      overhead net, netting, cords:
        if: not $here netted
        text: It would tangle anything that you threw it over. Four old cords hold it up, and a hundredweight of fruit with it.
        on:
          cut, take, pull, untie, lower:
            set: $here netted
            check:
              attribute: dex
              success: You let one corner go and stand well back. The notices of a hundred years thunder past.
              failure: {say: All four cords go at once. You get the reception that was meant for a comedy., damage: 1d3}
            give: fruit net
    defines:
      items:
        fruit net:
          traits: [loose, binding, covering, flammable]
          text: Tarred, and weighted at the corners. Throw it over somebody.
          on:
            throw: {if: fighting, say: It opens like a bad review and settles over them. They will have to tear their way out., remove: fruit net, do: {who: foes, grant: {condition: off balance, for: 3 rounds}}}
  Understage:
    text:
      - Windlasses and lifts crowd a low space under the boards. A pair of red horns hangs on a nail, by a sign that says MIND YOUR TAIL.
      - {if: $here lowered, text: "One lift has been wound down.", else: "One lift has stuck halfway, with a paper packet on it and a rusty crank below."}
    hiding: behind a windlass
    cover: the windlasses
    features:
      windlasses, windlass, winch:
        text: This is Hell, and it is mostly carpentry. Each one works a lift.
        on:
          turn, use: A lift rises a yard, meets something, and comes down again.
      lifts, lift, platform:
        text: Each is big enough for one devil. The traps above them have been nailed shut.
        traits: [fixed, flammable, climbable]
        on:
          enter, ride, stand, use: You stand on one and fold your arms. The trap overhead stays nailed shut.
      red horns, horn: {text: "Painted cork on a band, worn smooth. They would fit anybody.", traits: [loose, small, wearable, flammable]}
      nail: {text: It has held a great many horns., traits: [fixed, metal]}
      sign:
        text: There is a tuft of red wool caught in the gear beside it.
        traits: [fixed, flammable]
        read: MIND YOUR TAIL.
      rusty crank, paper packet:
        text: [{if: $here lowered, text: The crank has done its last turn., else: "The packet is marked DEVIL'S ENTRANCE, SHUT EYES. A strong arm on the crank would bring it down."}]
        on:
          turn, use, pull, push, force, take, lower:
            - {if: $here lowered, say: It is down as far as Hell goes.}
            - check:
                attribute: str
                success: {set: $here lowered, say: The lift judders down to your hand., give: flash powder}
                failure: {say: The crank shrieks like a soul and does not move., noise: true}
    defines:
      items:
        flash powder:
          slots: 0
          article: some
          text: One entrance's worth. Throw it in a fight, and your enemies will see nothing but green for a while.
          on:
            throw, use, light, burn:
              if: fighting
              say: There is a white bang and a smell of eggs.
              remove: flash powder
              do: {who: foes, grant: {condition: half blind, for: 2 rounds}}
              else: Save it for an audience that is trying to kill you.
  Stalls:
    text:
      - Six hundred people sit in their seats in their best clothes, quite dry.
      - {if: $here clapped, text: "Their hands lie in their laps.", else: "Their hands are all a few inches apart, waiting for somebody to start."}
    hiding: under an aisle seat
    distance: far
    cover: the seats
    leads: Royal Box
    features:
      seats, seat, aisle:
        text: Plush, and bald at the edge. They are bolted down, with a gap underneath for hats.
        traits: [fixed, soft, flammable, climbable]
        on:
          sit: You find one at the end of a row. The person behind you leans slightly to one side.
      best clothes, jewels, jewellery: {text: "The moths have had the silk, and the jewels are paste.", traits: [fixed, flammable]}
      people, audience, hands, bodies, corpses, dead:
        text: [{if: $here clapped, text: They look as if they had enjoyed it., else: "Dead, every one. Nobody likes to be the first to clap, and it would make a great deal of noise."}]
        on:
          talk, ask, wake, touch, shake: Nobody turns a head. Somebody further along says, Ssh.
    on:
      dance, applaud:
        - {if: not $here clapped, set: $here clapped, say: "You clap. It spreads along the row like fire in stubble, and for one minute the roof shakes. Then six hundred people sit back, finished.", xp: 1, noise: true}
        - They have gone home, in every way that matters.
    defines: {verbs: {applaud: [start clapping]}}
  Royal Box:
    text: Two gilt chairs face away from the stage, toward a supper table with a snuff jar on it. A lattice hides them from the people who passed the ban.
    hiding: under the supper table
    features:
      supper table, cloth: Laid for two, with a cloth to the floor. The supper was eaten.
      gilt chairs, chair, thrones: {text: "The gilt is thin, and the view is of the mustard.", traits: [loose, heap, hard, flammable, climbable]}
      lattice, screen, grille:
        text: It hid them from the people who passed the ban. The same people, as it turned out.
        traits: [fixed, flammable]
        on:
          look in: You can make out the backs of a great many heads, and none of them can make out you.
      snuff jar, pinch:
        text: [{if: $here snuffed, text: Empty., else: "The King's own mixture, for staying awake through verse. One pinch would bring round anybody who had been frightened, poisoned or knocked silly."}]
        on:
          take, use, open: {if: not $here snuffed, set: $here snuffed, say: You twist the last pinch up in a napkin., give: royal snuff, else: You have had the last of it.}
          smell, taste, eat: {say: The smell alone makes you sneeze. It is heard in the gallery., noise: true}
    defines:
      items:
        royal snuff:
          article: some
          slots: 0
          text: One pinch. It clears the head of fright, poison and weakness, and mends a little.
          eat: [{say: The sneeze lifts you off your feet., cure: [frightened, poisoned, weakened, dazed], heal: 1d4}]
          on: {smell: {say: The sneeze lifts you off your feet., remove: royal snuff, cure: [frightened, poisoned, weakened, dazed], heal: 1d4}}
  Fly Floor:
    text: Ropes rise in ranks into the dark, and the nearest three are labelled Snow, Wrath and Dead Calm. A cloud with a seat in it hangs level with you, turning slowly.
    hiding: in the cloud
    features:
      cloud, seat, sandwiches:
        text: The god has left his sandwiches, which have gone as hard as slates.
        traits: [heavy, hanging, flammable, climbable]
        on:
          sit, ride, enter, climb: It takes your weight and turns you once round. You feel able to forgive everybody, and get off.
      ropes, ranks, labels:
        text: Each holds up its own kind of weather. If one had nothing on the end, you could pull it down and keep it.
        read: Snow. Wrath. Dead Calm.
        on:
          pull, use, take, cut, untie: Which? Snow, Wrath or Dead Calm.
          climb: You go up a few feet, and a sunset starts coming down. You think better of it.
      snow, snow line:
        text: It has a slight weight on it.
        on: {"pull, use, take, cut, untie": "A sackful of torn-up scripts drifts down on you, and the line runs back up."}
      wrath, wrath line:
        text: It is as tight as a fiddle string.
        on: {"pull, use, take, cut, untie": {say: A gilt thunderbolt comes down point first., damage: {dice: 1d4, save: dex}}}
      dead calm, calm line:
        text: [{if: $here unrove, text: Only the label is left., else: It hangs quite slack.}]
        on:
          pull, use, take, cut, untie:
            - {if: not $here unrove, set: $here unrove, say: A calm needs no scenery. Sixty feet of good hemp piles up at your feet., give: rope}
            - You have had it down already.
hidden:
  Author's Cupboard:
    text: The door of this cupboard locks from outside, and has a slot for pages. There is a desk in it, with one blank page and a pencil, and a great many bottles.
    features:
      desk: He did his best work here and never forgave them. The ink has dried in the well.
      bottles, bottle: {text: All empty. There are about five to the act., traits: [loose, small, heap, vessel, fragile]}
      cupboard door, lock: {text: "The inside is covered in scratches, some of which scan. The lock has rusted open.", traits: [fixed, flammable]}
      slot: {text: "Pages went out through it, and dinner came in if they were funny. Something is still waiting on the other side.", traits: fixed}
      blank page, pencil, paper, joke:
        text: [{if: $here submitted, text: The pencil is worn out., else: You could write something for the slot. There is paper for one try.}]
        on:
          write, use, put, take: {run: $here submission}
    on: {write: {run: $here submission}}
    defines:
      scripts:
        $here submission:
          - if: $here submitted
            say: You have written yourself out.
            else:
              set: $here submitted
              time: 3 minutes
              check:
                attribute: cha
                dc: easy
                success: {say: "You post the one about the bishop. There is a dry wheeze, and a pie comes through.", give: ration}
                failure: It comes back with "Seen it" across the corner.
  Lovers' Trap:
    text: A forgotten lift has been furnished with a deep stage couch and the moon from an old pantomime. Initials cover the wall. Nobody would ever find you here.
    features:
      stage couch, sofa:
        text: Built for dying on, and worn out by other things. Ten minutes on it would do you all good.
        on: {"sit, use, rest": {run: $here interval}}
      moon: {text: "Tin, with a wink painted on it.", traits: [loose, broad, metal, shiny]}
      forgotten lift, platform: {text: Its ropes were cut on purpose. It goes nowhere now., traits: [fixed, flammable]}
      initials, carvings, letters:
        text: The same ones recur in every possible combination.
        traits: fixed
        read: A.G. and T.B. T.B. and M.F. M.F. and A.G. Then all three, and then a solicitor's address.
    defines:
      scripts:
        $here interval:
          - if: $here lain
            say: The springs have given all that they had.
            else: {set: $here lain, time: 10 minutes, say: You take turns with your boots off., do: {who: party, heal: $harm}}
stories: [puppet, last-line, unsaid-play, devil]
