# A plain delve: round a loop, through a lock, and in to the warden. It is for a story that has no situation, and for
# a dungeon too small for one. It has its own prose, as any story can be given one of its `errands`.
zones:
  approach: {marks: Ea, rooms: outer, share: 2}
  works: {marks: b, rooms: middle, share: 2}
  depths: {marks: cS, rooms: inner, share: 1}
ways: {1: lock, 2: shortcut}
rooms for attendants: 4
plans:
  - floors: [E]
  - floors: [E-S]
  - floors: [E-a-S]
  - floors:
      - |
        a-a1S
        | |
        E-a
  - floors:
      - |
        a-a1b-b
        | . . |
        E-a2c-c-S
hints:
  - if: $done
    steps: [What you came for is done. Get out alive., Go back to the $entrance.]
  - if: visited $sanctum and overcome $warden_id
    steps: [Nothing guards the $sanctum now., $last_step]
  - if: visited $sanctum and not edge
    steps: [$Warden need not be met on equal terms. Read what was written down on the way., The $weakness is $weakness_where., $weakness_hint]
  - steps:
      - Go deeper. Examine whatever a room's description mentions, and read what is written.
      - Try each exit that the map shows unexplored. You are looking for the $sanctum.

# One of an errand's `tellings` closes the intro.
errands:
  - words:
      done: carrying $relic
      last_step: Take the $relic from the $sanctum.
    tellings:
      - The $relic never came out, and $patron will pay well to see it. Bring it back to the daylight.
      - Somewhere down there is the $relic. $Patron has a buyer for it, and has asked you not to ask who.
      - Two parties have gone in after the $relic. $Patron paid them both in advance, and will pay you when you bring it out.
      - On paper the $relic now belongs to $patron, who won it at cards. It only needs fetching.
      - The $relic has been described to you, from hearsay, by $patron. Come back with something like it.
      - $Patron needs a new roof, and has worked out that the $relic would just pay for one. Bring it out.
      - $Patron has dreamed of the $relic nine nights running, and would like to get some sleep. Go and get it.
      - All that is somebody else's sorrow. You are here for the $relic, and need only get it as far as the door.
      - A man crawled into the Colony last week, said that he had seen the $relic, and died. You mean to do better, and carry it out.
      - $Patron says that the $relic is a fable, and has bet on it. Bring it up and lay it on the table.
    errand: Find the $relic, and carry it back to the $entrance. $Patron will pay $purse.
    scenes:
      # In a dungeon of one room, the party has the relic at the entrance without arriving there.
      payday: {at: E, on: {"arrive, round, fight ends": {if: carrying $relic and not errand paid, set: errand paid, give: $purse}}}
    endings:
      id: done
      when: carrying $relic and in $entrance
      xp: $xp
      deed: went into the $place after the $relic, and carried it out
      win: You carry the $relic up into the weather, where $patron has a good look at it, pays you, and decides on reflection that you had better keep it. $Epilogue
  - words:
      done: overcome $warden_id
      last_step: Go back to the $entrance.
    tellings:
      - Lately $trouble, and $patron blames $warden. Put an end to it, by force or otherwise, and come back to say so.
      - Since harvest $trouble. A meeting was held, and it was resolved that somebody should deal with $warden. You were not at the meeting.
      - Nobody minded while it stayed underground, but now $trouble. $Patron wants $warden stopped, and does not care how.
      - $Patron has written three stiff letters to $warden, and still $trouble. You are the fourth letter.
      - For a month $trouble. Prayer has been tried. What is left is to go down and settle $warden, with steel or with sense.
      - A notice has gone up against $warden, because $trouble. It asks for peace and quiet, and no head is required.
      - Families are packing to leave, for $trouble. $Patron has begged them to wait until you have seen to $warden.
      - All this year $trouble. The last person sent to stop $warden took only a sword. You might also read what is lying about.
      - It might have been left at that, except that $trouble. Rid the $place of $warden, and walk out again.
      - $Patron wishes to know why $trouble. The answer is $warden. Make it stop, and bring back word.
    errand: Deal with $warden, by force or otherwise, and get back to the $entrance.
    endings:
      id: done
      when: overcome $warden_id and in $entrance
      xp: $xp
      deed: went down into the $place, and put a stop to $warden
      win: Behind you the $place is only a hole in the ground. $Epilogue
  - words:
      captive: <Wat|Nessa|Perrin|Joss|Dickon|Marigold>
      done: freed
      last_step: Open the cage.
    tellings:
      - Three nights ago a child called $captive went in for a dare, and $patron has heard crying under the ground. Bring $captive home.
      - The village children dare each other to touch the door. Yesterday $captive went one better, and has not come out. Go and fetch the child.
      - A small shoe has been found at the way in. It belongs to $captive, who is eight, and never could refuse a dare. Find the foot that goes in it, and bring the whole child home.
      - $Patron was minding a child called $captive, and looked away for as long as it takes to say "I dare you". You are to have the child back before the mother hears.
      - Four children went to look at the $place and three came home. It took until morning to get the words "dare" and "$captive" out of them. Bring the fourth.
      - A note on a pillow says GONE TO DO THE DARE, BACK FOR SUPPER, and is signed $captive. That was two suppers ago. Find the child.
      - Young $captive was dared to go in and count to a hundred. $Patron has listened at a crack, and says that the count has passed nine thousand. Get the child out.
      - A dog has been howling in the next village since Sunday, and will not be hushed. It belongs to a child called $captive, who went in on a dare. Bring the dog its child.
      - Every child in the district has been told all this as a warning. Little $captive took it as a dare. $Patron asks you to bring the child out alive, to be shouted at.
      - A child called $captive went in for a dare, on the end of a ball of wool. The wool was wound home again with nobody on it. Go in after the child.
    errand: Find $captive, and bring the child back to the $entrance.
    scenes:
      goal:
        at: S
        text: An iron cage stands to one side, just big enough for $captive.
        people: $captive
        features:
          iron cage, pin, bars:
            text:
              - if: freed
                text: The cage is empty.
                else: $captive is inside, filthy and furious. Only a pin holds it shut, out of a child's reach.
            on:
              open, free, pull, push, lift, remove, take, unlock, pick, force, break, knock: {if: not freed, run: rescue}
    scripts:
      rescue: {say: You draw the pin. $captive scrambles out and takes hold of your belt., set: freed, follow: $captive}
    people:
      $captive, child, boy, girl, kid, captive:
        hp: 2
        attitude: friendly
        text:
          - if: freed
            text: $captive is filthy but unhurt, and never far from your belt.
            else: $captive is in the cage, filthy, furious and unhurt. Only a pin holds it shut, out of a child's reach.
        greeting:
          - {if: not freed, text: '"Open it! The pin! Open it!"'}
          - {if: freed, cycle: ['"I am all right. I was never frightened. Can we go now?"', '"Is it far?"', '"I have a stitch."']}
        topics:
          the dare, happened, doing here, why, cage, took you: '"It was a dare. My light went out, and something picked me up by the collar and put me in a cage."'
          yourself, who are you, your name, how old: '"I am $captive, and I am eight. I came in for a dare, and I got further than anybody."'
          being hurt, all right, alright, okay, ok, frightened, scared, cold:
            {if: freed, say: '"I am all right. I was never frightened."', else: '"I am not hurt, I am shut in. Pull the pin!"'}
          food, hungry, thirsty, eat: '"I ate a candle. I will have my supper at home."'
          the monster, $warden_id: '"I kept my eyes shut. Not because I was frightened."'
          the way out, where, exit, danger, traps, advice: '"I was carried, and it was dark. Go back the way you came."'
          family, mother, father, parents, dog, sent, trouble: '"Am I in trouble? Say that I was lost."'
          home, go, going, come, safe, leave, rescue, save, quiet, hush:
            {if: freed, say: '"I am coming, and I am being quiet. Walk faster."', else: '"Then open it! It is only a pin!"'}
        on:
          open, free, pull, remove, take, lift, unlock: {if: not freed, run: rescue, else: "$captive can walk, and says so."}
          attack, intimidate, steal: You came to bring $captive home.
          give: {if: freed, say: $captive would have to let go of your belt to take it., else: '"Never mind that. The pin!"'}
          kiss, touch, persuade, thank: $captive puts up with it.
          stabilize: $captive has a grazed knee and nothing worse.
          arrive:
            if: freed and not in "$sanctum" and not in "$entrance" and chance 1 in 3
            say:
              shuffle:
                - $captive treads on your heel.
                - '"I came through here," says $captive. "I think."'
                - $captive looks back the way you came, and walks a little closer.
                - '"Nobody else has been this far," says $captive. "Have they?"'
    hints:
      - {if: freed and not here $captive, steps: [You came for $captive., 'Go back to where you left the child, and type "$captive, follow me".']}
    endings:
      id: done
      when: here $captive and in $entrance
      xp: $xp
      deed: brought little $captive home from a cage in the $place
      win: $captive walks the last few steps alone, and asks whether this counts as having done the dare. $Epilogue
  - words:
      done: restored
      last_step: Put the $relic on the stand.
    tellings:
      - A thief got away with the $relic last spring, and since then $trouble. Now $patron has pressed it into your hands. Put it back on its stand, at the far end, and get out.
      - $Patron bought the $relic from a pedlar, suspiciously cheap, and ever since $trouble. You are to leave it on its stand in the deepest room, and come away.
      - The last party here came home with the $relic, and from that day $trouble. They have left the district. Somebody has to put it back on its stand.
      - The $relic has been thrown down a well, buried and posted abroad, and each time it was on the doorstep by morning. Meanwhile $trouble. It wants its own stand, at the bottom of the $place.
      - You are the first to come here bringing treasure. Ever since the $relic was stolen, $trouble. Carry it down to its stand, and leave without it.
      - A dying burglar confessed to $patron, and produced the $relic from under the mattress. It would explain why $trouble. Return it to its stand, as far in as you can go.
      - The $relic was only borrowed, says $patron, and it is pure chance that $trouble. All the same, you are to set it back on its stand, quietly.
      - For a year the $relic has propped open a door in the Colony, and for a year $trouble. Somebody has at last put the two together. Its stand is in the last room.
      - "A parcel came for you, with no name on it. It held the $relic and a note: \"Sorry. It goes on the stand at the far end. This is why $trouble.\""
      - Since the $relic was dug up and carried off, $trouble. Lots were drawn for who should take it back to its stand. $Patron held the straws, and here you are.
    errand: Put the $relic back on its stand in the $sanctum, and return to the $entrance.
    lent: true
    scenes:
      goal:
        at: S
        text: A low stand has the place of honour.
        features:
          low stand, drawer, dust, outline:
            text: [{if: restored, text: The $relic sits on it as if it had never been away., else: A clean shape in the dust is just the size of the $relic. Under it is a drawer with no handle.}]
            on:
              put: {with: $relic, say: The $relic settles into its own outline. A drawer slides out of the stand and spills $purse., remove: $relic, set: restored, place: $purse}
              open, pull, force, pick: [{if: not restored, say: The drawer does not stir. It seems to be worked by a weight on the stand.}, The drawer is as far out as it goes.]
      start: {at: E, on: {enter: {once: true, give: $relic}}}
    where: {relic: none}
    endings:
      id: done
      when: restored and in $entrance
      xp: $xp
      deed: put the $relic back on its stand in the $place
      win: You come out lighter than you went in. $Epilogue
