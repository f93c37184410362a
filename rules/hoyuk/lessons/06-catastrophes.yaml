lesson: hoyuk
title: {en: Weathering catastrophes, fr: Survivre aux calamités}
icon: hoyuk/ruin
position:
  players: 2
  round: 2
  stage: cards-before-catastrophe
  hands: [[pen], []]
  catastrophe_pile: [earthquake-2]
  board:
    e4: {kind: house, owner: 0, oven: true}
    f4: {kind: house, owner: 0}
    g4: {kind: house, owner: 0, shrine: true}
    h4: {kind: house, owner: 0, oven: true}
    i4: {kind: house, owner: 1}
    j4: {kind: house, owner: 1}
    e5: {kind: house, owner: 0}
    i5: {kind: house, owner: 1, shrine: true}
    j5: {kind: pen, house: i5}
    h8: {kind: house, owner: 0}
    i8: {kind: house, owner: 0}
    j8: {kind: house, owner: 1}
    k8: {kind: house, owner: 1, oven: true}
    j9: {kind: house, owner: 1}
    k9: {kind: house, owner: 1}
steps:
  - say:
      en: "A catastrophe counts one thing in each block, such as houses or ovens. It may strike the block with the most or the one with the fewest, even none, and all tied blocks suffer. A middling block is the safest."
      fr: "Une calamité compte une chose dans chaque quartier : maisons, fours… Selon la carte, elle frappe celui qui en a le plus ou le moins, même zéro, et tous les ex æquo avec lui. Un quartier moyen est le plus sûr."
  - say:
      en: "Most of your houses stand in the largest block. Pass, and see what comes."
      fr: "La plupart de vos maisons sont dans le plus grand quartier. Passez, et voyez ce qui arrive."
    point: g4
    do: pass
  - say:
      en: "An earthquake! Each clan there loses half of its houses, rounded down but at least one: two of your five. Try to give up a house of the other block instead."
      fr: "Un tremblement de terre ! Chaque clan y perd la moitié de ses maisons, arrondie à l'inférieur, mais au moins une : deux sur vos cinq. Essayez d'en céder plutôt une de l'autre quartier."
    point: house-h8
    try: house-h8
  - say:
      en: "A loss can be turned to good. Give up a bare house whose ruin cuts your family in two: one more family is one more card to play each round."
      fr: "Une perte peut servir. Cédez une maison vide dont la ruine coupe votre famille en deux : une famille de plus, c'est une carte de plus à jouer par manche."
    do: house-f4
    wrong:
      en: "Look for a house that has nothing on its roof, and red houses on both sides."
      fr: "Cherchez une maison sans rien sur le toit, entre deux maisons rouges."
    hint:
      en: "It stands between your oven on the left and your shrine."
      fr: "Elle se trouve entre votre four de gauche et votre totem."
  - say:
      en: "One more must fall. Keep your ovens and your shrine."
      fr: "Une autre doit tomber. Gardez vos fours et votre totem."
    do: house-e5
    wrong:
      en: "That house would take its piece with it."
      fr: "Cette maison emporterait sa pièce."
    hint:
      en: "You have one bare house left in this block."
      fr: "Il vous reste une maison vide dans ce quartier."
  - play: house-j4
  - say:
      en: "You now have three families. Ruins hold a block together, so this is still one block and all your pieces count. But lost house tiles never come back."
      fr: "Vous voilà avec trois familles. Les ruines font toujours partie du quartier : il reste entier, et toutes vos pièces y comptent. Mais les maisons perdues ne reviennent jamais dans votre réserve."
    point: [f4, e5, j4]
  - position:
      players: 2
      options: {houses: 20}
      round: 5
      lost_tiles: [4, 4]
      points: [11, 12]
      dealt: [[house, house, pen], [house, house, shrine]]
      board:
        e3: {kind: house, owner: 0}
        g3: {kind: house, owner: 0}
        h3: {kind: house, owner: 0}
        i3: {kind: house, owner: 1}
        m3: {kind: ruin}
        n3: {kind: ruin}
        d4: {kind: house, owner: 0}
        e4: {kind: house, owner: 0, oven: true}
        f4: {kind: ruin}
        g4: {kind: house, owner: 0, shrine: true}
        h4: {kind: house, owner: 0, oven: true}
        i4: {kind: house, owner: 1}
        j4: {kind: ruin}
        m4: {kind: ruin}
        e5: {kind: ruin}
        i5: {kind: house, owner: 1, shrine: true}
        j5: {kind: pen, house: i5}
        i6: {kind: house, owner: 1}
        g8: {kind: house, owner: 0}
        h8: {kind: house, owner: 0}
        i8: {kind: house, owner: 0}
        j8: {kind: house, owner: 1}
        k8: {kind: house, owner: 1, oven: true}
        l8: {kind: house, owner: 1}
        h9: {kind: house, owner: 0, shrine: true}
        j9: {kind: house, owner: 1}
        k9: {kind: house, owner: 1}
        l9: {kind: ruin}
    say:
      en: "Some rounds later. A ruin belongs to nobody, and only a house can be built on it. Try a pen."
      fr: "Quelques manches plus tard. Une ruine n'est à personne, et seule une maison peut s'y bâtir. Essayez un enclos."
    point: [pen, e5]
    try: pen e5 e4
  - say:
      en: "A block with no house left can be settled again, but only on one of its ruins. Try to build beside them."
      fr: "Un quartier sans plus aucune maison peut renaître, mais seulement sur l'une de ses ruines. Essayez de bâtir à côté."
    point: [element-0, n4]
    try: house n4
  - say:
      en: "The end is near, and only a block's largest family will score. Build one house that reunites your two families in the big block."
      fr: "La fin approche, et seule la plus grande famille d'un quartier marquera. Bâtissez une maison qui réunit vos deux familles du grand quartier."
    do: [house f4, house f3]
    wrong:
      en: "Your two families would still be apart."
      fr: "Vos deux familles resteraient séparées."
    hint:
      en: "Rebuild on the ruin between them."
      fr: "Rebâtissez sur la ruine qui les sépare."
  - say:
      en: "Keep a bare house to lose, split families early and reunite them late. Not every catastrophe destroys: locusts only stop a block from giving cards that round."
      fr: "Gardez une maison vide à sacrifier, divisez vos familles tôt et réunissez-les tard. Certaines calamités ne détruisent rien : les sauterelles privent seulement un quartier de cartes pour la manche."
