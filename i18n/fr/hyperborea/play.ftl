### Hyperborea: phases, prompts, buttons and previews.

phase-setup = Mise en place
phase-actions = Actions
phase-reset = Remise à zéro
prompt-turn =
    { $next ->
        [choice] Cliquez sur l’effet de votre choix, maintenant ou plus tard dans ce tour.
        [cubes] Faites glisser vos cubes sur les lignes de votre plateau.
        [pool] Dépensez vos effets : prenez-en un pour voir où il va.
        [walk] Il vous reste du déplacement : faites glisser un guerrier.
        [enter] Faites entrer un guerrier dans une ville ou une ruine, ou finissez votre tour.
       *[end] Finissez votre tour quand vous voulez.
    }
prompt-holding =
    { $piece ->
        [cube] Posez le cube sur un emplacement qui l’accepte.
        [figure] Posez le guerrier sur un hexagone, une ville ou une ruine à portée.
        [attack] Choisissez l’ennemi à attaquer.
        [ranged] Choisissez un ennemi dans un hexagone voisin.
        [step] Choisissez la piste sur laquelle avancer.
        [triple] Choisissez la piste sur laquelle avancer.
        [technology] Choisissez une carte, ou d’abord une pile à renouveler.
        [refresh] Choisissez le cube à remettre dans votre sac.
        [convert] Choisissez le cube de couleur à échanger.
        [marker] Posez le marqueur sur votre sac pour gagner ses cubes.
       *[other] Posez-le sur un hexagone.
    }
prompt-last-word =
    { $piece ->
        [convert] Choisissez la couleur du nouveau cube.
        [attack] Prenez le spectre comme trophée, ou faites-en un guerrier.
       *[other] Choisissez entre la marche et le vol.
    }
prompt-to-bag = Mettez le cube dans votre sac.
prompt-marker = Choisissez le marqueur de développement qui part du niveau { $level }.
prompt-draw-tile = Tirez au sort l’une des deux tuiles de votre peuple.
prompt-gems =
    { $count ->
        [one] Cette gemme déclencherait la fin de la partie. Prenez-la, ou renoncez-y.
       *[other] Ces { $count } gemmes déclencheraient la fin de la partie. Prenez-les, ou renoncez-y.
    }
prompt-loss =
    { $loss ->
        [cube] Cliquez sur le cube de couleur que vous perdez.
        [waste] Cliquez sur le cube gris que vous perdez.
        [warrior] Cliquez sur le guerrier que vous perdez.
       *[regress] Cliquez sur le marqueur qui recule d’un niveau.
    }
prompt-question =
    { $ask ->
        [tile] Choisissez l’une des deux tuiles de votre peuple.
        [first-card] Choisissez votre technologie de départ.
        [bonus-cube] Votre sac a un cube de chaque couleur. Choisissez-en un septième.
        [option] Choisissez ce que vous gagnez.
        [generate] Choisissez la couleur de votre nouveau cube.
        [spy] Choisissez la carte adverse à copier.
        [found] Utilisez ce jeton maintenant, ou gardez-le pour plus tard.
        [old-token] Vous ne gardez qu’un jeton : utilisez ou défaussez l’ancien.
       *[reset] Remise à zéro : glissez des cubes restants dans le sac, ou laissez-les.
    }

## A button, at most 20 letters.

button-forgo = Y renoncer
button-later = Choisir plus tard
button-keep-cubes = Laisser le reste
unspent = Il vous reste { $things }. Finir votre tour quand même ?
markers-to-exchange =
    { $count ->
        [one] { $count } marqueur à échanger contre des cubes
       *[other] { $count } marqueurs à échanger contre des cubes
    }
choice-to-make = un effet au choix ({ $options })
token-to-use = un jeton Ruine
cubes-to-place =
    { $count ->
        [one] { $count } cube à poser
       *[other] { $count } cubes à poser
    }

## What a move would change.

preview-missing =
    { $count ->
        [one] Avec encore { $count } cube : { $effect }
       *[other] Avec encore { $count } cubes : { $effect }
    }
preview-closes = L’autre ligne se ferme.
preview-rivals =
    { $count ->
        [0] Aucun adversaire n’est assez proche pour perdre { $loss }.
        [one] { $who } perd { $loss }.
       *[other] { $who } perdent chacun { $loss }.
    }
preview-choice = Vous choisirez quand vous voudrez pendant ce tour.
preview-gems-offered =
    { $count ->
        [one] Une gemme déclencherait la fin : vous pourrez la prendre ou y renoncer.
       *[other] { $count } gemmes déclencheraient la fin : vous pourrez les prendre ou y renoncer.
    }
preview-gems-declined =
    { $count ->
        [one] La gemme est perdue, et la partie continue.
       *[other] Les { $count } gemmes sont perdues, et la partie continue.
    }
preview-fizzles = Rien ne se passe : il faudrait sacrifier { $loss }.
preview-spend = Coûte { $spent }.
preview-stopped = Un ennemi y arrête le guerrier pour ce tour.
preview-scouts = La marche s’arrête là où elle révèle de nouveaux hexagones.
preview-ruin = Vous trouvez un jeton, à utiliser ou à garder.
preview-locked = Le guerrier reste à l’intérieur jusqu’à votre remise à zéro.
preview-strike =
    { $outcome ->
        [fortress] Une forteresse absorbe l’attaque, et tombe.
        [ghost] Vous prenez le spectre comme trophée : +{ $count }.
        [raised] Le spectre devient l’un de vos guerriers.
        [trophy] Vous prenez le guerrier comme trophée : +{ $count }.
        [gem] Le guerrier retourne dans sa réserve, et vous gagnez une gemme.
        [sent-home] Le guerrier retourne dans sa réserve. Pas de points.
       *[banished] Le spectre quitte le jeu. Pas de points.
    }
preview-level =
    { $count ->
        [0] Le marqueur atteint le niveau { $level }.
        [one] Niveau { $level } : le marqueur peut s’échanger contre un cube.
       *[other] Niveau { $level } : le marqueur peut s’échanger contre deux cubes.
    }
preview-wasted = Progrès perdus au bout de la piste : { $count }.
preview-cubes = Votre sac gagne { $cubes }.
preview-last-turn = Ce sera votre dernier tour. Les autres jouent encore une fois.
