# Why the party comes, and what stands in its way.
words:
  patron: <the Colony's reeve|the widow Harbottle|a notary with ink on his lip|the Colony's chaplain|old Mother Tansy|a wool factor named Quill>

hints:
  - if: $done
    steps: [What you came for is done. Get out alive., Go back to the $entrance.]
  - if: visited $sanctum and overcome $warden_id
    steps: [Nothing guards the $sanctum now., $last_step]
  - if: visited $sanctum
    steps: [$Warden need not be met head on. What was written down on the way here says how., $Remedy_fact., $remedy_hint]
  - steps:
      - Go deeper. Examine whatever a room's description mentions, and read what is written.
      - Somebody not far from the $entrance knows this place, and will talk.
      - Try each exit that the map shows unexplored. You are looking for the $sanctum.

# One of a goal's `tellings` closes the intro. A relic that is `lent` to the party is not treasure.
goals:
  - words: {}
    blurb: Bring the $relic out of the $place.
    tellings:
      - The $relic never came out, and $patron will pay well to see it. Bring it back to the daylight.
      - Somewhere down there is the $relic. $Patron has a buyer for it, and has asked you not to ask who.
      - Two parties have gone in after the $relic. $Patron paid them both in advance, and will pay you when you bring it out.
      - On paper the $relic now belongs to $patron, who won it at cards. It only needs fetching.
      - The $relic has been described to you, from hearsay, by $patron. Come back with something like it.
      - The granary needs a new roof, and $patron has worked out that the $relic would just pay for one. Bring it out.
      - $Patron has dreamed of the $relic nine nights running, and would like to get some sleep. Go and get it.
      - All that is somebody else's sorrow. You are here for the $relic, and need only get it as far as the door.
      - A man crawled into the Colony last week, said that he had seen the $relic, and died. You mean to do better, and carry it out.
      - $Patron says that the $relic is a fable, and has bet on it. Bring it up and lay it on the table.
    clue: Find the $relic, and carry it back to the $entrance.
    sanctum: {items: $relic}
    done: carrying $relic
    hint: Take the $relic from the $sanctum.
    topic: $relic
    fact: the $relic was last seen in the $sanctum, at the very end, and $warden with it
    win: You carry the $relic up into the weather. $Epilogue
  - words: {}
    blurb: Put an end to $warden, one way or another.
    tellings:
      - Lately $trouble, and $patron blames $warden. Put an end to it, by force or otherwise, and come back to say so.
      - Since harvest $trouble. A meeting was held, and it was resolved that somebody should deal with $warden. You were not at the meeting.
      - Nobody minded while it stayed underground, but now $trouble. $Patron wants $warden stopped, and does not care how.
      - $Patron has written three stiff letters to $warden, and still $trouble. You are the fourth letter.
      - For a month $trouble. Prayer has been tried. What is left is to go down and settle $warden, with steel or with sense.
      - There is a price on $warden now, because $trouble. It is paid for peace and quiet, and no head is required.
      - Families are packing to leave, for $trouble. $Patron has begged them to wait until you have seen to $warden.
      - All this year $trouble. The last person sent to stop $warden took only a sword. You might also read what is lying about.
      - It might have been left at that, except that $trouble. Rid the $place of $warden, and walk out again.
      - $Patron wishes to know why $trouble. The answer is $warden. Make it stop, and bring back word.
    clue: Deal with $warden, by force or otherwise, and get back to the $entrance.
    sanctum: {items: $relic}
    done: overcome $warden_id
    hint: Go back to the $entrance.
    topic: $relic
    fact: the $relic was last seen in the $sanctum with $warden, and nobody living has a claim on it
    win: Behind you the $place is only a hole in the ground. $Epilogue
  - words:
      captive: <Wat|Nessa|Perrin|Joss|Dickon|Marigold>
    blurb: Bring $captive out of the $place alive.
    tellings:
      - Three nights ago a child called $captive went in for a dare, and $patron has heard crying under the ground. Bring $captive home.
      - The Colony's children dare each other to touch the door. Yesterday $captive went one better, and has not come out. Go and fetch the child.
      - A small shoe has been found at the way in. It belongs to $captive, who is eight, and never could refuse a dare. Find the foot that goes in it, and bring the whole child home.
      - $Patron was minding a child called $captive, and looked away for as long as it takes to say "I dare you". You are to have the child back before the mother hears.
      - Four children went to look at the $place and three came home. It took until morning to get the words "dare" and "$captive" out of them. Bring the fourth.
      - A note on a pillow says GONE TO DO THE DARE, BACK FOR SUPPER, and is signed $captive. That was two suppers ago. Find the child.
      - Young $captive was dared to go in and count to a hundred. $Patron has listened at a crack, and says that the count has passed nine thousand. Get the child out.
      - A dog has been howling in the Colony since Sunday, and will not be hushed. It belongs to a child called $captive, who went in on a dare. Bring the dog its child.
      - Every child in the Colony has been told all this as a warning. Little $captive took it as a dare. $Patron asks you to bring the child out alive, to be shouted at.
      - A child called $captive went in for a dare, on the end of a ball of wool. The wool was wound home again with nobody on it. Go in after the child.
    clue: Find $captive, and bring the child back to the $entrance.
    sanctum:
      text: An iron cage stands to one side, just big enough for $captive.
      items: $relic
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
    done: freed
    with_you: here $captive
    hints:
      - {if: freed and not here $captive, steps: [You came for $captive., 'Go back to where you left the child, and type "$captive, follow me".']}
    hint: Open the cage.
    topic: $captive, child, children, kid, little boy, little girl
    fact: $captive was alive last night, and was taken to the $sanctum, at the very end
    win: $captive walks the last few steps alone, and asks whether this counts as having done the dare. $Epilogue
  - words: {}
    blurb: Take the $relic back where it belongs.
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
    clue: Put the $relic back on its stand in the $sanctum, and return to the $entrance.
    lent: true
    start: {give: $relic}
    sanctum:
      text: A low stand has the place of honour.
      features:
        low stand, drawer, dust, outline:
          text: [{if: restored, text: The $relic sits on it as if it had never been away., else: A clean shape in the dust is just the size of the $relic. Under it is a drawer with no handle.}]
          on:
            put: {with: $relic, say: The $relic settles into its own outline. A drawer slides out of the stand and spills $reward., remove: $relic, set: restored, place: $reward}
            open, pull, force, pick: [{if: not restored, say: The drawer does not stir. It seems to be worked by a weight on the stand.}, The drawer is as far out as it goes.]
    done: restored
    hint: Put the $relic on the stand.
    topic: $relic, stand, thief
    fact: the $relic belongs on a stand in the $sanctum, at the very end
    win: You come out lighter than you went in. $Epilogue

# A gate has the `exit` that it shuts, and dressing for the room `before` it and for one `aside`.
# What it `needs` is hidden on the near side, and the word that it is listed under says where.
gates:
  - needs: {where: {$key: {slots: 0, text: $key_text}}}
    exit: {door: $gate, key: $key, pick: extreme, aliases: [lock, keyhole], text: "$gate_text The lock is a masterpiece, and wants the $key."}
    before: {text: The $gate $there has a keyhole as long as a finger.}
    topic: $gate, $key, key, lock, keyhole, locked door, door open
    fact: the $gate needs the $key, which was last seen $where
    hints: [The $gate has a key. It is on this side., The $key is $where., Unlock the $gate.]
  - needs:
      left: {"left half of the $emblem, left half, half": {slots: 0, article: the, text: "Bronze, and snapped down the middle. It is made to sit in a hollow."}}
      right: {"right half of the $emblem, right half, half": {slots: 0, article: the, text: "Bronze, and snapped down the middle. It is made to sit in a hollow."}}
    exit:
      door: bronze door
      key: [left half of the $emblem, right half of the $emblem]
      aliases: hollow
      text: It has no keyhole. With both halves of the $emblem in the hollow, it would unlock.
      on:
        put:
          - if: carrying left half of the $emblem and carrying right half of the $emblem
            say: The halves meet with a click, and the door rolls back. They drop into your hand again.
            open: bronze door
          - Half will not do. The hollow wants the whole $emblem.
    before: {text: The bronze door $there has a hollow in it in the shape of the $emblem.}
    topic: bronze door, $emblem, halves, half, hollow, locked door, door open
    fact: the bronze door wants both halves of the $emblem. One was left $left, and the other $right
    hints: [The bronze door wants a $emblem. It was broken in two., One half is $left., The other is $right., "With both, unlock the bronze door."]
  - exit:
      door: portcullis
      barred: true
      aliases: [chain, bars]
      text: It is far too heavy to lift. Its chain runs off through the ceiling to some other room.
      on:
        lift: {if: not open portcullis, say: It does not rise by a hair. Whatever is on the other end of the chain was meant to do that.}
        pull: {if: not open portcullis, say: "The chain is as stiff as a bar. It wants winding, from its other end."}
        squeeze: {if: not open portcullis, say: The bars are a hand apart.}
    before: {text: "A portcullis guards the way on, $there. Its chain runs off through the ceiling."}
    aside:
      text: A chain comes down through the ceiling to a winch.
      features:
        winch, chain, handle, crank, windlass:
          text: [{if: open portcullis, text: "The chain is wound tight, and a pawl holds it.", else: "The chain goes up through the ceiling, to something heavy in another room. The handle is stiff, but it would turn."}]
          on:
            turn, pull, push, use:
              - {if: not open portcullis, say: "The chain comes in link by link. Some way off, iron grinds upward.", open: portcullis, clue: The winch has raised the portcullis in the $before.}
              - It is wound as far as it will go.
    topic: portcullis, winch, chain, bars, locked door, door open
    fact: the portcullis is raised by a winch in the $aside
    hints: [The portcullis is worked from another room., Turn the winch in the $aside.]
  - exit:
      door: listening door
      barred: true
      aliases: [ear, carved ear]
      text: It has no lock, only a carved ear. It is waiting for someone to say a word.
      on:
        talk: {if: not open listening door, say: "The ear turns toward you, and droops. It is waiting for one word, and that was not it."}
        knock: {if: not open listening door, say: The ear winces. It wants a word.}
        touch: {if: not open listening door, say: The ear flicks like a horse's. It wants a word.}
    before:
      text: The door $there has an ear carved where the lock should be.
      on: {say: {with: $password, if: not open listening door, say: "The ear twitches, and the door lets itself open.", open: listening door}}
    aside:
      text: Somebody with a bad memory has scratched a reminder on the wall.
      features:
        reminder, scratches, writing:
          text: It says, "For the ear, $Password. Do NOT write this down."
          read: For the ear, $Password. Do NOT write this down.
          on:
            read, examine: {continue: true, clue: The word for the ear is "$password".}
    topic: listening door, ear, password, word, locked door, door open
    fact: the door with the ear wants a word, and some fool wrote it on the wall of the $aside
    hints: [The listening door wants a word. Somebody will have written it down., Read the reminder in the $aside., 'In the $before, say "$password".']
  - words:
      - {riddle: "I am fed and grow shorter. I weep and you see better. What am I?", answer: candle, other: taper, third: rushlight, nudge: You would want one down here.}
      - {riddle: "I never speak first, and I always have the last word. What am I?", answer: echo, other: echoes, third: echoing, nudge: Shout in a cave.}
      - {riddle: "I came in with you and have not made a sound. Put out your torch and I am everywhere. What am I?", answer: shadow, other: dark, third: darkness, nudge: Look at the wall behind you.}
      - {riddle: "I eat swords and I am never in a hurry. Oil is all that I dislike. What am I?", answer: rust, other: corrosion, third: rusting, nudge: It is red and it lives on iron.}
      - {riddle: "I go up and I go down, and I have never moved. You walk all over me. What am I?", answer: stairs, other: stair, third: staircase, nudge: It is how you get to another floor.}
    exit: {door: riddling door, barred: true, aliases: [face, mouth], text: 'Its face asks, "$riddle" It is waiting for you to say the answer.', on: {talk: {if: not open riddling door, say: 'The face only asks again, "$riddle"'}, knock: {if: not open riddling door, say: '"Ow," says the face. "Just say the answer."'}}}
    before:
      text: A face on the door $there asks, "$riddle"
      on: {say: {with: [$answer, $other, $third], if: not open riddling door, say: '"Everybody gets that one," says the face, and swings aside.', open: riddling door, xp: 1}}
    topic: riddling door, riddle, face, the answer, locked door, door open
    fact: the last one to get past the riddling door said something about "$answer"
    hints: [Say the answer to the riddle aloud., $nudge, 'In the $before, say "$answer".']
  - exit:
      door: counterweighted slab
      barred: true
      aliases: [slab, rope]
      text: A rope runs from the top of it into the wall. Its weight must hang in some other room.
      on:
        cut: The rope is all that could ever raise the slab. You leave it whole.
        lift: {if: not open counterweighted slab, say: It weighs as much as a house. Whatever is on the other end of the rope was meant to lift it.}
        pull: {if: not open counterweighted slab, say: "The rope does not stir. It wants a far greater weight than yours, at its other end."}
    before: {text: "A slab on a rope serves as the door, $there."}
    aside:
      text: A net of boulders hangs from a rope, propped up by one pole.
      features:
        net, boulders, prop, pole, taut rope, counterweight, rocks:
          text: [{if: open counterweighted slab, text: The boulders are on the floor and the rope is taut., else: "The rope runs up over a wheel and into the wall, toward some other room. If the prop were pushed out, the net would drop and haul on it."}]
          on:
            push, pull, knock, break, cut, take, remove, topple, lower, prod, force, throw: {if: not open counterweighted slab, say: "The prop goes, and the net crashes down. Some way off, stone rumbles upward.", open: counterweighted slab, clue: The slab in the $before is up.}
    topic: slab, counterweight, boulders, net, locked door, door open
    fact: the slab goes up when its counterweight comes down, and that was propped up in the $aside
    hints: [The slab has a counterweight in another room., Push the prop in the $aside.]
  - needs: {where: {"brass crank, handle": {text: "A handle with a square end, lately unscrewed from something."}}}
    exit:
      door: iron shutter
      key: brass crank
      force: extreme
      aliases: [socket, square socket]
      text: It winds up on a ratchet. There is a square socket where the crank should be.
      on:
        put: {with: brass crank, say: "The crank fits, and the shutter clatters up.", open: iron shutter}
        turn:
          - {if: carrying brass crank, say: "The crank fits, and the shutter clatters up.", open: iron shutter}
          - {if: not open iron shutter, say: Fingers will not turn it. The socket wants its crank.}
    before: {text: The iron shutter $there has a square socket beside it.}
    topic: iron shutter, crank, socket, handle, locked door, door open
    fact: somebody took the crank off the iron shutter, and left it $where
    hints: [The shutter's crank is on this side., The crank is $where., Use the crank on the shutter.]
  - words:
      - {first: sun, second: fish, rhyme: "First the sun and then the fish. Push the skull and make a wish."}
      - {first: owl, second: key, rhyme: "First the owl and then the key. Who pushed the skull? It wasn't me."}
      - {first: hare, second: moon, rhyme: "First the hare and then the moon. Push the skull, be sorry soon."}
    exit: {door: picture door, barred: true, aliases: pictures, text: It has no lock. The studs beside it must work it.}
    before:
      text: "The door $there has three studs beside it: a $first, a $second and a skull."
      features:
        $first stud, $first, $first button:
          text: Worn smooth. It could be pushed.
          on: {push: {say: "It sinks, and stays in.", set: first stud}}
        $second stud, $second, $second button:
          text: Worn smooth. It could be pushed.
          on:
            push:
              - {if: first stud, say: "It sinks beside the other, and the door swings wide.", open: picture door}
              - It springs straight out again. Perhaps it is not the first.
        skull stud, skull, skull button:
          text: It is hardly worn at all. Nobody has pushed it twice.
          on: {push: {say: It has a needle in it., damage: 1d2}}
    aside:
      text: A nursery rhyme is scribbled on the wall.
      features:
        nursery rhyme, scribble, verse, poem:
          text: It says, "$Rhyme"
          read: $Rhyme
          on:
            read, examine: {continue: true, clue: First the $first and then the $second.}
    topic: picture door, studs, stud, buttons, rhyme, locked door, door open
    fact: the order of the studs is in a rhyme on the wall of the $aside
    hints: [The studs go in an order. Somebody will have written it down., Read the rhyme in the $aside., "Push the $first, and then the $second."]
