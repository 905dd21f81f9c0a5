title: <No Strings at|The Puppet of|The Wooden Manager of> $house
words:
  warden: Mister Clack
  epilogue: In the spring there is a new sapling on the heath over $house, with a hooked nose.
intro: The great draw at $house was a life-size puppet, so well made that it began giving notes. When its maker died it went looking for what he had left out, and opened most of the company to see if they had one.
history: the puppet's maker carved it a heart but was afraid to put it in, and it has been looking inside people ever since
fact: Mister Clack is looking for his wooden heart, and would stop if he were given it
relic: {"silver crosspiece": "The strings have been bitten through."}
keepsake: {"wooden heart": {slots: 0, text: "Pearwood, with a peg on the back. It knocks faintly."}}
mentions: [heart]
warden:
  Mister Clack, puppet, clack:
    proper: true
    text: Six feet of painted limewood, with a little door in his chest that swings open on nothing.
    lore: There is a part missing, and he thinks that you may have it.
    tags: [fearless, person]
    blow: {name: slapstick, type: blunt}
    meet: '"Hello, boys and girls!" His head goes all the way round. "Who has got something of mine?"'
    peace: He pegs it in and shuts the door. Then he looks at what he has done, sits down, and is only wood. So are his friends.
    topics:
      yourself, puppet, name, mister clack: '"I am Mister Clack! I top the bill, and I am looking for something."'
      chest, heart, missing, looking, lost: '"It goes in here. Everybody else had one, but they were all the wrong size."'
      advice, help, should, want, need: '"Look for it, boys and girls! Is it behind me?"'
      maker, carpenter, father, review: '"He made every bit of me but one. Then he lay down and would not say why."'
      company, players, bodies, strings, doors, booth: '"My friends! I put them all back together afterwards."'
      way ahead, way, ahead, exit, out, danger, dangers, traps, monsters: '"This is the end of the show. There is nothing nasty here but me!"'
      visitors, child, boy, girl, prisoner, captive: '"I love children. They shout out where things are."'
      $relic, slapstick, borrow, take: '"I have no use for strings. The stick is MINE."'
      leaving, come, join, follow, leave: '"Oh no I won''t."'
omen:
  text: Cut strings hang across the way $there.
  features: {cut strings: Bitten through. They part like a curtain. Something beyond is clacking its jaw. Rest before you go on.}
sanctum:
  Puppet Booth:
    text: A striped booth has been built up to the size of a house. The company hang round it on strings, each with a little door cut in the chest.
    cover: the booth
    features:
      striped booth, shelf: {text: The shelf is dented all along from the slapstick. Behind the canvas there is only the frame., traits: [fixed, hollow, flammable]}
      company, players, bodies, corpses: {text: "They are long dead, and have been given rosy cheeks.", traits: fixed}
      strings, string:
        text: One to each wrist and knee, going up into the dark.
        traits: [fixed, hanging]
        on:
          pull: One of the company waves to you.
          cut, untie, take: They are wire under the paint, and spliced by an expert.
      little doors, little door, hinges:
        text: The hinges are beautifully done.
        traits: fixed
        on:
          open, look in: Ribs, and a space. Whatever he was looking for, it was not that.
records:
  - text: A review has been framed here.
    features: {"review, frame, cutting": {text: "A yellowed cutting, with a wooden thumbprint on the glass.", traits: [fixed, flammable], read: The puppet is a marvel. One feels only that it lacks heart. It was seen reading this notice.}}
    clue: The puppet learned from a review that it has no heart.
  - text: A curl of wood shaving has writing on it.
    features: {"wood shaving, curl, writing": {text: A carpenter's pencil., traits: [loose, small, flammable], read: I did make him one. But he would feel everything he has done. I have hidden it.}}
    clue: The puppet's maker hid its heart in the theatre.
  - text: A line is scrawled here in greasepaint.
    features: {"line, greasepaint, scrawl, writing, message": {text: "Carmine, and done in a hurry.", traits: [fixed, staining], read: IT IS NOT IN US. FIND THE WOODEN ONE AND GIVE IT TO HIM}}
    clue: Giving Mister Clack the wooden heart would stop him.
