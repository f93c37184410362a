### Hyperborea: the editor of components.

edit-cards = Cartes
edit-deck = Pioche
edit-deck-number = Pioche { $number }
edit-card-gems = Points
edit-base = Technologies de base
edit-line-number = Ligne { $number }

## Lines and effects.

edit-slots = Emplacements
edit-when = Agit
edit-when-name =
    { $mode ->
        [dawn] Au début de chaque tour
        [instead] En permanence, à la place d’un autre gain
        [bonus] En permanence, en plus d’un autre gain
       *[gain] Quand sa ligne est complétée
    }
edit-trigger =
    { $mode ->
        [instead] À la place de
       *[bonus] En plus de
    }
edit-gives = Donne
edit-and = Et
edit-or = Ou bien
edit-how-many = Combien
edit-add-gain = Et…
edit-add-option = Ou bien…
edit-pay = Prix à payer d’abord
edit-rivals = Les rivaux voisins perdent
edit-gain-name =
    { $gain ->
        [flight] Vol
        [attack] Attaque
        [ranged] Attaque à distance
        [fortress] Forteresse
        [warrior] Guerrier
        [clone] Clonage
        [step] Progrès
        [triple] Progrès triple
        [technology] Technologie
        [draw] Pioche d’un cube
        [refresh] Restauration
        [convert] Conversion
        [gem] Gemme
        [spy] Espionnage
        [generate] Nouveau cube au choix
       *[move] Déplacement
    }
edit-gain-cube = Nouveau cube { $colour }

## Hexes and tokens.

edit-hexes = Hexagones
edit-hex-number =
    { $section ->
        [centres] Centre { $number }
       *[borderlands] Région extérieure { $number }
    }
edit-homeland-hex =
    { $number ->
        [3] { $whose } : capitale
       *[other] { $whose } : hexagone { $number }
    }
edit-common = Patrie commune
edit-site = Site { $number }
edit-ruin =
    { $metal ->
        [silver] Ruine, jetons d’argent
        [gold] Ruine, jetons d’or
       *[bronze] Ruine, jetons de bronze
    }
edit-click-terrain = Cliquez pour changer le terrain.
edit-click-site = Site { $number } : cliquez pour une ville, une ruine, ou rien.
edit-tokens = Jetons Ruine
edit-metal = Type
edit-token =
    { $metal ->
        [silver] Argent : { $gains }
        [gold] Or : { $gains }
       *[bronze] Bronze : { $gains }
    }

## Peoples.

edit-peoples = Peuples
edit-trait = Exception aux règles
edit-trait-name =
    { $trait ->
        [cheap-attacks] Un cube de moins pour attaquer
        [sure-footed] Le relief ne coûte rien
        [raises-ghosts] Les spectres deviennent des guerriers
       *[grey-as-orange] Les cubes gris servent d’orange
    }
edit-first-gems = Gemmes au départ
edit-first-cards = Commence avec l’une de ces cartes
edit-has-line = Elle a une ligne de cubes
edit-has-power = Elle a un pouvoir à utiliser au choix
edit-uses = Utilisations
edit-uses-about = 0 signifie sans limite.
edit-renews = La remise à zéro les renouvelle

## Setting up.

edit-maps = Plateaux
edit-homelands = Patries
edit-homelands-about = Chacune couvre l’emplacement de ce numéro, et le suivant.
edit-extra = Autres régions extérieures
edit-click-place = Emplacement { $number } : cliquez pour ajouter ou retirer une région extérieure.
edit-map-size = Ce plateau compte { $count } hexagones. Les lettres marquent les capitales.
edit-counts = Pièces
edit-cubes = Cubes de chaque couleur
edit-waste = Cubes gris
edit-warriors = Guerriers par peuple
edit-fortresses = Forteresses par peuple
