title: <The Fallen Star of|The Guest at|What Came Down at> $hill
words:
  warden: the Fallen Star
  epilogue: That night there is one more star over $hill, low down and a little unsteady.
intro: The astronomers of $hill wanted a closer look at a star, and built a lens so strong that it fetched one. They chipped a piece off it to study. It has not been able to get back up.
history: the astronomers pulled down a star and broke off one of its points, and it cannot rise without it
fact: the Fallen Star would go straight back up, if it were given its missing point
relic: {"great lens": {plural: great lenses, text: "Whatever you look at through it comes an inch nearer."}}
keepsake: {"star's point, splinter": {slots: 0, text: "A splinter of white light, as long as a finger. It tugs gently downward."}}
mentions: [point, splinter]
warden:
  Fallen Star, star:
    text: It is about the size of a calf, and limps on four points. There should be five.
    lore: It cannot rise with a point missing.
    tags: fearless
    blow: {name: white ray, type: fire}
    meet: The star flinches from your eyes, and flares. It has been looked at enough.
    peace: The point clicks home. The star turns once like a wheel, and goes up the shaft with everything that it had drawn to it.
omen:
  text: A hard white light comes and goes $there.
  features: {"white light": "It twinkles. Close to, that is horrible. Rest before you go on."}
sanctum:
  Focus:
    text: Every shaft and mirror in the hill points at this spot. The floor has melted to glass, round a pair of very long tongs.
    lit: true
    features:
      glass, melted floor: {text: "It is black and rippled, and still ticks with heat.", traits: [fixed, shiny]}
      tongs:
        text: Twelve feet long, and not long enough. There is a glove still holding them.
        traits: fixed
        on:
          take, pull: They are set in the glass like a spoon in toffee.
      glove: {text: It is welded to the tongs. You do not look inside., traits: [fixed]}
      shaft, shafts: {text: "It goes straight up, and is scorched all the way. There is nothing to climb it by.", traits: [fixed, high]}
      mirrors, mirror: {text: "There are hundreds, high up, and all of them have run.", traits: [fixed, high, shiny]}
records:
  - text: An observing log lies open.
    features: {"observing log, logbook": {text: A tall ledger in red ink., read: "Monday, star very clear. Tuesday, star remarkably clear. Wednesday, star in cellar."}}
    clue: The astronomers pulled a star down into the hill.
  - text: A specimen label lies on the floor.
    features: {specimen label: {text: Singed., read: "Point, one, from star. It keeps trying to get back to the rest, so I have hidden it."}}
    clue: A point broken from the star is hidden in the observatory.
  - text: A diagram is chalked here, next to a man-shaped scorch.
    features: {"diagram, scorch, drawing, caption": {text: "A star with five points, an arrow going up, and a caption. The scorch has one finger raised, as if making a point.", traits: [fixed], read: With four it cannot balance. Give it the fifth. I shall go and explain this to it.}}
    clue: Giving the Fallen Star its point would let it rise.
