# Someone to talk to. Each true thing about the dungeon becomes a topic, said in one of their `manner`s.
strangers:
  - words: {stranger: <Tib Arrow|Maggot Jen|Corley>}
    person:
      $stranger, ratcatcher:
        text: A ratcatcher with a ferret down one sleeve and a bandage on the other.
        greeting: Mind the ferret. I have been all over this $place, mostly on my stomach.
        topics:
          yourself, $stranger, ratcatcher, job: $stranger, ratcatcher. I am here for the tails, at a penny each. Some of the tails down here are worth two.
          the way ahead, which way, way on, way down, lies ahead, directions, route, deeper, $sanctum: The $sanctum is at the far end. I go by the drains, so I cannot give you the turnings. If a door has been shut against you, that is the way.
          advice, advise, suggest, tips, what should we do, help us, help me: Read whatever is written down. The people here knew how to manage $warden, and it was not by hitting.
          ferret, Duchess, sleeve, pet: Her name is Duchess. She has been further in than I have. She is not to be stroked, hired or borrowed.
          bandage, arm, bitten, bite: That was Duchess. I reached for the same rat.
          rats, tails, ratcatching: Big, and getting bigger. Throw one your dinner and it will forget about you.
          monsters, creatures, enemies, beast, dangerous, is it safe: Ask me about the $band, or about $warden. Anything smaller I count as trade.
          helping, help you, need anything, do for you, all right, hurt: I do well enough. Buy a torch, if you want to be kind.
          coming along, come with, come with us, come along, join us, follow us, guide us: You could not get down the holes that I use. I shall stop here.
          borrowing, borrow, lend, yours, mind if: The ferret is mine, and the torches and rations are for money. The rest of the room is nothing to me.
          the Colony, village, $patron: They pay me at the back door, up there, and tell me nothing.
          the way out, way out, way is out, way back, exit, where are we, what is this place: This is the old $place, and you get out by the $entrance. Ask me its history if you have the stomach.
          goodbye, farewell, your help, for your help: Tuck your trousers in.
        sells: {torch: 1 gp, ration: 5 sp}
    manner: ["$Fact. I had that from under a floor.", "Duchess and I both know that $fact.", "$Fact. No charge.", "Well, $fact. Watch your fingers."]
  - words: {stranger: <Master Ives|Dame Orrery|Lucan Pym>}
    person:
      $stranger, surveyor:
        text: A surveyor with a broken ankle, making a fair copy of a map to pass the time.
        greeting: Do not fuss, it is only broken. I have the whole $place in my notes.
        topics:
          yourself, $stranger, surveyor, job: $stranger, surveyor. I was measuring the $place when I broke my ankle, and now I am waiting for a mule.
          the way ahead, which way, way on, way down, lies ahead, directions, route, deeper, $sanctum: The $sanctum is on the last sheet, as far in as one can go. I have not inked the passages. Make for whichever door is hardest to open.
          advice, advise, suggest, tips, what should we do, help us, help me: Read every inscription, and look twice at any odd mark on a wall. There is a way to deal with $warden that is not a fight.
          map, notes, copy, plan, pages: It is not finished and you may not look. Ask and I will read you out the part you want.
          ankle, leg, foot, broken, hurt, injured, splint, arch: I stepped back to admire an arch. I have splinted it with a ruler, and it wants nothing now but leaving alone.
          mule, your boy, assistant, apprentice: My boy has gone for a mule. He is reliable, but so slow that the mule will be a help to him.
          monsters, creatures, enemies, beast, dangerous, is it safe: I have a page on the $band and a page on $warden. Ask for either. Whatever else moves would not keep still to be measured.
          helping, help you, need anything, do for you, all right, carry you: Kind of you, but no. The ankle is splinted, and if I am moved my boy will never find me.
          coming along, come with, come with us, come along, join us, follow us, guide us: On this ankle? I shall wait for the mule.
          borrowing, borrow, lend, yours, mind if: The map and the notes stay with me. Nothing else in this room is mine, so do as you like with it.
          the Colony, village, $patron: I have not surveyed the Colony, and so have no opinion of anyone in it.
          the way out, way out, way is out, way back, exit, where are we, what is this place: You are in the $place, and the only way out is by the $entrance. Its history is in my preface, if you care to ask.
          goodbye, farewell, your help, for your help: Count your paces. I should be glad of the figures.
    manner: ["One moment. Yes. $Fact.", "I have a note that $fact.", "$Fact. I have underlined it.", "Page nine. $Fact."]
  - words: {stranger: <Snivel|Dob|Pinch>}
    person:
      $stranger, deserter:
        like: goblin
        text: A goblin in a flour sack, who used to carry things for the $band.
        greeting: Not with them! Not any more. Ask me anything, I am a terrible traitor.
        topics:
          yourself, $stranger, deserter, goblin, traitor, job: $stranger! I carried for the $band, until I dropped the soup. Now I hide here and tell on them.
          the way ahead, which way, way on, way down, lies ahead, directions, route, deeper, $sanctum: In, and in, and in, and then it is the $sanctum. I only went where I was kicked. The shut doors are the ones that go somewhere.
          advice, advise, suggest, tips, what should we do, help us, help me: Do not fight $warden! There is a trick to it. Ask me, I know the trick.
          soup, cook, ran away, desert: It was for the $band, and I dropped it. It was leave or be the next soup.
          flour sack, your sack, the sack, clothes: There is only me in it. It is my good one.
          monsters, creatures, enemies, beast, dangerous, is it safe: Everything! But ask me about the $band, and ask me about $warden. Those I know the worst of.
          helping, help you, need anything, do for you, all right, hurt: Not hurt! Not yet. If anyone asks, you never saw me. That is all I want.
          coming along, come with, come with us, come along, join us, follow us, guide us: No! Here nobody looks. With you, everybody would look.
          borrowing, borrow, lend, yours, mind if: I have one sack and I am in it. Take anything else. I will say it was rats.
          the Colony, village, $patron: Never been. They have dogs.
          the way out, way out, way is out, way back, exit, where are we, what is this place: The $place! Out is the $entrance. I know its history too. Ask! It is horrible.
          goodbye, farewell, your help, for your help: Nobody says that to me. Go away before I cry.
    manner: ["$Fact. You never heard it from me.", "Easy! $Fact.", "$Fact. True! Mostly I lie, but that is true.", "I listened at a hole, and $fact."]
  - words: {stranger: <Sister Amabel|Brother Cuthman|Goody Wren>}
    person:
      $stranger, hermit:
        text: A hermit, knitting in the dark by feel. The scarf goes twice round the room.
        greeting: I came here for the quiet, and it has been one thing after another.
        topics:
          yourself, $stranger, hermit, job: $stranger, dear. I am a hermit. Nineteen years I have sat here, and they walk past me as if I were a stain.
          the way ahead, which way, way on, way down, lies ahead, directions, route, deeper, $sanctum: The $sanctum is as far from the daylight as you can get. I do not go visiting, so you must find the turnings yourselves.
          advice, advise, suggest, tips, what should we do, help us, help me: Read what people have left written, dear, and try it on $warden before you try a sword.
          scarf, knitting, wool, needles: I shall stop when I know who it is for. It is not for you, dear. I did wonder.
          quiet, alone, lonely, nineteen years, in the dark: It was lovely for the first week.
          monsters, creatures, enemies, beast, dangerous, is it safe: The noisy ones have been the $band and $warden. Ask me about either. Nothing comes into this room.
          helping, help you, need anything, do for you, all right, hurt: I want for nothing, dear, but a little less company.
          coming along, come with, come with us, come along, join us, follow us, guide us: That would hardly be hermiting. Besides, I am in the middle of a row.
          borrowing, borrow, lend, yours, mind if: Not the scarf, and the potions are for sale. I gave up everything else, so you need not ask me.
          the Colony, village, $patron: I came here so as not to hear about the Colony.
          the way out, way out, way is out, way back, exit, where are we, what is this place: This is the $place, dear, and you leave by the $entrance. Ask me its history, if you must.
          goodbye, farewell, your help, for your help: Mind the scarf as you go.
        sells: {healing potion: 30 gp}
    manner: ["$Fact, dear.", "One hears things. $Fact.", "$Fact. Now you have made me drop a stitch.", "Everybody knows that $fact."]
  - words: {stranger: <Fenn|Halla Dray|Rook>}
    person:
      $stranger, survivor:
        text: The last of another party, sitting on four packs.
        greeting: We were five. I said I would mind the bags. That was on Tuesday.
        topics:
          yourself, $stranger, survivor, job: $stranger. I came in with four others, after treasure, and stayed to mind the bags. I am still minding them.
          the way ahead, which way, way on, way down, lies ahead, directions, route, deeper, $sanctum: They were making for the $sanctum, at the far end. I never saw the way. I only heard them get fainter.
          advice, advise, suggest, tips, what should we do, help us, help me: Stay together, and read things. We did not stop to read. It seems that $warden need not be fought at all.
          party, friends, companions, the others, thief, Tuesday, what happened to: They shouted back what they found as they went. Then they did not. I do not think that you will find them.
          packs, bags, supplies, gear: Torches, rope, a crowbar and some potions. I suppose I could sell you something. They would not mind. They would not mind now.
          monsters, creatures, enemies, beast, dangerous, is it safe: They shouted about the $band, and later about $warden. Ask me about either. I remember every word.
          helping, help you, need anything, do for you, all right, hurt: There is not a scratch on me. That is rather the trouble. Come back this way alive, if you would.
          coming along, come with, come with us, come along, join us, follow us, guide us: I said I would mind the bags.
          borrowing, borrow, lend, yours, mind if: What is in the packs I must sell, for the families. Nothing else here is ours.
          the Colony, village, $patron: I shall have to go and tell them, up there. Not yet.
          the way out, way out, way is out, way back, exit, where are we, what is this place: It was the $place. The way out is the $entrance. I think about that a good deal. I know its history now, if you want it.
          goodbye, farewell, your help, for your help: That is what they said.
        sells: {torch: 5 sp, rope: 1 gp, crowbar: 1 gp, healing potion: 30 gp}
    manner: ["They called back that $fact.", "$Fact. Much good it did us.", "Our thief worked out that $fact.", "$Fact. I keep going over it."]
  - words: {stranger: <Mister Pallor|Widow Sill|Young Aubrey>}
    person:
      $stranger, ghost:
        text: A ghost, faint at the edges, who keeps patting empty pockets.
        greeting: Oh, good, you can see me. I used to deliver here. I believe I was owed for a cheese.
        topics:
          yourself, $stranger, ghost, job: $stranger. I brought the groceries to the $place, and died of it. I am stopping on until I am paid for a cheese.
          the way ahead, which way, way on, way down, lies ahead, directions, route, deeper, $sanctum: The $sanctum is right at the back. I go through the walls, so I am no use for directions. You will have to get the doors open.
          advice, advise, suggest, tips, what should we do, help us, help me: Do read the notices. I never did. There is a way round $warden that does not end like this.
          cheese, bill, owed, debt, pay you: A whole one, in a cloth. It will have been eaten long ago, and I cannot take the money without the bill.
          pockets, lost something, patting: It is the bill for the cheese. I had it on me somewhere.
          death, die, died, dead, killed you, happened to you: I had only come to the door. I never saw what it was. It seems hard.
          monsters, creatures, enemies, beast, dangerous, is it safe: None of it can hurt me now, but you should ask about the $band, and about $warden.
          helping, help you, need anything, do for you, all right, hurt: How kind. No, it is only the bill, and that is as dead as I am. It is a treat just to be looked at.
          coming along, come with, come with us, come along, join us, follow us, guide us: I had better not. Somebody might come with the money.
          borrowing, borrow, lend, yours, mind if: Nothing here is mine. I have tried picking things up. Do help yourselves.
          the Colony, village, $patron: That will be since my time. Do they take cheese?
          the way out, way out, way is out, way back, exit, where are we, what is this place: This is the $place. Tradesmen come and go by the $entrance. Do ask me its history.
          goodbye, farewell, your help, for your help: Do call again, one way or the other.
    manner: ["I drift about, you know, and $fact.", "$Fact. I put my head through and looked.", "$Fact, unless it has changed since Friday.", "I can tell you that $fact."]
  - words: {stranger: <Madam Zell|Honest Garrick|Old Tuppence>}
    person:
      $stranger, trader:
        text: A trader with a tray, who sells to all sides and has the scars of neither.
        greeting: Customers! Gossip is free. It brings people to the tray.
        topics:
          yourself, $stranger, trader, merchant, pedlar, job: $stranger, general dealer. I am here for the trade. Where else would a torch fetch this much?
          the way ahead, which way, way on, way down, lies ahead, directions, route, deeper, $sanctum: The $sanctum is at the far end, and I do not deliver. Customers who get the shut doors open seem to find it.
          advice, advise, suggest, tips, what should we do, help us, help me: Carry more light than you need, and read what is written up. There is a cheaper way past $warden than fighting, though I lose by saying so.
          tray, trade, goods, stock: Torches, oil, rations and healing potions. I sell, and I do not buy.
          customers, all sides, scars, gossip: Everyone needs oil, and nobody hits the one who has it. Ask for any gossip you like.
          monsters, creatures, enemies, beast, dangerous, is it safe: I call them customers. Ask me about the $band, or about $warden, who has never bought a thing.
          helping, help you, need anything, do for you, all right, hurt: Never better. You could help by buying something.
          coming along, come with, come with us, come along, join us, follow us, guide us: And lose the pitch? You will know where to find me when the torch is low.
          borrowing, borrow, lend, yours, mind if: What is on the tray is mine until it is paid for. Whatever else is in the room, help yourselves.
          the Colony, village, $patron: I do not trade up there. They know what things cost.
          the way out, way out, way is out, way back, exit, where are we, what is this place: The $place, and the exit is by the $entrance. Its history is free, if you ask.
          goodbye, farewell, your help, for your help: No refunds.
        sells: {torch: 2 gp, oil flask: 2 gp, ration: 1 gp, healing potion: 35 gp}
    manner: ["A customer tells me that $fact.", "$Fact. You will want a torch for that.", "Between ourselves, $fact.", "$Fact. I would take a potion, if I were you."]
