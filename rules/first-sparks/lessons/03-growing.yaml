lesson: first-sparks
title: {en: "Hunt, eat and spread", fr: "Chasser, manger, s'étendre"}
icon: first-sparks/hunt
basic: true
position:
  players: 2
  round: 2
  members: [[i9se, i10nw], [j9s]]
  neutral: [j10ne, k9sw]
  food: [9, 3]
  cards: [[1, 7, 8], [2, 13]]
  stock: {berries: 7, fish: 4, bears: 4, mammoths: 4}
  market: [12, 14, 16, 17, 19, 22]
  deck: [23, 21, 27, 18, 25, 30, 28, 29, 31, 34, 37, shuffle]
  finished: [1]
steps:
  - say:
      en: "All clans hunt from these shared stocks. A berry is worth 2 food, a fish or a bear 3, and a mammoth 4. Crops are worth 1, and never run out."
      fr: "Tous les clans chassent dans ces réserves communes. Une baie vaut 2 de nourriture, un poisson ou un ours 3, un mammouth 4. Les céréales valent 1 et ne s'épuisent jamais."
    point: stocks
  - say:
      en: "The fuller the stock, the more a tool takes. On your basket, the top row is the stock needed and the bottom row the catch: with 7 berries or more in stock it takes 2, worth 4 food. With fewer, it takes 1."
      fr: "Plus la réserve est pleine, plus un outil y prend. Sur votre panier, la ligne du haut indique la réserve nécessaire, et celle du bas la prise : à partir de 7 baies, il en prend 2, soit 4 de nourriture. En dessous, une seule."
    point: [own-card-7, stock-berries]
  - say:
      en: "When buying ends, a third of each clan's food spoils, rounded down: 3 of your 9. Then all hunt, from last to first, and each member eats 1. Press “Buy nothing”, and watch."
      fr: "Après les achats, un tiers de la nourriture de chaque clan pourrit, arrondi à l'inférieur : 3 sur vos 9. Puis on chasse, du dernier au premier, et chaque membre mange 1. Cliquez sur « Ne rien acheter »."
    point: panel-0-food
    do: pass
  - say:
      en: "The hunt plays itself. Your panel shows your food, what your tools would bring now, and what your clan eats. A clan that cannot eat loses a member for each food missing."
      fr: "La chasse se joue toute seule. Votre panneau indique votre nourriture, ce que rapporteraient vos outils et ce que mange le clan. Si la nourriture manque, chaque membre qui n'a pas mangé est perdu."
    point: [panel-0-income, panel-0-mouths]
  - play: [member j10nw, done]
  - say:
      en: "Clans spread from last to first: Blue has, and now you do. A new member must share a border with one of yours. Try to jump to the far thicket."
      fr: "On s'étend du dernier au premier : après Bleu, à vous. Un nouveau membre doit avoir une frontière commune avec l'un des vôtres. Essayez de sauter jusqu'au buisson du fond."
    point: [member, k10s]
    try: member k10s
  - say:
      en: "Your first new member of a round costs 1, the second 2, and so on, up to five members. Place one on the marked space, for 1."
      fr: "Votre premier nouveau membre de la manche coûte 1, le deuxième 2, et ainsi de suite jusqu'à cinq membres. Placez-en un dans la région indiquée, pour 1."
    point: [member, i10s]
    do: member i10s
  - say:
      en: "Crossing a mountain costs 1 more, and entering a space where another clan stands 2 more. A bow is on sale for next round: reach the forest as cheaply as you can."
      fr: "Franchir une montagne coûte 1 de plus, entrer dans une région occupée par un autre clan 2 de plus. Un arc sera en vente à la prochaine manche : atteignez la forêt au meilleur prix."
    do: member j9nw
    wrong:
      en: "That space is not beside the forest, where the bear is."
      fr: "Cette région ne borde pas la forêt, là où se trouve l'ours."
    hint:
      en: "One of the forest's spaces is empty, and lies just right of your member at the thicket."
      fr: "Une région de la forêt est vide, juste à droite de votre membre du buisson."
  - say:
      en: "You could pay for more, but the next thing that you buy is a card, before any hunt. With no food left, you would be shut out of the market. End your turn."
      fr: "Vous pourriez continuer, mais le prochain achat est une carte, avant toute chasse. Sans provisions, le marché vous serait fermé. Finissez votre tour."
    point: panel-0-food
    do: done
    wrong:
      en: "It is allowed, but keep this food for a better tool."
      fr: "C'est permis, mais gardez cette nourriture pour un meilleur outil."
  - say:
      en: "Bureaucracy plays itself too. The largest clan goes first (in a tie, the one with the highest-ranked card), each stock grows by its refill, and the market's highest card is replaced."
      fr: "La bureaucratie se joue seule aussi. Le plus grand clan passe en tête (à égalité, celui qui a la carte au plus haut numéro), chaque réserve gagne son ajout, et la plus haute carte du marché est remplacée."
    point: [order, stocks]
  - say:
      en: "That is a whole round: buy, lose a third, hunt and eat, spread. Keep about the price of a card, and turn the rest into members before it spoils."
      fr: "Voilà une manche entière : acheter, perdre un tiers, chasser et manger, s'étendre. Gardez à peu près le prix d'une carte, et changez le reste en membres avant qu'il ne pourrisse."
