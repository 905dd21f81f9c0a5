title: <What They Struck at|The Warm Seam of|The Egg of> $mine
words:
  warden: the Seam Mother
  epilogue: For a week the ground hums under $mine, like a cat with kittens.
intro: The miners of $mine followed a warm vein down, and prised a round stone out of the end of it. Then the thing that had laid it came up through the levels, looking.
history: the miners took a stone egg out of the deep seam, and its mother came up after it
fact: the Seam Mother wants her egg and nothing else, and would go back down if she were given it
relic: {"silver skull cap, cap": "The company's medal for finding the seam. It is dented from above."}
keepsake: {"warm stone egg": {text: "It is as heavy as a cannonball, and now and then it turns over."}}
mentions: [egg]
warden:
  Seam Mother, mother:
    text: Twenty feet of jointed silver, with a mouth like a well.
    lore: She is looking for her egg, and has no other quarrel with you.
    tags: fearless
    blow: {name: grinding jaws, type: edge}
    meet: She runs her feelers over the floor, over the walls and over you. None of it is what she lost.
    peace: She takes the egg in her smallest legs, turns it over twice, and pours herself down a hole. Her brood goes after.
omen:
  text: The rock $there has been polished by something long.
  features: {"polish, polished rock": It is still warm. Rest before you go on.}
sanctum:
  Robbed Nest:
    text: The cave is as round as a bowl and lined with silver wool. In the middle is a dent the size of a loaf, with a crowbar mark beside it.
    features:
      silver wool, nest, lining:
        text: It cuts like razors, and crumbles when pulled.
        traits: [fixed, sharp, shiny]
        on:
          take, pull, harvest: It goes to grey dust in your fingers, and takes some skin along.
      dent, hollow: {text: "Something round lay here for a thousand years, and was nearly ready.", traits: [fixed]}
      crowbar mark, mark: {text: One good heave. He will have been pleased with it at the time., traits: [fixed]}
records:
  - text: A report is spiked on a nail.
    features: {"report, paper": {text: The overman's writing., read: "Found at 90 fathoms, one round stone, warm. The men are using it to heat their tea."}}
    clue: The miners brought up a round, warm stone.
  - text: A page of a letter is trodden into the dust.
    features: {"letter, page": {text: It was never finished., read: "It moved, Annie. I have put it somewhere safe until I can find a buyer. There is a noise in the"}}
    clue: A miner hid the stone, which is alive, somewhere in the mine.
  - text: Big letters are smoked on the roof with a candle.
    features: {"letters, writing, smoke": {text: Done at a run., traits: [fixed, high], read: ITS AN EGG. GIVE IT HER BACK}}
    clue: Giving the Seam Mother her egg would send her back down.
