title: <The Answer from|The Caller at|The Signal of> $hill
words:
  warden: the Visitor
  epilogue: A green spark goes up from $hill, hesitates, and turns left at the Plough.
intro: For forty years the astronomers of $hill flashed a greeting at the sky. Something came. They had worked out how to say hello, and it has not occurred to it that the conversation is over.
history: the college called something down from the sky, and it thinks that taking people apart is small talk
fact: the Visitor is very polite, and would leave at once if anyone said its word for goodbye
relic: {"visitor's gift, gift": It has five sides from the front and four from the back.}
word:
  word: <oolua|thrrp|ixnay>
  text: A card index has been spilled here, and one card is ringed in red.
  features: {"ringed card, card index, cards, red card": {text: "A dictionary in progress. Most of the cards say Hello, but not the ringed one.", read: '"$Word". It said this to the cook and left the room. Goodbye?'}}
warden:
  Visitor:
    text: It is like an umbrella, a squid and a chord, and it is delighted to meet you.
    lore: It has not been told goodbye.
    tags: fearless
    blow: {name: friendly feeler, type: magic}
    meet: '"HELLO," it says, in the voices of several astronomers, and reaches in to shake your liver.'
    peace: It says the word back, folds up along lines that were not there, and leaves with its luggage.
    topics:
      yourself, name, hello, business: '"HELLO. I AM THE VISITOR. YOU CALLED, AND I AM HAVING A LOVELY TIME."'
      home, star, sky, signal: '"IT IS A LONG WAY. FORTY YEARS OF HELLO. IT SEEMED RUDE NOT TO."'
      goodbye, leave, word, cards, linguist: '"THAT IS NOT HOW WE SAY IT. ONE OF YOU WAS WRITING IT ALL DOWN."'
      committee, astronomers, parts, bodies, cook: '"WE HAD A VERY OPEN CONVERSATION. THEY HAVE GONE QUIET."'
      sandwiches, plates, banner: '"THE ROUND HARD ONES WERE DELICIOUS."'
      gift, treasure, take, borrow, have: '"I BROUGHT A GIFT. IT IS FOR WHOEVER IS STILL IN ONE PIECE."'
      way, ahead, exit, out: '"THERE ARE ELEVEN WAYS OUT OF THIS ROOM. MOST OF THEM WOULD NOT SUIT YOU."'
      danger, dangers, dangerous, traps, safe: '"EVERYONE HAS BEEN SO FRIENDLY."'
      advice, help, do: '"KEEP TALKING. I NEVER LEAVE UNTIL I AM TOLD, PROPERLY."'
      come, join, follow, along: '"I COULD NOT. THE RECEPTION IS FOR ME."'
omen:
  text: The corners $there do not add up.
  features: {corners: There is one too many. Rest before you go on.}
sanctum:
  Reception Room:
    text: A banner says WELCOME over a table of sandwiches. The welcoming committee has been laid out by size of part.
    features:
      banner:
        text: It was sewn in advance, with forty years to get it right.
        read: WELCOME.
        on:
          take, pull: It is nailed up to last, and out of reach.
      table: It is laid for thirty, with no plates. It ate the plates.
      sandwiches, sandwich, food:
        text: Cucumber, curled like wood shavings. None has been touched.
        on:
          eat, taste, take: You pick one up, see what is laid out next to it, and put it down.
      committee, parts, bodies, remains: {text: "Seven astronomers, or about nine hundred. It was clearly meaning to put them back.", traits: [fixed, foul]}
records:
  - text: A signal book lies open.
    features: {signal book: {text: Forty years of the same entry., read: "Sent hello. Sent hello. Sent hello. Oh."}}
    clue: Something answered the college's signal.
  - text: A linguist's note is stuck up here.
    features: {"linguist's note": {text: Hurried., read: It is not hostile. It is chatting. I am keeping its words on cards.}}
    clue: A linguist kept the Visitor's words on cards.
  - text: One line is chalked on the wall, and trails off toward the floor.
    features: {"line, chalk, writing, message": {text: The chalk is still at the bottom., traits: [fixed], read: somebody find the card for GOODBYE and say it}}
    clue: Saying goodbye in its own tongue would send the Visitor home.
