format: 2
title: Beanstalk
items:
  bottle:
    text: [{if: full, text: Full of water., else: Empty.}]
    aliases: water
    on:
      fill: {if: in pool, say: You fill it., set: full, else: No water here.}
      pour:
        - {if: not full, say: It is empty.}
        - {with: plant, run: grow}
        - {say: You pour it away., clear: full}
scripts:
  grow: {clear: full, add: height, say: {sequence: [It shoots up., It reaches the hole above.]}}
rooms:
  pool: {lit: true, items: bottle, features: {stream: {water: true}}, exits: {east: pit}}
  pit:
    lit: true
    text: A plant grows here.
    features:
      plant:
        aliases: beanstalk
        on:
          pour: {if: carrying bottle and full, run: grow, else: Your bottle has no water.}
          climb: {if: height >= 2, move: ledge, else: Too small.}
    exits: {up: {to: ledge, while: height >= 2}}
  ledge: {lit: true}
endings: {when: in ledge, win: Up.}
