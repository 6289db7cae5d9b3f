"""`python -m rasa_stn4dst`, which `accelerate launch -m` needs."""

from rasa_stn4dst.cli.app import main

main()
