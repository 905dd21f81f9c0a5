title: <The Sleepless Tomb of|The Long Night of|No Rest for> $founder
words:
  warden: $founder
  epilogue: The sand begins to run in behind you, softly, like somebody tucking in a sheet.
intro: $Founder of the $dynasty kings was buried with everything she could need, except one thing. She has been up and down her tomb for a thousand years, looking for it.
history: the priests threw out the queen's old rag doll as unfit for a god, and she has never once slept without it
relic: {"vulture crown": "Gold, with the wings coming down over the ears."}
keepsake: {"rag doll": {aliases: [Bibi], slots: 0, text: "One eye, no hair, and chewed all over. It has been loved nearly to bits."}}
mentions: [doll]
warden:
  $warden, queen, mummy:
    proper: true
    text: She is very small inside the gold. She was eleven.
    lore: She has not slept since she died. There was something she always took to bed.
    tags: [undead, fearless, person]
    blow: {name: golden flail, type: blunt}
    meet: '"I am NOT tired," says the queen, and the floor shakes.'
    peace: She sits down to get her breath, with the doll under her chin, and is asleep before she can object.
    topics:
      yourself, queen, name, $warden: '"I am $warden, and this is MY tomb, and I am staying up."'
      toys, doll, bibi, looking, lost: '"I am too old for dolls. She has one eye. Have you seen her?"'
      sleep, bed, tired, coffin, coffins: '"I could go to sleep if I wanted. It is just that something is missing."'
      advice, help, should, want, need: '"You may look for something of mine. I shall not say what. It is soft."'
      nurse, priests, priest, court, servants: '"Nurse said that she would see to it. The priests are all pigs."'
      way ahead, way, ahead, exit, out, danger, dangers, traps, monsters: '"This is the last room. I have been in all the others, and they are stupid."'
      visitors, child, boy, girl, prisoner, captive: '"Other children only cry. I do not want to talk about them."'
      $relic, flail, gold, borrow, take: '"It is ALL mine. I do not care about any of it."'
      leaving, come, join, follow, leave: '"I am not allowed out."'
omen:
  text: The stone $there has been kicked to gravel at the height of a child's heel.
  features: {"gravel, kicks, heel marks": It is granite. She was barefoot.}
sanctum:
  Burial Chamber:
    text: Three gold coffins have been thrown open, one inside another. A track is worn in the floor all round them.
    cover: the coffins
    features:
      gold coffins, coffin, lids: {text: "The innermost is four feet long, and has hardly been lain in. The gold is leaf, on a ton of cedar.", traits: [fixed, hollow, shiny, climbable]}
      track, footprints: Small bare feet, for a thousand years. It goes round the coffins and nowhere else.
records:
  - text: A packing list is inked on a potsherd.
    features: {"packing list, potsherd, shard": {text: A priest's hand., traits: [loose, small, fragile], read: "Thrones, 6. Chariots, 2. Doll, rag, 1. The last is struck out, with the note, Unsuitable."}}
    clue: The priests would not let the queen's doll be buried with her.
  - text: A few words are scratched low down, in a servant's spelling.
    features: {"words, scratches, writing, message": {text: Done with a hairpin., traits: fixed, read: I was her nurse and I brought it in anyway. They are coming. I have hid it.}}
    clue: The queen's nurse smuggled something into the tomb and hid it.
  - text: A flattened robber holds a scrap of leather.
    features: {"scrap, leather, robber, body": {text: "He is about an inch thick, and will not let go of the scrap. He wrote on it with what he had.", traits: fixed, read: She asked had I seen Bibi. I said who is Bibi. Wrong answer.}}
    clue: The queen is looking for somebody called Bibi.
edge:
  - say: '"That is not mine," she says, and clamps it under her chin. Now she has one hand for the flail, and cannot stop yawning.'
    who: $warden_id
    grant: {condition: overtired, for: 1 day}
conditions:
  overtired: {text: "One-handed and yawning: -2 to attacks, and -1 damage.", attacks: -2, damage: -1}

situation:
  structure: hunt
  opening: Lately she has taken to stamping. The only well in four days' march runs past the tomb wall, and every stamp brings down more of its lining. The well-keeper offers $purse for one quiet night, and all the nights after it.
  errand: Stop the queen's stamping before the well falls in, and come back to the $entrance.
  words:
    trail: small footprints, footprints, prints, tracks, trail
    trail_text: They are a child's, and each is sunk an inch into solid rock. She always goes round the same way.
    trail_leads: You lay a palm in one and feel the next stamp through it. It comes from the
    trail_here: She is standing in the last two.
    trail_cold: The rock is perfectly still.
  verbs: {tuck in: [tuck, tuck up, lull], sing: [keep singing, keep on singing, sing on]}
  warden:
    $warden, queen, mummy:
      peace: ""
      ploys: [heavy blow, low blow]
      text:
        - She is very small inside the gold. She was eleven.
        - {if: winded and not stilled, text: She has reached the stage of rubbing her eyes with the flail.}
      sound: somebody stamping, and counting to a hundred with some left out
      meet: '"FOUND you," says the queen, and the floor shakes. "Now I get to hit you."'
      on:
        half hp: {run: wounded}
        meet: {if: baited and not stilled, set: met at the bait}
        death: {say: The gold goes on standing for a moment with nothing in it., clue: The queen is destroyed. The well-keeper is at the $entrance.}
        "sing, tuck in": {run: lullaby}
        ask: {with: [camel, outside, allowed], if: not stilled, run: promise a camel}
        persuade: {if: longing known and not stilled, run: promise a camel}
        arrive: {if: baited and in "$room_b" and not stilled, say: "She is at the table with her mouth full, and may not get down. She can reach you from there."}
  on:
    sing: {if: here $warden_id, run: lullaby}
  ways:
    1:
      door: nursery gate
      id: round door
      open: true
      aliases: [gate]
      text: Ebony, waist high, with the latch on top where a child cannot work it. She could kick it to splinters, but it has never occurred to her that it can be done.
  items:
    honey cake, cake, sweet: {slots: 0, text: Sticky enough to lift a coin. It would look well on a small gold plate., on: {eat: It has been three days in a burglar's sock., "give, show": {if: here $warden_id, say: '"Not in my HAND. On my PLATE."'}}}
    exeat, permit, tablet, leave:
      slots: 0
      text: A clay tablet under the Hierophant's seal. She would not stop to read it while she is still winning.
      read: THE GOD MAY PLAY OUTSIDE.
      on: {"give, show, use, wave": {if: here $warden_id, run: let out}}
    felt slippers, slippers, slipper:
      slots: 0
      article: some
      text: Child's size, with soles four inches thick and gold locks at the ankle. She would have to be worn out first.
      on: {"give, show, use, put, tie": {if: here $warden_id, run: shoe her}}
    lapis collar, collar: {value: $worth, text: It was for the next high priest. There has been no vacancy.}
    nurse's amulet, amulet: {slots: 0, properties: worn, ac_bonus: 1, value: $worth, text: "A clay hippopotamus, against bumps. Worn, it gives +1 AC."}
  monsters:
    playmate, playmates: {like: skeleton, rank: follower, blow: {name: wooden crocodile, type: blunt}, attitude: hostile, text: A noble's child who was buried to keep her company. It has had to let her win for a thousand years.}
  people:
    Hierophant Userhat, hierophant, Userhat, priest:
      rank: leader
      tags: [undead, person]
      blow: {name: censer, type: blunt}
      side: temple
      text: Dry, shaven and entirely at ease. His fingers have the smooth tips of a man who has never lit a fire.
      greeting:
        - {if: shod, text: '"Listen. Nothing. And yet we are all still here."'}
        - {if: stilled and not shod, text: '"It is irregular."'}
        - {if: dead $warden_id, text: '"You have broken the god. I seem to have until about teatime."'}
        - {if: not stilled and not dead $warden_id, text: '"The court wakes while the god wakes, and I am not ready to stop. But noise can be cured. Tire her, lock these slippers on her, and the lapis collar is yours. Will you serve?"'}
      topics:
        yourself, name, want, court: '"I have had a thousand years to think, and have nearly reached a conclusion. I should like to be there."'
        queen, god, $warden, stamping, round: {if: stilled or dead $warden_id, say: '"The god is as the god is."', else: '"She plays at seeking, through six rooms. She hits whom she finds three times and runs off. At table, however, she is obliged to stay until she has finished."'}
        doll, Bibi, toy: {if: edge or carrying rag doll, say: '"I said that it was burnt. I ordered it burnt. In theology that is the same."', else: '"I burnt it with my own hands, in that brazier. Do not waste your lamp looking."'}
        nurse, Ipwet: '"A poisoner. We walled her up. She will say anything."'
        robber, Zabdi, thief: '"He is It, I understand."'
        well, job, way, dangers, traps: {say: '"I have nothing against wells. As a token of that, $trap_fact."', know: $trap_spot, clue: The Hierophant says that $trap_fact.}
        outside, out, allowed, camel, permission, permit, exeat, play outside, let her out:
          - {if: not longing known, say: '"The god has never expressed any such wish." He says it rather quickly.'}
          - {if: not exeat given and not stilled and not dead $warden_id, set: exeat given, say: 'You mention the camel. "Out? She would never sleep again, with so much to look at." He stops. "She would never sleep again." He has sealed the tablet before you can agree. "She will not go without the doll. It is just possible that it survived the fire. The nurse would know."', give: exeat, xp: 1, clue: The Hierophant has signed an exeat. The queen would read it once she has her doll and is worn out., else: '"That is settled."'}
        reward, collar, pay: {run: priest pays}
        join, come with us: '"I process. I do not come along."'
        "yes, slippers, serve": {if: not slippers given and not stilled, set: slippers given, say: '"When she is cornered and worn out, and not before."', give: felt slippers, clue: Corner the queen and beat her to half. Then put the slippers on her. The Hierophant will pay., else: '"You have them."'}
        "no": '"Then enjoy the game."'
      on:
        talk: {if: shod and not collar paid, run: priest pays}
        give: {with: rag doll, if: not edge, remove: rag doll, set: doll burnt, say: He holds it by one leg and gets the brazier going at the ninth attempt. You are given a jar for your trouble., give: $healing}
        show: {with: rag doll, say: '"That is a forgery. Give it to me, and you shall have a jar of something healing."'}
    Nurse Ipwet, nurse, Ipwet, woman:
      rank: follower
      tags: [undead, person]
      blow: {name: hairbrush, type: blunt}
      side: nursery
      text: A stout bundle of linen with worn-down fingers. She has been listening to that child not sleep for a thousand years.
      greeting: [{if: stilled or dead $warden_id, text: '"Well. That is that. I shall just sit down."', else: '"Hark at her. That is overtired, that is. I want her in bed, and I do not care who else drops off. She needs her Bibi, a good run about, and the song. Will you take me to her?"'}]
      topics:
        yourself, name, poison, poisoner, wall: '"Poisoner! I gave her warm milk."'
        queen, $warden, child, bed, sleep, advice, job: '"Doll first. Then get her in a corner, and let her wear herself out on you. Then sing, and keep on singing, whatever she does."'
        doll, Bibi, toy, hid, hide, hidden: {if: doll burnt, say: '"You let him. Then she will never sleep, and you had better think of something else."', else: {say: '"I put her $weakness_where, with them at my heels."', know: $weakness_spot, clue: The nurse hid the doll $weakness_where.}}
        song, lullaby, sing, verses: {set: song known, say: '"Hush, the river is in its bed, the hippopotamus lays his head. Two verses. It is not poetry, it is a blunt instrument."', clue: "With her doll, and half worn out, the queen would sleep after two verses. Type \"sing\"."}
        hierophant, priest, Userhat, slippers: '"He would keep a child up for ever so as not to miss anything. Let me get at him."'
        outside, out, allowed, want, camel: {set: longing known, say: '"She did always want to see a camel. It was only ever him that said no."'}
        robber, Zabdi, way, secret: {say: '"I know all her hidey-holes. For one, $secret_fact."', know: $secret_spot, clue: The nurse says that $secret_fact.}
        "yes, join, come with us, help": {if: not nurse along and not stilled, set: [nurse along, song known], say: 'She finds her hairbrush, and hums you the song until you have it. "Bibi is $weakness_where. And keep me away from that priest, or do not."', know: $weakness_spot, clue: The doll is $weakness_where. With it and half worn out the queen can be sung to sleep., join: Nurse Ipwet, else: '"I am coming."'}
        "no": '"Then at least learn the song."'
      on:
        "show, give": [{with: rag doll, say: '"There she is. I sewed that eye on twice. It is not me that needs her."'}, {with: felt slippers, say: '"Locks. On a child''s slippers."'}]
        arrive: {if: here Hierophant Userhat and not stilled, once: true, say: '"Unsuitable, was it?" says the nurse, and goes for him with the hairbrush. "If she sleeps, we all stop," he cries. "Has nobody thought of letting her out?"', attitude: {Hierophant Userhat: hostile}}
    Zabdi, robber, thief, burglar, man:
      hp: 5
      text: Two eyes and a nose, inside a toy chest. He has been winning at hide-and-seek for three days.
      greeting: [{if: stilled or dead $warden_id, text: '"Is that it? Have I won? I still want that crown."', else: '"Shut the lid! No, wait. I came for the crown, and I am not going home without it. Bring it and I will tell you where the real money is. Do you want some advice on account?"'}]
      topics:
        yourself, name, chest, hiding, want: '"Fourth generation. My grandfather is the flat one."'
        "yes, advice, cake, bait, table, help": {if: not cake given, set: cake given, say: '"Shut that gate, and she cannot get by. Put this on her plate next door, and she has to sit and eat it." He passes out a honey cake.', give: honey cake, clue: Shut the nursery gate and put the cake on the plate in the Little Banquet Hall to corner the queen., else: '"Gate, cake, plate. That is all I have."'}
        queen, $warden, round, gate, camel, picture: {if: stilled or dead $warden_id, say: '"I shall miss her, in a way."', else: {set: longing known, say: '"She comes by every eighteen minutes. She always stops at the picture of the camel, and says that she is not allowed out."'}}
        crown, vulture crown, money, treasure: '"She leaves it in the $sanctum, with her little friends. Go in there and she is home in a minute, unless she is stuck at the gate."'
        hierophant, priest, Userhat: '"He says that he burnt something. Look in his brazier. I have, and I know what it fetches unused."'
        nurse, Ipwet, doll, Bibi: '"There is somebody humming, behind the locked door on the far side. Ask her."'
        join, come with us, well, job: '"I cannot feel my legs."'
        "no": '"Then go and be found somewhere else."'
      on:
        give: {with: $relic, remove: $relic, set: crown given, say: 'It goes into the chest. "$Cache_where. And have Grandfather''s share."', give: [$purse, $healing], know: $cache_spot, clue: Zabdi says that the real money is $cache_where., xp: 1}
        show: {with: $relic, say: A hand comes out of the chest and opens and shuts.}
  scenes:
    outside:
      at: E
      on: {enter: {if: stilled or dead $warden_id, once: true, give: $purse}}
    first: {text: A line of small footprints has been stamped across the floor.}
    fourth: {text: The small footprints go through here in hopscotch.}
    fifth: {text: Cracks run out from the small footprints in all directions.}
    sixth: {text: The small footprints go on tiptoe here and are deeper than ever.}
    ground:
      name: Little Banquet Hall
      text:
        - A table two feet high is laid with one gold plate. Small footprints go up to it hopefully and away again.
        - {if: not weight fallen, text: A granite hippopotamus stands over it on a cracked plinth., else: A granite hippopotamus lies in the floor beside it.}
        - The stamping has burst some jars of lamp oil.
      cover: the table
      features:
        gold plate, table, dish:
          text: It is riveted down, because she threw it. An inscription says THE GOD SHALL NOT GET DOWN UNTIL SHE HAS FINISHED. Any food would count.
          on:
            put, fill, use:
              - {if: stilled or dead $warden_id, say: Nobody is coming to supper.}
              - {if: baited, say: Supper is served. Wait.}
              - {with: honey cake, remove: honey cake, run: supper}
              - {with: any food, remove: any food, run: supper}
              - Put a cake or a ration on it.
        granite hippopotamus, plinth, hippo:
          text: [{if: weight fallen, text: It is lying on its back with its feet up., else: It has been walking toward the edge at an inch a year. A shove would finish the journey.}]
          on:
            push, topple, pull, drop, put, break, use:
              - {if: weight fallen, say: It is lying on its back with its feet up.}
              - {if: here $warden_id and not stilled, set: weight fallen, say: It goes over with dignity. There is a muffled demand for it to get OFF., who: $warden_id, damage: $harm, grant: {condition: sprawling, for: 2 rounds}}
              - You would only dent the table. Wait until she is at it.
        lamp oil, jars: {text: It has gone thick and lies all over the floor., traits: [oily, slippery, liquid, flammable]}
    stop:
      name: Day Nursery
      text:
        - Small footprints run past a toy chest, stop at a picture of a camel, and go on through a nursery gate.
        - {if: not dead Zabdi, text: The lid of the chest is up an inch and somebody is breathing under it.}
        - {if: open round door, text: The gate is unlatched., else: The gate is latched.}
      people: Zabdi
      features:
        picture, camel: {text: "It has been stroked until the hump is gone. Under it a child has scratched, ASKED AGAIN. HE SAID NO.", traits: fixed, on: {examine: {continue: true, set: longing known, clue: The queen longs to see a camel. Somebody keeps refusing to let her outside.}}}
        toy chest, toys, lid:
          text: Whatever is not burglar is toys. A bag of clay marbles is on top.
          on: {"search, open, take, look in": {once: true, say: '"Mind my eye." The marbles have been broken to points, and would lame a horse.', give: caltrops, else: The rest is Zabdi.}}
    vestry:
      at: R
      name: Chapel of Vigil
      safe: true
      lit: true
      text: Eyes are painted all over the walls, and they glow. There is a brazier, a very comfortable chair, and a dish of offerings with gold in it.
      people: Hierophant Userhat
      features:
        brazier: {text: [{if: doll burnt, text: One button eye lies in the ash., else: The maker's straw is still in it. Nothing has ever been burnt here.}], traits: [heavy, metal]}
        painted eyes, comfortable chair: {text: Neither has ever been seen to close., traits: fixed}
        dish of offerings, gold, offerings:
          text: [{if: dish robbed, text: Empty., else: He has counted it daily.}]
          on:
            take, steal:
              - {if: dish robbed, say: It is empty.}
              - {if: here Hierophant Userhat and not dish warned, set: dish warned, say: '"That is the god''s, and I am her pocket. Do not reach again."'}
              - {set: dish robbed, give: 2d6 gp, do: {if: here Hierophant Userhat, say: He takes a turn of the censer chain round his fist., attitude: {Hierophant Userhat: hostile}}}
    cell:
      at: P
      name: Nurse's Niche
      text: Somebody was bricked in here, and has worn her way out through the bricks with a hairpin. She has made the bed. A cup of milk stands on the ledge with a cloth over it.
      people: Nurse Ipwet
      features:
        bricks, hairpin, bed, ledge: {text: The bricks have been stacked and dusted., traits: fixed}
        cup of milk, cloth:
          text: [{if: milk drunk, text: It has been rinsed., else: It is still warm. She has seen to that. It would do you good and make you drowsy.}]
          on: {"drink, taste, take": {if: not milk drunk, set: milk drunk, say: It is only milk. You come to five minutes later with a blanket on., heal: $harm, time: 5 minutes, else: All gone.}, give: It is for whoever picks it up and drinks it.}
    chamber: {at: S, monsters: {kind: playmate, count: 2}}
  scripts:
    heard: {say: {cycle: ['Next door a voice says, "Ninety-eight, a hundred. COMING."', Dust jumps off the floor in time to small feet. She is one room away., 'Just through the wall somebody lifts something enormous and says, "Not there."', '"I can HEAR you," calls somebody in the next room, who cannot.', Something priceless breaks next door., A stamp close by makes your teeth click.]}}
    promise a camel:
      if: carrying exeat
      run: let out
      else: {set: longing known, say: 'The flail stops in the air. "A real one?" Then her chin goes. "HE has to say. In WRITING."', clue: The queen would go out to see a camel if the Hierophant allowed it in writing.}
    baulked: {say: 'A scream comes from the Day Nursery. "WHO shut my GATE?" She stays there to stamp at it.', clue: The queen is stuck at the gate in the Day Nursery.}
    supper: {say: The plate chimes by itself. The stamping stops and then starts again at a run. She will be a minute., run: lay bait}
    takes bait: {say: She sits down under the hippopotamus and starts on it with both hands. She can reach you from there., who: $warden_id, grant: {condition: off balance, for: 4 rounds}}
    breaks off: {say: '"Now YOU are It," says the queen.', clue: The queen hits and runs. She would have to be made to stay.}
    goes to ground: {say: '"You are CHEATING and I am going to my ROOM."', clue: "The queen has gone to the $sanctum. Unless she was tired out at table, a sulk will put her right. Supper would bring her away from her playmates."}
    at bay: {say: There is nowhere to flounce to. She lies down and howls with her eyes shut. For the next few minutes she is too worn out to stop you doing anything.}
    rallies: {say: '"I was only RESTING."'}
    comes home: {say: '"Somebody is touching my THINGS."'}
    falters: {if: edge and here Nurse Ipwet, say: '"There, she is flagging," says the nurse. "Sing!"'}
    priest pays: {if: shod and not collar paid, set: collar paid, say: He lifts the collar from behind the chair., give: lapis collar, else: '"One collar, for two slippers."'}
    lullaby:
      if: edge and winded and song known and not stilled
      do:
        if: first verse
        set: [stilled, abed]
        say: At the second hippopotamus the flail slides out of her hand. "Not," she says. All through the tomb there is a soft clatter of the court lying down. You carry her to her coffin. When you look round, the nurse's amulet is hanging on your belt.
        give: nurse's amulet
        dismiss: [$warden_id, playmate, Hierophant Userhat, Nurse Ipwet]
        time: 2 minutes
        xp: 2
        clue: The queen is asleep. Go quietly to the $entrance.
        else: {set: first verse, say: '"That is a BABY song," says the queen. Her eyes shut, and fly open. One more verse.'}
      else:
        - {if: not song known, say: '"That is not how it GOES." Her nurse would know how it goes.'}
        - {if: song known and not edge, say: Her free arm closes on nothing. She cannot do it without the doll.}
        - {if: song known and edge and not winded, say: She sings it back at you with rude words. She has far too much fight left.}
    shoe her:
      if: winded and not stilled
      remove: felt slippers
      set: [stilled, shod]
      say: You catch one foot and then the other. The locks click. She stamps, and there is no sound at all. She tries again. Then she goes off round her rooms, screaming in a whisper.
      dismiss: [$warden_id, playmate]
      xp: 2
      clue: The queen is shod. The Hierophant owes you a collar and the well-keeper is at the $entrance.
      else: She kicks you across the room. Wear her out first.
    let out:
      if: winded and edge and not stilled
      remove: exeat
      set: [stilled, gone out]
      say: She spells it out with one finger. She looks at the seal. "Until WHEN?" You say that it does not say. She drops the flail, pushes a handful of gold at you as one tips a porter, and runs.
      give: $purse
      dismiss: [$warden_id, playmate]
      xp: 2
      clue: The queen has gone outside. Follow her to the $entrance.
      else: {if: winded, say: 'She gets as far as putting one foot forward. "Not without Bibi," she says, and gives it back.', else: '"I am not READING, I am WINNING." Wear her out first.'}
  hints:
    - {if: stilled or dead $warden_id, steps: [The stamping has stopped. Collect what you are owed and go to the $entrance.]}
    - {if: winded and ((carrying exeat and edge) or carrying felt slippers), steps: [She is worn out. The footprints tell where she is., Give her the exeat or the slippers.]}
    - {if: (song known or carrying exeat) and not edge and not carrying rag doll and not doll burnt, steps: [She will neither sleep nor leave without her doll., It is $weakness_where.]}
    - {if: song known and not doll burnt, steps: ["Give her the doll, corner her, fight her down to half, and sing twice.", "To make her stay, shut the gate in the Day Nursery and put food on the plate in the Little Banquet Hall."]}
    - {if: carrying exeat or carrying felt slippers, steps: [She must be cornered and fought down to half first., "Shut the gate in the Day Nursery, put food on the plate in the Little Banquet Hall, and wait."]}
    - {steps: [She goes round six rooms. Examine her footprints to learn where she is., "The Hierophant in the Chapel of Vigil wants her quiet, and the nurse behind the lock wants her asleep.", "Look at the picture in the Day Nursery, and ask the Hierophant about going outside."]}
  endings:
    - id: asleep
      when: in "$entrance" and abed
      xp: $xp
      deed: put $founder to bed after a thousand years, and saved the well from her stamping
      win:
        - You come out on tiptoe. The well-keeper has a bowl of water on the ground, and has been watching it lie still. He pays you in a whisper.
        - {if: slippers given, text: The Hierophant never did reach his conclusion.}
        - $Epilogue
    - id: camel
      when: in "$entrance" and gone out
      xp: $xp
      deed: let $founder out of her tomb to see a camel, and so saved the well
      win:
        - She is standing in the sun in front of the well-keeper's camel, with her hands behind her back, being spat on. Nobody was ever so happy. He pays you without taking his eyes off her.
        - She leaves with the next caravan, Bibi riding in front, and no bandit troubles it twice.
        - {if: nurse along and not dead Nurse Ipwet, text: "The nurse goes too, calling out about hats."}
    - id: quiet
      when: in "$entrance" and (shod or dead $warden_id)
      xp: $xp
      deed: stopped $founder's stamping the hard way, and saved the well by her tomb
      win:
        - The well holds, and you are paid beside it.
        - {if: shod, text: "Travellers who sleep with an ear to the ground say that there is a very faint padding, round and round, and that it never stops.", else: "The well-keeper asks what it was, and you say a sort of monster. She was eleven."}
        - {if: crown given, text: "Zabdi is carried out a day later, still folded, in a crown."}
