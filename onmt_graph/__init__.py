"""An OpenNMT-py plugin that writes text from graphs."""

# Every Python in the environment imports this file at start-up (see autoload.py): keep it empty.
