title: <The Furnace of|The Salamander of|Too Hot at> $spa
words:
  warden: the Salamander
  epilogue: The plume of steam that has always stood over $spa leans, and lies down.
intro: When the spring at $spa began to cool, the management quietly bought a salamander. It was the size of a thumb. They were told to keep it damp and drowsy, and they wanted the water hotter.
history: the management shut off the salamander's cold drip to get more heat, and it woke up and grew
fact: the Salamander goes torpid when it is wet, and the cold sluice only needs opening
relic: {"fire opal": The salamander coughed it up.}
deed:
  text: A sluice in the wall is furred with frost, and its lever is tied down.
  features: {"cold sluice, lever, frost, cord": "Snow water is piled up behind it. Only a perished cord holds the lever, and it could be pulled."}
  verbs: [pull, open, untie]
  say: Cold water booms away down a pipe. Far below there is a long hiss, and then a longer snore.
  hint: Pull the lever of the cold sluice.
warden:
  Salamander:
    text: A newt as long as a barge, too bright to look at.
    lore: Cold water puts it to sleep.
    tags: fearless
    immune: fire
    blow: {name: burning tongue, type: fire}
    meet: It smiles, as newts do, and your eyebrows go.
omen:
  text: The marble $there has been burned to lime.
  features: {"lime, burned marble": It crumbles at a look. Something very hot has been this way. Rest before you go on.}
sanctum:
  Firebox:
    text: The bricks here have run like toffee. A dry spout hangs over the middle of the floor, above the remains of a very small cage.
    lit: true
    features:
      bricks: {text: They have slumped and glazed into one piece., traits: [fixed, stone, hot]}
      dry spout, label, pipe:
        text: It has a label, and no tap. Whatever shuts it off is in some other room.
        read: COLD. KEEP RUNNING.
        traits: [fixed, metal, high]
        on: {"turn, open, pull, use": There is nothing on it to turn. The water is stopped farther up.}
      small cage, remains: {text: "It would have suited a cricket, and has been burst from inside.", traits: [loose, small, metal]}
records:
  - text: A dealer's receipt is tacked up here.
    features: {"receipt, bill": {text: "Scorched, and too brittle to come off its tacks.", traits: [fixed], read: "One salamander. Keep the cold sluice open on it and it will stay small and sleepy."}}
    clue: The baths were heated by a salamander, kept drowsy with cold water.
  - text: An order from the manager is painted here.
    features: {"manager's order, writing": {text: Gold letters., traits: [fixed], read: Guests complain that the hot room is only hot. Close the sluice.}}
    clue: The manager shut off the cold water.
  - text: A stoker's shovel has a message melted into it.
    features: {"shovel, message": {text: "It droops, and the blade has welded itself to the floor.", traits: [fixed, metal], read: OPEN THE COLD}}
    clue: Opening the cold sluice would put the Salamander to sleep.
