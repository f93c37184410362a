### Figs: the table, the refusal and the log.

picking = Cueillette
picker = À la cueillette
prompt-place = Posez la figue dans un panier.
fig-to-place = La figue à poser
in-the-bag = Figues dans le sac
basket = Panier { $number }
secret-basket = Panier secret
would-be-worth = Ce panier vaudrait { $points }.
basket-is-full = Un panier ne contient que { $most } figues.
places = { $who } pose une figue de valeur { $fig } dans le panier { $number }.
drawn = Une figue de valeur { $fig } sort du sac.
baskets-shown = Chacun montre son panier
