# What is going on in a map where beasts have overrun the place. Each is laid over `structure`, in situations.yaml.
swarm situations:
  # A vermin catcher brings his own vermin.
  - opening: The $horde have begun coming out at night and stripping the farms. By great good luck a famous catcher, Doctor Zacharias Plume, was passing, and will be rid of them for all that the district has. The farmers would like a second opinion. You may keep $prize, if it is there.
    fights: 2
    errand: Deal with $warden or with what brought it here, and return to the $entrance.
    warden:
      $guard:
        text: There is a worn patch round it where a travelling harness goes.
        lore: The rest go where this one goes, and this one has been trained to a whistle.
        ploys: [old routine, sweep, heavy blow]
        on:
          meet: {say: "$Warden comes forward, turns round once as if for applause, and then sees that you have brought no treat.", attitude: {attendants: hostile}, set: met, do: {if: wren playing, run: strike up}}
          arrive: {if: wren playing and met and not air begun, run: strike up}
          half hp: {if: wren playing, run: last tune}
    ploys:
      old routine: {warning: "{Who} mark[s] time, one, two, with an eye on {target}.", tell: It is the leap that closes the first half., at: weakest, attack: blow, dice: 3, answers: [brace]}
    omen: {text: A line of aniseed has been dribbled along the floor $there., features: {"aniseed": {text: It was laid from the outside in., traits: [intangible]}}}
    keepsake: {"bone whistle, whistle": {slots: 0, text: It is stamped Z.P. and smells of aniseed., on: {"blow, play, use": {if: here "$warden_id" and not edge, run: edge, else: You hear nothing. Something a long way off sits up.}}}}
    edge:
      - {say: At the whistle the lesser $horde file out to look for the wagon. $Warden begs for a moment and then remembers that she has been living wild., dismiss: attendants}
      - {who: $warden_id, grant: {condition: shaken, for: 2 rounds}}
    scenes:
      doctor: {at: near, text: Travelling crates are stacked here under a painted cloth., people: Doctor Plume, features: {"travelling crates, painted cloth, straw": {text: They are for taking the catch away. The straw in them is already well used., traits: [heavy, flammable], on: {"search, open, lift": "Each crate has a name over the door, and a dish. They are supposed never to have been lived in."}}}}
      ring: {at: aside, fight: 120, text: A row of little painted tubs stands here in order of size., features: {"painted tubs": {text: "The tops are worn by $horde, sitting up nicely. Wild ones seldom do.", traits: [loose, round, hollow]}}}
      prentice: {at: far, text: A sack of aniseed balls has burst across the floor., people: Wren Halloran, features: {"aniseed balls, burst sack": {text: Hard as shot and very bad to walk on., traits: [loose, small, heap, round, slippery]}}}
    people:
      Doctor Plume:
        aliases: [doctor, zacharias, catcher, man]
        rank: follower
        blow: {name: catching pole, type: blunt}
        text: His coat has the medals of nineteen grateful towns, in a straight line along the high road.
        greeting:
          - {if: retired, text: '"They went past me. They did not even look round." He is holding a small dish.'}
          - {if: moved on, text: '"Packing, packing. Duchess is yours, and what she is sitting on."'}
          - {if: dead "$warden_id" and not moved on, text: '"Eleven years of training," says the Doctor. "I mean, well done."'}
          - {if: not overcome "$warden_id" and not moved on, text: '"Amateurs! Do not harm the big one, it only spreads them. I have mislaid a small whistle. Bring it to me, and the $horde leave tonight. I pay $purse for the whistle, and as much again for no questions."'}
        topics:
          yourself, medals, towns, crates: '"Wherever I go, there has just been an outbreak. It is a kind of gift."'
          whistle, yes: {if: moved on or retired, say: '"Let us not speak of it."', else: '"My apprentice ran off with it, toward the $prentice_room. A keepsake, of no use to anyone."'}
          wren, apprentice, girl: {if: retired, say: '"I never taught her that. Where did she get it?"', else: '"A fearful liar. Whatever she tells you about wagons."'}
          $guard, $horde, eldest, duchess: {if: overcome "$warden_id", say: '"I had her from so big. One like her, I mean."', else: '"Never saw them before. She likes to be scratched just behind the, that is, they generally do."'}
          aniseed, fraud, truth, wagon, straw, tubs: {if: visited "$prentice_room", say: '"So she has talked. Well, the next town is a rich one and I am told that they are rude. Where is the harm?"', else: '"For my chest," says the Doctor, and coughs.'}
          way, danger, advice, secret: {say: '"In a professional spirit: $rumour_1_fact."', clue: Plume says that $rumour_1_fact., know: $rumour_1_spot}
          join, come, follow, help: '"Without the whistle? They would have my legs off."'
          "no": '"Then my fee goes up."'
        on:
          arrive: {if: following Wren Halloran and not overcome "$warden_id", once: true, say: '"Wren! Come here this instant. Who is to do their feet?" Wren gets behind you.'}
          show: {with: bone whistle, say: '"That is the one. Give it here."'}
          give: {with: bone whistle, if: not dead "$warden_id", say: 'He pays and blows. The $horde climb into the crates in column of threes, all but the eldest. "Gone wild," he sighs. "Well, I have an understudy."', remove: bone whistle, set: moved on, give: [$purse, $purse], dismiss: $horde_id, stay: Wren Halloran, clue: "The lesser $horde are crated. $Warden still has $prize, in the $sanctum."}
      Wren Halloran:
        aliases: [apprentice, girl]
        text: Fifteen, bitten all over, and smelling of aniseed.
        greeting:
          - {if: retired, text: '"She came. Did you see? She came to me."'}
          - {if: moved on, text: Wren has nothing to say to you.}
          - {if: dead "$warden_id" and not moved on, text: '"So that is the end of the tour."'}
          - {if: not overcome "$warden_id" and not moved on, text: '"He brings them with him. Town twelve was mine, and we ate the seed corn. I have hidden his whistle, and I mean to stop it here. Will you help?"'}
        topics:
          yes, help, join, come, follow: {if: not following Wren Halloran and not moved on, say: '"The whistle is $weakness_where. Blow it at the eldest, and the rest leave. I will come, but I will not hit her. If you want her spared, hand it to me, and hold her off while I play."', follow: Wren Halloran, know: $weakness_spot, clue: "The whistle is $weakness_where. Blow it at $warden. Or to spare her, give it to Wren and hold out.", else: '"I have said all I had to."'}
          "no": '"Then it is town twenty-one by Friday."'
          yourself, town, bites: '"I signed on to learn how he did it. It took an afternoon."'
          plume, doctor, fraud, wagon: {if: moved on, say: '"You gave it back to him." She does not say anything else.', else: '"He cries when they are ill. It is only people that he does not notice."'}
          play, tune, try, island: {run: pipe them off}
          whistle: {if: edge or moved on or carrying bone whistle, say: '"It is only a bit of bone. It is who blows it."', else: {say: '"It is $weakness_where. Do not let him buy it."', know: $weakness_spot}}
          $guard, $horde, eldest, duchess: {if: dead "$warden_id", say: '"I used to do her ears."', else: '"She is called Duchess. When she marks time, brace, for she goes for the weakest. There is an island that I know of, with nobody on it."'}
          way, danger, advice, secret: {say: '"Laying the trail, I saw that $rumour_2_fact."', clue: Wren says that $rumour_2_fact., know: $rumour_2_spot}
        on:
          give: {with: bone whistle, run: pipe them off}
    timers:
      slow air: {after: 4 rounds, do: {if: here "$warden_id", run: last tune, else: {clear: air begun}}}
    scripts:
      pipe them off:
        if: carrying bone whistle and not overcome "$warden_id"
        say: Wren wets her lips. "It is a slow tune, and she must be in front of me. You will have to hold her off for a few rounds, or tire her out."
        remove: bone whistle
        set: wren playing
        follow: Wren Halloran
        do: {if: here "$warden_id", run: strike up}
        else: {if: overcome "$warden_id", say: '"There is nobody left to play to."', else: {if: wren playing, say: '"Get me in front of her, and keep her off me."', else: '"Not without the whistle."'}}
      strike up:
        - {if: not edge, run: edge}
        - {if: not air begun, say: Wren starts on something slow., set: air begun, start: slow air}
      last tune:
        say: $Warden stops for breath, and Wren plays three notes that the Doctor never taught her. The old creature lies down, and is told to go and wait by the road with the others.
        set: retired
        stop: slow air
        dismiss: [$warden_id, $horde_id]
        xp: 2
    hints:
      - {if: moved on, steps: ["Take $prize from $warden, in the $sanctum, and go back to the $entrance."]}
      - {if: dead "$warden_id" or retired, steps: ["The farms are safe. Go back to the $entrance, with $prize if you want it."]}
      - {if: not overcome "$warden_id", steps: ["Plume is in the $doctor_room, and his apprentice in the $prentice_room.", "The whistle is $weakness_where. Sell it to him, or blow it at $warden, in the $sanctum.", "To spare her, give Wren the whistle, take her there, and hold out."]}
    endings:
      - {when: retired and $outside, xp: $xp, win: ["Wren walks to the coast with the $horde behind her in a long line, and people come to their gates to watch. The Doctor is left with forty crates.", {if: carrying "$relic", text: The farmers say that you have earned $prize.}]}
      - {when: carrying "$relic" and $outside and not moved on and not dead "$warden_id", xp: 1, win: "You leave with $prize and no opinion. The farmers pay the Doctor, and he is most sympathetic."}
      - {when: moved on and $outside and carrying "$relic", xp: $xp, win: "The Doctor gets his twentieth medal and the farmers' savings, and you get $prize. On Friday you hear that there has been a dreadful outbreak, a little further up the road."}
      - when: dead "$warden_id" and $outside and not moved on
        xp: $xp
        win:
          - Without their eldest the $horde scatter, and are only a nuisance.
          - {if: following Wren Halloran, text: "Wren gives evidence in nineteen towns, and the Doctor hands back a medal in each.", else: The farmers keep their savings and never learn how near a thing it was.}
          - {if: carrying "$relic", text: Nobody grudges you $prize.}

  # The swarm has inherited.
  - opening: The last owner of the $place left it, with $prize and all its rents, to a pet, for the term of its natural life. That was sixty-one years ago. The pet is $warden, the rest are its family, and the human heir has asked you to look into the term.
    fights: 2
    errand: Prove the pet false or see it dead, and fetch $prize from under it to the $entrance.
    warden:
      $guard:
        text: {if: unstarred, text: A plain $horde_one with a smear on its brow., else: "The freeholder. It has a white star on its brow, which has run a little."}
        lore: The will knows the pet by a white star. No such creature lives for sixty years.
        aliases: [$guard, pet, freeholder, star, white star, brow]
        ploys: [tantrum, heavy blow]
        on:
          meet: {say: "$Warden looks up from a silver dish. It has never been told no, and you have the look of people who might say it.", do: {if: not covered, attitude: {attendants: hostile}}}
          say, ask: {with: ["no", bad], run: refuse it}
          rub: {if: not unstarred and not covered, say: "The star comes off on your cuff, which any court would call evidence. $Warden bites the cuff.", set: [unstarred, proved], damage: 1, xp: 1, clue: The star was paint. The trust is void.}
    ploys:
      tantrum: {warning: "{Who} hold[s] {its} breath and begin[s] to swell.", tell: It has always worked before., attack: sweep, dice: 2, moves: 0, answers: [brace]}
    scripts:
      refuse it: {if: not refused, say: "No. It is quite a short word, and $warden goes all round it, looking for the way in.", set: refused, who: $warden_id, grant: {condition: shaken, for: 3 rounds}, else: It has heard that one now.}
    omen: {text: "A brass plate by the way $there says TRADESMEN WAIT.", features: {"brass plate": {text: It is polished weekly and charged for., traits: [fixed]}}}
    where: {weakness: aside}
    deed:
      text: A feeding hopper hangs here, with a cord marked LUNCHEON.
      after: The feeding hopper hangs empty.
      features: {"feeding hopper, cord": {text: A week of dainties for the eldest's household. One pull would send down the lot.}}
      verbs: [pull, use, open, cut]
      say: [A hundredweight of dainties thunders down a chute., {if: not overcome "$warden_id", text: "Far off, the eldest's attendants desert their posts."}]
      done: It has all been served.
    edge: {dismiss: attendants, clue: $Warden has lost its servants to luncheon.}
    scenes:
      heir: {at: near, text: A camp stool has worn four holes in the floor here., people: Eudora Quince, features: {"camp stool": {text: It was her mother's., traits: [fixed]}}}
      nursery: {at: S, fight: 40, text: Monogrammed cushions have been torn up all over the floor., features: {"monogrammed cushions": {text: "One for each of the cousins, who will not leave the bedside even for luncheon.", traits: [loose, soft, flammable]}}}
      trustee:
        at: far
        text: A japanned deed box stands here, with a white thumbprint on the lid.
        people: Lawyer Tench
        features: {"japanned deed box, thumbprint": {text: The thumbprint is paint., closed: true, contains: pot of white paint}}
    items:
      pot of white paint: {slots: 0, aliases: [paint, stencil], text: "A star-shaped stencil is tied to it, with a tally: No. 2, No. 3, and so on to No. 9.", on: {take: {continue: true, set: paint found, clue: The pet has been replaced eight times. Eudora and Tench would each want the paint.}}}
    people:
      Eudora Quince:
        aliases: [heir, heiress, woman]
        rank: follower
        blow: {name: furled parasol, type: point}
        text: Fifty-eight, in a dress that has been turned twice. She has been about to be rich since she was born.
        greeting: [{if: dead "$warden_id" or proved, text: '"Mine," says Eudora. "I do not know what to do with my hands. The court will want to see $prize, so bring it out, and we shall call it settled."', else: '"I may not harm it, or hire you to. I may only remark that I would pay $purse on hearing sad news. Or proof of a swindle. Shall I walk with you?"'}]
        topics:
          yes, join, come, follow, help, walk: {if: proved and not armed, say: She tests the point of her parasol., set: armed, join: Eudora Quince, else: {if: not following Eudora Quince, say: '"As a visitor. I cannot lift a finger while it is the pet in law."', follow: Eudora Quince, else: '"I am visiting as fast as I can."'}}
          "no": '"I am used to waiting."'
          yourself, stool, will, trust: '"I come every day to ask after its health. I turned down a sea captain."'
          tench, lawyer, trustee, swindle, proof: '"In the $trustee_room. He never lets that deed box out of his sight, except when he is talking."'
          $guard, $horde, pet, star, eldest: {say: '"It was smaller when I was forty. Its servants run to luncheon, if you pull the cord $weakness_where."', clue: Pulling the cord $weakness_where draws off the eldest's attendants.}
          school, upkeep, children, orphans: {if: school known, say: '"Sixty? With my money?" She is quiet for a time. "Are they taught navigation? I might just look at it first."', set: endowed, else: '"Upkeep, he calls it. Ask him of what."'}
          news, pay, reward, dead: {if: dead "$warden_id" and not paid, say: '"How sad," says Eudora, and has to sit down for laughing.', set: paid, give: $purse, else: '"One payment, on results."'}
          way, danger, advice, secret: {say: '"I know the inventory by heart, and $rumour_1_fact."', clue: Eudora says that $rumour_1_fact., know: $rumour_1_spot}
        on:
          persuade: {if: school known, say: '"I promise nothing. I shall look at this school, that is all."', set: endowed}
          give, show:
            - {with: pot of white paint, if: not proved, say: '"Number nine. I could have married the captain at number three." She wraps it up as evidence, and tests the point of her parasol. "Then that creature is nobody, and it is sitting on $prize."', remove: pot of white paint, set: [proved, armed], join: Eudora Quince, xp: 1, do: {if: not paid, set: paid, give: $purse}}
      Lawyer Tench:
        aliases: [lawyer, trustee, man]
        text: Sleek, with white under his fingernails.
        greeting:
          - {if: proved, text: '"Fifty years without a blot. It is not myself that I mind about, it is the upkeep."'}
          - {if: dead "$warden_id" and not proved, text: '"Dead? My client has been dead before. I mean, my client is resting."'}
          - {if: not dead "$warden_id" and not proved, text: '"My client is not receiving. If you should come across any property of mine, I pay for its return, and handsomely."'}
        topics:
          yourself, fees, rents, will, trust: '"I take a tenth. The rest goes on upkeep."'
          upkeep, orphans, school, why: {say: '"If you must know, it keeps a school. Sixty children are entered as grooms. Miss Quince would sell it."', set: school known, clue: The trust secretly keeps a school. Eudora could be asked about the school.}
          eudora, quince, heir: '"I send her a calendar every year."'
          $guard, $horde, pet, client, star, eldest: {if: dead "$warden_id", say: '"I was fonder of number six."', else: {if: proved or covered, say: '"Say no to it, firmly. It will only work once, and I have never dared."', else: '"Plain food and no worries. And perfectly tame: you may walk up and pat it." Two of his fingers are wood.'}}
          property, paint, stencil, box, swindle, fraud, game:
            - {if: proved, say: '"It is an exhibit now. Only speak to her about the upkeep."'}
            - {if: covered, say: '"What paint?"'}
            - {if: paint found, say: '"Give it back, and I will double Miss Quince''s figure. And do ask what the upkeep is, before you judge."'}
            - '"Dull papers." He moves his foot in front of the deed box.'
          $relic, prize: '"If it were stolen, the insurers would pay and the trust go on. I merely mention it."'
          way, danger, advice, secret: {say: '"Without prejudice, $rumour_2_fact."', clue: Tench says that $rumour_2_fact., know: $rumour_2_spot}
          yes, no, join, come, follow, help: '"I shall have to take instructions."'
        on:
          round: {if: carrying pot of white paint, once: true, say: 'Tench sees what you are holding, and goes the same colour. "That is for touching up the gate. I will buy it back."'}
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
          - {if: proved and not dead Lawyer Tench, text: Tench is struck off.}
          - A school in the next valley closes that autumn. It turns out that the rents had been keeping it.
      - when: carrying "$relic" and $outside
        xp: $xp
        win:
          - $Prize is reported stolen, and the trust goes on.
          - {if: dead "$warden_id", text: By Monday the freeholder has made a full recovery and is a little smaller.}
          - {if: school known, text: Sixty grooms go on learning their letters.}
          - {if: not dead Eudora Quince, text: Eudora gets her calendar.}

  # A bitten man is turning into one of them, and likes it.
  - opening: Two surveyors went in to measure the $place, and one was bitten. That was a month ago. His partner has sent out a note, which says that Anselm has stopped using the tent and started saying "we", and that somebody should come quickly.
    fights: 2
    errand: Cure Anselm Roake or let him go, and return to the $entrance.
    warden:
      $guard:
        text: It is very old and very tired. When it breathes in, so do all the others.
        lore: It does the thinking for all of them, by way of $prize, and is looking for a successor.
        ploys: [one breath, sweep, heavy blow]
        on:
          meet: {say: "Every one of the $horde turns its head at the same moment. $Warden turns last, from where it lies against $prize.", do: {if: not trusted, attitude: {attendants: hostile}}}
    ploys:
      one breath: {warning: "{Who} draw[s] a long breath, and {target} cannot help drawing it too.", tell: The breath is not let out., chance: 1 in 3, do: {damage: $harm}, answers: [wound]}
    omen: {text: A hum comes from somewhere $there. You catch yourself joining in., features: {"hum": {text: It is rather comforting., traits: [intangible]}}}
    keepsake: {"tuning fork, fork": {slots: 0, text: It is a quarter tone off the hum. Struck near the source it would be unbearable., on: {"strike, ring, play, use": {if: here "$warden_id" and not edge, run: edge, else: {if: here "$horde_id", say: The $horde fall out of step and tread on one another., who: $horde_id, grant: {condition: shaken, for: 3 rounds}, else: It sets your teeth on edge.}}}}}
    edge:
      - {say: "The fork cuts across the hum. The $horde still mean you harm, but each has its own idea of how.", who: foes, grant: {condition: shaken, for: 1 day}}
    scenes:
      partner: {at: near, text: A plane table stands here with a half-drawn survey on it., people: Marguerite Oyle, features: {"plane table, survey": {text: "It is in two hands. One gets rounder from day to day, and ends by labelling every room HOME.", traits: [fixed]}}}
      pegs: {at: near, text: A surveyor's peg has a luggage label tied to it., features: {"surveyor's peg, luggage label": {text: "A neat hand says, I am in the $partner_room. If you meet him first, do not be frightened. M. O.", traits: [fixed]}}}
      drill: {at: S, fight: 60, text: Many feet have crossed this floor and left one set of tracks., features: {"set of tracks": {text: "Each of the $horde has trodden exactly where the last did. So has a man, on his hands.", traits: [intangible]}}}
      bitten: {at: far, text: Somebody has made a man-sized nest here out of measuring tape., people: Anselm Roake, features: {"man-sized nest, measuring tape": {text: It is exactly six feet across., traits: [soft, fixed]}}}
    people:
      Marguerite Oyle:
        aliases: [partner, surveyor, woman]
        text: She has not slept, and still lays out two mugs.
        greeting: [{if: cured or crowned, text: '"It is decided, then. Let us get into the air."', else: '"It comes from $prize. Get it away from the eldest and bring it near him, and he can be called back. My tuning fork may help. Shall I come?"'}]
        topics:
          yes, join, come, follow, help: {if: not following Marguerite Oyle, say: '"I shall keep well back. I am good at that."', follow: Marguerite Oyle, else: '"Lead on."'}
          "no": '"Then be quick. He was down to one-syllable words at breakfast."'
          yourself, survey, mugs: '"Twenty-two years he has held the other end of the tape. I do not suppose that we have ever been closer than sixty feet."'
          anselm, roake, bite, partner: {if: crowned, say: '"He did look well."', else: {if: cured, say: '"He is miserable. It is such a relief."', else: '"In the $bitten_room. He will say that he is happy. He has never been happy, so how would he know?"'}}
          cure, $relic, prize: '"Show it to him and tell him to come back. Whatever you do, do not give it to him."'
          $guard, $horde, eldest, fork, hum: {say: '"My tuning fork muddles them. He took it and hid it $weakness_where."', know: $weakness_spot, clue: The tuning fork muddles $warden. It is $weakness_where.}
          way, danger, advice, secret: {say: '"By my measurements, $rumour_1_fact."', clue: Marguerite measured that $rumour_1_fact., know: $rumour_1_spot}
      Anselm Roake:
        aliases: [bitten man, man]
        text: [{if: cured, text: A thin man who has remembered his debts., else: "A thin man on all fours, with the sweetest smile that you ever saw."}]
        greeting:
          - {if: cured, text: '"It is so quiet," says Anselm.'}
          - {if: crowned, text: '"We thank you."'}
          - {if: dead "$warden_id" and not cured and not crowned, text: '"The old one has stopped, and we are coming apart. By morning we shall run mad over the farms. Give $prize to this one, and we will go far away."'}
          - {if: not dead "$warden_id" and not cured and not crowned, text: '"The old one is worn out, and when it fails we shall run mad over the farms. Give $prize to this one, and we will go far away. Shall we tell us not to bite you?"'}
        topics:
          yes, bite, truce, help: {if: not cured, say: [He hums. "There.", {if: not dead "$warden_id", text: '"But the old one will not let go without a fight. It has forgotten how."'}], attitude: {$horde_id: neutral}, set: trusted, else: '"They do not listen to me now."'}
          "no": '"Then we are sorry in advance."'
          yourself, happy, we, nest: {if: cured, say: '"I. I am. What a thin little word."', else: '"This one used to eat its supper facing a wall. Now there is always somebody there."'}
          marguerite, oyle, partner, mugs:
            - {if: dead Marguerite Oyle, say: He draws out a yard of tape and waits for somebody to take the end.}
            - {if: cured, say: '"She sent a note? She hates writing notes."'}
            - '"She never said that she would notice. She said, left a bit."'
          cure, back, return, home, leave: {if: carrying "$relic", run: call back, else: '"We could not hear you, unless you held $prize."'}
          $guard, $horde, eldest, $relic, prize: {if: dead "$warden_id", say: '"It was glad to stop. Whoever holds $prize does the thinking now, if they are one of us."', else: '"It lies in the $sanctum, and thinks for us all. It has not slept in years."'}
          fork, tuning fork: {if: edge or carrying tuning fork, say: '"Please do not. It is like being one person."', else: '"There is no fork. We have never heard of a fork."'}
          way, danger, advice, secret: {say: '"Some of us are there now. We see that $rumour_2_fact."', clue: Anselm says that $rumour_2_fact., know: $rumour_2_spot}
          join, come, follow: '"We are already wherever you are going."'
        on:
          arrive: {if: following Marguerite Oyle and not cured and not crowned, once: true, say: '"You have not been eating," says Marguerite. "We have had a great deal," says Anselm gently.'}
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
      - {if: not carrying "$relic", steps: ["Marguerite is in the $partner_room. Anselm, in the $bitten_room, can call off the $horde.", "The tuning fork is $weakness_where. Strike it at $warden, in the $sanctum, and take $prize."]}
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
