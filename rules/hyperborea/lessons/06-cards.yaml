lesson: hyperborea
title: {en: Cards and waste, fr: Cartes et déchets}
icon: hyperborea/technology
position:
  players: 2
  round: 7
  hexes:
    h1: centre-5
    h2: border-19
    h3: border-3
    h4: border-6
    h5: border-24
    h6: border-14
    h7: border-1
  sites: {h3a: {}, h4a: {}, h7a: {}, h7b: {tokens: []}}
  warriors: [{h7: 2, h9: 1, h10: 1}, {h3: 1, h4: 1, h12: 2}]
  offer: [scouts, archers, mint, garrison, academy, mathematics, crucible, furnace]
  realms:
    - hand: [purple, green, green]
      bag: [red, orange, blue]
      lines: {science-2: [blue, yellow, ""]}
      gems: 2
      ghosts: 2
      markers: {blue: 2}
    - hand: [yellow, yellow, red]
      bag: [green, green, red, purple, orange, blue]
      markers: {blue: 2, green: 1}
      gems: 3
      ghosts: 2
steps:
  - say:
      en: "Eight advanced technologies are on offer, two from each deck. A card is one more line for
        your cubes. It says what it does, and the gold number in its corner is its points."
      fr: "Huit technologies avancées sont proposées, deux par pile. Une carte est une ligne de plus
        pour vos cubes. Elle dit ce qu'elle fait, et le nombre doré dans son coin donne ses
        points."
    point: card-scouts
  - say:
      en: "Science wins cards. Its lines take three cubes, and you began one last turn. Finish it
        with purple."
      fr: "La Science donne des cartes. Ses lignes demandent trois cubes, et vous en avez entamé une
        au tour précédent. Finissez-la avec le violet."
    point: [cube-purple, science-2c]
    do: cube-purple science-2c
  - say:
      en: "Before choosing, you may replace the two cards of one deck, for free. Drag the technology
        effect onto deck III."
      fr: "Avant de choisir, vous pouvez remplacer gratuitement les deux cartes d'une pile. Glissez
        l'effet Technologie sur la pile III."
    point: [technology, deck-3]
    do: technology deck-3
  - say:
      en: "Still not tempted? Try renewing deck II as well."
      fr: "Rien ne vous tente ? Essayez de renouveler aussi la pile II."
    point: [technology, deck-2]
    try: technology deck-2
  - say:
      en: "Any of the eight may be taken, and a good card is one that suits your bag. Drag the
        effect onto the one that your two green cubes could fill right now."
      fr: "Vous pouvez prendre n'importe laquelle des huit, et une bonne carte est celle qui
        convient à votre sac. Glissez l'effet sur celle que vos deux cubes verts pourraient remplir
        tout de suite."
    do: technology card-scouts
    wrong:
      en: "Compare the slots in the middle of each card with your cubes."
      fr: "Comparez à vos cubes les emplacements, au milieu de chaque carte."
    hint:
      en: "Scouts, in deck I, has a green slot and a many-coloured one."
      fr: "Les Éclaireurs, pile I, ont un emplacement vert et un multicolore."
  - say:
      en: "The card now lies on your board, and works at once. Fill it."
      fr: "La carte a rejoint votre plateau, et peut servir aussitôt. Remplissez-la."
    point: [cube-green, scouts-a]
    do: cube-green scouts-a
  - point: [cube-green, scouts-b]
    do: cube-green scouts-b
  - say:
      en: "Every card comes with a grey cube: waste. It waits among your unused cubes, goes into
        your bag at the next reset, and scores nothing."
      fr: "Chaque carte s'accompagne d'un cube gris : un déchet. Il attend parmi vos cubes
        inutilisés, entre dans votre sac à la prochaine remise à zéro, et ne rapporte rien."
    point: unused-grey-0
  - position:
      players: 2
      round: 12
      hexes:
        h1: centre-5
        h2: border-19
        h3: border-3
        h4: border-6
        h5: border-24
        h6: border-14
        h7: border-1
      sites: {h3a: {}, h4a: {}, h7a: {}, h7b: {tokens: []}}
      warriors: [{h7: 2, h9: 1, h10: 1}, {h3: 1, h4: 1, h12: 2}]
      realms:
        - hand: [grey, purple, blue]
          bag: [green, green, red, orange, blue, grey]
          cards: [scouts, crucible]
          lines: {trade-1: [yellow, ""]}
          gems: 5
          ghosts: 2
          markers: {blue: 3}
        - hand: [yellow, yellow, red]
          bag: [green, green, red, purple, orange, blue]
          markers: {blue: 2, green: 1}
          gems: 7
          ghosts: 2
    say:
      en: "Some turns and one more card later, you have drawn a grey cube. Try it on Trade's
        many-coloured slot."
      fr: "Quelques tours et une carte plus tard, vous avez pioché un cube gris. Essayez-le sur
        l'emplacement multicolore du Commerce."
    point: [cube-grey, trade-1b]
    try: cube-grey trade-1b
  - say:
      en: "Waste usually costs you one cube of your three. But many cards of deck IV put it to work.
        Find a place for yours."
      fr: "D'ordinaire, un déchet vous prive d'un cube sur trois. Mais bien des cartes de la pile IV
        le mettent à profit. Trouvez une place au vôtre."
    do: cube-grey crucible-a
    wrong:
      en: "That can wait: place the grey cube first."
      fr: "Cela peut attendre : posez d'abord le cube gris."
    hint:
      en: "Your Crucible has a grey slot."
      fr: "Votre Creuset a un emplacement gris."
  - say:
      en: "Complete the line with either of your other cubes."
      fr: "Complétez la ligne avec l'un de vos deux autres cubes."
    point: crucible-b
    do: cube-* crucible-b
  - say:
      en: "Cards bring points and stronger lines, and your fifth meets an objective. Each also
        clutters your bag, so take those that you can fill often."
      fr: "Les cartes apportent des points et de meilleures lignes, et la cinquième remplit un
        objectif. Mais chacune encombre votre sac : prenez celles que vous remplirez souvent."
    point: end-technologies
