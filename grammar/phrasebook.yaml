# How people talk at a table. parser/plain/ uses this to reduce a sentence to a command of verbs.yaml.
#
# In a pattern, a|b is either word, a_b is two words, [a] may be left out, and $name is one of the `lists`.
# ... is any words or none, and & is where one deed ends and the next begins. X, Y and Z are some words, and V is a deed.
# IT is some words that a pronoun in the deed then stands for. Contractions are spelt out first: "don't" is "do not".
# N is a name with no preposition in it, D a direction, and W a question.
# A meaning is read again in the same way. Of several, parted by /, the first that
# fits is taken. One may end in `if` and a condition of parser/plain/meanings.py, or the traits that its
# object needs, or `other` and those of its second object.

lists:
  i: i|we
  me: me|us
  my: my|our
  ours: my|our|your|the
  foe: them|it|him|her
  gap: door|doorway|arch|archway|entrance|gap|gate|gateway|opening|threshold|passage|corridor|tunnel|chokepoint|choke_point|bottleneck
  the: the|a|an|my|our|that|this|those|these|some|your|his|her|their|its
  be: is|are|am|was|were
  can: can|could|do|does|did
  any: any|anything|something|a|an|some|anyone|anybody|someone|somebody
  at: at|in|into|on|onto|inside|through|over|under|behind|around|round|along|down|up|to|toward|towards|across|against|near|by
  onto: on|onto|at|into|over|on_top_of|across|in|upon|toward|towards|against|down_on|down_onto|over_on|over_onto
  move: go|walk|step|move|head|wander|stroll|run|hurry|rush|dash|come|stride|get|cross|edge|inch|crawl
  creep: sneak|creep|tiptoe|slip|steal|stalk|slink
  stoop: get_down|kneel|crouch|bend|lean|stoop|reach|squat|turn|stop|pause|step|stand|lunge|spin|nod|smile|sigh|shrug|grin|roar|duck|leap|jump|rush|run|dive|dart
  draw: draw|ready|raise|unsheathe|pull|pull_out|take_out|get_out|whip_out|grip|heft|level|brandish|lift|grab|take
  blow: attack|hit|strike|stab|slash|swing|cut|charge|kill|hack|thrust|lunge|smash|bash|go_for
  face: eyes|eye|face|faces
  danger: tracks|footprints|prints|trap|traps|trapped|booby_trapped|rigged|tripwires|tripwire|safe|danger|dangerous|hidden|secret|secrets|loose|hollow|unusual|odd|suspicious|concealed|strange|valuable|useful|interesting|worth
  out: way_out|ways_out|exit|exits|doors|ways|other_way|way_on
  way: stairs|stair|steps|staircase|stairway|ladder|ladders|passage|passageway|corridor|tunnel|path|road|track|door|doorway|arch|archway|exit|way|ramp|bridge
  build: heavy|light|big|large|deep|high|tall|wide|strong|sturdy|solid|firm|stable|movable|flammable|climbable|breakable|fragile
  fire: light|fire|flame|torch|torches|lantern|torchlight

# What may come before a deed, and adds nothing to it
openers: >
  i, we, lets, let us, let me, my character, the party, we all, i will, we will, we shall, i shall, i am going to,
  we are going to, going to, gonna, i am, we are, would like to, i would like to, we would like to, want to,
  wanna, wish to, need to, have to, got to, gotta, had better, would better, must, try to, try and, tries to, attempt to,
  attempts to, trying to, decide to, proceed to, begin to, start to, start, begin, continue to, go ahead and, go and,
  time to, it is time to, make sure to, be sure to, do my best to, take a moment to, take a minute to, stop to, pause to,
  spend a moment, spend a minute, spend a few minutes, spend some time, take my time, take some time to, take the time to,
  have a go at, meant, meant to, please, just, first, first of all, next, now, then, and, also, so, but, ok, okay, alright, all right,
  well, hey, oh, ah, hmm, hm, um, er, fine, good, great, anyway, actually, right then, right, yeah, yes, sure, quick,
  quickly, come on, of course, finally, meanwhile, instead, again, still, both, all, each, together, this time, in that case,
  might as well, may as well, i might as well, we might as well, best, better, whatever you do, all of us, both of us, the three of us, three of us, two of us, the two of us, oi, psst, shh, ssh, sh, hush, only, screw it, forget it, you know what, excuse me, sorry, for now, real quick, very, really
# The same, but only with a comma after them
interjections: listen up, no, nope, wait, hang on, hold on, hold it, stop, go on, go on then, do not worry, never mind, no matter, not yet, look, listen, thanks, careful, easy, god, gods, damn, guys, folks
# What adds nothing, wherever it stands
padding: >
  what is left of, whatever is left of, the remains of, with our weapons up, with our weapons ready, with weapons drawn, with my sword drawn, shield raised, shields raised, weapons drawn, weapons ready, sword drawn, sword in hand, one by one, back and forth, real quick, if you please, if you do not mind, if i may, with everything i have got, with everything i have, with all i have got, with all my strength, with all my might, by the way,
  and see what happens, to see what happens, and see what it does, if you can, if i can, if we can, with your magic, hands raised, all the way, and go in peace, between my fingers, with no light, with no flame, with no flame lit, hands away from weapons, hands away from our weapons, hands empty, as many, as we can carry, as i can carry, as we can, as i can, of course, after all, for good measure, while i am at it, while we are at it, once and for all, from top to bottom
# What may be called out by itself, and needs no answer when another follows
cries: ouch, ow, oof, oops, argh, hooray, nice, excellent, perfect, brilliant, interesting, huh, hm, hmm, ha, drat, blast, thanks, run, retreat, go, help, oi, oy, ho, you, there, psst, ugh, aha, damn, phew, whoa, wow, yikes, god, gods, look, careful, quiet, shh
# What asks for the last command over again
repeating: try again, try it again, try that again, do it again, do that again, same again, once more, one more time, one more try, one more go, have another go, have another try, keep trying
# What a stranger may be called, whoever they are
strangers: >
  man, woman, fellow, guy, lad, lads, boys, chap, friend, friends, sir, madam, maam, ma am, mate, mister, missus, stranger,
  guys, lady, girl, boy, kid, old lady, old man, old woman, good man, good woman, gentlemen, fellows, you lot, person, bastard, brute, thug, sleeper, sentry, guard
# What the companions may be called
the_party: you two, you both, you guys, both of you, all of you, the two of you
# What is said to a companion, and is no order
courtesies: well done, well struck, well fought, nice shot, chin up, snap out of it, hang in there, stay with me, pull yourself together, get a grip, you can do it, good work, good job, nice one, nice work, good man, thanks, thank you, sorry, good luck
# The same, wherever it stands
warnings: be careful, careful with, careful of, watch out, look out, watch your, mind the, mind your, away from, take care
# Words to an enemy are a bluff if they have one of these
claims: >
  pretend, pretending, voice, claim, bluff, lie, im the, i am the, are officers, the watch, right behind, we are the, were the, we are from, were from, sent us, sent me, orders, order of,
  behind you, is coming, are coming, on fire, wants you, wants to see, relief, relieve, inspection, inspector, inspectors, in the name of, reinforcements
# What may come before a name
titles: >
  mr, mrs, miss, ms, mister, missus, master, mistress, sir, dame, madam, good, dear, old, father, mother, brother, sister,
  lord, lady, captain, doctor, friend
# What begins an offer of something that is carried
offering: here is, here are, here it is, here they are, we have brought, i have brought, we brought, i brought, have one of my, have some of my, have one of our, have some of our, take this, have this, take these, this is for you, i will swap, i will trade, i will give you, we will pay, we will swap, we will trade, you can have
# What may come before an order
requests: >
  can you, could you, would you, will you, would you mind, do you mind, can you please, i need you to, i want you to,
  i would like you to, why do not you, you, you should, you can, you may, you two, be a dear and, do me a favor and, do me a favour and,
  think you can, reckon you can, both of you, your turn to, it is your turn to, should, to, will, can, is going to, see if you can, help me, help us, come and, give me a hand, lend me a hand, lend a hand
# What makes a deed doubtful, wherever it stands. One that would attack, flee or spend is asked about first.
doubts: >
  maybe, perhaps, possibly, probably, i guess, i suppose, i think, i wonder, i reckon, i might, we might, i could,
  we could, we should, i should, or, unless, if, when, once he, once she, once it, once they, once the, as soon as, later, eventually, someday, tomorrow,
  almost, nearly, pretend to, whether, was going to, not sure, think about, thinking about, thinking of, consider, considering,
  tempted to, hesitate, kidding, joking, prepare to, get ready to, about to, plan to, hope to, wish i
# The same, as the start of a sentence
doubtful_openers: >
  can i, can we, could i, could we, may i, may we, shall i, shall we, should i, should we, might i, might we, how about,
  how about i, how about we, what about, why not, why do not we, why do not i, is it possible to, is there a way to,
  am i able to, are we able to, do you think i can, do you think we can, do you think i could, would it be possible to,
  see if i can, see if we can, maybe, perhaps, possibly, probably, i guess, i suppose, i think, i reckon, might, could,
  i would, we would, would, should, can, ought to, tempted to, thinking of, thinking about, plan to, hope to, about to
negations: not, never, no, nor, neither, nobody, none, nothing, refuse, refuses, decline, refrain, rather than, instead of, hold off, no one
# What begins a clause that gives a reason, a time or a manner, and is left out
riders: >
  with no, so, while, whilst, as, before, after, because, since, until, till, in case, in order, hoping, trying, if, unless, when,
  once, that, which, who, where, whether, what, how, but, without, for any, for anything, for signs, for a moment,
  for a bit, for a while, for a second, for later, for now, for good measure, like, though, although, ready to, ready for, just in case, just to,
  enough, or, rather, instead, not
# Words that say nothing about which thing is meant
fillers: >
  just, very, really, quite, hard, fast, quick, again, first, too, also, now, here, there, please, right, straight, all,
  once, twice, well, nice, good, close, closer, further, deeper, more, somewhere, anyway, then, real, much, even, still,
  ahead, overhead, together, myself, high, low, tight, flat, clean, wide, free, bit, little, lot, way, guys, alone, each, apiece
# Adjectives that tell one thing from another, so a thing that lacks them is not the one that is meant
distinctions: >
  red, green, blue, yellow, black, white, gray, brown, purple, orange, pink, gold, golden, silver, brass, bronze, copper,
  iron, steel, wooden, stone, glass, bone, crystal, secret, hidden, magic, magical, north, south, east, west
# Parts, which stand for their owner
parts: >
  head, heads, skull, face, faces, eye, eyes, ear, ears, nose, snout, muzzle, mouth, jaw, jaws, throat, throats, neck,
  shoulder, shoulders, arm, arms, hand, hands, wrist, wrists, finger, fingers, fist, fists, chest, heart, ribs, belly,
  gut, guts, stomach, back, backs, side, flank, leg, legs, knee, knees, ankle, ankles, shin, shins, forearm, foot, feet, tail, wing, wings,
  body, hair, fur, skin, wound, wounds, injuries, bruises, cuts, pocket, pockets, belt, attention, weight, strength, might, breath
# Parts of a thing, which stand for it when they follow its name
fittings: >
  handle, handles, latch, knob, hinge, hinges, frame, edge, rim, lip, lid, top, bottom, base, end, tip, strap, lock, keyhole, bolt,
  bar, bars, ring, panel, front, surface, corner, mouth, opening, wheel, wheels, leg, legs, arm, drawer, drawers, pommel, hilt, blade, flame,
  page, pages, glass, pane, hole, holes, gap, note
# What any room may be called
places: chamber, hall, yard, courtyard, cellar, cave, cavern, area, place, space, vault, interior, premises, surroundings, building
# What a deed may be done with, that is no thing
manners: care, everything, all, fury, gusto, glee, respect, vigor, vigour, relish, haste, speed, ease, flourish, pommel, hilt, butt, heel, boot, elbow, knuckles, palm, teeth, voice
# What any adventurer has about them
clothes: cloak, cape, coat, shirt, tunic, sleeve, belt, scarf, hood, hat, boot, boots, glove, gloves, blanket, bedroll, handkerchief, cloth, rag, pouch, purse
# A rider with one of these only asks for care, though it has a negation
cautions: wake, waking, noise, sound, seen, heard, disturb, disturbing, alert, alerting, noticed, noticing, spotted, touch, touching, spill, spilling, fall, falling, slip, slipping
# What shows that a question is for the companions
consulting: you two, you both, you guys, you lot, either of you, any of you, both of you, you think, you reckon
# Verbs that are followed by someone, and then by what is said to them
telling: >
  tell, ask, inform, assure, reassure, warn, promise, remind, explain to, say to, whisper to, shout to, call to, call out to,
  shout at, yell at, question, quiz, interrogate, answer, reply to
# Words to an enemy are a threat if they have one of these, and otherwise an appeal
threats: or else, or i, or we, or you, you are next, or die, surrender, drop your, back off, get lost, last chance, kill you, stand aside, give up, yield, stand down
# A sentence that has one of these and the name of a spell of attack casts it
hurling: cast, throw, hurl, fling, lob, toss, chuck, sling, drop, put, loose, launch, unleash, fire, shoot, send, aim, blast, hit, zap, burn, use, have it
# What is demanded of an enemy, when it is called out
demands: surrender, give up, yield, stand down, stand aside, drop your, lay down your, throw down your
# Regular expressions for what may follow "the one" or "the orc that is", by the words of parser/qualifiers.py that the foe must then answer to
foe_states:
  hurt: hurt, wounded, injured, bleeding, already hurt, already wounded, badly hurt, badly wounded, limping
  hurt weakest: nearly dead, almost dead, half dead, nearly down, almost down, near death, most hurt, most wounded, worst hurt, worst off, dying, on its last legs
  unhurt: unhurt, unwounded, not hurt, fresh, untouched
  scheming: 'about to \w+, going for the (?:torch|light|lantern), charging, crouching, howling, winding up, getting ready, casting a spell, casting, chanting'
  furthest: at the back, in the back, at the rear, in the rear, behind the others, behind them, hanging back, furthest away, farthest away, furthest off, furthest back, furthest, farthest
  foremost: in front of me, in front, at the front, up front, nearest me, nearest to me, closest to me, nearest, closest
  sprawling: down, on the ground, on the floor, prone, lying down, knocked down, fell over, fell down, fell
  burning: on fire, burning, alight

# Questions for the referee
questions:
  "who $be [in|at] [the] front|rear|back ...": party
  "what $be ... about|going to do": party if fighting
  "$be they|those|these ... bunched|together|close_enough|in_range|within_range|in_reach ...": party if fighting
  "can|could $i take|beat|handle|win_against $foe|this|that|these|those [thing|things|lot]": odds if fighting
  "can N reach|hit|get_at ...": party if fighting
  "what happens|if ... $fire out": rules dark
  "what $be N weak|vulnerable|immune|resistant|afraid|scared ...": recall N if stranger
  "what hurts|kills|scares|works [on|against] N": recall N if stranger
  "what $can $i know|remember|recall about|of this|that|these|those [thing|things|creature|creatures|monster|monsters]": recall creature if watched
  "what does [$the] poison|venom do ...": rules poisoned
  "any spells|prayers|heals|healing|magic left ...": spells
  "$can|has|have N [have|got] any spells|prayers|heals|healing|magic left ...": spells
  "how long has|does N got|have|left ...": examine N if a friend
  "will|would [a|the|my] fireball|spell|blast hit|hurt|catch|burn N": rules casting if a friend
  "can|could|may $i take that|it back": help undo
  "what|who ... marching order ...": marching order
  "anything|any ... hidden|hiding|useful|valuable|else in|inside|among|on X": search X
  "how hard|difficult|dangerous|risky|tricky|bad $be|does|would [$the] climb|leap|swim|jump ...": examine climb . odds climb / odds jump
  "what $i have learned|learnt|found_out|discovered|heard ...": journal
  "$can $i see or hear ...": listen
  "what does [being] N do": rules N if a condition
  "am|are $i carrying|holding|wearing ...": inventory
  "did $i get|take|pick_up ...": inventory
  "$can N do anything about|for ... poison|wound|wounds ...": spells N
  "have|did $i level|levelled|leveled ...": sheet
  "how $can $i get ... hp|hit_points|health back": rules rest
  "what [else] $can $i ask ...": topics
  "$be|$can they|it|he|she [look|seem] dangerous|tough|hostile ...": examine creature if watched
  "how $can $i ... nerve|morale|courage ...": rules morale
  "what $can $i [still] need|have to do ...": journal
  "why $be $my ...": sheet
  "how tough|dangerous|mean|fierce is|are|do|does ...": examine creature if watched / examine them if watched
  "how $can $i recover|regain|heal|get_back|restore ...": rules rest
  "what|how ... a full|long rest ...": rules rest
  "$be ... attacking|fighting us|me ...": party
  "$can anyone|any_of_us|one_of_us|either_of_you read X": read X
  "what did ... write|carve|scratch ...": read
  "how much|many N $be [there] [left] in|inside X": look in X
  "which|what|how|where ... way|route|get [back] to X": directions to X if room
  "what $can $i see through|in|inside|down|beyond X": look in X
  "$be everyone|everybody|the_party ...": party
  "$be|$can N ... afraid|scared|weak|weakness|weaknesses|vulnerable|fear|hate ...": recall N if stranger
  "what $can X spell ...": read X
  "what $can being X do|mean ...": rules X
  "$can N use|cast|read $the scroll|scrolls ...": examine scrolls
  "what $i $be carrying|holding|wearing ...": inventory
  "what $be $i all carrying|holding ...": inventory
  "what $i have ...": inventory
  "any sign|signs|trace|traces ...": search
  "$be there [any|a] sign|signs|trace|traces of ...": search
  "what $can it say on|in X": read X
  "what [else] $can|have|am|are $i [still] have|got|carrying|holding|wearing|carry ...": inventory
  "what $be [there] [left] in|inside $my pack|packs|backpack|bag|bags|inventory|pockets|kit": inventory
  "what|which [kind_of] gear|equipment|weapons|weapon|items|supplies|stuff $can|have|am|are $i ...": inventory
  "what|which ... weapon|weapons|armor ...": examine them if watched
  "how many charges|uses [are] [left] [does|has|in|on] X [have|got] [left]": examine X
  "how many torches ...": inventory
  "how much|many $fire|time ... left|burn|last|remaining ...": time
  "how much|many light|torchlight|time ...": time
  "how long|much_longer ...": time
  "$can $i tell W": W ?
  "anything|any ... under|underneath|beneath|behind X": search X
  "$be|will [$the] $fire ... lit|burning|out|last|low|going ...": time
  "how $be [$the] $fire ...": time
  "what time is|of ...": time
  "how much|many ... carry|room|space|slots ...": slots
  "$be $i ... encumbered|overloaded|full ...": slots
  "how many|much spells|prayers|heals|healing|magic ...": spells
  "how many|much ... hp|hit_points|health|life|xp|experience|damage_have ...": sheet
  "how many|much X $can|have|has|$be Y have|got|carrying ...": inventory Y / inventory
  "how many|much ... $i|left ...": inventory
  "do|did|have $i [still] have|got|bring ...": inventory
  "$can|has anyone|anybody|someone [here] have|got ...": inventory
  "who has|is_carrying|is_holding [got] [$the] $fire ...": inventory
  "who has|is_carrying|is_holding ...": party
  "how|what ... $my ... hp|health|hit_points|stats|ac|armor|level|condition|status|strength|wounds|bonus|class ...": sheet
  "how [badly|bad|hurt|wounded|injured|healthy] am i ...": sheet
  "am i [still|badly] hurt|wounded|injured|ok|okay|alright|all_right|poisoned|bleeding|healthy ...": sheet
  "what level|class am i": sheet
  "how ... $be we|everyone|everybody|the_party|the_others|my_companions ...": party
  "$be anyone|anybody|everyone|everybody|we [badly] hurt|wounded|injured|ok|okay|alright|all_right|standing|alive ...": party
  "who $be|needs [still] hurt|wounded|injured|healing|with|in_the_party ...": party
  "who $be this|that N": examine N
  "who $be in|inside|behind|under X": look in X
  "why ... cast|heal|spell|spells|prayer|prayers ...": spells
  "$can|will|would X fit [in|into|on] Y": put X in Y if scripted / size up X against Y
  "$can|will X go in|into|on Y": put X in Y
  "how $be N [holding_up|doing|feeling] ...": examine N if ally
  "$be N all_right|alright|ok|okay|hurt|wounded|injured|fit ...": examine N if ally
  "how ... hurt|wounded|injured $be N": examine N if ally
  "whose turn ...": party
  "which|who|$be|$can|how ... hurt|wounded|injured|weakest|bloodied ...": party if fighting
  "which ... looks|seems ...": examine them if watched / examine creature if watched
  "$can $i reach|get_to|get_at N ...": size up N
  "how far|close|near [away|off] $be N [, ...]": examine N if item / examine N if scenery / party if fighting
  "how far|close|near ... they|them|he|it|us|me|enemy|enemies ...": party if fighting
  "what|which spells|prayers|magic ...": spells
  "what $can X cast": spells
  "$can|has X [still] have|got ... spell|spells|prayer|prayers|heal|healing|heals ...": spells
  "what|why $be|did $i ... here|come|doing|after|looking_for|supposed_to|meant_to|sent ...": journal
  "what $be ... quest|goal|mission|job|objective|task|errand ...": journal
  "what $can|have $i know|learned|learnt|found_out [so_far]": journal
  "what ... left|remains ... to do ...": journal
  "what $can being ...": sheet
  "what $can|should|shall|must $i [need_to|have_to] do [now|next|here]": hint
  "where $can|should|shall $i go [now|next|from_here]": exits
  "$can $i see|spot|find ... $out ...": exits
  "$be there|this ... $out|another_way|a_way ...": exits
  "what $be|lies through|beyond|past|behind X": look in X if way
  "$be N carrying|holding|wearing|armed ...": examine N if stranger
  "what|where|which ... not ... explored|been|visited|tried ...": map
  "$be anyone|anything|someone|something|they|it following|coming|behind ...": listen
  "$be $i [still] in a_fight|combat ...": party
  "who $be winning ...": party
  "$can $i reach|get_to him|her|them|it ...": party if fighting
  "which ... better|stronger|best [,] X or Y": examine X . examine Y
  "$be X [any] better|stronger|worse than mine|ours": examine X . examine my weapon
  "$be X [any] better|stronger|worse than Y": examine X . examine Y
  "how $build $be|does|do X [look]": size up X if scenery
  "$be|$can N [look|seem] [too] $build ...": size up N if scenery
  "$can|will|would N be_moved|be_lifted|be_climbed|be_broken|burn|hold|bear|take_my_weight ...": size up N if scenery
  "$be it light|dark|bright|day|night|daylight ...": look
  "$can anyone|anybody|someone|$i read|make_out|tell what X say|says": read X
  "what|which|where|how_many|any ... $out ...": exits
  "which way $can|did X go|lead|head|run|point ...": examine X
  "which way ...": exits
  "how $can $i get out|back ...": exits
  "how $can $i get to ...": map if alone
  "where $can [$the] X go|lead ...": examine X if not carried
  "where $be $i ...": look
  "where [exactly] $be X [, ...] [and ...]": examine X
  "where $can|have $i come|been ...": map
  "what $can|$be $i see|looking_at [here|now|around|around_here|in_here]": look
  "what [else] $be [there] [in] here|around|around_here|this_room|the_room|this_place": look
  "what $can|$be this|the room|place ...": look
  "who [else] $be [in] here|there|around|this_room": look
  "what|who [just] came|comes|is_coming|was_that [in|here|now|there]": look
  "how much $be X worth": examine X
  "where to|next|now ...": exits
  "what did X say|tell ...": journal
  "what $can|should $i drop|leave ...": inventory
  "$be there anything $i missed|have_missed": map
  "can|could|shall|should N and i V": can we V ?
  "what does [being] X mean": rules X
  "how $can $i get_rid_of|cure|shake_off|recover_from that|this|it": rules morale
  "am i [still] demoralized|dazed|sprawling|entangled ...": sheet
  "$be|would|will this|it|here ... safe ... rest|sleep|camp ...": rules wandering
  "$be [there] $any [else|still] [in] here|around|about|nearby": look
  "what|how ... odds|chance|chances [$be] of|to|for|that|if|on|at V": odds V
  "what|how ... odds|chance|chances ...": odds
  "how hard|difficult|likely|risky|easy|tricky ... to V": odds V
  "what [would|will] [happen|happens] if $i V": odds V
  "what would|will it take to V": odds V
  "would|will it work|help if|to V": odds V
  "suppose|supposing|imagine|hypothetically [,] V": odds V
  "could|can $i take|beat|win|handle them|him|it|this [in_a_fight]": odds
  "$can $i [still] hear ... from|behind|through|beyond|at|in|down|inside X": listen to X / listen
  "$can $i [still] hear ...": listen
  "what $can $i hear ...": listen
  "$be there ... sound|sounds|noise|noises ... from|behind|through|beyond X": listen to X / listen
  "what|$be|any ... sound|sounds|noise|noises ...": listen
  "what $can X smell ...": smell X / smell
  "what|$can ... smell|stink|stench ...": smell
  "what $can X say|read": read X
  "what $be written|carved|inscribed|painted|scratched on|in X": read X
  "$be there ... writing|written|inscription|markings|words on|in X": read X
  "$can $i tell|see|make_out ... whether|if X $be|has|have|looks Y": examine X
  "what ... written|carved|inscribed|painted|scratched on|in X": read X
  "$can $i read|make_out X": read X
  "what $be [there] in|inside [there|it]": look in it
  "what [else] $be [there] in|inside|down|through|at_the_bottom_of X": look in X
  "what $be [there] under|underneath|beneath|behind X": search X
  "what [else] $be [there] on|on_top_of|at|to|up|beyond|past|over|with X": examine X
  "what $be X carrying|holding|wearing|doing|armed_with|made_of|like|for|worth|up_to|guarding|eating|about ...": examine X
  "what $can X look|have|do|show|contain|hold ...": examine X
  "what $can $i see|notice|make_out|find $at|about X": examine X
  "what $can $i know|remember|recall about|of X": recall X
  "$can|have $i know|recognize|recognise|remember|heard ... about|of X": recall X
  "$can $i recognize|recognise|know X": recall X
  "what kind|sort|type of X $be ...": examine X
  "$can $i see|notice|spot|find ... $danger ... $at X": search X / search
  "$be there ... $danger ... $at|about X": search X / search
  "$be|$can N look|seem ... trapped|rigged": search N
  "$be there [any] tracks|footprints|prints|traps ...": search
  "$be|$can|any|anything|see ... $danger [door|doors|passage|passages] [here|around|about|in_here|anywhere|lying_around|taking]": search
  "$be|$can X [look|seem|feel] trapped|booby_trapped|rigged|hiding|hollow|loose ...": search X
  "$can $i see|notice|spot|find [$any] ... under|underneath|beneath|behind X": search X
  "$be [there] $any ... under|underneath|beneath|behind|among X": search X
  "$be [there] [still] $any ... in|inside|down X": look in X
  "$be there [still|any] [still|any] N [left] in|inside X": look in X
  "$be there [still|any] [still|any] N [left] on X": examine X
  "$can $i see|notice|spot anyone|anybody ...": look
  "$can $i see|notice|spot anyone|anybody|anything [else] [up|down|in|around] [here|there|about|around]": look
  "$can $i see|notice|spot [$any] ... in|inside|into|down|through X": look in X
  "$be [there] $any ... on|at|near|by|about|with X": examine X
  "$can $i see|notice|spot [$any] ... on|at|near|by|about X": examine X
  "$can|has|have X have|got|carry|look|seem|notice|noticed|see|seen|spotted ...": examine X
  "$be there [$the|any] X anywhere|lying_around|lying_about [anywhere|here]": examine X / search
  "$be there [$the|any] X [here|around|nearby|anywhere|in_here|lying_around|about]": examine X / look
  "$can $i see|notice|spot X [here|around|nearby|anywhere|in_here]": examine X / look
  "how many N [$be ...]": examine N if feature
  "how many X ...": look

# What is said to whoever is here, if anyone is
speech:
  - "yes [,] $i will help ..."
  - "yes [,] $i will|do|can|shall"
  - "$i will help"
  - "hello|hi|hey|hail|greetings|evening|morning|good_day|good_evening|good_morning|good_afternoon|well_met|excuse_me|pardon ..."
  - "$i [$be|have] [here|just] looking|searching|hunting|seeking|here|come|came|been|from|sent|lost|friends|travelers|travellers|adventurers|sorry ..."
  - "$i mean|meant|promise|swear|assure|agree|accept|understand|heard|brought|bring|seek|owe|bet|believe|hope|know ..."
  - "$i have|had [not] brought|found|got|seen|heard|killed|no|your|news|something|a_question|a_message ..."
  - "$i do not want any ..."
  - "can|could we [not] [just] talk ..."
  - "$i only|just want|need|came ..."
  - "what|$be ... in it|this for ..."
  - "ask to ..."
  - "we will bring|find|get her|him back|home|out ..."
  - "can|could|may|might $i [please] borrow ..."
  - "how much for|are|do_you ..."
  - "$i could use|do_with ..."
  - "mind|do_you_mind if ..."
  - "$i will do it|that|as|what ..."
  - "we would_like|want|need|wish|have_come to see|meet ..."
  - "may|can|could $i [please] pass|come_in|come_through|get_by|get_past ..."
  - "how $can $i get_to|get_into|get_past|find|reach ..."
  - "here $be ..."
  - "have one|some of $my ..."
  - "$i will swap|trade|give|pay you ..."
  - "all $i want|need|ask ..."
  - "give it up ..."
  - "$i $be not here|looking|with|your|enemies|thieves ..."
  - "$i $be [just|only] passing|travellers|lost|friends ..."
  - "drop|put|lay|throw [down] your ..."
  - "we do not want a_fight|to_fight|trouble|to_hurt ..."
  - "$i need|want [$the] help|information|directions|answers|advice|to_know|to_ask ..."
  - "offer|promise|agree|swear to ..."
  - "my|our name|names ..."
  - "thank_you|thanks|sorry|goodbye|farewell|deal|agreed|nice_to|pleased_to ..."
  - "tell|show $me ..."
  - "any|what ... rumors|rumours|news|gossip|advice|work ..."

# What is done to a captive, by what is said to it
to_a_captive:
  "hand_over|give_me|give_us|empty|turn_out|drop ...": steal from
  "get_out|get_lost|go|clear_off|be_off|run|leave|scram|begone|you_can_go|you_may_go|you_are_free ...": untie

# What is said in a fight. Each is a whole sentence, in which "and" is only a word, and it comes before the grammar's
# own reading. A meaning must be a command as it stands.
tactics:
  "get|put|bring|keep|hold|have|raise|lift [$ours] shield|shields|guard up|ready|high|raised ...": brace
  "shield|shields|guard|guards up ...": brace
  "raise|lift|ready [$ours] shield|guard [and|for|against|to ...]": brace
  "get|be|make|stand ready|set|firm|fast ...": brace
  "dig|hunker|crouch in|down ...": brace
  "set|plant|ground|level $ours feet|heels|spear|pike|weapon|sword|shield ...": brace
  "go|fight|stay|play [on] [the|it] defensive|defensively|safe ...": brace
  "ready|hold $ours X for|against|until|till ...": brace
  "let|make $foe come|attack|charge ...": brace
  "wait|watch for $foe|the ...": brace
  "hold|fend|ward $foe off|back|at_bay ...": brace
  "brace [yourself|yourselves]": brace
  "back to back ...": brace
  "take|meet|receive|block|parry [$the] charge|blow|rush|hit ...": brace
  "look|watch|mind out|yourself|yourselves ...": withdraw if a swing is coming / brace
  "duck|dodge|sidestep|evade [it|that|aside|out_of_the_way]": withdraw if a swing is coming / brace
  "get|jump|move|leap|dive|roll out of the way ...": withdraw if a swing is coming / brace
  "get|jump|move|step|keep|stay|back out of [$the] reach|range ...": withdraw
  "step|jump|leap|skip|hop back|clear|aside": withdraw
  "back|step|jump away|back|off and V": withdraw . V
  "form|line|draw|close|stand|regroup [up|ranks] in|at|by|across $the $gap ...": hold door
  "make $the stand ...": hold door
  "leave|quit|break_from $the $gap": advance
  "cover|watch|take $the rear": take rear
  "plant|steady|steel myself|yourself ...": brace
  "get|take $foe": attack
  "get|slip|work|circle [round|around] [behind] X from behind": attack X if enemy
  "get|slip|work|circle [round|around] behind X": attack X if enemy
  "form [up] [a] line|wall|shield_wall ...": hold door
  "back|get|fall|pull|move|retreat|withdraw|step [back] [up] to|into $the $gap ,|with X in_front|up_front": march X . hold door
  "back|get|fall|pull|move|retreat|withdraw|step [back] [up] to|into $the $gap ...": hold door
  "use|plug|block|hold|fill|defend $the $gap ...": hold door
  "get|hide|stay|move|stand|keep|fall|drop|duck [back] behind N [, ...]": take rear if a friend
  "stay|keep|stand|get|move|go|drop [back] at|in|to the back|rear ...": take rear
  "in|up front , N behind|in_the_rear|at_the_back ...": take front . N , take rear if a friend
  "in|up|to [the] front ...": take front
  "swap|switch|change|trade [places|round|over] with N [, ...]": change places with N if a friend
  "take_over_from|take_over_for|relieve|replace N": change places with N if a friend
  "take my place|spot ...": change places with me
  "take N place|spot": change places with N if a friend
  "keep|get X off|away_from N": protect N if a friend
  "stand|stay|stick|get over|by|with|beside|in_front_of N": protect N if a friend
  "stay|keep|stick together|close|put|in_the_light|in_line ...": guard if an order / everyone , guard
  "do not charge|advance|chase|follow|rush|break ...": guard if an order / everyone , guard
  "flank|surround|swarm|mob|focus|target [on] X [first]": gang up X
  "interrupt|stop|silence it|him|her|them|that|the_spell|his_spell|her_spell ...": attack scheming creature / attack
  "interrupt|stop|silence X [from|before ...]": attack X if enemy
  "$blow|get|take_out|take_down $the caster|spellcaster [first]": attack casting creature
  "charge|rush [at] [X]": attack X if enemy / attack
  "press [home] $the attack|advantage": attack
  "sling|loose|fire|put|send $the stone|bullet|arrow|bolt|shot at|into X": shoot X
  "spray|fling|throw|shoot acid [at|on X] ...": cast acid spray at X / cast acid spray
  "throw|toss|fling|chuck|lob X $the ration|rations|food|meat|dinner ...": give ration to X
  "fall|pull back D": flee D
  "grab|drag|carry|haul|pull|get|pick_up|scoop_up N [out|away|clear|back|out_of_there|out_of_here] and V": V if a friend
  "drag|carry|haul|get N out|away|clear|to_safety ...": flee if a friend
  "shut|close|cover|avert|shield $ours eyes|gaze ...": brace
  "look away ...": brace
  "keep at|on it|him|her|them": attack
  "keep going|it_up": fight
  "carry|press|fight on": fight
  "stay|stand|wait|hold ... and let $foe come ...": brace
  "keep|hold|drive $foe at_bay|back|off|away with $the torch|lantern|flame|brand": wave torch at creature
  "keep $foe at_bay|back|off|away [with ...]": brace
  "hold|stand $ours ground [and wait|watch|brace ...]": brace
  "run|rush|dash|hurry|sprint|go|get|move up|over|across|back to N and V": approach N . V if a friend
  "run|rush|dash|hurry|sprint up|over|across to N": approach N if creature
  "$blow X with everything|all ...": attack X if enemy
  "bring $ours X down on Y [with ...]": attack Y with X if enemy
  "swing|sweep|slash|whirl [$ours X] in|at [a] wide|great|all|them_all ...": attack
  "raise|hold_up|brandish|present|lift $ours holy_symbol|symbol ...": cast blast undead if possible / cast stop undead if possible
  "go_for|finish|finish_off|kill|get|take [the] wounded|hurt|weak|weakest ones [first] [, ...]": gang up weakest creature
  "go [and] help|aid|back_up|support N": protect N if a friend
  "help me": guard if an order
  "step|stand|move|get aside|back|out_of_the_way and let me ...": change places with me if an order
  "burn|cut|tear|pull|hack|rip|get $the web|webs|webbing|net|strands off|from N [with ...]": untie N if a friend
  "acid in|into|at|on X": cast acid spray at X
  "keep hacking|slashing|hitting|swinging|stabbing|bashing|hammering|pounding [away]": attack
  "slam|ram|drive|smash|bash|shove $ours shield|shoulder into|against X [to ...]": push X if enemy
  "knock|strike|beat|smack|bat|kick $the weapon|sword|blade|axe|spear|club|hammer|mace|knife|dagger out_of|from X hand|hands|grip|grasp": disarm X if enemy
  "spread|fan out and flank|surround|circle X": gang up X
  "step|get|stand|jump|throw_myself|put_myself in_front_of|before N and cover|shield|guard|protect|take ...": protect N if a friend
  "spray|douse|hit|blast X with acid": cast acid spray at X / cast acid spray
  "beg|call|ask|sue|plead|offer [for] [a] truce|mercy|peace|parley ...": persuade leader if enemy / persuade

# What an order comes to
orders:
  "keep|stand [an|a] eye|watch|guard|lookout|look_out ...": guard
  "watch|cover|guard him|her|them|it ... & ...": guard
  "fall_back|retreat|get_back|pull_back|back to|into [$the] door|doorway|arch|archway|entrance ...": hold door
  "watch|cover|guard|protect|defend|shield|look_after N": protect N if ally
  "fall_back|retreat|get_back|pull_back|back to|through|up|down|out X": flee to X if fighting / flee if fighting
  "watch|cover|guard|protect|defend $me|$my|the|him|her|them ...": guard
  "wait|stay|remain [right] here|there|outside|put|up_here|down_here|out_here ...": guard if fighting / split up
  "wait|stay|stick|keep|remain close|near|with|by|alert|sharp|here|put ...": guard
  "stop hanging|holding|keeping|staying back ...": fight
  "stop guarding|protecting|covering|shielding ... & V": V
  "stop guarding|protecting|covering|shielding ...": fight
  "fight alongside|beside|with|by $me ...": fight
  "fight|attack normally|again|up_front|in_front|at_the_front|as_usual|as_before|as_you_like|freely ...": fight
  "keep|stay|hold|stand|be still|where_you_are ...": guard
  "get in|stuck_in here|there ...": attack if fighting
  "take [the] first|second|next watch ...": guard
  "have|take a|another go|try|turn at|with X": force X if shut
  "cover X": guard
  "hold the line|door|doorway|stairs|passage|rear|gap|entrance|arch ...": hold door
  "look after ...": guard
  "stand|step [well] back|clear": hang back if fighting / split up
  "stay|get|keep|fall|stand|hang|move|drop|pull [well] back|behind|out|clear|away|safe ...": hang back
  "retreat|withdraw|back_off ...": hang back
  "follow|come|join $me|with|on|along ...": fight
  "go|take|walk|get|step|move [up] [to] first|point|the_lead|in_front|the_front|up_front ...": take front
  "go|take|walk|get|move|stay [at|to|in] last|the_rear|the_back ...": take rear
  "help N": stabilize N if scripted
  "help ...": fight if fighting
  "get|take|deal_with|handle|finish|flank|focus_on|focus_fire_on|go_after|keep|distract X [busy|off]": attack X if enemy
  "keep|have|hold|get your X on|at|ready|out|up|trained|pointed|handy|leveled|levelled ...": guard
  "be|get|stand|stay ready|alert|by ...": guard
  "hold|carry|take $the N": take N
  "give|lend $me a hand with N": force N together if shut / lift N together
  "help $me with N": force N together if shut / lift N together
  "do anything|something about|for ... poison|wound|wounds ...": spells
  "do anything|something about|for N": stabilize N if stranger / cast heal on N if ally
  "have|take a drink|sip ...": drink
  "have|keep N": wield N if weapon / take N if item
  "use N [instead ...] [from_now_on]": wield N if weapon
  "give|lend $me a hand [with|to] V": V
  "give|hand|pass|lend|toss|throw $me X": give X to me
  "need|want|could_use|could_do_with|use [some|a] healing|heal|help|patching ...": cast heal on me
  "heal|patch|patch_up|tend|see_to anyone|anybody|whoever|everyone|the_wounded ...": cast heal
  "heal|patch|fix|tend|see|look_after|mend [to|up] X [up] [again]": stabilize X if feature / cast heal on X if possible / stabilize X if dying / cast heal on X / stabilize X
  "patch|fix up X": stabilize X if feature / cast heal on X if possible / stabilize X if dying / cast heal on X / stabilize X

# Other ways of putting a deed
sayings:
  # Whom it is for
  "ask|tell|order|get|want|need|would_like|signal|motion|beckon|send|wave|nod|gesture [to|for|at] X to V": X , V
  "have|let|make X V": X , V if named
  "whisper|shout|call|yell|say to|at|for X to V": X , V
  "introduce ... to X": talk to X / talk
  "introduce ...": talk
  "say hello|hi|good_day|greetings ... to X": talk to X
  "tell $me about|of X": recall X / examine X / ask about X
  "remind|tell $me [,] W": W ?
  "remind $me ...": journal
  "describe ... room|place|scene|surroundings ...": look
  "show $me [$the] X": X
  "check|look|go|rummage [at|in|through|over] $my pack|packs|backpack|bag|inventory|gear|supplies|equipment|belongings|pockets|stuff ...": inventory
  "check|count [on|over] $my|the money|gold|coins|rations|torches|food ...": inventory
  "check [on|over] $my health|wounds|hp|stats|injuries|character|sheet ...": sheet
  "check [on] [how] everyone|everybody|the_party|the_others|my_companions ...": party
  "check|see|look if|whether there $be ... in|inside X": look in X
  "check|see|look|find_out|peek|wonder if|whether X is|are|has|looks|seems Y": is X Y ?
  "check|see|look|look_at|examine|find_out|peek|wonder W": W ?
  "look|check|peek|listen|glance [around] [to|&] see V": see V
  "check|look_at|consult $my|the journal|notes": journal
  "check|look_at|consult $my|the map": read map if item / map

  # Idioms, and flourishes before the deed. They come first, since the wider patterns below would misread them.
  "ignore|disregard|forget ... & V": V
  "go [&] have|take a [quick|good] look in|inside|at|round|around X": go X if leading / go to X if room / examine X
  "pull|take|remove|knock|get|work [out] [$the] spike|spikes [out|loose] of|from X": unspike X if door
  "onward|onwards|forward|forwards|on & D ...": go D
  "to X": go to X if room
  "keep sneaking|creeping D ...": sneak D if way
  "jump|leap|swim [back] [across|over] to X": go to X if room
  "smother|snuff|douse|put_out N with ...": douse N if scripted
  "shoulder|barge|kick|bash open X": force X if shut
  "finish|resume searching ...": search
  "carry|help|drag N D [$the] $way": go D if way
  "squeeze|wriggle|push D ...": go D if way
  "$move|return [back] to the N entrance": go to entrance if room
  "take|grab|pocket that|one": take it
  "let N sleep|be|lie": "no"
  "rub|sift some": touch it
  "look at both": examine them
  "bolt|latch N": close N if door
  "put|hold|raise [up] $my hands [up] & V": V
  "trip|spring|trigger N with Y": prod N with Y if at arm's length
  "open|flip|flick|lift X [open] from a_distance|afar|a_safe_distance": prod X with spear if telling / prod X with my weapon if telling
  "cast cure_wounds|cure_light_wounds|healing on X": cast heal on X
  "cast|make|create|weave [a|an|the] illusion of|like ...": cast illusion
  "toss|throw|flip N to Y": give N to Y if other beast
  "check|inspect|test the D wall": search D wall
  "read N on|in X and Y": read N . read Y
  "keep bashing|forcing|kicking|hitting N until ...": force N thoroughly if shut
  "smash|break|bash|force [$the] lock": force it if shut
  "D we_go|it_is": go D
  "take that back": help undo
  "$i will take|have X": buy X if for sale
  "get|have X lit|going": light X
  "light it again": light torch
  "douse|snuff|put_out ours|mine": douse torch
  "hold out X": give X if scripted
  "have|take a drink|sip [too|as_well]": drink
  "put N out of its|his|her|their misery": attack N
  "on N & finish|kill|get ...": attack N if enemy
  "get|head out of this N": go to entrance if room
  "back away|off up|down|through X": flee to X if fighting / go X
  "pull|draw [back|aside] [$the] curtain|curtains [back|aside|open]": open curtain if door / pull curtains if scripted / search curtains
  "wedge|work|jam|put X under|into|behind Y & lever|pry|prise|heave ...": force Y if shut
  "put|press $my mouth|lips to N & V": V
  "open|flip|flick|lift|push|poke|nudge X [open] with Y": prod X with Y if at arm's length
  "cover|block X with Y": plug X with Y if telling
  "disarm|disable ... trap": disarm it if telling
  "climb|crawl|get|reach in|into|inside N & see|look|check|search ...": look in N if feature
  "lean on|against N": push N if door / push N if telling
  "knock|hook N down|off ... with ...": take N if loose / open N if lidded
  "$move|back [back] to N in|at X": go to X if room
  "pay N $the X for ...": give X to N if paying
  "hack|slash|chop|lunge|stab|jab [away] at N": attack N if enemy
  "roar|shout|yell|bellow|scream at N ... surrender|drop|die|yield ...": intimidate N if enemy
  "pluck|strum [one_of] N": play N if scripted / play N if noisy
  "tie|bind|truss [up] N and ...": tie N if beaten
  "take|grab|get whatever|what|anything|everything [is] in|inside [it|there]": take all from it if lying
  "lift|take|pull|slide|draw [$the] bar|bolt off|from|on X": open X if door
  "go|rifle|look through [the|their] pockets [of X]": search X / search it / search
  "give|offer|pour N a swig|sip|drink|taste|mouthful|drop of X": N , drink X
  "listen for ...": listen
  "duck|stoop|slip under|beneath N & V": go N if door / V
  "read N": read N if written
  "take|ease|snatch|grab|slip X from|off|away_from N": disarm N if weapon in hand
  "give|offer|hand|feed N something|anything to eat": give ration to N
  "relight|rekindle [$my] torch ...": light torch
  "leave N for_now|for_later|where_it_is|where_they_are": "no"
  "join|play|sit_in [in] ... game|dice|cards": play dice if scripted / play cards if scripted
  "untie|unrope us|ourselves|everyone ...": untie myself
  "$move|continue|carry_on|press_on|keep_going [on|further] up|along|down [$the] road|path|track|trail": go road if leading / forwards
  "lets see N": go N if passable
  "point|level|brandish|raise ... & V": V if scripted
  "stand|keep|stay|hold still ... & wait|let ...": wait
  "feel|grope|reach [around|about] in|inside|into|behind|under X": search X if dark
  "rest|sleep|camp|nap|sit ... for an|one hour ...": rest for 1 hour
  "rest|sleep|camp|nap|sit ... for X hours ...": rest for X hours
  "pick_up|take|grab|lift|pull|unfold|fish|turn|flip N ... & read it|them|what ...": read N if feature
  "pick_up|take|grab|get N & use it|one|them to V": V with N / V
  "set_off|trigger|spring N ...": throw pebble at N if other trap
  "work|keep_working|keep_at|fiddle|keep_trying [on|at|with] [$the] lock ... long|thoroughly|until ...": pick thoroughly
  "work|keep_working|fiddle on|at|with [$the] lock ...": pick
  "let N out of X": open X
  "say goodbye|goodnight|good_night|farewell|thanks to N": say thanks to N
  "look|glance|gaze|stare up|down at X": examine X
  "$move D & wave|greet|hail|call_out|call|smile|nod ...": go D openly
  "disarm|disable|jam|defuse ... trap|traps|mechanism on|in|at|by X": disarm X
  "jam|wedge|stuff|hammer|drive|push|stick|put|hold|press|shove X against|into|in|under|over|across|beneath Y": plug Y with X if telling
  "unhook|cut|snip|loosen|detach|disconnect|untie|remove|unhitch|slacken N ...": disarm N if trap
  "pull|take|remove|knock|get|work [$the] spike|spikes [back] out|loose|free [again]": unspike door if spiked
  "pull|take|knock|get|work out [$the] spike|spikes": unspike door if spiked
  "hold out X to|for|toward|towards N": give X to N if scripted / give X to N if edible
  "stand|lean against|beside|by|next_to|under|before|in_front_of N": stand on N if scripted / examine N if feature
  "feel|grope|fumble around|about|along|round|for|the ...": touch if dark
  "find|locate IT & V": V
  "avert|close|shut|shade|shield|lower $my eyes|gaze & V": V
  "go|get|settle|lie [back|down] to sleep|bed|rest|resting ...": rest
  "get|have|catch ... sleep|nap ...": rest
  "swap|trade|exchange|switch X for Y": prepare Y in place of X if spells / wield Y if weapon
  "replace X with|by Y": prepare Y in place of X if spells
  "pick|choose|select|change|swap [$my|some|other|new|different] spells|prayers": prepare
  "pick|choose|select X": prepare X if spells
  "rest|sit|wait|relax ... for a [few|couple_of] minutes|bit|while ...": wait 10 minutes
  "look|search around|about|for ...": look if dark
  "call|call_out|shout softly|quietly|gently [,] X": say X
  "$move|climb back D [$the] $way ...": go D if way / back
  "knock|club|beat|bash|hit X out|unconscious|senseless|cold [with ...]": subdue X if creature
  "pry|prise|lever|jemmy|force [up|off|open] N lid [up|off|open] [with Y]": force N with Y / force N
  "look|hunt|search [around|about] for the N": examine N if feature
  "peek|peer|glance|peep through|round|around|past|beyond|into X": scout X if passable
  "lets look|have_a_look|take_a_look into|in X": go X if passable
  "$i look|have_a_look|take_a_look through|into|in X": scout X if passable
  "fill something|anything with|from X [from|out_of Y]": fill with X / fill with Y
  "turn [$the] dead|skeleton|skeletons|zombie|zombies|ghoul|ghouls": turn undead
  "spread|split|fan out|up & V": V
  "stay|stand|wait|stop|hang|keep|linger by|at|in|near|beside|back|still|where ... & V": V
  "on|at X": attack X if enemy
  "shields|weapons|swords up|out|ready|drawn ,|& V": V
  "weapons|weapon|swords|blades|steel out|ready|drawn|up ...": wield weapon
  "shields up|ready ...": stand firm if fighting / wield shield
  "quiet|silence|shh|ssh|hush ...": hide
  "$creep further|farther|deeper in|into|inside ...": hide if watched / enter
  "go|look|feel|rummage|rifle|search|check [through|in] X pockets|pocket|pouch|purse|things|belongings ...": steal from X if stranger / steal from creature if watched / search X
  "hammer|drive|knock|pound|bang|tap|jam|wedge|put|stick|ram [in] ... spike|spikes ... under|into|in|through|against|beneath X": spike X if door / put spike in X if scripted
  "lift|raise|open|take|remove|pry|prise [up|off] [$the] lid|lids|cover|top|roof|roofs of|off|on|from X": open X if lidded / look in X
  "put_out|douse|snuff|snuff_out|extinguish|quench [$my] torch ...": douse torch
  "put [$my] torch out ...": douse torch
  "see|check|test if|whether X opens|will_open|can_be_opened": open X
  "fix|secure|anchor|wedge|hook|set X to|on|onto|over Y": tie X to Y if binding or hook
  "pelt|bombard|shower X with Y": throw Y at X
  "back|fall_back|retreat|withdraw|step_back|pull_back|get_back|move_back [up] into|to [$the] door|doorway|arch|archway|entrance ...": hold door if fighting
  "fall_back|retreat|flee|withdraw|pull_back [back] to|toward|towards|into|through X": flee to X if fighting / flee if fighting / go to X
  "look|peek|peer in|inside": scout it if passable / look in it
  "thank N": say thanks to N if speaker / thank N if scripted / thank
  "take|get|grab|fetch X from under|beneath|behind Y": take X if feature / search Y
  "steal|pinch|swipe|nick N": take N if scenery
  "here [,] have|take X": give X
  "check|examine|inspect|study N to find ...": search N
  "tie|hook|fasten|loop X to|on|onto|round|around Y [& ...] & pull|yank|haul|tug ...": pull Y if scripted
  "cut|burn|tear|pull|break N free|loose|out ...": untie N if held
  "cut|burn|tear|pull [$the] web|webs|webbing off|from N ...": untie N if held
  "cut|burn|tear|break|struggle|wriggle ... web|webs|webbing|free ...": untie myself if held
  "take|get|pull|lift|draw [one_of] X out_of|off|from|down_from Y": take X from Y if item / take X if scenery
  "pick_up|take|grab X & put|stow|stuff|slip|tuck|pack it|them ... pack|backpack|bag|pocket|pouch|away": take X
  "$move|climb X & $move [on] inside|in|through": go X if travelling
  "out|run|retreat|fall_back|get_out|flee & back|out|down|up|through ...": flee if fighting
  "make_out|read|tell_me|see|work_out what X says|say": read X / read
  "scatter|strew|spread|sprinkle X across|over|on|along|down Y": pour X on Y if other way or passage
  "lift|raise|flip|flick|open|pry|prise [up|open] X lid ...": open X if lidded
  "lift|raise [up] [$the] lid": open lid if lidded
  "flip|flick|knock|tip N open ...": open N
  "feel|grope|make|find|pick|work|wend $my way X": go X
  "keep|carry going|heading|walking|moving|on X": go X if travelling
  "take|lead|bring|get $me [back] to X": go to X
  "follow|chase ... D ...": go D if way
  "follow|chase ... through|down|up|into|along|across X": go X if leading
  "follow|trace N": follow N if feature
  "onward|onwards|forward|forwards [,] through|to|into|up|down X": go X
  "toss|throw|flip N to Y [as ...]": give N to Y if other speaker
  "$blow [at] the one in|with|wearing|holding N ...": attack N if enemy
  "feel|reach|rummage|grope [around|about] inside|within|underneath": search it
  "lets|$i|go [go] & look|see|check in|inside|into X": go X if way
  "hold|put|touch|bring|apply [$the] torch|flame to|against|under X & melt|burn|thaw|light|set ...": burn X
  "toss|throw|flip|pass|chuck N a|an|some|my|one|the X": give X to N if other creature
  "give|offer|hand|return N its|his|her|their X": give X to N if other creature
  "kick|knock|shove|push|throw|tip X off|from Z into|onto|down Y": push X into Y if creature
  "shut|close|slam it [behind $me]": close it if door / close
  "hook|snag|fish|catch|lasso X with Y": trip X if enemy / throw Y at X if other item / throw Y at X if other loose
  "make [any] anything|sense|much of X": recall X / examine X
  "cure|treat X poison|poisoning|sickness ...": cast heal on X
  "finish [off] X [off]": attack X if creature / attack X if body
  "D [$the] $way to the X": go X if way
  "D [$the] $way ...": go D if way
  "D $the N ...": go N if leading
  "D , ...": go D if way
  "D again": go D
  "D [again] $at ...": go D if way
  "over|across|on to X": go to X
  "out of X": leave
  "into|through|toward|towards|along|across X": go X
  "on|off|onward|onwards|away D ...": go D if way
  "off to X": go to X
  "travel|journey [back|on|over] to X": go to X if travelling
  "take|lead|bring|escort|walk|get|carry|drag N back|home|out|up|down to X": go to X if room
  "buy [$me] a couple|pair|brace [of] X": buy 2 X
  "sell $me X": buy X
  "sell you|him|her|them X": sell X
  "pay N their|his|her|its X": give X to N if other creature
  "throw|hurl|fling|toss|lob|chuck X at it": throw X at creature if fighting
  "keep|carry_on|continue V": V if travelling
  "take|grab|get|collect|pocket whatever|what|anything|the_contents|its_contents ...": take all
  "pay N": give N if paying
  "$move through|in|inside [, ...]": enter
  "hang|put|slip|fasten|tie|loop X round|around|on|onto|over $my neck|finger|wrist|head|waist|shoulders": wear X if item
  "leave|let ... alone|be & V": V
  "heave|lift|slide|push|shove|pull|flip [$the] lid|cover|top off|of|from X": open X if lidded
  "the|my|our answer|password|word|solution is|must_be X": say X
  "draw|slide|lift|throw|raise back N": pull N if scripted
  "draw|slide|lift|raise [back] [$the] bolt|bar|latch [back] [off|from|on X]": open X if shut / open
  "climb|ascend|mount [$the] $way": go up if way
  "status|state|condition [of] the_party|everyone|party": party
  "look|search|check behind|under|in|inside N and behind|under|in|inside Y": search N . search Y
  "look|peer|lean over|past N into|down_into|down_at Y": look in Y
  "sling|hoist|heave N over|on|onto $my shoulder|shoulders|back": take N
  "cut|strike|bring|hack down N": attack N if enemy
  "cut|strike|hack|chop N down": topple N if scripted / attack N if enemy / topple N
  "study|check|consult|inspect N": examine N . read N if readable
  "empty|tip N into $my pack|backpack|bag": take all from N
  "jump|dive|duck|run|dash|leap|step back out|through ...": flee if fighting
  "leave N alone|be|sleeping|asleep|to_it|dark|unlit|lit|as_it_is": "no"
  "lie still|flat|low|quiet ...": hide
  "we|lets all search [$the] [whole] [room|place] ...": search together
  "go|walk first|in_front": party
  "mark N [with ...]": write on N
  "$i parry|dodge|defend|block ...": stand firm if fighting
  "aim for|at X": attack X if enemy
  "shake X hand|hands": thank X if creature
  "keep|save it|them [for later]": take it
  "give|hand N $the X to drink": give X to N . N , drink X
  "raise|ready|lift [$my] shield & let|wait ...": stand firm if fighting
  "hold|raise|lift [up] [$the] $fire [up|high|higher|closer] to V": V if looking
  "charge|rush|wade in swinging|fighting|, ...": attack if fighting
  "put|press [$my] eye [up] to X": look in X
  "close|shut [$the] door behind $me": close behind door
  "spike|wedge|bar|jam [$the] door [shut] behind $me": spike behind door
  "scratch|carve|write|cut|add ... name|names|initials on|in|into|to X": write on X
  "scratch|carve|write|cut|add|put $my [own] name|names|initials ...": write on it if scenery / write on wall
  "climb|scramble|clamber [back] up|down to X": climb X if leading
  "let N go|live|run|leave ...": untie N if beaten
  "spare N": untie N if beaten
  "lay [$ours] hands on N": cast heal on N if other ally
  "bandage|bind|tend|dress|patch [up] X wound|wounds|injuries ...": stabilize X if dying
  "throw|hurl|fling|launch myself|ourselves at|on|upon X": attack X if enemy
  "bandage|bind|tend|dress|patch [up] $my [own] wound|wounds|injuries ...": stabilize myself
  "keep|stand|take [first] watch while ... sleep|sleeps|rest|rests": rest
  "unfold|unroll|smooth|flatten [out] N & read it": read N if readable
  "go|head|get home to X": go to X if room
  "after N": follow N
  "feel|grope along ... & V": V if dark
  "stand|step|move|keep aside|clear|to_one_side|to_the_side & V": V
  "$stoop [down|over|in|closer] for a [closer|better|good] look at X": examine X
  "get him|her|them [, ...]": attack if fighting
  "look through N": search N if heavy
  "leave it|them dark|unlit|lit|burning|shut|open|closed|as_it_is & V": V
  "continue|proceed|carry_on [on] to|toward|towards the X": go to X
  "dust|brush|pick myself|ourselves off|up|down & V": V
  "hold_up|hold_out|produce|count_out X & offer|give|hand it|them to N ...": give X to N
  "the|my|our answer to ... is|must_be X": say X
  "$creep on D ...": sneak D if way
  "$move|return [back] to where N is|was ...": go to N if room
  "make for X": flee to X if fighting / flee if fighting / go to X
  "stand|step back ...": withdraw if fighting
  "turn them|it|him|that_thing|this_thing|those_things|these_things": turn undead if watched
  "listen to what N is|are ...": listen to N
  "rope ourselves|us|everyone|up|the_three_of_us|the_party ...": tie rope to myself
  "look|peek|peer through": scout it if passable / look in it
  "back away|off|out into|to|through|toward|towards X": flee to X if fighting / flee if fighting
  "put|set my|our|your shoulder|shoulders|weight to|against|into N": force N if door / force N if lidded / push N
  "pull|slip|throw on X": wear X if wearable
  "hold|put|place|press [$my] shield over|against|across|in_front_of N": plug N with shield if feature
  "back to X": go to X
  "go for X": attack X if enemy / attack if fighting / take X
  "climb|scale|ascend N using|by ...": climb N if leading / go up if way
  "go through X": search X if body / go X if leading / search X if scenery
  "check|search|examine|inspect [$the] passage|corridor|hall|tunnel|floor|area|room for ...": search
  "look|check|examine|inspect|scan|go_over|go_through|feel [over|through|at|in|around|inside|under|behind|along] X for ...": search X
  "smash|throw|break|hurl|fling|lob ... oil ... at|onto|over|among ... & set|light|throw|drop|toss|put|touch|ignite ...": throw oil if fighting
  "smash|throw|break|hurl|fling|lob ... oil ... on N & set|light|throw|drop|toss|put|touch|ignite ...": throw oil at N if other creature
  "slip|climb|get|wriggle|struggle|change into X": wear X if wearable
  "climb|get|crawl|hop|squeeze|jump|lie [down] in|into|inside X": go X if landmark / hide behind X if hollow or loose
  "make a dash|run|dive|lunge|grab|break|beeline for IT & V": V
  "make a dash|run|dive|lunge|break|beeline for X": take X if item / flee to X if fighting / go to X
  "pull|throw|slip|shrug X on ...": wear X if wearable
  "sit|lie|settle|stop|pause|take|have ... short|quick|brief|little rest|break|breather ...": wait 10 minutes
  "take|have a breather|break ...": wait 10 minutes
  "catch $my breath ...": wait 5 minutes
  "push|pull|draw|sweep|move|lift|hold X aside|back|open & $move|slip|duck ...": go X if leading / enter
  "charge|rush ... & $blow [at] whichever|whoever|whatever ...": attack if fighting
  "$blow [at] whichever|whoever|whatever ...": attack if fighting
  "charge|rush to IT & V": V
  "charge|rush|ram [at] X": attack X if stranger / force X if door
  "bang|beat|clash|hammer|rap|drum|clang|strike X on|against $my shield ...": distract if watched / shout
  "shout|yell|bellow|call|bark|growl|moan|whisper ... voice|pretending ...": distract if watched
  "sit|settle|lie [down] [for ...] & V": V
  "sit|settle|lie [down] on|in|by ... & rest|sleep|wait X": rest X
  "$move [round|around] behind X & search|look|check|rummage ...": search X
  "$creep|squeeze|burrow|step|get [in] among|between|behind|into X & stand|keep|stay|wait|hide ...": hide behind X if scenery
  "$stoop|$move [down|over|up] to|by|beside|at|over|near N & [have|take] [a] drink|sip|mouthful": drink from N
  "$stoop [well] [down|over|in|out|up|back|forward|closer|close|around|low] & V": V
  "$stoop|$move [down|over|in|out|up|forward|closer|close|right_up] to|by|beside|at|over|near|behind|toward|towards|next_to|into|in_front_of IT & V": V / V at IT
  "$creep [up|over|closer|close|forward|in|around|round] [on|to|behind|toward|towards|beside] IT & V": V
  "$creep up|over|closer|close|forward|in & V": V
  "approach IT & V": V
  "$move over|up|closer|forward|in [like ...] & V": V
  "take a [deep|good] breath|run_up|running_start|step|step_back|moment|second|knee ... & V": V
  "hold|grit|clear|steel|brace|roll_up|keep [$my] breath|teeth|throat|myself|sleeves|voice ... & V": V
  "raise|ready|lift|lower|hold_up|put_up|get_behind [$my] shield [up|high] & V": V
  "$draw [$my] X & $blow [at|into] Y with Z": attack Y with Z
  "$draw [$my] X & $blow [at|into|down] Y": attack Y with X if other weapon / attack Y with X if other item
  "$draw [$my] X & $blow [in]": attack with X if other weapon
  "charge|rush|close|wade [in|forward|ahead] & V": V
  "charge|rush|close [at|on] IT & V": V
  "point|level|brandish ... & threaten|tell|order|warn|demand ...": intimidate if watched
  "threaten to ...": intimidate
  "leave IT [be|alone|sleeping|asleep|to_it|where_it_is] & V": V if travelling
  "let IT be|alone|lie|sleep & V": V if travelling
  "put|set $my shoulder|back|weight to|against|into IT & V": V
  "grab|take|seize|snatch|snatch_up|whip|rip|tear|strip|wrench|drag|haul|pick_up|scoop_up|scoop|get|lift|heft|unhook|rip_down|tear_down|pull_down|yank|pull|pull_out|take_out|get_out|uncork|unstopper IT [up|down|out] & V": V if using
  "hold_up|hold_out|produce|take_out|pull_out|get_out|count_out|take IT & V": V if giving
  "hold_up|hold_out|produce|take_out|pull_out|count_out|show|jingle|flash X & tell|say|ask|offer|promise|yell|shout|call ...": give X if paying / give X if scripted

  # Looking and listening
  "put|press|hold|lay|set|place [$the] ear|ears [up] to|against|on|at X [& listen ...]": listen to X
  "stop|stand|stay|keep|wait|hold [very] still|quiet|silent ... & V": V
  "hold|raise|lift|bring|shine|lower|wave|stick|thrust|move|poke [up|out] [$the] $fire|it [up|out|high|higher|close|closer|down] [$at X] & V": V if looking
  "hold|raise|lift|bring|shine|lower [up|out] [$the] $fire [up|out|high|higher|close|closer|down] into|down|in|inside|through X": look in X
  "hold|raise|lift|bring|shine [up|out] [$the] $fire [up|out|high|higher|close|closer|down] to|over|on|at|near|toward|towards|along|above X": examine X
  "hold|raise|lift|shine [up] [$the] $fire [up|high|higher|aloft|around] [high] [to ...]": look
  "look|glance|peer|gaze [all] around|about|round ... for ... $out ...": look
  "look|glance|peer|gaze up and down ...": look
  "browse [through] X": search X if scenery
  "look|glance|peer|gaze [all] around|about|round X for ...": look if fighting / search X / search
  "look|glance|peer|gaze [all] around|about|round [X]": examine X if feature / look
  "examine|study|survey|scan|inspect|take_in|look_over|check_out|look_at $the room|place|chamber|area|surroundings|scene": look
  "look|check|search|feel|hunt|scan|examine|inspect [around|about] for ... $at X": search X / search
  "look|check|feel|hunt|scan [around|about] for ...": search
  "run|slide|pass|brush [$my] hand|hands|fingers|finger|eye|eyes $at X": search X
  "reach|feel|grope|fish|stick_my_hand|put_my_hand|stick_my_arm|plunge_my_hand [around|about|down] in|into|inside|under|behind|through X": search X
  "poke|stick|put|pop [$my] head $at X": scout X if way / look in X
  "see|find_out|check what $be in|inside|through|beyond X": look in X
  "see|find_out|check what $be under|behind|beneath X": search X
  "see|check|test if|whether X $be locked|unlocked|open|shut|closed|opens": examine X
  "check|examine|inspect|test X to see if|whether ... $danger ...": search X
  "try|test|rattle|turn [$the] X handle|latch|knob": open X
  "try|test|rattle|turn [$the] handle|latch|knob [of|on X]": open X / open door
  "try N": open N if door / go N if way / go N if landmark / open N if lidded
  "try V": V
  "open|use [$the] secret|hidden|concealed door ...": open hidden door / open secret door / search
  "find|look_for [$the] secret|hidden|concealed door|passage|way|exit": search
  "keep [an|a|my|our] eye|eyes|watch|lookout ... on X": examine X
  "keep [an|a|my|our] eye|eyes|watch|lookout ...": wait
  "roll|make [a|an|for|to] perception|investigation|search|spot ...": search
  "roll [a|for] stealth ...": hide
  "roll [for] initiative": attack
  "roll to V": V
  "roll [$the] X $onto|down|through Y": push X at Y
  "roll $the X": throw X if loose / push X

  # Moving
  "$move back D to X": go to X if within reach / go D . go to X if way to a place / go D if way / go to X if room / back
  "$move back D ...": go D
  "$move|climb D [$the] $way [again]": go D if way
  "$creep [back] D [$the] $way ...": sneak D if way
  "$move|retreat|fall|return|turn|backtrack back [out] [to] [the] way|where $i came ...": back
  "$move|retreat|return back to the last|previous ...": back
  "get|run [the_hell|the_heck] out [of] [here|there]": flee if fighting / leave
  "run|flee|retreat|leg_it|fall_back [away|back] ... way|where $i came ...": flee
  "run [away|off]": flee if fighting
  "run for X": flee if fighting
  "run|sprint|dash|bolt [back|away|off] to|through|for|toward|towards|down|up|out X": flee to X if fighting
  "$creep [quietly] past|by|around|round X to|toward|towards|into|through|and_go|& Y": sneak Y if leading / approach Y if feature
  "$creep [up|over|closer|close] on|to|behind|toward|towards X": approach X if creature / go to X if feature
  "$move [over|up|closer|close|across] to|toward|towards X": go to X
  "follow|climb|descend N [back] [to_the] D [again]": go D if way
  "take|use ... $way [back] [to_the] D [again]": go D if way
  "take|use N [back] [to_the] D [again]": go N if landmark
  "take|use|follow|ride N [down|up|back] to|toward|towards|into|across_to|over_to Y": go Y if way / go N if way / go N if landmark
  "take|use N [down|up|out]": go N if landmark
  "$move|climb|press|push|carry|continue [on] aboard|inside|indoors|deeper|further|farther|onward|onwards ...": enter
  "lead [the_way|everyone|the_party|us] X": go X
  "make $my way X": go X
  "swing on|from|across X $onto|and_kick|to_kick Y": push Y if creature
  "swing [across] on|from X": climb X

  # Things
  "take|get|grab [all] the rest [of ...]": take all
  "get|take|pull|whip|bring|break|dig|fish out X": wield X if carried
  "get|have|keep|hold X out|ready|handy|up|at_the_ready|drawn|in_hand": wield X if carried
  "get|pull|push|swing|haul|heave|lift|throw|ease|work|nudge|slide|crack X open|ajar ...": open X
  "pull|push|swing|haul|heave|lift|throw|ease|nudge|slide|crack open X": open X
  "get|pull|push|swing|ease|snap|slam|flip X shut|closed ...": close X
  "get|heave|haul|winch N up": open N if shut
  "roll|slide|push|pull|move|shove|heave N aside|back|away ...": open N if shut
  "lift|raise|pull_up|heave_up|haul_up|lift_up|lift_off X": open X if lidded
  "lift|raise N": lift N if scripted / lift N if telling / take N if scripted / take N if lying
  "shake|nudge|prod|poke|kick|slap|tap X awake ...": wake X
  "loot|empty|clean_out X": open X . take all from X if shut
  "help myself|ourselves to X": take X
  "put|stuff|stash|slip|tuck|pack|shove|stick|drop X in|into|inside $my pack|backpack|bag|pocket|pouch|belt|sack": take X if not carried / stow X
  "get|pull|dig|fish|take [out] X [out] from|of|out_of $my pack|backpack|bag|pocket|belt": wield X
  "light [up] [$the] new|fresh X": light fresh X
  "light another [one]": light another torch
  "light [up] [$the] second|another X": light another X
  "light|ignite X [on_fire] with|from|off|at|using|on|in Y": burn X with Y if scenery / light X
  "set|put [a] fire|light|flame to X": burn X
  "set|light X on_fire|alight|ablaze|aflame|burning [with Y]": burn X with Y / burn X
  "put|touch|hold|apply|set [$the] torch|flame|candle to X": burn X
  "start|light|build|get a fire [going] in|with|on|using|from|out_of X": burn X
  "start|light|build a fire ...": make fire
  "put|stamp|beat X out with Y": douse X with Y
  "use X as a|an|my [makeshift|improvised] club|weapon|cudgel|spear|flail|missile [on|against|to_hit|to_attack] Y": attack Y with X
  "use X as a|an|my [makeshift|improvised] torch|light|fuse|wick": light X if item / make torch from X
  "use X as [a|an|some] cover|barrier|barricade|hiding_place|screen ...": hide behind X
  "use X as a|an [makeshift|improvised] shield ...": wield X if loose / hide behind X
  "use X as a|an [makeshift|improvised] step|ladder|platform|stool|bridge|ramp ...": climb X
  "use X as [a] bait|lure|distraction|decoy ...": lure with X
  "use X as [a] disguise ...": disguise myself with X
  "use X as a|an [makeshift|improvised] lever|crowbar ... to V": V with X
  "use X as ...": take X
  "use X to V": V with X / V
  "use X & V": V with X
  "turn|fashion|make|twist|tear|rip|cut|tie|knot|roll X into Y": make Y from X
  "wrap|tie|wind X around|round|to|onto Y ... to make Z": make Z from X
  "wrap|tie|put|pull|hold|wind|press X around|round|over|across|to $my [sword|shield|left|right] head|hands|hand|feet|boots|shoulders|arm|arms|forearm|body|shins|legs|neck|wrists": shroud myself with X
  "cover|wrap|protect|shield|muffle $my X with|in Y": smear myself with Y if other staining or foul or earth or gritty / shroud myself with Y
  "cover|coat|dust myself|ourselves with|in Y": smear myself with Y if other staining or foul or earth or gritty / shroud myself with Y
  "wrap|drape X around|round|over Y": shroud Y with X / tie X to Y
  "break|snap|pry|prise|pull|rip|tear|wrench|knock|cut|hack|chop [off|loose] $the X off|from|out_of|off_of Y": take X from Y if item / take X if loose / break Y
  "pry|prise|lever|yank|pull|tug|work the N off|out_of Y [with Z]": take N if loose / pull N with Z / pull N
  "break|snap|rip|tear|cut|hack|chop off X": break X
  "work|pry|prise|pull|wiggle|rip|tear|yank X loose|free|out|off|away|aside": pull X
  "knock|kick|pull|yank|sweep X away|out|loose|aside|out_from_under ...": pull X if scenery
  "scoop|get|take|collect|draw|fetch|gather [up] X with|in|into|using Y": fill Y with X if vessel
  "warm|dry $my X at|by|over|on|near|in_front_of Y": sit by Y
  "warm|dry myself|ourselves|up|off at|by|over|near Y": sit by Y
  "wash|rinse|splash|clean|cool $my X in|at|with Y": swim in Y if scenery
  "pour|tip|force|get X down|into Y": give X to Y if other ally
  "give X first aid": stabilize X
  "stop|staunch|stanch|stem the bleeding|blood ...": stabilize
  "stop|staunch|stanch|stem X [from|the] bleeding ...": stabilize X
  "cast|use|say|pray [$the] healing [spell|prayer|magic|touch] on|for|over X": cast heal on X
  "say|offer|recite|read|whisper|mutter [$the] [quick|short|little|silent] prayer|blessing|rites|last_rites|last_office ... at|to|before|over X": pray to X / pray
  "say|offer|recite|read|whisper|mutter [$the] [quick|short|little|silent] prayer|blessing|rites|last_rites|last_office ...": pray
  "offer N one of X [, ...] if|to|for|in_exchange|in_return|as ...": give one of X to N if other stranger
  "offer N $the X [, ...] if|to|for|in_exchange|in_return|as ...": give X to N if other stranger
  "offer X to N [, ...] if|to|for|in_exchange|in_return|as ...": give X to N if other stranger
  "offer|trade|swap|exchange|give|barter X [in_exchange|in_return] for Y": give X
  "can|could|may $i [please] have|borrow|keep X": ask creature for X if listener / take X
  "heal|patch [up] X [up]": stabilize X if feature / cast heal on X if possible / stabilize X if dying / cast heal on X / stabilize X
  "blast|zap|hit|burn|strike|attack|bless|heal X with Y": cast Y on X

  # Tricks
  "attack|hit|strike|crack|rap|bash|club|whack|smack|clout|tap|knock X on|over|across|with ... pommel|hilt|flat|butt ...": subdue X if unaware / attack X if enemy
  "swing|sweep|hook|whip|throw|loop X at|around|round|behind Y ankle|ankles|leg|legs|knees|shins [& ...]": trip Y
  "in my|a|an ... voice|growl|accent|whisper|tone|rasp [,] $i V": V
  "slit|cut|slash|slice|open X throat|throats|neck ...": attack X
  "run X through ...": attack X if creature
  "swing|thrust|drive|plunge|stick|bring|slam|ram|jab|smash|bash|break|crack|bury|sink X [down] $onto Y": attack Y with X if creature
  "smash|bash|slam|hit|club|whack|crack|conk|clobber|brain X over|on the head|skull [with Y] ... knock ...": subdue X
  "hit|bash|club|whack|strike|smack|crack X ... to|& knock ... out|unconscious|senseless|cold ...": subdue X
  "throw|kick|fling|toss|blow|flick|hurl|splash|scatter|rub X in|into|at Y $face": blind Y with X
  "shine|flash|thrust|shove|wave|stick X in|into|at Y $face": wave X at Y if other beast / blind Y with X
  "pull|yank|whip|jerk|tug N [out] from under|beneath ...": trip them with N if fighting
  "kick|sweep|knock|take|pull|hook|cut [out] X legs|feet|ankles|leg|ankle|knees|knee [out] ...": trip X
  "knock|kick|strike|smack|wrest|wrench|snatch|grab|twist|take|bat|slap X weapon|weapons|sword|blade|spear|club|knife|axe|dagger|bow ...": steal from X if asleep / disarm X
  "knock|kick|strike|smack|wrest|wrench|snatch|bat|slap $the X from|out_of Y hand|hands|grip|grasp": disarm Y
  "knock|kick|shove|push|throw|slam|wrestle|tackle|bowl X down|over|flat|prone|to_the_ground|to_the_floor|off_its_feet|off_his_feet|off_balance ...": trip X if creature
  "kick|knock|bash|barge|ram|shoulder|drive|force|slam|charge|tackle|bull_rush|back|herd X [back|backwards] into|off|over|onto|against|down|toward|towards|through Y": push X into Y if creature
  "keep|carry_on|go_on hacking|slashing|hitting|swinging|stabbing|bashing|hammering|pounding|whaling [away] [at|on] X": attack X if enemy
  "mace|club|spear|axe|knife|cudgel|skewer X": attack X if enemy
  "shield_bash|bash|ram|slam|barge [into] X with [$my] shield": push X
  "hold|put|press|lay|set X to|at|against Y throat|neck ... [& ...] [& ...]": intimidate Y awake
  "take|slide|ease|move|lift|slip|remove|pull|kick|hide|steal|pinch ... weapon|weapons|sword|swords|blade|spear|spears|club|knife|axe|bow ... away|reach|him|them|aside ... [& hide|put|throw|toss|kick ...]": disarm him if armed
  "wake N with ... throat|neck ...": intimidate N awake
  "pin|hold X down|still ...": grapple X
  "tie|bind|truss|gag|hogtie [up] X [up] [& gag|bind|tie ...]": tie X if creature
  "cut|slash|sever|slice|chop|untie|release|loosen [through] [$the] rope|ropes|chain|chains|cord|line|lashings|cords|strap|straps ... holding|supporting|of|on|under|suspending|securing [up] X": topple X
  "bring|drop|send|collapse X [crashing] [down] $onto Y": topple X onto Y if scenery
  "hold|keep|fend|ward|drive|scare|frighten|force|beat X back|off|away|at_bay with|using Y": wave Y at X
  "wave|brandish|thrust|swing|shake|hold|raise|sweep|shove ... $fire ... at|toward|towards|between|in_front_of X": wave torch at X
  "throw|toss|fling|lob|chuck|skip|drop|flick [$the] [small|loose|little] stone|rock|stones|rocks|something Y": throw stone Y / throw rock Y / throw pebble Y
  "make|cause|create [$the] [loud|small|little] noise|sound|racket|din|commotion ...": distract if watched / shout
  "imitate|mimic ...": distract if watched / shout
  "pretend|claim to be dead|dying|hurt|wounded ...": feign
  "pretend|claim|pose to_be|that|as|$i ...": lie if listener / disguise
  "dress|pass [myself] [up|off] as ...": disguise myself
  "put|throw|raise|hold [up] $my hands [up] ...": surrender if fighting
  "throw|lay|put down $my weapon|weapons|arms ...": surrender if fighting
  "give up": surrender if fighting
  "set [up] [an] ambush ...": ambush
  "wait|lie|hide|stand ... ambush ...": ambush
  "set|rig|lay|string|make [up] [$the] tripwire|trip_wire|tripline|trip_line|trap|snare ... across|at|in|by|over|on X": put rope across X / make tripwire
  "set|rig|lay|string [up] [$the] tripwire|trip_wire|tripline|trip_line|trap|snare ...": make tripwire
  "stretch|string|run|tie|rig|lay X ... across Y": put X across Y
  "hold|block|guard|defend [$the] door|doorway|line|passage|entrance|stairs|arch|archway|gap ...": hold door
  "raise|ready|hold_up|put_up|get_behind|brace|brace_behind|hide_behind [$the] shield ...": stand firm if fighting / wield shield
  "brace|defend|protect myself|ourselves ...": stand firm if fighting / wait
  "brace for|against ...": stand firm if fighting / wait
  "tell [N] the truth ...": persuade N / persuade
  "stand|hold $my ground ...": stand firm if fighting / wait
  "take|find|get|dive|duck [for] cover|shelter behind|under|in X": hide behind X
  "duck under X": go X if landmark / hide behind X if watched / avoid X
  "duck|crouch|dive|get|crawl|squeeze|slip|climb [down] behind|under|beneath|inside X": hide behind X if scenery
  "hang|stay|keep|hold back": everyone , hang back if company / withdraw
  "focus|concentrate|gang|pile|team [fire|attacks|up] on X": gang up X / attack
  "stay|keep|fight|remain ... defensive|defensively|guard ...": stand firm if fighting / wait
  "keep|stay|be [$the] quiet|silent|voices|voice|noise|still|low|down ...": hide
  "step|stand|get|move|jump|put_myself in_front_of|between X [and ...]": protect X if ally
  "confront|accuse|challenge|tax N about|with|of|over X": ask N about X if stranger
  "help N into|with|on_with|off_with X": tell N about X if stranger
  "keep [on] V": V
  "help you": ok if listener

  "protect|shield|guard|defend X": protect X if ally
  "back|fall_back|retreat|withdraw|step_back [up] into|to [$the] corner|wall ...": withdraw if fighting
  "back out|in|up|down on|onto|to|into X": flee if fighting / go to X
  "back up|down|out_through|out_of|through X": flee to X if fighting / go X
