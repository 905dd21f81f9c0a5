# Scrolls of spells and prayers that can be read once, or learnt for good.
# Companions cast a `foe` spell, or an `ally` one that grants something, unasked in a fight. The rest wait to be told.
pages:
  # ---- Spells
  scroll of housebreak:
    price: 40 gp
    slots: 0
    spell: housebreak
    rumour: a spell that locksmiths have paid to have burnt
    text: Cast housebreak on a door or a lid, and any lock or jam that a pick or a shoulder could undo comes free in silence. It does nothing about traps. It is a spell of level 1. Anyone can read it once, or a magic user can learn it.
    defines:
      spells:
        housebreak:
          learnable: true
          target: place
          text: Undoes in silence a lock or a stuck door that could be picked or forced. It leaves any trap set.
          do: {unfasten: true}

  scroll of lockjaw:
    price: 40 gp
    slots: 0
    spell: lockjaw
    rumour: a spell for shutting doors, by an author who would not discuss it
    text: Cast lockjaw, and every door here shuts and holds as if spiked, or only the one that you name. So do your teeth, for -4 to persuade, lie and intimidate for an hour. It is a spell of level 1. Anyone can read it once, or a magic user can learn it.
    defines:
      spells:
        lockjaw:
          learnable: true
          target: place
          text: Shuts every door here, or the one named, as if spiked. The caster has -4 to persuade, lie and intimidate for an hour.
          do: {fasten: true, grant: {condition: tight jawed, for: 1 hour}}
      conditions:
        tight jawed: {text: "Teeth clamped: -4 to persuade, lie and intimidate.", skills: {persuade: -4, lie: -4, intimidate: -4}}

  scroll of mothsight:
    price: 50 gp
    slots: 0
    spell: mothsight
    rumour: a spell written in black ink on black paper
    text: Cast mothsight, and the party's flames go out, but all of you see in the dark for 30 minutes. No light gives you away, though more things wander where there is none. It is a spell of level 1. Anyone can read it once, or a magic user can learn it.
    defines:
      spells:
        mothsight:
          learnable: true
          target: place
          text: The party sees in the dark for 30 minutes, and its flames go out.
          do: {who: party, grant: {condition: moth eyed, for: 30 minutes}, douse: true}
      conditions:
        moth eyed: {text: Seeing in the dark., tags: darkvision}

  scroll of avarice:
    price: 50 gp
    slots: 0
    spell: avarice
    rumour: a spell that a bailiff retired on
    text: Cast avarice to learn where something is hidden in this room, or else the way to the nearest treasure. For 10 minutes you can attend to nothing else, and have -2 to AC and saves. It is a spell of level 1. Anyone can read it once, or a magic user can learn it.
    defines:
      spells:
        avarice:
          learnable: true
          target: place
          text: Tells where something is hidden here, or else the way to the nearest treasure. The caster has -2 to AC and saves for 10 minutes.
          do: {say: Your palms itch., sense: treasure, grant: {condition: gold struck, for: 10 minutes}}
      conditions:
        gold struck: {text: "Thinking of money: -2 to AC and saves.", ac: -2, saves: -2}

  scroll of levity:
    price: 40 gp
    slots: 0
    spell: levity
    rumour: a page that has to be kept under a brick
    text: Cast levity, and for 10 minutes the party weighs next to nothing. All have +6 to climb, leap and swim, but -6 to force doors, and their blows do 2 less damage. It is a spell of level 1. Anyone can read it once, or a magic user can learn it.
    defines:
      spells:
        levity:
          learnable: true
          target: place
          text: For 10 minutes the party has +6 to climb, leap and swim, but -6 to force doors, and its blows do 2 less damage.
          do: {who: party, grant: {condition: light as down, for: 10 minutes}}
      conditions:
        light as down: {text: "+6 to climb, leap and swim, -6 to force, and 2 less damage.", skills: {climb: 6, leap: 6, swim: 6, force: -6}, damage: -2}

  scroll of tedium:
    price: 80 gp
    slots: 0
    spell: tedium
    rumour: a spell that no scholar has read to the end
    text: Cast tedium on a group, or at an exit for those beyond it. Each one with 4 HD or fewer falls asleep, unless it makes a Wis save against your Int score. It is lost on the undead, the mindless and the stubborn. In a fight the foes only yawn, for -2 to attacks for 2 rounds. It is a spell of level 2. Anyone can read it once, or a magic user can learn it.
    defines:
      spells:
        tedium:
          level: 2
          learnable: true
          target: place
          text: Strangers with 4 HD or fewer, here or beyond a named exit, fall asleep unless they make a Wis save against the caster's Int score. In a fight, foes have -2 to attacks for 2 rounds instead.
          do:
            - say: It begins with some remarks on the history of drainage.
            - if: not fighting
              sway: {mood: asleep, hd: 4, save: wis, against: int}
              else: {who: foes, grant: {condition: bored stiff, for: 2 rounds}}
      conditions:
        bored stiff: {text: "Yawning: -2 to attacks.", attacks: -2}

  scroll of brittleness:
    price: 80 gp
    slots: 0
    spell: brittleness
    rumour: a spell by a potter who had enemies
    text: Cast brittleness on a foe, and for 3 rounds it is as good as china. Blunt weapons do it double damage, and edges and points only half. It is a spell of level 2. Anyone can read it once, or a magic user can learn it.
    defines:
      spells:
        brittleness:
          level: 2
          learnable: true
          text: For 3 rounds one foe takes double damage from blunt weapons, and half from edges and points.
          do: {grant: {condition: brittle as china, for: 3 rounds}}
      conditions:
        brittle as china: {text: "Double damage from blunt weapons, and half from edges and points.", weak: blunt, resists: [edge, point]}

  scroll of overdraft:
    price: 120 gp
    slots: 0
    spell: overdraft
    rumour: a killing spell, in ink that was not always brown
    text: Cast overdraft on a foe for 3d6 damage that never misses, and pay 1d4 HP for it. A caster with 4 HP or less has no credit, and does only 1d6, for nothing. It is a spell of level 3. Anyone can read it once, or a magic user can learn it.
    defines:
      spells:
        overdraft:
          level: 3
          learnable: true
          text: 3d6 damage that never misses, and 1d4 to the caster. At 4 HP or less it does 1d6, and costs nothing.
          do:
            if: actor's hp > 4
            do:
              - damage: {dice: 3d6, type: magic}
              - {who: actor, damage: {dice: 1d4, by: an overdraft}}
            else: {say: There is too little left to borrow against., damage: {dice: 1d6, type: magic}}

  # ---- Prayers
  scroll of trepidation:
    price: 50 gp
    slots: 0
    spell: trepidation
    rumour: the prayer of a saint who died in bed, at ninety
    text: Cast trepidation to learn of every trap that a search could find, here and at the exits. The knowledge goes to your knees, and for 10 minutes you move at half speed, with -2 to attacks. It is a prayer of level 1. Anyone can read it once, or a cleric can learn it.
    defines:
      spells:
        trepidation:
          kind: prayer
          learnable: true
          target: place
          text: Finds the traps here and at the exits. For 10 minutes the caster moves at half speed, with -2 to attacks.
          do: {sense: traps, grant: {condition: weak at the knees, for: 10 minutes}}
      conditions:
        weak at the knees: {text: "Half speed, and -2 to attacks.", attacks: -2, tags: slowed}

  scroll of goodwill:
    price: 40 gp
    slots: 0
    spell: goodwill
    rumour: a prayer for the people next door, whatever they are
    text: Cast goodwill to learn who is in the rooms next door, and to wish them well. For 10 minutes the party has +4 to persuade, and -4 to lie and intimidate. It is a prayer of level 1. Anyone can read it once, or a cleric can learn it.
    defines:
      spells:
        goodwill:
          kind: prayer
          learnable: true
          target: place
          text: Tells who is next door. For 10 minutes the party has +4 to persuade, and -4 to lie and intimidate.
          do: {sense: creatures, who: party, grant: {condition: neighbourly, for: 10 minutes}}
      conditions:
        neighbourly: {text: "+4 to persuade, and -4 to lie and intimidate.", skills: {persuade: 4, lie: -4, intimidate: -4}}

  scroll of dispensation:
    price: 40 gp
    slots: 0
    spell: dispensation
    rumour: a prayer by a canon lawyer, who held that there is always a way out
    text: Cast dispensation to find any secret way out of this room. Whether there is one or not, the party has +4 to flee for 10 minutes. It is a prayer of level 1. Anyone can read it once, or a cleric can learn it.
    defines:
      spells:
        dispensation:
          kind: prayer
          learnable: true
          target: place
          text: Finds any secret way out of this room, and the party has +4 to flee for 10 minutes.
          do: {sense: doors, who: party, grant: {condition: free to go, for: 10 minutes}}
      conditions:
        free to go: {text: "Excused: +4 to flee.", skills: {flee: 4}}

  scroll of small mercies:
    price: 50 gp
    slots: 0
    spell: small mercies
    rumour: a healing prayer from a parish where everything had to go round
    text: Cast small mercies, and each of the party regains 2 HP. It is not much, but any who are dying stop bleeding. It is a prayer of level 1. Anyone can read it once, or a cleric can learn it.
    defines:
      spells:
        small mercies:
          kind: prayer
          learnable: true
          target: ally
          text: Restores 2 HP to each of the party.
          do: {who: party, heal: 2}

  scroll of washday:
    price: 40 gp
    slots: 0
    spell: washday
    rumour: a prayer that the convent laundry would like back
    text: Cast washday, and nobody in the party is poisoned, weakened, dazed, frightened, demoralized, half blind, bleeding or burning any longer. It comes as a great deal of cold water, which puts out your flames. It is a prayer of level 1. Anyone can read it once, or a cleric can learn it.
    defines:
      spells:
        washday:
          kind: prayer
          learnable: true
          target: place
          text: Cures the party of being poisoned, weakened, dazed, frightened, demoralized, half blind, bleeding and burning, and puts out its flames.
          do:
            say: Cold water falls on all of you, from no great height. It smells of lye.
            who: party
            cure: [poisoned, weakened, dazed, frightened, demoralized, half blind, bleeding, burning]
            douse: true

  scroll of longsuffering:
    price: 80 gp
    slots: 0
    spell: longsuffering
    rumour: the prayer of a martyr who took three days and two executioners
    text: Cast longsuffering, and for 5 rounds the blows that were meant for your friends lean toward you. They have +4 AC, and you have -2. It is a prayer of level 2. Anyone can read it once, or a cleric can learn it.
    defines:
      spells:
        longsuffering:
          kind: prayer
          level: 2
          learnable: true
          target: place
          text: For 5 rounds the rest of the party has +4 AC, and the caster -2.
          do:
            - {if: party size < 2, refuse: There is nobody to suffer for.}
            - {who: party, grant: {condition: suffered for, for: 5 rounds}}
            - {who: actor, grant: {condition: bearing up, for: 5 rounds}}
      conditions:
        suffered for: {name: under the martyr's care, text: +4 AC., ac: 4}
        bearing up: {text: "-6 AC, which is -2 with the martyr's care.", ac: -6}

  scroll of meekness:
    price: 120 gp
    slots: 0
    spell: meekness
    rumour: a prayer that once stopped a war, to general annoyance
    text: Cast meekness, even in a fight, and each foe with 3 HD or fewer gives up its quarrel, unless it makes a Wis save against your Wis score. It is lost on the undead, the mindless and the stubborn. The party gets no save, and has -2 to attacks for an hour. It is a prayer of level 3. Anyone can read it once, or a cleric can learn it.
    defines:
      spells:
        meekness:
          kind: prayer
          level: 3
          learnable: true
          target: place
          text: Foes with 3 HD or fewer make peace, unless they make a Wis save against the caster's Wis score. The party has -2 to attacks for an hour.
          do:
            - sway: {mood: calm, hd: 3, save: wis, against: wis}
            - {who: party, grant: {condition: meek as milk, for: 1 hour}}
      conditions:
        meek as milk: {text: "Loath to hurt anyone: -2 to attacks.", attacks: -2}

  scroll of prodigality:
    price: 120 gp
    slots: 0
    spell: prodigality
    rumour: a prayer that has brought many a son home, and never his purse
    text: Cast prodigality, even in a fight, and the whole party is back where it entered this place, the dying too. It arrives with none of its coins but the small change, and keeps its other treasure. It is a prayer of level 3. Anyone can read it once, or a cleric can learn it.
    defines:
      spells:
        prodigality:
          kind: prayer
          level: 3
          learnable: true
          target: place
          text: The party returns to the entrance, even from a fight, and loses all its coins but the small change.
          do: {say: "It is a short way home, and somehow you spend all your money on it.", set: {gold: 0}, escape: true}
