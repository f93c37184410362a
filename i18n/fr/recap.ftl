recap-title = Depuis votre dernier tour
recap-last = Vient de jouer
recap-last-line = Vient de jouer : { $line }
recap-dismiss = Masquer ces coups et leurs marques

replay-button = Revoir ces coups (R)
replay-start = Rediffusion : une touche ou un clic l’arrête.
replay-move = Rediffusion : { $line }
replay-stop = Arrêter de revoir

turn-folded = { $line } Tour replié.
turn-unfolded = { $line } Tour déplié.

waiting-title = { $who } joue
waiting-text = C’est le moment d’observer la table et de préparer la suite.
