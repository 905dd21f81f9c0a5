# What can be carried out of High Meridian, and what it does.
items:
  rayed key:
    aliases: [rays, wards]
    slots: 0
    text: Gold, with twelve rays for wards. It has been gripped so long that it has bent.
  egg:
    name: blue egg
    aliases: [shell, daughter]
    slots: 2
    value: 150 gp
    text: Slate blue, the size of a loaf and the weight of an anvil. Something inside turns over to face your hand.
    on:
      listen: {say: "A quick, small tick. It is the only clock on the mountain still going."}
      break: {say: "It was laid on a mountain, and made to roll down one. Only the sun's striker would crack it."}
  fallen star:
    aliases: [meteor, meteorite, crust]
    text: A fist of white fire in a black crust. The crust has closed over now, and it can just be held.
    on:
      put: {with: crucible, say: "With its crust on, it rides well enough in a pack."}
  crucible:
    aliases: [pot, tongs, cup]
    text: A lidded cup of grey clay on long tongs. It was made for carrying things too hot to look at.
  sheaf of tables:
    plural: sheaves of tables
    aliases: [Wren's tables, calculation, papers, paper, pages, page]
    slots: 0
    text: Sixty pages of small, level figures. The last page has words on it.
    read: >
      "A star will fall on the glacier, northeast of the dials, at dusk on the shortest day. It will burn nine thousand
      years. We need never take another egg." Across it, in red: "Stars do not fall. Maunder."
    on:
      read: {once: true, continue: true, xp: 2, clue: "Wren reckoned that a star fell on the glacier, northeast of the dials. It could fire the sun in place of an egg."}
  book of hours:
    aliases: [prayer book, last office, compline, ribbon]
    slots: 0
    text: A prayer book, with its ribbon still at the afternoon.
    read: >
      The last office is four lines long, and tells the household that the day is over and they may stop.
      A cleric could pray it wherever the dead are still at work.
    on:
      read:
        if: party cleric and (here reckoner or here winder or here late scholar) and not here Provost Maunder
        roll: the last office
      use: {say: "Read it, or pray, where the dead can hear."}
  bestiary:
    aliases: [song, lullaby, music, notes]
    slots: 0
    text: A thin book, On the Greater Layers. It falls open at a page of music.
    read: >
      "She lays once. She will bargain, and keeps her word. She cannot be frightened from the nest, but any brooding
      dragon will sleep if you sing her these five notes. It is how we got the last three."
    on:
      read: {once: true, continue: true, set: tune, clue: "A brooding dragon will sleep if you sing to her. You have the five notes by heart."}

  gnomon:
    like: long sword
    article: the
    aliases: [blade, sword, bronze blade]
    bonus: 1
    value: 40 gp
    text: >
      A yard of edged bronze off a sundial. It has +1 to hit, and pins the shadow of what it wounds, which must save
      or lose its next round.
    hit: {grant: {condition: pinned, for: 1 round, save: str}}
  little moon:
    slots: 0
    value: 40 gp
    properties: worn
    grants: attended
    text: >
      A pearl-grey ball the size of a plum. Wear it, and it circles your head once a minute, waxing and waning.
      You see in the dark by it, and it gets in the way of blows for +1 AC.
  leap day:
    aliases: [phial, vial, bottle]
    slots: 0
    value: 20 gp
    text: A phial with one spare day in it, saved up in quarters. Drink it, and the whole party regains 4d6 HP.
    drink:
      - say: It is a mild day, with some rain. You all spend it asleep, and are back before the cork lands.
      - {who: party, heal: 4d6}
  scroll of raise dead:
    spell: raise dead
    slots: 0
    value: 30 gp
    text: One use of raise dead, for someone who died no more than three days ago.

  astrolabe: {value: 30 gp, text: "Silver, and pierced like a leaf. It is set for dusk on the shortest day."}
  great lens: {value: 40 gp, aliases: glass, text: "Eleven years' grinding. It makes your thumb look like ploughland."}
  comet: {value: 50 gp, text: "A weathervane's comet, with a diamond head and a tail of gold wire."}
  drowned crown: {value: 50 gp, text: "Red gold, with barnacles. She went a long way for it."}
  burial mask: {value: 30 gp, text: "Thin silver. The eyes are left open, so as to miss nothing."}

conditions:
  exposed: {text: "Someone has found the bare patch, for -4 AC.", ac: -4}
  pinned: {text: Nailed down by the shadow., tags: helpless}
  attended: {text: Circled by a small moon., ac: 1, tags: darkvision}
