title: <The Vigil at|The Night Office of|The Bell of> $abbey
words:
  warden: the Wakeman
  epilogue: For the first night in living memory, the marsh round $abbey is quiet enough to hear the frogs.
intro: The monks of $abbey set one brother to watch for the great tide, and he dozed off. He has made up for it since. He walks the drowned abbey with a mallet, waking whatever lies still.
history: one brother slept through the great tide, and has let nothing rest since, living or dead
relic: {"golden tide bell, bell": {slots: 0, text: It is the size of a pear and rings by itself at the turn of the tide.}}
deed:
  text: A tall watch candle burns in a cage of horn, and does not get shorter.
  features: {"watch candle, cage, horn, flame": "It is ringed with the hours of one night, and the flame has stood at three for sixty years. The cage is open at the top, where a breath could get in."}
  done: The wick is cold, and will not take a flame again.
  after: The watch candle stands dead in its cage.
  verbs: [blow, douse, break]
  say: The flame goes out, and it is four o'clock.
  hint: Blow out the watch candle.
edge:
  - say: A yawn goes through the whole abbey. Somewhere a mallet misses its stroke.
  - {who: $warden_id, grant: {condition: shaken, for: 1 day}}
warden:
  Wakeman, monk, Simon:
    text: [A drowned monk with his eyelids propped open on fish bones., {if: edge, text: The bones are bending.}]
    lore: His watch lasts as long as the watch candle burns. Without it he would be asleep on his feet.
    tags: [undead, fearless, person]
    blow: {name: mallet, type: blunt}
    meet: '"Wake up," he says, raising the mallet. "Wake up, wake up, the water is coming."'
    greeting: '"Are you awake? Are you sure?"'
    topics:
      yourself, name, wakeman, simon: '"Brother Simon. I have the watch. I only shut my eyes for a moment."'
      tide, water, flood, sea, slit, mud: '"It is coming. Any minute. I shall see it this time."'
      sleep, rest, candle, watch, eyes, stool: {if: edge, say: '"It cannot be four. Nobody has come to relieve me."', else: '"Not until my watch is over. It is only three o''clock."'}
      monks, brothers, dead, mallet, plank: '"They keep lying down. I have to go round and round."'
      bell, borrow, have, take: '"And what would I warn them with?"'
      way, ahead, danger, dangers, traps: '"The water! Go up, go up."'
      help, advice, do: '"Wake the others. Hit them if you have to."'
      come, join, follow, along: '"I left my post once, in a manner of speaking."'
omen:
  text: Somebody $there is beating on a plank.
  features: {"plank, beating, knocking, noise": {text: It is the alarm for a flood that came long ago., traits: intangible}}
sanctum:
  Watch Room:
    text: A slit in the wall looks out on solid mud. A stool faces it, with the legs sawn to different lengths and tacks in the seat. A net of stone weights hangs overhead.
    features:
      slit, mud, window: {text: It is a hand wide and packed with mud. It used to be a view of the sea., traits: [fixed, stone]}
      stool, legs, seat:
        text: It cannot be made to stand level. This improvement was made afterward.
        on:
          sit: You are up again at once, and wide awake.
          take: There is nowhere to hold it that has not got a tack in it.
      tacks: {text: "Points upward, and polished with use.", traits: [fixed, sharp, metal]}
      net, stone weights: {text: He rigged it to fall on him if he nodded. One cord holds it., traits: [hanging, heavy]}
records:
  - text: A duty roster is pinned up here.
    features: {"roster, rota": {text: The damp has pasted it to the wall. One name is ringed., traits: [fixed], read: "Equinox. Brother Simon to watch the tide for one candle, or until relieved."}}
    clue: Brother Simon was to watch for one candle, or until relieved.
  - text: A prayer is scratched here, very high up.
    features: {"prayer, scratches, writing": {text: Whoever wrote it was floating., traits: [fixed, high], read: "Forgive Simon, who had been up three nights with the lambing."}}
    clue: The watcher slept, and the abbey drowned.
  - text: A skull on a ledge has a note in its teeth.
    features: {"note, skull, ledge, teeth": {text: "The skull has rings under its eyes, and has limed itself to the ledge.", traits: [fixed], read: "A draught made the candle gutter once, and he yawned. We have all tried since, but we have no breath."}}
    clue: The Wakeman yawned once, when his candle guttered.

situation:
  structure: descent
  opening: Now a great tide really is due, and the dyke villages have nothing to warn them. They offer $purse for one night's loan of the golden tide bell, which he keeps by him. His door is barred from within. Their own lookout, Ebba Saltonstall, went round by the wool slide into the undercroft last week, and it only goes down.
  errand: Go down the wool slide, come up behind the Wakeman, and bring the tide bell out to the $entrance.
  where: {weakness: D}
  verbs: {relieve: [stand down]}
  ways:
    1:
      aliases: [wool slide, slide]
      text: Sixty years of weed have grown on a century of wool grease. There is black water at the bottom.
      say: You go down it like a bale.
    2: obstacle
    3:
      aliases: [well, well shaft, shaft]
      text: It is forty feet of smooth wet stone.
      from_far: {if: not edge, blocked: The well is full to the brim.}
      blocked: The well is too smooth to climb. The bucket chain could lift you, or enough water could.
      say: [{if: edge, text: The well has filled. You bob between its walls on a coffin lid., else: The buckets carry you with your feet in one and your chin in the next.}]
    4:
      door: night door
      text: It is barred on the side of the $sanctum, and leads to the $entrance.
      near: {text: [{if: not open night door, text: "The night door $there is barred from within."}]}
      from_far: {blocked: The Wakeman will have nobody slipping off to bed.}
  scripts:
    look down: {say: "It ends in water, and you will never get up it again. Anything that you have not wrapped against the wet will be soaked, spare torches first. Go down again when you are ready."}
    landed:
      - {say: You go in over your head and come up standing., douse: yes}
      - {if: not wrapped and number of torch > 1, say: One of your torches has drunk its fill and will never light., remove: torch}
      - {if: wrapped, say: The fleece has kept your spare torches dry.}
    dwindle:
      - if: not edge
        say: {sequence: ["The water creeps up your shins. Somewhere a wheel groans, and it creeps down again.", The tide is making. The wheel is going faster and only just keeping level., A wave runs the whole length of the undercroft. There should not be waves here.]}
      - {if: edge and not fighting, say: "The flood is at your chest, and slops over your flame. The cold is getting into you.", douse: yes, who: party, damage: 1}
    glimmer: {say: A dead eel drifts against your leg. It is far enough gone to see by.}
    topped:
      - {if: edge, say: "You step off at the well head. Below you the undercroft is full to the roof, and perfectly silent.", else: You step off at the well head. The buckets go on over the top and down again.}
    wheel on:
      - set: [way up, geared]
        say: '"Sixty years we have looked at our own shadows," he says, and sets it in the wall. The brothers look at it as they climb, and the wheel picks up until there is power to spare. He throws the bucket chain into gear. "Ride up when you like. I shall come and hold Simon''s arms. Only let the candle be."'
        side: {Brother Wulfric: allies}
        attitude: {Brother Wulfric: friendly}
        follow: Brother Wulfric
        clue: The bucket chain will lift you up the well, and Brother Wulfric will fight beside you while the candle burns.
        xp: 1
    flood:
      - set: way up
        dismiss: [treader, Brother Wulfric, Brother Ansgar, attendants]
        say: The brothers lie down on the treads, one after another, and the wheel stops. Water begins to climb the well, with a coffin lid turning on it. You could float up. You had better not be long.
        clue: The pumps have stopped and the water is rising. It will float you up the well.
      - {if: promised, say: A small dry bundle bobs against your knee. Brother Ansgar has kept his word., give: abbot's ring, xp: 1}
      - {if: not here Ebba Saltonstall and not dead Ebba Saltonstall, say: "Far back in the undercroft, a woman shouts that her feet are wet.", clue: Ebba Saltonstall is still in the flooding undercroft.}
    promise:
      - {set: promised, say: '"Bless you. It is in the $foot_room. The abbot''s ring shall be yours the moment that I drop off."', clue: Brother Ansgar will pay a ring to have the watch candle blown out.}
    take ebba:
      - {say: She wrings out her skirt and wades after you., follow: Ebba Saltonstall}
    offer watch:
      - if: not willing
        set: willing
        say: She thinks about it. "A dry room, a stool, and somebody else's bell. And I'd be up anyway." She nods. "I'll take his watch, if you can knock him quiet enough to hear me say so."
        follow: Ebba Saltonstall
        clue: Ebba will relieve the Wakeman, once he has been fought to a standstill.
        xp: 1
        else: {if: here $warden_id, run: the word, else: '"I''ve said I will. Get me to him."'}
    the word:
      if: willing and here Ebba Saltonstall and not relieved
      do: {if: reeling, run: relieve, else: "It is the right word, and the mallet falters. But he is making too much noise to be sure that he heard it. He will have to be beaten quiet first."}
      else: '"By whom?" He looks you over. "You sleep. I can see it on you."'
    relieve:
      - set: relieved
        say: '"By whom?" says the Wakeman. "By ME, Brother Simon," bawls Ebba, in a voice made for crossing estuaries. "You are RELIEVED." The mallet stops. "Nothing to report," he whispers, and takes out the fish bones, and is a heap of wet wool. She tries the stool, and knocks the mud out of the slit. "Take the bell. I''ll shout."'
        dismiss: [$warden_id, attendants]
        stay: Ebba Saltonstall
        xp: 2
  edge:
    - say: A yawn goes through the whole abbey. Overhead a mallet misses its stroke.
    - {who: $warden_id, grant: {condition: nodding, for: 1 day}}
    - run: flood
  conditions:
    nodding: {text: "Asleep on his feet: -3 to attacks, and slow.", attacks: -3, tags: slowed}
  items:
    abbot's ring: {slots: 0, value: $worth, text: An amethyst. Ansgar has been lying on it for sixty years and blames it for a good deal.}
  warden:
    Wakeman, monk, Simon:
      on:
        say, ask: {with: [relieved, relieve, relief], run: the word}
        relieve: {run: the word}
        persuade, lie, bribe, intimidate: [{if: willing, run: the word}, '"You are talking in your sleep," says the Wakeman.']
        fight starts: {attitude: {attendants: hostile}}
        half hp:
          set: reeling
          do:
            if: willing and here Ebba Saltonstall and not relieved
            say: He stops with the mallet up, swaying, and for once the abbey is quiet. "He'd hear it now," says Ebba. "Tell him he's relieved, and I'll back you."
            attitude: {$warden_id: neutral, attendants: neutral}
            clue: The Wakeman can hear you now. Tell him that he is relieved.
        death: {if: willing and here Ebba Saltonstall and not relieved, set: relieved, say: Ebba tells what is left of him that he is relieved. Then she takes the stool., stay: Ebba Saltonstall}
  people:
    Brother Ansgar, monk, sleeper:
      hp: 6
      tags: [undead, person]
      text: A long dead monk in a nightcap, with a mallet-shaped dent in it. A tide mark runs across the niche well above his head.
      greeting:
        - {if: promised, text: '"Is it out? No. I should not be asking."', else: '"You have breath. Oh, you have lovely breath. There is a candle, and while it burns none of us may sleep. One puff, and no harm to anybody, and I will give you the abbot''s ring. Will you?"'}
      topics:
        yourself, name, sleep, tired, nightcap: '"Ansgar. I was excused the wheel, for my back. I have been just about to drop off since the old king."'
        candle, harm, blow, what happens, safe: '"Nothing will happen at all. Simon will be drowsy and easy to hit. The floor will stay perfectly dry." He does not look at the tide mark.'
        tide mark, flood, pump, wheel, water, liar, lying, drown: {say: '"Well. The brothers on the wheel would sleep too, and it might get a little damp. To the roof. But it would float you up the well! And some pasture would go, I suppose."', clue: "If the candle goes out the pumps stop. The flood would lift you up the well, and drown the pasture."}
        Wakeman, Simon, mallet, bell: {if: overcome $warden_id, say: '"No mallet, and still I cannot. It is the candle."', else: '"He is over our heads, with the bell. The hour after his was mine, and I did not get up. I have not mentioned that."'}
        Brother Wulfric, brothers, monks: '"Wulfric enjoys it. He was always one for cold baths."'
        Ebba Saltonstall, woman, lookout: '"She is in the $camp_room. She could sleep if she liked, and does not. It is like watching somebody leave their dinner."'
        way out, way up, well, secret: {say: '"The well, in the $foot_room. And one notices things, lying awake: $secret_fact."', know: $secret_spot, clue: Brother Ansgar says that $secret_fact.}
        ring, reward: '"Afterward. I have been promised things by the living before."'
        come with us, join, follow: '"I have just got comfortable."'
        "yes": {run: promise}
        "no, refuse, never": '"Then go away quietly."'
      on:
        steal: '"I am awake, you know. That is the whole difficulty."'
        give, show: '"Is it a pillow? Then no."'
    Ebba Saltonstall, lookout, woman:
      hp: 8
      attitude: friendly
      text: A square grey woman in thigh boots. Her eyes are like two holes burnt in a sail.
      greeting:
        - {if: relieved, text: '"Nothing to report."'}
        - {if: not relieved and edge, text: '"Somebody''s stopped the pumps. Are we going, or am I to grow gills?"'}
        - {if: not relieved and not edge, text: '"Six days, and my light went on the first. I don''t mind, I never sleep. But I''d like to be somewhere with a view, and be some use. Can I come with you?"'}
      topics:
        yourself, sleep, awake, never sleep, eyes: '"Not a wink since I was forty. I was lookout on the dyke till the tower fell down. Now I just stand in the kitchen."'
        Wakeman, Simon: {if: overcome $warden_id, say: '"Poor soul. He only wanted telling."', else: '"I know his sort. You can''t leave a watch just because it''s killed you. There has to be somebody to hand it to."'}
        watch, relieve, relieved, relief, take his watch, take over, take over from Simon, take over from the Wakeman, relieve Simon, relieve the Wakeman, replace him, roster, the word, his place: {run: offer watch}
        bell, tide, job, villages: '"It''s tonight or tomorrow. Four villages, and all heavy sleepers."'
        Brother Ansgar, candle: '"The one in the nightcap? Ask him about that tide mark."'
        Brother Wulfric, wheel, pump, pasture, brothers: '"So that''s why the Long Pasture''s dry. We thought it was our ditching. Nine hundred sheep on that."'
        way out, well, danger, traps: {say: '"Up the well, if you can get a lift. And I found out by hand that $trap_fact."', know: $trap_spot, clue: Ebba says that $trap_fact.}
        come with us, join, follow, come along, yes: {if: not relieved, run: take ebba, else: '"I''m on watch."'}
        "no": '"Then shout if it gets deeper."'
      on:
        persuade: {run: take ebba}
        talk: {if: reeling and willing and here $warden_id, run: the word}
        give:
          - {with: ration, if: not ebba fed, set: ebba fed, remove: ration, say: 'It goes in three bites. "I felt something $cache_where, when I was groping about. You have it."', know: $cache_spot, clue: Ebba felt something $cache_where.}
          - '"Keep it. I could eat, if you had a ration."'
    Brother Wulfric, pumpmaster, monk:
      rank: leader
      blow: {name: pump handle, type: blunt}
      tags: [undead, fearless, person]
      text: The pumpmaster. The eels have had everything but the calves.
      greeting:
        - {if: geared, text: '"Left, right. Lead on."', else: '"That candle keeps us awake, and we keep the sea off the pasture. But we climb with our backs to it, and the brothers are low. Give us a torch to look at, and I will lift you up the well. Is it a bargain?"'}
      topics:
        yourself, name, job, wheel, pump, pasture, brothers: '"We let the sea in once. Four thousand buckets a day is what we can do about it."'
        candle, sleep, blow: '"Put it out and we drop where we stand. The water would carry you up, I grant, and Simon would be half asleep. So would nine hundred sheep, at the bottom of it."'
        torch, light, bargain, want: {if: geared, say: '"They are taking turns to face it."', else: '"One torch, or oil, or a lantern. Or take a turn on the wheel yourselves, if you have more legs than light."'}
        Brother Ansgar, ring: '"There is nothing wrong with his back."'
        Wakeman, Simon, bell: {if: overcome $warden_id, say: '"We shall go on without being hit. It will be a novelty."', else: '"We need the candle. We do not need the mallet. The roster said until relieved, but it would take somebody who never sleeps."'}
        Ebba Saltonstall, woman, lookout: '"The one who paces all night? She would have made a monk."'
        way out, way up, well, chain, buckets: '"The chain will take any number, if we have the heart to turn it."'
        come with us, join, follow: {if: geared, say: '"Willingly."', follow: Brother Wulfric, else: '"When the wheel can spare me."'}
        "yes": [{if: geared, say: '"Amen."'}, {if: carrying torch, remove: torch, run: wheel on}, '"You have no torch. There is always the wheel."']
        "no": '"Then you may tread it yourselves."'
      on:
        meet: {say: '"Mind your breath near that candle," calls a monk with a pump handle. "If it goes, we all go, and the sea comes in."', clue: "Brother Wulfric will lift you up the well for a torch. He wants the candle left burning."}
        give:
          - {with: torch, if: not geared, remove: torch, run: wheel on}
          - {with: oil flask, if: not geared, remove: oil flask, run: wheel on}
          - {with: lantern, if: not geared, remove: lantern, run: wheel on}
          - '"We are vowed to poverty, and have the knack of it."'
        death: {set: way up, say: He falls against the gear lever. The bucket chain jerks and starts upward.}
  monsters:
    treader, brother, brothers: {rank: follower, blow: {name: bucket, type: blunt}, tags: [undead, person], attitude: neutral, text: He has climbed as high as the moon without leaving the room., greeting: '"Left," he says. "Right."'}
  on:
    arrive: {if: fallen and in "$entrance" and carrying $relic and not fee, set: fee, say: The dyke reeve is waiting with a boat and your money., give: $purse}
  scenes:
    threshold: {text: A grey light leaks in under the night door.}
    head: {fight: 80}
    brink:
      name: Wool Loft
      text: ["A greasy slide goes down through the floor, where the bales were sent to the boats.", {if: wrapped, text: The pegs are bare., else: One fleece is left on the pegs.}]
      features:
        pegs: {text: Each is cut with the name of a ewe., traits: [fixed], on: {tie: They would not hold a lamb now.}}
        fleece, wool:
          if: not wrapped
          text: It is so full of grease that the drips bounce off. Torches rolled in it would come through a ducking.
          on: {"take, use, fold, wear, shroud, put": {set: wrapped, say: You roll your spare torches in it and tie the legs.}}
    landing:
      name: Bale Dock
      text:
        - Water stands in a stone dock under the end of the slide. There is a burial niche in the wall, with a tide mark over it, and a patch of weed that glows.
        - {if: edge, text: The dock has overflowed.}
      lit: true
      people: Brother Ansgar
      features:
        dock, water, slide: {text: The boats' arch has sunk out of sight. The slide is as slick as a tongue., traits: [fixed, liquid]}
        niche, tide mark, mark: {text: The mark is at the very roof. Under it is scratched THE DAY THE WHEEL STOPPED FOR TEN MINUTES., traits: [fixed]}
        weed, patch:
          text: [{if: weeded, text: What is left is out of reach., else: It gives a sick green light. A handful might last ten minutes out of the water.}]
          on: {"take, pull, harvest, cut, use": {if: not weeded, set: weeded, say: You drape it round your neck like a mayor., light: 10 minutes, else: The rest is out of reach.}}
    camp:
      name: Lambing Crypt
      text: Hurdles divide the crypt into pens, where the flock was brought in bad weather. A tomb stands clear of the wet, with a path paced round its lid. A crook and a feeding horn hang on a pillar.
      people: Ebba Saltonstall
      features:
        hurdles, pens: {text: Three nights' worth of lambs are chalked up on the end one. The last stroke trails off., traits: [loose, broad, flammable]}
        tomb, lid, path, pillar: {text: Four steps by two. She has worn the abbot's nose off., traits: [fixed]}
        crook, shepherd's crook: {text: Six feet of hazel. It would hook a leg., traits: [loose, long]}
        feeding horn:
          text: [{if: horned, text: It is dry., else: It is stoppered with wax and marked FOR THE WEAK ONES. It is mostly brandy.}]
          on: {take: It is chained to the pillar. It could be drunk where it hangs., "drink, open, use, taste": {if: not horned, set: horned, say: You feel that you could stand up and find your mother., heal: 1d6, else: It is dry.}}
    foot:
      name: Wheel Pit
      text:
        - A treadwheel as high as a house stands beside a well, with a chain of buckets going up into the dark.
        - {if: edge, text: It has stopped. The brothers lie asleep on it under the rising water., else: Dead monks are climbing it.}
      lit: not edge
      people: Brother Wulfric
      monsters: {kind: treader, count: 2}
      features:
        bucket chain, buckets, coffin lid: {text: [{if: way up, text: You have only to go up., else: It is out of gear. The wheel has barely strength for the pumps.}], traits: [fixed], on: {"ride, climb, enter, use, pull": {if: way up, say: You take hold and are carried up the well., move: $head_room, else: It only pays out toward you.}}}
        treadwheel, wheel, treads, pumps:
          text: There is room for more feet. Twenty minutes of hard climbing would get the pumps far enough ahead to spare you the chain.
          on:
            climb, turn, use, enter, push, ride, stabilize:
              if: not way up
              say: You climb for twenty minutes and arrive where you were, with your legs on fire. The bucket chain clanks into gear.
              time: 20 minutes
              who: party
              grant: {condition: weakened, for: 15 minutes}
              set: way up
              else: You have no more need to.
  hints:
    - {if: not fallen, steps: ["The way in is by the slide in the $brink_room. Take the fleece, and go down twice."]}
    - {if: overcome $warden_id, steps: ["Take the tide bell, and go through the night door to the $entrance."]}
    - {if: not way up, steps: [The way up is the well in the $foot_room., "Give Brother Wulfric a torch, or climb the wheel, or blow out the candle and let the flood lift you.", Fetch Ebba from the $camp_room before you flood anything.]}
    - {if: not willing and not dead Ebba Saltonstall, steps: ["The Wakeman was to watch until relieved. Who down here never sleeps?", "Ask Ebba to relieve him, or go up and do without her."]}
    - {if: reeling and willing, steps: [Tell the Wakeman that he is relieved.]}
    - steps: ["Go up the well, and fight the Wakeman in the $sanctum."]
  endings:
    - when: fallen and in "$entrance" and relieved
      xp: $xp
      deed: had Ebba Saltonstall relieve the Wakeman of $abbey, in time for the great tide
      win:
        - The great tide comes at ten past three. Ebba Saltonstall sees it a mile out, and four villages are on their roofs before she has drawn a second breath.
        - {if: carrying $relic, text: The bell rings too but nobody can hear it.}
        - {if: edge, text: The Long Pasture is lost and the monks sleep under it., else: "The wheel holds the Long Pasture. She lets the brothers lie down by turns, which nobody had thought of."}
        - She has never been so happy. $Epilogue
    - when: fallen and in "$entrance" and carrying $relic and edge
      xp: $xp
      deed: fetched the tide bell from $abbey, and saved four villages but not the Long Pasture
      win:
        - The bell rings in the reeve's kitchen that night, and everybody gets to the high ground. With the wheel stopped, the sea takes the Long Pasture and keeps it. The monks sleep through the whole thing. In the morning the reeve hands you back the bell to sell.
        - {if: here Ebba Saltonstall, text: Ebba Saltonstall counts the sheep as they float by. It does not work., else: Ebba Saltonstall did not come up. The villages ask about her for some time.}
        - $Epilogue
    - when: fallen and in "$entrance" and carrying $relic and not edge
      xp: $xp
      deed: fetched the tide bell from $abbey, and saved four villages and nine hundred sheep
      win:
        - The bell gives the villages an hour, and the wheel does the rest. By morning the bell is yours to sell, and the Long Pasture stands out of the flood with nine hundred sheep on it. Far underneath, it is still three o'clock, and Brother Ansgar is still just about to drop off.
        - {if: promised, text: He had your word.}
        - {if: here Ebba Saltonstall, text: Ebba Saltonstall goes home and stands in her kitchen., else: Somebody will have to go back for Ebba Saltonstall.}
        - $Epilogue
