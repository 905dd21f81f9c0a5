# What is going on in a map where one beast has its lair. Each is laid over `structure`, in situations.yaml.
lone situations:
  # A hero has been paid for a killing that she has not done. The proof buys her sword or the parish's thanks, but not both.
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
      lair:
        at: S
        text: A knight's shield lies face up on the floor, full of sheep's wool.
        features: {"knight's shield, wool, arms": {text: 'The motto is I DO NOT TURN. It was dropped by somebody facing the door.', traits: [fixed]}}
        on: {round: {if: carrying "$relic" and here "$warden_id" and not overcome "$warden_id" and not fighting and not snatched, say: "Your buckle clinks on $prize, and the beast swings round.", set: snatched, wake: $warden_id}}
      hero:
        at: far
        text: A silk pavilion has been pitched here, as small as it will go.
        people: Dame Orsolya
        features:
          silk pavilion, tent, laundry:
            text: [Somebody has lived in it for weeks., {if: not billed, text: A scrap of paper is being used as a coaster.}]
            on: {"search, enter, look in": {if: not billed, run: find the bill, else: The rest really is laundry.}}
          scrap of paper, coaster:
            if: not billed
            text: It has a ring on it, and a butcher's thumb.
            on: {"examine, take, read, lift, steal": {run: find the bill}}
      auditor:
        at: near
        text: A parish umbrella stands open in a corner.
        people: Ezra Pimlott
        features: {"parish umbrella": {text: He uses it in church., traits: [fixed]}}
    items:
      butcher's bill: {slots: 0, aliases: [bill, receipt, paper, proof], text: It is dated the day before the triumph., read: "To Dame O. One bullock's head, large, disguised. No questions, 2 sp extra."}
    people:
      Ezra Pimlott:
        aliases: [churchwarden, auditor, man]
        text: A churchwarden with a cold that he has had since the roof went.
        greeting:
          - {if: exposed, text: '"A bullock," says Pimlott. "We had it over the font."'}
          - {if: sworn, text: '"No paper? And she has ink on her teeth. Well, bring me the slates."'}
          - {if: not exposed and not sworn, text: '"Pimlott, for the parish. I followed her this far and my legs resigned. Bring me anything in writing about that head, and I pay $purse."'}
        topics:
          yourself, parish, roof, job, umbrella: '"Forty families, and it rains on all of them alike. $Prize would slate the nave and both aisles."'
          orsolya, dame, venn, hero:
            - {if: dead Dame Orsolya, say: '"I only wanted the money back."'}
            - {if: overcome "$warden_id" and sworn, say: '"She went in? Herself? Then I have been unjust, by about ten months."'}
            - {if: sworn, say: '"She is standing up, I hear. It is a start."'}
            - {if: exposed, say: '"I have picked out her broom."'}
            - '"In the $hero_room, resting. She keeps her receipts, you know. I should search her tent."'
          head, ballad, proof, writing, bill, bullock, butcher: {if: carrying butcher's bill, say: '"You have something? Give it here. Hearsay slates nothing."', else: '"It was very dark, and she held it up very briefly. It had a ring through its nose."'}
          sheep: '"Two a week. We have been told that it is foxes."'
          $relic, prize, slates: {if: carrying "$relic", say: '"Out to the $entrance with it, before it rains."', else: '"In the $sanctum. She said that she had left it there for safety."'}
          $guard, beast, monster: {if: overcome "$warden_id", say: '"Again? I hope that it takes, this time."', else: '"Officially it is dead. Do be careful of it."'}
          way, danger, advice, secret: {say: '"I have made a note that $rumour_1_fact."', clue: Pimlott noted that $rumour_1_fact., know: $rumour_1_spot}
          join, come, follow, help: '"I should only sneeze at the wrong moment."'
          "yes": {if: carrying butcher's bill, run: expose her, else: '"In writing, mind."'}
          "no": '"Then the slates, at least."'
        on:
          give:
            - {with: butcher's bill, run: expose her}
            - {with: $relic, say: '"With my back? Carry it out to the $entrance."'}
          show:
            - {with: butcher's bill, say: '"A bullock!" His hand shakes. "That finishes her. She will never lift a sword again. May I keep it?"'}
            - {with: $relic, say: '"Slates! Carry it out to the $entrance, and I shall be right behind you."'}
          arrive: {if: following Dame Orsolya, once: true, say: '"Churchwarden," says Dame Orsolya. "Dame," says Pimlott, and drips.'}
      Dame Orsolya:
        aliases: [dame, venn, knight, hero, woman]
        rank: follower
        blow: {name: unused sword, type: edge}
        text: Six feet of beautiful armor, rattling slightly.
        greeting:
          - {if: sworn and overcome "$warden_id", text: '"Did you see me? I did not. Was I good?"'}
          - {if: sworn and not overcome "$warden_id", text: '"Do not talk to me. I am thinking about my knees."'}
          - {if: exposed, text: '"I heard him sneeze for joy. Go away."'}
          - {if: not sworn and not exposed and overcome "$warden_id", text: '"You have finished it? I had weakened it, of course."'}
          - {if: not sworn and not exposed and hushed and not overcome "$warden_id", text: '"We have not met. Do get on with the twin."'}
          - {if: not sworn and not exposed and not hushed and not overcome "$warden_id", text: '"Ah. You will have come about its twin. Deal with that quietly, let the ballad stand, and there is $purse in it now. Will you?"'}
        topics:
          yourself, ballad, head, truth: '"I did go in. People forget that. Then I had been given dinner by so many of them that it seemed rude to explain."'
          twin, $guard, beast, monster, weakness, sheep:
            - {if: overcome "$warden_id", say: '"It was larger in the spring."'}
            - {if: sworn or exposed, say: '"There is no twin. There is quite enough of the one."'}
            - '"The twin is quite timid. Walk straight up to it." She has put her back against the wall to say so.'
          horn, noise, escape, afraid:
            - {if: edge or carrying dented horn, say: '"That is the one. The dent is my hip."'}
            - {say: '"I fell on my horn, and it fled from the noise. I dropped the thing $weakness_where."', clue: "Orsolya's horn frightens $warden. It is $weakness_where.", know: $weakness_spot}
          pimlott, parish, roof, money: '"It went on the armor. I come down here every week meaning to earn it. I have got as far as this."'
          way, danger, advice, secret: {say: '"I have had leisure to notice that $rumour_2_fact."', clue: Orsolya says that $rumour_2_fact., know: $rumour_2_spot}
          join, come, follow, help, fight: {run: shame her}
          bill, butcher, bullock, tent: {if: billed, run: shame her, else: '"There is nothing in my tent but laundry."'}
          "yes": {if: not hushed and not sworn and not exposed and not overcome "$warden_id", say: She counts it out. "You were never here. I often am not.", set: hushed, give: $purse, else: '"Quite."'}
          "no": '"No. I should not, in your place."'
        on:
          show, give: {with: butcher's bill, run: shame her}
          persuade, intimidate: {run: shame her}
          arrive: {if: sworn and here "$warden_id", once: true, say: '"Hello again," says Dame Orsolya faintly, and shuts her visor.'}
    scripts:
      find the bill:
        - say: 'You peel up a butcher''s bill. "To Dame O. One bullock''s head, large, disguised."'
          set: billed
          give: butcher's bill
          clue: Dame Orsolya bought the famous head. She would fight to get the bill back, and Pimlott would pay for it. Only one can have it.
      expose her:
        - {say: He reads it twice and puts it in his hat. "She will be sweeping that nave until she is ninety." He pays you and adds his own medicine., remove: butcher's bill, set: exposed, give: [$purse, $healing], xp: 1}
      shame her:
        - if: not sworn and not overcome "$warden_id" and carrying butcher's bill
          say: '"So you know." She eats the bill, tidily, and picks up her sword. "If I did it now, it would only be late. My horn is $weakness_where. It hates my horn."'
          remove: butcher's bill
          know: $weakness_spot
          clue: "Blow Orsolya's horn at $warden. It is $weakness_where."
          set: sworn
          join: Dame Orsolya
          xp: 1
          else:
            - {if: sworn, say: '"I have said that I will."'}
            - {if: exposed, say: '"Pimlott has the bill. I might have died for my name, but I shall not die for a broom."'}
            - {if: not sworn and not exposed and overcome "$warden_id", say: '"There is nothing left for me to be brave at. Do as you think right."'}
            - {if: not sworn and not exposed and not overcome "$warden_id", say: '"I have killed it once. Nobody can show you that I have not." She moves in front of her tent.'}
    hints:
      - {if: not billed and not carrying "$relic", steps: ["Search Dame Orsolya's pavilion, in the $hero_room.", "Ask her about her horn, too. $Prize is in the $sanctum."]}
      - {if: carrying butcher's bill and not overcome "$warden_id", steps: ["Show Dame Orsolya the bill and she fights beside you. Or give it to Pimlott, in the $auditor_room, and he pays."]}
      - {if: not edge and not overcome "$warden_id" and not carrying "$relic", steps: ["Blow Orsolya's horn at the beast. It was dropped $weakness_where.", "$Prize is in the $sanctum."]}
    endings:
      - when: carrying "$relic" and $outside and sworn and overcome "$warden_id"
        xp: $xp
        win:
          - {if: dead Dame Orsolya, text: "Dame Orsolya did not come back, and every word of the ballad is now true but the last.", else: "Dame Orsolya faced $warden with her eyes shut, in very nearly the right direction. The ballad needs only a new date."}
          - {if: not dead Ezra Pimlott, text: Pimlott looks at his accounts for a long while and enters her under Delayed.}
          - $Prize buys the slates. On the first wet Sunday the whole parish sits looking up.
      - when: carrying "$relic" and $outside
        xp: $xp
        win:
          - $Prize buys the slates.
          - {if: exposed, text: "The bill is read from the pulpit, and the armor is beaten into guttering."}
          - {if: carrying butcher's bill, text: "You know about the bullock, and keep the bill. A ham comes from the Venn estate every midwinter."}
          - {if: sworn and not dead Dame Orsolya, text: "Dame Orsolya got nearer this time. She has asked if you are free in the spring."}
          - {if: not billed, text: "The parish never learns what it paid for. The ballad is sung at the topping out, and you are asked to join in the chorus."}
          - {if: dead Dame Orsolya, text: The parish is billed for her monument.}
          - {if: exposed and hushed, text: "You took her money too, which gets a verse of its own."}
          - {if: overcome "$warden_id", text: The sheep stop going missing., else: The sheep go on going missing. It is put down to foxes.}

  # A village feeds the beast by lot, and the lot is fixed.
  - opening: Wherever $warden lairs, one village keeps it sweet. Every year they draw pebbles from a bag, and the beadle walks whoever gets the black one in to dinner. This year it was Linnet Garrowby, who had been asking where the poor rate goes. Her father has sold his loom to hire you.
    errand: Find Linnet Garrowby, and bring her out to the $entrance.
    where: {weakness: far}
    warden:
      $guard:
        text: It has a knight's spur stuck between its teeth, and has not been full since.
        lore: It has been taught to come to a dinner gong, and thinks of nothing else once it has heard one.
        meet: [{if: edge, text: '$Warden is standing over its dish with its back to you, dribbling.', else: '$Warden has heard no gong, but decides that you will do.'}]
    omen: {text: A trail of trodden petals leads $there., features: {"trodden petals, trail": {text: Years of garlands. The only bones among them are in armor., traits: [intangible]}}}
    deed:
      text: A dinner gong stands here on a parish trestle, with a beater.
      after: The dinner gong is still humming.
      features: {"dinner gong, beater, trestle": {text: It is struck when the offering is served. Whatever heard it would have its mind on its dish.}}
      verbs: [strike, ring, use, play]
      say: [The note rolls away through the $place., {if: not overcome "$warden_id", text: Something large goes and stands over its dish.}]
      done: It has been rung. Dinner is expected.
    edge:
      - {who: $warden_id, grant: {condition: shaken, for: 1 day}, clue: "The beast is watching its dish, in the $sanctum. You might sneak in and strike first, or snatch $prize and run."}
      - {if: not here "$warden_id", alert: {$warden_id: distracted, attendants: distracted}}
    scenes:
      lair:
        at: S
        text: A pewter dish as wide as a cartwheel has been licked thin.
        features: {"pewter dish": {text: PRESENTED BY THE PARISH., traits: [fixed], on: {wipe: {if: carrying white smock and not slobbered, run: wipe it}}}}
        on:
          round: {if: carrying "$relic" and here "$warden_id" and not overcome "$warden_id" and not fighting and not snatched, say: "$Prize scrapes the rim of the dish. That is the other sound that means dinner.", set: snatched, wake: $warden_id}
          any: {with: [white smock, pewter dish], if: carrying white smock and not slobbered and not doing examine, run: wipe it}
      beadle:
        at: near
        text: A ceremonial chair has been set down here, with a velvet lot bag hung on it.
        people: Beadle Mawkin
        on: {pray: {if: here Beadle Mawkin and not fighting, run: long prayer}}
        features:
          ceremonial chair, velvet lot bag:
            text: [{if: rigged, text: The pebbles in it are all black.}, {if: bought, text: It hangs limp.}, {if: not rigged and not bought, text: It clicks. Nobody has ever been allowed to look inside.}]
            on:
              open, search, look in, take, steal:
                - {if: rigged, say: You have seen enough of it.}
                - {if: bought, say: It is empty. He has put them all down his boot.}
                - {if: here Beadle Mawkin and not praying and not fooled and not overcome Beadle Mawkin, say: The staff comes down across the bag. He has not taken his eyes off it since you came in. Something would have to shut them.}
                - {say: Every pebble in it is black. The rest of the village draws from the beadle's sleeve. You keep a handful., set: rigged, give: black pebbles, xp: 1, clue: The lot is fixed. Linnet and Old Fenugreek should see the pebbles.}
      stake:
        at: far
        fight: 120
        text: A garlanded post has been wedged upright among torn hampers.
        people: Linnet Garrowby
        features:
          garlanded post, garland, ribbon:
            text: [{if: fetched, text: The ribbon has been left neatly rolled., else: The offering is tied to it with one ribbon. It is the family outside that holds them.}]
            on: {"cut, untie, pull, break": {if: here Linnet Garrowby, run: fetch her}}
          torn hampers: {text: The procession always stops here for lunch. Other things have learned the date., traits: [flammable]}
      hermit: {at: aside, text: Nine white smocks hang on a washing line., people: Old Fenugreek, features: {"white smocks, washing line": {text: All sizes. None is torn., traits: [soft, fixed]}}}
    items:
      black pebbles: {slots: 0, article: some, text: Enough for everybody who has ever asked a question.}
      white smock:
        slots: 0
        text: [Artfully ripped and soaked in beetroot., {if: slobbered, text: It reeks of the beast., else: It still wants a wipe round the beast's dish.}]
        on: {wipe: {if: in "$sanctum" and not slobbered, run: wipe it}}
    people:
      Beadle Mawkin:
        aliases: [beadle, man]
        rank: follower
        blow: {name: staff of office, type: blunt}
        text: A mournful man in a new coat, with new boots and very wide sleeves.
        greeting:
          - {if: accused, text: '"I have nothing to add," says the beadle, from under his hat. "The cows were a legacy."'}
          - {if: not accused and following Linnet Garrowby, text: 'The beadle looks at Linnet, and then hard at the wall. "I see nobody. It would be most irregular."'}
          - {if: not accused and not following Linnet Garrowby and fooled, text: '"So young," says the beadle, doing up his sandwiches.'}
          - {if: not accused and not following Linnet Garrowby and not fooled, text: '"I cannot go home without her smock, as proof that it has dined. Bring me her instead, and I must draw again. She has a little brother. Shall I say the prayer for you?"'}
        topics:
          yourself, coat, boots: '"I have been spared, year after year. I try to be worthy of it."'
          poor rate, rate, cows, accounts, money: '"It goes on the poor. They are a great expense to keep poor." He tucks his new boots under the chair.'
          linnet, girl, offering, smock: {if: fetched or fooled, say: '"She has been struck off. I cannot discuss her."', else: '"In the $stake_room. Such a head for figures."'}
          lot, bag, pebbles, sleeve, fixed, crooked: {if: rigged, run: accuse him, else: '"It is pure chance. Kindly leave the bag alone."'}
          $guard, beast, monster, gong: {if: overcome "$warden_id", say: '"But what shall we do instead?"', else: '"Whatever you do, never strike the gong. It doubles its strength." He is the one who strikes it every year.'}
          way, danger, advice, secret: {say: '"We processed round it. I recall that $rumour_1_fact."', clue: The beadle says that $rumour_1_fact., know: $rumour_1_spot}
          join, come, follow, help: '"My place is near the door."'
          prayer, pray, blessing: {run: long prayer}
          "yes": {if: haggling and carrying black pebbles and not fetched, run: sell out, else: {run: long prayer}}
          "no": {if: haggling and not accused and not bought, say: '"Then it is your word against a hat like this."', else: '"It is a sad day either way."'}
          $relic, prize: '"It goes with the beast. I have had it valued, naturally."'
        on:
          give, show:
            - {with: white smock, if: not slobbered and not overcome "$warden_id", say: 'He sniffs it. "Salad," he says. "They generally smell of the dish."'}
            - {with: white smock, if: not accused and not following Linnet Garrowby, say: He holds it by one corner and rules a line through her name., remove: white smock, set: fooled, xp: 1, clue: The beadle thinks Linnet eaten. She can slip out now.}
            - {with: white smock, if: not accused, say: 'He looks at the smock, and at Linnet, and at the long walk home. "Eaten," he says, and writes it down.', remove: white smock, set: fooled, xp: 1}
            - {with: white smock, say: '"We are rather past that."'}
            - {with: black pebbles, if: haggling and not fetched and doing give, run: sell out}
            - {with: black pebbles, run: accuse him}
          intimidate: {if: rigged, run: accuse him}
          death: {if: following Linnet Garrowby, say: '"I wanted him audited," says Linnet.'}
      Linnet Garrowby:
        aliases: [girl, offering]
        rank: follower
        blow: {name: tent peg, type: point}
        text: Nineteen, in white, and doing long division in the dust with her toe.
        greeting:
          - {if: fetched and (fooled or overcome "$warden_id" or carrying "$relic"), text: '"Out, please. I have done the sum, and it comes out."'}
          - {if: fetched and not fooled and not overcome "$warden_id" and not carrying "$relic", text: '"The $sanctum next. I am not going home to an honest lot."'}
          - {if: not fetched and (rigged or fooled or overcome "$warden_id" or dead Beadle Mawkin), text: '"You have news. I can tell by your walk. Can I get up now?"'}
          - {if: not fetched and not rigged and not fooled and not overcome "$warden_id" and not dead Beadle Mawkin, text: '"If I walk out, they draw again. Make the beadle think me eaten, and I can run. Or prove that the lot is crooked, and I will help you with the beast, and go home."'}
        topics:
          yourself, rate, figures, father, loom: '"Ninety a year goes in, and the poor get a bun. I asked on Monday. He sold the loom? Oh, the fool."'
          lot, bag, pebbles, crooked, beadle, mawkin:
            - {if: not fetched and (rigged or fooled or dead Beadle Mawkin), run: fetch her}
            - {if: dead Beadle Mawkin, say: '"Now I shall never know about the second cow."'}
            - {if: accused, say: '"It adds up at last. I could sing."'}
            - {if: rigged, say: '"Show him those pebbles while I am standing there."'}
            - {if: bought, say: '"You sold them? For how much? Oh, you were robbed."'}
            - '"Nine years, and it has always been somebody awkward. Look in his bag, in the $beadle_room. He shuts his eyes to pray."'
          eaten, smock, others, fenugreek: {if: visited "$hermit_room", say: '"Nine smocks, and no stains. I like a woman who keeps records."', else: '"I keep smelling onions frying, from the $hermit_room. I do not think that everybody was eaten."'}
          $guard, beast, monster, gong:
            - {if: overcome "$warden_id", say: '"That is one item off the rates."'}
            - {if: edge, say: '"It is looking at its dish. Go in on tiptoe."'}
            - {say: '"Ring the gong, $weakness_where, and it runs to its dish and stares at it. One could get behind it."', clue: "Striking the gong, $weakness_where, distracts the beast."}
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
          - {if: overcome "$warden_id" or carrying "$relic", text: '"So that is the end of the job. I shall finish these onions and think about daylight."'}
          - {if: not overcome "$warden_id" and not carrying "$relic" and (faked or dead Beadle Mawkin or accused), text: '"No more deaths from me. Mind that you do not get a real one."'}
          - {if: not overcome "$warden_id" and not carrying "$relic" and not faked and not dead Beadle Mawkin and not accused and fetched, text: '"You have untied her yourselves. That is my job. If the beast is too much for you, I can still do her a death, with beetroot. Do you want it?"'}
          - {if: not overcome "$warden_id" and not carrying "$relic" and not faked and not dead Beadle Mawkin and not accused and not fetched, text: '"I was the first. I untie the rest and send them over the hills. Another one? I can do her a death, with beetroot. Do you want it?"'}
        topics:
          yourself, cows, onions, cooking: '"I asked why the beadle had two cows, and drew the black. I slipped the ribbon, and have lived on the hampers since."'
          others, nine, offerings, smocks, washing: '"I got to every one of them before it did. One keeps an inn now. We get a cheese from him."'
          yes, death, beetroot, linnet:
            - {if: dead Beadle Mawkin or accused, say: '"There is nobody left to fool."'}
            - {if: faked, say: '"One death each."'}
            - {say: 'She tears a smock with her teeth and dips it. "Wipe that round the beast''s dish, or he will smell the beetroot. I am too stout now. The girl can never go home, mind."', set: faked, give: white smock, clue: "Wipe the smock on the dish in the $sanctum, and give it to the beadle. Linnet can then leave as a dead woman."}
          "no": '"Then you will have to do it the honest way, poor things."'
          beadle, mawkin, lot:
            - {if: dead Beadle Mawkin, say: '"Dead? Properly, with no beetroot? He never did know how it was done."'}
            - {if: risen, say: '"I shall go and see him in my smock, some dark evening."'}
            - '"I have never had proof. Show me some before I die again."'
          $guard, beast, monster, gong: {if: overcome "$warden_id", say: '"I shall miss having it to avoid."', else: '"It makes do with rescuers. Five, so far, and not one had the sense to ring the gong, $weakness_where."'}
          way, danger, advice, secret: {say: '"Nine years, and what I know is that $rumour_2_fact."', clue: Fenugreek says that $rumour_2_fact., know: $rumour_2_spot}
          join, come, follow, help: '"Not with onions on."'
        on: {"show, give": {with: black pebbles, once: true, say: She turns one over for some time. "I thought that I was unlucky." She gives you the bottle from behind the pan., set: risen, give: $healing}}
    scripts:
      wipe it:
        - {say: You wipe the smock round the dish. It squeaks. Now it smells exactly like a tragedy., set: slobbered, wake: $warden_id, clue: The smock is ready for the beadle.}
      long prayer:
        - {if: not accused, say: The beadle folds his hands and shuts his eyes tight. It is the long form. The bag hangs at his elbow., set: praying, else: '"Pray for yourselves," says the beadle.'}
      accuse him:
        - if: following Linnet Garrowby and not accused
          say: Linnet recites nine years of the poor rate from memory. At year six he sits down, and shakes what is left of it out of his sleeve.
          set: accused
          give: $purse
          xp: 1
          else:
            - {if: fetched, say: '"I have seen them, thank you."'}
            - {if: not fetched, say: '"Who would believe a stranger? Still, those are parish property. I could go to $purse for them, if it went no further. Well?"', set: haggling}
      sell out:
        - {say: He pays you out of his sleeve and empties the bag down his boot. There goes your proof., remove: black pebbles, clear: rigged, set: bought, give: $purse}
      fetch her:
        - if: not fetched and (rigged or fooled or overcome "$warden_id" or carrying "$relic" or dead Beadle Mawkin)
          say:
            - She hears you out, undoes the ribbon herself and pulls up a peg.
            - {if: fooled or overcome "$warden_id" or carrying "$relic", text: '"Now we can go."', else: '"That settles the beadle. But so long as the beast wants feeding, they will just hold an honest lot. We beat it, or take $prize to pay hunters."'}
            - {if: not edge and not fooled and not overcome "$warden_id" and not carrying "$relic", text: 'She advises ringing the gong first, $weakness_where.'}
          set: fetched
          join: Linnet Garrowby
          else: {if: fetched, say: '"I am coming."', else: '"Not while they would only draw again. Find proof, or a way to be dead."'}
    hints:
      - {if: following Linnet Garrowby and not fooled and not overcome "$warden_id" and not carrying "$relic", steps: ["Ring the gong $weakness_where. Then beat $warden, in the $sanctum, or snatch $prize.", "Or get a smock from Old Fenugreek, in the $hermit_room, wipe it on the beast's dish, and give it to the beadle."]}
      - {if: following Linnet Garrowby, steps: [Take Linnet to the $entrance. $Prize is in the $sanctum if you want it first.]}
      - {if: not dead Linnet Garrowby, steps: ["Linnet is in the $stake_room, and will not leave while the lot stands.", "Ask the beadle to pray and search his bag, or see Old Fenugreek about a smock, or beat $warden. Then ask her to come."]}
    endings:
      - when: following Linnet Garrowby and $outside and (fooled or overcome "$warden_id" or carrying "$relic")
        xp: $xp
        win:
          - {if: rigged and (overcome "$warden_id" or carrying "$relic"), text: "Linnet pours the pebbles out on the green, and then reads the accounts aloud. The bag is never used again."}
          - {if: rigged and (overcome "$warden_id" or carrying "$relic") and not dead Beadle Mawkin, text: The beadle goes on the parish. He gets a bun.}
          - {if: dead Beadle Mawkin, text: "The beadle is entered in the register as eaten. Linnet lets that one error stand."}
          - {if: bought and not dead Beadle Mawkin, text: "The beadle buys a third cow, and nods to you as one professional to another."}
          - {if: not overcome "$warden_id" and not carrying "$relic", text: "Linnet goes over the hills by night. Her father wears black, and gets a cheese every quarter with the price worked out on the rind."}
          - {if: not rigged and (overcome "$warden_id" or carrying "$relic"), text: "Linnet walks home up the middle of the street in her white smock, and asks her question again."}
          - {if: risen and not dead Old Fenugreek, text: "Old Fenugreek attends the next vestry meeting, and three people faint."}
          - {if: overcome "$warden_id", text: There is nothing left to feed.}
          - {if: not overcome "$warden_id" and not carrying "$relic", text: Next year they draw again. It is the schoolmaster.}
          - {if: carrying "$relic" and overcome "$warden_id", text: $Prize buys back the loom with a good deal over.}
          - {if: carrying "$relic" and not overcome "$warden_id", text: "$Prize buys back the loom, and six crossbows for the day when the beast comes to ask about dinner."}
      - {when: dead Linnet Garrowby and carrying "$relic" and $outside, xp: 1, win: You bring her father $prize. He looks behind you for some time before he takes it.}

  # The beast's victim is alive, and keeping house for it. Telling his widow costs the party her spear.
  - opening: The first thing that $warden did in these parts, three years ago, was to eat a cooper named Joss Drossel, all but his hat. His widow has saved up, and has gone in ahead with a boar spear. Whoever helps her may keep $prize from its lair.
    errand: Settle the matter of Joss Drossel, and bring $prize out to the $entrance.
    warden:
      $guard:
        text: Somebody has been brushing it.
        lore: It has been tamed, a little. Hurt, and shown something that smells of its keeper, it would give up.
        meet: $Warden rises from its straw and sees that you have no bucket.
        peace: $Warden takes the blanket in its mouth, drags it off into the dark, and can be heard turning round three times.
    omen: {text: "A neat little notice points $there: PLEASE DO NOT.", features: {"neat little notice": {text: It is painted on a barrel stave., read: "PLEASE DO NOT. And under that, smaller, IT IS MORE FRIGHTENED OF YOU. NOT MUCH MORE.", traits: [fixed]}}}
    keepsake: {"chewed blanket, blanket": {slots: 0, text: Loved almost to pieces by something with a very large mouth.}}
    edge: {say: $Warden smells the blanket and falters. It no longer seems sure that you are food., who: $warden_id, grant: {condition: shaken, for: 1 day}}
    scenes:
      lair:
        at: S
        text: Somebody has put down clean straw and a water butt.
        features: {"clean straw": {text: It was changed this morning., traits: [fixed]}, "water butt": {text: The rim is rounded so as not to hurt a chin., traits: [fixed]}}
        on: {round: {if: carrying "$relic" and here "$warden_id" and not overcome "$warden_id" and not fighting and not snatched, say: "It seems that $prize is its favourite toy.", set: snatched, wake: $warden_id}}
      widow: {at: near, text: A man's hat has been set on a stone with a candle stub before it., people: Hanne Drossel, features: {"man's hat, candle stub": {text: There is not a tooth mark on it. It was found hanging on a bush., traits: [fixed]}}}
      keeper:
        at: far
        text: A row of new feed buckets stands along one wall.
        people: Brother Nemo
        features:
          feed buckets:
            text: Tight as drums. Each has a maker's mark burnt into the bottom, J.D., and this year's date.
            on:
              lift, take, remove, pull, knock: {if: stared and following Hanne Drossel and here Brother Nemo, say: The bucket comes off the hermit with a pop., run: tell her, else: {run: read the brand}}
              examine, search, read: {run: read the brand}
    items:
      cooper's adze: {like: mace, type: edge, bonus: 1, aliases: [adze], text: Three years of buckets have kept it keen. It has +1 to hit.}
    people:
      Hanne Drossel:
        aliases: [widow, woman]
        rank: follower
        blow: {name: boar spear, type: point}
        text: Small, in black, and sharpening a spear that is already sharp.
        greeting:
          - {if: told, text: '"Not now," says Hanne. "I have only got to the funeral."'}
          - {if: not told and dead "$warden_id", text: '"That is that. I thought that I should feel it more."'}
          - {if: not told and dead "$warden_id" and not paid, text: '"Ask me for your pay."'}
          - {if: not told and not dead "$warden_id" and overcome "$warden_id", text: '"It had a blanket. Who gives a man-eater a blanket? Somebody is going to explain that to me."'}
          - {if: not told and not overcome "$warden_id" and following Hanne Drossel, text: '"Less talk. I have had three years of sympathy."'}
          - {if: not told and not overcome "$warden_id" and not following Hanne Drossel, text: '"I want it dead and I want to be there. There is $purse on top when it is. Shall I come with you?"'}
        topics:
          yourself, spear, shop: '"I have run the shop three years. It pays, now. It never did before."'
          joss, husband, cooper:
            - {if: told, say: '"I had a stone cut."'}
            - {if: guessed and here Brother Nemo, run: tell her}
            - {if: guessed, say: '"You have a look on you. If you know the truth about him, tell it."'}
            - '"He went out for hoop iron. He had just dropped my mother''s clock, and I never got to say that it did not matter."'
          truth, alive, buckets, nemo, hermit:
            - {if: told, say: '"I am coming to that. I have got as far as the first winter."'}
            - {if: guessed, run: tell her}
            - '"They say that some hermit feeds it. I should like five minutes with him."'
          hat, dead, sure, body, bones: {if: told, say: '"He hung it on that bush himself."', else: '"It was on a bush, quite clean. They tell me that it must have sucked him out."'}
          clock, mother: {say: '"I hated that clock."', set: clock heard}
          $guard, beast, monster: {if: told, say: '"I have nothing against it. It has had to live with him."', else: '"I have practised on a mattress."'}
          way, danger, advice, secret: {say: '"I paid a pedlar to tell me that $rumour_1_fact."', clue: Hanne was told that $rumour_1_fact., know: $rumour_1_spot}
          pay, reward, money: {if: (dead "$warden_id" or told) and not paid, say: She has it ready in a stocking., set: paid, give: $purse, else: '"Once, and when it is done."'}
          yes, join, come, follow, help:
            - {if: told, say: '"I am not letting him out of my sight. It took him one errand, last time."'}
            - {if: following Hanne Drossel, say: '"Get on, then."'}
            - {say: She blows out the candle and shoulders the spear., join: Hanne Drossel}
          "no": '"Then leave me a piece."'
        on:
          show, give: {with: chewed blanket, say: '"That is our spare blanket. If you know the truth of this, tell it."', set: guessed}
          persuade: {if: guessed and not told, run: tell her, else: '"My mind is made up, thank you."'}
      Brother Nemo:
        aliases: [hermit, keeper, joss, cooper, man]
        text: [{if: not told and following Hanne Drossel, text: 'A hermit, mostly bucket.', else: 'A hermit, mostly beard.'}, He has a cooper's thumbs.]
        greeting:
          - {if: dead "$warden_id", text: '"It used to put its head on my foot," he says, and goes on stacking buckets.'}
          - {if: not dead "$warden_id" and overcome "$warden_id", text: '"It has gone to bed. You were as gentle as could be expected, with swords."'}
          - {if: not overcome "$warden_id" and carrying "$relic", text: '"You have its toy. I shall make it another."'}
          - {if: not overcome "$warden_id" and not carrying "$relic" and promised, text: '"The blanket, remember. You did promise."'}
          - {if: not overcome "$warden_id" and not carrying "$relic" and not promised, text: '"It bites, but it is being blamed for more than that. Take $prize, but leave it alive, and I will tell you how. Do you promise?"'}
        topics:
          yes, promise, how, blanket, spare:
            - {if: overcome "$warden_id", say: '"It is late for that."'}
            - {if: carrying chewed blanket, say: '"You have its blanket. Show it that. It will still fight, but only until it is properly hurt."', set: promised}
            - {say: '"Its blanket is $weakness_where. Show it that. It will still fight, but only until it is properly hurt."', set: promised, know: $weakness_spot, clue: "Show $warden its blanket, which is $weakness_where, and it will give up when half beaten."}
          "no": '"Then I hope that it sits on you."'
          yourself, joss, drossel, buckets, cooper:
            - {if: not told and guessed and following Hanne Drossel, say: '"Not so loud," says the bucket. "I meant to stay away an hour. Then it was a night, and that needed explaining too."'}
            - {if: guessed or told, say: '"I dropped her mother''s clock. I meant to stay away an hour. Then it was a night, and that needed explaining too."'}
            - '"I have no past. That cooper went to sea, I heard, and died very bravely." He edges in front of the buckets.'
          hanne, widow, wife, clock:
            - {if: clock heard and not absolved, say: '"She hated it?" His knees go. "Three years." He hands you his adze, as if he would not be needing a trade.', set: [absolved, guessed], give: cooper's adze, clue: "Brother Nemo is Joss Drossel. Tell Hanne the truth, and she will give up the hunt."}
            - {if: told, say: '"She says that I have got thin. I think that it was meant kindly."'}
            - {if: following Hanne Drossel, say: '"I do not know the lady," he booms, in a sort of accent. "She looks well. Does she look well? I cannot see."'}
            - {if: absolved, say: '"You tell her. I would only drop it."'}
            - '"Is she well? Is she still angry? I ask as a hermit."'
          $guard, beast, monster: '"I took a nail out of it, the first week. It does not like anybody else."'
          way, danger, advice, secret: {say: '"Doing the rounds, I have found that $rumour_2_fact."', clue: Nemo says that $rumour_2_fact., know: $rumour_2_spot}
          join, come, follow, help: '"It would be so hurt."'
        on:
          arrive, round: {if: following Hanne Drossel and not stared, set: stared, say: The hermit takes one look at Hanne and puts a bucket over his head. It is a very well made bucket. Hanne frowns at it.}
    scripts:
      read the brand:
        - {say: "They are a master cooper's work. Each is branded J.D., with this year's date.", set: guessed}
        - {if: not told, clue: "Brother Nemo's buckets were made this year by Joss Drossel. Tell Hanne the truth, and she will give up the hunt."}
      tell her:
        - say:
            - {if: here Brother Nemo, text: 'Hanne looks for a long time at what is behind the beard. "Did you get the hoop iron?" she says. He did. He has kept it by him. She turns to you.', else: '"Alive," says Hanne. "And making buckets." She lowers the spear by inches.'}
            - {if: dead "$warden_id", text: '"Then that poor animal died of a clock."', else: '"I have no quarrel with the animal, then. Fetch your prize without me. I have three years of things to say."'}
          set: [told, guessed]
          xp: 1
        - {if: not paid, say: She pays you as agreed., set: paid, give: $purse}
        - {side: {Hanne Drossel: none}}
        - {if: not in "$keeper_room", say: She sets off for the $keeper_room., send: {Hanne Drossel: $keeper_room}}
    hints:
      - {if: not guessed and not overcome "$warden_id" and not carrying "$relic", steps: ["Hanne, in the $widow_room, will fight beside you. Brother Nemo, in the $keeper_room, knows how to spare the beast.", "Look at his buckets."]}
      - {if: not edge and not overcome "$warden_id" and not carrying "$relic", steps: ["Show the beast its blanket, which is $weakness_where. $Prize is in the $sanctum."]}
      - {if: not told and not dead Hanne Drossel and not dead Brother Nemo, steps: ["Joss Drossel is not settled yet. Look at the buckets in the $keeper_room.", "Tell Hanne the truth, or keep his secret. Then take $prize to the $entrance."]}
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
          - {if: dead Brother Nemo and told, text: Hanne has the date on the stone altered.}
