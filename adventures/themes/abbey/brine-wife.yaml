title: <The Catch at|What the Nets Brought to|The Guest of> $abbey
words:
  warden: the Brine Wife
  epilogue: In the morning there is a salmon on every doorstep in the Colony, and nobody likes to eat it.
intro: The monks of $abbey netted something with a woman's face, and kept it in their crypt to be converted. Within the year the sea came nine miles inland to ask for it back.
history: the monks netted a woman of the sea and took away her sealskin, and she called the tide in after it
fact: the Brine Wife cannot go home without her sealskin, and would leave at once if she were given it
relic: {"pearl chalice, cup": It is always a quarter full of sea.}
keepsake: {"grey sealskin, skin": {text: "Still damp, still warm, and cut to fit somebody."}}
mentions: [sealskin, skin]
warden:
  Brine Wife, wife, woman:
    text: Seven feet of grey woman in a novice's habit, with a mouth like a pike's.
    lore: She is held here only by the want of her skin.
    tags: [fearless, person]
    blow: {name: hooked nails, type: edge}
    meet: '"Where did you put it?" she says. She cannot tell one of you from another.'
    peace: She steps into the skin, and something sleek goes down the drain without a look back. Her creatures follow.
    greeting: '"Have you got it? Have you seen it?"'
    topics:
      yourself, name, wife, woman: '"Brine Wife, they called me. I was after herring. I am looking for what is mine."'
      skin, sealskin, coat: '"Grey. Mine. They put it somewhere. Give it back."'
      monks, prior, net, nets, lessons, blackboard, bench, shackle, creed: '"They asked who made me. Every day. I called my mother, and she came."'
      sea, tide, water, flood, mother, home: '"She is waiting outside. I cannot go to her in this."'
      chalice, cup, borrow, have, take: '"Nothing goes out of here before I do."'
      tombs, lids: '"Not in there. Not in there. Not in there."'
      way, ahead, danger, dangers, traps: '"No way on. I have tried every crack. The danger is me."'
      help, advice, do: '"Look. You have small fingers. Look everywhere."'
      come, join, follow, along: '"On these?" She looks at her feet with hatred.'
omen: {text: The stone $there is scored by fingernails., features: {"scores, fingernails, marks": "Five at a time, and half an inch deep. Something has been through every crevice here looking for a thing it lost. Rest before you meet it."}}
sanctum:
  Flooded Crypt:
    text: Sea water stands knee deep among the tombs, and every lid has been torn off. A schoolroom bench faces a blackboard.
    cover: the tombs
    features:
      tombs, lid, lids: {text: The lids lie where they were thrown. She has looked in all of them many times., traits: [fixed, stone, hollow, climbable]}
      sea water: {text: "Cold and clear, with a small swell on it.", traits: [fixed, liquid]}
      schoolroom bench: It seats one, and has a shackle on it. The edge has been gnawed.
      shackle, chain: {text: It has been bitten through., traits: [fixed, metal]}
      blackboard, board: {text: One question is chalked on it. No answer has been put., read: WHO MADE THEE?}
records:
  - text: A tally board is nailed up here.
    features: {"tally board": {text: It lists the week's catch., read: "Eels, 340. Dabs, 12. Woman, 1."}}
    clue: The monks caught a woman in their nets.
  - text: A wax tablet lies where it was dropped.
    features: {"wax tablet, notes": {text: A teacher's notes. The salt has stuck it to the floor., traits: [fixed], read: "She has learned three words, and they are Give it back. Prior says the skin is to stay hidden until she knows her creed."}}
    clue: The monks hid the sea woman's skin somewhere in the abbey.
  - text: A dead monk's finger still points at a line in the plaster.
    features: {"line, plaster, finger, dead monk, writing, body": {text: "He is bones in a habit, crusted to the wall with salt. He wrote one line in the plaster, with a nail.", traits: [fixed], read: We should have given her the skin. Anyone still could.}}
    clue: Giving the Brine Wife her sealskin would send her home.
