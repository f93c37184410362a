### The First Sparks: the editor of components.

edit-cards = Cartes
edit-kind = Type
edit-rank = Numéro
edit-price = Prix
edit-takes = Réserve requise
edit-takes-about = Pour son premier jeton, pour son deuxième, et ainsi de suite.
edit-crops = Céréales
edit-tiles = Tuiles Paysage
edit-tile = Tuile { $number }
edit-tile-used = Utilisée à partir de { $count } joueurs.
edit-half =
    { $half ->
        [east] Hexagone droit
       *[west] Hexagone gauche
    }
edit-turn = Tourner ses régions
edit-mountains = Montagnes sur ses bords
edit-ridges = Montagnes entre ses régions
edit-fewest = Joueurs au minimum
edit-click-side = { $half }, bord { $direction } : cliquez pour ajouter ou retirer une montagne.
edit-click-ridge = { $half }, frontière { $direction } : cliquez pour ajouter ou retirer une montagne.
edit-click-food = { $half } : cliquez pour changer sa nourriture.
edit-click-turn = { $half } : cliquez pour tourner ses régions.
edit-tables = Mise en place
edit-market = Cartes par rangée du marché
edit-without = Cartes laissées dans la boîte
edit-boxed = Autres cartes écartées au hasard
edit-on-top = Sur la pioche
edit-resupply = Ajout aux réserves
edit-resupply-about = { $foods }, avant un jeton de plus par zone de chasse.
edit-map = Paysage, tuile
edit-lay-tile = Poser une autre tuile
edit-starts = Régions de départ
edit-click-start = Région { $space } : cliquez pour la conseiller au départ, ou ne plus la conseiller.
edit-map-about = Le paysage tout prêt. Ses régions numérotées sont conseillées pour les premiers membres, et suivent quand vous tournez les régions d’une tuile.
edit-starting-food = Nourriture au départ
edit-foods = Jetons de nourriture
edit-worth = { $food } : valeur
edit-tokens = Jetons dans la boîte
edit-opening = Réserve de départ
