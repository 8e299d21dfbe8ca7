"""Asking models: transports, adapting to a server, and prices."""
