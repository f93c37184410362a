### Hyperborea: phases, prompts, buttons and previews.

phase-setup = Setting up
phase-actions = Actions
phase-reset = Reset
prompt-turn =
    { $next ->
        [choice] Click the effect that you want, now or later in this turn.
        [cubes] Drag your cubes onto the lines of your board.
        [pool] Spend your effects: pick one up to see where it goes.
        [walk] You have movement to spend: drag a warrior.
        [enter] Drag a warrior into a city or a ruin, or end your turn.
       *[end] End your turn when you are ready.
    }
prompt-holding =
    { $piece ->
        [cube] Put the cube on a slot that takes it.
        [figure] Put the warrior on a hex, city or ruin in reach.
        [attack] Choose the enemy to attack.
        [ranged] Choose an enemy in a neighbouring hex.
        [step] Choose the track to advance on.
        [triple] Choose the track to advance on.
        [technology] Choose a card, or first a deck to renew.
        [refresh] Choose the cube to put back in your bag.
        [convert] Choose the coloured cube to exchange.
        [marker] Put the marker on your bag, to gain its cubes.
       *[other] Put it on a hex.
    }
prompt-last-word =
    { $piece ->
        [convert] Choose the colour of the new cube.
        [attack] Take the ghost as a trophy, or turn it into a warrior.
       *[other] Choose whether to walk or to fly.
    }
prompt-to-bag = Put the cube in your bag.
prompt-marker = Choose the development marker that starts at level { $level }.
prompt-draw-tile = Draw one of your people’s two tiles by lot.
prompt-gems =
    { $count ->
        [one] This gem would bring the end of the game. Take it, or do without.
       *[other] These { $count } gems would bring the end of the game. Take them, or do without.
    }
prompt-loss =
    { $loss ->
        [cube] Click the coloured cube that you give up.
        [waste] Click the grey cube that you give up.
        [warrior] Click the warrior that you give up.
       *[regress] Click the development marker that goes down a level.
    }
prompt-question =
    { $ask ->
        [tile] Choose one of your people’s two tiles.
        [first-card] Choose the technology that you start with.
        [bonus-cube] Your bag has one cube of each colour. Choose a seventh.
        [option] Choose what you gain.
        [generate] Choose the colour of your new cube.
        [spy] Choose the opponent’s card to copy.
        [found] Use this token now, or keep it for later.
        [old-token] You can keep only one token: use or discard the old one.
       *[reset] Reset: drag any of the remaining cubes to your bag, or leave them.
    }

## A button, at most 20 letters.

button-forgo = Do without
button-later = Choose later
button-keep-cubes = Leave the rest
unspent = You still have { $things }. End your turn all the same?
markers-to-exchange =
    { $count ->
        [one] { $count } marker to exchange for cubes
       *[other] { $count } markers to exchange for cubes
    }
choice-to-make = a choice ({ $options })
token-to-use = a ruin token
cubes-to-place =
    { $count ->
        [one] { $count } cube to place
       *[other] { $count } cubes to place
    }

## What a move would change.

preview-missing =
    { $count ->
        [one] With { $count } more cube: { $effect }
       *[other] With { $count } more cubes: { $effect }
    }
preview-closes = This closes the other line.
preview-rivals =
    { $count ->
        [0] No opponent is near enough to lose { $loss }.
        [one] { $who } loses { $loss }.
       *[other] { $who } each lose { $loss }.
    }
preview-choice = You may choose at any time in this turn.
preview-gems-offered =
    { $count ->
        [one] A gem would bring the end: you may take it or decline it.
       *[other] { $count } gems would bring the end: you may take them or decline them.
    }
preview-gems-declined =
    { $count ->
        [one] The gem is lost, and the game goes on.
       *[other] The { $count } gems are lost, and the game goes on.
    }
preview-fizzles = Nothing happens: you would have to give up { $loss }.
preview-spend = Costs { $spent }.
preview-stopped = An enemy stops the warrior there for this turn.
preview-scouts = The walk halts where it reveals new hexes.
preview-ruin = You find a token, to use or to keep.
preview-locked = The warrior stays inside until your reset.
preview-strike =
    { $outcome ->
        [fortress] A fortress absorbs the attack, and falls.
        [ghost] You take the ghost as a trophy: +{ $count }.
        [raised] The ghost becomes one of your warriors.
        [trophy] You take the warrior as a trophy: +{ $count }.
        [gem] The warrior goes back to its reserve, and you gain a gem.
        [sent-home] The warrior goes back to its reserve. No points.
       *[banished] The ghost leaves the game. No points.
    }
preview-level =
    { $count ->
        [0] The marker reaches level { $level }.
        [one] Level { $level }: the marker can be exchanged for a cube.
       *[other] Level { $level }: the marker can be exchanged for two cubes.
    }
preview-wasted = Steps lost at the end of the track: { $count }.
preview-cubes = Your bag gains { $cubes }.
preview-last-turn = This makes it your last turn. The others play once more.
