# Things worn, other than armor. See docs/themes.md for how the treasury is written.
apparel:
  rainy-day ring:
    slots: 0
    properties: worn
    price: 150 gp
    rumour: a ring in which a careful man kept some of his blood
    counters: [saved]
    text: "A hollow garnet, with a slot in it. Wear it and turn it out of a fight, and it takes 3 HP and puts 2 of them by, up to 8. Turn it in a fight, and it gives back all that it has, whether or not you have room. HP put by: <its saved>."
    on:
      turn, rub, use:
        - {if: not wearing rainy-day ring, refuse: It deals only with a finger. Wear it first.}
        - {if: fighting and its saved < 1, refuse: There is nothing put by. You should have thought of this sooner.}
        - {if: fighting and hp >= max hp, refuse: You are unhurt. It is not raining yet.}
        - if: fighting
          do:
            - add: {hp: its saved}
            - {set: {its saved: 0}, say: "The garnet drains white, and you have <hp> HP."}
        - {if: its saved >= 8, refuse: The garnet is full.}
        - {if: hp < 4, refuse: You have nothing to spare. It takes 3 HP.}
        - damage: {dice: 3, by: thrift}
          add: {its saved: 2}
          say: The garnet darkens. It has <its saved> HP put by.

  rearguard's boots:
    name: pair of rearguard's boots
    plural: pairs of rearguard's boots
    properties: worn
    grants: well planted
    price: 70 gp
    rumour: a pair of boots that has held nine bridges, with nine owners
    cursed: The boots will not come off. They have never given up anything yet.
    unidentified: {name: pair of army boots, text: "They have seen many campaigns, and there is not a mark on the heels. You could wear them."}
    text: Worn, they give +1 AC, and will not come off. When a fight brings you down to half your HP, they make a last stand. For 3 rounds you do 1d6 more damage, and cannot move from the spot. You are not consulted.
    on:
      use: {if: wearing rearguard's boots, refuse: They grind their heels a little. They will know when it is time.}
      half hp:
        if: fighting
        say: The boots have found a good place to die, and dig in.
        identify: rearguard's boots
        grant: {condition: making a last stand, for: 3 rounds}
    defines:
      conditions:
        well planted: {text: +1 AC., ac: 1}
        making a last stand: {text: "1d6 more damage, and cannot move.", damage: 1d6, tags: immobile}

  hindsight spectacles:
    name: pair of hindsight spectacles
    plural: pairs of hindsight spectacles
    slots: 0
    properties: worn
    price: 90 gp
    rumour: a pair of spectacles through which it was all perfectly obvious
    unidentified: {name: pair of backward spectacles, text: "The lenses are in the wrong way round, and the bridge has often been mended. Wear them, and use them with care."}
    counters: [used]
    text: Wear them, and the first time each day that you are hurt outside a fight, you see the traps and secret doors about you. If you can't wait for an accident, use them, and you walk into a wall for 1d4 damage.
    on:
      use, look in:
        - {if: not wearing hindsight spectacles, refuse: They do nothing off the nose. Wear them first.}
        - {if: fighting, refuse: There will be time to see what went wrong afterwards.}
        - {if: its used = day, refuse: You have been wise after one event today already.}
        - {if: hp < 5, refuse: "You see a wall coming, and are in no state to meet it. You need 5 HP."}
        - say: You stride off, seeing clearly where you have been, and meet a wall.
          damage: {dice: 1d4, by: a wall}
          run: be wise after the event
      hurt: {if: not fighting and its used != day, run: be wise after the event}
    defines:
      scripts:
        be wise after the event:
          - set: {its used: day}
            say: That hurt. Looking back, it was all perfectly obvious.
            identify: hindsight spectacles
            sense: [traps, doors]

  colonel's moustache, mustache:
    slots: 0
    properties: worn
    grants: above suspicion
    price: 60 gp
    rumour: a moustache that commanded a regiment for six years, on various faces
    text: Nobody could doubt it. Wear it, and you have +4 to lie. It has never seen action, and if a fight starts while it is on, it climbs over your eyes, for -4 to attack and -2 AC for 3 rounds.
    on:
      use, turn, touch: {if: wearing colonel's moustache, refuse: It needs no twirling. Find someone to lie to.}
      fight starts:
        if: wearing colonel's moustache
        say: The colonel's moustache makes for higher ground.
        grant: {condition: blinded by whiskers, for: 3 rounds}
    defines:
      conditions:
        above suspicion: {text: +4 to lie., skills: {lie: 4}}
        blinded by whiskers: {text: -4 to attack and -2 AC., attacks: -4, ac: -2}

  bankrupt's hat:
    properties: worn
    price: 60 gp
    rumour: a hat so wretched that bandits have apologised to it
    counters: [used]
    text: Once a day, wear it and wave it, and for 10 minutes you are too pitiful to refuse or to hit, with +6 to persuade and +2 AC. It will not be party to a fraud. The party must carry less than 5 gp, and no treasure.
    on:
      wave, shake, lift, bribe, use:
        - {if: not wearing bankrupt's hat, refuse: It looks like somebody else's bad luck. Wear it first.}
        - {if: its used = day, refuse: Nobody is ruined twice in a day.}
        - {if: gold >= 5 or carrying any treasure, refuse: "The hat can hear you clinking. The party must carry less than 5 gp, and no treasure."}
        - set: {its used: day}
          say: You hold out the hat. The crown falls slowly open.
          grant: {condition: down and out, for: 10 minutes}
    defines:
      conditions:
        down and out: {text: +6 to persuade and +2 AC., ac: 2, skills: {persuade: 6}}

  yawning nightcap:
    properties: worn
    price: 110 gp
    rumour: a nightcap that once put a stop to a siege
    counters: [used]
    text: Grey flannel, with a tassel. Once a day, wear it and pull it down in a fight. Each foe of up to 5 HD makes a Wis save or falls asleep, but for the undead, the mindless and the masters of a place. You get no save, and are helpless for 2 rounds.
    on:
      pull, lower, use:
        - {if: not wearing yawning nightcap, refuse: It needs a head in it. Wear it first.}
        - {if: not fighting, refuse: "It would be wasted on a quiet room. Keep it for a fight."}
        - {if: its used = day, refuse: It has had its nap for today.}
        - set: {its used: day}
          say: You yawn until your jaw cracks, and the yawn goes round the room.
          do:
            - {who: foes, sway: {mood: asleep, hd: 5, save: wis}}
            - grant: {condition: nightcapped, for: 2 rounds}
    defines:
      conditions:
        nightcapped: {name: fast asleep, text: Cannot act., tags: helpless}

  cracksman's gloves:
    name: pair of cracksman's gloves
    plural: pairs of cracksman's gloves
    properties: worn
    price: 80 gp
    rumour: a pair of gloves in which you can feel a lock thinking
    text: They are lined with sharkskin. Wear them and rub them, and you lose 2 HP and your fingertips. For 20 minutes you have +5 to pick, disarm and steal, but -4 to attack and to climb, gloves or no gloves.
    on:
      rub, use:
        - {if: not wearing cracksman's gloves, refuse: The rough side is inside. Wear them first.}
        - {if: hp < 3, refuse: You have not the skin to spare. It takes 2 HP.}
        - say: It stings. You can feel the stitches, and which of them were sewn on a Monday.
          damage: {dice: 2, by: a pair of gloves}
          grant: {condition: raw-fingered, for: 20 minutes}
    defines:
      conditions:
        raw-fingered: {text: "+5 to pick, disarm and steal, and -4 to attack and to climb.", attacks: -4, skills: {pick: 5, disarm: 5, steal: 5, climb: -4}}

  cloak of moths:
    plural: cloaks of moths
    properties: worn
    price: 100 gp
    rumour: a cloak that the moths have eaten and then replaced
    counters: {fed: 1}
    text:
      - There is no cloth left in it. Wear it and shake it in a fight, and they eat holes in whatever the foes have on, for -4 AC for 3 rounds. You are left with no cloak, and -2 AC for as long. They will not fly again until they have eaten a rope. Use a rope on it to feed them.
      - {if: its fed > 0, text: They are fed., else: They are hungry.}
    on:
      shake, wave, use:
        - {with: rope, if: its fed > 0, refuse: The moths are full.}
        - {with: rope, if: fighting, refuse: The moths will not eat during a fight.}
        - {with: rope, remove: rope, set: {its fed: 1}, say: The moths start at one end of the rope and stop at the other.}
        - {if: not wearing cloak of moths, refuse: They fly only from a pair of shoulders. Wear it first.}
        - {if: its fed < 1, refuse: The moths are too hungry to fly. Use a rope on the cloak.}
        - {if: not fighting, refuse: "The moths stir, see nobody to bother, and settle."}
        - set: {its fed: 0}
          say: The cloak comes apart, and the air is all wings.
          do:
            - {who: foes, grant: {condition: lost in moths, for: 3 rounds}}
            - grant: {condition: out at the elbows, for: 3 rounds}
      give:
        - {with: rope, if: its fed > 0, refuse: The moths are full.}
        - {with: rope, if: fighting, refuse: The moths will not eat during a fight.}
        - {with: rope, remove: rope, set: {its fed: 1}, say: The moths start at one end of the rope and stop at the other.}
    defines:
      conditions:
        lost in moths: {text: -4 AC., ac: -4}
        out at the elbows: {text: -2 AC., ac: -2}

  pelican brooch:
    slots: 0
    properties: worn
    price: 120 gp
    rumour: a brooch that feeds a whole company from one breast
    counters: [used]
    text: A silver pelican, with a very long pin. Once a day, wear it and press it, and you lose 5 HP. Then all of the party regain 1d6, you and the dying included.
    on:
      push, use:
        - {if: not wearing pelican brooch, refuse: The pin must be over a heart. Wear it first.}
        - {if: its used = day, refuse: The pelican has tucked its head under its wing until tomorrow.}
        - {if: hp < 6, refuse: You have too little to give. It takes 5 HP.}
        - set: {its used: day}
          say: The pin goes in a good deal further than it is long.
          damage: {dice: 5, by: a pelican}
          do: {who: party, heal: 1d6}

  sutler's petticoat:
    slots: 2
    properties: worn
    price: 70 gp
    rumour: a petticoat that kept a garrison fed and lit all winter
    capacity: 6
    accepts: [any food, any light, any oil]
    weightless: true
    text: It is mostly pockets. You can put 6 slots of food, lights and oil in it, and nothing else. It takes 2 slots, and goes on taking them as the stores run down.
    on:
      use: {refuse: "Put food, lights or oil in it. They are to hand whenever you need them."}

  once-bitten muffler, scarf:
    properties: worn
    price: 80 gp
    rumour: a muffler that never makes the same mistake twice
    unidentified: {name: much-darned scarf, text: "It has been scorched, frozen and eaten into, but nowhere twice. Wear it, and see what happens to you next."}
    text: Wear it, and whenever fire, cold, acid or poison hurts you, you take half from that for the next hour. It thinks of nothing else, so you take double from the other three, even if you take it off.
    on:
      use: {if: wearing once-bitten muffler, refuse: It is waiting for something to go wrong.}
      hurt:
        - {with: fire, identify: once-bitten muffler, cure: [shy of cold, shy of acid, shy of poison], grant: {condition: shy of fire, for: 1 hour}}
        - {with: cold, identify: once-bitten muffler, cure: [shy of fire, shy of acid, shy of poison], grant: {condition: shy of cold, for: 1 hour}}
        - {with: acid, identify: once-bitten muffler, cure: [shy of fire, shy of cold, shy of poison], grant: {condition: shy of acid, for: 1 hour}}
        - {with: poison, identify: once-bitten muffler, cure: [shy of fire, shy of cold, shy of acid], grant: {condition: shy of poison, for: 1 hour}}
    defines:
      conditions:
        shy of fire: {name: muffled against fire, text: "Half from fire, and double from cold, acid and poison.", resists: fire, weak: [cold, acid, poison]}
        shy of cold: {name: muffled against cold, text: "Half from cold, and double from fire, acid and poison.", resists: cold, weak: [fire, acid, poison]}
        shy of acid: {name: muffled against acid, text: "Half from acid, and double from fire, cold and poison.", resists: acid, weak: [fire, cold, poison]}
        shy of poison: {name: muffled against poison, text: "Half from poison, and double from fire, cold and acid.", resists: poison, weak: [fire, cold, acid]}

  tragedian's mask:
    properties: worn
    price: 110 gp
    rumour: a mask that died every night for forty years, and twice on Saturdays
    counters: [used]
    text: White plaster, with the mouth turned down. Once a day, wear it and use it in a fight, and you die so well that the foes forget the whole party, even the undead, though the masters of a place have seen better. It is not all acting. You are left with 1 HP, and had better creep away.
    on:
      use, touch, play:
        - {if: not wearing tragedian's mask, refuse: It needs a face behind it. Wear it first.}
        - {if: not fighting, refuse: It will not play to an empty house. Keep it for a fight.}
        - {if: its used = day, refuse: There is one performance a day.}
        - set: {its used: day}
          say: You stagger, forgive everyone, and expire. You have 1 HP, and it went very well.
          do:
            - {if: hp > 1, set: {hp: 1}}
            - {who: foes, sway: distracted}

  heckler's earring:
    slots: 0
    properties: worn
    price: 90 gp
    rumour: an earring that has been thrown out of every theatre on the coast
    counters: [used]
    text: A pair of coral lips. Once a day, wear it and tug it in a fight, and it says something that puts every foe off whatever it was winding up to do. It says it very loudly, and in your voice, so you have -2 AC for 3 rounds.
    on:
      pull, use:
        - {if: not wearing heckler's earring, refuse: It wants someone to hide behind. Wear it first.}
        - {if: not fighting, refuse: It is saving itself for someone who is trying. Keep it for a fight.}
        - {if: its used = day, refuse: It is hoarse until tomorrow.}
        - set: {its used: day}
          say: '"MY MOTHER DOES IT LIKE THAT," it says.'
          do:
            - {who: foes, grant: {condition: heckled, for: 1 round}}
            - grant: {condition: getting the blame, for: 3 rounds}
            - noise: true
    defines:
      conditions:
        heckled: {text: Has lost the thread., tags: spoils}
        getting the blame: {text: -2 AC., ac: -2}

  racketeer's signet, racketeer's ring:
    slots: 0
    properties: worn
    price: 100 gp
    rumour: a signet whose wearers never have accidents, so long as they keep up the payments
    cursed: The signet tightens. It would be a shame if anything happened to that finger.
    unidentified: {name: fat brass ring, text: "Its seal is an open palm. It looks as if it would take care of whoever wore it into a fight."}
    counters: [fee]
    text: Once worn, it will not come off. As each fight starts it takes 2 gp for each of your levels, and you have +2 AC and +2 to saves for 10 rounds. If the party cannot pay, you have -2 to both.
    on:
      use: {if: wearing racketeer's signet, refuse: It will call on you when there is trouble.}
      fight starts:
        if: wearing racketeer's signet
        identify: racketeer's signet
        do:
          - set: {its fee: level}
          - add: {its fee: level}
          - if: gold >= its fee
            add: {gold: -its fee}
            say: The signet collects its <its fee> gp.
            cure: accident-prone
            grant: {condition: under protection, for: 10 rounds}
            else:
              say: The signet wants <its fee> gp, and is sorry to hear that you are short.
              cure: under protection
              grant: {condition: accident-prone, for: 10 rounds}
    defines:
      conditions:
        under protection: {text: +2 AC and +2 to saves., ac: 2, saves: 2}
        accident-prone: {text: -2 AC and -2 to saves., ac: -2, saves: -2}

  reversible cap:
    properties: worn
    price: 100 gp
    rumour: a cap that made a professor of a coal-heaver, and the other way about
    counters: [used]
    text: It is a scholar's velvet on one side and a porter's sacking on the other. Once a day, wear it and turn it, and your Str and your Int change places. They stay so, cap or no cap, until you turn it again.
    on:
      turn, fold, use:
        - {if: not wearing reversible cap, refuse: It has nothing to work on. Wear it first.}
        - {if: its used = day, refuse: Your head has not settled from the last time. Try tomorrow.}
        - {if: str = int, refuse: Your Str and your Int are the same. Nobody would notice.}
        - do:
            - set: {its used: str}
            - set: {str: int}
            - set: {int: its used}
            - set: {its used: day}
            - say: Something heavy slides from one end of you to the other. You have Str <str> and Int <int>.

  run-up garters:
    name: pair of run-up garters
    plural: pairs of run-up garters
    slots: 0
    properties: worn
    price: 80 gp
    rumour: a pair of garters whose owner began her jump in the next parish
    counters: [wound]
    text: "Worn, they wind up by one for each room that you walk into, and run down when a fight starts. At 6, pull them, and for a minute you have +8 to leap, climb and force, which uses it all up. Wound to: <its wound>."
    on:
      arrive:
        if: wearing run-up garters and its wound < 6
        add: {its wound: 1}
        do: {if: its wound = 6, say: The run-up garters are humming.}
      fight starts: {if: its wound > 0, set: {its wound: 0}, say: The run-up garters go slack.}
      pull, break, use:
        - {if: not wearing run-up garters, refuse: They need legs. Wear them first.}
        - {if: its wound < 6, refuse: "They are wound to <its wound>, and need 6. Keep walking."}
        - set: {its wound: 0}
          say: Six rooms' worth of walking arrives in your legs at once.
          grant: {condition: at full tilt, for: 1 minute}
    defines:
      conditions:
        at full tilt: {text: "+8 to leap, climb and force.", skills: {leap: 8, climb: 8, force: 8}}

  grudging nettle shirt:
    properties: worn
    grants: nettle-rashed
    price: 90 gp
    rumour: a nettle shirt whose hermit forgave nobody
    cursed: The shirt has grown in. It is not finished with you, or with anyone.
    counters: [grudges]
    text: "Once worn, it will not come off, and the itch gives -2 to sneak and to listen. It keeps a grudge for each wound that you take in a fight, up to 8. Scratch it in a fight to spend them all. With 4, every foe takes 1d6 damage, and with 8, 3d6. Grudges kept: <its grudges>."
    on:
      hurt: {if: fighting and its grudges < 8, add: {its grudges: 1}, do: {if: its grudges = 4 or its grudges = 8, say: "The nettle shirt has <its grudges> grudges, and wants scratching."}}
      rub, use:
        - {if: not wearing grudging nettle shirt, refuse: "It takes only its wearer's side. Wear it first, if you are sure."}
        - {if: not fighting, refuse: That is a little better. Keep the grudges for a fight.}
        - {if: its grudges < 4, refuse: "It needs 4 grudges, and has <its grudges>."}
        - say: Every sting stands up, picks someone, and leaves.
          do:
            - {if: its grudges >= 8, who: foes, damage: {dice: 3d6, type: point}, else: {who: foes, damage: {dice: 1d6, type: point}}}
            - set: {its grudges: 0}
    defines:
      conditions:
        nettle-rashed: {text: -2 to sneak and to listen., skills: {stealth: -2, listen: -2}}
