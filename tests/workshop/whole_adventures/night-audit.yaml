format: 2
title: The Night Before Quarter Day
blurb: Six hours to rob the Worshipful Company of Chandlers, and to decide who you are robbing it for.
level: 2
start: lane
intro: >
  Everyone in Snuffer's Lane owes money to the Worshipful Company of Chandlers, and the more they pay, the more they
  owe. Tomorrow is Quarter Day, when the bailiffs come for the beds. The debts are written in one book, the book is in
  one vault, and the widow Oake has passed a stocking round and hired you with what was in it.
  Midnight has just struck. The clerks come in at six.
party: {gear: 12 gp}
verbs:
  dial: [dial in]

items:
  black ledger:
    aliases: [debts, debt book]
    text: Bound in sealskin, and as heavy as three bars of lead. Every clasp has its own little scowl.
    read: >
      Two hundred households, in a lovely hand. "Oake, widow. Borrowed, for a coffin, 4 gp. Paid to date, 31 gp.
      Owing, 58 gp." There is no other copy.
    on:
      burn: {if: in rendering, run: burn ledger, else: The sealskin only sweats. It needs a furnace.}
  green daybook:
    slots: 0
    text: A pocket book, soft with handling.
    on:
      read:
        say: >
          Treasurer Pell's own accounts. For nine years he has kept four coins in every five that the Lane paid in, and
          put them into a vineyard. Beside the black ledger, this would hang him.
        clue: The green daybook and the black ledger together prove Pell a thief.
  golden skep:
    aliases: [hive, beehive]
    text: A beehive of plaited gold wire, with forty garnet bees. It hums when you breathe on it.
    value: 600 gp
    slots: 3
  vault key: {text: 'Steel, with wards like a honeycomb. It is still warm from the bed.', slots: 0}
  porter's key: {text: 'Its label says SCULLERY, CELL, and DO NOT LOSE AGAIN.', slots: 0}
  lead weight: {text: 'A Company standard, stamped with a bee. It is slightly heavier than it claims.', aliases: [lead]}
  poppy gin: {text: 'A stone bottle. The label shows a bear, lying down.', article: a bottle of, aliases: bottle, price: 3 gp}
  barley: {text: A twist of it in blue paper., article: some, slots: 0, price: 1 sp, aliases: grain}
  clerk's gown: {text: 'Black, with one elbow worn to a shine. Nobody has ever looked twice at one.', properties: worn}
  founder's snuffer: {text: 'A silver cone on a yard of ebony, engraved ALL SHALL BE PUT OUT.', value: 30 gp}
  loving cup: {text: 'Silver, with three handles, so that nobody has to let go of it.', value: 45 gp}
  snuffbox: {text: A vineyard is enamelled on the lid., value: 25 gp, slots: 0}
  honey cordial: {text: 'Cook keeps it for burns, and takes it internally.', drink: {heal: 2d4}}

monsters:
  goose:
    plural: geese
    text: The Company tried dogs, but dogs can be reasoned with.
    hp: 3
    tags: beast
    attitude: neutral
    attacks: {name: beak, damage: 1}
    on:
      give: {with: barley, run: feed geese}
      feed: {if: carrying barley, run: feed geese, else: They inspect your hands and find them wanting.}
  beadle:
    text: A large man in a bee-striped waistcoat, with a staff.
    hd: 1
    ac: 12
    attacks: {name: staff, bonus: 1, damage: 1d6}
    attitude: hostile
    tags: [person, surrenders]
  tallow rat: {text: Sleek as an alderman., hp: 3, tags: beast, attacks: {name: bite, damage: 1d3}, attitude: hostile}
  Wax Warden:
    text: Eight feet of candle ends in the shape of the Founder. One blue flame stands on the crown of its head.
    proper: false
    hp: 22
    ac: 11
    attitude: hostile
    tags: [mindless, fearless]
    weak: fire
    tether: [vault]
    attacks: {name: fist, bonus: 2, damage: 1d6}
    ploys: [hot wax]
    lore: It lives only while its wick burns, and the Founder left something in the chapel to put it out.
    on:
      snuff:
        if: carrying founder's snuffer
        say: You reach up and cap the flame. The Warden sighs, and sets.
        kill: Wax Warden
        else: The flame burns on through breath and fingers. It wants a proper snuffer.
      half hp: {once: true, say: 'Its face slides down on to its chest, and goes on frowning there.'}
ploys:
  hot wax:
    warning: "{Who} tip[s] its brimming head towards {target}."
    tell: Hot wax comes down in a sheet.
    do: {damage: {dice: 1d6, type: fire, save: dex, half: true}}
    answers: [shield, cover]

people:
  Widow Oake:
    attitude: friendly
    text: Small and square, with a laundress's forearms.
    greeting: '"Get the black ledger out of that vault and put it in their own furnace. Then come and tell me. Ask what you need."'
    topics:
      ledger, debts, furnace: '"Sealskin. A torch would only warm it. It wants the rendering furnace, north of the yard."'
      vault: '"Under the counting room. A key and a number. Pell sleeps with the key upstairs, and my Tam knew about the number."'
      tam, son: '"He clerked for them, and found a sum that would not come out. They have had him in the cellar since Friday."'
      way in, porter, roof: '"Dunnock the porter has the scullery key and a thirst. Or there is the hoist in the rendering house, if you like roofs."'
      geese: '"Take barley. Sprat has some, down at the river."'
  Sprat:
    attitude: friendly
    text: A boatman of no fixed opinions.
    greeting: '"Evening. I sell a few things, and I buy one. Ask me about the skep."'
    sells: {poppy gin: 3 gp, barley: 1 sp, crowbar: 2 gp, torch: 1 sp}
    topics:
      skep, gold, hive, offer:
        say: '"Golden beehive, in a closet behind the vault. Put it in my hands and we are over the border by breakfast. The widow will be sorry, but she is used to it."'
        clue: Give Sprat the golden skep, and he will row you away rich.
      culvert, grating: '"Goes to their cellar. Only opens from inside, more is the pity."'
    on:
      give: {with: golden skep, end: rich}
  Dunnock:
    text: The night porter. A key hangs from his belt, and a dry mug from his finger.
    carries: porter's key
    conversation: lodge
    on:
      give: {with: poppy gin, run: drug porter}
  Mr Tibbet:
    text: The night clerk walks his round with a candle, adding under his breath.
    greeting: '"Carry seven," he says. "Carry seven. Please do not make me lose my place."'
    topics:
      pell, treasurer: '"A great man. He works so late in the muniment room, and always on the bottom shelf."'
      vault, number: '"The Treasurer sets it by the Founder. I have never cared to know more."'
    on:
      meet:
        if: wearing clerk's gown
        say: The night clerk sees a gown, and nods to it.
        else: {say: 'The night clerk peers at you. "Visitors," he says unhappily, and tugs a wire in the wall.', run: raise alarm}
  Tam:
    attitude: friendly
    text: Nineteen, inky, and furious about arithmetic.
    greeting: '"Did Mam send you? Ask me about the number. Ask me about Pell."'
    topics:
      number, vault, dial:
        say: '"Three figures, off the Founder''s portrait in the great hall. Her candles, her bees, her husbands. In that order."'
        clue: The vault's number is in the portrait - candles, bees, husbands.
      pell, treasurer, daybook, sum:
        say: '"He keeps a second book, behind the bottom shelf in the muniment room. The Crown''s auditor is sleeping upstairs. If she saw it beside the ledger, he would have to pay it all back."'
        know: bottom shelf
        clue: Dame Verrin, upstairs, should see the daybook and the ledger together.
      scales, balance, warden: '"The ledger sits on a balance. Put three lead weights on the pan before you lift it, or the Warden wakes."'
    on:
      meet: {say: 'A young man gets up off the straw. "Whatever you are doing, I am coming."', follow: Tam, xp: 1}
  Treasurer Pell:
    text: He sleeps like a man with a vineyard.
    attitude: suspicious
    on:
      talk: {once: true, say: '"Thieves!" He finds the bell pull at the second try.', wake: Treasurer Pell, run: raise alarm, else: He has pulled the blankets over his head.}
  Dame Verrin:
    text: The Crown's auditor, in a bed jacket, with a pencil through her hair.
    conversation: audit
    on:
      give: {with: [black ledger, green daybook], run: show books}
      show: {with: [black ledger, green daybook], run: show books}

conversations:
  lodge:
    say: '"We are shut," says Dunnock. "I am the thing that we are shut with."'
    choices:
      Offer him the gin: {if: carrying poppy gin, run: drug porter, talk: end}
      Pay ten gold for his key: {if: carrying 10 gp and porter's key in Dunnock, remove: 10 gp, say: '"I am always losing that."', put: {porter's key: party}, talk: end}
      Say you have come about the rats:
        if: porter's key in Dunnock
        once: true
        check:
          attribute: cha
          dc: hard
          success: {say: '"About time. Cellar."', put: {porter's key: party}}
          failure: {say: '"At this hour?" He writes something down, and pulls a wire.', run: raise alarm}
      Ask about the alarm: '"One bell, the beadles roll over. Two, they look for their boots. Three, they come. Six, and it is the whole Watch."'
      Say goodnight: {say: '"It is not."', talk: end}
  audit:
    say: '"If you are burglars, wipe your feet. I have been here eleven days, and you are the first people who have not offered me a cake."'
    choices:
      What are you looking for?: '"Nine thousand in gold. Bring me the ledger that they will not show me and the one that they say does not exist, and I shall forget how you came by them."'
      What would become of the Lane?: '"Burn a debt and it is merely gone. Prove it false and it is repaid, with interest."'
      Lay both books before her: {if: carrying black ledger and carrying green daybook, run: show books}
      Leave her to it: {say: She is already reading again., talk: end}

scripts:
  ease key:
    - {set: key got, give: vault key}
    - check:
        attribute: dex
        dc: normal
        success: Pell murmurs "per annum" and rolls over.
        failure: {say: 'The key clinks on the bedpost. Pell yanks the bell pull and dives under the blankets.', wake: Treasurer Pell, run: raise alarm}
  try dial:
    - if: not carrying vault key
      say: The dial will not move without a key in the keyhole.
      else:
        if: number typed = 472
        say: You turn the key. Twelve bolts draw back, one after another, like a committee agreeing.
        open: steel door
        else:
          if: number typed < 0
          say: It wants three figures, such as DIAL 123.
          else: {say: The dial spins back. A wire twitches., run: raise alarm}
  feed geese:
    - {say: 'The geese take the bribe like professionals, and withdraw under the cart.', remove: barley, set: geese fed, dismiss: goose}
  drug porter:
    - say: '"Just to keep out the damp." He keeps out a good deal of it, and slides under the table. You drag him into the coal hole and unhook his key.'
      remove: poppy gin
      put: {porter's key: party}
      dismiss: Dunnock
      xp: 1
  raise alarm:
    - add: alarm
    - say: 'Across the street, a bell rings in the beadles'' house. (Alarms: <alarm>. At six, the Watch comes.)'
    - {if: alarm = 3, say: Boots cross the street and take up a post in the great hall., spawn: {kind: beadle, count: 2, room: hall}}
  show books:
    - if: carrying black ledger and carrying green daybook
      end: audit
      else: '"One book is an opinion. I need the black and the green together."'
  burn ledger:
    - say: The sealskin blisters, the clasps spring, and nine years of Thursdays go up the flue.
      remove: black ledger
      set: burnt
      xp: 2
  lift ledger:
    - set: lifted
    - if: number of lead weight on pan >= 3
      say: The beam trembles, and stays. In its niche the Warden's flame never stirs.
      xp: 1
      else:
        - {say: The pan flies up and strikes a gong. Something large steps out of the niche., set: warden woke, spawn: Wax Warden}
        - run: raise alarm

timers:
  honk:
    after: 1 minute
    do: {if: not geese fed and not overcome goose, say: The geese go off like a dropped organ., run: raise alarm}
  clock:
    after: 1 hour
    repeat: true
    running: true
    do: {add: hour, say: The Company's clock strikes <hour>.}
tables:
  slips:
    - '"Received of J. Mudd, one fiddle, in lieu."'
    - '"To Mr Pell, forty vine stocks, carriage paid. PRIVATE."'
    - '"The Warden has been dripping again. On no account take the snuffer out of the chapel."'
    - '"Clerks are reminded that the fourth step to the vault is not for standing on."'

rooms:
  lane:
    name: Snuffer's Lane
    lit: true
    text: Nobody here can afford a candle, and the moon does what it can. The Company's yard is north, its front steps east. An alley drops south to the river.
    people: Widow Oake
    exits: {north: yard, east: steps, south: wharf}
  wharf:
    name: Dripping Wharf
    lit: true
    text: The river goes by under a skin of grease. A skiff is tied up beside a grating in the wall.
    people: Sprat
    features:
      skiff: {text: The oars are wrapped in stockings., aliases: boat, traits: [fixed]}
  steps:
    name: Front Steps
    lit: true
    text: Bronze doors, twice the height of any customer. A motto runs over them, and a light shows in the lodge to the east.
    features:
      motto: {read: WE GIVE LIGHT. Under it someone has chalked AT ELEVEN PER CENT.}
    exits:
      east: lodge
      north: {to: hall, door: bronze doors, opens_from: hall}
  lodge:
    name: Porter's Lodge
    lit: true
    text: A stove, a table and a coal hole. Bell wires run off through the ceiling.
    people: Dunnock
  yard:
    name: Wagon Yard
    lit: true
    text: A cart stands on cobbles slick with mutton fat. The rendering house glows to the north, and the scullery door is east.
    monsters: {kind: goose, count: 3}
    exits:
      north: rendering
      east:
        to: kitchen
        door: scullery door
        key: porter's key
        pick: normal
    on:
      enter: {if: here goose, say: 'Three necks rise. They are drawing breath, and you have perhaps a minute.', start: honk}
  rendering:
    name: Rendering House
    lit: true
    text: The furnace under the vats has not been out in sixty years. A hoist chain goes up through a hole in the roof.
    features:
      vats: Best not.
      furnace:
        aliases: fire
        text: White at the heart. It would burn anything.
        on:
          put: {with: black ledger, run: burn ledger}
          throw: {with: black ledger, run: burn ledger}
    exits:
      up: {to: leads, climb: normal, aliases: [chain, hoist]}
  leads:
    name: The Leads
    lit: true
    text: The whole town lies below you, and only the rich parts are lit. A dormer window looks in to the east.
    exits:
      east: {to: attic, door: dormer window, force: easy}
  attic:
    name: Apprentices' Attic
    text: Six cots, empty for the holiday. A rhyme is scratched on a rafter.
    items: clerk's gown
    features:
      rhyme: {aliases: rafter, read: 'Candles she dipped, and bees she kept, and husbands she buried, and never she wept. Count them in order and turn them in brass, and old Mother Wick will allow you to pass.'}
      cots: {hides: {dc: easy, items: 2d6 sp}}
    exits: {down: gallery}
  gallery:
    name: Masters' Gallery
    lit: true
    text: Dead Masters line the walls, each fatter than the last. There is snoring to the north, a line of light to the east, and a smell of old paper to the west.
    exits:
      north: {to: bedroom, door: padded door}
      east: {to: guest room, door: white door}
      west: muniments
      down: hall
  bedroom:
    name: Treasurer's Bedchamber
    lit: true
    sound: A snore with a little whistle of satisfaction at the end.
    text: Eight beeswax candles burn for a man with his eyes shut. A ribbon trails from under his pillow.
    people: {kind: Treasurer Pell, alert: asleep}
    items: snuffbox
    features:
      pillow:
        aliases: ribbon
        text: Goose down. You might ease the ribbon out, with steady hands.
        on:
          pull: {if: not key got, run: ease key, else: There is nothing else under it.}
          take: {if: not key got, run: ease key, else: There is nothing else under it.}
          search: {if: not key got, run: ease key, else: There is nothing else under it.}
  guest room:
    name: Guest Chamber
    lit: true
    text: Account books cover the bed. Eleven untouched cakes stand along the windowsill.
    people: Dame Verrin
  muniments:
    name: Muniment Room
    text: Leases and indentures, to the ceiling. Dust lies on everything but the bottom shelf.
    features:
      bottom shelf:
        text: Someone kneels here often.
        hides: {dc: normal, text: A board tips forward., items: green daybook}
  hall:
    name: Great Hall
    lit: true
    text: The tables are laid for tomorrow's feast, under a portrait of the Founder. The counting room is north, the chapel east and the kitchen west. A staircase goes up.
    cover: the tables
    features:
      portrait:
        aliases: [founder, painting]
        text: Mother Wick holds four candles in her fist. Seven bees circle her cap. Through the window behind her are two graves, each marked HUSBAND, and room for more.
        traits: [fixed]
    exits: {north: counting, east: chapel, west: kitchen, northeast: pantry}
  pantry:
    name: Plate Pantry
    text: Green baize, and a cabinet with a hair-thin wire along its hinge.
    features:
      wire: It runs from the cabinet to the ceiling.
      cabinet:
        closed: true
        contains: loving cup
        trap: {name: bell wire, text: The wire twangs., found: The wire would ring a bell., find: easy, disarm: normal, save: dex, sign: wire, do: {run: raise alarm}}
  chapel:
    name: Founder's Chapel
    lit: true
    text: One candle as thick as a mast burns before the Founder's tomb.
    items: founder's snuffer
    features:
      tomb: {read: 'I LIT MY WARDEN, AND WHAT I LIT, MY SNUFFER MAY SNUFF.'}
  kitchen:
    name: Kitchen
    lit: true
    text: Forty pies are cooling by the banked hearth. There is a dresser, and steps go down to the cellar.
    features:
      pies: {on: {eat: {once: true, say: Eel. You have never stolen anything better., heal: 1d4, else: One was theft. Two would be greed.}}}
      dresser: {hides: {dc: easy, items: honey cordial}}
    exits: {down: cellar}
  cellar:
    name: Tallow Cellar
    text: Kegs sweat in the dark. There is a barred window in a door to the north, and a draught from a culvert to the south.
    exits:
      north: {to: cell, door: cell door, key: porter's key, pick: normal, force: hard}
      south: culvert
  cell:
    name: Reflection Room
    text: So the Company calls it. The walls are covered in long division.
    people: Tam
  culvert:
    name: Culvert
    space: narrow
    text: You go bent double, ankle deep in what the Company could not sell. Moonlight comes through a grating to the southwest.
    monsters: {kind: tallow rat, count: 3}
    exits:
      southwest: {to: wharf, door: grating, opens_from: culvert}
  counting:
    name: Counting Room
    lit: true
    text: Twenty high desks face one higher, which has a spike of paper slips on it. The weigh room is east and the robing room west. An iron stair goes down.
    people: {kind: Mr Tibbet, patrol: [weigh room, weigh room, counting, counting]}
    features:
      slips: {aliases: [spike, paper], text: The day's business. You could read a few., on: {read: {draw: slips}}}
      desks: {hides: {dc: normal, items: 2d6 gp}}
    exits: {east: weigh room, west: robing, down: stair}
  robing:
    name: Robing Room
    lit: true
    text: Twenty pegs, and a notice forbidding conversation.
    items: clerk's gown
    exits: {southeast: {to: hall, back: northwest}}
  weigh room:
    name: Weigh Room
    lit: true
    text: There are two sets of scales here, one for buying and one for selling.
    items: 4 lead weight
  stair:
    name: Iron Stair
    text: Every step is worn in the middle, except the fourth step.
    features:
      fourth step: It has hinges.
    exits:
      down:
        to: antevault
        trap: {name: hinged step, text: The step drops and takes your leg with it., found: The fourth step is a flap., find: normal, disarm: normal, save: dex, damage: 1d4, sign: fourth step}
  antevault:
    name: Before the Vault
    text: A round steel door fills the north wall. It has a keyhole, and a brass dial.
    features:
      brass dial:
        aliases: [keyhole]
        text: It takes three figures. (Type DIAL and a number.)
        on: {turn: {run: try dial}, dial: {run: try dial}}
    on:
      dial: {run: try dial}
    exits:
      north: {to: vault, door: steel door, barred: true}
  vault:
    name: The Vault
    lit: true
    cover: the deed boxes
    text:
      - Deed boxes wall you in. From a great balance hangs a single brass pan. Scratches curve across the floor by the east wall.
      - {if: not warden woke, text: In a niche stands a giant of wax.}
      - {if: not warden woke and not snuffed, text: A blue flame burns on its head.}
    features:
      pan: {aliases: balance, text: 'The needle points to III, and a rod runs from it to the niche.', surface: true, contains: black ledger}
      scratches: Something heavy swings out here when it is pushed.
      giant:
        if: not warden woke
        aliases: [wax warden, flame, niche]
        text: Its eyes are shut, but not very.
        on:
          snuff: {if: carrying founder's snuffer and not lifted, say: You cap the flame. Now it is only a bad statue., set: [lifted, snuffed], xp: 1, else: You can do no more to it.}
    on:
      round: {if: not lifted and not black ledger on pan, run: lift ledger}
    exits:
      east: {to: closet, secret: hard, sign: scratches, acts: push}
  closet:
    name: Founder's Closet
    lit: true
    text: A cupboard of a room, with a stool worn smooth. She used to come down here just to look.
    items: [golden skep, 40 gp]

hints:
  - {if: burnt, steps: [Go and tell the widow.]}
  - {if: carrying black ledger, steps: ['The widow, the auditor and the boatman each want something different.', 'Burn the ledger in the furnace, or take it with the daybook to Dame Verrin, or give Sprat the skep.']}
  - {if: not visited hall, steps: [The porter is thirsty., 'Buy gin and barley from Sprat. The gin is for Dunnock, and the barley for the geese.']}
  - {if: not key got, steps: [Pell sleeps upstairs., Pull the ribbon under his pillow.]}
  - {if: not visited vault, steps: ['Tam, in the cellar, knows about the number.', Count the things in the portrait., Dial 472.]}
  - steps: [The balance must not feel the loss., Put three lead weights on the pan and take the ledger.]

endings:
  - id: jubilee
    when: burnt and in lane
    xp: 4
    win:
      - Black flakes are coming down all over Snuffer's Lane. The widow catches one on her sleeve, reads half her own name, and rubs it out with her thumb. At eight the bailiffs arrive, and have to ask people what they owe. It turns out that nobody can remember.
      - {if: following Tam, text: Then she sees who is behind you. She tells him that he needs a wash and does not let go., else: She keeps looking past you for her son.}
  - id: audit
    xp: 5
    win: Dame Verrin reads with a finger in each book, and slowly turns pink with happiness. Pell is arrested in his nightcap. It takes two years, but every house in the Lane gets its money back, and a three hundredth share in a vineyard. You appear in the report as "sundries".
  - id: rich
    xp: 3
    win: Sprat wraps the skep in his coat and shoves off. By sunrise you are twelve miles down the river and richer than anyone you have ever liked. You try not to work out what time the bailiffs start.
  - {id: watch, when: alarm >= 6, lose: 'Lanterns fill every street. The Company charges you for the Watch''s time, and opens a fresh page.'}
  - {id: dawn, when: hour >= 6, lose: 'Twenty clerks come up the steps, and the bailiffs'' cart turns into the Lane. It is Quarter Day.'}
