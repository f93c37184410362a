### The First Sparks: how one plan differs from another, and what a hint says first.

## Each figure stands beside that of the other plan, which may be higher or lower.

edge-members =
    { $count ->
        [one] Your clan has { $count } member instead of { $instead }.
       *[other] Your clan has { $count } members instead of { $instead }.
    }
edge-order =
    { $count ->
        [0] No clan is larger than yours, so you lose your early turn to hunt and spread.
        [one] You hunt and spread ahead of one larger clan, { $instead ->
            [0] by staying small
           *[other] rather than { $instead }
        }.
       *[other] You hunt and spread ahead of { $count } larger clans, { $instead ->
            [0] by staying small
           *[other] rather than { $instead }
        }.
    }
edge-largest = Yours is the largest clan, and this is the last round.
edge-food = You have { $count } food left instead of { $instead }.
edge-shortage =
    { $count ->
        [0] Your clan can be fed after the next hunt, instead of being { $instead } food short.
       *[other] Your clan would be { $count } food short after the next hunt, instead of { $instead }.
    }
edge-market = Your food pays for { $count } of the cards now on sale instead of { $instead }.
edge-hunt = Your hunt brings { $count } food instead of { $instead }, as the stocks stand.
edge-tool-far = { $card } will bring { $count } food a hunt once your clan reaches { $area }, as the stocks stand.
edge-tool-later = { $card } can bring { $count } food a hunt, when its stock is at { $stock } or more.
edge-tool-sure = With { $card }, you get { $count } food every round, whatever is left in the stocks.
edge-first-area =
    { $food ->
        [berries] Your clan reaches { $area }, where a basket gathers berries.
        [fish] Your clan reaches { $area }, where a rod catches fish.
        [bears] Your clan reaches { $area }, where a bow takes bears.
       *[mammoths] Your clan reaches { $area }, where a spear takes mammoths.
    }
edge-no-area = Your clan does not reach { $area }.
edge-areas =
    { $food ->
        [berries] Your clan reaches { $count } of the thickets instead of { $instead }, for berries.
        [fish] Your clan reaches { $count } of the lakes instead of { $instead }, for fish.
        [bears] Your clan reaches { $count } of the forests instead of { $instead }, for bears.
       *[mammoths] Your clan reaches { $count } of the valleys instead of { $instead }, for mammoths.
    }
edge-knowledge =
    { $kind ->
        [fire] With Fire, your food no longer spoils.
        [plough] With the Plough, each field brings 1 more.
        [sled] The Sled makes room for a fourth tool.
        [speech] With Speech, occupied spaces cost 1 less.
       *[intelligence] Intelligence moves you back in turn order, where clans hunt and spread sooner.
    }
edge-no-knowledge = You go without { $card }.
edge-neutral =
    { $count ->
        [0] The neutral clan makes no space beside { $who } dearer, instead of { $instead }.
        [one] The neutral clan makes { $count } space beside { $who } dearer instead of { $instead }.
       *[other] The neutral clan makes { $count } spaces beside { $who } dearer instead of { $instead }.
    }

## Smaller gains, told when there is no other.

edge-crossings = The land has { $count } borders free of mountains instead of { $instead }, so every clan spreads more cheaply.
edge-room =
    { $count ->
        [one] Your clan can spread to { $count } space at no extra cost instead of { $instead }.
       *[other] Your clan can spread to { $count } spaces at no extra cost instead of { $instead }.
    }
edge-rival-room =
    { $count ->
        [one] { $who } can spread to { $count } space at no extra cost instead of { $instead }.
       *[other] { $who } can spread to { $count } spaces at no extra cost instead of { $instead }.
    }
edge-areas-near =
    { $count ->
        [one] Your clan is at most one new member away from { $count } hunting area instead of { $instead }.
       *[other] Your clan is at most one new member away from { $count } hunting areas instead of { $instead }.
    }
edge-rival-hunt = The hunt brings { $count } food to { $who } instead of { $instead }, as the stocks stand.

## What a seat has after either of two plans that come to the same. It follows `hint-same`.

tally-own = Either way, you have { $members ->
        [one] { $members } member
       *[other] { $members } members
    } and a hunt that brings { $food } food.
tally-land = Either way, the land has { $count } borders free of mountains, and every clan will share it.

## What matters here.

matter-growth = The largest clan wins. See how many members you can pay for, and then feed.
matter-order = Think of the turn order: a smaller clan hunts before the stocks run low.
matter-finish = The end is in sight: count the members that each clan can reach.
matter-price = Food is also what your clan grows on. Ask yourself whether a card would earn back its price.
matter-cost = Each new member costs more than the last, and you will need food for the market.
matter-tools = Compare what each tool would bring from the stocks as they stand.
matter-areas = A tool only works beside its hunting area. See which ones your clan can reach.
matter-knowledge = Knowledge takes no tool’s place, and serves until the end.
matter-neutral = A neutral member makes its space dearer. See where your rival wants to go.
matter-land = Think of how clans will spread: a mountain makes a border dearer to cross.
matter-room = See where each clan can spread next: mountains and occupied spaces cost extra.
matter-stocks = The stocks are shared: think of what your rivals will find in them.

## The steps of a plan.

step-lay = Lay the tile with { $areas } as shown.
step-settle =
    { $count ->
        [0] Place your first member by { $where }.
       *[other] Place a member by { $where }, for { $count } food.
    }
step-neutral = Place a neutral member by { $where }.
step-offer = Offer { $card }.
step-want = Ask for { $card }.
step-buy = Buy { $card } for { $count } food.
step-discard = Discard { $card }.
step-starve = Give up the member by { $where }.
