### Hyperborea: effects in words. Every card, city and token is worded from these.

gain-move =
    { $count ->
        [one] { $count } déplacement
       *[other] { $count } déplacements
    }
gain-flight =
    { $count ->
        [one] { $count } vol
       *[other] { $count } vols
    }
gain-attack =
    { $count ->
        [one] { $count } attaque
       *[other] { $count } attaques
    }
gain-ranged =
    { $count ->
        [one] { $count } attaque à distance
       *[other] { $count } attaques à distance
    }
gain-fortress =
    { $count ->
        [one] { $count } forteresse
       *[other] { $count } forteresses
    }
gain-warrior =
    { $count ->
        [one] { $count } guerrier
       *[other] { $count } guerriers
    }
gain-clone =
    { $count ->
        [one] { $count } clonage
       *[other] { $count } clonages
    }
gain-step =
    { $count ->
        [one] { $count } progrès
       *[other] { $count } progrès
    }
gain-triple =
    { $count ->
        [one] { $count } progrès triple
       *[other] { $count } progrès triples
    }
gain-technology =
    { $count ->
        [one] { $count } technologie
       *[other] { $count } technologies
    }
gain-draw =
    { $count ->
        [one] { $count } pioche
       *[other] { $count } pioches
    }
gain-refresh =
    { $count ->
        [one] { $count } restauration
       *[other] { $count } restaurations
    }
gain-convert =
    { $count ->
        [one] { $count } conversion
       *[other] { $count } conversions
    }
gain-gem =
    { $count ->
        [one] { $count } gemme
       *[other] { $count } gemmes
    }
gain-spy =
    { $count ->
        [one] { $count } espionnage
       *[other] { $count } espionnages
    }
gain-generate =
    { $count ->
        [one] { $count } nouveau cube au choix
       *[other] { $count } nouveaux cubes au choix
    }
gain-cube =
    { $count ->
        [one] { $count } nouveau cube ({ $colour })
       *[other] { $count } nouveaux cubes ({ $colour })
    }
colour =
    { $colour ->
        [green] vert
        [red] rouge
        [purple] violet
        [orange] orange
        [yellow] jaune
        [blue] bleu
        [grey] gris
       *[any] multicolore
    }
loss =
    { $loss ->
        [cube] un cube de couleur
        [waste] un cube gris
        [warrior] un guerrier
        [gem] une gemme
       *[regress] un niveau
    }
either = { $one }, ou { $other }
effect-free =
    { $at ->
        [within] gagnez { $gains }.
       *[start] Gagnez { $gains }.
    }
effect-paid =
    { $at ->
        [within] sacrifiez { $price } pour gagner { $gains }.
       *[start] Sacrifiez { $price } pour gagner { $gains }.
    }
effect-on-rivals = { $effect } Chaque adversaire adjacent perd { $loss }.
line-dawn =
    { $at ->
        [within] au début de chacun de vos tours, { $effect }
       *[start] Au début de chacun de vos tours, { $effect }
    }
line-instead =
    { $at ->
        [within] au lieu de { $trigger }, vous gagnez toujours { $gains }.
       *[start] Au lieu de { $trigger }, vous gagnez toujours { $gains }.
    }
line-bonus =
    { $at ->
        [within] tout effet qui donne au moins { $trigger } donne aussi { $gains }.
       *[start] Tout effet qui donne au moins { $trigger } donne aussi { $gains }.
    }
slots-of =
    { $colour ->
        [any] { $count } de la couleur de votre choix
       *[other] { $count } en { $name }
    }
line-needs = Cubes requis : { $cubes }.
permanent-rule = Permanent : agit tant que sa ligne est complète, et ses cubes peuvent rester à la remise à zéro.
gain-rule =
    { $gain ->
        [move] Déplacement : faites glisser un guerrier vers un autre hexagone. Le relief coûte plus cher.
        [flight] Vol : faites glisser un guerrier. Chaque hexagone coûte 1, et aucun ennemi ne l’arrête.
        [attack] Attaque : battez un spectre ou un guerrier dans un hexagone où vous êtes, pour des points.
        [ranged] Attaque à distance : retirez un ennemi d’un hexagone voisin, sans gagner de points.
        [fortress] Forteresse : absorbe une attaque contre vos guerriers de l’hexagone, jusqu’à votre prochain tour.
        [warrior] Guerrier : il en arrive un sur un hexagone de votre patrie doté d’une ville.
        [clone] Clonage : un nouveau guerrier arrive là où vous en avez un.
        [step] Progrès : avancez un marqueur de développement d’un niveau.
        [triple] Progrès triple : avancez un même marqueur de trois niveaux.
        [technology] Technologie : prenez l’une des cartes proposées.
        [draw] Pioche : tirez un cube de plus de votre sac, à poser ce tour-ci.
        [refresh] Restauration : remettez un cube visible dans votre sac. Sa ligne pourra resservir.
        [convert] Conversion : échangez un cube visible, jamais un gris, contre un cube d’une autre couleur, à la même place.
        [gem] Gemme : vaut 1 point.
        [spy] Espionnage : copiez aussitôt l’effet d’une carte adverse.
       *[other] Un nouveau cube va dans votre sac, et vaut 1 point.
    }

## The peoples' tiles.

tile-name = Tuile { $letter }
people-line = Tuile Peuple
trait =
    { $trait ->
        [cheap-attacks] Chaque ligne qui donne une attaque demande un cube multicolore de moins.
        [sure-footed] Le relief ne coûte jamais de déplacement en plus à vos guerriers.
        [raises-ghosts] Quand vous attaquez un spectre, vous pouvez en faire l’un de vos guerriers.
       *[grey-as-orange] Vos cubes gris peuvent remplir les emplacements orange.
    }
tile-gems = Vous commencez avec { $gems }.
tile-cards =
    { $count ->
        [one] Vous commencez avec la technologie { $cards }.
       *[other] Vous commencez avec l’une des technologies { $cards }.
    }
tile-line = Vous avez une ligne de cubes en plus : { $effect }
tile-power =
    { $count ->
        [0] Aussi souvent que vous voulez à votre tour : { $effect }
        [1] Une fois dans la partie : { $effect }
       *[other] { $count } fois dans la partie : { $effect }
    }
tile-renewed =
    { $count ->
        [1] Une fois entre deux remises à zéro : { $effect }
       *[other] { $count } fois entre deux remises à zéro : { $effect }
    }
# On a card: what a gain lets you do, after “Vous”. $amount is its count with its name.
act =
    { $gain ->
        [flight] { $count ->
            [one] volez d’un hexagone
           *[other] volez de { $count } hexagones
        }
        [attack] { $count ->
            [one] attaquez une fois
           *[other] attaquez { $count } fois
        }
        [ranged] { $count ->
            [one] attaquez une fois à distance
           *[other] attaquez { $count } fois à distance
        }
        [fortress] élevez { $amount }
        [warrior] { $count ->
            [one] recrutez 1 guerrier en patrie
           *[other] recrutez { $count } guerriers en patrie
        }
        [clone] { $count ->
            [one] clonez 1 guerrier sur place
           *[other] clonez { $count } guerriers sur place
        }
        [step] { $count ->
            [one] faites 1 progrès de développement
           *[other] faites { $count } progrès de développement
        }
        [triple] { $count ->
            [one] avancez un marqueur de 3 niveaux
           *[other] avancez { $count } fois de 3 niveaux
        }
        [technology] { $count ->
            [one] prenez 1 carte de l’offre
           *[other] prenez { $count } cartes de l’offre
        }
        [draw] { $count ->
            [one] piochez 1 cube
           *[other] piochez { $count } cubes
        }
        [refresh] { $count ->
            [one] remettez 1 cube dans le sac
           *[other] remettez { $count } cubes dans le sac
        }
        [convert] { $count ->
            [one] changez la couleur d’un cube
           *[other] changez la couleur de { $count } cubes
        }
        [spy] { $count ->
            [one] copiez l’effet d’une carte adverse
           *[other] copiez l’effet de { $count } cartes adverses
        }
       *[other] gagnez { $amount }
    }
act-cube = gagnez { $cubes }
card-free =
    { $mode ->
        [dawn] À chaque tour, vous { $acts }.
       *[gain] Vous { $acts }.
    }
card-paid =
    { $mode ->
        [dawn] À chaque tour, payez { $price } : { $acts }.
       *[gain] Payez { $price } : { $acts }.
    }
card-modifies =
    { $mode ->
        [instead] Au lieu de { $trigger }, vous { $acts }, à chaque fois.
       *[bonus] Avec { $trigger } ou plus, vous { $acts } en prime.
    }
card-on-rivals = { $effect } Chaque rival voisin perd { $loss }.
loss-rule =
    { $loss ->
        [regress] Perdre un niveau : on recule l’un de ses marqueurs de développement.
       *[other] Qui perd quelque chose choisit quoi, et ne perd rien s’il n’en a pas.
    }
price-rule = Prix : il se paie d’abord, sans quoi rien ne se passe.
adjacent-rule = Adjacent, ou voisin : qui a un guerrier sur un hexagone où vous en avez un, ou à côté.
