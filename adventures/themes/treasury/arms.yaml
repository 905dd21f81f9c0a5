# Magic weapons, armor and shields. See docs/themes.md for how the treasury is written.
arms:
  # ---- Hand weapons
  widow's sword:
    like: long sword
    price: 80 gp
    rumour: a sword that has buried three husbands
    text: Three names are cut on the blade, and two are struck out. Kiss it, and for five rounds you do 1d8 more damage, but every round it takes 1 HP from you as well. It leaves you the last one.
    on:
      kiss, use:
        - {if: not wielding widow's sword, refuse: It wants to be in your hand first.}
        - {if: party wedded, refuse: One wedding at a time.}
        - say: It is cold, and it kisses back.
          grant: {condition: wedded, for: 5 rounds}
    defines:
      conditions:
        wedded:
          name: wedded to the sword
          text: 1d8 more damage, and 1 HP lost each round.
          damage: 1d8
          each_round: {if: hp > 1, damage: {dice: 1, by: a jealous sword}}

  sellsword:
    like: short sword
    bonus: -1
    price: 70 gp
    rumour: a blade that has fought on both sides of four wars
    text: There is a slot in the pommel. Pay it, and for 10 gp it gives you ten rounds of its best, which is +4 to hit and 1d6 more damage. Unpaid, it works to rule.
    on:
      bribe, use: {run: sellsword's payday}
      give, put, fill: {with: gp, run: sellsword's payday}
    defines:
      scripts:
        sellsword's payday:
          - if: not wielding sellsword
            refuse: It takes no money until it is in your hand.
            else:
              if: party on wages
              refuse: It is paid up. It is honest in that one way.
              else:
                if: gold < 10
                refuse: Its rate is 10 gp, and it gives no credit.
                else:
                  say: Ten gold pieces go into the pommel, and are not heard to land.
                  add: {gold: -10}
                  grant: {condition: on wages, for: 10 rounds}
      conditions:
        on wages: {text: "+4 to hit, and 1d6 more damage.", attacks: 4, damage: 1d6, tags: weapon}

  morning star:
    like: mace
    damage: 1d4
    price: 110 gp
    counters: [risen]
    rumour: a mace with a sunrise shut up in it
    unidentified: {name: sooty mace, text: "It is too light for its size, and pink shows through the soot. You might rub it, or hit something."}
    text: The first blow that it lands each day is a sunrise, which does 3d6 more holy damage and lights you for ten minutes. For the rest of the day it is a poor sort of mace. Rub it to see whether it has risen, and mind what you hit first.
    hit:
      - if: morning star's risen != day
        say: Day breaks, all in one place. Somewhere a cock crows.
        set: {morning star's risen: day}
        identify: morning star
        do:
          - {if: hp > 0, damage: {dice: 3d6, type: holy}}
          - {who: actor, light: 10 minutes}
    on:
      rub, use:
        - {if: its risen = day, refuse: It is grey and cool. There will be no more sunrise until tomorrow.}
        - {say: It is pink under your thumb. The next blow that it lands will be today's sunrise., identify: morning star}

  ballad axe:
    like: war axe
    bonus: 1
    price: 120 gp
    cursed: The axe will not leave you. It has not got to the end of the song.
    grants: sung about
    rumour: an axe that makes its owner famous
    text: A mouth is etched on the blade. Whenever it kills, it sings a verse about you, and each foe must make a Wis save or be demoralized for five rounds. The verse is loud enough to bring company, and in between it hums, which is -4 to sneak. Once taken in hand, it stays there.
    hit:
      - if: hp <= 0
        say: '"O, <actor> came down like the roof of a barn!" sings the axe, at the top of its voice.'
        do:
          - {who: foes, grant: {condition: demoralized, for: 5 rounds, save: wis}}
          - noise: true
    on:
      sing, play, listen, use: {refuse: "It clears its throat, and waits. It does not sing until it has killed something."}
    defines:
      conditions:
        sung about: {text: "The axe hums: -4 to sneak.", skills: {stealth: -4}}

  bailiff's maul:
    like: maul
    slots: 2
    charges: 1d4 + 3
    price: 90 gp
    rumour: a maul that nobody can pretend to be out to
    text: >-
      The head is stamped OPEN UP. Knock with it, and whatever is in the rooms next door is obliged to declare itself.
      The knock is loud, and may bring company.
    on:
      knock, use:
        - {if: not wielding bailiff's maul, refuse: Take it in both hands first. It is a formal occasion.}
        - {if: its charges < 1, refuse: It has served its last warrant. It is still a maul.}
        - {if: fighting, refuse: Everyone here has declared themselves already.}
        - say: You knock three times on the floor, in the name of the law.
          add: {its charges: -1}
          sense: creatures
          noise: true

  barber's lancet:
    like: dagger
    price: 60 gp
    rumour: a little knife that has one cure for everything
    unidentified: {name: striped knife, text: "The handle is striped red and white. The point leans toward the inside of your elbow, as if you might use it there."}
    text: Use it, and it bleeds everyone in the party for 2 HP, ill or well. That cures all who are poisoned, weakened or frightened. It asks whether you can spare the blood, but it does not ask your friends.
    on:
      use:
        - {if: not carrying barber's lancet, refuse: Pick it up first.}
        - if: unidentified barber's lancet
          say: It takes one drop, tastes it, and recommends that the whole party be bled.
          identify: barber's lancet
        - if: not (party poisoned or party weakened or party frightened)
          refuse: It noses at a vein, finds nobody poisoned, weakened or frightened, and is disappointed.
        - {if: hp < 3, refuse: You have not 2 HP to spare. It likes its patients to live until they have paid.}
        - say: It goes round the party like a wasp. What comes out is black, and everyone feels the better for it.
          who: party
          cure: [poisoned, weakened, frightened]
          damage: {dice: 2, by: a barber's cure}

  beanpole spear:
    like: spear
    price: 70 gp
    rumour: a spear that was cut green and has never got over it
    text: The shaft is in bud. Water it or climb it, and it takes root and spends twenty minutes growing, while your light burns. For ten minutes after that its runners give the whole party +8 to climb and to leap.
    on:
      pour, climb, use:
        - {if: fighting, refuse: Nothing grows with all this going on.}
        - {if: party trellised, refuse: It is in full leaf already. Get climbing.}
        - {if: not wielding beanpole spear, refuse: "Take it in hand first, so that you can stand it in a crack."}
        - say: You stand it in a crack, and watch a bean grow. It takes twenty minutes.
          time: 20 minutes
          who: party
          grant: {condition: trellised, for: 30 minutes}  # the time passes after this, and uses twenty of them
    defines:
      conditions:
        trellised: {name: held up by beans, text: +8 to climb and to leap., skills: {climb: 8, leap: 8}}

  # ---- Missile weapons
  nursemaid's sling:
    like: sling
    slots: 1
    charges: 1d4 + 2
    price: 90 gp
    rumour: a sling that was cut from a cradle
    text: >-
      It is knitted. Rock it, and the next foe that it hits within ten rounds falls asleep, with no save, if it has a mind to sleep with and no more than 4 HD.
      The stubborn stay up.
    hit:
      - if: party crooning and hp > 0
        sway: {mood: asleep, hd: 4}
        do: {who: party, cure: crooning}
    on:
      shake, sing, wave, use:
        - {if: not wielding nursemaid's sling, refuse: It wants to be in your hand first.}
        - {if: party crooning, refuse: It has a lullaby ready. Shoot someone.}
        - {if: its charges < 1, refuse: It has sung its last lullaby. It is still a sling.}
        - say: You rock the sling, and the bullet in it grows heavy and warm.
          add: {its charges: -1}
          grant: {condition: crooning, for: 10 rounds}
    defines:
      conditions:
        crooning: {text: The sling's next hit puts a foe of up to 4 HD to sleep.}

  snuffer's bow:
    like: shortbow
    price: 100 gp
    rumour: a bow that eats candles
    text: The string is a wick. Whenever an arrow hits while the party has a flame burning, the flame goes with it, asked or not. The foe burns for 3 rounds, at 1d4 a round, and all your flames are out. With none to take, it is a plain bow.
    hit:
      - if: hp > 0 and burning any light
        say: The flame leans over, lets go, and follows the arrow.
        grant: {condition: burning, for: 3 rounds}
        douse: true
    on:
      blow, light, use: {refuse: "It helps itself. Have a friend hold a torch, and shoot something."}

  mule crossbow:
    like: crossbow
    damage: 2d6
    slots: 2
    price: 100 gp
    rumour: a crossbow that is dangerous at both ends
    text: The butt is shod with a horseshoe. Shoot it like any other. Whenever a bolt hits, it kicks you for 1 HP, and throws you 20 ft back from the nearest foe, which may be where you wanted to go.
    hit:
      - say: The crossbow kicks.
        who: actor
        teleport: 20
        damage: {dice: 1, by: the wrong end of a crossbow}
    on:
      use, touch: {refuse: "It lays its ears back. Wield it and shoot something, with a clear space behind you."}

  # ---- Armor
  pawnbroker's hauberk:
    like: medium armor
    article: a
    price: 150 gp
    plural: pawnbroker's hauberks
    rumour: a mail shirt that will lend you anything, for a little while
    text:
      - Three brass balls hang at the collar. Shake the hauberk in a fight, and it lends you all the HP that you lack. A round after the fight it takes them back, and 2 more, even if that kills you. One loan to a fight.
      - {if: party in hock, text: It is owed <hauberk debt> HP.}
    on:
      ring, shake, use:
        - {if: not wearing pawnbroker's hauberk, refuse: It lends nothing until it is worn.}
        - {if: not fighting, refuse: It lends only to people in a fight. They do not read the terms.}
        - {if: party in hock, refuse: "It is owed <hauberk debt> HP already, due after the fight."}
        - {if: hp = max hp, refuse: "You lack no HP, so there is nothing to lend."}
        - do:
            - set: {hauberk debt: max hp}
            - add: {hauberk debt: -hp}
            - add: {hauberk debt: 2}
            - set: {hp: max hp}
            - say: The wounds close, for now. That will be <hauberk debt> HP, after the fight.
            - grant: {condition: in hock, for: 30 days}
    defines:
      conditions:
        # The debt is on the borrower, so that getting rid of the hauberk does not settle it.
        in hock:
          text: Owes HP to a hauberk, due after the fight.
          each_round:
            - if: not fighting
              say: Three brass balls clink, and <hauberk debt> HP are collected from <actor>.
              cure: in hock
              add: {hp: -hauberk debt}

  woodlouse plate:
    like: heavy armor
    plural: suits of woodlouse plate
    ac: 14
    price: 160 gp
    counters: [curled]
    rumour: a suit of armor that knows one good trick, and learnt it under a log
    text: Grey bands overlap from neck to knee. Once a day, fold it in a fight, and it rolls up with you inside. For three rounds you have +10 AC, but you cannot move, and are at -10 to hit.
    on:
      fold, squeeze, close, use:
        - {if: not wearing woodlouse plate, refuse: You need to be inside it first.}
        - {if: not fighting, refuse: It is not frightened enough. Wait for a fight.}
        - {if: its curled = day, refuse: "It has rolled up once today, and its back hurts."}
        - say: The bands slide, and your knees meet your ears.
          set: {its curled: day}
          grant: {condition: curled tight, for: 3 rounds}
    defines:
      conditions:
        curled tight:
          text: +10 AC, but -10 to hit, and cannot move.
          ac: 10
          attacks: -10
          tags: immobile

  cork cuirass:
    like: light armor
    article: a
    plural: cork cuirasses
    slots: 2
    price: 60 gp
    grants: corked up
    rumour: armor that has come home from three shipwrecks, once with its owner
    text: It was made for an admiral, out of what he had been drinking. Wear it, and you have +10 to swim and take half damage from blunt blows. It is still well soaked in brandy, so fire does double.
    on:
      use:
        - {if: wearing cork cuirass, refuse: "It is doing all that it does. Find some water, and keep away from fire."}
        - refuse: It does nothing until you wear it.
    defines:
      conditions:
        corked up: {text: "+10 to swim, half damage from blunt blows, and double from fire.", skills: {swim: 10}, resists: blunt, weak: fire}

  flatterer's breastplate:
    like: medium armor
    article: a
    plural: flatterer's breastplates
    price: 130 gp
    cursed: '"Take me off? With shoulders like yours?" The buckles will not undo.'
    grants: much admired
    rumour: a breastplate that thinks the world of whoever wears it
    unidentified: {name: gilt breastplate, text: "It has more muscles than you do. Something inside is whispering, and you might listen before you put it on."}
    text: It tells its wearer, all day, how well they are doing. Believing it is worth +4 to persuade, lie and intimidate. Attending to it is -4 to search, listen and spot an ambush. Once on, it will not hear of coming off.
    on:
      listen, talk, use:
        - say: '"What ears!" it whispers. "What judgment! Nobody could refuse you. You need never look where you are going, and we need never part."'
          identify: flatterer's breastplate
    defines:
      conditions:
        much admired:
          text: +4 to persuade, lie and intimidate, and -4 to search, listen and spot.
          skills: {persuade: 4, lie: 4, intimidate: 4, search: -4, listen: -4, spot: -4}

  # ---- Shields
  coward's shield:
    like: shield
    ac_bonus: 3
    price: 120 gp
    counters: [bolted]
    cursed: The shield clings to your arm. It does not want to be left alone down here.
    rumour: a shield that has been in nine great battles, for the first few minutes
    unidentified: {name: undented shield, text: "It bears a lion, looking over its shoulder. There is not a mark on the front. It trembles, and you might pat it."}
    text: All its scratches are on the back. Once a day, when a wound in a fight takes its bearer to half HP, it bolts for the entrance with the whole party, whether or not you were winning. Once on your arm, it will not let go.
    on:
      half hp:
        - if: fighting and its bolted != day
          say: The shield screams, and makes for the way out. You are strapped to it.
          set: {its bolted: day}
          identify: coward's shield
          escape: true
      touch, use:
        - {if: its bolted = day, refuse: "It is still out of breath, and will not run again today."}
        - {say: "It flinches toward the way out. When its bearer is down to half HP, it means to go there.", identify: coward's shield}

  herald's buckler:
    like: shield
    ac_bonus: 1
    price: 110 gp
    counters: [parleyed]
    rumour: a small white shield that once stopped a war for lunch
    text: It is painted plain white. Once a day, wave it in a fight, and for three rounds everyone on both sides is at -10 to hit. It settles nothing, but there is time to drink, bind wounds or change places.
    on:
      wave, lift, show, use:
        - {if: not wielding herald's buckler, refuse: It must be on your arm to be seen.}
        - {if: not fighting, refuse: There is no fight to interrupt.}
        - {if: its parleyed = day, refuse: "It has called one truce today, and nobody would believe a second."}
        - say: A trumpet sounds from nowhere, and everyone feels a little ashamed.
          set: {its parleyed: day}
          do:
            - {who: party, grant: {condition: truce bound, for: 3 rounds}}
            - {who: foes, grant: {condition: truce bound, for: 3 rounds}}
    defines:
      conditions:
        truce bound: {name: bound by the truce, text: -10 to hit., attacks: -10}

  porter's pavise, porter's shield:
    like: shield
    slots: 2
    price: 80 gp
    rumour: a shield that used to be a front door, and has kept its authority
    text: It still has the knocker. Slam it, and every door of the room slams too, and holds as if spiked against all but you. It does this as often as you like, even in a fight, but it is very loud, and may bring company.
    on:
      close, knock, spike, use:
        - {if: not wielding porter's pavise, refuse: It must be on your arm first. You are the hinge.}
        - say: You slam the pavise. Nobody is at home.
          fasten: true
          noise: true
