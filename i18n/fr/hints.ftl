### Hints, and the comparison of two plans.

hint-on-balance = Aucun gain ne se chiffre encore : l’expert préfère la position qui en résulte.
hint-in-return = En contrepartie :
