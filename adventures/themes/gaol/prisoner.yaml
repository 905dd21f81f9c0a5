title: <The Last Prisoner of|What Was Kept at|The Innocent of> $gaol
words:
  warden: Number Nine
  epilogue: Nobody is ever sent to $gaol again.
intro: They built $gaol round one prisoner, and added the rest to fill the space. He was innocent when he went in. He grew, and one day the turnkeys stopped coming out.
history: Number Nine was pardoned in his first year, but the turnkeys hid the pardon to keep their jobs, and he grew until he could reach them
relic: {"golden fetter": "It was made for a prince, and has a velvet lining."}
keepsake: {"royal pardon, letter, circular": {slots: 0, text: "Vellum, with a seal like a jam tart.", traits: [small, flammable], read: "It appearing that it was somebody else, let him go."}}
mentions: [pardon, pardoned]
edge:
  - say: He spells it out with one finger. "Somebody else," he says. "Who? Was it you?" He drops his ball and chain to hold it clear of the dirt, and has only one hand for you.
warden:
  Number Nine, nine, prisoner, giant:
    proper: true
    text: He has grown to the shape of the cell, corners and all.
    lore: He wants it in writing that he did not do it, and then he will want to know who did.
    tags: [fearless, person]
    blow: [{name: fist, type: blunt}, {name: ball and chain, type: blunt, if: not edge}]
    meet: '"I never did it," says the prisoner, getting up for some time. "But I will now."'
    greeting: '"I never did it," says the prisoner, in case you had not heard.'
    topics:
      yourself, name, business: '"Number Nine. I had a name, but it was the wrong one. I am waiting for them to say so."'
      crime, innocent, guilty, accused: '"Something to do with writing. I can hardly do my letters."'
      advice, help, what to do, should: '"Nobody has ever put it in writing that I never."'
      turnkeys, caps, warders, guards: '"They kept saying that nothing had come in the post. They said it too near the bars."'
      cell, tally, marks, size, how long: '"One for each day. There was nothing else to do, so I grew."'
      way, ahead, exit, escape: '"It stops at me. I could go through the wall, but then I would have done something."'
      $relic, borrow, lend, chain: '"None of it is mine. I never took anything, and you can tell them that."'
      come with us, come along, join, follow: '"That would be escaping. I am going out properly or not at all."'
    peace: '"No," he says, rubbing the place. "You are too young to have done it." He folds the pardon small and walks out through the wall.'
omen:
  text: The bars $there have been tied in a bow.
  features: {"bars, bow": {text: It was done with one hand., traits: [fixed, metal]}}
sanctum:
  Ninth Cell:
    text: The cell has been enlarged from inside, by leaning. Tally marks cover it like fur, and turnkeys' caps hang in a row. A stack of porridge bowls reaches the roof.
    features:
      tally marks: The early ones are small and neat. The late ones were done with a thumb.
      turnkeys' caps, cap, row: Fourteen, and a hook to spare.
      porridge bowls, stack: {text: "Iron, and several thousand. It sways.", traits: [tall, heavy, metal]}
records:
  - text: The minutes of a meeting lie in the straw.
    features: {minutes: {text: They are those of the turnkeys' benefit club. Mould has stuck them to the floor., traits: [flammable], read: "Agreed, that if No. 9 goes the gaol shuts. Agreed, that nothing came in the post, and that it be put somewhere safe."}}
    clue: Something came in the post for Number Nine, and the turnkeys hid it.
  - text: A diet sheet is tacked up here.
    features: {diet sheet: {text: Much amended., traits: [fixed, flammable], read: "No. 9 (forging the Duke's will) says he is innocent. No. 9 has outgrown his irons again. No. 9 to be fed with a longer pole."}}
    clue: Number Nine was gaoled for forging the Duke's will, and always denied it.
  - text: A chaplain's collar has been written on and thrown here.
    features: {collar: {text: It has been stretched and then trodden into the floor., traits: [soft, flammable], read: "I told him that he was forgiven. He asked who by, and had I got it on paper. I had not."}}
    clue: Number Nine will take nobody's word. He wants paper.

situation:
  structure: descent
  opening: Under his floor is the Forgetting, where the rest were put, down a chute. After thirty years of petitions, Lucan Oddie's sister has got a writ for the release of one prisoner, and she will pay $purse for him. She cannot say what he looks like now. He was a poacher, she says, and never learned his letters.
  errand: Go down the chute with the writ, find the real Lucan Oddie, and bring him out to the $entrance.
  ways:
    1:
      aliases: [chute, slide]
      text: It is lined with tin, and has a flap half way down that opens in one direction.
      say: The flap slaps you on the back of the head as you pass.
    3:
      aliases: [stair, stairs]
      text: The discharge stair is as good as new.
      blocked: The turnstile at the foot of the stair is locked. Mother Hasp works it.
      say: The turnstile counts you.
      on:
        go:
          if: not burnt and not reckoned and ((following Mophead and not oddie out) or (following Gentleman and not sarre out))
          do: {if: writ used, stay: [Mophead, Gentleman], say: The turnstile will not count another., else: {run: present writ}}
    4:
      door: feeding door
      text: It is bolted on the cell side, by the prisoner, for privacy. It leads from the $sanctum to the $entrance.
      near: {text: [{if: not fallen, text: "Something very large has bolted the feeding door $there from within."}]}
      from_far: {blocked: Number Nine is between you and the feeding door. He is between you and most things.}
  items:
    candle end: {slots: 0, burns: 15 minutes, radius: 20, text: The price of a name. It has been held so long that it has fingerprints.}
    writ of release, writ: {slots: 0, text: It has been folded and unfolded for luck until it is as soft as cloth., read: Deliver up to the bearer ONE prisoner.}
    practice sheet, confession, sheet: {slots: 0, text: The back of a diet card., read: "The Duke's signature, forty times over, getting better. At the bottom, for a change, V. Sarre."}
    diamond stud: {slots: 0, value: $worth, text: It has been somewhere uncomfortable for thirty years.}
  timers:
    next try: {after: 1 round, do: {clear: just tried}}
  scripts:
    look down: {say: "Over the chute is painted NO RETURNS, and the flap inside will see to it. It is a long while since anyone sent down a candle, and they will want yours. Go down again if you are resolved."}
    landed:
      - {say: You shoot out on to thirty years of straw. All round you in the dark there is a rustle of people turning toward the light.}
    dwindle:
      - if: late = 1 and not fed light
        say: Thin shapes have been gathering at the edge of your light. One of them is looking at your spare torches.
      - if: late > 1 and not fed light and number of torch > 1 and not fighting
        say: A hand like a bundle of twigs goes into your pack and away with a torch. They might leave off if the lamp in the $landing_room were lit.
        remove: torch
    glimmer: {say: Somebody who knows how it is presses a jar of glow-worms into your hand and is gone.}
    topped: {say: "The walls up here all bulge outward, away from one cell."}
    lamp:
      - set: fed light
        say: The lamp takes. Dozens of the forgotten creep in and sit round it, and nobody will trouble your pack now. One of them whispers that $secret_fact, and another that the turnkeys hid Number Nine's pardon $weakness_where.
        know: [$secret_spot, $weakness_spot]
        clue: The forgotten say that $secret_fact, and that the turnkeys hid Number Nine's pardon $weakness_where.
        xp: 1
    remember:
      - if: not named
        set: named
        say: His fingers have made a running noose before he has looked at it. "That's for hares," he says. "I'm Lucan Oddie. I sold it to the gentleman for a candle end, and then I never dared light it. You have it. Is Bess still cross? Will you take me?"
        give: candle end
        clue: The man in the $landing_room is Lucan Oddie. He sold his name to the gentleman.
        xp: 1
        else: '"I know who I am now. It''s not much, but it''s warm."'
    choose oddie:
      - {if: writ used, say: '"It says one," he says. "I can count to one."'}
      - {if: not writ used, set: [oddie chosen], clear: sarre chosen, follow: Mophead, say: He picks some of the straw off himself and stands behind you.}
      - {if: not writ used and here Gentleman, say: The gentleman bows coldly and stays where he is.}
      - {if: not writ used, stay: Gentleman}
    choose sarre:
      - {if: writ used, say: '"I understand that the place is taken."'}
      - {if: not writ used and oddie chosen and here Mophead, say: '"It does say one," says the hairy man, and sits down again in the straw. "Tell Bess that I asked."'}
      - {if: not writ used, set: sarre chosen, clear: oddie chosen, follow: Gentleman, stay: Mophead, say: He shoots what remains of his cuffs and falls in beside you. The writ will not stretch to anyone else.}
      - {if: not writ used and unmasked and not bribed, set: bribed, say: He presses something small and hard into your palm., give: diamond stud}
    unmask:
      - if: not unmasked
        set: unmasked
        say: '"Ah. The letters. One forgets what one is not supposed to know." He sighs. "Valentine Sarre, penman. The old woman would never know the difference, and I can pay a diamond, which he cannot. Only keep me away from the large person upstairs, if he should ever get his post. Will you take me?"'
        clue: The gentleman is Valentine Sarre, a forger. He offers a diamond for the writ, and dreads Number Nine getting his post.
        xp: 1
        else: '"We have been over that."'
    stamp:
      - {set: [writ used, way up], remove: writ of release, say: Mother Hasp spikes the writ and treads on a pedal. The turnstile unlocks.}
      - {if: oddie chosen and here Mophead, set: oddie out, say: '"One prisoner, shabby."'}
      - {if: sarre chosen and here Gentleman, set: sarre out, say: '"One prisoner, plausible."'}
    present writ:
      - {if: (oddie chosen and here Mophead) or (sarre chosen and here Gentleman), run: stamp, else: '"And where is the prisoner? Bring the one you want. If you only want to go up yourselves, that is a torch."'}
    burn pardon:
      - remove: royal pardon
        set: [way up, burnt]
        say: She eats it, seal and all. "Nothing came in the post," she says, and lifts the turnstile clean off its pin. "Take who you like. Take both. And have this, for he'll be cross."
        give: $healing
        clue: Mother Hasp has eaten the pardon. Any prisoner may now go up.
    # A turn has room for two quick acts, so this is held to one try a round.
    evidence:
      if: just tried
      say: His lips are still moving over the last bit. Live through this swing, and then show him more.
      else: {set: just tried, start: next try, run: reading lesson}
    reading lesson:
      check:
        attribute: int
        dc: 10
        success:
          if: not dukes read
          set: dukes read
          say: You hold up the practice sheet and sound it out for him between blows. He gets through twenty Dukes. That is half the page, and the name is at the bottom. Show him the rest.
          else:
            remove: practice sheet
            set: evidence given
            say: He follows twenty more Dukes down the page with his finger, and comes to V. Sarre. "He will keep," he says, and walks out through the wall to show a judge.
            dismiss: $warden_id
            xp: 1
        failure: {say: 'You duck, and he loses his place. "Hold it STILL," he says. You will have to show him that line again.'}
    reckoning:
      - set: reckoned
        say: '"This is somebody else," you say. Number Nine looks at the pardon, and at the ink on the gentleman''s finger. He picks him up quite gently. Then he stamps, once, and the floor falls into the Forgetting, and he walks out through the wall with Sarre under his arm, to find a judge. All the rest start up the rubble, blinking.'
        dismiss: [$warden_id, Gentleman, attendants]
        xp: 2
      - say: Ahead of them come three of the turnkeys whom he put through the floor, feeling about for their caps. They have never lost a prisoner yet. Nobody gets out until they are down.
        spawn: {kind: capless turnkey, count: 3}
      - {if: not dead Mophead, send: {Mophead: here}, follow: Mophead}
  edge:
    - say: He spells it out with one finger. "Somebody else," he says. "Who?" He drops his ball and chain to hold it clear of the dirt, and looks at each of you in turn.
      set: just tried
      start: next try
    - {if: (sarre out or burnt) and (unmasked or sheet found) and here Gentleman, run: reckoning, else: '"Show me him, or show me his writing. Or was it you?" He has one hand left to ask with.'}
  warden:
    Number Nine, nine, prisoner, giant:
      on:
        persuade, lie, bribe, intimidate: [{if: edge and here Gentleman, run: reckoning}, {if: edge and carrying practice sheet, run: evidence}, '"That is only talk," says Number Nine. "I have had talk. Have you got it on paper?"']
        show, give:
          - {with: practice sheet, if: edge and here Gentleman, run: reckoning}
          - {with: practice sheet, if: edge, run: evidence}
          - {with: practice sheet, say: '"That says who did. Where does it say that I never?"'}
        say:
          - {with: [Sarre, gentleman, him, forger], if: edge and here Gentleman, run: reckoning}
          - {with: [Sarre, gentleman, forger], if: edge and carrying practice sheet, run: evidence}
          - {with: [Sarre, gentleman, forger], if: edge, say: '"Anybody can say a name. I would want the man, or his writing."'}
        arrive: {if: edge and here Gentleman and unmasked, run: reckoning}
  people:
    Mophead, hairy man, ragged man, poacher, Lucan, man:
      hp: 6
      name: [{if: named, text: Lucan Oddie}, Mophead]
      text: He is mostly hair. His fingers keep twisting a straw into a loop and pulling it tight.
      greeting:
        - {if: named, text: '"Lucan Oddie," he says, trying it again.', else: '"Oddie? That''s the gentleman, in the $camp_room. They call me Mophead. I had a name, but it was dark, and I wanted something else more. I''d like to see a field."'}
      topics:
        yourself, name, who are you, Oddie, Lucan: {if: named, say: '"Thirty years, for one hare. It was a good hare."', else: '"It''s not mine to say. A bargain''s a bargain."'}
        straw, hare, hares, poacher, poaching, snare, loop, bargain, you are Oddie, you are Lucan: {run: remember}
        sister, Bess: {if: named, say: '"She said that I''d be caught. She''ll have been waiting to mention it."', else: He opens his mouth and shuts it. The straw in his fingers has become a snare.}
        letters, read, write, writ: '"Never had the knack. I do a cross."'
        gentleman, Sarre, other man: '"Lovely writing. He does it in the dark, to keep his hand in, and puts it under his mattress."'
        Mother Hasp, turnkey, way out, way up, turnstile: '"The stair''s in the $foot_room. She lets up one for one writ, and she''s never had a writ."'
        Number Nine, giant: {if: overcome $warden_id, say: '"Quiet, isn''t it?"', else: '"You hear him turn over. He never did it, you know. It''s somebody down here that did."'}
        danger, traps, dark: {say: '"I know a snare when I smell one, and $trap_fact."', know: $trap_spot, clue: You were told that $trap_fact.}
        come with us, join, follow, come along, yes: [{if: burnt or oddie out, follow: Mophead, say: '"Fields," he says, getting up.'}, {run: choose oddie}]
        "no": '"No. It''s a lot to ask."'
      on:
        give, show:
          - {with: writ of release, say: He admires it upside down., run: choose oddie}
          - {with: [rope, rabbit wire], run: remember}
          - '"I''d only lose it in the straw."'
    Gentleman, Sarre, Valentine, forger, Oddie:
      name: [{if: unmasked, text: Valentine Sarre}, Mr Oddie]
      rank: follower
      blow: {name: penknife, type: point}
      text: He has shaved every day with a piece of slate. There is a dent in his second finger, stained black.
      greeting:
        - {if: unmasked, text: '"Have you thought about the diamond?"', else: '"Lucan Oddie, at your service. My dear sister! I knew that she would not forget. I have written to her every week. Shall we go?"'}
      topics:
        yourself, name, who are you, crime: {if: unmasked, say: '"I once improved a will. It was thought to be by somebody larger."', else: '"A simple poacher. Pheasants, and so forth. One shot them, I believe."'}
        sister, Bess: '"Dear... girl. Has she still got her hair?"'
        letters, write, written, writing, read, ink, finger, liar, lying, forger, impostor, Sarre, not Oddie, register: {run: unmask}
        Mophead, hairy man, other man, poacher: '"A poor mad creature. He will tell you himself that he is not Oddie. I have a receipt."'
        Number Nine, giant, will, pardon: {if: unmasked, say: '"So long as he has nothing in writing he will not think to ask who did it. Let us keep it so."', else: '"I never met him," he says, rather fast.'}
        Mother Hasp, turnkey, way out, way up: '"Present the writ, and me, in the $foot_room. She is not curious."'
        mattress, bed, pen, desk: '"Private papers. I must ask you not to."'
        treasure, diamond, reward: {if: sarre out, say: '"Since we are friends, there is something $cache_where."', know: $cache_spot, clue: Sarre says that there is something $cache_where., else: '"On the far side of the turnstile I shall remember all sorts of things."'}
        come with us, join, follow, come along, yes: [{if: burnt or sarre out, follow: Gentleman, say: '"After you."'}, {run: choose sarre}]
        "no": '"You will find the alternative very hairy."'
      on:
        meet: {clue: A gentleman in the $camp_room says that he is Lucan Oddie.}
        intimidate: {run: unmask}
        give, show:
          - {with: writ of release, if: not unmasked, say: 'He runs an eye down it. "''Deliver up to the bearer.'' A poor hand, but quite in order. Shall we go?"'}
          - {with: writ of release, run: choose sarre}
          - {with: practice sheet, run: unmask}
          - {with: royal pardon, say: He goes the colour of lard. "Give that to the old woman. Give it to a goat."}
          - '"Too kind, but I travel light."'
    Mother Hasp, turnkey, woman, old woman:
      rank: leader
      blow: {name: bunch of keys, type: blunt}
      text: The fifteenth turnkey. She has kept her cap by staying downstairs.
      greeting:
        - {if: way up, text: '"Up you go, and mind his reach."', else: '"One writ, one prisoner. Visitors without a prisoner, one torch. And if you should come across any post that has gone astray, give it to me, and I''ll not count at all."'}
      topics:
        yourself, job, cap, turnkeys: '"While Nine''s inside there''s a gaol, and while there''s a gaol there''s a pension. Two more years."'
        post, pardon, letter: {if: burnt, say: '"What post?"', else: '"A pardon, they called it. I call it a circular. The others hid it somewhere in the Forgetting and got killed before they said where. It would only upset him."'}
        Number Nine, giant: {if: overcome $warden_id, say: '"Two more years, I had."', else: '"The stair comes out behind his cell, and the door''s in front. Never show him anything in writing. It makes him twice as strong." She has gone red.'}
        Oddie, Lucan, which, real, register: '"It''s all in the register. I don''t look at faces."'
        gentleman, Sarre, Mophead: '"One does my letters for me, and one does my rats."'
        writ, turnstile, way out, way up, stair: [{if: carrying writ of release and not way up, run: present writ}, '"One writ, one prisoner. I didn''t make the turnstile."']
        torch, toll, visitors: '"A torch, in my hand, and you go up with nobody."'
        come with us, join, follow: '"He has a hook waiting for this cap."'
        "yes, no": '"It''s all one to me."'
      on:
        meet: {clue: "Mother Hasp lets up one prisoner for the writ, or any number for Number Nine's pardon."}
        give:
          - {with: writ of release, run: present writ}
          - {with: royal pardon, run: burn pardon}
          - {with: torch, if: not way up, remove: torch, set: way up, say: '"Visitors only," she says, and treads on a pedal.', stay: [Mophead, Gentleman], clear: [oddie chosen, sarre chosen]}
          - '"Not on the list," she says.'
        show:
          - {with: writ of release, run: present writ}
          - {with: royal pardon, say: '"That''s his. That''s what never came. Hand it over and you can take up the whole cellar."'}
        defeat: {set: [way up, burnt], say: Nobody is on the pedal now. The turnstile spins for anyone.}
  monsters:
    capless turnkey:
      rank: follower
      blow: {name: truncheon, type: blunt}
      tags: [undead, mindless, fearless]
      attitude: hostile
      text: He is a good deal shorter than when he was appointed.
    trusty: {rank: follower, blow: {name: slop ladle, type: blunt}, tags: [person], attitude: neutral, text: A prisoner with an armband. He would kill to keep it., greeting: '"Ask Mother."'}
  on:
    arrive:
      - {if: not writ issued, set: writ issued, give: writ of release}
      - {if: fallen and in "$entrance" and here Mophead and not fee, set: fee, say: Bess Oddie counts the money into your hand without looking away from him., give: $purse}
      - {if: reckoned and overcome capless turnkey and in "$entrance" and not dead Mophead and not fee, set: fee, say: "Bess Oddie pays you, and goes on searching the faces behind you.", give: $purse}
  scenes:
    threshold: {text: [Day shows round the edges of the feeding door., {if: reckoned, text: Half the floor has gone and so has a wall.}, {if: evidence given, text: One wall has a hole in it the shape of an innocent man.}]}
    brink:
      name: Committal Room
      text: A tin chute opens in the floor beside a clerk's desk. The register is chained to the desk, above a drawer marked EXHIBITS.
      features:
        desk, chain: {text: It slopes toward the chute so that nobody need get up., traits: [fixed]}
        register, book:
          text: It falls open at the last page.
          read: "Oddie, L., one hare. His mark, X. Same day, Sarre, V., debts to a stationer. Signed, with a flourish that takes up three lines."
          on: {read: {continue: true, clue: Oddie signed the register with a cross. A man called Sarre went down on the same day.}}
        drawer, exhibits: {text: It is not locked., closed: true, contains: rabbit wire}
      defines: {items: {"rabbit wire, snare": {slots: 0, text: "A length of brass wire, labelled THE CROWN AGAINST ODDIE. Its owner would know it."}}}
    landing:
      name: Forgetting
      text:
        - Straw lies in drifts under the mouth of the chute. An iron lamp hangs from the vault.
        - {if: fed light, text: It is burning. The forgotten sit under it with their faces up., else: It is empty. The forgotten keep just outside your light.}
      lit: fed light
      people: Mophead
      features:
        straw, drifts, chute: {text: The chute ends well above your head. The straw has been slept in by a great many., traits: [heap, soft]}
        forgotten, shapes, prisoners, people: {text: They have no names and will not be spoken to. They only want to look at a flame., traits: [fixed, alive], on: {give: {with: torch, if: not fed light, remove: torch, run: lamp}, talk: They point at the lamp.}}
        iron lamp:
          text: [{if: fed light, text: It will last them a good while., else: It would take a whole torch or a flask of oil. People who live in the dark hear everything and might be grateful.}]
          on:
            light, fill, put, use, burn:
              - {if: fed light, say: It is burning.}
              - {if: carrying oil flask, remove: oil flask, run: lamp}
              - {if: carrying torch, remove: torch, say: You wedge a torch in it., run: lamp}
              - You have nothing to spare it.
    camp:
      name: Best Corner
      text: Somebody has made a study out of nothing, with a slab for a desk and a pen cut from a rat's rib. The mattress crackles.
      people: Gentleman
      features:
        slab, desk, pen, rib: {text: The ink is soot and spit. The pen has been worn down and recut many times., traits: [fixed]}
        mattress, bed, papers:
          text: [{if: sheet found, text: The rest is poetry., else: It is stuffed with paper.}]
          on:
            search, lift, open, look in, take, read, cut:
              if: not sheet found
              set: sheet found
              say: You pull out a sheet that is covered with the same few words.
              give: practice sheet
              do: {if: here Gentleman, say: '"That," says the gentleman, "is not the act of a friend. I was holding it for somebody."'}
              else: The rest is poetry.
    foot:
      name: Discharge Office
      text: An iron turnstile fills the foot of a stair from floor to roof. Beside it are a pedal, a spike for writs, and a cauldron of cold skilly on a hook.
      people: Mother Hasp
      monsters: {kind: trusty, count: 2}
      features:
        turnstile, dial:
          text: [It has a dial for prisoners discharged., {if: way up, text: It is unlocked., else: The dial says 0.}]
          on: {"push, turn, force, climb, pick": {if: way up, say: It turns. The stair is up., else: It was built by people who had thought about that.}}
        pedal:
          text: It works the turnstile. The turnkey's foot is never far from it.
          on:
            push, use, stand:
              - {if: way up, say: It is down.}
              - {if: not pedal warned, set: pedal warned, say: '"Touch that again," says Mother Hasp, "and it''s a riot." The trusties take hold of their ladles.'}
              - {say: '"Riot!" she bawls, with some relish.', attitude: {Mother Hasp: hostile, trusty: hostile}}
        spike: {text: It has been kept sharp in hope., traits: [fixed]}
        cauldron, skilly, hook: {text: It hangs by one ear and is full of grey slime., traits: [hanging, heavy, slippery], on: {"eat, drink": It tastes of the hook. You see why they are thin.}}
  hints:
    - {if: not fallen, steps: ["Read the register in the $brink_room, and open the drawer.", Then go down the chute. It takes two tries.]}
    - {if: reckoned and not overcome capless turnkey, steps: [The prisoners cannot get past the capless turnkeys., Beat them in the $sanctum.]}
    - {if: overcome $warden_id, steps: [The feeding door leads from the $sanctum to the $entrance. See who is with you first.]}
    - {if: not named and not unmasked, steps: [The real Oddie cannot read or write., "Ask the gentleman about his letters, or Mophead about hares."]}
    - {if: not way up, steps: ["The writ takes up one prisoner. The pardon, $weakness_where, would buy both or give Number Nine something to think about.", "Ask one of them to come with you, and give the writ to Mother Hasp in the $foot_room.", Number Nine will want to know who did it. You could bring him the answer.]}
    - {if: edge, steps: [He wants to know who did it., "Show him the practice sheet from the mattress in the $camp_room, or bring him its author. Failing that, hurt him until he thinks again."]}
    - steps: [The way out is up the stair and through the $sanctum., "Give Number Nine the pardon, if you have it. It was hidden $weakness_where."]
  endings:
    - when: reckoned and overcome capless turnkey and in "$entrance"
      xp: $xp
      deed: took a writ for one prisoner into $gaol, and came out with sixty-three
      settles: Mophead
      win:
        - You were given a writ for one, and sixty-three come out behind you, holding each other's rags.
        - {if: here Mophead, text: '"I said you''d be caught," says Bess Oddie, and then cannot say anything else.'}
        - {if: not dead Mophead, text: "Lucan settles in the Colony, where he goes on answering to Mophead."}
        - At the next assize a very large man takes off the roof and lowers the prisoner into the dock. $Epilogue
    - when: fallen and not reckoned and in "$entrance" and here Mophead
      xp: $xp
      deed: found the real Lucan Oddie under $gaol, and brought him out to his sister
      settles: Mophead
      win:
        - Lucan Oddie stands in the daylight with his eyes shut, smelling for hares. His sister knows him by the way that he is not listening.
        - {if: here Gentleman, text: The gentleman has already slipped off. Within the month there are two of your signature about., else: "Under your feet the others are still in the Forgetting, and the man who forged the will is not among the free."}
        - {if: fed light, text: You left them a lamp.}
        - {if: evidence given, text: "In the autumn a judge comes with a warrant for one prisoner, and a very large usher."}
        - {if: dead $warden_id, text: "Number Nine lies dead in his cell, and he never did it."}
        - He settles in the Colony, and goes on answering to Mophead.
        - $Epilogue
    - when: fallen and not reckoned and in "$entrance" and not here Mophead
      xp: $xp
      deed: went into $gaol with a writ for Lucan Oddie, and came out without him
      win:
        - {if: here Gentleman, text: '"Bess!" cries the gentleman. She looks at him for a long time, and keeps her money. "You''ll do to chop wood," she says. By winter he has her cottage, under a will that she does not remember making.', else: "You come out with no prisoner at all. Bess Oddie nods, goes home, and begins another petition."}
        - {if: not dead Mophead, text: Somewhere below a man is twisting a straw into a loop.}
        - $Epilogue
