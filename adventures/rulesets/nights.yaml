# Dungeon Nights with its own tables, and without the house rules.
extends: gorgana
name: nights
off: [morale, dying, focus, criticals, take-10, take-20]

targets: {easy: 5, normal: 10, hard: 15, difficult: 18, extreme: 20}

numbers:
  counted_ammo: yes
  thrown_by_dex: yes

items:
  dagger: {price: 10 gp, damage: d6, properties: [thrown]}
  short sword: {price: 10 gp, damage: d6, properties: []}
  long sword: {price: 10 gp, damage: d6, properties: []}
  war axe: {price: 10 gp, damage: d6, properties: []}
  great sword: {price: 10 gp, damage: d6, properties: [two-handed]}
  club: {price: 10 gp, damage: d6, properties: []}
  hammer: {price: 10 gp, damage: d6, properties: [thrown]}
  mace: {price: 10 gp, damage: d6, properties: []}
  maul: {price: 10 gp, damage: d6, properties: [two-handed]}
  javelin: {price: 10 gp, damage: d6, properties: [thrown]}
  spear: {price: 10 gp, damage: d6, properties: [thrown]}
  staff: {price: 10 gp, damage: d6, properties: [thrown]}
  sling: {price: 10 gp, damage: d6, properties: []}
  shortbow: {price: 10 gp, damage: d6, properties: [two-handed]}
  crossbow: {price: 10 gp, damage: d6, properties: [two-handed]}
  longbow: {price: 10 gp, damage: d6, properties: [two-handed]}

  bullets: {name: bullet, plural: bullets, article: a, stack: 10, price: 3 gp}
  bolts: {name: bolt, plural: bolts, article: a, stack: 10, price: 3 gp}
  arrows: {name: arrow, plural: arrows, article: an, stack: 10, price: 3 gp}

  # An adventure's light, medium and heavy armor mean leather, chain and plate.
  light armor: null
  medium armor: null
  heavy armor: null
  cloth armor: {price: 10 gp, article: "", aliases: cloth, ac: 11, text: Quilted linen.}
  leather armor: {price: 50 gp, article: "", aliases: [leather, light armor, light armour], ac: 12, max_dex: 3, text: Boiled leather.}
  chain armor: {price: 120 gp, article: "", aliases: [chain, medium armor, medium armour], slots: 2, ac: 13, max_dex: 2, text: A shirt of iron rings.}
  plate armor: {price: 600 gp, article: "", aliases: [plate, heavy armor, heavy armour], slots: 3, ac: 14, max_dex: 1, text: Plates from neck to knee.}
  mithril armor: {price: 2000 gp, article: "", aliases: mithril, slots: 2, ac: 14, max_dex: 2, text: Bright as water and hardly heavier.}
  shield: {price: null}

# At these prices, 60 gp of starting gold buys less.
heroes:
  warrior: {coins: 10 gp, gear: [long sword, cloth armor, crawling kit, healing potion]}
  barbarian: {coins: 10 gp, gear: [great sword, cloth armor, crawling kit, healing potion]}
  cleric: {coins: 10 gp, gear: [mace, cloth armor, crawling kit, healing potion]}
  thief: {coins: 10 gp, gear: [short sword, cloth armor, crawling kit, healing potion]}
  magic user: {coins: 10 gp, gear: [short sword, cloth armor, crawling kit, healing potion]}
recruits:
  Ilse: {gear: [mace, leather armor]}
  Nettle: {gear: [short sword, sling, bullets, cloth armor]}
  Pell: {gear: [dagger, sling, bullets, cloth armor]}
  Hesk: {gear: [longbow, arrows, short sword, cloth armor]}
