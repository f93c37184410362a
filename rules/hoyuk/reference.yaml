# Höyük: the rules reference, and the first-time tips.

reference: hoyuk

pages:
  summary:
    title: {en: The game at a glance, fr: Le jeu en bref}
    icon: app/book
    codes: [not-a-move, unfinished-move]
    body:
      - en: "The clans build one village together, and the highest score wins. Each round has four phases."
        fr: "Les clans bâtissent un même village, et le meilleur score l'emporte. Chaque manche compte quatre phases."
        icon: app/trophy
      - en: "1. Construction. Twice over, build the three elements of the board that you are dealt."
        fr: "1. Construction. Deux fois de suite, bâtissez les trois éléments de la tuile reçue."
        icon: hoyuk/tablet
      - en: "2. Catastrophe. From round 2, a card strikes the blocks with the most, or the fewest, of something."
        fr: "2. Calamité. Dès la manche 2, une carte frappe les quartiers qui ont le plus, ou le moins, de quelque chose."
        icon: hoyuk/ruin
      - en: "3. Inspection. In each shared block, the most ovens, the most shrines and the most pens each win a card."
        fr: "3. Inspection. Dans chaque quartier partagé, les majorités de fours, de totems et d'enclos valent chacune une carte."
        icon: hoyuk/inspect
        when: {mode: [basic]}
      - en: "3. Inspection. In each shared block, the leader of each aspect (ovens, pens, houses…) wins a card."
        fr: "3. Inspection. Dans chaque quartier partagé, qui domine un aspect (fours, enclos, maisons…) gagne une carte."
        icon: hoyuk/inspect
        when: {mode: [medium, advanced]}
      - en: "4. End of round. Spent cards go under a deck, and the marker changes hands."
        fr: "4. Fin de manche. Les cartes jouées vont sous une pioche, et le marqueur change de mains."
        icon: hoyuk/marker
      - en: "Before each phase, cards may build, or score in sets: {set_points} points. Each family lets you play one card."
        fr: "Avant chaque phase, les cartes peuvent bâtir, ou marquer en séries : {set_points} points. Chaque famille permet d'en jouer une."
        icon: hoyuk/set
      - en: "The game ends with the round in which someone builds their last house. Each block's largest family then scores 1 point a house."
        fr: "La partie s'achève avec la manche où quelqu'un bâtit sa dernière maison. La plus grande famille de chaque quartier marque alors 1 point par maison."
        icon: hoyuk/family

  blocks:
    title: {en: Blocks and families, fr: Quartiers et familles}
    icon: hoyuk/family
    codes: [grid-name]
    body:
      - en: "Two cells are beside each other when they share a side. A corner does not count."
        fr: "Deux cases sont voisines quand elles ont un côté en commun. Un coin ne compte pas."
      - en: "A block is a connected group of houses, pens and ruins, whatever their clans. A lone house is a block. It is shared when two clans or more have houses in it."
        fr: "Un quartier est un groupe d'un seul tenant de maisons, d'enclos et de ruines, tous clans confondus. Une maison isolée en est un. Il est partagé quand au moins deux clans y ont des maisons."
        icon: hoyuk/house
      - en: "A family is a connected group of one clan's houses. Pens and ruins do not connect it."
        fr: "Une famille est un groupe d'un seul tenant de maisons d'un même clan. Ni les enclos ni les ruines ne la relient."
        icon: hoyuk/family
      - en: "One block, three families: the ruin parts Red's outlined house from the other two."
        fr: "Un quartier, trois familles : la ruine sépare la maison rouge encadrée des deux autres."
        diagram:
          position:
            players: 2
            board:
              e5: {kind: house, owner: 0}
              f5: {kind: ruin}
              g5: {kind: house, owner: 0}
              h5: {kind: house, owner: 1}
              g6: {kind: house, owner: 0}
              h6: {kind: house, owner: 1}
              i6: {kind: pen, house: h6}
          show: [e5, i6]
          light: [e5]
      - en: "Families let you play cards, and the largest of each block scores at the end. A house built between two of yours merges them."
        fr: "Les familles permettent de jouer des cartes, et la plus grande de chaque quartier marque à la fin. Une maison bâtie entre deux des vôtres les réunit."
      - en: "The size of the steppe is our choice: the printed board may differ."
        fr: "Nous avons choisi la taille de la steppe : le plateau imprimé peut différer."
        mark: stand-in
        if: stand_in_grid

  construction:
    title: {en: Construction, fr: La construction}
    icon: hoyuk/tablet
    codes:
      [phase-construction, boards-dealt, prompt-build, prompt-build-or-decline, prompt-place,
       lapses, declines, not-on-board, must-build, board-not-now, goes-on-board, supply-empty,
       nowhere-to-build, pieces-stay, board-name]
    body:
      - en: "Each player is dealt a board. In turn, from the first player, each builds its three elements in any order. New boards are then dealt, and everyone builds again."
        fr: "Chacun reçoit une tuile. À tour de rôle, en partant du premier joueur, chacun en bâtit les trois éléments dans l'ordre de son choix. On distribue ensuite de nouvelles tuiles, et tous bâtissent à nouveau."
      - en: "A board's wild is a house, an oven, a shrine or a pen."
        fr: "Le joker d'une tuile vaut une maison, un four, un totem ou un enclos."
        icon: hoyuk/wild
      - en: "You must build all that you can, and what is built stays where it is. You may decline only when all that is left is a storey that would cost you a piece."
        fr: "Vous devez bâtir tout ce qui peut l'être, et une pièce posée ne se déplace plus. Vous ne pouvez renoncer que s'il ne reste qu'un étage qui vous coûterait une pièce."
      - en: "Elements lapse once none of those left has a place, or a piece in the supply. A lapsed house costs no tile."
        fr: "Les éléments restants sont perdus quand aucun n'a plus d'emplacement, ou de pièce en réserve. Une maison non bâtie ne coûte pas de tuile maison."
      - en: "When the boards run out, the discards are shuffled. No board is dealt twice in one round."
        fr: "Quand les tuiles sont épuisées, on mélange la défausse. Aucune n'est distribuée deux fois dans la même manche."
      - en: "The mix of elements on these boards is of our design."
        fr: "La répartition des éléments sur ces tuiles est de notre invention."
        mark: stand-in
        if: stand_in_boards
      - gallery: boards

  houses:
    title: {en: Building houses, fr: Bâtir une maison}
    icon: hoyuk/house
    codes:
      [builds, cell-has-pen, joins-two-blocks, touches-at-corner, away-from-family,
       not-beside-house, no-house-left, standing-piece, piece-name, houses-left-title]
    body:
      - en: "A house goes on an empty cell or a ruin. It founds a new block or joins one, under four rules."
        fr: "Une maison se pose sur une case vide ou une ruine. Elle fonde un quartier ou en rejoint un, selon quatre règles."
      - en: "1. It may not join two blocks."
        fr: "1. Elle ne peut pas réunir deux quartiers."
        icon: app/refused
      - en: "2. It may not meet a house or a ruin of another block at a corner. The corners of pens, and those within one block, do not matter."
        fr: "2. Elle ne peut pas toucher par un coin une maison ou une ruine d'un autre quartier. Les coins des enclos, et ceux d'un même quartier, sont sans effet."
        icon: app/refused
      - en: "The middle cross would join two blocks. The others touch a block by a corner."
        fr: "La croix du milieu réunirait deux quartiers. Les autres touchent un quartier par un coin."
        diagram:
          position:
            players: 2
            dealt: [[house, house, wild], [house, house, oven]]
            board:
              e5: {kind: house, owner: 1}
              g5: {kind: house, owner: 1}
          show: [d4, h6]
          holding: [house]
          cross: [f5, d4, f4, h4, d6, f6, h6]
      - en: "3. In a block where you live, it must be beside one of your houses. In any other, it must be beside a rival's house: a pen or a ruin is not enough."
        fr: "3. Dans un quartier où vous vivez, elle doit toucher l'une de vos maisons. Dans un autre, elle doit toucher une maison rivale : un enclos ou une ruine ne suffit pas."
        icon: app/refused
      - en: "Red lives here already, and may build only beside red houses."
        fr: "Rouge vit déjà ici, et ne peut bâtir que contre ses propres maisons."
        diagram:
          position:
            players: 2
            dealt: [[house, house, wild], [house, house, oven]]
            board:
              e5: {kind: house, owner: 0}
              f5: {kind: house, owner: 0}
              g5: {kind: house, owner: 1}
          show: [d4, h6]
          holding: [house]
          cross: [g4, h5, g6]
      - en: "4. It may not close the last open side of any pen."
        fr: "4. Elle ne peut pas fermer le dernier côté libre d'un enclos, quel qu'il soit."
        icon: app/refused

  storeys:
    title: {en: Two-storey houses, fr: Les maisons à étage}
    icon: hoyuk/storey
    codes: ["builds:storey", storey-on-other-clan, already-two-storeys, no-open-side]
    body:
      - en: "A house tile may go on top of one of your one-storey houses, if that house has an open side: one that faces an empty cell, a ruin or the edge of the board. It may be hemmed in later."
        fr: "Une tuile maison peut ajouter un étage à l'une de vos maisons basses, si celle-ci a un côté libre : une case vide, une ruine ou le bord du plateau. Elle pourra être encerclée par la suite."
      - en: "The crossed house has a house or a pen on all four sides."
        fr: "La maison barrée a une maison ou un enclos sur ses quatre côtés."
        diagram:
          position:
            players: 2
            board:
              f5: {kind: house, owner: 0, storeys: 2}
              e6: {kind: pen, house: f6}
              f6: {kind: house, owner: 0}
              g6: {kind: house, owner: 1}
              f7: {kind: house, owner: 0}
              g7: {kind: house, owner: 1}
          show: [d5, h7]
          cross: [f6]
      - en: "Its oven or shrine goes back to the supply, and its pens stay. The new roof can be furnished again."
        fr: "Son four ou son totem retourne à la réserve, et ses enclos restent. Le nouveau toit peut être garni à son tour."
        icon: app/warning
      - en: "Its villager goes back too. Cattle and the shaman stay."
        fr: "Son villageois y retourne aussi. Le bétail et le chaman restent."
        icon: hoyuk/villager
        when: {mode: [advanced]}
      - en: "A two-storey house counts as one house, and can go no higher. It breaks ties: for cards, between families, and between final scores."
        fr: "Une maison à étage compte pour une seule, et ne monte pas plus haut. Elle départage les égalités : pour les cartes, entre familles, et entre scores finaux."

  pieces:
    title: {en: "Ovens, shrines and pens", fr: "Fours, totems et enclos"}
    icon: hoyuk/pen
    codes:
      ["builds:oven", "builds:shrine", "builds:pen", "prompt-place:oven", "prompt-place:shrine",
       "prompt-place:pen", prompt-pen-house, "pen-needs-*", pen-joins-two-blocks, pen-shut-in,
       pen-wrong-house, pen-has-cattle, encloses-pen, needs-house, not-your-house, "house-has-*",
       needs-pen, not-your-pen, "standing-piece:oven", "standing-piece:shrine",
       "standing-piece:pen", "piece-name:oven", "piece-name:shrine", "piece-name:pen"]
    body:
      - en: "An oven or a shrine goes on one of your houses, of either height, that has neither."
        fr: "Un four ou un totem se pose sur l'une de vos maisons, avec ou sans étage, qui ne porte ni l'un ni l'autre."
        icon: hoyuk/oven
      - en: "A pen goes on an empty cell, never a ruin, beside the house of yours that will own it. If several could, you choose. A house may own several pens."
        fr: "Un enclos se pose sur une case vide, jamais une ruine, contre celle de vos maisons dont il dépendra. S'il y en a plusieurs, vous choisissez. Une maison peut avoir plusieurs enclos."
        icon: hoyuk/pen
      - en: "A pen may not join two blocks. Every pen must always keep an open side: an empty cell, a ruin or the edge of the board."
        fr: "Un enclos ne peut pas réunir deux quartiers. Tout enclos doit toujours garder un côté libre : une case vide, une ruine ou le bord du plateau."
        icon: app/refused
      - en: "The crossed cell is this pen's last open side: nobody may build there."
        fr: "La case barrée est le dernier côté libre de cet enclos : personne ne peut y bâtir."
        diagram:
          position:
            players: 2
            board:
              e5: {kind: house, owner: 0}
              f5: {kind: house, owner: 0, oven: true}
              g5: {kind: house, owner: 1, shrine: true}
              e6: {kind: house, owner: 0}
              f6: {kind: pen, house: f5}
              g6: {kind: house, owner: 1}
              e7: {kind: house, owner: 0}
          show: [d5, h7]
          cross: [f7]
      - en: "The supply is common to all. When a kind of piece runs out, nobody can build it."
        fr: "La réserve est commune. Quand une sorte de pièce est épuisée, personne ne peut plus en bâtir."
      - gallery: pieces

  catastrophes:
    title: {en: Catastrophes, fr: Les calamités}
    icon: hoyuk/catastrophe-fire
    codes:
      [phase-catastrophe, "catastrophe-*", no-catastrophe, blocks-struck, nothing-lost, "loses*",
       prompt-lose, must-lose, lose-your-own, nothing-to-lose-here, no-such-piece, block-swarmed]
    body:
      - en: "From round 2 on, one card is drawn each round. It strikes the block with the most, or the fewest, of something. All tied blocks are struck."
        fr: "Dès la manche 2, on tire une carte par manche. Elle frappe le quartier qui a le plus, ou le moins, de quelque chose. Tous les quartiers à égalité sont frappés."
      - en: "Only blocks with a standing house are compared, before anything falls. Zero counts like any number, and a two-storey house is one house."
        fr: "Seuls les quartiers où il reste une maison sont comparés, avant toute perte. Zéro est un nombre comme un autre, et une maison à étage compte pour une."
      - en: "Each clan counts its own pieces in each struck block, and chooses its own losses, in turn order. Half is rounded down, but is never less than one."
        fr: "Chaque clan compte ses propres pièces dans chaque quartier frappé, et choisit ses pertes dans l'ordre du tour. La moitié s'arrondit à l'inférieur, sans descendre sous un."
        icon: hoyuk/ruin
      - en: "If half the houses fall here, Red loses 2 of 5, and Green loses its only one."
        fr: "Si la moitié des maisons tombe ici, Rouge en perd 2 sur 5, et Vert perd la seule qu'il a."
        diagram:
          position:
            players: 2
            board:
              e5: {kind: house, owner: 0}
              f5: {kind: house, owner: 0, oven: true}
              g5: {kind: house, owner: 0}
              h5: {kind: house, owner: 1}
              e6: {kind: house, owner: 0}
              f6: {kind: house, owner: 0, shrine: true}
          show: [e5, h6]
      - en: "Some cards destroy nothing, but their block gives no card at this round's inspection: {withholding}."
        fr: "Certaines cartes ne détruisent rien, mais leur quartier ne rapporte aucune carte à l'inspection de cette manche : {withholding}."
        icon: hoyuk/locusts
        if: withholding
      - en: "A card that has been drawn goes under the pile."
        fr: "Une carte tirée retourne sous la pile."

  ruins:
    title: {en: Ruins, fr: Les ruines}
    icon: hoyuk/ruin
    codes: ["builds:on-ruin", only-on-ruins, pen-on-ruin]
    body:
      - en: "A lost house leaves a ruin, and its tiles never return to their owner. What stood on it goes back to the supply, and so do its pens, with anything in them."
        fr: "Une maison perdue laisse une ruine, et ses tuiles ne reviennent jamais à leur clan. Ce qu'elle portait retourne à la réserve, tout comme ses enclos et leur contenu."
      - en: "A ruin belongs to nobody. It holds its block together, but it can cut a family in two. It counts as an open side."
        fr: "Une ruine n'est à personne. Elle fait toujours partie du quartier, mais peut couper une famille en deux. Elle compte comme un côté libre."
      - en: "Anyone may build a house on a ruin, under the usual rules. Nothing else can go there."
        fr: "N'importe qui peut bâtir une maison sur une ruine, selon les règles habituelles. Rien d'autre ne s'y pose."
      - en: "A block with no house left can be settled again only on one of its ruins."
        fr: "Un quartier sans plus aucune maison ne peut renaître que sur l'une de ses ruines."
      - en: "In an abandoned block, begin on a ruin."
        fr: "Dans un quartier abandonné, on repart d'une ruine."
        diagram:
          position:
            players: 2
            dealt: [[house, house, wild], [house, house, oven]]
            board:
              e5: {kind: ruin}
              f5: {kind: ruin}
          show: [d4, g6]
          holding: [house]
          cross: [d5, g5, e4, f4, e6, f6]

  inspection:
    title: {en: Inspection and ties, fr: Inspection et égalités}
    icon: hoyuk/inspect
    codes:
      [phase-inspection, prompt-inspect, tie-won, tie-unbroken,
       chooses-block, chooses-idle-block, takes-card, wins-cards,
       nobody-wins-cards, how-to-win-cards, "inspection-*", must-inspect, no-such-block,
       block-not-shared, block-already-inspected, block-awards-nothing, deck-name]
    body:
      - en: "Each block where two clans or more have houses is inspected once. For each aspect, the clan that has the most there takes the top card of that aspect's deck, whatever the card shows. It takes at least one piece to lead."
        fr: "Chaque quartier où au moins deux clans ont des maisons est inspecté une fois. Pour chaque aspect, le clan majoritaire prend la première carte de la pioche de cet aspect, quel que soit son symbole. Il faut au moins une pièce pour dominer."
      - en: "The aspects are ovens, shrines and pens."
        fr: "Les aspects sont les fours, les totems et les enclos."
        icon: hoyuk/oven
        when: {mode: [basic]}
      - en: "The aspects are ovens, shrines, pens, two-storey houses and houses."
        fr: "Les aspects sont les fours, les totems, les enclos, les maisons à étage et les maisons."
        icon: hoyuk/oven
        when: {mode: [medium]}
      - en: "The aspects are ovens, shrines, pens, two-storey houses, houses, cattle and villagers."
        fr: "Les aspects sont les fours, les totems, les enclos, les maisons à étage, les maisons, le bétail et les villageois."
        icon: hoyuk/oven
        when: {mode: [advanced]}
      - en: "A tie goes to the tied clan with the most of those pieces on, or attached to, two-storey houses. If it stands, nobody wins the card."
        fr: "Entre ex æquo, l'avantage va au clan qui a le plus de ces pièces sur ses maisons à étage, ou rattachées à elles. Si l'égalité persiste, personne ne gagne la carte."
        icon: hoyuk/storey
        when: {ties: [pieces]}
      - en: "A tie for ovens, shrines or pens goes to the tied clan with the most two-storey houses in the block. If it stands, nobody wins the card."
        fr: "Entre ex æquo en fours, en totems ou en enclos, l'avantage va au clan qui a le plus de maisons à étage dans le quartier. Si l'égalité persiste, personne ne gagne la carte."
        icon: hoyuk/storey
        mark: house-rule
        when: {ties: [storeys]}
      - en: "Green leads in ovens, 2 to 1. Pens are tied, and Red's two-storey house wins them. Nobody has a shrine."
        fr: "Vert domine en fours, 2 à 1. Les enclos sont à égalité, et la maison à étage de Rouge l'emporte. Personne n'a de totem."
        diagram:
          position:
            players: 2
            board:
              f5: {kind: house, owner: 0, oven: true}
              g5: {kind: house, owner: 1, oven: true}
              h5: {kind: house, owner: 1, oven: true}
              e6: {kind: pen, house: f6}
              f6: {kind: house, owner: 0, storeys: 2}
              g6: {kind: house, owner: 1}
              h6: {kind: pen, house: g6}
          show: [e5, h6]
          light: [e6]
      - en: "A tie for houses goes to the most two-storey houses. Nothing breaks a tie for two-storey houses."
        fr: "À égalité de maisons, on compare les maisons à étage. Rien ne départage une égalité de maisons à étage."
        when: {mode: [medium, advanced]}
      - en: "A tie for cattle or villagers goes to the most of them at two-storey houses."
        fr: "À égalité de bétail ou de villageois, on compare les pions placés sur les maisons à étage, ou dans leurs enclos."
        when: {ties: [storeys], mode: [advanced]}
      - en: "Players take turns to choose the next block, starting with the first player."
        fr: "Chacun choisit à son tour le prochain quartier, en commençant par le premier joueur."
      - en: "Any block not yet inspected may be chosen, even one that gives no card: the next choice then falls to the next player. Nobody is asked once the order cannot matter."
        fr: "On peut choisir tout quartier qui reste à inspecter, même s'il ne rapporte aucune carte : le choix suivant revient alors au joueur suivant. On ne demande plus rien dès que l'ordre est indifférent."

  cards:
    title: {en: Playing cards, fr: Jouer des cartes}
    icon: hoyuk/set
    codes:
      [prompt-cards, prompt-card, prompt-last-cards, prompt-set, prompt-add-to-set, prompt-wild,
       nobody-can-play, cannot-play, passes, plays-card, scores-set, card-not-held, card-limit,
       score-set-first, "set-*", wild-cannot-build, cards-not-now, power-not-now, card-name,
       spent-name]
    body:
      - en: "Before each phase, each player in turn may play cards, or pass. Round 1 has no such moment for its missing catastrophe. Hands are open, and have no limit."
        fr: "Avant chaque phase, chacun peut à son tour jouer des cartes, ou passer. À la manche 1, ce moment disparaît avec la calamité. Les mains sont visibles, et sans limite."
      - en: "You may play one card for each of your families, over the whole round. Families are counted as each card is played."
        fr: "Vous pouvez jouer une carte par famille, sur l'ensemble de la manche. Les familles se comptent au moment de jouer chaque carte."
        icon: hoyuk/family
        when: {card_limit: [round]}
      - en: "You may play one card for each of your families, anew before each phase. Families are counted as each card is played."
        fr: "Vous pouvez jouer une carte par famille avant chacune des phases. Les familles se comptent au moment de jouer chaque carte."
        icon: hoyuk/family
        mark: house-rule
        when: {card_limit: [phase]}
      - en: "To build: the card places the piece that it shows, under the usual rules. It cannot be spent on a piece that has nowhere to go."
        fr: "Pour bâtir : la carte pose la pièce qu'elle montre, selon les règles habituelles. On ne peut pas la jouer pour une pièce sans emplacement."
        icon: hoyuk/mini-house
      - en: "To score: alike cards make a set, and a set of {set_sizes} is worth {set_points} points at once. Each card counts against your limit, and a scored set cannot be added to."
        fr: "Pour marquer : des cartes identiques font une série, et une série de {set_sizes} vaut aussitôt {set_points} points. Chaque carte compte dans votre limite, et une série marquée ne se complète plus."
        icon: app/trophy
      - en: "A wild joins any set, or builds a house, an oven, a shrine or a pen."
        fr: "Un joker rejoint n'importe quelle série, ou bâtit une maison, un four, un totem ou un enclos."
        icon: hoyuk/mini-wild
        when: {mode: [basic, medium]}
      - en: "A wild joins any set, or builds any piece but the shaman. A set of {longest_set} also wakes your clan's power."
        fr: "Un joker rejoint n'importe quelle série, ou bâtit toute pièce sauf le chaman. Une série de {longest_set} éveille en outre le pouvoir de votre clan."
        icon: hoyuk/mini-wild
        when: {mode: [advanced]}

  round-end:
    title: {en: End of the round, fr: La fin de manche}
    icon: hoyuk/marker
    codes:
      [phase-end, round, prompt-return, prompt-marker, returns-cards, cards-leave-game,
       passes-marker, "deck-close*", spent-go-under-deck, cannot-keep-marker, "marker-*",
       return-not-now]
    body:
      - en: "In turn, each player puts all the cards that they spent this round under one deck, in the order played. Only the top card of a deck is seen."
        fr: "À tour de rôle, chacun remet toutes ses cartes jouées cette manche sous une même pioche, dans l'ordre où il les a jouées. Seule la première carte d'une pioche est visible."
        icon: hoyuk/card-back
      - en: "A deck that runs out is closed for good: it gives no card and takes none. Once all are closed, spent cards leave the game."
        fr: "Une pioche épuisée est fermée pour de bon : elle ne donne ni ne reprend plus aucune carte. Quand toutes sont fermées, les cartes jouées quittent le jeu."
        icon: hoyuk/deck-closed
        when: {empty_deck: [closed]}
      - en: "An empty deck gives no card, until someone puts spent cards there."
        fr: "Une pioche vide ne donne aucune carte, tant que personne n'y remet de cartes jouées."
        icon: hoyuk/deck-closed
        mark: house-rule
        when: {empty_deck: [refilled]}
      - en: "The first player then hands the marker to any other player, who acts first in every phase of the next round. The first holder is drawn by lot."
        fr: "Le premier joueur cède ensuite le marqueur à un autre joueur, qui agira en premier à chaque phase de la manche suivante. Le tout premier est tiré au sort."
        icon: hoyuk/marker
      - en: "With two players, the marker simply alternates."
        fr: "À deux, le marqueur alterne tout simplement."
        when: {players: [2]}

  scoring:
    title: {en: "The end, and the winner", fr: Fin de partie et victoire}
    icon: app/trophy
    codes:
      ["last-round*", game-ends, game-over, "final-*", source, nobody-scores, tie-broken,
       tie-stands]
    body:
      - en: "Each clan has 25 house tiles. The round in which someone builds their last one is the last round."
        fr: "Chaque clan a 25 tuiles maison. La partie s'achève avec la manche où quelqu'un pose sa dernière."
        icon: app/hourglass
        when: {houses: [25]}
      - en: "Each clan has 20 house tiles. The round in which someone builds their last one is the last round."
        fr: "Chaque clan a 20 tuiles maison. La partie s'achève avec la manche où quelqu'un pose sa dernière."
        icon: app/hourglass
        when: {houses: [20]}
      - en: "Each clan has 15 house tiles. The round in which someone builds their last one is the last round."
        fr: "Chaque clan a 15 tuiles maison. La partie s'achève avec la manche où quelqu'un pose sa dernière."
        icon: app/hourglass
        when: {houses: [15]}
      - en: "So is a round after whose construction nobody has a legal empty cell or ruin for a house. The last round is played through its inspection, with one more chance to play cards."
        fr: "Il en va de même si, après la construction, personne n'a plus de case vide ni de ruine où bâtir une maison. La dernière manche se joue jusqu'à l'inspection, suivie d'une ultime occasion de jouer des cartes."
      - en: "Each card still in hand adds 1 point to the sets already scored."
        fr: "Chaque carte restée en main ajoute 1 point aux séries déjà marquées."
        icon: hoyuk/card-back
      - en: "In each block, shared or not, the largest family scores 1 point a house. A tie goes to the family with the most two-storey houses; if it stands, nobody scores."
        fr: "Dans chaque quartier, partagé ou non, la plus grande famille marque 1 point par maison. À taille égale, on compare les maisons à étage ; si l'égalité persiste, personne ne marque."
        icon: hoyuk/family
      - en: "Red has more houses, but in two families of 2. Green's family of 3 scores 3 points."
        fr: "Rouge a plus de maisons, mais en deux familles de 2. La famille de 3 de Vert marque 3 points."
        diagram:
          position:
            players: 2
            board:
              e5: {kind: house, owner: 0}
              f5: {kind: house, owner: 0}
              g5: {kind: ruin}
              h5: {kind: house, owner: 0}
              i5: {kind: house, owner: 0}
              f6: {kind: house, owner: 1}
              g6: {kind: house, owner: 1}
              h6: {kind: house, owner: 1}
          show: [e5, i6]
          light: [f6, g6, h6]
      - en: "Families that are still tied score nothing, even if they all belong to one clan."
        fr: "Les familles encore à égalité ne marquent rien, même si elles sont toutes au même clan."
      - en: "In each block, shared or not, the clan with the most cattle scores 1 point a head, and likewise for villagers. Ties are broken as at the inspection."
        fr: "Dans chaque quartier, partagé ou non, le clan qui a le plus de bétail marque 1 point par tête, et de même pour les villageois. Les égalités se départagent comme à l'inspection."
        icon: hoyuk/cattle
        when: {majority: [piece], mode: [advanced]}
      - en: "In each block, shared or not, the clan with the most cattle scores 1 point, and likewise for villagers. Ties are broken as at the inspection."
        fr: "Dans chaque quartier, partagé ou non, le clan qui a le plus de bétail marque 1 point, et de même pour les villageois. Les égalités se départagent comme à l'inspection."
        icon: hoyuk/cattle
        mark: house-rule
        when: {majority: [block], mode: [advanced]}
      - en: "The highest score wins. Equal scores go to the most two-storey houses, and are otherwise a shared win."
        fr: "Le meilleur score l'emporte. À égalité, le clan qui a le plus de maisons à étage gagne ; à défaut, la victoire est partagée."
        icon: app/trophy

  advanced:
    title: {en: "Cattle, villagers, shaman", fr: "Bétail, villageois, chaman"}
    icon: hoyuk/shaman
    when: {mode: [advanced]}
    codes:
      ["builds:cattle", "builds:villager", "builds:shaman", "prompt-place:cattle",
       "prompt-place:villager", "prompt-place:shaman", "needs-house:villager",
       "needs-house:shaman", "needs-pen:cattle", "not-your-pen:cattle", "pen-has-cattle:cattle",
       "house-has-villager:villager", "shaman-*"]
    body:
      - en: "Cattle go in your own pens, one head to a pen, and are lost with it."
        fr: "Le bétail va dans vos propres enclos, une tête par enclos, et disparaît avec lui."
        icon: hoyuk/cattle
      - en: "A villager goes on one of your houses, one to a house, even with an oven or a shrine. Cattle and villagers win cards, and score at the end."
        fr: "Un villageois se pose sur l'une de vos maisons, un seul par maison, même avec un four ou un totem. Bétail et villageois rapportent des cartes, et des points à la fin."
        icon: hoyuk/villager
      - en: "The shaman goes on any house of yours, and takes up no room. There is only one: if he is in the village already, he moves."
        fr: "Le chaman se pose sur n'importe laquelle de vos maisons, sans y prendre de place. Il est unique : s'il est déjà au village, il se déplace."
        icon: hoyuk/shaman
      - en: "The shaman guards the whole block, Green's pieces too."
        fr: "Le chaman veille sur tout le quartier, y compris les pièces de Vert."
        diagram:
          position:
            players: 2
            options: {mode: advanced}
            board:
              e5: {kind: pen, house: f5, cattle: true}
              f5: {kind: house, owner: 0, oven: true, villager: true}
              g5: {kind: house, owner: 0, shaman: true}
              h5: {kind: house, owner: 1, villager: true}
          show: [e5, h5]
      - en: "A catastrophe that picks his block, even one that destroys nothing, does nothing there and strikes no other instead. He then leaves at the end of the round, even if nothing was at risk, unless he has been placed again."
        fr: "Une calamité qui vise son quartier, même sans rien détruire, y reste sans effet et n'en frappe aucun autre à la place. Il part alors à la fin de la manche, même si rien n'était menacé, sauf s'il a été replacé entre-temps."
      - en: "He leaves at once with his house. He does not stop clan powers."
        fr: "Il part aussitôt avec sa maison. Il n'arrête pas les pouvoirs des clans."
      - en: "Some catastrophes also send him away at once: {recalling}."
        fr: "Certaines calamités le font aussi partir aussitôt : {recalling}."
        if: recalling

  powers:
    title: {en: Clan powers, fr: Les pouvoirs des clans}
    icon: hoyuk/raid
    when: {mode: [advanced]}
    codes:
      [power-wakes, power-lapses, power-first, prompt-power, prompt-raid, not-your-power,
       "raid-*", cannot-steal, "steal-*", takes-from]
    body:
      - en: "Each time that you score a set of {longest_set}, wilds or not, you may use your clan's power at once. You may stop part-way, and a part that is impossible is dropped."
        fr: "Chaque fois que vous marquez une série de {longest_set}, avec ou sans jokers, vous pouvez utiliser aussitôt le pouvoir de votre clan. Vous pouvez l'interrompre, et ce qui est impossible est ignoré."
      - gallery: clans
      - en: "The house that the Ders destroy loses its pieces, pens and cattle. Theirs has one storey and costs a tile; with none left, they leave a ruin."
        fr: "La maison détruite par les Eguor perd ses pièces, ses enclos et son bétail. La leur est sans étage et coûte une tuile ; s'ils n'en ont plus, il reste une ruine."
        icon: hoyuk/badge-ders
      - en: "The Oleyli take ovens, shrines, pens, cattle or villagers, and only what they can place at once. The cattle of a stolen pen go back to the supply, unless taken as the second piece."
        fr: "Les Enuaj prennent fours, totems, enclos, bétail ou villageois, et seulement ce qu'ils peuvent poser aussitôt. Le bétail d'un enclos volé retourne à la réserve, sauf s'il sert de seconde pièce."
        icon: hoyuk/badge-oleyli
      - en: "Free pieces follow the usual rules. The two of the Sneerg, or of the Lebu, need not go together. The house of the Ruples may be a storey."
        fr: "Les pièces offertes suivent les règles habituelles. Les deux des Trev, ou des Uelb, peuvent aller à des endroits différents. La maison des Teoiv peut être un étage."

  all-cards:
    title: {en: All the cards, fr: Toutes les cartes}
    icon: hoyuk/card-back
    body:
      - en: "The cards are shuffled into the decks, so any deck may give any symbol of its lot. The basic, medium and advanced cards are three separate lots."
        fr: "Les cartes sont réparties au hasard entre les pioches : chacune peut donner n'importe quel symbole de son lot. Les cartes des modes classique, intermédiaire et expert forment trois lots séparés."
        when: {mode: [medium, advanced]}
      - en: "The cards are shuffled into the three decks, so any deck may give any symbol."
        fr: "Les cartes sont réparties au hasard entre les trois pioches : chacune peut donner n'importe quel symbole."
        when: {mode: [basic]}
      - gallery: cards

  all-catastrophes:
    title: {en: All the catastrophes, fr: Toutes les calamités}
    icon: hoyuk/catastrophe-back
    body:
      - gallery: catastrophes

tips:
  shared:
    codes: ["builds:new-block"]
    en: "A new block is a new family, but it gives no card until a second clan moves in."
    fr: "Un nouveau quartier, c'est une famille de plus, mais aucune carte tant qu'un second clan ne s'y installe pas."
  catastrophe:
    codes: [catastrophe-line]
    en: "One catastrophe strikes each round from now on. Click its line in the log to see why it fell there."
    fr: "Une calamité frappe désormais à chaque manche. Cliquez sur sa ligne dans le journal pour savoir pourquoi elle frappe ici."
  losses:
    codes: [prompt-lose]
    en: "You choose your own losses. A fallen house takes its pieces and pens with it."
    fr: "Vous choisissez vos pertes. Une maison qui tombe emporte ses pièces et ses enclos."
  leads:
    codes: [takes-card]
    en: "A lead wins a card every round that it lasts. Hover a house to see who leads its block."
    fr: "Une majorité rapporte une carte à chaque manche. Survolez une maison pour voir qui domine son quartier."
  cards:
    codes: [prompt-cards]
    en: "There is no hurry: long sets score best, and each family lets you play one card."
    fr: "Rien ne presse : les longues séries rapportent le plus, et chaque famille permet de jouer une carte."
  decks:
    codes: [prompt-return]
    en: "An empty deck gives nothing: feed one for an aspect that you lead."
    fr: "Une pioche vide ne donne rien : regarnissez celle d'un aspect que vous dominez."
  shaman:
    codes: ["builds:shaman"]
    en: "The shaman saves his whole block from one catastrophe, rivals included."
    fr: "Le chaman sauve tout son quartier d'une calamité, rivaux compris."
  last-round:
    codes: ["last-round-*"]
    en: "Score your sets this round: a card kept in hand is worth only 1 point."
    fr: "Marquez vos séries cette manche : une carte gardée en main ne vaut que 1 point."
