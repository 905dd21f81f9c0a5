title: <The End of the World at|The Last Sum of|Doomsday at> $hill
words:
  warden: Doctor <Almagest|Ferrule|Nocturne>
  epilogue: The sun comes up over $hill, as it was always going to.
intro: $Warden of $hill proved that the world would end on a Thursday, and sealed the college in to wait. When it did not, the Doctor concluded that it had, and that anyone still walking about must be tidied away.
history: $warden proved that the world had ended, and a junior clerk found the slip in the sum but was afraid to say
fact: $warden respects nothing but arithmetic, and would give up if shown the corrected sum
relic: {"golden orrery": "It fits in a hat, and ticks."}
keepsake: {"corrected sum, correction": {slots: 0, text: "A child's slate, with one figure ringed.", read: Please sir you did not carry the one.}}
mentions: [carry the one, error, mistake, slate, sum, line 4006]
warden:
  $warden, doctor:
    proper: true
    text: A gown, a skullcap and a pair of spectacles, with very little holding them apart.
    lore: The Doctor has never been able to resist checking a sum.
    tags: [undead, fearless, person]
    blow: {name: brass dividers, type: point}
    meet: '"You are a rounding error," says the Doctor.'
    peace: The Doctor checks it three times. "Then there is lots of time," the Doctor says, and having none left, falls in a heap with all the faculty.
    topics:
      yourself, name, job: '"$Warden, late of this college. Everybody is late of it. I am tidying up."'
      world, end, ended, thursday, calendar, alive: '"It ended on the Thursday. That you have not noticed is not an argument."'
      proof, arithmetic, working, wrong: '"Nine thousand lines, and not a slip. Show me one in writing, and I shall stop."'
      clerk, clerks, junior, dart: '"One of them kept putting his hand up. There was not time."'
      college, faculty, astronomers, rules: '"They took it well, on the whole. We are all bound by the rules."'
      orrery, treasure, take, borrow, have: '"Nothing may be borrowed. It was all due back on the Wednesday."'
      way, ahead, exit, out: '"There is nothing beyond this room. Strictly, there is nothing in it."'
      danger, dangers, dangerous, traps, safe: '"None. The worst has happened."'
      advice, help, do: '"You may check my working, or you may lie down and be consistent."'
      come, join, follow, along: '"Where to? There is nowhere left."'
omen:
  text: Chalk is squeaking somewhere $there.
  features: {"chalk, squeaking": It is crossing things out. Rest before you go on.}
sanctum:
  Last Study:
    text: One sum goes round the walls eleven times and ends in a nought. A calendar on the desk has nothing after Thursday.
    cover: the desk
    features:
      sum, nought: {text: It is beautiful work. You would believe it yourself., read: "It runs to nine thousand lines, and ends: Days remaining, 0.", traits: [fixed]}
      calendar:
        text: The other pages have been cut out with a razor.
        read: Wednesday, return books. Thursday, end.
        on:
          take: It is screwed to the desk, and there is no future in it.
      desk: It has been cleared, dusted and squared to the wall, by somebody who was not expecting to need it.
records:
  - text: A notice is pinned up here.
    features: {college notice: {text: On the best paper., read: The world will end on Thursday. Library books must be returned by Wednesday.}}
    clue: $Warden proved that the world would end.
  - text: A paper dart has lodged overhead.
    features: {"paper dart": {text: "It is wedged in a crack, out of reach, but you can read it from here.", traits: high, read: "It is wrong on line 4006!! I did it again on my slate. I have hidden it, he would kill me."}}
    clue: A clerk hid a slate with the corrected sum in the observatory.
  - text: The college rules hang in a frame.
    features: {"college rules, frame": {text: There is only one., read: Any member who is shown an error shall stop what he is doing.}}
    clue: Showing $warden the corrected sum would stop all this.
