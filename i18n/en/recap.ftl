## What the others have done since a person's last turn.

recap-title = Since your last turn
# A small tag on the line of the opponent who played last.
recap-last = Last to play
# The same, for a screen reader. $line is one or two sentences.
recap-last-line = Last to play: { $line }
recap-dismiss = Dismiss these moves and their marks

## Their replay.

replay-button = Replay these moves (R)
replay-start = Replay: any key or click stops it.
# $line is a sentence of the log.
replay-move = Replay: { $line }
replay-stop = Stop the replay

## The log. $line is the summary of a turn, as a screen reader hears it.

turn-folded = { $line } Folded.
turn-unfolded = { $line } Unfolded.

## The tray, while another seat plays. $who is that seat.

waiting-title = { $who } is playing
waiting-text = Time to look the table over, and plan ahead.
