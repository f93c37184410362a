lesson: hoyuk
title: {en: Where you may build, fr: Où bâtir}
icon: hoyuk/pen
basic: true
position:
  players: 2
  round: 2
  dealt: [[house, house, wild], [house, house, oven]]
  board:
    e3: {kind: house, owner: 0}
    e4: {kind: house, owner: 0}
    f4: {kind: pen, house: g4}
    g4: {kind: house, owner: 1}
    e5: {kind: house, owner: 0}
    f5: {kind: house, owner: 0, oven: true}
    g5: {kind: house, owner: 1}
    h5: {kind: house, owner: 1, shrine: true}
    j5: {kind: house, owner: 1, oven: true}
    k5: {kind: house, owner: 1}
steps:
  - say:
      en: "Here are two blocks. You share the left one with Green, who lives alone in the right one. Four rules limit where a house may go: let us break each of them."
      fr: "Voici deux quartiers. Vous partagez celui de gauche avec Vert, qui vit seul dans celui de droite. Quatre règles limitent la pose d'une maison : essayons de les enfreindre."
    point: [f5, j5]
  - say:
      en: "One: two blocks may never be joined, by a house or by a pen. Try a house in the gap."
      fr: "Première règle : rien ne peut réunir deux quartiers, ni maison ni enclos. Essayez de poser une maison entre eux."
    point: [element-0, i5]
    try: house i5
  - say:
      en: "Two: a house may not touch another block by a corner alone. Try this cell."
      fr: "Deuxième règle : une maison ne peut pas toucher un autre quartier par un simple coin. Essayez cette case."
    point: [element-0, l6]
    try: house l6
  - say:
      en: "Three: in a block where you already live, a new house goes beside one of your own. Try to build on Green's side."
      fr: "Troisième règle : dans un quartier où vous vivez déjà, une nouvelle maison doit toucher l'une des vôtres. Essayez de bâtir du côté de Vert."
    point: [element-0, h4]
    try: house h4
  - say:
      en: "Four: every pen, whoever owns it, must keep one side free of houses and pens. Try to wall in Green's pen."
      fr: "Quatrième règle : tout enclos, quel que soit son clan, doit garder un côté sans maison ni enclos. Essayez d'emmurer celui de Vert."
    point: [element-0, f3]
    try: house f3
  - say:
      en: "Now for a good move. To enter a block where you do not live yet, build beside any house there. Find a cell that gives you a second shared block."
      fr: "Passons aux bons coups. Pour entrer dans un quartier où vous ne vivez pas encore, bâtissez contre n'importe laquelle de ses maisons. Trouvez une case qui vous donne un second quartier partagé."
    do: [house k4, house l5, house k6, house j4, house j6]
    wrong:
      en: "That is allowed, but you would still share only one block."
      fr: "C'est permis, mais vous ne partageriez toujours qu'un quartier."
    hint:
      en: "Build beside one of the two green houses on the right."
      fr: "Bâtissez contre l'une des deux maisons vertes de droite."
  - say:
      en: "Each family lets you play one card a round, so it pays to have several. Found a block in open ground: a third family."
      fr: "Chaque famille permet de jouer une carte par manche : mieux vaut en avoir plusieurs. Fondez un quartier à l'écart : ce sera votre troisième famille."
    point: [element-1, i9]
    do:
      [house i9, "house ?9", "house ?1*", "house [h-p]2", "house [abcnop]*", "house ?8",
       "house [d-i]7"]
  - say:
      en: "A house can also go on top of one of your own, as a second storey. That serves to break ties, and has a lesson of its own."
      fr: "Une maison peut aussi se poser sur l'une des vôtres, pour lui ajouter un étage. Cela sert à départager les ex æquo : une leçon y est consacrée."
    point: e5
  - say:
      en: "Your last piece is a wild: a house, an oven, a shrine or a pen, as you like. But a roof holds only one oven or one shrine. Try a shrine on the house with your oven."
      fr: "Votre dernière pièce est un joker : maison, four, totem ou enclos, au choix. Mais un toit ne porte qu'un four ou un totem. Essayez un totem sur le toit qui porte votre four."
    point: [shrine, f5]
    try: shrine f5
  - say:
      en: "One piece is enough to lead where nobody else has any, while an unbroken tie wins nothing. Use your wild to take a new lead in a shared block."
      fr: "Une seule pièce suffit pour dominer là où personne n'en a, alors qu'une égalité non départagée ne rapporte rien. Utilisez votre joker pour prendre une nouvelle majorité dans un quartier partagé."
    do:
      [shrine k4, shrine l5, shrine k6, shrine j4, shrine j6, "pen * k4", "pen * l5", "pen * k6",
       "pen * j4", "pen * j6"]
    wrong:
      en: "That wins no new card. Look for a kind of piece that is missing from a shared block."
      fr: "Cela ne rapporte aucune carte de plus. Cherchez une sorte de pièce absente d'un quartier partagé."
    hint:
      en: "The right-hand block has no shrine and no pen. Give your house there one of them."
      fr: "Le quartier de droite n'a ni totem ni enclos. Ajoutez l'un des deux à la maison que vous y avez."
  - say:
      en: "Never join blocks, touch another by a corner, stray from your own houses in a block, or shut in a pen. No need to learn it by heart: pick up a piece, and its legal places glow."
      fr: "Ne réunissez pas deux quartiers, n'en touchez pas un autre par un coin, restez contre vos maisons, n'enfermez aucun enclos. Inutile de tout retenir : prenez une pièce, et les cases permises s'éclairent."
