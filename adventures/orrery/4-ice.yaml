# The cellars and the glacier: two ways to the fallen star.
rooms:
  icehouse:
    name: Icehouse
    cold: true
    text:
      - Blocks of ice are stacked in sawdust, each labelled with its winter.
      - {if: not thawed, text: Something is frozen into the oldest.}
      - A low passage goes north.
    items: [furs, lantern, oil flask]
    exits:
      north: {to: crypt, aliases: passage}
    features:
      stacks: {traits: [fixed, heavy, cold, slippery], aliases: [sawdust, labels, winter, winters], text: "Three hundred winters, in order. There is no room left for this one."}
      oldest block:
        if: not thawed
        aliases: [something, flask, ice, blocks]
        text: "A flask hangs in the middle of the oldest block. Fire would free it, or patient breaking, or someone who knows ice."
        on:
          warm: {time: 10 minutes, roll: oldest winter}
          use: {with: [torch, lantern, oil flask, flint and steel, crowbar], time: 10 minutes, roll: oldest winter}
          attack: {noise: true, time: 10 minutes, roll: oldest winter}
          burn: {if: not thawed, time: 10 minutes, roll: oldest winter}
          break:
            - {if: party frost and not thawed, say: "Anyone raised on the ice can see the grain. One tap does it.", xp: 1, roll: oldest winter}
            - {if: not thawed, noise: true, time: 10 minutes, roll: oldest winter}
          take: {if: not thawed, say: "The flask is a foot deep in ice. Break the block, or melt it."}
    on:
      cast: {with: fireball, if: not thawed and not fighting, roll: oldest winter}

  crypt:
    name: Vault of the Provosts
    cold: true
    text:
      - Three tombs lie under a ceiling of painted stars, each with a tube running up from the face.
      - {if: overcome winder, text: A draught comes from the northeast., else: "A draught comes from the northeast, where someone is counting."}
      - {if: party night, text: "To night eyes, seven of the stars shine. They make an arrow, pointing at the west wall."}
    history: Thorish vaults keep the founder apart, to the west, behind a slab that turns on its middle.
    exits:
      northeast: {to: pit, aliases: [draught, counting]}
      west: {to: founder, door: slab, secret: difficult, acts: push}
    features:
      tombs:
        aliases: [tomb, tube, tubes, face, epitaph]
        text: The tubes go up to the open air, so that the dead can go on observing. They share an epitaph.
        read: '"Second, Third and Fourth Provosts. They did what was necessary." Nothing says where the first one lies.'
        on:
          open: {say: The lids are leaded down. These three were sure of themselves to the end.}
          look in: {say: "You put your eye to a joint in the tube. Another eye is there already."}
      painted stars:
        traits: [fixed, high, intangible]
        aliases: [arrow, paint]
        text: Some are in a different paint, which your light drowns. Night eyes would see it, or any eyes in the dark.
    on:
      enter: {if: party night, once: true, say: A faint arrow of stars shows you the edge of a slab in the west wall., reveal: west, xp: 1}
      douse: {once: true, continue: true, say: "As the light sinks, seven painted stars stay bright. They point to a slab in the west wall.", reveal: west}

  founder:
    name: The Founder's Tomb
    cold: true
    safe: true
    text: The first Provost lies face down on her bier, with no tube. She has left a confession on the wall.
    items: [burial mask, scroll of raise dead]
    features:
      founder: {traits: [fixed, heavy], aliases: [provost, bier, body, bones, face], text: She asked to be buried looking away from the sky.}
      confession:
        aliases: [writing, inscription]
        text: Cut by an amateur.
        read: >
          "The seasons came anyhow, before, and some years not at all. I made them regular. I meant the egg as a
          stopgap, until a better fire was found. I hope that someone is looking."
    on:
      enter: {once: true, xp: 2}
      cast: {with: raise dead, if: not fighting, continue: true, say: The founder is three centuries past its reach.}

  pit:
    name: Weight Pit
    cold: true
    text: >
      A lead weight the size of a cottage hangs a hand's breadth off the floor, with a pair of boots under it. Its chain
      goes up a shaft to the top of the house, in links like rungs. Steps go up beside it, and water sounds to the east.
    monsters: {kind: winder, attitude: hostile}
    exits:
      east: race
      chain:
        to: loft
        back: chain
        aliases: [shaft, links, rungs]
        climb: hard
        fall: 2d6
        time: 10 minutes
        text: Ninety feet of iced links between the Weight Pit and the Wheel Loft. A rope and hook would help, or flight.
        say: {if: following Wren, text: "Wren goes on your back, with her eyes shut, and still counts the links."}
    features:
      water: {text: Running water. Something to the east is warm enough to melt a glacier.}
      lead weight: {aliases: cottage, text: It drives the year. It jumped once when the wheel was stopped.}
      boots:
        text: The winder's. He kept his savings in them.
        hides: {dc: easy, sign: boots, acts: [look in, touch, pour, shake], items: 10 gp}
        on: {take: {say: "The weight has them by the toes, but you could search them."}}

  race:
    name: Melt Race
    cold: true
    sound: Running water, the first you have heard on the mountain.
    text:
      - A tunnel has been melted through the foot of the glacier, and a white glow shows at its east end. Giant handprints dent its sides.
      - {if: bridged, text: The torrent is frozen into an ice bridge., else: "A torrent fills it from side to side. It could be swum, or frozen."}
    exits:
      east:
        to: crater
        swim: normal
        fall: 1d6
        aliases: [torrent, water, tunnel, meltwater, glow]
        text: Meltwater, fast and chest deep.
        say: {if: following Wren and not party flying, text: 'You tow Wren over by the collar. "I have been colder," she says.'}
      ice bridge: {to: crater, back: ice bridge, while: bridged}
    features:
      white glow: {aliases: [glow, light, glacier, shadow], text: Too steady for a fire. A big shadow crosses it now and then.}
      handprints: {traits: [fixed, intangible], aliases: [prints, sides, dents], text: Each is as wide as a door. Someone has been trying to stop up the melt.}
    on:
      cast:
        with: freeze
        if: not bridged and not fighting
        say: The torrent stops in mid-stride. You can walk the ice bridge to the far end.
        set: bridged
        xp: 2

  glacier:
    space: open
    name: The Glacier
    lit: true
    cold: true
    distance: far
    text: >
      A scorched furrow runs north over the ice, dead straight. A crevasse cuts across it, nine feet wide and blue a
      long way down. Footprints as long as a sledge step over it without breaking stride.
    exits:
      north:
        to: larder
        leap: normal
        fall: 2d6
        aliases: [crevasse, ledge, footprints]
        text: Nine feet, with a ledge some way down to catch those who miss. A rope would make it safe.
        say: {if: following Wren and not party flying, text: 'Wren works out the jump, does not like the answer, and is thrown across.'}
        on:
          use: {with: [rope, grappling hook], if: not fighting, roll: roping north}
          tie: {with: [rope, grappling hook], if: not fighting, roll: roping north}
          throw: {with: [rope, grappling hook], if: not fighting, roll: roping north}
    features:
      furrow:
        text: Something came in low from the south, very hot, and bounced.
        hides: {acts: dig, text: It shed a few drops as it went., items: gem}
      footprints: {aliases: [prints, tracks], text: "A giant's, barefoot. In places he has been dancing."}

  larder:
    space: open
    name: Firn's Larder
    lit: true
    cold: true
    text: >
      Elk stand about in the snow, frozen and stacked by size. Among them is a snow dragon, lovingly made, and roped down
      for safety. A ramp goes down into a crater full of steam.
    exits:
      down: {to: crater, aliases: [ramp, steam, crater]}
      south:
        to: glacier
        aliases: crevasse
        say: {if: following Wren and not party flying, text: "Wren shuts her eyes, and is thrown across."}
        on:
          use: {with: [rope, grappling hook], if: not fighting, roll: roping south}
          tie: {with: [rope, grappling hook], if: not fighting, roll: roping south}
          throw: {with: [rope, grappling hook], if: not fighting, roll: roping south}
    features:
      elk:
        aliases: [carcasses, pedlar, peddler]
        text: Enough for a winter of several years. One of the smaller elk is a pedlar, and might be worth searching.
        hides: {dc: easy, sign: elk, acts: [turn, lift, pull, steal], text: The pedlar's pack is still on him., items: [scroll of illusion, healing potion]}
      snow dragon:
        traits: [fixed, heavy, cold]
        aliases: [ropes, sculpture, teeth, jaws]
        text: He has made the teeth very large, and then tied the jaws shut. Even a picture of her would send him running.
        on:
          untie: {say: "The knots are the size of your head, and he has tied each one twice."}

  crater:
    space: open
    name: The Crater
    lit: true
    safe: true
    cover: the snow heaps
    text:
      - A bowl of wet blue ice, ringed with heaps of snow. Meltwater drains west through a tunnel.
      - {if: plucked, text: The hollow in the middle is skinning over., else: "In a hollow in the middle lies a star, hissing."}
    monsters: {kind: Firn, attitude: hostile}
    exits:
      up: {to: larder, aliases: ramp}
      west:
        to: race
        aliases: [torrent, water, tunnel, meltwater]
        say: {if: following Wren and not party flying, text: You tow Wren through by the collar. She holds her pen above water.}
    features:
      snow heaps: {aliases: [bowl, hollow, crater, rim], text: He has buried it every day. Every day it melts its way out.}
      white star:
        if: not plucked
        aliases: [fallen star, meteor]
        text: The size of a fist, and too bright to look at. You would want a crucible, or a way to chill it.
        on:
          take: {roll: lifting the star}
          lift: {roll: lifting the star}
          put: [{with: crucible, roll: lifting the star}, {with: [snow heaps, frost], roll: chilling the star}]
          use: [{with: crucible, roll: lifting the star}, {with: [snow heaps, frost], roll: chilling the star}]
          chill: {roll: chilling the star}
          douse: {roll: chilling the star}
          shroud: {with: [snow heaps, frost], roll: chilling the star}
          throw: {with: [snow heaps, frost], roll: chilling the star}
          dig: {roll: chilling the star}
          stow: {roll: chilling the star}
    on:
      cast:
        - with: illusion
          if: here Firn
          say: You put a dragon on the rim of the crater, looking displeased. Firn says that he was only minding it, and leaves by way of the next mountain.
          dismiss: Firn
          xp: 8
        - {with: freeze, if: not plucked and not here Firn, say: "The star dims, and grows a black crust.", roll: star in hand}

tables:
  roping north:
    - {say: "You get a line round a knob of ice, and go over one at a time.", time: 10 minutes, move: larder}
  roping south:
    - {say: "You get a line round an elk, and go over one at a time.", time: 10 minutes, move: glacier}
  oldest winter:
    - {say: "The first winter falls in two, and leaves you a flask.", set: thawed, give: greater healing potion}
  lifting the star:
    - if: here Firn and not overcome Firn
      say: Firn has his foot beside it. He must be beaten, talked round or frightened off.
      else:
        - if: carrying crucible
          say: You tip the star into the crucible. Out of the wet, it grows a black crust.
          else:
            say: With no crucible, you juggle it in handfuls of snow until it grows a crust. It costs some skin.
            damage: {dice: 1d4, type: fire}
        - roll: star in hand
  chilling the star:
    - if: here Firn and not overcome Firn
      say: Firn has his foot beside it. He must be beaten, talked round or frightened off.
      else:
        say: Firn only ever buried it in its own puddle. You kick it clear and pack it in dry snow, heap after heap, until it grows a black crust.
        time: 30 minutes
        roll: star in hand
  star in hand:
    - {set: plucked, give: fallen star, xp: 3, clue: You have a fallen star. It would fire the orrery's sun for ages.}
