title: <The Silence of|The Vow at|The Unsaid Word of> $abbey
words:
  warden: Prioress <Hild|Aude|Ebba>
  epilogue: Behind you, for the first time, $abbey is full of people talking.
intro: $Warden came to reform $abbey, and put the whole house under a vow of silence until she should hear a certain word. Then she died without telling anyone what it was. When the flood came, nobody was allowed to mention it.
history: $warden bound the house to silence until she heard one word, so nobody could warn anybody about the flood
relic: {"jewelled gag": {text: The abbey's highest honour., traits: [small, soft, shiny, wearable]}}
word:
  word: <Pipkin|Minnow|Tuppy>
  text: A child's sampler has been hung here, face to the wall.
  features: {"sampler, embroidery, stitching": {text: "It is wired to its hook. With your cheek to the wall you can see cross-stitch ducks and a name.", traits: [fixed, flammable], on: {"turn, lift, take": "The wire gives an inch. It is enough to read it by."}, read: 'Worked by me aged six. They call me "$word" and I shall never be a nun.'}}
warden:
  $warden, prioress:
    proper: true
    text: A tall dead woman with one finger to her lips. It has grown there.
    lore: She is waiting to hear a name that nobody has called her since she was six.
    tags: [undead, fearless, person]
    blow: {name: iron ruler, type: blunt}
    meet: Your boots squeak. The prioress turns her whole body to look at them.
    peace: The finger comes away. "Coming, Mother," she says, and runs off through the wall with her household after her.
    greeting: She raises her eyebrows, and says nothing at some length.
    topics:
      yourself, prioress: She points to the hem of her veil. It is marked $warden, for the laundry.
      name, word, childhood, sampler: She holds her free hand at the height of a child of six, and waits.
      vow, silence, rule, finger, monks: She taps the finger on her lips with the ruler.
      water, flood, tide: She looks at the wet floor, and then at you. Nobody had mentioned it.
      gag, clappers, hassocks, bed, borrow, have, take: The ruler comes down an inch from your knuckles.
      way, ahead, danger, dangers, traps: She points to the way that you came in. There is no other.
      help, advice, do: She cups a hand behind her ear, and waits to be called something.
      come, join, follow, along: She looks at your boots, and shakes her head.
omen:
  text: The floor $there is laid with wet felt.
  features: {wet felt: Even the drips have been muffled.}
sanctum:
  Silent Cell:
    text: The walls are quilted with hassocks. A row of bell clappers is mounted over the bed, like antlers.
    features:
      hassocks, quilting, padding: {text: They are nailed up three deep. You cannot hear your own pulse., traits: [fixed, soft, flammable]}
      bed: One plank, with felt on its feet. It has never been allowed to creak.
      clappers, row, dates:
        text: Eleven of them, each bolted to a shield, with the date when it was caught.
        read: They are all from her first week.
        traits: [fixed, metal]
        on: {"ring, shake, knock": It has been sewn into a little felt sock.}
records:
  - text: A new rule has been painted over the old one.
    features: {"new rule, old rule, writing, paint": {text: Very plain letters. The old rule cannot be made out under them., traits: [fixed], read: None shall speak until I am called by my right name.}}
    clue: The vow of silence lasts until the prioress hears her right name.
  - text: A slate hangs here, with a conversation on it.
    features: {"slate, conversation": {text: "It is chained to the wall, and written in two hands.", traits: [fixed, stone], read: "Is that water? / Yes. / Should we say? / Better not."}}
    clue: Nobody could speak of the flood.
  - text: A list is chalked here, all struck through.
    features: {"list, names, writing": {text: "Every saint in the calendar, and a line at the foot.", traits: [fixed], read: 'Not these. Who was she before she was anybody? She came with one box, and there was needlework in it.'}}
    clue: The prioress's right name is no saint's. She brought some needlework with her from home.
edge:
  - say: The prioress goes pink, which takes some doing. She stands on one leg, and holds the ruler as if it were somebody else's.
    grant: {condition: shaken, for: 1 hour}
    who: $warden_id
situation:
  structure: hub
  opening: Now the silence is spreading. It reached the jetty at Smelt Hythe on Sunday, and took the voice of Annora Skelding, who calls the boats home through fog. She went in after it. Nine boats are still out. The wives have nothing but $purse, and have offered that.
  errand: Lift the silence of $abbey from Smelt Hythe, so that the boats can be called home.
  where: {attendants: none, weakness: second, records: [hub, first, third]}
  omen: ""
  conditions:
    hushed: {text: "Afraid to make a noise: -1 to attacks.", attacks: -1}
  edge:
    - say: The prioress goes pink, which takes some doing. She drops the ruler and draws breath to speak. "SH," say the walls, and two more prefects tear their way out of the quilting. They have never let anybody finish.
      attitude: {$warden_id: friendly}
      spawn: {kind: prefect, count: 2}
      clue: The prioress has something to say, if her prefects can be kept off her.
    - {who: party, cure: hushed}
  warden:
    $warden, prioress:
      on:
        talk, ask, listen: {if: edge and not fighting, run: her say}
        fight starts: {if: not edge, say: '"Sh," says the whole room. You find yourself fighting on tiptoe.', who: party, grant: {condition: hushed, for: 5 minutes}}
        defeat: {say: The quiet does not lift. It is coming from the jewelled gag., clue: The silence is in the jewelled gag. Somebody in the Speaking Parlour will know what to do with it.}
  relic:
    jewelled gag:
      text: The abbey's highest honour. The whole vow is knotted up in it, and whatever it is tied on stays shut. It could be cut.
      on:
        cut, break, burn, untie: {if: in "$hub_room", say: The knot parts and a jewel drops out., set: gag cut, give: [gem, $purse], else: "The vow was sworn in the Speaking Parlour, and will not come undone anywhere else."}
        take: {if: here $warden_id and not overcome $warden_id, say: The ruler pins it to the bed. She will have to be dealt with first.}
        wear: You get it as far as your chin and feel your name going. You take it away again.
  ways:
    1: {door: antiphon grille, aliases: [grille], text: 'It has two brass mouths and no lock. Over one is cut VERSICLE, and over the other RESPONSE. It wants two voices that have taken the vow.', on: {"sing, talk, shout, knock": {if: not opened, say: The mouths purse. You are not of this house.}}}
    5: {aliases: [felt passage], text: Small wet slippers have gone this way in step.}
    6: {aliases: [feathers], text: There are black feathers on the sill and a smell of fish.}
    7: {aliases: [corks], text: Somebody has dropped a trail of corks.}
  scenes:
    hub:
      name: Speaking Parlour
      lit: true
      text:
        - A stone gargoyle pours the whole flood into this room, without a sound. Over the bench hangs a table of confiscations.
        - {if: first won or second won or third won, text: You can just hear the water now.}
        - Felt has been laid $toward_5, there are feathers $toward_6, and corks $toward_7. The antiphon grille is $toward_1.
      people: [Annora Skelding, Sister Avice, Brother Osbeorn]
      features:
        table of confiscations, table, confiscations:
          text: A ruled board. It has been kept up to date.
          read: "VOICES. Avice, small, for humming: to the Novices' Form, by the felt. Skelding, loud, for shouting at boats: eaten by a bird. Osbeorn, deep, for starting to say something: to the Jar Room, by the corks."
          on: {"read, examine": {continue: true, clue: "Three voices are kept in the three wings. Two of them, given back to their owners, would open the grille."}}
        stone gargoyle, mouth, spout, flood, water:
          text: All the water in the abbey has come in at this one mouth. Rags and hassocks have been tried in it and spat out.
          on:
            tie, put, plug, use, shroud, give, stop: [{if: carrying $relic, say: You tie the gag behind its stone ears. It looks astonished and stops., remove: $relic, set: flood gagged, xp: 1, give: $purse}, It spits that out. It would take something that no mouth has ever got past.]
        bench, felt, feathers, corks: {text: The bench is where the house came to talk on feast days. The rest has been trodden in from the wings., traits: [fixed]}
    form:
      at: A
      name: Novices' Form
      cover: the desks
      text:
        - Rows of little desks face a towering blackboard on a rickety easel.
        - {if: not desk opened, text: Something is humming inside the teacher's desk.}
      monsters: {kind: shusher, count: 3}
      features:
        little desks, rows: {text: No initials have been cut in them. Nobody dared to scratch., traits: [fixed, flammable]}
        blackboard, easel: {text: It says I MUST NOT nine hundred times. It is solid slate and the easel has a bad leg., traits: [tall, heavy, stone]}
        teacher's desk, humming, lid:
          text: [{if: desk opened, text: It is full of catapults., else: The lid is not locked. Nobody ever needed to lock it.}]
          on:
            open, search, lift, look in, take, force:
              - {if: desk opened, say: "Catapults, all perished."}
              - {if: here shusher and not overcome shusher, say: A shusher sits down on the lid.}
              - {say: Among the catapults is a thimble with a small voice in it., set: desk opened, give: small voice}
    cell:
      at: S
      monsters: {kind: prefect, count: 2}
      on:
        fight ends: {if: edge and here $warden_id and not overcome $warden_id and overcome prefect, run: her say}
    roost:
      at: B
      name: Cormorant's Roost
      lit: true
      text: Half the roof is open to the fog. A nest of stoles is heaped on a lectern, over a pool where one fat roach goes round and round.
      people: Deacon
      features:
        nest, stoles, lectern, roof, fog: {text: Cloth of gold and fish bones. The fog comes in above it and does not stir., traits: [fixed]}
        pool, fat roach, fish:
          text: [{if: roach caught, text: Nothing is going round in it now., else: The pool is too narrow for a bird to dive in. An arm might do it. There are other things in there with teeth.}]
          on:
            take, touch, grapple, attack, search, swim:
              - {if: roach caught, say: There was only the one.}
              - {if: tried for roach, say: This time you wait for it to come round., set: roach caught, give: live roach}
              - check:
                  attribute: dex
                  success: {say: You flip it out on the tiles., set: roach caught, give: live roach}
                  failure: {say: You catch something else and it catches you. The roach goes round again. You have its timing now., set: tried for roach, damage: 1, time: 2 minutes}
    jars:
      at: C
      name: Jar Room
      text:
        - Confiscated noises stand on shelves to the ceiling. Three are within reach, in a tall jar, a squat jar and a blue jar.
        - {if: not opened, text: A hammock is slung in the quietest corner.}
      people: Dame Ismay
      features:
        shelves, noises, jars, labels: {text: "Sneezes, mostly. The labels have been picked off the three low jars, quite lately. You could listen at each.", traits: [fixed]}
        hammock: {text: It has a pillow at each ear., traits: [fixed]}
        tall jar:
          text: It trembles so fast that it is blurred.
          on:
            listen, shake, touch: It is one thin note. Somebody had found an eel in her bed.
            open, take, break: {if: not scream out, say: The cork comes out in your hand. The scream has been in there for sixty years and has ripened., set: scream out, noise: true, who: party, damage: 1d2, else: It is empty and still ringing.}
        blue jar:
          text: It jumps a little every few seconds.
          on:
            listen, shake, touch: Hic.
            open, take, break: {if: not hiccup out, say: The cork pops and you breathe in at the wrong moment. Hic., set: hiccup out, grant: {condition: off balance, for: 5 minutes}, else: You have had those.}
        squat jar:
          if: not jar taken
          text: The dust on the shelf round it has been shaken into rings.
          on:
            listen, shake, touch: You feel it in your ribs. It is saying, "I do think that somebody ought to mention..."
            open, take, lift:
              say: [You lift it down with the cork in., {if: here Dame Ismay, text: Dame Ismay writes BOTHER and underlines it.}]
              set: jar taken
              give: deep voice
  lent: true
  items:
    silver trumpet: {value: $worth, text: Dame Ismay has been carrying it about to keep it from being played.}
    small voice: {slots: 0, aliases: [thimble], text: An old lady's. It is humming a skipping rhyme., on: {"open, use, pour, give, put": {if: in "$hub_room" and not here Sister Avice, remove: small voice, set: first won, run: take stock}}}
    loud voice: {slots: 0, aliases: [pellet], text: It is wrapped in fish bones and would be heard two miles off., on: {"open, use, pour, give, put": {if: in "$hub_room" and not here Annora Skelding, remove: loud voice, set: second won, run: take stock}}}
    deep voice: {slots: 0, aliases: [squat jar], text: It makes your pack buzz., on: {"open, use, pour, give, put": {if: in "$hub_room" and not here Brother Osbeorn, remove: deep voice, set: third won, run: take stock}}}
    live roach: {slots: 0, aliases: [fish], text: It would make a bird open its beak very wide.}
  monsters:
    prefect: {rank: follower, attitude: hostile, tags: [undead, fearless], blow: {name: candle snuffer, type: blunt}, text: A dead senior girl with a badge. She has come to like the rule more than its author does.}
    shusher: {rank: follower, attitude: hostile, tags: [undead], blow: {name: pointer, type: point}, text: A dead monitor in felt slippers. It was always the one who told., sound: a hiss like three kettles}
  people:
    Annora Skelding, annora, caller, woman:
      rank: follower
      blow: {name: boathook, type: point}
      attitude: friendly
      text: A broad live woman in oilskins, with a boathook. Her chest is built for shouting.
      greeting: [{if: second won, text: '"THAT IS BETTER. But it will not carry past the porch while that gag is whole. Cut it, I say. Shall I come and help?"', else: "She points at her throat, flaps her arms like a bird, and jabs her boathook $toward_6. Then she points at the grille, and holds up two fingers."}]
      topics:
        yourself, voice, bird, deacon, cormorant: {if: second won, say: '"IT TASTES OF HERRING. Sorry. I have only the one loudness."', else: "She mimes a long neck, a gulp, and then wringing the long neck."}
        boats, fog, job, help, colony: {if: second won, say: '"Nine boats, and my own lad in one. They will be rowing in rings."', else: She holds up nine fingers and rows. Then she rocks a baby and rows again.}
        prioress, $warden_id: {if: overcome $warden_id, say: She dusts her hands., else: {if: second won, say: '"She took it out of my mouth with sugar tongs."', else: She lays a finger on her lips and then makes a different sign with it.}}
        gag, silence, vow: {if: second won, say: '"Bring it in here and cut it. Let the lot of them talk."', else: She makes scissors of two fingers.}
        avice, osbeorn, ismay: {if: second won, say: '"The dead ones are no trouble. It is that Ismay who took the labels off."', else: She points from each of the others to the board on the wall.}
        way, trap, traps, danger: {say: "She draws in the wet with her boathook, and shows you a bruise. You gather that $trap_fact.", know: $trap_spot, clue: $Trap_fact.}
        grille, door, gargoyle: She points to one brass mouth and then the other, and at any two of the three of them.
        join, come, follow, fight, yes: {if: second won and not following Annora Skelding, say: '"RIGHT."', join: Annora Skelding, else: {if: second won, say: '"I AM COMING."', else: She taps her throat. That first.}}
        "no": She shrugs with her whole oilskin.
      on:
        meet: {clue: "Annora and two others have had their voices taken. The grille opens for any two of them."}
        give, show, use:
          - {with: loud voice, remove: loud voice, set: second won, xp: 1, run: take stock}
          - {with: [small voice, deep voice], say: She holds it to her ear and passes it back. It is not her size.}
          - {with: $relic, say: She spits on her hands and tears it across., remove: $relic, set: gag cut, give: [gem, $purse]}
    Sister Avice, avice, nun, old lady:
      tags: [undead]
      text: A very small dead nun with the prioress's nose.
      greeting: [{if: first won, text: '"I am her big sister, you know. I should like her sent home, and not hurt more than is good for her. Ask me about her name."', else: "She skips twice on the spot, hums nothing, and points hopefully $toward_5."}]
      topics:
        yourself, voice, humming: {if: first won, say: '"I came to visit her for a weekend."', else: She shows you with finger and thumb how small it is. Then she opens an invisible desk.}
        name, word, sampler, needlework, childhood: {if: first won, say: '"I only ever called her Pest. Mother had a name for her, and she stitched it. It is $weakness_where."', know: $weakness_spot, clue: The prioress stitched her pet name on a sampler. It is $weakness_where., else: She sews the air and bounces with wanting to tell you.}
        prioress, sister, $warden_id: {if: overcome $warden_id, say: She nods and blows her nose., else: {if: first won, say: '"She was the youngest of eleven. She never once got a word in. Call her by her name, and mind those prefects."', else: She taps her own nose and points through the grille.}}
        gag, vow, silence, job, help: {if: first won, say: '"Cut it, dear. Two hundred people are in the middle of a sentence."', else: She tugs at a knot behind her head.}
        ismay, deacon, bird: {if: first won, say: '"That bird never met her. He makes it up for fish."', else: She shakes her head firmly.}
        annora, osbeorn, gargoyle: She pats the nearest arm. They have all become rather close.
        way, secret, hidden, door: {if: first won, say: '"I used to go and hum where $secret_fact."', know: $secret_spot, clue: $Secret_fact., else: It is too long to mime.}
        join, come, follow, yes, no: She sits down on the bench and folds her hands. She does not care to watch.
      on:
        give, show, use:
          - {with: small voice, remove: small voice, set: first won, xp: 1, run: take stock}
          - {with: [loud voice, deep voice], say: She tries it and is blown back along the bench. She returns it.}
          - {with: $relic, say: She has it unpicked in a moment. She always could do her sister's knots., remove: $relic, set: gag cut, give: [gem, $purse]}
    Brother Osbeorn, osbeorn, monk, plumber:
      tags: [undead]
      text: A huge drowned monk with a plumber's bag.
      greeting: [{if: third won, text: '"Sixty years I have wanted to say that. If that gag will stop two hundred monks, it will stop one gargoyle. Tie it on, and let me save my abbey."', else: "He has one finger raised, like a man about to mention something. He points it at the gargoyle, and then $toward_7."}]
      topics:
        yourself, voice, jar, jars: {if: third won, say: '"Drains and bass."', else: He squats down as wide as he can and rumbles his hands. Then he cups an ear.}
        gargoyle, water, flood, leak: {if: third won, say: '"It was a drip. I could have done it with a thumb."', else: He points at it until his arm shakes.}
        gag, vow, silence, job, help: {if: third won, say: '"It can hold only one thing shut. Give it the flood to do and it will have to let go of us."', else: He ties something invisible round the gargoyle's head and beams.}
        prioress, $warden_id: {if: overcome $warden_id, say: He crosses himself with a spanner., else: {if: third won, say: '"Never could abide a report. And there are prefects in there with her."', else: He shows you his knuckles. They are ruled in inches.}}
        ismay, annora, avice: {if: third won, say: '"The widow would keep us dumb for ever, so that she can lie in."', else: He bows to the ladies and scowls toward the corks.}
        way, lock, door: {say: "He does it with both hands and his bag. You make out that $fact_4.", clue: $Fact_4.}
        treasure, cache, plate, valuables: {if: third won, say: '"I put the plate out of the wet, $cache_where."', know: $cache_spot, clue: The abbey's plate is $cache_where., else: He rubs finger and thumb and taps his throat.}
        join, come, follow, yes, no: He will not leave the leak.
      on:
        give, show, use:
          - {with: deep voice, remove: deep voice, set: third won, xp: 1, run: take stock}
          - {with: [small voice, loud voice], say: He peers at it and shakes his head. His is lower down.}
          - {with: $relic, say: He has it round the gargoyle in a plumber's hitch. The water stops., remove: $relic, set: flood gagged, xp: 1, give: $purse}
    Deacon, cormorant, bird:
      rank: follower
      blow: {name: hooked beak, type: edge}
      carries: loud voice
      text: A cormorant as tall as a child, with its wings hung out like a blessing.
      greeting: [{if: loud voice in Deacon, text: '"AHOY. Is it not splendid? I would not open my beak wide enough to lose it for anything. Except food. Have you any?"', else: It says "ark" and looks at you bitterly.}]
      topics:
        yourself, voice, annora: '"It was being carried past on a cushion. I thought that it was a dab."'
        food, fish, roach, pool, want: '"That roach has been laughing at me since Lent. But I would take anything."'
        prioress, name, word, $warden_id: {say: '"Her name? Oh, we were very close. It is, er, HERRING. Is that worth a fish?"', clue: The cormorant says that the prioress's name is Herring. It was hoping for a fish.}
        boats, fog, job: '"I call them now and then. They come ever so near the rocks."'
        ismay, avice, osbeorn, gag: '"The widow throws boots. The others are not edible."'
        way, secret, door: {say: '"I have seen her creep in for eggs, so I know that $fact_3."', know: $spot_3, clue: $Fact_3.}
        join, come, follow, no, nest: '"I have a pulpit."'
        "yes": {if: carrying live roach, remove: live roach, run: cough up, else: {if: carrying any food, remove: any food, run: cough up, else: '"I do not SEE any."'}}
      on:
        ask: {if: not loud voice in Deacon, say: '"Ark."'}
        give, throw:
          - {with: live roach, if: loud voice in Deacon, remove: live roach, run: cough up}
          - {with: any food, if: loud voice in Deacon, remove: any food, run: cough up}
        show: {with: [live roach, any food], say: Its whole neck follows your hand.}
    Dame Ismay, ismay, widow:
      rank: follower
      blow: {name: slate, type: blunt}
      text: A live widow in good furs, with wool in her ears and a slate. She has never looked so well.
      greeting: 'She writes: FORTY YEARS MARRIED TO A TRUMPETER. I LIKE IT HERE. BRING ME THE GAG AND I WILL KEEP IT INDOORS, AND DOUBLE YOUR FEE. AGREED?'
      topics:
        yourself, husband, trumpeter, hammock: 'She writes: HE PRACTISED.'
        jar, jars, voice, osbeorn, which, labels: {if: jar taken, say: 'She writes: IT WAS WORTH A TRY.', else: 'She writes: THE TALL ONE. There is paste under her nails, and she is pushing the wool further into her ears.'}
        gag, vow, silence, offer, want: 'She writes: WALLS ONLY. YOUR COLONY CAN SHOUT ALL IT LIKES. THE MONKS ARE USED TO IT.'
        prioress, $warden_id: {if: overcome $warden_id, say: 'She writes: A GREAT WOMAN. WHERE IS IT?', else: 'She writes: SOUND, BUT OVERREACHING.'}
        annora, boats, job, avice: 'She writes: I AM NOT A MONSTER. JUST TIRED.'
        deacon, bird, way: 'She writes: THROW SOMETHING.'
        join, come, follow: 'She writes: YOU JINGLE.'
        "no": 'She writes: THE OFFER STANDS. I SHALL BE LYING DOWN.'
        "yes": {if: not ismay promised, say: 'She writes: ON ACCOUNT, and slides a bottle out of her muff.', set: ismay promised, give: $healing, else: She taps the word AGREED.}
      on:
        give: {with: $relic, say: She ties it on like a woman getting into a bath. Then she doubles your fee and throws in her husband's trumpet., remove: $relic, set: gag kept, give: [silver trumpet, $purse, $purse]}
        show: {with: $relic, say: 'She writes: PLEASE. The chalk breaks.'}
  scripts:
    her say:
      - {say: 'Nobody interrupts. "I only wanted a turn," says the prioress, round her finger, and tells you about a duck that she once saw. It does not take long.', run: peace}
      - {say: The quiet stays behind her. It is knotted up in the jewelled gag., clue: The jewelled gag holds the silence. Take it to the Speaking Parlour.}
    cough up: {if: loud voice in Deacon, say: 'The beak opens like a trunk. Your offering goes down and the voice comes up, still saying "AHOY".', put: {loud voice: party}}
    first news: {if: here Sister Avice, say: 'She drinks off the thimble. "...and one for the little boy," she sings, and coughs. "Oh! Now, you will want to know about her name."', else: The small voice hums its way across the room and settles in the grille.}
    second news: {if: here Annora Skelding, say: 'She swallows it, bones and all. "AHOY," she says, and plaster comes down. "I OWE THAT WOMAN A CLOUT. SHALL I COME?"', else: The voice goes bawling round the walls and lodges in the grille.}
    third news:
      - {if: here Brother Osbeorn, say: 'He drains the jar. "...THAT THE GARGOYLE IS LEAKING," he says. Then he blesses you, so low that your armor hums.', who: party, grant: {condition: invigorated, for: 1 hour}, else: The deep voice rolls along the floor and up into the grille.}
    door opens:
      - {say: "One voice sings a line at the grille, and another answers it. The brass mouths say Amen, and it opens, $toward_1.", clue: The antiphon grille is open. The prioress has the gag that holds the silence.}
      - {if: not dead Dame Ismay and not hostile Dame Ismay, say: 'A widow in furs stalks in to see about the noise. Her slate says: I WILL PAY DOUBLE FOR THAT GAG.', send: {Dame Ismay: here}}
  hints:
    - {if: carrying $relic, steps: [Take the gag to the Speaking Parlour. Everybody there has a use for it., "Cut it, or give it to Dame Ismay, or tie it on the gargoyle."]}
    - {if: opened, steps: [The gag is in the prioress's cell. Her pet name would stop her ruler., The name is on a sampler $weakness_where., "Say it to her, beat her prefects, and take the gag."]}
    - {if: carrying small voice or carrying loud voice or carrying deep voice, steps: [A voice is no use in a pack., "In the Speaking Parlour, give the small voice to Avice, the loud voice to Annora or the deep voice to Osbeorn."]}
    - steps: [Read the table in the Speaking Parlour. Two voices will open the grille., "One is in a desk past the felt, one in a hungry bird past the feathers, and one in a jar past the corks. Listen to the jars."]
  endings:
    - when: flood gagged
      xp: $xp
      deed: gagged the flood at $abbey, and got nine boats home through the fog
      win:
        - The gag has the flood to keep quiet now, and lets go of everything else. By evening there are floors in $abbey that nobody has seen for sixty years, and the dead are mopping them.
        - {if: third won and not dead Brother Osbeorn, text: Brother Osbeorn tells each of them that it was only a drip.}
        - {if: second won and not dead Annora Skelding, text: Annora calls nine boats home from the porch., else: "The monks ring their bell until all nine boats are in."}
        - The wives pay you all that they have.
        - {if: ismay promised, text: Dame Ismay sends you a bill for one bottle.}
        - $Epilogue
    - when: gag cut
      xp: $xp
      deed: cut the vow of silence at $abbey, and got nine boats home through the fog
      settles: Dame Ismay
      win:
        - Two hundred dead people finish their sentences. Most of them are "Run." Then, having said it, they go, and the water closes over the place for good.
        - {if: first won and not dead Sister Avice, text: "Sister Avice goes last, skipping, and calling to somebody to wait for her."}
        - {if: second won and not dead Annora Skelding, text: Annora's first shout brings in nine boats and a ship that was going somewhere else., else: "The wives stand on the jetty and yell the boats in themselves."}
        - You are paid on the jetty, in small coin.
        - {if: not dead Dame Ismay, text: Dame Ismay takes a room in the Colony within earshot of the inn. It was all that there was.}
    - when: gag kept
      xp: $xp
      deed: sold the silence of $abbey to Dame Ismay, who keeps it indoors
      win:
        - Dame Ismay is as good as her slate. The silence draws in from the jetty and stops at the abbey wall, and the boats are shouted home.
        - {if: first won or third won, text: "Inside, she goes round with the sugar tongs and collects what you gave back."}
        - {if: second won, text: Annora is let out with her voice and does not use it on you., else: Annora comes home in time and learns to use a horn.}
        - You have been paid twice. Nobody in $abbey has a word to say against you.
