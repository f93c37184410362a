"""The graphics scene, which draws a layout's sprites."""
