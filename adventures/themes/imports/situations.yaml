# What is going on in an imported map. See docs/themes.md.
structure:
  zones: {near: {}, far: {}, aside: {}}
  fights: 3
  hints:
    - {if: carrying "$relic", steps: [You have $prize. Settle with anyone whom you mean to., Go back to the $entrance.]}
    - steps:
        - Try each exit that the map shows unexplored. Where the prose dwells on a wall, search.
        - $Prize is in the $sanctum.

situations:
  # A hero has been paid for a killing that she has not done.
  - for: lone
    opening: Dame Orsolya Venn killed $warden last spring. There is a ballad, and the parish sold its roof to pay her. But sheep are still going missing, and now so has she. The parish wants $prize out of the lair, to buy slates, and it would like to know what it paid for.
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
  - for: lone
    opening: Every year, three days' walk away, a village draws a pebble from a bag, and whoever gets the black one is walked in to $warden. This year it was Linnet Garrowby, who had been asking where the poor rate goes. Her father has sold his loom to hire you.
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
  - for: lone
    opening: Three years ago $warden ate a cooper named Joss Drossel, all but his hat. His widow has saved up. She has gone in ahead with a boar spear, and whoever helps her may keep $prize, which the creature lies on.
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

  # A ransom that is meant to fail.
  - for: band
    opening: The $horde are holding Florimel Ashgrove, who inherits eleven mills on his birthday. His uncle has engaged you to carry in the ransom. The uncle's man, Sleath, is waiting inside with the bag.
    errand: Get the ransom from Sleath, and bring Florimel Ashgrove out to the $entrance.
    where: {attendants: none}
    warden:
      $guard:
        attitude: neutral
        text: Somebody who took up kidnapping for the quiet life, and has since been shown a budget.
        lore: It bites every coin, and has been cheated once too often.
        meet: '"Is that the ransom?" says $warden. "Please say that it is."'
        greeting: [{if: dealt, text: '"We are square. Go, before he finds me something to sign."', else: '"Give me the ransom, and the boy goes. He has got us all keeping receipts."'}]
        topics:
          yourself, $horde, band: '"We used to be feared. Now we have a rota."'
          florimel, boy, hostage, release: '"He goes when I am paid, or when I know the reason why."'
          ransom, bag, money, yes: '"Hand it over, then."'
          uncle, sleath, letter, washers, lead, truth: {if: carrying uncle's letter, run: read out, else: '"Nine weeks he has haggled. Downwards. If there is something behind it, show me."'}
          $relic, prize: '"Not for sale. Touch it and see."'
          way, danger, advice, secret: '"You found your way in."'
          "no": '"Then you are only visitors, and we rob those."'
        on:
          give, show:
            - {with: uncle's letter, run: read out}
            - {with: ransom bag, say: $Warden breaks the seal and bites a lead washer. The room goes very quiet., remove: ransom bag, set: opened, attitude: {$warden_id: hostile, bodyguard: hostile}}
          hurt: {once: true, attitude: {bodyguard: hostile}}
          round: {if: carrying "$relic" and not dealt and not hostile "$warden_id", say: '"That was not in the note."', attitude: {$warden_id: hostile, bodyguard: hostile}}
    omen: {text: A sign saying RANSOMS points $there., features: {"ransoms sign": {text: Under it are the hours of business., traits: [fixed]}}}
    scenes:
      agent:
        at: near
        text: A travelling desk has been unfolded here.
        people: Mr Sleath
        features: {"travelling desk": {text: A corner of paper sticks out from under the lid. It could be searched., hides: {dc: easy, text: A letter slides out while Sleath is looking at his watch., items: uncle's letter}}}
      hostage: {at: far, text: A duty rota has been chalked up here in three colours., people: Florimel Ashgrove, features: {"duty rota": {text: Thursday is Lurking., traits: [fixed]}}}
      guard: {at: S, monsters: {kind: $horde_id, id: bodyguard, attitude: neutral}}
    items:
      ransom bag: {aliases: [ransom], text: Sealed with the Ashgrove wheel. It clanks where it ought to chink., on: {"open, search, look in": {say: You ease the seam. It is full of lead washers., set: opened, clue: The ransom is lead. Whoever hands it over will start a fight.}}}
      uncle's letter: {slots: 0, article: the, aliases: [letter], text: Thick paper and a thin hand., read: "Sleath. Hire somebody who will not be missed. When the savages see the lead they will do the rest, and afterwards the militia may hang them for it.", on: {read: {continue: true, clue: The uncle wants Florimel killed and the $horde hanged. Their leader should see the letter.}}}
    people:
      Mr Sleath:
        aliases: [agent, man]
        rank: follower
        blow: {name: paper knife, type: point}
        text: He is already wearing a black armband.
        greeting: [{if: bagged, text: '"Still here? Do not let me keep you."', else: '"You are the bearers. Put it into the leader''s own hands, and on no account open it. Will you take it now?"'}]
        topics:
          yes, ransom, bag, job: {if: not bagged, say: He hands it over. "I have told the sentries to expect you.", set: bagged, give: ransom bag, attitude: {$horde_id: neutral}, else: '"All in gold. It is a dull-sounding mint."'}
          "no": '"Then the $horde will take you for burglars."'
          yourself, armband, desk: '"I like to be beforehand. The desk is private."'
          florimel, boy, uncle, mills: '"His uncle is distraught. He would have to run all eleven himself."'
          $guard, leader, $horde: '"Most reasonable people. Stand close when it is opened."'
          way, danger, advice, secret: {say: '"I should hate you not to arrive. I understand that $rumour_1_fact."', clue: Sleath says that $rumour_1_fact., know: $rumour_1_spot}
          letter, lead, washers, truth: {if: carrying uncle's letter, say: '"Give me that letter, and you shall have $purse in the other metal."', else: '"I cannot think what you mean."'}
          join, come, follow, help: '"I am needed as a survivor."'
        on:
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
          $relic, prize: '"It is down under Sundries, in the $sanctum."'
          way, danger, advice, secret: {say: '"It came up in the stocktaking that $rumour_2_fact."', clue: Florimel found that $rumour_2_fact., know: $rumour_2_spot}
          yes, join, come, follow, leave, home, free: {if: (dealt or overcome "$warden_id") and not following Florimel Ashgrove, say: He hangs up the chain and signs himself out., clear: stays, join: Florimel Ashgrove, else: '"I keep my word. It is all that I have been allowed to keep."'}
          no, stay: {if: (dealt or overcome "$warden_id") and not stays and not following Florimel Ashgrove, say: '"Then tell them that I was dead when you got here."', set: stays, clue: Florimel is staying. You can leave by the $entrance., else: '"I thought not."'}
        on:
          show, give:
            - {with: uncle's letter, once: true, say: '"He taught me to ride." He blows his nose, and issues you a bottle from stores. "Show the leader."', give: $healing}
            - {with: ransom bag, say: He hefts it. "Lead. Do not hand that to anybody with a temper.", set: opened}
    scripts:
      read out:
        - if: not dealt and not hostile "$warden_id"
          say: '$Warden follows it with a finger, as far as "savages". "The boy is free. And you take $prize, for the lawyers. I want that uncle ruined."'
          set: dealt
          put: {$relic: party}
          attitude: {$warden_id: friendly, $horde_id: neutral}
          xp: 1
          clue: Florimel is free to go. He is in the $hostage_room.
          else: '"The time for reading is over."'
    hints:
      - {if: following Florimel Ashgrove or stays, steps: [Go back to the $entrance.]}
      - {if: (dealt or overcome "$warden_id") and not dead Florimel Ashgrove, steps: ["Ask Florimel, in the $hostage_room, to come or to stay."]}
      - {if: not dead Florimel Ashgrove, steps: ["Take the bag from Sleath, in the $agent_room, and search his desk.", "Show the letter to $warden, in the $sanctum, or else fight."]}
    endings:
      - when: following Florimel Ashgrove and $outside
        xp: $xp
        win:
          - Florimel walks in on his own memorial service and asks what the lilies cost.
          - {if: carrying uncle's letter, text: The letter is read to a magistrate. His uncle now works a mill from the inside., else: "Nothing can be proved. He and his uncle dine together nightly, and neither touches the soup."}
          - {if: dealt, text: The $horde are taken on as debt collectors., else: He sends a wreath to the $place and enters it under Losses.}
      - when: stays and $outside
        xp: $xp
        win: [You report Florimel dead. His uncle bears up., "Within two years somebody is robbing the Ashgrove flour carts with extraordinary efficiency, and within five has bought the mills.", {if: carrying "$relic", text: You are sent a receipt for $prize.}]
      - {when: dead Florimel Ashgrove and carrying "$relic" and $outside, xp: 1, win: You come out with $prize and no heir. His uncle presses your hand and offers you regular work.}

  # The band has not been paid.
  - for: band
    opening: The carriers' guild has lost thirty cargoes to the $horde, and has noticed that lately they rob without enthusiasm. Their leader holds them together with $prize, and a promise to share out when it is sold. The guild wants it carried off.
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
          - {if: not struck and not dealt, text: '"A book of mine has been mislaid. Give it to me, and you may walk out with $prize. I can tell them that it was stolen."'}
        topics:
          yourself, chin: '"I am the worst paid of any of us, if you count the worry."'
          wages, pay, share, money, $horde: '"Next quarter, without fail."'
          book, job, yes: {if: struck, say: '"It is no use to me now that it has been read out."', else: '"Find my book. Green cover. My clerk hid it, in the hope of living longer."'}
          clerk, ninian, sowerby: {if: unchained, say: '"Loose? That iron comes out of his wages."', else: '"In the $clerk_room, thinking it over."'}
          ruddock, strike, steward, men, walked, surrender: {if: struck, run: last offer, else: '"Ruddock is a troublemaker. She can count."'}
          $relic, prize: {if: struck, run: last offer, else: '"It is the pension fund. Hands off."'}
          "no": '"Then admire it and go."'
        on:
          give: {with: green paybook, if: not struck and not hostile "$warden_id", say: $Warden sits on the book and hands you $prize. "I shall discover the theft in an hour.", remove: green paybook, set: dealt, put: {$relic: party}, xp: 1}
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
      unchain: {if: not unchained, say: 'The pin comes out. "The book is $weakness_where. The leader would swap $prize for it, with no blood spilt. Ruddock would call a strike, and then there must be a fight. Do think."', set: unchained, know: $weakness_spot, xp: 1, clue: "The paybook is $weakness_where. Trade it to $warden, or show it to Ruddock.", else: '"It is off, thank you."'}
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

  # The prize is up for auction.
  - for: band
    opening: The $horde have found $prize, and are selling it to the highest bidder. The almshouse that it was left to has sent you to bid, with its entire reserve, which is a jar of buttons and its prayers.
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
          bid, auction, price, paper, buy, yes: {if: carrying banker's draft, run: knock down, else: '"A thousand. A draft will do, if it has a big seal."'}
          contessa, malvasia: {if: withdrawn, say: '"Stopped bidding, and looks pleased. I do not like it."', else: '"She called me her good creature. I put on a hundred."'}
          almshouse, buttons, prayers, will: '"I am bid buttons. Any advance on buttons?"'
          $relic, prize: '"Look with your eyes."'
          forger, tuppence, copy: '"He is doing the catalogue."'
          "no": '"Then you are the public. Stand at the back."'
        on:
          give, show: {with: banker's draft, run: knock down}
          hurt: {once: true, attitude: {bodyguard: hostile}}
          round: {if: carrying "$relic" and not dealt and not hostile "$warden_id", say: '"Going," says $warden, lifting the hammer. "Going."', attitude: {$warden_id: hostile, bodyguard: hostile}}
    omen: {text: Somebody $there is practising with a hammer., features: {"hammering": {text: Two taps and a crash., traits: [intangible]}}}
    scenes:
      bidder: {at: near, text: A sedan chair has been parked here., people: Contessa Malvasia, features: {"sedan chair": {text: The bearers were sold to raise the deposit., traits: [fixed, flammable]}}}
      forger: {at: far, text: A plank across two kegs is covered with inks and glue pots., people: Tuppence Aldobrand, features: {"inks, glue pots, kegs": {text: One pot is labelled AGE., traits: [fixed, sticky]}}}
      seal: {at: aside, stash: banker's seal}
      guard: {at: S, monsters: {kind: $horde_id, id: bodyguard, attitude: neutral}}
    items:
      banker's seal: {slots: 0, aliases: [stamp], text: It belongs to a very sound bank and is carved from a turnip.}
      banker's draft: {slots: 0, aliases: [draft, cheque], text: The seal is the size of a saucer., read: Pay the bearer one thousand. Not before Thursday week.}
      fair copy: {aliases: [copy, fake, replica], text: It looks more like $prize than the original does.}
      bidder's ticket: {slots: 0, aliases: [ticket], text: Number two. The $horde do not eat customers.}
    people:
      Contessa Malvasia:
        aliases: [contessa, collector, lady, woman]
        rank: follower
        blow: {name: hatpin, type: point}
        text: She owns four hundred wonders, and has unpacked six.
        greeting: [{if: sold or withdrawn, text: '"It is mine," she says, already a little bored.', else: '"I would sooner pay a thief than an auctioneer. Give me $prize, however you come by it, and have $purse three times over. Would you like my spare ticket?"'}]
        topics:
          yes, ticket: {once: true, say: '"The sentries respect it. They made it themselves."', give: bidder's ticket, attitude: {$horde_id: neutral}, else: '"You have had it."'}
          "no": '"Then you will have to hit such a lot of people."'
          yourself, collection, chair: '"I do not look at them. I like to know that nobody else is."'
          $relic, prize, copy, fake: '"I have never seen it, but I cannot be deceived. I go by the feeling of wanting it."'
          almshouse, buttons, poor: '"They have been dissolved, I heard. You have nobody to take it to." They gave you breakfast this morning.'
          $guard, leader, $horde, auction: {if: overcome "$warden_id", say: '"Then I want my deposit."', else: '"It holds my letters upside down and sniffs the wax."'}
          forger, tuppence, seal: {say: '"That grubby man? The guards took a turnip off him, and hid it $seal_where."', know: $seal_spot, clue: The forger's seal is $seal_where.}
          way, danger, advice, secret: {say: '"My last footman discovered that $rumour_1_fact."', clue: The Contessa says that $rumour_1_fact., know: $rumour_1_spot}
          join, come, follow, help: '"On foot?"'
        on:
          show: {with: [$relic, fair copy], say: '"Give it here. I have the feeling."'}
          give:
            - {with: [$relic, fair copy], if: sold or withdrawn, say: '"I have the real one, thank you. That is a very poor thing."'}
            - {with: $relic, say: She has it wrapped without looking at it., remove: $relic, set: sold, give: [$purse, $purse, $purse], clue: You have sold the prize. Go back to the $entrance.}
            - {with: fair copy, say: '"One always knows," she breathes, and pays. It is still slightly tacky.', remove: fair copy, set: withdrawn, give: [$purse, $purse, $purse], xp: 1}
      Tuppence Aldobrand:
        aliases: [forger, artist, man]
        text: His fingers are every colour but clean.
        greeting: [{if: forged, text: '"Do not tell anybody that it was me. Or only people who would appreciate it."', else: '"They took my seal away. Fetch it, and I will do you one masterpiece: a draft to fool the leader, or a copy to fool the Contessa. I have wax for only one."'}]
        topics:
          yes, seal, turnip, stamp: {if: not forged, say: '"It is $seal_where. Bring it, and ask me for the draft or the copy."', know: $seal_spot, clue: The forger's seal is $seal_where., else: '"It has gone soft."'}
          draft, paper, cheque: {if: carrying banker's seal and not forged, say: He breathes on the seal and leans on it. "Be a long way off by Thursday week.", remove: banker's seal, set: forged, give: banker's draft, xp: 1, else: '"One piece, and only with my seal."'}
          copy, fake, replica: {if: carrying banker's seal and not forged, say: He brings it out from under the plank and stamps it GENUINE. "You will have to get the real one the rough way.", remove: banker's seal, set: forged, give: fair copy, xp: 1, else: '"One piece, and only with my seal."'}
          "no": '"Nobody commissions any more."'
          yourself, catalogue, contessa, malvasia: '"Ninety of her four hundred are mine. It is the nearest that I have to a retrospective."'
          $guard, leader, $horde, $relic, prize: '"The thing is real, I am sorry to say. You can tell by the poor finish."'
          way, danger, advice, secret: {say: '"This is true, for a change: $rumour_2_fact."', clue: Tuppence says that $rumour_2_fact., know: $rumour_2_spot}
          join, come, follow, help: '"I have something drying."'
        on: {"give, show": {with: banker's seal, say: '"There she is. Hold her a moment. Now, the draft or the copy?"'}}
    scripts:
      knock down:
        if: not hostile "$warden_id"
        say: $Warden sniffs the seal, and brings the hammer down on a follower's foot. "Sold."
        remove: banker's draft
        set: dealt
        put: {$relic: party}
        attitude: {$horde_id: neutral}
        xp: 1
        else: '"Bidding is closed."'
    hints:
      - {if: sold, steps: [Go back to the $entrance.]}
      - {if: not carrying "$relic" and not forged, steps: ["The Contessa, in the $bidder_room, has a spare ticket. The forger is in the $forger_room.", "His seal is $seal_where. Bring it, and ask for the draft or the copy.", "Give the draft to $warden, in the $sanctum, or else fight."]}
    endings:
      - {when: sold and $outside, xp: $xp, win: [$Prize goes into a crate and the crate into a cellar. You return the jar of buttons. The almshouse thanks you for trying and goes on praying for you by name., {if: dealt, text: On Thursday week the $horde call on the Contessa.}]}
      - when: carrying "$relic" and $outside
        xp: $xp
        win:
          - The almshouse stands $prize on the mantelpiece, borrows against it, and has meat twice a week. You are told to keep the buttons.
          - {if: dealt, text: "On Thursday week $warden puts on a clean collar and walks into a bank, where the militia are cashing their pay.", else: There is no second auction.}
          - {if: withdrawn, text: "The Contessa tells everybody that theirs is a fake, so nobody ever steals it."}

  # A vermin catcher brings his own vermin.
  - for: swarm
    opening: The $horde have begun coming out at night and stripping the farms. By great good luck a famous catcher, Doctor Zacharias Plume, was passing, and will be rid of them for all that the district has. The farmers would like a second opinion. You may keep $prize, if it is there.
    errand: Deal with $warden or with what brought it here, and return to the $entrance.
    warden:
      $guard:
        text: There is a worn patch round it where a travelling harness goes.
        lore: The rest go where this one goes, and this one has been trained to a whistle.
        meet: $Warden comes forward, turns round once as if for applause, and then sees that you have brought no treat.
        on: {show: {with: bone whistle, if: edge and following Wren Halloran, say: Wren takes it out of your hand., run: pipe them off}}
    omen: {text: A line of aniseed has been dribbled along the floor $there., features: {"aniseed": {text: It was laid from the outside in., traits: [intangible]}}}
    keepsake: {"bone whistle, whistle": {slots: 0, text: It is stamped Z.P. and smells of aniseed., on: {"blow, play, use": {if: here "$warden_id" and not edge, run: edge, else: You hear nothing. Something a long way off sits up.}}}}
    edge:
      - {say: At the whistle the lesser $horde file out to look for the wagon. $Warden tries to fight you and beg at the same time., dismiss: attendants}
      - {who: $warden_id, grant: {condition: shaken, for: 1 day}}
    scenes:
      doctor: {at: near, text: Travelling crates are stacked here under a painted cloth., people: Doctor Plume, features: {"travelling crates, painted cloth": {text: They are for taking the catch away. The straw in them is already well used., traits: [heavy, flammable]}}}
      prentice: {at: far, text: A sack of aniseed balls has burst across the floor., people: Wren Halloran, features: {"aniseed balls, burst sack": {text: Hard as shot and very bad to walk on., traits: [heap, round, slippery]}}}
    people:
      Doctor Plume:
        aliases: [doctor, zacharias, catcher, man]
        rank: follower
        blow: {name: catching pole, type: blunt}
        text: His coat has the medals of nineteen grateful towns, in a straight line along the high road.
        greeting: [{if: dead "$warden_id", text: '"Eleven years of training," says the Doctor. "I mean, well done."', else: '"Amateurs! Do not harm the big one, it only spreads them. I have mislaid a small whistle. Give it to me, and the $horde leave tonight, and you have $purse twice over."'}]
        topics:
          yourself, medals, towns, crates: '"Wherever I go, there has just been an outbreak. It is a kind of gift."'
          whistle, yes: '"My apprentice ran off with it, toward the $prentice_room. A keepsake, of no use to anyone."'
          wren, apprentice, girl: '"A fearful liar. Whatever she tells you about wagons."'
          $guard, $horde, eldest: '"Never saw them before. She likes to be scratched just behind the, that is, they generally do."'
          fraud, aniseed, truth, wagon: '"The next town is a rich one and I am told that they are rude. Where is the harm?"'
          way, danger, advice, secret: {say: '"In a professional spirit: $rumour_1_fact."', clue: Plume says that $rumour_1_fact., know: $rumour_1_spot}
          join, come, follow, help: '"Without the whistle? They would have my legs off."'
          "no": '"Then my fee goes up."'
        on:
          show: {with: bone whistle, say: '"That is the one. Give it here."'}
          give: {with: bone whistle, if: not dead "$warden_id", say: He pays and blows. The $horde come past you in column of threes and climb into the crates., remove: bone whistle, set: moved on, give: [$purse, $purse], dismiss: [$warden_id, $horde_id], clue: The $horde are gone. $Prize lies unguarded in the $sanctum.}
      Wren Halloran:
        aliases: [apprentice, girl]
        rank: follower
        blow: {name: feed scoop, type: blunt}
        text: Fifteen, bitten all over, and smelling of aniseed.
        greeting: [{if: overcome "$warden_id", text: '"So that is the end of the tour."', else: '"He brings them with him. Town twelve was mine, and we ate the seed corn. I have hidden his whistle, and I mean to stop it here. Will you help?"'}]
        topics:
          yes, help, join, come, follow: {if: not following Wren Halloran, say: '"The whistle is $weakness_where. Blow it at the eldest, and the rest leave. Then kill her, or give me the whistle once she has heard it, and I will try something."', join: Wren Halloran, know: $weakness_spot, clue: "The whistle is $weakness_where. Blow it at $warden; then fight, or give it to Wren.", else: '"I am helping."'}
          "no": '"Then it is town twenty-one by Friday."'
          yourself, town, bites: '"I signed on to learn how he did it. It took an afternoon."'
          plume, doctor, fraud, wagon: {if: moved on, say: '"You gave it back to him." She does not say anything else.', else: '"He cries when they are ill. It is only people that he does not notice."'}
          play, tune, try, island: {run: pipe them off}
          whistle: {say: '"It is $weakness_where, unless you have it. Do not let him buy it."', know: $weakness_spot}
          $guard, $horde, eldest: '"She is called Duchess. It is not her fault. There is an island that I know of, with nobody on it."'
          way, danger, advice, secret: {say: '"Laying the trail, I saw that $rumour_2_fact."', clue: Wren says that $rumour_2_fact., know: $rumour_2_spot}
        on:
          give: {with: bone whistle, run: pipe them off}
    scripts:
      pipe them off:
        if: carrying bone whistle and edge and not dead "$warden_id"
        say: Wren plays three notes that the Doctor never taught her. $Warden lies down, and is told to go and wait by the road with the others.
        remove: bone whistle
        set: retired
        dismiss: [$warden_id, $horde_id]
        xp: 1
        else: '"She has to be alive, and to have heard it from you, face to face. My mouth has gone dry."'
    hints:
      - {if: dead "$warden_id" or retired, steps: ["The farms are safe. Go back to the $entrance, with $prize if you want it."]}
      - {if: not overcome "$warden_id", steps: ["Plume is in the $doctor_room, and his apprentice in the $prentice_room.", "The whistle is $weakness_where. Sell it to him, or blow it at $warden, in the $sanctum."]}
    endings:
      - {when: retired and $outside, xp: $xp, win: ["Wren walks to the coast with the $horde behind her in a long line, and people come to their gates to watch. The Doctor is left with forty crates.", {if: carrying "$relic", text: The farmers say that you have earned $prize.}]}
      - {when: carrying "$relic" and $outside and not moved on and not dead "$warden_id", xp: 1, win: "You leave with $prize and no opinion. The farmers pay the Doctor, and he is most sympathetic."}
      - {when: moved on and $outside and carrying "$relic", xp: $xp, win: "The Doctor gets his twentieth medal and the farmers' savings, and you get $prize. On Friday you hear that there has been a dreadful outbreak, a little further up the road."}
      - when: dead "$warden_id" and $outside
        xp: $xp
        win:
          - Without their eldest the $horde scatter, and are only a nuisance.
          - {if: following Wren Halloran, text: "Wren gives evidence in nineteen towns, and the Doctor hands back a medal in each.", else: The farmers keep their savings and never learn how near a thing it was.}
          - {if: carrying "$relic", text: Nobody grudges you $prize.}

  # The swarm has inherited.
  - for: swarm
    opening: The last owner of the $place left it, with $prize and all its rents, to a pet, for the term of its natural life. That was sixty-one years ago. The pet is $warden, the rest are its family, and the human heir has asked you to look into the term.
    errand: End the trust, one way or another, and bring $prize out to the $entrance.
    warden:
      $guard:
        text: The freeholder. It has a white star on its brow, which has run a little.
        lore: The will knows the pet by a white star. No such creature lives for sixty years.
        meet: $Warden looks up from a silver dish. It has never been told no, and you have the look of people who might say it.
    omen: {text: "A brass plate by the way $there says TRADESMEN WAIT.", features: {"brass plate": {text: It is polished weekly and charged for., traits: [fixed]}}}
    where: {weakness: aside}
    deed:
      text: A feeding hopper hangs here, with a cord marked LUNCHEON.
      after: The feeding hopper hangs empty.
      features: {"feeding hopper, cord": {text: A week of dainties for the eldest's household. One pull would send down the lot.}}
      verbs: [pull, use, open, cut]
      say: [A hundredweight of dainties thunders down a chute., {if: not overcome "$warden_id", text: "Far off, the eldest's attendants desert their posts."}]
      done: It has all been served.
    edge: {dismiss: attendants, who: $warden_id, grant: {condition: shaken, for: 1 day}, clue: $Warden is alone and overfed.}
    scenes:
      heir: {at: near, text: A camp stool has worn four holes in the floor here., people: Eudora Quince, features: {"camp stool": {text: It was her mother's., traits: [fixed]}}}
      trustee:
        at: far
        text: A japanned deed box stands here, with a white thumbprint on the lid.
        people: Lawyer Tench
        features: {"japanned deed box, thumbprint": {text: The thumbprint is paint., closed: true, contains: pot of white paint}}
    items:
      pot of white paint: {slots: 0, aliases: [paint, stencil], text: "A star-shaped stencil is tied to it, with a tally: No. 2, No. 3, and so on to No. 9.", on: {take: {continue: true, clue: The pet has been replaced eight times. Eudora and Tench would each want the paint.}}}
    people:
      Eudora Quince:
        aliases: [heir, heiress, woman]
        rank: follower
        blow: {name: furled parasol, type: point}
        text: Fifty-eight, in a dress that has been turned twice. She has been about to be rich since she was born.
        greeting: [{if: dead "$warden_id" or proved, text: '"Mine," says Eudora. "I do not know what to do with my hands. Bring $prize out, and we shall call it settled."', else: '"I may not hire you to harm it. I may only remark that I would pay $purse on hearing sad news. Or proof of a swindle. Shall I walk with you?"'}]
        topics:
          yes, join, come, follow, help: {if: not following Eudora Quince, say: '"As a visitor." She tests the point of her parasol.', join: Eudora Quince, else: '"I am visiting as fast as I can."'}
          "no": '"I am used to waiting."'
          yourself, stool, will, trust: '"I come every day to ask after its health. I turned down a sea captain."'
          tench, lawyer, trustee, swindle, proof: '"In the $trustee_room. He never lets that deed box out of his sight, except when he is talking."'
          $guard, $horde, pet, star, eldest: {say: '"It was smaller when I was forty. They all run to luncheon, if you pull the cord $weakness_where."', clue: Pulling the cord $weakness_where draws off the eldest's attendants.}
          school, upkeep, children, orphans: {if: school known, say: '"Sixty? With my money?" She is quiet for a time. "Are they taught navigation? I might just look at it first."', set: endowed, else: '"Upkeep, he calls it. Ask him of what."'}
          news, pay, reward, dead: {if: dead "$warden_id" and not paid, say: '"How sad," says Eudora, and has to sit down for laughing.', set: paid, give: $purse, else: '"One payment, on results."'}
          way, danger, advice, secret: {say: '"I know the inventory by heart, and $rumour_1_fact."', clue: Eudora says that $rumour_1_fact., know: $rumour_1_spot}
        on:
          give, show:
            - {with: pot of white paint, if: not proved, say: '"Number nine. I could have married the captain at number three." She wraps it up as evidence.', remove: pot of white paint, set: proved, xp: 1, do: {if: not paid, set: paid, give: $purse}}
      Lawyer Tench:
        aliases: [lawyer, trustee, man]
        text: Sleek, with white under his fingernails.
        greeting: [{if: dead "$warden_id", text: '"Dead? My client has been dead before. I mean, my client is resting."', else: '"My client is not receiving. If you should come across any property of mine, I pay for its return, and handsomely."'}]
        topics:
          yourself, fees, rents, will, trust: '"I take a tenth. The rest goes on upkeep."'
          upkeep, orphans, school, why: {say: '"If you must know, it keeps a school. Sixty children are entered as grooms. Miss Quince would sell it."', set: school known, clue: The trust secretly keeps a school. Eudora could be asked about the school.}
          eudora, quince, heir: '"I send her a calendar every year."'
          $guard, $horde, pet, client, star, eldest: '"Plain food and no worries. And perfectly tame: you may walk up and pat it." Two of his fingers are wood.'
          paint, stencil, box, swindle, property: '"Give it back, and you shall have $purse twice. And do ask what the upkeep is, before you judge."'
          $relic, prize: '"If it were stolen, the insurers would pay and the trust go on. I merely mention it."'
          way, danger, advice, secret: {say: '"Without prejudice, $rumour_2_fact."', clue: Tench says that $rumour_2_fact., know: $rumour_2_spot}
          yes, no, join, come, follow, help: '"I shall have to take instructions."'
        on:
          show: {with: pot of white paint, say: '"Give me that. And ask me about the upkeep, before you show anyone else."'}
          give: {with: pot of white paint, say: '"Number ten is coming along nicely, should anything happen." He pays you, and dabs you with something that makes the $horde take you for staff.', remove: pot of white paint, set: covered, give: [$purse, $purse], attitude: {$horde_id: neutral}}
    hints:
      - {if: not carrying "$relic", steps: ["Open the lawyer's deed box, in the $trustee_room, and ask him about the upkeep.", "Give the paint to him, or to Eudora, who was in the $heir_room. She can be asked about the school.", "Pull the cord $weakness_where. $Prize is in the $sanctum."]}
    endings:
      - {when: carrying "$relic" and $outside and endowed and not covered and (proved or dead "$warden_id") and not dead Eudora Quince, xp: $xp, win: "Eudora inherits, and goes to look at the school in order to price it. She is still there. You are given $prize, and Tench teaches drawing."}
      - when: carrying "$relic" and $outside and not covered and (proved or dead "$warden_id") and not dead Eudora Quince
        xp: $xp
        win:
          - Eudora inherits, lets you keep $prize, and buys a ship.
          - {if: proved, text: Tench is struck off.}
          - A school in the next valley closes that autumn. It turns out that the rents had been keeping it.
      - when: carrying "$relic" and $outside
        xp: $xp
        win:
          - $Prize is reported stolen, and the trust goes on.
          - {if: dead "$warden_id", text: By Monday the freeholder has made a full recovery and is a little smaller.}
          - {if: school known, text: Sixty grooms go on learning their letters.}
          - {if: not dead Eudora Quince, text: Eudora gets her calendar.}

  # A bitten man is turning into one of them, and likes it.
  - for: swarm
    opening: Two surveyors went in to measure the $place, and one was bitten. That was a month ago. His partner has sent out a note, which says that Anselm has stopped using the tent and started saying "we", and that somebody should come quickly.
    errand: Cure Anselm Roake or let him go, and return to the $entrance.
    warden:
      $guard:
        text: It is very old and very tired. When it breathes in, so do all the others.
        lore: It does the thinking for all of them, by way of $prize, and is looking for a successor.
        meet: Every one of the $horde turns its head at the same moment. $Warden turns last, from where it lies against $prize.
    omen: {text: A hum comes from somewhere $there. You catch yourself joining in., features: {"hum": {text: It is rather comforting., traits: [intangible]}}}
    keepsake: {"tuning fork, fork": {slots: 0, text: It is a quarter tone off the hum. Struck near the source it would be unbearable., on: {"strike, ring, play, use": {if: here "$warden_id" and not edge, run: edge, else: It sets your teeth on edge.}}}}
    edge:
      - {say: The fork cuts across the hum. The lesser $horde each have an idea of their own and wander off with it. $Warden is left to think for one., dismiss: attendants}
      - {who: $warden_id, grant: {condition: shaken, for: 1 day}}
    scenes:
      partner: {at: near, text: A plane table stands here with a half-drawn survey on it., people: Marguerite Oyle, features: {"plane table, survey": {text: "It is in two hands. One gets rounder from day to day, and ends by labelling every room HOME.", traits: [fixed]}}}
      bitten: {at: far, text: Somebody has made a man-sized nest here out of measuring tape., people: Anselm Roake, features: {"man-sized nest, measuring tape": {text: It is exactly six feet across., traits: [soft, fixed]}}}
    people:
      Marguerite Oyle:
        aliases: [partner, surveyor, woman]
        rank: follower
        blow: {name: ranging rod, type: point}
        text: She has not slept, and still lays out two mugs.
        greeting: [{if: cured or crowned, text: '"It is decided, then. Let us get into the air."', else: '"It comes from $prize. Get it away from the eldest and bring it near him, and I can talk him back. There is $purse in it. Shall I come?"'}]
        topics:
          yes, join, come, follow, help: {if: not following Marguerite Oyle, say: She pulls up a ranging rod., join: Marguerite Oyle, else: '"Lead on."'}
          "no": '"Then be quick. He was down to one-syllable words at breakfast."'
          yourself, survey, mugs: '"Twenty-two years he has held the other end of the tape. I do not suppose that we have ever been closer than sixty feet."'
          anselm, roake, bite, partner: {if: crowned, say: '"He did look well."', else: '"In the $bitten_room. He will say that he is happy. He has never been happy, so how would he know?"'}
          cure, $relic, prize: '"Show it to him and tell him to come back. Whatever you do, do not give it to him."'
          $guard, $horde, eldest, fork, hum: {say: '"My tuning fork muddles them. He took it and hid it $weakness_where."', know: $weakness_spot, clue: The tuning fork muddles $warden. It is $weakness_where.}
          way, danger, advice, secret: {say: '"By my measurements, $rumour_1_fact."', clue: Marguerite measured that $rumour_1_fact., know: $rumour_1_spot}
      Anselm Roake:
        aliases: [bitten man, man]
        text: [{if: cured, text: A thin man who has remembered his debts., else: "A thin man on all fours, with the sweetest smile that you ever saw."}]
        greeting: [{if: cured, text: '"It is so quiet," says Anselm.'}, {if: crowned, text: '"We thank you."'}, {if: not cured and not crowned, text: '"The old one is worn out, and when it fails we shall run mad over the farms. Give $prize to this one, and we will go far away. Shall we tell us not to bite you?"'}]
        topics:
          yes, bite, truce, help: {if: not cured, say: He hums. "There. But the old one will not let go without a fight. It has forgotten how.", attitude: {$horde_id: neutral}, set: trusted, else: '"They do not listen to me now."'}
          "no": '"Then we are sorry in advance."'
          yourself, happy, we, nest: {if: cured, say: '"I. I am. What a thin little word."', else: '"This one used to eat its supper facing a wall. Now there is always somebody there."'}
          marguerite, oyle, partner, mugs: '"She never said that she would notice. She said, left a bit."'
          cure, back, return, home, leave: {if: carrying "$relic", run: call back, else: '"We could not hear you, unless you held $prize."'}
          $guard, $horde, eldest, $relic, prize, fork: '"It lies in the $sanctum. There is no fork. We have never heard of a fork."'
          way, danger, advice, secret: {say: '"Some of us are there now. We see that $rumour_2_fact."', clue: Anselm says that $rumour_2_fact., know: $rumour_2_spot}
          join, come, follow: '"We are already wherever you are going."'
        on:
          show: {with: $relic, if: not cured, say: '"Give it, and we go. Or tell this one to come back, and it must. Please choose kindly."'}
          persuade, use, touch: {if: carrying "$relic", run: call back}
          give: {with: $relic, if: not cured, say: He curls round it and sighs. All through the $place there is a sound of packing. Something drags a dead man's purse to your feet., remove: $relic, set: crowned, give: [$purse, $purse], dismiss: [$horde_id, $warden_id], xp: 1, clue: Anselm leads the $horde now. Go back to the $entrance.}
    scripts:
      call back:
        if: not cured
        say: You hold up $prize and call him by name. The smile goes out. He stands, in stages, and hands you the survey's cash box, since he supposes that you are owed.
        set: cured
        give: $purse
        xp: 1
        clue: Anselm is himself again. Go back to the $entrance.
        else: '"I am back. You need not go on."'
    hints:
      - {if: cured or crowned, steps: [Go back to the $entrance.]}
      - {if: carrying "$relic" and not dead Anselm Roake, steps: ["Anselm is in the $bitten_room. Give him $prize, or tell him to come back."]}
      - {if: not carrying "$relic", steps: ["Marguerite, in the $partner_room, will fight. Anselm, in the $bitten_room, can call off the $horde.", "The tuning fork is $weakness_where. Strike it at $warden, in the $sanctum, and take $prize."]}
    endings:
      - when: cured and $outside
        xp: $xp
        win:
          - Anselm comes out on two legs, blinking. The $horde scatter over the farms, and are a bad year for everybody.
          - {if: dead Marguerite Oyle, text: He finishes the survey alone., else: "He does not speak for a week. Then Marguerite moves her stool round to his side of the table, and says that it is for the light."}
      - when: crowned and $outside
        xp: $xp
        win:
          - That night the $horde leave for the empty hills, in a line so straight that it is afterwards used for a road.
          - {if: not dead Marguerite Oyle, text: "Every spring Marguerite finds a mile of new country scratched on her doorstep, to scale."}
      - {when: dead Anselm Roake and not cured and not crowned and carrying "$relic" and $outside, xp: 1, win: You bring out $prize. On still nights it hums in a surveyor's voice.}
