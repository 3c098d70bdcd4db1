"""Rebuilds the tables: python -m classifiers.lexicon.build --data DATA [--wordnet FOLDER]"""
