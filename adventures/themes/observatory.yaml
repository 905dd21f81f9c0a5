words:
  place: observatory
  folk: astronomers
  founder: <Magister Quoll|Hypatia Venn|Old Azimuth>
  hill: <Gnomon Hill|Starfall|Owl's Well|Nadir>
  key: winding key
  key_text: Brass, with a square socket and wings like a moth.
  gate: meridian gate
  gate_text: Brass hoops, one inside another.
  emblem: crescent moon
  password: <syzygy|perigee|parallax>
troubles:
  - the stars over the Colony have been coming out in the wrong order
  - the Colony's cocks have been crowing at midnight
  - shadows in the Colony have been pointing the wrong way
history: The astronomers dug down instead of building up, because from the bottom of a deep enough well you can see stars at noon.
scenery:
  walls, wall, stone, sums: Black slate, chalked with sums as high as an arm can reach.
  floor, ground, line: A brass line runs across it, due north.
  ceiling, roof: Pricked with little shafts, most of them blocked by nests.
stairs:
  text: A spiral stair goes down, with a number on each step.
  features: {"spiral stair, stairs, steps, number": They are all primes. It makes for an awkward stride.}
doors:
  - baize door: Padded, for the sake of those who sleep by day.
  - round hatch: It is painted as the full moon, with the handle for a nose.
  - brass shutter: {text: Verdigris has welded it., force: easy}
natives:
  moon moth, moth: {like: wick moth, text: "Pale green, wide as a book, and mad for any light."}
  wired skeleton, demonstrator: {like: skeleton, text: A teaching skeleton with its parts still labelled.}
  clockwork spider, spider: {like: giant spider, text: It was built to rule fine lines and has found a use for them., sound: a quick ticking}
  moonstruck fellow, fellow: {like: ghoul, text: He looked for too long. His eyes have phases.}
  star jelly, jelly: {like: grey ooze, text: "It fell one August, and has been creeping about since."}
  cold light: {like: wraith, text: It left its star before there were people and is not pleased with where it has ended up.}
  brass atlas, atlas: {like: iron sentinel, text: It has put down the globe.}
traps:
  - sign:
      text: A thin black line is burned across the floor $there.
      features: {"black line, burn, lens": {text: A lens in the roof is looking at it., traits: fixed}}
    trap: {name: burning glass, text: A shutter clicks and a needle of white light swings across you., found: A thread works the shutter of the lens., find: easy, damage: $harm, type: fire, acts: [follow, go, jump, touch]}
  - sign:
      text: Something sighs past the way $there, every so often.
      features: {"sigh, pendulum": It is large and keeps good time.}
    trap: {name: swinging weight, text: A brass ball the size of a calf comes out of the dark., found: It passes on a count of nine., find: easy, damage: $harm, type: blunt, acts: [listen, follow]}
supplies:
  - text: A cupboard is labelled NAKED LIGHTS, CONFISCATED.
    features: {cupboard: Visitors would keep bringing them.}
    items: 2 torches
  - text: A night observer's basket has been left on a stool.
    features: {"basket, stool": It was packed by somebody's mother.}
    items: [2 torches, 2 rations]
coffers:
  - text: A mahogany instrument case lies on the floor.
    features: {instrument case: {text: It has a very small and very good lock., pick: normal, force: easy}}
  - text: A hollow globe has a catch at the equator.
    features: {"hollow globe, catch": {text: The northern half is a lid., closed: true}}
treasures:
  - gilt astrolabe: It tells the time, the date and the height of anything that will stand still.
  - crystal lens: {plural: crystal lenses, slots: 0, text: Nine years of grinding. It comes in its own sock.}
  - silver moon globe, globe: The back is blank, except for a small question mark.
  - star atlas, book: {plural: star atlases, slots: 2, text: "Gold leaf on blue. The Bear has been drawn by somebody who had only had one described."}
  - lump of sky iron, meteorite: It is much colder than the room.
  - pocket sundial: {slots: 0, text: "Ivory, with a tiny compass and a tinier motto."}
entrances:
  Sundial Court:
    text: Steps lead down from the hilltop into a sunken court. Its sundial has <two shadows|a shadow that points at the sun>.
    features:
      sundial, shadow: {text: You check the sky and the sky is all right., read: I COUNT ONLY THE DARK HOURS.}
      steps, court, hilltop, daylight: The way home.
  Broken Dome:
    text: A copper dome has split like a chestnut, and lets in the day. Jackdaws have filled the gears with sticks.
    features:
      gears, sticks, jackdaws: {text: The nests turn a little every hour., traits: [fixed, metal]}
      copper dome, day, daylight: The way home.
outer:
  Cloak Room:
    text: Quilted night coats hang in a row, each with a hot brick in the pocket. All the lamps have red glass.
    hiding: in the pocket of a night coat
    leads: [Breakfast Room, Lecture Hall]
    features:
      night coats, pocket, brick: Every collar is worn through at the back, from looking up.
      lamps, red glass: Dry. They made everybody look well.
  Lecture Hall:
    text: Steep benches look down on a table, where an orange and a candle have been set up to explain something. The orange has shrunk to a nut.
    hiding: under the back bench
    cover: the benches
    features:
      steep benches, bench: The back row is carved with a better theory.
      table, orange, candle: A pin in the orange is labelled YOU.
  Breakfast Room:
    text: The table is laid for breakfast, and the clock says dusk. Somebody has worked a proof across the cloth and onto a napkin.
    hiding: in the coffee pot
    leads: Day Dormitory
    features:
      coffee pot, table, clock: It holds three gallons.
      proof, cloth, napkin: The last step is under a blob of marmalade.
  Day Dormitory:
    text: Box beds line the room, with shutters and black curtains. A stuffed cockerel hangs from the ceiling by its neck.
    hiding: under a pillow
    features:
      box beds, pillow, shutters, curtains: Each has a sleeping mask on a hook.
      stuffed cockerel: It was a warning to the others.
  Grinding Shop:
    text: A disc of glass as wide as a cartwheel lies on a post, with a path worn round it. Jars of grit go from gravel to something like smoke.
    hiding: in the finest grit
    leads: Horoscope Office
    features:
      jars, grit: The last is labelled Do Not Breathe Near.
      disc, glass, post, path: {text: "Twelve years' work, with one thumbprint in the middle.", traits: [heavy, round, fragile, shiny]}
  Horoscope Office:
    text: This is the room that paid for the rest. Three drums of paper slips stand behind a counter, marked Love, Money and Journeys.
    hiding: in the Money drum
    features:
      drums, counter, Love drum, Money drum, Journeys drum: {text: The astronomers took turns in a false beard., on: {turn: 'A slip drops out. It says, "Beware of a tall, dead stranger."'}}
      paper slips, horoscope: {text: They were written in batches., read: You will go on a short journey underground., on: {take: 'It says, "You will meet with an obstacle." You put it back.'}}
  Owl Loft:
    text: Perches cross the room, over a deep carpet of pellets. The owls carried notes between the instruments, when they felt like it.
    hiding: under the pellets
    features:
      pellets, carpet, perches, notes: Mouse bones, and here and there an important result.
middle:
  Orrery:
    text: Brass planets hang on arms from a great spindle, and you have to duck between them. There is one more than you were taught.
    hiding: inside the hollow sun
    cover: the spindle
    leads: [Clock Room, Computing Room]
    features:
      hollow sun, spindle, arms: {text: It has a door for the candle., on: {turn: The heavens lurch forward a week.}}
      brass planets, planet: The extra one is black, and was added in a hurry.
  Computing Room:
    text: Forty stools face forty slates. Each clerk did one step of the sum and passed it left, and the last slate says <only NO|THURSDAY>.
    hiding: behind the last slate
    leads: Chart Room
    features:
      slates, slate, stools, sum: You can see where the handwriting starts to shake. It is about the thirtieth.
  Clock Room:
    text: A water clock climbs the wall in a stair of bowls. It is still going, on a leak from the roof.
    hiding: in the top bowl
    sound: A drip, exactly once a second.
    features:
      bowls, water clock, leak: {text: It has lost four minutes in a century., water: true}
  Chart Room:
    text: Shallow drawers hold the whole sky, a square at a time. One chart is pinned out on the table, with a hole rubbed in it.
    hiding: at the back of a drawer
    features:
      shallow drawers, drawer: The southern ones are mostly guesswork and sea serpents.
      chart, table, hole: Somebody kept moving one star.
  Dark Chamber:
    text: A white table stands under a pinhole in the roof. On it, very faint, is a moving picture of the hill outside.
    hiding: under the rim of the table
    features:
      white table, rim, pinhole: Dished like a saucer.
      moving picture, hill: {text: "You can see yourselves, just arriving.", traits: intangible}
  Cabinet of Falls:
    text: Things that have dropped from the sky are ranged on shelves. There are black stones, a jar of frogs and a <boot|small anchor>.
    hiding: behind the jar of frogs
    features:
      jar, frogs, shelves: Each is labelled with the date and whom it hit.
      black stones, boot, anchor: All slightly melted on one side.
  Quadrant Hall:
    text: A marble arc sweeps from floor to roof, ruled finer than hair. A padded chair runs up it on a ratchet.
    hiding: in the padding of the chair
    distance: far
    features:
      padded chair, padding, ratchet: It has a strap for the head.
      marble arc: One degree has been kissed, or bitten.
inner:
  Star Well:
    text: You stand at the bottom of a shaft with a coin of night at the top. A couch is placed exactly under it.
    hiding: under the couch
    leads: Mercury Pool
    features:
      couch: The dent in it has its arms folded.
      shaft, night, stars: Three stars are showing. One of them moves aside as you look.
  Mercury Pool:
    text: A round basin of quicksilver turns slowly in the floor. It shows the roof, enormously near.
    hiding: under the kerb of the basin
    features:
      basin, kerb, quicksilver, mercury: {text: An iron key would float in it. Those who tended it lost their teeth., on: {drink: You think better of it.}}
  Hall of Errors:
    text: Discarded models of the universe are stored here under dust sheets. You can make out a turtle, an onion and a sort of mangle.
    hiding: under the turtle
    cover: the models
    features:
      turtle, models, dust sheets, onion, mangle: {text: "The mangle gave the best predictions, which upset everyone.", traits: [heavy, flammable]}
  Listening Room:
    text: A horn as big as a hay wain narrows down to an ivory earpiece. Music paper lies all round it.
    hiding: in the throat of the horn
    features:
      horn, throat, earpiece: {text: It is aimed at the sky., on: {listen: "One enormous chord, held. Somebody in it is flat."}}
      music paper: The same note, for six hundred pages.
  Eclipse Room:
    text: A black disc hangs on wires in front of a gold one. It is colder in the shadow than it has any right to be.
    hiding: behind the black disc
    features:
      black disc, gold disc, wires, shadow: {text: "There is frost on the floor, in a perfect circle.", traits: [heavy, hanging, metal]}
hidden:
  Heretic's Study:
    text: A tiny model on the desk has the sun in the middle. A cloth lies ready to throw over it.
    features: {"tiny model, desk, cloth, sun": It has only six wheels and it works perfectly.}
  Sun Room:
    text: Mirrors bring a spot of real daylight down to a deck chair. One of the astronomers had a secret vice.
    lit: true
    features: {"deck chair, mirrors, daylight, spot": There is a straw hat under it.}
stories:
  - title: <The Fallen Star of|The Guest at|What Came Down at> $hill
    words:
      warden: the Fallen Star
      epilogue: That night there is one more star over $hill, low down and a little unsteady.
    intro: The astronomers of $hill wanted a closer look at a star, and built a lens so strong that it fetched one. They chipped a piece off it to study. It has not been able to get back up.
    history: the astronomers pulled down a star and broke off one of its points, and it cannot rise without it
    fact: the Fallen Star would go straight back up, if it were given its missing point
    relic: {"great lens": {plural: great lenses, text: "Whatever you look at through it comes an inch nearer."}}
    keepsake: {"star's point, splinter": {slots: 0, text: "A splinter of white light, as long as a finger. It tugs gently downward."}}
    mentions: [point, splinter]
    warden:
      Fallen Star, star:
        text: It is about the size of a calf, and limps on four points. There should be five.
        lore: It cannot rise with a point missing.
        tags: fearless
        blow: {name: white ray, type: fire}
        meet: The star flinches from your eyes, and flares. It has been looked at enough.
        peace: The point clicks home. The star turns once like a wheel, and goes up the shaft with everything that it had drawn to it.
    omen:
      text: A hard white light comes and goes $there.
      features: {"white light": "It twinkles. Close to, that is horrible. Rest before you go on."}
    sanctum:
      Focus:
        text: Every shaft and mirror in the hill points at this spot. The floor has melted to glass, round a pair of very long tongs.
        lit: true
        features:
          glass, tongs: {text: There is a glove still holding the tongs., traits: fixed}
          shaft, mirrors: It goes straight up, and is scorched all the way.
    records:
      - text: An observing log lies open.
        features: {observing log: {text: Red ink., read: "Monday, star very clear. Tuesday, star remarkably clear. Wednesday, star in cellar."}}
        clue: The astronomers pulled a star down into the hill.
      - text: A specimen label lies on the floor.
        features: {specimen label: {text: Singed., read: "Point, one, from star. It keeps trying to get back to the rest, so I have hidden it."}}
        clue: A point broken from the star is hidden in the observatory.
      - text: A diagram is chalked here, next to a man-shaped scorch.
        features: {"diagram, scorch": {text: A star with five points and an arrow going up., read: With four it cannot balance. Give it the fifth. I shall go and explain this to it.}}
        clue: Giving the Fallen Star its point would let it rise.
  - title: <The End of the World at|The Last Sum of|Doomsday at> $hill
    words:
      warden: Doctor <Almagest|Ferrule|Nocturne>
      epilogue: The sun comes up over $hill, as it was always going to.
    intro: $Warden of $hill proved that the world would end on a Thursday, and sealed the college in to wait. When it did not, the Doctor concluded that it had, and that anyone still walking about must be tidied away.
    history: $warden proved that the world had ended, and a junior clerk found the slip in the sum but was afraid to say
    fact: $warden respects nothing but arithmetic, and would give up if shown the corrected sum
    relic: {"golden orrery": "It fits in a hat, and ticks."}
    keepsake: {"corrected sum, correction": {slots: 0, text: "A child's slate, with one figure ringed.", read: Please sir you did not carry the one.}}
    mentions: [carry the one, error, mistake, slate, sum, line 4006]
    warden:
      $warden, doctor:
        proper: true
        text: A gown, a skullcap and a pair of spectacles, with very little holding them apart.
        lore: The Doctor has never been able to resist checking a sum.
        tags: [undead, fearless, person]
        blow: {name: brass dividers, type: point}
        meet: '"You are a rounding error," says the Doctor.'
        peace: The Doctor checks it three times. "Then there is lots of time," the Doctor says, and having none left, falls in a heap with all the faculty.
    omen:
      text: Chalk is squeaking somewhere $there.
      features: {"chalk, squeaking": It is crossing things out. Rest before you go on.}
    sanctum:
      Last Study:
        text: One sum goes round the walls eleven times and ends in a nought. A calendar on the desk has nothing after Thursday.
        cover: the desk
        features:
          sum, nought: It is beautiful work. You would believe it yourself.
          calendar, desk: The other pages have been cut out with a razor.
    records:
      - text: A notice is pinned up here.
        features: {college notice: {text: On the best paper., read: The world will end on Thursday. Library books must be returned by Wednesday.}}
        clue: $Warden proved that the world would end.
      - text: A paper dart has lodged overhead.
        features: {paper dart: {text: You can read it from here., traits: high, read: "It is wrong on line 4006!! I did it again on my slate. I have hidden it, he would kill me."}}
        clue: A clerk hid a slate with the corrected sum in the observatory.
      - text: The college rules hang in a frame.
        features: {"college rules, frame": {text: There is only one., read: Any member who is shown an error shall stop what he is doing.}}
        clue: Showing $warden the corrected sum would stop all this.
  - title: <The Full Moon of|The Wolf of|Moonset at> $hill
    words:
      warden: Professor <Lupin|Garou|Varg>
      epilogue: That night the moon over $hill is a thin, embarrassed crescent.
    intro: To study the full moon at leisure, the college at $hill trapped some in a mirror and kept it. Nobody had asked $warden why he always took those nights off.
    history: the college bottled the full moon in a mirror, and $warden has not been able to change back since
    fact: $warden would curl up and sleep if the moon mirror were turned away or broken
    relic: {"silver moon medal, medal": He won it and has never been able to pick it up.}
    deed:
      text: A great dished mirror stands here, with the full moon in it.
      features: {"moon mirror, dished mirror, moon": It is beaming down a shaft in the floor. The mirror is on a pivot and could be turned.}
      verbs: [turn, push, break]
      say: The moon slides off the rim and is gone. Far below, a howl turns into a yawn.
      hint: Turn the moon mirror.
    warden:
      $warden, professor, wolf:
        proper: true
        text: Nine feet of wolf, in the collar and one sleeve of a gown.
        lore: He has been awake for as long as the moon has been full.
        tags: [fearless, person]
        blow: {name: bite, type: point}
        meet: He looks dreadfully sorry, and comes over the desk.
    omen:
      text: Grey hair is caught all round the way $there.
      features: {grey hair: It is at the height of your head. Rest before you go on.}
    sanctum:
      Professor's Rooms:
        text: A disc of moonlight lies on the carpet. The furniture has been chewed, except for the bookcase, which has been carefully gone round.
        lit: true
        features:
          moonlight, disc, carpet: {text: It comes down a shaft and cannot be got away from., traits: intangible}
          bookcase, furniture: One book has been taken down and nosed open at Remedies.
    records:
      - text: A duty list hangs here.
        features: {duty list: {text: Twelve entries are circled., read: "$Warden again begs to be excused on the 14th, for family reasons."}}
        clue: $Warden was always absent at the full moon.
      - text: A triumphant memorandum is pinned here.
        features: {memorandum: {text: Three exclamation marks., read: We have caught it in the big mirror! Full moon every night! We shall shine it into the Professor's rooms as a surprise!}}
        clue: The college shone a captive full moon into the professor's rooms.
      - text: Letters have been clawed into the slate.
        features: {"letters, claw marks": {text: The spelling is perfect., read: Kindly turn the mirror round. I am so tired.}}
        clue: Turning the moon mirror would let $warden sleep.
  - title: <The Answer from|The Caller at|The Signal of> $hill
    words:
      warden: the Visitor
      epilogue: A green spark goes up from $hill, hesitates, and turns left at the Plough.
    intro: For forty years the astronomers of $hill flashed a greeting at the sky. Something came. They had worked out how to say hello, and it has not occurred to it that the conversation is over.
    history: the college called something down from the sky, and it thinks that taking people apart is small talk
    fact: the Visitor is very polite, and would leave at once if anyone said its word for goodbye
    relic: {"visitor's gift, gift": It has five sides from the front and four from the back.}
    word:
      word: <oolua|thrrp|ixnay>
      text: A card index has been spilled here, and one card is ringed in red.
      features: {"ringed card, card index": {text: A dictionary in progress., read: '"$Word". It said this to the cook and left the room. Goodbye?'}}
    warden:
      Visitor:
        text: It is like an umbrella, a squid and a chord, and it is delighted to meet you.
        lore: It has not been told goodbye.
        tags: fearless
        blow: {name: friendly feeler, type: magic}
        meet: '"HELLO," it says, in the voices of several astronomers, and reaches in to shake your liver.'
        peace: It says the word back, folds up along lines that were not there, and leaves with its luggage.
    omen:
      text: The corners $there do not add up.
      features: {corners: There is one too many. Rest before you go on.}
    sanctum:
      Reception Room:
        text: A banner says WELCOME over a table of sandwiches. The welcoming committee has been laid out by size of part.
        features:
          banner, table, sandwiches: It ate the plates.
          committee, parts: It was clearly meaning to put them back.
    records:
      - text: A signal book lies open.
        features: {signal book: {text: Forty years of the same entry., read: "Sent hello. Sent hello. Sent hello. Oh."}}
        clue: Something answered the college's signal.
      - text: A linguist's note is stuck up here.
        features: {"linguist's note": {text: Hurried., read: It is not hostile. It is chatting. I am keeping its words on cards.}}
        clue: A linguist kept the Visitor's words on cards.
      - text: One line is chalked on the wall, and trails off toward the floor.
        features: {"line, chalk": {text: The chalk is still at the bottom., read: somebody find the card for GOODBYE and say it}}
        clue: Saying goodbye in its own tongue would send the Visitor home.
