# Rulings on what no trigger and no rule answers. docs/house-rules.md explains the keys.
# The last row that fits is used, so in each section the general comes before the particular.

conditions:
  burning: {text: On fire., each_round: {damage: {dice: 1d4, type: fire}}}
  sprawling: {text: "Down on the floor: -2 to attacks and AC, and cannot move.", attacks: -2, ac: -2, tags: immobile}
  grappled: {text: In someone's grip., attacks: -2, ac: -2, tags: immobile}
  entangled: {text: Caught up in something., attacks: -2, ac: -2, tags: immobile}
  half blind: {text: Eyes streaming., attacks: -4, ac: -2, tags: spoils}
  weaponless: {text: Scrabbling for a weapon., attacks: -4, tags: spoils}
  off balance: {text: "Wrong-footed: -2 to attacks and AC.", attacks: -2, ac: -2, tags: spoils}
  cowed by fire: {text: Shrinking from the flame., attacks: -4, tags: spoils}
  out cold: {text: Knocked senseless., tags: helpless}
  trussed: {text: Tied hand and foot., attacks: -4, ac: -4, tags: immobile}
  well placed: {text: "With the better ground: +1 to attacks and AC.", attacks: 1, ac: 1}
  in disguise: {text: "Passing for someone else: +4 to lie and +1 to stealth.", skills: {lie: 4, stealth: 1}}
  ready with a ruse: {text: "With a prop to back a story: +2 to lie.", skills: {lie: 2}}
  camouflaged: {text: "Hard to notice: +2 to stealth.", skills: {stealth: 2}}
  roped on: {text: "On a line: +2 to climb, leap and swim.", skills: {climb: 2, leap: 2, swim: 2}}
  befouled: {text: "Smeared with something nasty: +1 damage.", damage: 1, tags: weapon}
  padded: {text: "A little harder to hurt: +1 AC.", ac: 1}
  well prepared: {text: "Ready for what comes: +1 to checks.", checks: 1}

rulings:
  # ---- Honest noes, which name the fact in the way
  no, it is fixed:
    verbs: [take, push, pull, lift, turn, topple, throw, wear, wield, remove, stow, put, drop, shake, give, harvest]
    target: [scenery, fixed]
    refuse: "{Target} [is] part of the place, and will not shift."
  no, it is heavy:
    verbs: [take, throw, wear, wield, remove, stow, give, harvest]
    target: [scenery, heavy]
    refuse: "{Target} [is] too heavy to carry. You could push or topple such a thing."
  no, it is liquid: {verbs: [take, stow], target: [scenery, liquid, not loose, not vessel], refuse: "{Target} would run through your fingers. You could fill something."}
  no, it will not burn: {verbs: burn, target: [scenery or item, not flammable], refuse: "{Target} will not burn."}
  no, it is burning: {verbs: [burn, take, wear, wield], target: [scenery, burning, not loose], refuse: "{Target} [is] on fire."}
  no, it is too strong: {verbs: [break, cut, attack], target: [scenery or item, stone or metal or fixed], refuse: "{Target} [is] too strong for anything that you have."}
  no, it is ruined: {verbs: [break, cut, attack, topple], target: [scenery, broken or burnt], refuse: "{Target} [is] past further harm."}
  no, it is down: {verbs: topple, target: toppled, refuse: "{Target} [is] down already."}
  no, it has no substance:
    verbs: [take, push, pull, lift, topple, throw, break, cut, burn, climb, wear, wield, tie, attack]
    target: [scenery, intangible]
    refuse: "{Target} [is] nothing that you could lay hold of."
  no, it is out of reach: {verbs: [take, push, pull, touch, break, cut], target: [scenery, high, not hanging], refuse: "{Target} [is] out of reach."}
  no, it is a friend:
    verbs: [trip, grapple, subdue, blind]
    target: ally or self
    refuse: There are enough enemies here without making more.

  # ---- A plan that no later row fits is ruled on by what it is for. It wins an edge, and never changes what is there.
  carry out: {plans: any, when: calm, success: "Nothing here is changed by it."}
  handle: {plans: any, target: feature, when: calm, success: {tell: "{Target} [is] not changed by it.", then: examine}}
  prepare:
    plans: [any purpose, as a, as an, for later, into a, try to, light, warm, thaw, heat, soak, wrap, bind, plait, smoke]
    when: calm
    time: 1 minute
    roll: [int, dex, str]
    dc: easy
    success: {tell: "It works as well as you hoped, and should help with what comes next.", do: {grant: {condition: well prepared, for: 10 minutes}}}
    failure: It does not come out as you meant, and the time is lost.
  delve: {plans: [poke, prod, dig, feel, slit, stir, smash, break, shake, rap, chip, scrape, unwrap, heave], target: scenery, when: calm, success: {then: search}}
  get a piece: {plans: [cut, tear, snap off, pull the, unhook, scoop, a pocket, keep the], target: [scenery, loose], when: calm, success: {target: taken}}
  coax:
    plans: [coax, crumble, feed, offer, hold out, hold it out, toss, pet, stroke, lead, milk, tame]
    target: [scenery, alive, not flammable]
    when: calm
    roll: [wis, cha]
    dc: easy
    success: "{Target} put[s] up with it, and take[s] to you, but will not leave this place."
    failure: "{Target} will have none of it."
  secure a footing:
    plans: [tie your, sling your, grapnel, let it down, climb, foothold, handhold, as ladder, footing, grip, slipping, stepping, lifeline, handline, handrail, haul, boost]
    when: calm
    time: 1 minute
    roll: [str, dex]
    dc: easy
    success: {tell: "It goes well enough, and the going will be surer for it.", do: {who: party, grant: {condition: roped on, for: 10 minutes}}}
    failure: It is nothing that you would trust your weight to.
  investigate:
    plans: [to peek, can peek, can look, to see, to check, to test, to find, to look, to feel, to hear, to listen, to judge, to gauge, to measure, to read, to reveal, to show, can see, see if, see whether, see what, see where, see how, probe]
    when: calm
    success: {tell: "It goes well enough, and shows you as much as a search would.", then: search}
  investigate a thing: {plans: [cut open, slit open, to see, to check, to test, to find, to feel, see if, probe, is hidden, hidden behind, hidden under, hidden in, anything behind, anything under], target: feature or way, when: calm, success: {then: search}}
  lay a trap:
    plans: [trip, tripwire, ankle, shin, fall over, tangle, anyone who, trap, alarm, warn, whoever, ambush, chase, follow you, pursuer, snare]
    when: calm
    time: 1 minute
    roll: [int, dex]
    dc: easy
    success: {tell: "All is set, and whatever comes will find you ready.", actor: hidden, do: {grant: {condition: well placed, for: 10 minutes}}}
    failure: It will not stay as you set it.
  look for a trap: {plans: [for a trap, for trap, for traps, for any, looking for, feeling for, checking for], when: calm, success: {then: search}}
  bar the way:
    plans: [up against, over against, shut with, to block, block the, block it, barricade, to bar, bar the, wedge, jam, brace, nothing can, across, in front, on top]
    when: calm
    time: 1 minute
    roll: [str, int]
    dc: easy
    success: {tell: "It will hold for a little, and whatever comes will find you ready.", do: {grant: {condition: well placed, for: 10 minutes}}}
    failure: It will not stay as you set it.
  conceal:
    plans: [hide, stay hidden, unseen, seen, heard, shine, quietly, less noise, quiet, silent, silence, muffle, glint, squeak, squeal, rattle, creak, clank, jingle, scent, smell, dim, darken, camouflage]
    when: calm
    time: 1 minute
    roll: [dex, int]
    dc: easy
    success: {tell: That should make you all harder to notice for a while., do: {who: party, grant: {condition: camouflaged, for: 10 minutes}}}
    failure: "{Actor} do[es] what can be done, but it makes little difference."
  protect:
    plans: [your nose, your ears, protect, pad, padding, armor, armour, bite, sting, fumes, breathe, mask, as shield]
    when: calm
    time: 1 minute
    roll: [int, dex]
    dc: easy
    success: {tell: It should turn some harm aside., do: {grant: {condition: padded, for: 10 minutes}}}
    failure: It is too awkward to be any protection.
  draw them out:
    plans: [to wake, shout, yell, bellow, call in, call out, lure, attract, draw out, draw them, draw it, draw whatever, draw anything, what comes, see who, come running, anything answers, flush]
    when: calm
    success: {tell: "Anything near has heard. If it comes, it will have to spot you first.", actor: hidden, do: {noise: yes}}
  contrive:
    plans: [look like, fake, decoy, dummy, bait, bluff, scare, frighten, spook, startle, distraction]
    when: calm
    time: 1 minute
    roll: [cha, int]
    dc: easy
    success: {tell: In a bad light it might be believed., do: {grant: {condition: ready with a ruse, for: 1 hour}}}
    failure: "{Actor} do[es] what can be done, but it would fool nobody."
  counterfeit:
    plans: [pass for, pass as, pose, disguise, pretend, ghost, impersonate]
    when: calm
    time: 1 minute
    roll: [cha, int]
    dc: easy
    success: {tell: In a bad light it might be believed., do: {grant: {condition: in disguise, for: 10 minutes}}}
    failure: "{Actor} do[es] what can be done, but it would fool nobody."
  outwit the unwary:
    plans: any
    target: enemy
    when: calm
    roll: [dex, int]
    skill: stealth
    against: wis
    success: {tell: "It goes well enough, and {target} will be the worse for it in a fight.", do: {grant: {condition: off balance, for: 10 minutes}}}
    failure: {tell: "{Target} catch[es] you at it.", target: stirred}
  distract by a ruse:
    plans: [shout, voice, turn toward, him look, them look, and look, to look, noise, splash, whistle, moan, roar, ghost, lure, distract, draw, bait, attention, tempt, divert, diversion, investigate, think, look away, look up, turn away, scare, frighten, spook]
    target: [enemy, not asleep]
    when: calm
    roll: [cha, dex]
    against: wis
    success: {tell: "{Target} fall[s] for it.", target: lured}
    failure: {tell: "{Target} [is] not fooled, and know[s] where you are.", target: stirred}
  manoeuvre:
    plans: any
    when: fighting
    roll: [dex, int, str]
    dc: easy
    success: {tell: "It goes well enough, and gives {actor} the better ground.", do: {grant: {condition: well placed, for: 3 rounds}}}
    failure: There is no time to do it properly.
  outwit:
    plans: any
    target: enemy
    when: fighting
    range: near
    roll: [dex, int]
    against: wis
    success: {tell: "It goes well enough, and {target} [is] not ready for it.", do: {grant: {condition: off balance, for: 2 rounds}}}
    failure: "{Target} see[s] it coming."
  manoeuvre against them:
    plans: [bite on, forearm, circle, get round, get around, get to, get past, get behind, swing across, vault, dive, out of, cover, between, barrier, barricade, block, at bay, high ground, higher ground, one at, chokepoint, behind you, reach you, flank, as shield, a shield]
    when: fighting
    roll: [dex, int, str]
    dc: easy
    success: {tell: "It goes well enough, and gives {actor} the better ground.", do: {grant: {condition: well placed, for: 3 rounds}}}
    failure: There is no time to do it properly.
  batter:
    plans: [crack, hit, smash, bash, kick, hurl, ram, stab, burn, scald, crush, club, batter, whack, clobber, impale, pelt, slam]
    target: enemy
    when: fighting
    range: near
    roll: [str, dex]
    against: dex
    success: {tell: "It catches {target} hard.", do: {damage: 1d4}}
    failure: "{Target} get[s] out of the way."
  batter the unwary:
    plans: [crack, hit, smash, bash, hurl, club, batter, whack, clobber, crush, topple]
    target: enemy
    when: calm
    hostile: openly
    range: near
    roll: [str, dex]
    against: dex
    success: {tell: "It catches {target} hard.", do: {damage: 1d4}}
    failure: "{Target} get[s] out of the way."
  entangle by a ruse:
    plans: [pin, trap, snag, snare, net, tangle, entangle, lasso, glue]
    target: enemy
    when: fighting
    range: near
    roll: [dex, str]
    against: dex
    success: {tell: "{Target} [is] caught fast.", do: {grant: {condition: entangled, for: 2 rounds}}}
    failure: "{Target} slip[s] clear."
  trip by a ruse:
    plans: [trip, slip, slick, slippery, legs, footing, ankle, underfoot, bowl over, bowl him, bowl her, bowl them, bowl it, bowl the, clothesline, skid]
    target: enemy
    when: fighting
    range: near
    roll: [dex, str]
    against: dex
    success: {tell: "{Target} lose[s] {its} footing.", do: {grant: {condition: sprawling, for: 2 rounds}}}
    failure: "{Target} [is] not caught out."
  blind by a ruse:
    plans: [blind, dazzle, eyes, smoke, steam, glare, cloud, choke, darkness]
    target: enemy
    when: fighting
    range: near
    roll: [dex, int]
    against: dex
    success: {tell: "{Target} can hardly see.", do: {grant: {condition: half blind, for: 2 rounds}}}
    failure: "{Target} turn[s] away in time."
  frighten:
    plans: [scare, frighten, terrify, bellow, roar, scream, yell, curse, spook, startle, panic, deafen, ghost, intimidate]
    target: enemy
    when: fighting
    range: near
    catches: 3
    roll: [cha, str]
    against: wis
    success: {tell: "{Target} flinch[es] from it.", do: {grant: {condition: off balance, for: 2 rounds}}}
    failure: "{Target} [is] not impressed."
  win over:
    plans: [offer, befriend, share, trade, bargain, promise, peace, teach, gift, show him, show her, show them, how to, help him, help them]
    target: [enemy, speaker, not asleep]
    success: {then: persuade}

  # ---- A plan for a thing that has rules of its own is left to them.
  get it open: {plans: [open, lid, unbar, unbolt, unlatch, pin, bolt, latch], target: shut, when: calm, success: {then: open}}
  push open: {verbs: [push, pull], target: [door, shut], success: {then: open}}
  push hard: {plans: [shove, push, shoulder, heave, kick], verbs: [push, pull], target: stuck, success: {then: force}}
  deal with a trap: {plans: [disarm, cut, jam, wedge, block, tie, plug, stuff, loosen, unhook, hold, prop, pry, bend, remove, pull, slide], target: trap, when: calm, success: {then: disarm}}

  # ---- Handling scenery
  snag: {plans: [hook, snag, fish, lasso], using: [wave, throw, use, pull], tool: [long or sharp or binding, not weapon], target: [item, not carried], roll: dex, success: {tell: "{Actor} snag[s] {target} with {tool}.", then: take}, failure: "{Tool} slide[s] off {target}."}
  shift: {verbs: [push, pull, turn, lift], target: [scenery, heavy or loose], success: "{Actor} shift[s] {target} a little, to no great purpose."}
  sound it: {verbs: [knock, prod], target: [scenery, not intangible], success: {tell: "Nothing stirs or answers from {target}.", then: search}}
  look under: {verbs: [push, pull], target: [scenery, not intangible, not shut, not fixed or earth], when: calm, success: {tell: "{Actor} shift[s] {target} a little, and look[s] behind.", then: search}}
  look under by shaking: {verbs: [shake, fold], target: [scenery, not intangible, not shut, not fixed or soft], when: calm, success: {tell: "{Actor} give[s] {target} a good shake, in case of anything inside.", then: search}}
  look under by opening: {verbs: open, target: [scenery, not intangible, not shut, not fixed or earth], when: calm, success: {tell: "{Actor} open[s] {target} as far as can be done.", then: search}}
  look under by raising: {verbs: lift, target: [scenery, not intangible, not shut, not fixed or earth], when: calm, success: {tell: "{Actor} lift[s] {target} easily enough, and look[s] beneath.", then: search}}
  look under by lifting: {verbs: lift, target: [scenery, heavy], when: calm, success: {tell: "{Actor} heave[s] {target} up far enough to see beneath.", then: search}}
  lift away: {verbs: lift, target: [item, not carried], success: {then: take}}
  open up: {verbs: open, target: [scenery, hollow or vessel, not shut], when: calm, success: {tell: "{Actor} open[s] {target}, and go[es] through what is there.", then: search}}
  work: {plans: [turn, crank, wind, spin, pump], verbs: [turn, pull, push, use, lower, lift], target: [scenery, moving], success: "{Target} move[s] under {actor's} hands, grudgingly, and come[s] to rest. Nothing else stirs."}
  shake: {verbs: [shake, pull], target: [scenery, fixed or hanging, not soft, not moving, not stone, not intangible, not high], when: calm, success: {tell: "{Actor} put[s] {its} weight into {target}. It holds firm.", then: search}}
  feel about: {plans: [feel, rummage, grope], verbs: touch, target: [scenery, hollow or heap or liquid or soft], when: calm, success: {then: search}}
  dig: {verbs: dig, target: [scenery, not intangible], when: calm, success: {then: search}}
  plumb: {plans: [depth, deep], verbs: prod, target: [scenery, liquid or deep or drop], when: calm, success: {tell: "{Actor} feel[s] about in {target}.", then: search}}
  dredge: {plans: [drag, dredge, fish, trawl], verbs: pull, target: [scenery, liquid or deep], tool: hook or long or binding, when: calm, success: {tell: "{Actor} drag[s] {target} with {tool}.", then: search}}
  pick up: {plans: [later, use as, take along, with you, your pack, your pocket, your pockets, for kindling], verbs: [take, remove, stow, harvest, untie], target: [scenery, loose], success: {target: taken}}
  pick up first:
    verbs: [wear, wield, give, put, show, fill, tie, use]
    target: [scenery, loose]
    success: {target: taken, then: again}
  pick up a tool: {verbs: [prod, force, open], target: anything, tool: [scenery, loose, long or lever], success: {tool: taken, then: again}}
  pick up a light: {verbs: burn, target: [scenery, loose, taper], success: {target: taken, then: light}}
  take a brand: {verbs: [take, harvest], target: [scenery, burning, fixed, not stone], success: {tell: "{Actor} pull[s] a stick from the edge of {target}.", gives: brand}}
  set down: {using: [put, drop], tool: [item, not burning], target: [scenery, not intangible], success: {tell: "{Actor} set[s] {tool} in place at {target}, and leave[s] it there.", tool: dropped}}
  shift toward: {using: [push, pull, put, lift], tool: [scenery, heavy or loose], target: [scenery], when: calm, success: "{Actor} work[s] {tool} across to {target}."}
  work loose:
    verbs: [pull, harvest, untie]
    target: [scenery, loose, hanging or binding]
    success: {target: taken}
  lever:
    plans: [lever, pry, prise]
    verbs: [pull, lift, push, open]
    target: [scenery, heavy or fixed]
    tool: [lever or long or weapon or spike]
    when: calm
    roll: str
    success: {tell: "{Actor} work[s] {tool} into {target}, and get[s] a look behind.", then: search}
    failure: {tell: "{Tool} slip[s] off {target} with a clang.", do: {noise: yes}}
  force open: {plans: [cut, hack, smash, break, kick, to break, lever, pry, prise, jemmy, ram, batter, chip, scrape, loosen, free], target: shut, success: {then: force}}
  force open with: {plans: [cut, hack, smash, break, lever, pry, prise, jemmy, chip, scrape, loosen, free], target: shut, tool: [item, lever or spike or weapon], success: {then: force}}
  topple: {verbs: topple, target: [scenery, heavy or hanging or vessel or long or hard, not small, not toppled, not fixed or hanging], roll: str, dc: easy, success: {tell: "{Target} come[s] down with a crash.", target: toppled, do: {noise: yes}}, failure: "{Target} rock[s], and settle[s] again."}
  pull down: {verbs: topple, target: [scenery, loose, covering or binding or soft], success: {target: taken}}
  roll away:
    using: [push, topple, throw]
    tool: [scenery, round]
    target: [way or drop or passage, not shut]
    roll: str
    dc: easy
    success: {tell: "{Tool} go[es] thundering off by {target}. Whatever is there has something else to think about.", tool: broken, target: diverted}
    failure: "{Tool} will not get started."
  smash:
    plans: [as club, a club, a cudgel]
    verbs: [break, cut, attack, harvest]
    target: [scenery, flammable, heavy or long or hard, not broken, not burnt, not soft]
    roll: str
    dc: easy
    success: {tell: "{Actor} break[s] a good length off {target}.", target: broken, gives: stave, do: {noise: yes}}
    failure: {tell: "{Target} hold[s], and the noise carries.", do: {noise: yes}}
  lop: {plans: [branch, bough], verbs: [break, cut, harvest], target: [scenery, fixed, flammable, climbable, not passage, not high, not hanging], when: calm, success: {tell: "{Actor} get[s] a good length off {target}.", gives: stave}}
  pluck: {verbs: [take, harvest, pull, cut], target: [scenery, alive, fixed], success: {tell: "{Actor} pluck[s] a little of {target}.", gives: sprig}}
  shatter: {verbs: [break, attack, cut], target: [scenery or item, fragile, not broken], success: {tell: "{Target} shatter[s].", target: broken, gives: shard, do: {noise: yes}}}
  tear: {plans: [strip], verbs: [cut, break, attack, harvest], target: [scenery or item, soft or covering, not broken], success: {tell: "{Actor} tear[s] a long strip from {target}.", gives: strip}}
  cut free: {verbs: [cut, attack, untie], target: [scenery, loose, hanging or binding or edible or alive], tool: sharp, needs: an edge, success: {tell: "{Actor} cut[s] {target} free.", target: taken}}
  cut a length: {verbs: [cut, harvest], target: [binding, not loose or item, not metal], tool: sharp, needs: an edge, success: {tell: "{Actor} cut[s] a length from {target}.", gives: cord}}
  cut down: {verbs: [cut, attack, shoot, pull, untie], target: [scenery, hanging, heavy, not toppled], success: {then: topple}}
  smash one: {verbs: break, target: [scenery, loose, heap or small, not soft], success: {tell: "{Actor} make[s] short work of {target}.", target: broken, do: {noise: yes}}}
  chip: {verbs: [harvest, cut], target: [scenery, loose, heap or small], success: {target: taken}}
  slit: {verbs: cut, target: [scenery, soft, flammable, not binding, not hanging, not wearable, not covering or heap], tool: sharp, needs: an edge, when: calm, success: {tell: "{Actor} slit[s] {target} open.", then: search}}
  cover: {verbs: [shroud, plug], using: [put, throw, drop], target: [scenery or item, not intangible, not ground], tool: covering or soft, needs: something to cover it with, success: {tell: "{Actor} spread[s] {tool} over {target}.", target: covered}}
  stop up: {verbs: [plug, spike], target: [scenery, not loose], tool: [loose, soft or small or heap], needs: something to stop it with, success: "{Actor} stop[s] {target} with {tool}, as well as may be."}
  muffle: {verbs: shroud, target: self, tool: covering or soft or wearable, needs: something to cover yourself with, success: {tell: "{Actor} wrap[s] up in {tool}.", do: {grant: {condition: camouflaged, for: 10 minutes}}}}
  mark: {plans: [carve, scratch, initials, with chalk, chalk a, chalk an, mark your, to mark, mark the, a mark, an arrow], verbs: write, target: [scenery or way], success: "{Actor} scratch[es] a mark on {target}, to know it again."}
  ring: {plans: [pound, beat, bang, thunder, rap, tap], verbs: [ring, knock, attack, shake, play, blow], target: [scenery or item, noisy], success: {tell: "{Target} make[s] a din that carries a long way.", do: {noise: yes}}}
  eat: {plans: [taste, nibble, eat], verbs: [eat, taste], target: [scenery, edible, not foul], success: "{Actor} manage[s] a mouthful of {target}. It is no meal, but it does no harm."}
  lick: {verbs: taste, target: [scenery or item, not edible, not liquid, not intangible, not burning, not high], success: "{Actor} touch[es] {its} tongue to {target}. It is no food, but it does no harm."}
  drink: {plans: [taste, sip, drink], verbs: [drink, taste], target: [scenery or item, drinkable or liquid, not foul], success: "{Actor} wet[s] {its} lips from {target}, and go[es] no further than a taste."}
  no, it is foul: {verbs: [eat, drink, taste], target: foul, refuse: "One sniff of {target} is enough."}
  warm: {verbs: [rub, sit, touch], target: [scenery, burning or hot], success: "{Actor} hold[s] {its} hands to {target} until the feeling comes back."}
  wash: {verbs: [swim, enter, jump], target: [scenery, liquid, not hot, not foul], success: {tell: "{Actor} get[s] thoroughly wet in {target}.", do: {cure: [burning, camouflaged]}}}
  go over: {verbs: go, target: [scenery, heavy or liquid or burning or hollow], success: {then: approach}}
  step past: {verbs: [go, jump], target: [scenery, loose or trap], success: {then: avoid}}

  # ---- Climbing, hiding and ropes
  climb up:
    plans: [a view, a look, see over, look out, look over, look around]
    verbs: [climb, stand, jump, ride]
    target: [scenery, climbable or heavy or tall or high or hanging or heap or hollow or vessel or earth, not small, not gritty, not burning]
    roll: [str, dex]
    skill: climb
    dc: easy
    when: calm
    success: {tell: "{Actor} get[s] up on {target}, and take[s] a good look round from there.", then: search}
    failure: "{Actor} slip[s] off {target}, unhurt."
  climb above the fight:
    plans: [jump up, leap up, climb, above]
    verbs: [climb, stand, jump, ride]
    target: [scenery, climbable or heavy or high or hanging]
    when: fighting
    success: {tell: "{Actor} spring[s] up on {target}.", do: {grant: {condition: well placed, for: 3 rounds}}}
  climb by walking: {verbs: go, target: [scenery, climbable], success: {then: climb}}
  climb down:
    plans: [climb down, climb into]
    verbs: [descend, climb, enter, jump]
    target: [scenery, drop, not climbable]
    roll: [str, dex]
    skill: climb
    when: calm
    success: {tell: "{Actor} get[s] far enough into {target} for a good look, and back again.", then: search}
    failure: {tell: "{Actor} slip[s], and scramble[s] back out of {target}.", do: {damage: 1d4}}
  rope up:
    plans: [grappling, lower, let down, rope down, climb, anchor, abseil, descend, lifeline, handline, safety]
    using: [tie, throw, put, lower, use, drop, turn]
    tool: [binding or hook, item]
    target: [scenery or way or ally or self, not loose, not intangible]
    success: {tell: "{Actor} make[s] {tool} fast to {target}, and test[s] it.", do: {who: party, grant: {condition: roped on, for: 10 minutes}}}
  lash: {plans: [lash], using: tie, tool: loose, target: [loose, not creature], success: "{Actor} lash[es] {tool} to {target}. It will hold for as long as you need it."}
  lower into: {using: [lower, tie, soak], tool: loose, target: [scenery, drop or deep], when: calm, success: {tell: "{Actor} let[s] {tool} down into {target}, and draw[s] it up again.", then: search}}
  sound the depth:
    plans: [deep, depth, count, splash]
    using: [throw, drop, put]
    tool: [loose, not binding, not hook]
    target: [scenery, drop or deep]
    success: {tell: "{Tool} vanish[es] into {target}. After a moment you hear it land.", tool: spent}
  hide inside: {verbs: enter, target: [scenery, hollow], success: {then: hide}}
  hide behind: {plans: [hide behind, burrow, hide in, hide among], verbs: [hide], target: [scenery, not small, not ground, not burning, not intangible, not liquid, not passage], when: calm, success: {tell: "{Actor} get[s] out of sight by {target}. Anything that comes in will have to spot you.", actor: hidden}}
  take cover: {verbs: hide, target: [scenery, hollow or heavy or fixed or broad, not burning, not intangible, not ground, not liquid, not high], when: fighting, success: {tell: "{Actor} duck[s] behind {target}.", actor: in cover}}
  make cover: {verbs: [topple, turn, push, pull], target: [scenery, heavy, not tall, not round, not hanging, not burning], when: fighting, success: {tell: "{Actor} heave[s] {target} over, and duck[s] behind.", target: toppled, actor: in cover}}
  ambush: {verbs: ambush, when: calm, success: {tell: "You take up places out of sight, and wait. Whatever comes in will have to spot you, or you strike first.", actor: hidden}}
  ambush there: {verbs: ambush, target: [anything, not creature], when: calm, success: {tell: "You lie in wait by {target}. Whatever comes will have to spot you, or you strike first.", actor: hidden}}
  ambush them: {verbs: ambush, target: enemy, success: {then: attack}}
  scout:
    verbs: scout
    target: way
    when: calm
    time: 1 minute
    roll: dex
    skill: stealth
    dc: easy
    success: {tell: "{Actor} creep[s] a little past {target}, and back.", target: scouted}
    failure: {tell: "{Actor} kick[s] something loose by {target}, and hurr[y|ies] back. Anything there has heard.", target: stirred}
  scout, the door is shut: {verbs: scout, target: [way, shut], when: calm, success: {tell: "{Target} [is] shut, so that leaves listening.", then: listen}}
  scout here: {verbs: scout, target: [scenery or item], when: calm, success: {then: search}}

  # ---- Doorways and traps
  barricade:
    plans: [barricade, block, wedge, bar, brace, against]
    verbs: [spike, plug, lock]
    using: [push, pull, put, topple, spike, use, lift]
    target: way or passage
    tool: [heavy or long or lever or broad or climbable or heap or hard, not small, not gritty, not burning, not soft or heavy or heap, not fixed, not body]
    needs: something heavy or long
    roll: str
    dc: easy
    success: {tell: "{Actor} wedge[s] {tool} across {target}. Nothing will come that way in a hurry.", target: barricaded, tool: wedged}
    failure: "{Tool} will not sit firm across {target}."
  drive a spike: {plans: [hammer, drive, wedge, jam, pound, shut, closed], using: [put, knock, break, attack, push], tool: spike, target: door, success: {then: spike}}
  tripline anywhere: {plans: [ankle height, shin height, knee height, tripwire], target: [scenery, not loose, not intangible], tool: [binding, loose], when: calm, success: {tell: "{Actor} stretch[es] {tool} low from {target}. Whatever comes will find you ready.", tool: spent, actor: hidden, do: {grant: {condition: well placed, for: 10 minutes}}}}
  tripline:
    plans: [tripwire, trip, ankle, shin]
    using: [tie, put]
    verbs: make
    target: way or passage or ground
    tool: [binding, loose]
    success: {tell: "{Actor} stretch[es] {tool} across {target}, ankle high.", target: corded, tool: spent}
  slick:
    plans: [grease, slip, slick, slippery, skid]
    using: [drop, pour, smear, put, throw, use]
    verbs: smear
    target: way or passage or ground
    tool: [oily or slippery or round, not heavy]
    success: {tell: "{Actor} spread[s] {tool} across {target}. It will be hard to keep a footing there.", target: oiled, tool: spent}
  dust: {plans: [crunch, footprint, track, caltrop], using: [pour, smear, put, drop], target: way or passage or ground, tool: [gritty or sharp or noisy, not weapon, not heavy, not long], success: {tell: "{Actor} scatter[s] {tool} across {target}. Nothing will cross that unawares.", target: corded, tool: spent}}
  jam:
    plans: [jam, block, plug, wedge, stuff, cover, hang]
    verbs: [plug, spike, shroud, cut, break, tie]
    using: [put, use]
    target: trap
    tool: [loose, hard or soft or sharp or broad]
    needs: something to jam it with
    time: 1 minute
    roll: [int, dex]
    skill: disarm
    dc: easy
    success: {tell: "{Actor} jam[s] {target} with {tool}. It can do no more harm.", target: jammed}
    failure: "{Tool} will not stay in {target}."
  spring: {plans: [trigger, set off, spring, it off], using: [throw, drop, push, topple], verbs: prod, target: trap, tool: [loose or round], roll: dex, dc: easy, success: {tell: "{Tool} set[s] it off, well clear of anyone.", target: sprung}, failure: "{Tool} miss[es] the spot."}
  decoy:
    plans: [lure, distract, what comes, who comes]
    using: [throw, drop]
    target: [way, not shut]
    tool: [loose, not binding, not hook]
    roll: dex
    dc: easy
    success: {tell: "{Tool} go[es] clattering off by {target}. Anything on watch there will be looking the wrong way.", tool: thrown, target: diverted}
    failure: {tell: "{Tool} land[s] just inside {target}, and anything there will know where you are.", tool: thrown, target: stirred}

  # ---- Liquids, smears and disguises
  clean: {verbs: rub, target: [loose or heavy or fixed, not body], success: "{Actor} wipe[s] {target} clean."}
  comfort: {verbs: kiss, target: [speaker or ally, not enemy, not self], when: calm, success: "{Target} take[s] it kindly."}
  pet: {verbs: [rub, touch, kiss, tame], target: [alive or beast, not enemy, not fixed], success: "{Target} put[s] up with it."}
  soak: {verbs: soak, using: [pour], target: [loose or self or ally], tool: liquid, needs: something wet, success: {tell: "{Actor} wet[s] {target} from {tool}.", do: {cure: burning}}}
  dip: {using: [put, soak], tool: [loose, not taper], target: [scenery, liquid, not deep], success: "{Actor} dip[s] {tool} in {target}. It comes out wet."}
  pour out: {verbs: pour, target: [item, liquid], success: {tell: "{Actor} empt[y|ies] {target} on the floor.", target: spent}}
  pour over: {using: [pour, smear], verbs: smear, tool: [liquid or gritty or staining or sticky or slippery], target: [scenery or item], success: {tell: "{Actor} cover[s] {target} with {tool}.", tool: spent}}
  oil it: {using: [pour, smear, put, use], verbs: [smear, soak], tool: oily, target: [scenery or item, not burning, not intangible, not ground, not passage], success: {tell: "{Actor} work[s] {tool} into {target}. It would burn well now.", tool: spent, target: oiled}}
  fill: {plans: [fill], verbs: [fill, soak], target: [item, vessel], tool: [scenery, liquid or gritty], needs: something to fill it from, success: {tell: "{Actor} fill[s] {target} from {tool}.", target: filled}}
  fill it first: {verbs: soak, target: [scenery, loose, vessel], tool: liquid, success: {target: taken, then: fill}}
  befoul: {plans: [coat, poison], verbs: [smear, soak], using: [smear, put, pour, rub], target: weapon, tool: foul, success: {tell: "{Actor} smear[s] {target} with {tool}.", do: {grant: {condition: befouled, for: 10 minutes}}}}
  glow: {plans: [glow, shine], verbs: [smear, soak, rub], using: [smear, put, rub], target: [item or self], tool: [glowing, not intangible], success: {tell: "{Actor} smear[s] {target} with {tool}, and it goes on shining.", do: {light: 10 minutes}}}
  camouflage: {plans: [your face, camouflage], verbs: [smear, rub, shroud, disguise, soak], using: [smear, put, rub], target: self or ally, tool: [staining or foul or gritty or earth], success: {tell: "{Actor} rub[s] {tool} well in.", do: {grant: {condition: camouflaged, for: 1 hour}}}}
  disguise:
    verbs: disguise
    using: [wear, disguise]
    target: self or ally
    tool: [wearable or covering or staining or earth, not fixed, not metal]
    needs: something to wear
    when: calm
    time: 1 minute
    success: {tell: "With {tool} and a stoop, {target} might pass in a bad light.", do: {grant: {condition: in disguise, for: 1 hour}}}
  try on: {verbs: wear, target: [item, wearable or binding or shiny, not weapon], success: "{Actor} tr[y|ies] {target} on. It would give no protection."}
  try on and keep: {verbs: wear, target: [item, wearable or binding or shiny, not weapon, not carried], success: {tell: "{Actor} tr[y|ies] {target} on. It would give no protection.", then: take}}
  dress: {verbs: wear, target: [scenery, loose, wearable], success: {target: taken, then: again}}

  # ---- Fire
  set alight:
    plans: [torch into, torch on, torch onto, torch to, light it, light them, alight, ignite, ablaze, on fire, fire to]
    verbs: burn
    using: [put, throw, drop, use, topple, push]
    target: [scenery or item or way, flammable or oiled, not burning, not taper, not door or oiled]
    tool: burning or flint
    needs: a flame
    success: {tell: "{Target} catch[es], and the room leaps into light.", target: burning, lasts: 10 minutes, do: {noise: yes}}
  feed the fire: {using: [throw, put, drop, pour, push, burn], tool: [loose or liquid, flammable], target: [scenery, burning], success: {tell: "{Tool} go[es] into {target}, which flares up.", tool: spent, do: {light: 1 minute}}}
  make smoke: {using: [throw, put, drop], tool: [scenery, loose, not flammable, not metal, not stone, not gritty], target: [scenery, burning], success: {tell: "{Target} hiss[es] under {tool}, and smoke rolls out to hide you.", tool: spent, actor: hidden}}
  heat: {using: [put, wave], verbs: burn, tool: [item, metal or edible], target: [scenery, burning], success: "{Actor} hold[s] {tool} in {target} until it is too hot to hold."}
  spill the fire: {verbs: [topple, break, pour], target: [scenery, burning, heavy], success: {tell: "{Target} go[es] over, and the coals scatter.", target: toppled, do: {noise: yes}}}
  smother:
    plans: [smother, douse, put out, extinguish, quench]
    verbs: [douse, shroud]
    using: [pour, throw, put, drop, use]
    target: [scenery or way, burning]
    tool: [covering or liquid or gritty, not oily]
    needs: water or something to smother it with
    success: {tell: "{Actor} put[s] {target} out with {tool}.", target: out}
  drench: {verbs: [douse, soak], using: [pour, throw], target: [scenery or way, burning], tool: [liquid, not oily], success: {tell: "{Target} hiss[es], and go[es] out.", target: out, tool: spent}}
  snuff: {verbs: [douse, blow], target: [scenery, taper], success: {tell: "{Actor} put[s] {target} out.", target: out}}
  make a torch:
    verbs: make
    about: [torch, light, brand, firebrand, candle]
    tool: [flammable, loose, not taper]
    needs: something that will burn
    time: 1 minute
    success: {tell: "{Actor} twist[s] {tool} into something that will burn for a while.", tool: spent, gives: brand}
  make a weapon: {verbs: make, about: [club, weapon, spear, cudgel, stake], tool: [scenery, hard or long or flammable, not intangible], needs: something solid, time: 1 minute, success: {tell: "{Actor} work[s] a piece of {tool} loose.", gives: stave}}
  make a rope: {verbs: make, about: [rope, cord, line, sling, bandage, gag, mask], tool: [covering or soft], needs: some cloth, time: 1 minute, success: {tell: "{Actor} knot[s] strips of {tool} together.", gives: cord}}
  make a fire: {verbs: make, about: [fire, campfire, bonfire], target: [scenery, flammable, loose], success: {then: burn}}
  make a barricade: {verbs: make, about: [barricade, barrier, wall], target: way, tool: [heavy or long or heap, not gritty], needs: something heavy or long, success: {then: plug}}
  make a tripline: {verbs: make, about: [tripwire, tripline, trap, snare, alarm], target: way, tool: [binding, loose], needs: a rope or a chain, success: {tell: "{Actor} stretch[es] {tool} across {target}, ankle high.", target: corded, tool: spent}}

  # ---- Bodies and beasts
  move a body: {verbs: [push, pull, lift, hide, shroud], target: body, success: "{Actor} drag[s] {target} out of the way."}
  harvest:
    verbs: [harvest, cut]
    target: [body, not broken]
    tool: sharp
    needs: an edge
    time: 1 minute
    roll: wis
    success: {tell: "{Actor} cut[s] what is worth having from {target}.", target: stripped, gives: meat}
    failure: {tell: "{Actor} make[s] a mess of {target}, and get[s] nothing.", target: stripped}

  # ---- Blows with whatever is to hand
  throw aside: {using: [throw], tool: [loose, not hook], success: {tell: "{Tool} clatter[s] away across the floor.", tool: dropped, do: {noise: yes}}}
  throw at a thing: {using: [throw], tool: [loose, not burning, not binding, not covering, not liquid, not hook], target: [scenery, not drop, not deep, not trap, not burning], roll: dex, dc: easy, success: {tell: "{Tool} strike[s] {target} squarely.", tool: dropped, do: {noise: yes}}, failure: {tell: "{Tool} miss[es] {target}.", tool: dropped}}
  club: {verbs: [attack, prod, knock], using: [use, break], target: stranger, tool: [loose, not liquid, not soft], hostile: openly, attack: {damage: 1d4}}
  strike: {verbs: [break, cut], target: stranger, tool: [weapon, carried], success: {then: attack}}
  hurl: {using: [throw, drop], verbs: shoot, target: stranger, tool: loose, hostile: openly, range: near, attack: {damage: 1d4}, success: {tool: dropped}, failure: {tool: dropped}}
  sear:
    verbs: [attack, burn, prod]
    using: [use, put, push]
    target: stranger
    tool: [burning or hot, loose]
    needs: a flame
    hostile: openly
    attack: {damage: 1d4, type: fire}
  sear from afar: {using: [throw, drop], target: stranger, tool: [burning or hot, loose], hostile: openly, range: near, attack: {damage: 1d4, type: fire}, success: {tool: dropped}, failure: {tool: dropped}}
  sear a beast: {verbs: [attack, burn, prod], using: [use, put, push], target: [beast, stranger], tool: [burning, loose], hostile: openly, attack: {damage: 1d4, type: fire}, success: {do: {grant: {condition: cowed by fire, for: 1 round}}}}
  menace: {using: wave, tool: [burning or weapon], target: [enemy, speaker], success: {then: intimidate}}
  brandish at anyone: {plans: [at bay, fend, ward, wave, brandish, drive], using: wave, target: enemy, tool: burning, when: fighting, range: near, roll: [cha, str], against: wis, success: {tell: "{Target} shrink[s] from {tool}.", do: {grant: {condition: cowed by fire, for: 1 round}}}, failure: "{Target} [is] not impressed by {tool}."}
  brandish:
    plans: [at bay, fend, ward, wave, brandish, drive]
    using: [wave, wield, show]
    verbs: [intimidate, wave]
    target: [enemy, beast or mindless]
    tool: burning or noisy
    needs: fire or a great noise
    range: near
    catches: 3
    roll: [cha, str]
    against: wis
    success: {tell: "{Target} shrink[s] from {tool}.", do: {grant: {condition: cowed by fire, for: 2 rounds}}}
    failure: {tell: "{Target} [is] not impressed by {tool}.", target: stirred}

  # ---- Tricks on creatures
  distract:
    verbs: [distract, lure, laugh, curse, sing, dance]
    using: [throw, drop, wave, ring]
    target: [enemy, unaware, not asleep]
    tool: [loose, small or noisy or shiny or edible, not burning, not gritty, not weapon]
    roll: [dex, cha]
    against: wis
    success: {tell: "{Tool} turn[s] {target's} head.", target: lured}
    failure: {tell: "{Target} look[s] for where {tool} came from, and find[s] you.", target: stirred}
  distract with a noise:
    verbs: [distract, lure, laugh, curse, sing, dance, cry]
    target: enemy
    range: near
    roll: [cha, dex]
    against: wis
    success: {tell: "{Target} fall[s] for it.", target: lured}
    failure: {tell: "{Target} [is] not fooled, and know[s] where you are.", target: stirred}
  distract that way:
    plans: [lure, distract, attention]
    verbs: [lure, distract]
    using: [throw, drop]
    target: [enemy, unaware, not asleep]
    tool: loose
    place: [way or scenery, not trap]
    roll: [dex, cha]
    against: wis
    success: {tell: "{Tool} clatter[s] off by {place}.", target: lured, tool: thrown}
    failure: {tell: "{Target} see[s] where {tool} came from.", target: stirred, tool: thrown}
  distract in a fight:
    verbs: [distract, lure, laugh, curse, shout, cry, sing]
    target: enemy
    when: fighting
    range: near
    roll: [cha, dex]
    against: wis
    success: {tell: "{Target} fall[s] for it.", do: {grant: {condition: off balance, for: 2 rounds}}}
    failure: "{Target} [is] not fooled."
  distract with loot: {plans: [distract, tempt, greed, scramble], using: [throw, drop], target: [enemy, speaker, not asleep], tool: [edible or shiny, loose, not weapon], when: fighting, range: near, catches: 3, roll: [cha, dex], against: wis, success: {tell: "{Target} can't help looking after {tool}.", tool: dropped, do: {grant: {condition: off balance, for: 2 rounds}}}, failure: {tell: "{Target} [is] not tempted by {tool}.", tool: dropped}}
  distract with bait:
    plans: [draw, chase, distract, lure]
    using: [throw, drop, wave]
    target: [enemy, speaker, not asleep]
    tool: [edible or shiny or drinkable, loose, not weapon]
    place: [scenery or way]
    range: near
    catches: 3
    roll: [cha, dex]
    against: wis
    success: {tell: "{Target} can't help looking after {tool}.", tool: dropped, do: {grant: {condition: off balance, for: 2 rounds}}}
    failure: {tell: "{Target} [is] not tempted by {tool}.", tool: dropped}
  bait:
    plans: [draw, chase, bait, lure, feed, distract, tempt, offer, busy]
    verbs: [tame, lure]
    using: [throw, drop, give, put, wave, show]
    target: [beast, stranger, not beaten]
    tool: [edible, loose]
    needs: food
    roll: wis
    against: wis
    success: {tool: spent, target: fed}
    failure: {tell: "{Target} snap[s] up {tool}, and [is] no friendlier for it.", tool: spent, target: stirred}
  trip:
    verbs: [trip, topple]
    target: [stranger, not beaten]
    hostile: openly
    roll: [str, dex]
    against: [str, dex]
    success: {tell: "{Actor} take[s] {target's} legs away.", do: {grant: {condition: sprawling, for: 2 rounds}}}
    failure: {tell: "{Target} step[s] over it.", do: {who: actor, grant: {condition: off balance, for: 2 rounds}}}
  trip with a line:
    plans: [trip, sweep, clothesline]
    using: [break, drop, wave, put, tie, push, pour, smear]
    target: [enemy]
    tool: [long or binding or slippery or round, not heavy]
    hostile: openly
    range: near
    catches: 2
    roll: dex
    against: dex
    success: {tell: "{Target} meet[s] {tool}, and go[es] down.", do: {grant: {condition: sprawling, for: 2 rounds}}}
    failure: "{Target} see[s] {tool} in time."
  trip with a rug: {verbs: trip, target: enemy, tool: covering, hostile: openly, range: near, catches: 2, roll: str, against: dex, success: {tell: "{Tool} go[es] from under {target}.", do: {grant: {condition: sprawling, for: 2 rounds}}}, failure: "{Target} ride[s] it out."}
  trip on the floor:
    plans: [slip, slick, slippery, footing, under their, under his]
    using: [put, pour, smear, throw, drop]
    target: enemy
    tool: [slippery or oily or round or sharp, not heavy, not weapon]
    place: [ground or way or passage]
    when: fighting
    range: near
    catches: 2
    roll: dex
    against: dex
    success: {tell: "{Actor} spread[s] {tool} underfoot, and {target} goes down on it.", tool: spent, place: oiled, do: {grant: {condition: sprawling, for: 2 rounds}}}
    failure: {tell: "{Target} pick[s] a way over {tool}.", tool: spent, place: oiled}
  shove:
    verbs: [push, pull, throw, lift, knock]
    target: [enemy]
    hostile: openly
    roll: str
    against: [str, dex]
    success: {tell: "{Actor} send[s] {target} sprawling.", do: {grant: {condition: sprawling, for: 2 rounds}}}
    failure: {tell: "{Target} stand[s] firm.", do: {who: actor, grant: {condition: off balance, for: 2 rounds}}}
  shove against:
    verbs: [push, pull, throw, trip, topple, knock, put]
    target: stranger
    place: [heavy or fixed or heap or way]
    hostile: openly
    roll: str
    against: [str, dex]
    success: {tell: "{Actor} send[s] {target} crashing into {place}.", do: [{grant: {condition: sprawling, for: 1 round}}, {damage: 1d4}]}
    failure: {tell: "{Target} stand[s] firm.", do: {who: actor, grant: {condition: off balance, for: 2 rounds}}}
  shove into water:
    plans: [shove, push, barge, boot, knock, kick, force, shoulder]
    verbs: [push, pull, throw, trip, topple, knock, put, soak, lure]
    target: stranger
    place: [scenery, liquid, not loose]
    hostile: openly
    roll: str
    against: [str, dex]
    success: {tell: "{Target} go[es] into {place} with a great splash.", do: {grant: {condition: sprawling, for: 3 rounds}}}
    failure: {tell: "{Target} stand[s] firm.", do: {who: actor, grant: {condition: off balance, for: 2 rounds}}}
  shove over a drop:
    plans: [shove, push, barge, boot, knock, kick, force, shoulder]
    verbs: [push, pull, throw, trip, topple, attack, knock, put, lure]
    target: stranger
    place: drop
    hostile: openly
    roll: str
    against: [str, dex]
    success: {tell: "{Actor} pitch[es] {target} over the edge of {place}.", do: [{grant: {condition: sprawling, for: 2 rounds}}, {damage: 2d6}]}
    failure: {tell: "{Target} stand[s] firm at the very edge.", do: {who: actor, grant: {condition: off balance, for: 2 rounds}}}
  shove into fire:
    plans: [shove, push, barge, boot, knock, kick, force, shoulder]
    verbs: [push, pull, throw, trip, topple, attack, knock, put, lure]
    target: stranger
    place: [burning or hot, not item]
    hostile: openly
    roll: str
    against: [str, dex]
    success: {tell: "{Actor} drive[s] {target} into {place}.", do: [{damage: {dice: 1d6, type: fire}}, {grant: {condition: burning, for: 1 round}}]}
    failure: {tell: "{Target} stand[s] firm.", do: {who: actor, grant: {condition: off balance, for: 2 rounds}}}
  shove into a trap:
    plans: [shove, push, barge, boot, knock, kick, force, shoulder]
    verbs: [push, pull, throw, trip, topple, attack, knock, put, lure]
    target: stranger
    place: trap
    hostile: openly
    roll: [str, dex]
    against: [str, dex]
    success: {tell: "{Target} blunder[s] into {place}.", target: trapped}
    failure: {tell: "{Target} keep[s] clear of {place}.", do: {who: actor, grant: {condition: off balance, for: 2 rounds}}}
  grapple:
    verbs: [grapple, take, tie, wield, jump]
    target: [enemy]
    hostile: openly
    roll: str
    against: [str, dex]
    success: {tell: "{Actor} get[s] a grip on {target}.", do: {grant: {condition: grappled, for: 2 rounds}}}
    failure: {tell: "{Target} twist[s] free.", do: {who: actor, grant: {condition: off balance, for: 2 rounds}}}
  grapple anyone: {verbs: grapple, target: [stranger, not enemy, not beaten], hostile: openly, roll: str, against: [str, dex], success: {tell: "{Actor} get[s] a grip on {target}.", do: {grant: {condition: grappled, for: 2 rounds}}}, failure: "{Target} twist[s] free."}
  entangle:
    plans: [over, tangle, entangle, net, lasso]
    verbs: [shroud]
    using: [throw, put, drop, pull, topple, use]
    target: enemy
    tool: [covering or binding or sticky, loose or liquid]
    needs: a cloak, a net or the like
    hostile: openly
    range: near
    roll: dex
    against: dex
    success: {tell: "{Tool} come[s] down over {target}.", tool: dropped, do: {grant: {condition: entangled, for: 2 rounds}}}
    failure: {tell: "{Target} duck[s] clear of {tool}.", tool: dropped}
  blind:
    plans: [blind, eyes, face]
    verbs: blind
    using: [throw, pour, blow, smear, use]
    target: [stranger, not beaten]
    tool: [gritty or liquid or staining or foul or shiny, not hot, not oily or scenery, not hard]
    needs: something to throw in its eyes
    hostile: openly
    range: 15
    roll: dex
    against: dex
    success: {tell: "{Target} get[s] {tool} full in the face.", tool: spent, do: {grant: {condition: half blind, for: 2 rounds}}}
    failure: {tell: "{Target} turn[s] away in time.", tool: spent}
  blind with anything: {verbs: blind, target: [stranger, not beaten], tool: [covering or burning or shiny or soft or heap, loose, not gritty], hostile: openly, range: 15, roll: dex, against: dex, success: {tell: "{Target} can see nothing for {tool}.", do: {grant: {condition: half blind, for: 2 rounds}}}, failure: "{Target} turn[s] away in time."}
  disarm:
    verbs: disarm
    target: [stranger, armed]
    hostile: openly
    roll: dex
    against: [str, dex]
    success: {tell: "{Actor} send[s] {target's} weapon skittering away.", do: {grant: {condition: weaponless, for: 3 rounds}}}
    failure: {tell: "{Target} keep[s] hold of it.", do: {who: actor, grant: {condition: off balance, for: 2 rounds}}}
  disarm by stealth: {verbs: disarm, target: [stranger, armed, unaware], hostile: quietly, roll: dex, skill: steal, against: wis, success: {tell: "{Actor} ease[s] {target's} weapon out of reach.", do: {grant: {condition: weaponless, for: 10 minutes}}}, failure: {tell: "{Target} catch[es] {actor's} wrist.", target: provoked}}
  no, it has no weapon: {verbs: disarm, target: [stranger, not armed], refuse: "{Target} fight[s] with what {it} [has] grown, and that does not come off."}
  stun:
    verbs: subdue
    target: [stranger, not beaten]
    hostile: openly
    roll: str
    against: con
    success: {tell: "{Actor} ring[s] {target's} head, but it takes more to drop one who is ready.", do: {grant: {condition: off balance, for: 2 rounds}}}
    failure: "{Target} duck[s]."
  subdue:
    verbs: subdue
    target: [stranger, unaware or held or hurt or beaten, not mighty, not undead, not mindless]
    hostile: quietly
    roll: str
    against: con
    success: {tell: "{Actor} lay[s] {target} out with one blow.", target: captive, do: {grant: {condition: out cold, for: 10 minutes}}}
    failure: {tell: "{Target} take[s] it on the shoulder.", target: provoked}
  truss:
    plans: [tie, gag, truss, bind, hogtie]
    verbs: tie
    using: [tie, put]
    needs: a rope or a chain
    target: [stranger, unaware or held, not mighty, not beaten, not mindless]
    tool: [binding or covering, loose]
    hostile: quietly
    roll: [str, dex]
    against: str
    success: {tell: "{Actor} truss[es] {target} with a length of {tool}.", target: captive, do: {grant: {condition: trussed, for: 8 hours}}}
    failure: {tell: "{Target} kick[s] free of {tool}.", target: provoked}
  truss the beaten: {verbs: tie, using: tie, target: [stranger, beaten], tool: [binding, loose], needs: a rope or a chain, catches: 8, success: {tell: "{Actor} tie[s] {target} up with a length of {tool}, and any others who have given in.", do: {grant: {condition: trussed, for: 8 hours}}}}
  unrope: {verbs: untie, target: ally or self, when: calm, success: {tell: "{Actor} see[s] that nobody is tied to anything.", do: {who: party, cure: roped on}}}
  free a friend: {verbs: untie, target: [ally, held], roll: [str, dex], success: {tell: "{Actor} get[s] {target} loose.", do: {cure: [held, entangled, grappled]}}, failure: "{Actor} can't get {target} loose."}
  struggle free: {verbs: untie, target: [self, held], roll: [str, dex], success: {tell: "{Actor} work[s] loose.", do: {cure: [held, entangled, grappled]}}, failure: "{Actor} struggle[s], and [is] caught as fast as ever."}
  spare: {verbs: untie, target: [stranger, beaten], success: "{Target} need[s] no second telling, and keep[s] well out of your way."}
  untie: {verbs: untie, target: [stranger, held], success: {tell: "{Actor} untie[s] {target}.", do: {cure: trussed}}}
  no, it is too big: {verbs: [subdue, tie], target: mighty, refuse: "{Target} [is] too much for that. You might trip, blind or shove such a one."}
  topple on them:
    verbs: attack
    plans: [hurl, throw, topple, crush, crash, tip, shove, push, roll, heave, ram, swing, fall]
    using: [topple, push, pull, drop, throw, cut, break, attack, put, untie, shoot]
    target: [stranger, not beaten]
    tool: [scenery, heavy, not toppled, not broken]
    hostile: openly
    range: near
    roll: str
    success: {tell: "{Tool} crash[es] into {target}.", tool: toppled, do: [{grant: {condition: sprawling, for: 1 round}}, {damage: {dice: 1d6, save: dex, half: yes}}]}
    failure: "{Tool} rock[s], and settle[s] again."
  topple something big on them:
    plans: [topple, crush, crash, tip, shove, roll, swing, fall, drop, collapse, down on]
    using: [topple, push, pull, drop, throw, cut, break, attack, put, untie, shoot]
    target: [stranger, not beaten]
    tool: [scenery, heavy or fixed, tall or hanging or round, not toppled, not broken, not binding]
    hostile: openly
    range: near
    catches: 2
    roll: [str, dex]
    success: {tell: "{Tool} come[s] down on {target}.", tool: toppled, do: {damage: {dice: 2d6, save: dex, half: yes}}}
    failure: "{Tool} shudder[s], and stay[s] put."
  topple something poised on them:
    plans: [topple, crush, crash, tip, shove, push, roll, swing, fall, drop, collapse, cut, down on]
    using: [topple, push, pull, drop, throw, cut, break, attack, put, untie, shoot]
    target: [stranger, not beaten]
    tool: [scenery, poised, not toppled, not broken]
    hostile: openly
    range: far
    catches: 2
    roll: [str, dex]
    dc: 5
    success: {tell: "{Tool} come[s] down on {target}.", tool: toppled, do: {damage: {dice: 2d6, save: dex, half: yes}}}
    failure: "{Tool} shudder[s], and stay[s] put."
  scald:
    plans: [knock, shove, push, scald, coals, embers, tip, spill, kick, fling]
    using: [topple, push, pull, throw, pour, break]
    target: [stranger, not beaten]
    tool: [scenery, burning or hot, not fixed, not toppled]
    hostile: openly
    range: near
    catches: 2
    roll: [str, dex]
    success: {tell: "{Tool} go[es] over, all across {target}.", tool: toppled, do: {damage: {dice: 1d6, type: fire, save: dex, half: yes}}}
    failure: {tell: "{Tool} slop[s] the wrong way.", do: {who: actor, damage: {dice: 1, type: fire}}}
  trip on a spill:
    plans: [slip, slick, slippery, under their, under his, underfoot, skid, flood]
    target: enemy
    tool: [scenery, liquid or vessel or slippery, not burning, not hot, not fixed]
    when: fighting
    range: near
    catches: 2
    roll: [str, dex]
    against: dex
    success: {tell: "{Actor} empt[y|ies] {tool} underfoot, and {target} goes down in it.", do: {grant: {condition: sprawling, for: 2 rounds}}}
    failure: "{Target} pick[s] a way through it."
  make cover of it: {plans: [behind it, for cover, as cover], target: [scenery, heavy, not burning], when: fighting, success: {tell: "{Actor} heave[s] {target} round, and duck[s] behind.", actor: in cover}}
  wall of fire:
    plans: [light it, alight, ignite, ablaze, on fire, fire to, of fire, of flame]
    target: enemy
    tool: [oily, liquid]
    when: fighting
    range: near
    catches: 3
    roll: dex
    dc: easy
    success: {tell: "{Tool} go[es] up in a sheet of flame. {Target} shrink[s] back.", tool: spent, do: [{light: 1 minute}, {grant: {condition: cowed by fire, for: 2 rounds}}]}
    failure: {tell: "{Tool} run[s] away into the cracks before it can catch.", tool: spent}
  carry a friend: {verbs: [take, lift, pull], target: ally, time: 0, success: "Whoever cannot walk is carried when the party moves, and {target} will not be left."}
  wrap up a friend: {plans: [wrap, warm, tuck], verbs: shroud, using: [put, throw], target: [stranger or ally, not enemy], tool: [covering or soft, loose, not edible], when: calm, success: "{Actor} settle[s] {tool} round {target}, who is glad of it for a while."}
  tend a stranger: {verbs: stabilize, target: [stranger, not enemy], when: calm, time: 1 minute, success: "{Actor} do[es] what can be done for {target}, who is the easier for it. The rest is a matter of time."}
  shield a friend: {verbs: shroud, target: ally, when: fighting, time: 0, success: {then: protect}}
  lower a weapon: {verbs: lower, target: [weapon, carried], time: 0, success: "{Actor} lower[s] {target}."}
  feign:
    verbs: feign
    target: enemy
    roll: cha
    against: wis
    success: {tell: "You all drop, and lie still. {Target} lose[s] interest.", target: distracted}
    failure: {tell: "{Target} [is] not fooled.", do: {who: actor, grant: {condition: sprawling, for: 1 round}}}
  surrender:
    verbs: surrender
    target: [enemy, speaker]
    roll: cha
    dc: easy
    success: {tell: "You lower your weapons. {Target} give[s] you a moment to be gone.", target: spared}
    failure: "{Target} [is] in no mood for prisoners."
  no, it takes no prisoners: {verbs: surrender, target: [enemy, not speaker], refuse: "{Target} would not understand. You could flee, or play dead."}
