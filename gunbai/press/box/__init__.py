"""The tuck box: its measures, its net, and the sheets that it is cut from."""
