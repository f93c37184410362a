lesson: hoyuk
title: {en: Decks and turn order, fr: Pioches et ordre du tour}
icon: hoyuk/marker
position:
  players: 3
  round: 4
  stage: inspection
  points: [7, 8, 6]
  lost_tiles: [1, 1, 1]
  spent: [[pen, pen], [], []]
  decks: {ovens: [wild], shrines: [house, oven], pens: [shrine, pen, house, oven, shrine, house, wild]}
  board:
    e3: {kind: house, owner: 0}
    f3: {kind: house, owner: 0}
    l3: {kind: house, owner: 1, oven: true}
    m3: {kind: house, owner: 1, oven: true}
    n3: {kind: house, owner: 2}
    d4: {kind: house, owner: 0, oven: true}
    e4: {kind: house, owner: 0, oven: true}
    f4: {kind: house, owner: 0, shrine: true}
    g4: {kind: house, owner: 1}
    h4: {kind: house, owner: 1}
    k4: {kind: pen, house: l4}
    l4: {kind: house, owner: 1}
    m4: {kind: house, owner: 1}
    n4: {kind: house, owner: 2, oven: true}
    e5: {kind: house, owner: 0}
    f5: {kind: ruin}
    g5: {kind: house, owner: 2}
    h5: {kind: house, owner: 2}
    m5: {kind: ruin}
    n5: {kind: house, owner: 2}
    g6: {kind: house, owner: 2}
    i8: {kind: house, owner: 2, oven: true}
    j8: {kind: house, owner: 2}
    m8: {kind: house, owner: 1}
    n8: {kind: house, owner: 1}
    e9: {kind: house, owner: 0}
    f9: {kind: house, owner: 0}
    i9: {kind: house, owner: 2}
    j9: {kind: ruin}
steps:
  - say:
      en: "With more players, the decks run low. Each shows its top card and how many are left. The deck for ovens is down to one, a wild."
      fr: "Plus on est nombreux, plus les pioches s'épuisent vite. Chacune montre sa première carte et combien il en reste. Celle des fours n'en a plus qu'une : un joker."
    point: deck-ovens
  - say:
      en: "When the order matters, players take turns to choose the next block to inspect, starting with the first player: you. Any block will do, even this one, where Yellow, the Oleyli, lives alone. It would give no card, and Green would choose next."
      fr: "Quand l'ordre compte, chacun choisit à son tour le prochain quartier à inspecter, en commençant par le premier joueur : vous. Tous sont permis, même celui-ci, où Jaune, le clan des Enuaj, vit seul. Il ne rapporterait rien, et Vert choisirait ensuite."
    point: handle-i8
  - say:
      en: "Two clans lead in ovens, each in its own block, and there is one card for them both. Click the block that brings you the wild."
      fr: "Deux clans dominent en fours, chacun dans son quartier, pour une seule carte. Cliquez sur le quartier qui vous rapporte le joker."
    do: block-e3
    wrong:
      en: "The wild would go to Green, who leads in ovens in the block at the top right and chooses next."
      fr: "Le joker irait à Vert, qui domine en fours dans le quartier en haut à droite et choisit après vous."
    hint:
      en: "Your two ovens are in the block on the left."
      fr: "Vos deux fours sont dans le quartier de gauche."
  - play: pass
  - say:
      en: "The wild is yours, Green's ovens won nothing, and the empty deck has closed for good. Now return the two cards that you spent this round. Try the closed deck."
      fr: "Le joker est à vous, les fours de Vert n'ont rien rapporté, et la pioche vide est fermée pour de bon. Rendez à présent les deux cartes jouées pendant cette manche. Essayez la pioche fermée."
    point: [spent, deck-ovens]
    try: spent deck-ovens
  - say:
      en: "They must all go under one deck. Choose the one that will keep paying you."
      fr: "Elles vont toutes sous une même pioche. Choisissez celle qui continuera de vous rapporter."
    do: spent deck-shrines
    wrong:
      en: "You have no pen: those cards would go to Green."
      fr: "Vous n'avez aucun enclos : ces cartes iraient à Vert."
    hint:
      en: "You lead in shrines, and that deck has one card left."
      fr: "Vous dominez en totems, et cette pioche n'a plus qu'une carte."
  - say:
      en: "Last of all, the first player chooses who is first next round. Try to keep the marker."
      fr: "Enfin, le premier joueur désigne celui de la prochaine manche. Essayez de garder le marqueur."
    point: [marker, seat-0]
    try: marker seat-0
  - say:
      en: "Play follows the order of the players' panels, then comes back to the first. Whoever builds last sees what the others did, and can top it. Hand on the marker so that you play last."
      fr: "On joue dans l'ordre des panneaux des joueurs, en boucle. Qui bâtit en dernier voit le jeu des autres et peut surenchérir. Cédez le marqueur de façon à jouer en dernier."
    do: marker seat-1
    wrong:
      en: "If Yellow is first, you play second, and Green has the last word."
      fr: "Si Jaune commence, vous jouez en deuxième, et Vert a le dernier mot."
    hint:
      en: "Give it to the player who comes just after you."
      fr: "Donnez-le au joueur qui vient juste après vous."
  - say:
      en: "Playing first gives first pick at the inspection; playing last gives the last word in building. Feed the decks that pay you, and let your rivals' run dry."
      fr: "Jouer en premier donne le premier choix à l'inspection ; jouer en dernier, le dernier mot à la construction. Regarnissez les pioches qui vous rapportent, et laissez s'épuiser celles de vos rivaux."
