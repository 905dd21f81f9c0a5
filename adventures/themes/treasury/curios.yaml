# Draughts, foods, powders and bottled oddities, with one use or a few. See docs/themes.md for how the treasury is written.
curios:
  # ---- Bargains
  tallyman's cordial:
    price: 90 gp
    charges: 3
    rumour: a cure for any wound, on easy terms
    text: "The label is mostly small print. Drink it, or use it on a friend, and all lost HP come back, but the drinker's max HP falls by 1 for good."
    drink:
      - if: hp >= max hp
        say: There is nothing to mend, and the dose climbs back into the bottle. No sale, no charge.
        add: its charges
        else:
          add: {max hp: -1}
          set: {hp: max hp}
          say: "Every wound closes, and somewhere a pen scratches. <target>: <hp> HP, and that is the new max."
      - {if: its charges < 1, say: "The empty bottle is called for, by nobody that you can see.", remove: tallyman's cordial}

  ploughman's pickle:
    price: 100 gp
    slots: 0
    rumour: a pickle that made a ploughman of a dancing master
    text: One gherkin, with shoulders. Whoever eats it gains 2 Str and loses 2 Dex, for good. It will not stay down in anyone with Str over 16 or Dex under 5.
    eat:
      - if: str > 16 or dex < 5
        say: It finds nothing to work with, and comes back up whole. It needs Str 16 or less, and Dex 5 or more.
        give: ploughman's pickle
        else:
          add: {str: 2, dex: -2}
          say: "Seams give, and fingers thicken into sausages. <target> now has Str <str> and Dex <dex>."

  spare breath:
    price: 90 gp
    rumour: somebody's last breath, hardly used
    text: A pig's bladder, tied off at a deathbed by a thrifty family. Squeeze it in a fight, and it says what the old man saw. Foes of up to 5 HD run, with no save, but for chiefs, the undead, the mindless and the fearless. The party hears it too, and is frightened for an hour. It works once.
    on:
      squeeze, open, untie, blow, use:
        - {if: not fighting, refuse: It is not for friends to hear. Keep it for a fight.}
        - say: '"Oh," it says. "It is all of you, next."'
          remove: spare breath
          do:
            - {who: foes, sway: {mood: afraid, hd: 5}}
            - {who: party, grant: {condition: frightened, for: 1 hour}}

  penitent's soap:
    article: some
    plural: cakes of penitent's soap
    price: 60 gp
    slots: 0
    rumour: a soap that gets out anything, even curses
    text: Grey, gritty, and enough for one wash. Use it, and ten minutes' scrubbing lifts the curse from everything that the party carries. It takes a good deal of skin too, so you have -2 AC for a day.
    on:
      rub, use:
        - {if: fighting, refuse: This is no time for a wash.}
        - if: cursed any item
          say: You scrub until the suds run black, and then pink. Nothing that the party carries is cursed now.
          uncurse: any item
          grant: {condition: raw with penance, for: 1 day}
          remove: penitent's soap
          time: 10 minutes
        - refuse: It will not lather. Nothing that the party carries is cursed.
    defines:
      conditions:
        raw with penance: {text: "Too tender to take a blow: -2 AC.", ac: -2}

  pedant's tea:
    article: some
    plural: packets of pedant's tea
    price: 50 gp
    slots: 0
    charges: 2
    rumour: a tea whose drinker knows everything, and says so
    text: "Drink it, and after twenty minutes' steeping you know the true nature of everything that the party carries. For a day you have +4 to lore, and -4 to persuade, lie or bribe, since you will keep correcting people."
    on:
      drink, cook, make, use:
        - {if: fighting, refuse: "It must steep for twenty minutes, and nobody here will wait."}
        - if: unidentified any item
          say: You let it steep, and sip. It is astonishing how wrong everyone has been.
          identify: any item
          grant: {condition: insufferable, for: 1 day}
          add: {its charges: -1}
          time: 20 minutes
          do: {if: its charges < 1, say: "That was the last of the tea. Strictly, it was a tisane.", remove: pedant's tea}
        - refuse: You already know what everything is that the party carries. The tea will keep.
    defines:
      conditions:
        insufferable: {text: "+4 to lore, and -4 to persuade, lie or bribe.", skills: {lore: 4, persuade: -4, lie: -4, bribe: -4}}

  # ---- Gambles
  aggrieved ginger beer:
    article: an
    price: 70 gp
    counters: [grievance, cork]
    rumour: a bottle of ginger beer that has never forgiven anyone
    text: "Shake it up to four times, for it never settles, and throw it in a fight. Every foe takes 1d6 for each shake, or half on a Dex save, and it is very loud. The first shake is safe. The second bursts it 1 time in 6, the third 2, and the fourth 3, for 1d6 to you. Shakes so far: <its grievance>."
    on:
      shake:
        - {if: its grievance >= 4, refuse: It is as angry as a bottle can be. Throw it in a fight.}
        - set: {its cork: 1d6}
          do:
            - if: its cork <= its grievance
              say: That was once too often. It goes off in your hands.
              damage: {dice: 1d6, by: ginger beer}
              remove: aggrieved ginger beer
              noise: true
              else:
                add: its grievance
                say: "The cork creaks, and holds. It is now good for <its grievance>d6."
      throw, break, use:
        - {if: its grievance < 1, refuse: It is only sulking. Shake it first.}
        - {if: not fighting, refuse: Save it for a fight. It will not calm down.}
        - say: It lands among them, spins once, and says everything that it has been meaning to.
          do:
            - {if: its grievance = 1, who: foes, damage: {dice: 1d6, type: blunt, save: dex, half: true}}
            - {if: its grievance = 2, who: foes, damage: {dice: 2d6, type: blunt, save: dex, half: true}}
            - {if: its grievance = 3, who: foes, damage: {dice: 3d6, type: blunt, save: dex, half: true}}
            - {if: its grievance = 4, who: foes, damage: {dice: 4d6, type: blunt, save: dex, half: true}}
          remove: aggrieved ginger beer
          noise: true
      drink, open: {refuse: "The cork is wired down, and just as well. Shake it, and throw it in a fight."}

  twist of humbugs, striped humbug:
    plural: twists of humbugs
    price: 50 gp
    slots: 0
    charges: 5
    counters: {wasp: 1d5}
    rumour: a paper of five lucky sweets, one of which is a wasp
    text:
      - "Striped sweets in a paper. Eat one for +4 to checks and saves for five minutes."
      - if: its charges >= its wasp
        text: One of them is a wasp, asleep, and there is no telling which. That one does 1d4 damage, and you will yell.
        else: The wasp has been accounted for.
    on:
      eat, taste, use:
        do:
          - if: its charges = its wasp
            say: That one was the wasp. They hear about it several rooms away.
            damage: {dice: 1d4, type: poison, by: a humbug}
            noise: true
            else: {say: Peppermint. The world seems inclined to oblige., grant: {condition: in mint condition, for: 5 minutes}}
          - add: {its charges: -1}
          - {if: its charges < 1, say: That was the last of them., remove: twist of humbugs}
    defines:
      conditions:
        in mint condition: {text: +4 to checks and saves., checks: 4, saves: 4}

  campaign cheese:
    price: 40 gp
    counters: ripeness
    rumour: a cheese that is improved by violence
    text: "It ripens by 1 with each fight that you carry it through. Eat it, out of a fight, and everyone in the party regains 2 HP for each point of ripeness. At 6 it is perfect, and after a seventh fight it deserts. Ripeness: <its ripeness>."
    on:
      fight ends:
        if: carrying campaign cheese
        add: its ripeness
        do:
          - {if: its ripeness < 6, say: "The campaign cheese ripens to <its ripeness>."}
          - {if: its ripeness = 6, say: The campaign cheese is perfect. It will not stay for another fight.}
          - {if: its ripeness > 6, say: "The campaign cheese has seen enough. It lets itself down from the pack, and walks away.", remove: campaign cheese}
      eat, cut, use:
        - {if: fighting, refuse: Not while it is watching the fight. Eat it afterwards.}
        - {if: its ripeness < 1, refuse: It is as hard as a helmet. Carry it through a fight first.}
        - say: You cut it up and hand it round. It tastes of old victories, and feet.
          do:
            - {if: its ripeness = 1, who: party, heal: 2}
            - {if: its ripeness = 2, who: party, heal: 4}
            - {if: its ripeness = 3, who: party, heal: 6}
            - {if: its ripeness = 4, who: party, heal: 8}
            - {if: its ripeness = 5, who: party, heal: 10}
            - {if: its ripeness = 6, who: party, heal: 12}
          remove: campaign cheese

  # ---- Getting about, getting past and getting out
  exciseman's snuff:
    article: some
    plural: mulls of exciseman's snuff
    price: 70 gp
    slots: 0
    charges: 1d3 + 1
    rumour: a snuff from which no smuggler ever hid a keg
    unidentified: {name: horn of brown dust, text: "Peppery stuff, with a tiny spoon. Somebody used to sniff it."}
    text: "Sniff it, and you smell out the secret doors and hidden goods of the room, or else the way to the nearest treasure. Then make a Con check, or sneeze, which blows out the party's flames and is heard a long way off."
    on:
      smell, blow, use:
        - {if: fighting, refuse: You would never get the spoon to your nose. Wait until the fight is over.}
        - say: Your nose opens like a ledger.
          identify: exciseman's snuff
          sense: [doors, treasure]
          add: {its charges: -1}
          check:
            attribute: con
            success: {say: "Your eyes stream, but you hold the sneeze."}
            failure: {say: The sneeze brings dust from the ceiling., douse: true, noise: true}
          do: {if: its charges < 1, say: That was the last pinch., remove: exciseman's snuff}

  dandelion gin:
    article: some
    plural: bottles of dandelion gin
    price: 80 gp
    charges: 3
    rumour: a gin that goes to the feet, and lifts them
    text: "Drink it with no more than 6 slots in use, counting the bottle, and you float for two minutes, which is enough for one pit, pool or climb, and can ferry the others. With nothing to push against, you have -6 to attacks."
    drink:
      - if: slots > 6
        say: "Heels lift, and settle, and the nip floats back into the bottle. <target> has <slots> slots in use, and it lifts only 6. Drop something, or hand it over."
        add: its charges
        else: {say: The floor lets go., grant: {condition: afloat on gin, for: 2 minutes}}
      - {if: its charges < 1, say: The empty bottle drifts off along the ceiling., remove: dandelion gin}
    defines:
      conditions:
        afloat on gin: {text: "Flying, with -6 to attacks.", attacks: -6, tags: flying}

  repeating pie:
    price: 70 gp
    rumour: an eel pie that nobody has ever eaten only once
    text: Eel and onion. Eat it, even in a fight, and it comes back to you at once and then every round for ten more, with 2 HP each time, whether or not you have room. It lies heavy, so for an hour you move at half speed, with -4 to flee. There is one pie.
    on:
      eat, cut, use:
        say: It goes down, and makes it clear that this is not goodbye.
        remove: repeating pie
        do:
          - grant: {condition: tasting it again, for: 10 rounds}
          - grant: {condition: full of eel, for: 1 hour}
    defines:
      conditions:
        tasting it again: {text: Regains 2 HP each round., each_round: {if: hp < max hp, heal: 2}}
        full of eel: {text: "Half speed, and -4 to flee.", skills: {flee: -4}, tags: slowed}

  bottled quarrel:
    price: 50 gp
    rumour: forty years of marriage, in a bottle
    text: Two small voices are going over it all again. Before a fight, throw it at an exit, or at someone here, and the guards there are too busy listening to watch for you, though a chief will not be drawn. Thrown at an exit, it breaks whether or not anyone is beyond. The row rings in the party's ears for an hour, for -4 to listen, spot and search.
    on:
      listen: '"I never said that your mother was a heron." "You looked it."'
      throw, break, open, use:
        - {if: fighting, refuse: Nobody would notice one more quarrel now. It is for before a fight.}
        - say: The glass breaks, and two voices start again from the wedding.
          sway: distracted
          remove: bottled quarrel
          do: {who: party, grant: {condition: taking sides, for: 1 hour}}
    defines:
      conditions:
        taking sides: {text: "Going over who said what: -4 to listen, spot and search.", skills: {listen: -4, spot: -4, search: -4}}

  vicarage seed cake:
    price: 80 gp
    rumour: a cake in front of which nobody has ever dared to fight
    text: It comes with its own doily. Cut it in a fight, and foes of up to 6 HD remember their manners and make peace, though chiefs, the undead and the mindless have none. If that ends the fight, nobody may leave the table for an hour, while your lights burn down. It serves once.
    on:
      cut, eat, show, use:
        - if: fighting
          say: You lay out the doily. Everybody feels that their hands are dirty.
          remove: vicarage seed cake
          do: {who: foes, sway: {mood: calm, hd: 6}}
          time: 1 hour
        - refuse: It is being kept for company, and the company must be trying to kill you.

  # ---- For a tight corner
  pint of midnight:
    plural: pints of midnight
    price: 60 gp
    rumour: a pint of the night of the great eclipse
    unidentified: {name: sooty jug, text: "Stoppered, cold, and blacker inside than out. Flames lean away from it. Scratched on the base is THROW, THEN RUN."}
    text: Throw it in a fight, and for 3 rounds every foe has -4 to attacks and loses track of what it was about to do, and the party has +6 to flee. The splash puts out all your own flames. There is one pint.
    on:
      throw, break, pour, open, use:
        - if: fighting
          say: The jug bursts, and the middle of the night gets into everything.
          identify: pint of midnight
          remove: pint of midnight
          do:
            - {who: foes, grant: {condition: drenched in midnight, for: 3 rounds}}
            - {who: party, grant: {condition: hard to follow, for: 3 rounds}}
          douse: true
        - say: You ease the stopper, see stars inside, and push it back. This is for throwing in a fight.
          identify: pint of midnight
      drink: {refuse: "You would not wake until it was morning in there. It is for throwing."}
    defines:
      conditions:
        drenched in midnight: {text: "Groping about: -4 to attacks.", attacks: -4, tags: spoils}
        hard to follow: {text: +6 to flee., skills: {flee: 6}}

  gargoyle toffee:
    article: some
    plural: slabs of gargoyle toffee
    price: 60 gp
    slots: 0
    charges: 2
    rumour: a toffee that sets the eater
    unidentified: {name: grey sticky slab, text: "It looks like roofing and smells like treacle. You could eat a piece, if you had nowhere to go."}
    text: "Eat a piece, and you set like stone for 5 rounds. Edges, points, blunt blows and fire do you half damage, and you can still strike, but you cannot move from the spot."
    on:
      eat, taste, use:
        say: You work a piece loose, and chew. It sets the jaw first, and works down.
        identify: gargoyle toffee
        grant: {condition: set like toffee, for: 5 rounds}
        add: {its charges: -1}
        do: {if: its charges < 1, say: That was the last piece., remove: gargoyle toffee}
    defines:
      conditions:
        set like toffee: {name: set hard, text: "Half damage from weapons and fire, and cannot move.", resists: [edge, point, blunt, fire], tags: immobile}

  # ---- Cursed
  sergeant's noggin:
    price: 70 gp
    properties: worn
    charges: 5
    cursed: The strap will not unbuckle. The sergeant never left a drink unfinished.
    rumour: a drop of rum that has won five battles and survived none
    text: "A little keg on a strap. Wear it, and at the start of every fight, wanted or not, it pours you a tot: for 5 rounds you do 1d6 more damage, with -2 AC and -4 to flee. It will not come off until it is dry."
    on:
      drink, use:
        - {if: wearing sergeant's noggin, refuse: "The sergeant says when, and that is when a fight starts."}
        - refuse: It pours only for whoever is in uniform. Wear it, if you mean to finish it.
      fight starts:
        if: wearing sergeant's noggin
        say: The noggin tips itself down <actor>'s throat.
        grant: {condition: pot-valiant, for: 5 rounds}
        add: {its charges: -1}
        do: {if: its charges < 1, say: "Dry at last, it falls to staves.", remove: sergeant's noggin}
    defines:
      conditions:
        pot-valiant: {text: "1d6 more damage, -2 AC and -4 to flee.", damage: 1d6, ac: -2, skills: {flee: -4}}

  pickled physician:
    price: 120 gp
    slots: 0
    properties: worn
    charges: 3
    cursed: The ribbon tightens. The doctor has not discharged you.
    rumour: a very small doctor, who is always in
    unidentified: {name: cloudy phial, text: "It hangs on a ribbon, to be worn at the neck. Something like a shrimp floats in it, in a black hat."}
    text: "Wear him, and whenever a wound takes you to half your HP or less and leaves you standing, he heals 2d6, unasked. His fee is 25 gp, or 1 Con for good if the purse is short. He will not come off until the course is finished."
    on:
      use, shake, knock, open, drink:
        - if: wearing pickled physician
          say: A tiny voice says to come back when you are half dead, and to bring 25 gp.
          identify: pickled physician
        - refuse: Something inside turns its back. It attends only to those who wear it.
      half hp:
        if: wearing pickled physician
        say: The cork pops, and a very small doctor runs down <actor>'s collar with a needle.
        identify: pickled physician
        heal: 2d6
        add: {its charges: -1}
        do:
          - if: gold >= 25
            say: He helps himself to 25 gp.
            add: {gold: -25}
            else: {add: {con: -1}, say: "Finding less than 25 gp, he takes something out for his collection. <actor> now has Con <con>."}
          - {if: its charges < 1, say: "He pronounces the case closed, and leaves with his bottle under his arm.", remove: pickled physician}
