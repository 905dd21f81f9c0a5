title: <The Long Pause at|No Curtain at|The Last Line at> $house
words:
  warden: <Dame Sybil Orme|Mister Keane|Madame Rachelle>
  epilogue: From under the heath comes a sound like heavy rain. It is six hundred people clapping.
intro: On the last night at $house, $warden came to the final line of the tragedy and forgot it. Such was the power of the performance that nobody moved. Nobody has moved since.
history: $warden dried on the last line, because a rival had torn the last page from the prompt book, and the play cannot end
fact: $warden needs the last page of the play, and would finish and go off if given it
relic: {"player king's crown, crown": "It was meant to be tin. An admirer had it copied in gold."}
keepsake: {"last page": {slots: 0, text: "Torn from a prompt book.", read: There is one line on it. The line is Goodnight.}}
mentions: [page, goodnight]
warden:
  $warden, actor, tragedian:
    proper: true
    text: One arm is still flung out. The greasepaint is all that is holding the face on.
    lore: The actor has forgotten one line, and kills anyone who coughs.
    tags: [undead, fearless, person]
    blow: {name: real dagger, type: point}
    meet: '"Line," hisses the actor, without moving the lips. "LINE."'
    peace: The actor glances at it, turns to the house and says, "Goodnight." It is perfect. The curtain comes down on the whole company.
    topics:
      yourself, actor, tragedian, name, $warden: '"$Warden. You will have heard of me. I am in the middle of a pause."'
      line, lines, page, play, ending, script, prompt, prompter, forgotten: '"It is on the tip of my tongue. I need only see it written down."'
      advice, help, should, want, need: '"Find me the line. And do not cough."'
      audience, house, people, cast, bodies, company: '"They are with me. You can feel it. Nobody has stirred."'
      rival, understudy: '"I have no rivals. I have had several people to tea."'
      way ahead, way, ahead, exit, out, danger, dangers, traps, monsters: '"This is the last scene. There is nothing after it. I do not know what goes on backstage."'
      visitors, child, boy, girl, prisoner, captive: '"I never look at anybody else while I am on."'
      $relic, dagger, borrow, take: '"Properties are not my concern. The dagger I am using."'
      leaving, come, join, follow, leave: '"Go off? Before the end?"'
omen:
  text: A tremendous silence is coming from somewhere $there.
  features: {silence: It is being held by a professional. Rest before you go on.}
sanctum:
  Final Scene:
    text: Footlights burn along the edge of a stage set as a battlement. The rest of the cast lie where they were stabbed, and have had to stay.
    lit: true
    cover: the battlement
    features:
      footlights, flames, lamps: {text: The flames are holding still. They are fixed in a tin trough., traits: [fixed, glowing]}
      stage:
        text: Bare boards, raked toward the house.
        traits: [fixed, flammable]
        on:
          thank, climb, stand: You find the middle without meaning to. It is the warmest spot in the building.
      battlement, set, scenery: {text: "Canvas on a frame, and just high enough to crouch behind.", traits: [fixed, flammable]}
      cast, bodies, corpses, players: {text: "They were only pretending, at first. One of them had chosen a very awkward position.", traits: fixed}
records:
  - text: A fresh playbill has been pasted over the others.
    features: {"fresh playbill, poster": {text: Red and black. The paste is still damp., traits: [fixed, flammable], read: POSITIVELY THE LAST NIGHT. Nobody will be let out before the end.}}
    clue: Nobody can leave the theatre until the play ends.
  - text: A scented note has been dropped here.
    features: {"scented note, letter": {text: Violet ink., read: "That part was MINE. I have torn out the last page and hidden it. Let us see how the great memory does."}}
    clue: A rival hid the last page of the play in the theatre.
  - text: The prompter's slate lies face up.
    features: {"slate, prompter's slate": {text: The chalk has been pressed very hard., read: I have not GOT it. Somebody find the page and hand it on.}}
    clue: Giving $warden the last page would end the play.
