"""The application, its one window, and the way from screen to screen."""
