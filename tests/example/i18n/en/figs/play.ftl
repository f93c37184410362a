### Figs: the table, the refusal and the log.

picking = Picking
picker = Picker
prompt-place = Put the fig in a basket.
fig-to-place = The fig to place
in-the-bag = Figs in the bag
basket = Basket { $number }
secret-basket = Secret basket
would-be-worth = This basket would be worth { $points }.
basket-is-full = A basket holds only { $most } figs.
places = { $who } puts a fig worth { $fig } in basket { $number }.
drawn = A fig worth { $fig } is drawn.
baskets-shown = Everyone shows their basket
