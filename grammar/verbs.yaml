# The verb table. Each entry is an action, and its name is the first word for it.
#
#   words   other words for it
#   shapes  what may follow any of those words (by default: nothing, or THING)
#   also    whole sentences of other shapes
#   needs   what is inferred or asked for when it is left out: thing, other, text
#   wants   what THING is likely to be, for inferring it and for choosing between two of one name
#   traits  its nature, in words that `Trait` in content/verbs.py lists and explains
#   reply   the answer of a verb with no rules of its own; "alone" is its answer with no THING. Both may name {actor}
#
# These say more about how it is typed. Most verbs need none of them.
#
#   word_traits   a trait that only one of its words has
#   implied_by    the forms of sentence that mean it without naming it (`Form` in parser/tree.py)
#   unless        when a greedy or dev verb leaves its word to another verb (`UNLESS` in parser/scope.py)
#   marks         words that introduce its TEXT: if one is typed, no shape without it applies
#   recalls       the verb whose last TEXT it takes, if it is given none
#   covers        what "all" means: sights, loose, flames or treasure (by default, what the actor carries)
#   prefers       which of several alike is meant: own, not own, unused, spare or part burnt
#   undoes        the states of a door or lid that make it the likely THING
#   asks          its question for a missing THING, if not "{Doing} what?" or "{Doing} whom?"
#   prompts       its words that need a preposition in that question
#   completes     the slot whose names Tab offers, if its shapes do not say
#   before_thing, before_other, before_text   the word before each, when the game writes the command out
#
# If no trigger answers a verb, those written for the same deed under another verb may:
#
#   fallback             always
#   fallback_on_objects  when THING is an item, a feature or an exit
#   fallback_with_other  when there is an OTHER, and the trigger names it
#
# In a shape, a|b is either word, a_b is two words and [a] may be left out. THING and OTHER are the two objects,
# THINGS is a list, WAY an exit, SOMEONE a creature, ALLY one of the party, ROOM a place seen before, SPELL a spell,
# WARES things on sale, and TEXT any words. SPELL=a|b is a slot that only those words fill. For authors, KIND is a
# kind of creature with its count, ID a name from the adventure's files, FLAG one of its flags, and VALUE a whole
# number, on or off.
# A verb that takes a THING also takes it after a preposition, and with any preposition and OTHER after it.

# Looking
look:
  words: l, look around, look round, look about, look here, where am i, look at room, x room, examine room, look up, look down, look out, look away
  shapes: [""]
  traits: [glance, while_down, hands_off, never_refused]
examine:
  words: x, look at, l at, inspect, check, check out, study, watch, regard, see, view, observe, describe, scan, consider, what is, what are, who is, whats, where is, where are, wheres, read up on, count
  shapes: [THINGS]
  also: [look|l THINGS, look|l up_at|down_at THINGS, look|l THINGS over, "look|l over|across|along|around|round|on|beyond|past|towards|toward|to THINGS"]
  needs: thing
  implied_by: [mention]
  covers: sights
  traits: [glance, on_others_things, hands_off, never_refused, never_guessed, studies, surveys]
size up:
  needs: thing
  traits: [glance, on_others_things, hands_off, never_refused, never_guessed, studies]
look in:
  words: look inside, look into, look through, l in, l inside, l through, peek, peer, peek into, peer into, look out, look out of, look down, look up
  shapes: [THING, THING with OTHER]
  also: [look|l WAY with OTHER]
  needs: thing
  traits: [reveals, hands_off, never_refused]
search:
  words: look under, look between, look behind, look beneath, look underneath, l under, l behind, rummage, rummage in, ransack, explore under, frisk, check under, check behind, investigate, scour
  shapes: ["", THING, "room|here|area|around|everywhere", "[room] for TEXT", THING for TEXT]
  also: [look|check for TEXT, check|examine|x|inspect THING for TEXT]
  implied_by: [care]
  traits: [reveals, careful, hands_off, never_refused, studies, seeks_secrets]
read:
  words: peruse, decipher, translate
  needs: thing
  wants: readable
  traits: [glance, hands_off, never_refused]
consult:
  shapes: [THING, THING about|on TEXT]
  also: ["look|l up TEXT in THING", "look|l TEXT up in THING", "read about TEXT in THING", look|l up TEXT]
  needs: thing
  wants: readable
  before_text: about
  traits: [glance, hands_off, worded, never_refused]
recall:
  words: remember, think about, identify, recognise, recognize, ponder, lore, learn about
  needs: thing
  traits: [careful, hands_off, never_refused, never_guessed, seeks_secrets]
listen:
  words: hear, eavesdrop
  before_thing: at
  traits: [careful, hands_off, for_the_living, never_refused, seeks_secrets]
smell:
  words: sniff
  traits: [glance, hands_off, never_refused]
exits:
  words: ways, directions, list exits, where can i go
  shapes: [""]
  also: [directions to ROOM]
  traits: [aside]
inventory:
  words: i, inv, gear, equipment, take inventory, what am i carrying, what do i have, money, how much money do i have, how much gold do i have
  shapes: ["", THING]
  also: [what is|does THING carrying|holding|wearing|have]
  traits: [aside]

# Moving
go:
  words: walk, run, head, move, travel, crawl, proceed, continue, wade, cross, step, duck under, duck through
  shapes: [WAY, "to|towards|toward|through|into|in|across|over|under|up|down|along WAY"]
  needs: thing
  implied_by: [direction]
  asks: "{Doing} where?"
  traits: [careful, travels]
go to:
  words: goto, walk to, run to, return to, go back to, head to, head for, head back to, move to, visit, find
  shapes: [ROOM]
  also: [go ROOM]
  needs: thing
  asks: "{Doing} where?"
  traits: [redirects, reveals, hero_only]
back:
  words: go back, return, backwards, backward, go backwards, turn back, walk back, turn around
  shapes: [""]
  traits: [redirects, reveals, hero_only]
forwards:
  words: forward, ahead, onward, onwards, go forward, go forwards, go on, go ahead, press on, keep going, keep walking, keep moving, carry on
  shapes: [""]
  traits: [redirects, reveals]
explore:
  shapes: ["", TEXT]
  traits: [redirects, reveals, hero_only]
enter:
  words: go in, go into, go inside, go through, get in, get into, get on, get onto, get inside, step in, step into, walk into, walk through, board, in, inside
  wants: way
  traits: [redirects, reveals, finds_its_thing, by_the_last_door]
leave:
  words: exit, out, outside, go out, go outside, get out, get out of, get off, get down, depart, disembark
  also: [leave|exit room|here|dungeon]
  traits: [redirects, reveals, hero_only]
climb:
  words: scale, clamber, climb up, ascend, mount
  shapes: ["", WAY, THING]
  wants: climbable
  traits: [reveals, careful, finds_its_thing]
descend:
  words: climb down, lower myself, slide down
  traits: [reveals, careful, finds_its_thing]
  fallback: [climb]
swim:
  words: dive, paddle, bathe
  traits: [reveals, careful, finds_its_thing]
  shapes: ["", WAY, THING]
jump:
  words: leap, vault, hop
  traits: [reveals, careful, finds_its_thing]
  shapes: ["", WAY, THING]
fly:
  shapes: ["", WAY, THING]
sneak:
  words: creep, tiptoe, slip, sneak past, sneak by, sneak up on, steal past, stealth
  shapes: ["", WAY, THING, "to|into|through WAY", "OTHER [to] WAY"]
  also: [go|walk|move WAY quietly|silently|stealthily, "quietly|silently|stealthily [go|walk|move] WAY"]
  traits: [redirects, travels]
hide:
  words: take cover, duck, crouch, get behind, lurk
  also: [cover]
  traits: [seeks_a_place, never_refused, finds_its_thing, reflex]
flee:
  words: escape, retreat, run away, run for it, run off, bolt, scarper
  shapes: ["", WAY, "to|through WAY", from OTHER]
  also: [run]
  traits: [redirects, risky, hero_only, travels]
follow:
  words: chase, pursue, track
  shapes: ["", THING, TEXT]
  traits: [reveals, for_the_living, finds_its_thing]
wait:
  words: z, pass, stay, linger, pause, guard, stand guard, keep watch, hold position
  shapes: ["", "[for] TEXT", by|at|beside|near THING]
  traits: [while_down, hero_only, never_refused]
  before_thing: by
rest:
  words: sleep, camp, make camp, nap, go to sleep, go to bed, rent room, rent bed
  shapes: ["", "[for] TEXT", in|on|by THING]
  traits: [risky, hero_only, never_refused]
  before_thing: "on"

# Handling things
take:
  words: get, grab, pick up, collect, gather, carry, fetch, loot, catch, pocket, retrieve, snatch, scoop up, borrow
  shapes: [THINGS, "THINGS from|off|out_of|off_of|in|on|inside|under OTHER"]
  also: [pick THINGS up, take|get|pull THINGS out, pick THINGS, ask ALLY for THINGS]
  needs: thing
  wants: loose
  word_traits: {loot: empties}
  covers: loose
  prefers: not own
  before_other: from
  traits: [fetches]
drop:
  words: discard, put down, set down, ditch, dump, throw away, scatter, leave behind, let go of
  shapes: [THINGS]
  also: [put|set|lay THINGS down, leave THINGS here|behind, throw THINGS away]
  needs: thing
  wants: carried
  prefers: own
  traits: [risky]
put:
  words: place, insert, stick, lay, hang, fit, slot, stuff, plant
  shapes: ["THINGS in|into|inside|on|onto|under|behind|over|through|to|against|in_to|on_top_of OTHER", THINGS]
  also: ["drop|set THINGS in|into|on|onto|down|inside OTHER", hide THINGS in|under|behind OTHER, load THINGS into|onto OTHER]
  needs: thing other
  wants: carried
  fallback_with_other: [use]
  prefers: unused
  before_other: in
  traits: [spends, places]
give:
  words: offer, hand, feed, pass over, hand over, trade, donate
  shapes: ["THINGS to|with OTHER", THINGS, OTHER THINGS, OTHER THINGS back, THINGS back to OTHER, OTHER THINGS to_drink|to_eat]
  also: [pass|return THINGS to OTHER, feed OTHER with THINGS, pay THINGS to OTHER, pay OTHER THINGS]
  needs: thing other
  wants: carried
  word_traits: {feed: feeds}
  prefers: own
  before_other: to
  traits: [risky, for_the_living, gives]
show:
  words: display, present
  shapes: [THING to OTHER, THING, OTHER THING]
  needs: thing other
  wants: carried
  before_other: to
  traits: [hands_off, for_the_living, never_refused]
wear:
  words: don, put on, strap on
  also: [put THING on]
  needs: thing
  wants: wearable
remove:
  words: doff, take off, unwear, shed
  shapes: [THING, THING from OTHER]
  also: [take THING off]
  needs: thing
  wants: worn
wield:
  words: equip, draw, ready, hold, unsheathe, brandish, switch to, arm with
  shapes: ["", THING, THING instead, THING instead_of TEXT]
  also: [swap|trade|exchange TEXT for THING]
  needs: thing
  wants: weapon
stow:
  words: sheathe, unwield, unequip, put away, pack
  also: [put THING away]
  needs: thing
  wants: held
light:
  words: ignite, kindle, relight, turn on, switch on
  shapes: ["", THING, "THING from|with|at|on|off OTHER"]
  also: [turn|switch THING on]
  needs: thing
  wants: unlit
  fallback_with_other: [use]
  prefers: part burnt
  traits: [reveals, spends]
douse:
  words: extinguish, snuff, snuff out, quench, put out, blow out, turn off, switch off, unlight
  shapes: [THINGS]
  also: [put|blow|snuff THING out, turn|switch THING off]
  needs: thing
  wants: lit
  covers: flames
  traits: [reveals]
fill:
  words: refill, refuel, top up
  needs: thing
  wants: fillable
  fallback_with_other: [use]
  traits: [spends]
eat:
  words: consume, devour, swallow, munch
  needs: thing
  wants: edible
  traits: [spends]
drink:
  words: quaff, sip, gulp, imbibe
  needs: thing
  wants: drinkable
  traits: [risky]
use:
  words: apply, employ, operate, activate, try
  shapes: [THING, "THING on|with|in|at|to|against OTHER"]
  needs: thing
  wants: carried
  before_other: "on"
  traits: [redirects, spends, strikes]
throw:
  words: toss, hurl, fling, lob, chuck
  shapes: [THING, "THING at|to|into|in|on|over|through|down|across OTHER", THING OTHER]
  needs: thing
  wants: carried
  prefers: unused
  before_other: at
  traits: [risky, hands_off, strikes]
tie:
  words: attach, fasten, connect, hook, knot, lash
  needs: thing
  wants: carried
  fallback_with_other: [use]
  before_other: to
repair:
  words: fix, mend, restring
  needs: thing
  wants: broken
  fallback_with_other: [use]
  traits: [spends]

# Doors, locks and traps
open:
  words: unbar, unbolt, unlatch, uncover, unwrap, unspike
  shapes: [THING, THING with OTHER, with OTHER]
  needs: thing
  wants: shut
  fallback_with_other: [use]
  traits: [reveals]
close:
  words: shut, slam
  needs: thing
  wants: open
unlock:
  shapes: [THING, THING with OTHER, with OTHER]
  needs: thing
  wants: shut
  fallback_with_other: [use]
  undoes: [locked]
  traits: [reveals]
lock:
  needs: thing
  wants: door
pick:
  words: lockpick, picklock, pick lock, pick the lock, jimmy, pick lock on, pick the lock on, pick lock of, pick the lock of
  shapes: [THING, THING lock, THING with OTHER, with OTHER]
  needs: thing
  wants: shut
  undoes: [locked]
  asks: Pick what?
  traits: [reveals, careful]
force:
  words: bash, pry, prise, prize, force open, break down, break open, kick down, kick in, kick open, bash down, pry open, shoulder, ram, wrench
  also: [break|kick|knock|bash|smash|pry|prise|force|lever THING down|open|in, pry|prise|lever|break THING open with OTHER]
  needs: thing
  wants: shut
  undoes: [locked, stuck]
  traits: [reveals, spends, careful, risky]
  fallback_with_other: [use]
spike:
  words: wedge, barricade, jam, bar
  shapes: [THING, THING shut|closed]
  needs: thing
  wants: door
  traits: [spends]
prod:
  words: poke, probe, tap, test
  shapes: ["", THING, THING with OTHER, ahead, WAY, WAY with OTHER]
  traits: [hands_off]
disarm:
  words: disable, defuse, deactivate
  needs: thing
  wants: trap
  traits: [careful, hands_off]
avoid:
  also:
    - step|walk|go|edge|move|skirt|duck|crawl|creep|tiptoe|sneak|jump|hop|climb|squeeze around|round|clear_of THING
    - step|duck over|under|beneath THING
    - keep|stay|steer clear_of|away_from|off THING
  needs: thing
  wants: trap
  traits: [hands_off, ruled]
  fallback: [go, jump]
knock:
  words: rap, bang
  before_thing: "on"
  traits: [never_refused, finds_its_thing]

# Fighting
attack:
  words: kill, hit, strike, stab, slash, smite, slay, murder, punch, assail, assault, swing at, backstab, bonk, whack, k
  shapes: [THING, "THING with|using OTHER", "with|using OTHER"]
  also: [swing|thrust OTHER at THING]
  needs: thing
  wants: foe
  traits: [risky, strikes]
  fallback_on_objects: [cut, break]
shoot:
  words: fire, fire at, shoot at, snipe, loose at
  shapes: [THING, "THING with|using OTHER", "with|using OTHER", OTHER at THING]
  needs: thing
  wants: foe
  traits: [risky, hands_off, strikes]
fight:
  words: battle, engage, f, keep fighting
  shapes: ["", THING, THING with OTHER, with OTHER]
  wants: foe
  traits: [risky, while_down, hero_only, strikes]
approach:
  words: advance, charge, close in, close with, move closer, go closer
  wants: foe
withdraw:
  words: back away, back off, step away, step back, keep away, disengage
  shapes: ["", from THING]
  traits: [reflex]
stand firm:
  words: defend, parry, dodge, brace yourself, brace myself, brace ourselves
  shapes: [""]
  also: [brace, block]
  traits: [reflex]
hold door:
  words: hold the door, hold the doorway, hold doorway, hold the line, form up
  shapes: [""]
  traits: [idiom, at_once]
fall back:
  shapes: [""]
  traits: [at_once]
gang up:
  words: all on, everyone on, focus on, focus fire on, concentrate on, gang up on
  needs: thing
  wants: foe
  traits: [idiom, risky, at_once]
change places:
  words: swap places with, change places with
  before_thing: with
  needs: thing
  wants: companion
  traits: [idiom, at_once]
protect:
  shapes: [THING]
  needs: thing
  wants: companion
  traits: [at_once]
march:
  words: marching order, formation, ranks
  shapes: ["", TEXT]
  traits: [listing, at_once]
take front:
  words: take the front, take the lead, take point, go first, to the front
  shapes: [""]
  traits: [idiom, at_once]
take rear:
  words: take the rear, go last, to the rear, bring up the rear
  shapes: [""]
  traits: [idiom, at_once]
reload:
  words: span, cock
  also: [load THING]
rage:
  words: berserk, go berserk, frenzy
  shapes: [""]
  traits: [spends]
stabilize:
  words: stabilise, bandage, first aid, aid, tend, treat, bind, revive, patch up, give first aid
  also: [help|save THING]
  needs: thing
  wants: fallen
  implied_by: [healing]
  traits: [careful]

# Magic
cast:
  words: invoke, chant, c
  shapes: [SPELL, "SPELL on|at|to|upon|over|toward OTHER", SPELL OTHER, "SPELL to ROOM"]
  also:
    - turn SPELL=undead|the_undead|those_undead|these_undead
    - turn|repel SPELL
    - pray for SPELL
    - pray for SPELL on OTHER
    - shoot|fire|throw|hurl SPELL at OTHER
  needs: text
  implied_by: [spell]
  before_other: "on"
  traits: [reveals, risky, hands_off, overheard, worded]
prepare:
  words: memorize, memorise, learn, prep
  shapes: ["", TEXT]
  completes: SPELL
  traits: [spends, listing, at_once]
release:
  words: stop focus, end focus, drop focus, stop concentrating, dispel, end spell
  shapes: [""]
spells:
  words: prayers, magic, spellbook, list spells
  shapes: ["", THING]
  traits: [aside]

# Talking
talk:
  words: speak, chat, greet, hello, hi, hail, parley, converse, address, say hello, say hi, question
  also: [say hello|hi to THING]
  needs: thing
  wants: person
  implied_by: [greeting]
  prompts: [talk to, speak to, chat to, hello to, hi to]
  before_thing: to
  traits: [glance, hands_off]
ask:
  words: query, enquire, inquire, tell
  shapes: [THINGS about|for|of TEXT, about|for TEXT, THING, SOMEONE TEXT, TEXT]
  also: ["talk|speak|chat [to|with] THING about TEXT", talk|speak about TEXT]
  needs: thing
  wants: person
  implied_by: [question]
  marks: [about, for]
  prompts: [talk to, speak to, chat to]
  before_text: about
  fallback_on_objects: [talk]
  traits: [glance, hands_off, worded, infers_silently]
topics:
  words: t
  wants: person
  traits: [glance]
say:
  words: answer, reply, whisper, utter, recite, pronounce
  shapes: [TEXT to THING, TEXT]
  also: [speak TEXT]
  needs: text
  implied_by: [quotation]
  word_traits: {say: verbatim, answer: verbatim}
  traits: [hands_off, overheard, worded, for_the_living, never_refused]
shout:
  words: yell, scream, call, call out, holler, howl, roar, make noise
  shapes: ["", at|to|for THING, TEXT]
  traits: [hands_off, voiced, worded, for_the_living, never_refused]
  before_thing: at
persuade:
  words: convince, negotiate, plead, reason with, calm, befriend, charm, coax, flatter, beg
  shapes: [THING, THING to|that TEXT]
  needs: thing
  wants: person
  traits: [sways]
lie:
  words: bluff, deceive, trick, fool, lie to
  shapes: [THING, THING about|that TEXT]
  needs: thing
  wants: person
  prompts: [lie to]
  traits: [sways]
  before_thing: to
intimidate:
  words: threaten, scare, frighten, menace, bully
  needs: thing
  wants: person
  traits: [risky, sways]
bribe:
  words: pay, tip, pay off
  shapes: [THING, THING with OTHER, THING OTHER]
  needs: thing
  wants: person
  traits: [risky, sways, pays]
steal:
  words: pickpocket, rob, filch, pilfer, pinch, swipe, steal from, pick pocket, pick pockets, pick pocket of
  shapes: [TEXT from SOMEONE, THING, TEXT]
  also: [pick SOMEONE pocket|pockets]
  needs: thing
  wants: person
  prompts: [steal from]
  traits: [risky, on_others_things]
wake:
  words: awaken, rouse, wake up, awake
  also: [wake THING up]
  wants: person
  traits: [risky, finds_its_thing]

# Companions and the Colony
orders:
  words: order, standing orders, tactics
  shapes: ["", TEXT]
  implied_by: [standing order]
  traits: [at_once]
become:
  words: play as, carry on as, swap with, promote
  needs: thing
  wants: companion
  traits: [spends, hero_only]
hire:
  words: recruit, enlist
  shapes: ["", THINGS]
  wants: recruit
  traits: [spends]
dismiss:
  words: part with, sack
  needs: thing
  wants: companion
  traits: [risky]
buy:
  words: purchase
  shapes: [WARES, WARES from TEXT, WARES for ALLY, ALLY WARES]
  needs: text
  traits: [reveals, risky]
sell:
  words: pawn, cash in
  shapes: [THINGS, THINGS to OTHER]
  needs: thing
  wants: carried
  covers: treasure
  prefers: spare
  traits: [risky, for_the_living, sells]
wares:
  words: list, shop, browse, prices, stock, list wares, what is for sale, whats for sale, what can i buy, what do you sell
  shapes: ["", TEXT]
deposit:
  words: bank
  shapes: ["", TEXT]
  traits: [spends]
draw out:
  words: collect savings, unbank
  shapes: ["", TEXT]
  also: [withdraw TEXT]
level up:
  words: level, train, advance level, gain level
  traits: [spends]
journey:
  words: set out, set out for, set off, set off for, journey to, travel to, embark, expedition, expeditions, journeys, sail, sail to, depart for
  shapes: ["", TEXT]
  traits: [spends, hero_only]
head home:
  words: go home, return home, go back home, turn for home
  shapes: [""]
  traits: [risky, hero_only]
provision:
  words: buy supplies, buy provisions, buy some supplies, get supplies, stock up, resupply, restock
  shapes: ["", TEXT]
  recalls: journey
  traits: [spends]
buildings:
  words: projects, list buildings, what can i build, what can we build
  shapes: [""]
bury:
  words: hold funeral, hold a funeral, funeral, lay to rest
  also: [lay THING to_rest, bury all|everyone|everybody|them_all|the_dead|our_dead]
  traits: [spends]
  fallback: [dig]
  fallback_with_other: [use]
raise:
  words: resurrect
  also: [raise THING from_the_dead]
  needs: thing
  wants: fallen
  traits: [spends]

# About the game
sheet:
  words: stats, character, status, diagnose, health, hp, who am i, char, xp, score, full score, full, fullscore
  traits: [aside]
party:
  words: companions, who, who is here
  shapes: [""]
  traits: [aside]
slots:
  words: how many slots, encumbrance, burden, how many slots do i have, how many slots left
  shapes: [""]
  traits: [aside]
time:
  words: clock, what time is it, how long
  shapes: [""]
  traits: [aside]
map:
  words: m, show map, draw map
  shapes: [""]
  traits: [aside]
journal:
  words: notes, clues, j, log, quest, quests, goal, goals, objective, diary, read journal, read notes
  shapes: [""]
  traits: [aside]
annals:
  words: journal all, full journal, whole journal, chronicle, history
  shapes: [""]
  traits: [aside]
export journal:
  words: journal export, export the journal, export my journal, save journal, write journal, export markdown
  shapes: ["", TEXT]
  traits: [greedy, aside, uses_files, unrecorded, between_turns]
threats:
  words: calendar, date, almanac, what day is it
  shapes: [""]
  traits: [aside]
new hero:
  words: retire, roll new hero, roll a new hero, roll up a new hero, new character
  shapes: ["", TEXT]
  traits: [greedy, aside, risky]
note:
  words: jot, jot down, write down, journal write, journal add, write in journal, write in my journal
  shapes: ["", TEXT]
  traits: [unending, aside]
why:
  words: explain, rolls
  shapes: [""]
  traits: [aside]
odds:
  words: chances, chance
  shapes: ["", "[of|to] TEXT"]
  traits: [greedy, aside]
help:
  words: h, commands, verbs, instructions, about, info, how, how do i play, how to play, what, credits, version, menu, options
  shapes: ["", TEXT]
  unless: first aid
  traits: [begins_sentences, greedy, aside]
rules:
  words: rule
  shapes: ["", TEXT]
  traits: [greedy, aside]
hint:
  words: hints, what now, what next, what do i do, what should i do, walkthrough, stuck, think, clue, nudge
  shapes: ["", TEXT]
  traits: [aside]
roll:
  words: r
  shapes: ["", TEXT]
  traits: [begins_sentences, greedy, aside]
oracle:
  words: ask oracle, ask the oracle
  shapes: ["", TEXT]
  traits: [unending, aside]
seed:
  shapes: [""]
  traits: [aside]
brief:
  words: superbrief, short
  shapes: [""]
  traits: [aside]
verbose:
  words: long
  shapes: [""]
  traits: [aside]
tips:
  shapes: ["", TEXT]
  traits: [aside]
transcript:
  words: script
  shapes: ["", TEXT]
  traits: [greedy, aside, uses_files, unrecorded, between_turns]
keep:
  words: keep hero, export hero, export
  shapes: [""]
  traits: [aside, risky, uses_files, unrecorded, between_turns]
undo:
  shapes: ["", TEXT]
  traits: [aside, risky, between_turns]
again:
  words: g, repeat
  shapes: [""]
  traits: [aside, risky, repeats]
oops:
  words: o
  shapes: ["", TEXT]
  traits: [aside, risky, mends]
save:
  words: save game, save as
  shapes: ["", TEXT]
  unless: first aid
  traits: [greedy, aside, risky, uses_files, unrecorded, between_turns]
load:
  words: restore, load game
  shapes: ["", TEXT]
  unless: a weapon to load
  traits: [greedy, aside, risky, uses_files, unrecorded, between_turns]
saves:
  words: list saves
  shapes: ["", TEXT]
  traits: [aside, uses_files, unrecorded, between_turns]
restart:
  words: new game
  shapes: [""]
  traits: [aside, risky, unrecorded, between_turns]
quit:
  words: q, exit game, quit game
  shapes: [""]
  traits: [aside, risky, unrecorded, between_turns]

# An author's commands, which come before the game's own under --dev
dev reload:
  words: reload
  shapes: ["", adventure|file|files]
  unless: reloading a weapon
  traits: [dev, aside]
dev goto:
  words: goto
  shapes: ["", ID]
  traits: [dev, while_down]
dev spawn:
  words: spawn
  shapes: ["", KIND]
  traits: [dev, while_down]
dev give:
  words: give
  shapes: ["", "[me] ID"]
  unless: handing over
  traits: [dev, while_down]
dev trace:
  words: trace
  shapes: ["", ID=on|off]
  traits: [dev, aside]
dev inspect:
  words: inspect
  shapes: ["", ID]
  unless: the adventure's own
  traits: [dev, aside]
dev flag:
  words: flags, flag
  shapes: ["", FLAG, TEXT]
  traits: [dev, aside]
dev set flag:
  words: flags, flag
  shapes: ["[set] ID [=] VALUE", VALUE=set|clear ID]
  traits: [dev, aside]

# Actions that the game does for itself
choose: {shapes: [TEXT], traits: [untyped, hero_only]}
succeed: {traits: [untyped, while_down, after_the_end]}
go home: {traits: [untyped, while_down]}
improvise: {traits: [untyped, ruled, spends], reply: "You can see no way to do that.", alone: "You can see no way to do that."}
dev set: {traits: [untyped, while_down]}
dev refit: {traits: [untyped, while_down, after_the_end]}

# Verbs for rulings, which are in the ruleset. The reply is for when no row fits.
trip: {needs: thing, wants: foe, traits: [risky, ruled], reply: "{Thing} [has] no feet to lose."}
grapple: {needs: thing, wants: foe, traits: [risky, ruled], reply: "{Thing} put[s] up no struggle."}
subdue:
  also: [knock|choke THING out|unconscious|senseless|cold, knock|choke out THING, knock|choke THING out with OTHER]
  needs: thing
  wants: foe
  traits: [risky, ruled]
  fallback: [knock, pull]
  reply: "{Thing} [has] no senses to lose."
blind: {needs: thing, wants: foe, traits: [risky, ruled], reply: "{Thing} [has] no eyes."}
topple:
  also:
    - push|shove|tip|kick|knock|pull|flip|turn|heave|bring|haul THING over|down
    - push|shove|tip|kick|knock|pull|flip|turn|heave|cut|bring|haul THING over|down on|onto|at|into|on_top_of|across OTHER
  needs: thing
  traits: [risky, ruled]
  fallback: [push, pull, break, cut]
  before_other: onto
  reply: "{Thing} [has] nowhere to fall."
distract: {wants: foe, traits: [ruled, hands_off], reply: "{Thing} pay[s] you no heed.", alone: "There is nobody here to distract."}
lure: {wants: foe, shapes: ["", THING, THING WAY], traits: [ruled, hands_off], reply: "{Thing} will not come.", alone: "There is nobody here to lure."}
ambush: {traits: [ruled, hands_off], also: [lie in wait], reply: "It is too late to lie in wait.", alone: "It is too late to lie in wait."}
scout:
  shapes: ["", ahead, "[ahead] WAY", "[ahead] to|down|up|along|through|into WAY"]
  traits: [ruled, hands_off, careful, travels]
  reply: "{Thing} lead[s] nowhere that you could scout."
  alone: "This is no time to scout."
disguise:
  shapes: ["", THING, THING as TEXT, as TEXT]
  traits: [ruled]
  reply: "Nothing would make {thing} pass for anything else."
  alone: "This is no time for dressing up."
feign: {shapes: ["", death], also: [play dead|possum], traits: [ruled, risky], alone: "There is nobody here to fool."}
surrender: {traits: [ruled, risky, hero_only], reply: "{Thing} want[s] no surrender.", alone: "There is nobody here to surrender to."}
smear: {needs: thing, traits: [ruled], fallback_with_other: [put, pour, rub, use], reply: "That needs something that will smear."}
soak: {needs: thing, traits: [ruled], fallback_with_other: [put, fill, use], before_other: in, reply: "There is nothing here to wet {thing} in."}
shroud:
  also: [cover THING, cover THING up, cover THING with|in OTHER]
  needs: thing
  traits: [ruled]
  fallback: [plug, hide]
  fallback_with_other: [put, use]
  reply: "There is nothing to hand that would cover {thing}."
tame: {needs: thing, traits: [ruled], fallback: [persuade], reply: "{Thing} [is] no beast."}
harvest: {needs: thing, traits: [ruled], fallback: [cut, take], reply: "{Thing} [has] nothing to yield."}

# Verbs with a reply of their own. An adventure gives them meaning under `on:`.
push:
  words: press, shove, move, shift, slide, nudge aside, depress
  shapes: [THING, THING WAY]
  also: [roll THING]
  needs: thing
  reply: "{Actor} push[es] {thing}. Nothing comes of it."
  traits: [worded]
pull: {words: "tug, yank, drag, haul, jerk", needs: thing, reply: "{Actor} pull[s] at {thing}. Nothing comes of it."}
turn:
  words: twist, rotate, spin, wind, screw, unscrew, crank, dial, set, switch, flip, adjust, change, toggle
  shapes: [THING, THING to TEXT, THING TEXT]
  also: ["dial|enter TEXT on|into THING", dial TEXT]
  needs: thing
  reply: "{Actor} can find no way to turn {thing} that does any good."
  before_text: to
  traits: [worded]
  fallback_with_other: [use]
lift: {words: "heave, hoist", needs: thing, reply: "{Actor} heave[s] at {thing}, to little effect."}
lower: {needs: thing, reply: "{Thing} will go no lower."}
touch: {words: "feel, stroke, pet, pat, tickle, reach, caress, fondle, grope", reply: "{Actor} touch[es] {thing}. Nothing stirs.", alone: "{Actor} feel[s] about. It would take a search to learn more."}
rub: {words: "polish, clean, wipe, wash, dust, scrub, brush, shine, sweep, scratch, scrape, warm, dry", reply: "{Actor} rub[s] at {thing}, to little effect.", alone: "{Actor} [is] as clean as you will get down here."}
break:
  words: smash, destroy, shatter, crack, crush, wreck, snap, kick, stomp
  needs: thing
  traits: [risky]
  reply: "Breaking {thing} would gain you nothing."
cut:
  words: chop, slice, carve, saw, sever, tear, rip, peel, hack
  needs: thing
  reply: "Cutting into {thing} would gain you nothing."
  fallback_with_other: [use]
burn: {words: "set fire to, melt, cook, heat, roast, scorch, smoke", also: ["set THING on_fire|alight|ablaze"], needs: thing, traits: [risky], reply: "{Actor} think[s] better of putting a flame to {thing}."}
dig:
  words: excavate, burrow, shovel
  fallback: [bury]
  reply: "{Thing} [is] not for digging."
  alone: "The ground here is too hard to dig."
  fallback_with_other: [use]
pour:
  words: empty, spill, water, spray, splash, sprinkle, flush, drain, tip out
  needs: thing
  wants: carried
  reply: "{Actor} can think of no good use for emptying {thing} here."
  fallback_with_other: [put, use]
  before_other: "on"
  traits: [spends]
untie: {words: "unfasten, detach, loosen, free, unplug, unhook, disconnect, cut loose, rescue", needs: thing, reply: "Nothing holds {thing} that you can undo."}
plug:
  words: block, stop up, seal
  needs: thing
  reply: "{Actor} find[s] nothing to stop up in {thing}."
  fallback_with_other: [use]
shake: {words: "rattle, jiggle, wiggle, rock", needs: thing, reply: "{Actor} shake[s] {thing}, to little effect."}
squeeze: {words: "squash, wring", needs: thing, reply: "{Actor} squeeze[s] {thing}, to little effect."}
fold: {words: "unfold, bend, unroll", needs: thing, reply: "{Thing} [is] no more use another shape."}
ring: {words: "toll, chime, sound", needs: thing, reply: "{Thing} give[s] no note."}
blow: {words: "breathe, puff, inhale, exhale", reply: "{Actor} blow[s] on {thing}. Dust lifts and settles.", alone: "{Actor} breathe[s]. The air is old."}
play:
  shapes: ["", THING, TEXT]
  reply: "{Actor} get[s] no tune out of {thing}."
  alone: "This is no place for games."
  traits: [voiced, worded, for_the_living]
wave:
  words: swing, point, beckon, gesture, signal
  reply: "{Actor} wave[s] at {thing}. Nothing comes of it."
  alone: "{Actor} wave[s]. Nothing waves back."
  traits: [hands_off, for_the_living]
taste: {words: "lick, bite, chew, nibble, suck", needs: thing, reply: "{Actor} think[s] better of putting {thing} in {its} mouth."}
write:
  words: type, scribble, inscribe, sign, mark
  shapes: ["", on|in THING, TEXT on|in THING, TEXT]
  reply: "{Actor} leave[s] {thing} unmarked. To keep a note, type: note and your words."
  alone: "To keep a note, type: note and your words."
  traits: [worded]
  before_thing: "on"
make:
  words: build, craft, create, mix, combine
  shapes: ["", THING, "TEXT from|with|out_of|using|of OTHER", TEXT]
  reply: "{Actor} [has] neither the tools nor the time."
  alone: "{Actor} [has] neither the tools nor the time."
  traits: [seeks_a_place]
  fallback_with_other: [put]
kiss: {words: "hug, embrace, cuddle, comfort", needs: thing, wants: person, reply: "This is hardly the moment to embrace {thing}.", traits: [gesture]}
thank: {words: "thanks, apologise, apologize, sorry, goodbye, bye, bow, salute, nod, smile", wants: person, reply: "{Actor's} courtesy to {thing} costs nothing.", alone: "Manners cost nothing, even here.", traits: [gesture]}
split up: {shapes: [""], alone: "The others will stand by while you act here, and come along when you go. Nobody is left behind.", traits: [gesture]}
sit: {words: "sit down, lie down, lie on, lie in, lean, recline, kneel", reply: "{Actor} tr[y|ies] {thing} for comfort, and get[s] up again.", alone: "{Actor} take[s] the weight off {its} feet for a moment.", traits: [gesture]}
stand: {words: "get up, stand up, rise", reply: "{Thing} [is] nothing to stand on.", alone: "{Actor} [is] on {its} feet.", traits: [gesture]}
ride: {words: "drive, steer, row", reply: "{Thing} will not carry you anywhere.", alone: "{Actor} [has] only {its} feet."}
pray:
  words: worship, meditate
  shapes: ["", THING, TEXT]
  reply: "{Actor} pray[s] before {thing}. If anyone hears, they keep it to themselves."
  alone: "If anyone hears, they keep it to themselves."
  traits: [gesture, hands_off, voiced, worded]
sing:
  words: hum, whistle
  shapes: ["", to THING, TEXT]
  reply: "{Actor} sing[s] softly to {thing}."
  alone: "{Actor} manage[s] a few bars, softly. The walls give them back flat."
  traits: [gesture, hands_off, voiced, worded, for_the_living]
  before_thing: to
dance:
  words: clap, cheer, stretch
  reply: "{Thing} sit[s] this one out."
  alone: "{Actor} shuffle[s] a few steps, and feel[s] a little warmer."
  traits: [gesture, for_the_living]
laugh:
  words: giggle, grin, mock, taunt
  reply: "{Thing} fail[s] to see the joke."
  alone: "It sounds thin down here."
  traits: [gesture, for_the_living]
cry: {words: "weep, sob, sigh", shapes: ["", TEXT], alone: "It helps a little.", traits: [gesture]}
curse:
  words: swear, spit, damn, insult
  shapes: ["", THING, TEXT]
  reply: "{Actor} tell[s] {thing} what you think."
  alone: "The stones have heard worse."
  traits: [gesture, for_the_living]
stop: {words: halt, shapes: ["", THING], reply: "{Thing} pay[s] you no heed.", alone: "{Actor} stand[s] still a moment."}
left: {words: "right, turn left, turn right, go left, go right", shapes: [""], alone: "Ways here go by the compass: north, east, up and so on. Type exits to list them."}
xyzzy: {words: "plugh, plover, abracadabra", shapes: [""], alone: "A long way off, in some other cave, something stirs and goes back to sleep."}
"yes": {words: "y, ok, okay, sure, yeah", shapes: ["", TEXT], traits: [begins_sentences], alone: "Nobody asked, but it is good to be sure."}
"no": {words: "nope, never, not yet, not now, cancel, never mind, nevermind", shapes: ["", TEXT], traits: [begins_sentences], alone: "Very well."}
