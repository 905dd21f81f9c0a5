title: <The Last Prisoner of|What Was Kept at|The Innocent of> $gaol
words:
  warden: Number Nine
  epilogue: There are big footprints in the dew outside $gaol, going in no particular direction, and stopping at every flower.
intro: They built $gaol round one prisoner, and added the rest to fill the space. He was innocent when he went in. He grew, and one day the turnkeys stopped coming out.
history: Number Nine was pardoned in his first year, but the turnkeys hid the pardon to keep their jobs, and he grew until he could reach them
fact: Number Nine could walk out any day, but he will not go until he is given his pardon
relic: {"golden fetter": "It was made for a prince, and has a velvet lining."}
keepsake: {"royal pardon": {slots: 0, text: "Vellum, with a seal like a jam tart.", traits: [small, flammable], read: "It appearing that it was somebody else, let him go."}}
mentions: [pardon, pardoned]
warden:
  Number Nine, nine, prisoner:
    proper: true
    text: He has grown to the shape of the cell, corners and all.
    lore: He wants it in writing that he did not do it.
    tags: [fearless, person]
    blow: {name: ball and chain, type: blunt}
    meet: '"I never did it," says the prisoner, getting up for some time. "But I will now."'
    greeting: '"I never did it," says the prisoner, in case you had not heard.'
    topics:
      yourself, name, business: '"Number Nine. I had a name, but it was the wrong one. I am waiting for them to say so."'
      crime, innocent, guilty, accused: '"They never told me what it was. I still never did it."'
      advice, help, what to do, should: '"Get it in writing that I never. With a seal on. Then put it in my hand."'
      turnkeys, caps, warders, guards: '"They kept saying that nothing had come in the post. They said it too near the bars."'
      cell, tally, marks, size, how long: '"One for each day. There was nothing else to do, so I grew."'
      way, ahead, exit, escape: '"It stops at me. I could go through the wall, but then I would have done something."'
      danger, dangers, traps, monsters: '"Mostly me. I do not get out to see the rest."'
      $relic, borrow, lend, chain: '"None of it is mine. I never took anything, and you can tell them that."'
      come with us, come along, join, follow: '"That would be escaping. I am going out properly or not at all."'
    peace: He has you read it to him. Then he walks out through the wall, and whatever kept him company goes too.
omen:
  text: The bars $there have been tied in a bow.
  features: {"bars, bow": {text: It was done with one hand. Rest before you go on., traits: [fixed, metal]}}
sanctum:
  Ninth Cell:
    text: The cell has been enlarged from inside, by leaning. Tally marks cover it like fur, and turnkeys' caps hang in a row.
    features:
      tally marks: The early ones are small and neat. The late ones were done with a thumb.
      turnkeys' caps, cap, row: Fourteen, and a hook to spare.
records:
  - text: A diet sheet is tacked up here.
    features: {diet sheet: {text: Much amended., traits: [fixed, flammable], read: "No. 9 says he is innocent. No. 9 has outgrown his irons again. No. 9 to be fed with a longer pole."}}
    clue: The prisoner in the ninth cell always said that he was innocent.
  - text: The minutes of a meeting lie in the straw.
    features: {minutes: {text: They are those of the turnkeys' benefit club. Mould has stuck them to the floor., traits: [flammable], read: "Agreed, that if No. 9 goes the gaol shuts. Agreed, that the pardon be put somewhere safe."}}
    clue: The turnkeys hid Number Nine's pardon in the gaol.
  - text: A chaplain's collar has been written on and thrown here.
    features: {collar: {text: It has been stretched and then trodden into the floor., traits: [soft, flammable], read: He says he will go quietly when he has it in his hand. I believe him. I have not got it.}}
    clue: Giving Number Nine his pardon would send him away.
