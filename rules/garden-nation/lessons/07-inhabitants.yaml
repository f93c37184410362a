lesson: garden-nation
title: {en: Short of inhabitants, fr: À court d'habitants}
icon: garden-nation/inhabitants
position:
  players: 2
  tiles: {c: {territory: 3}, nw: {territory: 6}, ne: {territory: 1}, e: {territory: 5},
          se: {territory: 2}, sw: {territory: 7}, w: {territory: 4}}
  round: 3
  order: [1, 0]
  crane: 2
  inhabitants: [3, 21]
  projects: [temple, apartments, power-station, reservoir]
  missions: [[belfry, market], [cabaret, barracks]]
  board: {t3e: {owner: 0, floors: 2}, t4c: {owner: 0, floors: 3}, t6ne: {owner: 0, floors: 2},
          t1nw: {owner: 0}, t2nw: {owner: 1, floors: 2}, t3sw: {owner: 1},
          t5c: {owner: 1, floors: 2}, t7e: {owner: 1}, t6se: {owner: 1}}
steps:
  - say:
      en: "You have 3 inhabitants left, and must always keep one. The cheapest free areas here cost
           3. Try to pick up a floor."
      fr: "Il vous reste 3 habitants, et il faut toujours en garder un. Ici, les cases libres les
           moins chères en coûtent 3. Essayez de prendre un étage."
    point: floor
    try: floor
  - say:
      en: "When you cannot build in the crane's territory, she may go on, for no action and no ploy.
           This time she follows the NUMBERS on the black hexagons, upwards: 2, 3, 4, and after 7
           comes 1."
      fr: "Quand vous ne pouvez pas bâtir dans son territoire, la grue peut avancer, sans coûter ni
           action ni stratagème. Cette fois, elle suit les NUMÉROS des hexagones noirs, dans
           l'ordre : 2, 3, 4, et après le 7 vient le 1."
    point: crane
  - say:
      en: "She must stop at the first territory where you can build: number 4, where an area costs
           only 1. Try to take her further, to number 5."
      fr: "Elle doit s'arrêter au premier territoire où vous pouvez bâtir : le 4, où une case ne
           coûte que 1. Essayez de l'emmener plus loin, au 5."
    point: [crane, t5]
    try: crane t5
  - say:
      en: "You may also stop on the way, to abandon or invade. Put the crane on territory 3, where
           you have a building."
      fr: "Vous pouvez aussi vous arrêter en chemin, pour abandonner ou envahir. Posez la grue sur
           le territoire 3, où vous avez un bâtiment."
    point: [crane, t3]
    do: crane t3
  - say:
      en: "Going on took no action. Now abandon this building: it cost 9 inhabitants, and gives back
           18."
      fr: "Avancer n'a pas coûté d'action. Abandonnez maintenant ce bâtiment : il a coûté 9
           habitants, et en rend 18."
    point: [abandon, t3e]
    do: abandon t3e
  - say:
      en: "So a costly building is a piggy bank. Best of all is one with a roof: abandon it, and you
           keep the points of its project."
      fr: "Un bâtiment cher est donc une tirelire. Le meilleur est celui qui a un toit :
           abandonnez-le, et vous gardez les points de son projet."
    point: panel-0-inhabitants
  - position:
      players: 2
      tiles: {c: {territory: 3}, nw: {territory: 6}, ne: {territory: 1}, e: {territory: 5},
              se: {territory: 2}, sw: {territory: 7}, w: {territory: 4}}
      round: 7
      order: [1, 0]
      crane: 4
      inhabitants: [4, 19]
      ploys: [0, 1]
      projects: [radio-tower, temple, bunker, reservoir]
      claimed: [[herbalist, prison], [house, sacred-place-red, infirmary-red]]
      missions: [[belfry, market], [cabaret, barracks]]
      board: {t4c: {owner: 0, floors: 3}, t4ne: {owner: 0, floors: 2, roof: true},
              t3e: {owner: 0, floors: 3}, t1se: {owner: 0, floors: 2, roof: true},
              t2nw: {owner: 0, floors: 2}, t7se: {owner: 0, floors: 3}, t6nw: {owner: 0},
              t1w: {owner: 0}, t5e: {owner: 0, floors: 2}, t5c: {owner: 1, floors: 3},
              t5se: {owner: 1, floors: 2, roof: true}, t6se: {owner: 1, floors: 2},
              t6sw: {owner: 1, floors: 2, roof: true}, t2e: {owner: 1, floors: 2, roof: true},
              t1nw: {owner: 1, floors: 2}, t4sw: {owner: 1}, t3sw: {owner: 1}}
    say:
      en: "Much later: you have one floor and 4 inhabitants. Laying that floor would end the game
           while you are poor. Get inhabitants instead, without harming your missions."
      fr: "Bien plus tard : il vous reste un étage et 4 habitants. Poser cet étage finirait la
           partie dans la misère. Regagnez plutôt des habitants, sans nuire à vos missions."
    do: abandon t4ne
    wrong:
      en: "Keep your last floor for now, and the tower that earns 7 for your Belfry."
      fr: "Gardez pour l'instant votre dernier étage, et la tour qui vaut 7 pour votre Beffroi."
    hint:
      en: "Abandon the building with a roof: it has already scored."
      fr: "Abandonnez le bâtiment à toit : il a déjà rapporté ses points."
  - say:
      en: "From −10 points to +6 on the scale, with your projects intact. You also took two floors
           back, which puts off the end."
      fr: "De −10 points à +6 sur le barème, sans toucher à vos projets. Vous avez aussi repris deux
           étages, ce qui retarde la fin."
    point: population-0
  - say:
      en: "Watch your rivals' floors too. Once anyone has laid their last, the game ends with that
           round, even if they take floors back."
      fr: "Surveillez aussi les étages de vos rivaux. Dès que l'un pose son dernier, la partie finit
           avec la manche, même s'il en reprend ensuite."
    point: panel-1-floors
  - say:
      en: "If you cannot build here, go on by number. You may pass only if you can build nowhere.
           Cash in your roofed buildings, and leave the red zone before the end."
      fr: "Si vous ne pouvez pas bâtir ici, avancez en suivant les numéros. On ne passe que si l'on
           ne peut bâtir nulle part. Abandonnez vos bâtiments à toit, et quittez la zone rouge avant
           la fin."
