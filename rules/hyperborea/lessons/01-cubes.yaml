lesson: hyperborea
title: {en: Cubes and lines, fr: Cubes et lignes}
icon: hyperborea/cube-any
basic: true
hide: [market, ending, lenses, end-*, aid-*, panel-*, no-cards, track*, marker-*, unused-title,
  bag, hand-title, cube-*, pool-*, "*trade*", "*exploration*", "*warfare*", "*growth*",
  "*progress*", "*science*"]
position:
  players: 2
  fog: {h6: border-14, h7: border-1}
  realms:
    - hand: [green, yellow, orange]
      bag: [green, red, purple, blue]
      markers: {green: 3, yellow: 2, red: 1}
    - hand: [yellow, yellow, blue]
      bag: [green, red, purple, orange]
      markers: {yellow: 3, blue: 2, green: 1}
steps:
  - say:
      en: "You lead the red people into a lost realm. Whoever has the most points at the end wins:
        from gems, cubes, cards, defeated enemies and land."
      fr: "Vous menez le peuple rouge dans un royaume perdu. Qui a le plus de points à la fin
        l'emporte : gemmes, cubes, cartes, ennemis vaincus et territoires en rapportent."
    point: [h10, seat-0]
  - say:
      en: "Each turn you have three cubes, drawn from your bag. They go on the lines of your board,
        two lines to a technology. A full line gives the effects shown on it."
      fr: "À chaque tour, vous avez trois cubes tirés de votre sac. Ils se posent sur les lignes de
        votre plateau, deux lignes par technologie. Une ligne complète donne
        les effets qui y figurent."
    show: [bag, hand-title, cube-*, "*trade*"]
    point: [cube-yellow, bag]
  - say:
      en: "Trade, the yellow technology, earns gems, worth 1 point each. Try dragging your green
        cube onto its first yellow slot."
      fr: "Le Commerce, la technologie jaune, rapporte des gemmes, à 1 point chacune. Essayez de
        faire glisser votre cube vert sur son premier emplacement jaune."
    point: [cube-green, trade-1a]
    try: cube-green trade-1a
  - say:
      en: "A coloured slot takes only its own colour. Put the yellow cube there."
      fr: "Un emplacement de couleur n'accepte que sa couleur. Posez-y le cube jaune."
    point: [cube-yellow, trade-1a]
    do: cube-yellow trade-1a
  - say:
      en: "A padlock has appeared on Trade's second line. Try the orange cube on its orange slot."
      fr: "Un cadenas est apparu sur la seconde ligne du Commerce. Essayez le cube orange sur son
        emplacement orange."
    point: [cube-orange, trade-2b]
    try: cube-orange trade-2b
  - say:
      en: "A technology holds cubes on only one of its lines at a time. Finish the one you began:
        the many-coloured slot takes any of the six colours, so orange will do."
      fr: "Une technologie ne porte des cubes que sur une ligne à la fois. Finissez celle que vous
        avez entamée : l'emplacement multicolore accepte chacune des six couleurs, donc l'orange."
    point: [cube-orange, trade-1b]
    do: cube-orange trade-1b
  - say:
      en: "A gem! Here are your five other technologies. One cube is left, and a line may be
        finished in a later turn. Find the line that gives two boots, for 2 movement, and begin
        it."
      fr: "Une gemme ! Voici vos cinq autres technologies. Il reste un cube, et une ligne peut
        s'achever à un tour suivant. Trouvez celle qui donne deux bottes, soit 2 déplacements, et
        entamez-la."
    show: [panel-*, "*exploration*", "*warfare*", "*growth*", "*progress*", "*science*"]
    do: cube-green exploration-1a
    wrong:
      en: "Choose the line with two boots, and fill its green slot: any cube can then finish it."
      fr: "Choisissez la ligne aux deux bottes et remplissez son emplacement vert : tout cube pourra
        la finir."
    hint:
      en: "The green slot of Exploration's first line."
      fr: "L'emplacement vert de la première ligne d'Exploration."
  - say:
      en: "Press End turn. Placed cubes stay where they are, even on a full line, until your bag has
        run out. Any cube that you did not place is set aside as unused. Then you draw three new
        ones."
      fr: "Finissez votre tour. Les cubes posés restent en place, même sur une ligne complète,
        jusqu'à ce que votre sac soit épuisé. Ceux que vous n'avez pas posés sont mis de côté,
        inutilisés. Puis vous en piochez trois."
    show: unused-title
    do: end
  - play: [cube-yellow trade-1a, cube-yellow trade-1b, cube-blue science-1a, end]
  - say:
      en: "Players take turns, one after another, and it is yours again. Finish the Exploration line
        with any cube."
      fr: "On joue à tour de rôle, et c'est de nouveau à vous. Complétez la ligne d'Exploration avec
        n'importe quel cube."
    show: pool-*
    point: exploration-1b
    do: cube-* exploration-1b
  - say:
      en: "The movement waits under your board. Spend effects in any order, between cubes if you
        like, but this turn: what is left is lost. Drag one of your warriors, the red figures on the
        map, to the marked hex."
      fr: "Les déplacements attendent sous votre plateau. Dépensez vos effets dans l'ordre voulu,
        mais ce tour-ci : le reste est perdu. Faites glisser un de vos guerriers, les figurines
        rouges, sur l'hexagone indiqué."
    point: [gain-move, warrior-h10, h9]
    do: warrior-h10 h9 move
  - say:
      en: "That is a turn: place cubes, spend the effects, draw three more. Green moves, red fights,
        purple recruits, orange brings more cubes, yellow earns gems and blue wins cards. Hover over
        anything to read what it does."
      fr: "Voilà un tour : poser ses cubes, dépenser les effets, repiocher. Le vert déplace, le
        rouge combat, le violet recrute, l'orange procure des cubes, le jaune des gemmes, le bleu
        des cartes. Survolez un élément pour lire son effet."
