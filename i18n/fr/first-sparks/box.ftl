### The First Sparks: what is shown before a game begins. These ids are loaded with every game's, hence their prefix.

sparks-title = La Première Étincelle
sparks-tagline = Chassez, inventez, fondez le plus grand clan.
sparks-clan =
    { $clan ->
        [blue] Clan bleu
        [yellow] Clan jaune
        [green] Clan vert
        [white] Clan blanc
        [black] Clan noir
       *[red] Clan rouge
    }
sparks-clan-about = Les six clans suivent les mêmes règles.
sparks-map = Paysage
sparks-map-ready = Tout prêt
sparks-map-ready-about = Un paysage équilibré, avec des régions de départ conseillées.
sparks-map-laid = Posé par les joueurs
sparks-map-laid-about = Chacun pioche une tuile et l’ajoute au paysage.

## How to win.

sparks-aim-win = La partie s’achève à la manche où un clan atteint 13 membres. Le plus grand clan gagne.
sparks-aim-buy = À chaque manche, vous pouvez acheter un outil ou une connaissance.
sparks-aim-hunt = Un outil rapporte si votre clan borde le bon territoire de chasse.
sparks-aim-spread = La nourriture paie tout. Gardez-en pour la carte de la manche suivante !
sparks-aim-order = Les petits clans chassent et s’étendent d’abord, et ont le dernier mot sur les cartes.

sparks-standing =
    { $count ->
        [one] { $who } : { $count } membre
       *[other] { $who } : { $count } membres
    }
