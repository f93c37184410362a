lesson: garden-nation
title: {en: Your first floors, fr: Vos premiers étages}
icon: garden-nation/floor-azagayahs
basic: true
position:
  players: 2
  tiles: {c: {territory: 3}, nw: {territory: 6}, ne: {territory: 1}, e: {territory: 5},
          se: {territory: 2}, sw: {territory: 7}, w: {territory: 4}}
  projects: [temple, apartments, power-station, reservoir]
  missions: [[belfry, market], [cabaret, barracks]]
steps:
  - say:
      en: "You lead the orange people, building a city in a garden against Blue, the Mecass. The
           highest score wins. Points come from project cards, from your two secret missions, and
           from the inhabitants you have left."
      fr: "Vous menez le peuple orange et bâtissez une cité dans un jardin, face à Bleu, les Mécass.
           Le meilleur score gagne : les points viennent des cartes projet, de vos deux missions
           secrètes et des habitants qui vous restent."
    point: [project-temple, kept-0, inhabitants-track]
  - say:
      en: "The garden has seven territories, each numbered on a black hexagon. A territory has
           seven small areas, and an area's white disc gives its price."
      fr: "Le jardin compte sept territoires, numérotés sur un hexagone noir. Chacun a sept cases,
           dont la pastille blanche indique le prix."
    point: t4
  - say:
      en: "You build with floors, and pay in inhabitants. Here are yours: 38 inhabitants, 20 floors.
           The game ends with the round in which someone lays their last floor."
      fr: "On bâtit avec des étages, que l'on paie en habitants. Voici les vôtres : 38 habitants, 20
           étages. La partie finit avec la manche où quelqu'un pose son dernier étage."
    point: [panel-0-inhabitants, panel-0-floors]
  - say:
      en: "The very first floor of a game may go anywhere. Drag one from Build onto this yellow
           area, for 4 inhabitants."
      fr: "Le tout premier étage d'une partie se pose où l'on veut. Glissez-en un depuis Bâtir sur
           cette case jaune, pour 4 habitants."
    point: [floor, t3e]
    do: floor t3e
  - say:
      en: "Laying a floor is an action. From now on, everyone must act in the territory where this
           tortoise, the crane, stands: it has a gold border. She moves after each action: watch
           Blue take two."
      fr: "Poser un étage est une action. Désormais, chacun doit agir dans le territoire, bordé
           d'or, où se trouve cette tortue : la grue. Elle se déplace après chaque action : regardez
           Bleu en jouer deux."
    point: crane
  - play: [floor t5c, floor t3c]
  - say:
      en: "You have two actions, and the crane is in the middle territory. Try to build outside it,
           here."
      fr: "Vous avez deux actions, et la grue est dans le territoire du milieu. Essayez de bâtir
           ailleurs, ici."
    point: [floor, t4c]
    try: floor t4c
  - say:
      en: "An area holds one building, of one people. Try to build on top of Blue's."
      fr: "Une case ne porte qu'un bâtiment, d'un seul peuple. Essayez de bâtir sur celui de Bleu."
    point: [floor, t3c]
    try: floor t3c
  - say:
      en: "Your own buildings can grow, to any height. A floor costs the area's price, plus 1 for
           each floor beneath it. Give your building a second floor."
      fr: "Vos propres bâtiments peuvent grandir, sans limite. Un étage coûte le prix de la case,
           plus 1 par étage déjà posé. Ajoutez un deuxième étage à votre bâtiment."
    do: floor t3e
    wrong:
      en: "That would start a new building. Stack on the one that you have."
      fr: "Ce serait un nouveau bâtiment. Empilez sur celui que vous avez déjà."
    hint:
      en: "Yours is the orange one, on the right of the middle territory."
      fr: "Le vôtre est orange, à droite dans le territoire du milieu."
  - say:
      en: "That cost 4 + 1. An area's colour is its terrain, and projects and missions ask for it:
           green grass, tall grass (yellow) or red leaves. Your Market mission wants yellow."
      fr: "Cela a coûté 4 + 1. La couleur d'une case est son terrain, qui compte pour les projets et
           les missions : herbe verte, hautes herbes (jaunes) ou feuilles rouges. Votre mission
           Marché demande du jaune."
    point: kept-1
  - say:
      en: "A purple area is a bramble. Its first builder chooses its terrain, for the rest of the
           game. Build on this one, and pick a colour."
      fr: "Une case violette est une friche. Le premier qui y bâtit choisit son terrain, pour toute
           la partie. Bâtissez sur celle-ci, et choisissez sa couleur."
    point: [floor, t5sw]
    do: "floor t5sw *"
  - say:
      en: "To build: one floor, in the crane's territory, on an empty area or on your own building.
           You must always keep one inhabitant. Next: how the crane chooses her way."
      fr: "Bâtir, c'est poser un étage dans le territoire de la grue, sur une case vide ou sur votre
           bâtiment. Il faut toujours garder un habitant. Reste à voir comment la grue choisit sa
           route."
