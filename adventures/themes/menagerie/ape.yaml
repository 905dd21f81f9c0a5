title: <The New Keeper of|The Other Side of the Bars at|The Ape of> $park
words:
  warden: the Grey Ape
  epilogue: A month later a ship's captain reports a large, quiet passenger, who paid in ducal spoons and got off somewhere green.
intro: An ape in the menagerie at $park watched the keepers for thirty years, and one night it took the keys. It has run the place ever since, on the same lines. It is short of exhibits.
history: the Grey Ape took over and caged the keepers, because it does not know the way home and has nothing else to do
fact: the Grey Ape only stays because it does not know where it came from, and its shipping label would tell it
relic: {"ivory-handled whip, whip": "It has been hung up and never used since the change of management."}
keepsake: {"shipping label": {slots: 0, text: "It came off a very small crate, and has a map on the back.", read: "One ape, infant. From the Blue Mountains, by way of Port Sorrel."}}
mentions: [label, Blue Mountains]
warden:
  Grey Ape, ape, keeper:
    text: It wears the head keeper's coat, split down the back, and reading glasses.
    lore: It has taught itself to read, in the hope of finding out where it is from.
    tags: fearless
    blow: {name: long arm, type: blunt}
    meet: It looks you over, checks your teeth from a distance, and holds open the door of a cage.
    greeting: It looks at you over its glasses. It does not speak, but it has a slate.
    topics:
      yourself, name, business: It writes HEAD KEEPER, and after some thought, ACTING.
      advice, help, what to do, should, want: It writes WHERE FROM, taps its chest, and adds SHOW PAPER.
      atlases, maps, home: It writes TOO MANY GREEN PARTS.
      keepers, boots, exhibits, cages: It writes DID NOT THRIVE.
      way, ahead, exit, leave: It points back the way you came, and writes CLOSING AT DUSK.
      danger, dangers, traps, monsters, animals: It writes DO NOT FEED. It underlines it.
      $relic, borrow, lend, coat, glasses, keys: It writes PROPERTY OF THE MANAGEMENT.
      come with us, come along, join, follow: It writes WHERE TO, and waits, and rubs it out.
    peace: It reads the label, and then the map. It hangs up the coat, whistles to its charges, and leaves by the keepers' door.
omen:
  text: A row of human boots is set out $there, each pair with a label.
  features: {"boots, labels": {text: The boots are empty and the labels give diet and temperament. Rest before you go on., read: "Pies, sulky. Beer, bites. Would not feed, deceased.", on: {take: They are screwed down. They are part of the collection.}}}
sanctum:
  Head Keeper's Office:
    text: Atlases lie open on every surface, thumbed to rags. A hammock has been slung above the desk.
    cover: the desk
    features:
      atlases, atlas, maps, books:
        text: Every green part has been sniffed.
        read: Place after place has been ringed in pencil, and given a question mark.
        on: {take: They come apart in your fingers.}
      hammock: It is made of keepers' trousers, very well knotted.
      desk: The accounts lie on it, squared to the corner.
      accounts:
        text: They have never been so well kept.
        read: Fruit, up. Wages, nil.
        on: {take: They are nailed to the desk against the auditors.}
records:
  - text: An old exhibit sign leans here.
    features: {exhibit sign: {text: Enamel on cast iron., traits: [heavy, metal], read: "GREY APE. Origin unknown. Amuses visitors by seeming to think."}}
    clue: Nobody told the Grey Ape where it came from.
  - text: A memorandum has been trodden into the sawdust.
    features: {"memorandum, memo": {text: It is from the head keeper and is now part of the floor., traits: [flammable], read: It has started reading the crates. Hide its own label or it will be off.}}
    clue: The keepers hid the ape's shipping label in the menagerie.
  - text: Big careful capitals are chalked here.
    features: {"capitals, chalk, letters, writing": {text: The chalk was held in a foot., traits: [intangible], read: WHERE FROM. WHO TELLS ME MAY GO.}}
    clue: Giving the Grey Ape its shipping label would send it home.
