### Höyük: the editor of components.

edit-boards = Tuiles de construction
edit-elements = Éléments
edit-modes = Modes
edit-grid = Plateau
edit-columns = Colonnes
edit-rows = Rangées
edit-grid-size = { $columns } colonnes, { $rows } rangées
edit-aspect-cards = Cartes Aspect
edit-cards-added =
    { $count ->
        [one] Ce mode ajoute { $count } carte.
       *[other] Ce mode ajoute { $count } cartes.
    }
edit-catastrophes = Catastrophes
edit-effect = Effet
edit-effect-name =
    { $effect ->
        [half] Détruit la moitié des pièces
        [no-cards] Le quartier ne donne aucune carte
        [shaman-leaves] Le chaman s’en va
       *[one] Détruit une pièce
    }
edit-destroyed = Pièce
edit-strikes = Frappe les quartiers
edit-extreme =
    { $extreme ->
        [fewest] Les plus pauvres
       *[most] Les plus riches
    }
edit-counted = Ce qui est compté
edit-supply = Réserve commune
edit-set-points = Points des séries
edit-sets-about = Les points pour 1, 2, 3… cartes identiques. La plus longue série déclenche le pouvoir du clan.
