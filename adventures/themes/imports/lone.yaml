# What is going on in a map where one beast has its lair. Each is laid over `structure`, in situations.yaml.
lone situations:
  # A hero has been paid for a killing that she has not done.
  - opening: Dame Orsolya Venn killed $warden last spring. There is a ballad, and the parish sold its roof to pay her. But sheep are still going missing, and now so has she. The parish wants $prize out of the lair, to buy slates, and it would like to know what it paid for.
    errand: Bring $prize out to the $entrance, and find out what Dame Orsolya really did.
    warden:
      $guard:
        text: It is in excellent health for something with a ballad about its death. There is not a mark on it.
        lore: It was once badly startled by a noise, and has hated that noise ever since.
        meet: $Warden gets up off a shield with Dame Orsolya's arms on it. The head that she cut off in verse nine turns to look at you.
    omen: {text: "Bootprints go $there, close together. They come back a yard and a half apart.", features: {"bootprints, prints": {text: A good boot with a spur. It did not stay long., traits: [intangible]}}}
    keepsake: {"dented horn, horn": {slots: 0, text: "A hunting horn, trodden flat at one end. It would make a horrible noise, if blown at something.", on: {"blow, play, use": {if: here "$warden_id" and not edge, run: edge, else: It sounds like a goose in a mangle.}}}}
    edge: {say: The horn lets out one cracked shriek. $Warden backs into the wall and tries to watch every way at once., who: $warden_id, grant: {condition: shaken, for: 1 day}}
    scenes:
      hero:
        at: far
        text: A silk pavilion has been pitched here, as small as it will go.
        people: Dame Orsolya
        features:
          silk pavilion, tent: {text: "Somebody has lived in it for weeks. A butcher's bill is being used as a coaster.", hides: {dc: easy, text: You peel up the bill., items: butcher's bill}}
      auditor:
        at: near
        text: A parish umbrella stands open in a corner.
        people: Ezra Pimlott
        features: {"parish umbrella": {text: He uses it in church., traits: [fixed]}}
    items:
      butcher's bill: {slots: 0, aliases: [bill, receipt], text: It is dated the day before the triumph., read: "To Dame O. One bullock's head, large, disguised. No questions, 2 sp extra.", on: {read: {continue: true, clue: Dame Orsolya bought the famous head from a butcher. She and Pimlott would each like to see the bill.}}}
    people:
      Ezra Pimlott:
        aliases: [churchwarden, auditor, man]
        text: A churchwarden with a cold that he has had since the roof went.
        greeting:
          - {if: exposed, text: '"A bullock," says Pimlott. "We had it over the font."', else: '"Pimlott, for the parish. I followed her this far and my legs resigned. Bring me anything in writing about that head, and I pay $purse."'}
        topics:
          yourself, parish, roof, job, umbrella: '"Forty families, and it rains on all of them alike. $Prize would slate the nave and both aisles."'
          orsolya, dame, venn, hero: {if: overcome "$warden_id" and sworn, say: '"She went in? Herself? I may have to mislay something."', else: '"In the $hero_room, resting. She keeps her receipts, you know. I should search her tent."'}
          head, ballad, proof, writing, bill: '"It was very dark, and she held it up very briefly. It had a ring through its nose."'
          $guard, beast, monster: {if: overcome "$warden_id", say: '"Again? I hope that it takes, this time."', else: '"Officially it is dead. Do be careful of it."'}
          way, danger, advice, secret: {say: '"I have made a note that $rumour_1_fact."', clue: Pimlott noted that $rumour_1_fact., know: $rumour_1_spot}
          join, come, follow, help: '"I should only sneeze at the wrong moment."'
          "yes": '"In writing, mind."'
          "no": '"Then the slates, at least."'
        on:
          give, show:
            - {with: butcher's bill, say: He reads it twice and puts it in his hat. "She will be sweeping that nave until she is ninety." He pays you and adds his own medicine., remove: butcher's bill, set: exposed, give: [$purse, $healing], xp: 1}
            - {with: $relic, say: '"Slates! Carry it out to the $entrance, and I shall be right behind you."'}
      Dame Orsolya:
        aliases: [dame, venn, knight, hero, woman]
        rank: follower
        blow: {name: unused sword, type: edge}
        text: Six feet of beautiful armor, rattling slightly.
        greeting:
          - {if: sworn, text: '"Do not talk to me. I am thinking about my knees."'}
          - {if: not sworn and overcome "$warden_id", text: '"You have finished it? I had weakened it, of course."'}
          - {if: not sworn and not overcome "$warden_id", text: '"Ah. You will have come about its twin. Deal with that quietly, let the ballad stand, and there is $purse in it now. Will you?"'}
        topics:
          yourself, ballad, head, truth: '"I did go in. People forget that. Then I had been given dinner by so many of them that it seemed rude to explain."'
          twin, $guard, beast, monster, weakness: '"The twin is quite timid. Walk straight up to it." She has put her back against the wall to say so.'
          horn, noise, escape, afraid: {say: '"I fell on my horn, and it fled from the noise. I dropped the thing $weakness_where."', clue: "Orsolya's horn frightens $warden. It is $weakness_where.", know: $weakness_spot}
          pimlott, parish, roof, money: '"It went on the armor. I come down here every week meaning to earn it. I have got as far as this."'
          way, danger, advice, secret: {say: '"I have had leisure to notice that $rumour_2_fact. Ask me about my horn, if you must go on."', clue: Orsolya says that $rumour_2_fact., know: $rumour_2_spot}
          join, come, follow, help, fight: {run: shame her}
          bill, butcher, bullock, tent: {if: carrying butcher's bill, run: shame her, else: '"There is nothing in my tent but laundry."'}
          "yes": {if: not hushed and not sworn and not exposed, say: She counts it out. "You were never here. I often am not.", set: hushed, give: $purse, else: '"Quite."'}
          "no": '"No. I should not, in your place."'
        on:
          show, give: {with: butcher's bill, run: shame her}
          persuade, intimidate: {run: shame her}
    scripts:
      shame her:
        - if: not sworn and not overcome "$warden_id" and (carrying butcher's bill or exposed)
          say: '"So you know." She is sick, tidily, and picks up her sword. "If I did it now, it would only be late. My horn is $weakness_where. It hates my horn."'
          know: $weakness_spot
          clue: "Blow Orsolya's horn at $warden. It is $weakness_where."
          set: sworn
          join: Dame Orsolya
          xp: 1
          else: {if: sworn, say: '"I have said that I will."', else: '"I have killed it once. Nobody can show you that I have not."'}
    hints:
      - {if: not sworn and not exposed and not carrying "$relic", steps: ["Search Dame Orsolya's pavilion, in the $hero_room.", "Show her the bill and she fights beside you. Give it to Pimlott, in the $auditor_room, and he pays.", "Her horn is $weakness_where. $Prize is in the $sanctum."]}
    endings:
      - when: carrying "$relic" and $outside and sworn and overcome "$warden_id"
        xp: $xp
        win:
          - {if: dead Dame Orsolya, text: "Dame Orsolya did not come back, and every word of the ballad is now true but the last.", else: "Dame Orsolya faced $warden with her eyes shut, in very nearly the right direction. The ballad needs only a new date."}
          - {if: exposed, text: Pimlott looks at the bill for a long while and lights his pipe with it.}
          - $Prize buys the slates. On the first wet Sunday the whole parish sits looking up.
      - when: carrying "$relic" and $outside
        xp: $xp
        win:
          - $Prize buys the slates.
          - {if: exposed, text: "The bill is read from the pulpit, and the armor is beaten into guttering.", else: "Nobody asks about the head. The ballad is sung at the topping out, and you are asked to join in the chorus."}
          - {if: exposed and hushed, text: "You took her money too, which gets a verse of its own."}
          - {if: overcome "$warden_id", text: The sheep stop going missing., else: The sheep go on going missing. It is put down to foxes.}

  # A village feeds the beast by lot, and the lot is fixed.
  - opening: Every year, three days' walk away, a village draws a pebble from a bag, and whoever gets the black one is walked in to $warden. This year it was Linnet Garrowby, who had been asking where the poor rate goes. Her father has sold his loom to hire you.
    errand: Find Linnet Garrowby, and bring her out to the $entrance.
    where: {weakness: near}
    warden:
      $guard:
        text: It has the look of something that is rung for at mealtimes and then let down.
        lore: It has been taught to come to a dinner gong, and thinks of nothing else once it has heard one.
        meet: $Warden looks past you for the beadle, and then decides that you will do.
    omen: {text: A trail of trodden petals leads $there., features: {"trodden petals, trail": {text: Years of garlands. There is not one bone among them., traits: [intangible]}}}
    deed:
      text: A dinner gong stands here on a parish trestle, with a beater.
      after: The dinner gong is still humming.
      features: {"dinner gong, beater, trestle": {text: It is struck when the offering is served. Whatever heard it would have its mind on its dish.}}
      verbs: [strike, ring, use, play]
      say: [The note rolls away through the $place., {if: not overcome "$warden_id", text: Something large goes and stands over its dish.}]
      done: It has been rung. Dinner is expected.
    edge: {who: $warden_id, grant: {condition: shaken, for: 1 day}, clue: The gong has put $warden off its guard.}
    scenes:
      beadle:
        at: near
        text: A ceremonial chair has been set down here, with a velvet lot bag hung on it.
        people: Beadle Mawkin
        features:
          ceremonial chair, velvet lot bag:
            text: [{if: rigged, text: The pebbles in it are all black., else: It clicks. Nobody has ever been allowed to look inside.}]
            on:
              open, search, look in, take, steal:
                - {if: rigged, say: You have seen enough of it.}
                - {if: here Beadle Mawkin and not praying and not fooled and not overcome Beadle Mawkin, say: The staff comes down across the bag. He has not taken his eyes off it since you came in. Something would have to shut them.}
                - {say: Every pebble in it is black. The rest of the village draws from the beadle's sleeve. You keep a handful., set: rigged, give: black pebbles, xp: 1, clue: The lot is fixed. Linnet and Old Fenugreek should see the pebbles.}
      stake: {at: far, text: A garlanded post has been wedged upright here., people: Linnet Garrowby, features: {"garlanded post, garland, ribbon": {text: The offering is tied to it with one ribbon. It is the family outside that holds them., on: {"cut, untie, pull, break": {if: here Linnet Garrowby, run: fetch her}}}}}
      hermit: {at: aside, text: Nine white smocks hang on a washing line., people: Old Fenugreek, features: {"white smocks, washing line": {text: All sizes. None is torn., traits: [soft, fixed]}}}
      hampers: {at: far, fight: 120, text: Parish hampers lie torn open here., features: {"parish hampers": {text: The procession always stops here for lunch. Other things have learned the date., traits: [flammable]}}}
    items:
      black pebbles: {slots: 0, article: some, text: Enough for everybody who has ever asked a question.}
      white smock: {slots: 0, text: Artfully ripped and soaked in beetroot. It would satisfy a beadle.}
    people:
      Beadle Mawkin:
        aliases: [beadle, man]
        rank: follower
        blow: {name: staff of office, type: blunt}
        text: A mournful man in a new coat, with new boots and very wide sleeves.
        greeting:
          - {if: accused, text: '"I have nothing to add," says the beadle. "The cows were a legacy."'}
          - {if: not accused and following Linnet Garrowby, text: 'The beadle looks at Linnet, and then hard at the wall. "I see nobody. It would be most irregular."'}
          - {if: not accused and not following Linnet Garrowby and fooled, text: '"So young," says the beadle, doing up his sandwiches.'}
          - {if: not accused and not following Linnet Garrowby and not fooled, text: '"Bring me her smock, afterwards, and there is $purse for your trouble. Bring me her, and I must draw again. She has a little brother. Shall I say the prayer for you?"'}
        topics:
          yourself, coat, boots, rate, cows: '"I have been spared, year after year. I try to be worthy of it."'
          linnet, girl, offering, smock: '"In the $stake_room. Such a head for figures."'
          lot, bag, pebbles, sleeve, fixed: {if: rigged, say: '"Who would believe you? You would want somebody from the village to say it."', else: '"It is pure chance. Kindly leave the bag alone."'}
          $guard, beast, monster: {if: overcome "$warden_id", say: '"But what shall we do instead?"', else: '"Whatever you do, never strike the gong. It doubles its strength." He is the one who strikes it every year.'}
          way, danger, advice, secret: {say: '"We processed round it. I recall that $rumour_1_fact."', clue: The beadle says that $rumour_1_fact., know: $rumour_1_spot}
          join, come, follow, help: '"My place is near the door."'
          yes, prayer, pray, blessing: {if: not accused, say: He folds his hands and shuts his eyes tight. It is the long form. The bag hangs at his elbow., set: praying, else: '"Pray for yourselves."'}
          "no": '"It is a sad day either way."'
          $relic, prize: '"It goes with the beast. I have had it valued, naturally."'
        on:
          give, show:
            - {with: white smock, say: He holds it by one corner and rules a line through her name., remove: white smock, set: fooled, give: $purse, xp: 1}
            - {with: black pebbles, say: '"Those," says the beadle, "are parish property." He takes hold of his staff by the thin end.', set: accused, attitude: {Beadle Mawkin: hostile}}
      Linnet Garrowby:
        aliases: [girl, offering]
        rank: follower
        blow: {name: tent peg, type: point}
        text: Nineteen, in white, and doing long division in the dust with her toe.
        greeting:
          - {if: fetched and (fooled or overcome "$warden_id" or carrying "$relic"), text: '"Out, please. I have done the sum, and it comes out."'}
          - {if: fetched and not fooled and not overcome "$warden_id" and not carrying "$relic", text: '"The $sanctum next. I am not going home to an honest lot."'}
          - {if: not fetched, text: '"If I walk out, they draw again. Make the beadle think me eaten, and I can run. Or prove that the lot is crooked, and I will help you with $warden, and go home. Then ask me to come."'}
        topics:
          yourself, rate, figures, father, loom: '"Ninety a year goes in, and the poor get a bun. I asked on Monday. He sold the loom? Oh, the fool."'
          lot, bag, pebbles, crooked, beadle, mawkin: {if: rigged, run: fetch her, else: '"Nine years, and it has always been somebody awkward. Look in his bag, in the $beadle_room. He shuts his eyes to pray."'}
          eaten, smock, others, fenugreek: '"I keep smelling onions frying, from the $hermit_room. I do not think that everybody was eaten."'
          $guard, beast, monster, gong: {say: '"It comes to the gong, $weakness_where, and then it thinks only of its dish."', clue: Striking the gong $weakness_where distracts $warden.}
          $relic, prize, treasure, reward: {if: carrying "$relic", say: '"A loom, six crossbows and change."', else: '"It keeps $prize by its dish. That would buy back a loom, and hire hunters too."'}
          join, come, follow, help, leave, free, yes: {run: fetch her}
          "no": '"Then stand out of my light."'
        on:
          show, give: {with: [black pebbles, $relic], run: fetch her}
          untie, persuade: {run: fetch her}
          arrive: {if: fetched and $outside and not fooled and not overcome "$warden_id" and not carrying "$relic", say: 'Linnet stops short of the daylight. "Not yet. Beat it, or bring $prize to pay hunters, or give the beadle a smock. Otherwise they only draw again, fairly."'}
      Old Fenugreek:
        aliases: [hermit, cook, woman]
        text: She was eaten nine years ago, and has put on weight.
        greeting:
          - {if: following Linnet Garrowby, text: '"You have untied her yourselves. That is my job. If the beast is too much for you, I can still do her a death, with beetroot. Do you want it?"', else: '"I was the first. I untie the rest and send them over the hills. Another one? I can do her a death, with beetroot. Do you want it?"'}
        topics:
          yourself, others, nine, offerings, smocks, washing: '"One keeps an inn. We get a cheese from him. I only asked why the beadle had two cows."'
          yes, death, beetroot, linnet: {once: true, say: 'She tears a smock with her teeth and dips it. "Give him that. The girl can never go home, mind."', give: white smock, clue: "Give the beadle the smock, and Linnet can leave as a dead woman.", else: '"One death each."'}
          "no": '"Then you will have to do it the honest way, poor things."'
          beadle, mawkin, lot: {if: risen, say: '"I shall wear the smock."', else: '"I have never had proof. Show me some before I die again."'}
          $guard, beast, monster, gong: {if: overcome "$warden_id", say: '"I shall miss having it to avoid."', else: '"It has never had one of us, and it is getting short-tempered. Ring the gong first, $weakness_where."'}
          way, danger, advice, secret: {say: '"Nine years, and what I know is that $rumour_2_fact."', clue: Fenugreek says that $rumour_2_fact., know: $rumour_2_spot}
          join, come, follow, help: '"Not with onions on."'
        on: {"show, give": {with: black pebbles, once: true, say: She turns one over for some time. "I thought that I was unlucky." She gives you the bottle from behind the pan., set: risen, give: $healing}}
    scripts:
      fetch her:
        - if: not fetched and (rigged or fooled or overcome "$warden_id" or dead Beadle Mawkin)
          say:
            - She hears you out, undoes the ribbon herself and pulls up a peg.
            - {if: fooled or overcome "$warden_id" or carrying "$relic", text: '"Now we can go."', else: '"That settles the beadle. But while it is hungry they will only draw fairly. We beat it, or take $prize to pay hunters. Ring the gong first, $weakness_where."'}
          set: fetched
          join: Linnet Garrowby
          else: {if: fetched, say: '"I am coming."', else: '"Not while they would only draw again. Try his bag."'}
    hints:
      - {if: following Linnet Garrowby and not fooled and not overcome "$warden_id" and not carrying "$relic", steps: ["Ring the gong $weakness_where. Then beat $warden, in the $sanctum, or snatch $prize.", "Or get a smock from Old Fenugreek, in the $hermit_room, and give it to the beadle."]}
      - {if: following Linnet Garrowby, steps: [Take Linnet to the $entrance. $Prize is in the $sanctum if you want it first.]}
      - {if: not dead Linnet Garrowby, steps: ["Linnet is in the $stake_room, and will not leave while the lot stands.", "Ask the beadle to pray and search his bag, or give him Old Fenugreek's smock, or beat $warden. Then ask her to come."]}
    endings:
      - when: following Linnet Garrowby and $outside and (fooled or overcome "$warden_id" or carrying "$relic")
        xp: $xp
        win:
          - {if: rigged and (overcome "$warden_id" or carrying "$relic"), text: "Linnet pours the pebbles out on the green, and then reads the accounts aloud. The bag is never used again."}
          - {if: rigged and (overcome "$warden_id" or carrying "$relic") and not dead Beadle Mawkin, text: The beadle goes on the parish. He gets a bun.}
          - {if: not overcome "$warden_id" and not carrying "$relic", text: "Linnet goes over the hills by night. Her father wears black, and gets a cheese every quarter with the price worked out on the rind."}
          - {if: not rigged and (overcome "$warden_id" or carrying "$relic"), text: "Linnet walks home up the middle of the street in her white smock, and asks her question again."}
          - {if: risen, text: "Old Fenugreek attends the next vestry meeting, and three people faint."}
          - {if: overcome "$warden_id", text: There is nothing left to feed.}
          - {if: not overcome "$warden_id" and not carrying "$relic", text: Next year they draw again. It is the schoolmaster.}
          - {if: carrying "$relic" and overcome "$warden_id", text: $Prize buys back the loom with a good deal over.}
          - {if: carrying "$relic" and not overcome "$warden_id", text: "$Prize buys back the loom, and six crossbows for the day when $warden comes to ask about dinner."}
      - {when: dead Linnet Garrowby and carrying "$relic" and $outside, xp: 1, win: You bring her father $prize. He looks behind you for some time before he takes it.}

  # The beast's victim is alive, and keeping house for it.
  - opening: Three years ago $warden ate a cooper named Joss Drossel, all but his hat. His widow has saved up. She has gone in ahead with a boar spear, and whoever helps her may keep $prize, which the creature lies on.
    errand: Settle the matter of Joss Drossel, and bring $prize out to the $entrance.
    warden:
      $guard:
        text: Somebody has been brushing it.
        lore: It has been tamed, a little. Hurt, and shown something that smells of its keeper, it would give up.
        meet: $Warden rises from a bed of clean straw. It has a water butt, beautifully made.
        peace: $Warden takes the blanket in its mouth, drags it off into the dark, and can be heard turning round three times.
    omen: {text: "A neat little notice points $there: PLEASE DO NOT.", features: {"neat little notice": {text: It is painted on a barrel stave., traits: [fixed]}}}
    keepsake: {"chewed blanket, blanket": {slots: 0, text: Loved almost to pieces by something with a very large mouth.}}
    edge: {say: $Warden smells the blanket and falters. It no longer seems sure that you are food., who: $warden_id, grant: {condition: shaken, for: 1 day}}
    scenes:
      widow: {at: near, text: A man's hat has been set on a stone with a candle stub before it., people: Hanne Drossel, features: {"man's hat, candle stub": {text: There is not a tooth mark on it. It was found hanging on a bush., traits: [fixed]}}}
      keeper:
        at: far
        text: A row of new feed buckets stands along one wall.
        people: Brother Nemo
        features:
          feed buckets:
            text: Tight as drums. Each has a maker's mark burnt into the bottom, J.D., and this year's date.
            on: {"examine, search, lift, take, read": {say: "They are a master cooper's work. Each is branded J.D., with this year's date.", set: guessed, clue: Brother Nemo's buckets were made this year by Joss Drossel. Hanne might be told about the buckets.}}
    people:
      Hanne Drossel:
        aliases: [widow, woman]
        rank: follower
        blow: {name: boar spear, type: point}
        text: Small, in black, and sharpening a spear that is already sharp.
        greeting:
          - {if: told, text: '"Buckets," says Hanne, to herself.'}
          - {if: not told and dead "$warden_id", text: '"That is that. I thought that I should feel it more. Ask me for your pay."'}
          - {if: not told and not dead "$warden_id", text: '"I want it dead and I want to be there. There is $purse on top when it is. Shall I come with you?"'}
        topics:
          yourself, spear, shop: '"I have run the shop three years. It pays, now. It never did before."'
          joss, husband, cooper, hat, nemo, hermit, alive, buckets, truth: {if: guessed and not told, run: tell her, else: {if: told, say: '"I had a stone cut."', else: '"He went out for hoop iron. He had just dropped my mother''s clock, and I never got to say that it did not matter."'}}
          clock, mother: {say: '"I hated that clock."', set: clock heard}
          $guard, beast, monster: {if: told, say: '"I have nothing against it. It has had to live with him."', else: '"I have practised on a mattress."'}
          way, danger, advice, secret: {say: '"I paid a pedlar to tell me that $rumour_1_fact."', clue: Hanne was told that $rumour_1_fact., know: $rumour_1_spot}
          pay, reward, money: {if: (dead "$warden_id" or told) and not paid, say: She has it ready in a stocking., set: paid, give: $purse, else: '"Once, and when it is done."'}
          yes, join, come, follow, help: {if: not following Hanne Drossel, say: She blows out the candle and shoulders the spear., join: Hanne Drossel, else: '"Get on, then."'}
          "no": '"Then leave me a piece."'
      Brother Nemo:
        aliases: [hermit, keeper, joss, cooper, man]
        text: A hermit, mostly beard. He has a cooper's thumbs.
        greeting:
          - {if: dead "$warden_id", text: '"It used to put its head on my foot," he says, and goes on stacking buckets.'}
          - {if: not dead "$warden_id", text: '"It never ate anybody. Take $prize, but leave it alive, and I will tell you how. Do you promise?"'}
        topics:
          yes, promise, how, blanket, spare: {say: '"Its blanket is $weakness_where. Show it that. It will still fight, but only until it is properly hurt."', set: promised, know: $weakness_spot, clue: "Show $warden its blanket, which is $weakness_where, and it will give up when half beaten."}
          "no": '"Then I hope that it sits on you."'
          yourself, joss, drossel, buckets, cooper: {if: guessed or told, say: '"I dropped her mother''s clock. I meant to stay away an hour. Then it was a night, and that needed explaining too."', else: '"I have no past. That cooper went to sea, I heard, and died very bravely." He edges in front of the buckets.'}
          hanne, widow, wife, clock: {if: clock heard, say: '"She hated it?" He sits down on a bucket. "Three years." He gives you his medicine, absently.', once: true, give: $healing, set: guessed, else: '"Is she well? Is she still angry? I ask as a hermit."'}
          $guard, beast, monster: '"I took a nail out of it, the first week. It does not like anybody else."'
          way, danger, advice, secret: {say: '"Doing the rounds, I have found that $rumour_2_fact."', clue: Nemo says that $rumour_2_fact., know: $rumour_2_spot}
          join, come, follow, help: '"It would be so hurt."'
        on:
          round: {if: here Hanne Drossel and following Hanne Drossel and not stared, set: stared, say: The hermit has put a bucket over his head. It is a very well made bucket. Hanne frowns at it.}
    scripts:
      tell her:
        - {say: '"This year," says Hanne. She lowers the spear by inches. "Then I have no quarrel with the animal. Fetch your prize. I shall be wanting a word with the hermit, afterwards."', set: told, xp: 1}
        - {if: not paid, say: She pays you as agreed., set: paid, give: $purse}
    hints:
      - {if: not edge and not overcome "$warden_id" and not carrying "$relic", steps: ["Hanne, in the $widow_room, will fight beside you. Brother Nemo, in the $keeper_room, knows how to spare the beast.", "Look at his buckets, and then tell Hanne about them.", "The blanket is $weakness_where. $Prize is in the $sanctum."]}
    endings:
      - when: carrying "$relic" and $outside and told and not dead Brother Nemo and not dead Hanne Drossel
        xp: $xp
        win:
          - You wait outside with $prize. It takes an hour, and some of it carries. Then the Drossels come out, and he is wearing the hat.
          - {if: dead "$warden_id", text: He has the gravestone recut for $warden. She lets him., else: He is allowed back on Sundays with a bucket.}
      - when: carrying "$relic" and $outside
        xp: $xp
        win:
          - You carry $prize into the daylight.
          - {if: dead "$warden_id", text: "$Warden has died for Joss Drossel, and the town thinks it very proper.", else: "$Warden lives, and somebody goes on leaving it clean straw."}
          - {if: dead "$warden_id" and promised, text: You had promised otherwise. One morning there is a bucket on your step with the bottom knocked out.}
          - {if: dead Hanne Drossel, text: "A bearded stranger pays for Hanne's funeral, and stands at the back."}
          - {if: not dead Hanne Drossel and not told, text: Hanne stays a widow. She is good at it.}
