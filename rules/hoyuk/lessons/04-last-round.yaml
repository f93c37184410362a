lesson: hoyuk
title: {en: Ruin and victory, fr: Ruines et victoire}
icon: app/trophy
basic: true
position:
  players: 2
  options: {houses: 15}
  round: 4
  stage: construction-2
  first: 1
  to_act: 0
  points: [13, 23]
  lost_tiles: [3, 1]
  hands: [[pen], []]
  dealt: [[house, house, oven], [house, house, shrine]]
  to_build: [house]
  catastrophe_pile: [sacrifice-1]
  decks: {ovens: [pen, pen, house, oven], shrines: [house, shrine, wild, oven, shrine], pens: [oven, pen, shrine, house, wild, pen]}
  board:
    l3: {kind: pen, house: l4}
    d4: {kind: house, owner: 0}
    e4: {kind: house, owner: 0, oven: true}
    f4: {kind: house, owner: 0}
    g4: {kind: house, owner: 1}
    h4: {kind: house, owner: 1}
    k4: {kind: house, owner: 0, oven: true}
    l4: {kind: house, owner: 0}
    m4: {kind: house, owner: 1}
    n4: {kind: house, owner: 1}
    e5: {kind: house, owner: 0}
    f5: {kind: ruin}
    g5: {kind: house, owner: 1, shrine: true}
    h5: {kind: house, owner: 1}
    k5: {kind: house, owner: 0}
    l5: {kind: house, owner: 0, oven: true}
    m5: {kind: house, owner: 1}
    n5: {kind: pen, house: m5}
    f8: {kind: house, owner: 0}
    g8: {kind: house, owner: 0}
    h8: {kind: house, owner: 1}
    l8: {kind: house, owner: 1}
    m8: {kind: house, owner: 1}
    n8: {kind: house, owner: 1}
    e9: {kind: ruin}
    f9: {kind: house, owner: 0}
    g9: {kind: ruin}
    h9: {kind: house, owner: 1}
    l9: {kind: ruin}
steps:
  - say:
      en: "You have one house left: build it, and this round is the last. At the end, the largest family of each block, shared or not, scores 1 point a house, and the others nothing."
      fr: "Il vous reste une maison : dès qu'elle est bâtie, cette manche est la dernière. À la fin, la plus grande famille de chaque quartier, partagé ou non, marque 1 point par maison, et les autres rien."
    point: panel-0-houses
  - say:
      en: "You trail by 10 points. In one block, your family and Green's are the same size. Use your last house to make yours the larger."
      fr: "Vous avez 10 points de retard. Dans un quartier, votre famille et celle de Vert ont la même taille. Agrandissez la vôtre avec votre dernière maison."
    do: [house d5, house d3, house e3, house f3, house c4, house e6, house f5]
    wrong:
      en: "Count the houses of each colour, block by block. Where is it four against four? Spread out there."
      fr: "Comptez les maisons de chaque couleur, quartier par quartier. Où êtes-vous à quatre contre quatre ? Étendez-vous là."
    hint:
      en: "Build on a free cell beside your family, in the top left block."
      fr: "Bâtissez sur une case libre contre votre famille, en haut à gauche."
  - say:
      en: "The round is still played out. From round 2 on, a catastrophe follows construction: it strikes the block with the most, or the fewest, of something. Pass, and see which."
      fr: "La manche se joue jusqu'au bout. Dès la deuxième manche, une calamité suit la construction : elle frappe le quartier qui a le plus, ou le moins, de quelque chose. Passez pour la découvrir."
    do: pass
  - play: house-n4
  - say:
      en: "The Sacrifice strikes the block with the most pens, and each clan there loses a house. It falls into ruin with its oven, shrine or pens. Click the one that costs you least."
      fr: "Le Sacrifice frappe le quartier qui a le plus d'enclos, et chaque clan y perd une maison. Elle tombe en ruine, emportant four, totem ou enclos. Cliquez sur celle qui vous coûte le moins."
    do: house-k5
    wrong:
      en: "That house would take an oven or a pen with it."
      fr: "Cette maison emporterait un four ou un enclos."
    hint:
      en: "One of your four houses there has a bare roof and no pen."
      fr: "L'une de vos quatre maisons n'a rien sur son toit, et pas d'enclos."
  - say:
      en: "Your ovens are safe. The deck for ovens shows a Pen card on top, like the one that you hold. Pass, and let the inspection bring it to you."
      fr: "Vos fours sont saufs. La pioche des fours montre une carte Enclos, comme celle que vous avez en main. Passez : l'inspection va vous l'apporter."
    point: deck-ovens
    do: pass
  - play: pass
  - say:
      en: "This is the last chance to play cards: one kept in hand scores only 1 point. You have three families, so lay all three Pen cards in the set."
      fr: "C'est la dernière occasion de jouer des cartes : gardée en main, chacune ne vaut que 1 point. Vous avez trois familles : posez vos trois cartes Enclos dans la série."
    point: [card-pen, set]
    do: card-pen set
  - point: [card-pen, set]
    do: card-pen set
  - point: [card-pen, set]
    do: card-pen set
  - say:
      en: "Score the set, and watch the final count: first the cards in hand, then the largest family of each block."
      fr: "Marquez les points de la série, puis suivez le décompte final : d'abord les cartes en main, puis la plus grande famille de chaque quartier."
    do: score
  - say:
      en: "You win, 29 to 27! A score is the sets played, plus 1 for each card in hand, plus 1 for each house of a family that is the largest in its block. You know enough for a real game."
      fr: "Vous gagnez 29 à 27 ! Un score additionne les séries jouées, 1 point par carte en main et 1 par maison de la plus grande famille de chaque quartier. Vous en savez assez pour une vraie partie."
    point: seat-0
