lesson: hyperborea
title: {en: Your bag and the reset, fr: Le sac et la remise à zéro}
icon: hyperborea/reset
basic: true
hide: [market, ending, lenses, end-*, aid-*, no-cards]
position:
  players: 2
  round: 5
  hexes: {h3: border-3, h4: border-6, h6: border-14, h7: border-1}
  sites: {h10a: {occupant: 0}, h8a: {occupant: 0, tokens: [bronze-1]}}
  warriors: [{h9: 1}, {h12: 2, h13: 1}]
  realms:
    - hand: [orange, blue, purple]
      bag: [red]
      unused: [green]
      lines: {exploration-1: [green, yellow]}
      markers: {green: 2, red: 1, yellow: 4}
      gems: 2
    - hand: [yellow, yellow, blue]
      bag: [green, red, purple, orange]
      markers: {yellow: 3, blue: 2, green: 1}
      gems: 2
steps:
  - say:
      en: "You always see what is left in your bag. Here it is a single cube, so next turn you would
        draw only that one. New cubes come from the six development tracks beside it, each with a
        marker of one colour."
      fr: "Vous voyez toujours ce qui reste dans votre sac. Ici, un seul cube : vous n'auriez que
        lui au prochain tour. Les nouveaux cubes viennent des six pistes de développement, à côté,
        chacune avec son marqueur de couleur."
    point: [bag, tracks]
  - say:
      en: "Progress, the orange technology, gives steps along those tracks. Its second line gives
        three, all for one marker. Fill its first line, for two: the orange cube, then any other."
      fr: "Le Progrès, la technologie orange, fait avancer ces marqueurs. Sa seconde ligne en avance
        un seul de trois niveaux. Remplissez la première, qui donne deux progrès : le cube orange,
        puis un autre au choix."
    point: [cube-orange, progress-1a]
    do: cube-orange progress-1a
  - point: progress-1b
    do: cube-* progress-1b
  - say:
      en: "A step moves one marker up a level. At level 4 or 5 a marker is worth one new cube of its
        colour, and at level 6, two. Drag both steps onto the yellow track."
      fr: "Un progrès avance un marqueur d'un niveau. Au niveau 4 ou 5, il vaut un nouveau cube de
        sa couleur ; au niveau 6, deux. Glissez vos deux progrès sur la piste jaune."
    point: [step, track-yellow]
    do: step track-yellow
  - point: [step, track-yellow]
    do: step track-yellow
  - say:
      en: "Level 6! Exchanging a marker is free, and sends it back to 0. Drag it to where its new
        cubes will go."
      fr: "Niveau 6 ! Échanger un marqueur est gratuit, et le ramène à 0. Faites-le glisser là où
        iront ses nouveaux cubes."
    do: marker-yellow bag
    wrong:
      en: "That can wait. First turn the yellow marker into cubes."
      fr: "Cela peut attendre. Changez d'abord le marqueur jaune en cubes."
    hint:
      en: "Drag the yellow marker onto your bag."
      fr: "Glissez le marqueur jaune sur votre sac."
  - say:
      en: "Three cubes in the bag: a full hand next turn. Each coloured cube also scores 1 point,
        and the colours that you add decide what your people is good at."
      fr: "Trois cubes dans le sac : une main pleine au prochain tour. Chaque cube de couleur vaut
        aussi 1 point, et les couleurs que vous ajoutez font la spécialité de votre peuple."
    point: bag
  - position:
      players: 2
      round: 6
      hexes: {h3: border-3, h4: border-6, h6: border-14, h7: border-1}
      sites: {h10a: {occupant: 0}, h8a: {occupant: 0, tokens: [bronze-1]}}
      warriors: [{h9: 1}, {h12: 2, h13: 1}]
      realms:
        - bag: []
          unused: [green, red]
          lines:
            exploration-1: [green, yellow]
            growth-1: [purple, ""]
            progress-1: [orange, blue]
            trade-1: [yellow, yellow]
          markers: {green: 2, red: 1}
          gems: 3
        - hand: [yellow, yellow, blue]
          bag: [green, red, purple, orange]
          markers: {yellow: 3, blue: 2, green: 1}
          gems: 3
    say:
      en: "A turn later, your cubes are placed and your bag is empty. Ending a turn with an empty
        bag brings a reset. You cannot ask for one sooner."
      fr: "Un tour plus tard, vos cubes sont posés et votre sac est vide. Finir un tour avec un sac
        vide déclenche la remise à zéro. On ne peut pas la demander plus tôt."
    point: bag
  - say:
      en: "A reset frees your warriors from cities and ruins, so just before one, entering costs you
        nothing. Make the most of it."
      fr: "La remise à zéro libère vos guerriers des villes et des ruines : juste avant, y entrer ne
        vous coûte donc rien. Profitez-en."
    do: warrior-h9 h9a
    wrong:
      en: "Not yet: one of your warriors could still earn you something."
      fr: "Pas encore : l'un de vos guerriers peut encore vous rapporter quelque chose."
    hint:
      en: "Drag the warrior in the desert into the city of its hex."
      fr: "Faites entrer le guerrier du désert dans la ville de son hexagone."
  - say:
      en: "Spend the city's step on any track, then end your turn."
      fr: "Dépensez le progrès de la ville sur une piste au choix, puis finissez votre tour."
    point: step
    do: step track-*
  - do: end
  - say:
      en: "Your warriors are out. Unused cubes and those of full lines are back in the bag. A cube
        on an unfinished line may stay or go. Press “Leave the rest” to keep the purple one there,
        as a head start."
      fr: "Vos guerriers sont sortis. Les cubes inutilisés et ceux des lignes complètes sont
        retournés dans le sac. Sur une ligne inachevée, un cube peut rester ou partir : cliquez sur
        « Laisser le reste » pour garder le violet en place."
    point: cube-growth-1a
    do: done
  - play: [cube-yellow trade-1a, cube-yellow trade-1b, cube-blue science-1a, end]
  - say:
      en: "You have drawn three cubes, and the cycle begins again. A line or a city normally works
        only once between two resets, so plan for the whole bag. A multiple of three cubes gives you
        a full hand every turn."
      fr: "Vous avez pioché trois cubes, et le cycle reprend. Une ligne ou une ville ne sert en
        principe qu'une fois entre deux remises à zéro : prévoyez pour tout le sac, et visez un
        multiple de trois cubes."
