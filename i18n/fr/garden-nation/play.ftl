### Garden Nation: what to do now, and what a move would change.

phase-missions = Missions
phase-actions = Actions
phase-control = Contrôle

## Prompts: two short lines at most.

prompt-missions =
    { $kept ->
        [0] Gardez deux missions différentes : cliquez sur la première.
       *[other] Cliquez sur votre seconde mission.
    }
prompt-first = Glissez un étage sur n’importe quelle case du jardin.
prompt-act = Bâtissez dans le territoire { $territory }, où se trouve la grue, ou abandonnez-y un bâtiment.
prompt-no-build = Impossible de bâtir dans le territoire { $territory } : utilisez une autre action, en bas.
prompt-go-on = Impossible de bâtir ici. Avancez la grue gratuitement, ou utilisez une autre action.
prompt-stuck = Impossible de bâtir où que ce soit. Abandonnez un bâtiment pour regagner des habitants, ou passez.
prompt-holding =
    { $piece ->
        [abandon] Choisissez le bâtiment à abandonner. Chacun indique les habitants qu’il rend.
        [crane] Posez la grue sur son prochain territoire.
        [transfer] Choisissez le toit à déplacer.
        [invade] Choisissez le bâtiment à envahir. Chacun indique son prix en habitants.
       *[floor] Posez l’étage sur une case, et payez son prix en habitants.
    }
prompt-token = Choisissez le terrain que devient cette friche.
prompt-roof = Cliquez sur le bâtiment qui reçoit le toit.
prompt-claim = Cliquez sur un projet réalisé pour le valider, ou laissez le bâtiment sans toit.
prompt-next = Cliquez sur le joueur qui vous suit.
button-decline = Ne rien valider

## Previews.

preview-pay =
    { $count ->
        [one] Coûte { $count } habitant ; il en restera { $left }.
       *[other] Coûte { $count } habitants ; il en restera { $left }.
    }
preview-gain = Rend { $count } habitants, soit { $left } en tout.
preview-floors-back =
    { $count ->
        [one] Vous reprenez { $count } étage.
       *[other] Vous reprenez { $count } étages.
    }
preview-invade = Dépense un stratagème, et { $who } reçoit les { $count } habitants.
preview-crane =
    { $actor ->
        [you] La grue ira au territoire { $territory }, pour votre prochaine action.
       *[next] La grue ira au territoire { $territory }, pour le joueur suivant.
    }
preview-crane-stays =
    { $actor ->
        [you] La grue restera au territoire { $territory }, pour votre prochaine action.
       *[next] La grue restera au territoire { $territory }, pour le joueur suivant.
    }
preview-free = Gratuit, car vous ne pouvez pas bâtir là où est la grue.
preview-ploy = Dépense un stratagème ; il en restera { $count }. Votre action suit.
preview-project = Réalise un projet : { $name }, pour { $count } points.
preview-next =
    { $count ->
        [one] { $who } aura { $count } action, dans le territoire { $territory }.
       *[other] { $who } aura { $count } actions, en commençant par le territoire { $territory }.
    }
preview-last-floor = Votre dernier étage : la partie s’achève avec cette manche.
preview-lead =
    { $standing ->
        [alone] Vous passez en tête du territoire { $territory }.
        [shared] Vous êtes à égalité en tête du territoire { $territory }.
       *[behind] Vous n’êtes plus en tête du territoire { $territory }.
    }
