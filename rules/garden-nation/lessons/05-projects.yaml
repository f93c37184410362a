lesson: garden-nation
title: {en: Reading projects, fr: Lire les projets}
icon: garden-nation/roof
position:
  players: 2
  tiles: {c: {territory: 3}, nw: {territory: 6}, ne: {territory: 1}, e: {territory: 5},
          se: {territory: 2}, sw: {territory: 7}, w: {territory: 4}}
  round: 2
  order: [1, 0]
  crane: 3
  inhabitants: [24, 22]
  projects: [bunker, air-base, apartments, herbalist]
  deck: [temple, power-station, windmill, forge, sanctuary, reservoir]
  missions: [[belfry, market], [cabaret, barracks]]
  board: {t1sw: {owner: 0, floors: 2}, t1se: {owner: 0}, t4c: {owner: 0}, t3e: {owner: 1},
          t5c: {owner: 1, floors: 2}, t6nw: {owner: 1}, t7se: {owner: 1}}
steps:
  - say:
      en: "A card shows the colour of each area, and the fewest floors that it needs. The buildings
           must be yours, have no roof, and touch, but need not be lined up as on the card."
      fr: "Une carte montre la couleur de chaque case, et le minimum d'étages requis. Les bâtiments
           doivent être à vous, sans toit, et se toucher, sans forcément être alignés comme sur la
           carte."
    point: project-bunker
  - say:
      en: "The Bunker asks for 2 floors on red, next to 1 floor on red. You have the first half. Try
           to claim it now."
      fr: "Le Bunker demande 2 étages sur du rouge, à côté d'un étage sur du rouge. Vous en avez la
           première moitié. Essayez de le valider maintenant."
    point: project-bunker
    try: project-bunker
  - say:
      en: "A pattern may cross a border: the two areas that face each other across it touch. Build
           on this red one."
      fr: "Un motif peut franchir une frontière : les deux cases qui s'y font face se touchent.
           Bâtissez sur cette case rouge."
    point: [floor, t3ne]
    do: floor t3ne
  - say:
      en: "Claim the Bunker. You may claim one project an action, and a new card takes its place at
           once."
      fr: "Validez le Bunker. On ne valide qu'un projet par action, et une nouvelle carte le
           remplace aussitôt."
    point: project-bunker
    do: project-bunker
  - say:
      en: "Only the building just played takes the roof. By finishing with the small one, you kept
           your tower free for another project."
      fr: "Seul le bâtiment que l'on vient de jouer reçoit le toit. En finissant par le petit, vous
           avez gardé votre tour libre pour un autre projet."
    point: [t3ne, t1sw]
  - say:
      en: "The Air Base, 11 points, asks for 2 floors on red, touching both a building on yellow and
           one on green. One floor completes it: find where."
      fr: "La Base aérienne, à 11 points, demande 2 étages sur du rouge, touchant à la fois un
           bâtiment sur du jaune et un sur du vert. Un seul étage suffit : trouvez où."
    do: floor t1c green
    wrong:
      en: "You lack a building on green that touches your tower."
      fr: "Il vous manque un bâtiment sur du vert qui touche votre tour."
    hint:
      en: "A bramble becomes the colour that you choose: make it green."
      fr: "Une friche prend la couleur de votre choix : faites-en du vert."
  - say:
      en: "The bramble gave you the colour that you lacked. Claim your 11 points."
      fr: "La friche vous a fourni la couleur qui manquait. Validez le projet, pour 11 points."
    point: project-air-base
    do: project-air-base
  - say:
      en: "Some cards show a plan of the garden. Gold marks where the building must stand: in the
           middle territory, or in any of the six outer ones."
      fr: "Certaines cartes montrent un plan du jardin. Le doré indique où doit être le bâtiment :
           dans le territoire du milieu, ou dans l'un des six du pourtour."
    point: [project-apartments, project-herbalist]
  - position:
      players: 2
      tiles: {c: {territory: 3}, nw: {territory: 6}, ne: {territory: 1}, e: {territory: 5},
              se: {territory: 2}, sw: {territory: 7}, w: {territory: 4}}
      round: 2
      order: [1, 0]
      crane: 2
      inhabitants: [24, 22]
      projects: [fortress-green, temple, apartments, windmill]
      missions: [[belfry, market], [cabaret, barracks]]
      board: {t2ne: {owner: 0}, t2sw: {owner: 0}, t4c: {owner: 0, floors: 2}, t2e: {owner: 1},
              t5c: {owner: 1, floors: 2}, t6nw: {owner: 1}, t7se: {owner: 1}}
    say:
      en: "A dotted area must be empty. The Fortress asks for 2 floors on red, next to an empty
           green area. Only one of your two buildings here will do: raise it."
      fr: "Une case en pointillé doit être vide. Le Fortin demande 2 étages sur du rouge, à côté
           d'une case verte vide. Un seul de vos deux bâtiments convient ici : élevez-le."
    do: floor t2sw
    wrong:
      en: "That does not make 2 floors on red beside a green area where nobody has built."
      fr: "Cela ne fait pas 2 étages sur du rouge à côté d'une case verte où personne n'a bâti."
    hint:
      en: "Blue occupies the green area on the right. The one on the left is empty."
      fr: "Bleu occupe la case verte de droite. Celle de gauche est vide."
  - say:
      en: "Claim it now. If you wait, you will have to lay another floor in the pattern first."
      fr: "Validez-le maintenant. Si vous attendez, il faudra d'abord poser un autre étage dans ce
           motif."
    point: project-fortress-green
    do: project-fortress-green
  - say:
      en: "Finish a pattern with its least useful building, since that one takes the roof. In a
           game, press V for this lens: it shows who is one floor away from a project, and where."
      fr: "Terminez un motif par son bâtiment le moins utile, car c'est lui qui prend le toit. En
           partie, la touche V montre qui est à un étage d'un projet, et où."
    lens: projects
