reference: figs
pages:
  summary:
    title: {en: The game at a glance, fr: Le jeu en bref}
    icon: figs/basket
    codes: [prompt-place, basket-is-full, places, drawn]
    body:
      - en: "In turn, put the fig just drawn in a basket that holds fewer than three."
        fr: "À tour de rôle, posez la figue piochée dans un panier qui en contient moins de trois."
      - en: "When all are full, each player scores the figs in their secret basket."
        fr: "Quand tous sont pleins, chacun marque les figues de son panier secret."
