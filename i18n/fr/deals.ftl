### Codes de donne, revanches, fins anticipées, et ce qu’une table garde d’une partie.

## Codes de donne.

deal-code-is = Code de la donne : { $code }
deal-code-symbol = Un code de donne n’a que des lettres et des chiffres, et pas de « { $found } ».
deal-code-length = Un code de donne s’écrit par groupes de quatre. Il y a ici des caractères en moins ou en trop.
deal-code-mistyped = Ce code de donne contient une erreur. Vérifiez chaque caractère.
deal-code-other-release = Ce code de donne vient d’une autre version de l’application.
deal-code = Code de la donne
deal-code-optional = Code de donne (facultatif)
deal-code-field-about = Saisissez le code d’une partie pour recevoir la même donne.
deal-code-taken = Ce code fixe le jeu, le nombre de joueurs et les options. Effacez-le pour les modifier.
deal-code-about = Saisi dans Nouvelle partie, sur n’importe quel ordinateur, ce code redonne la même partie : mêmes options, même mise en place, mêmes tirages.
deal-code-warning = Cette partie n’est pas finie. Avec son code, on peut la relancer ailleurs et voir ainsi tous les secrets et tous les tirages à venir. Il figurera de toute façon dans les résultats.
deal-code-show = Afficher le code
deal-code-none = Cette partie n’a pas de code. Elle utilise votre propre matériel, ou a commencé sur une position ou dans une version antérieure.
deal-code-copy = Copier le code de la donne
deal-code-copied = Le code de la donne a été copié.

## Revanches.

rematch-options = Pour la revanche
new-deal = Nouvelle donne
same-deal = Même donne
same-deal-about = Avec la même donne, la mise en place, la place qui commence et les tirages sont les mêmes.
same-seats = Mêmes places
swap-seats =
    { $count ->
        [2] Places échangées
       *[other] Places décalées
    }
swap-seats-about = Si l’on change de place, chacun prend la place suivante, avec sa couleur.
tally = Victoires en { $count } parties

## Fins anticipées.

resign-title = { $who } abandonne ?
resign-text = Un robot finira la partie à sa place. Le journal et les résultats l’indiqueront.
stop-title = Tout le monde veut s’arrêter ?
stop-text = La partie prend fin et le décompte final se fait en l’état. Les résultats l’indiqueront. Annuler permet de la reprendre.
stop-after-move = Les suites automatiques du dernier coup comptent aussi.
stop-and-count = Arrêter et compter
stopped-in-round = Partie arrêtée d’un commun accord à la manche { $number }.
resigned =
    { $count ->
        [one] { $who } a abandonné, et un robot a pris sa place.
       *[other] { $who } ont abandonné, et des robots ont pris leurs places.
    }
stand-in-has-won = Un robot l’emporte à la place d’un joueur qui a abandonné.
stand-in-wins = Le robot qui remplace { $who } l’emporte

## Partage.

share = Partager
log-copied = Le journal a été copié, tel qu’un spectateur l’a vu.
text-filter = Fichiers texte (*.txt)
picture-filter = Images (*.png)
