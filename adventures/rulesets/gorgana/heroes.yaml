# Ready-made heroes and recruits: legal by the rules, but well rolled.
heroes:
  warrior:
    name: Maud
    class: warrior
    culture: frost
    race: human
    scores: {str: 16, dex: 13, wis: 12, int: 11, con: 15, cha: 11}
    hp: 9
    coins: 1 gp
    gear: [long sword, shield, light armor, crawling kit, healing potion]
    tags: [grizzled, resourceful]
    text: Eleven years a caravan guard, and still has all her fingers.
  barbarian:
    name: Torrec
    class: barbarian
    culture: forest
    race: orc
    scores: {str: 17, dex: 15, wis: 11, int: 9, con: 16, cha: 9}
    hp: 10
    coins: 8 gp
    gear: [great sword, light armor, crawling kit, healing potion]
    tags: [traveller, theatrical]
    text: Thrown out of three forests, and proud of each.
  cleric:
    name: Anselm
    class: cleric
    culture: desert
    race: dwarf
    scores: {str: 15, dex: 11, wis: 16, int: 12, con: 15, cha: 12}
    hp: 8
    coins: 5 gp
    gear: [mace, shield, light armor, crawling kit, healing potion]
    spells: heal
    tags: [patient, welcoming]
    text: Kept a well-shrine until the well moved.
  thief:
    name: Sable
    class: thief
    culture: sea
    race: halfling
    scores: {str: 12, dex: 18, wis: 14, int: 13, con: 15, cha: 12}
    hp: 8
    coins: 12 gp
    gear: [short sword, dagger, light armor, crawling kit, healing potion]
    tags: [careful, talkative]
    text: Has left every port by a different window.
  magic user:
    name: Ysolde
    class: magic user
    culture: forest
    race: human
    scores: {str: 11, dex: 16, wis: 13, int: 18, con: 15, cha: 11}
    hp: 7
    coins: 12 gp
    gear: [short sword, dagger, light armor, crawling kit, healing potion]
    spells: [acid spray, acid spray]
    tags: [curious, cautious]
    text: Expelled for reading ahead.

# A ready-made hero sets out with the first of these, skipping a second caster of the hero's own class.
recruits:
  - name: Bram
    class: warrior
    culture: sea
    race: human
    scores: {str: 15, dex: 12, wis: 11, int: 11, con: 13, cha: 10}
    hp: 8
    gear: [spear, light armor]
    tags: [brave, talkative]
    text: A ferryman with no ferry. He carries the torch as if it might bite.
    voice:
      join: "\"I can row, lift and stand in the way of things.\""
      fight: ["\"Here we go, then.\"", "\"Behind me. Or beside. Beside is fine.\""]
      victory: ["\"Is that all of them? Say that's all of them.\"", "\"I've had worse passengers.\""]
      hurt: "\"That's my good shirt.\""
      dark: "\"I liked it better with the torch.\""
      treasure: "\"That's a boat, that is. That's most of a boat.\""
      grief: "\"I should have been nearer.\""
      talk: ["\"My mother thinks I'm in wool.\"", "\"If it looks like a way through, I'd search it twice.\""]
  - name: Ilse
    class: cleric
    culture: frost
    race: human
    scores: {str: 12, dex: 11, wis: 15, int: 15, con: 12, cha: 11}
    hp: 7
    gear: [mace, shield, light armor]
    spells: heal
    tags: [solemn, courageous]
    text: A midwife and layer-out, who has seen people through both doors.
    voice:
      join: "\"Try to fall where I can reach you.\""
      fight: ["\"Must we?\"", "\"Stay where I can see you bleed.\""]
      victory: ["\"Count your fingers, all of you.\"", "\"Well. That's done.\""]
      hurt: "\"It's not deep. I'd know.\""
      dark: "\"Nobody move until somebody finds the flint.\""
      treasure: "\"Somebody loved that once.\""
      grief: "\"Close the eyes first. Then we go on.\""
      talk: ["\"Listen at doors. It's rude, and it works.\"", "\"Most things down here would rather talk than die.\""]
  - name: Odo
    class: barbarian
    culture: desert
    race: dwarf
    scores: {str: 16, dex: 11, wis: 11, int: 11, con: 14, cha: 8}
    hp: 8
    gear: [war axe, light armor]
    tags: [tough, curious]
    text: A well-digger who takes rock personally.
    voice:
      join: "\"Down is down. I know down.\""
      fight: "\"Good.\""
      victory: "\"Hm. Soft.\""
      hurt: "\"Now I am annoyed.\""
      dark: "\"Like home.\""
      treasure: "\"Heavy. I like it.\""
      grief: "\"I will dig it deep.\""
      talk: "\"Bad masonry, this.\""
  - name: Nettle
    class: thief
    culture: night
    race: elf
    scores: {str: 10, dex: 17, wis: 13, int: 12, con: 11, cha: 12}
    hp: 6
    gear: [short sword, sling, bullets, light armor]
    tags: [quiet, shady]
    text: Says she is a locksmith, and in a sense she is.
    voice:
      join: "\"You never met me.\""
      fight: "\"We could have gone round.\""
      victory: "\"Pockets, anyone?\""
      hurt: "\"That's going on the bill.\""
      dark: "\"Oh, that's better.\""
      treasure: "\"I saw it first. I'm only saying.\""
      grief: "\"I never learned their last name.\""
      talk: "\"Put the torch out before you creep up on someone.\""
  - name: Pell
    class: magic user
    culture: forest
    race: gnome
    scores: {str: 8, dex: 14, wis: 12, int: 16, con: 11, cha: 13}
    hp: 6
    gear: [dagger, sling, bullets, light armor]
    spells: [acid spray, light]
    tags: [scatterbrained, theatrical]
    text: Has eyebrows again, for now.
    voice:
      join: "\"I have read a great deal about this.\""
      fight: "\"Stand well back! No, further!\""
      victory: "\"Just as I calculated.\""
      hurt: "\"That was not in the book.\""
      dark: "\"I'm sure I had a spell for this.\""
      treasure: "\"Late period. Probably cursed.\""
      grief: "\"I shall write it down properly. All of it.\""
      talk: "\"If you don't know a creature, stop and recall what you've heard of it.\""
  - name: Hesk
    class: warrior
    culture: stone
    race: orc
    scores: {str: 14, dex: 15, wis: 11, int: 10, con: 14, cha: 9}
    hp: 7
    gear: [longbow, arrows, short sword, light armor]
    tags: [precise, loyal]
    text: Shot rats in the deep granaries, and misses the quiet.
    voice:
      join: "\"Point. I'll hit it.\""
      fight: "\"Heads down.\""
      victory: "\"I want those arrows back.\""
      hurt: "\"Too close.\""
      dark: "\"I can see. Hold my belt.\""
      treasure: "\"Even shares.\""
      grief: "\"We say the name at every meal now. That's the custom.\""
      talk: "\"Old work, these walls. They'll outlast us.\""
