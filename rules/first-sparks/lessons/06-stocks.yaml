lesson: first-sparks
title: {en: "Plenty and famine", fr: "Abondance et famine"}
icon: first-sparks/food-mammoths
position:
  players: 3
  round: 4
  stage: spread
  order: [1, 2, 0]
  members: [[j10nw, j10ne, i10ne], [i9se, j9nw, j9s, j10nw, j10s, i9sw], [k10nw, k9se, k10s, k10ne, j10ne]]
  food: [7, 6, 6]
  cards: [[1, 8, 23], [7, 12, 13], [10, 16, 30]]
  stock: {berries: 3, fish: 3, bears: 6, mammoths: 0}
  market: [17, 19, 20, 22, 25, 27, 29, 31]
steps:
  - say:
      en: "All three clans have a spear, and the mammoths are gone. Each round refills a stock only by the figure at its right, here 3, which depends on the number of players and on the map's hunting areas."
      fr: "Les trois clans ont une lance, et il n'y a plus de mammouths. À chaque manche, une réserve ne regagne que le nombre marqué d'un +, ici 3, qui dépend du nombre de joueurs et de territoires sur le plateau."
    point: stock-mammoths
  - say:
      en: "Stand beside two areas of one kind, and your tools hunt as if that stock held one more; beside three, two more. More members round the same area add nothing. Place a member that makes your spear better."
      fr: "Si vous bordez deux territoires du même type, vos outils chassent comme si la réserve avait un jeton de plus ; trois, deux de plus. Plusieurs membres autour du même n'ajoutent rien. Placez un membre qui renforce votre lance."
    do: member k9sw
    wrong:
      en: "That reaches no new valley."
      fr: "Cela n'atteint pas de nouvelle vallée."
    hint:
      en: "The second valley is at the top right, one step from your clan."
      fr: "La seconde vallée est en haut à droite, à un pas de votre clan."
  - say:
      en: "Stop there. As the smallest clan you stay last in turn order, and the last hunts first."
      fr: "Arrêtez-vous là. Votre clan reste le plus petit, donc le dernier dans l'ordre du tour, et le dernier chasse en premier."
    do: done
  - play: [done, done, pass, pass]
  - say:
      en: "The stock is refilled, and your spear counts one mammoth more than lies there, which earns it a bigger catch. Buy nothing, and watch who gets what."
      fr: "La réserve est regarnie, et votre lance y compte un mammouth de plus qu'il n'y en a, ce qui grossit sa prise. N'achetez rien, et regardez qui obtient quoi."
    point: [stock-mammoths, own-card-23]
    do: pass
  - say:
      en: "You hunted first, Yellow took what was left, and Blue's spear found nothing. When you lead, prefer fields, or game that nobody else hunts, like these bears."
      fr: "Vous avez chassé d'abord, Jaune a pris le reste, et la lance de Bleu n'a rien trouvé. Quand vous menez, préférez les champs, ou un gibier que personne ne chasse, comme ces ours."
    point: [stock-mammoths, stock-bears]
  - say:
      en: "Two tools of one kind both hunt, but the second finds only what the first has left. And a large clan that hunts last can come home with too little."
      fr: "Deux outils du même type chassent tous les deux, mais le second ne trouve que ce que le premier a laissé. Et un grand clan qui chasse en dernier peut rentrer presque bredouille."
  - position:
      players: 3
      round: 3
      stage: starve
      to_act: 0
      starving: 1
      hauls: [[8, 2], [7, 3], [4, 5]]
      members: [[i9sw, i9se, j9nw, j9s, i10ne], [j10nw, j10ne, i10ne], [k9sw, j9ne]]
      food: [0, 8, 9]
      cards: [[3, 8, 11], [2, 12, 17], [1, 13, 14]]
      stock: {berries: 12, fish: 0, bears: 0, mammoths: 4}
      market: [16, 19, 20, 21, 22, 23, 25, 27]
    say:
      en: "Famine! You are 1 food short, so one member must go. You choose which, but the clan must stay in one piece. Try to give up the one in the middle."
      fr: "Famine ! Il vous manque 1 de nourriture : un membre doit disparaître. Vous choisissez lequel, mais le clan doit rester d'un seul tenant. Essayez de sacrifier celui du milieu."
    point: member-j9nw
    try: member-j9nw
  - say:
      en: "Choose the member whose loss leaves all your tools working."
      fr: "Choisissez le membre dont la perte laisse tous vos outils en état de servir."
    do: member-i9sw
    wrong:
      en: "That is your only member beside the lake: your rod would catch nothing."
      fr: "C'est votre seul membre au bord du lac : votre canne ne prendrait plus rien."
    hint:
      en: "You have two members beside the thicket, and no basket. Give up the outer one."
      fr: "Vous avez deux membres près du buisson, et pas de panier. Sacrifiez celui du bout."
  - say:
      en: "Before you grow, compare what your tools bring with what your clan eats, and remember who hunts before you. Different kinds of tools make a safer living."
      fr: "Avant de grandir, comparez ce que rapportent vos outils à ce que mange le clan, et songez à ceux qui chassent avant vous. Des outils variés nourrissent plus sûrement."
    point: [panel-0-income, panel-0-mouths]
