# Someone to talk to. Each true thing about the dungeon becomes a topic, said in one of their `manner`s.
strangers:
  - words: {stranger: <Tib Arrow|Maggot Jen|Corley>}
    person:
      $stranger, ratcatcher:
        text: A ratcatcher with a ferret down one sleeve and a bandage on the other.
        greeting: Mind the ferret. I have been all over this $place, mostly on my stomach.
        topics: {"ferret": Her name is Duchess. She has been further in than I have., "ratcatcher, rats, yourself, $stranger, bandage": A penny a tail. Some of the tails down here are worth two.}
        sells: {torch: 1 gp, ration: 5 sp}
    manner: ["$Fact. I had that from under a floor.", "Duchess and I both know that $fact.", "$Fact. No charge.", "Well, $fact. Watch your fingers."]
  - words: {stranger: <Master Ives|Dame Orrery|Lucan Pym>}
    person:
      $stranger, surveyor:
        text: A surveyor with a broken ankle, making a fair copy of a map to pass the time.
        greeting: Do not fuss, it is only broken. I have the whole $place in my notes.
        topics: {"ankle, yourself, $stranger, surveyor": I stepped back to admire an arch. My boy has gone for a mule., "map, notes": It is not finished and you may not look. Ask and I will read you out the part you want.}
    manner: ["One moment. Yes. $Fact.", "I have a note that $fact.", "$Fact. I have underlined it.", "Page nine. $Fact."]
  - words: {stranger: <Snivel|Dob|Pinch>}
    person:
      $stranger, deserter:
        like: goblin
        text: A goblin in a flour sack, who used to carry things for the $band.
        greeting: Not with them! Not any more. Ask me anything, I am a terrible traitor.
        topics: {"sack, yourself, $stranger, deserter, goblin": I dropped the soup. It was leave or be the next soup.}
    manner: ["$Fact. You never heard it from me.", "Easy! $Fact.", "$Fact. True! Mostly I lie, but that is true.", "I listened at a hole, and $fact."]
  - words: {stranger: <Sister Amabel|Brother Cuthman|Goody Wren>}
    person:
      $stranger, hermit:
        text: A hermit, knitting in the dark by feel. The scarf goes twice round the room.
        greeting: I came here for the quiet, and it has been one thing after another.
        topics: {"scarf, knitting": I shall stop when I know who it is for., "hermit, yourself, $stranger, quiet": Nineteen years. They walk past me as if I were a stain.}
        sells: {healing potion: 30 gp}
    manner: ["$Fact, dear.", "One hears things. $Fact.", "$Fact. Now you have made me drop a stitch.", "Everybody knows that $fact."]
  - words: {stranger: <Fenn|Halla Dray|Rook>}
    person:
      $stranger, survivor:
        text: The last of another party, sitting on four packs.
        greeting: We were five. I said I would mind the bags. That was on Tuesday.
        topics: {"party, friends, yourself, $stranger, survivor": They shouted back what they found as they went. Then they did not., "packs, bags": I suppose I could sell you something. They would not mind. They would not mind now.}
        sells: {torch: 5 sp, rope: 1 gp, crowbar: 1 gp, healing potion: 30 gp}
    manner: ["They called back that $fact.", "$Fact. Much good it did us.", "Our thief worked out that $fact.", "$Fact. I keep going over it."]
  - words: {stranger: <Mister Pallor|Widow Sill|Young Aubrey>}
    person:
      $stranger, ghost:
        text: A ghost, faint at the edges, who keeps patting empty pockets.
        greeting: Oh, good, you can see me. I used to deliver here. I believe I was owed for a cheese.
        topics: {"ghost, yourself, $stranger, death": I had only come to the door. It seems hard., "cheese, pockets": "A whole one, in a cloth. I had the bill on me somewhere."}
    manner: ["I drift about, you know, and $fact.", "$Fact. I put my head through and looked.", "$Fact, unless it has changed since Friday.", "I can tell you that $fact."]
  - words: {stranger: <Madam Zell|Honest Garrick|Old Tuppence>}
    person:
      $stranger, trader:
        text: A trader with a tray, who sells to all sides and has the scars of neither.
        greeting: Customers! Gossip is free. It brings people to the tray.
        topics: {"tray, trade, yourself, $stranger, trader": Where else would a torch fetch this much?}
        sells: {torch: 2 gp, oil flask: 2 gp, ration: 1 gp, healing potion: 35 gp}
    manner: ["A customer tells me that $fact.", "$Fact. You will want a torch for that.", "Between ourselves, $fact.", "$Fact. I would take a potion, if I were you."]
