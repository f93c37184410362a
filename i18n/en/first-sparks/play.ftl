### The First Sparks: phases, prompts, buttons and previews.

phase-landscape = Landscape
phase-settle = Settling
phase-buy = Buy
phase-hunt = Hunt
phase-spread = Spread
phase-bureaucracy = Bureaucracy
prompt-tile =
    { $words ->
        [0] Pick up the tile, to add it to the landscape.
        [1] Put the tile’s left half on a free cell.
       *[other] Turn the tile: click the cell for its other half.
    }
prompt-stage =
    { $stage ->
        [first-member] Place your first member beside a free hunting area.
        [second-member] Place a second member next to your first, or end your turn.
        [choose] Click a card on sale to offer it, or buy nothing.
        [drop] You have one tool too many: click the one to discard.
        [spread] Place new members, or end your turn.
        [last-spread] Place your last members, or end your turn.
       *[other] Watch what happens.
    }
prompt-space = Put the member on a space in reach.
prompt-neutral =
    { $count ->
        [one] First place a member of the neutral clan.
       *[other] First place { $count } members of the neutral clan.
    }
prompt-offer = Do you want { $card } for { $count } food? If nobody does, { $who } gets it.
prompt-keep = Buy { $card } for { $count } food, or discard it and choose again.
prompt-starve =
    { $count ->
        [one] Not enough food: click the member who starves.
       *[other] Not enough food: click the { $count } members who starve.
    }

## Buttons, at most 20 letters.

button-buy-nothing = Buy nothing
button-decline = No, thanks
button-nobody = Nobody wants it
button-buy = Buy it
button-discard = Discard it

## What a move would change.

preview-pay = Costs { $count } food, and leaves you { $left }.
preview-base = { $count } for the member
preview-mountain = +1 for the mountain
preview-crowd = +{ $count } for the occupied space
preview-area =
    { $count ->
        [one] Your clan reaches { $area }.
       *[other] Your clan reaches { $area } again: its tools count one more token in that stock.
    }
preview-no-card = Too little would be left for any card: the cheapest on sale costs { $count } food.
preview-goal = Your 13th member: the game ends when all have spread.
preview-bonus = The bonus crop pays 1 of its price.
preview-tool-limit = You would have to discard a tool.
preview-rivals = { $who } may still take it from you.
preview-drop = Discard { $card } for good.
preview-scrap = Takes { $tokens } out of the stock.
preview-starve = This member leaves the board.
preview-keep = The cheapest card on sale costs { $count }: keep enough for next round.
