#!/usr/bin/env python
from annotation.cli import main

if __name__ == "__main__":
    main()
