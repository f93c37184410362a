### The First Sparks: the log, and the stories told over the board.

lays-tile = { $who } lays a tile with { $areas }.
settles =
    { $count ->
        [0] { $who } places a first member by { $where }.
       *[other] { $who } places a member by { $where } for { $count } food.
    }
spreads = { $who } spreads to { $count } spaces for { $food } food, reaching { $where }.
places-neutral =
    { $count ->
        [one] { $who } places a neutral member by { $where }.
       *[other] { $who } places { $count } neutral members, reaching { $where }.
    }
stays = { $who } places no member.
offers = { $who } offers { $card }.
wants-it = { $who } wants { $card }.
declines = { $who } does not want { $card }.
buys = { $who } buys { $card } for { $count } food.
buys-nothing = { $who } buys nothing.
discards = { $who } discards { $card }.
discards-with = { $who } discards { $card }, which takes { $tokens } out of the stock.
drawn = { $card } enters the market.
bonus-lost = It is the lowest card, so the bonus crop is taken back.
unsold = Nobody bought { $card }, which is discarded.
buried = { $card } goes under the deck.
shuffle-drawn = The shuffle card is drawn, and the deck is shuffled.
market-shrinks = The shuffle card and the lowest card leave. From now on, the whole market is on sale.
spoilage = A third of the food spoils
spoils =
    { $count ->
        [0] { $who } has too little to lose any.
       *[other] { $who } loses { $count } food to spoilage.
    }
fire-keeps = { $who } has Fire, and loses nothing.
hunt-of = { $who } hunts
catch = { $card }: { $tokens }, worth { $count } food.
catch-none = { $card }: nothing.
clan-eats = The clan eats { $count }.
hunts = { $who } brings back { $count } food and eats { $eaten }: { $net }.
hunt-over = The hunt is over
starves =
    { $count ->
        [one] { $who } loses a member to hunger by { $where }.
       *[other] { $who } loses { $count } members to hunger by { $where }.
    }
starves-and-spreads =
    { $count ->
        [one] { $who } loses { $lost } to hunger, and adds a member for { $food } food.
       *[other] { $who } loses { $lost } to hunger, and adds { $count } members for { $food } food.
    }
new-order = Turn order: { $who }.
order-tie =
    { $count ->
        [one] Tied at { $count } member, so by highest card: { $clans }.
       *[other] Tied at { $count } members, so by highest card: { $clans }.
    }
with-card = { $who } (#{ $rank })
resupplied = The stocks gain { $tokens }.
goal-reached = { $who } has { $count } members: the game ends when all have spread.
ends-with =
    { $count ->
        [one] { $who } ends with { $count } member and { $food } food.
       *[other] { $who } ends with { $count } members and { $food } food.
    }
tie-on-food = Tied on members: { $who } has the most food, { $count }.
tie-on-both = Tied on members and on food.

## A hunting area, told from others of its kind by its side. It follows “by”.

the-area =
    { $food ->
        [berries]
            { $side ->
                [west] the western thicket
                [east] the eastern thicket
                [north] the northern thicket
                [south] the southern thicket
                [middle] the middle thicket
               *[only] the thicket
            }
        [fish]
            { $side ->
                [west] the western lake
                [east] the eastern lake
                [north] the northern lake
                [south] the southern lake
                [middle] the middle lake
               *[only] the lake
            }
        [bears]
            { $side ->
                [west] the western forest
                [east] the eastern forest
                [north] the northern forest
                [south] the southern forest
                [middle] the middle forest
               *[only] the forest
            }
       *[mammoths]
            { $side ->
                [west] the western valley
                [east] the eastern valley
                [north] the northern valley
                [south] the southern valley
                [middle] the middle valley
               *[only] the valley
            }
    }
