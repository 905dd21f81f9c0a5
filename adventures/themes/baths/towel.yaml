title: <The Last Bather of|Closing Time at|The Long Soak at> $spa
words:
  warden: Senator <Gallus|Pulcher|Crassipes>
  epilogue: Deep under $spa a plug comes out, and the gurgle goes on until morning.
intro: $Warden got into the bath at $spa on the day the empire fell, and said that he would get out when he was brought his towel. The staff were not allowed to close while he was in. They have not closed.
history: $warden will not get out of the bath without his own towel, and nobody may go home until he does
relic: {"golden laurel wreath": {text: Each leaf is engraved with something that he voted against., read: Drains. Schools. Walls. Doing something about the barbarians., traits: [metal, shiny, wearable]}}
keepsake: {"purple towel": {text: "Thick, soft, and embroidered with the initials of $warden."}}
mentions: [towel]
warden:
  $warden, senator:
    proper: true
    text: Four hundred years in warm water have made him very large and very wrinkled.
    lore: He fights with the bath water while he sits in it, and he will not stand up in public without his towel.
    tags: [undead, fearless, person]
    blow: {name: back brush, type: blunt}
    meet: [{if: carrying purple towel, text: '"Is that it? Bring it HERE," says the senator, and lays about him to hurry you.', else: '"That is not my towel," says the senator. "Drown them."'}]
    peace: '"I believe that I am done," says the senator. He tucks in the towel with dignity, and comes apart like a biscuit in tea.'
    on:
      round: {if: fighting and not edge and its hp < its max hp, say: "The senator sits down hard, and a scalding wave comes over the side.", damage: {dice: 1, type: fire, by: bath water}}
    greeting: '"Are you the new boy?"'
    topics:
      yourself, name, senator: '"I am $warden, and I am having my bath."'
      towel, towels, purple: '"Purple, with my initials. Not mauve. I sent the boy for it some time ago."'
      boy, slave, staff, attendants, bell, brush: '"One rings and rings. They may go home when I have finished."'
      empire, emperor, bath, water, baths: '"Fallen? Nonsense. The water is still warm."'
      wreath, laurel, borrow, have, take: '"It was voted to me. I proposed the motion."'
      way, ahead, danger, dangers, traps: '"This is the best room, and therefore the last. For the rest, ask a servant."'
      help, advice, do: '"You may fetch my towel."'
      come, join, follow, along: '"Stand up? In front of you?"'
omen:
  text: A little bell is being rung $there, crossly.
  features: {"little bell, ringing": {text: You can hear it and not see it. It has been rung for a very long time., traits: intangible}}
sanctum:
  Senator's Bath:
    defines: {conditions: {holding his towel: {text: One hand is needed for decency., attacks: -2}}}
    text: A sunken bath of red marble takes up most of the room. Heaps of rejected towels rot round it.
    features:
      sunken bath, water:
        text: Chest deep, warm and brown. It is more of a stock by now.
        traits: [fixed, liquid, deep, foul]
        on: {"drink, taste": It wants salt.}
      rejected towels, heaps: White, blue, and one that is very nearly purple. None of them is his.
edge:
  - say: '"At last." He rises like a whale, and wraps himself. One hand must now hold the towel shut, and he can make no more waves. "Now, the beating for lateness. Then I suppose there is some trifle to pay."'
  - {grant: {condition: holding his towel, for: 1 hour}, who: $warden_id}
records:
  - text: A staff notice is painted here.
    features: {"staff notice, sign": {text: "In red, straight on to the marble.", traits: [fixed], read: Nobody goes home until the last guest is out of the water. Staff are not to provoke him while he is seated. He makes boiling waves.}}
    clue: The last guest makes scalding waves for as long as he is in the water.
  - text: Something is scratched at the height of a small slave.
    features: {"scratches, message, writing": {text: Done with a pin., read: He hit me with the brush so I hid it. Let him stew.}}
    clue: A small slave hid something of the senator's.
  - text: The complaints book lies open.
    features: {"complaints book, entries": {text: It is chained to the wall. The last nine hundred entries are in one wet hand., traits: [fixed, flammable], read: Was brought the mauve one AGAIN. Mine has my initials.}}
    clue: The senator's own towel has his initials on it. He keeps being brought a mauve one.
situation:
  structure: heist
  words:
    taken: carrying golden laurel wreath
    earned: (settled or carrying golden laurel wreath)
    clear: in "$entrance" and not fighting and (alarm < 3 or calm or overcome picket) and (not bearers called or overcome litter bearer)
  opening: He wears a golden laurel wreath, and the village of Drybeck needs a new well. Bring the wreath out by the front door. A leaf or two will pay for the digging and your $purse, and the rest is yours. The public rooms are open as usual. Beyond them it is staff only, and the staff, though dead, are conscientious.
  errand: Steal the golden laurel wreath from the senator's bath, and get it back to the $entrance.
  where: {records: [public, private, public]}
  warden:
    $warden, senator:
      on:
        give, show: {with: final total, run: present the bill}
        say, ask: {with: [bill, total, pay, owe, owes, debt], run: present the bill}
  sanctum:
    Senator's Bath:
      text:
        - A sunken bath of red marble takes up most of the room. Heaps of rejected towels rot round it, under a tall urn of hot water on one wobbly foot.
        - {if: drained, text: The bath is empty., else: A great chain runs down into the water to the plug.}
      features:
        tall urn: {text: It is for topping him up. It would go over at a push., traits: [tall, heavy, hot, metal]}
        sunken bath, water:
          text: [{if: drained, text: There is a ring round it that will never come off., else: "Chest deep, warm and brown. It is more of a stock by now."}]
        plug, great chain, chain:
          text: [{if: drained, text: It lies on its side like a millstone., else: "It is cast with the words CLOSING TIME. Pulling it would end the baths, and everyone's employment."}]
          on:
            pull, lift, take, remove, untie, open, use, pour:
              - {if: drained, say: It is out.}
              - {if: not overcome $warden_id and not edge, say: The senator is sitting on it.}
              - {if: fighting, say: "It needs both hands and a quiet minute."}
              - set: drained
                say: It comes up with a belch. The water begins to turn. It will be morning before the last of it goes, and until then the staff are on duty.
                clue: The plug is out. The baths will close by morning.
                xp: 1
                do: {if: not dead Fullonia, say: "Far off, the laundry starts singing, so loudly that the pipes can hardly be heard. Any alarm will spread slowly now.", run: hush}
  ways:
    1:
      aliases: [staff arch, arch, turnstile]
      text: An arch marked STAFF, with a boiling curtain ready to fall across it.
      blocked: [{if: alarm >= 2, text: A curtain of boiling water is falling across the arch., else: '"Staff and tradesmen only," says Porcia, and the arch drips warningly. You would need a uniform, a trade or a good lie.'}]
      from_far: {blocked: A curtain of boiling water is falling across the arch. That leaves the flue or the laundry.}
    2:
      aliases: [flue]
      text: A brick flue, big enough to crawl along and too hot to touch. Something wet to kneel on would help.
      time: 3 minutes
      on: {go: {continue: true, run: flue}}
      far: {text: A sooty flue opens at floor level., features: {"sooty flue": {text: It goes back to the public side. It is as hot as ever., traits: [fixed, hot]}}}
      from_far: {on: {go: {continue: true, run: flue}}}
    3: {door: laundry door, text: It is bolted by a contrivance of mangle parts that only the laundress understands.}
  scenes:
    desk:
      at: F
      name: Pay Desk
      lit: true
      text:
        - A marble desk guards an arch marked STAFF, $toward_1. A job card hangs on a spike, under a great bronze gauge.
        - {if: alarm = 0 and not calm, text: Its needle stands at TEPID.}
        - {if: alarm = 1 and not calm, text: Its needle stands at WARM.}
        - {if: alarm = 2 and not calm, text: Its needle stands at HOT.}
        - {if: alarm = 3 and not calm, text: Its needle is bent round the pin at SCALDING.}
        - {if: calm, text: Its needle has dropped to CLOSED.}
      people: doorkeeper
      features:
        marble desk: {text: Her elbows have worn two cups in it., traits: [fixed, stone]}
        bronze gauge, needle:
          text: It shows the temper of the management. Every trespass moves it on.
          read: TEPID, carry on. WARM, uniforms only. HOT, arch shut, bouncers loose. SCALDING, stokers to the front door.
          on: {"read, examine": {continue: true, clue: "The alarm goes: warm, uniforms only; hot, the staff arch shuts; scalding, stokers hold the front door."}}
        job card, spike:
          text: It is brown with age, and still marked URGENT.
          read: Drip in the senator's bath. Plumber sent for. Says he will come between Tuesday and the end of the empire. Let him straight through.
          on: {"read, examine": {continue: true, clue: The desk is still expecting a plumber.}}
    laundry:
      at: H
      name: Laundry
      lit: true
      text:
        - Coppers boil along one wall, and a rinsing tub slops over. The washing lines go up out of sight.
        - {if: not tunic taken, text: A clean uniform hangs at the end of one.}
      people: Fullonia
      features:
        coppers: {text: They have been boiling the same sheets since the fall of the empire. It is mostly soup., traits: [heavy, hot, vessel]}
        washing lines, sheets: {text: "Everything is washed, dried, folded, and put back in the wash.", traits: [fixed, binding]}
        rinsing tub, kneelers, wet sacks, sacks:
          text: Sacks are soaking in it for the flue boys to kneel on. Nobody counts them.
          on: {"take, use, search, soak, wear": {if: not carrying wet sack, say: You fish one out., give: wet sack, else: One is wet enough.}}
        clean uniform, tunic:
          if: not tunic taken
          text: White, with a sea horse on the pocket. Whoever wore it could lead anyone anywhere.
          on:
            take, steal, wear, pull:
              - {if: promised or not here Fullonia, set: tunic taken, say: You unpeg it. It only wants putting on., give: livery}
              - {if: not tunic warned, set: tunic warned, say: '"That is counted," says Fullonia. "Help me and have it. Touch it again and I bang the pipe."'}
              - {set: tunic taken, say: "You unpeg it. Fullonia looks you in the eye, and bangs the pipe.", give: livery, run: raise alarm}
    stokehole:
      at: Y
      name: Sweeps' Corner
      text: Brushes stand in a rack by the mouth of a flue, $toward_2. Somebody small has made a nest of lost socks, and keeps a tally on the wall.
      people: Minimus
      features:
        brushes, rack: {text: "They are worn down to the wire, like the sweep.", traits: [loose, heap, long]}
        tally: {text: "It goes all round the room, in fours and a stroke.", read: TIMES HE HAS RUNG. Under it is a much shorter one headed TIMES I NEARLY OWNED UP.}
        nest, socks:
          text: No two are alike. A bundle of them would stop a bell, or a pipe.
          on: {"take, search, pull": {if: not socked, set: socked, say: You make up a bundle from the outside of the nest., give: bundle of socks, else: He has to sleep on something.}}
    office:
      at: G
      name: Counting Room
      lit: true
      text:
        - The senator's bill comes off a desk and fills the room to the knee. A cash box holds down the end of it. Every pipe in the baths meets overhead, at one brass horn.
        - {if: plugged, text: The horn has been stuffed with washing.}
      people: Lucrio
      features:
        senator's bill, bill, desk: {text: "It is charged by the quarter hour. The latest total is at the end, and would tear off.", read: "To hot water, four centuries. Security held: one wreath, gold, which would just about cover it.", traits: [fixed, flammable], on: {"read, examine": {continue: true, clue: The wreath would just about pay the senator's bill.}, "take, cut, pull, break, steal": {run: tear total}}}
        end of the bill, total: {if: not torn, text: It has had to be written sideways., on: {"take, cut, pull, break, steal": {run: tear total}}}
        cash box:
          text: It is labelled FLOAT.
          on:
            open, take, steal, force, pick, search:
              - {if: floated, say: It is empty.}
              - {if: here Lucrio and not box warned, set: box warned, say: 'Lucrio puts one finger on the lid and another on the pipe. "Do try," he says.'}
              - {set: floated, say: You scoop out the float., give: 2d6 gp, do: {if: here Lucrio, say: Lucrio raps the pipe without looking up., run: raise alarm}}
        brass horn, pipes, pipe:
          text: [{if: plugged, text: It mumbles., else: A knock anywhere in the baths comes out here and goes everywhere else. Stuffed with something soft it would spread news much more slowly.}]
          on:
            plug, put, shroud, use, fill:
              - {if: plugged, say: It is as full as it will go.}
              - {if: carrying bundle of socks, remove: bundle of socks, run: stuff horn}
              - {if: carrying mauve towel, remove: mauve towel, run: stuff horn}
              - {if: carrying wet sack, remove: wet sack, run: stuff horn}
              - It wants a good armful of something soft. Socks, or a sack.
            knock, blow, break, attack: {say: It is just as loud as it looks., run: raise alarm}
  items:
    livery: {name: attendant's uniform, aliases: [uniform, tunic, disguise], slots: 0, properties: worn, text: "Starched like a board. Worn, it passes you and your party as staff, until the gauge reaches HOT."}
    final total: {article: the, slots: 0, aliases: [bill, total, invoice], text: The foot of the senator's bill. It is not a thing to be shown to anyone with a weak constitution.}
    wet sack: {text: Cold and sopping. It would take the sting out of a hot flue.}
    bundle of socks: {slots: 0, aliases: socks, text: A good armful.}
    mauve towel:
      text: In a poor light you might call it purple. The corner where initials would go is blank.
      on:
        give, show:
          - {with: $warden_id, remove: mauve towel, say: '"MAUVE," says the senator, and a wave of hot stock comes with it.', damage: {dice: 1, type: fire}}
          - {with: Fullonia, say: '"That is mauve. He gives everybody that. It keeps the old man in."'}
          - {with: Minimus, say: '"That''s not it. I should know."'}
  people:
    doorkeeper:
      name: Porcia
      proper: true
      aliases: [receptionist, woman, clerk]
      tags: [undead, person]
      blow: {name: ticket punch, type: point}
      text: A skeleton with her hair up. She has the stillness of someone who was about to go on her break.
      greeting:
        - {if: settled, text: '"Paid! I am going to have my pear."'}
        - {if: not settled and alarm >= 2, text: '"We are experiencing a theft. Your patience is appreciated."'}
        - {if: not settled and alarm < 2 and vouched, text: '"Is it a big job? They always say it is a big job."'}
        - {if: not settled and alarm < 2 and not vouched, text: '"Public rooms are free. I am not going anywhere until the tradesman comes, so I do wish he would. Are you here about something?"'}
      topics:
        yourself, porcia, name, break, want: '"Desk. I get my break when the job card is cleared. I have a pear in the drawer."'
        plumber, plumbers, plumbing, drip, leak, pipes, repair, tradesman, tradesmen, job card: {run: plumbers}
        "yes": '"About what? I have only the one card."'
        "no": '"Then enjoy your wash."'
        senator, guest, $warden_id: [{if: overcome $warden_id, say: '"He has stopped ringing. I do not know what to do with my face."'}, '"Our valued guest. He cannot be disturbed. People have tried, with swords, and been poached."']
        towel, towels, purple, mauve: '"Towels are Laundry. Lost towels are the boy, though he will tell you that they are not."'
        wreath, laurel, gold: '"Guests'' valuables are pledged to the steward. If one moves, the gauge goes up, and keeps going."'
        gauge, alarm, bouncers, patrol, guards: '"Two bouncers go round the staff side, a room every five minutes. If they ask your business you have about a minute to think of some."'
        lucrio, steward, fullonia, laundress, minimus, boy, staff: '"Lucrio loves it here. Fullonia does not. The boy has had something on his mind for ages."'
        way, arch, in, through, pass, door: '"Uniform or trade. There is no other way in, and I wish the boy would stop using it."'
        danger, traps, safe, accidents: {say: '"I am required to tell you that $trap_fact. The management accepts no liability."', know: $trap_spot, clue: Porcia says that $trap_fact.}
        join, come, follow: '"And leave the desk?"'
      on:
        show, give: [{with: golden laurel wreath, say: '"I have not seen that. There would be a form."'}, {with: purple towel, say: '"Oh, you angel. Run."'}]
        fight starts: {once: true, if: hostile doorkeeper, say: Porcia kicks the pipe under her desk., run: raise alarm}
    Fullonia:
      aliases: [laundress, washerwoman, woman]
      rank: follower
      tags: [undead, person]
      blow: {name: copper stick, type: blunt}
      text: Boiled to the bone from the elbows down, and only dead above that.
      greeting:
        - {if: drained, text: '"I heard it go. Get your gold out of doors, and I shall put my feet up for ever."'}
        - {if: promised and not drained, text: '"Towel, senator, plug. Show me that towel and I shall come and hold him down myself."'}
        - {if: not promised and not drained, text: '"You have come for the wreath. They all do. I want to go home, and I cannot until his plug is pulled. Promise to pull it, and you get my door and a uniform. Will you?"'}
      topics:
        "yes, promise, agree, deal": {run: promise}
        "no": '"Then crawl up the flue with the boy. Take a wet sack. I am not a monster."'
        yourself, fullonia, name, home, want: '"I left a stew on. I know, I know. But I should like to go and see."'
        plug, closing, drain: '"Under the senator. When it is out we shall sing, and nobody will hear an alarm over that."'
        senator, guest, $warden_id: [{if: overcome $warden_id, say: '"Out! And I missed the wringing."'}, '"Cut him in that water and he will boil you with it. He has to be got to stand, and he will not stand up bare."']
        towel, towels, purple: '"It went out of here clean, in the boy''s arms, and never arrived. Be nice to him. He has not eaten since."'
        lucrio, steward, bill, mauve: {say: '"He will ask you to sell him that towel, and burn it. All he ever wanted was to see the bill paid, and it has turned him."', clue: Fullonia says that the steward only ever wanted the bill paid.}
        lock, hatch, key, scale, vinegar, senator's door: {say: '"His own door? I know that $fact_4."', clue: Fullonia says that $fact_4.}
        minimus, boy, porcia: '"We all know that he did it. We are waiting for him to say."'
        way, door, uniform, tunic, wreath: [{if: promised, say: '"Through my door, and keep ahead of the bouncers. Come back the same way when the arch shuts."'}, '"Promise me the plug."']
        secret, hidden, thief: {say: '"We lose a sheet a week because $secret_fact."', know: $secret_spot, clue: Fullonia says that $secret_fact.}
        join, come, follow, help: [{if: following Fullonia, say: '"I am here."'}, {if: carrying purple towel or edge, run: enlist}, '"Not on a promise. When I have seen the towel."']
      on:
        persuade: {run: promise}
        show, give: [{with: purple towel, run: enlist}, {with: golden laurel wreath, say: '"Very nice. That is the whole bill, that is, sitting in your hand."'}]
        arrive: {if: following Fullonia and here Lucrio, once: true, say: '"You are away from your copper," says Lucrio. "Dock me," says Fullonia.'}
    Minimus:
      aliases: [boy, sweep, slave, child]
      hp: 3
      tags: [undead, person]
      text: He is nine, and has been for four hundred years. He is black from the flue and will not meet your eye.
      greeting: [{if: confessed, text: '"Has he got it? Is he cross?"', else: '"I never. Whatever it is. Have you got anything to eat? I could remember things if I had something to eat."'}]
      topics:
        yourself, minimus, name, tally: '"I do flues. I used to do towels."'
        towel, purple, hid, hide, hiding, where: [{if: confessed, run: confess}, '"What towel? I might know for a ration. Or a gold piece, for the snack counter."']
        "yes, food, eat, hungry, want": [{if: confessed, say: '"I am still holding the last lot. It is lovely."'}, {if: carrying ration, remove: ration, run: confess}, '"A ration, or one gold. Give it here."']
        "no": '"Then I never."'
        senator, brush, $warden_id: [{if: overcome $warden_id, say: '"Did he say anything about me?"'}, '"It is a long brush. He can reach the door with it."']
        flue, way, back, in: '"It comes out on the staff side, and they never shut it. It burns your knees. Get a wet sack from the laundry."'
        socks, nest, horn, alarm, pipes: {say: '"Take some. I put them up the horn in the counting room once, and it took them all day to find out about anything."', clue: Stuffing the horn in the Counting Room slows the alarm.}
        fullonia, lucrio, porcia, steward, staff: '"They would all be home if it was not for whoever did it."'
        wreath, treasure, gold: [{if: confessed, say: '"There is more gold $cache_where. I only look at it."', know: $cache_spot, clue: Minimus knows of gold $cache_where.}, '"I am too hungry to think about gold."']
        join, come, follow: '"Near him? No fear."'
      on:
        give, bribe:
          - {with: purple towel, say: He puts his hands behind his back. "You do it."}
          - {if: confessed, say: '"I have told you all there is."'}
          - {with: ration, remove: ration, run: confess}
          - {if: carrying 1 gp, with: gp, remove: 1 gp, run: confess}
        show: {with: purple towel, say: '"I kept it dry," he says. "Tell them I kept it dry."'}
        intimidate: '"I have been shouted at by a senator," says Minimus.'
    Lucrio:
      aliases: [steward, manager, man]
      rank: follower
      tags: [undead, person]
      blow: {name: bill spike, type: point}
      text: Dry as a receipt, in the wettest place in the world. He adds a line to the bill as you watch.
      greeting:
        - {if: settled, text: '"Do come again. We shall be shut."'}
        - {if: not settled and lifted, text: '"That wreath is pledged against the bill. Hand it over the desk, and you will find me a different man."'}
        - {if: not lifted, text: '"I do not ask who you are. That is the bouncers'' job. We cannot close with a bill unpaid, so the guest must stay in. If you find a towel with initials, I will give $purse for it, and a pass. Was it a towel that you wanted?"'}
      topics:
        "towel, towels, purple, yes": [{if: carrying purple towel, say: '"I can see the corner of it. Give it to me, and name nothing further."'}, {if: not fobbed, set: fobbed, say: '"For the senator? Take this one. It is his favourite. He will be out like a lamb." He does not look up.', give: mauve towel}, '"You have had one."']
        "no": '"Then mind the bill."'
        yourself, lucrio, name, want: '"Steward. I have never written off a debt, and I do not mean to start because of the fall of civilisation."'
        bill, debt, pay, settle, wreath, laurel: '"The wreath would clear it, if anyone dared lift it off him and bring it here. I should close the books, pay everybody and see the bearer right."'
        senator, guest, $warden_id: [{if: overcome $warden_id, say: '"The estate remains liable."'}, {say: '"Our best customer. He has never seen the total, and I think it would finish him. But one cannot present a bill to a gentleman with nothing on."', clue: "The sight of his bill might finish the senator, once he is decently covered."}]
        plug, closing, close, home: '"Close, with that outstanding? I should haunt the drain."'
        fullonia, laundress, minimus, porcia, staff: '"They are accruing wages. I do not see what they have to complain of."'
        well, Drybeck, village, water: '"You want a well? We throw away a river a day. It is a matter of one valve, for a customer in good standing."'
        way, horn, alarm, bouncers: '"The guest is at the far end. I have nothing to add, but the next quarter hour."'
        join, come, follow: '"I should lose count."'
      on:
        give, sell, bribe:
          - with: golden laurel wreath
            remove: golden laurel wreath
            set: settled
            say: He weighs it, and runs a finger down four hundred years. "And fourpence change." He writes PAID, and has to sit down. Then he taps the all-clear on the pipe, and turns a valve marked DRYBECK. "Your well. Mind the step on your way out."
            run: stand down
            clue: The bill is paid. None of the staff will stop you leaving.
            xp: 1
          - with: purple towel
            remove: purple towel
            set: sold
            say: It goes into the lamp, initials last. He pays, and scribbles. "The bouncers will take their lunch now. It will be a long one."
            give: $purse
            do: [{if: not overcome patrol, dismiss: patrol}, {if: following Fullonia, say: Fullonia takes off her apron and walks away without a word., dismiss: Fullonia}]
        show: [{with: purple towel, say: '"$purse, and the bouncers go to lunch. Give it here."'}, {with: golden laurel wreath, say: His pen stops. "On the desk. Please. I will close the books and pipe your village all the water it can drink."}]
        fight starts: {once: true, if: hostile Lucrio, say: Lucrio shouts up the horn., run: raise alarm}
    patrol:
      name: bouncer
      aliases: [guard, guards, patrol]
      tags: [undead, person]
      blow: {name: knotted towel, type: blunt}
      sound: wet sandals, keeping step
      text: A retired wrestler, with the flesh boiled off and the neck somehow left.
      greeting: '"Staff only. Are you staff?"'
      topics:
        "yes, staff, plumber, plumbers, business": [{if: $passing, say: '"Carry on, then."'}, '"Don''t look it." It would take a proper lie, or a bribe.']
        "no, lost, sorry": '"Then we shall have to mention it."'
        yourself, round, senator, wreath, way: '"We go round. Four rooms. We don''t go in to him, he splashes."'
    litter bearer, bearer:
      rank: follower
      attitude: hostile
      tags: [undead, mindless, fearless]
      blow: {name: carrying pole, type: blunt}
      text: He was told to wait outside. One shoulder is a foot lower than the other.
    picket:
      name: stoker
      tags: [undead, person]
      blow: {name: shovel, type: blunt}
      text: Black bones, red at the joints. He has been told that nobody leaves with anything.
      on: {meet: {once: true, say: 'The stokers have come up and are standing across the daylight. "Bag search," says one.'}}
  timers:
    next try: {after: 1 round, do: {clear: just tried}}
  scripts:
    tear total: {if: not torn, set: torn, say: You tear off the last foot of it. There is plenty more., give: final total, else: You have the part that matters.}
    # A turn has room for two quick acts, so this is held to one try a round.
    present the bill:
      if: just tried
      say: '"I have not FINISHED," says the senator. Let him have his swing, and then go on.'
      else: {do: [{if: edge and carrying final total, set: just tried, start: next try}, {run: next item}]}
    next item:
      - {if: not edge, say: '"Business? In the BATH?" He will look at nothing until he has his towel.'}
      - {if: edge and not carrying final total, say: '"I shall want to see that in writing," says the senator.'}
      - if: edge and carrying final total
        check:
          attribute: cha
          dc: 10
          success:
            if: not soap admitted
            set: soap admitted
            say: He disputes the soap, with the brush. You stand firm, and he admits the soap. That is one item of three. Show him the next.
            else:
              if: not sponges admitted
              set: sponges admitted
              say: He goes purple over the sponges, and admits those. That leaves only the hot water.
              else: {remove: final total, xp: 1, say: "He comes to the hot water. He holds it at arm's length, and then turns it sideways. His lips move for some time.", run: peace}
          failure: {say: '"I never had that," says the senator, and you falter. You will have to put the item to him again.'}
    plumbers:
      if: alarm >= 2
      say: '"Not during an incident."'
      else: {set: vouched, say: '"The PLUMBERS." She takes the card off the spike, and puts it back to have something to look at. "Straight through. That will do for the bouncers while the gauge says TEPID."', clue: You pass as plumbers until the alarm first rises.}
    promise:
      if: promised
      say: '"You have said. Now do."'
      else:
        set: promised
        open: side door
        say: She does something to a mangle, and the laundry door swings in. "That stays open, whatever the gauge says."
        do: {if: not tunic taken, set: tunic taken, say: '"And one of you put this on."', give: livery}
        clue: You promised Fullonia to pull the plug of the senator's bath. Her door stays open.
    enlist:
      - {if: not promised, run: promise}
      - {if: not following Fullonia, say: '"So it is real." She picks up her copper stick. "I am coming to see this."', join: Fullonia}
    confess:
      - {if: not confessed, set: confessed, say: "He cannot use it, but he holds it very tight.", xp: 1}
      - {say: '"It was me. It is $weakness_where. I only meant it for a minute."', know: $weakness_spot, clue: Minimus hid the purple towel $weakness_where.}
    flue: {if: carrying wet sack, say: "You crawl through the flue on the sack, in a smell of ironing.", else: {say: You crawl through the flue. The bricks take the skin off your knees., damage: {dice: 1, type: fire}, who: party}}
    stuff horn:
      - {set: plugged, say: You ram it home. The muttering of the pipes sinks to nothing., clue: The horn is stuffed. An alarm will spread slowly., xp: 1, run: hush}
      - {if: here Lucrio, say: "Lucrio, carrying a seven, notices only that it is easier to think."}
    # Both come round very often, so those who pass hear each only once.
    footsteps: {if: not sandals heard or not $passing, set: sandals heard, say: Wet sandals are slapping about in the next room.}
    nod: {if: not nodded, set: nodded, say: 'The bouncers look you over and make room. "Mind the floor," says one.'}
    challenge: {say: '"Oi. Staff only. What is your business?" One bouncer lifts a knuckle to the pipe. You have about a minute to lie, bribe, dress the part or hit him.'}
    theft:
      - {say: "The wreath is on a thread, and the thread goes into the wall.", clue: The theft is known. The alarm will go on rising until you are out.}
      - if: not overcome $warden_id
        set: bearers called
        say: 'The senator feels a draught on his head. "BEARERS!" he roars. "The front door!" They are his own men, and no all-clear will call them off.'
        spawn: {kind: litter bearer, count: 2, room: $entrance}
        clue: The senator's two litter bearers are holding the $entrance.
    first alarm: {say: 'Knocking runs along the pipes, and the air thickens. "WARM," calls a far voice. "Uniforms only."'}
    second alarm: {say: 'The pipes hammer. "HOT!" Somewhere boiling water begins to fall across the staff arch, and no uniform will help you now.'}
    third alarm: {say: 'Every pipe screams. "SCALDING! Stokers to the front door!" You hear shovels being picked up.'}
  hints:
    - {if: settled and bearers called and not overcome litter bearer, steps: [The senator's own men are not on the books., Beat the litter bearers at the $entrance.]}
    - {if: settled, steps: [The books are closed. Walk out., Go to the $entrance.]}
    - {if: lifted and not carrying golden laurel wreath, steps: [You have put the wreath down somewhere. Fetch it.]}
    - {if: lifted, steps: ["The staff arch shuts at HOT, but the flue never does, nor the laundry door once it is open.", "You can pull the plug first, or give the wreath to Lucrio in the Counting Room.", "Carry the wreath to the $entrance, and deal with any stokers or bearers."]}
    - {if: overcome $warden_id, steps: [Decide about the plug before you lift the wreath., Take the wreath.]}
    - {if: carrying purple towel, steps: [Fullonia and Lucrio would each like to see that towel., "Stuff the horn in the Counting Room, to slow the alarm.", "Give the towel to the senator in the $sanctum. Then fight, or show him the total from his bill."]}
    - {if: visited "$room_g" or visited "$room_k" or visited "$room_d", steps: [The senator scalds you while he sits in the water. The boy in the Sweeps' Corner knows what would get him up., The towel is $weakness_where., The wreath is in the $sanctum.]}
    - steps: ["There are three ways to the staff side: past the desk, up the flue, or through the laundry.", "Read the job card at the Pay Desk, or talk to Fullonia in the Laundry.", Tell Porcia that you are the plumbers.]
  endings:
    - when: settled and $clear
      xp: $xp
      deed: settled $warden's bill at $spa, and got hot water piped to Drybeck
      win:
        - You come out with no wreath. Behind you the staff queue at the desk for four hundred years' wages, and go off one by one like snuffed lamps.
        - {if: confessed, text: Minimus has a bun.}
        - {if: promised and not dead Fullonia, text: "Fullonia says that it is not how she would have done it, and goes to see about her stew."}
        - {if: drained, text: $Epilogue, else: Lucrio pulls the plug himself and turns off the lights.}
        - By the time you are home, hot sweet water is coming up in Drybeck's square. Nobody needs a well, but you are paid your share of one.
    - when: drained and carrying golden laurel wreath and $clear
      xp: $xp
      deed: stole $warden's wreath to pay for a well, and pulled the plug on $spa
      win:
        - You walk out with the wreath under your coat, and are paid. Drybeck takes two leaves for its well, and the rest is yours to sell. $Epilogue
        - {if: not dead Fullonia, text: "Fullonia goes up the road ahead of you, untying her apron, and at the bend there is only the apron."}
        - {if: not dead Lucrio, text: "For years afterward, a voice in the drain is heard adding up."}
    - when: carrying golden laurel wreath and $clear
      xp: $xp
      deed: stole $warden's wreath from the baths at $spa, to pay for a well
      win:
        - You walk out with the wreath, and are paid. Drybeck takes two leaves for its well, and the rest is yours to sell. The plug is still in, so the baths are still open.
        - {if: overcome $warden_id, text: The staff go on topping up an empty tub., else: "Far below, a bareheaded senator is ringing for somebody."}
        - {if: sold, text: The steward's money smells of burnt towel.}
        - {if: promised and not dead Fullonia, text: "You made Fullonia a promise. From now on, nothing that you send to be washed comes back."}
