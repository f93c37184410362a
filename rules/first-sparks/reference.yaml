reference: first-sparks
pages:
  summary:
    title: {en: "The game at a glance", fr: "Le jeu en bref"}
    icon: app/book
    codes:
      - not-a-move
      - unfinished-move
      - not-now
      - prompt-stage
    body:
      - en: "The game ends in the round in which a clan reaches 13 members. The largest clan wins; food settles a tie."
        fr: "La partie s'achève à la manche où un clan atteint 13 membres. Le plus grand clan gagne ; la nourriture départage."
        icon: app/trophy
      - en: "1. Buy one card at most. Later clans may take the one that you offer. Then a third of your food spoils."
        fr: "1. Achats : une carte au plus. Les clans qui vous suivent peuvent prendre celle que vous proposez. Puis un tiers de la nourriture pourrit."
        icon: first-sparks/offer
      - en: "2. Hunt, last clan first. A tool needs a member beside its hunting area. Each member eats 1."
        fr: "2. Chasse, du dernier au premier. Un outil demande un membre près de son territoire. Chaque membre mange 1."
        icon: first-sparks/hunt
      - en: "3. Spread, last clan first: up to five members, for 1, 2, 3, 4 and 5. Mountains and occupied spaces cost more."
        fr: "3. Expansion, du dernier au premier : jusqu'à cinq membres, pour 1, 2, 3, 4 et 5. Montagnes et régions occupées coûtent plus cher."
        icon: first-sparks/clan
      - en: "4. Bureaucracy: the largest clan goes first, and the stocks are refilled."
        fr: "4. Bureaucratie : le plus grand clan passe en tête, et les réserves se remplissent."
        icon: first-sparks/resupply
      - en: "Before spreading, the second player grows the neutral clan to the size of the first player's."
        fr: "Avant de s'étendre, le second joueur porte le clan neutre à la taille du clan du premier."
        when: {players: [2]}
        icon: first-sparks/member-neutral

  landscape:
    title: {en: "The landscape", fr: "Le paysage"}
    icon: first-sparks/tile
    codes:
      - phase-landscape
      - prompt-tile
      - lays-tile
      - tile-overlaps
      - halves-touch
      - first-tile-in-middle
      - tile-must-touch
      - "not-now:tile"
      - area-title
      - space-title
    body:
      - en: "A tile is two hexagons. Each has a hunting area in its middle, and three spaces round it where members stand. Two spaces are neighbours if they share a border; a corner is not enough."
        fr: "Une tuile réunit deux hexagones. Chacun a un territoire de chasse en son centre et, autour, trois régions où se placent les membres. Deux régions sont voisines si elles ont une frontière commune ; un coin ne suffit pas."
      - en: "One tile, with a thicket and a forest. The forest's three spaces are outlined."
        fr: "Une tuile, avec un buisson et une forêt. Les trois régions de la forêt sont entourées."
        diagram:
          position:
            players: 3
            options: {map: laid}
            map: {1: [i9, j9]}
          show: [land-i9, land-j9]
          light: [j9ne, j9s, j9nw]
      - en: "The landscape has one tile for each player."
        fr: "Le paysage compte une tuile par joueur."
        when: {players: [3, 4, 5, 6]}
      - en: "With two players, the landscape has three tiles."
        fr: "À deux, le paysage compte trois tuiles."
        when: {players: [2]}
      - en: "This game uses a ready-made map. The other option is for the players to lay the tiles themselves."
        fr: "Cette partie se joue sur un paysage tout prêt. Les joueurs peuvent aussi choisir de poser eux-mêmes les tuiles."
        when: {map: [ready]}
      - en: "In turn order, each player draws a tile and lays it, turned any way. The first goes in the middle, the second must touch it, and each later one must touch at least two tiles. None may overlap."
        fr: "Dans l'ordre du tour, chacun pioche une tuile et la pose dans le sens qu'il veut. La première va au milieu, la deuxième doit la toucher, et chacune des suivantes doit toucher au moins deux tuiles, sans en recouvrir."
        when: {map: [laid]}
      - en: "Of two players, the first lays two tiles and the second lays the third."
        fr: "À deux, le premier joueur pose deux tuiles et le second la troisième."
        when: {map: [laid]}
      - en: "The foods, borders and mountains of each tile are our own design, as are the ready-made maps."
        fr: "Les nourritures, les frontières et les montagnes de chaque tuile sont de notre conception, comme les paysages tout prêts."
        mark: stand-in
        if: stand_in_tiles

  settling:
    title: {en: "Settling", fr: "L'installation"}
    icon: first-sparks/clan
    codes:
      - phase-settle
      - "prompt-stage:first-member"
      - "prompt-stage:second-member"
      - "not-now:first-member"
      - "not-now:second-member"
      - first-member-needed
      - area-is-taken
    body:
      - en: "Each clan starts with {starting_food} food and one card of herbs, dealt at random. The highest herbs go first."
        fr: "Chaque clan commence avec {starting_food} de nourriture et une carte Herbes tirée au sort. Le plus haut numéro est premier."
      - en: "From last to first, each clan places one member for free, beside a hunting area where no clan has started."
        fr: "Du dernier au premier, chaque clan place gratuitement un membre près d'un territoire où aucun clan n'a commencé."
      - en: "Blue has started beside the forest, so its other two spaces are closed to first members."
        fr: "Bleu a commencé près de la forêt : ses deux autres régions sont interdites aux premiers membres."
        diagram:
          position:
            players: 3
            stage: first-member
            order: [2, 0, 1]
            to_act: 0
            members: [[], [j9s], []]
          show: [land-i9, land-j9]
          holding: member
          cross: [j9nw, j9ne]
      - en: "Then, from first to last, each may place a second member next to its first, beside any area. It costs 1, plus the usual extras for a mountain or an occupied space."
        fr: "Puis, du premier au dernier, chacun peut placer un deuxième membre à côté du premier, près de n'importe quel territoire. Il coûte 1, plus les suppléments habituels de montagne et de région occupée."
      - en: "The turn order is then set anew, and the first round begins."
        fr: "On établit alors le nouvel ordre du tour, et la première manche commence."
      - en: "Before any other member, the second player places one of the neutral clan. Nobody may start beside its hunting area."
        fr: "Avant tout autre membre, le second joueur en place un du clan neutre. Personne ne peut commencer près de son territoire."
        when: {players: [2]}
        icon: first-sparks/member-neutral

  buying:
    title: {en: "Buying a card", fr: "Acheter une carte"}
    icon: first-sparks/offer
    codes:
      - phase-buy
      - "prompt-stage:choose"
      - prompt-offer
      - "not-now:choose"
      - "not-now:offer"
      - offers
      - wants-it
      - declines
      - buys
      - buys-nothing
      - card-too-dear
    body:
      - en: "Each clan buys one card a round at most. The first clan in turn order that is still in the phase either offers a card on sale, or passes. A clan that has bought or passed is out of the phase."
        fr: "Chaque clan achète au plus une carte par manche. Le premier clan encore en lice dans l'ordre du tour propose une carte en vente, ou passe. Qui a acheté ou passé n'est plus en lice."
      - en: "The other clans still in the phase say once, in turn order, whether they want the card. The last to want it buys it, at its printed price. If none does, the clan that offered it must buy it."
        fr: "Les autres clans en lice disent une fois, dans l'ordre du tour, s'ils veulent la carte. Le dernier à la vouloir l'achète, au prix imprimé. Si personne n'en veut, celui qui l'a proposée doit l'acheter."
        icon: first-sparks/take
      - en: "A clan whose card was taken chooses again, or passes. Declining a card does not put a clan out of the phase."
        fr: "Un clan à qui l'on a pris sa carte en choisit une autre, ou passe. Refuser une carte ne fait pas sortir de la phase."
      - en: "You may offer or want a card only if you can pay for it, counting its bonus crop, and may own it."
        fr: "Vous ne pouvez proposer ou vouloir une carte que si vous pouvez la payer, céréale bonus comprise, et avez le droit de la posséder."
        icon: app/refused
      - en: "With two players, the first card of the round may be discarded instead: see “Two players”."
        fr: "À deux, la première carte de la manche peut aussi être défaussée : voir « À deux joueurs »."
        when: {players: [2]}
        icon: first-sparks/discard

  market:
    title: {en: "The market", fr: "Le marché"}
    icon: first-sparks/card-back
    codes:
      - future-market
      - shuffle-not-for-sale
      - drawn
      - bonus-lost
      - unsold
      - buried
      - shuffle-drawn
      - market-shrinks
      - market-current
      - market-future
      - deck
    body:
      - en: "The market holds {market} cards, sorted by rank. The {on_sale} lowest are on sale. A card that leaves is replaced at once from the deck, and the market is sorted again."
        fr: "Le marché compte {market} cartes, classées par numéro. Les {on_sale} plus basses sont en vente. Une carte qui part est aussitôt remplacée depuis la pioche, et l'on reclasse le marché."
      - en: "When buying begins, the lowest card gets a bonus crop, which pays 1 of its price. If it is still there when buying ends, it is discarded. If a lower card is drawn meanwhile, the crop is taken back and nothing is discarded."
        fr: "Au début des achats, la carte la plus basse reçoit une céréale bonus, qui paie 1 de son prix. Si elle est encore là à la fin des achats, elle est défaussée. Si une carte plus basse arrive entre-temps, la céréale est retirée et rien n'est défaussé."
        icon: first-sparks/food-crops
      - en: "The lowest card, with its bonus crop."
        fr: "La carte la plus basse, avec sa céréale bonus."
        diagram:
          position:
            players: 3
            members: [[i9se, i10nw], [j10nw], [j9s]]
            bonus: 7
          show: card-7
          light: bonus
      - en: "At each bureaucracy, the highest card goes under the deck, and is replaced."
        fr: "À chaque bureaucratie, la carte la plus haute passe sous la pioche et est remplacée."
      - en: "The shuffle card starts at the bottom of the deck. When it is drawn, the deck is shuffled; it counts as the highest card, and cannot be bought. At the first bureaucracy that finds it in the market, it leaves with the lowest card, and neither is replaced."
        fr: "La carte Mélanger commence sous la pioche. Quand elle sort, on mélange la pioche ; elle compte comme la plus haute carte et ne s'achète pas. À la première bureaucratie qui la trouve au marché, elle sort avec la carte la plus basse, sans qu'on les remplace."
        icon: first-sparks/shuffle
      - en: "From then on the whole market is on sale, and no card goes under the deck. Once the deck is empty, the market dwindles."
        fr: "Dès lors, tout le marché est en vente, et plus aucune carte ne passe sous la pioche. Une fois la pioche vide, le marché s'amenuise."
      - en: "With this number of players, these cards stay in the box: {without}."
        fr: "À ce nombre de joueurs, ces cartes restent dans la boîte : {without}."
        if: without
      - en: "{boxed} in the box, unseen."
        fr: "{boxed} dans la boîte, face cachée."
        if: boxed
      - en: "With this number of players, {on_top} starts on top of the deck."
        fr: "À ce nombre de joueurs, la carte {on_top} commence au-dessus de la pioche."
        if: on_top
      - gallery: shuffle

  tools:
    title: {en: "Tools", fr: "Les outils"}
    icon: first-sparks/basket
    codes:
      - "prompt-stage:drop"
      - "not-now:drop"
      - knowledge-is-kept
      - discards
      - card-title
    body:
      - en: "A clan keeps three tools at most, of any kinds, counting herbs and fields. On buying one too many, it discards any one of them, even the new one. Knowledge does not count."
        fr: "Un clan garde trois outils au plus, de n'importe quels types, herbes et champs compris. S'il en achète un de trop, il en défausse un au choix, même le nouveau. Les connaissances ne comptent pas."
      - en: "Herbs and fields bring their crops wherever the clan stands. A crop is worth 1, and crops never run out."
        fr: "Herbes et champs rapportent leurs céréales où que soit le clan. Une céréale vaut 1, et elles ne s'épuisent jamais."
        icon: first-sparks/field
      - en: "A basket gathers berries, worth {berries_worth} each, beside a thicket."
        fr: "Un panier cueille des baies, à {berries_worth} chacune, près d'un buisson."
        icon: first-sparks/basket
      - en: "A rod catches fish, worth {fish_worth} each, beside a lake."
        fr: "Une canne prend des poissons, à {fish_worth} chacun, près d'un lac."
        icon: first-sparks/rod
      - en: "A bow hunts bears, worth {bears_worth} each, beside a forest."
        fr: "Un arc chasse des ours, à {bears_worth} chacun, près d'une forêt."
        icon: first-sparks/bow
      - en: "A spear hunts mammoths, worth {mammoths_worth} each, beside a valley."
        fr: "Une lance chasse des mammouths, à {mammoths_worth} chacun, près d'une vallée."
        icon: first-sparks/spear
      - en: "The top row is the stock needed, and the row below is the number of tokens then taken. The foot says what the tool would bring you now."
        fr: "La ligne du haut indique la réserve nécessaire, et celle du bas le nombre de jetons alors pris. Le bas de la carte dit ce que l'outil vous rapporterait maintenant."
        diagram:
          position:
            players: 3
            members: [[i9se, i10nw], [j10nw], [j9s]]
            stock: {berries: 5}
            market: [16, 17, 19, 20, 22, 23, 25, 27]
          show: card-16

  spoilage:
    title: {en: "Food and spoilage", fr: "Nourriture et pourrissement"}
    icon: first-sparks/spoil
    codes:
      - spoilage
      - spoils
      - fire-keeps
    body:
      - en: "Food is the only money: it pays for cards and members, and feeds the clan. Tokens turn into food as soon as they are caught."
        fr: "La nourriture est la seule monnaie : elle paie les cartes et les membres, et nourrit le clan. Les jetons deviennent de la nourriture dès qu'ils sont pris."
      - en: "When buying ends, each clan loses a third of its food, rounded down: nothing from 2, 1 from 5, and 3 from 9."
        fr: "À la fin des achats, chaque clan perd un tiers de sa nourriture, arrondi à l'inférieur : rien sur 2, 1 sur 5, 3 sur 9."
        icon: first-sparks/spoil
      - en: "A clan with Fire loses nothing."
        fr: "Un clan qui a le Feu ne perd rien."
        icon: first-sparks/fire
      - en: "What you catch does not spoil until you have had a chance to spread, and then to buy a card."
        fr: "Ce que vous chassez ne pourrit qu'après votre expansion et votre prochain achat."
        icon: app/hint

  hunt:
    title: {en: "The hunt", fr: "La chasse"}
    icon: first-sparks/hunt
    codes:
      - phase-hunt
      - hunts
      - hunt-of
      - hunt-over
      - income-title
      - food-name
    body:
      - en: "From last in turn order to first, each clan uses all its tools, then eats. There is nothing to choose."
        fr: "Du dernier au premier, chaque clan utilise tous ses outils, puis mange. Il n'y a rien à choisir."
      - en: "A basket, rod, bow or spear works only if the clan has a member beside a hunting area of its kind. It takes tokens from the shared stock, by the table on its card, so later hunters find less."
        fr: "Un panier, une canne, un arc ou une lance ne sert que si le clan borde un territoire de son type. L'outil prend des jetons dans la réserve commune (l'espace de récolte), selon le tableau de sa carte : les chasseurs suivants en trouvent donc moins."
      - en: "Several tools of one kind hunt one after another, each reading what is left, in the order that yields most."
        fr: "Plusieurs outils du même type chassent l'un après l'autre, chacun selon ce qui reste, dans l'ordre qui rapporte le plus."
      - en: "For each further area of that kind that the clan reaches, its tools count one more token in the stock. They never take more than really lie there. Several members round one area add nothing."
        fr: "Pour chaque autre territoire de ce type que le clan borde, ses outils comptent un jeton de plus dans la réserve, sans jamais en prendre plus qu'il n'y en a. Plusieurs membres autour d'un même territoire n'ajoutent rien."
      - en: "Red reaches two valleys. With 3 mammoths in stock, its spears count 4."
        fr: "Rouge borde deux vallées. Avec 3 mammouths en réserve, ses lances en comptent 4."
        diagram:
          position:
            players: 3
            members: [[j10ne, k9sw], [i9se], [i10s]]
          show: [land-j10, land-k9]
          light: [area-j10, area-k9]

  feeding:
    title: {en: "Feeding and famine", fr: "Repas et famine"}
    icon: first-sparks/hunger
    codes:
      - prompt-starve
      - "not-now:starve"
      - starves
      - starves-and-spreads
      - lose-your-own
      - clan-stays-together
      - food-title
    body:
      - en: "Right after its hunt, a clan pays 1 food for each of its members."
        fr: "Aussitôt après sa chasse, un clan paie 1 de nourriture par membre."
      - en: "If it cannot, it pays all that it has, and loses one member for each food missing. Its owner chooses which, but the survivors must stay connected."
        fr: "S'il ne le peut pas, il donne tout ce qu'il a et perd un membre par nourriture manquante. Son joueur choisit lesquels, mais les survivants doivent rester reliés."
      - en: "Red may lose a member at either end, but not the one that joins them."
        fr: "Rouge peut perdre un membre à l'un ou l'autre bout, mais pas celui qui les relie."
        diagram:
          position:
            players: 3
            stage: starve
            to_act: 0
            starving: 1
            members: [[i9sw, i9se, j9nw], [k10s], [k9n]]
          show: [land-i9, land-j9]
          light: [i9sw, j9nw]
          cross: i9se
      - en: "A clan's last member never starves."
        fr: "Le dernier membre d'un clan ne meurt jamais de faim."
        mark: house-rule

  spreading:
    title: {en: "Spreading", fr: "L'expansion"}
    icon: first-sparks/clan
    codes:
      - phase-spread
      - "prompt-stage:spread"
      - "prompt-stage:last-spread"
      - prompt-space
      - "not-now:spread"
      - settles
      - spreads
      - stays
      - goes-on-space
      - one-member-a-space
      - not-beside-clan
      - member-too-dear
      - no-space-affordable
      - five-a-round
      - clan-is-full
      - member-prices
      - piece-name
    body:
      - en: "From last in turn order to first, each clan may place up to five members, to a total of 15. Each goes on a space that shares a border with one of the clan's, even one just placed. Members never move."
        fr: "Du dernier au premier, chaque clan peut placer jusqu'à cinq membres, sans dépasser 15 au total. Chacun va dans une région voisine d'un membre du clan, même tout juste posé. Les membres ne se déplacent jamais."
      - en: "The first of the round costs 1, the second 2, and so on: 1, 3, 6, 10 or 15 in all."
        fr: "Le premier de la manche coûte 1, le deuxième 2, et ainsi de suite : 1, 3, 6, 10 ou 15 en tout."
        icon: first-sparks/food
      - en: "A mountain adds 1, unless another of your members borders the space with no mountain between."
        fr: "Une montagne ajoute 1, sauf si un autre de vos membres borde la région sans montagne entre eux."
        icon: first-sparks/peak
      - en: "Clans may share a space, with one member each. Joining one clan adds 2, joining two adds 3, and so on."
        fr: "Les clans peuvent partager une région, à raison d'un membre chacun. Rejoindre un clan ajoute 2, en rejoindre deux ajoute 3, et ainsi de suite."
        icon: first-sparks/crowd
      - en: "Red's first new member costs 1 on open ground, 2 across the mountain, and 3 on Blue's space."
        fr: "Le premier nouveau membre de Rouge coûte 1 en terrain libre, 2 par-delà la montagne et 3 dans la région de Bleu."
        diagram:
          position:
            players: 3
            stage: spread
            to_act: 0
            members: [[i9se], [j9nw], [k9n]]
          show: [land-i9, j9nw, i10nw]
          holding: member
      - en: "Your next card is paid for before the next hunt: keep enough food for it."
        fr: "Votre prochaine carte se paie avant la prochaine chasse : gardez de quoi l'acheter."
        icon: app/hint

  bureaucracy:
    title: {en: "Bureaucracy and turn order", fr: "Bureaucratie et ordre du tour"}
    icon: first-sparks/resupply
    codes:
      - phase-bureaucracy
      - new-order
      - order-tie
      - resupplied
      - turn-order
      - place-in-order
    body:
      - en: "The clans are ranked by size, the largest first. Of two equal clans, the one with the highest card goes ahead, be it a tool or knowledge. Intelligence then moves its owner one place back."
        fr: "On classe les clans par taille, le plus grand en tête. À égalité, celui qui a la plus haute carte, outil ou connaissance, passe devant. L'Intelligence fait ensuite reculer son propriétaire d'un rang."
        icon: first-sparks/order
      - en: "Being first is a handicap: the last clan has the last word on cards, hunts first and spreads first."
        fr: "Être premier est un handicap : le dernier a le dernier mot sur les cartes, chasse d'abord et s'étend d'abord."
      - en: "Each stock gains a base number of tokens, plus one for each of its hunting areas on the map."
        fr: "Chaque réserve gagne un nombre de jetons de base, plus un par territoire de son type sur le plateau."
        icon: first-sparks/resupply
      - en: "With this number of players, the base is {berries_base} for berries, {fish_base} for fish, {bears_base} for bears and {mammoths_base} for mammoths."
        fr: "À ce nombre de joueurs, la base est de {berries_base} pour les baies, {fish_base} pour les poissons, {bears_base} pour les ours et {mammoths_base} pour les mammouths."
      - en: "Each stock shows its tokens, what one is worth, and what it gains each round."
        fr: "Chaque réserve indique ses jetons, la valeur de chacun, et ce qu'elle gagne à chaque manche."
        diagram:
          position:
            players: 3
            members: [[i9se], [j10nw], [j9s]]
          show: stocks
      - en: "The stocks start with {opening}, and hold at most {in_box}."
        fr: "Les réserves commencent à {opening}, et en contiennent au plus {in_box}."
      - en: "The printed list has 10 bears. We use 18, which makes up its total of 98 tokens."
        fr: "La liste imprimée indique 10 ours. Nous en prenons 18, pour arriver à son total de 98 jetons."
        mark: house-rule
        if: eighteen_bears
      - en: "Last, the market moves on: see “The market”."
        fr: "Enfin, le marché avance : voir « Le marché »."
        icon: first-sparks/card-back

  two-players:
    title: {en: "Two players", fr: "À deux joueurs"}
    icon: first-sparks/member-neutral
    when: {players: [2]}
    codes:
      - prompt-neutral
      - prompt-keep
      - "not-now:keep"
      - places-neutral
      - discards-with
      - neutral-first
      - neutral-is-done
    body:
      - en: "A neutral clan takes up room. It counts as an occupant of its spaces, but has no turn, and never hunts, eats, shrinks or wins."
        fr: "Un clan neutre occupe le terrain. Il compte comme occupant de ses régions, mais n'a pas de tour, ne chasse pas, ne mange pas, ne diminue pas et ne gagne jamais."
        icon: first-sparks/member-neutral
      - en: "The second player places its first member, before anyone settles. In each round, before spreading, whoever is then second must add neutral members until that clan is as large as the first player's."
        fr: "Le second joueur place son premier membre avant toute installation. À chaque manche, avant de s'étendre, celui qui est alors second doit ajouter des membres neutres jusqu'à égaler le clan du premier."
      - en: "They are free, and may be more than five. Each goes next to another neutral member, one to a space."
        fr: "Ils sont gratuits, et peuvent être plus de cinq. Chacun se place à côté d'un autre membre neutre, un seul par région."
      - en: "On the outlined space, a neutral member would stand in Blue's way."
        fr: "Dans la région entourée, un membre neutre gênerait Bleu."
        diagram:
          position:
            players: 2
            stage: spread
            order: [1, 0]
            members: [[i9se], [j10nw, j10s]]
            neutral: [k9sw]
          show: [land-j10, land-k9]
          light: j10ne
      - en: "If the second player does not take the first card offered in a round, the first player may discard it instead of buying it, and then offers another or passes. Only that one card may be discarded."
        fr: "Si le second joueur ne prend pas la première carte proposée de la manche, le premier peut la défausser au lieu de l'acheter, puis en proposer une autre ou passer. Seule cette carte peut être défaussée."
        icon: first-sparks/discard
      - en: "A discarded tool takes from the stock the tokens that its table gives, wherever the clan stands, and nobody gets them. A field or knowledge takes nothing. If the card had the bonus crop, the crop goes too."
        fr: "Un outil défaussé retire de la réserve les jetons que donne son tableau, où que soit le clan, et personne ne les reçoit. Un champ ou une connaissance ne retire rien. Si la carte portait la céréale bonus, celle-ci part avec elle."

  end:
    title: {en: "The end of the game", fr: "La fin de la partie"}
    icon: app/trophy
    codes:
      - goal-reached
      - ends-with
      - rounds-run-out
      - last-round
      - final-count
      - game-ended
      - game-over
      - "tie-on-*"
    body:
      - en: "Once a clan has 13 members, the round is the last. That clan may go on placing, and those that have yet to spread still do, up to 15. There is no bureaucracy."
        fr: "Dès qu'un clan a 13 membres, la manche est la dernière. Ce clan peut continuer à en placer, et ceux qui ne se sont pas encore étendus le font, jusqu'à 15. Il n'y a pas de bureaucratie."
      - en: "The largest clan wins, whoever reached 13 first. In a tie, the one with the most food wins; if that ties too, they share the win. Cards count for nothing."
        fr: "Le plus grand clan gagne, peu importe qui a atteint 13 le premier. À égalité, celui qui a le plus de nourriture l'emporte ; si l'égalité demeure, la victoire est partagée. Les cartes ne comptent pas."
        icon: app/trophy
      - en: "If no clan gets there, round 30 is the last."
        fr: "Si aucun clan n'y parvient, la manche 30 est la dernière."
        mark: house-rule

  knowledge:
    title: {en: "Knowledge", fr: "Les connaissances"}
    icon: first-sparks/fire
    codes:
      - already-known
      - beyond-hidden-food
    body:
      - en: "Knowledge lasts all game, and takes no tool slot. A clan may have any number, but no two of one kind. It is bought like a tool, as the clan's one card of the round."
        fr: "Une connaissance dure toute la partie et n'occupe pas de place d'outil. Un clan peut en avoir autant qu'il veut, mais jamais deux pareilles. Elle s'achète comme un outil, et compte comme la carte de la manche."
      - en: "Fire hides its owner's food until the game ends. On a shared screen, its owner presses the total to see it. That clan is asked even when it cannot pay, and all that it might afford lights up."
        fr: "Le Feu cache la nourriture de son propriétaire jusqu'à la fin. Sur un écran partagé, ce joueur appuie sur son total pour le voir. Son clan est consulté même s'il ne peut pas payer, et tout ce qui pourrait être à sa portée s'éclaire."
        when: {secrets: [hidden]}
        icon: first-sparks/food-hidden
      - en: "This game is played with open secrets: Fire stops spoilage, but hides nothing."
        fr: "Ici, les secrets sont dévoilés : le Feu empêche le pourrissement, mais ne cache rien."
        when: {secrets: [open]}
        mark: house-rule
      - en: "The effects and ranks are the publisher's, and the prices are ours."
        fr: "Les effets et les numéros sont ceux de l'éditeur ; les prix sont les nôtres."
        mark: stand-in
        if: stand_in_knowledge
      - gallery: knowledge

  all-tools:
    title: {en: "All the tools", fr: "Tous les outils"}
    icon: first-sparks/bow
    body:
      - en: "The prices and most yields are our own, and may differ from the printed cards. These are the tools for this number of players."
        fr: "Les prix et la plupart des rendements sont les nôtres, et peuvent différer des cartes imprimées. Voici les outils utilisés à ce nombre de joueurs."
        mark: stand-in
        if: stand_in_tools
      - gallery: tools

tips:
  offer:
    codes: prompt-offer
    en: "The last clan to want a card buys it. Declining leaves you free to buy another."
    fr: "Le dernier à vouloir une carte l'achète. Refuser ne vous empêche pas d'en acheter une autre."
  spoilage:
    codes: spoils
    en: "A third of your food spoils after each buying phase, unless you have Fire."
    fr: "Sans le Feu, un tiers de votre nourriture pourrit après chaque phase d'achats."
  spreading:
    codes: "prompt-stage:spread"
    en: "Keep food for next round's card: it is paid for before the hunt."
    fr: "Gardez de quoi payer la prochaine carte : elle s'achète avant la chasse."
  neutral:
    codes: prompt-neutral
    en: "Neutral members are free, and make a space dearer: put them in your rival's way."
    fr: "Les membres neutres sont gratuits et renchérissent une région : gênez votre rival."
  discard:
    codes: prompt-keep
    en: "Discard this first card, and you may still offer another."
    fr: "Si vous défaussez cette première carte, vous pourrez en proposer une autre."
  famine:
    codes: prompt-starve
    en: "Give up a member that no tool needs. The clan must stay in one piece."
    fr: "Sacrifiez un membre dont aucun outil n'a besoin. Le clan doit rester d'un seul tenant."
  shuffle:
    codes: shuffle-drawn
    en: "The best tools are coming back, and soon the whole market will be on sale."
    fr: "Les meilleurs outils reviennent, et tout le marché sera bientôt en vente."
  last-round:
    codes: goal-reached
    en: "Last round: spend on members. Food now only settles a tie."
    fr: "Dernière manche : dépensez en membres. La nourriture ne sert plus qu'à départager."
