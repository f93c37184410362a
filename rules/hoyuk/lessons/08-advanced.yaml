lesson: hoyuk
title: {en: Medium and advanced, fr: Intermédiaire et expert}
icon: hoyuk/shaman
position:
  players: 2
  options: {mode: advanced}
  round: 2
  dealt: [[house, house, cattle], [house, house, oven]]
  to_build: [house, cattle]
  board:
    g4: {kind: pen, house: g5}
    f5: {kind: house, owner: 0, oven: true}
    g5: {kind: house, owner: 0}
    h5: {kind: house, owner: 1}
    i5: {kind: house, owner: 1, shrine: true}
    j5: {kind: pen, house: i5}
    g6: {kind: house, owner: 0}
    h6: {kind: house, owner: 1}
    k8: {kind: house, owner: 0}
    l8: {kind: house, owner: 1}
    l9: {kind: house, owner: 1}
steps:
  - say:
      en: "The medium game adds two decks. In each shared block, the most two-storey houses now win a card, and so do the most houses."
      fr: "Le mode intermédiaire ajoute deux pioches. Dans chaque quartier partagé, la majorité de maisons à étage rapporte désormais une carte, tout comme la majorité de maisons."
    point: [deck-storeys, deck-houses]
  - say:
      en: "In the big block it is three houses each. Place your house so that it takes both of these leads at once, without losing your oven."
      fr: "Dans le grand quartier, chacun a trois maisons. Placez la vôtre de façon à prendre ces deux majorités à la fois, sans perdre votre four."
    do: [house g6]
    wrong:
      en: "A house on the ground takes one lead at most. Remember what breaks ties, and spare your oven."
      fr: "Une maison au sol ne prend qu'une majorité, au mieux. Pensez à ce qui départage, et épargnez votre four."
    hint:
      en: "Add a storey to your bare house with an open side: it also wins the tie for houses."
      fr: "Ajoutez un étage à votre maison vide qui a un côté libre : il départage aussi les maisons."
  - say:
      en: "The advanced game adds cattle and villagers, each with a deck. Cattle go in your own pens, one to a pen. Try Green's."
      fr: "Le mode expert ajoute le bétail et les villageois, chacun avec sa pioche. Le bétail va dans vos propres enclos, une tête par enclos. Essayez celui de Vert."
    point: [cattle, j5]
    try: cattle j5
  - say:
      en: "Now put it in yours."
      fr: "Placez-le maintenant dans le vôtre."
    point: [cattle, g4]
    do: cattle g4
  - say:
      en: "Cattle and villagers pay twice. Besides winning cards, the clan with the most of either in a block scores 1 point for each at the end, even if it lives there alone."
      fr: "Bétail et villageois rapportent deux fois. Outre les cartes, le clan qui en a le plus dans un quartier marque 1 point par pion à la fin, même s'il y vit seul."
    point: [deck-cattle, deck-villagers]
  - position:
      players: 2
      options: {mode: advanced}
      round: 2
      stage: construction-2
      dealt: [[house, house, villager], [house, house, pen]]
      to_build: [villager]
      board:
        g4: {kind: pen, house: g5, cattle: true}
        f5: {kind: house, owner: 0, oven: true}
        g5: {kind: house, owner: 0}
        h5: {kind: house, owner: 1}
        i5: {kind: house, owner: 1, shrine: true}
        j5: {kind: pen, house: i5}
        f6: {kind: house, owner: 0}
        g6: {kind: house, owner: 0, storeys: 2}
        h6: {kind: house, owner: 1}
        i6: {kind: house, owner: 1, villager: true}
        j8: {kind: house, owner: 0}
        k8: {kind: house, owner: 0}
        l8: {kind: house, owner: 1}
        l9: {kind: house, owner: 1}
    say:
      en: "A villager goes on a house of yours, one to a house, and can share it with an oven or a shrine. Green has one in the big block. Place yours so that you lead there."
      fr: "Un villageois se pose sur l'une de vos maisons, un seul par maison, même avec un four ou un totem. Vert en a un dans le grand quartier. Placez le vôtre de façon à y dominer."
    do: villager g6
    wrong:
      en: "In the big block it will be one villager each. What breaks a tie?"
      fr: "Dans le grand quartier, ce sera un villageois chacun. Qu'est-ce qui départage ?"
    hint:
      en: "Put the villager on your two-storey house."
      fr: "Posez le villageois sur votre maison à étage."
  - say:
      en: "The advanced game also has twice as many kinds of catastrophe: the new ones take cattle, villagers, ovens, shrines or pens. Your construction board may bring a protector, the shaman."
      fr: "Le mode expert compte aussi deux fois plus de sortes de calamités : les nouvelles emportent bétail, villageois, fours, totems ou enclos. Votre tuile de construction peut vous apporter un protecteur, le chaman."
    point: supply-shaman
  - position:
      players: 2
      options: {mode: advanced}
      round: 3
      stage: construction-2
      first: 1
      to_act: 0
      hands: [[oven, cattle], []]
      dealt: [[house, house, shaman], [house, house, pen]]
      to_build: [shaman]
      catastrophe_pile: [fire-1]
      board:
        g4: {kind: pen, house: g5, cattle: true}
        e5: {kind: house, owner: 0, oven: true}
        f5: {kind: house, owner: 0, oven: true}
        g5: {kind: house, owner: 0}
        h5: {kind: house, owner: 1}
        i5: {kind: house, owner: 1, shrine: true}
        j5: {kind: pen, house: i5}
        f6: {kind: house, owner: 0}
        g6: {kind: house, owner: 0, storeys: 2, villager: true}
        h6: {kind: house, owner: 1}
        i6: {kind: house, owner: 1, villager: true}
        j8: {kind: house, owner: 0}
        k8: {kind: house, owner: 0}
        l8: {kind: house, owner: 1}
        m8: {kind: house, owner: 1}
        l9: {kind: house, owner: 1}
        m9: {kind: pen, house: l9}
    say:
      en: "The shaman stands on a house of yours, and shields its whole block, rivals included. Put him where you have the most to lose."
      fr: "Le chaman se tient sur l'une de vos maisons et protège tout son quartier, rivaux compris. Placez-le là où vous avez le plus à perdre."
    do: [shaman f6, shaman f5, shaman g5, shaman g6, shaman e5]
    wrong:
      en: "You have only two bare houses there."
      fr: "Vous n'avez là que deux maisons vides."
    hint:
      en: "Your ovens, cattle and villager are all in the big block."
      fr: "Vos fours, votre bétail et votre villageois sont tous dans le grand quartier."
  - say:
      en: "The catastrophe is next. Pass, and see."
      fr: "Voici venir la calamité. Passez, et voyez."
    do: pass
  - say:
      en: "The fire took nothing, and no other block burns instead. The shaman stays until he has saved his block, then leaves as that round ends. One catastrophe, the flood, sends him away at once."
      fr: "L'incendie n'a rien pris, et aucun autre quartier ne brûle à la place. Le chaman reste jusqu'à ce qu'il ait sauvé son quartier, puis part en fin de manche. Une calamité, l'inondation, le chasse aussitôt."
  - say:
      en: "The medium game has five leads to win in each block, and the advanced game seven. You cannot hold them all: take those that your neighbours neglect."
      fr: "Le mode intermédiaire offre cinq majorités par quartier, et le mode expert sept. Impossible de toutes les tenir : prenez celles que vos voisins négligent."
