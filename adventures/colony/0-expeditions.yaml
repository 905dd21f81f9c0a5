# The Colony's story, and the ways out of its gate.
#
# Three threats count down: bread, fuel and wages. Each has a patron whose jobs buy days, and a chapter.
#   fuel ends with the mountain;
#   bread with the lamps, the spring, and four jobs on the Old Road;
#   wages with Eelmoot, and four jobs on the Salt.
format: 2
title: The Colony
blurb: A campaign. Forty roofs, three ways to lose them, and one party that cannot be everywhere.
start: gate
shared: [mended, gudgeon slain, revived, wren slain]
intro: >
  Forty roofs and a fence, at the end of the last road on the map. By the almanac it is lambing time, but the sun has
  not stirred from its midwinter notch, and the Colony is burning its furniture. The flour carts have stopped. Two hundred
  unpaid pikemen are camped at the ford, and their captain has begun to ask how many spoons everybody has.


  A few people go out from here, into the hills and under them, to do something about it. Those who come back drink at
  the Short Candle. Those who don't are on the wall.

base:
  hire: 2 gp
  bed: 2 sp
  raising: 100 gp
  burial: 5 gp
  waiting: 4
  months: [Lambing, Sowing, Blossom, Shearing, Reaping, Gleaning, Leaffall, Salting, Midwinter, Wolves, Candles, Thaw]
  expeditions:
    lamplighter:
      name: The Lamplighter
      aliases: [under-road, lamps]
      text: Level 1. The lamps of the under-road are going out, and no flour comes. Against famine
      adventure: lamplighter
      days: 0
      patron: Dunna Tull
      pay: 30 gp
      offer: Tull walks you to the gate herself, with flour on her cuffs from scraping the bin. "Thirty gold, for the road open. I have written it down."
      after:
        won:
          - say: Marit Sool comes up behind you, blinking, with Tolly by the collar. She takes the hut by the gate, and will see that you never set out short of a light.
            add: {roofs: 1}
            spawn: [{kind: Marit Sool, room: gate}, {kind: Tolly, room: green}]
          - {if: mended, say: Dunnock limps in after them. He says that he owes you a leg and will work it off in carting., spawn: {kind: Dunnock, room: store}}
        moon:
          say: The road is dark, so the flour comes by handcart. It is seven days' bread. But the moths have come back to lay, and the Colony gets a taste for the grubs.
          add: {bread: 7}
          record: The under-road is dark for the moths, and the Colony has seven days' more bread.
        fire:
          say: Twenty carts come through. The pikemen count them at the ford and keep half, which still leaves ten days' bread.
          add: {bread: 10}
          record: The carts came through, with ten days' bread.
        lost:
          say: No cart will come that way this year. Three families leave by the top road, and take their flour with them.
          add: {bread: -4, roofs: -3}
        beacon: The moths are on every window by night, and in the meal bins by morning.
    road:
      name: The Old Road
      aliases: [farms, lowlands, famine, bread, food]
      text: [{if: sown, text: For trade and what you can find, else: Against famine}]
      generated: yes
      terrain: road
      patron: Dunna Tull
      pay: 10 gp
      camp: farm gate
      spoils: {place: 3 sacks of meal, do: [{draw: farm gifts}, {draw: farm gifts}, {draw: farm gifts}]}
      offer:
        - {if: road won = 0, text: '"There are farms down the Old Road with meal in the loft," says Tull. "They won''t sell while they have this trouble next door. See to it, and they''ll be grateful by the sack."'}
        - {if: road won = 1, text: '"Another parish, another trouble," says Tull. "These have goats. I could do something with a goat."'}
        - {if: road won = 2, text: '"If spring ever comes we shall have to plough," says Tull, "and we''ve eaten the horses. There''s a yoke of oxen in this one."'}
        - {if: road won = 3, text: 'Tull shuts the ledger. "This is the one. They have seed barley, the last in the county. Without it we''re only starving by instalments."'}
        - {if: road won > 3, text: '"It isn''t life and death," says Tull. "But I''ve got used to the trade."'}
      after:
        won:
          - {add: {bread: 2}}
          - {if: road won = 1, say: 'A cart of meal follows you in: two days'' bread. Tull weighs it twice, and then, when she thinks that nobody is looking, smells it.'}
          - {if: road won = 2, say: 'Eleven goats follow you in, worth two days'' bread. By evening one is on the chapel roof, and is thought to be a sign.'}
          - {if: road won = 3, say: 'Two days'' meal comes in behind two oxen, called Interest and Principal. Tull sleeps in the byre with a cleaver, in case anybody has ideas.', record: The Colony has plough oxen.}
          - {if: road won = 4, say: 'The seed barley comes in under guard, with two days'' meal to keep people off it. Tull puts it in the strongbox, and the money under the bed.', record: The Colony has seed barley.}
          - {if: road won > 4, say: Two days' meal follows you in.}
        lost: {say: 'Tull rules a line through it. "They''ll not sell to us now. There are other farms."', add: {bread: -1}}
    wildwood:
      name: The Wildwood
      aliases: [forest, wood, wilds, freezing, fuel]
      text: [{if: orrery won, text: For timber and what you can find, else: Against freezing}]
      generated: yes
      terrain: forest
      guided: waymarks or forester
      patron: Old Merrow
      pay: 12 gp
      camp: charcoal hearth
      spoils: {place: 3 sacks of charcoal, do: [{draw: forest gifts}, {draw: forest gifts}, {draw: forest gifts}]}
      offer:
        - {if: wildwood won = 0, text: '"The charcoal burners have left their stacks," says Merrow. "Something''s put the wind up them. Put it right, would you? I''ve burnt the stairs."'}
        - {if: wildwood won = 1, text: '"There''s a trapper out there who knows the mountain," says Merrow. "She''ll talk, if you do her neighbours a turn. And bring wood."'}
        - {if: wildwood won > 1, text: '"Same again," says Merrow, as he does to everyone.'}
      after:
        won:
          - {add: {fuel: 3}}
          - {if: wildwood won = 1, say: 'The burners drag in three days'' charcoal. That night the Short Candle is so warm that somebody takes off a hat.'}
          - if: wildwood won = 2
            say: Three days' firewood comes in on the trapper's sledge. "You'll never cut enough," she says. "It's the mountain or nothing." She leaves you her spare furs, and a word of advice.
            give: 2 furs
            rumour: orrery
          - {if: wildwood won > 2, say: Three days' firewood follows you in.}
        lost: {say: 'Merrow nods, and starts on the banisters.', add: {fuel: -1}}
    salt:
      name: The Salt
      aliases: [desert, pans, pillage, wages]
      text: [{if: paid off, text: For salt and what you can find, else: Against pillage}]
      generated: yes
      terrain: desert
      patron: Warden Oake
      pay: 10 gp
      camp: salt pan
      spoils: {place: 3 blocks of salt, do: [{draw: desert gifts}, {draw: desert gifts}, {draw: desert gifts}]}
      offer:
        - {if: salt won = 0, text: '"Soldiers take their wages in salt," says the Warden. "The pans have stopped sending it, and here is why. While Captain Ketch is paid, she stays at the ford."'}
        - {if: salt won = 1, text: '"She liked the last lot," says the Warden. "That''s the trouble with paying people."'}
        - {if: salt won = 2, text: '"I''ve seen their muster book," says the Warden. "They''re owed four years. Two more loads and the Eelmoot barges would clear it, and then they could go home."'}
        - {if: salt won = 3, text: 'The Warden licks the pencil. "Last load. I should like to write that down and have it be true."'}
        - {if: salt won > 3, text: '"People will always want salt," says the Warden.'}
      after:
        won:
          - {add: {wages: 2}, clear: pleaded}
          - {if: salt won = 1, say: 'Two days'' wages go down to the ford. Captain Ketch sends back a receipt, and the spoons that she had already taken.'}
          - if: salt won = 2
            say: Two days' wages go down to the ford, and a sergeant comes back in the empty cart. He says that he is a deserter, and where can he put his things?
            spawn: {kind: Sergeant Pask, room: green}
            add: roofs
            record: Sergeant Pask deserted to the Colony.
          - {if: salt won = 3, say: 'Two days'' wages go down to the ford. Sixty pikemen, paid up, walk off that night without their pikes. Ketch is seen counting the rest, and not unhappily.', add: {wages: 2}}
          - {if: salt won = 4, say: 'The last of the pan salt goes down to the ford. Ketch turns over a page of the muster book, and there is only Eelmoot''s share on the other side.'}
          - {if: salt won > 4, say: Two days' wages go down to the ford.}
        lost: {say: 'The Warden sends word to the ford. It comes back with a spoon tied to it.', add: {wages: -1}}
    eelmoot:
      name: Eelmoot
      aliases: [long suit, abbey, marsh]
      text: Levels 2 to 4. A lawsuit between the living and the dead holds up the salt barges. Against pillage
      adventure: eelmoot
      terrain: water
      fare: 5 gp
      guided: ferry
      patron: Warden Oake
      pay: 80 gp
      offer: '"Nine barges of our salt are behind that chain," says the Warden, "and it is most of what we owe at the ford. Eighty gold. It was to have been the lawyers''."'
      after:
        won:
          - {say: 'The barges tie up at the ford, and the pikemen form a queue. It is eight days'' peace.', add: {wages: 8}, record: The salt barges came up from Eelmoot.}
          - if: not gudgeon slain and not eelmoot truth
            say: Something has come up the river behind the last barge, and is sitting under the Colony's footbridge. You did leave him alive. The pikemen move their camp back a field.
            spawn: {kind: Gudgeon, room: gate}
            add: {wages: 3}
        truth: {say: 'The eel-wives have nobody left to smoke eels at, and send you six days'' worth. The judge has left the Colony his law books, which burn for four.', add: {bread: 6, fuel: 4}}
        settled: {say: 'Prior and Mother each send a present, and ask you not to tell the other. It comes to five days'' eels.', add: {bread: 5}}
        wives: {say: 'Mother Grig''s barrel is three days'' food, for those who can face it.', add: {bread: 3}}
        abbey: {say: 'Two families of eel-wives arrive by punt, with nowhere else to go. They do not speak to you, but they fish.', add: {roofs: 2, bread: 2}}
        contempt: {say: 'A damp usher has followed you home, and distrains on the woodpile for costs.', add: {fuel: -2}}
    orrery:
      name: The Stopped Year
      aliases: [observatory, mountain, dragon]
      text: Levels 5 to 7. Winter will not end, and there is a dragon in the works. The only cure for freezing
      adventure: orrery
      days: 2
      terrain: cold
      patron: Sister Vey
      pay: 200 gp
      offer: Sister Vey has melted down the chapel plate. "Two hundred," she says. "I have prayed for spring, and I was told to send somebody."
      after:
        won:
          - {if: party size > 1, say: 'Your companions take off their furs at the gate, and drop them in the road.'}
          - {say: 'You hear the Colony before you see it. Every gutter is running, and somebody is beating a carpet.', record: Spring came.}
          - if: revived and not wren slain
            say: Wren has come down to see what the year is for. She moves in over the Doctor, and corrects his clock.
            spawn: {kind: Wren, room: study}
            add: roofs
        spring: {say: 'Something is dropped on the green from a great height. It is the dragon''s thanks, in a sack.', give: 150 gp}
        foster: {say: The egg is put in the bread oven. The baker asks for how long., spawn: {kind: dragon's egg, room: inn}}
        ransom: {say: 'The pikemen look at what is sitting on the hill, and become less pressing.', add: {wages: 6}}
        ashes: {say: 'The thaw comes all in one afternoon, and takes two cottages down the river.', add: {roofs: -2}}
