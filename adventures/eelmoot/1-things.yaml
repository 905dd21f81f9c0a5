# Evidence, favours, treasure and magic.
conditions:
  slippery: {text: Hard to keep hold of., ac: 1, skills: {swim: 4}}

items:
  great seal:
    name: Great Seal
    article: the
    aliases: [stamp, heron]
    text: A brass stamp as big as a turnip, cut with a blindfolded heron. Nothing the court does is done without it.
    read: ALL IN GOOD TIME, backwards.
  sluice crank: {aliases: [handle, windlass, socket, elbow], text: An iron elbow with a square socket. It has lately been used to stun eels., on: {use: [{if: in sluice, roll: wheel}, {say: "It fits the wheel of the sluice, north of the bridge."}]}}
  sluice pin:
    aliases: [toothpick, marks, tooth marks, evidence]
    text: A yard of bronze, stamped DO NOT REMOVE. One end is chewed flat, by teeth the size of loaves.
    read: EELMOOT SLUICE. DO NOT REMOVE.
  sealed confession:
    name: abbot's confession
    slots: 0
    aliases: [letter, paper, sheet, abbot, evidence]
    text: One sheet, much folded, in a hand that shakes. You could read it.
    read: >
      "It was my night to see to the sluice pin. I had been at the mead, and I do not remember going. I have
      drowned forty brothers and a village. Prior, sue somebody, quickly, before they think of us. Odilo, Abbot."
  knotted cord:
    slots: 0
    aliases: [knots, string, evidence, tag]
    text: Eel-wives write in knots. Someone has tied on a tag with the sense of it, for the Day of Judgment. You could read it.
    read: >
      "I, Nan Grig, eased the sluice an inch that night to let the eels run, as I did every dark of the moon. I
      thought I put the pin back. Girls, say it was the monks, and keep saying it."
  abbey release: {slots: 0, aliases: [settlement], text: "The abbey gives up its claim, provided the wives do. It is for the judge.", read: Eleven hundred words meaning "never mind".}
  village release: {slots: 0, aliases: [settlement, wives release], text: "The wives give up their claim, provided the abbey does. It is for the judge.", read: "One thumbprint, in eel."}
  summons:
    slots: 0
    article: a
    plural: summonses
    aliases: [writ]
    text: A blank form, insulting in its general tone. Serve it on either side's guards, and they will know who to blame.
    read: TAKE NOTICE that the Other Side says you are no better than you should be, and can prove it.
  smoked eel: {like: ration, aliases: [eels], text: "Stiff, gold and good. It is also legal tender at the abbey gate."}
  copper kettle: {slots: 2, aliases: [ticket], text: "Big enough to bath a child in. A ticket says DISTRAINED FROM N. GRIG.", read: DISTRAINED FROM N. GRIG.}
  holy jawbone: {aliases: [jaw, bone, relic, saint, osk], text: "The jaw of Saint Osk, who preached to eels. It has been doing duty as a net weight."}
  lodging key: {slots: 0, text: "Its bow is a little mitre, worn bright by worry."}
  jar of mead: {aliases: [honey, label], text: "Ninety years old. The label says ONE SPOONFUL. The jarful would fell something enormous.", on: {drink: {say: You take the spoonful. For a moment you can see the merits of both sides.}}}
  heron's bill: {like: dagger, aliases: [beak], text: "A yard long, and as fine as a needle at the tip. It would get into any crevice, or between any teeth."}
  green cordial:
    aliases: [bottle]
    properties: poisoned
    text: The label says FOR LINGERING CASES.
    drink: [{say: It is meant to stop them lingering.}, {damage: {dice: 1d6, type: poison, save: con, half: true}, grant: {condition: poisoned, for: 20 minutes, save: con}}]

  eelskin belt:
    slots: 0
    properties: worn
    grants: slippery
    value: 20 gp
    text: It is still wet, and tightens by itself. Worn, it gives +1 AC and +4 to swim.
  adjournment:
    like: mace
    name: Adjournment
    article: the
    aliases: [gavel, mace, bog oak]
    bonus: 1
    value: 40 gp
    text: A bog-oak gavel with a two-foot handle, +1 to hit. Whatever it strikes must save, or find its business put off until next round.
    hit: {grant: {condition: frozen, for: 1 round, save: wis}}
  last resort:
    like: long sword
    name: Last Resort
    article: the
    aliases: [sword, blade]
    bonus: 1
    value: 20 gp
    text: The abbey champion's sword, +1 to hit. It has never been used, and is keen to be.
  silver eel gauge: {value: 15 gp, aliases: [ruler], text: "The abbey's official foot, for measuring tolls. It is fourteen inches long."}
  mussel pearls: {value: 20 gp, slots: 0, article: some, plural: strings of mussel pearls, text: "Small, grey and lopsided, like their owners."}
  gilt chalice: {value: 20 gp, aliases: [cup], text: A snail has been living in it above its station.}
  amber ring: {value: 15 gp, slots: 0, properties: worn, text: "There is a gnat in it, awaiting a hearing."}
