"""Lets `python benchmarks/NAME.py` work, however perstime was installed.

Python puts a script's folder first on the path, where this package can't be found and corpus.py hides the corpus
package. A script's first `import benchmarks` lands here instead, and puts the checkout in the folder's place.
"""

import sys
from importlib import import_module
from pathlib import Path

sys.path[0] = str(Path(__file__).resolve().parent.parent)
del sys.modules[__name__]
import_module(__name__)
