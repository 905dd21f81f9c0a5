# Scenes that several commands lead to. Each is a table of one row, so that `roll` simply runs it.
tables:
  sealbearer:
    - say: '"Hold on to it; my thumbs went in the fiftieth year. You are sworn as Sealbearer. Now give me some evidence."'
  brawl:
    - remove: summons
      say: They read it twice, the second time aloud. Then they march off to have it out with the other side, whose guards come out to meet them.
      dismiss: [porter, punt keeper]
      set: brawling
      clue: The guards of both sides have left their posts to shout at each other.
  grig reads:
    - say: '"The abbot? But it was N..." She shuts her mouth. "Just as we always said. You give that to the judge."'
  prior reads:
    - say: '"Nan Grig? But surely it was Fa..." He coughs up a minnow. "As we have always maintained. Do give it to the judge."'
  village settles:
    - if: not village signed
      say: She runs the knots through her fingers, and does not need to. "If the judge never sees this, we'll drop it. So long as they do." She thumbs a release and pushes it at you, with the cord.
      give: village release
      set: village signed
      clue: The eel-wives will settle, if the abbey does. The judge needs a release from each.
      else: '"You''ve had my thumb. Put that away."'
  abbey settles:
    - if: not abbey signed
      say: He does not look at it. "The abbey has always longed for peace, provided that it is mutual and that you put that away." He has a release ready drawn, dated eighty-nine years ago.
      give: abbey release
      set: abbey signed
      clue: The abbey will settle, if the eel-wives do. The judge needs a release from each.
      else: '"I have signed. Kindly fold it up."'
  exhibit:
    - if: not pinless
      say: You explain that a witness who keeps a piece of evidence becomes an exhibit, and what exhibits get to eat. His lips move. "Nothing? In a cupboard?" He thrusts the toothpick at you. "That's yours. I saw you with it. I'm a witness."
      roll: pin
      else: '"I''m not holding anything. You are."'
  founder's escort:
    - say: The porters go down on what is left of their knees. "No toll on the founder. The Prior is east, and east again."
      attitude: {porter: friendly}
  pin:
    - set: pinless
      give: sluice pin
      xp: 3
      clue: The troll's toothpick is the missing sluice pin. The judge should see the tooth marks.
  law:
    - say: '"Rule 212. A witness found keeping any piece of evidence ceases to be a witness and becomes an EXHIBIT. An exhibit is stored in a cupboard, and is not fed."'
      set: read rule
      clue: A witness who keeps evidence becomes an "exhibit", and exhibits are not fed. The witness might like to be told.
  toothpick:
    - if: overcome gudgeon or asleep gudgeon
      say: It comes out of the mortar with a squeak.
      roll: pin
      else: A hand like a door comes down in front of it. "Mine." You would have to trade for it, steal it, or make him sorry to own it.
  tampering:
    - if: overcome gudgeon or asleep gudgeon
      roll: toothpick
      else:
        check:
          attribute: dex
          dc: difficult
          skill: steal
          success: {say: You ask him to think back. While his eyes are shut you take the toothpick., roll: pin}
          failure: {say: '"Tampering," says Gudgeon, and flicks you into the wall.', damage: {dice: 2d6, type: blunt}}
  filching:
    - check:
        attribute: dex
        dc: hard
        skill: steal
        success: {say: You wait for a thick bit of smoke. When it clears the crank has gone., give: sluice crank, set: crank out, xp: 1}
        failure: {say: Mother Grig mistakes your hand for an eel., damage: {dice: 1d4, type: blunt}}
  unwiring:
    - say: You ease the wire off the lid. The angel stays where it is, looking disappointed.
      set: unwired
      xp: 1
  wheel:
    - if: fighting
      say: Not with boathooks coming at you.
      else: {if: carrying sluice crank, say: "The crank fits the stub, and the wheel goes round.", roll: water, else: {roll: wheel by hand}}
  wheel by hand:
    - if: party barbarian
      do:
        if: party desert
        say: Anyone raised at a well knows to wet the axle first. After that it only wants a barbarian, and the wheel goes round with a sigh.
        else:
          - It is a matter of getting angry enough, which is what a barbarian is for. The wheel goes round with a scream of rust.
          - if: not screamed and not overcome stocktakers
            say: It is a noise to wake the dead, and somewhere under the abbey it does.
            set: screamed
            spawn: {kind: lay brother, id: stocktakers, count: 2, room: muniments, attitude: hostile}
      roll: water
      else:
        check:
          attribute: str
          dc: difficult
          success: {say: "You hang from the spokes, and the wheel gives.", roll: water}
          failure: {say: The wheel kicks back and catches you in the ribs. It would be easy with the crank., damage: {dice: 1d4, type: blunt}}
  water:
    - if: not drained
      say: The gate rises. For ten minutes the mere goes by underneath you, and from the abbey comes the sound of an enormous bath emptying.
      set: drained
      time: 10 minutes
      clue: With the mere drained, the abbey's cellars are open and the punts are aground. The wheel turns both ways.
      else:
        say: The gate drops, and the river sets about filling the mere. The punts float, and the cellars go under.
        clear: drained
        time: 10 minutes
  punting:
    - check:
        attribute: dex
        success: {say: You keep the wet side down.}
        failure: {say: "The pole stays in the mud, and you stay with the pole. Things nibble you until you are fished out.", damage: 1d4, time: 5 minutes}
  grave:
    - if: fighting
      say: The Dowager is in the way.
      else:
        if: not exhumed
        say: You tip the punt. Nan Grig lies with her jaw tied shut, at her own request, and a knotted cord in her fists. She seems glad to let go of it.
        set: exhumed
        give: knotted cord
        xp: 1
        clue: Nan Grig was buried with a knotted cord, which can be read. The judge would want it, and Mother Grig would dread it.
        else: Nan Grig has nothing to add.
  rites:
    - if: laid to rest
      say: They are asleep. Let them lie.
      else:
        if: party cleric
        say: For the first time in ninety years, a cleric with breath to do it says the office for the drowned. The muttering stops, shelf by shelf. The quiet goes through you like a night's sleep.
        set: laid to rest
        do: {who: party, heal: 1d6, cure: weakened}
        xp: 2
        else: The skulls listen politely, but it takes a cleric to say the office.
  bell:
    - do:
        - {say: The bell clears its throat.}
        - if: not rung and not dead diners
          say: Below, benches scrape, and wet feet file out of the refectory toward the nave.
          set: rung
          send: {diners: nave}
          alert: {diners: distracted}
          clue: The bell has called the monks away from the refectory.
        - if: drained and not overcome stocktakers
          say: With the water gone, it carries to the cellars. Several sets of bones knock off work, climb the steps, and go thankfully to pieces in the aisle.
          dismiss: stocktakers
          xp: 2
          clue: The bell has called away the Cellarer's assistants.
  salute:
    - if: relieved
      say: He is off duty.
      else:
        if: party warrior
        say: Any warrior knows a sentry who has been left on too long. It takes a stamp, a salute and "I have the watch." The stone fingers open.
        set: relieved
        give: last resort
        xp: 1
        else: The stone hands hold fast. He is waiting for a warrior to relieve him.
