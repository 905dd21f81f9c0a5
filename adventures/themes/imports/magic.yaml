# What a map's marvels and magic items do. Each is chosen by the first entry that has one of the map's words.

# How a marvel lets a player know. $legend is in the map's words.
legends:
  - 'An earlier visitor has chalked beside it: "$Legend."'
  - 'A brass label, much thumbed, says: "$Legend."'
  - 'A page torn from somebody''s notes is wedged under it: "$Legend."'
  - 'Small letters run along the foot: "$Legend."'
causes:
  - {words: looked views, verbs: "look in, touch, use"}
  - {words: struck, verbs: "attack, knock, ring, break, use"}
  - {words: lever, verbs: "pull, push, turn, use"}
  - {words: coin dropped sacrifice sacrifices, verbs: "put, give, pray, throw, use"}
  - {words: solved, verbs: "use, touch, turn, push, play"}
  - {words: drunk drinks, verbs: "drink, taste"}
  - {words: prayer, verbs: "pray, touch"}
  - {words: sat sits, verbs: "sit, use"}
  - {words: answers speaks, verbs: "ask, talk, touch"}
  - {words: knob, verbs: "touch, turn, open, pull, push, use"}
  - {verbs: "touch, rub, use"}
spent: "It has gone quiet, and stays so."
wonders:
  - {words: heals restores cures, do: {once: true, say: Warmth runs up your arm and into your hurts., heal: $harm}}
  - {words: alarm, do: {say: "A bell jangles, a long way off and on and on.", noise: true}}
  - {words: wails screams, do: {say: It wails like a cat in a well., noise: true}}
  - {words: sleep, do: {once: true, say: "You wake with a stiff neck, a shorter torch and a whole night's strength.", time: 15 minutes, heal: $harm}}
  - {words: stone, do: {once: true, say: "Grey creeps up your arm and over you. You can still move, slowly, and you doubt that much could cut you.", do: [{grant: {condition: slowed, for: 20 minutes}}, {grant: {condition: shielded, for: 20 minutes}}]}}
  - {words: smaller shrinks, do: {once: true, say: The room doubles in size. Your arms are no stronger than a child's and your feet make no sound., do: [{grant: {condition: weakened, for: 20 minutes}}, {grant: {condition: veiled, for: 20 minutes}}]}}
  - {words: larger bigger grows damage, do: {once: true, say: Your knuckles swell and your temper with them., grant: {condition: raging, for: 20 minutes}}}
  - {words: hallucinate, do: {once: true, say: "The walls breathe, and then go clear as glass. You see that $rumour_2_fact.", clue: $Rumour_2_fact., know: $rumour_2_spot, grant: {condition: dazed, for: 10 minutes, save: wis}}}
  - {words: forget, do: {once: true, say: "Your name goes out like a candle. While nobody knows who you are, nobody thinks to look at you.", grant: {condition: veiled, for: 30 minutes}}}
  - {words: teleports, do: {say: The room turns inside out and puts you down somewhere brighter., move: $entrance}}
  - {words: lies falsehoods, do: {once: true, say: '"It is quite untrue," it says, with a liar''s earnestness, "that $rumour_1_fact."', clue: $Rumour_1_fact., know: $rumour_1_spot}}
  - {words: swears insults, do: {once: true, say: It calls you something that you will have to look up. You are angry enough to hit harder., grant: {condition: raging, for: 10 minutes}}}
  - {words: pleads, do: {once: true, say: '"Kill me," it says, without much hope. "No? Then listen, and think it over. $Rumour_1_fact."', clue: $Rumour_1_fact., know: $rumour_1_spot}}
  - {words: story, do: {once: true, say: 'It clears its throat. "$Story It may interest you that $rumour_2_fact."', clue: $Rumour_2_fact., know: $rumour_2_spot}}
  - {words: spirits answers riddles prophecies speaks, do: {once: true, say: 'A voice comes from a long way down. "$Rumour_3_fact," it says, and will say no more.', clue: $Rumour_3_fact., know: $rumour_3_spot}}
  - {words: death betrayal, do: {once: true, say: You watch it happen to you. It is a shock and an education., do: [{grant: {condition: frightened, for: 5 minutes, save: wis}}, {grant: {condition: invigorated, for: 1 hour}}]}}
  - {words: conjures ale food, do: {once: true, say: "It arrives out of the air, with a crust beside it.", give: ration}}
  - {words: summons, do: {once: true, say: Something with no edges takes its place at your shoulder and turns the next blows aside., grant: {condition: warded, for: 20 minutes}}}
  - {words: beauty youth grants, do: {once: true, say: You feel ten years younger and much admired., grant: {condition: blessed, for: 30 minutes}}}
spare wonders:
  - {do: {once: true, say: "It misfires with age, and leaves you shining like a lamp.", light: 20 minutes}}
  - {do: {once: true, say: "It starts to do that, slips a cog, and toughens your skin instead.", grant: {condition: shielded, for: 20 minutes}}}
  - {do: {once: true, say: "It has been too long. There is a bang, and a gem rolls out of the smoke.", noise: true, give: gem}}

# An item's name gives it a form. Weapons and armor are known by the gear that they are like, and the rest are wands.
forms:
  weapon: {is gear: true, item: {bonus: 1, hit: {damage: {dice: 1d2, type: $element}}, text: "It has +1 to hit, and its wounds $wound."}}
  armor: {is gear: true, item: {grants: $condition, text: "While it is worn, $gift."}}
  potion:
    words: potion elixir oil philter tincture water vial
    item: {aliases: bottle, drink: {grant: {condition: $condition, for: 1 hour}}, text: "For an hour after it is drunk, $gift."}
  scroll:
    words: scroll formula practice
    item: {spell: $spell, text: "Reading it casts $spell, once."}
  trinket:
    words: ring amulet necklace medallion pendant cloak mantle robe cape helm helmet hat headband tiara crown circlet belt boots gloves gauntlets bracers scarf mask chain
    item: {properties: worn, grants: $condition, text: "While it is worn, $gift."}
  wand:
    words: wand rod staff
    item: {spell: $spell, charges: 1d2 + 1, text: "It has a few castings of $spell left in it, for whoever uses it."}
# Its description gives it a power, which each form takes in its own way. With no word to go by, one that suits the level is picked.
powers:
  - {words: fire flame flames burning smoking fireball fireballs warm hot, levels: 3-10, element: fire, wound: smoke, spell: fireball, condition: kept warm, gift: no cold can reach you and you have +1 to saves}
  - {words: frost ice ice-cold cold freeze hold, levels: 4-10, element: cold, wound: freeze over, spell: freeze, condition: cool-headed, gift: you have +2 to saves}
  - {words: holy smiting undead sacred divine, levels: 2-10, element: holy, wound: shine, spell: blast undead, condition: cool-headed, gift: you have +2 to saves}
  - {words: health healing life cure, element: holy, wound: shine, spell: heal, condition: cool-headed, gift: you have +2 to saves}
  - {words: protection shield invulnerability heavy glyphs armor, element: blunt, wound: bruise to the bone, spell: barrier, condition: proof, gift: blows slide off you for +1 AC}
  - {words: invisibility translucent silence silent illusion image, element: magic, wound: make no sound, spell: veil, condition: hard to see, gift: you have +4 to sneak and steal}
  - {words: climbing sticky spider flying fly, levels: 5-10, element: acid, wound: hiss, spell: fly, condition: sure-fingered, gift: you have +6 to climb and +2 to pick locks}
  - {words: light lights glowing driftglobe secrets detect whispering intellect clairaudience, element: magic, wound: glow, spell: light, condition: sharp-eyed, gift: you have +4 to search}
  - {words: missile slaying strength growth bolt blast shocking vibrating humming cursed, element: magic, wound: spit sparks, spell: magic missile, condition: strong-armed, gift: your blows do 1 more damage}
gifts:
  kept warm: {saves: 1, tags: warm}
  cool-headed: {saves: 2}
  proof: {name: proof against blows, ac: 1}
  hard to see: {skills: {stealth: 4, steal: 4}}
  sure-fingered: {skills: {climb: 6, pick: 2}}
  sharp-eyed: {skills: {search: 4}}
  strong-armed: {damage: 1}
