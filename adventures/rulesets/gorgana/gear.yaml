# A price is for a full stack. Properties are what the rules go by, so an item `like: crowbar` works as one.
items:
  gp: {name: gold piece, aliases: [gold, gold coin, coin, money], value: 1 gp, properties: coin, text: "Gold, worn smooth by other hands."}
  sp: {name: silver piece, aliases: [silver, silver coin, coin, money], value: 1 sp, properties: coin, text: Ten make a gold piece.}
  cp: {name: copper piece, aliases: [copper, copper coin, coin, money], value: 1 cp, properties: coin, text: Ten make a silver piece.}
  gem: {stack: 10, value: 10 gp, aliases: jewel, text: "Small, bright and easy to carry."}

  crawling kit:
    aliases: [kit, kits]
    price: 5 gp
    slots: 0
    text: A backpack, flint and steel, 2 torches, 3 rations, a grappling hook, 10 iron spikes and a rope.
    contains: [backpack, flint and steel, 2 torches, 3 rations, grappling hook, 10 iron spikes, rope]
  backpack: {price: 2 gp, aliases: [pack, bag], properties: [pack, worn], text: "Of the slots inside, every fifth is free."}
  pouch: {price: 1 sp, aliases: purse, properties: pouch, text: It keeps a hundred coins from being lost.}
  caltrops: {price: 5 sp, plural: bags of caltrops, article: some, properties: caltrops, text: "Drop them behind you, and pursuers move at half speed."}
  crowbar: {price: 5 sp, aliases: [prybar, pry bar], properties: crowbar, text: It gives advantage to force a door or a lid.}
  flask: {price: 3 sp, aliases: [waterskin, water flask, canteen], properties: water, text: It holds a day's water.}
  flint and steel: {price: 5 sp, plural: sets of flint and steel, article: "", aliases: tinderbox, properties: flint, text: It lights torches and lanterns.}
  grappling hook: {price: 1 gp, aliases: [grapple, grapnel], properties: hook, text: "With a rope, it gives advantage to climb."}
  lantern: {price: 5 gp, aliases: lamp, burns: 1 hour, radius: 60, refills: yes, text: "It lights twice as far as a torch, for an hour on a flask of oil."}
  oil flask: {price: 5 sp, aliases: [oil, flask of oil], properties: oil, text: "Fuel for a lantern, or fire to throw."}
  mirror: {price: 10 gp, properties: mirror, text: "Held at an opening, it shows the next room and keeps you unseen."}
  10 ft pole: {price: 5 sp, aliases: [pole, ten foot pole, 10 foot pole, 10-foot pole, "10' pole"], properties: pole, text: "Prod ahead with it, and floor traps spring on nothing."}
  rope: {price: 1 gp, aliases: [60 ft rope, 60 foot rope], properties: rope, text: "Sixty feet of hemp. With a grappling hook, it gives advantage to climb."}
  torch: {price: 5 sp, burns: 1 hour, text: Pitch and rag on a stick. It burns for an hour and takes a hand.}
  iron spike: {price: 1 gp, stack: 10, aliases: [spike, spikes, piton], properties: spike, text: "Hammered under a door, it holds the door shut."}
  ration: {price: 5 sp, stack: 3, aliases: food, properties: food, text: "A day's hard bread and sausage. Thrown, it may distract a beast."}
  furs: {price: 5 gp, plural: sets of furs, article: some, properties: [warm, worn], text: "Worn, they keep out extreme cold."}
  healing potion:
    price: 25 gp
    aliases: [potion, potion of healing]
    text: It smells of cloves, and restores 1d6+1 HP.
    drink: {heal: 1d6 + 1}

  light armor: {price: 10 gp, article: "", plural: suits of light armor, ac: 11, traits: [loose, wearable], text: Boiled leather.}
  medium armor: {price: 60 gp, article: "", plural: suits of medium armor, slots: 2, ac: 13, properties: [metal, noisy, hampers swimming], text: A shirt of iron rings.}
  heavy armor: {price: 130 gp, article: "", plural: suits of heavy armor, slots: 3, ac: 15, properties: [metal, no dex, noisy, cannot swim], text: Plates from neck to knee.}
  shield: {price: 10 gp, ac_bonus: 2, properties: shield, text: "It covers you against the first two attackers in a round, but not in an ambush."}

  dagger: {price: 1 gp, aliases: knife, damage: 1d4, type: point, range: [close, near], properties: [finesse, thrown], text: "Short, sharp and balanced for throwing."}
  short sword: {price: 7 gp, aliases: shortsword, damage: 1d6, type: point, properties: finesse, text: A quick blade for narrow places.}
  long sword: {price: 9 gp, aliases: longsword, damage: 1d8, type: edge, text: A yard of plain steel.}
  war axe: {price: 10 gp, slots: 2, damage: 1d8, type: edge, properties: versatile, text: "A bearded head, on a haft long enough for both hands."}
  great sword: {price: 12 gp, aliases: greatsword, slots: 2, damage: 1d12, type: edge, properties: two-handed, text: As tall as its owner.}
  club: {price: 5 cp, damage: 1d4, type: blunt, text: A length of something hard.}
  hammer: {price: 5 gp, damage: 1d6, type: blunt, range: [close, near], properties: thrown, text: It flies as well as it swings.}
  mace: {price: 5 gp, damage: 1d8, type: blunt, traits: [hard, loose, metal], text: Six iron flanges on a short haft.}
  maul: {price: 10 gp, damage: 1d10, type: blunt, properties: two-handed, text: Made for fence posts.}
  javelin: {price: 5 sp, damage: 1d4, type: point, range: [close, far], properties: thrown, text: "Light, and made to fly."}
  spear: {price: 5 sp, damage: 1d6, type: point, range: [close, near], properties: [versatile, thrown], text: Ash and iron.}
  staff: {price: 5 sp, plural: staves, aliases: quarterstaff, damage: 1d4, type: blunt, range: [close, near], properties: [versatile, thrown], text: Six feet of seasoned oak.}
  sling: {price: 1 sp, slots: 0, damage: 1d4, type: blunt, range: near, ammo: bullets, text: A cord and a leather cup.}
  shortbow: {price: 6 gp, aliases: [short bow, bow], damage: 1d4, type: point, range: far, ammo: arrows, properties: two-handed, text: A hunter's bow.}
  crossbow: {price: 8 gp, damage: 1d6, type: point, range: far, ammo: bolts, properties: [two-handed, loading], text: Slow to load and easy to aim.}
  longbow: {price: 8 gp, aliases: [long bow, bow], damage: 1d8, type: point, range: far, ammo: arrows, properties: two-handed, text: Six feet of yew.}

  bullets: {price: 1 gp, plural: lots of bullets, article: some, aliases: [sling bullets, ammo], properties: ammo, text: Lead shot for a sling.}
  bolts: {price: 1 gp, plural: lots of bolts, article: some, aliases: [crossbow bolts, ammo], properties: ammo, text: Quarrels for a crossbow.}
  arrows: {price: 1 gp, plural: lots of arrows, article: some, aliases: [quiver, ammo], properties: ammo, text: Goose-fletched shafts for a bow.}
  sling repair kit: {price: 5 cp, repairs: sling, text: Spare cord and leather.}
  shortbow repair kit: {price: 3 gp, repairs: shortbow, text: "String, sinew and glue."}
  crossbow repair kit: {price: 4 gp, repairs: crossbow, text: "String, nut and pins."}
  longbow repair kit: {price: 4 gp, repairs: longbow, text: "String, horn and glue."}

  scroll of light: {spell: light, value: 10 gp, slots: 0, text: "One use of light: an hour of light that takes no hand."}
  scroll of heal: {spell: heal, value: 10 gp, slots: 0, text: "One use of heal: 1d6 + Wis bonus HP."}
  scroll of magic missile: {spell: magic missile, value: 20 gp, slots: 0, text: "One use of magic missile: 1d6 damage that never misses."}
  scroll of blast undead: {spell: blast undead, value: 30 gp, slots: 0, text: "One use of blast undead: 1d6 damage to d4 undead."}
  scroll of fireball: {spell: fireball, value: 30 gp, slots: 0, text: "One use of fireball: 2d6 damage to d4 creatures, halved by a save."}
  scroll of teleport: {spell: teleport, value: 30 gp, slots: 0, text: "One use of teleport: the party goes to a place in sight, or a visited room two exits off."}
  scroll of illusion: {spell: illusion, value: 40 gp, slots: 0, text: "One use of illusion: an image that draws attacks or distracts guards."}
  scroll of freeze: {spell: freeze, value: 40 gp, slots: 0, text: "One use of freeze: 1d4 creatures save or lose 2 rounds."}
  scroll of fly: {spell: fly, value: 50 gp, slots: 0, text: "One use of fly: one creature flies for 10 rounds."}
  greater healing potion: {value: 50 gp, text: "Thick as honey, and it restores 3d6 HP.", drink: {heal: 3d6}}
  antidote: {value: 10 gp, text: Charcoal and something bitter., drink: {cure: [poisoned, weakened]}}
  potion of flying: {value: 50 gp, text: The cork strains upward., drink: {grant: {condition: flying, for: 10 rounds}}}
