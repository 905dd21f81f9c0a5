# What is going on in a map where a band that can talk holds the place. Each is laid over `structure`, in situations.yaml.
band situations:
  # A ransom that is meant to fail. If it does not, the uncle has sent undertakers.
  - opening: The $horde are holding Florimel Ashgrove, who inherits eleven mills on his birthday. His uncle has engaged you to carry in the ransom. The uncle's man, Sleath, is waiting inside with the bag.
    errand: Get the ransom from Sleath, and bring Florimel Ashgrove out to the $entrance.
    where: {attendants: none}
    warden:
      $guard:
        attitude: neutral
        text: Somebody who took up kidnapping for the quiet life, and has since been shown a budget.
        lore: It bites every coin, and has been cheated once too often.
        meet: '"Is that the ransom?" says $warden. "Please say that it is."'
        greeting: [{if: dealt, text: '"We are square. Go, before he finds me something to sign, and mind the undertakers."', else: '"Give me the ransom, and the boy goes. He has got us all keeping receipts."'}]
        topics:
          yourself, $horde, band: '"We used to be feared. Now we have a rota."'
          florimel, boy, hostage, release: {if: dealt, say: '"In the $hostage_room, I expect, working his notice."', else: '"He goes when I am paid, or when I know the reason why."'}
          undertakers, mould, mute, escort, help, join: {if: dealt and not escorted, say: '"Give me back $prize, and my bodyguard sees you past them."', else: '"I have lent all that I mean to."'}
          ransom, bag, money, yes: {if: dealt, say: '"Keep it. Mend a roof."', else: '"Hand it over, then."'}
          uncle, sleath, letter, washers, lead, truth: {if: carrying uncle's letter, run: read out, else: '"Nine weeks he has haggled. Downwards. If there is something behind it, show me."'}
          $relic, prize: {if: dealt, say: '"I shall miss it. I would swap my bodyguard for it."', else: '"Not for sale. Touch it and see."'}
          way, danger, advice, secret: '"You found your way in."'
          "no": '"Then you are only visitors, and we rob those."'
        on:
          give, show:
            - {with: uncle's letter, run: read out}
            - {with: $relic, if: dealt and not escorted and here bodyguard, say: '"I never liked lawyers." $Warden takes it back, and the bodyguard is signed out to you.', remove: $relic, set: escorted, join: bodyguard}
            - {with: ransom bag, if: not dealt, say: $Warden breaks the seal and bites a lead washer. The room goes very quiet., remove: ransom bag, set: opened, attitude: {$warden_id: hostile, bodyguard: hostile, teller: hostile}}
          hurt: {once: true, attitude: {bodyguard: hostile, teller: hostile}}
          round: {if: carrying "$relic" and not dealt and not hostile "$warden_id", say: '"That was not in the note."', attitude: {$warden_id: hostile, bodyguard: hostile, teller: hostile}}
    omen: {text: A sign saying RANSOMS points $there., features: {"ransoms sign": {text: "Under it is written IF YOU SEE NO DOOR, LOOK HARDER. WE ARE IN HIDING.", traits: [fixed]}}}
    scenes:
      agent:
        at: near
        text: A travelling desk has been unfolded here.
        people: Mr Sleath
        features:
          travelling desk: {text: [{if: filched, text: It holds a black-edged card with the date left blank., else: The corner of a letter sticks out from under the lid.}], traits: [fixed], on: {"search, open": {run: filch}}}
          corner of paper, corner of letter, corner: {if: not filched, text: It would come out with a tug., on: {"pull, take, read, search, steal": {run: filch}}}
      hostage: {at: far, text: A duty rota has been chalked up here in three colours., people: Florimel Ashgrove, features: {"duty rota": {text: Thursday is Lurking., traits: [fixed]}}}
      guard: {at: S, monsters: [{kind: $horde_id, id: bodyguard, attitude: neutral}, {kind: $horde_id, id: teller, attitude: neutral}]}
      snatch: {at: S, on: {any: {with: $relic, if: doing take and not dealt and here "$warden_id" and not overcome "$warden_id" and not carrying "$relic", say: '"Stock is not to be handled," says $warden, and stands on it.', attitude: {$warden_id: hostile, bodyguard: hostile, teller: hostile}}}}
    items:
      ransom bag: {aliases: [ransom], text: Sealed with the Ashgrove wheel. It clanks where it ought to chink., on: {"open, search, look in": {say: You ease the seam. It is full of lead washers., set: opened, clue: The ransom is lead. Whoever hands it over will start a fight.}}}
      uncle's letter: {slots: 0, article: the, aliases: [letter], text: Thick paper and a thin hand., read: "Sleath. Hire somebody who will not be missed. When the savages see the lead they will do the rest, and afterwards the militia may hang them for it. Should the boy come out upright, Mr Mould has been paid for a funeral either way.", on: {read: {continue: true, clue: The uncle wants Florimel killed and the $horde hanged. Their leader should see the letter.}}}
    monsters:
      hired mute: {like: commoner, rank: follower, attitude: hostile, tags: [person], aliases: [undertakers], blow: {name: crepe-wound staff, type: blunt}, text: He is paid to look sorry.}
    people:
      Mr Mould:
        aliases: [undertaker]
        rank: champion
        attitude: hostile
        tags: [person, leader, fearless]
        against: {persuade: -5, lie: -5, intimidate: -5}
        blow: {name: spade, type: edge}
        text: He looks you up and down, and it is a measurement.
        carries: $purse
        on: {meet: {say: 'A coffin has been stood against the wall, with its lid off. "Ashgrove party?" says Mr Mould, and spits on his hands. "I do not give refunds."'}}
      Mr Sleath:
        carries: $purse
        aliases: [agent, man]
        rank: follower
        blow: {name: paper knife, type: point}
        text: He is already wearing a black armband.
        greeting: [{if: bagged, text: '"Still here? Do not let me keep you."', else: '"You are the bearers. Put it into the leader''s own hands, and on no account open it. Will you take it now?"'}]
        topics:
          yes, ransom, bag, job: {if: not bagged, say: He hands it over. "I have told the sentries to expect you.", set: bagged, give: ransom bag, attitude: {$horde_id: neutral}, else: {if: opened, say: '"You were asked not to open it. It is the thought that counts."', else: '"All in gold. It is a dull-sounding mint."'}}
          open, opening, sealed: '"It would spoil the surprise."'
          mould, undertakers, funeral: '"A family firm. They have never yet gone home with an empty box."'
          "no": {if: carrying uncle's letter, say: '"Keep it, then. It can be buried with you."', else: {if: bagged, say: '"As you please."', else: '"Then the $horde will take you for burglars."'}}
          yourself, armband, desk: '"I like to be beforehand. The desk is private."'
          florimel, boy, uncle, mills: '"His uncle is distraught. He would have to run all eleven himself."'
          $guard, leader, $horde: '"Most reasonable people. Stand close when it is opened."'
          way, danger, advice, secret: {say: '"I should hate you not to arrive. I understand that $rumour_1_fact."', clue: Sleath says that $rumour_1_fact., know: $rumour_1_spot}
          letter, lead, washers, truth: {if: carrying uncle's letter, say: '"Give me that letter, and you shall have $purse in the other metal."', else: '"I cannot think what you mean."'}
          join, come, follow, help: '"I am needed as a survivor."'
        on:
          intimidate: {if: not fighting and (carrying uncle's letter or opened), say: 'He gets behind the desk. "I only book things. If the boy is let go, Mr Mould will be in the $entrance with a spade and an assistant. Do not arrive tired."', clue: "If Florimel is let go, undertakers will be waiting in the $entrance."}
          show: {with: uncle's letter, say: '"Give me that, and you shall have $purse."'}
          give: {with: uncle's letter, say: He burns it and pays you. "What you do about the boy is your own affair.", remove: uncle's letter, set: burnt, give: $purse}
      Florimel Ashgrove:
        aliases: [boy, hostage, heir]
        rank: follower
        blow: {name: ruler, type: blunt}
        text: Twenty, inky, and wearing his chain over one arm so that it shall not trip anybody.
        greeting: [{if: dealt or overcome "$warden_id", text: '"So I am free. Shall I come home with you? Say no, and I stay and do their books. I should not mind."', else: '"I gave my word not to leave until their leader says so, or is past saying. Has Uncle really paid? It is not like him."'}]
        topics:
          yourself, rota, chain, books: '"Nobody at home lets me touch anything. Here I have cut waste by a third."'
          uncle, sleath, ransom, mills: '"Sleath never does anything without written orders. He keeps them in his desk."'
          $guard, leader, $horde: '"Decent, if you show them the figures. They cannot bear to be made fools of."'
          $relic, prize: {if: dealt, say: '"I have written it off."', else: '"It is down under Sundries, in the $sanctum."'}
          mould, undertakers, funeral: '"He did both my parents. It was very sudden, and he was very prompt."'
          way, danger, advice, secret: {say: '"It came up in the stocktaking that $rumour_2_fact."', clue: Florimel found that $rumour_2_fact., know: $rumour_2_spot}
          yes, join, come, follow, leave, home, free: {if: (dealt or overcome "$warden_id") and not following Florimel Ashgrove, say: He hands in his ruler as stores and signs it out again as a weapon., clear: stays, join: Florimel Ashgrove, else: '"I keep my word. It is all that I have been allowed to keep."'}
          no, stay: {if: (dealt or overcome "$warden_id") and not stays and not following Florimel Ashgrove, say: '"Then tell them that I was dead when you got here."', set: stays, clue: Florimel is staying. You can leave by the $entrance., else: '"I thought not."'}
        on:
          show, give:
            - {with: uncle's letter, once: true, say: '"He taught me to ride." He blows his nose, and issues you a bottle from stores. "Show the leader."', give: $healing}
            - {with: ransom bag, say: He hefts it. "Lead. Do not hand that to anybody with a temper.", set: opened}
    scripts:
      filch: {if: not filched, say: A letter slides out of the desk without a sound., set: filched, give: uncle's letter, else: There is nothing else but black sealing wax.}
      read out:
        - if: not dealt and not hostile "$warden_id"
          say: '$Warden follows it with a finger, as far as "savages". "The boy is free. And you take $prize, for the lawyers. I want that uncle ruined." A lookout whispers something. "Two undertakers have come to the $entrance, with one coffin and a sharp spade. Give me back $prize, and you may have my bodyguard instead. Please yourself."'
          spawn: [{kind: Mr Mould, room: $entrance}, {kind: hired mute, room: $entrance}]
          set: dealt
          put: {$relic: party}
          attitude: {$warden_id: friendly, $horde_id: neutral}
          xp: 1
          clue: Florimel is free to go. He is in the $hostage_room. Undertakers are waiting in the $entrance.
          else: '"The time for reading is over."'
    on:
      any:
        with: $horde_id
        if: (bagged or dealt) and not fighting and not here "$warden_id" and (doing talk or doing ask)
        say:
          - if: dealt
            text: '"We heard about the uncle," one of them says. "And they call us wicked."'
          - if: not dealt
            cycle: ['"Ransoms go to the $sanctum," one of them says. "The boy is in the $hostage_room. Do not let him see you idle."', '"Take what you like, so long as it is not on his list. I hope that bag is right. The last man who paid short is in three places."']
    hints:
      - {if: dealt and (following Florimel Ashgrove or stays) and not overcome Mr Mould, steps: ["Mr Mould is waiting in the $entrance. Heal first.", "Give $prize back to $warden, if you would sooner have the bodyguard."]}
      - {if: following Florimel Ashgrove or stays, steps: [Go back to the $entrance.]}
      - {if: (dealt or overcome "$warden_id") and not dead Florimel Ashgrove, steps: ["Ask Florimel, in the $hostage_room, to come or to stay."]}
      - {if: not dead Florimel Ashgrove, steps: ["Take the bag from Sleath, in the $agent_room, and search his desk.", "Show the letter to $warden, in the $sanctum, or else fight."]}
    endings:
      - when: following Florimel Ashgrove and $outside and (not dealt or (overcome Mr Mould and not fighting) or not in "$entrance")
        xp: $xp
        win:
          - Florimel walks in on his own memorial service and asks what the lilies cost.
          - {if: carrying uncle's letter, text: The letter is read to a magistrate. His uncle now works a mill from the inside., else: "Nothing can be proved. He and his uncle dine together nightly, and neither touches the soup."}
          - {if: dealt, text: The $horde are taken on as debt collectors., else: He sends a wreath to the $place and enters it under Losses.}
          - {if: dead Mr Sleath, text: Sleath is buried in his own armband., else: Sleath sends in his account.}
      - when: stays and $outside and (not dealt or (overcome Mr Mould and not fighting) or not in "$entrance")
        xp: $xp
        win: [You report Florimel dead. His uncle bears up., "Within two years somebody is robbing the Ashgrove flour carts with extraordinary efficiency, and within five has bought the mills.", {if: carrying "$relic", text: You are sent a receipt for $prize.}]
      - {when: dead Florimel Ashgrove and (dealt or carrying "$relic") and $outside and not fighting, xp: 1, win: You come out with no heir. His uncle presses your hand and offers you regular work.}

  # The band has not been paid.
  - opening: The carriers' guild has lost thirty cargoes to the $horde, and has noticed that lately they rob without enthusiasm. Their leader holds them together with $prize, and a promise to share out when it is sold. The guild wants it carried off.
    errand: Take $prize from $warden, and bring it out to the $entrance.
    where: {attendants: none}
    warden:
      $guard:
        attitude: neutral
        text: The only one of them with a second chin.
        lore: It has told its followers that there is no money. There will be a book somewhere that says otherwise.
        meet: '"If it is about wages," says $warden, "it has been a difficult year."'
        greeting:
          - {if: dealt, text: '"We have never met."'}
          - {if: struck and not dealt, text: '"I heard. Let them strike. This one by me is paid weekly, and will believe no figures that are not shown to my face. Come and take $prize."'}
          - {if: not struck and not dealt, text: '"A book of mine has been mislaid. Give it to me, and you may walk out with $prize. I shall tell them that it was stolen, and they may be rough."'}
        topics:
          yourself, chin: '"I am the worst paid of any of us, if you count the worry."'
          wages, pay, share, money, $horde: '"Next quarter, without fail."'
          book, job, yes: {if: struck, say: '"It is no use to me now that it has been read out."', else: '"Find my book. Green cover. My clerk hid it, in the hope of living longer."'}
          clerk, ninian, sowerby: {if: unchained, say: '"Loose? That iron comes out of his wages."', else: '"In the $clerk_room, thinking it over."'}
          ruddock, strike, steward, men, walked, surrender: {if: struck, run: last offer, else: '"Ruddock is a troublemaker. She can count."'}
          $relic, prize: {if: struck, run: last offer, else: '"It is the pension fund. Hands off."'}
          "no": '"Then admire it and go."'
        on:
          give: {with: green paybook, if: not struck and not hostile "$warden_id", say: '$Warden sits on the book, hands you $prize, and takes a deep breath. "Thieves! They have got your wages!" Feet come running. "It has to look right," it adds, and sits back to watch.', remove: green paybook, set: dealt, put: {$relic: party}, xp: 1, attitude: {bodyguard: hostile}, spawn: {kind: $horde_id, count: 2, attitude: hostile}}
          hurt: {once: true, if: not edge, attitude: {bodyguard: hostile}}
          round:
            - {if: struck and not dealt and not hostile "$warden_id" and not overcome "$warden_id", run: last offer}
            - {if: carrying "$relic" and not dealt and not hostile "$warden_id", say: '"Thieves! A bonus for whoever stops them!"', attitude: {$warden_id: hostile, bodyguard: hostile}}
    omen: {text: A smell of roast goose comes from somewhere $there., features: {"smell of goose": {text: Everywhere else it is turnip., traits: [intangible]}}}
    keepsake:
      green paybook, book, ledger:
        slots: 0
        text: It has two columns.
        read: "Told them: nothing. Took: four thousand and six."
        on:
          show, give: {with: $horde_id, if: not struck and not here "$warden_id", say: 'None of them can read, but they know the cover. "Take that to Ruddock, in the $picket_room. Nobody will stop you."', attitude: {$horde_id: neutral}}
    edge:
      - {say: The figures are out. $Warden starts three explanations at once., who: $warden_id, grant: {condition: shaken, for: 1 day}}
      - {if: here bodyguard, say: The bodyguard finds a name in the wrong column and walks out.}
      - {dismiss: bodyguard, attitude: {$warden_id: hostile}}
    scenes:
      notice: {at: E, text: A strike notice has been pasted up here., features: {"strike notice": {text: The paste is turnip., read: "ARE YOU OWED? So are we. Callers and burglars, see R. Ninetoes in the $picket_room BEFORE hitting anybody.", traits: [fixed]}}}
      picket: {at: near, text: A bedsheet has been hung up here with NO PAY NO PILLAGE on it., people: Ruddock Ninetoes, features: {"bedsheet, banner": {text: Pillage took three attempts., traits: [fixed, flammable]}}}
      clerk: {at: far, text: An iron ball lies here at the end of a worn groove., people: Ninian Sowerby, features: {"iron ball, worn groove": {text: It has been walked up and down for a year., traits: [fixed]}, "leg iron, pin, chain, shackle": {text: [{if: unchained, text: It lies open., else: One pin holds it shut.}], on: {"pull, take, remove, open, unlock, untie, break, push": {run: unchain}}}}}
      guard: {at: S, monsters: {kind: $horde_id, id: bodyguard, attitude: neutral}}
      snatch: {at: S, on: {any: {with: $relic, if: doing take and not dealt and here "$warden_id" and not overcome "$warden_id" and not carrying "$relic", say: '"That is the pension fund!" $Warden gets a foot on it first.', attitude: {$warden_id: hostile, bodyguard: hostile}}}}
    people:
      Ruddock Ninetoes:
        aliases: [steward, striker]
        rank: follower
        blow: {name: placard, type: blunt}
        text: One of the $horde, on her third new belt hole.
        greeting:
          - {if: shared, text: '"I keep counting it. It keeps being there."'}
          - {if: not shared and (overcome "$warden_id" or carrying "$relic"), text: '"Now, $prize is fourteen months of our wages. Give it to me, and we all go home. Or keep it, and be management."'}
          - {if: struck and not shared and not overcome "$warden_id" and not carrying "$relic", text: '"All out, and solid. Now we take that book to the $sanctum and show it to the leader."'}
          - {if: not struck and not shared and not overcome "$warden_id" and not carrying "$relic", text: '"Fourteen months without a penny, and the rest will not down tools without proof. Show me the paybook, and I will have every one of them out."'}
        topics:
          yourself, wages, pay, toe, strike: '"I lost a toe for this firm. I was docked for the boot."'
          book, paybook, proof, clerk, ninian, yes: {if: carrying green paybook, run: walk out, else: '"The clerk knows. He is in the $clerk_room, and he will not talk to me since I held him over the well."'}
          $guard, leader: {if: dealt, say: '"Very cheerful, all of a sudden. What did you do?"', else: '"Says that we are a family. So we are. I have had one like it."'}
          $relic, prize, share: '"Ours, by rights. We stole it."'
          way, danger, advice, secret: {say: '"I have raised it under Safety that $rumour_1_fact."', clue: Ruddock says that $rumour_1_fact., know: $rumour_1_spot}
          join, come, follow, help: {if: struck, say: '"Shoulder to shoulder."', else: '"Not without a mandate."'}
          "no": '"Then mind the others. They are hungry, and you are wearing boots."'
        on:
          show, give:
            - {with: green paybook, run: walk out}
            - {with: $relic, say: '"Paid," says Ruddock, trying the word. "In full." She passes a hat round for you, and it comes back heavy.', remove: $relic, set: shared, give: [$purse, $purse], xp: 1, clue: The $horde are paid off. Go back to the $entrance.}
            - {with: any food, once: true, remove: any food, say: She eats it in one piece. "I did not tell you that the book is $weakness_where. I cannot be seen looking.", know: $weakness_spot, clue: The paybook is $weakness_where.}
          round, arrive: {if: carrying "$relic" and not fighting and not claimed, set: claimed, say: 'Ruddock holds out her hand for $prize. "That is our wages. Give it to me, and we all go home. Carry it out to the guild, and you are management."', clue: "Give $prize to Ruddock to pay off the $horde, or carry it out to the guild."}
      Ninian Sowerby:
        aliases: [clerk, prisoner, man]
        text: He was a carriers' clerk until he was stolen with the goods.
        greeting: [{if: unchained, text: '"I keep leaning to the left."', else: '"Get this iron off my leg, and I will tell you all about the paybook. It is only a pin, but I have such weak thumbs. Will you?"'}]
        topics:
          yes, free, iron, chain, pin, help: {run: unchain}
          "no": '"Then it stays hidden, and so I stay alive."'
          yourself, guild, carriers: '"The guild stopped my pay from the hour of the ambush. I hardly know whose side I am on."'
          book, paybook: {if: unchained, say: '"It is $weakness_where, unless you have it."', else: '"Leg first."'}
          ruddock, strike, $horde, wages: '"Pay them and they would all go home. The guild could have done it for the price of two cargoes."'
          $guard, leader, $relic, prize: '"It would trade $prize for that book. Then it would recruit again by spring."'
          way, danger, advice, secret: {say: '"I had to write down that $rumour_2_fact."', clue: Ninian says that $rumour_2_fact., know: $rumour_2_spot}
          join, come, follow: '"I shall creep out behind you, once there has been a noise."'
        on: {"untie, unlock, pull": {run: unchain}}
    scripts:
      unchain: {if: not unchained, say: 'The pin comes out. "The book is $weakness_where. The leader would swap $prize for it, and then cry thief and set the rest on you. Ruddock would call a strike, and then you must fight the leader. Do think."', set: unchained, know: $weakness_spot, xp: 1, clue: "The paybook is $weakness_where. Trade it to $warden, or show it to Ruddock.", else: '"It is off, thank you."'}
      last offer: {if: not dealt and not hostile "$warden_id", say: '"A deputation," says $warden, and reaches for something heavy.', attitude: {$warden_id: hostile, bodyguard: hostile}, else: '"Talks have broken down."'}
      walk out:
        if: not struck
        say: Ruddock reads the second column aloud, in a voice for calling cattle. All through the $place you hear weapons being put down.
        set: struck
        attitude: {$horde_id: neutral}
        join: Ruddock Ninetoes
        xp: 1
        clue: The $horde are on strike. Show their leader the paybook when it comes to blows.
        else: '"Keep it for the leader. I want to watch."'
    on:
      any: {with: $horde_id, if: struck and not fighting and not here "$warden_id" and (doing talk or doing ask), say: '"We are not allowed to menace you," one of them says. "We are on strike. All questions to Ruddock."'}
    hints:
      - {if: shared, steps: [Go back to the $entrance.]}
      - {if: carrying "$relic" and not dead Ruddock Ninetoes, steps: ["Give $prize to Ruddock, or carry it out to the $entrance for the guild."]}
      - {if: struck and not overcome "$warden_id", steps: ["Show the paybook to $warden, in the $sanctum, and be ready to fight."]}
      - {if: not carrying "$relic" and not struck, steps: ["Free the clerk, in the $clerk_room.", "The paybook is $weakness_where.", "Show it to Ruddock, in the $picket_room, or give it to $warden, in the $sanctum."]}
    endings:
      - {when: shared and $outside, xp: $xp, win: ["The $horde divide the price of $prize to the farthing and go home to their mothers. The guild refuses to pay you, since the road has merely become safe.", {if: unchained, text: Ninian Sowerby is made their honorary treasurer.}]}
      - when: carrying "$relic" and $outside
        xp: $xp
        win:
          - The guild puts $prize in a glass case.
          - {if: dealt, text: "$Warden tells the $horde that there can now be no wages at all, and retires to the coast for its health.", else: "With nothing left to be promised, the $horde drift away by twos and threes."}
          - {if: struck and not dead Ruddock Ninetoes, text: "That was their wages, and Ruddock had thought that you would hand it over. She pickets your lodgings for a year."}
          - {if: unchained, text: Ninian Sowerby walks back to his old desk at the guild and is fined for a year's lateness.}

  # The prize is up for auction, and the underbidder keeps a swordsman.
  - opening: The $horde have found $prize, and are selling it to the highest bidder. The almshouse that it was left to has sent you to bid, with its entire reserve, which is a jar of buttons and its prayers.
    errand: Get $prize by bid, trick or force, and bring it out to the $entrance.
    where: {attendants: none}
    warden:
      $guard:
        attitude: neutral
        text: It has been to one auction, and has got a hammer.
        lore: It cannot read, and is in awe of anything with a seal on it.
        meet: '"Lot one," says $warden, and hits the wall with a hammer. "There is no lot two."'
        greeting: [{if: dealt, text: '"No returns."', else: '"The Contessa has bid nine hundred. Give me better, in coin or good paper, and it is yours."'}]
        topics:
          yourself, hammer, $horde: '"It is the same as robbery, but they come to you."'
          bid, auction, price, paper, buy, yes: {run: take bids}
          contessa, malvasia: {if: withdrawn, say: '"Stopped bidding, and looks pleased. I do not like it."', else: '"She would rob me if she could, and I respect that. Her man Basta does the bidding."'}
          basta, swordsman, agent, risk: '"He has been underbidder at five sales, and went home with all five lots. Goods are at the buyer''s risk."'
          almshouse, buttons, prayers, will: '"I am bid buttons. Any advance on buttons?"'
          $relic, prize: '"Look with your eyes."'
          forger, tuppence, copy: '"He is doing the catalogue."'
          "no": '"Then you are the public. Stand at the back."'
        on:
          give, show:
            - {with: banker's draft, run: knock down}
            - {with: jar of buttons, say: '"I am bid buttons." $Warden holds the jar up to the light. "Some nice ones, too. No."'}
          hurt: {once: true, attitude: {bodyguard: hostile}}
          round: {if: carrying "$relic" and not dealt and not hostile "$warden_id", say: '"That lot is not sold," says $warden, lifting the hammer.', attitude: {$warden_id: hostile, bodyguard: hostile}}
    omen: {text: Somebody $there is practising with a hammer., features: {"hammering": {text: Two taps and a crash., traits: [intangible]}}}
    scenes:
      bidder: {at: near, text: A sedan chair has been parked here., people: Contessa Malvasia, features: {"sedan chair": {text: The bearers were sold to raise the deposit., traits: [fixed, flammable]}}}
      forger: {at: far, text: A plank across two kegs is covered with inks and glue pots., people: Tuppence Aldobrand, features: {"inks, glue pots, kegs": {text: One pot is labelled AGE., traits: [fixed, sticky]}}}
      seal: {at: near, stash: banker's seal}
      reserve: {at: E, on: {enter: {once: true, give: jar of buttons}}}
      rival: {at: S, people: Signor Basta}
      guard: {at: S, monsters: {kind: $horde_id, count: 2, id: bodyguard, attitude: neutral}}
      snatch: {at: S, on: {any: {with: $relic, if: doing take and not dealt and here "$warden_id" and not overcome "$warden_id" and not carrying "$relic", say: 'The hammer comes down an inch from your fingers. "Going," says $warden. "Going."', attitude: {$warden_id: hostile, bodyguard: hostile}}}}
    verbs: {bid: [outbid, make a bid]}
    items:
      jar of buttons: {slots: 0, plural: jars of buttons, aliases: [reserve, prayers], properties: [caltrops], text: Forty years of collections. Scattered on a floor they would bring down a horse.}
      banker's seal: {slots: 0, aliases: [stamp], text: It belongs to a very sound bank and is carved from a turnip.}
      banker's draft: {slots: 0, aliases: [draft, cheque], text: The seal is the size of a saucer., read: Pay the bearer one thousand. Not before Thursday week.}
      fair copy: {aliases: [copy, fake, replica], text: It looks more like $prize than the original does.}
      bidder's ticket: {slots: 0, aliases: [ticket], text: Number two. The $horde do not eat customers.}
    people:
      Signor Basta:
        aliases: [swordsman, agent, underbidder]
        rank: champion
        tags: [person, fearless, pursues]
        against: {persuade: -5, lie: -5, intimidate: -5}
        blow: {name: rapier, type: point}
        text: He bids for the Contessa by loosening his sword an inch.
        greeting: '"I bid for the Contessa. If you steal it, that is between you and her. If you outbid me, I shall take it personally, at once."'
        topics:
          yourself, sword, rapier: '"I was her fencing master. Now I do the shopping."'
          contessa, malvasia, copy: '"If she thought that she had it already, I could go to lunch."'
          bid, auction, $relic, prize: '"Nine hundred. I have not been given a tenth hundred. I have been given this."'
          $guard, leader, $horde: '"They will not interfere. I have asked."'
          almshouse, buttons, prayers: '"My mother is in one. It makes no difference."'
          join, come, follow, help: '"I am engaged."'
        on: {fight starts: {if: not dealt and here "$warden_id", say: '"This is not a bid," says Signor Basta, and goes to lunch.', dismiss: Signor Basta}}
      Contessa Malvasia:
        aliases: [contessa, collector, lady, woman]
        rank: follower
        blow: {name: hatpin, type: point}
        text: She owns four hundred wonders, and has unpacked six.
        greeting:
          - {if: sold or withdrawn, text: '"It is mine," she says, already a little bored.'}
          - {if: not sold and not withdrawn and carrying "$relic", text: '"You have it. Give it to me, and I fill your purse three times. What can an almshouse do with it but eat?"'}
          - {if: not sold and not withdrawn and not carrying "$relic", text: '"I would sooner pay a thief than an auctioneer. Bring me $prize, and I will fill your purse three times. Only do not outbid my man Basta. It upsets him."'}
          - {if: not ticketed and not carrying "$relic" and not sold, text: She opens her reticule. "Would you like my spare ticket?"}
        topics:
          yes, ticket: {if: not ticketed, set: ticketed, say: '"The sentries respect it. They made it themselves."', give: bidder's ticket, attitude: {$horde_id: neutral}, else: {if: carrying "$relic" and not withdrawn, say: '"Then hand it to me."', else: '"You have had your ticket."'}}
          basta, swordsman, agent: {if: dead Signor Basta, say: '"How tiresome. He had the key of the hamper."', else: '"He holds my place in the $sanctum. I have never lost a lot, though I have often been outbid."'}
          "no": '"Then you will have to hit such a lot of people."'
          yourself, collection, chair: '"I do not look at them. I like to know that nobody else is."'
          $relic, prize, copy, fake: '"I have never seen it, but I cannot be deceived. I go by the feeling of wanting it."'
          almshouse, buttons, poor: '"They have been dissolved, I heard. You have nobody to take it to." They gave you breakfast this morning.'
          $guard, leader, $horde, auction: {if: overcome "$warden_id", say: '"Then I want my deposit."', else: '"It holds my letters upside down and sniffs the wax."'}
          forger, tuppence, seal: {say: '"That grubby man? The guards took away the seal that he forges with, and hid it $seal_where."', know: $seal_spot, clue: The forger's seal is $seal_where.}
          way, danger, advice, secret: {say: '"My last footman discovered that $rumour_1_fact."', clue: The Contessa says that $rumour_1_fact., know: $rumour_1_spot}
          join, come, follow, help: '"On foot?"'
        on:
          show: {with: [$relic, fair copy], say: '"Give it here. I have the feeling."'}
          give:
            - {with: [$relic, fair copy], if: sold or withdrawn, say: '"I have the real one, thank you. That is a very poor thing."'}
            - {with: $relic, say: She has it wrapped without looking at it., remove: $relic, set: sold, give: [$purse, $purse, $purse], clue: You have sold the prize. Go back to the $entrance.}
            - {with: fair copy, say: '"One always knows," she breathes, and pays. It is still slightly tacky. She whistles to call off her swordsman.', dismiss: Signor Basta, remove: fair copy, set: withdrawn, give: [$purse, $purse, $purse], xp: 1}
      Tuppence Aldobrand:
        aliases: [forger, artist, man]
        text: His fingers are every colour but clean.
        greeting: [{if: forged, text: '"Do not tell anybody that it was me. Or only people who would appreciate it."', else: '"They took my seal away. Fetch it, and I will do you one masterpiece: a draft to fool the leader, or a copy to fool the Contessa. I have wax for only one."'}]
        topics:
          yes, seal, turnip, stamp: {if: not forged, say: '"It is $seal_where. Bring it, and ask me for the draft or the copy."', know: $seal_spot, clue: The forger's seal is $seal_where., else: '"It has gone soft."'}
          draft, paper, cheque: {if: carrying banker's seal and not forged, say: He breathes on the seal and leans on it. "Be a long way off by Thursday week.", remove: banker's seal, set: forged, give: banker's draft, xp: 1, else: {if: forged, say: '"The wax is gone."', else: {say: '"A thousand, on a very sound bank. It wins the sale, and then you have her swordsman to deal with. I need my seal, which is $seal_where."', know: $seal_spot, clue: The forger's seal is $seal_where.}}}
          copy, fake, replica: {if: carrying banker's seal and not forged, say: He brings it out from under the plank and stamps it GENUINE. "You will have to get the real one the rough way.", remove: banker's seal, set: forged, give: fair copy, xp: 1, else: {if: forged, say: '"One masterpiece, I said."', else: {say: '"She pays you for it and calls off her swordsman, and then you must fight the leader for the real one. I need my seal, which is $seal_where."', know: $seal_spot, clue: The forger's seal is $seal_where.}}}
          "no": '"Nobody commissions any more."'
          yourself, catalogue, contessa, malvasia: '"Ninety of her four hundred are mine. It is the nearest that I have to a retrospective."'
          $guard, leader, $horde, $relic, prize: '"The thing is real, I am sorry to say. You can tell by the poor finish."'
          way, danger, advice, secret: {say: '"This is true, for a change: $rumour_2_fact."', clue: Tuppence says that $rumour_2_fact., know: $rumour_2_spot}
          join, come, follow, help: '"I have something drying."'
        on: {"give, show": {with: banker's seal, say: '"There she is. Hold her a moment. Now, the draft or the copy?"'}}
    scripts:
      take bids:
        - if: hostile "$warden_id" or not here "$warden_id" or overcome "$warden_id" or dealt
          say: Nobody here is taking bids.
          else: {if: carrying banker's draft, run: knock down, else: '"I am bid nine hundred against you," says $warden, "and I do not take buttons, prayers or your word. A thousand. A draft will do, if it has a big seal."'}
      knock down:
        if: not hostile "$warden_id"
        say: $Warden sniffs the seal, and brings the hammer down on a follower's foot. "Sold."
        remove: banker's draft
        set: dealt
        put: {$relic: party}
        attitude: {$horde_id: neutral}
        xp: 1
        do: {if: here Signor Basta, say: 'Signor Basta takes off his hat and hangs it up. "Buyer''s risk," says $warden, and moves back to give him room.', attitude: {Signor Basta: hostile}}
        else: '"Bidding is closed."'
    on:
      bid: {run: take bids}
      arrive: {if: carrying "$relic" and here Contessa Malvasia and not withdrawn and not tempted and not fighting, set: tempted, say: 'The Contessa has seen $prize, and is counting coins into three heaps. "Give it to me, and these are yours. Or carry it out to the paupers, and be prayed for."'}
      any:
        with: $horde_id
        if: ticketed and not fighting and not here "$warden_id" and (doing talk or doing ask or doing show)
        say:
          - if: carrying "$relic"
            text: '"Mind how you go with that," one of them says. "There are thieves about."'
          - if: not carrying "$relic"
            cycle: ['One of them clips your ticket with a tooth. "Sale is in the $sanctum. Anything else that you find is complimentary."', '"We are porters today. Tomorrow we are $horde again, so I should not linger."', '"Watch the Contessa''s man. He has been stropping that thing since breakfast."']
    hints:
      - {if: sold, steps: [Go back to the $entrance.]}
      - {if: not carrying "$relic" and not forged, steps: ["The Contessa, in the $bidder_room, has a spare ticket. The forger is in the $forger_room.", "His seal is $seal_where. Bring it, and ask for the draft or the copy.", "Give the draft to $warden, in the $sanctum, or else fight."]}
    endings:
      - {when: sold and $outside, xp: $xp, win: [$Prize goes into a crate and the crate into a cellar. The almshouse thanks you for trying and goes on praying for you by name., {if: dealt, text: On Thursday week the $horde call on the Contessa.}]}
      - when: carrying "$relic" and $outside
        xp: $xp
        win:
          - The almshouse stands $prize on the mantelpiece, borrows against it, and has meat twice a week. You are not asked about the buttons.
          - {if: dealt, text: "On Thursday week $warden puts on a clean collar and walks into a bank, where the militia are cashing their pay.", else: There is no second auction.}
          - {if: withdrawn, text: "The Contessa tells everybody that theirs is a fake, so nobody ever steals it."}
          - {if: not withdrawn and not dead Contessa Malvasia, text: "The Contessa applies for a bed at the almshouse, so as to be near $prize."}
