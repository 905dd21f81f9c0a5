title: <The Sleepless Tomb of|The Long Night of|No Rest for> $founder
words:
  warden: $founder
  epilogue: The sand begins to run in behind you, softly, like somebody tucking in a sheet.
intro: $Founder of the $dynasty kings was buried with everything she could need, except one thing. She has been up and down her tomb for a thousand years, looking for it.
history: the priests threw out the queen's old rag doll as unfit for a god, and she has never once slept without it
fact: $warden cannot sleep without her rag doll, and would lie down at once if she were given it
relic: {"vulture crown": "Gold, with the wings coming down over the ears."}
keepsake: {"rag doll": {slots: 0, text: "One eye, no hair, and chewed all over. It has been loved nearly to bits."}}
mentions: [doll]
warden:
  $warden, queen, mummy:
    proper: true
    text: She is very small inside the gold. She was eleven.
    lore: She has not slept since she died. There was something she always took to bed.
    tags: [undead, fearless, person]
    blow: {name: golden flail, type: blunt}
    meet: '"I am NOT tired," says the queen, and the floor shakes.'
    peace: She snatches it, glares at you, and climbs into the coffin. The whole court lies down where it stands.
    topics:
      yourself, queen, name, $warden: '"I am $warden, and this is MY tomb, and I am staying up."'
      toys, doll, bibi, looking, lost: '"I am too old for dolls. She has one eye. Have you seen her?"'
      sleep, bed, tired, coffin, coffins: '"I could go to sleep if I wanted. It is just that something is missing."'
      advice, help, should, want, need: '"You may look for something of mine. I shall not say what. It is soft."'
      nurse, priests, priest, court, servants: '"Nurse said that she would see to it. The priests are all pigs."'
      way ahead, way, ahead, exit, out, danger, dangers, traps, monsters: '"This is the last room. I have been in all the others, and they are stupid."'
      visitors, child, boy, girl, prisoner, captive: '"Other children only cry. I do not want to talk about them."'
      $relic, flail, gold, borrow, take: '"It is ALL mine. I do not care about any of it."'
      leaving, come, join, follow, leave: '"I am not allowed out."'
omen:
  text: Something $there is drumming its heels on stone.
  features: {"drumming, heels, noise": It has the stamina of the dead. Rest before you go on.}
sanctum:
  Burial Chamber:
    text: Three gold coffins have been thrown open, one inside another. A track is worn in the floor all round them.
    cover: the coffins
    features:
      gold coffins, coffin, lids: {text: "The innermost is four feet long, and has hardly been lain in. The gold is leaf, on a ton of cedar.", traits: [fixed, hollow, shiny, climbable]}
      track, footprints: Small bare feet, for a thousand years. It goes round the coffins and nowhere else.
records:
  - text: A packing list is inked on a potsherd.
    features: {"packing list, potsherd, shard": {text: A priest's hand., traits: [loose, small, fragile], read: "Thrones, 6. Chariots, 2. Doll, rag, 1. The last is struck out, with the note, Unsuitable."}}
    clue: The priests would not let the queen's doll be buried with her.
  - text: A few words are scratched low down, in a servant's spelling.
    features: {"words, scratches, writing, message": {text: Done with a hairpin., traits: fixed, read: I was her nurse and I brought it in anyway. They are coming. I have hid it.}}
    clue: The queen's nurse hid the doll somewhere in the tomb.
  - text: A flattened robber holds a scrap of leather.
    features: {"scrap, leather, robber, body": {text: "He is about an inch thick, and will not let go of the scrap. He wrote on it with what he had.", traits: fixed, read: She keeps asking for Bibi. For pity's sake somebody give her Bibi.}}
    clue: Giving $warden her doll would put her to sleep.
