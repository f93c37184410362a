### Garden Nation: what to do now, and what a move would change.

phase-missions = Missions
phase-actions = Actions
phase-control = Control

## Prompts: two short lines at most.

prompt-missions =
    { $kept ->
        [0] Keep two different missions of these four: click one.
       *[other] Click your second mission.
    }
prompt-first = Drag a floor onto any area of the garden.
prompt-act = Build in territory { $territory }, where the crane stands, or abandon a building there.
prompt-no-build = You cannot build in territory { $territory }: use another action from your tray.
prompt-go-on = You cannot build here. Move the crane on for free, or use another action.
prompt-stuck = You cannot build anywhere. Abandon a building to win inhabitants back, or pass.
prompt-holding =
    { $piece ->
        [abandon] Choose the building to abandon. Each shows the inhabitants that it gives.
        [crane] Put the crane on the territory where it goes next.
        [transfer] Choose the roof to move.
        [invade] Choose the building to invade. Each shows its price in inhabitants.
       *[floor] Put the floor on an area, and pay its price in inhabitants.
    }
prompt-token = Choose the terrain that this bramble becomes.
prompt-roof = Click the building that takes the roof.
prompt-claim = Click a project that the building fulfils to claim it, or leave the building without a roof.
prompt-next = Click the player who goes next.
button-decline = Claim nothing

## Previews.

preview-pay =
    { $count ->
        [one] Costs { $count } inhabitant, leaving { $left }.
       *[other] Costs { $count } inhabitants, leaving { $left }.
    }
preview-gain = Gives { $count } inhabitants, making { $left }.
preview-floors-back =
    { $count ->
        [one] You take back { $count } floor.
       *[other] You take back { $count } floors.
    }
preview-invade = Spends a ploy, and { $who } gets the { $count } inhabitants.
preview-crane =
    { $actor ->
        [you] The crane goes to territory { $territory }, for your next action.
       *[next] The crane goes to territory { $territory }, for the next player.
    }
preview-crane-stays =
    { $actor ->
        [you] The crane stays in territory { $territory }, for your next action.
       *[next] The crane stays in territory { $territory }, for the next player.
    }
preview-free = Free, since you cannot build where the crane is.
preview-ploy = Spends a ploy, leaving { $count }. Your action comes next.
preview-project = Completes a project: { $name }, for { $count } points.
preview-next =
    { $count ->
        [one] { $who } will have { $count } action, in territory { $territory }.
       *[other] { $who } will have { $count } actions, beginning in territory { $territory }.
    }
preview-last-floor = Your last floor: the game ends with this round.
preview-lead =
    { $standing ->
        [alone] You lead territory { $territory }.
        [shared] You share the lead in territory { $territory }.
       *[behind] You lose the lead in territory { $territory }.
    }
