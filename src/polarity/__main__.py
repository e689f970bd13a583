from polarity.cli.main import main

main()
