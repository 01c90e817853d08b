"""What each command does. `cli.main` declares them."""
