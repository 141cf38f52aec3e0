"""Makes `python -m cwkit` the same as `cwkit`."""

from cwkit.cli.main import main

if __name__ == "__main__":
    main()
