lesson: hyperborea
title: {en: 'Setting up, and the peoples', fr: Mise en place et peuples}
icon: hyperborea/crystal
position:
  players: 2
  options: {mode: races}
  offer: []
  realms: [{luck: '3'}, {}]
  tasks:
    - {ask: tile, seat: 0}
    - {ask: tile, seat: 1}
    - {ask: bonus-cube, seat: 0}
    - {ask: marker, seat: 0}
    - {ask: marker, seat: 0}
    - {ask: marker, seat: 0}
    - {ask: bonus-cube, seat: 1}
    - {ask: marker, seat: 1}
    - {ask: marker, seat: 1}
    - {ask: marker, seat: 1}
    - {ask: deal, seat: 0}
steps:
  - say:
      en: "There are two modes. In an invasion, as in the lessons so far, everyone starts alike. In
        a war of the peoples, each has a homeland of its own, and one of two tiles, chosen or drawn
        by lot: an advantage for the whole game."
      fr: "Il existe deux modes. En invasion, comme jusqu'ici, tous partent à égalité. En guerre des
        peuples, chacun a sa propre patrie, et l'une de ses deux tuiles, choisie ou tirée au sort :
        un avantage pour toute la partie."
    point: [h8, h11]
  - say:
      en: "You are the Red Duchy. Take tile A, which makes attacks cheaper."
      fr: "Vous êtes le Duché Carmin. Prenez la tuile A, qui rend les attaques moins chères."
    point: tile-a
    do: tile-a
  - play: tile-b
  - say:
      en: "In either mode, your bag starts with one cube of each colour, and a seventh of your
        choice. Pick the one that suits your tile."
      fr: "Dans les deux modes, votre sac contient au départ un cube de chaque couleur, et un
        septième au choix. Prenez celui qui convient à votre tuile."
    do: red
    wrong:
      en: "It would do in another game. But which colour attacks?"
      fr: "Il ferait l'affaire dans une autre partie. Mais quelle couleur attaque ?"
    hint:
      en: "Warfare takes red cubes."
      fr: "L'Art militaire demande des cubes rouges."
  - say:
      en: "Three different markers get a head start, at levels 3, 2 and 1. The first is one step
        from a new cube: take green, to carry your warriors to the fight."
      fr: "Trois marqueurs différents partent en avance, aux niveaux 3, 2 et 1. Le premier est à un
        progrès d'un nouveau cube : prenez le vert, pour mener vos guerriers au combat."
    point: answer-green
    do: green
  - say:
      en: "Choose the other two as you like."
      fr: "Choisissez les deux autres à votre guise."
    do: [red, purple, orange, yellow, blue]
  - do: [purple, red, orange, yellow, blue]
  - play: [green, green, yellow, blue]
  - say:
      en: "The game begins. Thanks to your tile, Warfare's first line has lost its many-coloured
        slot: one red cube fills it."
      fr: "La partie commence. Grâce à votre tuile, la première ligne d'Art militaire a perdu son
        emplacement multicolore : un cube rouge la remplit."
    point: [cube-red, warfare-1a]
    do: cube-red warfare-1a
  - say:
      en: "A slash on a line means a choice. It waits among your effects until you make it, at any
        time in the turn. No enemy is near yet, so click the fortresses."
      fr: "Sur une ligne, une barre oblique annonce un choix. Il attend parmi vos effets, et se fait
        quand vous voulez pendant le tour. Aucun ennemi n'est encore proche : cliquez sur les
        forteresses."
    point: option-2
    do: option-2
  - say:
      en: "Some tiles change a rule, like this one, or give a card or gems to start with. Others are
        powers, which you use at will during your turn."
      fr: "Certaines tuiles changent une règle, comme celle-ci, ou offrent une carte ou des gemmes
        au départ. D'autres sont des pouvoirs, à utiliser quand vous voulez à votre tour."
    point: tile
  - position:
      players: 2
      options: {mode: races, length: regular, peoples: [golden, emerald]}
      round: 9
      hexes:
        h1: centre-5
        h2: border-19
        h3: border-3
        h4: border-6
        h5: border-24
        h6: border-14
        h7: border-1
      sites: {h3a: {}, h4a: {}, h7a: {}, h7b: {occupant: ghost}, h6a: {}}
      warriors: [{h7: 2, h9: 1, h10: 1}, {h3: 1, h4: 1, h12: 2}]
      realms:
        - bag: [green, red, purple, orange, yellow]
          unused: [green]
          lines: {trade-1: [yellow, blue]}
          tile: b
          gems: 4
          ghosts: 2
        - hand: [yellow, yellow, red]
          bag: [green, green, red, purple, orange, blue]
          markers: {blue: 2, green: 1}
          tile: b
          gems: 3
          ghosts: 2
    say:
      en: "Now you are the Golden Barony, whose tile B buys effects for a gem each. Click the tile."
      fr: "Vous jouez la Baronnie d'Or, dont la tuile B achète des effets, une gemme pièce. Cliquez
        sur la tuile."
    point: power
    do: power
  - say:
      en: "You have two ghosts, and a third would add 3 points. Which effect repays your gem at
        once?"
      fr: "Vous avez deux spectres, et un troisième ajouterait 3 points. Quel effet rembourse
        aussitôt votre gemme ?"
    do: option-1
    wrong:
      en: "Two of your warriors already share a hex with a ghost."
      fr: "Deux de vos guerriers partagent déjà l'hexagone d'un spectre."
    hint:
      en: "Take the attack."
      fr: "Prenez l'attaque."
  - say:
      en: "Defeat the ghost."
      fr: "Battez le spectre."
    point: [attack, h7b]
    do: attack h7b
  - say:
      en: "Build your bag round your tile. You can also play without fog, with every hex face up, or
        longer: a regular game ends on two different objectives and a long one on all three, whoever
        meets them."
      fr: "Composez votre sac selon votre tuile. On peut aussi jouer sans brouillard, tout étant
        révélé, ou plus longtemps : une partie normale finit sur deux objectifs différents, une
        longue sur les trois, peu importe qui les atteint."
    point: end-title
