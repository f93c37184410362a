lesson: garden-nation
title: {en: The three ploys, fr: Les trois stratagèmes}
icon: garden-nation/ploy
position:
  players: 2
  tiles: {c: {territory: 3}, nw: {territory: 6}, ne: {territory: 1}, e: {territory: 5},
          se: {territory: 2}, sw: {territory: 7}, w: {territory: 4}}
  round: 3
  order: [1, 0]
  crane: 3
  inhabitants: [31, 18]
  projects: [temple, radio-tower, power-station, bunker]
  claimed: [[], [apartments]]
  missions: [[belfry, market], [cabaret, barracks]]
  board: {t4c: {owner: 0, floors: 2}, t1w: {owner: 0}, t7se: {owner: 0}, t6nw: {owner: 0},
          t3sw: {owner: 1, floors: 3, roof: true}, t4se: {owner: 1}, t5c: {owner: 1, floors: 2},
          t2c: {owner: 1}}
steps:
  - say:
      en: "You have four ploys for the whole game, and may spend one with each action. Each buys any
           of three tricks: move the crane, move a roof, or invade."
      fr: "Vous avez quatre stratagèmes pour toute la partie, et pouvez en dépenser un par action.
           Chacun permet l'une de ces trois ruses : déplacer la grue, déplacer un toit ou envahir."
    point: [panel-0-ploys, ploys-title]
  - say:
      en: "The Crane ploy, or strategic move, shifts her before you act, by one NUMBER up or down,
           with 7 next to 1. She is in 3. Territory 5 touches hers: try to put her there."
      fr: "Le stratagème Grue, ou mouvement stratégique, la déplace avant votre action, d'un NUMÉRO
           en plus ou en moins (après le 7 vient le 1). Elle est au 3. Le territoire 5 touche le
           sien : essayez de l'y poser."
    point: [crane, t5]
    try: crane t5
  - say:
      en: "Spend a ploy to move her to where you can finish a tower for your Belfry."
      fr: "Dépensez un stratagème pour la mener là où vous pouvez achever une tour pour votre
           Beffroi."
    do: crane t4
    wrong:
      en: "Pick up the crane, and look for your building of 2 floors."
      fr: "Prenez la grue, et cherchez votre bâtiment de 2 étages."
    hint:
      en: "Your tower is in territory 4, one number up."
      fr: "Votre tour est dans le territoire 4, un numéro plus haut."
  - say:
      en: "That took a ploy, but no action. Now try a second ploy: invade Blue's building."
      fr: "Cela a coûté un stratagème, mais pas d'action. Essayez-en un second : envahissez le
           bâtiment de Bleu."
    point: [invade, t4se]
    try: invade t4se
  - say:
      en: "Take your action: raise your tower."
      fr: "Jouez votre action : élevez votre tour."
    point: [floor, t4c]
    do: floor t4c
  - say:
      en: "A new action allows a new ploy. An invasion IS the action: you pay the owner twice what
           the building cost, and replace its floors with yours. Invade this tower, for 12."
      fr: "Nouvelle action, nouveau stratagème. L'invasion TIENT LIEU d'action : vous versez au
           propriétaire deux fois le coût du bâtiment, et remplacez ses étages par les vôtres.
           Envahissez cette tour, pour 12."
    point: [invade, t3sw]
    do: invade t3sw
  - say:
      en: "To invade, you need enough floors in your supply. The crane then moves as if you had
           built there, and the building may complete a project at once."
      fr: "Pour envahir, il faut assez d'étages dans votre réserve. La grue se déplace ensuite comme
           si vous aviez bâti là, et le bâtiment peut aussitôt réaliser un projet."
    point: t3sw
  - say:
      en: "The roof came off, so your Belfry gains 7. Blue keeps the project's points, and gets the
           floors back with your 12 inhabitants. Tall towers on cheap areas are the best prey."
      fr: "Le toit est tombé : votre Beffroi gagne 7. Bleu garde les points du projet, et reprend
           ses étages avec vos 12 habitants. Les hautes tours sur cases bon marché sont les
           meilleures proies."
    point: [t3sw, kept-0]
  - position:
      players: 2
      tiles: {c: {territory: 3}, nw: {territory: 6}, ne: {territory: 1}, e: {territory: 5},
              se: {territory: 2}, sw: {territory: 7}, w: {territory: 4}}
      round: 3
      order: [1, 0]
      crane: 7
      inhabitants: [24, 22]
      ploys: [2, 4]
      claimed: [[herbalist], []]
      projects: [temple, apartments, power-station, reservoir]
      missions: [[belfry, market], [cabaret, barracks]]
      board: {t7se: {owner: 0, floors: 2, roof: true}, t2nw: {owner: 0}, t6e: {owner: 0, floors: 2},
              t4c: {owner: 0}, t3c: {owner: 1, floors: 2}, t5c: {owner: 1, floors: 2},
              t1w: {owner: 1}, t6nw: {owner: 1}}
    say:
      en: "A roof transfer, before you act, moves a roof of yours from the crane's territory to
           another building of yours, anywhere. Try to move this one to your building on green."
      fr: "Avant votre action, un transfert déplace un de vos toits, du territoire de la grue vers
           un autre de vos bâtiments, n'importe où. Essayez de mettre celui-ci sur votre bâtiment de
           la case verte."
    point: [transfer, t7se, t4c]
    try: transfer t7se t4c
  - say:
      en: "A roof keeps to its terrain: here, from yellow to yellow. Move it to the building that
           your missions will miss least."
      fr: "Un toit ne change pas de terrain : ici, il va du jaune au jaune. Déplacez-le sur le
           bâtiment qui manquera le moins à vos missions."
    do: transfer t7se t2nw
    wrong:
      en: "Use Roof, and spare the other building of 2 floors: it earns 3 for your Market."
      fr: "Utilisez Toit, et épargnez l'autre bâtiment de 2 étages : il vaut 3 pour votre Marché."
    hint:
      en: "Click Roof, then your roofed building, then your single floor in territory 2."
      fr: "Cliquez sur Toit, puis sur votre bâtiment à toit, puis sur votre étage isolé du
           territoire 2."
  - say:
      en: "Your building is free again, and you still have your action, in this territory. Give it a
           third floor."
      fr: "Votre bâtiment est de nouveau libre, et il vous reste votre action, dans ce territoire.
           Donnez-lui un troisième étage."
    point: [floor, t7se]
    do: floor t7se
  - say:
      en: "One building has now served a project and both missions. Ploys never come back and score
           nothing at the end: spend all four, each for several points."
      fr: "Un même bâtiment a servi un projet et vos deux missions. Les stratagèmes ne reviennent
           jamais et ne valent rien à la fin : dépensez les quatre, chacun pour plusieurs points."
    point: [kept-0, kept-1]
