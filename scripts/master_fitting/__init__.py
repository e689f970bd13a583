"""The games that the master is fitted to and measured on, and the fit itself."""
