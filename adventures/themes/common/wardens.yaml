# What every story's warden shares: how its weakness is brought to bear, and what follows.
words:
  patron: <the reeve of the next parish|the widow Harbottle|a notary with ink on his lip|a travelling chaplain|old Mother Tansy|a wool factor named Quill>

warden:
  usually: {rank: champion, attitude: hostile, against: {persuade: -5, lie: -5, intimidate: -5, bribe: -5, stealth: -3}}
  conditions:
    shaken: {text: "Its mind is elsewhere: -2 to attacks and AC.", attacks: -2, ac: -2}
  edge begins: {set: edge, xp: 1}
  edge: {who: $warden_id, grant: {condition: shaken, for: 1 day}}
  edge ends: {if: worn down and here "$warden_id", run: peace}
  gives up: {half hp: {set: worn down, do: {if: edge, run: peace}}}
  peace: {say: $peace, dismiss: $warden_id, xp: 1}

# The `warden` of each has the triggers that it gets.
weaknesses:
  keepsake:
    words: {weakness_hint: Show the $weakness to $warden.}
    warden:
      give: {with: $weakness, if: not edge, remove: $weakness, run: edge}
      show: {with: $weakness, if: not edge, run: edge}
      say:
        - {with: $weakness, if: not edge and carrying "$weakness", run: edge}
        - {with: $weakness, if: not edge, say: "$Warden looks at your hands, and they are empty of it."}
  word:
    words:
      weakness_hint: Read the $weakness, and say its word to $warden.
      word_clue: The $weakness has a word for $warden, and it is "$word".
    learn: {continue: true, set: word learned}
    warden:
      say:
        - {with: $word, if: word learned and not edge, run: edge}
        - {with: $word, if: not edge, say: "It comes out as a guess, and you would have to see the $weakness for yourself."}
  deed:
    words: {weakness_hint: See to the $weakness.}
    defaults: {done: You have seen to the $weakness., after: The $weakness is as you left it.}
