### Garden Nation: why a move is refused. Each id is a public code, and must not change.

## Where to act.

goes-on-area = Cela se pose sur une case du jardin.
crane-elsewhere = Il faut agir dans le territoire { $territory }, où se trouve la grue.
nowhere-here =
    { $piece ->
        [abandon] Vous n’avez aucun bâtiment dans le territoire de la grue.
        [invade] Le territoire de la grue n’a aucun bâtiment rival à la portée de vos habitants et de vos étages.
        [transfer] Il faut un de vos toits dans le territoire de la grue, et un autre de vos bâtiments sur le même terrain.
       *[floor] Chaque case du territoire de la grue est prise, ou trop chère pour vous.
    }
must-act = On ne passe que si l’on ne peut bâtir nulle part, et sans avoir déplacé la grue ni un toit.

## Building, abandoning and invading.

no-floor-left = Vous n’avez plus d’étage.
rival-building = Vous ne pouvez pas bâtir sur un bâtiment qui appartient à { $who }.
roofed = Un bâtiment coiffé d’un toit ne grandit plus.
floor-too-dear =
    { $have ->
        [1] Vous n’avez qu’un habitant, et vous devez en garder un.
       *[other] Cet étage coûte { $price } habitants, et vous devez en garder un sur vos { $have }.
    }
no-token-left = Il ne reste aucun jeton pour défricher cette case.
tokens-gone =
    { $terrain ->
        [yellow] Il ne reste plus de jeton de hautes herbes.
        [red] Il ne reste plus de jeton de feuilles rouges.
       *[green] Il ne reste plus de jeton d’herbe verte.
    }
not-a-bramble = Cette case a déjà son terrain.
no-building = Il n’y a pas de bâtiment ici.
abandon-your-own = Vous ne pouvez abandonner que vos propres bâtiments.
invade-a-rival = Ce bâtiment est déjà à vous.
too-few-floors = Envahir demande autant d’étages qu’il y en a ici ({ $floors }), et il vous en reste { $have }.
invasion-too-dear =
    { $have ->
        [1] Cette invasion coûte { $price } habitants, et vous devez garder le seul qui vous reste.
       *[other] Cette invasion coûte { $price } habitants, et vous devez en garder un sur vos { $have }.
    }

## Ploys.

no-ploy-at-first = Aucun stratagème ne sert à la première action de la partie.
one-ploy-an-action = Vous avez déjà utilisé un stratagème pour cette action.
no-ploy-left = Vous avez dépensé tous vos stratagèmes.
already-went-on = La grue a déjà avancé : agissez là où elle est.
crane-goes-on-territory = La grue se pose sur un territoire.
crane-one-number = Un mouvement stratégique change d’un seul numéro : vers le territoire { $lower } ou { $higher }.
crane-goes-on = La grue suit les numéros, sans dépasser le premier où vous pouvez bâtir. Accès gratuit : { $territories }.
crane-has-nowhere = Un numéro plus bas ou plus haut, vous ne pourriez ni bâtir ni abandonner.
nothing-to-do-there = Vous ne pourriez ni bâtir ni abandonner dans le territoire { $territory }.
transfer-needs-roof = Choisissez un de vos bâtiments qui porte un toit.
transfer-needs-building = Il faut à ce toit un autre de vos bâtiments sur le même terrain, sans toit.
transfer-to-free-building = Le toit va sur un de vos bâtiments qui n’en a pas.
transfer-same-terrain = Un toit ne se déplace que vers le terrain d’où il vient.

## Cards and turns.

project-not-shown = Ce projet n’est pas proposé.
project-not-met = Le bâtiment que vous venez d’élever ne réalise pas ce projet.
claim-after-building = Un projet se valide juste après la pose d’un étage de son motif.
mission-not-dealt = Cette mission n’est pas de celles qui vous restent.
missions-differ = Vos deux missions doivent être différentes.
missions-are-kept = Les missions se choisissent une fois, au début de la partie.
already-played = { $who } a déjà joué dans cette manche.
act-first = Jouez vos actions avant de désigner le suivant.
not-now =
    { $stage ->
        [missions] Gardez d’abord deux missions.
        [claim] Validez d’abord un projet, ou renoncez-y.
       *[next-player] Vos actions sont jouées : désignez le joueur suivant.
    }
