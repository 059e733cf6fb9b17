"""`referee check`: finding what is wrong with a game before people play it."""
