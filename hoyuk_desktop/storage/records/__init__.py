"""The household's players, and the record of every game that they have finished."""
