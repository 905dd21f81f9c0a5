title: <The Unlucky Play at|The Curse of|Bad Luck at> $house
words:
  warden: the Bad Luck
  left_chief: Dame Volumnia
  left_guard: spear carrier
  left_shut: The tragedians have brought their iron curtain down. It stays down while the Dame holds the stage.
  right_chief: Jolly Fazackerley
  right_guard: zany
  right_shut: The comedians have stacked their doorway with trick furniture. There is no getting by while Fazackerley is on.
  epilogue: On the way home you find a horseshoe, a sixpence and a dry place to sit.
intro: There is one play whose name is never said in a theatre. A new boy at $house said it, twice, while whistling. What came has been there ever since, and things have kept falling on people.
history: a new boy named the unlucky play backstage, and the Bad Luck came in person and stayed
relic: {"golden horseshoe": It was nailed up the wrong way.}
word:
  word: <toitoi|chookas|hotspur>
  clue: The wardrobe mistress's charm is "$word".
  text: A pincushion lies here, with pins stuck in it to spell something.
  features: {"pincushion, pins": {text: The wardrobe mistress kept her memory in it., read: 'Milk. Green thread. For That Play, "$word", to its face.'}}
warden:
  Bad Luck, luck:
    text: A thin man in green, carrying an open umbrella and a ladder.
    lore: There is a charm against him, as there is for everything in the theatre.
    tags: [fearless, person]
    blow: {name: ladder, type: blunt}
    meet: '"Good luck," he says, with a horrible smile, and your bootlace snaps.'
    on:
      round:
        - if: fighting and edge
          say: {cycle: [A sandbag lands on the Bad Luck., The umbrella shuts on his head., He steps back through his own ladder., A shelf that has waited years lets go above him.]}
          damage: 1d3
          who: it
        - {if: fighting and chance 1 in 3, say: A board tips under you. He looks sympathetic., who: close, grant: {condition: off balance, for: 1 round}}
    topics:
      yourself, bad luck, name, man: '"I am the Bad Luck. I was called, and nobody has shown me out."'
      charm, word, spell, mistress, wardrobe, pins: '"There is no such thing. And she is in no state to tell you."'
      play, new boy, curse, whistling: '"Such a nice lad. Do say it yourself. It begins with M."'
      advice, help, should, want, need: '"Just go on as you are. What could possibly happen?"'
      way ahead, way, ahead, exit, out, danger, dangers, traps, monsters: '"It all stops here. I am sure that the way back is perfectly safe."'
      visitors, child, girl, prisoner, captive: '"I take no interest in anybody. Things simply happen near me."'
      $relic, umbrella, ladder, borrow, take: '"Not the ladder, but you may walk under it. Anything else at your own risk."'
      shoes, feathers, salt, mirrors, cat: '"A few things from home."'
      leaving, come, join, follow, leave: '"I am comfortable here. But I shall be thinking of you."'
omen:
  text: Seven broken mirrors lie $there.
  features: {"broken mirrors, shards": Forty-nine years' worth. A black cat has been sick on one. The pieces all show the back of your head.}
sanctum:
  Thirteenth Dressing Room:
    text: New shoes stand on the table, among peacock feathers and spilled salt. Everything that could fall has, and is being hauled up again.
    features:
      new shoes, shoe: {text: "Never worn, and both for the left foot.", traits: [loose, small, wearable]}
      table: One leg is short. He has made himself thoroughly at home.
      peacock feathers, feather: {text: Every eye is on you., traits: [loose, small, heap, soft, flammable]}
      spilled salt: {text: "About a pound of it, and none has been thrown over a shoulder.", traits: [loose, heap, gritty]}
edge:
  - say: He turns round three times, against his will, and spits. When he stops, the luck is facing the other way. His own bootlace goes, and he looks up at the ceiling.
records:
  - text: An accident book hangs on a string.
    features: {accident book: {text: It is volume nine. The string is to stop it falling on anybody., traits: [fixed, hanging, flammable], read: "Monday, new boy said the name of That Play. Tuesday, see volumes two to nine."}}
    clue: The theatre's troubles began when the unlucky play was named.
  - text: A get-well card lies here.
    features: {"get-well card": {text: To the wardrobe mistress., read: Sorry about the piano. When you can speak again do tell us the charm. We know you never could remember a thing without pinning it down.}}
    clue: The wardrobe mistress knew a charm, and pinned down whatever she had to remember.
  - text: Advice for beginners is painted here.
    features: {"advice, writing": {text: Part has flaked off., traits: fixed, read: Luck is never got rid of. It is only turned round.}}
    clue: Bad luck can be turned round on its owner.
situation:
  structure: halves
  opening: On Sunday the Bad Luck's visiting card came under the miller's door. Since then the mill has burned down twice, and the miller's daughter marries tomorrow. For $purse you have accepted the card. It cannot be lost or burned, only left where it will be at home.
  errand: Get rid of the Bad Luck's green card inside the theatre, and walk out without it.
  where: {weakness: left, records: [ground, right, right]}
  warden:
    Bad Luck, luck:
      on:
        say:
          - {with: [break a leg], if: not leg wished, set: leg wished, say: '"An amateur''s charm," he says, but he winces, and one knee goes. The wardrobe mistress had a better.', who: it, grant: {condition: jinxed, for: 2 rounds}}
          - {with: [break a leg], say: '"It has mended, thank you."'}
          - {with: [Macbeth], say: '"Oh, how kind." Part of the ceiling comes down on you.', damage: 1d4}
        # Talking him round would count as putting him out, with nothing to show for it.
        persuade, lie, intimidate, bribe: It is the best speech of your life, and you get hiccups in the middle. He will have to be put out by hand.
  ways:
    3:
      aliases: [crossover, backcloth]
      time: 3 minutes
      text: The crossover runs behind the backcloth, from one company's store to the other's. It is a foot wide.
      say: "You sidle behind a painted forest, a painted sea and a painted Verona."
      near: {text: A crossover slips behind the backcloth $there.}
      far: {text: The backcloth gapes $there.}
  tables:
    mishaps:
      - Your belt gives way, in front of everybody.
      - A drip that has hung for years goes down your neck.
      - {say: You tread on the only bulb horn in the building., noise: true}
      - You bite your tongue on the word "careful".
      - {if: hp > 4, say: A stage weight finds your foot., damage: 1}
      - A moth flies into your mouth. It was not going anywhere else.
  conditions:
    jinxed: {text: "Everything goes wrong: -2 to attacks.", attacks: -2}
  items:
    green card:
      slots: 0
      aliases: [visiting card, calling card]
      text: Deckle-edged, and it has already given you a paper cut.
      read: THE BAD LUCK. Will call.
      on:
        arrive: {if: carrying green card and not overcome $warden_id and not in "$entrance" and not in "$sanctum" and chance 1 in 3, draw: mishaps}
        put, hide, use, drop:
          - {if: in "$room_c", run: plant left}
          - {if: in "$room_d", run: plant right}
          - It is back in your pocket before your hand is. It will stay only in something that a company loves.
        throw, burn, cut, break, eat: You make a thorough job of it. Then you find it in your other pocket.
    wager slip: {slots: 0, aliases: [top half, bet, halves], text: It is torn across., read: "V. bets F. one shilling that she can get the new boy to say"}
    torn bookmark: {slots: 0, aliases: [bottom half], text: It is torn across., read: "the name of it. F. bets another that he can make him whistle too. Both won."}
    paste crown: {value: $worth, text: It has been worn by eleven murdered kings. One of the stones is real by mistake.}
  monsters:
    understudy:
      plural: understudies
      rank: follower
      blow: {name: sash weight, type: blunt}
      attitude: hostile
      tags: [person]
      text: He has prayed every night for an accident, and knows whom to thank.
    spear carrier:
      aliases: [tragedian, guard]
      rank: follower
      blow: {name: property halberd, type: point}
      attitude: neutral
      side: tragedy
      tags: [person, surrenders]
      text: He has knitted mail and one arm in a sling. So has the other.
      greeting: [{if: with left or truce, text: '"My liege."', else: '"My lord, the Dame awaits." It is his only line.'}]
      topics:
        Dame, Volumnia, way, leader: [{if: overcome Dame Volumnia, say: '"The queen, my lord, is dead." He has waited years for that.'}, He points his halberd toward the $room_l.]
        yourself, sling, danger, traps: {say: '"I found out that $trap_fact," he whispers.', know: $trap_spot, clue: A spear carrier found out that $trap_fact.}
        card, skull: He backs away until the wall stops him.
      on: {attack: {continue: true, run: anger left}}
    zany:
      plural: zanies
      aliases: [clown, comedian, guard]
      rank: follower
      blow: {name: weighted bladder, type: blunt}
      attitude: neutral
      side: comedy
      tags: [person, surrenders]
      text: The smile is painted on, over a bandage.
      greeting: [{if: with right or truce, text: '"Here they are again!"', else: '"I say, I say. Go and see the guv''nor."'}]
      topics:
        Fazackerley, guvnor, way, leader: [{if: overcome Jolly Fazackerley, say: '"He died out there."'}, '"In the $room_r. Laugh, it''s quicker."']
        yourself, bandage, secret, hidden: {say: '"I leaned on a wall for a gag, and it turns out $secret_fact."', know: $secret_spot, clue: A zany found that $secret_fact.}
        card, hamper: '"That''s not funny."'
      on: {attack: {continue: true, run: anger right}}
  people:
    Dame Volumnia:
      aliases: [tragedienne, actress]
      rank: leader
      blow: {name: stage dagger, type: point}
      side: tragedy
      tags: [leader, person, surrenders]
      text: Six feet of black velvet, and a neck brace with jet beads on it.
      greeting:
        - {if: overcome $warden_id, text: '"The Bad Luck, gone? Then whatever goes wrong tonight will be acting."'}
        - {if: not overcome $warden_id and (with left or truce), text: '"Lead on. I shall enter last."'}
        - {if: not overcome $warden_id and not with left and not truce, text: '"No nearer. I see what you have. Put it in the clowns'' hamper, and he will go and live with them, and we shall have their stove. You shall have a crown, and me at your side. Will you do this deed?"'}
        - {if: left robbed, text: '"But first I am owed an apology."'}
      topics:
        yourself, name, Volumnia: '"I have died four thousand times, and never until lately been hurt."'
        card, hamper, want, job, help: [{if: with left, say: '"It is done, and done quickly."'}, '"The hamper is in the $room_d. They were all born in it, to hear them talk. They will know at once, and come for you."']
        Fazackerley, clowns, comedians, stove: [{if: truce, say: '"We were married, you know. It ran for a week."'}, {if: overcome Jolly Fazackerley, say: '"At last he has moved me."'}, '"Forty winters they have had the stove. And it was he who made the boy say it."']
        boy, Perkin, blame, play: [{if: truce, say: '"I have wronged him. I do it rather well."'}, '"I was nowhere near. I was at my glass." Her eyes go to the corner of it.']
        wager, bet, shilling, slip: {run: confront}
        bad luck, warden: [{if: overcome $warden_id, say: '"A poor exit."'}, '"One could fight him, I suppose. It would take both companies, and we do not appear together."']
        charm, wardrobe, pins, pincushion: [{if: with left or truce, say: '"Her pincushion is $weakness_where."'}, '"I do not gossip with the bearers of that card."']
        way, crossover, skull, directions: '"The crossover joins their store to ours. You will not go near our skull."'
        join, come, follow: [{if: with left or truce, say: '"I am with you, in the larger sense."', join: Dame Volumnia}, '"When the deed is done."']
        "yes": [{if: with left or truce, say: She inclines what she can of her head.}, '"Then screw your courage to the usual place. The hamper is in the $room_d."']
        "no": '"Then stand further off."'
      on:
        meet: {clue: Dame Volumnia wants the card left in the comedians' hamper. She blames Fazackerley for the curse.}
        attack: {continue: true, run: anger left}
        thank, persuade, bribe: {if: left robbed, say: '"I forgive you." It takes her four minutes, and the guards are called off.', time: 4 minutes, run: pardon left}
        give, show:
          - {with: green card, say: She puts both hands behind her. "I am not at home."}
          - {with: [wager slip, torn bookmark], run: confront}
    Jolly Fazackerley:
      aliases: [guvnor, comic]
      rank: leader
      blow: {name: oak slapstick, type: blunt}
      side: comedy
      tags: [leader, person, surrenders]
      text: A round man on a crutch, with the saddest eyes that you ever saw over a red nose.
      greeting:
        - {if: overcome $warden_id, text: '"You''ve shifted him, then. I fell over just now, on purpose. I could have wept."'}
        - {if: not overcome $warden_id and (with right or truce), text: '"After you. No, after you."'}
        - {if: not overcome $warden_id and not with right and not truce, text: '"Is that his card, or are you just sorry to see me? Pop it in the tragedians'' skull. They like suffering, and we want their dry dressing rooms. There''s the takings in it, and me and my stick. Are you on?"'}
        - {if: right robbed, text: '"And you might say sorry about the shoe."'}
      topics:
        yourself, name, Fazackerley: '"I used to fall over for money. Now it''s all unpaid."'
        card, skull, want, job, help: [{if: with right, say: '"Lovely timing."'}, '"It''s in the $room_c, on a cushion. In through the eye, and then run, because she''ll feel it."']
        Dame, Volumnia, tragedians: [{if: truce, say: '"My old woman. Don''t tell her I said old. Or my."'}, {if: overcome Dame Volumnia, say: '"She''d have wanted a longer speech."'}, '"She put the boy up to it. Ask anyone. Ask anyone on this side."']
        boy, Perkin, blame, play, whistling: [{if: truce, say: '"It got a laugh at the time."'}, '"Never met him. I was reading my gag book." He nudges it shut.']
        wager, bet, shilling, slip: {run: confront}
        bad luck, warden: [{if: overcome $warden_id, say: '"And stay off."'}, '"Knock him flat and the card''s just cardboard. But you''ll be on your back half the time, unless you''ve the charm."']
        way, door, directions: {say: '"Stop me if you''ve heard it, but $fact_4."', clue: Fazackerley says that $fact_4.}
        hamper, stove: '"Warm your hands, by all means. Leave the hamper be."'
        join, come, follow: [{if: with right or truce, say: '"Walk this way."', join: Jolly Fazackerley}, '"Card first."']
        "yes": '"That''s the spirit. Break a leg. You will."'
        "no": '"Tough house."'
      on:
        meet: {clue: Jolly Fazackerley wants the card left in the tragedians' skull. He blames the Dame for the curse.}
        attack: {continue: true, run: anger right}
        thank, persuade, bribe: {if: right robbed, say: 'He hits you once with the slapstick. "There, that''s an apology. Stand down, lads."', damage: 1, run: pardon right}
        give, show:
          - {with: green card, say: '"Pick a card, any other card."'}
          - {with: [wager slip, torn bookmark], run: confront}
    Perkin Loam:
      aliases: [new boy, boy]
      hp: 10
      tags: [person, keeps back]
      text: The new boy is fifty-three. He wears a saucepan, and it has a great many dents.
      greeting: [{if: truce, text: '"They said sorry. Both of them. I''ve had to sit down."'}, {if: not truce and overcome $warden_id, text: '"Nothing''s hit me for ages. Is it broken?"'}, {if: not truce and not overcome $warden_id, text: '"It was me, I''m the new boy. Neither side will have me. I''d just like to know why I said it. And I''d like a bite, or a coin. Could you spare one?"'}]
      topics:
        yourself, name, saucepan: '"I''m still on trial, for the first month."'
        why, play, whistling, want, blame: [{if: truce, say: '"A shilling. I''d have done it for sixpence."'}, {say: '"A lady asked me to read her the playbill, and a gentleman asked how a tune went. Then they tore up a bit of paper and kept half each."', clue: A lady and a gentleman set Perkin on. Each kept half of a paper.}]
        card, job, help: '"I''d take it, but it slides off me. I''m full. It''ll stay in the skull or the hamper, and then that lot get him for good."'
        Dame, Volumnia, tragedians: [{if: overcome Dame Volumnia, say: '"She never learned my name."'}, '"She''s very good. She can''t look at me, though."']
        Fazackerley, comedians: [{if: overcome Jolly Fazackerley, say: '"He gave me this saucepan."'}, '"He leaves a bun out at Christmas, and runs."']
        bad luck, warden, way: [{if: overcome $warden_id, say: '"He was the only one who ever visited."'}, '"He''s in the $sanctum. The last who went in to him was nine strong men. I wouldn''t, not without a company behind me."']
        charm, pins, pincushion, wardrobe, treasure: [{if: Perkin helped, say: '"It''s $weakness_where."'}, '"I do know something about that. It''s all I''ve got to sell, I''m sorry."']
        wager, bet, slip: '"A bet? On me? I''ve never been worth anything before."'
        join, come, follow: '"You don''t want me near you. Things land."'
        "yes": {run: alms}
        "no": '"No, quite right."'
      on:
        bribe: {run: alms}
        give:
          - {with: green card, say: It slides off him like an egg off a plate.}
          - {with: any food, if: not Perkin helped, remove: any food, run: Perkin tells}
          - {with: any coin, run: alms}
        show: {with: [wager slip, torn bookmark], say: He reads it slowly. "It's them that should see this. Both bits together."}
  scenes:
    field:
      name: Divided Stage
      text: One half of the stage is set as a blasted heath and the other as a bedroom with five doors. A plaster thundercloud hangs over the join by a fraying line. The star trap is open, and a banana skin lies beside it.
      people: Perkin Loam
      features:
        blasted heath, bedroom, five doors, join: {text: Neither company will strike its set first. The doors are painted on., traits: [fixed, flammable]}
        plaster thundercloud, cloud, line: {text: It has a god in it and weighs as much as a pony. It is only waiting for a cue., traits: [hanging, heavy]}
        star trap: {text: Twelve feet down to where the mattress used to be., traits: [fixed, drop]}
        banana skin: {text: "Kid leather, and greased every morning.", traits: [loose, small, slippery, oily]}
    leftpost: {text: Everything here has been draped in black., features: {"black drapes, drape": {text: They are in mourning for the reviews., traits: [covering, flammable, hanging]}}}
    rightpost: {text: A bucket is balanced over the way in., features: {balanced bucket: {text: It is empty. They have not had the heart., traits: [loose, vessel, noisy]}}}
    lefthall:
      name: Tragic Boudoir
      text:
        - A couch for dying on stands before a tall looking glass. A bottle marked POISON is kept handy.
        - {if: not top found, text: A slip of paper is tucked in the corner of the glass.}
      features:
        couch: {text: It is worn through at one end., traits: [heavy, soft, flammable]}
        looking glass, slip of paper, corner:
          text: [It is cracked from side to side., {if: not top found, text: The slip could be had while she is looking at herself.}]
          on: {"take, read, pull, search, steal": [{if: not top found, set: top found, say: 'You palm it. It says, "V. bets F. one shilling that she can get the new boy to say", and there it is torn.', give: wager slip}, There is only you in it now.]}
        bottle, poison:
          text: It smells of cold tea and gin.
          on: {"drink, taste, take, use, open": [{if: not poison drunk, set: poison drunk, say: It is nine parts gin. You feel ready for a fifth act., heal: 1d4, cure: demoralized}, You have drained it to the dregs.]}
    leftstore:
      name: Skull Room
      text:
        - Among racks of daggers, a skull sits on a velvet cushion. It has been in every tragedy since the house opened, and is wired to a gong.
        - {if: with right, text: Something green shows in one eye., else: Its eye would just take a card.}
      features:
        racks of daggers, dagger: {text: Half of them retract. The labels have come off., on: {"take, search, use": [{if: not dagger tried, set: dagger tried, say: "You try them on your thumb until you find one that does not.", damage: 1, give: dagger, run: rob left}, Your thumb declines.]}}
        gong, wire:
          text: [{if: left hushed, text: It has been unhooked., else: The dagger racks are on the same wire. It could be unhooked.}]
          on:
            cut, untie, disarm, shroud, plug: {set: left hushed, say: You ease the wire off. The gong will miss its cue.}
            ring, attack, knock: {say: It is the one that they use for Doom., noise: true}
        velvet cushion: {text: It has a dent of long service., traits: fixed}
        skull, eye:
          text: It was the founder's, and it gets the best notices.
          on:
            put, give, use: {with: green card, run: plant left}
            take, break, attack: [{if: not left robbed and not with left and not truce, say: The wire holds it down., run: rob left}, It is wired down.]
    righthall:
      name: Clowns' Snug
      text: The only stove in the house glows here, with a custard keeping warm on it. A fat gag book lies on a stool.
      lit: true
      features:
        stove: {text: Wars have been fought over less., traits: [fixed, hot, burning]}
        stool: {text: One leg folds., traits: [loose, flammable]}
        custard, pie:
          text: It is for throwing, but there is real egg in it.
          on: {"take, eat, taste": [{if: not custard had, set: custard had, say: '"Go on," somebody says. "It''s been in four faces, but it''s good."', give: ration}, There is only the dish.]}
        gag book, book, marker:
          text: [Every joke has a date and a casualty., {if: not bottom found, text: A torn slip marks the place.}]
          on: {"read, open, search, take, steal": [{if: not bottom found, set: bottom found, say: 'The marker falls into your hand. It begins at a tear: "the name of it. F. bets another that he can make him whistle too. Both won."', give: torn bookmark}, "A man goes into a theatre. That is all, it has been cut."]}
    rightstore:
      name: Hamper Room
      text:
        - Enormous shoes stand in pairs round a wicker hamper, worn gold with handling.
        - {if: with left, text: The lid has already warped., else: There is a gap under the lid that a card would go through.}
      features:
        enormous shoes, shoe: {text: One of them chinks. It has a squeaker in the heel that could be plugged., on: {"plug, disarm": {run: unsqueak}, "search, shake, take, wear, look in, pour": [{if: not shoe shaken, set: shoe shaken, say: "Somebody's savings slide out of the toe, past the squeaker.", give: 2d4 gp, run: rob right}, The rest hold only corn plasters.]}}
        squeaker, heel: {text: It is the comedians' idea of a lock., on: {"plug, disarm, remove, take, cut, break, pull": {run: unsqueak}}}
        wicker hamper, lid, gap:
          text: Four generations of clowns have been cradled in it.
          on:
            put, give, use: {with: green card, run: plant right}
            open, search, look in: It holds a baby's red nose and a very small pair of enormous shoes.
    door:
      at: E
      on:
        enter:
          - {once: true, give: green card}
          - {once: true, if: overcome $warden_id or (with left and overcome Jolly Fazackerley) or (with right and overcome Dame Volumnia), say: "The miller is waiting at a safe distance, and throws you the money.", give: $purse}
    thirteen:
      at: S
      on:
        fight ends: {once: true, if: overcome $warden_id, say: "Somewhere a piece of toast lands butter side up. Wherever his card is, it is blank now.", clue: The Bad Luck is finished. You can walk out., do: {if: carrying green card, remove: green card}}
  scripts:
    left challenge: [{say: 'Two halberds cross, and one head falls off. "Stand! The Dame receives in the $room_l. Bring that card near our skull, and there will be a fifth act."'}]
    right challenge: [{say: '"Knock knock. No, we know who''s there. The guv''nor''s in the $room_r, and you keep that card away from our hamper."'}]
    left warning: [{say: '"What bloody man is that?" calls somebody. "Keep your hands where the gallery can see them."'}]
    right warning: [{say: '"We''re behind you," says a voice, and for once it is not a joke.'}]
    left cry: [{say: '"Sacrilege!" It is taken up, in several accents, all through the tragic side.', clue: The tragedians are after you. The crossover avoids their picket.}]
    right cry: [{say: '"That''s my burial money!" You hear big shoes, coming to a decision.', clue: The comedians are after you. The crossover avoids their picket.}]
    unsqueak: [{set: right hushed, say: You stop the squeaker with a corn plaster.}]
    alms:
      - {if: Perkin helped, say: '"You''ve been too good already."'}
      - {if: not Perkin helped and not carrying 1 gp and not carrying any food, say: '"Oh, you''re the same as me."'}
      - {if: not Perkin helped and carrying 1 gp, remove: 1 gp, run: Perkin tells}
      - {if: not Perkin helped and carrying any food, remove: any food, run: Perkin tells}
    Perkin tells:
      - {set: Perkin helped, say: 'He drops it, and finds it again. "The wardrobe mistress''s charm is $weakness_where. And I once fell on something valuable, $cache_where."', know: $cache_spot, xp: 1, clue: "The charm is $weakness_where, and something valuable $cache_where."}
    plant left:
      - {if: truce, say: Not now. They have only just made it up.}
      - if: not truce
        remove: green card
        say: The card slides in at the eye, and stays. The cushion splits. A scream that reaches the back of the gallery sets off toward the $room_m, to head you off.
        run: join right
        clue: You have wished the Bad Luck on the tragedians. Fazackerley will join you if asked. The Dame waits on the $room_m.
    plant right:
      - {if: truce, say: You have just got them speaking. It would be a pity.}
      - if: not truce
        remove: green card
        say: The card goes under the lid, and does not come back. Far off a stovepipe falls. Nobody laughs, and a crutch goes stumping toward the $room_m.
        run: join left
        clue: You have wished the Bad Luck on the comedians. The Dame will join you if asked. Fazackerley waits on the $room_m.
    confront:
      - {if: truce or with left or with right, say: '"That is an old notice. Let it lie."'}
      - {if: not truce and not with left and not with right and not (carrying wager slip and carrying torn bookmark), say: '"Half a story proves nothing. It might be a laundry list."'}
      - if: not truce and not with left and not with right and carrying wager slip and carrying torn bookmark
        remove: [wager slip, torn bookmark]
        say: You fit the halves together. There is the longest pause in the history of the house. Then a message is sent across, and the two of them go and say something to Perkin Loam, and come back not looking at each other. "We called him," says the Dame. "We had better see him out." Two understudies look at each other, and slip away to warn him.
        spawn: {kind: understudy, count: 2, room: $sanctum}
        run: make truce
        send: {Dame Volumnia: here, Jolly Fazackerley: here}
        join: [Dame Volumnia, Jolly Fazackerley]
        clue: Both leaders have owned up, and will fight the Bad Luck with you. The charm is $weakness_where.
    battle:
      - {if: with left, say: '"There were babies slept in that hamper," says Fazackerley. His crutch breaks as he charges. Tragedy enters behind you, with halberds.', who: Jolly Fazackerley, grant: {condition: jinxed, for: 10 minutes}}
      - {if: with right, say: '"Vengeance!" cries the Dame, and treads on her train. The clowns tumble on at your back.', who: Dame Volumnia, grant: {condition: jinxed, for: 10 minutes}}
    aftermath:
      - {if: with left, say: "The zanies take off their noses. A page runs on with the Dame's compliments and a crown.", give: paste crown}
      - {if: with right, say: The spear carriers exeunt. A clown brings you the takings in a hat., give: $purse}
  hints:
    - {if: overcome $warden_id or (with left and overcome Jolly Fazackerley) or (with right and overcome Dame Volumnia), steps: [You are rid of it. The Bad Luck could still be put out for good., Go back to the $entrance.]}
    - {if: with left or with right, steps: [Those you wished it on would only post it back. Your own side's leader will join you if asked., Beat the other leader on the $room_m. The thundercloud could be dropped.]}
    - {if: word learned, steps: [The charm turns his luck on him., "For the door, $fact_4.", 'In the $sanctum, say "$word" to him and fight.']}
    - {if: truce, steps: [Get the charm before you meet him., Read the pincushion $weakness_where.]}
    - {if: top found and bottom found, steps: [The two halves make a confession., Show the wager to either leader.]}
    - {steps: [Each company wants the card left with the other. The new boy wonders why he ever said it., "Put the card in the skull in the $room_c, or the hamper in the $room_d.", Or find half a wager in each leader's room.]}
  endings:
    - when: in "$entrance" and overcome $warden_id
      xp: $xp
      deed: turned the Bad Luck out of $house, in time for the miller's daughter's wedding
      settles: Perkin Loam
      win:
        - The wedding goes off with nothing worse than speeches.
        - {if: truce, text: "Both companies play at it, in a piece where everybody dies and then gets married. Perkin Loam has a line, and his head is bare. He stays on in the Colony afterward.", else: "Below, they go on blaming the new boy, from habit. But he has moved to the Colony, where nothing lands on him."}
        - {if: with left or with right, text: You did wish it on somebody first. That is remembered.}
        - $Epilogue
    - when: in "$entrance" and with left and overcome Jolly Fazackerley and not overcome $warden_id
      xp: $xp
      deed: took the Bad Luck off the miller, and wished it on the clowns of $house
      win:
        - The miller's daughter is married in sunshine. The tragedians carry the stove across the stage in slow procession, and are warm, and their work suffers.
        - The Bad Luck moves in with the clowns. Every fall that they take is real now, and you hear that they have never been funnier.
        - {if: top found or bottom found, text: You still have part of a wager. You do not look into it.}
    - when: in "$entrance" and with right and overcome Dame Volumnia and not overcome $warden_id
      xp: $xp
      deed: took the Bad Luck off the miller, and wished it on the tragedians of $house
      win:
        - Nothing falls on the bride. The clowns move into the dry dressing rooms, and hang their wet tights on the throne.
        - The Bad Luck has gone to live in the skull. The tragedians get through a cast a season, and are said to be sold out until spring.
        - {if: Perkin helped, text: Perkin Loam waves you off. Something lands on him.}
