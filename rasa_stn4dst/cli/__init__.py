"""The `stn4dst` command. Heavy libraries load inside the commands that need them."""
