from smartstress.cli.main import main

main()
