title: <The Lullaby of|Number Twelve at|Bedtime at> $park
words:
  warden: the Chimera
  epilogue: All the way across the park at $park, you catch yourself humming.
intro: The pride of the menagerie at $park had three heads, and they would never all sleep at once except to music. The duke had a machine built to play to it. Somebody has to wind the machine.
history: the keepers went on strike, nobody wound the music box, and the Chimera has not slept since
relic: {"triple collar": "Gold, in three sizes, and joined like a pretzel."}
deed:
  text: A music box as big as a wagon stands here, with a horn going into the floor.
  features: {"music box, crank, horn, handle": {text: Its drum is pinned with one slow tune. The horn would carry it a long way if the crank were turned., traits: [fixed, flammable, noisy, moving]}}
  verbs: [turn, play, use]
  say: A lullaby plinks away down the horn. Far below, there are two yawns, and a growl.
  done: It is wound tight and will play for hours.
  after: A music box as big as a wagon plinks away down its horn.
warden:
  Chimera:
    text: A lion, a goat and a snake, all overtired.
    lore: It was always put to bed with music.
    tags: fearless
    blow: {name: snapping head, type: point}
    meet: [{if: edge, text: The goat and the snake are snoring. The lion has to carry them and blames you., else: Six red eyes find you. It is past the stage of being reasonable.}]
omen:
  text: Hair, wool and scales have blown in $there, all torn out by the same teeth.
  features: {"hair, wool, scales": {text: It is one animal and it does not get on., traits: [fixed]}}
sanctum:
  Twelfth Cage:
    text: A brass horn comes through the roof above a heap of straw. Three pillows have been provided, and torn to shreds.
    defines:
      conditions: {two heads asleep: {name: down to one waking head, text: "The goat and the snake hang snoring: -3 to attacks.", attacks: -3}}
    features:
      brass horn:
        text: It brings music down from some other room. It has been nuzzled out of shape.
        traits: [fixed, metal, noisy]
        on:
          listen: [{if: edge, say: The lullaby is still plinking.}, It is silent. Whatever plays into it has run down.]
          blow: It is the wrong end for that.
      pillows, shreds, pillow: They fought over the cool one.
      heap of straw: It has been turned round on a great many times.
edge:
  - {grant: {condition: two heads asleep, for: 1 day}, who: $warden_id}
records:
  - text: A keeper's timetable hangs here.
    features: {"timetable, schedule": {text: One line is in red., traits: [fixed, flammable], read: "Six, feed. Seven, muck out. Eight, MUSIC. Goat goes off first, then snake. Lion only pretends."}}
    clue: There was music at eight. The goat dropped off first, and then the snake.
  - text: A placard has been dropped here.
    features: {placard: {text: It has been bitten in three places and would fall apart if lifted., read: NO PAY NO WINDING}}
    clue: The keepers went on strike, and something has not been wound since.
  - text: A letter from the palace lies here.
    features: {"palace letter": {text: Its own wax has stuck it to the floor., read: "To the bailiff. Arrears admitted in full. On no account let the keepers see this. Can nothing be done about the noise at night?"}}
    clue: The palace admitted that it owed the keepers, and told its bailiff to hide the fact.
situation:
  structure: turning
  opening: >-
    Nobody has, since the keepers struck. The estate is being wound up instead, and its last asset is the beast's gold collar, which hangs on a lever in the twelfth cage.
    The court will pay $purse to whoever gets it off the lever and finds out whose it is. The keepers claim it for wages, and the bailiff for the duke's orphans. A third claim has been lodged by a pig. Settle it and come out.
  errand: Fetch the triple collar, hand it to whoever should have it, and get back to the $entrance.
  ways:
    1:
      aliases: [visitors' gate]
      blocked: The visitors' gate has dropped. It was built to stop a rhinoceros.
    2:
      aliases: [beast run, run]
      blocked: The beast run is shuttered. It opens with the cages.
  warden:
    Chimera:
      attitude: neutral
      greeting: '"Go away," says the lion. "Stay and talk," says the goat. "Lift the collar," says the snake.'
      topics:
        yourself, heads, lion, goat, snake: {if: edge, say: '"Keep your voice down," says the lion. "I have just got them off."', else: '"Forty years," says the lion. "Forty-one," says the goat. "You see?" says the snake.'}
        sleep, music, lullaby, want, tired: '"There was a tune," says the lion. "Those two went off like lambs, and I had some peace."'
        collar, lever, bars, cage: '"Lift it and we are out. We shall be in the yard, by the way home. It is nothing that you have done. We just need to bite somebody."'
        keepers, Gudrun, strike: '"They had a case. We should have liked to be consulted."'
        bailiff, Fipps: '"He has put a lot number on our tail."'
        pig, Aristarchus: '"He explains things. All night."'
        way, yard, net: '"We always lie on the cross. It is the warm spot."'
      on:
        attack, shoot: {if: not turned, say: The inner bars are a finger apart. Neither of you can get at the other yet.}
        arrive:
          if: turned and in "$room_b" and not sprung
          set: sprung
          do:
            - {if: net set, say: "The Chimera is lying on the painted cross. It gets up, the cord twangs, and two hundredweight of net comes down on all three heads.", grant: {condition: entangled, for: 3 rounds}, who: Chimera}
            - {if: net set, say: It has fallen across the way out. One neck can still reach whoever runs for it.}
            - {if: not net set, say: The Chimera gets up off the painted cross. It is between you and the way out.}
  scenes:
    yard:
      at: B
      name: Exercise Yard
      cover: the scratching post
      text:
        - A ring is trodden round a scratching post, with a cross painted on the one warm flagstone. Over the way out hangs an iron curtain, with a clockwork and a brass plate.
        - {if: not sprung and net set, text: A catching net is hoisted over the cross.}
        - {if: not net set, text: A catching net lies heaped under its pulley.}
        - {if: turned and not stilled, text: The curtain is coming down a notch at a time.}
        - {if: carrying triple collar, text: "If the collar is to be anybody's but yours, settle it before you go out."}
      features:
        brass plate, notice:
          text: It is screwed on at a child's height.
          read: SHOULD THE COLLAR LEAVE ITS LEVER, all cages open and the visitors' gate drops. Number Twelve will come here for its walk. This curtain closes in thirty minutes, for ever.
          on:
            read, examine: {continue: true, clue: "Lifting the collar opens every cage and drops the visitors' gate. The Chimera goes to the Exercise Yard, whose curtain shuts in thirty minutes."}
        iron curtain, clockwork, cogs, gears:
          text: [{if: eased, text: The cogs are full of sawdust and turn like a bad dream., else: "The cogs are bare and well oiled. A few armfuls off the floor would jam them somewhat."}]
          on:
            spike, plug, put, break, disarm, stop, pour, fill: {if: not eased, say: You pack the cogs with sawdust and worse. They will be a good while chewing that., time: 3 minutes, set: eased, xp: 1, else: It will hold no more.}
        catching net, pulley, cord:
          text: [{if: net set, text: It is rigged to drop on whatever gets up from the cross., else: "It could be hoisted over the cross and left on a trip cord. That is ten minutes' work for amateurs."}]
          on:
            lift, pull, use, turn, put, tie, take, make:
              - {if: net set or turned, say: It is too late to do more with the net.}
              - {if: following Gudrun Pike, say: Gudrun has it up and set while you are looking for the end., set: net set, xp: 1}
              - {say: "You haul it up, get out of it, haul it up again, and set the cord.", time: 10 minutes, set: net set, xp: 1}
        scratching post: {text: "A whole oak, clawed to a waist. It would go over.", traits: [tall, heavy, flammable]}
        painted cross, flagstone, ring: {text: A flue runs under it. It has been lain on by something with a lot of necks., traits: fixed}
    row:
      at: C
      name: Carnivore Row
      people: Aristarchus
      text:
        - Two cages face each other by the shutter of the beast run $toward_2. One holds a blackboard.
        - {if: not turned, text: "In the other, three dholes watch it and dribble. Both latches hang from one rod."}
        - {if: pinned, text: The dholes' latch is wired shut and they are beside themselves.}
        - {if: turned and not pinned, text: Both stand open.}
        - {if: not pinned, text: A hank of wire hangs on a nail.}
      features:
        latch, latches, rod, wire, hank, dholes' cage, cages, cage:
          text: [{if: pinned, text: That one will stay shut whatever the rod does., else: "When the rod lifts, both doors open. The wire would tie one down, if you put your fingers that close."}]
          on:
            tie, spike, lock, use, close, put, take, disarm:
              - {if: pinned or turned, say: The latches have done all that they are going to.}
              - set: pinned
                say: You wire the dholes in.
                check: {attribute: dex, dc: normal, success: You still have ten fingers., failure: {say: One of them gets a taste., damage: {dice: 1d4, type: point, by: a dhole}}}
                xp: 1
            open, force, pick, unlock: {if: turned, say: It is a bit late for that., else: The rod holds both doors until the collar is lifted.}
        caged dholes, dogs: {if: not turned or pinned, text: "Red dogs, rather like foxes that have been to war.", on: {"attack, shoot": They keep to the back until you give up.}}
        blackboard, sum: {text: It is worked in trotter., traits: fixed, read: "1 collar = 3 rings. 3 claims. Shears in the farrier's box. Why does nobody ever ask the pig?"}
    picket:
      at: A
      name: Picket Line
      lit: true
      people: Gudrun Pike
      text:
        - A brazier burns under a darned banner, by the visitors' gate $toward_1. A farrier's box does for a seat.
        - {if: turned and not propped, text: The gate is down.}
        - {if: propped, text: The banner's pole is jammed under the gate.}
      features:
        brazier: {text: It has been kept in for forty years., traits: [burning, hot, heavy]}
        darned banner, pole:
          text: FAIR PAY FOR FOUL WORK. The pole is ash, and as thick as your leg.
          on:
            take, use, put, pull: {run: propping}
        gate, runners:
          text: It hangs on the same rod as the cages. A stout pole would keep it up.
          on:
            spike, disarm, plug: {run: propping}
        farrier's box, seat:
          text: [{if: shears out, text: Only hoof parings now., else: "The handles of some very large shears stick out of it."}]
          on:
            open, search, take, look in: {run: borrowing}
        large shears, handles: {if: not shears out, text: They were for the elephant's toenails., on: {"take, pull, use, steal": {run: borrowing}}}
    office:
      at: D
      name: Valuer's Corner
      people: Mr Fipps
      text:
        - A folding desk stands among stuffed birds, each with a lot number on its leg. There is a deed box on it, and an inventory.
        - {if: turned and not propped, text: The way back is cut off. That leaves the beast run from the $sanctum.}
      features:
        folding desk, stuffed birds, lot number: {text: "Everything here is ticketed, including the desk.", traits: fixed}
        inventory: {text: It is up to date., read: "Lot 88, collar. Lot 89, pig, educated, as pork. Owed to staff, nil (see deed box) (do not see deed box)."}
        deed box:
          text: [{if: box opened, text: It is empty., else: It has a very feeble lock. Mr Fipps keeps not looking at it.}]
          on:
            open, pick, search, take, look in, unlock:
              - {if: here Mr Fipps and not following Mr Fipps and not box opened, say: Mr Fipps sits on it. It would take brute force or some reason for him to leave his desk.}
              - {run: unboxing}
            force, steal, break: {run: unboxing}
    lever:
      at: S
      text:
        - {if: turned, text: "The inner bars have sunk into the floor, the lever is up, and the beast run stands open.", else: "Inner bars keep the occupant to its half. On your side, the collar is all that holds down a long lever."}
      features:
        inner bars, long lever:
          text: [{if: turned, text: It works only once., else: A rod runs from the lever to every latch in the place. It will fly up the moment that the weight is off.}]
          on:
            tie, spike, pull, push, put, use, swap: It has the pull of every cage door behind it. Nothing but the collar ever held it.
    home:
      at: E
      on:
        enter: {if: turned and (keepers paid or estate paid or shared out or carrying triple collar), once: true, do: {if: not carrying triple collar, say: The clerk of the court has left your fee under a stone., give: $purse}}
  relic:
    triple collar:
      text: Gold, in three sizes, and joined like a pretzel. The joins are only solder.
      on:
        cut, break, divide: {run: dividing}
  verbs: {divide: [split, share, share out], swap: [substitute, exchange]}
  items:
    hoof shears: {like: dagger, text: They would go through a finger of solder like cheese., on: {use: {run: dividing}}}
    admission of debt, paper, admission: {slots: 0, text: It has the ducal seal., read: "We owe the keepers for nine years, and mean never to pay. Burn this."}
    keeper's goad: {like: spear, bonus: 1, text: "It knows where an animal is ticklish, and has +1 to hit."}
    small gold ring: {slots: 0, value: 10 gp, text: It was the snake's.}
  monsters:
    red dhole, dhole, dog:
      rank: follower
      blow: {name: bite, type: point}
      attitude: hostile
      tags: [beast]
      text: It has been thinking about pork for a long time, but you will do.
  people:
    Gudrun Pike, gudrun, keeper, picket, woman:
      rank: leader
      blow: {name: mucking fork, type: point}
      attitude: neutral
      text: The last of the picket. She came out at nineteen, and has a fork.
      greeting:
        - {if: keepers paid or shared out, text: '"Back at work. My feet hurt already."'}
        - {if: estate paid, text: '"I have nothing to say to management."'}
        - {if: union and not (keepers paid or shared out or estate paid), text: '"When you have the collar, give it to me."'}
        - {if: not (union or keepers paid or shared out or estate paid), text: '"That collar is nine years'' wages for eleven families. Say that it comes to us, and you have my banner for the gate and me for the beast. Are you with us?"'}
      topics:
        yes, with you, agree, deal, promise, join, come, follow, help:
          - {if: estate paid, say: '"You have picked your side."'}
          - {if: union, say: '"Solidarity."'}
          - {say: She shakes your hand and takes up her fork., set: union, join: Gudrun Pike, do: {if: not turned, say: On the way past she stands the banner under the gate., set: propped}, clue: You promised the collar to the keepers. Gudrun can set the net in the yard in no time.}
        no: '"Then you are crossing a picket line, and I shall remember your face."'
        yourself, strike, wages, collar, want: '"Put it in my hand and the strike is over. First job, I stop that curtain. There is a knack."'
        chimera, beast, twelve: {if: dead Chimera, say: '"I bottle-fed that. All three ends."', else: '"Poor old thing. It will make for the yard and lie on its cross. That is what the net is for."'}
        music, box, lullaby, wind, sleep: {say: '"It is $weakness_where. I cannot wind it, I am on strike. I cannot help what a member of the public does."', clue: The music box is $weakness_where.}
        Fipps, bailiff, estate, debt: '"He says that nothing was ever owed. He sleeps with his arm round that deed box."'
        pig, Aristarchus, share, split: '"He did the act, so I suppose he is staff. I would take a third, if Fipps was made to."'
        shears, farrier: {if: shears out, say: '"They will go through anything soldered. I am only saying."', else: {run: borrowing}}
        gate, banner: '"It drops when the collar lifts, and then the only way home is through the carnivores. My banner would hold it."'
        way, traps: {say: '"As a matter of safety, which is not work, $trap_fact."', know: $trap_spot, clue: Gudrun says that $trap_fact.}
      on:
        give:
          - {with: triple collar, remove: triple collar, set: [keepers paid, stilled], say: 'She weighs it, and blows a whistle that has not been blown in forty years. Then she kicks a pipe, and far off the curtain stops. "And that is for you."', give: keeper's goad, join: Gudrun Pike, xp: 1}
          - {with: admission of debt, say: '"I knew it. Wave that at Fipps, and he will settle for what he can get."'}
        show:
          - {with: triple collar, say: '"That is it. Give it here."'}
          - {with: admission of debt, say: '"I knew it. Show him that you have it, and watch him go reasonable."'}
        warn: '"I wrote the drill."'
        fight starts: {if: not union and not hostile Gudrun Pike, once: true, say: '"I would help," says Gudrun, "but that is keeping."'}
        steal: {once: true, say: '"That is the hardship fund." The fork comes up. "Once more."', else: {side: {Gudrun Pike: none}, attitude: {Gudrun Pike: hostile}}}
    Mr Fipps, fipps, bailiff, valuer, man:
      attitude: neutral
      text: The estate's bailiff, grey all through, with a ticket on his own umbrella.
      greeting:
        - {if: estate paid or shared out, text: '"A most satisfactory realisation. Might I walk out with you?"'}
        - {if: cornered and not estate paid and not shared out, text: '"I have always favoured a compromise."'}
        - {if: not cornered and not estate paid and not shared out, text: '"The collar is Lot 88. Nothing is owed to any keeper. Hand it to me, and there is a commission of $purse over your fee. Shall I walk with you, to save time?"'}
      topics:
        yes, walk, come, follow, join: {say: He furls his umbrella and keeps well behind you., follow: Mr Fipps}
        no: '"You will find me here, gate permitting."'
        yourself, estate, collar, commission, want: '"The heirs are four small orphans." He considers. "Three are small."'
        keepers, Gudrun, wages, strike, owed: {if: cornered, say: '"There may have been an oversight."', else: {say: '"Paid to the penny. It is all in the deed box, which there is no need to open."', clue: Mr Fipps says that the keepers were paid in full.}}
        records, letter, palace, admission, paper, lie, liar, arrears: {if: carrying admission of debt, run: cornering, else: '"A letter is not a sealed instrument. You would need the instrument."'}
        chimera, beast, music: {if: dead Chimera, say: '"I shall relist it as a rug."', else: '"Lot 87. Buyer collects."'}
        pig, Aristarchus: '"He has appealed. In Latin."'
        share, split, thirds, compromise: {if: cornered, say: '"A third would be acceptable. Cut away."', else: '"The estate does not do fractions."'}
        gate, way, danger, flood, curtain: {run: fipps warned}
        treasure, hidden, assets, tip: {if: tipped, say: '"As I said, $cache_where."', else: '"One lot was never catalogued. Give me five gold and I might recall it."'}
      on:
        warn: {run: fipps warned}
        bribe: {if: carrying 5 gp and not tipped, run: tipping, else: '"Five gold, once."'}
        show:
          - {with: admission of debt, run: cornering}
          - {with: triple collar, say: '"Lot 88. If you would just hand it over."'}
        give:
          - {with: 5 gp, if: not tipped, run: tipping}
          - {with: admission of debt, run: cornering}
          - with: triple collar
            remove: triple collar
            set: estate paid
            say: He tickets it, counts out your commission, and presses a tonic on you for the journey.
            give: [$purse, $healing]
            follow: Mr Fipps
            do: {if: union and here Gudrun Pike, say: '"Scab," says Gudrun, and lowers the fork.', side: {Gudrun Pike: none}, attitude: {Gudrun Pike: hostile}}
    Aristarchus, pig, learned pig:
      attitude: friendly
      text: A Learned Pig in a mortarboard. He used to tell the time for the gentry.
      greeting:
        - {if: turned, text: '"I am at liberty, and should like to be at a distance."', else: '"Observe the latches. When you lift that collar my door opens, and so does theirs. I put it to you as a problem in ethics. Will you do something about it?"'}
      topics:
        yes, latch, latches, dholes, dogs, wire, want: {if: pinned, say: '"An elegant proof. In return, $secret_fact."', know: $secret_spot, clue: The pig says that $secret_fact., else: '"Tie their latch with the wire. I would, but for the thumbs."'}
        no: '"Then I hope that I disagree with them."'
        yourself, act, mortarboard: '"Twice daily for thirty years, and paid in turnips. I am a creditor too."'
        collar, blackboard, share, split, rings, claims: {if: not shared out, else: '"Quod erat dividendum."', say: '"It is three rings. Cut it, once the bailiff has been made reasonable, and you may keep mine. I only want it acknowledged."', clue: The pig says that the collar could be cut in three with the farrier's shears if Mr Fipps were made to agree.}
        Fipps, bailiff: '"He blinks when he says nil."'
        Gudrun, keeper, strike: '"She has fed us every night for forty years, in a false moustache, so as not to break the strike."'
        chimera, beast, music: '"The tune accounts for two heads. For the lion I recommend the net."'
        come, follow, join, way: {if: turned, say: '"Through the yard, I am afraid."', follow: Aristarchus, else: '"Consider the cage."'}
      on:
        warn: '"It was I who warned you."'
        give, show:
          - {with: small gold ring, say: 'He has you hold it up to his nose, and studies the effect. "No. One would be taken for a farm animal. Keep it."'}
          - {with: ration, say: '"Thank you, no. It might be anybody."'}
          - {with: triple collar, say: '"Flattering, but only a third of it is mine. Cut it."'}
        arrive:
          if: turned and not pig met
          set: pig met
          follow: Aristarchus
          do: {if: pinned, say: 'The pig strolls out past the dholes, slowly, twice. Then he comes to heel. "I know a little medicine," he says, and does.', heal: 1d6, who: party, else: "The pig is on top of the blackboard, with a piece out of his ham. The dholes turn round."}
  scripts:
    unboxing:
      if: not box opened
      set: box opened
      say: The lock falls off. There is one paper inside.
      give: admission of debt
      do: {if: here Mr Fipps, say: '"That is privileged," says Mr Fipps faintly. "I must ask for it back."'}
      else: There was only the one paper.
    propping:
      - {if: propped or turned, say: The gate is past propping.}
      - {if: not propped and not turned and here Gudrun Pike, say: '"That banner moves for members only," says Gudrun. "Are you with us?"'}
      - {if: not propped and not turned and not here Gudrun Pike, say: You jam the pole under the gate., set: propped}
    borrowing:
      - {if: shears out, say: The box has nothing else of use., else: {give: hoof shears, set: shears out, do: {if: here Gudrun Pike, say: '"Those come back clean," says Gudrun.'}}}
    tipping:
      - {remove: 5 gp, set: tipped, say: '"It is $cache_where. I was saving it for my retirement."', know: $cache_spot, clue: Mr Fipps left something uncatalogued $cache_where.}
    fipps warned:
      - {say: '"The gate drops? With me on this side?" He attaches himself to your elbow.', follow: Mr Fipps}
    cornering:
      - {say: 'He reads it as though for the first time, and then as though for the thousandth. "The estate would accept a third. Cut it up, and I shall sign anything."', set: cornered, follow: Mr Fipps, clue: Mr Fipps will settle for a third of the collar.}
    dividing:
      - {if: not carrying triple collar, say: You would need to have the collar in hand.}
      - {if: carrying triple collar and not carrying hoof shears, say: The solder wants a big pair of shears.}
      - {if: carrying triple collar and carrying hoof shears and not cornered and not dead Mr Fipps, say: Cut up without the bailiff's consent it is only three thefts. He would have to be made to agree.}
      - if: carrying triple collar and carrying hoof shears and (cornered or dead Mr Fipps)
        say: Three snips. The lion's ring is for the keepers and the goat's for the estate, and you label them so. The snake's is the pig's, and he has no pockets.
        remove: triple collar
        give: small gold ring
        set: shared out
        xp: 1
        do: {if: here Gudrun Pike, say: '"Carried," says Gudrun, and kicks the pipe that stops the curtain.', set: stilled}
    the turn:
      - {say: "The lever flies up, and latches go off into the distance like applause. Something large begins to tick.", clue: The cages are open. The curtain in the $room_b shuts in thirty minutes.}
      - {if: not overcome Chimera, say: "The Chimera does not even look at you. It is time for its walk, and it pours away down the beast run toward the yard.", send: {Chimera: $room_b}, attitude: {Chimera: hostile}}
      - {say: Smaller feet follow it from the other cages., spawn: {kind: red dhole, count: 1, room: $room_b}}
      - {if: propped, say: The visitors' gate falls on a length of good ash and stays up., else: The visitors' gate crashes down behind you.}
      - {if: not pinned, say: "Down the run there is a yelping, and a squeal in Latin.", spawn: {kind: red dhole, count: 3, room: $row_room}}
    first sign: {say: Things are going by in the dark with their heads down. The ticking goes on.}
    second sign: {say: A bell rings twice. The iron curtain is half way down.}
    last sign: {say: '"The menagerie is now closing," says a parrot, going past very fast. Seven minutes.'}
    borrowed time: {say: "The ticking chokes on sawdust, with the curtain a yard from the floor. It will take a quarter of an hour to clear its throat."}
  hints:
    - {if: keepers paid or estate paid or shared out, steps: [The claim is settled., Get through the $room_b to the $entrance.]}
    - {if: turned, steps: [Whose is it?, "Give the collar to Gudrun or to Mr Fipps, or cut it with the shears once he has agreed. Or run with it to the $entrance."]}
    - {if: visited $sanctum, steps: [You will be meeting it again in the yard., "The net, the clockwork, the dholes' latch and the music box can all be seen to first. Claimants are handier if they walk with you.", Take the collar.]}
    - steps: [Everything is shut in for now. See what will not be., Read the plate in the $room_b. Hear out the keeper and the pig., "The collar is in the $sanctum, past the picket."]
  endings:
    - when: in "$entrance" and shared out
      xp: $xp
      deed: cut the Chimera's collar in three at $park, for the keepers, the orphans and a pig
      settles: Gudrun Pike
      win:
        - The court has never seen a case end with everybody slightly disappointed, and has your report framed. The keepers get three years of their nine, and the orphans a pony.
        - {if: here Aristarchus, text: The pig takes a chair at a distant university., else: The pig's acknowledgment is posted to him.}
        - {if: dead Chimera, text: Nobody bids for Lot 87., else: "At eight that night, somebody on full pay winds a box."}
        - {if: not dead Gudrun Pike and not following Gudrun Pike, text: "Gudrun Pike retires to the Colony, and starts asking people what they are paid."}
        - $Epilogue
    - when: in "$entrance" and keepers paid
      xp: $xp
      deed: gave the Chimera's gold collar to the keepers of $park, for nine years' wages
      win:
        - Eleven families divide the collar on a kitchen table. The estate is declared to consist of one umbrella.
        - {if: dead Chimera, text: They spend the first of it on a grave with three headstones., else: "They go back in to muck out, and by nine the lion is asleep as well."}
        - {if: here Aristarchus, text: The pig is made treasurer.}
        - $Epilogue
    - when: in "$entrance" and (estate paid or carrying triple collar)
      xp: $xp
      deed: fetched the Chimera's gold collar at $park, and let the keepers go unpaid
      win:
        - {if: estate paid, text: Lot 88 fetches a fortune. Most of it goes in Mr Fipps's expenses., else: "You find that the collar belongs to the person carrying it. The court keeps its fee, and issues a warrant."}
        - {if: not dead Gudrun Pike, text: "Gudrun Pike moves her brazier to the pavement outside the court."}
        - {if: here Aristarchus, text: The pig leaves by night for a country with different customs.}
        - {if: not dead Chimera, text: "Behind the iron curtain, three voices go on and on.", else: $Epilogue}
    - when: too late
      deed: let the iron curtain come down at $park with the Chimera's collar behind it
      lose:
        - {if: in "$entrance", text: The curtain comes down with the collar on the wrong side of it. The case is adjourned for ever., else: The curtain meets the floor. In time somebody paints a label for you.}
