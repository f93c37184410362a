### The First Sparks: why a move is refused.

tile-overlaps = Une tuile ne peut pas en recouvrir une autre.
halves-touch = Les deux moitiés de la tuile vont sur des cases voisines.
first-tile-in-middle = La première tuile se pose au milieu de la table.
tile-must-touch =
    { $count ->
        [one] Cette tuile doit toucher la première.
       *[other] Cette tuile doit en toucher au moins deux autres.
    }
first-member-needed = Chaque clan doit placer son premier membre.
area-is-taken = Un seul clan peut commencer près de chaque territoire de chasse.
goes-on-space = Un membre se pose dans l’une des trois régions autour d’un territoire de chasse.
one-member-a-space = Ce clan a déjà un membre ici, et ne peut en avoir qu’un.
not-beside-clan = Un nouveau membre doit avoir une frontière commune avec un membre de son clan.
member-too-dear = Un membre coûte ici { $price } de nourriture, et vous en avez { $have }.
beyond-hidden-food = Cela coûte { $price } de nourriture : c’est plus que vous n’en avez.
no-space-affordable = Vous ne pouvez payer aucune région voisine de votre clan.
five-a-round = Un clan grandit de cinq membres par manche au plus.
clan-is-full = Un clan compte { $count } membres au plus.
neutral-first =
    { $count ->
        [one] Il faut d’abord placer un membre du clan neutre.
       *[other] Il faut d’abord placer { $count } membres du clan neutre.
    }
neutral-is-done = Il n’y a pas de membre neutre à placer maintenant.
future-market = Cette carte n’est pas encore en vente : seules les { $count } plus basses le sont.
shuffle-not-for-sale = La carte Mélanger ne s’achète pas.
already-known = Votre clan a déjà cette connaissance, et ne peut pas l’avoir deux fois.
card-too-dear = Cette carte coûte { $price } de nourriture, et vous en avez { $have }.
knowledge-is-kept = Une connaissance ne compte pas comme un outil : défaussez un outil.
lose-your-own = Choisissez un membre de votre propre clan.
clan-stays-together = Perdre ce membre couperait votre clan en deux.
not-now =
    { $stage ->
        [tile] Pas maintenant : le paysage n’est pas terminé.
        [first-member] Pas maintenant : placez votre premier membre.
        [second-member] Pas maintenant : placez un deuxième membre, ou finissez votre tour.
        [choose] Pas maintenant : proposez une carte en vente, ou n’achetez rien.
        [offer] Pas maintenant : dites si vous voulez la carte proposée.
        [keep] Pas maintenant : achetez ou défaussez la carte que vous avez proposée.
        [drop] Pas maintenant : défaussez l’un de vos outils.
        [starve] Pas maintenant : choisissez le membre qui meurt de faim.
       *[spread] Pas maintenant : les cartes s’achètent en début de manche. Placez des membres, ou finissez votre tour.
    }
