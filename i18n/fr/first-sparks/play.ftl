### The First Sparks: phases, prompts, buttons and previews.

phase-landscape = Paysage
phase-settle = Installation
phase-buy = Achats
phase-hunt = Chasse
phase-spread = Expansion
phase-bureaucracy = Bureaucratie
prompt-tile =
    { $words ->
        [0] Prenez la tuile pour l’ajouter au paysage.
        [1] Posez la moitié gauche de la tuile sur une case libre.
       *[other] Orientez la tuile : cliquez sur la case de son autre moitié.
    }
prompt-stage =
    { $stage ->
        [first-member] Placez votre premier membre près d’un territoire de chasse libre.
        [second-member] Placez un deuxième membre à côté du premier, ou finissez votre tour.
        [choose] Cliquez sur la carte à proposer, ou n’achetez rien.
        [drop] Vous avez un outil de trop : cliquez sur celui à défausser.
        [spread] Placez de nouveaux membres, ou finissez votre tour.
        [last-spread] Placez vos derniers membres, ou finissez votre tour.
       *[other] Regardez ce qui se passe.
    }
prompt-space = Posez le membre dans une région à portée.
prompt-neutral =
    { $count ->
        [one] Placez d’abord un membre du clan neutre.
       *[other] Placez d’abord { $count } membres du clan neutre.
    }
prompt-offer = Voulez-vous { $card } pour { $count } de nourriture ? Si personne n’en veut, { $who } l’obtient.
prompt-keep = Achetez { $card } pour { $count } de nourriture, ou défaussez cette carte et choisissez de nouveau.
prompt-starve =
    { $count ->
        [one] Pas assez de nourriture : cliquez sur le membre qui meurt de faim.
       *[other] Pas assez de nourriture : cliquez sur les { $count } membres qui meurent de faim.
    }

## Buttons, at most 20 letters.

button-buy-nothing = Ne rien acheter
button-decline = Non merci
button-nobody = Personne n’en veut
button-buy = L’acheter
button-discard = La défausser

## What a move would change.

preview-pay = Coûte { $count } de nourriture ; il vous en restera { $left }.
preview-base = { $count } pour le membre
preview-mountain = +1 pour la montagne
preview-crowd = +{ $count } pour la région occupée
preview-area =
    { $count ->
        [one] Votre clan atteint { $area }.
       *[other] Votre clan atteint encore { $area } : ses outils comptent un jeton de plus dans cette réserve.
    }
preview-no-card = Il resterait trop peu pour une carte : la moins chère coûte { $count } de nourriture.
preview-goal = Votre treizième membre : la partie s’achève quand tous se sont étendus.
preview-bonus = La céréale bonus paie 1 de son prix.
preview-tool-limit = Il faudrait alors défausser un outil.
preview-rivals = Elle peut encore être prise par { $who }.
preview-drop = Défausse { $card } pour de bon.
preview-scrap = Retire { $tokens } de la réserve.
preview-starve = Ce membre quitte le plateau.
preview-keep = La carte en vente la moins chère coûte { $count } : gardez de quoi la payer.
