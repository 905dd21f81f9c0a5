# For a theme that has no locks of its own.
locks:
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
    fact: the portcullis is raised by a winch in the $aside
    hints: [The portcullis is worked from another room., Turn the winch in the $aside.]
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
    fact: the last one to get past the riddling door said something about "$answer"
    hints: [Say the answer to the riddle aloud., $nudge, 'In the $before, say "$answer".']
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
    fact: the order of the studs is in a rhyme on the wall of the $aside
    hints: [The studs go in an order. Somebody will have written it down., Read the rhyme in the $aside., "Push the $first, and then the $second."]
