title: <The Furnace of|The Salamander of|Too Hot at> $spa
words:
  warden: the Salamander
  epilogue: The plume of steam that has always stood over $spa leans, and lies down.
intro: When the spring at $spa began to cool, the management quietly bought a salamander. It was the size of a thumb. They were told to keep it damp and drowsy, and they wanted the water hotter.
history: the management shut off the salamander's cold drip to get more heat, and it woke up and grew
relic: {"fire opal": {aliases: [egg, stone], text: The salamander coughed it up.}}
deed:
  text: A sluice in the wall is furred with frost, and has a long lever.
  features: {"cold sluice, lever, frost, cord": "It governs the snow water. The lever was tied down with a cord, which has perished."}
  verbs: [pull, open, untie, lift, push, turn, use, cut]
  done: It is wide open, and the lever has frozen there.
  after: Snow water thunders through the open sluice.
  say: Cold water booms away down a pipe. Far below there is a long hiss.
  hint: Pull the lever of the cold sluice.
warden:
  Salamander:
    text: [{if: edge, text: "A newt as long as a barge, streaming wet and dull as a brick.", else: "A newt as long as a barge, too bright to look at."}]
    lore: It scorches whoever stands close, unless it is kept wet.
    tags: fearless
    immune: fire
    blow: {name: burning tongue, type: fire}
    meet: It smiles, as newts do, and your eyebrows go.
    on:
      round: {if: fighting and not edge and chance 1 in 2, say: Heat comes off it like a wall falling., who: close, damage: {dice: 1, type: fire, by: standing near a salamander}}
omen:
  text: The marble $there has been burned to lime.
  features: {"lime, burned marble": It crumbles at a look. Something very hot leaned here.}
sanctum:
  Firebox:
    text:
      - The bricks here have run like toffee. A spout hangs over the middle of the floor, above the remains of a very small cage.
      - {if: edge, text: Snow water is pouring out of it., else: It is bone dry.}
    lit: true
    features:
      bricks: {text: They have slumped and glazed into one piece., traits: [fixed, stone, hot]}
      spout, label, pipe:
        text: It has a label, and no tap. Whatever works it is in some other room.
        read: COLD. KEEP RUNNING.
        traits: [fixed, metal, high]
        on: {"turn, open, pull, use": There is nothing on it to turn. It is governed from farther up.}
      small cage, remains: {text: "It would have suited a cricket, and has been burst from inside.", traits: [loose, small, metal]}
records:
  - text: A dealer's receipt is tacked up here.
    features: {"receipt, bill": {text: "Scorched, and too brittle to come off its tacks.", traits: [fixed], read: "One salamander, hen, sold damp. No returns if allowed to dry."}}
    clue: The salamander was sold damp, and is a hen.
  - text: An order from the manager is painted here.
    features: {"manager's order, writing": {text: Gold letters., traits: [fixed], read: Guests complain that the hot room is only hot. The snow water is an extravagance and will cease.}}
    clue: The manager had the snow water stopped.
  - text: A stoker's shovel has a tally scratched up its handle.
    features: {"shovel, tally": {text: "It droops, and the blade has welded itself to the floor.", traits: [fixed, metal], read: "Day the drip stopped, a thumb. Third day, a cat. Ninth day, a pony. Cannot get near her now."}}
    clue: The Salamander began to grow and burn on the day that her drip stopped.
edge:
  - {who: $warden_id, grant: {condition: damped, for: 3 hours}}
conditions:
  damped: {text: "Wet through and sluggish: -2 to attacks, and no heat to speak of.", attacks: -2, tags: slowed}

situation:
  structure: race
  opening: >-
    Now she has coughed up a fire opal that never cools. The infirmary at Coldharbour lost nine to the cold last winter, and the matron will
    pay $purse to light the ward stove from it. But Zenobia Vetch wants it for her glassworks, and has gone in ahead of you.
  errand: Get the fire opal before the glassblowers do, and carry it out for the infirmary.
  words:
    rival: Zenobia Vetch
    second: Ilario
    crew: gaffer
    race_won: carrying $relic or overcome $warden_id
  where: {attendants: none, relic: none}
  ways:
    1:
      aliases: [flue, hatch, short way, express]
      text: A brick flue, high enough to walk in. It ticks like a kettle.
      near: {text: "A hatch $there is marked EXPRESS."}
  items:
    old eggshell: {aliases: [shell, egg shell], slots: 0, text: "Half of what the Salamander came in. It is red glass, finer than any that was ever blown, and just the curve of an opal."}
    stoker's mitts: {article: some, aliases: [gloves, mitt, mittens], slots: 0, text: "Woven from stone wool. Anyone who carries hot things for a living would weep to have them."}
    inhabited kettle: {aliases: [newt, hatchling, baby], text: "A newt the size of a thumb lies in an inch of water, which is boiling."}
    private ticket: {slots: 0, text: There is small print on the back., on: {"read, examine": {say: "It says that $secret_fact.", know: $secret_spot}}}
    ruby goblet: {value: $worth, text: Zenobia Vetch's masterpiece. It is like holding a sunset by the stem.}

  people:
    Zenobia Vetch:
      aliases: [glassblower, woman, mistress]
      rank: leader
      blow: {name: blowpipe, type: blunt}
      sound: a woman telling somebody to pick his feet up
      text: [A broad woman with no eyelashes and a five-foot blowpipe., {if: snatched, text: The opal smokes in a crucible at her belt.}]
      greeting:
        - {if: dealt, text: '"We are square. Do not spoil it."'}
        - {if: not dealt and snatched, text: '"First come. It would take better glass than I have ever seen to get it off me."'}
        - {if: not dealt and carrying $relic, text: '"My ruby goblet for that stone. It will buy your matron ten winters of logs. Yes or no?"'}
        - {if: not dealt and hatched, text: '"You have boiled it? In a kettle?"'}
        - {if: not dealt and not hatched and not snatched and not carrying $relic and started, text: '"Thirty people eat off my furnace, and the charcoal is finished. I mean to have that stone. Out of my light."'}
        - {if: not started and not carrying $relic, text: '"So the matron found somebody. I have thirty to feed and no charcoal, so I am not sorry. You look like people who know holes. Is that flue safe?"'}
      topics:
        yourself, glassworks, furnace, glass, want: '"Window glass, mostly. I have been after a true red for twenty years, and made one goblet."'
        opal, stone, job, prize: [{if: snatched, say: '"It is mine, and it has started knocking. I expect that is the cooling."'}, '"A fire that wants no feeding. I shall lift it with long tongs, and run."']
        egg, hatch, hen, mother: {if: egg known, run: tell of the egg}
        infirmary, matron, share, sick: '"They can come and sit by my furnace. It is only six miles."'
        salamander, newt: [{if: dead $warden_id, say: '"You killed that? Then I shall be polite."'}, '"I do not propose to fight her. I propose that she should be looking the other way."']
        Ilario, apprentice, boy, hands, gaffers: [{if: turned, say: '"Four years of indenture, gone for a pair of gloves."'}, '"He does the carrying. They harden, in time. Mine did."']
        flue, short way, express, way, route: [{if: sprung, say: '"Do not speak to me about that flue."'}, {if: started, say: '"I go the way the customers went. They mostly came back."'}, '"It would save me a quarter of an hour. Is it safe, yes or no?"']
        Fulvian, manager, Ombrose, stoker: '"One sold me a ticket, and one wept. Neither is my idea of staff."'
        trap, traps, danger: {say: '"This much for nothing, as I do not want you on my conscience: $trap_fact."', know: $trap_spot}
        join, come with us, together, truce: '"There is one stone. We should only have to do this later, and more tired."'
        deal, goblet, trade, sell: [{if: carrying $relic and not dealt, say: '"Hand me the stone and it is yours."'}, '"Come to me with the stone in your hand, and we shall talk."']
        yes, safe: [{if: carrying $relic and not dealt, run: sell the opal}, {if: not started, run: vouch for the flue}, '"Yes what?"']
        no, dangerous, unsafe:
          - {if: carrying $relic and not dealt and warned her, say: 'She looks at you for some time, and lifts the blowpipe. "You told me the truth about the flue. Go on, before I think."'}
          - {if: carrying $relic and not dealt, say: '"Then we do it the other way." She reverses the blowpipe.', run: feud}
          - {if: not started, set: warned her, say: '"Honest. That is awkward. I shall remember it, within reason."'}
          - '"Suit yourself."'
      on:
        ask, say: {with: [not safe, unsafe, dangerous], if: not started, set: warned her, say: '"Honest. That is awkward. I shall remember it, within reason."'}
        hurt: {if: not feuding, run: feud}
        arrive: {if: carrying $relic and not dealt and not feuding, once: true, set: offered, say: 'Zenobia Vetch plants her blowpipe across the way. "My ruby goblet for that stone. It would buy ten winters of logs. Yes or no?"'}
        lie: {if: not started, run: vouch for the flue}
        persuade: {if: not feuding, run: tell of the egg}
        bribe: {if: not feuding, say: '"I cannot melt sand with money. I have tried, in a sense."'}
        give, show:
          - {with: old eggshell, if: not dealt, run: trade the shell}
          - {with: $relic, if: not dealt and offered, run: sell the opal}
          - {with: $relic, if: not dealt, set: offered, say: '"The goblet for it. Say yes."'}
          - {with: inhabited kettle, say: '"That would have hatched in my furnace? With the roof we have?"'}
        defeat, swayed: {if: snatched, clear: snatched, say: The crucible rolls to your feet., give: $relic}
        steal:
          if: snatched and not feuding
          check:
            attribute: dex
            skill: steal
            dc: hard
            success: {clear: snatched, set: halted, say: You swap it for a hot brick., give: $relic}
            failure: {say: '"Thief!" says Zenobia Vetch, with no sense of irony.', run: feud}
    Ilario:
      aliases: [apprentice, boy, lad]
      rank: follower
      blow: {name: tongs, type: blunt}
      text: [{if: turned, text: He keeps holding up his mitts to look at them., else: "Seventeen, with long tongs and both hands in rags."}, {if: scalded, text: He is boiled pink down one side.}]
      greeting: [{if: turned, text: '"Where next? I could carry something."', else: '"I am the one who has to pick it up," he says, low. "I would do anything for proper gloves. I would change sides."'}]
      topics:
        yourself, hands, rags, tongs: '"The tongs get hot right through. She says that is how you know they are working."'
        gloves, mitts, want: [{if: turned, say: '"I may never take them off."'}, '"Stokers have them. There is an old stoker down the long way, if he is alive."']
        Zenobia, Vetch, mistress, red: [{if: dead Zenobia Vetch, say: '"She was going to teach me stems."'}, '"She does not really care about the furnace. Show her a true red and she would forget her own name."']
        opal, stone, plan, job: '"I lift it, and everybody runs. Without me they would have to draw lots, and that takes them ages."'
        salamander, newt: '"It is standing next to her that kills you, they say. Unless she is wet."'
        flue, way, express: [{if: scalded, say: '"Somebody told her it was safe. I went first."'}, '"If we take it, I go first. I always do."']
        join, come with us, follow: [{if: turned, say: '"I have."'}, {if: carrying stoker's mitts, run: glove the boy}, '"Not with these hands."']
        yes: {if: not turned and carrying stoker's mitts, run: glove the boy, else: '"Really? You have some?"'}
        no: '"No. Well, they grow back."'
      on:
        hurt: {if: not turned and not feuding, run: feud}
        give, show: {with: stoker's mitts, if: not turned, run: glove the boy}
    gaffer:
      aliases: [glassblowers, men]
      rank: follower
      blow: {name: punty iron, type: blunt}
      text: He has cheeks like bellows, and an iron rod.
      greeting: '"Talk to the mistress. I am saving my breath, it is my living."'
      on: {hurt: {if: not feuding, run: feud}}
    Fulvian:
      aliases: [manager, clerk]
      sells: {private ticket: 1 gp}
      text: The spring has limed him to his stool from the waist down. From the waist up he is open for business.
      greeting: [{if: edge, text: '"Somebody has let the cold in. I shall have to put down the prices."', else: '"Welcome! Everything is perfectly safe. All I ask is that patrons leave the cold sluice alone. May I interest you in a private ticket, at one gold?"'}]
      topics:
        yourself, stool, lime, want: '"The manager. I have not left my post in some centuries. I want only to keep the water hot until trade picks up."'
        sluice, cold, lever, weakness, snow water: [{if: edge, say: '"It makes her sleepy, yes. And the hot room tepid. I hope that you are proud."'}, {if: read accidents, say: 'He looks at the book. "Very well, it makes her sleepy. It is in the $room_k. It will ruin us."', clue: "The cold sluice in the $room_k makes the Salamander sleepy."}, '"On no account. Cold water drives her into a frenzy. That is well known."']
        salamander, newt: [{if: dead $warden_id, say: '"She was on the inventory."'}, '"A feature. No other establishment has one."']
        flue, express, way, short: '"We have never had a complaint from anyone who used it."'
        book, accidents, accident, liar: '"That is an internal document."'
        Ombrose, stoker: '"Sentimental. He knitted for her."'
        Zenobia, Vetch, glassblowers: [{if: started and not short cut, say: '"A party of four. They asked for a group rate."'}, '"Trade, I am afraid."']
        opal, stone, egg: '"Anything coughed up on the premises is the property of the management. I am not in a position to insist."'
        join, come with us: He glances down at the stool.
        ticket, private, secret, yes: {run: buy the ticket}
        no: '"Then kindly keep to the public side."'
      on:
        bribe: {run: buy the ticket}
        give: {with: gp, run: buy the ticket}
    Ombrose:
      aliases: [stoker, old man]
      text: A small man, kippered black, with a kettle in his lap.
      greeting:
        - {if: hatched, text: '"An inch of water, night and morning. Tell them."'}
        - {if: not hatched and dead $warden_id, text: '"I felt the pipes go cool. Then bring me the egg, at least. Let there be one."'}
        - {if: not hatched and not dead $warden_id, text: '"They all call it an opal. It is an egg. Get her cold water running and bring it to me, and I will show you something better than a hot stone. Have you a bite to eat?"'}
      topics:
        yourself, kettle, want: '"I raised her in this kettle. I want the next one to stay small, and be liked."'
        egg, opal, stone, hatch: {say: '"Put it in a dry stove and by spring you have another like her, in a sickroom. Hatched in snow water, it stays a thumb and heats a house."', set: egg known}
        salamander, newt, her: [{if: dead $warden_id, say: '"She liked having her chin done with a wire brush."'}, {if: edge, say: '"She will be slow now. Snatch it and run, and you need not hurt her."'}, '"She is not wicked, she is dry. You cannot stand within a yard of her until she is wet."']
        sluice, cold, water, weakness: [{if: edge, say: '"I hear it. Best sound in the world."'}, {say: '"In the $room_k. He had it locked, and things have moved in. $Fact_3."', clue: "The cold sluice is in the $room_k."}]
        shell, eggshell, red: '"I kept hers, on the ice by the sluice. Red as a cherry. That glass woman would sell her teeth for it."'
        mitts, gloves, food, hungry, bite: [{if: mitts gone, say: '"They were cut for smaller hands than yours. That apprentice has the size."'}, '"I have been living on boiled moss. My mitts for a ration."']
        Fulvian, manager: '"Whatever he told you, read his accident book."'
        Zenobia, Vetch, glassblowers, Ilario, boy: [{if: snatched, say: '"They have it in a crucible. Dry!"'}, '"A furnace is the worst place for it. Somebody should see to that lad''s hands."']
        treasure, savings, cache: {say: '"The tips were put by $cache_where. I have nowhere to spend them."', know: $cache_spot}
        join, come with us: '"She would know me, and I could not bear it."'
        yes: {run: feed the stoker}
        no: '"No. Well."'
      on:
        meet: {set: egg known, clue: "Ombrose the stoker says that the opal is an egg. He wants it brought to him, with the cold water running."}
        give, show:
          - {with: ration, run: feed the stoker}
          - {with: $relic, if: edge, remove: $relic, set: hatched, xp: 1, say: "He fills the kettle from the cold pipe and lowers the opal in. It rings, and splits. Something the size of a thumb looks up at you, and the water starts to simmer.", give: inhabited kettle, clue: Carry the kettle out to the infirmary.}
          - {with: $relic, say: '"Not dry! Open the cold sluice in the $room_k first, or it will come out the size of a dog."'}
          - {with: old eggshell, say: '"That is hers. Show it to the glass woman."'}

  scenes:
    daylight:
      at: E
      on:
        enter:
          - {if: carrying $relic or carrying inhabited kettle, once: true, say: The matron has come out to meet you with the money in a stocking., give: $purse}
    fork:
      name: Pump Room
      text:
        - Customers drank the water here before they got into it. A brass stopcock stands where the ways divide, under a plan of the baths.
        - {if: started and leg < 4 and not beaten and not here Zenobia Vetch, text: "Broken glass crunches where the Vetch party stood."}
      people: [Zenobia Vetch, Ilario, gaffer, {kind: gaffer, id: point man}]
      features:
        plan, map: {text: "The long way goes by the $room_l and the $room_m. The Express goes straight to the $room_j, through something that has been painted out.", traits: fixed}
        broken glass: {if: started, text: They shed it as other people shed hair., traits: [heap, sharp]}
        brass stopcock, cock, tap, valve:
          text: [{if: fogged, text: It is wide open and will not go back., else: "It is labelled VAPOUR, PUBLIC SIDE. Anyone in the long way would be groping for a good while. The handle is scalding."}]
          on:
            turn, open, use, pull, push:
              - {if: fogged, say: It has given all that it has.}
              - {if: here Zenobia Vetch, say: '"Touch that while I am looking," says Zenobia Vetch, "and see."'}
              - set: fogged
                add: delayed
                say: Steam roars away down the long way.
                do:
                  - {if: not carrying stoker's mitts, damage: {dice: 1, type: fire, by: a stopcock}}
                  - {if: started and leg < 3 and not short cut and not overcome Zenobia Vetch, say: "You hear four people walk into each other.", xp: 1}
    office:
      at: L
      name: Ticket Office
      text:
        - A marble desk bars half the way. An accident book is chained to it, beside a spike of ticket stubs.
        - {if: started and not short cut, text: The top stub is fresh.}
      people: Fulvian
      features:
        marble desk, stool, lime: {text: "Desk, stool and manager are now one piece.", traits: [fixed, stone]}
        ticket stubs, spike, stub: {text: [{if: started and not short cut, text: "VETCH, PARTY OF FOUR. Under it the stubs have turned to stone.", else: They have turned to stone.}], traits: fixed}
        accident book, chain:
          text: It is the fattest book that you have ever seen.
          on:
            read, open, examine: {set: read accidents, say: "Flue, boiled. Flue, boiled. Flue, party of six, boiled; a seventh who came just behind them was unhurt. Then, in a margin: no burns at all in the years when the cold sluice ran.", clue: "The Flue boils the first to use it, and then is spent. Nobody was burnt while the cold sluice ran."}
            take: '"Chained," says the cover.'
    bunker:
      at: M
      name: Coal Hole
      text:
        - A nest has been made in the last of the coal. A cold pipe runs over it, hung with tiny knitted jackets. A pit prop holds up the coal chute.
        - {if: coal down, text: Half the room is now slack.}
      people: Ombrose
      features:
        nest, coal, slack: {text: He has slept here since she outgrew him., traits: [heap, gritty, staining]}
        cold pipe: {text: [{if: edge, text: It is running with dew., else: It is dry and warm.}], traits: [fixed, metal]}
        knitted jackets, jacket: {text: "Each has four sleeves, and is bigger and more scorched than the last.", traits: fixed}
        pit prop, chute:
          text: [{if: coal down, text: It has done its worst., else: "One kick would bring down five tons of slack. You could scramble over, but people with a crucible and long irons would have to dig."}]
          on:
            break, pull, push, attack, take, topple, open, remove: {if: not coal down, set: coal down, add: delayed, noise: true, say: The chute empties with a noise like applause. Anyone with baggage will be some time getting through here., else: It is all down.}
    flue:
      at: D
      name: The Flue
      space: narrow
      text:
        - The bricks are scoured white. An iron treadle fills the floor from wall to wall, under a row of nozzles. A bather's purse hangs from one.
        - {if: sprung, text: "The nozzles only drip, now."}
      features:
        iron treadle, nozzles, nozzle: {text: "It was a shower, at a lower pressure. It takes a day to get up steam again.", traits: [fixed, metal]}
        bather's purse:
          text: It has been boiled as hard as a nut.
          on: {"take, open, search, cut, pull": {if: not purse had, set: purse had, say: It cracks. The coins are very clean., give: 2d6 gp, else: Only the husk is left.}}
      on:
        enter: {if: not sprung, set: sprung, say: "The floor dips an inch, and the world turns white and screams.", who: party, damage: {dice: $harm, type: fire, save: dex, half: true, by: the Express}}
    icehouse:
      at: K
      name: Ice House
      text: Blocks of last century's snow are stacked to the roof in a leaning tower. A cushion lies on a frosty shelf.
      hiding: under the cushion
      fight: 110
      items: old eggshell
      features:
        cushion, shelf: It is knitted, with HER FIRST on it.
        leaning tower, tower of ice, ice, blocks, snow: {text: The bottom block has melted to a waist. A shove would do it., traits: [tall, heavy, cold]}
    lobby:
      at: J
      name: Stokers' Lobby
      cover: the fire screen
      text:
        - A fire screen faces the last doorway. A row of buckets hangs behind it, on a beam that has burnt nearly through.
        - {if: leg = 4, text: "Dropped tongs and a burning hat show which way the glassblowers left."}
      features:
        fire screen: {text: "It has a slot to look through, with the shape of a face round it.", traits: [heavy, broad, metal]}
        burnt beam: {text: It hangs by a splinter., traits: [hanging, heavy]}
        dropped tongs, burning hat: {if: leg = 4, text: They were going toward the $room_m., traits: fixed}
        buckets, bucket, water:
          text: [{if: drenched, text: They are empty., else: "One is still full. The stokers tipped it over themselves before going in, and never mind the torch."}]
          on:
            pour, use, take, soak, pull, wear, throw, topple, drop, push:
              - {if: not drenched and here $warden_id and not dead $warden_id, set: drenched, say: "The full one catches her between the eyes. She stands in a cloud of steam, looking almost grateful.", who: $warden_id, grant: {condition: damped, for: 4 rounds}}
              - {if: not drenched, set: drenched, say: You take it in turns. It goes down your neck like a key., douse: true, who: party, grant: {condition: dripping, for: 10 minutes}, else: They are empty.}
    hearth:
      at: S
      text: [{if: not lifted, text: The fire opal lies in a scrape in the ashes.}]
      features:
        ashes, scrape: {text: It has been hollowed out with some care., traits: [heap, gritty]}
        fire opal, stone, egg:
          if: not lifted
          text: It is as big as a fist, and smooth, and a little more pointed at one end.
          on: {"take, steal, lift": {set: lifted, say: You juggle it into a fold of your cloak., give: $relic}}
  timers:
    mother:
      after: 5 minutes
      do:
        if: carrying $relic and not overcome $warden_id and not here $warden_id
        do: {if: edge, say: Something heavy stops under a cold pipe and sighs., else: {say: The doorway turns orange. She has come for her egg., send: {$warden_id: here}}}
  conditions:
    dripping: {text: "Too wet to catch: +1 AC.", ac: 1}

  on:
    go:
      if: offered and here Zenobia Vetch and carrying $relic and not dealt and not feuding and not warned her and not overcome Zenobia Vetch
      say: '"That was a no, then," says Zenobia Vetch, and the irons come up.'
      run: feud

  scripts:
    sets off:
      - {if: here Zenobia Vetch and not short cut, say: '"Irons up!" says Zenobia Vetch, and the glassblowers shoulder off by the long way at a trot.'}
      - {if: not here Zenobia Vetch, say: "Somewhere ahead a woman shouts, and four people set off, clinking."}
    moves on: {say: '"Time," says Zenobia Vetch, and her people clink away toward the heat.'}
    stalls: {say: "Along the pipes comes coughing, and a woman asking whose fault this is. The glassblowers are stuck."}
    news:
      - {if: leg = 2, say: "Along the pipes comes a clinking, and an old man pleading. The glassblowers have reached the $room_m."}
      - {if: leg = 3, say: 'The pipes carry a whisper: "When I say now." The glassblowers are at the last door.'}
    spring:
      - {if: not sprung, set: [sprung, scalded], say: "There is a shriek of steam from the flue, and a smaller one from the apprentice. A gaffer is helped away, steaming. Then the flue falls quiet, spent.", dismiss: point man, clue: The glassblowers have sprung the Flue.}
    first:
      - {set: [snatched, lifted], run: to the middle}
      - {send: {$warden_id: $room_j}, say: "A roar shakes the lime from the roof, and then come running feet. The glassblowers have the opal and are making for the long way out. Something large has come out of the Firebox after them.", clue: "Zenobia Vetch has the opal. She is heading out by the $room_m, the $room_l and the $room_f."}
    worse:
      - if: snatched and not (fighting and here Zenobia Vetch)
        do:
          - {if: late = 1, say: "Groans come from the $room_m. The glassblowers are dressing their burns, and will soon move."}
          - {if: late = 2, run: to the long way, say: "A slow clinking goes toward the $room_l. They are stopping every few yards to change hands."}
          - {if: late = 3, run: to the fork, say: "From the $room_f comes the sound of a crucible being packed in straw. In twenty minutes it will be on the cart."}
          - {if: late > 3, end: carted}
    turns back: {say: "The clinking in the pipes stops, and then goes back toward the $room_f. They mean to meet you on the way out."}
    vouch for the flue: {set: short cut, say: '"Then I am obliged to you. Ilario, you first." They duck through the hatch.', run: go first}
    tell of the egg:
      - if: egg known and not dealt
        say: '"An egg. So the stoker says, and he would. Bring me a piece of shell, and I will believe in eggs."'
        else: '"I know what I came for. You would have to show me something better."'
    trade the shell:
      - {remove: old eggshell, set: [dealt, halted], xp: 1, say: 'She holds it to the light and stops breathing. Then she lays her thumb in the curve of it. "An egg. It would have hatched in my furnace. And this is the red." She wraps it in her own scarf. "Keep the stone."', attitude: {Zenobia Vetch: friendly, gaffer: friendly}}
      - {if: snatched, clear: snatched, give: $relic, run: she follows}
    sell the opal: {remove: $relic, set: [dealt, sold, halted], say: 'She has it in the crucible before you have let go, and hands over the goblet without looking at it. "Go on out. Tell the matron to buy beech."', give: ruby goblet}
    glove the boy:
      - {remove: stoker's mitts, set: turned, add: delayed, xp: 1, say: 'He puts them on, and shuts his eyes. "I resign," he says.', join: Ilario}
      - {if: snatched and here Zenobia Vetch, clear: snatched, say: "Then he lifts the opal out of her crucible with his fingers, just because he can, and hands it to you.", give: $relic, set: [halted, offered], run: she follows}
      - {if: here Zenobia Vetch and offered and not dealt, say: '"Four years I fed you," says Zenobia Vetch. She turns to you. "My ruby goblet to have that back. Yes or no?"'}
    she follows:
      if: not overcome $warden_id
      start: mother
      say: The pipes begin to tick. Something has felt the opal change hands, and is coming to see. Dry, she will be here in a few minutes.
      clue: The Salamander is coming after the opal. Cold water would hold her.
    feed the stoker:
      - {if: mitts gone, say: '"One was plenty. I have shrunk."'}
      - {if: not mitts gone and not carrying ration, say: '"You have none either. Sit down and have some moss."'}
      - {if: not mitts gone and carrying ration, remove: ration, set: mitts gone, say: "He toasts it on the wall, and pushes his mitts across.", give: stoker's mitts}
    buy the ticket:
      - {if: ticketed, say: '"As I said, $secret_fact."'}
      - {if: not ticketed and not carrying 1 gp, say: '"One gold. We do not give credit."'}
      - {if: not ticketed and carrying 1 gp, remove: 1 gp, set: ticketed, say: 'He stamps your hand. "For our better patrons, $secret_fact."', know: $secret_spot, clue: "Fulvian says that $secret_fact."}

  hints:
    - {if: hatched or sold, steps: [It is settled. Go back to the $entrance.]}
    - {if: carrying $relic, steps: ["You could carry it out to the $entrance now. But the stoker in the $room_m does not think that it is a stone.", "With the cold sluice open, give it to Ombrose."]}
    - {if: snatched, steps: ["Zenobia Vetch is carrying the opal out by the long way, and ends at the $room_f.", "She would swap it for the old eggshell in the $room_k. Her apprentice would change sides for the stoker's mitts. Or fight her."]}
    - {if: lifted, steps: [Go back for the opal. It is where you put it down.]}
    - {if: edge, steps: [The Salamander is as slow as she will ever be., "Take the opal from the $sanctum, beyond the $room_j."]}
    - steps: ["The stopcock in the $room_f and the prop in the $room_m would each cost the glassblowers time.", "The manager and the stoker disagree about cold water. The accident book settles it.", "Pull the lever in the $room_k, and then go to the $sanctum."]
  endings:
    - when: in $entrance and carrying inhabited kettle
      xp: $xp
      deed: hatched a salamander at $spa, and brought it out in a kettle to light Coldharbour's infirmary stove
      settles: Ombrose
      win:
        - The matron looks under the lid, names it Gerald, and lights a coal at him that warms the ward all winter. She does not allow pets, so you carry the kettle home at a simmer.
        - {if: dead $warden_id, text: $Epilogue, else: "Under $spa his mother lies in the snow water, getting a little shorter every week."}
        - {if: dealt, text: "In spring the infirmary is sent a red window, with no note."}
        - {if: turned and not dead Ilario, text: Ilario is taken on at Coldharbour to mind the stove.}
        - {if: not dead Ombrose and not following Ombrose, text: "Ombrose follows the kettle to the Colony, to see that it is kept filled."}
    - when: in $entrance and sold
      xp: $xp
      deed: sold the infirmary's fire opal to Zenobia Vetch at $spa, for a goblet
      win:
        - You come out with a goblet worth ten winters of logs, and it is for you to say whether the matron hears of it. The Vetch furnace roars day and night, and thirty people eat.
        - {if: egg known, text: "In March it stands up and walks into the river. You had been told.", else: "In March, they say, something inside it begins to knock."}
    - when: in $entrance and carrying $relic
      xp: $xp
      deed: carried the Salamander's fire opal out of $spa for the infirmary stove
      win:
        - The matron lights a coal at the opal, and takes it to Coldharbour in a warming pan. It never goes out, and nobody in the ward dies of cold that winter. The opal is yours to sell.
        - {if: dead $warden_id, text: $Epilogue}
        - {if: dead Zenobia Vetch, text: "The glassworks is shut by the new year, and some of its people end up in those warm beds."}
        - {if: dealt, text: "Zenobia Vetch is famous for her red by summer."}
        - {if: egg known, text: Whoever buys it had better keep it damp., else: "You notice on the road that it has developed a crack, and seems to be humming."}
    - id: carted
      deed: let Zenobia Vetch cart the infirmary's fire opal away from $spa
      lose: A handcart rattles away from $spa, trailing smoke. The Vetch furnace will never go out again, and the matron starts counting blankets.
