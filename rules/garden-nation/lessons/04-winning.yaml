lesson: garden-nation
title: {en: How to win, fr: Comment gagner}
icon: garden-nation/project
basic: true
position:
  players: 2
  tiles: {c: {territory: 3}, nw: {territory: 6}, ne: {territory: 1}, e: {territory: 5},
          se: {territory: 2}, sw: {territory: 7}, w: {territory: 4}}
  round: 7
  order: [1, 0, 1, 0]
  crane: 3
  inhabitants: [24, 19]
  ploys: [1, 1]
  projects: [radio-tower, temple, bunker, reservoir]
  deck: [air-base, sanctuary, apartments, outpost, terraced-houses]
  claimed: [[herbalist, prison], [house, sacred-place-red, infirmary-red]]
  missions: [[belfry, market], [cabaret, barracks]]
  board: {t3c: {owner: 0, floors: 2}, t3e: {owner: 0, floors: 2}, t4c: {owner: 0, floors: 3},
          t1se: {owner: 0, floors: 2, roof: true}, t2nw: {owner: 0, floors: 2},
          t7se: {owner: 0, floors: 3}, t5e: {owner: 0, floors: 2, roof: true}, t6nw: {owner: 0},
          t1w: {owner: 0}, t5c: {owner: 1, floors: 3}, t5se: {owner: 1, floors: 2, roof: true},
          t6se: {owner: 1, floors: 2}, t6sw: {owner: 1, floors: 2, roof: true},
          t2e: {owner: 1, floors: 2, roof: true}, t1nw: {owner: 1, floors: 2}, t4sw: {owner: 1},
          t3sw: {owner: 1}}
steps:
  - say:
      en: "The end is near, and Blue leads by 11 to 6. Those points came from projects: four are on
           show, and each goes to the first who builds its pattern and claims it."
      fr: "La fin approche, et Bleu mène 11 à 6. Ces points viennent des projets : quatre sont
           proposés, et chacun revient au premier qui bâtit son motif et le valide."
    point: project-radio-tower
  - say:
      en: "A card shows the terrain and the fewest floors needed. If it shows several buildings,
           they must all be yours, and touch. A little plan of the garden marks in gold the
           territories allowed."
      fr: "Une carte montre le terrain et le minimum d'étages requis. Si elle montre plusieurs
           bâtiments, ils doivent être à vous et se toucher. Un petit plan du jardin indique en doré
           les territoires permis."
    point: [project-radio-tower, project-bunker]
  - say:
      en: "The Radio Tower asks for 3 floors on red, in the middle territory. You are one floor
           short: lay it."
      fr: "La Tour radio demande 3 étages sur du rouge, dans le territoire du milieu. Il ne vous en
           manque qu'un : posez-le."
    do: floor t3c
    wrong:
      en: "That does not make 3 floors on a red area."
      fr: "Cela ne fait pas 3 étages sur une case rouge."
    hint:
      en: "Raise your building on the red area, at the very centre."
      fr: "Élevez votre bâtiment de la case rouge, tout au centre."
  - say:
      en: "You may claim a project only right after laying one of its floors. It is optional, and
           takes no action. Click the card, for 7 points."
      fr: "Un projet ne se valide que juste après la pose d'un de ses étages. C'est facultatif, et
           cela ne coûte pas d'action. Cliquez sur la carte, pour 7 points."
    point: project-radio-tower
    do: project-radio-tower
  - say:
      en: "Claiming puts a roof on the building just played. It still counts for territory control,
           but try to add a floor to it."
      fr: "Valider un projet coiffe d'un toit le bâtiment que vous venez de jouer. Il compte
           toujours pour le contrôle des territoires, mais essayez d'y ajouter un étage."
    point: [floor, t3c]
    try: floor t3c
  - say:
      en: "A game begins with a choice: you are dealt four secret missions, and keep two different
           ones. They score at the end, and a rosette shows what each is worth so far."
      fr: "Une partie commence par un choix : vous recevez quatre missions secrètes et en gardez
           deux différentes. Elles rapportent à la fin, et leur rosette indique ce qu'elles
           valent pour l'instant."
    point: [kept-0, kept-1]
  - say:
      en: "Your Belfry pays 7 for each territory where you have a tower of 3 floors or more. Beware:
           a roofed building no longer counts for it, nor for another project."
      fr: "Votre Beffroi rapporte 7 points par territoire où vous avez une tour d'au moins 3 étages.
           Attention : un bâtiment couvert d'un toit ne compte plus ni pour cette mission, ni pour
           un autre projet."
    point: kept-0
  - say:
      en: "The inhabitants that you have left score too, by this scale. Beware of the red zone:
           ending with fewer than 10 loses up to 30 points."
      fr: "Les habitants qui vous restent comptent aussi, selon ce barème. Gare à la zone rouge :
           finir à moins de 10 fait perdre jusqu'à 30 points."
    point: inhabitants-track
  - say:
      en: "When anyone lays their last floor, the round is played out and the game ends. Lay your
           last where it adds 7 points to your Belfry, then follow the final count."
      fr: "Dès que quelqu'un pose son dernier étage, on termine la manche et la partie s'arrête.
           Posez le vôtre là où il ajoute 7 points à votre Beffroi, puis suivez le décompte final."
    do: floor t3e
    wrong:
      en: "The Belfry needs a building of 3 floors, without a roof."
      fr: "Le Beffroi demande un bâtiment de 3 étages, sans toit."
    hint:
      en: "Your building on yellow, right of the centre, has 2 floors."
      fr: "Votre bâtiment sur du jaune, à droite du centre, a 2 étages."
  - say:
      en: "You win! After a last territory control, missions and inhabitants were added to the
           projects. The highest total wins, and equal totals share the win."
      fr: "Victoire ! Après un dernier contrôle des territoires, missions et habitants se sont
           ajoutés aux projets. Le plus haut total l'emporte, et les ex æquo gagnent ensemble."
    point: seat-0
  - say:
      en: "Everyone also starts with four ploys; you had one left. A ploy moves the crane, moves a
           roof, or invades: a rival can take your building, but must pay you twice its cost. Lesson
           8 shows all three."
      fr: "Chacun a aussi quatre stratagèmes au départ ; il vous en restait un. Ils servent à
           déplacer la grue ou un toit, ou à envahir : un rival peut prendre votre bâtiment, en vous
           versant le double de son coût. Voyez la leçon 8."
    point: panel-0-ploys
  - say:
      en: "You are ready: claim projects, build for your missions, and finish with 10 inhabitants or
           more."
      fr: "À vous de jouer : validez des projets, bâtissez pour vos missions, et finissez avec 10
           habitants ou plus."
    point: seat-0
