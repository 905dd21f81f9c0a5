# Our own tables, for `roll on NAME`. The oracle answers an open question from the one named for its first word.
tables:
  oracle what:
    - Something <qualities>, that has to do with <subjects>.
    - It comes down to a wish to <deeds> <subjects>.
    - <Objects>, and it is <qualities>.
    - <Complications>
  oracle who:
    - <Strangers>
    - Someone <qualities>, who means to <deeds> <subjects>.
    - Someone you have already met, who <motives>.
  oracle where:
    - <Places>.
    - Somewhere <qualities>, <places>.
  oracle when:
    - Just now, and it is still warm.
    - Before anyone living was born.
    - Last night, while you slept.
    - As soon as a light goes out.
    - When the debt falls due.
    - On the day that you first came here.
    - Not until somebody says the name.
    - Sooner than was agreed.
    - Every year on this date.
    - The moment that you turn your back.
    - At the next meal.
    - Too late to be of any use.
  oracle why:
    - Because somebody <motives>.
    - To <deeds> <subjects>.
  oracle how:
    - <Means>.
    - <Means>, and it went wrong half way.

  deeds: [hide, mend, steal, guard, bury, sell, wake, feed, copy, outlast, ransom, forget, count, betray, inherit, return, burn, measure, tame, confess, divide, escape, replace, summon, delay, forgive, poison, prove, smuggle, worship]
  subjects: [an old debt, a name, the water, a child, the light, a promise, the dead, a map, the harvest, a door, a rival, an oath, the winter, a song, a boundary, an heir, the truth, a bell, a cure, the way home, a beast, a wage, a secret, the roof, a marriage, a tool, the past, a stranger, a law, the last of something]
  qualities: [borrowed, half finished, very old, hungry, counterfeit, badly mended, out of season, too small, well kept, stolen twice, still warm, asleep, overgrown, official, wet, beloved, abandoned in haste, upside down, cheap, holy to somebody, familiar, enormous, patient, hollow]
  objects: [a key with no teeth, a child's shoe, a sealed letter, a jar of teeth, a ladder, a wedding ring, a ledger, a cracked bell, a loaf, a birdcage, a surveyor's chain, a mask, a spade, a lock of hair, a set of false weights, a candle end, a dog's collar, a pardon, a fiddle, a wooden leg]
  places: [behind the last thing that you looked at, under running water, back the way you came, where the smoke goes, in somebody's pocket, higher than you would think, among the rubbish, beside a grave, where it always was, at the bottom of a long drop, in plain sight and wrongly labelled, on the wrong side of a locked door, wherever it is warmest, in an enemy's bed, at home, nowhere any longer]
  means: [with a borrowed key, by asking nicely, a little at a time over years, in disguise, with inside help, by pure accident, with fire, for a great deal of money, by a loophole, through the drains, with a trained animal, by magic that was meant for something else, by waiting, with a lie that has since come true]
  motives: [owes more than they can pay, is covering for a relation, wants to be asked, was passed over, has been told a lie, is frightened of the dark, promised someone who is dead, is hungry, thinks that it is a kindness, wants the job, has mistaken you for someone, cannot bear to be wrong, is in love, is only obeying orders, wants to go home, has done it once already]
  trades: [ratcatcher, midwife, deserter, tax gatherer, pedlar, bell-ringer, poacher, notary, charcoal burner, pilgrim, cook, grave robber, shepherd, surveyor, actor, ferryman, apothecary, bailiff, tinker, nun]
  names: [Abel Crake, Bettany Voss, Corin Tench, Dorcas Pike, Edric Mallow, Fen Arkle, Gudrun Shay, Hob Lindle, Isa Marrable, Jory Quince, Kesia Thrupp, Lambert Oule, Mab Fennel, Noll Garrity, Orla Stint, Perrin Daw, Rhoda Skelp, Sim Harrow, Tamsin Rudd, Ulric Peat]
  strangers: <Names>, the <trades>, who <motives>.
  complications:
    - Somebody has got there first.
    - It is heavier than it looked.
    - A friend asks for the favour back.
    - The way that you came has changed.
    - It was meant for somebody else.
    - There is a witness.
    - The price has doubled.
    - Something has followed you.
    - Two promises cannot both be kept.
    - It has already been done, badly.
    - The weather turns.
    - The enemy is willing to talk, and is right.
    - It is alive.
    - There is less time than you were told.
  weather:
    dice: 2d6
    2: A blizzard. Nobody who can help it stirs.
    3-4: Sleet, sideways.
    5-6: Low cloud, and a smell of snow.
    7-8: Grey, still and cold.
    9-10: Hard frost under a clear sky.
    11: Fog to the ankles, and sun above it.
    12: A warm wind, which everyone distrusts.
  trinkets: <Objects>, <qualities>.
