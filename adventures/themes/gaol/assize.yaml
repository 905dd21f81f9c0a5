title: <The Assize at|The Long Trial of|No Verdict at> $gaol
words:
  warden: Mister Justice <Gall|Wormald|Thole>
  epilogue: A wig blows out of the gate of $gaol and bowls away across the fields.
intro: $Warden came to $gaol to try one case, and would not rise until he heard the proper form of words. The only clerk who knew it died on the second day. Everyone since has been in contempt.
history: $warden cannot end the sitting without a form of words that died with his clerk, and has been sentencing the furniture
fact: $warden must rise if anyone says the proper law word to him, and the old clerk kept a crib
relic: {"ivory gavel": It is worn nearly to a knob.}
word:
  word: <nolle|eatsine|quietus>
  text: A clerk's sleeve guard lies here, inked all over.
  features: {"sleeve guard, crib": {text: It is a crib. It is too rotten to lift but can be read where it lies., traits: [soft, flammable], read: 'To make him stop, say "$word". Do not forget this one.'}}
warden:
  $warden, judge, justice:
    proper: true
    text: The wig has gone on growing. He is somewhere inside it.
    lore: He is bound by procedure, if anyone could remember it.
    tags: [undead, fearless, person]
    blow: {name: mace of court, type: blunt}
    meet: '"Guilty," says the judge. "Who is next? Oh, it is still them."'
    greeting: '"You may address the court," says the judge. "It will do you no good."'
    topics:
      yourself, judge, name, business: '"$warden, sitting. I came to try one case, and I have not been asked to rise."'
      case, trial, turnip, Noakes, verdict: '"A turnip. It raises some very nice points."'
      advice, help, what to do, should, clerk: '"There is a form of words. My clerk had it, and died without leave. The bench cannot prompt."'
      jury, skeletons, jurors: '"The most attentive that I have had."'
      hat stand, dock, sentence: '"It refused to plead."'
      way, ahead, exit, leave: '"There is no higher court, and no further room. You may go back."'
      danger, dangers, traps, monsters: '"Everything in this building is in contempt. Some of it bites."'
      $relic, borrow, lend, wig, mace: '"Application refused. What goes on when the court is not looking is not evidence."'
      come with us, come along, join, follow: '"The court is sitting. It cannot also walk."'
    peace: '"Why did nobody say so?" He bows to the court, the court bows back, and they all go on bending until they are dust.'
omen:
  text: A notice $there says SILENCE, COURT SITTING.
  features: {court notice: {text: It has been renewed many times. Rest before you go on., read: "SILENCE, COURT SITTING."}}
sanctum:
  Inner Court:
    text: Twelve skeletons lean together in the jury box. A hat stand is in the dock, and has been given nine years.
    cover: the jury box
    features:
      jury box: {text: The door has been painted shut., traits: [fixed, hollow, flammable, climbable]}
      skeletons, jury, jurors: {text: They agreed long ago. Nobody asked them., traits: [heavy, fragile]}
      hat stand, hatstand:
        text: It showed no remorse.
        on:
          untie, take: It is ironed to the dock, and has six years to go.
      dock: {text: It has spikes along the rail and room for one., traits: [fixed, hollow]}
records:
  - text: A cause list is pinned up here.
    features: {cause list: {text: One item., traits: [fixed, flammable], read: "The Crown against Noakes, theft of a turnip. Estimate, ten minutes."}}
    clue: A judge came to try one small case.
  - text: A juror has passed a note, and it got this far.
    features: {"juror's note": {text: It was folded small once. Feet have since pasted it to the floor., read: The clerk is dead and only he knew how to finish. He had it written on his sleeve. Where did they put his things?}}
    clue: The dead clerk had the closing word written on his sleeve.
  - text: A law book lies open here.
    features: {law book: {text: A mouse has had the important bit. Mould has rooted the rest to the floor., read: "Upon any person saying to the judge the word ... he shall forthwith rise."}}
    clue: Saying the clerk's word to $warden would end the sitting.
