lesson: first-sparks
title: {en: "Knowledge", fr: "Les connaissances"}
icon: first-sparks/fire
position:
  players: 3
  round: 2
  members: [[i9se, i10nw], [j10nw, j10ne], [j9s]]
  food: [14, 6, 6]
  cards: [[3, 13], [2, 7, 12], [1, 8, 11]]
  stock: {berries: 7, fish: 5, bears: 4, mammoths: 4}
  market: [9, 14, 16, 17, 19, 20, 22, 23]
  deck: [25, 27, 21, 29, 18, 30, 24, 31, 28, 32, 34, shuffle]
  finished: [1, 2]
steps:
  - say:
      en: "Purple cards are knowledge. They hunt nothing, but last all game and take no tool slot. Buying one still uses up your one card for the round."
      fr: "Les cartes violettes sont des connaissances. Elles ne chassent pas, mais durent toute la partie sans occuper de place d'outil. En acheter une compte comme votre achat de la manche."
    point: card-9
  - say:
      en: "You have a large store of food, and a third of it is about to spoil. Find the card that saves it."
      fr: "Vous avez de grosses provisions, dont un tiers va pourrir. Trouvez la carte qui les sauve."
    do: card-9
    wrong:
      en: "You would still lose a third of what is left."
      fr: "Vous perdriez encore un tiers de ce qui reste."
    hint:
      en: "Read the purple card."
      fr: "Lisez la carte violette."
  - say:
      en: "With Fire nothing spoils, so you can save for a great last round. It also hides your total from the others until the game ends, so you are asked even when you cannot pay."
      fr: "Avec le Feu, rien ne pourrit : vous pouvez épargner pour une grande dernière manche. Il cache aussi votre total aux autres jusqu'à la fin de la partie : on vous consulte donc même si vous ne pouvez pas payer."
    point: [panel-0-card-9, panel-0-food]
  - position:
      players: 3
      round: 4
      members: [[i9se, i10nw, j9nw, i9sw, i10s], [j10nw, j10ne, k10nw, j10s], [j9s, j9ne, k9sw, i10ne]]
      food: [9, 6, 6]
      cards: [[8, 9, 10, 13], [7, 16, 23], [11, 14, 17]]
      stock: {berries: 7, fish: 5, bears: 4, mammoths: 4}
      market: [15, 18, 21, 24, 25, 27, 28, 29]
      deck: [30, 31, 32, 34, 26, 35, shuffle]
      finished: [1, 2]
    say:
      en: "You may know any number of things, but nothing twice. Try to buy the second Fire, to keep it from the others."
      fr: "Vous pouvez cumuler les connaissances, mais jamais deux fois la même. Essayez d'acheter le second Feu pour en priver les autres."
    point: card-15
    try: card-15
  - say:
      en: "The Sled carries a fourth tool, and is best bought early. Speech makes occupied spaces 1 cheaper, which matters most late, on a crowded board."
      fr: "Le Traîneau porte un quatrième outil : mieux vaut l'acheter tôt. Les Palabres réduisent de 1 le prix des régions occupées, ce qui compte en fin de partie, sur un plateau encombré."
    point: [card-21, card-24]
  - say:
      en: "Knowledge is worth what your plan makes of it. Look at your tools, and buy the card that brings you more food this very round."
      fr: "Une connaissance vaut ce que votre plan en fait. Regardez vos outils, et achetez la carte qui vous rapporte davantage dès cette manche."
    do: card-18
    wrong:
      en: "That adds nothing to this round's hunt."
      fr: "Cela n'ajoute rien à la chasse de cette manche."
    hint:
      en: "You have two fields, and one card improves each of them."
      fr: "Vous avez deux champs, et une carte améliore chacun d'eux."
  - say:
      en: "The Plough adds 1 crop to each field, though not to herbs. From now on, fields are worth more to you than to anybody else."
      fr: "La Charrue ajoute 1 céréale à chaque champ, mais pas aux herbes. Désormais, les champs valent plus pour vous que pour les autres."
    point: panel-0-card-18
  - position:
      players: 3
      round: 5
      members: [[i9se, i10nw, j9nw, i9sw, i10s], [j10nw, j10ne, k10nw, j10s], [j9s, j9ne, k9sw, i10ne]]
      food: [9, 8, 8]
      cards: [[8, 10, 13, 18], [7, 16, 23], [11, 14, 17]]
      stock: {berries: 7, fish: 5, bears: 4, mammoths: 4}
      market: [22, 25, 27, 28, 29, 30, 31, 32]
      deck: [34, 26, 35, 36, shuffle]
      bonus: 22
    say:
      en: "Being first hurts, and Intelligence is the cure: it moves you one place back, at once and after every new turn order. Offer it."
      fr: "Être premier est un handicap, et l'Intelligence y remédie : elle vous fait reculer d'un rang, tout de suite et à chaque nouvel ordre du tour. Proposez-la."
    point: card-28
    do: card-28
  - play: [decline, decline]
  - say:
      en: "You are the largest clan, yet only second in turn order. Do not collect knowledge: each card costs you a round's new tool. Choose one, and build your game on it."
      fr: "Votre clan est le plus grand, et pourtant deuxième dans l'ordre. Ne collectionnez pas les connaissances : chacune vous prive d'un nouvel outil. Choisissez-en une, et bâtissez votre partie dessus."
    point: order-0
