title: <The Hangman of|Eight O'Clock at|The Busy Morning at> $gaol
words:
  warden: Jack <Ketch|Tarry|Longdrop>
  epilogue: Somewhere under $gaol a clock strikes nine, and goes on to strike all the hours that it owes.
intro: Hangings at $gaol were at eight, and the hangman worked until the clock said otherwise. A prisoner jammed the clock to gain a minute. It has been eight ever since, and the hangman has run out of prisoners.
history: a condemned man jammed the gaol clock at eight, which is hanging time, and $warden has been at work ever since
fact: $warden takes his nap at five past eight, and the clock only wants the spoon pulled out of it
relic: {"silken rope": It was kept for peers. There is gold wire in the lay.}
deed:
  text: The works of a great clock fill one corner, with a spoon stuck in them.
  features: {"spoon, clock, works, clockwork, wheels": The wheels strain against it. It could be pulled out.}
  verbs: [pull, take, break]
  say: The spoon pings away and the clock ticks. Far off, somebody says "Ah, lovely," and a chair creaks.
  hint: Pull the spoon out of the clock.
warden:
  $warden, hangman:
    proper: true
    text: A comfortable dead man in an apron, who has already guessed your weight.
    lore: He stops for a nap as soon as it is past eight.
    tags: [undead, fearless, person]
    blow: {name: knotted rope, type: blunt}
    meet: '"Eleven stone two," he says kindly. "Come along. It is just on eight."'
    greeting: '"No hard feelings," says the hangman. "There never are, after."'
    topics:
      yourself, hangman, name, business, job: '"$warden, hangman to the gaol. Never had a complaint."'
      clock, time, eight, nap, sleep, shift: [{if: lulled, say: '"Gone eight at last. I thought that it was a long morning."'}, '"Just on eight. I have my nap at five past. It does seem slow in coming."']
      advice, help, what to do, should: [{if: lulled, say: '"Tread softly and let a man rest."'}, '"Chin up and feet together. And you might see if that clock is right."']
      gallows, scaffold, prisoners, hanging: '"I kept adding on. Then the customers ran out."'
      armchair, chair, rug, slippers: '"Those are for after. Hands off, if you please."'
      way, ahead, exit, leave: '"This is the end of the line. Most go down from here, but you had better go back."'
      danger, dangers, traps, monsters: '"Some of my old clients will walk about. It is no reflection on the work."'
      $relic, borrow, lend: '"That is for the gentry. I do not lend it, but I have no peers booked and I shall not be looking."'
      come with us, come along, join, follow: '"Kind of you. I find that I put a damper on a party."'
omen:
  text: A trapdoor bangs somewhere $there, and is wound up again.
  features: {"trapdoor, banging": {text: You can only hear it. He is keeping his hand in. Rest before you go on., traits: [intangible]}}
sanctum:
  Scaffold:
    text: The gallows has been extended several times, like a family table. An armchair waits at the foot of it, with a rug and a pair of slippers.
    features:
      gallows, scaffold: It would take nine abreast. The later work is in a bolder style.
      armchair, chair: It is placed for five past eight. He had been looking forward to it.
      rug: Tartan, and darned with hemp.
      slippers: They are worked with a pattern of little loops.
records:
  - text: The terms of an appointment are framed here.
    features: {"terms, frame, appointment": {text: Signed with a loop. The frame is screwed to the wall., traits: [fixed], read: "To hang whoever is to hand at eight o'clock, and afterward to take his ease."}}
    clue: The hangman works only while it is eight o'clock.
  - text: A boast is scratched in the whitewash.
    features: {"boast, scratches": {text: Done with cutlery., traits: [intangible], read: They cannot hang me if it never gets past eight. I have fixed the clock. I think that is right.}}
    clue: A prisoner jammed the gaol clock with a spoon.
  - text: The same hand has been at the wall here.
    features: {"hand, writing": {text: Shakier., read: It was not right. Take the spoon out.}}
    clue: Freeing the clock would send $warden off for his nap.
