# What a thing is like, by its name. Two names in one group are taken to be the same object.
lexicon:
  # Furniture
  stools: {traits: [loose, hard, flammable, climbable], nouns: "stool, footstool, chair, seat, highchair, hassock, kneeler, milking stool"}
  benches: {traits: [heavy, flammable, climbable], nouns: "bench, pew, settle, thwart, choir stall, misericord, trestle, sawhorse"}
  couches: {traits: [heavy, soft, flammable, climbable], nouns: "couch, sofa, divan, settee, armchair, chaise, ottoman, daybed"}
  thrones: {traits: [heavy, climbable], nouns: "throne, cathedra, high seat"}
  tables: {traits: [heavy, flammable, climbable], nouns: "table, desk, workbench, worktable, counter, bureau, escritoire, nightstand, washstand, tabletop, butcher block, chopping block"}
  stands: {traits: [heavy, hard, flammable], nouns: "lectern, easel, stand, podium, bookstand, hatstand, coatrack, tripod, perch, prie-dieu"}
  beds: {traits: [heavy, soft, flammable, climbable], nouns: "bed, cot, bunk, bedstead, four-poster, berth, crib, cradle, litter, stretcher, palanquin"}
  cushions: {traits: [loose, soft, flammable], nouns: "cushion, pillow, bolster, mattress, pallet, palliasse, bedding, bedroll, featherbed, padding"}
  shelves: {traits: [heavy, tall, flammable, climbable], nouns: "shelf, shelves, shelving, bookcase, bookshelf, rack, dresser, hutch, pigeonhole, scaffold, scaffolding"}
  cupboards: {traits: [heavy, tall, hollow, flammable], nouns: "wardrobe, cupboard, cabinet, armoire, closet, locker, sideboard, tallboy, aumbry, clothespress, booth, confessional, sentry box"}
  screens: {traits: [heavy, tall, flammable], nouns: "screen, partition, scenery, hoarding, signboard, blackboard, noticeboard, reredos, triptych"}
  chests: {traits: [heavy, hollow, flammable, climbable], nouns: "chest, trunk, crate, coffer, footlocker, bin, packing case, ark, hopper, manger"}
  boxes: {traits: [loose, hard, flammable], nouns: "box, case, casket, drawer, toolbox, caddy, hatbox, suitcase, till"}
  strongboxes: {traits: [heavy, metal, hard], nouns: "strongbox, safe, lockbox, cashbox, reliquary, tabernacle"}
  baskets: {traits: [loose, flammable], nouns: "basket, hamper, creel, pannier, punnet, trug, skep, eel trap, lobster pot, birdcage"}
  machines: {traits: [heavy, flammable], nouns: "loom, spinning wheel, lathe, press, mangle, churn, treadle, treadmill, catapult, ballista, trebuchet, battering ram"}
  clockwork: {traits: [heavy, metal, noisy], nouns: "machine, machinery, mechanism, engine, apparatus, contraption, clockwork, clock, orrery, armillary, automaton, telescope, pump"}
  stocks: {traits: [fixed, flammable, climbable], nouns: "stocks, pillory, gallows, gibbet, whipping post"}
  dummies: {traits: [heavy, tall, flammable], nouns: "dummy, mannequin, scarecrow, quintain, pell, totem, figurehead"}
  # Vessels
  barrels: {traits: [heavy, round, hollow, vessel, flammable, climbable], nouns: "barrel, cask, hogshead, tun, butt, puncheon"}
  kegs: {traits: [loose, round, vessel, hard, flammable], nouns: "keg, firkin, kilderkin, rundlet"}
  vats: {traits: [heavy, hollow, vessel], nouns: "vat, tub, bathtub, washtub, tank, mash tun"}
  cauldrons: {traits: [heavy, vessel, metal, hot, noisy], nouns: "cauldron, caldron, boiler, still, stewpot, crucible"}
  buckets: {traits: [loose, vessel, hard, noisy], nouns: "bucket, pail, scuttle, bailer, can, canister, tin, watering can, piggin, kibble"}
  pots: {traits: [loose, vessel, metal, hard, noisy], nouns: "pot, cookpot, saucepan, pipkin, posnet, tureen, spittoon, chamber pot, bedpan"}
  kettles: {traits: [loose, vessel, metal, hard, hot, noisy], nouns: "kettle, teapot, samovar, warming pan"}
  pans: {traits: [loose, broad, metal, hard, noisy], nouns: "pan, skillet, griddle, gridiron, tray, salver, platter, colander"}
  jugs: {traits: [loose, vessel, fragile, hard], nouns: "jug, pitcher, ewer, jar, crock, urn, vase, amphora, flowerpot, demijohn, carboy"}
  bottles: {traits: [loose, small, vessel, fragile], nouns: "bottle, flask, vial, phial, decanter, carafe, cruet, ampoule, alembic, retort, beaker, inkwell, inkpot, glassware"}
  cups: {traits: [loose, small, vessel, hard], nouns: "cup, mug, tankard, goblet, chalice, flagon, stein, tumbler, teacup, grail, pannikin, drinking horn"}
  dishes: {traits: [loose, small, vessel, fragile], nouns: "bowl, dish, plate, saucer, porringer, trencher, crockery, pottery, china, mortar"}
  skins: {traits: [loose, vessel, soft], nouns: "waterskin, wineskin, canteen, bladder, gourd, costrel"}
  sacks: {traits: [loose, soft, covering, flammable], nouns: "sack, bag, sacking, sackcloth, burlap, hessian, pillowcase"}
  packs: {traits: [loose, soft, flammable], nouns: "pack, backpack, knapsack, haversack, rucksack, satchel, saddlebag, bundle, parcel, package, quiver"}
  purses: {traits: [loose, small, soft], nouns: "purse, pouch, wallet, sachet, moneybag"}
  coffins: {traits: [heavy, hollow, flammable, climbable], nouns: "coffin, mummy case, bier, catafalque"}
  tombs: {traits: [fixed, hollow, stone, climbable], nouns: "sarcophagus, tomb, sepulcher, sepulchre, cist, mausoleum, ossuary"}
  # Fire and light
  fires: {traits: [fixed, burning], nouns: "fire, campfire, bonfire, cookfire, watchfire, pyre, blaze, flame, firepit, beacon"}
  hearths: {traits: [fixed, burning, stone], nouns: "hearth, fireplace, forge, furnace, kiln, oven, stove, range, smelter, athanor, hypocaust"}
  braziers: {traits: [heavy, burning, metal], nouns: "brazier, cresset, firebasket, firebowl, firepot"}
  embers: {traits: [loose, heap, burning, hot], nouns: "ember, cinder, live coal, hot coal"}
  candles: {traits: [loose, small, taper, flammable], nouns: "candle, taper, rushlight, tallow dip, wick, candle end, candle stub"}
  lamps: {traits: [loose, taper, fragile], nouns: "lamp, lantern, lanthorn, oil lamp, cruse, footlight, limelight"}
  torches: {traits: [loose, taper, hard, flammable], nouns: "torch, brand, firebrand, flambeau"}
  candlesticks: {traits: [loose, metal, hard], nouns: "candlestick, candelabra, candelabrum, candleholder, sconce, snuffer, censer, thurible"}
  chandeliers: {traits: [heavy, hanging, high, metal, noisy], nouns: "chandelier, corona, candle wheel"}
  firewood: {traits: [loose, heap, hard, flammable], nouns: "firewood, kindling, woodpile, wood, lumber, brushwood, driftwood, deadwood, fuel, wreckage"}
  coal: {traits: [loose, small, heap, hard, flammable, staining], nouns: "coal, charcoal, coke, peat, lignite"}
  soot: {traits: [loose, heap, gritty, staining], nouns: "soot, ash, ashes, lampblack, coal dust, smut"}
  powders: {traits: [loose, heap, gritty, flammable], nouns: "gunpowder, black powder, sulfur, sulphur, brimstone, saltpeter, saltpetre, niter, nitre, sawdust, incense, chaff"}
  # Tools and weapons
  brooms: {traits: [loose, long, hard, flammable], nouns: "broom, besom, broomstick, mop, rake, hoe, carpet beater"}
  poles: {traits: [loose, long, hard, flammable], nouns: "pole, staff, quarterstaff, oar, paddle, crook, crozier, crosier, boathook, crutch, stilt, flagpole, bargepole, peel, yoke, fishing rod"}
  planks: {traits: [loose, long, hard, flammable], nouns: "plank, board, floorboard, gangplank, duckboard, batten, spar, paling, strut, tiller, joist"}
  sticks: {traits: [loose, hard, flammable], nouns: "stick, cane, branch, bough, rod, leg, rung, spoke, handle, haft, stave, slat, lath, baluster, dowel, baton, distaff, spindle"}
  clubs: {traits: [loose, hard], nouns: "club, cudgel, bludgeon, truncheon, cosh, mace, flail, morningstar, rolling pin, belaying pin, pestle, scepter, sceptre"}
  hammers: {traits: [loose, hard, metal], nouns: "hammer, mallet, maul, sledgehammer, warhammer, gavel, clapper, flatiron"}
  bars: {traits: [loose, hard, metal, lever], nouns: "bar, crowbar, prybar, jemmy, jimmy, poker, fire iron, branding iron, andiron, firedog, spit, axle, tongs, wrench, spanner"}
  picks: {traits: [loose, hard, metal, lever, sharp], nouns: "pick, pickaxe, pickax, mattock, adze, adz"}
  spades: {traits: [loose, long, hard, metal, lever], nouns: "spade, shovel, spud"}
  spears: {traits: [loose, long, sharp, hard], nouns: "spear, pike, halberd, lance, javelin, trident, harpoon, glaive, polearm, poleaxe, pitchfork, hayfork, gaff, scythe, goad, leister"}
  swords: {traits: [loose, sharp, hard, metal], nouns: "sword, blade, longsword, shortsword, broadsword, greatsword, saber, sabre, scimitar, cutlass, rapier, falchion, machete, weapon"}
  axes: {traits: [loose, sharp, hard, metal], nouns: "axe, ax, hatchet, battleaxe, handaxe, cleaver, billhook, sickle, saw, handsaw, hacksaw"}
  knives: {traits: [loose, small, sharp, metal], nouns: "knife, dagger, dirk, stiletto, poniard, penknife, razor, scalpel, lancet, shiv, shears, scissors"}
  points: {traits: [loose, small, sharp, metal], nouns: "nail, spike, piton, pin, needle, tack, awl, bodkin, skewer, chisel, gimlet, auger, drill, hook, meathook, fishhook, caltrop, stylus"}
  arrows: {traits: [loose, small, sharp, flammable], nouns: "arrow, quarrel, dart, stake, splinter, toothpick"}
  bows: {traits: [loose, hard, flammable], nouns: "bow, longbow, shortbow, crossbow, arbalest, blowpipe"}
  utensils: {traits: [loose, small, hard, metal], nouns: "spoon, ladle, fork, cutlery, scoop, dipper, spatula, whisk, sieve, funnel, grater, corkscrew, trivet"}
  hand tools: {traits: [loose, small, hard, metal], nouns: "tool, pliers, pincers, forceps, tweezers, file, rasp, plane, trowel, clamp, lockpick, thumbscrew, strigil, tinderbox, stamp"}
  instruments: {traits: [loose, hard, metal, shiny], nouns: "astrolabe, sextant, quadrant, compass, calipers, callipers, dividers, scales, balance, spyglass, instrument"}
  brushes: {traits: [loose, small, flammable], nouns: "brush, paintbrush, hairbrush, comb, duster, quill, pen, pencil, feather, plume, fan, wand, twig"}
  bellows: {traits: [loose, flammable], nouns: "bellows, umbrella, parasol"}
  ladders: {traits: [loose, long, climbable, flammable, passage], nouns: "ladder, stepladder"}
  shields: {traits: [loose, broad, hard], nouns: "shield, buckler, targe, pavise, escutcheon, breastplate, cuirass"}
  lids: {traits: [loose, broad, hard, flammable], nouns: "lid, cover, shutter, panel, sign, placard, hurdle, washboard, breadboard, chessboard"}
  fittings:
    traits: [loose, small, hard, metal]
    nouns: >
      key, keyring, padlock, buckle, horseshoe, stirrup, spur, cog, gear, spring, screw, rivet, shackle pin, weight,
      plumb bob, ingot, magnet, lodestone
  oddments: {traits: [loose, small, hard, flammable], nouns: "peg, wedge, bung, cork, stopper, bobbin, spool, shuttle, tally, token, chessman, die, domino, abacus, toy, doll, puppet, marionette"}
  anvils: {traits: [heavy, hard, metal, noisy], nouns: "anvil, anchor, counterweight, cannon, vise, vice, plow, plough"}
  grapnels: {traits: [loose, hard, metal, sharp], nouns: "grapnel, grappling hook, mantrap, bear trap"}
  # Cord and cloth
  ropes: {traits: [loose, binding, flammable], nouns: "rope, cord, line, twine, string, thread, yarn, hawser, cable, halyard, lasso, noose, tether, clothesline, bowstring, snare, coil"}
  rigging: {traits: [fixed, hanging, binding, climbable, flammable], nouns: "rigging, ratline, bellrope, bell rope, bellpull, rope ladder"}
  chains: {traits: [loose, binding, metal, hard, noisy], nouns: "chain, manacle, shackle, fetter, handcuff, irons, leg iron, wire, tripwire"}
  straps: {traits: [loose, binding], nouns: "belt, strap, thong, girdle, baldric, harness, bridle, rein, halter, leash, collar, whip, lash, scourge, sling"}
  strips: {traits: [loose, small, binding, soft, flammable], nouns: "sash, scarf, ribbon, bandage, stole, cravat, garter, lace, stocking, wrapping, turban"}
  nets: {traits: [loose, covering, binding, flammable], nouns: "net, netting, seine, fishnet, mesh"}
  blankets:
    traits: [loose, covering, soft, flammable]
    nouns: >
      blanket, sheet, quilt, coverlet, counterpane, bedspread, eiderdown, cloth, tablecloth, linen, towel, shroud,
      pall, dustsheet, laundry, fabric, silk
  canvas: {traits: [loose, covering, flammable], nouns: "canvas, tarpaulin, tarp, sailcloth, oilcloth, tent"}
  rugs: {traits: [loose, covering, soft, flammable], nouns: "rug, carpet, mat, matting, doormat, hearthrug"}
  hides: {traits: [loose, covering, soft], nouns: "hide, pelt, fur, skin, fleece, sheepskin, bearskin, wolfskin, leather, saddle"}
  hangings: {traits: [loose, hanging, covering, soft, flammable], nouns: "curtain, tapestry, drape, drapery, arras, hanging, backdrop, backcloth, canopy, awning, sail, hammock"}
  banners: {traits: [loose, hanging, covering, flammable], nouns: "banner, flag, pennant, pennon, standard, ensign, gonfalon, bunting"}
  rags: {traits: [loose, small, soft, flammable], nouns: "rag, handkerchief, kerchief, napkin, dishcloth, sponge, wool, lint, oakum, flax, tinder, stuffing"}
  cloaks: {traits: [loose, wearable, covering, soft, flammable], nouns: "cloak, cape, mantle, robe, habit, cassock, surplice, vestment, gown, coat, greatcoat, shawl, toga, cope"}
  clothes:
    traits: [loose, wearable, soft, flammable]
    nouns: >
      clothes, clothing, garment, costume, suit, outfit, uniform, livery, tunic, tabard, surcoat, shirt, smock, apron, dress,
      skirt, jerkin, doublet, jacket, waistcoat, breeches, trousers
  hats: {traits: [loose, small, wearable, soft, flammable], nouns: "hat, cap, hood, cowl, bonnet, miter, mitre, wimple, veil, wig, mask, blindfold, headdress"}
  shoes: {traits: [loose, small, wearable], nouns: "boot, shoe, sandal, slipper, clog, sock, snowshoe, glove, mitten, gauntlet"}
  helmets: {traits: [loose, wearable, vessel, metal, hard, noisy], nouns: "helmet, helm, basinet, bascinet, sallet, morion"}
  armor: {traits: [loose, wearable, metal, noisy], nouns: "armor, armour, mail, chainmail, hauberk, brigandine, greave, bracer, pauldron, gorget"}
  # Books, art and valuables
  books:
    traits: [loose, small, hard, flammable]
    nouns: >
      book, tome, volume, ledger, journal, diary, grimoire, spellbook, codex, folio, psalter, missal, hymnal,
      almanac, atlas, register, logbook, daybook, notebook
  papers:
    traits: [loose, small, flammable]
    nouns: >
      paper, parchment, vellum, papyrus, scroll, letter, note, page, map, chart, document, manuscript, deed, notice,
      poster, playbill, label, card, ticket, chit
  pictures: {traits: [loose, hanging, broad, flammable], nouns: "painting, portrait, picture, frame, icon, sampler, trophy"}
  mirrors: {traits: [loose, broad, fragile, shiny], nouns: "mirror, looking glass, looking-glass, reflector, pane"}
  glass: {traits: [loose, small, fragile, shiny], nouns: "lens, prism, spectacles, monocle, eyepiece, hourglass, sandglass, crystal, orb, crystal ball, bauble"}
  shards: {traits: [loose, small, heap, sharp], nouns: "shard, sherd, potsherd, sliver, glass, fragment, shell, seashell"}
  coins: {traits: [loose, small, heap, metal, shiny, noisy], nouns: "coin, coins, penny, shilling, ducat, florin, money, gold, silver, treasure, hoard, nugget"}
  jewels:
    traits: [loose, small, shiny]
    nouns: >
      gem, gemstone, jewel, jewelry, jewellery, ruby, emerald, sapphire, diamond, opal, amethyst, pearl, necklace,
      pendant, amulet, locket, brooch, bracelet, medallion, crown, circlet, tiara, signet, trinket, talisman,
      rosary, badge
  figurines: {traits: [loose, hard], nouns: "figurine, statuette, bust, model, ornament, crucifix, cross, relic, paperweight, doorstop"}
  statues: {traits: [heavy, tall, stone, hard, climbable], nouns: "statue, idol, effigy, sculpture, figure, gargoyle, colossus, caryatid"}
  bells: {traits: [heavy, hanging, metal, noisy], nouns: "bell, gong, tocsin, chime, carillon"}
  noisemakers: {traits: [loose, small, metal, hard, noisy], nouns: "handbell, cowbell, cymbal, tambourine, rattle, whistle, horn, trumpet, bugle"}
  music: {traits: [loose, flammable, noisy], nouns: "drum, tabor, lute, lyre, harp, fiddle, viol, mandolin, zither, flute, fife, bagpipe, hurdy-gurdy"}
  organs: {traits: [heavy, flammable, noisy, climbable], nouns: "organ, harpsichord, harmonium, piano, spinet"}
  cages: {traits: [heavy, hanging, hollow, metal, noisy], nouns: "cage, gibbet cage, crow cage"}
  # Things that roll
  carts: {traits: [heavy, round, flammable, climbable], nouns: "cart, wagon, waggon, handcart, minecart, wheelbarrow, barrow, trolley, carriage, coach, chariot, wain, dray, sled, sledge, sleigh"}
  wheels: {traits: [heavy, round, hard], nouns: "wheel, cartwheel, millstone, grindstone, quern, roller, flywheel, globe"}
  logs: {traits: [heavy, round, long, flammable, climbable], nouns: "log, timber, tree trunk, bole"}
  boulders: {traits: [heavy, round, stone, hard, climbable], nouns: "boulder, sphere"}
  balls: {traits: [loose, small, round, hard], nouns: "ball, marble, bead, cannonball, bullet, shot, pellet, acorn"}
  boats: {traits: [heavy, hollow, flammable, passage], nouns: "boat, rowboat, skiff, punt, coracle, canoe, dinghy, raft, barge, ferry, gondola, longboat, hull"}
  # Stone, earth and heaps
  stones: {traits: [loose, small, hard, stone], nouns: "stone, rock, pebble, cobble, cobblestone, brick, tile, slate, flint, whetstone, tablet, ore, lump, chunk"}
  rubble: {traits: [loose, heap, hard, stone], nouns: "rubble, debris, scree, talus, rockfall, cave-in, cairn, spoil, slag, tailings, clinker"}
  slabs: {traits: [heavy, hard, stone], nouns: "slab, block, flagstone, capstone, hearthstone, keystone, headstone, gravestone, tombstone, milestone, sundial, plinth, pedestal"}
  sand: {traits: [loose, heap, gritty, earth], nouns: "sand, gravel, grit, shingle, dune, dirt"}
  dust: {traits: [loose, heap, gritty], nouns: "dust, powder, flour, meal, bran, salt, pepper, spice, sugar, lime, quicklime, snuff, pollen, spore, filings, rust"}
  soil: {traits: [fixed, earth], nouns: "earth, soil, ground, loam, turf, sod, grave, mound, molehill, flowerbed, furrow, bank, embankment"}
  mud: {traits: [loose, heap, earth, slippery, staining], nouns: "mud, mire, muck, silt, clay, sludge, ooze"}
  filth: {traits: [loose, heap, foul, staining, slippery], nouns: "dung, manure, droppings, guano, filth, excrement, midden, dunghill, compost, offal, entrails, slops, vomit"}
  heaps: {traits: [loose, heap], nouns: "heap, pile, stack, junk, rubbish, trash, refuse, garbage, clutter, scrap, jumble, flotsam"}
  straw: {traits: [loose, heap, soft, flammable], nouns: "straw, hay, haystack, bale, sheaf, rush, reed, sedge, thatch, grass, bracken, leaf, shavings, fodder, nest"}
  bones: {traits: [loose, heap, hard, edible], nouns: "bone, bones, skeleton, skull, rib, ribcage, femur, thighbone, jawbone, vertebra, remains, tusk, antler, tooth, fang"}
  bodies: {traits: [heavy, edible, foul], nouns: "corpse, body, cadaver, carcass, carcase, carrion, mummy"}
  ice: {traits: [fixed, cold, slippery], nouns: "ice, glacier, frost, rime, hoarfrost, floe"}
  snow: {traits: [loose, heap, cold, soft], nouns: "snow, snowdrift, drift, slush, snowball"}
  stalactites: {traits: [fixed, hanging, high, sharp, hard], nouns: "stalactite, icicle"}
  pigments: {traits: [loose, small, staining], nouns: "chalk, ink, paint, dye, pigment, ocher, ochre, woad, whitewash, greasepaint, rouge, crayon"}
  # Food and living things
  meat: {traits: [loose, edible], nouns: "meat, ham, bacon, sausage, haunch, joint, roast, mutton, beef, pork, venison, jerky, flitch, herring, kipper, stockfish"}
  food: {traits: [loose, small, edible], nouns: "food, ration, provisions, bread, loaf, crust, biscuit, hardtack, cake, pie, pudding, cheese, egg, honeycomb, supper, dinner"}
  produce: {traits: [loose, small, edible], nouns: "fruit, apple, pear, plum, fig, grape, berry, nut, vegetable, turnip, onion, cabbage, carrot, potato, garlic, herb, mushroom, toadstool, fungus"}
  grain: {traits: [loose, heap, edible, gritty], nouns: "grain, wheat, barley, oats, rye, corn, rice, malt, seed, bean, pea, lentil"}
  trees: {traits: [fixed, climbable, flammable], nouns: "tree, oak, yew, willow, pine, fir, larch, birch, elm, alder, sapling, stump"}
  bushes: {traits: [fixed, flammable], nouns: "bush, shrub, hedge, thicket, undergrowth, bramble, briar, thorn, gorse, nettle, thistle, fern, weed, plant, flower, rose, heather, topiary"}
  vines: {traits: [fixed, binding, climbable, flammable], nouns: "vine, ivy, creeper, liana, root, tendril, trellis"}
  slime: {traits: [loose, heap, slippery], nouns: "slime, moss, lichen, algae, scum, mold, mould, mildew, seaweed, kelp, soap, suds"}
  webs: {traits: [loose, hanging, sticky, flammable], nouns: "web, cobweb, spiderweb, webbing, gossamer, cocoon"}
  fliers: {traits: [loose, small, alive], nouns: "moth, bat, fly, gnat, midge, firefly, butterfly, bee, bird, pigeon, dove, sparrow, jackdaw, swarm"}
  creepers: {traits: [loose, small, alive, edible], nouns: "beetle, ant, cockroach, cricket, woodlouse, spider, worm, maggot, grub, slug, snail, mouse, rat, lizard, insect, vermin"}
  pets: {traits: [alive], nouns: "cat, kitten, dog, puppy, goat, sheep, lamb, pig, hen, chicken, goose, duck, mule, donkey, pony, horse, cow, gull, crow, raven, owl"}
  swimmers: {traits: [loose, small, alive, edible, slippery], nouns: "fish, eel, carp, trout, minnow, frog, toad, newt, tadpole, leech, crab, crayfish, mussel, oyster"}
  # Liquids
  water: {traits: [liquid, drinkable], nouns: "water, puddle, trickle, drip, rainwater, meltwater, seep, rivulet"}
  pools: {traits: [fixed, liquid, deep, drinkable], nouns: "pool, pond, millpond, fishpond, lake, mere, tarn, lagoon, reservoir, cistern, bath, sump, flood, moat, sea"}
  streams: {traits: [fixed, liquid, deep, drinkable], nouns: "stream, river, brook, creek, torrent, canal, channel, millrace, leat, waterfall, cascade, weir, ford, rapids, aqueduct"}
  basins: {traits: [fixed, liquid, vessel, drinkable, stone], nouns: "fountain, font, basin, trough, stoup, sink, birdbath, laver"}
  sewers: {traits: [fixed, liquid, deep, foul, staining], nouns: "sewer, sewage, cesspit, cesspool, latrine, privy, garderobe, bilge, bog, marsh, swamp, fen, quagmire, ditch"}
  wells: {traits: [fixed, liquid, deep, drinkable, drop, stone], nouns: "well, wellhead, cenote"}
  drink: {traits: [liquid, drinkable], nouns: "wine, ale, beer, mead, cider, milk, tea, vinegar, grog, potion, elixir, cordial"}
  spirits: {traits: [liquid, drinkable, oily, flammable], nouns: "brandy, rum, gin, whiskey, whisky, spirits, liquor"}
  stews: {traits: [liquid, hot, edible], nouns: "stew, soup, broth, gruel, porridge, pottage"}
  oil: {traits: [liquid, oily, slippery, flammable], nouns: "oil, lamp oil, naphtha, paraffin, kerosene, turpentine"}
  grease: {traits: [loose, oily, slippery, flammable], nouns: "grease, tallow, lard, fat, butter, suet, blubber, dripping, wax, beeswax, ointment, salve"}
  tar: {traits: [liquid, oily, sticky, staining, flammable], nouns: "tar, pitch, bitumen, resin, rosin, varnish"}
  glue: {traits: [liquid, sticky], nouns: "glue, paste, birdlime, gum, sap, honey, treacle, molasses, syrup"}
  caustics: {traits: [liquid, foul], nouns: "acid, vitriol, lye, poison, venom, bile"}
  blood: {traits: [liquid, staining, slippery], nouns: "blood, gore, ichor"}
  lava: {traits: [fixed, liquid, hot, glowing], nouns: "lava, magma, geyser"}
  # The place itself
  walls: {traits: [fixed, stone], nouns: "wall, masonry, brickwork, stonework, plaster, buttress, threshold, floor, pavement, paving, rock face, corner"}
  passages: {traits: [fixed, passage], nouns: "passage, passageway, corridor, tunnel, adit, arch, archway, doorway, opening, entrance, mouth, breach, path, towpath, road, lane, alley, aisle"}
  pillars: {traits: [fixed, stone, climbable], nouns: "pillar, column, pilaster, obelisk, monolith, menhir, megalith, stele, stalagmite, outcrop, spire"}
  posts: {traits: [fixed, flammable, climbable], nouns: "post, gatepost, doorpost, signpost, prop, pit prop, mast, bollard, stanchion, newel, piling"}
  altars: {traits: [fixed, stone, climbable], nouns: "altar, shrine, dais, platform, stage, pulpit, rostrum, mantelpiece, mantel, sill, windowsill"}
  doors: {traits: [fixed, flammable, passage], nouns: "door, gate, hatch, trapdoor, wicket, postern, sluice, floodgate, paneling, panelling, wainscot"}
  grates: {traits: [fixed, metal, noisy, climbable], nouns: "portcullis, grate, grating, grille, grill, bars, railing, rail, handrail"}
  fences: {traits: [fixed, flammable, climbable], nouns: "fence, palisade, stockade, barricade, barrier, banister, bannister, stall, coop, sty, kennel, hut, shed"}
  fixtures: {traits: [fixed, metal], nouns: "hinge, lock, latch, bolt, hasp, knob, doorknob, knocker, bracket, staple, ring, ringbolt, cleat, plaque, dial, socket"}
  controls: {traits: [fixed, hard], nouns: "lever, crank, winch, windlass, capstan, pulley, hoist, crane, waterwheel, switch, button, pedal, valve, stopcock, tap, spigot"}
  pipes: {traits: [fixed, metal, noisy], nouns: "pipe, drainpipe, tube, spout, conduit, gutter, drain, vent"}
  windows: {traits: [fixed, fragile], nouns: "window, casement, skylight, porthole, fanlight"}
  alcoves: {traits: [fixed, hollow], nouns: "alcove, niche, recess, nook, cubby, cubbyhole, crawlspace, burrow, culvert, chimney, flue, loculus"}
  stairs: {traits: [fixed, climbable, passage], nouns: "stair, stairs, staircase, stairway, step, ramp, slope, stile"}
  rafters: {traits: [fixed, high, flammable, climbable], nouns: "rafter, beam, crossbeam, truss, loft, hayloft, yardarm, gantry"}
  ceilings: {traits: [fixed, high], nouns: "ceiling, roof, vault, vaulting, dome, cupola, eaves, lintel, cornice"}
  ledges: {traits: [fixed, high, drop, climbable], nouns: "ledge, balcony, gallery, parapet, battlement, rampart, catwalk, balustrade"}
  bridges: {traits: [fixed, drop, passage], nouns: "bridge, footbridge, drawbridge, walkway, gangway, causeway, jetty, pier, wharf, quay, dock, staithe"}
  pits: {traits: [fixed, drop], nouns: "pit, shaft, hole, chasm, abyss, crevasse, ravine, gorge, rift, cliff, precipice, brink, drop, sinkhole, oubliette, stairwell, chute, trench, crater"}
  # Things that cannot be handled
  lights: {traits: [intangible, glowing], nouns: "light, glow, gleam, glimmer, daylight, sunlight, moonlight, starlight, sunbeam, phosphorescence, radiance"}
  airs: {traits: [intangible], nouns: "shadow, darkness, gloom, air, draft, draught, breeze, wind, mist, fog, haze, smoke, cloud"}
  steam: {traits: [intangible, hot], nouns: "steam, vapor, vapour, heat"}
  smells: {traits: [intangible, foul], nouns: "smell, stench, stink, reek, odor, odour, fume, gas, miasma"}
  sounds: {traits: [intangible], nouns: "sound, noise, echo, whisper, voice, hum, murmur, silence, song"}
  markings:
    traits: [intangible]
    nouns: >
      carving, inscription, engraving, relief, frieze, fresco, mural, mosaic, rune, glyph, sigil, symbol, writing,
      graffiti, scrawl, epitaph, motto, diagram, pentagram
  traces: {traits: [intangible], nouns: "stain, bloodstain, smear, mark, scorch, scratch, tidemark, footprint, handprint, track, trail, reflection"}
  cracks: {traits: [intangible], nouns: "crack, crevice, fissure, chink, gap, slit, slot, groove, notch, seam, keyhole, peephole, spyhole"}

# Words beside a noun that change its traits.
qualifiers:
  of stone: {words: "stone, marble, granite, basalt, limestone, sandstone, alabaster, slate, onyx, jade, brick, petrified", adds: [stone, hard], removes: [flammable, soft, metal]}
  of metal: {words: "metal, iron, steel, brass, bronze, copper, tin, pewter, leaden, cast-iron, wrought-iron, rusty, rusted", adds: [metal, hard], removes: [flammable, soft, stone, fragile]}
  of precious metal: {words: "silver, gold, golden, platinum, electrum", adds: [metal, hard, shiny], removes: [flammable, soft, stone, fragile]}
  of wood: {words: "wooden, wood, oak, oaken, pine, elm, yew, cedar, walnut, mahogany, ebony, timber, wicker, bamboo", adds: [flammable], removes: [metal, stone, fragile]}
  of glass: {words: "glass, crystal, obsidian", adds: [fragile, shiny], removes: [flammable, metal, soft]}
  of clay: {words: "clay, earthenware, ceramic, porcelain, china, terracotta, stoneware, plaster", adds: [fragile], removes: [flammable, metal, soft]}
  of cloth: {words: "cloth, linen, woolen, woollen, wool, silk, silken, velvet, canvas, felt, straw, padded, upholstered", adds: [soft, flammable], removes: [metal, stone, hard, fragile]}
  of paper: {words: "paper, parchment, cardboard, pasteboard, papier-mache", adds: [flammable], removes: [metal, stone, hard]}
  of bone: {words: "bone, ivory", adds: [hard], removes: [flammable, metal, stone]}
  of leather: {words: "leather, leathern, rawhide", removes: [metal, stone, fragile]}
  huge: {words: "huge, massive, great, heavy, enormous, giant, gigantic, immense, colossal, ponderous", adds: [heavy], removes: [loose, small]}
  tiny: {words: "tiny, miniature, toy, pocket, palm-sized, fist-sized", adds: [loose, small], removes: [heavy, tall, long, hollow, climbable]}
  burning: {words: "burning, lit, lighted, blazing, flaming, burns, blazes, smoulders, smolders, smouldering, smoldering, aflame, ablaze, alight, guttering", adds: [burning]}
  out: {words: "cold, dead, unlit, extinguished, snuffed, doused, quenched, burnt-out, burned-out", removes: [burning, hot]}
  hot: {words: "hot, boiling, bubbling, steaming, simmering, scalding, red-hot, white-hot, molten, boils, simmers, steams", adds: [hot], removes: [cold]}
  frozen: {words: "frozen, icy, frosted, ice-covered", adds: [cold, slippery], removes: [liquid, deep, drinkable, hot, burning]}
  glowing: {words: "glowing, luminous, luminescent, phosphorescent, radiant, glows", adds: [glowing]}
  wet: {words: "wet, damp, sodden, soaked, soggy, waterlogged, drenched", removes: [flammable, gritty]}
  dry: {words: "dry, empty, drained, dried, dried-up, emptied", removes: [liquid, deep, drinkable]}
  brimming: {words: "brimming, brimful, flooded, overflowing, water-filled", adds: [liquid]}
  hanging: {words: "hanging, hangs, hang, hung, suspended, dangles, dangle, dangling, slung", adds: [hanging]}
  overhead: {words: "overhead, aloft", adds: [high]}
  pictured: {words: "like, no, pictures, depicts, depicting, shaped, smell, smells, stench, sound", adds: [intangible], removes: [loose, small, heavy, flammable, burning, liquid]}
  fastened: {words: "bolted, nailed, chained, mortared, built, built-in, riveted, cemented, embedded, anchored, immovable", adds: [fixed], removes: [loose, small, heavy]}
  piled: {words: "piled, heaped, stacked, scattered, strewn", adds: [heap]}
  loose: {words: "loose, loosened, detached, unhinged", adds: [loose], removes: [fixed, heavy]}
  fallen: {words: "fallen, toppled, overturned, upturned, collapsed", removes: [tall, hanging, high]}
  broken: {words: "broken, smashed, shattered, splintered", adds: [sharp], removes: [vessel]}
  oily: {words: "greasy, greased, oily, oiled, oil-soaked", adds: [oily, slippery, flammable]}
  slick: {words: "slick, slimy, slippery, mossy, soapy", adds: [slippery]}
  sticky: {words: "sticky, tacky, gummy, tarred, tarry", adds: [sticky]}
  foul: {words: "rotten, rotting, stinking, reeking, putrid, rancid, fetid, foetid, foul, stagnant, stinks, reeks", adds: [foul], removes: [drinkable]}
  sharp: {words: "sharp, sharpened, jagged, spiked, barbed, pointed, serrated, thorny", adds: [sharp]}
  tall: {words: "tall, towering, teetering, top-heavy", adds: [tall], removes: [small]}
  deep: {words: "deep, bottomless, fathomless", adds: [deep]}
  shallow: {words: "shallow, ankle-deep", removes: [deep, drop]}
  polished: {words: "polished, burnished, gleaming, glittering, shiny, mirrored, gilded, gilt, gleams, glitters", adds: [shiny]}
  sooty: {words: "sooty, muddy, inky, chalky", adds: [staining]}

# What a thing is as an item, once it has been picked up, by its traits. A later entry overrides an earlier one.
makeshift:
  hard: {damage: 1d4, type: blunt}
  sharp: {damage: 1d4, type: edge}
  long: {properties: pole}
  lever: {properties: crowbar}
  binding: {properties: rope}
  broad: {ac_bonus: 1, properties: shield}
  wearable: {properties: worn}
  taper: {burns: 10 minutes, radius: 15}
