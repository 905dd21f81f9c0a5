format: 2
title: Two Doors
party: {companions: []}
people:
  Gog: {greeting: '"One of us lies. One question."', on: {ask: [{with: [other, he, Magog], set: {lie: 1}, run: answer}, {with: [safe, door], set: {lie: gogs}, run: answer}]}}
  Magog: {greeting: '"One of us lies. One question."', on: {ask: [{with: [other, he, Gog], set: {lie: 1}, run: answer}, {with: [safe, door], set: {lie: 1}, add: {lie: -gogs}, run: answer}]}}
scripts:
  answer:
    - if: asked
      say: '"You have had your question."'
      else:
        - {if: lie = redsafe, say: '"The blue door."', else: '"The red door."'}
        - set: asked
rooms:
  hall:
    lit: true
    text: A red door is east and a blue door west.
    people: Gog, Magog
    on: {enter: {once: true, set: {gogs: 1d2-1, redsafe: 1d2-1}}}
    exits:
      east: {to: pit, door: red door, one_way: true, elsewhere: {if: redsafe, to: garden}}
      west: {to: garden, door: blue door, one_way: true, elsewhere: {if: redsafe, to: pit}}
  pit: {lit: true}
  garden: {lit: true}
endings:
  - {when: in garden, win: Sunlight.}
  - {when: in pit, lose: There is no floor.}
