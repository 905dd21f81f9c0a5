cultures:
  stone:
    people: Thorish
    text: Raised under mountains. Sees in the dark, and may know an underground structure's history.
    raise: [str, con]
    lower: [dex, cha]
    gifts: darkvision
    chances: {history: 1 in 3}
    races: [dwarf, halfling, orc]
    tags: [proud, loyal, traditional]
  sea:
    people: Venna
    text: Raised on deck. Sails a boat, so pays no fare, and may find the way over water.
    raise: [dex, cha]
    lower: [con, int]
    gifts: sailing
    chances: {water: 1 in 4}
    races: [human, elf, gnome]
    tags: [adventurous, open minded, talkative]
  desert:
    people: Al Hadar
    text: Raised between wells. Goes two days without water, and may smell poison.
    raise: [wis, con]
    lower: [str, dex]
    days_without_water: 2
    chances: {poison: 1 in 3}
    races: [human, dwarf, gnome]
    tags: [curious, welcoming, organised]
  night:
    people: Gloam
    text: Raised after sundown. Sees in the dark, and has +2 to stealth.
    raise: [dex, cha]
    lower: [wis, con]
    gifts: darkvision
    skills: {stealth: 2}
    races: [elf, halfling, orc]
    tags: [meticulous, honourable, quiet]
  forest:
    people: Arboran
    text: Raised in the canopy. Has +2 to climbing, and usually finds the way through forest.
    raise: [dex, int]
    lower: [cha, str]
    skills: {climb: 2}
    chances: {forest: 4 in 6}
    races: [elf, human, gnome]
    tags: [cautious, theatrical, empathic]
  frost:
    people: Frigos
    text: Raised on the ice. Needs no furs in extreme cold, and has +2 to Con saves.
    raise: [con, dex]
    lower: [cha, wis]
    gifts: warm
    saves: {con: 2}
    races: [human, dwarf, orc]
    tags: [solemn, resilient, resourceful]

races:
  human: {move: 25, raise: int, names: [Aldith, Corwin, Edda, Hob, Jessamy, Osric, Petra, Tam]}
  dwarf: {move: 20, raise: str, names: [Bruni, Dagmar, Gorm, Hekla, Orsa, Torvald]}
  elf: {move: 30, raise: wis, names: [Aelis, Caelum, Ithel, Liriel, Sael, Yvaine]}
  halfling: {move: 20, raise: dex, names: [Bettony, Dob, Linnet, Pim, Sorrel, Tuck]}
  gnome: {move: 20, raise: cha, names: [Fennick, Ixie, Nib, Quill, Tansy, Wick]}
  orc: {move: 25, raise: con, names: [Ashka, Drog, Hurra, Mogh, Skarn, Ugra]}

# `gear` is what a hero of the class buys first, as far as the gold goes. `prefers` fills empty spell slots.
classes:
  warrior:
    aliases: fighter
    text: Hits more often than anyone, with +1 to hit for each level, up to +6. Braced, strikes back at the first foe to miss.
    knack: riposte
    hit_die: d6 + 1
    save: 15
    save_until: 9
    most_to_hit: 6
    tags: [precise, brave, deadly, grizzled]
    gear: [crawling kit, spear, light armor, shield, long sword]
  barbarian:
    text: The most HP. Once a fight, rage adds 1d4 damage for 3 rounds. A raging blow spoils any ploy.
    knack: fury
    hit_die: d8
    save: 14
    save_until: 9
    rage: yes
    tags: [savage, tough, traveller, ostracized]
    gear: [crawling kit, spear, light armor, great sword]
  cleric:
    aliases: priest
    text: Heals the hurt and harms the undead, with one prayer slot for each level. Braces for the whole party.
    knack: shelter
    hit_die: d6
    save: 16
    save_until: 8
    casts: prayer
    first_slots: 1
    most_slots: 8
    prefers: [heal, heal, blast undead, heal, heal, heal, heal, heal]
    tags: [holy, vengeful, patient, courageous]
    gear: [crawling kit, mace, light armor, shield]
  thief:
    aliases: rogue
    text: Has +1 to pick locks, pick pockets and disarm traps. Slips past a front rank, and has advantage on a foe that is intent on another.
    knack: flank
    hit_die: d6
    save: 14
    save_until: 9
    skills: {pick: 1, steal: 1, disarm: 1}
    tags: [shady, connected, misunderstood, careful]
    gear: [crawling kit, dagger, light armor, short sword]
  magic user:
    aliases: [mage, wizard, magicuser]
    text: Frail, but casts spells that never miss, starting with two spell slots. A spell spoils any ploy.
    knack: disrupt
    hit_die: d4 + 1
    save: 17
    save_until: 10
    casts: spell
    first_slots: 2
    most_slots: 10
    prefers: [fireball, magic missile, acid spray, light, fireball, acid spray, acid spray]
    tags: [esoteric, curious, scatterbrained, surprising]
    gear: [crawling kit, staff, dagger, light armor]
