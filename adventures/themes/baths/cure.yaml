title: <The Full Treatment at|The Cure at|The Doctor of> $spa
words:
  warden: the Bath Physician
  epilogue: You feel better than you have for years, and mean never to wash again.
intro: The physician at $spa guaranteed his cure, and no patient might leave until it had worked. There was a word that stopped the treatment, given out at the desk. Then the desk clerk was taken ill.
history: the Bath Physician treats everyone until they say the stopping word, and the clerk who gave it out was treated first
relic: {"golden leech": {text: It was presented by a grateful heir., traits: [small, hard, metal, shiny]}}
word:
  word: <satis|pomegranate|basta>
  clue: The stopping word on the admission tokens is "$word".
  text: A string of admission tokens hangs from a hook.
  features: {"admission tokens, string, hook, discs": {text: Bone discs with tiny writing. Lime has made one lump of them with the string and the hook., traits: [fixed], read: 'Should the treatment become too beneficial, say "$word".'}}
warden:
  Bath Physician, physician, doctor:
    text: Boiled pink and perfectly preserved. He is his own best advertisement.
    lore: His oath forbids him to cut anyone who has said a certain word.
    tags: [undead, fearless, person]
    blow: [{name: lancet, type: point, if: not edge}, {name: rubber hammer, type: blunt, if: edge}]
    meet: '"Oh dear," he says. "All that blood. Let us get it out."'
    greeting: '"And what seems to be the trouble?"'
    topics:
      yourself, name, physician, doctor: '"Physician to the baths. I cure people. Put out your tongue."'
      word, stop, token, tokens, discharge: '"You will have been given it at the desk. It would be most improper for me to prompt."'
      clerk, desk, patients, assistants, waiting: '"All coming along nicely. Not one has complained for years."'
      cure, treatment, slab, straps, nozzles, lancet, blood, heal: '"Hot, then cold, then the lancet. Then we begin again."'
      leech, borrow, have, take: '"That was a testimonial. You shall have the live ones."'
      way, ahead, danger, dangers, traps: '"Nobody goes any farther than this. The great danger is draughts."'
      help, advice, do: '"Lie down, and try not to clot."'
      come, join, follow, along: '"I do not make house calls."'
omen:
  text: A bench $there is marked PLEASE WAIT, and some have.
  features:
    bench: {text: Its back is lettered. Those on it are in order of arrival., read: PLEASE WAIT., traits: [fixed, stone, climbable], on: {sit: You take the end place. Nobody is called.}}
    patients, skeletons: {text: "Five of them, limed to the bench. The first had only a cold.", traits: [fixed]}
sanctum:
  Treatment Room:
    text: A marble slab has straps at the corners and a gutter round it. Nozzles point at it from every side.
    features:
      marble slab, table:
        text: It is warmed. He thinks of everything.
        traits: [fixed, stone, climbable]
        on: {sit: Every nozzle turns a little toward you. You get off.}
      straps: {text: "Four, riveted to the slab, with extra holes punched for the thin.", traits: [fixed, soft]}
      gutter, drain: {text: It is scrubbed clean and runs to a hole the size of a coin., traits: [fixed, stone]}
      nozzles, labels:
        text: They are labelled with the parts that they reach.
        read: EARS. LIVER. SOLES. The biggest says only GENERAL.
        on: {"turn, use, open": It coughs a spoonful of hot water into your ear.}
records:
  - text: A guarantee is carved here.
    features: {"guarantee, carving, inscription": {text: With a laurel border., traits: [fixed, stone], read: NO PATIENT HAS EVER LEFT UNCURED. NO PATIENT IS CUT AGAINST HIS EXPRESS WORD.}}
    clue: The physician may not cut a patient who gives the word.
  - text: A case note lies on the floor.
    features: {case note: {text: A doctor's writing. The damp has pasted it to the floor., traits: [fixed], read: Desk clerk sneezed. Have admitted him. He keeps trying to say something through the towel.}}
    clue: The clerk who gave out the stopping word became a patient.
  - text: A patient has written in the steam, and it has stayed.
    features: {"writing, message": {text: Lime has set it., read: They gave me a little bone disc at the desk and said to keep it by me. It is in my other tunic.}}
    clue: Every patient was told to keep a little bone disc by them.
edge:
  - say: '"As you wish. No cutting." He puts the lancet away, much hurt, and takes out a small rubber hammer.'
    who: $warden_id
    grant: {condition: down to the hammer, for: 1 day}
conditions:
  down to the hammer: {name: forbidden to cut, text: "Only a rubber hammer: -2 damage.", damage: -2}

situation:
  structure: hunt
  opening: He still does his rounds. Nine days ago Barnabas Ouzel, miller, went in with a bunion. His daughter is to be married on Saturday and will not do it without him. She offers $purse for her father at the door, properly discharged, because those who leave without the stamp turn to lime on the step.
  errand: Find Ouzel the miller, get him discharged, and bring him to the $entrance.
  words:
    trail: wheel marks, trolley tracks, tracks, trail, drips, marks
    trail_text: A trolley has come this way, always in the same direction, dripping something red.
    trail_leads: You try a drip with your finger. He is punctual, and his next call is the
    trail_here: They end at the trolley.
    trail_cold: The last drips have dried. The round is over.
  warden:
    Bath Physician, physician, doctor:
      text:
        - Boiled pink and perfectly preserved. He is his own best advertisement.
        - {if: stilled, text: He is lying on his own trolley with his tongue out.}
        - {if: winded and not stilled, text: "He is bleeding on the premises, and trying not to notice."}
      ploys: [low blow, seize]
      sound: a trolley with one bad wheel
      greeting: [{if: stilled, text: '"Is it serious? You can tell me. I am a doctor."', else: '"And what seems to be the trouble?"'}]
      on:
        half hp: {run: wounded}
        meet: {if: baited and not stilled, set: met at the bait}
        death: {say: '"Nothing to worry about," he says, and comes apart like a dumpling.', clue: The Physician is dead. The golden leech that stamps a discharge is in the $sanctum.}
        use: {with: admission form, run: admit}
        ask: {with: [bleeding, admit, admitted, rule, form], run: admit}
  relic:
    golden leech:
      on:
        take, steal: {if: in "$sanctum" and here dresser and not overcome dresser, say: "It is on a string, and the other end is tied to a dresser. You will have to deal with the students first.", wake: dresser}
  ways:
    1:
      door: quarantine door
      id: round door
      open: true
      text: It is lettered ON NO ACCOUNT TO BE OPENED BY STAFF. He wrote the rule himself, and if it were shut he would stand there until the last trump.
  items:
    admission form, form, paper:
      slots: 0
      text: It is made out for one physician, bleeding. It needs only to be handed to him while that is true.
      read: "NAME: The Physician. COMPLAINT: Bleeding on the premises. See Rule Nine."
      on: {"give, show, use, wave, put": {if: here $warden_id, run: admit}}
    matron's watch, watch: {slots: 0, value: $worth, text: Gold. It hangs upside down and makes every pulse seem too fast.}
    takings, desk takings, cash bag: {slots: 0, article: the, value: $worth, text: "Deposits on towels, never reclaimed."}
  monsters:
    dresser, dressers: {like: zombie, rank: follower, blow: {name: wet towel, type: blunt}, attitude: hostile, text: A medical student who has been about to qualify for six hundred years.}
  people:
    Matron Scrope, matron, Scrope, woman:
      rank: leader
      tags: [undead, person]
      blow: {name: bedpan, type: blunt}
      text: Starched so thoroughly that death has made no difference.
      greeting:
        - {if: matron rules, text: '"Doctor Scrope, if you please. Visiting is over."'}
        - {if: stilled and not matron rules, text: '"I hear that he is admitted. I am warming the lancet. I have never been so happy."'}
        - {if: not stilled and not matron rules, text: '"Wipe your feet. I have done that man''s work for six centuries, and I want the practice. Bring me his golden leech, and I shall stamp your miller out and give you my watch. Say yes, and you may borrow Lugg."'}
      topics:
        yourself, name, practice, want: '"I should keep all the patients on, naturally. But they would be turned twice a day."'
        physician, doctor, round, rounds: [{if: dead $warden_id, say: '"So sudden. I have had the door plate ready for some time."'}, {if: stilled, say: '"A shocking patient."'}, {say: '"Six wards, in order, three minutes each. He never gives anyone more than a moment unless they ring. Ring from the couch in the Consulting Room and he must stay."', clue: The bell in the Consulting Room calls the Physician and keeps him there.}]
        word, stopping word, stop, token, tokens: {if: edge, say: '"I must have misremembered. It would have been so much tidier if you had had to kill him."', else: {say: '"The word is ''more''. Say it good and loud. There is no need to go hunting for tokens." She straightens a thing that was straight.', clue: Matron Scrope says that the stopping word is "more" and that there is no need to check.}}
        leech, golden leech, stamp, discharge: '"It is the seal of the house. He leaves it in the $sanctum with two dressers. He would be back in a minute if you went in, unless he were detained."'
        miller, Ouzel, Barnabas, bunion, job: '"Long Stay, behind the locked door. He has begun to set."'
        clerk, Pennifold, towel: '"Mr Pennifold would close the house and put us all out in the fresh air. He is on no account to be unwrapped."'
        way, ahead, dangers, traps: {say: '"I have reported three times that $trap_fact."', know: $trap_spot, clue: Matron says that $trap_fact.}
        rule, rule nine, rules, bleeding: '"It says any person. I have often read it, at night."'
        join, come with us, help, orderly, Lugg: {run: matron agrees}
        "yes": {run: matron agrees}
        "no": '"Then you are a visitor, and may have ten minutes."'
      on:
        give:
          - {with: $relic, if: not discharged, remove: $relic, set: [discharged, matron rules], say: 'She pins it on. "Ouzel, cured." She stamps a chit, and unhooks her watch for you. "The others will stay. Fetch him, and use the mat."', give: matron's watch, xp: 1, clue: Matron has discharged Ouzel. Bring him to the $entrance.}
          - {with: admission form, say: 'She reads it twice, and a crack runs up her apron. "Oh, give it to him. I would sooner nurse him than succeed him."'}
        show:
          - {with: $relic, say: '"Give that to me, and he is out by supper."'}
          - {with: admission form, say: '"It is in order. He need only be bleeding freely."'}
    Lugg, orderly:
      rank: follower
      tags: [undead, person]
      blow: {name: mop, type: blunt}
      text: He is mostly forearm.
      greeting: '"I lift," says Lugg. "I would like to lift the doctor."'
      topics:
        yourself, name, lift, want: '"He calls me Bugg."'
        physician, doctor: {if: stilled or dead $warden_id, say: '"He is lighter than he looked."', else: '"Shut the quarantine door. He will not open it. Then he cannot get away."'}
        matron, Scrope: '"She is always right. Even when she is not telling the truth."'
        word, more, stop: '"Man said ''more'' once. I had to mop the ceiling."'
        miller, Ouzel, clerk, Pennifold: '"I have lifted them both."'
        way, secret, door: {say: '"I mop everywhere. So I know $secret_fact."', know: $secret_spot, clue: Lugg says that $secret_fact.}
        join, come with us: {if: matron engaged, say: '"Lugg is coming."', else: '"If Matron says. Tell her yes."'}
        "yes": {if: here Matron Scrope, run: matron agrees, else: '"Good," says Lugg.'}
    Mr Pennifold, Pennifold, clerk, head, towel:
      hp: 4
      tags: [undead, person]
      text: [{if: unwrapped, text: A small parboiled man with a pen behind what was his ear., else: A head sticks out of the steam cabinet with a towel tied round its face. The knot could be undone.}]
      greeting:
        - {if: not unwrapped, text: '"Mmf," says the head, and rolls its eyes toward the knot in the towel.'}
        - {if: unwrapped and not stilled, text: '"It was pepper. I want this house closed and everyone let out. Give me the golden leech and I shall stamp the whole register, your miller too, and you may have the takings."'}
        - {if: unwrapped and stilled, text: '"Admitted under Rule Nine! It is the best piece of paperwork that I ever did."'}
      topics:
        yourself, name, sneeze, pepper, want, close: '"I sneezed once. There are two hundred of us, and we should like to be properly dead."'
        word, stopping word, token, tokens, more: {say: '"''More'' is for second helpings, whatever Matron says. The real one has been steamed out of me. It is on the tokens, $weakness_where."', know: $weakness_spot, clue: The stopping word is on the tokens $weakness_where. It is not "more".}
        physician, doctor, round, door: {if: stilled or dead $warden_id, say: '"I shall not send grapes."', else: '"He cannot break a house rule. Shut that door and he will wait at it for ever, while you go round the other way to his room."'}
        rule, rule nine, rules, bleeding, admit, admission, form:
          - {if: not rules read, say: '"I have been steamed, you know. There was something useful in the rules. They hang in the Consulting Room."'}
          - {if: not form given, set: form given, say: '"Any person. Oh, I say. Any person." He writes it out with the pen in his teeth. "He reads nothing during a treatment, so you will need the stopping word. Then corner him, half kill him, and hand him that."', give: admission form, run: appointment, clue: A cornered and badly hurt Physician could be handed the admission form once he has had the stopping word., else: '"He must be bleeding freely, mind."'}
        leech, golden leech, stamp, discharge, takings: '"In the $sanctum. Anyone on the staff may use it. That is Matron or me."'
        matron, Scrope, Lugg: '"She tied this knot."'
        miller, Ouzel, job, way: '"Long Stay. It is locked, on the far side of the round."'
        join, come with us: '"I should come off the bone."'
        "yes, no": '"The leech, to me. Or think of something better. The rules are up in the Consulting Room."'
      on:
        "untie, open, remove, pull, take, cut, stabilize": {run: unwrap}
        ask: {if: not unwrapped, say: '"Mmf mmf." It is the towel.'}
        give: {with: $relic, if: not discharged, set: [discharged, house closed], remove: $relic, say: "You hold the register, and he stamps with the leech in his teeth, two hundred times. All through the baths there is a sound of people putting things down. He nods at the cash bag, stamps himself, and is soup.", give: takings, dismiss: [Mr Pennifold, Matron Scrope, Lugg], stop: prowl, xp: 1, clue: Everyone is discharged. Bring Ouzel to the $entrance.}
        show: {with: $relic, say: '"That is it! Give it here."'}
    Barnabas Ouzel, Ouzel, miller, Barnabas, father:
      hp: 8
      attitude: friendly
      text: A wide man in a narrow gown. He is white to the knees, and it is not flour.
      greeting: [{if: miller up, text: '"Lead on. Not fast."', else: '"Is it Saturday? I said that it was only a bunion, and he said that they all start like that. I want to go home. Can I come with you?"'}]
      topics:
        yourself, name, bunion, legs, lime: '"It has cured the bunion. I cannot feel anything below the knee."'
        daughter, wedding, Saturday, job: '"He is a nice lad. I have a speech. I have been trying it on the others, and nobody has left."'
        physician, doctor: {if: stilled or dead $warden_id, say: '"I shall not be recommending him."', else: '"He can smell a patient out of bed. Once I am up he will come straight for us, so do what you must first."'}
        discharge, stamp, leech, leave: {if: discharged, say: '"Cured! I feel dreadful."', else: '"It takes the gold leech, and one of the staff to press it."'}
        matron, Scrope, clerk, Pennifold: '"She would get me out and keep the rest. I would take it. I should not sleep, but I would take it."'
        patients, others, beds, neighbour, treasure: '"The senator in the end bed knows where something is, and would tell for a bite of real food."'
        "yes, join, come with us, come, follow, get up, home, go": {run: miller rises}
        "no": '"I will be here. Increasingly."'
      on:
        "untie, take, lift, stabilize": {run: miller rises}
        attack: His daughter wants him whole.
  timers:
    earshot: {after: 3 minutes, do: {clear: just heard}}
    looks up: {after: 2 minutes, do: {if: not stilled and not cornered and not house closed and not dead $warden_id, attitude: {$warden_id: hostile}}}
    missed:
      after: 3 minutes
      do: {if: not discharged and not stilled and not dead $warden_id and not held and not winded and not here $warden_id and following Barnabas Ouzel, say: '"Who," says a voice behind you, "has let that man out of bed?"', clear: denned, send: {$warden_id: here}}
  on:
    use: {with: $relic, if: not discharged and dead Matron Scrope and dead Mr Pennifold, set: [discharged, self stamped], say: With no staff left the leech will stamp for anyone. You discharge Ouzel., run: pay}
    say: {with: more, if: here $warden_id and not stilled, once: true, say: '"That is the spirit!" cries the Physician, and gets out the big lancet.', who: $warden_id, grant: {condition: spurred on, for: 2 rounds}}
  scenes:
    outside:
      at: E
      on:
        enter:
          - {if: following Barnabas Ouzel and discharged, run: pay}
          - {if: following Barnabas Ouzel and not discharged, say: Ouzel puts one toe into the daylight and it goes white. He must be discharged first.}
    first: {text: Wheel marks swing through here on a well-worn curve.}
    fourth: {text: The wheel marks wobble where the trolley takes the corner.}
    fifth: {text: Red drips run between the wheel marks.}
    sixth: {text: The wheel marks have cut two grooves in the floor.}
    ground:
      name: Consulting Room
      text: Wheel marks lead up to a leather couch, with a bell pull over it marked EMERGENCIES. The house rules hang on the wall. He keeps his jars in a tall cabinet, and a carboy of liniment has leaked across the floor.
      cover: the couch
      features:
        bell pull, bell, cord:
          text: It would fetch him within the minute. He will not leave a case that has rung, and he always begins by bending over the couch.
          on: {"pull, ring, use": {run: ring for him}}
        leather couch: {text: It has a patient-shaped stain., on: {"sit, rest, use, climb": {say: You arrange the bolster to look poorly and reach for the bell., run: ring for him}}}
        house rules, rule, rule nine, notice:
          text: Nine of them, over his own signature.
          read: "One to Eight concern towels. Nine: ANY PERSON found bleeding freely on the premises shall be admitted, on a form from the clerk, and shall at once give up all duties."
          on: {"read, examine": {continue: true, set: rules read, clue: "Rule Nine: any person bleeding freely must be admitted, on a form from the clerk, and give up all duties."}}
        tall cabinet, jars: {text: Two hundred things that he has taken out of people. It rocks when you breathe., traits: [tall, heavy, fragile]}
        liniment, carboy: {text: Slick as ice and mostly spirits., traits: [oily, slippery, liquid, flammable]}
    stop:
      name: Vapour Cabinets
      text:
        - The wheel marks run between steam cabinets to a quarantine door. A register lies open on a stool.
        - {if: open round door, text: The door is hooked back., else: The door is shut.}
      people: Mr Pennifold
      features:
        steam cabinets, cabinet, knot:
          text: Each has a hole for the neck. One that is empty is set to BRACING, and would do you good if you did not mind the smell carrying.
          on:
            untie: {run: unwrap}
            open: The clerk's is all that keeps him in one piece.
            enter, use, sit: {once: true, say: You come out scarlet and supple with a whistle like a kettle., heal: $harm, time: 4 minutes, noise: true, else: Twice is how it starts.}
        register, stool: {text: It is chained., read: "Two hundred and one admitted. The last is OUZEL, B., Long Stay. The column headed Discharged has been used for pressing flowers.", traits: fixed}
    station:
      at: R
      name: Matron's Room
      safe: true
      lit: true
      text:
        - A night light burns on a desk set square to the walls. There is a poison cupboard with the key in it, and a brass door plate wrapped in tissue.
        - {if: house closed, text: The staff have been discharged with the rest. An apron is standing up by itself.}
      people: [Matron Scrope, Lugg]
      features:
        brass door plate, tissue: {text: It has been polished nearly smooth., read: DR H. SCROPE., traits: fixed}
        night light, desk: {text: Neither would dare to be moved., traits: fixed}
        poison cupboard, key:
          text: Among the skulls and crossbones is one bottle that actually works.
          on:
            open, take, search, unlock, steal:
              - {if: bottle gone, say: The rest is arsenic.}
              - {if: matron engaged or not here Matron Scrope, set: bottle gone, say: You sign for the one that works., give: $healing}
              - {if: cupboard warned, set: bottle gone, give: $healing, say: '"Lugg," says Matron, "these people are delirious."', attitude: {Matron Scrope: hostile, Lugg: hostile}}
              - {set: cupboard warned, say: '"Staff only. I shall not say it twice."'}
    ward:
      at: P
      name: Long Stay
      text: Two rows of beds hold patients in every stage of turning to lime. In the end bed a senator has set all but the mouth, and it is watering.
      people: Barnabas Ouzel
      features:
        beds, patients: {text: Their eyes follow you. Each chart says IMPROVING., traits: fixed}
        senator, mouth:
          text: He has had nothing but mineral water since the fall of the empire.
          on:
            talk, ask: {if: senator fed, say: '"$Cache_where," he sighs.', else: '"Food," he says, "and I will tell you where I put my valuables."'}
            give, put: {with: any food, if: not senator fed, remove: any food, set: senator fed, say: 'He chews for some time, weeping chalk. "$Cache_where."', know: $cache_spot, clue: The senator's valuables are $cache_where., else: Only food interests him and only once.}
    theatre: {at: S, monsters: {kind: dresser, count: 2}}
  scripts:
    heard: {if: not just heard and not house closed and not fighting, set: just heard, start: earshot, say: {cycle: [A trolley with one bad wheel is squeaking about next door., 'One room away a warm voice says, "And how are we today?" Nobody answers.', Somebody just beyond the wall is stropping something small.]}}
    baulked: {say: 'Far off the trolley stops. "Nurse? This door is shut. Nurse?" He will be at the quarantine door until somebody opens it.', clue: The Physician is held at the door in the Vapour Cabinets.}
    ring for him: {if: stilled or dead $warden_id, say: The bell jangles. There is no doctor in the house., else: {if: not baited and not here $warden_id, say: A bell jangles down the wards. The trolley breaks into a run. He will be here if you wait 1 minute., run: lay bait, else: He has heard.}}
    takes bait: {say: He bustles in and bends over the couch with his back to you. The first move is yours., attitude: {$warden_id: neutral}, start: looks up, who: $warden_id, grant: {condition: off balance, for: 4 rounds}}
    breaks off: {say: 'He looks at his watch. "That is all that we have time for. Same again in twenty minutes."', clue: The Physician gives a chance patient only moments. Something must be made to keep him.}
    goes to ground: {say: 'He claps a hand over a wound. "A scratch. Not what one would call bleeding. I shall just step into my own room."', clue: "The Physician has gone to the $sanctum. Unless he was caught at the couch, he will have stitched himself up. The bell would fetch him away from his dressers."}
    at bay: {say: 'He is bleeding freely now and has nowhere private to do it. "It is somebody else''s," he says, and stops fighting to stand on the puddle. You have a few minutes to finish him, or to do the paperwork.'}
    rallies: {say: '"There, it is only a seepage. Where were we?"'}
    comes home: {say: '"Somebody has gone straight in," says a voice, "without an appointment."'}
    falters: {if: carrying admission form, say: The admission form in your pack has just become true., set: cornered}
    unwrap: {if: not unwrapped, set: unwrapped, say: 'The towel comes away. "Pepper," says the clerk. "I have been trying to tell him. It was pepper. Now, do talk to me."', xp: 1, else: He is as free as he can be without falling apart.}
    matron agrees: {if: not matron engaged and not discharged, set: matron engaged, say: '"Lugg, go with them. You may sign for one bottle from my cupboard."', join: Lugg, else: '"You have had your instructions."'}
    appointment:
      if: not here $warden_id and not dead $warden_id
      say: He blows down a speaking tube. "Gentleman to see you, Doctor." Far off the trolley turns for home. "He will wait in the $sanctum, with his dressers, unless you ring for him."
      stop: prowl
      set: denned
      clear: held
      send: {$warden_id: $sanctum}
      clue: The Physician has left his round to wait in the $sanctum. The bell would fetch him away from his dressers.
    pay: {if: in "$entrance" and following Barnabas Ouzel and not paid, set: paid, give: $purse}
    miller rises: {set: miller up, follow: Barnabas Ouzel, say: He swings his legs out. They clink., start: missed}
    admit:
      if: carrying admission form and winded and edge and not stilled
      remove: admission form
      do: {if: not discharged, set: signed out}
      set: [stilled, discharged]
      say: He reads it. He reads his own signature. He looks at the floor, and goes a much worse colour. "Why was I not brought in sooner?" he whispers. He signs away all his cases, Ouzel first, and lies down on the trolley.
      attitude: {$warden_id: friendly}
      dismiss: dresser
      xp: 2
      clue: The Physician is a patient and has discharged Ouzel. Bring the miller to the $entrance.
      else:
        - {if: not carrying admission form, say: '"Without a form? Certainly not."'}
        - {if: carrying admission form and not edge, say: '"I never read anything in the middle of a treatment. You would have to stop me, and you have not said the word."'}
        - {if: carrying admission form and edge, say: '"Freely, it says. I am hardly damp."'}
  hints:
    - {if: discharged, steps: [Ouzel is free to go., "Tell him to come with you from Long Stay, and walk to the $entrance."]}
    - {if: carrying $relic, steps: [Only the staff can use the leech., "Give it to Matron, who will keep the other patients, or to the clerk in the Vapour Cabinets, who will close the house."]}
    - {if: carrying admission form and not word learned and not dead $warden_id, steps: [He will not read the form until he has had the stopping word., Read the tokens $weakness_where.]}
    - {if: carrying admission form and not dead $warden_id, steps: [The form is true once the Physician is cornered and down to half his strength., "Shut the quarantine door, ring the bell in the Consulting Room, say the word, fight him, and give him the form."]}
    - {if: held or denned or dead $warden_id, steps: [The golden leech is in the $sanctum. Go and take it.]}
    - {if: visited Vapour Cabinets and not unwrapped, steps: [The clerk has something to say., Untie the towel.]}
    - {steps: [A discharge needs the golden leech from the $sanctum. The wheel marks tell where the Physician is., "Shut the door in the Vapour Cabinets and he will be stuck at it. Or read the house rules, and ask the clerk about them.", The stopping word is $weakness_where.]}
  endings:
    - id: admitted
      when: in "$entrance" and following Barnabas Ouzel and signed out and not dead $warden_id
      xp: $xp
      deed: got Ouzel the miller out of $spa, and had the Bath Physician admitted as a patient
      win:
        - Ouzel steps over the sill and stays pink. His daughter pays you, and starts on him about the bunion.
        - By autumn the baths at $spa are open again. Patients go home when they like. There is only one long-stay case, who is getting hot, then cold, then the lancet, and says that it is doing him a world of good.
    - id: closed
      when: in "$entrance" and following Barnabas Ouzel and house closed
      xp: $xp
      deed: had Ouzel the miller discharged from $spa, and two hundred other patients with him
      win:
        - Two hundred wisps of steam go out over your heads, and Ouzel clinks after them into his daughter's arms. She pays you over his shoulder.
        - {if: matron engaged, text: One wisp is stiffer than the rest and pauses to look at you.}
        - {if: not dead $warden_id and not stilled, text: "Below, the trolley goes round the empty beds. He has never had such results.", else: The spring runs cold within the week.}
        - $Epilogue
    - id: matron
      when: in "$entrance" and following Barnabas Ouzel and (matron rules or self stamped or (signed out and dead $warden_id))
      xp: $xp
      deed: got Ouzel the miller out of the baths at $spa in time for his daughter's wedding
      win:
        - Ouzel shows his chit to the daylight, and it lets him by. You are paid, and asked to the wedding, where the speech is fifty minutes long.
        - {if: matron rules, text: He leaves out the two hundred who are still down there being turned twice a day.}
        - {if: matron rules and not dead $warden_id, text: "The Physician goes round behind Doctor Scrope now, pushing the trolley."}
