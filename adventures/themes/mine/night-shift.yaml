title: <The Long Shift at|No Whistle at|Overtime at> $mine
words:
  warden: Overman <Jago|Rodda|Skewes>
  epilogue: At dusk a line of lamps comes out of $mine and goes off over the hill, toward supper.
intro: When the roof came down at $mine, the owners sealed the shaft and sold the ponies. Nobody told the night shift, which is still at work.
history: the roof fell on the night shift, and $warden will not let them stop until he hears the shift whistle
fact: $warden only wants to end the shift, and he cannot without his whistle. Give it to him
relic: {"great nugget": "It is the size and very nearly the shape of a sleeping cat."}
keepsake: {"shift whistle": {slots: 0, text: "Brass, with $warden's tooth marks. It makes no sound for you.", on: {blow: It makes no sound. It is not yours to blow.}}}
mentions: [whistle]
warden:
  $warden, overman:
    proper: true
    text: A broad man with a roof beam through him, which he has learned to work round.
    lore: He cannot end the shift without his whistle.
    tags: [undead, fearless, person]
    blow: {name: measuring stick, type: blunt}
    meet: '"Idlers," says the overman, and pats his chest for something that is not there.'
    peace: He blows one long note. All through the mine you hear tools being put down, and then he is dust.
    topics:
      yourself, name, job: '"$Warden, night shift. I keep the men at it until I blow for time."'
      whistle, lost, missing: '"It was on this cord. I put it down for one minute. I cannot call time without it."'
      shift, men, miners, hewers, work, stop, rest: '"Good lads. Flatter than they were. They stop when I blow, and not before."'
      roof, beam, accident, dead, hurt: '"A slight fall of ground. It has been reported."'
      owners, company, cart: '"They are sending a cart. They have been very busy."'
      boy, lad, cap: '"Always larking. He has not looked me in the eye for some time."'
      silver, ore, lode, nugget, treasure, take, borrow, have: '"Company property, to the ounce. It is not for me to give."'
      way, ahead, exit, out: '"This is the face. The only way from here is back."'
      danger, dangers, dangerous, traps, safe: '"Mind the props, and do not go where the mice will not."'
      advice, help, do: '"If you want to be useful, put my whistle in my hand."'
      come, join, follow, along: '"Leave the face? In the middle of a shift?"'
omen:
  text: Picks are working somewhere $there, in perfect time.
  features: {"picks, sound": Nobody is stopping for breath. Rest before you go on.}
sanctum:
  Mother Lode:
    text: The whole end wall is silver, as bright as a fish. Forty years of ore are stacked in front of it, neatly, for a cart that will not come.
    cover: the stacked ore
    features:
      silver, lode, end wall:
        text: You could not get it out without forty years of your own.
        traits: [fixed, metal, shiny]
        on:
          take, dig, cut, force: You make one bright scratch. It is all one piece, and so is the hill.
      stacked ore, stacks: {text: "Every stack has been chalked with its weight. It is raw ore, and it does need the cart.", read: "Two tons. Two tons. Two tons and a bit, with apologies.", traits: [fixed, stone, climbable]}
records:
  - text: A company notice is pasted up here.
    features: {company notice: {text: "It has a black border, and a great deal of paste.", read: The shift ends at the overman's whistle AND NOT BEFORE.}}
    clue: Nobody in the mine may stop work until the overman blows his whistle.
  - text: A boy's cap hangs on a spike, with a note pinned to it.
    features: {"cap, note, spike": {text: "A very small cap, with the spike driven right through it. The note is in pencil.", read: I only hid his whistle for a joke. I was going to give it back at six.}}
    clue: A boy hid the overman's whistle somewhere in the mine.
  - text: A shovel has been written on with a nail.
    features: {"shovel, spade, writing": {text: The letters are deep and patient., read: WE ARE TIRED. FIND HIS WHISTLE. PUT IT IN HIS HAND.}}
    clue: Giving $warden his whistle would end the shift.
