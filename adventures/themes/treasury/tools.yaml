# Lamps, instruments, bags and household goods, mostly for exploring, sneaking and getting out.
tools:
  leech lamp:
    price: 60 gp
    rumour: a lamp that has never been bought a drop of oil
    text: A glass globe on a neck cord, with something fat coiled inside. Rub it, and it takes 2 HP from your thumb and shines for half an hour. It needs no hand, and no draught can put it out.
    on:
      rub, light, fill, touch, use:
        - if: hp > 2
          say: It fastens on your thumb, fills, and blushes like a sunrise.
          damage: {dice: 2, by: a lamp}
          light: 30 minutes
        - refuse: It tastes your thumb and lets go. You need 3 HP to be worth its while.

  owl snuffer:
    price: 70 gp
    rumour: a candle snuffer that lets you keep what it puts out
    unidentified: {name: pewter cone, text: "A little cone on a stem, sooty inside, with two round eyes. You could use it while you have a flame burning."}
    text:
      - Use it once a day, while you have a flame burning. All your flames go out, and it keeps one. When a fight starts in the dark, or you use it again, it lets that out for 20 minutes of light that needs no hand.
      - {if: its kept > 0, text: Its eyes are glowing., else: It is empty.}
    counters: [used, kept]
    on:
      use, wave, lower:
        - {if: its kept > 0 and not dark, refuse: It is keeping its flame for the dark.}
        - {if: its kept > 0, run: owl lets go}
        - {if: its used = day, refuse: Its eyes are shut until tomorrow.}
        - if: burning any light
          say: The flame goes up into the cone, and looks out through the eyes.
          identify: owl snuffer
          set: {its used: day, its kept: 1}
          douse: true
        - refuse: It has nothing to snuff. Light a torch or a lantern first.
      fight starts: {if: carrying owl snuffer and its kept > 0 and dark, run: owl lets go}
    defines:
      scripts:
        owl lets go:
          - say: The snuffer hoots, and coughs up a flame, which perches overhead.
            set: {its kept: 0}
            light: 20 minutes

  mason's tuning fork:
    price: 90 gp
    slots: 0
    rumour: a tuning fork that can tell a wall from a liar
    text: Ring it, and any secret door in the room hums back. The first note of the day is soft. The second is heard all down the passage. The third is as loud, and does 1d6 damage to your teeth. There is no fourth.
    counters: [used, notes]
    on:
      ring, strike, prod, play, use:
        - if: its used != day
          say: A small, clean note goes feeling along the walls.
          set: {its used: day, its notes: 1}
          sense: doors
        - if: its notes = 1
          say: The note brings dust off the ceiling. The next will hurt.
          add: {its notes: 1}
          sense: doors
          noise: true
        - if: its notes = 2
          say: The note goes in at your wrist and out through your back teeth.
          add: {its notes: 1}
          sense: doors
          damage: {dice: 1d6, by: a high note}
          noise: true
        - refuse: It only clicks. It will have its voice back tomorrow.

  tin canary:
    price: 80 gp
    rumour: a clockwork bird that has outlived eleven miners
    text: "Wind it, and it shrieks at any trap that a search here could find. Songs left in it: <its songs>. When it has none, fill it, and one oil flask buys two more."
    counters: {songs: 2}
    on:
      turn, play, use:
        - if: its songs > 0
          say: It cocks its head at each corner in turn, hoping for the worst.
          add: {its songs: -1}
          sense: traps
        - refuse: It gives a dry creak. Fill it, which takes an oil flask.
      fill, smear, repair:
        - {if: its songs > 0, refuse: "It has a song in it yet, and keeps its beak shut."}
        - if: carrying oil flask
          say: It drinks the whole flask, and looks good for two more songs.
          remove: oil flask
          set: {its songs: 2}
        - refuse: It drinks only lamp oil, and you have no oil flask.

  landlady's doormat, door mat:
    price: 80 gp
    slots: 2
    rumour: a doormat past which nobody has ever got in boots
    text: Stand on it, out of a fight, and the whole party spends five minutes wiping its feet, and goes on in its socks. For half an hour after that you all have +6 to sneak, but points do you double damage.
    read: WIPE YOUR FEET. And smaller, PEOPLE ARE TRYING TO SLEEP.
    on:
      use, stand, rub, shake, fold:
        - {if: fighting, refuse: It is too late to come in quietly.}
        - {if: party in stockinged feet, refuse: Your boots are off already.}
        - say: Something looks at your boots until you all take them off.
          who: party
          grant: {condition: in stockinged feet, for: 35 minutes}  # the wiping uses five of them
          time: 5 minutes
    defines:
      conditions:
        in stockinged feet: {text: "+6 to sneak, and double damage from points.", skills: {stealth: 6}, weak: point}

  shepherd's music box:
    price: 90 gp
    rumour: a music box that has penned wolves
    text: Once a day, play it in a fight, and each foe who fails a Wis save stands like a sheep in a pen for five rounds. It can still strike or shoot, but cannot come any nearer. The tune carries, and may bring in strays.
    counters: [used]
    on:
      play, turn, open, use:
        - {if: not fighting, refuse: There is nothing here to round up. Keep it for a fight.}
        - {if: its used = day, refuse: The little tin dog has lain down until tomorrow.}
        - say: It whistles twice, and a little tin dog goes round and round.
          set: {its used: day}
          do: {who: foes, grant: {condition: penned like a sheep, for: 5 rounds, save: wis}}
          noise: true
    defines:
      conditions:
        penned like a sheep: {text: "Cannot move, but can strike.", tags: immobile}

  braggart's sack:
    price: 100 gp
    rumour: a sack that can hold anything but its tongue
    text: Put up to 8 slots of treasure in it, and they weigh nothing. It takes nothing else. While there is anything inside, it has a 1 in 6 chance in each room of telling everyone what, at the top of its voice.
    capacity: 8
    accepts: any treasure
    weightless: true
    on:
      use: {refuse: "It gapes hopefully. Put treasure in the sack, or take it out again."}
      arrive:
        if: carrying braggart's sack and slots in braggart's sack > 0 and chance 1 in 6
        say: '"YOU WILL NEVER GUESS WHAT I HAVE GOT IN ME," says the sack, and goes on to say.'
        noise: true

  sweep's brush:
    price: 100 gp
    rumour: a chimney brush that finds a flue where none was built
    text: "It knows a way through the walls. Type `cast sootfall to` a room that you have visited, up to two exits off, and the party drops into it, doors or no doors. You land with your flames out and soot in your eyes: -2 to attacks and checks for 10 minutes."
    spell: sootfall
    charges: 1d3 + 2
    on:
      rub, shake, turn: {refuse: "It strains toward the ceiling. Type `cast sootfall to` and the name of a room."}
    defines:
      spells:
        sootfall:
          target: place
          text: The party goes up a chimney that is not there, and comes down in a visited room up to two exits off.
          do:
            - teleport: 100
            - douse: true
            - {who: party, grant: {condition: black with soot, for: 10 minutes}}
      conditions:
        black with soot: {text: "Blinking: -2 to attacks and checks.", attacks: -2, checks: -2}

  housebreaker's jemmy:
    price: 90 gp
    rumour: an iron bar that was hanged along with its owner, since they could not be parted
    unidentified: {name: split-toed bar, text: "Short, black and iron. The grip is worn to the shape of a hand, very like yours. You could wield it, and use it on a lock."}
    cursed: Your fingers will not open. The jemmy has been left behind once, and did not care for it.
    damage: 1d4
    type: blunt
    grants: caught red handed
    text: Wield it and use it on a door or a lid, and in five silent minutes it undoes whatever a pick or a shoulder could. It is cursed, and will not leave your hand. It hits for only 1d4, and you have -4 to persuade and to lie while you stand there holding it.
    on:
      use, force, pick, unlock:
        - {if: not wielding housebreaker's jemmy, refuse: It needs a proper grip. Wield it first.}
        - {if: fighting, refuse: "It takes five quiet minutes, and you are in a fight."}
        - say: It noses about for a crack, and your arm follows.
          identify: housebreaker's jemmy
          unfasten: true
          time: 5 minutes
    defines:
      conditions:
        caught red handed: {name: plainly a burglar, text: "-4 to persuade and to lie.", skills: {persuade: -4, lie: -4}}

  dowager's ear trumpet:
    price: 70 gp
    slots: 0
    rumour: an ear trumpet that hears through walls, and never anything nice
    unidentified: {name: horn funnel, text: "A curl of yellow horn, faintly muttering. You could wear it in your ear, and listen to it."}
    cursed: It has not finished telling you, and screws itself in a little deeper.
    properties: worn
    grants: talked about
    text: Wear it for +4 to listen. Listen to it, out of a fight, and it tells you who is in every room next door, but takes 15 minutes to come to the point. It is cursed, and stays in your ear, passing on what people think of you. That is -2 to saves.
    on:
      listen, use:
        - {if: not wearing dowager's ear trumpet, refuse: It mutters too low to make out. Wear it first.}
        - {if: fighting, refuse: It will not talk over this noise.}
        - say: It begins with who their mothers were, and works forward.
          identify: dowager's ear trumpet
          sense: creatures
          time: 15 minutes
    defines:
      conditions:
        talked about: {text: "+4 to listen, and -2 to saves.", skills: {listen: 4}, saves: -2}

  usurer's hourglass:
    price: 140 gp
    rumour: an hourglass that lends time, at interest
    text: Turn it in a fight, once a day, and each foe who fails a Wis save stands still for two rounds. When the fight ends it collects. You all stand still for an hour, while your lights burn down and whatever is about comes by.
    counters: [used, owed]
    on:
      turn, shake, use:
        - {if: not fighting, refuse: The sand will not run. It lends only to those who are in a fight.}
        - if: its used != day
          say: The sand runs upward, and somewhere a figure is written down.
          set: {its used: day, its owed: 1}
          do: {who: foes, grant: {condition: frozen, for: 2 rounds, save: wis}}
        - refuse: Your credit is used up until tomorrow.
      fight ends:
        if: its owed > 0
        say: The hourglass turns itself over. You stand like furniture until the last grain is paid.
        set: {its owed: 0}
        time: 1 hour

  great aunt's teapot:
    price: 90 gp
    rumour: a teapot that has never been cold, or tactful
    text: Pour it once a day, out of a fight. Tea takes 20 minutes, and gives each of the party 1d4 HP. Whoever pours must then read the leaves, which are right for an hour, and bad news one time in three.
    counters: [used]
    on:
      pour, drink, use:
        - {if: fighting, refuse: It will not pour for people who are fighting.}
        - if: its used != day
          say: It is stewed, and there is no hurrying it.
          set: {its used: day}
          do:
            - {who: party, heal: 1d4}
            - roll: aunt's tea leaves
            - time: 20 minutes
        - refuse: There is only a wet leaf in the spout. It will have drawn again by tomorrow.
    defines:
      tables:
        aunt's tea leaves:
          - {say: "The leaves show a tall, dark stranger, with an axe. You have -2 AC.", grant: {condition: due a stranger, for: 80 minutes}}
          - {say: "The leaves show something that you thought lost. You have +4 to search.", grant: {condition: due a find, for: 80 minutes}}
          - {say: "The leaves show a sudden journey. You have +4 to flee and to sneak.", grant: {condition: due a journey, for: 80 minutes}}
      conditions:
        due a stranger: {text: "-2 AC.", ac: -2}
        due a find: {text: "+4 to search.", skills: {search: 4}}
        due a journey: {text: "+4 to flee and to sneak.", skills: {flee: 4, stealth: 4}}

  finder's spoon:
    price: 50 gp
    slots: 0
    rumour: a spoon that knows where the money is, and wants its share
    unidentified: {name: restless spoon, text: "It will not lie straight in the hand, and leans toward your purse. You could spin it, if you had a gold piece or two."}
    text: Spin it, and it points to what is hidden in this room, or else the way to the nearest treasure. It takes its fee first, and the fee doubles every time, for good. It now asks <its fee> gp.
    counters: {fee: 2}
    on:
      turn, wave, use:
        - if: gold >= its fee
          say: You put <its fee> gp in the bowl. It swallows, swings round, and points.
          identify: finder's spoon
          add: {gold: -its fee}
          sense: treasure
          do: {add: {its fee: its fee}}
        - refuse: It points at your purse and droops. It wants <its fee> gp.

  paper tragedian, paper puppet:
    price: 60 gp
    slots: 0
    rumour: a paper puppet whose shadow has played to full houses
    text: A hero cut from paper, on a stick. Wave it while you have a flame burning, and its shadow struts about for three rounds, distracting guards or wasting the turn of each foe who fails a Wis save. Every show has a 1 in 4 chance of setting it alight, and that is the end of it.
    on:
      wave, play, use:
        - if: burning any light
          say: You hold it as near the flame as you dare.
          illusion: 3 rounds
          roll: tragedian's notices
        - refuse: It has no shadow to work with. Light a torch or a lantern first.
    defines:
      tables:
        tragedian's notices:
          - {say: "The paper catches. It gives the death scene of its career, and is ash.", remove: paper tragedian}
          - {weight: 3, say: The puppet comes off a little browner at the edges.}

  indoor umbrella:
    price: 120 gp
    slots: 2
    rumour: an umbrella that has kept off boiling oil
    text: "Open it, even in a fight, and for a minute the whole party takes half damage from fire, cold and acid. It is as unlucky as everyone says: you have -2 to attacks, checks and saves for an hour, and must wait that out before it opens again."
    on:
      open, lift, fold, use:
        - {if: party owed bad luck, refuse: It sticks. It will open when the last lot of bad luck has run out.}
        - say: It goes up, and there is room under it for everyone. Somewhere a mirror cracks.
          do:
            - {who: party, grant: {condition: under the umbrella, for: 1 minute}}
            - grant: {condition: owed bad luck, for: 1 hour}
    defines:
      conditions:
        under the umbrella: {text: "Half damage from fire, cold and acid.", resists: [fire, cold, acid]}
        owed bad luck: {text: "-2 to attacks, checks and saves.", attacks: -2, checks: -2, saves: -2}

  company tablecloth, table cloth:
    price: 80 gp
    rumour: a tablecloth from which nobody has ever got up and had an accident
    text: Unfold it, out of a fight, and it makes a proper dinner of three rations, in 20 minutes. For two hours after that the whole party has +4 to saves, but one round of fighting undoes it.
    on:
      fold, shake, wave, use:
        - {if: fighting, refuse: It will not be laid for people who are fighting.}
        - {if: party properly dined, refuse: You have only just got up from the table.}
        - if: carrying 3 rations
          say: It settles in the air at table height, with the sausage cut in fans.
          remove: 3 rations
          who: party
          grant: {condition: properly dined, for: 140 minutes}  # dinner uses twenty of them
          time: 20 minutes
        - refuse: It would be ashamed to lay fewer than three rations.
    defines:
      conditions:
        properly dined:
          text: +4 to saves, until there is a fight.
          saves: 4
          each_round: {if: fighting, cure: properly dined}

  sexton's bellows:
    price: 200 gp
    slots: 2
    article: some
    plural: pairs of sexton's bellows
    rumour: a pair of bellows that put a gravedigger out of work
    text: "Use them on someone who died at most 3 days ago, who gets up with 1 HP. The breath has to come from somewhere: whoever pumps loses 2 max HP for good."
    spell: borrowed wind
    charges: 2
    on:
      blow, squeeze: {refuse: "They will not waste breath on the air. Type `use bellows on` and the name of the dead."}
    defines:
      spells:
        borrowed wind:
          target: dead
          range: close
          text: One who died at most 3 days ago lives, with 1 HP, and the caster loses 2 max HP for good.
          do:
            - raise: 1
            - {who: actor, say: "The breath was yours, and you will not get it back.", add: {max hp: -2}}
