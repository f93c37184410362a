lesson: first-sparks
title: {en: "Your clan settles", fr: "Votre clan s'installe"}
icon: first-sparks/clan
basic: true
position:
  players: 2
  order: [1, 0]
steps:
  - say:
      en: "You lead the red clan against Blue, in the Stone Age. The game ends in the round in which a clan reaches 13 members, and the largest clan wins."
      fr: "Vous menez le clan rouge face à Bleu, à l'âge de pierre. La partie s'achève à la manche où un clan atteint 13 membres, et le plus grand clan gagne."
    point: [seat-0, seat-1]
  - say:
      en: "Food is your only money. It buys tools, which bring more food, and it pays for new members. Here is yours."
      fr: "La nourriture est votre seule monnaie ; voici la vôtre. Elle sert à acheter des outils, qui en rapportent davantage, et à payer les nouveaux membres."
    point: panel-0-food
  - say:
      en: "Each hexagon has a hunting area in its middle: a thicket for berries, a forest for bears, a lake for fish or a valley for mammoths. Members stand on the three spaces round it."
      fr: "Au centre de chaque hexagone, un territoire de chasse : buisson à baies, forêt à ours, lac à poissons ou vallée à mammouths. Les membres se placent dans les trois régions qui l'entourent."
    point: [area-i9, area-j9, area-i10, area-j10]
  - say:
      en: "With two players, a grey neutral clan takes up room. It never hunts or wins. The second player places it, and that is you: click the grey piece, then the marked space."
      fr: "À deux, un clan neutre, gris, occupe le terrain sans jamais chasser ni gagner. Le second joueur le place, et c'est vous : cliquez sur le pion gris, puis sur la région indiquée."
    point: [neutral, j10nw]
    do: neutral j10nw
  - say:
      en: "Now each clan places a free first member, from last in turn order to first. Only one clan may start beside each hunting area: try to start beside the neutral clan's valley."
      fr: "Chaque clan place maintenant un premier membre gratuit, du dernier au premier. Un seul clan peut commencer près de chaque territoire : essayez près de la vallée du clan neutre."
    point: [member, j10ne]
    try: member j10ne
  - say:
      en: "Start beside the thicket instead. The numbered spaces are good starts, with room to grow."
      fr: "Commencez plutôt près du buisson. Les régions numérotées sont de bons départs, d'où l'on s'étend facilement."
    point: [member, i9se]
    do: member i9se
  - play: [member j9s, done]
  - say:
      en: "Then, from first to last, each clan may add a second member next to its first, for 1 food. Blue did not. Place yours so that it reaches the lake."
      fr: "Puis, du premier au dernier, chaque clan peut ajouter un membre à côté du sien, pour 1 de nourriture. Bleu y a renoncé. Placez le vôtre de façon à atteindre le lac."
    do: member i10nw
    wrong:
      en: "That does not reach the lake, the blue circle with a fish."
      fr: "Cela n'atteint pas le lac, le rond bleu avec un poisson."
    hint:
      en: "One of the lake's three spaces shares a border with yours: the one just below."
      fr: "L'une des trois régions du lac touche la vôtre : celle qui est juste en dessous."
  - say:
      en: "The largest clan goes first, so now you do. It is no gift: the last in turn order hunts first, adds members first, and may take the card that you wanted to buy."
      fr: "Le plus grand clan passe en tête : c'est donc vous. Ce n'est pas un cadeau : le dernier chasse et s'agrandit avant vous, et peut vous souffler la carte que vous vouliez acheter."
    point: order
  - say:
      en: "Members never move once placed. Every round now has four phases, shown at the top: buy a card, hunt and eat, spread by adding members, and bureaucracy, which prepares the next round. All clans finish a phase before the next."
      fr: "Un membre posé ne bouge plus. Chaque manche a quatre phases, affichées en haut : achats, chasse et repas, expansion (de nouveaux membres), puis bureaucratie, qui prépare la suite. Tous finissent une phase avant la suivante."
