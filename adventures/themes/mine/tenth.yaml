title: <The Bargain of|The Tenth Share of|Old Knocker of> $mine
words:
  warden: the Old Knocker
  epilogue: Three knocks follow you out of $mine, and they sound almost civil.
intro: Something older than mining showed $founder where to dig at $mine, for a tenth share or its own name guessed. The company paid for a year. Since then it has been taking its tenth in miners.
history: $founder cheated the Old Knocker of his tenth share, so he took every tenth miner, and then started again from the top
fact: the Old Knocker must give up his claim if anyone says his name to him, and he is vain enough to have written it down
relic: {"silver contract": {text: "It is engraved on a plate, with very small print round the rim.", read: "One tenth, payable in silver. Round the rim it adds, or in kind."}}
word:
  word: <Trittrot|Grizzlegob|Tankerabogus>
  text: A rhyme is picked into the rock here, very low down.
  features: {"rhyme, verse": {text: Somebody was pleased with himself., read: 'Dig and delve and never guess, "$word" is my name, no less.'}}
warden:
  Old Knocker, knocker:
    text: A yard high and a yard wide, with a beard of wire silver and a hammer for a hand.
    lore: His bargain is void if he is named.
    tags: [fearless, person]
    blow: {name: hammer hand, type: blunt}
    meet: '"Eight, nine," he says, counting you, and cheating. "Ten!"'
    peace: '"Who TOLD you?" He stamps so hard that he goes into the rock up to his hat, and his creatures dive in after.'
    topics:
      yourself, business: '"They call me the Old Knocker, and I am collecting a debt. What I call myself is my own affair."'
      name, guess, rhyme, song: '"Guess away. Nobody has yet, and I never, ever write it down."'
      bargain, contract, lease, debt, tenth, share, pay, owed: '"One in ten, for ever. If I cannot have it in silver, I will have it in what there is."'
      $founder, company, owners: '"Paid for a year, and then resolved that there was no such thing as me."'
      miners, men, boots, helmet: '"Entered and receipted. I keep the boots as vouchers."'
      scales, sums, interest: '"Check them. Everybody does. They are right."'
      silver, treasure, take, borrow, have: '"Lend? To something with legs that long?"'
      way, ahead, exit, out: '"There is nothing past me but rock. Nine in ten may go back the way they came."'
      danger, dangers, dangerous, traps, safe: '"Being tenth."'
      advice, help, do: '"Bring me the arrears, or bring me my name. You cannot lift the one or guess the other."'
      come, join, follow, along: '"And who would do the books?"'
omen:
  text: Miners' boots are ranged in tens $there.
  features: {"boots, tens": Somebody is keeping accounts. Rest before you go on.}
sanctum:
  Counting Cave:
    text: A pair of stone scales hangs from the roof, with a helmet in one pan. Every wall is scored with sums in tenths.
    features:
      stone scales, pan, pans, balance:
        text: They are perfectly fair. That is what is so annoying.
        traits: [heavy, stone]
        on:
          push, pull, touch: They dip, think about it, and come back to exactly what is owed.
      helmet: {text: A miner's. It has been weighed and entered., traits: [loose, hard, wearable]}
      sums, tenths: {text: He is charging interest., read: "Owed, one tenth. Owed on the tenth, one tenth. It goes on like that, and the unit is men.", traits: [fixed]}
records:
  - text: A copy of a lease is nailed up here.
    features: {"lease, copy": {text: One party has signed with a hammer., read: "One tenth of all that is raised, for ever, or until I am named to my face."}}
    clue: The Old Knocker's claim ends if he is named to his face.
  - text: A board minute lies in the dust.
    features: {"board minute, minutes, paper": {text: Best paper., read: "Resolved, that there is no such thing as the Old Knocker. Saving, 10 per cent."}}
    clue: The company stopped paying the Old Knocker.
  - text: A trapper boy has chalked something here.
    features: {"chalk, message, writing": {text: The letters slope., traits: [fixed], read: He sings it when he thinks nobody is by. He has cut it in the rock too. I cannot read.}}
    clue: The Old Knocker has cut his name in the rock somewhere. Say it to him.
