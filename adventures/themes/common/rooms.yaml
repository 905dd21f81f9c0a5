# Rooms that any place might have, for dungeons that outgrow their theme's own. $folk are those who built it.
qualifiers: [Old, Little, Far, Lesser, Cold, Low, Back, Long, Narrow, Dim, Second, Spare]

rooms:
  Crooked Passage:
    text: The passage bends round a <boulder|knot of black rock> that the $folk could not shift. Their chisel is still stuck in it.
    hiding: in the gap behind the rock
    features: {"rock, boulder, knot, chisel": {text: They gave it a week and then went round., traits: [fixed, stone]}}
  Pillared Hall:
    text: <Six|Eight|Five> pillars hold up the roof, helped by a good many props. Grit sifts down when you speak.
    hiding: at the foot of a prop
    cover: the pillars
    features: {"pillars, props, grit": The props are doing most of it.}
  Dry Cistern:
    text: Steps go down the side of an empty tank. Tide lines mark each year that the $folk had less to drink.
    hiding: in the drain
    features: {"tank, drain, steps, tide lines": {text: The lowest line is an inch from the drain., traits: [fixed, stone, hollow, climbable]}}
  Lumber Room:
    text: Everything that the $folk meant to mend is heaped here. A three-legged chair stands on top like a flag.
    hiding: under the heap
    features: {"heap, chair": "Buckets without bottoms, and bottoms without buckets."}
  Root Gallery:
    text: Roots have come through the roof and hang to the floor in a <white|hairy|dripping> curtain. You part them as you go.
    hiding: among the roots
    features: {"roots, curtain": They lean a little toward your warmth.}
  Bare Cell:
    text: There is a plank bed and nothing else. Somebody has counted <ninety|four hundred|eleven> days on the wall.
    hiding: under the plank
    features: {"plank bed": Too short for anyone., "count, days, tally": {text: The last stroke trails down to the floor., traits: fixed}}
  Washroom:
    text: A stone trough runs along one side, under a row of pegs. One towel is still up, as stiff as a slate.
    hiding: behind the trough
    features: {"stone trough": A ring of grey scum goes round it., "pegs, towel": The $folk had one peg each and one towel between them.}
  Fallen Hall:
    text: Half the roof is on the floor. A path winds through the rubble, marked with little cairns.
    hiding: inside the third cairn
    cover: the rubble
    features: {"cairns, rubble, path": Whoever built the cairns had small hands and plenty of time.}
  Unfinished Room:
    text: The $folk had dressed three walls of this room when they stopped. A scaffold leans on the fourth.
    hiding: in the mason's bucket
    features: {"scaffold, bucket, trowel": The mortar has set with the trowel in it.}
  Guard Post:
    text: A stool stands by a loophole. A game of <noughts and crosses|fox and geese> is scratched on the sill.
    hiding: under the sill
    features: {"loophole, sill, stool": It looks out on solid rubble., "game": One move from the end.}
  Dripping Vault:
    text: Water falls from the roof into <nine|a dozen|thirty> pots and pans, each on its own note. All of them overflowed long ago.
    hiding: in the biggest pan
    sound: Drips, very nearly making a tune.
    features: {"pots, pans, water": {text: Lime has grown over them like candle wax., water: true}}
  Hall of Names:
    text: The names of the $folk are cut in columns from floor to roof. The last few are only chalked.
    hiding: behind a loose tablet
    features: {"names, columns, tablet, chalk": {text: One tablet rocks when you touch it., read: The chalked names are all in the same handwriting.}}
  Bat Roost:
    text: The floor is soft with droppings, and the roof <stirs|rustles> with bats. The air stings your eyes.
    hiding: under the droppings
    smell: Ammonia.
    features: {"droppings": Ankle deep., "bats": {text: Thumb-sized and not interested in you., traits: [alive, high]}}
  Cold Hearth:
    text: A fireplace takes up one whole wall, with a settle drawn close. The $folk burned the other settle.
    hiding: up the chimney
    features: {"fireplace, chimney, hearth, ash": The ash is full of nails., "settle": Worn to the shape of three people.}
  Statue Niche:
    text: The passage swells round a statue of $founder. The nose has been rubbed bright for luck.
    hiding: behind the statue
    features: {"statue, nose, $founder": It was carved by someone who wanted to go on being paid.}
  Well Room:
    text: A well takes up the middle of the floor. Its rope has been hauled up and cut, and a table weighed down over the mouth.
    hiding: in the well bucket
    features: {"well bucket, rope": The cut is on the wet end., "well, table, mouth": It has been lifted from underneath at least once.}
  Mushroom Cellar:
    text: Trays of black earth are stacked to the roof. The crop has gone on without the $folk, and <has reached the door|now has a crop of its own>.
    hiding: under the bottom tray
    smell: Wet earth.
    features: {"trays, tray, earth": The lowest have been eaten by the ones above., "crop, mushrooms": They turn slowly to follow your light.}
  Painted Room:
    text: Somebody who missed the outdoors has painted a window here, with hills in it. Real curtains hang on each side.
    hiding: in the hem of a curtain
    features: {"curtains, hem": They have faded on the side toward the paint., "window, hills": A small figure on the road is walking away.}
  Barricade:
    text: Benches and barrels are piled across one corner, facing inward. Behind them is a neat row of <five|seven> helmets.
    hiding: under the last helmet
    cover: the barricade
    features: {"helmets, helmet, row": The chin straps are still done up., "benches, barrels": It was never attacked from the front.}
  Echoing Room:
    text: The roof is a smooth bowl, and your whisper comes back from behind you. A stool marks the spot where the $folk sat to overhear each other.
    hiding: under the stool
    features: {"stool, spot": The seat is worn to a shine., "bowl, whisper": {text: It is beautifully made., on: {listen: You hear yourselves listening.}}}
  Cold Store:
    text: Hooks hang in rows over a slate shelf. One cheese remains, and has outlasted everything that tried it.
    hiding: behind the cheese
    features: {"cheese, slate shelf": There is the tip of a knife in it., "hooks, rows": One is swinging slightly.}
  Burnt Room:
    text: Everything here is charcoal, and has kept its shape. A charcoal book lies open on a charcoal desk.
    hiding: under the ash of the desk
    smell: Old smoke.
    features: {"desk, ash, charcoal": It was very quick., "book": {text: The ink shows silver on the black., read: Now add the second powder.}}
  Cobweb Hall:
    text: Webs hang in grey sheets, like washing. A tunnel has been burned through them at the height of a torch.
    hiding: inside a wrapped bundle
    distance: close
    features: {"webs, sheets, tunnel, bundle": The burning stops halfway across.}
  Little Shrine:
    text: A shelf holds a god for every need that the $folk had. The one for getting out of places is worn down to a stub.
    hiding: behind the gods
    features: {"gods, god, shelf, stub": Several have been turned to face the wall.}
  Map Room:
    text: A model of these halls stands on a trestle, made from <bread|clay|candle ends>. It shows one room more than was built, with a pin in it.
    hiding: under the model
    features: {"model, trestle, pin": Mice have made some alterations.}
  Sunken Room:
    text: The floor has tipped like a deck, and everything has slid to the low end. A plumb line hangs from the roof, at what feels like the wrong angle.
    hiding: at the bottom of the pile
    features: {"pile, deck": "A bed, a stove and a great many marbles.", "plumb line": Somebody was keeping a record.}
  Quiet Room:
    text: There is nothing here but a broom, and the floor has been swept. It was done today.
    hiding: among the twigs of the broom
    features: {"broom, twigs": The handle is warm.}
