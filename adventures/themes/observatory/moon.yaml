title: <The Full Moon of|The Wolf of|Moonset at> $hill
words:
  warden: Professor <Lupin|Garou|Varg>
  epilogue: That night the moon over $hill is a thin, embarrassed crescent.
intro: To study the full moon at leisure, the college at $hill trapped some in a mirror and kept it. Nobody had asked $warden why he always took those nights off.
history: the college bottled the full moon in a mirror, and $warden has not been able to change back since
relic: {"silver moon medal, medal": He won it and has never been able to pick it up.}
deed:
  text: A great dished mirror stands here, with the full moon in it.
  features: {"moon mirror, dished mirror, moon": It is beaming into a shaft. The mirror is on a pivot and could be turned.}
  verbs: [turn, push, break]
  done: It shows you a dull back and some cobwebs.
  after: The great mirror stands with its face to the wall.
  say: The moon slides off the rim and is gone. Somewhere a howl cracks in the middle.
  hint: Turn the moon mirror.
warden:
  $warden, professor, wolf:
    proper: true
    text: Nine feet of wolf, in the collar and one sleeve of a gown.
    lore: He has been awake for as long as the moon has been full.
    tags: [fearless, person]
    blow: {name: bite, type: point}
    meet: He looks dreadfully sorry, and comes over the desk.
    topics:
      yourself, name, job: He noses a chewed door plate toward you. It says $Warden, Lunar Studies.
      moon, moonlight, mirror, shaft:
        - {if: not edge, say: "He looks up the shaft and whines. Then he turns one paw over, slowly, and looks at you."}
        - {say: "He looks up the shaft, and his tail thumps once."}
      advice, help, do, cure, remedies, sleep, tired:
        - {if: not edge, say: "He scratches a circle on the floor, and an arrow going round it."}
        - {say: He yawns until his jaw cracks. It has helped. It has not been enough.}
      college, colleagues, astronomers: He hangs his head. They meant well, and so did he.
      medal, treasure, books, take, borrow, have: He shudders at the thought of silver, and puts himself between you and the books.
      way, ahead, exit, out: He points his nose back the way that you came.
      danger, dangers, dangerous, traps, safe: He points a claw at himself.
      come, join, follow, along: He looks at your throat, shuts his eyes, and shakes his head.
omen:
  text: Grey hair is caught all round the way $there.
  features: {grey hair: It is at the height of your head.}
sanctum:
  Professor's Rooms:
    text:
      - {if: not edge, text: A disc of moonlight lies on the carpet., else: A last stain of moonlight is fading from the carpet.}
      - The furniture has been chewed, except for the bookcase, which has been carefully gone round.
    lit: true
    features:
      moonlight, disc, shaft: {text: The shaft was cut so that no corner of the room should miss it., traits: intangible}
      carpet, rug: It has been turned round on three times a night, and is worn through.
      bookcase, books, shelves: There is not a tooth mark on it. One book has been taken down.
      book, remedies:
        text: It has been nosed open at Remedies.
        read: The patient should be kept out of the moon. This is underlined, with a claw.
        on:
          take: It is sodden with dribble, and comes apart at the spine.
      furniture: {text: "Good walnut, in pieces about the size of a bone.", traits: [loose, heap, hard, flammable]}
records:
  - text: A duty list hangs here.
    features: {"duty list, rota, roster": {text: Twelve entries are circled., read: "$Warden again begs to be excused on the 14th, for family reasons."}}
    clue: $Warden was always absent at the full moon.
  - text: A triumphant memorandum is pinned here.
    features: {"memorandum, memo": {text: Three exclamation marks., read: We have caught it in the big mirror! Full moon every night! We shall shine it into the Professor's rooms as a surprise!}}
    clue: The college shone a captive full moon into the professor's rooms.
  - text: Letters have been clawed into the slate.
    features: {"letters, claw marks, writing": {text: The spelling is perfect., traits: [fixed], read: "Observations. Strength varies as the area of the disc. At the half I could still read. I am so tired."}}
    clue: The professor's strength goes with the size of the moon. At the half he could still read.
edge:
  - {who: $warden_id, grant: {condition: waning, for: 1 day}}
conditions:
  waning: {text: "Two sizes too small for his skin: -2 AC, and -1 damage.", ac: -2, damage: -1}

situation:
  structure: hunt
  opening: That was three years ago, and he has been pacing ever since. On Friday he got as far as the front door. The parish will pay $purse to be sure that he never comes through it on four legs, and has left the method to you.
  errand: See that $warden never leaves as a wolf, and report at the $entrance.
  words:
    trail: claw scores, scores, scratches, tracks, trail, prints
    trail_text: Four furrows to a foot, lap upon lap, on an orbit as regular as any planet's.
    trail_leads: The newest still has slate dust standing in it. You do the sum, and it puts him in the
    trail_here: No sum is needed.
    trail_cold: The orbit has decayed.
  where: {weakness: none}
  verbs: {tire: [tire out, wear out, exhaust, tire him out, wear him out], accuse: [confront]}
  warden:
    $warden, professor, wolf:
      text:
        - {if: cured, text: A thin bald man in a collar and one sleeve. He is making what use he can of the sleeve.}
        - {if: examining, text: "Six feet of wolf, upright, with spectacles on the end of its muzzle."}
        - {if: not stilled and not edge, text: "Nine feet of wolf, in the collar and one sleeve of a gown."}
        - {if: not stilled and edge, text: "Seven feet of wolf, in a skin that was cut for nine."}
        - {if: winded and not stilled, text: He is blown. His head hangs low enough to get a ribbon over.}
      sound: long claws on slate, and an apologetic growl
      ploys: [pounce]
      meet: He looks dreadfully sorry, and drops to all fours.
      greeting: [{if: cured, text: '"I believe that I ate a dean. Might we go up?"'}, {if: examining, text: '"Not now. I am on chapter two, and it is wrong."'}, {if: not stilled, text: He whines.}]
      on:
        half hp: {run: wounded}
        swayed: {set: reasoned with}
        tire: {run: tiring}
        meet: {if: baited and not stilled, set: met at the bait}
        death: {say: What lies there afterward is quite a small man., clue: The professor is dead. Report at the $entrance.}
        "give, show, put, use, throw, tie": [{with: $relic, run: decorate}, {with: thesis, run: submit}]
  ways:
    1:
      door: light-tight door
      id: round door
      open: true
      text: Felted oak with a small round knob. Anyone with thumbs could open it again.
  items:
    thesis, manuscript, dissertation:
      text: Six hundred pages on the orbit of her supervisor. There is a split infinitive in the title, on purpose.
      read: Toward a Theory to Fully Account for the Professor.
    college gown, gown, cloth: {slots: 0, text: Black and voluminous. It would cover about half of something very large and round., traits: [soft, covering]}
    bottle of moonshine, moonshine, bottle: {text: "Corked moonlight. Poured out in the Transit Room, it would draw him like a saucer of cream.", on: {"open, pour, break, throw, use": {if: in Transit Room, remove: bottle of moonshine, run: spill moon, else: It would be wasted anywhere but the dish in the Transit Room.}}}
    silver paper knife, paper knife: {like: dagger, bonus: 2, damage: 1d6, type: silver, value: $worth, text: "College plate, ground to a point. It has +2 to hit."}
    pearl earrings, earrings, pearls: {slots: 0, article: some, value: $worth, text: He could never give her silver.}
  monsters:
    bitten undergraduate, undergraduate: {like: wolf, rank: follower, blow: {name: bite, type: point}, attitude: hostile, text: He came about an essay. He still has the scarf.}
  people:
    Honoria, wife, woman:
      rank: follower
      blow: {name: rolled newspaper, type: blunt}
      text: A square, calm woman with a man's trousers over her arm, freshly pressed.
      greeting:
        - {if: dead $warden_id, text: She folds the trousers in half and in half again.}
        - {if: examining, text: '"Half a husband. Well, it is more than I got in term time."'}
        - {if: cured, text: '"Put these on, dear."'}
        - {if: not stilled and not dead $warden_id, text: '"I am his wife. Thirty years I managed it with a cellar and a calendar. I want him home and bald, and you shall have my pearls for it. Shall I come and help?"'}
      topics:
        yourself, name, trousers, pearls, want: '"I press them every morning. One has to have a view of the future."'
        professor, husband, wolf, $warden: {if: stilled or dead $warden_id, say: '"He never once bit anyone that he had not warned."', else: '"He runs off after a snap or two, because he is ashamed. You will have to shut a door on him."'}
        cure, silver, medal, advice, what to do, job: {if: not stilled, else: '"You have done quite enough, thank you."', say: '"Get the moon off him, run him to a standstill somewhere that he cannot bolt from, and hang his medal round his neck. All three. It is in his rooms. Silver on the skin brings him back. Silver under it does not."', clue: "To cure the professor: turn the mirror, corner him and beat him to half, and give him the medal from the $sanctum."}
        moon, mirror: '"In the Bottling Plant, behind a lock, with the Bursar sitting on it."'
        bursar, Threlkeld: '"He will tell you that turning it would kill my husband. He has had it turned for dusting. I heard the difference."'
        Sprague, Eudoxia, student, thesis: '"Poor girl. When he is himself he is going to retire, and grow beans, and never read another word."'
        way, secret, door, ahead: {say: '"He had a place to go on bad nights. You will find that $secret_fact."', know: $secret_spot, clue: Honoria says that $secret_fact.}
        "yes, join, come with us, help": {if: not wife along and not stilled and not dead $warden_id, set: wife along, say: She rolls up a newspaper., join: Honoria, else: '"I am doing what I can."'}
        "no": '"Then mind his left ear. It is tender."'
      on:
        ask: {if: dead $warden_id, say: '"I do not think that it matters now."'}
        show: [{with: silver paper knife, say: '"That is the Bursar''s. I know what it is for."'}, {with: $relic, say: '"He was so proud. He had to accept it with tongs."'}]
    Bursar Threlkeld, bursar, Threlkeld, man:
      rank: leader
      tags: [surrenders, person]
      blow: {name: cash box, type: blunt}
      text: He has the only tan in the college, and it is silver.
      greeting:
        - {if: moon turned, text: '"Ruined. I hope that you like the dark."'}
        - {if: half moon and not moon turned, text: '"Half the output at twice the price. Why did I never think of it?"'}
        - {if: dead $warden_id and not edge, text: '"A sad loss, and a salary saved."'}
        - {if: not edge and not dead $warden_id, text: '"Do not touch the mirror. The shock would kill him, and it brings in four hundred a year. The kind thing is silver. I have a knife for whoever will do it, and a bonus after. Will you?"'}
      topics:
        yourself, name, bottles, moonshine, business, want: '"Poets, smugglers and people proposing. We cannot cork it fast enough."'
        professor, wolf, $warden: {if: stilled or dead $warden_id, say: '"The matter is minuted."', else: '"He has tenure. There is only the one way to end it."'}
        mirror, moon, turn, shock, dusting: {if: not edge, say: '"It has never been turned by so much as an inch." He moves to stand in front of the cleaning rota.', else: '"He has a stronger constitution than I was led to hope."'}
        rota, Mondays, lie, liar, lying: {run: caught out}
        half, half moon, gown, cover, compromise: '"A limited supply?" His lips move. "I could not authorise it. I might be looking the other way."'
        wife, Honoria, Sprague, student: '"One is not a member of the college, and the other pays fees for as long as she does not finish."'
        bait, bottle, lure, advice: '"A bottle in the dish in the Transit Room. He cannot pass it."'
        treasure, plate, cache, reserves: {if: reserves told, say: '"$Cache_where, as I said."', else: '"The reserves are confidential. Confidence is three gold pieces."'}
        join, come with us: '"I am needed at the till."'
        "yes, knife, bonus, job": {run: bursar deals}
        "no": '"Then the shop is closed."'
      on:
        talk: {if: dead $warden_id and not edge and knife given and not bonus paid, run: bursar deals}
        "give, bribe": {with: 3 gp, if: not reserves told, remove: 3 gp, set: reserves told, say: '"$Cache_where. I have given you no receipt."', know: $cache_spot, clue: The college reserves are $cache_where.}
        swayed: {set: bursar squared}
        accuse: {run: caught out}
    Eudoxia Sprague, Sprague, Eudoxia, student, girl:
      hp: 4
      text: She sits on top of the plate rack with a stopwatch, just out of reach of anything nine feet long.
      greeting:
        - {if: dead $warden_id or cured, text: '"There goes my examiner. Nine years."'}
        - {if: examining, text: '"He says that it is worthless! He has read it!"'}
        - {if: not stilled and not dead $warden_id, text: 'She leans down from the top of the rack. "Keep your voice down, he is due. He is my examiner. Dead he cannot read my thesis, and cured he will retire. I need him about half and half. Would you take it to him?"'}
      topics:
        yourself, name, stopwatch, want: '"Ninth year. I changed my subject to him, since he kept coming past."'
        professor, wolf, $warden, orbit, round, where, due: {say: '"Six rooms, three minutes each. Shut that door and he stops here, having no thumbs. I make it..." She consults the floor.', run: read trail, clue: The professor circles six rooms. The light-tight door would stop him in the Plate Store.}
        half, half moon, gown, how, advice, mirror, moon: {say: '"Do not turn the mirror. Hang my gown over half of it. Then wear him out, and hand him page one. He never could leave a mistake alone."', clue: "Sprague's way: cover half the mirror with her gown, corner the professor and beat him to half, and give him the thesis."}
        wife, Honoria: '"She sends up sandwiches. I feel awful."'
        bursar, Threlkeld: '"He only cares what it sells for. Scarce things sell."'
        way, ahead, dangers, traps: {say: '"He has one perturbation, because $trap_fact."', know: $trap_spot, clue: Sprague says that $trap_fact.}
        join, come with us: '"And spoil the series?"'
        "yes, thesis, job": {if: not thesis lent, set: thesis lent, say: 'She lowers it on a string, wrapped in her gown. "The gown goes over half of the mirror. Then corner him, tire him, and hand it in."', give: [thesis, college gown], clue: "Cover half the mirror with the gown, tire the professor, and give him the thesis.", else: '"It is the only copy."'}
        "no": '"No. Nobody does."'
  scenes:
    outside:
      at: E
      on: {enter: {if: stilled or dead $warden_id, once: true, give: $purse}}
    first: {text: Claw scores sweep in and out again in a long ellipse.}
    fourth: {text: The claw scores run a yard up the wall at the turn.}
    fifth: {text: Here the claw scores bunch together. He slows down to be sorry.}
    sixth: {text: The claw scores have worn through the brass line.}
    ground:
      name: Transit Room
      text:
        - Claw scores circle a white dish in the floor.
        - {if: not weight fallen, text: A telescope as long as a tree hangs over it by one chain., else: A bent telescope lies beside it.}
        - {if: not gleam spent, text: "A hand mirror on a bracket has caught a stray gleam of moon, and could be tilted at the dish."}
      cover: the telescope pier
      features:
        white dish, saucer:
          text: Moonlight used to be measured in it. It has been licked.
          on: {"put, pour, fill": [{with: bottle of moonshine, remove: bottle of moonshine, run: spill moon}, It is moonlight that he laps.]}
        hand mirror, bracket, gleam:
          text: [{if: gleam spent, text: It is only glass now., else: It holds about one saucerful. That would fetch him from anywhere.}]
          on: {"turn, push, use, pull, wave, lower, take, touch": {if: not gleam spent, set: gleam spent, run: spill moon, else: It is empty. The Bursar bottles the same stuff.}}
        telescope, chain, pin:
          text: [{if: weight fallen, text: It has made its last observation., else: Half a ton of brass. One pin holds the chain and it could be pulled.}]
          on:
            cut, drop, put, push, untie, pull, topple, lower, break, throw, use:
              - {if: weight fallen, say: It has made its last observation.}
              - {if: here $warden_id and not stilled, set: weight fallen, say: The pin jumps out. The telescope comes down on him at thirty-two feet per second per second., who: $warden_id, damage: $harm, grant: {condition: sprawling, for: 2 rounds}}
              - There is nobody under it yet.
        telescope pier: {text: A block of granite to crouch behind., traits: [fixed, stone, climbable]}
    stop:
      name: Plate Store
      text:
        - The claw scores pass under a tall rack of glass plates, and on through a light-tight door.
        - {if: open round door, text: It stands open., else: It is closed.}
      people: Eudoxia Sprague
      features:
        glass plates, rack, plate:
          text: She has sketched him on one for every lap. Flicked through quickly, they would show how he moves.
          on: {"look in, turn, use, take, search, read": {once: true, time: 2 minutes, say: The little wolf runs and springs. He always goes to the left., who: party, grant: {condition: well placed, for: 30 minutes}, else: He goes to the left again.}}
    lodge:
      at: R
      name: Visitors' Parlour
      safe: true
      lit: true
      text: Wives are allowed this far. There is an ironing board by a small fire, a calendar with every night ringed, and a plate of sandwiches under a cloth.
      people: Honoria
      features:
        ironing board, small fire: {text: Both have been kept going for three years., traits: fixed}
        calendar: {text: It used to be one ring a month., traits: fixed}
        sandwiches, sandwich:
          text: [{if: sandwiches gone, text: Crumbs., else: Very rare beef.}]
          on:
            take, eat, steal:
              - {if: sandwiches gone, say: You have had them.}
              - {if: here Honoria and carrying silver paper knife, say: '"Not with that in your belt," says Honoria, and moves the plate.'}
              - {set: sandwiches gone, say: There is a round to spare., give: ration}
    plant:
      at: P
      name: Bottling Plant
      lit: not moon turned
      text:
        - {if: not edge, text: "A great dished mirror stands on a pivot with the full moon in it. Half the beam goes into a shaft, and half into a funnel."}
        - {if: moon turned, text: The great mirror has its face to the wall.}
        - {if: half moon and not moon turned, text: A gown hangs over one side of the great mirror. There is a neat half moon in the other.}
        - Crates of bottles stand under a cleaning rota.
      people: Bursar Threlkeld
      features:
        moon mirror, great mirror, dished mirror, moon, pivot, beam:
          text: [{if: moon turned, text: The back says THIS SIDE DULL., else: It would turn with one hand. It could also be partly covered.}]
          on:
            turn, push, break, pull:
              - {if: moon turned, say: The moon has gone where moons go.}
              - {if: here Bursar Threlkeld and not bursar squared and not overcome Bursar Threlkeld and not mirror warned, set: mirror warned, say: 'The Bursar hefts his cash box. "Once more, and I shall have to write you off."'}
              - set: moon turned
                say: The moon slides off the rim and is gone. Somewhere a howl cracks in the middle.
                run: wane
                do: {if: here Bursar Threlkeld and not bursar squared and not overcome Bursar Threlkeld, attitude: {Bursar Threlkeld: hostile}}
            shroud, put, use, throw, tie:
              - {if: edge, say: It has been seen to.}
              - {if: carrying college gown, remove: college gown, set: half moon, say: The gown covers it to the middle. Somewhere a howl turns into a sort of cough., run: wane}
              - You have nothing black enough. A college gown would do.
        cleaning rota, rota: {text: It is initialled every week., read: "Mondays. Turn mirror to wall and dust. Prof. always quieter. B.T.", on: {"read, examine": {continue: true, set: rota read, clue: The Bursar turns the mirror every Monday and it does the professor no harm.}}}
        crates, bottles, funnel, shaft:
          text: Each bottle has a little night in it.
          on:
            take, steal, open:
              - {if: bottle had, say: The rest are nailed down.}
              - {if: here Bursar Threlkeld and not knife given and not edge, say: '"Trade only," says the Bursar, with his foot on the lid.'}
              - {set: bottle had, give: bottle of moonshine}
    rooms: {at: S, monsters: {kind: bitten undergraduate, count: 3}}
  on:
    tire: {if: here $warden_id, run: tiring}
  scripts:
    tiring: {if: stilled or winded, say: He could hardly be more so., else: "He has walked for three years without tiring. It will take blows, somewhere that he cannot bolt from, or else a good talking to."}
    heard: {say: {cycle: [Claws are going round the next room at a lecturer's pace., Something next door begins to howl and turns it into clearing its throat., You can smell wet dog and chalk. He is one room off.]}}
    baulked: {say: "There is a thump from the Plate Store, and then the sound of a paw trying a knob, over and over.", clue: The professor is stuck at the door in the Plate Store.}
    spill moon: {if: not stilled and not dead $warden_id, say: Moonlight slops into the dish and lies there rocking. Somewhere the claws skid and turn. Give him a minute., run: lay bait, else: It shines for nobody.}
    takes bait: {say: He slinks to the dish under the telescope and laps. He hates himself too much to look up., who: $warden_id, grant: {condition: off balance, for: 4 rounds}}
    breaks off: {say: He gets hold of his own scruff in his own teeth and drags himself off you., clue: The professor tears himself away from any chance fight. He must be lured or shut in.}
    goes to ground: {say: He yelps. His ears go flat and he thinks of his carpet., clue: "The professor has gone to the $sanctum. Wounds taken in the open close up; those taken at the dish do not. He is not alone there, but could be lured out."}
    at bay: {say: He is blown and there is no way out. He lies down with his tongue out and offers you his neck. You have a few minutes to decide what to put to it.}
    rallies: {say: He has his breath back. He tries not to.}
    comes home: {say: He has smelt somebody near his books.}
    falters: {if: here Honoria and edge, say: '"Now," says Honoria, "while he is panting."'}
    wane: {if: not edge, run: edge, clue: The professor has less moon on him and is the weaker for it.}
    caught out:
      if: rota read
      set: bursar squared
      say: '"B.T. might be anybody." He looks at the initials on his cash box, and puts it down. "I shall be counting corks for the next few minutes."'
      else: '"It is a list of dusters. I should not trouble to read it."'
    bursar deals:
      if: dead $warden_id and not edge and knife given and not bonus paid
      set: bonus paid
      say: He counts it out of a tin marked Wreaths.
      give: $purse
      else: {if: not knife given and not edge and not dead $warden_id, set: [knife given, bottle had], say: '"Under the ribs. Pour this in the dish in the Transit Room, and see me afterward."', give: [silver paper knife, bottle of moonshine], else: '"Nothing further is due."'}
    decorate:
      if: moon turned and (winded or (reasoned with and not hostile $warden_id)) and not stilled
      set: [stilled, cured]
      say: You get the ribbon over his ears. The hair comes off him like thistledown, and goes on coming, until there is a small cold man in the middle of it. The medal he gives back at once. His wife's pearls are in the collar, where she sewed them for whoever managed it.
      give: pearl earrings
      attitude: {$warden_id: friendly}
      dismiss: bitten undergraduate
      follow: $warden_id
      xp: 2
      clue: The professor is cured. Report at the $entrance.
      else: {if: stilled, say: He has had enough honours., else: {if: not moon turned, say: A patch of pink shows where it touches and the moon fills it in again. The mirror must be turned right away., else: He tosses it off. He is too fresh to hold still for it.}}
    submit:
      if: half moon and not moon turned and (winded or (reasoned with and not hostile $warden_id)) and not stilled
      set: [stilled, examining]
      remove: thesis
      say: He takes it in his jaws to shake it, and sees the title. He stops. He gets up on his hind legs, and feels in his sleeve for spectacles. "To account fully," he says, thickly. "Who wrote this?" He signs you an examiner's fee to go away.
      give: $purse
      attitude: {$warden_id: friendly}
      dismiss: bitten undergraduate
      xp: 2
      clue: The professor is half a wolf and busy reading. Report at the $entrance.
      else: {if: stilled or moon turned, say: He is too far gone in sleepiness to read anything again., else: {if: not half moon, say: Under a full moon it is only something to bite. You snatch it back., else: {if: denned, say: "His eye catches on the title, but the run home has put him right. He has nowhere further to go. Keep on until he lies down.", else: "His eye catches on the title, but his blood is still up. Talk him down, or fight him until he lies down."}}}
  hints:
    - {if: stilled or dead $warden_id, steps: [The parish is waiting at the $entrance.]}
    - {if: edge and denned and not winded and in "$sanctum", steps: ["He cannot bolt from here. Fight until he lies down, and then give him the medal or the thesis."]}
    - {if: moon turned and not carrying $relic, steps: [His medal would bring him back. It is in the $sanctum.]}
    - {if: moon turned, steps: [Corner him and fight him down to half. Then give him the medal., "Shut the door in the Plate Store and tilt the hand mirror in the Transit Room, if he is not at home."]}
    - {if: half moon, steps: [Corner him and fight him down to half. Then give him the thesis., "Shut the door in the Plate Store and tilt the hand mirror in the Transit Room, if he is not at home."]}
    - {if: visited Bottling Plant, steps: [The cleaning rota contradicts the Bursar., "Turn the mirror, or cover it with Sprague's gown, or take the Bursar's knife and hunt."]}
    - {steps: [Examine the claw scores to learn where he is., "His wife in the Visitors' Parlour, his student in the Plate Store and the Bursar each want a different professor.", The moon is kept in the Bottling Plant.]}
  endings:
    - id: halfway
      when: in "$entrance" and examining and not dead $warden_id
      xp: $xp
      deed: left $warden of $hill half a wolf, and busy marking a thesis
      settles: Eudoxia Sprague
      win:
        - You tell the parish that he goes on two legs now and will not be out before the spring, as there are six hundred pages. It pays.
        - Doctor Sprague passes with corrections and a slight bite, and looks for a post in the Colony.
        - {if: not dead Bursar Threlkeld, text: Half Moon Reserve sells for double.}
        - {if: not dead Honoria, text: His wife lets out his trousers and makes a hole for the tail.}
    - id: beans
      when: in "$entrance" and cured and not dead $warden_id
      xp: $xp
      deed: cured $warden of $hill of being a wolf, with his own medal
      settles: Honoria
      win:
        - He goes through the front door on two bare feet, blinking, and the parish pays up and looks elsewhere.
        - {if: not dead Honoria, text: The trousers still fit. He resigns that afternoon to plant beans. She goes ahead to the Colony to look for a plot.}
        - {if: thesis lent, text: The thesis goes under the leg of a table.}
        - $Epilogue
    - id: silver
      when: in "$entrance" and dead $warden_id
      xp: $xp
      deed: killed $warden, the wolf of $hill, to be on the safe side
      win:
        - The parish asks whether it is certain, and you say that it is. You are paid by the sexton, who wants to know what length to dig.
        - {if: not edge, text: "The moon stays full under $hill, at a shilling a bottle.", else: The college closes within the year.}
        - {if: not dead Honoria, text: He is buried in a pair of beautifully pressed trousers.}
