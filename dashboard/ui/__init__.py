"""Panels and charts shared by the pages."""
