lesson: first-sparks
title: {en: "The neutral clan, and victory", fr: "Le clan neutre, puis la victoire"}
icon: first-sparks/member-neutral
basic: true
position:
  players: 2
  round: 3
  stage: spread
  order: [1, 0]
  members: [[i9se, i10nw, j9nw], [j9s, j10nw, i10ne, j10s]]
  neutral: [k9sw, k9n]
  food: [10, 9]
  cards: [[1, 7, 14], [8, 12, 13]]
  stock: {berries: 5, fish: 4, bears: 4, mammoths: 5}
  market: [16, 17, 19, 21, 22, 23]
steps:
  - say:
      en: "With two players, the second player grows the neutral clan before spreading, for free, until it is as large as the first player's. Blue has 4 members and the neutral clan 2: you place 2."
      fr: "À deux, avant de s'étendre, le second joueur agrandit gratuitement le clan neutre jusqu'à la taille du clan du premier. Bleu a 4 membres et le clan neutre 2 : vous en placez 2."
    point: [seat-1, k9sw, k9n]
  - say:
      en: "The neutral clan spreads like any other, from border to border. Try to place a grey member far from the others."
      fr: "Le clan neutre s'étend comme les autres, de frontière en frontière. Essayez de placer un membre gris loin des siens."
    point: [neutral, i9sw]
    try: neutral i9sw
  - say:
      en: "An occupied space costs more, so put the neutral clan in your rival's way. Find the empty space that Blue could enter next, and that you cannot."
      fr: "Une région occupée coûte plus cher : mettez donc le clan neutre sur le chemin de votre rival. Trouvez la région vide où Bleu pourrait s'étendre, mais pas vous."
    do: neutral j10ne
    wrong:
      en: "That does not hinder Blue, or it hinders you as well."
      fr: "Cela ne gêne pas Bleu, ou cela vous gêne aussi."
    hint:
      en: "Blue holds two of the spaces round the lower valley. Take the third."
      fr: "Bleu tient deux des régions de la vallée du bas. Prenez la troisième."
  - say:
      en: "Place the second grey member further along Blue's road east."
      fr: "Placez le second membre gris plus loin sur la route de Bleu, vers l'est."
    point: [neutral, k10nw]
    do: neutral k10nw
  - say:
      en: "Now your own members. No space is ever closed: joining one clan costs 2 more, and two clans 3 more, neutral or not. Join Blue here, for 1 + 2."
      fr: "Passez à votre clan. Aucune région n'est fermée : rejoindre un clan coûte 2 de plus, deux clans 3 de plus, neutre compris. Rejoignez Bleu ici, pour 1 + 2."
    point: [member, j9s]
    do: member j9s
  - say:
      en: "Clans may share a space, but each may have only one member on it. Try to put a second one there."
      fr: "Plusieurs clans peuvent partager une région, mais chacun n'y a qu'un membre. Essayez d'y en mettre un deuxième."
    point: [member, j9s]
    try: member j9s
  - say:
      en: "The board fills up fast, and members get dearer. Let us skip to the end of this game."
      fr: "Le plateau se remplit vite, et les membres coûtent de plus en plus cher. Passons à la fin de cette partie."
  - position:
      players: 2
      round: 7
      stage: spread
      order: [1, 0]
      members: [[i9n, i9se, i9sw, j9nw, j9ne, j9s, i10nw, i10s, i10ne, j10nw, j10s], [j9s, j9ne, j9nw, i10ne, j10nw, j10s, j10ne, k9sw, k9se, k9n, k10nw]]
      neutral: [j10ne, j10nw, j10s, k9sw, k9se, k9n, k10nw, k10s, k10ne, i10ne, i10s]
      food: [10, 4]
      cards: [[22, 25, 27], [19, 23, 32]]
      stock: {berries: 3, fish: 2, bears: 2, mammoths: 6}
      market: [29, 30, 31, 34, 35, 37]
      deck: [36, 38, shuffle, 40, 41]
    say:
      en: "You both have 11 members, and Blue has little food. There is no next round to save for if you reach 13 now. Place your twelfth member as cheaply as you can."
      fr: "Vous avez 11 membres chacun, et Bleu a peu de nourriture. Inutile d'économiser si vous atteignez 13 maintenant. Placez votre douzième membre au meilleur prix."
    do: member j10ne
    wrong:
      en: "That crosses a mountain for nothing."
      fr: "C'est franchir une montagne pour rien."
    hint:
      en: "Pick up a member: each lit space shows its price."
      fr: "Prenez un membre : chaque région éclairée affiche son prix."
  - say:
      en: "Now the thirteenth. It makes this round the last, but clans that have yet to spread still do, and may overtake you: a clan can grow to 15 members."
      fr: "Au treizième ! Il fait de cette manche la dernière, mais les clans qui ne se sont pas encore étendus le feront, et peuvent vous dépasser : un clan peut compter jusqu'à 15 membres."
    point: [member, k10nw]
    do: [member k10nw, member k9sw]
  - play: member k10ne
  - say:
      en: "Blue could only reach 12: you win! The largest clan wins, not the first to reach 13, and in a tie the one with more food. You know enough for a real game."
      fr: "Bleu n'a pu atteindre que 12 : vous gagnez ! C'est le plus grand clan qui l'emporte, pas le premier arrivé à 13 ; à égalité, celui qui a le plus de nourriture. Vous en savez assez pour une vraie partie."
    point: [seat-0, seat-1]
