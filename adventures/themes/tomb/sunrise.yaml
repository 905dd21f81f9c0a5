title: <The Watcher of|The Open Eye of|The Night Guard of> $founder
words:
  warden: the Jackal Captain
  epilogue: Out on the sand, for once, nothing howls.
intro: $Founder left one officer on guard until sunrise, and then had the tomb sealed. He has taken it literally. He has lately begun to extend his rounds.
history: the queen's captain was told to stand guard until sunrise, in a tomb, and is still on duty
fact: the Jackal Captain would stand down and sleep if the gold sun were raised on its pulley
relic: {"gold fly of valour, fly": "A medal for persistence, as big as a hand."}
deed:
  text: A gold sun lies at the foot of a painted sky, with a cord running up from it.
  features: {"gold sun, cord, sky, pulley, disc": {text: "Gilded wood, on a cord that runs over a pulley at the top of the sky. The priests were to haul it up each morning. It could still be pulled.", traits: [fixed, shiny]}}
  verbs: [pull, lift, use]
  say: The sun jerks up the wall, and a gleam runs away from mirror to mirror. Far off, armor slides down a wall.
  hint: Pull the cord that raises the gold sun.
warden:
  Jackal Captain, captain:
    text: A dried soldier in a jackal mask, so tired that he leans on the air.
    lore: His watch ends at sunrise, and he is not particular about which sun.
    tags: [undead, fearless, person]
    blow: {name: bronze axe, type: edge}
    meet: '"Is it morning?" he asks. He looks at your torch, and his ears droop. "Then halt."'
    topics:
      yourself, captain, jackal, name, soldier, guard: '"Captain of the night watch. I am on until sunrise."'
      morning, sunrise, sun, dawn, time, night, orders, watch: '"I have to see it come up. Being told is not enough."'
      sleep, tired, bedroll, rest, relieve: '"Not on duty. I am thinking about it, though."'
      advice, help, should, want, need: '"Move along quietly. And if you see any sign of morning, send it this way."'
      queen, door, $founder: '"Her Majesty is not to be disturbed. She has been very good about it."'
      way ahead, way, ahead, exit, out, danger, dangers, traps, monsters: '"Nothing past this post. Behind you, watch the lintels and do not trust the paintings."'
      visitors, child, boy, girl, prisoner, captive: '"Anybody found after dark is held until morning."'
      $relic, medal, axe, mask, borrow, take: '"The axe is signed for. The rest I am too tired to count."'
      leaving, come, join, follow, leave: '"I cannot leave my post."'
omen:
  text: A sentry's track is worn knee deep $there.
  features: {"track, trench": It runs to his post and back. He is due. Rest before you go on.}
sanctum:
  Last Post:
    text: A sentry box of black stone stands before the queen's sealed door. A bedroll lies ready beside it, still tied.
    features:
      sentry box:
        text: One block, hollowed out to fit him. There is a polished place where he leans.
        traits: [fixed, hollow, stone]
        on:
          enter, stand: It faces east. There is nothing to look at but wall.
      sealed door, queen's door:
        text: Nobody has ever tried to get past. He would have liked that. It is a slab, mortared in.
        traits: [fixed, stone]
        on:
          open, force, push, pull, break, unlock, pick: It was shut by two hundred men, and does not notice you.
          knock: The queen is not receiving.
      bedroll, blanket: He has not so much as sat on it.
records:
  - text: Standing orders are cut in the wall.
    features: {"standing orders, inscription": {text: Short and clear., traits: [fixed, stone], read: The captain will remain at his post until the sun is up.}}
    clue: The queen's captain is on guard until sunrise.
  - text: A temple account is inked on a potsherd.
    features: {"account, potsherd, shard": {text: An economy., traits: [loose, small, fragile], read: "Priest to raise the indoor sun, daily, one loaf. Discontinued."}}
    clue: The tomb has an indoor sun, which nobody raises any more.
  - text: Something is scratched here with a spear point.
    features: {"scratches, message, writing": {text: It has been gone over many times., traits: fixed, read: Longest night I ever knew.}}
    clue: Raising the gold sun would let the Jackal Captain sleep.
