title: <The New Keeper of|The Other Side of the Bars at|The Ape of> $park
words:
  warden: the Grey Ape
  epilogue: A month later a ship's captain reports a large, quiet passenger, who paid in ducal spoons and got off somewhere green.
intro: An ape in the menagerie at $park watched the keepers for thirty years, and one night it took the keys. It has run the place ever since, on the same lines. It is short of exhibits.
history: the Grey Ape took over and caged the keepers, because it does not know the way home and has nothing else to do
relic: {"ivory-handled whip, whip": "It has been hung up and never used since the change of management."}
keepsake: {"shipping label": {slots: 0, text: "It came off a very small crate, and has a map on the back.", read: "One ape, infant. From the Blue Mountains, by way of Port Sorrel."}}
mentions: [label, Blue Mountains]
warden:
  Grey Ape, ape, keeper:
    text: It wears the head keeper's coat, split down the back, and reading glasses.
    lore: It has taught itself to read, in the hope of finding out where it is from.
    tags: fearless
    blow: [{name: long arm, type: blunt}, {name: other arm, type: blunt, if: not edge}]
    meet: It looks you over, checks your teeth from a distance, and holds open the door of a cage.
    greeting: It looks at you over its glasses. It does not speak, but it has a slate.
    topics:
      yourself, name, business: It writes HEAD KEEPER, and after some thought, ACTING.
      advice, help, what to do, should, want: It writes WHERE FROM, taps its chest, and adds SHOW PAPER.
      atlases, maps, home: It writes TOO MANY GREEN PARTS.
      keepers, boots, exhibits, cages: It writes DID NOT THRIVE.
      way, ahead, exit, leave: It points back the way you came, and writes CLOSING AT DUSK.
      danger, dangers, traps, monsters, animals: It writes DO NOT FEED. It underlines it.
      $relic, borrow, lend, coat, glasses, keys: It writes PROPERTY OF THE MANAGEMENT.
      come with us, come along, join, follow: It writes WHERE TO, and waits, and rubs it out.
    peace: It gets to the map on the back of the label, and stops. It hangs up the coat, leaves the staff to manage, and goes out by a way of its own.
omen:
  text: A row of human boots is set out $there, each pair with a label.
  features: {"boots, labels": {text: The boots are empty and the labels give diet and temperament., read: "Pies, sulky. Beer, bites. Would not feed, deceased.", on: {take: They are screwed down. They are part of the collection.}}}
sanctum:
  Head Keeper's Office:
    text: Atlases lie open on every surface, thumbed to rags. A hammock has been slung above the desk.
    cover: the desk
    features:
      atlases, atlas, maps, books:
        text: Every green part has been sniffed.
        read: Place after place has been ringed in pencil, and given a question mark.
        on: {take: They come apart in your fingers.}
      hammock: It is made of keepers' trousers, very well knotted.
      desk: The accounts lie on it, squared to the corner.
      accounts:
        text: They have never been so well kept.
        read: Fruit, up. Wages, nil.
        on: {take: They are nailed to the desk against the auditors.}
edge:
  - say: It holds the label close to its glasses, and goes on reading while it fights. That leaves one arm for you, and not its whole heart.
records:
  - text: An old exhibit sign leans here.
    features: {exhibit sign: {text: Enamel on cast iron., traits: [heavy, metal], read: "GREY APE. Origin unknown. Amuses visitors by seeming to think. Do not show it the whip, as the last man did."}}
    clue: Nobody told the Grey Ape where it came from. Somebody once showed it the whip, and regretted it.
  - text: A memorandum has been trodden into the sawdust.
    features: {"memorandum, memo": {text: It is from the head keeper and is now part of the floor., traits: [flammable], read: It has started reading the crates. I have seen to the one that matters.}}
    clue: The head keeper hid something from a crate when the Grey Ape learned to read.
  - text: Big careful capitals are chalked here.
    features: {"capitals, chalk, letters, writing": {text: The chalk was held in a foot., traits: [intangible], read: WHERE FROM. NOT HERE. NOT HERE. NOT HERE.}}
    clue: The Grey Ape wants to know where it is from.
situation:
  structure: heist
  words: {taken: freed, earned: freed and here Alderman Bunnage}
  opening: Last week Alderman Bunnage went to complain about the noise, and he is now in the catalogue. Nobody else can sign the borough's seed order, so there is $purse for getting him out of the gate. Visitors are welcome in the front of the house. Behind the scenes, a loose human is an escape.
  errand: Get Alderman Bunnage out of his cage, and walk him to the $entrance.
  where: {attendants: S, records: [public, private, private]}
  edge:
    - say: It holds the label close to its glasses, and goes on reading while it fights. That leaves one arm for you, and not its whole heart.
    - say: It looks at the door, and then at its coat. Nobody has ever told it that it may go.
    - {if: here attendants and not overcome attendants, say: Then it looks at its pets. No keeper goes off duty with animals loose., attitude: {attendants: hostile}}
  verbs: {hoot: [gibber, ook, grunt, beat chest, beat my chest, act like an ape, scratch myself, scratch armpit]}
  warden:
    Grey Ape, ape, keeper:
      on:
        show, give: {with: ivory-handled whip, run: whip}
        say, ask: {with: [home, go, leave, free, relieved, dismissed], if: edge, run: let go}
        persuade: {if: edge, run: let go}
        fight starts: {if: here attendants, say: It whistles up its pets., attitude: {attendants: hostile}}
  sanctum:
    Head Keeper's Office:
      text:
        - Atlases lie open on every surface, thumbed to rags, and a case of them leans out from the wall. A hammock has been slung above the desk.
        - {if: not freed, text: An alderman fills the quarantine cage.}
        - {if: freed and not swapped, text: The quarantine cage stands open.}
        - {if: swapped, text: Osgood Thrale is in the quarantine cage and has a lot to say.}
      people: Alderman Bunnage
      features:
        leaning bookcase, case, atlas case: {text: It is loaded at the top with the larger continents. It would topple., traits: [tall, heavy]}
        accounts: {read: "Fruit, up. Wages, nil. Quarantine, one human, counted hourly by the baboons. NB they cannot tell one from another."}
        quarantine cage, latch, bars:
          text: The latch needs a thumb. A wire runs from the door to a perch in the next wall, and a card says COMMON ALDERMAN, ONE. Any human would keep the count right.
          on:
            open, unlock, pick, force, untie, pull, lift, break: {run: uncage}
            put, lock, close, use: {run: swap}
  ways:
    1:
      aliases: [keepers' gate, gate]
      text: A gate marked KEEPERS. The macaw works the bolt with a string.
      blocked: [{if: alarm >= 2, text: A portcullis meant for elephants has come down behind the keepers' gate., else: '"Keepers only! Keepers only!" says the macaw. "Situations vacant! Read the board!"'}]
      from_far: {blocked: The elephant portcullis is down. There are still the gibbon ropes and the feeding door.}
    2:
      aliases: [ropes, gibbon ropes, rope]
      text: A line of ropes swings away over a dry moat, to the back of the house.
      climb: easy
      fall: 1d4
      say: You go hand over hand across the moat.
      far: {text: The gibbons' ropes end here., features: {"gibbon ropes": {text: They go back over the moat to the public side. A stout man would be slow on them., traits: [fixed, hanging]}}}
      from_far: {on: {go: {if: following Alderman Bunnage and not swung, set: swung, say: The alderman has to be swung across like a bell. It takes three minutes., time: 3 minutes, continue: true}}}
    3: {door: feeding door, text: Its bolt is on the ceiling. You would need arms seven feet long.}
  scenes:
    gate:
      at: F
      name: Staff Entrance
      lit: true
      text:
        - A perch stands by the keepers' gate $toward_1, under a skylight and a notice board. Three howler monkeys sit on a shelf.
        - {if: alarm = 0, text: All are asleep.}
        - {if: alarm = 1, text: One is howling.}
        - {if: alarm = 2, text: Two are howling.}
        - {if: alarm = 3, text: All three are howling.}
      people: doorkeeper
      features:
        perch, string, skylight: {text: The string goes from the perch to the bolt. It is the only job here with a view., traits: [fixed, high]}
        notice board, notice:
          text: Chalked, in capitals.
          read: KEEPERS WANTED. ANY APE MAY APPLY. APPLICANTS WILL HOOT.
          on: {"read, examine": {continue: true, clue: Any ape may apply to be a keeper by hooting at the Staff Entrance.}}
        howler monkeys, howlers, shelf:
          text: They are the alarm, and each has a placard.
          read: FIRST, COATS TO BE WORN. SECOND, DROP THE PORTCULLIS AND CATCH IT. THIRD, MANDRILLS TO THE FRONT GATE.
          on: {"attack, wake, prod, take": {say: It was only waiting to be asked., run: raise alarm}}
      on:
        hoot, dance, shout: {run: apply}
        say: {with: [hoot, ook, ooh, oo, eek], run: apply}
    fruit:
      at: H
      name: Fruit Store
      lit: true
      text:
        - Apples are racked by ripeness, under a grating. There is a tin of buns on the chopping block.
        - {if: not coat taken, text: A keeper's coat hangs on a nail.}
      people: Madam Pomelo
      features:
        apples, racks, grating: {text: "They are all crab apples, and all counted.", traits: [fixed], on: {"take, eat": One bite folds your face in half. You put it back with the bite to the wall.}}
        chopping block: {text: She does it with her thumbs., traits: [fixed]}
        tin of buns, buns, tin:
          text: The lid says FOR QUIETING THE LARGER EXHIBITS.
          on:
            take, open, steal, search:
              - {if: bunned, say: There was only the one that was not green.}
              - {if: here Madam Pomelo and not pledged and not bun warned, set: bun warned, say: 'A long orange hand comes down on the lid. "For friends. Take again, I shout."'}
              - {set: bunned, say: You take the only one that is not green., give: sticky bun, do: {if: here Madam Pomelo and not pledged, say: She shouts., run: raise alarm}}
        hanging coat, coat, nail:
          if: not coat taken
          text: The sleeves have been let down to the ankle.
          on:
            take, steal, wear, pull:
              - {if: here Madam Pomelo and not pledged, say: She lifts it out of your reach without getting up. "Help first."}
              - {set: coat taken, say: You take it down., give: livery}
    moat:
      at: Y
      name: Gibbon Island
      text: A railing runs along a dry moat, where ropes swing away $toward_2. Visitors' hats lie thick at the bottom. The gibbons have all gone into management.
      features:
        railing, dry moat: {text: It is ten feet deep. The ropes go right over it to the keepers' side., traits: [fixed, drop]}
        hats, hat:
          text: [Thirty years of them., {if: not hatted, text: One has a jewelled pin in it. You could climb down.}]
          on:
            take, search, climb, descend:
              if: not hatted
              set: hatted
              give: gem
              check: {attribute: dex, success: {say: You are down and up again with the pin's jewel in your teeth.}, failure: {say: You get down very quickly. At least you land on the pin., damage: 1d3}}
              else: The rest are only hats.
    hall:
      at: G
      name: Hall of Man
      lit: true
      text:
        - Lamps burn over a row of cages, each furnished with an armchair and a tyre of rope. All are empty but the end cage, which has a red ticket on it.
        - {if: loosed, text: Now that is empty too.}
      people: Osgood Thrale
      features:
        armchair, armchairs, lamps, tyre: {text: Somebody has gone to real trouble to find out what people like., traits: [fixed]}
        red ticket: {text: It is tied to the bars., read: "HEAD KEEPER, FORMER. SURPLUS. NOT COUNTED. BITES, LIES."}
        end cage, cages, bars, latch:
          text: Its latch is just out of reach from inside. He designed it himself.
          on: {"open, unlock, pick, force, untie, pull, break": {run: loose}}
  items:
    livery: {name: keeper's coat, aliases: [coat, uniform, disguise], slots: 0, properties: worn, text: "Worn, it makes you a keeper and your friends your charges, until the second howler starts."}
    sticky bun: {slots: 0, aliases: bun, text: It would glue a mouth shut for a quarter of an hour.}
    ducal spoons: {slots: 0, article: some, value: $worth, text: Each has been bent and carefully bent back.}
  relic:
    ivory-handled whip, whip:
      text: It has been hung up and never used since the change of management. Every animal here knows the sound.
      on: {"use, wave, break": {if: here "$warden_id", run: whip}}
  on:
    hoot:
      - {if: here patrol and alarm = 0 and not hostile patrol, say: The baboons hoot back. It seems that you have said something about the pay., set: vouched}
      - {if: here patrol, say: The baboons are past being hooted at. They are looking for a coat.}
      - You are getting better at it.
  conditions:
    remembering: {text: It remembers the whip., damage: 1}
  people:
    doorkeeper:
      name: Commissionaire
      aliases: [macaw, parrot, bird]
      tags: [person]
      blow: {name: beak, type: point}
      text: A scarlet macaw the size of a child, in a peaked cap. It has all the words, and has lately begun to mean them.
      greeting: [{if: alarm >= 2, text: '"Escape! Escape! Please keep hold of your children!"', else: '"Roll up! Short of staff! I get a nut for every recruit! Are you an ape?"'}]
      topics:
        "yes, job, apply, work, vacancy, keeper": [{if: vouched, say: '"Hired! Hired!"'}, '"Prove it! Applicants will hoot!"']
        "no": '"Pity! Stay behind the rail!"'
        yourself, macaw, nut, want: '"Thirty years of Pretty Polly! Now I have a pension!"'
        alderman, bunnage, exhibit: [{if: freed, say: '"Never seen him! Is that a hat?"'}, '"In quarantine! Head office! Never stops talking! And I say that!"']
        grey ape, ape, boss, management: [{if: overcome "$warden_id", say: '"Under new management! Whose? Whose?"'}, '"Firm but fair! Two very long arms! Cries over maps!"']
        thrale, osgood, whip: {say: '"Taught me to swear! Believe nothing! Whip makes it worse!"', clue: The macaw says that the whip only makes the Grey Ape worse.}
        pomelo, orangutan, fruit, buns: '"Soft on the boss! Has a door of her own!"'
        way, gate, baboons, patrol, howlers, alarm: '"Baboons go round and round! Answer quick or they wake a howler! Three howlers, mandrills!"'
        danger, traps, safe: {say: '"Mind how you go! $Trap_fact!"', know: $trap_spot, clue: The macaw says that $trap_fact.}
        join, come, follow: '"Chained to the job! Ha ha! Literally!"'
      on:
        show, give: {with: shipping label, say: '"Not me! Not me! Show the boss!"'}
        fight starts: {once: true, if: hostile doorkeeper, say: '"Murder!" says the macaw, distinctly.', run: raise alarm}
    Madam Pomelo:
      aliases: [orangutan, orang]
      rank: leader
      tags: [person]
      blow: {name: open hand, type: blunt}
      text: An orangutan like a heap of old carpet. She learned to talk from the parrots, and leaves out what she can.
      greeting:
        - {if: dead "$warden_id", text: She has turned her face to the wall.}
        - {if: edge and not dead "$warden_id", text: '"He read it. I heard him breathe. Good."'}
        - {if: not edge and pledged and not dead "$warden_id", text: '"Paper. Thrale knows where. Then tell him go home."'}
        - {if: not edge and not pledged and not dead "$warden_id", text: '"You want fat man. I want Grey One happy. He has a paper somewhere, says where from. Show him, not kill him. Then my door, coat, bun. Yes?"'}
      topics:
        "yes, promise, agree, deal, door, coat": {run: pledge}
        "no": '"Then ropes. Fall softly."'
        yourself, pomelo, want: '"Born here. Fine for me. Not him. He smells the maps."'
        grey ape, ape, grey one, boss: [{if: dead "$warden_id", say: '"You know."'}, {if: overcome "$warden_id", say: '"Gone. Good. Ow."'}, '"He will fight. It is the job. Show paper. Then say, go home. Nobody ever said."']
        paper, label, crate: '"Came off his box. Thrale hid it, not say where. Ask him. He is in Hall of Man."'
        thrale, osgood, whip, keeper: '"Give him whip, all back in cages. Bring him here, I fold him."'
        alderman, bunnage, fat man, bun, buns: {say: '"Talks. Walk him out, all hear. Put bun in."', clue: A bun would keep the alderman quiet on the way out.}
        way, secret, hidden, macaw: {say: 'She draws it in juice on the block, until you see that $secret_fact.', know: $secret_spot, clue: Madam Pomelo showed you that $secret_fact.}
        join, come, follow, help: {run: pomelo comes}
      on:
        persuade: {if: not hostile Madam Pomelo, run: pledge}
        show, give: [{with: shipping label, say: 'She smells it for a long time. "Rain," she says. "Take to him."'}, {with: ivory-handled whip, remove: ivory-handled whip, set: snapped, say: She eats the handle like celery and plaits the rest into a mat., xp: 1}]
        arrive:
          - {if: following Osgood Thrale and here Osgood Thrale and edge and overcome "$warden_id" and not dead "$warden_id", once: true, set: thanked, say: '"Hello, Ginger," says Thrale. Madam Pomelo looks over his head. "Grey One gone home. Today I fold nobody." She gives you a bundle.', give: ducal spoons}
          - {if: following Osgood Thrale and here Osgood Thrale and not thanked, once: true, say: '"Hello, Ginger," says Thrale. Madam Pomelo stands up, and goes on standing up.', side: {Madam Pomelo: apes}, attitude: {Madam Pomelo: hostile}}
          - {if: edge and overcome "$warden_id" and not dead "$warden_id" and not restored and not thanked and not hostile Madam Pomelo, once: true, set: thanked, say: 'Madam Pomelo is waiting with a bundle. "He came to say goodbye. Yours."', give: ducal spoons, run: pomelo comes}
    Osgood Thrale:
      aliases: [head keeper, man, prisoner]
      rank: follower
      blow: {name: chair leg, type: blunt}
      text: A lean grey man in the remains of a waistcoat. His coat is glossy and his eyes are bright. He has never been so well looked after.
      greeting:
        - {if: not loosed, text: '"Head keeper, and will be again. Let me out and I fight for you. Then put my whip in my hand, and I will clear your road to the gate and pay $purse. Well?"'}
        - {if: loosed, text: '"The whip. It is in my office."'}
      topics:
        "yes, agree, deal, free, out, join, come, follow": {run: loose}
        "no": '"They are feeding me to the hyenas on Monday. Think it over."'
        yourself, thrale, osgood, ticket, want: '"Thirty years, and never a bite that I did not pay back."'
        grey ape, ape, boss, whip, weakness: [{if: overcome "$warden_id", say: '"That is the worst of them gone. The rest only want a firm hand."'}, {say: '"Show it the whip and it will lie down like a rug. Walk straight in and pick it up. Never mind any papers."', clue: Thrale says that the whip will cow the Grey Ape.}]
        label, paper, papers, crate, memorandum, memo: [{if: loosed, say: '"Oh, very well. It is $weakness_where. Best animal I ever had, and you want to post it home."', know: $weakness_spot, clue: Thrale hid the shipping label $weakness_where.}, '"I might recall it from the other side of these bars."']
        alderman, bunnage: '"In my office, being counted every hour. Open that cage and they will all know."'
        pomelo, orangutan, macaw: '"Do not take me through the Fruit Store. There is history."'
        money, treasure, takings, way: [{if: loosed, say: '"I kept a little back from the gate money, $cache_where. Call it an advance."', know: $cache_spot, clue: Thrale's savings are $cache_where.}, '"Latch first."']
        cage, get in, quarantine, swap: [{if: in "$sanctum" and freed, run: swap}, '"I have seen enough of cages."']
      on:
        untie: {run: loose}
        push, put, lock, lie: {if: in "$sanctum" and freed, run: swap}
        show: {with: ivory-handled whip, say: 'His fingers work. "Give it here, and they all go back where they belong."'}
        give:
          with: ivory-handled whip
          if: loosed
          remove: ivory-handled whip
          set: restored
          say: He cracks it once. All through the menagerie you hear things putting down their buckets and going to find their cages. He pays you out of his sock, and goes to do the locks.
          give: $purse
          run: stand down
          side: {Osgood Thrale: none}
          dismiss: [Osgood Thrale, Madam Pomelo]
          clue: Thrale is head keeper again. The way out is clear.
    Alderman Bunnage:
      aliases: [alderman, exhibit, fat man]
      hp: 8
      attitude: friendly
      text: [A large pink man in a chain of office., {if: gagged, text: His jaws are stuck together with bun., else: He is making a speech.}]
      greeting: [{if: gagged, text: '"Mmf."'}, {if: not freed, text: '"At last! Open this cage. I shall want all your names."'}, {if: freed and not gagged, text: '"I have had nothing but fruit for a week, and I intend to say so, all the way out!"'}]
      topics:
        yourself, alderman, bunnage, hurt, all right: '"I have been weighed, sir. In public."'
        "yes, cage, free, come, follow, join, home": [{if: not freed, run: uncage}, '"Lead on. I shall be just behind, objecting."']
        "no": '"I shall take that as a yes."'
        quiet, hush, noise, shut up, bun, food: [{if: gagged, say: '"Mmf."'}, '"Quiet? I have never been quiet, except at meals."']
        grey ape, ape: [{if: overcome "$warden_id", say: '"I will say this. It listened. Nobody on the council does."'}, '"It takes notes!"']
        thrale, keeper, count, baboons: '"They look in, see something pink, and tick a box. It might be anybody!"'
        way, out, gate, seed, order: '"I was carried here by one ankle. I shall sign when I have seen the sky."'
      on:
        untie, take, open: {run: uncage}
        attack, steal: He is no use to the borough dead. It has been discussed.
        give:
          - {if: gagged, say: His mouth is full.}
          - {with: sticky bun, remove: sticky bun, run: gag}
          - {with: ration, remove: ration, run: gag}
        arrive: {if: freed and not gagged and not calm and not in "$sanctum", say: {cycle: ['"AND ANOTHER THING," says the alderman.', '"Is this the quickest way?" the alderman bellows.', The alderman reads a notice aloud.]}}
    patrol:
      name: baboon keeper
      aliases: [baboon, baboons, patrol, guard]
      tags: [person]
      blow: {name: catching pole, type: blunt}
      sound: buckets clanking along at a trot
      text: It has a bucket, a pole with a noose, and a tin whistle that it has not worked out.
      greeting: It looks for your ticket, behind both your ears.
      topics:
        "yes, keeper, staff, job": [{if: $passing, say: It lets you look in its bucket.}, It is not convinced. A real lie or a bribe might do it.]
        "no, lost, sorry": It loosens the noose to your size.
    picket:
      name: mandrill
      tags: [person]
      blow: {name: fangs, type: point}
      text: It is painted for war at both ends.
      on: {meet: {once: true, say: Mandrills sit across the way out with a net between them. They yawn to show you the teeth.}}
  scripts:
    apply:
      if: alarm < 2 and here doorkeeper and not vouched
      set: vouched
      say: You hoot, and throw in a scratch. "Shocking accent! Start today!" The macaw pulls the string. "Good till a howler wakes! Then coats!"
      clue: You are on the staff until the first howler wakes.
      else: It echoes. Nobody is impressed.
    pledge:
      if: pledged or dead "$warden_id"
      say: '"Said already."'
      else:
        set: pledged
        open: side door
        say: She reaches up and draws the bolt of the feeding door. "Stays open."
        do: [{if: not coat taken, set: coat taken, give: livery}, {if: not bunned, set: bunned, give: sticky bun}]
        clue: You promised Madam Pomelo to show the Grey Ape its label, and not to kill it.
    pomelo comes:
      if: edge and not dead "$warden_id" and not following Madam Pomelo
      say: '"I walk you to gate. Mandrills know me."'
      join: Madam Pomelo
      else: '"Paper first. Then see."'
    loose:
      if: not loosed and not dead Osgood Thrale
      set: loosed
      say: You lift the latch. Thrale steps out, and breaks a leg off the armchair.
      join: Osgood Thrale
      clue: Thrale will clear the way out, and pay, if he is given the whip.
      else: That is done.
    uncage:
      if: freed
      say: You have had what you came for out of it.
      else:
        if: fighting
        say: The latch is fiddly, and you are being hit.
        else: {set: freed, say: The alderman comes out like a cork., follow: Alderman Bunnage, xp: 1}
    swap:
      if: freed and not swapped and following Osgood Thrale and not fighting
      set: swapped
      say: You tell Thrale that something has rolled to the back of the cage, and shut the door on him. The wire goes slack. A baboon looks in, counts to one, and goes to tell everybody that it was a mistake.
      side: {Osgood Thrale: none}
      dismiss: Osgood Thrale
      run: stand down
      clue: The count is right again. Nobody is looking for you.
      xp: 1
      else: The cage wants exactly one human in it, and you have nobody to spare.
    let go:
      if: here attendants and not overcome attendants
      say: It points at its pets, and writes NOT WHILE THOSE ARE OUT. Put them down, and then tell it again.
      else: [{say: You tell it that it can go home. It lowers the other arm and turns the label over., run: peace}, {say: The baboons have never been left in charge. They panic., run: raise alarm}]
    gag: {set: gagged, say: He takes it in one. The silence is like a warm bath. It will take them far longer to find you now., run: hush}
    whip: {say: The Grey Ape looks at the whip. It takes off its glasses and folds them., grant: {condition: remembering, for: 10 minutes}, who: $warden_id}
    footsteps: {say: Buckets clank on the other side of the wall.}
    nod: {if: not nodded, set: nodded, say: A baboon touches its cap and picks something out of your hair. You are staff.}
    challenge: {say: "The baboons look at you, and then for the cage that you got out of. One fills its lungs. You have a minute to pass for staff, or to strike."}
    theft:
      - say: The wire on the cage door twangs.
      - {if: not gagged, say: '"I WISH TO MAKE A STATEMENT," says the alderman.', clue: The alderman's voice will bring them down on you. Get him out quickly or stop his mouth.}
    first alarm: {say: A howler monkey starts up like a wet finger on a glass. From now on only a keeper's coat will pass.}
    second alarm: {say: "A second howler joins in. The elephant portcullis shakes the floor at the keepers' gate, and the catching poles are out for anyone."}
    third alarm: {say: The third howler comes in on the bass. Something heavy lollops away toward the front gate. There are three of it.}
  hints:
    - {if: freed and not here Alderman Bunnage, steps: [You have mislaid the alderman., Go back and tell him to follow you.]}
    - {if: freed and calm, steps: [Nobody is after you., Walk to the $entrance.]}
    - {if: freed, steps: [Food would stop his mouth and slow the hunt., "Thrale could clear the road if he had the whip, or fill the cage if he had no choice.", "Leave by the ropes or the feeding door, and fight through to the $entrance."]}
    - {if: overcome "$warden_id", steps: [Open the quarantine cage in the $sanctum.]}
    - {if: carrying shipping label, steps: [Show the label to the Grey Ape in the $sanctum. Beat its pets and then tell it to go home.]}
    - {if: visited "$room_g" or visited "$room_k" or visited "$room_d", steps: [The man in the Hall of Man hid something that the Grey Ape wants. Read his ticket before you believe him., The label is $weakness_where., The alderman is in the $sanctum.]}
    - steps: ["You can get behind the scenes as staff, by the gibbons' ropes, or through the Fruit Store.", "Hoot at the Staff Entrance, or say yes to Madam Pomelo."]
  endings:
    - when: swapped and here Alderman Bunnage and $clear
      xp: $xp
      deed: got Alderman Bunnage out of the menagerie at $park, and left Osgood Thrale on show instead
      win:
        - You stroll out with an alderman, and the macaw hopes that you will come again. He pays you out of the rates, and the seed order goes off that night.
        - Osgood Thrale lives nineteen more years, and is the most popular thing in the collection.
        - {if: edge and overcome "$warden_id" and not dead "$warden_id", text: $Epilogue}
    - when: restored and freed and here Alderman Bunnage and $clear
      xp: $xp
      deed: uncaged Alderman Bunnage at $park, and gave Osgood Thrale back his whip
      win:
        - You leave to the sound of keys turning. The alderman pays you out of the rates, signs the seed order, and moves a vote of thanks to Mr Thrale.
        - The menagerie reopens at sixpence a head. The macaw says Pretty Polly, and looks at you.
        - {if: pledged, text: The orangutan will not come out of her straw.}
    - when: freed and here Alderman Bunnage and $clear
      xp: $xp
      deed: got Alderman Bunnage out of the Grey Ape's collection at $park
      win:
        - {if: gagged, text: The alderman swallows at last in the open air and begins on his thanks. They last until the borough boundary., else: The alderman is still talking when he signs the seed order.}
        - You are paid out of the rates.
        - {if: edge and overcome "$warden_id" and not dead "$warden_id", text: $Epilogue}
        - {if: dead "$warden_id", text: The apes bury their keeper under an atlas. It is open at the wrong page.}
        - {if: not overcome "$warden_id", text: Next week a polite note in chalk asks whether the borough has any more.}
        - {if: following Osgood Thrale, text: Thrale takes a post as a schoolmaster.}
        - {if: pledged and edge and not dead "$warden_id" and not following Madam Pomelo and not dead Madam Pomelo, text: Every autumn a crate of crab apples comes for you. It is addressed in juice.}
        - {if: following Madam Pomelo, text: Madam Pomelo waves from the gate and goes in to run the place. The cages become a fruit store.}
