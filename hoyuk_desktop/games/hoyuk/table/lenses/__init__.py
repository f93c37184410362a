"""What can be drawn over the village, one lens at a time."""
