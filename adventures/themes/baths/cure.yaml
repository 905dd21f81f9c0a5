title: <The Full Treatment at|The Cure at|The Doctor of> $spa
words:
  warden: the Bath Physician
  epilogue: You feel better than you have for years, and mean never to wash again.
intro: The physician at $spa guaranteed his cure, and no patient might leave until it had worked. There was a word that stopped the treatment, given out at the desk. Then the desk clerk was taken ill.
history: the Bath Physician treats everyone until they say the stopping word, and the clerk who gave it out was treated first
fact: the Bath Physician must discharge anyone who says the stopping word, and it is on the old admission tokens
relic: {"golden leech": {text: It was presented by a grateful heir., traits: [small, hard, metal, shiny]}}
word:
  word: <satis|pomegranate|basta>
  text: A string of admission tokens hangs from a hook.
  features: {"admission tokens, string, hook, discs": {text: Bone discs with tiny writing. Lime has made one lump of them with the string and the hook., traits: [fixed], read: 'Should the treatment become too beneficial, say "$word".'}}
warden:
  Bath Physician, physician, doctor:
    text: Boiled pink and perfectly preserved. He is his own best advertisement.
    lore: He is bound by his oath to stop when he hears a certain word.
    tags: [undead, fearless, person]
    blow: {name: lancet, type: point}
    meet: '"Oh dear," he says. "All that blood. Let us get it out."'
    peace: '"Another cure!" He washes his hands, and goes on washing until there is nothing left of him or his assistants.'
    greeting: '"And what seems to be the trouble?"'
    topics:
      yourself, name, physician, doctor: '"Physician to the baths. I cure people. Put out your tongue."'
      word, stop, token, tokens, discharge: '"You will have been given it at the desk. It would be most improper for me to prompt."'
      clerk, desk, patients, assistants, waiting: '"All coming along nicely. Not one has complained for years."'
      cure, treatment, slab, straps, nozzles, lancet, blood, heal: '"Hot, then cold, then the lancet. Then we begin again."'
      leech, borrow, have, take: '"That was a testimonial. You shall have the live ones."'
      way, ahead, danger, dangers, traps: '"Nobody goes any farther than this. The great danger is draughts."'
      help, advice, do: '"Lie down, and try not to clot."'
      come, join, follow, along: '"I do not make house calls."'
omen:
  text: A bench $there is marked PLEASE WAIT, and some have.
  features:
    bench: {text: Its back is lettered. Those on it are in order of arrival. Rest before you go on., read: PLEASE WAIT., traits: [fixed, stone, climbable], on: {sit: You take the end place. Nobody is called.}}
    patients, skeletons: {text: "Five of them, limed to the bench. The first had only a cold.", traits: [fixed]}
sanctum:
  Treatment Room:
    text: A marble slab has straps at the corners and a gutter round it. Nozzles point at it from every side.
    features:
      marble slab, table:
        text: It is warmed. He thinks of everything.
        traits: [fixed, stone, climbable]
        on: {sit: Every nozzle turns a little toward you. You get off.}
      straps: {text: "Four, riveted to the slab, with extra holes punched for the thin.", traits: [fixed, soft]}
      gutter, drain: {text: It is scrubbed clean and runs to a hole the size of a coin., traits: [fixed, stone]}
      nozzles, labels:
        text: They are labelled with the parts that they reach.
        read: EARS. LIVER. SOLES. The biggest says only GENERAL.
        on: {"turn, use, open": It coughs a spoonful of hot water into your ear.}
records:
  - text: A guarantee is carved here.
    features: {"guarantee, carving, inscription": {text: With a laurel border., traits: [fixed, stone], read: NO PATIENT HAS EVER LEFT UNCURED.}}
    clue: Nobody leaves the physician's care uncured.
  - text: A case note lies on the floor.
    features: {case note: {text: A doctor's writing. The damp has pasted it to the floor., traits: [fixed], read: Desk clerk sneezed. Have admitted him. He keeps trying to say something through the towel.}}
    clue: The clerk who gave out the stopping word became a patient.
  - text: A patient has written in the steam, and it has stayed.
    features: {"writing, message": {text: Lime has set it., read: The word is on the tokens. Say it to him. I left mine in my other tunic.}}
    clue: Saying the word on the tokens would stop the Bath Physician.
