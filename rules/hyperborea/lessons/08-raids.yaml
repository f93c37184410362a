lesson: hyperborea
title: {en: Striking from afar, fr: Frapper de loin}
icon: hyperborea/flight
position:
  players: 2
  round: 14
  hexes:
    h1: centre-5
    h2: border-19
    h3: border-3
    h4: border-6
    h5: border-24
    h6: border-14
    h7: border-1
  sites:
    h3a: {}
    h4a: {}
    h7a: {}
    h7b: {tokens: []}
    h1a: {}
    h1b: {tokens: []}
    h5a: {}
    h5b: {tokens: []}
    h6a: {}
    h6b: {tokens: []}
  warriors: [{h7: 2, h9: 1, h10: 1}, {h1: 1, h4: 1, h12: 2}]
  pool: {flight: 2, clone: 1, ranged: 1}
  realms:
    - hand: [blue, red]
      bag: [green, green, red, yellow, grey, grey]
      cards: [spies, sabotage]
      lines: {sabotage: [orange, ""]}
      gems: 6
      ghosts: 4
      markers: {green: 2}
    - hand: [yellow, yellow, red]
      bag: [green, green, red, purple, orange, blue]
      cards: [mint, roads, granaries]
      markers: {blue: 4, green: 1}
      gems: 7
      ghosts: 4
steps:
  - say:
      en: "Cards, cities and ruins give effects that your base lines lack. You have three to spend:
        flight, a ranged attack and a clone."
      fr: "Cartes, villes et ruines donnent des effets qui manquent à vos lignes de base. Vous en
        avez trois à dépenser : du vol, une attaque à distance et un clonage."
    point: [gain-flight, gain-ranged, gain-clone]
  - say:
      en: "Flight costs 1 a hex, whatever the terrain, and no rival stops it. Fly a warrior to the
        mountain, two hexes away."
      fr: "Le vol coûte 1 par hexagone, quel que soit le relief, et aucun rival ne l'arrête. Faites
        voler un guerrier jusqu'à la montagne, à deux hexagones."
    point: [warrior-h7, h5]
    do: warrior-h7 h5 flight
  - say:
      en: "A ranged attack removes an enemy from a hex next to one of your warriors in the open. Try
        it on the rival's homeland."
      fr: "Une attaque à distance retire un ennemi d'un hexagone voisin d'un de vos guerriers à
        découvert. Essayez-la sur la patrie du rival."
    point: [ranged, rival-h12-1]
    try: ranged rival-h12-1
  - say:
      en: "It gives no trophy and no points, so use it to break a majority. Find the shot that costs
        your rival most."
      fr: "Elle ne donne ni trophée ni point : servez-vous-en pour briser une majorité. Trouvez le
        tir qui coûte le plus cher à votre rival."
    do: ranged rival-h1-1
    wrong:
      en: "There is a better target. Which hex is worth most?"
      fr: "Il y a une meilleure cible. Quel hexagone vaut le plus ?"
    hint:
      en: "One warrior alone holds the centre, for 4 points."
      fr: "Un seul guerrier tient le centre, qui vaut 4 points."
  - say:
      en: "A clone is a recruit that need not start at home: it appears in any hex where you have a
        warrior. Put it on the mountain."
      fr: "Un clone est une recrue qui peut naître hors de votre patrie : il arrive sur tout
        hexagone où vous avez un guerrier. Posez-le sur la montagne."
    point: [clone, h5]
    do: clone h5
  - say:
      en: "Espionage copies the effect of an opponent's card, filled or not. Put your blue cube
        on your Spies, who ask a gem for it."
      fr: "L'espionnage copie l'effet d'une carte adverse, remplie ou non. Posez votre cube bleu
        sur vos Espions, qui se font payer une gemme."
    point: [cube-blue, spies-a]
    do: cube-blue spies-a
  - say:
      en: "Permanent cards cannot be copied, nor can espionage itself. Choose the Mint, for its
        gems."
      fr: "On ne copie ni les cartes permanentes, ni l'espionnage lui-même. Choisissez la Monnaie,
        pour ses gemmes."
    point: answer-card-mint
    do: card-mint
  - say:
      en: "Some cards also harm each adjacent opponent: anyone with a warrior in or next to a hex
        where you have one. Complete Sabotage."
      fr: "Certaines cartes nuisent aussi à chaque adversaire adjacent : quiconque a un guerrier
        dans un hexagone où vous en avez un, ou juste à côté. Complétez le Sabotage."
    point: [sabotage-b, rival-h4-1]
    do: cube-* sabotage-b
  - play: marker-green
  - say:
      en: "Your rival had to move a marker down a level, and chose which. Other cards take a gem, a
        cube or a warrior; the victim always chooses."
      fr: "Votre rival a dû reculer un marqueur d'un niveau, et a choisi lequel. D'autres cartes
        prennent une gemme, un cube ou un guerrier ; c'est toujours la victime qui choisit."
    point: seat-1
  - say:
      en: "Fly over rough ground, shoot to break a majority, clone at the front. These effects are
        at their best in the last turn, when a ruin token kept until then can turn the game."
      fr: "Volez par-dessus le relief, tirez pour briser une majorité, clonez au front. Ces effets
        font merveille au dernier tour, où un jeton Ruine gardé jusque-là peut renverser la partie."
