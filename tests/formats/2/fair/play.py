raise SystemExit("only the referee runs this file")
