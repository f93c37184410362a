lesson: first-sparks
title: {en: "The last rounds", fr: "Les dernières manches"}
icon: app/trophy
position:
  players: 3
  round: 6
  members: [[i9n, i9se, i9sw, j9nw, j9ne, j9s, i10nw, i10ne, j10nw], [k9n, k9se, k9sw, k10nw, k10ne, j10ne, j10s, j10nw], [k9sw, k10nw, k10s, j10ne, j10nw, j9s, i10ne]]
  food: [6, 3, 4]
  cards: [[19, 22, 27], [13, 16, 23], [17, 25, 29]]
  stock: {berries: 9, fish: 6, bears: 4, mammoths: 6}
  market: [21, 30, 31, 32, 34, 35, 36, shuffle]
  deck: [38, 41, 37, 40, 39]
  finished: [1, 2]
steps:
  - say:
      en: "A shuffle card starts at the bottom of the deck, and each round the market's highest card goes under it. The shuffle card has now been drawn, so those strong cards are shuffled and on their way back."
      fr: "Une carte Mélanger attend au fond de la pioche, et à chaque manche la plus haute carte du marché passe dessous. La carte Mélanger vient de sortir : remises dans le lot, ces bonnes cartes vont revenir."
    point: [card-shuffle, deck]
  - say:
      en: "The shuffle card only marks the moment. Try to buy it."
      fr: "La carte Mélanger ne sert que de repère. Essayez de l'acheter."
    point: card-shuffle
    try: card-shuffle
  - say:
      en: "Late in the game, a costly tool may not have the time to repay its price. Buy nothing."
      fr: "En fin de partie, un outil coûteux n'a pas toujours le temps d'être rentabilisé. N'achetez rien."
    do: pass
  - play: [done, done]
  - say:
      en: "You would normally spread now. For once, just end your turn, and watch the market during bureaucracy."
      fr: "D'ordinaire, vous vous étendriez. Pour une fois, finissez simplement votre tour, et observez le marché pendant la bureaucratie."
    do: done
  - say:
      en: "The shuffle card has left, with the lowest card. From now on the whole market is on sale, six cards or four with two players, and nothing goes under the deck."
      fr: "La carte Mélanger a quitté le jeu, ainsi que la plus basse. Désormais, tout le marché est en vente (six cartes, ou quatre à deux joueurs), et plus rien ne passe sous la pioche."
    point: current
  - position:
      players: 3
      round: 8
      stage: spread
      to_act: 0
      members: [[i9n, i9se, i9sw, j9nw, j9ne, j9s, i10nw, i10ne, j10nw, j10s, j10ne, k9sw], [k9n, k9se, k9sw, k10nw, k10ne, k10s, j10ne, j10s, j10nw, j9s, j9ne, j9nw, i10ne], [k9n, k9se, k9sw, k10nw, k10ne, k10s, j10ne, j10nw, j9s, i10ne]]
      food: [4, 2, 3]
      cards: [[19, 22, 27], [16, 23, 34], [17, 25, 29]]
      stock: {berries: 3, fish: 2, bears: 2, mammoths: 4}
      small_market: true
      market: [30, 31, 32, 35, 36, 38]
      deck: [41, 37, 40, 39]
    say:
      en: "It is now round 8, and Blue has reached 13, so this round is the last. But Blue has not won yet: you have still to spread."
      fr: "Nous voici à la manche 8, et Bleu a atteint 13 : cette manche est la dernière. Mais Bleu n'a pas encore gagné, car il vous reste à vous étendre."
    point: seat-1
  - say:
      en: "A tie in members goes to the clan with more food. Blue has 2 left, and you have 4. Find the winning move."
      fr: "À égalité de membres, le clan qui a le plus de nourriture l'emporte. Il en reste 2 à Bleu, et vous en avez 4. Trouvez le coup gagnant."
    do: member i10s
    wrong:
      en: "That would leave Blue ahead, in members or in food."
      fr: "Bleu resterait devant, en membres ou en nourriture."
    hint:
      en: "One space beside the lake is still empty, and costs only 1."
      fr: "Une région au bord du lac est encore vide, et ne coûte que 1."
  - say:
      en: "13 each, and you win by 3 food to 2. Before placing a thirteenth member, count what the clans that spread after you can pay for: each may add five, up to 15."
      fr: "13 partout, et vous gagnez par 3 de nourriture contre 2. Avant de placer un treizième membre, comptez ce que peuvent payer les clans qui s'étendent après vous : chacun peut en ajouter cinq, jusqu'à 15."
    point: [seat-0, seat-1]
