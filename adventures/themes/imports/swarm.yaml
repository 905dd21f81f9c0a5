# What is going on in a map where beasts have overrun the place. Each is laid over `structure`, in situations.yaml.
swarm situations:
  # A vermin catcher brings his own vermin.
  - opening: The $horde have begun coming out at night and stripping the farms. By great good luck a famous catcher, Doctor Zacharias Plume, was passing, and will be rid of them for all that the district has. The farmers would like a second opinion. You may keep $prize, if it is there.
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
  - opening: The last owner of the $place left it, with $prize and all its rents, to a pet, for the term of its natural life. That was sixty-one years ago. The pet is $warden, the rest are its family, and the human heir has asked you to look into the term.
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
  - opening: Two surveyors went in to measure the $place, and one was bitten. That was a month ago. His partner has sent out a note, which says that Anselm has stopped using the tent and started saying "we", and that somebody should come quickly.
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
