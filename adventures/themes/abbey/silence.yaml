title: <The Silence of|The Vow at|The Unsaid Word of> $abbey
words:
  warden: Prioress <Hild|Aude|Ebba>
  epilogue: Behind you, for the first time, $abbey is full of people talking.
intro: $Warden came to reform $abbey, and put the whole house under a vow of silence until she should hear a certain word. Then she died without telling anyone what it was. When the flood came, nobody was allowed to mention it.
history: $warden bound the house to silence until she heard one word, so nobody could warn anybody about the flood
fact: $warden would release the house if she heard her own childhood name, and it is written down somewhere
relic: {"jewelled gag": {text: The abbey's highest honour., traits: [small, soft, shiny, wearable]}}
word:
  word: <Pipkin|Minnow|Tuppy>
  text: A child's sampler has been hung here, face to the wall.
  features: {"sampler, embroidery, stitching": {text: "It is wired to its hook. With your cheek to the wall you can see cross-stitch ducks and a name.", traits: [fixed, flammable], read: 'Worked by me aged six. They call me "$word" and I shall never be a nun.'}}
warden:
  $warden, prioress:
    proper: true
    text: A tall dead woman with one finger to her lips. It has grown there.
    lore: She is waiting to hear a name that nobody has called her since she was six.
    tags: [undead, fearless, person]
    blow: {name: iron ruler, type: blunt}
    meet: Your boots squeak. The prioress turns her whole body to look at them.
    peace: The finger comes away. "Coming, Mother," she says, and runs off through the wall with her household after her.
    greeting: She raises her eyebrows, and says nothing at some length.
    topics:
      yourself, prioress: She points to the hem of her veil. It is marked $warden, for the laundry.
      name, word, childhood, sampler: She holds her free hand at the height of a child of six, and waits.
      vow, silence, rule, finger, monks: She taps the finger on her lips with the ruler.
      water, flood, tide: She looks at the wet floor, and then at you. Nobody had mentioned it.
      gag, clappers, hassocks, bed, borrow, have, take: The ruler comes down an inch from your knuckles.
      way, ahead, danger, dangers, traps: She points to the way that you came in. There is no other.
      help, advice, do: She cups a hand behind her ear, and waits to be called something.
      come, join, follow, along: She looks at your boots, and shakes her head.
omen:
  text: The floor $there is laid with wet felt.
  features: {wet felt: Even the drips have been muffled. Rest before you go on.}
sanctum:
  Silent Cell:
    text: The walls are quilted with hassocks. A row of bell clappers is mounted over the bed, like antlers.
    features:
      hassocks, quilting, padding: {text: They are nailed up three deep. You cannot hear your own pulse., traits: [fixed, soft, flammable]}
      bed: One plank, with felt on its feet. It has never been allowed to creak.
      clappers, row, dates:
        text: Eleven of them, each bolted to a shield, with the date when it was caught.
        read: They are all from her first week.
        traits: [fixed, metal]
        on: {"ring, shake, knock": It has been sewn into a little felt sock.}
records:
  - text: A new rule has been painted over the old one.
    features: {"new rule, old rule, writing, paint": {text: Very plain letters. The old rule cannot be made out under them., traits: [fixed], read: None shall speak until I am called by my right name.}}
    clue: The vow of silence lasts until the prioress hears her right name.
  - text: A slate hangs here, with a conversation on it.
    features: {"slate, conversation": {text: "It is chained to the wall, and written in two hands.", traits: [fixed, stone], read: "Is that water? / Yes. / Should we say? / Better not."}}
    clue: Nobody could speak of the flood.
  - text: A list is chalked here, all struck through.
    features: {"list, names, writing": {text: "Every saint in the calendar, and a line at the foot.", traits: [fixed], read: Not these. It will be some pet name. She kept a sampler once. Find it and say it to her.}}
    clue: The name on a sampler, said to $warden, would end the vow.
