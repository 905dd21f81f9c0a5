title: <The Pet of|Feeding Time at|The Good Boy of> $park
words:
  warden: the Manticore
  epilogue: For years afterward, shepherds near $park hear something huge in the woods, squeaking.
intro: $Founder kept a menagerie under the park at $park, and raised a manticore by hand. It was perfectly gentle until a new keeper took away its toy. Then it opened all the cages, looking.
history: a new keeper took the manticore's leather ball away as a punishment, and it let out every beast in the place while hunting for it
fact: the Manticore is a big baby, and would go off happily if it were given its ball
relic: {"diamond leash": "It was never once attached to anything."}
keepsake: {"leather ball, toy": {slots: 0, text: It is punctured all over and stiff with old spit., traits: [small, round, soft], on: {squeeze: {say: "It squeaks. Far off, something large sits up.", noise: true}}}}
mentions: [ball]
warden:
  Manticore:
    text: A lion with a tail full of spikes, and the face of a man who has been crying.
    lore: It was hand reared, and it has lost its ball.
    tags: fearless
    blow: {name: tail spikes, type: point}
    meet: '"Ball?" it says, through three rows of teeth. It looks at your hands. Its face crumples.'
    greeting: '"Ball?" it says, without much hope.'
    topics:
      yourself, name, business, Precious: '"Precious. Good boy. Looking."'
      advice, help, what to do, should, want, lost: '"You look too. Round. Squeaks. Bring."'
      keeper, keepers, duke, master: '"Old one nice. New one took it." It licks its teeth. "Not inside him."'
      cushions, basket, den: '"Looked there."'
      way, ahead, exit, leave: '"No more rooms. Looked."'
      danger, dangers, traps, monsters, animals, cages: '"Opened all the cages. Not in there. Others cross now."'
      $relic, borrow, lend: '"Does not squeak. Do not care."'
      come with us, come along, join, follow: '"No. Stay. Might roll back."'
    peace: '"BALL," it says. It takes it from you very gently and gallops away up some shaft of its own, with the other beasts at its heels.'
omen:
  text: Spikes as long as knitting needles are stuck in the plaster $there.
  features: {"spikes, needles": {text: They were thrown in a tantrum and have gone in deep. Rest before you go on., traits: [fixed, sharp]}}
sanctum:
  Royal Den:
    text: A dog basket the size of a boat sits on a marble dais. Every cushion has been disembowelled and looked inside.
    cover: the basket
    features:
      dog basket:
        text: It is lined with hair and shed spikes, and has a name on it.
        read: PRECIOUS.
        traits: [heavy, hollow, flammable, climbable]
      marble dais: Three steps, all used for sharpening claws.
      cushion, cushions, stuffing: There is nothing left in any of them. It was very thorough.
records:
  - text: A card of instructions is tacked up here.
    features: {"card, instructions": {text: The old keeper's hand. It is tacked at all four corners., traits: [fixed, flammable], read: "To my successor. Precious is no trouble. Whatever he does, let him keep his ball."}}
    clue: The manticore was gentle so long as it had its ball.
  - text: A new notebook lies here, with one page used.
    features: {notebook: {text: A spike has nailed it to the floor., read: First day. These animals are spoiled. Have hidden the ball until he learns who is master.}}
    clue: A keeper hid the manticore's ball in the menagerie.
  - text: Somebody has written on the underside of a bucket.
    features: {"bucket, writing": {text: They were under it at the time. It has since been stamped into the floor., read: he only wants the ball. give him the ball}}
    clue: Giving the Manticore its ball would send it away.
