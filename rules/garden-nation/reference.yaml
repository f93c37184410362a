reference: garden-nation
pages:
  summary:
    title: {en: The game at a glance, fr: Le jeu en bref}
    icon: app/book
    body:
      - en: "The highest score wins: projects during the game, then two secret missions and the
             inhabitants left."
        fr: "Le plus haut score l'emporte : les projets en cours de partie, puis deux missions
             secrètes et les habitants restants."
        icon: app/trophy
      - en: "An action, in the crane's territory: pay inhabitants to lay a floor, or abandon a
             building for twice its cost."
        fr: "Une action, dans le territoire de la grue : payer des habitants pour poser un étage, ou
             abandonner un bâtiment pour le double de son coût."
        icon: garden-nation/action
      - en: "The area played moves the crane: left area, left territory; middle area, middle
             territory; and so on."
        fr: "La case jouée déplace la grue : case de gauche, territoire de gauche ; case du milieu,
             territoire du milieu, etc."
        icon: garden-nation/crane
      - en: "Claiming a project roofs the building. You have {ploys} a game, to move the crane, move
             a roof or invade."
        fr: "Valider un projet met un toit sur le bâtiment. Vous avez {ploys} par partie, pour
             déplacer la grue ou un toit, ou envahir."
        icon: garden-nation/project
      - en: "After each round, the most floors in a territory win 2 inhabitants."
        fr: "Après chaque manche, qui a le plus d'étages dans un territoire gagne 2 habitants."
        icon: garden-nation/majority
      - en: "The game ends with the round in which someone lays their last floor."
        fr: "La partie finit avec la manche où quelqu'un pose son dernier étage."
        icon: app/hourglass

  garden:
    title: {en: The garden and setting up, fr: Le jardin et la mise en place}
    icon: garden-nation/territory
    codes: [goes-on-area, terrain-title]
    body:
      - en: "Seven territories, numbered 1 to 7, are placed and turned at random. Each has seven
             areas: two of green grass, two of tall yellow grass, two of red leaves, and a bramble."
        fr: "Sept territoires, numérotés de 1 à 7, sont placés et tournés au hasard. Chacun a sept
             cases : deux d'herbe verte, deux de hautes herbes jaunes, deux de feuilles rouges, et
             une friche."
        if: usual_terrains
      - en: "Seven territories, numbered 1 to 7, are placed and turned at random. Each has seven
             areas, of green grass, tall yellow grass, red leaves or bramble."
        fr: "Sept territoires, numérotés de 1 à 7, sont placés et tournés au hasard. Chacun a sept
             cases : herbe verte, hautes herbes jaunes, feuilles rouges ou friche."
        unless: usual_terrains
      - en: "A black hexagon numbers the territory, a white disc is a price, and a coloured tag
             such as ×2 counts a building's floors."
        fr: "L'hexagone noir numérote le territoire, une pastille blanche est un prix, et une
             étiquette de couleur, comme ×2, compte les étages d'un bâtiment."
        diagram:
          position:
            players: 2
          show: [t4]
      - en: "The first player is drawn by lot, and has {first_inhabitants} inhabitants. The others
             have {other_inhabitants}. Everyone has {ploys}, and keeps two missions."
        fr: "Le premier joueur, tiré au sort, a {first_inhabitants} habitants, et les autres
             {other_inhabitants}. Chacun a {ploys}, et garde deux missions."
        icon: garden-nation/inhabitants
      - en: "With this number of players, each has {floors}."
        fr: "À ce nombre de joueurs, chacun a {floors}."
        icon: garden-nation/floor-any

  rounds:
    title: {en: Turns and rounds, fr: Tours et manches}
    icon: garden-nation/hedgehog-azagayahs
    codes:
      [round, phase-actions, prompt-next, chooses-next, already-played, act-first, not-now,
       not-a-move, unfinished-move, turn-track]
    body:
      - en: "A round is the players' turns, then territory control. Each mallet on the turn track is
             one action: build or abandon."
        fr: "Une manche, ce sont les tours des joueurs, puis le contrôle des territoires. Chaque
             maillet de la piste des tours est une action : bâtir ou abandonner."
        icon: garden-nation/action
      - en: "The two players take turns, twice each: {first_actions}, then {later_actions}."
        fr: "Les deux joueurs alternent, deux fois chacun : {first_actions}, puis {later_actions}."
        when: {players: [2]}
      - en: "Everyone has one turn: {first_actions} for the first player, then {later_actions} for
             the others. After your turn, you choose who is next among those who have yet to play."
        fr: "Chacun joue un tour : {first_actions} pour le premier, puis {later_actions} pour les
             suivants. Après le vôtre, vous désignez le suivant parmi ceux qui n'ont pas encore
             joué."
        when: {players: [3, 4]}
      - en: "Each action goes in this order: a ploy if you wish, the action itself, the crane's
             move, and a project if you can and wish."
        fr: "Chaque action suit cet ordre : un stratagème si vous voulez, l'action elle-même, le
             déplacement de la grue, puis un projet si vous le pouvez et le voulez."
      - en: "Whoever plays last in a round opens the next, and so has {actions_in_a_row} actions in
             a row."
        fr: "Qui finit une manche ouvre la suivante, et enchaîne donc {actions_in_a_row} actions."

  crane:
    title: {en: Where the crane goes, fr: Où va la grue}
    icon: garden-nation/crane
    codes: [crane-elsewhere, crane-goes, crane-stays, prompt-act, prompt-first, crane-name]
    body:
      - en: "Every action is taken in the crane's territory, outlined in gold. Only the first action
             of the game may be anywhere."
        fr: "Toute action se joue dans le territoire de la grue, bordé d'or. Seule la première de la
             partie se joue où l'on veut."
      - en: "A territory is a little map of the garden. After you build, abandon or invade, the
             crane goes to the territory that lies in the garden where that area lies in its own."
        fr: "Un territoire est un petit plan du jardin. Quand vous avez bâti, abandonné ou envahi,
             la grue va au territoire qui occupe dans le jardin la même place que cette case dans le
             sien."
        icon: garden-nation/crane
      - en: "Orange builds on a top right area: the crane goes to the top right territory."
        fr: "Orange bâtit sur une case en haut à droite : la grue va au territoire en haut à
             droite."
        diagram:
          position:
            players: 2
            crane: 7
          show: [t1, t2, t3, t4, t5, t6, t7]
          ghost: floor t7ne
      - en: "From anywhere else, a top right area sends her to that same territory."
        fr: "Depuis n'importe quel autre territoire, une case en haut à droite l'envoie au même
             endroit."
        diagram:
          position:
            players: 2
            crane: 5
          show: [t1, t2, t3, t4, t5, t6, t7]
          ghost: floor t5ne
      - en: "Where she starts does not matter, nor do prices, colours or numbers. A middle area
             sends her to the middle territory."
        fr: "Peu importent son point de départ, les prix, les couleurs et les numéros. Une case du
             milieu l'envoie au territoire du milieu."
      - en: "She stays when the area names her own territory: the left area of the left territory,
             for instance."
        fr: "Elle reste quand la case désigne son propre territoire : la case de gauche du
             territoire de gauche, par exemple."
      - en: "The black numbers matter to her in two cases only: going on when you cannot build, and
             the strategic move."
        fr: "Les numéros noirs ne la guident que dans deux cas : quand on avance faute de pouvoir
             bâtir, et lors d'un mouvement stratégique."
        icon: app/info

  building:
    title: {en: Building, fr: Bâtir}
    icon: garden-nation/floor-azagayahs
    codes:
      [builds, prompt-holding, no-floor-left, rival-building, floor-too-dear, nowhere-here,
       floors-title, tool-name]
    body:
      - en: "Lay one floor in the crane's territory, on an empty area or on a building of yours
             without a roof. There is no limit to its height."
        fr: "Posez un étage dans le territoire de la grue, sur une case vide ou sur un de vos
             bâtiments sans toit. La hauteur n'est pas limitée."
      - en: "It costs the area's price, plus 1 inhabitant for each floor beneath: on an area at 3,
             that is 3, then 4, then 5. You must keep at least one inhabitant."
        fr: "Il coûte le prix de la case, plus 1 habitant par étage déjà posé : sur une case à 3,
             c'est 3, puis 4, puis 5. Il faut garder au moins un habitant."
        icon: garden-nation/inhabitants
      - en: "What a floor costs Orange on each area. Blue's building and the roofed one are closed."
        fr: "Ce qu'un étage coûte à Orange sur chaque case. Le bâtiment de Bleu et celui qui a un
             toit sont exclus."
        diagram:
          position:
            players: 2
            crane: 4
            board: {t4c: {owner: 0, floors: 2}, t4ne: {owner: 1}, t4sw: {owner: 0, roof: true}}
          show: [t4]
          holding: [floor]

  brambles:
    title: {en: Brambles, fr: Les friches}
    icon: garden-nation/area-bramble
    codes: ["builds:bramble", prompt-token, no-token-left, tokens-gone, not-a-bramble]
    body:
      - en: "A bramble has no colour. Whoever first builds on it pays its price and chooses a token,
             which gives it a terrain for the rest of the game, even if the building is abandoned."
        fr: "Une friche n'a pas de couleur. Le premier à y bâtir en paie le prix et choisit un
             jeton, qui fixe son terrain pour toute la partie, même si le bâtiment est abandonné."
      - en: "A colour whose tokens are all gone cannot be chosen."
        fr: "On ne peut plus choisir une couleur dont les jetons sont épuisés."
      - gallery: tokens

  abandoning:
    title: {en: Abandoning, fr: Abandonner}
    icon: garden-nation/abandon
    codes: [abandons, "prompt-holding:abandon", "nowhere-here:abandon", no-building,
            abandon-your-own]
    body:
      - en: "As an action, take back a whole building of yours from the crane's territory. Its
             floors return to you, with twice the inhabitants that they cost."
        fr: "En guise d'action, reprenez en entier l'un de vos bâtiments dans le territoire de la
             grue. Ses étages vous reviennent, avec le double de leur coût en habitants."
      - en: "Two floors on an area at 3 cost 3 + 4, and give back 14."
        fr: "Deux étages sur une case à 3 ont coûté 3 + 4, et rendent 14."
        diagram:
          position:
            players: 2
            crane: 4
            board: {t4c: {owner: 0, floors: 2}, t4ne: {owner: 1}}
          show: [t4]
          light: [t4c]
      - en: "Any roof returns to the supply, and you keep the points of its project. The crane moves
             as if you had built on that area."
        fr: "Un toit éventuel retourne à la réserve, et vous gardez les points de son projet. La
             grue se déplace comme si vous aviez bâti sur cette case."
        icon: garden-nation/roof

  stuck:
    title: {en: When you cannot build, fr: Quand on ne peut pas bâtir}
    icon: app/refused
    codes: ["moves-crane:free", passes, prompt-go-on, prompt-stuck, prompt-no-build, must-act,
            already-went-on, crane-goes-on]
    body:
      - en: "If no area of the crane's territory is open to you, or you lack the inhabitants or the
             floors, you may still abandon or invade there."
        fr: "Si aucune case du territoire de la grue ne vous est ouverte, ou s'il vous manque
             habitants ou étages, vous pouvez encore y abandonner ou y envahir."
      - en: "Or you may go on, for free: the crane follows the numbers upwards, with 1 after 7. She
             must stop at the first territory where you can build, and may stop earlier where you
             can abandon or invade."
        fr: "Vous pouvez aussi avancer, gratuitement : la grue suit les numéros en montant, le 1
             venant après le 7. Elle doit s'arrêter au premier territoire où vous pouvez bâtir, et
             peut s'arrêter avant, là où vous pouvez abandonner ou envahir."
        icon: garden-nation/crane
      - en: "Going on is not an action: you then take yours where she stands. It cannot be combined
             with a strategic move."
        fr: "Avancer n'est pas une action : vous jouez ensuite la vôtre là où elle est. Cela ne se
             combine pas avec un mouvement stratégique."
      - en: "If you can build nowhere in the garden, and have moved neither the crane nor a roof,
             you may pass that one action. The crane stays."
        fr: "Si vous ne pouvez bâtir nulle part, et n'avez déplacé ni la grue ni un toit, vous
             pouvez passer cette action. La grue reste en place."
        mark: house-rule

  projects:
    title: {en: Projects, fr: Les projets}
    icon: garden-nation/project
    codes:
      [claims, declines, project-shown, prompt-claim, project-not-shown, project-not-met,
       claim-after-building, "not-now:claim", project-name, projects-title]
    body:
      - en: "Four projects are on show. Just after building or invading, you may claim one whose
             pattern includes that building, in any role. It scores at once, that building takes a
             roof, and a new card is shown while the deck lasts."
        fr: "Quatre projets sont proposés. Juste après avoir bâti ou envahi, vous pouvez en valider
             un dont le motif comprend ce bâtiment, à n'importe quelle place. Il rapporte aussitôt,
             ce bâtiment reçoit un toit, et une nouvelle carte sort tant qu'il en reste."
      - en: "All the buildings must be yours, without a roof, and on the colours shown. Floors are
             minimums. A dotted area must be empty."
        fr: "Tous les bâtiments doivent être à vous, sans toit, et sur les couleurs indiquées. Les
             étages sont des minimums. Une case en pointillé doit être vide."
      - en: "Areas may touch in any direction. In a pattern of three, the tall building must touch
             the two others."
        fr: "Les cases peuvent se toucher dans n'importe quel sens. Dans un motif à trois, le grand
             bâtiment doit toucher les deux autres."
      - en: "Two territories touch by one pair of areas, those that face each other. These two
             buildings make a Windmill."
        fr: "Deux territoires se touchent par une seule paire de cases, celles qui se font face. Ces
             deux bâtiments forment un Moulin à vent."
        diagram:
          position:
            players: 2
            crane: 6
            board: {t1e: {owner: 0, floors: 2}, t4w: {owner: 0}}
          show: [t1, t4]
          light: [t1e, t4w]
      - en: "Claiming is optional, and limited to one project an action. To claim a pattern that you
             left, you must build on it again."
        fr: "Valider est facultatif, et limité à un projet par action. Pour valider un motif laissé
             de côté, il faut y bâtir de nouveau."

  roofs:
    title: {en: Roofs, fr: Les toits}
    icon: garden-nation/roof
    codes: [roofed, roofs-title]
    body:
      - en: "A building with a roof can grow no more, and serves no project and no mission, except
             Territory control."
        fr: "Un bâtiment à toit ne grandit plus, et ne sert à aucun projet ni aucune mission, sauf
             le Contrôle de territoires."
      - en: "Only the building just played takes the roof. The rest of the pattern stays free."
        fr: "Seul le bâtiment que l'on vient de jouer reçoit le toit. Le reste du motif demeure
             libre."
        diagram:
          position:
            players: 2
            crane: 5
            board: {t1e: {owner: 0, floors: 2}, t1se: {owner: 0, roof: true}}
          show: [t1]
          light: [t1se]
      - en: "Its floors still count for majorities. It can be abandoned or invaded, which returns
             the roof to the supply, and its roof can be transferred."
        fr: "Ses étages comptent toujours pour les majorités. On peut l'abandonner ou l'envahir, ce
             qui rend le toit à la réserve, ou transférer son toit."
      - en: "The supply starts with {roofs}. While none is left, no project can be claimed."
        fr: "La réserve compte au départ {roofs}. Tant qu'il n'en reste aucun, on ne peut valider
             aucun projet."

  missions:
    title: {en: Secret missions, fr: Les missions secrètes}
    icon: garden-nation/mission
    codes:
      [phase-missions, prompt-missions, keeps-missions, scores-mission, mission-not-dealt,
       missions-differ, missions-are-kept, "not-now:missions", mission-title]
    body:
      - en: "You are dealt four missions, and keep two different ones for the whole game. Two
             Territory controls differ if their territories do."
        fr: "Vous recevez quatre missions, et en gardez deux différentes pour toute la partie. Deux
             Contrôles de territoires sont différents si leurs territoires le sont."
      - en: "Nobody else sees them until the end."
        fr: "Personne d'autre ne les voit avant la fin."
        when: {secrets: [hidden]}
      - en: "In this game, everyone sees all the missions."
        fr: "Dans cette partie, tout le monde voit toutes les missions."
        mark: house-rule
        when: {secrets: [open]}
      - en: "They score on the garden as it stands at the end. One building may serve both, and
             floors are minimums."
        fr: "Elles se comptent sur le jardin tel qu'il est à la fin. Un même bâtiment peut servir
             aux deux, et les étages sont des minimums."
      - en: "The Belfry and the Observatory count one building a territory: these two towers make
             one Belfry."
        fr: "Le Beffroi et l'Observatoire comptent un bâtiment par territoire : ces deux tours ne
             font qu'un Beffroi."
        diagram:
          position:
            players: 2
            board: {t4w: {owner: 0, floors: 3}, t4se: {owner: 0, floors: 3}}
          show: [t4]
      - en: "Roofed buildings count for Territory control only. For that mission, a shared lead is
             worth nothing."
        fr: "Les bâtiments à toit ne comptent que pour le Contrôle de territoires. Pour cette
             mission, une égalité en tête ne vaut rien."
        icon: garden-nation/roof

  ploys:
    title: {en: Ploys, fr: Les stratagèmes}
    icon: garden-nation/ploy
    codes:
      [moves-crane, moves-roof, prompt-roof, "prompt-holding:crane", "prompt-holding:transfer",
       "nowhere-here:transfer", "no-ploy-*", one-ploy-an-action, crane-goes-on-territory,
       crane-one-number, crane-has-nowhere, nothing-to-do-there, "transfer-*", ploys-title]
    body:
      - en: "You have {ploys} for the whole game, to spend on any of the three kinds: one an
             action at most, and none on the game's first action. Those left score nothing."
        fr: "Vous avez {ploys} pour toute la partie, à répartir librement entre les trois
             sortes : un par action au plus, et aucun à la première action de la partie. Ceux qui
             restent ne rapportent rien."
      - en: "Strategic move: before acting, move the crane one number up or down, with 7 next to 1.
             You must be able to build or abandon there. If going on would take her there for free,
             you keep your ploy."
        fr: "Mouvement stratégique : avant d'agir, déplacez la grue d'un numéro en plus ou en moins,
             le 7 voisinant avec le 1. Il faut pouvoir y bâtir ou y abandonner. Si avancer l'y mène
             gratuitement, vous gardez votre stratagème."
        icon: garden-nation/ploy-move
      - en: "From 3, in the middle, she may go to 2 or 4 only. The crossed territories touch hers,
             but their numbers do not."
        fr: "Du 3, au milieu, elle ne peut aller qu'au 2 ou au 4. Les territoires barrés touchent le
             sien, mais seul le numéro compte."
        diagram:
          position:
            players: 2
            crane: 3
            tiles: {c: {territory: 3}, nw: {territory: 6}, ne: {territory: 1}, e: {territory: 5},
                    se: {territory: 2}, sw: {territory: 7}, w: {territory: 4}}
          show: [t1, t2, t3, t4, t5, t6, t7]
          holding: [crane]
          cross: [t1, t5, t6, t7]
      - en: "Roof transfer: before acting, move a roof of yours from the crane's territory to a
             building of yours without one, anywhere, on the same terrain. You must then act in the
             crane's territory."
        fr: "Transfert de toit : avant d'agir, déplacez un de vos toits du territoire de la grue
             vers un de vos bâtiments sans toit, n'importe où, sur le même terrain. Vous devez
             ensuite agir dans le territoire de la grue."
        icon: garden-nation/ploy-roof
      - en: "Invasion: take over a rival's building. It is the only ploy that replaces the action,
             and has its own page."
        fr: "Invasion : emparez-vous d'un bâtiment rival. C'est le seul stratagème qui remplace
             l'action, et il a sa propre page."
        icon: garden-nation/ploy-invade

  invasion:
    title: {en: Invasion, fr: L'invasion}
    icon: garden-nation/ploy-invade
    codes: [invades, "prompt-holding:invade", "nowhere-here:invade", invade-a-rival, too-few-floors,
            invasion-too-dear]
    body:
      - en: "As your action, spend a ploy and choose a rival's building in the crane's territory.
             Pay its owner twice what its floors cost, and replace them with as many of yours. The
             owner cannot refuse, and takes the floors back."
        fr: "En guise d'action, dépensez un stratagème et choisissez un bâtiment rival du territoire
             de la grue. Versez à son propriétaire deux fois le coût de ses étages, et remplacez-les
             par autant des vôtres. Il ne peut pas refuser, et reprend ses étages."
      - en: "Three floors on an area at 1 cost 1 + 2 + 3. Invading them takes 12 inhabitants and 3
             floors."
        fr: "Trois étages sur une case à 1 ont coûté 1 + 2 + 3. Les envahir demande 12 habitants et
             3 étages."
        diagram:
          position:
            players: 2
            crane: 4
            board: {t4se: {owner: 1, floors: 3, roof: true}, t4w: {owner: 0}}
          show: [t4]
          light: [t4se]
      - en: "You need enough floors, and must keep one inhabitant. Any roof returns to the supply,
             and its project stays with whoever claimed it."
        fr: "Vous devez avoir assez d'étages, et garder un habitant. Un toit éventuel retourne à la
             réserve, et son projet reste à qui l'a validé."
      - en: "The crane moves as if you had built there, and you may claim a project with the
             building."
        fr: "La grue se déplace comme si vous y aviez bâti, et vous pouvez valider un projet avec ce
             bâtiment."

  control:
    title: {en: Territory control, fr: Le contrôle des territoires}
    icon: garden-nation/majority
    codes: [phase-control, controls, control-over, gains, territory]
    body:
      - en: "At the end of every round, the last included, each territory gives 2 inhabitants to
             whoever has the most floors in it. Players tied for the most gain 1 each, and an empty
             territory gives nothing."
        fr: "À la fin de chaque manche, dernière comprise, chaque territoire donne 2 habitants à qui
             y a le plus d'étages. Les ex æquo en tête en gagnent 1 chacun, et un territoire vide ne
             donne rien."
      - en: "Count floors, not buildings, with or without a roof: Orange wins by 3 to 2. The badge
             shows who leads."
        fr: "On compte les étages, pas les bâtiments, avec ou sans toit : Orange l'emporte 3 à 2.
             L'insigne montre qui mène."
        diagram:
          position:
            players: 2
            board: {t4c: {owner: 0, floors: 3, roof: true}, t4w: {owner: 1}, t4ne: {owner: 1}}
          show: [t4]

  end:
    title: {en: The end and the final count, fr: La fin et le décompte}
    icon: app/trophy
    codes: [last-floor, last-round, rounds-run-out, game-ends, game-over, final-count,
            scores-inhabitants, inhabitants, tie-is-shared]
    body:
      - en: "Once anyone lays their last floor, by building or invading, the round is played out,
             with its territory control, and the game ends. Getting floors back changes nothing."
        fr: "Dès que quelqu'un pose son dernier étage, en bâtissant ou en envahissant, on termine la
             manche, contrôle des territoires compris, et la partie s'arrête. Reprendre des étages
             n'y change rien."
        icon: app/hourglass
      - en: "Add your projects, your two missions, and the points for your inhabitants. The highest
             total wins, and equal totals share the win."
        fr: "Additionnez vos projets, vos deux missions et les points de vos habitants. Le plus haut
             total l'emporte, et les ex æquo gagnent ensemble."
      - en: "You score {gains}."
        fr: "Vous marquez {gains}."
        icon: garden-nation/inhabitants
        if: gains
      - en: "In the red zone, you lose {losses}."
        fr: "Dans la zone rouge, vous perdez {losses}."
        icon: app/warning
        if: losses
      - en: "Round 60 is the last in any case."
        fr: "La manche 60 est de toute façon la dernière."
        mark: house-rule

  project-cards:
    title: {en: All the projects, fr: Tous les projets}
    icon: garden-nation/project-back
    body:
      - gallery: projects

  mission-cards:
    title: {en: All the missions, fr: Toutes les missions}
    icon: garden-nation/mission-back
    body:
      - gallery: missions
      - en: "We deal three Belfries. The rulebook lists two, which leaves its 24 missions one
             short."
        fr: "Nous distribuons trois Beffrois. Le livret en cite deux, ce qui ne fait que 23 de ses
             24 missions."
        mark: house-rule
        if: three_belfries

tips:
  missions:
    codes: [prompt-missions]
    en: "One building can score for both missions: keep two that go together."
    fr: "Un bâtiment peut compter pour les deux missions : gardez-en deux qui vont ensemble."
  crane:
    codes: [crane-goes]
    en: "The area played moves the crane: top left area, top left territory, and so on."
    fr: "La case jouée déplace la grue : case en haut à gauche, territoire en haut à gauche, etc."
  claim:
    codes: [prompt-claim]
    en: "A project's roof stops this building growing, and keeps it out of most missions."
    fr: "Le toit d'un projet empêche ce bâtiment de grandir, et l'exclut de presque toutes les
         missions."
  next:
    codes: [prompt-next]
    en: "Whoever is left until last also opens the next round: {actions_in_a_row} actions in a row."
    fr: "Celui que l'on garde pour la fin ouvre aussi la manche suivante : {actions_in_a_row}
         actions d'affilée."
  control:
    codes: [control-over]
    en: "After each round, the most floors in a territory win 2 inhabitants, or 1 in a tie."
    fr: "Après chaque manche, la majorité d'étages d'un territoire rapporte 2 habitants, ou 1 à
         égalité."
  stuck:
    codes: [prompt-go-on, prompt-stuck]
    en: "Short of inhabitants? Abandoning a building gives back twice what it cost."
    fr: "À court d'habitants ? Un bâtiment abandonné rend deux fois son coût."
  invasion:
    codes: [invades]
    en: "An invader spends a ploy, and pays the owner twice what the building cost."
    fr: "L'envahisseur dépense un stratagème, et verse au propriétaire deux fois le coût du
         bâtiment."
  last-round:
    codes: [last-floor]
    en: "Last round: finish with {safe} inhabitants or more, or lose points."
    fr: "Dernière manche : finissez avec {safe} habitants ou plus, sous peine de perdre des points."
    if: safe
