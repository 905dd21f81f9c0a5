title: <The Full Moon of|The Wolf of|Moonset at> $hill
words:
  warden: Professor <Lupin|Garou|Varg>
  epilogue: That night the moon over $hill is a thin, embarrassed crescent.
intro: To study the full moon at leisure, the college at $hill trapped some in a mirror and kept it. Nobody had asked $warden why he always took those nights off.
history: the college bottled the full moon in a mirror, and $warden has not been able to change back since
fact: $warden would curl up and sleep if the moon mirror were turned away or broken
relic: {"silver moon medal, medal": He won it and has never been able to pick it up.}
deed:
  text: A great dished mirror stands here, with the full moon in it.
  features: {"moon mirror, dished mirror, moon": It is beaming down a shaft in the floor. The mirror is on a pivot and could be turned.}
  verbs: [turn, push, break]
  say: The moon slides off the rim and is gone. Far below, a howl turns into a yawn.
  hint: Turn the moon mirror.
warden:
  $warden, professor, wolf:
    proper: true
    text: Nine feet of wolf, in the collar and one sleeve of a gown.
    lore: He has been awake for as long as the moon has been full.
    tags: [fearless, person]
    blow: {name: bite, type: point}
    meet: He looks dreadfully sorry, and comes over the desk.
    topics:
      yourself, name, job: He noses a chewed door plate toward you. It says $Warden, Lunar Studies.
      moon, moonlight, mirror, shaft:
        - {if: not lulled, say: "He looks up the shaft and whines. Then he turns one paw over, slowly, and looks at you."}
        - {say: "He looks up the shaft, and his tail thumps once."}
      advice, help, do, cure, remedies, sleep, tired:
        - {if: not lulled, say: "He scratches a circle on the floor, and an arrow going round it."}
        - {say: He yawns until his jaw cracks. You have done all that he wanted.}
      college, colleagues, astronomers: He hangs his head. They meant well, and so did he.
      medal, treasure, books, take, borrow, have: He shudders at the thought of silver, and puts himself between you and the books.
      way, ahead, exit, out: He points his nose back the way that you came.
      danger, dangers, dangerous, traps, safe: He points a claw at himself.
      come, join, follow, along: He looks at your throat, shuts his eyes, and shakes his head.
omen:
  text: Grey hair is caught all round the way $there.
  features: {grey hair: It is at the height of your head. Rest before you go on.}
sanctum:
  Professor's Rooms:
    text: A disc of moonlight lies on the carpet. The furniture has been chewed, except for the bookcase, which has been carefully gone round.
    lit: true
    features:
      moonlight, disc, shaft: {text: It comes down a shaft from somewhere above. The room has no corner that it does not reach., traits: intangible}
      carpet, rug: It has been turned round on three times a night, and is worn through.
      bookcase, books, shelves: There is not a tooth mark on it. One book has been taken down.
      book, remedies:
        text: It has been nosed open at Remedies.
        read: The patient should be kept out of the moon. This is underlined, with a claw.
        on:
          take: It is sodden with dribble, and comes apart at the spine.
      furniture: {text: "Good walnut, in pieces about the size of a bone.", traits: [loose, heap, hard, flammable]}
records:
  - text: A duty list hangs here.
    features: {"duty list, rota, roster": {text: Twelve entries are circled., read: "$Warden again begs to be excused on the 14th, for family reasons."}}
    clue: $Warden was always absent at the full moon.
  - text: A triumphant memorandum is pinned here.
    features: {"memorandum, memo": {text: Three exclamation marks., read: We have caught it in the big mirror! Full moon every night! We shall shine it into the Professor's rooms as a surprise!}}
    clue: The college shone a captive full moon into the professor's rooms.
  - text: Letters have been clawed into the slate.
    features: {"letters, claw marks, writing": {text: The spelling is perfect., traits: [fixed], read: Kindly turn the mirror round. I am so tired.}}
    clue: Turning the moon mirror would let $warden sleep.
