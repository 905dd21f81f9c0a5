title: <The Unlucky Play at|The Curse of|Bad Luck at> $house
words:
  warden: the Bad Luck
  epilogue: On the way home you find a horseshoe, a sixpence and a dry place to sit.
intro: There is one play whose name is never said in a theatre. A new boy at $house said it, twice, while whistling. What came has been there ever since, and things have kept falling on people.
history: a new boy named the unlucky play backstage, and the Bad Luck came in person and stayed
fact: the Bad Luck can be turned out with one old charm word, which the wardrobe mistress wrote down
relic: {"golden horseshoe": It was nailed up the wrong way.}
word:
  word: <toitoi|chookas|hotspur>
  text: A pincushion lies here, with pins stuck in it to spell something.
  features: {"pincushion, pins": {text: The wardrobe mistress kept her memory in it., read: 'If anyone names That Play, face it and say "$word".'}}
warden:
  Bad Luck, luck:
    text: A thin man in green, carrying an open umbrella and a ladder.
    lore: There is a charm against him, as there is for everything in the theatre.
    tags: [fearless, person]
    blow: {name: ladder, type: blunt}
    meet: '"Good luck," he says, with a horrible smile, and your bootlace snaps.'
    peace: He turns round three times, against his will, spits, and is outside. So is everything that he brought with him.
    topics:
      yourself, bad luck, name, man: '"I am the Bad Luck. I was called, and nobody has shown me out."'
      charm, word, spell, mistress, wardrobe, pins: '"There is no such thing. And she is in no state to tell you."'
      play, new boy, curse, whistling: '"Such a nice lad. Do say it yourself. It begins with M."'
      advice, help, should, want, need: '"Just go on as you are. What could possibly happen?"'
      way ahead, way, ahead, exit, out, danger, dangers, traps, monsters: '"It all stops here. I am sure that the way back is perfectly safe."'
      visitors, child, girl, prisoner, captive: '"I take no interest in anybody. Things simply happen near me."'
      $relic, umbrella, ladder, borrow, take: '"Not the ladder, but you may walk under it. Anything else at your own risk."'
      shoes, feathers, salt, mirrors, cat: '"A few things from home."'
      leaving, come, join, follow, leave: '"I am comfortable here. But I shall be thinking of you."'
omen:
  text: Seven broken mirrors lie $there.
  features: {"broken mirrors, shards": Forty-nine years' worth. A black cat has been sick on one. Rest before you go on.}
sanctum:
  Thirteenth Dressing Room:
    text: New shoes stand on the table, among peacock feathers and spilled salt. Everything that could fall has, and is being hauled up again.
    features:
      new shoes, shoe: {text: "Never worn, and both for the left foot.", traits: [loose, small, wearable]}
      table: One leg is short. He has made himself thoroughly at home.
      peacock feathers, feather: {text: Every eye is on you., traits: [loose, small, heap, soft, flammable]}
      spilled salt: {text: "About a pound of it, and none has been thrown over a shoulder.", traits: [loose, heap, gritty]}
records:
  - text: An accident book hangs on a string.
    features: {accident book: {text: It is volume nine. The string is to stop it falling on anybody., traits: [fixed, hanging, flammable], read: "Monday, new boy said the name of That Play. Tuesday, see volumes two to nine."}}
    clue: The theatre's troubles began when the unlucky play was named.
  - text: A get-well card lies here.
    features: {"card, get-well card": {text: To the wardrobe mistress., read: Sorry about the piano. When you can speak again do tell us the charm. We know you kept it with your pins.}}
    clue: The wardrobe mistress kept a charm word with her pins.
  - text: Advice for beginners is painted here.
    features: {"advice, writing": {text: Part has flaked off., traits: fixed, read: Say the charm to his face and he must go.}}
    clue: Saying the charm word to the Bad Luck would drive him out.
