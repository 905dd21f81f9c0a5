title: <The Sphinx of|The Question at|Do Not Answer the Sphinx of> $park
words:
  warden: the Sphinx
  epilogue: Something large flaps away from $park toward the south, trying over a new one under its breath.
intro: The sphinx at $park was sold as tame, with its riddle drawn. It has made up a new one. Nobody can guess it, because it is not very good, and the menagerie has run out of staff.
history: the Sphinx made up a riddle of her own, so bad that nobody can get it, and has eaten everyone who tried
fact: the Sphinx must leave if she is told the answer, and she has left her rough working lying about
relic: {"lapis nose": {text: It came off in transit and she is sensitive about it., traits: [hard, stone]}}
word:
  word: <herring|Wednesday|trousers>
  text: Rough drafts of a riddle have been clawed into the plaster.
  features: {"drafts, riddle, working, scratches": {text: Much crossed out., read: 'What is green and goes up? No. What has a lid and sorrows? Yes. Answer, "$word". Good.'}}
warden:
  Sphinx:
    text: A moth-eaten lioness with the face of somebody about to tell a joke.
    lore: If her riddle is answered she has to go. It cannot be worked out.
    tags: [fearless, person]
    blow: {name: paw, type: edge}
    meet: '"What has a lid and sorrows?" she says, already getting up. "No, too slow."'
    greeting: '"Go on," she says. "What has a lid and sorrows?"'
    topics:
      yourself, name, business: '"The Sphinx. I was sold as retired, but I have been writing."'
      advice, help, hint, clue, what to do, should: '"No hints. It took me ever so many drafts, and I only hope that I tidied them away."'
      riddle, question: {if: not word learned, say: '"What has a lid and sorrows? It is obvious once you know."'}
      bones, audience, keepers, professor: '"They did not get it. They have come round since."'
      sand, pyramid, desert, home: '"I did it myself. It is not the same."'
      way, ahead, exit, leave: '"There is nothing past me. I am the top of the bill."'
      danger, dangers, traps, monsters, animals: '"The others just bite. There is no craft in it."'
      $relic, borrow, lend: '"I do not know what you are referring to. I have always looked like this."'
      come with us, come along, join, follow: '"I cannot go until somebody gets it. It is a rule."'
    peace: '"You GOT it," she says, with tears in her eyes. "It is good, though, is it not?" She leaves by the skylight, and her hangers-on scatter.'
omen:
  text: Wrong answers are chalked on a board $there, each with a cap hung beside it.
  features: {"wrong answers, board, caps, cap": {text: Each guess has its keeper's cap nailed beside it. Rest before you go on., read: "Coffin. Eye. Teapot. A sad jar.", traits: [fixed], on: {take: Board and caps are all nailed up.}}}
sanctum:
  Desert Room:
    text: A cartload of sand has been tipped round a cardboard pyramid. Bones are arranged in rows before it, like an audience.
    cover: the pyramid
    features:
      sand: It is builder's sand, three inches deep. She has tried to make it nice.
      cardboard pyramid:
        text: It has only three sides, and is propped from behind.
        traits: [fixed, hollow, flammable]
        on:
          lift, push, topple: It tilts, shows you the words THIS WAY UP, and settles back.
      bones, rows, audience, skulls, jaws: {text: "The jaws have been propped open, laughing.", traits: [loose, heap, hard]}
records:
  - text: A bill of sale is tacked up here.
    features: {"bill of sale, receipt": {text: Foreign paper., traits: [fixed, flammable], read: "One sphinx, harmless. Her riddle has been answered and she has no other."}}
    clue: The sphinx was bought without a riddle.
  - text: A keeper's report lies here.
    features: {"keeper's report": {text: Routine. Something sticky has fixed it to the floor., traits: [flammable], read: Sphinx has been scratching at the walls and giggling. Off her food. Says she will be on it again soon.}}
    clue: The sphinx drafted a new riddle on a wall somewhere.
  - text: A professor's spectacles lie on a note.
    features: {"note, spectacles, glasses": {text: "The professor was called in. A paw has pressed spectacles and note into the floor, and you read it through them.", read: It cannot be reasoned out. It makes no sense. Find her working and say what that says.}}
    clue: Saying the answer from her drafts would send the Sphinx away.
