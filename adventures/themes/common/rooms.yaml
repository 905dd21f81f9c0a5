# Rooms that any place might have, for dungeons that outgrow their theme's own. $folk are those who built it.
qualifiers: [Old, Little, Far, Lesser, Cold, Low, Back, Long, Narrow, Dim, Second, Spare]

rooms:
  Crooked Passage:
    text: The passage bends round a <boulder|knot of black rock> that the $folk could not shift. Their chisel is still stuck in it.
    hiding: in the gap behind the rock
    features:
      rock, boulder, knot, gap: {text: They gave it a week and then went round. There is a narrow gap behind it., traits: [fixed, stone]}
      chisel:
        text: It is in up to the shoulder, and its head has been beaten flat.
        on: {"take, pull, turn, shake, force": "It does not stir. The $folk tried that too.", "knock, break": It rings. The rock is no smaller.}
  Pillared Hall:
    text: <Six|Eight|Five> pillars hold up the roof, helped by a good many props. Grit sifts down when you speak.
    hiding: at the foot of a prop
    cover: the pillars
    features:
      props, timbers: {text: Old timbers wedged in anyhow. Every one is bowed., traits: [fixed, long, flammable]}
      pillars, columns: Each is cracked across. The props are doing most of it.
      grit: {text: It comes from a crack that runs the length of the roof., traits: [heap, gritty]}
  Dry Cistern:
    text: Steps go down the side of an empty tank. Tide lines mark each year that the $folk had less to drink.
    hiding: in the drain
    features:
      tank, drain, cistern: {text: It is dry to the bottom. The drain is about as wide as an arm., traits: [fixed, stone, hollow, climbable]}
      steps: {text: They go to the floor of the tank and no further., traits: [fixed, stone, climbable]}
      tide lines, marks: {text: The lowest line is an inch from the drain., traits: fixed}
  Lumber Room:
    text: Everything that the $folk meant to mend is heaped here. A three-legged chair stands on top like a flag.
    hiding: under the heap
    features:
      heap, junk, lumber, buckets: {text: "Buckets without bottoms, and bottoms without buckets.", traits: [heap, hard, flammable, climbable]}
      three-legged chair: The fourth leg is tied to the back so as not to get lost.
  Root Gallery:
    text: Roots have come through the roof and hang to the floor in a <white|hairy|dripping> curtain. You part them as you go.
    hiding: among the roots
    features:
      roots, curtain: {text: They lean a little toward your warmth., traits: [hanging, long, binding, climbable, flammable]}
  Bare Cell:
    text: There is a plank bed and nothing else. Somebody has counted <ninety|four hundred|eleven> days on the wall.
    hiding: under the plank
    features:
      plank bed: One board on two blocks. It is too short for anyone.
      count, days, tally, strokes, marks: {text: The last stroke trails down to the floor., read: "Strokes in fives, and no name.", traits: fixed}
  Washroom:
    text: A stone trough runs along one side, under a row of pegs. One towel is still up, as stiff as a slate.
    hiding: behind the trough
    features:
      stone trough: It is dry. A ring of grey scum goes round it.
      pegs: {text: The $folk had one peg each and one towel between them., traits: fixed}
      towel: It has kept the print of the last face.
  Fallen Hall:
    text: Half the roof is on the floor. A path winds through the rubble, marked with little cairns.
    hiding: inside the third cairn
    cover: the rubble
    features:
      cairns, cairn: Whoever built the cairns had small hands and plenty of time.
      rubble: Blocks and plaster. It has finished falling.
      path: {text: It is one foot wide and gets you across the room., traits: fixed}
  Unfinished Room:
    text: The $folk had dressed three walls of this room when they stopped. A scaffold leans on the fourth.
    hiding: in the mason's bucket
    features:
      mason's bucket, mortar, trowel: {text: It stands at the foot of the scaffold. The mortar has set with the trowel in it., traits: [heavy, hard, vessel]}
      scaffold, scaffolding: Poles and one plank. It leads up to bare rock.
  Guard Post:
    text: A stool stands by a loophole. A game of <noughts and crosses|fox and geese> is scratched on the sill.
    hiding: under the sill
    features:
      sill, ledge: {text: A slab worn hollow by elbows., traits: [fixed, stone]}
      loophole, slit: {text: It looks out on solid rubble., traits: [fixed, stone]}
      stool: One leg is short. It would have kept a sentry awake.
      game, noughts and crosses, fox and geese: {text: One move from the end., traits: fixed, on: {"play, write": You scratch in the last move. It is a draw.}}
  Dripping Vault:
    text: Water falls from the roof into <nine|a dozen|thirty> pots and pans, each on its own note. All of them overflowed long ago.
    hiding: in the biggest pan
    sound: Drips, very nearly making a tune.
    features:
      pots, pans, water: {text: They are brim full of clear water. Lime has grown over them like candle wax., water: true, traits: [fixed, metal, vessel, noisy]}
  Hall of Names:
    text: The names of the $folk are cut in columns from floor to roof. The last few are only chalked.
    hiding: behind a loose tablet
    features:
      names, columns, tablet: {text: The names are cut on stone tablets. One tablet rocks when you touch it., read: "Hundreds of names, and none that you know. The chalked ones are all in the same handwriting.", traits: [fixed, stone]}
      chalked names, chalk: {text: "There are seven, low down.", read: They are all in the same handwriting. The last is not finished., traits: fixed}
  Bat Roost:
    text: The floor is soft with droppings, and the roof <stirs|rustles> with bats. The air stings your eyes.
    hiding: under the droppings
    smell: Ammonia.
    features: {"droppings, guano": Ankle deep and crawling with beetles., "bats": {text: Thumb-sized and not interested in you., traits: [alive, high]}}
  Cold Hearth:
    text: A fireplace takes up one whole wall, with a settle drawn close. The $folk burned the other settle.
    hiding: up the chimney
    features:
      fireplace, chimney, hearth, flue: {text: Long cold. The chimney narrows to a slot not far up., traits: [fixed, stone, hollow]}
      ash, ashes, nails: {text: The ash is full of nails., traits: [heap, gritty, staining]}
      settle, bench: Worn to the shape of three people.
  Statue Niche:
    text: The passage swells round a statue of $founder. The nose has been rubbed bright for luck.
    hiding: behind the statue
    features:
      statue, $founder: It was carved by someone who wanted to go on being paid. It stands a little out from the wall.
      nose: {text: Rubbed to a shine and a good deal shorter., traits: fixed, on: {"rub, touch, kiss": You rub it for luck. So did all the $folk., "push, pull, turn": It is only a nose.}}
  Well Room:
    text: A well takes up the middle of the floor. Its rope has been hauled up and cut, and a table weighed down over the mouth.
    hiding: in the well bucket
    features:
      well bucket: It stands on the floor with a little slime in it.
      cut rope: {text: A few rotten yards. The cut is on the wet end., traits: [fixed, binding, flammable]}
      well, mouth, shaft:
        text: Through the gap at the edge of the table you can see black water, a long way down.
        on:
          open, enter, descend, climb: The table is weighed down with half a wall, and there is only water under it.
          listen: Water laps, though there is nothing to stir it.
      table, weights: {text: It is loaded with building stone. It has been lifted from underneath at least once., traits: [fixed, flammable], on: {"lift, push, pull, take, remove, topple": It shifts an inch. Something below pulls it back.}}
  Mushroom Cellar:
    text: Trays of black earth are stacked to the roof. The crop has gone on without the $folk, and <has reached the door|now has a crop of its own>.
    hiding: under the bottom tray
    smell: Wet earth.
    features:
      trays, tray, earth: The lowest have been eaten by the ones above.
      crop, mushrooms, fungus: {text: They are grey and smell of drains. They turn slowly to follow your light., traits: [heap, soft, foul]}
  Painted Room:
    text: Somebody who missed the outdoors has painted a window here, with hills in it. Real curtains hang on each side.
    hiding: in the hem of a curtain
    features:
      curtains, hem: They have faded on the side toward the paint.
      window, hills, painting, road, figure: {text: It is paint on solid wall. A small figure on the road is walking away., traits: [fixed, stone], on: {"open, enter, climb, knock": Your knuckles meet the wall.}}
  Barricade:
    text: Benches and barrels are piled across one corner, facing inward. Behind them is a neat row of <five|seven> helmets.
    hiding: under the last helmet
    cover: the barricade
    features:
      helmets, helmet, row: {text: Rusted thin. The chin straps are still done up., traits: [loose, metal, hard, vessel]}
      barricade, benches, barrels: {text: The barrels are empty. It was never attacked from the front., traits: [heavy, flammable, climbable]}
  Echoing Room:
    text: The roof is a smooth bowl, and your whisper comes back from behind you. A stool marks the spot where the $folk sat to overhear each other.
    hiding: under the stool
    features:
      stool, spot: {text: The seat is worn to a shine., on: {sit: You can hear your own stomach from across the room., take: It is pegged to the floor so that nobody should lose the spot.}}
      bowl, dome, whisper, echo: {text: It is beautifully made. It gathers every sound in the room and drops it on the stool., traits: [fixed, high, stone], on: {listen: You hear yourselves listening.}}
  Cold Store:
    text: Hooks hang in rows over a slate shelf. One cheese remains, and has outlasted everything that tried it.
    hiding: behind the cheese
    features:
      cheese: {text: It is as hard as a kerb. There is the tip of a knife in it., traits: [heavy, hard, round], on: {"eat, taste, cut": You make no mark on it. You are not the first., take: It has set fast to the slate.}}
      slate shelf: {text: Cold and bare but for the cheese., traits: [fixed, stone, cold]}
      hooks, rows: All empty. One is swinging slightly.
  Burnt Room:
    text: Everything here is charcoal, and has kept its shape. A charcoal book lies open on a charcoal desk.
    hiding: under the ash of the desk
    smell: Old smoke.
    features:
      desk, ash, charcoal: {text: It was very quick. The desk would fall to ash at a breath., traits: [heap, fragile, gritty, staining]}
      book, page: {text: The ink shows silver on the black., read: Now add the second powder., on: {"take, turn, open, close": A corner falls to dust at your touch. It can be read where it lies or not at all.}}
  Cobweb Hall:
    text: Webs hang in grey sheets, like washing. A tunnel has been burned through them at the height of a torch.
    hiding: inside a wrapped bundle
    distance: close
    features:
      wrapped bundle, cocoon: {text: It hangs in the webs and is about the size of a dog. It has been dry for years., traits: [hanging, soft, sticky, flammable]}
      webs, sheets, cobwebs: Old and thick with dust. A wrapped bundle hangs among them.
      burned tunnel: {text: The burning stops halfway across. The webs beyond it part easily enough., traits: fixed}
  Little Shrine:
    text: A shelf holds a god for every need that the $folk had. The one for getting out of places is worn down to a stub.
    hiding: behind the gods
    features:
      gods, god, idols, shelf: {text: Clay and thumb-sized. Several have been turned to face the wall., traits: [loose, small, fragile], on: {pray: You go along the row. None of them looks like the right department., take: They are stuck down with years of candle wax.}}
      stub, worn god: {text: It has been rubbed until it has no face., traits: fixed, on: {"rub, touch, pray": You add your thumb to all the others. It cannot hurt.}}
  Map Room:
    text: A model of these halls stands on a trestle, made from <bread|clay|candle ends>. It shows one room more than was built, with a pin in it.
    hiding: under the model
    features:
      model, trestle, map: {text: Mice have made some alterations. It is no use now for finding the way., traits: [heavy, fragile]}
      pin, extra room: {text: The pin has no label. The room that it marks has no door., traits: [loose, small, sharp, metal]}
  Sunken Room:
    text: The floor has tipped like a deck, and everything has slid to the low end. A plumb line hangs from the roof, at what feels like the wrong angle.
    hiding: at the bottom of the pile
    features:
      pile, bed, stove: {text: "A bed, a stove and a great many marbles.", traits: [heavy, climbable]}
      marbles: {text: Clay ones. They have all found the lowest corner., traits: [heap, small, round, slippery]}
      plumb line, bob: The line is true and the room is not. Somebody was keeping a record.
  Quiet Room:
    text: There is nothing here but a broom, and the floor has been swept. It was done today.
    hiding: among the twigs of the broom
    features:
      broom, twigs: Birch twigs on an ash handle. The handle is warm.
