# The tips that appear once when a rule first matters, and the help pages.
tips:
  darkness: 'In the dark you can''t search or read, and you fight badly. Type: light torch'
  light: Every exit, search and wait burns your light. Douse it in a lit room to save it; type time to see what is left.
  search: A failed search reads the same as an empty one. Try again, search carefully (a sure 10) or thoroughly (a sure 20, but slow). If something looks odd, name that spot, and you may need no roll.
  stealth: To creep in unseen, even past the alert, type sneak and a direction. A light or metal armor gives you away. Listen first, to know what is there.
  fight: 'Type attack for one round, or fight to play on until there is a decision. Orders cost no turn: hold the door, all on NAME, guard NAME. For the rest, type: help fighting'
  intent: 'That warning is what comes next turn, and in brackets is what answers it. Whoever it is aimed at can answer at once, as in: NAME, brace. Orders such as hold the door cost no turn.'
  alarm: A long fight or a loud noise brings the neighbours. Finish it, hold the door, or be gone.
  morale: Anyone at half HP checks morale. Monsters who fail it run, so you need not kill everything, and a band breaks sooner without its leader.
  stabilize: The dying have only a few rounds. Type stabilize and their name, or give them a potion. Companions will try by themselves.
  dying: 'You have a few rounds, and nobody knows how many. You may rally. Meanwhile your commands go to whoever stands, or you can wait.'
  dazed: 'The dazed are at -2 on physical actions until they have rested for an hour: rest 1 hour.'
  become: 'Their gear lies where they fell: take all. After the fight, become NAME picks another to lead. Or undo.'
  slots: Everything carried takes slots. Type i to see the load, and drop what you don't need.
  traps: 'Searching a room finds the traps just beyond its exits, and a pole springs them safely: prod north.'
  disarm: You will step round a floor trap that you have found. One on a door or a chest must be disarmed.
  take-10: Out of danger, add carefully to a climb or a swim to count the die as 10. Odds and a command shows your chance.
  take-20: You can try again, or add thoroughly to count the die as 20, which takes ten times as long or more.
  choices: Answer with a number, or in your own words. Any other command still works.
  suspicious: The suspicious attack if you take their things. You can persuade, lie to, bribe or intimidate them, once each.
  rulings: 'That was a stunt. Put odds before one to see your chance first. A trick has disadvantage on foes who have seen it. For ideas, type: help trying'
  focus: A focus spell needs a check every round, and ends when one fails. Type release to let it go.
  rest: Spike a door shut before you rest, and far less will disturb you. Enemies next door will come looking.
help:
  start:
    title: Say anything that you would say at a table, and try anything
    rows:
      Move: north or n, up, back, go to ROOM, explore, sneak east
      Look: look, x THING, search, search THING, listen, read THING
      Handle: take all, drop, open, light torch, use THING on THING, i
      Meet: talk to NAME, ask NAME about TOPIC, persuade, attack, fight, flee
      Try: I try to trip the orc; take the broom; what are my chances?
      Know: map, sheet, journal, hint, why, odds, rules
      Game: undo, save NAME, load NAME, quit
      More: help trying, moving, searching, gear, fighting, talking, companions, magic, colony, typing, game
  moving:
    title: Moving (each exit takes 2 minutes)
    rows:
      north, n, up, back: Go that way, opening doors and using keys as needed.
      go to ROOM, explore: Walk to a room that you have seen, or to the nearest new one.
      sneak north: Enter unseen, if you can. Then take things and leave, or attack with a free round.
      pick lock, force door: Forcing is noisy, and a crowbar helps.
      climb, swim, jump: Add carefully to take 10. A rope and hook help by themselves.
      spike door, rest: 8 hours and a ration each restore all HP.
  searching:
    title: Searching
    rows:
      x THING: A free look at what is in plain sight.
      search: 'The room: its secret exits, and traps just beyond. About a minute.'
      search THING: One feature. Add carefully to take 10, or thoroughly to take 20.
      lift the rug: Name the very spot, by a sign or by what you were told, and you may need no roll.
      search together: The room and every feature at once, on the party's worst roll.
      listen, peek north: Hear what is next door, or steal a look. A mirror needs no roll.
      prod north, disarm trap: Spring a floor trap with a pole, or make one safe. You can also jam one that you know of.
      recall THING: What you know of a monster or a carving.
  gear:
    title: Gear
    rows:
      i, slots: What you carry, and how much room is left.
      take, drop, give: 'Also: take all, drop 3 spikes, drop all but the rope.'
      wield, wear, stow: A light, a shield and most weapons each take a hand.
      light, douse, fill: A doused torch keeps its time. A lantern needs oil.
      drink, eat, throw: Oil burns, and food distracts beasts. Drop caltrops to slow a chase.
  fighting:
    title: Fighting (a turn is a move and an action)
    rows:
      attack, shoot, throw: 'Also: attack second goblin with dagger.'
      fight: Play rounds until there is a decision to make.
      flee, flee north: You always get away, but perhaps not unhurt.
      brace, step back, take cover: Answer a warning, as its brackets say. You can attack and step back in one turn.
      hold the door, all on NAME: Orders that cost no turn. In a doorway only two can reach you.
      approach, withdraw: Use your move. So does drawing a weapon or drinking.
      rage, cast SPELL: For those who can.
      stabilize NAME: First aid for the dying.
      party, odds, recall NAME: Who stands where, each side's chances, and how a foe fights.
  talking:
    title: Talking
    rows:
      talk to, ask NAME about: Talking lists what you might ask. Companions answer too.
      where is the key?: A greeting, a question or a remark is said to whoever is here.
      yes, no: Answer what they have just asked.
      persuade, lie, intimidate: Cha against Wis, once each. They work in a fight too.
      bribe orc 5 gp: You pay only if it works.
      steal, give, show, say: One try at each pocket.
  companions:
    title: Companions
    rows:
      bram, force the door: Any command can be an order. In a fight it waits for their turn.
      bram, hang back: 'A standing order: fight, guard, hang back or save spells.'
      bram, guard ilse: 'Costs no turn. Also: bram, take the front; bram, fall back.'
      bram, brace: Done at once, in place of their turn. So are step back and take cover.
      marching order me, bram: Who goes first, and so meets traps and blows.
      give, take from, x bram: They carry what you have no room for by themselves.
      become NAME: Choose who leads, after a death or back at base.
  magic:
    title: Magic
    rows:
      spells: What each caster has, and could have.
      cast heal on bram: Casting spends the spell until a rest begins a new day.
      prepare heal, bless: Sets the day's whole list. A spell takes slots equal to its level.
      read scroll: Anyone can, once.
      release: Lets go of a focus spell.
  colony:
    title: In the Colony (you walk to the right place by yourself)
    rows:
      threats: How many days the Colony has, and what would end each threat.
      wares, buy, sell: 'As in: buy supplies, buy kit, buy shield for bram, sell loot.'
      hire, dismiss, party: Up to three companions, each with a want and a loyalty.
      build, sage, gossip, carouse: Buildings; naming magic and lifting curses; a true rumour each day; a night out.
      rest, level up: A rest takes a day. Travel heals too.
      raise NAME, bury NAME, new hero: The dead can be raised for three days. A hero who dies or retires can be replaced.
      journal all, export journal: The dated record, on the screen or as Markdown.
      deposit, withdraw: Coins in the bank take no slots.
      journey, journey NAME: List the expeditions, or set out. From a dungeon, journey home comes back.
      work: If you are broke, a day's labour earns 2 gp.
  trying:
    title: Trying things (put odds first to see the chance)
    rows:
      shove the orc into the pit: Or trip, grapple or disarm it. A drop, a fire or a trap makes a shove hurt.
      push the bookcase onto it: What is heavy can be toppled. Sand blinds, and a torch sears.
      take the broom: Loose scenery can be picked up, and may do as a club, a pole or a rope.
      tie the rope across the door: Or barricade it with the table, or burn the table.
      scout north, lie in ambush: Or throw a stone north, to turn a guard's head.
      play dead, surrender: For when a fight is lost.
  typing:
    title: Typing
    rows:
      I'd like to open the door: Plain sentences work. You are shown the reading, and asked first if a risky one is in doubt.
      what am I carrying?: So do questions for the referee.
      follow the towpath: A landmark names the exit that leads to it.
      n. x altar then pull it: Chain commands. A chain stops at a refusal or at danger.
      again or g, oops WORD: Repeat a command, or mend a mistyped word.
      Tab, Up, PageUp: Complete a word, recall a command, scroll the story.
  game:
    title: The game
    rows:
      undo, undo 3: Take back turns, dice and all.
      save NAME, load NAME, saves: In a terminal, play also saves itself after every command. To list more than 20, type saves all.
      why, odds COMMAND, rules ID: The last rolls in full, a chance worked out, a rule explained.
      journal, note TEXT, hint: Clues, your own notes, and a nudge that gets plainer each time.
      "* TEXT": A comment for the adventure's author, kept in the save. It takes no time.
      roll 2d6, oracle QUESTION: Dice of your own, and a yes or no (likely, unlikely).
      transcript, keep, seed: Write out the story, or the hero; show the seed.
      brief, verbose, tips off: How much is said.
