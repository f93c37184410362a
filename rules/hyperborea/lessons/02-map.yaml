lesson: hyperborea
title: {en: 'Hexes, cities and ruins', fr: 'Hexagones, villes et ruines'}
icon: hyperborea/city
basic: true
hide: [ending, lenses, end-*, aid-*, no-cards]
position:
  players: 2
  options: {secrets: open}
  fog: {h6: border-14, h7: border-1}
  sites: {h8a: {tokens: [bronze-3, bronze-1]}}
  realms:
    - hand: [green, green, blue]
      bag: [red, purple, orange, yellow]
      markers: {green: 3, yellow: 2, red: 1}
    - hand: [yellow, yellow, blue]
      bag: [green, red, purple, orange]
      markers: {yellow: 3, blue: 2, green: 1}
steps:
  - say:
      en: "The three hexes edged in red are your homeland, and your three warriors start at its
        capital. The rest lies face down, and cannot be entered until it is revealed."
      fr: "Les trois hexagones bordés de rouge sont votre patrie, et vos trois guerriers partent de
        sa capitale. Le reste est face cachée : on n'y entre pas avant de l'avoir révélé."
    point: [h8, h9, h10]
  - say:
      en: "Walking needs movement. Fill Exploration's first line: a green cube, then any other."
      fr: "Pour marcher, il faut des déplacements. Remplissez la première ligne d'Exploration : un
        cube vert, puis un autre au choix."
    point: [cube-green, exploration-1a]
    do: cube-green exploration-1a
  - point: exploration-1b
    do: cube-* exploration-1b
  - say:
      en: "Walking to the next hex costs 1 movement. Drag a warrior to the marked desert hex: on
        arriving, it reveals every hex beside it."
      fr: "Passer à l'hexagone voisin coûte 1 déplacement. Menez un guerrier dans le désert
        indiqué : en arrivant, il révèle tous les hexagones qui l'entourent."
    point: [warrior-h10, h9]
    do: warrior-h10 h9 move
  - say:
      en: "You have 1 movement left. Try walking on into the forest that you have found."
      fr: "Il vous reste 1 déplacement. Essayez de continuer vers la forêt que vous venez de
        découvrir."
    point: [warrior-h9, h6]
    try: warrior-h9 h6
  - say:
      en: "It costs 1 more to enter a forest, to leave a swamp, and to enter or leave a mountain.
        Between two hexes of the same terrain there is no extra. Hover over a hex to see its
        terrain."
      fr: "Il en coûte 1 de plus pour entrer en forêt, pour sortir d'un marais, et pour entrer en
        montagne ou en sortir. Entre deux hexagones de même relief, aucun surcoût. Survolez un
        hexagone pour connaître son relief."
    point: h6
  - say:
      en: "A warrior may enter an empty city in its own hex, for free, and you gain the effect shown
        beside it. Your capital gives movement: drag a warrior onto the castle."
      fr: "Un guerrier peut entrer gratuitement dans une ville libre de son hexagone, et vous gagnez
        l'effet indiqué à côté. Votre capitale donne du déplacement : glissez un guerrier sur le
        château."
    point: h10a
    do: warrior-h10 h10a
  - say:
      en: "Effects add up, so now you can afford a forest. The columns on the map are ruins, and the
        pale blue figures are ghosts, which guard them. Take a warrior to the hex whose ruin has no
        ghost."
      fr: "Les effets s'additionnent : vous pouvez maintenant entrer en forêt. Les colonnes sont des
        ruines, et les silhouettes bleu pâle, des spectres qui les gardent. Menez un guerrier sur
        l'hexagone dont la ruine n'a pas de spectre."
    do: [warrior-h10 h8 move, warrior-h9 h8 move]
    wrong:
      en: "Look for the columns of a ruin with no blue ghost in front."
      fr: "Cherchez les colonnes d'une ruine sans spectre bleu devant."
    hint:
      en: "It is in the forest of your own homeland."
      fr: "Elle se trouve dans la forêt de votre patrie."
  - say:
      en: "Entering a ruin is free too, and takes the top token of its pile. Drag the warrior onto
        the ruin."
      fr: "Entrer dans une ruine est gratuit aussi, et rapporte le premier jeton de sa pile. Glissez
        le guerrier sur la ruine."
    point: h8a
    do: warrior-h8 h8a
  - say:
      en: "Use the token now, or keep it secret for a better moment. You can keep only one, and a
        ruin with no token left is closed for good."
      fr: "Utilisez le jeton maintenant, ou gardez-le secret pour un meilleur moment. On n'en garde
        qu'un, et une ruine sans jeton est fermée pour de bon."
    point: found
    do: [use, keep]
  - say:
      en: "There is a catch. A warrior inside a city or a ruin can still be attacked, but can
        neither move nor attack until your reset, when your bag has run out. Nobody else can enter
        meanwhile."
      fr: "Revers de la médaille : dans une ville ou une ruine, un guerrier peut être attaqué, mais
        ne peut ni bouger ni attaquer avant votre remise à zéro, quand votre sac sera épuisé.
        Personne d'autre n'y entre tant qu'il y est."
    point: [h10a, h8a]
  - say:
      en: "Walk, reveal, enter: cities and ruins, called sites, give effects without cubes. Outside
        the homelands they are richer, but each holds a ghost that must be defeated first."
      fr: "Marcher, révéler, entrer : villes et ruines, appelées sites, donnent des effets sans
        cubes. Hors des patries, elles sont plus riches, mais chacune abrite un spectre qu'il faut
        d'abord vaincre."
    point: [h7a, h7b]
