### Hyperborea: what lies on the table, and its tooltips.

stand-in = Matériel de substitution, de notre conception.
terrain =
    { $terrain ->
        [forest] Forêt
        [swamp] Marais
        [mountain] Montagne
       *[desert] Désert
    }
terrain-rule =
    { $terrain ->
        [forest] Y entrer coûte 1 de plus, sauf depuis une autre forêt.
        [swamp] En sortir coûte 1 de plus, sauf vers un autre marais.
        [mountain] Y entrer et en sortir coûtent chacun 1 de plus, sauf entre montagnes.
       *[desert] Aucun surcoût pour y entrer ou en sortir.
    }
hidden-hex = Inexploré
hex-worth =
    { $region ->
        [centre] Le centre : { $count } points à la fin pour qui y a le plus de figurines.
        [borderland] Région extérieure : { $count } points à la fin pour qui y a le plus de figurines.
       *[homeland] Patrie : { $count } point à la fin pour qui y a le plus de figurines.
    }
controlled-by = { $who } le contrôle.
city = Ville
ruin = Ruine
tokens-left =
    { $count ->
        [0] Il n’y a plus de jeton à trouver ici.
        [one] Il reste { $count } jeton à trouver ici.
       *[other] Il reste { $count } jetons à trouver ici.
    }
site-rule = Un guerrier de cet hexagone peut y entrer gratuitement, et y reste jusqu’à sa remise à zéro.
ghost-rule = Un spectre en barre l’entrée. Une attaque suffit à le vaincre.
army =
    { $count ->
        [0] Forteresse · { $who }
        [one] { $who } : { $count } guerrier
       *[other] { $who } : { $count } guerriers
    }
shielded =
    { $count ->
        [one] Une forteresse absorbe la prochaine attaque.
       *[other] Des forteresses absorbent les { $count } prochaines attaques.
    }
token-name =
    { $metal ->
        [silver] Jeton Ruine d’argent
        [gold] Jeton Ruine d’or
       *[bronze] Jeton Ruine de bronze
    }
token-is-secret = Seul son propriétaire sait ce qu’il fait.

## Beside the map.

offer-title = Technologies avancées
deck-name =
    { $deck ->
        [1] Exploration et art militaire
        [2] Commerce et croissance
        [3] Science et progrès
       *[4] Conversion et renouvellement
    }
swap-rule = Avant de prendre une carte, vous pouvez, une fois, renouveler les deux cartes d’une pile.
card-scores =
    { $count ->
        [one] Rapporte { $count } point.
       *[other] Rapporte { $count } points.
    }
comes-with-waste = Elle s’accompagne d’un cube gris, qui encombrera votre sac.
question =
    { $ask ->
        [tile] Votre tuile Peuple
        [first-card] Votre première technologie
        [bonus-cube] Un cube en plus
        [marker] Une longueur d’avance
        [option] Au choix
        [gems] Déclencher la fin ?
        [generate] Un nouveau cube
        [spy] Espionnage
        [found] Trouvé dans la ruine
       *[old-token] Votre ancien jeton
    }
answer =
    { $answer ->
        [use] L’utiliser maintenant
        [keep] Le garder
       *[discard] Le défausser
    }
answer-rule =
    { $answer ->
        [use] Montrez-le et gagnez son effet.
        [keep] À utiliser lors d’un de vos tours. Vous ne pouvez en garder qu’un.
       *[discard] Il quitte le jeu sans être vu.
    }
draw-tile = Tirer une tuile
draw-tile-rule = Le hasard décide entre les tuiles A et B.
take-gems =
    { $count ->
        [one] Prendre la gemme
       *[other] Prendre les { $count } gemmes
    }
take-gems-rule = Vous atteignez l’objectif, pour 2 points. C’est votre dernier tour, et les autres jouent encore une fois.
family-rule =
    { $family ->
        [warfare] Les cubes rouges attaquent spectres et rivaux.
        [growth] Les cubes violets amènent des guerriers.
        [progress] Les cubes orange mènent à d’autres cubes.
        [trade] Les cubes jaunes rapportent des gemmes.
        [science] Les cubes bleus donnent des cartes Technologie.
       *[exploration] Les cubes verts déplacent vos guerriers.
    }

## A player's board.

cubes-of = Cubes · { $who }
unused-title = Inutilisés
pool-title = Effets à dépenser ce tour-ci
pool-is-empty = Complétez une ligne, ou entrez dans une ville ou une ruine.
choice-rule = Cliquez pour prendre cet effet et renoncer aux autres du même cadre. Le choix peut attendre la fin de votre tour.
tile-title = Peuple
token-title = Jeton Ruine
button-use = Utiliser
cube-name = Cube { $colour }
cube-rule =
    { $colour ->
        [grey] Un déchet. Il ne va que sur les emplacements gris.
       *[other] Il va sur un emplacement de sa couleur, ou multicolore.
    }
unused-rule = Il attend ici votre prochaine remise à zéro.
twin-rule = Une seule des deux lignes peut porter des cubes à la fois.
no-cards = Vos technologies avancées viendront ici. La Science permet d’en gagner.
development = Développer
development-rule = Les progrès font avancer ces marqueurs. Glissez un marqueur de niveau 4 ou 5 vers votre sac pour un cube de sa couleur, ou de niveau 6 pour deux. Il revient à 0.
bag-title = Sac
bag-rule = À la fin de votre tour, vous y piochez trois cubes, ou ce qui reste.
reset-rule = S’il est alors vide, c’est la remise à zéro : les cubes utilisés y retournent, et vos guerriers sortent des villes et des ruines.
reset-in =
    { $count ->
        [0] Remise à zéro en fin de tour
        [one] Remise à zéro dans { $count } tour
       *[other] Remise à zéro dans { $count } tours
    }
no-more-draws = Dernière manche : on ne repioche pas
legend-fires = Complète une ligne
fate =
    { $fate ->
        [trophy] Le prendre comme trophée, pour des points.
       *[raise] En faire l’un de vos guerriers.
    }

## The panels.

source =
    { $source ->
        [gems] Gemmes
        [ghosts] Spectres
        [trophies] Guerriers vaincus
        [cubes] Cubes
        [objectives] Objectifs
        [technologies] Technologies
       *[territory] Territoires
    }
source-rule =
    { $source ->
        [gems] Chacune rapporte 1 point.
        [ghosts] Un, deux ou trois spectres rapportent 1, 3 ou 6 points, et chacun des suivants 1 de plus.
        [trophies] Le premier pris à chaque adversaire rapporte 1 point. Une fois la série complète, chacun des suivants donne une gemme.
       *[technologies] Chacune rapporte les points inscrits dans son coin.
    }
# Under a small counter: nine letters at most.
counter =
    { $source ->
        [gems] Gemmes
        [warriors] Guerriers
        [technologies] Cartes
        [ghosts] Spectres
       *[trophies] Trophées
    }
drawn = Piochés
no-technology = Pas encore de technologie
click-for-board = Cliquez sur le panneau pour voir le plateau de ce joueur.
warriors-of = Guerriers sur la carte : { $count }. En réserve : { $left }.
cubes-owned = Cubes de couleur possédés, à 1 point chacun : { $count }. Cubes dans le sac : { $bag }.
end-title = Objectifs atteints : { $met } sur { $count }
objective-rule =
    { $objective ->
        [gems] Un objectif, à 2 points : posséder { $gems } gemmes.
        [technologies] Un objectif, à 2 points : acquérir cinq technologies, sans compter celle de départ.
       *[warriors] Un objectif, à 2 points : poser votre dernier guerrier.
    }
objective-held =
    { $objective ->
        [gems] L’objectif des gemmes : 2 points.
        [technologies] L’objectif des technologies : 2 points.
       *[warriors] L’objectif des guerriers : 2 points.
    }
aid-things = 1 par gemme, cube de couleur et trophée ; cartes selon leur valeur.
aid-ghosts = 1, 3 et 6 pour un, deux et trois spectres.
aid-control = Hexagones tenus : 1 en patrie, 2 au-dehors, 4 pour le centre.
hex-title = { $where } · { $what }
starting-card = Cette carte vient de la tuile Peuple. Elle rapporte ses points, mais ne compte pas pour l’objectif.
