# What a thing is like, by its name. Two names in one group are taken to be the same object.
lexicon:
  # Furniture
  stools:
    traits: [loose, hard, flammable, climbable]
    nouns: >
      stool, footstool, chair, seat, highchair, hassock, kneeler, milking stool, faldstool, footrest, pouffe, campstool
  benches:
    traits: [heavy, flammable, climbable]
    nouns: >
      bench, pew, settle, thwart, choir stall, misericord, trestle, sawhorse, sawbuck, shaving horse, banquette,
      stillage
  couches: {traits: [heavy, soft, flammable, climbable], nouns: "couch, sofa, divan, settee, armchair, chaise, ottoman, daybed"}
  thrones: {traits: [heavy, climbable], nouns: "throne, cathedra, high seat"}
  tables:
    traits: [heavy, flammable, climbable]
    nouns: >
      table, desk, workbench, worktable, counter, bureau, escritoire, nightstand, washstand, tabletop, butcher block,
      chopping block, worktop, countertop, credence, drawing board, dressing table
  stands:
    traits: [heavy, hard, flammable]
    nouns: >
      lectern, easel, stand, podium, bookstand, hatstand, coatrack, tripod, perch, prie-dieu, clotheshorse, airer,
      music stand, umbrella stand, towel rail
  beds:
    traits: [heavy, soft, flammable, climbable]
    nouns: >
      bed, cot, bunk, bedstead, four-poster, berth, crib, cradle, litter, stretcher, palanquin, truckle, trundle bed,
      sickbed, bassinet, deathbed
  cushions:
    traits: [loose, soft, flammable]
    nouns: >
      cushion, pillow, bolster, mattress, pallet, palliasse, bedding, bedroll, featherbed, padding, woolsack, bedtick,
      pincushion, saddle pad
  shelves:
    traits: [heavy, tall, flammable, climbable]
    nouns: >
      shelf, shelves, shelving, bookcase, bookshelf, rack, dresser, hutch, pigeonhole, scaffold, scaffolding, winerack,
      hayrack, tenter, whatnot, staging
  cupboards:
    traits: [heavy, tall, hollow, flammable]
    nouns: >
      wardrobe, cupboard, cabinet, armoire, closet, locker, sideboard, tallboy, aumbry, clothespress, booth,
      confessional, sentry box, bookpress, meat safe, tollbooth, kiosk, chiffonier, commode
  screens:
    traits: [heavy, tall, flammable]
    nouns: >
      screen, partition, scenery, hoarding, signboard, blackboard, noticeboard, reredos, triptych, flat, firescreen,
      windbreak, mantlet, iconostasis, billboard
  gabions: {traits: [heavy, earth, climbable], nouns: "gabion, fascine, breastwork"}
  chests:
    traits: [heavy, hollow, flammable, climbable]
    nouns: >
      chest, trunk, crate, coffer, footlocker, bin, packing case, ark, hopper, manger, meal ark, coalbox, woodbox,
      tea chest, bunker, cassone
  boxes:
    traits: [loose, hard, flammable]
    nouns: >
      box, case, casket, drawer, toolbox, caddy, hatbox, suitcase, till, snuffbox, pillbox, saltbox, bandbox, carton,
      valise, portmanteau, typecase, workbox, paintbox, almsbox, nestbox
  strongboxes: {traits: [heavy, metal, hard], nouns: "strongbox, safe, lockbox, cashbox, reliquary, tabernacle, moneybox, paychest, poorbox"}
  baskets:
    traits: [loose, flammable]
    nouns: >
      basket, hamper, creel, pannier, punnet, trug, skep, eel trap, lobster pot, birdcage, pottle, breadbasket,
      workbasket, fish trap, crab pot, bushel, corf
  hives: {traits: [heavy, hollow, sticky, flammable], nouns: "hive, beehive, bee box, wasp nest, hornet nest"}
  machines:
    traits: [heavy, flammable, moving]
    nouns: >
      loom, spinning wheel, lathe, press, mangle, churn, treadle, treadmill, catapult, ballista, trebuchet,
      battering ram, handloom, printing press, winepress, cheese press, wringer, carding engine, thresher, winnower,
      mangonel, onager, springald, siege tower
  clockwork:
    traits: [heavy, metal, noisy, moving]
    nouns: >
      machine, machinery, mechanism, engine, apparatus, contraption, clockwork, clock, orrery, armillary, automaton,
      telescope, pump, escapement, gearing, gearwork, turret clock, planetarium, triphammer, clepsydra
  stocks: {traits: [fixed, flammable, climbable], nouns: "stocks, pillory, gallows, gibbet, whipping post"}
  dummies:
    traits: [heavy, tall, flammable]
    nouns: >
      dummy, mannequin, scarecrow, quintain, pell, totem, figurehead, manikin, lay figure, waxwork, strawman,
      archery butt
  # Vessels
  barrels:
    traits: [heavy, round, hollow, vessel, flammable, climbable]
    nouns: >
      barrel, cask, hogshead, tun, butt, puncheon, tierce, rain barrel, water butt
  kegs: {traits: [loose, round, vessel, hard, flammable], nouns: "keg, firkin, kilderkin, rundlet, barrico, anker, runlet"}
  vats:
    traits: [heavy, hollow, vessel]
    nouns: >
      vat, tub, bathtub, washtub, tank, mash tun, dyevat, kier, keeve, fermenter, coolship, hipbath, tanpit, lime pit,
      salting tub
  cauldrons:
    traits: [heavy, vessel, metal, hot, noisy]
    nouns: >
      cauldron, caldron, boiler, still, stewpot, crucible, trypot, saltpan, dyepot, washpot, melting pot, brew kettle
  buckets:
    traits: [loose, vessel, hard, noisy]
    nouns: >
      bucket, pail, scuttle, bailer, can, canister, tin, watering can, piggin, kibble, milkpail, milk can, oilcan, hod,
      coal scuttle, noggin, slop pail
  washbasins: {traits: [loose, vessel, hard], nouns: "footbath, washbowl, washbasin, dishpan, keeler"}
  pots:
    traits: [loose, vessel, metal, hard, noisy]
    nouns: >
      pot, cookpot, saucepan, pipkin, posnet, tureen, spittoon, chamber pot, bedpan, stockpot, gluepot, tarpot,
      casserole, marmite, cuspidor, billycan, porridge pot
  kettles: {traits: [loose, vessel, metal, hard, hot, noisy], nouns: "kettle, teapot, samovar, warming pan, coffeepot, teakettle, chafing dish, bedwarmer"}
  pans:
    traits: [loose, broad, metal, hard, noisy]
    nouns: >
      pan, skillet, griddle, gridiron, tray, salver, platter, colander, frypan, dustpan, roasting tin, baking sheet,
      paten, strainer, skimmer, scalepan, bakestone
  jugs:
    traits: [loose, vessel, fragile, hard]
    nouns: >
      jug, pitcher, ewer, jar, crock, urn, vase, amphora, flowerpot, demijohn, carboy, gallipot, honeypot, jampot,
      creamer, olla, stone bottle, saggar, planter, albarello
  bottles:
    traits: [loose, small, vessel, fragile]
    nouns: >
      bottle, flask, vial, phial, decanter, carafe, cruet, ampoule, alembic, retort, beaker, inkwell, inkpot, glassware,
      flacon, aludel, cucurbit, matrass, test tube, pipette, inkhorn, inkstand
  cups:
    traits: [loose, small, vessel, hard]
    nouns: >
      cup, mug, tankard, goblet, chalice, flagon, stein, tumbler, teacup, grail, pannikin, drinking horn, mazer, quaich,
      wineglass, eggcup, ciborium, pyx, stirrup cup
  dishes:
    traits: [loose, small, vessel, fragile]
    nouns: >
      bowl, dish, plate, saucer, porringer, trencher, crockery, pottery, china, mortar, ramekin, sauceboat, saltcellar,
      cupel, pancheon, earthenware, porcelain, ashtray
  molds: {traits: [loose, vessel, hard], nouns: "candle mold, candle mould, cheese mold, cheese mould, chessel, butter mold, ingot mold, jelly mold"}
  skins: {traits: [loose, vessel, soft], nouns: "waterskin, wineskin, canteen, bladder, gourd, costrel, waterbag, goatskin, calabash"}
  sacks:
    traits: [loose, soft, covering, flammable]
    nouns: >
      sack, bag, sacking, sackcloth, burlap, hessian, pillowcase, gunnysack, nosebag, feedbag, mailbag, meal sack,
      flour sack
  sandbags: {traits: [loose, soft, gritty], nouns: "sandbag, ballast bag, shot bag"}
  packs:
    traits: [loose, soft, flammable]
    nouns: >
      pack, backpack, knapsack, haversack, rucksack, satchel, saddlebag, bundle, parcel, package, quiver, kitbag,
      duffel, holdall, carpetbag, scrip, gamebag, toolbag, bindle
  purses: {traits: [loose, small, soft], nouns: "purse, pouch, wallet, sachet, moneybag, reticule, sporran, pomander, drawstring bag"}
  coffins: {traits: [heavy, hollow, flammable, climbable], nouns: "coffin, mummy case, bier, catafalque, pine box"}
  tombs:
    traits: [fixed, hollow, stone, climbable]
    nouns: >
      sarcophagus, tomb, sepulcher, sepulchre, cist, mausoleum, ossuary, cenotaph, columbarium, dolmen, feretory
  # Fire and light
  fires:
    traits: [fixed, burning]
    nouns: >
      fire, campfire, bonfire, cookfire, watchfire, pyre, blaze, flame, firepit, beacon, balefire, inferno, signal fire
  hearths:
    traits: [fixed, burning, stone]
    nouns: >
      hearth, fireplace, forge, furnace, kiln, oven, stove, range, smelter, athanor, hypocaust, limekiln, bloomery,
      blast furnace, glory hole, lehr, oast, firebox, bakeoven, inglenook, cookstove
  braziers: {traits: [heavy, burning, metal], nouns: "brazier, cresset, firebasket, firebowl, firepot, chafer, footwarmer, fire pan"}
  embers: {traits: [loose, heap, burning, hot], nouns: "ember, cinder, live coal, hot coal"}
  candles: {traits: [loose, small, taper, flammable], nouns: "candle, taper, rushlight, tallow dip, wick, candle end, candle stub, nightlight, candlewick"}
  lamps:
    traits: [loose, taper, fragile]
    nouns: >
      lamp, lantern, lanthorn, oil lamp, cruse, footlight, limelight, safety lamp, dark lantern, storm lantern, crusie,
      magic lantern
  torches: {traits: [loose, taper, hard, flammable], nouns: "torch, brand, firebrand, flambeau, linstock, portfire, flare"}
  candlesticks:
    traits: [loose, metal, hard]
    nouns: >
      candlestick, candelabra, candelabrum, candleholder, sconce, snuffer, censer, thurible, pricket, rushnip,
      girandole, chamberstick, menorah
  chandeliers: {traits: [heavy, hanging, high, metal, noisy], nouns: "chandelier, corona, candle wheel"}
  firewood:
    traits: [loose, heap, hard, flammable]
    nouns: >
      firewood, kindling, woodpile, wood, lumber, brushwood, driftwood, deadwood, fuel, wreckage, cordwood, billet,
      offcut, woodchip, deadfall, tanbark, bark, matchwood, bavin
  coal: {traits: [loose, small, heap, hard, flammable, staining], nouns: "coal, charcoal, coke, peat, lignite, anthracite, culm, briquette, sea coal"}
  soot: {traits: [loose, heap, gritty, staining], nouns: "soot, ash, ashes, lampblack, coal dust, smut, bone black, wood ash, graphite, blacking"}
  powders:
    traits: [loose, heap, gritty, flammable]
    nouns: >
      gunpowder, black powder, sulfur, sulphur, brimstone, saltpeter, saltpetre, niter, nitre, sawdust, incense, chaff,
      lycopodium, flash powder, frankincense, myrrh, camphor, wood dust
  fuses: {traits: [loose, small, binding, flammable], nouns: "fuse, slowmatch, slow match, quickmatch"}
  fireworks: {traits: [loose, small, flammable, noisy], nouns: "firework, firecracker, squib, rocket, petard"}
  # Tools and weapons
  brooms: {traits: [loose, long, hard, flammable], nouns: "broom, besom, broomstick, mop, rake, hoe, carpet beater, squeegee, muckrake, hayrake"}
  poles:
    traits: [loose, long, hard, flammable]
    nouns: >
      pole, staff, quarterstaff, oar, paddle, crook, crozier, crosier, boathook, crutch, stilt, flagpole, bargepole,
      peel, yoke, fishing rod, alpenstock, maypole, beanpole, clothes prop, quant, scull, mash paddle, dolly stick,
      pikestaff, tentpole, hop pole, ramrod
  planks:
    traits: [loose, long, hard, flammable]
    nouns: >
      plank, board, floorboard, gangplank, duckboard, batten, spar, paling, strut, tiller, joist, strake, clapboard,
      weatherboard, scantling, decking, planking, rudder, keel, gunwale, springboard
  sticks:
    traits: [loose, hard, flammable]
    nouns: >
      stick, cane, branch, bough, rod, leg, rung, spoke, handle, haft, stave, slat, lath, baluster, dowel, baton,
      distaff, spindle, walking stick, ferule, pointer, yardstick, ruler, drumstick, maulstick, dibber, dibble, spurtle,
      splint, swingle, dasher
  clubs:
    traits: [loose, hard]
    nouns: >
      club, cudgel, bludgeon, truncheon, cosh, mace, flail, morningstar, rolling pin, belaying pin, pestle, scepter,
      sceptre, shillelagh, blackjack, knobkerrie, muller, masher, potato masher, tamper, rammer, skittle, ninepin
  hammers:
    traits: [loose, hard, metal]
    nouns: >
      hammer, mallet, maul, sledgehammer, warhammer, gavel, clapper, flatiron, peen, claw hammer, sadiron, meat mallet,
      knapping hammer
  bars:
    traits: [loose, hard, metal, lever]
    nouns: >
      bar, crowbar, prybar, jemmy, jimmy, poker, fire iron, branding iron, andiron, firedog, spit, axle, tongs, wrench,
      spanner, pinchbar, handspike, marlinspike, pontil, punty, blowing iron, soldering iron, crossbar, turnspit
  picks: {traits: [loose, hard, metal, lever, sharp], nouns: "pick, pickaxe, pickax, mattock, adze, adz"}
  spades: {traits: [loose, long, hard, metal, lever], nouns: "spade, shovel, spud, coal shovel, slane, malt shovel, turf spade"}
  spears:
    traits: [loose, long, sharp, hard]
    nouns: >
      spear, pike, halberd, lance, javelin, trident, harpoon, glaive, polearm, poleaxe, pitchfork, hayfork, gaff,
      scythe, goad, leister, boar spear, spontoon, bardiche, guisarme, pruning hook, muck fork, eel spear
  swords:
    traits: [loose, sharp, hard, metal]
    nouns: >
      sword, blade, longsword, shortsword, broadsword, greatsword, saber, sabre, scimitar, cutlass, rapier, falchion,
      machete, weapon, claymore, smallsword, backsword, foil, epee, estoc
  axes:
    traits: [loose, sharp, hard, metal]
    nouns: >
      axe, ax, hatchet, battleaxe, handaxe, cleaver, billhook, sickle, saw, handsaw, hacksaw, broadaxe, froe, tomahawk,
      chopper, bowsaw, pitsaw, ripsaw, bonesaw, fretsaw
  knives:
    traits: [loose, small, sharp, metal]
    nouns: >
      knife, dagger, dirk, stiletto, poniard, penknife, razor, scalpel, lancet, shiv, shears, scissors, drawknife,
      spokeshave, fleam, bistoury, scraper, flesher, paring knife, jackknife, secateurs, clippers, snips, letter opener
  points:
    traits: [loose, small, sharp, metal]
    nouns: >
      nail, spike, piton, pin, needle, tack, awl, bodkin, skewer, chisel, gimlet, auger, drill, hook, meathook,
      fishhook, caltrop, stylus, tenterhook, hatpin, hairpin, bradawl, burin, graver, gouge, brad, hobnail, pothook,
      fleshhook, trocar, hoofpick, thumbtack, scriber
  arrows: {traits: [loose, small, sharp, flammable], nouns: "arrow, quarrel, dart, stake, splinter, toothpick, arrowhead, crossbow bolt, spile, tent peg"}
  bows: {traits: [loose, hard, flammable], nouns: "bow, longbow, shortbow, crossbow, arbalest, blowpipe, slingshot, blowgun, stonebow"}
  utensils:
    traits: [loose, small, hard, metal]
    nouns: >
      spoon, ladle, fork, cutlery, scoop, dipper, spatula, whisk, sieve, funnel, grater, corkscrew, trivet, teaspoon,
      tablespoon, nutcracker, peeler, corer, sifter, dredger, cheese wire, toasting fork, sugar tongs, tundish
  hand tools:
    traits: [loose, small, hard, metal]
    nouns: >
      tool, pliers, pincers, forceps, tweezers, file, rasp, plane, trowel, clamp, lockpick, thumbscrew, strigil,
      tinderbox, stamp, screwdriver, nippers, currycomb, hackle, thimble, composing stick, trepan, speculum, syringe,
      firesteel, burnisher, reamer, swage
  instruments:
    traits: [loose, hard, metal, shiny]
    nouns: >
      astrolabe, sextant, quadrant, compass, calipers, callipers, dividers, scales, balance, spyglass, instrument,
      theodolite, octant, backstaff, barometer, thermometer, hydrometer, protractor, steelyard, microscope, chronometer,
      alidade, binoculars
  brushes:
    traits: [loose, small, flammable]
    nouns: >
      brush, paintbrush, hairbrush, comb, duster, quill, pen, pencil, feather, plume, fan, wand, twig, whisk broom,
      scrubbing brush, toothbrush, teasel, flywhisk, aspergillum, nib
  bellows: {traits: [loose, flammable], nouns: "bellows, umbrella, parasol, kite, bee smoker, sunshade"}
  ladders: {traits: [loose, long, climbable, flammable, passage], nouns: "ladder, stepladder"}
  shields: {traits: [loose, broad, hard], nouns: "shield, buckler, targe, pavise, escutcheon, breastplate, cuirass, roundel, backplate, heater shield"}
  lids:
    traits: [loose, broad, hard, flammable]
    nouns: >
      lid, cover, shutter, panel, sign, placard, hurdle, washboard, breadboard, chessboard, potlid, barrelhead,
      headboard, footboard, cheeseboard, dartboard, palette, hornbook, deckle, wattle
  sheet metal: {traits: [loose, broad, metal, hard, noisy], nouns: "thundersheet, thunder sheet, tinplate, copperplate, printing plate"}
  fittings:
    traits: [loose, small, hard, metal]
    nouns: >
      key, keyring, padlock, buckle, horseshoe, stirrup, spur, cog, gear, mainspring, screw, rivet, shackle pin, weight,
      plumb bob, ingot, magnet, lodestone, washer, grommet, eyelet, ferrule, linchpin, cotter, sprocket, pinion,
      ratchet, pawl, mainspring, sinker, plummet, snaffle, rowlock, oarlock, swivel, clasp
  type: {traits: [loose, small, heap, metal, hard], nouns: "movable type, lead type, solder"}
  oddments:
    traits: [loose, small, hard, flammable]
    nouns: >
      peg, wedge, bung, cork, stopper, bobbin, spool, shuttle, tally, token, chessman, die, domino, abacus, toy, doll,
      puppet, marionette, clothespin, clothes peg, toggle, chock, shim, quoin, thole, treenail, pirn, reel, whorl,
      spinning top, game piece, woodblock, shoe last, fid
  hoops: {traits: [loose, round, hard], nouns: "hoop, quoit, barrel hoop, embroidery hoop"}
  anvils:
    traits: [heavy, hard, metal, noisy]
    nouns: >
      anvil, anchor, counterweight, cannon, vise, vice, plow, plough, swage block, mandrel, kedge, ploughshare,
      plowshare, harrow, bombard, culverin, pig iron, platen
  grapnels: {traits: [loose, hard, metal, sharp], nouns: "grapnel, grappling hook, mantrap, bear trap, gin trap, rat trap, mousetrap, drag hook, crampon"}
  # Cord and cloth
  ropes:
    traits: [loose, binding, flammable]
    nouns: >
      rope, cord, line, twine, string, thread, yarn, hawser, cable, halyard, lasso, noose, tether, clothesline,
      bowstring, snare, coil, lashing, lanyard, towline, towrope, guyline, guy rope, mooring, lifeline, plumbline,
      cordage, whipcord, catgut, sinew, marline, ropeyarn, skein, hank, lariat, sashcord, fishing line, warp, weft
  rigging:
    traits: [fixed, hanging, binding, climbable, flammable]
    nouns: >
      rigging, ratline, bellrope, bell rope, bellpull, rope ladder, backstay, forestay, bell sally, cargo net
  swings: {traits: [fixed, hanging, climbable, flammable], nouns: "trapeze, tightrope"}
  chains:
    traits: [loose, binding, metal, hard, noisy]
    nouns: >
      chain, manacle, shackle, fetter, handcuff, irons, leg iron, wire, tripwire, gyve, bilboes, anchor chain, trammel,
      curb chain
  straps:
    traits: [loose, binding]
    nouns: >
      belt, strap, thong, girdle, baldric, harness, bridle, rein, halter, leash, collar, whip, lash, scourge, sling,
      jess, creance, girth, cinch, surcingle, crupper, martingale, strop, bandolier, tawse, horsewhip, bullwhip,
      riding crop, muzzle, strapping
  withies: {traits: [loose, binding, flammable], nouns: "withy, withe, osier, wicker, rattan, bast"}
  strips:
    traits: [loose, small, binding, soft, flammable]
    nouns: >
      sash, scarf, ribbon, bandage, stole, cravat, garter, lace, stocking, wrapping, turban, bootlace, shoelace, tape,
      braid, gauze, tourniquet, ligature, neckcloth, necktie, headband, armband, cummerbund, puttee, swaddling, maniple
  nets:
    traits: [loose, covering, binding, flammable]
    nouns: >
      net, netting, seine, fishnet, mesh, dragnet, trawl, gillnet, hairnet, haynet, birdnet, mosquito net
  blankets:
    traits: [loose, covering, soft, flammable]
    nouns: >
      blanket, sheet, quilt, coverlet, counterpane, bedspread, eiderdown, cloth, tablecloth, linen, towel, shroud, pall,
      dustsheet, laundry, fabric, silk, bedsheet, bedclothes, cerecloth, winding sheet, altarcloth, saddlecloth, muslin,
      cheesecloth, calico, flannel, broadcloth, damask, brocade, tweed, baize
  canvas: {traits: [loose, covering, flammable], nouns: "canvas, tarpaulin, tarp, sailcloth, oilcloth, tent, groundsheet, dropcloth, marquee, pavilion"}
  rugs: {traits: [loose, covering, soft, flammable], nouns: "rug, carpet, mat, matting, doormat, hearthrug, bathmat, drugget, floorcloth, rush mat"}
  hides:
    traits: [loose, covering, soft]
    nouns: >
      hide, pelt, fur, skin, fleece, sheepskin, bearskin, wolfskin, leather, saddle, cowhide, oxhide, calfskin,
      deerskin, buckskin, pigskin, sealskin, lambskin, chamois, rawhide, suede, packsaddle
  hangings:
    traits: [loose, hanging, covering, soft, flammable]
    nouns: >
      curtain, tapestry, drape, drapery, arras, hanging, backdrop, backcloth, canopy, awning, sail, hammock, valance,
      portiere, scrim, tester, baldachin, dossal, mainsail, topsail, jib, bedcurtain
  banners:
    traits: [loose, hanging, covering, flammable]
    nouns: >
      banner, flag, pennant, pennon, standard, ensign, gonfalon, bunting, streamer, guidon, oriflamme, burgee, garland,
      festoon, wreath
  rags:
    traits: [loose, small, soft, flammable]
    nouns: >
      rag, handkerchief, kerchief, napkin, dishcloth, sponge, wool, lint, oakum, flax, tinder, stuffing, washcloth,
      dishrag, facecloth, wadding, cotton, hemp, jute, horsehair, thistledown, fluff, roving, remnant, poultice,
      potholder, doily
  cloaks:
    traits: [loose, wearable, covering, soft, flammable]
    nouns: >
      cloak, cape, mantle, robe, habit, cassock, surplice, vestment, gown, coat, greatcoat, shawl, toga, cope, chasuble,
      alb, dalmatic, overcoat, oilskin, poncho, bathrobe, nightgown, dressing gown, kaftan, plaid
  clothes:
    traits: [loose, wearable, soft, flammable]
    nouns: >
      clothes, clothing, garment, costume, suit, outfit, uniform, livery, tunic, tabard, surcoat, shirt, smock, apron,
      dress, skirt, jerkin, doublet, jacket, waistcoat, breeches, trousers, blouse, bodice, corset, petticoat, chemise,
      nightshirt, pinafore, kirtle, kilt, hose, leggings, vest, gambeson, motley, frock, overalls, tutu
  hats:
    traits: [loose, small, wearable, soft, flammable]
    nouns: >
      hat, cap, hood, cowl, bonnet, miter, mitre, wimple, veil, wig, mask, blindfold, headdress, nightcap, skullcap,
      mobcap, coif, beret, biretta, tricorn, mortarboard, periwig, headscarf, eyepatch
  shoes:
    traits: [loose, small, wearable]
    nouns: >
      boot, shoe, sandal, slipper, clog, sock, snowshoe, glove, mitten, gauntlet, patten, sabot, buskin, moccasin,
      galosh, gaiter, wader, jackboot, skate, muff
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
  pictures:
    traits: [loose, hanging, broad, flammable]
    nouns: >
      painting, portrait, picture, frame, icon, sampler, trophy, woodcut, etching, watercolor, watercolour, diptych,
      hatchment
  printed matter:
    traits: [loose, small, flammable]
    nouns: >
      broadsheet, broadside, handbill, leaflet, newspaper, receipt, warrant, writ, envelope, blotter, foolscap, quire,
      ream, stencil
  tags: {traits: [loose, small, flammable], nouns: "tag, docket, bookmark, luggage label, tally slip"}
  mirrors: {traits: [loose, broad, fragile, shiny], nouns: "mirror, looking glass, looking-glass, reflector, pane"}
  glass:
    traits: [loose, small, fragile, shiny]
    nouns: >
      lens, prism, spectacles, monocle, eyepiece, hourglass, sandglass, crystal, orb, crystal ball, bauble, magnifier,
      magnifying glass, burning glass, goggles, eyeglass, lorgnette, cloche, bell jar, glass float, egg timer
  shards:
    traits: [loose, small, heap, sharp]
    nouns: >
      shard, sherd, potsherd, sliver, glass, fragment, shell, seashell, cullet, eggshell, nutshell, oyster shell, swarf
  coins:
    traits: [loose, small, heap, metal, shiny, noisy]
    nouns: >
      coin, coins, penny, shilling, ducat, florin, money, gold, silver, treasure, hoard, nugget, farthing, groat,
      halfpenny, sixpence, guinea, doubloon, coinage, bullion
  jewels:
    traits: [loose, small, shiny]
    nouns: >
      gem, gemstone, jewel, jewelry, jewellery, ruby, emerald, sapphire, diamond, opal, amethyst, pearl, necklace,
      pendant, amulet, locket, brooch, bracelet, medallion, crown, circlet, tiara, signet, trinket, talisman, rosary,
      badge, earring, anklet, bangle, torc, cameo, garnet, topaz, beryl, amber, agate, medal, coronet, diadem, cufflink
  figurines:
    traits: [loose, hard]
    nouns: >
      figurine, statuette, bust, model, ornament, crucifix, cross, relic, paperweight, doorstop, bookend, finial,
      maquette, death mask, monstrance, corn dolly
  statues:
    traits: [heavy, tall, stone, hard, climbable]
    nouns: >
      statue, idol, effigy, sculpture, figure, gargoyle, colossus, caryatid, herm, telamon, sphinx
  bells: {traits: [heavy, hanging, metal, noisy], nouns: "bell, gong, tocsin, chime, carillon, bourdon, fogbell, tenor bell"}
  pendulums: {traits: [heavy, hanging, metal, hard], nouns: "pendulum, clock weight, sash weight"}
  noisemakers:
    traits: [loose, small, metal, hard, noisy]
    nouns: >
      handbell, cowbell, cymbal, tambourine, rattle, whistle, horn, trumpet, bugle, sleighbell, hawk bell, doorbell,
      castanet, tuning fork, foghorn, megaphone, speaking trumpet, clacker
  music:
    traits: [loose, flammable, noisy]
    nouns: >
      drum, tabor, lute, lyre, harp, fiddle, viol, mandolin, zither, flute, fife, bagpipe, hurdy-gurdy, kettledrum,
      psaltery, dulcimer, rebec, shawm, recorder, panpipe, cittern, guitar, violin, cello, concertina, accordion
  organs: {traits: [heavy, flammable, noisy, climbable], nouns: "organ, harpsichord, harmonium, piano, spinet, clavichord, barrel organ, calliope"}
  cages: {traits: [heavy, hanging, hollow, metal, noisy], nouns: "cage, gibbet cage, crow cage"}
  # Things that roll
  carts:
    traits: [heavy, round, flammable, climbable]
    nouns: >
      cart, wagon, waggon, handcart, minecart, wheelbarrow, barrow, trolley, carriage, coach, chariot, wain, dray, sled,
      sledge, sleigh, tumbrel, tumbril, pushcart, dogcart, oxcart, haywain, hearse, caravan, tram, buggy, stagecoach,
      wheelchair
  wheels:
    traits: [heavy, round, hard]
    nouns: >
      wheel, cartwheel, millstone, grindstone, quern, roller, flywheel, globe, cogwheel, gearwheel, treadwheel,
      edge runner, cable drum, turntable
  logs: {traits: [heavy, round, long, flammable, climbable], nouns: "log, timber, tree trunk, bole"}
  boulders: {traits: [heavy, round, stone, hard, climbable], nouns: "boulder, sphere"}
  balls:
    traits: [loose, small, round, hard]
    nouns: >
      ball, marble, bead, cannonball, bullet, shot, pellet, acorn, musket ball, grapeshot, conker, bowling ball,
      slingstone, ball bearing
  boats:
    traits: [heavy, hollow, flammable, passage]
    nouns: >
      boat, rowboat, skiff, punt, coracle, canoe, dinghy, raft, barge, ferry, gondola, longboat, hull, wherry, dory,
      ferryboat, narrowboat, sloop, ketch, pinnace, pontoon, scow, houseboat, lifeboat, hulk, ship
  floats: {traits: [loose, round, flammable], nouns: "buoy, lifebuoy, fishing float, bobber"}
  # Stone, earth and heaps
  stones:
    traits: [loose, small, hard, stone]
    nouns: >
      stone, rock, pebble, cobble, cobblestone, brick, tile, slate, flint, whetstone, tablet, ore, lump, chunk, pumice,
      quartz, geode, fossil, firebrick, brickbat, sett, oilstone, holystone, touchstone, tessera, pantile, nodule
  rubble:
    traits: [loose, heap, hard, stone]
    nouns: >
      rubble, debris, scree, talus, rockfall, cave-in, cairn, spoil, slag, tailings, clinker, ballast, dross, gangue,
      riprap, chippings, overburden
  slabs:
    traits: [heavy, hard, stone]
    nouns: >
      slab, block, flagstone, capstone, hearthstone, keystone, headstone, gravestone, tombstone, milestone, sundial,
      plinth, pedestal, ashlar, cornerstone, kerbstone, curbstone, coping, doorstep, mounting block, bedstone,
      imposing stone, paver, stepping stone
  sand: {traits: [loose, heap, gritty, earth], nouns: "sand, gravel, grit, shingle, dune, dirt, silica, emery, frit"}
  dust:
    traits: [loose, heap, gritty]
    nouns: >
      dust, powder, flour, meal, bran, salt, pepper, spice, sugar, lime, quicklime, snuff, pollen, spore, filings, rust,
      alum, potash, soda, borax, natron, starch, talc, gypsum, bonemeal, oatmeal, grist, semolina, cinnamon, nutmeg,
      ginger, mustard, saffron, peppercorn, cement, crumb
  soil:
    traits: [fixed, earth]
    nouns: >
      earth, soil, ground, loam, turf, sod, grave, mound, molehill, flowerbed, furrow, bank, embankment, topsoil,
      seedbed, hotbed, earthwork, berm, sandbank, anthill, lawn, hummock
  mud:
    traits: [loose, heap, earth, slippery, staining]
    nouns: >
      mud, mire, muck, silt, clay, sludge, ooze, slurry, marl, kaolin, grout, sediment, gunk, fireclay
  filth:
    traits: [loose, heap, foul, staining, slippery]
    nouns: >
      dung, manure, droppings, guano, filth, excrement, midden, dunghill, compost, offal, entrails, slops, vomit,
      nightsoil, ordure, cowpat, swill, pigswill, giblet, viscera, fleshings, bate
  heaps:
    traits: [loose, heap]
    nouns: >
      heap, pile, stack, junk, rubbish, trash, refuse, garbage, clutter, scrap, jumble, flotsam, scrapheap, jetsam,
      sweepings, bric-a-brac, detritus
  straw:
    traits: [loose, heap, soft, flammable]
    nouns: >
      straw, hay, haystack, bale, sheaf, rush, reed, sedge, thatch, grass, bracken, leaf, shavings, fodder, nest,
      haybale, hayrick, haycock, stook, stubble, husk, mulch, bulrush, raffia, excelsior, silage, frond
  bones:
    traits: [loose, heap, hard, edible]
    nouns: >
      bone, bones, skeleton, skull, rib, ribcage, femur, thighbone, jawbone, vertebra, remains, tusk, antler, tooth,
      fang, shinbone, backbone, knucklebone, wishbone, collarbone, pelvis, marrowbone, hoof, whalebone
  bodies: {traits: [heavy, edible, foul], nouns: "corpse, body, cadaver, carcass, carcase, carrion, mummy"}
  ice: {traits: [fixed, cold, slippery], nouns: "ice, glacier, frost, rime, hoarfrost, floe"}
  snow: {traits: [loose, heap, cold, soft], nouns: "snow, snowdrift, drift, slush, snowball"}
  stalactites: {traits: [fixed, hanging, high, sharp, hard], nouns: "stalactite, icicle"}
  pigments:
    traits: [loose, small, staining]
    nouns: >
      chalk, ink, paint, dye, pigment, ocher, ochre, woad, whitewash, greasepaint, rouge, crayon, indigo, madder,
      cochineal, vermilion, verdigris, umber, sienna, ultramarine, henna, kohl, dyestuff, raddle, limewash, glaze,
      pastel
  # Food and living things
  meat:
    traits: [loose, edible]
    nouns: >
      meat, ham, bacon, sausage, haunch, joint, roast, mutton, beef, pork, venison, jerky, flitch, herring, kipper,
      stockfish, gammon, brisket, steak, veal, tripe, liver, brawn, salami, rasher, cutlet, poultry, bloater, haggis
  food:
    traits: [loose, small, edible]
    nouns: >
      food, ration, provisions, bread, loaf, crust, biscuit, hardtack, cake, pie, pudding, cheese, egg, honeycomb,
      supper, dinner, bun, scone, tart, pastry, pasty, dumpling, oatcake, bannock, pancake, wafer, gingerbread, pretzel,
      muffin, toffee, sweetmeat, marzipan, sugarloaf, lozenge
  curds: {traits: [loose, soft, slippery, edible], nouns: "curd, junket, yogurt, blancmange"}
  dough: {traits: [loose, soft, sticky, edible], nouns: "dough, sourdough, leaven, yeast, barm"}
  pickles: {traits: [loose, small, edible], nouns: "pickle, gherkin, sauerkraut"}
  preserves: {traits: [loose, sticky, edible, staining], nouns: "jam, jelly, marmalade, conserve, chutney, compote, mincemeat, custard"}
  produce:
    traits: [loose, small, edible]
    nouns: >
      fruit, apple, pear, plum, fig, grape, berry, strawberry, raspberry, blackberry, gooseberry, nut, vegetable, turnip, onion, cabbage, carrot, potato, garlic, herb,
      mushroom, toadstool, fungus, windfall, quince, medlar, damson, cherry, peach, apricot, lemon, orange, pomegranate,
      crabapple, raisin, currant, walnut, chestnut, hazelnut, almond, olive
  gourds: {traits: [loose, round, edible], nouns: "pumpkin, melon, marrow, mangelwurzel, cauliflower, coconut"}
  herbs:
    traits: [loose, small, flammable]
    nouns: >
      lavender, rosemary, thyme, mint, parsley, wormwood, comfrey, yarrow, tansy, valerian, chamomile, tobacco, posy,
      nosegay, bouquet, sprig
  vegetables:
    traits: [loose, small, edible]
    nouns: >
      leek, parsnip, beet, beetroot, radish, swede, cucumber, lettuce, celery, shallot, tomato, truffle, kale
  grain:
    traits: [loose, heap, edible, gritty]
    nouns: >
      grain, wheat, barley, oats, rye, corn, rice, malt, seed, bean, pea, lentil, millet, maize, buckwheat, linseed,
      birdseed, barleycorn, kernel, hops
  trees:
    traits: [fixed, climbable, flammable]
    nouns: >
      tree, oak, yew, willow, pine, fir, larch, birch, elm, alder, sapling, stump, beech, rowan, hawthorn, hazel, holly,
      poplar, sycamore, cedar, maple, espalier, pollard
  bushes:
    traits: [fixed, flammable, alive]
    nouns: >
      bush, shrub, hedge, thicket, undergrowth, bramble, briar, thorn, gorse, nettle, thistle, fern, weed, plant,
      flower, rose, heather, topiary, hedgerow, blackthorn, furze, foxglove, nightshade, hemlock, orchid, lily, cactus,
      seedling, poppy, laurel
  vines:
    traits: [fixed, binding, climbable, flammable]
    nouns: >
      vine, ivy, creeper, liana, root, tendril, trellis, grapevine, bine, bindweed, honeysuckle, wisteria, taproot,
      pergola
  slime:
    traits: [loose, heap, slippery]
    nouns: >
      slime, moss, lichen, algae, scum, mold, mould, mildew, seaweed, kelp, soap, suds, lather, froth, foam, duckweed,
      pondweed, frogspawn, bladderwrack, mucus, soapsuds
  pulp: {traits: [loose, heap, soft, slippery], nouns: "pulp, pomace, mash, draff, marc, lees, dregs, peelings, rind, mush"}
  webs: {traits: [loose, hanging, sticky, flammable], nouns: "web, cobweb, spiderweb, webbing, gossamer, cocoon"}
  fliers:
    traits: [loose, small, alive]
    nouns: >
      moth, bat, fly, gnat, midge, firefly, butterfly, bee, bird, pigeon, dove, sparrow, jackdaw, swarm, wasp, hornet,
      bumblebee, honeybee, horsefly, mosquito, dragonfly, starling, finch, linnet, canary, squab, wren, robin
  creepers:
    traits: [loose, small, alive, edible]
    nouns: >
      beetle, ant, cockroach, cricket, woodlouse, spider, worm, maggot, grub, slug, snail, mouse, rat, lizard, insect,
      vermin, earwig, centipede, millipede, weevil, louse, flea, silverfish, caterpillar, silkworm, earthworm, glowworm,
      vole, dormouse
  pets:
    traits: [alive]
    nouns: >
      cat, kitten, dog, puppy, goat, sheep, lamb, pig, hen, chicken, goose, duck, mule, donkey, pony, horse, cow, gull,
      crow, raven, owl, ox, calf, heifer, bullock, mare, foal, colt, gelding, ewe, piglet, hog, rooster, cockerel, swan,
      peacock, parrot, ferret, rabbit, mastiff, terrier, spaniel
  hawks: {traits: [alive], nouns: "hawk, falcon, kestrel, goshawk, merlin, peregrine, sparrowhawk"}
  swimmers:
    traits: [loose, small, alive, edible, slippery]
    nouns: >
      fish, eel, carp, trout, minnow, frog, toad, newt, tadpole, leech, crab, crayfish, mussel, oyster, salmon, tench,
      roach, lamprey, elver, mackerel, cod, shrimp, prawn, lobster, clam, cockle, whelk, limpet, barnacle
  # Liquids
  water:
    traits: [liquid, drinkable]
    nouns: >
      water, puddle, trickle, drip, rainwater, meltwater, seep, rivulet, bathwater, dishwater, washwater, dew,
      condensation, runoff, springwater
  brine: {traits: [liquid], nouns: "brine, saltwater, seawater, bittern"}
  pools:
    traits: [fixed, liquid, deep, drinkable]
    nouns: >
      pool, pond, millpond, fishpond, lake, mere, tarn, lagoon, reservoir, cistern, bath, sump, flood, moat, sea,
      millpool, duckpond, rockpool, plunge pool, dewpond, stewpond, harbor, harbour
  streams:
    traits: [fixed, liquid, deep, drinkable]
    nouns: >
      stream, river, brook, creek, torrent, canal, channel, millrace, leat, waterfall, cascade, weir, ford, rapids,
      aqueduct, millstream, tailrace, headrace, flume, spillway, beck, rill, estuary, whirlpool
  basins:
    traits: [fixed, liquid, vessel, drinkable, stone]
    nouns: >
      fountain, spring, font, basin, trough, stoup, sink, birdbath, laver, piscina, lavabo, horse trough, water trough
  sewers:
    traits: [fixed, liquid, deep, foul, staining]
    nouns: >
      sewer, sewage, cesspit, cesspool, latrine, privy, garderobe, bilge, bog, marsh, swamp, fen, quagmire, ditch,
      cloaca, cess, soakaway, jakes, morass
  wells: {traits: [fixed, liquid, deep, drinkable, drop, stone], nouns: "well, wellhead, cenote"}
  drink:
    traits: [liquid, drinkable]
    nouns: >
      wine, ale, beer, mead, cider, milk, tea, vinegar, grog, potion, elixir, cordial, perry, lager, claret, sherry,
      wort, juice, lemonade, coffee, verjuice, tisane, tonic, posset
  physic: {traits: [liquid, drinkable], nouns: "medicine, physic, laudanum, linctus, philter, philtre, antidote, emetic, decoction"}
  dairy: {traits: [liquid, drinkable, slippery], nouns: "cream, whey, buttermilk, rennet"}
  spirits:
    traits: [liquid, drinkable, oily, flammable]
    nouns: >
      brandy, rum, gin, whiskey, whisky, spirits, liquor, alcohol, applejack, aquavit, schnapps, vodka, moonshine,
      tincture
  perfumes: {traits: [liquid, flammable], nouns: "perfume, cologne, attar, ether"}
  stews: {traits: [liquid, hot, edible], nouns: "stew, soup, broth, gruel, porridge, pottage, chowder, frumenty, gravy, bouillon, ragout, caudle"}
  oil:
    traits: [liquid, oily, slippery, flammable]
    nouns: >
      oil, lamp oil, naphtha, paraffin, kerosene, turpentine, linseed oil, whale oil, train oil, olive oil, colza,
      petroleum, lubricant
  grease:
    traits: [loose, oily, slippery, flammable]
    nouns: >
      grease, tallow, lard, fat, butter, suet, blubber, dripping, wax, beeswax, ointment, salve, lanolin, dubbin,
      spermaceti, pomade, unguent, liniment, balm, ghee, candlewax, sealing wax, stearin
  tar:
    traits: [liquid, oily, sticky, staining, flammable]
    nouns: >
      tar, pitch, bitumen, resin, rosin, varnish, creosote, asphalt, lacquer, shellac, propolis
  glue:
    traits: [liquid, sticky]
    nouns: >
      glue, paste, birdlime, gum, sap, honey, treacle, molasses, syrup, sizing, gelatin, gelatine, isinglass, mucilage,
      nectar, caramel
  putty: {traits: [loose, small, soft, sticky], nouns: "putty, mastic, luting, caulk"}
  caustics:
    traits: [liquid, foul]
    nouns: >
      acid, vitriol, lye, poison, venom, bile, bleach, ammonia, mordant, aqua fortis, aqua regia, limewater, etchant,
      tannin
  quicksilver: {traits: [liquid, shiny, slippery], nouns: "quicksilver, mercury"}
  blood: {traits: [liquid, staining, slippery], nouns: "blood, gore, ichor"}
  lava: {traits: [fixed, liquid, hot, glowing], nouns: "lava, magma, geyser"}
  # The place itself
  walls:
    traits: [fixed, stone]
    nouns: >
      wall, masonry, brickwork, stonework, plaster, buttress, threshold, floor, pavement, paving, rock face, corner,
      bulkhead, revetment, seawall, breakwater, abutment, flooring, stucco, bedrock, coalface, rockface
  passages:
    traits: [fixed, passage]
    nouns: >
      passage, passageway, corridor, tunnel, adit, arch, archway, doorway, opening, entrance, mouth, breach, path,
      towpath, road, lane, alley, aisle, crosscut, cloister, colonnade, arcade, gateway, hallway, alleyway, footpath,
      portal, vestibule
  pillars:
    traits: [fixed, stone, climbable]
    nouns: >
      pillar, column, pilaster, obelisk, monolith, menhir, megalith, stele, stalagmite, outcrop, spire, gnomon,
      pinnacle, standing stone, chimneystack
  flowstone: {traits: [fixed, stone, slippery], nouns: "flowstone, dripstone, calcite, travertine, rimstone"}
  posts:
    traits: [fixed, flammable, climbable]
    nouns: >
      post, gatepost, doorpost, signpost, prop, pit prop, mast, bollard, stanchion, newel, piling, lamppost, fencepost,
      bedpost, hitching post, mooring post, kingpost, flagstaff, pylon
  altars:
    traits: [fixed, stone, climbable]
    nouns: >
      altar, shrine, dais, platform, stage, pulpit, rostrum, mantelpiece, mantel, sill, windowsill, bandstand,
      chancel step, proscenium, hustings
  doors:
    traits: [fixed, flammable, passage]
    nouns: >
      door, gate, hatch, trapdoor, wicket, postern, sluice, floodgate, paneling, panelling, wainscot, sluicegate,
      lychgate, tollgate, turnpike, turnstile, hatchway, penstock, sally port, lockgate
  grates:
    traits: [fixed, metal, noisy, climbable]
    nouns: >
      portcullis, grate, grating, grille, grill, bars, railing, rail, handrail, gridwork, fireguard, fender, manhole,
      ironwork, lattice
  fences:
    traits: [fixed, flammable, climbable]
    nouns: >
      fence, palisade, stockade, barricade, barrier, banister, bannister, stall, coop, sty, kennel, hut, shed, hencoop,
      henhouse, pigsty, pigpen, sheepfold, paddock, corral, loosebox, lean-to, shack, outhouse, woodshed, abatis, picket
  cotes: {traits: [fixed, hollow, flammable, climbable], nouns: "dovecote, dovecot, cote, aviary, birdhouse, pigeon loft"}
  fixtures:
    traits: [fixed, metal]
    nouns: >
      hinge, lock, latch, bolt, hasp, knob, doorknob, knocker, bracket, staple, ring, ringbolt, cleat, plaque, dial,
      socket, eyebolt, deadbolt, gudgeon, pintle, nameplate, doorhandle, bootscraper, coathook, clockface
  controls:
    traits: [fixed, hard, moving]
    nouns: >
      lever, crank, winch, windlass, capstan, pulley, hoist, crane, waterwheel, switch, button, pedal, valve, stopcock,
      tap, spigot, derrick, davit, handwheel, millwheel, sheave, block and tackle, damper, faucet, petcock, gin wheel
  pipes:
    traits: [fixed, metal, noisy]
    nouns: >
      pipe, drainpipe, tube, spout, conduit, gutter, drain, vent, downpipe, downspout, standpipe, stovepipe, waterspout,
      nozzle, tuyere, duct, piping, plumbing, siphon, speaking tube
  windows:
    traits: [fixed, fragile]
    nouns: >
      window, casement, skylight, porthole, fanlight, oriel, dormer, transom, clerestory, windowpane, rose window,
      cold frame, glazing
  alcoves:
    traits: [fixed, hollow]
    nouns: >
      alcove, niche, recess, nook, cubby, cubbyhole, crawlspace, burrow, culvert, chimney, flue, loculus, embrasure,
      apse, grotto, cranny, bolthole, priest hole, dumbwaiter, ashpit
  stairs: {traits: [fixed, climbable, passage], nouns: "stair, stairs, staircase, stairway, step, ramp, slope, stile, gradin, companionway, slipway, incline"}
  rafters:
    traits: [fixed, high, flammable, climbable]
    nouns: >
      rafter, beam, crossbeam, truss, loft, hayloft, yardarm, gantry, purlin, tiebeam, hammerbeam, roofbeam, ridgepole,
      headstock, bellframe, headframe, fly loft, roost, bowsprit
  vanes: {traits: [fixed, high, metal], nouns: "weathervane, weathercock, vane, lightning rod"}
  ceilings: {traits: [fixed, high], nouns: "ceiling, roof, vault, vaulting, dome, cupola, eaves, lintel, cornice, rooftop, gable, soffit, overhang, corbel"}
  ledges:
    traits: [fixed, high, drop, climbable]
    nouns: >
      ledge, balcony, gallery, parapet, battlement, rampart, catwalk, balustrade, mezzanine, terrace, crenel, merlon,
      wallwalk, clifftop
  bridges:
    traits: [fixed, drop, passage]
    nouns: >
      bridge, footbridge, drawbridge, walkway, gangway, causeway, jetty, pier, wharf, quay, dock, staithe, boardwalk,
      viaduct, landing stage, ropebridge, pierhead
  pits:
    traits: [fixed, drop]
    nouns: >
      pit, shaft, hole, chasm, abyss, crevasse, ravine, gorge, rift, cliff, precipice, brink, drop, sinkhole, oubliette,
      stairwell, chute, trench, crater, mineshaft, winze, stope, sawpit, pothole, gully, pitfall, airshaft,
      orchestra pit
  # Things that cannot be handled
  lights:
    traits: [intangible, glowing]
    nouns: >
      light, glow, gleam, glimmer, daylight, sunlight, moonlight, starlight, sunbeam, phosphorescence, radiance,
      lamplight, candlelight, firelight, torchlight, moonbeam
  airs:
    traits: [intangible]
    nouns: >
      shadow, darkness, gloom, air, draft, draught, breeze, wind, mist, fog, haze, smoke, cloud, updraft, updraught,
      downdraft, gust, smog, murk
  steam: {traits: [intangible, hot], nouns: "steam, vapor, vapour, heat"}
  smells: {traits: [intangible, foul], nouns: "smell, stench, stink, reek, odor, odour, fume, gas, miasma, firedamp, chokedamp, blackdamp, effluvium"}
  sounds: {traits: [intangible], nouns: "sound, noise, echo, whisper, voice, hum, murmur, silence, song"}
  markings:
    traits: [intangible]
    nouns: >
      carving, inscription, engraving, relief, frieze, fresco, mural, mosaic, rune, glyph, sigil, symbol, writing,
      graffiti, scrawl, epitaph, motto, diagram, pentagram, hallmark, watermark, monogram, blazon, lettering, tally mark
  traces:
    traits: [intangible]
    nouns: >
      stain, bloodstain, smear, mark, scorch, scratch, tidemark, footprint, handprint, track, trail, reflection,
      hoofprint, pawprint, fingerprint, thumbprint, bootprint, rut, smudge, inkblot
  cracks:
    traits: [intangible]
    nouns: >
      crack, crevice, fissure, chink, gap, slit, slot, groove, notch, seam, keyhole, peephole, spyhole, arrowslit,
      loophole, knothole, mortise, cleft, louver, louvre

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

# What a look tells of a thing that has no description. The first two that fit are said.
impressions:
  burning: "[is] too hot to touch"
  drop: "go[es] down far enough to hurt"
  deep: "look[s] deep"
  high: "[is] out of reach"
  heavy: "look[s] too heavy to carry"
  loose: "look[s] easy to pick up"
  hollow: "[has] room to hide in"
  climbable: "could be climbed"
  fragile: "would break easily"
  slippery: "look[s] slippery"
  foul: "stink[s]"
  flammable: "would burn"
  fixed: "look[s] firmly in place"
