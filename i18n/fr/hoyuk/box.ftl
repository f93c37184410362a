### Höyük: what is shown before a game begins. These ids are loaded with every game's, hence their prefix.

hoyuk-title = Höyük
hoyuk-tagline = Bâtissez un village néolithique, toit après toit.
hoyuk-clan =
    { $clan ->
        [sneerg] Trev
        [oleyli] Enuaj
        [lebu] Uelb
        [ruples] Teoiv
       *[ders] Eguor
    }
# A rival's name in the lessons.
hoyuk-clan-colour =
    { $clan ->
        [sneerg] Vert
        [oleyli] Jaune
        [lebu] Bleu
        [ruples] Violet
       *[ders] Rouge
    }
hoyuk-clan-power =
    { $clan ->
        [sneerg] Placez gratuitement un enclos et une tête de bétail.
        [oleyli] Prenez jusqu’à deux pièces à un même rival, sauf ses maisons.
        [lebu] Placez gratuitement un enclos et un villageois.
        [ruples] Bâtissez une maison et installez-y le chaman.
       *[ders] Remplacez par la vôtre une maison rivale voisine de chez vous.
    }

## Options.

hoyuk-mode = Mode
hoyuk-mode-name =
    { $mode ->
        [medium] Intermédiaire
        [advanced] Expert
       *[basic] Classique
    }
hoyuk-mode-about =
    { $mode ->
        [medium] Le nombre de maisons et celui des étages rapportent aussi des cartes.
        [advanced] Ajoute bétail, villageois, chaman, pouvoirs des clans et d’autres calamités.
       *[basic] Rivalisez de fours, de totems et d’enclos. Idéal pour une première partie.
    }
hoyuk-length = Durée
hoyuk-length-name = { $count } maisons
hoyuk-length-about =
    { $count ->
        [15] Une partie courte, d’environ quatre manches.
        [20] Environ cinq manches. Conseillé à cinq, car la place manque.
       *[other] La partie complète, d’environ six manches. À cinq, préférez 20 maisons.
    }
hoyuk-ties = À égalité de fours, totems ou enclos, gagne
hoyuk-ties-pieces = qui en a le plus sur ses maisons à étage
hoyuk-ties-storeys = qui a le plus de maisons à étage
hoyuk-limit = Une carte par famille
hoyuk-limit-round = sur toute la manche
hoyuk-limit-phase = à chaque phase
hoyuk-empty = Une pioche épuisée
hoyuk-empty-closed = est fermée pour de bon
hoyuk-empty-refilled = peut être regarnie
hoyuk-majority = La majorité finale de bétail ou de villageois vaut
hoyuk-majority-piece = 1 point par pion
hoyuk-majority-block = 1 point par quartier

## Faults in components and positions.

hoyuk-fault-board-without-house = une tuile de construction doit porter au moins une maison.
hoyuk-fault-too-few = le mode « { $mode } » en demande au moins { $fewest }.
hoyuk-fault-pen-without-house = un enclos doit toucher la maison dont il dépend.
hoyuk-fault-pen-shut-in = cet enclos n’a aucun côté libre.
hoyuk-fault-oven-and-shrine = ce toit porte un four et un totem : il faut choisir.
hoyuk-fault-not-a-set = ces cartes ne forment pas une série.
hoyuk-fault-not-losable = ce ne sont pas des pièces que ce joueur peut perdre dans la dernière calamité.

## How to win.

hoyuk-aim-share = Les maisons qui se touchent forment un quartier. Les vôtres, côte à côte, forment une famille.
hoyuk-aim-lead =
    { $mode ->
        [medium] Dans un quartier partagé avec un autre clan, ayez le plus de fours, de totems, d’enclos, d’étages ou de maisons pour gagner des cartes.
        [advanced] Dans un quartier partagé avec un autre clan, ayez le plus de fours, de totems, d’enclos, d’étages, de maisons, de bétail ou de villageois pour gagner des cartes.
       *[basic] Dans un quartier partagé avec un autre clan, ayez le plus de fours, de totems ou d’enclos pour gagner des cartes.
    }
hoyuk-aim-sets =
    { $limit ->
        [phase] Marquez des séries de cartes identiques. Chaque famille permet d’en jouer une par phase.
       *[round] Marquez des séries de cartes identiques. Chaque famille permet d’en jouer une par manche.
    }
hoyuk-aim-majorities =
    { $majority ->
        [block] À la fin, qui a le plus de bétail dans un quartier marque 1 point ; de même pour les villageois.
       *[piece] À la fin, qui a le plus de bétail dans un quartier marque 1 point par tête ; de même pour les villageois.
    }
hoyuk-aim-powers = Le chaman sauve son quartier d’une calamité. Une série complète éveille le pouvoir de votre clan.
hoyuk-aim-family = À la fin, la plus grande famille de chaque quartier marque aussi.
hoyuk-aim-end = La dernière manche est celle où quelqu’un bâtit sa dernière maison.
