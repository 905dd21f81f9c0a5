# The first adventure, and a model to copy from: things, then creatures, then rooms from south to north.
#
#                   loft
#                    |
#                  shaft ---- great lamp
#                    |            |
#                  ledge        roost
#                        \        |
#                              bridge ---- nursery
#                                 |           :
#             strongroom --- toll house     grotto
#                                 |           |
#                  crypt ... third lamp     seep
#                    |            |           |
#                 shrine --- second lamp --- halt
#                                 |
#                            first lamp
#                                 |
#                               gate ------ lodge
format: 2
title: The Lamplighter
blurb: The lamps of the under-road are going out, one a night, and the woman who keeps them has not come up.
level: 1
start: gate
shared: mended
intro: >
  Everything the Colony cannot grow comes to it by the under-road, beneath the mountain, past six lamps.
  For thirty years Marit Sool has gone down each dusk to fill them.


  Six nights ago she did not come up. Since then the lamps have been going out, one a night, and the carts have
  stopped. The bins are nearly empty, and the flour is on the other side.


  Find the lamplighter, and get the road open.

items:
  rushlight:
    aliases: [rush, taper]
    burns: 20 minutes
    text: A peeled rush dipped in mutton fat. It burns for twenty minutes, and the lodge has plenty more.
  torch end: {aliases: [stub, stump], burns: 20 minutes, text: A third of a torch. It will burn for twenty minutes.}
  daybook:
    aliases: [book, diary, log, entries, page, last page]
    slots: 0
    text: Thirty years of oil and wicks, in small square writing. The last page is worth reading.
    read: >
      "Monday. Crack in the wall by Fourth is wider. Warm air from it. Tuesday. Fifth smothered, relit. Fourth
      smothered, relit. Wednesday. Third. Second. Whatever I light, they come to. Thursday. They were at First
      before dawn, and from First you can see our windows. I know what to do, and nobody will thank me."
    on:
      read:
        once: true
        continue: true
        clue: Marit's daybook says that something was working up the road from lamp to lamp, and had reached the First.
  wick:
    aliases: [oilcloth, bow]
    slots: 0
    text: Rolled in oilcloth and tied with a bow. Whoever took it out means to put it back.
  toll key:
    slots: 0
    text: Brass, with the Colony's mark and some tooth marks.
  oil cask:
    name: cask of oil
    aliases: [barrel, keg, lamp oil, bung]
    slots: 2
    text: A month's oil for six lamps, or one very large fire.
    on:
      pour: {roll: spend the oil}
      use: {roll: spend the oil}
      burn: {roll: spend the oil}
      light: {roll: spend the oil}
      open: The bung eases out on a smell of good oil, and is knocked home again.
      drink: It would keep you regular for a year.
  moon crank:
    aliases: [handle, bronze crank]
    text: A bronze handle with a crescent-shaped end. It was made to fit one socket.
    on:
      use: {if: in loft, do: {roll: wind the shutter}}
      turn: {if: in loft, do: {roll: wind the shutter}}
  amber brooch:
    aliases: [moth brooch, pearl, offering]
    slots: 0
    value: 15 gp
    text: A moth with amber wings. Its silver feet hold a pearl.

conditions:
  used to the gloom: {text: Able to see by a faint glow., tags: darkvision}

monsters:
  goblin:
    like: goblin
    ploys: [charge, snuffing]
    on:
      give: {with: ration, if: here captain nub, say: It is passed straight to the Captain., roll: pay in dinner}
      ask:
        - {with: [dice, game, play], if: friendly goblin and here captain nub, say: '"Anyone can throw," says the goblin. "The Captain wins."'}
        - {if: friendly goblin and here captain nub, say: 'The goblin looks to see what the Captain thinks. "Ask him."'}
  lookout:
    like: goblin
    name: goblin lookout
    aliases: [sentry, guard, coat, sleeves]
    hp: 3
    text: A goblin in a carter's coat, with the sleeves rolled up four times. He keeps two fingers ready to whistle with.
    sound: a small, whistling snore
    greeting: '"I was resting my eyes. Don''t tell the Captain."'
    topics:
      captain, nub, chief, leader, boss, charge, goblins, band, others:
        - {if: dead captain nub, say: '"He was the Captain. I don''t know who I''m looking out for now."'}
        - say: '"Captain Nub. He''s not scared of anything, so we aren''t. He''s hungry, mind."'
      Marit, lamplighter, woman, lady, snuffer, lamp, lamps: '"The old woman did it. I saw. Walking backwards, with it all following."'
      jar, worms, glow-worms, light: '"Only light that nothing comes for. They sulk if you show them a flame. Or move them, so it stays there."'
      toll, pay, price, gold, dinner, placard, sign, pass: '"Five gold or one dinner, to the Captain. I did the sign. It took two days."'
      road, ahead, north, way, danger, dangerous, bridge, advice: '"Toll house, then the bridge. We don''t go past the bridge. Not with a flame, and not without."'
      moths, moth, swarm, dust, following, followed: '"Grey, and all wings, and no noise. I got in the hammock and did it up."'
      himself, lookout, job, hammock, asleep, sleeping, snoring: '"I''m the lookout. It''s a rank, but it does for a name. I do most of it by ear."'
      whistle, whistling, alarm, signal, quiet: '"One for customers, two for run. I can only do the one."'
      coat, sleeves, carter, cart, dunnock: '"A cart came through at a gallop and didn''t pay. The coat''s off another one. I''ll grow."'
      hungry, food, ration, eat: '"Saddle, yesterday. I got the buckle."'
      coming along, come, join, help, guide: '"And leave the post? Somebody might get by."'
    on:
      talk: {if: not asleep lookout and not friendly lookout and not overcome lookout and not fighting, roll: the lookout's terms}
      ask: {if: not asleep lookout and not friendly lookout and not overcome lookout and not fighting, roll: the lookout's terms}
      give:
        with: ration
        if: not friendly lookout
        remove: ration
        say: '"That''s not the toll, mind," he says, with his mouth full. "That''s only for not whistling."'
        attitude: {lookout: friendly}
      meet: {start: the lookout's nerve}
      show: {with: ration, say: 'His eyes go wherever it goes. "Is that for giving," he says, "or just for showing?"'}
  Captain Nub:
    ploys: [heavy blow, war cry]
    like: goblin chief
    proper: true
    aliases: [chief, leader, goblin chief, helmet, cleaver]
    hp: 12
    attacks: {name: cleaver, bonus: 3, damage: 1d8, type: edge}
    text: A hungry goblin in most of a helmet, with a very well kept cleaver. The others watch him before they so much as sneeze.
    lore: His band borrows its nerve from him. Drop him and it has only its own. He would do a lot for a meal, or a warrior's challenge.
    carries: toll key
    bribe: 5 gp
    against: {persuade: -4, lie: -2}  # he is too hungry to listen
    greeting: '"Captain Nub, Keeper of the Toll. One cart all week, and that at a gallop. Is it always like this?"'
    topics:
      Marit, lamplighter, woman, lady, put out the lamps, put the lamps out: '"Came through backwards, putting out lamps, and went on north. Asked us to bring her oil down. We said we''d think."'
      oil, cask, strongroom, key, door, chest:
        say:
          - if: carrying oil cask
            text: '"Keep the oil. We tried drinking it. As for the chest, it bit three of us."'
            else: '"Oil''s kept in the strongroom. We tried drinking it. Leave the chest be, it bites."'
        know: strongroom/iron chest
      road, ahead, north, way, bridge, between, beyond, great lamp, lamp, danger, dangerous, advice: >
        "Bridge, Fifth Lamp, Great Lamp. Things hang up asleep at Fifth. No flames past the bridge, is my advice."
      moths, moth, dowager, swarm, dust, cook, fire, ladle, stamp: '"We had a cook fire, and a cook. No flames past the bridge, is my advice."'
      lamps, light, dark: '"Never cared for lamps. Nothing comes after a jar of worms."'
      jars, jar, worms, glow-worms, buy, sell: '"Those are fixtures. Carry one ten steps and it goes out, and then you''ve a jar."'
      toll, band, goblins, food, hungry, dinner, saddle: '"I promised them a fortune. So far it''s been a saddle, boiled."'
      himself, captain, nub, helmet, cleaver: '"Nub. Captain, since I found the helmet. There was a toll house and nobody in it, so we keep the toll."'
      dice, game, play, gamble, bet, join game: '"Have a throw, by all means. I should warn you that I''m very lucky."'
      lookout, sentry, snoring, hammock:
        - {if: dead lookout, say: '"He''s gone very quiet. I expect he''s concentrating."'}
        - say: '"My lookout, at Third. So long as we can hear him snore, we know there''s nobody coming."'
      old keepers, keepers, crypt, shrine, crank, moon, shutter: '"The dead ones, back by Second? We don''t charge them, and they don''t come up."'
      carter, cart, carts, dunnock, mule, flour: '"Went through with a lantern up his coat, and never paid. I have him down as owing."'
      coming along, come, join us, help, escort, guide: '"North? We''ve the toll to keep. Somebody might come."'
      rest, sleep, stay, camp: '"Floor''s free. Don''t light a fire."'
      yes: '"Then it''s a rotten trade, and I don''t know how the Colony sticks it."'
      no: '"Just since we took it on, then. That''s our luck all over."'
    on:
      meet:
        if: not dark or party "used to the gloom"
        say:
          - The goblins are forever glancing at the one in the helmet. When he scratches, they scratch.
          - {if: party warrior, text: "A warrior knows the type. Nobody has ever challenged him like a real captain."}
        clue: Captain Nub's toll is 5 gold or a ration. His goblins take their nerve from him, and should break sooner if he falls.
      talk: {if: hostile captain nub and not overcome captain nub, roll: the captain's terms}
      ask: {if: hostile captain nub and not overcome captain nub, roll: the captain's terms}
      give:
        - {with: ration, roll: pay in dinner}
        - {with: gp, roll: pay the toll}
      bribe: {with: ration, roll: pay in dinner}
      say:
        - {with: [yes, no], if: hostile captain nub and not overcome captain nub, roll: the captain's terms}
      challenge: {roll: the duel}
      swayed:
        say: The Captain lowers his cleaver, and every other blade goes down with it.
        roll: make peace
  dead keeper:
    ploys: heavy blow
    like: skeleton
    aliases: [skeleton, skeletons]
    hp: 7
    text: Bones in a leather apron. It holds its wick-hook as if you were a wick.
    attacks: {name: wick-hook, bonus: 1, damage: 1d6, type: edge}
  wick moth:
    like: wick moth
    hp: 4
    text: A moth as wide as a cartwheel, thick with choking dust. It is mad for flame.
    lore: They sleep until a flame wakes them, and then smother it and whoever holds it. They would rather have a ration.
    attacks: {name: wings, bonus: 2, damage: 1d4, type: blunt, hit: {douse: true}}
    against: {stealth: 10}  # only a flame wakes them
  stray moth:
    like: wick moth
    hp: 2
    attacks: {name: wings, bonus: 1, damage: 1, type: blunt, hit: {douse: true}}
    against: {stealth: 0}
    text: A moth as wide as a dinner plate. It has lost the others, and your flame will do instead.
  late grub:
    like: pale creeper
    ploys: [heavy blow, pounce]
    aliases: [caterpillar, larva, creeper]
    hp: 12
    text: As long as a bench and white as lard. It hatched last, and the others left it nothing.
    lore: It drops on what it cannot see, and fights badly in the light. It would rather have a ration.
    attacks: {name: jaws, bonus: 2, damage: 1d6, type: edge}

people:
  Tolly:
    aliases: [boy, apprentice, lad]
    attitude: friendly
    text: Marit's apprentice, eleven years old. He has polished the same oil can for six days.
    greeting: >
      "You're going down? She made me swear not to. Ask me about Marit, or the lamps, or torches. And look in the
      lodge, she writes everything in her book."
    topics:
      Marit, lamplighter, sool, her, woman, mistress, where did she, where is she:
        say: >
          "She went down with her snuffer and no tinderbox. She never forgets the tinderbox. And she told me to go round
          the Colony and shut everybody's shutters."
        clue: Marit went down with her snuffer, and left her tinderbox behind.
      lamps, lamp, board, tally, pegs, order, first:
        say: '"They''re saying something got in from outside. But then the far one would go first, and it was ours. I saw it go."'
        clue: The lamps went out from the Colony's end first, going away.
      torches, torch, light, dark, flame, rushlight, rushlights, rushes: >
        "I'm not let have any, but there's rushlights in the lodge, and you can take those. A torch is an hour. Light it
        when you go in, and douse it where you can see without: it keeps. If you run out, feel your way back."
      road, under-road, mountain, tunnel, way, far, down there, ahead: '"Straight north. It''s an hour to the Great Lamp, if you don''t stop. Everybody stops."'
      carts, cart, carter, dunnock, flour, mule: '"Dunnock was due with the flour. He''d drive through anything, would Dunnock."'
      lodge, book, daybook, bed, cot:
        say: '"East, there. She keeps her good things in the cot. I never told you to search it."'
        know: lodge/cot
      goblins, goblin, toll, nub, captain: '"They come when the lamps are out. She says they''re all right if they''ve eaten."'
      last day, last saw, last see, dust, shawl, bucket, sack, cough, moths, moth, dowager, swarm, happened: '"She had grey dust on her, that last day, and her shawl all holes. She coughed right through dinner."'
      oil, can, cask: '"The month''s cask is at the toll house. This can''s just for holding."'
      Colony, shutters, windows, candles, town: '"Shut them all, she said, and no candles upstairs. They laughed at me."'
      old keepers, shrine, moon, crypt, keepers, crank, arch, keystone: '"That''s the old keepers'' place, west of Second. She puts her light out to go in. Manners, she says."'
      himself, tolly, boy, apprentice, age, stool: '"Tolly. I''m the apprentice, and I''m eleven. I can do First and Second by myself. With the stool."'
      coming along, come, join, follow, swore, guide: '"I swore. I had my fingers crossed, but she checked."'
      relight, relighting, relight lamps, relit, refill: '"Oil, wick, flame, and shut the door. But she never lets one go out, not ever. I''d find her before I lit any."'
      snuffer, tinderbox, tools, took snuffer, scissors, funnel: '"The snuffer''s only for putting out. She hardly ever takes it. What would she want it for, with no tinderbox?"'
      herself, purpose, deliberately, put them out, put out, put the lamps out: '"She wouldn''t." He polishes the can. "Not unless lit was worse."'
      promise, worry, bring her, find her, chin, cheer, brave: '"You will? Tell her I did the shutters. Don''t tell her I cried, because it was the wind."'
      alive, found, safe:
        - {if: visited great lamp, say: '"I knew she was." He has to sit down. "Is she cross? She''s all right if she''s cross."'}
        - say: '"The Great Lamp''s still lit. Somebody''s feeding it."'
      advice, help, should, start: '"Read her book first, in the lodge. Then north, with a light. And search things."'
      danger, dangerous, monsters, creatures, afraid, scared: '"Only goblins, and they''re not very. It was something else made her cough, and she wouldn''t say what."'
      winter, food, hungry, eaten, supper, parents, mother, family, home: '"Mam sends my supper up. It''s been getting smaller, since the carts stopped."'
      reward, pay, money: '"I''ve a penny. It''s at home."'
      wrong, matter, trouble: >
        "It's Marit. She went down six nights ago and the lamps keep going out, and she made me swear not to follow. Ask
        me about her, or the lamps, or torches. And look in the lodge, she writes everything in her book."
      right, alright, okay, feeling, how are you: '"I''m all right." He polishes the can. "It''s only that it''s six nights."'
      yes: '"I knew you would. Get a light from the lodge first, and tell her I did the shutters."'
      no: '"Oh." He polishes the can. "Only there isn''t anybody else."'
    on:
      hire: '"I swore I''d stay here. I had my fingers crossed, but she checked."'
      persuade: '"I swore I''d stay here. I had my fingers crossed, but she checked."'
      give: {with: [daybook, wick], say: '"You give it her. Then you''ll have to find her."'}
      show:
        - {with: wick, say: '"That''s her bow! She put it out herself? Why would she?"'}
        - {with: daybook, say: '"I can only read the numbers."'}
      attack: He is eleven. You think again.
  Dunnock:
    aliases: [carter, man, stranger, driver]
    attitude: friendly
    text: A wide, grey-faced carter with a well-tied leg.
    greeting: '"I''ll sit a bit, and then hop home. Ask me about Marit, or the goblins, or what hit me."'
    topics:
      Marit, lamplighter, woman, lamp, lamps, chair, alive:
        - {if: visited great lamp, say: '"Still at it, is she? Tell her she was right about the lantern. Not in those words."'}
        - say: >
            "She's at the Great Lamp, feeding it bits of her chair. Screamed at me to put out my lantern. I thought she'd
            cracked, so I drove on with it under my coat."
      crash, moths, moth, hit, happened, wing, wings, dust, swarm, lantern, accident, attacked, dowager:
        say: '"Moths, big as plates. A few followed my lantern all this way, and got in the mule''s face. Soon as it broke they lost interest."'
        clue: Great moths chased Dunnock's lantern, and lost interest when it went out.
      goblins, goblin, toll, nub, captain, lookout, snoring, helmet, ahead, danger, dangerous:
        - {if: friendly captain nub or overcome captain nub, say: '"You''ve settled with them? Then it''s only the moths. Show no flame past the bridge."'}
        - say: >
            "One asleep at Third, when I came by. Douse your light and sneak, or he'll wake and whistle. Nine more at the toll
            house, wanting five gold or a dinner. I'd pay. If you must fight, they're only as brave as the one in the helmet."
      mule, halt, water, trough, hoofprints:
        - {if: visited halt, say: 'He reads it in your face. "Nine years, and she never once did as I said. You''re welcome to the nosebag."'}
        - say: '"She bolted east, to the halt. I hope she kept off that water."'
      cart, flour, sacks, road, torch, torches, seat:
        say:
          - if: seat searched
            text: '"You''ve had my only torch, and welcome. There''s twenty more carts waiting outside for a light."'
            else: '"Search under the seat, there''s a torch. There''s twenty more carts waiting outside for a light."'
        know: second lamp/cart
      box, axle, potion, bottle, physic:
        - {if: righted, say: '"It''s yours. Drink it when you''re worse off than me."'}
        - say: '"Physic, for the Colony. Yours if you can shift the cart. I''d put a spear under it."'
      shrine, doorway, keepers, crypt, west: '"The old keepers are buried through there. Marit leaves her light outside."'
      back way, grotto, worms, seep, cleft, way, round, around, smugglers: '"There''s a back way, north from the halt. Smugglers say you can only see it in the dark."'
      walk, hurt, stand, home, leg, wound, pain, feeling, right, okay, gate, stay, wait: '"I can hop, but not in the dark. I''ll sit here until the lamps are lit."'
      himself, dunnock, carter, hat: '"Dunnock. I bring the flour. Nineteen years on this road, and I never so much as lost a hat."'
      advice, should, help: '"Get to Marit, and do as she says the first time. It''s where I went wrong."'
      coming along, come, join, follow, guide: '"On this leg? You''d hear me a lamp off."'
      Tolly, boy, apprentice, colony, winter: '"The lad''ll be at the gate yet. They''ve flour for a fortnight up there, if nobody bakes a cake."'
      crank, shutter, moon, oil, cask: '"That''s lamp business. I only drive under them. Ask Marit."'
      reward, pay, money, owe: '"I''m obliged, and that''s about all I am. The rest is on the floor."'
    on:
      stabilize: The knot is holding.
      hire: '"On this leg?"'
      give: {with: [ration, healing potion], say: '"Keep it. I''m going the easy way, and you''re not."'}
      attack: After all that bandaging, it would be a waste.
  Marit:
    name: Marit Sool
    aliases: [lamplighter, woman, scarf]
    attitude: friendly
    text: Sixty, barefoot and grey with dust, with a wet scarf over her mouth. She does not take her eyes off the flame.
    greeting:
      - if: moonlit
        text: '"I never knew it went so wide. Douse the lamp, then, if you''re sure. I find I can''t."'
        else: >
          "Yes, I put them out. Ask me why, if you've not worked it out. Then ask me about fire, or the moon, because
          it's one or the other and I am too tired to choose."
    topics:
      why, lamps, lamp, light, dark, daybook, wick, what happened, put the lamps out, put out the lamps, put them out: >
        "They go to the nearest light, and then the next. I'd built them a staircase to the Colony. So I put out First,
        and they fell back on Second. One a night. This is the last, and if it fails they'll go looking."
      moths, moth, swarm, dowager, queen, big one, dust, nursery, grub, cocoons: >
        "The big one's the Dowager. Where she goes, they go. There's no malice in them. They'd only settle on every lit
        window and cradle in the Colony, and shed."
      fire, burn, burning, kill, killing, destroy, oil, cask, pour: >
        "My cask from the toll house, poured in this lamp. That's the end of them, for good, and the carts
        roll tomorrow. I doubt there are any others, anywhere."
      moon, shutter, shaft, loft, sky, free, roof, dome, open, fly, release:
        - {if: moonlit, say: '"It''s open, I can see that. Douse this lamp and they''ll go. They''ll be back every autumn, mind, and the road dark for a month."'}
        - say: >
            "There's a shutter over us. Go west and up, wind it open, then douse this lamp, and they'll go to the moon. But
            they'll come back to lay, and the road must be dark a month every autumn. This one too. People will go short."
      crank, handle, keepers, crypt, shrine, socket, winch, mural:
        - {if: moonlit, say: '"It''s done its work. There''s only this lamp left to douse."'}
        - {if: crank yielded, say: '"So they let you have it. It fits the winch, west and up."'}
        - say: '"The winch wants a crank, and the old keepers have it, north of the shrine. Put your flame out and they''ll hand it over."'
      choice, choose, options, advice, help, decision, should, plan, rid, get rid, other way, what now, we do, you do, what would you do:
        say:
          - >
            "Fire, and they're gone for good. Or the moon, and the road's dark a month in every year. I've hated them for
            six days, and watched them for six days. It doesn't come out even. You choose."
          - {if: moonlit, text: 'She nods at the open roof. "If it''s the moon, you''ve only to douse this."'}
      Tolly, boy, apprentice, colony: {say: '"Did he shut the shutters? Good boy. Don''t tell him I said."', set: shutters asked}
      goblins, goblin, nub, captain, toll, key: '"I asked them to bring my oil down. They''re no harm, if they''ve eaten."'
      Dunnock, carter, cart, carts, flour, gates, mule: '"I told him to put it out. I used short words."'
      chair, boots, scarf: '"The boots went yesterday. They burned very well."'
      torch, torches, rushlight, rushlights, rush:
        - {if: not carrying rushlight, say: She pulls a rushlight out of her hair., give: rushlight}
        - say: '"You''ve a rushlight already. Come back when it''s spent."'
      herself, marit, lamplighter: '"Marit Sool. Thirty years I''ve lit this road, and six nights I''ve been putting it out."'
      how long, long, last, flame, fuel, hold on, hurry: '"Half a chair, and then the scarf. It''ll last until you''re back. Don''t stop for a picnic."'
      tired, right, alright, okay, hurt, ill, cough, sleep, rest, feeling, how are you: '"I''ve not slept since Thursday, and I cough grey. I''ll do."'
      hungry, starving, starved, food, eat, eaten, ration, water, thirsty: '"I''d not say no to a ration, if you''re giving. Nor would the lamp."'
      douse, snuff, snuffer, extinguish, put out the lamp, put the lamp out, put this lamp out, put it out, lamp out, time, ready:
        - {if: moonlit, say: '"You douse it. A hat will do. I''ve kept it in six nights, and my hand won''t."'}
        - say: '"Not with the roof shut. They''d go looking, and the next light is the Colony."'
      way back, road, route, danger, dangerous, fifth, bridge, ledge, rungs: >
        "South is quickest, with no flame: there's some roost at Fifth. To keep a light, go west, along the ledge and
        down the rungs."
      coming along, come, join, leave, home, rescue: '"I''ll come up when they''re burned or flown, and not before."'
      brooch, amber, pearl, offering: '"Somebody thought well of them once, then. Keep it. It won''t burn."'
      yes:
        - {if: moonlit, say: '"Then douse it, and don''t make me watch."'}
        - {if: shutters asked, say: '"Of course he did."'}
      no:
        - {if: moonlit, say: '"Nor am I. Take your time. I''ve half a chair."'}
        - {if: shutters asked, say: '"He''ll have tried. It''s the grown ones that won''t be told."'}
    on:
      meet:
        say: '"Stand still," says the woman at the lamp, without turning round, "and don''t breathe more than you need."'
        clue: Marit is alive, and put the lamps out herself to draw the moths away from the Colony. She sees two ways to finish it.
      give:
        - {with: oil cask, say: '"If you mean it, pour it in the lamp yourself. If you don''t, ask me about the moon."'}
        - {with: moon crank, say: '"So they let you have it. West and up. I can''t leave the flame."'}
        - {with: [wick, daybook], say: '"Hold on to it. If I have it here, I shall burn it."'}
        - {with: ration, remove: ration, say: She eats the bread and gives the sausage to the lamp.}
      show:
        - {with: oil cask, say: '"That would do it. Pour it in the lamp, if you mean to."'}
        - {with: moon crank, say: '"West and up. There''s a socket."'}
        - {with: [wick, daybook], say: '"That''s mine. I shall want it back."'}
        - {with: amber brooch, say: '"Somebody thought well of them once, then. Keep it. It won''t burn."'}
      persuade: '"I''ll come up when they''re burned or flown, and not before."'
      hire: '"I''ll come up when they''re burned or flown, and not before."'
      stabilize: '"It''s only tiredness. Don''t fuss."'
      attack: {once: true, say: "She is all that keeps the last lamp burning, and she has her back to you. Do it again if you mean it."}
      death: {end: untended}

wandering: {kind: stray moth, attitude: hostile}

on:
  wait: {if: dark and here stray moth, say: "With no flame to court, the moth blunders off along the wall.", dismiss: stray moth}

verbs:
  challenge: [duel, dare]
  lever: [jack up, lever up]

# A table of one row is a script that several triggers can share.
timers:
  the lookout's nerve:
    after: 4 minutes
    do:
      if: here lookout and not asleep lookout and not friendly lookout and not overcome lookout and not whistled
      set: whistled
      say: The lookout has been stared at for long enough. He whistles, and up the road the dice stop.
      alert: {captain nub: alert, goblin: alert}

tables:
  not home yet:
    say: Not with the road still shut. Marit went north.
  the lookout's terms:
    say: '"You pay the Captain," he says. "I only look out. If you go on I whistle, and I can''t whistle with my mouth full."'
  drop the hammock:
    if: hammock down
    say: It is down already.
    else:
      - if: here lookout and asleep lookout
        say: One end comes down, and the lookout wakes at the bottom of a flour sack, with his sleeves in a knot.
        wake: lookout
        do: {who: lookout, grant: {condition: held, for: 3 rounds}}
        else: One end comes down. It is a flour sack again.
      - set: hammock down
  the captain's terms:
    say:
      - if: fighting
        text: '"Swords are out now!" shouts the Captain, and his stomach growls. A bribe might stop him, and a ration surely would.'
        else: >
          "Five gold or one dinner," says the Captain, intent on the dice. "If I have to get up, it's swords."
          You could pay the toll, or give him a ration.
  pay the toll:
    if: friendly captain nub or overcome captain nub
    say: Nobody is collecting it now.
    else:
      if: carrying 5 gp and not fighting
      remove: 5 gp
      say: The Captain bites all five coins, in case one of them is food. "Toll paid," he says.
      roll: make peace
      else: {roll: the captain's terms}
  pay in dinner:
    if: not friendly captain nub
    remove: ration
    say: The Captain cuts the ration in nine and takes the smallest piece. "Toll paid," he says.
    roll: make peace
    else: '"Paid is paid," says the Captain, not taking his eyes off it.'
  offer a dinner:
    if: not here captain nub
    say: Nobody is collecting it now.
    else: {if: carrying ration, roll: pay in dinner, else: "It would have to be a ration, and you have none."}
  the duel:
    if: not saluted and party warrior and hostile captain nub and not overcome captain nub
    set: saluted
    say: He is offered single combat in due form, with a warrior's salute. Nobody has saluted him before.
    check:
      attribute: cha
      dc: easy
      success: {say: "He measures his challenger's reach against his own, and declares honour satisfied.", roll: make peace}
      failure: {say: "He accepts, on behalf of all nine.", wake: [captain nub, goblin]}
    else: The Captain does not care to duel today.
  make peace:
    say: He has the strongroom opened for you, and goes back to his dice.
    attitude: {captain nub: friendly, goblin: friendly, lookout: friendly}
    open: strongroom door
  # Those who go without a flame see by the goblins' glow-worms, and by the Great Lamp's glow.
  go by the gloom:
    who: party
    grant: {condition: used to the gloom, for: 15 minutes}
  spend the oil:
    if: in first lamp
    do:
      if: warned
      remove: oil cask
      end: beacon
      else:
        set: warned
        say: >
          You stop with your thumb on the bung. From here you can see the Colony's windows, and somebody took great
          care to make this lamp dark. Do it again if you are sure.
    else: {if: in great lamp, remove: oil cask, end: fire, else: There is only the one cask. Marit will know where it is needed.}
  wind the shutter:
    if: moonlit
    say: The shutter is as wide as it goes. What remains is to douse the Great Lamp.
    else:
      if: carrying moon crank
      set: moonlit
      remove: moon crank
      say: >
        The crank seats itself. Forty turns, and the shutter draws back leaf by leaf on a full moon. Far below,
        the moths go on circling the nearer light.
      clue: The shutter is open. Douse the Great Lamp, and the moon will be the only light left.
      else: Nothing will shift it but the winch. The socket needs its crank, and the old keepers took that with them.
  sign the rafters:
    say:
      - if: moonlit
        text: It goes after the last of the keepers, and looks very new.
        else: It goes after the last of the keepers. They all opened the shutter first, and signed afterwards.
  try a spike:
    say: A spike only rattles round in the socket. It wants its own crank.
  ask the keepers:
    if: not crank yielded
    set: crank yielded
    say: Something clicks, and clicks again, coming nearer. A cold handle is laid across your palm, and your fingers are folded over it.
    give: moon crank
    xp: 2
    clue: The dead keepers gave up the moon crank.
    else: The keepers have nothing more to give.
  thank the keepers:
    say: Somewhere along the wall a jaw clicks, once. It is a long time since anybody said it.
  douse the great lamp:
    if: moonlit
    end: moon
    else: Marit catches your wrist. "Not with the roof shut. They'd go looking, and the next light is the Colony."
  wormlight:
    say: >
      The roof lights up green, worm by worm, all but a black stripe where a gap leads north. Something with
      jaws has been grazing there, and it likes the dark.
    reveal: grotto/north
    who: party
    grant: {condition: used to the gloom, for: 15 minutes}
  pick a rush:
    if: not carrying rushlight
    say: One of them is straight enough to carry.
    give: rushlight
    else: A second would only snap in your pack. Come back when that one is spent.
  pray at the altar:
    if: altar answered or not party cleric
    say: The quiet is of a good quality.
    else:
      if: visited toll house or visited nursery or crank yielded
      set: altar answered
      say: A cleric knows an evening office when there is an altar for it. By the last line, everyone's aches have eased.
      who: party
      heal: 1d4
      else: A cleric could say the evening office here, once, and it would close wounds. It will keep until you have some.
  heave the cart:
    if: righted
    say: There is nothing else under it.
    else:
      if: party barbarian
      set: righted
      say: A barbarian needs only one hand for this. The box has a bottle in it, packed in straw.
      give: healing potion
      else:
        check:
          attribute: str
          dc: hard
          success: {set: righted, say: "It comes up just far enough. The box has a bottle in it, packed in straw.", give: healing potion}
          failure: {say: "It rises an inch, and five minutes go in puffing. A lever would help, such as a spear.", time: 5 minutes}
  lever the cart:
    if: not righted
    set: righted
    say: With a lever it comes up easily. The box has a bottle in it, packed in straw.
    give: healing potion
    else: There is nothing else under it.
  mend the carter:
    check:
      attribute: int
      dc: easy
      success:
        set: mended
        say: >
          Out comes the splinter, and his belt is knotted above the hole. The bleeding stops, and he opens one eye.
          "Dunnock," he says. "Obliged. There's a torch under the cart seat, if you search."
        spawn: dunnock
        know: second lamp/cart
        xp: 1
        clue: First aid is an Int check. Stabilize a fallen friend the same way, and quickly, for they will have only rounds.
      failure:
        say: The knot slips in the wet. He is still breathing, so try again.
        time: 1 minute

scenery:
  walls: {aliases: [wall, rock, stone, mountain, smoke, cave, tunnel], text: "Grey rock, black with lamp smoke above the height of your head."}
  floor: {aliases: [ground, road, under-road, paving, ruts], text: Worn smooth by a great many years of going to and fro.}
  ceiling: {aliases: [roof, vault], text: There is a whole mountain on top of it.}
  darkness: {aliases: [dark, shadows, gloom, air], text: It starts where the light stops.}

rooms:
  gate:
    name: Road Gate
    lit: true
    safe: true
    text: >
      The last of the daylight lies across an arch in the mountain, and the under-road runs north through it into the
      dark. A tally board hangs on the gatepost. The lamplighter's lodge is east, and the Colony is at your back.
    sound: Supper is being called in the Colony. No cart is on the road.
    smell: Woodsmoke behind you, cold stone ahead.
    history: Thorish masons cut this road, and their calendar gave it eleven working months.
    people: tolly
    exits:
      north:
        to: first lamp
        aliases: [arch, archway, gate, tunnel]
        text: The arch is two carts wide, and has a carved keystone.
        time: 5 minutes
        on:
          go: {once: true, continue: true, say: '"Search things!" Tolly calls after you. "She always says I only look."'}
      east: {to: lodge, aliases: [lodge, hut, step], text: A stone hut with a scrubbed step.}
      south: {blocked: Not with the road still shut. Marit went north.}
    features:
      tally board:
        aliases: [pegs, peg, chalk, lamps]
        text: >
          Six pegs for six lamps, turned to black as each goes out. The First, nearest the Colony, went on Thursday.
          Then the Second, and so on, away from you. Only the Great Lamp's peg still shows white.
        on:
          examine: {once: true, continue: true, clue: "Five lamps are out, the nearest first. The Great Lamp may still burn."}
          read: {say: "First, Thursday. Second, Friday. Third, Fourth, Fifth. Nothing yet against the Great Lamp."}
      gatepost: {traits: [fixed, heavy, stone], aliases: post, text: "Scraped by a great many hubs, and lately by a boy's heels. The tally board hangs on it."}
      keystone:
        aliases: [carving, moon]
        text: A full moon, with something winged in front of it.
      colony:
        aliases: [windows, town, village, thatch, roofs]
        text: Forty thatched roofs. One by one, the windows are being lit.
        on:
          go: {roll: not home yet}
          enter: {roll: not home yet}
      daylight: {traits: [fixed, intangible], aliases: [sky, sunset, dusk], text: "Clear, and going fast. There will be a full moon."}
      oil can: {text: Empty. Tolly has worn the maker's name off it., on: {take: "It is empty, and he needs something to hold."}}
    on:
      enter:
        once: true
        clue: Find Marit Sool, the lamplighter, and get the under-road open.
        say: A boy jumps up from beside the gatepost. He looks as if he badly wants to be talked to.

  lodge:
    name: Lamplighter's Lodge
    lit: true
    safe: true
    text: >
      One room with one window, and everything in it squared to the walls. There is a cot with a straw mattress, a
      basket of rushlights, and a row of tools on nails. A shawl has been left to soak in a bucket.
    smell: Mutton fat and soap.
    items: [daybook, rushlight]
    features:
      cot:
        aliases: [bed, mattress, straw, lump]
        text: [{if: cot searched, text: Hard and narrow., else: There is a lump in it. A search would tell you why.}]
        hides:
          dc: 5
          sign: cot
          acts: [lift, turn, look in, touch]
          text: Under the mattress is a rushlight, labelled NOT FOR PLAYING WITH, TOLLY.
          items: rushlight
          do: {set: cot searched}
      basket:
        aliases: [rushlights, rushes]
        text: Hundreds of rushlights. They snap if you carry more than one, but you can always come back and take another.
        on:
          take: {roll: pick a rush}
          search: {roll: pick a rush}
      tools:
        aliases: [nails, nail, row, outline, snuffer]
        text: Scissors, funnel and tinderbox, each inside its painted outline. The only empty nail is the snuffer's.
        on:
          examine: {once: true, continue: true, clue: "Of all her tools, Marit took only the one for putting lamps out."}
          take: They are for lamps, and she would know.
      tinderbox: {text: "Full, dry and on its nail. She did not mean to light anything.", on: {take: "It does nothing that flint and steel will not, and she would know."}}
      scissors: {text: "For wicks, with blades an inch long.", on: {take: "They would cut nothing but a wick, and she would know."}}
      funnel: {text: "Tin, and wiped dry. She took no oil down.", on: {take: "It fits nothing but her lamps, and she would know."}}
      shawl:
        aliases: [wool, lace, holes]
        text: Good wool, eaten into lace. Grey dust floats on the water, and glitters.
        on:
          take: It is more hole than wool. It comes apart, and sinks again.
      bucket:
        aliases: [dust, water]
        traits: [loose, vessel, liquid]
        text: The shawl soaks in it. Grey dust floats on the water, and glitters.
        on:
          take: It is full to the brim, and she will want it where she left it.
          drink: Not with that dust on it.
          fill: It is full to the brim already.
      window: {aliases: [sack, tacks], text: "She has tacked a sack over it. The sack has been eaten down to the tacks, and the Colony shows through."}

  first lamp:
    name: First Lamp
    safe: true
    text: >
      An iron lamp as big as a beehive hangs on a chain, cold. Its glass is whole and its little door is latched.
      There are footprints in the grey dust beneath it. Far back to the south you can see the Colony's windows.
    smell: Old oil, and something like a shut wardrobe.
    exits: {north: {to: second lamp, time: 10 minutes}}
    features:
      lamp:
        name: First Lamp
        aliases: [iron lamp, glass, door, little door, latch, hood]
        text:
          - Nothing is broken. It has been drained and wiped.
          - {if: not wick found, text: A corner of cloth shows under the hood. It would bear searching.}
        hides:
          dc: 5
          sign: [lamp, cloth]
          acts: [take, pull, lift, look in]
          text: The wick has been drawn, trimmed and put away under the hood. Vandals seldom tie a bow.
          items: wick
          do: {set: wick found, clue: "The First Lamp was put out with care, by someone who knew how."}
        on:
          take: It weighs as much as you do, and belongs to the road.
          light:
            - {if: carrying oil cask, roll: spend the oil}
            - say: It has been drained of oil. Somebody wanted it to stay out, and it might be as well to learn why.
          fill:
            - {if: carrying oil cask, roll: spend the oil}
            - say: It would take a cask, and the cask is kept at the toll house.
          put:
            - {with: oil cask, roll: spend the oil}
            - {with: wick, say: A wick is no use in a dry lamp.}
          open: Clean, dry and empty, with no oil and no wick. The door swings back on to its latch.
      cloth:
        if: not wick found
        aliases: [corner, oilcloth]
        text: Oilcloth, tucked under the hood on purpose.
      burner:
        if: not wick found
        aliases: wick
        text: The burner is bare. Its wick has not burnt away, but been drawn out.
      old oil:
        if: not carrying oil cask and not lying oil cask and not carrying oil flask
        text: Only the smell is left. The lamp has been drained to the last drop.
      chain: {traits: [fixed, hanging, metal], aliases: soot, text: "Black with thirty years of soot, except where her hand goes."}
      footprints:
        traits: [fixed, intangible]
        aliases: [prints, tracks, boots, heels]
        text: Small nailed boots. They go north, and the heels go first. She was walking backwards.
      grey dust: {traits: [fixed, gritty], aliases: scales, text: "Tiny flat scales, soft as flour. They make your throat itch."}
      windows: {aliases: colony, text: "Yellow specks. If this lamp were lit, they would be the next lights along."}
    on:
      enter:
        - {if: dark, once: true, say: "The daylight gives out. To see or search here you need a flame: light a torch. Each lasts an hour, and the lamps are ten minutes apart."}

  second lamp:
    name: Second Lamp
    safe: true
    text:
      - A cart lies wrecked under the dead lamp, among burst sacks of flour and the pieces of a lantern.
      - if: not mended
        text: The carter is stretched beside it, senseless, with a splinter of wheel in his leg. He needs first aid.
      - Hoofprints lead east, and a low doorway opens west.
      - {if: asleep lookout, text: "Up the road something is snoring. You could sneak north, and more easily with your flame doused."}
    sound: [{if: not mended, text: "Shallow breathing, close by.", else: Flour trickling from a sack.}]
    exits:
      north:
        to: third lamp
        time: 10 minutes
        on: {go: {continue: true, do: {if: dark, roll: go by the gloom}}}
      east: halt
      west: {to: shrine, aliases: [doorway, low doorway], text: "Too low for a mule, and the step is worn hollow."}
    features:
      hurt carter:
        if: not mended
        aliases: [man, stranger, driver, leg, splinter, wound, blood, body, belt, dunnock]
        text: He is bleeding slowly, and has been for hours. Stabilize him. If you fumble it, you can try again.
        on:
          stabilize: {roll: mend the carter}
          pull: {roll: mend the carter}
          tie: {roll: mend the carter}
          take: {roll: mend the carter}
          remove: {roll: mend the carter}
          repair: {roll: mend the carter}
          untie: {roll: mend the carter}
          search: He has a pipe, and a hole in his leg. Stabilize him.
          cast: The magic only closes the skin over the splinter. Stabilize him by hand.
          give: He cannot swallow or hold anything. Stabilize him first.
          use: Your hands and his belt are all it needs. Stabilize him.
          talk: He groans. Stabilize him, and he may have something to say.
          ask: He is past answering until you stabilize him.
          wake: He will not wake while he bleeds. Stabilize him.
      cart:
        aliases: [wagon, wheel, wreck, axle]
        text:
          - It was going fast when it met the wall.
          - {if: not seat searched, text: "Carters keep things under the seat, if you care to search."}
          - {if: not righted, text: A small box is pinned under the axle. Somebody strong might lift the cart.}
        hides:
          dc: easy
          sign: [cart, seat]
          acts: [lift, open, look in, touch]
          text: What is left of a torch is strapped under the seat.
          items: torch end
          do: {set: seat searched}
        on:
          lift: [{with: [spear, pole, crowbar, staff], roll: lever the cart}, {roll: heave the cart}]
          force: [{with: [spear, pole, crowbar, staff], roll: lever the cart}, {roll: heave the cart}]
          use: {with: [spear, pole, crowbar, staff], roll: lever the cart}
          lever: [{if: carrying spear or carrying pole or carrying crowbar, roll: lever the cart}, {roll: heave the cart}]
          push: {roll: heave the cart}
          pull: {roll: heave the cart}
          repair: It wants a wheelwright, and then a mule.
      seat: {traits: [fixed, flammable], text: "A plank on hinges, polished by nineteen years of carter."}
      small box:
        if: not righted
        text: Stencilled PHYSIC, THIS WAY UP. The axle has it pinned, so you would have to lift the cart.
        on:
          take: {roll: heave the cart}
          pull: {roll: heave the cart}
          open: The axle is on the lid. Lift the cart first.
          use: {with: [spear, pole, crowbar, staff], roll: lever the cart}
      sacks:
        aliases: [sack, flour]
        text: About a day's bread for the Colony.
        on: {take: "It runs out through the splits. The Colony needs twenty carts of it, in any case."}
      broken lantern:
        aliases: [pieces, glass]
        text: Stuck to the glass is part of a grey wing. The part is bigger than your hand.
        on: {take: It is past mending., repair: It is past mending.}
      snoring: {if: asleep lookout, aliases: snore, text: "One sleeper, small, and a long way north."}
      grey wing:
        aliases: white ring
        text: Furred like a mouse, with half of a white ring on it.
        on: {take: It goes to dust at a touch.}
      lamp: {name: Second Lamp, text: "Drained, wiped and latched, like the First.", on: {light: It has no oil.}}
      hoofprints: {traits: [fixed, intangible], aliases: [prints, tracks], text: "One mule, leaving."}

  halt:
    name: Mule Halt
    text: >
      Three stalls are cut in the rock, with a hayrack and a stone trough. A mule lies by the trough with her muzzle
      still wet. Water trickles in through a cleft to the north.
    smell: Hay, mule, and a bitterness near the water.
    history: Thorish halts always stand by a spring, and a Thorish spring always has a back door.
    exits: {north: {to: seep, aliases: cleft, text: "Wet, narrow, and polished by shoulders.", time: 10 minutes}}
    features:
      trough:
        aliases: [water, scum, film, dust]
        text: A grey film glitters on the water. The mule is the last who tried it.
        water: true
        poisoned: true
        on:
          drink:
            say: It tastes of old carpet, and it grips the throat going down.
            grant: {condition: poisoned, for: 10 minutes, save: con}
          fill: One look at the mule, and the flask stays dry. The water may be cleaner upstream.
          smell: Bitter, like a wet wardrobe. It is the dust on it that smells.
      mule:
        aliases: [muzzle, harness, body, nostrils, neck]
        text: Dead, without a wound. There is grey dust in her nostrils, and a nosebag round her neck.
        on: {stabilize: It is hours too late., wake: It is hours too late., ride: She has done enough.}
      nosebag: {aliases: bag, text: The carter kept his own dinner in it., contains: ration}
      stalls:
        traits: [fixed, stone]
        aliases: [stall, names]
        text: All three are empty. The names of sixty mules are cut in the rock.
        read: Patience, Duchess, Old Patience, Get On, and fifty-six more.
      hayrack: {traits: [fixed], aliases: rack, text: "Iron bars, and an armful of hay."}
      hay: {traits: [loose, heap, soft], aliases: straw, text: Too damp to burn. The mule went for the water first.}

  seep:
    name: The Seep
    safe: true
    text: >
      You go sideways up a wet crack, beside a spring. Someone has scratched a message over a ledge black with
      stubbed-out torch ends. A thread of green light shows to the north, and fades as you come near.
    sound: Dripping, in several keys.
    exits: {north: {to: grotto, time: 10 minutes}}
    features:
      spring: {aliases: [water, crack], water: true, text: Clean and very cold. The dust has not reached it.}
      message:
        aliases: [scratches, writing, mark, marks, sign]
        text:
          - It says, THE WORMS ARE SHY.
          - {if: party thief, text: "Under it is a smugglers' sign, which any thief can read: no toll this way, but light up again before the next cave."}
        read: THE WORMS ARE SHY.
      ledge:
        aliases: [torch ends, stubs, gap]
        text: A lot of people have put out their lights here, on purpose. No stub is long enough to light again. There is a gap behind them.
        hides: {dc: normal, sign: ledge, acts: [look in, touch, prod, dig], text: "A smuggler has left something for the way back.", items: healing potion}
      green glow: {aliases: [thread, green light], text: It is brightest when you shade your flame.}

  grotto:
    name: Glow-worm Grotto
    safe: true
    text:
      - Sticky threads hang from the roof in thousands, over a still pool.
      - if: dark
        text: Every one is lit green by the worm at the top of it, except along one black stripe that leads north. There they have been eaten.
        else: At the top of each a worm has just gone out. By your own light, the rock is all folds and looks the same everywhere.
    exits:
      north:
        to: nursery
        hidden: true
        aliases: [gap, stripe]
        text: Its edges are slimy and scored by jaws. Whatever did that keeps out of the light.
        say: You duck into a gap behind a fold of rock.
        time: 5 minutes
    hides: {dc: difficult, text: A draught leads you to a gap in the north wall., do: {reveal: north}}
    features:
      glow-worms:
        aliases: [worms, worm, glowworms]
        text:
          - if: dark
            text: Each is as long as a finger, and lit green at one end.
            else: They will not shine while anything else does. Douse your flame, and they might.
        on: {take: "Off its thread, a worm gives no light, and is only a small wet disappointment. It goes back."}
      threads:
        aliases: [thread, sticky threads]
        text: Fishing lines, beaded with glue. The worms catch gnats on them.
        on:
          take: They come away as a smear, and would hold nothing heavier than a gnat.
          pull: They come away as a smear, and would hold nothing heavier than a gnat.
      pool: {aliases: [water, reflection], water: true, text: "An inch of clean water, with nothing in it but the whole roof."}
      folds: {aliases: fold, text: Any of them might hide a way on. Your light fills them all with shadows.}
    on:
      enter: {if: dark, roll: wormlight}
      douse: {douse: true, roll: wormlight}
      wait: {if: dark, roll: wormlight}

  nursery:
    name: Nursery
    text:
      - Split cocoons, each as long as a loaf, line this cave from floor to roof. One in the middle would hold a cow.
      - {if: not overcome late grub, text: A fresh trail of slime goes up the wall and does not come down., else: A trail of slime is drying on the wall.}
      - Warm air leaks west through a crack.
    sound: [{if: not overcome late grub, text: "Chewing, high up.", else: Old silk settling.}]
    smell: Warm wool and vinegar.
    history: The masons knew of this cave. They bent the road forty feet to miss it.
    monsters: {kind: late grub, attitude: hostile, lurks: true}
    exits:
      west: {to: bridge, aliases: [crack, edges], text: "A new crack, just wide enough. Its edges are slimy and scored by jaws."}
    features:
      cocoons:
        aliases: [husks, silk, layer]
        text: All empty, and all opened from inside. Under them are older ones, and older, down to a layer like stone.
        on:
          examine: {once: true, continue: true, clue: The moths were breeding here long before there was a road.}
          burn: They only smoulder. What was in them is long gone.
      great cocoon:
        aliases: [big one, middle, large cocoon, big cocoon, huge cocoon, giant cocoon, biggest cocoon, lining]
        text:
          - Whatever left it needed both sides of the road for its wings.
          - {if: not brooch found, text: Something yellow is caught in the lining.}
        hides:
          dc: easy
          sign: [great cocoon, yellow thing]
          acts: [take, pull, cut, open, look in]
          text: An offering was pinned to the silk long ago.
          items: amber brooch
          do: {set: brooch found}
        on: {take: You would need the mule.}
      yellow thing:
        if: not brooch found
        aliases: [something yellow, glint]
        text: Small, hard, and caught in the lining of the great cocoon. It is within reach.
      slime: {traits: [fixed, slippery], aliases: trail, text: [{if: not overcome late grub, text: Still wet. It ends directly over your head., else: It will not be renewed.}]}

  shrine:
    name: Keepers' Shrine
    safe: true
    text: >
      A mural runs round this little room, behind an altar shaped like a candle snuffer. Old script is cut along the
      altar's rim. Over the steps to the north are plainer words: WE CARRIED FIRE ALL OUR LIVES. COME TO US WITHOUT IT.
    history: The keepers called it Dark Month. It was their only holiday, and most of their children were born nine months after.
    exits: {north: {to: crypt, aliases: steps, text: "Five steps down, with a soot mark at the top where flames are put out."}}
    features:
      mural:
        aliases: [painting, picture, pictures, figures, moon, moths, keepers, carters, lamps, river, painted crank]
        text: >
          Three pictures. Keepers put out six lamps. One winds a crank, and a roof opens. Then a river of moths goes up
          to the moon, while carters sit on their loads and look at their fingernails.
        on:
          examine: {once: true, continue: true, clue: "The old keepers used to darken the road, crank a roof open, and let moths out to the moon."}
      altar:
        traits: [fixed, heavy, stone]
        aliases: [candle snuffer, cone, knee marks]
        text: A stone cone. It has been dusted lately, and there are knee marks before it.
        on:
          pray: {roll: pray at the altar}
      old script:
        aliases: [rim, runes, inscription, worn letter]
        text: Angular and very small, with one letter more worn than the rest. A magic user could read it.
        lore: {dc: hard, text: 'Two scraps come clear: "a light that does not burn", and "under the rim".', do: {know: old script}}
        hides: {dc: normal, acts: [touch, prod], text: A slot under the rim holds a roll of vellum., items: scroll of light, do: {set: scroll found}}
        if: not scroll found
        on:
          read:
            - if: party magic user
              say: It is a wizard's shorthand. "For keepers caught short, a light that does not burn." The last letter sinks at a touch, and a scroll drops out.
              give: scroll of light
              set: scroll found
            - say: It would take a magic user to read it, but one letter is more worn than the rest.
          push: {say: "The worn letter sinks, and a scroll drops out of the rim.", give: scroll of light, set: scroll found}
      empty slot: {if: scroll found, aliases: [old script, rim, runes], text: The script ends at the slot where the scroll was.}
      words: {aliases: [lintel, writing], text: They were cut to be read by people in a hurry., read: WE CARRIED FIRE ALL OUR LIVES. COME TO US WITHOUT IT.}
    on:
      pray: {roll: pray at the altar}

  crypt:
    name: Keepers' Crypt
    safe: true
    cover: the niches
    text:
      - The old keepers sit in niches, in their aprons, with their wick-hooks across their knees.
      - if: not crank yielded
        text: Three of them hold a bronze crank between them. Their skulls turn, very slightly, to follow any flame.
      - The cobwebs on the east wall stir in a draught.
    sound: A dry, patient clicking.
    exits:
      east:
        to: third lamp
        secret: easy
        sign: cobwebs
        acts: [push, pull, touch, rub, cut, burn, knock, open, take, follow]
        door: stone panel
        text: It turns on a pin.
        time: 5 minutes
    features:
      niches:
        traits: [fixed, heavy, stone]
        aliases: [niche, old keepers, bones, skulls, aprons, knees, arms]
        text: Nineteen keepers, with their arms half raised against the glare. The twentieth niche is swept, and has a cushion in it.
        on:
          talk: [{if: crank yielded, say: They have said all they mean to.}, {say: "They wait for you to remember your manners, and put out your flame."}]
          ask: [{if: crank yielded, say: They have said all they mean to.}, {say: "They wait for you to remember your manners, and put out your flame."}]
          attack: They were here first, and there are nineteen of them.
      wick-hooks: {aliases: [hooks, hook], text: "A yard of iron each, and somebody keeps them sharp.", on: {take: The fingers tighten.}}
      cushion: {text: "Darned, and marked M.S. She believes in being ready.", on: {take: She will want it one day.}}
      held crank:
        name: bronze crank
        if: not crank yielded
        aliases: [handle, moon crank]
        text: It has a crescent-shaped end. You could take it by force and see what they do, or douse your flame as they ask.
        on:
          take:
            - {if: dark, roll: ask the keepers}
            - set: crank yielded
              say: It comes loose with a wrench. The three keepers look at their empty hands, and at the light, and stand up.
              give: moon crank
              spawn: {kind: dead keeper, count: 3, attitude: hostile}
          pull: They have a good grip. Take it, if you mean to fight for it.
      cobwebs:
        traits: [fixed, hanging, sticky]
        aliases: [webs, draught, draft, east wall]
        text: They blow inward along one straight line.
    on:
      enter: {if: dark and not crank yielded, roll: ask the keepers}
      douse:
        - {if: not crank yielded, douse: true, roll: ask the keepers}
        - if: here dead keeper
          douse: true
          say: The hooks are lowered. You hear the keepers climb back into their niches, and one of them tuts.
          dismiss: dead keeper
      pray:
        if: party cleric and not crank yielded
        say: It takes a cleric to know the words for the end of a day's work. You all shut your eyes for them.
        roll: ask the keepers
      thank: {if: not here dead keeper, roll: thank the keepers}
      say: {with: [thank, thanks], if: not here dead keeper, roll: thank the keepers}

  third lamp:
    name: Third Lamp
    text:
      - >
        The road narrows, and someone has slung a hammock from the dead lamp. Under it leans a placard: TOLE AHED.
        5 GOLD OR 1 DINNER. DINNER PREFERD. WE DONT ASK TWISE.
      - {if: dark, text: A jar of glow-worms turns everything faintly green., else: A jar of glow-worms has gone dark at the sight of your flame.}
      - {if: not overcome captain nub and not whistled, text: From the north come the rattle of dice and more voices than you would care to fight.}
    monsters: {kind: lookout, alert: asleep, attitude: suspicious}
    exits:
      north:
        to: toll house
        time: 10 minutes
        on:
          go:
            continue: true
            do:
              - {if: dark, roll: go by the gloom}
              - if: here lookout and not asleep lookout and not friendly lookout and not overcome lookout and not whistled
                set: whistled
                say: The lookout puts two fingers in his mouth and whistles. Up the road, the dice stop.
                alert: {captain nub: alert, goblin: alert}
      west: {to: crypt, secret: hard}
    features:
      hammock:
        traits: [fixed, hanging, soft]
        aliases: [sack, bootlaces]
        text: [{if: hammock down, text: It hangs by one bootlace., else: A flour sack and two bootlaces.}]
        on:
          cut: {roll: drop the hammock}
          untie: {roll: drop the hammock}
      placard:
        aliases: [sign, notice, toll]
        text: TOLE AHED. 5 GOLD OR 1 DINNER. DINNER PREFERD. WE DONT ASK TWISE. BY ORDER CAPT NUB.
        read: TOLE AHED. 5 GOLD OR 1 DINNER. DINNER PREFERD. WE DONT ASK TWISE. BY ORDER CAPT NUB.
        on: {bribe: "The Captain takes the toll himself, to the north."}
      jar:
        aliases: [glow-worms, worms]
        text: Goblin lighting. The worms shine only when no flame is near, and then just enough to creep by.
        on:
          take: The worms would go out at the first jolt.
          lift: The worms would go out at the first jolt.
          steal: The worms would go out at the first jolt.
      lamp: {name: Third Lamp, aliases: [handprints, dust], text: "Drained and latched. The small dirty handprints are on top of the dust, so they came later.", on: {light: It has no oil.}}
      voices: {aliases: [dice, rattle], text: "Nine of them, and eight always agree with the ninth."}
    on:
      enter:
        if: asleep lookout
        once: true
        clue: Sleeping or busy guards are easy to sneak past, and easier still with no flame. Douse it first, then sneak.
      douse: {continue: true, roll: go by the gloom}

  toll house:
    name: Toll House
    cover: the counter
    text: >
      The road passes through a stone booth, with a counter, a raised toll bar and a row of glow-worm jars. Dice lie
      on an upturned pot, beside a cook fire that has been stamped out in a hurry. The strongroom is to the west.
    smell: Boiled saddle.
    monsters:
      - {kind: captain nub, leader: true, alert: distracted, attitude: hostile}
      - {kind: goblin, count: 8, hp: 4, alert: distracted, attitude: hostile}
    exits:
      north:
        to: bridge
        time: 10 minutes
        on: {go: {continue: true, do: {if: dark, roll: go by the gloom}}}
      west:
        to: strongroom
        door: strongroom door
        aliases: strongroom
        key: toll key
        pick: normal
        force: hard
        text: Oak and iron, with a cheap soft lock that a pick, a shoulder or a splash of acid might beat.
        on:
          go: {continue: true, do: {if: dark, roll: go by the gloom}}
          cast: {with: [acid, acid spray], if: party magic user, say: A few drops are enough. The lock runs down the door., open: strongroom door}
          look in: {if: open strongroom door, say: "Shelves and an iron chest, and nobody in there. It is a step to the west."}
    features:
      counter: {aliases: [booth, takings], text: "The day's takings are chalked on it, four times over: 0."}
      toll bar:
        aliases: toll
        text: It has rusted upright, so the toll is collected by hand. Five gold, or one dinner.
        on:
          bribe: [{with: [ration, dinner], roll: offer a dinner}, {roll: pay the toll}]
      dinner:
        text: There is none, which is the trouble. A ration would count as one.
        on:
          give: {roll: offer a dinner}
          bribe: {roll: offer a dinner}
      jars:
        aliases: [jar, glow-worms, worms, row]
        text: "They shine only when no flame is near. Nothing has ever come after them."
        on:
          take: The worms would go out at the first jolt.
          lift: The worms would go out at the first jolt.
          steal: The worms would go out at the first jolt.
      dice:
        text: They are loaded so that the Captain wins. The others seem to have done it themselves.
        on:
          take: They would only go on winning for the Captain.
          play: A one and a two. So it is for everyone but the Captain.
          throw: A one and a two. So it is for everyone but the Captain.
      pot: {aliases: saddle, text: It has had a saddle boiled in it. None is left.}
      cook fire: {traits: [fixed, gritty, staining], aliases: [ashes, ash, dust, ladle], text: "The ashes are thick with grey dust. A ladle lies where someone dropped it, and nobody has moved it."}
    on:
      challenge: {if: here captain nub, roll: the duel}
      bribe:
        - {with: ration, roll: offer a dinner}
        - {if: hostile captain nub and not overcome captain nub and not fighting and carrying 5 gp, roll: pay the toll}
      douse: {continue: true, roll: go by the gloom}

  strongroom:
    name: Strongroom
    safe: true
    text: >
      Shelves of ledgers stand over an iron chest. There is a row of pinholes beside the chest's hasp, and a spatter
      of dried blood at goblin height.
    items: oil cask
    features:
      iron chest:
        aliases: [hasp, lid, pinholes, holes, row]
        text: There is no lock, but the pinholes point at wherever your hand would be.
        closed: true
        contains: 14 gp
        trap:
          name: needle trap
          sign: [iron chest, blood]
          text: Six needles jump out beside the hasp.
          found: A spring behind the hasp drives six needles. Steady fingers could disarm it.
          find: 5
          disarm: normal
          save: dex
          damage: 1d4
      ledgers:
        aliases: [shelves, shelf, ledger, books, note]
        text: The old ones show no tolls for the tenth month of any year. The Colony's show twelve months, and a note about efficiency.
        read: Flour, salt, iron. Last year the winter stores ran out nine days before the thaw, with the road open every day.
      blood: {aliases: [spatter, dried blood], text: "Several tries, by the look of it."}

  bridge:
    name: Fourth Lamp Bridge
    text: >
      The road crosses a gorge, under a dead lamp. Someone has chalked on the parapet, in small square letters,
      NO FLAME PAST HERE. THEY SLEEP IN THE DARK. Iron rungs go up the cliff to the northwest. Warm air comes
      from a crack to the east, whose edges are slimy and have been chewed.
    sound: A river, a long way down. From the north, a rustle like pages turning.
    history: The rungs are the keepers' own way round, for seasons when the road was occupied.
    exits:
      north:
        to: roost
        aliases: bridge
        time: 10 minutes
        on: {go: {continue: true, do: {if: dark, roll: go by the gloom}}}
      northwest:
        to: ledge
        aliases: [iron rungs, rung, cliff, ladder]
        text: Every third rung is missing. A rope and grappling hook would help, and a flame would bother nothing up there.
        climb: normal
        fall: 1d4
        time: 15 minutes
    features:
      parapet:
        aliases: [chalk, letters, writing, message, bridge]
        text: The hand is the lamplighter's. Lower down she has added, I DID IT MYSELF. DO NOT RELIGHT. M.S.
        read: NO FLAME PAST HERE. THEY SLEEP IN THE DARK. I DID IT MYSELF. DO NOT RELIGHT. M.S.
      slime: {traits: [fixed, slippery], aliases: [chew marks, jaws, bites], text: "Fresh, and the bites are a hand wide. It goes round the patches that the lamp used to light."}
      gorge:
        aliases: [river, chasm]
        text: Sheer on both sides, and too deep for any light. You can hear the bottom, which is a river.
        on: {jump: You would have time to regret it., descend: "It is sheer, and Marit did not go that way.", listen: It is a long way down.}
      lamp: {name: Fourth Lamp, text: Drained and latched. She did not stop to wipe this one., on: {light: It has no oil.}}
    on:
      enter: {once: true, clue: "North of the bridge, something sleeps unless a flame wakes it. Rungs climb round it to the northwest."}

  roost:
    name: Fifth Lamp
    text: >
      Grey dust lies ankle deep, and the lamp is furred with it. All along the gallery hang rags that were once a
      load of wool. A gold glow comes round the bend to the north.
    smell: A wardrobe shut for a hundred years.
    monsters: {kind: wick moth, count: 3, alert: asleep, attitude: hostile}
    exits: {north: {to: great lamp, time: 5 minutes}}
    features:
      grey dust: {traits: [fixed, gritty], aliases: [scales, bootprints, footprints, prints], text: "The bootprints go on through it, closer together now. In one place she sat down."}
      rags: {traits: [fixed, hanging, soft], aliases: [wool, load, bales, gallery], text: "Twelve bales, eaten in a night. You think of forty thatched roofs."}
      lamp: {name: Fifth Lamp, aliases: door, text: Its door hangs open. She was very tired by now., on: {light: It has no oil.}}
      gold glow: {traits: [glowing, intangible], aliases: bend, text: It flickers as if things were passing in front of it.}
    on:
      enter:
        - if: dark and asleep wick moth and here wick moth
          say: The glow from the north gives everything an edge. Some of the rags are breathing. One spark would wake them.
        - if: not dark and asleep wick moth and here wick moth
          say: Your light runs along the wall, and three of the rags open their wings.
          wake: wick moth
      light: {if: asleep wick moth and here wick moth, continue: true, wake: wick moth}
      douse: {continue: true, roll: go by the gloom}

  ledge:
    name: Keepers' Ledge
    text: >
      A shelf a yard wide runs north along the cliff, with a handrail worn bright. Through a slit in the rock you look
      down on the road. A keeper's locker is bolted to the wall.
    exits: {north: {to: shaft, time: 5 minutes}}
    features:
      slit:
        aliases: [gallery, moths, road]
        text:
          - {if: asleep wick moth, text: "Great moths hang by the Fifth Lamp, asleep.", else: The Fifth Lamp hangs below you.}
          - Beyond it, a gold light is boiling.
        on: {look in: "Below is the Fifth Lamp, furred with dust. Beyond it, a gold light is boiling."}
      locker: {aliases: [cupboard, lid], closed: true, contains: rushlight, text: "Tin, with no lock, and four words on the lid.", read: "TAKE ONE, LEAVE ONE."}
      handrail: {traits: [fixed, metal], aliases: rail, text: It runs the whole way north. A great many people have held it very tightly.}
      shelf: {traits: [fixed, stone], aliases: path, text: "A yard wide, and sound. It leads north, above the road."}

  great lamp:
    name: The Great Lamp
    lit: true
    safe: true
    text:
      - >
        A bronze lamp the size of a haystack stands under a dome, with one small flame in it, fed on bits of chair.
        Ten thousand moths wheel round it without a sound. Above them hangs one with wings like barn doors.
      - if: moonlit
        text: Moonlight falls through the open shutter, a little paler than the flame.
        else: At the top of the dome is a closed shutter.
      - The far gates are barred against the carts.
    sound: Ten thousand moths make about as much noise as snow.
    smell: Burnt boot.
    history: The dome is older than the lamp, and was built for watching something leave.
    people: marit
    exits: {west: shaft}
    features:
      lamp:
        name: Great Lamp
        aliases: [bronze lamp, flame, bowl, fire]
        text: Its bowl would take a whole cask of oil, and the blaze would fill the dome. As it is, you could douse it with a hat.
        on:
          douse: {roll: douse the great lamp}
          blow: {roll: douse the great lamp}
          fill:
            - {if: carrying oil cask, roll: spend the oil}
            - say: The oil is in the toll house strongroom.
          put:
            - {with: oil cask, roll: spend the oil}
            - say: '"Keep it," says Marit. "I''ve half a chair yet."'
          throw: {with: oil cask, roll: spend the oil}
          light: It is lit, just.
      moths:
        aliases: [swarm, moth, ring, rings]
        text: Each has a white ring on either wing, like a small moon. They keep climbing, meeting the dome, and coming down again.
        on:
          attack: You might kill fifty. It will take the whole cask of oil, or the moon.
          burn:
            - {if: carrying oil cask, roll: spend the oil}
            - say: For that you would need the cask from the toll house.
      dowager:
        name: Dowager
        aliases: [queen, wings, big one, big moth, great moth, giant moth, large moth, huge moth, feet]
        text: She is forty feet up, and white with age. Her feet have worn a bright patch on the shutter's rim, feeling for the way out.
        lore: {dc: normal, text: "Moon moths were thought to have died out. Where they flew, the old almanacs say, the orchards bore double."}
        on:
          attack: '"Don''t," says Marit. "She''s all that keeps them together."'
          shoot: '"Don''t," says Marit. "She''s all that keeps them together."'
          talk: One feathered feeler turns toward you, and back to the shutter.
      shutter:
        aliases: [dome, moonlight, moon, leaves, chain, rim, patch, roof]
        text: [{if: moonlit, text: The moon sits in it like an egg in a cup., else: "Bronze leaves, shut tight. A chain runs off to the west."}]
        on: {open: It is worked from the loft. Go west and up.}
      chair: {traits: [fixed, flammable], aliases: [bits, legs], text: Two legs and part of the back are left.}
      far gates:
        aliases: [gate, carts, bar, lanterns]
        text: Twenty carts are waiting beyond them, every one with a lantern.
        on: {open: '"Not with those lanterns out there," says Marit.'}
    on:
      pour: {if: not carrying oil cask and not lying oil cask, say: "It would take the whole cask, and that is kept in the toll house strongroom."}

  shaft:
    name: Chain Shaft
    lit: true
    text: >
      A chain as thick as your leg goes up a round shaft, with a counterweight on the end of it. Footholds are cut
      beside it, deep and dry. Gold light comes from the east.
    history: A keeper's last test was to climb this in the dark with a full cup of oil.
    exits:
      up:
        to: loft
        aliases: [footholds, holds]
        text: Thirty feet of good footholds.
        climb: easy
        fall: 1d4
    features:
      chain:
        aliases: [shaft, grease]
        text: It runs from the counterweight up to something at the top of the shaft, and was greased last spring. Marit oils everything, whether or not she knows what it is for.
        on: {pull: It is held by a winch at the top.}
      counterweight: {traits: [fixed, heavy, hanging, stone], aliases: [weight, millstone], text: A millstone. Whatever it balances must be as wide as a barn.}
      gold glow: {traits: [glowing, intangible], aliases: gold light, text: The Great Lamp is just next door.}

  loft:
    name: Shutter Loft
    lit: true
    safe: true
    text:
      - You are on top of the dome. A winch with a crescent-shaped socket stands beside a shutter of bronze leaves.
      - {if: moonlit, text: "It is open, and the moon is enormous.", else: Moonlight leaks in round its edge.}
      - Names are scratched all over the rafters.
    sound: Wind, and a soft knocking from underneath.
    on:
      shout: '"Don''t shout," comes Marit''s voice, from a long way down. "Come here and say it."'
    features:
      winch:
        traits: [fixed, heavy, metal]
        aliases: [socket, windlass, chain, drum]
        text:
          - if: moonlit
            text: The crank is home and the chain wound in.
            else: It hauls the shutter open, and lacks only a crank. Nothing but a crescent-shaped end would fit the socket.
        on:
          turn: [{with: iron spikes, if: not moonlit, roll: try a spike}, {roll: wind the shutter}]
          use: [{with: iron spikes, if: not moonlit, roll: try a spike}, {roll: wind the shutter}]
          plug: {with: iron spikes, if: not moonlit, roll: try a spike}
          put:
            - {with: moon crank, roll: wind the shutter}
            - {with: iron spikes, roll: try a spike}
          force: {roll: wind the shutter}
          pull: {roll: wind the shutter}
      seated crank: {if: moonlit, text: It has locked itself into the winch., on: {turn: {roll: wind the shutter}, take: It has locked itself into the winch.}}
      shutter:
        aliases: [bronze leaves, edge, dome, moon, moonlight, sky, moths]
        text: [{if: moonlit, text: "The moon is above you, and the moths below.", else: Something large is patting it from the other side.}]
        on:
          open: {roll: wind the shutter}
          force: {roll: wind the shutter}
          close: [{if: moonlit, say: The winch has locked. It makes no difference to the moths while the lamp burns.}, {say: It is shut.}]
      names:
        aliases: [rafters, rafter, words]
        text: One keeper for each year, with a word or two. "Lean winter." "Lean winter, good apples." "Lost the baby. Flew them anyway."
        read: '"Lean winter." "Lean winter, good apples." "Lost the baby. Flew them anyway." They stop long before Marit''s time.'
        on:
          write: {roll: sign the rafters}
          cut: {roll: sign the rafters}
          rub: They are cut too deep to rub out. There is room after the last, for anyone who cares to write on the rafters.

hints:
  - if: dark and not party "used to the gloom" and not visited second lamp
    steps: [You need a light to see or search by., "Type: light torch. If you have none, there are rushlights in the lodge."]
  - if: not visited lodge and not visited second lamp
    steps: [Start where the lamplighter lived., "Talk to Tolly, then go east. Read the daybook and search the cot."]
  - if: not visited second lamp
    steps: [Marit went north along the road., "Light a torch, go north, search the lamp, and go north again."]
  - if: in second lamp and not mended
    steps: [The carter could tell you a lot if he were not bleeding., "Type: stabilize carter. Try again if it fails."]
  - if: here dead keeper
    steps: [It is your flame that offends them., "Douse it, even now. If you would rather fight, a mace does better than a point."]
  - if: in crypt and not crank yielded
    steps: [The words over the steps say what the keepers want., "Douse your torch here. Or take the crank, and fight for it."]
  - if: in grotto and not visited nursery
    steps: [The worms are shy of your flame., "Douse your torch, and a way north will show. Light it again before you go on."]
  - if: not visited bridge
    steps:
      - Goblins hold the road north. You can pass them quietly, pay them, beat them or go round.
      - Douse your torch and sneak north. A ration will buy off the Captain, even in mid-fight. If you do fight, go for him first.
      - The way round is east of the Second Lamp, and then north.
  - if: not visited great lamp
    steps:
      - The chalk on the bridge is good advice.
      - Douse your torch at the bridge, then go north twice. To keep your flame, climb northwest, and go north and east.
  - if: moonlit
    steps: [The moths go to the nearest light., Go to the Great Lamp and douse it.]
  - if: carrying moon crank
    steps: [The crank fits something above the dome., "Go west from the Great Lamp, climb up, and turn the winch."]
  - if: carrying oil cask
    steps:
      - You have what it takes to burn them. Ask Marit about the moon, if you want to hear the other way.
      - To burn them, pour the cask at the Great Lamp.
  - steps:
      - Marit knows two ways to finish this. Ask her about fire, and about the moon.
      - Fire needs the cask from the toll house strongroom. The moon needs the crank from the crypt, north of the shrine.
      - The shrine is west of the Second Lamp, and Marit has rushlights for the walk. If you have dropped the cask or the crank, it is where you left it.

rumours:
  - text: Marit Sool keeps a spare rushlight under the mattress in her lodge, where the boy is not supposed to look.
    know: lodge/cot
  - text: Dunnock never drives the under-road without a bit of torch strapped under his seat.
    know: second lamp/cart
  - text: The iron chest in the toll house strongroom has no lock. It has six needles, beside the hasp.
    know: strongroom/iron chest
  - text: Smugglers go north from the mule halt, and leave a bottle for the way back in a gap behind the ledge.
    know: seep/ledge
  - text: The east wall of the old keepers' crypt turns on a pin, and lets you out at Third Lamp.
    know: crypt/east
  - text: Captain Nub's goblins are only as brave as he is, and he will do most things for a dinner.

endings:
  - id: moon
    xp: 1
    deed: found Marit Sool, and let the moths of the under-road go up to the moon
    win:
      - >
        You put out every flame, the Great Lamp last. For a moment there is one light in the world, and then the Dowager finds
        it. They go up after her for a quarter of an hour, like snow falling the wrong way.
      - >
        The road stays dark for a month while they come back to lay, and it will every autumn now. It is a lean winter,
        and some in the Colony will not speak to you. In spring the crab trees behind the gate, which have never
        borne, are white to the tips. Marit takes Tolly up to the loft, to scratch his name.
      - {if: mended, text: "Dunnock brings what flour he can by handcart, in the dark, and complains of it for years."}
  - id: fire
    xp: 1
    deed: found Marit Sool, burned the moths of the under-road, and got the flour through
    win:
      - >
        You drag Marit clear as the oil catches. The flame stands up to the top of the dome, and they go into it
        gladly, all of them, the Dowager last. It takes about a minute.
      - >
        Six lamps are burning by morning, and twenty carts come through. Nobody goes hungry that winter, and the
        Colony drinks your health. Marit sweeps the dome herself. She keeps one wing in her daybook, and when Tolly
        asks whether there are any more, she tells him to mind his wicks.
      - {if: mended, text: "Dunnock drives the first cart, and names his new mule after you."}
  - id: beacon
    deed: relit the First Lamp of the under-road, and showed the moths the way to the Colony
    lose: >
      The First Lamp burns up beautifully. A straggler finds it within the hour, and by midnight, when a smaller flame
      fails far down the road, the rest know where to go. They rest on the lamp a while. Then they see the windows.
  - id: untended
    deed: cost Marit Sool her life, and let the last lamp of the under-road go out
    lose: >
      There is nobody to feed the Great Lamp. It shrinks to a bead and goes out, and ten thousand moths set off up
      the road to look for another.
