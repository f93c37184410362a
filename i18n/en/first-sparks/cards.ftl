### The First Sparks: the cards and the foods.

card-name =
    { $kind ->
        [herbs] Herbs
        [field] Field
        [basket] Basket
        [rod] Rod
        [bow] Bow
        [spear] Spear
        [fire] Fire
        [plough] Plough
        [sled] Sled
        [speech] Speech
        [intelligence] Intelligence
       *[shuffle] Shuffle
    }
card-title = { $name } #{ $rank }
card-rank = #{ $rank }

## On the card itself: at most 45 letters.

card-short =
    { $kind ->
        [fire] Your food is hidden and never spoils.
        [plough] Each of your Fields gives 1 more food.
        [sled] Carry a fourth tool.
        [speech] Occupied spaces cost 1 less.
        [intelligence] 1 place later in turn order, which helps.
       *[shuffle] Not for sale. The market will shrink.
    }
card-rule =
    { $kind ->
        [herbs] A tool that brings crops wherever the clan stands.
        [field] A tool that brings crops wherever the clan stands.
        [basket] A tool that gathers berries, for a clan beside a thicket.
        [rod] A tool that catches fish, for a clan beside a lake.
        [bow] A tool that hunts bears, for a clan beside a forest.
        [spear] A tool that hunts mammoths, for a clan beside a valley.
        [fire] Knowledge: your food never spoils, and the others cannot see how much you have.
        [plough] Knowledge: each of your fields brings 1 more crop. Herbs do not.
        [sled] Knowledge: you may keep four tools instead of three.
        [speech] Knowledge: joining other clans on a space costs 1 less.
        [intelligence] Knowledge: you move one place back in turn order, now and every round. Later is better.
       *[shuffle] The deck has been shuffled. At the next bureaucracy this card and the lowest leave, and the whole market is on sale.
    }
takes-from = With { $stock } or more in stock: { $tokens }.
card-costs = Costs { $count } food.
stand-in-card = A stand-in: its figures are ours, and may differ from the printed card.
would-bring = For { $who }, right now: { $tokens }, worth { $count } food.
would-bring-nothing =
    { $why ->
        [stock] For { $who }, right now: nothing, as the stock is too low.
       *[far] For { $who }, right now: nothing, as no member stands beside { $area }.
    }

## At the foot of a card: at most 16 letters.

brings-now = Now: +{ $count } food
stock-too-low = Stock too low
area-too-far =
    { $food ->
        [berries] Thicket too far
        [fish] Lake too far
        [bears] Forest too far
       *[mammoths] Valley too far
    }
known-already = Known already

## Foods.

food-name =
    { $food ->
        [berries] Berries
        [fish] Fish
        [bears] Bears
       *[mammoths] Mammoths
    }
area-title =
    { $food ->
        [berries] Thicket
        [fish] Lake
        [bears] Forest
       *[mammoths] Valley
    }
area-name =
    { $food ->
        [berries] a thicket
        [fish] a lake
        [bears] a forest
       *[mammoths] a valley
    }
crops =
    { $count ->
        [one] { $count } crop
       *[other] { $count } crops
    }
berries =
    { $count ->
        [one] { $count } berry
       *[other] { $count } berries
    }
fish =
    { $count ->
        [one] { $count } fish
       *[other] { $count } fish
    }
bears =
    { $count ->
        [one] { $count } bear
       *[other] { $count } bears
    }
mammoths =
    { $count ->
        [one] { $count } mammoth
       *[other] { $count } mammoths
    }

## On a tool: what it does, in two lines of 16 letters, and the rows of its table.

tool-short =
    { $kind ->
        [basket] Picks berries, { $count } food each
        [rod] Catches fish, { $count } food each
        [bow] Hunts bears, { $count } food each
        [spear] Hunts mammoths, { $count } food each
        [herbs] Grow anywhere, { $count } food a crop
       *[field] Grows anywhere, { $count } food a crop
    }
yield-stock = Stock
yield-takes = Takes
