lesson: hyperborea
title: {en: Points and the end, fr: Les points et la fin}
icon: hyperborea/objective
basic: true
hide: [market, ending, lenses, end-*]
position:
  players: 2
  round: 16
  hexes:
    h1: centre-5
    h2: border-19
    h3: border-3
    h4: border-6
    h5: border-24
    h6: border-14
    h7: border-1
  sites: {h1a: {occupant: 1}, h1b: {tokens: []}, h3a: {}, h4a: {tokens: []}, h7b: {}}
  warriors: [{h1: 1, h7: 2, h9: 1}, {h3: 1, h4: 1, h12: 1, h13: 1}]
  realms:
    - hand: [red, green, yellow]
      bag: [green, purple, orange, yellow, yellow, grey]
      cards: [caravans]
      lines: {trade-1: ["", blue]}
      markers: {orange: 4, red: 1}
      gems: 14
      ghosts: 2
    - hand: [yellow, yellow, blue]
      bag: [green, green, red, purple, orange, blue, grey, grey]
      cards: [library, scouts]
      markers: {blue: 2}
      gems: 6
      ghosts: 2
steps:
  - say:
      en: "The gold star is your score as it stands. Each gem, coloured cube and trophy (a captured
        rival warrior) is worth 1. Cards score as printed. Defeating one, two or three ghosts scores
        1, 3 or 6, and each further ghost 1."
      fr: "L'étoile dorée donne votre score. Chaque gemme, cube de couleur et trophée (un guerrier
        adverse capturé) vaut 1. Les cartes valent ce qu'elles indiquent. Un, deux ou trois spectres
        vaincus valent 1, 3 ou 6, puis 1 par spectre."
    point: seat-0
  - say:
      en: "Land scores too, for whoever has more warriors in a hex than each rival and than the
        ghosts: 1 for a homeland hex, 4 for the centre of the map, 2 for any other. A tie gives
        nothing."
      fr: "Un hexagone rapporte à qui y a plus de guerriers que chaque rival et que les spectres : 1
        dans une patrie, 4 au centre, 2 partout ailleurs. Une égalité ne donne rien."
    show: lenses
    lens: control
    point: [h9, h7, h1]
  - say:
      en: "Two of your warriors stand by a haunted city. Try sending one in."
      fr: "Deux de vos guerriers campent devant une ville hantée. Essayez d'y en faire entrer un."
    point: [warrior-h7, h7a]
    try: warrior-h7 h7a
  - say:
      en: "You need an attack. Fill Warfare's second line, red and green: it gives an attack and a
        movement."
      fr: "Il vous faut une attaque. Remplissez la seconde ligne d'Art militaire, rouge et vert :
        elle donne une attaque et un déplacement."
    point: [cube-red, warfare-2a]
    do: cube-red warfare-2a
  - point: [cube-green, warfare-2b]
    do: cube-green warfare-2b
  - say:
      en: "There are no dice. One attack defeats one enemy in a hex where you have a warrior outside
        any city or ruin. Drag the swords onto the ghost."
      fr: "Pas de dés : une attaque bat un ennemi dans un hexagone où vous avez un guerrier hors des
        villes et des ruines. Glissez les épées sur le spectre."
    point: [attack, h7a]
    do: attack h7a
  - say:
      en: "Rivals are attacked the same way, and one outside a site stops any warrior who walks in.
        A tower on a line is a fortress: it absorbs one attack in its hex, until your next turn. A
        slash on a line means a choice."
      fr: "On attaque de même un rival ; hors d'un site, il vous arrête à l'arrivée. Sur une ligne,
        la tour est une forteresse : elle absorbe une attaque dans son hexagone, jusqu'à votre
        prochain tour. Une barre oblique offre un choix."
    point: warfare-1a
  - say:
      en: "Growth recruits warriors, in a hex of your homeland that has a city. Science wins one of
        the cards on offer: a new line for your cubes, which comes with a grey cube that
        scores nothing and fits only grey slots."
      fr: "La Croissance recrute des guerriers, sur un hexagone de votre patrie doté d'une ville. La
        Science donne une des cartes offertes : une ligne de plus, mais aussi un cube gris, sans
        valeur, qui ne va que sur un emplacement gris."
    show: market
    point: [growth-1a, science-1a]
  - say:
      en: "Three objectives, worth 2 points each, bring the end: 12 gems (15 with two players), five
        cards, or all your warriors on the map. In a short game, the first one met is enough."
      fr: "Trois objectifs, à 2 points chacun, déclenchent la fin : 12 gemmes (15 à deux joueurs),
        cinq cartes, ou tous vos guerriers en jeu. En partie courte, le premier atteint suffit."
    show: [ending, end-*]
    point: [end-gems, end-technologies, end-warriors]
  - say:
      en: "Meeting an objective is not winning: only points win. So end the game when you are ahead,
        as you are now. Find your fifteenth gem."
      fr: "Atteindre un objectif n'est pas gagner : seuls les points comptent. Déclenchez donc la
        fin quand vous menez, comme ici. Trouvez votre quinzième gemme."
    do: [cube-yellow trade-1a, warrior-h7 h7a]
    wrong:
      en: "That gives no gem. Look at your last cube, or at the city that you have freed."
      fr: "Cela ne donne pas de gemme. Regardez votre dernier cube, ou la ville que vous avez
        libérée."
    hint:
      en: "The yellow cube completes Trade's first line."
      fr: "Le cube jaune complète la première ligne du Commerce."
  - say:
      en: "A gem that would bring the end may be declined, which suits a player who is behind. You
        lead, so take it."
      fr: "On peut renoncer à une gemme qui déclencherait la fin, ce qui arrange un joueur distancé.
        Vous menez : prenez-la."
    point: take
    do: take
  - say:
      en: "This is now your last turn, so cash in everything. Your orange marker scores nothing on
        its track: exchange it for a cube."
      fr: "C'est donc votre dernier tour : encaissez tout. Sur sa piste, votre marqueur orange ne
        rapporte rien. Échangez-le contre un cube."
    point: [marker-orange, bag]
    do: marker-orange bag
  - say:
      en: "You still have 1 movement. Find the move that gains 4 points."
      fr: "Il vous reste 1 déplacement. Trouvez celui qui rapporte 4 points."
    do: warrior-h7 h1 move
    wrong:
      en: "There is better: look for a hex where you are tied with your rival."
      fr: "Il y a mieux : cherchez un hexagone où vous êtes à égalité avec votre rival."
    hint:
      en: "A second warrior in the centre outnumbers the one in its city."
      fr: "Avec un second guerrier au centre, vous l'emportez sur celui qui occupe la ville."
  - say:
      en: "The centre is yours. End your turn: each other player has one last turn, then the points
        are counted."
      fr: "Le centre est à vous. Finissez votre tour : chaque autre joueur en joue un dernier, puis
        on compte les points."
    do: end
  - play: [cube-yellow trade-1a, cube-yellow trade-1b, end]
  - say:
      en: "The highest total wins; a tie goes to most hexes, then most coloured cubes. You are ready
        to play! A game opens with your choice of a seventh cube, and of three markers that start
        ahead: green is a safe pick."
      fr: "Le plus haut total gagne ; à égalité, le plus d'hexagones, puis de cubes de couleur. À
        vous de jouer ! En début de partie, vous choisirez un septième cube et trois marqueurs qui
        partent en avance : le vert est une valeur sûre."
