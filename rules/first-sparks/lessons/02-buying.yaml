lesson: first-sparks
title: {en: "Buying a tool", fr: "Acheter un outil"}
icon: first-sparks/basket
basic: true
position:
  players: 2
  members: [[i9se, i10nw], [j9s]]
  neutral: [j10ne]
  food: [6, 7]
  cards: [[1], [2]]
  market: [7, 8, 9, 12, 13, 14]
  deck: [16, 17, 22, 19, 23, 21, 27, 18, 25, 30, 28, 29, 31, 34, 37, shuffle]
  bonus: 7
  may_discard: true
steps:
  - say:
      en: "A round begins at the market, where each clan may buy one card. Its price is in the gold bubble. The # number at the top right is its rank, which sorts the market from lowest to highest."
      fr: "La manche commence au marché, où chaque clan peut acheter une carte. Son prix est dans la bulle dorée. Son numéro, en haut à droite, sert à classer les cartes, de la plus basse à la plus haute."
    point: card-7
  - say:
      en: "The lowest card comes with a bonus crop, worth 1 food: this basket, marked 3, really costs you 2. If nobody buys that card, it is discarded when buying ends."
      fr: "La carte la plus basse porte une céréale bonus, qui vaut 1 de nourriture : ce panier, marqué 3, vous revient à 2. Si personne n'achète cette carte, elle est défaussée à la fin des achats."
    point: card-7
  - say:
      en: "A tool brings food every round, if you have a member beside its area: basket and thicket, rod and lake, bow and forest, spear and valley. Herbs and fields work anywhere."
      fr: "Un outil rapporte à chaque manche, si un de vos membres borde son territoire : panier et buisson, canne et lac, arc et forêt, lance et vallée. Herbes et champs rapportent partout."
    point: [card-8, area-i10]
  - say:
      en: "The foot of a tool says what it would bring you now. “Valley too far” means that you have no member beside a valley yet: you may still buy the tool. Your own tools lie below the board, and you start with herbs."
      fr: "Le bas d'un outil indique ce qu'il vous rapporterait. « Vallée éloignée » : aucun de vos membres ne borde encore de vallée, mais l'outil peut s'acheter. Vos outils sont sous le plateau : au départ, des herbes."
    point: [card-12, own-card-1]
  - say:
      en: "Only the lowest cards are on sale. The others show what is coming: try to take the field."
      fr: "Seules les cartes les plus basses sont en vente. Les autres annoncent la suite : essayez de prendre le champ."
    point: card-13
    try: card-13
  - say:
      en: "The first player chooses first, but only offers the card: a clan later in turn order may take it, at its printed price. There is no bidding. Offer the rod."
      fr: "Le premier joueur choisit d'abord, mais il ne fait que proposer la carte : un clan placé après lui peut la prendre, au prix imprimé, sans enchères. Proposez la canne."
    point: card-8
    do: card-8
  - play: take
  - say:
      en: "Blue took it, and can buy nothing else this round. You choose again, with no rival left. Find the tool on sale that will feed you at once."
      fr: "Bleu l'a prise, et n'achètera rien d'autre à cette manche. Vous choisissez de nouveau, sans rival. Trouvez l'outil en vente qui vous nourrira tout de suite."
    do: card-7
    wrong:
      en: "That brings you no food this round. Which hunting areas do your members stand beside?"
      fr: "Cela ne vous rapporte rien à cette manche. Quels territoires de chasse vos membres bordent-ils ?"
    hint:
      en: "The foot of each tool says what it would bring you now. You stand beside a thicket."
      fr: "Le bas de chaque outil indique ce qu'il vous rapporterait. Vous bordez un buisson."
  - say:
      en: "The basket is yours. Your food also changed with the hunt, which the next lesson explains. You keep three tools at most, herbs included: a fourth makes you discard one. Purple cards are knowledge: lasting powers that take no slot."
      fr: "Le panier est à vous, et la chasse a déjà eu lieu (voir la leçon suivante). Vous gardez trois outils au plus, herbes comprises : au quatrième, défaussez-en un. Les cartes violettes, des connaissances, sont hors de cette limite."
    point: [panel-0-card-7, panel-0-slot-2]
  - position:
      players: 2
      round: 2
      members: [[i9se, i10nw], [j9s]]
      neutral: [j10ne, k9sw]
      food: [8, 5]
      cards: [[1, 7], [2, 8]]
      stock: {berries: 7, fish: 4, bears: 4, mammoths: 4}
      market: [12, 13, 14, 16, 17, 22]
      deck: [19, 23, 21, 27, 18, 25, 30, 28, 29, 31, 34, 37, shuffle]
      bonus: 12
      may_discard: true
    say:
      en: "A round later. If nobody takes the card that you offer, you must buy it, with one exception for two players. Offer the spear, for which you have no use."
      fr: "Une manche plus tard. Si personne ne prend la carte que vous proposez, vous devez l'acheter, à une exception près à deux joueurs. Proposez la lance, qui ne vous sert à rien."
    point: card-12
    do: card-12
  - play: decline
  - say:
      en: "Blue declined. With two players, the first player may discard the round's first offer instead of buying it. What that tool would catch, here a mammoth, also leaves the shared stocks. Discard it."
      fr: "Bleu n'en veut pas. À deux, le premier joueur peut défausser sa première offre de la manche au lieu de l'acheter. Ce que l'outil aurait pris, ici un mammouth, quitte aussi les réserves communes. Défaussez la lance."
    point: stock-mammoths
    do: discard
  - say:
      en: "Now you could offer another card, for good this time, or buy nothing, which puts you out of the phase. Next, the view from second place."
      fr: "Vous pourriez alors proposer une autre carte, pour de bon cette fois, ou ne rien acheter, ce qui met fin à vos achats de la manche. Voyons maintenant ce que peut faire le second joueur."
    point: current
  - position:
      players: 2
      round: 3
      stage: offer
      order: [1, 0]
      members: [[i9se, i10nw], [j9s, j10nw, i10ne]]
      neutral: [j10ne, k9sw, k9se]
      food: [8, 7]
      cards: [[1, 7], [2, 8, 13]]
      stock: {berries: 9, fish: 5, bears: 5, mammoths: 5}
      market: [14, 16, 17, 19, 22, 23]
      deck: [21, 27, 18, 25, 30, 28, 29, 31, 34, 37, shuffle]
      bonus: 14
      may_discard: true
      offer: {card: 17}
    say:
      en: "Blue is first now, and offers a rod. You could decline, and still buy something else later. But you stand beside the lake: take it."
      fr: "Bleu est maintenant premier, et propose une canne. Vous pourriez refuser et acheter autre chose ensuite. Mais vous bordez le lac : prenez-la."
    point: take
    do: take
  - say:
      en: "In short: one card a round, only one that you can pay for, and the later clan has the last word. Buy tools that suit where you stand, or soon will."
      fr: "En bref : une carte par manche, si vous pouvez la payer, et le dernier mot au dernier dans l'ordre du tour. Achetez des outils adaptés aux territoires que vous bordez, ou borderez bientôt."
