lesson: hyperborea
title: {en: Getting more from cubes, fr: Tirer parti de ses cubes}
icon: hyperborea/refresh
position:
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
    - hand: [green, green, grey]
      bag: [purple, orange, blue, grey, yellow, yellow]
      cards: [roads, sacrifice]
      lines: {exploration-1: ["", red]}
      gems: 5
      ghosts: 2
      markers: {green: 1}
    - hand: [yellow, yellow, red]
      bag: [green, green, red, purple, orange, blue]
      markers: {blue: 2, green: 1}
      gems: 6
      ghosts: 2
steps:
  - say:
      en: "A card marked ∞ is permanent: it works for as long as its line is full. Roads adds to
        every effect that gives movement, so fill it first."
      fr: "Une carte marquée ∞ est permanente : elle agit tant que sa ligne est complète. Les Routes
        renforcent tout effet qui donne du déplacement : remplissez-les d'abord."
    point: [cube-green, roads-a]
    do: cube-green roads-a
  - say:
      en: "Now gain some movement, and see the difference."
      fr: "Gagnez maintenant du déplacement, et voyez la différence."
    do: cube-green exploration-1a
    wrong:
      en: "One of your lines with boots lacks only one cube."
      fr: "Il ne manque qu'un cube à l'une de vos lignes à bottes."
    hint:
      en: "Put the green cube on Exploration's first line."
      fr: "Posez le cube vert sur la première ligne d'Exploration."
  - say:
      en: "More than the 2 printed! At a reset, a permanent card may keep its cubes. Others of the
        kind turn one effect into another, or pay out at the start of each of your turns."
      fr: "C'est plus que les 2 indiqués ! À la remise à zéro, une carte permanente peut garder ses
        cubes. D'autres changent un effet en un autre, ou rapportent au début de chacun de vos
        tours."
    point: [gain-move, own-roads]
  - say:
      en: "A minus sign is a price, which must be paid first. Put your grey cube on Sacrifice."
      fr: "Un signe moins indique un prix, à payer d'abord. Posez votre cube gris sur Sacrifice."
    point: [cube-grey, sacrifice-a]
    do: cube-grey sacrifice-a
  - say:
      en: "Give up, for good, a coloured cube in sight: any that is not in your bag. Click the red
        one on Exploration: it has done its work."
      fr: "Sacrifiez pour de bon un cube de couleur visible, c'est-à-dire hors de votre sac. Cliquez
        sur le rouge de l'Exploration : il a déjà servi."
    point: cube-exploration-1b
    do: cube-exploration-1b
  - say:
      en: "A cube has become a gem, and a thinner bag resets sooner. Three other effects, from
        cards, cities and ruins, act on cubes: refresh, draw and conversion."
      fr: "Un cube est devenu gemme, et un sac plus léger se remet à zéro plus tôt. Trois autres
        effets, venus des cartes, des villes et des ruines, agissent sur les cubes : restauration,
        pioche et conversion."
  - position:
      players: 2
      round: 15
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
      pool: {draw: 1, refresh: 1, convert: 1}
      realms:
        - bag: []
          unused: [grey, grey]
          cards: [roads, sacrifice]
          lines:
            roads: [green]
            exploration-1: [green, red]
            progress-1: [orange, purple]
            trade-1: [yellow, blue]
          gems: 8
          ghosts: 2
          markers: {green: 3}
        - hand: [yellow, yellow, red]
          bag: [green, green, red, purple, orange, blue]
          markers: {blue: 2, green: 1}
          gems: 8
          ghosts: 2
    say:
      en: "Here you have one of each, and an empty bag. Try the draw, which gives one more cube to
        place this turn."
      fr: "Ici, vous avez les trois, et un sac vide. Essayez la pioche, qui donne un cube de plus à
        poser ce tour-ci."
    point: draw
    try: draw
  - say:
      en: "A refresh puts any cube in sight back in your bag. Drag it onto the yellow cube of
        Trade."
      fr: "Une restauration remet dans votre sac un cube visible. Glissez-la sur le cube jaune du
        Commerce."
    point: [refresh, cube-trade-1a]
    do: refresh cube-trade-1a
  - say:
      en: "With one cube in the bag, you know what you will get. Click the draw."
      fr: "Avec un seul cube dans le sac, vous savez ce qui viendra. Cliquez sur la pioche."
    point: draw
    do: draw
  - say:
      en: "A line that has lost a cube can be filled again, and pays again, even in the same
        turn. Earn a second gem."
      fr: "Une ligne qui a perdu un cube peut être complétée de nouveau, et rapporte de nouveau,
        sans attendre le tour suivant. Gagnez une seconde gemme."
    do: cube-yellow trade-1a
    wrong:
      en: "Look at the gap that the refresh has left."
      fr: "Regardez le vide laissé par la restauration."
    hint:
      en: "Put the yellow cube back on Trade's first line."
      fr: "Reposez le cube jaune sur la première ligne du Commerce."
  - say:
      en: "A conversion exchanges a cube in sight for one of another colour. Try it on a grey
        cube."
      fr: "Une conversion échange un cube visible contre un cube d'une autre couleur. Essayez-la sur
        un cube gris."
    point: [convert, unused-grey-0]
    try: convert unused-grey
  - say:
      en: "Waste stays waste. Convert the purple cube on Progress into a yellow one: with more
        yellow in your bag, Trade will pay more often."
      fr: "Un déchet reste un déchet. Convertissez en jaune le cube violet du Progrès : avec plus de
        jaune dans votre sac, le Commerce rapportera plus souvent."
    point: [convert, cube-progress-1b]
    do: convert cube-progress-1b yellow
  - say:
      en: "Order is everything: fill permanent cards before the lines that they improve, and refresh
        before you draw. Hover any card or effect to read what it does."
      fr: "Tout est dans l'ordre : remplissez les cartes permanentes avant les lignes qu'elles
        renforcent, et restaurez avant de piocher. Survolez une carte ou un effet pour lire ce qu'il
        fait."
