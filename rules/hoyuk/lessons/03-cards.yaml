lesson: hoyuk
title: {en: Cards into points, fr: Des cartes aux points}
icon: hoyuk/set
basic: true
position:
  players: 2
  round: 3
  stage: cards-before-inspection
  points: [0, 3]
  lost_tiles: [1, 1]
  hands: [[oven, oven, wild, pen, shrine], []]
  board:
    e4: {kind: house, owner: 0, oven: true}
    f4: {kind: house, owner: 0}
    g4: {kind: house, owner: 1}
    h4: {kind: house, owner: 1}
    k4: {kind: house, owner: 1}
    l4: {kind: house, owner: 1}
    m4: {kind: house, owner: 0}
    e5: {kind: house, owner: 0, oven: true}
    f5: {kind: house, owner: 0, shrine: true}
    g5: {kind: house, owner: 1, shrine: true}
    h5: {kind: house, owner: 1}
    i5: {kind: pen, house: h5}
    k5: {kind: pen, house: k4}
    l5: {kind: house, owner: 1}
    m5: {kind: house, owner: 0, oven: true}
    f6: {kind: ruin}
    g6: {kind: ruin}
    k8: {kind: house, owner: 1}
    l8: {kind: house, owner: 0}
    f9: {kind: house, owner: 0}
    g9: {kind: house, owner: 0}
    k9: {kind: house, owner: 1}
    l9: {kind: house, owner: 0}
steps:
  - say:
      en: "Before each of the four phases, everyone in turn may play cards. A card either builds the piece that it shows, or scores: never both. A wild stands for any piece."
      fr: "Avant chacune des quatre phases, chacun peut à son tour jouer des cartes. Une carte sert soit à bâtir la pièce qu'elle montre, soit à marquer des points. Un joker remplace n'importe quelle pièce."
    point: [card-oven, card-shrine, card-pen, card-wild]
  - say:
      en: "You may play one card for each of your families, over the whole round. You have four families, so four cards."
      fr: "Vous pouvez jouer une carte par famille, sur l'ensemble de la manche. Vous avez quatre familles, donc droit à quatre cartes."
    point: [f4, m4, f9, l8]
  - say:
      en: "The grey cells are ruins, left by a catastrophe. They are still part of their block, but belong to nobody: any clan may build a house on one, by the usual rules."
      fr: "Les cases grises sont des ruines, laissées par une calamité. Elles font toujours partie du quartier, mais ne sont à personne : tout clan peut y bâtir une maison, selon les règles habituelles."
    point: [f6, g6]
  - say:
      en: "The inspection is next, and you and Green have one shrine each in the big block on the left. Drag a card onto the village to take the lead there."
      fr: "L'inspection approche, et Vert et vous avez chacun un totem dans le grand quartier de gauche. Glissez une carte sur le village pour y prendre la tête."
    do: card-shrine f4
    wrong:
      en: "You need a second shrine in the big block. Keep your wild: it has a better use coming."
      fr: "Il vous faut un second totem dans le grand quartier. Gardez votre joker : il servira mieux ensuite."
    hint:
      en: "Drag the Shrine card onto your one free roof in that block."
      fr: "Glissez la carte Totem sur votre seul toit libre de ce quartier."
  - say:
      en: "Now to score. A set of 1, 2, 3, 4 or 5 alike cards is worth 1, 3, 5, 8 or 12 points. Lay an Oven card in the set."
      fr: "Marquons, à présent. Une série de 1, 2, 3, 4 ou 5 cartes identiques vaut 1, 3, 5, 8 ou 12 points. Posez une carte Four dans la série."
    point: [card-oven, set]
    do: card-oven set
  - say:
      en: "The cards of a set must match. Try to add your Pen card."
      fr: "Les cartes d'une série doivent être identiques. Essayez d'y ajouter votre carte Enclos."
    point: card-pen
    try: card-pen set
  - say:
      en: "Add your other Oven card."
      fr: "Ajoutez votre autre carte Four."
    point: [card-oven, set]
    do: card-oven set
  - say:
      en: "One more of your cards can join this set. Find it."
      fr: "Une autre de vos cartes peut rejoindre cette série. Trouvez-la."
    do: card-wild set
    wrong:
      en: "That would score only 3 points, and you can reach 5."
      fr: "Cela ne ferait que 3 points, et vous pouvez en marquer 5."
    hint:
      en: "A wild card stands for any symbol."
      fr: "Un joker remplace n'importe quel symbole."
  - say:
      en: "That makes four cards this round, for four families. Try to play a fifth."
      fr: "Cela fait quatre cartes cette manche, pour quatre familles. Essayez d'en jouer une cinquième."
    point: card-pen
    try: card-pen set
  - say:
      en: "Press the button to score your set: no card can be added to it afterwards. The inspection follows, and your new shrine will already win a card."
      fr: "Appuyez sur le bouton pour marquer les points de la série : on ne peut plus la compléter ensuite. L'inspection suit, et votre nouveau totem va déjà rapporter une carte."
    do: score
  - play: pass
  - say:
      en: "At the end of the round, the cards that you spent all go under one deck. A deck that runs out closes for good, so feed one that pays you."
      fr: "En fin de manche, vos cartes jouées vont toutes sous une même pioche. Une pioche épuisée est fermée pour de bon : regarnissez-en une qui vous rapporte."
    point: [spent, deck-ovens]
    do: [spent deck-ovens, spent deck-shrines]
    wrong:
      en: "Green leads in pens: that deck pays your rival."
      fr: "Vert domine en enclos : cette pioche profite à votre rival."
  - say:
      en: "Leads win cards, and cards build or score. Long sets pay best, but a set of five needs five families: spread out, and collect one symbol."
      fr: "Les majorités donnent des cartes, pour bâtir ou marquer. Les longues séries rapportent le plus, mais il faut cinq familles pour cinq cartes : essaimez, et collectionnez un même symbole."
    point: seat-0
