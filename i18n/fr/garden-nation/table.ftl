### Garden Nation: what lies on the table, and its tooltips.

## The garden.

# Within a sentence: "two floors on green grass".
terrain =
    { $terrain ->
        [yellow] hautes herbes
        [red] feuilles rouges
       *[green] herbe verte
    }
terrain-title =
    { $terrain ->
        [yellow] Hautes herbes jaunes
        [red] Feuilles rouges
        [bramble] Friche
       *[green] Herbe verte
    }
territory = Territoire { $number }
# Within a sentence.
area-name =
    { $direction ->
        [nw] le territoire { $territory } (en haut à gauche)
        [ne] le territoire { $territory } (en haut à droite)
        [e] le territoire { $territory } (à droite)
        [se] le territoire { $territory } (en bas à droite)
        [sw] le territoire { $territory } (en bas à gauche)
        [w] le territoire { $territory } (à gauche)
       *[c] le territoire { $territory } (au milieu)
    }
territories =
    { $count ->
        [one] le territoire { $numbers }
       *[other] les territoires { $numbers }
    }
bramble-rule = Le premier à bâtir sur une friche en choisit le terrain, pour toujours.
floor-costs =
    { $count ->
        [one] Un étage coûte ici { $count } habitant.
       *[other] Un étage coûte ici { $count } habitants.
    }
sends-crane = Agir ici envoie la grue au territoire { $territory }.
stand-in-cost = Valeur de substitution : le coût imprimé sur cette case peut différer.
standing-building =
    { $count ->
        [one] { $who } : { $count } étage
       *[other] { $who } : { $count } étages
    }
building-worth = L’abandonner rend { $count } habitants, l’envahir en coûte autant.
roofs-title = Toits
roof-rule = Sous un toit, un bâtiment ne grandit plus, et ne compte que pour les majorités.
control-rule = En fin de manche, qui a le plus d’étages dans un territoire gagne 2 habitants, ou 1 à égalité.
crane-name = La torgrue
crane-rule = Chaque action se joue dans son territoire, qui est un petit plan du jardin. Agissez sur la case en haut à gauche, et elle va au territoire en haut à gauche, et ainsi de suite.

## The tracks and the panels.

turn-track = Tours
turn-track-rule = Chaque outil est une action. Qui vient de jouer désigne le suivant, et le dernier ouvre aussi la manche d’après.
inhabitants = Habitants
final-points = points à la fin
inhabitants-rule = Ils paient les étages, et vous en gardez toujours un. Ceux qui restent à la fin font gagner ou perdre des points.
inhabitants-worth =
    { $points ->
        [one] À la fin, { $count } habitants rapporteraient { $points } point.
       *[other] À la fin, { $count } habitants rapporteraient { $points } points.
    }
red-zone = Zone rouge : finir la partie à { $count } fait perdre { $lost } points.
floors-title = Étages
floors-rule = Il en reste { $count } à ce peuple. La partie s’achève avec la manche où quelqu’un pose son dernier.
ploys-title = Stratagèmes
ploys-rule = Chacun déplace la grue, déplace un toit ou envahit, un par action au plus. Ils ne reviennent jamais.
aid-projects = Réalisez le motif d’un projet : il rapporte aussitôt.
aid-missions = À la fin, vos deux missions secrètes rapportent.
aid-inhabitants =
    { $safe ->
        [0] Vos habitants aussi.
       *[other] Vos habitants aussi. Sous { $safe }, ils font perdre des points.
    }

## The tray.

actions-title =
    { $count ->
        [0] Actions
        [one] Encore { $count } action
       *[other] Encore { $count } actions
    }
ploys-left = Stratagèmes · encore { $count }
next-title = Qui joue ensuite ?
# At most 10 letters.
tool-label =
    { $piece ->
        [abandon] Abandon
        [crane] Grue
        [onward] Avancer
        [transfer] Toit
        [invade] Envahir
       *[floor] Bâtir
    }
tool-name =
    { $piece ->
        [abandon] Abandonner un bâtiment
        [crane] Stratagème : mouvement stratégique
        [onward] Avancer, gratuitement
        [transfer] Stratagème : transfert de toit
        [invade] Stratagème : invasion
       *[floor] Bâtir un étage
    }
tool-rule =
    { $piece ->
        [abandon] Reprenez un de vos bâtiments, avec le double de son coût en habitants.
        [crane] Avant d’agir, déplacez la grue d’un numéro, en plus ou en moins.
        [onward] Vous ne pouvez pas bâtir ici : la grue peut suivre les numéros, jusqu’au premier territoire où vous le pouvez.
        [transfer] Avant d’agir, déplacez un de vos toits de ce territoire vers un autre de vos bâtiments sur le même terrain, où qu’il soit.
        [invade] En guise d’action, payez à un rival deux fois le coût d’un bâtiment, et remplacez ses étages par les vôtres.
       *[floor] Sur une case vide ou un de vos bâtiments. Il coûte le prix de la case, plus 1 par étage déjà posé.
    }
