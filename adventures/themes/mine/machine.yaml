title: <The Engine of|Full Steam at|The Iron Hewer of> $mine
words:
  warden: the Patent Hewer
  epilogue: The smoke over $mine thins and stops, and the rooks come back.
intro: The owners of $mine bought a machine that did the work of forty men, and dismissed the forty. It had no way of telling ore from anything else. The man who knew how to stop it was among the forty.
history: the owners bought an iron hewer and sacked the only man who could stop it, and it has been mining whatever it meets
fact: the Patent Hewer is fed by one steam main, and would doze off if the stopcock were turned
relic: {"diamond drill bit, bit": It cost more than the village did.}
deed:
  text: A fat lagged pipe crosses the room, with a red stopcock on it.
  features: {"red stopcock, pipe, valve, wheel, tap, tag": "The pipe thrums with steam. The stopcock would turn, though a tag on it says ON NO ACCOUNT."}
  verbs: [turn, close, break]
  say: The pipe sags. Far below, a hammering slows to a tick.
  hint: Turn the stopcock.
warden:
  Patent Hewer, hewer, machine:
    text: A boiler on legs, with six picks and a brass plate listing its medals.
    lore: It trails a steam hose that must come from somewhere.
    tags: [mindless, fearless]
    blow: {name: steam pick, type: point}
    meet: A lamp swings round to you. A little flag goes up that says ORE.
omen:
  text: The floor $there shakes in a steady rhythm.
  features: {"rhythm, shaking": It is forty men's work. Rest before you go on.}
sanctum:
  Working Face:
    text: The rock is chewed in perfect half circles. A belt carries everything to a row of bins, marked Firsts, Seconds and Boots.
    cover: the bins
    features:
      bins, bin, Firsts, Seconds, Boots: {text: "The first holds raw ore and the second rock. The third is surprisingly full.", read: FIRSTS. SECONDS. BOOTS., traits: [fixed, hollow, climbable]}
      belt, conveyor: {text: "Riveted hide, on rollers. It goes to the bins and no farther.", traits: [fixed, climbable]}
      half circles: {text: It has been going round in a ring for years., traits: [fixed]}
records:
  - text: An advertisement is pasted up here.
    features: {"advertisement, advert, poster, engraving": {text: "It has an engraving of a boiler on legs, with a lady admiring it.", read: THE PATENT HEWER. Never tires. Never strikes. Never stops.}}
    clue: The mine was given over to a machine.
  - text: A dismissal slip is spiked on a nail.
    features: {"dismissal slip, paper": {text: There is writing on the back., read: "They never asked me where the stopcock is, so I never said."}}
    clue: The machine has a stopcock, somewhere in the mine.
  - text: A director's top hat lies here, with a note in the band.
    features: {"top hat, note, band": {text: The hat has been chewed and graded Seconds. The note is on the company's paper., read: Ten pounds to any man who will turn off the steam. Twenty. Please.}}
    clue: Turning the stopcock would put the Patent Hewer to sleep.
