# Magic weapons, armor and shields. See docs/themes.md for how the treasury is written.
arms:
  widow's sword:
    like: long sword
    price: 80 gp
    rumour: a sword that has buried three husbands
    text: Three names are cut on the blade, and two are struck out. Kiss it, and for five rounds it does 1d8 more damage, but every round it takes 1 HP from you as well.
    on:
      kiss, use:
        - if: wielding widow's sword
          say: It is cold, and it kisses back.
          grant: {condition: wedded, for: 5 rounds}
        - It wants to be in your hand first.
    defines:
      conditions:
        wedded: {name: wedded to the sword, text: "1d8 more damage, and 1 HP lost each round.", damage: 1d8, each_round: {damage: {dice: 1, by: a jealous sword}}}
