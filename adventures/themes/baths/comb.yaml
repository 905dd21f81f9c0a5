title: <The Scalding of|Hot Water at|The Temper of> $spa
words:
  warden: the Lady of the Spring
  epilogue: By evening the river below $spa is cool, and somebody is singing in it.
intro: The spring at $spa was a goddess, and for three hundred years she kept the water pleasant. Then a bather stole her comb. It took about a minute, and nobody got out.
history: a bather stole the comb from the spring's own shrine, and she boiled the whole establishment
fact: the Lady of the Spring would cool down at once if she were given her comb
relic: {"gilt gorgon mask, mask": {text: The spring used to come out of its mouth., traits: [hard, metal, shiny, wearable]}}
keepsake: {"boxwood comb": {slots: 0, text: A cheap little comb. A shepherd gave it to her before there were any baths.}}
mentions: [comb]
warden:
  Lady of the Spring, lady, goddess:
    text: A woman of boiling water, with three centuries of tangles in her hair.
    lore: It is all about a comb.
    tags: [fearless, person]
    blow: {name: scalding slap, type: fire}
    meet: '"Do not LOOK at me," she shrieks, with both hands to her hair.'
    peace: She turns her back and begins on the ends. The steam thins, and she and her household sink away down the spring.
    greeting: '"Say it from there, and with your eyes shut."'
    topics:
      yourself, name, lady, goddess: '"I am the Lady of this spring, and I am not fit to be seen."'
      comb, hair, tangles, shepherd: '"Boxwood. It was a present. One of you took it, and one of you can bring it back."'
      thief, bather, bathers, priest, boiled: '"I did not know which it was, so I was thorough."'
      spring, water, heat, baths, stones: '"It was pleasant for three hundred years, and did anyone say so?"'
      mask, gorgon, mirror, table, borrow, have, take: '"Nobody touches my things. I should have thought that was clear by now."'
      way, ahead, danger, dangers, traps: '"There is nothing past me but hot water."'
      help, advice, do: '"Find my comb. And look at the floor while you are talking."'
      come, join, follow, along: '"Go out? Like THIS?"'
omen:
  text: There is a noise like a kettle $there.
  features: {"noise, kettle, whistle": {text: There are words in it. Rest before you go on., traits: intangible}}
sanctum:
  Sacred Spring:
    text: Water heaves up through a ring of rough stones, far older than the marble. A dressing table has been carved beside it, with a mirror turned to the wall.
    features:
      spring, water:
        text: It is at a rolling boil, and has no bottom that you can see.
        traits: [fixed, liquid, hot]
        on: {"drink, swim, enter, touch, taste": "You get near enough to feel the steam, and that is near enough."}
      rough stones, ring: {text: "Nine boulders, set here by people who had no chisels.", traits: [fixed, stone, hot]}
      dressing table: {text: "It is cut from the rock. There is a place for everything, and one place is empty.", traits: [fixed, stone, climbable]}
      turned mirror, glass:
        text: Polished bronze, on a pivot. Its back is toward you.
        traits: [fixed, metal, shiny]
        on:
          turn, look in, use: You swing it round. It mists over before you can find your face, and swings back.
          take: The pivot is leaded into the rock.
records:
  - text: The house rules are cut on a slab.
    features: {"house rules, slab": {text: The last is cut deepest., traits: [fixed, stone], read: No diving. No poetry. Do not touch the Lady's things.}}
    clue: Nobody was to touch the things of the Lady of the Spring.
  - text: A wax postcard lies here, half melted.
    features: {"wax postcard, card": {text: "It was never sent, and has run into the floor.", traits: [fixed], read: Having a lovely time. Got you a comb from the shrine and have tucked it away till I leave. Water getting rather warm.}}
    clue: A bather stole the Lady's comb and hid it in the baths.
  - text: A priest's stone tablet is propped here.
    features: {stone tablet: {text: It is the size of a gravestone. He was cutting it in a hurry., traits: [heavy, hard, stone], read: We have offered her gold and an ox. She wants the comb. Just give her the}}
    clue: Giving the Lady her comb would calm her.
