"""Lets `python -m rushlight` stand for the `rushlight` command."""

from rushlight.cli import main

if __name__ == "__main__":
    main()
