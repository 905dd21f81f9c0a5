title: <The Count Is Wrong at|One Short at|Roll Call at> $gaol
words:
  warden: Governor <Strake|Pinion|Tace>
  epilogue: Every door in $gaol swings open at once, and a long breath goes out over the fields.
intro: One night the count at $gaol came out one short, and $warden ordered that nobody should eat, sleep or leave until it was right. That was eighty years ago.
history: the count came out one short, because a clerk mislaid a discharge paper, and $warden locked everyone in until it should balance
fact: $warden would close the books and go, if somebody gave him the missing discharge paper
relic: {"silver tipstaff, staff": "Whoever is touched with it is under arrest."}
keepsake: {"discharge paper": {slots: 0, text: It has a ring on it from a mug., read: "Number 212, released on Tuesday, time served."}}
mentions: [discharge, released]
warden:
  $warden, governor:
    proper: true
    text: A dry, exact man, with his counting finger worn to the second joint.
    lore: He is one prisoner short, and anybody will do. A paper that explained it would do better.
    tags: [undead, fearless, person]
    blow: {name: ring of keys, type: blunt}
    meet: '"Two hundred and eleven," says the governor, and points at you. "Two hundred and twelve."'
    greeting: '"Stand still," says the governor. "I cannot count you if you move."'
    topics:
      yourself, governor, name, business: '"$warden. I keep this gaol, and I shall keep it until the count is right."'
      count, sum, ledger, prisoners, missing, short: '"Two hundred and twelve on the books. Two hundred and eleven in the cells. I do not lose people."'
      advice, help, what to do, should: '"Account for him. In writing. I do not take anybody''s word."'
      clerk, turnkeys, officers, warders: '"My officers go off duty when it balances. The clerk has been avoiding my eye."'
      way, ahead, exit, leave: '"This is the last room. The way out is the way you came, and I have not authorised it."'
      danger, dangers, traps, monsters: '"Some of the men have let themselves go. They have had no supper for eighty years."'
      $relic, borrow, lend, keys, lamp: '"That is gaol property. I sign for nothing until the count is right."'
      come with us, come along, join, follow: '"Nobody leaves. I can hardly make an exception of myself."'
    peace: '"Released," he says. "On the Tuesday." He rules a double line under the page, and he and his officers go off duty.'
omen:
  text: A voice $there is counting, and starting again.
  features: {"voice, counting": It never gets past two hundred and eleven. Rest before you go on.}
sanctum:
  Governor's Office:
    text: Every wall is covered with the same sum. A ledger lies open on a desk, under a green lamp.
    lit: true
    cover: the desk
    features:
      ledger, book, page:
        text: The page has been rubbed out so often that it is a hole.
        read: On the books, 212. In the cells, and then the hole.
        on: {take: It is chained to the desk. Nothing leaves this gaol.}
      desk: It is drifted over with crumbs of rubber. The drawers are full of pencil stubs.
      green lamp: {text: It is screwed to the desk and has not been let go out in eighty years., traits: [fixed, glowing]}
      sum, sums, figures: {text: It is correct every time., read: "212, take away 211, leaves 1.", traits: [intangible]}
records:
  - text: An order is nailed up here.
    features: {order: {text: "Signed, sealed and nailed at all four corners.", traits: [fixed, flammable], read: The count being one short no door will be opened until it is right.}}
    clue: The gaol was locked down because the count was one short.
  - text: A clerk's cuff lies here, with writing on it.
    features: {"cuff, writing": {text: Pencil on linen. Damp has pasted it to the floor., traits: [soft, flammable], read: "212 was let out on Tuesday. I had the paper and put it down somewhere. I dare not tell him now."}}
    clue: A discharge paper, lost somewhere in the gaol, explains the count.
  - text: A petition has been pushed into a crack.
    features: {"petition, signatures": {text: It has two hundred and eleven signatures. It would tear if it were pulled out., traits: [flammable], read: We beg whoever finds the paper to give it to the Governor. He will believe nothing that is not on paper.}}
    clue: Giving $warden the discharge paper would end the count.
