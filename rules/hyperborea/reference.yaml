reference: hyperborea
pages:
  summary:
    title: {en: The game at a glance, fr: Le jeu en bref}
    icon: app/book
    codes: [not-a-move, unfinished-move]
    body:
      - en: "Most points wins: gems, coloured cubes, cards, defeated enemies, objectives and the
          hexes that you control."
        fr: "Le meilleur score l'emporte : gemmes, cubes de couleur, cartes, ennemis vaincus,
          objectifs et hexagones contrôlés."
        icon: app/trophy
      - en: "On your turn, put your cubes on lines. A full line gives its effects. Then draw three
          cubes for your next turn."
        fr: "À votre tour, posez vos cubes sur des lignes. Une ligne complète donne ses effets.
          Piochez ensuite trois cubes pour le tour suivant."
        icon: hyperborea/cube-any
      - en: "Spend effects in any order before the turn ends: move, attack, recruit, develop, take
          cards."
        fr: "Dépensez vos effets dans l'ordre voulu avant la fin du tour : déplacements, attaques,
          recrues, progrès, cartes."
        icon: hyperborea/move
      - en: "A warrior enters an empty city or ruin for free, for its effect, and stays there until
          your reset."
        fr: "Un guerrier entre gratuitement dans une ville ou une ruine libre, pour son effet, et y
          reste jusqu'à votre remise à zéro."
        icon: hyperborea/city
      - en: "End a turn with an empty bag, and you reset: cubes return to it and warriors come out."
        fr: "Un tour fini avec un sac vide déclenche la remise à zéro : les cubes y retournent et
          les guerriers ressortent."
        icon: hyperborea/reset
      - en: "Objectives bring the end: 15 gems, five cards, or all your warriors on the map."
        fr: "Des objectifs déclenchent la fin : 15 gemmes, cinq cartes, ou tous vos guerriers en
          jeu."
        icon: hyperborea/objective
        when: {players: [2]}
      - en: "Objectives bring the end: 12 gems, five cards, or all your warriors on the map."
        fr: "Des objectifs déclenchent la fin : 12 gemmes, cinq cartes, ou tous vos guerriers en
          jeu."
        icon: hyperborea/objective
        when: {players: [3, 4, 5, 6]}
  setup:
    title: {en: Setting up, fr: Mise en place}
    icon: hyperborea/bag
    codes: [phase-setup, prompt-marker, "prompt-question:bonus-cube", prompt-draw-tile, tile-is-drawn,
      draws-tile]
    body:
      - en: "The map is a centre, a ring of six borderlands, and a homeland of three hexes for each
          player. Three of your {warriors} warriors start in your capital's hex, outside the city."
        fr: "La carte compte un centre, un anneau de six régions extérieures, et une patrie de trois
          hexagones par joueur. Trois de vos {warriors} guerriers partent de l'hexagone de votre
          capitale, hors de la ville."
        icon: hyperborea/warrior
      - en: "With this number of players, the map has {extra_hexes}."
        fr: "À ce nombre de joueurs, la carte compte {extra_hexes}."
        if: extra_hexes
      - en: "The first player is drawn by lot."
        fr: "Le premier joueur est tiré au sort."
      - en: "Each player first chooses one of their people's two tiles."
        fr: "Chacun choisit d'abord l'une des deux tuiles de son peuple."
        icon: hyperborea/crystal
        when: {mode: [races], tiles: [chosen]}
      - en: "Each player first draws one of their people's two tiles by lot."
        fr: "Chacun tire d'abord au sort l'une des deux tuiles de son peuple."
        icon: hyperborea/crystal
        when: {mode: [races], tiles: [drawn]}
      - en: "Your bag holds one cube of each of the six colours, and a seventh of the colour that
          you choose (not grey)."
        fr: "Votre sac contient un cube de chacune des six couleurs, et un septième de la couleur de
          votre choix (sauf gris)."
        icon: hyperborea/cube-any
      - en: "Choose three different development markers, to start at levels 3, 2 and 1. The other
          three start at 0."
        fr: "Choisissez trois marqueurs de développement différents, qui partent des niveaux 3, 2 et
          1. Les trois autres partent de 0."
        icon: hyperborea/develop
      - en: "Two cards of each deck are then put on offer, and everyone draws three cubes."
        fr: "On révèle ensuite deux cartes de chaque pile, et chacun pioche trois cubes."
        icon: hyperborea/technology
      - en: "The places of the homelands round the map are of our own design."
        fr: "La disposition des patries autour de la carte est de notre conception."
        mark: stand-in
        if: stand_in_map
  turn:
    title: {en: A turn, fr: Un tour}
    icon: hyperborea/dawn
    codes: [phase-actions, round, prompt-turn, prompt-holding, prompt-last-word, prompt-question,
      answer-first, not-in-pool, gains, draws, forgoes, "recruits:free", gains-choice, choose-first,
      no-such-choice, lapses]
    body:
      - en: "Players take turns in order. As yours begins, your fortresses are removed. If you have
          fewer than three warriors on the map, the missing ones appear in your capital's hex. Then
          your start-of-turn cards work."
        fr: "On joue à tour de rôle. Au début de votre tour, vos forteresses sont retirées. Si vous
          avez moins de trois guerriers sur la carte, les manquants arrivent sur l'hexagone de votre
          capitale. Puis vos cartes de début de tour agissent."
        icon: hyperborea/dawn
      - en: "Then, in any order and as often as you can: place a cube, spend an effect, enter a city
          or a ruin, use your ruin token, or exchange a marker for cubes."
        fr: "Ensuite, dans l'ordre voulu et autant que vous le pouvez : posez un cube, dépensez un
          effet, entrez dans une ville ou une ruine, utilisez votre jeton Ruine, ou échangez un
          marqueur contre des cubes."
        icon: hyperborea/cube-any
      - en: "Effects from every source gather under your board. You may add them up, split them, or
          leave them unspent, but none lasts beyond the turn. Gems, new cubes and espionage come at
          once."
        fr: "Les effets de toute origine s'accumulent sous votre plateau. Vous pouvez les
          additionner, les répartir ou y renoncer, mais aucun ne survit au tour. Gemmes, nouveaux
          cubes et espionnage s'appliquent aussitôt."
        icon: hyperborea/move
      - en: "A choice between effects, such as an attack or two fortresses, waits there too. Click
          the effect that you want at any time in the turn."
        fr: "Un choix entre plusieurs effets, comme une attaque ou deux forteresses, y attend aussi.
          Cliquez sur l'effet voulu à n'importe quel moment du tour."
        icon: hyperborea/or
      - en: "When you end your turn, the cubes that you did not place become unused. Draw three
          cubes, or the one or two that are left. If the bag is empty, reset first."
        fr: "Quand vous finissez votre tour, les cubes non posés deviennent inutilisés. Piochez
          trois cubes, ou seulement un ou deux s'il n'en reste pas plus. Si le sac est vide, faites
          d'abord une remise à zéro."
        icon: hyperborea/bag
  lines:
    title: {en: Cubes and lines, fr: Cubes et lignes}
    icon: hyperborea/cube-any
    codes:
      ["prompt-turn:cubes", "prompt-holding:cube", completes, cube-not-in-hand, cube-stays,
       no-slot-takes-it, cube-goes-on-slot, slot-is-taken, twin-is-begun, slot-wants, endless-loop,
       family, cube-name]
    body:
      - en: "A slot takes one cube of its own colour. A many-coloured slot takes any cube but a grey
          one. Grey cubes fit only grey slots."
        fr: "Un emplacement reçoit un cube de sa couleur. Un emplacement multicolore accepte tout
          cube sauf un gris. Les cubes gris ne vont que sur les emplacements gris."
        icon: hyperborea/slot-any
      - en: "A line gives its effects when its last slot is filled. You may fill it in any order,
          and over several turns. Its cubes then stay until your reset."
        fr: "Une ligne donne ses effets quand son dernier emplacement est rempli. On la remplit dans
          l'ordre voulu, en un ou plusieurs tours. Ses cubes y restent ensuite jusqu'à votre remise
          à zéro."
      - en: "Each base technology has two lines. While one holds a cube, the other is closed."
        fr: "Chaque technologie de base a deux lignes. Tant que l'une porte un cube, l'autre est
          fermée."
        icon: hyperborea/lock
      - en: "The yellow cube has closed the second line. The orange one can only finish the first."
        fr: "Le cube jaune a fermé la seconde ligne. L'orange ne peut que finir la première."
        diagram:
          position: {players: 2, realms: [{hand: [orange], lines: {trade-1: [yellow, ""]}}, {}]}
          show: trade
          holding: cube-orange
          cross: trade-2b
      - en: "A line that loses a cube can be filled again, and works again. Only an endless
          loop is stopped: after four times in a turn, it must have used something up, such as a
          refresh, a cube or a gem."
        fr: "Une ligne qui perd un cube peut être complétée de nouveau et resservir. Seule une
          boucle sans fin est arrêtée : après quatre fois dans le tour, il faut avoir consommé
          quelque chose, comme une restauration, un cube ou une gemme."
        mark: house-rule
      - gallery: base
  reset:
    title: {en: The reset, fr: La remise à zéro}
    icon: hyperborea/reset
    codes:
      [phase-reset, resets, "prompt-question:reset", prompt-to-bag, "answer-first:reset", bags,
       bag-title]
    body:
      - en: "You reset when you end a turn with an empty bag, and at no other time. Each player
          resets separately."
        fr: "La remise à zéro a lieu quand vous finissez un tour avec un sac vide, et à aucun autre
          moment. Chacun la fait de son côté."
        icon: hyperborea/bag
      - en: "Your warriors leave their cities and ruins, and stand in the same hexes. They may enter
          again from your next turn."
        fr: "Vos guerriers sortent des villes et des ruines, et restent sur leur hexagone. Ils
          pourront y rentrer dès votre prochain tour."
        icon: hyperborea/city
      - en: "Your unused cubes, grey ones included, return to the bag. So do the cubes of every full
          line that is not permanent."
        fr: "Vos cubes inutilisés, gris compris, retournent dans le sac, de même que ceux de toute
          ligne complète qui n'est pas permanente."
        icon: hyperborea/cube-any
      - en: "Cube by cube, you choose whether those on unfinished lines and on permanent cards stay
          or return. Then you draw three."
        fr: "Pour les lignes inachevées et les cartes permanentes, vous décidez si chaque cube reste
          ou retourne au sac. Puis vous en piochez trois."
        icon: hyperborea/permanent
      - en: "The two cubes of the full line must return. The purple one may stay."
        fr: "Les deux cubes de la ligne complète doivent rentrer. Le violet peut rester."
        diagram:
          position:
            players: 2
            realms: [{bag: [], lines: {warfare-2: [red, green], growth-1: [purple, ""]}}, {}]
          show: [warfare, growth]
          light: growth-1a
      - en: "Everyone may know what a bag holds. Only the order of the draws is unknown."
        fr: "Le contenu d'un sac est connu de tous. Seul l'ordre de la pioche est inconnu."
  moving:
    title: {en: Moving, fr: Se déplacer}
    icon: hyperborea/move
    codes:
      ["prompt-turn:walk", "prompt-holding:figure", walks, reveals, pick-up-a-warrior,
       no-warrior-there, warrior-goes-on-map, already-there, hex-is-hidden, warrior-is-stopped,
       no-movement, no-way-there, too-far, hex-title]
    body:
      - en: "A step to a neighbouring hex costs 1 movement. You may share your movement among
          warriors, and one may take several steps."
        fr: "Un pas vers un hexagone voisin coûte 1 déplacement. Vous pouvez répartir vos
          déplacements entre vos guerriers, et un même guerrier peut faire plusieurs pas."
        icon: hyperborea/move
      - en: "Add 1 to enter a forest, 1 to leave a swamp, 1 to enter a mountain and 1 to leave it.
          These add up. There is no extra between two hexes of the same terrain."
        fr: "Ajoutez 1 pour entrer en forêt, 1 pour sortir d'un marais, 1 pour entrer en montagne et
          1 pour en sortir. Ces surcoûts se cumulent. Il n'y en a aucun entre deux hexagones de même
          relief."
        icon: hyperborea/hex-mountain
      - en: "With 1 movement, this warrior can reach a desert or the swamp. The forest would cost
          2."
        fr: "Avec 1 déplacement, ce guerrier atteint un désert ou le marais. La forêt en coûterait
          2."
        diagram:
          position:
            players: 2
            hexes:
              h1: centre-5
              h2: border-19
              h3: border-3
              h4: border-6
              h5: border-24
              h6: border-14
              h7: border-1
            sites: {h7a: {}, h7b: {}, h6a: {}, h6b: {}, h1a: {}, h1b: {}, h2a: {}, h2b: {}}
            warriors: [{h7: 1}, {h13: 3}]
            pool: {move: 1}
          show: [h7, h2, h6, h1]
          holding: warrior-h7
          cross: h6
      - en: "A warrior that walks into a hex where a rival stands outside any city or ruin can walk
          no further this turn, unless no such rival is left. It may still attack, enter a site or
          fly. Ghosts stop nobody."
        fr: "Un guerrier qui arrive à pied là où un rival se tient hors des villes et des ruines ne
          peut plus marcher ce tour-ci, sauf s'il n'y reste aucun rival à découvert. Il peut encore
          attaquer, entrer dans un site ou voler. Les spectres n'arrêtent personne."
        icon: hyperborea/stopped
      - en: "Flight costs 1 a hex, whatever the terrain, and no rival stops it."
        fr: "Le vol coûte 1 par hexagone, quel que soit le relief, et aucun rival ne l'arrête."
        icon: hyperborea/flight
      - en: "A face-down hex cannot be entered. It is revealed as soon as a warrior comes next to
          it, and gets its ruin tokens and a ghost in each city and ruin. A walk halts there, and
          you may go on with what is left."
        fr: "On n'entre pas dans un hexagone caché. Il est révélé dès qu'un guerrier arrive à côté,
          et reçoit ses jetons Ruine et un spectre par ville et par ruine. La marche s'interrompt
          alors, et vous pouvez la reprendre avec ce qui vous reste."
        icon: hyperborea/hex-hidden
        when: {fog: ['on']}
      - en: "Without fog, every hex lies face up from the start, with its tokens and ghosts."
        fr: "Sans brouillard, tous les hexagones sont visibles dès le départ, avec leurs jetons et
          leurs spectres."
        when: {fog: ['off']}
  sites:
    title: {en: Cities and ruins, fr: Villes et ruines}
    icon: hyperborea/city
    codes:
      ["prompt-turn:enter", "prompt-question:found", "prompt-question:old-token", enters,
       keeps-token, discards-token, uses-token, locked-in-site, enter-from-its-hex, ghost-inside,
       site-is-held, ruin-is-empty, no-token-kept, token-name]
    body:
      - en: "At any time in your turn, a warrior may enter an empty city or ruin of its own hex, for
          no movement. Any site will do, even in a rival's homeland. A capital is a city."
        fr: "À tout moment de votre tour, un guerrier peut entrer dans une ville ou une ruine libre
          de son hexagone, sans déplacement. Tout site convient, même dans une patrie adverse. Une
          capitale est une ville."
        icon: hyperborea/city
      - en: "It stays inside until your reset, and can neither move nor attack. It can be attacked,
          is protected by your fortresses, and counts for control."
        fr: "Il y reste jusqu'à votre remise à zéro, sans pouvoir bouger ni attaquer. Il peut être
          attaqué, profite de vos forteresses et compte pour le contrôle."
        icon: hyperborea/lock
      - en: "Outside the homelands, each site starts with a ghost, which bars it until defeated.
          Ghosts never move, attack or come back."
        fr: "Hors des patries, chaque site abrite d'abord un spectre, qui en barre l'entrée tant
          qu'il n'est pas vaincu. Les spectres ne bougent pas, n'attaquent pas et ne reviennent
          jamais."
        icon: hyperborea/ghost
      - en: "The city is free, and may be entered. The ruin is haunted."
        fr: "La ville est libre : on peut y entrer. La ruine est hantée."
        diagram:
          position:
            players: 2
            hexes:
              h1: centre-5
              h2: border-19
              h3: border-3
              h4: border-6
              h5: border-24
              h6: border-14
              h7: border-1
            sites: {h7a: {}}
            warriors: [{h7: 1}, {h13: 3}]
          show: h7
          light: h7a
          cross: h7b
      - en: "A city gives its effect as you enter. A ruin gives the top token of its pile: two to
          start with, or three in the centre. Once empty, it cannot be entered."
        fr: "Une ville donne son effet quand on y entre. Une ruine donne le premier jeton de sa pile
          : deux au départ, trois au centre. Une fois vide, on n'y entre plus."
        icon: hyperborea/ruin
      - en: "Use a token at once, or keep it face down for this turn or a later one. You can keep
          only one: to keep another, use or discard the old one. An unused token scores nothing."
        fr: "Utilisez un jeton aussitôt, ou gardez-le face cachée pour ce tour ou un autre. On n'en
          garde qu'un : pour en garder un autre, utilisez ou défaussez l'ancien. Un jeton inutilisé
          ne rapporte rien."
        icon: hyperborea/token-silver
      - en: "In this game secrets are open: everyone sees kept tokens."
        fr: "Dans cette partie, les secrets sont dévoilés : tout le monde voit les jetons gardés."
        when: {secrets: [open]}
  combat:
    title: {en: Attacks and fortresses, fr: Attaques et forteresses}
    icon: hyperborea/attack
    codes:
      ["prompt-holding:attack", "prompt-holding:ranged", "prompt-holding:fortress", strikes,
       fortifies, fortresses-expire, no-target, out-of-reach, aim-at-an-enemy, no-fortress-left,
       needs-own-warrior, army]
    body:
      - en: "An attack defeats one ghost or rival warrior of your choice, in a site or not, in a hex
          where you have a warrior outside any site. Nobody strikes back."
        fr: "Une attaque bat un spectre ou un guerrier adverse de votre choix, dans un site ou non,
          sur un hexagone où vous avez un guerrier hors des sites. Personne ne riposte."
        icon: hyperborea/attack
      - en: "You keep every ghost. You keep the first warrior of each colour as a trophy, for 1
          point; its owner never gets it back."
        fr: "Vous gardez chaque spectre. Vous gardez comme trophée, à 1 point, le premier guerrier
          de chaque couleur ; son propriétaire ne le récupère jamais."
        icon: hyperborea/trophy
      - en: "Each further warrior that you defeat returns to its reserve, and gives you a gem."
        fr: "Chaque autre guerrier que vous battez retourne dans sa réserve, et vous rapporte une
          gemme."
        icon: hyperborea/gem
        when: {players: [2]}
      - en: "A further warrior of the same colour returns to its reserve. It gives you a gem only if
          you already hold a trophy of every opponent."
        fr: "Un autre guerrier de la même couleur retourne dans sa réserve. Il ne vous rapporte une
          gemme que si vous avez déjà un trophée de chaque adversaire."
        icon: hyperborea/gem
        when: {players: [3, 4, 5, 6]}
      - en: "A ranged attack reaches only the hexes next to one of your warriors outside a site. It
          scores nothing: a ghost leaves the game, and a warrior returns to its reserve."
        fr: "Une attaque à distance n'atteint que les hexagones voisins d'un de vos guerriers hors
          des sites. Elle ne rapporte rien : un spectre quitte le jeu, un guerrier retourne dans sa
          réserve."
        icon: hyperborea/ranged
      - en: "A fortress goes in a hex where you have a warrior. It absorbs one attack, close or
          ranged, on your warriors there, and falls. Those left are removed as your next turn
          begins. You have {fortresses}."
        fr: "Une forteresse se pose là où vous avez un guerrier. Elle absorbe une attaque, à
          distance ou non, contre vos guerriers de l'hexagone, puis tombe. Celles qui restent sont
          retirées au début de votre prochain tour. Vous en avez {fortresses}."
        icon: hyperborea/fortress
      - en: "Red needs two attacks for the green warrior, the first for its fortress, and one for
          the ghost."
        fr: "Il faut au joueur rouge deux attaques pour le guerrier vert, dont la première pour sa
          forteresse, et une pour le spectre."
        diagram:
          position:
            players: 2
            hexes:
              h1: centre-5
              h2: border-19
              h3: border-3
              h4: border-6
              h5: border-24
              h6: border-14
              h7: border-1
            sites: {h7a: {}}
            warriors: [{h7: 1}, {h7: 1}]
            fortresses: [{}, {h7: 1}]
          show: h7
  growth:
    title: {en: New warriors, fr: Nouveaux guerriers}
    icon: hyperborea/warrior
    codes:
      ["prompt-holding:warrior", "prompt-holding:clone", recruits, reserve-is-empty,
       recruit-at-home, "needs-own-warrior:clone", warriors-of]
    body:
      - en: "A new warrior comes from your reserve to a hex of your homeland that has a city, and
          stands outside it. It can act at once."
        fr: "Un nouveau guerrier passe de votre réserve à un hexagone de votre patrie doté d'une
          ville, hors de celle-ci. Il peut agir aussitôt."
        icon: hyperborea/warrior
      - en: "The two hexes with a city can take a recruit. The one with a ruin cannot."
        fr: "Les deux hexagones dotés d'une ville peuvent recevoir une recrue. Pas celui de la
          ruine."
        diagram:
          position: {players: 2, pool: {warrior: 1}}
          show: [h8, h9, h10]
          holding: warrior
          cross: h8
      - en: "A clone appears in any hex where you have a warrior, even one inside a site."
        fr: "Un clone arrive sur tout hexagone où vous avez un guerrier, même si ce dernier est dans
          un site."
        icon: hyperborea/clone
      - en: "A warrior that arrives in either way is not stopped by rivals in its hex."
        fr: "Un guerrier qui arrive de l'une ou l'autre façon n'est pas arrêté par les rivaux de son
          hexagone."
      - en: "You have {warriors} warriors, less those held as trophies. Placing the last one of your
          reserve meets an objective."
        fr: "Vous avez {warriors} guerriers, moins ceux qui sont gardés comme trophées. Poser le
          dernier de votre réserve remplit un objectif."
        icon: hyperborea/objective
  development:
    title: {en: Development, fr: Le développement}
    icon: hyperborea/develop
    codes:
      ["prompt-holding:step", "prompt-holding:triple", "prompt-holding:marker", advances, steps,
       generates, no-cube-left, step-goes-on-track, track-is-full, marker-too-low,
       marker-goes-to-bag, development]
    body:
      - en: "A step moves one of your six markers up a level. Several steps may go to different
          markers."
        fr: "Un progrès avance d'un niveau l'un de vos six marqueurs. Plusieurs progrès peuvent
          aller à des marqueurs différents."
        icon: hyperborea/step
      - en: "A triple step moves one marker up three levels, and cannot be split. Whatever would
          pass level 6 is lost."
        fr: "Un progrès triple avance un même marqueur de trois niveaux, sans se partager. Ce qui
          dépasserait le niveau 6 est perdu."
        icon: hyperborea/triple
      - en: "At any time in your turn, you may send a marker back to 0 for cubes of its colour: one
          from level 4 or 5, two from level 6. They go into your bag."
        fr: "À tout moment de votre tour, vous pouvez ramener un marqueur à 0 contre des cubes de sa
          couleur : un depuis le niveau 4 ou 5, deux depuis le niveau 6. Ils vont dans votre sac."
        icon: hyperborea/bag
      - en: "Green is worth one cube, and yellow two. Red is a step short."
        fr: "Le vert vaut un cube, le jaune deux. Il manque un progrès au rouge."
        diagram:
          position: {players: 2, realms: [{markers: {green: 4, red: 3, yellow: 6}}, {}]}
          show: tracks
          light: [marker-green, marker-yellow]
      - en: "There are {cubes} cubes of each colour for all players. When they run out, you get only
          what is left."
        fr: "Il y a {cubes} cubes de chaque couleur pour tous les joueurs. Quand ils s'épuisent,
          vous ne recevez que ce qui reste."
      - en: "A cube added to an empty bag puts off your reset by a turn. Markers score nothing, so
          exchange them in your last turn."
        fr: "Un cube ajouté à un sac vide retarde d'un tour votre remise à zéro. Les marqueurs ne
          rapportent rien : échangez-les à votre dernier tour."
        icon: app/hint
  cards:
    title: {en: Advanced technologies, fr: Technologies avancées}
    icon: hyperborea/technology
    codes:
      ["prompt-holding:technology", learns, swaps, cards-shown, dawns, needs-science, choose-a-card,
       one-swap, deck-is-empty, card-name, deck-name]
    body:
      - en: "A technology effect takes one of the eight cards on offer, which is replaced at once.
          The card is one more line, usable this very turn, and scores the points in its corner."
        fr: "Un effet Technologie prend l'une des huit cartes proposées, aussitôt remplacée. La
          carte est une ligne de plus, utilisable dès ce tour, et rapporte les points qui y
          figurent."
        icon: hyperborea/technology
      - en: "Once before each card that you take, you may put the two cards of one deck under it,
          and reveal two others. You still choose among all eight."
        fr: "Une fois avant chaque carte prise, vous pouvez remettre sous une pile ses deux cartes
          visibles, et en révéler deux autres. Vous choisissez toujours parmi les huit."
        icon: hyperborea/swap
      - en: "Each card brings a grey cube, as long as any of the {waste} is left. It joins your
          unused cubes, fits only grey slots, and scores nothing."
        fr: "Chaque carte apporte un cube gris, tant qu'il en reste parmi les {waste}. Il rejoint
          vos cubes inutilisés, ne va que sur les emplacements gris et ne rapporte rien."
        icon: hyperborea/cube-grey
      - en: "A permanent card (∞) acts at the start of each of your turns, or replaces one effect
          with another, or adds a bonus. A bonus comes once for each effect, whatever its size."
        fr: "Une carte permanente (∞) agit au début de chacun de vos tours, ou remplace un effet par
          un autre, ou ajoute un bonus. Un bonus s'applique une fois par effet, quelle que soit son
          ampleur."
        icon: hyperborea/permanent
      - en: "A permanent card works only while its line is full, and a bonus never earns another
          bonus."
        fr: "Une carte permanente n'agit que tant que sa ligne est complète, et un bonus ne
          déclenche jamais un autre bonus."
        mark: house-rule
  effects:
    title: {en: Special effects, fr: Effets spéciaux}
    icon: hyperborea/refresh
    codes: ["prompt-holding:refresh", "prompt-holding:convert", "prompt-question:generate",
      "prompt-question:spy", prompt-loss, "answer-first:pay", "answer-first:lose", fizzles, "loses*",
      spies, converts, bag-is-empty, choose-a-cube, convert-to-another, grey-is-not-converted,
      cannot-pay]
    body:
      - en: "Draw: take one more cube from your bag, to place this turn. An empty bag gives
          nothing."
        fr: "Pioche : tirez un cube de plus de votre sac, à poser ce tour-ci. Un sac vide ne donne
          rien."
        icon: hyperborea/draw
      - en: "Refresh: put a cube in sight (drawn, unused or on a line) back in your bag. Its line
          can be filled again."
        fr: "Restauration : remettez dans votre sac un cube visible (pioché, inutilisé ou sur une
          ligne). Sa ligne peut être complétée de nouveau."
        icon: hyperborea/refresh
      - en: "Conversion: exchange a cube in sight for another colour. Neither may be grey. The new
          cube takes its place, whatever the slot, and sets nothing off."
        fr: "Conversion : échangez un cube visible contre un cube d'une autre couleur. Aucun des
          deux ne peut être gris. Le nouveau prend sa place, quel que soit l'emplacement, et ne
          déclenche rien."
        icon: hyperborea/convert
      - en: "New cube: it goes from the supply into your bag at once."
        fr: "Nouveau cube : il passe aussitôt de la réserve à votre sac."
        icon: hyperborea/generate
      - en: "Espionage: copy at once an opponent's card, filled or not, and pay its price if it has
          one. Permanent cards and espionage cannot be copied."
        fr: "Espionnage : copiez aussitôt une carte adverse, remplie ou non, en payant son prix s'il
          y en a un. Les cartes permanentes et l'espionnage ne se copient pas."
        icon: hyperborea/spy
      - en: "Price (−): first give up a gem, a warrior on the map, or a cube in sight, which may be
          the one just placed. If you can pay you must; if you cannot, nothing happens."
        fr: "Prix (−) : sacrifiez d'abord une gemme, un guerrier de la carte ou un cube visible, qui
          peut être celui que vous venez de poser. Si vous pouvez payer, vous le devez ; sinon, rien
          ne se passe."
        icon: hyperborea/remove
      - en: "Adjacent opponents: those with a warrior in or next to a hex where you have one. In
          turn order, each chooses what to lose, and loses nothing if there is nothing to take."
        fr: "Adversaires adjacents : ceux qui ont un guerrier sur un hexagone où vous en avez un, ou
          à côté. Dans l'ordre du tour, chacun choisit ce qu'il perd, et ne perd rien s'il n'y a
          rien à prendre."
        icon: hyperborea/adjacent
      - en: "Regression: move one of your markers down a level."
        fr: "Régression : reculez l'un de vos marqueurs d'un niveau."
        icon: hyperborea/regress
      - en: "A new cube of a given colour is always taken, and so is a gem that does not bring the
          end."
        fr: "On prend toujours un nouveau cube de couleur imposée, ainsi qu'une gemme qui ne
          déclenche pas la fin."
        mark: house-rule
  end:
    title: {en: The end of the game, fr: La fin de la partie}
    icon: hyperborea/objective
    codes:
      [meets, last-turns, last-round, rounds-run-out, game-over, prompt-gems, may-take-gems,
       declines-gems, objective-rule]
    body:
      - en: "Three objectives bring the end nearer. Meeting one does not win the game: only points
          do."
        fr: "Trois objectifs rapprochent la fin. En atteindre un ne fait pas gagner : seuls les
          points comptent."
      - en: "Gems: hold 15."
        fr: "Gemmes : en posséder 15."
        icon: hyperborea/gem
        when: {players: [2]}
      - en: "Gems: hold 12."
        fr: "Gemmes : en posséder 12."
        icon: hyperborea/gem
        when: {players: [3, 4, 5, 6]}
      - en: "Technologies: take your fifth card."
        fr: "Technologies : prendre sa cinquième carte."
        icon: hyperborea/technology
      - en: "A card that your people starts with does not count."
        fr: "Une carte de départ de votre peuple ne compte pas."
        when: {mode: [races]}
      - en: "Warriors: place the last one of your reserve."
        fr: "Guerriers : poser le dernier de sa réserve."
        icon: hyperborea/warrior
      - en: "Every player who meets one of these objectives in their own turn scores 2 points for
          it, once, even in the last turns. It stays met whatever happens afterwards."
        fr: "Tout joueur qui atteint l'un de ces objectifs pendant son tour marque 2 points, une
          fois, même lors des derniers tours. L'objectif reste acquis quoi qu'il arrive ensuite."
        icon: hyperborea/objective
      - en: "In this short game, the first objective met brings the end."
        fr: "Dans cette partie courte, le premier objectif atteint déclenche la fin."
        icon: app/hourglass
        when: {length: [short]}
      - en: "In this regular game, the end comes when two different objectives have been met, by one
          player or several."
        fr: "Dans cette partie normale, la fin vient quand deux objectifs différents ont été
          atteints, par un ou plusieurs joueurs."
        icon: app/hourglass
        when: {length: [regular]}
      - en: "In this long game, the end comes when all three objectives have been met, by one player
          or several."
        fr: "Dans cette partie longue, la fin vient quand les trois objectifs ont été atteints, par
          un ou plusieurs joueurs."
        icon: app/hourglass
        when: {length: [long]}
      - en: "You may decline a gem that would bring the end, wherever it comes from. It is lost,
          with any that came after it in the same effect, and the game goes on."
        fr: "Vous pouvez renoncer à une gemme qui déclencherait la fin, d'où qu'elle vienne. Elle
          est perdue, avec celles qui la suivaient dans le même effet, et la partie continue."
        icon: hyperborea/gem
      - en: "Whoever brings the end finishes that turn and plays no more. Each other player has one
          last turn."
        fr: "Qui déclenche la fin termine son tour et ne rejoue plus. Chaque autre joueur joue un
          dernier tour."
      - en: "If nobody brings the end, the game stops after round 60."
        fr: "Si personne ne déclenche la fin, la partie s'arrête après la manche 60."
        mark: house-rule
  scoring:
    title: {en: Scoring, fr: Le décompte}
    icon: app/trophy
    codes: [standing, source, final-count, game-ended, final-rule, tie-broken, tie-title]
    body:
      - en: "1 point for each gem."
        fr: "1 point par gemme."
        icon: hyperborea/gem
      - en: "1, 3 or 6 for one, two or three ghosts, and 1 for each further one."
        fr: "1, 3 ou 6 pour un, deux ou trois spectres, et 1 par spectre suivant."
        icon: hyperborea/ghost
      - en: "1 for each warrior held as a trophy."
        fr: "1 par guerrier gardé comme trophée."
        icon: hyperborea/trophy
      - en: "1 for each cube that is not grey, wherever it lies."
        fr: "1 par cube qui n'est pas gris, où qu'il se trouve."
        icon: hyperborea/cube-any
      - en: "2 for each objective that you have met."
        fr: "2 par objectif que vous avez atteint."
        icon: hyperborea/objective
      - en: "The points in the corner of each of your cards."
        fr: "Les points inscrits dans le coin de vos cartes."
        icon: hyperborea/technology
      - en: "For each hex that you control: 1 in any homeland, 2 for a borderland, 4 for the centre.
          You control a hex if you have more figures there, in sites or not, than each other player
          and than the ghosts."
        fr: "Par hexagone contrôlé : 1 dans toute patrie, 2 en région extérieure, 4 au centre. Vous
          contrôlez un hexagone si vous y avez plus de figurines, dans les sites ou non, que chaque
          autre joueur et que les spectres."
        icon: hyperborea/control
      - en: "Two red warriors beat one green and one ghost. Next door,
          one warrior against one ghost controls nothing."
        fr: "Deux guerriers rouges l'emportent sur un vert et un spectre. À côté,
          un guerrier contre un spectre ne contrôle rien."
        diagram:
          position:
            players: 2
            hexes:
              h1: centre-5
              h2: border-19
              h3: border-3
              h4: border-6
              h5: border-24
              h6: border-14
              h7: border-1
            sites: {h1a: {}}
            warriors: [{h1: 2, h3: 1}, {h1: 1}]
          show: [h1, h3, count-h1-0]
      - en: "The highest total wins. A tie goes to whoever controls more hexes, then has more
          coloured cubes, then is later in turn order."
        fr: "Le plus haut total gagne. À égalité, on compare les hexagones contrôlés, puis les cubes
          de couleur ; enfin, l'avantage va au dernier dans l'ordre du tour."
        icon: app/trophy
  peoples:
    title: {en: The peoples, fr: Les peuples}
    icon: hyperborea/crystal
    codes:
      ["prompt-question:tile", "prompt-question:first-card", chooses-tile, uses-power, no-power,
       power-is-spent, tile-name]
    body:
      - en: "This game is an invasion: all homelands are alike, and the tiles below are not used.
          They belong to the war of the peoples."
        fr: "Cette partie est une invasion : toutes les patries se ressemblent, et les tuiles
          ci-dessous ne servent pas. Elles appartiennent à la guerre des peuples."
        when: {mode: [invasion]}
      - en: "Each people has its own homeland, and keeps one of its two tiles for the whole game. A
          power is used at any time in your turn: click the tile."
        fr: "Chaque peuple a sa propre patrie, et garde l'une de ses deux tuiles toute la partie. Un
          pouvoir s'utilise à tout moment de votre tour : cliquez sur la tuile."
        when: {mode: [races]}
      - en: "A starting card comes without a grey cube. It scores its points, but is not one of the
          five for the objective."
        fr: "Une carte de départ n'apporte pas de cube gris. Elle rapporte ses points, mais ne fait
          pas partie des cinq de l'objectif."
        icon: hyperborea/technology
        when: {mode: [races]}
      - en: "The Red Duchy's tile A does not apply to ranged attacks, and never takes a line's last
          slot. A ghost raised by the Purple Matriarchy needs a close attack and a warrior in
          reserve, who appears outside the site; it scores nothing."
        fr: "La tuile A du Duché Carmin ne vaut pas pour les attaques à distance, et ne retire
          jamais le dernier emplacement d'une ligne. Pour relever un spectre, le Matriarcat Pourpre
          doit l'attaquer de près et avoir en réserve un guerrier, qui arrive hors du site ; ce
          spectre ne rapporte rien."
        when: {mode: [races]}
        if: usual_traits
      - en: "After 21 uses in a turn, a power is stopped if it goes round with nothing used up."
        fr: "Après 21 usages dans le tour, un pouvoir est arrêté s'il tourne en boucle sans rien
          consommer."
        mark: house-rule
        when: {mode: [races]}
      - gallery: tiles
  deck-1:
    title: {en: 'Deck I: exploration and warfare', fr: 'Pile I : exploration et art militaire'}
    icon: hyperborea/card-cavalry
    body:
      - en: "These cards are of our own design."
        fr: "Ces cartes sont de notre conception."
        mark: stand-in
        if: stand_in_deck_1
      - gallery: deck-1
  deck-2:
    title: {en: 'Deck II: trade and growth', fr: 'Pile II : commerce et croissance'}
    icon: hyperborea/card-caravans
    body:
      - en: "These cards are of our own design."
        fr: "Ces cartes sont de notre conception."
        mark: stand-in
        if: stand_in_deck_2
      - gallery: deck-2
  deck-3:
    title: {en: 'Deck III: science and progress', fr: 'Pile III : science et progrès'}
    icon: hyperborea/card-library
    body:
      - en: "These cards are of our own design."
        fr: "Ces cartes sont de notre conception."
        mark: stand-in
        if: stand_in_deck_3
      - gallery: deck-3
  deck-4:
    title: {en: 'Deck IV: conversion and renewal', fr: 'Pile IV : conversion et renouvellement'}
    icon: hyperborea/card-crucible
    body:
      - en: "These cards are of our own design."
        fr: "Ces cartes sont de notre conception."
        mark: stand-in
        if: stand_in_deck_4
      - gallery: deck-4
  tokens:
    title: {en: All ruin tokens, fr: Tous les jetons Ruine}
    icon: hyperborea/token-gold
    body:
      - en: "The tokens in the ruins: {homeland_metals} in the homelands, {borderland_metals} in the
          borderlands, {centre_metals} in the centre."
        fr: "Les jetons des ruines : {homeland_metals} dans les patries, {borderland_metals} dans
          les régions extérieures, {centre_metals} au centre."
      - en: "The effects of the tokens are of our own design, where their tooltip says so."
        fr: "Les effets des jetons sont de notre conception, quand leur infobulle le précise."
        mark: stand-in
        if: stand_in_tokens
      - en: "The terrain and the cities of the hexes are of our own design, where their tooltip says
          so."
        fr: "Le relief et les villes des hexagones sont de notre conception, quand leur infobulle le
          précise."
        mark: stand-in
        if: stand_in_hexes
      - gallery: tokens
tips:
  sites:
    codes: [enters]
    en: "A warrior in a city or a ruin stays there until its owner's reset."
    fr: "Un guerrier dans une ville ou une ruine y reste jusqu'à la remise à zéro de son peuple."
  ghosts:
    codes: [reveals]
    en: "Ghosts bar the new sites. One attack defeats one, and the first three score 6 points."
    fr: "Des spectres barrent les nouveaux sites. Une attaque en bat un, et les trois premiers
      valent 6 points."
  reset:
    codes: [resets]
    en: "An empty bag brings a reset: used cubes return, and warriors leave their sites."
    fr: "Un sac vide déclenche la remise à zéro : les cubes utilisés rentrent, les guerriers sortent
      des sites."
  markers:
    codes: [advances]
    en: "From level 4, drag a marker to your bag for a new cube; at level 6, for two."
    fr: "Dès le niveau 4, glissez un marqueur sur votre sac pour un nouveau cube ; au niveau 6, pour
      deux."
  waste:
    codes: [swaps, learns]
    en: "A card taken from the offer brings a grey cube, which fits only grey slots."
    fr: "Une carte prise dans l'offre apporte un cube gris, qui ne va que sur les emplacements
      gris."
  fortress:
    codes: [fortifies]
    en: "A fortress absorbs one attack, and lasts only until its owner's next turn."
    fr: "Une forteresse absorbe une attaque, et ne dure que jusqu'au prochain tour de son
      propriétaire."
  token:
    codes: ['prompt-question:found']
    en: "A kept token can be used in any of your turns, but you can keep only one."
    fr: "Un jeton gardé s'utilise lors de n'importe lequel de vos tours, mais on n'en garde qu'un."
  last-turn:
    codes: [last-turns]
    en: "Last turns: exchange your markers, use your token, and spread out to control hexes."
    fr: "Derniers tours : échangez vos marqueurs, utilisez votre jeton, déployez-vous pour contrôler
      des hexagones."
