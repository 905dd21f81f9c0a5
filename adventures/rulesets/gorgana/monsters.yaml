# The goblin, orc, troll and dragon have the figures of Dungeon Nights. The rest are our own.
monsters:
  commoner:
    text: Someone with a life of their own to get back to.
    attacks: {name: fist, damage: 1d2, type: blunt}
    tags: [person, surrenders]
    ploys: run for help

  goblin:
    text: Knee-high malice with a notched sword.
    lore: Goblins go for the light, and for help. Keep the torch behind, and meet a crowd in a doorway.
    sound: thin, quarrelling voices
    ac: 11
    attacks: {name: sword, damage: d6, type: edge}
    tags: surrenders
    ploys: [snuffing, run for help]
  orc:
    text: Broad, scarred and unimpressed.
    lore: Threats slide off an orc, and coin does not. Brace for its charge, and it is left wide open.
    sound: a low voice and the clink of iron
    hd: 2
    ac: 13
    save: 15
    move: 20
    attacks: {name: mace, bonus: 2, damage: d6, type: blunt}
    against: {intimidate: -2}
    ploys: [charge, heavy blow]
  troll:
    text: Grey, lichened and far longer in the arm than seems fair.
    lore: A troll at rest passes for a boulder. Its sweep takes the whole front rank, unless they step back.
    sound: stone grinding slowly on stone
    hd: 4
    ac: 15
    save: 14
    move: 20
    attacks: [{name: club, bonus: 4, damage: d6, type: blunt}, {name: club, bonus: 4, damage: d6, type: blunt}]
    disguise: {name: boulder, text: A big grey boulder with lichen on it.}
    ploys: sweep
  dragon:
    text: Scales like roof slates, and an eye that has already priced you.
    lore: A dragon must draw breath between one blast of fire and the next. Be behind a shield or a wall by then.
    sound: a breathing like a forge bellows
    hd: 10
    ac: 18
    save: 8
    move: 20
    flies: 30
    attacks:
      - {name: bite, bonus: 7, damage: d6, type: point}
      - {name: tail, bonus: 7, damage: d6, type: blunt}
      - {name: tail, bonus: 7, damage: d6, type: blunt}
    spells: fire breath

  giant rat:
    text: The size of a terrier, and bolder in company.
    lore: Rats bite best when two are on one victim, which a doorway prevents. They would rather have your rations.
    sound: squeaks and scrabbling
    hp: 2
    ac: 10
    move: 30
    attacks: {name: bite, damage: 1d3, type: point}
    tags: [beast, pack]
  wick moth:
    text: A moth as wide as a dinner plate, mad for flame.
    lore: Wick moths fly over any front rank to smother a light. Guard whoever holds it.
    sound: soft wings beating on stone
    hp: 2
    ac: 12
    flies: 30
    attacks: {name: wings, bonus: 1, damage: 1, type: blunt, hit: {douse: yes}}
    weak: fire
    tags: beast
    ploys: snuffing
  goblin archer:
    like: goblin
    text: A goblin who has worked out that swords happen to those in front.
    lore: It shoots past your front rank, so a doorway is no help. It is feeble once you are close.
    attacks: {name: knife, damage: 1d3, type: point}
    shoots: {name: arrow, bonus: 1, damage: 1d4, type: point, range: far}
    ploys: aimed shot
    tags: [surrenders, keeps back]
  bandit:
    text: Hungry, badly shod, and open to offers.
    lore: Bandits pick on the weakest. They fight for pay, and stop for the same reason.
    sound: dice rattling in a cup
    ac: 11
    attacks: {name: cudgel, bonus: 1, damage: 1d4, type: blunt}
    shoots: {name: sling, damage: 1d4, type: blunt, range: near}
    against: {bribe: 2}
    carries: 2d6 sp
    tags: [person, surrenders]
    ploys: low blow
  skeleton:
    text: Bones, wire and habit.
    lore: Points pass between the ribs. Something heavy does far better.
    sound: a dry, patient clicking
    ac: 11
    attacks: {name: rusty blade, damage: 1d6, type: edge}
    resists: point
    weak: blunt
    immune: poison
    attitude: hostile
    tags: [undead, fearless, mindless]
  pale creeper:
    text: Long, white and eyeless but for two pink dots.
    lore: Creepers drop on the unwary and pin them, but fight badly in the light.
    sound: something damp letting go of the ceiling
    ac: 12
    attacks: {name: claws, bonus: 2, damage: 1d4, type: edge}
    tags: [beast, lurker, shuns light]
    ploys: pounce
  goblin chief:
    like: goblin
    text: A goblin in most of a helmet. The others watch it before they move.
    lore: Its shout puts heart into the whole band, unless a wound cuts it short. They waver when it falls.
    hd: 2
    ac: 12
    attacks: {name: cleaver, bonus: 1, damage: d6, type: edge}
    bonuses: {wis: 2}
    carries: 2d6 gp
    tags: [leader, surrenders]
    ploys: war cry
  zombie:
    text: It has been dead some time, and has not been told.
    lore: Zombies never tire or flee, and never let go. Strike, and step back out of reach.
    sound: dragging feet
    hd: 2
    ac: 8
    move: 10
    attacks: {name: fists, bonus: 1, damage: 1d6, type: blunt}
    against: {flee: 4, stealth: 2}
    immune: poison
    attitude: hostile
    tags: [undead, fearless, mindless]
    ploys: seize
  wolf:
    text: Lean, grey and not alone for long.
    lore: Wolves pull down the weakest together, howl when they are hurt, and chase whatever runs.
    sound: panting, and claws on stone
    hd: 2
    ac: 11
    move: 40
    attacks: {name: bite, bonus: 1, damage: 1d4, type: point}
    bonuses: {wis: 2}
    tags: [beast, pack, pursues]
    ploys: [howl, pounce]
  giant spider:
    text: Most of it is legs. The rest is worse.
    lore: It webs whoever has no cover or shield, and bites at leisure. It dreads fire.
    sound: a faint plucking of threads
    hd: 2
    ac: 12
    attacks: {name: bite, bonus: 2, damage: 1d4, type: poison, hit: {grant: {condition: poisoned, for: 10 minutes, save: con}}}
    spells: web
    weak: fire
    tags: [beast, lurker]
  cultist:
    text: Ash on the forehead and certainty in the eyes.
    lore: A cultist will not run or take a bribe, but believes nearly anything. Any wound spoils its one spell.
    sound: a droning chant
    hd: 2
    ac: 10
    attacks: {name: knife, bonus: 1, damage: 1d4, type: edge}
    spells: acid spray
    bonuses: {int: 2}
    against: {lie: 4, bribe: -10, intimidate: -10}
    tags: [person, fearless]
  puffcap:
    text: A toadstool as tall as a child, tottering on its roots.
    lore: It bursts when it dies. Kill it from a distance, or walk away.
    sound: a wheeze like a leaking bellows
    hd: 2
    ac: 8
    move: 5
    attacks: {name: cap, damage: 1d4, type: blunt}
    weak: fire
    attitude: hostile
    tags: [mindless, fearless]
    on:
      death: {say: It bursts in a cloud of yellow spores., who: close, grant: {condition: poisoned, for: 10 minutes, save: con}}
    ploys: spore cloud
  ghoul:
    text: Grey, stooped and smiling, with earth under its nails.
    lore: A ghoul's claws lock the limbs, and it goes for the throat of the weakest. It can talk, and it can be bought.
    sound: gnawing
    hd: 3
    ac: 12
    attacks: {name: claws, bonus: 2, damage: 1d4, type: edge, hit: {grant: {condition: frozen, for: 1 round, save: con}}}
    immune: poison
    tags: [undead, fearless, pursues]
    ploys: throat bite
  orc captain:
    like: orc
    text: An orc with a whistle, a tally stick and a very good mace.
    lore: It leads from behind its troop, which will hold as long as it does. Find a way to reach it.
    hd: 3
    ac: 14
    attacks: {name: mace, bonus: 3, damage: d8, type: blunt}
    bonuses: {wis: 3}
    carries: 3d6 gp
    tags: [leader, pursues, keeps back]
    ploys: [war cry, heavy blow]
  grey ooze:
    text: Wet stone that is coming closer.
    lore: It eats armor and shrugs off blades, but it is slow and it burns.
    sound: a slow drip, going upward
    hd: 3
    ac: 8
    move: 10
    attacks: {name: lash, bonus: 2, damage: 1d6, type: acid, hit: {grant: {condition: corroded, for: 1 hour}}}
    resists: [edge, point]
    immune: acid
    weak: fire
    disguise: {name: puddle, text: A grey puddle with no drip above it.}
    attitude: hostile
    tags: [mindless, fearless]
  hedge wizard:
    text: Ink on the cuffs, and a look of having been interrupted.
    lore: Dangerous until the spells run out, and each can be spoilt by a wound, if you can reach.
    sound: muttering and turned pages
    hd: 3
    ac: 10
    attacks: {name: staff, damage: 1d4, type: blunt}
    spells: [magic missile, magic missile, acid spray]
    bonuses: {int: 2, wis: 1}
    carries: scroll of magic missile
    tags: [person, surrenders, keeps back]
  cave bear:
    text: A hill of fur with a very small patience.
    lore: It may take food over a fight. Brace for its charge, but step back from its hug.
    sound: a deep, wet snuffling
    hd: 4
    ac: 12
    move: 30
    attacks:
      - {name: claws, bonus: 3, damage: 1d6, type: edge, hit: {grant: {condition: bleeding, for: 2 rounds, save: con}}}
      - {name: bite, bonus: 3, damage: 1d4, type: point}
    tags: beast
    ploys: [charge, seize]
  ogre:
    text: Nine feet of appetite.
    lore: It hits like a falling tree, and no guard will stop it. Step back in time, or tell it a lie.
    sound: heavy breathing and a belch
    hd: 5
    ac: 12
    attacks: {name: tree limb, bonus: 4, damage: 2d6, type: blunt}
    shoots: {name: rock, bonus: 1, damage: 1d8, type: blunt, range: near}
    bonuses: {wis: -1}
    against: {lie: 4}
    carries: 4d6 gp
    ploys: crushing blow
  wight:
    text: A dry king in green bronze, who remembers being obeyed.
    lore: Its touch drains strength. Light spoils its aim, so it will try to put yours out.
    sound: a whisper reciting names
    hd: 5
    ac: 14
    attacks: {name: cold blade, bonus: 4, damage: 1d8, type: cold, hit: {grant: {condition: weakened, for: 10 minutes, save: con}}}
    immune: [poison, cold]
    tags: [undead, fearless, leader, shuns light]
    ploys: killing cold
  gargoyle:
    text: Horns, wings and a gutter for a mouth.
    lore: It passes for a statue, and edges and points only chip it. Knock it over before it sets and mends.
    sound: grit trickling from a height
    hd: 5
    ac: 14
    flies: 30
    attacks: [{name: claws, bonus: 3, damage: 1d4, type: edge}, {name: horns, bonus: 3, damage: 1d6, type: point}]
    resists: [edge, point]
    disguise: {name: statue, text: A crouching statue with folded wings., dc: hard}
    attitude: hostile
    tags: fearless
    ploys: [hardening, dive]
  wraith:
    text: A cold place in the air, with a face.
    lore: Weapons half pass through it. Prayers and spells do not.
    sound: someone weeping, very far away
    hd: 6
    ac: 12
    flies: 30
    attacks: {name: touch, bonus: 4, damage: 1d8, type: cold}
    spells: wail
    resists: [edge, point, blunt]
    immune: [poison, cold]
    weak: [holy, magic]
    tags: [undead, fearless, pursues]
  basilisk:
    text: A fat, eight-legged lizard among statues of surprised animals.
    lore: Its gaze stiffens the limbs of anyone with no shield or cover. It is too slow to chase you.
    sound: a belly dragging over gravel
    hd: 6
    ac: 14
    move: 15
    attacks: {name: bite, bonus: 4, damage: 1d10, type: point}
    spells: stony gaze
    tags: beast
  marsh hydra:
    text: Three heads, no two in agreement.
    lore: Its wounds close as you watch, unless fire or acid has touched them.
    sound: hissing in three keys
    hd: 7
    ac: 13
    move: 20
    attacks:
      - {name: bite, bonus: 4, damage: 1d6, type: point}
      - {name: bite, bonus: 4, damage: 1d6, type: point}
      - {name: bite, bonus: 4, damage: 1d6, type: point}
    regenerates: 3
    tags: beast
  frost giant:
    text: Blue to the elbows, with icicles in its plaits.
    lore: It throws ice at the hindmost, and reaps those in front. Fire hurts it badly.
    sound: footsteps that you feel in your teeth
    hd: 8
    ac: 15
    move: 35
    attacks: {name: axe, bonus: 6, damage: 2d8, type: edge}
    shoots: {name: block of ice, bonus: 4, damage: 2d6, type: blunt, range: far}
    immune: cold
    weak: fire
    carries: 2d6 x 10 gp
    ploys: [aimed shot, sweep]
  iron sentinel:
    text: A suit of armor twelve feet high, with nobody in it.
    lore: Only acid really bites on it. It is slow and half blind, so go round, or never be where its fist falls.
    sound: a slow tick, like a great clock
    hd: 9
    ac: 17
    move: 10
    attacks: {name: fist, bonus: 6, damage: 2d8, type: blunt}
    immune: [poison, fire, cold]
    weak: acid
    against: {stealth: 4, flee: 4}
    attitude: hostile
    tags: [mindless, fearless]
    ploys: [crushing blow, sweep]
  lich:
    text: A scholar who would not be stopped by dying.
    lore: It opens with its worst spells, and a wound spoils each. It would rather be flattered than fight.
    sound: a pen scratching
    hd: 10
    ac: 15
    attacks: {name: touch, bonus: 6, damage: 1d10, type: cold}
    spells: [fireball, freeze, grave chill]
    bonuses: {int: 3, wis: 3}
    against: {persuade: 2, intimidate: -10}
    immune: [poison, cold]
    carries: [scroll of fireball, 3 gems]
    tags: [undead, fearless, leader, keeps back]
