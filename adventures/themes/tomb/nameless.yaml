title: <The Nameless Guest of|The Stolen Tomb of|Who Lies with> $founder
words:
  warden: the Nameless King
  epilogue: On the cliff over the door, a row of letters is coming up through the stone like a bruise.
intro: $Founder saved the cost of a tomb by taking her brother's, and having his name cut off everything in it. Without a name he cannot be called to judgement, so he is still there.
history: the queen stole this tomb from her brother and chiselled off his name, so that he cannot pass on
fact: the Nameless King needs his name, and the only copy left is on a clay seal. Give him that and he will go
relic: {"electrum mask": "The face has been hammered from a man's into a woman's, not very well."}
keepsake: {"clay name seal": {slots: 0, text: "The stopper of a wine jar, stamped with a king's name.", read: "A duck, a loaf and two reeds. It is not for you to say."}}
mentions: [seal]
warden:
  Nameless King, king, mummy:
    text: A tall mummy with a smooth place where the face was painted.
    lore: He would leave this minute if he knew what he was called.
    tags: [undead, fearless, person]
    blow: {name: sickle sword, type: edge}
    meet: '"Who am I?" he asks. He has killed everyone who did not know.'
    peace: He reads it with his thumb. "Oh," he says. "That." Somewhere a long way off it is called out, and he and his people answer.
    topics:
      yourself, king, name, mummy: '"That is what I asked you. I was a king, and this was my tomb. I am waiting to be called."'
      guesses, seal, names, guess: '"They cannot have cut off every one. I should know it if I had it in my hand."'
      advice, help, should, want, need: '"Find it written down. Do not guess. I have had enough of guesses."'
      sister, queen, sarcophagus, woman, $founder: '"My sister. She knows it perfectly well, and she will not come out."'
      box, tomb, judgement: '"I paid for the granite. I got the box."'
      way ahead, way, ahead, exit, out, danger, dangers, traps, monsters: '"It goes no further than this. I ordered the traps myself, but she has moved everything."'
      visitors, child, boy, girl, prisoner, captive: '"I ask everybody who comes. I do not notice what size they are."'
      $relic, sword, borrow, take: '"None of it has my name on. I can hardly say that it is mine."'
      leaving, come, join, follow, leave: '"How would you introduce me?"'
omen:
  text: Hundreds of names are scratched round the way $there, and all crossed out.
  features: {"names, scratches": {text: He has been guessing. Rest before you go on., traits: fixed, read: "Horeb. Horem. Hori. Harry. Each has a line through it."}}
sanctum:
  Usurped Vault:
    text: A granite sarcophagus fills the middle of the room. A plain box has been shoved in the corner to make space, and burst from inside.
    cover: the sarcophagus
    features:
      granite sarcophagus, lid:
        text: The queen is in it, keeping very quiet.
        on:
          open, push, lift, force, look in: The lid weighs two tons, and somebody is holding it from inside.
          knock, talk: After a pause, a woman's voice says that there is nobody in.
      plain box, label, coffin:
        text: It is labelled Miscellaneous. It is as long as a tall man, and holds only splinters.
        traits: [heavy, hollow, flammable]
        read: Miscellaneous.
records:
  - text: A mason's bill is chalked up here.
    features: {"bill, mason's bill": {text: It was never paid., traits: fixed, read: "To removing one name, 4,006 times. To inserting another, ditto."}}
    clue: A king's name was cut from everything in the tomb.
  - text: A priest has left a note on a limestone flake.
    features: {"note, limestone flake": {text: Small guilty writing., traits: [loose, small, stone], read: They missed one. It was on a wine jar. I could not bring myself to break it and have put it by.}}
    clue: One clay seal with the king's name is hidden in the tomb.
  - text: A line from the funeral service is picked out in red.
    features: {"line, service, funeral service, red writing": {text: It has been underlined with a fingernail., traits: fixed, read: Put his name into his hand and he shall go forth.}}
    clue: Giving the Nameless King the seal would let him go.
