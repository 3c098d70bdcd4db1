"""Kernels over sets, sequences, trees and vectors, and an SVM for them. Nothing here knows about time."""
