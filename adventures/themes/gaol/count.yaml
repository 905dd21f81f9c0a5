title: <The Count Is Wrong at|One Short at|Roll Call at> $gaol
words:
  warden: Governor <Strake|Pinion|Tace>
  epilogue: Every door in $gaol swings open at once, and a long breath goes out of it.
intro: One night the count at $gaol came out one short, and $warden ordered that nobody should eat, sleep or leave until it was right. That was eighty years ago.
history: the count came out one short, because a clerk mislaid a discharge paper, and $warden locked everyone in until it should balance
relic: {"silver tipstaff, staff": "Whoever is touched with it is under arrest."}
keepsake: {"discharge paper": {slots: 0, text: It has a ring on it from a mug., read: "Number 212, released on Tuesday, time served."}}
mentions: [discharge, released]
warden:
  $warden, governor:
    proper: true
    text: A dry, exact man, with his counting finger worn to the second joint.
    lore: He is one prisoner short, and anybody will do. A paper that explained it would do better.
    tags: [undead, fearless, person]
    blow: {name: ring of keys, type: blunt}
    meet: '"Two hundred and eleven," says the governor, and points at you. "Two hundred and twelve."'
    greeting: '"Stand still," says the governor. "I cannot count you if you move."'
    topics:
      yourself, governor, name, business: '"$warden. I keep this gaol, and I shall keep it until the count is right."'
      count, sum, ledger, prisoners, missing, short: '"Two hundred and twelve on the books. Two hundred and eleven in the cells. I do not lose people."'
      advice, help, what to do, should: '"Account for him. In writing. I do not take anybody''s word."'
      clerk, turnkeys, officers, warders: '"My officers go off duty when it balances. The clerk has been avoiding my eye."'
      way, ahead, exit, leave: '"This is the last room. The way out is the way you came, and I have not authorised it."'
      danger, dangers, traps, monsters: '"Some of the men have let themselves go. They have had no supper for eighty years."'
      $relic, borrow, lend, keys, lamp: '"That is gaol property. I sign for nothing until the count is right."'
      come with us, come along, join, follow: '"Nobody leaves. I can hardly make an exception of myself."'
    peace: '"Released," he says. "On the Tuesday." He rules a double line under the page, and he and his officers go off duty.'
omen:
  text: A voice $there is counting, and starting again.
  features: {"voice, counting": It never gets past two hundred and eleven.}
sanctum:
  Governor's Office:
    text: Every wall is covered with the same sum. A ledger lies open on a desk, under a green lamp.
    lit: true
    cover: the desk
    features:
      ledger, book, page:
        text: The page has been rubbed out so often that it is a hole.
        read: On the books, 212. In the cells, and then the hole.
        on: {take: It is chained to the desk. Nothing leaves this gaol.}
      desk: It is drifted over with crumbs of rubber. The drawers are full of pencil stubs.
      green lamp: {text: It is screwed to the desk and has not been let go out in eighty years., traits: [fixed, glowing]}
      sum, sums, figures: {text: It is correct every time., read: "212, take away 211, leaves 1.", traits: [intangible]}
records:
  - text: An order is nailed up here.
    features: {order: {text: "Signed, sealed and nailed at all four corners.", traits: [fixed, flammable], read: The count being one short no door will be opened until it is right.}}
    clue: The gaol was locked down because the count was one short.
  - text: A clerk's cuff lies here, with writing on it.
    features: {"cuff, writing": {text: Pencil on linen. Damp has pasted it to the floor., traits: [soft, flammable], read: "Tuesday. Let one out. Had my tea. Wednesday. Oh no."}}
    clue: A clerk let somebody out on the Tuesday, and never entered it.
  - text: A petition has been pushed into a crack.
    features: {"petition, signatures": {text: It has two hundred and eleven signatures. It would tear if it were pulled out., traits: [flammable], read: We all saw the boy go out by the front door. We have said so. The Governor says that it is not in writing.}}
    clue: The missing prisoner left by the front door. $Warden believes only what is in writing.
edge:
  - say: The governor reads it, and reads the back. He starts the sum again under his breath, and his keys swing wide.
    grant: {condition: shaken, for: 1 hour}
    who: $warden_id
situation:
  structure: hub
  opening: On Monday a pin seller called Bathsheba Sprake stepped inside to shake a stone from her shoe, and was arrested to make up the number. Her sisters have given you what was in the teapot, and will pay $purse more to have her back.
  errand: Get Bathsheba Sprake out of $gaol before she answers to a number.
  where: {weakness: none, attendants: none, records: [first, second, third]}
  omen: ""
  verbs: {arrest: [apprehend, nick], release: [unarrest]}
  conditions:
    out in his sums: {text: "Counting under his breath: -2 to attacks.", attacks: -2}
  edge:
    - {say: "The governor reads it, and reads the back. It goes into the ledger. \"This will have to be checked. You are still under arrest for the riot.\" He starts the sum again under his breath, and his keys swing wide. A few hard knocks might hurry it.", set: entered, who: $warden_id, grant: {condition: out in his sums, for: 1 hour}}
    - {if: here night turnkey, say: The night turnkey looks over his shoulder at the paper and goes to get his coat., dismiss: night turnkey}
    - {if: here day turnkey, say: The day shift works out its overtime and has to go and sit down somewhere., dismiss: day turnkey}
  ways:
    1: {door: governor's door, aliases: [black door, orders], text: 'Black, with no handle. A card says: NOT TO BE DISTURBED FOR ONE BREACH OF ORDERS. TWO IS A RIOT.', on: {knock: {if: not opened, say: '"Is it a riot?" asks a dry voice. "Then no."'}}}
    5: {aliases: [bell wing], text: The Bell Wing. Its floor shakes a little at every stroke.}
    6: {aliases: [oven wing], text: The Oven Wing. It smells of hot water.}
    7: {aliases: [gate wing], text: The Gate Wing. The step has hardly been worn.}
  on:
    arrive: {once: true, say: The teapot money is still a little damp., give: 3 gp}
  scenes:
    hub:
      name: Muster Hall
      lit: true
      text:
        - {if: first won, text: "Dead prisoners lie snoring along four tiers of galleries.", else: "Dead prisoners stand to attention on four tiers of galleries, swaying."}
        - {if: second won, text: Licked bowls are everywhere.}
        - {if: third won, text: Fresh air is coming from somewhere.}
        - A board gives the standing orders, above a painted square. The Bell Wing lies $toward_5, the Oven Wing $toward_6 and the Gate Wing $toward_7. The governor's door is $toward_1.
      people: [Bathsheba Sprake, Hesketh]
      features:
        standing orders, board:
          text: Three lines in red.
          read: [UNTIL THE COUNT IS RIGHT., {if: first won, text: (Struck out.), else: NOBODY SHALL SLEEP.}, {if: second won, text: (Struck out.), else: NOBODY SHALL EAT.}, {if: third won, text: (Struck out.), else: NO DOOR SHALL BE UNBOLTED.}]
          on: {"break, take, rub, write": It is what goes on in the wings that keeps them standing.}
        painted square, number: {text: It is numbered 212. Whoever is arrested into it cannot lift a foot over the line., traits: [fixed]}
        prisoners, galleries, tiers, bowls, men:
          text: Two hundred and eleven, counting Hesketh. They were in for sheep, mostly.
          on:
            talk, ask: They leave the talking to Hesketh. He has been here longest.
            wake: {if: first won, say: It would take the last trump., else: They have been awake for eighty years.}
    belfry:
      at: A
      name: Rousing Loft
      cover: the bell frame
      text:
        - {if: first won, text: A bell hangs dumb in its frame., else: "A bell hangs in a frame, with a clapper on a leather strap. Wires run from it to every cell."}
        - A stack of confiscated mattresses leans over the ringer's stool.
      people: [Gorrage, {kind: under-rouser}]
      on:
        sing: {if: here Gorrage and not asleep Gorrage and not overcome Gorrage, say: Gorrage sways. The matchsticks bend and hold. It will take something hot and milky.}
      features:
        rousing bell, clapper, leather strap, wires:
          text: [{if: first won, text: The strap is cut and the clapper is on the floor., else: It is rung whenever anybody's eyes close. One cut through the strap would drop the clapper.}]
          on:
            cut, break, take, pull, untie, stop, remove, shroud, plug, disarm:
              - {if: first won, say: It has rung its last.}
              - {if: here Gorrage and not asleep Gorrage and not overcome Gorrage and not bell warned, say: '"Touch that again," says Gorrage, "and it is assaulting a bell." He picks up his mallet.', set: bell warned}
              - {if: here Gorrage and not asleep Gorrage and not overcome Gorrage, say: Gorrage gets between you and the strap., attitude: {Gorrage: hostile, under-rouser: hostile}}
              - {say: The clapper hits the boards. The quiet spreads through the gaol like warm water., set: first won, xp: 1, clue: The bell is stopped. That is one standing order broken.}
            ring: {if: not first won, say: Two hundred and eleven groans come up the wires., noise: true, else: It has no tongue.}
        bell frame: {text: Oak beams with room behind them., traits: [fixed, flammable]}
        mattresses, stack: {text: Twelve feet of wet flock and already leaning. It would flatten a man., traits: [tall, heavy, soft]}
        ringer's stool: It has one leg so that he should not doze.
    bakehouse:
      at: B
      name: Cold Bakehouse
      lit: true
      text:
        - {if: second won, text: A great pot stands scraped beside the supper hoist., else: A great pot of plain water simmers beside the supper hoist.}
        - {if: not ham down, text: "A ham hangs from the top of a greasy flue, with a label on it."}
        - A presentation ladle has a nail to itself.
      people: Mistress Lubbock
      features:
        great pot, water, soup:
          text: [{if: second won, text: It has been licked., else: It has been ready for eighty years. It only wants something in it.}]
          on:
            put, give, throw: [{with: any food, if: not second won, remove: any food, run: supper}, {if: not second won, say: It has to be food.}]
        supper hoist: {text: It goes to the Muster Hall and takes nothing wider than a bowl., traits: [fixed]}
        hanging ham, greasy flue, label:
          if: not ham down
          text: It is fifteen feet up. The flue could be climbed, and fallen off.
          read: GOVERNOR ONLY.
          on:
            climb, take, pull, cut, jump, prod, shoot:
              check:
                attribute: dex
                success: You go up the flue and come down with the ham.
                failure: {say: You reach the ham just as your feet leave the flue. It lands on top., damage: $harm}
              set: ham down
              give: governor's ham
        presentation ladle, nail:
          text: [{if: ladle gone, text: There is only the nail., else: Solid silver. For Fifty Years Without Waste.}]
          on:
            take, steal:
              - {if: ladle gone, say: You have had it.}
              - {if: here Mistress Lubbock and not overcome Mistress Lubbock and not ladle warned, say: '"That is all I have to show," says Mistress Lubbock. "I would fight you for it."', set: ladle warned}
              - {set: ladle gone, give: silver ladle, attitude: {Mistress Lubbock: hostile}}
    office:
      at: C
      name: Discharge Counter
      text:
        - {if: third won, text: "A bolt as long as a mast has been wound back, and every lock in the wall has sprung.", else: "A bolt as long as a mast runs through the wall, worked by a wheel that is bound up in red tape."}
        - On the counter are an out tray and a mug.
      people: Mr Nuttall
      features:
        master bolt, wheel, red tape, locks:
          text: [{if: third won, text: It is drawn., else: It holds every outer door. The tape has set like iron. A clerk would know which end to pull. Anybody else would have to heave.}]
          on:
            turn, pull, push, force, cut, untie, open, use, burn, break, unlock:
              - {if: third won, say: It will go no further.}
              - check:
                  attribute: str
                  dc: hard
                  success: {say: The tape bursts and the wheel spins., noise: true, run: unbolt}
                  failure: {say: One strand parts and lays your cheek open. The rest hold., damage: 1, time: 2 minutes}
        counter, out tray: {text: Everything on it is square to the edge and dusted daily. All but the mug., traits: [fixed, flammable]}
        mug, tea:
          text: [{if: paper found, text: It has left a ring., else: The tea in it dried up eighty years ago. It does not sit quite flat.}]
          on:
            lift, take, search, push, drink, turn, pull, look in:
              - {if: paper found, say: There is nothing else under it.}
              - set: paper found
                say: [A folded paper is stuck to the bottom., {if: here Mr Nuttall, text: '"Ah," says Mr Nuttall. "He would put me in a cell. Give it to me, and I will draw the bolt, and you shall have my savings."'}]
                give: discharge paper
                clue: The discharge paper was under Nuttall's mug. He will pay to have it back.
  sanctum:
    Governor's Office:
      monsters: {kind: day turnkey, count: 2}
      features:
        ledger, book, page:
          read: [{if: entered or filled, text: It balances., else: "On the books, 212. In the cells, and then the hole."}]
          on:
            put, give, show, use: {with: discharge paper, if: overcome $warden_id and not entered, say: You lay the paper over the hole. The ink runs together and rules itself off., remove: discharge paper, set: entered, xp: 1}
            write:
              - {if: entered or filled, say: It balances. Leave it be.}
              - {if: carrying discharge paper and overcome $warden_id, say: You copy the paper in. The page rules itself off., set: entered, xp: 1}
              - {if: dead $warden_id and carrying $relic, run: book him}
              - It takes no entry without a paper to show or a body under arrest.
  warden:
    $warden, governor:
      on:
        arrest, touch, use, prod:
          - {if: dead $warden_id and carrying $relic and not filled and not entered, run: book him}
          - {if: not dead $warden_id and carrying $relic, say: '"On whose authority?" He would have to be past arguing.'}
          - {if: not dead $warden_id and not carrying $relic, say: '"With what?" An arrest takes the tipstaff, and he would have to be knocked off duty first.'}
        defeat: {clue: The governor is beaten. The blunt end of his tipstaff will release Bathsheba.}
  relic:
    silver tipstaff, staff:
      text: Whoever is touched with the crown of it is under arrest. The blunt end undoes that, and is not worn at all.
      on: {take: {if: here $warden_id and not overcome $warden_id, say: The governor's keys come down where your fingers were going. It is not to be had while he is on duty.}}
  items:
    governor's ham: {like: ration, plural: governor's hams, text: It has been maturing since before your grandmother.}
    silver ladle: {value: $worth, text: It has never been full.}
    poppy posset: {slots: 0, aliases: [drink, cup], text: Hot and thick. It is meant for somebody who needs his sleep., on: {drink: One sniff makes your knees go. It is for Gorrage.}}
  monsters:
    under-rouser: {rank: follower, attitude: neutral, tags: [undead], blow: {name: prodding stick, type: point}, text: He pokes those whom the bell has missed., greeting: He yawns and points at Gorrage.}
    day turnkey: {rank: follower, attitude: hostile, tags: [undead], blow: {name: handcuff, type: blunt}, text: It has been the same day for eighty years.}
    night turnkey: {rank: follower, attitude: hostile, tags: [undead], blow: {name: truncheon, type: blunt}, text: The bell has kept him sharp.}
  people:
    Bathsheba Sprake, bathsheba, pin seller, woman, girl:
      attitude: friendly
      text: A small woman with a tray of pins and one shoe. Her jaw is set.
      greeting:
        - {if: carrying $relic, text: '"That is the stick! Touch me with the blunt end, and we are off."'}
        - {if: opened and not carrying $relic, text: '"He has opened up. It is the silver stick that I want, out of his office."'}
        - {if: not opened, text: '"I am not counted until I say Present, and I will not. But I am stuck here until I get the other end of his silver stick, and he only opens his door for a riot. Break two of those orders, would you?"'}
      topics:
        yourself, sisters, pins, shoe, teapot: '"Bathsheba Sprake. Pins. I have never been a number in my life and I am not starting at two hundred and twelve."'
        present, answer, count, number: '"If I say it they all get their rest, and I get theirs. For good. I am sorry for them. I am not that sorry."'
        governor, $warden_id: {if: overcome $warden_id, say: '"I heard. I hope it was the hand he points with."', else: '"He asks me every hour. He is never rude. I could bear it if he was rude."'}
        hesketh, prisoners: {if: second won, say: '"He saved me a spoonful. It is harder to hate them now."', else: '"He tells me about their poor feet. All night."'}
        orders, riot, door, help, job, wings, do: '"Sleeping, eating and bolts. One wing for each, and any two will fetch him."'
        way, trap, traps, danger: {say: '"They marched me all round to be weighed, and stepped wide in one place. So I know that $trap_fact."', know: $trap_spot, clue: $Trap_fact.}
        stick, tipstaff, staff, square: '"One tap and my feet stopped. It works on anybody. I should like to see it tried on him."'
        join, come, follow, leave, go, free, release: {run: release her}
        "yes":
          - {if: carrying $relic, run: release her}
          - {if: second won and here Hesketh and not following Hesketh, run: enlist}
          - '"Good. I shall be here."'
        "no": '"Then I shall stand here until I am pins myself."'
      on:
        meet: {clue: "Bathsheba can be freed only by the governor's tipstaff. He will open his door when two of his three orders are broken, one in each wing."}
        arrive: {if: carrying $relic and not entered and not filled, say: 'Bathsheba sees the tipstaff, and then looks up at the galleries. "If I go now, it never comes right for them. A paper in that ledger would do it, or somebody else arrested. It is up to you."'}
        use, touch, prod, untie, release, unlock, pull, take: {run: release her}
        give, show:
          - {with: $relic, run: release her}
          - {with: discharge paper, say: '"Tuesday! I am standing in for somebody who went home on TUESDAY? Put that under his nose."'}
          - {with: any food, say: '"I have a bun in my tray. It is them that need it."'}
        attack, shoot: She is in custody. Your blow stops at the painted line.
    Hesketh, number one, old man, old prisoner:
      rank: follower
      blow: {name: leg iron, type: blunt}
      tags: [undead]
      text: Number One. He got a month, and his beard has gone through the floor grating.
      greeting:
        - {if: entered or filled, text: '"It is right. I felt it go right. See to the lass."'}
        - {if: not entered and not filled, text: '"We want that count right, and we are past caring how. If you take the lass, leave us something in her place."'}
      topics:
        yourself, month, beard, sentence: '"Hesketh. One goose. I was due out on the Friday."'
        bathsheba, lass, woman: '"One word from her and we could all lie down. I do not say that it is fair. I say that there are more of us."'
        count, missing, boy, 212, paper, discharge: {say: '"Two-twelve was a lad of nine, and he was let out. There would have been a paper. That is the clerk''s end, down the Gate Wing."', clue: Number 212 was let out. The clerk in the Gate Wing should have had a paper for it.}
        governor, $warden_id, place, instead, substitute, tipstaff: {if: first won or second won or third won, say: '"Any body will do, so long as it is arrested. It need not be breathing. He has never once thought of counting himself."', clue: Any body touched with the tipstaff would make up the count., else: '"I have had eighty years to think about him. Break one of his orders, and I will tell you what I thought."'}
        nuttall, clerk: {if: paper sold, say: '"He has been whistling. What did you give him?"', else: '"Eighty years, and he has not once looked up at these galleries."'}
        gorrage, bell, sleep: {if: first won, say: '"Hark at them. I am stopping up to enjoy it."', else: '"Stop that bell and the night turnkey will drop off too. He is in with the governor."'}
        lubbock, cook, supper, food, eat: {if: second won, say: '"There was a bit in mine."', else: '"She would feed us if she had anything. I could lift my irons, with a supper in me."'}
        way, secret, tunnel, escape, hidden: {if: first won or second won, say: '"You have earned it. We have always known that $secret_fact."', know: $secret_spot, clue: $Secret_fact., else: '"That is for friends. Get us a sleep or a supper."'}
        join, come, follow, fight, help, yes: {run: enlist}
        "no": '"Then you are one more that came to look."'
      on:
        show, give:
          - {with: discharge paper, say: 'He holds it a long way off. "That is us. That is all of us. Let the governor see it, and not that clerk."', set: hesketh shown, run: enlist}
          - {with: any food, if: not second won, say: '"Not in front of two hundred and ten others. Take it to the pot."'}
    Gorrage, rouser, ringer:
      rank: leader
      blow: {name: bell mallet, type: blunt}
      tags: [undead]
      text: The Rouser. His eyelids are propped open with matchsticks.
      greeting: [{if: first won, text: '"What am I for, now?"', else: '"WAKEY WAKEY. Sorry. I would give my teeth for a lie down, but I will brain whoever stops this bell while I am awake to see it."'}]
      topics:
        yourself, eyes, matchsticks, awake, sleep, want: '"Nobody said who rouses the Rouser. If I was to drop off, it would not be my fault, would it?"'
        bell, strap, clapper, stop: '"Every time a head nods. Eleven million, so far."'
        lubbock, cook, posset, drink: {say: '"She used to do a posset. I would never get through a posset."', clue: Gorrage could not stay awake through one of Mistress Lubbock's possets.}
        governor, $warden_id, orders: {if: overcome $warden_id, say: '"Nobody has told me officially."', else: '"He does not sleep either. He does not miss it."'}
        bathsheba, hesketh, prisoners: '"The new one sleeps standing, with her eyes open. I have not reported it. It is lovely to watch."'
        way, gate, lock, nuttall, clerk: {say: '"You will not get to the clerk without knowing that $fact_4."', clue: $Fact_4.}
        mattress, mattresses, bed, lullaby: '"Do not TEMPT me. It would have to be something that I could say I drank by mistake."'
        join, come, follow, yes, no: '"I am ON DUTY. Sorry."'
      on:
        sing: His head sinks until the matchsticks bend, and springs back. It will take something stronger than a tune.
        give, show:
          - {with: poppy posset, say: '"Just to wet my lips." The matchsticks snap, one and then the other. The under-rouser licks the cup and folds up beside him.', remove: poppy posset, alert: {Gorrage: asleep, under-rouser: asleep}, set: gorrage sleeps, xp: 1}
    Mistress Lubbock, lubbock, cook:
      rank: follower
      blow: {name: bread peel, type: blunt}
      tags: [undead]
      text: The cook. She has kept her sleeves rolled up in case.
      greeting: [{if: second won, text: '"Clean bowls, every one. What can I do for you?"', else: '"I may not draw stores. But if a visitor was to drop some food in that pot, I could make it go round. Have you a ration to spare?"'}]
      topics:
        yourself, ladle: '"I once did Christmas for two hundred on a turnip. They gave me the ladle for that."'
        pot, supper, food, ration, want, help: {if: second won, say: '"That is them done for another eighty years."', else: '"Anything at all. I only need it to have been near the water."'}
        ham, flue: '"His. I cannot touch it, and I have very poor sight when other people are climbing."'
        nuttall, clerk, paper, oven, discharge: {say: '"Says I lit the oven with it, does he? It has not been lit since the Monday. Ask him why he has never sent his mug back."', clue: The cook never had the paper. She wonders why Nuttall has never sent back his mug.}
        gorrage, posset, bell: {if: second won, say: '"Give it him hot."', else: '"Poor lamb. Let me get supper up, and I will do him a posset."'}
        governor, $warden_id, bathsheba, hesketh: '"I know them all by what they leave. Nobody leaves anything."'
        treasure, cache, valuables, hidden: {if: second won, say: '"The turnkeys kept their takings $cache_where."', know: $cache_spot, clue: The turnkeys' takings are $cache_where., else: '"I gossip after supper."'}
        way, door, secret: {say: '"I send the clerk''s tea round the back, since $fact_3."', know: $spot_3, clue: $Fact_3.}
        "yes": {if: not second won and carrying any food, remove: any food, run: supper, else: '"There is always the ham."'}
        no, join, come, follow: '"I shall stop by the pot, then."'
      on:
        give: {with: any food, if: not second won, remove: any food, run: supper}
        show: {with: any food, if: not second won, say: '"Oh, that would do for weeks. In the pot with it."'}
    Mr Nuttall, nuttall, clerk:
      rank: follower
      blow: {name: paper knife, type: point}
      tags: [undead]
      text: A clerk with one cuff. He keeps his elbow near his mug.
      greeting:
        - {if: paper sold, text: '"I have no recollection of you."'}
        - {if: paper found and not paper sold, text: '"The bolt and my savings, for one small piece of paper. Is it a bargain?"'}
        - {if: not paper found, text: '"Closed. If it is about a paper, the cook lit her oven with it on the Wednesday. I only want to be left alone."'}
      topics:
        yourself, cuff: '"Eighty-four years without an error on record."'
        paper, discharge, count, missing, boy: {if: paper found, say: '"I found it on the Thursday. By then he had made the speech. And every day after, it was a day worse."', else: '"Burnt. The cook. It is no use looking under things."'}
        mug, tea: {if: paper found, say: '"I have been so thirsty."', else: '"I have not finished it."'}
        bolt, wheel, tape, help, open: {if: third won, say: '"I shall say that it was mice."', else: '"I could have it undone in a moment, if I had any reason to oblige you."'}
        governor, $warden_id: {if: overcome $warden_id, say: '"Did he mention me?"', else: '"He trusts me absolutely. It is horrible."'}
        bathsheba, hesketh, prisoners: '"If the young woman would only be reasonable, nobody need be to blame."'
        lubbock, cook, oven: '"A careless woman. Do not ask her about it."'
        join, come, follow, way: '"Past the galleries? With them all looking?"'
        "yes": {if: carrying discharge paper, run: sell paper, else: '"Yes what? We are closed."'}
        "no": {if: carrying discharge paper, say: He sits down slowly and starts to clear his desk., else: '"Good day, then."'}
      on:
        give: {with: discharge paper, run: sell paper}
        show: {with: discharge paper, say: '"Not so high! Give it here, and be rich."'}
        intimidate: {if: carrying discharge paper and not third won, say: You offer to read the paper aloud in the Muster Hall. He pulls one end of the tape., run: unbolt}
        arrest, use: {if: carrying $relic and not filled and not entered, say: 'You tap him with the crown. "Present," says Mr Nuttall, with something like relief, and goes off to find a cell.', dismiss: Mr Nuttall, set: [filled, clerk taken], xp: 1}
  scripts:
    supper:
      - {say: It goes in and the water thinks about it. Bowl after bowl rattles up the hoist., set: second won, xp: 1, clue: Supper has been served. That is one standing order broken.}
      - {if: here Mistress Lubbock and not hostile Mistress Lubbock, say: '"And that is for Gorrage," says Mistress Lubbock, and hands you a posset.', give: poppy posset}
    unbolt: {say: The bolt draws back through half a mile of wall., set: third won, xp: 1, clue: The master bolt is drawn. That is one standing order broken.}
    sell paper:
      - {say: Mr Nuttall eats it. Then he counts his savings into your hand., remove: discharge paper, set: paper sold, give: $purse}
      - {if: not third won, say: He finds the end of the tape and pulls., run: unbolt}
    enlist:
      - {if: following Hesketh, say: '"I am with you, am I not?"'}
      - if: not following Hesketh and (second won or hesketh shown)
        say: Hesketh bites through his beard and gathers up his irons. "I have a word to say to him myself."
        join: Hesketh
        else: {if: not following Hesketh, say: '"Not on an empty stomach. Not unless you can show me that it would do some good."'}
    book him: {say: 'You touch the governor with the crown of his own staff. "Present," says what is left of him. A cheer starts in the galleries.', set: filled, xp: 1}
    release her:
      - if: carrying $relic
        say: You tap her with the blunt end. She steps over the line and puts her shoe on.
        set: released
        give: $purse
        else: '"My feet will not. It has to be the blunt end of his silver stick."'
    first news: {say: 'The bell has stopped, and the prisoners have gone down in rows like cut hay. Behind the governor''s door a heavy body slides to the floor and snores.'}
    second news:
      - {say: Two hundred and eleven spoons are going. Bowls have been kept back for you., who: party, heal: 1d4}
      - {if: here Hesketh and not following Hesketh, say: '"I could hit somebody now," says Hesketh. "Shall I come along?"'}
    third news: {say: Every cell has come unbolted. The prisoners still cannot leave but they have been visiting. They pass down a bottle that somebody has been saving., give: $healing}
    door opens:
      - {say: '"That is TWO," says a dry voice. "That is a riot." The governor''s door swings in, $toward_1.', clue: The governor's door is open.}
      - {if: not first won, say: You hear a truncheon being picked up as well., spawn: {kind: night turnkey, room: $sanctum}}
  hints:
    - {if: carrying $relic and not entered and not filled, steps: ["You can free Bathsheba now, but the count is still wrong for the rest.", "Put the discharge paper in the ledger, or arrest the fallen governor or his clerk.", "In the Muster Hall, use the tipstaff on Bathsheba."]}
    - {if: carrying $relic, steps: ["In the Muster Hall, use the tipstaff on Bathsheba."]}
    - {if: opened, steps: [The tipstaff is in the governor's office., "He would be put off by seeing the discharge paper, and Hesketh might come with you.", Beat the governor and take the tipstaff.]}
    - steps: [Talk to Bathsheba in the Muster Hall. Any two of the three wings will do., "Cut the bell's strap in the Bell Wing, put food in the pot in the Oven Wing, or turn the wheel in the Gate Wing.", Then go back to the Muster Hall.]
  endings:
    - when: dead Bathsheba Sprake
      deed: went to fetch Bathsheba Sprake from $gaol, and did not keep her alive
      lose: The dead cannot refuse to answer. The count is right at last and you have the teapot to explain.
    - when: released and entered
      xp: $xp
      deed: put the count right at $gaol, and freed Bathsheba Sprake and every prisoner in it
      settles: Bathsheba Sprake
      win:
        - Two hundred and eleven on the books, and two hundred and eleven in the cells. The prisoners are discharged in numerical order, and each goes out like a lamp at the gate.
        - {if: not dead Mr Nuttall and not clerk taken, text: Mr Nuttall has to stamp every one of them and look each in the face.}
        - {if: first won, text: Most have to be woken for it.}
        - {if: second won, text: They leave their bowls stacked.}
        - {if: gorrage sleeps and not dead Gorrage, text: Nobody has the heart to wake Gorrage.}
        - {if: not dead Hesketh, text: "Hesketh goes first, and asks after the goose."}
        - Bathsheba's sisters pay you, and she sells you a pin. $Epilogue
        - {if: not dead Bathsheba Sprake and not following Bathsheba Sprake, text: "She gives up the road and the tray, and settles in the Colony."}
    - when: released and filled
      xp: $xp
      deed: fiddled the count at $gaol, and freed Bathsheba Sprake and two hundred and eleven more
      settles: Bathsheba Sprake
      win:
        - {if: clerk taken, text: "Number 212 is a clerk with one cuff, and he has asked for the darkest cell.", else: "Number 212 is the late governor, who will be checking himself every hour for ever."}
        - The count is right, if not true, and that has always been enough. The other two hundred and eleven are let go.
        - {if: paper sold and not clerk taken, text: Mr Nuttall retires without an error on record.}
        - {if: third won, text: They find the doors already unbolted and do not break step.}
        - Bathsheba holds the gate for them, and then takes you home to be paid. $Epilogue
        - {if: not dead Bathsheba Sprake and not following Bathsheba Sprake, text: "She gives up the road and the tray, and settles in the Colony."}
    - when: released
      xp: $xp
      deed: got Bathsheba Sprake out of $gaol, and left the count one short
      win:
        - You walk Bathsheba out between the galleries. Nobody says anything. The count is one short again.
        - {if: first won, text: At least they can sleep through it.}
        - {if: second won, text: At least there is supper.}
        - {if: third won, text: "The doors are open, and on fine days they can stand and look out."}
        - Her sisters pay in full. Every Monday after that she leaves a loaf at the gate, and does not step inside.
