### Garden Nation: the editor of components.

edit-territories = Territoires
edit-cost-of = Coût, { $area }
edit-click-terrain = Cliquez pour changer le terrain : { $area }.
edit-click-cost = Cliquez pour augmenter le coût : { $area }.
edit-cost-stands-in = Coût de substitution : { $area }.
edit-projects = Projets
edit-building = Bâtiment
edit-floors = Étages requis
edit-floors-count =
    { $count ->
        [0] Vide
        [one] { $count } étage
       *[other] { $count } étages
    }
edit-beside = À côté de
edit-add-beside = Ajouter une case voisine
edit-where = Territoire
edit-where-name =
    { $where ->
        [central] Central
        [outer] Extérieur
       *[any] N’importe lequel
    }
edit-missions = Missions
edit-tally = Rapporte pour
edit-tally-name =
    { $tally ->
        [building] Chaque bâtiment
        [territory] Chaque territoire avec un tel bâtiment
        [majority] La majorité dans deux territoires
       *[floor] Chaque étage
    }
edit-majority-points = Pour l’un des deux, puis pour les deux.
edit-tables = Étages et tours
edit-floors-each = { $players } joueurs : étages de chacun
edit-track = { $players } joueurs : actions par tour
edit-inhabitants = Habitants au départ
edit-first-player = Premier joueur
edit-other-players = Les autres
edit-scale = Points des habitants
edit-scale-about = Chaque palier indique un nombre d’habitants, puis les points marqués en fin de partie à partir de ce nombre.
edit-from-inhabitants = À partir de
edit-add-step = Ajouter un palier
edit-ploys = Stratagèmes par joueur
edit-roofs = Toits
edit-tokens = Jetons de chaque terrain
