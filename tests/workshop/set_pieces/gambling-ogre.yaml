format: 2
title: Knucklebones
party: {companions: [], without: any item, gear: [20 gp, loaded dice]}
verbs: {bet: [wager, stake, gamble]}
items:
  loaded dice: {article: some, on: {use: {say: You palm the dice., set: cheating}}}
  iron key: Greasy.
people:
  ogre:
    hd: 4
    attacks: {name: club, damage: 1d10}
    counters: {purse: 15}
    carries: iron key
    greeting: '"Bet what you like. I got <its purse> gold."'
on:
  bet:
    - {if: number typed < 1, say: '"How much?"'}
    - {if: number typed > gold, say: '"You not got that."'}
    - {if: ogre's purse > 0 and number typed > ogre's purse, say: '"I only got <ogre''s purse>."'}
    - {if: cheating and chance 1 in 6, say: '"CHEAT!"', attitude: {ogre: hostile}}
    - do:
        - set: {wager: number typed, mine: 2d6, his: 2d6}
        - {if: cheating, add: {mine: 3}}
        - say: You throw <mine>. He throws <his>.
        - {if: mine <= his, add: {gold: -wager, ogre's purse: wager}, say: He rakes it in.}
        - {if: mine > his and ogre's purse = 0, say: He flings you the key., put: {iron key: party}}
        - {if: mine > his and ogre's purse > 0, add: {gold: wager, ogre's purse: -wager}, say: He pays. You have <gold>.}
rooms:
  den: {lit: true, people: ogre, exits: {north: {to: road, door: gate, key: iron key}}}
  road: {lit: true}
endings:
  - {when: in road, win: You leave with <gold> gold.}
  - {when: gold = 0 and not carrying iron key, lose: Cleaned out.}
