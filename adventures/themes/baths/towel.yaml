title: <The Last Bather of|Closing Time at|The Long Soak at> $spa
words:
  warden: Senator <Gallus|Pulcher|Crassipes>
  epilogue: Deep under $spa a plug comes out, and the gurgle goes on until morning.
intro: $Warden got into the bath at $spa on the day the empire fell, and said that he would get out when he was brought his towel. The staff were not allowed to close while he was in. They have not closed.
history: $warden will not get out of the bath without his own towel, and nobody may go home until he does
fact: $warden is only waiting for his purple towel, and would get out if he were given it
relic: {"golden laurel wreath": {text: Each leaf is engraved with something that he voted against., read: Drains. Schools. Walls. Doing something about the barbarians., traits: [metal, shiny, wearable]}}
keepsake: {"purple towel": {text: "Thick, soft, and embroidered with the initials of $warden."}}
mentions: [towel]
warden:
  $warden, senator:
    proper: true
    text: Four hundred years in warm water have made him very large and very wrinkled.
    lore: He will not stand up in public without his towel.
    tags: [undead, fearless, person]
    blow: {name: back brush, type: blunt}
    meet: '"That is not my towel," says the senator. "Drown them."'
    peace: He rises, wraps himself with dignity, and comes apart like a biscuit in tea. The staff go home.
    greeting: '"Are you the new boy?"'
    topics:
      yourself, name, senator: '"I am $warden, and I am having my bath."'
      towel, towels, purple: '"Purple, with my initials. Not mauve. I sent the boy for it some time ago."'
      boy, slave, staff, attendants, bell, brush: '"One rings and rings. They may go home when I have finished."'
      empire, emperor, bath, water, baths: '"Fallen? Nonsense. The water is still warm."'
      wreath, laurel, borrow, have, take: '"It was voted to me. I proposed the motion."'
      way, ahead, danger, dangers, traps: '"This is the best room, and therefore the last. For the rest, ask a servant."'
      help, advice, do: '"You may fetch my towel."'
      come, join, follow, along: '"Stand up? In front of you?"'
omen:
  text: A little bell is being rung $there, crossly.
  features: {"little bell, ringing": {text: You can hear it and not see it. It has been rung for a very long time. Rest before you go on., traits: intangible}}
sanctum:
  Senator's Bath:
    text: A sunken bath of red marble takes up most of the room. Heaps of rejected towels rot round it.
    features:
      sunken bath, water:
        text: Chest deep, warm and brown. It is more of a stock by now.
        traits: [fixed, liquid, deep, foul]
        on: {"drink, taste": It wants salt.}
      rejected towels, heaps: White, blue, and one that is very nearly purple. None of them is his.
records:
  - text: A staff notice is painted here.
    features: {"staff notice, sign": {text: "In red, straight on to the marble.", traits: [fixed], read: Nobody goes home until the last guest is out of the water.}}
    clue: The baths cannot close until the last guest gets out.
  - text: Something is scratched at the height of a small slave.
    features: {"scratches, message, writing": {text: Done with a pin., read: He hit me with the brush so I hid his towel. Let him stew.}}
    clue: A slave hid the senator's purple towel in the baths.
  - text: The complaints book lies open.
    features: {"complaints book, entries": {text: It is chained to the wall. The last nine hundred entries are the same., traits: [fixed, flammable], read: I shall get out when I am handed MY towel. It is purple.}}
    clue: Giving $warden his towel would get him out of the bath.
