# The words of the rules reference, by chapter and rule id. After a change: uv run python -m tests.narration.rules_page
#
# A passage is keyed by its source: nights, gorgana, assumed or ours. It may have an `if` or `unless`, which names a
# yes-or-no number, a rule that can be switched off, or an item. {name} is a number of the ruleset, shown plain or as
# `:time` or `:money`. `tables` are drawn from the ruleset by rules_tables.py.
Checks:
  check:
    line: d20 + an attribute's bonus against a target
    aliases: [checks, difficulty, dc, target, advantage, disadvantage]
    tables: [targets]
    text:
      - nights: Roll a d20 and add the bonus of the attribute that fits. Str bashes, lifts, swims, climbs and fights hand to hand. Dex sneaks, vaults, disarms and dodges. Wis notices things, holds firm and knows religion. Int knows lore, mechanisms and monsters. Con bears wounds and hunger. Cha charms, leads and lies.
      - gorgana: Tasks come in five grades, from easy to extreme. The default targets are these house rules', and those of the `nights` ruleset follow Dungeon Nights.
      - assumed: A total that equals the target succeeds. With advantage you roll two d20 and keep the better, with disadvantage the worse, and with both just one.
      - ours: An adventure may name a target by word or by number. Medium is another word for normal, and ridiculous for extreme.
  roll-off:
    line: a check against a creature, where both sides roll
    aliases: [contest, opposed]
    text:
      - nights: When a creature resists you, each side rolls a d20 and adds its bonus. The higher total has its way.
      - ours: A tie goes against the one who began it.
  save:
    line: d20 + bonus against your class's save target
    aliases: [saving throw]
    text:
      - nights: To escape harm, roll a d20 and add the attribute's bonus. You are safe if that reaches your class's save target. A monster adds its HD instead, and has a target of its own.
  take-10:
    line: skip the roll, and count it as 10
    aliases: [carefully]
    text:
      - gorgana: When nothing threatens or distracts you, you may count the d20 as 10. Add `carefully` or `take 10` to the command.
      - ours: That goes for a check that an adventure asks for, and for creeping past the sleeping or the distracted. A roll-off, an attack and a save are always rolled.
  take-20:
    line: spend the time, and count the roll as 20
    aliases: [thoroughly]
    text:
      - gorgana: When you are undisturbed and a slip would cost nothing, you may count the d20 as 20. So not on a climb, at a trap or when sneaking. It takes as long as 10 tries, and one more for each point that the roll would have needed over 10, up to 20 tries. Add `thoroughly` or `take 20` to the command.
      - ours: If there is nothing to find, or not even a 20 would do, all 20 tries are spent.
  stunt:
    line: a ruling on whatever else you try
    aliases: [rulings, improvise, improvising, tricks, scenery, makeshift]
    off: What neither the adventure nor another rule answers comes to nothing, and scenery stays where it is.
    tables: [stunts]
    text:
      - ours: When neither the adventure nor another rule answers what you try, a ruling does, going by what the things at hand are like. Loose scenery can be picked up, and is worth nothing. Wood burns, and furniture topples. Whatever a puzzle depends on stays as it is.
      - ours: A risky try is a check, a roll-off or an attack, with the better attribute where there is a choice. In a fight it uses your action, and a failure may leave you off balance.
      - ours: A check or a roll-off has advantage if you do it together, if its victim is held, or if you lay hands on the unaware. It has disadvantage on anyone who has seen that trick. A creature whose HD are {mighty_by} or more above your level cannot be knocked out or tied up.

Characters:
  attributes:
    line: six scores, and the bonus each gives
    aliases: [scores, stats, bonus, abilities, str, dex, wis, int, con, cha, strength, dexterity, wisdom, intelligence, constitution, charisma]
    tables: [bonuses]
    text:
      - nights: Str, Dex, Wis, Int, Con and Cha are rolled on {attribute_dice} each. Rolls use the score's bonus.
      - ours: The printed table skips 7, which we put with the low scores. No score goes under 3 or over 20.
  creation:
    line: making a hero
    aliases: [hero, character, tags]
    text:
      - nights: Roll the six scores, then pick a culture, a race and a class. Your HP are a roll of the class's hit die plus your Con bonus, your AC is 10 plus your Dex bonus, and you have {starting_gold} gp to spend. Tags describe you, and change no roll.
      - ours: Nobody starts with less than 1 HP.
      - ours: Under this ruleset everyone has {extra_hp} HP more.
        if: extra_hp
  culture:
    line: where you grew up, and its gifts
    aliases: [gifts, darkvision]
    tables: [cultures]
    text:
      - nights: A culture raises one score by 1 and lowers another by 1, each your choice of two, and gives its gifts.
      - ours: Any race may belong to any culture. Whoever can smell poison has one chance at each poisoned thing, when it first comes into view.
  race:
    line: your move, and +1 to a score
    tables: [races]
    text:
      - nights: A race sets how many feet you move in a turn, and raises one score by 1.
  class:
    line: hit die, save target and a special
    aliases: [rage]
    tables: [classes]
    text:
      - nights: A class gives a hit die, a special, and a save target that falls by 1 with each new level up to the level shown. A barbarian's rage lasts {rage_time:time}.
      - ours: Flying into a rage does not use up your turn.
  level:
    line: what a new level brings
    aliases: [level up, levelling]
    text:
      - nights: On gaining a level, roll your hit die and add it to your HP, without the Con bonus. Your save target falls. Then roll a d20 against each score, and raise the score by 1 if the die shows less. There is no level after {last_level}.
  xp:
    line: earning and spending experience
    aliases: [experience, treasure]
    text:
      - ours: You earn 1 XP for each {xp_treasure:money} of treasure that you bring home, and 1 for each HD of the creatures that you slay, rout, talk round or slip past. An adventure may award more. Nothing counts twice, and wandering monsters and sales count for nothing. XP is not shared out, so each survivor has all of it. Treasure that you sell on the spot counts as the coins you bring home for it.
      - ours: The next level costs {xp_per_level} XP times your present level, and that XP is used up. In a campaign you level up at the Colony.

Gear:
  slots:
    line: how much you can carry
    aliases: [encumbrance, backpack, load, carrying]
    text:
      - assumed: You have as many slots as your Str score, and never fewer than {least_slots}.
      - gorgana: A backpack takes no slot while it is worn. It holds {pack_slots} slots of gear, and one in every {pack_free_every} of those is free.
      - ours: Whatever you do not wear or hold goes in the pack by itself, and what does not fit there counts in full. You wear one pack, and a spare is just gear. You cannot pick up more than you have slots for.
  coins:
    line: money, pouches and loose change
    aliases: [money, gold, pouch, gp]
    text:
      - assumed: A gold piece (gp) is worth 10 silver (sp), or 100 copper (cp).
      - gorgana: A pouch holds {coins_per_slot} coins. Your first takes no slot, and each further pouch takes one. Coins that fit in no pouch take a slot for every {coins_per_slot} or part, and can work their way out of a backpack unnoticed.
      - ours: Each time you flee, and on each day of travel, there is a secret {coins_lost_chance} chance to lose {coins_lost} loose coins. The first pouch is always with you, so it is never listed or sold.
  gear:
    line: what the shop sells, and what it is for
    aliases: [equipment, items, shop, prices, shopping]
    tables: [gear]
    text:
      - gorgana: The prices and slots of the basic gear, and the crawling kit.
      - ours: What each piece does, and the furs and the potion. Thrown oil burns for {oil_damage}. A shop pays {sale_percent}% of the price for gear, rounded down, and the whole value for treasure.
  armor:
    line: AC, shields and mithral
    aliases: [ac, armor class, shield, mithral]
    tables: [armor]
    text:
      - gorgana: Noisy armor gives disadvantage on stealth, and metal hampers a swimmer or sinks them. A shield takes a hand, and guards your front and one side. Metal armor made in mithral costs {mithral_times} times as much, takes a slot less, and has none of those drawbacks.
        if: medium armor
      - nights: Armor adds to an AC of 10 plus your Dex bonus, and the heavier kinds limit how much of that bonus counts.
        unless: medium armor
      - ours: A shield counts against the first {shield_covers} attackers of a round, and against none in an ambush.
  weapons:
    line: damage, reach and properties
    aliases: [finesse, thrown, versatile, two-handed, loading, superior, hands]
    tables: [weapons]
    text:
      - gorgana: A close weapon strikes in melee, and one with a longer range is thrown or shot. Finesse lets you strike with Dex. Thrown lets you throw with Str. Versatile steps the melee damage up a die when you use both hands. Two-handed leaves no hand for a shield or a light. Loading spends your move on reloading.
        unless: thrown_by_dex
      - nights: You strike with Str, and throw or shoot with Dex.
        if: thrown_by_dex
      - nights: A superior weapon of any kind costs {superior_price:money}, and has +1 to hit.
      - ours: Where you have a choice of attribute, the better is used. A fist does {unarmed_damage} damage.
  ammo:
    line: running out, breaking and repairing
    aliases: [ammunition, repair]
    text:
      - gorgana: Ammunition comes in lots, and nobody counts the shots. The lot in use is empty each time that you get back to the Colony. A natural 1 may finish the lot early or break the weapon, which its repair kit mends.
        unless: counted_ammo
      - nights: Each shot uses up one bullet, bolt or arrow.
        if: counted_ammo
      - ours: Each bow, crossbow or sling that you carry has a lot in use, if you have one for it, whether or not you shot. Spare lots are kept.
        unless: counted_ammo
      - ours: After a natural 1, a d6 empties the lot on 1 or 2, and breaks the weapon on 3. Mending takes {repair_time:time} and the whole kit.
        if: criticals

Exploring:
  time:
    line: the clock, and what things take
    aliases: [round, clock]
    text:
      - nights: A round lasts 6 seconds.
      - gorgana: Ten rounds make a minute.
      - ours: Going from room to room takes {exit_time:time} unless the adventure says otherwise, and a simple act takes a round. Looking, examining, questions, the map and the inventory are free. So is a command that is refused or not understood.
  light:
    line: torches, lanterns and the dark
    aliases: [darkness]
    tables: [lights]
    text:
      - assumed: Anyone who cannot see in the dark has disadvantage there, on attacks and on checks that need eyes.
      - ours: A light fills a hand, and is lit from flint and steel or from another flame. Put out, it keeps the time it has left. Put down, or into something that stands open, it goes on lighting that room. You are warned 10 minutes and 1 minute before it dies, and if that leaves you in the dark, a long task breaks off.
      - ours: In the dark you cannot search, read or make out what is in a room. You can still light a torch, feel your way to any exit that is not hidden, and grope for what the party itself has dropped. Monsters need no light.
  dark:
    line: why the light's bearer is a target
    aliases: [bearer, unseen]
    off: Foes pay no heed to who has the light, and gain nothing from the dark but your disadvantage.
    text:
      - ours: In a room with no light of its own, a foe that has the choice goes for a light's bearer half the time, before it picks at random. Some make for the flame itself. Where no light falls, monsters have advantage in melee on anyone who cannot see them.
  search:
    line: finding what is hidden, and how long it takes
    aliases: [searching, examine, secret doors]
    text:
      - gorgana: A search is a Wis or Int check that takes {search_time:time}, and a round less for each point that the die shows over 11. Taking 10 takes the whole time, and taking 20 from 10 to 20 times as long. When several people search, the worst result stands. Where they cannot all get at it, their times add up instead.
      - ours: You search with the better attribute unless you name one. A search covers one feature, or else the room with its secret exits and traps, and you may try again. Missing something reads just like there being nothing. `search together` covers the room and all its features at once, at the slowest pace and on the worst total. Together on one feature, the best total counts. `examine` is only a look, and is free.
  knowledge:
    line: finding without a roll, when you know where
    aliases: [signs, knowing]
    off: Only a search finds a secret, whatever signs there are, and explore does not stop at them.
    text:
      - ours: The search roll is for when you do not know where to look. Some secrets have a sign in plain view, and people may tell you of others. Search the sign or the place that you were told of, or do the obvious thing there, and you find it with no roll.
      - ours: Examining a trap's sign is enough, and `explore` stops short of one. A trap that you are told of counts as found. A captive tells you of those nearby.
  landmarks:
    line: naming an exit by what lies that way
    aliases: [landmark]
    off: An exit answers only to its direction and its own names.
    text:
      - ours: Where a room's description says that a path, a stair or a building lies some way, going to it takes that exit. It must point to just one exit, and one that you know of.
  stealth:
    line: sneaking past, lurking and picking pockets
    aliases: [sneak, sneaking, steal, ambush]
    text:
      - nights: Sneaking is a roll-off of your Dex against the guard's Wis.
      - gorgana: Against a guard who is paying no attention, it is easy.
      - ours: Walking in on the sleeping or the distracted makes that easy check for you unless you go `openly`, and `sneak` tries the roll-off against the alert. The party's clumsiest rolls against the sharpest guard, with disadvantage for bringing a light into a dark room. You stay unnoticed until you leave, make a noise or attack, and an attack then has a free round. Picking up what lies loose is safe. Lurkers stalk you by the same roll-off, and it gives you one try at a pocket, with advantage if its owner is paying no attention. Being caught at that starts a fight, except at the Colony, whose people you cannot attack or threaten either.
  obstacles:
    line: doors, locks, traps, climbs and swims
    aliases: [doors, locks, traps, climb, climbing, swim, swimming, listen]
    text:
      - nights: Each is a check. Str forces a door, climbs and swims. Dex picks a lock, disarms a trap and leaps. Int recalls lore.
      - ours: Each try at a lock or a trap takes {lock_time:time}. Forcing makes a noise, and listening at a door is a Wis check. Only the leader rolls for a climb, a swim or a leap, and the rest follow. A fall does {fall_damage} damage unless the adventure says otherwise.
      - ours: A trap springs once. One in a room catches the first to walk in, unless you found it from next door by searching or with a pole. A save avoids it, or halves the harm of some. Doors and features can be trapped as well, and missing a disarming by 5 or more sets it off.
  wandering:
    line: what turns up while you linger
    aliases: [wandering monsters, encounters]
    text:
      - ours: In an adventure that has wanderers, there is a {wandering_chance} chance of meeting one every {wandering_every:time}, and after any loud noise. In the dark it is {wandering_dark_chance}, except while you rest. While you rest behind a spiked door, the roll comes only every {wandering_barricaded:time}. If every way is spiked, whatever comes has forced one.
  reaction:
    line: how strangers take to you, and talking them round
    aliases: [persuade, lie, intimidate, bribe, attitude, talk]
    tables: [reactions]
    text:
      - assumed: If the adventure does not say how a creature feels about you, 2d6 plus your Cha bonus does.
      - nights: To persuade, lie or intimidate is a roll-off.
      - ours: It is your Cha against their Wis. A bribe of {bribe_per_hd:money} for each HD in the group adds {bribe_bonus}.
      - ours: Each approach can be tried once on a group, at +2 if they are curious and +4 if friendly. Treasure or food will do for coin. A smaller or larger bribe helps in proportion, up to double, and is paid only if it works. A threat that works routs them. One that fails starts a fight, and so does any failure with the suspicious, except for a civil speech in your own words.
  wariness:
    line: what the suspicious do about you
    aliases: [suspicious, toll]
    off: The suspicious only watch, until you take their things or fail to talk them round.
    text:
      - ours: On a {wariness_chance} chance, suspicious creatures take a stand when they see you, unless the adventure says how they treat strangers. They challenge you, which gives you advantage to persuade or lie; demand a toll, which always works if it is paid; bar the way; send for friends; or follow, and fall on you when you are fighting or asleep.
      - ours: You can always go back. Press on and you are warned, and the second time attacked. Those in your way wait for {patience:time}, give a last warning, and attack after half as long again.
  alarm:
    line: noise, runners, the routed and the neighbours
    aliases: [noise, reinforcements, prowlers]
    off: Placed monsters keep to their rooms, and the routed never come back.
    text:
      - ours: A loud noise, and every {din_every:time} of a fight, is heard through any open way of {earshot:time} or less. Each band there heeds it on a {alarm_chance} chance. Sleepers wake, those that can talk warn their own neighbours, and those that were already alert arrive in {help_time:time}. You hear them coming. Help that a runner fetches takes twice as long.
      - ours: One that was routed has a {rally_chance} chance to recover its nerve after {rally_time:time}. It comes back with friends if it can find any, and otherwise lies in wait.
      - ours: If you stay put for an hour or more, each band that is awake next door, and is hostile or has yet to make up its mind, has a {prowl_chance} chance to come looking. A shut door is no bar, but a locked or spiked one is. Only those that you have already met will enter a safe room. A creature that a puzzle depends on is not drawn off by noise.
  bait:
    line: distracting a beast with food
    aliases: [feeding, food]
    off: Food always wins a beast over, for good.
    text:
      - ours: Throwing or giving food to a hostile beast is a roll-off of your Wis against its Wis, plus 1 for each HD after the first. You have disadvantage if it has been fed before. Win, and its pack forgets you for {bait_time:time}. The food is gone either way.
  rest:
    line: sleeping, eating and healing
    aliases: [sleep, camp, healing]
    text:
      - assumed: "{rest_time:time} of rest and a ration bring back all your HP."
      - ours: A rest also starts a new day for spells and prayers, but only once in 24 hours. If it is broken, you can take it up again in the same room. With flint and steel at hand, you put your lights out to sleep and light them on waking.
  hardship:
    line: hunger, thirst and cold
    aliases: [hunger, thirst, cold, starvation]
    text:
      - ours: Each day without food, each day without water and each hour of extreme cold without furs calls for a Con save. Failing it does {hardship_damage} damage. You eat by yourself while there are rations. Water runs short only on a desert journey.
  journey:
    line: the way to a dungeon and back
    aliases: [travel, expedition, colony, campaign]
    text:
      - ours: A site lies some days from the Colony, and everyone eats a ration a day, which also makes each night a rest. The desert takes a flask of water a day as well, and a day over ice counts as one hour of extreme cold. In forest or on water you lose a day, unless someone's culture finds the way. A boat costs its fare unless one of you can sail it. A site that you retreat from waits as you left it.

Combat:
  initiative:
    line: who acts before the foes
    aliases: [combat, fighting]
    text:
      - nights: Everyone in the party rolls a d6. Those who roll {initiative_target} or more act before the foes, and the others after them.
      - ours: The order holds for the whole fight. If you attack foes who have not noticed you, the party has a free round first. So does a lurker that you failed to spot, or a thing whose disguise fooled you.
  turn:
    line: a move and an action
    aliases: [action, move]
    text:
      - nights: On your turn you move, and you attack or cast. Anything else that takes about 3 seconds can stand in for either half.
      - ours: You cannot attack with both halves. All the blows listed for a monster are one attack. Drawing a weapon, reloading, taking cover and backing off each use your move, or your action if you have moved already. The move may come after the attack, as in `attack and step back`. If your target falls before your turn, you strike the nearest foe instead.
  range:
    line: close, near and far
    aliases: [distance, close, near, far]
    text:
      - assumed: Close is within 5 ft, near is within 30 ft, and far is as far as you can see.
      - ours: A fight is laid out along one line, and foes start near unless the room says otherwise. Attacking moves you up first, and if you still cannot reach, you spend the attack on moving again. You shoot at disadvantage while a foe is close.
  ranks:
    line: front and rear, doorways, and orders that cost no turn
    aliases: [marching order, front, rear, doorway, orders, surrounded, guard]
    off: Everyone stands together, and anyone can be reached.
    text:
      - ours: The party has a front rank and a rear, 10 ft behind it. Magic users, archers and those told to hang back go in the rear unless you say otherwise, and `fight` never walks them into melee. The first in the marching order meets any trap. Some foes keep to a rear of their own.
      - ours: No blow can reach the rear while the front holds, though shots and spells can. In the open, each in front holds off {front_holds} foes. Any more can go round, as fliers always can, and have advantage on someone whom that many have already attacked this round.
      - ours: In a doorway or a narrow place only {abreast} on each side can fight, and nothing gets past. Falling back to the doorway takes everyone's move, and a roll-off as for fleeing if any foe is close. Open ground has no doorway.
      - ours: Holding the door, changing rank or places, naming one foe for all and guarding someone cost no turn. Two who change places use their moves. An order that is too far off to do in one turn stands for the next. A guard steps in front of any blow at their ward, who in a narrow place is put behind. Whoever strikes first at foes who have not noticed the party has crept up already, and has advantage.
  intent:
    line: what a foe means to do next turn, and its answers
    aliases: [ploys, ploy, brace, bracing, warnings, telegraph]
    off: Foes have no ploys, and strike and cast without warning. Bracing is only waiting.
    tables: [ploys]
    text:
      - ours: A ploy, a spell or a breath is shown a turn ahead, with what answers it. At most {most_ploys} ploys are afoot at once, and no foe tries two running. Foes who start a fight spend the time before your first command in getting ready, unless it is an ambush.
      - ours: Unanswered, a ploy's attack has advantage, and often more dice or some further harm. Answered, it is a plain attack, and in melee leaves the foe wide open, with -4 AC until its next turn. A spell or a breath passes over whoever has its answer.
      - ours: To brace takes your action, and attacks on you have disadvantage until the foes have acted. A companion who is told to brace, step back or take cover does it at once, in place of their next turn. A wound spoils some ploys, and any is spoilt by a stunt that floors, holds, blinds, disarms or unbalances the foe. A spell that is spoilt is spent.
  knacks:
    line: what each class does best in a fight
    aliases: [knack, riposte, fury, shelter, flank, disrupt]
    off: A class has only its printed special.
    text:
      - ours: With riposte, as a warrior has, you strike back with advantage at the first foe to miss you in melee while you are braced. With fury, a barbarian's, any wound that you give in a rage spoils a ploy. With shelter, a cleric's, your brace and your shield answer a ploy for the whole party.
      - ours: With flank, a thief's, you slip past a front rank in the open, and have advantage on a foe whose ploy is not aimed at you. With disrupt, a magic user's, any spell that you cast at a foe spoils its ploy.
  attack:
    line: d20 + bonus against AC
    aliases: [damage, criticals, critical, cover, hit]
    text:
      - nights: Roll a d20, and add Str in melee or Dex at range. Reaching the target's AC does the weapon's damage, with no attribute added. Cover is worth {cover_ac} AC.
      - ours: Cover lasts until you move, and foes who shoot start behind any that the room has. You gather up thrown weapons after a fight that you win.
      - assumed: A natural 20 always hits, and rolls twice the damage dice. A natural 1 always misses, and is a critical failure.
        if: criticals
      - ours: The extra dice of a rage or a vorpal weapon are doubled too.
        if: criticals
      - ours: This ruleset has no criticals, so a natural 20 or 1 is just a number.
        unless: criticals
  flee:
    line: running away
    aliases: [retreat, fleeing, run]
    text:
      - ours: Running away always works, but it is a Dex roll-off. If you lose, each foe who is close gets one attack at your backs, and all of them do if you run onward past them. Those that hunt will then follow, if they are as fast as your slowest. The wounds you gave them are still there when you return.
  morale:
    line: losing your nerve when hurt
    aliases: [demoralized, leader]
    text:
      - gorgana: Whoever is brought down to half their HP makes a Wis check against {morale_target}. On a failure a monster runs, and one of the party is demoralized, with -2 on what they do. Under a quarter of their HP, they check every round against {morale_target}.
      - gorgana: In a group of three or more with a leader, the check at half HP is against {morale_led_target} and may use the leader's Wis bonus. It goes back to {morale_target} when half the group is lost. The party is such a group if at least two follow the leader, and only the followers benefit.
      - ours: The check at half HP comes once in a fight. Being demoralized hurts attacks and checks, but not saves, morale or dying, and wears off after {morale_recovery:time} of safety. The fearless and the undead never check.
      - ours: A follower makes their own check if it has the better chance, and a leader who has fallen or fled helps nobody for the rest of that fight. A wound outside a fight calls for the check too.
      - ours: A monster that breaks drops what it carries and runs to the next room, away from you if it can. With no way out it gives up, and some give up rather than run past you. Its wounds heal in {rest_time:time}. It wants no second fight, unless it rallies.
  bands:
    line: a band is of one mind, and wavers without its leader
    aliases: [band, leaderless]
    off: Each group in a room makes up its own mind, and does not miss a leader.
    text:
      - ours: Those of one side in a room, if they have a leader or are of one kind, share one reaction, and all fight if one is attacked. Talking the leader round sways them all. When the leader falls or runs, the rest have -2 to attacks for {morale_recovery:time}, and you have advantage in swaying them.
  reins:
    line: you stay in charge while the hero is down
    aliases: [stand-in, last one standing]
    off: While the hero is down you can only wait, and nothing stops for the dying.
    text:
      - ours: While the hero cannot act, your commands go to the first companion who can. If you pick a fight and the foes are quicker, you may think again when they have shown a ploy or badly hurt someone. While anyone is dying, time passes one round to a command. If the others have fallen since your last command, the last one standing comes to no harm from foes or wounds until you have given another.
  dying:
    line: at 0 HP, a secret timer runs
    aliases: [death, dazed, unconscious]
    off: A character who reaches 0 HP is dead.
    text:
      - assumed: At 0 HP or less you fall unconscious, and a timer counts down the rounds until you die.
      - gorgana: The timer is a secret roll of {dying_timer}, and at least 1. On each turn, a Cha check against {dying_target} plus the HP you are below zero wakes you at 1 HP, even once you are stable. You are then dazed, with -2 on physical actions until you have rested for {dazed_rest:time}. Going further below zero than your Con score kills you outright.
      - ours: You check first, and then the timer runs. Foes ignore the fallen. Once stable you come round after {stable_time:time}, dazed and at 1 HP. Healing stops the timer and counts up from below zero, and if it gets you to 1 HP you wake with a clear head. A fresh wound starts a stable character's timer again. The dead leave their gear where they fall. A monster simply dies at 0.
  stabilize:
    line: first aid for the dying
    aliases: [stabilise, first aid, stable]
    text:
      - gorgana: Get close to someone who is dying, and make an Int check against {stabilize_target} plus the HP they are below zero. On a success their timer stops. They gain no HP, and do not wake.
      - ours: Outside a fight your companions try every round without being told, and use a healing prayer first. With no foe near you may take 10, but never 20.
  companions:
    line: those who come with you
    aliases: [party, hirelings, recruits, followers]
    text:
      - ours: Up to {most_companions} may come with you. Every rule treats them as it treats you. They follow your lead and their standing orders, and if you die you can go on as one of them. A recruit has no money, will not let you sell their own gear, and takes it back when you part. If you hire them again, they are as they left.
      - ours: The standing orders are fight, guard, hang back and save spells. Left to fight, each keeps to their rank, with a blade in front and with shots and spells from the rear. An order to do something in a fight waits for that companion's turn. The one with the best Int sees to the dying while the others fight.

Magic:
  casting:
    line: preparing and casting spells and prayers
    aliases: [magic, spells, prayers, prepare, cast]
    tables: [prayers, spells]
    text:
      - nights: You prepare spells or prayers at the start of the day. Each fills as many slots as its level, and none may be of a higher level than you are.
      - ours: A run begins with the day's choice still open, until you cast or leave the first room. You may prepare the same one more than once. Casting needs no roll, and spends it. A penalty never takes an amount below 0, and you are told when that makes a spell useless. Anyone who lived can be raised for {raise_within:time}, from beside the body, and comes back with at least 1 HP. The party's dead lie where they fell until you leave the site, and are then carried home. A vorpal edge is the weapon's, whoever wields it.
      - ours: A spell for several creatures takes the one you name and then its nearest fellows, and never the other side. Anyone with light can read a scroll. Teleport carries the whole party, and a flyer ferries it over a climb, a swim or a leap. Nobody can be raised into a full party.
      - ours: In a fight, an illusion wastes the turn of each foe who fails a Wis save. At other times it distracts guards. Cast at an exit, it distracts those beyond, keeps wanderers out and covers your flight that way.
  focus:
    line: holding a spell from round to round
    aliases: [concentration]
    off: A spell that would need focus simply runs for its time.
    text:
      - gorgana: You can hold one focus spell at a time, and you check at the start of each turn. A success keeps it for another round, and a critical success keeps it with no further checks. A failure ends it, though you can still cast it. A critical failure ends it, and you cannot.
      - assumed: The check is a d20 plus Int for a spell or Wis for a prayer, against {focus_target} plus its level.
      - ours: The criticals are a natural 20 and a natural 1, and a spell lost that way is back the next day. You check every round, fighting or not, and cannot take 10 or 20. After a plain failure, casting it again needs the same check, and is spent if that fails. Resting or falling unconscious ends focus.
      - ours: Vigil and veil are our own, and last while they are held. From a scroll, or with this rule off, they last 10 rounds. A spell that you hold on leaving a room still helps you sneak into the next.

Monsters:
  monsters:
    line: hit dice, and the bestiary
    aliases: [bestiary, hd, hit dice]
    tables: [monsters]
    text:
      - nights: A monster has a d{monster_hit_die} of HP for each hit die (HD). The goblin, the orc, the troll and the dragon are the printed ones.
      - ours: All the others. Unless its entry says otherwise, a monster saves on 18 less its HD, has no Wis bonus, and has half its HD, rounded down, as every other bonus.
      - ours: A monster goes for one of the nearest who still stand. A pack shares one victim, and a band takes its leader's. It uses a power such as breath on about half its turns, and never on two together. Resistance halves damage and weakness doubles it. Where a save is against its score, that is 10 plus twice its bonus.
      - ours: The party's keenest has one secret Wis check to see through a disguise. If that fails, the thing strikes when you linger or walk past it.
