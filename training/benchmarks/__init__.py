"""The commands behind every published figure: `make benchmark ARGS=--help`."""
