lesson: garden-nation
title: {en: Secret missions, fr: Les missions secrètes}
icon: garden-nation/mission
position:
  players: 2
  tiles: {c: {territory: 3}, nw: {territory: 6}, ne: {territory: 1}, e: {territory: 5},
          se: {territory: 2}, sw: {territory: 7}, w: {territory: 4}}
  stage: missions
  missions: [[], []]
  spare_missions: [[belfry, belfry, market, control-3-5],
                   [cabaret, barracks, sculpture, observatory]]
  projects: [temple, apartments, power-station, reservoir]
steps:
  - say:
      en: "A game begins with four missions each, of which you keep two. Rivals see them only at the
           end, when they score: often more than projects do."
      fr: "Une partie commence avec quatre missions chacun, dont on garde deux. Vos rivaux ne les
           verront qu'à la fin, quand elles rapportent : souvent plus que les projets."
    point: [dealt-0, dealt-1, dealt-2, dealt-3]
  - say:
      en: "The Belfry pays 7 for each territory where you have a building of 3 floors or more. A
           second one in the same territory adds nothing. Keep this card."
      fr: "Le Beffroi rapporte 7 par territoire où vous avez un bâtiment de 3 étages ou plus. Un
           deuxième dans le même territoire n'ajoute rien. Gardez cette carte."
    point: dealt-0
    do: mission-belfry
  - say:
      en: "You were dealt a second Belfry. Try to keep that too."
      fr: "Vous avez reçu un second Beffroi. Essayez de le garder aussi."
    point: mission-belfry
    try: mission-belfry
  - say:
      en: "One building can score for both your missions. Keep the card that pays again for a tower
           on tall yellow grass."
      fr: "Un même bâtiment peut compter pour vos deux missions. Gardez celle qui récompense aussi
           une tour bâtie sur les hautes herbes jaunes."
    do: mission-market
    wrong:
      en: "That one counts majorities, on any terrain."
      fr: "Celle-ci compte les majorités, sur n'importe quel terrain."
    hint:
      en: "The Market pays for buildings of 2 floors or more on tall grass."
      fr: "Le Marché récompense les bâtiments de 2 étages ou plus sur les hautes herbes."
  - say:
      en: "A tower of 3 floors on yellow is now worth 7 + 3 to you. Let us skip ahead."
      fr: "Une tour de 3 étages sur du jaune vous vaut désormais 7 + 3. Avançons un peu dans la
           partie."
  - position:
      players: 2
      tiles: {c: {territory: 3}, nw: {territory: 6}, ne: {territory: 1}, e: {territory: 5},
              se: {territory: 2}, sw: {territory: 7}, w: {territory: 4}}
      round: 2
      order: [1, 0]
      crane: 4
      inhabitants: [29, 24]
      projects: [herbalist, temple, apartments, bunker]
      missions: [[belfry, market], [cabaret, barracks]]
      board: {t4w: {owner: 0}, t3e: {owner: 0}, t1w: {owner: 0}, t5c: {owner: 1, floors: 2},
              t6nw: {owner: 1}, t7se: {owner: 1}}
    say:
      en: "Raise this building on yellow. It is the left area of the left territory, so the crane
           will stay."
      fr: "Élevez ce bâtiment sur du jaune. C'est la case de gauche du territoire de gauche : la
           grue restera donc là."
    point: [floor, t4w]
    do: floor t4w
  - say:
      en: "You could claim the Herbalist for 3 points, but the roof would put this building out of
           both your missions. Claiming is optional: press Claim nothing."
      fr: "Vous pourriez valider l'Herboristerie pour 3 points, mais le toit exclurait ce bâtiment
           de vos deux missions. Valider est facultatif : appuyez sur Ne rien valider."
    do: done
    wrong:
      en: "That is 3 points, for a building that will soon be worth 10."
      fr: "Ce serait 3 points, pour un bâtiment qui en vaudra bientôt 10."
    hint:
      en: "The button is near the bottom right corner."
      fr: "Le bouton est vers le coin inférieur droit."
  - say:
      en: "Now give it a third floor."
      fr: "Donnez-lui maintenant un troisième étage."
    point: [floor, t4w]
    do: floor t4w
  - say:
      en: "The Herbalist is offered again, since its 2 floors are a minimum. The rosettes on your
           missions show what the roof would cost: 7 and 3. Decline again."
      fr: "L'Herboristerie vous est reproposée, car ses 2 étages sont un minimum. Les rosettes
           de vos missions montrent ce que coûterait le toit : 7 et 3. Refusez encore."
    point: [kept-0, kept-1]
    do: done
  - say:
      en: "One kind of mission does not mind roofs: Territory control, the card with a crown. It
           pays 4 if, at the end, you alone have the most floors in one of its two territories, and
           12 for both."
      fr: "Une seule sorte de mission ignore les toits : le Contrôle de territoires, la carte à la
           couronne. Elle rapporte 4 points si, à la fin, vous avez plus d'étages que chaque rival
           dans l'un de ses deux territoires, et 12 pour les deux."
  - position:
      players: 2
      tiles: {c: {territory: 3}, nw: {territory: 6}, ne: {territory: 1}, e: {territory: 5},
              se: {territory: 2}, sw: {territory: 7}, w: {territory: 4}}
      round: 3
      order: [1, 0]
      crane: 7
      inhabitants: [22, 20]
      projects: [air-base, apartments, power-station, temple]
      claimed: [[prison], [house]]
      missions: [[control-3-5, market], [cabaret, barracks]]
      board: {t3e: {owner: 0, floors: 2}, t3nw: {owner: 0}, t5e: {owner: 0, floors: 2, roof: true},
              t1w: {owner: 0}, t3c: {owner: 1}, t5c: {owner: 1, floors: 2},
              t6nw: {owner: 1, floors: 2, roof: true}, t7se: {owner: 1}, t2c: {owner: 1}}
    say:
      en: "Here your mission names territories 3 and 5. You lead in 3, but a tie in 5 is worth
           nothing. Build so as to bring the crane to territory 5."
      fr: "Ici, votre mission vise les territoires 3 et 5. Vous êtes en tête dans le 3, mais une
           égalité dans le 5 ne vaut rien. Bâtissez de façon à amener la grue au 5."
    do: floor t7e
    wrong:
      en: "The crane would go elsewhere. Where does territory 5 lie in the garden?"
      fr: "La grue irait ailleurs. Où se trouve le territoire 5 dans le jardin ?"
    hint:
      en: "It is the right-hand territory, so build on the right-hand area."
      fr: "C'est le territoire de droite : bâtissez sur la case de droite."
  - say:
      en: "Your two roofed floors count here. Lay one more, anywhere in this territory, to break the
           tie."
      fr: "Vos deux étages sous toit comptent ici. Posez-en un de plus, n'importe où dans ce
           territoire, pour rompre l'égalité."
    point: [floor, t5se]
    do: "floor t5*"
  - say:
      en: "From 4 points to 12, if you hold on to both. Keep missions that work together, and weigh
           each project against what its roof would cost them."
      fr: "Vous passez de 4 points à 12, si vous conservez les deux. Gardez des missions qui vont
           ensemble, et comparez les points de chaque projet à ce que son toit leur ferait perdre."
    point: kept-0
