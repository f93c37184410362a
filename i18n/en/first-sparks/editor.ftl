### The First Sparks: the editor of components.

edit-cards = Cards
edit-kind = Kind
edit-rank = Rank
edit-price = Price
edit-takes = Stock needed
edit-takes-about = For its first token, for its second, and so on.
edit-crops = Crops
edit-tiles = Landscape tiles
edit-tile = Tile { $number }
edit-tile-used = Used with { $count } players or more.
edit-half =
    { $half ->
        [east] Right hexagon
       *[west] Left hexagon
    }
edit-turn = Turn its spaces
edit-mountains = Mountains on its sides
edit-ridges = Mountains between its spaces
edit-fewest = Fewest players
edit-click-side = { $half }, { $direction } side: click to add or remove a mountain.
edit-click-ridge = { $half }, { $direction } border: click to add or remove a mountain.
edit-click-food = { $half }: click to change its food.
edit-click-turn = { $half }: click to turn its spaces.
edit-tables = Set-up
edit-market = Cards in a row of the market
edit-without = Cards left in the box
edit-boxed = More left there, unseen
edit-on-top = On top of the deck
edit-resupply = Resupply
edit-resupply-about = { $foods }, before one more for each hunting area.
edit-map = Map, tile
edit-lay-tile = Lay another tile
edit-starts = Starting spaces
edit-click-start = Space { $space }: click to suggest it as a start, or no longer.
edit-map-about = The ready-made landscape. Its numbered spaces are suggested for the first members, and follow when a tile’s spaces are turned.
edit-starting-food = Food at the start
edit-foods = Food tokens
edit-worth = { $food }: worth
edit-tokens = Tokens in the box
edit-opening = Opening stock
