# What has gone wrong by the time that the party is home again, and Captain Ketch, who is most of it.
verbs:
  haggle: [dicker, beat down]

on:
  haggle: Tull's prices are painted on, and Captain Ketch's are in a book. You could try persuading the captain.

tables:
  news:
    - {if: not sown, say: "Rats have been at the meal: two days' bread. A ratcatcher has turned up suspiciously soon afterwards.", add: {bread: -2}, talk: the ratcatcher}
    - {if: not sown and not orrery won, say: "Nine people are sitting outside the gate, from a village that has stopped. They have a baby and a clock.", talk: the refugees}
    - {if: not paid off, say: "A pikeman has been caught in a henhouse, and is in the stocks. Captain Ketch has stopped two days' credit until she has him back.", add: {wages: -2}, set: hen stolen, talk: the pikeman}
    - {if: not orrery won, say: "It has been the coldest night yet, and cost two days' fuel. People are looking at the chapel pews.", add: {fuel: -2}, talk: the pews}
    - {if: not sown and level >= 4, say: "Somebody has been selling bread to the pikemen, two days of it, and it is Tull's own nephew. She has brought him to you by the ear.", add: {bread: -2}, talk: the nephew}
    - {if: level >= 4 and party size > 1, say: "Your companions have been talking, and have elected a spokesman. It is about shares.", who: party, add: {loyalty: -1}, do: {talk: the shares}}
    - {if: orrery won and not paid off, say: "The thaw has opened the roads, and forty more of Ketch's old company have come down them to be owed money too. That is three days off the Colony's credit.", add: {wages: -3}, talk: the stragglers}
    - {if: orrery won and not sown, say: "The thaw has got into the bins, and three days' meal is sprouting. This is the hungry gap: the winter's food gone, and nothing up.", add: {bread: -3}, talk: the hungry gap}
    - {if: orrery won and not paid off and salt won >= 2, say: "Ketch's lieutenant thinks that she is too patient, and has brought the day forward by three. She would like a word, and she has come alone.", add: {wages: -3}, talk: the lieutenant}
    - {if: orrery won and not sown and road won >= 2, say: "There is a fever in the Colony, and the sick need feeding up: three days' bread. Sister Vey has not slept.", add: {bread: -3}, talk: the fever}

conversations:
  the ratcatcher:
    waits: yes
    choices:
      Pay him (20 gp): {with: pay, pay: 20 gp, say: He knows just where they have put it. (Two days' bread is found.), add: {bread: 2}, talk: end}
      Turn out his pockets:
        with: [search, pockets, turn out the ratcatcher's pockets, search the ratcatcher]
        check:
          attribute: wis
          success: {say: "They are full of tame rats, and his cart of meal. (Three days' bread.)", add: {bread: 3}, record: We saw through a ratcatcher.}
          failure: {say: "He has nothing but a sandwich. He leaves in a huff, and the rats stay. (Another day's bread.)", add: {bread: -1}}
        talk: end
  the refugees:
    waits: yes
    choices:
      Let them in: {with: ["yes", welcome], say: "They set up the clock, and it is home. (Three roofs more, and two days less of bread.) Your companions think the better of you.", add: {roofs: 3, bread: -2}, spawn: {kind: refugee, room: green}, do: {who: party, add: loyalty}, record: We let in nine refugees and a clock., talk: end}
      Send them on: {with: ["no", away], say: "They thank you. They leave the clock, which burns for a day. Your companions are quiet at supper.", add: {fuel: 1}, do: {who: party, add: {loyalty: -1}}, record: We turned nine refugees away., talk: end}
  the pikeman:
    waits: yes
    choices:
      Send him back, with the hen: {with: [back, release, free, give him back with the hen], say: "Ketch restores the two days. The hen's owner leaves the Colony, saying that it was never like this in the war.", add: {wages: 2, roofs: -1}, talk: end}
      Buy the hen, and call it a present (15 gp): {with: [buy, present], pay: 15 gp, say: "It is the dearest hen in the county, and everybody is satisfied. Ketch restores the two days.", add: {wages: 2}, talk: end}
      Leave him in the stocks: {with: [leave, stocks], say: "The Colony has not enjoyed anything so much for weeks, and nor have your companions.", who: party, add: loyalty, do: {talk: end}}
  the pews:
    waits: yes
    choices:
      Burn the pews: {with: burn, say: "Sister Vey made them herself. She carries them out, and says nothing, and her prices do not change. (Two days' fuel.)", add: {fuel: 2}, set: pews burnt, record: We burnt Sister Vey's pews., talk: end}
      Leave them be: {with: [leave, "no"], say: "Sister Vey hears of it, and presses a bottle on you as if it were contraband.", give: healing potion, talk: end}
  the nephew:
    waits: yes
    choices:
      Make it good yourself (60 gp): {with: [pay, good], pay: 60 gp, say: "You buy the bread back. Tull does not thank you, but from now on her thumb is on your side of the scales. (Two days' bread.)", add: {bread: 2}, record: We bought back what Tull's nephew sold., talk: end}
      Send him to the ford, since he likes it there: {with: [ford, send], say: "Ketch takes him as two days' wages, and makes him a quartermaster.", add: {wages: 2}, record: Tull's nephew went for a soldier., talk: end}
  the shares:
    waits: yes
    choices:
      Pay them a share (80 gp): {with: [pay, "yes"], pay: 80 gp, say: The spokesman had a second speech ready and is a little let down., who: party, add: {loyalty: 2}, do: {talk: end}}
      Tell them what it is all for:
        with: [speech, persuade, "no"]
        check:
          attribute: cha
          success: {say: "You point at the roofs, one after another. It takes a while, and it works.", who: party, add: loyalty}
          failure: {say: They have heard it., who: party, add: {loyalty: -1}}
        talk: end
  the stragglers:
    waits: yes
    choices:
      Pay them to walk on (200 gp): {with: pay, pay: 200 gp, say: "They go, and tell nobody, in case they have to share. (Two days' peace is won back.)", add: {wages: 2}, talk: end}
      Offer them land: {with: land, if: not sown, say: "Four of them have been farmers, and weep. (Two roofs, two days' peace, and two days less of bread.)", add: {roofs: 2, wages: 2, bread: -2}, record: Some pikemen took up farming., talk: end}
      Let it be: {with: [nothing, leave], say: The camp at the ford acquires a suburb., talk: end}
  the hungry gap:
    waits: yes
    choices:
      Buy up the pikemen's biscuit (200 gp): {with: [buy, biscuit], pay: 200 gp, say: It has been through two campaigns and shows no sign of it. (Two days' bread.), add: {bread: 2}, talk: end}
      Put your own company on half rations: {with: [half, rations], say: "It is only a gesture, but others copy it. (Two days' bread.) Your companions were not asked.", add: {bread: 2}, do: {who: party, add: {loyalty: -2}}, talk: end}
      Let it be: {with: [nothing, leave], say: The Colony discovers the nettle., talk: end}
  the lieutenant:
    waits: yes
    choices:
      Lend her the money to buy him out (250 gp): {with: [lend, pay], pay: 250 gp, say: '"I shall pay you back," she says, and you both enjoy that. (Two days'' peace.)', add: {wages: 2}, record: We helped Captain Ketch be rid of her lieutenant., talk: end}
      Call him out:
        with: [duel, fight, challenge]
        check:
          attribute: str
          dc: hard
          success: {say: You put him in the ford before two hundred witnesses. (Four days' peace.), add: {wages: 4}, record: <hero> put Ketch's lieutenant in the ford.}
          failure: {say: He puts you in the ford. You will be stiff when you next set out. (A day less of peace.), add: {wages: -1}, set: sore head}
        talk: end
      It is her company: {with: [nothing, "no"], say: '"It was," she says.', talk: end}
  the fever:
    waits: yes
    choices:
      Open the infirmary to them all: {with: infirmary, if: infirmary, say: "It is what it was for. Nobody dies, and they are back on short commons in a day. (Two days' bread.)", add: {bread: 2}, talk: end}
      Send for a physician (200 gp): {with: [physician, pay], pay: 200 gp, say: He prescribes starving it. (Two days' bread.), add: {bread: 2}, talk: end}
      Let it run: {with: [nothing, leave], say: Two houses are shut up afterwards., add: {roofs: -2}, record: The fever took two households., talk: end}

scripts:
  plead:
    - if: pleaded
      say: '"You have said your piece, and I have entered it. Bring salt."'
      else:
        - set: pleaded
        - check:
            attribute: cha
            dc: hard
            success: {say: 'She looks at the Colony for some time. "Two days. I shall put it down as weather."', add: {wages: 2}, record: <hero> talked two days out of Captain Ketch.}
            failure: '"That was well put," she says. "I have two hundred men who can put it better. Try me again when you have brought another load."'

people:
  refugee:
    aliases: [refugees, baby, clock]
    text: She has the baby under one arm and the clock under the other. The other seven are building something.
    attitude: friendly
    greeting: '"We''ve named the baby after the gate. It was the first thing that opened."'
  Captain Ketch:
    aliases: [captain, pikemen, soldiers]
    text: Fifty, tidy and very tired. She has a muster book under one arm, where another captain would have a baton.
    attitude: friendly
    greeting:
      - {if: paid off, text: '"I stayed behind to check the figures. I find that I am still checking them."'}
      - {if: sacked, text: '"I did say," she says. She does not look up.'}
      - {if: not paid off and not sacked, text: '"<wages> days. I tell everyone who asks, so that it is not a surprise. I have nothing against your Colony. I should like to live somewhere like it."'}
    topics:
      hen, henhouse, stocks: {if: hen stolen, say: '"He is a good soldier, and has never been able to pass a hen."'}
      wages, pay, salt, debt, owed, days, barges:
        - {if: paid off, say: '"Paid, to the farthing. I keep looking for the mistake."'}
        - {if: eelmoot won, say: '"The barges are in the book, and thank you. That leaves four loads from the pans, of which you have brought <salt won>."'}
        - '"Four years, to two hundred men. The barges from Eelmoot and four loads from the pans would clear it. You have brought <salt won>."'
      war, company, men, pikemen: '"We won. It was the other side that had the money."'
      spoons: '"One has to start somewhere, and it keeps the corporals busy."'
      time, mercy, wait, delay, leave, patience: {run: plead}
      Pask, sergeant, deserter: [{if: salt won >= 2, say: '"I have him down as lent."'}, '"My best sergeant. He looks at your chimneys a good deal."']
      troll, Gudgeon: {if: eelmoot won and not gudgeon slain and not eelmoot truth, say: '"We moved for the drainage."'}
    on:
      persuade: {run: plead}
      lie: {run: plead}
      bribe: '"Not to me. To the book: a hundred and fifty gold is three days. The Warden calls it a sweetener." (Type build sweetener.)'

rooms:
  ford:
    name: The Ford
    aliases: camp
    text: [{if: paid off, text: "Flat grass, in rows, and one tent.", else: "Forty tents stand in rows along the bank, and a great many men are doing nothing in a disciplined way."}]
    lit: yes
    people: Captain Ketch
    exits: {north: gate}
    features:
      tents: {traits: [fixed], aliases: tent, text: Patched with flags.}
      bank: {traits: [fixed], aliases: [river, water], text: It is knee deep. It would not delay anybody.}
