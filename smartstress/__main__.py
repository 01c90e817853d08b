from smartstress.cli.main import main

if __name__ == "__main__":  # the processes that take uploads import this too
    main()
