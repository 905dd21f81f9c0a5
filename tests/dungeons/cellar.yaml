# The least that a theme can have: no locks, tells or props of its own, and stories with no situation or edge.
words: {place: cellar, folk: vintners}
troubles: [the wine has turned]
history: Dug by vintners.
scenery: {walls: Brick.}
stairs: {text: Steps go down.}
doors: [{cellar door: Plank.}]
natives: {cellar rat: {like: giant rat, text: Drunk.}}
treasures: [{silver corkscrew: Bright.}]
entrances: {Hatch: {text: Daylight falls in.}}
outer: {Bins: {text: Bins of bottles., hiding: behind the bins, features: {bins: Dusty.}}}
middle: {Racks: {text: Racks of casks.}}
inner: {Vats: {text: Three vats.}}
hidden: {Nook: {text: A nook.}}
stories:
  - title: The Keepsake
    words: {warden: the Butler, epilogue: All is well.}
    intro: The Butler has lost his tray.
    history: he lost his tray
    relic: {old bottle: Dusty.}
    keepsake: {silver tray: Dented.}
    mentions: salver
    warden: {Butler: {text: Grim., tags: fearless, blow: {name: slap, type: blunt}, meet: He coughs., peace: He bows out.}}
    omen: {text: Someone coughs $there., features: {cough: Discreet.}}
    sanctum: {Pantry: {text: Shelves., lit: true}}
    records: [{text: A note lies here., features: {note: {read: Tray missing.}}, clue: The tray is missing.}]
  - title: The Word
    words: {warden: the Butler, epilogue: All is well.}
    intro: The Butler waits to be dismissed.
    history: nobody dismissed him
    relic: {old bottle: Dusty.}
    word: {word: Jenkins, text: A card is pinned up., features: {card: {read: His name is $word.}}}
    warden: {Butler: {text: Grim., tags: fearless, blow: {name: slap, type: blunt}, meet: He coughs., peace: He bows out.}}
    sanctum: {Pantry: {text: Shelves., lit: true}}
  - title: The Deed
    words: {warden: the Butler, epilogue: All is well.}
    intro: The Butler answers a bell.
    history: the bell never stopped
    relic: {old bottle: Dusty.}
    deed: {text: A bell jangles., features: {bell: It jangles.}, verbs: [cut, break], say: It stops.}
    warden: {Butler: {text: Grim., tags: fearless, blow: {name: slap, type: blunt}, meet: He coughs.}}
    sanctum: {Pantry: {text: Shelves., lit: true}}
