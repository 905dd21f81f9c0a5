title: <The Drowned Hours of|Low Tide at|The Last Office of> $abbey
words:
  warden: Abbot <Godric|Elphin|Maur>
  epilogue: That night the tide goes out from $abbey, farther than anyone has seen it go.
intro: $abbey Abbey sank into the marsh an inch a year, and its monks stayed, because $warden would not give them leave to go. At low water you can still hear them at their prayers.
history: $warden swore that nobody should leave until the bishop sent word, and the bishop's letter never reached him
fact: $warden is still waiting for the bishop's letter, and would lay down his staff for whoever gave it to him
relic: {"silver crozier, staff": The crook is an eel with its tail in its mouth.}
keepsake: {"bishop's letter": {slots: 0, text: The seal is unbroken. It is addressed to $warden., read: "Through the damp you can make out, Come away at once, you obstinate man."}}
mentions: [letter, bishop]
warden:
  $warden, abbot:
    proper: true
    text: He has been under water twice a day for sixty years, and he has not missed a service.
    lore: He wants the bishop's letter far more than he wants you dead.
    tags: [undead, fearless, person]
    blow: {name: sodden fist, type: blunt}
    meet: '"Is there a letter?" says the abbot. "No? Then nobody has leave to go."'
    peace: He reads it twice. "We may go," he says, and goes, all at once, like a bucket emptied.
    greeting: '"Be brief. It is nearly time for the next office."'
    topics:
      yourself, name, abbot: '"I am $warden. I have the care of this house until I am told otherwise."'
      letter, bishop, post: '"I wrote at the first sign of damp. He is a busy man. If it has come, put it in my hand."'
      monks, brothers, prior, novices: '"They took a vow of obedience. It says nothing about breathing."'
      water, flood, tide, abbey, leave: '"We do not remark upon it, and we do not go without leave."'
      crozier, staff, altar, candles, books, borrow, have, take: '"It all belongs to the house. I can part with nothing while I hold office."'
      way, ahead, danger, dangers, traps: '"There is nothing beyond the altar. Behind you, mind the floors."'
      help, advice, do: '"You might see whether there has been any post."'
      come, join, follow, along: '"Not without leave."'
omen: {text: "Plainsong comes from somewhere $there, with bubbles in it.", features: {"plainsong, song, bubbles": One strong old voice. Rest before you meet it.}}
sanctum:
  High Altar:
    text: The altar has been raised on course after course of prayer books. Weed hangs from the candlesticks, and the candles burn green.
    lit: true
    features:
      altar:
        text: A slab of black stone. It is still only just above the tide line.
        on: {pray: The flames lean toward you. It is some time since they heard a dry voice.}
      prayer books, courses:
        text: They are laid like bricks, with the joints staggered.
        read: The spines all say FOR THOSE AT SEA.
        traits: [fixed]
        on: {"take, pull, open": The whole altar is standing on it.}
      candlesticks: {text: "Iron, a yard high, and rusted to the slab.", traits: [fixed, metal]}
      green candles, flames:
        text: The flames give no heat, and the wax does not run.
        traits: [fixed, glowing]
        on:
          blow, douse: The flame lies flat and gets up again.
          take: It is all one lump with its candlestick.
      weed, seaweed: {text: "Bladderwrack, still wet from the last tide.", traits: [loose, heap, soft, slippery]}
records:
  - text: A slate hangs from a nail.
    features:
      slate, nail, daybook: {text: "The porter's daybook, rusted fast to its nail.", traits: [fixed, stone], read: "Water at the second step. Father Abbot has written to the bishop for leave to go. Until it comes, we stay."}
    clue: The monks could not leave until the bishop wrote to $warden.
  - text: A bottle with a paper in it has lodged in a crack.
    features:
      bottle, paper, crack, note, message: {text: The crack has closed on the bottle for good. The paper can be read through the glass., traits: [fixed], read: "The letter came at Easter, and I hid it. I have nowhere else to go. God forgive me, I thought the water would stop."}
    clue: The bishop's letter came, and a monk hid it somewhere in the abbey.
  - text: Words are scratched just under the ceiling.
    features: {"words, scratches, writing, message": {text: They were done with a spoon., read: He asks everyone who comes. If you have the letter GIVE IT TO HIM.}}
    clue: Giving $warden the bishop's letter would end his watch.
