title: <The Vigil at|The Night Office of|The Bell of> $abbey
words:
  warden: the Wakeman
  epilogue: For the first night in living memory, the marsh round $abbey is quiet enough to hear the frogs.
intro: The monks of $abbey set one brother to watch for the great tide, and he dozed off. He has made up for it since. He walks the drowned abbey with a mallet, waking whatever lies still.
history: one brother slept through the great tide, and has let nothing rest since, living or dead
fact: the Wakeman may sleep only when the watch candle is out, and somebody could simply blow it out
relic: {"golden tide bell, bell": It is the size of a pear and rings by itself at the turn of the tide.}
deed:
  text: A tall candle burns in a cage of horn, and does not get shorter.
  features: {"watch candle, cage, horn, flame": "It is ringed with the hours of one night, and the flame has stood at three for sixty years. The horn cage is bolted down, and open at the top."}
  verbs: [blow, douse, break]
  say: The flame goes out. Far below, a mallet drops on stone, and somebody begins to snore.
  hint: Blow out the watch candle.
warden:
  Wakeman, monk:
    text: A drowned monk with his eyelids propped open on fish bones.
    lore: His watch lasts as long as the watch candle burns.
    tags: [undead, fearless, person]
    blow: {name: mallet, type: blunt}
    meet: '"Wake up," he says, raising the mallet. "Wake up, wake up, the water is coming."'
    greeting: '"Are you awake? Are you sure?"'
    topics:
      yourself, name, wakeman, simon: '"Brother Simon. I have the watch. I only shut my eyes for a moment."'
      tide, water, flood, sea, slit, mud: '"It is coming. Any minute. I shall see it this time."'
      sleep, rest, candle, watch, eyes, stool: '"Not until my watch is over. It is only three o''clock."'
      monks, brothers, dead, mallet, plank: '"They keep lying down. I have to go round and round."'
      bell, borrow, have, take: '"And what would I warn them with?"'
      way, ahead, danger, dangers, traps: '"The water! There is no way on. Go back, and go up."'
      help, advice, do: '"Wake the others. Hit them if you have to."'
      come, join, follow, along: '"I left my post once, in a manner of speaking."'
omen:
  text: Somebody $there is beating on a plank.
  features: {"plank, beating, knocking, noise": {text: You can hear it and not see it. It is the alarm for a flood that came long ago. Rest before you go on., traits: intangible}}
sanctum:
  Watch Room:
    text: A slit in the wall looks out on solid mud. A stool faces it, with the legs sawn to different lengths and tacks in the seat.
    features:
      slit, mud, window: {text: It is a hand wide and packed with mud. It used to be a view of the sea., traits: [fixed, stone]}
      stool, legs, seat:
        text: It cannot be made to stand level. This improvement was made afterward.
        on:
          sit: You are up again at once, and wide awake.
          take: There is nowhere to hold it that has not got a tack in it.
      tacks: {text: "Points upward, and polished with use.", traits: [fixed, sharp, metal]}
records:
  - text: A duty roster is pinned up here.
    features: {"roster, rota": {text: The damp has pasted it to the wall. One name is ringed., traits: [fixed], read: "Equinox. Brother Simon to watch the tide, and not to sleep until the candle is out."}}
    clue: The tide watcher may not sleep until his candle is out.
  - text: A prayer is scratched here, very high up.
    features: {"prayer, scratches, writing": {text: Whoever wrote it was floating., traits: [fixed, high], read: "Forgive Simon, who had been up three nights with the lambing."}}
    clue: The watcher slept, and the abbey drowned.
  - text: A skull on a ledge has a note in its teeth.
    features: {"note, skull, ledge, teeth": {text: "The skull has rings under its eyes, and has limed itself to the ledge. It will not let go of the note, but holds it where you can see.", traits: [fixed], read: He wakes us every hour. We have no breath. Would somebody who has kindly blow out that candle.}}
    clue: Blowing out the watch candle would put the Wakeman to sleep.
