lesson: garden-nation
title: {en: Master the crane, fr: Maîtriser la grue}
icon: garden-nation/ploy-move
position:
  players: 2
  tiles: {c: {territory: 3}, nw: {territory: 6}, ne: {territory: 1}, e: {territory: 5},
          se: {territory: 2}, sw: {territory: 7}, w: {territory: 4}}
  round: 2
  order: [1, 0, 1, 0]
  crane: 3
  inhabitants: [28, 21]
  projects: [radio-tower, temple, windmill, sanctuary]
  missions: [[market, sculpture], [cabaret, barracks]]
  board: {t4w: {owner: 0}, t1w: {owner: 0}, t6nw: {owner: 0}, t5c: {owner: 1, floors: 2},
          t3e: {owner: 1}, t7se: {owner: 1}, t2c: {owner: 1}, t2ne: {owner: 1}}
steps:
  - say:
      en: "You play last in this round, so you will open the next: three actions in a row. That is
           enough to build the whole Radio Tower, if the crane does not leave."
      fr: "Vous finissez cette manche, et ouvrirez donc la suivante : trois actions d'affilée. C'est
           assez pour bâtir toute la Tour radio, si la grue ne s'en va pas."
    point: [turn-track, project-radio-tower]
  - say:
      en: "Every territory has one area that keeps the crane at home. Start the tower there."
      fr: "Chaque territoire a une case qui retient la grue sur place. Commencez-y la tour."
    do: floor t3c
    wrong:
      en: "The crane would leave the middle territory."
      fr: "La grue quitterait le territoire du milieu."
    hint:
      en: "In the middle territory, it is the middle area."
      fr: "Dans le territoire du milieu, c'est la case du milieu."
  - say:
      en: "She stays. Lay the second floor, which ends the round."
      fr: "Elle reste. Posez le deuxième étage, qui termine la manche."
    point: [floor, t3c]
    do: floor t3c
  - say:
      en: "A new round, and it is you again. Lay the third floor, then claim the Radio Tower."
      fr: "Nouvelle manche, et c'est encore à vous. Posez le troisième étage, puis validez la Tour
           radio."
    point: [floor, t3c]
    do: floor t3c
  - point: project-radio-tower
    do: project-radio-tower
  - say:
      en: "7 points, and Blue never had a say. With more players, remember this when you name the
           next one: whoever is left until last gets those three actions."
      fr: "7 points, sans que Bleu ait son mot à dire. À plus de deux, pensez-y en désignant le
           suivant : celui que l'on garde pour la fin obtient ces trois actions."
  - position:
      players: 2
      tiles: {c: {territory: 3}, nw: {territory: 6}, ne: {territory: 1}, e: {territory: 5},
              se: {territory: 2}, sw: {territory: 7}, w: {territory: 4}}
      round: 4
      order: [0]
      crane: 7
      inhabitants: [8, 23]
      ploys: [0, 0]
      projects: [radio-tower, temple, windmill, reservoir]
      claimed: [[prison], [house]]
      missions: [[belfry, market], [cabaret, barracks]]
      board: {t4c: {owner: 0}, t1sw: {owner: 0}, t7w: {owner: 0}, t6e: {owner: 0, floors: 2},
              t5e: {owner: 0, floors: 2, roof: true}, t3c: {owner: 1, floors: 2}, t5nw: {owner: 1},
              t6sw: {owner: 1, floors: 2, roof: true}, t2w: {owner: 1}, t7e: {owner: 1}}
    say:
      en: "Now it is Blue who is one floor from the Radio Tower, with two actions to come and no
           ploy. To reach the middle territory, Blue needs to act on a middle area."
      fr: "Cette fois, c'est Bleu qui est à un étage de la Tour radio, avec deux actions à venir et
           aucun stratagème. Pour atteindre le territoire du milieu, il lui faut agir sur une case
           du milieu."
    point: [t3c, panel-1-ploys]
  - say:
      en: "Blue cannot build on an area that you hold, so cannot steer the crane with it: that door
           is shut. Send her to the territory whose middle area is closed to Blue."
      fr: "Bleu ne peut pas bâtir sur une case que vous occupez, ni donc s'en servir pour guider la
           grue : cette porte est close. Menez la grue là où la case du milieu est fermée à Bleu."
    do: floor t7w
    wrong:
      en: "From there, Blue would reach the middle territory in time. Which middle area is yours?"
      fr: "De là, Bleu atteindrait à temps le territoire du milieu. Quelle case du milieu est à vous
           ?"
    hint:
      en: "You hold the middle of the left territory, so build on the left area."
      fr: "Vous tenez le milieu du territoire de gauche : bâtissez sur la case de gauche."
  - play: [floor t4se, floor t2ne]
  - say:
      en: "Blue had to go round. Now you want to raise your tower in the bottom left territory, for
           5 inhabitants, and you have 4. One action can bring both the inhabitants and the crane."
      fr: "Bleu a dû faire un détour. Vous voulez maintenant élever votre tour du territoire en bas
           à gauche, pour 5 habitants, et vous en avez 4. Une seule action peut amener les habitants
           et la grue."
    do: abandon t1sw
    wrong:
      en: "That would leave you poorer still. Abandoning moves the crane too."
      fr: "Vous seriez plus pauvre encore. Abandonner déplace aussi la grue."
    hint:
      en: "Abandon your building on the bottom left area."
      fr: "Abandonnez votre bâtiment de la case en bas à gauche."
  - say:
      en: "10 inhabitants more, and the crane at your tower. Finish the tower for your Belfry, which
           sends Blue back to that shut door."
      fr: "10 habitants de plus, et la grue au pied de votre tour. Achevez-la pour votre Beffroi, ce
           qui renvoie Bleu devant la même porte close."
    point: [floor, t7w]
    do: floor t7w
  - say:
      en: "Use your first action to travel and your second to score. Before your last, look at where
           it leaves the crane, and at what the next player can reach from there."
      fr: "Servez-vous de votre première action pour placer la grue, et de la seconde pour marquer.
           Avant de finir, regardez où vous la laissez, et ce que le joueur suivant peut atteindre
           de là."
