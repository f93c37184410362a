### Codes de donne, revanches, fins anticipées, et ce qu’une table garde d’une partie.

## Codes de donne.

deal-code-is = Code de la donne : { $code }
deal-code-symbol = Un code de donne n’a que des lettres et des chiffres, et pas de « { $found } ».
deal-code-length = Un code de donne s’écrit par groupes de quatre. Il y a ici des caractères en moins ou en trop.
deal-code-mistyped = Ce code de donne contient une erreur. Vérifiez chaque caractère.
deal-code-other-release = Ce code de donne vient d’une autre version de l’application.
