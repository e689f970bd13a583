"""Rigid magnetic discs on a mat. Millimetres and degrees outside `kernels`, SI units inside."""
