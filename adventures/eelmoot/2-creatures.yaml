# The rank and file of both sides, and what lives in the water.
monsters:
  marsh leech:
    ploys: throat bite
    plural: marsh leeches
    text: As long as a leg, and no lawyer.
    lore: Its bite goes on bleeding. It cannot abide fire, and anyone can outwalk it.
    sound: small, wet kisses
    ac: 10
    move: 15
    attacks: {name: mouth, bonus: 1, damage: 1d3, type: point, hit: {grant: {condition: bleeding, for: 2 rounds, save: con}}}
    weak: fire
    against: {flee: 4}
    tags: beast
  mitten crab:
    ploys: seize
    text: A crab the size of a cartwheel, with fur on its claws.
    lore: Something heavy cracks the shell. It would as soon have your rations.
    sound: a noise like slow knitting
    hd: 2
    ac: 14
    move: 20
    attacks: {name: claw, bonus: 2, damage: 1d6, type: edge}
    weak: blunt
    tags: beast
  dowager eel:
    ploys: [seize, heavy blow]
    name: the Dowager
    proper: true
    aliases: [dowager eel, great eel, beard, hooks]
    text: Twenty feet of eel, with a beard of old hooks. She was too big for the toll before you were born.
    lore: She bites, and then winds round. She can be distracted with food.
    sound: something long being dragged through wet grass
    hd: 5
    hp: 20
    ac: 12
    attacks:
      - {name: bite, bonus: 4, damage: 1d8, type: point}
      - {name: coil, bonus: 2, damage: 1d4, type: blunt, hit: {grant: {condition: held, for: 1 round, save: str}}}
    tags: beast
  drowned litigant:
    like: zombie
    text: It came about a boundary hedge, and is still waiting to be called.
  sluice brother:
    ploys: heavy blow
    like: zombie
    aliases: [monk, drowned]
    text: He ran to shut the sluice that night, and the water took his wits. Anyone near the wheel must be the culprit.
    ac: 10
    attacks: {name: boathook, bonus: 2, damage: 1d6, type: point}
  lay brother:
    ploys: heavy blow
    like: skeleton
    aliases: [skeleton, monk, bones]
    lore: Ninety years of lime have furred the bones like a kettle. An edge skids off, but a point finds the joints.
    resists: edge
    text: Bones in an apron, crusted with lime. Nobody has told the cellar staff about the suit, or anything else.
    attacks: {name: cooper's adze, bonus: 1, damage: 1d6, type: edge}
  cellarer:
    ploys: [killing cold, sweep]
    like: wight
    name: Brother Cellarer
    proper: true
    aliases: [wight, keys]
    text: Tall, pickled and hung with keys. Nothing has left his stores in ninety years, and he is proud of the figures.
    lore: He is pickled too tough to slice, and his touch saps strength. Bright light spoils his aim, and prayer hurts him badly.
    sound: a whisper counting, and reaching the same total
    hp: 30
    attacks:
      - {name: cold blade, bonus: 4, damage: 1d8, type: cold, hit: {grant: {condition: weakened, for: 10 minutes, save: con}}}
      - {name: key ring, bonus: 4, damage: 1d6, type: blunt}
    resists: edge
    weak: holy
    against: {persuade: -6, lie: -4, bribe: -10, intimidate: -10}
    on:
      meet: {say: '"Have you," the Cellarer whispers, "a chit?"'}
      show: {say: '"That," he whispers, "is not a chit."'}
      give: {say: '"Nothing received without a chit."'}
      say:
        - {with: yes, say: '"Then show it," he whispers. "They were all kept in here."'}
        - {with: no, say: '"No," he agrees. "Nobody ever has."'}

  dead monk:
    ploys: low blow
    aliases: [monks, brother, brothers]
    text: Brown as a kipper, from the peat. His habit has never dried.
    lore: The monks can be reasoned with, and cannot ignore their bell.
    sound: plainchant, with bubbles in it
    hd: 2
    ac: 11
    move: 20
    attacks: {name: staff, bonus: 2, damage: 1d6, type: blunt}
    immune: poison
    tags: [undead, fearless]
    greeting: '"We are advised to say nothing. The Prior says it for us, in the chapter house."'
    topics:
      kettle: '"Lawfully seized. We never leave it, except for the bell."'
      bell, prior, suit, wives, flood, sluice, abbot, seal, troll: '"That is a matter for the Prior."'
  porter:
    like: dead monk
    aliases: [monk, monks, brother, guard]
    text: A dead monk with a collecting bowl and a stick, for the two kinds of visitor.
    bribe: 5 gp
    greeting:
      - if: friendly porter
        text: '"You are in the book. Pass, and keep off the grass."'
        else: '"The toll is one eel. We also accept bribes, under protest."'
    topics:
      toll, eel, eels, gate: '"One eel the party. The wives sell them. We are aware of the irony."'
      prior, abbot, suit, seal, kettle, flood, sluice, troll, wives: '"Ask the Prior. East, and east again. After the toll."'
      jawbone, jaw, saint, osk, relic:
        - {if: carrying holy jawbone, roll: founder's escort}
        - {if: saint home, say: '"Home, and we are all very moved."'}
        - say: '"The wives have him. The Prior will tell you about it, at length."'
    on:
      give:
        - {with: smoked eel, remove: smoked eel, attitude: {porter: friendly}, say: "The porters measure the eel, enter it in a book, and stand aside."}
        - {with: summons, roll: brawl}
        - {with: gp, if: carrying 5 gp, remove: 5 gp, attitude: {porter: friendly}, say: "They take five gold pieces, enter them as one eel, and stand aside."}
        - {with: holy jawbone, roll: founder's escort}
      show: [{with: summons, roll: brawl}, {with: holy jawbone, roll: founder's escort}]
      serve: {if: carrying summons, roll: brawl}
  eelwife:
    ploys: [run for help, charge]
    name: eel-wife
    plural: eel-wives
    aliases: [wife, wives, eel wife, eel wives, woman, women, sleepers]
    text: Forearms like bollards, and a five-pronged spear.
    lore: Eel-wives stand by each other, and think poorly of threats.
    sound: snoring in three parts
    hd: 2
    ac: 12
    attacks: {name: eel spear, bonus: 2, damage: 1d6, type: point}
    against: {intimidate: -2}
    tags: [person, surrenders]
    greeting: '"Talk to Mother. We only do the stabbing."'
  punt keeper:
    like: eelwife
    name: punt-wife
    plural: punt-wives
    aliases: [wife, wives, eel-wife, eel-wives, eel wife, woman, women, guard]
    sound: someone whetting five prongs in turn
    bribe: 10 gp
    sells: {smoked eel: 5 sp}
    greeting:
      - if: friendly punt keeper
        text: '"Punts are north. Eels are five silver for three."'
        else: '"Eels for sale. Punts not, unless Mother says. She''s in the smokehouse, west."'
    topics:
      punt, punts, boat, mere:
        - {if: friendly punt keeper, say: '"Help yourself. North, and take a sailor or you''ll get wet."'}
        - say: '"Mother''s word, or ten in gold and we look at the view. Take a sailor, or you''ll get wet."'
      mother, grig, kettle, crank, jawbone: '"Ask Mother. West, and follow the cough."'
      island, holm, nan, dowager: '"Nan''s buried out there. The Dowager minds her. Take something to throw that isn''t you."'
      monks, abbey, suit, flood, sluice: '"It was the monks." They say it together, like grace.'
      eel, eels: '"Five silver for three. Don''t go giving them to monks."'
    on:
      give:
        - {with: summons, roll: brawl}
        - {with: gp, if: carrying 10 gp, remove: 10 gp, attitude: {punt keeper: friendly}, say: They take ten gold pieces and become absorbed in the view.}
      show: {with: summons, roll: brawl}
      serve: {if: carrying summons, roll: brawl}
