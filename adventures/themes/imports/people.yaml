# The people whom a map mentions. Each plays the first of the `parts` that has one of the map's words, or a spare one.
# $id is their id and $who their name in a sentence. $fact is a true thing that they know, and $spot is for `know`.
# One that has `lost: true` wants $lost, which is hidden $lost_where.
# Any part may fall to a child or a knight, and none is needed to win.
anyone:
  text: $looks
  attitude: friendly
  defines:
    scripts:
      $id tells: {set: $id told, know: $spot, clue: $Who says that $fact.}
  topics:
    place, history, $place: '"The way I heard it? $story"'

parts:
  - words: dying
    person:
      name: [{if: $id saved, text: survivor}, $id]
      aliases: [survivor, wound]
      text: [{if: $id saved, text: "Grey, bandaged and surprised."}, {if: not $id saved, text: "$looks The wound is under the ribs, and might still be bound."}]
      greeting: {if: $id saved, text: '"I had my last words all ready. I shall have to keep them somewhere."', else: '"I have about an hour. A potion would be best, or a bandage. Failing that, have you any water?"'}
      topics:
        yourself, wound, hurt, happened: {if: $id saved, say: '"It itches. I never thought I should be so glad of an itch."', else: '"I went round a corner first. We took it in turns."'}
        friends, others, companions: '"They went for help. They took the blankets, to carry it in."'
        belongings, things, key, gold: {if: $id saved, say: '"Keep whatever you like. I had already let go of it."', else: '"Take it all. I would only ask you not to look so ready."'}
        $warden_id, danger: {if: overcome "$warden_id", say: '"Outlived it, then. That is something."', else: '"I never got as far as $warden. This was just something on the way."'}
        prize, $relic: {if: carrying "$relic", say: '"Hold it lower. So that is what it was for."', else: '"It seemed a great deal of money, on Tuesday."'}
        way, secret, advice, last words: {if: $id told, say: '"Only that $fact."', else: '"Mouth is too dry. Water first."'}
        help, potion, bandage, water: {if: $id saved, say: '"You have done it."', else: '"Pour something in, or stop it coming out. I am not particular."'}
        join, come, follow: '"I am going to lie here, one way or the other."'
        "yes": {if: carrying flask and not $id saved, run: $id drinks, else: '"Kind of you to say so."'}
        "no": '"No. Well. Mind my legs as you go."'
      on:
        meet: {start: $id fades}
        give, use, pour:
          - {with: healing potion, if: not $id saved, remove: healing potion, say: It goes down in three swallows and the wound purses shut., run: $id lives}
          - {with: greater healing potion, if: not $id saved, remove: greater healing potion, say: The wound closes and takes an old scar with it., run: $id lives}
          - {with: flask, run: $id drinks}
          - {with: any food, say: '"It would only come out again."'}
        cast: {with: heal, if: not $id saved, say: The edges of the wound find each other., run: $id lives}
        stabilize, untie:
          - {if: $id saved, say: '"Leave it. It is holding."'}
          - {if: $id botched, say: Bandages have done all they can. It will take a potion or a prayer.}
          - check:
              attribute: wis
              dc: normal
              success: {say: You pack the wound and lean on it until it stops., run: $id lives}
              failure: {say: 'It soaks through as fast as you bind it. "Good try," says $who. "Water?"', set: $id botched}
      defines:
        timers:
          $id fades: {after: 1 hour, do: {if: not $id saved and not dead "$id", do: {if: here "$id", say: $Who stops in the middle of a breath. You cover the face.}, dismiss: $id}}
        scripts:
          $id drinks: {say: 'You hold the flask. "Better. Now listen, for I paid a lot for this. $Fact."', run: $id tells}
          $id lives: {say: '"Oh," says $who. "Then you had better have my burial money. And you should know that $fact."', set: $id saved, stop: $id fades, give: $purse, xp: 1, run: $id tells}

  - words: chained caged cage locked tied bound
    person:
      aliases: [captive, prisoner, cage, chain, chains, bonds, lock, padlock, bars]
      text: [{if: $id freed, text: Loose and still standing as if there were no room.}, {if: not $id freed, text: "$looks The fastening is cheap work, and just out of their own reach."}]
      greeting: {if: $id freed, text: '"I keep walking three steps and turning round. It will wear off."', else: '"Do not go. Whoever put me here said back in a minute, and that was nine days ago. Will you free me?"'}
      topics:
        yourself, captor, happened, why: '"I was asleep in a ditch, and then I was in a sack. I never saw more than the boots."'
        chain, lock, cage, key: {if: $id freed, say: '"I had a name for every rivet."', else: '"Never mind a key. One good wrench would do it, from your side. It will make a noise."'}
        $warden_id, danger: {if: overcome "$warden_id", say: '"Then I was being kept for nothing. I feel almost slighted."', else: '"I think I am being saved for $warden. I have been trying to look stringy."'}
        prize, $relic: {if: carrying "$relic", say: '"So you had two things to get out. I am glad I was one."', else: '"Everybody who hurries past me is after that."'}
        way, secret, advice, reward: {if: $id freed, say: '"As I said, $fact."', else: '"I told the last lot first, and they thanked me and left. Afterwards."'}
        join, come, follow: {if: $id freed, say: '"Back in there? I am stopping where I can smell weather."', else: '"Think about what you have just asked."'}
        help, free, out, yes: {run: $id goes free}
        "no": '"Then scratch my nose, at least."'
      on:
        untie, unlock, open, force, break, cut, pull, rub, use, stabilize, take: {run: $id goes free}
        pick: {if: not $id freed, say: The lock gives up without a sound., run: $id leaves, else: '"I am out, thank you."'}
        give: {with: any food, if: not $id fed, remove: any food, set: $id fed, say: 'It is gone before you have let go of it. "I have been licking the wall. Bless you."', grant: {condition: blessed, for: 1 hour}}
      defines:
        scripts:
          $id goes free: {if: not $id freed, say: You work at the weakest place. A rivet goes off across the room like a slingstone., run: $id leaves, noise: true, else: '"I am out, thank you. Once was plenty."'}
          $id leaves: {say: '"They never looked in my shoe. Have it. And I heard them say that $fact." $Who hobbles off toward the $entrance.', set: $id freed, give: $purse, xp: 1, run: $id tells, send: {$id: $entrance}}

  - words: join
    person:
      rank: follower
      blow: {name: cudgel, type: blunt}
      greeting: {if: $id joined, text: '"Am I walking in the right place? Say if I am not."', else: '"You are a real party. You have the smell. I have my own cudgel and I do not want a share. Can I come?"'}
      topics:
        yourself, home, why: '"I left a note. It said a great many things, so I cannot go back without a scar."'
        cudgel, fight, experience: '"It was a table leg. I have beaten the rest of the table with it, every time."'
        share, pay, wages: '"Just say my name when you tell it afterwards."'
        $warden_id, danger: {if: overcome "$warden_id", say: '"Is it always so quick? And so wet?"', else: '"I have a plan for $warden. It starts with you."'}
        prize, $relic: {if: carrying "$relic", say: '"Could I carry it through the village? Only past one house."', else: '"I drew it, from what people said. It may not have wings."'}
        way, secret, advice: {if: $id joined, say: '"I scouted it myself. $Fact."', else: '"I have found something out, but it is for members."'}
        join, come, follow, help, yes: {run: $id joins}
        "no": {if: $id joined, say: '"Right. No. That is what I thought too."', else: '"That is all right. I shall be here, practising, if one of you dies."'}
      on:
        hire, persuade: {if: not $id joined, run: $id joins}
        give: {if: not $id joined, say: '"I could carry that for you. If I were coming. Am I?"'}
      defines:
        scripts:
          $id joins: {if: not $id joined, say: '$Who tries not to run. "First report. $Fact."', set: $id joined, join: $id, run: $id tells, else: '"I know. I still cannot believe it."'}

  - words: hire job
    person:
      greeting: {if: $id paid, text: '"The report is nearly done. I am being very brave in it."', else: '"I was paid to inspect the $sanctum, and this is as near as I care to be. Look at it for me, and come back, and I will give you $purse. Yes?"'}
      topics:
        yourself, employer, buyer, why: '"Somebody is thinking of buying the $place. They have only seen a drawing."'
        job, work, report, pay, reward, $sanctum: {run: $id settles}
        damp, roof, inspection: '"I have put down characterful. It covers most things."'
        $warden_id, danger: {if: overcome "$warden_id", say: '"Vacant possession! That will put the price up."', else: '"I have $warden down as a sitting tenant."'}
        prize, $relic: {if: carrying "$relic", say: '"I shall strike it off the fixtures."', else: '"Contents are not my department."'}
        way, secret, advice: {if: $id told, say: '"Under defects. $Fact."', else: '"My notes are for staff. Are you taking the job?"'}
        join, come, follow: '"If I could do that, I should not be paying you."'
        "yes": {if: visited "$sanctum" or $id told, run: $id settles, else: {say: '"Then you had better have my one finding. $Fact."', clue: "$Who, in the $here, will pay $purse for a report on the $sanctum.", run: $id tells}}
        "no": '"Then I shall make it up, and somebody will move in with children."'
      on:
        talk: {if: visited "$sanctum" and not $id paid, run: $id settles}
        give, show: '"I cannot accept anything. It would look as though I had been here."'
      defines:
        scripts:
          $id settles:
            if: visited "$sanctum" and not $id paid
            say: 'You describe the $sanctum. $Who writes down "would suit family", and pays. "For your own use, $fact."'
            set: $id paid
            give: $purse
            xp: 1
            run: $id tells
            else: {if: $id paid, say: '"Signed and settled."', else: '"Stand in the $sanctum, look up, and come back. That is all."'}

  - words: quest
    person:
      greeting: {if: $id paid, text: '"I may sit down now. I am choosing my moment."', else: '"I swore not to sit until $warden was beaten. That was at a dinner, two years ago. The oath allows deputies. Will you be mine?"'}
      topics:
        yourself, oath, vow, dinner: {if: $id paid, say: '"Next time I shall swear off something I dislike."', else: '"The man before me had sworn off cheese. I wished to go one better."'}
        knees, sleep, sit: '"One leans."'
        quest, reward, $warden_id, danger: {run: $id settles}
        prize, $relic: {if: carrying "$relic", say: '"Keep it. I was careful to leave it out of the wording."', else: '"A bauble, in the $sanctum. My interest is in what stands next to it."'}
        way, secret, advice: {if: $id told, say: '"Remember that $fact."', else: '"I may confide only in a deputy."'}
        join, come, follow, help: '"I have been three times. I am now known there, and it is embarrassing."'
        "yes": {if: overcome "$warden_id" or $id told, run: $id settles, else: {say: 'You are tapped on both shoulders, and feel oddly the better for it. "Know, deputy, that $fact."', grant: {condition: invigorated, for: 2 hours}, clue: "$Who, in the $here, will pay $purse when $warden is beaten.", run: $id tells}}
        "no": '"Quite right. It is what I should have said at the dinner."'
      on:
        talk: {if: overcome "$warden_id" and not $id paid, run: $id settles}
        give, show: {if: $id paid, say: '"I want nothing now but a cushion."', else: '"I swore off presents as well. It was a long dinner."'}
      defines:
        scripts:
          $id settles:
            if: overcome "$warden_id" and not $id paid
            say: $Who hears you out, hands over a purse and a bottle, and goes down the wall by inches with closed eyes.
            set: $id paid
            give: [$purse, $healing]
            xp: 1
            else: {if: $id paid, say: '"It is done. My knees have not been told."', else: '"You will find $warden in the $sanctum. Slain or talked round, I do not mind. There is $purse in it."'}

  # Maps ask for this part often, so it has three tales.
  - words: help
    lost: true
    person:
      counters: {tale: <1|2|3>}
      greeting:
        - {if: $id paid, text: '"I am not putting it down again. Not to eat, not to wash."'}
        - {if: its tale = 1 and not $id paid, text: '"Please. I borrowed the family $lost without asking, from somebody who breaks thumbs, and I have left it in here. Will you help?"'}
        - {if: its tale = 2 and not $id paid, text: '"I am to be married at four. I was trusted with one thing, the ancestral $lost, and then my friends took me out for the evening. Will you find it?"'}
        - {if: its tale = 3 and not $id paid, text: '"I sold my shadow to a man at a fair, and took his $lost as the receipt. I can have it back until tonight, with the receipt. Can you help?"'}
      topics:
        yourself, thumbs, wedding, shadow:
          - {if: its tale = 1, say: '"I use my thumbs for nearly everything."'}
          - {if: its tale = 2, say: '"I remember a barrel, and being carried. They are very good friends."'}
          - '"You would not think that you would miss it. Dogs know."'
        owner, somebody, who:
          - {if: its tale = 1, say: '"My aunt."'}
          - {if: its tale = 2, say: '"Nine generations have been married over it. Some of them will be there."'}
          - '"A pleasant man. He had about forty, all pointing different ways."'
        $lost, help, where, reward, yes: {run: $id settles}
        $warden_id, danger:
          - {if: overcome "$warden_id", say: '"I wish that my troubles could be hit."'}
          - {if: its tale = 2, say: '"I am told that I sang to $warden."'}
          - '"I heard $warden, or I heard something, and I hid what I had and ran."'
        prize, $relic: {if: carrying "$relic", say: '"It is lovely, but the difference would be noticed."', else: '"Unless it looks very like my $lost, I cannot think about it."'}
        way, secret, advice: {say: '"I noticed one thing, running. $Fact."', run: $id tells}
        join, come, follow: '"My legs have stopped taking orders."'
        "no": {if: $id paid, say: '"No, you have done enough."', else: $Who nods several times and sits down on the floor.}
      on:
        give, show: [{with: $lost, run: $id settles}, '"That is not it. Oh, I wish it were."']
      defines:
        scripts:
          $id settles:
            if: carrying "$lost" and not $id paid
            say: '$Who goes over the $lost for scratches, twice. "Take this. It was for leaving the country."'
            remove: $lost
            set: $id paid
            give: $purse
            xp: 1
            else: {if: $id paid, say: '"If I run, there is just time."', else: {say: '"I put it $lost_where, and I dare not go back. I have $purse."', know: $lost_spot, clue: "$Who, in the $here, will pay for the $lost that is $lost_where."}}

  - words: borrow ration rations
    person:
      greeting: {if: $id fed, text: '"My creditor! I have not forgotten. Come by when you have $prize."', else: '"I do not beg. I wish to borrow one ration, at interest. Can you oblige?"'}
      topics:
        yourself, hungry, belt: {if: $id fed, say: '"I can feel it going to my extremities."', else: '"I had a belt on Sunday."'}
        loan, debt, interest, repay, reward: {run: $id settles}
        $warden_id, danger: {if: overcome "$warden_id", say: '"Was there much meat on it? No. Forget that I asked."', else: '"I hear that $warden eats daily."'}
        prize, $relic: {if: carrying "$relic", run: $id settles, else: '"I have a wager that somebody fetches it out this month. I came to watch, and packed for one day."'}
        way, secret, advice: {if: $id fed, say: '"On account, then, once more. $Fact."', else: '"That is my only security. I cannot part with it before the loan."'}
        join, come, follow: '"I have money on you. It would be cheating."'
        food, ration, help, yes: {run: $id eats}
        "no": '"A sound decision. I should not lend to me."'
      on:
        talk: {if: $id fed and carrying "$relic" and not $id paid, run: $id settles}
        give, show:
          - {with: any food, run: $id eats}
          - {with: $relic, run: $id settles}
          - '"I have tried eating one of those."'
      defines:
        scripts:
          $id eats:
            if: carrying any food and not $id fed
            remove: any food
            say: '$Who eats it in very small, square bites. "As security, $fact. The rest when you show me $prize."'
            set: $id fed
            clue: $Who, in the $here, will repay a ration on seeing $prize.
            run: $id tells
            else: {if: $id fed, say: '"I never borrow twice from one house."', else: '"But you have none either. Shall we form a company?"'}
          $id settles:
            if: $id fed and carrying "$relic" and not $id paid
            say: '"Then I have won my wager, and can afford to be honest." $Who unpicks a hem, and pays for the dearest ration in the country.'
            set: $id paid
            give: $purse
            xp: 1
            else: {if: $id paid, say: '"Paid in full."', else: '"One ration now. Then $purse when I see $prize, for I have a wager on it."'}

  - words: message
    person:
      greeting: {if: $id told, text: '"Delivered. I do not know what to do with my mind now."', else: '"I have a message for <hero>, and have had for eleven years. Is that you?"'}
      topics:
        yourself, years, waiting: '"I was told the room but not the day."'
        sender, who, from: {if: $id told, say: '"Somebody very old, with your ears. They seemed to know the $place well, and limped."', else: '"First the message, and then the wondering."'}
        reply, answer: '"They said that you would ask, and that you would get round to it."'
        $warden_id, danger: {if: overcome "$warden_id", say: '"Yes. They said about now."', else: '"They laughed about $warden, and then rubbed their leg."'}
        prize, $relic: {if: carrying "$relic", say: '"I have seen that before. It was holding a door open."', else: '"I was not to spoil that."'}
        join, come, follow: '"I am not in that part."'
        message, way, secret, advice, yes: {run: $id delivers}
        "no": '"They said that you would try that. Say yes when you are ready."'
      on:
        give, bribe: '"It is paid for. You were very generous."'
      defines:
        scripts:
          $id delivers:
            if: not $id told
            say: '$Who stands up straight. "Message begins. $Fact. Drink this when it seems too soon. Message ends."'
            give: $healing
            run: $id tells
            else: '"$Fact. It loses something the second time."'

  - words: lost confused
    person:
      greeting:
        - {if: $id paid, text: '"That way is out. That way is in. I am going to stand here and enjoy it."'}
        - {if: $id led and not $id paid, text: '"I am sure that it is left. So go right."'}
        - {if: not $id led, text: '"Have I met you? I have met this room six times. Would you take me to the $entrance?"'}
      topics:
        yourself, lost, happened: '"I kept one hand on the wall, as they tell you. It turned out to be a pillar."'
        chalk, arrows, map: '"I drew arrows. After a day they pointed everywhere."'
        $warden_id, danger: {if: overcome "$warden_id", say: '"Oh dear. That was my one landmark."', else: '"I have walked in on $warden twice. I said sorry, wrong room."'}
        prize, $relic: {if: carrying "$relic", say: '"You went straight to it? On purpose?"', else: '"I would swap it for a signpost."'}
        way, secret, advice: {say: '"I know that $fact. I just do not know where that is from here."', run: $id tells}
        reward, pay: {if: $id paid, say: '"You have had it all."', else: '"All I have, which is $purse, at the first sight of daylight."'}
        join, come, follow, help, out, yes: {run: $id tags along}
        "no": '"Then I expect I shall see you in a minute."'
      on:
        arrive: {if: $id led and not $id paid and $outside, say: '"It was HERE? I thought this was a cupboard." $Who pays you, and adds that $fact.', set: $id paid, stay: $id, give: $purse, xp: 1, run: $id tells}
        give: '"I should only put it down somewhere."'
      defines:
        scripts:
          $id tags along: {if: not $id paid, say: $Who takes hold of the back of your belt., set: $id led, follow: $id, clue: $Who will pay to be led to the $entrance., else: '"Not one step. I know where I am."'}

  - words: gibberish muttering
    person:
      greeting: {if: $id told, text: '"Was I saying something? My jaw aches."', else: '"Spoon the bishop. Under, under. Dry as a, dry as a, give us a drink or a song, mother. Nine."'}
      topics:
        yourself, happened, name: {if: $id told, say: '"I read something on a wall, aloud. It took the other words'' places."', else: '"Was a hat. Was somebody''s hat."'}
        bishop, spoon, nine: {if: $id told, say: '"I have never met a bishop. I hope I was civil."', else: '"NINE," says $who, grateful that somebody understands.'}
        $warden_id, danger: {if: $id told, say: '"I remember $warden backing away from me. That is not a good sign, is it?"', else: '"Big Wednesday. All elbows. Do not, do not."'}
        prize, $relic: {if: $id told, say: '"In the $sanctum, when I last had my wits."', else: '"Pretty pudding. Not for us."'}
        way, secret, advice: {if: $id told, say: '"It is the one thing that stayed put. $Fact."', else: $Who tries hard and says "Trousers." A drink or a tune might loosen it.}
        join, come, follow: {if: $id told, say: '"I am going somewhere with nothing written on it."', else: '"Feet are out. Call again."'}
        drink, water, song, help, yes: {if: not $id told, say: You hum the one that everybody's mother knew., run: $id clears, else: '"No more, thank you. I am all here."'}
        "no": {if: $id told, say: '"No. What a good clear word."', else: '"No no no no nine."'}
      on:
        sing, kiss, shake, touch, stabilize, persuade: {if: not $id told, say: The muttering falls into time with you and slows., run: $id clears}
        give, pour, use:
          - {with: flask, if: not $id told, say: It is not possible to swallow and mutter at once., run: $id clears}
          - {if: not $id told, say: $Who listens to it and hands it back.}
      defines:
        scripts:
          $id clears: {say: '"Oh, there I am," says $who. "What I have been trying to say is that $fact."', xp: 1, run: $id tells}

  - words: sleeping
    person:
      text: {if: asleep "$id", text: "$looks One boot is tied to the other, against thieves.", else: Awake and creased all down one side.}
      sound: a small, determined snore
      greeting: {if: $id told, text: '"I could fight a horse. I shall not, but I could."', else: '"Wha. Four nights I have been dropping off and jumping up again. Stand watch for twenty minutes and I will make it worth your light. Will you?"'}
      topics:
        yourself, tired, nights: {if: $id told, say: '"It turns out that I am quite a pleasant person."', else: '"There were two of us, to take turns. I overslept, and then there was one."'}
        dream, dreams: '"That I was here, asleep. I felt cheated."'
        $warden_id, danger: {if: overcome "$warden_id", say: '"So that is what has stopped."', else: '"With your ear on the floor you can hear $warden turn round."'}
        prize, $relic: {if: carrying "$relic", say: '"I was going to get that first thing tomorrow."', else: '"It has kept this long. It will keep till I am up."'}
        way, secret, advice: {if: $id told, say: '"Clear as day. $Fact."', else: '"I knew something. It is behind the tiredness."'}
        join, come, follow: '"You go on. I will catch you up." Neither of you believes it.'
        watch, sleep, help, yes:
          if: not $id told
          say: '$Who goes out like a pinched wick, and twenty minutes later sits up shining. "Have my spare torches. And it has come back to me that $fact."'
          give: 2 torches
          xp: 1
          run: $id tells
          time: 20 minutes
          else: '"Any more would be greed."'
        "no": '"Then tread on something else as you leave."'
      on:
        talk, shake, touch, prod: {if: asleep "$id", wake: $id, say: '$Who comes up fists first. "Four nights I have not dared sleep properly. Would you stand watch for twenty minutes? I will make it worth your light."'}
        give: {if: not asleep "$id", say: '$Who tries it as a pillow, and gives it back.', else: It is hard to give things to somebody who is asleep.}

  - words: cooking
    person:
      aliases: [cook, pot, stew, broth]
      text: $looks The pot is small, black and never left alone.
      sound: a spoon going round a pot
      greeting: {if: $id told, text: '"There is only the burnt bit left, and that is mine."', else: '"Sit down, you look like string. It is all broth and no body so far. Put in a ration, and there is a hot bowl each. Yes?"'}
      topics:
        yourself, why: '"Everybody who comes through here is hungry and has nowhere else to go. I have dreamed of such a spot."'
        pot, stew, broth, recipe: {if: $id told, say: '"The secret is not to have seen it go in."', else: '"Water, salt, and something that I found growing on something."'}
        fire, campfire, smoke: '"It was a door. It did not go anywhere much."'
        $warden_id, danger: {if: overcome "$warden_id", say: '"Then I can risk onions."', else: '"I keep it bland, so as not to fetch $warden."'}
        prize, $relic: {if: carrying "$relic", say: '"Not near the pot. You do not know where it has been."', else: '"Four have gone after it from this fire. I still have their bowls warm."'}
        way, secret, advice: {if: $id told, say: '"I had it from a good eater that $fact."', else: '"I talk at table, and not before."'}
        join, come, follow: '"It would catch."'
        food, ration, supper, eat, yes: {run: $id serves}
        "no": '"Then stand out of the smell. That is for customers."'
      on:
        eat, taste, drink: {run: $id serves}
        give, put:
          - {with: any food, run: $id serves}
          - '"It would never soften."'
      defines:
        scripts:
          $id serves:
            if: carrying any food and not $id told
            remove: any food
            say: 'It comes back ten times better and too hot to hold. "By the by," says $who, scraping, "$fact."'
            do: {who: party, heal: 1d6}
            run: $id tells
            else: {if: $id told, say: '"No seconds. You would get slow."', else: '"Come back with something that was once alive."'}

  - words: killed
    person:
      rank: follower
      blow: {name: wet knife, type: point}
      greeting:
        - {if: $id told, text: '"My friend, who believes me."'}
        - {if: $id paid, text: '"You have been paid not to see me."'}
        - {if: not $id told and not $id paid, text: '"This is not what it looks like. I found the body like this, and I was only holding the knife for it. You do believe me?"'}
      topics:
        yourself, happened: '"I was in another room at the time. Whenever it was."'
        body, corpse, human, victim, partner: '"A total stranger. We had been partners for six years."'
        knife, blood, purse, purses: '"Many people carry two purses. It is for balance."'
        $warden_id, danger: {if: overcome "$warden_id", say: '"Then the killer is punished, and we can all stop asking."', else: '"That is who did it. It is well known that $warden uses a small knife, from behind."'}
        prize, $relic: {if: carrying "$relic", say: '"It does not divide, does it? That is all I ever said."', else: '"We had been discussing shares."'}
        way, secret, advice: {if: $id told, say: '"The deceased was sure that $fact."', else: '"I only confide in people who believe me."'}
        join, come, follow: '"Gladly. I would walk at the back." You think better of it.'
        "yes": {if: not $id told and not $id paid, say: '"You do? Then you shall have the last words, which I was too far off to hear. $Fact."', run: $id tells, else: '"Let us not go over it."'}
        murder, accuse, liar, no: {run: $id pays}
      on:
        intimidate: {run: $id pays}
        give: '"Put it down there. My hands are a little sticky."'
      defines:
        scripts:
          $id pays:
            if: not $id told and not $id paid
            say: '$Who counts you, sighs, and holds out the stained one of two purses. "Then you were never here either."'
            set: $id paid
            give: $purse
            else: {if: $id paid, say: '"Twice? That is how the last one started."', attitude: {$id: hostile}, else: '"Too late. You are a witness to my character."'}

  - words: checking
    person:
      greeting: {if: $id tried, text: '"That is this one done. Only about forty to go."', else: '"I saw it first. But there is a false bottom, with a needle in it, and my hands are not what they were. Reach in, and we go halves?"'}
      topics:
        yourself, hands: '"Eleven needles so far. I cannot feel anything below the elbow, which ought to help and does not."'
        needle, trap, bottom: {if: $id tried, say: '"They only go off once. It is what I like about them."', else: '"It wants quick fingers. The poison will be stale. Fairly stale."'}
        trunk, chest, box, contents: '"Socks on top. It is always socks, to break your spirit."'
        $warden_id, danger: {if: overcome "$warden_id", say: '"Did you look in the lining?"', else: '"I never open anything within earshot of $warden."'}
        prize, $relic: {if: carrying "$relic", say: '"Did it come in a box? What did you do with the box?"', else: '"Too famous. Give me small change that nobody misses."'}
        way, secret, advice: {if: $id tried, say: '"Between partners, $fact."', else: '"Trade secret. Are you in the trade?"'}
        join, come, follow: '"You would hurry me past things."'
        halves, reach, help, yes:
          if: not $id tried
          set: $id tried
          check:
            attribute: dex
            dc: normal
            success: {say: The needle ticks on your nail. Your half is the smaller but it is real., give: $purse}
            failure: {say: 'The needle goes in to the bone. While you hop about, $who finds that there was nothing there, and pockets it.', damage: 1}
          do: {say: '"And since we are partners, $fact."', run: $id tells}
          else: '"There is only the one false bottom. I have checked under it."'
        "no": '"Then I shall try it with my foot."'
      on:
        give, show: $Who taps it all over, finds no compartment, and loses interest.

spare parts:
  # Trades.
  - person:
      sells: {torch: 1 gp, ration: 1 gp, healing potion: 30 gp}
      buys: true
      greeting: {if: $id told, text: '"My regular! Torches, rations, one careful owner."', else: '"I came for treasure, and found it paid better to sell torches to the others. I have a piece of news too, at 2 gp. Want it?"'}
      topics:
        yourself, trade, business: '"I sell it to them on the way in, and pick it up again further on."'
        stock, wares, torches, prices: '"Double what they are in town. You are welcome to go to town."'
        customers, others: '"No complaints. Not one has ever come back."'
        $warden_id, danger: {if: overcome "$warden_id", say: '"You have ruined me. Who buys a potion in a safe $place?"', else: '"I think of $warden as a colleague."'}
        prize, $relic: {if: carrying "$relic", say: '"Go out quietly, would you? I should like people to think it is still here."', else: '"Long may it stay there."'}
        join, come, follow: '"And leave the shop?"'
        news, way, secret, advice: {if: $id told, run: $id sells, else: '"It is 2 gp, and true, which I do not charge extra for. Yes?"'}
        "yes": {run: $id sells}
        "no": '"The last one said that. These are his torches."'
      on:
        bribe: {run: $id sells}
        give: [{with: 2 gp, run: $id sells}, '"If it is for sale, say so. Presents upset the books."']
      defines:
        scripts:
          $id sells:
            if: carrying 2 gp and not $id told
            remove: 2 gp
            say: '$Who bites both coins. "$Fact. No refunds."'
            run: $id tells
            else: {if: $id told, say: '"Repeats are free. $Fact."', else: '"Two. Gold. I can wait."'}

  # Has lost something, and pays in kind.
  - lost: true
    person:
      greeting: {if: $id paid, text: '"We are going home presently, the two of us."', else: '"I am not leaving without my $lost. It is worth nothing, and it is all I have of somebody. Would you look out for it?"'}
      topics:
        yourself, somebody, who: {if: $id paid, say: '"Ysanne. She would have said that I was making a fuss."', else: '"I do not say the name unless I am holding it."'}
        $lost, where, help, yes: {run: $id settles}
        reward, pay, potion: {if: $id paid, say: '"Use it sooner than we did."', else: '"A potion. We were saving it for something serious."'}
        $warden_id, danger: {if: overcome "$warden_id", say: '"I thought that I should feel more. Thank you, though."', else: '"We were four when we met $warden. I would rather not."'}
        prize, $relic: {if: carrying "$relic", say: '"It is smaller than what it cost."', else: '"You are welcome to it."'}
        way, secret, advice: {say: '"We found out that $fact. Somebody may as well have the good of it."', run: $id tells}
        join, come, follow: '"I have been in a party."'
        "no": '"No. It is only a $lost."'
      on:
        give, show: [{with: $lost, run: $id settles}, '"That is kind. It is not the same."']
      defines:
        scripts:
          $id settles:
            if: carrying "$lost" and not $id paid
            say: $Who holds the $lost and says nothing for a while, and then puts a bottle in your hand and closes your fingers on it.
            remove: $lost
            set: $id paid
            give: $healing
            xp: 1
            else: {if: $id paid, say: '"Here, in my shirt."', else: {say: '"I put it $lost_where, to be safe while we fought. I get as far as the door."', know: $lost_spot, clue: "$Who, in the $here, longs for the $lost that is $lost_where."}}

  # Misleads, and can be caught out.
  - person:
      greeting: {if: $id told, text: '"Do not tell the others. I have a reputation in three inns."', else: '"You are too late. I slew $warden this morning, so you may stroll in with your hands in your pockets. Shall I tell you how?"'}
      topics:
        yourself, deeds, reputation: {if: $id told, say: '"I did once kill a goose."', else: '"You will have heard the song. I can teach it to you."'}
        $warden_id, danger, fight, how, yes: {if: $id told, say: '"I hoped that you would wear it out for me."', else: '"Three hours, knee deep in blood." There is not a spot on $who, anywhere.'}
        prize, $relic: {if: carrying "$relic", say: '"Ah, you have fetched it for me. No? No."', else: '"I left it there. I was, ah, going back with a bag."'}
        way, secret, advice: {if: $id told, say: '"That part was true. $Fact."', else: '"Go in loudly, and first. I shall be a little way behind."'}
        blood, clean, spot, proof, liar, lie, lying: {run: $id owns up}
        join, come, follow: '"I never visit the same triumph twice."'
        "no": '"It is better with the actions, in any case."'
      on:
        talk: {if: visited "$sanctum" and not $id told, say: You mention that you have been to the $sanctum., run: $id owns up}
        intimidate, persuade: {run: $id owns up}
        give: '"Tribute? Later, when there are more people looking."'
      defines:
        scripts:
          $id owns up: {if: not $id told, say: '$Who gets smaller. "I got as far as hearing it. Keep that quiet, and here is something true. $Fact."', xp: 1, run: $id tells, else: '"I have confessed. It does not improve with repeating."'}

  # Cheats.
  - person:
      greeting:
        - {if: $id told, text: '"No hard feelings. It is the only trick I have."'}
        - {if: $id cheated and not $id told, text: '"Back for your luck? It is bound to turn."'}
        - {if: not $id cheated and not $id told, text: '"Three cups and a dried pea. Stake 2 gp, find the pea, and win ten. Will you play?" One sleeve rattles slightly.'}
      topics:
        yourself, living: '"People who come down here believe in their luck. I merely attend."'
        cups, game, rules: {if: $id told, say: '"The cups are perfectly honest."', else: '"A child could win. One nearly did."'}
        sleeve, pea, cheat, cheating, rattle: {run: $id owns up}
        $warden_id, danger: {if: overcome "$warden_id", say: '"I had you at nine to one. I am glad nobody took it."', else: '"I would not play with $warden. A bad loser, by the bones."'}
        prize, $relic: {if: carrying "$relic", say: '"I do not suppose you would care to put it under a cup?"', else: '"A fool''s bet. I mean that warmly."'}
        way, secret, advice: {if: $id told, say: '"Straight, for once. $Fact."', else: '"I tell that to winners."'}
        join, come, follow: '"I do not gamble."'
        play, bet, yes: {run: $id plays}
        "no": '"Very wise. It is the wise ones who win, as a rule."'
      on:
        intimidate, search, shake: {run: $id owns up}
        play, bribe: {run: $id plays}
        give: [{with: 2 gp, run: $id plays}, '"Coin only. I was once left holding a goat."']
      defines:
        scripts:
          $id plays:
            if: carrying 2 gp and not $id cheated and not $id told
            remove: 2 gp
            set: $id cheated
            say: You never take your eye off the cup. It is empty. $Who sweeps up the stake, with a faint rattle of the sleeve.
            else: {if: $id cheated or $id told, say: '"The table is closed. You have started looking at the wrong things."', else: '"No stake, no pea."'}
          $id owns up:
            if: not $id told
            say: 'Eleven peas run out of the sleeve. "Call that a win," says $who, and pays. "And to keep it between us, $fact."'
            give: 10 gp
            run: $id tells
            else: '"That was all the peas."'

  # Fights for a fee.
  - person:
      rank: follower
      blow: {name: well-kept blade, type: edge}
      greeting: {if: $id joined, text: '"Still alive, employer? Good. Keep it up."', else: '"My employer is under a slab, so I am free. It is $fee in advance, until daylight. Do you want me?"'}
      topics:
        yourself, references: '"Nine employers, and only the last four died."'
        employer, slab: '"I said, do not pull that. It is in my terms that I say it once."'
        terms, fee, pay, wages: {if: $id joined, say: '"Paid up. Burial is extra, yours or mine."', else: '"For $fee I hit what you hit, and tell you what I have seen."'}
        $warden_id, danger: {if: overcome "$warden_id", say: '"Untidy, but it counts."', else: '"All on $warden at once, and no speeches."'}
        prize, $relic: {if: carrying "$relic", say: '"Now is when people get careless."', else: '"I take wages. Shares are how people get stabbed."'}
        way, secret, advice: {if: $id joined, say: '"I have said it once. $Fact."', else: '"Included in the fee."'}
        join, come, follow, help: {if: $id joined, say: '"I am."', else: '"For $fee. Yes or no?"'}
        "yes": {run: $id joins}
        "no": '"I shall ask whoever finds you."'
      on:
        hire, bribe: {if: not $id joined, run: $id joins}
        give: [{with: $fee, if: not $id joined, run: $id joins}, {if: not $id joined, say: '"That is not $fee."'}]
      defines:
        scripts:
          $id joins:
            if: carrying $fee and not $id joined
            remove: $fee
            say: '$Who counts it and stands up. "First, $fact."'
            set: $id joined
            join: $id
            run: $id tells
            else: {if: $id joined, say: '"Noted."', else: '"You are short. There is money lying about in here. Go and find some."'}

  # Asks a riddle.
  - person:
      greeting: {if: $id told, text: '"I am working on a harder one. So far I have the answer, which is eel."', else: '"I have made up a riddle, and had nobody to try it on. I eat my own leg from the top down, and you follow me about to watch. What am I?"'}
      topics:
        yourself, why: '"I want a post as a guardian of something. They all ask for experience."'
        riddle, again: {if: $id told, say: '"It is spoilt now."', else: '"I eat my own leg from the top down, and you follow me about to watch. Guess, and I tell you a secret."'}
        clue, hint, help, yes: {if: $id told, say: '"You hardly needed it."', else: '"I live about an hour, and you will be sorry when I go."'}
        torch, candle, flame, fire, taper: {run: $id concedes}
        $warden_id, danger: {if: overcome "$warden_id", say: '"So there is a vacancy?"', else: '"No questions, no warning, just violence. People like $warden give the work a bad name."'}
        prize, $relic: {if: carrying "$relic", say: '"And nobody asked you anything? Scandalous."', else: '"I would guard it beautifully."'}
        way, secret, advice: {if: $id told, say: '"In plain words, $fact."', else: '"Riddle first. I must be firm."'}
        join, come, follow: '"Staying put is most of the job."'
        "no": '"It is not no. Try again."'
      on:
        say: {with: [torch, candle, flame, fire, taper], run: $id concedes}
        show, give: [{with: any light, run: $id concedes}, '"Wrong. And I cannot be bribed. I have been practising that too."']
      defines:
        scripts:
          $id concedes: {if: not $id told, say: '"Was it too easy? It was too easy. Well, fair is fair. $Fact."', xp: 1, run: $id tells, else: '"Yes, all right. No need to rub it in."'}

  # Heals, once.
  - person:
      greeting: {if: $id treated, text: '"My patient! And upright!"', else: '"I am nearly a surgeon. I need one more case for my certificate, and everybody here is too dead. Is any of you hurt?"'}
      topics:
        yourself, certificate, surgeon: {if: $id treated, say: '"Twelve cases, and now one survivor."', else: '"I have done all the reading, and a great many pigs."'}
        fee, pay, price: '"Nothing. But I have thread for one go only, so come when you are worth it."'
        bodies, dead, cases: '"Mostly hit from behind, while looking in boxes."'
        $warden_id, danger: {if: overcome "$warden_id", say: '"Did you leave it in one piece? I should love a look."', else: '"I know $warden only by the work. Very thorough."'}
        prize, $relic: {if: carrying "$relic", say: '"Lift it with your knees."', else: '"The leading cause of death in the district."'}
        way, secret, advice: {say: '"One of them lasted long enough to say that $fact."', run: $id tells}
        join, come, follow: '"I faint at fights. It is only afterwards that I am any good."'
        heal, hurt, wounds, help, yes: {run: $id stitches}
        "no": '"Not even a little? Well, you know where I am."'
      on:
        give, bribe: '"I may not take anything until I am qualified."'
      defines:
        scripts:
          $id stitches:
            if: not $id treated
            say: '$Who goes along the party with a needle, murmuring the parts of a pig. It is very neat. "And avoid a relapse. I am told that $fact."'
            set: $id treated
            do: {who: party, heal: 1d6}
            run: $id tells
            else: '"Out of thread. Try not to open."'

  # Helps, and then wants paying for it.
  - person:
      rank: follower
      blow: {name: hidden knife, type: point}
      greeting:
        - {if: $id paid, text: '"A pleasure. I have always said that you were sensible."'}
        - {if: $id told and not $id paid, text: '"Partner. I think about you all the time."'}
        - {if: not $id told, text: '"I know something that you need, and I ask nothing now. Only $fee when you come out with $prize. Shake on it?"'}
      topics:
        yourself, partners: '"I have had many partners. I keep a little something of each."'
        bargain, terms, debt: {if: $id paid, say: '"Closed."', else: '"I tell, you fetch, and I meet you at the $entrance. People who forget, I remind."'}
        knife, remind, threat: '"Who said anything about a knife?"'
        $warden_id, danger: {if: overcome "$warden_id", say: '"And are you very tired now? Any wounds?"', else: '"I leave $warden to you. I am better with people."'}
        prize, $relic: {if: carrying "$relic", say: '"It suits you. For the moment."', else: '"So heavy, and so far in. I prefer it brought to me."'}
        way, secret, advice: {if: $id told, say: '"You have bought that already. $Fact."', else: '"Shake first."'}
        join, come, follow: '"Oh, I shall never be far."'
        pay, yes:
          - {if: $id told, run: $id collects}
          - {say: 'The hand is very dry. "$Fact. I shall see you at the $entrance," says $who, and strolls off.', clue: You owe $who $fee when you have $prize., run: $id tells, send: {$id: $entrance}}
        "no": {if: $id told and not $id paid and carrying "$relic", say: '"What a pity," says $who, and the knife is already out.', attitude: {$id: hostile}, else: '"As you like. I am very patient."'}
      on:
        arrive: {if: $id told and not $id paid and carrying "$relic" and not hostile "$id", run: $id collects}
        bribe: {if: $id told, run: $id collects}
        give: [{with: any coin, if: $id told, run: $id collects}, '"Nothing on account. I like it to mount up."']
      defines:
        scripts:
          $id collects:
            - if: not $id paid and carrying $fee
              say: $Who has a hand out, and the other out of sight. You pay what you shook on.
              remove: $fee
              set: $id paid
              else: {if: not $id paid and carrying "$relic", say: '"Short? Then I shall take it in kind," says $who.', attitude: {$id: hostile}, else: '"There is nothing to discuss just now."'}

lost things:
  - tin whistle: {slots: 0, text: It has been chewed by at least two generations.}
  - darning egg: {slots: 0, text: "Boxwood, pricked all over, and warm sooner than it should be."}
  - china spaniel: {slots: 0, text: "One ear has been glued back on, and then glued back on the right way up."}
  - pewter christening mug: {slots: 0, text: Three names have been scratched out to make room for a fourth.}
  - tortoiseshell hairpin: {slots: 0, text: One long grey hair is still wound round it.}
  - knitted mitten: {slots: 0, text: "Red, and made by somebody who had only had thumbs described to them."}
  - painted thimble: {slots: 0, text: "It shows a whole seaside town, with a tiny drowning man."}
  - wooden pony: {slots: 0, text: "It has three legs and a nail, and the paint is loved off its nose."}
  - brass door knocker: {slots: 0, text: It is a small hand holding a smaller fish.}
  - ivory ear trumpet: {slots: 0, text: A cork has been kept in it for family occasions.}
  - stuffed linnet: {slots: 0, text: It has been given the eyes of a larger bird.}
  - souvenir spoon: {slots: 0, text: The handle commemorates a flood.}
  - lace nightcap: {slots: 0, text: It is starched hard enough to carry water.}
  - glass paperweight: {slots: 0, text: "There is a pansy inside, and a fly that came to look at the pansy."}
