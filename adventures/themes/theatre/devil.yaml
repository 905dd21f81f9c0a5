title: <The Demon King of|The Real Thing at|One Devil Too Many at> $house
words:
  warden: the Demon King
  epilogue: A smell of sulphur and greasepaint hangs over the heath, and by morning it is only greasepaint.
intro: One night at $house the players counted the devils in the last act, and there was one too many. He had always wanted to go on the stage. He will not come off while the light is on him.
history: a real devil joined the pantomime, and has held the stage ever since because nobody dares put out his limelight
fact: the Demon King cannot stay awake without attention, and would drop if the limelight were put out
relic: {"ruby pitchfork": He brought his own.}
deed:
  text: A limelight hisses on a stand, aimed down through a hole in the floor.
  features: {"limelight, stand, hole, tap, lime, operator": {text: "The operator's bones are still holding it steady. Through the hole, far below, something red is taking a bow. It has a tap that could be turned.", traits: [fixed, hot, glowing]}}
  verbs: [turn, douse, break]
  say: The light dies. Far below, a great voice says "Is that all?" and trails off into a snore.
  hint: Turn off the limelight.
warden:
  Demon King, demon, devil:
    text: He is wearing red tights and false horns over the real ones.
    lore: He droops as soon as the light is off him.
    tags: [fearless, person]
    immune: fire
    blow: {name: barbed tail, type: point}
    meet: '"Volunteers!" he cries. "Come up, come up. This is the bit where I saw you in half."'
    topics:
      yourself, demon, devil, king, name: '"The Demon King! Nine thousand years in the pit, and then I was discovered."'
      lighting, limelight, light, lime, sleep, tired: '"We do not discuss my lighting. Ask me about my range."'
      advice, help, should, want, need, applause: '"Sit at the front, and hiss when I come on."'
      hell, flames, fire, throne, horns, tights: '"The real thing has no shape to it. This is how it ought to look."'
      company, players, cast, devils, audience: '"Dear people. They could not keep up."'
      way ahead, way, ahead, exit, out, danger, dangers, traps, monsters: '"There is nothing after me. I am the finale. Mind the floor as you go."'
      visitors, child, boy, girl, prisoner, captive, volunteers: '"Never work with children. One does, of course."'
      $relic, borrow, take: '"One does not lend one''s props. One might not be looking."'
      leaving, come, join, follow, leave: '"Touring? At my time of life?"'
omen:
  text: Somebody $there is laughing, with pauses for applause.
  features: {"laughing, pauses, laughter, laugh": There is no applause. Rest before you go on.}
sanctum:
  Hell Scene:
    text: Red silk flames flutter round a cardboard throne. Some of the flames have been replaced with real ones, and look less convincing.
    lit: true
    features:
      silk flames, flames: {text: He has had notes about it., traits: [loose, heap, soft, flammable]}
      real flames, real ones, fire: {text: "Small, yellow and hot. They come straight out of the boards.", traits: [fixed, burning]}
      cardboard throne, chair, star:
        text: There is a star on the back.
        traits: [loose, flammable]
        on:
          sit: It begins to fold, and you get up. He must only pretend to sit.
          take: It is nailed to the stage, on its mark.
records:
  - text: A cast list is pinned up here.
    features: {cast list: {text: Somebody has counted it twice., traits: [fixed, flammable], read: "Devils, six. (Seven went on. Who is the tall one? He is very good.)"}}
    clue: A real devil joined the cast.
  - text: A stage manager's note lies here.
    features: {"stage manager's note": {text: Singed., read: The limelight flickered in Act Two and he nodded off on his feet. Worth remembering.}}
    clue: The Demon King dozes when the limelight fails.
  - text: A cue is chalked here in huge letters.
    features: {"cue, letters, writing": {text: It has been underlined until the chalk broke., traits: fixed, read: KILL THE LIME}}
    clue: Putting out the limelight would put the Demon King to sleep.
