# Scrolls of spells and prayers that can be read once, or learnt for good.
pages:
  scroll of unlatch:
    spell: unlatch
    price: 40 gp
    slots: 0
    rumour: a spell that locksmiths have paid to have burnt
    text: A spell of level 1, which undoes any lock or stuck door that a pick or a shoulder could, in silence. Anyone can read it once, or a magic user can learn it.
    defines:
      spells:
        unlatch: {learnable: true, target: place, text: "Undoes a lock or a stuck door that could be picked or forced, in silence.", do: {unfasten: true}}
