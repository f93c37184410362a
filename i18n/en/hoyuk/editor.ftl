### Höyük: the editor of components.

edit-boards = Construction boards
edit-elements = Elements
edit-modes = Used in
edit-grid = Playing area
edit-columns = Columns
edit-rows = Rows
edit-grid-size = { $columns } columns, { $rows } rows
edit-aspect-cards = Aspect cards
edit-cards-added =
    { $count ->
        [one] This mode adds { $count } card.
       *[other] This mode adds { $count } cards.
    }
edit-catastrophes = Catastrophes
edit-effect = Effect
edit-effect-name =
    { $effect ->
        [half] Destroys half of the pieces
        [no-cards] The block gives no cards
        [shaman-leaves] The shaman leaves
       *[one] Destroys one piece
    }
edit-destroyed = Piece
edit-strikes = Strikes blocks
edit-extreme =
    { $extreme ->
        [fewest] With the fewest
       *[most] With the most
    }
edit-counted = What is counted
edit-supply = Common supply
edit-set-points = Points for sets
edit-sets-about = The points for 1, 2, 3… alike cards. The longest set wakes the clan’s power.
