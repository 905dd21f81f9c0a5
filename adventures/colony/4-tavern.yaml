# The Colony's own verbs: odd jobs, gossip, carousing and the sage.
verbs:
  work: [labour, labor, earn, earn money, find work, get a job]
  gossip: [rumours, rumors, news, buy drink, buy a drink, buy ale, buy beer, order drink, order a drink, order ale, order beer]
  carouse: [buy a round, celebrate, revel, get drunk, go carousing]
  sage: [see sage, see the sage, consult sage, consult the sage, visit sage, visit the sage, uncurse]

scripts:
  gossip:
    - if: gossiped = day
      say: You have heard all that today has to offer. The Doctor knows more, for a fee.
      else:
        - {set: {gossiped: day}}
        - {if: deeds done, say: {shuffle: ['"That''s the lot who <last deed>," says somebody, and is told to keep his voice down.', 'They are telling how you <last deed>. In this version there are more of them and you are taller.', 'Somebody has made a song of how you <last deed>. It does not scan.']}}
        - {rumour: any}

conditions:
  hung over: {text: -2 to checks., checks: -2}
  in luck: {text: +1 to attacks and checks., attacks: 1, checks: 1}

tables:
  nights out:
    - {say: "You wake in the horse trough, with a clear memory of having been very funny. You will feel it when you next set out.", set: sore head}
    - {say: A carter weeps on your neck and tells you everything that he knows., do: [{rumour: any}, {rumour: any}]}
    - {if: not paid off, say: "Some of Ketch's men come in, and you drink them under the table and have them carried home. She is ashamed, and gives the Colony two days more.", add: {wages: 2}, record: We drank the pikemen under the table.}
    - {if: not paid off, say: "You go down to the ford at midnight to tell the pikemen what you think of them. It takes two days off the Colony's credit, and 3 HP off you.", add: {wages: -2}, do: {if: hp > 3, damage: 3}, record: We insulted the pikemen.}
    - {if: not orrery won, say: "Somebody says that a party needs a bonfire, and it was you. That was two days' fuel.", add: {fuel: -2}, record: We had a bonfire.}
    - {say: "You lose at dice, steadily, to a child. It costs you up to 15 gp more.", add: {gold: -15}}
    - {say: "An old woman reads your palm, says \"Well, I never,\" and asks to touch your sleeve. You will set out lucky.", set: lucky night}
    - {say: "You say what you really think of each of your companions. Some of it was meant kindly.", who: party, add: {loyalty: -2}}
    - {say: "You stand on the table and name each of your companions, and what you owe them, and get it right.", who: party, add: loyalty}
    - {if: not sown, say: "You arm-wrestle a hoarder for the key of his cellar. There are two days' bread in it, and he seems relieved.", add: {bread: 2}, record: We won a hoarder's cellar.}
    - {if: not betrothed, say: "You appear to be engaged to somebody called Hodierna's cousin. The family has moved to the Colony on the strength of it.", set: betrothed, add: roofs, record: "<hero> became engaged, apparently."}
    - {say: "You wake holding a jar of pepper and a note that says YOU PROMISED. Nobody will tell you what.", give: jar of pepper}

rooms:
  inn:
    name: The Short Candle
    aliases: [inn, tavern]
    text:
      - A low room, with a shelf over the bar that holds a row of boots.
      - {if: fuel <= 8 and not orrery won, text: The fire is two sticks and a crowd., else: There is a good fire.}
    lit: yes
    offers: [hiring, beds, gossip, carouse]
    people: Old Merrow
    features:
      fire: {aliases: hearth, text: The people nearest it are the ones for hire.}
      boots: {traits: [fixed], aliases: shelf, text: [{if: death toll, text: "The pair at the near end were <last fallen>'s. They have been greased.", else: "Left as surety, every pair."}]}
      bar: {traits: [fixed, heavy], aliases: mug, text: "A door, laid across two barrels. It still has its knocker."}
    on:
      gossip: {run: gossip}
      carouse:
        pay: 15 gp
        say: You stand the house a night of it, and the next day goes in recovering.
        do:
          - {if: deeds done > toasted, set: {toasted: deeds done}, say: "There is something to drink to, and your companions like you the better.", do: {who: party, add: loyalty}}
          - {draw: nights out}
        time: 1 day
